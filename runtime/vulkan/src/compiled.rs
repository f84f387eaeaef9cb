//! A program's pipelines and constants on a device. They serve every set of sizes that the program does.

use std::ops::Range;
use std::sync::Arc;

use gpu_allocator::MemoryLocation;
use oploom_graph::{Constant, Symbols, Values};
use oploom_ir::{DType, Scalar};
use oploom_loops::{Home, Program, Sizing, Step};
use oploom_shader::{FAULT_HEADER_WORDS, Launch, candidates, check_sizes, is_held_in_pairs, lower_step};
use oploom_validator::{Error, Result};

use super::Context;
use super::buffer::Buffer;
use super::cache::Key;
use super::commands::Commands;
use super::dispatch::Dispatch;
use super::pipelines::{Module, Pipeline, in_parallel};

/// One kernel of one step.
struct Shader {
    step: usize,
    kernel: usize,
    /// That of its usual schedule's module, whichever it has.
    key: Key,
    launch: Launch,
    pipeline: Arc<Pipeline>,
    /// At the present sizes: its workgroups, and the first address that it is given.
    grid: [u32; 2],
    record: u64,
}

/// A kernel under one of its schedules.
pub(super) struct Candidate {
    pub description: String,
    module: Module,
    launch: Launch,
}

pub(super) struct Compiled {
    pub program: Arc<Program>,
    pub constants: Vec<Arc<Buffer>>,
    shaders: Vec<Shader>,
    /// The program's, with those that its shaders add.
    symbols: Symbols,
    values: Values,
    fault: Buffer,
    /// A block for each shader that has open sizes.
    blocks: Buffer,
}

fn upload(commands: &mut Commands, constant: &Constant) -> Result<Buffer> {
    let elements = constant.read()?;
    if !is_held_in_pairs(constant.dtype()) {
        return Buffer::holding(commands, &elements);
    }
    Buffer::filled(commands, elements.len().div_ceil(2), |bytes| {
        for (byte, pair) in bytes.iter_mut().zip(elements.chunks(2)) {
            *byte = pair[0] & 15 | pair[pair.len() - 1] << 4;
        }
    })
}

/// Each step's modules. Those of open steps add to one table of symbols, so they are lowered in turn.
fn lower(context: &Context, steps: &[Step], symbols: &mut Symbols) -> Result<Vec<Vec<(Module, Launch, Key)>>> {
    let modules = |step: &Step| {
        let as_tuned = |(kernel, usual): (usize, oploom_shader::Shader)| {
            let module = Module::from(&usual);
            let key = Key::of(&module.words);
            let tuned = context
                .tuned_schedule(key)
                .and_then(|tuned| candidates(step, kernel, &context.target, |each| each == tuned).pop());
            tuned.map_or((module, usual.launch, key), |(_, shader)| ((&shader).into(), shader.launch, key))
        };
        Ok(Vec::from_iter(lower_step(step, &context.target)?.into_iter().enumerate().map(as_tuned)))
    };
    let closed = in_parallel(steps, |step| (!step.is_open).then(|| modules(step)));
    symbols.enter(|| steps.iter().zip(closed).map(|(step, closed)| closed.unwrap_or_else(|| modules(step))).collect())
}

fn block_bytes(shaders: &[Shader]) -> usize {
    shaders.iter().flat_map(|shader| &shader.launch.open_values).map(|open| open.bytes()).sum()
}

impl Compiled {
    pub fn new(commands: &mut Commands, program: &Arc<Program>) -> Result<Compiled> {
        let (context, mut symbols) = (&Arc::clone(&commands.context), program.symbols.clone());
        let lowered = lower(context, &program.steps, &mut symbols)?;
        let modules = Vec::from_iter(lowered.iter().flatten().map(|module| &module.0));
        let (mut pipelines, mut shaders) = (context.pipelines.of(&modules)?.into_iter(), Vec::new());
        for (step, modules) in lowered.into_iter().enumerate() {
            for (kernel, ((_, launch, key), pipeline)) in modules.into_iter().zip(&mut pipelines).enumerate() {
                shaders.push(Shader { step, kernel, key, launch, pipeline, grid: [0; 2], record: 0 });
            }
        }
        let launches = || shaders.iter().map(|shader| &shader.launch);
        let most_shown = launches().flat_map(|launch| &launch.checks).map(|check| check.1.len()).max().unwrap_or(0);

        let on_device = |constant| program.forms.get(&[constant], &(), || upload(commands, constant));
        Ok(Compiled {
            program: Arc::clone(program),
            constants: program.constants.iter().map(on_device).collect::<Result<_>>()?,
            fault: Buffer::new(context, 4 * FAULT_HEADER_WORDS + 8 * most_shown, MemoryLocation::GpuToCpu)?,
            blocks: Buffer::new(context, block_bytes(&shaders), MemoryLocation::CpuToGpu)?,
            values: Values::default(),
            shaders,
            symbols,
        })
    }

    /// Gives the shaders the sizes of a run.
    pub fn resize(&mut self, context: &Context, sizing: &Sizing) -> Result<()> {
        self.values = self.symbols.evaluate(&sizing.arguments).expect("shaders add no guards");
        let mut blocks = Vec::new();
        for shader in &mut self.shaders {
            let (step, blame) = (sizing.step(shader.step), self.program.steps[shader.step].blame);
            shader.record = self.fault.address;
            if let Some(open) = &shader.launch.open_values {
                check_sizes(&step.kernels[shader.kernel], &step.buffers).map_err(|error| blame.on(error))?;
                shader.record = self.blocks.address + blocks.len() as u64;
                blocks.extend(open.block(self.fault.address, &self.values));
            }
            shader.grid =
                shader.launch.grid.at(&self.values, context.target.limits.groups).map_err(|error| blame.on(error))?;
        }
        self.blocks.mapped().map(|bytes| bytes.copy_from_slice(&blocks))
    }

    fn first_of(&self, step: usize) -> usize {
        self.shaders.partition_point(|shader| shader.step < step)
    }

    pub fn key(&self, step: usize, kernel: usize) -> Key {
        self.shaders[self.first_of(step) + kernel].key
    }

    /// The schedules of a step's kernel whose descriptions are wanted. The usual one is first.
    pub fn candidates(
        &mut self,
        context: &Context,
        [step, kernel]: [usize; 2],
        is_wanted: impl Fn(&str) -> bool,
    ) -> Vec<Candidate> {
        let all = self.symbols.enter(|| candidates(&self.program.steps[step], kernel, &context.target, is_wanted));
        all.into_iter()
            .map(|(description, shader)| Candidate { description, module: (&shader).into(), launch: shader.launch })
            .collect()
    }

    /// Gives a step's kernel another schedule. Commands that were recorded before must not be run again.
    pub fn replace(
        &mut self,
        context: &Arc<Context>,
        sizing: &Sizing,
        [step, kernel]: [usize; 2],
        with: &Candidate,
    ) -> Result<()> {
        let (at, pipeline) = (self.first_of(step) + kernel, context.pipelines.of(&[&with.module])?.remove(0));
        (self.shaders[at].launch, self.shaders[at].pipeline) = (with.launch.clone(), pipeline);
        self.blocks = Buffer::new(context, block_bytes(&self.shaders), MemoryLocation::CpuToGpu)?;
        self.resize(context, sizing)
    }

    /// The dispatches of one turn of a step, each with the number by which it reports a fault.
    pub fn dispatches(&self, sizing: &Sizing, at: usize, place: impl Fn(Home) -> Range<u64>) -> Vec<(usize, Dispatch)> {
        let (step, first) = (&self.program.steps[at], self.first_of(at));
        let dispatch = |shader: &Shader| {
            let (kernel, place) = (&sizing.step(at).kernels[shader.kernel], |buffer: usize| place(step.homes[buffer]));
            Dispatch::new(&shader.pipeline, kernel, &shader.launch, shader.grid, shader.record, place)
        };
        (first + 1..).zip(self.shaders[first..][..step.kernels.len()].iter().map(dispatch)).collect()
    }

    pub fn clear_fault(&mut self) -> Result<()> {
        self.fault.mapped().map(|record| record.fill(0))
    }

    /// Fails with the error that the fault record tells of, if any.
    pub fn check_fault(&mut self) -> Result<()> {
        let record = self.fault.mapped()?;
        let word = |at: usize| Scalar::read(DType::U32, &record[4 * at..]).int() as usize;
        let fault = || -> Option<Error> {
            let (check, dtypes) = self.shaders.get(word(0).checked_sub(1)?)?.launch.checks.get(word(1))?;
            let shown = dtypes.iter().zip(record[4 * FAULT_HEADER_WORDS..].chunks(8));
            Some(
                check
                    .sized(&self.values)
                    .error(&Vec::from_iter(shown.map(|(&dtype, bytes)| Scalar::read(dtype, bytes)))),
            )
        };
        fault().map_or(Ok(()), Err)
    }
}
