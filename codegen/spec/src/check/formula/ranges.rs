//! The indices of closures, and the ranges that are written for them.
//!
//! A range whose ends vary is the widest that it can be, with a test for the part that is inside.

use oploom_ir::{Expr, Func, IndexId, Message, NodeId, Range, Scalar, Ty};
use proc_macro2::Span;

use super::super::Checker;
use super::{BOOL, Context, Section, Value};
use crate::error::Result;
use crate::leak;

/// A range as it is written.
#[derive(Clone, Copy)]
pub(super) struct Ends {
    /// `None` if it is 0.
    pub start: Option<NodeId>,
    /// What it stops before.
    end: NodeId,
    pub length: NodeId,
}

/// An index of a closure.
pub(super) struct Bound {
    pub index: IndexId,
    /// What is added to the index, where the closure reads it.
    pub start: Option<NodeId>,
    /// If its range varies: that range, and whether the index is inside it.
    pub varying: Option<(Ends, NodeId)>,
    at: Span,
}

/// What follows the `:` of an index.
fn written(pattern: &syn::Pat) -> Option<syn::Expr> {
    if let syn::Pat::Macro(wrapped) = pattern { wrapped.mac.parse_body().ok() } else { None }
}

impl Checker {
    pub(super) fn exact(&mut self, value: i128) -> NodeId {
        self.nodes.typed(Expr::Literal(Scalar::Int(value)), Ty::Exact)
    }

    pub(super) fn ends(&mut self, range: &syn::ExprRange, context: &Context) -> Result<Ends> {
        let syn::ExprRange { start: Some(first), limits, end: Some(last), .. } = range else {
            return Err(context.error(range, "expected a range, such as `0..K`"));
        };
        let (start, mut end) =
            (self.node_of_type(first, Ty::Exact, context)?, self.node_of_type(last, Ty::Exact, context)?);
        let start = Some(start).filter(|&start| self.nodes.expr(start) != Expr::Literal(Scalar::Int(0)));
        if let syn::RangeLimits::Closed(_) = limits {
            let one = self.exact(1);
            end = self.function(Func::Add, [end, one], Ty::Exact);
        }
        let length = start.map_or(end, |start| self.function(Func::Sub, [end, start], Ty::Exact));
        Ok(Ends { start, end, length: self.expect_list_at(length, false, last, context) })
    }

    /// Makes the index run over every position among a list of sizes.
    pub(super) fn range_over(&mut self, index: IndexId, sizes: &syn::Expr, context: &Context) -> Result<()> {
        let list = self.node_of_type(sizes, Ty::Exact, context)?;
        if !self.nodes.dependence(list).is_uniform() {
            return Err(context.error(sizes, "a list of sizes may rest only on sizes and attributes"));
        }
        self.expect_list_at(list, true, sizes, context);
        (self.indices[index].range, self.indices[index].explicit) = (Some(Range::Each(list)), true);
        Ok(())
    }

    /// `position(size)`: a new index below that size.
    pub(super) fn position(&mut self, size: &syn::Expr, context: &Context) -> Result<NodeId> {
        let end = self.node_of_type(size, Ty::Exact, context)?;
        let index = self.new_index("position", false, syn::spanned::Spanned::span(size), context)?;
        if !self.nodes.dependence(end).is_uniform() {
            return Err(context.error(size, "this may rest only on sizes and attributes"));
        }
        self.indices[index].range = Some(Range::Below(self.expect_list_at(end, false, size, context)));
        self.indices[index].explicit = true;
        Ok(self.nodes.typed(Expr::Index(index), Ty::Exact))
    }

    /// Gives a closure's parameter an index, and `inner` its name. Call [`Checker::close_range`] after the closure's body.
    pub(super) fn bind_index(&mut self, parameter: &syn::Pat, inner: &mut Context) -> Result<Bound> {
        let syn::Pat::Ident(syn::PatIdent { ident, subpat, .. }) = parameter else {
            return Err(inner.error(parameter, "expected an index, such as `j` or `j: 0..K`"));
        };
        let index = self.new_index(&ident.to_string(), false, ident.span(), inner)?;
        let mut node = self.nodes.typed(Expr::Index(index), Ty::Exact);
        let mut bound = Bound { index, start: None, varying: None, at: ident.span() };
        match subpat.as_ref().map(|(_, range)| written(range)) {
            None => {}
            Some(None) => return Err(inner.error(parameter, "expected a range, such as `0..K`")),
            Some(Some(syn::Expr::Range(range))) => match self.ends(&range, inner)? {
                Ends { start, length, .. } if self.nodes.dependence(length).is_uniform() => {
                    (self.indices[index].range, self.indices[index].explicit) = (Some(Range::Below(length)), true);
                    node = start.map_or(node, |start| self.function(Func::Add, [node, start], Ty::Exact));
                    bound.start = start;
                }
                ends => {
                    let mut inside = self.function(Func::Lt, [node, ends.end], BOOL);
                    if let Some(start) = ends.start {
                        let has_started = self.function(Func::Le, [start, node], BOOL);
                        inside = self.function(Func::And, [has_started, inside], BOOL);
                    }
                    self.expect_list_at(node, false, parameter, inner);
                    (*inner, bound.varying) = (self.assuming(inside, true, inner), Some((ends, inside)));
                }
            },
            Some(Some(sizes)) => self.range_over(index, &sizes, inner)?,
        }
        inner.scope.bind(ident.to_string(), Value::Node(node));
        Ok(bound)
    }

    /// A size that `end` is never above, as `K` is for `min(length[r], K)`.
    fn written_bound(&self, end: NodeId) -> Option<NodeId> {
        match self.nodes.expr(end) {
            _ if self.nodes.dependence(end).is_uniform() => Some(end),
            Expr::Apply(Func::Min, args) => args.iter().find_map(|&arg| self.written_bound(arg)),
            _ => None,
        }
    }

    /// If an index's range varies, gives it its widest, and checks that it stays within that. `context` is that of its range.
    pub(super) fn close_range(&mut self, bound: &Bound, context: &Context) -> Result<()> {
        let Some((Ends { start, end, .. }, _)) = bound.varying else { return Ok(()) };
        let (name, written) = (self.indices[bound.index].name, self.written_bound(end).map(Range::Below));
        let (Some(Range::Below(widest)), Section::Compute) =
            (self.indices[bound.index].range.or(written), context.section)
        else {
            let why = format!(
                "the range of `{name}` varies, so it needs a bound: use `{name}` as a subscript, or end the range at `min(..., K)`"
            );
            return Err(context.error(&bound.at, why));
        };
        self.indices[bound.index].range = Some(Range::Below(widest));
        let zero = self.exact(0);
        let start = start.unwrap_or(zero);
        let [is_empty, starts_inside, ends_inside] =
            [[end, start], [zero, start], [end, widest]].map(|pair| self.function(Func::Le, pair, BOOL));
        let is_inside = self.function(Func::And, [starts_inside, ends_inside], BOOL);
        let holds = self.function(Func::Or, [is_empty, is_inside], BOOL);
        let pieces = &["the range ", "..", " is outside 0..", ""];
        self.add_check(
            holds,
            Message { pieces, values: leak([start, end, widest]), rule: None, is_implied: true },
            bound.at,
            context,
        );
        Ok(())
    }
}
