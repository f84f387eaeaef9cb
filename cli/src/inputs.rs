//! `ID=FILE` arguments, and the tensors of `--input`.

use std::path::Path;
use std::sync::Arc;

use oploom::{DType, Error, Graph, GraphInput, Result, Scalar, Tensor, npy};

use crate::args::GraphFile;

/// The position among `names`, and the path, that an `ID=FILE` argument gives.
pub fn assignment<'a>(argument: &'a str, names: &[&str], what: &str) -> Result<(usize, &'a Path)> {
    split(argument, names, &format!("--{what} {argument} must be ID=FILE, where ID is one of the {what}s"))
        .map(|(at, path)| (at, Path::new(path)))
}

/// The input's position, and the sizes, that an `ID=1x96x96x3` argument gives.
pub fn shape(argument: &str, graph: &Graph) -> Result<(usize, Vec<usize>)> {
    let (names, form) = (
        Vec::from_iter(graph.inputs().iter().map(|input| input.name.as_str())),
        format!("--shape {argument} must be like ID=1x96x96x3"),
    );
    let (at, sizes) = split(argument, &names, &format!("{form}, where ID is one of the inputs"))?;
    let sizes = sizes.split_terminator('x').map(str::parse).collect::<Result<_, _>>();
    Ok((at, sizes.map_err(|_| Error::usage("invalid-shape", form))?))
}

fn split<'a>(argument: &'a str, names: &[&str], form: &str) -> Result<(usize, &'a str)> {
    // A name or a path may hold `=` itself, so every split is tried: names first, then positions.
    let splits = argument.match_indices('=').map(|(at, _)| (&argument[..at], &argument[at + 1..]));
    let by_name = splits.clone().rev().find_map(|(id, path)| Some((names.iter().position(|name| *name == id)?, path)));
    let by_position =
        || splits.clone().find_map(|(id, path)| Some((id.parse().ok().filter(|&at| at < names.len())?, path)));
    by_name.or_else(by_position).ok_or_else(|| {
        let known = Vec::from_iter(names.iter().enumerate().map(|(at, name)| format!("{name} ({at})"))).join(", ");
        Error::usage("unknown-tensor", format!("{form}: {known}"))
    })
}

/// Each input's tensor: the one that an argument names, or else the file's default, if it has one.
fn given(graph: &Graph, file: &GraphFile) -> Result<Vec<Option<Arc<Tensor>>>> {
    graph.check_input_sizes()?;
    let names = Vec::from_iter(graph.inputs().iter().map(|input| input.name.as_str()));
    let mut tensors = vec![None; names.len()];
    for argument in &file.input {
        let (at, path) = assignment(argument, &names, "input")?;
        let GraphInput { ty, layout, .. } = &graph.inputs()[at];
        let tensor = npy::load_as(path, ty, layout.as_ref(), &file.checks.settings())
            .map_err(|error| error.about(format_args!("input {} ({})", names[at], path.display())))?;
        if tensors[at].replace(Arc::new(tensor)).is_some() {
            return Err(Error::usage("input-count", format!("input {} is given twice", names[at])));
        }
    }
    Ok(tensors.into_iter().zip(graph.inputs()).map(|(tensor, input)| tensor.or(input.default.clone())).collect())
}

fn missing(input: &GraphInput) -> Error {
    Error::usage(
        "input-needed",
        format!("input {0} ({1}) has no data; pass --input {0}=FILE.npy", input.name, input.ty),
    )
}

/// A tensor for every input.
pub fn required(graph: &Graph, file: &GraphFile) -> Result<Vec<Arc<Tensor>>> {
    let tensors = given(graph, file)?;
    Error::gather(
        tensors.iter().zip(graph.inputs()).filter(|(tensor, _)| tensor.is_none()).map(|(_, input)| missing(input)),
    )?;
    Ok(tensors.into_iter().flatten().collect())
}

/// As [`required`], with what `make` gives for each input that has no data but has a known shape.
fn or_made(graph: &Graph, file: &GraphFile, make: fn(DType, &[usize]) -> Result<Tensor>) -> Result<Vec<Arc<Tensor>>> {
    let made = |input: &GraphInput| match &input.layout {
        Some(layout) => make(input.ty.dtype, &[layout.span()])?.with_layout(layout.clone()),
        None => make(input.ty.dtype, &input.ty.shape.sizes().ok_or_else(|| missing(input))?),
    };
    let tensors = given(graph, file)?.into_iter().zip(graph.inputs());
    tensors.map(|(tensor, input)| tensor.map_or_else(|| made(input).map(Arc::new), Ok)).collect()
}

pub fn or_zeros(graph: &Graph, file: &GraphFile) -> Result<Vec<Arc<Tensor>>> {
    or_made(graph, file, Tensor::zeros)
}

/// Wide integers are zeros, since they are often indices.
pub fn or_random(graph: &Graph, file: &GraphFile) -> Result<Vec<Arc<Tensor>>> {
    or_made(graph, file, |dtype, shape| {
        if dtype.is_integer() && dtype.size() > 2 {
            return Tensor::zeros(dtype, shape);
        }
        let mut rng = fastrand::Rng::with_seed(shape.iter().product::<usize>() as u64);
        let mut draw =
            || if dtype.is_float() { Scalar::Float(2.0 * rng.f64() - 1.0) } else { Scalar::Int(rng.i16(..).into()) };
        Tensor::from_bytes_with(dtype, shape, |bytes| {
            bytes.chunks_mut(dtype.size()).for_each(|element| draw().cast(dtype).write(dtype, element));
            Ok(())
        })
    })
}
