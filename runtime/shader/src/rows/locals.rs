//! A kernel's local buffers: computed again where they are read, or else held in the workgroup's memory.

use std::collections::HashMap;

use oploom_graph::Size;
use oploom_ir::DType;
use oploom_loops::rewrite::inline;
use oploom_loops::{Buffer, BufferId, Kernel, Stage};

use super::layout::{Layout, results_in_row, room_in_row};
use crate::Interface;
use crate::arithmetic::Held;
use crate::builder::{Builder, Id, LONG, WORD};
use crate::control::Shared;
use crate::position::Position;

fn writes(stage: &Stage, buffer: BufferId) -> bool {
    stage.stored().is_some_and(|stored| stored.buffer == buffer)
}

/// The stages without the map that writes `local`, whose formula its readers have instead.
fn without_local(stages: &[Stage], local: BufferId, length: Size) -> Option<Vec<Stage>> {
    let (writers, others): (Vec<_>, Vec<_>) = stages.iter().partition(|stage| writes(stage, local));
    let [writer] = writers[..] else { return None };
    if !writer.checks.is_empty() || results_in_row(writer) == 1 {
        return None;
    }
    let reads_it = |stage: &Stage| stage.loads().any(|load| load.buffer == local);
    others
        .into_iter()
        .map(|stage| if reads_it(stage) { inline(writer, stage, length) } else { Some(stage.clone()) })
        .collect()
}

/// The kernel with as few whole rows in its locals as can be. Where loops are unrolled, the builder shares what is
/// computed twice, so the row stays in registers.
pub(crate) fn with_fewest_locals(kernel: &Kernel, buffers: &[Buffer]) -> Kernel {
    let mut kernel = kernel.clone();
    // A stage that runs in place changes what another would compute.
    if kernel.chunks.is_some() || kernel.stages.iter().any(Stage::is_in_place) {
        return kernel;
    }
    let Kernel { stages, locals, .. } = &mut kernel;
    locals.retain(|&local| without_local(stages, local, buffers[local].length).map(|fewer| *stages = fewer).is_none());
    kernel
}

struct Local {
    array: Shared,
    dtype: DType,
    /// Its elements for each row.
    length: usize,
    /// Whether one stage writes it, so that reads of an element can be shared.
    is_settled: bool,
}

/// An interface to the locals, which hands every other buffer on.
pub(super) struct Locals<'a> {
    builder: &'a Builder,
    outside: &'a dyn Interface,
    locals: HashMap<BufferId, Local>,
    layout: Layout,
    /// The invocation's row, among those of its workgroup.
    row: Position,
}

impl<'a> Locals<'a> {
    pub fn new(
        builder: &'a Builder,
        outside: &'a dyn Interface,
        kernel: &Kernel,
        buffers: &[Buffer],
        layout: Layout,
        row: Position,
    ) -> Self {
        let local = |&id: &BufferId| {
            let (dtype, length) = (buffers[id].dtype, room_in_row(kernel, &buffers[id]));
            let array = builder.shared(if dtype.size() == 8 { LONG } else { WORD }, length * layout.rows);
            let is_settled = kernel.stages.iter().filter(|stage| writes(stage, id)).count() == 1;
            (id, Local { array, dtype, length, is_settled })
        };
        Locals { builder, outside, locals: kernel.locals.iter().map(local).collect(), layout, row }
    }

    /// Neighbouring invocations reach neighbouring words.
    fn index(&self, local: &Local, at: Position) -> Id {
        let Locals { builder, row, layout, .. } = *self;
        match layout.is_across || layout.team == 1 {
            true => row.plus(builder, at, layout.rows as i64).id(builder),
            false => at.plus(builder, row, local.length as i64).id(builder),
        }
    }
}

impl Interface for Locals<'_> {
    fn turn(&self) -> Id {
        self.outside.turn()
    }

    fn zero(&self, is_negative: bool) -> Id {
        self.outside.zero(is_negative)
    }

    fn load(&self, buffer: BufferId, at: Position) -> Held {
        let Some(local) = self.locals.get(&buffer) else { return self.outside.load(buffer, at) };
        let (builder, index) = (self.builder, self.index(local, at));
        let bits =
            if local.is_settled { local.array.read_settled(builder, index) } else { local.array.read(builder, index) };
        builder.loaded(bits, local.dtype)
    }

    fn word(&self, buffer: BufferId, at: Position) -> Option<Id> {
        if self.locals.contains_key(&buffer) { None } else { self.outside.word(buffer, at) }
    }

    fn store(&self, buffer: BufferId, values: &[(Position, Held)]) {
        let Some(local) = self.locals.get(&buffer) else { return self.outside.store(buffer, values) };
        for &(at, value) in values {
            local.array.write(self.builder, self.index(local, at), self.builder.stored(value));
        }
    }

    fn scatter(&self, buffer: BufferId, values: &[(Position, Held)]) {
        self.outside.scatter(buffer, values);
    }

    fn report(&self, check: usize, shown: &[Held]) {
        self.outside.report(check, shown);
    }
}
