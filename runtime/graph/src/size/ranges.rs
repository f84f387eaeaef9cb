//! Proves bounds on expressions from the classes of their parameters, and from the guards so far.

use oploom_ir::Func;

use super::polynomial::Polynomial;
use super::symbols::Definition;
use super::{Symbol, Symbols, Term};

/// Stands for no bound. It leaves room to add and to negate.
const FAR: i128 = 1 << 120;

fn scaled((least, most): (i128, i128), factor: i128, constant: i128) -> (i128, i128) {
    let [a, b] = [least, most].map(|end| end.saturating_mul(factor).saturating_add(constant).clamp(-FAR, FAR));
    (a.min(b), a.max(b))
}

impl Symbols {
    pub(super) fn range(&self, symbol: Symbol) -> (i128, i128) {
        match self.entry(symbol).definition {
            Definition::Affine { factor, of, constant } => scaled(self.entry(of).range, factor, constant),
            _ => self.entry(symbol).range,
        }
    }

    fn range_of_term(&self, term: Term) -> (i128, i128) {
        match term {
            Term::Literal(value) => (value.int(), value.int()),
            Term::Open(symbol) => self.range(symbol),
        }
    }

    pub(super) fn range_of_definition(&self, definition: &Definition) -> (i128, i128) {
        match definition {
            Definition::Sum(sum) => self.range_of(sum),
            Definition::Apply(Func::DivFloor, args, _) if self.range_of_term(args[1]).0 > 0 => {
                let ((least, most), (low, high)) = (self.range_of_term(args[0]), self.range_of_term(args[1]));
                (least.div_euclid(low).min(least.div_euclid(high)), most.div_euclid(low).max(most.div_euclid(high)))
            }
            Definition::Apply(.., dtype) if !dtype.is_float() => dtype.int_range(),
            _ => (-FAR, FAR),
        }
    }

    pub(super) fn range_of(&self, polynomial: &Polynomial) -> (i128, i128) {
        (self.least(polynomial), -self.least(&polynomial.scaled(-1)))
    }

    fn least(&self, polynomial: &Polynomial) -> i128 {
        if !polynomial.is_tame() {
            return -FAR;
        }
        let bounds =
            [self.least_by_guard(polynomial), self.least_by_terms(polynomial), self.least_by_quotient(polynomial)];
        bounds.into_iter().flatten().fold(-FAR, i128::max).min(FAR)
    }

    fn least_by_guard(&self, polynomial: &Polynomial) -> Option<i128> {
        let constant = polynomial.constant();
        let (factor, sum) = polynomial.minus(&Polynomial::number(constant)).factored();
        Some(scaled(self.entry(self.find(&Definition::Sum(sum))?).range, factor, constant).0)
    }

    /// Counted from its least value, no symbol is negative, so only a negative term can take anything away.
    fn least_by_terms(&self, polynomial: &Polynomial) -> Option<i128> {
        let from_least = |symbol: Symbol| Polynomial::symbol(symbol).plus(&Polynomial::number(self.range(symbol).0));
        let shifted = Some(polynomial.substituted(from_least)).filter(Polynomial::is_tame)?;
        let width = |&symbol: &Symbol| self.range(symbol).1.saturating_sub(self.range(symbol).0);
        let negative =
            shifted.terms().filter(|(monomial, coefficient)| *coefficient < 0 && !monomial.factors().is_empty());
        let taken =
            negative.map(|(monomial, each)| monomial.factors().iter().map(width).fold(each, i128::saturating_mul));
        Some(taken.fold(shifted.constant(), i128::saturating_add))
    }

    /// If `q` is `x / d` rounded down, then `d * q` is from `x - d + 1` to `x`. That proves a window to be within its image.
    fn least_by_quotient(&self, polynomial: &Polynomial) -> Option<i128> {
        let latest = polynomial.symbols().max()?;
        let Definition::Apply(Func::DivFloor, args, _) = &self.entry(latest).definition else { return None };
        let (Term::Literal(divisor), (coefficient, rest)) = (args[1], polynomial.linear_in(latest)?) else {
            return None;
        };
        let divisor = Some(divisor.int()).filter(|&divisor| divisor > 0)?;
        let slack = Polynomial::number(if coefficient > 0 { divisor - 1 } else { 0 });
        let multiple = self.polynomial(args[0].size()).minus(&slack).scaled(coefficient);
        let least = Some(self.least(&rest.scaled(divisor).plus(&multiple))).filter(|&least| least > -FAR)?;
        Some(-(-least).div_euclid(divisor))
    }
}
