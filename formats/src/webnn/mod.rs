//! WebNN graphs as JSON, spelled as in the web-platform-tests.

mod files;
mod json;
mod operands;

use std::collections::{HashMap, HashSet};
use std::path::Path;

use oploom_graph::{Graph, Registry, Value};
use oploom_ir::{DType, Form, Members, Older, Op, TensorId, Ty};
use oploom_validator::{AttributeValue, Error, OutputType, Result};
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::lines::Lines;
use crate::malformed;
use crate::reading::Reading;
use files::Files;
use json::{Entries, parse};

/// The dialect of an operator whose name has no dot.
const DIALECT: &str = "webnn";
/// The option that gives the outputs their type.
const OUTPUT_TYPE: &str = "outputDataType";

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase", expecting = "an object with inputs and operators")]
struct Document<'a> {
    #[serde(borrow)]
    inputs: Entries<'a>,
    operators: Vec<&'a RawValue>,
    outputs: Option<Vec<&'a RawValue>>,
    /// A test case's graph names its outputs here.
    expected_outputs: Option<Entries<'a>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with a name, arguments and outputs")]
struct Operator<'a> {
    name: String,
    #[serde(borrow)]
    arguments: Vec<Entries<'a>>,
    outputs: &'a RawValue,
}

struct Reader<'a> {
    lines: Lines<'a>,
    graph: Graph,
    values: HashMap<String, Value>,
    /// The name of each result, in order.
    results: Vec<String>,
    consumed: HashSet<Value>,
}

pub(crate) fn read(text: &str, folder: Option<&Path>, reading: &Reading<'_>) -> Result<Graph> {
    // Most files have no comments, and are not copied.
    if let Ok(document) = serde_json::from_str(text) {
        return build(document, Lines::new(text), folder, reading);
    }
    let text = json::without_comments(text)?;
    let lines = Lines::new(&text);
    build(parse(&text, &lines)?, lines, folder, reading)
}

fn build(document: Document<'_>, lines: Lines<'_>, folder: Option<&Path>, reading: &Reading<'_>) -> Result<Graph> {
    reading.count_ops(document.operators.len())?;
    let (graph, mut files) = (Graph::with_settings(reading.settings), Files::new(folder, reading));
    let mut reader = Reader { lines, graph, values: HashMap::new(), results: Vec::new(), consumed: HashSet::new() };
    for (name, raw) in &document.inputs.0 {
        let added = operands::add(&mut reader.graph, name, raw, &mut files, &reader.lines)
            .and_then(|value| reader.define(name, value));
        added.map_err(|error| error.about(format_args!("input {name}")).at(reader.lines.of(raw.get())))?;
    }
    for raw in &document.operators {
        reader.operator(raw, reading.registry).map_err(|error| error.at(reader.lines.of(raw.get())))?;
    }
    let named = |raw: &&'_ RawValue| Ok((parse(raw.get(), &reader.lines)?, reader.lines.of(raw.get())));
    let outputs: Vec<(String, _)> = match (&document.outputs, &document.expected_outputs) {
        (Some(names), _) => names.iter().map(named).collect::<Result<_>>()?,
        (_, Some(expected)) => {
            expected.0.iter().map(|(name, raw)| (name.clone(), reader.lines.of(raw.get()))).collect()
        }
        _ => {
            let unused = reader.results.iter().filter(|name| !reader.consumed.contains(&reader.values[*name]));
            unused.map(|name| (name.clone(), reader.lines.at(0))).collect()
        }
    };
    if outputs.is_empty() {
        return Err(malformed("the graph has no output").at(reader.lines.at(0)));
    }
    let mut seen = HashSet::new();
    for (name, location) in &outputs {
        let value = reader.value(name).and_then(|value| {
            if seen.insert(name) { Ok(value) } else { Err(malformed(format!("{name} is an output twice"))) }
        });
        reader.graph.output(name, value.map_err(|error| error.at(*location))?)?;
    }
    Ok(reader.graph)
}

/// An operator's arguments, sorted by what they are to its op.
struct Arguments<'a> {
    inputs: Vec<Option<&'a RawValue>>,
    attributes: Vec<(String, &'a RawValue)>,
    output_type: Option<&'a RawValue>,
}

impl<'a> Arguments<'a> {
    /// The inputs come first, then the attributes that must be given, then the output's type. Any of them may be in `options` instead.
    fn sort(op: &Op, written: Vec<Entries<'a>>, lines: &Lines<'_>) -> Result<Arguments<'a>> {
        let mut sorted = Arguments { inputs: vec![None; op.inputs().len()], attributes: Vec::new(), output_type: None };
        let required = op
            .attributes
            .iter()
            .filter(|attribute| attribute.default.is_none() && attribute.other_form != Some(Form::Absent))
            .map(|attribute| attribute.name);
        let is_open = op.tensors[op.outputs()].iter().any(|output| {
            output.default_type.is_none()
                && matches!(output.ty, Ty::Var(_))
                && op.inputs().all(|input| op.tensors[input].ty != output.ty)
        });
        let mut parameters = op.tensors[op.inputs()]
            .iter()
            .filter(|tensor| !matches!(tensor.members, Members::Optional(_)))
            .map(|tensor| tensor.name)
            .chain(required)
            .chain(is_open.then_some(OUTPUT_TYPE));
        for (key, raw) in written.into_iter().flat_map(|entries| entries.0) {
            let named = if key == "options" {
                parse::<Entries<'a>>(raw.get(), lines)?.0
            } else {
                let too_many = || {
                    Error::invalid(
                        "operand-count",
                        format!("the op has no parameter left for {key}; attributes go in options"),
                    )
                };
                vec![(parameters.next().ok_or_else(too_many)?.to_owned(), raw)]
            };
            for (name, raw) in named {
                let renamed = op
                    .attributes
                    .iter()
                    .find(|attribute| matches!(attribute.older, Some(Older::Name(older)) if older == name));
                let name = renamed.map_or(name, |attribute| attribute.name.to_owned());
                let is_attribute = op.attributes.iter().any(|attribute| attribute.name == name);
                match (op.inputs().find(|&input| op.tensors[input].name == name), name.as_str()) {
                    (Some(input), _) if sorted.inputs[input].replace(raw).is_some() => {
                        return Err(malformed(format!("{name} is given twice")));
                    }
                    (Some(_), _) => {}
                    (_, "label") if !is_attribute => {}
                    (_, OUTPUT_TYPE) if !is_attribute => sorted.output_type = Some(raw),
                    _ => sorted.attributes.push((name, raw)),
                }
            }
        }
        Ok(sorted)
    }
}

impl Reader<'_> {
    fn define(&mut self, name: &str, value: Value) -> Result<()> {
        self.graph.name_value(value, name);
        match self.values.insert(name.to_owned(), value) {
            _ if name.is_empty() => Err(malformed("a name cannot be empty")),
            Some(_) => Err(malformed(format!("{name} already names another tensor"))),
            None => Ok(()),
        }
    }

    fn value(&self, name: &str) -> Result<Value> {
        self.values
            .get(name)
            .copied()
            .ok_or_else(|| Error::invalid("unknown-value", format!("{name} is neither an input nor an earlier result")))
    }

    fn operator(&mut self, raw: &RawValue, registry: &Registry) -> Result<()> {
        let location = self.lines.of(raw.get());
        let Operator { name, arguments, outputs } = parse(raw.get(), &self.lines)?;
        let name = if name.contains('.') { name } else { format!("{DIALECT}.{name}") };
        let def = registry.get(&name).ok_or_else(|| crate::unknown_op(&name))?;
        let add = || {
            let (op, arguments) = (def.op(), Arguments::sort(def.op(), arguments, &self.lines)?);
            let inputs =
                op.inputs().map(|id| self.input(op, id, arguments.inputs[id])).collect::<Result<Vec<_>>>()?.concat();
            let attributes =
                arguments.attributes.iter().map(|(name, raw)| Ok((name.as_str(), self.attribute(name, raw)?)));
            let mut attributes = attributes.collect::<Result<Vec<_>>>()?;
            let rank = inputs
                .iter()
                .flatten()
                .next()
                .and_then(|&first| self.graph.type_of(first).ok()?.shape.dims().map(<[_]>::len));
            for attribute in op.attributes {
                if let Some(Older::Implied(of_rank, value)) = attribute.older
                    && rank == Some(of_rank)
                    && attributes.iter().all(|given| given.0 != attribute.name)
                {
                    attributes.push((attribute.name, value.into()));
                }
            }
            let dtype = arguments.output_type.map(|raw| operands::data_type(&parse::<String>(raw.get(), &self.lines)?));
            let declared =
                dtype.transpose()?.map(|dtype| vec![OutputType::from(dtype); op.outputs().len()]).unwrap_or_default();
            let results = self.graph.apply_optional(def, &inputs, &attributes, &declared)?;
            self.graph.locate_last(Some(location), None);
            self.consumed.extend(inputs.into_iter().flatten());
            self.name_results(outputs, results)
        };
        add().map_err(|error| error.in_op(def.name()))
    }

    fn input(&mut self, op: &Op, input: TensorId, raw: Option<&RawValue>) -> Result<Vec<Option<Value>>> {
        let (tensor, Some(raw)) = (op.tensors[input], raw) else { return Ok(vec![None]) };
        if tensor.ty == Ty::Exact && raw.get().starts_with('[') {
            let items: Vec<&RawValue> = parse(raw.get(), &self.lines)?;
            return Ok(vec![Some(self.graph.constant(operands::elements(&items, DType::I64, &self.lines)?))]);
        }
        let names = match tensor.members {
            Members::Like(..) | Members::Broadcast => parse::<Vec<String>>(raw.get(), &self.lines),
            _ => parse(raw.get(), &self.lines).map(|name| vec![name]),
        };
        names.map_err(|error| error.about(tensor.name))?.iter().map(|name| self.value(name).map(Some)).collect()
    }

    fn attribute(&self, name: &str, raw: &RawValue) -> Result<AttributeValue> {
        if raw.get().starts_with('[') {
            let items: Vec<&RawValue> = parse(raw.get(), &self.lines)?;
            return items
                .into_iter()
                .map(|item| self.single(name, item))
                .collect::<Result<_>>()
                .map(AttributeValue::List);
        }
        self.single(name, raw)
    }

    fn single(&self, name: &str, raw: &RawValue) -> Result<AttributeValue> {
        let value = raw.get().parse().ok().map(AttributeValue::Bool).or(operands::number(raw).map(Into::into));
        let text = || parse(raw.get(), &self.lines).map(AttributeValue::Name);
        let fault = |_| {
            Error::invalid("invalid-attribute", format!("{name} must be a number, a truth value, a name or a list"))
        };
        value.map_or_else(text, Ok).map_err(fault)
    }

    fn name_results(&mut self, raw: &RawValue, results: Vec<Value>) -> Result<()> {
        let names: Vec<String> = match raw.get().starts_with('[') {
            true => parse(raw.get(), &self.lines)?,
            false => vec![parse(raw.get(), &self.lines)?],
        };
        if names.len() != results.len() {
            return Err(Error::invalid(
                "operand-count",
                format!("the op has {} outputs, but {} are named", results.len(), names.len()),
            ));
        }
        names.iter().zip(results).try_for_each(|(name, value)| self.define(name, value))?;
        self.results.extend(names);
        Ok(())
    }
}
