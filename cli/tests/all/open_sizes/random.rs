//! Seeded graphs with open sizes, run at a seeded series of sizes, against the same graphs built for each size.

use fastrand::Rng;
use oploom::{
    AttributeValue, DType, Device, Dim, Graph, GraphInput, OpDef, Result, Scalar, Tensor, Value, onnx, webnn,
};

use crate::drawn::{assert_agree, seeds};

/// Builds a chain of ops, each from a tensor of shape `[batch, length, width]` to another. What it draws does not depend
/// on whether the first two sizes are open.
struct Chain {
    graph: Graph,
    rng: Rng,
    width: usize,
}

fn random(shape: &[usize], rng: &mut Rng) -> Tensor {
    Tensor::from_vec((0..shape.iter().product()).map(|_| 2.0 * rng.f32() - 1.0).collect(), shape).unwrap()
}

impl Chain {
    fn op(&mut self, op: &'static OpDef, inputs: &[Value], attributes: &[(&str, AttributeValue)]) -> Result<Value> {
        Ok(self.graph.apply(op, inputs, attributes)?[0])
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.rng.usize(..items.len())].clone()
    }

    fn weights(&mut self, shape: &[usize]) -> Value {
        self.graph.constant(random(shape, &mut self.rng))
    }

    fn list(&mut self, items: &[i64]) -> Value {
        self.graph.constant(Tensor::from_vec(items.to_vec(), &[items.len()]).unwrap())
    }

    fn transposed(&mut self, x: Value, order: [u32; 3]) -> Result<Value> {
        self.op(&webnn::TRANSPOSE, &[x], &[("permutation", order[..].into())])
    }

    fn product(&mut self, x: Value) -> Result<Value> {
        let (from, to) = (self.width, self.pick(&[3, 16, 24]));
        let (weights, bias) = (self.weights(&[from, to]), self.weights(&[to]));
        self.width = to;
        let product = self.op(&webnn::MATMUL, &[x, weights], &[])?;
        let sum = self.op(&webnn::ADD, &[product, bias], &[])?;
        self.op(&webnn::TANH, &[sum], &[])
    }

    /// A long input has only its first queries, so that its scores stay few.
    fn attention(&mut self, x: Value) -> Result<Value> {
        let ends = [self.list(&[0]), self.list(&[300]), self.list(&[1])];
        let queries = self.op(&onnx::SLICE, &[x, ends[0], ends[1], ends[2]], &[])?;
        let keys = self.transposed(x, [0, 2, 1])?;
        let scores = self.op(&webnn::MATMUL, &[queries, keys], &[])?;
        let shares = self.op(&webnn::SOFTMAX, &[scores], &[("axis", 2u32.into())])?;
        self.op(&webnn::MATMUL, &[shares, x], &[])
    }

    fn centred(&mut self, x: Value) -> Result<Value> {
        let (op, axes) = (
            self.pick(&[&webnn::REDUCE_MEAN, &webnn::REDUCE_MAX]),
            self.pick(&[&[0u32][..], &[1], &[2], &[0, 1], &[1, 2]]),
        );
        let total = self.op(op, &[x], &[("axes", axes.into()), ("keepDimensions", true.into())])?;
        self.op(&webnn::SUB, &[x, total], &[])
    }

    fn sliced(&mut self, x: Value) -> Result<Value> {
        let bounds =
            self.pick(&[[1, i64::MAX, 1], [0, -1, 1], [0, i64::MAX, 2], [-1, i64::MIN, -1], [-5, 40, 1], [-2, 0, -3]]);
        let [starts, ends, axes, steps] = [bounds[0], bounds[1], 1, bounds[2]].map(|item| self.list(&[item]));
        self.op(&onnx::SLICE, &[x, starts, ends, axes, steps], &[])
    }

    fn padded(&mut self, x: Value) -> Result<Value> {
        let [before, after] = [(); 2].map(|()| [0, self.rng.u32(..3), 0]);
        let mode = AttributeValue::Name(self.pick(&["constant", "edge", "reflection"]).to_owned());
        self.op(
            &webnn::PAD,
            &[x],
            &[("beginningPadding", before[..].into()), ("endingPadding", after[..].into()), ("mode", mode)],
        )
    }

    /// An op on images, over the first two axes.
    fn as_image(&mut self, x: Value) -> Result<Value> {
        let (first, nhwc, stride) = (self.list(&[0]), AttributeValue::Name("nhwc".to_owned()), self.rng.u32(1..3));
        let image = self.op(&onnx::UNSQUEEZE, &[x, first], &[])?;
        let window = [("padding", [self.rng.u32(..2); 4][..].into()), ("strides", [1, stride][..].into())];
        let result = match self.rng.usize(..4) {
            0 => self.op(
                &webnn::RESAMPLE2D,
                &[image],
                &[
                    ("axes", [1u32, 2][..].into()),
                    ("scales", [1.0f32, 1.5][..].into()),
                    ("mode", AttributeValue::Name("linear".to_owned())),
                ],
            )?,
            1 => {
                let op = self.pick(&[&webnn::MAX_POOL2D, &webnn::AVERAGE_POOL2D]);
                self.op(
                    op,
                    &[image],
                    &[&window[..], &[("windowDimensions", [2u32, 3][..].into()), ("layout", nhwc)]].concat(),
                )?
            }
            kind => {
                let groups = if kind == 2 { 1 } else { self.width };
                let filter = self.weights(&[self.width, self.width / groups, 3, 3]);
                let more = [("groups", (groups as u32).into()), ("inputLayout", nhwc)];
                let sums = self.op(&webnn::CONV2D, &[image, filter], &[&window[..], &more].concat())?;
                self.op(&webnn::SOFTSIGN, &[sums], &[])?
            }
        };
        let shape = self.op(&onnx::SHAPE, &[result], &[("start", 1i64.into())])?;
        self.op(&onnx::RESHAPE, &[result, shape], &[])
    }

    /// Each element as a row of one tensor, and then back again.
    fn through_rows(&mut self, x: Value) -> Result<Value> {
        let (shape, flat) = (self.op(&onnx::SHAPE, &[x], &[])?, self.list(&[-1, self.width as i64]));
        let rows = self.op(&onnx::RESHAPE, &[x, flat], &[])?;
        let normalised = self.op(&webnn::SOFTMAX, &[rows], &[("axis", 1u32.into())])?;
        self.op(&onnx::RESHAPE, &[normalised, shape], &[])
    }

    /// A running mean, whose divisor is a size that the host knows.
    fn running(&mut self, x: Value) -> Result<Value> {
        let length = self.op(&onnx::SHAPE, &[x], &[("start", 1i64.into()), ("end", 2i64.into())])?;
        let length = self.graph.apply_typed(&webnn::CAST, &[length], &[], &[DType::F32.into()])?[0];
        let sums = self.op(&webnn::CUMULATIVE_SUM, &[x], &[("axis", 1u32.into())])?;
        self.op(&webnn::DIV, &[sums, length], &[])
    }

    fn link(&mut self, x: Value) -> Result<Value> {
        let axis = self.rng.u32(..2);
        match self.rng.usize(..14) {
            0 | 1 => self.product(x),
            2 => self.attention(x),
            3 => self.centred(x),
            4 => self.sliced(x),
            5 => self.padded(x),
            6 | 7 => self.as_image(x),
            8 => self.through_rows(x),
            9 => self.running(x),
            10 => self.op(&webnn::SOFTMAX, &[x], &[("axis", axis.into())]),
            11 => self.op(&webnn::TRIANGULAR, &[x], &[]),
            12 => {
                let other = self.op(&webnn::REVERSE, &[x], &[("axes", [axis][..].into())])?;
                self.op(&onnx::CONCAT, &[x, other], &[("axis", i64::from(axis).into())])
            }
            _ => {
                let indices = self.list(&[-1, 0, 0]);
                self.op(&onnx::GATHER, &[x, indices], &[("axis", i64::from(axis).into())])
            }
        }
    }
}

const WIDTH: usize = 8;

/// The graph of a seed, whose two inputs have these first two sizes.
fn graph(seed: u64, sizes: [Dim; 2]) -> Result<Graph> {
    let (mut chain, dims) = (
        Chain { graph: Graph::new(), rng: Rng::with_seed(seed), width: WIDTH },
        [&sizes[..], &[WIDTH.into()]].concat(),
    );
    let [a, b] = ["a", "b"].map(|name| chain.graph.add_input(GraphInput::with_dims(name, DType::F32, &dims)).unwrap());
    let mut x = if chain.rng.bool() { chain.op(&webnn::MUL, &[a, b], &[])? } else { a };
    for _ in 0..chain.rng.usize(1..5) {
        x = chain.link(x)?;
    }
    chain.graph.output("y", x).map(|()| chain.graph)
}

fn hold_to_fresh_plans(seed: u64, device: &Device) -> usize {
    let rng = &mut Rng::with_seed(!seed);
    let open =
        graph(seed, if rng.bool() { ["batch".into(), "length".into()] } else { [Dim::Unknown, Dim::Unknown] }).unwrap();
    let (mut plan, mut results) = (open.plan(device).unwrap(), 0);
    for _ in 0..8 {
        let length = rng.choice([0..3, 2..33, 2..33, 2..33, 33..80, 33..80, 120..400]).unwrap();
        let (batch, length) = (
            rng.usize(1..4),
            if seed.is_multiple_of(16) && rng.bool() { rng.usize(4090..4400) } else { rng.usize(length) },
        );
        let inputs = [(); 2].map(|()| random(&[batch, length, WIDTH], rng));
        let (views, what) =
            (inputs.each_ref().map(Tensor::view), format!("seed {seed}, {batch} by {length}, on {device}"));
        let fresh =
            graph(seed, [batch.into(), length.into()]).and_then(|graph| graph.plan(&Device::cpu())?.run(&views));
        match (plan.run(&views), fresh) {
            (Ok(found), Ok(wanted)) => {
                let ops = Vec::from_iter(plan.outline().steps().iter().map(|step| step.ops()));
                assert_agree(&found[0], &wanted[0], &format!("{what}: {ops:?}"));
                results += usize::from(wanted[0].view().scalars().any(Scalar::is_true));
            }
            (Err(found), Err(wanted)) => assert_eq!(found.kind(), wanted.kind(), "{what}: {found}"),
            (found, wanted) => panic!("{what}: {found:?}, but a fresh plan gives {wanted:?}"),
        }
    }
    results
}

#[test]
fn one_plan_on_the_cpu_gives_what_fresh_plans_do() {
    let results: usize = seeds(400).map(|seed| hold_to_fresh_plans(seed, &Device::cpu())).sum();
    assert!(results > 5 * seeds(400).count());
}

#[test]
fn one_plan_on_vulkan_gives_what_fresh_plans_do() {
    for (at, device) in (0..).zip(oploom_testing::vulkan_devices()) {
        let results: usize = seeds(24).map(|seed| hold_to_fresh_plans(seed + 1000 * at, device)).sum();
        assert!(results > 4 * seeds(24).count());
    }
}
