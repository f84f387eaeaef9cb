//! Works out what each stage and value of a kernel has to do with the peak of a row, and so whether it can be streamed.

use std::collections::HashMap;

use oploom_graph::Size;
use oploom_ir::{DType, Func, Reduction, bits};

use crate::{BufferId, Form, Import, Kernel, Kind, Linear, Stage, ValueId};

/// What a stage does.
#[derive(Clone)]
pub(super) enum Part {
    /// It gives a value for each key, and does not depend on the peak.
    Scores,
    /// It finds the greatest score.
    Peak,
    /// It gives a value for each key that does depend on it.
    Weights,
    /// It adds up multiples of such weights.
    Sum(Weight),
    /// It computes something from a row's totals.
    Row,
}

/// How a value depends on the peak.
#[derive(Clone, PartialEq)]
pub(super) enum Role {
    /// Not at all.
    Free,
    /// It is the peak.
    Peak,
    /// It is the score less the peak.
    Shifted,
    /// It is a multiple of the `exp` of that.
    Weight(Weight),
    /// It says whether this value, a weight, is NaN.
    IsNan(ValueId),
    /// It is known once the whole row has gone by.
    Row,
    /// In some other way.
    Other,
}

/// A multiple of `exp(score - peak)`.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Weight {
    /// The multiplications and divisions by values of the whole row, each with its stage's position.
    pub scalings: Vec<(Func, usize, ValueId)>,
    /// Whether it is multiplied by anything else.
    pub is_mixed: bool,
    /// Whether NaN has been replaced by zero.
    pub is_cleaned: bool,
}

#[derive(Clone)]
pub(super) struct Roles {
    /// The length of a row.
    pub keys: Size,
    /// The position of the peak's stage.
    pub peak: usize,
    /// For each stage: its part, its axis along the row, and the role of each of its values.
    pub parts: Vec<Part>,
    pub key_axes: Vec<Option<usize>>,
    pub values: Vec<Vec<Role>>,
    /// The role of what each buffer holds, and the stage that writes it.
    buffers: HashMap<BufferId, (Role, usize)>,
}

fn only_axis(mask: u64) -> Option<usize> {
    bits(mask).next().filter(|_| mask.is_power_of_two())
}

/// The value behind any casts and roundings of floats.
fn unrounded(stage: &Stage, id: ValueId) -> ValueId {
    match &stage.values[id].kind {
        Kind::Round(operand) => unrounded(stage, *operand),
        Kind::Apply(Func::Cast, args) if [id, args[0]].iter().all(|&each| stage.values[each].dtype.is_float()) => {
            unrounded(stage, args[0])
        }
        _ => id,
    }
}

/// Whether the value is the stage's total, perhaps rounded or clamped.
fn follows_total(stage: &Stage, id: ValueId) -> bool {
    match &stage.values[unrounded(stage, id)].kind {
        Kind::Total(..) => true,
        Kind::Apply(Func::Min | Func::Max, args) => {
            stage.constant_of(args[1]).is_some() && follows_total(stage, args[0])
        }
        _ => false,
    }
}

impl Roles {
    pub fn of(kernel: &Kernel) -> Option<Roles> {
        let is_peak = |stage: &Stage| {
            stage
                .reduction()
                .is_some_and(|(reduction, term)| (reduction, stage.values[term].dtype) == (Reduction::Max, DType::F32))
        };
        let peak = kernel.stages.iter().rposition(is_peak)?;
        let keys = kernel.stages[peak].size_along(kernel.stages[peak].reduced_axes());
        let mut roles =
            Roles { keys, peak, parts: Vec::new(), key_axes: Vec::new(), values: Vec::new(), buffers: HashMap::new() };
        for at in 0..kernel.stages.len() {
            roles.add_stage(kernel, at)?;
        }
        Some(roles).filter(|roles| roles.parts.iter().any(|part| matches!(part, Part::Sum(_))))
    }

    fn add_stage(&mut self, kernel: &Kernel, at: usize) -> Option<()> {
        let stage = &kernel.stages[at];
        let store = stage.store.as_ref().filter(|_| stage.checks.is_empty() && stage.scan().is_none())?;
        let reads_peak =
            stage.loads().any(|load| self.buffers.get(&load.buffer).is_some_and(|held| held.0 != Role::Free));
        let reduces_keys = at == self.peak || (reads_peak && stage.total().is_some());
        let inner = stage.inner_axes() & stage.free_axes();
        let key = only_axis(if reduces_keys { stage.reduced_axes() } else { inner });
        let key = key.filter(|&axis| stage.axes[axis].extent == self.keys);
        let is_row_map = reads_peak && stage.is_map() && stage.points_along(inner) == 1;
        if key.is_none() && !is_row_map {
            return None;
        }
        self.key_axes.push(key);
        self.values.push(Vec::new());
        for id in 0..stage.values.len() {
            let role = self.role(kernel, at, id);
            self.values[at].push(role);
        }
        let (stored, is_local) = (self.values[at][store.value].clone(), kernel.locals.contains(&store.access.buffer));
        let (part, role) = match (stage.reduction(), stored) {
            _ if at == self.peak => {
                let is_plain = !reads_peak && stage.form == Form::Plain && stage.points_along(inner) == 1;
                (is_plain && follows_total(stage, store.value)).then_some((Part::Peak, Role::Peak))?
            }
            _ if is_row_map => (Part::Row, Role::Row),
            _ if !reads_peak && is_local => (Part::Scores, Role::Free),
            (None, role @ (Role::Shifted | Role::Weight(_))) if is_local => (Part::Weights, role),
            (Some((Reduction::Sum, term)), _) if reads_peak => match &self.values[at][term] {
                Role::Weight(weight) if stage.points_along(inner) == 1 => (Part::Sum(weight.clone()), Role::Row),
                Role::Weight(weight) => (Part::Sum(weight.clone()), Role::Other),
                _ => return None,
            },
            _ => return None,
        };
        self.parts.push(part);
        self.buffers.insert(store.access.buffer, (role, at));
        self.reads_in_step(kernel, at).then_some(())
    }

    /// Whether each value that the stage reads from a row is that of its own key, and is read inside its loop.
    fn reads_in_step(&self, kernel: &Kernel, at: usize) -> bool {
        let stage = &kernel.stages[at];
        let is_along_row = |buffer: &BufferId| {
            self.buffers.get(buffer).is_some_and(|held| matches!(self.parts[held.1], Part::Scores | Part::Weights))
        };
        let mut loads = stage.loads().filter(|load| is_along_row(&load.buffer));
        loads.all(|load| self.key_axes[at].is_some_and(|key| load.linear().mask() & stage.inner_axes() == 1 << key))
    }

    fn role(&self, kernel: &Kernel, at: usize, id: ValueId) -> Role {
        let (stage, known) = (&kernel.stages[at], &self.values[at]);
        let (value, operands) = (&stage.values[id], stage.values[id].kind.operands());
        let is_free = |id: &ValueId| known[*id] == Role::Free;
        if unrounded(stage, id) != id {
            return known[operands[0]].clone();
        }
        match &value.kind {
            Kind::Load(_) if !operands.iter().all(is_free) => Role::Other,
            Kind::Load(load) => self.buffers.get(&load.buffer).map_or(Role::Free, |held| held.0.clone()),
            _ if operands.iter().all(is_free) => Role::Free,
            Kind::Apply(func, args) => self.role_of_function(kernel, at, *func, args).unwrap_or_else(|| {
                let is_known_at_end = |&arg: &ValueId| matches!(known[arg], Role::Free | Role::Peak | Role::Row);
                let is_of_row = value.axes & stage.inner_axes() == 0 && args.iter().all(is_known_at_end);
                if is_of_row { Role::Row } else { Role::Other }
            }),
            _ => Role::Other,
        }
    }

    fn role_of_function(&self, kernel: &Kernel, at: usize, func: Func, args: &[ValueId]) -> Option<Role> {
        let (stage, known) = (&kernel.stages[at], &self.values[at]);
        let is_zero = |id: ValueId| stage.constant_of(id).is_some_and(|number| !number.is_true());
        let scaled = |weight: &Weight, by: ValueId| {
            let mut weight = weight.clone();
            match known[by] {
                Role::Free => weight.is_mixed = true,
                Role::Row if !weight.is_cleaned => weight.scalings.push((func, at, by)),
                _ => return None,
            }
            Some(Role::Weight(weight))
        };
        match (func, &Vec::from_iter(args.iter().map(|&arg| &known[arg]))[..]) {
            (Func::Sub, [Role::Free, Role::Peak]) => self.is_score(kernel, at, args[0]).then_some(Role::Shifted),
            (Func::Exp, [Role::Shifted]) => Some(Role::Weight(Weight::default())),
            (Func::Mul | Func::Div, [Role::Weight(weight), _]) => scaled(weight, args[1]),
            (Func::Mul, [_, Role::Weight(weight)]) => scaled(weight, args[0]),
            (Func::Select, [Role::Free, Role::Weight(weight), _]) if is_zero(args[2]) => scaled(weight, args[0]),
            (Func::Select, [Role::Free, _, Role::Weight(weight)]) if is_zero(args[1]) => scaled(weight, args[0]),
            (Func::Ne, [Role::Weight(_), _]) if args[0] == args[1] => Some(Role::IsNan(unrounded(stage, args[0]))),
            (Func::Ne, [test @ Role::IsNan(_), _]) if is_zero(args[1]) => Some((*test).clone()),
            (Func::Cast, [test @ Role::IsNan(_)]) => Some((*test).clone()),
            (Func::Select, [Role::IsNan(tested), _, Role::Weight(weight)]) if is_zero(args[1]) => {
                let is_own_test = *tested == unrounded(stage, args[2]);
                let cleaned = Weight { is_cleaned: true, ..weight.clone() };
                (is_own_test && self.is_share(kernel, weight)).then_some(Role::Weight(cleaned))
            }
            _ => None,
        }
    }

    /// Whether the value is the one that the peak is the greatest of.
    fn is_score(&self, kernel: &Kernel, at: usize, id: ValueId) -> bool {
        let (stage, peak) = (&kernel.stages[at], &kernel.stages[self.peak]);
        let (Some(key), Some((_, term))) = (self.key_axes[at], peak.reduction()) else { return false };
        let place = |axis: &crate::Axis| axis.outer.and_then(|outer| stage.outer_axis(outer)).unwrap_or(key);
        let coordinates = peak.axes.iter().map(|axis| Linear::coordinate(place(axis), stage.axes.len())).collect();
        let (mut theirs, mut ours) = (stage.emptied(), stage.emptied());
        let score = Import::new(peak, coordinates).value(&mut theirs, unrounded(peak, term));
        let own = Import::unchanged(stage).value(&mut ours, unrounded(stage, id));
        ours.is_same_value(own, &theirs, score)
    }

    /// Whether it is a weight over the sum of the row's weights. One of those is NaN only if all are.
    fn is_share(&self, kernel: &Kernel, weight: &Weight) -> bool {
        let &[(func, at, value)] = &weight.scalings[..] else { return false };
        !weight.is_mixed && self.power_of_sum(kernel, at, value) == Some(if func == Func::Div { 1 } else { -1 })
    }

    /// 1 if the value is the sum of the row's plain weights, and -1 if it is the reciprocal of that.
    fn power_of_sum(&self, kernel: &Kernel, at: usize, id: ValueId) -> Option<i32> {
        let stage = &kernel.stages[at];
        match &stage.values[unrounded(stage, id)].kind {
            Kind::Total(Reduction::Sum, term) => {
                (self.values[at][*term] == Role::Weight(Weight::default())).then_some(1)
            }
            Kind::Apply(Func::Div, args) if stage.constant_of(args[0]).is_some_and(|one| one.float() == 1.0) => {
                self.power_of_sum(kernel, at, args[1]).map(|power| -power)
            }
            Kind::Load(load) => {
                let writer = self.buffers.get(&load.buffer)?.1;
                self.power_of_sum(kernel, writer, kernel.stages[writer].store.as_ref()?.value)
            }
            _ => None,
        }
    }
}
