//! Holds a graph to the limits of its settings as it grows.

use oploom_ir::Limit;
use oploom_validator::{Result, TensorType, check_limit, check_rank, check_tensor};

use crate::graph::{Detail, Graph};

impl Graph {
    /// Counts one more op, unless that or one of its results would pass a limit.
    pub(crate) fn admit(&mut self, results: &[TensorType], detail: &Detail) -> Result<()> {
        results.iter().try_for_each(|ty| check_rank(&self.settings, &ty.shape))?;
        // Regions may share regions, so a few lines can describe more ops than memory holds.
        let regions = detail.regions();
        let count =
            regions.iter().map(|region| region.op_count).fold(self.op_count.saturating_add(1), u64::saturating_add);
        check_limit(&self.settings, Limit::Ops, count, || format!("the graph has {count} ops by here"))?;
        let nesting = regions.iter().map(|region| region.nesting + 1).fold(self.nesting, usize::max);
        check_limit(&self.settings, Limit::Nesting, nesting, || format!("its regions are nested {nesting} deep"))?;
        (self.op_count, self.nesting) = (count, nesting);
        Ok(())
    }

    /// Fails if the inputs, as far as their sizes are known, are too large to run on. Call it before making them.
    #[doc(hidden)]
    pub fn check_input_sizes(&self) -> Result<()> {
        let mut total = 0u64;
        for input in &self.inputs {
            let spanned = input.layout.as_ref().map(|layout| TensorType::new(input.ty.dtype, &[layout.span()]));
            let check = |ty| {
                check_tensor(&self.settings, ty).map_err(|error| error.about(format_args!("input {}", input.name)))
            };
            let declared = check(&input.ty)?;
            total = total.saturating_add(spanned.as_ref().map_or(Ok(declared), check)?);
        }
        check_limit(&self.settings, Limit::TotalBytes, total, || format!("the inputs take {total} bytes"))
    }
}
