//! A kernel's local buffers: computed again where they are read, or else held in registers or in the workgroup's memory.

use std::cell::Cell;
use std::collections::HashMap;

use oploom_graph::Size;
use oploom_ir::DType;
use oploom_loops::rewrite::inline;
use oploom_loops::{Access, Buffer, BufferId, Kernel, Stage};

use super::layout::{Layout, results_in_row, room_in_row};
use crate::Interface;
use crate::arithmetic::Held;
use crate::builder::{Builder, Id, LONG, WORD};
use crate::position::Position;
use crate::shared::Shared;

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

/// Where a local is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    /// It has one element for each row, which every member of the row's team computes.
    Register,
    /// In shared memory, with this many elements from one row to the next.
    Array(usize),
    /// In the array of another local, which is dead while this one is live.
    Over(BufferId, usize),
}

/// Whether these locals can have one array: each is read only while it is the latest to have been written.
fn take_turns(kernel: &Kernel, locals: &[BufferId]) -> bool {
    let repeated = kernel.chunks.as_ref().map_or(0..0, |chunks| chunks.stages.clone());
    let mut latest = None;
    (0..repeated.end).chain(repeated.start..kernel.stages.len()).map(|at| &kernel.stages[at]).all(|stage| {
        let stored = stage.stored().filter(|stored| locals.contains(&stored.buffer));
        let is_safe = |load: &Access| {
            Some(load.buffer) == latest && stored.is_none_or(|to| stage.is_map() && to.linear() == load.linear())
        };
        let are_safe = stage.loads().filter(|load| locals.contains(&load.buffer)).all(is_safe);
        latest = stored.map(|stored| stored.buffer).or(latest);
        are_safe
    })
}

/// The place of each of a kernel's locals, in their order.
pub(super) fn places(kernel: &Kernel, buffers: &[Buffer], layout: Layout) -> Vec<(BufferId, Place)> {
    let mut places: Vec<(BufferId, Place)> = Vec::new();
    for &local in &kernel.locals {
        let room = room_in_row(kernel, &buffers[local]);
        // A spare vector keeps the rows of a block out of each other's banks.
        let pitch = if layout.is_blocked() && room > 1 { room.next_multiple_of(4) + 4 } else { room };
        let can_share = |&&(other, place): &&(BufferId, Place)| {
            let is_alike = place == Place::Array(pitch)
                && room > 1
                && [local, other].iter().all(|&id| buffers[id].dtype.size() < 8);
            let sharing = places.iter().filter(|each| each.1 == Place::Over(other, pitch)).map(|each| each.0);
            is_alike && take_turns(kernel, &Vec::from_iter(sharing.chain([local, other])))
        };
        let place = match places.iter().find(can_share) {
            _ if room == 1 && kernel.chunks.is_none() && !layout.is_blocked() => Place::Register,
            Some(&(other, _)) => Place::Over(other, pitch),
            None => Place::Array(pitch),
        };
        places.push((local, place));
    }
    places
}

enum Storage {
    /// Its latest value.
    Register(Cell<Option<Held>>),
    /// Reads of an element can be shared if it `is_settled`: if only one stage writes the array.
    Array { array: Shared, pitch: usize, dtype: DType, is_settled: bool },
}

/// An interface to the locals, which hands every other buffer on.
pub(super) struct Locals<'a> {
    builder: &'a Builder,
    outside: &'a dyn Interface,
    locals: HashMap<BufferId, Storage>,
}

impl<'a> Locals<'a> {
    pub fn new(
        builder: &'a Builder,
        outside: &'a dyn Interface,
        kernel: &Kernel,
        buffers: &[Buffer],
        layout: Layout,
    ) -> Self {
        let (places, mut arrays, mut locals) = (places(kernel, buffers, layout), HashMap::new(), HashMap::new());
        let owner = |&(id, place): &(BufferId, Place)| if let Place::Over(other, _) = place { other } else { id };
        for each @ &(id, place) in &places {
            let (Place::Array(pitch) | Place::Over(_, pitch)) = place else {
                locals.insert(id, Storage::Register(Cell::new(None)));
                continue;
            };
            let dtype = buffers[id].dtype;
            let array = *arrays
                .entry(owner(each))
                .or_insert_with(|| builder.shared(if dtype.size() == 8 { LONG } else { WORD }, pitch * layout.rows));
            let users = places.iter().filter(|other| owner(other) == owner(each));
            let writers = users.flat_map(|user| kernel.stages.iter().filter(|stage| writes(stage, user.0)));
            locals.insert(id, Storage::Array { array, pitch, dtype, is_settled: writers.count() == 1 });
        }
        Locals { builder, outside, locals }
    }

    /// The elements from one row to the next, if the buffer is in shared memory.
    pub fn pitch(&self, buffer: BufferId) -> Option<usize> {
        if let Storage::Array { pitch, .. } = self.locals.get(&buffer)? { Some(*pitch) } else { None }
    }

    pub fn is_register(&self, buffer: BufferId) -> bool {
        matches!(self.locals.get(&buffer), Some(Storage::Register(_)))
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
        let builder = self.builder;
        match self.locals.get(&buffer) {
            None => self.outside.load(buffer, at),
            Some(Storage::Register(held)) => held.get().expect("a local is written before it is read"),
            Some(&Storage::Array { array, dtype, is_settled: true, .. }) => {
                builder.loaded(array.read_settled(builder, at.id(builder)), dtype)
            }
            Some(&Storage::Array { array, dtype, .. }) => builder.loaded(array.read(builder, at.id(builder)), dtype),
        }
    }

    fn prefetch(&self, buffer: BufferId, at: Position) {
        if !self.locals.contains_key(&buffer) {
            self.outside.prefetch(buffer, at);
        }
    }

    fn store(&self, buffer: BufferId, values: &[(Position, Held)]) {
        let (builder, Some(storage)) = (self.builder, self.locals.get(&buffer)) else {
            return self.outside.store(buffer, values);
        };
        for &(at, value) in values {
            match storage {
                Storage::Register(held) => held.set(Some(builder.loaded(builder.stored(value), value.dtype))),
                Storage::Array { array, .. } => array.write(builder, at.id(builder), builder.stored(value)),
            }
        }
    }

    fn scatter(&self, buffer: BufferId, values: &[(Position, Held)]) {
        self.outside.scatter(buffer, values);
    }

    fn report(&self, check: usize, shown: &[Held]) {
        self.outside.report(check, shown);
    }
}
