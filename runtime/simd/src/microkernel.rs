//! The driver of microkernels.
//!
//! A microkernel is a [`Body`]: branch-free arithmetic on one lane. The driver runs it on sixteen lanes at a time, which
//! the compiler turns into vector instructions, once for each instruction set. It checks each row's bounds once, since
//! it is compiled thousands of times and a check for each group of lanes would slow both the build and the loop.

use std::mem::MaybeUninit;

use oploom_ir::DType;
use oploom_tensor::Element;

use crate::memory::prefetch;
use crate::{Code, LANES, Lane, Simd, Span, Stream, Token, Windows, with_simd};

/// The most streams that a microkernel has: sixteen arguments and its output.
pub const MOST_STREAMS: usize = 17;

/// On maps that outgrow the second-level cache, fetching this far along a stream gains about 5% with AVX2. On Zen 4,
/// with AVX-512, it loses up to 20%.
pub const LITTLE_WAY: isize = 1024;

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

/// The rows of one stream. Evenly spaced ones are checked all at once.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    windows: Windows<'a>,
    /// As in its [`Stream`].
    start: isize,
    offsets: Span<'a>,
    row_stride: isize,
    /// The first row, if they are evenly spaced.
    first: *mut u8,
    /// Whether a row has a value for each element.
    moves: bool,
}

impl<'a> Rows<'a> {
    #[inline(always)]
    fn new(stream: &Stream<'a>, span: Span<'a>, count: usize, bytes: usize, moves: bool) -> Self {
        let (Stream { start, mut offsets, row_stride, .. }, mut first) = (*stream, span);
        if offsets.is_empty() {
            first = span.parts(start, row_stride, count.max(1), bytes).next().unwrap_or(Span::EMPTY);
        } else {
            offsets = offsets.part(0, count.max(1).saturating_mul(size_of::<isize>()));
        }
        Rows { windows: span.windows(bytes), start, offsets, row_stride, first: first.address(), moves }
    }

    #[inline(always)]
    fn of_argument<T>(stream: &Stream<'a>, is_scalar: bool, moves: bool, count: usize, width: usize) -> Self {
        let elements = match (is_scalar, moves) {
            (true, _) => 1,
            (false, true) => width,
            (false, false) => LANES,
        };
        // The loop over rows then has no test for these.
        assert!(!is_scalar || stream.offsets.is_empty(), "the rows of a scalar are evenly spaced");
        let stream = &Stream { offsets: if is_scalar { Span::EMPTY } else { stream.offsets }, ..*stream };
        Rows::new(stream, stream.region.span(), count, elements * size_of::<T>(), moves && !is_scalar)
    }

    /// Where a row starts.
    ///
    /// # Safety
    /// The row is one of those that were counted.
    #[inline(always)]
    unsafe fn address(&self, row: usize) -> *mut u8 {
        if self.offsets.is_empty() {
            return self.first.wrapping_offset((row as isize).wrapping_mul(self.row_stride));
        }
        // SAFETY: the list has an offset for each row that was counted.
        let offset = unsafe { self.offsets.address().cast::<isize>().add(row).read_unaligned() };
        self.windows.at(self.start.wrapping_add(offset)).address()
    }

    /// # Safety
    /// The row is one of those that were counted, and they are of `T`.
    #[inline(always)]
    unsafe fn cursor<T: Lane>(&self, row: usize, start: usize) -> Cursor<T> {
        let moves = usize::from(self.moves);
        // SAFETY: the caller's promise; and every row has at least one element.
        unsafe {
            let row = self.address(row).cast::<T::Stored>().cast_const();
            Cursor {
                row: row.wrapping_add(start * moves),
                stride: LANES * moves,
                first: T::from_stored(row.read_unaligned()),
            }
        }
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

    type Rows<'a>;

    fn rows<'a, const SCALARS: u32, const ALL_MOVE: bool>(
        streams: &[Stream<'a>],
        count: usize,
        width: usize,
    ) -> Self::Rows<'a>;

    /// # Safety
    /// The row is one of those that were counted.
    unsafe fn cursors(rows: &Self::Rows<'_>, row: usize, start: usize) -> Self::Cursors;

    fn advance(cursors: &mut Self::Cursors);

    fn first_address(cursors: &Self::Cursors) -> *const u8;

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
            type Rows<'a> = [Rows<'a>; [$($at),*].len()];

            #[inline(always)]
            fn rows<'a, const SCALARS: u32, const ALL_MOVE: bool>(streams: &[Stream<'a>], count: usize, width: usize) -> Self::Rows<'a> {
                [$(Rows::of_argument::<$name>(&streams[$at], SCALARS >> $at & 1 == 1, ALL_MOVE || streams[$at].step != 0, count, width),)*]
            }

            #[inline(always)]
            unsafe fn cursors(rows: &Self::Rows<'_>, row: usize, start: usize) -> Self::Cursors {
                // SAFETY: the caller's promise.
                unsafe { ($(rows[$at].cursor::<$name>(row, start),)*) }
            }

            #[inline(always)]
            fn first_address(cursors: &Self::Cursors) -> *const u8 {
                cursors.0.row.cast()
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
                    // SAFETY: the caller keeps within the row, which `Rows` has checked.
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

/// Computes `COUNT` groups from the cursors on, which go through the body's long function together.
///
/// # Safety
/// The cursors' row has those groups, and `output` has room for them.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
unsafe fn groups_abreast<B: Body, const SCALARS: u32, const COUNT: usize>(
    simd: impl crate::abreast::Wide,
    cursors: &<B::Args as Args>::Cursors,
    output: *mut B::Output,
) {
    use crate::{recast, unrolled};
    let (mut values, mut groups) = ([[0.0; LANES]; COUNT], [[MaybeUninit::<B::Output>::uninit(); LANES]; COUNT]);
    // SAFETY: each lane is in one of the groups, and each is written before they are.
    unsafe {
        unrolled!(for group in COUNT {
            for (lane, value) in values[group].iter_mut().enumerate() {
                *value = B::around::<true>(B::Args::read::<SCALARS>(cursors, group, lane), 0.0).0;
            }
        });
        values = recast(crate::abreast::long_function::<B, _>(simd, recast(values)));
        unrolled!(for group in COUNT {
            for (lane, result) in groups[group].iter_mut().enumerate() {
                result.write(B::around::<true>(B::Args::read::<SCALARS>(cursors, group, lane), values[group][lane]).1);
            }
        });
        output.cast::<[[MaybeUninit<B::Output>; LANES]; COUNT]>().write_unaligned(groups);
    }
}

/// Asks for some lines of the first argument and of the output, a little way on.
#[inline(always)]
fn prefetch_ahead<B: Body>(cursors: &<B::Args as Args>::Cursors, output: *mut B::Output, lines: isize) {
    for line in 0..lines {
        prefetch(B::Args::first_address(cursors).wrapping_offset(LITTLE_WAY + 64 * line));
        prefetch(output.cast::<u8>().wrapping_offset(LITTLE_WAY + 64 * line));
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
        short_rows::<FMA, WIDTH, B, SCALARS>(simd, streams, rows, width)
    } else {
        long_rows::<FMA, WIDTH, B, SCALARS>(simd, token, streams, rows, width)
    })
}

#[inline(always)]
fn output_rows<'a, B: Body>(streams: &[Stream<'a>], rows: usize, width: usize) -> Rows<'a> {
    let stream = &streams[B::Args::TYPES.len()];
    Rows::new(stream, stream.region.span_mut().span(), rows, width * size_of::<B::Output>(), true)
}

/// `width` is at least [`LANES`].
#[inline(always)]
fn short_rows<const FMA: bool, const WIDTH: usize, B: Body, const SCALARS: u32>(
    simd: impl Simd,
    streams: &[Stream<'_>],
    rows: usize,
    width: usize,
) {
    let (args, outputs) =
        (B::Args::rows::<SCALARS, true>(streams, rows, width), output_rows::<B>(streams, rows, width));
    for row in 0..rows {
        // SAFETY: the row is one of those that were counted.
        let (cursors, output) = unsafe { (B::Args::cursors(&args, row, 0), outputs.address(row).cast::<B::Output>()) };
        let (mut start, last) = (0, width - LANES);
        loop {
            if WIDTH < 16 {
                prefetch(output.wrapping_add(start).cast::<u8>().wrapping_offset(LITTLE_WAY));
            }
            // SAFETY: the group ends within the width, to which every row has been checked.
            unsafe { one_group::<FMA, B, SCALARS>(&cursors, start, output.add(start)) };
            simd.one_turn_at_a_time();
            start += LANES;
            if start > last {
                if start == width {
                    break;
                }
                start = last;
            }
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
    let (args, outputs) =
        (B::Args::rows::<SCALARS, false>(streams, rows, width), output_rows::<B>(streams, rows, width));
    for row in 0..rows {
        // SAFETY: the row is one of those that were counted.
        let output = unsafe { outputs.address(row) }.cast::<B::Output>();
        // The whole groups, and then one that overlaps them.
        let (mut start, mut end) = (0, width - width % LANES);
        loop {
            // SAFETY: the row is one of those that were counted.
            let mut cursors = unsafe { B::Args::cursors(&args, row, start) };
            #[cfg(target_arch = "x86_64")]
            macro_rules! abreast {
                ($token:ident, $groups:literal) => {
                    if const { B::LONG.is_some() && FMA && WIDTH * crate::abreast::GROUPS == $groups * LANES }
                        && let Token::$token(wide) = token
                    {
                        while start + $groups * LANES <= end {
                            if WIDTH < 16 {
                                prefetch_ahead::<B>(&cursors, output.wrapping_add(start), $groups);
                            }
                            // SAFETY: the cursors are at `start`, and the groups end within the checked width.
                            unsafe { groups_abreast::<B, SCALARS, $groups>(wide, &cursors, output.add(start)) };
                            (0..$groups).for_each(|_| B::Args::advance(&mut cursors));
                            start += $groups * LANES;
                            simd.one_turn_at_a_time();
                        }
                    }
                };
            }
            #[cfg(target_arch = "x86_64")]
            {
                abreast!(Avx512, 4);
                abreast!(Avx2, 2);
            }
            while start < end {
                if WIDTH < 16 {
                    prefetch_ahead::<B>(&cursors, output.wrapping_add(start), 1);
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
