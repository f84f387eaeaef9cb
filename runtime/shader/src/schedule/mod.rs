//! How a kernel's points are shared among workgroups and invocations. A schedule is data: there are several candidates for
//! most kernels, and the first is used unless the device has been tuned.

mod teams;
mod tiles;

use oploom_graph::Size;
use oploom_loops::{Buffer, Kernel, Kind, Stage, Value};

use crate::builder::Builder;
use crate::matmul::{self, Blocking, Product};
use crate::rows::{self, Layout};
use crate::scope::Lowering;
use crate::tiling::Tiling;
use crate::transpose::Transpose;
use crate::{Grid, Interface, Target, Tuning, lower};
use tiles::Leaning;
pub(crate) use tiles::{GROUP_SIZE, LARGEST_GROUP, SOFTWARE_LANES};

/// A smaller stage does not repay a longer shader.
const FEWEST_TILED_POINTS: usize = 1 << 10;
/// The most blockings that are worth timing.
const MOST_BLOCKINGS: usize = 12;
/// What a load takes of a device's time, in simple instructions, unless a workgroup shares it.
const LOAD_WORK: usize = 16;

pub(crate) enum Schedule {
    /// Each invocation, or each team, takes a tile of one stage.
    Tiles(Tiling),
    Product(Product, Blocking),
    Transpose(Transpose),
    /// For a kernel of several stages.
    Rows(Layout),
}

/// About how many instructions a point of a stage takes in its loop, or else after it.
pub(crate) fn cost(stage: &Stage, target: &Target, is_in_loop: bool) -> usize {
    let is_native = |value: &Value| value.dtype == oploom_ir::DType::F16 && target.limits.float16;
    let cost = |value: &Value| match value.kind {
        _ if value.cost() > 1 => value.cost(),
        Kind::Apply(..) if value.dtype.size() == 8 && !target.limits.int64 => 8,
        _ if value.cost() == 1 && value.dtype.computed_as() != value.dtype => {
            if is_native(value) {
                2
            } else {
                20
            }
        }
        _ => value.cost(),
    };
    let is_counted = |value: &&Value| (value.axes & stage.reduced_axes() != 0) == is_in_loop;
    1 + stage.values.iter().filter(is_counted).map(cost).sum::<usize>() + 20 * stage.checks.len()
}

impl Schedule {
    /// The candidates, the likeliest to be fastest first. There is always one.
    pub fn candidates<'a>(
        kernel: &'a Kernel,
        buffers: &[Buffer],
        target: &'a Target,
    ) -> Box<dyn Iterator<Item = Schedule> + 'a> {
        let stage = match &kernel.stages[..] {
            [only] if kernel.locals.is_empty() => only,
            _ => return Box::new(Layout::candidates(kernel, buffers, target).into_iter().map(Schedule::Rows)),
        };
        if target.tuning == Tuning::Plain || stage.points() < FEWEST_TILED_POINTS || stage.serial_axes() != 0 {
            return Box::new([Schedule::Tiles(tiles::plain(stage, target))].into_iter());
        }
        let mut shared = Vec::new();
        if let Some(product) = Product::of(stage).filter(|_| target.is_desktop()) {
            let blockings = Blocking::candidates(&product, product.batch(stage).length.estimate(), target);
            shared.extend(
                blockings.into_iter().take(MOST_BLOCKINGS).map(|blocking| Schedule::Product(product.clone(), blocking)),
            );
        } else if target.is_desktop() {
            shared.extend(Transpose::candidates(stage, target).into_iter().map(Schedule::Transpose));
        }
        let leanings = Leaning::ALL.into_iter().take(if shared.is_empty() { usize::MAX } else { 1 });
        Box::new(
            shared.into_iter().chain(leanings.map(|leaning| Schedule::Tiles(tiles::tuned(stage, target, leaning)))),
        )
    }

    pub fn usual(kernel: &Kernel, buffers: &[Buffer], target: &Target) -> Schedule {
        Schedule::candidates(kernel, buffers, target).next().expect("there is always a candidate")
    }

    pub fn groups(&self, kernel: &Kernel) -> Size {
        let stage = &kernel.stages[0];
        match self {
            Schedule::Tiles(tiling) => tiling.groups(stage),
            Schedule::Product(product, blocking) => matmul::groups(stage, product, blocking),
            Schedule::Transpose(transpose) => transpose.groups(stage),
            Schedule::Rows(layout) => layout.groups(kernel),
        }
    }

    pub fn group_size(&self) -> usize {
        match self {
            Schedule::Tiles(tiling) => tiling.group_size(),
            Schedule::Product(_, blocking) => blocking.group_size(),
            Schedule::Transpose(transpose) => transpose.group_size,
            Schedule::Rows(layout) => layout.group_size(),
        }
    }

    /// About how many simple instructions' time each of the kernel's points takes.
    pub fn point_work(&self, kernel: &Kernel, target: &Target) -> usize {
        let is_blocked =
            matches!(self, Schedule::Product(..)) || matches!(self, Schedule::Rows(layout) if layout.is_blocked());
        let of_stage = |(at, stage): (usize, &Stage)| {
            let loads = LOAD_WORK * stage.accesses().count();
            let in_loop =
                if is_blocked && stage.contraction().is_some() { 1 } else { cost(stage, target, true) + loads };
            let once = stage
                .points()
                .saturating_mul(in_loop)
                .saturating_add(stage.results().saturating_mul(cost(stage, target, false)));
            once.saturating_mul(kernel.repeats(at).estimate())
        };
        kernel.stages.iter().enumerate().map(of_stage).fold(0, usize::saturating_add).div_ceil(kernel.points())
    }

    /// As text, which tells it from the kernel's other candidates.
    pub fn describe(&self, kernel: &Kernel, buffers: &[Buffer], target: &Target) -> String {
        let detail = match self {
            Schedule::Tiles(tiling) => tiling.describe(&kernel.stages[0]),
            Schedule::Product(_, blocking) => blocking.to_string(),
            Schedule::Transpose(transpose) => format!("squares of {} through shared memory", transpose.side),
            Schedule::Rows(layout) => layout.describe(kernel, buffers, target),
        };
        format!("of {}: {detail}", self.group_size())
    }

    pub fn build(&self, builder: &Builder, interface: &dyn Interface, kernel: &Kernel, buffers: &[Buffer], grid: Grid) {
        let stage = &kernel.stages[0];
        let lowering =
            Lowering { builder, stage, tiling: &Tiling::plain(stage), interface, chunk: None, first_check: 0 };
        lower::entry_point(builder, self.group_size(), || match self {
            Schedule::Tiles(tiling) => lower::body(Lowering { tiling, ..lowering }, grid),
            Schedule::Product(product, blocking) => matmul::body(lowering, product, *blocking, grid),
            Schedule::Transpose(transpose) => transpose.body(lowering, grid),
            Schedule::Rows(layout) => rows::body(builder, interface, kernel, buffers, *layout, grid),
        });
    }
}
