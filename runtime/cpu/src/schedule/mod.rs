//! A kernel's schedule: what each part of it is run by, how it is cut into blocks, and how many threads share those.

mod cuts;
mod estimate;
mod live;
mod tabulate;

use std::ops::Range;

use oploom_loops::rewrite::{separate_epilogue, split_blocks};
use oploom_loops::{BufferId, Form, Kernel, Stage};
use oploom_simd::{LANES, Token};
use oploom_validator::Result;

use crate::operands::Operands;
use crate::products::{self, Epilogue};
use crate::tiles::{USUAL_TILE, reduces_whole_rows};
pub(crate) use cuts::{Cut, MOST_CUTS, extents};

/// A thread is worth its hand-off from about this many cycles of work.
const CYCLES_PER_THREAD: usize = 3000;
/// For a map, that is about this many elements.
const ELEMENTS_PER_THREAD: usize = 12 << 10;
/// A long map has this many tiles for each thread, of up to this many elements.
const TILES_PER_THREAD: usize = 8;
const LARGEST_TILE: usize = 128 << 10;
/// The threads that blocks are cut for, where their size could change a result.
const NOMINAL_THREADS: usize = 8;

/// A stage, or a part of one, that runs by itself for each block.
pub(crate) struct Member {
    /// If it is a contraction or a window, the loops of those run it. Any other runs tile by tile.
    pub stage: Stage,
    /// What those loops do to their sums while they are still in registers.
    pub epilogue: Option<Epilogue>,
    /// How often it runs for a block.
    pub repeats: usize,
}

/// The members that run once for each chunk.
#[derive(Default)]
pub(crate) struct Looped {
    pub members: Range<usize>,
    pub chunks: usize,
    /// The local that says how many of those each row needs.
    pub needed: Option<BufferId>,
}

pub(crate) struct Schedule {
    pub members: Vec<Member>,
    pub looped: Looped,
    /// `None` if threads share the tiles of the one member, and not blocks.
    pub cuts: Option<Vec<Cut>>,
    /// The most threads that it is worth.
    pub threads: usize,
}

impl Member {
    /// The size of its tiles, where threads share those.
    pub fn tile_elements(&self, threads: usize) -> usize {
        // Tiles decide which of several failed checks is reported.
        if !self.stage.checks.is_empty() || !self.stage.is_map() {
            return USUAL_TILE;
        }
        (self.stage.points() / threads / TILES_PER_THREAD).clamp(USUAL_TILE, LARGEST_TILE)
    }

    /// With few rows, a contraction waits for its second factor.
    fn product_cycles(&self) -> usize {
        let rows = self.stage.contraction().map_or(1, |parts| self.stage.points_along(parts.rows));
        let first = self.stage.contraction().and_then(|parts| self.stage.stored_factor(parts.factors[0]));
        // An instruction takes four bytes of terms.
        let steps = self.stage.points() / 4 * first.map_or(4, |factor| factor.dtype.size());
        (steps / 16).max(steps / rows / 12)
    }

    fn cycles(&self) -> usize {
        let calls = self.stage.values.iter().filter(|value| value.call.is_some()).count();
        let cycles = match self.stage.form {
            Form::Contraction => self.product_cycles() + (self.stage.results() / 8).saturating_mul(calls),
            Form::Window => self.stage.points() / 8 + (self.stage.results() / 8).saturating_mul(calls),
            Form::Plain => (self.stage.points() / 8).saturating_mul(1 + calls),
        };
        cycles.saturating_mul(self.repeats)
    }
}

fn members_of(stage: &Stage, repeats: usize, operands: &mut Operands<'_>, token: Token) -> Result<Vec<Member>> {
    let mut stage = stage.clone();
    if !products::can_run(&stage, operands, token) {
        stage.form = Form::Plain;
    }
    let mut members = Vec::new();
    for stage in live::with_ends_stored(&stage, operands).unwrap_or(vec![stage]) {
        members.extend(with_epilogue_apart(stage, repeats, operands, token)?);
    }
    Ok(members)
}

/// A stage as one member; or as two, if the rest of its epilogue is a map over the block's totals.
fn with_epilogue_apart(
    mut stage: Stage,
    repeats: usize,
    operands: &mut Operands<'_>,
    token: Token,
) -> Result<Vec<Member>> {
    tabulate::tabulate(&mut stage, operands)?;
    let member = |stage: Stage, epilogue: Option<Epilogue>| Member { stage, epilogue, repeats };
    let Some(total) = stage.total() else { return Ok(vec![member(stage, None)]) };
    let last = Epilogue::longest(&stage, operands, token).unwrap_or(total);
    let store = stage.store.as_ref().filter(|store| store.value == last && store.access.subscripts.is_empty());
    let has_lanes_in_order = |lanes: usize| store.is_some_and(|store| store.access.strides[lanes] == 1);
    let is_whole = store.is_some()
        && stage.checks.iter().all(|check| stage.is_made_in_loop(check))
        && stage.lane_axis().is_none_or(has_lanes_in_order);
    if is_whole {
        let epilogue = Epilogue::of(&stage);
        return Ok(vec![member(stage, epilogue)]);
    }
    let (first, _, rest) = separate_epilogue(&stage, last, operands);
    let epilogue = Epilogue::of(&first);
    Ok(vec![member(first, epilogue), member(rest, None)])
}

/// A kernel's one map, with a row for each block of coordinates that share an element, if those fill vectors.
fn by_blocks(kernel: &Kernel) -> Option<Stage> {
    let [only] = &kernel.stages[..] else { return None };
    only.is_map().then(|| split_blocks(only)).filter(|split| {
        split.axes.len() > only.axes.len() && split.axes.last().is_some_and(|axis| axis.extent.count() >= LANES)
    })
}

impl Schedule {
    pub fn new(kernel: &Kernel, operands: &mut Operands<'_>, token: Token, threads: usize) -> Result<Schedule> {
        let (mut members, mut firsts) = (Vec::new(), Vec::new());
        let split = by_blocks(kernel);
        for (at, stage) in split.as_ref().map_or(&kernel.stages[..], std::slice::from_ref).iter().enumerate() {
            firsts.push(members.len());
            members.extend(members_of(stage, kernel.repeats(at).count(), operands, token)?);
        }
        firsts.push(members.len());
        let looped = kernel.chunks.as_ref().map_or_else(Looped::default, |each| Looped {
            members: firsts[each.stages.start]..firsts[each.stages.end],
            chunks: each.counter.end.count(),
            needed: each.needed,
        });
        if let [only] = &members[..]
            && only.stage.total().is_none()
        {
            return Ok(Schedule { threads: only.stage.points() / ELEMENTS_PER_THREAD, members, looped, cuts: None });
        }
        let worth = members.iter().map(Member::cycles).fold(0, usize::saturating_add) / CYCLES_PER_THREAD;
        // Tiles decide the order of a sum, and which of several failed checks is reported.
        let depends_on_tiles = |member: &Member| {
            !member.stage.checks.is_empty()
                || member.stage.combines.is_some()
                || (member.stage.form == Form::Plain
                    && member.stage.total().is_some()
                    && !reduces_whole_rows(&member.stage))
        };
        // Blocks also decide which masked chunks are skipped.
        let threads =
            if looped.needed.is_some() || members.iter().any(depends_on_tiles) { NOMINAL_THREADS } else { threads };
        let cuts = cuts::choose(
            &kernel.outer,
            &estimate::Estimator::new(&members, operands, token, threads.min(worth).max(1)),
        );
        Ok(Schedule { members, looped, cuts: Some(cuts), threads: worth })
    }
}
