//! From a listing to a graph, with every op verified.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use oploom_graph::{Graph, OpDef, Registry, Value};
use oploom_ir::{DType, Settings, Structure, Ty};
use oploom_validator::{AttributeValue, Error, OutputType, Result, Shape, TensorType, check_rank, join};

use super::signs::is_unsigned;
use super::{Entry, Listing, Origin, Use, structural};

struct Builder<'a> {
    registry: &'a Registry,
    settings: Settings,
    has_unofficial_types: bool,
    /// The graph of each region so far.
    regions: HashMap<*const Listing, Result<Arc<Graph>>>,
    /// The variables that an enclosing or earlier region has declared.
    declared: HashSet<String>,
}

impl Listing {
    /// Verifies every op. What has no known value stands in the graph as an input.
    pub fn to_graph(&self, registry: &Registry, settings: Settings) -> Result<Graph> {
        self.built(registry, settings).map(|built| built.graph)
    }

    /// All that the verifier knows of the type of each value that has one there.
    pub(super) fn inferred_types(&self, registry: &Registry, settings: Settings) -> Result<Vec<Option<TensorType>>> {
        let Built { graph, values, .. } = self.built(registry, settings)?;
        Ok(values.into_iter().map(|value| graph.type_of(value?).ok().cloned()).collect())
    }

    fn built(&self, registry: &Registry, mut settings: Settings) -> Result<Built<'_>> {
        settings.open_sizes |=
            self.has_open_sizes || self.inputs().any(|input| self.values[input].ty.shape.sizes().is_none());
        Builder {
            registry,
            settings,
            has_unofficial_types: self.has_unofficial_types,
            regions: HashMap::new(),
            declared: HashSet::new(),
        }
        .graph(self)
    }
}

/// A graph that is being built, and the value there of each of the listing's.
struct Built<'a> {
    listing: &'a Listing,
    graph: Graph,
    values: Vec<Option<Value>>,
}

impl Builder<'_> {
    fn graph<'l>(&mut self, listing: &'l Listing) -> Result<Built<'l>> {
        listing.values.iter().try_for_each(|entry| check_rank(&self.settings, &entry.ty.shape))?;
        let (mut built, mut errors) =
            (Built { listing, graph: Graph::with_settings(self.settings), values: Vec::new() }, Vec::new());
        for (at, Entry { name, ty, origin }) in listing.values.iter().enumerate() {
            built.values.push(match origin {
                Origin::Constant(tensor) => Some(built.graph.constant(Arc::clone(tensor))),
                Origin::Result => None,
                Origin::Variable(name, initial) => {
                    if self.declared.insert(name.clone()) {
                        let op = structural(self.registry, Structure::Declare, false)?;
                        errors.extend(built.graph.declare_variable(op, name, ty.clone(), initial.clone()).err());
                    }
                    None
                }
                _ => Some(built.graph.input(name.clone().unwrap_or_else(|| format!("arg{at}")), ty.clone())?),
            });
        }
        for used in &listing.uses {
            let results = self
                .apply_checked(&mut built, used)
                .map_err(|error| errors.push(used.blame(error)))
                .unwrap_or_default();
            built.graph.locate_last(used.location, used.instruction.as_ref().map(|instruction| instruction.0));
            for (at, &output) in used.outputs.iter().enumerate() {
                match (&listing.values[output], results.get(at)) {
                    (Entry { origin: Origin::Variable(name, _), .. }, Some(&value)) => {
                        let op = structural(self.registry, Structure::Write, false)?;
                        errors.extend(built.graph.apply(op, &[value], &named(op, name)).err());
                    }
                    (Entry { origin: Origin::Result, name, .. }, Some(&value)) => {
                        name.iter().for_each(|name| built.graph.name_value(value, name));
                        built.values[output] = Some(value);
                    }
                    // After a fault, the declared type lets the later ops be checked too.
                    (Entry { origin: Origin::Result, ty, .. }, None) => {
                        built.values[output] = Some(built.graph.input("", ty.clone())?)
                    }
                    _ => {}
                }
            }
        }
        Error::gather(errors)?;
        let mut taken = HashSet::new();
        for (at, &output) in listing.outputs.iter().enumerate() {
            let name = listing.values[output].name.clone().filter(|name| taken.insert(name.clone()));
            let value = self.value(&mut built, output)?;
            built.graph.output(name.unwrap_or_else(|| format!("result{at}")), value)?;
        }
        Ok(built)
    }

    /// A variable is read anew for each use.
    fn value(&self, built: &mut Built<'_>, at: usize) -> Result<Value> {
        let entry = &built.listing.values[at];
        let value = match &entry.origin {
            Origin::Variable(name, _) => {
                let op = structural(self.registry, Structure::Read, false)?;
                built.graph.apply_typed(op, &[], &named(op, name), &[entry.ty.clone().into()])?.pop()
            }
            _ => built.values[at],
        };
        value.ok_or_else(|| {
            Error::invalid(
                "unknown-value",
                format!("nothing gives {} a value before it is used", entry.name.as_deref().unwrap_or("a tensor")),
            )
        })
    }

    fn region(&mut self, listing: &Arc<Listing>) -> Result<Arc<Graph>> {
        if let Some(known) = self.regions.get(&Arc::as_ptr(listing)) {
            // Its faults are reported once.
            return known.clone().map_err(|error| {
                Error::new(error.kind(), "region-fault", format!("region {} has a fault", listing.name))
            });
        }
        let graph = self.graph(listing).map(|built| Arc::new(built.graph));
        self.regions.insert(Arc::as_ptr(listing), graph.clone());
        graph
    }

    /// As [`Builder::apply`], with the types held to those that the file's format allows.
    fn apply_checked(&mut self, built: &mut Built<'_>, used: &Use) -> Result<Vec<Value>> {
        let (entries, was_official) = (&built.listing.values, built.graph.unofficial_requirement().is_none());
        let is_beyond_tosa = |(tensor, value): (&oploom_ir::Tensor, usize)| {
            let dtype = entries[value].ty.dtype;
            tensor.ty != Ty::Exact && (dtype == DType::I64 || is_unsigned(dtype))
        };
        let outcome = self.apply(built, used);
        match (outcome, built.graph.unofficial_requirement()) {
            (Err(error), _) if self.has_unofficial_types && used.operands().any(is_beyond_tosa) => Err(error.doubted(
                &["type-not-allowed", "type-implication"],
                "the op is not implemented for this use of an unsigned or 64-bit type",
            )),
            (Ok(_), Some(need)) if was_official && !self.has_unofficial_types => {
                let types = join(
                    used.operands().map(|(tensor, value)| format!("{} is {}", tensor.name, entries[value].ty.dtype)),
                    "and",
                );
                let why = format!("these types need the extension {}, which TOSA 1.0 lacks: {types}", need.any_of()[0]);
                Err(Error::invalid("type-not-allowed", why).in_op(used.def.name()))
            }
            (outcome, _) => outcome,
        }
    }

    fn apply(&mut self, built: &mut Built<'_>, used: &Use) -> Result<Vec<Value>> {
        let (def, entries) = (used.def, &built.listing.values);
        let is_variable = |&at: &usize| matches!(entries[at].origin, Origin::Variable(..));
        if def.op().structure == Some(Structure::Declare) && used.inputs.iter().chain(&used.outputs).all(is_variable) {
            return Ok(Vec::new());
        }
        let inputs = used.inputs.iter().map(|&input| self.value(built, input)).collect::<Result<Vec<_>>>()?;
        let mut declared =
            Vec::from_iter(used.outputs.iter().map(|&output| OutputType::from(entries[output].ty.clone())));
        if declared.is_empty()
            && def.op().outputs().any(|output| def.op().tensors[output].members != oploom_ir::Members::Mixed)
        {
            return Err(Error::invalid("operand-count", "the op's outputs are not given").in_op(def.name()));
        }
        match (def.op().structure, &used.regions[..], &used.inputs[..], &used.outputs[..]) {
            (None, ..) => built.graph.apply_typed(def, &inputs, &used.named_attributes(), &declared).or_else(|error| {
                // SPIR-V has no tensor of rank 0, and writes one as `[1]`.
                if !built.listing.lifts_scalars || declared.iter().any(|ty| ty.shape != Shape::fixed(&[1])) {
                    return Err(error);
                }
                declared.iter_mut().for_each(|ty| ty.shape = Shape::fixed(&[]));
                let results =
                    built.graph.apply_typed(def, &inputs, &used.named_attributes(), &declared).map_err(|_| error)?;
                built.graph.lift_last();
                Ok(results)
            }),
            (Some(Structure::Constant), ..) => {
                built.graph.check_structure(def, &inputs, &declared).map(|()| Vec::new())
            }
            (Some(Structure::Branch | Structure::Loop), [first, second], ..) => {
                let regions = [self.region(first)?, self.region(second)?];
                let results = built.graph.apply_regions(def, &inputs, regions, &declared)?;
                let uneven = || {
                    Error::invalid("region-mismatch", "the op has no outputs, but its regions have").in_op(def.name())
                };
                if results.len() == declared.len() { Ok(results) } else { Err(uneven()) }
            }
            (Some(Structure::Call), ..) => {
                built.graph.check_structure(def, &inputs, &declared)?;
                let (target, attributes) = self.callee(used).map_err(|error| error.in_op(def.name()))?;
                built.graph.apply_typed(
                    target,
                    &inputs,
                    &Vec::from_iter(attributes.iter().map(|(name, value)| (&**name, value.clone()))),
                    &declared,
                )
            }
            // The variable's tensor does the reading or the writing, so the op itself only passes a value on.
            (Some(structure @ (Structure::Read | Structure::Write)), _, [from], [to])
                if is_variable(if structure == Structure::Read { from } else { to }) =>
            {
                let (found, wanted) = (&entries[*from].ty, &entries[*to].ty);
                let differs =
                    || Error::undefined("variable-mismatch", format!("{found} is used as {wanted}")).in_op(def.name());
                if found.dtype == wanted.dtype && found.shape.merge(&wanted.shape).is_some() {
                    Ok(inputs)
                } else {
                    Err(differs())
                }
            }
            _ => Err(Error::invalid(
                "operand-count",
                "the op's operands must be a variable and, for a read or a write, one tensor",
            )
            .in_op(def.name())),
        }
    }

    /// The op that a call names, and its attributes.
    fn callee(&self, used: &Use) -> Result<(&'static OpDef, Vec<(String, AttributeValue)>)> {
        let text = |at: usize| used.attributes.get(at).map(|(_, value)| value.spelled()).unwrap_or_default();
        let name = format!("{}.{}", text(1).replace(|c: char| !c.is_ascii_alphanumeric(), "_"), text(0));
        let def = self
            .registry
            .get(&name)
            .filter(|def| def.op().structure.is_none())
            .ok_or_else(|| crate::unknown_op(&name))?;
        let bytes = used.attributes.get(2).map(|(_, value)| super::bytes_of(value)).unwrap_or_default();
        if bytes.is_empty() || def.op().attributes.is_empty() {
            return Ok((def, Vec::new()));
        }
        let unreadable = || {
            Error::unsupported(
                "unreadable-attributes",
                format!("the attributes for {name} must be a JSON object of numbers, names and lists"),
            )
        };
        let entries: serde_json::Map<String, serde_json::Value> =
            serde_json::from_slice(&bytes).map_err(|_| unreadable())?;
        Ok((
            def,
            entries
                .into_iter()
                .map(|(key, value)| Some((key, from_json(&value)?)))
                .collect::<Option<_>>()
                .ok_or_else(unreadable)?,
        ))
    }
}

fn named(op: &OpDef, name: &str) -> Vec<(&'static str, AttributeValue)> {
    op.op().attributes.iter().map(|attribute| (attribute.name, name.into())).collect()
}

fn from_json(value: &serde_json::Value) -> Option<AttributeValue> {
    use serde_json::Value;
    match value {
        Value::Bool(truth) => Some((*truth).into()),
        Value::Number(number) => number.as_i128().map(AttributeValue::Int).or(number.as_f64().map(Into::into)),
        Value::String(name) => Some(name.as_str().into()),
        Value::Array(items) => items.iter().map(from_json).collect::<Option<_>>().map(AttributeValue::List),
        Value::Null | Value::Object(_) => None,
    }
}
