//! Each limit refuses what is past it, within 1 GB of address space, and can be changed.
#![cfg(target_os = "linux")]

use crate::common::Folder;
use serde_json::{Value, json};

const COUNT: &str = include_str!("../../../examples/count.mlir");
const UPSCALE: &str = include_str!("../../../examples/upscale.mlir");

#[track_caller]
fn assert_refused(folder: &Folder, line: &str, says: &str) {
    let (status, printed) = folder.shell(&format!("ulimit -v 1000000; exec \"$0\" {line}"));
    assert!(status == 4 && printed.contains(says), "`{line}` gave {status}: {printed:.600}");
}

#[track_caller]
fn assert_done(folder: &Folder, line: &str) {
    let (status, printed) = folder.run(line);
    assert_eq!(status, 0, "`{line}`: {printed:.600}");
}

/// A graph of the input `x`, whose elements are all 1.
fn graph(shape: &[u64], operators: Value) -> Folder {
    let x = json!({ "descriptor": { "dataType": "float32", "shape": shape }, "data": 1 });
    Folder::with("g.json", json!({ "inputs": { "x": x }, "operators": operators }).to_string())
}

fn unary(name: &str, input: &str, output: &str) -> Value {
    json!({ "name": name, "arguments": [{ "input": input }], "outputs": output })
}

fn function(ty: &str, body: &str) -> String {
    format!("func.func @main(%v0: {ty}) -> {ty} {{\n{body}  return %v0 : {ty}\n}}\n")
}

#[test]
fn a_long_file_is_not_read() {
    let folder = Folder::with("g.mlir", UPSCALE);
    std::fs::File::create(folder.path("huge.tosa")).unwrap().set_len(1 << 33).unwrap();
    assert_refused(&folder, "verify huge.tosa", "8589934592 bytes or more; the limit is file-bytes=4294967296");
    assert_refused(&folder, "verify huge.tosa --limit file-bytes=9G", "out-of-memory");
    std::os::unix::fs::symlink("/dev/zero", folder.path("endless.json")).unwrap();
    assert_refused(&folder, "verify endless.json --limit file-bytes=1m", "file-bytes=1048576");
    assert_done(&folder, &format!("verify g.mlir --limit file-bytes={}", UPSCALE.len()));
    assert_refused(&folder, &format!("verify g.mlir --limit file-bytes={}", UPSCALE.len() - 1), "file-bytes");
}

#[test]
fn a_terabyte_is_verified_but_never_allocated() {
    let ty = "tensor<1000000x250000xf32>";
    let filled = format!(
        "func.func @main() -> {ty} {{\n  %c = tosa.const {{values = dense<1.0> : {ty}}} : () -> {ty}\n  return %c : {ty}\n}}"
    );
    for text in [function(ty, ""), filled] {
        let folder = Folder::with("g.mlir", text);
        assert_done(&folder, "verify g.mlir");
        for command in ["run", "bench", "plan", "plan --device vulkan", "shader --output-dir out"] {
            assert_refused(
                &folder,
                &format!("{command} g.mlir"),
                "takes 1000000000000 bytes; the limit is tensor-bytes",
            );
        }
        assert_done(&folder, "plan g.mlir --limit tensor-bytes=1T --limit total-bytes=2T");
        assert_refused(&folder, "bench g.mlir --limit tensor-bytes=1T --limit total-bytes=2T", "out-of-memory");
    }
}

#[test]
fn the_total_counts_what_is_alive_at_once() {
    let folder = graph(&[1 << 29], (0..200).map(|at| unary("neg", "x", &format!("y{at}"))).collect());
    assert_refused(&folder, "run g.json", "the limit is total-bytes=274877906944");
    assert_done(&folder, "plan g.json --limit total-bytes=1T");
}

#[test]
fn work_is_bounded_in_a_plan_and_over_its_loops() {
    let ty = "tensor<1x100000x100000xf32>";
    let product = format!(
        "func.func @main() -> {ty} {{
  %c = tosa.const {{values = dense<1.0> : {ty}}} : () -> {ty}
  %z = tosa.const {{values = dense<0.0> : tensor<1xf32>}} : () -> tensor<1xf32>
  %p = tosa.matmul %c, %c, %z, %z : ({ty}, {ty}, tensor<1xf32>, tensor<1xf32>) -> {ty}
  return %p : {ty}\n}}"
    );
    assert_refused(&Folder::with("g.mlir", product), "run g.mlir", "the limit is work=");
    let folder = Folder::with("g.mlir", COUNT);
    assert_done(&folder, "plan g.mlir --limit work=30");
    assert_refused(&folder, "run g.mlir --limit work=30", "the limit is work=30");
    assert_refused(&folder, "run g.mlir --limit loop-turns=8", "the limit is loop-turns=8");
    assert_done(&folder, "run g.mlir --limit loop-turns=9");
    assert_refused(
        &Folder::with("g.mlir", COUNT.replace("tosa.sub %left, %one", "tosa.maximum %left, %one")),
        "run g.mlir",
        "loop-limit",
    );
}

#[test]
fn ranks_are_bounded_in_every_format() {
    let folder = graph(&[1; 65], json!([unary("neg", "x", "y")]));
    assert_refused(&folder, "verify g.json", "65 axes; the limit is rank=64");
    assert_refused(
        &Folder::with("g.mlir", function(&format!("tensor<{}f32>", "1x".repeat(100_000)), "")),
        "verify g.mlir",
        "rank=64",
    );
    let folder = Folder::with("g.mlir", function(&format!("tensor<{}f32>", "1x".repeat(65)), ""));
    for file in ["a.tosa", "a.spv", "a.spvasm", "a.vgf", "a.mlir"] {
        assert_done(&folder, &format!("convert g.mlir -o {file} --limit rank=65"));
        assert_done(&folder, &format!("bench {file} --runs 1 --limit rank=65"));
        assert_refused(&folder, &format!("verify {file}"), "rank=64");
    }
}

#[test]
fn ops_are_counted_in_every_format() {
    let ty = "tensor<2xf32>";
    let chain = |count: usize| {
        function(
            ty,
            &String::from_iter((0..count).map(|at| format!("  %v{} = tosa.abs %v{at} : ({ty}) -> {ty}\n", at + 1))),
        )
    };
    let folder = Folder::with("g.mlir", chain(100));
    for file in ["a.tosa", "a.spv", "a.spvasm", "a.vgf", "a.mlir", "a.tosa.mlir"] {
        assert_done(&folder, &format!("convert g.mlir -o {file}"));
        assert_done(&folder, &format!("verify {file} --limit ops=110"));
        assert_refused(&folder, &format!("verify {file} --limit ops=99"), "ops or more; the limit is ops=99");
    }
    assert_refused(&graph(&[2], vec![unary("neg", "x", "y"); 200_001].into()), "verify g.json", "ops=200000");
}

#[test]
fn the_turns_of_a_for_are_bounded() {
    let filled = |shape: &[u64]| json!({ "descriptor": { "dataType": "float32", "shape": shape }, "data": 0 });
    let arguments =
        json!([{ "input": "x" }, { "weight": "w" }, { "recurrentWeight": "w" }, { "steps": 1e8 }, { "hiddenSize": 1 }]);
    let operators = json!([{ "name": "gru", "arguments": arguments, "outputs": ["y"] }]);
    let inputs = json!({ "x": filled(&[100_000_000, 1, 1]), "w": filled(&[1, 3, 1]) });
    assert_refused(
        &Folder::with("g.json", json!({ "inputs": inputs, "operators": operators }).to_string()),
        "run g.json",
        "loop-turns=250000",
    );
}

#[test]
fn nesting_is_bounded_and_gets_the_stack_that_it_needs() {
    let inner = function("tensor<2xf32>", "");
    let modules = |depth: usize| Folder::with("g.mlir", "module {".repeat(depth) + &inner + &"}".repeat(depth));
    assert_done(&modules(260), "verify g.mlir");
    assert_refused(&modules(261), "verify g.mlir", "nesting=260");
    assert_done(&modules(10_000), "verify g.mlir --limit nesting=10000");

    let branch = "\"tosa.cond_if\"() ({\n".repeat(100_000);
    let lists = format!("%v1 = tosa.abs %v0 {{a = {}", "[{a = ".repeat(100_000));
    for body in [branch, lists] {
        let folder = Folder::with("g.mlir", function("tensor<2xf32>", &body));
        assert_refused(&folder, "verify g.mlir", "nesting=260");
        assert_refused(&folder, "verify g.mlir --limit nesting=10000", "nesting=10000");
    }
    for (name, start) in [
        ("g.json", "{\"inputs\": {\"x\": {\"descriptor\": {\"shape\": "),
        ("g.mlir", "func.func @f() { %0 = tosa.const {values = dense<"),
    ] {
        assert_eq!(Folder::with(name, start.to_owned() + &"[".repeat(1_000_000)).run(&format!("verify {name}")).0, 1);
    }
}

#[test]
fn one_resource_cannot_stand_for_any_number_of_constants() {
    let ty = "tensor<1048576xi8>";
    let body = String::from_iter(
        (1..3000).map(|at| format!("  %v{at} = tosa.const {{values = dense_resource<r> : {ty}}} : () -> {ty}\n")),
    );
    let text = format!(
        "{}{{-# dialect_resources: {{ builtin: {{ r: \"0x04000000{}\" }} }} #-}}",
        function(ty, &body),
        "00".repeat(1 << 20)
    );
    assert_refused(&Folder::with("g.mlir", text), "verify g.mlir", "16 times as many bytes");
}

#[test]
fn a_wrong_limit_is_a_wrong_use() {
    let folder = Folder::with("g.mlir", UPSCALE);
    for (limit, says) in [
        ("size=1", "file-bytes=4G, nesting=260"),
        ("ops=many", "as in ops=200000"),
        ("work=99999999T", "whole number"),
        ("rank=1M", "at most 10000"),
    ] {
        let (status, printed) = folder.run(&format!("verify g.mlir --limit {limit}"));
        assert!(status == 2 && printed.contains(says), "{printed}");
    }
}
