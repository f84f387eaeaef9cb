//! Windows: sixteen results stay in registers while every tap is combined into them.

use oploom_ir::{DType, Reduction};

use super::{Dimension, Offsets, count, point, scaled, sum};
use crate::I48;
use crate::cpu::isa::{Isa, Versions, versions};
use crate::kernel::{LANES, Lane, Number};

/// The terms in one task.
const TASK_TERMS: usize = 16 << 10;

pub(super) struct Window {
    outer: Vec<Dimension>,
    row: Dimension,
    rows_per_task: usize,
    taps: Vec<Offsets>,
    pub code: Code,
}

type Code = unsafe fn(&Window, usize, [*mut u8; 3]);

const SUM: u8 = 0;
const SUM_OF_PRODUCTS: u8 = 1;
const LEAST: u8 = 2;
const GREATEST: u8 = 3;

impl Window {
    /// With no `reduction`, the terms are products, and are added.
    pub fn new(
        mut outer: Vec<Dimension>,
        taps: Vec<Offsets>,
        reduction: Option<Reduction>,
        dtype: DType,
        isa: Isa,
    ) -> Window {
        macro_rules! by_type {
            ($kind:ident: $($dtype:ident $ty:ty),*) => { match dtype { $(DType::$dtype => slide::<$ty, $kind>(),)* _ => slide::<f32, $kind>() } };
        }
        let code: Versions<Code> = match reduction {
            None => by_type!(SUM_OF_PRODUCTS: I32 i32, I48 I48, I64 i64),
            Some(Reduction::Min) => by_type!(LEAST: Bool u8, I8 i8, U8 u8, I16 i16, I32 i32),
            Some(Reduction::Max) => by_type!(GREATEST: Bool u8, I8 i8, U8 u8, I16 i16, I32 i32),
            Some(_) => by_type!(SUM: I32 i32, I48 I48, I64 i64),
        };
        let row = outer.pop().unwrap_or((1, [0; 3]));
        Window {
            rows_per_task: TASK_TERMS.div_ceil(row.0 * taps.len()).max(LANES.div_ceil(row.0)),
            outer,
            row,
            taps,
            code: code.get(isa),
        }
    }

    pub fn tasks(&self) -> usize {
        count(&self.outer).div_ceil(self.rows_per_task)
    }
}

/// Combines every tap into `results`. `factors` reads both factors at a tap's offsets.
#[inline(always)]
fn combined<const FMA: bool, T: Number, const KIND: u8>(
    mut results: [T; LANES],
    taps: &[Offsets],
    factors: impl Fn(&Offsets) -> [[T; LANES]; 2],
) -> [T; LANES] {
    for tap in taps {
        let [a, b] = factors(tap);
        for lane in 0..LANES {
            results[lane] = match KIND {
                SUM => T::add(results[lane], a[lane]),
                SUM_OF_PRODUCTS => T::mul_add::<FMA>(a[lane], b[lane], results[lane]),
                LEAST => Lane::min(results[lane], a[lane]),
                _ => Lane::max(results[lane], a[lane]),
            };
        }
    }
    results
}

versions! {
    fn slide[T: Number, const KIND: u8][T, KIND](work: &Window, task: usize, starts: [*mut u8; 3]) {
        let (starts, (width, steps)) = (starts.map(<*mut u8>::cast::<T>), work.row);
        let run = |operand: usize, offset: isize| starts[operand].offset(offset).cast::<[T; LANES]>();
        let in_runs = if matches!(steps, [1, 0 | 1, 1]) { width - width % LANES } else { 0 };
        // What is not in a whole run of neighbours waits here until there is a point for each lane.
        let (mut lanes, mut waiting) = ([[0; 3]; LANES], 0);
        let rows = task * work.rows_per_task..Ord::min((task + 1) * work.rows_per_task, count(&work.outer));
        for row in rows.clone() {
            let start = point(&work.outer, row);
            for column in (0..in_runs).step_by(LANES) {
                let at = sum(start, scaled(steps, column));
                let (results, first) = (run(2, at[2]).read_unaligned(), |tap: &Offsets| run(0, at[0] + tap[0]).read_unaligned());
                run(2, at[2]).write_unaligned(match steps[1] {
                    0 => combined::<FMA, T, KIND>(results, &work.taps, |tap| [first(tap), [T::read(starts[1].offset(at[1] + tap[1])); LANES]]),
                    _ => combined::<FMA, T, KIND>(results, &work.taps, |tap| [first(tap), run(1, at[1] + tap[1]).read_unaligned()]),
                });
            }
            for column in in_runs..width {
                lanes[waiting] = sum(start, scaled(steps, column));
                waiting += 1;
                if waiting == LANES || (row + 1, column + 1) == (rows.end, width) {
                    let last = lanes[waiting - 1];
                    lanes[waiting..].fill(last);
                    let gather = |operand: usize, offset: isize| lanes.map(|at| T::read(starts[operand].offset(at[operand] + offset)));
                    let results = combined::<FMA, T, KIND>(gather(2, 0), &work.taps, |tap| [gather(0, tap[0]), gather(1, tap[1])]);
                    lanes.iter().zip(results).for_each(|(at, result)| starts[2].offset(at[2]).write_unaligned(result));
                    waiting = 0;
                }
            }
        }
    }
}
