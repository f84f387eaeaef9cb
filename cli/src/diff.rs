//! `oploom diff`: the first op whose result differs from another source's.

use std::path::Path;

use oploom::{Error, Result, Scalar, Tensor, Traced, npy};
use serde_json::json;

use crate::args::{DeviceName, Job};
use crate::commands::{load, views};
use crate::report::Report;
use crate::{inputs, outputs, progress};

/// The share of a tensor's largest magnitude by which floats may differ, unless their type is coarser.
const TOLERANCE: f64 = 1e-4;

/// How far apart two elements are. A NaN is infinitely far from every number.
fn gap(a: Scalar, b: Scalar) -> f64 {
    match (a, b) {
        (Scalar::Int(a), Scalar::Int(b)) => a.abs_diff(b) as f64,
        _ if a == b || (a.float().is_nan() && b.float().is_nan()) => 0.0,
        _ => Some((a.float() - b.float()).abs()).filter(|gap| !gap.is_nan()).unwrap_or(f64::INFINITY),
    }
}

/// How `ours` differs from `theirs`, if it does.
fn difference(ours: &Tensor, theirs: &Tensor, tolerance: Option<f64>) -> Option<String> {
    if ours.ty() != theirs.ty() {
        return Some(format!("it is {}, and not {}", ours.ty(), theirs.ty()));
    }
    let (ours, theirs, format) = (ours.view(), theirs.view(), ours.dtype().float_format());
    let largest = theirs.scalars().map(|value| value.float().abs()).filter(|size| size.is_finite()).fold(0.0, f64::max);
    let allowed = format.map_or(0.0, |format| largest * tolerance.unwrap_or(TOLERANCE.max(2.0 * format.ulp(1.0))));
    let wrong = || ours.scalars().zip(theirs.scalars()).enumerate().filter(|&(_, (a, b))| gap(a, b) > allowed);
    let (at, (a, b)) =
        wrong().reduce(|worst, next| if gap(next.1.0, next.1.1) > gap(worst.1.0, worst.1.1) { next } else { worst })?;
    let (count, all, most) = (wrong().count(), ours.layout().elements(), Scalar::Float((gap(a, b) as f32).into()));
    Some(format!("{count} of {all} elements differ, by up to {most}: element {at} is {a}, and not {b}"))
}

/// The tensors of a dump. `None` for each that it lacks.
fn dumped(folder: &Path, ours: &[Traced]) -> Result<Vec<Option<Tensor>>> {
    let names = outputs::file_names(ours.iter().map(|traced| traced.name.as_str()), "npy");
    let load = |(name, traced): (&String, &Traced)| {
        let path = folder.join(name);
        path.exists()
            .then(|| npy::load(&path, Some(traced.tensor.dtype())).map_err(|error| error.about(path.display())))
            .transpose()
    };
    let tensors = names.iter().zip(ours).map(load).collect::<Result<Vec<_>>>()?;
    if tensors.iter().all(Option::is_none) {
        let why = format!(
            "--against must be cpu, vulkan, reference or a folder from `run --dump`, but {} holds no result of this graph",
            folder.display()
        );
        return Err(Error::usage("unknown-source", why));
    }
    Ok(tensors)
}

pub fn diff(job: &Job, against: &Path, tolerance: Option<f64>) -> Result<Report> {
    let graph = load(&job.graph.file, &job.graph.checks)?;
    let (tensors, device) = (inputs::required(&graph, &job.graph)?, job.device()?);
    let views = views(&tensors);
    progress::stage(format_args!("running on {device}"));
    let ours = graph.trace(&device, &views)?;
    progress::stage(format_args!("getting the results of {}", against.display()));
    let tensors_of = |all: Vec<Traced>| Vec::from_iter(all.into_iter().map(|traced| Some(traced.tensor)));
    let theirs = match (against.to_str(), against.to_string_lossy().parse::<DeviceName>()) {
        (_, Ok(device)) => tensors_of(graph.trace(&device.open(None)?, &views)?),
        (Some("reference"), _) => tensors_of(
            graph
                .trace_reference(&views, |done, all| progress::stage(format_args!("evaluating op {done} of {all}")))?,
        ),
        _ => dumped(against, &ours)?,
    };
    let pairs = Vec::from_iter(ours.iter().zip(&theirs).filter_map(|(ours, theirs)| Some((ours, theirs.as_ref()?))));
    for (agreed, (ours, theirs)) in pairs.iter().enumerate() {
        if let Some(how) = difference(&ours.tensor, theirs, tolerance) {
            let message = format!(
                "{} is the first result that differs from {}, after {agreed} that agree: {how}",
                ours.name,
                against.display()
            );
            return Err(Error::invalid("results-differ", message).in_op(ours.op).at(ours.location));
        }
    }
    let (compared, all) = (pairs.len(), ours.len());
    Ok(Report {
        text: format!("{compared} of {all} results were compared with {}, and all agree\n", against.display()),
        json: json!({ "compared": compared, "results": all }),
    })
}
