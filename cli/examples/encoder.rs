//! A transformer encoder layer, built with WebNN's ops and run on the CPU and on Vulkan.

use oploom::webnn::{GemmOptions, GraphBuilder, LayerNormalizationOptions, TransposeOptions};
use oploom::{DType, Device, Graph, Result, TensorView, Value};

const TOKENS: usize = 50;
const WIDTH: usize = 96;
const HEADS: usize = 4;

/// Stands in for trained weights.
fn random(count: usize, scale: f32) -> Vec<f32> {
    (0..count).map(|_| (2.0 * fastrand::f32() - 1.0) * scale).collect()
}

fn dense(builder: &mut GraphBuilder, x: Value, from: usize, to: usize) -> Result<Value> {
    let weight = builder.constant(random(from * to, (3.0 / from as f32).sqrt()), &[from, to])?;
    let bias = builder.constant(random(to, 0.1), &[to])?;
    builder.gemm(x, weight, GemmOptions { c: Some(bias), ..Default::default() })
}

fn transposed(builder: &mut GraphBuilder, x: Value, order: [u32; 3]) -> Result<Value> {
    builder.transpose(x, TransposeOptions { permutation: Some(order.into()) })
}

fn attention(builder: &mut GraphBuilder, x: Value) -> Result<Value> {
    let mut heads = |order| {
        let projected = dense(builder, x, WIDTH, WIDTH)?;
        let split = builder.reshape(projected, &[TOKENS, HEADS, WIDTH / HEADS].map(|size| size as u32))?;
        transposed(builder, split, order)
    };
    let (queries, keys, values) = (heads([1, 0, 2])?, heads([1, 2, 0])?, heads([1, 0, 2])?);
    let scale = builder.constant([((WIDTH / HEADS) as f32).sqrt().recip()], &[])?;
    let scores = builder.matmul(queries, keys)?;
    let scores = builder.mul(scores, scale)?;
    let shares = builder.softmax(scores, 2)?;
    let mixed = builder.matmul(shares, values)?;
    let mixed = transposed(builder, mixed, [1, 0, 2])?;
    let joined = builder.reshape(mixed, &[TOKENS as u32, WIDTH as u32])?;
    dense(builder, joined, WIDTH, WIDTH)
}

fn feed_forward(builder: &mut GraphBuilder, x: Value) -> Result<Value> {
    let wide = dense(builder, x, WIDTH, 4 * WIDTH)?;
    let wide = builder.gelu(wide)?;
    dense(builder, wide, 4 * WIDTH, WIDTH)
}

fn encoder_layer() -> Result<Graph> {
    let mut builder = GraphBuilder::new();
    let mut x = builder.input("tokens", DType::F32, &[TOKENS, WIDTH])?;
    for block in [attention, feed_forward] {
        let change = block(&mut builder, x)?;
        let sum = builder.add(x, change)?;
        x = builder.layer_normalization(sum, LayerNormalizationOptions::default())?;
    }
    builder.build(&[("encoded", x)])
}

/// The layer's results on each of `devices`, for the same weights and tokens.
fn results<const N: usize>(devices: [Device; N]) -> Result<Vec<Vec<f32>>> {
    fastrand::seed(1);
    let (graph, tokens) = (encoder_layer()?, random(TOKENS * WIDTH, 2.0));
    let inputs = [TensorView::new(&tokens, &[TOKENS, WIDTH])?];
    devices.iter().map(|device| Ok(graph.plan(device)?.run(&inputs)?[0].as_slice()?.to_vec())).collect()
}

fn widest_gap(results: &[Vec<f32>]) -> f32 {
    results[0].iter().zip(&results[1]).map(|(a, b)| (a - b).abs()).max_by(f32::total_cmp).unwrap_or(0.0)
}

fn main() -> Result<()> {
    let results = results([Device::cpu(), Device::vulkan()?])?;
    println!("cpu:    {:?} ...\nvulkan: {:?} ...", &results[0][..4], &results[1][..4]);
    println!("the {} results differ by at most {:e}", results[0].len(), widest_gap(&results));
    Ok(())
}

#[test]
fn vulkan_and_the_cpu_agree() {
    let Some(vulkan) = oploom_testing::vulkan_device() else { return };
    let results = results([Device::cpu(), vulkan]).unwrap();
    assert!(widest_gap(&results) < 1e-5, "{}", widest_gap(&results));
    for token in results[0].chunks(WIDTH) {
        assert!((token.iter().map(|x| x * x).sum::<f32>() / WIDTH as f32 - 1.0).abs() < 1e-4, "it is not normalised");
    }
}
