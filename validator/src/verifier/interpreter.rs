//! Checks an op that has no generated verifier, by taking the same steps from its IR.

use oploom_ir::{Dim, RuleKind};

use super::Verifier;

impl Verifier<'_> {
    /// Checks every rule, in order.
    pub fn interpret(&mut self) {
        let on_types = self.op.rules.partition_point(|rule| rule.0.is_about_types());
        (0..on_types).for_each(|rule| self.interpret_rule(rule));
        self.infer_types();
        (on_types..self.op.rules.len()).for_each(|rule| self.interpret_rule(rule));
    }

    fn interpret_rule(&mut self, rule: usize) {
        match self.op.rules[rule].0 {
            RuleKind::FixedType(tensor) => self.fixed_type(rule, tensor),
            RuleKind::AllowedType(var) => self.allowed_type(rule, var),
            RuleKind::SameType(var) => self.same_type(rule, var),
            RuleKind::Implies(implication) => self.implies(rule, implication),
            RuleKind::Shapes => {
                for dim in self.op.tensors.iter().flat_map(|tensor| tensor.shape.dims()) {
                    if let Dim::Run(run, Some(length)) = *dim {
                        self.run_length(run, self.of_lists(length));
                    }
                }
                self.shapes(rule);
            }
            RuleKind::Broadcast(output) => self.broadcast(rule, output),
            RuleKind::BroadcastsTo(input, output) => self.broadcasts_to(rule, input, output),
            RuleKind::Derive(_, node) => self.derive(rule, self.of_lists(node)),
            RuleKind::DeriveRun(..) => self.derive_run(rule),
            RuleKind::Where(node) | RuleKind::Limit(node) | RuleKind::Unsupported(node) => {
                let check = |verifier: &mut Self| verifier.check(rule, verifier.of_lists(node));
                if self.op.is_for_each_operand(node) { self.for_each_operand(check) } else { check(self) }
            }
        }
    }
}
