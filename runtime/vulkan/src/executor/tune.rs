//! Times each kernel's candidate schedules on the data of a real run, and keeps the fastest that gives the same results.

use std::collections::HashMap;
use std::time::Duration;

use oploom_ir::{DType, Scalar};
use oploom_loops::{Home, Sizing, Stage};
use oploom_validator::{Error, Result};

use super::{Executor, Recordings, unprepared};
use crate::buffer::{Buffer, Span};
use crate::cache::Key;
use crate::compiled::{Candidate, Compiled};

/// A short kernel is repeated for about this long, so that the clock's steps do not count.
const SHORTEST_TIMING: Duration = Duration::from_millis(1);
const MOST_REPEATS: u32 = 32;
const ROUNDS: usize = 5;
/// A candidate that takes this many times as long as the best is not timed again.
const HOPELESS: u32 = 2;
/// A candidate must take no more than this share of the usual schedule's time, or else noise would choose.
const WORTHWHILE: f64 = 0.97;
/// Float sums in another order differ by up to this share of the largest result, or by a few steps of a narrow type.
const TOLERANCE: f64 = 1e-4;

/// What tuning found for one kernel.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tuned {
    /// The position of its step in the plan's outline.
    pub step: usize,
    /// Its usual schedule, and the time of that.
    pub usual: (String, Duration),
    /// The one that is kept, which may be the same.
    pub kept: (String, Duration),
    /// How many were tried.
    pub candidates: usize,
    /// Those that failed, or whose results differed from the usual one's.
    pub rejected: Vec<String>,
}

/// A buffer that a kernel writes.
struct Written {
    span: Span,
    dtype: DType,
    /// What it held before, and what each trial starts with.
    before: Buffer,
    start: Option<Buffer>,
}

fn agree(dtype: DType, found: &[u8], wanted: &[u8]) -> bool {
    let Some(format) = dtype.float_format().filter(|_| found != wanted) else { return found == wanted };
    let value = |bytes: &[u8]| Scalar::read(dtype, bytes).float();
    let largest =
        wanted.chunks(dtype.size()).map(|bytes| value(bytes).abs()).filter(|size| size.is_finite()).fold(0.0, f64::max);
    let allowed = largest * TOLERANCE.max(4.0 * format.ulp(1.0));
    let pairs = found.chunks(dtype.size()).zip(wanted.chunks(dtype.size())).map(|(a, b)| (value(a), value(b)));
    pairs.into_iter().all(|(a, b)| a == b || (a - b).abs() <= allowed || (a.is_nan() && b.is_nan()))
}

/// One kernel of one step.
#[derive(Clone, Copy)]
struct Subject {
    step: usize,
    kernel: usize,
}

impl Executor {
    fn compiled(&mut self) -> Result<&mut Compiled> {
        self.current.as_mut().map(|current| &mut current.0).ok_or_else(unprepared)
    }

    /// Runs the program once, as [`Executor::run_program`] does, and tunes each kernel as it gets there. `progress` is told
    /// each step's position.
    pub fn tune(&mut self, progress: &mut dyn FnMut(usize)) -> Result<Vec<Tuned>> {
        let (sizing, mut all, mut winners) = (self.sizing()?, Vec::new(), HashMap::<Key, String>::new());
        self.forget_commands();
        self.compiled()?.clear_fault()?;
        sizing.follow(|segment| {
            for step in segment.steps.clone() {
                progress(step);
                let (kernels, turns) = (sizing.step(step).kernels.len(), sizing.step(step).turns.count());
                for subject in (0..kernels).map(|kernel| Subject { step, kernel }).filter(|_| turns > 0) {
                    all.extend(self.tune_kernel(&sizing, subject, &mut winners)?);
                    self.run_kernels(step, [(subject.kernel, 0)], 1)?;
                }
                self.run_kernels(step, (1..turns).flat_map(|turn| (0..kernels).map(move |kernel| (kernel, turn))), 1)?;
            }
            let mut recordings = Recordings::new();
            let copied = self.run_steps(&mut recordings, segment, segment.steps.end..segment.steps.end, usize::MAX);
            recordings.into_values().for_each(|recording| self.commands.free(recording));
            copied.and_then(|()| self.is_flag_true(segment))
        })?;
        Ok(all)
    }

    /// Runs some of a step's kernels, each at a turn, this many times. Gives the shortest time.
    fn run_kernels(
        &mut self,
        step: usize,
        kernels: impl IntoIterator<Item = (usize, usize)>,
        rounds: usize,
    ) -> Result<Duration> {
        let dispatches = self.dispatches(step)?;
        let chosen = kernels.into_iter().map(|(kernel, turn)| (dispatches[kernel].0, &dispatches[kernel].1, turn));
        let recording = self.commands.record(true, |recorder| recorder.dispatch(chosen))?;
        let shortest =
            (0..rounds).try_fold(Duration::MAX, |best, _| Ok::<_, Error>(best.min(self.commands.time(&recording)?)));
        self.commands.free(recording);
        shortest.and_then(|time| self.compiled()?.check_fault().map(|()| time))
    }

    fn install(&mut self, sizing: &Sizing, subject: Subject, candidate: &Candidate) -> Result<()> {
        let context = std::sync::Arc::clone(&self.commands.context);
        self.compiled()?.replace(&context, sizing, [subject.step, subject.kernel], candidate)
    }

    /// `None` if it has no choice, or is the same as one that has been tuned.
    fn tune_kernel(
        &mut self,
        sizing: &Sizing,
        subject: Subject,
        winners: &mut HashMap<Key, String>,
    ) -> Result<Option<Tuned>> {
        let (context, kernel) =
            (std::sync::Arc::clone(&self.commands.context), &sizing.step(subject.step).kernels[subject.kernel]);
        let key = self.compiled()?.key(subject.step, subject.kernel);
        let is_wanted = |description: &str| winners.get(&key).is_none_or(|winner| winner == description);
        let candidates = self.compiled()?.candidates(&context, [subject.step, subject.kernel], is_wanted);
        // Which of a scatter's updates wins may change from run to run, so its results cannot be compared.
        if candidates.len() < 2 || kernel.stages.iter().any(Stage::may_write_twice) {
            return candidates.first().map_or(Ok(()), |only| self.install(sizing, subject, only)).map(|()| None);
        }
        let written = self.written(sizing, subject)?;
        let trials = self.try_all(sizing, subject, &candidates, &written);
        self.copy(written.iter().map(|each| [each.before.span(), each.span]).collect())?;
        let (tuned, best) = trials?;
        self.install(sizing, subject, &candidates[best])?;
        context.keep_schedule(key, &tuned.kept.0)?;
        winners.insert(key, tuned.kept.0.clone());
        Ok(Some(tuned))
    }

    fn written(&mut self, sizing: &Sizing, subject: Subject) -> Result<Vec<Written>> {
        let (homes, step) = (&sizing.program.steps[subject.step].homes, sizing.step(subject.step));
        let (stages, mut all) = (&step.kernels[subject.kernel].stages, Vec::new());
        for buffer in stages
            .iter()
            .filter_map(Stage::stored)
            .map(|stored| stored.buffer)
            .filter(|&buffer| homes[buffer] != Home::Local)
        {
            let (held, offset, bytes) = self.memory.place(homes[buffer], &[], sizing);
            let (span, is_read) = (
                held.part(offset, bytes),
                stages.iter().flat_map(Stage::loads).any(|load| homes[load.buffer] == homes[buffer]),
            );
            // An element that a candidate fails to write is then NaN, and not what the one before it left.
            let start = (!is_read)
                .then(|| Buffer::filled(&mut self.commands, bytes, |bytes| bytes.fill(u8::MAX)))
                .transpose()?;
            all.push(Written { span, dtype: step.buffers[buffer].dtype, before: self.commands.read(span)?, start });
        }
        Ok(all)
    }

    /// What a candidate writes, and the time of that one run.
    fn trial(
        &mut self,
        sizing: &Sizing,
        subject: Subject,
        candidate: &Candidate,
        written: &[Written],
    ) -> Result<(Vec<Buffer>, Duration)> {
        self.install(sizing, subject, candidate)?;
        self.copy(
            written.iter().map(|each| [each.start.as_ref().unwrap_or(&each.before).span(), each.span]).collect(),
        )?;
        self.run_kernels(subject.step, [(subject.kernel, 0)], 1)?;
        let results = written.iter().map(|each| self.commands.read(each.span)).collect::<Result<_>>()?;
        // The first run may have waited for the driver.
        Ok((results, self.run_kernels(subject.step, [(subject.kernel, 0)], 1)?))
    }

    fn time_closely(&mut self, subject: Subject, roughly: Duration) -> Result<Duration> {
        let repeats = (SHORTEST_TIMING.div_duration_f64(roughly) as u32).clamp(1, MOST_REPEATS);
        Ok(self.run_kernels(subject.step, (0..repeats).map(|_| (subject.kernel, 0)), ROUNDS)? / repeats)
    }

    /// Also gives the position of the one to keep. The usual one is first.
    fn try_all(
        &mut self,
        sizing: &Sizing,
        subject: Subject,
        candidates: &[Candidate],
        written: &[Written],
    ) -> Result<(Tuned, usize)> {
        let (mut wanted, roughly) = self.trial(sizing, subject, &candidates[0], written)?;
        let usual = (candidates[0].description.clone(), self.time_closely(subject, roughly)?);
        let (mut best, mut tuned) = (
            0,
            Tuned {
                step: subject.step,
                kept: usual.clone(),
                usual,
                candidates: candidates.len(),
                rejected: Vec::new(),
            },
        );
        for (at, candidate) in candidates.iter().enumerate().skip(1) {
            let mut trial = self.trial(sizing, subject, candidate, written).ok();
            self.commands.context.check_present()?;
            self.compiled()?.clear_fault()?;
            let mut is_right = trial.is_some();
            for ((found, wanted), each) in trial.iter_mut().flat_map(|trial| &mut trial.0).zip(&mut wanted).zip(written)
            {
                is_right &= agree(each.dtype, found.mapped()?, wanted.mapped()?);
            }
            match trial.filter(|_| is_right) {
                None => tuned.rejected.push(candidate.description.clone()),
                Some((_, roughly)) if roughly / HOPELESS > tuned.kept.1.max(SHORTEST_TIMING) => {}
                Some((_, roughly)) => {
                    let time = self.time_closely(subject, roughly)?;
                    if time < tuned.kept.1.min(tuned.usual.1.mul_f64(WORTHWHILE)) {
                        (best, tuned.kept) = (at, (candidate.description.clone(), time));
                    }
                }
            }
        }
        Ok((tuned, best))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_agree_only_within_the_error_of_a_sum() {
        let bytes = |values: [f32; 3]| values.map(f32::to_le_bytes).concat();
        let is_right = |dtype: DType, found: [f32; 3]| agree(dtype, &bytes(found), &bytes([100.0, 1.0, f32::NAN]));
        assert!(is_right(DType::F32, [100.0, 1.005, -f32::NAN]) && !is_right(DType::I32, [100.0, 1.005, f32::NAN]));
        for wrong in [[100.0, 1.02, f32::NAN], [100.0, f32::NAN, f32::NAN], [100.0, 1.0, 0.0]] {
            assert!(!is_right(DType::F32, wrong), "{wrong:?}");
        }
    }
}
