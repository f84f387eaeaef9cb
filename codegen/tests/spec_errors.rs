//! Each mistake in a spec is reported at its line and column.

use std::path::Path;

const SPEC: &str = "\
op: scale
summary: Scales rows.
attributes:
  axis: { type: u32, default: 0 }
inputs:
  x: { type: T, shape: [N, C] }
  by: { type: T, shape: [N] }
outputs:
  y: { type: T, shape: [N, C] }
types:
  T: [i32, f32]
where:
  - N >= 1
compute: |
  let factor = by[n];
  y[n, c] = x[n, c] * factor;
";

fn load(files: &[(&str, &str)]) -> Result<String, String> {
    let root = tempfile::tempdir().unwrap();
    std::fs::create_dir(root.path().join("ops")).unwrap();
    files.iter().for_each(|(name, text)| std::fs::write(root.path().join("ops").join(name), text).unwrap());
    let code = oploom_codegen::expand(root.path(), Path::new("ops")).map_err(|errors| errors.to_string())?;
    Ok(code.replace(root.path().to_str().unwrap(), ""))
}

#[test]
fn each_mistake_is_located() {
    let mut failures = Vec::new();
    for (old, new, place, says) in [
        ("summary:", "sumary:", "2:1", "did you mean `summary`?"),
        ("default: 0", "default: -1", "4:31", "axis must be a value of type u32"),
        ("[i32, f32]", "[i32, f33]", "11:12", "unknown type `f33`"),
        ("shape: [N] }", "shape: [max(N, C)] }", "7:26", "put it in quotes"),
        ("- N >= 1", "- !(N < 1)", "13:", "put this entry in quotes"),
        ("- N >= 1", "- M >= 1", "13:5", "unknown name `M`"),
        ("- N >= 1", "- x[0, 0] > 0", "13:5", "use `require!`"),
        ("y: { type: T, shape: [N, C]", "y: { type: T, shape: [N, D]", "9:3", "nothing gives `D`"),
        ("shape: [N] }", "shape: [..A, ..B] }", "7:3", "only one run"),
        ("* factor", "* facter", "16:23", "did you mean `factor`?"),
        ("* factor", "* expp(factor)", "16:23", "did you mean `exp`?"),
        ("* factor", "* exp(factor)", "16:23", "T may be i32"),
        ("* factor", "* 0.5", "16:21", "0.5 is used as i32"),
        ("* factor", "* N", "16:21", "convert one with `as`"),
        ("* factor;", "* ;", "16:23", "expected an expression"),
        ("= x[n, c]", "= x[c, n]", "16:15", "`c` runs over C elsewhere, but over N here"),
        ("= x[n, c]", "= x[n]", "16:13", "takes 2 subscripts"),
        ("by[n]", "by[m]", "16:3", "varies with `m`, which the left side lacks"),
        ("by[n]", "sum(|j| by[j + 1])", "15:21", "write its range out"),
        ("y[n, c] =", "x[n, c] =", "16:3", "x is an input"),
        ("  y[n, c] = x[n, c] * factor;\n", "", "9:3", "never writes y"),
        ("where:", "dims: { D: E, E: D }\nwhere:", "12:", "derived from itself"),
        ("where:", "implies: [{ if: { T: i32 }, then: { T: f32 } }]\nwhere:", "12:10", "no way for T to be i32"),
    ] {
        assert!(SPEC.contains(old), "{old}");
        let error = load(&[("scale.yaml", &SPEC.replacen(old, new, 1))]).err().unwrap_or_default();
        if !error.contains(&format!("scale.yaml:{place}")) || !error.contains(says) {
            failures.push(format!("`{new}` should give {place} and \"{says}\", but gives:\n{error}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

#[test]
fn mistakes_come_together_with_a_caret_under_each() {
    let error =
        load(&[("scale.yaml", &SPEC.replace("by[n]", "bi[n]").replace("x[n, c]", "x[n, c] as f64"))]).unwrap_err();
    assert!(
        error.contains("15 |   let factor = bi[n];\n   |                ^") && error.contains("unknown type `f64`"),
        "{error}"
    );
}

#[test]
fn two_ops_cannot_share_a_name() {
    let error = load(&[("a.yaml", SPEC), ("b.yaml", SPEC)]).unwrap_err();
    assert!(error.contains("b.yaml:1:5") && error.contains("a.yaml already does"), "{error}");
}

#[test]
fn a_helper_that_multiplies_without_end_is_refused() {
    let helpers: String = (0..40).map(|n| format!("  let f{} = |v| f{n}(v) + f{n}(v + 1);\n", n + 1)).collect();
    let spec =
        SPEC.replace("  let factor = by[n];", &format!("  let f0 = |v| v;\n{helpers}  let factor = f40(by[n]);"));
    assert!(load(&[("scale.yaml", &spec)]).unwrap_err().contains("expands to more than"));
}

#[test]
fn how_a_file_was_saved_changes_nothing() {
    let anchored = SPEC.replace("x: { type: T, shape: [N, C] }", "x: &matrix { type: T, shape: [N, C] } # ünïcode");
    let saved = format!(
        "\u{feff}{}",
        anchored.replace("y: { type: T, shape: [N, C] }", "y: { <<: *matrix }").replace('\n', "\r\n")
    );
    assert_eq!(load(&[("scale.yaml", &saved)]).unwrap(), load(&[("scale.yaml", SPEC)]).unwrap());
}

#[test]
fn a_mistake_in_an_instruction_spec_is_located() {
    let shared = "kind: instructions\nframes: { bare: \"...\" }\n";
    let spec = "instruction: OpTypeInt\nsummary: An integer.\noperands: [width]\nframe: bare\naccepts: \"%a = OpTypeInt 8 0\"\nrules:\n  \
        - code: wide\n    class: invalid-data\n    check: width.value().below(65)\n    says: it has {width} bits\n    refuses: \"%a = OpTypeInt 99 0\"\n";
    for (old, new, says) in [
        ("check: width", "check: widht", "int.yaml:9:12: unknown name `widht`; did you mean `width`?"),
        ("99 0", "99", "int.yaml:11:14: this does not assemble"),
        (": OpTypeInt", ": OpTypeInteger", "int.yaml:1:14: `OpTypeInteger` is no SPIR-V instruction"),
    ] {
        let error = load(&[("_shared.yaml", shared), ("int.yaml", &spec.replace(old, new))]).unwrap_err();
        assert!(error.contains(says), "{error}");
    }
}
