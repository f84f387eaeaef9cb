//! Weights that stay in their own narrow type. Widening and dequantising them is a contraction's prologue.

use oploom_graph::Size;
use oploom_ir::{DType, Func, bits};

use crate::{Axis, Interval, Kind, Linear, Stage, ValueId};

/// Fewer weights than this are widened once, at plan time.
pub const FEWEST_NARROW_WEIGHTS: usize = 16 << 10;
/// Scales for shorter blocks would take more room than the weights save.
const SHORTEST_BLOCK: usize = 8;
/// `f16` holds every sum of two whole numbers up to this.
const LARGEST_WHOLE: i128 = 1024;

/// An `f32` that is `(codes - zero) * scale`. These are the primitives that a back end applies in registers; any other
/// prologue is a map of its own.
#[derive(Clone, Copy)]
pub struct NarrowFactor {
    /// A load by strides of 16-bit floats, which then have no zero or scale; or integers that fit a byte.
    pub codes: ValueId,
    /// A small whole number.
    pub zero: Option<ValueId>,
    /// A float.
    pub scale: Option<ValueId>,
    /// Whether the result is rounded to `f16`.
    pub rounds: bool,
}

impl NarrowFactor {
    /// Adds the values that compute it, from a zero of `i16` and a scale of `f32`.
    pub(super) fn spell(self, stage: &mut Stage) -> ValueId {
        let mut value = self.codes;
        if let Some(zero) = self.zero {
            let codes = stage.cast(value, DType::I16);
            value = stage.apply(Func::Sub, vec![codes, zero], DType::I16);
        }
        value = stage.cast(value, DType::F32);
        if let Some(scale) = self.scale {
            value = stage.apply(Func::Mul, vec![value, scale], DType::F32);
        }
        let rounded = stage.cast(value, if self.rounds { DType::F16 } else { DType::F32 });
        stage.cast(rounded, DType::F32)
    }

    /// How many terms in a row have the same zero and scale.
    pub fn block_terms(self, stage: &Stage) -> usize {
        let varying = self.zero.into_iter().chain(self.scale).fold(0, |axes, id| axes | stage.values[id].axes);
        let last_varying = bits(varying & stage.reduced_axes()).last();
        stage.points_along(stage.reduced_axes() & last_varying.map_or(u64::MAX, |axis| !1 << axis))
    }
}

impl Stage {
    /// The range of a value that is surely a small whole number, whatever its type.
    pub(super) fn whole_range(&self, id: ValueId) -> Option<Interval> {
        let value = &self.values[id];
        let range = match &value.kind {
            _ if value.dtype.is_integer() => value.range,
            _ if !matches!(value.dtype, DType::F16 | DType::F32) => return None,
            Kind::Constant(number) if number.float().fract() == 0.0 => Interval(number.int(), number.int()),
            Kind::Round(operand) => self.whole_range(*operand)?,
            Kind::Apply(func @ (Func::Cast | Func::Sub), args) => {
                let ranges = args.iter().map(|&arg| self.whole_range(arg)).collect::<Option<Vec<_>>>()?;
                Interval::apply(*func, &ranges, DType::I32)?
            }
            _ => return None,
        };
        (range.0 >= -LARGEST_WHOLE && range.1 <= LARGEST_WHOLE).then_some(range)
    }

    /// Whether a function of small whole numbers gives what it would in a wider type.
    fn is_exact(&self, id: ValueId, func: Func, args: &[ValueId]) -> bool {
        let ranges = args.iter().map(|&arg| self.whole_range(arg)).collect::<Option<Vec<_>>>();
        let dtype = Some(self.values[id].dtype).filter(|dtype| !dtype.is_float()).unwrap_or(DType::I32);
        self.whole_range(id).is_some() && ranges.is_some_and(|ranges| Interval::apply(func, &ranges, dtype).is_some())
    }

    /// The small whole number behind conversions that change nothing.
    fn unconverted(&self, id: ValueId) -> ValueId {
        match &self.values[id].kind {
            Kind::Round(operand) if self.whole_range(id).is_some() => self.unconverted(*operand),
            Kind::Apply(Func::Cast, args) if self.is_exact(id, Func::Cast, args) => self.unconverted(args[0]),
            _ => id,
        }
    }

    /// The codes and the zero point of a whole number.
    fn centred_codes(&self, id: ValueId) -> Option<(ValueId, Option<ValueId>)> {
        let id = self.unconverted(id);
        let difference = self.arguments_of::<2>(id, Func::Sub).filter(|args| self.is_exact(id, Func::Sub, args));
        let (codes, zero) =
            difference.map_or((id, None), |[codes, zero]| (self.unconverted(codes), Some(self.unconverted(zero))));
        self.type_of_codes(codes).map(|_| (codes, zero))
    }

    /// The narrowest type that holds the value, if it is an integer that fits a byte.
    pub(super) fn type_of_codes(&self, id: ValueId) -> Option<DType> {
        let (value, narrow) = (&self.values[id], [DType::U4, DType::I4, DType::U8, DType::I8]);
        if self.plain_load(id).is_some() && narrow.contains(&value.dtype) {
            return Some(value.dtype);
        }
        narrow.into_iter().find(|&dtype| value.dtype.is_integer() && value.range.fits(dtype))
    }

    /// The parts of a factor, if it is made of those primitives.
    pub fn narrow_factor(&self, factor: ValueId) -> Option<NarrowFactor> {
        let (mut id, mut rounds) = (Some(factor).filter(|&id| self.values[id].dtype == DType::F32)?, false);
        if let Some([narrow]) = self.arguments_of(id, Func::Cast) {
            match (&self.values[narrow].kind, self.values[narrow].dtype) {
                (Kind::Load(load), DType::F16 | DType::BF16) if load.subscripts.is_empty() => {
                    return Some(NarrowFactor { codes: narrow, zero: None, scale: None, rounds });
                }
                (Kind::Round(operand), DType::F16) => (id, rounds) = (*operand, true),
                (Kind::Apply(Func::Cast, args), DType::F16) => (id, rounds) = (args[0], true),
                _ => {}
            }
        }
        let with_scale = |whole: ValueId, scale: Option<ValueId>| {
            let (codes, zero) = self.centred_codes(whole)?;
            let narrow = NarrowFactor { codes, zero, scale, rounds };
            let covers_factor = self.values[codes].axes == self.values[factor].axes;
            (covers_factor && narrow.block_terms(self) >= SHORTEST_BLOCK).then_some(narrow)
        };
        match self.arguments_of(id, Func::Mul).filter(|_| matches!(self.values[id].dtype, DType::F16 | DType::F32)) {
            Some([a, b]) => with_scale(a, Some(b)).or_else(|| with_scale(b, Some(a))),
            None => with_scale(id, None),
        }
    }
}

/// The stage with each axis whose coordinate is divided into blocks as two: the block, and the place in it. The
/// subscripts of a block's scale then become strides.
pub fn split_blocks(stage: &Stage) -> Stage {
    let block_of = |id: ValueId| {
        let [coordinate, length] = stage.arguments_of(id, Func::DivFloor)?;
        let (Kind::Coordinate(axis), length) = (&stage.values[coordinate].kind, stage.size_of(length)?) else {
            return None;
        };
        let blocks =
            stage.axes[*axis].extent.exact_div(length).filter(|&blocks| blocks != 1 && Size::ONE.is_below(length))?;
        Some((*axis, blocks, length))
    };
    let Some((axis, blocks, length)) =
        (0..stage.values.len()).filter_map(block_of).max_by_key(|block| block.2.estimate())
    else {
        return stage.clone();
    };
    let mut axes = stage.axes.clone();
    axes[axis].extent = blocks;
    axes.insert(axis + 1, Axis { extent: length, ..axes[axis] });
    let mut coordinates = Linear::coordinates(axes.len());
    let block = coordinates.remove(axis);
    coordinates[axis].add(&block, length);
    split_blocks(&stage.substituted(axes, coordinates))
}
