//! The `.npy` and `.safetensors` files in or below a graph's folder.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::path::{Component, Path, PathBuf};

use oploom_tensor::{Layout, Tensor};
use oploom_validator::{Error, Result, TensorType};
use serde::Deserialize;

use crate::reading::Reading;
use crate::{malformed, npy, safetensors};

/// Data that is in a file of its own.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with a file")]
pub(super) struct Elsewhere {
    pub file: String,
    /// Its name there, if that is not the operand's own.
    name: Option<String>,
}

/// What a graph says of an operand.
pub(super) struct Wanted<'a> {
    pub name: &'a str,
    pub ty: TensorType,
    /// With one, the file holds the flat buffer under it.
    pub view: Option<&'a Layout>,
    pub is_constant: bool,
}

pub(super) struct Files<'a> {
    folder: Option<&'a Path>,
    pub reading: &'a Reading<'a>,
    opened: HashMap<PathBuf, safetensors::File>,
    /// Each tensor that has been loaded, by its file and its name there.
    loaded: HashSet<(PathBuf, String)>,
}

impl<'a> Files<'a> {
    pub fn new(folder: Option<&'a Path>, reading: &'a Reading<'a>) -> Files<'a> {
        Files { folder, reading, opened: HashMap::new(), loaded: HashSet::new() }
    }

    fn path_of(&self, file: &Path) -> Result<PathBuf> {
        let folder = self
            .folder
            .ok_or_else(|| Error::usage("unreadable-file", "a graph that is not read from a file cannot name one"))?;
        if !file.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
            return Err(malformed("a file must be in or below the graph's folder"));
        }
        // To open a pipe would be to wait for its writer.
        let path = folder.join(file).canonicalize().map_err(crate::unreadable)?;
        if path.is_file() { Ok(path) } else { Err(Error::usage("unreadable-file", "it is not a plain file")) }
    }

    fn named(&mut self, path: &Path, name: &str, wanted: &Wanted<'_>) -> Result<Tensor> {
        let file = match self.opened.entry(path.to_owned()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert(safetensors::File::open_with(path, self.reading.settings)?),
        };
        let mut tensor = file.tensor_as(name, Some(wanted.ty.dtype))?;
        if tensor.dtype() != wanted.ty.dtype || (wanted.view.is_none() && tensor.ty() != wanted.ty) {
            return Err(Error::invalid(
                "input-mismatch",
                format!("{name} is {} there, but must be {}", tensor.ty(), wanted.ty),
            ));
        } else if !wanted.is_constant {
            tensor = tensor.view().to_tensor()?;
        }
        wanted.view.into_iter().try_fold(tensor, |tensor, view| tensor.with_layout(view.clone()))
    }

    pub fn load(&mut self, elsewhere: &Elsewhere, wanted: &Wanted<'_>) -> Result<Tensor> {
        let file = Path::new(&elsewhere.file);
        let has_names = file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("safetensors"));
        let (path, name) =
            (self.path_of(file)?, elsewhere.name.as_deref().unwrap_or(if has_names { wanted.name } else { "" }));
        let tensor = match has_names {
            true => self.named(&path, name, wanted)?,
            false if elsewhere.name.is_some() => {
                return Err(malformed("only a tensor of a .safetensors file has a name"));
            }
            false => npy::load_checked(&path, &wanted.ty, wanted.view, &self.reading.settings, wanted.is_constant)?,
        };
        let bytes = tensor.view().spanned_bytes().len();
        if self.loaded.insert((path, name.to_owned())) {
            self.reading.add_file(bytes);
        }
        self.reading.count_bytes(bytes).map(|()| tensor)
    }
}
