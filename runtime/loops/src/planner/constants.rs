//! Constant folding: work on constants alone is done once, at plan time.

use oploom_graph::{Constant, Forms};
use oploom_ir::{DType, Func, Scalar};
use oploom_tensor::Tensor;
use oploom_validator::Result;

use super::draft::{Draft, Traffic};
use super::{Costs, Folder};
use crate::rewrite::{self, FEWEST_NARROW_WEIGHTS, Splitting};
use crate::{Access, Buffer, BufferId, Home, Kind, Stage};

/// A folded tensor may be this many times the size of the constants that it is made from.
const MOST_GROWTH: usize = 8;
/// All that is folded may take this many times the bytes of the graph's constants, and this many bytes more.
const MOST_FOLDED: (usize, usize) = (32, 32 << 20);
/// Against that room, this many points of a stage count as a byte.
const POINTS_PER_BYTE: usize = 16;
/// Longer work is left to the device.
const MOST_FOLDED_POINTS: usize = 1 << 28;
/// A larger result is computed each time that it is read, so that it need not be kept beside its packed form.
const LARGEST_KEPT: usize = 64 << 10;

/// What folding works with.
pub(super) struct Folding<'a> {
    pub folder: Folder,
    pub forms: &'a Forms,
    pub splitting: Splitting,
    /// The bytes that may still be folded.
    pub room: usize,
}

/// Stages that read only constants, and write at most one other buffer.
#[derive(Clone)]
struct Recipe {
    stages: Vec<Stage>,
    buffers: Vec<Buffer>,
    /// `None` for that one.
    constants: Vec<Option<Constant>>,
}

impl Recipe {
    fn run(&self, folder: Folder) -> Result<Tensor> {
        let written = self.constants.iter().position(Option::is_none).map(|at| &self.buffers[at]);
        let (dtype, length) = written.map_or((DType::Bool, 0), |buffer| (buffer.dtype, buffer.length.count()));
        let (mut tensor, constants) =
            (Tensor::zeros(dtype, &[length])?, Vec::from_iter(self.constants.iter().map(Option::as_ref)));
        self.stages.iter().try_for_each(|stage| folder(stage, &self.buffers, &constants, &mut tensor))?;
        Ok(tensor)
    }

    /// Its result, by the handle that the graph's other programs have to it. Its checks are known to pass.
    fn result(mut self, buffer: &Buffer, folding: &Folding<'_>) -> Result<Constant> {
        self.stages.iter_mut().for_each(|stage| stage.checks.clear());
        let (folder, sources) = (folding.folder, Vec::from_iter(self.constants.iter().flatten()));
        let make = || match (buffer.bytes() <= LARGEST_KEPT, self.clone()) {
            (true, recipe) => recipe.run(folder).map(Constant::new),
            (false, recipe) => Ok(Constant::derived(buffer.dtype, buffer.length.count(), move || recipe.run(folder))),
        };
        let key = (&self.stages, buffer.dtype, buffer.length);
        folding.forms.get(&sources, &key, make).map(|constant| Constant::clone(&constant))
    }
}

impl Draft {
    /// The bytes that folding may take.
    pub fn room_to_fold(&self) -> usize {
        let given = self.memory.constants.iter().map(|constant| constant.bytes()).fold(0, usize::saturating_add);
        given.saturating_mul(MOST_FOLDED.0).saturating_add(MOST_FOLDED.1)
    }

    /// Takes out the checks that constants pass, the copies that readers can see through, and the work on constants.
    pub fn see_through_and_fold(&mut self, folding: &mut Folding<'_>, costs: &dyn Costs) -> Result<()> {
        let traffic = &mut self.traffic();
        for at in 0..self.items.len() {
            if self.item(at).is_none_or(|item| item.stream.is_some()) {
                continue;
            } else if self.is_passed_check(at, folding.folder) {
                self.drop_check(at, traffic);
            } else if !self.see_through(at, traffic, costs) {
                self.fold(at, traffic, folding)?;
                self.spell_out_scalars(at, traffic);
            }
        }
        Ok(())
    }

    fn recipe(&self, stages: &[&Stage]) -> Recipe {
        let (mut stages, mut used) = (Vec::from_iter(stages.iter().copied().cloned()), Vec::new());
        stages.iter_mut().for_each(|stage| stage.use_own_buffers(&mut used));
        let buffers = used.iter().map(|&id| self.memory.buffers[id].clone()).collect();
        Recipe { stages, buffers, constants: used.iter().map(|&id| self.memory.constant_in(id).cloned()).collect() }
    }

    fn is_on_constants(&self, stage: &Stage) -> bool {
        stage.points() <= MOST_FOLDED_POINTS
            && !stage.has_parameters()
            && stage.loads().all(|load| self.memory.constant_in(load.buffer).is_some())
            && !stage.is_open()
    }

    /// Whether the item only checks constants, and they pass.
    fn is_passed_check(&self, at: usize, folder: Folder) -> bool {
        let passes = |stage: &Stage| self.recipe(&[stage]).run(folder).is_ok();
        self.item(at)
            .is_some_and(|item| item.stage.store.is_none() && self.is_on_constants(&item.stage) && passes(&item.stage))
    }

    /// If the check is its op's last stage, the one before finishes the op.
    fn drop_check(&mut self, at: usize, traffic: &mut Traffic) {
        let owner = self.item(at).map(|item| item.owner);
        match at.checked_sub(1).filter(|&before| self.item(before).map(|item| item.owner) == owner) {
            Some(before) => self.hand_over(at, before, traffic),
            None => _ = self.withdraw(at, traffic),
        }
    }

    /// The stages that make the item's buffer, if it is the last of them and they read only constants.
    fn foldable(&self, at: usize, traffic: &Traffic, splitting: &Splitting) -> Option<(BufferId, Vec<&Stage>)> {
        let last = self.item(at)?;
        let buffer = last.stage.stored()?.buffer;
        let is_read_early = traffic.readers[buffer].first().is_some_and(|&first| first <= at);
        if self.memory.homes[buffer].is_some() || traffic.writers[buffer].last() != Some(&at) || is_read_early {
            return None;
        }
        // A long sum waits until it has been split.
        let is_short = |stage: &Stage| {
            rewrite::split_reduction(stage, splitting, &mut Vec::new()).is_none()
                && rewrite::split_scan(stage, splitting.scan_terms, &mut Vec::new()).is_none()
                && rewrite::split_scatter(stage, splitting, &mut Vec::new()).is_none()
        };
        let stage_of = |&writer: &usize| {
            let item = self
                .item(writer)
                .filter(|item| item.scope.block == last.scope.block && self.uses[item.owner].may_fold)?;
            Some(&item.stage).filter(|stage| self.is_on_constants(stage) && is_short(stage))
        };
        let stages: Vec<_> = traffic.writers[buffer].iter().map(stage_of).collect::<Option<_>>()?;
        let loads = stages.iter().flat_map(|stage| stage.loads());
        let read = Vec::from_iter(loads.map(|load| &self.memory.buffers[load.buffer]));
        let elements = read.iter().map(|buffer| buffer.length.estimate()).fold(0, usize::saturating_add);
        let bytes = read.iter().map(|buffer| buffer.bytes()).fold(0, usize::saturating_add);
        let length = self.memory.buffers[buffer].length.literal()? as usize;
        let is_too_large = length > elements.max(1024).saturating_mul(MOST_GROWTH);
        (!is_too_large && !self.holds_widened_weights(buffer, bytes, traffic)).then_some((buffer, stages))
    }

    /// Whether it is only a factor of float contractions, and is much larger than the bytes that it is computed from.
    fn holds_widened_weights(&self, id: BufferId, source_bytes: usize, traffic: &Traffic) -> bool {
        let is_factor_of = |&reader: &usize| {
            let Some(stage) = self.item(reader).map(|item| &item.stage) else { return false };
            let is_load = |factor: usize| {
                let held = stage.arguments_of(factor, Func::Cast).map_or(factor, |[narrow]| narrow);
                stage.plain_load(held).is_some_and(|load| load.buffer == id)
            };
            stage.contraction().is_some_and(|parts| parts.factors.into_iter().any(is_load))
        };
        let buffer = &self.memory.buffers[id];
        buffer.dtype.is_float()
            && buffer.length.estimate() >= FEWEST_NARROW_WEIGHTS
            && source_bytes.saturating_mul(2) >= buffer.length.estimate()
            && super::weights::is_much_smaller(source_bytes, buffer.bytes())
            && traffic.readers[id].iter().all(is_factor_of)
    }

    fn fold(&mut self, at: usize, traffic: &mut Traffic, folding: &mut Folding<'_>) -> Result<()> {
        let Some((id, stages)) = self.foldable(at, traffic, &folding.splitting) else { return Ok(()) };
        let (buffer, points) = (&self.memory.buffers[id], stages.iter().map(|stage| stage.points()).sum::<usize>());
        let Some(left) = folding.room.checked_sub(buffer.bytes().max(points / POINTS_PER_BYTE)) else { return Ok(()) };
        let recipe = self.recipe(&stages);
        folding.room = left;
        // A check that fails is left for the run, which reports it if it gets that far.
        if stages.iter().any(|stage| !stage.checks.is_empty()) && recipe.run(folding.folder).is_err() {
            return Ok(());
        }
        let constant = recipe.result(buffer, folding)?;
        self.memory.homes[id] = Some(Home::Constant(self.memory.constants.len()));
        self.memory.constants.push(constant);
        traffic.writers[id].clone().into_iter().for_each(|writer| _ = self.withdraw(writer, traffic));
        Ok(())
    }

    /// The one element of a constant that an access reads. NaN is left in memory, where it keeps its bits.
    fn scalar_at(&self, access: &Access) -> Option<Scalar> {
        let is_fixed = access.subscripts.is_empty() && access.linear().mask() == 0;
        let (constant, at) = (self.memory.constant_in(access.buffer).filter(|_| is_fixed)?, access.base.literal()?);
        let dtype = self.memory.buffers[access.buffer].dtype;
        let bytes = constant.in_memory()?.chunks_exact(dtype.size()).nth(usize::try_from(at).ok()?)?;
        Some(Scalar::read(dtype, bytes)).filter(|scalar| !scalar.float().is_nan())
    }

    /// Puts a number in place of each load of one element of a constant, unless that would leave the device no work.
    fn spell_out_scalars(&mut self, at: usize, traffic: &mut Traffic) {
        let Some(stage) = self.item(at).map(|item| &item.stage) else { return };
        let reads_data = stage.loads().any(|load| self.memory.constant_in(load.buffer).is_none());
        if !reads_data || stage.form != crate::Form::Plain || stage.loads().all(|load| self.scalar_at(load).is_none()) {
            return;
        }
        let mut spelled = stage.rewritten(|_, target, id| {
            let Kind::Load(access) = &stage.values[id].kind else { return None };
            Some(target.constant(self.scalar_at(access)?, stage.values[id].dtype))
        });
        spelled.settle();
        self.replace(at, spelled, traffic);
    }
}
