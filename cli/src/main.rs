//! The `oploom` command: a thin layer over the `oploom` crate.
#![forbid(unsafe_code)]

mod args;
mod bench;
mod commands;
mod devices;
mod diff;
mod inputs;
mod limits;
mod ops;
mod outputs;
mod progress;
mod registry;
mod report;
mod test;
mod tune;

use std::process::ExitCode;

use clap::Parser;

use args::{Cli, Command};
use report::Reporter;

fn main() -> ExitCode {
    let cli = Cli::parse();
    let Some(bytes) = limits::stack_bytes(&cli.command.settings()) else { return run(cli) };
    let mut reporter = Reporter::new(cli.json);
    match std::thread::Builder::new().stack_size(bytes).spawn(|| run(cli)) {
        Ok(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        Err(error) => {
            let why = format!("cannot have the {bytes} bytes of stack that these limits need: {error}");
            reporter.file("--limit".as_ref(), Err(oploom::Error::unsupported("out-of-memory", why)));
            reporter.status()
        }
    }
}

fn run(Cli { command, json, ops }: Cli) -> ExitCode {
    let mut reporter = Reporter::new(json);
    if !registry::load(&ops, &mut reporter) {
        return reporter.status();
    }
    match command {
        Command::Verify { files, checks, target } => {
            files.iter().for_each(|file| reporter.file(file, commands::verify(file, &checks, &target)))
        }
        Command::Run { job, output, output_dir, dump } => {
            reporter.file(&job.graph.file, commands::run(&job, &output, output_dir.as_deref(), dump.as_deref()))
        }
        Command::Bench { job, seconds, runs, profile } => {
            reporter.file(&job.graph.file, bench::bench(&job, seconds, runs, profile))
        }
        Command::Diff { job, against, tolerance } => {
            reporter.file(&job.graph.file, diff::diff(&job, &against, tolerance))
        }
        Command::Tune { graph, device } => reporter.file(&graph.file, tune::tune(&graph, device)),
        Command::Plan { job, dot, ir } => reporter.file(&job.graph.file, commands::plan(&job, dot, ir)),
        Command::Convert { file, output, shape, checks } => {
            reporter.file(&file, commands::convert(&file, &output, &shape, &checks))
        }
        Command::Shader { graph, tensors, tuning, output_dir } => {
            reporter.file(&graph.file, commands::shader(&graph, (!tensors).then_some(tuning), &output_dir))
        }
        Command::Test { folder, filters, device } => {
            let outcome = test::test(&folder, &filters, device, &mut reporter);
            reporter.file(&folder, outcome)
        }
        Command::Devices => reporter.print(devices::devices()),
        Command::Explain { op } => reporter.file(op.as_ref(), ops::explain(&op)),
        Command::Ops => reporter.print(ops::ops()),
    }
    reporter.status()
}
