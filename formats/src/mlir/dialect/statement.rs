//! One op.

use std::sync::Arc;

use oploom_graph::OpDef;
use oploom_ir::{AttributeType, Structure};
use oploom_validator::{AttributeValue, Error, Result, TensorType};

use super::Reader;
use super::attributes::{Attribute, Dictionary};
use super::plumbing::{CONSTANT, SHAPE_CAST};
use super::scope::{Region, Scope};
use crate::listing::signs::{reinterpreted, signed};
use crate::listing::{DIALECT, Origin, Use};
use crate::malformed;
use crate::mlir::syntax::{result_names, unexpected_op, unquoted};

/// An op as it is written, whatever its syntax.
#[derive(Default)]
pub(super) struct Written<'a> {
    pub operands: Vec<&'a str>,
    pub attributes: Dictionary,
    pub regions: Vec<Region>,
    pub inputs: Vec<TensorType>,
    pub results: Vec<TensorType>,
}

/// The op's attributes, in its own order. Those of other dialects are dropped.
fn attributes(def: &OpDef, written: &Written<'_>) -> Result<Vec<(String, AttributeValue)>> {
    let own = def.op().attributes;
    let mut all = Vec::new();
    for (name, attribute) in written.attributes.0.iter().filter(|entry| !entry.0.contains('.')) {
        let at = own.iter().position(|attribute| attribute.name == name);
        if at.is_none() && attribute.value() == Some(false.into()) {
            // Later tools spell out the flags that a later version adds.
            continue;
        }
        let wrong = || Error::invalid("invalid-attribute", format!("{name} is not a number, a name or a list of them"));
        all.push((
            at,
            name.clone(),
            match (at.map(|at| own[at].ty), attribute.value().ok_or_else(wrong)?) {
                (Some(AttributeType::Bytes), AttributeValue::Name(text)) => text.as_bytes().into(),
                // A type stands for the variant that is named after it.
                (Some(AttributeType::Enum(_)), AttributeValue::Name(ty))
                    if super::types::element_type((&ty, None)).is_ok() =>
                {
                    AttributeValue::Name(ty.replacen('i', "INT", 1).replacen('f', "FP", 1))
                }
                (_, value) => value,
            },
        ));
    }
    let regions =
        own.iter().enumerate().filter(|(_, attribute)| attribute.ty == AttributeType::Region).zip(&written.regions);
    all.extend(
        regions.map(|((at, attribute), region)| {
            (Some(at), attribute.name.to_owned(), region.listing.name.as_str().into())
        }),
    );
    all.sort_by_key(|entry| entry.0);
    Ok(all.into_iter().map(|(_, name, value)| (name, value)).collect())
}

impl<'a> Reader<'a, '_> {
    pub(super) fn statement(&mut self, scope: &mut Scope<'_>) -> Result<()> {
        let location = self.scanner.here();
        self.reading.count_ops(1)?;
        let names = if self.scanner.peek().starts_with('%') {
            result_names(&mut self.scanner).and_then(|names| self.scanner.expect("=").map(|()| names))?
        } else {
            Vec::new()
        };
        let (name, is_generic) = (self.scanner.peek().trim_matches('"'), self.scanner.peek().starts_with('"'));
        if !name.contains('.') {
            return Err(unexpected_op(&mut self.scanner, "an op"));
        }
        self.scanner.next();
        let used = match (name, self.reading.registry.get(name).filter(|_| name.starts_with(DIALECT))) {
            (SHAPE_CAST, _) => self.shape_cast(&names, is_generic, scope).map(|()| None),
            (CONSTANT, _) => self.foreign_constant(&names, is_generic, scope).map(Some),
            (_, Some(def)) => {
                let written = if is_generic { self.generic(scope) } else { self.custom(def, scope) };
                written.and_then(|written| self.add(def, &names, written, scope)).map(Some)
            }
            (_, None) => {
                let def = self.reading.registry.ops().find(|def| def.op().mlir_casts.contains(&name));
                self.foreign_cast(def.ok_or_else(|| crate::unknown_op(name))?, &names, is_generic, scope).map(Some)
            }
        };
        let used = used.map_err(|error| error.in_op(name))?;
        scope.listing.uses.extend(used.map(|used| Use { location: Some(location), ..used }));
        self.scanner.skip_location()
    }

    /// `(operands) <{properties}> (regions) {attributes} : type`
    pub(super) fn generic(&mut self, scope: &Scope<'_>) -> Result<Written<'a>> {
        let operands = self.scanner.enclosed("(", ")", |scanner| scanner.name('%', "a value"))?;
        let mut written = Written { operands, attributes: self.properties()?, ..Written::default() };
        if self.scanner.peek() == "(" {
            written.regions =
                self.nested(|reader| reader.enclosed("(", ")", |reader| reader.region(Vec::new(), Some(scope))))?;
        }
        written.attributes.0.extend(self.optional_dictionary()?.0);
        self.scanner.expect(":")?;
        [written.inputs, written.results] = self.function_type()?;
        Ok(written)
    }

    /// `operands {name = value} : type`, or `operands name(value) name<VARIANT> : type`.
    fn custom(&mut self, def: &OpDef, scope: &mut Scope<'_>) -> Result<Written<'a>> {
        let mut written = Written::default();
        if self.scanner.peek().starts_with('@') {
            written
                .attributes
                .0
                .push(("name".to_owned(), Attribute::Plain(AttributeValue::Name(unquoted(self.scanner.next())))));
            self.scanner.eat(",");
        }
        written.operands = self.value_names()?;
        if matches!(def.op().structure, Some(Structure::Branch | Structure::Loop)) {
            return self.nested(|reader| reader.with_regions(written, scope));
        }
        while self.scanner.peek().starts_with(|c: char| c.is_ascii_alphabetic()) {
            let name = self.scanner.next().to_owned();
            let is_bracketed = self.scanner.eat("(");
            written.attributes.0.push((name, self.attribute()?));
            if is_bracketed {
                self.scanner.expect(")")?;
            }
        }
        written.attributes.0.extend(self.optional_dictionary()?.0);
        self.scanner.expect(":")?;
        match (self.scanner.peek(), &written.operands[..]) {
            ("(", _) => [written.inputs, written.results] = self.function_type()?,
            (_, []) => written.results = vec![self.ty()?],
            _ => written.inputs = vec![self.ty()?],
        }
        Ok(written)
    }

    /// `(%argument = %value) : condition (types) -> types { ... } else { ... }`, where all up to the arrow may be left out.
    fn with_regions(&mut self, mut written: Written<'a>, scope: &mut Scope<'_>) -> Result<Written<'a>> {
        let pair = |scanner: &mut crate::mlir::scanner::Scanner<'a>| {
            let argument = scanner.name('%', "an argument")?;
            scanner.expect("=").and_then(|()| Ok((argument, scanner.name('%', "a value")?)))
        };
        let pairs = if self.scanner.peek() == "(" { self.scanner.enclosed("(", ")", pair)? } else { Vec::new() };
        if self.scanner.eat(":") && self.scanner.peek() != "(" {
            self.ty()?;
        }
        if self.scanner.peek() == "(" {
            self.types()?;
        }
        if self.scanner.eat("->") {
            written.results = self.types()?;
        }
        let first = written.operands.len();
        written.operands.extend(pairs.iter().map(|pair| pair.1));
        for name in &written.operands {
            written.inputs.push(scope.find(name)?.1);
        }
        let arguments = Vec::from_iter(
            pairs.iter().zip(&written.inputs[first..]).map(|(pair, ty)| (pair.0, ty.clone(), Dictionary::default())),
        );
        written.regions.push(self.region(arguments.clone(), Some(scope))?);
        if !self.scanner.eat("else") {
            self.scanner.expect("do")?;
        }
        written.regions.push(self.region(arguments, Some(scope))?);
        self.scanner.eat("attributes");
        self.optional_dictionary().map(|_| written)
    }

    /// The position in the scope of the variable that an op names.
    fn variable_in(&self, scope: &mut Scope<'_>, written: &Written<'_>) -> Result<usize> {
        let name =
            written.attributes.text("name").ok_or_else(|| Error::invalid("missing-attribute", "name must be given"))?;
        let (ty, initial) = self
            .variables
            .get(name)
            .ok_or_else(|| Error::undefined("unknown-variable", format!("@{name} is not declared before this use")))?;
        let symbol = format!("@{name}");
        match scope.own(&symbol) {
            Some(named) => Ok(named.0),
            None => scope.define(&symbol, ty.clone(), Origin::Variable(name.to_owned(), initial.clone())),
        }
    }

    /// Defines the op's results.
    pub(super) fn add(
        &self,
        def: &'static OpDef,
        names: &[String],
        mut written: Written<'_>,
        scope: &mut Scope<'_>,
    ) -> Result<Use> {
        let mut used = Use::new(def, scope.operands(&written.operands, &written.inputs)?, Vec::new());
        if names.len() != written.results.len() {
            return Err(Error::invalid(
                "operand-count",
                format!("the op has {} results, but {} are named", written.results.len(), names.len()),
            ));
        }
        let mut origin = Origin::Result;
        match def.op().structure {
            Some(Structure::Constant) => {
                let tensor = written.attributes.tensor("values").or(written.attributes.tensor("value"));
                let tensor =
                    tensor.ok_or_else(|| Error::invalid("missing-attribute", "values must be a constant tensor"))?;
                // The values of an unsigned quantised constant have a type with no sign.
                let tensor = match &written.results[..] {
                    [ty] if ty.dtype != tensor.dtype() && signed(ty.dtype) == tensor.dtype() => {
                        reinterpreted(tensor, ty.dtype)?
                    }
                    _ => Arc::clone(tensor),
                };
                if written.results != [tensor.ty()] {
                    return Err(Error::invalid(
                        "type-mismatch",
                        format!("the result must have the type of its values, {}", tensor.ty()),
                    ));
                }
                origin = Origin::Constant(tensor);
                written.attributes.0.clear();
            }
            Some(Structure::Read) => used.inputs.push(self.variable_in(scope, &written)?),
            Some(Structure::Write) => used.outputs.push(self.variable_in(scope, &written)?),
            Some(Structure::Declare) => return Err(malformed("a variable must be declared outside every function")),
            _ => {}
        }
        used.attributes = attributes(def, &written)?;
        for (name, ty) in names.iter().zip(written.results) {
            used.outputs.push(scope.define(name, ty, origin.clone())?);
        }
        scope.listing.match_signs(&mut used, |tensor| tensor.is_constant)?;
        attach(written.regions, &mut used, scope)?;
        Ok(used)
    }
}

/// Gives an op its regions, and as further inputs the values that they capture.
fn attach(mut regions: Vec<Region>, used: &mut Use, scope: &mut Scope<'_>) -> Result<()> {
    let captured = scope.pass_captured(&mut regions)?;
    // A loop hands them from each turn to the next, and gives them out at its end.
    if let (Some(Structure::Loop), [_, body]) = (used.def.op().structure, &mut regions[..]) {
        let inputs = body.listing.inputs();
        body.listing.outputs.extend(inputs.end - captured.len()..inputs.end);
        for &value in &captured {
            used.outputs.push(scope.listing.add(None, scope.listing.values[value].ty.clone(), Origin::Result));
        }
    }
    used.inputs.extend(captured);
    used.regions = regions.into_iter().map(|region| Arc::new(region.listing)).collect();
    Ok(())
}
