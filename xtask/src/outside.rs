//! Uses the project as a stranger would: by git URL, from its packages, and through `cargo install`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use oploom_codegen::Dialect;

use crate::{cargo, root, run, tutorial};

/// The crates that are published, apart from those of the dialects.
const LAYERS: &[&str] = &[
    "builtin-specs",
    "cli",
    "codegen",
    "cpu",
    "formats",
    "graph",
    "ir",
    "loader",
    "loops",
    "macros",
    "math",
    "runtime",
    "shader",
    "simd",
    "spec",
    "tensor",
    "testing",
    "validator",
    "vulkan",
];

const PROGRAM: &str = r#"fn main() -> oploom::Result<()> {
    let sum = oploom::tosa::add(&[1, 2][..], &[10, 20][..])?;
    assert_eq!(sum.as_slice::<i32>()?, [11, 22]);
    Ok(())
}
"#;

fn published() -> Result<Vec<String>> {
    let dialects = oploom_codegen::check(root(), "spec".as_ref())?;
    let layers = LAYERS.iter().map(|layer| format!("oploom-{layer}"));
    Ok(layers.chain(dialects.iter().map(Dialect::package)).chain(["oploom".to_owned()]).collect())
}

fn scratch() -> PathBuf {
    root().join("target/outside")
}

fn emptied(folder: PathBuf) -> Result<PathBuf> {
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    Ok(folder)
}

/// Builds share one folder, and skip what only slows them.
fn share_builds(command: &mut Command) -> &mut Command {
    command
        .env("CARGO_TARGET_DIR", scratch().join("target"))
        .envs([("CARGO_PROFILE_DEV_DEBUG", "false"), ("CARGO_INCREMENTAL", "0")])
}

/// The URL of a repository that holds the working tree. The same files give the same commit, so its checkout is reused.
fn repository() -> Result<String> {
    let folder = emptied(scratch().join("repository"))?;
    let git = |args: &[&str]| {
        let mut git = Command::new("git");
        for role in ["AUTHOR", "COMMITTER"] {
            let values = [("NAME", "xtask"), ("EMAIL", "xtask@example.invalid"), ("DATE", "2000-01-01T00:00:00Z")];
            git.envs(values.map(|(key, value)| (format!("GIT_{role}_{key}"), value)));
        }
        run(git.current_dir(root()).env("GIT_DIR", &folder).env("GIT_WORK_TREE", root()).args(args))
    };
    run(Command::new("git").args(["init", "--quiet", "--bare"]).arg(&folder))?;
    git(&["add", "--all"])?;
    git(&["commit", "--quiet", "--no-verify", "--no-gpg-sign", "--message", "The working tree"])?;
    Ok(format!("file://{}", folder.display()))
}

fn from_packages(project: &Path) -> Result<()> {
    let (unpacked, version) = (emptied(scratch().join("packages"))?, env!("CARGO_PKG_VERSION"));
    let published = published()?;
    let mut package = cargo(&["package", "--quiet", "--allow-dirty", "--no-verify"]);
    run(share_builds(package.args(published.iter().flat_map(|name| ["--package", name]))))?;
    let mut manifest = format!(
        "[package]\nname = \"packaged\"\nedition = \"2024\"\n\n[dependencies]\n\
         oploom = {{ version = \"{version}\", default-features = false, features = [\"tosa\", \"formats\", \"macros\"] }}\n\n[patch.crates-io]\n"
    );
    for name in &published {
        let archive = scratch().join(format!("target/package/{name}-{version}.crate"));
        // Every file in a package has one date, by which cargo would take a changed file for the old one.
        run(Command::new("tar").arg("-xzmf").arg(archive).current_dir(&unpacked))?;
        if name != "oploom-cli" {
            manifest += &format!("{name} = {{ path = '{}' }}\n", unpacked.join(format!("{name}-{version}")).display());
        }
    }
    fs::create_dir_all(project.join("src"))?;
    fs::write(project.join("Cargo.toml"), manifest)?;
    fs::write(project.join("src/main.rs"), PROGRAM)?;
    run(share_builds(cargo(&["run", "--quiet"]).current_dir(project)))
}

pub fn test_install() -> Result<()> {
    let (url, prefix) = (repository()?, tempfile::tempdir()?);
    let mut install = cargo(&["install", "--quiet", "--debug", "--locked", "--git", &url, "oploom-cli"]);
    // The command runs once, on a small graph, so optimising would only take time.
    for name in published()?.iter().map(String::as_str).chain(["rspirv"]) {
        install.arg("--config").arg(format!("profile.dev.package.{name}.opt-level=0"));
    }
    // In a shared folder, `cargo install` would take what it built from an earlier commit for this one's.
    run(install.arg("--root").arg(prefix.path()).arg("--target-dir").arg(prefix.path().join("target")))?;
    let output = Command::new(prefix.path().join("bin/oploom"))
        .current_dir(root())
        .args(["run", "examples/broadcast.json"])
        .output()?;
    ensure!(output.stdout.starts_with(b"sum: f32[2,3] [11.0, 21.0"), "the installed command gave {output:?}");
    println!("`cargo install --git` gives the command");
    Ok(())
}

pub fn test_as_dependency() -> Result<()> {
    let (url, elsewhere) = (repository()?, tempfile::tempdir()?);
    let page = fs::read_to_string(root().join("docs/tutorial.md")).context("cannot read the tutorial")?;
    // The release tests have just built the command.
    let others = std::env::var_os("PATH").unwrap_or_default();
    let path = std::env::join_paths([root().join("target/release")].into_iter().chain(std::env::split_paths(&others)))?;
    tutorial::follow(&page, elsewhere.path(), |shell| _ = share_builds(shell).env("OPLOOM", &url).env("PATH", &path))?;
    println!("the tutorial works, by git URL");
    from_packages(&elsewhere.path().join("packaged"))?;
    println!("a project builds from the packages");
    Ok(())
}
