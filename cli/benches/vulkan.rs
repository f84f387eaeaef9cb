//! Times the graphs of `workloads.json` by a Vulkan device's own clock, against its copy bandwidth and FMA rate.

use std::time::Duration;

use clap::Parser;
use oploom::{Device, Document, Error, Format, GraphInput, Result, Scalar, Settings, Step, Tensor, VulkanOptions};

const WORKLOADS: &str = include_str!("workloads.json");
const TIME_FOR_EACH: Duration = Duration::from_millis(300);
const FEWEST_RUNS: usize = 5;

#[derive(Parser)]
struct Arguments {
    /// vulkan or vulkan:N
    #[arg(long, default_value = "vulkan")]
    device: String,
    /// Time only the workloads whose name contains this
    #[arg(default_value = "")]
    filter: String,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

/// Floats between -1 and 1, or integers that are valid along any of the workloads' indexed axes.
fn random(input: &GraphInput, rng: &mut fastrand::Rng) -> Result<Tensor> {
    let (dtype, shape) = (input.ty.dtype, input.ty.shape.sizes().unwrap_or_default());
    let element = |_| {
        if dtype.is_float() { Scalar::Float(2.0 * rng.f64() - 1.0) } else { Scalar::Int(rng.i128(0..1024)).cast(dtype) }
    };
    Tensor::from_scalars(dtype, &shape, &Vec::from_iter((0..shape.iter().product::<usize>()).map(element)))
}

/// The median seconds of a run, and its bytes and operations.
fn measure(device: &Device, graph: &str) -> Result<[f64; 3]> {
    let graph =
        Document::read(Format::WebnnJson, graph.as_bytes(), &oploom::registry(), Settings::default())?.into_graph()?;
    let rng = &mut fastrand::Rng::with_seed(0);
    let inputs = graph.inputs().iter().map(|input| random(input, rng)).collect::<Result<Vec<_>>>()?;
    let (views, mut plan) = (Vec::from_iter(inputs.iter().map(Tensor::view)), graph.plan(device)?);
    let operations = plan.outline().steps().iter().map(Step::operations).sum::<u64>();
    let outputs = plan.run(&views)?;
    let bytes = inputs.iter().chain(&outputs).map(|tensor| tensor.view().spanned_bytes().len()).sum::<usize>();
    let (mut bound, mut times, start) = (plan.bind(&views)?, Vec::new(), std::time::Instant::now());
    while times.len() < FEWEST_RUNS || start.elapsed() < TIME_FOR_EACH {
        times.push(bound.time()?);
    }
    times.sort_unstable();
    Ok([times[times.len() / 2].as_secs_f64(), bytes as f64, operations as f64])
}

fn main() -> Result<()> {
    let (arguments, mut options) = (Arguments::parse(), VulkanOptions::default());
    options.index = arguments.device.strip_prefix("vulkan:").and_then(|index| index.parse().ok());
    if options.index.is_none() && arguments.device != "vulkan" {
        return Err(Error::usage("unknown-device", "--device must be vulkan or vulkan:N"));
    }
    let device = Device::vulkan_with(options)?;
    let [copy, fma] = device.vulkan_peaks()?;
    println!("{device}: a copy moves {:.1} GB/s, and multiply-adds make {:.1} GFLOP/s\n", copy / 1e9, fma / 1e9);
    println!("| workload | time (µs) | GB/s | GFLOP/s | share |\n| --- | --- | --- | --- | --- |");
    let workloads: serde_json::Map<_, _> = serde_json::from_str(WORKLOADS).expect("the workloads are a JSON object");
    for (name, graph) in workloads.iter().filter(|(name, _)| name.contains(&arguments.filter)) {
        let [seconds, bytes, operations] = measure(&device, &graph.to_string())?;
        let (bytes, operations) = (bytes / seconds, operations / seconds);
        // Whichever it is nearer to is what bounds it.
        let (share, of) =
            if bytes / copy > operations / fma { (bytes / copy, "copy") } else { (operations / fma, "FMA") };
        println!(
            "| {name} | {:.0} | {:.2} | {:.2} | {:.0}% of {of} |",
            1e6 * seconds,
            bytes / 1e9,
            operations / 1e9,
            100.0 * share
        );
    }
    Ok(())
}
