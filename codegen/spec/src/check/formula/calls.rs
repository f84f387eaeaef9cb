//! Calls: primitives, reductions, questions about tensors and types, and helpers.

use oploom_ir::{DType, Expr, Form, Func, ListFunc, Measure, Members, NodeId, Order, Reduction, Role, Ty};
use proc_macro2::Span;

use super::super::{Checker, Declared};
use super::expressions::bare_name;
use super::syntax::Origin;
use super::{BOOL, Context, Helper, Section, Value};
use crate::error::{Result, unknown};
use crate::leak;

#[derive(Clone, Copy)]
enum Builtin {
    Primitive(Func, usize),
    /// With whether it is over truth values.
    Reduce(Reduction, bool),
    Measure(Measure),
    List(ListFunc, usize),
    Flat,
    Position,
    Positions,
    SumTo,
    Scan,
    Fold,
    /// With whether its keys are truth values.
    Nth(Order, bool),
    Shape,
    Given,
    IsSingle,
    Checked,
    IsFloat,
}

const BUILTINS: &[(&str, Builtin)] = &[
    ("abs", Builtin::Primitive(Func::Abs, 1)),
    ("leading_zeros", Builtin::Primitive(Func::LeadingZeros, 1)),
    ("to_bits", Builtin::Primitive(Func::ToBits, 1)),
    ("from_bits", Builtin::Primitive(Func::FromBits, 1)),
    ("floor", Builtin::Primitive(Func::Floor, 1)),
    ("ceil", Builtin::Primitive(Func::Ceil, 1)),
    ("trunc", Builtin::Primitive(Func::Trunc, 1)),
    ("round_even", Builtin::Primitive(Func::RoundEven, 1)),
    ("sqrt", Builtin::Primitive(Func::Sqrt, 1)),
    ("exp", Builtin::Primitive(Func::Exp, 1)),
    ("log", Builtin::Primitive(Func::Log, 1)),
    ("tanh", Builtin::Primitive(Func::Tanh, 1)),
    ("erf", Builtin::Primitive(Func::Erf, 1)),
    ("erfc", Builtin::Primitive(Func::Erfc, 1)),
    ("normal_cdf", Builtin::Primitive(Func::NormalCdf, 1)),
    ("sin", Builtin::Primitive(Func::Sin, 1)),
    ("cos", Builtin::Primitive(Func::Cos, 1)),
    ("min", Builtin::Primitive(Func::Min, 2)),
    ("max", Builtin::Primitive(Func::Max, 2)),
    ("pow", Builtin::Primitive(Func::Pow, 2)),
    ("mul_add", Builtin::Primitive(Func::MulAdd, 3)),
    ("scale_round", Builtin::Primitive(Func::ScaleRound, 3)),
    ("scale_double_round", Builtin::Primitive(Func::ScaleDoubleRound, 3)),
    ("sum", Builtin::Reduce(Reduction::Sum, false)),
    ("product", Builtin::Reduce(Reduction::Product, false)),
    ("min_of", Builtin::Reduce(Reduction::Min, false)),
    ("max_of", Builtin::Reduce(Reduction::Max, false)),
    ("all", Builtin::Reduce(Reduction::Min, true)),
    ("any", Builtin::Reduce(Reduction::Max, true)),
    ("rank", Builtin::Measure(Measure::Rank)),
    ("elements", Builtin::Measure(Measure::Elements)),
    ("element_size", Builtin::Measure(Measure::ElementSize)),
    ("bits", Builtin::Measure(Measure::Bits)),
    ("members", Builtin::Measure(Measure::Members)),
    ("axes", Builtin::List(ListFunc::Axes, 1)),
    ("len", Builtin::List(ListFunc::Length, 1)),
    ("count", Builtin::List(ListFunc::Count, 2)),
    ("find", Builtin::List(ListFunc::Find, 2)),
    ("filter", Builtin::List(ListFunc::Filter, 2)),
    ("offset", Builtin::List(ListFunc::Offset, 2)),
    ("unravel", Builtin::List(ListFunc::Unravel, 2)),
    ("flat", Builtin::Flat),
    ("position", Builtin::Position),
    ("sum_to", Builtin::SumTo),
    ("scan", Builtin::Scan),
    ("fold", Builtin::Fold),
    ("nth_smallest", Builtin::Nth(Order::Ascending, false)),
    ("nth_largest", Builtin::Nth(Order::Descending, false)),
    ("nth_where", Builtin::Nth(Order::Descending, true)),
    ("shape", Builtin::Shape),
    ("given", Builtin::Given),
    ("is_single", Builtin::IsSingle),
    ("checked", Builtin::Checked),
    ("positions", Builtin::Positions),
    ("is_float", Builtin::IsFloat),
];

fn expect_arguments(name: &str, count: usize, at: Span, args: &[&syn::Expr], context: &Context) -> Result<()> {
    if count != args.len() {
        return Err(context.error(&at, format!("`{name}` takes {count} arguments, but {} are given", args.len())));
    }
    Ok(())
}

impl Checker {
    pub(super) fn call(&mut self, name: &str, at: Span, args: &[&syn::Expr], context: &Context) -> Result<Value> {
        let expect = |count: usize| expect_arguments(name, count, at, args, context);
        let is_callable = |entry: &(&str, &Value)| matches!(entry.1, Value::Helper(_));
        if let Some((_, Value::Helper(helper))) = context.scope.entries().filter(is_callable).find(|e| e.0 == name) {
            return self.inline(name, helper, at, args, context);
        }
        let Some(&(_, builtin)) = BUILTINS.iter().find(|builtin| builtin.0 == name) else {
            let helpers = context.scope.entries().filter(is_callable).map(|entry| entry.0);
            return Err(context.error(&at, unknown("function", name, helpers.chain(BUILTINS.iter().map(|b| b.0)))));
        };
        let node = match builtin {
            Builtin::Primitive(func @ (Func::Min | Func::Max), _) if args.len() > 2 => {
                let first = self.node(args[0], context)?;
                args[1..].iter().try_fold(first, |all, arg| {
                    let next = self.node(arg, context)?;
                    self.apply_at(func, &[all, next], &at, context)
                })
            }
            Builtin::Primitive(func, count) => {
                expect(count)?;
                let args = args.iter().map(|arg| self.node(arg, context)).collect::<Result<Vec<_>>>()?;
                self.apply_at(func, &args, &at, context)
            }
            Builtin::Reduce(reduction, of_truths) => {
                expect(1).and_then(|()| self.reduce(reduction, of_truths, args[0], context))
            }
            Builtin::Measure(measure) => expect(1).and_then(|()| self.measure(measure, args[0], context)),
            Builtin::List(func, count) => expect(count).and_then(|()| self.list_call(func, args, context)),
            Builtin::Flat => expect(2).and_then(|()| self.load_flat(args[0], args[1], context)),
            Builtin::Positions => expect(1).and_then(|()| {
                let index = self.new_index("position", false, at, context)?;
                self.range_over(index, args[0], context).map(|()| self.nodes.typed(Expr::Index(index), Ty::Exact))
            }),
            Builtin::Checked => expect(1).and_then(|()| self.checked(args[0], context)),
            Builtin::Position => expect(1).and_then(|()| self.position(args[0], context)),
            Builtin::SumTo => expect(2).and_then(|()| self.sum_to(args[0], args[1], context)),
            Builtin::Scan => return expect(3).and_then(|()| self.scan(Some(args[0]), args[1], args[2], context)),
            Builtin::Fold => return expect(2).and_then(|()| self.scan(None, args[0], args[1], context)),
            Builtin::Nth(order, of_truths) => {
                expect(2).and_then(|()| self.nth(order, of_truths, args[0], args[1], context))
            }
            Builtin::Shape => expect(1).and_then(|()| self.shape(args[0], context)),
            Builtin::Given | Builtin::IsSingle => {
                expect(1).and_then(|()| self.form(matches!(builtin, Builtin::Given), args[0], context))
            }
            Builtin::IsFloat => expect(1).and_then(|()| self.is_float(args[0], context)),
        };
        node.map(Value::Node)
    }

    /// `lib::name(...)`
    pub(super) fn call_lib(&mut self, name: &str, at: Span, args: &[&syn::Expr], context: &Context) -> Result<Value> {
        let lib = self.lib_helpers.clone();
        let Some(Value::Helper(helper)) = lib.get(name) else {
            return Err(context.error(&at, unknown("helper", name, lib.entries().map(|entry| entry.0))));
        };
        self.inline(name, helper, at, args, context)
    }

    fn shape(&mut self, arg: &syn::Expr, context: &Context) -> Result<NodeId> {
        let tensor = self.tensor_at(arg, context)?;
        if self.tensors[tensor].role != Role::Input
            || !matches!(self.tensors[tensor].members, Members::One | Members::Optional(_))
        {
            return Err(context.error(arg, "expected a single input"));
        }
        Ok(self.nodes.typed(Expr::Shape(tensor), Ty::Exact))
    }

    fn inline(
        &mut self,
        name: &str,
        helper: &Helper,
        at: Span,
        args: &[&syn::Expr],
        context: &Context,
    ) -> Result<Value> {
        expect_arguments(name, helper.closure.inputs.len(), at, args, context)?;
        let is_prelude = helper.origin.yaml.place.source.text.is_empty();
        let origin = Origin { call: is_prelude.then(|| context.origin.place(at)), ..helper.origin.clone() };
        let mut inner = Context { origin, scope: helper.scope.clone(), ..context.clone() };
        for (parameter, arg) in helper.closure.inputs.iter().zip(args) {
            let value = self.value_or_helper(arg, context)?;
            self.bind_pattern(parameter, value, false, &mut inner)?;
        }
        self.value(&helper.closure.body, &inner)
    }

    fn measure(&mut self, measure: Measure, arg: &syn::Expr, context: &Context) -> Result<NodeId> {
        let name = bare_name(arg).unwrap_or_default();
        let expr = match self.names.get(&name) {
            _ if name == "operand" && context.section == Section::EachOperand => Expr::Measure(measure, None),
            Some(&Declared::Tensor(tensor)) => Expr::Measure(measure, Some(tensor)),
            Some(Declared::Run(_)) if measure == Measure::Elements => {
                return self.fold_list(Reduction::Product, false, arg, context);
            }
            _ => return Err(context.error(arg, "expected a tensor's name")),
        };
        Ok(self.nodes.typed(expr, Ty::Exact))
    }

    /// `given(name)` or `is_single(name)`.
    fn form(&mut self, is_given: bool, arg: &syn::Expr, context: &Context) -> Result<NodeId> {
        let form = if is_given { Form::Absent } else { Form::Single };
        match bare_name(arg).and_then(|name| self.names.get(&name)) {
            Some(&Declared::Tensor(tensor)) if is_given => Ok(self.nodes.typed(Expr::Has(tensor), BOOL)),
            Some(&Declared::Attribute(id)) if self.attributes[id].other_form == Some(form) => {
                let has_form = self.nodes.typed(Expr::FormIs(id, form), BOOL);
                if is_given { self.apply_at(Func::Not, &[has_form], arg, context) } else { Ok(has_form) }
            }
            _ if is_given => Err(context.error(arg, "expected a tensor, or an attribute that is `optional`")),
            _ => Err(context.error(arg, "expected an attribute that has `or_single`")),
        }
    }

    fn is_float(&mut self, arg: &syn::Expr, context: &Context) -> Result<NodeId> {
        let Some(&Declared::TypeVar(var)) = bare_name(arg).and_then(|name| self.names.get(&name)) else {
            return Err(context.error(arg, "expected a type variable"));
        };
        let floats = leak(self.type_vars[var].allowed.iter().copied().filter(|dtype: &DType| dtype.is_float()));
        Ok(self.nodes.typed(Expr::TypeIs(var, floats), BOOL))
    }
}
