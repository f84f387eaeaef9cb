//! Brings `generated/` into line with `spec/`.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use oploom_codegen::Loaded;
use tempfile::TempPath;

use crate::sample_shader::sample_shader;

fn files_below(folder: &Path, prefix: &Path, found: &mut Vec<PathBuf>) -> Result<()> {
    for entry in fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))? {
        let entry = entry?;
        let path = prefix.join(entry.file_name());
        if entry.file_type()?.is_dir() { files_below(&entry.path(), &path, found)? } else { found.push(path) }
    }
    Ok(())
}

/// Writes the text beside `path`, in a file that goes away unless it is moved there.
fn draft(path: &Path, text: &str) -> std::io::Result<TempPath> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    draft.write_all(text.as_bytes()).map(|()| draft.into_temp_path())
}

/// Returns what it did or, with `check`, fails with what it would do.
pub fn regenerate(root: &Path, check: bool) -> Result<String> {
    write(root, oploom_codegen::load(root, Path::new("spec"))?, check)
}

/// The same, for specs that are loaded already.
pub fn write(root: &Path, Loaded { dialects, contents, files: mut wanted }: Loaded, check: bool) -> Result<String> {
    for (dialect, spec) in dialects.iter().flat_map(|dialect| dialect.specs.iter().map(move |spec| (dialect, spec))) {
        if spec.op.structure.is_none() && !spec.is_compact {
            wanted.insert(format!("shaders/{}/{}.spvasm", dialect.name, spec.name).into(), sample_shader(spec)?);
        }
    }
    let folder = root.join("generated");
    let mut stale = Vec::new();
    files_below(&folder, Path::new(""), &mut stale)?;
    stale.retain(|path| !wanted.contains_key(path));
    stale.sort();
    let is_current = |path: &Path, text: &str| {
        fs::read_to_string(folder.join(path)).is_ok_and(|old| old.replace("\r\n", "\n") == text)
    };
    let changed = Vec::from_iter(wanted.iter().filter(|(path, text)| !is_current(path, text)));

    let line = |verb: &str, path: &Path| format!("{verb} generated/{}\n", path.display());
    let lines = |write, remove| {
        changed
            .iter()
            .map(|(path, _)| line(write, path))
            .chain(stale.iter().map(|path| line(remove, path)))
            .collect::<String>()
    };
    if check && !(changed.is_empty() && stale.is_empty()) {
        bail!(
            "generated/ does not match spec/; run `cargo xtask regenerate`\n{}",
            lines("would write", "would remove").trim_end()
        );
    }
    // Nothing is replaced until every file is whole, so a full disk leaves the old crate.
    let unwritten = |path: &Path| format!("cannot write generated/{}", path.display());
    let drafts = changed.iter().map(|(path, text)| draft(&folder.join(path), text).with_context(|| unwritten(path)));
    for (draft, (path, _)) in drafts.collect::<Result<Vec<_>>>()?.into_iter().zip(&changed) {
        draft.persist(folder.join(path)).with_context(|| unwritten(path))?;
    }
    for path in &stale {
        fs::remove_file(folder.join(path)).with_context(|| format!("cannot remove generated/{}", path.display()))?;
        // This stops at the first folder that still holds something.
        _ = path
            .ancestors()
            .skip(1)
            .filter(|parent| *parent != Path::new(""))
            .try_for_each(|parent| fs::remove_dir(folder.join(parent)));
    }
    let (files, bytes) = (wanted.len(), wanted.values().map(String::len).sum::<usize>());
    let counts = format!("{} written, {} removed, {} unchanged", changed.len(), stale.len(), files - changed.len());
    Ok(format!("{}{contents}; {files} files, {} KB: {counts}\n", lines("wrote", "removed"), bytes / 1024))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SPEC: &str = "op: twice\nsummary: Doubles.\ninputs: { x: { type: f32 } }\noutputs: { y: { type: f32 } }\ncompute: y = x + x;\n";

    fn write_whole(path: &Path, text: &str) -> std::io::Result<()> {
        Ok(draft(path, text)?.persist(path)?)
    }

    fn workspace() -> tempfile::TempDir {
        let root = tempfile::tempdir().unwrap();
        write_whole(&root.path().join("spec/own/twice.yaml"), SPEC).unwrap();
        fs::create_dir(root.path().join("generated")).unwrap();
        assert!(regenerate(root.path(), false).unwrap().contains("wrote generated/dialects/own/src/own/twice.rs"));
        root
    }

    #[test]
    fn a_second_run_changes_nothing() {
        let root = workspace();
        let modified =
            || fs::metadata(root.path().join("generated/dialects/own/src/own/twice.rs")).unwrap().modified().unwrap();
        let before = modified();
        assert!(regenerate(root.path(), false).unwrap().contains("0 written, 0 removed"));
        assert_eq!(modified(), before);
        regenerate(root.path(), true).unwrap();
    }

    #[test]
    fn check_names_each_drift_and_a_run_mends_it() {
        let root = workspace();
        let generated = root.path().join("generated");
        fs::write(generated.join("src/lib.rs"), "edited").unwrap();
        write_whole(&generated.join("src/old/gone.rs"), "").unwrap();
        let error = regenerate(root.path(), true).unwrap_err().to_string();
        assert!(
            error.contains("would write generated/src/lib.rs")
                && error.contains("would remove generated/src/old/gone.rs"),
            "{error}"
        );
        assert_eq!(fs::read_to_string(generated.join("src/lib.rs")).unwrap(), "edited");

        assert!(regenerate(root.path(), false).unwrap().contains("1 written, 1 removed"));
        assert!(!generated.join("src/old").exists());
    }

    #[test]
    fn a_file_that_cannot_be_written_leaves_all_the_old_ones() {
        let (root, read) = (workspace(), |path: PathBuf| fs::read_to_string(path).unwrap());
        let (generated, code) =
            (root.path().join("generated"), root.path().join("generated/dialects/own/src/own/twice.rs"));
        let before = read(code.clone());
        write_whole(&root.path().join("spec/own/twice.yaml"), &SPEC.replace("x + x", "x * 2")).unwrap();
        write_whole(&root.path().join("spec/zoo/twice.yaml"), SPEC).unwrap();
        fs::write(generated.join("dialects/zoo"), "in the way").unwrap();
        assert!(
            regenerate(root.path(), false).unwrap_err().to_string().contains("cannot write generated/dialects/zoo")
        );
        assert_eq!(read(code), before);
        assert_eq!(generated.join("dialects/own/src/own").read_dir().unwrap().count(), 1);
    }

    #[test]
    fn a_bad_spec_leaves_the_old_files() {
        let root = workspace();
        fs::write(root.path().join("spec/own/twice.yaml"), SPEC.replace("x + x", "x + z")).unwrap();
        assert!(regenerate(root.path(), false).unwrap_err().to_string().contains("twice.yaml:5:18"));
        assert!(root.path().join("generated/dialects/own/src/own/twice.rs").exists());
    }
}
