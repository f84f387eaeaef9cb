//! Adds values to a pass, folding what is already known.

use oploom_ir::{DType, Func, Scalar};

use super::{Axis, Interval, Kind, Pass, Value, ValueId};

/// A constant plus a multiple of each axis's coordinate.
#[derive(PartialEq)]
pub(super) struct Linear {
    pub constant: i128,
    pub slopes: Vec<i128>,
}

impl Linear {
    pub fn coordinate(axis: usize, axes: usize) -> Linear {
        Linear { constant: 0, slopes: (0..axes).map(|other| (other == axis).into()).collect() }
    }

    /// The axes that it varies along.
    pub fn axes(&self) -> impl Iterator<Item = usize> {
        (0..self.slopes.len()).filter(|&axis| self.slopes[axis] != 0)
    }

    /// One bit for each of those.
    pub fn mask(&self) -> u64 {
        self.axes().map(|axis| 1 << axis).sum()
    }

    pub fn range(&self, axes: &[Axis]) -> Interval {
        let reaches = self.slopes.iter().zip(axes).map(|(slope, axis)| slope * (axis.extent as i128 - 1));
        reaches.fold(Interval(self.constant, self.constant), |all, reach| {
            Interval(all.0 + reach.min(0), all.1 + reach.max(0))
        })
    }
}

/// How deep a formula is searched for a tighter range.
const SEARCH_DEPTH: usize = 3;
/// How many functions are visited in search of a linear form.
const SEARCH_STEPS: usize = 500;

impl Pass {
    /// The axes that a value of this kind varies along, and whether it reads data.
    pub(super) fn dependence(&self, kind: &Kind) -> (u64, bool) {
        let own = match kind {
            Kind::Coordinate(axis) => (1 << axis, false),
            Kind::Load(access) => {
                (access.strides.iter().rev().fold(0, |mask, &stride| mask << 1 | u64::from(stride != 0)), true)
            }
            Kind::Total(..) => (0, true),
            _ => (0, false),
        };
        let kept = if matches!(kind, Kind::Total(..)) { !self.reduced_axes() } else { u64::MAX };
        let operands = kind.operands().into_iter().map(|id| &self.values[id]);
        operands.fold(own, |all, value| (all.0 | value.axes & kept, all.1 | value.reads_data))
    }

    pub(super) fn push(&mut self, kind: Kind, dtype: DType, range: Interval) -> ValueId {
        let (axes, reads_data) = self.dependence(&kind);
        self.values.push(Value { kind, dtype, range, axes, reads_data });
        self.values.len() - 1
    }

    pub(super) fn constant(&mut self, value: Scalar, dtype: DType) -> ValueId {
        let value = value.cast(dtype);
        let range = if dtype.is_float() { Interval::of(dtype) } else { Interval(value.int(), value.int()) };
        self.push(Kind::Constant(value), dtype, range)
    }

    pub(super) fn coordinate(&mut self, axis: usize) -> ValueId {
        self.push(Kind::Coordinate(axis), DType::I64, Interval(0, self.axes[axis].extent as i128 - 1))
    }

    /// The value of a linear form of these coordinates.
    pub(super) fn spelled(&mut self, form: &Linear, coordinates: &[ValueId]) -> ValueId {
        let start = self.constant(Scalar::Int(form.constant), DType::I64);
        form.axes().fold(start, |sum, axis| {
            let slope = self.constant(Scalar::Int(form.slopes[axis]), DType::I64);
            let step = self.apply(Func::Mul, vec![coordinates[axis], slope], DType::I64);
            self.apply(Func::Add, vec![step, sum], DType::I64)
        })
    }

    /// A linear value's constant, and its slope along each axis.
    pub fn slopes(&self, id: ValueId) -> Option<(i64, Vec<i64>)> {
        self.linear(id).map(|form| (form.constant as i64, form.slopes.iter().map(|&slope| slope as i64).collect()))
    }

    /// Where the value is, if it is a load of this type by strides alone.
    pub(super) fn plain_load(&self, id: ValueId, dtype: DType) -> Option<&super::Access> {
        let value = &self.values[self.plain(id)];
        match &value.kind {
            Kind::Load(access) if access.terms.is_empty() && value.dtype == dtype => Some(access),
            _ => None,
        }
    }

    pub fn constant_of(&self, id: ValueId) -> Option<Scalar> {
        if let Kind::Constant(value) = self.values[id].kind { Some(value) } else { None }
    }

    /// The value itself, behind any kernel that computes it.
    pub fn plain(&self, id: ValueId) -> ValueId {
        if let Kind::Kernel { result, .. } = self.values[id].kind { self.plain(result) } else { id }
    }

    /// The function that gives the value, and its arguments.
    pub fn applied(&self, id: ValueId) -> Option<(Func, &[ValueId])> {
        if let Kind::Apply(func, args) = &self.values[self.plain(id)].kind { Some((*func, args)) } else { None }
    }

    /// The two arguments, if it is `func` that gives the value.
    pub fn binary(&self, id: ValueId, func: Func) -> Option<[ValueId; 2]> {
        self.applied(id).filter(|applied| applied.0 == func)?.1.try_into().ok()
    }

    pub(super) fn apply(&mut self, func: Func, args: Vec<ValueId>, dtype: DType) -> ValueId {
        if let Some(values) = args.iter().map(|&arg| self.constant_of(arg)).collect::<Option<Vec<_>>>() {
            return self.constant(func.apply(&values, dtype), dtype);
        }
        match (func, self.constant_of(args[0])) {
            (Func::Cast, _) if self.values[args[0]].dtype == dtype => return args[0],
            (Func::Select, Some(test)) => return args[if test.is_true() { 1 } else { 2 }],
            _ => {}
        }
        if let Some(unchanged) = self.unchanged(func, &args, dtype) {
            return unchanged;
        }
        let ranges: Vec<_> = args.iter().map(|&arg| self.values[arg].range).collect();
        let range = match func {
            Func::Select if dtype.is_integer() => {
                Some(self.range_where(args[0], true, args[1]).union(self.range_where(args[0], false, args[2])))
            }
            _ if args.iter().any(|&arg| self.values[arg].dtype.is_float()) => None,
            _ => Interval::apply(func, &ranges, dtype),
        };
        match range {
            Some(Interval(low, high)) if low == high => self.constant(Scalar::Int(low), dtype),
            _ => self.push(Kind::Apply(func, args), dtype, range.unwrap_or(Interval::of(dtype))),
        }
    }

    /// The argument that is also the result, as in `x + 0`.
    fn unchanged(&self, func: Func, args: &[ValueId], dtype: DType) -> Option<ValueId> {
        let &[a, b] = args else { return None };
        if dtype.is_float() {
            let neutral: f64 = match func {
                Func::Add => -0.0,
                Func::Sub => 0.0,
                Func::Mul => 1.0,
                _ => return None,
            };
            let is_neutral =
                |id: ValueId| self.constant_of(id).is_some_and(|value| value.float().to_bits() == neutral.to_bits());
            return if is_neutral(b) { Some(a) } else { Some(b).filter(|_| func != Func::Sub && is_neutral(a)) };
        }
        let is = |id: ValueId, number: i128| self.constant_of(id) == Some(Scalar::Int(number));
        let (left, right, is_truth) = (self.values[a].range, self.values[b].range, dtype == DType::Bool);
        match func {
            Func::Add | Func::Sub if is(b, 0) => Some(a),
            Func::Add if is(a, 0) => Some(b),
            Func::Mul | Func::DivFloor if is(b, 1) => Some(a),
            Func::Mul if is(a, 1) => Some(b),
            Func::And if is_truth && is(b, 1) => Some(a),
            Func::And if is_truth && is(a, 1) => Some(b),
            Func::And if is(b, -1) => Some(a),
            Func::RemFloor if left.0 >= 0 && left.1 < right.0 => Some(a),
            Func::Min if left.1 <= right.0 => Some(a),
            Func::Max if left.0 >= right.1 => Some(a),
            _ => None,
        }
    }

    /// The range of `id` where `test` is `truth`, as in `if k < 0 { k + K } else { k }`.
    fn range_where(&self, test: ValueId, truth: bool, id: ValueId) -> Interval {
        let Kind::Apply(func @ (Func::Lt | Func::Le), args) = &self.values[self.plain(test)].kind else {
            return self.values[id].range;
        };
        let (less, greater) = if truth { (args[0], args[1]) } else { (args[1], args[0]) };
        let gap = i128::from((*func == Func::Lt) == truth);
        let (low, high) = (self.values[less].range, self.values[greater].range);
        let narrowed =
            [(less, Interval(low.0, low.1.min(high.1 - gap))), (greater, Interval(high.0.max(low.0 + gap), high.1))];
        let is_usable = self.values[less].dtype.is_integer() && narrowed.iter().all(|(_, range)| range.0 <= range.1);
        if is_usable { self.range_given(id, &narrowed, SEARCH_DEPTH) } else { self.values[id].range }
    }

    fn range_given(&self, id: ValueId, known: &[(ValueId, Interval)], depth: usize) -> Interval {
        let value = &self.values[self.plain(id)];
        match (known.iter().find(|entry| self.plain(entry.0) == self.plain(id)), &value.kind) {
            (Some(entry), _) => entry.1,
            (_, Kind::Apply(func, args)) if depth > 0 && args.iter().all(|&arg| !self.values[arg].dtype.is_float()) => {
                let ranges: Vec<_> = args.iter().map(|&arg| self.range_given(arg, known, depth - 1)).collect();
                Interval::apply(*func, &ranges, value.dtype).unwrap_or(value.range)
            }
            _ => value.range,
        }
    }

    pub(super) fn linear(&self, id: ValueId) -> Option<Linear> {
        self.linear_within(id, &mut { SEARCH_STEPS })
    }

    fn linear_within(&self, id: ValueId, steps: &mut usize) -> Option<Linear> {
        let value = &self.values[self.plain(id)];
        let mut sum = Linear { constant: 0, slopes: vec![0; self.axes.len()] };
        let (func, args) = match &value.kind {
            _ if !value.dtype.is_integer() => return None,
            Kind::Constant(constant) => return Some(Linear { constant: constant.int(), ..sum }),
            Kind::Coordinate(axis) => {
                sum.slopes[*axis] = 1;
                return Some(sum);
            }
            Kind::Apply(func, args) => (*func, args),
            _ => return None,
        };
        *steps = steps.checked_sub(1)?;
        // A step that can wrap is not linear.
        Interval::apply(func, &Vec::from_iter(args.iter().map(|&arg| self.values[arg].range)), value.dtype)?;
        let factor = |at: usize| self.constant_of(args[at]).map(Scalar::int);
        let parts = match func {
            Func::Cast => vec![(args[0], 1)],
            Func::Neg => vec![(args[0], -1)],
            Func::Add => vec![(args[0], 1), (args[1], 1)],
            Func::Sub => vec![(args[0], 1), (args[1], -1)],
            Func::Mul => vec![factor(0).map(|by| (args[1], by)).or(factor(1).map(|by| (args[0], by)))?],
            _ => return None,
        };
        for (arg, by) in parts {
            let part = self.linear_within(arg, steps)?;
            sum.constant = sum.constant.checked_add(part.constant.checked_mul(by)?)?;
            for (slope, more) in sum.slopes.iter_mut().zip(part.slopes) {
                *slope = slope.checked_add(more.checked_mul(by)?)?;
            }
        }
        Some(sum)
    }

    /// A table value at each coordinate of its axis, or a constant once.
    pub fn tabulate(&self, id: ValueId, mut each: impl FnMut(usize, Scalar)) {
        let mut is_needed = vec![false; id + 1];
        is_needed[id] = true;
        for at in (0..=id).rev() {
            if is_needed[at] {
                self.values[at].kind.operands().into_iter().for_each(|operand| is_needed[operand] = true);
            }
        }
        let needed = Vec::from_iter((0..=id).filter(|&at| is_needed[at]));
        let mut results = vec![Scalar::Int(0); id + 1];
        for coordinate in 0..self.table_length(id) {
            for &at in &needed {
                results[at] = match &self.values[at].kind {
                    Kind::Constant(value) => *value,
                    Kind::Apply(func, args) => {
                        let args: [_; 3] = std::array::from_fn(|n| results[args[n.min(args.len() - 1)]]);
                        func.apply(&args, self.values[at].dtype)
                    }
                    Kind::Kernel { result, .. } => results[*result],
                    Kind::Coordinate(_) | Kind::Load(_) | Kind::Total(..) => coordinate.into(),
                };
            }
            each(coordinate, results[id]);
        }
    }

    pub fn table_length(&self, id: ValueId) -> usize {
        oploom_ir::bits(self.values[id].axes).map(|axis| self.axes[axis].extent).product()
    }
}
