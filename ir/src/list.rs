//! Lists of integers: a run's sizes, a position within a run, an attribute.
//!
//! Their lengths are known only once an op is used, so every evaluator shares the meanings given here.

use crate::{DType, Func, Reduction, Scalar, Ty};

/// No tensor has this many axes or members, so a formula that asks for a longer list is undefined.
const LONGEST: i128 = 1 << 16;

/// The value of a node.
#[derive(Clone, Debug, PartialEq)]
pub enum Items<V> {
    /// One number. Beside a list, it stands for each item.
    One(V),
    /// A list.
    Many(Vec<V>),
}

impl<V> Items<V> {
    /// The items; one, for a number.
    pub fn as_slice(&self) -> &[V] {
        match self {
            Items::One(value) => std::slice::from_ref(value),
            Items::Many(items) => items,
        }
    }

    /// The same form, with each item changed.
    pub fn map<W>(&self, mut each: impl FnMut(&V) -> W) -> Items<W> {
        match self {
            Items::One(value) => Items::One(each(value)),
            Items::Many(items) => Items::Many(items.iter().map(each).collect()),
        }
    }
}

impl<V: Copy> Items<V> {
    /// The number, unless this is a list.
    pub fn one(&self) -> Option<V> {
        if let Items::One(value) = self { Some(*value) } else { None }
    }

    fn many(&self) -> Option<&[V]> {
        if let Items::Many(items) = self { Some(items) } else { None }
    }

    /// Calls `each` on the items at each position. `None` if two lists differ in length, or a call fails.
    pub fn zip<W>(args: &[Items<V>], mut each: impl FnMut(&[V]) -> Option<W>) -> Option<Items<W>> {
        let mut row = Vec::with_capacity(args.len());
        let mut at = |position: usize| {
            row.clear();
            row.extend(args.iter().map(|arg| arg.one().unwrap_or_else(|| arg.as_slice()[position])));
            each(&row)
        };
        let mut lengths = args.iter().filter_map(Items::many).map(<[V]>::len);
        match lengths.next() {
            None => at(0).map(Items::One),
            Some(length) if lengths.all(|other| other == length) => {
                (0..length).map(at).collect::<Option<_>>().map(Items::Many)
            }
            Some(_) => None,
        }
    }
}

/// What an evaluator does with one number.
pub trait Arithmetic {
    /// Its form of a number.
    type Value: Copy;
    /// A constant.
    fn constant(&mut self, value: Scalar, ty: Ty) -> Self::Value;
    /// A primitive function, whose result has type `ty`.
    fn apply(&mut self, func: Func, args: &[Self::Value], ty: Ty) -> Self::Value;
    /// The number, if it is settled.
    fn settled(&self, value: Self::Value) -> Option<i128>;
    /// The element type that `ty` stands for.
    fn dtype(&self, ty: Ty) -> DType;
}

/// A function that takes or gives a whole list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListFunc {
    /// Its arguments, end to end.
    Join,
    /// The numbers below its argument.
    Axes,
    /// A list's length.
    Length,
    /// A list's item at a position, or at each of a list of positions.
    Pick,
    /// How often a list holds a number, or each of a list of numbers.
    Count,
    /// The first position at which a list holds a number, or each of a list of numbers; its length if it does not.
    Find,
    /// The items of a list where a second is true.
    Filter,
    /// The row-major offset of a position among some sizes.
    Offset,
    /// The position among some sizes that is at a row-major offset.
    Unravel,
    /// A list's items, combined.
    Fold(Reduction),
}

impl ListFunc {
    /// Whether the result is a list, given whether the last argument is.
    pub fn gives_list(self, last_is_list: bool) -> bool {
        match self {
            ListFunc::Join | ListFunc::Axes | ListFunc::Filter | ListFunc::Unravel => true,
            ListFunc::Pick | ListFunc::Count | ListFunc::Find => last_is_list,
            ListFunc::Length | ListFunc::Offset | ListFunc::Fold(_) => false,
        }
    }

    /// The result, whose items have type `ty`. `None` if a position is outside its list, lengths differ, or
    /// a number that decides the result's form is not settled.
    pub fn apply<A: Arithmetic>(self, on: &mut A, args: &[Items<A::Value>], ty: Ty) -> Option<Items<A::Value>> {
        let list = |at: usize| args[at].many();
        let pairs = || list(0).zip(list(1)).filter(|(a, b)| a.len() == b.len()).map(|(a, b)| a.iter().zip(b));
        Some(match self {
            ListFunc::Join => Items::Many(args.iter().flat_map(Items::as_slice).copied().collect()),
            ListFunc::Axes => {
                let count = on.settled(args[0].one()?).filter(|count| (0..=LONGEST).contains(count))?;
                Items::Many((0..count).map(|axis| on.constant(Scalar::Int(axis), ty)).collect())
            }
            ListFunc::Length => Items::One(on.constant(list(0)?.len().into(), ty)),
            ListFunc::Pick => {
                Items::zip(&args[1..], |at| list(0)?.get(usize::try_from(on.settled(at[0])?).ok()?).copied())?
            }
            ListFunc::Count => {
                let mut numbers = list(0)?.iter().map(|&item| on.settled(item)).collect::<Option<Vec<_>>>()?;
                numbers.sort_unstable();
                Items::zip(&args[1..], |wanted| {
                    let wanted = on.settled(wanted[0])?;
                    let count = numbers.partition_point(|&number| number <= wanted)
                        - numbers.partition_point(|&number| number < wanted);
                    Some(on.constant(count.into(), ty))
                })?
            }
            ListFunc::Find => {
                let numbers = list(0)?.iter().map(|&item| on.settled(item)).collect::<Option<Vec<_>>>()?;
                Items::zip(&args[1..], |wanted| {
                    let wanted = on.settled(wanted[0])?;
                    let position = numbers.iter().position(|&number| number == wanted).unwrap_or(numbers.len());
                    Some(on.constant(position.into(), ty))
                })?
            }
            ListFunc::Filter => {
                let marked = pairs()?.map(|(&item, &keeps)| Some((on.settled(keeps)? != 0).then_some(item)));
                Items::Many(marked.collect::<Option<Vec<_>>>()?.into_iter().flatten().collect())
            }
            ListFunc::Offset => {
                let mut offset = on.constant(Scalar::Int(0), ty);
                let mut stride = on.constant(Scalar::Int(1), ty);
                for (&at, &size) in pairs()?.rev() {
                    let step = on.apply(Func::Mul, &[at, stride], ty);
                    (offset, stride) =
                        (on.apply(Func::Add, &[offset, step], ty), on.apply(Func::Mul, &[stride, size], ty));
                }
                Items::One(offset)
            }
            ListFunc::Unravel => {
                let (mut rest, mut position) = (args[0].one()?, Vec::new());
                for (axis, &size) in list(1)?.iter().enumerate().rev() {
                    position.push(if axis == 0 { rest } else { on.apply(Func::RemFloor, &[rest, size], ty) });
                    if axis > 0 {
                        rest = on.apply(Func::DivFloor, &[rest, size], ty);
                    }
                }
                position.reverse();
                Items::Many(position)
            }
            ListFunc::Fold(reduction) => {
                let dtype = on.dtype(ty);
                let func = match reduction {
                    Reduction::Min if dtype == DType::Bool => Func::And,
                    Reduction::Max if dtype == DType::Bool => Func::Or,
                    _ => reduction.func(),
                };
                let all = list(0)?.iter().copied().reduce(|all, item| on.apply(func, &[all, item], ty));
                Items::One(all.unwrap_or_else(|| on.constant(reduction.identity(dtype), ty)))
            }
        })
    }
}
