//! Finds uses of an op that keep, or break, its rules.
//!
//! It works from the IR alone, by a random walk, so it is a second opinion on the generated verifier.

mod complete;
mod equations;
mod lists;
mod walk;

use std::cell::RefCell;

use fastrand::Rng;
use oploom_ir::{Bindings, DType, Expr, Op, Scalar, bits};

use crate::data::{self, Spread};
use walk::Walk;

/// How large a use should be.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scale {
    /// The sizes to draw from.
    pub sizes: &'static [usize],
    /// The least and the most elements and terms that the op should go through.
    pub work: (f64, f64),
    /// The fewest terms that the longest reduction should have.
    pub terms: f64,
}

impl Scale {
    /// Distinct sizes that are easy to tell apart in a shader.
    pub const READABLE: Scale = Scale { sizes: &[2, 3, 5, 7], work: (40.0, 2e3), terms: 1.0 };
    /// Many sizes of 1.
    pub const TINY: Scale = Scale { sizes: &[1, 1, 2, 3, 4], work: (1.0, 200.0), terms: 1.0 };
    /// Sizes of 0, where the rules allow them.
    pub const EMPTY: Scale = Scale { sizes: &[0, 0, 1, 2, 9], work: (1.0, 200.0), terms: 1.0 };
    /// Sizes on either side of a vector's width.
    pub const TAILS: Scale =
        Scale { sizes: &[1, 2, 3, 5, 8, 15, 16, 17, 31, 33, 48, 67], work: (300.0, 8e3), terms: 1.0 };
    /// Enough for several tiles and threads.
    pub const LARGE: Scale =
        Scale { sizes: &[1, 2, 3, 4, 7, 19, 37, 64, 130, 259, 1031, 17_011], work: (5e4, 1.2e5), terms: 1.0 };
    /// One very long reduction.
    pub const LONG: Scale = Scale { sizes: &[1, 1, 140_000], work: (1.35e5, 1.5e5), terms: 1.35e5 };
    /// Enough to time.
    #[cfg(feature = "bench")]
    pub const TIMED: Scale = Scale { sizes: &[4, 32, 64, 128, 256], work: (8e5, 1.3e6), terms: 1.0 };
}

/// A use of `op` with these types that keeps every rule, as near to `scale` as could be found.
pub(crate) fn valid(op: &Op, types: &[DType], scale: Scale, rng: &mut Rng) -> Option<Bindings> {
    let mut walk = Walk::friendly(op, scale.sizes, rng);
    let cost = |bindings: &Bindings, broken: &[usize]| {
        let work = work(op, bindings).max(1.0);
        let miss = (scale.work.0 / work).max(work / scale.work.1).max(1.0)
            * if scale.terms > 1.0 { (scale.terms / terms(op, bindings)).max(1.0) } else { 1.0 };
        100.0 * broken.len() as f64 + miss.ln().min(99.0)
    };
    walk.search(types, cost)
        .filter(|found| found.1 < 100.0 && work(op, &found.0) <= 50.0 * scale.work.1)
        .map(|found| found.0)
}

/// Fails, and names the rule that is in the way, unless a short search finds a use with these types.
pub(crate) fn check_has_use(op: &Op, types: &[DType]) -> Result<(), String> {
    let (rng, times_broken) = (&mut Rng::with_seed(0), RefCell::new(vec![0; op.rules.len()]));
    let cost = |_: &Bindings, broken: &[usize]| {
        broken.iter().for_each(|&rule| times_broken.borrow_mut()[rule] += 1);
        100.0 * broken.len() as f64
    };
    let sizes = [Scale::TINY.sizes, Scale::TAILS.sizes].concat();
    if Walk::friendly(op, &sizes, rng).search(types, cost).is_some_and(|found| found.1 == 0.0) {
        return Ok(());
    }
    let times_broken = times_broken.into_inner();
    Err(match (0..op.rules.len()).filter(|&rule| times_broken[rule] > 0).max_by_key(|&rule| times_broken[rule]) {
        Some(rule) => format!("no shapes and attributes were found that keep rule {}: {}", rule + 1, op.rules[rule].1),
        None => "no shapes and attributes were found for which its sizes are defined, and not negative".to_owned(),
    })
}

/// The same for the commonest few of its types.
pub fn check_has_any_use(op: &Op) -> Result<(), String> {
    let (choices, mut first) = (type_choices(op), None);
    for types in choices.iter().take(3) {
        match check_has_use(op, types) {
            Ok(()) => return Ok(()),
            Err(why) => first = first.or(Some(why)),
        }
    }
    first.map_or(Ok(()), Err)
}

/// A use of `op` that breaks the condition `rule`, and as few others as could be found.
pub(crate) fn breaking(op: &Op, rule: usize, rng: &mut Rng) -> Option<Bindings> {
    let around = |number: i128| [number - 1, number, number + 1, -number, -number - 1];
    let powers = [6, 8, 11, 12, 14, 16, 20, 31, 32].map(|bits| 1 << bits);
    let numbers: Vec<i128> = (-2..=8).chain(1..=4).chain(constants(op).chain(powers).flat_map(around)).collect();
    let sizes = numbers.iter().filter_map(|&number| usize::try_from(number).ok()).collect();
    let mut walk = Walk { op, rng, sizes, numbers, is_hostile: true };
    let types = Vec::from_iter(op.type_vars.iter().map(|var| var.allowed[0]));
    let cost = |_: &Bindings, broken: &[usize]| if broken.contains(&rule) { broken.len() as f64 - 1.0 } else { 100.0 };
    walk.search(&types, cost).filter(|found| found.1 < 100.0).map(|found| found.0)
}

fn constants(op: &Op) -> impl Iterator<Item = i128> {
    let literals =
        op.nodes.iter().filter_map(|node| if let Expr::Literal(value) = node.0 { Some(value.int()) } else { None });
    let tested = op.implications.iter().flat_map(|implication| implication.0).flat_map(|condition| match condition {
        oploom_ir::Condition::Attribute(_, values) => *values,
        oploom_ir::Condition::Type(..) => &[],
    });
    literals.chain(tested.copied()).filter(|number| number.unsigned_abs() < 1 << 40)
}

/// The most terms that go into one result of a reduction.
fn terms(op: &Op, bindings: &Bindings) -> f64 {
    let over = op.nodes.iter().filter_map(|node| if let Expr::Reduce(_, over, _) = node.0 { Some(over) } else { None });
    over.map(|over| over.iter().flat_map(|&index| bindings.extents(op, index)).map(|size| size as f64).product())
        .fold(1.0, f64::max)
}

/// The most elements in a tensor, or terms in a statement or a reduction.
fn work(op: &Op, bindings: &Bindings) -> f64 {
    let product = |sizes: &[usize]| sizes.iter().map(|&size| size as f64).product::<f64>();
    let points =
        |indices: &mut dyn Iterator<Item = usize>| indices.map(|i| product(&bindings.extents(op, i))).product::<f64>();
    let dependences = op.dependences();
    let reductions = op.nodes.iter().enumerate().filter_map(|(at, node)| match node.0 {
        Expr::Reduce(_, over, _) => Some(points(&mut bits(dependences[at].indices).chain(over.iter().copied()))),
        Expr::Scan(index, _, &[_, term, ..], _) | Expr::Nth(_, index, &[term, _]) => {
            Some(points(&mut bits(dependences[term].indices | 1 << index)))
        }
        _ => None,
    });
    let statements = op.statements.iter().map(|statement| points(&mut statement.indices.iter().copied()));
    // Each turn is planned apart, which costs as much as many elements do.
    let turns = op
        .statements
        .iter()
        .filter_map(|s| s.repeat)
        .map(|(_, turns)| bindings.uniform(op, turns).float())
        .fold(1.0, f64::max);
    let tensors = bindings.shapes.iter().map(|shape| product(shape) / 2.0);
    reductions.chain(statements).chain(tensors).fold(0.0, f64::max) * turns * turns
}

/// Every choice of types that some value of the attributes allows, with `f32` and `i32` first.
pub(crate) fn type_choices(op: &Op) -> Vec<Vec<DType>> {
    let unconditional = Op { implications: &[], ..*op };
    let mut choices = unconditional.type_choices(&vec![None; op.type_vars.len()], &[]);
    let on_types_alone =
        |rule: &&oploom_ir::Implication| rule.0.iter().all(|c| matches!(c, oploom_ir::Condition::Type(..)));
    choices.retain(|types| op.implications.iter().filter(on_types_alone).all(|rule| rule.holds(types, &[])));
    choices.sort_by_key(|types| {
        types.iter().map(|&dtype| [DType::F32, DType::I32].iter().position(|&d| d == dtype).unwrap_or(2)).sum::<usize>()
    });
    choices
}

/// A valid use with the commonest types that the op takes.
pub(crate) fn typical(op: &Op, scale: Scale, rng: &mut Rng) -> Option<Bindings> {
    type_choices(op).iter().find_map(|types| valid(op, types, scale, rng))
}

/// A few small uses, the same ones every time.
pub fn small_uses(op: &Op) -> Vec<Bindings> {
    (0..4).filter_map(|seed| typical(op, Scale::READABLE, &mut Rng::with_seed(seed))).collect()
}

/// One small use, with elements for its inputs that break nothing.
pub fn small_case(op: &Op, seed: u64) -> Option<(Bindings, Vec<Vec<Scalar>>)> {
    let rng = &mut Rng::with_seed(seed);
    let types = rng.choice(type_choices(op))?;
    let mut bindings = valid(op, &types, Scale::READABLE, rng)?;
    data::inputs(op, &mut bindings, Spread::MILD, None, rng).map(|(inputs, _)| (bindings, inputs))
}
