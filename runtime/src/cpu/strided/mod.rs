//! Reductions whose terms are read by strides alone: contractions and windows.

mod contraction;
mod finish;
mod panels;
mod products;
mod window;

use std::sync::Arc;

use oploom_ir::{DType, Func};
use oploom_validator::Result;

use super::{Isa, Operands};
use crate::nest::{Access, BufferId, Kind, MOST_BOUNDS, Order, Pass, Schedule};
use contraction::Contraction;
pub(super) use finish::Finish;
use panels::Terms;
use window::{Taps, Window};

/// A distance in bytes within each of the two factors and within the result; then one along each axis that a window
/// can leave; and last, one along the axis that vectors run along.
type Offsets = [isize; CHANNEL + 1];
const CHANNEL: usize = 3 + MOST_BOUNDS;

/// Where a block starts, in each of the ways that [`Offsets`] measure.
type Starts = [*mut u8; CHANNEL + 1];

/// An axis's extent, and its strides.
type Dimension = (usize, Offsets);

#[inline(always)]
fn moved(start: Offsets, strides: Offsets, by: usize) -> Offsets {
    std::array::from_fn(|at| start[at] + strides[at] * by as isize)
}

/// The offsets of the point at this row-major position.
#[inline(always)]
fn point(dimensions: &[Dimension], mut position: usize) -> Offsets {
    dimensions.iter().rev().fold(Offsets::default(), |all, &(extent, strides)| {
        let coordinate = position % extent;
        position /= extent;
        moved(all, strides, coordinate)
    })
}

fn count(dimensions: &[Dimension]) -> usize {
    dimensions.iter().map(|dimension| dimension.0).product()
}

/// The offsets of every point.
fn points(dimensions: &[Dimension]) -> impl Iterator<Item = Offsets> {
    (0..count(dimensions)).map(|position| point(dimensions, position))
}

/// Whether part of a vector can be stored.
const fn has_masks(width: usize, size: usize) -> bool {
    width == 16 && size == 4
}

/// # Safety
/// `place` has room for the lanes in `mask`: all of them, unless the vector [`has_masks`].
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
unsafe fn store<S: Copy, const WIDTH: usize>(place: *mut u8, mask: u16, sums: [S; WIDTH]) {
    // SAFETY: the caller's promise; and vectors are this wide only with AVX-512.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        if has_masks(WIDTH, size_of::<S>()) {
            return std::arch::x86_64::_mm512_mask_storeu_epi32(place.cast(), mask, crate::kernel::recast(sums));
        }
        place.cast::<[S; WIDTH]>().write_unaligned(sums);
    }
}

/// The factor of a contraction that is held as unsigned bytes. Vectors never run through it.
fn bytes(pass: &Pass) -> Option<&Access> {
    pass.values.iter().find_map(|value| match &value.kind {
        Kind::Load(access) if value.dtype == DType::U8 && pass.strided == Some(Schedule::Contraction) => Some(access),
        _ => None,
    })
}

/// What is added to each of those bytes.
fn byte_offset(pass: &Pass) -> i32 {
    let mut sums =
        (0..pass.values.len()).filter(|&id| pass.values[id].reads_data).filter_map(|id| pass.binary(id, Func::Add));
    sums.find_map(|[_, offset]| pass.constant_of(offset)).map_or(0, |offset| offset.int() as i32)
}

/// Whether each factor is an `i32` that would fit 16 bits.
fn has_short_factors(pass: &Pass) -> bool {
    let mut loads = pass.values.iter().filter(|value| matches!(value.kind, Kind::Load(_)));
    loads.all(|load| load.dtype == DType::I32 && load.range.fits(DType::I16))
}

/// The axis that vectors run along: the last free one or, in a contraction, the last that only one factor has.
pub(super) fn lane_axis(pass: &Pass) -> Option<usize> {
    let schedule = pass.strided?;
    let is_owned = |axis: usize| {
        let lacks = |load: &Access| load.strides[axis] == 0;
        schedule == Schedule::Window || bytes(pass).map_or(pass.loads().any(lacks), lacks) && !pass.loads().all(lacks)
    };
    (0..pass.axes.len())
        .rfind(|&axis| pass.axes[axis].order == Order::Parallel && pass.axes[axis].extent > 1 && is_owned(axis))
}

/// The two factors. Vectors run through a contraction's second, and through a window's first.
pub(super) fn factors(pass: &Pass) -> Option<[&Access; 2]> {
    let (first, second) = (pass.loads().next()?, pass.loads().last()?);
    let has_lanes = |access: &Access| lane_axis(pass).is_some_and(|axis| access.strides[axis] != 0);
    let swaps = match pass.strided? {
        Schedule::Contraction => bytes(pass).map_or(has_lanes(first), |bytes| !std::ptr::eq(bytes, first)),
        _ => first.terms.is_empty() && (!second.terms.is_empty() || !has_lanes(first)),
    };
    Some(if swaps { [second, first] } else { [first, second] })
}

enum Reduced {
    Contraction(Terms),
    Window(Taps),
}

/// A whole pass, before it is cut into blocks.
pub(super) struct Loops {
    /// The buffer that each of the offsets is in, if it is in one.
    pub buffers: [Option<BufferId>; CHANNEL + 1],
    pub axes: Vec<Dimension>,
    free: Vec<usize>,
    start: Offsets,
    reduced: Reduced,
}

/// One block of a pass, ready to run.
pub(super) struct Strided {
    start: Offsets,
    block: Block,
}

enum Block {
    Contraction(Contraction),
    Window(Window),
}

impl Loops {
    /// `None` unless the planner marked the pass.
    pub fn new(pass: &Pass, finish: Option<Finish>, operands: &mut Operands<'_>, isa: Isa) -> Result<Option<Loops>> {
        let (isa, finish) = (finish.as_ref().map_or(isa, |finish| finish.isa), finish.map(Arc::new));
        let (Some([first, second]), Some(store)) = (factors(pass), &pass.store) else { return Ok(None) };
        let (mut start, mut buffers) = (Offsets::default(), [None; CHANNEL + 1]);
        let mut axes = Vec::from_iter(pass.axes.iter().map(|axis| (axis.extent, Offsets::default())));
        let mut add = |at: usize, base: i64, strides: &[i64], unit: isize| {
            start[at] += base as isize * unit;
            axes.iter_mut().zip(strides).for_each(|(axis, &stride)| axis.1[at] += stride as isize * unit);
        };
        let (dtypes, mut sizes) =
            ([first, &store.access].map(|access| operands.buffers[access.buffer].dtype), Vec::new());
        for (at, access) in [first, second, &store.access].into_iter().enumerate() {
            let size = dtypes[at / 2].size() as isize;
            buffers[at] = Some(access.buffer);
            add(at, access.base, &access.strides, size);
            for (bound, term) in access.terms.iter().enumerate() {
                let (base, slopes) = pass.slopes(term.value).ok_or_else(super::emit::no_kernel)?;
                add(at, base, &slopes, term.stride as isize * size);
                if at == 0 {
                    add(3 + bound, base, &slopes, 1);
                    sizes.push(term.size);
                }
            }
        }
        lane_axis(pass).into_iter().for_each(|lanes| axes[lanes].1[CHANNEL] = 1);
        let (free, reduced): (Vec<_>, Vec<_>) =
            (0..axes.len()).partition(|&axis| pass.axes[axis].order == Order::Parallel);
        let terms = Vec::from_iter(points(&Vec::from_iter(reduced.iter().map(|&axis| axes[axis]))));
        let reduced = if pass.strided == Some(Schedule::Contraction) {
            let mut terms = Terms::new(&terms, dtypes[0], byte_offset(pass), finish, isa);
            if let Some((constant, lanes)) = operands.constant(second.buffer).zip(lane_axis(pass))
                && let Some(panels) = terms.pack_once(constant, start[1], &mut axes, &free, lanes)?
            {
                (buffers[1], start[1]) = (Some(operands.add(panels, DType::U8)), 0);
            }
            Reduced::Contraction(terms)
        } else {
            let terms_are = match store.combine.filter(|_| pass.loads().count() == 1) {
                Some(reduction) => window::Terms::Plain(reduction),
                None if lane_axis(pass).is_some_and(|lanes| axes[lanes].1[1] == 0) => window::Terms::Scaled,
                None => window::Terms::Products { are_short: has_short_factors(pass), finish: finish.clone() },
            };
            let dtype = if finish.is_some() { dtypes[0] } else { dtypes[1] };
            Reduced::Window(Taps::new(&terms, terms_are, &sizes, pass.outside, dtype, isa))
        };
        Ok(Some(Loops { buffers, axes, free, start, reduced }))
    }

    pub fn scratch_bytes(&self) -> usize {
        if let Reduced::Contraction(terms) = &self.reduced { terms.scratch_bytes() } else { 0 }
    }

    /// A block with these extents.
    pub fn over(&self, extents: &[usize]) -> Strided {
        let free = self.free.iter().map(|&axis| (axis, (extents[axis], self.axes[axis].1)));
        let block = match &self.reduced {
            Reduced::Contraction(terms) => Block::Contraction(Contraction::new(free, terms)),
            Reduced::Window(taps) => {
                Block::Window(Window::new(free.map(|axis| axis.1).filter(|axis| axis.0 > 1).collect(), taps))
            }
        };
        Strided { start: self.start, block }
    }
}

impl Strided {
    /// # Safety
    /// `links` start with the block's place in each of [`Loops::buffers`], and then hold its other distances.
    /// `scratch` is this thread's and is large enough, and no other thread runs this block.
    pub unsafe fn run(&self, links: &[*mut u8], scratch: *mut u8) {
        let starts: Starts = std::array::from_fn(|at| links[at].wrapping_offset(self.start[at]));
        // SAFETY: the caller's promise; the planner proved every access in bounds, or a window tests it.
        unsafe {
            match &self.block {
                Block::Contraction(block) => (block.terms.method.code)(block, starts, scratch),
                Block::Window(block) => (block.code)(block, starts),
            }
        }
    }
}
