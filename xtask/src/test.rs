//! The one test command.

use anyhow::{Context, Result, bail};

use crate::{cargo, regenerate, root, run, vulkan_tools};

/// The crate outside the workspace that uses `oploom::ops!`.
const OUTSIDE_CRATE: &str = "examples/custom-ops/Cargo.toml";

/// The prefix of the names of one op's tests.
fn tests_of(op: &str) -> Result<String> {
    let dialects = oploom_codegen::load(root(), "spec".as_ref())?.dialects;
    let spec = dialects.iter().flat_map(|dialect| &dialect.specs).find(|spec| spec.op.name == op);
    Ok(format!(
        "{}::tests::",
        spec.with_context(|| format!("there is no op {op}; write it as DIALECT.NAME"))?.module_path()
    ))
}

pub fn test(op: Option<&str>) -> Result<()> {
    let mut commands = match op {
        Some(op) => {
            print!("{}", regenerate::regenerate(root(), false)?);
            vec![cargo(&["test", "--package", "oploom", "--lib", "--", &tests_of(op)?])]
        }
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
