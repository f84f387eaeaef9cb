//! MLIR text: a `spirv.ARM.Graph` of `spirv.Tosa` ops, bare or in a module.

mod graph;
mod scanner;
mod tensors;

use std::collections::HashMap;

use oploom_ir::Settings;
use oploom_runtime::{Graph, Registry};
use oploom_validator::{Error, Result, TensorType};

use scanner::Scanner;

#[derive(Default)]
struct Module<'a> {
    graphs: Vec<(&'a str, Graph)>,
    variables: HashMap<&'a str, TensorType>,
    /// Each entry point's graph, and then its variables.
    entry_points: Vec<Vec<&'a str>>,
}

/// Verifies every graph, and returns that of the first entry point or, if there is none, the first.
pub(crate) fn read(text: &str, registry: &Registry, settings: Settings) -> Result<Graph> {
    let (scanner, mut module, mut depth) = (&mut Scanner::new(text), Module::default(), 0usize);
    loop {
        match scanner.peek() {
            "" if depth == 0 => return module.main_graph(scanner),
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
                module.graphs.push((scanner.name('@', "the graph's name")?, graph::read(scanner, registry, settings)?));
            }
            alias if alias.starts_with("#loc") => {
                scanner.next();
                scanner.expect("=")?;
            }
            other @ ("func.func" | "\"builtin.module\"" | "\"func.func\"") => {
                let message = format!("{other} is not implemented; only a spirv.ARM.Graph in custom syntax is");
                return Err(Error::unsupported("unsupported-format", message).at(scanner.here()));
            }
            _ => {
                return Err(scanner.expected(if depth > 0 {
                    "a graph, a variable, an entry point or `}`"
                } else {
                    "`spirv.ARM.Graph` or `spirv.module`"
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
        if scanner.eat("bind") {
            scanner.skip()?;
        }
        scanner.skip_annotations()?;
        [":", "!spirv.ptr", "<"].into_iter().try_for_each(|token| scanner.expect(token))?;
        if self.variables.insert(name, tensors::tensor_type(scanner)?).is_some() {
            return Err(
                Error::invalid("malformed-graph", format!("{name} is defined twice")).at(scanner.place_of(name))
            );
        }
        [",", "UniformConstant", ">"].into_iter().try_for_each(|token| scanner.expect(token))
    }

    /// The position of the entry point's graph, if its variables match that graph's inputs and outputs.
    fn check_entry_point(&self, name: &str, variables: &[&str]) -> Result<usize, String> {
        let at =
            self.graphs.iter().position(|graph| graph.0 == name).ok_or_else(|| format!("there is no graph {name}"))?;
        let graph = &self.graphs[at].1;
        let types =
            Vec::from_iter(graph.inputs().iter().map(|input| &input.ty).chain(graph.outputs().map(|output| output.1)));
        if types.len() != variables.len() {
            return Err(format!(
                "{name} has {} inputs and outputs, but its entry point has {} variables",
                types.len(),
                variables.len()
            ));
        }
        for (variable, wanted) in variables.iter().zip(types) {
            let ty = self.variables.get(variable).ok_or_else(|| format!("there is no variable {variable}"))?;
            if ty.dtype != wanted.dtype || ty.shape.merge(&wanted.shape).is_none() {
                return Err(format!("{variable} is {ty}, but {name} needs {wanted} there"));
            }
        }
        Ok(at)
    }

    fn main_graph(mut self, scanner: &Scanner<'_>) -> Result<Graph> {
        let check = |symbols: &Vec<&str>| {
            let fault = |why| Error::invalid("malformed-graph", why).at(scanner.place_of(symbols[0]));
            self.check_entry_point(symbols[0], &symbols[1..]).map_err(fault)
        };
        let main = self.entry_points.iter().map(check).collect::<Result<Vec<_>>>()?.first().copied().unwrap_or(0);
        if self.graphs.is_empty() {
            Err(scanner.expected("a `spirv.ARM.Graph`"))
        } else {
            Ok(self.graphs.swap_remove(main).1)
        }
    }
}
