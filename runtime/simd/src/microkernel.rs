//! The driver of microkernels.
//!
//! A microkernel is a [`Body`]: branch-free arithmetic on one lane. The driver runs it on sixteen lanes at a time, which
//! the compiler turns into vector instructions, once for each instruction set. It checks each row's bounds once, since
//! it is compiled thousands of times and a check for each group of lanes would slow both the build and the loop.

use std::mem::MaybeUninit;

use oploom_ir::DType;
use oploom_tensor::Element;

use crate::{Code, LANES, Lane, Simd, Span, Stream, Token, with_simd};

/// The most streams that a microkernel has: sixteen arguments and its output.
pub const MOST_STREAMS: usize = 17;

/// On maps that outgrow the second-level cache, fetching this far along a stream gains about 5% with AVX2. On Zen 4,
/// with AVX-512, it loses up to 20%.
const LITTLE_WAY: isize = 1024;

/// A microkernel for each choice of types.
pub struct Instances(pub &'static [Instance]);

/// A microkernel for one choice of types.
#[derive(Clone, Copy)]
pub struct Instance {
    /// The types that pick it.
    pub key: &'static [DType],
    /// The types that it reads.
    pub args: &'static [DType],
    /// The type that it writes.
    pub output: DType,
    /// One bit for each argument that is read once for a whole row.
    pub scalars: u32,
    /// Whether it is the form for many short rows, in which only the scalars stand still.
    pub is_for_rows: bool,
    /// Computes rows of at least [`LANES`] into the last stream. Each other stream's step is its element's size; or
    /// it is 0, and then a row holds one value if it is a scalar, and [`LANES`] copies of one if not.
    pub code: Code,
}

impl Instance {
    /// The form for long rows.
    pub const fn of<B: Body, const SCALARS: u32>(key: &'static [DType]) -> Instance {
        let (args, output, code) = (B::Args::TYPES, B::Output::DTYPE, drive::<B, SCALARS, false>);
        Instance { key, args, output, scalars: SCALARS, is_for_rows: false, code }
    }

    /// The form for many short rows.
    pub const fn for_rows<B: Body, const SCALARS: u32>(key: &'static [DType]) -> Instance {
        let (args, output, code) = (B::Args::TYPES, B::Output::DTYPE, drive::<B, SCALARS, true>);
        Instance { key, args, output, scalars: SCALARS, is_for_rows: true, code }
    }

    /// Whether it takes streams of these types, and writes only what the output's can hold. An instance may read a
    /// type as another of the same size.
    pub fn suits(&self, args: impl Iterator<Item = DType>, output: DType) -> bool {
        let can_write = output.size() == self.output.size() && (output != DType::Bool || self.output == DType::Bool);
        can_write && args.map(DType::size).eq(self.args.iter().map(|arg| arg.size()))
    }
}

/// A function that takes many steps, each of which waits for the one before.
#[derive(Clone, Copy)]
#[expect(missing_docs, reason = "`oploom_ir::Func` defines each")]
pub enum Long {
    Exp,
    Log,
    Tanh,
    Erf,
    Erfc,
    NormalCdf,
}

/// The arithmetic of one lane.
pub trait Body {
    /// What it reads.
    type Args: Args;
    /// What it gives.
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

/// One argument's place in the current row.
pub struct Cursor<T: Lane> {
    row: *const T::Stored,
    /// The elements from one group of lanes to the next: none, in a row that holds one value.
    stride: usize,
    first: T,
}

impl<T: Lane> Cursor<T> {
    /// The cursor at the element `start` of a row of `width`, all of which is checked to be in its buffer.
    #[inline(always)]
    fn new(stream: &Stream<'_>, is_scalar: bool, moves: bool, row: usize, [start, width]: [usize; 2]) -> Self {
        let elements = if is_scalar {
            1
        } else if moves {
            width
        } else {
            LANES
        };
        let row = stream.row(row, elements * size_of::<T>());
        let (first, moves) = (T::from_stored(row.read(0)), usize::from(moves && !is_scalar));
        Cursor { row: row.address().cast::<T::Stored>().wrapping_add(start * moves), stride: LANES * moves, first }
    }
}

mod sealed {
    pub trait Sealed {}
}

/// A tuple of lanes.
#[expect(missing_docs, reason = "only the driver calls these")]
pub trait Args: Sized + sealed::Sealed {
    const TYPES: &'static [DType];
    type Cursors;

    fn cursors<const SCALARS: u32, const ALL_MOVE: bool>(
        streams: &[Stream<'_>],
        row: usize,
        at: [usize; 2],
    ) -> Self::Cursors;

    fn advance(cursors: &mut Self::Cursors);

    /// # Safety
    /// The cursors' row has an element this many groups of lanes, and then this many elements, from them.
    unsafe fn read<const SCALARS: u32>(cursors: &Self::Cursors, group: usize, at: usize) -> Self;
}

macro_rules! args {
    ([$($name:ident $at:tt)*]) => {};
    ([$($name:ident $at:tt)*] $next:ident $next_at:tt $($rest:tt)*) => {
        args!(@impl $($name $at)* $next $next_at);
        args!([$($name $at)* $next $next_at] $($rest)*);
    };
    (@impl $($name:ident $at:tt)*) => {
        impl<$($name: Lane),*> sealed::Sealed for ($($name,)*) {}

        impl<$($name: Lane),*> Args for ($($name,)*) {
            const TYPES: &'static [DType] = &[$($name::DTYPE),*];
            type Cursors = ($(Cursor<$name>,)*);

            #[inline(always)]
            fn cursors<const SCALARS: u32, const ALL_MOVE: bool>(streams: &[Stream<'_>], row: usize, at: [usize; 2]) -> Self::Cursors {
                ($(Cursor::new(&streams[$at], SCALARS >> $at & 1 == 1, ALL_MOVE || streams[$at].step != 0, row, at),)*)
            }

            #[inline(always)]
            fn advance(cursors: &mut Self::Cursors) {
                $(cursors.$at.row = cursors.$at.row.wrapping_add(cursors.$at.stride);)*
            }

            #[inline(always)]
            unsafe fn read<const SCALARS: u32>(cursors: &Self::Cursors, group: usize, at: usize) -> Self {
                ($(if SCALARS >> $at & 1 == 1 {
                    cursors.$at.first
                } else {
                    // SAFETY: the caller keeps within the row, which `Cursor::new` has checked.
                    $name::from_stored(unsafe { cursors.$at.row.add(group * cursors.$at.stride + at).read_unaligned() })
                },)*)
            }
        }
    };
}
args!([] A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7 I 8 J 9 K 10 L 11 M 12 N 13 O 14 P 15);

/// Computes the group of lanes that is `at` elements from the cursors.
///
/// # Safety
/// The cursors' row has that group, and `output` has room for it.
#[inline(always)]
unsafe fn one_group<const FMA: bool, B: Body, const SCALARS: u32>(
    cursors: &<B::Args as Args>::Cursors,
    at: usize,
    output: *mut B::Output,
) {
    let mut group = [MaybeUninit::<B::Output>::uninit(); LANES];
    // SAFETY: each lane is in the group, and each is written before the group is.
    unsafe {
        for (lane, result) in group.iter_mut().enumerate() {
            result.write(B::lane::<FMA>(B::Args::read::<SCALARS>(cursors, 0, at + lane)));
        }
        output.cast::<[MaybeUninit<B::Output>; LANES]>().write_unaligned(group);
    }
}

/// Computes several groups from the cursors on, which go through the body's long function together.
///
/// # Safety
/// The cursors' row has those groups, and `output` has room for them.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
unsafe fn groups_abreast<B: Body, const SCALARS: u32>(
    simd: crate::Avx512<false>,
    cursors: &<B::Args as Args>::Cursors,
    output: *mut B::Output,
) {
    use crate::abreast::{GROUPS, long_function};
    use crate::{recast, unrolled};
    let (mut values, mut groups) = ([[0.0; LANES]; GROUPS], [[MaybeUninit::<B::Output>::uninit(); LANES]; GROUPS]);
    // SAFETY: each lane is in one of the groups, and each is written before they are.
    unsafe {
        unrolled!(for group in GROUPS {
            for (lane, value) in values[group].iter_mut().enumerate() {
                *value = B::around::<true>(B::Args::read::<SCALARS>(cursors, group, lane), 0.0).0;
            }
        });
        values = recast(long_function::<B>(simd, recast(values)));
        unrolled!(for group in GROUPS {
            for (lane, result) in groups[group].iter_mut().enumerate() {
                result.write(B::around::<true>(B::Args::read::<SCALARS>(cursors, group, lane), values[group][lane]).1);
            }
        });
        output.cast::<[[MaybeUninit<B::Output>; LANES]; GROUPS]>().write_unaligned(groups);
    }
}

fn drive<B: Body, const SCALARS: u32, const FOR_ROWS: bool>(
    token: Token,
    streams: &[Stream<'_>],
    rows: usize,
    width: usize,
) {
    assert!((LANES..1 << 32).contains(&width) && streams.len() > B::Args::TYPES.len());
    with_simd!(token, |simd| if FOR_ROWS {
        short_rows::<FMA, B, SCALARS>(simd, streams, rows, width)
    } else {
        long_rows::<FMA, WIDTH, B, SCALARS>(simd, token, streams, rows, width)
    })
}

#[inline(always)]
fn output_row<'a, B: Body>(streams: &[Stream<'a>], row: usize, width: usize) -> Span<'a> {
    streams[B::Args::TYPES.len()].row_mut(row, width * size_of::<B::Output>()).span()
}

/// `width` is at least [`LANES`].
#[inline(always)]
fn short_rows<const FMA: bool, B: Body, const SCALARS: u32>(
    simd: impl Simd,
    streams: &[Stream<'_>],
    rows: usize,
    width: usize,
) {
    for row in 0..rows {
        let cursors = B::Args::cursors::<SCALARS, true>(streams, row, [0, width]);
        let output = output_row::<B>(streams, row, width).address().cast::<B::Output>();
        for start in crate::group_starts(width, LANES) {
            // SAFETY: the group ends within the width, to which every row has been checked.
            unsafe { one_group::<FMA, B, SCALARS>(&cursors, start, output.add(start)) };
            simd.one_turn_at_a_time();
        }
    }
}

/// `width` is at least [`LANES`].
#[inline(always)]
fn long_rows<const FMA: bool, const WIDTH: usize, B: Body, const SCALARS: u32>(
    simd: impl Simd,
    token: Token,
    streams: &[Stream<'_>],
    rows: usize,
    width: usize,
) {
    _ = token;
    for row in 0..rows {
        let (results, source) = (output_row::<B>(streams, row, width), streams[0].row(row, 0));
        let (output, step) = (results.address().cast::<B::Output>(), streams[0].step);
        // The whole groups, and then one that overlaps them.
        let (mut start, mut end) = (0, width - width % LANES);
        loop {
            let mut cursors = B::Args::cursors::<SCALARS, false>(streams, row, [start, width]);
            #[cfg(target_arch = "x86_64")]
            if const { B::LONG.is_some() && WIDTH == 16 }
                && let Token::Avx512(widest) = token
            {
                while start + crate::abreast::GROUPS * LANES <= end {
                    // SAFETY: the cursors are at `start`, and the groups end within the checked width.
                    unsafe { groups_abreast::<B, SCALARS>(widest, &cursors, output.add(start)) };
                    (0..crate::abreast::GROUPS).for_each(|_| B::Args::advance(&mut cursors));
                    start += crate::abreast::GROUPS * LANES;
                    simd.one_turn_at_a_time();
                }
            }
            while start < end {
                if WIDTH < 16 {
                    source.prefetch(start as isize * step + LITTLE_WAY);
                    results.prefetch((start * size_of::<B::Output>()) as isize + LITTLE_WAY);
                }
                // SAFETY: the cursors are at `start`, and the group ends within the checked width.
                unsafe { one_group::<FMA, B, SCALARS>(&cursors, 0, output.add(start)) };
                B::Args::advance(&mut cursors);
                start += LANES;
                simd.one_turn_at_a_time();
            }
            if end == width {
                break;
            }
            (start, end) = (width - LANES, width);
        }
    }
}
