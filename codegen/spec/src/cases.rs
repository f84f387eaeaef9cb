//! The cases of an op: each choice of types, with the attribute values that the choice rests on.

use std::collections::BTreeSet;

use oploom_ir::{AttributeType, Condition, DType, Expr, Node, Op, Role, Scalar, Tensor, Ty, TypeVarId};
use oploom_validator::Known;

/// More than this would make the generated tests and kernels unreasonably large.
pub(crate) const MOST_CASES: usize = 4096;

/// One choice of types.
#[derive(Clone, Debug)]
pub struct Case {
    /// Each type variable's type.
    pub types: Vec<DType>,
    /// `Unknown` for an attribute that the case does not fix.
    pub attributes: Vec<Known>,
}

impl Case {
    /// Every case that the implications allow, or `None` if there are too many to list.
    pub fn all(op: &Op) -> Option<Vec<Case>> {
        let mut settings = vec![Vec::new()];
        let mut count = op.type_vars.iter().try_fold(1usize, |count, var| count.checked_mul(var.allowed.len()))?;
        for id in 0..op.attributes.len() {
            let values = tested_values(op, id);
            count = count.checked_mul(values.len()).filter(|&count| count <= 16 * MOST_CASES)?;
            let extend = |setting: &Vec<Known>, value| [setting.as_slice(), &[value]].concat();
            settings = settings.iter().flat_map(|setting| values.iter().map(|&value| extend(setting, value))).collect();
        }
        let cases_of = |attributes: Vec<Known>| {
            let value = |known: &Known| if let Known::Is(value) = known { *value } else { Scalar::Int(i128::MIN) };
            let values: Vec<_> = attributes.iter().map(|known| value(known).into()).collect();
            let choices = op.type_choices(&vec![None; op.type_vars.len()], &values);
            choices.into_iter().map(move |types| Case { types, attributes: attributes.clone() })
        };
        let cases: Vec<_> = (count <= 16 * MOST_CASES).then(|| settings.into_iter().flat_map(cases_of).collect())?;
        (cases.len() <= MOST_CASES).then_some(cases)
    }

    /// What this case settles about each node.
    pub fn values(&self, nodes: &[Node]) -> Vec<Known> {
        let mut values: Vec<Known> = Vec::with_capacity(nodes.len());
        for &Node(expr, ty) in nodes {
            let dtype = ty.resolve(&self.types);
            values.push(match expr {
                Expr::Literal(value) => Known::Is(value.cast(dtype)),
                Expr::Attribute(id) => self.attributes[id],
                Expr::TypeIs(var, set) => Known::Is(set.contains(&self.types[var]).into()),
                Expr::Apply(func, args) => {
                    let args: Vec<_> = args.iter().map(|&arg| values[arg]).collect();
                    Known::apply(func, &args, (ty != Ty::Exact).then_some(dtype))
                }
                _ => Known::Unknown,
            });
        }
        values
    }
}

/// Whether a condition that a case settles as `value` can be `truth`.
pub fn may_be(value: Known, truth: bool) -> bool {
    !matches!(value, Known::Is(value) if value.is_true() != truth)
}

/// The distinct choices of types among `cases`.
pub fn type_choices(cases: &[Case]) -> Vec<Vec<DType>> {
    cases.iter().map(|case| case.types.clone()).collect::<BTreeSet<_>>().into_iter().collect()
}

/// Whether the attributes and the types of the tensors with these roles leave `var` one choice.
pub fn is_settled_by(cases: &[Case], tensors: &[Tensor], var: TypeVarId, roles: &[Role]) -> bool {
    let given: Vec<Ty> = tensors
        .iter()
        .filter(|tensor| roles.contains(&tensor.role) && !matches!(tensor.members, oploom_ir::Members::Optional(_)))
        .map(|tensor| tensor.ty)
        .collect();
    let look_alike = |a: &Case, b: &Case| {
        a.attributes == b.attributes && given.iter().all(|ty| ty.resolve(&a.types) == ty.resolve(&b.types))
    };
    cases.iter().all(|a| cases.iter().all(|b| a.types[var] == b.types[var] || !look_alike(a, b)))
}

/// The values of an attribute that implications tell apart; `Unknown` stands for all the others.
fn tested_values(op: &Op, attribute: usize) -> Vec<Known> {
    let conditions = op.implications.iter().flat_map(|implication| implication.0);
    let sets = conditions.filter_map(|condition| match *condition {
        Condition::Attribute(id, set) if id == attribute => Some(set),
        _ => None,
    });
    let tested: BTreeSet<i128> = sets.flatten().copied().collect();
    match op.attributes[attribute].ty {
        _ if tested.is_empty() => vec![Known::Unknown],
        AttributeType::Enum(variants) => variants.iter().map(|variant| Known::int(variant.1)).collect(),
        AttributeType::Number(DType::Bool) => vec![Known::int(0), Known::int(1)],
        _ => tested.into_iter().map(Known::int).chain([Known::Unknown]).collect(),
    }
}
