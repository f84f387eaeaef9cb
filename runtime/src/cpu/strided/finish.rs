//! What is done to a contraction's or a window's sums while they are still in registers: a constant bias, and then a
//! clamp or a fixed-point scaling. It takes the place of the pass that would have read them.

use oploom_ir::{DType, Func};

use super::{factors, lane_axis};
use crate::cpu::clamps::{self, Clamp};
use crate::cpu::isa::unrolled;
#[cfg(target_arch = "x86_64")]
use crate::cpu::scales::{self, TableShape, Unpacked};
use crate::cpu::{Isa, Operands};
use crate::kernel::{Body, LANES, Lane, Number};
use crate::nest::{Access, Kind, Order, Pass, Schedule, Store, ValueId};

pub(crate) struct Finish {
    /// The bits of each channel's bias, up to a whole number of vectors.
    biases: Vec<i32>,
    ending: Ending,
    /// The bytes of a result.
    pub(super) size: usize,
    pub(super) isa: Isa,
}

enum Ending {
    /// The last arguments of [`Clamp`].
    Clamp([f32; 3]),
    #[cfg(target_arch = "x86_64")]
    Scale(Unpacked),
}

/// A pass that makes sums, and the next, which reads each of them once.
struct Pair<'a> {
    maker: &'a Pass,
    reader: &'a Pass,
    /// How each of the two reaches the sums.
    written: &'a Access,
    read: &'a Access,
    lanes: usize,
    operands: &'a Operands<'a>,
}

impl Pair<'_> {
    /// One of the reader's accesses, along the maker's axes.
    fn for_maker(&self, access: &Access) -> Option<Access> {
        let digits = self.reader.digits(self.read, self.operands.buffers[self.read.buffer].length)?;
        let stride = |(axis, &stride): (usize, &i64)| match self.maker.axes[axis].extent as i64 {
            extent if extent == 1 || stride == 0 => Some(0),
            extent => {
                let digit = digits.iter().find(|digit| stride % digit.stride == 0 && stride * extent <= digit.end())?;
                Some(access.strides[digit.axis] * (stride / digit.stride))
            }
        };
        let strides = self.written.strides.iter().enumerate().map(stride).collect::<Option<_>>()?;
        access.terms.is_empty().then(|| Access { strides, ..access.clone() })
    }

    /// The words from a load's first on, and the stride between channels, if it is of a constant and varies only with those.
    fn words(&self, id: ValueId) -> Option<(Vec<i32>, usize)> {
        let Kind::Load(access) = &self.reader.values[id].kind else { return None };
        let (access, bytes) = (self.for_maker(access)?, self.operands.contents(access.buffer)?);
        let is_per_channel =
            access.strides.iter().enumerate().all(|(axis, &stride)| stride == 0 || (axis, stride) == (self.lanes, 1));
        let words =
            bytes.as_chunks().0.get(usize::try_from(access.base).ok()?..)?.iter().map(|&word| i32::from_ne_bytes(word));
        is_per_channel.then(|| (words.collect(), access.strides[self.lanes] as usize))
    }

    fn is_sum(&self, id: ValueId) -> bool {
        matches!(&self.reader.values[id].kind, Kind::Load(access) if access == self.read)
    }

    /// The reader's formula, as a bias for each channel or one for all, and an ending.
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
    fn formula(&self, value: ValueId, isa: Isa) -> Option<(Vec<i32>, Ending)> {
        let Kind::Kernel { call, .. } = &self.reader.values[value].kind else { return None };
        let (args, number) =
            (Vec::from_iter(call.args.iter().map(|arg| arg.0)), |id: ValueId| self.reader.constant_of(id));
        #[cfg(target_arch = "x86_64")]
        if std::ptr::eq(call.kernel, &scales::KERNEL) {
            let (table, shape) = (self.words(args[1])?.0, TableShape::of_word(number(args[2])?.int() as i32));
            let (unpacked, biases) = Unpacked::new(&table, shape, isa).filter(|_| self.is_sum(args[0]))?;
            return Some((biases.to_vec(), Ending::Scale(unpacked)));
        }
        let (terms, bounds) = if std::ptr::eq(call.kernel, &clamps::KERNEL) {
            let [low, high, zero] = [2, 3, 4].map(|at| number(args[at]).map(|bound| bound.float() as f32));
            ([args[0], args[1]], [low?, high?, zero?])
        } else {
            (self.reader.binary(value, Func::Add)?, [f32::NEG_INFINITY, f32::INFINITY, -0.0])
        };
        let bias = terms[1 - terms.iter().position(|&term| self.is_sum(term))?];
        [value, bias].iter().all(|&id| self.reader.values[id].dtype == DType::F32).then_some(())?;
        let biases = match number(bias) {
            Some(bias) => vec![(bias.float() as f32).to_bits() as i32],
            None => self
                .words(bias)
                .map(|(words, stride)| words.into_iter().take(1 + stride * (self.channels() - 1)).collect())?,
        };
        Some((biases, Ending::Clamp(bounds)))
    }

    fn channels(&self) -> usize {
        self.maker.axes[self.lanes].extent
    }

    /// The instruction set in which the maker has each sum in a vector of neighbouring channels, if there is one.
    fn vectors(&self, isa: Isa) -> Option<Isa> {
        let ([first, second], channels) = (factors(self.maker)?, self.channels());
        let whole = Some(if channels.is_multiple_of(LANES) { isa } else { isa.for_rows_of(0) })
            .filter(|_| channels.is_multiple_of(8));
        if self.maker.strided == Some(Schedule::Window) {
            let is_bounded = first.terms.iter().any(|term| self.maker.values[term.value].axes >> self.lanes & 1 == 1);
            let has_products = self.maker.loads().count() == 2 && second.terms.is_empty();
            return whole.filter(|_| {
                has_products && !is_bounded && [first, second].iter().all(|load| load.strides[self.lanes] == 1)
            });
        }
        // The weights will be packed once, so they must not overlap.
        let weights = self.maker.axes.iter().zip(&second.strides).filter(|axis| *axis.1 != 0).map(|axis| axis.0.extent);
        let is_packed = self.operands.constant(second.buffer).is_some()
            && weights.fold(1, usize::saturating_mul) <= self.operands.buffers[second.buffer].length;
        if isa == Isa::Avx512 { Some(isa) } else { whole }.filter(|_| is_packed && channels >= 8)
    }
}

impl Finish {
    /// The maker with its store made the reader's, if the reader is no more than a finish for its sums. Nothing else
    /// may read those.
    pub fn fuse(maker: &Pass, reader: &Pass, operands: &Operands<'_>, isa: Isa) -> Option<(Pass, Finish)> {
        let (made, target, lanes) = (maker.store.as_ref()?, reader.store.as_ref()?, lane_axis(maker)?);
        let (written, sums) = (&made.access, &operands.buffers[made.access.buffer]);
        let read = reader.loads().find(|load| load.buffer == written.buffer)?;
        let is_map = reader.checks.is_empty()
            && target.combine.is_none()
            && reader.axes.iter().all(|axis| axis.order == Order::Parallel)
            && reader.points(|_| true) == sums.length;
        (is_map && matches!(sums.dtype, DType::F32 | DType::I32) && maker.digits(written, sums.length).is_some())
            .then_some(())?;
        let pair = Pair { maker, reader, written, read, lanes, operands };
        let (access, isa) = (pair.for_maker(&target.access)?, pair.vectors(isa)?);
        let dtype = operands.buffers[access.buffer].dtype;
        let is_apart = maker.loads().all(|load| load.buffer != access.buffer);
        (is_apart && access.strides[lanes] == 1 && dtype == reader.values[target.value].dtype).then_some(())?;
        let (biases, ending) = pair.formula(target.value, isa)?;
        (biases.len() == 1 || biases.len() == pair.channels()).then_some(())?;
        let biases = (0..pair.channels().next_multiple_of(LANES)).map(|at| biases[at.min(biases.len() - 1)]).collect();
        let fused = Pass { store: Some(Store { access, ..made.clone() }), ..maker.clone() };
        Some((fused, Finish { biases, ending, size: dtype.size(), isa }))
    }

    /// Finishes rows of one vector of sums, from `channel` on, and stores the `lanes` of each at its place.
    ///
    /// # Safety
    /// `FMA`, `WIDTH` and `S` are those that it was made for, and a vector starts at `channel`. The places have room for
    /// `lanes`, which are all unless `WIDTH` is 16.
    #[inline(always)]
    #[allow(unsafe_op_in_unsafe_fn)]
    #[cfg_attr(not(target_arch = "x86_64"), allow(irrefutable_let_patterns))]
    pub(super) unsafe fn store<const FMA: bool, const WIDTH: usize, S: Number, const ROWS: usize>(
        &self,
        channel: usize,
        mut rows: [[S; WIDTH]; ROWS],
        places: [*mut u8; ROWS],
        lanes: u16,
    ) {
        let biases = self.biases.as_ptr().add(channel).cast::<[i32; WIDTH]>().read_unaligned();
        if const { matches!(S::DTYPE, DType::F32) }
            && let Ending::Clamp([low, high, zero]) = self.ending
        {
            unrolled!(for row in ROWS {
                for (sum, bias) in rows[row].iter_mut().zip(biases) {
                    *sum = Clamp::lane::<FMA>((sum.cast(), f32::from_bits(bias as u32), low, high, zero)).cast();
                }
                super::store(places[row], lanes, rows[row]);
            });
        }
        #[cfg(target_arch = "x86_64")]
        if const { FMA && matches!(S::DTYPE, DType::I32) }
            && let Ending::Scale(unpacked) = &self.ending
        {
            let mut biased = [biases; ROWS];
            unrolled!(for row in ROWS {
                biased[row] = std::array::from_fn(|lane| rows[row][lane].cast::<i32>().wrapping_add(biases[lane]));
            });
            unpacked.store(channel / WIDTH, biased, (places, self.size, lanes));
        }
    }
}
