//! Running sums within a tile, from the first stream to the second. The rows of both are contiguous.

use oploom_ir::DType;
use oploom_simd::{Code, Number, Stream, Token, with_simd};

/// The code that sums along each row, or else down each column.
pub(crate) fn scanner(dtype: DType, is_along_rows: bool) -> Code {
    fn of<T: Number>(is_along_rows: bool) -> Code {
        if is_along_rows { along_rows::<T> } else { down_columns::<T> }
    }
    super::by_type!(dtype, of(is_along_rows))
}

fn along_rows<T: Number>(_: Token, streams: &[Stream<'_>], rows: usize, width: usize) {
    let bytes = width * size_of::<T>();
    for row in 0..rows {
        let (terms, sums) = (streams[0].row(row, bytes), streams[1].row_mut(row, bytes));
        let mut sum = terms.get::<T>(0);
        sums.set(0, sum);
        for at in 1..width {
            sum = T::add(sum, terms.get(at));
            sums.set(at, sum);
        }
    }
}

fn down_columns<T: Number>(token: Token, streams: &[Stream<'_>], rows: usize, width: usize) {
    let (from, to, bytes) = (streams[0], streams[1], width * size_of::<T>());
    to.row_mut(0, bytes).copy_from(from.row(0, bytes));
    with_simd!(token, |simd| for row in 1..rows {
        let pairs = to.row(row - 1, bytes).values::<T>().zip(from.row(row, bytes).values());
        to.row_mut(row, bytes).assign(pairs.map(|(before, term)| T::add(before, term)));
    });
}
