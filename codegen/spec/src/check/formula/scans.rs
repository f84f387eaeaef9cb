//! `scan` and `fold`: a state that goes from one value of an index to the next.

use oploom_ir::{Expr, Func, IndexId, NodeId, Ty};

use super::super::Checker;
use super::super::nodes::Typing;
use super::ranges::Bound;
use super::{Context, Value};
use crate::error::Result;
use crate::leak;

impl Value {
    /// Its numbers, if it is one or a tuple of them.
    fn parts(&self) -> Option<Vec<NodeId>> {
        match self {
            Value::Node(node) => Some(vec![*node]),
            Value::Tuple(items) => Some(items.iter().map(Value::parts).collect::<Option<Vec<_>>>()?.concat()),
            _ => None,
        }
    }

    /// The same tuple of other numbers.
    fn with_parts(&self, parts: &mut impl Iterator<Item = NodeId>) -> Value {
        match self {
            Value::Tuple(items) => Value::Tuple(items.iter().map(|item| item.with_parts(parts)).collect()),
            _ => parts.next().map_or_else(|| self.clone(), Value::Node),
        }
    }
}

/// A closure from a state and an index to the next state.
struct Step<'a> {
    state: &'a syn::Pat,
    index: &'a syn::Pat,
    body: &'a syn::Expr,
    /// The first state, whose form every other has.
    first: &'a Value,
}

impl Checker {
    /// `scan(last, first, |state, j| next)`, or with no `last`, `fold(first, |state, j| next)`.
    pub(super) fn scan(
        &mut self,
        last: Option<&syn::Expr>,
        first: &syn::Expr,
        closure: &syn::Expr,
        context: &Context,
    ) -> Result<Value> {
        let start = self.value(first, context)?;
        let step = match closure {
            syn::Expr::Closure(syn::ExprClosure { inputs, body, .. }) if inputs.len() == 2 => {
                Step { state: &inputs[0], index: &inputs[1], body, first: &start }
            }
            _ => {
                return Err(context.error(
                    closure,
                    "expected a closure over a state and an index, such as `|total, j| total + input[j]`",
                ));
            }
        };
        let firsts = start.parts().filter(|parts| !parts.is_empty());
        let firsts = firsts.ok_or_else(|| context.error(first, "a state is a number, or a tuple of them"))?;
        let firsts = self.typed_firsts(firsts, &step, first, context)?;

        let (mut inner, earlier_statements) = (context.clone(), self.statements.len());
        let bound = self.bind_index(step.index, &mut inner)?;
        let state_of = |(part, &first): (usize, &NodeId)| {
            self.nodes.typed(Expr::State(bound.index, part, first), self.nodes.ty(first))
        };
        let states = Vec::from_iter(firsts.iter().enumerate().map(state_of));
        let nexts = self.next_state(&step, &states, &mut inner)?;
        self.close_range(&bound, context)?;
        let steps = self.steps(&bound, &states, &nexts, &step, context)?;
        self.check_state_stays_in_step(bound.index, steps, earlier_statements, step.body, context)?;

        let last = last.map(|last| self.place_in_line(last, bound.start, context)).transpose()?;
        let result = |(part, &state): (usize, &NodeId)| {
            self.nodes.typed(Expr::Scan(bound.index, part, steps, last), self.nodes.ty(state))
        };
        Ok(start.with_parts(&mut states.iter().enumerate().map(result)))
    }

    fn next_state(&mut self, step: &Step<'_>, state: &[NodeId], inner: &mut Context) -> Result<Vec<NodeId>> {
        self.bind_pattern(step.state, step.first.with_parts(&mut state.iter().copied()), false, inner)?;
        let next = self.value(step.body, inner)?.parts().filter(|next| next.len() == state.len());
        next.ok_or_else(|| {
            inner.error(
                step.body,
                format!("the step must give as many values as the state has, which is {}", state.len()),
            )
        })
    }

    /// A literal in the first state takes the type that one step from there gives.
    fn typed_firsts(
        &mut self,
        mut firsts: Vec<NodeId>,
        step: &Step<'_>,
        at: &syn::Expr,
        context: &Context,
    ) -> Result<Vec<NodeId>> {
        firsts.iter().for_each(|&first| _ = self.expect_list_at(first, false, at, context));
        if firsts.iter().all(|&first| self.nodes.typing(first) == Typing::Typed) {
            return Ok(firsts);
        }
        let (indices, statements, mut inner) = (self.indices.len(), self.statements.len(), context.clone());
        self.bind_index(step.index, &mut inner)?;
        let nexts = self.next_state(step, &firsts, &mut inner)?;
        // The same indices are made again, with the same numbers.
        self.indices.truncate(indices);
        self.statements.truncate(statements);
        for (first, next) in firsts.iter_mut().zip(nexts) {
            let is_loose = self.nodes.typing(*first) != Typing::Typed;
            let ty = self.nodes.ty(if is_loose { next } else { *first });
            *first = self.convert(*first, ty, context).map_err(|why| context.error(at, why))?;
        }
        Ok(firsts)
    }

    /// Each part of the state, and then its next value. Outside the range, that is the same.
    fn steps(
        &mut self,
        bound: &Bound,
        states: &[NodeId],
        nexts: &[NodeId],
        step: &Step<'_>,
        context: &Context,
    ) -> Result<&'static [NodeId]> {
        let position = self.nodes.typed(Expr::Index(bound.index), Ty::Exact);
        self.expect_list_at(position, false, step.index, context);
        let mut steps = Vec::new();
        for (&state, &next) in states.iter().zip(nexts) {
            let ty = self.nodes.ty(state);
            let next = self.convert(next, ty, context).map_err(|why| context.error(step.body, why))?;
            let next = bound.varying.map_or(next, |(_, inside)| self.function(Func::Select, [inside, next, state], ty));
            steps.extend([state, self.expect_list_at(next, false, step.body, context)]);
        }
        Ok(leak(steps))
    }

    /// A reduction, like a check, is a loop of its own, which is finished before the scan starts.
    fn check_state_stays_in_step(
        &self,
        index: IndexId,
        steps: &[NodeId],
        earlier_statements: usize,
        body: &syn::Expr,
        context: &Context,
    ) -> Result<()> {
        let mut reads_state = Vec::new();
        for node in self.nodes.all() {
            let is_state = matches!(node.0, Expr::State(of, ..) if of == index);
            reads_state.push(is_state || node.0.operands().any(|operand| reads_state[operand]));
        }
        let in_loop = |expr: Expr| match expr {
            Expr::Reduce(_, _, term) | Expr::SumTo(_, &[term, _]) | Expr::Nth(_, _, &[term, _]) => vec![term],
            Expr::Scan(_, _, steps, _) => steps.to_vec(),
            _ => Vec::new(),
        };
        let in_loops = steps.iter().flat_map(|&step| self.nodes.reachable(step)).flat_map(in_loop);
        let in_checks = self.statements[earlier_statements..].iter().flat_map(|statement| statement.operands());
        if in_loops.chain(in_checks).any(|node| reads_state[node]) {
            return Err(context
                .error(body, "a reduction or a `require!` cannot read the state of a scan; use `for` and a local"));
        }
        Ok(())
    }
}
