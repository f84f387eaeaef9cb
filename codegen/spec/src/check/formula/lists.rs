//! Lists in formulas.
//!
//! An index is a list if it runs over a run, which a later subscript may be the first to say. So what must
//! be a list, or must not, is noted here and checked once every index has its range.

use oploom_ir::{Expr, ListFunc, Members, NodeId, Reduction, Ty};
use syn::spanned::Spanned;

use super::super::Checker;
use super::{BOOL, Context};
use crate::error::{Place, Result};
use crate::leak;

/// The items between brackets, which the parser has wrapped in a tuple.
pub(super) fn bracketed(expr: &syn::Expr) -> Vec<&syn::Expr> {
    match expr {
        syn::Expr::Tuple(tuple) => tuple.elems.iter().collect(),
        syn::Expr::Paren(one) => vec![&one.expr],
        other => vec![other],
    }
}

impl Checker {
    pub(in super::super) fn expect_list(&mut self, node: NodeId, is_list: bool, place: Place) -> NodeId {
        self.expected_lists.push((node, is_list, place));
        node
    }

    pub(super) fn expect_list_at(
        &mut self,
        node: NodeId,
        is_list: bool,
        at: &impl Spanned,
        context: &Context,
    ) -> NodeId {
        self.expect_list(node, is_list, context.origin.place(at.span()))
    }

    pub(in super::super) fn check_lists(&mut self) {
        let lists = self.op().lists();
        for (node, is_list, place) in std::mem::take(&mut self.expected_lists) {
            match (is_list, lists[node]) {
                (true, false) => {
                    self.errors.push(place.error("expected a list here, such as a run or an index over one"))
                }
                (false, true) => self
                    .errors
                    .push(place.error("this is a list; pick an item of it, or combine its items with `all` or `sum`")),
                _ => {}
            }
        }
    }

    /// What is only picked from keeps its type, and so do floats that are joined. All else is a list of sizes.
    fn item_type(&self, func: ListFunc, args: &[NodeId], context: &Context) -> Ty {
        let mut types = args.iter().map(|&arg| self.nodes.ty(arg));
        let found = match func {
            ListFunc::Pick | ListFunc::Filter | ListFunc::Length => types.next(),
            ListFunc::Join => types.find(|&ty| ty != BOOL && !self.is_integer(ty, context)),
            _ => None,
        };
        found.unwrap_or(Ty::Exact)
    }

    pub(super) fn list_call(&mut self, func: ListFunc, args: &[&syn::Expr], context: &Context) -> Result<NodeId> {
        let written = args.iter().map(|arg| self.node(arg, context)).collect::<Result<Vec<_>>>()?;
        let (ty, mut nodes) = (self.item_type(func, &written, context), Vec::new());
        for (at, (&arg, node)) in args.iter().zip(written).enumerate() {
            let wanted = match (func, at) {
                (ListFunc::Filter, 1) => BOOL,
                (_, 0) | (ListFunc::Join, _) => ty,
                _ => Ty::Exact,
            };
            let node = self.convert(node, wanted, context).map_err(|why| context.error(arg, why))?;
            let decides_form = matches!(
                (func, at),
                (ListFunc::Axes | ListFunc::Count | ListFunc::Find, _) | (ListFunc::Pick | ListFunc::Filter, 1)
            );
            if decides_form && !self.nodes.dependence(node).is_uniform() {
                let help = if func == ListFunc::Pick { "; `item(list, position)` takes any position" } else { "" };
                return Err(context.error(arg, format!("this may rest only on sizes and attributes{help}")));
            }
            nodes.push(match (func, at) {
                (ListFunc::Join, _) | (ListFunc::Pick | ListFunc::Count | ListFunc::Find, 1) => node,
                (ListFunc::Axes | ListFunc::Unravel, 0) => self.expect_list_at(node, false, arg, context),
                _ => self.expect_list_at(node, true, arg, context),
            });
        }
        Ok(self.nodes.typed(Expr::List(func, leak(nodes)), if func == ListFunc::Length { Ty::Exact } else { ty }))
    }

    pub(super) fn fold_list(
        &mut self,
        reduction: Reduction,
        of_truths: bool,
        list: &syn::Expr,
        context: &Context,
    ) -> Result<NodeId> {
        let node = self.node(list, context)?;
        let is_member = |tensor: usize| self.tensors[tensor].members == Members::Broadcast;
        let of_members = self.nodes.reachable(node).filter_map(|expr| expr.tensor_read()).any(is_member);
        let ty = match self.nodes.ty(node) {
            _ if of_truths => BOOL,
            own if of_members || (own != BOOL && !self.is_integer(own, context)) => own,
            _ => Ty::Exact,
        };
        self.expect_domain(reduction.func(), ty, context).map_err(|why| context.error(list, why))?;
        let node = self.convert(node, ty, context).map_err(|why| context.error(list, why))?;
        self.expect_list_at(node, true, list, context);
        Ok(self.nodes.typed(Expr::List(ListFunc::Fold(reduction), leak([node])), ty))
    }
}
