//! A spec gives code, pages and an op that runs, or errors with places. The first line says which dialect's `_shared.yaml` it is beside.

use std::fs;

use oploom::{OpDef, Registry};
use oploom_runtime::Guard;

use crate::{files_in, text_of};

const DIALECTS: [&str; 4] = ["spec/tosa", "spec/webnn", "spec/spirv", "examples/custom-ops/ops/language"];
/// With this for a first line, the input is the shared file.
const SHARED: &str = "# shared\n";
const MEMBER: &str =
    "op: own\nsummary: One op.\ninputs: { x: { type: f32 } }\noutputs: { y: { type: f32 } }\ncompute: y = x;\n";

fn shared_of(dialect: &str) -> String {
    text_of(files_in(dialect, "yaml").iter().find(|path| path.ends_with("_shared.yaml")).expect("each has one"))
}

pub fn seeds() -> Vec<Vec<u8>> {
    let of_dialect = |(number, dialect): (usize, &str)| {
        let paths = files_in(dialect, "yaml").into_iter().filter(|path| !path.ends_with("_shared.yaml"));
        let shared = Some(shared_of(dialect))
            .filter(|text| !text.contains("kind: instructions"))
            .map(|text| format!("{SHARED}{text}"));
        paths.map(move |path| format!("# {number}\n{}", text_of(&path))).chain(shared)
    };
    let alone = ["demo", "own", "wanted"]
        .into_iter()
        .flat_map(|folder| files_in(&format!("examples/custom-ops/ops/{folder}"), "yaml"))
        .filter(|path| !path.ends_with("_shared.yaml"));
    DIALECTS
        .into_iter()
        .enumerate()
        .flat_map(of_dialect)
        .chain(alone.map(|path| text_of(&path)))
        .map(String::into_bytes)
        .collect()
}

pub fn check(bytes: &[u8], rng: &mut fastrand::Rng) -> bool {
    let dialect = (0..).zip(DIALECTS).find(|(number, _)| bytes.starts_with(format!("# {number}\n").as_bytes()));
    let shared = dialect.map(|(_, dialect)| shared_of(dialect)).unwrap_or_default();
    let (shared, spec) =
        if bytes.starts_with(SHARED.as_bytes()) { (bytes, MEMBER.as_bytes()) } else { (shared.as_bytes(), bytes) };
    let root = tempfile::tempdir().expect("a folder can be made");
    // Instruction specs need a dialect beside them.
    for (folder, file, text) in
        [("own", "_shared.yaml", shared), ("own", "spec.yaml", spec), ("other", "own.yaml", MEMBER.as_bytes())]
    {
        let folder = root.path().join("ops").join(folder);
        fs::create_dir_all(&folder)
            .and_then(|()| fs::write(folder.join(file), text))
            .expect("the folder can be written");
    }
    let dialects = match oploom_codegen::load(root.path(), "ops".as_ref()) {
        Ok(loaded) => loaded.dialects,
        Err(errors) => {
            assert!(errors.to_string().contains("ops/own"), "{errors}");
            return false;
        }
    };
    // What the generator takes must load too, unless it is no op.
    let loaded = oploom::load_ops(oploom::registry(), root.path().join("ops"));
    assert!(loaded.is_ok() || dialects.len() < 2, "{:?}", loaded.err());
    for op in loaded.iter().flat_map(Registry::ops).filter(|op| op.name().starts_with("own.")) {
        // The search for a use is slow where there is none.
        if op.op().structure.is_none() && rng.usize(..4) == 0 {
            op.versions().for_each(|version| try_out(version, rng));
        }
    }
    true
}

/// Runs a loaded op on any data. That may be refused, but nothing may panic, or reach outside a tensor.
fn try_out(def: &'static OpDef, rng: &mut fastrand::Rng) {
    let op = def.op();
    let Some((bindings, _)) = oploom_testing::sample::small_case(op, rng.u64(..)) else { return };
    _ = oploom_runtime::shaders_of_op(op, &bindings);
    Guard::After.during(|| oploom_testing::run_on_any_data(def, &bindings, rng));
}
