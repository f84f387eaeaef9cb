//! Puts a load from a table in place of each value that is known at plan time and varies along one axis.
//!
//! That covers coordinates, and functions of constants such as a scale for each channel. What is left can be cut along
//! any axis, and knows the true ranges of those values.

use oploom_ir::{DType, Scalar};
use oploom_loops::{Access, Form, Interval, Kind, Linear, Stage, ValueId};
use oploom_tensor::Storage;
use oploom_validator::Result;

use crate::operands::Operands;

/// Functions of constants along a longer axis cost too much to work out.
const MOST_CHANNELS: usize = 1 << 14;

/// Whether each value can be worked out now.
fn known_values(stage: &Stage, operands: &Operands<'_>) -> Vec<bool> {
    // Work on constants alone is left to the device only if it gives an output.
    let reads_data = stage.loads().any(|load| operands.contents(load.buffer).is_none());
    let mut is_known: Vec<bool> = Vec::new();
    for (id, value) in stage.values.iter().enumerate() {
        let length = stage.table_length(id);
        let is_short = reads_data && value.axes.count_ones() <= 1 && length <= MOST_CHANNELS && length < stage.points();
        is_known.push(match &value.kind {
            _ if value.is_table() => true,
            Kind::Load(load) => {
                is_short
                    && load.subscripts.is_empty()
                    && load.base.literal().is_some()
                    && operands.contents(load.buffer).is_some()
            }
            Kind::Apply(_, args) => is_short && args.iter().all(|&arg| is_known[arg]),
            _ => false,
        });
    }
    is_known
}

/// A known value at each coordinate of its axis.
fn evaluate(stage: &Stage, id: ValueId, operands: &Operands<'_>, each: impl FnMut(usize, Scalar)) {
    let element = |load: &Access, coordinate: usize| {
        let (dtype, stride) = (operands.buffers[load.buffer].dtype, load.strides.iter().sum::<i64>());
        let at = (load.base.constant + coordinate as i64 * stride) as usize * dtype.size();
        operands.contents(load.buffer).map_or(Scalar::Int(0), |bytes| Scalar::read(dtype, &bytes[at..]))
    };
    stage.tabulate_with(id, element, each);
}

/// Adds the table of a known value. A size is held as an `i32` if it fits.
fn table(stage: &Stage, id: ValueId, operands: &mut Operands<'_>) -> Result<(Access, Interval)> {
    let (value, mut range) = (&stage.values[id], stage.values[id].range);
    if value.is_dynamic && value.dtype.is_integer() {
        range = Interval(i128::MAX, i128::MIN);
        evaluate(stage, id, operands, |_, number| range = range.union(Interval(number.int(), number.int())));
    }
    let dtype = if value.dtype == DType::I64 && range.fits(DType::I32) { DType::I32 } else { value.dtype };
    let mut table = Storage::zeroed(stage.table_length(id).saturating_mul(dtype.size()))?;
    evaluate(stage, id, operands, |at, number| number.write(dtype, &mut table.bytes_mut()[at * dtype.size()..]));
    let slopes = (0..stage.axes.len()).map(|axis| (value.axes >> axis & 1) as i64).collect();
    Ok((Access::at(operands.add_table(table, dtype), Linear { base: 0.into(), slopes }), range))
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
    // The factors may share values with the epilogue, so a table is a value of its own.
    let in_factors = stage.reachable(stage.total().filter(|_| stage.form != Form::Plain));
    let (mut plain, mut tabled) = (Vec::new(), Vec::new());
    for (id, value) in stage.values.iter().enumerate() {
        let operand = |operand: ValueId| if in_factors[id] { plain[operand] } else { tabled[operand] };
        plain.push(new.push_renumbered(value, operand));
        let loaded = match value.kind {
            _ if !is_needed[id] => None,
            Kind::Parameter(parameter) => {
                let counts = Vec::from_iter((0..parameter.end as i32).flat_map(i32::to_ne_bytes));
                Some((
                    Access::at(operands.table_of(&counts, DType::I32)?, Linear::fixed(parameter, stage.axes.len())),
                    value.range,
                ))
            }
            Kind::Constant(_) | Kind::Load(_) => None,
            _ if is_known[id] => Some(table(stage, id, operands)?),
            _ => None,
        };
        tabled.push(loaded.map_or(plain[id], |(access, range)| new.push(Kind::Load(access), value.dtype, range)));
    }
    new.take_roots(stage, |id| tabled[id]);
    *stage = new;
    Ok(())
}
