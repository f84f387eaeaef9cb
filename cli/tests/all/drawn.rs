//! Graphs with seeded random inputs, and what the reference evaluator makes of them.

use std::ops::{Range, RangeInclusive};

use fastrand::Rng;
use oploom::{DType, Graph, OpDef, Scalar, Tensor, TensorView, Value, webnn};

/// `count` seeds, from `OPLOOM_TEST_SEED` on.
pub fn seeds(count: u64) -> Range<u64> {
    let first = std::env::var("OPLOOM_TEST_SEED").map_or(0, |seed| seed.parse().unwrap_or(0));
    first..first + if oploom_testing::is_quick() { count / 4 } else { count }
}

pub struct Drawn {
    pub graph: Graph,
    pub inputs: Vec<Tensor>,
    pub rng: Rng,
}

impl Drawn {
    pub fn new(seed: u64) -> Drawn {
        Drawn { graph: Graph::new(), inputs: Vec::new(), rng: Rng::with_seed(seed) }
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.rng.usize(..items.len())]
    }

    pub fn webnn(&mut self) -> webnn::GraphBuilder<&mut Graph> {
        webnn::GraphBuilder::on(&mut self.graph)
    }

    /// An input whose elements are drawn by their positions.
    pub fn input_of(&mut self, dtype: DType, shape: &[usize], mut draw: impl FnMut(&mut Rng, usize) -> f64) -> Value {
        let elements = Vec::from_iter((0..shape.iter().product()).map(|at| Scalar::Float(draw(&mut self.rng, at))));
        let tensor = Tensor::from_scalars(dtype, shape, &elements).unwrap();
        let value = self.graph.input(format!("x{}", self.inputs.len()), tensor.ty()).unwrap();
        self.inputs.push(tensor);
        value
    }

    /// An input of floats below two, or of small integers.
    pub fn input(&mut self, dtype: DType, shape: &[usize]) -> Value {
        self.input_of(
            dtype,
            shape,
            |rng, _| if dtype.is_float() { 4.0 * rng.f64() - 2.0 } else { rng.i8(-9..=9).into() },
        )
    }

    /// A constant of whole numbers.
    pub fn weights(&mut self, dtype: DType, shape: &[usize], range: RangeInclusive<i64>) -> Value {
        let elements = (0..shape.iter().product()).map(|_| Scalar::Float(self.rng.i64(range.clone()) as f64));
        self.graph.constant(Tensor::from_scalars(dtype, shape, &Vec::from_iter(elements)).unwrap())
    }

    /// An input of whole numbers.
    pub fn whole_input(&mut self, dtype: DType, shape: &[usize], range: RangeInclusive<i64>) -> Value {
        self.input_of(dtype, shape, |rng, _| rng.i64(range.clone()) as f64)
    }

    pub fn op(&mut self, op: &'static OpDef, operands: &[Value]) -> Value {
        self.graph.apply(op, operands, &[]).unwrap()[0]
    }

    /// A reduction that keeps its axes.
    pub fn reduce(&mut self, op: &'static OpDef, input: Value, axes: &[u32]) -> Value {
        self.graph.apply(op, &[input], &[("axes", axes.into()), ("keepDimensions", true.into())]).unwrap()[0]
    }

    pub fn transpose(&mut self, input: Value, order: &[u32]) -> Value {
        self.graph.apply(&webnn::TRANSPOSE, &[input], &[("permutation", order.into())]).unwrap()[0]
    }

    pub fn scalar(&mut self, dtype: DType, number: f64) -> Value {
        self.graph.constant(Tensor::from_scalars(dtype, &[], &[Scalar::Float(number)]).unwrap())
    }

    pub fn giving(mut self, output: Value) -> Drawn {
        self.graph.output("y", output).unwrap();
        self
    }

    pub fn views(&self) -> Vec<TensorView<'_>> {
        self.inputs.iter().map(Tensor::view).collect()
    }

    /// The last op's result, by the reference evaluator.
    pub fn reference(&self) -> Tensor {
        self.graph.trace_reference(&self.views(), |_, _| ()).unwrap().pop().unwrap().tensor
    }
}

/// Integers must be equal. A float must be NaN in the same places, and otherwise close for its type.
pub fn assert_agree(found: &Tensor, wanted: &Tensor, what: &str) {
    let [found_values, wanted_values] =
        [found, wanted].map(|tensor| Vec::from_iter(tensor.view().scalars().map(Scalar::float)));
    let largest = wanted_values.iter().filter(|value| value.is_finite()).fold(1.0, |most, value| value.abs().max(most));
    let allowed = match wanted.dtype() {
        DType::F32 => 2e-5 * largest,
        DType::F16 => 1e-2 * largest,
        _ => 0.0,
    };
    let is_wrong =
        |&(_, (a, b)): &(usize, (&f64, &f64))| !(a == b || (a - b).abs() <= allowed || (a.is_nan() && b.is_nan()));
    let wrong = found_values.iter().zip(&wanted_values).enumerate().find(is_wrong);
    assert_eq!((found.ty(), wrong), (wanted.ty(), None), "{what}");
}
