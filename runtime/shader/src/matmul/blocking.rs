//! The sizes in which a workgroup takes a product, and an estimate of which are fastest.

use std::fmt;

use oploom_graph::Size;

use super::product::{Elements, Product};
use super::slab::Slab;
use crate::target::{MatrixShape, Target};

const SIDES: [usize; 4] = [128, 64, 32, 16];
const GROUP_SIZES: [usize; 4] = [256, 128, 64, 32];
/// The usual depth of a slab, in words.
const SLAB_WORDS: usize = 16;
/// Every GPU has registers for this many sums in an invocation. Some have room for twice as many, as matrices.
const MOST_SUMS: usize = 64;
/// A compute unit needs about this many invocations to hide its waits.
const BUSY_INVOCATIONS: usize = 256;
/// What a word costs, in multiply-adds, from shared memory and from the device's.
const SHARED_COST: f64 = 2.0;
const GLOBAL_COST: f64 = 16.0;
/// How many times as fast matrix units multiply.
const MATRIX_SPEED: f64 = 8.0;

/// Each size is a power of two, and each pair has the rows first.
#[derive(Clone, Copy)]
pub(crate) struct Blocking {
    /// The results of a workgroup.
    pub block: [usize; 2],
    /// Those of one *worker*: an invocation, or a subgroup if it has matrices.
    pub tile: [usize; 2],
    /// The depth that goes through shared memory at a time.
    pub slab: usize,
    pub elements: Elements,
    pub matrix: Option<MatrixShape>,
    /// The invocations of a worker.
    pub worker_size: usize,
}

impl Blocking {
    /// `None` if a block cannot be shared among that many invocations. `deepening` multiplies the usual depth of a slab.
    pub fn new(
        product: &Product,
        block: [usize; 2],
        group_size: usize,
        deepening: usize,
        target: &Target,
    ) -> Option<Blocking> {
        let matrix = match product.narrowest {
            Elements::Halves => target.half_matrix(),
            Elements::Bytes(_) => target.byte_matrix(),
            Elements::Words => None,
        };
        let has_dots = matches!(product.narrowest, Elements::Bytes(_)) && target.limits.dot_product;
        let elements = if matrix.is_some() || has_dots { product.narrowest } else { Elements::Words };
        let (worker_size, least) =
            matrix.map_or((1, [1, 4]), |shape| (target.hardware.subgroup_size, [shape.rows, shape.columns]));
        let mut blocking = Blocking { block, tile: block, slab: 0, elements, matrix, worker_size };
        let deepest =
            (deepening * SLAB_WORDS * elements.per_word()).min(product.depth.length.estimate().next_power_of_two());
        blocking.slab = deepest.max(blocking.step());
        while blocking.group_size() < group_size {
            let side = [1, 0]
                .into_iter()
                .filter(|&side| blocking.tile[side] > least[side])
                .max_by_key(|&side| blocking.tile[side])?;
            blocking.tile[side] /= 2;
        }
        let most_sums = if matrix.is_some() { 2 * MOST_SUMS } else { MOST_SUMS };
        let is_possible = blocking.group_size() == group_size && (0..2).all(|side| blocking.tile[side] >= least[side]);
        (is_possible && blocking.sums() <= most_sums && group_size <= target.limits.group_size as usize)
            .then_some(blocking)
    }

    /// All that fit the device, the likeliest to be fastest first.
    pub fn candidates(product: &Product, batches: usize, target: &Target) -> Vec<Blocking> {
        let sides = |side: usize| {
            let enough = product.sides[side].length.estimate().next_power_of_two();
            SIDES.into_iter().filter(move |&size| size <= enough)
        };
        let mut all = Vec::new();
        for block in sides(0).flat_map(|rows| sides(1).map(move |columns| [rows, columns])) {
            for (size, deepening) in GROUP_SIZES.into_iter().flat_map(|size| [(size, 1), (size, 2)]) {
                all.extend(Blocking::new(product, block, size, deepening, target));
            }
        }
        all.retain(|blocking| blocking.shared_bytes(product) <= target.limits.shared_bytes as usize);
        all.dedup_by_key(|blocking| (blocking.block, blocking.tile, blocking.slab));
        all.sort_by(|a, b| a.time(product, batches, target).total_cmp(&b.time(product, batches, target)));
        all
    }

    /// The workers along a side.
    pub fn workers(&self, side: usize) -> usize {
        self.block[side] / self.tile[side]
    }

    pub fn group_size(&self) -> usize {
        self.workers(0) * self.workers(1) * self.worker_size
    }

    /// Those of each invocation.
    fn sums(&self) -> usize {
        self.tile[0] * self.tile[1] / self.worker_size
    }

    /// The blocks along a side.
    pub fn blocks(&self, product: &Product, side: usize) -> Size {
        product.sides[side].length.div_ceil(self.block[side])
    }

    /// The words in each element of the workgroup's memory. A matrix must start at one.
    pub fn vector_words(&self) -> usize {
        self.matrix
            .map_or(4, |shape| (shape.rows.min(shape.columns).min(shape.depth) / self.elements.per_word()).min(4))
    }

    /// The depth that one turn of the innermost loop takes.
    pub fn step(&self) -> usize {
        self.matrix.map_or(4 * self.elements.per_word(), |shape| shape.depth)
    }

    /// The vectors from one row of sums to the next, where matrices are taken apart.
    pub fn sums_pitch(&self) -> usize {
        (self.tile[1] + 4) / self.vector_words()
    }

    /// The vectors of shared memory. It holds the slabs, and afterwards a row of each subgroup's matrices.
    pub fn shared_vectors(&self, product: &Product) -> usize {
        let sums = self.matrix.map_or(0, |shape| self.workers(0) * self.workers(1) * shape.rows * self.sums_pitch());
        Slab::both(product, self)[1].end().max(sums)
    }

    pub fn shared_bytes(&self, product: &Product) -> usize {
        4 * self.vector_words() * self.shared_vectors(product)
    }

    /// In no particular unit. Large blocks load less for each product, and small ones fill more of the device.
    fn time(&self, product: &Product, batches: usize, target: &Target) -> f64 {
        let ([rows, columns], per_word) = (self.block.map(|size| size as f64), self.elements.per_word() as f64);
        let multiplying = rows * columns / if self.matrix.is_some() { MATRIX_SPEED } else { per_word };
        let from_shared = (self.workers(0) * self.workers(1) * (self.tile[0] + self.tile[1])) as f64;
        let loading = (SHARED_COST * from_shared + GLOBAL_COST * (rows + columns)) / per_word;
        let along = |side: usize| product.sides[side].length.estimate().div_ceil(self.block[side]) as f64;
        let (groups, units) = (along(0) * along(1) * batches as f64, target.compute_units() as f64);
        let busy_units = groups.min(units).min(groups * self.group_size() as f64 / BUSY_INVOCATIONS as f64);
        // These risk registers or shared memory that would have let another workgroup run, so only a measurement may pick them.
        let is_greedy = self.sums() > MOST_SUMS || self.slab > (SLAB_WORDS * self.elements.per_word()).max(self.step());
        (multiplying + loading) * groups / busy_units * if is_greedy { 1.25 } else { 1.0 }
    }
}

impl fmt::Display for Blocking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Blocking { block: [rows, columns], tile, slab, .. } = self;
        write!(
            f,
            "blocks of {rows} by {columns} by {slab} through shared memory, tiles of {} by {}",
            tile[0], tile[1]
        )?;
        match (self.matrix, self.elements) {
            (Some(MatrixShape { rows, columns, depth }), _) => {
                write!(f, " in matrices of {rows} by {columns} by {depth}")
            }
            (None, Elements::Bytes(_)) => f.write_str(", by dot products of bytes"),
            (None, _) => Ok(()),
        }
    }
}
