//! Finds the specs in a folder and in those just below it, and checks each.

use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::check::{self, Shared};
use crate::error::{Cause, Result, Source, SpecError, SpecErrors};
use crate::instructions::InstructionSet;
use crate::library::{Callees, Library};
use crate::names;
use crate::size::Room;
use crate::spec::{Checked, Dialect};
use crate::yaml::Yaml;

/// The file that holds what a dialect's ops share.
const SHARED: &str = "_shared";

/// The text of some folders' specs.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Tree {
    path: PathBuf,
    pub(crate) folders: Vec<Folder>,
}

/// A folder that holds specs.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Folder {
    path: PathBuf,
    /// That of its dialect.
    pub name: String,
    shared: Option<SpecFile>,
    pub specs: Vec<SpecFile>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct SpecFile {
    path: PathBuf,
    text: Result<String>,
}

impl Tree {
    /// `folder` is relative to `root`, and so are the paths in errors.
    pub fn read(root: &Path, folder: &Path) -> Result<Tree, SpecErrors> {
        let below = entries(root, folder)?.into_iter().filter(|path| root.join(path).is_dir());
        let mut folders = Vec::new();
        for folder in [folder.to_owned()].into_iter().chain(below) {
            folders.extend(Folder::read(root, folder)?);
        }
        Ok(Tree { path: folder.to_owned(), folders })
    }

    /// Whether a spec may call the op with this full name.
    pub fn may_call(&self, op: &str) -> bool {
        let dialect = op.split('.').next().unwrap_or_default();
        let files = self.folders.iter().flat_map(|folder| folder.specs.iter().chain(&folder.shared));
        files.flat_map(|file| &file.text).any(|text| text.contains(dialect) && text.contains("::"))
    }

    /// Checks every spec. They may call one another, and `callees`.
    pub fn check(&self, callees: Callees) -> Result<Checked, SpecErrors> {
        let (library, mut checked, mut errors) =
            (Rc::new(Library::new(self.clone(), callees)), Checked::default(), Vec::new());
        for folder in &self.folders {
            errors.extend(folder.check(&library, &mut checked).err().into_iter().flat_map(|more| more.0));
        }
        SpecErrors::check(errors)?;
        if checked.dialects.is_empty() {
            return Err(SpecError::in_file(&self.path, "there is no .yaml spec in this folder or just below it").into());
        }
        Ok(checked)
    }
}

/// A folder's visible entries, sorted, so that the output does not depend on the file system.
fn entries(root: &Path, folder: &Path) -> Result<Vec<PathBuf>> {
    let list =
        || root.join(folder).read_dir()?.map(|entry| Ok(entry?.file_name())).collect::<std::io::Result<Vec<_>>>();
    let unreadable =
        |error| SpecError::in_file(folder, format!("cannot read the folder: {error}")).with_cause(Cause::Unreadable);
    let mut names = list().map_err(unreadable)?;
    names.retain(|name| !name.as_encoded_bytes().starts_with(b"."));
    names.sort();
    Ok(names.into_iter().map(|name| folder.join(name)).collect())
}

fn read_text(root: &Path, path: &Path) -> Result<String> {
    let (room, mut bytes) = (Room::new(), Vec::new());
    let length = File::open(root.join(path)).and_then(|file| file.take(room.most() as u64).read_to_end(&mut bytes));
    let unreadable =
        |error| SpecError::in_file(path, format!("cannot read the file: {error}")).with_cause(Cause::Unreadable);
    room.take(length.map_err(unreadable)? + 1).map_err(|why| SpecError::in_file(path, why).with_cause(Cause::Limit))?;
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if is_malformed {
        return Err(SpecError::in_file(path, format!("the file is not {} text; save it as UTF-8", encoding.name())));
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

impl SpecFile {
    pub fn parse(&self) -> Result<Yaml> {
        Yaml::parse(Source { path: self.path.clone(), text: self.text.clone()? })
    }
}

impl Folder {
    fn read(root: &Path, path: PathBuf) -> Result<Option<Folder>> {
        let mut files = entries(root, &path)?;
        files
            .retain(|path| path.extension().is_some_and(|e| ["yaml", "yml"].iter().any(|y| e.eq_ignore_ascii_case(y))));
        let files = files.into_iter().map(|path| SpecFile { text: read_text(root, &path), path });
        let (shared, specs): (Vec<_>, Vec<_>) = files.partition(|file| file.path.file_stem() == Some(SHARED.as_ref()));
        // `.` and `..` have names only once they are resolved.
        let resolved = root.join(&path).canonicalize().unwrap_or_default();
        let name =
            path.file_name().or(resolved.file_name()).unwrap_or_default().to_string_lossy().replace(['-', '.'], "_");
        Ok((!specs.is_empty()).then(|| Folder { path, name, shared: shared.into_iter().next(), specs }))
    }

    pub fn shared(&self) -> Result<Option<Yaml>> {
        self.shared.as_ref().map(SpecFile::parse).transpose()
    }

    /// Adds its ops, or the specs of SPIR-V instructions that it holds.
    fn check(&self, library: &Rc<Library>, checked: &mut Checked) -> Result<(), SpecErrors> {
        if !check::is_name(&self.name) {
            let why = "a folder names its dialect, so it must be a letter and then letters, digits or `_`";
            return Err(SpecError::in_file(&self.path, why).into());
        } else if checked.dialects.iter().any(|other| names::snake(&other.name) == names::snake(&self.name)) {
            return Err(SpecError::in_file(&self.path, "another folder gives a dialect of this name").into());
        }
        match self.shared()? {
            Some(shared) if shared.get("kind").is_some_and(|kind| kind.is("instructions")) => {
                let specs = self.specs.iter().map(SpecFile::parse).collect();
                checked.sets.push(InstructionSet::read(self.name.clone(), &shared, specs)?);
            }
            shared => checked.dialects.push(self.dialect(&Shared::new(shared)?, library)?),
        }
        Ok(())
    }

    fn dialect(&self, shared: &Shared, library: &Rc<Library>) -> Result<Dialect, SpecErrors> {
        let mut dialect = Dialect {
            name: self.name.clone(),
            specs: Vec::new(),
            summary: shared.summary()?,
            is_optional: shared.flag("optional")?,
            enums: shared.enums()?,
            reserved: shared.reserved()?,
            files: self.shared.iter().chain(&self.specs).map(|file| file.path.clone()).collect(),
        };
        let mut taken = HashMap::from([(names::DIALECT_LIST.to_owned(), "the dialect's list of ops".to_owned())]);
        taken.insert(names::BUILDER.to_owned(), "the dialect's graph builder".to_owned());
        for (name, _) in &dialect.enums {
            taken.insert(names::camel(name).to_string(), "one of the dialect's enums".to_owned());
        }
        let mut errors = Vec::new();
        for file in &self.specs {
            let checked = file.parse().map_err(SpecErrors::from).and_then(|yaml| {
                let spec = check::check(&dialect.name, shared, &yaml, library)?;
                for item in names::public_items(&spec) {
                    if let Some(owner) = taken.insert(item.clone(), file.path.display().to_string()) {
                        return Err(spec
                            .error(format!("this op would define `{item}`, which {owner} already does"))
                            .into());
                    }
                }
                Ok(spec)
            });
            match checked {
                Ok(spec) => dialect.specs.push(spec),
                Err(more) => errors.extend(more.0),
            }
        }
        SpecErrors::check(errors).map(|()| dialect)
    }
}
