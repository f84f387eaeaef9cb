//! Finds contractions and windows among reductions.
//!
//! A term is one factor or the product of two. Whatever a factor holds (casts, zero points, padding tests) is
//! computed once, into a buffer. A sum of coordinates, such as `o * stride + k`, is one axis of that buffer, so a
//! padded image is copied once and not once for each tap. What is left to reduce reads memory by strides alone.

use std::collections::HashSet;

use oploom_ir::{DType, Expr, Func, Items, NodeId, Reduction, Scalar, Ty, bits};
use oploom_validator::Result;

use super::specialise::{Frame, Specialiser};
use super::values::Linear;
use super::{Access, Interval, Kind, Order, Pass, Schedule, ValueId};
use crate::Layout;

/// A larger factor is computed term by term.
const MOST_ELEMENTS: usize = 1 << 28;

#[derive(Clone, Copy)]
struct Factor {
    node: NodeId,
    /// Where this is false, the factor is zero.
    guard: Option<NodeId>,
}

/// A pass that computes a factor.
struct Packing {
    pass: Pass,
    value: ValueId,
    coordinates: Vec<ValueId>,
    /// For each of its axes, the coordinate there of a point of the reduction.
    sources: Vec<Linear>,
    /// Whether one of the factor's subscripts slides: it adds a reduced coordinate to a free one.
    slides: bool,
}

/// Whether the CPU has loops for this.
fn is_strided_type(reduction: Reduction, dtype: DType) -> bool {
    use DType::*;
    match reduction {
        Reduction::Sum => matches!(dtype, F32 | I32 | I48 | I64),
        Reduction::Min | Reduction::Max => matches!(dtype, F32 | Bool | I8 | U8 | I16 | I32),
        Reduction::Product => false,
    }
}

fn mask(form: &Linear) -> u64 {
    form.axes().map(|axis| 1 << axis).sum()
}

impl Specialiser<'_> {
    /// The term as loads by strides alone, if the reduction is a contraction or a window.
    pub(super) fn strided_term(
        &mut self,
        frame: &mut Frame,
        reduction: Reduction,
        body: NodeId,
        dtype: DType,
    ) -> Result<Option<ValueId>> {
        if !is_strided_type(reduction, dtype) {
            return Ok(None);
        }
        let factors = self.factors(frame, reduction, body);
        let mut packings = Vec::new();
        for &factor in &factors {
            let Some(packing) = self.packing(frame, factor, dtype)? else { return Ok(None) };
            packings.push(packing);
        }
        let is_free = |axis: usize| frame.pass.axes[axis].order == Order::Parallel;
        let axes =
            Vec::from_iter(packings.iter().map(|packing| packing.sources.iter().fold(0, |all, form| all | mask(form))));
        frame.pass.strided = match axes[..] {
            [a, b] if bits(a & !b).any(is_free) && bits(b & !a).any(is_free) => Some(Schedule::Contraction),
            _ if packings.iter().any(|packing| packing.slides) => Some(Schedule::Window),
            _ => return Ok(None),
        };
        frame.pass.checks.clear();
        let loads =
            factors.iter().zip(packings).map(|(&factor, packing)| self.load_factor(frame, factor, packing, dtype));
        let loads = loads.collect::<Result<Vec<_>>>()?;
        Ok(loads
            .into_iter()
            .reduce(|a, b| frame.pass.push(Kind::Apply(Func::Mul, vec![a, b]), dtype, Interval::of(dtype))))
    }

    fn factors(&self, frame: &Frame, reduction: Reduction, body: NodeId) -> Vec<Factor> {
        let value = |node: NodeId| frame.values[&node].as_slice()[0];
        let (term, guard) = match self.op.nodes[self.taken(body)].0 {
            Expr::Apply(Func::Select, &[test, yes, no])
                if frame.pass.constant_of(value(no)).is_some_and(|no| !no.is_true()) =>
            {
                (yes, Some(test))
            }
            _ => (body, None),
        };
        if let (Reduction::Sum, Expr::Apply(Func::Mul, &[a, b])) = (reduction, self.op.nodes[self.taken(term)].0)
            && a != b
        {
            let indices = |node: NodeId| self.dependences[node].indices;
            let covers = |&(node, _): &(NodeId, NodeId)| guard.is_none_or(|guard| indices(guard) & !indices(node) == 0);
            if let Some((a, b)) = [(a, b), (b, a)].into_iter().find(covers) {
                let guard = guard.filter(|&guard| frame.pass.constant_of(value(guard)) != Some(true.into()));
                return vec![Factor { node: a, guard }, Factor { node: b, guard: None }];
            }
        }
        vec![Factor { node: body, guard: None }]
    }

    /// The outermost nodes of a factor that are linear in the coordinates, those of its subscripts first.
    /// `None` if it holds a reduction.
    fn frontier(&self, frame: &Frame, factor: Factor) -> Option<Vec<(NodeId, Items<Linear>)>> {
        let (mut found, mut seen) = (Vec::new(), HashSet::new());
        let mut pending = Vec::from_iter(factor.guard.into_iter().chain([factor.node]));
        while let Some(node) = pending.pop() {
            if self.dependences[node].is_uniform() || !seen.insert(node) {
                continue;
            }
            let (oploom_ir::Node(expr, ty), taken) = (self.op.nodes[node], self.taken(node));
            let forms = Items::zip(std::slice::from_ref(frame.values.get(&node)?), |item| frame.pass.linear(item[0]));
            match (forms.filter(|_| ty == Ty::Exact), expr) {
                (Some(forms), _) => found.push((node, forms)),
                _ if taken != node => pending.push(taken),
                (_, Expr::Reduce(..) | Expr::SumTo(..)) => return None,
                (_, Expr::Apply(Func::Select, &[test, yes, no])) => pending.extend([test, no, yes]),
                _ => pending.extend(Vec::from_iter(expr.operands()).into_iter().rev()),
            }
        }
        Some(found)
    }

    fn packing(&mut self, frame: &Frame, factor: Factor, dtype: DType) -> Result<Option<Packing>> {
        let Some(frontier) = self.frontier(frame, factor) else { return Ok(None) };
        let (axes, forms) = (&frame.pass.axes, Vec::from_iter(frontier.iter().flat_map(|entry| entry.1.as_slice())));
        let has = |form: &Linear, order: Order| form.axes().any(|axis| axes[axis].order == order);
        let slides = forms.iter().any(|form| has(form, Order::Parallel) && has(form, Order::Reduced));

        // A sum is one axis if nothing else reads its coordinates, and that takes no more room.
        let is_one_axis = |form: &Linear| {
            let (Interval(low, high), points) =
                (form.range(axes), form.axes().map(|axis| axes[axis].extent as i128).product::<i128>());
            form.axes().count() > 1
                && high - low < points
                && forms.iter().all(|other| other.slopes == form.slopes || mask(other) & mask(form) == 0)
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
        let extents = Vec::from_iter(sources.iter().map(|source| source.range(axes).1 as usize + 1));
        let mut packed = Frame::default();
        let coordinates = packed.pass.loop_over(&extents, Order::Parallel)?;
        let mut rebuilt = |form: &Linear| {
            let (pass, parts) = (&mut packed.pass, parts(form));
            let start = pass.constant(
                Scalar::Int(form.constant - parts.iter().map(|part| part.1.constant).sum::<i128>()),
                DType::I64,
            );
            parts.iter().fold(start, |sum, (slope, part)| {
                let (slope, at) = (
                    pass.constant(Scalar::Int(*slope), DType::I64),
                    sources.iter().take_while(|source| *source != part).count(),
                );
                let step = pass.apply(Func::Mul, vec![coordinates[at], slope], DType::I64);
                pass.apply(Func::Add, vec![step, sum], DType::I64)
            })
        };
        let given = frontier.iter().map(|(node, forms)| match forms {
            Items::One(form) => (*node, Items::One(rebuilt(form))),
            Items::Many(forms) => (*node, Items::Many(forms.iter().map(&mut rebuilt).collect())),
        });
        packed.values = given.collect();

        let value = self.value(&mut packed, factor.node)?;
        let mut value = packed.pass.apply(Func::Cast, vec![value], dtype);
        if let Some(guard) = factor.guard {
            let args = vec![self.value(&mut packed, guard)?, value, packed.pass.constant(Scalar::Int(0), dtype)];
            value = packed.pass.apply(Func::Select, args, dtype);
        }
        // A point between the windows must not fail a check, so none may be left.
        packed.pass.drop_proven_checks();
        let is_usable = packed.pass.checks.is_empty() && !packed.splits_a_kernel;
        let is_small = packed.pass.points(|_| true) <= MOST_ELEMENTS || plain_load(frame, factor, dtype).is_some();
        Ok((is_usable && is_small).then_some(Packing { pass: packed.pass, value, coordinates, sources, slides }))
    }

    fn load_factor(&mut self, frame: &mut Frame, factor: Factor, packing: Packing, dtype: DType) -> Result<ValueId> {
        let mut access = Access { buffer: 0, base: 0, strides: vec![0; frame.pass.axes.len()], terms: Vec::new() };
        if let Some(plain) = plain_load(frame, factor, dtype) {
            access = plain;
        } else {
            let layout = Layout::dense(&Vec::from_iter(packing.pass.axes.iter().map(|axis| axis.extent)))?;
            for (source, &stride) in packing.sources.iter().zip(layout.strides()) {
                access.base += source.constant as i64 * stride as i64;
                access
                    .strides
                    .iter_mut()
                    .zip(&source.slopes)
                    .for_each(|(sum, &slope)| *sum += slope as i64 * stride as i64);
            }
            access.buffer = self.memory.add("factor", dtype, layout);
            self.memory.store(packing.pass, access.buffer, &packing.coordinates, packing.value, None);
        }
        Ok(frame.pass.push(Kind::Load(access), dtype, Interval::of(dtype)))
    }
}

/// Where the factor is, if memory holds it already.
fn plain_load(frame: &Frame, factor: Factor, dtype: DType) -> Option<Access> {
    let value = &frame.pass.values[frame.pass.plain(frame.values[&factor.node].one()?)];
    match &value.kind {
        Kind::Load(access) if access.terms.is_empty() && value.dtype == dtype && factor.guard.is_none() => {
            Some(access.clone())
        }
        _ => None,
    }
}
