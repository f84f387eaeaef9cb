//! The passes of a whole graph in one list, over buffers that have no place in memory yet.

use oploom_validator::{BroadcastStrategy, TensorType};

use super::outline::Home;
use crate::DeviceKind;
use crate::nest::{Buffer, BufferId, Pass, Program};
use oploom_graph::Place;

/// One use of an op, or a copy.
#[derive(Clone, Default)]
pub(crate) struct Use {
    pub op: Option<&'static str>,
    pub place: Place,
    pub broadcast: Option<BroadcastStrategy>,
    /// The uses whose results it reads.
    pub inputs: Vec<usize>,
    pub outputs: Vec<TensorType>,
    /// Whether its work may be done at plan time.
    pub may_fold: bool,
    /// What its passes are made for. Work that is all done at plan time is made for the CPU.
    pub device: DeviceKind,
}

pub(super) struct Item {
    pub pass: Pass,
    /// The use that a failed check is blamed on.
    pub owner: usize,
    /// The uses that are done once it has run.
    pub finished: Vec<usize>,
    /// Nothing jumps into or out of the middle of a stretch.
    pub stretch: usize,
}

/// How a stretch ends, if not by running on into the next.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    pub owner: usize,
    pub to: usize,
    pub unless: Option<BufferId>,
}

#[derive(Default)]
pub(super) struct Draft {
    pub device: DeviceKind,
    pub buffers: Vec<Buffer>,
    /// `None` for a temporary buffer.
    pub homes: Vec<Option<Home>>,
    pub constants: Vec<oploom_graph::Constant>,
    pub uses: Vec<Use>,
    /// One that is fused or folded away leaves a gap.
    pub items: Vec<Option<Item>>,
    /// One for each stretch but the last.
    pub exits: Vec<Option<Exit>>,
}

/// The items that read and write each buffer, in order. A jump counts as a reader after them all.
pub(super) struct Traffic {
    pub readers: Vec<Vec<usize>>,
    pub writers: Vec<Vec<usize>>,
}

impl Traffic {
    pub fn add_reader(&mut self, buffer: BufferId, item: usize) {
        if let Err(at) = self.readers[buffer].binary_search(&item) {
            self.readers[buffer].insert(at, item);
        }
    }

    /// Whether nothing that `pass` reads is written by a later item than `item`.
    pub fn may_run_later(&self, pass: &Pass, item: usize) -> bool {
        pass.checks.is_empty()
            && pass.loads().all(|load| self.writers[load.buffer].last().is_none_or(|&last| last < item))
    }
}

impl Draft {
    pub fn add_buffer(&mut self, buffer: Buffer, home: Option<Home>) -> BufferId {
        self.buffers.push(buffer);
        self.homes.push(home);
        self.buffers.len() - 1
    }

    /// Adds a program whose first buffers are `operands`, and whose others are temporary.
    pub fn add_program(&mut self, owner: Use, program: Program, mut operands: Vec<BufferId>) {
        for (at, buffer) in program.buffers.into_iter().enumerate() {
            match operands.get(at) {
                Some(&operand) if self.buffers[operand].name.is_empty() => self.buffers[operand].name = buffer.name,
                Some(_) => {}
                None => operands.push(self.add_buffer(buffer, None)),
            }
        }
        let (count, stretch, at) = (program.passes.len(), self.exits.len(), self.uses.len());
        self.uses.push(owner);
        for (number, mut pass) in (1..).zip(program.passes) {
            pass.accesses_mut().for_each(|access| access.buffer = operands[access.buffer]);
            self.items.push(Some(Item {
                pass,
                owner: at,
                finished: Vec::from_iter((number == count).then_some(at)),
                stretch,
            }));
        }
    }

    pub fn item(&self, at: usize) -> Option<&Item> {
        self.items.get(at)?.as_ref()
    }

    pub fn traffic(&self) -> Traffic {
        let none = vec![Vec::new(); self.buffers.len()];
        let mut traffic = Traffic { readers: none.clone(), writers: none };
        for (at, item) in self.items.iter().enumerate().filter_map(|(at, item)| Some((at, item.as_ref()?))) {
            item.pass.loads().for_each(|load| traffic.add_reader(load.buffer, at));
            item.pass.store.iter().for_each(|store| traffic.writers[store.access.buffer].push(at));
        }
        self.exits
            .iter()
            .flatten()
            .filter_map(|exit| exit.unless)
            .for_each(|flag| traffic.add_reader(flag, usize::MAX));
        traffic
    }

    /// The temporary buffer that the item writes, if nothing else does and the item could as well run later.
    pub fn sole_result(&self, at: usize, traffic: &Traffic) -> Option<BufferId> {
        let pass = &self.item(at)?.pass;
        let buffer = pass.store.as_ref()?.access.buffer;
        (self.homes[buffer].is_none() && traffic.writers[buffer] == [at] && traffic.may_run_later(pass, at))
            .then_some(buffer)
    }
}
