//! What an op is, and how it runs.

use std::fmt;

use oploom_ir::{Bindings, Op};
use oploom_runtime::{OpDef, Schedule};
use oploom_validator::{Error, Result, TensorType, spelled_attributes};

use crate::sample;

/// What [`explain`] finds. It prints as a page of text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Explanation {
    /// The op's full name.
    pub name: &'static str,
    /// One sentence on what it does.
    pub summary: &'static str,
    /// A line for each operand, attribute and type variable.
    pub signature: &'static str,
    /// What its verifier checks, in order.
    pub rules: Vec<&'static str>,
    /// Its `compute`. An op that gives a graph its structure has none.
    pub formula: &'static str,
    /// The operands and attributes of the use that the schedule is for.
    pub sample: String,
    /// Other shapes and attributes may get another; an outline shows a graph's.
    pub schedule: Schedule,
    /// Why it does not get a faster one.
    pub obstacles: Vec<String>,
}

fn spelled(op: &Op, bindings: &Bindings) -> String {
    let tensors = bindings.spelled_out(op, op.inputs()).into_iter();
    let tensors = tensors
        .map(|(id, shape)| format!("{}: {}", op.tensors[id].name, TensorType::new(bindings.dtype(op, id), &shape)));
    let attributes = spelled_attributes(op, &bindings.attributes);
    Vec::from_iter(tensors.chain(attributes)).join(", ")
}

/// An op's signature, rules and formula, the schedule that it gets, and why it does not get a faster one.
///
/// ```
/// let explanation = oploom::explain(&oploom::tosa::MATMUL)?;
/// assert_eq!((explanation.schedule, explanation.obstacles.len()), (oploom::Schedule::Contraction, 0));
/// # Ok::<(), oploom::Error>(())
/// ```
pub fn explain(def: &OpDef) -> Result<Explanation> {
    let (op, [signature, formula]) = (def.op(), def.text());
    let (mut sample, mut schedule, mut obstacles) = (String::new(), Schedule::Control, Vec::new());
    if op.structure.is_none() {
        sample::check_has_any_use(op).map_err(|why| Error::unsupported("no-sample", why).in_op(op.name))?;
        let scheduled = |bindings: Bindings| Ok((oploom_runtime::schedule_of_op(op, &bindings)?, bindings));
        let all = sample::small_uses(op).into_iter().map(scheduled).collect::<Result<Vec<_>>>()?;
        // Attributes can turn a use into a simpler op, so the most demanding is the typical one.
        let (found, bindings) = all.into_iter().max_by_key(|((schedule, _), _)| *schedule).ok_or_else(|| {
            Error::unsupported("no-sample", "no small shapes and attributes were found that keep all of its rules")
                .in_op(op.name)
        })?;
        (sample, (schedule, obstacles)) = (spelled(op, &bindings), found);
    }
    let rules = op.rules.iter().map(|rule| rule.1).collect();
    Ok(Explanation { name: op.name, summary: op.summary, signature, rules, formula, sample, schedule, obstacles })
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}: {}", self.name, self.summary)?;
        let rules = Vec::from_iter((1..).zip(&self.rules).map(|(number, rule)| format!("{number}. {rule}"))).join("\n");
        for (title, text) in [("signature", self.signature), ("rules", &rules), ("formula", self.formula)] {
            if !text.is_empty() {
                writeln!(f, "\n{title}:")?;
                text.lines().try_for_each(|line| writeln!(f, "  {line}"))?;
            }
        }
        write!(f, "\nschedule: {}", self.schedule.name())?;
        if !self.sample.is_empty() {
            write!(f, "\n  for {}", self.sample)?;
        }
        if self.obstacles.is_empty() {
            return write!(f, "\n  nothing keeps it from a faster one");
        }
        self.obstacles.iter().try_for_each(|obstacle| write!(f, "\n  - {obstacle}"))
    }
}
