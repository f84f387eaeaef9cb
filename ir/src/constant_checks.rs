//! The checks that only a strict run makes on data. On constants they cost a run nothing, so every plan makes them.

use crate::{Bindings, Expr, Op, Role, Statement, TensorId, reachable};

impl Op {
    fn tensors_read(&self, statement: &Statement) -> impl Iterator<Item = TensorId> {
        reachable(self.nodes, statement.operands()).into_iter().filter_map(|node| self.nodes[node].0.tensor_read())
    }

    /// The positions of the statements that this use skips only because it is not strict, and that rest on constants
    /// alone: `require!`s, and the writes to the locals that they read.
    pub fn constant_checks(&self, bindings: &Bindings, is_constant: impl Fn(TensorId) -> bool) -> Vec<usize> {
        if bindings.settings.strict || self.nodes.iter().all(|node| !matches!(node.0, Expr::Strict)) {
            return Vec::new();
        }
        let mut strict = bindings.clone();
        strict.settings.strict = true;
        let is_only_strict = |statement: &Statement| {
            let runs = |bindings: &Bindings| statement.when.is_none_or(|when| bindings.uniform(self, when).is_true());
            statement.repeat.is_none() && runs(&strict) && !runs(bindings)
        };
        let starts_known = |tensor: TensorId| match self.tensors[tensor].role {
            Role::Input => !bindings.has(tensor) || is_constant(tensor),
            Role::Local => true,
            Role::Output => false,
        };
        // Outside a `for`, a local's last write comes before its first read.
        let mut is_known = Vec::from_iter((0..self.tensors.len()).map(starts_known));
        let mut candidates = Vec::new();
        for (at, statement) in self.statements.iter().enumerate() {
            if is_only_strict(statement) && self.tensors_read(statement).all(|tensor| is_known[tensor]) {
                candidates.push(at);
            } else if let Some(access) = statement.stored() {
                is_known[access.tensor] = false;
            }
        }
        candidates.retain(|&at| self.statements[at].stored().is_none_or(|access| is_known[access.tensor]));
        candidates
    }
}
