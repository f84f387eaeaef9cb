//! `oploom diff` judges each element by a bound that fits it.

use serde_json::json;

use crate::common::Folder;

/// A graph of one binary op, whose result is `y`, beside a folder for another runtime's results.
fn binary(op: &str, a: (&[f32], &[usize]), b: (&[f32], &[usize])) -> Folder {
    let input = |(data, shape)| json!({ "descriptor": { "dataType": "float32", "shape": shape }, "data": data });
    let graph = json!({
        "inputs": { "a": input(a), "b": input(b) },
        "operators": [{ "name": op, "arguments": [{ "a": "a" }, { "b": "b" }], "outputs": "y" }],
    });
    let folder = Folder::with("g.json", graph.to_string());
    std::fs::create_dir(folder.path("theirs")).unwrap();
    folder
}

fn agrees(folder: &Folder, theirs: &[f32], shape: &[usize]) -> bool {
    folder.save("theirs/y.npy", theirs.to_vec(), shape);
    let (status, printed) = folder.run("diff g.json --against theirs");
    assert!(status == 0 || printed.contains("results-differ"), "{printed}");
    status == 0
}

#[test]
fn a_mask_hides_no_error() {
    let folder = binary("add", (&[1.0, 2.0, 3.0, 4.0], &[4]), (&[0.0, -1e9, -1e9, -1e4], &[4]));
    assert!(agrees(&folder, &[1.00001, -1.00001e9, -1e9, -9996.0], &[4]));
    assert!(!agrees(&folder, &[1.01, -1e9, -1e9, -9996.0], &[4]));
    assert!(!agrees(&folder, &[1.0, -1e9, -1e9, -9990.0], &[4]));
}

#[test]
fn an_element_whose_terms_cancel_may_be_off_by_their_share() {
    // Both small results are 0.001, but only the first is a difference of large terms.
    let folder = binary("matmul", (&[1000.0, -999.999, 0.0005, 0.0005, 500.0, 500.0], &[3, 2]), (&[1.0, 1.0], &[2, 1]));
    assert!(agrees(&folder, &[0.002, 0.001, 1000.0], &[3, 1]));
    assert!(!agrees(&folder, &[0.001, 0.002, 1000.0], &[3, 1]));
}
