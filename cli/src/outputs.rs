//! Writes files whole or not at all.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io;
use std::path::{Component, Path, PathBuf};

use oploom::{Error, Result};

const LONGEST_STEM: usize = 200;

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
        // A file system takes 255 bytes, and each would read some ASCII marks in its own way.
        let is_plain = |at: usize, c: char| match c {
            '.' | ' ' => at > 0,
            _ => c.is_ascii_alphanumeric() || c == '-' || !(c.is_ascii() || c.is_control() || c.is_whitespace()),
        };
        let kept = name.char_indices().take_while(|&(at, _)| at < LONGEST_STEM);
        let mut stem: String = kept.map(|(at, c)| if is_plain(at, c) { c } else { '_' }).collect();
        while !taken.insert(stem.to_lowercase()) {
            stem = format!("{stem}-{at}");
        }
        format!("{stem}.{extension}")
    };
    names.enumerate().map(file_name).collect()
}

/// One spelling for a file, which need not exist yet, and nor need its folders.
fn resolved(path: &Path) -> PathBuf {
    let mut resolved = std::env::current_dir().unwrap_or_default();
    for part in path.components() {
        resolved.push(part);
        if let Ok(real) = resolved.canonicalize() {
            resolved = real;
        } else if part == Component::ParentDir {
            resolved.pop();
            resolved.pop();
        }
    }
    resolved
}

fn clash(path: &Path) -> Error {
    Error::usage("output-count", format!("two outputs would be written to {}", path.display()))
}

/// The files with each place taken once. It is an error for two that differ to have one place.
pub fn distinct<T>(files: Vec<(PathBuf, T)>, is_same: impl Fn(&T, &T) -> bool) -> Result<Vec<(PathBuf, T)>> {
    let (mut kept, mut places) = (Vec::<(PathBuf, T)>::new(), HashMap::new());
    for (path, contents) in files {
        match kept.get(*places.entry(resolved(&path)).or_insert(kept.len())) {
            None => kept.push((path, contents)),
            Some(earlier) if is_same(&earlier.1, &contents) => {}
            Some(_) => return Err(clash(&path)),
        }
    }
    Ok(kept)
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
                let has_left = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
                return write(&mut File::create(path)?, contents)
                    .or_else(|error| if has_left(&error) { Ok(()) } else { Err(error) });
            }
            let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
            let mut draft =
                tempfile::Builder::new().prefix(".oploom").make_in(folder, |path| File::create_new(path))?;
            existing.iter().try_for_each(|old| draft.as_file().set_permissions(old.permissions()))?;
            write(draft.as_file_mut(), contents)?;
            // Some file systems find out only now that they are full.
            existing.iter().try_for_each(|_| draft.as_file().sync_data())?;
            ready.push((draft.into_temp_path(), target));
            Ok(())
        };
        prepare().map_err(|error| unwritable(path, error))?;
    }
    let mut written = HashSet::new();
    for (draft, target) in ready {
        // A file system that ignores case shows only now that two new names are one.
        if written.contains(&resolved(&target)) {
            return Err(clash(&target));
        }
        draft.persist(&target).map_err(|failed| unwritable(&target, failed.error))?;
        written.insert(resolved(&target));
    }
    Ok(())
}
