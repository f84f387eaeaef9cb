//! A contraction as matrices: which axes are rows, columns and depth, and how narrow its factors are.

use std::cmp::Reverse;

use oploom_ir::{DType, Func, bits};
use oploom_loops::{Access, Interval, Kind, Stage, ValueId};

use crate::points::Line;

/// With no more rows or columns than this, a product waits for memory, and is a plain reduction.
pub(crate) const THINNEST: usize = 8;
/// `f16` holds every whole number up to this.
const LARGEST_WHOLE_HALF: i128 = 2048;

/// How factors are held in a workgroup's memory.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Elements {
    /// In the type of their sums.
    Words,
    /// As `f16`.
    Halves,
    /// As signed bytes, once these centres are taken from them.
    Bytes([i128; 2]),
}

impl Elements {
    pub fn per_word(self) -> usize {
        match self {
            Elements::Words => 1,
            Elements::Halves => 2,
            Elements::Bytes(_) => 4,
        }
    }

    pub fn centres(self) -> [i128; 2] {
        if let Elements::Bytes(centres) = self { centres } else { [0; 2] }
    }
}

/// Each pair has the rows' side first, and then the columns'.
#[derive(Clone)]
pub(crate) struct Product {
    pub factors: [ValueId; 2],
    /// The type of the sums.
    pub dtype: DType,
    /// The narrowest form that changes neither factor.
    pub narrowest: Elements,
    pub sides: [Line; 2],
    pub depth: Line,
    /// Whether each factor's neighbours in memory are along the depth, and not along its own side.
    pub lies_along_depth: [bool; 2],
}

/// The largest load that a value is computed from.
pub(crate) fn main_load(stage: &Stage, id: ValueId) -> Option<(DType, &Access)> {
    let largest = stage
        .loads_for(id)
        .max_by_key(|(value, _)| stage.points_along(value.axes).saturating_mul(value.dtype.bits() as usize));
    largest.map(|(value, access)| (value.dtype, access))
}

/// About how many elements apart an access's neighbours along an axis are. The greatest number if they are the same element.
pub(crate) fn distance(stage: &Stage, access: Option<&Access>, axis: usize) -> usize {
    let Some(access) = access else { return usize::MAX };
    let moved = access.subscripts.iter().filter(|subscript| stage.values[subscript.value].axes >> axis & 1 == 1);
    let strides = moved.map(|subscript| subscript.stride).chain([access.strides[axis]]);
    Some(strides.map(|stride| stride.estimate()).fold(0, usize::saturating_add))
        .filter(|&sum| sum > 0)
        .unwrap_or(usize::MAX)
}

/// The axes of a mask, in the order in which an access goes through memory.
pub(crate) fn in_order_of(stage: &Stage, access: Option<&Access>, mask: u64) -> Vec<usize> {
    let mut axes = Vec::from_iter(bits(mask));
    axes.sort_by_key(|&axis| {
        Reverse(if stage.axes[axis].extent == 1 { usize::MAX } else { distance(stage, access, axis) })
    });
    axes
}

/// Whether `f16` holds a float exactly.
fn is_half(stage: &Stage, id: ValueId) -> bool {
    let value = &stage.values[id];
    match &value.kind {
        _ if value.dtype == DType::F16 => true,
        _ if value.dtype.is_integer() => value.range.0 >= -LARGEST_WHOLE_HALF && value.range.1 <= LARGEST_WHOLE_HALF,
        _ if value.dtype != DType::F32 => false,
        Kind::Constant(number) => number.cast(DType::F16) == *number,
        Kind::Apply(Func::Cast, args) => is_half(stage, args[0]),
        Kind::Apply(Func::Select, args) => is_half(stage, args[1]) && is_half(stage, args[2]),
        _ => false,
    }
}

/// What to take from an integer so that it fits a signed byte.
fn centre(range: Interval) -> Option<i128> {
    if range.fits(DType::I8) { Some(0) } else { (range.1 - range.0 < 256).then_some(range.0 + 128) }
}

impl Product {
    /// That of a stage that is a kernel by itself.
    pub fn of(stage: &Stage) -> Option<Product> {
        let parts = stage.contraction()?;
        let (mut factors, mut sides) = (parts.factors, [parts.rows, parts.columns]);
        let nearest = |mask: u64| bits(mask).map(|axis| distance(stage, stage.stored(), axis)).min();
        // Results are stored in runs of columns.
        if nearest(sides[0]) < nearest(sides[1]) {
            factors.reverse();
            sides.reverse();
        }
        Product::new(stage, factors, sides.map(|mask| in_order_of(stage, stage.stored(), mask)))
    }

    /// The factor of a contraction that has its kernel's inner axes to itself, after the other.
    pub fn factors_in_rows(stage: &Stage) -> Option<[ValueId; 2]> {
        let (inner, [a, b]) = (stage.inner_axes() & stage.free_axes(), stage.contraction()?.factors);
        [[a, b], [b, a]].into_iter().find(|pair| inner != 0 && stage.values[pair[0]].axes & inner == 0)
    }

    /// That of a stage whose kernel takes blocks of rows along these outer axes.
    pub fn in_rows(stage: &Stage, outer: u64) -> Option<Product> {
        let rows = bits(outer).filter_map(|outer| stage.outer_axis(outer)).collect();
        let columns = bits(stage.inner_axes() & stage.free_axes()).collect();
        Product::new(stage, Product::factors_in_rows(stage)?, [rows, columns])
            .filter(|product| product.dtype == DType::F32)
    }

    fn new(stage: &Stage, factors: [ValueId; 2], sides: [Vec<usize>; 2]) -> Option<Product> {
        let (dtype, sides) = (stage.values[factors[0]].dtype, sides.map(|axes| Line::new(stage, axes)));
        let is_plain = !stage.may_write_twice() && !stage.checks.iter().any(|check| stage.is_made_in_loop(check));
        if !is_plain || sides.iter().any(|side| side.length.estimate() <= THINNEST) {
            return None;
        }
        let narrowest = match (dtype, factors.map(|factor| centre(stage.values[factor].range))) {
            (DType::F32, _) if factors.iter().all(|&factor| is_half(stage, factor)) => Elements::Halves,
            (DType::I32, [Some(first), Some(second)]) => Elements::Bytes([first, second]),
            (DType::F32 | DType::I32, _) => Elements::Words,
            _ => return None,
        };
        let loads = factors.map(|factor| main_load(stage, factor).map(|load| load.1));
        let step =
            |side: usize, axes: &[usize]| axes.last().map_or(usize::MAX, |&axis| distance(stage, loads[side], axis));
        let orders = [0, 1].map(|side| in_order_of(stage, loads[side], stage.reduced_axes()));
        let lies_along = |side: usize, depth: &[usize]| step(side, depth) < step(side, &sides[side].axes);
        let depth = orders[usize::from(!lies_along(0, &orders[0]))].clone();
        let lies_along_depth = [0, 1].map(|side| lies_along(side, &depth));
        Some(Product { factors, dtype, narrowest, lies_along_depth, depth: Line::new(stage, depth), sides })
    }

    /// The free axes that are neither rows nor columns.
    pub fn batch(&self, stage: &Stage) -> Line {
        let is_batch = |axis: &usize| !self.sides.iter().any(|side| side.axes.contains(axis));
        Line::new(stage, bits(stage.free_axes()).filter(is_batch).collect())
    }
}
