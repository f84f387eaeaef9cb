//! Expressions, apart from calls and tensor accesses.

use oploom_ir::{AttributeType, DType, Expr, Func, NodeId, Scalar, Ty};
use proc_macro2::Span;
use syn::spanned::Spanned;
use syn::{BinOp, UnOp};

use super::super::{Checker, Declared};
use super::{BOOL, Context, Section, Value};
use crate::cases::may_be;
use crate::error::{Result, unknown};
use crate::leak;

const MOST_EXPRESSIONS: usize = 50_000;
/// This stage and the later ones recurse over a formula.
const DEEPEST_FORMULA: usize = 400;

pub(super) fn bare_name(expr: &syn::Expr) -> Option<String> {
    let syn::Expr::Path(path) = expr else { return None };
    path.path.get_ident().map(|name| syn::ext::IdentExt::unraw(name).to_string())
}

fn segments(path: &syn::ExprPath) -> Vec<String> {
    path.path.segments.iter().map(|segment| syn::ext::IdentExt::unraw(&segment.ident).to_string()).collect()
}

/// The function of an operator, and whether it takes its operands in the other order.
fn operator(op: &BinOp) -> Option<(Func, bool)> {
    let func = match op {
        BinOp::Add(_) => Func::Add,
        BinOp::Sub(_) => Func::Sub,
        BinOp::Mul(_) => Func::Mul,
        BinOp::Div(_) => Func::Div,
        BinOp::Rem(_) => Func::Rem,
        BinOp::And(_) | BinOp::BitAnd(_) => Func::And,
        BinOp::Or(_) | BinOp::BitOr(_) => Func::Or,
        BinOp::BitXor(_) => Func::Xor,
        BinOp::Shl(_) => Func::Shl,
        BinOp::Shr(_) => Func::Shr,
        BinOp::Eq(_) => Func::Eq,
        BinOp::Ne(_) => Func::Ne,
        BinOp::Lt(_) | BinOp::Gt(_) => Func::Lt,
        BinOp::Le(_) | BinOp::Ge(_) => Func::Le,
        _ => return None,
    };
    Some((func, matches!(op, BinOp::Gt(_) | BinOp::Ge(_))))
}

impl Checker {
    pub(super) fn node(&mut self, expr: &syn::Expr, context: &Context) -> Result<NodeId> {
        match self.value(expr, context)? {
            Value::Node(node) => Ok(node),
            Value::Tensor(tensor) => self.load_element(tensor, expr.span(), context),
            _ => Err(context.error(expr, "expected one number here")),
        }
    }

    pub(super) fn node_of_type(&mut self, expr: &syn::Expr, ty: Ty, context: &Context) -> Result<NodeId> {
        let node = self.node(expr, context)?;
        self.convert(node, ty, context).map_err(|why| context.error(expr, why))
    }

    pub(super) fn apply_at(
        &mut self,
        func: Func,
        args: &[NodeId],
        at: &impl Spanned,
        context: &Context,
    ) -> Result<NodeId> {
        self.apply(func, args, context).map_err(|why| context.error(at, why))
    }

    pub(super) fn value(&mut self, expr: &syn::Expr, context: &Context) -> Result<Value> {
        let too_deep = || {
            context
                .origin
                .place(expr.span())
                .too_large(format!("a formula may be at most {DEEPEST_FORMULA} operations deep"))
        };
        // Brackets and helpers nest without adding operations.
        if self.depth > 2 * DEEPEST_FORMULA {
            return Err(too_deep());
        }
        self.count_terms(1, context)?;
        self.depth += 1;
        let value = self.lower(expr, context);
        self.depth -= 1;
        match value? {
            Value::Node(node) if self.nodes.depth(node) > DEEPEST_FORMULA => Err(too_deep()),
            Value::Node(node) => {
                if !self.node_places.contains_key(&node) && self.nodes.expr(node).operands().next().is_some() {
                    self.node_places.insert(node, context.origin.place(syn::spanned::Spanned::span(expr)));
                }
                Ok(Value::Node(node))
            }
            value => self.count_terms(value.members(), context).map(|()| value),
        }
    }

    pub(super) fn count_terms(&mut self, more: usize, context: &Context) -> Result<()> {
        self.work += more;
        if self.work > MOST_EXPRESSIONS {
            return Err(context
                .origin
                .yaml
                .place
                .too_large(format!("this expands to more than {MOST_EXPRESSIONS} terms")));
        }
        Ok(())
    }

    fn lower(&mut self, expr: &syn::Expr, context: &Context) -> Result<Value> {
        let node = match expr {
            syn::Expr::Paren(inner) => return self.value(&inner.expr, context),
            syn::Expr::Block(block) => {
                return self.block_value(&block.block.stmts, block.block.brace_token.span.open(), context);
            }
            syn::Expr::Tuple(tuple) => {
                return tuple
                    .elems
                    .iter()
                    .map(|item| self.value(item, context))
                    .collect::<Result<_>>()
                    .map(Value::Tuple);
            }
            syn::Expr::Path(path) => return self.path(path, context),
            syn::Expr::Call(call) => {
                let (args, at) = (&Vec::from_iter(&call.args), call.func.span());
                let segments = if let syn::Expr::Path(path) = &*call.func { segments(path) } else { Vec::new() };
                return match &segments[..] {
                    [name] => self.call(name, at, args, context),
                    [lib, name] if lib == "lib" => self.call_lib(name, at, args, context),
                    [dialect, name] => self.call_op([dialect, name], at, args, context),
                    _ => Err(context.error(call, "expected a function's name")),
                };
            }
            syn::Expr::MethodCall(call) => {
                let args: Vec<_> = [&*call.receiver].into_iter().chain(&call.args).collect();
                return self.call(&call.method.to_string(), call.method.span(), &args, context);
            }
            syn::Expr::If(choice) => return self.choose(choice, context),
            syn::Expr::Lit(literal) => self.literal_at(&literal.lit, context)?,
            syn::Expr::Index(_) => self.load(expr, context)?,
            syn::Expr::Array(array) => self.list_call(
                oploom_ir::ListFunc::Join,
                &Vec::from_iter(array.elems.iter().flat_map(super::lists::bracketed)),
                context,
            )?,
            syn::Expr::Binary(binary) => self.binary(binary, context)?,
            syn::Expr::Unary(syn::ExprUnary { op: op @ (UnOp::Neg(_) | UnOp::Not(_)), expr, .. }) => {
                let func = if matches!(op, UnOp::Neg(_)) { Func::Neg } else { Func::Not };
                let operand = self.node(expr, context)?;
                self.apply_at(func, &[operand], op, context)?
            }
            syn::Expr::Cast(cast) => {
                let name = quote::ToTokens::to_token_stream(&cast.ty).to_string();
                let ty = self.type_named(&name).map_err(|why| context.error(&cast.ty, why))?;
                let operand = self.node(&cast.expr, context)?;
                self.cast(operand, ty, context).map_err(|why| context.error(cast, why))?
            }
            syn::Expr::Assign(_) => return Err(context.error(expr, "an assignment cannot stand inside an expression")),
            _ => return Err(context.error(expr, "this kind of expression is not part of the spec language")),
        };
        Ok(Value::Node(node))
    }

    fn literal_at(&mut self, literal: &syn::Lit, context: &Context) -> Result<NodeId> {
        let value = match literal {
            syn::Lit::Bool(truth) => return Ok(self.nodes.typed(Expr::Literal(truth.value.into()), BOOL)),
            syn::Lit::Int(number) => number.base10_parse::<u64>().ok().map(|value| Scalar::Int(value.into())),
            syn::Lit::Char(letter) if letter.value().is_ascii() => Some(u32::from(letter.value()).into()),
            syn::Lit::Float(number) => number.base10_parse().ok().map(Scalar::Float),
            _ => None,
        };
        let node = self.literal(value.ok_or_else(|| context.error(literal, "expected a number of 64 bits or fewer"))?);
        match literal.suffix() {
            "" => Ok(node),
            suffix => self
                .type_named(suffix)
                .and_then(|ty| self.convert(node, ty, context))
                .map_err(|why| context.error(literal, why)),
        }
    }

    fn path(&mut self, path: &syn::ExprPath, context: &Context) -> Result<Value> {
        match &segments(path)[..] {
            [name] => self.name(name, path.span(), context),
            [ty, constant] => {
                self.type_constant(ty, constant, context).map(Value::Node).map_err(|why| context.error(path, why))
            }
            _ => Err(context.error(path, "expected a name")),
        }
    }

    /// `T::MAX` and its like, or a variant of one of the dialect's enums.
    fn type_constant(&mut self, ty: &str, constant: &str, context: &Context) -> Result<NodeId, String> {
        if let Some(&(_, variants)) = self.enums.iter().find(|shared| shared.0 == ty) {
            let found = variants.iter().find(|variant| variant.0 == constant);
            let &(_, number) =
                found.ok_or_else(|| unknown("variant", constant, variants.iter().map(|variant| variant.0)))?;
            return Ok(self.nodes.typed(Expr::Literal(Scalar::Int(number)), Ty::Exact));
        }
        let ty = self.type_named(ty)?;
        let value = match constant {
            "MIN" => return Ok(self.nodes.typed(Expr::Lowest, ty)),
            "MAX" => return Ok(self.nodes.typed(Expr::Highest, ty)),
            "INFINITY" => f64::INFINITY,
            "NEG_INFINITY" => f64::NEG_INFINITY,
            "NAN" => f64::NAN,
            _ => return Err(unknown("constant", constant, ["MIN", "MAX", "INFINITY", "NEG_INFINITY", "NAN"])),
        };
        let node = self.literal(Scalar::Float(value));
        self.convert(node, ty, context)
    }

    /// What a `let` binds the name to, unless the op's own declaration hides a shared helper of that name.
    pub(super) fn bound<'a>(&self, name: &str, context: &'a Context) -> Option<&'a Value> {
        let is_shared = |value: &Value| self.helpers.get(name).is_some_and(|helper| std::ptr::eq(helper, value));
        context.scope.get(name).filter(|value| !(self.names.contains_key(name) && is_shared(value)))
    }

    fn name(&mut self, name: &str, span: Span, context: &Context) -> Result<Value> {
        match self.bound(name, context) {
            Some(Value::Failed(error)) => return Err(error.clone()),
            Some(value) => return Ok(value.clone()),
            None => {}
        }
        let fail = |why: String| Err(context.origin.place(span).error(why));
        let (expr, ty) = match (self.names.get(name).copied(), name) {
            (Some(Declared::Size(size)), _) => (Expr::Size(size), Ty::Exact),
            (Some(Declared::Attribute(id)), _) => match self.attributes[id].ty {
                AttributeType::Number(dtype) | AttributeType::List(dtype) if !dtype.is_integer() => {
                    (Expr::Attribute(id), Ty::Fixed(dtype))
                }
                AttributeType::Element(var) => (Expr::Attribute(id), Ty::Var(var)),
                AttributeType::Bytes | AttributeType::Region => {
                    return fail(format!("a formula cannot read {name}"));
                }
                _ => (Expr::Attribute(id), Ty::Exact),
            },
            (Some(Declared::Tensor(tensor)), _) if self.tensors[tensor].is_list() => {
                (Expr::Contents(tensor), self.tensors[tensor].ty)
            }
            (Some(Declared::Tensor(tensor)), _) => return self.load_element(tensor, span, context).map(Value::Node),
            (Some(Declared::Run(run)), _) => (Expr::Run(run), Ty::Exact),
            (Some(Declared::TypeVar(_)), _) => return fail(format!("`{name}` is a type, not a value")),
            (None, "strict") => (Expr::Strict, BOOL),
            (None, "member") if context.section == Section::Compute => (Expr::Member, Ty::Exact),
            (None, "nesting") if self.structure.is_some() => (Expr::Nesting, Ty::Exact),
            (None, "open_sizes") => (Expr::OpenSizes, BOOL),
            (None, "level_8k") => (Expr::Level8k, BOOL),
            (None, _) if context.section == Section::Compute => {
                return self.free_index(name, span, context).map(Value::Node);
            }
            (None, _) => return fail(unknown("name", name, self.names.keys().map(String::as_str))),
        };
        Ok(Value::Node(self.nodes.typed(expr, ty)))
    }

    fn binary(&mut self, binary: &syn::ExprBinary, context: &Context) -> Result<NodeId> {
        let syn::ExprBinary { left, op, right, .. } = binary;
        let (func, swapped) = operator(op)
            .ok_or_else(|| context.error(op, "a statement may write by `=`, `+=`, `*=`, `max=` or `min=`"))?;
        if matches!(func, Func::Eq | Func::Ne)
            && let Some(equal) = self.named_test(left, right, context)?
        {
            return if func == Func::Eq { Ok(equal) } else { self.apply_at(Func::Not, &[equal], op, context) };
        }
        let args = if matches!(op, BinOp::And(_) | BinOp::Or(_)) {
            // The right side may index by what the left side checks.
            let left = self.node_of_type(left, BOOL, context)?;
            let reached = Context { cases: context.cases.clone(), ..self.assuming(left, func == Func::And, context) };
            [left, self.node_of_type(right, BOOL, &reached)?]
        } else {
            [self.node(left, context)?, self.node(right, context)?]
        };
        self.apply_at(func, &if swapped { [args[1], args[0]] } else { args }, op, context)
    }

    /// `T == f32` or `mode == VARIANT`, if that is what the two sides are.
    fn named_test(&mut self, left: &syn::Expr, right: &syn::Expr, context: &Context) -> Result<Option<NodeId>> {
        let (Some(subject), Some(name)) = (bare_name(left), bare_name(right)) else { return Ok(None) };
        if let Some(&Declared::TypeVar(var)) = self.names.get(&subject) {
            let known = DType::ALL.iter().map(|dtype| dtype.name());
            let dtype = DType::from_name(&name).ok_or_else(|| context.error(right, unknown("type", &name, known)))?;
            return Ok(Some(self.nodes.typed(Expr::TypeIs(var, leak([dtype])), BOOL)));
        }
        let subject = self.node(left, context)?;
        let Expr::Attribute(id) = self.nodes.expr(subject) else { return Ok(None) };
        let AttributeType::Enum(variants) = self.attributes[id].ty else { return Ok(None) };
        let Some(&(_, number)) = variants.iter().find(|variant| variant.0 == name) else {
            return Err(context.error(right, unknown("variant", &name, variants.iter().map(|variant| variant.0))));
        };
        let number = self.nodes.typed(Expr::Literal(Scalar::Int(number)), Ty::Exact);
        self.apply_at(Func::Eq, &[subject, number], left, context).map(Some)
    }

    /// The context inside a branch that is taken where `condition` is `truth`.
    pub(super) fn assuming(&mut self, condition: NodeId, truth: bool, context: &Context) -> Context {
        let mut inner = context.clone();
        let is_uniform = self.nodes.dependence(condition).is_uniform();
        if is_uniform {
            let settled = |case: usize| self.cases[case].values(&self.nodes.all()[..=condition])[condition];
            inner.cases = context.cases.iter().copied().filter(|&case| may_be(settled(case), truth)).collect();
        }
        let mut holds =
            if truth { condition } else { self.nodes.typed(Expr::Apply(Func::Not, leak([condition])), BOOL) };
        let enclosing = if is_uniform { &mut inner.when } else { &mut inner.guard };
        if let Some(outer) = *enclosing {
            holds = self.nodes.typed(Expr::Apply(Func::And, leak([outer, holds])), BOOL);
        }
        *enclosing = Some(holds);
        inner
    }

    fn choose(&mut self, choice: &syn::ExprIf, context: &Context) -> Result<Value> {
        let Some((_, otherwise)) = &choice.else_branch else {
            return Err(context.error(&choice.if_token, "an `if` that gives a value needs an `else`"));
        };
        let condition = self.node_of_type(&choice.cond, BOOL, context)?;
        let (then, other) = (self.assuming(condition, true, context), self.assuming(condition, false, context));
        let yes = self.block_value(&choice.then_branch.stmts, choice.then_branch.brace_token.span.open(), &then)?;
        let no = self.value(otherwise, &other)?;
        self.select(condition, (yes, &then), (no, &other), context).map_err(|why| context.error(&choice.if_token, why))
    }

    fn select(
        &mut self,
        condition: NodeId,
        (yes, then): (Value, &Context),
        (no, other): (Value, &Context),
        context: &Context,
    ) -> Result<Value, String> {
        match (yes, no) {
            (Value::Tensor(_), _) | (_, Value::Tensor(_)) => {
                Err("put this `if` around the assignments of the ops' results".to_owned())
            }
            (Value::Node(yes), Value::Node(no)) => {
                // Under `if is_float(T)`, a literal need fit only the types that reach it.
                let (yes, no) = (self.match_literal(yes, no, then)?, self.match_literal(no, yes, other)?);
                self.apply(Func::Select, &[condition, yes, no], context).map(Value::Node)
            }
            (Value::Tuple(yes), Value::Tuple(no)) if yes.len() == no.len() => {
                let pairs = yes.into_iter().zip(no);
                let items = pairs.map(|(yes, no)| self.select(condition, (yes, then), (no, other), context));
                items.collect::<Result<_, _>>().map(Value::Tuple)
            }
            _ => Err("the two branches must give the same number of values".to_owned()),
        }
    }
}
