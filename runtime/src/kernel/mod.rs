//! What generated kernels are written against. None of it is part of the public API.
//!
//! A kernel is a [`Body`]: branch-free arithmetic on one lane. The driver here runs it on
//! sixteen lanes at a time, which the compiler turns into vector instructions, once for each instruction set.
#![allow(missing_docs)]

mod lane;
#[cfg(target_arch = "x86_64")]
mod long;

use std::mem::MaybeUninit;

use oploom_ir::DType;
pub use oploom_math::float;

use crate::Element;
use crate::cpu::isa::{Versions, one_turn_at_a_time, versions};
pub use lane::{Bits, Integer, Lane, Number};

/// One AVX-512 vector of `f32`, or two of AVX2.
pub(crate) const LANES: usize = 16;

/// A microkernel for each choice of types.
pub struct Instances(pub &'static [Instance]);

/// A kernel for one choice of types.
#[derive(Clone, Copy)]
pub struct Instance {
    pub(crate) key: &'static [DType],
    /// The types that its code reads and writes.
    pub(crate) args: &'static [DType],
    pub(crate) output: DType,
    /// One bit for each argument that is read once for a whole row.
    pub(crate) scalars: u32,
    pub(crate) form: Form,
    pub(crate) code: Versions<Code>,
}

/// The streams that an instance takes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    Plain,
    /// For many short rows: every stream lists its rows, and only scalars stand still.
    Listed,
    /// Rows of any width. The first stream's and the last's are listed and contiguous, and the others are as they lie.
    AnyRows,
}

/// Computes `rows` rows of `width` elements, at least [`LANES`], into the last stream from the others.
pub(crate) type Code = unsafe fn(streams: &[Stream], rows: usize, width: usize);

impl Instance {
    pub const fn of<B: Body, const SCALARS: u32>(key: &'static [DType]) -> Instance {
        Instance {
            key,
            args: B::Args::TYPES,
            output: B::Output::DTYPE,
            scalars: SCALARS,
            form: Form::Plain,
            code: drive::<B, SCALARS, false>(),
        }
    }

    pub const fn listed<B: Body, const SCALARS: u32>(key: &'static [DType]) -> Instance {
        Instance {
            key,
            args: B::Args::TYPES,
            output: B::Output::DTYPE,
            scalars: SCALARS,
            form: Form::Listed,
            code: drive::<B, SCALARS, true>(),
        }
    }

    /// Whether its code stays within streams of these types, and writes only what the output's can hold. An instance
    /// may read a type as another of the same size.
    pub(crate) fn suits(&self, args: impl Iterator<Item = DType>, output: DType) -> bool {
        let can_write = output.size() == self.output.size() && (output != DType::Bool || self.output == DType::Bool);
        can_write && args.map(DType::size).eq(self.args.iter().map(|arg| arg.size()))
    }
}

/// A function that takes many steps, each of which waits for the one before.
#[derive(Clone, Copy)]
pub enum Long {
    Exp,
    Log,
    Tanh,
    Erf,
    Erfc,
    NormalCdf,
}

pub trait Body {
    type Args: Args;
    type Output: Lane;
    /// `FMA` says whether the instruction set can fuse a multiply and an add.
    fn lane<const FMA: bool>(args: Self::Args) -> Self::Output;

    /// The function that [`Body::around`] leaves out.
    const LONG: Option<Long> = None;

    /// The argument of the long function, and the output if `result` is what that gives.
    #[inline(always)]
    fn around<const FMA: bool>(args: Self::Args, result: f32) -> (f32, Self::Output) {
        (result, Self::lane::<FMA>(args))
    }
}

/// Rows of elements in memory.
#[derive(Clone, Copy)]
pub struct Stream {
    pub(crate) start: *mut u8,
    /// Each row's offset in bytes or, if null, rows are `row_stride` apart.
    pub(crate) offsets: *const isize,
    pub(crate) row_stride: isize,
    /// For a kernel, the element's size; or 0, and then each row holds [`LANES`] copies of one value.
    pub(crate) step: isize,
}

impl Stream {
    /// # Safety
    /// `offsets`, if set, has an entry for `row`.
    #[inline(always)]
    pub(crate) unsafe fn row(&self, row: usize) -> *mut u8 {
        // SAFETY: the caller's promise.
        unsafe { self.row_if::<false>(row) }
    }

    /// # Safety
    /// As for [`Stream::row`]; and `offsets` is set if `LISTED`.
    #[inline(always)]
    unsafe fn row_if<const LISTED: bool>(&self, row: usize) -> *mut u8 {
        if !LISTED && self.offsets.is_null() {
            return self.start.wrapping_offset(row as isize * self.row_stride);
        }
        // SAFETY: the caller's promise.
        self.start.wrapping_offset(unsafe { *self.offsets.add(row) })
    }
}

/// One argument's place in the current row.
pub struct Cursor<T> {
    row: *const T,
    /// The bytes from one group of lanes to the next: none, in a row that holds one value.
    stride: usize,
    first: T,
}

/// A tuple of lanes.
///
/// # Safety
/// It reads only one element of each of `TYPES`, from the stream at that position.
pub unsafe trait Args: Sized {
    const TYPES: &'static [DType];
    type Cursors;

    /// # Safety
    /// There is a stream for each argument, with a readable element at the start of `row`.
    unsafe fn cursors<const LISTED: bool>(streams: &[Stream], row: usize, start: usize) -> Self::Cursors;

    fn advance(cursors: &mut Self::Cursors);

    /// # Safety
    /// Each argument that is not in `SCALARS` has an element this many groups of lanes, and elements, from its cursor.
    unsafe fn read<const SCALARS: u32>(cursors: &Self::Cursors, group: usize, at: usize) -> Self;
}

macro_rules! args {
    ([$($name:ident $at:tt)*]) => {};
    ([$($name:ident $at:tt)*] $next:ident $next_at:tt $($rest:tt)*) => {
        args!(@impl $($name $at)* $next $next_at);
        args!([$($name $at)* $next $next_at] $($rest)*);
    };
    (@impl $($name:ident $at:tt)*) => {
        // SAFETY: each cursor has the type of its lane.
        unsafe impl<$($name: Lane),*> Args for ($($name,)*) {
            const TYPES: &'static [DType] = &[$($name::DTYPE),*];
            type Cursors = ($(Cursor<$name>,)*);

            #[inline(always)]
            unsafe fn cursors<const LISTED: bool>(streams: &[Stream], row: usize, start: usize) -> Self::Cursors {
                // SAFETY: the caller's promise.
                ($(unsafe {
                    let stream = streams.get_unchecked($at);
                    let row = stream.row_if::<LISTED>(row).cast::<$name>();
                    let step = stream.step as usize;
                    Cursor { row: row.wrapping_byte_add(start * step), stride: LANES * step, first: $name::read(row) }
                },)*)
            }

            #[inline(always)]
            fn advance(cursors: &mut Self::Cursors) {
                $(cursors.$at.row = cursors.$at.row.wrapping_byte_add(cursors.$at.stride);)*
            }

            #[inline(always)]
            unsafe fn read<const SCALARS: u32>(cursors: &Self::Cursors, group: usize, at: usize) -> Self {
                ($(if SCALARS >> $at & 1 == 1 {
                    cursors.$at.first
                } else {
                    // SAFETY: the caller's promise.
                    unsafe { $name::read(cursors.$at.row.byte_add(group * cursors.$at.stride).add(at)) }
                },)*)
            }
        }
    };
}
args!([] A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7 I 8 J 9 K 10 L 11 M 12 N 13 O 14 P 15);

/// The most streams that a kernel has: sixteen arguments and its output.
pub(crate) const MOST_STREAMS: usize = 17;

/// The start of each group of [`LANES`] in a row. The last overlaps the one before it, so there is no tail
/// loop, and an element's value does not depend on where it falls.
#[inline(always)]
pub(crate) fn chunk_starts(width: usize) -> impl Iterator<Item = usize> {
    (0..width.div_ceil(LANES)).map(move |chunk| Ord::min(chunk * LANES, width - LANES))
}

/// Between an array of lanes and a vector register, where a generic size keeps `transmute` from compiling.
///
/// # Safety
/// The bits are a value of `To`.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(crate) unsafe fn recast<From: Copy, To>(value: From) -> To {
    assert_eq!(size_of::<From>(), size_of::<To>());
    // SAFETY: the caller's promise.
    unsafe { std::mem::transmute_copy(&value) }
}

/// On maps that outgrow the second-level cache, fetching this far along a stream gains about 5% with AVX2. On Zen 4,
/// with AVX-512, it loses up to 20%.
const LITTLE_WAY: isize = 1024;

#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub(crate) fn prefetch(place: *const u8) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch of any address is harmless.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(place.cast());
    }
}

/// Computes the group of lanes that is `at` elements from the cursors.
///
/// # Safety
/// As for [`Args::read`]; and `output` has room for the group.
#[inline(always)]
unsafe fn compute<const FMA: bool, B: Body, const SCALARS: u32>(
    cursors: &<B::Args as Args>::Cursors,
    at: usize,
    output: *mut B::Output,
) {
    let mut chunk = [MaybeUninit::<B::Output>::uninit(); LANES];
    for (lane, result) in chunk.iter_mut().enumerate() {
        // SAFETY: the caller's promise.
        result.write(B::lane::<FMA>(unsafe { B::Args::read::<SCALARS>(cursors, 0, at + lane) }));
    }
    // SAFETY: the caller's promise.
    unsafe { output.cast::<[MaybeUninit<B::Output>; LANES]>().write_unaligned(chunk) };
}

versions! {
    fn drive[B: Body, const SCALARS: u32, const LISTED: bool][B, SCALARS, LISTED](streams: &[Stream], rows: usize, width: usize) {
        let (first, last) = (streams.get_unchecked(0), streams.get_unchecked(B::Args::TYPES.len()));
        for row in 0..rows {
            let (source, output) = (first.row_if::<LISTED>(row), last.row_if::<LISTED>(row).cast::<B::Output>());
            // The whole groups, and then one that overlaps them.
            let (mut start, mut end, mut near) = (0, width - width % LANES, source.wrapping_offset(LITTLE_WAY));
            if LISTED {
                let cursors = B::Args::cursors::<true>(streams, row, 0);
                while start < end {
                    compute::<FMA, B, SCALARS>(&cursors, start, output.add(start));
                    start += LANES;
                    one_turn_at_a_time();
                }
                if end < width {
                    compute::<FMA, B, SCALARS>(&cursors, width - LANES, output.add(width - LANES));
                }
                continue;
            }
            loop {
                let mut cursors = B::Args::cursors::<false>(streams, row, start);
                #[cfg(target_arch = "x86_64")]
                while const { B::LONG.is_some() && WIDTH == 16 } && start + long::GROUPS * LANES <= end {
                    long::compute::<B, SCALARS>(&cursors, output.add(start));
                    (0..long::GROUPS).for_each(|_| B::Args::advance(&mut cursors));
                    start += long::GROUPS * LANES;
                    one_turn_at_a_time();
                }
                while start < end {
                    if WIDTH < 16 {
                        prefetch(near);
                        prefetch(output.wrapping_add(start).wrapping_byte_offset(LITTLE_WAY).cast());
                    }
                    compute::<FMA, B, SCALARS>(&cursors, 0, output.add(start));
                    B::Args::advance(&mut cursors);
                    (start, near) = (start + LANES, near.wrapping_offset(LANES as isize * first.step));
                    one_turn_at_a_time();
                }
                if end == width {
                    break;
                }
                (start, end) = (width - LANES, width);
            }
        }
    }
}
