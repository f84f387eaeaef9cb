//! `where`, `limits` and `dims`: the values that they read, and the rules that they make.

use std::collections::BTreeSet;

use oploom_ir::{
    AttributeId, AttributeType, DType, Dim, Expr, Level, Measure, NodeId, RuleKind, Scalar, Shape, SizeId, TensorId,
    Ty, TypeVarId,
};

use super::{Found, Verifier};
use crate::{ErrorKind, Known, join};

fn known(value: Option<impl Into<Scalar>>) -> Known {
    value.map_or(Known::Unknown, |value| Known::Is(value.into()))
}

impl Verifier<'_> {
    /// An attribute's value.
    pub fn attribute(&self, id: AttributeId) -> Known {
        let value = self.call.attributes[id].scalar();
        Known::Is(if let AttributeType::Element(var) = self.op.attributes[id].ty {
            value.saturate(self.dtype(Ty::Var(var)))
        } else {
            value
        })
    }

    /// A size's value.
    pub fn size(&self, id: SizeId) -> Known {
        self.sizes[id].value
    }

    /// The one element of an input, if that is a constant.
    pub fn element(&self, tensor: TensorId) -> Known {
        known(self.contents(tensor).and_then(<[_]>::first).copied())
    }

    /// Whether an optional tensor is there.
    pub fn has(&self, tensor: TensorId) -> Known {
        known(Some(self.call.absent >> tensor & 1 == 0))
    }

    /// Whether an attribute was given in this form.
    pub fn form_is(&self, id: AttributeId, form: oploom_ir::Form) -> Known {
        known(Some(self.call.attributes[id].1 == form))
    }

    /// How deeply the op's regions are nested.
    pub fn nesting(&self) -> Known {
        known(Some(self.call.nesting))
    }

    /// The element type that `ty` stands for; any, if an earlier fault left it open.
    pub fn dtype(&self, ty: Ty) -> DType {
        match ty {
            Ty::Var(var) => self.types[var].unwrap_or(self.op.type_vars[var].allowed[0]),
            _ => ty.resolve(&[]),
        }
    }

    fn dtype_of(&self, tensor: TensorId) -> DType {
        self.declared[tensor].dtype.unwrap_or_else(|| self.dtype(self.op.tensors[tensor].ty))
    }

    /// A figure of a tensor or, with `None`, of the current operand.
    pub fn measure(&self, measure: Measure, tensor: Option<TensorId>) -> Known {
        let Some(tensor) = tensor.or(self.subject) else { return Known::Unknown };
        let (dtype, shape) = (self.dtype_of(tensor), self.shape_of(tensor));
        match measure {
            Measure::Rank => known(shape.dims().map(<[_]>::len)),
            Measure::ElementSize | Measure::Bits => Known::int(measure.of(dtype, &[])),
            Measure::Members => known(Some(self.members[tensor].len())),
            _ => known(shape.sizes().map(|sizes| Scalar::Int(measure.of(dtype, &sizes)))),
        }
    }

    /// Whether strict checks were asked for.
    pub fn strict(&self) -> Known {
        known(Some(self.call.settings.strict))
    }

    /// Whether -1 may stand for a size.
    pub fn open_sizes(&self) -> Known {
        Known::Is(self.call.settings.open_sizes.into())
    }

    /// Whether level 8K was asked for.
    pub fn level_8k(&self) -> Known {
        known(Some(self.call.settings.level == Level::EightK))
    }

    /// Whether a type variable is one of `set`.
    pub fn type_is(&self, var: TypeVarId, set: &[DType]) -> Known {
        known(self.types[var].map(|dtype| set.contains(&dtype)))
    }

    /// Applies `rules` to each input and output in turn.
    pub fn for_each_operand(&mut self, rules: impl Fn(&mut Self)) {
        for tensor in self.op.operands() {
            self.subject = Some(tensor);
            self.for_each_member(tensor, &rules);
        }
        self.subject = None;
    }

    /// A `where` or a limit holds.
    pub fn check(&mut self, rule: usize, holds: Known) {
        let (node, code) = match self.op.rules[rule].0 {
            RuleKind::Limit(node) => (node, "limit-exceeded"),
            RuleKind::Where(node) => (node, "condition-failed"),
            RuleKind::Unsupported(node) => (node, "not-implemented"),
            _ => return,
        };
        let kind = ErrorKind::of_rule(self.op.rules[rule].0);
        match holds {
            Known::Is(holds) if !holds.is_true() => self.report(rule, kind, code, &self.describe_values(node)),
            Known::Undefined => self.report_undefined(rule, node),
            _ => {}
        }
    }

    /// Derives a size, and checks it against an operand that has it.
    pub fn derive(&mut self, rule: usize, derived: Known) {
        let RuleKind::Derive(size, node) = self.op.rules[rule].0 else { return };
        let is_dimension =
            self.op.tensors.iter().any(|t| matches!(t.shape, Shape::Dims(d) if d.contains(&Dim::Size(size))));
        let least = if is_dimension { 0 } else { i64::MIN.into() };
        match (derived, &self.sizes[size]) {
            (Known::Is(value), &Found { value: Known::Is(found), source: Some(source) }) if found != value => {
                let found = format!("that is {value}, but {} has {found}{}", self.name(source), self.given(node));
                self.refuse(rule, "size-mismatch", &found);
            }
            (Known::Is(value), _) if !(least..=i64::MAX.into()).contains(&value.int()) => {
                self.refuse(
                    rule,
                    "size-mismatch",
                    &format!("that is {value}, which no size can be{}", self.given(node)),
                );
                self.sizes[size].value = Known::Undefined;
            }
            (Known::Undefined, _) => {
                self.report_undefined(rule, node);
                self.sizes[size].value = derived;
            }
            (Known::Is(_), _) => self.sizes[size].value = derived,
            (Known::Unknown, _) => {}
        }
    }

    pub(super) fn report_undefined(&mut self, rule: usize, node: NodeId) {
        // An earlier rule, such as `stride >= 1`, has usually named the cause.
        if self.errors.is_empty() {
            let found = format!("it overflows, divides by zero or mixes lengths where {}", self.describe_values(node));
            self.refuse(rule, "condition-failed", &found);
        }
    }

    /// A clause with the values that `root` reads, if it reads any.
    pub(super) fn given(&self, root: NodeId) -> String {
        let values = self.describe_values(root);
        if values.is_empty() { values } else { format!(", where {values}") }
    }

    /// A name from the op's spec, with the operand that gave it its value.
    fn with_source(&self, name: &str, source: Option<TensorId>) -> String {
        source.map_or(name.to_owned(), |source| format!("{name} (of {})", self.name(source)))
    }

    /// The values of the names that `root` reads.
    fn describe_values(&self, root: NodeId) -> String {
        let seen = oploom_ir::reachable(self.op.nodes, [root]);
        let describe = |node: NodeId| match self.op.nodes[node].0 {
            Expr::Attribute(id) => Some(self.describe_attribute(id)),
            Expr::Size(id) => match self.size(id) {
                Known::Is(value) => {
                    Some(format!("{} is {value}", self.with_source(self.op.sizes[id], self.sizes[id].source)))
                }
                _ => None,
            },
            Expr::Contents(tensor) => self
                .contents(tensor)
                .map(|items| format!("{} is {}", self.name(tensor), crate::AttributeValue::from(items))),
            Expr::Load(access, _) => self
                .contents(access.tensor)
                .and_then(<[_]>::first)
                .map(|value| format!("{} is {value}", self.name(access.tensor))),
            Expr::Nesting => Some(format!("the nesting is {}", self.call.nesting)),
            Expr::Measure(Measure::Members, Some(tensor)) => {
                Some(format!("{} has {} tensors", self.name(tensor), self.members[tensor].len()))
            }
            Expr::Run(run) => {
                let Found { value, source } = &self.runs[run];
                Some(format!("..{} is {value}", self.with_source(self.op.runs[run], *source)))
            }
            Expr::TypeIs(var, _) => {
                let source = self.op.operands().find(|&tensor| self.op.tensors[tensor].ty == Ty::Var(var));
                self.types[var]
                    .map(|dtype| format!("{} is {dtype}", self.with_source(self.op.type_vars[var].name, source)))
            }
            Expr::Shape(tensor) => Some(format!("{} is {}", self.name(tensor), self.shape_of(tensor))),
            Expr::Measure(_, tensor) => tensor
                .or(self.subject)
                .map(|tensor| format!("{} is {}{}", self.name(tensor), self.dtype_of(tensor), self.shape_of(tensor))),
            Expr::Level8k => {
                Some(format!("the level is {}", if self.level_8k() == Known::int(1) { "8K" } else { "none" }))
            }
            _ => None,
        };
        let mut said = BTreeSet::new();
        join(seen.into_iter().filter_map(describe).filter(|part| said.insert(part.clone())), "and")
    }
}
