//! What verifies runs or gives a clean error, agrees with the reference evaluator, and survives every conversion.

use std::sync::{Arc, LazyLock};

use fastrand::Rng;
use oploom::{
    CpuOptions, DType, Device, DeviceKind, Document, Error, Format, Graph, GraphInput, Isa, Limit, Registry, Result,
    Scalar, Settings, Tensor, Tuning,
};
use oploom_runtime::Guard;

pub static REGISTRY: LazyLock<Registry> = LazyLock::new(oploom::registry);

const WRITTEN: [Format; 6] =
    [Format::Tosa, Format::TosaMlir, Format::Mlir, Format::Spirv, Format::SpirvAssembly, Format::Vgf];

/// For graphs that are only planned, and for those that run.
fn settings(rng: &mut Rng) -> [Settings; 2] {
    let mut roomy = Settings::default();
    roomy.strict = rng.usize(..4) == 0;
    roomy.set_limit(Limit::Ops, 300);
    let mut tight = roomy;
    for (limit, most) in
        [(Limit::TensorBytes, 1 << 17), (Limit::TotalBytes, 1 << 20), (Limit::Work, 1 << 16), (Limit::LoopTurns, 40)]
    {
        tight.set_limit(limit, most);
    }
    [roomy, tight]
}

/// An error may not blame oploom, and must say something.
fn clean<T>(outcome: Result<T>) -> Result<T> {
    let faults = outcome.as_ref().err().map_or(&[][..], Error::diagnostics);
    let is_unclean = |fault: &&oploom::Diagnostic| {
        ["internal", "no-kernel", "formula-lists"].contains(&fault.code) || fault.message.is_empty()
    };
    assert_eq!(faults.iter().find(is_unclean), None);
    outcome
}

fn is_too_large(error: &Error) -> bool {
    error.diagnostics().iter().any(|fault| fault.code == "too-large")
}

fn input(input: &GraphInput, settings: &Settings, rng: &mut Rng) -> Result<Arc<Tensor>> {
    if let Some(default) = &input.default {
        return Ok(Arc::clone(default));
    }
    let (dtype, dims) = (input.ty.dtype, input.ty.shape.dims().unwrap_or(&[None]));
    let (shape, open) = (Vec::from_iter(dims.iter().map(|size| size.unwrap_or(2))), rng.usize(..4));
    let count =
        oploom_validator::check_tensor(settings, &oploom::TensorType::new(dtype, &shape))? as usize / dtype.size();
    let edges = [Scalar::lowest(dtype), Scalar::highest(dtype), Scalar::Int(-1), Scalar::Int(0)];
    let value = |_| if open == 0 { edges[rng.usize(..4)] } else { Scalar::Int(rng.i128(0..=open as i128)) };
    Tensor::from_scalars(dtype, &shape, &Vec::from_iter((0..count).map(value))).map(Arc::new)
}

fn contents(tensors: &[Tensor]) -> Vec<(DType, Vec<u8>)> {
    tensors.iter().map(|tensor| (tensor.dtype(), tensor.view().spanned_bytes().to_vec())).collect()
}

/// Floats are left to the generated tests, which know their bounds.
fn check_integers(graph: &Graph, device: &Device, inputs: &[oploom::TensorView<'_>]) {
    let Ok(found) = clean(graph.trace(device, inputs)) else { return };
    let dtypes = inputs.iter().map(|view| view.dtype()).chain(found.iter().map(|traced| traced.tensor.dtype()));
    let is_small = found.iter().all(|traced| traced.tensor.view().layout().elements() < 2000);
    if is_small
        && { dtypes }.all(|dtype| !dtype.is_float())
        && let Ok(wanted) = graph.trace_reference(inputs, |_, _| ())
    {
        for (found, wanted) in found.iter().zip(&wanted) {
            assert!(found.tensor.view().scalars().eq(wanted.tensor.view().scalars()), "{found:?} is not {wanted:?}");
        }
    }
}

fn check_conversion(
    document: &Document,
    format: Format,
    settings: Settings,
    run: impl Fn(&Graph) -> Result<Vec<Tensor>>,
    wanted: &Result<Vec<Tensor>>,
) {
    let Ok(bytes) = clean(document.write(format)) else { return };
    let again = match Document::read(format, &bytes, &REGISTRY, settings) {
        Err(error) if is_too_large(&error) => return,
        again => again.unwrap_or_else(|error| panic!("what was written as {format:?} is refused: {error}")),
    };
    if let Ok(wanted) = wanted {
        match again.graph().and_then(run) {
            Err(error) => assert!(is_too_large(&error), "as {format:?}: {error}"),
            Ok(found) => assert!(contents(&found) == contents(wanted), "as {format:?}, {wanted:?} becomes {found:?}"),
        }
    }
}

/// Returns whether the file verifies.
pub fn check(format: Format, bytes: &[u8], rng: &mut Rng) -> bool {
    let [roomy, tight] = settings(rng);
    let Ok(document) = clean(Document::read(format, bytes, &REGISTRY, tight)) else { return false };

    let mut options = CpuOptions::default();
    (options.threads, options.isa) = (1, rng.choice(Vec::from_iter(Isa::available())).unwrap_or(options.isa));
    let (device, guard) =
        (Device::cpu_with(options).expect("the CPU has it"), if rng.bool() { Guard::Before } else { Guard::After });
    let inputs = document.graph().and_then(|graph| {
        guard.during(|| graph.inputs().iter().map(|each| input(each, &tight, rng)).collect::<Result<Vec<_>>>())
    });
    let views = Vec::from_iter(inputs.iter().flatten().map(|tensor| tensor.view()));
    let run = |graph: &Graph| clean(guard.during(|| graph.plan_for(&device, &views)?.run(&views)));
    let results = inputs.as_ref().map_err(Error::clone).and(document.graph()).and_then(run);

    let tuning = Tuning::ALL[rng.usize(..Tuning::ALL.len())];
    match (&results, document.graph()) {
        (Ok(_), Ok(graph)) if rng.bool() => check_integers(graph, &device, &views),
        (Ok(_), Ok(graph)) => {
            _ = clean(graph.outline_for(DeviceKind::Vulkan, &views).and_then(|outline| outline.shaders(tuning)))
        }
        // What is too large to run is still planned, which takes no memory for its tensors.
        (Err(error), _) if is_too_large(error) => {
            let (graph, kind) = (
                Document::read(format, bytes, &REGISTRY, roomy),
                [DeviceKind::Cpu, DeviceKind::Vulkan][rng.usize(..2)],
            );
            _ = clean(graph.and_then(|document| document.graph()?.outline(kind)?.shaders(tuning)));
        }
        _ => {}
    }
    check_conversion(&document, WRITTEN[rng.usize(..WRITTEN.len())], tight, run, &results);
    true
}
