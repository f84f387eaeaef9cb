//! The generated benchmarks.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use oploom_runtime::{Device, OpDef};

use crate::data::{self, Spread};
use crate::results;
use crate::sample::{self, Scale};

/// Times a planned op on about a million elements, on each device, beside a copy that moves as many bytes.
pub fn op(criterion: &mut Criterion, def: &'static OpDef) {
    let (op, rng) = (def.op(), &mut crate::rng(def.name()));
    let mut bindings = sample::typical(op, Scale::TIMED, rng).expect("the op has a valid use");
    let (elements, _) = data::inputs(op, &mut bindings, Spread::MILD, None, rng).expect("the op has valid data");
    let inputs = results::dense(op, &bindings, &elements);
    let (graph, views) =
        results::graph(def, &bindings, &inputs, true, results::Sizes::Fixed).expect("the use is valid");
    let bytes: usize = bindings
        .spelled_out(op, 0..op.outputs().end)
        .iter()
        .map(|(id, shape)| shape.iter().product::<usize>() * bindings.dtype(op, *id).size())
        .sum();

    let mut group = criterion.benchmark_group(def.name());
    group.throughput(Throughput::Bytes(bytes as u64));
    let (from, mut to) = (vec![1u8; bytes / 2], vec![0u8; bytes / 2]);
    group.bench_function("copy", |timer| timer.iter(|| black_box(&mut to).copy_from_slice(black_box(&from))));
    for (name, device) in [("cpu", Ok(Device::cpu())), ("vulkan", Device::vulkan())] {
        let Ok(device) = device else { continue };
        let mut plan = graph.plan_for(&device, &views).expect("the op can be planned");
        let mut bound = plan.bind(&views).expect("the inputs fit");
        group.bench_function(name, |timer| timer.iter(|| bound.execute().expect("the data is valid")));
    }
    group.finish();
}
