// Generated from spec/webnn by `cargo xtask regenerate`. Do not edit.

//! Operators of the W3C's Web Neural Network API.
mod add;
pub use self::add::{add, add_into, ADD};
mod div;
pub use self::div::{div, div_into, DIV};
mod gather_elements;
pub use self::gather_elements::{
    gather_elements, gather_elements_into, GATHER_ELEMENTS, GatherElementsOptions,
};
mod max;
pub use self::max::{max, max_into, MAX};
mod min;
pub use self::min::{min, min_into, MIN};
mod mul;
pub use self::mul::{mul, mul_into, MUL};
mod pow;
pub use self::pow::{pow, pow_into, POW};
mod sub;
pub use self::sub::{sub, sub_into, SUB};
/// Every op of this dialect.
pub static OPS: &[&::oploom::__private::OpDef] = &[
    &ADD,
    &DIV,
    &GATHER_ELEMENTS,
    &MAX,
    &MIN,
    &MUL,
    &POW,
    &SUB,
];
