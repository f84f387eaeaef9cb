//! Rows of elements in memory, as loops take them.

use crate::{Region, Span, SpanMut, Token};

/// One AVX-512 vector of `f32`, or two of AVX2.
pub const LANES: usize = 16;

/// A loop over `rows` rows of `width` elements of some streams.
pub type Code = fn(Token, streams: &[Stream<'_>], rows: usize, width: usize);

/// Where the rows of a tile are. Distances are in bytes.
#[derive(Clone, Copy)]
pub struct Stream<'a> {
    /// The buffer.
    pub region: Region<'a>,
    /// What the rows' offsets count from.
    pub start: isize,
    /// Each row's offset, as an `isize`. If there are none, rows are `row_stride` apart.
    pub offsets: Span<'a>,
    /// See `offsets`.
    pub row_stride: isize,
    /// From one element of a row to the next.
    pub step: isize,
}

impl<'a> Stream<'a> {
    /// No elements.
    pub const EMPTY: Stream<'static> =
        Stream { region: Region::EMPTY, start: 0, offsets: Span::EMPTY, row_stride: 0, step: 0 };

    /// The offset of a row's first element.
    #[inline(always)]
    pub fn row_start(&self, row: usize) -> isize {
        let offset =
            if self.offsets.is_empty() { (row as isize).wrapping_mul(self.row_stride) } else { self.offsets.get(row) };
        self.start.wrapping_add(offset)
    }

    /// Whether every row is the same.
    #[inline(always)]
    pub fn has_one_row(&self) -> bool {
        self.offsets.is_empty() && self.row_stride == 0
    }

    /// The first bytes of a row.
    #[inline]
    pub fn row(&self, row: usize, bytes: usize) -> Span<'a> {
        self.region.span().part(self.row_start(row), bytes)
    }

    /// The same, to write.
    #[inline]
    pub fn row_mut(&self, row: usize, bytes: usize) -> SpanMut<'a> {
        self.region.span_mut().part(self.row_start(row), bytes)
    }
}

/// The start of each group of `size` among at least that many. The last overlaps the one before it, so there is no
/// tail loop, and an element's value does not depend on where it falls.
#[inline(always)]
pub fn group_starts(count: usize, size: usize) -> impl Iterator<Item = usize> {
    (0..count.div_ceil(size)).map(move |group| Ord::min(group * size, count - size))
}
