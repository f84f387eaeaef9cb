//! `oploom test`: the generated tests of a folder of specs.

use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::{Mutex, PoisonError, mpsc};

use oploom::{Error, ErrorKind, OpDef, Result};
use oploom_spec::{Device, Spec, Test};
use oploom_testing::{Example, Target};
use serde_json::json;

use crate::args::TestedDevice;
use crate::registry::registry;
use crate::report::{Report, Reporter};

/// A failure's message is cut here, as it ends with the whole of the test's data.
const MOST_MESSAGE_CHARS: usize = 4000;

/// One test of one version of an op.
struct Case {
    name: String,
    def: &'static OpDef,
    examples: &'static [Example],
    test: Test,
}

fn examples(spec: &'static Spec) -> &'static [Example] {
    let example = |example: &'static oploom_spec::Example| Example {
        attributes: Vec::from_iter(example.attributes.iter().map(|given| (given.1, &*given.0))).leak(),
        types: Vec::from_iter(example.types.iter().map(Vec::as_slice)).leak(),
        tensors: Vec::from_iter(example.tensors.iter().map(|(id, shape, values)| (*id, (&**shape, &**values)))).leak(),
    };
    Vec::from_iter(spec.examples.iter().map(example)).leak()
}

fn cases(folder: &Path) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for op in oploom_loader::load(registry(), folder)? {
        let specs = [op.spec].into_iter().chain(&op.spec.earlier);
        for (def, spec) in op.def.versions().zip(specs) {
            let examples = examples(spec);
            let case = |(name, test)| Case { name: format!("{}::{name}", def.name()), def, examples, test };
            cases.extend(spec.tests().into_iter().map(case));
        }
    }
    Ok(cases)
}

impl Case {
    /// A verifier's tests count as the CPU's.
    fn device(&self) -> Device {
        match self.test {
            Test::Examples(device)
            | Test::Random(device, _)
            | Test::RandomRare(device, _)
            | Test::BrokenRequire(device, _) => device,
            Test::BrokenRule(_) => Device::Cpu,
        }
    }

    /// Why it fails, if it does. The harness is the one that `cargo test` runs, so a failure is a panic.
    fn failure(&self) -> Option<String> {
        let target = if self.device() == Device::Cpu { Target::Cpu } else { Target::Vulkan };
        let run = || match &self.test {
            Test::Examples(_) => oploom_testing::examples(self.def, target, self.examples),
            Test::Random(_, types) => oploom_testing::random(self.def, target, types),
            Test::RandomRare(_, choices) => oploom_testing::random_each(self.def, target, choices),
            Test::BrokenRequire(_, statement) => oploom_testing::broken_require(self.def, target, *statement),
            Test::BrokenRule(rule) => oploom_testing::broken_rule(self.def, *rule),
        };
        let payload = panic::catch_unwind(AssertUnwindSafe(run)).err()?;
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default();
        Some(message.chars().take(MOST_MESSAGE_CHARS).collect())
    }
}

/// Runs the cases on every core, and hands over each outcome as it comes.
fn run_all(cases: &[Case], mut on_outcome: impl FnMut(&Case, Option<String>)) {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let (waiting, (sender, outcomes)) = (Mutex::new(cases.iter()), mpsc::channel());
    let next = || waiting.lock().unwrap_or_else(PoisonError::into_inner).next();
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            let sender = sender.clone();
            scope.spawn(move || std::iter::from_fn(next).try_for_each(|case| sender.send((case, case.failure()))));
        }
        drop(sender);
        outcomes.into_iter().for_each(|(case, failure)| on_outcome(case, failure));
    });
    panic::set_hook(usual_hook);
}

/// Runs the tests whose names hold one of the `filters`, or all. With no `device`, Vulkan is tested if it is there.
pub fn test(
    folder: &Path,
    filters: &[String],
    device: Option<TestedDevice>,
    reporter: &mut Reporter,
) -> Result<Report> {
    let mut cases = cases(folder)?;
    cases.retain(|case| filters.is_empty() || filters.iter().any(|filter| case.name.contains(filter)));
    cases.retain(|case| device.is_none_or(|only| (only == TestedDevice::Cpu) == (case.device() == Device::Cpu)));
    // The CPU's results come soonest.
    cases.sort_by_key(|case| case.device() == Device::Vulkan);
    let (mut skipped, mut why_skipped) = (0, String::new());
    if cases.iter().any(|case| case.device() == Device::Vulkan)
        && let Err(error) = oploom::Device::vulkan()
    {
        if device.is_some() {
            return Err(error);
        }
        skipped = cases.extract_if(.., |case| case.device() == Device::Vulkan).count();
        why_skipped = format!("; {skipped} for Vulkan did not run: {error}");
    }
    if cases.is_empty() {
        return Err(Error::usage("no-tests", "no test was found to run"));
    }

    let (mut passed, mut failures) = (Vec::new(), Vec::new());
    run_all(&cases, |case, failure| {
        reporter.print_text(&format!("{} ... {}\n", case.name, if failure.is_some() { "FAILED" } else { "ok" }));
        match failure {
            Some(why) => failures.push(Error::new(ErrorKind::Invalid, "test-failed", why).in_op(&case.name)),
            None => passed.push(case.name.clone()),
        }
    });
    reporter.print_text(&format!("{} passed, {} failed{why_skipped}\n", passed.len(), failures.len()));
    Error::gather(failures)?;
    passed.sort();
    Ok(Report { text: String::new(), json: json!({ "passed": passed, "skipped": skipped }) })
}
