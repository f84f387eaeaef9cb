//! The profiles and extensions that a graph needs.

use oploom_ir::Feature;
use oploom_validator::{Error, Result, join};

use crate::graph::{Graph, Place};

/// Something that an implementation must have to run a graph.
#[derive(Clone, Debug)]
pub struct Requirement {
    feature: Feature,
    op: &'static str,
    pub(crate) place: Place,
}

impl Requirement {
    /// Whether it is a profile, and not an extension.
    pub fn is_profile(&self) -> bool {
        matches!(self.feature, Feature::Profile(_))
    }

    /// Puts the fault on the first op that needs it.
    #[doc(hidden)]
    pub fn blame(&self, error: Error) -> Error {
        self.place.blame(error.in_op(self.op))
    }

    /// Its name; or several, of which any one will do.
    pub fn any_of(&self) -> &[&'static str] {
        match &self.feature {
            Feature::Profile(names) => names,
            Feature::Extension(name) | Feature::Unofficial(name) | Feature::Varying(name) => std::slice::from_ref(name),
        }
    }

    /// The first op that needs it.
    pub fn op(&self) -> &'static str {
        self.op
    }
}

impl Graph {
    pub(crate) fn need(&mut self, op: &'static str, features: Vec<Feature>) {
        self.inherit(features.into_iter().map(|feature| Requirement { feature, op, place: Place::default() }));
    }

    pub(crate) fn inherit(&mut self, needs: impl IntoIterator<Item = Requirement>) {
        for need in needs {
            if self.needs.iter().all(|other| other.feature != need.feature) {
                self.needs.push(need);
            }
        }
    }

    /// The profiles and then the extensions that the graph needs. None follows from another.
    pub fn requirements(&self) -> Vec<Requirement> {
        let implies = |a: &Requirement, b: &Requirement| {
            a.feature != b.feature
                && a.is_profile()
                && b.is_profile()
                && a.any_of().iter().all(|name| b.any_of().contains(name))
        };
        let mut needs = Vec::from_iter(
            self.needs.iter().filter(|need| !self.needs.iter().any(|other| implies(other, need))).cloned(),
        );
        needs.sort_by_key(|need| need.feature);
        needs
    }

    /// The first thing that the graph needs from outside its standards, if there is one.
    #[doc(hidden)]
    pub fn unofficial_requirement(&self) -> Option<&Requirement> {
        self.needs.iter().find(|need| matches!(need.feature, Feature::Unofficial(_)))
    }

    /// Fails unless an implementation with just these profiles and extensions can run the graph.
    pub fn check_requirements(&self, profiles: &[&str], extensions: &[&str]) -> Result<()> {
        Error::gather(self.requirements().iter().filter_map(|need| {
            let (kind, code, offered) = match need.is_profile() {
                true => ("profile", "profile-needed", profiles),
                false => ("extension", "extension-needed", extensions),
            };
            let fault = Error::invalid(code, format!("this needs the {kind} {}", join(need.any_of(), "or")));
            (!need.any_of().iter().any(|name| offered.contains(name))).then(|| need.blame(fault))
        }))
    }
}
