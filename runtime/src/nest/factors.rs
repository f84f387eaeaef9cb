//! Finds contractions and windows among reductions.
//!
//! A term is one factor or the product of two. Whatever a factor holds (casts, zero points, padding tests) is
//! computed once, into a buffer. What is left to reduce reads memory by strides alone. A shader computes
//! its factors where it needs them, since a dispatch costs more than they do.

use std::collections::HashSet;

use oploom_ir::{DType, Expr, Func, Items, NodeId, Reduction, Scalar, Ty, bits};
use oploom_validator::Result;

use super::packing::{Packing, Wishes};
use super::specialise::{Frame, Specialiser};
use super::values::Linear;
use super::{Interval, Kind, Order, Schedule, ValueId};
use crate::DeviceKind;

/// A larger factor is computed term by term.
const MOST_ELEMENTS: usize = 1 << 28;
/// The CPU lists the offsets of a result's terms.
const MOST_TERMS: usize = 1 << 22;

#[derive(Clone, Copy)]
pub(super) struct Factor {
    pub node: NodeId,
    /// Where this is false, the factor is zero.
    pub guard: Option<NodeId>,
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

/// The narrowest way to hold a contraction's factors, which have these ranges. They may be bytes if it is given which of
/// them vectors run through: that one is signed, and the other counts from its least value.
fn contraction_wishes(dtype: DType, ranges: [Interval; 2], has_lanes: Option<usize>) -> [Wishes; 2] {
    let held = |dtype: DType, offset: i128| Wishes { dtype, offset, lanes: None };
    if dtype != DType::I32 || !ranges.iter().all(|range| range.fits(DType::I16)) {
        return [held(dtype, 0); 2];
    }
    match has_lanes.filter(|&at| ranges[at].fits(DType::I8) && ranges[1 - at].1 - ranges[1 - at].0 <= u8::MAX.into()) {
        Some(signed) => [0, 1].map(|at| if at == signed { held(DType::I8, 0) } else { held(DType::U8, ranges[at].0) }),
        None => [held(DType::I16, 0); 2],
    }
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
        let refuse = |frame: &mut Frame, why| {
            frame.pass.obstacle = Some(why);
            Ok(None)
        };
        if !is_strided_type(reduction, dtype) {
            return refuse(frame, "those are only sums, minima and maxima, of `f32` or of most signed integers");
        }
        if frame.pass.points(|order| order == Order::Reduced) > MOST_TERMS {
            return refuse(frame, "it has too many terms to list");
        }
        let mut packings = Vec::new();
        for factor in self.factors(frame, reduction, body) {
            let Some(frontier) = self.frontier(frame, factor) else {
                return refuse(frame, "its term holds another reduction");
            };
            let packing = Packing::new(factor, dtype, frontier, &frame.pass.axes);
            let Some(whole) = self.part(&packing, &packing.whole())? else {
                return refuse(frame, "a factor cannot be computed apart from it, as when a subscript needs a check");
            };
            if whole.pass.points(|_| true) > MOST_ELEMENTS && whole.pass.plain_load(whole.value, dtype).is_none() {
                return refuse(frame, "a factor would be too large to hold");
            }
            packings.push((packing, whole));
        }
        let free =
            Vec::from_iter((0..frame.pass.axes.len()).filter(|&axis| frame.pass.axes[axis].order == Order::Parallel));
        let axes = Vec::from_iter(
            packings.iter().map(|(packing, _)| packing.sources.iter().fold(0, |all, form| all | form.mask())),
        );
        let has_own_axis = |at: usize| bits(axes[at] & !axes[1 - at]).any(|axis| free.contains(&axis));
        let is_constant =
            |at: usize| packings[at].1.pass.loads().all(|load| self.constants.get(load.buffer) == Some(&true));
        let slides = packings.iter().any(|(packing, _)| packing.slides);
        // A matrix times a vector repays packing the matrix only if that is done once.
        let is_matrix = |at: usize| has_own_axis(at) && (has_own_axis(1 - at) || (is_constant(at) && !slides));
        let wishes = if packings.len() == 2 && (0..2).any(is_matrix) {
            let ranges = [0, 1].map(|at| packings[at].1.pass.values[packings[at].1.value].range);
            let owner = |&axis: &usize| {
                (0..2).find(|&at| (axes[at] & !axes[1 - at]) >> axis & 1 == 1 && frame.pass.axes[axis].extent > 1)
            };
            let has_lanes = free.iter().rev().find_map(owner).filter(|_| self.multiplies_bytes);
            frame.pass.strided = Some(Schedule::Contraction);
            contraction_wishes(dtype, ranges, has_lanes)
        } else if slides {
            frame.pass.strided = Some(Schedule::Window);
            [Wishes { dtype, offset: 0, lanes: free.last().copied() }; 2]
        } else {
            return refuse(
                frame,
                "its term is not a product of two factors that each have an index of their own, and no subscript adds a reduced index to a free one",
            );
        };
        frame.pass.checks.clear();
        let mut factors = Vec::new();
        for ((packing, whole), wishes) in packings.into_iter().zip(wishes) {
            factors.push(match self.device {
                DeviceKind::Cpu => {
                    let held = self.pack(&mut frame.pass, &packing, whole, wishes)?;
                    let wide = frame.pass.apply(Func::Cast, vec![held], dtype);
                    match wishes.offset {
                        0 => wide,
                        offset => {
                            let offset = frame.pass.constant(Scalar::Int(offset), dtype);
                            frame.pass.apply(Func::Add, vec![wide, offset], dtype)
                        }
                    }
                }
                DeviceKind::Vulkan => self.factor(frame, packing.factor, dtype)?,
            });
        }
        Ok(factors
            .into_iter()
            .reduce(|a, b| frame.pass.push(Kind::Apply(Func::Mul, vec![a, b]), dtype, Interval::of(dtype))))
    }

    pub(super) fn factor(&mut self, frame: &mut Frame, factor: Factor, dtype: DType) -> Result<ValueId> {
        let value = self.value(frame, factor.node)?;
        let value = frame.pass.apply(Func::Cast, vec![value], dtype);
        let Some(guard) = factor.guard else { return Ok(value) };
        let args = vec![self.value(frame, guard)?, value, frame.pass.constant(Scalar::Int(0), dtype)];
        Ok(frame.pass.apply(Func::Select, args, dtype))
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
}
