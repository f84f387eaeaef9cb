//! Estimates the cycles that a kernel takes with blocks of some size. Only how those compare matters.

use oploom_ir::bits;
use oploom_loops::{Access, BufferId, Stage};
use oploom_simd::{LANES, Token};

use super::{Cut, Member};
use crate::operands::Operands;
use crate::products;

/// What a block hands on stays in the first-level cache up to about this size, and in the second up to this.
const FIRST_LEVEL: f64 = 40e3;
const SECOND_LEVEL: f64 = 400e3;
/// The bytes that move in a cycle from each of those, and from beyond them.
const SPEEDS: [f64; 3] = [256.0, 64.0, 10.0];
/// Packing a factor costs as much as reading it this many times.
const PACKING: f64 = 6.0;
/// Widening an element costs as much as reading this many bytes.
const WIDENING: f64 = 5.0;
/// The cycles that it takes to start a member, a row of an access, and a tile of a contraction.
const MEMBER: f64 = 250.0;
const ROW: f64 = 4.0;
const TILE: f64 = 40.0;
/// The cycles that each load adds to a tile's step.
const LOAD: f64 = 0.1;
/// The share of a block that threads wait for each other, if they start with equally many blocks and if not.
const WAITING: [f64; 2] = [0.15, 0.5];

/// What a block does with the bytes that an access reaches.
#[derive(Clone, Copy, PartialEq)]
enum Use {
    /// It reads or writes them once, at this many times the usual cost.
    Once(f64),
    /// Another access of the block reaches them first, or they are local.
    Again,
    /// It reads them for each strip of a contraction.
    EachStrip,
}

struct Reach {
    buffer: BufferId,
    size: f64,
    /// Each axis that moves it, with its stride, the finest first. A subscript has none.
    axes: Vec<(usize, Option<f64>)>,
    usage: Use,
}

/// The parts that the axes of a contraction play.
struct Product {
    rows: u64,
    lanes: usize,
    /// Its other free axes.
    batches: u64,
    steps: f64,
}

struct Model<'a> {
    member: &'a Member,
    reaches: Vec<Reach>,
    product: Option<Product>,
    /// The cycles of its arithmetic at each point, if it is not a contraction.
    cycles_per_point: f64,
}

pub(super) struct Estimator<'a> {
    models: Vec<Model<'a>>,
    /// The columns of a vector, and of the widest strip.
    vector: usize,
    strip: usize,
    threads: usize,
}

impl Reach {
    fn new(stage: &Stage, access: &Access, usage: Use, operands: &Operands<'_>) -> Reach {
        let picked = access.subscripts.iter().fold(0, |all, subscript| all | stage.values[subscript.value].axes);
        let stride = |axis: usize| (picked >> axis & 1 == 0).then(|| access.strides[axis].estimate() as f64);
        let mut axes = Vec::from_iter(bits(picked | access.linear().mask()).map(|axis| (axis, stride(axis))));
        axes.sort_by(|a, b| a.1.unwrap_or(f64::MAX).total_cmp(&b.1.unwrap_or(f64::MAX)));
        Reach { buffer: access.buffer, size: operands.buffers[access.buffer].dtype.size() as f64, axes, usage }
    }

    /// The bytes that it reaches, and the rows that they are in.
    fn footprint(&self, extents: &[usize]) -> (f64, f64) {
        let (mut elements, mut row, mut span) = (1.0f64, 1.0, 1.0);
        for &(axis, stride) in &self.axes {
            let (extent, stride) = (extents[axis] as f64, stride.unwrap_or(f64::MAX / 1e30));
            span += stride * (extent - 1.0);
            elements = (elements * extent).min(span);
            if stride <= row {
                row = elements;
            }
        }
        (elements * self.size, elements / row)
    }
}

/// The factor of a contraction that each block packs or widens for itself, and what that costs beside reading it.
fn repacked<'s>(stage: &'s Stage, operands: &Operands<'_>) -> Option<(&'s Access, f64)> {
    let parts = stage.contraction()?;
    let second = stage.stored_factor(parts.factors[1])?;
    match second.narrow {
        Some(_) => (stage.points_along(parts.rows) > 1).then(|| (second.access, WIDENING / second.dtype.size() as f64)),
        None => (!products::is_packed_once(stage, operands)).then_some((second.access, PACKING)),
    }
}

impl<'a> Model<'a> {
    fn new(member: &'a Member, earlier: &[Member], operands: &Operands<'_>) -> Model<'a> {
        let (stage, repacked) = (&member.stage, repacked(&member.stage, operands));
        let parts = stage.contraction();
        let first = parts.and_then(|parts| stage.stored_factor(parts.factors[0]));
        let usage = |access: &Access| {
            let mut before = earlier.iter().flat_map(|member| member.stage.accesses());
            match repacked {
                Some((factor, cost)) if factor == access => Use::Once(cost),
                _ if first.is_some_and(|factor| factor.access == access) => Use::EachStrip,
                _ if operands.is_local(access.buffer) || before.any(|other| other.buffer == access.buffer) => {
                    Use::Again
                }
                _ => Use::Once(1.0),
            }
        };
        let product = parts.zip(first).zip(stage.lane_axis()).map(|((parts, first), lanes)| Product {
            rows: parts.rows,
            lanes,
            batches: stage.free_axes() & !parts.rows & !(1 << lanes),
            steps: (stage.terms() * first.dtype.size()).div_ceil(4) as f64,
        });
        Model {
            member,
            reaches: stage.accesses().map(|access| Reach::new(stage, access, usage(access), operands)).collect(),
            product,
            cycles_per_point: (member.cycles() / member.repeats) as f64 / stage.points() as f64,
        }
    }
}

impl<'a> Estimator<'a> {
    /// The blocks are to be shared by this many threads.
    pub fn new(members: &'a [Member], operands: &Operands<'_>, token: Token, threads: usize) -> Estimator<'a> {
        let model = |at: usize| Model::new(&members[at], &members[..at], operands);
        let strip = if token.width() == LANES { 4 * LANES } else { LANES };
        Estimator { models: (0..members.len()).map(model).collect(), vector: token.width(), strip, threads }
    }

    /// What the blocks along an outer axis may be multiples of. An axis that vectors run along is cut only between them.
    pub fn grains(&self, outer: usize) -> impl Iterator<Item = usize> {
        let is_lanes = |Model { member: Member { stage, .. }, product, .. }: &Model<'_>| {
            let Some(axis) = stage.outer_axis(outer) else { return false };
            let is_row = stage.stored().is_some_and(|access| access.strides[axis] == 1);
            let lanes = product.as_ref().map(|product| product.lanes).or_else(|| stage.lane_axis());
            lanes == Some(axis) || (is_row && stage.total().is_none() && stage.loads().next().is_some())
        };
        let has_lanes = self.models.iter().any(is_lanes);
        let strips = Some(self.strip).filter(|&strip| has_lanes && strip > LANES);
        strips.into_iter().chain([if has_lanes { LANES } else { 1 }])
    }

    /// The cycles of a contraction's tiles, and the number of its strips.
    fn tiles(&self, product: &Product, extents: &[usize]) -> (f64, f64) {
        let along = |mask: u64| bits(mask).map(|axis| extents[axis] as f64).product::<f64>();
        let (rows, columns) = (along(product.rows), extents[product.lanes]);
        let vectors = columns.div_ceil(self.vector) as f64;
        let strips = (columns / self.strip) as f64 + f64::from((columns % self.strip).div_ceil(LANES).count_ones());
        // Rows come in tiles of four and six, and each tile loads its columns anew.
        let padded = if rows == 1.0 { 2.0 } else { ((rows / 2.0).ceil() * 2.0).max(4.0) };
        let tiles = (rows / 6.0).ceil();
        let step = padded * vectors / 2.0 + LOAD * (tiles * vectors + padded * strips);
        ((step * product.steps + TILE * tiles * strips) * along(product.batches), strips)
    }

    /// The cycles of one whole block.
    fn block(&self, cuts: &[Cut]) -> f64 {
        let (mut cycles, mut bytes_again, mut kept) = (0.0, 0.0, Vec::<(BufferId, f64)>::new());
        for Model { member, reaches, product, cycles_per_point } in &self.models {
            let (extents, repeats) = (super::extents(&member.stage, cuts), member.repeats as f64);
            let (mut own, strips) = match product {
                Some(product) => self.tiles(product, &extents),
                None => (extents.iter().map(|&extent| extent as f64).product::<f64>() * cycles_per_point / 2.0, 1.0),
            };
            for reach in reaches {
                let (bytes, rows) = reach.footprint(&extents);
                own += rows * ROW;
                match reach.usage {
                    Use::Once(cost) => own += bytes * cost / SPEEDS[2],
                    Use::EachStrip => own += bytes / SPEEDS[2] + (strips - 1.0) * bytes / speed(bytes),
                    Use::Again => {
                        bytes_again += bytes * repeats;
                        match kept.iter_mut().find(|entry| entry.0 == reach.buffer) {
                            Some(entry) => entry.1 = entry.1.max(bytes),
                            None => kept.push((reach.buffer, bytes)),
                        }
                    }
                }
            }
            cycles += (own + MEMBER) * repeats;
        }
        let kept: f64 = kept.iter().map(|entry| entry.1).sum();
        // Each thread has its own copy of that, so it must not grow without bound.
        (cycles + bytes_again / speed(kept)) * (kept / SECOND_LEVEL).max(1.0).sqrt()
    }

    /// The cycles until all the blocks are done.
    pub fn cycles(&self, cuts: &[Cut]) -> f64 {
        let count: usize = cuts.iter().map(Cut::count).product();
        let filled: f64 = cuts.iter().map(|cut| cut.extent as f64 / cut.step as f64).product();
        // A short block costs more than its share.
        let blocks = (3.0 * filled + count as f64) / 4.0;
        let each = |blocks: f64| (blocks / self.threads as f64).max(1.0);
        let turns = match self.threads {
            1 => blocks,
            threads if count.is_multiple_of(threads) => {
                (each(count as f64) + WAITING[0]).min(each(blocks) + WAITING[1])
            }
            _ => each(blocks) + WAITING[1],
        };
        self.block(cuts) * turns
    }
}

/// The bytes that are read again in a cycle, from among this many. It falls smoothly, so that each halving shows a gain.
fn speed(bytes: f64) -> f64 {
    let missed = |cache: f64| 1.0 - cache / bytes.max(cache);
    1.0 / (1.0 / SPEEDS[0] + missed(FIRST_LEVEL) / SPEEDS[1] + missed(SECOND_LEVEL) / SPEEDS[2])
}
