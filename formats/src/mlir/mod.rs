//! MLIR text: a `spirv.ARM.Graph` of `spirv.Tosa` ops, bare or in a module; or functions of the `tosa` dialect.

mod dialect;
mod graph;
mod scanner;
mod tensors;
mod write;

use std::collections::HashMap;

use oploom_runtime::Registry;
use oploom_validator::{Error, Result, TensorType};

use crate::listing::{Listing, Variable};
pub(crate) use dialect::write as write_dialect;
use scanner::Scanner;
pub(crate) use write::write;

const OP_PREFIX: &str = "spirv.Tosa.";

#[derive(Default)]
struct Module<'a> {
    graphs: Vec<(&'a str, Listing)>,
    variables: HashMap<&'a str, (TensorType, Variable)>,
    /// Each entry point's graph, and then its variables.
    entry_points: Vec<Vec<&'a str>>,
}

/// The name in `@name` or `@"name"`.
fn symbol_name(token: &str) -> String {
    let Some(quoted) = token.strip_prefix("@\"") else { return token[1..].to_owned() };
    let (mut bytes, mut rest) = (Vec::new(), quoted.strip_suffix('"').unwrap_or(quoted).as_bytes());
    while let Some((&first, after)) = rest.split_first() {
        let hex = after.get(..2).and_then(|digits| u8::from_str_radix(std::str::from_utf8(digits).ok()?, 16).ok());
        let (byte, length) = match (first, hex, after) {
            (b'\\', Some(byte), _) => (byte, 3),
            (b'\\', _, [escaped, ..]) => (*escaped, 2),
            _ => (first, 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
    String::from_utf8_lossy(&bytes).replace('\0', " ")
}

/// Each graph, entry points first.
pub(crate) fn read(text: &str, registry: &Registry) -> Result<Vec<Listing>> {
    if dialect::is_in(text) {
        return dialect::read(text, registry);
    }
    let (scanner, mut module, mut depth) = (&mut Scanner::new(text), Module::default(), 0usize);
    loop {
        match scanner.peek() {
            "" if depth == 0 => return module.listings(scanner),
            "}" if depth > 0 => depth -= usize::from(scanner.eat("}")),
            "module" | "builtin.module" | "spirv.module" => {
                while !scanner.eat("{") {
                    scanner.eat("attributes");
                    scanner.skip()?;
                }
                depth += 1;
            }
            "spirv.GlobalVariable" => module.variable(scanner)?,
            "spirv.ARM.GraphEntryPoint" => {
                scanner.next();
                module.entry_points.push(scanner.list(|scanner| scanner.name('@', "a symbol"))?);
            }
            "spirv.ARM.Graph" => {
                scanner.next();
                let name = scanner.name('@', "the graph's name")?;
                if module.graphs.iter().any(|graph| graph.0 == name) {
                    return Err(Error::invalid("malformed-graph", format!("{name} is defined twice"))
                        .at(scanner.place_of(name)));
                }
                module.graphs.push((
                    name,
                    Listing { name: symbol_name(name), lifts_scalars: true, ..graph::read(scanner, registry)? },
                ));
            }
            alias if alias.starts_with("#loc") => {
                scanner.next();
                scanner.expect("=")?;
            }
            "\"builtin.module\"" => {
                let message = "a spirv.ARM.Graph is read only in custom syntax";
                return Err(Error::unsupported("unsupported-format", message).at(scanner.here()));
            }
            _ => {
                return Err(scanner.expected(if depth > 0 {
                    "a graph, a variable, an entry point or `}`"
                } else {
                    "a module, `func.func` or `spirv.ARM.Graph`"
                }));
            }
        }
        scanner.skip_location()?;
    }
}

impl<'a> Module<'a> {
    /// `spirv.GlobalVariable @name bind(0, 1) : !spirv.ptr<type, UniformConstant>`
    fn variable(&mut self, scanner: &mut Scanner<'a>) -> Result<()> {
        scanner.next();
        let name = scanner.name('@', "the variable's name")?;
        let number = |scanner: &mut Scanner<'_>| {
            scanner.peek().parse().map_err(|_| scanner.expected("a number")).inspect(|_| _ = scanner.next())
        };
        let numbers: Vec<u32> = if scanner.eat("bind") { scanner.enclosed("(", ")", number)? } else { Vec::new() };
        let variable =
            Variable { name: symbol_name(name), binding: numbers.first().copied().zip(numbers.get(1).copied()) };
        scanner.skip_annotations()?;
        [":", "!spirv.ptr", "<"].into_iter().try_for_each(|token| scanner.expect(token))?;
        if self.variables.insert(name, (tensors::tensor_type(scanner)?, variable)).is_some() {
            return Err(
                Error::invalid("malformed-graph", format!("{name} is defined twice")).at(scanner.place_of(name))
            );
        }
        [",", "UniformConstant", ">"].into_iter().try_for_each(|token| scanner.expect(token))
    }

    /// The position of the entry point's graph, if its variables match that graph's inputs and outputs.
    fn check_entry_point(&self, name: &str, variables: &[&str]) -> Result<usize, String> {
        let at = self
            .graphs
            .iter()
            .position(|graph| graph.0 == name)
            .ok_or_else(|| format!("there is no graph {name} that lacks an entry point"))?;
        let graph = &self.graphs[at].1;
        let types = Vec::from_iter(graph.interface().into_iter().map(|value| &graph.values[value].ty));
        if types.len() != variables.len() {
            return Err(format!(
                "{name} has {} inputs and outputs, but its entry point has {} variables",
                types.len(),
                variables.len()
            ));
        }
        for (variable, wanted) in variables.iter().zip(types) {
            let (ty, _) = self.variables.get(variable).ok_or_else(|| format!("there is no variable {variable}"))?;
            if ty != wanted {
                return Err(format!("{variable} is {ty}, but {name} needs {wanted} there"));
            }
        }
        Ok(at)
    }

    fn listings(mut self, scanner: &Scanner<'_>) -> Result<Vec<Listing>> {
        let mut listings = Vec::new();
        for symbols in &self.entry_points {
            let fault = |why| Error::invalid("malformed-graph", why).at(scanner.place_of(symbols[0]));
            let at = self.check_entry_point(symbols[0], &symbols[1..]).map_err(fault)?;
            let variables = Some(symbols[1..].iter().map(|name| self.variables[name].1.clone()).collect());
            listings.push(Listing { variables, ..self.graphs.remove(at).1 });
        }
        listings.extend(self.graphs.into_iter().map(|graph| graph.1));
        if listings.is_empty() { Err(scanner.expected("a `spirv.ARM.Graph`")) } else { Ok(listings) }
    }
}
