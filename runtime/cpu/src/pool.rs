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

type Workers = Mutex<Vec<(Arc<Mailbox>, Thread)>>;

/// Null until this process needs workers. What it points to is never freed.
static WORKERS: AtomicPtr<Workers> = AtomicPtr::new(std::ptr::null_mut());

fn workers() -> &'static Workers {
    if WORKERS.load(Acquire).is_null() {
        #[cfg(unix)]
        forget_workers_at_fork();
        // A thread that loses this race leaks an empty list.
        _ = WORKERS.compare_exchange(std::ptr::null_mut(), Box::into_raw(Box::default()), Release, Relaxed);
    }
    // SAFETY: it is now a leaked box, and becomes null again only in a child, whose one thread is then in `fork`.
    unsafe { &*WORKERS.load(Acquire) }
}

/// A child has none of its parent's threads, and one of them may have held the list, so it starts another.
#[cfg(unix)]
fn forget_workers_at_fork() {
    extern "C" fn forget() {
        WORKERS.store(std::ptr::null_mut(), Relaxed);
    }
    // SAFETY: the handler only stores to an atomic, which a child may do, and more than once.
    unsafe { libc::pthread_atfork(None, None, Some(forget)) };
}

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
    let mut workers = match workers().try_lock() {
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

    /// Whether a worker takes its part of a job. The caller waits for it.
    #[cfg(unix)]
    fn a_worker_helps() -> bool {
        let (sender, receiver) = std::sync::mpsc::channel();
        let (receiver, has_helped) = (Mutex::new(receiver), OnceLock::new());
        run(2, &|thread| match thread {
            0 => _ = has_helped.set(receiver.lock().unwrap().recv_timeout(Duration::from_secs(60)).is_ok()),
            _ => sender.send(()).unwrap(),
        });
        has_helped.into_inner() == Some(true)
    }

    #[test]
    #[cfg(unix)]
    fn a_child_has_workers_of_its_own() {
        run(2, &|_| {});
        // As if another thread were in the middle of a run.
        let _held = workers().lock();
        // SAFETY: the child uses only the pool, the allocator and new threads, and leaves by `_exit`.
        let child = unsafe { libc::fork() };
        if child == 0 {
            let is_right = catch_unwind(|| *crate::options::CORES == 1 || a_worker_helps()).unwrap_or(false);
            // SAFETY: it has no conditions.
            unsafe { libc::_exit(i32::from(!is_right)) };
        }
        let mut status = -1;
        // SAFETY: `status` is there to be written.
        assert_eq!(unsafe { libc::waitpid(child, &mut status, 0) }, child);
        assert_eq!(status, 0);
    }
}
