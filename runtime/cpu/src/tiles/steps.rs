//! The steps that compute one tile.
//!
//! A step runs only if something that it reads has changed since the tile before. That is what hoists
//! invariants: a repeating pattern, a row of weights or a gathered row is made once and kept.

use oploom_ir::DType;
use oploom_loops::{Check, Offset};
use oploom_simd::{Code, Token};

use crate::chain::RowChain;
use crate::routines::gathers::{IndexedCode, Scale};

/// A position in a thread's list of places.
pub(super) type Slot = usize;

/// Which of the tile's two directions something varies along.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Spread {
    pub rows: bool,
    pub columns: bool,
}

impl Spread {
    pub const ALL: Spread = Spread { rows: true, columns: true };
    pub const ROWS: Spread = Spread { rows: true, columns: false };

    pub fn union(self, other: Spread) -> Spread {
        Spread { rows: self.rows | other.rows, columns: self.columns | other.columns }
    }
}

/// The elements that a step covers.
#[derive(Clone, Copy, Debug)]
pub(super) enum Extent {
    Rows(Spread),
    /// As one long row.
    Flat(Spread),
    /// Each run of this many rows as one row. The last may be shorter.
    Joined(usize),
    /// This many elements for each row.
    Wide(usize),
    /// This many rows.
    Tall(usize),
    /// This many elements.
    Fixed(usize),
}

impl Extent {
    /// Its whole rows, and their width.
    #[inline(always)]
    pub fn size(self, (rows, width): (usize, usize)) -> (usize, usize) {
        let of = |spread: Spread| (if spread.rows { rows } else { 1 }, if spread.columns { width } else { 1 });
        match self {
            Extent::Rows(spread) => of(spread),
            Extent::Flat(spread) => (1, of(spread).0 * of(spread).1),
            Extent::Joined(run) => (rows / run, run * width),
            Extent::Wide(width) => (rows, width),
            Extent::Tall(rows) => (rows, width),
            Extent::Fixed(width) => (1, width),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Rows {
    Stride(isize),
    /// A slot that points at each row's offset.
    Listed(Slot),
}

/// Where a tile's worth of elements lie. Distances are in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct View {
    pub slot: Slot,
    pub rows: Rows,
    pub step: isize,
    pub dtype: DType,
}

impl View {
    pub fn slots(&self) -> impl Iterator<Item = Slot> + use<> {
        let listed = if let Rows::Listed(slot) = self.rows { Some(slot) } else { None };
        [self.slot].into_iter().chain(listed)
    }

    pub fn spread(&self) -> Spread {
        Spread { rows: self.rows != Rows::Stride(0), columns: self.step != 0 }
    }
}

pub(super) struct Step {
    pub action: Action,
    pub extent: Extent,
    pub views: Vec<View>,
    pub reads: Vec<Slot>,
    /// The slot whose contents it changes. If `None`, it writes the stage's result and runs for every tile.
    pub writes: Option<Slot>,
    /// Whether it runs only for the first tile of each result's terms.
    pub starts_totals: bool,
}

pub(super) enum Action {
    Locate(Locate),
    /// A microkernel, and its name.
    Call(Code, Token, String),
    Chain(RowChain, Token),
    /// A copy, a fold or a scan, which take rows of any width.
    Loop(Code, Token),
    Indexed(IndexedCode, Scale, Token),
    /// The views are the subject, the guard and the values to show.
    Check(Check, Token),
}

/// Points the written slot at the tile's first element. Each of the step's views is one subscript.
pub(super) struct Locate {
    pub base: Offset,
    /// For each of the tiling's counters.
    pub per_count: Vec<isize>,
    pub scales: Vec<Scale>,
    /// Whether the buffer is local, so that what is at one place changes from block to block.
    pub is_volatile: bool,
}
