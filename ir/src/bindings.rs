//! The values that one use of an op gives to its names.

use crate::{DType, Expr, Func, IndexId, Node, NodeId, Op, Range, Scalar, TensorId, Ty};

/// A set of TOSA's limits on sizes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// TOSA's "no level": the widest limits.
    #[default]
    None,
    /// TOSA's level 8K.
    EightK,
}

/// How much is checked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// Whether to run the checks on data that are too costly to run always.
    pub strict: bool,
    /// The limits that apply.
    pub level: Level,
}

/// One use of an op, with nothing left unknown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bindings {
    /// Each type variable's type.
    pub types: Vec<DType>,
    /// Each attribute's value.
    pub attributes: Vec<Scalar>,
    /// Each size's value.
    pub sizes: Vec<i64>,
    /// Each run's dimensions.
    pub runs: Vec<Vec<usize>>,
    /// Each tensor's shape.
    pub shapes: Vec<Vec<usize>>,
    /// How much is checked.
    pub settings: Settings,
}

impl Bindings {
    /// A tensor's element type.
    pub fn dtype(&self, op: &Op, tensor: TensorId) -> DType {
        op.tensors[tensor].ty.resolve(&self.types)
    }

    /// The value of a node that depends on no index and no data; zero for any other.
    pub fn uniform(&self, op: &Op, node: NodeId) -> Scalar {
        self.evaluate(op, node, 0, &mut vec![None; node + 1], &mut false)
    }

    /// A rule's value as it is applied to `operand`; `None` if a size in it overflows or is divided by zero.
    pub fn rule_value(&self, op: &Op, node: NodeId, operand: TensorId) -> Option<Scalar> {
        let mut is_undefined = false;
        let value = self.evaluate(op, node, operand, &mut vec![None; node + 1], &mut is_undefined);
        (!is_undefined).then_some(value)
    }

    fn evaluate(
        &self,
        op: &Op,
        node: NodeId,
        operand: TensorId,
        done: &mut [Option<Scalar>],
        is_undefined: &mut bool,
    ) -> Scalar {
        if let Some(value) = done[node] {
            return value;
        }
        let Node(expr, ty) = op.nodes[node];
        let dtype = ty.resolve(&self.types);
        let value = match expr {
            Expr::Literal(value) => value.cast(dtype),
            Expr::Lowest => Scalar::lowest(dtype),
            Expr::Highest => Scalar::highest(dtype),
            Expr::Attribute(id) => self.attributes[id],
            Expr::Size(id) => Scalar::Int(self.sizes[id].into()),
            Expr::Count(run) => Scalar::Int(crate::Measure::Elements.of(dtype, &self.runs[run])),
            Expr::Measure(measure, tensor) => {
                let tensor = tensor.unwrap_or(operand);
                Scalar::Int(measure.of(self.dtype(op, tensor), &self.shapes[tensor]))
            }
            Expr::Strict => self.settings.strict.into(),
            Expr::Level8k => (self.settings.level == Level::EightK).into(),
            Expr::TypeIs(var, set) => set.contains(&self.types[var]).into(),
            Expr::Apply(func, args) => {
                let args: Vec<_> =
                    args.iter().map(|&arg| self.evaluate(op, arg, operand, done, is_undefined)).collect();
                let value = func.apply(&args, dtype);
                let divides_by_zero = matches!(func, Func::DivFloor | Func::RemFloor) && !args[1].is_true();
                *is_undefined |= ty == Ty::Exact && (divides_by_zero || value != func.unrounded(&args, dtype));
                value
            }
            Expr::Index(_) | Expr::Load(..) | Expr::Reduce(..) => Scalar::Int(0),
        };
        done[node] = Some(value);
        value
    }

    /// The dimensions that an index runs over.
    pub fn extents(&self, op: &Op, index: IndexId) -> Vec<usize> {
        match op.indices[index].1 {
            Range::Below(end) => vec![usize::try_from(self.uniform(op, end).int()).unwrap_or(0)],
            Range::Run(run) => self.runs[run].clone(),
            Range::Whole(tensor) => self.shapes[tensor].clone(),
        }
    }
}
