//! Says on a terminal what is being done, once it has taken a second.

use std::io::IsTerminal;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const PATIENCE: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

/// The line for the work in hand, if there is any and a terminal to show it on.
static LINE: Mutex<Option<ProgressBar>> = Mutex::new(None);
/// Whether there is a terminal, and a thread to draw on it.
static IS_SHOWN: LazyLock<bool> =
    LazyLock::new(|| std::io::stderr().is_terminal() && std::thread::Builder::new().spawn(draw).is_ok());

fn with_line(change: impl FnOnce(&mut Option<ProgressBar>)) {
    change(&mut LINE.lock().unwrap_or_else(PoisonError::into_inner));
}

fn draw() {
    loop {
        std::thread::sleep(TICK);
        with_line(|line| {
            if let Some(line) = line.as_ref().filter(|line| line.elapsed() >= PATIENCE) {
                if line.is_hidden() {
                    line.set_draw_target(ProgressDrawTarget::stderr());
                }
                line.tick();
            }
        });
    }
}

/// Names the stage that the command has reached.
pub fn stage(what: impl std::fmt::Display) {
    let style =
        || ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}").unwrap_or(ProgressStyle::default_spinner());
    if *IS_SHOWN {
        with_line(|line| {
            line.get_or_insert_with(|| ProgressBar::hidden().with_style(style())).set_message(what.to_string())
        });
    }
}

/// Takes the line away, so that a report can be printed.
pub fn clear() {
    with_line(|line| line.take().iter().for_each(ProgressBar::finish_and_clear));
}
