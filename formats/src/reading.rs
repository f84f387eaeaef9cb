//! What a reader works with: the ops that it knows, and how much its file may ask for.

use std::cell::Cell;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use oploom_graph::Registry;
use oploom_ir::{Limit, Settings};
use oploom_tensor::Mapping;
use oploom_validator::{Error, Result, check_limit};

use crate::unreadable;

/// A file may use one run of bytes for many constants. They may take this many times its bytes, and this many more.
const MOST_CONSTANT_BYTES: (usize, usize) = (16, 256 << 20);

pub(crate) struct Reading<'a> {
    pub registry: &'a Registry,
    pub settings: Settings,
    /// The file, if its constants can stay in it.
    pub mapping: Option<&'a Arc<Mapping>>,
    ops: Cell<usize>,
    /// The bytes that constants may still take.
    room: Cell<usize>,
}

fn check_length(settings: &Settings, length: u64) -> Result<()> {
    check_limit(settings, Limit::FileBytes, length, || format!("the file has {length} bytes or more"))
}

/// The file, mapped; unless it is too small to gain by that, or is of a kind that cannot be, as a pipe is.
pub(crate) fn map(file: &File, path: &Path) -> Option<Arc<Mapping>> {
    let is_large = file.metadata().is_ok_and(|about| about.is_file() && about.len() >= Mapping::FEWEST_BYTES as u64);
    is_large.then(|| Mapping::new(file, path).ok()).flatten()
}

/// A file's bytes.
pub(crate) enum Contents {
    Mapped(Arc<Mapping>),
    Read(Vec<u8>),
}

impl Contents {
    /// A file of more than `settings` allow is not read; a pipe or a device is read only that far.
    pub fn of(path: &Path, settings: &Settings, may_map: bool) -> Result<Contents> {
        let (file, mut bytes) = (File::open(path).map_err(unreadable)?, Vec::new());
        let length = file.metadata().map_or(0, |metadata| metadata.len());
        check_length(settings, length)?;
        if let Some(mapping) = may_map.then(|| map(&file, path)).flatten() {
            return Ok(Contents::Mapped(mapping));
        }
        bytes.try_reserve_exact(length as usize).map_err(|error| unreadable(error.into()))?;
        file.take(settings.limit(Limit::FileBytes).saturating_add(1)).read_to_end(&mut bytes).map_err(unreadable)?;
        Ok(Contents::Read(bytes))
    }

    pub fn bytes(&self) -> &[u8] {
        match self {
            Contents::Mapped(mapping) => mapping.bytes(),
            Contents::Read(bytes) => bytes,
        }
    }

    pub fn mapping(&self) -> Option<&Arc<Mapping>> {
        if let Contents::Mapped(mapping) = self { Some(mapping) } else { None }
    }
}

impl<'a> Reading<'a> {
    pub fn new(
        registry: &'a Registry,
        settings: Settings,
        file_bytes: usize,
        mapping: Option<&'a Arc<Mapping>>,
    ) -> Result<Reading<'a>> {
        check_length(&settings, file_bytes as u64)?;
        let reading =
            Reading { registry, settings, mapping, ops: Cell::new(0), room: Cell::new(MOST_CONSTANT_BYTES.1) };
        reading.add_file(file_bytes);
        Ok(reading)
    }

    /// Makes room for the constants of a file of this length.
    pub fn add_file(&self, bytes: usize) {
        self.room.set(self.room.get().saturating_add(bytes.saturating_mul(MOST_CONSTANT_BYTES.0)));
    }

    /// Counts a constant, before it is made.
    pub fn count_bytes(&self, bytes: usize) -> Result<()> {
        let why = || format!("the file's constants take over {} times as many bytes as it has", MOST_CONSTANT_BYTES.0);
        self.room.set(self.room.get().checked_sub(bytes).ok_or_else(|| Error::unsupported("too-large", why()))?);
        Ok(())
    }

    /// Counts ops, before they are read.
    pub fn count_ops(&self, more: usize) -> Result<()> {
        self.check_ops(more).map(|()| self.ops.set(self.ops.get() + more))
    }

    /// Fails if this many more would be too many.
    pub fn check_ops(&self, more: usize) -> Result<()> {
        let count = self.ops.get().saturating_add(more);
        check_limit(&self.settings, Limit::Ops, count, || format!("the file has {count} ops or more"))
    }

    pub fn check_nesting(&self, depth: usize) -> Result<()> {
        check_limit(&self.settings, Limit::Nesting, depth, || format!("this is nested {depth} deep"))
    }
}
