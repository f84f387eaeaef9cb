//! From a pass to a compute shader: one invocation for each point, with a loop over any reduced axes.

use oploom_ir::{DType, Reduction, Scalar};
use rspirv::dr::Operand;
use spirv::{
    BuiltIn, Capability, Decoration, ExecutionMode, ExecutionModel, FunctionControl, GlslStd450Op, LoopControl, Op,
    StorageClass,
};

use super::arithmetic::Held;
use super::builder::{Builder, Id, LONG, Type, WORD};

use super::{GROUP_SIZE, Grid, Interface, TERMS_PER_DISPATCH};
use crate::nest::{Access, Check, Interval, Kind, Order, Pass, Store, Test, ValueId};

pub(super) fn build(builder: &Builder, pass: &Pass, interface: &dyn Interface, grid: Grid) {
    builder.require(Capability::Shader);
    builder.require(Capability::SignedZeroInfNanPreserve);
    let word = builder.ty(WORD);
    let triple = builder.named(builder.with(|module| module.type_vector(word, 3)), "u32x3");
    let pointer = builder.pointer(StorageClass::Input, triple);
    let void = builder.named(builder.with(|module| module.type_void()), "void");
    let (invocation, main) = builder.with(|module| {
        let invocation = module.variable(pointer, None, StorageClass::Input, None);
        module.decorate(invocation, Decoration::BuiltIn, [Operand::BuiltIn(BuiltIn::GlobalInvocationId)]);
        let signature = module.type_function(void, []);
        let main = module.begin_function(void, None, FunctionControl::NONE, signature).expect("no function is open");
        module.entry_point(ExecutionModel::GLCompute, main, "main", [vec![invocation], interface.variables()].concat());
        module.execution_mode(main, ExecutionMode::LocalSize, [GROUP_SIZE, 1, 1]);
        module.execution_mode(main, ExecutionMode::SignedZeroInfNanPreserve, [32]);
        (invocation, main)
    });
    builder.named(main, "main");
    builder.begin(builder.id());

    let place = builder.emit(Op::Load, Some(triple), [Operand::IdRef(builder.named(invocation, "invocation"))]);
    let part = |at| builder.emit(Op::CompositeExtract, Some(word), [Operand::IdRef(place), Operand::LiteralBit32(at)]);
    let mut point = part(0);
    if grid.rows > 1 {
        let row_start = builder.op(Op::IMul, WORD, &[part(1), builder.word(grid.columns * GROUP_SIZE)]);
        point = builder.op(Op::IAdd, WORD, &[row_start, point]);
    }
    let points = builder.word(pass.points(|order| order != Order::Reduced) as u32);
    builder.when(builder.test(Op::ULessThan, builder.named(point, "point"), points), || {
        let (coordinates, values) = (vec![0; pass.axes.len()], vec![None; pass.values.len()]);
        Lowering { builder, pass, interface, coordinates, values }.at_point(point);
    });
    builder.emit(Op::Return, None, []);
    builder.with(|module| module.select_block(None).and_then(|()| module.end_function())).expect("a function is open");
}

struct Lowering<'a> {
    builder: &'a Builder,
    pass: &'a Pass,
    interface: &'a dyn Interface,
    coordinates: Vec<Id>,
    values: Vec<Option<Held>>,
}

impl Lowering<'_> {
    fn at_point(&mut self, point: Id) {
        self.unravel(point, |order| order != Order::Reduced);
        match &self.pass.store {
            Some(store @ Store { combine: Some(reduction), .. }) => self.reduce(store, *reduction),
            store => {
                self.checks();
                if let Some(store) = store {
                    let (value, index) = (self.value(store.value), self.index(&store.access));
                    self.interface.store(store.access.buffer, index, value);
                }
            }
        }
    }

    /// Splits a position into the coordinates of the axes that `keep` picks.
    fn unravel(&mut self, mut position: Id, keep: fn(Order) -> bool) {
        let axes = Vec::from_iter((0..self.pass.axes.len()).filter(|&axis| keep(self.pass.axes[axis].order)));
        for (at, &axis) in axes.iter().enumerate().rev() {
            self.coordinates[axis] = position;
            if at > 0 {
                let args = [position, self.builder.word(self.pass.axes[axis].extent as u32)];
                self.coordinates[axis] = self.builder.op(Op::UMod, WORD, &args);
                position = self.builder.op(Op::UDiv, WORD, &args);
            }
            self.builder.named(self.coordinates[axis], format!("axis{axis}"));
        }
    }

    /// Combines this dispatch's terms with what the element holds, or starts it afresh.
    fn reduce(&mut self, store: &Store, reduction: Reduction) {
        let (builder, index) = (self.builder, self.index(&store.access));
        let dtype = self.pass.values[store.value].dtype;
        let loaded = match self.pass.starts_afresh() {
            true => builder.literal(reduction.identity(dtype), dtype, Interval::of(dtype)),
            false => self.interface.load(store.access.buffer, index),
        };
        let carrier = if loaded.dtype.is_float() { Type::Float } else { loaded.carrier };
        let start = builder.carry(loaded, carrier);
        let count = self.pass.points(|order| order == Order::Reduced) as u32;
        let terms = builder.word(count);
        let (first, end) = self.interface.first_term().map_or((builder.word(0), terms), |first| {
            let limit = builder.op(Op::IAdd, WORD, &[first, builder.word(TERMS_PER_DISPATCH as u32)]);
            (first, builder.glsl(GlslStd450Op::UMin, WORD, &[limit, terms]))
        });

        let before = builder.current_block();
        let [header, body, latch, after, next_term, next_total] = [(); 6].map(|()| builder.id());
        builder.branch(header);
        builder.begin(header);
        let term = builder.named(builder.op(Op::Phi, WORD, &[first, before, next_term, latch]), "term");
        let total = builder.named(builder.op(Op::Phi, carrier, &[start, before, next_total, latch]), "total");
        let total = Held { id: total, carrier, ..loaded };
        let goes_on = builder.test(Op::ULessThan, term, end);
        builder.emit(
            Op::LoopMerge,
            None,
            [Operand::IdRef(after), Operand::IdRef(latch), Operand::LoopControl(LoopControl::NONE)],
        );
        builder.emit(Op::BranchConditional, None, [goes_on, body, after].map(Operand::IdRef));

        builder.begin(body);
        // Lavapipe can load from an address that all lanes share even when none is active, and `term` is then junk.
        let last = builder.word(count.saturating_sub(1));
        self.unravel(builder.glsl(GlslStd450Op::UMin, WORD, &[term, last]), |order| order == Order::Reduced);
        self.checks();
        let combined = builder.apply(reduction.func(), &[total, self.value(store.value)], total.dtype, total.range);
        builder.branch(latch);
        builder.begin(latch);
        let (word, total_type, one) = (builder.ty(WORD), builder.ty(carrier), builder.word(1));
        let closed = builder.with(|module| {
            module.i_add(word, Some(next_term), term, one).and(module.copy_object(
                total_type,
                Some(next_total),
                combined.id,
            ))
        });
        closed.expect("a block is open");
        builder.branch(header);

        builder.begin(after);
        self.interface.store(store.access.buffer, index, total);
    }

    fn checks(&mut self) {
        for (at, Check { subject, test, guard, shown }) in self.pass.checks.iter().enumerate() {
            let (builder, subject) = (self.builder, self.value(*subject));
            let mut fails = match *test {
                Test::IsTrue(..) => builder.op(Op::LogicalNot, Type::Bool, &[subject.id]),
                Test::IsWithin { size, .. } => {
                    // A word that is negative reads as 2^31 or more, which no size in a shader reaches.
                    let size = if subject.carrier == LONG { size } else { size.min(1 << 31) };
                    builder.test(Op::UGreaterThanEqual, subject.id, builder.constant(subject.carrier, size as u64))
                }
            };
            if let Some(guard) = guard {
                fails = builder.test(Op::LogicalAnd, self.value(*guard).id, fails);
            }
            let shown = Vec::from_iter(shown.iter().map(|&id| self.value(id)));
            builder.when(fails, || self.interface.report(at, &shown));
        }
    }

    /// An element's position. Its parts may wrap, but the sum is in the buffer.
    fn index(&mut self, access: &Access) -> Id {
        let builder = self.builder;
        let mut parts = Vec::from_iter(self.coordinates.iter().copied().zip(access.strides.iter().copied()));
        for term in &access.terms {
            let value = self.value(term.value);
            let mut subscript = builder.carry(value, WORD);
            if !value.range.is_below(term.size) {
                subscript = builder.glsl(GlslStd450Op::UMin, WORD, &[subscript, builder.word(term.size as u32 - 1)]);
            }
            parts.push((subscript, term.stride));
        }
        let scaled = |(id, stride): (Id, i64)| {
            if stride == 1 { id } else { builder.op(Op::IMul, WORD, &[id, builder.word(stride as u32)]) }
        };
        let base = (access.base != 0).then(|| builder.word(access.base as u32));
        let parts = parts.into_iter().filter(|part| part.1 != 0).map(scaled).chain(base);
        parts.reduce(|sum, part| builder.op(Op::IAdd, WORD, &[sum, part])).unwrap_or_else(|| builder.word(0))
    }

    fn value(&mut self, id: ValueId) -> Held {
        let id = self.pass.plain(id);
        if let Some(held) = self.values[id] {
            return held;
        }
        let value = &self.pass.values[id];
        let held = match &value.kind {
            Kind::Constant(Scalar::Float(zero @ 0.0)) => Held {
                id: self.interface.zero(zero.is_sign_negative()),
                carrier: Type::Float,
                dtype: value.dtype,
                range: value.range,
            },
            Kind::Constant(constant) => self.builder.literal(*constant, value.dtype, value.range),
            Kind::Coordinate(axis) => {
                let range = Interval(0, self.pass.axes[*axis].extent as i128 - 1);
                Held { id: self.coordinates[*axis], carrier: WORD, dtype: DType::I64, range }
            }
            Kind::Load(access) => {
                let index = self.index(access);
                self.interface.load(access.buffer, index)
            }
            Kind::Apply(func, args) => {
                let args = Vec::from_iter(args.iter().map(|&arg| self.value(arg)));
                self.builder.apply(*func, &args, value.dtype, value.range)
            }
            Kind::Kernel { result, .. } => self.value(*result),
        };
        *self.values[id].insert(held)
    }
}
