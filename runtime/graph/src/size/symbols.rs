//! The table of a program's open sizes, and its guards.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt;

use oploom_ir::{DType, Func, Scalar};

use super::answers::{Answer, Question};
use super::polynomial::Polynomial;
use super::{Size, Term};

/// A position among some [`Symbols`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol(u32);

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "s{}", self.0)
    }
}

/// The values of an open size that one program serves.
#[derive(Clone, Copy)]
pub struct Class {
    /// The least.
    pub least: i64,
    /// The greatest.
    pub most: i64,
    /// The one that it is tuned for.
    pub typical: i64,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Definition {
    /// The argument at this position.
    Parameter(usize),
    /// It has no constant term and no common factor.
    Sum(Polynomial),
    /// A multiple of a symbol that is not itself one of these, plus a constant. Ranges and guards are that symbol's.
    Affine { factor: i128, of: Symbol, constant: i128 },
    /// What has no normal form.
    Apply(Func, Vec<Term>, DType),
}

#[derive(Clone)]
pub(super) struct Entry {
    pub definition: Definition,
    hint: Scalar,
    typical: Scalar,
    /// Of an integer.
    pub range: (i128, i128),
    /// Whether a run must show that it is within that.
    is_guarded: bool,
}

/// The expressions of one program. Each is held once, and refers only to earlier ones.
#[derive(Clone, Default)]
pub struct Symbols {
    entries: Vec<Entry>,
    positions: HashMap<Definition, Symbol>,
    /// What each parameter that follows from others equals.
    solutions: HashMap<Symbol, Polynomial>,
    equations: usize,
    pub(super) answers: HashMap<Question, Answer>,
}

/// The value of each symbol in one run.
#[derive(Clone, Default)]
pub struct Values(Vec<Scalar>);

impl Values {
    /// That of one symbol.
    #[inline]
    pub fn of(&self, symbol: Symbol) -> Scalar {
        self.0[symbol.0 as usize]
    }
}

thread_local! {
    /// Sizes are in every part of the loop IR, so they find their table here and are not each handed it.
    static ENTERED: RefCell<Symbols> = RefCell::default();
}

pub(super) fn with_symbols<R>(work: impl FnOnce(&mut Symbols) -> R) -> R {
    ENTERED.with_borrow_mut(work)
}

impl Definition {
    fn evaluate(&self, arguments: &[i64], value_of: impl Fn(Symbol) -> Scalar) -> Scalar {
        match self {
            Definition::Parameter(position) => arguments[*position].into(),
            Definition::Sum(sum) => Scalar::Int(sum.evaluate(|symbol| value_of(symbol).int())),
            Definition::Affine { factor, of, constant } => {
                Scalar::Int(value_of(*of).int().saturating_mul(*factor).saturating_add(*constant))
            }
            Definition::Apply(func, args, dtype) => {
                let value = |at: usize| match args[at.min(args.len() - 1)] {
                    Term::Literal(value) => value,
                    Term::Open(symbol) => value_of(symbol),
                };
                func.apply(&[0, 1, 2].map(value), *dtype)
            }
        }
    }
}

impl Symbols {
    /// Runs `work`, in which this thread's open sizes are these.
    pub fn enter<R>(&mut self, work: impl FnOnce() -> R) -> R {
        struct Swapped<'a>(&'a mut Symbols);
        impl Drop for Swapped<'_> {
            fn drop(&mut self) {
                with_symbols(|entered| std::mem::swap(entered, self.0));
            }
        }
        with_symbols(|entered| std::mem::swap(entered, self));
        let _back = Swapped(self);
        work()
    }

    /// Whether nothing is open.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// How many guards leave an expression only one value. What was built before one of them could now be simpler.
    pub fn equations(&self) -> usize {
        self.equations
    }

    /// The value of each, unless these arguments break a guard.
    pub fn evaluate(&self, arguments: &[i64]) -> Option<Values> {
        let mut values = Values(Vec::with_capacity(self.entries.len()));
        for entry in &self.entries {
            let value = entry.definition.evaluate(arguments, |symbol| values.of(symbol));
            if entry.is_guarded && !(entry.range.0..=entry.range.1).contains(&value.int()) {
                return None;
            }
            values.0.push(value);
        }
        Some(values)
    }

    pub(super) fn entry(&self, symbol: Symbol) -> &Entry {
        &self.entries[symbol.0 as usize]
    }

    pub(super) fn find(&self, definition: &Definition) -> Option<Symbol> {
        self.positions.get(definition).copied()
    }

    pub(super) fn hint(&self, symbol: Symbol) -> Scalar {
        self.entry(symbol).hint
    }

    pub(super) fn typical(&self, symbol: Symbol) -> i128 {
        let (least, most) = self.range(symbol);
        self.entry(symbol).typical.int().min(most).max(least)
    }

    fn add(&mut self, entry: Entry) -> Symbol {
        let symbol = Symbol(self.entries.len() as u32);
        self.positions.insert(entry.definition.clone(), symbol);
        self.entries.push(entry);
        symbol
    }

    pub(super) fn define(&mut self, definition: Definition) -> Symbol {
        self.find(&definition).unwrap_or_else(|| {
            let hint = definition.evaluate(&[], |symbol| self.entry(symbol).hint);
            let typical = definition.evaluate(&[], |symbol| self.entry(symbol).typical);
            let range = self.range_of_definition(&definition);
            self.add(Entry { definition, hint, typical, range, is_guarded: false })
        })
    }

    pub(super) fn parameter(&mut self, position: usize, hint: i64, class: Class) -> Size {
        let (definition, range) = (Definition::Parameter(position), (class.least.into(), class.most.into()));
        let entry = Entry { definition, hint: hint.into(), typical: class.typical.into(), range, is_guarded: true };
        let symbol = self.find(&entry.definition).unwrap_or_else(|| self.add(entry));
        self.intern(Polynomial::symbol(symbol))
    }

    pub(super) fn polynomial(&self, size: Size) -> Polynomial {
        let symbol = match size {
            Size::Literal(value) => return Polynomial::number(value.into()),
            Size::Open(symbol) => symbol,
        };
        match &self.entry(symbol).definition {
            Definition::Sum(sum) => sum.clone(),
            Definition::Affine { factor, of, constant } => {
                self.polynomial(Size::Open(*of)).scaled(*factor).plus(&Polynomial::number(*constant))
            }
            Definition::Parameter(_) | Definition::Apply(..) => Polynomial::symbol(symbol),
        }
    }

    pub(super) fn difference(&self, a: Size, b: Size) -> Polynomial {
        self.polynomial(a).minus(&self.polynomial(b))
    }

    /// The polynomial as `factor * symbol + constant`. `None` if it is a number.
    fn affine(&mut self, polynomial: &Polynomial) -> Option<(i128, Symbol, i128)> {
        let (constant, first) = (polynomial.constant(), polynomial.symbols().next()?);
        let (factor, sum) = polynomial.minus(&Polynomial::number(constant)).factored();
        let symbol = if sum == Polynomial::symbol(first) { first } else { self.define(Definition::Sum(sum)) };
        Some((factor, symbol, constant))
    }

    /// What can have only one value is a literal.
    pub(super) fn intern(&mut self, polynomial: Polynomial) -> Size {
        let Some((factor, of, constant)) = self.affine(&polynomial) else {
            return Size::Literal(polynomial.constant() as i64);
        };
        match self.entry(of).range {
            (least, most) if least == most => Size::Literal(least.wrapping_mul(factor).wrapping_add(constant) as i64),
            _ if (factor, constant) == (1, 0) => Size::Open(of),
            _ => Size::Open(self.define(Definition::Affine { factor, of, constant })),
        }
    }

    fn guard(&mut self, symbol: Symbol, least: i128, most: i128) {
        let entry = &mut self.entries[symbol.0 as usize];
        let narrowed = (entry.range.0.max(least), entry.range.1.min(most));
        if narrowed == entry.range {
            return;
        }
        self.answers.clear();
        self.equations += usize::from(narrowed.0 == narrowed.1);
        (entry.range, entry.is_guarded) = (narrowed, true);
    }

    fn hint_of(&self, polynomial: &Polynomial) -> i128 {
        polynomial.evaluate(|symbol| self.hint(symbol).int())
    }

    pub(super) fn decide_not_negative(&mut self, polynomial: Polynomial) -> bool {
        let holds = self.hint_of(&polynomial) >= 0;
        let fact = if holds { polynomial } else { Polynomial::number(-1).minus(&polynomial) };
        if self.range_of(&fact).0 < 0
            && let Some((factor, symbol, constant)) = self.affine(&fact)
        {
            let limit = constant.div_euclid(factor.abs());
            if factor > 0 { self.guard(symbol, -limit, i128::MAX) } else { self.guard(symbol, i128::MIN, limit) }
        }
        holds
    }

    pub(super) fn decide_zero(&mut self, polynomial: Polynomial) -> bool {
        let (least, most) = self.range_of(&polynomial);
        if self.hint_of(&polynomial) == 0 {
            if let Some((_, symbol, _)) = self.affine(&polynomial) {
                self.guard(symbol, self.hint(symbol).int(), self.hint(symbol).int());
                self.solve(&self.resolved(&polynomial));
            }
            return true;
        }
        if least == 0 || most == 0 {
            self.decide_not_negative(if least == 0 { polynomial.minus(&Polynomial::number(1)) } else { polynomial });
        } else if least < 0 && most > 0 {
            let args = vec![self.intern(polynomial).into(), Size::ZERO.into()];
            let differs = self.define(Definition::Apply(Func::Ne, args, DType::Bool));
            let entry = &mut self.entries[differs.0 as usize];
            (entry.range, entry.is_guarded) = ((1, 1), true);
        }
        false
    }

    /// Notes the latest parameter that `zero = 0` gives in terms of earlier symbols, so that planning can start again
    /// without it.
    fn solve(&mut self, zero: &Polynomial) {
        let is_parameter = |symbol: Symbol| matches!(self.entry(symbol).definition, Definition::Parameter(_));
        let solution = |parameter: Symbol| {
            let (coefficient, rest) = zero.linear_in(parameter)?;
            let (value, left) = rest.div_rem(&Polynomial::number(-coefficient));
            (left == Polynomial::default() && rest.symbols().all(is_parameter)).then_some((parameter, value))
        };
        let found =
            zero.symbols().filter(|&symbol| is_parameter(symbol)).filter_map(solution).max_by_key(|each| each.0);
        self.solutions.extend(found);
    }

    pub(super) fn resolved(&self, polynomial: &Polynomial) -> Polynomial {
        polynomial.substituted(|symbol| match self.solutions.get(&symbol) {
            Some(solution) => self.resolved(solution),
            None => Polynomial::symbol(symbol),
        })
    }
}
