//! Sets up the tests of the Python package, and tries its wheel.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::{cargo, root, run, without_own_variables};

const PROGRAM: &str = r#"
import pathlib, sys
import numpy, oploom
assert pathlib.Path(oploom.__file__).with_name("py.typed").exists()
assert pathlib.Path(oploom.__file__).with_name("_native.pyi").exists()
outputs = oploom.load(sys.argv[1]).run({"b": numpy.float32([1, 2, 3])})
assert outputs["sum"].tolist() == [[2, 3, 4], [5, 6, 7]], outputs
"#;

fn python(venv: &Path) -> Command {
    let mut command = Command::new(venv.join(if cfg!(windows) { "Scripts/python" } else { "bin/python" }));
    without_own_variables(command.current_dir(root()));
    command
}

fn pip(venv: &Path, action: &str) -> Command {
    let mut command = python(venv);
    command.args(["-m", "pip", action, "--quiet", "--disable-pip-version-check"]);
    command
}

fn make_venv(venv: &Path) -> Result<()> {
    run(Command::new(if cfg!(windows) { "python" } else { "python3" }).args(["-m", "venv"]).arg(venv))
}

/// A virtual environment that has what the tests need.
pub fn test_environment() -> Result<PathBuf> {
    let venv = root().join("target/python");
    let install = || run(pip(&venv, "install").args(["--requirement", "python/tests/requirements.txt"]));
    if !python(&venv).args(["-m", "pip", "--version"]).output().is_ok_and(|output| output.status.success()) {
        make_venv(&venv)?;
    }
    install().map(|()| venv)
}

/// Builds the native module, and gives the file.
fn native_module() -> Result<PathBuf> {
    // Any fewer targets would give some crates other features than the Rust tests did, and so build them again.
    run(&mut cargo(&["build", "--quiet", "--workspace", "--lib", "--tests"]))?;
    // This program is of the same build.
    Ok(std::env::current_exe()?.with_file_name(format!("{DLL_PREFIX}oploom_python{DLL_SUFFIX}")))
}

/// The command that tests the package, which is put together in `target/` from the debug build.
pub fn pytest(venv: &Path) -> Result<Command> {
    let folder = root().join("target/python-package");
    let package = folder.join("oploom");
    _ = fs::remove_dir_all(&package);
    fs::create_dir_all(&package)?;
    let name = if cfg!(windows) { "_native.pyd" } else { "_native.abi3.so" };
    fs::copy(native_module()?, package.join(name)).context("cannot copy the native module")?;
    for entry in fs::read_dir(root().join("python/oploom"))? {
        let entry = entry?;
        if entry.path().extension().is_some_and(|extension| extension == "py") {
            fs::copy(entry.path(), package.join(entry.file_name()))?;
        }
    }
    let mut command = python(venv);
    command.args(["-m", "pytest", "--quiet", "python/tests"]).env("PYTHONPATH", folder);
    Ok(command)
}

/// Builds the wheel as pip does, and runs a model with it away from the checkout.
pub fn test_wheel() -> Result<()> {
    let elsewhere = tempfile::tempdir()?;
    let (venv, wheels) = (elsewhere.path().join("venv"), elsewhere.path().join("wheels"));
    make_venv(&venv)?;
    run(pip(&venv, "wheel").args(["--no-deps", "./python", "--wheel-dir"]).arg(&wheels))?;
    let wheel = fs::read_dir(&wheels)?.next().context("pip made no wheel")??;
    ensure!(wheel.file_name().to_string_lossy().contains("-abi3-"), "{:?} is for one Python only", wheel.file_name());
    run(pip(&venv, "install").arg(wheel.path()))?;
    let model = root().join("examples/broadcast.json");
    run(python(&venv).current_dir(&elsewhere).args(["-I", "-c", PROGRAM]).arg(model))?;
    println!("the wheel runs a model");
    Ok(())
}
