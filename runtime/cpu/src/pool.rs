//! The worker threads. They spin briefly for the next job, then sleep.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicPtr, AtomicU8, AtomicUsize};
use std::sync::{Arc, Mutex, OnceLock, PoisonError, TryLockError};
use std::thread::Thread;
use std::time::{Duration, Instant};

/// Long enough to bridge the gap between two steps, or two runs.
const SPIN: Duration = Duration::from_micros(300);

const IDLE: u8 = 0;
const POSTED: u8 = 1;
const RUNNING: u8 = 2;
const PANICKED: u8 = 3;

type Job<'a> = &'a (dyn Fn(usize) + Sync);

#[derive(Default)]
#[repr(align(128))]
struct Mailbox {
    state: AtomicU8,
    job: AtomicPtr<Job<'static>>,
}

static WORKERS: Mutex<Vec<(Arc<Mailbox>, Thread)>> = Mutex::new(Vec::new());

/// Calls `job(0)` here, and `job(1)` to `job(threads - 1)` on whichever workers start in time.
///
/// So the job must share its work out dynamically: any call but the first may never happen. None does
/// while another thread has the pool, which keeps side-by-side plans from oversubscribing the cores.
pub(crate) fn run(threads: usize, job: Job<'_>) {
    // A thread with no core would stall the others whenever it was put off in the middle of a task.
    let threads = threads.min(*crate::options::CORES);
    if threads <= 1 {
        return job(0);
    }
    let mut workers = match WORKERS.try_lock() {
        Err(TryLockError::WouldBlock) => return job(0),
        Err(TryLockError::Poisoned(poisoned)) => PoisonError::into_inner(poisoned),
        Ok(workers) => workers,
    };
    while workers.len() < threads - 1 {
        let (mailbox, number) = (Arc::new(Mailbox::default()), workers.len() + 1);
        let theirs = Arc::clone(&mailbox);
        let Ok(handle) =
            std::thread::Builder::new().name(format!("oploom-{number}")).spawn(move || serve(&theirs, number))
        else {
            break;
        };
        workers.push((mailbox, handle.thread().clone()));
    }
    let hired = &workers[..workers.len().min(threads - 1)];
    for (mailbox, thread) in hired {
        mailbox.job.store((&raw const job).cast_mut().cast(), Relaxed);
        mailbox.state.store(POSTED, Release);
        thread.unpark();
    }
    let own = catch_unwind(AssertUnwindSafe(|| job(0)));
    // No worker may hold `job` once this returns, even by a panic.
    let failures = hired.iter().filter(|(mailbox, _)| !recall(mailbox)).count();
    own.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
    assert!(failures == 0, "a worker thread panicked");
}

/// `work` of each item, in order, on up to this many threads.
pub(crate) fn map<T: Sync, R: Send + Sync>(threads: usize, items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let (next, results) = (AtomicUsize::new(0), Vec::from_iter(items.iter().map(|_| OnceLock::new())));
    run(threads.min(items.len()), &|_| {
        for at in std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&at| at < items.len()) {
            results[at].get_or_init(|| work(&items[at]));
        }
    });
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}

/// Takes back a job that has not started, or waits for it. Returns false if it panicked.
fn recall(mailbox: &Mailbox) -> bool {
    let mut spins = 0u32;
    loop {
        match mailbox.state.load(Acquire) {
            RUNNING if spins > 2000 => std::thread::yield_now(),
            RUNNING => std::hint::spin_loop(),
            IDLE => return true,
            state if mailbox.state.compare_exchange(state, IDLE, Acquire, Relaxed).is_ok() => return state != PANICKED,
            _ => {}
        }
        spins = spins.saturating_add(1);
    }
}

fn serve(mailbox: &Mailbox, number: usize) {
    let mut idle_since = Instant::now();
    loop {
        let is_posted = (0..64).any(|_| {
            std::hint::spin_loop();
            mailbox.state.load(Relaxed) == POSTED
        });
        if is_posted && mailbox.state.compare_exchange(POSTED, RUNNING, Acquire, Relaxed).is_ok() {
            // SAFETY: `run` keeps the job alive for as long as the state is `RUNNING`.
            let job = unsafe { *mailbox.job.load(Relaxed) };
            let outcome = catch_unwind(AssertUnwindSafe(|| job(number)));
            mailbox.state.store(if outcome.is_ok() { IDLE } else { PANICKED }, Release);
            idle_since = Instant::now();
        } else if idle_since.elapsed() > SPIN {
            std::thread::park();
            idle_since = Instant::now();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pool_outlives_a_panic() {
        assert!(catch_unwind(|| run(3, &|_| panic!("on purpose"))).is_err());
        let (next, sum) = (AtomicUsize::new(0), AtomicUsize::new(0));
        run(3, &|_| {
            while let task @ ..10_000 = next.fetch_add(1, Relaxed) {
                sum.fetch_add(task, Relaxed);
            }
        });
        assert_eq!(sum.into_inner(), 49_995_000);
    }
}
