//! Running sums, as passes that add pairs in place. They do twice the additions of a plain loop, but each is parallel.

use oploom_ir::{DType, Func, Reduction, Scalar};
use oploom_validator::Result;

use super::memory::Memory;
use super::{BufferId, Order, Pass};

impl Memory {
    /// Replaces each element by the sum up to it along `axis`.
    pub(super) fn scan(&mut self, buffer: BufferId, axis: usize) -> Result<()> {
        let length = self.layouts[buffer].shape()[axis];
        let gaps = Vec::from_iter(
            std::iter::successors(Some(1usize), |gap| gap.checked_mul(2)).take_while(|&gap| gap < length),
        );
        // Blocks of 2, 4, 8... get their totals in their last elements, and those are then carried forward.
        let (up, down) = (gaps.iter().map(|&gap| (gap, gap - 1)), gaps.iter().rev().map(|&gap| (gap, 2 * gap - 1)));
        up.chain(down)
            .filter(|(gap, first)| first + gap < length)
            .try_for_each(|(gap, first)| self.add_forward(buffer, axis, first, gap))
    }

    /// Adds the element at `first`, and one in every `2 * gap` after it, to the one that is `gap` further on.
    fn add_forward(&mut self, buffer: BufferId, axis: usize, first: usize, gap: usize) -> Result<()> {
        let (mut pass, mut extents) = (Pass::default(), self.layouts[buffer].shape().to_vec());
        extents[axis] = (extents[axis] - first - gap).div_ceil(2 * gap);
        let coordinates = pass.loop_over(&extents, Order::Parallel)?;
        let [from, to] = [first, first + gap].map(|start| {
            let ([step, start], mut subscripts) =
                ([2 * gap, start].map(|number| pass.constant(Scalar::from(number), DType::I64)), coordinates.clone());
            let scaled = pass.apply(Func::Mul, vec![coordinates[axis], step], DType::I64);
            subscripts[axis] = pass.apply(Func::Add, vec![scaled, start], DType::I64);
            subscripts
        });
        let value = self.load(&mut pass, buffer, &from, None);
        self.store(pass, buffer, &to, value, Some(Reduction::Sum));
        Ok(())
    }
}
