//! `checked(value)`: in a strict run, an integer result must be what exact arithmetic gives.

use std::collections::HashMap;

use oploom_ir::{Action, DType, Expr, Func, Message, NodeId, Statement, Ty};

use super::super::Checker;
use super::{BOOL, Context, Section};
use crate::error::Result;
use crate::leak;

impl Checker {
    pub(super) fn checked(&mut self, expr: &syn::Expr, context: &Context) -> Result<NodeId> {
        let node = self.node(expr, context)?;
        let ty = self.nodes.ty(node);
        if context.section != Section::Compute || context.guard.is_some() || ty == Ty::Exact {
            return Err(
                context.error(expr, "`checked` takes an element in `compute`, outside any `if` that varies by element")
            );
        }
        self.expect_list_at(node, false, expr, context);
        let mut tests = vec![self.nodes.typed(Expr::Strict, BOOL)];
        if let Ty::Var(var) = ty {
            let integers = leak(self.type_vars[var].allowed.iter().copied().filter(|dtype| dtype.is_integer()));
            tests.push(self.nodes.typed(Expr::TypeIs(var, integers), BOOL));
        }
        let when = tests.into_iter().chain(context.when).reduce(|a, b| self.function(Func::And, [a, b], BOOL));
        let exact = self.widened(node, &mut HashMap::new());
        let [low, high] = [Expr::Lowest, Expr::Highest].map(|end| {
            let end = self.nodes.typed(end, ty);
            self.function(Func::Cast, [end], Ty::Exact)
        });
        let sides = [[low, exact], [exact, high]].map(|pair| self.function(Func::Le, pair, BOOL));
        let holds = self.function(Func::And, sides, BOOL);
        let message = Message {
            pieces: &["the result ", " overflows its type"],
            values: leak([exact]),
            rule: None,
            is_implied: false,
        };
        self.statements.push(Statement {
            when,
            repeat: self.repeat,
            indices: leak(self.free_indices([holds])),
            action: Action::Require(holds, message),
        });
        Ok(node)
    }

    pub(super) fn function<const N: usize>(&mut self, func: Func, args: [NodeId; N], ty: Ty) -> NodeId {
        self.nodes.typed(Expr::Apply(func, leak(args)), ty)
    }

    /// The same formula, with its arithmetic in 64 bits.
    fn widened(&mut self, node: NodeId, done: &mut HashMap<NodeId, NodeId>) -> NodeId {
        use Func::*;
        if let Some(&wide) = done.get(&node) {
            return wide;
        }
        let wide = match self.nodes.expr(node) {
            _ if self.nodes.ty(node) == Ty::Exact => node,
            Expr::Literal(value) => self.nodes.typed(Expr::Literal(value.cast(DType::I64)), Ty::Exact),
            Expr::Apply(Cast, &[from]) => self.widened(from, done),
            Expr::Apply(Select, &[test, yes, no]) => {
                let args = [test, self.widened(yes, done), self.widened(no, done)];
                self.function(Select, args, Ty::Exact)
            }
            Expr::Apply(func @ (Neg | Abs | Add | Sub | Mul | Div | MulAdd | Min | Max), args) => {
                let args = leak(args.iter().map(|&arg| self.widened(arg, done)));
                self.nodes.typed(Expr::Apply(func, args), Ty::Exact)
            }
            Expr::Reduce(reduction, indices, body) => {
                let body = self.widened(body, done);
                self.nodes.typed(Expr::Reduce(reduction, indices, body), Ty::Exact)
            }
            _ => self.function(Cast, [node], Ty::Exact),
        };
        *done.entry(node).or_insert(wide)
    }
}
