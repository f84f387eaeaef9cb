//! An outline as a Graphviz drawing.

use std::fmt::Write;

use oploom_graph::Size;
use oploom_validator::TensorType;

use super::Outline;

impl Outline {
    /// The ops that run, as a graph in Graphviz's DOT language, with a box around those of each step.
    pub fn to_dot(&self) -> String {
        let uses = &self.sizing.program.uses;
        let ty = |(dtype, shape): &(_, Vec<Size>)| {
            TensorType::new(*dtype, &Vec::from_iter(shape.iter().map(|size| size.at(&self.sizing.values) as usize)))
        };
        let (mut text, mut is_drawn) = ("digraph plan {\n  node [shape=box];\n".to_owned(), vec![false; uses.len()]);
        for (number, step) in self.steps().iter().enumerate().filter(|(_, step)| !step.uses.is_empty()) {
            _ = writeln!(text, "  subgraph cluster_{number} {{\n    label=\"{number}: {}\";", step.schedule().name());
            for &at in &step.uses {
                let types = String::from_iter(uses[at].outputs.iter().map(|output| format!("\\n{}", ty(output))));
                _ = writeln!(text, "    op{at} [label=\"{}{types}\"];", uses[at].blame.op.unwrap_or("copy"));
                is_drawn[at] = true;
            }
            text += "  }\n";
        }
        for (to, used) in uses.iter().enumerate().filter(|&(at, _)| is_drawn[at]) {
            used.inputs
                .iter()
                .filter(|&&from| is_drawn[from])
                .for_each(|from| _ = writeln!(text, "  op{from} -> op{to};"));
        }
        text + "}\n"
    }
}
