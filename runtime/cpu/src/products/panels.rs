//! A contraction's terms as steps, and its second factor as panels.

use std::any::TypeId;
use std::sync::Arc;

use oploom_ir::DType;
use oploom_loops::rewrite::StoredFactor;
use oploom_simd::{BYTE_BIAS, Distances, Simd, Span, SpanMut, Stream, Token, with_simd};
use oploom_tensor::I48;

use super::factors::{Bytes, NO_TERM, Packing, Pairs, Product, Single, Sources};
use super::narrow::Narrow;
use super::offsets::{Dimension, FIRST, listed};
use super::strips::{self, Shapes};
use crate::routines::transposes;

/// The columns of a panel.
pub(super) const PANEL: usize = 16;
/// A panel of `f32` that is packed as it is needed takes half of a 32 KiB first-level cache.
pub(crate) const PANEL_STEPS: usize = 256;

/// Some columns of the second factor, and some of their steps.
#[derive(Clone, Copy)]
pub(super) struct Unpacked<'a> {
    pub factor: Span<'a>,
    pub start: isize,
    pub columns: &'a [isize],
    pub steps: &'a [Sources],
    /// What is added to each element of the first factor.
    pub offset: i32,
}

/// The code for one way of multiplying, and the shape of its panels.
#[derive(Clone, Copy)]
pub(super) struct Method {
    pub shapes: Shapes,
    pub pack: fn(Token, Unpacked<'_>, SpanMut<'_>),
    /// The bytes of one column at one step, and of one sum.
    pub size: usize,
    pub sum_size: usize,
    pub has_offset: bool,
    /// Whether tiles can read a factor that is not packed, if its columns are neighbours.
    pub reads_in_place: bool,
    /// Tells it from the others.
    id: TypeId,
}

impl std::hash::Hash for Method {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

impl Method {
    pub fn of<P: Product + 'static>() -> Method {
        Method {
            shapes: strips::shapes::<P>,
            pack: pack::<P>,
            size: size_of::<P::Right>(),
            sum_size: 4,
            has_offset: P::HAS_OFFSET,
            reads_in_place: P::IS_AS_IT_LIES,
            id: TypeId::of::<P>(),
        }
    }

    fn of_longs<T: oploom_simd::Number>() -> Method {
        Method {
            shapes: strips::long_shapes::<T>,
            pack: pack::<Single<T>>,
            size: 8,
            sum_size: 8,
            has_offset: false,
            reads_in_place: false,
            id: TypeId::of::<T>(),
        }
    }

    pub fn panel_bytes(&self, steps: usize) -> usize {
        PANEL * (steps + usize::from(self.has_offset)) * self.size
    }
}

/// The steps along the reduced axes, and the code that takes them.
#[derive(Clone)]
pub(super) struct Terms {
    /// Each step's offset in the first factor, counted from `least`.
    pub left: Distances,
    pub least: isize,
    /// Their terms' offsets in the second factor, unless that is packed once.
    pub right: Arc<[Sources]>,
    /// The distance between those, if it is always the same and they go up.
    pub right_step: Option<usize>,
    pub grouping: Grouping,
    /// What is added to each element of the first factor.
    pub offset: i32,
    pub is_packed: bool,
    /// How packed panels hold weights that stay in their own type.
    pub narrow: Option<Narrow>,
    pub token: Token,
    pub method: Method,
}

/// How terms make steps. Each step takes `terms` from a `run` that are neighbours in the first factor, and one that is short
/// of them overlaps the one before it.
#[derive(Clone, Copy, Hash)]
pub(super) struct Grouping {
    run: usize,
    pub terms: usize,
}

impl Grouping {
    fn new(depth: &[Dimension], dtype: DType) -> Grouping {
        let (size, mut run) = (dtype.size(), 1);
        for axis in depth.iter().rev().filter(|axis| axis.extent > 1) {
            if axis.strides[FIRST] != (run * size) as isize {
                break;
            }
            run *= axis.extent;
        }
        match dtype {
            DType::U8 | DType::I16 if run * size >= 4 => Grouping { run, terms: 4 / size },
            _ => Grouping { run: 1, terms: 1 },
        }
    }

    /// For each step of this many terms: the first that it reads, and the first that no earlier step has.
    fn steps(self, count: usize) -> impl Iterator<Item = (usize, usize)> {
        let Grouping { run, terms } = self;
        let of_run =
            move |start: usize| (0..run).step_by(terms).map(move |next| (start + next.min(run - terms), start + next));
        (0..count).step_by(run).flat_map(of_run)
    }

    /// Each step's offsets in the second factor, given each term's.
    pub fn sources(self, offsets: &[isize]) -> Vec<Sources> {
        let sources = |(first, next): (usize, usize)| {
            std::array::from_fn(|at| if at < self.terms && first + at >= next { offsets[first + at] } else { NO_TERM })
        };
        self.steps(offsets.len()).map(sources).collect()
    }
}

impl Terms {
    /// The bytes of a panel that is packed once.
    pub fn packed_panel_bytes(&self) -> usize {
        self.narrow.map_or(self.method.panel_bytes(self.left.len()), |narrow| narrow.panel_bytes(self.left.len()))
    }

    /// Says where each term is in a second factor that is not packed once.
    pub fn set_right(&mut self, offsets: &[isize]) {
        let step = offsets.get(1).map_or(0, |second| second - offsets[0]);
        let is_even = offsets.windows(2).all(|pair| pair[1] - pair[0] == step);
        self.right_step = usize::try_from(step).ok().filter(|_| is_even);
        self.right = self.grouping.sources(offsets).into();
    }

    pub fn new(depth: &[Dimension], first: &StoredFactor<'_>, token: Token) -> Terms {
        let (dtype, grouping, mut left) = (first.dtype, Grouping::new(depth, first.dtype), listed(depth, FIRST));
        let takes_several = grouping.terms > 1;
        if takes_several {
            left = grouping.steps(left.len()).map(|(first, _)| left[first]).collect();
        }
        let method = match dtype {
            DType::F32 => Method::of::<Single<f32>>(),
            DType::U8 if takes_several => Method::of::<Bytes<4>>(),
            DType::U8 => Method::of::<Bytes<1>>(),
            DType::I16 if takes_several => Method::of::<Pairs<i16, 2>>(),
            DType::I16 => Method::of::<Pairs<i16, 1>>(),
            DType::I32 => Method::of::<Single<i32>>(),
            DType::I48 => Method::of_longs::<I48>(),
            _ => Method::of_longs::<i64>(),
        };
        let least = left.iter().copied().min().unwrap_or(0);
        Terms {
            left: left.iter().map(|offset| offset.abs_diff(least)).collect(),
            least,
            right: Arc::default(),
            right_step: None,
            grouping,
            offset: first.offset as i32,
            is_packed: false,
            narrow: None,
            token,
            method,
        }
    }
}

/// Fills a panel. Spare lanes repeat the last column, so the tiles have no tails.
fn pack<P: Packing>(token: Token, source: Unpacked<'_>, panel: SpanMut<'_>) {
    let Unpacked { factor, start, columns, steps, offset } = source;
    let lanes: [isize; PANEL] = std::array::from_fn(|lane| start + columns[Ord::min(lane, columns.len() - 1)]);
    let (size, step) = (size_of::<P::Element>() as isize, lanes[1] - lanes[0]);
    let is_even = lanes.windows(2).all(|pair| pair[1] - pair[0] == step);
    let mut totals = [0i32; PANEL];
    if is_even && step == size {
        with_simd!(token, |simd| for (at, &terms) in steps.iter().enumerate() {
            let rights = P::packed_across(factor, lanes[0], terms);
            panel.set(at, rights);
            totals = std::array::from_fn(|lane| totals[lane].wrapping_add(P::total(rights[lane])));
            simd.one_turn_at_a_time();
        });
    } else if P::IS_AS_IT_LIES && is_even && steps.windows(2).all(|pair| pair[1][0] - pair[0][0] == size) {
        let from =
            Stream { region: factor.into(), start: lanes[0] + steps[0][0], row_stride: size, step, ..Stream::EMPTY };
        let to = Stream { region: panel.into(), row_stride: PANEL as isize * size, step: size, ..Stream::EMPTY };
        transposes::transposer(size as usize)(token, &[from, to], steps.len(), PANEL);
    } else {
        for (at, &terms) in steps.iter().enumerate() {
            let rights = lanes.map(|column| P::packed(factor, column, terms));
            panel.set(at, rights);
            totals = std::array::from_fn(|lane| totals[lane].wrapping_add(P::total(rights[lane])));
        }
    }
    if P::HAS_OFFSET {
        panel.set(steps.len(), totals.map(|total| total.wrapping_mul(offset.wrapping_add(BYTE_BIAS))));
    }
}
