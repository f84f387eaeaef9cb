//! What both back ends need to keep a plan's memory from run to run.

use oploom_validator::Error;

/// The most programs that are kept for a graph and a device, and by a plan.
pub const MOST_PROGRAMS: usize = 8;

/// The bytes to give a buffer that holds `held` and needs more. Sizes that rise a little at a time seldom outgrow it.
pub fn grown_capacity(held: usize, needed: usize) -> usize {
    needed.max(held.saturating_add(held / 2))
}

/// The error of a run that had begun to change its plan's state.
pub fn with_state_changed(error: Error) -> Error {
    let why = "the run had begun to change the plan's variables or carried tensors; reset them before you rely on them";
    Error::gather([error, Error::undefined("state-changed", why)]).expect_err("there are two errors")
}

/// Bytes that go from one buffer to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    /// Where they are.
    pub from: usize,
    /// Where they go.
    pub to: usize,
    /// How many there are.
    pub bytes: usize,
}

impl Move {
    /// Those that take a tensor, with elements of `size` bytes, from the first corner of one dense shape to another's.
    pub fn between(shape: &[usize], [from, to]: [&[usize]; 2], size: usize) -> Vec<Move> {
        if shape.contains(&0) {
            return Vec::new();
        }
        let (mut moves, mut strides) = (vec![Move { from: 0, to: 0, bytes: size }], [size; 2]);
        for axis in (0..shape.len()).rev() {
            match &mut moves[..] {
                [only] if strides == [only.bytes; 2] => only.bytes *= shape[axis],
                inner => {
                    let shifted = |at: usize| {
                        inner.iter().map(move |&each| Move {
                            from: each.from + at * strides[0],
                            to: each.to + at * strides[1],
                            ..each
                        })
                    };
                    moves = (0..shape[axis]).flat_map(shifted).collect();
                }
            }
            strides = [strides[0] * from[axis], strides[1] * to[axis]];
        }
        moves
    }

    /// Makes some moves in the host's memory.
    pub fn apply(moves: &[Move], source: &[u8], target: &mut [u8]) {
        for &Move { from, to, bytes } in moves {
            target[to..][..bytes].copy_from_slice(&source[from..][..bytes]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_corner_moves_in_its_longest_runs() {
        let moves = Move::between(&[2, 3, 4], [&[2, 3, 4], &[2, 5, 4]], 2);
        assert_eq!(moves, [Move { from: 0, to: 0, bytes: 24 }, Move { from: 24, to: 40, bytes: 24 }]);
        assert_eq!(Move::between(&[2, 0], [&[2, 1], &[2, 2]], 4), []);
    }
}
