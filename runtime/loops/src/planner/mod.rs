//! From a graph to a program. It works on stages, so it knows no op.

mod constants;
mod draft;
mod fusion;
mod graph;
mod host;
mod in_place;
mod kernels;
mod layouts;
mod quantised;
mod repeats;
mod signature;
mod steps;
mod streams;
mod weights;

use oploom_graph::{Constant, Forms, Graph, Size, Symbols};
use oploom_tensor::Tensor;
use oploom_validator::Result;

use crate::rewrite::{self, Prologues, Splitting, Streaming};
use crate::{Buffer, Kernel, Program, Stage};
use constants::Folding;
use graph::Drafted;
pub use signature::{CarriedShape, Signature, sizing_inputs};

/// A graph is drafted again when its rules have tied open sizes together, but no more often than this.
const MOST_DRAFTS: usize = 4;

/// What a back end would rather have. Every choice gives the same integers.
pub trait Costs {
    /// How it wants the factors of contractions and windows, if it does not compute them where it needs them.
    fn prologues(&self) -> Option<Prologues>;

    /// Whether contractions and windows should have their vectors along channels, with those innermost in memory.
    fn wants_channels_last(&self) -> bool {
        false
    }

    /// How long loops are split.
    fn splitting(&self) -> Splitting {
        Splitting::default()
    }

    /// The terms of each chunk, if a reduction has too few results to keep the device busy.
    fn filling_chunk(&self, _: &Stage) -> Option<usize> {
        None
    }

    /// Whether the stage reads its factors as well by columns as by rows.
    fn takes_columns(&self, _: &Stage) -> bool {
        false
    }

    /// How the rows of this kernel would be streamed.
    fn streaming(&self, kernel: &Kernel) -> Streaming;

    /// Whether it can run this streamed kernel well.
    fn accepts_streamed(&self, kernel: &Kernel, buffers: &[Buffer]) -> bool;

    /// Whether stages that read one tensor should go block by block together: products of it with different weights, or
    /// maps that write different parts of each row of another.
    fn joins_siblings(&self) -> bool {
        false
    }

    /// Whether `joined`, whose first stage is new, is better than that stage and `rest` apart.
    fn prefers_joined(&self, joined: &Kernel, rest: &Kernel, buffers: &[Buffer]) -> bool;
}

/// Runs a stage at plan time. Each of its buffers is a constant, or else is the tensor.
pub type Folder = fn(&Stage, &[Buffer], &[Option<&Constant>], &mut Tensor) -> Result<()>;

/// Plans a graph for a back end. The program serves this signature, and any other that passes its guards.
pub fn plan(graph: &Graph, signature: &Signature, costs: &dyn Costs, folder: Folder, forms: Forms) -> Result<Program> {
    let mut symbols = Symbols::default();
    let (drafted, arguments) = draft_with_fewest_parameters(graph, signature, &mut symbols)?;
    let program = symbols.enter(|| lay_out(drafted, costs, folder, &forms))?;
    Ok(Program { symbols, forms, arguments, settings: graph.settings, ..program })
}

/// Two inputs may have one size under no name. Once a rule has shown that, one parameter stands for both, and so
/// their axes line up.
fn draft_with_fewest_parameters(
    graph: &Graph,
    signature: &Signature,
    symbols: &mut Symbols,
) -> Result<(Drafted, Vec<Size>)> {
    let mut drafts_left = MOST_DRAFTS;
    loop {
        let known = symbols.equations();
        let (opened, arguments) = symbols.enter(|| signature.opened(graph));
        let drafted = symbols.enter(|| graph::draft(graph, opened, signature.outputs.as_deref()))?;
        drafts_left -= 1;
        if symbols.equations() == known || drafts_left == 0 {
            return Ok((drafted, arguments));
        }
    }
}

fn lay_out(drafted: Drafted, costs: &dyn Costs, folder: Folder, forms: &Forms) -> Result<Program> {
    let Drafted { mut draft, mut program, slots } = drafted;
    let splitting = costs.splitting();
    draft.expand_items(|item, memory| rewrite::split_phases(&item.stage, memory));
    draft.multiply_in_integers();
    if costs.wants_channels_last() {
        draft.choose_layouts();
    }
    if let Some(weights) = costs.prologues().and_then(|wishes| wishes.byte_weights) {
        draft.note_weights_within(weights);
        draft.expand_items(|item, memory| rewrite::in_bytes(&item.stage, weights, memory));
    }
    draft.keep_weights_narrow();
    if let Some(wishes) = costs.prologues() {
        draft.store_prologues(wishes);
    }
    let folding = &mut Folding { folder, forms, splitting, room: draft.room_to_fold() };
    draft.see_through_and_fold(folding, costs)?;
    draft.update_in_place(&slots, &mut program.carried);
    // A map that is shared has two readers, and could no longer become part of each.
    draft.share_results(|stage| !stage.is_map());
    draft.fuse(costs.prologues().is_some());
    draft.share_results(|_| true);
    draft.find_streams(costs);
    let has_split = draft.expand_items(|item, memory| match item.stream {
        Some(_) => None,
        None => rewrite::split(&item.stage, &splitting, memory)
            .or_else(|| rewrite::split_evenly(&item.stage, costs.filling_chunk(&item.stage)?, memory)),
    });
    if has_split {
        draft.see_through_and_fold(folding, costs)?;
    }
    let kernels = draft.kernels(costs);
    Ok(draft.finish(kernels, program))
}
