//! The pieces of syntax that both dialects have.

use oploom_validator::{AttributeValue, Error, Result, TensorType};

use super::scanner::Scanner;
use super::tensors::{element, element_type};

/// No op has more results, and a few characters can name any number.
const MOST_RESULTS: usize = 1 << 14;

/// The text of a symbol, a string or a bare name.
pub(super) fn unquoted(token: &str) -> String {
    let token = token.strip_prefix('@').unwrap_or(token);
    let Some(quoted) = token.strip_prefix('"') else { return token.to_owned() };
    let (mut bytes, mut rest) = (Vec::new(), quoted.strip_suffix('"').unwrap_or(quoted).as_bytes());
    while let Some((&first, after)) = rest.split_first() {
        let hex = after.get(..2).and_then(|digits| u8::from_str_radix(std::str::from_utf8(digits).ok()?, 16).ok());
        let (byte, length) = match (first, hex, after) {
            (b'\\', Some(byte), _) => (byte, 3),
            (b'\\', _, [b'n', ..]) => (b'\n', 2),
            (b'\\', _, [b't', ..]) => (b'\t', 2),
            (b'\\', _, [escaped, ..]) => (*escaped, 2),
            _ => (first, 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
    String::from_utf8_lossy(&bytes).replace('\0', " ")
}

/// The string that a dictionary's text gives to `name`.
pub(super) fn string_attribute(dictionary: &str, name: &str) -> Option<String> {
    let tokens = Vec::from_iter(Scanner::new(dictionary).tokens());
    tokens
        .windows(3)
        .find(|three| three[..2] == [name, "="] && three[2].starts_with('"'))
        .map(|three| unquoted(three[2]))
}

pub(super) fn attribute_value(scanner: &mut Scanner<'_>) -> Result<AttributeValue> {
    if scanner.eat("<") {
        let name = scanner.next();
        return scanner.expect(">").map(|()| name.into());
    }
    if scanner.peek() == "[" {
        let item = |scanner: &mut Scanner<'_>| {
            scanner
                .peek()
                .parse()
                .map(AttributeValue::Int)
                .map_err(|_| scanner.expected("an integer"))
                .inspect(|_| _ = scanner.next())
        };
        return scanner.enclosed("[", "]", item).map(AttributeValue::List);
    }
    let token = scanner.peek();
    // A float that is not finite is written as its bits.
    if token.starts_with("0x") {
        scanner.next();
        scanner.expect(":")?;
        let dtype = element_type(scanner.next())?;
        let bits = element(token, dtype)
            .ok_or_else(|| Error::invalid("syntax", format!("`{token:.40}` is not a value of type {dtype}")))?;
        return Ok(oploom_ir::Scalar::read(dtype, &bits.to_le_bytes()).into());
    }
    let number = token.parse().map(AttributeValue::Int).or(token.parse().map(AttributeValue::Float));
    let value = number
        .or(token.parse().map(AttributeValue::Bool))
        .map_err(|_| scanner.expected("a number, a list, `true`, `false` or `<Name>`"))?;
    scanner.next();
    if scanner.eat(":") {
        scanner.next();
    }
    Ok(value)
}

/// `%a, %b` or `%a:2`, which defines `%a#0` and `%a#1`.
pub(super) fn result_names(scanner: &mut Scanner<'_>) -> Result<Vec<String>> {
    let mut room = MOST_RESULTS;
    let group = |scanner: &mut Scanner<'_>| {
        let name = scanner.name('%', "a result or `spirv.ARM.GraphOutputs`")?;
        if !scanner.eat(":") {
            return Ok(vec![name.to_owned()]);
        }
        let count = scanner
            .peek()
            .parse()
            .ok()
            .filter(|&count| count <= room)
            .ok_or_else(|| scanner.expected("a number of results"))?;
        room -= count;
        scanner.next();
        Ok((0..count).map(|at| format!("{name}#{at}")).collect())
    };
    Ok(scanner.list(group)?.concat())
}

/// The positions of values that are used as these types. `find` gives a value's position and its own type.
pub(super) fn operands(
    names: &[&str],
    types: &[TensorType],
    mut find: impl FnMut(&str) -> Result<(usize, TensorType)>,
) -> Result<Vec<usize>> {
    if names.len() != types.len() {
        return Err(Error::invalid("syntax", format!("there are {} values, but {} types", names.len(), types.len())));
    }
    let operand = |(name, written): (&&str, &TensorType)| match find(name)? {
        (at, ty) if ty == *written => Ok(at),
        (_, ty) => Err(Error::invalid("type-mismatch", format!("{name} is {ty}, but is used as {written}"))),
    };
    names.iter().zip(types).map(operand).collect()
}

/// The error for valid MLIR that is not implemented.
pub(super) fn unsupported(construct: impl std::fmt::Display) -> Error {
    Error::unsupported("unsupported-mlir", format!("{construct} is not implemented"))
}

/// The error for a token that stands where one of `wanted` should: it may start another dialect's op.
pub(super) fn unexpected_op(scanner: &mut Scanner<'_>, wanted: &str) -> Error {
    let (location, syntax) = (scanner.here(), scanner.expected(wanted));
    if scanner.peek().starts_with('%') && result_names(scanner).and_then(|_| scanner.expect("=")).is_err() {
        return syntax;
    }
    match scanner.peek().trim_matches('"') {
        "call" => crate::unknown_op("func.call").at(location),
        name if name.starts_with(|c: char| c.is_ascii_alphabetic()) && name.contains('.') => {
            unsupported(format_args!("{name:.80}, in this place,")).at(location)
        }
        _ => syntax,
    }
}

pub(super) fn undefined(name: &str) -> Error {
    Error::invalid("unknown-value", format!("{name} is not defined before this use"))
}
