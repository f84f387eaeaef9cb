//! From a graph to a program. It works on stages, so it knows no op.

mod arena;
mod constants;
mod draft;
mod fusion;
mod graph;
mod kernels;
mod steps;
mod streams;

use oploom_graph::{Constant, Graph};
use oploom_ir::Scalar;
use oploom_tensor::{Layout, Tensor};
use oploom_validator::Result;

use crate::rewrite::{self, Prologues, Splitting};
use crate::{Buffer, Kernel, Program, Stage};

/// What a back end would rather have. Every choice gives the same integers.
pub trait Costs {
    /// How it wants the factors of contractions and windows, if it does not compute them where it needs them.
    fn prologues(&self) -> Option<Prologues>;

    /// How long loops are split.
    fn splitting(&self) -> Splitting {
        Splitting::default()
    }

    /// The most keys that a streamed kernel takes at a time.
    fn chunk_keys(&self) -> usize;

    /// Whether it can run this streamed kernel well.
    fn accepts_streamed(&self, kernel: &Kernel, buffers: &[Buffer]) -> bool;

    /// Whether `joined`, whose first stage is new, is better than that stage and `rest` apart.
    fn prefers_joined(&self, joined: &Kernel, rest: &Kernel, buffers: &[Buffer]) -> bool;
}

/// Runs a stage at plan time. Each of its buffers is a constant, or else is the tensor.
pub type Folder<'a> = &'a dyn Fn(&Stage, &[Buffer], &[Option<&Constant>], &mut Tensor) -> Result<()>;

/// What a program is made for: the layouts of its inputs and outputs.
#[derive(Clone, Debug)]
pub struct Signature {
    /// One for each input.
    pub inputs: Vec<Layout>,
    /// The values of each input that some op reads as a list of sizes.
    pub size_lists: Vec<Option<Vec<Scalar>>>,
    /// `None` if all are dense.
    pub outputs: Option<Vec<Layout>>,
}

/// Plans a graph for a back end.
pub fn plan(graph: &Graph, signature: &Signature, costs: &dyn Costs, folder: Folder<'_>) -> Result<Program> {
    let graph::Drafted { mut draft, inputs, outputs, variables } = graph::draft(graph, signature)?;
    let splitting = costs.splitting();
    if let Some(wishes) = costs.prologues() {
        draft.store_prologues(wishes);
    }
    let mut room = draft.room_to_fold();
    draft.see_through_and_fold(folder, &splitting, &mut room)?;
    draft.fuse(costs.prologues().is_some());
    draft.find_streams(costs);
    let has_split = draft.expand_items(|item, memory| match item.stream {
        Some(_) => None,
        None => rewrite::split_reduction(&item.stage, &splitting, memory)
            .or_else(|| rewrite::split_scan(&item.stage, splitting.scan_terms, memory)),
    });
    if has_split {
        draft.see_through_and_fold(folder, &splitting, &mut room)?;
    }
    let kernels = draft.kernels(costs);
    draft
        .finish(kernels, Program { inputs, outputs, variables, settings: graph.settings, ..Program::default() })
        .checked()
}
