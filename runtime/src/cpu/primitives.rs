//! Kernels of one function each, for the arithmetic that the planner spells out: the items of lists, and the guard
//! of a factor. No op has a generated kernel for those.

use std::marker::PhantomData;

use oploom_ir::{DType, Func};

use crate::kernel::{Bits, Body, Instance, Integer, Lane, Number};

macro_rules! bodies {
    ($($name:ident: $bound:ident::$function:ident($($arg:ident: $ty:ty),*) -> $output:ty;)*) => {$(
        struct $name<T>(PhantomData<T>);

        impl<T: $bound> Body for $name<T> {
            type Args = ($($ty,)*);
            type Output = $output;

            #[inline(always)]
            fn lane<const FMA: bool>(($($arg,)*): Self::Args) -> $output {
                $bound::$function($($arg),*)
            }
        }
    )*};
}

bodies! {
    Neg: Number::neg(a: T) -> T;
    Abs: Number::abs(a: T) -> T;
    Add: Number::add(a: T, b: T) -> T;
    Sub: Number::sub(a: T, b: T) -> T;
    Mul: Number::mul(a: T, b: T) -> T;
    DivFloor: Integer::div_floor(a: T, b: T) -> T;
    RemFloor: Integer::rem_floor(a: T, b: T) -> T;
    Min: Lane::min(a: T, b: T) -> T;
    Max: Lane::max(a: T, b: T) -> T;
    Eq: Lane::eq(a: T, b: T) -> bool;
    Ne: Lane::ne(a: T, b: T) -> bool;
    Lt: Lane::lt(a: T, b: T) -> bool;
    Le: Lane::le(a: T, b: T) -> bool;
    Select: Lane::select(test: bool, yes: T, no: T) -> T;
    Not: Bits::not(a: T) -> T;
    And: Bits::and(a: T, b: T) -> T;
    Or: Bits::or(a: T, b: T) -> T;
}

/// The kernel of `func` on values of type `lane`.
pub(super) fn primitive(func: Func, lane: DType) -> Option<Instance> {
    macro_rules! among {
        ($ty:ty: $($name:ident)*) => { match func { $(Func::$name => Some(Instance::of::<$name<$ty>, 0>(&[])),)* _ => None } };
    }
    match lane {
        DType::Bool => among!(bool: Not And Or Select),
        DType::I32 => among!(i32: Neg Abs Add Sub Mul DivFloor RemFloor Min Max Eq Ne Lt Le Select),
        DType::I64 => among!(i64: Neg Abs Add Sub Mul DivFloor RemFloor Min Max Eq Ne Lt Le Select),
        DType::F32 => among!(i32: Select),
        DType::I48 => among!(i64: Select),
        _ => None,
    }
}
