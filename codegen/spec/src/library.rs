//! The ops that a spec may call.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use oploom_ir::Op;

use crate::check::{self, Shared};
use crate::error::unknown;
use crate::tree::{Folder, Tree};

const DEEPEST_CALLS: usize = 16;

/// The ops outside a tree that its specs may call.
pub enum Callees {
    /// Those of the specs under this folder.
    Specs(PathBuf),
    /// These.
    Ops(Vec<Op>),
}

pub(crate) struct Library {
    own: Tree,
    callees: Callees,
    /// The specs of those, which are read when they are first needed.
    outside: OnceCell<Option<Tree>>,
    checked: RefCell<HashMap<String, Result<Op, String>>>,
    /// The ops that are being checked, each for the one before.
    waiting: RefCell<Vec<String>>,
}

impl Library {
    pub fn new(own: Tree, callees: Callees) -> Library {
        Library { own, callees, outside: OnceCell::new(), checked: RefCell::default(), waiting: RefCell::default() }
    }

    fn folder(&self, dialect: &str) -> Option<&Folder> {
        let outside = || match &self.callees {
            Callees::Specs(folder) => self.outside.get_or_init(|| Tree::read(Path::new(""), folder).ok()).as_ref(),
            Callees::Ops(_) => None,
        };
        let is_named = |folder: &&Folder| folder.name == dialect;
        self.own.folders.iter().find(is_named).or_else(|| outside()?.folders.iter().find(is_named))
    }

    /// The op, or why it cannot be called.
    pub fn op(self: &Rc<Self>, dialect: &str, name: &str) -> Result<Op, String> {
        let full_name = format!("{dialect}.{name}");
        if let Some(known) = self.checked.borrow().get(&full_name) {
            return known.clone();
        } else if self.waiting.borrow().contains(&full_name) {
            return Err(format!("{full_name} calls itself"));
        } else if self.waiting.borrow().len() == DEEPEST_CALLS {
            return Err(format!("calls of ops may be at most {DEEPEST_CALLS} deep"));
        }
        self.waiting.borrow_mut().push(full_name.clone());
        let found = self.find(dialect, name, &full_name);
        self.waiting.borrow_mut().pop();
        self.checked.borrow_mut().entry(full_name).or_insert(found).clone()
    }

    fn find(self: &Rc<Self>, dialect: &str, name: &str, full_name: &str) -> Result<Op, String> {
        let ready = if let Callees::Ops(ops) = &self.callees { &ops[..] } else { &[] };
        if let Some(op) = ready.iter().find(|op| op.name == full_name) {
            return Ok(*op);
        }
        let folder = self.folder(dialect);
        let specs = Vec::from_iter(folder.iter().flat_map(|folder| &folder.specs).flat_map(|file| file.parse()));
        let names = Vec::from_iter(specs.iter().map(|spec| spec.text_of("op").unwrap_or_default()));
        let Some((folder, at)) = folder.zip(names.iter().position(|other| other == name)) else {
            let others = Vec::from_iter(names.iter().map(|name| format!("{dialect}.{name}")));
            return Err(unknown(
                "op",
                full_name,
                others.iter().map(String::as_str).chain(ready.iter().map(|op| op.name)),
            ));
        };
        let shared = folder.shared().and_then(Shared::new).map_err(Into::into);
        let spec = shared.and_then(|shared| check::check(dialect, &shared, &specs[at], self));
        spec.map(|spec| spec.op).map_err(|errors| format!("{full_name} cannot be called: {}", errors.0[0].message))
    }
}
