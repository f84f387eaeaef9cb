//! Runs an op on the host while a graph is planned, if its tensors are a few numbers that follow from shapes and
//! constants. Its results are expressions, so it costs a run nothing.

use oploom_graph::{Size, Term};
use oploom_ir::{DType, Func, Reduction, Scalar};

use crate::{Access, AxisKind, Check, Expansion, Kind, Stage, Test};

/// The most points of a stage.
const MOST_POINTS: usize = 4096;

const ZERO: Term = Term::Literal(Scalar::Int(0));

/// The elements of each of an op's buffers, where they are known.
type Memory = Vec<Option<Vec<Term>>>;

/// Each point of the axes of a mask, with the others as in `start`.
fn points(stage: &Stage, mask: u64, start: &[usize]) -> Vec<Vec<usize>> {
    oploom_ir::bits(mask).fold(vec![start.to_vec()], |points, axis| {
        let along = |point: Vec<usize>| {
            (0..stage.axes[axis].extent.count()).map(move |at| [&point[..axis], &[at], &point[axis + 1..]].concat())
        };
        points.into_iter().flat_map(along).collect()
    })
}

struct Run<'a> {
    stage: &'a Stage,
    memory: &'a Memory,
}

impl Run<'_> {
    fn position(access: &Access, point: &[usize], values: &[Term]) -> usize {
        let strided = access.strides.iter().zip(point).map(|(&stride, &at)| stride * at);
        let picked = access
            .subscripts
            .iter()
            .map(|each| each.stride * values[each.value].size().pin().min(each.size.pin() - 1).max(0));
        (access.base.constant + strided.chain(picked).sum::<Size>()).pin() as usize
    }

    fn passes(check: &Check, values: &[Term]) -> bool {
        let subject = values[check.subject];
        check.guard.is_some_and(|guard| !values[guard].hint().is_true())
            || match check.test {
                Test::IsWithin { size, .. } => {
                    !subject.size().decide_at_most(-1) && !size.decide_at_most(subject.size())
                }
                Test::IsTrue(..) | Test::WasWritten(_) => subject.hint().is_true(),
            }
    }

    /// The values at a point: those of its term if there is no `total` yet, and else all. `None` if a check fails.
    fn values(&self, point: &[usize], total: Option<Term>) -> Option<Vec<Term>> {
        let (stage, mut values) = (self.stage, Vec::new());
        for value in &stage.values {
            values.push(match &value.kind {
                Kind::Constant(constant) => Term::Literal(*constant),
                Kind::Open(symbol) => Term::Open(*symbol),
                Kind::Coordinate(axis) => Term::Literal(point[*axis].into()),
                Kind::Load(access) => {
                    *self.memory[access.buffer].as_ref()?.get(Run::position(access, point, &values))?
                }
                Kind::Apply(func, args) => {
                    Term::apply(*func, &Vec::from_iter(args.iter().map(|&arg| values[arg])), value.dtype)
                }
                Kind::Round(operand) => values[*operand],
                Kind::Total(..) | Kind::Scan(_) => total.unwrap_or(ZERO),
                Kind::Parameter(_) | Kind::State(..) | Kind::Recurrence(..) | Kind::Sorted(..) => return None,
            });
        }
        let mut due = stage.checks.iter().filter(|check| stage.is_made_in_loop(check) == total.is_none());
        due.all(|check| Run::passes(check, &values)).then_some(values)
    }

    /// The total at a point, or the running sum.
    fn total(&self, point: &[usize]) -> Option<Term> {
        let stage = self.stage;
        let scan = stage.scan().map(|scan| (Reduction::Sum, stage.values[scan].kind.operands()[0]));
        let Some((reduction, term)) = stage.reduction().or(scan) else { return Some(ZERO) };
        let (dtype, along) = (stage.values[term].dtype, stage.reduced_axes() | stage.axes_of(AxisKind::Scanned));
        let terms = points(stage, along, point).into_iter().filter(|other| scan.is_none() || other[..] <= *point);
        terms
            .map(|other| Some(self.values(&other, None)?[term]))
            .try_fold(Term::Literal(reduction.identity(dtype)), |total, term| {
                Some(Term::apply(reduction.func(), &[total, term?], dtype))
            })
    }
}

/// The elements of each buffer after the op, whose tensors are dense, given those of its inputs. `None` if it is too large,
/// reads what is not known, or fails a check.
pub(super) fn evaluate(expansion: &Expansion, mut memory: Memory) -> Option<Memory> {
    for buffer in &expansion.buffers[memory.len()..] {
        memory.push(Some(vec![ZERO; buffer.length.literal().filter(|&length| length <= MOST_POINTS as i64)? as usize]));
    }
    for (stage, repeat) in &expansion.stages {
        if repeat.is_some()
            || stage.combines.is_some()
            || stage.size_along(stage.all_axes()).literal()? > MOST_POINTS as i64
        {
            return None;
        }
        for point in points(stage, stage.free_axes(), &vec![0; stage.axes.len()]) {
            let run = Run { stage, memory: &memory };
            let values = run.values(&point, Some(run.total(&point)?))?;
            let Some(store) = &stage.store else { continue };
            let place = Run::position(&store.access, &point, &values);
            *memory[store.access.buffer].as_mut()?.get_mut(place)? = values[store.value];
        }
    }
    Some(memory)
}

/// The element of `contents` that is at `position`, as a value of a stage.
pub(super) fn picked(stage: &mut Stage, contents: &[Term], position: usize, dtype: DType) -> usize {
    let mut picked = stage.term(contents[0], dtype);
    for (at, &term) in contents.iter().enumerate().skip(1) {
        let (place, item) = (stage.size(at.into()), stage.term(term, dtype));
        let is_here = stage.apply(Func::Eq, vec![position, place], DType::Bool);
        picked = stage.apply(Func::Select, vec![is_here, item, picked], dtype);
    }
    picked
}
