//! What a stage tests as it runs.

use std::sync::Arc;

use oploom_graph::{Place, Size, Values};
use oploom_ir::{Message, Scalar};
use oploom_validator::{Error, ErrorKind};

use super::ValueId;

/// A test of a value, which ends the run where it fails.
#[derive(Clone)]
pub struct Check {
    /// What is tested.
    pub subject: ValueId,
    /// The test.
    pub test: Test,
    /// Where this is false, the check is skipped.
    pub guard: Option<ValueId>,
    /// The values that the error shows.
    pub shown: Vec<ValueId>,
    /// The op that asked for it, which fusion does not change.
    pub blame: Blame,
}

/// What must hold of a check's subject.
#[derive(Clone)]
pub enum Test {
    /// It is true. With the kind of error that a failure is.
    IsTrue(Message, ErrorKind),
    /// It is a subscript that is in range.
    IsWithin {
        /// The size of the dimension.
        size: Size,
        /// The tensor's name.
        tensor: &'static str,
        /// The dimension's position.
        axis: usize,
    },
    /// It is the flag of the variable with this name, and is set.
    WasWritten(Arc<str>),
}

/// The op that an error names, and where that is in its file.
#[derive(Clone, Copy, Default)]
pub struct Blame {
    /// `None` for a copy.
    pub op: Option<&'static str>,
    /// Its place.
    pub place: Place,
}

impl Blame {
    /// Says that `error` comes from here.
    pub fn on(self, error: Error) -> Error {
        self.place.blame(self.op.into_iter().fold(error, Error::in_op))
    }
}

impl Check {
    /// A check with no guard, which shows nothing.
    pub fn new(subject: ValueId, test: Test) -> Check {
        Check { subject, test, guard: None, shown: Vec::new(), blame: Blame::default() }
    }

    /// The values that it reads.
    pub fn operands(&self) -> impl Iterator<Item = ValueId> {
        self.shown.iter().copied().chain(self.guard).chain([self.subject])
    }

    pub(crate) fn renumbered(&self, mut new: impl FnMut(ValueId) -> ValueId) -> Check {
        let (subject, guard) = (new(self.subject), self.guard.map(&mut new));
        Check { subject, guard, shown: self.shown.iter().copied().map(new).collect(), ..self.clone() }
    }

    /// The same check in one run.
    pub fn sized(&self, values: &Values) -> Check {
        let mut check = self.clone();
        if let Test::IsWithin { size, .. } = &mut check.test {
            *size = size.bound(values);
        }
        check
    }

    /// Its error, given the values that it shows.
    pub fn error(&self, shown: &[Scalar]) -> Error {
        self.blame.on(match self.test {
            Test::IsTrue(message, kind) => {
                let code = match kind {
                    ErrorKind::Invalid => "condition-failed",
                    ErrorKind::Unsupported => "not-implemented",
                    _ => "require-failed",
                };
                let error = Error::new(kind, code, message.render(shown));
                message.rule.into_iter().fold(error, |error, rule| error.of_rule(rule + 1))
            }
            Test::IsWithin { size, tensor, axis } => {
                let message = format!("subscript {} is outside 0..{size} on axis {axis} of {tensor}", shown[0]);
                Error::undefined("out-of-bounds", message)
            }
            Test::WasWritten(ref variable) => {
                Error::undefined("unset-variable", format!("variable {variable} is read before it is written"))
            }
        })
    }
}
