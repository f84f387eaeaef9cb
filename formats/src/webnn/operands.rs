//! The entries of `inputs`: descriptors and data.

use std::sync::Arc;

use oploom_graph::{Dim, Graph, GraphInput, Value};
use oploom_ir::{DType, Scalar};
use oploom_tensor::{Layout, Tensor};
use oploom_validator::{Error, Result, Shape, TensorType, join};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::files::{Elsewhere, Files, Wanted};
use super::json::parse;
use crate::lines::Lines;
use crate::malformed;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with a descriptor")]
struct Operand<'a> {
    descriptor: Descriptor,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    #[serde(default)]
    constant: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase", expecting = "an object with a dataType and a shape")]
struct Descriptor {
    data_type: String,
    #[serde(alias = "dimensions")]
    shape: Vec<serde_json::Value>,
    strides: Option<Vec<isize>>,
}

pub(super) fn data_type(name: &str) -> Result<DType> {
    let found = DType::ALL.iter().copied().find(|dtype| dtype.long_name() == name);
    found.ok_or_else(|| {
        let known = join(DType::ALL.iter().map(|dtype| dtype.long_name()), "or");
        malformed(format!("the dataType is {name:?}, not {known}"))
    })
}

fn size(value: &serde_json::Value) -> Result<Dim> {
    if value.is_null() || value == "?" {
        return Ok(Dim::Unknown);
    } else if let Some(name) =
        value.as_str().filter(|name| name.starts_with(|first: char| first.is_alphabetic() || first == '_'))
    {
        return Ok(name.into());
    }
    let whole = value.as_f64().filter(|size| size.fract() == 0.0 && (0.0..9e15).contains(size));
    let size = value.as_u64().or(whole.map(|size| size as u64)).and_then(|size| usize::try_from(size).ok());
    size.map(Dim::Fixed).ok_or_else(|| malformed(format!("a size is a whole number, a name or \"?\", not {value}")))
}

/// A JSON number, a truth value, or a string for what JSON's numbers cannot say.
pub(super) fn number(raw: &RawValue) -> Option<Scalar> {
    let text = raw.get();
    match text.strip_prefix('"').and_then(|text| text.strip_suffix('"')) {
        Some("NaN") => Some(Scalar::Float(f64::NAN)),
        Some("Infinity") => Some(Scalar::Float(f64::INFINITY)),
        Some("-Infinity") => Some(Scalar::Float(f64::NEG_INFINITY)),
        Some(digits) => digits.parse().ok().map(Scalar::Int),
        None if text == "-0" => Some(Scalar::Float(-0.0)),
        None => text
            .parse()
            .map(Scalar::Int)
            .or(text.parse().map(Scalar::Float))
            .or(text.parse::<bool>().map(Into::into))
            .ok(),
    }
}

pub(super) fn elements(items: &[&RawValue], dtype: DType, lines: &Lines<'_>) -> Result<Tensor> {
    let element = |raw: &&RawValue| {
        let value =
            number(raw).filter(|value| dtype.is_float() || (value.float().fract() == 0.0 && dtype.holds(value.int())));
        let fault = || format!("{:.40} is not a value of type {}", raw.get(), dtype.long_name());
        value.ok_or_else(|| Error::invalid("invalid-data", fault()).at(lines.of(raw.get())))
    };
    Tensor::from_scalars(dtype, &[items.len()], &items.iter().map(element).collect::<Result<Vec<_>>>()?)
}

fn data(raw: &RawValue, dtype: DType, shape: &[usize], view: Option<&Layout>, lines: &Lines<'_>) -> Result<Tensor> {
    if !raw.get().starts_with('[') {
        // One value fills the tensor, and is stored once.
        return elements(&[raw], dtype, lines)?.filling(shape);
    }
    let items: Vec<&RawValue> = parse(raw.get(), lines)?;
    let count = shape.iter().fold(1usize, |count, &size| count.saturating_mul(size));
    if view.is_none() && items.len() != count {
        let message = format!("shape {} has {count} elements, but the data has {}", Shape::fixed(shape), items.len());
        return Err(Error::invalid("invalid-data", message));
    }
    elements(&items, dtype, lines)?.with_layout(view.cloned().map_or_else(|| Layout::dense(shape), Ok)?)
}

pub(super) fn add(
    graph: &mut Graph,
    name: &str,
    raw: &RawValue,
    files: &mut Files<'_>,
    lines: &Lines<'_>,
) -> Result<Value> {
    let Operand { descriptor, data: raw_data, constant } = parse(raw.get(), lines)?;
    let dtype = data_type(&descriptor.data_type)?;
    let mut input = GraphInput::with_dims(name, dtype, &descriptor.shape.iter().map(size).collect::<Result<Vec<_>>>()?);
    let shape = input.ty.shape.clone();
    oploom_validator::check_rank(&files.reading.settings, &shape)?;
    let sizes = || shape.sizes().ok_or_else(|| malformed("with data or strides, every size must be known"));
    let layout = descriptor.strides.map(|strides| Layout::strided(&sizes()?, &strides)).transpose()?;
    let tensor = raw_data
        .map(|raw| {
            if !raw.get().starts_with('{') {
                return data(raw, dtype, &sizes()?, layout.as_ref(), lines);
            }
            let elsewhere: Elsewhere = parse(raw.get(), lines)?;
            let wanted =
                Wanted { name, ty: TensorType::new(dtype, &sizes()?), view: layout.as_ref(), is_constant: constant };
            files.load(&elsewhere, &wanted).map_err(|error| error.about(elsewhere.file))
        })
        .transpose()?;
    if constant {
        return Ok(graph.constant(tensor.ok_or_else(|| malformed("a constant needs data"))?));
    }

    (input.layout, input.default) = (layout, tensor.map(Arc::new));
    graph.add_input(input)
}
