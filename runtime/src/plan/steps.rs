//! From a draft to the steps of an outline, with a place in memory for every buffer.

use std::collections::HashMap;

use super::arena::Arena;
use super::draft::Draft;
use super::groups::Group;
use super::outline::{Blocked, Home, Jump, Outline, Step};
use crate::nest::{BufferId, Program};

/// What runs next: a group, or the jump at the end of this stretch.
enum Turn {
    Group(Group),
    Exit(usize),
}

impl Draft {
    /// Every turn, and the first of each stretch.
    fn turns(&mut self) -> (Vec<Turn>, Vec<usize>) {
        let (mut groups, mut turns, mut starts) = (self.groups().into_iter().peekable(), Vec::new(), Vec::new());
        for stretch in 0..=self.exits.len() {
            starts.push(turns.len());
            turns.extend(
                std::iter::from_fn(|| groups.next_if(|group| group.items[0].stretch == stretch)).map(Turn::Group),
            );
            turns.extend(self.exits.get(stretch).copied().flatten().map(|_| Turn::Exit(stretch)));
        }
        (turns, starts)
    }

    /// The first and the last turn for which each buffer must be kept.
    fn lifetimes(&self, turns: &[Turn], starts: &[usize]) -> Vec<Option<(usize, usize)>> {
        let mut lifetimes = vec![None; self.buffers.len()];
        // The loops around the turn, outermost first, as their first and last turns.
        let mut loops: Vec<(usize, usize)> = Vec::new();
        let mut ends: Vec<Vec<(usize, usize)>> = vec![Vec::new(); self.buffers.len()];
        for (at, turn) in turns.iter().enumerate().rev() {
            loops.retain(|&(first, _)| first <= at);
            let reached: Vec<BufferId> = match turn {
                Turn::Group(group) => {
                    group.items.iter().flat_map(|item| item.pass.accesses()).map(|access| access.buffer).collect()
                }
                Turn::Exit(stretch) => {
                    let exit = self.exits[*stretch].iter();
                    loops.extend(exit.clone().map(|exit| (starts[exit.to], at)).filter(|&(first, _)| first <= at));
                    exit.filter_map(|exit| exit.unless).collect()
                }
            };
            for buffer in reached {
                let (first, _) = lifetimes[buffer].get_or_insert_with(|| {
                    ends[buffer].clone_from(&loops);
                    (at, at)
                });
                *first = at;
            }
        }
        // What comes from outside a loop is needed again on its next turn.
        for ((first, last), loops) in
            lifetimes.iter_mut().zip(ends).filter_map(|(lifetime, loops)| Some((lifetime.as_mut()?, loops)))
        {
            *last = loops.iter().find(|around| around.0 > *first).map_or(*last, |around| around.1);
        }
        lifetimes
    }

    /// Gives each temporary buffer a home, and drops the constants that nothing reads.
    fn place(&mut self, turns: &[Turn], starts: &[usize], outline: &mut Outline) {
        let mut events = Vec::new();
        for (buffer, (first, last)) in
            self.lifetimes(turns, starts).into_iter().enumerate().filter_map(|(at, span)| Some((at, span?)))
        {
            match &mut self.homes[buffer] {
                None if matches!(&turns[first], Turn::Group(group) if group.private.contains(&buffer)) => {
                    self.homes[buffer] = Some(Home::Private);
                }
                None => events.extend([(first, false, buffer), (last, true, buffer)]),
                Some(Home::Constant(at)) => {
                    outline.constants.push(self.constants[*at].clone());
                    *at = outline.constants.len() - 1;
                }
                Some(_) => {}
            }
        }
        events.sort_unstable();
        let (mut arena, mut offsets) = (Arena::default(), HashMap::new());
        for (_, ends, buffer) in events {
            let bytes = self.buffers[buffer].bytes();
            if ends {
                arena.release(offsets[&buffer], bytes);
            } else {
                let offset = *offsets.entry(buffer).or_insert(arena.take(bytes));
                self.homes[buffer] = Some(Home::Arena(offset));
            }
        }
        outline.arena_bytes = arena.size;
    }

    fn step(&self, owner: usize, jump: Option<Jump>) -> Step {
        let (program, culprit) = (Program { buffers: Vec::new(), passes: Vec::new() }, &self.uses[owner]);
        let (op, place, broadcast) = (culprit.op, culprit.place, culprit.broadcast);
        Step {
            op,
            ops: Vec::from_iter(op),
            uses: Vec::new(),
            place,
            jump,
            broadcast,
            program,
            groups: Vec::new(),
            homes: Vec::new(),
        }
    }

    /// The groups of one op, with what is fused into them.
    fn step_of(&self, groups: Vec<Group>) -> Step {
        let (mut step, mut used) = (self.step(groups[0].items[0].owner, None), Vec::new());
        for Group { items, axes, .. } in groups {
            step.groups
                .push(Blocked { passes: step.program.passes.len()..step.program.passes.len() + items.len(), axes });
            for mut item in items {
                item.pass.use_own_buffers(&mut used);
                step.program.passes.push(item.pass);
                step.uses.extend(item.finished);
            }
        }
        step.uses.sort_unstable();
        if !step.uses.is_empty() {
            step.ops = step.uses.iter().filter_map(|&at| self.uses[at].op).collect();
        }
        if let Some(first) = step.uses.first().filter(|_| step.program.passes.iter().all(|pass| pass.checks.is_empty()))
        {
            (step.op, step.place) = (self.uses[*first].op, self.uses[*first].place);
        }
        step.broadcast = step.broadcast.filter(|_| step.ops.len() == 1);
        step.program.buffers = used.iter().map(|&buffer| self.buffers[buffer].clone()).collect();
        step.homes = used.iter().filter_map(|&buffer| self.homes[buffer]).collect();
        step
    }

    pub fn finish(mut self, mut outline: Outline) -> Outline {
        let (turns, starts) = self.turns();
        self.place(&turns, &starts, &mut outline);
        let (mut turns, mut step_at) = (turns.into_iter().peekable(), Vec::new());
        while let Some(turn) = turns.next() {
            step_at.push(outline.steps.len());
            let step = match turn {
                Turn::Exit(stretch) => {
                    let Some(exit) = self.exits[stretch] else { continue };
                    self.step(
                        exit.owner,
                        Some(Jump { to: starts[exit.to], unless: exit.unless.and_then(|flag| self.homes[flag]) }),
                    )
                }
                Turn::Group(first) => {
                    let (owner, mut groups) = (first.items[0].owner, vec![first]);
                    let goes_on = |next: &Turn| matches!(next, Turn::Group(group) if group.items[0].owner == owner);
                    while let Some(Turn::Group(group)) = turns.next_if(goes_on) {
                        step_at.push(outline.steps.len());
                        groups.push(group);
                    }
                    self.step_of(groups)
                }
            };
            outline.steps.push(step);
        }
        step_at.push(outline.steps.len());
        outline.steps.iter_mut().filter_map(|step| step.jump.as_mut()).for_each(|jump| jump.to = step_at[jump.to]);
        Outline { uses: self.uses, ..outline }
    }
}
