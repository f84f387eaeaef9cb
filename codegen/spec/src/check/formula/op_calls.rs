//! A call of another op: its arguments, and its types.

use oploom_ir::{
    Attribute, AttributeType, Condition, DType, Expr, Form, Given, Implication, ListFunc, Members, NodeId, Op, Scalar,
    TensorId, Ty, TypeVar,
};
use proc_macro2::Span;
use syn::spanned::Spanned;

use super::super::{Checker, Declared};
use super::expressions::bare_name;
use super::{Context, Section, Value};
use crate::error::{Result, unknown};
use crate::{leak, leak_text};

/// What stands for one of a callee's tensors.
#[derive(Clone, Copy)]
pub(super) enum Operand {
    Absent,
    Tensor(TensorId),
    /// For an input of sizes.
    List(NodeId),
}

/// One call, in its caller's terms.
pub(super) struct OpCall {
    pub callee: Op,
    /// At first, only the inputs.
    pub operands: Vec<Operand>,
    /// `None` for one that is left out, and has no default.
    pub attributes: Vec<Option<NodeId>>,
    pub types: Vec<Ty>,
    pub at: Span,
}

/// Why an op's formula cannot be part of another's.
fn why_not_callable(callee: &Op, is_in_for: bool) -> Option<&'static str> {
    let combines = |statement: &oploom_ir::Statement| matches!(statement.action, oploom_ir::Action::Store(.., Some(_)));
    if callee.structure.is_some() {
        Some("it has no formula")
    } else if callee.variadic().is_some() || callee.broadcast_list().is_some() {
        Some("it has a list of tensors")
    } else if callee.counted_sizes().next().is_some() {
        Some("one of its sizes rests on data")
    } else if is_in_for && callee.statements.iter().any(|statement| statement.repeat.is_some() || combines(statement)) {
        Some("this is in a `for`, and it has a `for` or a write that combines")
    } else {
        None
    }
}

impl Checker {
    /// `dialect::op(input, ..., name = value, ...)`
    pub(super) fn call_op(
        &mut self,
        [dialect, name]: [&String; 2],
        at: Span,
        args: &[&syn::Expr],
        context: &Context,
    ) -> Result<Value> {
        let (Some(library), Section::Compute, None) = (self.library.clone(), context.section, context.guard) else {
            return Err(context.error(&at, "an op is called in `compute`, outside any `if` that varies by element"));
        };
        let callee = library.op(dialect, name).map_err(|why| context.error(&at, why))?;
        if let Some(why) = why_not_callable(&callee, self.repeat.is_some()) {
            return Err(context.error(&at, format!("{} cannot be called, since {why}", callee.name)));
        }
        self.count_terms(callee.nodes.len(), context)?;
        let (inputs, attributes) = sort_arguments(&callee, args, context)?;
        let mut call = OpCall { callee, operands: Vec::new(), attributes: Vec::new(), types: Vec::new(), at };
        for (tensor, arg) in callee.tensors.iter().zip(inputs) {
            call.operands.push(match (arg, tensor.members) {
                (Some(arg), _) => self.operand(tensor, arg, context)?,
                (None, Members::Optional(_)) => Operand::Absent,
                (None, _) => return Err(context.error(&at, format!("{} needs its input {}", callee.name, tensor.name))),
            });
        }
        for (attribute, arg) in callee.attributes.iter().zip(attributes) {
            call.attributes.push(match (arg, attribute.default) {
                (Some(arg), _) => Some(self.attribute_argument(attribute, arg, context)?),
                (None, Some(default)) => Some(self.attribute_default(attribute, default)),
                (None, None) if attribute.other_form == Some(Form::Absent) => None,
                (None, None) => {
                    return Err(context.error(&at, format!("{} needs `{} = ...`", callee.name, attribute.name)));
                }
            });
        }
        call.types = self.callee_types(&call, context).map_err(|why| context.error(&at, why))?;
        let mut results = Vec::from_iter(self.inline_op(call, context)?.into_iter().map(Value::Tensor));
        Ok(if results.len() == 1 { results.remove(0) } else { Value::Tuple(results) })
    }

    /// A formula that is known before the op runs, and is the same for every turn.
    fn setting(&mut self, arg: &syn::Expr, is_list: bool, context: &Context) -> Result<NodeId> {
        let node = self.node(arg, context)?;
        if !self.nodes.dependence(node).is_uniform()
            || self.nodes.reachable(node).any(|expr| matches!(expr, Expr::Turn | Expr::Member))
        {
            return Err(context.error(arg, "this may rest only on sizes and attributes"));
        }
        Ok(self.expect_list_at(node, is_list, arg, context))
    }

    fn operand(&mut self, formal: &oploom_ir::Tensor, arg: &syn::Expr, context: &Context) -> Result<Operand> {
        if formal.is_list() {
            let list = self.setting(arg, true, context)?;
            if let Ty::Var(_) = formal.ty {
                return Err(context.error(arg, "an op cannot be given a list whose type is a type variable"));
            }
            return self.convert(list, formal.ty, context).map(Operand::List).map_err(|why| context.error(arg, why));
        }
        let declared = bare_name(arg)
            .filter(|name| self.bound(name, context).is_none())
            .and_then(|name| self.names.get(&name).copied());
        let value = if let Some(Declared::Tensor(tensor)) = declared {
            Value::Tensor(tensor)
        } else {
            self.value(arg, context)?
        };
        let Value::Tensor(tensor) = value else {
            return Err(context.error(arg, "expected a whole tensor: an input, a local, or the result of an op"));
        };
        if matches!(self.tensors[tensor].members, Members::Like(..) | Members::Broadcast)
            || (self.tensors[tensor].role == oploom_ir::Role::Output)
        {
            return Err(
                context.error(arg, "neither an output nor a list of tensors can be passed to an op; use a local")
            );
        }
        self.check_readable(tensor, arg.span(), context).map(|()| Operand::Tensor(tensor))
    }

    fn attribute_argument(&mut self, attribute: &Attribute, arg: &syn::Expr, context: &Context) -> Result<NodeId> {
        if let (AttributeType::Enum(variants), Some(name)) = (attribute.ty, bare_name(arg))
            && self.bound(&name, context).is_none()
            && !self.names.contains_key(&name)
        {
            let found = variants.iter().find(|variant| variant.0 == name);
            let &(_, number) = found.ok_or_else(|| {
                context.error(arg, unknown("variant", &name, variants.iter().map(|variant| variant.0)))
            })?;
            return Ok(self.exact(number));
        }
        let node = self.setting(arg, attribute.ty.is_list(), context)?;
        self.settle(node, context).map_err(|why| context.error(arg, why))
    }

    fn attribute_default(&mut self, attribute: &Attribute, default: &[Scalar]) -> NodeId {
        let ty =
            if default.iter().any(|item| matches!(item, Scalar::Float(_))) { Ty::Fixed(DType::F32) } else { Ty::Exact };
        let items = leak(default.iter().map(|&item| self.nodes.typed(Expr::Literal(item), ty)));
        if attribute.ty.is_list() { self.nodes.typed(Expr::List(ListFunc::Join, items), ty) } else { items[0] }
    }

    /// The attributes as the callee's implications test them, in one of the caller's cases.
    fn attributes_in_case(&self, call: &OpCall, case: usize) -> Result<Vec<Given>, String> {
        let (callee, values) = (&call.callee, self.cases[case].values(self.nodes.all()));
        let conditions = || callee.implications.iter().flat_map(|implication| implication.0);
        let given = |(id, node): (usize, &Option<NodeId>)| match node.map(|node| values[node]) {
            Some(oploom_validator::Known::Is(value)) => Ok(value.into()),
            Some(_)
                if conditions()
                    .any(|condition| matches!(*condition, Condition::Attribute(tested, _) if tested == id)) =>
            {
                Err(format!(
                    "the types of {} rest on `{}`, so that must be written out",
                    callee.name, callee.attributes[id].name
                ))
            }
            _ => Ok(Given::default()),
        };
        call.attributes.iter().enumerate().map(given).collect()
    }

    /// The callee's types in one of the caller's cases.
    fn types_in_case(&self, call: &OpCall, case: usize) -> Result<Vec<DType>, String> {
        let (callee, types) = (&call.callee, &self.cases[case].types);
        let passed = callee.tensors.iter().zip(&call.operands).filter_map(|(formal, operand)| match *operand {
            Operand::Tensor(tensor) => Some((formal, self.tensors[tensor].ty.resolve(types))),
            _ => None,
        });
        let mut choices =
            callee.type_choices(&vec![None; callee.type_vars.len()], &self.attributes_in_case(call, case)?);
        choices.retain(|choice| passed.clone().all(|(formal, dtype)| formal.ty.resolve(choice) == dtype));
        callee.keep_default_types(&mut choices);
        let fewest = choices.iter().map(|choice| callee.unofficial_needs(choice)).min();
        choices.retain(|choice| Some(callee.unofficial_needs(choice)) == fewest);
        let given = oploom_validator::join(passed.map(|(formal, dtype)| format!("{} is {dtype}", formal.name)), "and");
        match choices.len() {
            0 => Err(format!("{} has no form in which {given}", callee.name)),
            1 => Ok(choices.remove(0)),
            _ => Err(format!("the types of the results of {} do not follow from its inputs", callee.name)),
        }
    }

    /// What stands for each of the callee's type variables: a type, one of the caller's, or else a new one.
    fn callee_types(&mut self, call: &OpCall, context: &Context) -> Result<Vec<Ty>, String> {
        let reached = context
            .cases
            .iter()
            .map(|&case| Ok((case, self.types_in_case(call, case)?)))
            .collect::<Result<Vec<_>, String>>()?;
        let mut types = Vec::new();
        for (at, var) in call.callee.type_vars.iter().enumerate() {
            let first = reached.first().map_or(var.allowed[0], |(_, types)| types[at]);
            let mut candidates = (0..self.type_vars.len()).map(Ty::Var).chain([Ty::Fixed(first)]);
            let known = candidates
                .find(|ty| reached.iter().all(|(case, types)| ty.resolve(&self.cases[*case].types) == types[at]));
            let in_case =
                |case: usize| reached.iter().find(|each| each.0 == case).map_or(first, |(_, types)| types[at]);
            types.push(known.unwrap_or_else(|| self.implied_type(var.name, in_case)));
        }
        Ok(types)
    }

    /// A new type variable, which follows from the others.
    fn implied_type(&mut self, name: &str, in_case: impl Fn(usize) -> DType) -> Ty {
        let (var, mut allowed) = (self.type_vars.len(), Vec::new());
        for (at, case) in self.cases.iter_mut().enumerate() {
            let conditions =
                leak(case.types.iter().enumerate().map(|(other, &dtype)| Condition::Type(other, leak([dtype]))));
            self.implications.push(Implication(conditions, var, leak([in_case(at)])));
            case.types.push(in_case(at));
            allowed.extend(Some(in_case(at)).filter(|dtype| !allowed.contains(dtype)));
        }
        self.type_vars.push(TypeVar { name: leak_text(format!("{name}{var}_")), allowed: leak(allowed) });
        Ty::Var(var)
    }
}

type Arguments<'a> = Vec<Option<&'a syn::Expr>>;

/// The argument for each input, and for each attribute. Inputs go in order or by name, and attributes by name.
fn sort_arguments<'a>(
    callee: &Op,
    args: &[&'a syn::Expr],
    context: &Context,
) -> Result<(Arguments<'a>, Arguments<'a>)> {
    let inputs = callee.tensors[callee.inputs()].iter().map(|tensor| tensor.name);
    let names = Vec::from_iter(inputs.chain(callee.attributes.iter().map(|attribute| attribute.name)));
    let mut sorted = vec![None; names.len()];
    for (position, &arg) in args.iter().enumerate() {
        let (at, value) = match arg {
            syn::Expr::Assign(named) => {
                let name = bare_name(&named.left).unwrap_or_default();
                let at = names.iter().position(|other| *other == name);
                (
                    at.ok_or_else(|| context.error(arg, unknown("input or attribute", &name, names.iter().copied())))?,
                    &*named.right,
                )
            }
            _ if position < callee.inputs().len() => (position, arg),
            _ => {
                return Err(context
                    .error(arg, format!("{} has no more inputs; give an attribute as `name = value`", callee.name)));
            }
        };
        if sorted[at].replace(value).is_some() {
            return Err(context.error(arg, format!("`{}` is given twice", names[at])));
        }
    }
    let attributes = sorted.split_off(callee.inputs().len());
    Ok((sorted, attributes))
}
