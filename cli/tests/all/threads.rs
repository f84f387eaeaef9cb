//! Plans side by side, on one pool and one device.

use std::sync::Barrier;

use oploom::{DType, Device, Graph, Result, TensorView, webnn};

const SIZE: usize = 256;

/// Large enough to be shared among threads.
fn product() -> Result<Graph> {
    let mut builder = webnn::GraphBuilder::new();
    let x = builder.input("x", DType::F32, &[SIZE, SIZE])?;
    let ones = builder.constant(vec![1.0f32; SIZE * SIZE], &[SIZE, SIZE])?;
    let y = builder.matmul(x, ones)?;
    builder.build(&[("y", y)])
}

/// Every other thread panics halfway, while the others go on.
fn side_by_side(device: &Device, rounds: usize) {
    let (graph, start) = (product().unwrap(), Barrier::new(8));
    let work = |thread: usize| {
        start.wait();
        let mut plan = graph.plan(device).unwrap();
        for round in 0..rounds {
            let value = (thread * rounds + round) as f32;
            let output = plan.run(&[TensorView::new(&vec![value; SIZE * SIZE], &[SIZE, SIZE]).unwrap()]).unwrap();
            assert!(output[0].as_slice::<f32>().unwrap().iter().all(|&sum| sum == value * SIZE as f32));
            if thread % 2 == 1 && round == rounds / 2 {
                std::panic::resume_unwind(Box::new(thread));
            }
        }
    };
    let ends = std::thread::scope(|scope| {
        let threads = Vec::from_iter((0..8).map(|thread| scope.spawn(move || work(thread))));
        Vec::from_iter(threads.into_iter().map(|thread| thread.join().err().map(|panic| panic.is::<usize>())))
    });
    assert_eq!(ends, [None, Some(true)].repeat(4));
}

#[test]
fn on_the_cpu() {
    (0..2).for_each(|_| side_by_side(&Device::cpu(), 8));
}

#[test]
fn on_vulkan() {
    oploom_testing::vulkan_device().iter().for_each(|device| side_by_side(device, 3));
}
