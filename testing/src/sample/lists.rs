//! Random values for the attributes and inputs that are lists.

use fastrand::Rng;

/// A list of `length`, or of any. Rules tend to want lists of a few kinds, and `seed` picks one: small numbers, an
/// order of axes, places within one of the `runs`, its sizes, or the same elements in another shape.
pub(crate) fn draw(seed: u64, length: Option<usize>, runs: &[Vec<usize>], numbers: &[i128]) -> Vec<i128> {
    let rng = &mut Rng::with_seed(seed);
    let run = rng.choice(runs).cloned().unwrap_or_default();
    let (kind, count) = (rng.usize(..10), length.unwrap_or_else(|| rng.usize(..=run.len())));
    let size = |at: usize| run.get(at).map_or(1, |&size| size.max(1) as i128);
    let mut items = Vec::from_iter((0..count).map(|at| match kind {
        0 | 1 => numbers[rng.usize(..numbers.len())],
        2 => rng.i128(0..=2),
        3 => rng.i128(1..=3),
        4 => rng.i128(0..size(at)) / 2,
        5 => (rng.i128(1..=size(at)) + size(at)) / 3,
        6 => i128::from(seed.is_multiple_of(2)),
        7 => size(at),
        _ => at as i128,
    }));
    if kind >= 8 {
        rng.shuffle(&mut items);
    }
    if length.is_none() && rng.bool() {
        items = vec![1; rng.usize(1..=run.len() + 1)];
        for size in run {
            let at = rng.usize(..items.len());
            items[at] = items[at].saturating_mul(size as i128).min(i64::MAX.into());
        }
    }
    items
}
