//! From kernels to the steps and segments of a program, with a place in memory for every buffer.

use std::collections::HashMap;

use oploom_graph::{Fingerprint, Size};

use super::draft::{Draft, Exit};
use super::kernels::Planned;
use crate::{Branch, BufferId, Home, Program, Segment, Step};

/// What runs next.
enum Unit {
    /// One kernel, or all those of a `for`.
    Kernels(Vec<Planned>),
    Exit(Exit),
}

/// The units of a program, in order, and the first of each basic block.
struct Order {
    units: Vec<Unit>,
    starts: Vec<usize>,
}

impl Unit {
    fn buffers(&self) -> Vec<BufferId> {
        match self {
            Unit::Kernels(all) => {
                all.iter().flat_map(|each| each.kernel.accesses()).map(|access| access.buffer).collect()
            }
            Unit::Exit(exit) => Vec::from_iter(exit.unless),
        }
    }
}

impl Order {
    fn new(kernels: Vec<Planned>, exits: &[Option<Exit>]) -> Order {
        let (mut kernels, mut order) =
            (kernels.into_iter().peekable(), Order { units: Vec::new(), starts: Vec::new() });
        for block in 0..=exits.len() {
            order.starts.push(order.units.len());
            while let Some(first) = kernels.next_if(|next| next.scope.block == block) {
                let (scope, mut all) = (first.scope, vec![first]);
                all.extend(std::iter::from_fn(|| {
                    kernels.next_if(|next| next.scope == scope && scope.repeat.is_some())
                }));
                order.units.push(Unit::Kernels(all));
            }
            order.units.extend(exits.get(block).copied().flatten().map(Unit::Exit));
        }
        order
    }

    /// The first and the last unit for which each of `count` buffers must be kept.
    fn lifetimes(&self, count: usize) -> Vec<Option<(usize, usize)>> {
        let mut lifetimes = vec![None; count];
        // The loops around the unit, outermost first, as their first and last units; and those around each last use.
        let (mut loops, mut around_last) = (Vec::<(usize, usize)>::new(), vec![Vec::new(); count]);
        for (at, unit) in self.units.iter().enumerate().rev() {
            loops.retain(|&(first, _)| first <= at);
            if let Unit::Exit(exit) = unit {
                loops.extend(Some((self.starts[exit.to], at)).filter(|&(first, _)| first <= at));
            }
            for buffer in unit.buffers() {
                if lifetimes[buffer].is_none() {
                    around_last[buffer].clone_from(&loops);
                }
                lifetimes[buffer].get_or_insert((at, at)).0 = at;
            }
        }
        // What comes from outside a loop is needed again on its next turn.
        for (lifetime, loops) in lifetimes.iter_mut().zip(around_last) {
            if let Some((first, last)) = lifetime {
                *last = loops.iter().find(|around| around.0 > *first).map_or(*last, |around| around.1);
            }
        }
        lifetimes
    }
}

impl Draft {
    /// Gives each temporary buffer a home, and keeps each constant that is read, once.
    fn place(&mut self, order: &Order, program: &mut Program) {
        let memory = &mut self.memory;
        for unit in &order.units {
            let Unit::Kernels(all) = unit else { continue };
            all.iter().flat_map(|each| &each.kernel.locals).for_each(|&local| memory.homes[local] = Some(Home::Local));
        }
        let (mut events, mut kept) = (Vec::new(), HashMap::new());
        for (buffer, lifetime) in order.lifetimes(memory.buffers.len()).into_iter().enumerate() {
            match (&mut memory.homes[buffer], lifetime) {
                (None, Some((first, last))) => events.extend([(first, false, buffer), (last, true, buffer)]),
                (Some(Home::Constant(at)), Some(_)) => {
                    let constant = &memory.constants[*at];
                    *at = *kept.entry(constant.clone()).or_insert(program.constants.len());
                    program.constants.extend((*at == program.constants.len()).then(|| constant.clone()));
                }
                _ => {}
            }
        }
        events.sort_unstable();
        for (_, ends, buffer) in events {
            if !ends {
                memory.homes[buffer] = Some(Home::Arena(program.temporaries.len()));
                program.temporaries.push((memory.buffers[buffer].dtype, memory.buffers[buffer].length));
            }
            if let Some(Home::Arena(temporary)) = memory.homes[buffer] {
                program.lifetimes.push((temporary, ends));
            }
        }
    }

    fn empty_step(&self, owner: usize) -> Step {
        let (blame, broadcast) = (self.uses[owner].blame, self.uses[owner].broadcast);
        Step { blame, ops: Vec::from_iter(blame.op), broadcast, turns: Size::ONE, ..Step::default() }
    }

    /// The kernels of one op, with what is fused into them.
    fn step_of(&self, all: Vec<Planned>) -> Step {
        let (mut step, mut used) = (self.empty_step(all[0].owner), Vec::new());
        step.turns = all[0].scope.repeat.map_or(Size::ONE, |(_, repeat)| repeat.turn.end);
        for Planned { mut kernel, finished, .. } in all {
            kernel.stages.iter_mut().for_each(|stage| stage.use_own_buffers(&mut used));
            kernel.locals = kernel.locals.iter().filter_map(|local| used.iter().position(|id| id == local)).collect();
            if let Some(chunks) = &mut kernel.chunks {
                chunks.needed = chunks.needed.and_then(|needed| used.iter().position(|&id| id == needed));
            }
            step.kernels.push(kernel);
            step.uses.extend(finished);
        }
        step.uses.sort_unstable();
        if let Some(&first) = step.uses.first() {
            step.ops = step.uses.iter().filter_map(|&at| self.uses[at].blame.op).collect();
            step.blame = self.uses[first].blame;
        }
        step.broadcast = step.broadcast.filter(|_| step.ops.len() == 1);
        step.buffers = used.iter().map(|&buffer| self.memory.buffers[buffer].clone()).collect();
        step.homes = used.iter().filter_map(|&buffer| self.memory.homes[buffer]).collect();
        step.is_open = step.turns.is_open()
            || step.buffers.iter().any(crate::Buffer::is_open)
            || step.stages().any(crate::Stage::is_open);
        step
    }

    pub fn finish(mut self, kernels: Vec<Planned>, mut program: Program) -> Program {
        let order = Order::new(kernels, &self.exits);
        self.place(&order, &mut program);
        // The step that each unit is in, and each jump by its step.
        let (mut units, mut step_at, mut jumps) = (order.units.into_iter().peekable(), Vec::new(), Vec::new());
        while let Some(unit) = units.next() {
            step_at.push(program.steps.len());
            match unit {
                Unit::Exit(exit) => {
                    jumps.push((program.steps.len(), exit));
                    program.steps.push(self.empty_step(exit.owner));
                }
                Unit::Kernels(mut all) => {
                    let own = (all[0].owner, all[0].scope);
                    let goes_on =
                        |next: &Unit| matches!(next, Unit::Kernels(more) if (more[0].owner, more[0].scope) == own);
                    while let Some(Unit::Kernels(more)) = units.next_if(goes_on) {
                        step_at.push(program.steps.len());
                        all.extend(more);
                    }
                    let mut step = self.step_of(all);
                    step.first_change = step.kernels.iter().position(|kernel| program.changes_state(&step, kernel));
                    program.steps.push(step);
                }
            }
        }
        step_at.push(program.steps.len());
        let jump = |&(at, exit): &(usize, Exit)| {
            (at, step_at[order.starts[exit.to]], exit.unless.and_then(|flag| self.memory.homes[flag]))
        };
        program.segments = segments(&Vec::from_iter(jumps.iter().map(jump)), program.steps.len());
        find_twins(&mut program.steps);
        Program { uses: self.uses, ..program }
    }
}

/// Tells each step the first that does the same work on other buffers, as the layers of a network do.
fn find_twins(steps: &mut [Step]) {
    let mut firsts = HashMap::new();
    for (at, step) in steps.iter_mut().enumerate() {
        let buffers = step.buffers.iter().zip(&step.homes);
        let buffers = Vec::from_iter(
            buffers.map(|(buffer, home)| (buffer.dtype, buffer.length, home.is_constant(), home.is_writable())),
        );
        // A check names its own op.
        let can_share = step.is_open && step.stages().all(|stage| stage.checks.is_empty());
        step.twin = if can_share {
            *firsts.entry(Fingerprint::of(&(&step.kernels, step.turns, buffers))).or_insert(at)
        } else {
            at
        };
    }
}

/// A segment for each step that a run can start at or jump to. Each jump has its step, its target and its flag.
fn segments(jumps: &[(usize, usize, Option<Home>)], steps: usize) -> Vec<Segment> {
    let mut starts = Vec::from_iter(jumps.iter().flat_map(|&(at, to, _)| [at + 1, to]).chain([0]));
    starts.sort_unstable();
    starts.dedup();
    let segment_at = |step: usize| starts.partition_point(|&start| start < step);
    let segment = |&start: &usize| match jumps.get(jumps.partition_point(|jump| jump.0 < start)) {
        Some(&(at, to, flag)) => Segment {
            steps: start..at + 1,
            branch: Some(Branch { flag, if_true: segment_at(at + 1), otherwise: segment_at(to) }),
        },
        None => Segment { steps: start..steps, branch: None },
    };
    starts.iter().map(segment).collect()
}
