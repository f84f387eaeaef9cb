//! An outline as a Graphviz drawing.

use std::fmt::Write;

use oploom_graph::Size;
use oploom_validator::TensorType;

use super::Outline;

impl Outline {
    /// The ops that run, as a graph in Graphviz's DOT language, with a box around those of each step.
    pub fn to_dot(&self) -> String {
        let (mut text, mut steps, mut uses) = ("digraph plan {\n  node [shape=box];\n".to_owned(), 0, 0);
        for part in self.earlier.iter().chain([self]) {
            part.draw(&mut text, steps, uses);
            (steps, uses) = (steps + part.sizing.program.steps.len(), uses + part.sizing.program.uses.len());
        }
        text + "}\n"
    }

    /// Adds the ops of its own part, whose steps and uses are numbered from these.
    fn draw(&self, text: &mut String, first_step: usize, first_use: usize) {
        let uses = &self.sizing.program.uses;
        let ty = |(dtype, shape): &(_, Vec<Size>)| {
            TensorType::new(*dtype, &Vec::from_iter(shape.iter().map(|size| size.at(&self.sizing.values) as usize)))
        };
        let mut is_drawn = vec![false; uses.len()];
        for (number, step) in (first_step..).zip(self.sizing.steps()).filter(|(_, step)| !step.uses.is_empty()) {
            _ = writeln!(text, "  subgraph cluster_{number} {{\n    label=\"{number}: {}\";", step.schedule().name());
            for &at in &step.uses {
                let types = String::from_iter(uses[at].outputs.iter().map(|output| format!("\\n{}", ty(output))));
                _ = writeln!(
                    text,
                    "    op{} [label=\"{}{types}\"];",
                    first_use + at,
                    uses[at].blame.op.unwrap_or("copy")
                );
                is_drawn[at] = true;
            }
            text.push_str("  }\n");
        }
        for (to, used) in uses.iter().enumerate().filter(|&(at, _)| is_drawn[at]) {
            used.inputs
                .iter()
                .filter(|&&from| is_drawn[from])
                .for_each(|from| _ = writeln!(text, "  op{} -> op{};", first_use + from, first_use + to));
        }
    }
}
