//! Runs through a formula's statements. A `for` is a loop, unless its turn decides what its statements are.

use std::ops::Range;

use oploom_graph::Size;
use oploom_ir::{Expr, Func, ListFunc, NodeId, Op, Reduction, Statement, reachable};
use oploom_validator::Result;

use super::{Phase, Repeat, Shapes, Specialiser};
use crate::Parameter;

/// Whether each node depends on the turn of a `for`.
pub(super) fn nodes_with_turn(op: &Op) -> Vec<bool> {
    let mut has_turn: Vec<bool> = Vec::new();
    for node in op.nodes {
        has_turn.push(node.0 == Expr::Turn || node.0.operands().any(|operand| has_turn[operand]));
    }
    has_turn
}

/// Whether the turn picks among statements, ranges, reads or the items of lists, which are all settled at plan time.
fn turn_decides(op: &Op, body: &[Statement], has_turn: &[bool]) -> bool {
    let (dependences, is_list) = (op.dependences(), op.lists());
    let is_planned_test = |test: NodeId| has_turn[test] && dependences[test].is_uniform();
    let decides = |node: NodeId| match op.nodes[node].0 {
        Expr::Apply(Func::Select | Func::And | Func::Or, args) => {
            is_planned_test(args[0]) && (dependences[node].data || is_list[node])
        }
        Expr::List(ListFunc::Join | ListFunc::Length | ListFunc::Offset | ListFunc::Fold(Reduction::Sum), _) => false,
        Expr::List(ListFunc::Pick, args) => has_turn[args[1]],
        Expr::List(..) => has_turn[node],
        _ => false,
    };
    let sets_a_range = |index: &oploom_ir::Index| matches!(index.1, oploom_ir::Range::Below(end) | oploom_ir::Range::Each(end) if has_turn[end]);
    body.iter().filter_map(|statement| statement.when).any(|when| has_turn[when])
        || op.indices.iter().any(sets_a_range)
        || reachable(op.nodes, body.iter().flat_map(Statement::operands)).into_iter().any(decides)
}

/// Statements that are all in one `for`, or in none.
struct Block {
    statements: Range<usize>,
    turns: Size,
    is_loop: bool,
}

fn blocks(shapes: &Shapes<'_>, has_turn: &[bool]) -> Vec<Block> {
    let block = |(statements, _): (Range<usize>, usize)| {
        let body = &shapes.op.statements[statements.clone()];
        let turns = body[0].repeat.map_or(Size::ONE, |(_, turns)| Shapes::count_to(shapes.uniform(turns)));
        let is_loop = turns != 0 && turns != 1 && !turn_decides(shapes.op, body, has_turn);
        Block { statements, turns, is_loop }
    };
    shapes.bindings.blocks(shapes.op).into_iter().map(block).collect()
}

impl Shapes<'_> {
    /// How many more times than once its statements are planned, for the turns of a `for` and the members of a list.
    pub fn repeated_statements(&self) -> usize {
        let planned = |block: Block| {
            block.statements.len().saturating_mul(if block.is_loop { 1 } else { block.turns.pin() as usize })
        };
        let for_each_member =
            blocks(self, &nodes_with_turn(self.op)).into_iter().map(planned).fold(0, usize::saturating_add);
        for_each_member.saturating_mul(self.members()).saturating_sub(self.op.statements.len())
    }
}

impl Specialiser<'_> {
    /// Specialises every statement, for the current member of the op's list of tensors.
    pub(super) fn formula(&mut self) -> Result<()> {
        let is_constant = |tensor| self.constants.get(self.shapes.bindings.position(self.op, tensor)) == Some(&true);
        let constant_checks = self.op.constant_checks(&self.shapes.bindings, is_constant);
        self.reductions.clear();
        for block in blocks(&self.shapes, &self.has_turn) {
            if block.is_loop {
                self.looped(&block)?;
            } else if self.op.statements[block.statements.start].repeat.is_some() {
                self.unrolled(&block)?;
            } else {
                self.statements(block.statements, &constant_checks)?;
            }
        }
        Ok(())
    }

    fn statements(&mut self, positions: Range<usize>, constant_checks: &[usize]) -> Result<()> {
        for at in positions {
            let statement = &self.op.statements[at];
            let is_reached = statement.when.is_none_or(|when| self.shapes.holds(when));
            let is_wanted = self.phase == Phase::Results || self.op.counting_statements().contains(&at);
            if is_wanted && (is_reached || constant_checks.contains(&at)) {
                self.statement(statement)?;
            }
        }
        Ok(())
    }

    fn looped(&mut self, block: &Block) -> Result<()> {
        let turn = Parameter { slot: Parameter::TURN, end: block.turns };
        self.reductions.clear();
        self.memory.repeat = Some(Repeat { number: self.memory.expansion.stages.len(), turn });
        self.statements(block.statements.clone(), &[])?;
        self.memory.repeat = None;
        self.coverage.iter_mut().for_each(super::Coverage::end_loop);
        self.reductions.clear();
        Ok(())
    }

    fn unrolled(&mut self, block: &Block) -> Result<()> {
        for turn in 0..block.turns.pin() as usize {
            self.shapes.bindings.turn = turn;
            self.reductions.clear();
            self.statements(block.statements.clone(), &[])?;
        }
        self.shapes.bindings.turn = 0;
        self.reductions.clear();
        Ok(())
    }
}
