//! The type rules of formulas. Errors here are bare messages; the caller knows the place.

use std::collections::HashMap;

use oploom_ir::{DType, Expr, Func, NodeId, Scalar, Ty};

use super::super::Checker;
use super::super::nodes::Typing;
use super::{BOOL, Context};
use crate::leak;

type Typed<T = NodeId> = Result<T, String>;

fn is_number(dtype: DType) -> bool {
    dtype != DType::Bool
}

/// The types that a function takes, and their name.
fn domain(func: Func) -> (fn(DType) -> bool, &'static str) {
    use Func::*;
    match func {
        Floor | Ceil | Trunc | RoundEven | Sqrt | Exp | Log | Tanh | Erf | Erfc | NormalCdf | Sin | Cos => {
            (DType::is_float, "floats")
        }
        LeadingZeros | Rem | DivFloor | RemFloor | Shl | Shr | ScaleRound | ScaleDoubleRound => {
            (DType::is_integer, "integers")
        }
        ToBits => (|dtype| dtype == DType::F32, "f32"),
        FromBits => (|dtype| dtype == DType::I32, "i32"),
        Not | And | Or | Xor => (|dtype| !dtype.is_float(), "integers or truth values"),
        Neg | Abs | Add | Sub | Mul | Div | Pow | MulAdd => (is_number, "numbers"),
        Cast | Min | Max | Eq | Ne | Lt | Le | Select => (|_| true, "any type"),
    }
}

impl Checker {
    /// The element types that `ty` can be at this point.
    fn possible(&self, ty: Ty, context: &Context) -> impl Iterator<Item = DType> {
        context.cases.iter().map(move |&case| ty.resolve(&self.cases[case].types))
    }

    pub(super) fn spell(&self, ty: Ty) -> &'static str {
        match ty {
            Ty::Exact => "a size or index",
            Ty::Fixed(dtype) => dtype.name(),
            Ty::Var(var) => self.type_vars[var].name,
        }
    }

    pub(super) fn expect_domain(&self, func: Func, ty: Ty, context: &Context) -> Typed<()> {
        let (accepts, wanted) = domain(func);
        match (self.possible(ty, context).find(|&dtype| !accepts(dtype)), ty) {
            (None, _) => Ok(()),
            (Some(dtype), Ty::Var(_)) => Err(format!("this takes {wanted}, but {} may be {dtype}", self.spell(ty))),
            (Some(_), _) => Err(format!("this takes {wanted}, not {}", self.spell(ty))),
        }
    }

    fn are_alike(&self, a: Ty, b: Ty, context: &Context) -> bool {
        self.possible(a, context).eq(self.possible(b, context))
    }

    pub(super) fn is_integer(&self, ty: Ty, context: &Context) -> bool {
        self.possible(ty, context).all(DType::is_integer)
    }

    pub(super) fn literal(&mut self, value: Scalar) -> NodeId {
        match value {
            Scalar::Int(_) => self.nodes.add(Expr::Literal(value), Ty::Exact, Typing::LooseInt),
            Scalar::Float(_) => self.nodes.add(Expr::Literal(value), Ty::Fixed(DType::F32), Typing::LooseFloat),
        }
    }

    /// `node as ty`.
    pub(super) fn cast(&mut self, node: NodeId, ty: Ty, context: &Context) -> Typed {
        let node = self.settle(node, context)?;
        Ok(if self.nodes.ty(node) == ty { node } else { self.nodes.typed(Expr::Apply(Func::Cast, leak([node])), ty) })
    }

    /// Gives a loose node the type that it has when nothing asks for another.
    pub(super) fn settle(&mut self, node: NodeId, context: &Context) -> Typed {
        self.convert(node, self.nodes.ty(node), context)
    }

    /// `node` as a value of type `ty`, where that needs no `as`.
    pub(super) fn convert(&mut self, node: NodeId, ty: Ty, context: &Context) -> Typed {
        let from = self.nodes.ty(node);
        if self.nodes.typing(node) != Typing::Typed {
            return self.retype(node, ty, context, &mut HashMap::new());
        } else if from == ty {
            return Ok(node);
        }
        let mixes = [from, ty].contains(&Ty::Exact) && self.is_integer(from, context) && self.is_integer(ty, context);
        if mixes || self.are_alike(from, ty, context) {
            return self.cast(node, ty, context);
        }
        let hint = if ty == BOOL || ty == Ty::Exact { String::new() } else { format!("; add `as {}`", self.spell(ty)) };
        Err(format!("expected {}, found {}{hint}", self.spell(ty), self.spell(from)))
    }

    /// Gives a loose `node` the type of `other`, if that has one.
    pub(super) fn match_literal(&mut self, node: NodeId, other: NodeId, context: &Context) -> Typed {
        let only_other_is_typed = self.nodes.typing(node) != Typing::Typed && self.nodes.typing(other) == Typing::Typed;
        if only_other_is_typed { self.convert(node, self.nodes.ty(other), context) } else { Ok(node) }
    }

    fn retype(&mut self, node: NodeId, ty: Ty, context: &Context, done: &mut HashMap<NodeId, NodeId>) -> Typed {
        if let Some(&typed) = done.get(&node) {
            return Ok(typed);
        }
        let typed = match self.nodes.expr(node) {
            _ if self.nodes.typing(node) == Typing::Typed => node,
            Expr::Literal(value) => {
                let fits = |dtype: DType| match value {
                    // The magnitude of the least integer is written under a minus sign.
                    Scalar::Int(value) if dtype.is_integer() => dtype.holds(value) || dtype.holds(-value),
                    _ => dtype.is_float(),
                };
                if let Some(dtype) = self.possible(ty, context).find(|&dtype| !fits(dtype)) {
                    let dtype = if ty == Ty::Exact { self.spell(ty) } else { dtype.name() };
                    return Err(format!("{value} is used as {dtype}, which cannot hold it"));
                }
                self.nodes.typed(Expr::Literal(value), ty)
            }
            Expr::Apply(func, args) => {
                let args = args.iter().map(|&arg| self.retype(arg, ty, context, done)).collect::<Typed<Vec<_>>>()?;
                self.apply(func, &args, context)?
            }
            Expr::Reduce(reduction, indices, body) => {
                let body = self.retype(body, ty, context, done)?;
                self.nodes.typed(Expr::Reduce(reduction, indices, body), ty)
            }
            _ => node,
        };
        done.insert(node, typed);
        Ok(typed)
    }

    /// The one type that the typed nodes among `args` share.
    fn common_type(&self, args: &[NodeId], context: &Context) -> Typed<Option<Ty>> {
        let typed = args.iter().filter(|&&arg| self.nodes.typing(arg) == Typing::Typed);
        let types: Vec<Ty> = typed.map(|&arg| self.nodes.ty(arg)).collect();
        if types.contains(&Ty::Exact) && types.iter().all(|&ty| self.is_integer(ty, context)) {
            return Ok(Some(Ty::Exact));
        }
        match types.iter().find(|&&ty| !self.are_alike(ty, types[0], context)) {
            Some(&other) => {
                Err(format!("this mixes {} with {}; convert one with `as`", self.spell(types[0]), self.spell(other)))
            }
            None => Ok(types.first().copied()),
        }
    }

    pub(super) fn apply(&mut self, func: Func, args: &[NodeId], context: &Context) -> Typed {
        let mut args = args.to_vec();
        if let Func::ToBits | Func::FromBits = func {
            let (from, to) = if func == Func::ToBits { (DType::F32, DType::I32) } else { (DType::I32, DType::F32) };
            let bits = self.convert(args[0], Ty::Fixed(from), context)?;
            return Ok(self.nodes.typed(Expr::Apply(func, leak([bits])), Ty::Fixed(to)));
        }
        if matches!(func, Func::Shl | Func::Shr) {
            args[1] = self.shift_count(args[0], args[1], context)?;
        }
        if matches!(func, Func::ScaleRound | Func::ScaleDoubleRound) {
            args = args.into_iter().map(|arg| self.convert(arg, Ty::Exact, context)).collect::<Typed<_>>()?;
        }
        let compares = matches!(func, Func::Eq | Func::Ne | Func::Lt | Func::Le);
        let values = usize::from(func == Func::Select)..args.len();
        let ty = match self.common_type(&args[values.clone()], context)? {
            Some(ty) => ty,
            None => {
                let has_float = args[values.clone()].iter().any(|&arg| self.nodes.typing(arg) == Typing::LooseFloat);
                let is_float = has_float || !domain(func).0(DType::I64);
                let (ty, typing) =
                    if is_float { (Ty::Fixed(DType::F32), Typing::LooseFloat) } else { (Ty::Exact, Typing::LooseInt) };
                if !compares {
                    return Ok(self.nodes.add(Expr::Apply(func, leak(args)), ty, typing));
                }
                ty
            }
        };
        self.expect_domain(func, ty, context)?;
        for arg in &mut args[values] {
            *arg = self.convert(*arg, ty, context)?;
        }
        let func = match func {
            Func::Div if ty == Ty::Exact => Func::DivFloor,
            Func::Rem if ty == Ty::Exact => Func::RemFloor,
            _ => func,
        };
        Ok(self.nodes.typed(Expr::Apply(func, leak(args)), if compares { BOOL } else { ty }))
    }

    /// A shift has the type of what is shifted, whatever the type of its count.
    fn shift_count(&mut self, value: NodeId, count: NodeId, context: &Context) -> Typed {
        let ty = self.nodes.ty(value);
        let both_typed = [value, count].iter().all(|&node| self.nodes.typing(node) == Typing::Typed);
        if !both_typed || ty == self.nodes.ty(count) || ty == Ty::Exact {
            return Ok(count);
        }
        // Clamped, a count that is out of range stays so in the narrowest type.
        let (count, low, high) = (self.convert(count, Ty::Exact, context)?, Scalar::Int(-1), Scalar::Int(64));
        let [low, high] = [low, high].map(|bound| self.nodes.typed(Expr::Literal(bound), Ty::Exact));
        let count = self.apply(Func::Max, &[count, low], context)?;
        let count = self.apply(Func::Min, &[count, high], context)?;
        self.cast(count, ty, context)
    }
}
