//! `oploom bench`: the time of whole executions, and of each step.

use std::time::{Duration, Instant};

use oploom::{Bound, Result, Step};
use serde_json::{Value, json};

use crate::args::Job;
use crate::commands::{load, step_fields, step_name, views};
use crate::report::Report;
use crate::{inputs, progress};

const WARM_UP_RUNS: usize = 3;

/// Calls `measure` exactly `runs` times, or else for about this long.
fn repeated<T>(
    seconds: Duration,
    runs: Option<u32>,
    mut measure: impl FnMut() -> Result<T>,
) -> Result<Vec<(T, Duration)>> {
    let (mut all, start) = (Vec::new(), Instant::now());
    let mut last = start;
    while runs.map_or(all.is_empty() || last - start < seconds, |runs| all.len() < runs as usize) {
        let (measured, now) = (measure()?, Instant::now());
        all.push((measured, now - std::mem::replace(&mut last, now)));
    }
    Ok(all)
}

fn median(times: impl Iterator<Item = Duration>) -> Duration {
    let mut times = Vec::from_iter(times);
    let middle = times.len() / 2;
    *times.select_nth_unstable(middle).1
}

/// A table of the steps, and the same as JSON.
fn profile(bound: &mut Bound<'_>, seconds: Duration, runs: Option<u32>) -> Result<(String, Vec<Value>)> {
    progress::stage("timing each step");
    let (all, steps) = (repeated(seconds, runs, || bound.profile())?, bound.outline().steps());
    let times = Vec::from_iter((0..steps.len()).map(|step| median(all.iter().map(|(times, _)| times[step]))));
    let whole = times.iter().sum::<Duration>().as_secs_f64();
    let row = |(at, (step, time)): (usize, (&Step, Duration))| {
        let per = |amount: f64, seconds: f64| if seconds > 0.0 { amount / seconds } else { 0.0 };
        let (seconds, mut fields) = (time.as_secs_f64(), step_fields(step));
        let [gflops, gbps] = [step.operations() as f64, step.bytes() as f64].map(|amount| per(amount / 1e9, seconds));
        (fields["median_s"], fields["gflop_per_s"], fields["gb_per_s"]) = (seconds.into(), gflops.into(), gbps.into());
        (
            format!(
                "{at:4} {:10.1} {:5.1}% {gflops:8.1} {gbps:7.1}  {}\n",
                1e6 * seconds,
                per(100.0 * seconds, whole),
                step_name(step)
            ),
            fields,
        )
    };
    let (rows, fields): (String, _) = steps.iter().zip(times).enumerate().map(row).unzip();
    Ok((format!("step  time (µs)  share  GFLOP/s    GB/s  ops\n{rows}"), fields))
}

pub fn bench(job: &Job, seconds: Duration, runs: Option<u32>, by_step: bool) -> Result<Report> {
    let graph = load(&job.graph.file, &job.graph.checks)?;
    let (tensors, device) = (inputs::or_zeros(&graph, &job.graph)?, job.device()?);
    progress::stage("planning");
    let (views, start) = (views(&tensors), Instant::now());
    let mut plan = graph.plan_for(&device, &views)?;
    let planning = start.elapsed();
    progress::stage("timing");
    let mut bound = plan.bind(&views)?;
    (0..WARM_UP_RUNS).try_for_each(|_| bound.execute())?;

    let all = repeated(seconds, runs, || bound.execute())?;
    let times = || all.iter().map(|run| run.1);
    let (count, least, median) = (all.len(), times().min().unwrap_or_default(), median(times()));
    let mut report = Report {
        text: format!(
            "median {median:.2?}, least {least:.2?}, over {count} runs on {device}; planned in {planning:.2?}\n"
        ),
        json: json!({ "median_s": median.as_secs_f64(), "min_s": least.as_secs_f64(), "runs": count, "plan_s": planning.as_secs_f64() }),
    };
    if by_step {
        let (table, steps) = profile(&mut bound, seconds, runs)?;
        (report.text, report.json["steps"]) = (table + &report.text, steps.into());
    }
    Ok(report)
}
