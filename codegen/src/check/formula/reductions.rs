//! Reductions, and the indices that have ranges of their own.

use oploom_ir::{Expr, Func, NodeId, Range, Reduction, Scalar, Ty};
use syn::spanned::Spanned;

use super::super::Checker;
use super::{BOOL, Context, Value};
use crate::error::Result;
use crate::leak;

/// What follows the `:` of an index.
fn written(pattern: &syn::Pat) -> Option<syn::Expr> {
    if let syn::Pat::Macro(wrapped) = pattern { wrapped.mac.parse_body().ok() } else { None }
}

impl Checker {
    pub(super) fn reduce(
        &mut self,
        reduction: Reduction,
        of_truths: bool,
        arg: &syn::Expr,
        context: &Context,
    ) -> Result<NodeId> {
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

    /// `position(size)`: a new index below that size.
    pub(super) fn position(&mut self, size: &syn::Expr, context: &Context) -> Result<NodeId> {
        let (end, index) =
            (self.node_of_type(size, Ty::Exact, context)?, self.new_index("position", false, size.span(), context)?);
        if !self.nodes.dependence(end).is_uniform() {
            return Err(context.error(size, "a range may rest only on sizes and attributes"));
        }
        (self.indices[index].range, self.indices[index].explicit) =
            (Some(Range::Below(self.expect_list_at(end, false, size, context))), true);
        Ok(self.nodes.typed(Expr::Index(index), Ty::Exact))
    }

    /// `sum_to(last, |j| term)`
    pub(super) fn sum_to(&mut self, last: &syn::Expr, terms: &syn::Expr, context: &Context) -> Result<NodeId> {
        let (end, sum) =
            (self.node_of_type(last, Ty::Exact, context)?, self.reduce(Reduction::Sum, false, terms, context)?);
        let sum = self.settle(sum, context).map_err(|why| context.error(terms, why))?;
        let Expr::Reduce(_, &[index], body) = self.nodes.expr(sum) else {
            return Err(context.error(terms, "expected a closure over one index"));
        };
        let position = self.nodes.typed(Expr::Index(index), Ty::Exact);
        self.expect_list_at(position, false, terms, context);
        self.expect_list_at(end, false, last, context);
        Ok(self.nodes.typed(Expr::SumTo(index, leak([body, end])), self.nodes.ty(sum)))
    }

    /// Makes the index run over every position among a list of sizes.
    pub(super) fn range_over(&mut self, index: usize, sizes: &syn::Expr, context: &Context) -> Result<()> {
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
        let Some(syn::Expr::Range(range)) = written(pattern) else {
            return Err(context.error(pattern, "expected a range, such as `0..K`"));
        };
        self.range_of_turns(&range, context)
    }

    pub(super) fn range_of_turns(
        &mut self,
        range: &syn::ExprRange,
        context: &Context,
    ) -> Result<(Option<NodeId>, NodeId)> {
        let syn::ExprRange { start: Some(start), limits, end: Some(end), .. } = range.clone() else {
            return Err(context.error(range, "expected a range, such as `0..K`"));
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
