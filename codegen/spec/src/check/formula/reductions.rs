//! Reductions, running sums and orders.

use oploom_ir::{Expr, Func, NodeId, Order, Reduction, Ty};

use super::super::Checker;
use super::ranges::Bound;
use super::{BOOL, Context};
use crate::error::Result;
use crate::leak;

impl Checker {
    /// A closure's indices, and its body.
    fn over_indices(&mut self, arg: &syn::Expr, of_truths: bool, context: &Context) -> Result<(Vec<Bound>, NodeId)> {
        let closure = match arg {
            syn::Expr::Closure(closure) if !closure.inputs.is_empty() => closure,
            _ => return Err(context.error(arg, "expected a closure over indices, such as `|j| input[j]`")),
        };
        let (mut inner, mut indices, mut outer) = (context.clone(), Vec::new(), Vec::new());
        for parameter in &closure.inputs {
            outer.push(inner.clone());
            indices.push(self.bind_index(parameter, &mut inner)?);
        }
        let body = match of_truths {
            true => self.node_of_type(&closure.body, BOOL, &inner)?,
            false => self.node(&closure.body, &inner)?,
        };
        self.expect_list_at(body, false, &closure.body, context);
        indices.iter().zip(&outer).try_for_each(|(bound, context)| self.close_range(bound, context))?;
        Ok((indices, body))
    }

    /// The indices and the term, which changes nothing where an index is outside its range.
    fn terms(
        &mut self,
        reduction: Reduction,
        of_truths: bool,
        arg: &syn::Expr,
        context: &Context,
    ) -> Result<(Vec<Bound>, NodeId)> {
        let (indices, mut term) = self.over_indices(arg, of_truths, context)?;
        let (ty, body) = (self.nodes.ty(term), if let syn::Expr::Closure(closure) = arg { &closure.body } else { arg });
        self.expect_domain(reduction.func(), ty, context).map_err(|why| context.error(body, why))?;
        let tests = indices.iter().filter_map(|bound| Some(bound.varying?.1));
        if let Some(inside) = Vec::from_iter(tests).into_iter().reduce(|a, b| self.function(Func::And, [a, b], BOOL)) {
            // With the term last, this is not an `if` whose skipped products may be computed all the same.
            let (outside, identity) =
                (self.function(Func::Not, [inside], BOOL), self.nodes.typed(Expr::Identity(reduction), ty));
            term = self.settle(term, context).map_err(|why| context.error(body, why))?;
            term = self.function(Func::Select, [outside, identity, term], ty);
        }
        Ok((indices, term))
    }

    pub(super) fn reduce(
        &mut self,
        reduction: Reduction,
        of_truths: bool,
        arg: &syn::Expr,
        context: &Context,
    ) -> Result<NodeId> {
        if !matches!(arg, syn::Expr::Closure(_)) {
            return self.fold_list(reduction, of_truths, arg, context);
        }
        let (mut indices, term) = self.terms(reduction, of_truths, arg, context)?;
        // A shader can shorten only its outermost loop.
        indices.sort_by_key(|bound| bound.varying.is_none());
        let indices = leak(indices.iter().map(|bound| bound.index));
        Ok(self.nodes.add(Expr::Reduce(reduction, indices, term), self.nodes.ty(term), self.nodes.typing(term)))
    }

    /// The one index of a closure, which is not a list.
    fn only_index(&mut self, indices: Vec<Bound>, closure: &syn::Expr, context: &Context) -> Result<Bound> {
        let Ok([bound]) = <[Bound; 1]>::try_from(indices) else {
            return Err(context.error(closure, "expected a closure over one index"));
        };
        let position = self.nodes.typed(Expr::Index(bound.index), Ty::Exact);
        self.expect_list_at(position, false, closure, context);
        Ok(bound)
    }

    /// The subscript that picks from a line whose index starts at `start`. Where it is not reached, it picks the first.
    pub(super) fn place_in_line(
        &mut self,
        place: &syn::Expr,
        start: Option<NodeId>,
        context: &Context,
    ) -> Result<NodeId> {
        let mut node = self.node_of_type(place, Ty::Exact, context)?;
        if let Some(start) = start {
            node = self.function(Func::Sub, [node, start], Ty::Exact);
        }
        if let Some(guard) = context.guard {
            let first = self.exact(0);
            node = self.function(Func::Select, [guard, node, first], Ty::Exact);
        }
        Ok(self.expect_list_at(node, false, place, context))
    }

    /// `sum_to(last, |j| term)`
    pub(super) fn sum_to(&mut self, last: &syn::Expr, terms: &syn::Expr, context: &Context) -> Result<NodeId> {
        let (indices, term) = self.terms(Reduction::Sum, false, terms, context)?;
        let (bound, term) = (
            self.only_index(indices, terms, context)?,
            self.settle(term, context).map_err(|why| context.error(terms, why))?,
        );
        let last = self.place_in_line(last, bound.start, context)?;
        Ok(self.nodes.typed(Expr::SumTo(bound.index, leak([term, last])), self.nodes.ty(term)))
    }

    /// `nth_largest(place, |j| key)` and its like.
    pub(super) fn nth(
        &mut self,
        order: Order,
        of_truths: bool,
        place: &syn::Expr,
        keys: &syn::Expr,
        context: &Context,
    ) -> Result<NodeId> {
        let (indices, key) = self.over_indices(keys, of_truths, context)?;
        let (bound, key) = (
            self.only_index(indices, keys, context)?,
            self.settle(key, context).map_err(|why| context.error(keys, why))?,
        );
        if bound.varying.is_some() {
            return Err(context.error(
                keys,
                "the range of an order may rest only on sizes and attributes; give the rest a key that comes last",
            ));
        }
        let place = self.place_in_line(place, None, context)?;
        let position = self.nodes.typed(Expr::Nth(order, bound.index, leak([key, place])), Ty::Exact);
        Ok(bound.start.map_or(position, |start| self.function(Func::Add, [position, start], Ty::Exact)))
    }
}
