//! Computes a stage's values at the unrolled points of one tile.

use std::collections::HashMap;

use oploom_graph::Size;
use oploom_ir::{DType, Scalar};
use spirv::Op;

use crate::Interface;
use crate::arithmetic::{Held, carrier};
use crate::builder::{Builder, Id, LONG, Type, WORD};
use crate::position::Position;
use crate::tiling::{Offsets, Tiling};
use oploom_loops::{Access, Check, Interval, Kind, Offset, Parameter, Stage, Test, ValueId};

/// What all of a shader's code is made from.
#[derive(Clone, Copy)]
pub(crate) struct Lowering<'a> {
    pub builder: &'a Builder,
    pub stage: &'a Stage,
    pub tiling: &'a Tiling,
    pub interface: &'a dyn Interface,
    /// The chunk that a streamed kernel has reached.
    pub chunk: Option<Id>,
    /// The number that the stage's first check is reported with.
    pub first_check: usize,
}

/// A tile, and the values that are known in it. A clone is used inside a loop or a branch.
#[derive(Clone)]
pub(crate) struct Scope<'a> {
    lowering: Lowering<'a>,
    /// The coordinates of its first point.
    corner: Vec<Position>,
    /// By value, and by the offsets along the axes that it varies on.
    known: HashMap<(ValueId, usize), Held>,
}

impl<'a> std::ops::Deref for Scope<'a> {
    type Target = Lowering<'a>;

    fn deref(&self) -> &Lowering<'a> {
        &self.lowering
    }
}

impl<'a> Scope<'a> {
    pub fn new(lowering: Lowering<'a>) -> Self {
        Scope { lowering, corner: vec![Position::fixed(0); lowering.stage.axes.len()], known: HashMap::new() }
    }

    /// The scope of the tile with this number among those of `axes`, or of the last if there is no such tile.
    ///
    /// So no invocation reads outside a buffer, even one that lavapipe runs with its lanes switched off.
    pub fn moved(&self, axes: &[usize], number: Id) -> Self {
        let (builder, mut corner) = (self.builder, self.corner.clone());
        let counts = axes.iter().map(|&axis| (axis, self.tiling.tiles(self.stage, &[axis])));
        let (counts, last) =
            (Vec::from_iter(counts.filter(|count| count.1 != 1)), self.tiling.tiles(self.stage, axes) - 1);
        let mut rest = None;
        for (at, &(axis, count)) in counts.iter().enumerate().rev() {
            let mut tile = rest.unwrap_or_else(|| builder.at_most(number, last));
            if at > 0 {
                let args = [tile, builder.size(count)];
                (tile, rest) = (builder.op(Op::UMod, WORD, &args), Some(builder.op(Op::UDiv, WORD, &args)));
            }
            corner[axis] =
                Position::any(builder.named(tile, format!("axis{axis}"))).times(builder, self.tiling.tile[axis]);
        }
        Scope { lowering: self.lowering, corner, known: HashMap::new() }
    }

    /// The same place, under a tiling that differs only along axes that it has not moved on.
    pub fn tiled_by(&self, tiling: &'a Tiling) -> Self {
        Scope { lowering: Lowering { tiling, ..self.lowering }, corner: self.corner.clone(), known: HashMap::new() }
    }

    /// Whether the last tile along an axis ends before this offset.
    fn may_overhang(&self, axis: usize, offset: usize) -> bool {
        let tile = self.tiling.tile[axis];
        match self.stage.axes[axis].extent {
            Size::Literal(extent) => offset > (extent as usize - 1) % tile,
            open => offset > 0 && !open.is_multiple_of(tile),
        }
    }

    /// Where the point is inside the stage; `None` if that is everywhere.
    pub fn is_inside(&self, point: &Offsets) -> Option<Id> {
        let builder = self.builder;
        let test = |axis: usize| {
            let end = builder.size(self.stage.axes[axis].extent);
            builder.test(Op::ULessThan, self.corner[axis].shifted(point[axis] as i64).id(builder), end)
        };
        let axes = (0..point.len()).filter(|&axis| self.may_overhang(axis, point[axis]));
        axes.fold(None, |all, axis| builder.both(all, Some(test(axis))))
    }

    fn coordinate(&self, axis: usize, point: &Offsets) -> Position {
        let coordinate = self.corner[axis].shifted(point[axis] as i64);
        if self.may_overhang(axis, point[axis]) {
            return Position::any(self.builder.at_most(coordinate.id(self.builder), self.stage.axes[axis].extent - 1));
        }
        coordinate
    }

    fn parameter(&self, parameter: Parameter) -> Id {
        self.chunk.filter(|_| parameter.slot == Parameter::CHUNK).unwrap_or_else(|| self.interface.turn())
    }

    fn linear(&self, base: &Offset, slopes: &[Size], point: &Offsets) -> Position {
        let parameters =
            base.multiples().iter().map(|&(parameter, factor)| (Position::any(self.parameter(parameter)), factor));
        let axes = (0..slopes.len())
            .filter(|&axis| slopes[axis] != 0)
            .map(|axis| (self.coordinate(axis, point), slopes[axis]));
        parameters
            .chain(axes)
            .fold(Position::of(self.builder, base.constant), |sum, (next, times)| sum.plus(self.builder, next, times))
    }

    pub fn position(&mut self, access: &Access, point: &Offsets) -> Position {
        let (builder, mut position) = (self.builder, self.linear(&access.base, &access.strides, point));
        for term in &access.subscripts {
            let value = self.value(term.value, point);
            let mut subscript = builder.carry(value, WORD);
            if !value.range.is_below(term.size.range().0.max(0) as usize) {
                subscript = builder.at_most(subscript, term.size - 1);
            }
            position = position.plus(builder, Position::any(subscript), term.stride);
        }
        position
    }

    fn key(&self, id: ValueId, point: &Offsets) -> (ValueId, usize) {
        (id, self.tiling.rank(self.stage.values[id].axes, point))
    }

    pub fn give(&mut self, id: ValueId, point: &Offsets, held: Held) {
        self.known.insert(self.key(id, point), held);
    }

    pub fn value(&mut self, id: ValueId, point: &Offsets) -> Held {
        let Lowering { builder, stage, interface, .. } = self.lowering;
        if let Some(&held) = self.known.get(&self.key(id, point)) {
            return held;
        }
        let value = &stage.values[id];
        let held = |id, carrier| Held { id, carrier, dtype: value.dtype, range: value.range };
        let is_size = value.dtype == DType::I64 && carrier(value.dtype, value.range) == WORD;
        let held = match (&value.kind, is_size.then(|| stage.linear(id)).flatten()) {
            // Neighbouring windows then meet at the same instructions.
            (_, Some(form)) => held(self.linear(&form.base, &form.slopes, point).id(builder), WORD),
            (Kind::Constant(Scalar::Float(zero @ 0.0)), _) => {
                held(interface.zero(zero.is_sign_negative()), Type::Float)
            }
            (Kind::Constant(constant), _) => builder.literal(*constant, value.dtype, value.range),
            (Kind::Coordinate(axis), _) => held(self.coordinate(*axis, point).id(builder), WORD),
            (Kind::Load(access), _) => interface.load(access.buffer, self.position(access, point)),
            (Kind::Apply(func, args), _) => {
                let args = Vec::from_iter(args.iter().map(|&arg| self.value(arg, point)));
                builder.apply(*func, &args, value.dtype, value.range)
            }
            (Kind::Open(symbol), _) => builder.open_value(*symbol, value.dtype, value.range),
            (Kind::Parameter(parameter), _) => held(self.parameter(*parameter), WORD),
            (Kind::Round(operand), _) => held(builder.stored(self.value(*operand, point)), WORD),
            (Kind::Recurrence(part, steps), _) => self.value(steps[*part][1], point),
            (Kind::Total(..) | Kind::Scan(_) | Kind::State(..), _) => {
                unreachable!("what a loop carries is given before it is read")
            }
            (Kind::Sorted(..), _) => unreachable!("an order is made of maps before it is lowered"),
        };
        self.give(id, point, held);
        held
    }

    /// Makes the checks of a term if `is_in_loop`, and otherwise those of a result.
    pub fn check(&mut self, point: &Offsets, is_in_loop: bool) {
        let Lowering { builder, stage, interface, first_check, .. } = self.lowering;
        let due = (first_check..).zip(&stage.checks).filter(|(_, check)| stage.is_made_in_loop(check) == is_in_loop);
        for (at, Check { subject, test, guard, shown, .. }) in due {
            let subject = self.value(*subject, point);
            let fails = match *test {
                Test::IsTrue(..) | Test::WasWritten(_) => builder.op(Op::LogicalNot, Type::Bool, &[subject.id]),
                Test::IsWithin { size: Size::Open(symbol), .. } => {
                    let size = builder.open_value(symbol, DType::I64, Interval::of(DType::I64));
                    builder.test(Op::UGreaterThanEqual, subject.id, builder.carry(size, subject.carrier))
                }
                Test::IsWithin { size: Size::Literal(size), .. } => {
                    // A word that is negative reads as 2^31 or more, which no size in a shader reaches.
                    let size = if subject.carrier == LONG { size } else { size.min(1 << 31) };
                    builder.test(Op::UGreaterThanEqual, subject.id, builder.constant(subject.carrier, size as u64))
                }
            };
            let fails = builder.both(guard.map(|guard| self.value(guard, point).id), Some(fails));
            let shown = Vec::from_iter(shown.iter().map(|&id| self.value(id, point)));
            builder.when(fails, || interface.report(at, &shown));
        }
    }
}
