//! The `oploom` command: a thin layer over the `oploom` crate.

mod args;
mod commands;
mod inputs;
mod outputs;
mod report;

use std::process::ExitCode;

use clap::Parser;

use args::{Cli, Command};
use report::Reporter;

fn main() -> ExitCode {
    let Cli { command, json } = Cli::parse();
    let mut reporter = Reporter::new(json);
    match command {
        Command::Verify { files, checks, target } => {
            files.iter().for_each(|file| reporter.file(file, commands::verify(file, &checks, &target)))
        }
        Command::Run { job, output, output_dir } => {
            reporter.file(&job.graph.file, commands::run(&job, &output, output_dir.as_deref()))
        }
        Command::Bench { job, seconds, runs } => reporter.file(&job.graph.file, commands::bench(&job, seconds, runs)),
        Command::Plan { job } => reporter.file(&job.graph.file, commands::plan(&job)),
        Command::Convert { file, output, checks } => reporter.file(&file, commands::convert(&file, &output, &checks)),
        Command::Shader { graph, tensors, output_dir } => {
            reporter.file(&graph.file, commands::shader(&graph, tensors, &output_dir))
        }
        Command::Ops => reporter.print(commands::ops()),
    }
    reporter.status()
}
