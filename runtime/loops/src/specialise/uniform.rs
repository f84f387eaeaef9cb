//! Evaluates what rests only on a use's sizes, types and attributes, where some sizes are open.

use oploom_graph::{Size, Term};
use oploom_ir::{Arithmetic, DType, Expr, Func, Items, ListFunc, Measure, Node, NodeId, Scalar, TensorId, Ty};

use super::shapes::Shapes;

const ZERO: Term = Term::Literal(Scalar::Int(0));

pub(super) struct Uniform<'a> {
    shapes: &'a Shapes<'a>,
    /// The tensor that a rule is being applied to.
    operand: TensorId,
    done: Vec<Option<Items<Term>>>,
}

impl Arithmetic for Uniform<'_> {
    type Value = Term;

    fn constant(&mut self, value: Scalar, _: Ty) -> Term {
        Term::Literal(value)
    }

    fn apply(&mut self, func: Func, args: &[Term], ty: Ty) -> Term {
        Term::apply(func, args, ty.resolve(&self.shapes.bindings.types))
    }

    fn dtype(&self, ty: Ty) -> DType {
        ty.resolve(&self.shapes.bindings.types)
    }

    fn settled(&self, value: Term) -> Option<i128> {
        Some(value.size().pin().into())
    }
}

impl<'a> Uniform<'a> {
    pub fn new(shapes: &'a Shapes<'a>, root: NodeId, operand: TensorId) -> Self {
        Uniform { shapes, operand, done: vec![None; root + 1] }
    }

    /// What is undefined is zero. The verifier has shown that nothing rests on it.
    pub fn value(&mut self, node: NodeId) -> Items<Term> {
        if let Some(value) = &self.done[node] {
            return value.clone();
        }
        let value = self.compute(node).unwrap_or(Items::One(ZERO));
        self.done[node].insert(value).clone()
    }

    fn compute(&mut self, node: NodeId) -> Option<Items<Term>> {
        let (shapes, Node(expr, ty)) = (self.shapes, self.shapes.op.nodes[node]);
        match expr {
            Expr::Size(size) => Some(Items::One(shapes.sizes[size].into())),
            Expr::Run(run) => Some(Items::Many(shapes.runs[run].iter().map(|&size| size.into()).collect())),
            Expr::Shape(tensor) => Some(Items::Many(shapes.shapes[tensor].iter().map(|&size| size.into()).collect())),
            Expr::Contents(tensor) if shapes.bindings.has(tensor) => shapes.contents[tensor].clone().map(Items::Many),
            Expr::Load(access, _) => shapes.contents[access.tensor].as_ref()?.first().copied().map(Items::One),
            Expr::Measure(Measure::Elements, tensor) => {
                Some(Items::One(shapes.shapes[tensor.unwrap_or(self.operand)].iter().copied().product::<Size>().into()))
            }
            Expr::Apply(func, args) => self.function(node, func, args),
            Expr::List(func, args) => {
                let args = Vec::from_iter(args.iter().map(|&arg| self.value(arg)));
                if func == ListFunc::Count { count(&args) } else { func.apply(self, &args, ty) }
            }
            _ => Some(shapes.bindings.rule_value(shapes.op, node, self.operand)?.map(|&item| Term::Literal(item))),
        }
    }

    /// What a test passes over is not evaluated, so it leaves no guards.
    fn function(&mut self, node: NodeId, func: Func, args: &[NodeId]) -> Option<Items<Term>> {
        let (op, first) = (self.shapes.op, self.value(args[0]).one());
        let (ty, is_test) = (op.nodes[node].1, matches!(func, Func::Select | Func::And | Func::Or));
        match (func, first.filter(|_| is_test).map(|test| test.hint().is_true())) {
            (Func::Select, Some(truth)) => Some(self.value(args[if truth { 1 } else { 2 }])),
            (_, Some(truth)) if ty == Ty::Fixed(DType::Bool) && truth == (func == Func::Or) && !op.lists()[node] => {
                first.map(Items::One)
            }
            _ => {
                let args = Vec::from_iter(args.iter().map(|&arg| self.value(arg)));
                Items::zip(&args, |row| Some(self.apply(func, row, ty)))
            }
        }
    }
}

/// [`ListFunc::Count`], with no item settled further than it takes to compare it.
fn count(args: &[Items<Term>]) -> Option<Items<Term>> {
    let count_of = |wanted: &[Term]| {
        let equal = args[0].as_slice().iter().filter(|item| item.size().decide_equal(wanted[0].size()));
        Some(Term::Literal(equal.count().into()))
    };
    Items::zip(&args[1..], count_of)
}
