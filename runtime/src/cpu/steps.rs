//! The steps that compute one tile, and the loop that runs them.
//!
//! A step runs only if something that it reads has changed since the tile before. That is what hoists
//! invariants: a repeating pattern, a row of weights or a gathered row is made once and kept.

use std::mem::MaybeUninit;

use oploom_ir::{DType, Scalar};
use oploom_validator::Result;

use super::moves::{IndexedCode, Scale, ScanCode};
use crate::kernel::{Code, LANES, Lane, MOST_STREAMS, Stream};
use crate::nest::Test;

/// A position in a worker's list of pointers.
pub(super) type Slot = usize;

/// Which of the tile's two directions something varies along.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Span {
    pub rows: bool,
    pub columns: bool,
}

impl Span {
    pub const ALL: Span = Span { rows: true, columns: true };
    pub const ROWS: Span = Span { rows: true, columns: false };

    pub fn union(self, other: Span) -> Span {
        Span { rows: self.rows | other.rows, columns: self.columns | other.columns }
    }
}

/// The elements that a step covers.
#[derive(Clone, Copy, Debug)]
pub(super) enum Extent {
    Rows(Span),
    /// As one long row.
    Flat(Span),
    /// This many elements for each row.
    Wide(usize),
    /// This many rows.
    Tall(usize),
    /// This many elements.
    Fixed(usize),
}

impl Extent {
    fn size(self, (rows, width): (usize, usize)) -> (usize, usize) {
        let of = |span: Span| (if span.rows { rows } else { 1 }, if span.columns { width } else { 1 });
        match self {
            Extent::Rows(span) => of(span),
            Extent::Flat(span) => (1, of(span).0 * of(span).1),
            Extent::Wide(width) => (rows, width),
            Extent::Tall(rows) => (rows, width),
            Extent::Fixed(width) => (1, width),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Rows {
    Stride(isize),
    /// A slot that points at each row's offset.
    Listed(Slot),
}

/// Where a tile's worth of elements lie. Distances are in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct View {
    pub slot: Slot,
    pub rows: Rows,
    pub step: isize,
    pub dtype: DType,
}

impl View {
    pub fn slots(&self) -> impl Iterator<Item = Slot> + use<> {
        let listed = if let Rows::Listed(slot) = self.rows { Some(slot) } else { None };
        [self.slot].into_iter().chain(listed)
    }

    pub fn span(&self) -> Span {
        Span { rows: self.rows != Rows::Stride(0), columns: self.step != 0 }
    }
}

pub(super) struct Step {
    pub action: Action,
    pub extent: Extent,
    pub views: Vec<View>,
    pub reads: Vec<Slot>,
    /// The slot whose contents it changes. If `None`, it writes the pass's result and runs for every tile.
    pub writes: Option<Slot>,
}

pub(super) enum Action {
    /// Points the written slot at the tile's first element. Each view is one subscript.
    Locate {
        buffer: Slot,
        base: isize,
        per_count: Vec<isize>,
        scales: Vec<Scale>,
    },
    Kernel {
        code: Code,
        scalars: u32,
    },
    /// A copy or a fold, which take rows of any width.
    Plain(Code),
    Indexed(IndexedCode, Scale),
    /// The views are the subject, the guard and the values to show.
    Check {
        scan: ScanCode,
        test: Test,
    },
}

/// One worker's pointers, and which of them changed for this tile.
#[derive(Default)]
pub(super) struct Slots {
    pub pointers: Vec<*mut u8>,
    pub changed: Vec<bool>,
    /// The size of the tile that the scratch memory holds.
    pub kept: (usize, usize),
}

// SAFETY: the pointers are set afresh for each pass, and used only while it runs.
unsafe impl Send for Slots {}

impl Slots {
    pub fn fit(&mut self, count: usize) {
        self.pointers.resize(self.pointers.len().max(count), std::ptr::null_mut());
        self.changed.resize(self.pointers.len(), false);
    }

    #[inline(always)]
    fn stream(&self, view: &View) -> Stream {
        let (offsets, row_stride) = match view.rows {
            Rows::Stride(stride) => (std::ptr::null(), stride),
            Rows::Listed(slot) => (self.pointers[slot].cast_const().cast(), 0),
        };
        Stream { start: self.pointers[view.slot], offsets, row_stride, step: view.step }
    }

    /// # Safety
    /// The view has this element.
    unsafe fn scalar(&self, view: &View, row: usize, column: usize) -> Scalar {
        // SAFETY: the caller's promise.
        Scalar::read(view.dtype, unsafe {
            std::slice::from_raw_parts(
                self.stream(view).row(row).offset(column as isize * view.step),
                view.dtype.size(),
            )
        })
    }

    /// Runs `steps` for the tile at `position`; all of them, if `is_fresh`.
    ///
    /// # Safety
    /// The slots were set up for these steps, over buffers that the pass was planned for.
    pub unsafe fn run_tile(
        &mut self,
        steps: &[Step],
        position: &[usize],
        tile: (usize, usize),
        is_fresh: bool,
    ) -> Result<()> {
        let mut streams = [MaybeUninit::uninit(); MOST_STREAMS];
        for step in steps {
            if let (Action::Locate { buffer, base, per_count, scales }, Some(slot)) = (&step.action, step.writes) {
                let mut offset =
                    base + position.iter().zip(per_count).map(|(&count, by)| count as isize * by).sum::<isize>();
                for (view, scale) in step.views.iter().zip(scales) {
                    let place = self.pointers[view.slot];
                    // SAFETY: an earlier step located or computed the subscript, as an `i32` or an `i64`.
                    let subscript = unsafe {
                        if view.dtype == DType::I32 { i32::read(place.cast()).into() } else { i64::read(place.cast()) }
                    } as u64;
                    offset += subscript.min(scale.last) as isize * scale.stride;
                }
                let start = self.pointers[*buffer].wrapping_offset(offset);
                self.changed[slot] = std::mem::replace(&mut self.pointers[slot], start) != start;
                continue;
            }
            if let Some(slot) = step.writes {
                self.changed[slot] = is_fresh || step.reads.iter().any(|&read| self.changed[read]);
                if !self.changed[slot] {
                    continue;
                }
            }
            let (rows, width) = step.extent.size(tile);
            streams.iter_mut().zip(&step.views).for_each(|(stream, view)| _ = stream.write(self.stream(view)));
            // SAFETY: this many have just been written.
            let streams: &[Stream] =
                unsafe { std::slice::from_raw_parts(streams.as_ptr().cast(), step.views.len().min(MOST_STREAMS)) };
            // SAFETY: lowering gave each step views that cover its extent, with subscripts clamped.
            unsafe {
                match step.action {
                    Action::Kernel { code, scalars } if width < LANES => {
                        run_padded(code, scalars, &step.views, streams, rows, width)
                    }
                    Action::Kernel { code, .. } | Action::Plain(code) => code(streams, rows, width),
                    Action::Indexed(code, scale) => code(streams, rows, width, scale),
                    Action::Check { scan, ref test } => self.check(scan, test, step, (rows, width))?,
                    Action::Locate { .. } => {}
                }
            }
        }
        Ok(())
    }

    /// # Safety
    /// As for [`Slots::run_tile`].
    unsafe fn check(&self, scan: ScanCode, test: &Test, step: &Step, (rows, width): (usize, usize)) -> Result<()> {
        let [subject, guard, shown @ ..] = &step.views[..] else { return Ok(()) };
        let size = if let Test::IsWithin { size, .. } = *test { size as u64 } else { 0 };
        let is_contiguous = width == 1 || subject.rows == Rows::Stride(width as isize * subject.step);
        let (scans, length) = if is_contiguous { (1, rows * width) } else { (rows, width) };
        // SAFETY: the subject's rows are contiguous, and every view covers the step's extent.
        unsafe {
            if !(0..scans).any(|row| scan(self.stream(subject).row(row), length, size)) {
                return Ok(());
            }
            for (row, column) in (0..rows).flat_map(|row| (0..width).map(move |column| (row, column))) {
                let value = || self.scalar(subject, row, column).int();
                let holds = || {
                    if let Test::IsWithin { .. } = test { (0..size.into()).contains(&value()) } else { value() != 0 }
                };
                if *self.stream(guard).row(row).offset(column as isize * guard.step) != 0 && !holds() {
                    return Err(test.error(&Vec::from_iter(shown.iter().map(|view| self.scalar(view, row, column)))));
                }
            }
        }
        Ok(())
    }
}

/// Runs a kernel on rows that are narrower than it can take, through padded copies.
///
/// # Safety
/// As for the kernel, but for the width.
#[inline(never)]
unsafe fn run_padded(code: Code, scalars: u32, views: &[View], streams: &[Stream], rows: usize, width: usize) {
    let mut memory = [MaybeUninit::<[u64; LANES]>::uninit(); MOST_STREAMS];
    let mut padded = [MaybeUninit::uninit(); MOST_STREAMS];
    memory[..streams.len()].fill(MaybeUninit::zeroed());
    let (blocks, output) = (memory.as_mut_ptr(), streams.len() - 1);
    for row in 0..rows {
        // SAFETY: each stream that moves has `width` elements in this row, and a block has room for them.
        unsafe {
            for (at, stream) in streams.iter().enumerate() {
                let moves = stream.step != 0 && scalars >> at & 1 == 0;
                let start = if moves { blocks.add(at).cast() } else { stream.row(row) };
                if moves && at != output {
                    std::ptr::copy_nonoverlapping(stream.row(row), start, width * views[at].dtype.size());
                }
                padded[at].write(Stream { start, offsets: &0, row_stride: 0, ..*stream });
            }
            let padded: &[Stream] = std::slice::from_raw_parts(padded.as_ptr().cast(), streams.len());
            code(padded, 1, LANES);
            std::ptr::copy_nonoverlapping(
                padded[output].start,
                streams[output].row(row),
                width * views[output].dtype.size(),
            );
        }
    }
}
