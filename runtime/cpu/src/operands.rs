//! The buffers of a step, as far as they are known at plan time, with those that the CPU adds for itself.

use std::hash::Hash;
use std::sync::Arc;

use oploom_graph::{Constant, Elements, Fingerprint, Forms};
use oploom_ir::DType;
use oploom_loops::{Buffer, BufferId, Buffers};
use oploom_simd::Region;
use oploom_tensor::Storage;
use oploom_validator::Result;

/// Where a buffer's elements come from.
pub(crate) enum Source {
    /// The run.
    Run,
    /// What is made from a steady one serves every run, whatever its sizes.
    Constant { is_steady: bool },
    /// A thread holds one block of it at a time.
    Local,
    /// The CPU worked them out.
    Table(Storage),
    /// They are worked out from constants, once for the graph.
    Made(Recipe),
    /// Each is its own position. They take no memory.
    Counting,
}

/// How a table is made from some of a step's constants.
pub(crate) struct Recipe {
    constants: Vec<BufferId>,
    /// Recipes with the same key give the same table from the same constants.
    key: Fingerprint,
    make: Box<Make<Storage>>,
}

type Make<T> = dyn Fn(&[Elements]) -> Result<T> + Send + Sync;

/// One step's constants, by their buffers, and all that its graph has made from any.
#[derive(Clone, Copy)]
pub(crate) struct Constants<'a> {
    pub of_buffer: &'a [Option<&'a Constant>],
    pub forms: &'a Forms,
}

impl Constants<'_> {
    /// What `make` gives from the elements of some of them. It is called only if that has not been made yet.
    fn form<T: Send + Sync + 'static>(
        self,
        buffers: &[BufferId],
        key: &impl Hash,
        make: impl FnOnce(&[Elements]) -> Result<T>,
    ) -> Result<Arc<T>> {
        let sources = Vec::from_iter(buffers.iter().filter_map(|&buffer| self.of_buffer[buffer]));
        let read = || sources.iter().map(|constant| constant.read()).collect::<Result<Vec<_>>>();
        self.forms.get(&sources, key, || make(&read()?))
    }

    pub fn table(self, recipe: &Recipe) -> Result<Arc<Storage>> {
        self.form(&recipe.constants, &recipe.key, &recipe.make)
    }
}

pub(crate) struct Operands<'a> {
    pub buffers: Vec<Buffer>,
    /// One for each buffer.
    pub sources: Vec<Source>,
    /// Those that a loop reads or writes. A constant that has been packed may not be among them.
    pub reached: Vec<BufferId>,
    pub constants: Constants<'a>,
    /// Whether the step is lowered again for other sizes, and whether its stages then compute with other numbers.
    pub is_open: bool,
    pub has_open_values: bool,
    /// Whether the loops would be wrong for other constants of the same shapes.
    pub rests_on_contents: bool,
}

impl<'a> Operands<'a> {
    pub fn new(buffers: Vec<Buffer>, sources: Vec<Source>, constants: Constants<'a>) -> Self {
        Operands {
            buffers,
            sources,
            reached: Vec::new(),
            constants,
            is_open: false,
            has_open_values: false,
            rests_on_contents: false,
        }
    }

    pub fn is_constant(&self, buffer: BufferId) -> bool {
        matches!(self.sources[buffer], Source::Constant { .. })
    }

    pub fn is_steady(&self, buffer: BufferId) -> bool {
        matches!(self.sources[buffer], Source::Constant { is_steady: true })
    }

    pub fn is_local(&self, buffer: BufferId) -> bool {
        matches!(self.sources[buffer], Source::Local)
    }

    pub fn is_table(&self, buffer: BufferId) -> bool {
        matches!(self.sources[buffer], Source::Table(_) | Source::Made(_) | Source::Counting)
    }

    /// Notes that a loop reads or writes there.
    pub fn reach(&mut self, origin: Origin) {
        if let Origin::Buffer(buffer) = origin {
            self.reached.push(buffer);
        }
    }

    pub fn add_source(&mut self, source: Source, dtype: DType, length: usize) -> BufferId {
        self.sources.push(source);
        self.buffers.add(Buffer::flat("table", dtype, length))
    }

    pub fn add_table(&mut self, table: Storage, dtype: DType) -> BufferId {
        let length = table.bytes().len() / dtype.size();
        self.add_source(Source::Table(table), dtype, length)
    }

    /// A table with these contents, which is added unless it is there already.
    pub fn table_of(&mut self, bytes: &[u8], dtype: DType) -> Result<BufferId> {
        let is_same = |&id: &BufferId| {
            self.buffers[id].dtype == dtype
                && matches!(&self.sources[id], Source::Table(table) if table.bytes() == bytes)
        };
        match (0..self.buffers.len()).rfind(is_same) {
            Some(known) => Ok(known),
            None => Ok(self.add_table(Storage::from_bytes(bytes)?, dtype)),
        }
    }

    /// Something that lowering needs to know of the elements of steady constants.
    pub fn fact_about<T: Copy + Send + Sync + 'static>(
        &mut self,
        constants: &[BufferId],
        key: &impl Hash,
        find: impl FnOnce(&[Elements]) -> T,
    ) -> Result<T> {
        self.rests_on_contents = true;
        self.constants.form(constants, key, |elements| Ok(find(elements))).map(|fact| *fact)
    }
}

impl Source {
    /// The table that `make` gives from `description` and the elements of some steady constants.
    pub fn made<T: Hash + Send + Sync + 'static>(
        constants: Vec<BufferId>,
        description: T,
        make: fn(&T, &[Elements]) -> Result<Storage>,
    ) -> Source {
        let key = Fingerprint::of(&(std::any::TypeId::of::<T>(), &description));
        Source::Made(Recipe { constants, key, make: Box::new(move |elements| make(&description, elements)) })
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
