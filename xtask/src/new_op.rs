//! Starts a spec that already works.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};

const TEMPLATE: &str = include_str!("../templates/new_op.yaml");

/// Returns what to do next. If the name cannot be used, it leaves nothing behind.
pub fn new_op(root: &Path, dialect: &str, name: &str) -> Result<String> {
    for word in [dialect, name] {
        ensure!(oploom_codegen::is_name(word), "`{word}` is not a name: use a letter and then letters, digits or `_`");
    }
    let (folder, file) = (root.join("spec").join(dialect), format!("spec/{dialect}/{name}.yaml"));
    fs::create_dir_all(&folder).with_context(|| format!("cannot make spec/{dialect}"))?;
    let mut spec = fs::File::create_new(root.join(&file)).with_context(|| format!("cannot make {file}"))?;
    // In quotes, since YAML reads some names as other things.
    let written = spec.write_all(TEMPLATE.replace("NAME", &format!("\"{name}\"")).as_bytes());
    let checked = written.map_err(anyhow::Error::from).and_then(|()| Ok(oploom_codegen::check(root, "spec".as_ref())?));
    if checked.is_err() {
        _ = fs::remove_file(root.join(&file)).and_then(|()| fs::remove_dir(folder));
    }
    checked.map(|_| format!("wrote {file}; edit it, and run `cargo xtask test {dialect}.{name}`\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_op_is_valid_and_replaces_nothing() {
        let root = tempfile::tempdir().unwrap();
        let new = |dialect, name| new_op(root.path(), dialect, name).map_err(|error| error.to_string());
        assert!(new("own", "myOp").unwrap().contains("cargo xtask test own.myOp"));
        fs::write(root.path().join("spec/own/edited.yaml"), TEMPLATE).unwrap();
        assert!(new("own", "edited").unwrap_err().contains("cannot make spec/own/edited.yaml"));
        assert_eq!(fs::read_to_string(root.path().join("spec/own/edited.yaml")).unwrap(), TEMPLATE);
        assert!(new("own", "my_op").unwrap_err().contains("myOp.yaml already does"));
        assert!(new("other", "build").is_err() && new("..", "up").is_err());
        assert!(!root.path().join("spec/own/my_op.yaml").exists() && !root.path().join("spec/other").exists());
    }
}
