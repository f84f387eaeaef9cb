//! From a stage to a compute shader: each invocation finds its tile, reduces it, and stores it.

use std::collections::BTreeMap;

use oploom_graph::Size;
use rspirv::dr::Operand;
use spirv::{BuiltIn, Capability, ExecutionMode, ExecutionModel, FunctionControl, Op};

use crate::Grid;
use crate::arithmetic::Held;
use crate::builder::{Builder, Id, Type};
use crate::position::Position;
use crate::scope::{Lowering, Scope};
use crate::tiling::Offsets;
use crate::{reduce, serial};

pub(crate) fn entry_point(builder: &Builder, group_size: usize, body: impl FnOnce()) {
    builder.require(Capability::Shader);
    let void = builder.named(builder.with(|module| module.type_void()), "void");
    let main = builder.with(|module| {
        let signature = module.type_function(void, []);
        module.begin_function(void, None, FunctionControl::NONE, signature).expect("no function is open")
    });
    builder.begin(builder.id());
    body();
    builder.emit(Op::Return, None, [] as [Operand; 0]);
    let globals = builder.globals();
    builder.with(|module| {
        module.select_block(None).and_then(|()| module.end_function()).expect("a function is open");
        module.entry_point(ExecutionModel::GLCompute, main, "main", globals);
        module.execution_mode(main, ExecutionMode::LocalSize, [group_size as u32, 1, 1]);
    });
    builder.declare_float_modes(main);
    builder.named(main, "main");
}

/// The workgroup's number, in a grid of any shape.
pub(crate) fn group_number(builder: &Builder, grid: Grid) -> Id {
    let place = builder.built_in(BuiltIn::WorkgroupId, Type::Words(3), "group");
    let mut group = Position::any(builder.component(place, 0));
    if grid.rows != 1 {
        group = group.plus(builder, Position::any(builder.component(place, 1)), grid.columns);
    }
    group.id(builder)
}

/// The invocation's tile, and where it is not a spare that repeats the last.
fn locate<'a>(lowering: Lowering<'a>, grid: Grid, mut lane: Id) -> (Scope<'a>, Option<Id>) {
    let Lowering { builder, stage, tiling, .. } = lowering;
    let (mut group, mut scope, mut lanes_left) =
        (group_number(builder, grid), Scope::new(lowering), tiling.group_size() / tiling.team.size);
    let mut is_live = (grid.rows != 1).then(|| builder.is_below(group, tiling.groups(stage)));

    let digit = |number: &mut Id, base: Size, is_last: bool| {
        if is_last && base != 1 { Position::any(*number) } else { builder.take_digit(number, base) }
    };
    let tiles = Vec::from_iter(tiling.spreads.iter().map(|spread| tiling.tiles(stage, &spread.axes)));
    let blocks = Vec::from_iter(tiles.iter().zip(&tiling.spreads).map(|(tiles, spread)| tiles.div_ceil(spread.lanes)));
    for (at, (spread, &tiles)) in tiling.spreads.iter().zip(&tiles).enumerate() {
        let block = digit(&mut group, blocks[at], blocks[at + 1..].iter().all(|&later| later == 1));
        let own = digit(&mut lane, spread.lanes.into(), spread.lanes == lanes_left);
        lanes_left /= spread.lanes;
        let number = own.plus(builder, block, spread.lanes as i64).id(builder);
        is_live = builder.both(is_live, (!tiles.is_multiple_of(spread.lanes)).then(|| builder.is_below(number, tiles)));
        scope = scope.moved(&spread.axes, number);
    }
    (scope, is_live)
}

pub(crate) fn body(lowering: Lowering<'_>, grid: Grid) {
    let Lowering { builder, stage, tiling, .. } = lowering;
    let lane = builder.lane(tiling.group_size(), tiling.team.size > 1);
    let [member, team] = tiling.team.place_of(builder, lane);
    let (mut scope, mut is_live) = locate(lowering, grid, team);
    let points = tiling.points(stage.free_axes());
    if stage.serial_axes() != 0 {
        return builder.when(is_live, || serial::line(&scope, &points[0]));
    }
    // This is outside the test for a spare, since a whole workgroup must reach each barrier.
    let totals = reduce::totals(&scope, &points, member, lane);
    if tiling.team.size > 1 {
        is_live = builder.both(is_live, Some(builder.test(Op::IEqual, member, builder.word(0))));
    }
    builder.when(is_live, || finish_tile(&mut scope, &points, totals, None));
}

/// Makes the checks of a tile's results, and stores those where `is_own`. There is a total for each point, or none.
///
/// Every load comes before the first store, which is what lets the builder share loads.
pub(crate) fn finish_tile(scope: &mut Scope<'_>, points: &[Offsets], totals: Vec<Held>, is_own: Option<Id>) {
    let Lowering { builder, stage, interface, .. } = **scope;
    for (point, total) in points.iter().zip(totals) {
        stage.total().into_iter().for_each(|id| scope.give(id, point, total));
    }
    points.iter().for_each(|point| scope.check(point, false));
    let Some(store) = &stage.store else { return };
    let mut by_test = BTreeMap::<_, Vec<_>>::new();
    for point in points {
        let (position, mut value) = (scope.position(&store.access, point), scope.value(store.value, point));
        if let Some(reduction) = stage.combines {
            value = builder.combine(reduction, interface.load(store.access.buffer, position), value);
        }
        let stored = (position, value);
        by_test.entry(builder.both(is_own, scope.is_inside(point))).or_default().push(stored);
    }
    for (test, values) in by_test {
        builder.when(test, || match stage.may_write_twice() && stage.combines.is_none() {
            true => interface.scatter(store.access.buffer, &values),
            false => interface.store(store.access.buffer, &values),
        });
    }
}
