//! A planned graph allocates nothing as it runs. This is a program of its own, since it counts for the whole process.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use oploom::{DType, Device, Graph, Tensor, TensorType, webnn};

struct Counting;

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

// SAFETY: every call is passed on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promises are passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller's promises are passed on.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn a_second_run_allocates_nothing() -> oploom::Result<()> {
    let mut graph = Graph::new();
    let x = graph.input("x", TensorType::new(DType::I32, &[300, 300]))?;
    let doubled = graph.apply(&webnn::ADD, &[x, x], &[])?[0];
    let picked = graph.apply(&webnn::GATHER_ELEMENTS, &[doubled, x], &[])?[0];
    graph.output("y", picked)?;

    let (input, mut output) = (Tensor::zeros(DType::I32, &[300, 300])?, Tensor::zeros(DType::I32, &[300, 300])?);
    let mut plan = graph.plan(&Device::cpu())?;
    plan.run_into(&[input.view()], &mut [output.view_mut()?])?;
    let before = ALLOCATIONS.get();
    plan.run_into(&[input.view()], &mut [output.view_mut()?])?;
    assert!(before > 0 && ALLOCATIONS.get() == before);
    Ok(())
}
