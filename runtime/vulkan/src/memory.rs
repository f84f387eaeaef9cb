//! The memory that one plan has to itself on the device. It grows with the plan's sizes, and is reused.

use std::sync::Arc;

use gpu_allocator::MemoryLocation;
use oploom_loops::{Home, Move, Sizing, grown_capacity};
use oploom_validator::Result;

use super::Context;
use super::buffer::{Buffer, Staged};
use super::commands::Commands;

/// Where an input or an output is.
#[derive(Default)]
pub(super) struct Port {
    /// It is made when the host, or a buffer of the caller's, is first copied through it.
    pub staged: Option<Staged>,
    /// A tensor on the device that shaders use in its place.
    pub resident: Option<Arc<Buffer>>,
}

#[derive(Default)]
pub(super) struct Memory {
    pub inputs: Vec<Port>,
    pub outputs: Vec<Port>,
    variables: Vec<Buffer>,
    /// The two slots of each carried tensor.
    pub carried: Vec<[Option<Buffer>; 2]>,
    arena: Option<Buffer>,
}

/// Frees a buffer that has too few bytes, and returns how many to give the next.
fn outgrown<T>(context: &Context, buffer: &mut Option<T>, length: fn(&T) -> usize, needed: usize) -> Option<usize> {
    let (held, limits) = (buffer.as_ref().map(length), context.target.limits);
    if held.is_some_and(|held| held >= needed) {
        return None;
    }
    *buffer = None;
    let most = limits.allocation_bytes.min(limits.buffer_bytes).min(usize::MAX as u64) as usize;
    Some(grown_capacity(held.unwrap_or(0), needed).min(most).max(needed))
}

fn make_room(context: &Arc<Context>, buffer: &mut Option<Buffer>, needed: usize) -> Result<()> {
    if let Some(length) = outgrown(context, buffer, |buffer| buffer.length, needed) {
        *buffer = Some(Buffer::new(context, length, MemoryLocation::GpuOnly)?);
    }
    Ok(())
}

impl Port {
    /// Has shaders use a buffer of its own, of at least this many bytes.
    pub fn stage(&mut self, context: &Arc<Context>, needed: usize, host: MemoryLocation) -> Result<&mut Staged> {
        self.resident = None;
        if let Some(length) = outgrown(context, &mut self.staged, |staged| staged.device.length, needed) {
            self.staged = Some(Staged::new(context, length, host)?);
        }
        Ok(self.staged.as_mut().expect("it has been made"))
    }

    fn buffer(&self) -> Option<&Buffer> {
        self.resident.as_deref().or(self.staged.as_ref().map(|staged| &staged.device))
    }
}

impl Memory {
    /// Makes room for all but the inputs and the outputs.
    pub fn make_room(&mut self, commands: &mut Commands, sizing: &Sizing) -> Result<()> {
        let mut ports = (0..sizing.inputs.len()).map(Home::Input).chain((0..sizing.outputs.len()).map(Home::Output));
        ports.try_for_each(|home| Buffer::check_length(&commands.context, sizing.bytes_at(home)))?;
        self.inputs.resize_with(sizing.inputs.len(), Port::default);
        self.outputs.resize_with(sizing.outputs.len(), Port::default);
        for variable in &sizing.program.variables[self.variables.len()..] {
            self.variables.push(Buffer::holding(commands, variable.start()?.view().spanned_bytes())?);
        }
        for (at, [_, next]) in self.carried.iter_mut().enumerate() {
            make_room(&commands.context, next, sizing.bytes_at(Home::Carried(2 * at + 1)))?;
        }
        make_room(&commands.context, &mut self.arena, sizing.arena_bytes)
    }

    /// Drops the variables, and gives the carried tensors these bytes.
    pub fn reset(&mut self, commands: &mut Commands, carried: &[&[u8]]) -> Result<()> {
        self.carried =
            carried.iter().map(|bytes| Ok([Some(Buffer::holding(commands, bytes)?), None])).collect::<Result<_>>()?;
        self.variables.clear();
        Ok(())
    }

    pub fn move_carried(&mut self, commands: &mut Commands, at: usize, bytes: usize, moves: &[Move]) -> Result<()> {
        let slot = Buffer::new(&commands.context, bytes, MemoryLocation::GpuOnly)?;
        if let Some(old) = self.carried[at][0].as_ref().filter(|_| !moves.is_empty()) {
            commands
                .copy(moves.iter().map(|each| [old.part(each.from, each.bytes), slot.part(each.to, each.bytes)]))?;
        }
        self.carried[at][0] = Some(slot);
        Ok(())
    }

    /// What tells apart the buffers that can change between two runs at the same sizes.
    pub fn serials(&self) -> Vec<u64> {
        let ports = self.inputs.iter().chain(&self.outputs).filter_map(Port::buffer);
        ports.chain(self.carried.iter().flatten().flatten()).map(|buffer| buffer.serial).collect()
    }

    /// The buffer of a home, with an offset into it and a number of bytes that it has from there.
    pub fn place<'a>(
        &'a self,
        home: Home,
        constants: &'a [Arc<Buffer>],
        sizing: &Sizing,
    ) -> (&'a Buffer, usize, usize) {
        let (buffer, offset) = match home {
            Home::Input(at) => (self.inputs[at].buffer(), 0),
            Home::Output(at) => (self.outputs[at].buffer(), 0),
            Home::Constant(at) => return (&constants[at], 0, constants[at].length),
            Home::Variable(at) => (self.variables.get(at), 0),
            Home::Carried(slot) => (self.carried[slot / 2][slot % 2].as_ref(), 0),
            Home::Arena(at) => (self.arena.as_ref(), sizing.offsets[at]),
            Home::Local => unreachable!("a shader holds its own locals"),
        };
        let bytes = sizing.bytes_at(home);
        (buffer.filter(|buffer| offset + bytes <= buffer.length).expect("room is made before a run"), offset, bytes)
    }
}
