//! The ops that shape a graph and compute nothing: branches, loops and variables.

use std::sync::Arc;

use oploom_ir::{DType, Structure};
use oploom_validator::{AttributeValue, Error, OutputType, Result, TensorType, join, resolve_attributes};

use crate::OpDef;
use crate::graph::{Detail, Graph, Value};
use oploom_tensor::Tensor;

/// A tensor that keeps its value from one run of a plan to the next.
#[derive(Clone, Debug)]
pub struct Variable {
    /// Its name.
    pub name: String,
    /// Its element type.
    pub dtype: DType,
    /// Its sizes.
    pub shape: Vec<usize>,
    /// Its first value.
    pub initial: Option<Arc<Tensor>>,
}

impl Variable {
    /// Fails unless a tensor of this type can be read from the variable, or written to it.
    pub fn check(&self, ty: &TensorType) -> Result<()> {
        let own = TensorType::new(self.dtype, &self.shape);
        agree(std::slice::from_ref(&own), std::slice::from_ref(ty)).map(drop).ok_or_else(|| {
            Error::undefined("variable-mismatch", format!("variable {} is {own}, but is used as {ty}", self.name))
        })
    }

    /// Its first value, in row-major order: zeros, if none was given.
    pub fn start(&self) -> Result<Tensor> {
        self.initial.iter().try_for_each(|tensor| tensor.check_file())?;
        self.initial.as_ref().map_or_else(|| Tensor::zeros(self.dtype, &self.shape), |tensor| tensor.view().to_tensor())
    }
}

/// What is known from both lists of types, or `None` if they disagree.
fn agree(a: &[TensorType], b: &[TensorType]) -> Option<Vec<TensorType>> {
    let both = |(a, b): (&TensorType, &TensorType)| {
        Some(TensorType { dtype: a.dtype, shape: a.shape.merge(&b.shape).filter(|_| a.dtype == b.dtype)? })
    };
    (a.len() == b.len()).then(|| a.iter().zip(b).map(both).collect()).flatten()
}

fn matched(what: &str, a: &[TensorType], other: &str, b: &[TensorType]) -> Result<Vec<TensorType>> {
    let spell = |types: &[TensorType]| if types.is_empty() { "none".to_owned() } else { join(types, "and") };
    agree(a, b).ok_or_else(|| {
        Error::invalid("region-mismatch", format!("{what} must match {other}: they are {}, and {}", spell(a), spell(b)))
    })
}

fn misused(op: &OpDef, why: &str) -> Error {
    Error::usage("wrong-kind-of-op", why).in_op(op.name())
}

impl Graph {
    fn input_types(&self) -> Vec<TensorType> {
        self.inputs.iter().map(|input| input.ty.clone()).collect()
    }

    fn output_types(&self) -> Vec<TensorType> {
        self.outputs().map(|(_, ty)| ty.clone()).collect()
    }

    /// Adds a branch, whose regions are its two sides, or a loop, whose regions are its condition and its body.
    /// A region's inputs bind by position, and it may use any variable that is declared before it.
    pub fn apply_regions(
        &mut self,
        op: &'static OpDef,
        inputs: &[Value],
        regions: [Arc<Graph>; 2],
        outputs: &[OutputType],
    ) -> Result<Vec<Value>> {
        let names = Vec::from_iter(op.op().attributes.iter().map(|attribute| attribute.name));
        let (Some(structure @ (Structure::Branch | Structure::Loop)), &[first, second]) =
            (op.op().structure, &names[..])
        else {
            return Err(misused(op, "only a branch or a loop has regions"));
        };
        if regions.iter().any(|region| !region.carried.is_empty()) {
            return Err(misused(op, "a region cannot carry a tensor from run to run; use a variable"));
        }
        let (types, nesting) = (self.types_of(inputs)?, 1 + regions[0].nesting.max(regions[1].nesting));
        let check = || {
            let passed = types.get(usize::from(structure == Structure::Branch)..).unwrap_or_default();
            for (name, region) in [first, second].iter().zip(&regions) {
                matched("the op's inputs", passed, &format!("those of {name}"), &region.input_types())?;
            }
            let (of_first, of_second) = (regions[0].output_types(), regions[1].output_types());
            let results = match (structure, &of_first[..]) {
                (Structure::Branch, _) => {
                    matched(&format!("the outputs of {first}"), &of_first, &format!("those of {second}"), &of_second)?
                }
                (_, [flag])
                    if flag.dtype == DType::Bool
                        && flag.shape.dims().unwrap_or_default().iter().all(|size| size.unwrap_or(1) == 1) =>
                {
                    matched("the op's inputs", passed, &format!("the outputs of {second}"), &of_second)?
                }
                _ => {
                    return Err(Error::invalid(
                        "region-mismatch",
                        format!("{first} must give one bool, but it gives {}", join(&of_first, "and")),
                    ));
                }
            };
            let declared = outputs.iter().enumerate().map(|(at, ty)| TensorType {
                dtype: ty.dtype.or(results.get(at).map(|result| result.dtype)).unwrap_or(DType::Bool),
                shape: ty.shape.clone(),
            });
            if outputs.is_empty() {
                Ok(results)
            } else {
                matched("the op's outputs", &Vec::from_iter(declared), &format!("those of {second}"), &results)
            }
        };
        let results = check().map_err(|error| error.in_op(op.name()))?;
        let attributes = resolve_attributes(op.op(), &[])?;
        self.verify(op, &types, &attributes, &Vec::from_iter(results.iter().cloned().map(OutputType::from)), nesting)?;
        let results = self.add_node(op, inputs, attributes, results, Detail::Regions(regions.clone()))?;
        self.has_effects |= regions.iter().any(|region| region.has_effects);
        self.inherit(regions.iter().flat_map(|region| region.needs.clone()));
        Ok(results)
    }

    /// Declares a variable, which the dialect's ops then read and write by name. Each plan has its own copy, and
    /// keeps it from run to run. One with no `initial` value must be written before it is read.
    pub fn declare_variable(
        &mut self,
        op: &'static OpDef,
        name: &str,
        ty: TensorType,
        initial: Option<Arc<Tensor>>,
    ) -> Result<()> {
        if op.op().structure != Some(Structure::Declare) {
            return Err(misused(op, "the op does not declare a variable"));
        }
        let no_sizes = || {
            Error::invalid("shape-mismatch", format!("variable {name} is {ty}, but its sizes must be known"))
                .in_op(op.name())
        };
        let variable =
            Variable { name: name.to_owned(), dtype: ty.dtype, shape: ty.shape.sizes().ok_or_else(no_sizes)?, initial };
        variable
            .initial
            .iter()
            .try_for_each(|tensor| variable.check(&tensor.ty()))
            .map_err(|error| error.in_op(op.name()))?;
        let attributes = vec![Default::default(); op.op().attributes.len()];
        self.verify(op, &[ty], &attributes, &[], 0)?;
        if self.variables.contains_key(name) {
            return Err(
                Error::undefined("variable-repeated", format!("variable {name} is declared twice")).in_op(op.name())
            );
        }
        self.add_node(op, &[], attributes, Vec::new(), Detail::Declares(variable.clone()))?;
        self.variables.insert(name.to_owned(), variable);
        self.has_effects = true;
        Ok(())
    }

    /// Adds a read or a write of a variable.
    pub(crate) fn apply_structure(
        &mut self,
        op: &'static OpDef,
        inputs: &[Value],
        given: &[(&str, AttributeValue)],
        outputs: &[OutputType],
    ) -> Result<Vec<Value>> {
        let (structure, attributes) = (op.op().structure, resolve_attributes(op.op(), given)?);
        let name = match (structure, given) {
            (Some(Structure::Read | Structure::Write), [(_, AttributeValue::Name(name))]) => name,
            (Some(Structure::Branch | Structure::Loop), _) => {
                return Err(misused(op, "add it with `Graph::apply_regions`"));
            }
            (Some(Structure::Declare), _) => return Err(misused(op, "add it with `Graph::declare_variable`")),
            (Some(Structure::Constant), _) => return Err(misused(op, "add it with `Graph::constant`")),
            _ => return Err(misused(op, "add the op that it names in its place")),
        };
        let (types, variable) = (self.types_of(inputs)?, self.variables.get(name).cloned());
        let own = variable.iter().filter(|_| outputs.is_empty() && structure == Some(Structure::Read));
        let outputs =
            Vec::from_iter(own.map(|own| TensorType::new(own.dtype, &own.shape).into()).chain(outputs.iter().cloned()));
        let results = self.verify(op, &types, &attributes, &outputs, 0)?.outputs;
        for (variable, ty) in variable.iter().zip(types.iter().chain(&results)) {
            variable.check(ty).map_err(|error| error.in_op(op.name()))?;
        }
        self.has_effects |= structure == Some(Structure::Write);
        self.add_node(op, inputs, attributes, results, Detail::Uses(name.clone()))
    }

    /// Checks the rules, and notes the needs, of an op that a file has and a graph has no node for.
    #[doc(hidden)]
    pub fn check_structure(&mut self, op: &'static OpDef, inputs: &[Value], outputs: &[OutputType]) -> Result<()> {
        self.verify(op, &self.types_of(inputs)?, &vec![Default::default(); op.op().attributes.len()], outputs, 0)
            .map(drop)
    }
}
