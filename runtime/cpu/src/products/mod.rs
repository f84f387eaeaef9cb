//! Reductions whose factors are read by strides alone: contractions and windows.

mod contraction;
mod epilogue;
mod factors;
mod narrow;
mod offsets;
mod packed;
mod panels;
mod strips;
mod window;

use std::fmt;

use oploom_ir::DType;
use oploom_loops::rewrite::{MOST_BOUNDS, StoredFactor};
use oploom_loops::{Arguments, Form, Interval, Linear, Offset, Stage};
use oploom_simd::{Region, Stream, Token};
use oploom_validator::Result;

use crate::chain::Chain;
use crate::no_microkernel;
use crate::operands::{Memory, Operands, Origin};
use crate::schedule::{Cut, Member};
use contraction::Contraction;
pub(crate) use epilogue::Epilogue;
use offsets::{BOUNDS, Dimension, FIRST, OPERANDS, Offsets, RESULT, SECOND, TRACKS};
pub(crate) use packed::is_packed_once;
pub(crate) use panels::PANEL_STEPS;
use panels::Terms;
use window::{Taps, Window};

/// The factors, or the one term. Vectors run through a contraction's second, and through a window's first.
fn stored_factors(stage: &Stage) -> Option<Vec<StoredFactor<'_>>> {
    let term = stage.reduction()?.1;
    let values = stage.contraction().map(|parts| parts.factors).or(stage.factors()).map_or(vec![term], Vec::from);
    let mut factors = values.iter().map(|&id| stage.stored_factor(id)).collect::<Option<Vec<_>>>()?;
    if stage.form == Form::Window {
        let has_lanes =
            |factor: &StoredFactor<'_>| stage.lane_axis().is_some_and(|axis| factor.access.strides[axis] != 0);
        factors.sort_by_key(|factor| (factor.access.subscripts.is_empty(), !has_lanes(factor)));
    }
    Some(factors)
}

/// What the second factor may be, for the first to be bytes.
pub(crate) fn byte_weights(token: Token) -> Option<Interval> {
    token.byte_weights().map(|[least, most]| Interval(least.into(), most.into()))
}

/// Whether these loops can run the stage.
pub(crate) fn can_run(stage: &Stage, operands: &Operands<'_>, token: Token) -> bool {
    let (Some(factors), Some(total)) = (stored_factors(stage), stage.total()) else { return false };
    let dtype = stage.values[total].dtype;
    if stage.checks.iter().any(|check| stage.is_made_in_loop(check)) || stage.reduced_axes() == 0 {
        return false;
    }
    match (stage.form, &factors[..]) {
        (Form::Contraction, [first, second]) if second.narrow.is_some() => {
            first.dtype == DType::F32 && is_packed_once(stage, operands)
        }
        (Form::Contraction, [first, second]) => match (first.dtype, second.dtype, dtype) {
            (DType::U8, DType::I8, DType::I32) => byte_weights(token).is_some_and(|all| second.range.is_within(all)),
            (DType::I16, DType::I16, DType::I32) => true,
            (left, right, _) => left == dtype && right == dtype,
        },
        (Form::Window, [first, others @ ..]) => {
            let bounds = &first.access.subscripts;
            factors.iter().all(|factor| factor.dtype == dtype)
                && others.iter().all(|factor| factor.access.subscripts.is_empty())
                && bounds.len() <= MOST_BOUNDS
                && bounds.iter().all(|bound| stage.linear(bound.value).is_some())
        }
        _ => false,
    }
}

/// What becomes of the sums.
#[derive(Clone)]
struct Ending {
    chain: Option<Chain>,
    /// The chain's number of streams.
    operands: usize,
    /// The bytes of a result.
    size: usize,
}

/// The buffers of one block, and where it starts in each.
struct Places<'a> {
    regions: [Region<'a>; TRACKS],
    starts: Offsets,
}

impl<'a> Places<'a> {
    /// Points the streams of the epilogue at `starts`. `lanes` is the axis along their rows.
    #[inline(always)]
    fn set_operands(&self, operands: &mut [Stream<'a>], starts: &Offsets, lanes: &Dimension) {
        for (track, operand) in (OPERANDS..TRACKS).zip(operands) {
            *operand = Stream {
                region: self.regions[track],
                start: starts[track],
                step: lanes.strides[track],
                ..Stream::EMPTY
            };
        }
    }
}

enum Reduced {
    Contraction(Terms),
    Window(Taps),
}

/// Where each of the [`Offsets`] starts: in which buffer if it is in one, and how far in.
#[derive(Clone, Default)]
struct Tracks {
    origins: [Option<Origin>; TRACKS],
    starts: [Offset; TRACKS],
    /// None from this one on is used.
    used: usize,
}

/// A whole stage, before it is cut into blocks.
pub(crate) struct Loops {
    tracks: Tracks,
    axes: Vec<Dimension>,
    free: Vec<usize>,
    lanes: Option<usize>,
    reduced: Reduced,
    ending: Ending,
}

/// One block of a stage, ready to run.
pub(crate) struct Block {
    tracks: Tracks,
    loops: BlockLoops,
}

enum BlockLoops {
    Contraction(Contraction),
    Window(Window),
}

/// The tracks of a member's accesses, and their strides along each axis.
fn follow(member: &Member, operands: &Operands<'_>, locals: &[Option<usize>]) -> Option<(Tracks, Vec<Dimension>)> {
    let (stage, mut tracks) = (&member.stage, Tracks::default());
    let mut axes =
        Vec::from_iter(stage.axes.iter().map(|axis| Dimension { extent: axis.extent.count(), ..Dimension::POINT }));
    let mut add = |track: usize, form: &Linear, unit: i64| {
        tracks.starts[track].add(&form.base, unit);
        tracks.used = tracks.used.max(track + 1);
        for (axis, slope) in axes.iter_mut().zip(&form.slopes) {
            axis.strides[track] += (slope.get() * unit) as isize;
        }
    };
    let factors = stored_factors(stage)?;
    let of_epilogue = member.epilogue.iter().flat_map(|epilogue| (OPERANDS..).zip(&epilogue.operands));
    let of_factors = (FIRST..).zip(factors.iter().map(|factor| factor.access));
    for (track, access) in of_factors.chain([(RESULT, stage.stored()?)]).chain(of_epilogue) {
        let size = operands.buffers[access.buffer].dtype.size() as i64;
        tracks.origins[track] = Some(Origin::of(access.buffer, locals));
        add(track, &access.linear(), size);
        for (bound, subscript) in (BOUNDS..).zip(&access.subscripts) {
            let form = stage.linear(subscript.value)?;
            add(track, &form, subscript.stride.get() * size);
            add(bound, &form, 1);
        }
    }
    Some((tracks, axes))
}

impl Loops {
    /// The member's local buffers have the strides of one block, and are at `locals`.
    pub fn new(
        member: &Member,
        cuts: &[Cut],
        operands: &mut Operands<'_>,
        locals: &[Option<usize>],
        token: Token,
    ) -> Result<Loops> {
        let stage = &member.stage;
        let (mut tracks, mut axes) = follow(member, operands, locals).ok_or_else(no_microkernel)?;
        let (factors, stored) = stored_factors(stage).zip(stage.stored()).ok_or_else(no_microkernel)?;
        let size = operands.buffers[stored.buffer].dtype.size();
        let epilogue = member.epilogue.as_ref();
        let (chain, streams) =
            (epilogue.map(|each| each.chain.clone()), epilogue.map_or(0, |each| each.operands.len()));
        let ending = Ending { chain, operands: streams, size };

        let (free, lanes) = (Vec::from_iter(oploom_ir::bits(stage.free_axes())), stage.lane_axis());
        let depth = Vec::from_iter(oploom_ir::bits(stage.reduced_axes()).map(|axis| axes[axis]));
        let reduced = if stage.form == Form::Contraction {
            let mut terms = Terms::new(&depth, &factors[0], token);
            if is_packed_once(stage, operands) {
                let panels = packed::pack_once(stage, &mut terms, &mut axes, operands).ok_or_else(no_microkernel)?;
                (tracks.origins[SECOND], tracks.starts[SECOND]) = (Some(Origin::Buffer(panels)), 0.into());
            } else {
                terms.set_right(&offsets::listed(&depth, SECOND));
            }
            Reduced::Contraction(terms)
        } else {
            Reduced::Window(
                Taps::new(stage, &factors, &Vec::from_iter(offsets::points(&depth)), token)
                    .ok_or_else(no_microkernel)?,
            )
        };
        tracks.origins.iter().flatten().for_each(|&origin| operands.reach(origin));
        for (track, start) in tracks.starts.iter_mut().enumerate() {
            match tracks.origins[track] {
                Some(Origin::Scratch(offset)) => start.constant += offset as i64,
                _ => start.add(&Cut::block_start(cuts, stage, |axis| axes[axis].strides[track] as i64), 1),
            }
        }
        Ok(Loops { tracks, axes, free, lanes, reduced, ending })
    }

    /// A block with these extents. It may use scratch memory from `scratch` on.
    pub fn over(&self, extents: &[usize], scratch: usize) -> Block {
        let dimension = |axis: usize| Dimension { extent: extents[axis], ..self.axes[axis] };
        let others = self.free.iter().filter(|&&axis| Some(axis) != self.lanes && extents[axis] > 1);
        let (others, lanes) =
            (others.map(|&axis| dimension(axis)).collect(), self.lanes.map_or(Dimension::POINT, dimension));
        let loops = match &self.reduced {
            Reduced::Contraction(terms) => {
                BlockLoops::Contraction(Contraction::new(others, lanes, terms, &self.ending, scratch))
            }
            Reduced::Window(taps) => BlockLoops::Window(Window::new(others, lanes, taps, &self.ending)),
        };
        Block { tracks: self.tracks.clone(), loops }
    }
}

impl Block {
    /// The end of the scratch memory that it takes.
    pub fn scratch_end(&self) -> usize {
        if let BlockLoops::Contraction(contraction) = &self.loops { contraction.scratch_end() } else { 0 }
    }

    /// The number of streams that its epilogue reads.
    pub fn streams(&self) -> usize {
        match &self.loops {
            BlockLoops::Contraction(contraction) => contraction.ending.operands,
            BlockLoops::Window(window) => window.ending.operands,
        }
    }

    pub fn run<'a>(&'a self, memory: &Memory<'a>, arguments: &Arguments, streams: &mut [Stream<'a>]) {
        let operands = &mut streams[..self.streams()];
        let mut places = Places { regions: [Region::EMPTY; TRACKS], starts: [0; TRACKS] };
        for track in 0..self.tracks.used {
            places.starts[track] = self.tracks.starts[track].at(arguments) as isize;
            if let Some(origin) = self.tracks.origins[track] {
                places.regions[track] = memory.region(origin);
            }
        }
        match &self.loops {
            BlockLoops::Contraction(contraction) => contraction.run(&places, operands, memory.scratch.span_mut()),
            BlockLoops::Window(window) => window.run(&places, operands),
        }
    }
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (loops, ending): (&dyn fmt::Display, _) = match &self.loops {
            BlockLoops::Contraction(contraction) => (contraction, &contraction.ending),
            BlockLoops::Window(window) => (window, &window.ending),
        };
        write!(f, "{loops}")?;
        ending.chain.iter().try_for_each(|chain| write!(f, "; in registers, {chain}"))
    }
}
