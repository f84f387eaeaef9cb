//! Puts a load from a table in place of each value that is known at plan time and varies along one axis.
//!
//! That covers coordinates, and functions of constants such as a scale for each channel. What is left can be cut along
//! any axis, and knows the true ranges of those values. Along a long axis, coordinates are counted as the stage runs.

use oploom_graph::Elements;
use oploom_ir::{DType, Scalar};
use oploom_loops::{
    Access, Axis, AxisKind, BufferId, Form, Import, Interval, Kind, LONGEST_TABLE, Linear, Stage, ValueId,
};
use oploom_tensor::Storage;
use oploom_validator::Result;

use crate::operands::{Operands, Source};

/// A table of coordinates alone is worked out again for each set of sizes, so it must be shorter.
const LONGEST_OPEN_TABLE: usize = 256;

/// Whether each value can be worked out now.
fn known_values(stage: &Stage, operands: &Operands<'_>) -> Vec<bool> {
    // Work on constants alone is left to the device only if it gives an output.
    let reads_data = stage.loads().any(|load| !operands.is_constant(load.buffer));
    let (mut is_known, mut loaded_axes) = (Vec::<bool>::new(), Vec::<u64>::new());
    for (id, value) in stage.values.iter().enumerate() {
        let (length, args) = (stage.table_length(id), value.kind.operands());
        let is_load = matches!(value.kind, Kind::Load(_));
        loaded_axes.push(if is_load { value.axes } else { args.iter().fold(0, |axes, &arg| axes | loaded_axes[arg]) });
        // What is made from constants is kept, so it must be the same for all sizes.
        let is_steady = !operands.is_open || (!operands.has_open_values && loaded_axes[id] == value.axes);
        let is_short = value.axes.count_ones() <= 1 && length <= LONGEST_TABLE && length < stage.points();
        let can_list = reads_data && is_short && is_steady;
        is_known.push(match &value.kind {
            _ if value.is_table() => length <= if operands.is_open { LONGEST_OPEN_TABLE } else { LONGEST_TABLE },
            Kind::Load(load) => {
                can_list
                    && load.subscripts.is_empty()
                    && load.base.literal().is_some()
                    && operands.is_steady(load.buffer)
            }
            Kind::Apply(..) => can_list && args.iter().all(|&arg| is_known[arg] || stage.values[arg].is_table()),
            _ => false,
        });
    }
    is_known
}

/// A known value, as a stage of its one axis.
#[derive(Hash)]
struct Listing {
    stage: Stage,
    value: ValueId,
    /// The type of each constant that it reads, and the type that it is held in.
    read: Vec<DType>,
    dtype: DType,
}

impl Listing {
    /// It comes with those constants.
    fn new(stage: &Stage, id: ValueId, operands: &Operands<'_>) -> (Listing, Vec<BufferId>) {
        let mut own = Stage::over(vec![Axis::new(stage.table_length(id), AxisKind::Parallel)]);
        let coordinate = |axis: usize| match stage.values[id].axes >> axis & 1 {
            1 => Linear::coordinate(0, 1),
            _ => Linear::fixed(0, 1),
        };
        let value = Import::new(stage, (0..stage.axes.len()).map(coordinate).collect()).value(&mut own, id);
        let mut constants = Vec::new();
        own.use_own_buffers(&mut constants);
        let read = constants.iter().map(|&buffer| operands.buffers[buffer].dtype).collect();
        (Listing { stage: own, value, read, dtype: stage.values[id].dtype }, constants)
    }

    fn evaluate(&self, constants: &[Elements], each: impl FnMut(usize, Scalar)) {
        let element = |load: &Access, coordinate: usize| {
            let (dtype, at) = (self.read[load.buffer], load.base.constant + load.strides[0] * coordinate);
            Scalar::read(dtype, &constants[load.buffer][at.count() * dtype.size()..])
        };
        self.stage.tabulate_with(self.value, element, each);
    }

    fn range(&self, constants: &[Elements]) -> Interval {
        let mut range = Interval(i128::MAX, i128::MIN);
        self.evaluate(constants, |_, number| range = range.union(Interval(number.int(), number.int())));
        range
    }

    fn table(&self, constants: &[Elements]) -> Result<Storage> {
        let size = self.dtype.size();
        let mut table = Storage::zeroed(self.stage.table_length(self.value) * size)?;
        self.evaluate(constants, |at, number| number.write(self.dtype, &mut table.bytes_mut()[at * size..]));
        Ok(table)
    }
}

/// A size is held as an `i32` if it fits.
fn held_as(dtype: DType, range: Interval) -> DType {
    if dtype == DType::I64 && range.fits(DType::I32) { DType::I32 } else { dtype }
}

/// Adds the table of a known value.
fn table(stage: &Stage, id: ValueId, operands: &mut Operands<'_>) -> Result<(Access, Interval)> {
    let ((mut listing, constants), value) = (Listing::new(stage, id, operands), &stage.values[id]);
    let range = match value.is_dynamic && value.dtype.is_integer() {
        true => operands.fact_about(&constants, &listing, |elements| listing.range(elements))?,
        false => value.range,
    };
    listing.dtype = held_as(value.dtype, range);
    let (dtype, length) = (listing.dtype, listing.stage.table_length(listing.value));
    let source = match constants.is_empty() {
        true => Source::Table(listing.table(&[])?),
        false => Source::made(constants, listing, Listing::table),
    };
    let slopes =
        (0..stage.axes.len()).map(|axis| i64::from(length > 1 && value.axes >> axis & 1 == 1).into()).collect();
    Ok((Access::at(operands.add_source(source, dtype, length), Linear { base: 0.into(), slopes }), range))
}

/// A coordinate or a parameter that has no table, and is always below `end`.
fn counted(position: Linear, end: usize, operands: &mut Operands<'_>) -> (Access, Interval) {
    let range = Interval(0, end as i128 - 1);
    (Access::at(operands.add_source(Source::Counting, held_as(DType::I64, range), end), position), range)
}

/// Whether each value is read by one that is not known. The factors of a contraction or a window are left as they are.
fn needed_values(stage: &Stage, is_known: &[bool]) -> Vec<bool> {
    let mut is_needed = vec![false; stage.values.len()];
    stage.roots().for_each(|id| is_needed[id] = true);
    for (id, value) in stage.values.iter().enumerate().rev() {
        let is_strided = matches!(value.kind, Kind::Total(..)) && stage.form != Form::Plain;
        if is_needed[id] && !is_known[id] && !is_strided {
            value.operands().into_iter().for_each(|operand| is_needed[operand] = true);
        }
    }
    is_needed
}

pub(super) fn tabulate(stage: &mut Stage, operands: &mut Operands<'_>) -> Result<()> {
    let is_known = known_values(stage, operands);
    let (is_needed, mut new) = (needed_values(stage, &is_known), stage.emptied());
    // The factors may share values with the epilogue, which then has its own copy of each, with the tables in it.
    let in_factors = stage.reachable(stage.total().filter(|_| stage.form != Form::Plain));
    let (mut plain, mut tabled) = (Vec::new(), Vec::new());
    for (id, value) in stage.values.iter().enumerate() {
        let operand = |operand: ValueId| if in_factors[id] { plain[operand] } else { tabled[operand] };
        plain.push(new.push_renumbered(value, operand));
        let loaded = match value.kind {
            _ if !is_needed[id] => None,
            Kind::Parameter(parameter) => {
                Some(counted(Linear::fixed(parameter, stage.axes.len()), parameter.end.count(), operands))
            }
            Kind::Coordinate(axis) if !is_known[id] => {
                Some(counted(Linear::coordinate(axis, stage.axes.len()), stage.axes[axis].extent.count(), operands))
            }
            Kind::Constant(_) | Kind::Load(_) => None,
            _ if is_known[id] => Some(table(stage, id, operands)?),
            _ => None,
        };
        let is_shared = in_factors[id] && is_needed[id] && Some(id) != stage.total();
        tabled.push(match loaded {
            Some((access, range)) => new.push(Kind::Load(access), value.dtype, range),
            None if is_shared => new.push_renumbered(value, |operand| tabled[operand]),
            None => plain[id],
        });
    }
    new.take_roots(stage, |id| tabled[id]);
    *stage = new;
    Ok(())
}
