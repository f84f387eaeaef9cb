//! Makes `fork` wait for the work of other threads, so that a child inherits no held lock and no half-written plan.
//!
//! It is all atomics, since a child could inherit a lock of this module's too.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

static WORKING: AtomicUsize = AtomicUsize::new(0);
static FORKING: AtomicUsize = AtomicUsize::new(0);

/// No fork happens while there is one. Its thread must not wait for the GIL, which the forking thread holds.
pub struct Postponed(());

pub fn postpone() -> Postponed {
    loop {
        WORKING.fetch_add(1, SeqCst);
        let postponed = Postponed(());
        if FORKING.load(SeqCst) == 0 {
            return postponed;
        }
        drop(postponed);
        wait_for_zero(&FORKING);
    }
}

impl Drop for Postponed {
    fn drop(&mut self) {
        WORKING.fetch_sub(1, SeqCst);
    }
}

fn wait_for_zero(count: &AtomicUsize) {
    while count.load(SeqCst) != 0 {
        std::thread::sleep(Duration::from_micros(200));
    }
}

#[cfg(unix)]
pub fn watch() {
    extern "C" fn before() {
        FORKING.fetch_add(1, SeqCst);
        wait_for_zero(&WORKING);
    }
    extern "C" fn in_parent() {
        FORKING.fetch_sub(1, SeqCst);
    }
    extern "C" fn in_child() {
        WORKING.store(0, SeqCst);
        FORKING.store(0, SeqCst);
    }
    // SAFETY: the handlers only use atomics and sleep, and Python never unloads a module.
    unsafe { libc::pthread_atfork(Some(before), Some(in_parent), Some(in_child)) };
}
