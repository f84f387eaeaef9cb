//! The one test command.

use std::process::Command;

use anyhow::{Context, Result, bail};

use crate::{cargo, regenerate, root, run, vulkan_tools};

/// The crate outside the workspace that uses `oploom::ops!`.
const OUTSIDE_CRATE: &str = "examples/custom-ops/Cargo.toml";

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

pub fn test(op: Option<&str>) -> Result<()> {
    let mut commands = match op {
        Some(op) => vec![test_alone(op)?],
        None => vec![
            cargo(&["test", "--workspace", "--no-fail-fast", "--", "--quiet"]),
            cargo(&[
                "test",
                "--manifest-path",
                OUTSIDE_CRATE,
                "--target-dir",
                "target",
                "--no-fail-fast",
                "--",
                "--quiet",
            ]),
        ],
    };
    let vulkan = vulkan_tools::prepare();
    for command in &mut commands {
        match &vulkan {
            Ok(environment) => command.envs(environment.clone()).env("OPLOOM_REQUIRE_VULKAN", "1"),
            Err(_) => command.args(["--skip", "vulkan"]),
        };
        run(command)?;
    }
    if let Err(why) = vulkan {
        let notice = format!("the tests with `vulkan` in their names DID NOT RUN: {why:#}");
        if std::env::var_os("CI").is_some_and(|value| value == "true") {
            bail!(notice);
        }
        eprintln!("warning: {notice}");
    }
    Ok(())
}
