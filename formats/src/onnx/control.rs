//! `If`, `Loop` and `Scan`. A name that a subgraph reads from around it becomes one more input of its region.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use oploom_graph::{Along, Control, Graph, OpDef, Source, Value};
use oploom_ir::DType;
use oploom_validator::{AttributeValue, Error, Result, Shape, TensorType};

use super::Reader;
use super::attributes::Attributes;
use super::graph::Scope;
use super::order::outer_names;
use super::proto::{self, decode};
use crate::malformed;

fn subgraph(attributes: &Attributes, name: &str) -> Result<proto::Graph> {
    let bytes = attributes.get(name).and_then(|attribute| attribute.g.as_ref());
    decode(bytes.ok_or_else(|| Error::invalid("missing-attribute", format!("the graph {name} must be given")))?)
}

/// An attribute that lists `length` integers, which are zeros if it is left out.
fn integers(attributes: &Attributes, name: &str, length: usize) -> Result<Vec<i64>> {
    match attributes.get(name) {
        None => Ok(vec![0; length]),
        Some(attribute) if attribute.ints.len() == length => Ok(attribute.ints.clone()),
        Some(_) => Err(Error::invalid("invalid-attribute", format!("{name} must list {length} integers"))),
    }
}

fn alongs(attributes: &Attributes, [axes, directions]: [&str; 2], length: usize) -> Result<Vec<Along>> {
    let pairs = integers(attributes, axes, length)?.into_iter().zip(integers(attributes, directions, length)?);
    Ok(pairs.map(|(axis, direction)| Along { axis, is_reversed: direction != 0 }).collect())
}

fn all_given(inputs: &[Option<Value>]) -> Result<Vec<Value>> {
    inputs.iter().map(|input| input.ok_or_else(|| malformed("an operand that must be given is left out"))).collect()
}

/// What a region is given may change its shape from turn to turn.
fn any_shape(values: &[Value], graph: &Graph) -> Result<Vec<TensorType>> {
    values.iter().map(|&value| Ok(TensorType { dtype: graph.type_of(value)?.dtype, shape: Shape::UNRANKED })).collect()
}

/// The names that some subgraphs read from around them, with their values there.
struct Captures(Vec<(String, Option<Value>)>);

impl Captures {
    /// Those that are passed in. A constant is not, since the region can hold it too.
    fn passed(&self, outer: &Graph) -> Vec<Value> {
        let values = self.0.iter().filter_map(|(_, value)| *value);
        values.filter(|value| !matches!(outer.values[value.position()].1, Source::Constant(_))).collect()
    }
}

impl Reader<'_> {
    pub(super) fn control(
        &mut self,
        op: &'static OpDef,
        inputs: &[Option<Value>],
        attributes: Attributes,
        scope: &mut Scope<'_>,
    ) -> Result<Vec<Value>> {
        let (control, inputs) = match op.name() {
            "onnx.If" => self.branch(inputs, &attributes, scope)?,
            "onnx.Loop" => self.repeat(inputs, &attributes, scope)?,
            "onnx.Scan" if scope.opsets.of(super::STANDARD) == Some(8) => {
                self.batched_scan(op, inputs, &attributes, scope)?
            }
            "onnx.Scan" => self.scan(inputs, &attributes, "scan_input_directions", scope)?,
            _ => return Err(Error::unsupported("not-implemented", "an ONNX model cannot use this kind of op")),
        };
        scope.graph.apply_control(op, &inputs, control)
    }

    fn captures(&self, graphs: &[&proto::Graph], scope: &Scope<'_>) -> Result<Captures> {
        let mut names = BTreeSet::new();
        for graph in graphs {
            names.extend(outer_names(graph, scope.depth + 1, self.reading)?);
        }
        names
            .into_iter()
            .map(|name| scope.optional(&name).map(|value| (name, value)))
            .collect::<Result<_>>()
            .map(Captures)
    }

    /// A subgraph whose own inputs have these types.
    fn region(
        &mut self,
        proto: &proto::Graph,
        types: Vec<TensorType>,
        captures: &Captures,
        outer: &Scope<'_>,
    ) -> Result<Arc<Graph>> {
        let mut graph = Graph::with_settings(self.reading.settings);
        let (opsets, caller, depth) = (outer.opsets, outer.caller, outer.depth + 1);
        let scope = &mut Scope { graph: &mut graph, names: HashMap::new(), opsets, caller, depth };
        self.initializers(proto, scope)?;
        let mut own = proto.input.iter().map(decode).collect::<Result<Vec<proto::ValueInfo>>>()?;
        own.retain(|info| !scope.names.contains_key(&info.name));
        if own.len() != types.len() {
            let why = format!("its graph must have {} inputs, but it has {}", types.len(), own.len());
            return Err(Error::invalid("region-mismatch", why));
        }
        for (info, ty) in own.iter().zip(types) {
            let value = scope.graph.input(&info.name, ty)?;
            scope.define(&info.name, value)?;
        }
        // One side of a branch may define a name that the other reads from outside.
        let needed = outer_names(proto, depth, self.reading)?;
        for (name, value) in &captures.0 {
            let inner = match value.map(|value| &outer.graph.values[value.position()]) {
                Some((_, Source::Constant(tensor))) => Some(scope.graph.constant(Arc::clone(tensor))),
                // A side that is never taken need not suit these sizes, so a region is checked against them only when it runs.
                Some((ty, _)) => Some(scope.graph.input(name, TensorType { dtype: ty.dtype, shape: Shape::UNRANKED })?),
                None => None,
            };
            scope.names.extend(needed.contains(name).then(|| (name.clone(), inner)));
        }
        self.nodes(&proto.node, scope)?;
        self.outputs(proto, scope)?;
        Ok(Arc::new(graph))
    }

    fn branch(
        &mut self,
        inputs: &[Option<Value>],
        attributes: &Attributes,
        scope: &Scope<'_>,
    ) -> Result<(Control, Vec<Value>)> {
        let &[Some(condition)] = inputs else {
            return Err(Error::invalid("operand-count", "the op has one input, which is its condition"));
        };
        let (yes, no) = (subgraph(attributes, "then_branch")?, subgraph(attributes, "else_branch")?);
        let captures = self.captures(&[&yes, &no], scope)?;
        let yes = self.region(&yes, Vec::new(), &captures, scope).map_err(|error| error.about("then_branch"))?;
        let no = self.region(&no, Vec::new(), &captures, scope).map_err(|error| error.about("else_branch"))?;
        Ok((Control::Branch([yes, no]), [vec![condition], captures.passed(scope.graph)].concat()))
    }

    /// The body of a loop or a scan, and what it reads from around it.
    fn body(
        &mut self,
        attributes: &Attributes,
        types: Vec<TensorType>,
        scope: &Scope<'_>,
    ) -> Result<(Arc<Graph>, Vec<Value>)> {
        let proto = subgraph(attributes, "body")?;
        let captures = self.captures(&[&proto], scope)?;
        let body = self.region(&proto, types, &captures, scope).map_err(|error| error.about("body"))?;
        Ok((body, captures.passed(scope.graph)))
    }

    fn repeat(
        &mut self,
        inputs: &[Option<Value>],
        attributes: &Attributes,
        scope: &Scope<'_>,
    ) -> Result<(Control, Vec<Value>)> {
        let [count, condition] = [0, 1].map(|at| inputs.get(at).copied().flatten());
        let carried = all_given(inputs.get(2..).unwrap_or_default())?;
        let scalars = [DType::I64, DType::Bool].map(|dtype| TensorType::new(dtype, &[]));
        let (body, captured) =
            self.body(attributes, [&scalars[..], &any_shape(&carried, scope.graph)?].concat(), scope)?;
        let control = Control::Loop {
            body,
            has_count: count.is_some(),
            has_condition: condition.is_some(),
            carried: carried.len(),
        };
        Ok((control, count.into_iter().chain(condition).chain(carried).chain(captured).collect()))
    }

    fn scan(
        &mut self,
        inputs: &[Option<Value>],
        attributes: &Attributes,
        directions: &str,
        scope: &Scope<'_>,
    ) -> Result<(Control, Vec<Value>)> {
        let inputs = all_given(inputs)?;
        let count = match attributes.get("num_scan_inputs").map(proto::Attribute::value).transpose()? {
            Some(AttributeValue::Int(count)) if (1..=inputs.len() as i128).contains(&count) => count as usize,
            _ => {
                return Err(Error::invalid(
                    "invalid-attribute",
                    "num_scan_inputs must be from 1 to the number of inputs",
                ));
            }
        };
        let (body, captured) = self.body(attributes, any_shape(&inputs, scope.graph)?, scope)?;
        let carried = inputs.len() - count;
        let scanned = alongs(attributes, ["scan_input_axes", directions], count)?;
        let stacked = body.outputs.len().saturating_sub(carried);
        let stacked = alongs(attributes, ["scan_output_axes", "scan_output_directions"], stacked)?;
        Ok((Control::Scan { body, carried, scanned, stacked }, [inputs, captured].concat()))
    }

    /// In opset 8 every operand has a batch axis first, which makes it a scan of scans.
    fn batched_scan(
        &mut self,
        op: &'static OpDef,
        inputs: &[Option<Value>],
        attributes: &Attributes,
        scope: &Scope<'_>,
    ) -> Result<(Control, Vec<Value>)> {
        let [None, own @ ..] = inputs else {
            return Err(Error::unsupported("not-implemented", "sequence_lens is not implemented"));
        };
        let (inner, passed) = self.scan(own, attributes, "directions", scope)?;
        let mut body = Graph::with_settings(self.reading.settings);
        let rows =
            any_shape(&passed, scope.graph)?.into_iter().map(|ty| body.input("", ty)).collect::<Result<Vec<_>>>()?;
        let results = body.apply_control(op, &rows, inner)?;
        results.iter().try_for_each(|&value| body.output("", value))?;
        let batches = |count| vec![Along { axis: 0, is_reversed: false }; count];
        let (scanned, stacked) = (batches(own.len()), batches(results.len()));
        Ok((Control::Scan { body: Arc::new(body), carried: 0, scanned, stacked }, passed))
    }
}
