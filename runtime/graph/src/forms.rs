//! What is made from a graph's constants for one device: folded, packed or uploaded forms. Each is made once, and lasts
//! as long as some program uses it.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use oploom_validator::Result;

use crate::Constant;

/// All that a value gives to a hasher. Two values have the same only if they are equal.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Fingerprint(Vec<u8>);

impl Fingerprint {
    /// That of `value`.
    pub fn of(value: &impl Hash) -> Fingerprint {
        let mut fingerprint = Fingerprint::default();
        value.hash(&mut fingerprint);
        fingerprint
    }
}

impl Hasher for Fingerprint {
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    fn finish(&self) -> u64 {
        let mut hasher = std::hash::DefaultHasher::new();
        hasher.write(&self.0);
        hasher.finish()
    }
}

/// A form, with the constants that its key names. While it lasts, no others can have their addresses.
struct Form {
    /// `None` until it has been made. A thread that makes it holds the lock meanwhile.
    made: Mutex<Option<Arc<dyn Any + Send + Sync>>>,
    _sources: Vec<Constant>,
}

/// The forms that one program uses.
#[derive(Default)]
pub struct Forms {
    shared: Arc<Mutex<HashMap<Fingerprint, Weak<Form>>>>,
    own: Mutex<HashMap<Fingerprint, Arc<Form>>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Forms {
    /// Those of another program of the same graph and device.
    pub fn sibling(&self) -> Forms {
        lock(&self.shared).retain(|_, form| form.strong_count() > 0);
        Forms { shared: Arc::clone(&self.shared), own: Mutex::default() }
    }

    /// The form with this key, which is added if no program has it.
    fn entry(&self, key: &Fingerprint, sources: &[&Constant]) -> Arc<Form> {
        let mut shared = lock(&self.shared);
        shared.get(key).and_then(Weak::upgrade).unwrap_or_else(|| {
            let form = Arc::new(Form { made: Mutex::default(), _sources: sources.iter().copied().cloned().collect() });
            shared.insert(key.clone(), Arc::downgrade(&form));
            form
        })
    }

    /// What `recipe` gives from `sources`. Threads that want it while it is being made wait.
    pub fn get<T: Any + Send + Sync>(
        &self,
        sources: &[&Constant],
        recipe: &impl Hash,
        make: impl FnOnce() -> Result<T>,
    ) -> Result<Arc<T>> {
        let key = Fingerprint::of(&(TypeId::of::<T>(), sources, recipe));
        let form = self.entry(&key, sources);
        let made = {
            let mut slot = lock(&form.made);
            let made = match slot.take() {
                Some(made) => made,
                None => Arc::new(make()?),
            };
            Arc::clone(slot.insert(made)).downcast().expect("its type is part of its key")
        };
        lock(&self.own).insert(key, form);
        Ok(made)
    }
}
