//! `oploom tune`: the fastest schedules for one device.

use std::time::Duration;

use oploom::{DeviceKind, Error, Result, Tuned};
use serde_json::json;

use crate::args::{DeviceName, GraphFile};
use crate::commands::{load, step_name, views};
use crate::report::Report;
use crate::{inputs, progress};

pub fn tune(file: &GraphFile, device: DeviceName) -> Result<Report> {
    if device.kind() != DeviceKind::Vulkan {
        return Err(Error::usage("wrong-device", "only a Vulkan device has schedules to tune"));
    }
    let graph = load(&file.file, &file.checks)?;
    let (tensors, device) = (inputs::or_random(&graph, file)?, device.open(None)?);
    progress::stage("planning");
    let views = views(&tensors);
    let mut plan = graph.plan_for(&device, &views)?;
    let mut bound = plan.bind(&views)?;
    let names = Vec::from_iter(bound.outline().steps().iter().map(step_name));
    let all = bound
        .tune(|step| progress::stage(format_args!("tuning step {} of {}: {}", step + 1, names.len(), names[step])))?;

    let row = |Tuned { step, usual, kept, rejected, .. }: &Tuned| {
        let [before, after] = [usual, kept].map(|timed| 1e6 * timed.1.as_secs_f64());
        let rejections = String::from_iter(
            rejected.iter().map(|schedule| format!("     rejected, as it did not give the same results: {schedule}\n")),
        );
        format!("{step:4} {before:11.1} {after:10.1}  {}: {}\n{rejections}", names[*step], kept.0)
    };
    let fields = |Tuned { step, usual, kept, candidates, rejected, .. }: &Tuned| json!({ "step": step, "usual": usual.0, "usual_s": usual.1.as_secs_f64(), "kept": kept.0, "kept_s": kept.1.as_secs_f64(), "candidates": candidates, "rejected": rejected });
    let (before, after): (Duration, Duration) =
        (all.iter().map(|each| each.usual.1).sum(), all.iter().map(|each| each.kept.1).sum());
    let table = String::from_iter(all.iter().map(row));
    Ok(Report {
        text: format!(
            "step  usual (µs)  kept (µs)  ops and schedule\n{table}the kernels that have a choice took {before:.2?}, and now take {after:.2?}, on {device}\n"
        ),
        json: json!({ "kernels": Vec::from_iter(all.iter().map(fields)) }),
    })
}
