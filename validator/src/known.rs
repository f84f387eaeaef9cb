//! Arithmetic on sizes that may be unknown.

use oploom_ir::{DType, Func, Scalar};

/// What the verifier knows of a value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Known {
    /// The value.
    Is(Scalar),
    /// It depends on a `?` size. It agrees with anything.
    Unknown,
    /// It came from an overflow or a division by zero. No rule holds of it.
    Undefined,
}

impl Known {
    /// An integer.
    pub const fn int(value: i128) -> Known {
        Known::Is(Scalar::Int(value))
    }

    pub(crate) fn truth(self) -> Option<bool> {
        match self {
            Known::Is(value) => Some(value.is_true()),
            _ => None,
        }
    }

    /// `func` of `args` on sizes, which never wrap.
    pub fn exact(func: Func, args: &[Known]) -> Known {
        Known::apply(func, args, None)
    }

    /// `func` of `args`, as a value of type `to`.
    pub fn typed(func: Func, args: &[Known], to: DType) -> Known {
        Known::apply(func, args, Some(to))
    }

    /// [`Known::typed`], or [`Known::exact`] if there is no type.
    pub fn apply(func: Func, args: &[Known], to: Option<DType>) -> Known {
        let any_is = |truth| to == Some(DType::Bool) && args.iter().any(|arg| arg.truth() == Some(truth));
        match (func, args) {
            (Func::And, _) if any_is(false) => return Known::int(0),
            (Func::Or, _) if any_is(true) => return Known::int(1),
            (Func::Select, &[condition, yes, no]) => {
                return condition.truth().map_or(condition, |truth| if truth { yes } else { no });
            }
            _ => {}
        }
        if args.contains(&Known::Undefined) {
            return Known::Undefined;
        }
        let mut values = [Scalar::Int(0); 3];
        for (value, arg) in values.iter_mut().zip(args) {
            let Known::Is(known) = *arg else { return Known::Unknown };
            *value = known;
        }
        match to {
            Some(dtype) => Known::Is(func.apply(&values, dtype)),
            None => checked(func, &values).map_or(Known::Undefined, Known::int),
        }
    }
}

fn checked(func: Func, values: &[Scalar; 3]) -> Option<i128> {
    let [a, b, c] = values.map(Scalar::int);
    match func {
        Func::Add => a.checked_add(b),
        Func::Sub => a.checked_sub(b),
        Func::Mul => a.checked_mul(b),
        Func::MulAdd => a.checked_mul(b)?.checked_add(c),
        Func::Shl => a.checked_mul(2i128.checked_pow(b.try_into().ok()?)?),
        Func::Pow => a.checked_pow(b.try_into().ok()?),
        Func::DivFloor | Func::RemFloor if b == 0 => None,
        _ => Some(func.unrounded(values, DType::I64).int()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_never_wrap() {
        let huge = Known::int(1 << 100);
        assert_eq!(Known::apply(Func::Mul, &[huge, huge], None), Known::Undefined);
        assert_eq!(Known::apply(Func::DivFloor, &[huge, Known::int(0)], None), Known::Undefined);
        assert_eq!(Known::apply(Func::Shl, &[Known::int(1), Known::int(64)], None), Known::int(1 << 64));
    }

    #[test]
    fn one_false_side_settles_an_and() {
        let and = |side| Known::apply(Func::And, &[Known::Unknown, Known::int(side)], Some(DType::Bool));
        assert_eq!((and(0), and(1)), (Known::int(0), Known::Unknown));
    }
}
