//! Drops the values that nothing reads, and merges those that are equal.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};

use oploom_graph::Symbol;
use oploom_ir::{DType, Func, Order, Reduction};

use super::{Access, AxisKind, Interval, Kind, Parameter, Stage, Value, ValueId};

/// A value's kind, with its constant as bits.
#[derive(PartialEq, Eq, Hash)]
enum Key {
    Constant(u64),
    Coordinate(usize),
    Open(Symbol),
    Parameter(Parameter),
    Load(Access),
    Apply(Func, Vec<ValueId>),
    Round(ValueId),
    Total(Reduction, ValueId),
    Scan(ValueId),
    State(usize, ValueId),
    Recurrence(usize, Vec<[ValueId; 2]>),
    Sorted(Order, [ValueId; 2]),
}

fn key(value: &Value) -> (Key, DType) {
    let key = match value.kind.clone() {
        Kind::Constant(constant) => Key::Constant(constant.to_bits(value.dtype)),
        Kind::Coordinate(axis) => Key::Coordinate(axis),
        Kind::Open(symbol) => Key::Open(symbol),
        Kind::Parameter(parameter) => Key::Parameter(parameter),
        Kind::Load(access) => Key::Load(access),
        Kind::Apply(func, args) => Key::Apply(func, args),
        Kind::Round(operand) => Key::Round(operand),
        Kind::Total(reduction, term) => Key::Total(reduction, term),
        Kind::Scan(term) => Key::Scan(term),
        Kind::State(part, first) => Key::State(part, first),
        Kind::Recurrence(part, steps) => Key::Recurrence(part, steps),
        Kind::Sorted(order, args) => Key::Sorted(order, args),
    };
    (key, value.dtype)
}

/// Stages that have no checks hash alike only if they are the same.
impl Hash for Stage {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.axes, &self.store, self.combines, self.live, self.form, self.checks.len(), self.values.len())
            .hash(state);
        for value in &self.values {
            let call = value.call.as_ref().map(|call| (std::ptr::from_ref(call.microkernel), &call.key, &call.args));
            (key(value), value.range, call).hash(state);
        }
    }
}

impl Stage {
    /// Whether each value is one of `roots`, or is read for one.
    pub fn reachable(&self, roots: impl IntoIterator<Item = ValueId>) -> Vec<bool> {
        let mut is_reached = vec![false; self.values.len()];
        roots.into_iter().for_each(|id| is_reached[id] = true);
        for id in (0..self.values.len()).rev() {
            if is_reached[id] {
                self.values[id].operands().into_iter().for_each(|operand| is_reached[operand] = true);
            }
        }
        is_reached
    }

    /// Drops the checks that cannot fail and the values that nothing reads, and merges equal values.
    pub fn tidy(&mut self) {
        self.drop_proven_checks();
        let is_used = self.reachable(self.roots());
        let (mut new, mut known) = (Vec::new(), HashMap::new());
        for (mut value, is_used) in std::mem::take(&mut self.values).into_iter().zip(is_used) {
            if !is_used {
                new.push(0);
                continue;
            }
            value.renumber(|operand| new[operand]);
            // A value that a microkernel computes does not merge with one that is inside another's region.
            let id = *known.entry((key(&value), value.call.is_some())).or_insert(self.values.len());
            if id == self.values.len() {
                self.values.push(value);
            }
            new.push(id);
        }
        self.renumber_roots(|id| new[id]);
        // If folding has left no use for a running sum, its points no longer bear on one another.
        if self.scan().is_none() {
            self.axes
                .iter_mut()
                .filter(|axis| axis.kind == AxisKind::Scanned)
                .for_each(|axis| axis.kind = AxisKind::Parallel);
        }
        self.refresh_dependences();
    }

    fn renumber_roots(&mut self, new: impl Fn(ValueId) -> ValueId) {
        self.checks = self.checks.iter().map(|check| check.renumbered(&new)).collect();
        self.live = self.live.map(|ends| ends.map(&new));
        if let Some(store) = &mut self.store {
            store.value = new(store.value);
            store.access.subscripts.iter_mut().for_each(|each| each.value = new(each.value));
        }
    }

    /// Adds another stage's value with other operands. It folds nothing, but takes the tighter range that they give.
    pub fn push_renumbered(&mut self, value: &Value, new: impl FnMut(ValueId) -> ValueId) -> ValueId {
        let mut value = value.clone();
        value.renumber(new);
        if let Kind::Apply(func, args) = &value.kind
            && args.iter().all(|&arg| !self.values[arg].dtype.is_float())
        {
            let ranges = Vec::from_iter(args.iter().map(|&arg| self.values[arg].range));
            let range = Interval::apply(*func, &ranges, value.dtype);
            value.range = range.map_or(value.range, |range| range.intersection(value.range));
        }
        self.values.push(value);
        self.values.len() - 1
    }

    /// Takes the checks and the store of a stage whose values it has been given, and tidies up.
    pub fn take_roots(&mut self, source: &Stage, new: impl Fn(ValueId) -> ValueId) {
        (self.checks, self.store) = (source.checks.clone(), source.store.clone());
        (self.combines, self.live) = (source.combines, source.live);
        self.renumber_roots(new);
        self.refresh_dependences();
        self.tidy();
    }

    /// Works out again what each value varies with, after strides or axes have changed.
    pub fn refresh_dependences(&mut self) {
        for id in 0..self.values.len() {
            (self.values[id].axes, self.values[id].is_dynamic) = self.dependence(&self.values[id].kind);
        }
    }

    /// Whether two values, each of its own stage, are the same function of the same loads. The stages have the same axes.
    pub(crate) fn is_same_value(&self, id: ValueId, other: &Stage, other_id: ValueId) -> bool {
        let mut numbers = HashMap::new();
        let mut number_of = |stage: &Stage, last: ValueId| {
            let mut new = Vec::new();
            for value in &stage.values[..=last] {
                let mut value = value.clone();
                value.renumber(|operand| new[operand]);
                let next = numbers.len();
                new.push(*numbers.entry(key(&value)).or_insert(next));
            }
            new[last]
        };
        number_of(self, id) == number_of(other, other_id)
    }
}
