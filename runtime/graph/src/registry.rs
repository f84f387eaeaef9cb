//! The ops that readers know.

use std::collections::BTreeMap;

use oploom_ir::Feature;
use oploom_validator::spirv::InstructionRules;

use crate::OpDef;

/// The ops that a file may name.
///
/// ```
/// let registry = oploom::Registry::default().with(oploom::tosa::OPS);
/// assert!(registry.get("tosa.add").is_some() && registry.get("webnn.add").is_none());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Registry {
    ops: BTreeMap<&'static str, &'static OpDef>,
    rules: Vec<&'static InstructionRules>,
    reserved: Vec<(usize, &'static str)>,
}

impl Registry {
    /// Adds a dialect's `OPS`. An op replaces an earlier one of the same name.
    #[must_use]
    pub fn with(mut self, ops: &[&'static OpDef]) -> Registry {
        self.ops.extend(ops.iter().map(|&op| (op.name(), op)));
        self
    }

    #[doc(hidden)]
    #[must_use]
    pub fn with_rules(mut self, rules: &[&'static InstructionRules]) -> Registry {
        self.rules.extend(rules);
        self
    }

    /// Adds the opcodes and full names of ops that a later version of their standard has.
    #[doc(hidden)]
    #[must_use]
    pub fn with_reserved(mut self, ops: &[(usize, &'static str)]) -> Registry {
        self.reserved.extend(ops);
        self
    }

    #[doc(hidden)]
    pub fn reserved(&self, prefix: &str, opcode: usize) -> Option<&'static str> {
        self.reserved.iter().filter(|op| op.0 == opcode).find_map(|op| op.1.strip_prefix(prefix))
    }

    #[doc(hidden)]
    pub fn rules(&self) -> &[&'static InstructionRules] {
        &self.rules
    }

    /// The op called `dialect.name`; or with `dialect.name@13`, that op as version 13 of its standard has it.
    pub fn get(&self, name: &str) -> Option<&'static OpDef> {
        match name.split_once('@') {
            Some((name, version)) => self.ops.get(name)?.at_version(version.parse().ok()?),
            None => self.ops.get(name).copied(),
        }
    }

    fn features(&self, of_profiles: bool) -> Vec<&'static str> {
        let names = self.ops().flat_map(|def| def.op().needs).flat_map(|need| match &need.1 {
            Feature::Profile(names) if of_profiles => *names,
            Feature::Extension(name) | Feature::Unofficial(name) | Feature::Varying(name) if !of_profiles => {
                std::slice::from_ref(name)
            }
            _ => &[],
        });
        Vec::from_iter(std::collections::BTreeSet::from_iter(names.copied()))
    }

    /// Every profile that some op may need.
    pub fn profiles(&self) -> Vec<&'static str> {
        self.features(true)
    }

    /// Every extension that some op may need.
    pub fn extensions(&self) -> Vec<&'static str> {
        self.features(false)
    }

    /// Every op, by name.
    pub fn ops(&self) -> impl Iterator<Item = &'static OpDef> + '_ {
        self.ops.values().copied()
    }
}
