//! Where a plan's tensors are on the device.

use std::sync::Arc;

use gpu_allocator::MemoryLocation;
use oploom_validator::Result;

use super::buffer::{Buffer, Staged};
use super::commands::Commands;
use oploom_loops::{Home, Program};

/// Constants share buffers of up to this size.
const CONSTANT_BUFFER_BYTES: u64 = 64 << 20;

pub(super) struct Memory {
    pub inputs: Vec<Staged>,
    pub outputs: Vec<Staged>,
    variables: Vec<Arc<Buffer>>,
    constant_buffers: Vec<Buffer>,
    /// The buffer of each constant, and its offset there.
    constants: Vec<(usize, usize)>,
    arena: Buffer,
}

impl Memory {
    /// It shares the variables of an `earlier` plan of the same graph.
    pub fn new(commands: &mut Commands, program: &Program, earlier: Option<&Memory>) -> Result<Memory> {
        let context = &Arc::clone(&commands.context);
        let staged = |tensors: &[(oploom_ir::DType, oploom_tensor::Layout)], host| {
            tensors
                .iter()
                .map(|(dtype, layout)| Staged::new(context, layout.span() * dtype.size(), host))
                .collect::<Result<_>>()
        };
        let (mut constants, mut contents) = (Vec::new(), Vec::<Vec<(usize, &[u8])>>::new());
        let limits = context.target.limits;
        let (room, mut end) = (CONSTANT_BUFFER_BYTES.min(limits.allocation_bytes).min(limits.buffer_bytes) as usize, 0);
        for bytes in program.constants.iter().map(oploom_graph::Constant::bytes) {
            let length = Buffer::padded(bytes.len());
            if contents.is_empty() || end + length > room {
                contents.push(Vec::new());
                end = 0;
            }
            constants.push((contents.len() - 1, end));
            contents.last_mut().into_iter().for_each(|pieces| pieces.push((end, bytes)));
            end += length;
        }
        let mut first_value = |variable: &oploom_graph::Variable| {
            Buffer::holding(commands, &[(0, variable.start()?.view().spanned_bytes())]).map(Arc::new)
        };
        Ok(Memory {
            inputs: staged(&program.inputs, MemoryLocation::CpuToGpu)?,
            outputs: staged(&program.outputs, MemoryLocation::GpuToCpu)?,
            variables: match earlier {
                Some(earlier) => earlier.variables.clone(),
                None => program.variables.iter().map(&mut first_value).collect::<Result<_>>()?,
            },
            constant_buffers: contents.iter().map(|pieces| Buffer::holding(commands, pieces)).collect::<Result<_>>()?,
            constants,
            arena: Buffer::new(context, program.arena_bytes, MemoryLocation::GpuOnly)?,
        })
    }

    /// A buffer, and an offset into it.
    pub fn place(&self, home: Home) -> (&Buffer, usize) {
        match home {
            Home::Input(input) => (&self.inputs[input].device, 0),
            Home::Output(output) => (&self.outputs[output].device, 0),
            Home::Constant(constant) => {
                (&self.constant_buffers[self.constants[constant].0], self.constants[constant].1)
            }
            Home::Variable(variable) => (&self.variables[variable], 0),
            Home::Arena(offset) => (&self.arena, offset),
            Home::Local => unreachable!("a shader holds its own locals"),
        }
    }
}
