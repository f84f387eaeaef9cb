//! Solves the equations and the tests of divisibility among an op's rules, which chance would seldom satisfy.

use oploom_ir::{Bindings, Expr, Func, NodeId, Op, RuleKind, SizeId, reachable};

use super::walk::{Choices, Walk};

/// A size is raised by no more than this in search of a multiple.
const FURTHEST_MULTIPLE: i64 = 512;

/// The two sides of each equation that a condition needs.
fn equations(op: &Op, condition: NodeId) -> Vec<[NodeId; 2]> {
    match op.nodes[condition].0 {
        Expr::Apply(Func::And, args) => args.iter().flat_map(|&arg| equations(op, arg)).collect(),
        Expr::Apply(Func::Eq, &[left, right]) => vec![[left, right]],
        _ => Vec::new(),
    }
}

/// The value of `size` that makes two sides equal, if there is one near where a straight line would put it.
fn solve(op: &Op, bindings: &Bindings, [left, right]: [NodeId; 2], size: SizeId) -> Option<i64> {
    let (mut trial, start) = (bindings.clone(), bindings.sizes[size]);
    let mut gap = |value: i64| {
        trial.sizes[size] = value;
        let [left, right] = [left, right].map(|side| trial.rule_value(op, side, 0)?.one());
        Some(left?.int() - right?.int())
    };
    let (here, next) = (gap(start)?, gap(start.checked_add(1)?)?);
    let straight = (next != here).then(|| i64::try_from(i128::from(start) - here / (next - here)).ok()).flatten();
    let divides = |&node: &NodeId| matches!(op.nodes[node].0, Expr::Apply(Func::RemFloor | Func::DivFloor, _));
    let furthest = if reachable(op.nodes, [left, right]).iter().any(divides) { FURTHEST_MULTIPLE } else { 0 };
    straight.into_iter().chain(start..start.saturating_add(furthest)).find(|&value| value >= 0 && gap(value) == Some(0))
}

impl Walk<'_> {
    /// Changes one size so that an equation of a broken rule holds. Returns whether it could.
    pub fn solve_one(&mut self, choices: &mut Choices, bindings: &Bindings, broken: &[usize]) -> bool {
        let op = self.op;
        let is_free = |size: SizeId| {
            op.literal_size(size).is_none()
                && op.rules.iter().all(|rule| !matches!(rule.0, RuleKind::Derive(derived, _) if derived == size))
        };
        let of_rule =
            |&rule: &usize| if let RuleKind::Where(node) = op.rules[rule].0 { equations(op, node) } else { Vec::new() };
        let is_broken =
            |sides: &[NodeId; 2]| bindings.uniform_items(op, sides[0]) != bindings.uniform_items(op, sides[1]);
        for sides in broken.iter().flat_map(of_rule).filter(is_broken) {
            let read = reachable(op.nodes, sides)
                .into_iter()
                .filter_map(|node| if let Expr::Size(size) = op.nodes[node].0 { Some(size) } else { None });
            let mut sizes = Vec::from_iter(read.filter(|&size| is_free(size)));
            self.rng.shuffle(&mut sizes);
            if let Some((size, value)) =
                sizes.into_iter().find_map(|size| Some((size, solve(op, bindings, sides, size)?)))
            {
                choices.bindings.sizes[size] = value;
                return true;
            }
        }
        false
    }
}
