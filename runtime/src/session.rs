//! What the plans of one graph share on one device: its programs, and what is made from its constants.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use oploom_graph::{Forms, Values};
use oploom_loops::{MOST_PROGRAMS, Program};
use oploom_validator::Result;

use crate::Isa;
use crate::plan::Part;

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Devices with the same key share a session.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Key {
    Cpu(Isa),
    /// The address of an open device.
    #[cfg(feature = "vulkan")]
    Vulkan(usize),
}

#[derive(Default)]
pub(crate) struct Session {
    /// The latest last.
    programs: Mutex<Vec<Arc<Program>>>,
    forms: Forms,
}

impl Session {
    /// A program that serves these arguments, and its open sizes for them. If none does yet, `plan` makes one.
    pub fn program_for(
        &self,
        arguments: &[i64],
        plan: impl FnOnce(Forms) -> Result<Program>,
    ) -> Result<(Arc<Program>, Values)> {
        let mut programs = lock(&self.programs);
        let known =
            programs.iter().enumerate().rev().find_map(|(at, program)| Some((at, program.values_for(arguments)?)));
        let (program, values) = match known {
            Some((at, values)) => (programs.remove(at), values),
            None => with_values(plan(self.forms.sibling())?, arguments)?,
        };
        programs.push(Arc::clone(&program));
        if programs.len() > MOST_PROGRAMS {
            programs.remove(0);
        }
        Ok((program, values))
    }
}

/// A program, with its open sizes for the arguments that it was planned with.
pub(crate) fn with_values(program: Program, arguments: &[i64]) -> Result<(Arc<Program>, Values)> {
    let why = "a program does not serve the sizes that it was planned for; this is a bug in oploom";
    let values = program.values_for(arguments).ok_or_else(|| oploom_validator::Error::unsupported("internal", why))?;
    Ok((Arc::new(program), values))
}

/// What a graph's plans share.
#[derive(Default)]
pub(crate) struct Sessions {
    /// One for each device that it has been planned for.
    on_devices: Mutex<Vec<(Key, Arc<Session>)>>,
    /// Whether some size follows from the elements of each input.
    pub sizing_inputs: OnceLock<Vec<bool>>,
    /// Its parts, if some size rests on data.
    pub parts: OnceLock<Result<Vec<Part>>>,
}

impl Sessions {
    pub fn on(&self, key: Key) -> Arc<Session> {
        let mut all = lock(&self.on_devices);
        let at = all.iter().position(|each| each.0 == key).unwrap_or(all.len());
        if at == all.len() {
            all.push((key, Arc::default()));
        }
        Arc::clone(&all[at].1)
    }

    #[cfg(feature = "vulkan")]
    pub fn close(&self, key: Key) {
        lock(&self.on_devices).retain(|each| each.0 != key);
    }
}

// All that they change is behind locks, and a poisoned one is used as it is.
impl std::panic::UnwindSafe for Sessions {}
impl std::panic::RefUnwindSafe for Sessions {}
