//! Points of a stage that are found one by one, by their numbers along a line of axes.

use oploom_graph::Size;
use oploom_ir::{DType, Func};
use oploom_loops::{Kind, Stage, ValueId};
use spirv::Op;

use crate::builder::{Id, Type, WORD};
use crate::position::Position;
use crate::scope::Scope;
use crate::tiling::{Offsets, Tiling};

pub(crate) const EACH_BYTE: u32 = 0x0101_0101;

/// Axes whose points are numbered in a row, the last axis fastest.
#[derive(Clone)]
pub(crate) struct Line {
    pub axes: Vec<usize>,
    pub length: Size,
}

/// A point of a stage.
#[derive(Clone)]
pub(crate) struct Point<'a> {
    pub scope: Scope<'a>,
    pub at: Offsets,
    /// Where its numbers were not past the ends of their lines. If they were, it stands for some other point.
    pub is_inside: Option<Id>,
}

impl Line {
    pub fn new(stage: &Stage, axes: Vec<usize>) -> Line {
        Line { length: axes.iter().map(|&axis| stage.axes[axis].extent).product(), axes }
    }

    /// A tiling in which as many neighbours along the line as can, up to `most`, share their coordinates and their loads.
    pub fn in_runs(&self, stage: &Stage, most: usize) -> Tiling {
        let mut tiling = Tiling::plain(stage);
        if let Some(&last) = self.axes.last() {
            let mut runs = (0..=most.ilog2()).rev().map(|bit| 1 << bit);
            tiling.tile[last] = runs.find(|&run| stage.axes[last].extent.is_multiple_of(run)).unwrap_or(1);
        }
        tiling
    }

    /// The points of each run in a tiling.
    pub fn run(&self, tiling: &Tiling) -> usize {
        self.axes.last().map_or(1, |&last| tiling.tile[last])
    }
}

impl<'a> Point<'a> {
    /// The first point of a scope.
    pub fn first(scope: Scope<'a>) -> Self {
        Point { at: vec![0; scope.stage.axes.len()], scope, is_inside: None }
    }

    /// The point with this number along a line, which is cut into blocks of `block` points.
    pub fn along(&self, line: &Line, number: Position, block: usize) -> Self {
        let (builder, run, mut at) = (self.scope.builder, line.run(self.scope.tiling), self.at.clone());
        line.axes.last().into_iter().for_each(|&last| at[last] = number.offset as usize % run);
        let number = number.run(builder, run).id(builder);
        let is_inside = (!line.length.is_multiple_of(block))
            .then(|| builder.is_below(number, self.scope.tiling.tiles(self.scope.stage, &line.axes)));
        Point { scope: self.scope.moved(&line.axes, number), at, is_inside: builder.both(self.is_inside, is_inside) }
    }

    /// Starts the loads among these values, without waiting for them.
    pub fn prefetch(&mut self, values: impl IntoIterator<Item = ValueId>) {
        let (stage, interface) = (self.scope.stage, self.scope.interface);
        for id in values {
            if let Kind::Load(access) = &stage.values[id].kind {
                interface.prefetch(access.buffer, self.scope.position(access, &self.at));
            }
        }
    }
}

/// The condition of a select, if it is the same at all the points.
fn common_test(points: &mut [Point<'_>], test: ValueId) -> Option<Id> {
    let tests = Vec::from_iter(points.iter_mut().map(|point| point.scope.value(test, &point.at).id));
    tests.iter().all(|&test| test == tests[0]).then_some(tests[0])
}

/// A word that holds a value as `f16` at two points. Words that were loaded stay whole where they can.
pub(crate) fn packed_halves(points: &mut [Point<'_>], id: ValueId) -> Id {
    let (builder, stage) = (points[0].scope.builder, points[0].scope.stage);
    if let Some(constant) = stage.constant_of(id) {
        return builder.word(constant.cast(DType::F16).to_bits(DType::F16) as u32 * 0x0001_0001);
    } else if let Some([from]) =
        stage.arguments_of(id, Func::Cast).filter(|&[from]| stage.values[from].dtype == DType::F16)
    {
        return packed_halves(points, from);
    } else if let Some([test, yes, no]) = stage.arguments_of(id, Func::Select)
        && let Some(test) = common_test(points, test)
    {
        return builder.select(WORD, test, packed_halves(points, yes), packed_halves(points, no));
    }
    let bits = |point: &mut Point<'_>| match point.scope.value(id, &point.at) {
        value if value.dtype == DType::F16 => builder.stored(value),
        value => builder.encode(builder.carry(value, Type::Float), DType::F16),
    };
    builder.packed(&Vec::from_iter(points.iter_mut().map(bits)))
}

/// The same for the low bytes of an integer plus `more`, at four points.
pub(crate) fn packed_bytes(points: &mut [Point<'_>], id: ValueId, more: i128) -> Id {
    let (builder, stage) = (points[0].scope.builder, points[0].scope.stage);
    let has_whole_byte = |id: ValueId| stage.values[id].dtype.is_integer() && stage.values[id].dtype.bits() >= 8;
    match &stage.values[id].kind {
        Kind::Constant(constant) => return builder.word(u32::from((constant.int() + more) as u8) * EACH_BYTE),
        Kind::Apply(Func::Cast, args) if has_whole_byte(id) && has_whole_byte(args[0]) => {
            return packed_bytes(points, args[0], more);
        }
        Kind::Apply(Func::Sub, args) if has_whole_byte(id) => {
            if let Some(less) = stage.constant_of(args[1]) {
                return packed_bytes(points, args[0], more - less.int());
            }
        }
        Kind::Apply(Func::Select, args) => {
            if let Some(test) = common_test(points, args[0]) {
                return builder.select(
                    WORD,
                    test,
                    packed_bytes(points, args[1], more),
                    packed_bytes(points, args[2], more),
                );
            }
        }
        _ => {}
    }
    // Adding 128 flips the top bit, which can be done to all four at once.
    let each = if more % 128 == 0 { 0 } else { more as i64 };
    let byte = |point: &mut Point<'_>| {
        Position::any(builder.carry(point.scope.value(id, &point.at), WORD)).shifted(each).id(builder)
    };
    let word = builder.packed(&Vec::from_iter(points.iter_mut().map(byte)));
    if more.rem_euclid(256) == 128 {
        builder.op(Op::BitwiseXor, WORD, &[word, builder.word(128 * EACH_BYTE)])
    } else {
        word
    }
}
