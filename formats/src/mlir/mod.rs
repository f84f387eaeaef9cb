//! MLIR text: a `spirv.ARM.Graph` of `spirv.Tosa` ops, bare or in a module; or functions of the `tosa` dialect.

mod dialect;
mod graph;
mod scanner;
mod syntax;
mod tensors;
mod write;

use std::collections::{BTreeMap, HashMap};

use oploom_validator::{Error, Result, TensorType};

use crate::lines::Lines;
use crate::listing::{DIALECT, Listing, Variable};
use crate::reading::Reading;
use crate::{defined_twice, malformed};
pub(crate) use dialect::write as write_dialect;
use scanner::Scanner;
use syntax::{unexpected_op, unquoted};
pub(crate) use write::write;

const OP_PREFIX: &str = "spirv.Tosa.";
/// It gives an argument or a result a name that a value could not have.
const NAME_ATTRIBUTE: &str = "tosa.tensor_name";

const FILE_START: &str = "a module, `func.func` or `spirv.ARM.Graph`";

#[derive(Default)]
struct Module<'a> {
    /// Each with its position in the file.
    graphs: HashMap<&'a str, (usize, Listing)>,
    variables: HashMap<&'a str, (TensorType, Variable)>,
    /// Each entry point's graph, and then its variables.
    entry_points: Vec<Vec<&'a str>>,
}

/// Each graph, entry points first.
pub(crate) fn read(text: &str, reading: &Reading<'_>) -> Result<Vec<Listing>> {
    check_op_lines(text, reading)?;
    if dialect::is_in(text) {
        return dialect::read(text, reading);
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
                if module.graphs.contains_key(name) {
                    return Err(defined_twice(name).at(scanner.place_of(name)));
                }
                let graph = Listing { name: unquoted(name), lifts_scalars: true, ..graph::read(scanner, reading)? };
                module.graphs.insert(name, (module.graphs.len(), graph));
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
                let wanted = if depth > 0 { "a graph, a variable, an entry point or `}`" } else { FILE_START };
                return Err(unexpected_op(scanner, wanted));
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
            Variable { name: unquoted(name), binding: numbers.first().copied().zip(numbers.get(1).copied()) };
        scanner.skip_annotations()?;
        [":", "!spirv.ptr", "<"].into_iter().try_for_each(|token| scanner.expect(token))?;
        if self.variables.insert(name, (tensors::tensor_type(scanner)?, variable)).is_some() {
            return Err(defined_twice(name).at(scanner.place_of(name)));
        }
        [",", "UniformConstant", ">"].into_iter().try_for_each(|token| scanner.expect(token))
    }

    /// Takes out the entry point's graph, if its variables match that graph's inputs and outputs.
    fn entry_graph(&mut self, name: &str, variables: &[&str]) -> Result<Listing, String> {
        let (_, graph) =
            self.graphs.remove(name).ok_or_else(|| format!("there is no graph {name} that lacks an entry point"))?;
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
        Ok(graph)
    }

    fn listings(mut self, scanner: &Scanner<'_>) -> Result<Vec<Listing>> {
        let mut listings = Vec::new();
        for symbols in std::mem::take(&mut self.entry_points) {
            let graph = self
                .entry_graph(symbols[0], &symbols[1..])
                .map_err(|why| malformed(why).at(scanner.place_of(symbols[0])))?;
            let variables = Some(symbols[1..].iter().map(|name| self.variables[name].1.clone()).collect());
            listings.push(Listing { variables, ..graph });
        }
        listings.extend(BTreeMap::from_iter(self.graphs.into_values()).into_values());
        if listings.is_empty() { Err(no_graph().at(scanner.here())) } else { Ok(listings) }
    }
}

fn no_graph() -> Error {
    Error::unsupported("no-graph", "the module holds no function and no graph")
}

/// Counts the lines that plainly start an op, which refuses a printed file far sooner than parsing it would.
fn check_op_lines(text: &str, reading: &Reading<'_>) -> Result<()> {
    let is_op = |line: &&str| {
        let (names, rest) = line.split_once('=').filter(|_| line.starts_with('%')).unwrap_or_default();
        let op = rest.trim_start_matches([' ', '"']);
        !names.contains('{') && (op.starts_with(DIALECT) || op.starts_with(OP_PREFIX))
    };
    (1..)
        .zip(text.lines().map(str::trim_start).filter(is_op))
        .try_for_each(|(count, line)| reading.check_ops(count).map_err(|error| error.at(Lines::new(text).of(line))))
}
