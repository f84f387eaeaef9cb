//! Finds how far along its keys a row has scores that are not masked, as in a cache that is only partly filled.

use oploom_ir::{DType, Func};

use super::roles::{Part, Roles};
use super::{Streamer, in_rows, over_results, same_row};
use crate::{Access, Buffer, BufferId, Buffers, Import, Kernel, Kind, Stage, ValueId};

/// The position of the stage that makes the scores whose peak is taken, and their value there.
fn scores(kernel: &Kernel, roles: &Roles) -> Option<(usize, ValueId)> {
    let (mut at, mut id) = (roles.peak, kernel.stages[roles.peak].reduction()?.1);
    loop {
        let values = &kernel.stages[at].values;
        match &values[id].kind {
            Kind::Round(operand) => id = *operand,
            Kind::Apply(Func::Cast, args) if values[args[0]].dtype.is_float() => id = args[0],
            Kind::Load(load) => {
                let writes_it =
                    |&writer: &usize| kernel.stages[writer].stored().is_some_and(|to| to.buffer == load.buffer);
                at = (0..at).rfind(writes_it).filter(|&writer| matches!(roles.parts[writer], Part::Scores))?;
                id = kernel.stages[at].store.as_ref()?.value;
            }
            _ => return Some((at, id)),
        }
    }
}

/// The value, in a copy of the stage that makes the scores, from which on a row's keys are all masked.
pub(super) struct End {
    source: Stage,
    value: ValueId,
}

impl End {
    /// `None` unless a test puts an end to the keys.
    pub fn of(kernel: &Kernel, roles: &Roles) -> Option<End> {
        let (at, scores) = scores(kernel, roles)?;
        let mut source = kernel.stages[at].clone();
        let test = source.test_for_more_than(scores, f64::NEG_INFINITY.into())?;
        let [_, end] = source.part_passing(test, roles.key_axes[at]?, source.inner_axes())?.ends;
        let is_handed_on = |buffer: BufferId| kernel.handed_on().contains(&buffer);
        if source.total().is_some_and(|total| source.reachable([end])[total])
            || source.loads_for(end).any(|load| is_handed_on(load.1.buffer))
        {
            return None;
        }
        Some(End { source, value: end })
    }
}

impl Streamer<'_> {
    /// Adds a stage that gives each row its number of chunks. Returns where.
    pub(super) fn count_needed_chunks(&mut self, end: &End, buffers: &mut impl Buffers) -> BufferId {
        let (mut stage, _) = over_results(&self.kernel.stages[self.roles.peak]);
        let end = Import::new(&end.source, same_row(&end.source, &stage)).value(&mut stage, end.value);
        let [almost, length] = [self.length - 1, self.length].map(|size| stage.size(size));
        let rounded_up = stage.apply(Func::Add, vec![end, almost], DType::I64);
        let chunks = stage.apply(Func::DivFloor, vec![rounded_up, length], DType::I64);
        let (chunks, buffer) =
            (stage.cast(chunks, DType::I32), buffers.add(Buffer::flat("needed", DType::I32, self.kernel.row_count())));
        self.lengths.insert(buffer, self.kernel.row_count());
        let position = in_rows(&stage, 1, &[]);
        self.add(stage, Access::at(buffer, position), chunks);
        buffer
    }
}
