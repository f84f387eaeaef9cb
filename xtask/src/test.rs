//! The test commands.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail};

use crate::vulkan_tools::{self, Environment};
use crate::{cargo, outside, python, regenerate, root, run};

/// The outside suites that judge results, on the CPU and then on Vulkan.
const SUITES: &[&str] = &["strides", "webnn", "models", "tosa"];

/// Regenerates, and gives the command that builds and tests one op without the others.
fn test_alone(op: &str) -> Result<Command> {
    let (loaded, file) = (oploom_codegen::load(root(), "spec".as_ref())?, root().join("target/one_op.rs"));
    let code = oploom_codegen::alone(root(), &loaded.dialects, op).map_err(anyhow::Error::msg)?;
    crate::say(&regenerate::write(root(), loaded, false)?);
    std::fs::create_dir_all(root().join("target"))
        .and_then(|()| std::fs::write(&file, code))
        .context("cannot write the op's code")?;
    let mut command = cargo(&["test", "--package", "xtask", "--test", "one_op", "--"]);
    command.env("OPLOOM_ONE_OP", file);
    Ok(command)
}

/// Says which tests were left out. In CI that is a failure.
fn left_out(tests: &str, why: &anyhow::Error) -> Result<()> {
    let notice = format!("{tests} DID NOT RUN: {why:#}");
    if std::env::var_os("CI").is_some_and(|value| value == "true") {
        bail!(notice);
    }
    eprintln!("warning: {notice}");
    Ok(())
}

/// Runs tests with what the Vulkan ones need, or else with the arguments that `skip` those.
fn run_with(vulkan: &Result<Environment>, command: &mut Command, skip: [&str; 2]) -> Result<()> {
    match vulkan {
        Ok(environment) => run(command.envs(environment.clone()).env("OPLOOM_REQUIRE_VULKAN", "1")),
        Err(why) => run(command.args(skip)).and_then(|()| left_out("the tests with `vulkan` in their names", why)),
    }
}

/// Runs `cargo test ... --`.
fn run_tests(vulkan: &Result<Environment>, command: &mut Command) -> Result<()> {
    run_with(vulkan, command, ["--skip", "vulkan"])
}

fn run_python_tests(vulkan: &Result<Environment>) -> Result<()> {
    match python::test_environment() {
        Ok(venv) => run_with(vulkan, &mut python::pytest(&venv)?, ["-k", "not vulkan"]),
        Err(why) => left_out("the Python tests", &why),
    }
}

/// One op's tests with all their rounds, or every test with few.
pub fn test(op: Option<&str>) -> Result<()> {
    if let Some(op) = op {
        let mut command = test_alone(op)?;
        return run_tests(&vulkan_tools::prepare(), &mut command);
    }
    let vulkan = vulkan_tools::prepare();
    let mut quick = cargo(&["test", "--workspace", "--no-fail-fast", "--", "--quiet"]);
    let rust = run_tests(&vulkan, quick.env("OPLOOM_TEST_QUICK", "1"));
    let python = run_python_tests(&vulkan);
    rust.and(python)
}

/// The Python package's tests alone.
pub fn test_python() -> Result<()> {
    run_python_tests(&vulkan_tools::prepare())
}

fn outside_suites(runner: &Path) -> Result<()> {
    let runner = std::path::absolute(runner)?;
    let suite = |args: &[&str]| run(Command::new(&runner).current_dir(root()).args(args));
    run(&mut cargo(&["build", "--release"]))?;
    suite(&["spirv"])?;
    for device in ["cpu", "vulkan"] {
        SUITES.iter().try_for_each(|name| suite(&[name, "--device", device]))?;
    }
    Ok(())
}

/// What takes too long for every change.
pub fn test_slow(runner: Option<&Path>) -> Result<()> {
    // Only a release build vectorises the kernels and unrolls the CPU's tiles.
    let mut all_rounds = cargo(&["test", "--release", "--workspace", "--tests", "--no-fail-fast", "--", "--quiet"]);
    run_tests(&vulkan_tools::prepare(), all_rounds.env_remove("OPLOOM_TEST_QUICK"))?;
    outside::test_as_dependency()?;
    python::test_wheel()?;
    runner.map_or(Ok(()), outside_suites)
}
