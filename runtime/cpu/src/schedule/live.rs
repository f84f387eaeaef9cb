//! Works out the live part of a reduction for all of a block's results at once, so that each need only look it up.

use oploom_ir::DType;
use oploom_loops::{Access, Axis, AxisKind, Buffer, Buffers, Import, Linear, Stage, Store, ValueId};

use crate::operands::Operands;

/// Finding a live part costs about as much as this many terms do.
const FEWEST_TERMS: usize = 64;

/// A map that stores the value, over just the axes that it varies along, and where the stage finds it.
fn stored(stage: &Stage, id: ValueId, operands: &mut Operands<'_>) -> (Stage, Access) {
    let (varying, outer) = (stage.values[id].axes, stage.all_axes() & !stage.inner_axes());
    let (mut axes, mut coordinates) = stage.without_axes(!varying);
    if axes.is_empty() {
        axes.push(Axis::new(1, AxisKind::Parallel));
        coordinates.fill(Linear::fixed(0, 1));
    }
    let order = Vec::from_iter(oploom_ir::bits(varying & outer).chain(oploom_ir::bits(varying & !outer)));
    let (position, buffer) =
        (Linear::dense(&stage.axes, &order), operands.add(Buffer::flat("ends", DType::I64, stage.size_along(varying))));
    let access = Access::at(buffer, position.through(&coordinates, axes.len()));
    let mut map = Stage::over(axes);
    map.store = Some(Store { access, value: Import::new(stage, coordinates).value(&mut map, id) });
    map.tidy();
    (map, Access::at(buffer, position))
}

/// The maps that store the ends of its live part, and then the stage. `None` unless it has one that is worth finding.
pub(super) fn with_ends_stored(stage: &Stage, operands: &mut Operands<'_>) -> Option<Vec<Stage>> {
    let mut stage =
        stage.with_live_part(true).filter(|stage| stage.terms() >= FEWEST_TERMS && stage.live_axis().is_some())?;
    let (mut ends, mut stages) = (stage.live?, Vec::new());
    for end in &mut ends {
        if stage.constant_of(*end).is_none() {
            let (map, access) = stored(&stage, *end, operands);
            stages.push(map);
            *end = stage.load(access, DType::I64);
        }
    }
    stage.live = Some(ends);
    stage.tidy();
    stages.push(stage);
    Some(stages)
}
