//! The tests that every op gets.

use oploom_ir::{Action, DType, Dim, Op, RuleKind, Shape};

use crate::Spec;
use crate::cases::type_choices;

/// What a test runs on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Device {
    Cpu,
    Vulkan,
}

/// What a test does.
#[derive(Clone, Debug)]
pub enum Test {
    /// Runs the spec's examples.
    Examples(Device),
    /// Holds the op to the reference evaluator, with these types.
    Random(Device, Vec<DType>),
    /// The same for each of these choices of types.
    RandomRare(Device, Vec<Vec<DType>>),
    /// Breaks the `require!` at this position among the statements.
    BrokenRequire(Device, usize),
    /// Breaks the rule at this position.
    BrokenRule(usize),
}

/// A derived size that no operand has is only a definition, and so is the shape of a local.
fn can_be_broken(op: &Op, rule: usize) -> bool {
    let operands = &op.tensors[..op.outputs().end];
    let mut patterns = operands.iter().map(|tensor| tensor.shape.dims());
    match op.rules[rule].0 {
        _ if op.inherited_rules.contains(&rule) => false,
        RuleKind::Derive(size, _) => patterns.any(|dims| dims.contains(&Dim::Size(size))),
        RuleKind::DeriveRun(run, _) => {
            patterns.any(|dims| dims.iter().any(|dim| matches!(*dim, Dim::Run(other, _) if other == run)))
        }
        // A rule that reads data is tested as the `require!` that it also is.
        RuleKind::Where(node) | RuleKind::Limit(node) | RuleKind::Unsupported(node) => !op.dependences()[node].data,
        // A run that is one operand's whole shape, and is in no other, takes any shape.
        RuleKind::Shapes => operands.iter().any(|tensor| match tensor.shape {
            Shape::Dims([run @ Dim::Run(_, None)]) => patterns.clone().filter(|dims| dims.contains(run)).count() > 1,
            shape => !matches!(shape, Shape::Any | Shape::Broadcast(_)),
        }),
        RuleKind::Broadcast(tensor) => tensor < operands.len(),
        _ => true,
    }
}

impl Spec {
    /// Each with its name. An op that gives a graph its structure has none.
    pub fn tests(&self) -> Vec<(String, Test)> {
        let (op, mut tests) = (&self.op, Vec::new());
        if op.structure.is_some() {
            return tests;
        }
        let is_stated =
            |&at: &usize| matches!(op.statements[at].action, Action::Require(_, message) if !message.is_implied);
        for (prefix, device) in [("cpu", Device::Cpu), ("vulkan", Device::Vulkan)] {
            if !self.examples.is_empty() {
                tests.push((format!("{prefix}_examples"), Test::Examples(device)));
            }
            let (rare, usual): (Vec<_>, Vec<_>) =
                type_choices(&self.cases).into_iter().partition(|types| self.is_rare(types));
            for types in usual {
                let suffix: String = types.iter().map(|dtype| format!("_{dtype}")).collect();
                tests.push((format!("{prefix}_random{suffix}"), Test::Random(device, types)));
            }
            if !rare.is_empty() {
                tests.push((format!("{prefix}_random_rare_types"), Test::RandomRare(device, rare)));
            }
            for (number, statement) in (1..).zip((0..op.statements.len()).filter(is_stated)) {
                tests.push((format!("{prefix}_refuses_require_{number}"), Test::BrokenRequire(device, statement)));
            }
        }
        let breakable = (0..op.rules.len()).filter(|&rule| can_be_broken(op, rule));
        tests.extend(breakable.map(|rule| (format!("refuses_rule_{}", rule + 1), Test::BrokenRule(rule))));
        tests
    }
}
