//! How a stage's points are shared among workgroups and invocations.

use oploom_graph::Size;
use oploom_ir::{DType, bits};

use oploom_loops::{Interval, Stage, ValueId};

use crate::builder::{Builder, Id};
use crate::position::Position;

/// A point of a tile: how far it is from the first, along each axis.
pub(crate) type Offsets = Vec<usize>;

pub(crate) fn joined(a: &Offsets, b: &Offsets) -> Offsets {
    a.iter().zip(b).map(|(a, b)| a + b).collect()
}

/// Axes whose tiles are numbered together, and how many consecutive tiles a workgroup takes.
pub(crate) struct Spread {
    pub axes: Vec<usize>,
    pub lanes: usize,
}

/// How a factor fits a byte.
#[derive(Clone, Copy)]
pub(crate) struct Bytes {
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
pub(crate) struct Factors {
    pub values: [ValueId; 2],
    /// Set if four terms at a time go through a dot product.
    pub bytes: Option<[Bytes; 2]>,
}

/// The invocations that share the terms of one point. Each number is a power of two.
#[derive(Clone, Copy)]
pub(crate) struct Team {
    pub size: usize,
    /// From one member's place in the workgroup to the next's.
    pub stride: usize,
    /// The invocations of the workgroup.
    pub group: usize,
}

impl Team {
    pub const ALONE: Team = Team::whole_group(1);

    pub const fn whole_group(size: usize) -> Team {
        Team { size, stride: 1, group: size }
    }

    /// An invocation's number in its team, and that team's number in the workgroup.
    pub fn place_of(self, builder: &Builder, lane: Id) -> [Id; 2] {
        if self.size == 1 {
            return [builder.word(0), lane];
        }
        let [low, high] =
            Position::digits(builder, lane, self.group, 0, if self.stride == 1 { self.size } else { self.stride });
        if self.stride == 1 { [low, high] } else { [high, low] }.map(|number| number.id(builder))
    }
}

pub(crate) struct Tiling {
    /// How many points along each axis an invocation unrolls. Along a reduced axis, this divides the extent.
    pub tile: Vec<usize>,
    /// The axes that are not reduced. The first spread changes fastest from one invocation or workgroup to the next.
    pub spreads: Vec<Spread>,
    pub team: Team,
    /// An invocation with no more tiles of terms than this takes them without a loop.
    pub most_unrolled_steps: usize,
    pub factors: Option<Factors>,
}

impl Tiling {
    /// One point for each invocation, and no axes spread yet.
    pub fn plain(stage: &Stage) -> Tiling {
        let (tile, spreads) = (vec![1; stage.axes.len()], Vec::new());
        Tiling { tile, spreads, team: Team::ALONE, most_unrolled_steps: 1, factors: None }
    }

    pub fn describe(&self, stage: &Stage) -> String {
        let unrolled = (0..self.tile.len()).filter(|&axis| self.tile[axis] > 1);
        let unrolled = Vec::from_iter(unrolled.map(|axis| format!("{} of {}", self.tile[axis], stage.axis_name(axis))));
        let mut parts = vec![if unrolled.is_empty() {
            "a point at a time".to_owned()
        } else {
            format!("tiles of {}", unrolled.join(" by "))
        }];
        parts.extend((self.team.size > 1).then(|| format!("{} share the terms", self.team.size)));

        parts.extend(self.factors.and_then(|factors| factors.bytes).map(|_| "dot products of bytes".to_owned()));
        parts.join("; ")
    }

    pub fn tiles(&self, stage: &Stage, axes: &[usize]) -> Size {
        axes.iter().map(|&axis| stage.axes[axis].extent.div_ceil(self.tile[axis])).product()
    }

    pub fn group_size(&self) -> usize {
        self.spreads.iter().map(|spread| spread.lanes).product::<usize>() * self.team.size
    }

    pub fn groups(&self, stage: &Stage) -> Size {
        self.spreads.iter().map(|spread| self.tiles(stage, &spread.axes).div_ceil(spread.lanes)).product()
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
