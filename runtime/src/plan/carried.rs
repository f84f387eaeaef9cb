//! Tensors that a plan carries from one run to the next. Each has room to grow, so that appending moves nothing.

use oploom_graph::Values;
use oploom_loops::{CarriedShape, Move, Program};
use oploom_tensor::raw::tensor_bytes;
use oploom_validator::{Error, Result, TensorType, check_tensor};

use super::Plan;
use crate::{Graph, Layout, Tensor};

/// An axis that grows at all gets at least this much room.
const LEAST_ROOM: usize = 16;

impl Graph {
    /// The shapes of its carried tensors before the first run.
    pub(super) fn first_carried(&self) -> Vec<CarriedShape> {
        let first = |carried: &oploom_graph::Carried| {
            let shape = carried.initial.shape().to_vec();
            let room =
                |(axis, &size): (usize, &usize)| if carried.input.is_open_along(axis) { size.max(1) } else { size };
            CarriedShape { room: shape.iter().enumerate().map(room).collect(), shape }
        };
        self.0.carried.iter().map(first).collect()
    }
}

/// Doubles the room along each axis that a run would outgrow. Returns whether there was any.
pub(super) fn make_room(carried: &mut [CarriedShape], program: &Program, values: &Values) -> bool {
    let mut has_grown = false;
    for (CarriedShape { room, .. }, carry) in carried.iter_mut().zip(&program.carried) {
        for (room, next) in room.iter_mut().zip(carry.next.1.shape.iter().map(|size| size.at(values) as usize)) {
            if next > *room {
                (*room, has_grown) = (next.max(2 * *room).max(LEAST_ROOM), true);
            }
        }
    }
    has_grown
}

impl Plan {
    /// Gives each variable and each carried tensor its first value again.
    pub fn reset_variables(&mut self) -> Result<()> {
        self.earlier.iter_mut().flat_map(|earlier| &mut earlier.plans).flatten().try_for_each(Plan::reset_variables)?;
        let (shapes, mut slots) = (self.graph.first_carried(), Vec::new());
        for (carried, CarriedShape { shape, room }) in self.graph.0.carried.iter().zip(&shapes) {
            carried.initial.check_file()?;
            slots.push(if shape == room {
                carried.initial.view().to_tensor()
            } else {
                Tensor::zeros(carried.initial.dtype(), room)
            }?);
        }
        self.is_prepared = false;
        self.executor.reset(&Vec::from_iter(slots.iter().map(|slot| slot.view().spanned_bytes())))?;
        self.signature.carried = shapes;
        Ok(())
    }

    /// A copy of the tensor that is [carried](Graph::carry) to the input with this name.
    pub fn carried(&mut self, input: &str) -> Result<Tensor> {
        let unknown = || Error::usage("unknown-tensor", format!("the graph carries nothing to an input {input}"));
        let at = self.graph.0.carried.iter().position(|carried| carried.input.name == input).ok_or_else(unknown)?;
        let (CarriedShape { shape, room }, dtype) =
            (&self.signature.carried[at], self.graph.0.carried[at].input.ty.dtype);
        let mut copy = Tensor::zeros(dtype, shape)?;
        self.executor.read_carried(at, &Move::between(shape, [room, shape], dtype.size()), tensor_bytes(&mut copy))?;
        Ok(copy)
    }

    /// Moves each carried tensor that `wanted` gives more room.
    pub(super) fn move_carried(&mut self, wanted: &[CarriedShape]) -> Result<()> {
        for (at, (held, wanted)) in self.signature.carried.iter_mut().zip(wanted).enumerate() {
            if held.room != wanted.room {
                let dtype = self.graph.0.carried[at].input.ty.dtype;
                check_tensor(&self.graph.0.settings, &TensorType::new(dtype, &wanted.room))?;
                let moves = Move::between(&held.shape, [&held.room, &wanted.room], dtype.size());
                self.executor.move_carried(at, Layout::dense(&wanted.room)?.span() * dtype.size(), &moves)?;
                held.room.clone_from(&wanted.room);
            }
        }
        Ok(())
    }

    /// After a run that succeeded, makes each carried tensor's next value its present one.
    pub(super) fn carry_on(&mut self) {
        let sizing = &self.outline.sizing;
        for (at, (held, carry)) in self.signature.carried.iter_mut().zip(&sizing.program.carried).enumerate() {
            if !carry.is_in_place {
                self.executor.swap_carried(at);
            }
            for (size, next) in held.shape.iter_mut().zip(&carry.next.1.shape) {
                let next = next.at(&sizing.values) as usize;
                self.is_prepared &= std::mem::replace(size, next) == next;
            }
        }
    }
}
