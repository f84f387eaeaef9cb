//! The kernel of a fixed-point scaling. Its streams are the values, a table of parameters, that table's shape, and
//! the results.

use oploom_ir::DType::{self, I8, I16, I32, U8};

use crate::cpu::isa::Versions;
use crate::kernel::{Code, Form, Instance, Instances, Lane, Stream};
use crate::nest::Interval;

/// The rows of the table.
pub(super) const WORDS: usize = 10;

#[derive(Clone, Copy)]
pub(crate) struct TableShape {
    /// The length of a row.
    pub channels: usize,
    /// One bit for each row whose words differ.
    pub varying: u16,
}

impl TableShape {
    pub fn word(self) -> i32 {
        (self.channels as i32) << WORDS | i32::from(self.varying)
    }

    /// # Safety
    /// The stream starts with a [`TableShape::word`].
    #[inline(always)]
    pub unsafe fn read(stream: Stream) -> TableShape {
        // SAFETY: the caller's promise.
        TableShape::of_word(unsafe { i32::read(stream.start.cast()) })
    }

    #[inline(always)]
    pub fn of_word(word: i32) -> TableShape {
        TableShape { channels: (word >> WORDS) as usize, varying: word as u16 & ((1 << WORDS) - 1) }
    }
}

/// What differs from channel to channel.
#[derive(Clone, Copy)]
pub(super) struct Parameters {
    bias: i32,
    multiplier: i32,
    /// For a product that is not negative, and for one that is.
    roundings: [i64; 2],
    shift: u32,
}

impl Parameters {
    /// `None` if the sum could overflow, or the product's sign would not be the value's where that matters.
    pub fn new(bias: i128, multiplier: i128, roundings: [i128; 2], shift: i128) -> Option<Parameters> {
        let (multiplier, shift) =
            (i32::try_from(multiplier).ok()?, u32::try_from(shift).ok().filter(|&shift| shift < 64)?);
        let keeps_sign = multiplier > 0
            || roundings[0] == roundings[1]
            || (multiplier == 0 && roundings[0] >> shift == roundings[1] >> shift);
        let fits = roundings.iter().all(|rounding| rounding.unsigned_abs() < 1 << 62);
        (keeps_sign && fits).then(|| Parameters {
            bias: bias as i32,
            multiplier,
            roundings: roundings.map(|rounding| rounding as i64),
            shift,
        })
    }

    /// The bias and a power of two, if it only adds the one and multiplies by the other.
    pub fn doubling(&self) -> Option<(i32, u32)> {
        let places =
            self.multiplier.checked_ilog2().filter(|&power| 1 << power == self.multiplier)?.checked_sub(self.shift)?;
        self.roundings.iter().all(|rounding| rounding >> self.shift == 0).then_some((self.bias, places))
    }

    /// The same as these, with no bias of their own, after such a doubling.
    pub fn after(self, (bias, places): (i32, u32)) -> Option<Parameters> {
        let (shift, roundings) = (self.shift.checked_sub(places)?, self.roundings.map(|rounding| rounding >> places));
        (self.bias == 0).then_some(Parameters { bias, roundings, shift, ..self })
    }

    /// What the values in `range`, with their bias, are scaled to.
    pub fn range(&self, range: Interval) -> Interval {
        let scaled =
            |value: i128, rounding: i64| (value * i128::from(self.multiplier) + i128::from(rounding)) >> self.shift;
        let ends =
            [range.0, range.1].into_iter().flat_map(|value| self.roundings.map(|rounding| scaled(value, rounding)));
        ends.fold(Interval(i128::MAX, i128::MIN), |all, end| all.union(Interval(end, end)))
    }

    pub fn words(&self, bounds: Interval, offset: i128) -> [i32; WORDS] {
        // One rounding is cheaper than two, and will do if every negative product is raised to the lower bound.
        let is_raised = self.roundings.iter().all(|rounding| i128::from((rounding - 1) >> self.shift) <= bounds.0);
        let roundings = if is_raised { [self.roundings[0]; 2] } else { self.roundings };
        let [[a, b], [c, d]] = roundings.map(|rounding| [rounding as i32, (rounding >> 32) as i32]);
        [self.bias, self.multiplier, a, b, c, d, self.shift as i32, bounds.0 as i32, bounds.1 as i32, offset as i32]
    }
}

pub(super) fn takes(dtype: DType) -> bool {
    matches!(dtype, I8 | I16 | I32)
}

pub(super) fn gives(dtype: DType) -> bool {
    takes(dtype) || dtype == U8
}

macro_rules! instances {
    ($($from:ident $from_type:ty => $to:ident $to_type:ty),*) => {
        &[$(Instance {
            key: &[$from, $to],
            args: &[$from, I32, I32],
            output: $to,
            scalars: 0,
            form: Form::AnyRows,
            code: versions::<$from_type, $to_type>(),
        }),*]
    };
}

pub(crate) static KERNEL: crate::Microkernel = crate::Microkernel {
    name: "shared",
    root: 0,
    args: &[],
    generics: &[],
    instances: &Instances(instances!(
        I8 i8 => I8 i8, I8 i8 => I16 i16, I8 i8 => I32 i32, I16 i16 => I8 i8, I16 i16 => I16 i16, I16 i16 => I32 i32,
        I32 i32 => I8 i8, I32 i32 => I16 i16, I32 i32 => I32 i32, I8 i8 => U8 u8, I16 i16 => U8 u8, I32 i32 => U8 u8
    )),
};

const fn versions<From: Lane, To: Lane>() -> Versions<Code> {
    #[cfg(target_arch = "x86_64")]
    return Versions([portable::<From, To>, super::avx2::scale::<From, To>, super::avx512::scale::<From, To>]);
    #[cfg(not(target_arch = "x86_64"))]
    Versions([portable::<From, To>; 3])
}

/// # Safety
/// Each stream has `rows` rows of `width` elements, and those of the values and the results are listed and contiguous.
pub(super) unsafe fn portable<From: Lane, To: Lane>(streams: &[Stream], rows: usize, width: usize) {
    let &[from, table, shape, to] = streams else { return };
    // SAFETY: the caller's promise; the table has a row for each word.
    unsafe {
        let channels = TableShape::read(shape).channels;
        for row in 0..rows {
            let (values, table, results, step) =
                (from.row(row).cast::<From>(), table.row(row), to.row(row).cast::<To>(), table.step);
            for at in 0..width {
                let words = table.offset(at as isize * step).cast::<i32>();
                let [bias, multiplier, a, b, c, d, shift, low, high, offset] =
                    std::array::from_fn(|word| *words.add(word * channels));
                let product =
                    i64::from(From::read(values.add(at)).cast::<i32>().wrapping_add(bias)) * i64::from(multiplier);
                let (lower, upper) = if product < 0 { (c, d) } else { (a, b) };
                let scaled = ((product + (i64::from(upper) << 32 | i64::from(lower as u32))) >> shift) as i32;
                results.add(at).write_unaligned(Ord::min(Ord::max(scaled, low), high).wrapping_add(offset).cast());
            }
        }
    }
}
