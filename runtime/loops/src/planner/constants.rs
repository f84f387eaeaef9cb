//! Constant folding: work on constants alone is done once, at plan time.

use oploom_graph::Constant;
use oploom_ir::{DType, Scalar};
use oploom_tensor::Tensor;
use oploom_validator::Result;

use super::Folder;
use super::draft::{Draft, Traffic};
use crate::rewrite::{self, Splitting};
use crate::{Access, BufferId, Home, Kind, Stage};

/// A folded tensor may be this many times the size of the constants that it is made from.
const MOST_GROWTH: usize = 8;
/// All that is folded may take this many times the bytes of the graph's constants, and this many bytes more.
const MOST_FOLDED: (usize, usize) = (32, 32 << 20);
/// Against that room, this many points of a stage count as a byte.
const POINTS_PER_BYTE: usize = 16;
/// Longer work is left to the device.
const MOST_FOLDED_POINTS: usize = 1 << 28;

impl Draft {
    /// The bytes that folding may take.
    pub fn room_to_fold(&self) -> usize {
        let given = self.memory.constants.iter().map(|constant| constant.bytes().len()).fold(0, usize::saturating_add);
        given.saturating_mul(MOST_FOLDED.0).saturating_add(MOST_FOLDED.1)
    }

    /// Takes out the checks that constants pass, the copies that readers can see through, and the work on constants.
    pub fn see_through_and_fold(&mut self, folder: Folder<'_>, splitting: &Splitting, room: &mut usize) -> Result<()> {
        let traffic = &mut self.traffic();
        for at in 0..self.items.len() {
            if self.item(at).is_none_or(|item| item.stream.is_some()) {
                continue;
            } else if self.is_passed_check(at, folder) {
                self.drop_check(at, traffic);
            } else if !self.see_through(at, traffic) {
                self.fold(at, traffic, folder, splitting, room)?;
                self.spell_out_scalars(at, traffic);
            }
        }
        Ok(())
    }

    /// Runs a stage whose buffers are constants, but for the one that it writes.
    fn run_now(&self, stage: &Stage, folder: Folder<'_>, target: &mut Tensor) -> Result<()> {
        let (mut stage, mut used) = (stage.clone(), Vec::new());
        stage.use_own_buffers(&mut used);
        let buffers = Vec::from_iter(used.iter().map(|&id| self.memory.buffers[id].clone()));
        folder(&stage, &buffers, &Vec::from_iter(used.iter().map(|&id| self.memory.constant_in(id))), target)
    }

    fn is_on_constants(&self, stage: &Stage) -> bool {
        stage.points() <= MOST_FOLDED_POINTS
            && !stage.has_parameters()
            && stage.loads().all(|load| self.memory.constant_in(load.buffer).is_some())
    }

    /// Whether the item only checks constants, and they pass.
    fn is_passed_check(&self, at: usize, folder: Folder<'_>) -> bool {
        let passes = |stage: &Stage| {
            Tensor::zeros(DType::Bool, &[0]).and_then(|mut nothing| self.run_now(stage, folder, &mut nothing)).is_ok()
        };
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
        };
        let stage_of = |&writer: &usize| {
            let item = self
                .item(writer)
                .filter(|item| item.scope.block == last.scope.block && self.uses[item.owner].may_fold)?;
            Some(&item.stage).filter(|stage| self.is_on_constants(stage) && is_short(stage))
        };
        let stages: Vec<_> = traffic.writers[buffer].iter().map(stage_of).collect::<Option<_>>()?;
        let loads = stages.iter().flat_map(|stage| stage.loads());
        let read = loads.map(|load| self.memory.buffers[load.buffer].length).fold(0, usize::saturating_add);
        (self.memory.buffers[buffer].length <= read.max(1024).saturating_mul(MOST_GROWTH)).then_some((buffer, stages))
    }

    /// `room` is the bytes that may still be folded.
    fn fold(
        &mut self,
        at: usize,
        traffic: &mut Traffic,
        folder: Folder<'_>,
        splitting: &Splitting,
        room: &mut usize,
    ) -> Result<()> {
        let Some((id, stages)) = self.foldable(at, traffic, splitting) else { return Ok(()) };
        let (buffer, points) = (&self.memory.buffers[id], stages.iter().map(|stage| stage.points()).sum::<usize>());
        let Some(left) = room.checked_sub(buffer.bytes().max(points / POINTS_PER_BYTE)) else { return Ok(()) };
        *room = left;
        let mut tensor = Tensor::zeros(buffer.dtype, &[buffer.length])?;
        for stage in stages {
            match self.run_now(stage, folder, &mut tensor) {
                // A check that fails is left for the run, which reports it if it gets that far.
                Err(_) if !stage.checks.is_empty() => return Ok(()),
                outcome => outcome?,
            }
        }
        self.memory.homes[id] = Some(Home::Constant(self.memory.constants.len()));
        self.memory.constants.push(Constant::new(tensor));
        traffic.writers[id].clone().into_iter().for_each(|writer| _ = self.withdraw(writer, traffic));
        Ok(())
    }

    /// The one element of a constant that an access reads. NaN is left in memory, where it keeps its bits.
    fn scalar_at(&self, access: &Access) -> Option<Scalar> {
        let is_fixed = access.subscripts.is_empty() && access.linear().mask() == 0;
        let (constant, at) = (self.memory.constant_in(access.buffer).filter(|_| is_fixed)?, access.base.literal()?);
        let dtype = self.memory.buffers[access.buffer].dtype;
        let bytes = constant.bytes().chunks_exact(dtype.size()).nth(usize::try_from(at).ok()?)?;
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
