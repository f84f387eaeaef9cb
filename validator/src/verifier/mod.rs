//! The state that a generated verifier works on.

mod conditions;
mod shapes;
mod types;

use oploom_ir::{Bindings, DType, Op, Role, Scalar, Settings, TensorId, Ty};

use crate::{Error, ErrorKind, Known, OutputType, Result, Shape, TensorType, join};

/// One use of an op, as its caller describes it.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    /// Each input's type.
    pub inputs: &'a [TensorType],
    /// For each input that is a list of sizes, its values if they are known.
    pub size_lists: &'a [Option<Vec<i64>>],
    /// What is said of each output; empty if nothing is.
    pub outputs: &'a [OutputType],
    /// Each attribute's value.
    pub attributes: &'a [Scalar],
    /// How much to check.
    pub settings: Settings,
}

/// What follows from a call that breaks no rule.
#[derive(Clone, Debug)]
pub struct Verified {
    /// Each output's type.
    pub outputs: Vec<TensorType>,
    /// The value of every name, unless one is unknown.
    pub bindings: Option<Bindings>,
}

/// A size or a run of dimensions, and the tensor that it was read from.
#[derive(Clone)]
struct Found<T> {
    value: T,
    source: Option<TensorId>,
}

/// Checks one call. Each method that takes a `rule` checks that entry of [`Op::rules`].
pub struct Verifier<'a> {
    op: &'a Op,
    call: Call<'a>,
    /// What the caller says of each tensor, locals included.
    declared: Vec<OutputType>,
    types: Vec<Option<DType>>,
    sizes: Vec<Found<Known>>,
    runs: Vec<Found<Shape>>,
    run_lengths: Vec<Known>,
    /// The operand that [`Verifier::for_each_operand`] is at.
    subject: Option<TensorId>,
    errors: Vec<Error>,
}

impl<'a> Verifier<'a> {
    /// Checks `call` with `rules`, the op's generated verifier, and reports every broken rule.
    pub fn verify(op: &'a Op, rules: fn(&mut Verifier<'_>), call: Call<'a>) -> Result<Verified> {
        check_counts(op, &call).map_err(|error| error.in_op(op.name))?;
        let mut declared: Vec<OutputType> = call.inputs.iter().cloned().map(OutputType::from).collect();
        declared.extend_from_slice(call.outputs);
        declared.resize(op.tensors.len(), OutputType::default());
        let first_type =
            |var| op.operands().filter(|&t| op.tensors[t].ty == Ty::Var(var)).find_map(|t| declared[t].dtype);
        let mut verifier = Verifier {
            op,
            call,
            types: (0..op.type_vars.len()).map(first_type).collect(),
            declared,
            sizes: vec![Found { value: Known::Unknown, source: None }; op.sizes.len()],
            runs: vec![Found { value: Shape::UNRANKED, source: None }; op.runs.len()],
            run_lengths: vec![Known::Unknown; op.runs.len()],
            subject: None,
            errors: Vec::new(),
        };
        rules(&mut verifier);
        verifier.finish().map_err(|error| error.in_op(op.name))
    }

    fn finish(mut self) -> Result<Verified> {
        Error::gather(std::mem::take(&mut self.errors))?;
        let types: Vec<DType> = self.types.iter().flatten().copied().collect();
        let type_of = |tensor: TensorId| TensorType {
            dtype: self.op.tensors[tensor].ty.resolve(&types),
            shape: self.shape_of(tensor),
        };
        Ok(Verified { outputs: self.op.outputs().map(type_of).collect(), bindings: self.bindings(types.clone()) })
    }

    fn bindings(&self, types: Vec<DType>) -> Option<Bindings> {
        let size = |size: &Found<Known>| match size.value {
            Known::Is(value) => i64::try_from(value.int()).ok(),
            _ => None,
        };
        Some(Bindings {
            types,
            attributes: self.call.attributes.to_vec(),
            sizes: self.sizes.iter().map(size).collect::<Option<_>>()?,
            runs: self.runs.iter().map(|run| run.value.sizes()).collect::<Option<_>>()?,
            shapes: (0..self.op.tensors.len()).map(|tensor| self.shape_of(tensor).sizes()).collect::<Option<_>>()?,
            settings: self.call.settings,
        })
    }

    fn name(&self, tensor: TensorId) -> &'static str {
        self.op.tensors[tensor].name
    }

    /// Reports that `rule` is broken; `found` completes its wording.
    fn refuse(&mut self, rule: usize, code: &'static str, found: &str) {
        self.report(rule, ErrorKind::Invalid, code, found);
    }

    fn report(&mut self, rule: usize, kind: ErrorKind, code: &'static str, found: &str) {
        let wording = self.op.rules[rule].1;
        let message = if found.is_empty() { wording.to_owned() } else { format!("{wording}: {found}") };
        self.errors.push(Error::new(kind, code, message).of_rule(rule + 1));
    }
}

fn check_counts(op: &Op, call: &Call<'_>) -> Result<()> {
    let mismatch = |role: Role, what: &str, given: usize| {
        let names: Vec<_> = op.tensors.iter().filter(|tensor| tensor.role == role).map(|tensor| tensor.name).collect();
        let message = || format!("the op has {} {what} ({}), but {given} are given", names.len(), join(&names, "and"));
        (names.len() != given).then(|| Error::invalid("operand-count", message()))
    };
    let outputs = mismatch(Role::Output, "outputs", call.outputs.len()).filter(|_| !call.outputs.is_empty());
    Error::gather(mismatch(Role::Input, "inputs", call.inputs.len()).into_iter().chain(outputs))
}
