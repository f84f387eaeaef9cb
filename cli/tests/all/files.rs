//! Files as people save them, and outputs that are written whole or not at all.

use std::fs;

use crate::common::{Folder, outcome};
use oploom::npy;
use serde_json::json;

const JSON: &str = include_str!("../../../examples/broadcast.json");
const UPSCALE: &str = include_str!("../../../examples/upscale.mlir");
const COUNT: &str = include_str!("../../../examples/count.mlir");
const RESOURCE: &str = "func.func @main() -> tensor<2xi8> {
  %0 = tosa.const {values = dense_resource<pair> : tensor<2xi8>} : () -> tensor<2xi8>
  return %0 : tensor<2xi8>
}
{-# dialect_resources: { builtin: { pair: \"0x010000000709\" } } #-}
";

/// `x` is `f32` of this shape, and `y` is its negation.
fn negation(shape: serde_json::Value) -> Folder {
    let operators = json!([{ "name": "neg", "arguments": [{ "input": "x" }], "outputs": "y" }]);
    Folder::with("g.json", json!({ "inputs": { "x": { "descriptor": { "dataType": "float32", "shape": shape } } }, "operators": operators }).to_string())
}

fn npy_file(version: u8, descr: &str, order: &str, shape: &str, data: &[u8]) -> Vec<u8> {
    let header = format!("{{'descr': '{descr}', 'fortran_order': {order}, 'shape': {shape}, }}\n");
    let length = (header.len() as u32).to_le_bytes();
    [b"\x93NUMPY", &[version, 0][..], &length[..if version == 1 { 2 } else { 4 }], header.as_bytes(), data].concat()
}

#[test]
fn how_a_text_was_saved_changes_nothing() {
    let folder = Folder::with("a.mlir", UPSCALE);
    assert_eq!(folder.run("convert a.mlir -o a.spvasm").0, 0);
    let assembly = fs::read_to_string(folder.path("a.spvasm")).unwrap();
    let samples = [
        ("json", JSON, "//"),
        ("mlir", UPSCALE, "//"),
        ("mlir", COUNT, "//"),
        ("mlir", RESOURCE, "//"),
        ("spvasm", &assembly, ";"),
    ];
    for (extension, text, mark) in samples {
        let run = |name: &str, bytes: &[u8]| {
            fs::write(folder.path(name), bytes).unwrap();
            outcome(folder.command("run").arg(name))
        };
        let wanted = run(&format!("plain.{extension}"), text.as_bytes());
        let variants = [
            format!("\u{feff}{text}"),
            text.replace('\n', "\r\n"),
            text.replace(", ", ",\t").replace("  ", "\t").replace(" = ", "\t=\t"),
            format!("\n\n{text}\n\n \n"),
            format!("{mark} \"é\" {{[\n{}{mark} the end", text.replace('\n', &format!(" {mark} it's a note, 100%\n"))),
        ];
        let wide = Vec::from_iter(variants[0].encode_utf16().flat_map(u16::to_le_bytes));
        for bytes in variants.iter().map(String::as_bytes).chain([&wide[..]]) {
            let found = run(&format!("mon modèle.{}", extension.to_uppercase()), bytes);
            assert!(found == wanted && found.0 == 0, "{found:?} from {}", String::from_utf8_lossy(bytes));
        }
    }
}

#[test]
fn a_comment_in_json_moves_no_error() {
    let text = "/* é\n é */ {\"inputs\": {}, /* é */ \"operators\": [7,],}";
    assert!(Folder::with("g.json", text).run("verify g.json").1.starts_with("g.json:2:44: error"));
    assert!(
        Folder::with("g.json", "{\"inputs\": /{}}").run("verify g.json").1.starts_with("g.json:1:12: error[syntax]")
    );
}

#[test]
fn a_bare_nan_is_told_to_take_quotes() {
    for word in ["NaN", "Infinity", "-Infinity"] {
        let text = format!(r#"{{"inputs": {{"x": {{"data": [{word}]}}}}, "operators": []}}"#);
        assert!(Folder::with("g.json", &text).run("verify g.json").1.contains("in quotes"), "{word}");
    }
}

#[test]
fn every_form_of_npy_loads() {
    let (folder, values) = (negation(json!([2, 3])), [1.0f32, 2.0, 3.0, 4.0, 5.0, 6.0]);
    for (version, is_big, is_fortran) in [(1, false, true), (2, true, false), (3, true, true)] {
        let order = if is_fortran { [0, 3, 1, 4, 2, 5] } else { [0, 1, 2, 3, 4, 5] };
        let data = order.map(|at| if is_big { values[at].to_be_bytes() } else { values[at].to_le_bytes() }).concat();
        let (descr, order) = (if is_big { ">f4" } else { "<f4" }, if is_fortran { "True" } else { "False" });
        fs::write(folder.path("x.NPY"), npy_file(version, descr, order, "(2, 3)", &data)).unwrap();
        assert_eq!(folder.run("run g.json --input x=x.NPY").1, "y: f32[2,3] [-1.0, -2.0, -3.0, -4.0, -5.0, -6.0]\n");
    }
}

#[test]
fn a_wrong_tensor_is_told_how_to_convert() {
    let folder = negation(json!(["?", 4, 3]));
    for (descr, shape, says) in [
        (
            "<f8",
            "(1, 4, 3)",
            "the elements are float64 (<f8), but float32 is needed; convert it with `np.save(FILE, np.load(FILE).astype(np.float32))`",
        ),
        ("|u1", "(1, 4, 3)", "uint8 (|u1), but float32 is needed; convert"),
        (
            "<f4",
            "(4, 3)",
            "the shape is [4,3], but [?,4,3] is needed; convert it with `np.save(FILE, np.load(FILE).reshape([-1, 4, 3]))`",
        ),
        ("<f4", "(1, 3, 4)", ".transpose([0, 2, 1])"),
        ("<f4", "(1, 5, 3)", "but [?,4,3] is needed; crop, pad or resize it"),
    ] {
        fs::write(folder.path("x.npy"), npy_file(1, descr, "False", shape, &[0; 96])).unwrap();
        let (status, printed) = folder.run("run g.json --input x=x.npy");
        assert!(status == 1 && printed.contains("input x (x.npy)") && printed.contains(says), "{printed}");
    }
}

#[test]
fn a_name_stays_text_everywhere() {
    let (input, ty) = ("2nd entrée = \"a\" \\ } // \n %x", "tensor<2xi32>");
    for (output, file) in [
        ("sortie é 1", "sortie é 1.npy"),
        ("../../up\"]; x -> y \u{1b}[2J", "_._.._up___ x -_ y __2J.npy"),
        ("/", "_.npy"),
    ] {
        let named = |name: &str| {
            format!(
                "{ty} {{tosa.tensor_name = \"{}\"}}",
                String::from_iter(name.bytes().map(|byte| format!("\\{byte:02X}")))
            )
        };
        let text = format!(
            "func.func @main(%x: {}) -> ({}) {{\n  %y = tosa.abs %x : ({ty}) -> {ty}\n  return %y : {ty}\n}}",
            named(input),
            named(output)
        );
        let folder = Folder::with("g.mlir", text);
        let drawing = folder.run("plan g.mlir --dot");
        folder.save("les données.npy", vec![-3, 4], &[2]);
        for pair in ["g.mlir", "a.tosa", "b.spv", "c.mlir", "d.vgf", "e.spvasm", "f.tosa.mlir"].windows(2) {
            assert_eq!(folder.run(&format!("convert {} -o {}", pair[0], pair[1])), (0, String::new()));
            let report = folder.json(&format!("verify {}", pair[1]));
            assert_eq!([&report["inputs"][0]["name"], &report["outputs"][0]["name"]], [input, output], "{}", pair[1]);
        }
        assert!(drawing.0 == 0 && !drawing.1.contains("entr") && !folder.run("verify g.mlir").1.contains('\u{1b}'));
        let mut run = folder.command("run f.tosa.mlir --output-dir out --input");
        assert_eq!(outcome(run.arg(format!("{input}=les données.npy"))), (0, String::new()));
        assert_eq!(npy::load(folder.path("out").join(file), None).unwrap().as_slice::<i32>().unwrap(), [3, 4]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_or_a_kill_leaves_every_old_output() {
    let x = json!({ "descriptor": { "dataType": "float32", "shape": [100_000] }, "data": 1 });
    let operator = |name, output| json!({ "name": name, "arguments": [{ "input": "x" }], "outputs": output });
    let folder = Folder::with(
        "g.json",
        json!({ "inputs": { "x": x }, "operators": [operator("reduceSum", "small"), operator("neg", "large")] })
            .to_string(),
    );
    let (outputs, old) = (["small.npy", "large.npy"].map(|name| folder.path(name)), b"old");
    outputs.iter().for_each(|path| fs::write(path, old).unwrap());
    // Past a limit on sizes, a write fails as on a full disk; or, unless that signal is ignored, the process is killed.
    let (status, printed) = folder.shell("trap '' XFSZ; ulimit -f 8; exec \"$0\" run g.json --output-dir .");
    assert!(status == 2 && printed.contains("cannot write ./large.npy"), "{printed}");
    assert_eq!(folder.files(), ["g.json", "large.npy", "small.npy"]);
    assert_eq!(folder.shell("ulimit -c 0; ulimit -f 8; exec \"$0\" run g.json --output-dir .").0, -1);
    assert!(outputs.iter().all(|path| fs::read(path).unwrap() == old));
    assert_eq!(folder.run("run g.json --output-dir .").0, 0);
    assert_eq!(npy::load(&outputs[0], None).unwrap().as_slice::<f32>().unwrap(), [100_000.0]);
}

#[cfg(unix)]
#[test]
fn there_may_be_more_outputs_than_open_files() {
    let operators = Vec::from_iter(
        (0..100).map(|at| json!({ "name": "neg", "arguments": [{ "input": "x" }], "outputs": format!("y{at}") })),
    );
    let inputs = json!({ "x": { "descriptor": { "dataType": "float32", "shape": [1] }, "data": 1 } });
    let folder = Folder::with("g.json", json!({ "inputs": inputs, "operators": operators }).to_string());
    assert_eq!(folder.shell("ulimit -n 30; exec \"$0\" run g.json --output-dir ."), (0, String::new()));
    assert_eq!(folder.files().len(), 101);
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Folder::with("g.json", JSON);
    for line in [
        "ops",
        "--help",
        "verify g.json g.json --json",
        "run g.json",
        "run g.json --output sum=/dev/stdout",
        "plan g.json --dot",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(outcome(folder.command(line).stdout(writer)), (0, String::new()), "{line}");
    }
}

#[cfg(unix)]
#[test]
fn two_outputs_never_share_a_file() {
    let folder = Folder::with("g.json", JSON);
    std::os::unix::fs::symlink(".", folder.path("here")).unwrap();
    let before = folder.files();
    let whole = format!("--output 0=x.npy --output 1={}", folder.path("x.npy").display());
    for flags in [
        "--output 0=x.npy --output 1=./x.npy",
        "--output 0=x.npy --output 1=here/x.npy",
        &whole,
        "--output 0=new/picked.npy --output-dir new",
        "--output 0=new/picked.npy --output-dir other/../new",
        "--output 0=new/picked.npy --dump new",
    ] {
        let (status, printed) = folder.run(&format!("run g.json {flags}"));
        assert!(status == 2 && printed.contains("two outputs"), "{flags}: {printed}");
        assert_eq!(folder.files(), before, "{flags}");
    }
    assert_eq!(folder.run("run g.json --output sum=new/sum.npy --output-dir ./new --dump new").0, 0);
}
