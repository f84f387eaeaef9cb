//! The part of an epilogue that is applied to sums while they are still in registers.

use oploom_ir::DType;
use oploom_loops::{Access, Form, Stage, ValueId};
use oploom_simd::Token;

use super::offsets::MOST_OPERANDS;
use crate::chain::{self, Chain, Spine};
use crate::operands::Operands;

/// The lanes of the narrowest vectors.
const FEWEST_LANES: usize = 8;

#[derive(Clone)]
pub(crate) struct Epilogue {
    pub(super) chain: Chain,
    /// One for each of the chain's streams.
    pub(super) operands: Vec<Access>,
}

/// Whether the stage's loops hold its sums in vectors of neighbouring results.
fn has_sums_in_vectors(stage: &Stage, lanes: usize, token: Token) -> bool {
    let channels = stage.axes[lanes].extent.count();
    match stage.form {
        Form::Contraction => channels.is_multiple_of(FEWEST_LANES) || token.has_masks(),
        Form::Window => channels.is_multiple_of(FEWEST_LANES) && super::window::takes_epilogue(stage, lanes),
        Form::Plain => false,
    }
}

/// Whether a tile can read each operand of the chain straight from its buffer.
fn has_readable_operands(stage: &Stage, spine: &Spine, lanes: usize, operands: &Operands<'_>) -> bool {
    let is_readable = |(at, &id): (usize, &ValueId)| {
        let Some(access) = stage.plain_load(id) else { return false };
        let is_same_for_rows = stage.form == Form::Window || spine.chain.scaling_streams().any(|stream| stream == at);
        matches!(operands.buffers[access.buffer].dtype, DType::F32 | DType::I32)
            && matches!(access.strides[lanes].get(), 0 | 1)
            && (!is_same_for_rows || access.linear().axes().all(|axis| axis == lanes))
    };
    spine.operands.len() <= MOST_OPERANDS && spine.operands.iter().enumerate().all(is_readable)
}

/// Whether the rest of the stage, and its microkernels, reach the total only through `last`.
fn hides_total(stage: &Stage, total: ValueId, last: ValueId) -> bool {
    let mut is_reached = vec![false; stage.values.len()];
    stage.roots().for_each(|id| is_reached[id] = true);
    for id in (total..stage.values.len()).rev() {
        if is_reached[id] && id != last {
            stage.values[id].operands().into_iter().for_each(|operand| is_reached[operand] = true);
        }
    }
    !is_reached[total]
}

impl Epilogue {
    /// The last value of the stage that can be computed in registers, if any after its total can.
    pub fn longest(stage: &Stage, operands: &Operands<'_>, token: Token) -> Option<ValueId> {
        let (total, lanes) = (stage.total()?, stage.lane_axis()?);
        if !matches!(stage.values[total].dtype, DType::F32 | DType::I32) || !has_sums_in_vectors(stage, lanes, token) {
            return None;
        }
        let spines =
            chain::spines_from(stage, total).take_while(|spine| has_readable_operands(stage, spine, lanes, operands));
        let sizes = if stage.values[total].dtype == DType::F32 { 4..=4 } else { 1..=4 };
        let can_store =
            |&last: &ValueId| sizes.contains(&stage.values[last].dtype.size()) && hides_total(stage, total, last);
        spines.map(|spine| spine.result).filter(can_store).last()
    }

    /// What a stage does between its total and its store, which is of a value that [`Epilogue::longest`] gave.
    pub fn of(stage: &Stage) -> Option<Epilogue> {
        let (total, stored) = (stage.total()?, stage.store.as_ref()?.value);
        let spine = chain::spines_from(stage, total).skip(1).find(|spine| spine.result == stored)?;
        let operands = spine.operands.iter().map(|&id| stage.plain_load(id).cloned()).collect::<Option<_>>()?;
        Some(Epilogue { chain: spine.chain, operands })
    }
}
