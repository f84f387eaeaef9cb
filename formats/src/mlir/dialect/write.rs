//! From listings to the `tosa` dialect. Ops are in generic form, which the tools of either syntax read.

use std::collections::{BTreeMap, HashSet};
use std::fmt::Write;

use oploom_graph::Registry;
use oploom_ir::{AttributeType, DType, Structure, Ty};
use oploom_tensor::Tensor;
use oploom_validator::{AttributeValue, Error, Result, TensorType};

use crate::listing::{Entry, Listing, Origin, Use, bytes_of};
use crate::mlir::write::{self as text, list, quoted, symbol};

/// More elements than this are written as hexadecimal bytes.
const MOST_SPELLED: usize = 64;

fn element_type(dtype: DType) -> String {
    match dtype {
        DType::I48 => "i48".to_owned(),
        DType::I64 => "i64".to_owned(),
        _ => text::element_type(dtype),
    }
}

fn tensor_type(ty: &TensorType) -> String {
    let size = |size: &Option<usize>| size.map_or("?x".to_owned(), |size| format!("{size}x"));
    format!(
        "tensor<{}{}>",
        ty.shape.dims().map_or("*x".to_owned(), |dims| dims.iter().map(size).collect()),
        element_type(ty.dtype)
    )
}

/// The type of each value.
fn value_types(listing: &Listing) -> Vec<String> {
    let lists = listing.size_lists();
    let spell = |(at, entry): (usize, &Entry)| match entry.ty.shape.dims() {
        Some([Some(length)]) if lists.contains(&at) => format!("!tosa.shape<{length}>"),
        _ => tensor_type(&entry.ty),
    };
    listing.values.iter().enumerate().map(spell).collect()
}

fn constant(tensor: &Tensor, is_of_sizes: bool) -> String {
    let (dtype, bytes) = (tensor.dtype(), tensor.view().spanned_bytes());
    let is_long =
        bytes.len() > MOST_SPELLED * dtype.size() && dtype.bits() as usize == 8 * dtype.size() && dtype != DType::Bool;
    let elements = match bytes {
        [] => String::new(),
        _ if is_long => {
            bytes.iter().fold("\"0x".to_owned(), |mut digits, byte| {
                _ = write!(digits, "{byte:02X}");
                digits
            }) + "\""
        }
        _ => text::dense(tensor),
    };
    let ty = tensor_type(&tensor.ty());
    format!("dense<{elements}> : {}", if is_of_sizes { ty.replace("i64", "index") } else { ty })
}

fn attributes(used: &Use, listing: &Listing) -> Result<Vec<String>> {
    let mut all = Vec::new();
    for (attribute, value) in used.def.op().attributes.iter().zip(used.attribute_values()?) {
        let given = used.attributes.iter().find(|entry| entry.0 == attribute.name).map(|entry| &entry.1);
        let typed = |dtype: DType| format!("{} : {}", text::number(value.scalar(), dtype), element_type(dtype));
        let spelled = match (attribute.ty, AttributeValue::of(attribute.ty, &value.0).spelled()) {
            (AttributeType::Region, _) => continue,
            (AttributeType::Text, _) => quoted(&given.map(AttributeValue::spelled).unwrap_or_default()),
            (AttributeType::Bytes, _) => quoted(&String::from_utf8_lossy(&given.map(bytes_of).unwrap_or_default())),
            // The name of a type is written as that type.
            (AttributeType::Enum(_), name) if name.ends_with(|c: char| c.is_ascii_digit()) => {
                name.replace("INT", "i").replace("FP", "f")
            }
            (AttributeType::Enum(_), name) => {
                let (op, own) = (used.def.name(), attribute.name);
                if own.contains('_') { format!("#tosa.{own}<{name}>") } else { format!("#{op}_{own}<{name}>") }
            }
            (AttributeType::Number(DType::Bool), truth) => truth,
            (AttributeType::Number(dtype), _) => typed(dtype),
            (AttributeType::Element(var), _) => typed(used.type_of(var, &listing.values).unwrap_or(DType::I32)),
            // The dialect holds a list of axes in 32 bits, and one of sizes in 64.
            _ => {
                let is_of_axes = attribute
                    .length
                    .is_some_and(|length| !matches!(used.def.op().nodes[length].0, oploom_ir::Expr::Literal(_)));
                let items = list(value.0.iter().map(ToString::to_string));
                format!(
                    "array<i{}{}{items}>",
                    if is_of_axes { 32 } else { 64 },
                    if items.is_empty() { "" } else { ": " }
                )
            }
        };
        all.push(format!("{} = {spelled}", attribute.name));
    }
    Ok(all)
}

struct Writer<'a> {
    registry: &'a Registry,
    text: String,
    /// Each variable's declaration.
    variables: BTreeMap<String, String>,
    /// A region may not reuse a name from around it, so no name is used twice.
    taken: HashSet<String>,
}

impl Writer<'_> {
    fn fresh(&mut self, name: Option<&str>) -> String {
        let own = name.map(text::identifier).filter(|name| {
            !name.starts_with(|c: char| c.is_ascii_digit()) && !name.is_empty() && !self.taken.contains(name)
        });
        let name = own.unwrap_or_else(|| self.taken.len().to_string());
        self.taken.insert(name.clone());
        format!("%{name}")
    }

    /// The name of a value. A variable is read for each use.
    fn value(&mut self, listing: &Listing, names: &[String], at: usize, indent: &str) -> Result<String> {
        let Origin::Variable(variable, _) = &listing.values[at].origin else { return Ok(names[at].clone()) };
        let (name, op) = (self.fresh(None), crate::listing::structural(self.registry, Structure::Read, false)?.name());
        _ = writeln!(self.text, "{indent}{name} = {op} {} : {}", symbol(variable), tensor_type(&listing.values[at].ty));
        Ok(name)
    }

    fn op(
        &mut self,
        listing: &Listing,
        names: &mut [String],
        types: &[String],
        used: &Use,
        indent: &str,
    ) -> Result<()> {
        let types = |values: &[usize]| list(values.iter().map(|&at| types[at].clone()));
        let operands =
            used.inputs.iter().map(|&at| self.value(listing, names, at, indent)).collect::<Result<Vec<_>>>()?;
        // By position, since two results may go to one variable.
        let defined: Vec<String>;
        match (used.def.op().structure, &used.outputs[..]) {
            (Some(Structure::Declare), _) => return Ok(()),
            (Some(Structure::Read | Structure::Write), [_]) => defined = vec![operands.concat()],
            (structure, outputs) => {
                defined = outputs.iter().map(|&at| self.fresh(listing.values[at].name.as_deref())).collect();
                let properties = match outputs.first().map(|&at| &listing.values[at].origin) {
                    Some(Origin::Constant(tensor)) if structure == Some(Structure::Constant) => {
                        let is_of_sizes = used.operands().any(|(tensor, _)| tensor.ty == Ty::Exact);
                        vec![format!("values = {}", constant(tensor, is_of_sizes))]
                    }
                    _ => attributes(used, listing)?,
                };
                let results = if outputs.is_empty() { String::new() } else { defined.join(", ") + " = " };
                let properties =
                    if properties.is_empty() { String::new() } else { format!(" <{{{}}}>", list(properties)) };
                _ = write!(self.text, "{indent}{results}\"{}\"({}){properties}", used.def.name(), list(operands));
                for (at, region) in used.regions.iter().enumerate() {
                    self.text += if at == 0 { " ({\n" } else { ", {\n" };
                    self.block(region, indent, None)?;
                    _ = write!(self.text, "{indent}}}{}", if at + 1 == used.regions.len() { ")" } else { "" });
                }
                _ = writeln!(self.text, " : ({}) -> ({})", types(&used.inputs), types(outputs));
            }
        }
        for (&output, name) in used.outputs.iter().zip(defined) {
            if let Origin::Variable(variable, _) = &listing.values[output].origin {
                let op = crate::listing::structural(self.registry, Structure::Write, false)?.name();
                _ = writeln!(self.text, "{indent}{op} {}, {name} : {}", symbol(variable), types(&[output]));
            }
            names[output] = name;
        }
        Ok(())
    }

    /// A region's block, or the whole of a function if it is given a name.
    fn block(&mut self, listing: &Listing, outer: &str, function: Option<&str>) -> Result<()> {
        let (listing, indent) = (&listing.with_constant_ops(self.registry)?, &format!("{outer}  "));
        let (mut names, types) = (vec![String::new(); listing.values.len()], value_types(listing));
        listing.inputs().for_each(|at| names[at] = self.fresh(listing.values[at].name.as_deref()));
        let described = |at: usize| {
            let name = listing.values[at].name.as_deref().filter(|_| function.is_some());
            types[at].clone() + &name.map(text::naming).unwrap_or_default()
        };
        let arguments = list(listing.inputs().map(|at| format!("{}: {}", names[at], described(at))));
        _ = match function {
            Some(name) => writeln!(
                self.text,
                "{outer}func.func {}({arguments}) -> ({}) {{",
                symbol(name),
                list(listing.outputs.iter().copied().map(described))
            ),
            None => writeln!(self.text, "{outer}^block({arguments}):"),
        };
        for entry in &listing.values {
            match &entry.origin {
                Origin::Variable(name, initial) => {
                    let start = initial.as_ref().map_or(format!(": {}", tensor_type(&entry.ty)), |tensor| {
                        format!("= {}", constant(tensor, false))
                    });
                    self.variables.entry(symbol(name)).or_insert(start);
                }
                Origin::External(_) | Origin::Opaque => {
                    return Err(Error::unsupported("not-convertible", "a constant's value is not in the file"));
                }
                _ => {}
            }
        }
        listing.uses.iter().try_for_each(|used| self.op(listing, &mut names, &types, used, indent))?;
        let results =
            listing.outputs.iter().map(|&at| self.value(listing, &names, at, indent)).collect::<Result<Vec<_>>>()?;
        let (op, types) = (
            function.map_or("tosa.yield", |_| "func.return"),
            list(listing.outputs.iter().map(|&at| types[at].clone())),
        );
        _ = writeln!(self.text, "{indent}\"{op}\"({}) : ({types}) -> ()", list(results));
        Ok(())
    }
}

pub(crate) fn write(listings: &[Listing], registry: &Registry) -> Result<String> {
    let mut writer = Writer { registry, text: String::new(), variables: BTreeMap::new(), taken: HashSet::new() };
    let mut functions = HashSet::new();
    for (at, listing) in listings.iter().enumerate() {
        let mut name = if at == 0 { "main".to_owned() } else { listing.name.clone() };
        while !functions.insert(name.clone()) {
            name += &format!("_{at}");
        }
        writer.block(listing, "  ", Some(&name))?;
        writer.text += "  }\n";
    }
    let declare = crate::listing::structural(registry, Structure::Declare, false)?.name();
    let variables =
        String::from_iter(writer.variables.iter().map(|(name, start)| format!("  {declare} {name} {start}\n")));
    Ok(format!("module {{\n{variables}{}}}\n", writer.text))
}
