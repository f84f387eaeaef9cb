//! The stages of a whole graph in one list, over buffers that have no place in memory yet.

use std::collections::BTreeSet;

use oploom_graph::Constant;

use crate::specialise::Repeat;
use crate::{Buffer, BufferId, Buffers, Expansion, Home, Kernel, Stage, Use};

/// A stage, and where it stands in the graph.
#[derive(Clone)]
pub(super) struct Item {
    pub stage: Stage,
    /// The use that it comes from.
    pub owner: usize,
    /// The uses that are done once it has run.
    pub finished: Vec<usize>,
    pub scope: Scope,
    /// The streamed kernels that take its place.
    pub stream: Option<usize>,
}

/// Stages run the same number of times only if they have the same scope.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Scope {
    /// Nothing jumps into or out of the middle of a basic block.
    pub block: usize,
    /// A `for`, with its use.
    pub repeat: Option<(usize, Repeat)>,
}

/// How a basic block ends, if not by running on into the next.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    pub owner: usize,
    pub to: usize,
    pub unless: Option<BufferId>,
}

#[derive(Default)]
pub(super) struct Memory {
    pub buffers: Vec<Buffer>,
    /// `None` for a temporary buffer.
    pub homes: Vec<Option<Home>>,
    pub constants: Vec<Constant>,
}

impl Memory {
    pub fn place(&mut self, buffer: Buffer, home: Option<Home>) -> BufferId {
        self.homes.push(home);
        self.buffers.add(buffer)
    }

    pub fn constant_in(&self, buffer: BufferId) -> Option<&Constant> {
        if let Some(Home::Constant(at)) = self.homes[buffer] { Some(&self.constants[at]) } else { None }
    }
}

impl Buffers for Memory {
    fn add(&mut self, buffer: Buffer) -> BufferId {
        self.place(buffer, None)
    }
}

#[derive(Default)]
pub(super) struct Draft {
    pub memory: Memory,
    pub uses: Vec<Use>,
    /// One that is fused or folded away leaves a gap.
    pub items: Vec<Option<Item>>,
    /// One for each basic block but the last.
    pub exits: Vec<Option<Exit>>,
    pub streams: Vec<Vec<Kernel>>,
}

/// The positions of the items that read and write each buffer. A jump counts as a reader after them all.
#[derive(Clone)]
pub(super) struct Traffic {
    pub readers: Vec<BTreeSet<usize>>,
    pub writers: Vec<BTreeSet<usize>>,
    /// Those that have checks or write variables. A check keeps its order among them.
    barriers: BTreeSet<usize>,
}

impl Traffic {
    pub fn add(&mut self, at: usize, stage: &Stage, memory: &Memory) {
        stage.loads().for_each(|load| _ = self.readers[load.buffer].insert(at));
        let written = stage.stored().map(|access| access.buffer);
        written.into_iter().for_each(|buffer| _ = self.writers[buffer].insert(at));
        if !stage.checks.is_empty()
            || written.is_some_and(|buffer| matches!(memory.homes[buffer], Some(Home::Variable(_) | Home::Carried(_))))
        {
            self.barriers.insert(at);
        }
    }

    pub fn remove(&mut self, at: usize, stage: &Stage) {
        stage.loads().for_each(|load| _ = self.readers[load.buffer].remove(&at));
        stage.stored().into_iter().for_each(|access| _ = self.writers[access.buffer].remove(&at));
        self.barriers.remove(&at);
    }

    /// Whether what `stage` reads is written by an item in this range.
    pub fn is_overwritten(&self, stage: &Stage, range: std::ops::RangeInclusive<usize>) -> bool {
        stage.loads().any(|load| self.writers[load.buffer].range(range.clone()).next().is_some())
    }

    /// Whether the stage's checks, if it has any, would change their order by moving between these positions.
    pub fn would_reorder_checks(&self, stage: &Stage, earlier: usize, later: usize) -> bool {
        !stage.checks.is_empty() && self.barriers.range(earlier + 1..later).next().is_some()
    }
}

/// The one item of a set.
pub(super) fn only(items: &BTreeSet<usize>) -> Option<usize> {
    items.first().copied().filter(|_| items.len() == 1)
}

impl Draft {
    /// Adds an op's stages. Its first buffers are `operands`, and its others are temporary. Returns them all.
    pub fn add_expansion(&mut self, owner: Use, expansion: Expansion, mut operands: Vec<BufferId>) -> Vec<BufferId> {
        for (at, buffer) in expansion.buffers.into_iter().enumerate() {
            match operands.get(at).map(|&operand| &mut self.memory.buffers[operand]) {
                Some(operand) if operand.name.is_empty() => operand.name = buffer.name,
                Some(_) => {}
                None => operands.push(self.memory.add(buffer)),
            }
        }
        let (count, block, at) = (expansion.stages.len(), self.exits.len(), self.uses.len());
        for (number, (mut stage, repeat)) in (1..).zip(expansion.stages) {
            stage.accesses_mut().for_each(|access| access.buffer = operands[access.buffer]);
            stage.checks.iter_mut().for_each(|check| check.blame = owner.blame);
            let scope = Scope { block, repeat: repeat.map(|repeat| (at, repeat)) };
            let finished = Vec::from_iter((number == count).then_some(at));
            self.items.push(Some(Item { stage, owner: at, finished, scope, stream: None }));
        }
        self.uses.push(owner);
        operands
    }

    pub fn item(&self, at: usize) -> Option<&Item> {
        self.items.get(at)?.as_ref()
    }

    /// Puts the stages that `expand` gives in place of each item. Returns whether it gave any.
    pub fn expand_items(&mut self, mut expand: impl FnMut(&Item, &mut Memory) -> Option<Vec<Stage>>) -> bool {
        let mut has_changed = false;
        for item in std::mem::take(&mut self.items).into_iter().flatten() {
            let Some(stages) = expand(&item, &mut self.memory) else {
                self.items.push(Some(item));
                continue;
            };
            let (count, Item { owner, scope, mut finished, .. }) = (stages.len(), item);
            for (number, stage) in (1..).zip(stages) {
                let finished = if number == count { std::mem::take(&mut finished) } else { Vec::new() };
                self.items.push(Some(Item { stage, owner, finished, scope, stream: None }));
            }
            has_changed = true;
        }
        has_changed
    }

    pub fn traffic(&self) -> Traffic {
        let none = vec![BTreeSet::new(); self.memory.buffers.len()];
        let mut traffic = Traffic { readers: none.clone(), writers: none, barriers: BTreeSet::new() };
        for (at, item) in self.items.iter().enumerate() {
            item.iter().for_each(|item| traffic.add(at, &item.stage, &self.memory));
        }
        for flag in self.exits.iter().flatten().filter_map(|exit| exit.unless) {
            traffic.readers[flag].insert(usize::MAX);
        }
        traffic
    }

    /// The temporary buffer that the item writes, if nothing else does and it is read only later.
    pub fn sole_result(&self, at: usize, traffic: &Traffic) -> Option<BufferId> {
        let buffer = self.item(at)?.stage.stored()?.buffer;
        let is_own = self.memory.homes[buffer].is_none() && only(&traffic.writers[buffer]) == Some(at);
        (is_own && traffic.readers[buffer].first().is_none_or(|&first| first > at)).then_some(buffer)
    }

    /// Takes out the items whose results nothing reads.
    pub fn drop_unread(&mut self, traffic: &mut Traffic) {
        for at in (0..self.items.len()).rev() {
            let stored = self.item(at).filter(|item| item.stage.checks.is_empty()).and_then(|item| item.stage.stored());
            if stored.is_some_and(|to| self.memory.homes[to.buffer].is_none() && traffic.readers[to.buffer].is_empty())
            {
                self.withdraw(at, traffic);
            }
        }
    }

    /// Whether each buffer follows from constants alone, and so can be folded.
    pub fn constant_buffers(&self) -> Vec<bool> {
        let mut is_constant =
            Vec::from_iter(self.memory.homes.iter().map(|home| matches!(home, Some(Home::Constant(_)))));
        let mut is_written = vec![false; is_constant.len()];
        for Item { stage, .. } in self.items.iter().flatten() {
            let Some(buffer) = stage.stored().map(|access| access.buffer) else { continue };
            let was_constant = is_constant[buffer] || !is_written[buffer];
            is_constant[buffer] = was_constant
                && self.memory.homes[buffer].is_none()
                && stage.loads().all(|load| is_constant[load.buffer])
                && !stage.is_open();
            is_written[buffer] = true;
        }
        is_constant
    }

    /// Gives an item another stage.
    pub fn replace(&mut self, at: usize, stage: Stage, traffic: &mut Traffic) {
        if let Some(item) = &mut self.items[at] {
            traffic.remove(at, &item.stage);
            traffic.add(at, &stage, &self.memory);
            item.stage = stage;
        }
    }

    /// Has every item that reaches one buffer reach another.
    pub fn rename(&mut self, from: BufferId, to: BufferId, traffic: &mut Traffic) {
        for at in &traffic.readers[from] | &traffic.writers[from] {
            let Some(mut stage) = self.item(at).map(|item| item.stage.clone()) else { continue };
            stage.accesses_mut().filter(|access| access.buffer == from).for_each(|access| access.buffer = to);
            self.replace(at, stage, traffic);
        }
    }

    /// Takes an item out.
    pub fn withdraw(&mut self, at: usize, traffic: &mut Traffic) -> Option<Item> {
        let item = self.items[at].take()?;
        traffic.remove(at, &item.stage);
        Some(item)
    }

    /// Takes an item out, and counts its ops as done by another.
    pub fn hand_over(&mut self, from: usize, to: usize, traffic: &mut Traffic) {
        if let (Some(gone), Some(heir)) = (self.withdraw(from, traffic), &mut self.items[to]) {
            heir.finished.extend(gone.finished);
        }
    }
}
