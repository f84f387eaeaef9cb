//! The forms that go through indices of their own: reductions, running sums, scans and orders.

use super::bounded::single;
use super::{Bounded, Fault, Machine};
use crate::{Arithmetic, DType, Expr, Func, IndexId, NodeId, Order, Reduction, bits};

/// A scan of no more steps than this takes them one after another. A longer one may be regrouped, if it is linear.
pub const MOST_STEPS_IN_ORDER: usize = 256;

impl Machine<'_> {
    /// Tells one value of `node` from its others. `operands` say what it varies with, apart from `bound`.
    fn key(&self, node: NodeId, operands: &[NodeId], bound: &[IndexId]) -> (NodeId, Vec<usize>) {
        let varying = operands.iter().fold(0, |all, &operand| all | self.dependences[operand].indices);
        let free = bits(varying).filter(|index| !bound.contains(index));
        (node, free.flat_map(|index| self.positions[index].iter().copied()).collect())
    }

    fn terms(
        &mut self,
        indices: &[IndexId],
        term: impl Fn(&mut Self) -> Result<Bounded, Fault>,
    ) -> Result<Vec<Bounded>, Fault> {
        let mut terms = Vec::new();
        self.for_each(indices, &mut |machine| term(machine).map(|term| terms.push(term)))?;
        Ok(terms)
    }

    /// In a sum, a product that an `if` skips may be computed all the same, with zero for one factor. And one that is masked,
    /// or that falls between strides, may be skipped, whatever its other factor is.
    pub(super) fn term(&mut self, reduction: Reduction, body: NodeId) -> Result<Bounded, Fault> {
        let term = self.value(body)?;
        if reduction != Reduction::Sum {
            return Ok(term);
        } else if term.value.float().is_nan() && (term.is_masked || self.is_between_strides(body)?) {
            return Ok(Bounded::unknown(DType::F32));
        }
        if let Expr::Apply(Func::Select, &[test, product, _]) = self.op.nodes[body].0
            && !self.dependences[test].is_uniform()
            && matches!(self.op.nodes[product].0, Expr::Apply(Func::Mul, _))
            && !self.value(test)?.value.is_true()
            && !self.value(product)?.value.float().is_finite()
        {
            return Ok(Bounded::unknown(DType::F32));
        }
        Ok(term)
    }

    /// Whether an `if` that tests a remainder makes a factor of this product zero, as in a transposed convolution.
    fn is_between_strides(&mut self, product: NodeId) -> Result<bool, Fault> {
        let Expr::Apply(Func::Mul, factors) = self.op.nodes[product].0 else { return Ok(false) };
        for &factor in factors {
            if let Expr::Apply(Func::Select, &[test, ..]) = self.op.nodes[factor].0
                && self.has_remainder(test)
                && !self.value(test)?.value.is_true()
            {
                return Ok(!self.value(factor)?.value.is_true());
            }
        }
        Ok(false)
    }

    fn has_remainder(&self, node: NodeId) -> bool {
        let (mut waiting, mut seen) = (vec![node], std::collections::HashSet::new());
        while let Some(node) = waiting.pop() {
            let expression = &self.op.nodes[node].0;
            if matches!(expression, Expr::Apply(Func::RemFloor, _)) {
                return true;
            }
            waiting.extend(expression.operands().filter(|&operand| seen.insert(operand)));
        }
        false
    }

    pub(super) fn reduce(
        &mut self,
        node: NodeId,
        reduction: Reduction,
        indices: &[IndexId],
        body: NodeId,
    ) -> Result<Bounded, Fault> {
        let (key, dtype) = (self.key(node, &[body], indices), self.dtype(self.op.nodes[node].1));
        if let Some(&known) = self.reductions.get(&key) {
            return Ok(known);
        }
        let terms = self.terms(indices, |machine| machine.term(reduction, body))?;
        Ok(*self.reductions.entry(key).or_insert(Bounded::reduce(reduction, &terms, dtype)))
    }

    /// The item at `place`, or else the last, of the line that `make` gives. Each line is made once.
    fn in_line(
        &mut self,
        key: (NodeId, Vec<usize>),
        place: Option<NodeId>,
        make: impl FnOnce(&mut Self) -> Result<Vec<Bounded>, Fault>,
    ) -> Result<Bounded, Fault> {
        if !self.lines.contains_key(&key) {
            let line = make(self)?;
            self.lines.insert(key.clone(), line);
        }
        let (place, line) = (place.map(|place| self.value(place)).transpose()?, &self.lines[&key]);
        let item = match place {
            Some(place) if !place.is_exact() => return Err(Fault::Undecided),
            Some(place) => usize::try_from(place.value.int()).ok().and_then(|at| line.get(at)),
            None => line.last(),
        };
        item.copied().ok_or(Fault::OutOfRange)
    }

    pub(super) fn sum_to(
        &mut self,
        node: NodeId,
        index: IndexId,
        body: NodeId,
        last: NodeId,
    ) -> Result<Bounded, Fault> {
        let dtype = self.dtype(self.op.nodes[node].1);
        self.in_line(self.key(node, &[body], &[index]), Some(last), |machine| {
            Ok(Bounded::running_sums(&machine.terms(&[index], |machine| machine.value(body))?, dtype))
        })
    }

    pub(super) fn scan(
        &mut self,
        node: NodeId,
        index: IndexId,
        part: usize,
        steps: &[NodeId],
        last: Option<NodeId>,
    ) -> Result<Bounded, Fault> {
        self.in_line(self.key(node, steps, &[index]), last, |machine| {
            let mut state = Vec::new();
            for first in steps.chunks(2).flat_map(|pair| machine.op.nodes[pair[0]].0.operands()) {
                state.push(machine.value(first)?);
            }
            // A fold of no steps gives the state that it starts with.
            let mut line = Vec::from_iter(last.is_none().then_some(state[part]));
            let mut regrouping = machine.may_regroup(index, steps).then(|| Regrouping::from(state[0]));
            machine.for_each(&[index], &mut |machine| {
                machine.states.extend(steps.iter().copied().step_by(2).zip(state.iter().copied()));
                state = steps.chunks(2).map(|pair| machine.value(pair[1])).collect::<Result<_, _>>()?;
                regrouping.iter_mut().for_each(|regrouping| regrouping.widen(&mut state[0]));
                line.push(state[part]);
                Ok(())
            })?;
            Ok(line)
        })
    }

    /// Whether the scan is long, and is of one float that is not just picked.
    fn may_regroup(&self, index: IndexId, steps: &[NodeId]) -> bool {
        let &[_, next] = steps else { return false };
        self.extents[index][0] > MOST_STEPS_IN_ORDER
            && self.dtype(self.op.nodes[next].1).is_float()
            && !matches!(self.op.nodes[next].0, Expr::Apply(Func::Min | Func::Max, _))
    }

    pub(super) fn nth(
        &mut self,
        node: NodeId,
        order: Order,
        index: IndexId,
        key: NodeId,
        place: NodeId,
    ) -> Result<Bounded, Fault> {
        self.in_line(self.key(node, &[key], &[index]), Some(place), |machine| {
            Ok(sorted_positions(order, &machine.terms(&[index], |machine| machine.value(key))?))
        })
    }
}

/// The least and the greatest size that a scan's state has had.
struct Regrouping {
    least: f64,
    greatest: f64,
}

impl From<Bounded> for Regrouping {
    fn from(first: Bounded) -> Regrouping {
        Regrouping { least: 1.0, greatest: first.value.float().abs() }
    }
}

impl Regrouping {
    /// Allows for sums of the size of any state so far, and for partial products that leave the range of `f32`.
    fn widen(&mut self, state: &mut Bounded) {
        let size = state.value.float().abs();
        self.greatest = if size.is_nan() { f64::INFINITY } else { self.greatest.max(size) };
        self.least = if size > 0.0 { self.least.min(size) } else { self.least };
        let stays_in_range = self.greatest / self.least < 2f64.powi(100);
        state.error += if stays_in_range { 4.0 * single().ulp(self.greatest) } else { f64::INFINITY };
    }
}

/// The position of the key at each place. Where rounding could put another key there, any position will do.
fn sorted_positions(order: Order, keys: &[Bounded]) -> Vec<Bounded> {
    let mut positions = Vec::from_iter(0..keys.len());
    positions.sort_by(|&a, &b| order.compare(keys[a].value, keys[b].value));
    let worst = keys.iter().map(|key| if key.contested { f64::INFINITY } else { key.error }).fold(0.0, f64::max);
    let are_apart = |a: usize, b: usize| (keys[a].value.float() - keys[b].value.float()).abs() > 2.0 * worst;
    let at_place = |(place, &position): (usize, &usize)| {
        let mut neighbours = [place.wrapping_sub(1), place + 1].into_iter().filter_map(|other| positions.get(other));
        let is_sure = worst == 0.0 || neighbours.all(|&other| are_apart(position, other));
        if is_sure { Bounded::exact(position.into()) } else { Bounded::unknown(DType::I64) }
    };
    positions.iter().enumerate().map(at_place).collect()
}
