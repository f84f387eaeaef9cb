//! A contraction's terms as steps, and its second factor as panels: packed once, if it is a constant.

use std::sync::Arc;

use oploom_ir::DType;
use oploom_loops::Stage;
use oploom_loops::rewrite::StoredFactor;
use oploom_simd::{Span, SpanMut, Token, with_simd};
use oploom_tensor::{I48, Storage};
use oploom_validator::Result;

use super::factors::{Bytes, NO_TERM, Packing, Pairs, Product, Single, Sources};
use super::offsets::{Dimension, FIRST, Offsets, SECOND, count, listed, points};
use super::strips::{self, Shapes};
use crate::operands::Operands;

/// The columns of a panel.
pub(super) const PANEL: usize = 16;
/// A panel of `f32` that is packed as it is needed takes half of a 32 KiB first-level cache.
pub(crate) const PANEL_STEPS: usize = 256;
/// With no more rows than this, reading the weights costs more than widening them does.
const FEW_ROWS: usize = 16;
/// Panels may have this many times the elements of their constant, or else this many elements.
const MOST_GROWTH: usize = 4;
const SMALL_PANELS: usize = 16 << 10;

/// Some columns of the second factor, and some of their steps.
#[derive(Clone, Copy)]
pub(super) struct Unpacked<'a> {
    pub factor: Span<'a>,
    pub start: isize,
    pub columns: &'a [isize],
    pub steps: &'a [Sources],
    /// What is added to each element of the first factor.
    pub offset: i32,
}

/// The code for one way of multiplying, and the shape of its panels.
#[derive(Clone, Copy)]
pub(super) struct Method {
    pub shapes: Shapes,
    pub pack: fn(Token, Unpacked<'_>, SpanMut<'_>),
    /// The bytes of one column at one step, and of one sum.
    pub size: usize,
    pub sum_size: usize,
    has_offset: bool,
}

impl Method {
    fn of<P: Product>() -> Method {
        Method {
            shapes: strips::shapes::<P>,
            pack: pack::<P>,
            size: size_of::<P::Right>(),
            sum_size: 4,
            has_offset: P::HAS_OFFSET,
        }
    }

    fn of_longs<T: oploom_simd::Number>() -> Method {
        Method { shapes: strips::long_shapes::<T>, pack: pack::<Single<T>>, size: 8, sum_size: 8, has_offset: false }
    }

    pub fn panel_bytes(&self, steps: usize) -> usize {
        PANEL * (steps + usize::from(self.has_offset)) * self.size
    }
}

/// The steps along the reduced axes, and the code that takes them.
#[derive(Clone)]
pub(super) struct Terms {
    /// Each step's offset in the first factor, counted from `least`. They read within `reach` bytes of that.
    pub left: Arc<[isize]>,
    pub least: isize,
    pub reach: usize,
    pub right: Arc<[Sources]>,
    /// What is added to each element of the first factor.
    pub offset: i32,
    pub is_packed: bool,
    is_paired: bool,
    /// Whether the steps come in fours that are neighbours in the first factor.
    pub is_in_fours: bool,
    pub token: Token,
    pub method: Method,
}

/// Whether the second factor of a contraction is packed at plan time. Panels that are mostly empty, or that repeat
/// what overlaps, are not worth keeping.
pub(crate) fn is_packed_once(stage: &Stage, operands: &Operands<'_>) -> bool {
    let (Some(parts), Some(lanes)) = (stage.contraction(), stage.lane_axis()) else { return false };
    let Some(second) = stage.stored_factor(parts.factors[1]).map(|factor| factor.access) else { return false };
    let columns = stage.axes[lanes].extent;
    let padded =
        stage.points_along(second.linear().mask() & !(1 << lanes)).saturating_mul(columns.next_multiple_of(PANEL));
    let has_better_columns = columns < PANEL / 2 && stage.points_along(parts.columns) > columns;
    operands.contents(second.buffer).is_some()
        && second.base.literal().is_some()
        && padded <= SMALL_PANELS.max(MOST_GROWTH * operands.buffers[second.buffer].length)
        && !has_better_columns
}

/// Each step's offset in the first factor, where its `count` terms are neighbours of this `size`, and theirs in the
/// second. A step that is short of terms overlaps the one before it. `None` if there is none to overlap.
fn steps(terms: &[Offsets], count: usize, size: usize) -> Option<Vec<(isize, Sources)>> {
    let runs = terms.chunk_by(|a, b| b[FIRST] - a[FIRST] == size as isize);
    let steps = runs.flat_map(|run| {
        (0..run.len()).step_by(count).map(move |next| {
            let first = Ord::min(next, run.len().checked_sub(count)?);
            let source = |at: usize| if at < count && first + at >= next { run[first + at][SECOND] } else { NO_TERM };
            Some((run[first][FIRST], std::array::from_fn(source)))
        })
    });
    steps.collect()
}

impl Terms {
    pub fn new(terms: &[Offsets], first: &StoredFactor<'_>, token: Token) -> Terms {
        let (dtype, size) = (first.dtype, first.dtype.size());
        let several = matches!(dtype, DType::U8 | DType::I16).then(|| steps(terms, 4 / size, size)).flatten();
        let takes_several = several.is_some();
        let (left, right): (Vec<_>, Vec<_>) = several.or_else(|| steps(terms, 1, size)).into_iter().flatten().unzip();
        let method = match dtype {
            DType::F32 => Method::of::<Single<f32>>(),
            DType::U8 if takes_several => Method::of::<Bytes<4>>(),
            DType::U8 => Method::of::<Bytes<1>>(),
            DType::I16 if takes_several => Method::of::<Pairs<i16, 2>>(),
            DType::I16 => Method::of::<Pairs<i16, 1>>(),
            DType::I32 => Method::of::<Single<i32>>(),
            DType::I48 => Method::of_longs::<I48>(),
            _ => Method::of_longs::<i64>(),
        };
        let are_neighbours = |four: &[isize]| four.len() == 4 && four.windows(2).all(|pair| pair[1] - pair[0] == 4);
        let (least, most) = (left.iter().copied().min().unwrap_or(0), left.iter().copied().max().unwrap_or(0));
        Terms {
            is_in_fours: left.chunks(4).all(are_neighbours),
            left: left.iter().map(|offset| offset - least).collect(),
            least,
            reach: (most - least) as usize + if takes_several { 4 } else { size },
            right: right.into(),
            offset: first.offset as i32,
            is_packed: false,
            is_paired: takes_several && dtype == DType::I16,
            token,
            method,
        }
    }

    /// Packs a constant second factor, which starts at `start` in `bytes`, and gives `axes` the panels' strides.
    pub fn pack_once(
        &mut self,
        bytes: &[u8],
        start: isize,
        axes: &mut [Dimension],
        free: &[usize],
        lanes: usize,
    ) -> Result<Storage> {
        let (rows, outer): (Vec<_>, Vec<_>) =
            free.iter().copied().filter(|&axis| axis != lanes).partition(|&axis| axes[axis].strides[SECOND] == 0);
        let dimensions = |list: &[usize]| Vec::from_iter(list.iter().map(|&axis| axes[axis]));
        let (columns, batches) = (listed(&[axes[lanes]], SECOND), dimensions(&outer));
        let is_narrow = || Span::of(bytes).values::<i16>().all(|weight| i8::try_from(weight).is_ok());
        if self.is_paired && count(&dimensions(&rows)) <= FEW_ROWS && is_narrow() {
            self.method = Method::of::<Pairs<i8, 2>>();
        }
        let panel_bytes = self.method.panel_bytes(self.left.len());
        let mut stride = columns.len().div_ceil(PANEL) * panel_bytes;
        let mut panels = Storage::zeroed(count(&batches).saturating_mul(stride))?;
        let sources = points(&batches)
            .flat_map(|batch| columns.chunks(PANEL).map(move |columns| (start + batch[SECOND], columns)));
        for (panel, (start, columns)) in panels.bytes_mut().chunks_exact_mut(panel_bytes).zip(sources) {
            let source = Unpacked { factor: Span::of(bytes), start, columns, steps: &self.right, offset: self.offset };
            (self.method.pack)(self.token, source, SpanMut::of(panel));
        }
        for &axis in outer.iter().rev() {
            (axes[axis].strides[SECOND], stride) = (stride as isize, stride * axes[axis].extent);
        }
        (axes[lanes].strides[SECOND], self.is_packed) = ((panel_bytes / PANEL) as isize, true);
        Ok(panels)
    }
}

/// Fills a panel. Spare lanes repeat the last column, so the tiles have no tails.
fn pack<P: Packing>(token: Token, source: Unpacked<'_>, panel: SpanMut<'_>) {
    let Unpacked { factor, start, columns, steps, offset } = source;
    let lanes: [isize; PANEL] = std::array::from_fn(|lane| start + columns[Ord::min(lane, columns.len() - 1)]);
    if P::IS_AS_IT_LIES && lanes.windows(2).all(|pair| pair[1] - pair[0] == size_of::<P::Right>() as isize) {
        return with_simd!(token, |_simd| for (at, step) in steps.iter().enumerate() {
            panel.set(at, factor.read::<[P::Right; PANEL]>(lanes[0] + step[0]));
        });
    }
    let mut totals = [0i32; PANEL];
    for (at, &step) in steps.iter().enumerate() {
        let row = panel.part((at * size_of::<[P::Right; PANEL]>()) as isize, size_of::<[P::Right; PANEL]>());
        for (lane, &column) in lanes.iter().enumerate() {
            let right = P::packed(factor, column, step);
            row.set(lane, right);
            totals[lane] = totals[lane].wrapping_add(P::total(right));
        }
    }
    if P::HAS_OFFSET {
        panel.set(steps.len(), totals.map(|total| total.wrapping_mul(offset)));
    }
}
