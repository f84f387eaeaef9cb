//! Selects a chain's primitives for a line of a stage's values, each of which is a function of the one before.

use oploom_ir::{DType, Func, Scalar};
use oploom_loops::{Interval, Kind, Stage, ValueId};

use super::{Chain, MOST_OPERANDS, Operand, Primitive, Scaling};

/// A chain, and the values that it reads.
#[derive(Clone)]
pub(crate) struct Spine {
    /// What its first primitive is applied to.
    pub source: ValueId,
    /// What its last gives.
    pub result: ValueId,
    /// One for each of its streams.
    pub operands: Vec<ValueId>,
    pub chain: Chain,
    /// The microkernel calls that it takes the place of.
    calls: usize,
    /// What the values can be that its last integer bounds are applied to.
    clamped: Interval,
    /// Whether its lanes end as floats.
    is_float: bool,
}

/// Whether a chain's lanes can hold the value.
fn fits_lanes(stage: &Stage, id: ValueId, is_float: bool) -> bool {
    let value = &stage.values[id];
    // Halves are stored with signed saturation.
    let is_signed_in_lanes = value.dtype.is_integer() && value.dtype != DType::U16 && value.range.fits(DType::I32);
    if is_float { value.dtype.is_float() } else { is_signed_in_lanes }
}

/// Whether 32-bit lanes give what the value's own type does.
fn is_exact_in_lanes(stage: &Stage, id: ValueId, func: Func, args: &[ValueId]) -> bool {
    let (dtype, ranges) = (stage.values[id].dtype, Vec::from_iter(args.iter().map(|&arg| stage.values[arg].range)));
    dtype == DType::I32 || Interval::apply(func, &ranges, dtype).is_some()
}

impl Spine {
    fn new(stage: &Stage, source: ValueId) -> Option<Spine> {
        let chain = Chain { is_float: stage.values[source].dtype.is_float(), primitives: Vec::new() };
        fits_lanes(stage, source, chain.is_float).then(|| Spine {
            is_float: chain.is_float,
            source,
            result: source,
            operands: Vec::new(),
            chain,
            calls: 0,
            clamped: Interval::of(DType::I32),
        })
    }

    /// Whether it is faster than the microkernels for its values.
    pub fn beats_microkernels(&self) -> bool {
        let scales = self.chain.primitives.iter().any(|primitive| matches!(primitive, Primitive::Scale(_)));
        scales || (self.calls > 1 && !self.chain.primitives.is_empty())
    }

    fn bits(&self, number: Scalar) -> u32 {
        number.to_bits(if self.is_float { DType::F32 } else { DType::I32 }) as u32
    }

    fn operand(&mut self, stage: &Stage, id: ValueId) -> Option<Operand> {
        if let Some(constant) = stage.constant_of(id) {
            return Some(Operand::Constant(self.bits(constant)));
        }
        self.operands.push(id);
        (self.operands.len() <= MOST_OPERANDS).then(|| Operand::Stream(self.operands.len() - 1))
    }

    /// The chain with one more value, which is a function of its result. `None` if no primitive computes that.
    fn extended(&self, stage: &Stage, id: ValueId) -> Option<Spine> {
        let (Kind::Apply(func, args), is_float) = (&stage.values[id].kind, self.is_float) else { return None };
        match func {
            Func::Cast if stage.values[id].dtype.is_float() != is_float => return self.converted(stage, id),
            Func::Select if is_float => return self.bounded(stage, id),
            _ => {}
        }
        let are_in_lanes = args.iter().chain([&id]).all(|&each| fits_lanes(stage, each, is_float));
        if !are_in_lanes || !(is_float || is_exact_in_lanes(stage, id, *func, args)) {
            return None;
        }
        let (mut spine, is_first) = (Spine { result: id, ..self.clone() }, args[0] == self.result);
        let other = args[if is_first { args.len().min(2) - 1 } else { 0 }];
        let primitive = match func {
            Func::Cast if !is_float || stage.values[id].dtype == DType::F32 => return Some(spine),
            Func::RoundEven if is_float => Primitive::RoundEven,
            Func::Mul if other == self.result => Primitive::Square,
            _ if args[1..].contains(&args[0]) => return None,
            Func::Add | Func::Sub if is_first && !is_float && stage.constant_of(other).is_some() => {
                let amount = stage.constant_of(other)?.int() as i32;
                spine.integer_offset(if *func == Func::Add { amount } else { amount.wrapping_neg() })
            }
            Func::Add => Primitive::Add(spine.operand(stage, other)?),
            Func::Sub if is_first => Primitive::Subtract(spine.operand(stage, other)?),
            Func::Sub => Primitive::SubtractFrom(spine.operand(stage, other)?),
            Func::Mul => Primitive::Multiply(spine.operand(stage, other)?),
            Func::Div if is_float && is_first => Primitive::Divide(spine.operand(stage, other)?),
            Func::Min | Func::Max if is_float => spine.float_clamp(*func, stage.constant_of(other)?.float() as f32)?,
            Func::Min | Func::Max => {
                if !matches!(self.chain.primitives.last(), Some(Primitive::Clamp { .. })) {
                    spine.clamped = stage.values[self.result].range;
                }
                spine.integer_clamp(*func, stage.constant_of(other)?.int() as i32)
            }
            Func::ScaleRound | Func::ScaleDoubleRound if is_first => spine.scaling(stage, *func, args)?,
            _ => return None,
        };
        spine.chain.primitives.push(primitive);
        Some(spine)
    }

    fn with_primitive(&self, primitive: Primitive, result: ValueId) -> Spine {
        let mut spine = Spine { result, ..self.clone() };
        spine.chain.primitives.push(primitive);
        spine
    }

    /// The chain with a cast from integers to `f32`, or from that to integers of up to 16 bits.
    fn converted(&self, stage: &Stage, id: ValueId) -> Option<Spine> {
        let (from, to) = (stage.values[self.result].dtype, stage.values[id].dtype);
        let primitive = if to == DType::F32 {
            Primitive::ToFloat
        } else if from == DType::F32 && to.size() <= 2 && fits_lanes(stage, id, false) {
            let (low, high) = to.int_range();
            Primitive::ToInteger { low: (low as f32).to_bits(), high: (high as f32).to_bits() }
        } else {
            return None;
        };
        Some(Spine { is_float: !self.is_float, ..self.with_primitive(primitive, id) })
    }

    /// The chain with choices that keep its result between constants.
    fn bounded(&self, stage: &Stage, id: ValueId) -> Option<Spine> {
        let [low, high] = chosen_bounds(stage, id, self.result)?.map(f32::to_bits);
        Some(self.with_primitive(Primitive::Clamp { low, high, offset: (-0.0f32).to_bits() }, id))
    }

    /// An upper bound joins the lower one before it.
    fn float_clamp(&mut self, func: Func, bound: f32) -> Option<Primitive> {
        let [no_low, no_high, no_offset] = [f32::NEG_INFINITY, f32::INFINITY, -0.0].map(f32::to_bits);
        if bound.is_nan() || (func == Func::Min && bound.to_bits() == no_offset) {
            return None;
        } else if func == Func::Max {
            let offset = if bound.to_bits() == 0 { 0 } else { no_offset };
            return Some(Primitive::Clamp { low: bound.to_bits(), high: no_high, offset });
        }
        let is_lower_bound = |last: &mut Primitive| matches!(*last, Primitive::Clamp { low, high, .. } if high == no_high && f32::from_bits(low) < bound);
        Some(match self.chain.primitives.pop_if(is_lower_bound) {
            Some(Primitive::Clamp { low, offset, .. }) => Primitive::Clamp { low, high: bound.to_bits(), offset },
            _ => Primitive::Clamp { low: no_low, high: bound.to_bits(), offset: no_offset },
        })
    }

    /// A constant joins the one that was added before it, or moves the bounds before it.
    fn integer_offset(&mut self, amount: i32) -> Primitive {
        let moved = |bits: u32| (bits as i32).checked_add(amount).map(|sum| sum as u32);
        let can_move =
            Interval(self.clamped.0 + i128::from(amount), self.clamped.1 + i128::from(amount)).fits(DType::I32);
        let joined = match self.chain.primitives.last() {
            Some(Primitive::Add(Operand::Constant(earlier))) => {
                Some(Primitive::Add(Operand::Constant(earlier.wrapping_add(amount as u32))))
            }
            Some(&Primitive::Clamp { low, high, offset }) if can_move => moved(low)
                .zip(moved(high))
                .zip(moved(offset))
                .map(|((low, high), offset)| Primitive::Clamp { low, high, offset }),
            _ => None,
        };
        if joined.is_some() {
            self.chain.primitives.pop();
            // What is known of the values that the bounds are applied to no longer holds.
            self.clamped = Interval::of(DType::I32);
        }
        joined.unwrap_or(Primitive::Add(Operand::Constant(amount as u32)))
    }

    /// A bound joins the bounds, or the addition of a constant, before it.
    fn integer_clamp(&mut self, func: Func, bound: i32) -> Primitive {
        let primitives = &mut self.chain.primitives;
        let can_join =
            |last: &mut Primitive| matches!(last, Primitive::Clamp { .. } | Primitive::Add(Operand::Constant(_)));
        let (low, high, offset) = match primitives.pop_if(can_join) {
            Some(Primitive::Clamp { low, high, offset }) => (low as i32, high as i32, offset),
            Some(Primitive::Add(Operand::Constant(offset))) => (i32::MIN, i32::MAX, offset),
            _ => (i32::MIN, i32::MAX, 0),
        };
        let [low, high] = [low, high].map(|end| if func == Func::Max { end.max(bound) } else { end.min(bound) });
        // How a negative value is rounded does not matter if it is raised to the lower bound either way.
        if let Some(Primitive::Scale(scaling)) = primitives.last_mut()
            && scaling.has_long_shifts
            && (offset as i32).unsigned_abs() < 1 << 29
        {
            scaling.follows_sign &= low < offset as i32;
        }
        Primitive::Clamp { low: low as u32, high: high as u32, offset }
    }

    fn scaling(&mut self, stage: &Stage, func: Func, args: &[ValueId]) -> Option<Primitive> {
        let (multipliers, shifts) = (stage.values[args[1]].range, stage.values[args[2]].range);
        let rounds_twice = func == Func::ScaleDoubleRound && shifts.1 > 31;
        // A product has the sign of its value only if the multiplier is not negative.
        if rounds_twice && multipliers.0 < 0 {
            return None;
        }
        let (multiplier, shift) = (self.operand(stage, args[1])?, self.operand(stage, args[2])?);
        let has_long_shifts = shifts.0 >= 32;
        Some(Primitive::Scale(Scaling { multiplier, shift, rounds_twice, follows_sign: rounds_twice, has_long_shifts }))
    }
}

/// The constants that `id` keeps `source` between, if it is made of choices such as `if x < low { low } else { x }`.
fn chosen_bounds(stage: &Stage, id: ValueId, source: ValueId) -> Option<[f32; 2]> {
    if id == source {
        return Some([f32::NEG_INFINITY, f32::INFINITY]);
    }
    let [test, chosen, otherwise] =
        stage.arguments_of(id, Func::Select).filter(|_| stage.values[id].dtype == DType::F32)?;
    let (bound, [less, greater]) = (stage.constant_of(chosen)?.float() as f32, stage.arguments_of(test, Func::Lt)?);
    let [low, high] = chosen_bounds(stage, otherwise, source).filter(|&[low, high]| low < bound && bound < high)?;
    let is_tested = |id: ValueId| id == source || id == otherwise;
    let is_bound = |id: ValueId| stage.constant_of(id).is_some_and(|constant| constant.float() == f64::from(bound));
    if is_tested(less) && is_bound(greater) {
        Some([bound, high])
    } else {
        (is_bound(less) && is_tested(greater)).then_some([low, bound])
    }
}

/// The values that read this one.
fn readers(stage: &Stage, id: ValueId) -> impl Iterator<Item = ValueId> {
    (id + 1..stage.values.len()).filter(move |&reader| stage.values[reader].kind.operands().contains(&id))
}

/// The one value that reads this one, if nothing else does.
fn only_reader(stage: &Stage, id: ValueId) -> Option<ValueId> {
    let mut readers = readers(stage, id);
    readers.next().filter(|_| readers.next().is_none() && stage.roots().all(|root| root != id))
}

/// The line of values that one microkernel computes on its way to `root`, last first, and then what it starts from.
fn line_in_call(stage: &Stage, root: ValueId) -> Option<Vec<ValueId>> {
    let value = &stage.values[root];
    let args = value.call.as_ref().map_or(value.kind.operands(), |call| call.args.iter().map(|arg| arg.0).collect());
    let mut line = vec![root];
    loop {
        let Kind::Apply(_, operands) = &stage.values[*line.last()?].kind else { return None };
        let mut varying =
            Vec::from_iter(operands.iter().copied().filter(|&each| stage.values[each].axes == value.axes));
        varying.dedup();
        if varying.iter().filter(|each| !args.contains(each)).count() > 1 {
            return None;
        }
        // It follows what is inside the call, or else what could be part of the chain too.
        varying.sort_by_key(|&each| (args.contains(&each), !matches!(stage.values[each].kind, Kind::Apply(..))));
        line.push(*varying.first()?);
        if args.contains(&varying[0]) {
            return Some(line);
        }
    }
}

/// The longest chain that ends at `root`. It takes in whole microkernels' work, and none that `is_computed` already.
pub(crate) fn spine_to(stage: &Stage, root: ValueId, is_computed: impl Fn(ValueId) -> bool) -> Option<Spine> {
    let (mut line, mut best) = (vec![root], None);
    for calls in 1.. {
        let Some(more) = line.pop().and_then(|top| line_in_call(stage, top)) else { break };
        line.extend(more);
        let (&source, rest) = line.split_last()?;
        let start = Spine::new(stage, source);
        let Some(spine) = rest.iter().rev().fold(start, |spine, &id| spine?.extended(stage, id)) else { break };
        best = Some(Spine { calls, ..spine });
        if is_computed(source) || only_reader(stage, source).is_none() {
            break;
        }
    }
    best
}

/// Each chain that starts at `source`, shortest first.
pub(crate) fn spines_from(stage: &Stage, source: ValueId) -> impl Iterator<Item = Spine> {
    let next = |last: ValueId| {
        let bounds = |&id: &ValueId| chosen_bounds(stage, id, last).is_some();
        only_reader(stage, last).or_else(|| (last + 1..stage.values.len()).rfind(bounds))
    };
    std::iter::successors(Spine::new(stage, source), move |spine| spine.extended(stage, next(spine.result)?))
}
