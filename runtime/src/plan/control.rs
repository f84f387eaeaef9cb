//! Runs the branches and loops that the host steers. Each region has a plan of its own.

use std::hash::{BuildHasher, RandomState};

use oploom_graph::{Along, Control};
use oploom_ir::{DType, Limit, Scalar, Settings};
use oploom_validator::{Error, Result, Shape, TensorType, check_limit, check_tensor};

use crate::{Tensor, TensorView};

/// Runs the region at this position. Gives its outputs, and the turns that loops inside it took.
pub(super) type RunRegion<'r> = &'r mut dyn FnMut(usize, &[TensorView<'_>]) -> Result<(Vec<Tensor>, u64)>;

/// One run of a branch or a loop.
pub(super) struct Steering<'r> {
    pub region: RunRegion<'r>,
    pub settings: Settings,
    /// The turns that all the loops of this run of the graph have taken.
    pub turns: &'r mut u64,
}

fn mismatch(why: String) -> Error {
    Error::invalid("shape-mismatch", why)
}

fn one_element(view: &TensorView<'_>, what: &str) -> Result<Scalar> {
    let element = view.scalars().next().filter(|_| view.layout().elements() == 1);
    element.ok_or_else(|| mismatch(format!("{what} must have one element, but it is {}", view.ty())))
}

fn axis_of(along: Along, rank: usize) -> Result<usize> {
    let axis = if along.axis < 0 { along.axis + rank as i64 } else { along.axis };
    let outside = || mismatch(format!("a tensor of rank {rank} has no axis {}", along.axis));
    usize::try_from(axis).ok().filter(|&axis| axis < rank).ok_or_else(outside)
}

/// The bytes of a dense tensor that lie together for each position along the axes before this one.
fn run_bytes(dtype: DType, shape: &[usize], axis: usize) -> usize {
    shape[axis..].iter().fold(dtype.size(), |bytes, &size| bytes.saturating_mul(size))
}

/// The part of a dense tensor at one position along an axis, without that axis.
fn slice(tensor: &Tensor, axis: usize, at: usize) -> Result<Tensor> {
    let (dtype, mut shape) = (tensor.dtype(), tensor.shape().to_vec());
    let length = shape.remove(axis);
    let run = run_bytes(dtype, &shape, axis).max(1);
    Tensor::from_bytes_with(dtype, &shape, |bytes| {
        let runs = tensor.view().spanned_bytes().chunks_exact(run).skip(at).step_by(length);
        bytes.chunks_exact_mut(run).zip(runs).for_each(|(to, from)| to.copy_from_slice(from));
        Ok(())
    })
}

impl Steering<'_> {
    pub fn run(&mut self, control: &Control, inputs: &[TensorView<'_>]) -> Result<Vec<Tensor>> {
        match control {
            Control::Draw => {
                // A forked process starts with its parent's state.
                let bits = RandomState::new().hash_one(std::process::id());
                Ok(vec![Tensor::from_vec(vec![bits as u32, (bits >> 32) as u32], &[2])?])
            }
            Control::Branch(_) => {
                let side = usize::from(!one_element(&inputs[0], "the condition")?.is_true());
                self.run_region(side, &inputs[1..])
            }
            Control::Loop { body, has_count, has_condition, carried } => {
                let mut rest = inputs.iter();
                let mut next =
                    |is_there: bool, what| is_there.then(|| rest.next()).flatten().map(|view| one_element(view, what));
                let count = next(*has_count, "the count of turns").transpose()?;
                let condition = next(*has_condition, "the condition").transpose()?;
                let (state, turns) = self.repeat(count, condition, *carried, rest.as_slice())?;
                let types = body.outputs().skip(1 + carried).map(|(_, ty)| ty);
                self.finish(state, turns, types.map(|ty| (ty, Along { axis: 0, is_reversed: false })))
            }
            Control::Scan { body, carried, scanned, stacked } => {
                let (state, turns) = self.scan(*carried, scanned, inputs)?;
                self.finish(state, turns, body.outputs().skip(*carried).map(|(_, ty)| ty).zip(stacked.iter().copied()))
            }
        }
    }

    fn run_region(&mut self, region: usize, inputs: &[TensorView<'_>]) -> Result<Vec<Tensor>> {
        let (outputs, inner_turns) = (self.region)(region, inputs)?;
        *self.turns = self.turns.saturating_add(inner_turns);
        Ok(outputs)
    }

    fn take_turn(&mut self, inputs: &[TensorView<'_>]) -> Result<Vec<Tensor>> {
        *self.turns = self.turns.saturating_add(1);
        let turns = *self.turns;
        check_limit(&self.settings, Limit::LoopTurns, turns, || format!("the loops have taken {turns} turns"))?;
        self.run_region(0, inputs)
    }

    /// Gives the carried tensors, and the further outputs of each turn.
    fn repeat(
        &mut self,
        count: Option<Scalar>,
        condition: Option<Scalar>,
        carried: usize,
        inputs: &[TensorView<'_>],
    ) -> Result<(Vec<Tensor>, Vec<Vec<Tensor>>)> {
        let (first, passed) = inputs.split_at(carried);
        let (mut state, mut turns) = (first.iter().map(TensorView::to_tensor).collect::<Result<Vec<_>>>()?, Vec::new());
        let mut goes_on = condition.is_none_or(Scalar::is_true);
        while (goes_on || condition.is_none()) && count.is_none_or(|count| (turns.len() as i128) < count.int()) {
            let (number, flag) = ([turns.len() as i64], [goes_on]);
            let scalars = [TensorView::new(&number, &[])?, TensorView::new(&flag, &[])?];
            let views = scalars.into_iter().chain(state.iter().map(Tensor::view)).chain(passed.iter().cloned());
            let mut outputs = self.take_turn(&Vec::from_iter(views))?;
            goes_on = one_element(&outputs.remove(0).view(), "the body's condition")?.is_true();
            turns.push(outputs.split_off(carried));
            state = outputs;
        }
        Ok((state, turns))
    }

    /// The same, for a scan.
    fn scan(
        &mut self,
        carried: usize,
        scanned: &[Along],
        inputs: &[TensorView<'_>],
    ) -> Result<(Vec<Tensor>, Vec<Vec<Tensor>>)> {
        let (own, passed) = inputs.split_at(carried + scanned.len());
        let mut state = own.iter().map(TensorView::to_tensor).collect::<Result<Vec<_>>>()?;
        let sources = state.split_off(carried);
        let axes = sources.iter().zip(scanned).map(|(source, &along)| axis_of(along, source.shape().len()));
        let axes = axes.collect::<Result<Vec<_>>>()?;
        let lengths = Vec::from_iter(sources.iter().zip(&axes).map(|(source, &axis)| source.shape()[axis]));
        if lengths.iter().any(|&length| length != lengths[0]) {
            return Err(mismatch(format!("the scanned inputs must have one length, but they have {lengths:?}")));
        }
        let mut turns = Vec::new();
        for turn in 0..lengths[0] {
            let position = |along: Along| if along.is_reversed { lengths[0] - 1 - turn } else { turn };
            let slices = (0..sources.len()).map(|at| slice(&sources[at], axes[at], position(scanned[at])));
            let slices = slices.collect::<Result<Vec<_>>>()?;
            let views = state.iter().chain(&slices).map(Tensor::view).chain(passed.iter().cloned());
            state = self.take_turn(&Vec::from_iter(views))?;
            turns.push(state.split_off(carried));
        }
        Ok((state, turns))
    }

    /// The carried tensors, and then each further output of the body stacked.
    fn finish<'t>(
        &self,
        mut results: Vec<Tensor>,
        turns: Vec<Vec<Tensor>>,
        further: impl Iterator<Item = (&'t TensorType, Along)>,
    ) -> Result<Vec<Tensor>> {
        for (at, (ty, along)) in further.enumerate() {
            let mut items = Vec::from_iter(turns.iter().map(|outputs| &outputs[at]));
            if along.is_reversed {
                items.reverse();
            }
            results.push(self.stack(&items, ty, along)?);
        }
        Ok(results)
    }

    /// With no items, the other sizes are those of `ty`, as far as it has them.
    fn stack(&self, items: &[&Tensor], ty: &TensorType, along: Along) -> Result<Tensor> {
        let declared = || ty.shape.dims().unwrap_or_default().iter().map(|size| size.unwrap_or(0)).collect();
        let mut shape: Vec<usize> = items.first().map_or_else(declared, |first| first.shape().to_vec());
        if let Some(other) = items.iter().find(|item| item.shape() != shape) {
            let (first, other) = (Shape::fixed(&shape), Shape::fixed(other.shape()));
            return Err(mismatch(format!("an output that is stacked is {first} in one turn, but {other} in another")));
        }
        let axis = axis_of(along, shape.len() + 1)?;
        let run = run_bytes(ty.dtype, &shape, axis).max(1);
        shape.insert(axis, items.len());
        check_tensor(&self.settings, &TensorType::new(ty.dtype, &shape))?;
        Tensor::from_bytes_with(ty.dtype, &shape, |bytes| {
            for (at, to) in bytes.chunks_exact_mut(run).enumerate() {
                to.copy_from_slice(&items[at % items.len()].view().spanned_bytes()[at / items.len() * run..][..run]);
            }
            Ok(())
        })
    }
}
