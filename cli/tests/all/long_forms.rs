//! Scans, combining writes, orders, varying ranges and counted sizes, at lengths that the generated tests do not reach.

use oploom::{AttributeValue, CpuOptions, Device, Graph, Tensor};

use crate::common::devices;

const EXAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/custom-ops/ops");

fn tensor<T: oploom::Element>(elements: &[T], shape: &[usize]) -> Tensor {
    Tensor::from_vec(elements.to_vec(), shape).unwrap()
}

fn graph(op: &str, inputs: &[Tensor], attributes: &[(&str, AttributeValue)]) -> Graph {
    let (op, mut graph) = (oploom::load_ops(oploom::registry(), EXAMPLES).unwrap().get(op).unwrap(), Graph::new());
    let values =
        Vec::from_iter(inputs.iter().enumerate().map(|(at, x)| graph.input(format!("x{at}"), x.ty()).unwrap()));
    graph.apply(op, &values, attributes).unwrap().into_iter().for_each(|value| graph.output("", value).unwrap());
    graph
}

fn run(graph: &Graph, inputs: &[Tensor], device: &Device) -> Vec<Tensor> {
    let views = Vec::from_iter(inputs.iter().map(Tensor::view));
    graph.plan_for(device, &views).unwrap().run(&views).unwrap()
}

fn elements<T: oploom::Element>(tensor: &Tensor) -> &[T] {
    tensor.as_slice().unwrap()
}

fn integers(count: usize, range: std::ops::Range<i32>) -> Vec<i32> {
    let mut rng = fastrand::Rng::with_seed(count as u64);
    (0..count).map(|_| rng.i32(range.clone())).collect()
}

fn floats(count: usize) -> Vec<f32> {
    integers(count, -1000..1000).into_iter().map(|x| x as f32 / 7.0).collect()
}

#[test]
fn a_linear_scan_of_a_million_elements() {
    let x = floats(1_000_003);
    let inputs = [tensor(&x, &[1, x.len()])];
    let graph = graph("wanted.moving_average", &inputs, &[("decay", 0.75.into())]);
    for device in devices() {
        let (found, mut mean) = (run(&graph, &inputs, &device), f64::from(x[0]));
        for (at, (&x, &found)) in x.iter().zip(elements::<f32>(&found[0])).enumerate() {
            mean = 0.75 * mean + 0.25 * f64::from(x);
            assert!((f64::from(found) - mean).abs() < 1e-3, "element {at} is {found}, not {mean}, on {device}");
        }
    }
}

#[test]
fn long_scans_of_tuples_and_of_steps_that_keep_their_order() {
    let (x, gate) = (integers(70_001, -1000..1000), integers(70_001, -2..3));
    let inputs = [tensor(&x, &[1, x.len()]), tensor(&gate, &[1, x.len()])];
    let (mut best, mut state, mut positions, mut gated) = (0, 0i32, Vec::new(), Vec::new());
    for at in 0..x.len() {
        best = if x[at] > x[best] { at } else { best };
        state = gate[at].wrapping_mul(state).wrapping_add(x[at]);
        positions.push(best as i32);
        gated.push(state);
    }
    let balance = x.iter().fold(0, |state, x| (state + x).max(0));
    for device in devices() {
        let found = run(&graph("language.scans", &inputs, &[]), &inputs, &device);
        assert!(elements::<i32>(&found[1]) == positions && elements::<i32>(&found[2]) == gated, "on {device}");
        assert_eq!(elements::<i32>(&found[3]), [balance]);
    }
}

#[test]
fn many_writes_to_few_elements_do_not_rest_on_the_threads() {
    for (rows, columns, segments) in [(200_000, 1, 7), (9_000, 24, 300), (70_000, 2, 60_000)] {
        let (x, segment) = (floats(rows * columns), integers(rows, 0..segments));
        let inputs = [tensor(&x, &[rows, columns]), tensor(&segment, &[rows])];
        let graph = graph("wanted.segment_sum", &inputs, &[("segments", segments.into())]);
        let mut expected = vec![0.0; segments as usize * columns];
        for (at, &x) in x.iter().enumerate() {
            expected[segment[at / columns] as usize * columns + at % columns] += f64::from(x);
        }
        for device in devices() {
            let found = run(&graph, &inputs, &device);
            let is_near =
                |(&found, expected): (&f32, &f64)| (f64::from(found) - expected).abs() < 0.1 + 1e-4 * expected.abs();
            assert!(elements(&found[0]).iter().zip(&expected).all(is_near), "{rows} rows on {device}");
        }
        let [one, several] = [1, 3].map(|threads| {
            let mut options = CpuOptions::default();
            options.threads = threads;
            run(&graph, &inputs, &Device::cpu_with(options).unwrap())
        });
        assert!(elements::<f32>(&one[0]) == elements::<f32>(&several[0]));
    }
}

#[test]
fn long_rows_are_put_in_a_stable_order() {
    let x = floats(50_257);
    let mut order = Vec::from_iter(0..x.len() as i32);
    order.sort_by(|&a, &b| x[b as usize].total_cmp(&x[a as usize]));
    for count in [1, 40, 3000, x.len()] {
        let inputs = [tensor(&x, &[1, x.len()])];
        let graph = graph("wanted.top_k", &inputs, &[("count", (count as i32).into())]);
        for device in devices().take(2) {
            assert!(elements::<i32>(&run(&graph, &inputs, &device)[1]) == &order[..count], "{count} on {device}");
        }
    }
}

#[test]
fn a_range_reads_nothing_past_its_end() {
    let (lengths, columns) = ([0, 1, 300, 69_999, 70_000], 70_000);
    let row = |length: i32| (0..columns).map(move |at| if at < length { 1.0 } else { f32::NAN });
    let inputs =
        [tensor(&Vec::from_iter(lengths.into_iter().flat_map(row)), &[5, columns as usize]), tensor(&lengths, &[5])];
    let graph = graph("wanted.live_sum", &inputs, &[]);
    for device in devices() {
        assert_eq!(elements::<f32>(&run(&graph, &inputs, &device)[0]), lengths.map(|length| length as f32));
    }
}

#[test]
fn one_plan_gives_each_run_its_own_counted_size() {
    let length = 100_000;
    let mut graph = Graph::new();
    let registry = oploom::load_ops(oploom::registry(), EXAMPLES).unwrap();
    let x = graph.input("x", oploom::TensorType::new(oploom::DType::F32, &[length])).unwrap();
    let risen = graph.apply(&oploom::webnn::RELU, &[x], &[]).unwrap();
    let found = graph.apply(registry.get("wanted.non_zero").unwrap(), &risen, &[]).unwrap()[0];
    let picked = graph.apply(&oploom::onnx::GATHER, &[x, found], &[]).unwrap()[0];
    graph.output("picked", picked).unwrap();
    for device in devices() {
        let mut plan = graph.plan(&device).unwrap();
        for shift in [0.0, -1000.0, 1000.0, -140.0] {
            let x = Vec::from_iter(floats(length).into_iter().map(|x| x + shift));
            let found = plan.run(&[tensor(&x, &[length]).view()]).unwrap();
            assert!(elements::<f32>(&found[0]) == Vec::from_iter(x.into_iter().filter(|&x| x > 0.0)), "on {device}");
        }
    }
}
