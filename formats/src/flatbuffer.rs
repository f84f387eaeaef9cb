//! FlatBuffer tables. They are read with every offset checked as it is followed.
//!
//! The `flatbuffers` crate verifies only tables whose layout is known when it is compiled, and those of attributes
//! come from a registry.

use std::cell::Cell;

use flatbuffers::{FlatBufferBuilder, TableFinishedWIPOffset, UnionWIPOffset, VOffsetT, WIPOffset};
use oploom_validator::{Error, Result};

pub(crate) struct File<'a> {
    pub bytes: &'a [u8],
    /// Many offsets can lead to the same bytes, so what is read in all is bounded.
    allowance: Cell<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct Table<'a> {
    file: &'a File<'a>,
    start: usize,
    /// Each field's offset from `start`, in two bytes.
    fields: &'a [u8],
}

fn damaged(at: usize, why: &str) -> Error {
    Error::invalid("invalid-flatbuffer", format!("the file is damaged: at byte {at}, {why}"))
}

impl<'a> File<'a> {
    pub fn new(bytes: &'a [u8]) -> File<'a> {
        File { bytes, allowance: Cell::new(bytes.len().saturating_mul(16).saturating_add(1 << 20)) }
    }

    pub fn slice(&self, at: usize, length: usize) -> Result<&'a [u8]> {
        let slice = self
            .bytes
            .get(at..)
            .and_then(|rest| rest.get(..length))
            .ok_or_else(|| damaged(at, &format!("{length} bytes are needed")))?;
        let left = self.allowance.get().checked_sub(length);
        self.allowance.set(
            left.ok_or_else(|| {
                Error::unsupported("too-large", "the file describes over 16 times as much as it holds")
            })?,
        );
        Ok(slice)
    }

    fn array<const N: usize>(&self, at: usize) -> Result<[u8; N]> {
        self.slice(at, N).map(|bytes| std::array::from_fn(|byte| bytes[byte]))
    }

    /// Where the offset at `at` leads.
    fn follow(&self, at: usize) -> Result<usize> {
        Ok(at.saturating_add(u32::from_le_bytes(self.array(at)?) as usize))
    }

    /// The table that the offset at `at` leads to.
    pub fn table(&'a self, at: usize) -> Result<Table<'a>> {
        let start = self.follow(at)?;
        let back = i32::from_le_bytes(self.array(start)?);
        let layout = usize::try_from(start as i64 - i64::from(back))
            .map_err(|_| damaged(start, "a table's layout is before the file"))?;
        let fields = self.slice(layout, u16::from_le_bytes(self.array(layout)?).into())?.get(4..);
        Ok(Table { file: self, start, fields: fields.ok_or_else(|| damaged(layout, "a table's layout is too short"))? })
    }

    /// The start and the bytes of the vector that the offset at `at` leads to.
    fn vector(&self, at: usize, item_size: usize) -> Result<(usize, &'a [u8])> {
        let start = self.follow(at)?;
        let length = (u32::from_le_bytes(self.array(start)?) as usize).saturating_mul(item_size);
        Ok((start + 4, self.slice(start + 4, length)?))
    }

    fn text(&self, at: usize) -> Result<&'a str> {
        let (start, bytes) = self.vector(at, 1)?;
        std::str::from_utf8(bytes).map_err(|_| damaged(start, "a string is not UTF-8"))
    }
}

impl<'a> Table<'a> {
    fn place(&self, field: usize) -> Option<usize> {
        let offset = u16::from_le_bytes(*self.fields.get(2 * field..)?.first_chunk()?);
        (offset != 0).then_some(self.start + usize::from(offset))
    }

    /// The fields that are given.
    pub fn fields(&self) -> impl Iterator<Item = usize> {
        (0..self.fields.len() / 2).filter(|&field| self.place(field).is_some())
    }

    /// A number's little-endian bytes.
    pub fn scalar<const N: usize>(&self, field: usize) -> Result<Option<[u8; N]>> {
        self.place(field).map(|at| self.file.array(at)).transpose()
    }

    pub fn word(&self, field: usize) -> Result<u32> {
        Ok(self.scalar(field)?.map_or(0, u32::from_le_bytes))
    }

    pub fn long(&self, field: usize) -> Result<u64> {
        Ok(self.scalar(field)?.map_or(0, u64::from_le_bytes))
    }

    pub fn byte(&self, field: usize) -> Result<u8> {
        Ok(self.scalar(field)?.map_or(0, u8::from_le_bytes))
    }

    /// The bytes of a vector of numbers.
    pub fn vector(&self, field: usize, item_size: usize) -> Result<&'a [u8]> {
        self.place(field).map_or(Ok(&[]), |at| Ok(self.file.vector(at, item_size)?.1))
    }

    pub fn text(&self, field: usize) -> Result<&'a str> {
        self.place(field).map_or(Ok(""), |at| self.file.text(at))
    }

    pub fn table(&self, field: usize) -> Result<Option<Table<'a>>> {
        self.place(field).map(|at| self.file.table(at)).transpose()
    }

    fn each<T>(&self, field: usize, item: impl Fn(usize) -> Result<T>) -> Result<Vec<T>> {
        let (start, offsets) = self.place(field).map_or(Ok((0, &[][..])), |at| self.file.vector(at, 4))?;
        (start..start + offsets.len()).step_by(4).map(item).collect()
    }

    pub fn tables(&self, field: usize) -> Result<Vec<Table<'a>>> {
        self.each(field, |at| self.file.table(at))
    }

    pub fn texts(&self, field: usize) -> Result<Vec<&'a str>> {
        self.each(field, |at| self.file.text(at))
    }
}

pub(crate) type Offset = WIPOffset<UnionWIPOffset>;
pub(crate) type Finished = WIPOffset<TableFinishedWIPOffset>;

pub(crate) fn slot(field: usize) -> VOffsetT {
    flatbuffers::field_index_to_field_offset(field as VOffsetT)
}

/// Writes a table with these fields.
pub(crate) fn table(
    builder: &mut FlatBufferBuilder<'_>,
    offsets: &[(usize, Offset)],
    words: &[(usize, u32)],
    bytes: &[(usize, u8)],
) -> Finished {
    let table = builder.start_table();
    offsets.iter().for_each(|&(field, value)| builder.push_slot_always(slot(field), value));
    words.iter().for_each(|&(field, value)| builder.push_slot(slot(field), value, 0));
    bytes.iter().for_each(|&(field, value)| builder.push_slot(slot(field), value, 0));
    builder.end_table(table)
}
