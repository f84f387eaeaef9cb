//! `oploom diff`: the first op whose result differs from another source's.

use std::path::Path;

use oploom::{DType, Error, Graph, Result, Scalar, Tensor, TensorView, Traced, npy};
use serde_json::json;

use crate::args::{DeviceName, Job};
use crate::commands::{load, views};
use crate::report::Report;
use crate::{inputs, outputs, progress};

/// The share of their magnitude by which floats may differ, unless their type is coarser.
const TOLERANCE: f64 = 1e-4;

/// How far apart two elements are. A NaN is infinitely far from every number.
fn gap(a: Scalar, b: Scalar) -> f64 {
    match (a, b) {
        (Scalar::Int(a), Scalar::Int(b)) => a.abs_diff(b) as f64,
        _ if a == b || (a.float().is_nan() && b.float().is_nan()) => 0.0,
        _ => Some((a.float() - b.float()).abs()).filter(|gap| !gap.is_nan()).unwrap_or(f64::INFINITY),
    }
}

fn finite_magnitudes(tensor: &TensorView<'_>) -> impl Iterator<Item = f64> {
    tensor.scalars().map(|value| value.float().abs()).filter(|size| size.is_finite())
}

/// The median of the distinct magnitudes, so that a mask or a run of zeros counts once.
fn typical_magnitude(tensor: &TensorView<'_>) -> f64 {
    let mut sizes = Vec::from_iter(finite_magnitudes(tensor));
    sizes.sort_unstable_by(f64::total_cmp);
    sizes.dedup();
    sizes.get(sizes.len().saturating_sub(1) / 2).copied().unwrap_or(0.0)
}

/// The results of one run, and those of another that are at hand.
struct Comparison<'a> {
    graph: &'a Graph,
    inputs: &'a [TensorView<'a>],
    ours: &'a [Traced],
    theirs: &'a [Option<Tensor>],
    tolerance: Option<f64>,
}

impl Comparison<'_> {
    /// Integers must be equal.
    fn tolerance_of(&self, dtype: DType) -> f64 {
        dtype.float_format().map_or(0.0, |format| self.tolerance.unwrap_or(TOLERANCE.max(2.0 * format.ulp(1.0))))
    }

    /// How far off each element of an operand may be. `result` is its position among the results, if it is one.
    fn operand_errors(&self, operand: &TensorView<'_>, result: Option<usize>) -> Vec<f64> {
        let (tolerance, theirs) = (self.tolerance_of(operand.dtype()), result.map(|result| &self.theirs[result]));
        // A result that was not compared may hold the remains of terms that cancelled.
        let floor = if let Some(None) = theirs { typical_magnitude(operand) } else { 0.0 };
        let own = operand
            .scalars()
            .map(Scalar::float)
            .map(|value| if value.is_finite() { tolerance * value.abs().max(floor) } else { 0.0 });
        match theirs {
            Some(Some(theirs)) => {
                let theirs = theirs.view();
                let seen = operand.scalars().zip(theirs.scalars()).map(|(a, b)| gap(a, b));
                own.zip(seen).map(|(own, seen)| own.max(seen)).collect()
            }
            _ => own.collect(),
        }
    }

    /// The positions of the elements that differ by more than they may.
    ///
    /// An element may be off by its own share of the tolerance. One that is small because its terms cancel may be off by
    /// what its op's formula makes of the operands' errors, but never by more than the largest element may.
    fn wrong_elements(&self, result: usize, theirs: &TensorView<'_>) -> Vec<usize> {
        let (ours, tolerance) = (self.ours[result].tensor.view(), self.tolerance_of(theirs.dtype()));
        let most = tolerance * finite_magnitudes(theirs).fold(0.0, f64::max);
        let gaps = || ours.scalars().zip(theirs.scalars()).map(|(a, b)| (gap(a, b), tolerance * b.float().abs()));
        let is_doubtful = Vec::from_iter(gaps().map(|(gap, own)| own < gap && gap <= most));
        let mut bounds = Vec::new();
        if is_doubtful.contains(&true) {
            let errors = |operand: &TensorView<'_>, result| self.operand_errors(operand, result);
            let of_formula = self.graph.error_bounds(self.inputs, self.ours, result, &is_doubtful, errors);
            bounds = of_formula.unwrap_or_else(|| vec![tolerance * typical_magnitude(theirs); is_doubtful.len()]);
        }
        let (mut bounds, mut wrong) = (bounds.into_iter(), Vec::new());
        for (at, (gap, _)) in gaps().enumerate() {
            let allowed = if is_doubtful[at] { bounds.next().unwrap_or(0.0) } else { most };
            if gap > allowed {
                wrong.push(at);
            }
        }
        wrong
    }

    /// How our result at this position differs from `theirs`, if it does.
    fn difference(&self, result: usize, theirs: &Tensor) -> Option<String> {
        let (ours, theirs) = (self.ours[result].tensor.view(), theirs.view());
        if ours.ty() != theirs.ty() {
            return Some(format!("it is {}, and not {}", ours.ty(), theirs.ty()));
        }
        let wrong = self.wrong_elements(result, &theirs);
        let pairs = ours.scalars().zip(theirs.scalars()).enumerate();
        let (at, (a, b)) = pairs
            .filter(|(at, _)| wrong.binary_search(at).is_ok())
            .reduce(|worst, next| if gap(next.1.0, next.1.1) > gap(worst.1.0, worst.1.1) { next } else { worst })?;
        let (count, all, most) = (wrong.len(), ours.layout().elements(), Scalar::Float((gap(a, b) as f32).into()));
        Some(format!("{count} of {all} elements differ, by up to {most}: element {at} is {a}, and not {b}"))
    }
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
    progress::stage("comparing");
    let comparison = Comparison { graph: &graph, inputs: &views, ours: &ours, theirs: &theirs, tolerance };
    let pairs =
        Vec::from_iter(theirs.iter().enumerate().filter_map(|(result, theirs)| Some((result, theirs.as_ref()?))));
    for (agreed, &(result, theirs)) in pairs.iter().enumerate() {
        if let Some(how) = comparison.difference(result, theirs) {
            let ours = &ours[result];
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
