//! The files that hold a model's external data.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::{Component, Path, PathBuf};

use oploom_ir::Limit;
use oploom_validator::{Error, Result};

use super::{check_is_no_pointer, proto};
use crate::reading::{Contents, Reading};
use crate::{malformed, unreadable};

pub(super) struct Files<'a> {
    /// The model's own file, if it has one.
    model: Option<&'a Path>,
    reading: &'a Reading<'a>,
    opened: HashMap<PathBuf, Contents>,
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn number(entries: &[proto::Entry], key: &str) -> Result<Option<usize>> {
    let parse = |entry: &proto::Entry| {
        entry
            .value
            .parse()
            .map_err(|_| malformed(format!("its {key} is {:?}, which is no count of bytes", entry.value)))
    };
    entries.iter().find(|entry| entry.key == key).map(parse).transpose()
}

impl<'a> Files<'a> {
    pub fn new(model: Option<&'a Path>, reading: &'a Reading<'a>) -> Files<'a> {
        Files { model, reading, opened: HashMap::new() }
    }

    /// The real path of a file that the model names.
    fn resolve(&self, location: &str) -> Result<PathBuf> {
        let no_folder = || Error::usage("unreadable-file", "a model that is not read from a file cannot name one");
        let outside = || malformed("external data must be in or below the model's folder");
        let (model, location) = (self.model.ok_or_else(no_folder)?, Path::new(location));
        if !location.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
            return Err(outside());
        }
        let path = folder_of(model).join(location).canonicalize().map_err(|error| match error.kind() {
            std::io::ErrorKind::NotFound => {
                Error::usage("missing-data", "the file is missing; it must be copied or downloaded with the model")
            }
            _ => unreadable(error),
        })?;
        // In a Hugging Face cache, both the model and its data are links into one other folder.
        let own_folder = folder_of(model).canonicalize().map_err(unreadable)?;
        let real_model = model.canonicalize().map_err(unreadable)?;
        if !path.starts_with(own_folder) && path.parent() != real_model.parent() {
            return Err(outside());
        }
        // To open a pipe would be to wait for its writer.
        if path.is_file() { Ok(path) } else { Err(Error::usage("unreadable-file", "it is not a plain file")) }
    }

    fn open(&mut self, location: &str) -> Result<&Contents> {
        let path = self.resolve(location)?;
        let place = match self.opened.entry(path) {
            Entry::Occupied(known) => return Ok(known.into_mut()),
            Entry::Vacant(place) => place,
        };
        // A file of weights may be as large as all that a run holds.
        let mut settings = self.reading.settings;
        settings.set_limit(Limit::FileBytes, settings.limit(Limit::TotalBytes));
        let contents = Contents::of(place.key(), &settings, true)?;
        check_is_no_pointer(contents.bytes())?;
        self.reading.add_file(contents.bytes().len());
        Ok(place.insert(contents))
    }

    /// The file that holds a tensor of `wanted` bytes, and those bytes.
    pub fn find(&mut self, entries: &[proto::Entry], wanted: usize) -> Result<(&Contents, &[u8])> {
        let location = entries.iter().find(|entry| entry.key == "location");
        let location = &location.ok_or_else(|| malformed("its data is external, but it names no file"))?.value;
        let offset = number(entries, "offset")?.unwrap_or(0);
        // Some writers give 0 for a length that they leave to the shape.
        if let Some(length) = number(entries, "length")?.filter(|&length| length != wanted && length != 0) {
            return Err(malformed(format!("it takes {wanted} bytes, but its external data has {length}")));
        }
        let contents = self.open(location).map_err(|error| error.about(location))?;
        let cut_short = || {
            let has = contents.bytes().len();
            let why = format!(
                "it takes {wanted} bytes from offset {offset}, but {location} has {has}; that may be cut short"
            );
            Error::invalid("invalid-data", why)
        };
        let bytes = contents.bytes().get(offset..).and_then(|rest| rest.get(..wanted)).ok_or_else(cut_short)?;
        Ok((contents, bytes))
    }
}
