//! Packs a constant second factor into panels, once for a graph. Their layout does not depend on the rows.

use oploom_graph::Elements;
use oploom_ir::{DType, Scalar, bits};
use oploom_loops::rewrite::{NarrowFactor, StoredFactor};
use oploom_loops::{Access, BufferId, Stage, ValueId};
use oploom_simd::{Plain, Span, SpanMut};
use oploom_tensor::Storage;
use oploom_validator::Result;

use super::factors::Pairs;
use super::narrow::{Codes, Narrow};
use super::offsets::{Dimension, SECOND, offsets_along};
use super::panels::{Grouping, Method, PANEL, Terms, Unpacked};
use crate::CpuOptions;
use crate::operands::{Operands, Source};

/// Panels may have this many times the elements of their constant, or else this many elements.
const MOST_GROWTH: usize = 4;
const SMALL_PANELS: usize = 16 << 10;
/// Bytes that are multiplied as pairs of `i16` are widened at each use, if there are this many or few rows read them.
const MANY_WEIGHTS: usize = 128 << 10;
const FEW_ROWS: usize = 16;

/// Whether the second factor of a contraction is packed at plan time. Panels that are mostly empty, or that repeat
/// what overlaps, are not worth keeping.
pub(crate) fn is_packed_once(stage: &Stage, operands: &Operands<'_>) -> bool {
    let (Some(parts), Some(lanes)) = (stage.contraction(), stage.lane_axis()) else { return false };
    let Some(second) = stage.stored_factor(parts.factors[1]) else { return false };
    let (columns, length) = (stage.axes[lanes].extent.count(), operands.buffers[second.access.buffer].length.count());
    let others = stage.points_along(second.access.linear().mask() & !(1 << lanes));
    let padded = others.saturating_mul(columns.next_multiple_of(PANEL));
    let has_better_columns = columns < PANEL / 2 && stage.points_along(parts.columns) > columns;
    let is_worth_it = match second.narrow {
        // Only packed panels can be widened quickly.
        Some(_) => padded <= PANEL * length,
        None => padded <= SMALL_PANELS.max(MOST_GROWTH * length) && !has_better_columns,
    };
    let is_known = |(_, load): (_, &Access)| {
        operands.is_steady(load.buffer) && load.base.literal().is_some() && load.subscripts.is_empty()
    };
    is_worth_it && stage.loads_for(parts.factors[1]).all(is_known)
}

/// The elements of a constant in the order of the panels. Each axis is an extent, and a stride in bytes.
#[derive(Hash)]
struct Walk {
    /// Its position among the constants that are packed together.
    constant: usize,
    start: isize,
    batches: Vec<(usize, isize)>,
    columns: (usize, isize),
    depth: Vec<(usize, isize)>,
}

/// The axes of a stage that are not its rows.
struct Roles<'a> {
    stage: &'a Stage,
    batches: u64,
    lanes: usize,
}

impl Roles<'_> {
    /// The walk through a load, whose buffer is added to `constants`.
    fn walk(&self, access: &Access, dtype: DType, constants: &mut Vec<BufferId>) -> Walk {
        let size = dtype.size() as isize;
        let axis = |axis: usize| (self.stage.axes[axis].extent.count(), access.strides[axis].get() as isize * size);
        // Programs may split an axis differently, and must still share their panels.
        let merged = |mask: u64| {
            let mut axes: Vec<(usize, isize)> = Vec::new();
            for (extent, stride) in bits(mask).map(axis) {
                let outer = axes.pop_if(|outer| outer.1 == stride * extent as isize);
                axes.push((extent * outer.map_or(1, |outer| outer.0), stride));
            }
            axes
        };
        constants.push(access.buffer);
        Walk {
            constant: constants.len() - 1,
            start: access.base.constant.get() as isize * size,
            batches: merged(self.batches),
            columns: axis(self.lanes),
            depth: merged(self.stage.reduced_axes()),
        }
    }

    fn operand(
        &self,
        id: Option<ValueId>,
        default: f64,
        dtype: DType,
        constants: &mut Vec<BufferId>,
    ) -> Option<Operand> {
        let Some(id) = id else { return Some(Operand::Same(Scalar::Float(default).cast(dtype).to_bits(dtype))) };
        match self.stage.constant_of(id) {
            Some(constant) => Some(Operand::Same(constant.cast(dtype).to_bits(dtype))),
            None if self.stage.values[id].dtype != dtype => None,
            None => Some(Operand::Loaded(self.walk(self.stage.plain_load(id)?, dtype, constants))),
        }
    }
}

impl Walk {
    /// Where each column of each panel starts. Spare lanes repeat the last column, so the tiles have no tails.
    fn panels(&self) -> impl Iterator<Item = [isize; PANEL]> {
        let ((count, stride), start) = (self.columns, self.start);
        offsets_along(self.batches.clone()).into_iter().flat_map(move |batch| {
            let lanes = move |first: usize| {
                std::array::from_fn(|lane| start + batch + (first + lane).min(count - 1) as isize * stride)
            };
            (0..count).step_by(PANEL).map(lanes)
        })
    }

    fn panel_count(&self) -> usize {
        self.batches.iter().fold(self.columns.0.div_ceil(PANEL), |count, axis| count.saturating_mul(axis.0))
    }

    fn terms(&self) -> Vec<isize> {
        offsets_along(self.depth.clone())
    }
}

/// Panels that are multiplied as they are.
#[derive(Hash)]
struct Wide {
    walk: Walk,
    grouping: Grouping,
    method: Method,
    offset: i32,
}

impl Wide {
    fn pack(&self, constants: &[Elements]) -> Result<Storage> {
        let (steps, factor) = (&self.grouping.sources(&self.walk.terms()), Span::of(&constants[0][..]));
        let (bytes, token) = (self.method.panel_bytes(steps.len()), CpuOptions::default().token()?);
        let mut panels = Storage::lasting(self.walk.panel_count().saturating_mul(bytes))?;
        for (panel, columns) in panels.bytes_mut().chunks_exact_mut(bytes).zip(self.walk.panels()) {
            let source = Unpacked { factor, start: 0, columns: &columns, steps, offset: self.offset };
            (self.method.pack)(token, source, SpanMut::of(panel));
        }
        Ok(panels)
    }
}

/// The zero points or the scales of narrow weights.
#[derive(Hash)]
enum Operand {
    /// The bits of the one for all.
    Same(u64),
    Loaded(Walk),
}

/// One element from each column of a panel, this far from its start.
#[inline(always)]
fn across<T: Plain>(elements: Span<'_>, columns: &[isize; PANEL], offset: isize) -> [T; PANEL] {
    if columns[PANEL - 1] - columns[PANEL - 2] == size_of::<T>() as isize {
        return elements.read(columns[0] + offset);
    }
    columns.map(|column| elements.read(column + offset))
}

impl Operand {
    /// Calls `each` with the number of every panel and of every block in it, and with that block's values.
    fn visit<T: Plain>(
        &self,
        constants: &[Elements],
        [panels, blocks, terms]: [usize; 3],
        mut each: impl FnMut(usize, usize, [T; PANEL]),
    ) {
        match self {
            Operand::Same(bits) => {
                let same = [Span::of(&bits.to_le_bytes()).get(0); PANEL];
                (0..panels).for_each(|panel| (0..blocks).for_each(|block| each(panel, block, same)));
            }
            Operand::Loaded(walk) => {
                let (elements, offsets) = (Span::of(&constants[walk.constant][..]), walk.terms());
                for (panel, columns) in walk.panels().enumerate() {
                    (0..blocks)
                        .for_each(|block| each(panel, block, across(elements, &columns, offsets[block * terms])));
                }
            }
        }
    }
}

/// Panels that are widened as they are read.
#[derive(Hash)]
struct Small {
    narrow: Narrow,
    codes: Walk,
    /// What is added to each integer, and to its zero point, so that none is negative.
    bias: u8,
    zeros: Operand,
    scales: Operand,
}

impl Small {
    fn new(
        roles: &Roles<'_>,
        factor: &StoredFactor<'_>,
        parts: NarrowFactor,
        constants: &mut Vec<BufferId>,
    ) -> Option<Small> {
        let block = parts.block_terms(roles.stage);
        let codes = match factor.dtype {
            DType::F16 => Codes::F16,
            DType::BF16 => Codes::BF16,
            DType::I4 | DType::U4 if block.is_multiple_of(2) => Codes::Nibbles,
            _ => Codes::Bytes,
        };
        Some(Small {
            narrow: Narrow { codes, rounds: parts.rounds, block },
            codes: roles.walk(factor.access, factor.dtype, constants),
            bias: if factor.dtype.is_integer() { -factor.dtype.int_range().0 as u8 } else { 0 },
            zeros: roles.operand(parts.zero, 0.0, DType::I16, constants)?,
            scales: roles.operand(parts.scale, 1.0, DType::F32, constants)?,
        })
    }

    fn pack(&self, constants: &[Elements]) -> Result<Storage> {
        let (narrow, terms) = (self.narrow, self.codes.terms());
        let (count, blocks) = (self.codes.panel_count(), terms.len() / narrow.block);
        let mut storage = Storage::lasting(count.saturating_mul(narrow.panel_bytes(terms.len())))?;
        let (panels, elements) = (SpanMut::of(storage.bytes_mut()), Span::of(&constants[0][..]));
        let block_at = |panel: usize, block: usize| {
            panels.part(((panel * blocks + block) * narrow.block_bytes()) as isize, narrow.block_bytes())
        };
        for (panel, columns) in self.codes.panels().enumerate() {
            for (block, terms) in terms.chunks(narrow.block).enumerate() {
                let target = narrow.codes_in(block_at(panel, block));
                let biased =
                    |term: isize| across::<u8>(elements, &columns, term).map(|code| code.wrapping_add(self.bias));
                for (at, unit) in terms.chunks(narrow.codes.steps_in_unit()).enumerate() {
                    match narrow.codes {
                        Codes::F16 | Codes::BF16 => target.set(at, across::<u16>(elements, &columns, unit[0])),
                        Codes::Bytes => target.set(at, biased(unit[0])),
                        Codes::Nibbles => {
                            let (low, high) = (biased(unit[0]), biased(unit[1]));
                            target.set::<[u8; PANEL]>(at, std::array::from_fn(|lane| low[lane] | high[lane] << 4));
                        }
                    }
                }
            }
        }
        if narrow.codes.has_header() {
            let counts = [count, blocks, narrow.block];
            self.scales
                .visit(constants, counts, |panel, block, scales| Narrow::set_scales(block_at(panel, block), scales));
            self.zeros.visit(constants, counts, |panel, block, zeros: [i16; PANEL]| {
                Narrow::set_zeros(block_at(panel, block), zeros.map(|zero| zero + i16::from(self.bias)));
            });
        }
        Ok(storage)
    }
}

/// Adds the panels of a stage that [`is_packed_once`], and gives `axes` their strides.
pub(super) fn pack_once(
    stage: &Stage,
    terms: &mut Terms,
    axes: &mut [Dimension],
    operands: &mut Operands<'_>,
) -> Option<BufferId> {
    let (parts, lanes, mut constants) = (stage.contraction()?, stage.lane_axis()?, Vec::new());
    let second = stage.stored_factor(parts.factors[1])?;
    let roles = Roles { stage, batches: second.access.linear().mask() & stage.free_axes() & !(1 << lanes), lanes };
    let has_few_rows = !operands.is_open && stage.points_along(parts.rows) <= FEW_ROWS;
    let has_many_weights = stage.points_along(second.access.linear().mask()) >= MANY_WEIGHTS;
    if terms.grouping.terms == 2 && second.range.fits(DType::I8) && (has_few_rows || has_many_weights) {
        terms.method = Method::of::<Pairs<i8, 2>>();
    }
    let source = if let Some(narrow) = second.narrow {
        let small = Small::new(&roles, &second, narrow, &mut constants)?;
        terms.narrow = Some(small.narrow);
        Source::made(constants, small, Small::pack)
    } else {
        let walk = roles.walk(second.access, second.dtype, &mut constants);
        Source::made(
            constants,
            Wide { walk, grouping: terms.grouping, method: terms.method, offset: terms.offset },
            Wide::pack,
        )
    };
    terms.is_packed = true;
    let mut stride = axes[lanes].extent.div_ceil(PANEL) * terms.packed_panel_bytes();
    for axis in Vec::from_iter(bits(roles.batches)).into_iter().rev() {
        (axes[axis].strides[SECOND], stride) = (stride as isize, stride * axes[axis].extent);
    }
    axes[lanes].strides[SECOND] = (terms.packed_panel_bytes() / PANEL) as isize;
    Some(operands.add_source(source, DType::U8, stride))
}
