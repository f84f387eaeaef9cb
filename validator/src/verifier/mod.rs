//! The state that a generated verifier works on.

mod conditions;
mod interpreter;
mod lists;
mod shapes;
mod types;

use oploom_ir::{Bindings, DType, Dim, Given, Members, Op, Role, Scalar, Settings, TensorId, Ty};

use crate::{Error, ErrorKind, Known, OutputType, Result, Shape, TensorType, join};

/// One use of an op, as its caller describes it.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    /// Each input's type, with a list of tensors spelled out.
    pub inputs: &'a [TensorType],
    /// The elements of each input that rules may read, if they are known.
    pub contents: &'a [Option<Vec<Scalar>>],
    /// One bit for each optional input that is left out, of `inputs` too.
    pub absent: u64,
    /// What is said of each output; empty if nothing is.
    pub outputs: &'a [OutputType],
    /// Each attribute's value.
    pub attributes: &'a [Given],
    /// The value of each size that rests on data; empty if they are not known.
    pub counts: &'a [i64],
    /// How deeply the op's regions are nested, counting itself.
    pub nesting: usize,
    /// How much to check.
    pub settings: Settings,
}

/// What follows from a call that breaks no rule.
#[derive(Clone, Debug)]
pub struct Verified {
    /// Each output's type.
    pub outputs: Vec<TensorType>,
    /// Each type variable's type.
    pub types: Vec<DType>,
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
    /// What the caller says of each tensor, locals included; for a list of them, of the current member.
    declared: Vec<OutputType>,
    /// The same for every member.
    members: Vec<Vec<OutputType>>,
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
        let is_off = |&tensor: &TensorId| matches!(op.tensors[tensor].members, Members::If(attribute) if !call.attributes[attribute].scalar().is_true());
        let call = Call {
            absent: op.outputs().filter(is_off).fold(call.absent, |absent, tensor| absent | 1 << tensor),
            ..call
        };
        check_counts(op, &call).map_err(|error| error.in_op(op.name))?;
        let mut members = vec![Vec::new(); op.tensors.len()];
        let inputs = Vec::from_iter(call.inputs.iter().cloned().map(OutputType::from));
        for (tensors, given) in [(op.inputs(), &inputs[..]), (op.outputs(), call.outputs)] {
            let present = tensors
                .clone()
                .filter(|tensor| call.absent >> tensor & 1 == 0)
                .chain(std::iter::repeat(tensors.end.saturating_sub(1)));
            given.iter().zip(present).for_each(|(ty, tensor)| members[tensor].push(ty.clone()));
        }
        let first = |(tensor, members): (&oploom_ir::Tensor, &Vec<OutputType>)| {
            members.first().filter(|_| tensor.members != Members::Mixed).cloned().unwrap_or_default()
        };
        let declared = Vec::from_iter(op.tensors.iter().zip(&members).map(first));
        let literal = |size| op.literal_size(size).map_or(Known::Unknown, |value| Known::int(value.into()));
        let first_type =
            |var| op.operands().filter(|&t| op.tensors[t].ty == Ty::Var(var)).find_map(|t| declared[t].dtype);
        let mut verifier = Verifier {
            op,
            call,
            types: (0..op.type_vars.len()).map(first_type).collect(),
            declared,
            members,
            sizes: (0..op.sizes.len()).map(|size| Found { value: literal(size), source: None }).collect(),
            runs: vec![Found { value: Shape::UNRANKED, source: None }; op.runs.len()],
            run_lengths: vec![Known::Unknown; op.runs.len()],
            subject: None,
            errors: Vec::new(),
        };
        for (size, &count) in op.counted_sizes().zip(call.counts) {
            verifier.sizes[size].value = Known::int(count.into());
        }
        for dim in op.unbound_dims(call.absent) {
            match dim {
                Dim::Size(size) => verifier.sizes[size].value = Known::int(0),
                Dim::Run(run, _) => verifier.runs[run].value = Shape::fixed(&[]),
            }
        }
        rules(&mut verifier);
        verifier.check_declared_outputs();
        verifier.finish().map_err(|error| error.in_op(op.name))
    }

    fn finish(mut self) -> Result<Verified> {
        Error::gather(std::mem::take(&mut self.errors))?;
        let types: Vec<DType> = self.types.iter().flatten().copied().collect();
        let mut outputs = Vec::new();
        for tensor in self.op.outputs().filter(|&tensor| self.op.tensors[tensor].members != Members::Mixed) {
            let dtype = self.op.tensors[tensor].ty.resolve(&types);
            self.for_each_member(tensor, |verifier| {
                outputs.push(TensorType { dtype, shape: verifier.shape_of(tensor) })
            });
        }
        Ok(Verified { outputs, bindings: self.bindings(types.clone()), types })
    }

    /// Calls `visit` with each member of `tensor` as the current one, and then goes back to the first.
    fn for_each_member(&mut self, tensor: TensorId, mut visit: impl FnMut(&mut Self)) {
        let (count, sizes) = match self.op.tensors[tensor].members {
            _ if self.call.absent >> tensor & 1 == 1 => return,
            Members::One | Members::Optional(_) | Members::If(_) => return visit(self),
            Members::Like(size, run) => {
                (self.runs[run].value.dims().map_or(0, <[_]>::len).max(self.members[tensor].len()), Some((size, run)))
            }
            Members::Broadcast | Members::Mixed => (self.members[tensor].len(), None),
        };
        for (member, is_visited) in (0..count).map(|member| (member, true)).chain([(0, false)]) {
            self.declared[tensor] = self.members[tensor].get(member).cloned().unwrap_or_default();
            if let Some((size, run)) = sizes {
                let value = self.runs[run].value.dims().and_then(|dims| *dims.get(member)?);
                self.sizes[size] =
                    Found { value: value.map_or(Known::Unknown, |value| Known::Is(value.into())), source: None };
            }
            if is_visited {
                visit(self);
            }
        }
    }

    fn contents(&self, tensor: TensorId) -> Option<&'a [Scalar]> {
        let at = (0..tensor).filter(|earlier| self.call.absent >> earlier & 1 == 0).count();
        self.call
            .contents
            .get(at)
            .filter(|_| self.op.tensors[tensor].role == Role::Input && self.call.absent >> tensor & 1 == 0)?
            .as_deref()
    }

    fn bindings(&self, types: Vec<DType>) -> Option<Bindings> {
        let size = |size: &Found<Known>| match size.value {
            Known::Is(value) => i64::try_from(value.int()).ok(),
            _ => None,
        };
        let is_read = |tensor: &oploom_ir::Tensor| tensor.is_list() || tensor.is_constant;
        let contents =
            |(id, tensor): (TensorId, &oploom_ir::Tensor)| match self.contents(id).filter(|_| is_read(tensor)) {
                None if tensor.is_list() && self.call.absent >> id & 1 == 0 => None,
                contents => Some(contents.map(<[_]>::to_vec)),
            };
        Some(Bindings {
            types,
            contents: self.op.tensors.iter().enumerate().map(contents).collect::<Option<_>>()?,
            broadcast_shapes: self.broadcast_members().map(|member| member.sizes()).collect::<Option<_>>()?,
            member: 0,
            turn: 0,
            absent: self.call.absent,
            attributes: self.call.attributes.to_vec(),
            sizes: self.sizes.iter().map(size).collect::<Option<_>>()?,
            runs: self.runs.iter().map(|run| run.value.sizes()).collect::<Option<_>>()?,
            shapes: (0..self.op.tensors.len())
                .map(|tensor| self.shape_of(tensor).sizes().or((self.call.absent >> tensor & 1 == 1).then(Vec::new)))
                .collect::<Option<_>>()?,
            settings: self.call.settings,
        })
    }

    /// The shapes of the list of tensors that is broadcast, if the op has one.
    fn broadcast_members(&self) -> impl Iterator<Item = &Shape> {
        self.op.broadcast_list().into_iter().flat_map(|list| &self.members[list]).map(|member| &member.shape)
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
        let present =
            op.tensors.iter().enumerate().filter(|(id, tensor)| tensor.role == role && call.absent >> id & 1 == 0);
        let names = Vec::from_iter(present.map(|(_, tensor)| tensor.name));
        let last = op.tensors.iter().rfind(|tensor| tensor.role == role).map_or(Members::One, |tensor| tensor.members);
        let (least, more) = (
            names.len() - usize::from(last == Members::Mixed),
            if matches!(last, Members::Like(..) | Members::Broadcast | Members::Mixed) { " or more" } else { "" },
        );
        let message = || format!("the op has {least}{more} {what} ({}), but {given} are given", join(&names, "and"));
        (given < least || (given > least && more.is_empty())).then(|| Error::invalid("operand-count", message()))
    };
    let outputs = mismatch(Role::Output, "outputs", call.outputs.len()).filter(|_| !call.outputs.is_empty());
    Error::gather(mismatch(Role::Input, "inputs", call.inputs.len()).into_iter().chain(outputs))
}
