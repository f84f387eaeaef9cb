//! The buffers of a step, as far as they are known at plan time, with those that the CPU adds for itself.

use oploom_ir::DType;
use oploom_loops::{Buffer, BufferId, Buffers};
use oploom_simd::Region;
use oploom_tensor::Storage;
use oploom_validator::Result;

/// Where a buffer's elements come from.
pub(crate) enum Source<'a> {
    /// The run.
    Run,
    Constant(&'a [u8]),
    /// A thread holds one block of it at a time.
    Local,
    /// The CPU worked them out.
    Table(Storage),
}

pub(crate) struct Operands<'a> {
    pub buffers: Vec<Buffer>,
    /// One for each buffer.
    pub sources: Vec<Source<'a>>,
}

impl Operands<'_> {
    /// The bytes of a constant or a table.
    pub fn contents(&self, buffer: BufferId) -> Option<&[u8]> {
        match &self.sources[buffer] {
            Source::Constant(bytes) => Some(bytes),
            Source::Table(table) => Some(table.bytes()),
            Source::Run | Source::Local => None,
        }
    }

    pub fn is_local(&self, buffer: BufferId) -> bool {
        matches!(self.sources[buffer], Source::Local)
    }

    pub fn is_table(&self, buffer: BufferId) -> bool {
        matches!(self.sources[buffer], Source::Table(_))
    }

    pub fn add_table(&mut self, table: Storage, dtype: DType) -> BufferId {
        let buffer = Buffer::flat("table", dtype, table.bytes().len() / dtype.size());
        self.sources.push(Source::Table(table));
        self.buffers.add(buffer)
    }

    pub fn into_tables(self) -> Vec<Storage> {
        self.sources
            .into_iter()
            .filter_map(|source| if let Source::Table(table) = source { Some(table) } else { None })
            .collect()
    }

    /// A table with these contents, which is added unless it is there already.
    pub fn table_of(&mut self, bytes: &[u8], dtype: DType) -> Result<BufferId> {
        let is_same =
            |&id: &BufferId| self.is_table(id) && self.buffers[id].dtype == dtype && self.contents(id) == Some(bytes);
        match (0..self.buffers.len()).rfind(is_same) {
            Some(known) => Ok(known),
            None => Ok(self.add_table(Storage::from_bytes(bytes)?, dtype)),
        }
    }
}

/// What a rewrite adds is local.
impl Buffers for Operands<'_> {
    fn add(&mut self, buffer: Buffer) -> BufferId {
        self.sources.push(Source::Local);
        self.buffers.add(buffer)
    }
}

/// Where a buffer starts during a run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Origin {
    Buffer(BufferId),
    /// An offset into the thread's scratch memory.
    Scratch(usize),
}

impl Origin {
    /// `locals` has the offset of each local buffer.
    pub fn of(buffer: BufferId, locals: &[Option<usize>]) -> Origin {
        locals.get(buffer).copied().flatten().map_or(Origin::Buffer(buffer), Origin::Scratch)
    }

    /// Its offset in its region.
    pub fn start(self) -> isize {
        if let Origin::Scratch(offset) = self { offset as isize } else { 0 }
    }
}

/// All that one thread's loops can reach.
#[derive(Clone, Copy)]
pub(crate) struct Memory<'a> {
    pub buffers: &'a [Region<'a>],
    pub scratch: Region<'a>,
}

impl<'a> Memory<'a> {
    #[inline(always)]
    pub fn region(&self, origin: Origin) -> Region<'a> {
        match origin {
            Origin::Buffer(buffer) => self.buffers[buffer],
            Origin::Scratch(_) => self.scratch,
        }
    }
}
