//! Computes each factor of a contraction or a window into a buffer, so that its loops read by strides alone.
//!
//! The buffer has the factor's own [`Space`], so an image is copied once and not once for each tap. Its interior and
//! its borders are computed apart, so that neither tests for padding.

use std::ops::Range;

use oploom_graph::Size;
use oploom_ir::{DType, Func, Scalar, bits};

use super::{FEWEST_NARROW_WEIGHTS, NarrowFactor};
use crate::{
    Access, Buffer, Buffers, Form, Import, Interval, Kind, LONGEST_TABLE, Linear, Space, Stage, Store, Subscript,
    ValueId,
};

/// The most axes that a window may leave without a padded copy.
pub const MOST_BOUNDS: usize = 3;
/// The most taps that it may then have: one for each bit of a mask.
const MOST_BOUNDED_TAPS: usize = 64;
/// A larger factor is computed term by term.
const MOST_ELEMENTS: usize = 1 << 28;
/// With this many rows, it pays to copy the second factor once so that its columns are neighbours.
const FEWEST_ROWS_TO_TURN: usize = 32;
/// With this many columns, and this many terms in a row, the same goes for the terms of the first.
const FEWEST_TO_TURN_TERMS: [usize; 2] = [32, 16];

/// A space grows by no more than this.
const WIDEST_ADDED_BORDER: i128 = 64;

/// How a back end wants its factors.
#[derive(Clone, Copy)]
pub struct Prologues {
    /// If it multiplies bytes faster than wider integers: what the second factor may then be.
    pub byte_weights: Option<Interval>,
}

/// A factor as [`store_prologues`] leaves it.
#[derive(Clone, Copy)]
pub struct StoredFactor<'a> {
    /// Where it is. A window's may have subscripts, which are linear.
    pub access: &'a Access,
    /// The type that it is held in.
    pub dtype: DType,
    /// What its elements can be.
    pub range: Interval,
    /// What is added to each.
    pub offset: i128,
    /// What it is where a subscript is out of range.
    pub outside: Option<Scalar>,
    /// How it is widened, if it is held narrower than the `f32` that it is.
    pub narrow: Option<NarrowFactor>,
}

/// A range along each axis of a factor's space.
type Region = Vec<Range<Size>>;

/// How a factor is to be held.
#[derive(Clone, Copy)]
struct Holding {
    dtype: DType,
    /// What is taken from each element, so that it fits that type.
    offset: i128,
    /// The axis of the reduction along which its elements should be neighbours.
    lanes: Option<usize>,
    /// Whether its borders may be left to the window.
    may_be_bounded: bool,
}

/// A stage that computes a region of a factor.
struct Part {
    stage: Stage,
    value: ValueId,
    region: Region,
}

struct Factor<'a> {
    stage: &'a Stage,
    value: ValueId,
    space: Space,
}

/// The stages that compute the factors, and then the reduction. `None` unless it is a contraction or a window.
pub fn store_prologues(
    stage: &Stage,
    wishes: Prologues,
    is_constant: impl Fn(usize) -> bool,
    buffers: &mut impl Buffers,
) -> Option<Vec<Stage>> {
    let (_, term) = stage.reduction().filter(|_| stage.form != Form::Plain)?;
    let values = stage.contraction().map(|parts| parts.factors).or(stage.factors()).map_or(vec![term], Vec::from);
    let factors = Vec::from_iter(values.iter().map(|&value| Factor::new(stage, value)));
    let narrow = stage.contraction().and_then(|parts| stage.narrow_factor(parts.factors[1])).filter(|_| {
        let can_be_packed =
            |load: &Access| is_constant(load.buffer) && load.base.literal().is_some() && stage.is_steady(load);
        factors[1].elements() >= FEWEST_NARROW_WEIGHTS && stage.loads_for(values[1]).all(|load| can_be_packed(load.1))
    });
    let is_too_large =
        |factor: &Factor<'_>| factor.elements() > MOST_ELEMENTS && stage.plain_load(factor.value).is_none();
    if factors[..factors.len() - usize::from(narrow.is_some())].iter().any(is_too_large) {
        return Some(vec![Stage { form: Form::Plain, ..stage.clone() }]);
    }
    let (mut stages, mut reduction, mut import) = (Vec::new(), stage.emptied(), Import::unchanged(stage));
    let mut loaded = Vec::new();
    let mut holdings = holdings(stage, &values, wishes, is_constant);
    for (at, factor) in factors.iter().enumerate() {
        let value = match narrow.filter(|_| at == 1) {
            Some(narrow) => store_narrow(stage, narrow, &mut reduction, &mut stages, buffers),
            None => factor.store(holdings[at], &mut reduction, &mut stages, buffers),
        };
        // A window tests the bounds of only one factor.
        holdings[1].may_be_bounded &= reduction.arguments_of::<3>(value, Func::Select).is_none();
        loaded.push(value);
    }
    let dtype = stage.values[term].dtype;
    let new_term = match loaded[..] {
        [only] => only,
        _ => reduction.push(Kind::Apply(Func::Mul, loaded), dtype, Interval::of(dtype)),
    };
    import.give(term, new_term);
    stages.push(import.finish(reduction));
    Some(stages)
}

/// Stores the codes, zero points and scales of narrow weights, and gives the factor's value in `reduction`.
fn store_narrow(
    stage: &Stage,
    narrow: NarrowFactor,
    reduction: &mut Stage,
    stages: &mut Vec<Stage>,
    buffers: &mut impl Buffers,
) -> ValueId {
    let mut stored = |value: ValueId, dtype: DType| {
        let mut with_cast = stage.clone();
        let value = with_cast.cast(value, dtype);
        let holding = Holding { dtype, offset: 0, lanes: None, may_be_bounded: false };
        match with_cast.constant_of(value) {
            Some(constant) => reduction.constant(constant, dtype),
            None => Factor::new(&with_cast, value).store(holding, reduction, stages, buffers),
        }
    };
    let zero = narrow.zero.map(|zero| stored(zero, DType::I16));
    let scale = narrow.scale.map(|scale| stored(scale, DType::F32));
    // Codes that are taken out of packed bytes are folded into a constant of their own.
    let codes = match stage.type_of_codes(narrow.codes).filter(|_| stage.plain_load(narrow.codes).is_none()) {
        Some(dtype) => stored(narrow.codes, dtype),
        None => Import::unchanged(stage).value(reduction, narrow.codes),
    };
    NarrowFactor { codes, zero, scale, ..narrow }.spell(reduction)
}

fn holdings(
    stage: &Stage,
    factors: &[ValueId],
    wishes: Prologues,
    is_constant: impl Fn(usize) -> bool,
) -> [Holding; 2] {
    let dtype = stage.values[factors[0]].dtype;
    let plain = Holding { dtype, offset: 0, lanes: None, may_be_bounded: false };
    let Some(parts) = stage.contraction() else {
        return [Holding { lanes: stage.lane_axis(), may_be_bounded: stage.terms() <= MOST_BOUNDED_TAPS, ..plain }; 2];
    };
    // A constant is packed once, however it lies.
    let is_reread =
        stage.points_along(parts.rows) >= FEWEST_ROWS_TO_TURN || Space::of(stage, &factors[1..]).slides(stage);
    let is_data = stage.loads_for(factors[1]).any(|load| !is_constant(load.1.buffer));
    let second = Holding { lanes: stage.lane_axis().filter(|_| is_reread && is_data && dtype == DType::F32), ..plain };
    let innermost = bits(parts.depth).last();
    let are_terms_long = |&axis: &usize| {
        stage.points_along(parts.columns) >= FEWEST_TO_TURN_TERMS[0]
            && stage.points_along(1 << axis) >= FEWEST_TO_TURN_TERMS[1]
    };
    // One instruction takes several narrow terms, if they are neighbours.
    let narrow = |dtype: DType| Holding { dtype, lanes: innermost, ..plain };
    let [left, right] = parts.factors.map(|factor| stage.values[factor].range);
    if dtype != DType::I32 || !left.fits(DType::I16) || !right.fits(DType::I16) {
        [Holding { lanes: innermost.filter(are_terms_long), ..plain }, second]
    } else if wishes.byte_weights.is_some_and(|all| right.is_within(all)) && left.1 - left.0 <= u8::MAX.into() {
        // The instruction takes one factor unsigned, so that one counts from its least value.
        [Holding { offset: left.0, ..narrow(DType::U8) }, Holding { dtype: DType::I8, ..plain }]
    } else {
        [narrow(DType::I16), Holding { dtype: DType::I16, ..plain }]
    }
}

/// The regions of `whole` around `interior`.
fn borders(whole: &Region, interior: &Region) -> Vec<Region> {
    let beside = |axis: usize, range: Range<Size>| [&interior[..axis], &[range], &whole[axis + 1..]].concat();
    let sides = (0..whole.len()).flat_map(|axis| {
        [beside(axis, Size::ZERO..interior[axis].start), beside(axis, interior[axis].end..whole[axis].end)]
    });
    sides.filter(|region| region.iter().all(|range| range.start != range.end)).collect()
}

impl Part {
    /// The axis that a comparison varies along, and the range of it where the comparison holds, if that is solid.
    fn passing(&self, id: ValueId) -> Option<(usize, Range<Size>)> {
        let value = &self.stage.values[id];
        if !matches!(value.kind, Kind::Apply(Func::Lt | Func::Le, _)) || !value.axes.is_power_of_two() {
            return None;
        }
        let axis = value.axes.ilog2() as usize;
        if let Some(margin) = self.stage.margin_of(id) {
            let (at_zero, slope) = (margin.base.fixed()?, margin.slopes[axis].literal().filter(|&slope| slope != 0)?);
            let (turning, whole) = (at_zero.div_floor(slope.abs()), self.region[axis].clone());
            return Some((axis, if slope > 0 { -turning..whole.end } else { whole.start..turning + 1 }));
        } else if !value.is_table() || self.stage.table_length(id) > LONGEST_TABLE {
            return None;
        }
        let mut holds = Vec::new();
        self.stage.tabulate(id, |at, truth| holds.extend(truth.is_true().then_some(at)));
        let (&first, &last) = holds.first().zip(holds.last())?;
        (last - first + 1 == holds.len()).then(|| (axis, first.into()..(last + 1).into()))
    }

    /// The region of the whole in which each comparison of a coordinate holds. No border around it may be empty in
    /// some runs and not in others.
    fn interior(&self) -> Region {
        let mut region = self.region.clone();
        for (axis, passing) in (0..self.stage.values.len()).filter_map(|id| self.passing(id)) {
            let Range { start, end } = region[axis];
            let start = if start.is_below(passing.start) { passing.start } else { start };
            let end = if passing.end.is_below(end) { passing.end } else { end };
            if start.is_below(end) {
                region[axis] = start..end;
            }
        }
        region
    }
}

impl<'a> Factor<'a> {
    fn new(stage: &'a Stage, value: ValueId) -> Factor<'a> {
        let mut factor = Factor { stage, value, space: Space::of(stage, &[value]) };
        if factor.space.extents.iter().any(|extent| extent.is_open()) {
            factor.make_borders_certain();
        }
        factor
    }

    /// Whether a strided window reaches the padding after an open image depends on its size. The space grows so that it
    /// always holds some.
    fn make_borders_certain(&mut self) {
        let dtype = self.stage.values[self.value].dtype;
        let whole = self.part(self.space.whole(), Holding { dtype, offset: 0, lanes: None, may_be_bounded: false });
        for (axis, passing) in (0..whole.stage.values.len()).filter_map(|id| whole.passing(id)) {
            let (least, most) = (self.space.extents[axis] - passing.end).range();
            let is_clamped = whole.stage.loads().all(|load| load.strides[axis] == 0);
            if least <= 0 && (1..=WIDEST_ADDED_BORDER).contains(&most) && is_clamped {
                self.space.extents[axis] = passing.end + most as i64;
            }
        }
    }

    fn elements(&self) -> usize {
        self.space.extents.iter().map(|extent| extent.estimate()).fold(1, usize::saturating_mul)
    }

    fn part(&self, region: Region, holding: Holding) -> Part {
        let (mut stage, coordinates) = self.space.part(&region);
        let value = Import::new(self.stage, coordinates).value(&mut stage, self.value);
        let dtype = stage.values[value].dtype;
        let offset = stage.constant(Scalar::Int(holding.offset), dtype);
        let value = stage.apply(Func::Sub, vec![value, offset], dtype);
        Part { value: stage.cast(value, holding.dtype), stage, region }
    }

    /// The interior, and then the borders.
    fn parts(&self, holding: Holding) -> Vec<Part> {
        let whole = self.part(self.space.whole(), holding);
        let interior = whole.interior();
        if interior == whole.region {
            return vec![whole];
        }
        let borders = borders(&whole.region, &interior);
        [interior].into_iter().chain(borders).map(|region| self.part(region, holding)).collect()
    }

    /// The one number that the borders hold, if a window can do without them. Its vectors must not cross them.
    fn outside(&self, parts: &[Part], lanes: Option<usize>, dtype: DType) -> Option<Scalar> {
        let is_cut = |&axis: &usize| parts[0].region[axis] != (Size::ZERO..self.space.extents[axis]);
        let held = |part: &Part| part.stage.constant_of(part.value).map(|value| value.to_bits(dtype));
        let first = parts.get(1)?;
        let can_skip = (0..self.space.extents.len()).filter(is_cut).count() <= MOST_BOUNDS
            && !is_cut(&lanes?)
            && parts[1..].iter().all(|part| held(part) == held(first));
        first.stage.constant_of(first.value).filter(|_| can_skip)
    }

    /// Adds the stages that store the factor, and gives its value in `reduction`.
    fn store(
        &self,
        holding: Holding,
        reduction: &mut Stage,
        stages: &mut Vec<Stage>,
        buffers: &mut impl Buffers,
    ) -> ValueId {
        let mut parts = self.parts(holding);
        let lanes = holding.lanes.and_then(|lanes| self.space.sources.iter().position(|form| form.slopes[lanes] != 0));
        let outside = self.outside(&parts, lanes, holding.dtype).filter(|_| holding.may_be_bounded);
        let region = if outside.is_some() { parts[0].region.clone() } else { self.space.whole() };
        if outside.is_some() {
            parts.truncate(1);
        }
        let has_lanes_in_order = |access: &&Access| lanes.is_none_or(|lanes| access.strides[lanes] == 1);
        let stored = match parts[0].stage.plain_load(parts[0].value).filter(has_lanes_in_order) {
            Some(in_place) if parts.len() == 1 => in_place.clone(),
            _ => store_parts(parts, &region, lanes, holding.dtype, stages, buffers),
        };
        self.load(reduction, &stored, &region, holding, outside)
    }

    /// The factor at each point of the reduction. `stored` is where the region is, along the axes of the space.
    fn load(
        &self,
        reduction: &mut Stage,
        stored: &Access,
        region: &Region,
        holding: Holding,
        outside: Option<Scalar>,
    ) -> ValueId {
        let mut access = Access::at(stored.buffer, Linear::fixed(stored.base.clone(), reduction.axes.len()));
        let mut is_inside = reduction.constant(true.into(), DType::Bool);
        for (axis, source) in self.space.sources.iter().enumerate() {
            let (value, size) =
                (reduction.spell(&source.clone().shifted(-region[axis].start)), region[axis].end - region[axis].start);
            let [zero, end] = [Size::ZERO, size].map(|bound| reduction.size(bound));
            for (func, args) in [(Func::Le, vec![zero, value]), (Func::Lt, vec![value, end])] {
                let test = reduction.apply(func, args, DType::Bool);
                is_inside = reduction.apply(Func::And, vec![is_inside, test], DType::Bool);
            }
            let subscript = Subscript { value, stride: stored.strides[axis], size };
            match size == self.space.extents[axis] {
                true => reduction.add_subscript(&mut access, subscript),
                false => access.subscripts.push(subscript),
            }
        }
        let (dtype, Interval(low, high)) = (self.stage.values[self.value].dtype, self.stage.values[self.value].range);
        let is_known = holding.dtype.is_integer() && low < high;
        let range =
            if is_known { Interval(low - holding.offset, high - holding.offset) } else { Interval::of(holding.dtype) };
        let load = reduction.push(Kind::Load(access), holding.dtype, range);
        if let Some(outside) = outside {
            let outside = reduction.constant(outside, dtype);
            return reduction.apply(Func::Select, vec![is_inside, load, outside], dtype);
        }
        let wide = reduction.cast(load, dtype);
        if holding.offset == 0 {
            return wide;
        }
        let offset = reduction.constant(Scalar::Int(holding.offset), dtype);
        reduction.apply(Func::Add, vec![wide, offset], dtype)
    }
}

/// Puts `region` of a factor in a new buffer, whose rows are along the axis `last` if that is given.
fn store_parts(
    parts: Vec<Part>,
    region: &Region,
    last: Option<usize>,
    dtype: DType,
    stages: &mut Vec<Stage>,
    buffers: &mut impl Buffers,
) -> Access {
    let order = Vec::from_iter((0..region.len()).filter(|&axis| Some(axis) != last).chain(last));
    let axes =
        Vec::from_iter(region.iter().map(|range| crate::Axis::new(range.end - range.start, crate::AxisKind::Parallel)));
    let whole = Linear::dense(&axes, &order);
    let buffer = buffers.add(Buffer::flat("factor", dtype, axes.iter().map(|axis| axis.extent).product::<Size>()));
    for Part { mut stage, value, region: own } in parts {
        let start: Size = (0..own.len()).map(|axis| (own[axis].start - region[axis].start) * whole.slopes[axis]).sum();
        stage.store = Some(Store { access: Access::at(buffer, whole.clone().shifted(start)), value });
        stage.settle();
        stages.push(stage);
    }
    Access::at(buffer, whole)
}

impl Stage {
    /// The factor, if it is as [`store_prologues`] leaves one.
    pub fn stored_factor(&self, mut id: ValueId) -> Option<StoredFactor<'_>> {
        if let Some(narrow) = self.narrow_factor(id).filter(|_| self.form == Form::Contraction) {
            let (access, codes) = (self.plain_load(narrow.codes)?, &self.values[narrow.codes]);
            let (dtype, range) = (codes.dtype, codes.range);
            return Some(StoredFactor { access, dtype, range, offset: 0, outside: None, narrow: Some(narrow) });
        }
        let (mut offset, mut outside) = (0, None);
        if let Some([_, load, other]) = self.arguments_of(id, Func::Select).filter(|_| self.form == Form::Window) {
            (id, outside) = (load, Some(self.constant_of(other)?));
        }
        let is_widened = self.form == Form::Contraction && self.values[id].dtype == DType::I32;
        if let Some([wide, added]) = self.arguments_of(id, Func::Add).filter(|_| is_widened) {
            (id, offset) = (wide, self.constant_of(added)?.int());
        }
        if let Some([narrow]) = self.arguments_of(id, Func::Cast).filter(|_| is_widened) {
            id = narrow;
        }
        let value = &self.values[id];
        let Kind::Load(access) = &value.kind else { return None };
        let is_stored =
            (offset == 0 || value.dtype == DType::U8) && (access.subscripts.is_empty() || outside.is_some());
        is_stored.then_some(StoredFactor {
            access,
            dtype: value.dtype,
            range: value.range,
            offset,
            outside,
            narrow: None,
        })
    }
}
