//! The test commands.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail};

use crate::{cargo, outside, regenerate, root, run, vulkan_tools};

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

/// Runs `cargo test ... --` with what the Vulkan tests need, or else without those tests.
fn run_tests(command: &mut Command) -> Result<()> {
    let why = match vulkan_tools::prepare() {
        Ok(environment) => return run(command.envs(environment).env("OPLOOM_REQUIRE_VULKAN", "1")),
        Err(why) => why,
    };
    run(command.args(["--skip", "vulkan"]))?;
    let notice = format!("the tests with `vulkan` in their names DID NOT RUN: {why:#}");
    if std::env::var_os("CI").is_some_and(|value| value == "true") {
        bail!(notice);
    }
    eprintln!("warning: {notice}");
    Ok(())
}

/// One op's tests with all their rounds, or every test with few.
pub fn test(op: Option<&str>) -> Result<()> {
    match op {
        Some(op) => run_tests(&mut test_alone(op)?),
        None => {
            run_tests(cargo(&["test", "--workspace", "--no-fail-fast", "--", "--quiet"]).env("OPLOOM_TEST_QUICK", "1"))
        }
    }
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
    run_tests(all_rounds.env_remove("OPLOOM_TEST_QUICK"))?;
    outside::test_as_dependency()?;
    runner.map_or(Ok(()), outside_suites)
}
