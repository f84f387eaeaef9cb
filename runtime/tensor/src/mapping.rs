//! Files whose bytes serve as tensors without being copied.

use std::fs::{File, Metadata};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use oploom_validator::{Error, Result};

/// The longest step of the clock that Linux stamps files by.
const CLOCK_TICK: Duration = Duration::from_millis(10);

/// A file that is mapped into memory, to be read.
pub struct Mapping {
    map: memmap2::Mmap,
    path: PathBuf,
    when_mapped: Metadata,
}

#[cfg(unix)]
fn is_same_file(a: &Metadata, b: &Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    (a.dev(), a.ino()) == (b.dev(), b.ino())
}

#[cfg(not(unix))]
fn is_same_file(_: &Metadata, _: &Metadata) -> bool {
    true
}

impl Mapping {
    /// A smaller tensor is copied from its file, so that rules and plans can read it at any time.
    pub const FEWEST_BYTES: usize = 64 << 10;

    /// Maps `file`, which was opened from `path`.
    pub fn new(file: &File, path: &Path) -> std::io::Result<Arc<Mapping>> {
        let (path, when_mapped) = (path.canonicalize()?, file.metadata()?);
        // Within one tick, a later write would leave the file the same time.
        let age = when_mapped.modified().ok().and_then(|time| time.elapsed().ok());
        std::thread::sleep(CLOCK_TICK.saturating_sub(age.unwrap_or(CLOCK_TICK)));
        // SAFETY: a file can change under its map, so `check` comes before each use of the bytes, and a run uses none.
        let map = unsafe { memmap2::Mmap::map(file) }?;
        Ok(Arc::new(Mapping { map, path, when_mapped }))
    }

    /// The file's bytes.
    pub fn bytes(&self) -> &[u8] {
        &self.map
    }

    /// Fails if the file has been written since it was mapped. One that is deleted or replaced keeps its bytes.
    pub fn check(&self) -> Result<()> {
        let (then, Ok(now)) = (&self.when_mapped, self.path.metadata()) else { return Ok(()) };
        if !is_same_file(then, &now) || (then.len(), then.modified().ok()) == (now.len(), now.modified().ok()) {
            return Ok(());
        }
        let why = format!("{} has been written since its tensors were loaded; load it again", self.path.display());
        Err(Error::usage("changed-file", why))
    }

    /// Lets all of the file leave memory, until it is read again.
    pub fn release_all(&self) {
        self.release(0..self.map.len());
    }

    /// Lets these bytes leave memory. They are read from the file again if they are needed.
    pub(crate) fn release(&self, range: Range<usize>) {
        #[cfg(unix)]
        // SAFETY: the map is shared and is never written, so its pages come back as they were.
        unsafe {
            _ = self.map.unchecked_advise_range(memmap2::UncheckedAdvice::DontNeed, range.start, range.len());
        }
    }
}
