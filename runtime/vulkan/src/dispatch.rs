//! The dispatches of a plan, with a barrier only where one depends on another.

use std::ops::Range;

use ash::vk::{self, AccessFlags as Access, PipelineStageFlags as Stage};

use oploom_validator::Result;

use super::commands::Recorder;
use super::pipelines::Pipeline;
use oploom_loops::{BufferId, Kernel, Stage as LoopStage};
use oploom_shader::{FIRST_ADDRESS, Launch, progress_word};

/// A barrier after this many keeps the cost of recording linear.
const MOST_TRACKED: usize = 256;

/// Even the shortest dispatch takes some microseconds, so a submission has no more than this many.
const MOST_DISPATCHES: u64 = 8192;

/// The addresses that work reads and writes.
#[derive(Clone, Default)]
struct Footprint {
    reads: Vec<Range<u64>>,
    writes: Vec<Range<u64>>,
}

impl Footprint {
    fn clashes_with(&self, later: &Footprint) -> bool {
        let meet =
            |a: &[Range<u64>], b: &[Range<u64>]| a.iter().any(|a| b.iter().any(|b| a.start < b.end && b.start < a.end));
        meet(&self.writes, &later.reads) || meet(&self.writes, &later.writes) || meet(&self.reads, &later.writes)
    }
}

/// A shader with its buffers and its grid.
pub(super) struct Dispatch {
    pipeline: vk::Pipeline,
    addresses: Vec<u64>,
    grid: [u32; 2],
    steps: usize,
    /// About how many simple instructions each workgroup takes.
    group_work: u64,
    footprint: Footprint,
}

/// Stands for the fault record in a footprint. No buffer is there.
const FAULT_RECORD: Range<u64> = 0..1;

impl Dispatch {
    /// The kernel has no open size. `record` is the address of the fault record, or of the shader's open sizes if it has any.
    pub fn new(
        pipeline: &Pipeline,
        kernel: &Kernel,
        launch: &Launch,
        grid: [u32; 2],
        record: u64,
        place: impl Fn(BufferId) -> Range<u64>,
    ) -> Dispatch {
        let stored = kernel.stages.iter().filter_map(LoopStage::stored).map(|access| access.buffer);
        let operands =
            launch.buffers.iter().zip(&launch.offsets).map(|(&buffer, &offset)| place(buffer).start + offset as u64);
        // Checks are kept in order, so that the first to fail is the one reported.
        let faults = (!launch.checks.is_empty()).then_some(FAULT_RECORD);
        Dispatch {
            pipeline: pipeline.handle,
            addresses: [record].into_iter().chain(operands).collect(),
            grid,
            steps: launch.steps,
            group_work: (kernel.points() as u64)
                .saturating_mul(launch.point_work as u64)
                .div_ceil((u64::from(grid[0]) * u64::from(grid[1])).max(1))
                .max(1),
            footprint: Footprint {
                reads: launch.buffers.iter().map(|&buffer| place(buffer)).collect(),
                writes: stored.filter(|buffer| launch.buffers.contains(buffer)).map(&place).chain(faults).collect(),
            },
        }
    }
}

impl Recorder<'_> {
    /// Records dispatches, each with the number by which it reports a fault, and its turn.
    pub fn dispatch<'d>(&mut self, dispatches: impl IntoIterator<Item = (usize, &'d Dispatch, usize)>) -> Result<()> {
        let mut pending = Footprint::default();
        for (number, dispatch, turn) in dispatches {
            let addresses = dispatch.addresses.iter().flat_map(|address| address.to_le_bytes());
            let mut constants = Vec::from_iter([0; FIRST_ADDRESS].into_iter().chain(addresses));
            constants[..4].copy_from_slice(&(number as u32).to_le_bytes());
            for step in 0..dispatch.steps {
                constants[4..8].copy_from_slice(&progress_word(turn, step).to_le_bytes());
                if pending.reads.len() > MOST_TRACKED || pending.clashes_with(&dispatch.footprint) {
                    self.barrier_between(
                        Stage::COMPUTE_SHADER,
                        Stage::COMPUTE_SHADER,
                        Access::SHADER_READ | Access::SHADER_WRITE,
                    );
                    pending = Footprint::default();
                }
                pending.reads.extend_from_slice(&dispatch.footprint.reads);
                pending.writes.extend_from_slice(&dispatch.footprint.writes);
                self.dispatch_in_pieces(dispatch, &constants)?;
            }
        }
        Ok(())
    }

    /// A dispatch that is too long for one submission is cut into runs of workgroups.
    fn dispatch_in_pieces(&mut self, dispatch: &Dispatch, constants: &[u8]) -> Result<()> {
        let (device, layout, most_work) =
            (self.context.device(), self.context.pipelines.layout, self.context.target.limits.submission_work);
        let ([columns, rows], most_groups) =
            (dispatch.grid, (most_work / dispatch.group_work).clamp(1, u32::MAX.into()) as u32);
        let (width, height) = (columns.clamp(1, most_groups), (most_groups / columns.max(1)).max(1));
        for row in (0..rows).step_by(height as usize) {
            for column in (0..columns).step_by(width as usize) {
                let (width, height) = (width.min(columns - column), height.min(rows - row));
                self.make_room(
                    dispatch
                        .group_work
                        .saturating_mul(u64::from(width) * u64::from(height))
                        .max(most_work / MOST_DISPATCHES),
                )?;
                // SAFETY: the buffer is recording, and the shader stays within the buffers at these addresses.
                unsafe {
                    device.cmd_bind_pipeline(self.buffer, vk::PipelineBindPoint::COMPUTE, dispatch.pipeline);
                    device.cmd_push_constants(self.buffer, layout, vk::ShaderStageFlags::COMPUTE, 0, constants);
                    device.cmd_dispatch_base(self.buffer, column, row, 0, width, height, 1);
                }
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_reads_may_overlap() {
        let work = |reads: Range<u64>, writes: Range<u64>| Footprint { reads: vec![reads], writes: vec![writes] };
        let earlier = work(0..16, 32..48);
        assert!(!earlier.clashes_with(&work(0..32, 48..64)));
        for later in [work(47..64, 64..80), work(64..80, 16..33), work(64..80, 15..32)] {
            assert!(earlier.clashes_with(&later));
        }
    }
}
