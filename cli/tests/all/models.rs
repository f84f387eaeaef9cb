//! Whole models: the forms that toolchains write them in, and the commands that look inside a run.

use crate::common::Folder;
use oploom::{DType, Device, Document, Format, Settings, TensorView, npy};
use serde_json::json;

const MODEL: &str = include_str!("../../../examples/classify.mlir");
const WEIGHTS: &str = "dense<[[[1.0, 2.0]]]>";

/// A folder with the model, and two images for it.
fn with_images(model: &str) -> Folder {
    let folder = Folder::with("m.mlir", model);
    folder.save("x.npy", vec![3.0f32, 0.0, 0.0, 2.0, 5.0, 0.0, 0.0, 2.0], &[2, 2, 2]);
    folder
}

fn classes(folder: &Folder, file: &str) -> Vec<i32> {
    assert_eq!(
        folder.run(&format!("run {file} --input images=x.npy --output half=y.npy")),
        (0, String::new()),
        "{file}"
    );
    npy::load(folder.path("y.npy"), Some(DType::I32)).unwrap().as_slice().unwrap().to_vec()
}

fn edited(edits: &[(&str, &str)]) -> String {
    edits.iter().fold(MODEL.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    })
}

#[test]
fn every_spelling_of_the_dialect_is_read() {
    let resource = "\n{-#\n  dialect_resources: { builtin: { w: \"0x040000000000803F00000040\" } }\n#-}\n";
    let names = "attributes {tf.entry_function = {inputs = \"images\", outputs = \"half\"}} {\n";
    for text in [
        MODEL.to_owned(),
        edited(&[
            ("{axis = 1 : i32, nan_mode = PROPAGATE}", "axis(1) nan_mode<PROPAGATE>"),
            ("{values = dense<[-1, 2]> : tensor<2xindex>}", "values(dense<[-1, 2]> : tensor<2xindex>)"),
        ]),
        edited(&[(
            "tosa.argmax %scores {axis = 1 : i32, nan_mode = PROPAGATE}",
            "\"tosa.argmax\"(%scores) <{axis = 1 : i32, nan_mode = #tosa.nan_mode<IGNORE>}> {other.note}",
        )]),
        edited(&[(WEIGHTS, "dense<\"0x0000803F00000040\">")]),
        edited(&[(WEIGHTS, "dense_resource<w>")]) + resource,
        edited(&[
            (" {tosa.tensor_name = \"images\"}", " loc(\"a\")"),
            (" {tosa.tensor_name = \"half\"}) {\n", &format!(") {names}")),
        ]),
        format!("\u{feff}#loc = loc(unknown)\nmodule @m attributes {{a = [1, {{b}}]}} {{\n{MODEL}}} loc(#loc)\n")
            .replace('\n', "\r\n"),
    ] {
        assert_eq!(classes(&with_images(&text), "m.mlir"), [1, 0], "{text}");
    }
}

#[test]
fn a_fault_in_the_dialect_has_its_place() {
    for (old, new, status, says) in [
        ("%rows, %shape", "%row, %shape", 1, "m.mlir:8:3: error[unknown-value]: tosa.reshape: %row is not defined"),
        ("axis = 2", "axes = 2", 1, "m.mlir:7:3: error[unknown-attribute]"),
        ("[-1, 2]", "[-1, -1]", 1, "m.mlir:8:3: error[condition-failed]"),
        ("tosa.mul", "tosa.times", 4, "no op called tosa.times"),
        (WEIGHTS, "dense<\"0x0000\">", 1, "2 bytes are not the elements of f32[1,1,2]"),
        (WEIGHTS, "dense_resource<__elided__>", 4, "does not hold the resource __elided__"),
        ("return %0 : tensor<?xi32>", "return", 1, "declares (i32[?]), but returns ()"),
        ("{axis = 2 : i32}", &format!("{{axis = {}", "[".repeat(9999)), 4, "nested 261 deep"),
    ] {
        let (found, said) = Folder::with("m.mlir", edited(&[(old, new)])).run("verify m.mlir");
        assert!(found == status && said.contains(says), "{new:.40}: {found} {said}");
    }
}

#[test]
fn one_plan_takes_any_batch() -> oploom::Result<()> {
    let graph =
        Document::read(Format::Mlir, MODEL.as_bytes(), &oploom::registry(), Settings::default())?.into_graph()?;
    let images = [0.0f32, 0.0, 1.0, 0.0].repeat(70);
    let mut plan = graph.plan_for(&Device::cpu(), &[TensorView::new(&images[..4], &[1, 2, 2])?])?;
    for batch in [1, 70, 3] {
        assert_eq!(
            plan.run(&[TensorView::new(&images[..4 * batch], &[batch, 2, 2])?])?[0].as_slice::<i32>()?,
            vec![1; batch]
        );
    }
    Ok(())
}

#[test]
fn any_form_converts_to_any_other_with_its_names() {
    const FORMS: [&str; 6] = ["tosa", "vgf", "spv", "spvasm", "mlir", "tosa.mlir"];
    let folder = with_images(MODEL);
    for open in ["open.tosa", "open.tosa.mlir"] {
        assert_eq!((folder.run(&format!("convert m.mlir -o {open}")).0, classes(&folder, open)), (0, vec![1, 0]));
    }
    let (status, said) = folder.run("convert m.mlir -o a.vgf");
    assert!(status == 4 && said.contains("--shape"), "{said}");
    assert!(folder.run("convert m.mlir -o a.vgf --shape images=2x3x2").1.contains("so it cannot have the shape"));
    for from in FORMS {
        assert_eq!(folder.run(&format!("convert open.tosa -o a.{from} --shape images=2x2x2")), (0, String::new()));
        for to in FORMS {
            assert_eq!(folder.run(&format!("convert a.{from} -o b.{to}")), (0, String::new()), "{from} to {to}");
            assert_eq!(classes(&folder, &format!("b.{to}")), [1, 0], "{from} to {to}");
        }
        assert_eq!(folder.run(&format!("run a.{from} --input 0=x.npy --dump {from}")).0, 0);
        assert!(folder.path(&format!("{from}/scores.npy")).exists(), "{from}");
    }
}

#[test]
fn loops_and_variables_go_through_the_dialect() {
    let folder = Folder::with("a.mlir", include_str!("../../../examples/count.mlir"));
    for (from, to) in [("a.mlir", "b.tosa"), ("b.tosa", "c.tosa.mlir"), ("c.tosa.mlir", "d.tosa")] {
        assert_eq!(folder.run(&format!("convert {from} -o {to}")), (0, String::new()));
        let mut plan = oploom::load(folder.path(to)).unwrap().plan(&Device::cpu()).unwrap();
        assert_eq!([(); 2].map(|()| plan.run(&[]).unwrap()[0].as_slice::<i32>().unwrap()[0]), [512, 0], "{to}");
    }
}

#[test]
fn a_vgf_file_holds_large_constants_apart_and_is_checked() {
    let weights = Vec::from_iter((0..40).map(|at| at as f32));
    let ty = "tensor<40xf32>";
    let text = format!(
        "func.func @main() -> {ty} {{ %w = tosa.const values(dense<{weights:?}> : {ty}) : () -> {ty}\n%y = tosa.abs %w : ({ty}) -> {ty}\nreturn %y : {ty} }}"
    );
    let read = |format, bytes: &[u8]| Document::read(format, bytes, &oploom::registry(), Settings::default());
    let file = read(Format::Mlir, text.as_bytes()).unwrap().write(Format::Vgf).unwrap();
    assert!(file.ends_with(&Vec::from_iter(weights.iter().flat_map(|weight| weight.to_le_bytes()))));
    let run = |bytes: &[u8]| read(Format::Vgf, bytes)?.into_graph()?.plan(&Device::cpu())?.run(&[]);
    assert_eq!(run(&file).unwrap()[0].as_slice::<f32>().unwrap(), weights);
    assert!((0..file.len()).all(|length| run(&file[..length]).is_err()));
    let refused =
        (0..file.len()).filter(|&at| run(&[&file[..at], &[file[at] ^ 0x55], &file[at + 1..]].concat()).is_err());
    assert!(refused.count() > file.len() / 4);
}

#[test]
fn other_formats_name_the_command_that_converts_them() {
    for (file, start, command) in [
        ("m.tflite", &b"    TFL3"[..], "tosa-converter-for-tflite"),
        ("m.mlir", b"ML\xefR", "tosa-opt"),
        ("m.mlirbc", b"", "tosa-opt"),
    ] {
        let (status, said) = Folder::with(file, start).run(&format!("verify {file}"));
        assert!(status == 4 && said.contains(command), "{said}");
    }
}

#[test]
fn diff_names_the_first_op_that_differs() {
    let folder = with_images(MODEL);
    assert_eq!(folder.json("diff m.mlir --input 0=x.npy --against reference")["compared"], 4);
    assert_eq!(folder.run("run m.mlir --input 0=x.npy --dump d").0, 0);
    assert_eq!(folder.run("diff m.mlir --input 0=x.npy --against d").0, 0);
    folder.save("d/rows.npy", vec![3.0f32, 4.5, 5.0, 4.0], &[2, 2, 1]);
    folder.save("d/half.npy", vec![7, 7], &[2]);
    let (status, said) = folder.run("diff m.mlir --input 0=x.npy --against d");
    assert!(
        status == 1 && said.starts_with("m.mlir:7:3: error[results-differ]: tosa.reduce_sum: rows is the first"),
        "{said}"
    );
    assert!(said.contains("1 of 4 elements differ, by up to 0.5: element 1 is 4.0, and not 4.5"), "{said}");
    assert!(folder.run("diff m.mlir --input 0=x.npy --against d --tolerance 0.2").1.contains("tosa.argmax: half"));
    assert_eq!(folder.run("diff m.mlir --input 0=x.npy --against elsewhere").0, 2);
}

#[test]
fn vulkan_can_be_compared_and_profiled() {
    let Some(_) = oploom_testing::vulkan_device() else { return };
    let folder = with_images(MODEL);
    assert_eq!(folder.json("diff m.mlir --input 0=x.npy --against vulkan")["compared"], 4);
    let report = folder.json("bench m.mlir --input 0=x.npy --device vulkan --runs 2 --profile");
    assert!(report["steps"].as_array().unwrap().iter().all(|step| step["median_s"].as_f64() > Some(0.0)), "{report}");
}

#[test]
fn a_profile_and_a_drawing_show_the_steps_of_the_plan() {
    let folder = with_images(MODEL);
    let (plan, profile) =
        (folder.json("plan m.mlir --input 0=x.npy"), folder.json("bench m.mlir --input 0=x.npy --runs 2 --profile"));
    let ops = |report: &serde_json::Value| {
        Vec::from_iter(report["steps"].as_array().unwrap().iter().map(|step| step["ops"].clone()))
    };
    assert_eq!((ops(&profile), &ops(&plan)[0][0]), (ops(&plan), &json!("tosa.mul")));
    assert!(["gflop_per_s", "gb_per_s"].iter().all(|rate| profile["steps"][0][rate].as_f64() > Some(0.0)), "{profile}");
    let (_, drawing) = folder.run("plan m.mlir --input 0=x.npy --dot");
    assert_eq!((drawing.matches("[label=\"tosa.").count(), drawing.matches(" -> ").count()), (4, 3), "{drawing}");
    assert!(drawing.contains("subgraph cluster_0"));
}
