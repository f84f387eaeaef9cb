//! Sums of `f32` products that are too thin for a contraction. Each product is added as it is made.

use oploom_simd::{Number, Simd, Stream, Token, recast, unrolled, with_simd};

use super::folds::{IN_HAND, ROWS_AT_ONCE, Sum, across_lanes, merged};

/// Adds the rows of the first stream, each times its one number in the second, to the one row of the third. All are `f32`.
pub(crate) fn add_weighted_rows(token: Token, streams: &[Stream<'_>], rows: usize, width: usize) {
    #[inline(always)]
    fn some<S: Simd, const FMA: bool, const ROWS: usize>(simd: S, streams: &[Stream<'_>], first: usize, width: usize) {
        let (totals, lanes) = (streams[2].row_mut(0, 4 * width), size_of::<S::Vector>() / 4);
        let terms: [_; ROWS] = std::array::from_fn(|row| streams[0].row(first + row, 4 * width));
        let weights: [f32; ROWS] = std::array::from_fn(|row| streams[1].row(first + row, 4).get(0));
        for at in 0..width / lanes {
            let mut sum = totals.span().get(at);
            unrolled!(for row in ROWS {
                sum = simd.mul_add(simd.splat(weights[row].to_bits()), terms[row].get(at), sum);
            });
            totals.set(at, sum);
            simd.one_turn_at_a_time();
        }
        for at in width - width % lanes..width {
            let add = |sum: f32, row: usize| Number::mul_add::<FMA>(weights[row], terms[row].get(at), sum);
            totals.set(at, (0..ROWS).fold(totals.span().get(at), add));
        }
    }
    let together = rows - rows % ROWS_AT_ONCE;
    with_simd!(token, |simd| {
        for first in (0..together).step_by(ROWS_AT_ONCE) {
            some::<_, FMA, ROWS_AT_ONCE>(simd, streams, first, width);
        }
        for row in together..rows {
            some::<_, FMA, 1>(simd, streams, row, width);
        }
    });
}

/// For each row of the first stream, adds the squares of its distances from its one number in the second to its one in the third.
pub(crate) fn add_squares(token: Token, streams: &[Stream<'_>], rows: usize, width: usize) {
    with_simd!(token, |simd| for row in 0..rows {
        let (terms, centre) = (streams[0].row(row, 4 * width), streams[1].row(row, 4).get::<f32>(0));
        let (centres, mut sums) = (simd.splat(centre.to_bits()), [simd.splat(0); IN_HAND]);
        let (vectors, groups) = (width / WIDTH, width / WIDTH / IN_HAND);
        for group in 0..groups {
            let group = terms.part((group * size_of_val(&sums)) as isize, size_of_val(&sums));
            unrolled!(for at in IN_HAND {
                let distances = simd.sub_floats(group.get(at), centres);
                sums[at] = simd.mul_add(distances, distances, sums[at]);
            });
            simd.one_turn_at_a_time();
        }
        let mut sum = recast(merged::<WIDTH, f32, Sum>(simd, recast(sums)));
        for at in groups * IN_HAND..vectors {
            let distances = simd.sub_floats(terms.get(at), centres);
            sum = simd.mul_add(distances, distances, sum);
            simd.one_turn_at_a_time();
        }
        let rest: f32 = (vectors * WIDTH..width).map(|at| (terms.get::<f32>(at) - centre).powi(2)).sum();
        let total = streams[2].row_mut(row, 4);
        total.set(0, total.span().get::<f32>(0) + (across_lanes::<WIDTH, f32, Sum>(simd, recast(sum)) + rest));
    });
}
