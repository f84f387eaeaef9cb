//! Times an op of each schedule, written as a user would, in turns with the built-in op of the same form.

use std::time::Duration;

use oploom::DType::{F32, I16, I32};
use oploom::{DType, Device, Graph, OpDef, Result, Scalar, Tensor, Value, tosa, webnn};

oploom_macros::ops!("examples/own_ops/twins");

const ROUNDS: usize = 201;
const RUNS_IN_A_ROUND: usize = 5;

type Operands = &'static [(DType, &'static [usize])];
type BuiltIn = fn(&mut Graph, &[Value]) -> Result<Value>;

const PAIRS: &[(&OpDef, Operands, BuiltIn)] = &[
    (&twins::MAP, &[(F32, &[256, 1024]), (F32, &[1024])], |graph, x| webnn::GraphBuilder::on(graph).add(x[0], x[1])),
    (&twins::PICK, &[(F32, &[4, 1024, 64]), (I32, &[4, 1024])], |graph, x| {
        tosa::GraphBuilder::on(graph).gather(x[0], x[1])
    }),
    (&twins::SAMPLE, &[(F32, &[1, 32, 32, 64])], |graph, x| {
        tosa::GraphBuilder::on(graph).resize(x[0], [4, 2, 4, 2], [-1, -1], [1, 1], tosa::ResizeMode::NearestNeighbor)
    }),
    (&twins::REDUCE, &[(F32, &[512, 1024])], |graph, x| tosa::GraphBuilder::on(graph).reduce_sum(x[0], 1)),
    (&twins::GENERAL, &[(I16, &[256, 1024]), (I16, &[513])], |graph, x| {
        tosa::GraphBuilder::on(graph).table(x[0], x[1])
    }),
    (&twins::WINDOW, &[(F32, &[1, 58, 58, 64])], |graph, x| {
        tosa::GraphBuilder::on(graph).max_pool2d(x[0], [3, 3], [1, 1], [0; 4], Default::default())
    }),
    (&twins::CONTRACTION, &[(F32, &[192, 256]), (F32, &[256, 256])], |graph, x| {
        webnn::GraphBuilder::on(graph).matmul(x[0], x[1])
    }),
];

fn graph(inputs: &[Tensor], op: impl FnOnce(&mut Graph, &[Value]) -> Result<Value>) -> Result<Graph> {
    let mut graph = Graph::new();
    let values = inputs.iter().map(|input| graph.input("", input.ty())).collect::<Result<Vec<_>>>()?;
    let result = op(&mut graph, &values)?;
    graph.output("y", result).map(|()| graph)
}

/// The schedule that both get, and the median time of each. Their results must be equal.
fn compare(
    own: &'static OpDef,
    operands: Operands,
    built_in: BuiltIn,
    rounds: usize,
) -> Result<(&'static str, [Duration; 2])> {
    let mut rng = fastrand::Rng::with_seed(0);
    let mut random = |&(dtype, shape): &(DType, &[usize])| {
        let elements = Vec::from_iter((0..shape.iter().product::<usize>()).map(|_| Scalar::Int(rng.i128(0..1024))));
        Tensor::from_scalars(dtype, shape, &elements)
    };
    let inputs = operands.iter().map(&mut random).collect::<Result<Vec<_>>>()?;
    let graphs = [graph(&inputs, |graph, x| Ok(graph.apply(own, x, &[])?[0]))?, graph(&inputs, built_in)?];
    let (views, mut plans) = (
        Vec::from_iter(inputs.iter().map(Tensor::view)),
        [graphs[0].plan(&Device::cpu())?, graphs[1].plan(&Device::cpu())?],
    );
    let (mut results, other) = (plans[0].run(&views)?, plans[1].run(&views)?);
    let schedules = plans.each_ref().map(|plan| plan.outline().steps().iter().map(|step| step.schedule()).max());
    assert!(
        results[0].view().scalars().eq(other[0].view().scalars()) && schedules[0] == schedules[1],
        "{own:?}: {schedules:?}"
    );
    // Both write the same buffer, so that neither is luckier in where it lies.
    let (mut output, mut times) = ([results[0].view_mut()?], [Vec::new(), Vec::new()]);
    for turn in 0..2 * rounds * RUNS_IN_A_ROUND {
        let (which, start) = (turn / RUNS_IN_A_ROUND % 2, std::time::Instant::now());
        plans[which].run_into(&views, &mut output)?;
        times[which].push(start.elapsed());
    }
    let median = |mut times: Vec<Duration>| *times.select_nth_unstable(rounds * RUNS_IN_A_ROUND / 2).1;
    Ok((schedules[0].map_or("", |schedule| schedule.name()), times.map(median)))
}

fn main() -> Result<()> {
    println!("| schedule | own (µs) | built in (µs) | own / built in |\n| --- | --- | --- | --- |");
    for &(own, operands, built_in) in PAIRS {
        let (schedule, times) = compare(own, operands, built_in, ROUNDS)?;
        let [own, built_in] = times.map(|time| 1e6 * time.as_secs_f64());
        println!("| {schedule} | {own:.1} | {built_in:.1} | {:.2} |", own / built_in);
    }
    Ok(())
}
