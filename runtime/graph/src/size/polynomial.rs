//! The normal form of a size: a polynomial in symbols that are not themselves sums or products.

use std::collections::BTreeMap;

use super::Symbol;

/// Past these, an expression is left as it is written. They keep its arithmetic from overflowing, and its cost small.
const MOST_TERMS: usize = 32;
const HIGHEST_DEGREE: usize = 8;
const LARGEST_COEFFICIENT: u128 = 1 << 96;

/// A product of symbols, the latest first. Products are ordered by their degree before all else.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Monomial {
    degree: usize,
    factors: Vec<Symbol>,
}

impl Monomial {
    fn new(mut factors: Vec<Symbol>) -> Monomial {
        factors.sort_unstable_by(|a, b| b.cmp(a));
        Monomial { degree: factors.len(), factors }
    }

    pub fn factors(&self) -> &[Symbol] {
        &self.factors
    }

    fn over(&self, divisor: &Monomial) -> Option<Monomial> {
        let mut left = self.factors.clone();
        for factor in &divisor.factors {
            left.remove(left.iter().position(|other| other == factor)?);
        }
        Some(Monomial::new(left))
    }
}

/// No coefficient is zero.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Polynomial(BTreeMap<Monomial, i128>);

fn gcd(a: i128, b: i128) -> i128 {
    if b == 0 { a.saturating_abs() } else { gcd(b, a.wrapping_rem(b)) }
}

impl Polynomial {
    pub fn number(value: i128) -> Polynomial {
        Polynomial::default().with(Monomial::default(), value)
    }

    pub fn symbol(symbol: Symbol) -> Polynomial {
        Polynomial::default().with(Monomial::new(vec![symbol]), 1)
    }

    fn with(mut self, monomial: Monomial, more: i128) -> Polynomial {
        let sum = self.0.remove(&monomial).unwrap_or(0).saturating_add(more);
        self.0.extend((sum != 0).then_some((monomial, sum)));
        self
    }

    pub fn terms(&self) -> impl DoubleEndedIterator<Item = (&Monomial, i128)> {
        self.0.iter().map(|(monomial, &coefficient)| (monomial, coefficient))
    }

    pub fn symbols(&self) -> impl Iterator<Item = Symbol> {
        self.0.keys().flat_map(|monomial| monomial.factors.iter().copied())
    }

    pub fn constant(&self) -> i128 {
        self.0.get(&Monomial::default()).copied().unwrap_or(0)
    }

    pub fn is_tame(&self) -> bool {
        let is_small = |(monomial, coefficient): (&Monomial, i128)| {
            monomial.degree <= HIGHEST_DEGREE && coefficient.unsigned_abs() <= LARGEST_COEFFICIENT
        };
        self.0.len() <= MOST_TERMS && self.terms().all(is_small)
    }

    pub fn plus(&self, other: &Polynomial) -> Polynomial {
        other.terms().fold(self.clone(), |sum, (monomial, coefficient)| sum.with(monomial.clone(), coefficient))
    }

    pub fn minus(&self, other: &Polynomial) -> Polynomial {
        self.plus(&other.scaled(-1))
    }

    pub fn scaled(&self, by: i128) -> Polynomial {
        self.times(&Polynomial::number(by))
    }

    pub fn times(&self, other: &Polynomial) -> Polynomial {
        let mut product = Polynomial::default();
        for (ours, a) in self.terms() {
            for (theirs, b) in other.terms() {
                product = product.with(Monomial::new([ours.factors(), theirs.factors()].concat()), a.saturating_mul(b));
            }
        }
        product
    }

    /// The same, with a polynomial in place of each symbol.
    pub fn substituted(&self, replace: impl Fn(Symbol) -> Polynomial) -> Polynomial {
        let term = |(monomial, coefficient): (&Monomial, i128)| {
            let factors = monomial.factors.iter();
            factors.fold(Polynomial::number(coefficient), |product, &factor| product.times(&replace(factor)))
        };
        self.terms().map(term).fold(Polynomial::default(), |sum, term| sum.plus(&term))
    }

    pub fn evaluate(&self, value_of: impl Fn(Symbol) -> i128) -> i128 {
        let term = |(monomial, coefficient): (&Monomial, i128)| {
            monomial.factors.iter().map(|&factor| value_of(factor)).fold(coefficient, i128::saturating_mul)
        };
        self.terms().map(term).fold(0, i128::saturating_add)
    }

    /// A number, and what it multiplies: a polynomial with no common factor, whose highest term is positive.
    pub fn factored(&self) -> (i128, Polynomial) {
        let sign = self.terms().next_back().map_or(1, |highest| highest.1.signum());
        let factor = sign * self.terms().map(|term| term.1).fold(0, gcd).max(1);
        (factor, Polynomial(self.terms().map(|(monomial, each)| (monomial.clone(), each / factor)).collect()))
    }

    /// The coefficient of `symbol`, and the other terms, if it is in no product.
    pub fn linear_in(&self, symbol: Symbol) -> Option<(i128, Polynomial)> {
        let mut rest = self.clone();
        let coefficient = rest.0.remove(&Monomial::new(vec![symbol]))?;
        let is_elsewhere = rest.symbols().any(|other| other == symbol);
        (!is_elsewhere).then_some((coefficient, rest))
    }

    /// Long division, from the highest term down.
    pub fn div_rem(&self, divisor: &Polynomial) -> (Polynomial, Polynomial) {
        let (mut quotient, mut rest) = (Polynomial::default(), self.clone());
        let Some((leading, by)) = divisor.terms().next_back() else { return (quotient, rest) };
        for _ in 0..2 * MOST_TERMS {
            let part = |(monomial, coefficient): (&Monomial, i128)| {
                (coefficient / by != 0).then_some(Polynomial::default().with(monomial.over(leading)?, coefficient / by))
            };
            let Some(part) = rest.terms().rev().find_map(part) else { break };
            (quotient, rest) = (quotient.plus(&part), rest.minus(&part.times(divisor)));
        }
        (quotient, rest)
    }
}
