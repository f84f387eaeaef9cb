//! Writes files whole or not at all.

use std::collections::HashSet;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use oploom::{Error, Result};

fn unwritable(path: &Path, error: io::Error) -> Error {
    Error::usage("unwritable-file", format!("cannot write {}: {error}", path.display()))
}

pub fn make_folder(folder: &Path) -> Result<()> {
    std::fs::create_dir_all(folder).map_err(|error| unwritable(folder, error))
}

/// A file name for each tensor name. None leads out of its folder, and no two are the same.
pub fn file_names<'a>(names: impl Iterator<Item = &'a str>, extension: &str) -> Vec<String> {
    let mut taken = HashSet::new();
    let file_name = |(at, name): (usize, &str)| {
        let is_plain =
            |(at, c): (usize, char)| if c.is_alphanumeric() || c == '-' || (c == '.' && at > 0) { c } else { '_' };
        let mut stem: String = name.chars().take(50).enumerate().map(is_plain).collect();
        while !taken.insert(stem.to_lowercase()) {
            stem = format!("{stem}-{at}");
        }
        format!("{stem}.{extension}")
    };
    names.enumerate().map(file_name).collect()
}

/// Writes each file beside its place first, and moves them in only when all are whole.
pub fn write_all<T>(files: &[(PathBuf, T)], write: impl Fn(&mut File, &T) -> io::Result<()>) -> Result<()> {
    let mut ready = Vec::new();
    for (path, contents) in files {
        let mut prepare = || {
            // A link is followed; a device or a pipe cannot be replaced, so it is written in place.
            let target = path.canonicalize().unwrap_or_else(|_| path.clone());
            let existing = path.metadata().ok();
            if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
                return write(&mut File::create(path)?, contents);
            }
            let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
            let mut draft =
                tempfile::Builder::new().prefix(".oploom").make_in(folder, |path| File::create_new(path))?;
            existing.into_iter().try_for_each(|old| draft.as_file().set_permissions(old.permissions()))?;
            write(draft.as_file_mut(), contents)?;
            ready.push((draft, target));
            Ok(())
        };
        prepare().map_err(|error| unwritable(path, error))?;
    }
    ready.into_iter().try_for_each(|(draft, target)| {
        draft.persist(&target).map(drop).map_err(|failed| unwritable(&target, failed.error))
    })
}
