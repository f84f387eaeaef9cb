//! Rules on element types, and their inference.

use oploom_ir::{AttributeId, Condition, DType, Implication, TensorId, Ty, TypeVarId};

use super::Verifier;
use crate::{AttributeValue, Error, join};

impl Verifier<'_> {
    /// The operands of a type variable whose types are given.
    fn typed_by(&self, var: TypeVarId) -> Vec<(TensorId, DType)> {
        let operands = self.op.operands().filter(|&tensor| self.op.tensors[tensor].ty == Ty::Var(var));
        let mut found =
            Vec::from_iter(operands.flat_map(|tensor| {
                self.members[tensor].iter().filter_map(move |member| Some((tensor, member.dtype?)))
            }));
        found.dedup();
        found
    }

    fn describe_types(&self, found: &[(TensorId, DType)]) -> String {
        join(found.iter().map(|&(tensor, dtype)| format!("{} is {dtype}", self.name(tensor))), "and")
    }

    pub(super) fn describe_attribute(&self, id: AttributeId) -> String {
        let attribute = self.op.attributes[id];
        format!(
            "{} is {}",
            attribute.name,
            AttributeValue::passed(attribute.ty, &self.call.attributes[id])
                .map_or("not given".to_owned(), |value| value.spelled())
        )
    }

    /// An operand has the one type that its spec gives; a list of sizes has any integer type.
    pub fn fixed_type(&mut self, rule: usize, tensor: TensorId) {
        let Some(found) = self.declared[tensor].dtype else { return };
        let ty = self.op.tensors[tensor].ty;
        if if ty == Ty::Exact { !found.is_integer() } else { ty != Ty::Fixed(found) } {
            self.refuse(rule, "type-not-allowed", &format!("it is {found}"));
        }
    }

    /// The operands of `var` have a type in its set.
    pub fn allowed_type(&mut self, rule: usize, var: TypeVarId) {
        let mut outside = self.typed_by(var);
        outside.retain(|(_, dtype)| !self.op.type_vars[var].allowed.contains(dtype));
        if !outside.is_empty() {
            self.refuse(rule, "type-not-allowed", &self.describe_types(&outside));
        }
    }

    /// The operands of `var` have one type.
    pub fn same_type(&mut self, rule: usize, var: TypeVarId) {
        let found = self.typed_by(var);
        if found.iter().any(|&(_, dtype)| dtype != found[0].1) {
            self.refuse(rule, "type-mismatch", &self.describe_types(&found));
        }
    }

    /// An implication holds, as far as its types are given.
    pub fn implies(&mut self, rule: usize, implication: usize) {
        let Implication(conditions, var, allowed) = self.op.implications[implication];
        let applies = conditions.iter().all(|condition| match *condition {
            Condition::Type(var, set) => self.types[var].is_some_and(|dtype| set.contains(&dtype)),
            Condition::Attribute(id, set) => set.contains(&self.call.attributes[id].scalar().int()),
        });
        let mut outside = self.typed_by(var);
        outside.retain(|(_, dtype)| !allowed.contains(dtype));
        if applies && !outside.is_empty() {
            self.refuse(rule, "type-implication", &self.describe_types(&outside));
        }
    }

    /// Settles each type variable that no operand gives, where one choice is left.
    pub fn infer_types(&mut self) {
        if !self.errors.is_empty() {
            return;
        }
        let mut choices = self.op.type_choices(&self.types, self.call.attributes);
        self.op.keep_default_types(&mut choices);
        // A type from outside the standard must be asked for.
        let fewest = choices.iter().map(|choice| self.op.unofficial_needs(choice)).min();
        choices.retain(|choice| Some(self.op.unofficial_needs(choice)) == fewest);
        let Some(first) = choices.first() else {
            let given: Vec<_> = (0..self.types.len()).flat_map(|var| self.typed_by(var)).collect();
            let message = format!("no combination of types is allowed where {}", self.describe_types(&given));
            return self.errors.push(Error::invalid("type-implication", message));
        };
        let Some(open) = (0..first.len()).find(|&var| choices.iter().any(|choice| choice[var] != first[var])) else {
            return self.types = first.iter().copied().map(Some).collect();
        };
        let output = self.op.outputs().find(|&tensor| self.op.tensors[tensor].ty == Ty::Var(open));
        let name = output.map_or(self.op.type_vars[open].name, |tensor| self.name(tensor));
        let options = self.op.type_vars[open].allowed.iter().filter(|&&t| choices.iter().any(|c| c[open] == t));
        let message = format!("the type of {name} must be given, since it may be {}", join(options, "or"));
        self.errors.push(Error::invalid("type-ambiguous", message));
    }
}
