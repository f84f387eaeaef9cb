//! `oploom tune`, its cache, and a graph's results under each size of subgroup.

use std::process::Command;

use serde_json::{Value, json};

use crate::common::{Folder, outcome};

/// The softmax of a product, whose rows are open.
fn folder() -> Folder {
    let input = |shape: Value| json!({ "descriptor": { "dataType": "float16", "shape": shape } });
    let graph = json!({
        "inputs": { "a": input(json!(["rows", 48])), "b": input(json!([48, 16])) },
        "operators": [
            { "name": "matmul", "arguments": [{ "a": "a" }, { "b": "b" }], "outputs": "sums" },
            { "name": "softmax", "arguments": [{ "input": "sums" }, { "axis": 0 }], "outputs": "y" },
        ],
    });
    let folder = Folder::with("g.json", graph.to_string());
    let elements = Vec::from_iter((0..70 * 48).map(|at| oploom::f16::from_f32((at % 17) as f32 / 17.0 - 0.5)));
    folder.save("b.npy", elements[..48 * 16].to_vec(), &[48, 16]);
    folder.save("a.npy", elements, &[70, 48]);
    folder
}

fn command(folder: &Folder, line: &str) -> Command {
    let mut command = folder.command(line);
    command.env("OPLOOM_CACHE_DIR", folder.path("cache")).env("OPLOOM_VULKAN_TUNING", "desktop");
    command
}

const RUN: &str = "run g.json --input a=a.npy --input b=b.npy --output y=y.npy --device";

/// Runs a command that ends with `vulkan`, and holds what it writes to the CPU's result.
fn assert_right(folder: &Folder, mut on_vulkan: Command) {
    let results = [&mut on_vulkan, &mut command(folder, &format!("{RUN} cpu"))].map(|command| {
        assert_eq!(outcome(command), (0, String::new()));
        oploom::npy::load(folder.path("y.npy"), None).unwrap()
    });
    crate::drawn::assert_agree(&results[0], &results[1], "y");
}

#[test]
fn two_processes_may_tune_at_once_and_a_damaged_cache_does_no_harm() {
    let (Some(_), folder) = (oploom_testing::vulkan_device(), folder()) else { return };
    let tune =
        || command(&folder, "tune g.json --input a=a.npy --json").stdout(std::process::Stdio::piped()).spawn().unwrap();
    for child in [tune(), tune()] {
        let report: Value = serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
        assert_eq!(report["kernels"].as_array().map(Vec::len), Some(2), "{report}");
        for kernel in report["kernels"].as_array().unwrap() {
            assert!(kernel["candidates"].as_u64() > Some(1) && kernel["rejected"] == json!([]), "{kernel}");
        }
    }
    let entries = Vec::from_iter(folder.path("cache/schedules").read_dir().unwrap().map(|entry| entry.unwrap().path()));
    assert_eq!(entries.len(), 2);
    assert_right(&folder, command(&folder, &format!("{RUN} vulkan")));
    std::fs::write(&entries[0], "").unwrap();
    std::fs::write(&entries[1], [0xff; 90]).unwrap();
    assert_right(&folder, command(&folder, &format!("{RUN} vulkan")));
}

#[test]
fn tuning_needs_a_vulkan_device_and_a_folder_that_it_can_write() {
    let folder = folder();
    let (status, text) = outcome(&mut command(&folder, "tune g.json --input a=a.npy --device cpu"));
    assert!(status == 2 && text.contains("only a Vulkan device"), "{text}");
    let Some(_) = oploom_testing::vulkan_device() else { return };
    std::fs::write(folder.path("cache"), "not a folder").unwrap();
    let (status, text) = outcome(&mut command(&folder, "tune g.json --input a=a.npy"));
    assert!(status == 2 && text.contains("cannot write in"), "{text}");
    assert_right(&folder, command(&folder, &format!("{RUN} vulkan")));
}

/// lavapipe's subgroups are as wide as its vectors.
#[test]
fn subgroups_may_have_other_sizes() {
    let (Some(_), folder) = (oploom_testing::vulkan_device(), folder()) else { return };
    for bits in ["128", "512"] {
        let mut on_vulkan = command(&folder, &format!("{RUN} vulkan"));
        on_vulkan.env("LP_NATIVE_VECTOR_WIDTH", bits);
        assert_right(&folder, on_vulkan);
    }
}
