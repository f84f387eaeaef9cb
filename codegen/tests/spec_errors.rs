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

fn load(files: &[(&str, impl AsRef<[u8]>)]) -> Result<String, String> {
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
        ("by[n]", "sum(|j: 0..by[n] as i64| 1)", "15:", "varies, so it needs a bound"),
        ("by[n]", "fold(0, |j| by[j])", "15:", "a closure over a state and an index"),
        ("by[n]", "fold(0, |s, j| (s, by[j]))", "15:", "as many values as the state has"),
        ("by[n]", "fold(by[0], |s, j| by[j] + sum(|k| s * by[k]))", "15:", "cannot read the state of a scan"),
        ("by[n]", "by[nth_largest(n, by)]", "15:", "expected a closure"),
        ("y[n, c] =", "y[n, c] /=", "16:", "`+=`"),
        ("where:", "dims: { F: { at_most: N } }\nwhere:", "12:", "`F"),
        ("x[n, c] * factor", "webnn::rellu(x)", "16:", "did you mean `webnn.relu`?"),
        ("x[n, c] * factor", "webnn::add(x)", "16:", "needs its input b"),
        ("x[n, c] * factor", "ops::scale(x, by)", "16:", "calls itself"),
        ("x[n, c] * factor", "lib::convolv(x)", "16:", "convolve"),
        ("where:", "since: 2\nearlier: { 2: {} }\nwhere:", "13:12", "must be below 2"),
        ("where:", "since: 2\nearlier: { 1: { inputs: { by: null } } }\nwhere:", "17:", "in version 1: unknown"),
        (
            "compute: |\n  let factor = by[n];",
            "compute: let f = sum(|j: 0..N| by[j]);",
            "14:",
            "put a formula that has one in quotes",
        ),
    ] {
        assert!(SPEC.contains(old), "{old}");
        let error = load(&[("scale.yaml", &SPEC.replacen(old, new, 1))]).err().unwrap_or_default();
        if !error.contains(&format!("scale.yaml:{place}")) || !error.contains(says) {
            failures.push(format!("`{new}` should give {place} and \"{says}\", but gives:\n{error}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

/// `OPLOOM_UPDATE_SNAPSHOTS=1` rewrites the snapshots.
#[test]
fn each_kind_of_mistake_reads_as_its_snapshot() {
    let with = |changes: &[(&str, &str)]| {
        vec![("scale.yaml", changes.iter().fold(SPEC.to_owned(), |spec, (old, new)| spec.replacen(old, new, 1)))]
    };
    let cases = [
        ("unknown_key", with(&[("summary:", "sumary:")])),
        ("unknown_operand_key", with(&[("shape: [N] }", "sizes: [N] }")])),
        ("unknown_name", with(&[("* factor", "* facter")])),
        ("unknown_function", with(&[("* factor", "* abss(factor)")])),
        ("type_mismatch", with(&[("* factor", "* factor as f32")])),
        ("index_with_no_range", with(&[("by[n]", "sum(|j| by[j + 1])")])),
        ("contradiction", with(&[("where:", "implies: [{ if: { T: i32 }, then: { T: f32 } }]\nwhere:")])),
        ("unwritten_output", with(&[("  y[n, c] = x[n, c] * factor;\n", "")])),
        ("duplicate_op", vec![("a.yaml", SPEC.to_owned()), ("b.yaml", SPEC.to_owned())]),
        (
            "all_at_once",
            with(&[
                ("summary:", "sumary:"),
                ("types:", "colour: red\ntypes:"),
                ("N >= 1", "M >= 1"),
                ("by[n]", "bi[n]"),
                ("x[n, c]", "x[n, c] as f64"),
            ]),
        ),
    ];
    for (name, files) in cases {
        let found = load(&Vec::from_iter(files.iter().map(|(name, text)| (*name, text.as_str())))).unwrap_err() + "\n";
        let snapshot = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/snapshots/{name}.txt"));
        if std::env::var_os("OPLOOM_UPDATE_SNAPSHOTS").is_some() {
            std::fs::write(&snapshot, &found).unwrap();
        }
        assert_eq!(found, std::fs::read_to_string(snapshot).unwrap(), "{name}");
    }
}

#[test]
fn text_in_a_spec_stays_text() {
    let text = r#"'"] fn escaped() {} */ {{ 1 + 1 }} <script> [a](b) | é ``` \'"#;
    let spec = SPEC
        .replace("Scales rows.", &format!("{text}\ndescription: |\n  a\n\n      panic!()\n\n  ```\n  panic!()\n  ```"))
        .replace("default: 0", &format!("default: 0, doc: {text}"))
        .replace("- N >= 1", &format!("- {{ check: N >= 1, says: {text} }}"))
        .replace("by[n];", "by[n]; // ``` \"] fn escaped() {}");
    let root = tempfile::tempdir().unwrap();
    std::fs::create_dir(root.path().join("ops")).unwrap();
    std::fs::write(root.path().join("ops/scale.yaml"), spec).unwrap();
    let files = oploom_codegen::load(root.path(), Path::new("ops")).unwrap().files;
    let (page, code) = (&files[Path::new("docs/ops/scale.md")], &files[Path::new("dialects/ops/src/ops/scale.rs")]);
    assert_eq!(page.matches(r"{{ 1 + 1 }} \<script\> \[a\](b) \| é \`\`\` \\").count(), 3, "{page}");
    assert!(page.contains("````text\nlet factor"), "{page}");
    let is_escaped = |item: &syn::Item| matches!(item, syn::Item::Fn(function) if function.sig.ident == "escaped");
    assert!(!syn::parse_file(code).unwrap().items.iter().any(is_escaped));
    // Either would make a doctest of it.
    assert!(!code.contains("/// ```") && !code.contains("///     "), "{code}");
}

#[test]
fn the_schema_has_every_key_of_a_spec() {
    fn check(value: &serde_json::Value, schema: &serde_json::Value) {
        for (key, value) in value.as_object().into_iter().flatten() {
            let own = schema["properties"].get(key).unwrap_or(&schema["additionalProperties"]);
            assert_ne!(*own, false, "{key} is not in the schema");
            check(value, own);
        }
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let schema =
        |name: &str| serde_json::from_slice(&std::fs::read(root.join("generated").join(name)).unwrap()).unwrap();
    let (of_op, of_shared) = (schema("op.schema.json"), schema("shared.schema.json"));
    for entry in ["spec/tosa", "spec/webnn"].iter().flat_map(|folder| root.join(folder).read_dir().unwrap()) {
        let path = entry.unwrap().path();
        let spec: serde_yaml::Value = serde_yaml::from_slice(&std::fs::read(&path).unwrap()).unwrap();
        check(&serde_json::to_value(spec).unwrap(), if path.ends_with("_shared.yaml") { &of_shared } else { &of_op });
    }
}

#[test]
fn a_helper_that_multiplies_without_end_is_refused() {
    let helpers: String = (0..40).map(|n| format!("  let f{} = |v| f{n}(v) + f{n}(v + 1);\n", n + 1)).collect();
    let spec =
        SPEC.replace("  let factor = by[n];", &format!("  let f0 = |v| v;\n{helpers}  let factor = f40(by[n]);"));
    assert!(load(&[("scale.yaml", &spec)]).unwrap_err().contains("expands to more than"));
}

#[test]
fn a_few_lines_cannot_stand_for_any_number() {
    let levels = |each: fn(usize) -> String| String::from_iter((0..40).map(each));
    let with_compute =
        |lines: String| SPEC.replace("  let factor =", &format!("  let v0 = by[n];\n{lines}  let factor ="));
    let aliases = format!("a0: &a0 {}\n{}", "x".repeat(99), levels(|n| format!("a{0}: &a{0} [*a{n}, *a{n}]\n", n + 1)));
    let families =
        String::from_iter((0..15).map(|n| format!("  f{}: {{ family: [{}] }}\n", n + 1, format!("f{n}, ").repeat(9))));
    let shared = format!("families:\n  f0: {{ where: N > 0 }}\n{families}");
    for (spec, says) in [
        (format!("a: &a {}\nb: [{}]", "x".repeat(100_000), "*a,".repeat(100_000)), "OPLOOM_SPEC_BYTES"),
        (format!("{SPEC}#{}", " ".repeat(1 << 20)), "OPLOOM_SPEC_BYTES"),
        (format!("{SPEC}family: f15"), "OPLOOM_SPEC_BYTES"),
        (aliases, "limit exceeded"),
        (format!("op: {}", "[".repeat(500_000)), "nested too deeply"),
        (with_compute(levels(|n| format!("  let v{} = (v{n}, v{n});\n", n + 1))), "expands to more than"),
        (with_compute("  let v0 = by[v0 as i32];\n".repeat(1000)), "operations deep"),
    ] {
        let error = load(&[("_shared.yaml", &shared), ("scale.yaml", &spec)]).unwrap_err();
        assert!(error.contains(says), "{error:.300}");
    }
}

#[test]
fn how_a_file_was_saved_changes_nothing() {
    let anchored = SPEC.replace("x: { type: T, shape: [N, C] }", "x: &matrix { type: T, shape: [N, C] } # ünïcode");
    let saved = format!(
        "\u{feff}{}",
        anchored.replace("y: { type: T, shape: [N, C] }", "y:\t{ <<: *matrix }").replace('\n', "\r\n")
    );
    assert_eq!(load(&[("scale.yaml", &saved)]).unwrap(), load(&[("scale.yaml", SPEC)]).unwrap());
    let wide = Vec::from_iter(saved.encode_utf16().flat_map(u16::to_be_bytes));
    assert_eq!(load(&[("scale.yaml", wide)]).unwrap(), load(&[("scale.yaml", SPEC)]).unwrap());
    assert!(load(&[("scale.yaml", b"summary: caf\xe9")]).unwrap_err().contains("not UTF-8 text"));
}

#[test]
fn a_mistake_in_an_instruction_spec_is_located() {
    let shared = "kind: instructions\nframes: { bare: \"...\" }\n";
    let spec = "instruction: OpTypeInt\nsummary: An integer.\noperands: [width]\nframe: bare\naccepts: \"%a = OpTypeInt 8 0\"\nrules:\n  \
        - code: wide\n    class: invalid-data\n    check: width.value().below(65)\n    says: it has {width} bits\n    refuses: \"%a = OpTypeInt 99 0\"\n";
    for (old, new, place, says) in [
        ("check: width", "check: widht", "int.yaml:9:12", "did you mean `width`?"),
        ("99 0", "99", "int.yaml:11:14", "this does not assemble"),
        (": OpTypeInt", ": OpTypeInteger", "int.yaml:1:14", "`OpTypeInteger` is no SPIR-V instruction"),
    ] {
        let error = load(&[("_shared.yaml", shared), ("int.yaml", &spec.replace(old, new))]).unwrap_err();
        assert!(error.contains(place) && error.contains(says), "{error}");
    }
}
