//! A contraction's terms as steps, and its second factor as panels.

use std::any::TypeId;
use std::sync::Arc;

use oploom_ir::DType;
use oploom_loops::rewrite::StoredFactor;
use oploom_simd::{Span, SpanMut, Token, with_simd};
use oploom_tensor::I48;

use super::factors::{Bytes, NO_TERM, Packing, Pairs, Product, Single, Sources};
use super::narrow::Narrow;
use super::offsets::{Dimension, FIRST, listed};
use super::strips::{self, Shapes};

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
    has_offset: bool,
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
    /// Each step's offset in the first factor, counted from `least`. They read within `reach` bytes of that.
    pub left: Arc<[isize]>,
    pub least: isize,
    pub reach: usize,
    /// Their terms' offsets in the second factor, unless that is packed once.
    pub right: Arc<[Sources]>,
    pub grouping: Grouping,
    /// What is added to each element of the first factor.
    pub offset: i32,
    pub is_packed: bool,
    /// How packed panels hold weights that stay in their own type.
    pub narrow: Option<Narrow>,
    /// Whether the steps come in fours that are neighbours in the first factor.
    pub is_in_fours: bool,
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
        let are_neighbours = |four: &[isize]| four.len() == 4 && four.windows(2).all(|pair| pair[1] - pair[0] == 4);
        let (least, most) = (left.iter().copied().min().unwrap_or(0), left.iter().copied().max().unwrap_or(0));
        Terms {
            is_in_fours: left.chunks(4).all(are_neighbours),
            left: left.iter().map(|offset| offset - least).collect(),
            least,
            reach: (most - least) as usize + grouping.terms * dtype.size(),
            right: Arc::default(),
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
    if P::IS_AS_IT_LIES && lanes.windows(2).all(|pair| pair[1] - pair[0] == size_of::<P::Right>() as isize) {
        return with_simd!(token, |_simd| for (at, step) in steps.iter().enumerate() {
            panel.set(at, factor.read::<[P::Right; PANEL]>(lanes[0] + step[0]));
        });
    }
    let mut totals = [0i32; PANEL];
    for (at, &step) in steps.iter().enumerate() {
        let row = panel.part((at * size_of::<[P::Right; PANEL]>()) as isize, size_of::<[P::Right; PANEL]>());
        for (lane, &column) in lanes.iter().enumerate() {
            let right = P::packed(factor, column, step);
            row.set(lane, right);
            totals[lane] = totals[lane].wrapping_add(P::total(right));
        }
    }
    if P::HAS_OFFSET {
        panel.set(steps.len(), totals.map(|total| total.wrapping_mul(offset)));
    }
}
