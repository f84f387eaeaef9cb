//! Runs this crate's ops at once, and then in a graph beside a built-in one.

use custom_ops::{demo, own};
use oploom::{DType, Device, Graph, TensorType, TensorView, webnn};

fn main() -> oploom::Result<()> {
    let x = TensorView::new(&[3.0f32, 4.0, 0.0, 5.0], &[2, 2])?;
    println!("softmax: {:?}", demo::softmax(&x, 1)?);

    let mut graph = Graph::new();
    let input = graph.input("x", TensorType::new(DType::F32, &[2, 2]))?;
    let gain = graph.constant(oploom::Tensor::from_vec(vec![1.0f32, 2.0], &[2])?);
    let normed = graph.apply(&own::RMS_NORM, &[input, gain], &[("epsilon", 1e-6.into())])?[0];
    let residual = graph.apply(&webnn::ADD, &[normed, input], &[])?[0];
    graph.output("y", residual)?;

    let device = Device::vulkan().unwrap_or_else(|_| Device::cpu());
    println!("x + rms_norm(x) on {device}: {:?}", graph.plan(&device)?.run(&[x])?[0]);
    Ok(())
}
