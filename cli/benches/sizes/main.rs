//! Times runs at sizes that a plan has never seen, against the same sizes repeated.

mod transformer;

use std::time::{Duration, Instant};

use clap::Parser;
use oploom::{Device, Plan, Result, Tensor};
use transformer::Model;

const BERT_BASE: Model = Model { layers: 12, width: 768, heads: 12, words: 30_522, context: 512, is_decoder: false };
const MINI_LM: Model = Model { layers: 6, width: 384, heads: 12, ..BERT_BASE };
const GPT2_SMALL: Model = Model { words: 50_257, context: 1024, is_decoder: true, ..BERT_BASE };
const LENGTHS: usize = 50;
const STEPS: usize = 200;

#[derive(Parser)]
struct Arguments {
    /// Use the Vulkan device, and not the CPU
    #[arg(long)]
    vulkan: bool,
    /// Time only the models whose name contains this
    #[arg(default_value = "")]
    filter: String,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

fn time(plan: &mut Plan, inputs: &[&Tensor]) -> Result<Duration> {
    let (views, start) = (Vec::from_iter(inputs.iter().map(|input| input.view())), Instant::now());
    plan.run(&views).map(|_| start.elapsed())
}

/// The time of the first run at each of some lengths, and that of the second.
fn encoder(model: Model, device: &Device) -> Result<[Duration; 2]> {
    let mut plan = model.graph()?.plan(device)?;
    // One run in each class of sizes.
    for length in [4, 33] {
        time(&mut plan, &[&model.ids(0..length)?])?;
    }
    let (mut lengths, mut totals) = (Vec::from_iter((0..LENGTHS).map(|at| 6 + 2 * at)), [Duration::ZERO; 2]);
    fastrand::Rng::with_seed(0).shuffle(&mut lengths);
    for length in lengths {
        let ids = model.ids(0..length)?;
        for total in &mut totals {
            *total += time(&mut plan, &[&ids])?;
        }
    }
    Ok(totals)
}

/// The time of steps whose cache grows, and that of as many runs with each size made ready beforehand.
fn decoder(model: Model, device: &Device) -> Result<[Duration; 2]> {
    let graph = model.carrying_caches()?;
    let (mut growing, mut ready) = (graph.plan(device)?, graph.plan(device)?);
    // One run in each class of sizes.
    for plan in [&mut growing, &mut ready] {
        for position in 0..40 {
            time(plan, &[&model.ids(position..position + 1)?])?;
        }
        plan.reset_variables()?;
    }
    let mut totals = [Duration::ZERO; 2];
    for position in 0..STEPS {
        let ids = model.ids(position..position + 1)?;
        totals[0] += time(&mut growing, &[&ids])?;
        // Binding does all that a new size needs, so the run after it is as one at a repeated size.
        ready.bind(&[ids.view()])?;
        totals[1] += time(&mut ready, &[&ids])?;
    }
    Ok(totals)
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let device = if arguments.vulkan { Device::vulkan()? } else { Device::cpu() };
    println!("{device}\n{:36} {:>9} {:>14} {:>6}", "model", "new (ms)", "repeated (ms)", "ratio");
    let models =
        [("BERT-base, 50 lengths", BERT_BASE), ("MiniLM, 50 lengths", MINI_LM), ("GPT-2 small, 200 steps", GPT2_SMALL)];
    for (name, model) in models.into_iter().filter(|model| model.0.contains(&arguments.filter)) {
        let (totals, runs) =
            if model.is_decoder { (decoder(model, &device)?, STEPS) } else { (encoder(model, &device)?, LENGTHS) };
        let [new, repeated] = totals.map(|total| 1e3 * total.as_secs_f64() / runs as f64);
        println!("{name:36} {new:9.2} {repeated:14.2} {:6.3}", new / repeated);
    }
    Ok(())
}
