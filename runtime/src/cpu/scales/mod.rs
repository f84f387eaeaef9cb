//! Finds fixed-point scalings among a pass's integers, and gives each to one shared kernel.
//!
//! A scaling is `clamp(((x + bias) * multiplier + rounding) >> shift, low, high) + offset`, where all but `x` are
//! constants along one axis, and the rounding may differ with the sign. As written, it takes 64-bit lanes.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod kernel;
#[cfg(target_arch = "x86_64")]
mod unpacked;

use std::rc::Rc;

use oploom_ir::{DType, Func, Scalar};
use oploom_validator::Result;

use super::Operands;
use crate::nest::{Access, Interval, KernelCall, Kind, Pass, Value, ValueId, appended};
use crate::tensor::Storage;
use kernel::Parameters;
pub(super) use kernel::{KERNEL, TableShape};
#[cfg(target_arch = "x86_64")]
pub(super) use unpacked::Unpacked;

/// Constants along a longer axis cost too much to work out when planning.
const MOST_CHANNELS: usize = 1 << 14;

/// A value for each channel, or one for all.
type Column = Rc<[i128]>;

fn item(column: &Column, channel: usize) -> i128 {
    column[channel.min(column.len() - 1)]
}

#[derive(Clone)]
struct Scaling {
    source: ValueId,
    /// One bit for the axis of the channels, if there is one.
    axes: u64,
    channels: Rc<[Parameters]>,
    /// The range before the offset is added.
    bounds: Interval,
    offset: i128,
    /// Whether the bounds are tighter than its arithmetic makes them.
    is_clamped: bool,
}

struct Search<'a> {
    pass: &'a Pass,
    operands: &'a Operands<'a>,
    columns: Vec<Option<Option<Column>>>,
    /// Tighter than the pass's own, which know nothing of constant tensors.
    ranges: Vec<Interval>,
    scalings: Vec<Option<Scaling>>,
}

/// A sum of constants, and the axes that they vary along.
#[derive(Clone, Default)]
struct Constants(Vec<(Column, i128)>, u64);

impl Constants {
    fn at(&self, channel: usize) -> i128 {
        self.0.iter().map(|(column, sign)| sign * item(column, channel)).sum()
    }
}

impl Search<'_> {
    /// The value, if it rests only on constants and on one axis at most.
    fn column(&mut self, id: ValueId) -> Option<Column> {
        let (id, pass) = (self.pass.plain(id), self.pass);
        let (value, count) = (&pass.values[id], pass.table_length(id));
        if let Some(known) = &self.columns[id] {
            return known.clone();
        }
        let mut work_out = || match &value.kind {
            _ if value.dtype.is_float() || value.axes.count_ones() > 1 || count > MOST_CHANNELS => None,
            Kind::Constant(constant) => Some(Column::from([constant.int()])),
            Kind::Load(access) if access.terms.is_empty() => {
                let (bytes, stride) = (self.operands.constant(access.buffer)?, access.strides.iter().sum::<i64>());
                let read = |at: usize| {
                    Scalar::read(
                        value.dtype,
                        &bytes[(access.base + at as i64 * stride) as usize * value.dtype.size()..],
                    )
                    .int()
                };
                Some((0..count).map(read).collect())
            }
            Kind::Apply(func, args) => {
                let args = args.iter().map(|&arg| self.column(arg)).collect::<Option<Vec<_>>>()?;
                let row = |at: usize| {
                    std::array::from_fn::<_, 3, _>(|arg| Scalar::Int(item(&args[arg.min(args.len() - 1)], at)))
                };
                Some((0..count).map(|at| func.apply(&row(at), value.dtype).int()).collect())
            }
            _ => None,
        };
        let column = work_out();
        self.columns[id].insert(column).clone()
    }

    fn add_constant(&mut self, sum: &mut Constants, id: ValueId, sign: i128) -> Option<()> {
        sum.0.push((self.column(id)?, sign));
        sum.1 |= self.pass.values[id].axes;
        Some(())
    }

    /// `id` as a value that the CPU has in memory or a kernel for, plus constants. The sum wraps at 32 bits.
    fn biased(&mut self, id: ValueId) -> Option<(ValueId, Constants)> {
        let value = &self.pass.values[id];
        let is_at_hand = matches!(value.kind, Kind::Load(_) | Kind::Kernel { .. }) && kernel::takes(value.dtype);
        let mut deeper = || {
            let (func, args) = self.pass.applied(id)?;
            let is_exact =
                Interval::apply(func, &Vec::from_iter(args.iter().map(|&arg| self.ranges[arg])), value.dtype).is_some();
            ((is_exact || value.dtype == DType::I32)
                && !(is_at_hand && self.scalings[id].is_some())
                && self.pass.values[args[0]].dtype.is_integer())
            .then_some(())?;
            let (source, mut bias) =
                matches!(func, Func::Cast | Func::Add | Func::Sub).then(|| self.biased(args[0]))??;
            if func != Func::Cast {
                self.add_constant(&mut bias, args[1], if func == Func::Add { 1 } else { -1 })?;
            }
            Some((source, bias))
        };

        deeper().or(is_at_hand.then(|| (id, Constants::default())))
    }

    /// The scaling that `sum >> shift` is.
    fn scaling(&mut self, sum: ValueId, shift: ValueId) -> Option<Scaling> {
        let (mut pending, mut product, mut tested) = (vec![sum], None, None);
        // What is added to a product that is not negative, and to one that is.
        let mut roundings = [Constants::default(), Constants::default()];
        while let Some(term) = pending.pop() {
            if self.column(term).is_some() {
                roundings.iter_mut().try_for_each(|rounding| self.add_constant(rounding, term, 1))?;
                continue;
            }
            match self.pass.applied(term)? {
                (Func::Add, &[a, b]) if pending.len() < 8 => pending.extend([a, b]),
                (Func::Mul, &[a, b]) if product.is_none() => {
                    product = Some(if self.column(b).is_some() { (a, b) } else { (b, a) })
                }
                (Func::Select, &[test, negative, other]) if tested.is_none() => {
                    let (Func::Lt, &[value, zero]) = self.pass.applied(test)? else { return None };
                    tested =
                        Some(self.pass.plain(value)).filter(|_| self.pass.constant_of(zero) == Some(Scalar::Int(0)));
                    tested?;
                    roundings
                        .iter_mut()
                        .zip([other, negative])
                        .try_for_each(|(rounding, id)| self.add_constant(rounding, id, 1))?;
                }
                _ => return None,
            }
        }
        let (value, multiplier) = product?;
        let range = self.ranges[value];
        (range.fits(DType::I32) && tested.is_none_or(|tested| tested == self.pass.plain(value))).then_some(())?;
        let ((source, bias), multipliers, shifts) =
            (self.biased(value)?, self.column(multiplier)?, self.column(shift)?);
        let axes =
            bias.1 | roundings[0].1 | roundings[1].1 | self.pass.values[multiplier].axes | self.pass.values[shift].axes;
        (axes.count_ones() <= 1).then_some(())?;
        let count = oploom_ir::bits(axes).map(|axis| self.pass.axes[axis].extent).product();
        let channel = |at: usize| {
            Parameters::new(
                bias.at(at),
                item(&multipliers, at),
                [roundings[0].at(at), roundings[1].at(at)],
                item(&shifts, at),
            )
        };
        let channels = (0..count).map(channel).collect::<Option<Rc<[_]>>>()?;
        let bounds = channels.iter().map(|channel| channel.range(range)).reduce(Interval::union)?;
        let scaling = Scaling { source, axes, channels, bounds, offset: 0, is_clamped: false };
        bounds.fits(DType::I32).then(|| self.merged(&scaling).unwrap_or(scaling))
    }

    /// One scaling in place of two, if the source of this one only makes room for its rounding.
    fn merged(&self, outer: &Scaling) -> Option<Scaling> {
        let inner = self.scalings[outer.source].as_ref().filter(|inner| !inner.is_clamped && inner.offset == 0)?;
        let [only] = &inner.channels[..] else { return None };
        let channels = outer.channels.iter().map(|channel| channel.after(only.doubling()?)).collect::<Option<_>>()?;
        Some(Scaling { source: inner.source, channels, ..outer.clone() })
    }

    /// The scaling that the value is, given those of all before it.
    fn recognise(&mut self, id: ValueId) -> Option<Scaling> {
        let (value, plain) = (&self.pass.values[id], self.pass.plain(id));
        if plain != id {
            return self.scalings[plain].clone();
        }
        let (func, args) = self.pass.applied(id).filter(|_| value.dtype.is_integer() && value.reads_data)?;
        if func == Func::Shr && value.dtype == DType::I64 {
            return self.scaling(args[0], args[1]);
        }
        let mut scaling = self.scalings[args[0]].clone()?;
        let number = || self.pass.constant_of(*args.get(1)?).map(Scalar::int);
        let Scaling { bounds: Interval(low, high), offset, is_clamped, .. } = &mut scaling;
        match func {
            Func::Cast => {}
            Func::Add => *offset += number()?,
            Func::Sub => *offset -= number()?,
            Func::Max | Func::Min => {
                let (bound, pick): (_, fn(i128, i128) -> i128) =
                    (number()? - *offset, if func == Func::Max { Ord::max } else { Ord::min });
                let bounds = (pick(*low, bound), pick(*high, bound));
                *is_clamped |= bounds != (*low, *high);
                (*low, *high) = bounds;
            }
            _ => return None,
        }
        Some(scaling).filter(|scaling| {
            scaling.bounds.fits(DType::I32)
                && [DType::I32, value.dtype].iter().all(|&dtype| scaling.range().fits(dtype))
        })
    }

    fn range(&self, id: ValueId) -> Interval {
        let value = &self.pass.values[id];
        let of_args = || {
            let (func, args) = self
                .pass
                .applied(id)
                .filter(|(_, args)| args.iter().all(|&arg| !self.pass.values[arg].dtype.is_float()))?;
            Interval::apply(func, &Vec::from_iter(args.iter().map(|&arg| self.ranges[arg])), value.dtype)
        };
        self.scalings[id].as_ref().map(Scaling::range).or_else(of_args).unwrap_or(value.range)
    }
}

impl Scaling {
    fn range(&self) -> Interval {
        Interval(self.bounds.0 + self.offset, self.bounds.1 + self.offset)
    }

    /// The kernel's table: a row for each parameter, with an item for each channel.
    fn table(&self) -> Result<(Storage, TableShape)> {
        let columns = Vec::from_iter(self.channels.iter().map(|channel| channel.words(self.bounds, self.offset)));
        let words = (0..kernel::WORDS).flat_map(|row| columns.iter().map(move |words| words[row]));
        let varies = |row: usize| u16::from(columns.iter().any(|words| words[row] != columns[0][row])) << row;
        let shape = TableShape { channels: columns.len(), varying: (0..kernel::WORDS).map(varies).sum() };
        Ok((Storage::from_bytes(&Vec::from_iter(words.flat_map(i32::to_ne_bytes)))?, shape))
    }
}

/// The pass with its scalings done by the shared kernel, whose tables are added to `operands`.
pub(super) fn with_scalings(pass: &Pass, operands: &mut Operands<'_>) -> Result<Pass> {
    let mut rewritten = pass.clone();
    if !pass.values.iter().any(|value| matches!(value.kind, Kind::Apply(Func::Shr, _))) {
        return Ok(rewritten);
    }
    let mut search =
        Search { pass, operands, columns: vec![None; pass.values.len()], ranges: Vec::new(), scalings: Vec::new() };
    for id in 0..pass.values.len() {
        let scaling = search.recognise(id);
        search.scalings.push(scaling);
        search.ranges.push(search.range(id));
    }
    let mut scalings = search.scalings;
    // Only the outermost form of each is computed.
    let mut is_needed = vec![false; pass.values.len()];
    pass.roots().for_each(|id| is_needed[id] = true);
    let mut tables = vec![None; pass.values.len()];
    for (id, value) in pass.values.iter().enumerate().rev() {
        let is_computed = kernel::gives(value.dtype)
            && (matches!(value.kind, Kind::Kernel { .. }) || pass.store.iter().any(|store| store.value == id));
        match scalings[id].take().filter(|_| is_needed[id] && is_computed) {
            Some(scaling) => {
                is_needed[scaling.source] = true;
                let (table, shape) = scaling.table()?;
                tables[id] = Some((operands.add(table, DType::I32), shape, scaling));
            }
            None if is_needed[id] => value.kind.operands().into_iter().for_each(|operand| is_needed[operand] = true),
            None => {}
        }
    }
    rewritten.rebuild(Vec::new(), |id, value, values, new| {
        let Some((buffer, shape, scaling)) = &tables[id] else { return appended(value, values) };
        let strides = (0..pass.axes.len()).map(|axis| (scaling.axes >> axis & 1) as i64).collect();
        let word = |kind| Value { kind, dtype: DType::I32, range: Interval::of(DType::I32), ..value };
        let table = appended(word(Kind::Load(Access { buffer: *buffer, base: 0, strides, terms: Vec::new() })), values);
        let shape = appended(word(Kind::Constant(Scalar::Int(shape.word().into()))), values);
        let source = (new[scaling.source], pass.values[scaling.source].dtype);
        let args = vec![source, (table, DType::I32), (shape, DType::I32)];
        let call = KernelCall { kernel: &KERNEL, key: vec![source.1, value.dtype], args, output: value.dtype };
        // No other back end sees this pass, so nothing reads the formula that the kernel stands for.
        appended(Value { kind: Kind::Kernel { result: shape, call }, ..value }, values)
    });
    rewritten.drop_unused_values();
    rewritten.refresh_dependences();
    Ok(rewritten)
}
