//! From graphs to MLIR text.

use std::collections::{BTreeMap, HashSet};

use heck::ToUpperCamelCase;
use oploom_ir::{AttributeType, DType, Scalar};
use oploom_tensor::Tensor;
use oploom_validator::{AttributeValue, Error, Result, TensorType};

use super::{NAME_ATTRIBUTE, OP_PREFIX};
use crate::listing::{DIALECT, Listing, Origin, Use};

pub(super) fn list(items: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(items).join(", ")
}

pub(super) fn symbol(name: &str) -> String {
    let is_bare = name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "_$.".contains(c));
    if is_bare { format!("@{name}") } else { format!("@{}", quoted(name)) }
}

pub(super) fn quoted(text: &str) -> String {
    let escape = |c: char| {
        if c.is_ascii_control() || "\"\\".contains(c) { format!("\\{:02X}", c as u32) } else { c.to_string() }
    };
    format!("\"{}\"", String::from_iter(text.chars().map(escape)))
}

/// The attributes that give an argument or a result its name.
pub(super) fn naming(name: &str) -> String {
    format!(" {{{NAME_ATTRIBUTE} = {}}}", quoted(name))
}

/// A name with only the characters that a value's may have.
pub(super) fn identifier(name: &str) -> String {
    name.chars().map(|c| if c.is_ascii_alphanumeric() || "_$.-".contains(c) { c } else { '_' }).collect()
}

pub(super) fn number(value: Scalar, dtype: DType) -> String {
    element(dtype, &value.saturate(dtype).to_bits(dtype).to_le_bytes()[..dtype.size()])
}

pub(super) fn element_type(dtype: DType) -> String {
    match dtype {
        DType::Bool => "i1".to_owned(),
        DType::I48 => "i64".to_owned(),
        DType::Fp8E4M3 => "f8E4M3FN".to_owned(),
        DType::Fp8E5M2 => "f8E5M2".to_owned(),
        other => other.name().replace('u', "ui"),
    }
}

fn tensor_type(ty: &TensorType) -> Result<String> {
    let element = element_type(ty.dtype);
    let sizes = match (ty.shape.dims(), ty.shape.sizes()) {
        (_, Some(sizes)) => sizes.iter().map(|size| format!("{size}x")).collect(),
        (Some(dims), _) if dims.iter().all(Option::is_none) => "?x".repeat(dims.len()),
        (None, _) => "*x".to_owned(),
        _ => {
            return Err(Error::unsupported(
                "not-convertible",
                format!(
                    "MLIR has no way to write {ty}, which has only some of its sizes; fix the inputs' with `--shape`"
                ),
            ));
        }
    };
    Ok(format!("!spirv.arm.tensor<{sizes}{element}>"))
}

/// A float needs its point, and one that is not finite is written as its bits.
fn element(dtype: DType, bytes: &[u8]) -> String {
    match Scalar::read(dtype, bytes) {
        value if dtype == DType::Bool => value.is_true().to_string(),
        Scalar::Float(value) if !value.is_finite() => {
            format!("0x{}", String::from_iter(bytes.iter().rev().map(|byte| format!("{byte:02X}"))))
        }
        value if dtype.is_float() && !value.to_string().contains('.') => value.to_string().replace('e', ".0e"),
        value => value.to_string(),
    }
}

fn nested(dtype: DType, shape: &[usize], bytes: &[u8]) -> String {
    match shape.split_first() {
        Some((&slices, inner)) => {
            format!("[{}]", list(bytes.chunks(bytes.len() / slices).map(|slice| nested(dtype, inner, slice))))
        }
        None => element(dtype, bytes),
    }
}

pub(super) fn dense(tensor: &Tensor) -> String {
    let (dtype, bytes) = (tensor.dtype(), tensor.view().spanned_bytes());
    let Some(first) = bytes.get(..dtype.size()) else { return "0".to_owned() };
    if bytes.chunks(first.len()).all(|other| other == first) {
        element(dtype, first)
    } else {
        nested(dtype, tensor.shape(), bytes)
    }
}

/// Each value's own name, where MLIR can spell it and it is unique; else a number.
fn value_names(listing: &Listing) -> Vec<String> {
    let mut taken = HashSet::new();
    let names = listing.values.iter().map(|value| {
        value
            .name
            .as_deref()
            .map(identifier)
            .filter(|name| name.starts_with(|c: char| !c.is_ascii_digit()) && taken.insert(name.clone()))
    });
    names.enumerate().map(|(at, name)| format!("%{}", name.unwrap_or_else(|| at.to_string()))).collect()
}

fn op_head(used: &Use, listing: &Listing) -> Result<String> {
    let (op, camel) = (used.def.op(), used.def.name().trim_start_matches(DIALECT).to_upper_camel_case());
    let mut text = format!("{OP_PREFIX}{}", op.mlir_name.unwrap_or(&camel));
    for (attribute, value) in op.attributes.iter().zip(used.attribute_values()?) {
        let number = |dtype: DType| number(value.scalar(), dtype);
        let value = match (attribute.ty, AttributeValue::of(attribute.ty, &value.0).spelled()) {
            // The name of a type keeps its capitals.
            (AttributeType::Enum(_), name) if name.ends_with(|c: char| c.is_ascii_digit()) => format!("<{name}>"),
            (AttributeType::Enum(_), name) => format!("<{}>", name.to_upper_camel_case()),
            (AttributeType::Number(dtype), _) => number(dtype),
            (AttributeType::Element(var), _) => {
                let dtype = used.type_of(var, &listing.values).unwrap_or(DType::I32);
                format!("{} : {}", number(dtype), element_type(dtype))
            }
            (_, items) => items,
        };
        text += &format!(" {} = {value},", attribute.name);
    }
    Ok(text)
}

fn graph(listing: &Listing) -> Result<Vec<String>> {
    let names = value_names(listing);
    let types = listing.values.iter().map(|value| tensor_type(&value.ty)).collect::<Result<Vec<_>>>()?;
    let of = |all: &[String], values: &[usize]| list(values.iter().map(|&at| all[at].clone()));
    let described = |at: usize| {
        let lost = listing.values[at].name.as_deref().filter(|&name| name != &names[at][1..]);
        types[at].clone() + &lost.map(naming).unwrap_or_default()
    };
    let parameters = list(listing.inputs().map(|at| format!("{}: {}", names[at], described(at))));
    let mut lines = vec![format!(
        "spirv.ARM.Graph {}({parameters}) -> ({}) {{",
        symbol(&listing.name),
        list(listing.outputs.iter().copied().map(described))
    )];
    for (at, value) in listing.values.iter().enumerate() {
        let definition = match &value.origin {
            Origin::Constant(tensor) => format!("spirv.Constant dense<{}>", dense(tensor)),
            Origin::External(number) => format!("spirv.ARM.GraphConstant {{graph_constant_id = {number} : i32}}"),
            _ => continue,
        };
        lines.push(format!("  {} = {definition} : {}", names[at], types[at]));
    }
    for used @ Use { inputs, outputs, .. } in &listing.uses {
        let call = format!("{} {} : {}", op_head(used, listing)?, of(&names, inputs), of(&types, inputs));
        if let [only] = outputs[..] {
            lines.push(format!("  {} = {call} -> {}", names[only], types[only]));
            continue;
        }
        // No value has a number this high.
        let (whole, ty) = (names.len() + lines.len(), format!("!spirv.struct<({})>", of(&types, outputs)));
        lines.push(format!("  %{whole} = {call} -> {ty}"));
        lines.extend(
            outputs.iter().zip(0..).map(|(&at, member)| {
                format!("  {} = spirv.CompositeExtract %{whole}[{member} : i32] : {ty}", names[at])
            }),
        );
    }
    lines.push(format!("  spirv.ARM.GraphOutputs {} : {}", of(&names, &listing.outputs), of(&types, &listing.outputs)));
    lines.push("}".to_owned());
    Ok(lines)
}

pub(crate) fn write(listings: &[Listing]) -> Result<String> {
    let (mut variables, mut entry_points) = (BTreeMap::new(), Vec::new());
    for (listing, own) in listings.iter().filter_map(|listing| Some((listing, listing.variables.as_ref()?))) {
        for (variable, at) in own.iter().zip(listing.interface()) {
            let binding = variable.binding.map(|(set, binding)| format!(" bind({set}, {binding})")).unwrap_or_default();
            let (name, ty) = (symbol(&variable.name), tensor_type(&listing.values[at].ty)?);
            let line = format!("spirv.GlobalVariable {name}{binding} : !spirv.ptr<{ty}, UniformConstant>");
            if variables.insert(&variable.name, line.clone()).is_some_and(|other| other != line) {
                return Err(Error::unsupported(
                    "not-convertible",
                    format!("two variables are called {name}, which MLIR does not allow"),
                ));
            }
        }
        let symbols = [&listing.name].into_iter().chain(own.iter().map(|variable| &variable.name));
        entry_points.push(format!("spirv.ARM.GraphEntryPoint {}", list(symbols.map(|name| symbol(name)))));
    }
    let graphs = listings.iter().map(graph).collect::<Result<Vec<_>>>()?.concat();
    if entry_points.is_empty() {
        return Ok(graphs.join("\n") + "\n");
    }
    let (capabilities, extensions) = crate::spirv::requirements(listings)?;
    let body =
        String::from_iter(variables.into_values().chain(entry_points).chain(graphs).map(|line| format!("  {line}\n")));
    Ok(format!(
        "spirv.module Logical Vulkan requires #spirv.vce<v1.5, [{}], [{}]> {{\n{body}}}\n",
        list(capabilities),
        list(extensions)
    ))
}
