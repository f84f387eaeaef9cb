//! From a pass to a compute shader: each invocation finds its tile, reduces it, and stores it.

use std::collections::BTreeMap;

use rspirv::dr::Operand;
use spirv::{BuiltIn, Capability, ExecutionMode, ExecutionModel, FunctionControl, Op};

use super::Grid;
use super::arithmetic::Held;
use super::builder::{Id, Type, WORD};
use super::position::Position;
use super::scope::{Lowering, Scope};
use super::tiling::Offsets;
use crate::nest::Store;

pub(super) fn build(lowering: Lowering<'_>, grid: Grid) {
    let builder = lowering.builder;
    builder.require(Capability::Shader);
    let void = builder.named(builder.with(|module| module.type_void()), "void");
    let main = builder.with(|module| {
        let signature = module.type_function(void, []);
        module.begin_function(void, None, FunctionControl::NONE, signature).expect("no function is open")
    });
    builder.begin(builder.id());
    body(lowering, grid);
    builder.emit(Op::Return, None, [] as [Operand; 0]);
    let globals = builder.globals();
    builder.with(|module| {
        module.select_block(None).and_then(|()| module.end_function()).expect("a function is open");
        module.entry_point(ExecutionModel::GLCompute, main, "main", globals);
        module.execution_mode(main, ExecutionMode::LocalSize, [lowering.tiling.group_size() as u32, 1, 1]);
    });
    builder.declare_float_modes(main);
    builder.named(main, "main");
}

/// The invocation's tile, and where it is not a spare that repeats the last.
fn locate<'a>(lowering: Lowering<'a>, grid: Grid, mut lane: Id) -> (Scope<'a>, Option<Id>) {
    let Lowering { builder, pass, tiling, .. } = lowering;
    let place = builder.built_in(BuiltIn::WorkgroupId, Type::Words(3), "group");
    let mut group = Position::any(builder.component(place, 0));
    if grid.rows > 1 {
        group = group.plus(builder, Position::any(builder.component(place, 1)), grid.columns.into());
    }
    let below = |id, end: usize| builder.test(Op::ULessThan, id, builder.word(end as u32));
    let (mut group, mut scope, mut lanes_left) = (group.id(builder), Scope::new(lowering), tiling.group_size());
    let mut is_live = (grid.rows > 1).then(|| below(group, tiling.groups(pass)));
    // Takes the lowest digit off a number that is below `end`.
    let digit = |number: &mut Id, base: usize, end: usize| match base {
        1 => Position::fixed(0),
        _ if base == end => Position::any(*number),
        _ => {
            let args = [*number, builder.word(base as u32)];
            *number = builder.op(Op::UDiv, WORD, &args);
            Position::any(builder.op(Op::UMod, WORD, &args))
        }
    };
    let mut groups_left = tiling.groups(pass);
    for spread in &tiling.spreads {
        let tiles = tiling.tiles(pass, &spread.axes);
        let blocks = tiles.div_ceil(spread.lanes);
        let (block, own) = (digit(&mut group, blocks, groups_left), digit(&mut lane, spread.lanes, lanes_left));
        (groups_left, lanes_left) = (groups_left / blocks, lanes_left / spread.lanes);
        let number = own.plus(builder, block, spread.lanes as i64).id(builder);
        is_live = builder.both(is_live, (tiles % spread.lanes != 0).then(|| below(number, tiles)));
        scope = scope.moved(&spread.axes, number);
    }
    (scope, is_live)
}

fn body(lowering: Lowering<'_>, grid: Grid) {
    let Lowering { builder, pass, tiling, .. } = lowering;
    let lane = builder.built_in(BuiltIn::LocalInvocationIndex, WORD, "lane");
    let (mut scope, mut is_live) = locate(lowering, grid, lane);
    let points = tiling.points(!pass.reduced_axes());
    // This is outside the test for a spare, since a whole workgroup must reach each barrier.
    let totals =
        pass.reduction().map(|(reduction, term)| super::reduce::totals(&scope, reduction, term, &points, lane));
    if tiling.team > 1 {
        is_live = builder.both(is_live, Some(builder.test(Op::IEqual, lane, builder.word(0))));
    }
    builder.when(is_live, || {
        if totals.is_none() {
            points.iter().for_each(|point| scope.check(point));
        }
        if let Some(store) = &pass.store {
            store_tile(&mut scope, store, &points, totals);
        }
    });
}

/// Every load comes before the first store, which is what lets the builder share loads.
fn store_tile(scope: &mut Scope<'_>, store: &Store, points: &[Offsets], totals: Option<Vec<Held>>) {
    let Lowering { builder, pass, interface, .. } = **scope;
    let mut by_test = BTreeMap::<_, Vec<_>>::new();
    for (at, point) in points.iter().enumerate() {
        let (position, total) = (scope.position(&store.access, point), totals.as_ref().map(|totals| totals[at]));
        let value = match (total, store.combine) {
            (Some(total), Some(_)) if pass.starts_afresh() => total,
            (Some(total), Some(reduction)) => {
                builder.combine(reduction, interface.load(store.access.buffer, position), total)
            }
            _ => {
                pass.total().zip(total).into_iter().for_each(|(id, total)| scope.give(id, point, total));
                scope.value(store.value, point)
            }
        };
        by_test.entry(scope.is_inside(point)).or_default().push((position, value));
    }
    for (test, values) in by_test {
        builder.when(test, || match pass.may_write_twice() {
            true => interface.scatter(store.access.buffer, &values),
            false => interface.store(store.access.buffer, &values),
        });
    }
}
