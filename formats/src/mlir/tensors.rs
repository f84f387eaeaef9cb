//! Tensor types and constants.

use oploom_ir::{DType, Scalar};
use oploom_tensor::{Layout, Tensor};
use oploom_validator::{Error, Result, Shape, TensorType};

use super::scanner::Scanner;
use super::syntax::unsupported;

pub(super) fn element_type(name: &str) -> Result<DType> {
    Ok(match name.strip_prefix('s').filter(|signless| signless.starts_with('i')).unwrap_or(name) {
        "i1" => DType::Bool,
        // SPIR-V has no 48-bit integer, and TOSA 1.0 no 64-bit one.
        "i64" => DType::I48,
        "f8E4M3FN" => DType::Fp8E4M3,
        "f8E5M2" => DType::Fp8E5M2,
        other => DType::from_name(&other.replace("ui", "u")).ok_or_else(|| match is_mlir_type(name) {
            true => Error::unsupported("unsupported-type", format!("the element type {name:.80} is not implemented")),
            false => Error::invalid("syntax", format!("`{name:.40}` is not an element type")),
        })?,
    })
}

/// Whether the text starts one of MLIR's builtin types, or a dialect's.
pub(super) fn is_mlir_type(text: &str) -> bool {
    const NAMED: [&str; 25] = [
        "index",
        "none",
        "complex",
        "memref",
        "tensor",
        "tuple",
        "vector",
        "bf16",
        "f16",
        "tf32",
        "f32",
        "f64",
        "f80",
        "f128",
        "f4E2M1FN",
        "f6E2M3FN",
        "f6E3M2FN",
        "f8E3M4",
        "f8E4M3",
        "f8E4M3B11FNUZ",
        "f8E4M3FN",
        "f8E4M3FNUZ",
        "f8E5M2",
        "f8E5M2FNUZ",
        "f8E8M0FNU",
    ];
    let name = text.split('<').next().unwrap_or(text).trim();
    let width = ["i", "si", "ui"].iter().find_map(|prefix| name.strip_prefix(prefix));
    let is_of_a_dialect = name.starts_with('!') && text.contains(['.', '<']);
    is_of_a_dialect || NAMED.contains(&name) || width.is_some_and(|width| width.parse::<u32>().is_ok())
}

fn spelled_type(text: &str) -> Result<TensorType> {
    let mut parts = Vec::from_iter(text.split('x').map(str::trim));
    let dtype = element_type(parts.pop().unwrap_or_default())?;
    let shape = shape_of(&parts)?;
    if shape.dims().is_some_and(|dims| dims.contains(&None) && dims.iter().any(Option::is_some)) {
        return Err(Error::invalid("invalid-type", "a SPIR-V tensor type has every size or none; write `?` for all"));
    }
    Ok(TensorType { dtype, shape })
}

pub(super) fn shape_of(parts: &[&str]) -> Result<Shape> {
    if parts == ["*"] {
        return Ok(Shape::UNRANKED);
    }
    let size = |part: &&str| match *part {
        "?" => Ok(None),
        _ => part.parse().map(Some).map_err(|_| Error::invalid("syntax", format!("`{part:.40}` is not a size"))),
    };
    parts.iter().map(size).collect::<Result<Vec<_>>>().map(Shape::ranked)
}

/// `!spirv.arm.tensor<2x3xf32>`
pub(super) fn tensor_type(scanner: &mut Scanner<'_>) -> Result<TensorType> {
    scanner.expect("!spirv.arm.tensor")?;
    scanner.expect("<")?;
    let text = scanner.until('>')?;
    spelled_type(text).map_err(|error| error.at(scanner.place_of(text)))
}

pub(super) fn invalid(message: impl Into<String>) -> Error {
    Error::invalid("invalid-data", message)
}

/// An element's bits. A hexadecimal token gives them as they are, so a NaN keeps its payload.
pub(super) fn element(token: &str, dtype: DType) -> Option<u64> {
    match token.strip_prefix("0x") {
        Some(digits) => {
            u64::from_str_radix(digits, 16).ok().filter(|&bits| u128::from(bits) >> (8 * dtype.size()) == 0)
        }
        None => decimal(token, dtype).map(|value| value.to_bits(dtype)),
    }
}

fn decimal(token: &str, dtype: DType) -> Option<Scalar> {
    match token {
        "true" | "false" => (dtype == DType::Bool).then(|| (token == "true").into()),
        _ if !token.starts_with(|c: char| c.is_ascii_digit() || c == '-') => None,
        _ if dtype.is_float() => token.parse().ok().map(Scalar::Float),
        // MLIR's integers have no sign of their own, so 255 is an `i8`.
        _ => token
            .parse()
            .ok()
            .filter(|&value| dtype.holds(value) || (value > 0 && value >> dtype.bits() == 0 && dtype != DType::I48))
            .map(Scalar::Int),
    }
}

/// The tokens of nested lists, and the shape that they are nested in. No recursion: the depth is the file's choice.
pub(super) fn nested<'a>(scanner: &mut Scanner<'a>) -> Result<(Vec<&'a str>, Vec<usize>)> {
    let (mut tokens, mut counts, mut shape) = (Vec::new(), Vec::new(), None);
    loop {
        while scanner.eat("[") {
            counts.push(0);
        }
        if tokens.is_empty() && counts.len() == 1 && scanner.eat("]") {
            return Ok((tokens, vec![0]));
        } else if scanner.peek() == "(" {
            return Err(unsupported("a complex number").at(scanner.here()));
        }
        let shape: &mut Vec<usize> = shape.get_or_insert_with(|| vec![0; counts.len()]);
        if shape.len() != counts.len() || ["]", ">", ",", ""].contains(&scanner.peek()) {
            return Err(scanner.expected("an element, nested as deeply as the first"));
        }
        tokens.push(scanner.next());
        loop {
            let Some(count) = counts.last_mut() else { return Ok((tokens, shape.clone())) };
            *count += 1;
            if scanner.eat(",") {
                break;
            }
            let (count, size) = (counts.pop().unwrap_or_default(), &mut shape[counts.len()]);
            if ![0, count].contains(&std::mem::replace(size, count)) {
                return Err(invalid("this row's length differs from the first row's").at(scanner.here()));
            }
            scanner.expect("]")?;
        }
    }
}

/// The bytes that pairs of hexadecimal digits spell.
pub(super) fn hex_bytes(digits: &str) -> Result<Vec<u8>> {
    let digit = |byte: u8| char::from(byte).to_digit(16);
    let byte = |pair: &[u8]| Some((digit(pair[0])? << 4 | digit(*pair.get(1)?)?) as u8);
    digits
        .as_bytes()
        .chunks(2)
        .map(byte)
        .collect::<Option<_>>()
        .ok_or_else(|| invalid("the string is not hexadecimal bytes"))
}

fn from_hex(digits: &str, dtype: DType) -> Result<Tensor> {
    let bytes = hex_bytes(digits)?;
    if !bytes.len().is_multiple_of(dtype.size()) {
        return Err(invalid(format!("the string is not the hexadecimal bytes of {dtype} elements")));
    }
    Tensor::from_bytes(dtype, &[bytes.len() / dtype.size()], &bytes)
}

/// `[3 : i32] : !spirv.arm.tensor<2xi32>`, which is filled with that value.
pub(super) fn replicated(scanner: &mut Scanner<'_>) -> Result<Tensor> {
    scanner.expect("[")?;
    let token = scanner.next();
    scanner.until(']')?;
    typed(scanner, &[token], &[])
}

/// `dense<[1, 2]> : !spirv.arm.tensor<2xi32>`, with nested lists, one value for all, or hexadecimal bytes.
pub(super) fn constant(scanner: &mut Scanner<'_>) -> Result<Tensor> {
    let start = scanner.here();
    match scanner.peek() {
        kind @ ("dense_resource" | "sparse") => {
            return Err(
                Error::unsupported("unsupported-constant", format!("{kind} constants are not implemented")).at(start)
            );
        }
        token
            if token.starts_with(|c: char| c.is_ascii_digit() || "-[".contains(c))
                || ["true", "false"].contains(&token) =>
        {
            return Err(unsupported("a constant that is not a tensor").at(start));
        }
        _ => {}
    }
    scanner.expect("dense")?;
    scanner.expect("<")?;
    let (tokens, nesting) = nested(scanner)?;
    scanner.expect(">")?;
    typed(scanner, &tokens, &nesting)
}

/// Reads `: type`, and makes a tensor of that type from `tokens`, which were nested in lists of these lengths.
fn typed(scanner: &mut Scanner<'_>, tokens: &[&str], nesting: &[usize]) -> Result<Tensor> {
    scanner.expect(":")?;
    let ty = tensor_type(scanner)?;
    from_tokens(scanner, tokens, nesting, ty)
}

pub(super) fn from_tokens(scanner: &Scanner<'_>, tokens: &[&str], nesting: &[usize], ty: TensorType) -> Result<Tensor> {
    let first = tokens.first().ok_or_else(|| invalid("the constant has no elements").at(scanner.here()))?;
    let (start, TensorType { dtype, shape }) = (scanner.place_of(first), ty);
    let build = || {
        let sizes = shape.sizes().ok_or_else(|| invalid("a constant's sizes must be known"))?;
        let value = |token: &&str| {
            element(token, dtype).ok_or_else(|| {
                invalid(format!("`{token:.40}` is not a value of type {dtype}")).at(scanner.place_of(token))
            })
        };
        let flat = match first.strip_prefix("\"0x").and_then(|rest| rest.strip_suffix('"')) {
            Some(digits) if nesting.is_empty() => from_hex(digits, dtype)?,
            _ => Tensor::from_bytes_with(dtype, &[tokens.len()], |bytes| {
                let mut elements = bytes.chunks_exact_mut(dtype.size()).zip(tokens);
                elements.try_for_each(|(to, token)| {
                    value(token).map(|bits| to.copy_from_slice(&bits.to_le_bytes()[..dtype.size()]))
                })
            })?,
        };
        let (count, layout) = (flat.shape()[0], Layout::dense(&sizes)?);
        match count {
            1 if nesting.is_empty() => flat.filling(&sizes),
            _ if count == layout.elements() && (nesting.is_empty() || nesting == sizes) => flat.with_layout(layout),
            _ => Err(invalid(format!(
                "the type's shape is {shape}, but the data's is {}",
                Shape::fixed(if nesting.is_empty() { flat.shape() } else { nesting })
            ))),
        }
    };
    build().map_err(|error| error.at(start))
}
