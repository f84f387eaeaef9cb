//! Numbers of any type that follow from sizes, and the language's functions of them.

use oploom_ir::{DType, Func, Scalar};

use super::symbols::{Definition, with_symbols};
use super::{Size, Symbol, Values};

/// A number that the host knows before a run starts. A truth value is always decided, and so is a literal.
#[derive(Clone, Copy, Debug)]
pub enum Term {
    /// A number.
    Literal(Scalar),
    /// An expression in open sizes.
    Open(Symbol),
}

impl Term {
    /// An integer as a size.
    pub fn size(self) -> Size {
        match self {
            Term::Literal(value) => Size::Literal(value.int() as i64),
            Term::Open(symbol) => Size::Open(symbol),
        }
    }

    /// Its value in a run.
    pub fn at(self, values: &Values) -> Scalar {
        match self {
            Term::Literal(value) => value,
            Term::Open(symbol) => values.of(symbol),
        }
    }

    /// As [`Size::hint`].
    pub fn hint(self) -> Scalar {
        match self {
            Term::Literal(value) => value,
            Term::Open(symbol) => with_symbols(|symbols| symbols.hint(symbol)),
        }
    }

    /// Whether it is an integer that a [`Size`] holds.
    fn is_size(self) -> bool {
        matches!(self.hint(), Scalar::Int(value) if DType::I64.holds(value))
    }

    /// A function that is only evaluated, and never rearranged.
    pub(super) fn opaque(func: Func, args: &[Term], dtype: DType) -> Term {
        with_symbols(|symbols| {
            let symbol = symbols.define(Definition::Apply(func, args.to_vec(), dtype));
            match symbols.range(symbol) {
                (least, most) if least == most => Term::Literal(Scalar::Int(least)),
                _ => Term::Open(symbol),
            }
        })
    }

    /// `func` of `args`, as a value of type `dtype`. Whatever it chooses between, it decides.
    pub fn apply(func: Func, args: &[Term], dtype: DType) -> Term {
        let literal = |arg: &Term| if let Term::Literal(value) = arg { Some(*value) } else { None };
        if let Some(values) = args.iter().map(literal).collect::<Option<Vec<_>>>() {
            return Term::Literal(func.apply(&values, dtype));
        } else if func == Func::Select {
            return args[if args[0].hint().is_true() { 1 } else { 2 }];
        }
        let are_sizes = !dtype.is_float() && args.iter().all(|arg| arg.is_size());
        let sizes = Vec::from_iter(args.iter().map(|arg| arg.size()));
        match are_sizes.then(|| of_sizes(func, &sizes, dtype)).flatten() {
            Some(result) if decide_fits(result, dtype) => result.into(),
            _ if dtype == DType::Bool => Term::Literal(Term::opaque(func, args, dtype).size().pin().into()),
            _ => Term::opaque(func, args, dtype),
        }
    }
}

fn decide_fits(size: Size, dtype: DType) -> bool {
    let (least, most) = dtype.int_range();
    Size::from(least as i64).decide_at_most(size) && size.decide_at_most(most.min(i64::MAX.into()) as i64)
}

/// The result before it is wrapped to its type, if it has a normal form.
fn of_sizes(func: Func, args: &[Size], dtype: DType) -> Option<Size> {
    let (a, b) = (args[0], args[args.len().min(2) - 1]);
    let truth = |holds: bool| Size::from(i64::from(holds));
    let divides_down =
        || !b.decide_at_most(0) && (matches!(func, Func::DivFloor | Func::RemFloor) || !a.decide_at_most(-1));
    Some(match func {
        Func::Cast if dtype == DType::Bool => truth(!a.decide_equal(0)),
        Func::Cast => a,
        Func::Neg => -a,
        Func::Abs if a.decide_at_most(-1) => -a,
        Func::Abs => a,
        Func::Add => a + b,
        Func::Sub => a - b,
        Func::Mul => a * b,
        Func::MulAdd => a * b + args[2],
        Func::Div | Func::DivFloor if divides_down() => a.div_floor(b),
        Func::Rem | Func::RemFloor if divides_down() => a - a.div_floor(b) * b,
        Func::Div | Func::DivFloor | Func::Rem | Func::RemFloor if b.decide_equal(0) => Size::ZERO,
        // Where the two may be equal, either will do, and no guard is needed.
        Func::Min | Func::Max if b.is_at_most(a) || !a.decide_at_most(b) => [a, b][usize::from(func == Func::Min)],
        Func::Min | Func::Max => [a, b][usize::from(func == Func::Max)],
        Func::Eq => truth(a.decide_equal(b)),
        Func::Ne => truth(!a.decide_equal(b)),
        Func::Lt => truth(!b.decide_at_most(a)),
        Func::Le => truth(a.decide_at_most(b)),
        _ => return None,
    })
}

/// Floats are equal if their bits are.
impl PartialEq for Term {
    fn eq(&self, other: &Term) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Term {}

impl std::hash::Hash for Term {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

impl Term {
    fn key(&self) -> (Option<i128>, Option<u64>, Option<Symbol>) {
        match *self {
            Term::Literal(Scalar::Int(value)) => (Some(value), None, None),
            Term::Literal(Scalar::Float(value)) => (None, Some(value.to_bits()), None),
            Term::Open(symbol) => (None, None, Some(symbol)),
        }
    }
}
