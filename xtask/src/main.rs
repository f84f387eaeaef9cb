//! `cargo xtask`: regenerates, tests and benchmarks the workspace.
#![forbid(unsafe_code)]

mod fuzz;
mod new_op;
mod outside;
mod python;
mod regenerate;
mod sample_shader;
mod test;
mod tutorial;
mod vulkan_tools;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, ensure};
use clap::Parser;

#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Task {
    /// Rewrite generated/ from spec/
    Regenerate {
        /// Change nothing, and fail if anything would change
        #[arg(long)]
        check: bool,
    },
    /// Write spec/DIALECT/NAME.yaml, as an op that already works
    NewOp { dialect: String, name: String },
    /// Run the tests, after installing what the Vulkan and Python ones need
    Test {
        /// Regenerate, and run only the generated tests of this op, written DIALECT.NAME
        op: Option<String>,
    },
    /// Run only the tests of the Python package
    TestPython,
    /// Install the command by git URL, and run it
    TestInstall,
    /// Run every round of the tests in a release build, follow the tutorial, and build the packages and the wheel
    TestSlow {
        /// Also run the outside suites, through this program
        #[arg(long)]
        suites: Option<PathBuf>,
    },
    /// Run the generated benchmarks
    Bench {
        /// Run only those whose name contains this
        filter: Option<String>,
        /// Instead, time the speed workloads on `vulkan` or `vulkan:N`, against what that device can do at best
        #[arg(long)]
        device: Option<String>,
        /// Instead, time a user's op of each schedule beside the built-in op of the same form
        #[arg(long, conflicts_with_all = ["device", "filter"])]
        own_ops: bool,
    },
    /// Fuzz a reader, guided by coverage; what it finds is left in target/fuzzing/TARGET
    Fuzz {
        /// spec, mlir, spv, spvasm, tosa, vgf, json, npy or graphs
        target: String,
        #[arg(long, default_value = "600")]
        seconds: u32,
    },
    #[command(hide = true)]
    ProbeVulkan,
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}

/// Unlike `print!`, it lets the reader of a pipe leave.
fn say(text: &str) {
    _ = std::io::stdout().write_all(text.as_bytes());
}

fn cargo(args: &[&str]) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    without_own_variables(command.current_dir(root()).args(args));
    command
}

/// Left in place, what cargo told this program about itself would make build scripts run again.
fn without_own_variables(command: &mut Command) -> &mut Command {
    let is_about_xtask = |name: &str| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
    for (name, _) in std::env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_about_xtask)) {
        command.env_remove(name);
    }
    command
}

fn run(command: &mut Command) -> Result<()> {
    let words =
        [command.get_program()].into_iter().chain(command.get_args()).map(|word| word.to_string_lossy().into_owned());
    let line = Vec::from_iter(words).join(" ");
    ensure!(command.status().with_context(|| format!("cannot start `{line}`"))?.success(), "`{line}` failed");
    Ok(())
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Regenerate { check } => regenerate::regenerate(root(), check).map(|summary| say(&summary)),
        Task::Test { op } => test::test(op.as_deref()),
        Task::NewOp { dialect, name } => new_op::new_op(root(), &dialect, &name).map(|next| say(&next)),
        Task::Fuzz { target, seconds } => fuzz::fuzz(&target, seconds),
        Task::TestPython => test::test_python(),
        Task::TestInstall => outside::test_install(),
        Task::TestSlow { suites } => test::test_slow(suites.as_deref()),
        Task::Bench { own_ops: true, .. } => run(&mut cargo(&["run", "--release", "--example", "own_ops"])),
        Task::Bench { filter, device: None, .. } => run(cargo(&["bench", "--package", "oploom", "--"]).args(filter)),
        Task::Bench { filter, device: Some(device), .. } => {
            run(cargo(&["bench", "--package", "oploom-cli", "--bench", "vulkan", "--", "--device", &device])
                .args(filter))
        }
        Task::ProbeVulkan => vulkan_tools::probe_here(),
    };
    // Each mistake in a spec has its own heading.
    let heading = |error: &anyhow::Error| if error.is::<oploom_codegen::SpecErrors>() { "" } else { "error: " };
    outcome
        .map_err(|error| writeln!(std::io::stderr(), "{}{error:#}", heading(&error)))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
