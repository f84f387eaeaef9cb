//! The random walk over what a use of an op may choose.

use fastrand::Rng;
use oploom_ir::{AttributeType, Bindings, DType, Dim, Form, Given, Level, Op, Scalar, Shape};

use super::constants;

/// What is chosen freely. Everything else follows from it.
#[derive(Clone)]
pub(super) struct Choices {
    pub bindings: Bindings,
    /// The shape that inputs without a pattern share.
    pub common: Vec<usize>,
    /// For each tensor, a seed for how it departs from that shape or, for a list of sizes, for its items.
    pub departures: Vec<u64>,
    /// The same for each attribute that is a list.
    pub lists: Vec<u64>,
}

pub(super) struct Walk<'a> {
    pub op: &'a Op,
    pub rng: &'a mut Rng,
    pub sizes: Vec<usize>,
    pub numbers: Vec<i128>,
    /// Whether the walk may also change the types and the level, and make shapes clash.
    pub is_hostile: bool,
}

/// An equation may undo another, so this many are solved in a row.
const MOST_SOLVED: usize = 4;
/// Past this many steps with no valid use, there is taken to be none.
const MOST_FRUITLESS_STEPS: usize = 12_000;

impl<'a> Walk<'a> {
    /// One that looks for a valid use.
    pub fn friendly(op: &'a Op, sizes: &[usize], rng: &'a mut Rng) -> Self {
        let numbers = (-2..=8).chain(0..=3).chain(constants(op).filter(|number| number.abs() <= 64)).collect();
        Walk { op, rng, sizes: sizes.to_vec(), numbers, is_hostile: false }
    }

    /// As [`Walk::complete`], once the equations that the choices break have been solved, if it is not hostile.
    fn solved(&mut self, choices: &mut Choices) -> Option<(Bindings, Vec<usize>)> {
        let mut outcome = self.complete(choices)?;
        for _ in 0..if self.is_hostile { 0 } else { MOST_SOLVED } {
            if !self.solve_one(choices, &outcome.0, &outcome.1) {
                break;
            }
            outcome = self.complete(choices)?;
        }
        Some(outcome)
    }

    pub fn search(&mut self, types: &[DType], cost: impl Fn(&Bindings, &[usize]) -> f64) -> Option<(Bindings, f64)> {
        let mut best: Option<(Bindings, f64)> = None;
        for start in 1..=200 {
            let (mut here, mut here_cost) = (self.start(types), f64::INFINITY);
            for _ in 0..200 {
                let mut next = here.clone();
                (0..self.rng.usize(1..=2)).for_each(|_| self.change(&mut next, None));
                let outcome = self.solved(&mut next);
                let next_cost = outcome.as_ref().map_or(f64::INFINITY, |(bindings, broken)| cost(bindings, broken));
                if next_cost <= here_cost {
                    outcome.iter().for_each(|(bindings, _)| next.bindings.sizes.clone_from(&bindings.sizes));
                    (here, here_cost) = (next, next_cost);
                }
                if best.as_ref().is_none_or(|best| next_cost < best.1) {
                    best = outcome.map(|(bindings, _)| (bindings, next_cost));
                }
                if next_cost == 0.0 {
                    return best;
                }
            }
            let has_use = best.as_ref().is_some_and(|best| best.1 < 100.0);
            if (has_use && self.rng.usize(..8) == 0)
                || (!has_use && !self.is_hostile && start * 200 >= MOST_FRUITLESS_STEPS)
            {
                break;
            }
        }
        best
    }

    fn start(&mut self, types: &[DType]) -> Choices {
        let op = self.op;
        let bindings = Bindings {
            types: types.to_vec(),
            attributes: vec![Given::default(); op.attributes.len()],
            sizes: (0..op.sizes.len()).map(|size| op.literal_size(size).unwrap_or(1)).collect(),
            contents: vec![None; op.tensors.len()],
            broadcast_shapes: Vec::new(),
            member: 0,
            turn: 0,
            absent: 0,
            runs: vec![Vec::new(); op.runs.len()],
            shapes: vec![Vec::new(); op.tensors.len()],
            settings: Default::default(),
        };
        let mut choices = Choices {
            bindings,
            common: Vec::new(),
            departures: vec![0; op.tensors.len()],
            lists: vec![0; op.attributes.len()],
        };
        for which in 0..self.choice_count() {
            self.change(&mut choices, Some(which));
        }
        choices
    }

    fn choice_count(&self) -> usize {
        self.op.attributes.len() + self.op.sizes.len() + self.op.runs.len() + self.op.tensors.len() + 2
    }

    fn size(&mut self) -> usize {
        self.sizes[self.rng.usize(..self.sizes.len())]
    }

    fn number(&mut self) -> i128 {
        self.numbers[self.rng.usize(..self.numbers.len())]
    }

    fn shape(&mut self, most_axes: usize) -> Vec<usize> {
        let most_axes = if self.is_hostile && self.rng.usize(..8) == 0 { 40 } else { most_axes };
        let rank = self.rng.usize(..=most_axes);
        (0..rank).map(|_| if rank > 6 { 1 } else { self.size() }).collect()
    }

    fn change(&mut self, choices: &mut Choices, which: Option<usize>) {
        let (op, bindings) = (self.op, &mut choices.bindings);
        let mut rest = which.unwrap_or_else(|| self.rng.usize(..self.choice_count()));
        let mut among = |count: usize| {
            let found = (rest < count).then_some(rest);
            rest = rest.wrapping_sub(count);
            found
        };
        if let Some(id) = among(op.attributes.len()) {
            let attribute = op.attributes[id];
            choices.lists[id] = self.rng.u64(..);
            bindings.attributes[id] = Given::from(match (attribute.ty, attribute.default) {
                (_, Some(&[default])) if self.rng.usize(..4) == 0 => default,
                (ty, _) if !ty.is_list() && !attribute.tested_with.is_empty() && self.rng.usize(..8) > 0 => {
                    attribute.tested_with[self.rng.usize(..attribute.tested_with.len())][0]
                }
                (AttributeType::Enum(variants), _) => Scalar::Int(variants[self.rng.usize(..variants.len())].1),
                (AttributeType::Number(DType::Bool), _) => self.rng.bool().into(),
                (AttributeType::Number(dtype), _) if dtype.is_integer() => Scalar::Int(self.number()).saturate(dtype),
                _ if self.is_hostile && self.rng.usize(..8) == 0 => Scalar::Float(f64::NAN),
                _ => Scalar::Float(self.number() as f64 * [0.1, 0.25, 1.0][self.rng.usize(..3)]).cast(DType::F32),
            });
            if attribute.other_form == Some(Form::Absent) && !attribute.ty.is_list() && self.rng.usize(..3) == 0 {
                bindings.attributes[id] = Given(Vec::new(), Form::Absent);
            }
        } else if let Some(id) = among(op.sizes.len()) {
            let is_dimension =
                op.tensors.iter().any(|t| matches!(t.shape, Shape::Dims(dims) if dims.contains(&Dim::Size(id))));
            // A rule may want one size to equal another, which may be derived.
            let other = bindings.sizes[self.rng.usize(..op.sizes.len())];
            let drawn = if which.is_none() && self.rng.usize(..5) == 0 {
                other
            } else if is_dimension {
                self.size() as i64
            } else {
                self.number() as i64
            };
            bindings.sizes[id] = op.literal_size(id).unwrap_or(drawn);
        } else if let Some(run) = among(op.runs.len()) {
            let sizes = &mut bindings.runs[run];
            if !sizes.is_empty() && self.rng.bool() {
                let at = self.rng.usize(..sizes.len());
                sizes[at] = self.size();
            } else if op.variadic().is_some_and(|list| list.2 == run) {
                let count = match self.size() {
                    size if size <= 10_000
                        && self.is_hostile
                        && constants(op).any(|bound| bound + 1 == size as i128) =>
                    {
                        size.max(1)
                    }
                    _ => self.rng.usize(1..=4),
                };
                *sizes = (0..count).map(|_| if count > 4 { 1 } else { self.size() }).collect();
            } else {
                *sizes = self.shape(
                    if op
                        .tensors
                        .iter()
                        .any(|t| matches!(t.shape, Shape::Dims([Dim::Run(other, None)]) if *other == run))
                    {
                        4
                    } else {
                        2
                    },
                );
            }
        } else if let Some(tensor) = among(op.tensors.len()) {
            choices.departures[tensor] = self.rng.u64(..);
        } else if among(1).is_some() {
            choices.common = self.shape(5);
        } else if self.is_hostile {
            bindings.types = op.type_vars.iter().map(|var| var.allowed[self.rng.usize(..var.allowed.len())]).collect();
            bindings.settings.level = if self.rng.bool() { Level::EightK } else { Level::None };
            bindings.settings.strict = self.rng.bool();
        }
    }
}
