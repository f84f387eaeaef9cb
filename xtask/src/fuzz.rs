//! Builds the fuzzer with libFuzzer's instrumentation, which stable Rust has, and runs one of its targets.

use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::{cargo, root, run};

const INSTRUMENTATION: &str = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=3 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table \
    -Cllvm-args=-sanitizer-coverage-trace-compares";

pub fn fuzz(target: &str, seconds: u32) -> Result<()> {
    ensure!(oploom_codegen::is_name(target), "`{target}` is not a target");
    let about = String::from_utf8(cargo(&["-vV"]).output()?.stdout)?;
    let host = about.lines().find_map(|line| line.strip_prefix("host: ")).context("cargo does not name its host")?;
    // With a target named, the flags spare build scripts and macros.
    let mut build = cargo(&["build", "--package", "oploom-fuzz", "--features", "guided", "--profile", "fuzz"]);
    run(build.args(["--target", host, "--target-dir", "target"]).env("RUSTFLAGS", INSTRUMENTATION))?;

    let folder = root().join("target/fuzzing").join(target);
    std::fs::create_dir_all(folder.join("corpus"))?;
    let mut fuzzer = Command::new(root().join("target").join(host).join("fuzz/guided"));
    // An input of `graphs` is a short list of edits.
    fuzzer.args(["-len_control=0", if target == "graphs" { "-max_len=26" } else { "-max_len=20000" }]);
    let options = [&format!("-max_total_time={seconds}"), "-timeout=20", "-print_final_stats=1", "corpus"];
    run(fuzzer.current_dir(folder).env("OPLOOM_FUZZ", target).args(options))
}
