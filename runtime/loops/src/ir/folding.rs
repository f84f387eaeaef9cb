//! Adds values to a stage, folding what is already known.

use oploom_graph::{Size, Term};
use oploom_ir::{DType, Func, Reduction, Scalar};

use super::{Access, AxisKind, Call, Form, Interval, Kind, Parameter, Stage, Subscript, Value, ValueId};

/// How deep a formula is searched for a tighter range.
const SEARCH_DEPTH: usize = 3;

impl Stage {
    /// The axes that a value of this kind varies along, and whether only a run can know it.
    pub(super) fn dependence(&self, kind: &Kind) -> (u64, bool) {
        let (mut axes, mut is_dynamic) = match kind {
            Kind::Coordinate(axis) => (1 << axis, false),
            Kind::Load(access) => {
                (access.strides.iter().rev().fold(0, |mask, &by| mask << 1 | u64::from(by != 0)), true)
            }
            Kind::Scan(_) | Kind::Recurrence(..) | Kind::Sorted(..) => (self.axes_of(AxisKind::Scanned), true),
            Kind::State(..) => (self.all_axes(), true),
            Kind::Total(..) | Kind::Open(_) | Kind::Parameter(_) => (0, true),
            Kind::Constant(_) | Kind::Apply(..) | Kind::Round(_) => (0, false),
        };
        for operand in kind.operands() {
            axes |= self.values[operand].axes;
            is_dynamic |= self.values[operand].is_dynamic;
        }
        if let Kind::Total(..) = kind {
            axes &= !self.reduced_axes();
        }
        (axes, is_dynamic)
    }

    /// Adds a value as it is.
    pub fn push(&mut self, kind: Kind, dtype: DType, range: Interval) -> ValueId {
        let (axes, is_dynamic) = self.dependence(&kind);
        self.values.push(Value { kind, dtype, range, axes, is_dynamic, call: None });
        self.values.len() - 1
    }

    /// Adds a number, cast to a type.
    pub fn constant(&mut self, value: Scalar, dtype: DType) -> ValueId {
        let value = value.cast(dtype);
        let range = if dtype.is_float() { Interval::of(dtype) } else { Interval(value.int(), value.int()) };
        self.push(Kind::Constant(value), dtype, range)
    }

    /// Adds a number of this type that the host knows.
    pub fn term(&mut self, term: Term, dtype: DType) -> ValueId {
        let symbol = match term {
            Term::Literal(value) => return self.constant(value, dtype),
            Term::Open(symbol) => symbol,
        };
        let ((least, most), of_type) = (term.size().range(), Interval::of(dtype));
        self.push(
            Kind::Open(symbol),
            dtype,
            if dtype.is_float() { of_type } else { of_type.intersection(Interval(least, most)) },
        )
    }

    /// Adds a size.
    pub fn size(&mut self, size: Size) -> ValueId {
        self.term(size.into(), DType::I64)
    }

    /// Adds an `f32`.
    pub fn float(&mut self, value: f32) -> ValueId {
        self.constant(value.into(), DType::F32)
    }

    /// Adds the coordinate along an axis.
    pub fn coordinate(&mut self, axis: usize) -> ValueId {
        match self.axes[axis].extent {
            Size::ONE => self.size(Size::ZERO),
            extent => self.push(Kind::Coordinate(axis), DType::I64, Interval(0, extent.most() as i128 - 1)),
        }
    }

    /// Adds a parameter's value.
    pub fn parameter(&mut self, parameter: Parameter) -> ValueId {
        self.push(Kind::Parameter(parameter), DType::I64, Interval(0, parameter.end.most() as i128 - 1))
    }

    /// Adds a load of any value of a type.
    pub fn load(&mut self, access: Access, dtype: DType) -> ValueId {
        self.push(Kind::Load(access), dtype, Interval::of(dtype))
    }

    /// Adds the total of a term.
    pub fn reduce(&mut self, reduction: Reduction, term: ValueId) -> ValueId {
        let dtype = self.values[term].dtype;
        self.push(Kind::Total(reduction, term), dtype, Interval::of(dtype))
    }

    /// Adds a value that goes along the scanned axis. If there is none, that is what it is at its one point.
    pub fn scanned(&mut self, kind: Kind, dtype: DType) -> ValueId {
        self.refold(Value { kind, dtype, range: Interval::of(dtype), axes: 0, is_dynamic: true, call: None })
    }

    /// The value as another type.
    pub fn cast(&mut self, id: ValueId, dtype: DType) -> ValueId {
        self.apply(Func::Cast, vec![id], dtype)
    }

    /// The value as it would be if it were stored and loaded again.
    pub fn round(&mut self, id: ValueId) -> ValueId {
        let dtype = self.values[id].dtype;
        let may_keep_more = matches!(self.values[id].kind, Kind::Apply(func, _) if func != Func::Cast);
        if dtype.computed_as() == dtype || !may_keep_more {
            return id;
        }
        self.push(Kind::Round(id), dtype, Interval::of(dtype))
    }

    /// Adds a subscript to an access: as strides, if it is linear and sure to be in range.
    pub fn add_subscript(&self, access: &mut Access, subscript: Subscript) {
        if let Some(form) = self.linear(subscript.value).filter(|_| self.is_within(subscript.value, subscript.size)) {
            let mut position = access.linear();
            position.add(&form, subscript.stride);
            (access.base, access.strides) = (position.base, position.slopes);
        } else if subscript.stride != 0 || self.form == Form::Window {
            // A window finds its borders by its subscripts, even along an axis of one element.
            access.subscripts.push(subscript);
        }
    }

    /// The same access, with the subscripts that have become strides taken as such.
    pub(super) fn refold_access(&self, mut access: Access) -> Access {
        for subscript in std::mem::take(&mut access.subscripts) {
            self.add_subscript(&mut access, subscript);
        }
        access
    }

    /// Adds a value of another stage, whose operands and axes have been made this one's. It folds where it now can.
    pub fn refold(&mut self, value: Value) -> ValueId {
        let (first_new, is_power) = (self.values.len(), matches!(value.kind, Kind::Apply(Func::Pow, _)));
        let id = match value.kind {
            Kind::Apply(func, args) => self.apply(func, args, value.dtype),
            Kind::Constant(constant) => self.constant(constant, value.dtype),
            Kind::Round(operand) => self.round(operand),
            Kind::Load(access) => self.push(Kind::Load(self.refold_access(access)), value.dtype, value.range),
            Kind::Total(reduction, term) if self.reduced_axes() == 0 && self.form == Form::Plain => {
                self.total_of_one(reduction, term)
            }
            Kind::Scan(first) | Kind::State(_, first) if self.scanned_axis().is_none() => first,
            Kind::Recurrence(part, steps) if self.scanned_axis().is_none() => steps[part][1],
            Kind::Sorted(..) if self.scanned_axis().is_none() => self.constant(Scalar::Int(0), value.dtype),
            kind => self.push(kind, value.dtype, value.range),
        };
        if id >= first_new && matches!(self.values[id].kind, Kind::Apply(..)) {
            self.values[id].range = self.values[id].range.intersection(value.range);
        }
        // A microkernel would still take the long way to a power that is now a product.
        let is_spelled_out = is_power && self.arguments_of::<2>(id, Func::Pow).is_none();
        value.call.filter(|_| !is_spelled_out).map_or(id, |call| self.with_call(id, call))
    }

    /// A sum starts from +0, which shows only where its one term is -0.
    pub(crate) fn total_of_one(&mut self, reduction: Reduction, term: ValueId) -> ValueId {
        let dtype = self.values[term].dtype;
        if reduction != Reduction::Sum || !dtype.is_float() {
            return term;
        }
        let zero = self.constant(Scalar::Int(0), dtype);
        self.apply(Func::Add, vec![term, zero], dtype)
    }

    /// The same value, with a note that `call` computes it, unless folding has made that of no use.
    pub(crate) fn with_call(&mut self, id: ValueId, call: Call) -> ValueId {
        let value = &self.values[id];
        let is_worth_a_call = matches!(value.kind, Kind::Apply(..)) && !value.is_table() && value.call.is_none();
        // An argument that the formula has lost must not make the value seem to vary.
        let suits = |&(arg, _): &(ValueId, DType)| arg != id && self.values[arg].axes & !value.axes == 0;
        if !is_worth_a_call || !call.args.iter().all(suits) {
            return id;
        }
        self.values.push(Value { call: Some(call), ..value.clone() });
        self.values.len() - 1
    }

    /// Adds a function of other values.
    pub fn apply(&mut self, func: Func, args: Vec<ValueId>, dtype: DType) -> ValueId {
        if let Some(values) = args.iter().map(|&arg| self.constant_of(arg)).collect::<Option<Vec<_>>>() {
            return self.constant(func.apply(&values, dtype), dtype);
        }
        match (func, self.constant_of(args[0])) {
            (Func::Cast, _) if self.values[args[0]].dtype == dtype => return args[0],
            (Func::Select, Some(test)) => return args[if test.is_true() { 1 } else { 2 }],
            _ => {}
        }
        if let Some(simpler) = self.unchanged(func, &args, dtype).or_else(|| self.simplified(func, &args, dtype)) {
            return simpler;
        }
        if let Some(truth) = self.settled_comparison(func, &args) {
            return self.constant(truth.into(), dtype);
        }
        if let (Func::DivFloor | Func::RemFloor, DType::I64) = (func, dtype)
            && let Some([quotient, rest]) = self.divided(args[0], args[1])
        {
            return self.spell(if func == Func::DivFloor { &quotient } else { &rest });
        }
        if let Some(factor) = self.whole_scale(func, &args) {
            let factor = self.constant(Scalar::Int(factor), dtype);
            return self.apply(Func::Mul, vec![args[0], factor], dtype);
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

    /// The whole number that a fixed-point scaling multiplies by, if it has nothing to round.
    fn whole_scale(&self, func: Func, args: &[ValueId]) -> Option<i128> {
        let (Func::ScaleRound | Func::ScaleDoubleRound, &[value, multiplier, shift]) = (func, args) else {
            return None;
        };
        let (multiplier, shift) = (self.constant_of(multiplier)?.int(), self.constant_of(shift)?.int());
        let is_exact = self.values[value].range.fits(DType::I32) && DType::I32.holds(multiplier);
        (is_exact && (1..=31).contains(&shift) && multiplier % (1 << shift) == 0).then(|| multiplier >> shift)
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
        let Kind::Apply(func @ (Func::Lt | Func::Le), args) = &self.values[test].kind else {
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
        let value = &self.values[id];
        match (known.iter().find(|entry| entry.0 == id), &value.kind) {
            (Some(entry), _) => entry.1,
            (_, Kind::Apply(func, args)) if depth > 0 && args.iter().all(|&arg| !self.values[arg].dtype.is_float()) => {
                let ranges: Vec<_> = args.iter().map(|&arg| self.range_given(arg, known, depth - 1)).collect();
                Interval::apply(*func, &ranges, value.dtype).unwrap_or(value.range)
            }
            _ => value.range,
        }
    }
}
