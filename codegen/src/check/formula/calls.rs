//! Calls: primitives, reductions, questions about tensors and types, and helpers.

use oploom_ir::{DType, Expr, Func, ListFunc, Measure, NodeId, Range, Reduction, Scalar, Ty};
use proc_macro2::Span;
use syn::spanned::Spanned;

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
    Positions,
    Checked,
    IsFloat,
}

const BUILTINS: &[(&str, Builtin)] = &[
    ("abs", Builtin::Primitive(Func::Abs, 1)),
    ("leading_zeros", Builtin::Primitive(Func::LeadingZeros, 1)),
    ("floor", Builtin::Primitive(Func::Floor, 1)),
    ("ceil", Builtin::Primitive(Func::Ceil, 1)),
    ("trunc", Builtin::Primitive(Func::Trunc, 1)),
    ("round_even", Builtin::Primitive(Func::RoundEven, 1)),
    ("sqrt", Builtin::Primitive(Func::Sqrt, 1)),
    ("exp", Builtin::Primitive(Func::Exp, 1)),
    ("log", Builtin::Primitive(Func::Log, 1)),
    ("tanh", Builtin::Primitive(Func::Tanh, 1)),
    ("erf", Builtin::Primitive(Func::Erf, 1)),
    ("sin", Builtin::Primitive(Func::Sin, 1)),
    ("cos", Builtin::Primitive(Func::Cos, 1)),
    ("min", Builtin::Primitive(Func::Min, 2)),
    ("max", Builtin::Primitive(Func::Max, 2)),
    ("pow", Builtin::Primitive(Func::Pow, 2)),
    ("mul_add", Builtin::Primitive(Func::MulAdd, 3)),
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
    ("filter", Builtin::List(ListFunc::Filter, 2)),
    ("offset", Builtin::List(ListFunc::Offset, 2)),
    ("flat", Builtin::Flat),
    ("checked", Builtin::Checked),
    ("positions", Builtin::Positions),
    ("is_float", Builtin::IsFloat),
];

/// What follows the `:` of an index.
fn written(pattern: &syn::Pat) -> Option<syn::Expr> {
    if let syn::Pat::Macro(wrapped) = pattern { wrapped.mac.parse_body().ok() } else { None }
}

impl Checker {
    pub(super) fn call(&mut self, name: &str, at: Span, args: &[&syn::Expr], context: &Context) -> Result<Value> {
        let expect = |count: usize| match count == args.len() {
            true => Ok(()),
            false => Err(context.error(&at, format!("`{name}` takes {count} arguments, but {} are given", args.len()))),
        };
        let is_callable = |entry: &(&str, &Value)| matches!(entry.1, Value::Helper(_));
        if let Some((_, Value::Helper(helper))) = context.scope.entries().filter(is_callable).find(|e| e.0 == name) {
            expect(helper.closure.inputs.len())?;
            return self.inline(helper, at, args, context);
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
            Builtin::IsFloat => expect(1).and_then(|()| self.is_float(args[0], context)),
        };
        node.map(Value::Node)
    }

    fn inline(&mut self, helper: &Helper, at: Span, args: &[&syn::Expr], context: &Context) -> Result<Value> {
        let is_prelude = helper.origin.yaml.place.source.text.is_empty();
        let origin = Origin { call: is_prelude.then(|| context.origin.place(at)), ..helper.origin.clone() };
        let mut inner = Context { origin, scope: helper.scope.clone(), ..context.clone() };
        for (parameter, arg) in helper.closure.inputs.iter().zip(args) {
            let value = self.value(arg, context)?;
            if let Value::Helper(_) = value {
                return Err(context.error(arg, "a helper cannot be an argument"));
            }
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
                return self.fold(Reduction::Product, false, arg, context);
            }
            _ => return Err(context.error(arg, "expected a tensor's name")),
        };
        Ok(self.nodes.typed(expr, Ty::Exact))
    }

    fn is_float(&mut self, arg: &syn::Expr, context: &Context) -> Result<NodeId> {
        let Some(&Declared::TypeVar(var)) = bare_name(arg).and_then(|name| self.names.get(&name)) else {
            return Err(context.error(arg, "expected a type variable"));
        };
        let floats = leak(self.type_vars[var].allowed.iter().copied().filter(|dtype: &DType| dtype.is_float()));
        Ok(self.nodes.typed(Expr::TypeIs(var, floats), BOOL))
    }

    fn reduce(&mut self, reduction: Reduction, of_truths: bool, arg: &syn::Expr, context: &Context) -> Result<NodeId> {
        let closure = match arg {
            syn::Expr::Closure(closure) if !closure.inputs.is_empty() => closure,
            syn::Expr::Closure(_) => {
                return Err(context.error(arg, "expected a closure over indices, such as `|j| input[j]`"));
            }
            list => return self.fold(reduction, of_truths, list, context),
        };
        let mut inner = context.clone();
        let mut indices = Vec::new();
        for parameter in &closure.inputs {
            let syn::Pat::Ident(syn::PatIdent { ident, subpat, .. }) = parameter else {
                return Err(context.error(parameter, "expected an index, such as `j` or `j: 0..K`"));
            };
            let index = self.new_index(&ident.to_string(), false, ident.span(), context)?;
            let mut node = self.nodes.typed(Expr::Index(index), Ty::Exact);
            if let Some(sizes) = subpat
                .as_ref()
                .and_then(|(_, range)| written(range))
                .filter(|range| !matches!(range, syn::Expr::Range(_)))
            {
                self.range_over(index, &sizes, &inner)?;
            } else if let Some((_, range)) = subpat {
                let (start, length) = self.written_range(range, &inner)?;
                (self.indices[index].range, self.indices[index].explicit) = (Some(Range::Below(length)), true);
                if let Some(start) = start {
                    node = self.apply_at(Func::Add, &[node, start], ident, context)?;
                }
            }
            inner.scope.bind(ident.to_string(), Value::Node(node));
            indices.push(index);
        }
        let body = match of_truths {
            true => self.node_of_type(&closure.body, BOOL, &inner)?,
            false => self.node(&closure.body, &inner)?,
        };
        let ty = self.nodes.ty(body);
        self.expect_list_at(body, false, &closure.body, context);
        self.expect_domain(reduction.func(), ty, context).map_err(|why| context.error(&closure.body, why))?;
        Ok(self.nodes.add(Expr::Reduce(reduction, leak(indices), body), ty, self.nodes.typing(body)))
    }

    /// Makes the index run over every position among a list of sizes.
    fn range_over(&mut self, index: usize, sizes: &syn::Expr, context: &Context) -> Result<()> {
        let list = self.node_of_type(sizes, Ty::Exact, context)?;
        if !self.nodes.dependence(list).is_uniform() {
            return Err(context.error(sizes, "a range may rest only on sizes and attributes"));
        }
        self.expect_list_at(list, true, sizes, context);
        (self.indices[index].range, self.indices[index].explicit) = (Some(Range::Each(list)), true);
        Ok(())
    }

    /// The start of a range, unless it is 0, and its length.
    fn written_range(&mut self, pattern: &syn::Pat, context: &Context) -> Result<(Option<NodeId>, NodeId)> {
        let Some(syn::Expr::Range(syn::ExprRange { start: Some(start), limits, end: Some(end), .. })) =
            written(pattern)
        else {
            return Err(context.error(pattern, "expected a range, such as `0..K`"));
        };
        let (first, mut length) =
            (self.node_of_type(&start, Ty::Exact, context)?, self.node_of_type(&end, Ty::Exact, context)?);
        let first = Some(first).filter(|&first| self.nodes.expr(first) != Expr::Literal(Scalar::Int(0)));
        if let Some(first) = first {
            length = self.apply_at(Func::Sub, &[length, first], &end, context)?;
        }
        if let syn::RangeLimits::Closed(_) = limits {
            let one = self.literal(Scalar::Int(1));
            length = self.apply_at(Func::Add, &[length, one], &end, context)?;
        }
        if !self.nodes.dependence(length).is_uniform() {
            let why = "a range may rest only on sizes and attributes; take the widest, and skip terms with `if`";
            return Err(context.origin.place(start.span()).error(why));
        }
        Ok((first, self.expect_list_at(length, false, &end, context)))
    }
}
