//! One `spirv.ARM.Graph`.

use std::collections::HashMap;

use oploom_ir::Settings;
use oploom_runtime::{Graph, Registry, Value};
use oploom_validator::{AttributeValue, Error, OutputType, Result, TensorType};

use super::scanner::Scanner;
use super::tensors::{constant, tensor_type};

/// The prefix of the ops that this reader takes, and their dialect.
const OPS: (&str, &str) = ("spirv.Tosa.", "tosa.");

struct Reader<'a, 's> {
    scanner: &'s mut Scanner<'a>,
    registry: &'s Registry,
    graph: Graph,
    /// Each value, with its type as the file writes it; the graph may know more.
    values: HashMap<String, (Value, TensorType)>,
}

/// Reads from just after the graph's name.
pub(super) fn read(scanner: &mut Scanner<'_>, registry: &Registry, settings: Settings) -> Result<Graph> {
    let annotated =
        |scanner: &mut Scanner<'_>| tensor_type(scanner).and_then(|ty| scanner.skip_annotations().map(|()| ty));
    let parameters = scanner.enclosed("(", ")", |scanner| {
        let name = scanner.name('%', "a parameter")?;
        scanner.expect(":")?;
        Ok((name, annotated(scanner)?))
    })?;
    scanner.expect("->")?;
    let results =
        if scanner.peek() == "(" { scanner.enclosed("(", ")", annotated)? } else { vec![tensor_type(scanner)?] };
    if scanner.eat("attributes") {
        scanner.skip()?;
    }
    scanner.expect("{")?;

    let mut reader = Reader { scanner, registry, graph: Graph::with_settings(settings), values: HashMap::new() };
    for (name, ty) in parameters {
        let value = reader.graph.input(&name[1..], ty.clone())?;
        reader.define(name.to_owned(), value, ty).map_err(|error| error.at(reader.scanner.place_of(name)))?;
    }
    loop {
        let location = reader.scanner.here();
        if reader.scanner.eat("spirv.ARM.GraphOutputs") {
            reader.outputs(&results).map_err(|error| error.at(location))?;
            reader.scanner.expect("}")?;
            return Ok(reader.graph);
        }
        reader.statement().map_err(|error| error.at(location))?;
    }
}

fn attribute_value(scanner: &mut Scanner<'_>) -> Result<AttributeValue> {
    if scanner.eat("<") {
        let name = scanner.next();
        return scanner.expect(">").map(|()| name.into());
    }
    let token = scanner.peek();
    let number = token.parse().map(AttributeValue::Int).or(token.parse().map(AttributeValue::Float));
    let value = number
        .or(token.parse().map(AttributeValue::Bool))
        .map_err(|_| scanner.expected("a number, `true`, `false` or `<Name>`"))?;
    scanner.next();
    if scanner.eat(":") {
        scanner.next();
    }
    Ok(value)
}

impl<'a> Reader<'a, '_> {
    fn define(&mut self, name: String, value: Value, ty: TensorType) -> Result<()> {
        let fault = Error::invalid("malformed-graph", format!("{name} is defined twice"));
        self.values.insert(name, (value, ty)).map_or(Ok(()), |_| Err(fault))
    }

    /// `%a, %b : type, type`
    fn operands(&mut self) -> Result<Vec<(&'a str, Value, TensorType)>> {
        let names = self.scanner.list(|scanner| scanner.name('%', "a value"))?;
        self.scanner.skip_annotations()?;
        self.scanner.expect(":")?;
        let types = self.scanner.list(tensor_type)?;
        if names.len() != types.len() {
            return Err(Error::invalid(
                "syntax",
                format!("there are {} values, but {} types", names.len(), types.len()),
            ));
        }
        let operand = |(name, written): (&'a str, TensorType)| match self.values.get(name) {
            Some((value, ty)) if *ty == written => Ok((name, *value, written)),
            Some((_, ty)) => Err(Error::invalid("type-mismatch", format!("{name} is {ty}, but is used as {written}"))),
            None => Err(Error::invalid("unknown-value", format!("{name} is not defined before this use"))),
        };
        names.into_iter().zip(types).map(operand).collect()
    }

    fn outputs(&mut self, declared: &[TensorType]) -> Result<()> {
        let operands = self.operands()?;
        if operands.len() != declared.len() {
            return Err(Error::invalid(
                "operand-count",
                format!("the graph declares {} results, but gives {}", declared.len(), operands.len()),
            ));
        }
        for (at, ((name, value, ty), declared)) in operands.iter().zip(declared).enumerate() {
            if ty != declared {
                return Err(Error::invalid(
                    "type-mismatch",
                    format!("result {at} is declared as {declared}, but {name} is {ty}"),
                ));
            }
            // A value's number is no name, and would be taken for an output's position.
            let is_named = !name[1..].starts_with(|c: char| c.is_ascii_digit())
                && operands[..at].iter().all(|other| other.0 != *name);
            self.graph.output(if is_named { name[1..].to_owned() } else { format!("result{at}") }, *value)?;
        }
        self.scanner.skip_location()
    }

    /// `%a, %b` or `%a:2`, which defines `%a#0` and `%a#1`.
    fn result_names(&mut self) -> Result<Vec<String>> {
        let group = |scanner: &mut Scanner<'a>| {
            let name = scanner.name('%', "a result or `spirv.ARM.GraphOutputs`")?;
            if !scanner.eat(":") {
                return Ok(vec![name.to_owned()]);
            }
            let count: u8 = scanner.peek().parse().map_err(|_| scanner.expected("a number of results"))?;
            scanner.next();
            Ok((0..count).map(|at| format!("{name}#{at}")).collect())
        };
        Ok(self.scanner.list(group)?.concat())
    }

    fn statement(&mut self) -> Result<()> {
        let location = self.scanner.here();
        let names = self.result_names()?;
        self.scanner.expect("=")?;
        let name = self.scanner.peek();
        let results = if self.scanner.eat("spirv.Constant") {
            let tensor = constant(self.scanner)?;
            let ty = tensor.ty();
            vec![(self.graph.constant(tensor), ty)]
        } else if let Some(short) = name.strip_prefix(OPS.0) {
            self.scanner.next();
            let is_it = |def: &&oploom_runtime::OpDef| {
                def.name().strip_prefix(OPS.1).is_some_and(|own| AttributeValue::same_name(own, short))
            };
            let def = self.registry.ops().find(is_it).ok_or_else(|| crate::unknown_op(name))?;
            let results = self.op(def).map_err(|error| error.in_op(def.name()))?;
            self.graph.locate_last(location);
            results
        } else if name.contains('.') {
            return Err(crate::unknown_op(name));
        } else {
            return Err(self.scanner.expected("an op"));
        };
        if names.len() != results.len() {
            return Err(Error::invalid(
                "operand-count",
                format!("the op has {} results, but {} are named", results.len(), names.len()),
            ));
        }
        names.into_iter().zip(results).try_for_each(|(name, (value, ty))| self.define(name, value, ty))?;
        self.scanner.skip_location()
    }

    /// `name = value, %a, %b : type, type -> type`
    fn op(&mut self, def: &'static oploom_runtime::OpDef) -> Result<Vec<(Value, TensorType)>> {
        let mut attributes = Vec::new();
        while self.scanner.peek().starts_with(|c: char| c.is_ascii_alphabetic()) {
            let name = self.scanner.next();
            self.scanner.expect("=")?;
            attributes.push((name, attribute_value(self.scanner)?));
            self.scanner.eat(",");
        }
        let inputs = Vec::from_iter(self.operands()?.into_iter().map(|operand| operand.1));
        self.scanner.expect("->")?;
        let types = self.scanner.list(tensor_type)?;
        let declared = Vec::from_iter(types.iter().cloned().map(OutputType::from));
        Ok(self.graph.apply_typed(def, &inputs, &attributes, &declared)?.into_iter().zip(types).collect())
    }
}
