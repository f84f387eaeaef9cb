//! Times a graph file that uses this crate's compiled ops, as `oploom bench --json` does with loaded ones.

use std::time::{Duration, Instant};

use oploom::{Device, Document, Settings};

const TIMED: Duration = Duration::from_millis(200);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("name a graph whose inputs all have data")?;
    let registry = oploom::registry().with(custom_ops::wanted::OPS);
    let graph = Document::load(path, &registry, Settings::default())?.into_graph()?;
    let views = graph.inputs().iter().map(|input| Some(input.default.as_ref()?.view())).collect::<Option<Vec<_>>>();
    let views = views.ok_or("an input has no data")?;
    let mut plan = graph.plan_for(&Device::cpu(), &views)?;
    let mut bound = plan.bind(&views)?;

    let (mut times, start) = (Vec::new(), Instant::now());
    while start.elapsed() < TIMED {
        let before = Instant::now();
        bound.execute()?;
        times.push(before.elapsed());
    }
    times.sort();
    println!(r#"{{"median_s": {}}}"#, times[times.len() / 2].as_secs_f64());
    Ok(())
}
