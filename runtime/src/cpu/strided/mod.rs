//! Reductions whose terms are read by strides alone: contractions and windows.

mod contraction;
mod window;

use super::Isa;
use crate::nest::{Buffer, BufferId, Order, Pass, Schedule};
use contraction::Contraction;
use window::Window;

/// A distance in elements within each of the two factors, and then within the result.
type Offsets = [isize; 3];

/// An axis's extent, and its strides.
type Dimension = (usize, Offsets);

fn sum(a: Offsets, b: Offsets) -> Offsets {
    [a[0] + b[0], a[1] + b[1], a[2] + b[2]]
}

fn scaled(strides: Offsets, by: usize) -> Offsets {
    strides.map(|stride| stride * by as isize)
}

/// The offsets of the point at this row-major position.
fn point(dimensions: &[Dimension], mut position: usize) -> Offsets {
    dimensions.iter().rev().fold([0; 3], |all, &(extent, strides)| {
        let coordinate = position % extent;
        position /= extent;
        sum(all, scaled(strides, coordinate))
    })
}

fn count(dimensions: &[Dimension]) -> usize {
    dimensions.iter().map(|dimension| dimension.0).product()
}

/// The offsets of every point.
fn points(dimensions: &[Dimension]) -> Vec<Offsets> {
    dimensions.iter().fold(vec![[0; 3]], |outer, &(extent, strides)| {
        outer.iter().flat_map(|&start| (0..extent).map(move |at| sum(start, scaled(strides, at)))).collect()
    })
}

enum Loops {
    Contraction(Contraction),
    Window(Window),
}

/// A pass, ready to run.
pub(super) struct Strided {
    /// Each operand's buffer, and the offset in bytes of its first element.
    starts: [(BufferId, isize); 3],
    loops: Loops,
}

impl Strided {
    /// `None` unless the planner marked the pass.
    pub fn new(pass: &Pass, buffers: &[Buffer], isa: Isa) -> Option<Strided> {
        let (schedule, store, loads) = (pass.strided?, pass.store.as_ref()?, Vec::from_iter(pass.loads()));
        let mut accesses = [*loads.first()?, *loads.last()?, &store.access];
        let last_free = pass.axes.iter().rposition(|axis| axis.order == Order::Parallel).unwrap_or(0);
        // Vectors run along the result's rows: in a contraction through the second factor, and else through the first.
        if accesses[usize::from(schedule == Schedule::Contraction)].strides[last_free] == 0 {
            accesses.swap(0, 1);
        }
        let dimensions = |order: Order| {
            let axes = pass.axes.iter().enumerate().filter(|(_, axis)| axis.order == order);
            Vec::from_iter(axes.map(|(at, axis)| (axis.extent, accesses.map(|access| access.strides[at] as isize))))
        };
        let (free, terms, dtype) =
            (dimensions(Order::Parallel), points(&dimensions(Order::Reduced)), buffers[store.access.buffer].dtype);
        let loops = match schedule {
            Schedule::Contraction => Loops::Contraction(Contraction::new(&free, terms, dtype, isa)),
            _ => Loops::Window(Window::new(free, terms, (loads.len() == 1).then_some(store.combine?), dtype, isa)),
        };
        Some(Strided {
            starts: accesses.map(|access| (access.buffer, access.base as isize * dtype.size() as isize)),
            loops,
        })
    }

    pub fn tasks(&self) -> usize {
        match &self.loops {
            Loops::Contraction(loops) => loops.tasks(),
            Loops::Window(loops) => loops.tasks(),
        }
    }

    pub fn scratch_bytes(&self) -> usize {
        if let Loops::Contraction(_) = self.loops { contraction::SCRATCH_BYTES } else { 0 }
    }

    /// # Safety
    /// `buffers` are those that the pass was planned for, `scratch` is this thread's and is large enough, and no
    /// other thread runs this task.
    pub unsafe fn run(&self, task: usize, buffers: &[*mut u8], scratch: *mut u8) {
        let starts = self.starts.map(|(buffer, offset)| buffers[buffer].wrapping_offset(offset));
        // SAFETY: the caller's promise; the planner proved every access in bounds.
        unsafe {
            match &self.loops {
                Loops::Contraction(loops) => (loops.code)(loops, task, starts, scratch),
                Loops::Window(loops) => (loops.code)(loops, task, starts),
            }
        }
    }
}
