//! Computes a factor of a contraction or a window into a buffer, and reads it from there by strides.
//!
//! A sum of coordinates, such as `o * stride + k`, is one axis of that buffer, so an image is copied once and not
//! once for each tap. Its interior and its borders are computed apart, so that neither tests for padding.

use std::ops::Range;

use oploom_ir::{DType, Func, Items, NodeId, Scalar};
use oploom_validator::Result;

use super::factors::Factor;
use super::specialise::{Frame, Specialiser};
use super::values::Linear;
use super::{Access, Axis, Interval, Kind, LONGEST_TABLE, MOST_BOUNDED_TAPS, MOST_BOUNDS, Order, Pass, Term, ValueId};
use crate::Layout;

/// A range along each axis of a factor's buffer.
type Region = Vec<Range<usize>>;

/// How a factor lies in its buffer.
pub(super) struct Packing {
    pub factor: Factor,
    dtype: DType,
    /// The factor's linear nodes, in the coordinates of the buffer.
    given: Vec<(NodeId, Items<Linear>)>,
    /// For each axis of the buffer, the coordinate there of a point of the reduction.
    pub sources: Vec<Linear>,
    pub extents: Vec<usize>,
    /// Whether one of the factor's subscripts slides: it adds a reduced coordinate to a free one.
    pub slides: bool,
}

/// A pass that computes some of a factor.
pub(super) struct Part {
    pub pass: Pass,
    pub value: ValueId,
    coordinates: Vec<ValueId>,
}

/// What a schedule wants of a factor.
#[derive(Clone, Copy)]
pub(super) struct Wishes {
    /// The type to hold it in.
    pub dtype: DType,
    /// What is taken from each element, so that it fits that type.
    pub offset: i128,
    /// For a window, the axis of the reduction that vectors run along.
    pub lanes: Option<usize>,
}

impl Packing {
    pub fn new(factor: Factor, dtype: DType, frontier: Vec<(NodeId, Items<Linear>)>, axes: &[Axis]) -> Packing {
        let forms = Vec::from_iter(frontier.iter().flat_map(|entry| entry.1.as_slice()));
        let has = |form: &Linear, order: Order| form.axes().any(|axis| axes[axis].order == order);
        let slides = forms.iter().any(|form| has(form, Order::Parallel) && has(form, Order::Reduced));

        // A sum is one axis if nothing else reads its coordinates, and that takes no more room.
        let is_one_axis = |form: &Linear| {
            let (Interval(low, high), points) =
                (form.range(axes), form.axes().map(|axis| axes[axis].extent as i128).product::<i128>());
            form.axes().count() > 1
                && high - low < points
                && forms.iter().all(|other| other.slopes == form.slopes || other.mask() & form.mask() == 0)
        };
        let parts = |form: &Linear| match is_one_axis(form) {
            true => vec![(1, Linear { constant: form.constant - form.range(axes).0, slopes: form.slopes.clone() })],
            false => form.axes().map(|axis| (form.slopes[axis], Linear::coordinate(axis, axes.len()))).collect(),
        };
        let mut sources: Vec<Linear> = Vec::new();
        for (_, part) in forms.iter().flat_map(|form| parts(form)) {
            if !sources.contains(&part) {
                sources.push(part);
            }
        }
        let rebuilt = |form: &Linear| {
            let parts = parts(form);
            let slope = |source: &Linear| parts.iter().filter(|part| part.1 == *source).map(|part| part.0).sum();
            Linear {
                constant: form.constant - parts.iter().map(|part| part.1.constant).sum::<i128>(),
                slopes: sources.iter().map(slope).collect(),
            }
        };
        let given = Vec::from_iter(frontier.iter().map(|(node, forms)| (*node, forms.map(rebuilt))));
        let extents = sources.iter().map(|source| source.range(axes).1 as usize + 1).collect();
        Packing { factor, dtype, given, sources, extents, slides }
    }

    pub fn whole(&self) -> Region {
        self.extents.iter().map(|&extent| 0..extent).collect()
    }

    /// The regions around `interior`.
    fn borders(&self, interior: &Region) -> Vec<Region> {
        let whole = self.whole();
        let beside = |axis: usize, range: Range<usize>| [&interior[..axis], &[range], &whole[axis + 1..]].concat();
        let sides = (0..whole.len()).flat_map(|axis| {
            [beside(axis, 0..interior[axis].start), beside(axis, interior[axis].end..whole[axis].end)]
        });
        sides.filter(|region| region.iter().all(|range| !range.is_empty())).collect()
    }

    /// A load at each point of the reduction. `stored` is the place of the region's first element, with a stride
    /// for each axis of the buffer. Outside the region, the load is clamped to it; the tests for that are returned.
    fn load(&self, pass: &mut Pass, stored: &Access, region: &Region, dtype: DType) -> (ValueId, Vec<ValueId>) {
        let (mut access, mut tests) = (Access { strides: vec![0; pass.axes.len()], ..stored.clone() }, Vec::new());
        let coordinates = Vec::from_iter((0..pass.axes.len()).map(|axis| pass.coordinate(axis)));
        for (axis, source) in self.sources.iter().enumerate() {
            let (stride, size) = (stored.strides[axis], region[axis].len());
            if size == self.extents[axis] {
                access.base += source.constant as i64 * stride;
                access.strides.iter_mut().zip(&source.slopes).for_each(|(sum, &slope)| *sum += slope as i64 * stride);
                continue;
            }
            let within =
                Linear { constant: source.constant - region[axis].start as i128, slopes: source.slopes.clone() };
            let value = pass.spelled(&within, &coordinates);
            let [zero, end] = [0, size].map(|bound| pass.constant(bound.into(), DType::I64));
            tests.extend([
                pass.apply(Func::Le, vec![zero, value], DType::Bool),
                pass.apply(Func::Lt, vec![value, end], DType::Bool),
            ]);
            access.terms.push(Term { value, stride, size });
        }
        (pass.push(Kind::Load(access), dtype, Interval::of(dtype)), tests)
    }
}

impl Part {
    /// The region of the whole in which each comparison of a coordinate holds, if that is solid.
    fn interior(&self, packing: &Packing) -> Region {
        let mut region = packing.whole();
        for (id, value) in self.pass.values.iter().enumerate() {
            let is_along = |&at: &usize| value.axes != 0 && self.pass.values[self.coordinates[at]].axes == value.axes;
            let (Kind::Apply(Func::Lt | Func::Le, _), true, Some(axis)) = (
                &value.kind,
                value.is_table() && self.pass.table_length(id) <= LONGEST_TABLE,
                (0..region.len()).find(is_along),
            ) else {
                continue;
            };
            let mut holds = Vec::new();
            self.pass.tabulate(id, |at, truth| holds.extend(truth.is_true().then_some(at)));
            if let (Some(&first), Some(&last)) = (holds.first(), holds.last()) {
                let both = region[axis].start.max(first)..region[axis].end.min(last + 1);
                if last - first + 1 == holds.len() && !both.is_empty() {
                    region[axis] = both;
                }
            }
        }
        region
    }

    /// Where its elements already are, with a stride for each axis of the buffer.
    fn in_place(&self, dtype: DType) -> Option<Access> {
        let access = self.pass.plain_load(self.value, dtype)?;
        let stride = |&coordinate: &ValueId| {
            oploom_ir::bits(self.pass.values[coordinate].axes).map(|axis| access.strides[axis]).sum()
        };
        Some(Access { strides: self.coordinates.iter().map(stride).collect(), ..access.clone() })
    }
}

impl Specialiser<'_> {
    /// `None` if the factor cannot be computed apart from its reduction.
    pub(super) fn part(&mut self, packing: &Packing, region: &Region) -> Result<Option<Part>> {
        let mut frame = Frame::default();
        let (pass, &Packing { factor, dtype, .. }) = (&mut frame.pass, packing);
        let mut coordinates = pass.loop_over(&Vec::from_iter(region.iter().map(Range::len)), Order::Parallel)?;
        for (coordinate, range) in coordinates.iter_mut().zip(region) {
            *coordinate = pass.spelled(&Linear { constant: range.start as i128, slopes: vec![1] }, &[*coordinate]);
        }
        frame.values = packing
            .given
            .iter()
            .map(|(node, forms)| (*node, forms.map(|form| pass.spelled(form, &coordinates))))
            .collect();

        let value = self.factor(&mut frame, factor, dtype)?;
        // A point between the windows must not fail a check, so none may be left.
        frame.pass.drop_proven_checks();
        Ok((frame.pass.checks.is_empty() && !frame.splits_a_kernel).then_some(Part {
            pass: frame.pass,
            value,
            coordinates,
        }))
    }

    /// The factor, less the wished offset, at each point of the reduction in `pass`.
    pub(super) fn pack(&mut self, pass: &mut Pass, packing: &Packing, whole: Part, wishes: Wishes) -> Result<ValueId> {
        let (mut region, dtype) = (whole.interior(packing), wishes.dtype);
        let Interval(low, high) = whole.pass.values[whole.value].range;
        let mut parts = vec![whole];
        if region != packing.whole() {
            let regions = [region.clone()].into_iter().chain(packing.borders(&region));
            match regions.map(|region| self.part(packing, &region)).collect::<Result<Option<_>>>()? {
                Some(apart) => parts = apart,
                None => region = packing.whole(),
            }
        }
        for Part { pass, value, .. } in parts.iter_mut().filter(|_| wishes.offset != 0) {
            let offset = pass.constant(Scalar::Int(wishes.offset), packing.dtype);
            *value = pass.apply(Func::Sub, vec![*value, offset], packing.dtype);
        }
        // A window needs no borders if they hold one number, and its vectors do not cross them.
        let lanes = wishes.lanes.and_then(|lanes| packing.sources.iter().position(|source| source.slopes[lanes] != 0));
        let cut = Vec::from_iter((0..region.len()).filter(|&axis| region[axis].len() < packing.extents[axis]));
        let held = |part: &Part| part.pass.constant_of(part.value).map(|value| value.to_bits(dtype));
        let may_skip = pass.outside.is_none()
            && pass.points(|order| order == Order::Reduced) <= MOST_BOUNDED_TAPS
            && cut.len() <= MOST_BOUNDS
            && lanes.is_some_and(|lanes| !cut.contains(&lanes));
        let outside = parts.get(1).filter(|first| may_skip && parts[1..].iter().all(|part| held(part) == held(first)));
        let outside = outside.and_then(|part| part.pass.constant_of(part.value));
        match outside {
            Some(_) => parts.truncate(1),
            None => region = packing.whole(),
        }

        let has_lanes_in_order =
            |access: &Access| packing.slides || lanes.is_none_or(|lanes| access.strides[lanes] == 1);
        let stored = match parts[0].in_place(dtype).filter(|access| parts.len() == 1 && has_lanes_in_order(access)) {
            Some(access) => access,
            None => self.store_parts(parts, &region, lanes.filter(|_| !packing.slides), dtype)?,
        };
        let (load, tests) = packing.load(pass, &stored, &region, dtype);
        if dtype == DType::I32 && low < high {
            pass.values[load].range = Interval(low, high);
        }
        let Some((outside, test)) =
            outside.zip(tests.into_iter().reduce(|a, b| pass.apply(Func::And, vec![a, b], DType::Bool)))
        else {
            return Ok(load);
        };
        pass.outside = Some(outside);
        let outside = pass.constant(outside, dtype);
        Ok(pass.apply(Func::Select, vec![test, load, outside], dtype))
    }

    /// Puts `region` of a factor in a new buffer, whose rows are along the axis `last` if that is given.
    fn store_parts(&mut self, parts: Vec<Part>, region: &Region, last: Option<usize>, dtype: DType) -> Result<Access> {
        let order = Vec::from_iter((0..region.len()).filter(|&axis| Some(axis) != last).chain(last));
        let layout = Layout::dense(&Vec::from_iter(order.iter().map(|&axis| region[axis].len())))?;
        let mut strides = vec![0; order.len()];
        order.iter().zip(layout.strides()).for_each(|(&axis, &stride)| strides[axis] = stride as i64);
        let buffer = self.memory.add("factor", dtype, layout);
        for Part { mut pass, value, coordinates } in parts {
            let within = |&axis: &usize| {
                pass.spelled(&Linear { constant: -(region[axis].start as i128), slopes: vec![1] }, &[coordinates[axis]])
            };
            let subscripts = Vec::from_iter(order.iter().map(within));
            let value = pass.apply(Func::Cast, vec![value], dtype);
            self.memory.store(pass, buffer, &subscripts, value, None);
        }
        Ok(Access { buffer, base: 0, strides, terms: Vec::new() })
    }
}
