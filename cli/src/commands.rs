//! What each command does.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use oploom::{DeviceKind, Document, Format, Graph, Outline, Result, Step, Tensor, TensorType, TensorView, Tuning, npy};
use serde_json::{Value, json};

use crate::args::{Checks, GraphFile, Job, Target};
use crate::registry::registry;
use crate::report::{Report, diagnostic_json, diagnostic_line};
use crate::{inputs, outputs, progress};

fn document(file: &Path, checks: &Checks) -> Result<Document> {
    progress::stage(format_args!("reading {}", file.display()));
    Document::load(file, registry(), checks.settings())
}

pub fn load(file: &Path, checks: &Checks) -> Result<Graph> {
    document(file, checks)?.into_graph()
}

pub fn views(tensors: &[Arc<Tensor>]) -> Vec<TensorView<'_>> {
    tensors.iter().map(|tensor| tensor.view()).collect()
}

fn describe(name: &str, ty: &TensorType) -> Value {
    json!({ "name": name, "dataType": ty.dtype.long_name(), "shape": ty.shape.dims() })
}

fn check_fit(graph: &Graph, target: &Target) -> Result<()> {
    if target.profile.is_empty() && target.extension.is_empty() {
        return Ok(());
    }
    let named = |known: Vec<&'static str>, given: &[String]| {
        Vec::from_iter(known.into_iter().filter(|name| given.iter().any(|given| given.eq_ignore_ascii_case(name))))
    };
    let registry = registry();
    let profiles =
        if target.profile.is_empty() { registry.profiles() } else { named(registry.profiles(), &target.profile) };
    graph.check_requirements(&profiles, &named(registry.extensions(), &target.extension))
}

pub fn verify(file: &Path, checks: &Checks, target: &Target) -> Result<Report> {
    let document = document(file, checks)?;
    let mut text =
        String::from_iter(document.warnings().iter().map(|warning| diagnostic_line(file, "warning", warning) + "\n"));
    let mut json = json!({ "warnings": Vec::from_iter(document.warnings().iter().map(diagnostic_json)) });
    text += &format!("{}: ok", file.display());
    if let Ok(graph) = document.into_graph() {
        text +=
            &format!("; {}", Vec::from_iter(graph.outputs().map(|(name, ty)| format!("{name} is {ty}"))).join(", "));
        check_fit(&graph, target)?;
        let needs = graph.requirements();
        let names = |of_profiles: bool| {
            Vec::from_iter(
                needs.iter().filter(|need| need.is_profile() == of_profiles).map(|need| need.any_of().join(" or ")),
            )
        };
        if !needs.is_empty() {
            text += &format!("; needs {}", [names(true), names(false)].concat().join(", "));
        }
        (json["profiles"], json["extensions"]) = (names(true).into(), names(false).into());
        json["inputs"] = graph.inputs().iter().map(|input| describe(&input.name, &input.ty)).collect();
        json["outputs"] = graph.outputs().map(|(name, ty)| describe(name, ty)).collect();
    }
    Ok(Report { text: text + "\n", json })
}

pub fn convert(file: &Path, target: &Path, shapes: &[String], checks: &Checks) -> Result<Report> {
    let format = Format::of_path(target).map_err(|error| error.about(target.display()))?;
    let mut document = document(file, checks)?;
    for argument in shapes {
        let (input, sizes) = inputs::shape(argument, document.graph()?)?;
        document.fix_shape(input, &sizes).map_err(|error| error.about(format_args!("--shape {argument}")))?;
    }
    progress::stage(format_args!("writing {}", target.display()));
    let bytes = document.write(format)?;
    outputs::write_all(&[(target.to_owned(), bytes)], |file, bytes| file.write_all(bytes))?;
    Ok(Report { text: String::new(), json: json!({ "output": target.to_string_lossy() }) })
}

/// Each file that `--output` and `--output-dir` ask for, with the position of its output.
fn output_files(names: &[&str], assignments: &[String], folder: Option<&Path>) -> Result<Vec<(PathBuf, usize)>> {
    let mut files = Vec::new();
    for argument in assignments {
        let (at, path) = inputs::assignment(argument, names, "output")?;
        files.push((path.to_owned(), at));
    }
    if let Some(folder) = folder {
        files.extend(outputs::file_names(names.iter().copied(), "npy").iter().map(|name| folder.join(name)).zip(0..));
    }
    outputs::distinct(files, usize::eq)
}

pub fn run(job: &Job, assignments: &[String], folder: Option<&Path>, dump: Option<&Path>) -> Result<Report> {
    let graph = load(&job.graph.file, &job.graph.checks)?;
    let names = Vec::from_iter(graph.outputs().map(|(name, _)| name));
    let files = output_files(&names, assignments, folder)?;
    let tensors = inputs::required(&graph, &job.graph)?;
    let views = views(&tensors);
    progress::stage("planning");
    let device = job.device()?;
    let mut plan = graph.plan_for(&device, &views)?;
    progress::stage(format_args!("running on {device}"));
    let results = plan.run(&views)?;
    let traced = if dump.is_some() { graph.trace(&device, &views)? } else { Vec::new() };

    progress::stage("writing the outputs");
    let mut all = Vec::from_iter(files.iter().map(|(path, at)| (path.clone(), (names[*at], &results[*at]))));
    if let Some(dump) = dump {
        let file_names = outputs::file_names(traced.iter().map(|traced| traced.name.as_str()), "npy");
        all.extend(
            file_names.iter().zip(&traced).map(|(name, traced)| (dump.join(name), (&*traced.name, &traced.tensor))),
        );
    }
    // An output is in the dump too, under its own name.
    let all = outputs::distinct(all, |a, b| a.0 == b.0)?;
    folder.into_iter().chain(dump).try_for_each(outputs::make_folder)?;
    outputs::write_all(&all, |file, &(_, tensor)| npy::write(file, tensor))?;
    let named = names.iter().zip(&results);
    let text =
        named.clone().filter(|_| files.is_empty()).map(|(name, tensor)| format!("{name}: {tensor:?}\n")).collect();
    Ok(Report {
        text,
        json: json!({ "outputs": Vec::from_iter(named.map(|(name, tensor)| describe(name, &tensor.ty()))) }),
    })
}

fn outline(file: &GraphFile, device: DeviceKind) -> Result<Outline> {
    let graph = load(&file.file, &file.checks)?;
    progress::stage("planning");
    match graph.outline(device) {
        Err(error)
            if error.kind() == oploom::ErrorKind::Usage
                && graph.inputs().iter().all(|input| input.default.is_some()) => {}
        declared if file.input.is_empty() => return declared,
        _ => {}
    }
    graph.outline_for(device, &views(&inputs::or_zeros(&graph, file)?))
}

/// Its ops and how they are run.
pub fn step_name(step: &Step) -> String {
    let ops = if step.ops().is_empty() { "copy".to_owned() } else { step.ops().join(" + ") };
    let broadcast = step.broadcast().map(|strategy| format!(", {}", strategy.name())).unwrap_or_default();
    format!("{ops} ({}{broadcast})", step.schedule().name())
}

pub fn step_fields(step: &Step) -> Value {
    let mut fields = json!({ "ops": step.ops(), "schedule": step.schedule().name() });
    step.broadcast().into_iter().for_each(|strategy| fields["broadcast"] = strategy.name().into());
    fields
}

pub fn plan(job: &Job, as_dot: bool, shows_ir: bool) -> Result<Report> {
    let outline = outline(&job.graph, job.device.kind())?;
    let device = job.device()?;
    let outline = outline.scheduled_for(&device)?;
    if as_dot {
        let text = outline.to_dot();
        return Ok(Report { json: json!({ "dot": text }), text });
    }
    let (mut text, mut steps) = (String::new(), Vec::new());
    for (at, step) in outline.steps().iter().enumerate() {
        let mut fields = step_fields(step);
        text += &format!("{at}: {}\n", step_name(step));
        if shows_ir {
            let ir = outline.ir(at)?;
            text.extend(ir.lines().map(|line| format!("  {line}\n")));
            fields["ir"] = ir.into();
        }
        steps.push(fields);
    }
    Ok(Report {
        text: format!("{text}peak memory: {} bytes on {device}\n", outline.peak_bytes()),
        json: json!({ "steps": steps, "peak_bytes": outline.peak_bytes() }),
    })
}

/// With no tuning, they take tensors.
pub fn shader(file: &GraphFile, tuning: Option<Tuning>, folder: &Path) -> Result<Report> {
    let outline = outline(file, DeviceKind::Vulkan)?;
    let shaders = tuning.map_or_else(|| outline.tensor_shaders(), |tuning| outline.shaders(tuning))?;
    // With as many digits each, the names sort into the order of the dispatches.
    let digits = shaders.len().saturating_sub(1).to_string().len().max(3);
    let path = |(at, shader): (usize, &oploom::Shader)| folder.join(format!("{at:0digits$}-{}.spv", shader.op()));
    let files = Vec::from_iter(shaders.iter().enumerate().map(path).zip(&shaders));
    outputs::make_folder(folder)?;
    outputs::write_all(&files, |file, shader| {
        file.write_all(&Vec::from_iter(shader.words().into_iter().flat_map(u32::to_le_bytes)))
    })?;
    let fields = |(path, shader): (_, &oploom::Shader)| {
        let operands = shader.operands().iter().map(|(name, ty)| describe(name, ty));
        json!({ "file": path, "op": shader.op(), "groups": shader.groups(), "operands": Vec::from_iter(operands) })
    };
    let paths = Vec::from_iter(files.iter().map(|(path, _)| path.to_string_lossy()));
    Ok(Report {
        text: paths.iter().map(|path| format!("{path}\n")).collect(),
        json: json!({ "shaders": Vec::from_iter(paths.iter().zip(&shaders).map(fields)) }),
    })
}
