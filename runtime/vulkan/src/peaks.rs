//! Measures what a device can do at best, for benchmarks to be read against.

use std::sync::Arc;

use gpu_allocator::MemoryLocation;
use oploom_validator::Result;

use super::Context;
use super::buffer::Buffer;
use super::commands::{Commands, Recorder};
use super::dispatch::Dispatch;
use oploom_loops::Kernel;

/// More than a cache holds.
const COPIED_BYTES: usize = 128 << 20;
const ELEMENTS: usize = 1 << 20;
const ROUNDS: usize = 7;

/// The bytes that a copy reads and writes in a second, and the operations that multiply-adds make in one.
pub fn peaks(context: &Arc<Context>) -> Result<[f64; 2]> {
    let mut commands = Commands::new(context)?;
    let buffers = [
        Buffer::filled(&mut commands, COPIED_BYTES, |bytes| bytes.fill(0))?,
        Buffer::new(context, COPIED_BYTES, MemoryLocation::GpuOnly)?,
    ];
    let (expansion, operations) = oploom_loops::multiply_adds(ELEMENTS)?;
    let kernel = Kernel::of(expansion.stages[0].0.clone());
    let shader = oploom_shader::lower_kernel("peak", &kernel, &expansion.buffers, &context.target)?;
    let place = |at: usize| buffers[at].address..buffers[at].address + COPIED_BYTES as u64;
    let pipeline = &context.pipelines.of(&[&(&shader).into()])?[0];
    let grid = shader.launch.grid.at(&Default::default(), context.target.limits.groups)?;
    let dispatch = Dispatch::new(pipeline, &kernel, &shader.launch, grid, 0, place);
    let mut best_rate = |amount: usize, record: &dyn Fn(&mut Recorder<'_>) -> Result<()>| {
        let recorded = commands.record(true, record)?;
        (0..ROUNDS).try_fold(0.0, |best: f64, _| Ok(best.max(amount as f64 / commands.time(&recorded)?.as_secs_f64())))
    };
    let copy: Result<f64> =
        best_rate(2 * COPIED_BYTES, &|recorder| recorder.copy(buffers[0].span(), buffers[1].span()));
    Ok([copy?, best_rate(operations, &|recorder| recorder.dispatch([(1, &dispatch, 0)]))?])
}
