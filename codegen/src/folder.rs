//! Finds the specs in a folder and checks each.

use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::check::{self, Shared};
use crate::emit::names;
use crate::error::{Result, Source, SpecError, SpecErrors};
use crate::instructions::InstructionSet;
use crate::size::Room;
use crate::spec::Dialect;
use crate::yaml::Yaml;

/// The file that holds what a dialect's ops share.
const SHARED: &str = "_shared";

pub(crate) fn load(root: &Path, folder: &Path) -> Result<(Vec<Dialect>, Vec<InstructionSet>), SpecErrors> {
    let below = entries(root, folder)?.into_iter().filter(|path| root.join(path).is_dir());
    let mut dialects: Vec<Dialect> = Vec::new();
    let (mut sets, mut errors) = (Vec::new(), Vec::new());
    for folder in [folder.to_owned()].into_iter().chain(below) {
        match load_dialect(root, &folder, &mut sets) {
            Ok(Some(new)) if dialects.iter().any(|old| names::snake(&old.name) == names::snake(&new.name)) => {
                errors.push(SpecError::in_file(&folder, "another folder gives a dialect of this name"));
            }
            Ok(dialect) => dialects.extend(dialect),
            Err(more) => errors.extend(more.0),
        }
    }
    SpecErrors::check(errors)?;
    if dialects.is_empty() {
        return Err(SpecError::in_file(folder, "there is no .yaml spec in this folder or just below it").into());
    }
    Ok((dialects, sets))
}

/// A folder's visible entries, sorted, so that the output does not depend on the file system.
fn entries(root: &Path, folder: &Path) -> Result<Vec<PathBuf>> {
    let list =
        || root.join(folder).read_dir()?.map(|entry| Ok(entry?.file_name())).collect::<std::io::Result<Vec<_>>>();
    let mut names = list().map_err(|error| SpecError::in_file(folder, format!("cannot read the folder: {error}")))?;
    names.retain(|name| !name.as_encoded_bytes().starts_with(b"."));
    names.sort();
    Ok(names.into_iter().map(|name| folder.join(name)).collect())
}

fn read(root: &Path, path: &Path) -> Result<Yaml> {
    let (room, mut bytes) = (Room::new(), Vec::new());
    let length = File::open(root.join(path)).and_then(|file| file.take(room.most() as u64).read_to_end(&mut bytes));
    let length = length.map_err(|error| SpecError::in_file(path, format!("cannot read the file: {error}")))?;
    room.take(length + 1).map_err(|why| SpecError::in_file(path, why))?;
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if is_malformed {
        return Err(SpecError::in_file(path, format!("the file is not {} text; save it as UTF-8", encoding.name())));
    }
    Yaml::parse(Source { path: path.to_owned(), text: text.replace("\r\n", "\n").replace('\r', "\n") })
}

/// The folder's ops; or, if it holds the specs of SPIR-V instructions, none, and those are added to `sets`.
fn load_dialect(root: &Path, folder: &Path, sets: &mut Vec<InstructionSet>) -> Result<Option<Dialect>, SpecErrors> {
    let mut files = entries(root, folder)?;
    files.retain(|path| path.extension().is_some_and(|e| ["yaml", "yml"].iter().any(|y| e.eq_ignore_ascii_case(y))));
    let (shared, specs): (Vec<_>, Vec<_>) = files.iter().partition(|path| path.file_stem() == Some(SHARED.as_ref()));
    if specs.is_empty() {
        return Ok(None);
    }
    let name = folder.file_name().and_then(|name| name.to_str()).unwrap_or_default().replace('-', "_");
    if !check::is_name(&name) {
        let why = "a folder names its dialect, so it must be a letter and then letters, digits or `_`";
        return Err(SpecError::in_file(folder, why).into());
    }
    let shared = shared.first().map(|path| read(root, path)).transpose()?;
    if let Some(shared) =
        shared.as_ref().filter(|shared| shared.get("kind").is_some_and(|kind| kind.is("instructions")))
    {
        sets.push(InstructionSet::read(name, shared, specs.iter().map(|path| read(root, path)).collect())?);
        return Ok(None);
    }
    let shared = Shared::new(shared)?;
    let mut dialect = Dialect {
        name,
        specs: Vec::new(),
        summary: shared.summary()?,
        is_optional: shared.is_optional()?,
        enums: shared.enums()?,
        reserved: shared.reserved()?,
        files: files.clone(),
    };
    let mut errors = Vec::new();
    let mut taken = HashMap::from([(names::DIALECT_LIST.to_owned(), "the dialect's list of ops".to_owned())]);
    taken.insert(names::BUILDER.to_owned(), "the dialect's graph builder".to_owned());
    taken.extend(
        dialect
            .enums
            .iter()
            .map(|shared| (names::camel(shared.0).to_string(), "one of the dialect's enums".to_owned())),
    );
    for path in specs {
        let checked = read(root, path).map_err(SpecErrors::from).and_then(|yaml| {
            let spec = check::check(&dialect.name, &shared, &yaml)?;
            for item in names::public_items(&spec) {
                if let Some(owner) = taken.insert(item.clone(), path.display().to_string()) {
                    let message = format!("this op would define `{item}`, which {owner} already does");
                    return Err(yaml.require("op")?.error(message).into());
                }
            }
            Ok(spec)
        });
        match checked {
            Ok(spec) => dialect.specs.push(spec),
            Err(more) => errors.extend(more.0),
        }
    }
    SpecErrors::check(errors).map(|()| Some(dialect))
}
