//! Names the way in which a step runs.

use crate::{Form, Kind, Stage};

/// How an op is run. It follows from the structure of the op's formula, never from its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Schedule {
    /// Elements are copied, not computed.
    Move,
    /// Each element is computed from those at the same place.
    Map,
    /// Elements are read through a table for each axis.
    Sample,
    /// Many elements are combined into one.
    Reduce,
    /// Anything else.
    General,
    /// Each result combines the elements of a window that slides over the input.
    Window,
    /// Sums of products, as in a matrix product.
    Contraction,
    /// The step computes nothing, but chooses the next.
    Control,
}

impl Schedule {
    /// The name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Schedule::Move => "move",
            Schedule::Map => "map",
            Schedule::Sample => "sample",
            Schedule::Reduce => "reduce",
            Schedule::General => "general",
            Schedule::Window => "window",
            Schedule::Contraction => "contraction",
            Schedule::Control => "control",
        }
    }

    /// That of the most demanding stage.
    pub(crate) fn of<'a>(stages: impl Iterator<Item = &'a Stage>) -> Schedule {
        stages.filter_map(Schedule::of_stage).max().unwrap_or(Schedule::Move)
    }

    fn of_stage(stage: &Stage) -> Option<Schedule> {
        let stored = &stage.values[stage.store.as_ref()?.value];
        let subscripts = Vec::from_iter(stage.accesses().flat_map(|access| &access.subscripts));
        let are_tables = subscripts.iter().all(|subscript| stage.values[subscript.value].is_table());
        Some(match (stage.form, &stored.kind) {
            (Form::Contraction, _) => Schedule::Contraction,
            (Form::Window, _) => Schedule::Window,
            _ if stage.total().or(stage.scan()).is_some() => Schedule::Reduce,
            _ if !subscripts.is_empty() && are_tables => Schedule::Sample,
            (_, Kind::Load(_) | Kind::Constant(_)) => Schedule::Move,
            _ if !subscripts.is_empty() => Schedule::General,
            _ => Schedule::Map,
        })
    }
}
