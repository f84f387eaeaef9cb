//! Recognises contractions and windows among reductions. Both back ends take them in the form given here.

use oploom_ir::{DType, Func, Reduction, Scalar, bits};

use super::{BufferId, Form, Interval, Kind, Stage, Test, ValueId};

/// A back end may list the offsets of a result's terms.
const MOST_TERMS: usize = 1 << 22;

/// A stage's sum of products, as a matrix product. Each mask has one bit for each axis that plays that part.
///
/// Whatever a factor is computed from, such as casts, zero points and tests for padding, is its *prologue*.
#[derive(Clone, Copy)]
pub struct Contraction {
    /// The factor that varies along the rows, and the one that varies along the columns.
    pub factors: [ValueId; 2],
    /// Both factors vary along these.
    pub batch: u64,
    /// The second factor does not vary along these.
    pub rows: u64,
    /// Only the second does. They have the innermost axis that either has to itself.
    pub columns: u64,
    /// These are summed over.
    pub depth: u64,
}

/// Whether a contraction or a window can have this type.
fn is_usual_type(reduction: Reduction, dtype: DType) -> bool {
    use DType::*;
    match reduction {
        Reduction::Sum => matches!(dtype, F32 | I32 | I48 | I64),
        Reduction::Min | Reduction::Max => matches!(dtype, F32 | Bool | I8 | U8 | I16 | I32),
        Reduction::Product => false,
    }
}

impl Stage {
    /// The two factors of the term, if the stage sums products.
    pub fn factors(&self) -> Option<[ValueId; 2]> {
        let (Reduction::Sum, term) = self.reduction()? else { return None };
        self.arguments_of(term, Func::Mul).filter(|[a, b]| a != b)
    }

    /// The parts that the axes play, if the stage is a contraction.
    pub fn contraction(&self) -> Option<Contraction> {
        let mut factors = self.factors().filter(|_| self.form == Form::Contraction)?;
        let mut own = self.own_axes(factors);
        if own[0] > own[1] {
            factors.reverse();
            own.reverse();
        }
        let varying = self.values[factors[1]].axes & self.free_axes();
        let (batch, rows) = (varying & !own[1], self.free_axes() & !varying);
        Some(Contraction { factors, batch, rows, columns: own[1], depth: self.reduced_axes() })
    }

    /// The free axes that each factor varies along, and the other does not.
    fn own_axes(&self, factors: [ValueId; 2]) -> [u64; 2] {
        let [a, b] = factors.map(|factor| self.values[factor].axes & self.free_axes());
        [a & !b, b & !a]
    }

    /// The axis along which neighbouring results are best computed together: a contraction's last column, or a
    /// window's last free axis.
    pub fn lane_axis(&self) -> Option<usize> {
        let candidates = match self.form {
            Form::Plain => 0,
            Form::Contraction => self.contraction()?.columns,
            Form::Window => self.free_axes(),
        };
        bits(candidates).filter(|&axis| self.axes[axis].extent != 1).last()
    }

    /// Sets the form of a stage that is about to reduce `body` in `dtype`, and gives its term; or else says why it
    /// has none. The stage must still hold the subscripts that became strides.
    pub(crate) fn recognise(
        &mut self,
        reduction: Reduction,
        body: ValueId,
        dtype: DType,
        is_constant: impl Fn(BufferId) -> bool,
    ) -> Result<ValueId, &'static str> {
        if !is_usual_type(reduction, dtype) {
            return Err("those are only sums, minima and maxima, of `f32` or of most signed integers");
        } else if self.terms() > MOST_TERMS {
            return Err("it has too many terms to list");
        }
        self.drop_proven_checks();
        if !self.checks.is_empty() {
            self.pin_checked_sizes();
            return Err("one of its subscripts needs a check");
        }
        let is_sliding = |id: ValueId| self.linear(id).is_some_and(|form| self.slides(&form));
        let sliding = (0..self.values.len()).filter(|&id| self.terms() > 1 && is_sliding(id));
        let slides = &Vec::from_iter(sliding.map(|id| self.values[id].axes));
        let mut factors = if reduction == Reduction::Sum { self.guarded_factors(body, dtype) } else { None };
        let mut is_product = factors.is_some_and(|factors| self.is_matrix_product(factors, slides, &is_constant));
        if !is_product
            && reduction == Reduction::Sum
            && let Some((mut regrouped, term)) = self.as_one_product(body, &is_constant)
            && let Some(found) = regrouped.guarded_factors(term, dtype)
            && regrouped.is_matrix_product(found, slides, &is_constant)
        {
            (*self, factors, is_product) = (regrouped, Some(found), true);
        }
        if is_product {
            self.form = Form::Contraction;
        } else if !slides.is_empty() {
            self.form = Form::Window;
        } else {
            return Err(
                "its term is not a product of two factors that each have an index of their own, and no subscript adds a reduced index to a free one",
            );
        }
        Ok(match factors {
            Some(factors) => self.push(Kind::Apply(Func::Mul, factors.into()), dtype, Interval::of(dtype)),
            None => self.cast(body, dtype),
        })
    }

    /// A subscript that follows from sizes alone can be proved in range once they are literals. That is worth a program
    /// for each size, since the reduction is many times faster without the check.
    fn pin_checked_sizes(&self) {
        if self.checks.iter().any(|check| check.operands().any(|id| self.loads_for(id).next().is_some())) {
            return;
        }
        for check in &self.checks {
            bits(self.values[check.subject].axes).for_each(|axis| _ = self.axes[axis].extent.pin());
            if let Test::IsWithin { size, .. } = check.test {
                size.pin();
            }
        }
    }

    /// The factors of `a * b`; or of `if test { a * b } else { 0 }`, with the test moved into one of them.
    fn guarded_factors(&mut self, body: ValueId, dtype: DType) -> Option<[ValueId; 2]> {
        let (product, guard) = match self.arguments_of(body, Func::Select) {
            Some([test, yes, no]) if self.constant_of(no).is_some_and(|no| !no.is_true()) => (yes, Some(test)),
            _ => (body, None),
        };
        let [a, b] = self.arguments_of(product, Func::Mul).filter(|[a, b]| a != b)?;
        let can_take =
            |factor: ValueId| guard.is_none_or(|test| self.values[test].axes & !self.values[factor].axes == 0);
        let [a, b] = [[a, b], [b, a]].into_iter().find(|pair| can_take(pair[0]))?;
        let (mut a, mut b) = (self.cast(a, dtype), self.cast(b, dtype));
        if let Some(test) = guard {
            let zero = self.constant(Scalar::Int(0), dtype);
            a = self.apply(Func::Select, vec![test, a, zero], dtype);
            // The test may be what keeps the other factor's load in range, and zero would not hide an infinity there.
            if dtype.is_float() && self.values[test].axes & self.free_axes() & !self.values[b].axes == 0 {
                b = self.apply(Func::Select, vec![test, b, zero], dtype);
            }
        }
        Some([a, b])
    }

    /// A matrix times a vector counts only if the matrix is a constant, since packing it must be repaid. `slides` has the axes of each
    /// subscript that adds a reduced index to a free one. One of the matrix's own is only an offset, as into a flat list of scales.
    fn is_matrix_product(&self, factors: [ValueId; 2], slides: &[u64], is_constant: impl Fn(BufferId) -> bool) -> bool {
        let reads_constants = |factor: ValueId| self.loads_for(factor).all(|(_, load)| is_constant(load.buffer));
        match self.own_axes(factors) {
            [0, 0] => false,
            [own, 0] => slides.iter().all(|axes| axes & own != 0) && reads_constants(factors[0]),
            [0, own] => slides.iter().all(|axes| axes & own != 0) && reads_constants(factors[1]),
            _ => true,
        }
    }
}
