//! A contraction's terms as steps, and its second factor as panels: packed once, if it is a constant.

use std::sync::Arc;

use oploom_ir::DType;
use oploom_validator::Result;

use super::contraction::{Code, multiply, multiply_with_vnni};
use super::products::{Bytes, Floats, NO_TERM, Pairs, Product, Single, Sources};
use super::{Dimension, Finish, Offsets, count, points};
use crate::I48;
use crate::cpu::isa::{Isa, Versions, versions};
use crate::kernel::Lane;
use crate::tensor::Storage;

/// The columns of a panel.
pub(super) const PANEL: usize = 16;
/// A panel of `f32` that is packed as it is needed takes half of a 32 KiB first-level cache.
pub(super) const PANEL_STEPS: usize = 256;
/// With no more rows than this, reading the weights costs more than widening them does.
const FEW_ROWS: usize = 16;

type Packer = unsafe fn(panel: *mut u8, start: *const u8, columns: &[[isize; 2]], steps: &[Sources], offset: i32);

/// The code of one [`Product`], and the shape of its panels.
#[derive(Clone, Copy)]
pub(super) struct Method {
    pub code: Code,
    pub pack: Packer,
    /// The bytes of one column at one step.
    pub size: usize,
    has_offset: bool,
}

impl Method {
    fn of<P: Product>(isa: Isa) -> Method {
        Method::with_code::<P>(multiply::<P>(), isa)
    }

    fn of_bytes<const TERMS: usize>(isa: Isa) -> Method {
        assert!(isa.has_vnni(), "factors are held as bytes only for VNNI");
        Method::with_code::<Bytes<TERMS>>(multiply_with_vnni::<Bytes<TERMS>>(), isa)
    }

    fn with_code<P: Product>(code: Versions<Code>, isa: Isa) -> Method {
        let (code, pack) = (code.get(isa), pack::<P>().get(isa));
        Method { code, pack, size: size_of::<P::Right>(), has_offset: P::HAS_OFFSET }
    }

    pub fn panel_bytes(&self, steps: usize) -> usize {
        PANEL * (steps + usize::from(self.has_offset)) * self.size
    }
}

/// The steps along the reduced axes, and the code that takes them.
#[derive(Clone)]
pub(super) struct Terms {
    pub left: Arc<[isize]>,
    pub right: Arc<[Sources]>,
    /// What is added to each element of the first factor.
    pub offset: i32,
    /// The axis of the panels, if they are packed already.
    pub packed_along: Option<usize>,
    is_paired: bool,
    /// Whether the steps come in fours that are neighbours in the first factor.
    pub is_in_fours: bool,
    pub isa: Isa,
    pub method: Method,
    /// Only with a constant second factor.
    pub finish: Option<Arc<Finish>>,
}

/// Each step's offset in the first factor, where its `count` terms are neighbours of this `size`, and theirs in the
/// second. A step that is short of terms overlaps the one before it. `None` if there is none to overlap.
fn steps(terms: &[Offsets], count: usize, size: usize) -> Option<Vec<(isize, Sources)>> {
    let runs = terms.chunk_by(|a, b| b[0] - a[0] == size as isize);
    let steps = runs.flat_map(|run| {
        (0..run.len()).step_by(count).map(move |next| {
            let first = Ord::min(next, run.len().checked_sub(count)?);
            let source = |at: usize| if at < count && first + at >= next { run[first + at][1] } else { NO_TERM };
            Some((run[first][0], std::array::from_fn(source)))
        })
    });
    steps.collect()
}

impl Terms {
    /// `dtype` is the first factor's.
    pub fn new(terms: &[Offsets], dtype: DType, offset: i32, finish: Option<Arc<Finish>>, isa: Isa) -> Terms {
        let several =
            matches!(dtype, DType::U8 | DType::I16).then(|| steps(terms, 4 / dtype.size(), dtype.size())).flatten();
        let takes_several = several.is_some();
        let (left, right): (Vec<_>, Vec<_>) =
            several.or_else(|| steps(terms, 1, dtype.size())).into_iter().flatten().unzip();
        let method = match dtype {
            DType::F32 => Method::of::<Floats>(isa),
            DType::U8 if takes_several => Method::of_bytes::<4>(isa),
            DType::U8 => Method::of_bytes::<1>(isa),
            DType::I16 if takes_several => Method::of::<Pairs<i16>>(isa),
            DType::I16 => Method::of::<Single<i16, i32>>(isa),
            DType::I32 => Method::of::<Single<i32, i32>>(isa),
            DType::I48 => Method::of::<Single<I48, I48>>(isa),
            _ => Method::of::<Single<i64, i64>>(isa),
        };
        let is_in_fours = left.len().is_multiple_of(4)
            && left.chunks(4).all(|four| four.windows(2).all(|pair| pair[1] - pair[0] == 4));
        let is_paired = takes_several && dtype == DType::I16;
        Terms {
            left: left.into(),
            right: right.into(),
            offset,
            packed_along: None,
            is_paired,
            is_in_fours,
            isa,
            method,
            finish,
        }
    }

    /// Room for the panels of the widest tile.
    pub fn scratch_bytes(&self) -> usize {
        let panels = if self.isa.width() == PANEL { 4 } else { 1 };
        if self.packed_along.is_some() { 0 } else { panels * self.method.panel_bytes(PANEL_STEPS.min(self.left.len())) }
    }

    /// Packs a constant second factor, which starts at `start` in `bytes`, and gives `axes` the panels' strides.
    pub fn pack_once(
        &mut self,
        bytes: &[u8],
        start: isize,
        axes: &mut [Dimension],
        free: &[usize],
        lanes: usize,
    ) -> Result<Option<Storage>> {
        let (rows, outer): (Vec<_>, Vec<_>) =
            free.iter().copied().filter(|&axis| axis != lanes).partition(|&axis| axes[axis].1[1] == 0);
        let dimensions = |list: &[usize]| Vec::from_iter(list.iter().map(|&axis| axes[axis]));
        let (columns, batches) = (offsets(&[axes[lanes]], 1), dimensions(&outer));
        // Panels that are mostly empty, or that repeat what overlaps, are not worth keeping.
        let panel_count = count(&batches).saturating_mul(columns.len().div_ceil(PANEL));
        let is_wasteful = panel_count.saturating_mul(PANEL * self.left.len()) > bytes.len().max(1 << 14)
            || (columns.len() < PANEL / 2 && batches.iter().any(|batch| batch.1[0] == 0));
        if is_wasteful && self.finish.is_none() {
            return Ok(None);
        }
        let is_narrow =
            || bytes.chunks_exact(2).all(|pair| i8::try_from(i16::from_ne_bytes([pair[0], pair[1]])).is_ok());
        if self.is_paired && count(&dimensions(&rows)) <= FEW_ROWS && is_narrow() {
            self.method = Method::of::<Pairs<i8>>(self.isa);
        }
        let panel_bytes = self.method.panel_bytes(self.left.len());
        let mut panels = Storage::zeroed(panel_count * panel_bytes)?;
        let sources =
            points(&batches).flat_map(|batch| columns.chunks(PANEL).map(move |columns| (start + batch[1], columns)));
        for (panel, (start, columns)) in panels.bytes_mut().chunks_exact_mut(panel_bytes).zip(sources) {
            let source = bytes.as_ptr().wrapping_offset(start);
            // SAFETY: the planner proved the factor's accesses in bounds, and the panel has room for every step.
            unsafe { (self.method.pack)(panel.as_mut_ptr(), source, columns, &self.right, self.offset) };
        }
        let mut stride = columns.len().div_ceil(PANEL) * panel_bytes;
        for &axis in outer.iter().rev() {
            (axes[axis].1[1], stride) = (stride as isize, stride * axes[axis].0);
        }
        (axes[lanes].1[1], self.packed_along) = ((panel_bytes / PANEL) as isize, Some(lanes));
        Ok(Some(panels))
    }
}

/// Each point's offset in one factor, and in the result.
pub(super) fn offsets(dimensions: &[Dimension], factor: usize) -> Vec<[isize; 2]> {
    points(dimensions).map(|point| [point[factor], point[2]]).collect()
}

/// Whether the columns are neighbours: in their factor, or else in the result.
#[inline(always)]
pub(super) fn is_run(columns: &[[isize; 2]], of: usize, size: usize) -> bool {
    columns.windows(2).all(|pair| pair[1][of] - pair[0][of] == size as isize)
}

versions! {
    /// Fills a panel. Spare lanes repeat the last column, so the tiles have no tails.
    fn pack[P: Product][P](panel: *mut u8, start: *const u8, columns: &[[isize; 2]], steps: &[Sources], offset: i32) {
        for (part, columns) in columns.chunks(WIDTH).enumerate() {
            let lanes: [_; WIDTH] = std::array::from_fn(|lane| start.wrapping_offset(columns[Ord::min(lane, columns.len() - 1)][0]));
            // Only a step of one term holds it as it lies.
            let is_copy = !P::HAS_OFFSET
                && columns.len() == WIDTH
                && is_run(columns, 0, size_of::<P::Right>())
                && steps.iter().all(|step| step[1] == NO_TERM);
            let (place, mut totals) = (|at: usize| panel.cast::<P::Right>().add(at * PANEL + part * WIDTH), [0i32; WIDTH]);
            for (at, &step) in steps.iter().enumerate() {
                let rights = match is_copy {
                    true => lanes[0].offset(step[0]).cast::<[P::Right; WIDTH]>().read_unaligned(),
                    false => lanes.map(|lane| P::right(lane, step)),
                };
                place(at).cast::<[P::Right; WIDTH]>().write(rights);
                totals = std::array::from_fn(|lane| totals[lane].wrapping_add(P::total(rights[lane])));
            }
            if P::HAS_OFFSET {
                place(steps.len()).cast::<[P::Sum; WIDTH]>().write(totals.map(|total| P::Sum::from_i32(total.wrapping_mul(offset))));
            }
        }
    }
}
