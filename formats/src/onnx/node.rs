//! One node: a constant, a call of a function, or a use of an op.

use std::collections::HashMap;

use oploom_graph::{Control, OpDef, Value};
use oploom_ir::{Attribute, AttributeType, DType, Members, Older, Op, Ty};
use oploom_validator::{AttributeValue, Error, OutputType, Result};

use super::attributes::{self, Attributes};
use super::graph::Scope;
use super::operators::Operator;
use super::{Reader, proto, types};
use crate::{malformed, unknown_op};

/// The attribute that gives an op with a list of outputs their number.
const OUTPUT_COUNT: &str = "num_outputs";
/// The input that is drawn afresh for each run, unless the node gives it.
const RANDOM_KEY: &str = "random_key";

/// The op's attribute that a node calls by this name.
fn attribute_called<'a>(op: &'a Op, name: &str) -> Option<&'a Attribute> {
    let had_name = |attribute: &Attribute| matches!(attribute.older, Some(Older::Name(older)) if older == name);
    op.attributes.iter().find(|attribute| attribute.name == name || had_name(attribute))
}

/// Fails if the value picks an element type, and ONNX has more of those than the op does.
fn check_named_type(attribute: &Attribute, value: &AttributeValue) -> Result<()> {
    let (AttributeType::Enum(variants), &AttributeValue::Int(number @ 1..)) = (attribute.ty, value) else {
        return Ok(());
    };
    let names_types = variants.iter().any(|variant| DType::from_name(variant.0).is_some());
    if names_types && variants.iter().all(|variant| variant.1 != number) {
        return Err(types::lacking(number).about(attribute.name));
    }
    Ok(())
}

/// The element type that the op's other inputs give to the one at this position.
fn implied_type(op: &Op, at: usize, inputs: &[Option<Value>], scope: &Scope<'_>) -> Option<DType> {
    match op.tensors[at].ty {
        Ty::Var(_) => {
            let alike = op.inputs().filter(|&other| op.tensors[other].ty == op.tensors[at].ty);
            let value = alike.into_iter().find_map(|other| *inputs.get(other)?)?;
            scope.graph.type_of(value).ok().map(|ty| ty.dtype)
        }
        ty => Some(ty.resolve(&[])),
    }
}

impl Reader<'_> {
    pub(super) fn node(&mut self, node: &proto::Node, scope: &mut Scope<'_>) -> Result<()> {
        let attributes = attributes::read(&node.attribute, scope.caller)?;
        let mut inputs = node.input.iter().map(|name| scope.optional(name)).collect::<Result<Vec<_>>>()?;
        while inputs.pop_if(|input| input.is_none()).is_some() {}
        let results = match self.operators.of(node, scope.opsets)? {
            Operator::Constant => vec![self.constant(&attributes, scope)?],
            Operator::Function(function) => self.call(&function, &inputs, attributes, scope)?,
            Operator::Op(op) if op.op().structure.is_some() => {
                self.control(op, &inputs, attributes, scope).map_err(|error| error.in_op(op.name()))?
            }
            Operator::Op(op) => {
                self.apply(op, inputs, &attributes, node.output.len(), scope).map_err(|error| error.in_op(op.name()))?
            }
            Operator::Missing(name) => return Err(unknown_op(&name)),
        };
        if node.output.iter().skip(results.len()).any(|name| !name.is_empty()) {
            let why = format!("it has {} outputs, and only {} are implemented", node.output.len(), results.len());
            return Err(Error::unsupported("not-implemented", why));
        }
        for (name, value) in node.output.iter().zip(results).filter(|(name, _)| !name.is_empty()) {
            scope.graph.name_value(value, name);
            scope.define(name, value)?;
        }
        Ok(())
    }

    fn constant(&mut self, attributes: &Attributes, scope: &mut Scope<'_>) -> Result<Value> {
        match Vec::from_iter(attributes.values())[..] {
            [attribute] => Ok(scope.graph.constant(self.attribute_tensor(attribute, None, false)?)),
            _ => Err(malformed("a Constant must have one attribute, which is its value")),
        }
    }

    /// Writes a function's nodes out in the caller's graph.
    fn call(
        &mut self,
        function: &proto::Function,
        inputs: &[Option<Value>],
        given: Attributes,
        scope: &mut Scope<'_>,
    ) -> Result<Vec<Value>> {
        if inputs.len() > function.input.len() {
            let (name, most) = (&function.name, function.input.len());
            return Err(malformed(format!("the function {name} has {most} inputs, but {} are given", inputs.len())));
        }
        // Functions may call functions, so a few bytes can stand for more than memory holds.
        self.reading.count_bytes(prost::Message::encoded_len(function))?;
        let mut caller = attributes::read(&function.attribute_proto, &Attributes::new())?;
        caller.extend(given);
        let passed = inputs.iter().copied().chain(std::iter::repeat(None));
        let inner = &mut Scope {
            graph: scope.graph,
            names: HashMap::from_iter(function.input.iter().cloned().zip(passed)),
            opsets: &scope.opsets.with(&function.opset_import),
            caller: &caller,
            depth: scope.depth + 1,
        };
        self.nodes(&function.node, inner)?;
        function.output.iter().map(|name| inner.value(name)).collect()
    }

    fn apply(
        &mut self,
        def: &'static OpDef,
        mut inputs: Vec<Option<Value>>,
        attributes: &Attributes,
        output_count: usize,
        scope: &mut Scope<'_>,
    ) -> Result<Vec<Value>> {
        let (op, mut values) = (def.op(), Vec::new());
        for (name, given) in attributes {
            let is_free_input = |&at: &usize| op.tensors[at].name == name && inputs.get(at).is_none_or(Option::is_none);
            match (attribute_called(op, name), op.inputs().find(is_free_input)) {
                (Some(attribute), _) => {
                    let value = given.value()?;
                    check_named_type(attribute, &value)?;
                    // Some exporters write an empty name for the default.
                    if value != "".into() || attribute.default.is_none() {
                        values.push((attribute.name, value));
                    }
                }
                // Later opsets made inputs of many attributes.
                (None, Some(at)) => {
                    let dtype = implied_type(op, at, &inputs, scope);
                    let tensor = self.attribute_tensor(given, dtype, op.tensors[at].is_list())?;
                    inputs.resize(inputs.len().max(at + 1), None);
                    inputs[at] = Some(scope.graph.constant(tensor));
                }
                // Opsets before 6 had this hint on which inputs may be written over.
                (None, None) if name == "consumed_inputs" => {}
                (None, None) => values.push((name, AttributeValue::Int(0))),
            }
        }
        if let Some(at) = op.inputs().find(|&at| op.tensors[at].name == RANDOM_KEY && at >= inputs.len()) {
            inputs.resize(at, None);
            inputs.push(scope.graph.apply_control(def, &[], Control::Draw)?.pop());
        }
        let mut outputs = Vec::new();
        if op.tensors[op.outputs()].iter().any(|tensor| matches!(tensor.members, Members::Like(..))) {
            outputs.resize(output_count, OutputType::default());
            if attribute_called(op, OUTPUT_COUNT).is_some() && !attributes.contains_key(OUTPUT_COUNT) {
                values.push((OUTPUT_COUNT, (output_count as u64).into()));
            }
        }
        let mut results = scope.graph.apply_optional(def, &inputs, &values, &outputs);
        // Other domains add to their ops without a new opset.
        if def.name().split('.').next() != Some(super::STANDARD) {
            results = results.map_err(|error| {
                error.doubted(super::ADDITIONS, "the op's domain may allow this, but it is not implemented")
            });
        }
        let doubt = "ONNX may allow these types, but they are not implemented";
        results.map_err(|error| error.doubted(&["type-not-allowed", "type-implication"], doubt))
    }
}
