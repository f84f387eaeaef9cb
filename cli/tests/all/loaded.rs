//! Ops that are loaded from their specs at run time.

use oploom::{DType, DeviceKind, ErrorKind, TensorType};
use serde_json::json;

use crate::common::{Folder, outcome};
use crate::counting::HELD;

const EXAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/custom-ops/ops");
const SQUARE: &str = "\
op: square
summary: Squares each element.
inputs:  { x: { type: f32, shape: [N] } }
outputs: { y: { type: f32, shape: [N] } }
where: [N >= 2]
compute: y = x * x;
examples: [{ inputs: { x: [2, -3] }, outputs: { y: [4, 9] } }]
";
const GRAPH: &str = r#"{
  "inputs": {"x": {"descriptor": {"dataType": "float32", "shape": [2]}, "data": [2, -3]}},
  "operators": [
    {"name": "mine.square", "arguments": [{"x": "x"}], "outputs": "squares"},
    {"name": "neg", "arguments": [{"input": "squares"}], "outputs": "y"}
  ]
}"#;

fn with_spec(text: &str) -> Folder {
    let folder = Folder::with("g.json", GRAPH);
    folder.write("ops/mine/square.yaml", text);
    folder
}

#[test]
fn every_command_takes_loaded_ops() {
    let (folder, result) = (with_spec(SQUARE), (0, "y: f32[2] [-4.0, -9.0]\n".to_owned()));
    assert_eq!(folder.run("run g.json").0, 4);
    for line in ["run g.json --ops ops", "--ops ops/mine run g.json", "run g.json --ops ops --ops ops"] {
        assert_eq!(folder.run(line), result, "{line}");
    }
    assert_eq!(outcome(folder.command("run g.json").env("OPLOOM_OPS", "ops")), result);
    if oploom_testing::vulkan_device().is_some() {
        assert_eq!(folder.run("run g.json --ops ops --device vulkan"), result);
    }
    assert_eq!(folder.json("plan g.json --ops ops")["steps"][0]["ops"], json!(["mine.square", "webnn.neg"]));
    assert_eq!(folder.json("explain mine.square --ops ops")["schedule"], "map");
    assert!(folder.run("ops --ops ops").1.contains("mine.square\n"));
    for line in
        ["verify g.json", "bench g.json --runs 1", "shader g.json --output-dir s", "diff g.json --against reference"]
    {
        assert_eq!(folder.run(&format!("{line} --ops ops")).0, 0, "{line}");
    }
}

#[test]
fn a_loaded_op_keeps_its_rules_and_checks_its_indices() {
    let (status, text) =
        with_spec(&SQUARE.replace("N >= 2", "N != 2").replace("examples", "#")).run("verify g.json --ops ops");
    assert!(status == 1 && text.contains("g.json:4:5") && text.contains("N != 2"), "{text}");
    let (status, text) = with_spec(&SQUARE.replace("y = x * x", "y[n] = x[x[n] as i32]")).run("run g.json --ops ops");
    assert!(status == 3 && text.contains("mine.square"), "{text}");
}

#[test]
fn a_bad_folder_is_a_located_error() {
    let nested = format!("y = {}x{}", "(".repeat(100), ")".repeat(100));
    for (spec, expected, says) in [
        (SQUARE.replace("x * x", "x * z"), 1, "square.yaml:6:18"),
        (SQUARE.replace("y = x * x", &nested), 4, "square.yaml:6:"),
        (format!("{SQUARE}description: {}", "long ".repeat(1 << 18)), 4, "OPLOOM_SPEC_BYTES"),
    ] {
        let (status, text) = with_spec(&spec).run("ops --ops ops");
        assert!(status == expected && text.contains(says), "{status}: {text}");
    }
    assert_eq!(with_spec(SQUARE).run("ops --ops missing").0, 2);
    let (status, text) = Folder::with("webnn/mine.yaml", SQUARE.replace("square", "relu")).run("ops --ops webnn");
    assert!(status == 1 && text.contains("mine.yaml:1:5") && text.contains("already an op webnn.relu"), "{text}");
}

#[test]
fn the_command_tests_a_folder() {
    let folder = with_spec(SQUARE);
    let passed = ["mine.square::cpu_examples", "mine.square::cpu_random", "mine.square::refuses_rule_1"];
    let found = folder.json("test ops --device cpu");
    assert!(passed.iter().all(|name| found["passed"].as_array().unwrap().contains(&json!(name))), "{found}");
    assert_eq!(folder.run("test ops no_such_test").0, 2);

    let (status, text) = with_spec(&SQUARE.replace("x * x", "x + x")).run("test ops cpu_");
    assert!(status == 1 && text.contains("cpu_examples ... FAILED") && text.contains("1 passed, 1 failed"), "{text}");
    assert!(text.contains("element 1 of y is -6") && !text.contains("panicked"), "{text}");
}

#[test]
fn a_rule_that_nothing_keeps_is_named() {
    let folder = with_spec(&SQUARE.replace("N >= 2", "N >= 2, N * 2 == 7").replace("examples", "#"));
    for line in ["test ops cpu_random", "explain mine.square --ops ops"] {
        let (status, text) = folder.run(line);
        assert!(status != 0 && text.contains("N * 2 == 7"), "{text}");
    }
}

/// `cargo test -p custom-ops` runs the same tests on their compiled form.
#[test]
fn the_wanted_ops_pass_their_tests_when_loaded() {
    let device = if oploom_testing::vulkan_device().is_some() { None } else { Some("--device=cpu") };
    let (status, text) =
        outcome(Folder::with("g.json", "").command("test").arg(format!("{EXAMPLES}/wanted")).args(device));
    assert!(status == 0 && text.contains("wanted.top_k::cpu_random ... ok"), "{text}");
}

#[test]
fn loading_again_takes_no_more_memory() {
    let calling = SQUARE.replace("square", "fourth").replace("x * x", "mine::square(mine::square(webnn::abs(x)))");
    let (good, bad) = (with_spec(SQUARE), with_spec(&SQUARE.replace("x * x", "x * z")));
    good.write("ops/mine/fourth.yaml", calling);
    let load = || {
        let once = oploom::load_ops(oploom::registry(), good.path("ops")).unwrap();
        let twice = oploom::load_ops(once, good.path("ops")).unwrap();
        assert_eq!(oploom::load_ops(oploom::registry(), bad.path("ops")).err().unwrap().kind(), ErrorKind::Invalid);
        std::ptr::from_ref(twice.get("mine.fourth").unwrap())
    };
    let (first, held) = (load(), HELD.get());
    (0..20).for_each(|_| assert_eq!(load(), first));
    assert_eq!(HELD.get(), held);
}

#[test]
fn an_edited_spec_is_loaded_anew() {
    let folder = with_spec(SQUARE);
    let schedule = || {
        let registry = oploom::load_ops(oploom::registry(), folder.path("ops")).unwrap();
        let graph = oploom::Document::load(folder.path("g.json"), &registry, Default::default()).unwrap().into_graph();
        graph.unwrap().outline(DeviceKind::Cpu).unwrap().steps()[0].schedule()
    };
    assert_eq!(schedule(), oploom::Schedule::Map);
    folder.write("ops/mine/square.yaml", SQUARE.replace("y = x * x", "y[n] = sum_to(n, |j| x[j])"));
    assert_eq!(schedule(), oploom::Schedule::Reduce);
}

#[test]
fn a_graph_file_gives_lists_of_tensors_and_text() {
    let arguments = r#"[{"terms": ["x", "x", "x"]}, {"options": {"signs": "-"}}]"#;
    let folder =
        Folder::with("g.json", GRAPH.replace("mine.square", "language.total").replace(r#"[{"x": "x"}]"#, arguments));
    assert_eq!(outcome(folder.command("run g.json --ops").arg(EXAMPLES)), (0, "y: f32[2] [6.0, -9.0]\n".to_owned()));
}

#[test]
fn a_default_type_gives_way_to_an_input_that_has_it() {
    let (registry, mut graph) = (oploom::load_ops(oploom::registry(), EXAMPLES).unwrap(), oploom::Graph::new());
    let [row, shift] = [(DType::F32, &[2][..]), (DType::I8, &[])]
        .map(|(dtype, shape)| graph.input("", TensorType::new(dtype, shape)).ok());
    for (inputs, expected) in [([row, None, None], DType::U8), ([row, row, shift], DType::I8)] {
        let output =
            graph.apply_optional(registry.get("language.optional_types").unwrap(), &inputs, &[], &[]).unwrap()[0];
        assert_eq!(graph.type_of(output).unwrap().dtype, expected);
    }
}

#[test]
fn a_read_under_if_is_not_checked_and_explain_names_its_line() {
    let (_, text) =
        outcome(Folder::with("g.json", "").command("explain wanted.grid_sample --json --ops").arg(EXAMPLES));
    let obstacles = &serde_json::from_str::<serde_json::Value>(&text).unwrap()["obstacles"];
    assert_eq!(
        *obstacles,
        json!(["grid_sample.yaml:13: a subscript of `input` comes from data, so it is not a stride"])
    );
}

#[test]
fn a_version_is_the_latest_that_is_not_newer() {
    let registry = oploom::load_ops(oploom::registry(), EXAMPLES).unwrap();
    let since = |name: &str| registry.get(name).map(|op| op.since());
    assert_eq!(
        ["", "@9", "@2", "@1", "@0"].map(|at| since(&format!("language.limit{at}"))),
        [Some(3), Some(3), Some(2), Some(1), None]
    );
}
