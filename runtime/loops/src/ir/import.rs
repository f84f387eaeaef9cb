//! Copies values from one stage to another under a change of coordinates. Every rewrite is made of this.

use oploom_ir::{DType, Func};

use super::{Access, Axis, Check, Form, Kind, Linear, Stage, Store, Value, ValueId};

/// A copy in progress. Each value is copied once, and folds where the new coordinates let it.
pub struct Import<'a> {
    source: &'a Stage,
    /// For each axis of the source, its coordinate at a point of the target.
    coordinates: Vec<Linear>,
    copies: Vec<Option<ValueId>>,
    /// The term of a contraction or a window, which must stay a product.
    product: Option<ValueId>,
}

impl<'a> Import<'a> {
    /// `coordinates` has one entry for each axis of `source`.
    pub fn new(source: &'a Stage, coordinates: Vec<Linear>) -> Self {
        let term = source.reduction().filter(|_| source.form != Form::Plain).map(|reduction| reduction.1);
        let product = term.filter(|&term| source.arguments_of::<2>(term, Func::Mul).is_some());
        Import { source, coordinates, copies: vec![None; source.values.len()], product }
    }

    /// A copy to a stage that has the same axes.
    pub fn unchanged(source: &'a Stage) -> Self {
        Import::new(source, Linear::coordinates(source.axes.len()))
    }

    /// Says what stands for one of the source's values.
    pub fn give(&mut self, id: ValueId, copy: ValueId) {
        self.copies[id] = Some(copy);
    }

    /// The copy of a value.
    pub fn value(&mut self, target: &mut Stage, id: ValueId) -> ValueId {
        if let Some(copy) = self.copies[id] {
            return copy;
        }
        let original = &self.source.values[id];
        let form = if original.dtype == DType::I64 { self.source.linear(id) } else { None };
        let copy = if let Some(form) = form {
            target.spell(&form.through(&self.coordinates, target.axes.len()))
        } else {
            let value = self.translated(target, id);
            if self.product == Some(id) {
                target.push(value.kind, value.dtype, value.range)
            } else {
                target.refold(value)
            }
        };
        *self.copies[id].insert(copy)
    }

    /// The value with its operands copied, ready to be added to the target.
    pub fn translated(&mut self, target: &mut Stage, id: ValueId) -> Value {
        let mut value = self.source.values[id].clone();
        if let Kind::Load(access) = &mut value.kind {
            self.move_strides(access, target);
        }
        value.renumber(|operand| self.value(target, operand));
        value
    }

    fn move_strides(&self, access: &mut Access, target: &Stage) {
        let mut position = access.linear().through(&self.coordinates, target.axes.len());
        for (slope, axis) in position.slopes.iter_mut().zip(&target.axes) {
            *slope *= i64::from(axis.extent != 1);
        }
        (access.base, access.strides) = (position.base, position.slopes);
    }

    /// The copy of an access.
    pub fn access(&mut self, target: &mut Stage, access: &Access) -> Access {
        let mut access = access.clone();
        self.move_strides(&mut access, target);
        for subscript in &mut access.subscripts {
            subscript.value = self.value(target, subscript.value);
        }
        target.refold_access(access)
    }

    /// Adds copies of the checks that `is_wanted` picks.
    pub fn checks(&mut self, target: &mut Stage, is_wanted: impl Fn(&Check) -> bool) {
        for check in self.source.checks.iter().filter(|check| is_wanted(check)) {
            let copy = check.renumbered(|id| self.value(target, id));
            target.checks.push(copy);
        }
    }

    /// Gives the target a copy of the source's store, if that has one.
    pub fn store(&mut self, target: &mut Stage) {
        if let Some(Store { access, value }) = &self.source.store {
            target.store = Some(Store { value: self.value(target, *value), access: self.access(target, access) });
        }
        (target.combines, target.live) =
            (self.source.combines, self.source.live.map(|ends| ends.map(|id| self.value(target, id))));
    }

    /// Copies the checks and the store, and tidies the target.
    pub fn finish(mut self, mut target: Stage) -> Stage {
        self.checks(&mut target, |_| true);
        self.store(&mut target);
        target.tidy();
        target
    }
}

impl Value {
    /// Changes each value that this one reads.
    pub(super) fn renumber(&mut self, mut new: impl FnMut(ValueId) -> ValueId) {
        match &mut self.kind {
            Kind::Constant(_) | Kind::Coordinate(_) | Kind::Open(_) | Kind::Parameter(_) => {}
            Kind::Load(access) => access.subscripts.iter_mut().for_each(|each| each.value = new(each.value)),
            Kind::Apply(_, args) => args.iter_mut().for_each(|arg| *arg = new(*arg)),
            Kind::Round(operand) | Kind::Total(_, operand) | Kind::Scan(operand) | Kind::State(_, operand) => {
                *operand = new(*operand)
            }
            Kind::Recurrence(_, steps) => steps.iter_mut().flatten().for_each(|id| *id = new(*id)),
            Kind::Sorted(_, args) => *args = args.map(&mut new),
        }
        for (arg, _) in self.call.iter_mut().flat_map(|call| &mut call.args) {
            *arg = new(*arg);
        }
    }
}

impl Stage {
    /// A stage of the same axes and form that does nothing yet.
    pub fn emptied(&self) -> Stage {
        Stage { form: self.form, ..Stage::over(self.axes.clone()) }
    }

    /// The same stage over other axes, given each of its own coordinates among them.
    pub fn substituted(&self, axes: Vec<Axis>, coordinates: Vec<Linear>) -> Stage {
        Import::new(self, coordinates).finish(Stage { form: self.form, ..Stage::over(axes) })
    }

    /// The same stage, in which `replace` may put another value for each. It sees them in order, with the copy so far.
    pub fn rewritten(&self, mut replace: impl FnMut(&mut Import<'_>, &mut Stage, ValueId) -> Option<ValueId>) -> Stage {
        let (mut import, mut target) = (Import::unchanged(self), self.emptied());
        for id in 0..self.values.len() {
            if let Some(replacement) = replace(&mut import, &mut target, id) {
                import.give(id, replacement);
            }
        }
        import.finish(target)
    }

    /// The same stage, now that the parameter in `slot` has a value.
    pub fn bound(&self, slot: usize, argument: usize) -> Stage {
        let mut stage = self.clone();
        for access in stage.accesses_mut() {
            access.base = access.base.bound(slot, argument);
        }
        for value in &mut stage.values {
            if matches!(value.kind, Kind::Parameter(parameter) if parameter.slot == slot) {
                value.kind = Kind::Constant(argument.into());
            }
        }
        stage.rewritten(|_, _, _| None)
    }
}
