//! What is kept on disk between processes: compiled pipelines, and tuned schedules.
//!
//! Each entry is a file that starts with its own checksum and is moved into place whole. So one that is damaged, half
//! written or for another device is not found, and processes need no lock.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Once};

use twox_hash::XxHash3_128;

/// The oldest pipelines are deleted past this.
const MOST_PIPELINE_BYTES: u64 = 256 << 20;
const CHECKSUM_BYTES: usize = 16;

/// `OPLOOM_CACHE_DIR`, or else `oploom` in the user's folder for caches. An empty variable turns the cache off.
pub(super) fn default_folder() -> Option<&'static Path> {
    static FOLDER: LazyLock<Option<PathBuf>> = LazyLock::new(|| match std::env::var_os("OPLOOM_CACHE_DIR") {
        Some(folder) => (!folder.is_empty()).then(|| folder.into()),
        None => dirs::cache_dir().map(|folder| folder.join("oploom")),
    });
    FOLDER.as_deref()
}

/// What names a shader's entries.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Key(u128);

impl Key {
    pub fn of(words: &[u32]) -> Key {
        Key(XxHash3_128::oneshot(&Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes()))))
    }
}

/// The entries of one kind, for one device and driver and one version of oploom.
pub(super) struct Shelf {
    pub folder: PathBuf,
    identity: Vec<u8>,
    pruned: Once,
}

impl Shelf {
    pub fn new(folder: PathBuf, device: &str) -> Shelf {
        Shelf { folder, identity: format!("{} {device}", env!("CARGO_PKG_VERSION")).into_bytes(), pruned: Once::new() }
    }

    fn hash(&self, key: Key, contents: &[u8]) -> u128 {
        XxHash3_128::oneshot(&[&self.identity, &key.0.to_le_bytes()[..], contents].concat())
    }

    fn path(&self, key: Key) -> PathBuf {
        self.folder.join(format!("{:032x}", self.hash(key, &[])))
    }

    pub fn read(&self, key: Key) -> Option<Vec<u8>> {
        let file = std::fs::read(self.path(key)).ok()?;
        let (checksum, contents) = file.split_first_chunk::<CHECKSUM_BYTES>()?;
        (*checksum == self.hash(key, contents).to_le_bytes()).then(|| contents.to_vec())
    }

    pub fn write(&self, key: Key, contents: &[u8]) -> io::Result<()> {
        std::fs::create_dir_all(&self.folder)?;
        let mut draft = tempfile::NamedTempFile::new_in(&self.folder)?;
        draft.write_all(&[&self.hash(key, contents).to_le_bytes(), contents].concat())?;
        draft.persist(self.path(key)).map(drop).map_err(|failed| failed.error)
    }

    /// The same for an entry that can be made again, so that a failure costs nothing, and old ones can go.
    pub fn offer(&self, key: Key, contents: &[u8]) {
        self.pruned.call_once(|| self.prune(MOST_PIPELINE_BYTES));
        _ = self.write(key, contents);
    }

    /// Keeps the latest entries that fit. Files that are not named as entries are someone else's.
    fn prune(&self, mut room: u64) {
        let is_entry =
            |name: &str| name.len() == 2 * CHECKSUM_BYTES && name.bytes().all(|digit| digit.is_ascii_hexdigit());
        let dated = |entry: std::fs::DirEntry| {
            let metadata = entry.metadata().ok().filter(|_| entry.file_name().to_str().is_some_and(is_entry))?;
            Some((metadata.modified().ok()?, metadata.len(), entry.path()))
        };
        let mut entries = Vec::from_iter(self.folder.read_dir().into_iter().flatten().flatten().filter_map(dated));
        entries.sort_unstable();
        for (_, bytes, path) in entries.into_iter().rev() {
            if bytes > room {
                _ = std::fs::remove_file(path);
            }
            room = room.saturating_sub(bytes);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, SystemTime};

    use super::*;

    #[test]
    fn an_entry_is_found_only_whole_and_by_its_own_device() {
        let (folder, key) = (tempfile::tempdir().unwrap(), Key::of(&[1, 2]));
        let [ours, theirs] = ["a", "b"].map(|device| Shelf::new(folder.path().join("new"), device));
        ours.write(key, b"contents").unwrap();
        assert_eq!(
            [ours.read(key), ours.read(Key::of(&[1])), theirs.read(key)],
            [Some(b"contents".to_vec()), None, None]
        );
        let whole = std::fs::read(ours.path(key)).unwrap();
        for at in 0..whole.len() {
            for damaged in [whole[..at].to_vec(), [&whole[..at], &[!whole[at]], &whole[at + 1..]].concat()] {
                std::fs::write(ours.path(key), damaged).unwrap();
                assert_eq!(ours.read(key), None);
            }
        }
    }

    #[test]
    fn pruning_deletes_the_oldest_entries_and_nothing_else() {
        let (folder, keys) = (tempfile::tempdir().unwrap(), [0, 1, 2].map(|word| Key::of(&[word])));
        let (shelf, other) = (Shelf::new(folder.path().to_owned(), ""), folder.path().join("notes"));
        std::fs::write(&other, [0; 500]).unwrap();
        for (age, key) in (1..).zip(keys) {
            shelf.write(key, &[0; 84]).unwrap();
            let file = std::fs::File::options().write(true).open(shelf.path(key)).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(age)).unwrap();
        }
        shelf.prune(250);
        assert_eq!((keys.map(|key| shelf.read(key).is_some()), other.exists()), ([true, true, false], true));
    }
}
