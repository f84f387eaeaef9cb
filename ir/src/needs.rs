//! The profiles and extensions of its standard that a use of an op needs.

use crate::{Condition, DType, Given, Op};

/// If all the conditions hold, a feature is needed.
#[derive(Clone, Copy, Debug)]
pub struct Need(pub &'static [Condition], pub Feature);

/// A part of a standard that an implementation may lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feature {
    /// Any one of these profiles. Only an op's first such need that applies counts.
    Profile(&'static [&'static str]),
    /// An extension.
    Extension(&'static str),
    /// An extension that is not part of the standard's version, so that its file formats cannot hold a use of it.
    Unofficial(&'static str),
    /// An extension, if an input that should be a constant is not.
    Varying(&'static str),
}

impl Op {
    /// How many of its needs for an unofficial extension these types give rise to.
    pub fn unofficial_needs(&self, types: &[DType]) -> usize {
        let applies = |test: &Condition| matches!(*test, Condition::Type(var, set) if set.contains(&types[var]));
        self.needs.iter().filter(|need| matches!(need.1, Feature::Unofficial(_)) && need.0.iter().all(applies)).count()
    }

    /// What one use needs. `varies` says whether an input that should be a constant is not.
    pub fn features(&self, types: &[DType], attributes: &[Given], varies: bool) -> Vec<Feature> {
        let mut features = Vec::new();
        for Need(_, feature) in self.needs.iter().filter(|need| need.0.iter().all(|c| c.holds(types, attributes))) {
            features.extend(match *feature {
                Feature::Profile(_) if features.iter().any(|other| matches!(other, Feature::Profile(_))) => None,
                Feature::Varying(name) => varies.then_some(Feature::Extension(name)),
                feature => Some(feature),
            });
        }
        features.sort();
        features.dedup();
        features
    }
}
