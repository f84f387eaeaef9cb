//! What a pass works out at plan time: the values that vary along one axis, and the offsets of rows.

use std::collections::HashMap;

use oploom_ir::DType;
use oploom_validator::Result;

use crate::nest::{Pass, ValueId};
use crate::tensor::Storage;

#[derive(Default)]
pub(super) struct Tables {
    pub all: Vec<Storage>,
    of_values: HashMap<(ValueId, DType), usize>,
}

impl Tables {
    /// The position of a table with these contents.
    pub fn of_bytes(&mut self, bytes: &[u8]) -> Result<usize> {
        if let Some(known) = self.all.iter().position(|table| table.bytes() == bytes) {
            return Ok(known);
        }
        self.all.push(Storage::from_bytes(bytes)?);
        Ok(self.all.len() - 1)
    }

    pub fn of_value(&mut self, pass: &Pass, id: ValueId, dtype: DType) -> Result<usize> {
        if !self.of_values.contains_key(&(id, dtype)) {
            let mut table = Storage::zeroed(pass.table_length(id).saturating_mul(dtype.size()))?;
            pass.tabulate(id, |at, value| value.write(dtype, &mut table.bytes_mut()[at * dtype.size()..]));
            self.of_values.insert((id, dtype), self.all.len());
            self.all.push(table);
        }
        Ok(self.of_values[&(id, dtype)])
    }
}
