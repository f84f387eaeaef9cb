//! What has been worked out for earlier uses of ops. A network's layers repeat the same few uses many times.

use std::collections::HashMap;
use std::hash::Hash;
use std::rc::Rc;

use oploom_graph::{Fingerprint, Node, Term};
use oploom_validator::{OutputType, Result};

use super::Placed;
use crate::specialise::{Expansion, Shapes};

/// Each is by the [`key_of`] its use. An expansion also depends on the layouts of the results.
#[derive(Default)]
pub(super) struct Known {
    pub shapes: Memo<Rc<Shapes<'static>>>,
    pub contents: Memo<Option<Vec<Vec<Term>>>>,
    pub expansions: Memo<Expansion>,
}

pub(super) struct Memo<T>(HashMap<Fingerprint, T>);

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Memo(HashMap::new())
    }
}

impl<T: Clone> Memo<T> {
    pub fn get_or(&mut self, key: &impl Hash, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let key = Fingerprint::of(key);
        if let Some(known) = self.0.get(&key) {
            return Ok(known.clone());
        }
        Ok(self.0.entry(key).or_insert(work()?).clone())
    }
}

/// All that a use's shapes and stages follow from.
pub(super) fn key_of(node: &Node, args: &[Placed], outputs: &[OutputType]) -> Fingerprint {
    let attributes =
        Vec::from_iter(node.attributes.iter().map(|given| {
            (Vec::from_iter(given.0.iter().copied().map(Term::Literal)), std::mem::discriminant(&given.1))
        }));
    let args =
        Vec::from_iter(args.iter().map(|arg| (arg.dtype, &arg.layout, &arg.contents, arg.is_constant, arg.is_on_host)));
    let outputs = Vec::from_iter(outputs.iter().map(|output| (output.dtype, &output.shape)));
    let detail = std::mem::discriminant(&node.detail);
    Fingerprint::of(&(std::ptr::from_ref(node.op), detail, node.absent, attributes, args, outputs))
}
