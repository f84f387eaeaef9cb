//! How a pass's points are shared among workgroups and invocations.

use oploom_ir::{DType, bits};

use super::TERMS_PER_DISPATCH;
use crate::nest::{Interval, Pass, ValueId};

/// Spare elements after each step's row of shared memory, which keep rows out of each other's banks.
pub(super) const STAGE_PADDING: usize = 4;

/// A point of a tile: how far it is from the first, along each axis.
pub(super) type Offsets = Vec<usize>;

pub(super) fn joined(a: &Offsets, b: &Offsets) -> Offsets {
    a.iter().zip(b).map(|(a, b)| a + b).collect()
}

/// Axes whose tiles are numbered together, and how many consecutive tiles a workgroup takes.
pub(super) struct Spread {
    pub axes: Vec<usize>,
    pub lanes: usize,
}

/// How a factor fits a byte.
#[derive(Clone, Copy)]
pub(super) struct Bytes {
    /// What is taken from it first.
    pub centre: i128,
    pub is_signed: bool,
}

impl Bytes {
    pub fn of(range: Interval) -> Option<Bytes> {
        match range {
            _ if range.fits(DType::I8) => Some(Bytes { centre: 0, is_signed: true }),
            _ if range.fits(DType::U8) => Some(Bytes { centre: 0, is_signed: false }),
            Interval(low, high) => (high - low < 256).then_some(Bytes { centre: low + 128, is_signed: true }),
        }
    }
}

/// The factors of a sum of products.
#[derive(Clone, Copy)]
pub(super) struct Factors {
    pub values: [ValueId; 2],
    /// Set if four terms at a time go through a dot product.
    pub bytes: Option<[Bytes; 2]>,
}

pub(super) struct Tiling {
    /// How many points along each axis an invocation unrolls. Along a reduced axis, this divides the extent.
    pub tile: Vec<usize>,
    /// The axes that are not reduced. The first spread changes fastest from one invocation or workgroup to the next.
    pub spreads: Vec<Spread>,
    /// How many invocations share the terms of one point. If more than one, that is the whole workgroup.
    pub team: usize,
    pub has_subgroups: bool,
    pub factors: Option<Factors>,
    /// Whether the factors go through shared memory. The first two spreads are then their own axes.
    pub is_staged: bool,
}

impl Tiling {
    pub fn tiles(&self, pass: &Pass, axes: &[usize]) -> usize {
        axes.iter().map(|&axis| pass.axes[axis].extent.div_ceil(self.tile[axis])).product()
    }

    pub fn group_size(&self) -> usize {
        self.spreads.iter().map(|spread| spread.lanes).product::<usize>() * self.team
    }

    pub fn groups(&self, pass: &Pass) -> usize {
        self.spreads.iter().map(|spread| self.tiles(pass, &spread.axes).div_ceil(spread.lanes)).product()
    }

    /// A step is a tile of the reduced axes. Whatever the tile, a dispatch has room for [`TERMS_PER_DISPATCH`].
    pub fn steps_per_dispatch(&self) -> usize {
        TERMS_PER_DISPATCH * self.team
    }

    fn axes_of(&self, mask: u64) -> impl Iterator<Item = usize> {
        bits(mask).take_while(|&axis| axis < self.tile.len())
    }

    /// The points of a tile along the axes of a mask, the last axis fastest.
    pub fn points(&self, mask: u64) -> Vec<Offsets> {
        self.axes_of(mask).fold(vec![vec![0; self.tile.len()]], |points, axis| {
            let along = |point: Offsets| {
                (0..self.tile[axis]).map(move |offset| [&point[..axis], &[offset], &point[axis + 1..]].concat())
            };
            points.into_iter().flat_map(along).collect()
        })
    }

    /// Where a point comes among those.
    pub fn rank(&self, mask: u64, point: &Offsets) -> usize {
        self.axes_of(mask).fold(0, |rank, axis| rank * self.tile[axis] + point[axis])
    }
}
