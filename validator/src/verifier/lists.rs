//! Terms that read lists. Their lengths differ from call to call, so these are read from the IR.

use oploom_ir::{Arithmetic, DType, Expr, Func, Items, ListFunc, Node, NodeId, Scalar, Ty};

use super::Verifier;
use crate::{Known, Shape};

pub(super) fn spell(items: &[Known]) -> String {
    let spell = |item: &Known| if let Known::Is(value) = item { value.to_string() } else { "?".to_owned() };
    format!("[{}]", Vec::from_iter(items.iter().map(spell)).join(","))
}

fn sizes(shape: &Shape) -> Items<Known> {
    let size = |size: &Option<usize>| size.map_or(Known::Unknown, |size| Known::Is(size.into()));
    shape.dims().map_or(Items::One(Known::Unknown), |dims| Items::Many(dims.iter().map(size).collect()))
}

/// A list whose very length is unknown is one [`Known::Unknown`].
struct Terms<'v, 'a> {
    verifier: &'v Verifier<'a>,
    done: Vec<Option<Items<Known>>>,
    /// Whether each node is a list. It is found only once something is unknown.
    lists: Option<Vec<bool>>,
}

impl Verifier<'_> {
    /// The value of a node that is not a list, though it may be made from some.
    pub fn of_lists(&self, node: NodeId) -> Known {
        self.items(node).one().unwrap_or(Known::Undefined)
    }

    pub(super) fn items(&self, node: NodeId) -> Items<Known> {
        Terms { verifier: self, done: vec![None; node + 1], lists: None }.value(node)
    }
}

impl Arithmetic for Terms<'_, '_> {
    type Value = Known;

    fn constant(&mut self, value: Scalar, _: Ty) -> Known {
        Known::Is(value)
    }

    fn apply(&mut self, func: Func, args: &[Known], ty: Ty) -> Known {
        Known::apply(func, args, (ty != Ty::Exact).then(|| self.verifier.dtype(ty)))
    }

    fn dtype(&self, ty: Ty) -> DType {
        self.verifier.dtype(ty)
    }

    fn settled(&self, value: Known) -> Option<i128> {
        if let Known::Is(value) = value { Some(value.int()) } else { None }
    }
}

impl Terms<'_, '_> {
    fn value(&mut self, node: NodeId) -> Items<Known> {
        if let Some(value) = &self.done[node] {
            return value.clone();
        }
        let value = self.compute(node);
        self.done[node].insert(value).clone()
    }

    fn compute(&mut self, node: NodeId) -> Items<Known> {
        let (verifier, Node(expr, ty)) = (self.verifier, self.verifier.op.nodes[node]);
        let (op, unknown) = (verifier.op, Items::One(Known::Unknown));
        let args = Vec::from_iter(expr.operands().map(|arg| self.value(arg)));
        let list = |items: &[Scalar]| Items::Many(items.iter().copied().map(Known::Is).collect());
        let result = match expr {
            Expr::Attribute(id) if op.attributes[id].ty.is_list() => {
                return list(&verifier.call.attributes[id].0);
            }
            Expr::Contents(tensor) if verifier.has(tensor).truth() == Some(false) => return list(&[]),
            Expr::Contents(tensor) => match (verifier.contents(tensor), verifier.declared[tensor].shape.dims()) {
                (Some(items), _) => return list(items),
                (_, Some(&[Some(length @ ..=1024)])) => return Items::Many(vec![Known::Unknown; length]),
                (_, Some([])) => return Items::Many(vec![Known::Unknown]),
                _ => return unknown,
            },
            Expr::Run(run) => return sizes(&verifier.runs[run].value),
            Expr::Shape(tensor) => return sizes(&verifier.shape_of(tensor)),
            Expr::Apply(func, _) => match (func, args[0].one().and_then(Known::truth)) {
                (Func::Select, Some(truth)) => return args[if truth { 1 } else { 2 }].clone(),
                // One known number would pass for a list of any length, as `true || unknown` does.
                _ if args.iter().all(|arg| arg.one().is_some()) && self.has_unknown_length(expr, &args) => {
                    return unknown;
                }
                _ => Items::zip(&args, |row| Some(self.apply(func, row, ty))),
            },
            Expr::List(ListFunc::Join, nodes)
                if nodes.iter().zip(&args).any(|(&node, arg)| arg.one().is_some() && op.lists()[node]) =>
            {
                None
            }
            Expr::List(func, _) => func.apply(self, &args, ty),
            _ => Some(Items::One(self.leaf(expr, ty))),
        };
        // Lists of different lengths are a fault whatever their items are.
        let is_open =
            matches!(expr, Expr::List(..)) && args.iter().flat_map(Items::as_slice).any(|item| *item == Known::Unknown);
        match (result, expr) {
            (Some(items), _) => items,
            _ if !is_open => Items::One(Known::Undefined),
            // There is a result for each position, whatever the list is.
            (_, Expr::List(ListFunc::Pick | ListFunc::Count | ListFunc::Find | ListFunc::Unravel, _)) => {
                args[1].map(|_| Known::Unknown)
            }
            _ => unknown,
        }
    }

    /// Whether some operand is a list whose length is unknown.
    fn has_unknown_length(&mut self, expr: Expr, args: &[Items<Known>]) -> bool {
        let mut unknown = expr.operands().zip(args).filter(|(_, arg)| arg.one() == Some(Known::Unknown));
        unknown.any(|(node, _)| self.lists.get_or_insert_with(|| self.verifier.op.lists())[node])
    }

    fn leaf(&self, expr: Expr, ty: Ty) -> Known {
        let (verifier, dtype) = (self.verifier, self.verifier.dtype(ty));
        match expr {
            Expr::Literal(value) if ty == Ty::Exact => Known::Is(value),
            Expr::Literal(value) => Known::Is(value.cast(dtype)),
            Expr::Lowest => Known::Is(Scalar::lowest(dtype)),
            Expr::Highest => Known::Is(Scalar::highest(dtype)),
            Expr::Attribute(id) => verifier.attribute(id),
            Expr::Size(id) => verifier.size(id),
            Expr::Measure(measure, tensor) => verifier.measure(measure, tensor),
            Expr::Has(tensor) => verifier.has(tensor),
            Expr::FormIs(id, form) => verifier.form_is(id, form),
            Expr::Strict => verifier.strict(),
            Expr::OpenSizes => verifier.open_sizes(),
            Expr::Level8k => verifier.level_8k(),
            Expr::Nesting => verifier.nesting(),
            Expr::TypeIs(var, set) => verifier.type_is(var, set),
            Expr::Load(access, _) => verifier.element(access.tensor),
            _ => Known::Unknown,
        }
    }
}
