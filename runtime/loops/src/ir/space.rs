//! The coordinates that some values really depend on.
//!
//! A window reads its image at `o * stride + k`. That sum is one axis of the image's own space, so what is computed from
//! the image takes one point for each element, and not one for each tap.

use std::ops::Range;

use oploom_graph::Size;
use oploom_ir::DType;

use super::{Access, Axis, AxisKind, Kind, Linear, Stage, ValueId};

/// The space of some of a stage's values.
pub(crate) struct Space {
    /// For each of its axes, outermost first, the coordinate there of a point of the stage.
    pub sources: Vec<Linear>,
    pub extents: Vec<Size>,
    /// For each axis of the stage, a coordinate that gives the same values as a point of the space does.
    inverse: Vec<Linear>,
}

/// A sum of coordinates that the values read, and how far in memory one step of it goes.
struct Sum {
    /// They have no common factor, and the first is positive.
    slopes: Vec<i64>,
    distance: u64,
}

/// The greatest common divisor, and the multiples of `a` and `b` that add up to it.
fn bezout(a: i64, b: i64) -> (i64, [i64; 2]) {
    if b == 0 {
        return (a.abs(), [a.signum(), 0]);
    }
    let (divisor, [x, y]) = bezout(b, a % b);
    (divisor, [y, x - a / b * y])
}

impl Sum {
    fn new(slopes: &[i64], distance: u64) -> Option<Sum> {
        let sign = slopes.iter().find(|&&slope| slope != 0)?.signum();
        let divisor = slopes.iter().fold(0, |divisor, &slope| bezout(divisor, slope).0);
        let slopes = slopes.iter().map(|slope| slope / divisor * sign).collect();
        Some(Sum { slopes, distance: distance.saturating_mul(divisor as u64) })
    }

    /// One sum if the slopes are numbers times one size, and else one for each axis.
    fn all_of(slopes: &[Size], distance: u64) -> Vec<Sum> {
        let moving = Vec::from_iter((0..slopes.len()).filter(|&axis| slopes[axis] != 0));
        let (numbers, units): (Vec<i64>, Vec<Size>) = slopes.iter().map(|slope| slope.factored()).unzip();
        let sum = |axes: &[usize]| {
            let own = Vec::from_iter((0..slopes.len()).map(|axis| numbers[axis] * i64::from(axes.contains(&axis))));
            Sum::new(&own, distance.saturating_mul(units[*axes.first()?].estimate() as u64))
        };
        let is_one = moving.iter().all(|&axis| units[axis] == units[moving[0]]);
        moving.chunks(if is_one { moving.len().max(1) } else { 1 }).filter_map(sum).collect()
    }

    fn form(&self) -> Linear {
        Linear { base: 0.into(), slopes: self.slopes.iter().map(|&slope| slope.into()).collect() }
    }
}

/// An access's strides, with those that reach the same elements taken together.
fn overlapping_sums(access: &Access, axes: &[Axis]) -> Vec<Sum> {
    let mut moving = Vec::from_iter(access.linear().axes());
    moving.sort_by_key(|&axis| access.strides[axis].estimate());
    let (mut groups, mut reach) = (Vec::<Vec<Size>>::new(), 0usize);
    for axis in moving {
        let stride = access.strides[axis];
        if stride.estimate() > reach || groups.is_empty() {
            groups.push(vec![Size::ZERO; axes.len()]);
        }
        groups.last_mut().into_iter().for_each(|group| group[axis] = stride);
        reach = reach.saturating_add(stride.estimate().saturating_mul(axes[axis].extent.estimate() - 1));
    }
    groups.iter().flat_map(|slopes| Sum::all_of(slopes, 1)).collect()
}

/// The outermost linear forms that `roots` read.
fn sums_read(stage: &Stage, roots: &[ValueId]) -> Vec<Sum> {
    let (mut sums, mut is_seen) = (Vec::new(), vec![false; stage.values.len()]);
    let mut pending = Vec::from_iter(roots.iter().map(|&id| (id, 0)));
    while let Some((id, distance)) = pending.pop() {
        let value = &stage.values[id];
        if value.axes == 0 || std::mem::replace(&mut is_seen[id], true) && distance == 0 {
            continue;
        }
        if let Some(form) = stage.linear(id).filter(|_| value.dtype == DType::I64) {
            sums.extend(Sum::all_of(&form.slopes, distance));
        } else if let Kind::Load(access) = &value.kind {
            sums.extend(overlapping_sums(access, &stage.axes));
            pending.extend(access.subscripts.iter().map(|each| (each.value, each.stride.estimate() as u64)));
        } else {
            let operands = value.kind.operands();
            // The distance goes on along one path, so that no value is visited for every way to reach it.
            let first = operands.iter().position(|&operand| stage.values[operand].axes != 0);
            let distance_of = |at: usize| if Some(at) == first { distance } else { 0 };
            pending.extend(operands.iter().enumerate().map(|(at, &operand)| (operand, distance_of(at))));
        }
    }
    sums
}

impl Space {
    pub fn of(stage: &Stage, roots: &[ValueId]) -> Space {
        let (sums, count) = (sums_read(stage, roots), stage.axes.len());
        // A sum is one axis if nothing else reads its coordinates, and that takes no more room.
        let is_one_axis = |sum: &Sum| {
            let form = sum.form();
            let reach = |axis: usize| i128::from(sum.slopes[axis]).abs() * (stage.points_along(1 << axis) as i128 - 1);
            form.axes().map(reach).sum::<i128>() < stage.points_along(form.mask()) as i128
                && sums.iter().all(|other| other.slopes == sum.slopes || other.form().mask() & form.mask() == 0)
        };
        let mut sources: Vec<(Linear, u64)> = Vec::new();
        for sum in &sums {
            let form = sum.form();
            let apart = |axis: usize| {
                (Linear::coordinate(axis, count), sum.distance.saturating_mul(sum.slopes[axis].unsigned_abs()))
            };
            let parts =
                if is_one_axis(sum) { vec![(form.clone(), sum.distance)] } else { form.axes().map(apart).collect() };
            for (part, distance) in parts {
                match sources.iter_mut().find(|source| source.0 == part) {
                    Some(source) => source.1 = source.1.max(distance),
                    None => sources.push((part, distance)),
                }
            }
        }
        // The space lies as the memory that it is read from does.
        sources.sort_by_key(|&(_, distance)| std::cmp::Reverse(distance.wrapping_sub(1)));
        Space::from_sources(stage, sources.into_iter().map(|source| source.0).collect())
    }

    fn from_sources(stage: &Stage, forms: Vec<Linear>) -> Space {
        let mut space = Space {
            sources: Vec::new(),
            extents: Vec::new(),
            inverse: vec![Linear::fixed(0, forms.len()); stage.axes.len()],
        };
        for (at, form) in forms.iter().enumerate() {
            let [low, high] = form.bounds(&stage.axes).expect("its slopes are numbers");
            // Multiples of the slopes that add up to one.
            let (mut divisor, mut multiples) = (0, vec![0; stage.axes.len()]);
            for axis in form.axes() {
                let (next, [earlier, own]) = bezout(divisor, form.slopes[axis].get());
                multiples.iter_mut().for_each(|multiple: &mut i64| *multiple = multiple.wrapping_mul(earlier));
                (divisor, multiples[axis]) = (next, own);
            }
            let sum = Linear::coordinate(at, forms.len()).shifted(low);
            form.axes().for_each(|axis| space.inverse[axis].add(&sum, multiples[axis]));
            space.sources.push(form.clone().shifted(-low));
            space.extents.push(high - low + 1);
        }
        space
    }

    /// Whether one of its axes adds a reduced coordinate to a parallel one.
    pub fn slides(&self, stage: &Stage) -> bool {
        self.sources.iter().any(|source| stage.slides(source))
    }

    /// An empty stage over a range of each axis, and the original's coordinates at its points.
    pub fn part(&self, ranges: &[Range<Size>]) -> (Stage, Vec<Linear>) {
        let axes = Vec::from_iter(ranges.iter().map(|range| Axis::new(range.end - range.start, AxisKind::Parallel)));
        let own = |(at, range): (usize, &Range<Size>)| Linear::coordinate(at, axes.len()).shifted(range.start);
        let within = Vec::from_iter(ranges.iter().enumerate().map(own));
        let coordinates = self.inverse.iter().map(|form| form.through(&within, axes.len())).collect();
        (Stage::over(axes), coordinates)
    }

    pub fn whole(&self) -> Vec<Range<Size>> {
        self.extents.iter().map(|&extent| Size::ZERO..extent).collect()
    }
}

impl Stage {
    /// Whether the form adds a reduced coordinate to a parallel one.
    pub(crate) fn slides(&self, form: &Linear) -> bool {
        form.mask() & self.reduced_axes() != 0 && form.mask() & self.free_axes() != 0
    }
}
