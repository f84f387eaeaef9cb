//! Regroups a term as one product of two factors, so that its sum is a contraction however it was written.
//!
//! In `s[n] * (x[m, 0] * w[n, 0] + x[m, 1] * w[n, 1])`, the scale joins the weights, and the two products become two points
//! of a new axis.

use oploom_graph::Size;
use oploom_ir::{Func, bits};

use super::{Access, Axis, AxisKind, BufferId, Kind, Stage, ValueId};

/// The most products in a term, and the most factors in each.
const MOST_PRODUCTS: usize = 8;
const MOST_FACTORS: usize = 8;
/// How deeply values are compared in search of one formula for them all.
const SEARCH_DEPTH: usize = 6;

/// What is multiplied together for each of the two factors.
type Product = [Vec<ValueId>; 2];

/// Whether a value belongs in the first factor, and whether in the second. One that may go in either has neither.
type Sides = [bool; 2];

impl Stage {
    /// The second factor has what varies along `columns`, and the first the other data and rows.
    fn sides(&self, columns: usize, is_constant: impl Fn(BufferId) -> bool) -> Vec<Sides> {
        let loads = self.values.iter().filter(|value| matches!(value.kind, Kind::Load(_)));
        let of_second = loads.filter(|load| load.axes >> columns & 1 == 1).fold(0, |axes, load| axes | load.axes);
        let mut sides: Vec<Sides> = Vec::new();
        for value in &self.values {
            let has_rows = value.axes & self.free_axes() & !of_second != 0;
            let own = match &value.kind {
                Kind::Load(_) | Kind::Coordinate(_) if value.axes >> columns & 1 == 1 => [false, true],
                Kind::Load(load) => [has_rows || !is_constant(load.buffer), false],
                _ => value
                    .kind
                    .operands()
                    .iter()
                    .fold([has_rows, false], |all, &arg| [all[0] | sides[arg][0], all[1] | sides[arg][1]]),
            };
            sides.push(own);
        }
        sides
    }

    /// The products that a value is the sum of.
    fn products(&self, id: ValueId, sides: &[Sides]) -> Option<Vec<Product>> {
        let all = match (sides[id], &self.values[id].kind) {
            ([_, false], _) => vec![[vec![id], Vec::new()]],
            ([false, true], _) => vec![[Vec::new(), vec![id]]],
            (_, Kind::Apply(Func::Add, args)) => {
                [self.products(args[0], sides)?, self.products(args[1], sides)?].concat()
            }
            (_, Kind::Apply(Func::Mul, args)) => {
                let (left, right) = (self.products(args[0], sides)?, self.products(args[1], sides)?);
                let times = |a: &Product, b: &Product| [0, 1].map(|side| [&a[side][..], &b[side]].concat());
                left.iter().flat_map(|a| right.iter().map(move |b| times(a, b))).collect()
            }
            _ => return None,
        };
        (all.len() <= MOST_PRODUCTS && all.iter().flatten().all(|factors| factors.len() <= MOST_FACTORS)).then_some(all)
    }

    /// One access for loads that are evenly spaced, which moves along the last axis from each to the next.
    fn evenly_spaced(&self, values: &[ValueId]) -> Option<Access> {
        let loads = values.iter().map(|&id| self.plain_load(id)).collect::<Option<Vec<_>>>()?;
        let mut access = loads[0].clone();
        let step = loads[1].base.constant - access.base.constant;
        for load in loads {
            if *load != access {
                return None;
            }
            access.base.constant += step;
        }
        access.base.constant += step * -(values.len() as i64);
        *access.strides.last_mut()? = step;
        Some(access)
    }

    /// The value that is each of these in turn, along the last axis. They have one type.
    fn in_turn(&mut self, values: &[ValueId], depth: usize) -> ValueId {
        let (first, dtype) = (self.values[values[0]].clone(), self.values[values[0]].dtype);
        let is_same =
            |&id: &ValueId| id == values[0] || (self.constant_of(id).is_some() && self.values[id].kind == first.kind);
        if values.iter().all(is_same) {
            return values[0];
        } else if let Some(access) = self.evenly_spaced(values) {
            return self.load(access, dtype);
        }
        let types_of = |args: &[ValueId]| Vec::from_iter(args.iter().map(|&arg| self.values[arg].dtype));
        if let Kind::Apply(func, args) = first.kind
            && depth > 0
            && values.iter().all(|&id| matches!(&self.values[id].kind, Kind::Apply(other, own) if *other == func && types_of(own) == types_of(&args)))
        {
            let of_each = |stage: &Stage, at: usize| Vec::from_iter(values.iter().map(|&id| stage.values[id].kind.operands()[at]));
            let args = (0..args.len()).map(|at| self.in_turn(&of_each(self, at), depth - 1)).collect();
            return self.apply(func, args, dtype);
        }
        let turn = self.coordinate(self.axes.len() - 1);
        values.iter().enumerate().skip(1).fold(values[0], |earlier, (at, &id)| {
            let at = self.size(Size::from(at));
            let is_here = self.apply(Func::Eq, vec![turn, at], oploom_ir::DType::Bool);
            self.apply(Func::Select, vec![is_here, id, earlier], dtype)
        })
    }

    /// The stage, with one more reduced axis if it needs that, and a product there whose sum is that of `term`.
    pub(super) fn as_one_product(
        &self,
        term: ValueId,
        is_constant: impl Fn(BufferId) -> bool,
    ) -> Option<(Stage, ValueId)> {
        let loads = || self.loads_for(term).map(|load| load.0.axes);
        let is_own =
            |&axis: &usize| loads().any(|axes| axes >> axis & 1 == 1) && loads().any(|axes| axes >> axis & 1 == 0);
        let columns = bits(self.free_axes()).filter(is_own).last()?;
        let (products, dtype) = (self.products(term, &self.sides(columns, is_constant))?, self.values[term].dtype);
        if products.iter().flatten().any(Vec::is_empty) || dtype.computed_as() != dtype {
            return None;
        }
        let mut stage = self.clone();
        if products.len() > 1 {
            stage.axes.push(Axis::new(products.len(), AxisKind::Reduced));
            stage.accesses_mut().for_each(|access| access.strides.push(Size::ZERO));
        }
        let factors = [0, 1].map(|side| {
            let multiplied = |product: &Product| {
                product[side].iter().copied().reduce(|a, b| stage.apply(Func::Mul, vec![a, b], dtype))
            };
            let each = Vec::from_iter(products.iter().filter_map(multiplied));
            stage.in_turn(&each, SEARCH_DEPTH)
        });
        let product = stage.apply(Func::Mul, factors.into(), dtype);
        Some((stage, product))
    }
}
