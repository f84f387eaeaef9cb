//! Statements that write a tensor, or count a size.

use oploom_ir::{Access, Action, Expr, IndexId, Node, NodeId, Reduction, Role, SizeId, Statement, TensorId, Ty, bits};

use super::super::{Checker, Declared};
use super::Context;
use super::expressions::bare_name;
use crate::error::Result;
use crate::leak;

#[derive(Clone, Copy)]
pub(super) struct Assignment<'a> {
    pub left: &'a syn::Expr,
    right: &'a syn::Expr,
    /// How the value is combined with what is there, if it is.
    combined: Option<Reduction>,
}

impl<'a> Assignment<'a> {
    pub fn of(expr: &'a syn::Expr) -> Option<Assignment<'a>> {
        let (left, right, combined) = match expr {
            syn::Expr::Binary(binary) => match binary.op {
                syn::BinOp::AddAssign(_) => (&binary.left, &binary.right, Some(Reduction::Sum)),
                syn::BinOp::MulAssign(_) => (&binary.left, &binary.right, Some(Reduction::Product)),
                _ => return None,
            },
            syn::Expr::Assign(assignment) => match &*assignment.left {
                syn::Expr::Field(syn::ExprField { base, member: syn::Member::Named(name), .. })
                    if name == "max" || name == "min" =>
                {
                    (base, &assignment.right, Some(if name == "max" { Reduction::Max } else { Reduction::Min }))
                }
                _ => (&assignment.left, &assignment.right, None),
            },
            _ => return None,
        };
        Some(Assignment { left, right, combined })
    }
}

impl Checker {
    pub(super) fn assign(
        &mut self,
        Assignment { left, right, combined }: Assignment<'_>,
        context: &Context,
    ) -> Result<()> {
        if let Some(&Declared::Size(size)) =
            bare_name(left).and_then(|name| self.names.get(&name)).filter(|_| combined.is_none())
        {
            return self.count(size, left, right, context);
        }
        let access = self.access(left, context)?;
        let ty = self.tensors[access.tensor].ty;
        let mut value = self.node_of_type(right, ty, context)?;
        self.expect_list_at(value, false, right, context);
        bits(access.singles).for_each(|at| _ = self.expect_list_at(access.subscripts[at], false, left, context));
        if let Some(why) = self.why_not_written(access, value, context) {
            return Err(context.error(left, why));
        }
        let indices = self.free_indices(access.subscripts.iter().copied());
        // An index with no range is more likely a misspelt name, and is reported as that.
        let is_stray = |index: &IndexId| !indices.contains(index) && self.indices[*index].range.is_some();
        let strays = Vec::from_iter(self.free_indices([value]).into_iter().filter(is_stray));
        match (combined, strays.first()) {
            (None, Some(&stray)) => {
                let name = self.indices[stray].name;
                return Err(context.error(
                    left,
                    format!("the right side varies with `{name}`, which the left side lacks; reduce over it"),
                ));
            }
            (Some(reduction), stray) => {
                self.expect_domain(reduction.func(), ty, context).map_err(|why| context.error(left, why))?;
                if stray.is_some() {
                    value = self.nodes.typed(Expr::Reduce(reduction, leak(strays), value), ty);
                }
            }
            (None, None) => {}
        }
        let action = Action::Store(access, value, combined);
        self.statements.push(Statement { when: context.when, repeat: self.repeat, indices: leak(indices), action });
        Ok(())
    }

    fn why_not_written(&self, access: Access, value: NodeId, context: &Context) -> Option<String> {
        let (tensor, name) = (access.tensor, self.tensors[access.tensor].name);
        let is_read = self.nodes.all().iter().any(|node| node.0.tensor_read() == Some(tensor));
        if self.tensors[tensor].role == Role::Input {
            Some(format!("{name} is an input, so it cannot be written"))
        } else if self.repeat.is_some() && self.reads(access.subscripts.iter().copied().chain([value]), tensor) {
            Some(format!("this reads {name} as it writes it; go through another local"))
        } else if is_read && self.repeat.is_none() {
            Some(format!("{name} has been read, so it cannot be written again"))
        } else if context.guard.is_some() {
            Some("this stands under an `if` that varies by element; move the `if` to the right of `=`".to_owned())
        } else {
            None
        }
    }

    /// Whether computing `roots` reads the tensor, other than through a reduction, which is finished first.
    fn reads(&self, roots: impl IntoIterator<Item = NodeId>, tensor: TensorId) -> bool {
        let is_reduction = |node: &Node| matches!(node.0, Expr::Reduce(..));
        let cut = Vec::from_iter(
            self.nodes.all().iter().map(|node| if is_reduction(node) { Node(Expr::Turn, node.1) } else { *node }),
        );
        oploom_ir::reachable(&cut, roots).iter().any(|&node| cut[node].0.tensor_read() == Some(tensor))
    }

    /// `Found = sum(...);`
    fn count(&mut self, size: SizeId, left: &syn::Expr, right: &syn::Expr, context: &Context) -> Result<()> {
        let name = self.sizes[size];
        let Some(&(most, _)) = self.counted.get(&size) else {
            return Err(context.error(
                left,
                format!("only a size that rests on data is assigned; give `{name}: {{ at_most: ... }}` in `dims`"),
            ));
        };
        let count = self.node_of_type(right, Ty::Exact, context)?;
        self.expect_list_at(count, false, right, context);
        if context.when.or(context.guard).is_some()
            || self.repeat.is_some()
            || self.nodes.dependence(count).indices != 0
        {
            return Err(context.error(left, "a count is one number, and stands outside any `if` or `for`"));
        }
        self.statements.push(Statement {
            when: None,
            repeat: None,
            indices: &[],
            action: Action::Count(size, count, most),
        });
        Ok(())
    }
}
