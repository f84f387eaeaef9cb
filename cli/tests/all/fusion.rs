//! Random graphs: what the planner folds, fuses and runs in blocks must give what the ops give one by one.

use fastrand::Rng;
use oploom::tosa::{self, AccType, RescaleRoundingMode};
use oploom::webnn::{self, Conv2dFilterLayout, InputLayout};
use oploom::{CpuOptions, DType, Device, DeviceKind, Graph, Isa, Result, Scalar, Schedule, Tensor, Value};
use oploom_runtime::Guard;

use crate::drawn::{Drawn, seeds};

/// A graph that grows by random ops on images. An op that its verifier refuses adds nothing.
struct Grower {
    graph: Graph,
    rng: Rng,
    /// Each has four axes and the type of the input.
    images: Vec<Value>,
    dtype: DType,
}

impl Grower {
    fn tensor(&mut self, dtype: DType, shape: &[usize], range: std::ops::RangeInclusive<i64>) -> Tensor {
        let scale = if dtype.is_float() { 64.0 } else { 1.0 };
        let values = (0..shape.iter().product()).map(|_| Scalar::Float(self.rng.i64(range.clone()) as f64 / scale));
        Tensor::from_scalars(dtype, shape, &Vec::from_iter(values)).unwrap()
    }

    fn constant(&mut self, dtype: DType, shape: &[usize], range: std::ops::RangeInclusive<i64>) -> Value {
        let tensor = self.tensor(dtype, shape, range);
        self.graph.constant(tensor)
    }

    fn shape(&self, value: Value) -> Vec<usize> {
        self.graph.type_of(value).unwrap().shape.sizes().unwrap()
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.rng.usize(..items.len())]
    }

    fn tosa(&mut self) -> tosa::GraphBuilder<&mut Graph> {
        tosa::GraphBuilder::on(&mut self.graph)
    }

    fn webnn(&mut self) -> webnn::GraphBuilder<&mut Graph> {
        webnn::GraphBuilder::on(&mut self.graph)
    }

    fn zero_point(&mut self, dtype: DType) -> Value {
        self.constant(dtype, &[1], if dtype == DType::I8 { -128..=127 } else { 0..=0 })
    }

    /// Now and then with a scale at the end of what is allowed, or past it.
    fn rescale(&mut self, x: Value, to: DType, usual_shift: i64) -> Result<Value> {
        let (per_channel, is_odd) = (self.rng.bool(), self.rng.usize(..6) == 0);
        let channels = [if per_channel { self.shape(x)[3] } else { 1 }];
        let multiplier = self.constant(DType::I32, &channels, if is_odd { 0 } else { 1 << 30 }..=i32::MAX.into());
        let shift =
            self.constant(DType::I8, &channels, if is_odd { 2..=62 } else { usual_shift - 1..=usual_shift + 1 });
        let from = self.graph.type_of(x)?.dtype;
        let (input_zp, output_zp) = (self.zero_point(from), self.zero_point(to));
        let mode = self.pick(&[RescaleRoundingMode::SingleRound, RescaleRoundingMode::DoubleRound]);
        self.tosa().rescale(x, multiplier, shift, input_zp, output_zp, true, mode, per_channel, Default::default())
    }

    fn convolution(&mut self, x: Value) -> Result<Value> {
        let (channels, is_depthwise) = (self.shape(x)[3], self.rng.usize(..3) == 0);
        let (kernel, stride) = (self.pick(&[[1, 1], [3, 3], [3, 3], [2, 5]]), self.pick(&[1, 1, 2]));
        let out = if is_depthwise { channels * self.pick(&[1, 1, 2]) } else { self.pick(&[3, 8, 16, 24, 40, 70]) };
        let shape = if is_depthwise {
            [kernel[0], kernel[1], channels, out / channels]
        } else {
            [out, kernel[0], kernel[1], channels]
        };
        let (sum, acc) =
            if self.dtype == DType::I8 { (DType::I32, AccType::Int32) } else { (DType::F32, AccType::Fp32) };
        let reach = if self.dtype == DType::I8 { 127 } else { 12 };
        let (weight, bias) = (self.constant(self.dtype, &shape, -reach..=reach), self.constant(sum, &[out], -99..=99));
        let (input_zp, weight_zp) = (self.zero_point(self.dtype), self.zero_point(self.dtype));
        let weight_zp = if self.rng.bool() { weight_zp } else { self.constant(self.dtype, &[1], 0..=0) };
        let (pad, stride) = ([0, 0, 1, 1].map(|axis| self.rng.i32(0..kernel[axis] as i32)), [stride; 2]);
        let y = match is_depthwise {
            true => self.tosa().depthwise_conv2d(
                x,
                weight,
                bias,
                input_zp,
                weight_zp,
                pad,
                stride,
                [1; 2],
                acc,
                Default::default(),
            ),
            false => {
                self.tosa().conv2d(x, weight, bias, input_zp, weight_zp, pad, stride, [1; 2], acc, Default::default())
            }
        }?;
        if self.dtype == DType::I8 { self.rescale(y, DType::I8, 40) } else { Ok(y) }
    }

    fn sum(&mut self, x: Value) -> Result<Value> {
        let alike = Vec::from_iter(self.images.iter().copied().filter(|&other| self.shape(other) == self.shape(x)));
        let other = self.pick(&alike);
        if self.dtype != DType::I8 {
            return self.tosa().add(x, other);
        }
        let (a, b) = (self.rescale(x, DType::I32, 12)?, self.rescale(other, DType::I32, 12)?);
        let sum = self.tosa().add(a, b)?;
        self.rescale(sum, DType::I8, 51)
    }

    fn float_op(&mut self, x: Value) -> Result<Value> {
        let (shape, axis) = (self.shape(x), self.rng.u32(..4));
        match self.rng.usize(..5) {
            0 => self.webnn().softmax(x, axis),
            1 => self.webnn().tanh(x),
            2 => {
                let mean = self
                    .webnn()
                    .reduce_mean(x, webnn::ReduceMeanOptions { axes: Some(vec![axis]), keep_dimensions: true })?;
                self.webnn().sub(x, mean)
            }
            3 => {
                let columns = self.pick(&[5, 32, 100]);
                let weight = self.constant(DType::F32, &[shape[3], columns], -12..=12);
                self.webnn().matmul(x, weight)
            }
            _ => {
                let (filter, filter_layout) =
                    (self.constant(DType::F32, &[3, 3, shape[1], 7], -9..=9), Conv2dFilterLayout::Hwio);
                let options = webnn::Conv2dOptions {
                    padding: [1; 4],
                    input_layout: InputLayout::Nchw,
                    filter_layout,
                    ..Default::default()
                };
                self.webnn().conv2d(x, filter, options)
            }
        }
    }

    fn op(&mut self, x: Value) -> Result<Value> {
        let sizes = Vec::from_iter(self.shape(x).into_iter().map(|size| size as i64));
        match self.rng.usize(..13) {
            0..=3 => self.convolution(x),
            4 | 5 => self.sum(x),
            6 => self.tosa().clamp(x, -1, 100, Default::default()),
            7 => {
                let shape = self.pick(&[
                    [sizes[0], sizes[2], sizes[1], sizes[3]],
                    [sizes[0], sizes[1], sizes[2] * 2, sizes[3] / 2],
                    [1, sizes[0] * sizes[1], sizes[2], sizes[3]],
                ]);
                self.tosa().reshape(x, &shape)
            }
            8 => {
                let order = self.pick(&[[0, 2, 1, 3], [0, 1, 3, 2], [1, 0, 2, 3]]);
                self.tosa().transpose(x, &order)
            }
            9 => {
                let start = Vec::from_iter(sizes.iter().map(|&size| self.rng.i64(0..=size / 8)));
                let size = Vec::from_iter(
                    sizes.iter().zip(&start).map(|(size, start)| size - start - self.rng.i64(0..=size / 8)),
                );
                self.tosa().slice(x, &start, &size)
            }
            10 => self.tosa().max_pool2d(x, [3, 3], [1, 1], [1; 4], Default::default()),
            11 if self.dtype == DType::I8 => {
                let zero_point = self.zero_point(DType::I8);
                self.tosa().avg_pool2d(x, zero_point, zero_point, [2, 3], [1, 1], [1, 0, 1, 1], AccType::Int32)
            }
            _ => self.float_op(x),
        }
    }
}

/// A graph whose one output is its last op's result, and an input for it.
fn random_graph(seed: u64, sizes: &[usize]) -> (Graph, Tensor) {
    let dtype = if seed.is_multiple_of(2) { DType::I8 } else { DType::F32 };
    let mut grower = Grower { graph: Graph::new(), rng: Rng::with_seed(seed), images: Vec::new(), dtype };
    let shape = [grower.pick(&[1, 1, 2]), grower.pick(sizes), grower.pick(sizes), grower.pick(&[1, 3, 8, 16, 20, 64])];
    let input = grower.tensor(dtype, &shape, -128..=127);
    grower.images.push(grower.graph.input("x", input.ty()).unwrap());
    while grower.images.len() < 8 {
        let before = grower.graph.clone();
        match grower.op(grower.images[grower.images.len() - 1]) {
            Ok(image) => grower.images.push(image),
            Err(_) => grower.graph = before,
        }
    }
    grower.graph.output("y", grower.images[7]).unwrap();
    (grower.graph, input)
}

fn assert_close(found: &Tensor, wanted: &Tensor, what: &str) {
    let [found_values, wanted_values] =
        [found, wanted].map(|tensor| Vec::from_iter(tensor.view().scalars().map(Scalar::float)));
    let allowed = if wanted.dtype().is_float() {
        1e-4 * wanted_values.iter().fold(1.0, |most, value| value.abs().max(most))
    } else {
        0.0
    };
    let wrong = found_values.iter().zip(&wanted_values).position(|(a, b)| (a - b).abs().total_cmp(&allowed).is_gt());
    assert_eq!((found.ty(), wrong), (wanted.ty(), None), "{what}");
}

fn cpu(isa: Isa, threads: usize) -> Device {
    let mut options = CpuOptions::default();
    (options.isa, options.threads) = (isa, threads);
    Device::cpu_with(options).unwrap()
}

/// The result of a plan's second run, which finds the first one's leftovers.
fn planned(graph: &Graph, device: &Device, input: &Tensor) -> Tensor {
    let mut plan = graph.plan(device).unwrap();
    plan.run(&[input.view()]).and_then(|_| plan.run(&[input.view()])).unwrap().remove(0)
}

/// The same with no arena, and each buffer against a guard page.
fn guarded(graph: &Graph, device: &Device, input: &Tensor, seed: u64) -> Tensor {
    let guard = if seed % 4 < 2 { Guard::Before } else { Guard::After };
    guard.during(|| planned(graph, device, &input.view().to_tensor().unwrap()))
}

#[test]
fn small_graphs_agree_with_the_reference_evaluator() {
    for seed in seeds(40) {
        let (graph, input) = random_graph(seed, &[1, 2, 4, 5]);
        let wanted = graph.trace_reference(&[input.view()], |_, _| ()).unwrap().pop().unwrap().tensor;
        Isa::available().for_each(|isa| {
            assert_close(&guarded(&graph, &cpu(isa, 2), &input, seed), &wanted, &format!("seed {seed}, {isa}"))
        });
    }
}

#[test]
fn large_graphs_agree_with_their_ops_whatever_the_threads() {
    for seed in seeds(150) {
        let (graph, input) = random_graph(seed, &[1, 7, 16, 23, 40]);
        let wanted = graph.trace(&Device::cpu(), &[input.view()]).unwrap().pop().unwrap().tensor;
        for isa in Isa::available() {
            let (one, three) = (planned(&graph, &cpu(isa, 1), &input), guarded(&graph, &cpu(isa, 3), &input, seed));
            assert_close(&one, &wanted, &format!("seed {seed}, {isa}"));
            assert!(
                one.view().scalars().eq(three.view().scalars()),
                "seed {seed}, {isa}: the threads changed a result"
            );
        }
    }
}

#[test]
fn vulkan_agrees_with_the_cpu() {
    for seed in seeds(20) {
        let (graph, input) = random_graph(seed, &[1, 7, 16, 23]);
        let wanted = planned(&graph, &Device::cpu(), &input);
        for device in oploom_testing::vulkan_devices() {
            assert_close(&planned(&graph, device, &input), &wanted, &format!("seed {seed} on {device}"));
        }
    }
}

#[test]
fn a_convolution_and_its_rescale_are_one_step_with_no_wide_tensor() -> Result<()> {
    let mut builder = tosa::GraphBuilder::new();
    let x = builder.input("x", DType::I8, &[1, 64, 64, 4])?;
    let (weight, bias, zero) =
        (builder.constant([1i8; 256], &[64, 4])?, builder.constant([0], &[1])?, builder.constant([0i8], &[1])?);
    let (multiplier, shift) = (builder.constant([1 << 30], &[1])?, builder.constant([33i8], &[1])?);
    let weight = builder.reshape(weight, &[64, 1, 1, 4])?;
    let y = builder.conv2d(x, weight, bias, zero, zero, [0; 4], [1; 2], [1; 2], AccType::Int32, Default::default())?;
    let y = builder.rescale(
        y,
        multiplier,
        shift,
        bias,
        zero,
        true,
        RescaleRoundingMode::SingleRound,
        false,
        Default::default(),
    )?;
    let y = builder.reshape(y, &[4096, 64])?;
    let y = builder.clamp(y, 0, 6, Default::default())?;
    let graph = builder.build(&[("y", y)])?;
    for device in [DeviceKind::Cpu, DeviceKind::Vulkan] {
        let outline = graph.outline(device)?;
        let steps = Vec::from_iter(outline.steps().iter().map(|step| (step.ops().join(" "), step.schedule())));
        assert_eq!(steps, [("tosa.conv2d tosa.rescale tosa.reshape tosa.clamp".to_owned(), Schedule::Contraction)]);
        let operands = 64 * 64 * (4 + 64);
        assert!((operands..operands + 40_000).contains(&outline.peak_bytes()));
    }
    assert_eq!(graph.outline(DeviceKind::Vulkan)?.shaders(oploom::Tuning::Desktop)?.len(), 1);
    Ok(())
}

#[test]
fn constants_fold_unless_their_op_gives_an_output() -> Result<()> {
    let mut builder = webnn::GraphBuilder::new();
    let (x, angles) = (builder.input("x", DType::F32, &[2])?, builder.constant([0.0f32, 0.0], &[2])?);
    let (folded, kept) = (builder.cos(angles)?, builder.reduce_sum(angles, Default::default())?);
    let y = builder.add(x, folded)?;
    let outline = builder.build(&[("y", y), ("kept", kept)])?.outline(DeviceKind::Cpu)?;
    assert_eq!(Vec::from_iter(outline.steps().iter().map(|step| step.ops())), [["webnn.reduceSum"], ["webnn.add"]]);
    Ok(())
}

#[test]
fn a_long_chain_needs_no_more_memory_than_a_short_one() -> Result<()> {
    let peak = |length: usize| {
        let mut builder = webnn::GraphBuilder::new();
        let x = builder.input("x", DType::F32, &[64, 64])?;
        let y = (0..length).try_fold(x, |y, at| builder.softmax(y, at as u32 % 2))?;
        builder.build(&[("y", y)])?.outline(DeviceKind::Cpu).map(|outline| outline.peak_bytes())
    };
    assert_eq!(peak(500)?, peak(10)?);
    Ok(())
}

#[test]
fn fused_narrow_floats_have_the_bits_of_their_ops_one_by_one() {
    for seed in seeds(24) {
        let mut drawn = Drawn::new(seed);
        let (mut y, other) = (drawn.input(DType::F16, &[37, 50]), drawn.input(DType::F16, &[50]));
        for _ in 0..6 {
            y = match drawn.pick(&[&webnn::ADD, &webnn::MUL, &webnn::DIV, &webnn::TANH]) {
                op if std::ptr::eq(op, &webnn::TANH) => drawn.op(op, &[y]),
                op => drawn.op(op, &[y, other]),
            };
        }
        let drawn = drawn.giving(y);
        for device in crate::common::devices() {
            let mut plan = drawn.graph.plan(&device).unwrap();
            let (fused, apart) =
                (plan.run(&drawn.views()).unwrap(), drawn.graph.trace(&device, &drawn.views()).unwrap());
            assert_eq!(plan.outline().steps().len(), 1, "seed {seed} on {device}");
            assert!(
                fused[0].view().spanned_bytes() == apart[5].tensor.view().spanned_bytes(),
                "seed {seed} on {device}"
            );
        }
    }
}
