//! Writes `OPLOOM_SPEC_COUNT` random specs, from the seed `OPLOOM_SPEC_SEED` on, and generates their code.

mod formula;

use std::fs;
use std::path::PathBuf;

fn variable(name: &str, default: u64) -> u64 {
    println!("cargo::rerun-if-env-changed={name}");
    std::env::var(name).map_or(default, |value| value.parse().expect("it is a number"))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (first, count) = (variable("OPLOOM_SPEC_SEED", 0), variable("OPLOOM_SPEC_COUNT", 24));
    let root = PathBuf::from(std::env::var("OUT_DIR")?);
    _ = fs::remove_dir_all(root.join("random"));
    fs::create_dir(root.join("random"))?;
    for seed in first..first + count {
        fs::write(root.join(format!("random/seed{seed}.yaml")), formula::spec(seed))?;
    }
    let code = oploom_codegen::expand(&root, "random".as_ref()).unwrap_or_else(|errors| panic!("{errors}"));
    Ok(fs::write(root.join("ops.rs"), code)?)
}
