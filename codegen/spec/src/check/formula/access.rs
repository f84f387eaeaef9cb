//! Tensor accesses, and the ranges that they give to indices.

use oploom_ir::{Access, Dim, Expr, IndexId, Members, NodeId, Range, Role, Shape, TensorId, Ty};
use proc_macro2::Span;
use syn::spanned::Spanned;

use super::super::{Checker, Declared};
use super::expressions::bare_name;
use super::{Context, PendingIndex, Section, Value};
use crate::error::{Result, SpecError, unknown};
use crate::{leak, leak_text};

/// An index is one bit of a mask.
const MOST_INDICES: usize = 64;

impl Checker {
    pub(super) fn new_index(&mut self, name: &str, free: bool, at: Span, context: &Context) -> Result<IndexId> {
        let first_use = context.origin.place(at);
        if self.indices.len() == MOST_INDICES {
            return Err(first_use.too_large(format!("an op may have at most {MOST_INDICES} indices")));
        }
        self.indices.push(PendingIndex { name: leak_text(name), range: None, explicit: false, free, first_use });
        Ok(self.indices.len() - 1)
    }

    pub(super) fn free_index(&mut self, name: &str, at: Span, context: &Context) -> Result<NodeId> {
        let known = self.indices.iter().position(|index| index.free && index.name == name);
        let index = known.map_or_else(|| self.new_index(name, true, at, context), Ok)?;
        Ok(self.nodes.typed(Expr::Index(index), Ty::Exact))
    }

    pub(super) fn tensor_at(&self, expr: &syn::Expr, context: &Context) -> Result<TensorId> {
        let name = bare_name(expr).ok_or_else(|| context.error(expr, "expected a tensor's name"))?;
        if let Some(Value::Tensor(_)) = self.bound(&name, context) {
            return Err(
                context.error(expr, format!("{name} has no `shape` to index; assign it to a local that has one"))
            );
        }
        match self.names.get(&name) {
            Some(&Declared::Tensor(tensor)) => Ok(tensor),
            _ => Err(context.error(expr, unknown("tensor", &name, self.tensors.iter().map(|tensor| tensor.name)))),
        }
    }

    /// `t[i, j]`, or a bare `t` on the left of an assignment.
    pub(super) fn access(&mut self, expr: &syn::Expr, context: &Context) -> Result<Access> {
        let syn::Expr::Index(indexed) = expr else {
            let tensor = self.tensor_at(expr, context)?;
            let subscripts = self.whole(tensor, expr.span(), context)?;
            return Ok(Access { tensor, subscripts, broadcast: false, singles: 0 });
        };
        let tensor = self.tensor_at(&indexed.expr, context)?;
        let name = self.tensors[tensor].name;
        let dims = match self.tensors[tensor].shape {
            Shape::Dims(dims) => dims,
            Shape::Values(_) => return Err(context.error(expr, format!("use the names in the `values` of {name}"))),
            _ => return Err(context.error(expr, format!("{name} is indexed here, so its `shape` must list its sizes"))),
        };
        let written = super::lists::bracketed(&indexed.index);
        if written.len() != dims.len() {
            let shape = self.spell_shape(&self.tensors[tensor], ", ");
            return Err(context.error(expr, format!("{name} is {shape}, so it takes {} subscripts", dims.len())));
        }
        let singles =
            dims.iter().take(64).enumerate().map(|(at, dim)| u64::from(matches!(dim, Dim::Size(_))) << at).sum();
        let subscripts = written.into_iter().zip(dims).map(|(expr, &dim)| self.subscript(expr, dim, context));
        Ok(Access { tensor, subscripts: leak(subscripts.collect::<Result<Vec<_>>>()?), broadcast: false, singles })
    }

    /// One index over all of a tensor. Tensors of one shape share it.
    fn whole(&mut self, tensor: TensorId, at: Span, context: &Context) -> Result<&'static [NodeId]> {
        let is_alike = |other: TensorId| self.tensors[other].shape == self.tensors[tensor].shape;
        let known = self.indices.iter().position(|index| matches!(index.range, Some(Range::Whole(t)) if is_alike(t)));
        let index = known.map_or_else(|| self.new_index("element", false, at, context), Ok)?;
        self.indices[index].range.get_or_insert(Range::Whole(tensor));
        Ok(leak([self.nodes.typed(Expr::Index(index), Ty::Exact)]))
    }

    fn range_of(&mut self, dim: Dim) -> Range {
        match dim {
            Dim::Size(size) => Range::Below(self.nodes.typed(Expr::Size(size), Ty::Exact)),
            Dim::Run(run, _) => Range::Run(run),
        }
    }

    fn spell_range(&self, range: Range) -> String {
        match range {
            Range::Below(end) => match self.nodes.expr(end) {
                Expr::Size(size) => self.sizes[size].to_owned(),
                _ => "its own range".to_owned(),
            },
            Range::Each(_) => "its own range".to_owned(),
            Range::Run(run) => format!("..{}", self.runs[run]),
            Range::Whole(tensor) => self.tensors[tensor].name.to_owned(),
        }
    }

    fn subscript(&mut self, expr: &syn::Expr, dim: Dim, context: &Context) -> Result<NodeId> {
        let node = self.node_of_type(expr, Ty::Exact, context)?;
        let range = self.range_of(dim);
        match (self.nodes.expr(node), dim) {
            (Expr::Index(index), _) if self.indices[index].explicit => {}
            (Expr::Index(index), _) => {
                let earlier = *self.indices[index].range.get_or_insert(range);
                if earlier != range {
                    let (name, earlier, here) =
                        (self.indices[index].name, self.spell_range(earlier), self.spell_range(range));
                    return Err(
                        context.error(expr, format!("`{name}` runs over {earlier} elsewhere, but over {here} here"))
                    );
                }
            }
            _ => {}
        }
        Ok(if let Dim::Run(..) = dim { self.expect_list_at(node, true, expr, context) } else { node })
    }

    /// Whether every subscript is an index over the very dimension that it indexes.
    fn is_in_range(&mut self, access: Access) -> bool {
        let Shape::Dims(dims) = self.tensors[access.tensor].shape else { return false };
        access.subscripts.iter().zip(dims).all(|(&node, &dim)| {
            let range = Some(self.range_of(dim));
            matches!(self.nodes.expr(node), Expr::Index(index) if self.indices[index].range == range)
        })
    }

    pub(super) fn check_readable(&mut self, tensor: TensorId, at: Span, context: &Context) -> Result<()> {
        let name = self.tensors[tensor].name;
        let is_known = self.tensors[tensor].is_constant && self.single_element(tensor).is_some();
        let why = if context.section != Section::Compute && !is_known {
            format!(
                "this is known before the op runs, so it cannot read {name}; use `require!` in `compute`, or for a size `{{ at_most: ... }}`"
            )
        } else if self.tensors[tensor].is_list() {
            format!("use the names in the `values` of {name}")
        } else if self.tensors[tensor].role != Role::Input && !self.is_written(tensor) {
            format!("{name} is read before it is written")
        } else {
            return Ok(());
        };
        Err(context.error(&at, why))
    }

    /// `flat(t, offset)`
    pub(super) fn load_flat(&mut self, tensor: &syn::Expr, offset: &syn::Expr, context: &Context) -> Result<NodeId> {
        let (id, node) = (self.tensor_at(tensor, context)?, self.node_of_type(offset, Ty::Exact, context)?);
        self.check_readable(id, tensor.span(), context)?;
        if self.tensors[id].members == Members::Broadcast {
            return Err(context.error(tensor, "a list that is broadcast is read only element by element"));
        }
        self.expect_list_at(node, false, offset, context);
        Ok(self.nodes.typed(Expr::Flat(id, node), self.tensors[id].ty))
    }

    /// `t[i, j]`, or an item of a list.
    pub(super) fn load(&mut self, expr: &syn::Expr, context: &Context) -> Result<NodeId> {
        if let syn::Expr::Index(indexed) = expr {
            let is_list = |name: String| match self.names.get(&name) {
                _ if self.bound(&name, context).is_some() => {
                    !matches!(self.bound(&name, context), Some(Value::Tensor(_)))
                }
                Some(&Declared::Tensor(tensor)) => self.tensors[tensor].is_list(),
                Some(_) => true,
                // One subscript after an undeclared name picks from an index, if it is as short as one.
                None => self.indices.iter().any(|index| index.name == name) || name.len() <= 2,
            };
            if let ([at], true) =
                (&super::lists::bracketed(&indexed.index)[..], bare_name(&indexed.expr).is_none_or(is_list))
            {
                return self.list_call(oploom_ir::ListFunc::Pick, &[&indexed.expr, at], context);
            }
            self.check_readable(self.tensor_at(&indexed.expr, context)?, expr.span(), context)?;
        }
        let access = self.access(expr, context)?;
        let guard = context
            .guard
            .filter(|_| !self.is_in_range(access))
            .map(|guard| self.expect_list_at(guard, false, expr, context));
        Ok(self.nodes.typed(Expr::Load(access, guard), self.tensors[access.tensor].ty))
    }

    /// A tensor without an index: the element that is broadcast to the place being written.
    pub(super) fn load_element(&mut self, tensor: TensorId, at: Span, context: &Context) -> Result<NodeId> {
        self.check_readable(tensor, at, context)?;
        let single = self.single_element(tensor);
        let mut access = Access { tensor, subscripts: single.unwrap_or_default(), broadcast: false, singles: 0 };
        if single.is_none() {
            let Some((target, origin)) = context.target.as_deref() else {
                return Err(context.error(&at, format!("{} needs subscripts here", self.tensors[tensor].name)));
            };
            let place = self.access(target, &Context { origin: origin.clone(), target: None, ..context.clone() })?;
            self.broadcasts.push((tensor, place.tensor));
            access = Access { tensor, subscripts: place.subscripts, broadcast: true, singles: 0 };
        }
        Ok(self.nodes.typed(Expr::Load(access, None), self.tensors[tensor].ty))
    }

    fn unknown_name(&self, name: &str) -> String {
        let known = self.names.keys().chain(self.node_names.values()).map(String::as_str);
        format!("{} (as an index, it has no range: it is no tensor's subscript)", unknown("name", name, known))
    }

    /// An unknown name is taken for an index, which leads to type errors. If no subscript in `text`
    /// mentions it, the name is the real fault on its line.
    pub(super) fn blame_misspellings(&mut self, text: &str) {
        let subscripts = text.split('[').skip(1).filter_map(|rest| rest.split(']').next());
        let mentioned =
            Vec::from_iter(subscripts.flat_map(|list| list.split(|c: char| !c.is_alphanumeric() && c != '_')));
        let strays =
            self.indices.iter().filter(|index| index.free && index.range.is_none() && !mentioned.contains(&index.name));
        let faults = Vec::from_iter(strays.map(|index| index.first_use.error(self.unknown_name(index.name))));
        let line = |error: &SpecError| error.position.map(|position| position.0);
        self.errors.retain(|error| faults.iter().all(|fault| line(fault) != line(error)));
        self.errors.extend(faults);
    }

    /// Every index has a range by now.
    pub(super) fn check_indices(&mut self) {
        for index in self.indices.iter().filter(|index| index.range.is_none()) {
            let name = index.name;
            let why = if index.free {
                self.unknown_name(name)
            } else {
                format!("`{name}` is no tensor's subscript, so write its range out, as in `{name}: 0..K`")
            };
            self.errors.push(index.first_use.error(why));
        }
    }
}
