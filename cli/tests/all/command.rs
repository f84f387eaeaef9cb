//! The command's output, files and exit statuses.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::common::Folder;
use oploom::{DeviceKind, npy};
use serde_json::json;

const JSON: &str = include_str!("../../../examples/broadcast.json");
const MLIR: &str = include_str!("../../../examples/upscale.mlir");
const GATHER: &str = "spirv.ARM.Graph @g(%values: !spirv.arm.tensor<?x?x?xi8>, %at: !spirv.arm.tensor<1x2xi32>) -> (!spirv.arm.tensor<?x?x?xi8>) {
  %0 = spirv.Tosa.Gather %values, %at : !spirv.arm.tensor<?x?x?xi8>, !spirv.arm.tensor<1x2xi32> -> !spirv.arm.tensor<?x?x?xi8>
  spirv.ARM.GraphOutputs %0 : !spirv.arm.tensor<?x?x?xi8>
}";

#[test]
fn run_previews_its_outputs() {
    let preview = "sum: f32[2,3] [11.0, 21.0, 31.0, 14.0, 24.0, 34.0]\npicked: f32[2,2] [11.0, 31.0, 24.0, 34.0]\n";
    assert_eq!(Folder::with("g.json", JSON).run("run g.json"), (0, preview.to_owned()));
    assert!(
        Folder::with("g.mlir", MLIR)
            .run("run g.mlir")
            .1
            .starts_with("larger: f32[1,4,4,1] [0.0, 1.0, 3.0, 4.0, 2.0, 3.0,")
    );
}

#[test]
fn verify_plan_bench_and_ops_print_json() {
    let folder = Folder::with("g.json", JSON);
    assert_eq!(
        folder.json("verify g.json")["outputs"][1],
        json!({"name": "picked", "dataType": "float32", "shape": [2, 2]})
    );
    let steps = json!([{"ops": ["webnn.add"], "schedule": "map", "broadcast": "per_oc"}, {"ops": ["webnn.gatherElements"], "schedule": "move"}]);
    assert_eq!(folder.json("plan g.json")["steps"], steps);
    assert_eq!(folder.json("bench g.json --runs 7")["runs"], 7);
    assert!(folder.json("ops")["ops"].as_array().unwrap().iter().any(|op| op["name"] == "tosa.resize"));
}

#[test]
fn unknown_sizes_come_from_the_tensors_and_a_failed_run_keeps_the_old_output() {
    let folder = Folder::with("g.mlir", GATHER);
    folder.save("values.npy", vec![1i8, 2, 3], &[1, 3, 1]);
    let run = |indices: [i32; 2], more: &str| {
        folder.save("at.npy", indices.to_vec(), &[1, 2]);
        let outcome =
            folder.run(&format!("run g.mlir --input values=values.npy --input 1=at.npy --output 0=y.npy{more}"));
        assert_eq!(npy::load(folder.path("y.npy"), None).unwrap().as_slice::<i8>().unwrap(), [3, 1]);
        outcome
    };
    assert_eq!(run([2, 0], ""), (0, String::new()));
    assert_eq!(
        run([0, 3], ""),
        (3, "g.mlir:2:3: error[require-failed]: tosa.gather: index 3 is outside 0..3\n".to_owned())
    );
    assert_eq!(run([0, 0], " --output 0=missing/y.npy").0, 2);
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 4);
}

#[test]
fn a_name_cannot_lead_out_of_the_output_folder() {
    let folder = Folder::with("g.json", JSON.replace("picked", "../x").replace("sum", "__/x"));
    assert_eq!(folder.run("run g.json --output-dir out").0, 0);
    assert_eq!((fs::read_dir(folder.path("out")).unwrap().count(), fs::read_dir(&folder.0).unwrap().count()), (2, 2));
}

#[test]
fn each_fault_has_its_status_and_place() {
    let mut failures = Vec::new();
    for (file, old, new, status, says) in [
        ("g.json", "\"sum\"},\n", "\"sum\"}\n", 1, "g.json:9:5: error[syntax]"),
        (
            "g.json",
            "[3, 0]",
            "[6, 0]",
            1,
            "g.json:3:10: error[invalid-view]: input a: shape [2,3] with strides [6, 0] needs 7",
        ),
        ("g.json", "\"strides\"", "\"stride\"", 1, "unknown field `stride`"),
        ("g.json", "\"b\": {", "\"a\": {", 1, "\"a\" appears twice"),
        (
            "g.json",
            "[0, -1,",
            "[0, 0.5,",
            1,
            "g.json:5:81: error[invalid-data]: input picks: 0.5 is not a value of type int32",
        ),
        ("g.json", "[3]}, \"data\": [10, 20, 30]", "[2]}", 1, "g.json:8:5: error[shape-mismatch]: webnn.add:"),
        ("g.json", "{\"b\": \"b\"}", "{\"b\": \"c\"}", 1, "c is neither an input nor an earlier result"),
        ("g.json", "\"axis\": 1", "\"axes\": 1", 1, "there is no attribute axes"),
        ("g.json", "\"axis\": 1", "\"axis\": 2", 1, "of rank 2, not 3 or more"),
        ("g.json", ", \"data\": [10, 20, 30]", "", 2, "pass --input b=FILE.npy"),
        ("g.json", "\"add\"", "\"own.add\"", 4, "no op called own.add"),
        ("g.mlir", "1x4x4x1", "1x4x5x1", 1, "g.mlir:7:3: error[size-mismatch]: tosa.resize: OW must be"),
        ("g.mlir", "<Bilinear>", "<Cubic>", 1, "mode must be NEAREST_NEIGHBOR or BILINEAR"),
        ("g.mlir", "[4, 2, 4, 2]", "[4, 0, 4, 2]", 1, "scale_y_d (of scale) is 0"),
        ("g.mlir", "[[8.0], [12.0]]", "[[8.0]]", 1, "this row's length differs"),
        ("g.mlir", "%image, %scale", "%image %scale", 1, "g.mlir:7:57: error[syntax]: tosa.resize: expected `:`"),
        ("g.mlir", "Tosa.Resize", "Tosa.Rotate", 4, "g.mlir:7:3: error[unknown-op]"),
        ("g.pb", "", "", 2, "must end in .onnx, .tosa, .json"),
    ] {
        let text = if file == "g.json" { JSON } else { MLIR };
        assert!(text.contains(old), "{old}");
        let outcome = Folder::with(file, text.replace(old, new)).run(&format!("run {file}"));
        if outcome.0 != status || !outcome.1.contains(says) {
            failures.push(format!("{new}: wanted {status} and {says}, got {outcome:?}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn a_level_limit_is_status_3() {
    let graph = json!({
        "inputs": {"x": {"descriptor": {"dataType": "int8", "shape": [1, 2, 1, 1]}}},
        "operators": [{"name": "tosa.resize", "outputs": "y", "arguments":
            [{"input": "x"}, {"options": {"scale": [300, 1, 1, 1], "offset": [0, 0], "border": [0, 0], "mode": "bilinear"}}]}],
    });
    let folder = Folder::with("g.json", graph.to_string());
    assert_eq!(folder.run("verify g.json"), (0, "g.json: ok; y is i32[1,301,1,1]; needs pro-int\n".to_owned()));
    assert_eq!(folder.run("verify g.json --level 8k").0, 3);
}

#[test]
fn no_damage_to_a_file_causes_a_panic() {
    let mut refused = 0;
    for (format, text) in [(oploom::Format::WebnnJson, JSON), (oploom::Format::Mlir, MLIR)] {
        for at in 0..text.len() {
            for filler in ["", "9", "-", "[", "\"", "é", "99999999999999999999"] {
                for damaged in [[&text[..at], filler].concat(), [&text[..at], filler, &text[at + 1..]].concat()] {
                    let graph =
                        oploom::Document::read(format, damaged.as_bytes(), &oploom::registry(), Default::default());
                    refused += usize::from(
                        graph.and_then(|document| document.into_graph()?.outline(DeviceKind::Cpu)).is_err(),
                    );
                }
            }
        }
    }
    assert!(refused > 10_000);
}

#[test]
fn without_a_driver_the_gpu_is_status_4() {
    let folder = Folder::with("g.json", JSON);
    let mut command = folder.command("run g.json --device vulkan --output 0=y.npy");
    let output = command.env("VK_DRIVER_FILES", "none.json").env("VK_ICD_FILENAMES", "none.json").output().unwrap();
    assert_eq!((output.status.code(), folder.path("y.npy").exists()), (Some(4), false));
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn the_names_of_over_a_thousand_shaders_sort_into_their_order() {
    let operand = |shape: &str| format!(r#"{{"descriptor": {{"dataType": "float32", "shape": {shape}}}}}"#);
    let (inputs, weights) = (operand("[600, 1, 1]"), operand("[1, 3, 1]"));
    let arguments = r#"[{"input": "x"}, {"weight": "w"}, {"recurrentWeight": "w"}, {"steps": 600}, {"hiddenSize": 1}]"#;
    let gru = format!(r#"{{"name": "gru", "arguments": {arguments}, "outputs": ["y"]}}"#);
    let graph = format!(r#"{{"inputs": {{"x": {inputs}, "w": {weights}}}, "operators": [{gru}]}}"#);
    let report = Folder::with("g.json", graph).json("shader g.json --output-dir out");
    let files = Vec::from_iter(report["shaders"].as_array().unwrap().iter().map(|each| each["file"].as_str().unwrap()));
    assert!(files.len() > 1000 && files.is_sorted());
}

#[test]
fn written_and_sample_shaders_are_valid_for_vulkan() {
    if Command::new("spirv-val").arg("--version").output().is_err() {
        return oploom_testing::report_missing("the shaders were NOT VALIDATED: spirv-val is not installed");
    }
    let tool = |name: &str, args: &[&Path]| {
        let status = Command::new(name).args(["--target-env", "vulkan1.2"]).args(args).status();
        assert!(status.unwrap().success(), "{name} refuses {args:?}");
    };
    let folder = Folder::with("g.json", JSON);
    assert_eq!(folder.run("shader g.json --output-dir out").0, 0);
    let written = files_in(&folder.path("out"));
    assert_eq!(written.len(), 2);
    written.iter().for_each(|shader| tool("spirv-val", &[shader]));

    let dialects = files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../generated/shaders"));
    let samples: Vec<_> = dialects.iter().flat_map(|dialect| files_in(dialect)).collect();
    assert_eq!(
        samples.len(),
        [oploom::tosa::OPS, oploom::webnn::OPS].concat().iter().filter(|def| def.op().structure.is_none()).count()
    );
    for sample in samples {
        tool("spirv-as", &[&sample, "-o".as_ref(), &written[0]]);
        tool("spirv-val", &[&written[0]]);
    }
}

#[test]
fn devices_lists_what_vulkan_and_a_number_pick_from() {
    let folder = Folder::with("g.json", JSON);
    assert_eq!(folder.run("run g.json --device vulkan:x").0, 2);
    let Some(_) = oploom_testing::vulkan_device() else { return };
    let devices = folder.json("devices")["devices"].as_array().unwrap().clone();
    assert_eq!(devices[0]["device"], "cpu");
    let preferred = devices.iter().find(|device| device["preferred"] == true).unwrap();
    let (status, text) = folder.run(&format!("plan g.json --device {}", preferred["device"].as_str().unwrap()));
    assert!(status == 0 && text.contains(preferred["name"].as_str().unwrap()), "{text}");
    let (status, text) = folder.run("run g.json --device vulkan:99");
    assert!(status == 4 && text.contains("there is no Vulkan device 99; 0 is "), "{text}");
}

#[test]
fn explain_gives_each_op_a_schedule_and_says_what_slows_it() {
    let folder = Folder::with("g.json", JSON);
    let (status, text) = folder.run("explain tosa.gather");
    for part in
        ["input indices: I [N, W]", "output[n, w, c] = values[n, k, c];", "schedule: move", "`values` comes from data"]
    {
        assert!(status == 0 && text.contains(part), "{text}");
    }
    assert!(
        folder.json("explain tosa.reduce_sum")["obstacles"][0]
            .as_str()
            .unwrap()
            .contains("neither a contraction nor a window")
    );
    let (status, text) = folder.run("explain gather");
    assert!(status == 2 && text.contains("did you mean onnx.Gather or tosa.gather or webnn.gather?"), "{text}");
    oploom::registry().ops().for_each(|op| assert!(oploom::explain(op).is_ok(), "{op:?}"));
}
