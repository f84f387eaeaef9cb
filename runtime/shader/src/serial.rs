//! The axes whose points go in order. One invocation goes along a whole line, and finishes each point on its way.

use oploom_ir::{Reduction, bits};
use oploom_loops::{Interval, Kind};

use crate::arithmetic::{Held, carrier};
use crate::lower::finish_tile;
use crate::scope::{Lowering, Scope};
use crate::tiling::Offsets;

/// What goes from each point to the next, as it is at the first.
fn first_carried(line: &mut Scope<'_>, point: &Offsets) -> Vec<Held> {
    let Lowering { builder, stage, .. } = **line;
    match stage.scan().map(|id| &stage.values[id]) {
        Some(sum) if matches!(sum.kind, Kind::Scan(_)) => vec![builder.identity(Reduction::Sum, sum.dtype)],
        _ => stage
            .recurrence()
            .iter()
            .map(|&[state, _]| line.value(stage.values[state].kind.operands()[0], point))
            .collect(),
    }
}

/// Gives a point what the one before it left, and returns what it leaves in its turn.
fn advance(scope: &mut Scope<'_>, point: &Offsets, before: &[Held]) -> Vec<Held> {
    let Lowering { builder, stage, .. } = **scope;
    if let Some((sum, &Kind::Scan(term))) = stage.scan().map(|id| (id, &stage.values[id].kind)) {
        let next = builder.combine(Reduction::Sum, before[0], scope.value(term, point));
        scope.give(sum, point, next);
        return vec![next];
    }
    stage.recurrence().iter().zip(before).for_each(|(&[state, _], &held)| scope.give(state, point, held));
    stage.recurrence().iter().map(|&[_, next]| scope.value(next, point)).collect()
}

pub(crate) fn line(line: &Scope<'_>, point: &Offsets) {
    let Lowering { builder, stage, .. } = **line;
    // A loop carries each value in the form that holds any of its type.
    let widest = |held: Held| {
        let (range, carrier) = (Interval::of(held.dtype), carrier(held.dtype, Interval::of(held.dtype)));
        Held { id: builder.carry(held, carrier), carrier, dtype: held.dtype, range }
    };
    let first = Vec::from_iter(first_carried(&mut line.clone(), point).into_iter().map(widest));
    let (axes, start) =
        (Vec::from_iter(bits(stage.serial_axes())), Vec::from_iter(first.iter().map(|held| (held.carrier, held.id))));
    builder.count([builder.word(0), builder.size(stage.size_along(stage.serial_axes()))], 1, &start, |step, before| {
        let (mut scope, before) =
            (line.moved(&axes, step), first.iter().zip(before).map(|(&held, &id)| Held { id, ..held }));
        let after = advance(&mut scope, point, &Vec::from_iter(before));
        finish_tile(&mut scope, std::slice::from_ref(point), Vec::new(), None);
        after.into_iter().map(|held| widest(held).id).collect()
    });
}
