//! Finds uses of an op that keep, or break, its rules.
//!
//! It works from the IR alone, by a random walk, so it is a second opinion on the generated verifier.

use fastrand::Rng;
use oploom_ir::{
    AttributeType, Bindings, DType, Dim, Expr, Form, Given, Level, Measure, Members, NodeId, Op, RuleKind, Scalar,
    Shape, TensorId, bits,
};
use oploom_validator::Shape as PartialShape;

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

/// What is chosen freely. Everything else follows from it.
#[derive(Clone)]
struct Choices {
    bindings: Bindings,
    /// The shape that inputs without a pattern share.
    common: Vec<usize>,
    /// For each tensor, a seed for how it departs from that shape or, for a list of sizes, for its items.
    departures: Vec<u64>,
    /// The same for each attribute that is a list.
    lists: Vec<u64>,
}

struct Walk<'a> {
    op: &'a Op,
    rng: &'a mut Rng,
    sizes: Vec<usize>,
    numbers: Vec<i128>,
    /// Whether the walk may also change the types and the level, and make shapes clash.
    is_hostile: bool,
}

/// A use of `op` with these types that keeps every rule, as near to `scale` as could be found.
pub(crate) fn valid(op: &Op, types: &[DType], scale: Scale, rng: &mut Rng) -> Option<Bindings> {
    let numbers = (-2..=8).chain(0..=3).chain(constants(op).filter(|number| number.abs() <= 64)).collect();
    let mut walk = Walk { op, rng, sizes: scale.sizes.to_vec(), numbers, is_hostile: false };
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
    let reductions = op.nodes.iter().zip(op.dependences()).filter_map(|(node, free)| match node.0 {
        Expr::Reduce(_, over, _) => Some(points(&mut bits(free.indices).chain(over.iter().copied()))),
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

fn broadcast<'a>(shapes: impl IntoIterator<Item = &'a Vec<usize>>) -> Option<Vec<usize>> {
    shapes
        .into_iter()
        .try_fold(PartialShape::fixed(&[]), |all, shape| all.broadcast(&PartialShape::fixed(shape)))?
        .sizes()
}

impl Walk<'_> {
    fn search(&mut self, types: &[DType], cost: impl Fn(&Bindings, &[usize]) -> f64) -> Option<(Bindings, f64)> {
        let mut best: Option<(Bindings, f64)> = None;
        for _ in 0..200 {
            let (mut here, mut here_cost) = (self.start(types), f64::INFINITY);
            for _ in 0..200 {
                let mut next = here.clone();
                (0..self.rng.usize(1..=2)).for_each(|_| self.change(&mut next, None));
                let outcome = self.complete(&next);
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
            if best.as_ref().is_some_and(|best| best.1 < 100.0) && self.rng.usize(..8) == 0 {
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
                (AttributeType::Enum(variants), _) => Scalar::Int(variants[self.rng.usize(..variants.len())].1),
                (AttributeType::Number(DType::Bool), _) => self.rng.bool().into(),
                (AttributeType::Number(dtype), _) if dtype.is_integer() => Scalar::Int(self.number()).saturate(dtype),
                _ if self.is_hostile && self.rng.usize(..8) == 0 => Scalar::Float(f64::NAN),
                _ => Scalar::Float(self.number() as f64 * [0.1, 0.25, 1.0][self.rng.usize(..3)]).cast(DType::F32),
            });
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

    /// The use that the choices lead to, and the rules that it breaks. `None` if it cannot even be stated.
    fn complete(&self, choices: &Choices) -> Option<(Bindings, Vec<usize>)> {
        let (op, mut bindings) = (self.op, choices.bindings.clone());
        op.implications.iter().all(|rule| rule.holds(&bindings.types, &bindings.attributes)).then_some(())?;
        let is_absent = |&id: &TensorId| match op.tensors[id].members {
            Members::Optional(_) => choices.departures[id] >> 8 & 3 == 0,
            Members::If(attribute) => !bindings.attributes[attribute].scalar().is_true(),
            _ => false,
        };
        bindings.absent = (0..op.tensors.len()).filter(is_absent).map(|id| 1 << id).sum();
        // Lengths and derived sizes may rest on shapes, which rest on them, so go round until nothing moves.
        for round in 0.. {
            let before = bindings.clone();
            self.fit_runs(&mut bindings)?;
            self.fit_lists(choices, &mut bindings);
            for rule in op.rules {
                match rule.0 {
                    RuleKind::Derive(size, node) => {
                        bindings.sizes[size] = number(op, &bindings, node, 0).map_or(1, |value| value as i64)
                    }
                    RuleKind::DeriveRun(run, node) => {
                        let sizes = bindings.rule_value(op, node, 0).unwrap_or(oploom_ir::Items::Many(Vec::new()));
                        bindings.runs[run] =
                            sizes.as_slice().iter().map(|size| usize::try_from(size.int()).unwrap_or(1)).collect();
                    }
                    _ => {}
                }
            }
            if let Some((_, size, run)) = op.variadic() {
                bindings.sizes[size] = bindings.runs[run].first().map_or(1, |&first| first as i64);
            }
            self.fill_shapes(choices, &mut bindings)?;
            if (&bindings.shapes, &bindings.sizes, &bindings.runs, &bindings.contents)
                == (&before.shapes, &before.sizes, &before.runs, &before.contents)
            {
                break;
            }
            (round < 5).then_some(())?;
        }
        (bindings.shapes.iter().all(|shape| Measure::Elements.of(DType::Bool, shape) < 1 << 56)).then_some(())?;
        (1..=10_000).contains(&bindings.members(op)).then_some(())?;
        let broken = self.broken_rules(&bindings)?;
        Some((bindings, broken))
    }

    fn fit_runs(&self, bindings: &mut Bindings) -> Option<()> {
        for tensor in self.op.tensors {
            let Shape::Dims(dims) = tensor.shape else { continue };
            for dim in dims {
                if let Dim::Run(run, Some(length)) = *dim {
                    let length = usize::try_from(number(self.op, bindings, length, 0)?).ok();
                    bindings.runs[run].resize(length.filter(|&length| length <= 4)?, 2);
                }
            }
        }
        Some(())
    }

    fn fit_lists(&self, choices: &Choices, bindings: &mut Bindings) {
        let (op, known) = (self.op, bindings.clone());
        let is_given = |run: &usize| {
            op.rules.iter().all(|rule| !matches!(rule.0, RuleKind::DeriveRun(derived, _) if derived == *run))
        };
        let mut runs = Vec::from_iter((0..op.runs.len()).filter(is_given).map(|run| known.runs[run].clone()));
        runs.resize(runs.len().max(1), choices.common.clone());
        let draw = |seed: u64, length: Option<NodeId>, dtype: DType| {
            let extra = usize::from(self.is_hostile && seed % 16 == 1);
            let length = length
                .map(|length| number(op, &known, length, 0).map_or(0, |length| length.clamp(0, 100) as usize) + extra);
            Vec::from_iter(
                crate::lists::draw(seed, length, &runs, &self.numbers)
                    .into_iter()
                    .map(|item| Scalar::Int(item).saturate(dtype)),
            )
        };
        for (id, attribute) in op.attributes.iter().enumerate() {
            let (seed, mut form) = (choices.lists[id], Form::Plain);
            let mut items = match attribute.ty {
                AttributeType::List(dtype) if dtype.is_float() => Vec::from_iter(
                    draw(seed, attribute.length, dtype).iter().map(|item| Scalar::Float(item.float() / 2.0)),
                ),
                AttributeType::List(dtype) => draw(seed, attribute.length, dtype),
                AttributeType::Enums(variants) => draw(seed, attribute.length, DType::U32)
                    .iter()
                    .map(|item| Scalar::Int(variants[item.int() as usize % variants.len()].1))
                    .collect(),
                _ => continue,
            };
            match (attribute.other_form, attribute.default) {
                _ if seed >> 8 & 3 != 0 => {}
                (Some(Form::Absent), _) => (items, form) = (Vec::new(), Form::Absent),
                (Some(other), _) => (items, form) = (vec![items.first().copied().unwrap_or(Scalar::Int(1))], other),
                (_, default) => items = default.map_or(items, <[_]>::to_vec),
            }
            bindings.attributes[id] = Given(items, form);
        }
        for (id, tensor) in op.tensors.iter().enumerate() {
            bindings.contents[id] = match tensor.shape {
                Shape::List(length) => Some(draw(choices.departures[id], length, DType::I64)),
                Shape::Values(sizes) => Some(sizes.iter().map(|&size| known.sizes[size].into()).collect()),
                _ => None,
            };
        }
    }

    fn fill_shapes(&self, choices: &Choices, bindings: &mut Bindings) -> Option<()> {
        let tensors = self.op.tensors;
        for (id, tensor) in tensors.iter().enumerate() {
            let sizes = |dim: &Dim| match *dim {
                Dim::Size(size) => usize::try_from(bindings.sizes[size]).ok().map(|size| vec![size]),
                Dim::Run(run, _) => Some(bindings.runs[run].clone()),
            };
            bindings.shapes[id] = match tensor.shape {
                Shape::Dims(dims) => dims.iter().map(sizes).collect::<Option<Vec<_>>>()?.concat(),
                Shape::Values(_) | Shape::List(_) => vec![bindings.contents[id].as_ref()?.len()],
                Shape::Any if !bindings.has(id) => Vec::new(),
                Shape::Any => self.departure(choices, bindings, id),
                Shape::Broadcast(inputs) => {
                    broadcast(inputs.iter().map(|&input| &bindings.shapes[input])).unwrap_or_default()
                }
            };
        }
        Some(())
    }

    /// A shape for an input without a pattern: the one that it is broadcast to, with some axes dropped.
    fn departure(&self, choices: &Choices, bindings: &Bindings, tensor: TensorId) -> Vec<usize> {
        let has_pattern = |&other: &TensorId| matches!(self.op.tensors[other].shape, Shape::Dims([_, ..]));
        let model = self.op.rules.iter().find_map(|rule| match rule.0 {
            RuleKind::BroadcastsTo(input, output) if input == tensor => Some(output).filter(has_pattern),
            RuleKind::Broadcast(output) => match self.op.tensors[output].shape {
                Shape::Broadcast(inputs) if inputs.contains(&tensor) => inputs.iter().copied().find(has_pattern),
                _ => None,
            },
            _ => None,
        });
        let mut shape = model.map_or(&choices.common, |model| &bindings.shapes[model]).clone();
        let mut rng = Rng::with_seed(choices.departures[tensor]);
        if rng.bool() {
            shape.drain(..if rng.bool() { rng.usize(..=shape.len()) } else { 0 });
            shape.iter_mut().filter(|_| rng.usize(..3) == 0).for_each(|size| *size = 1);
        }
        if self.is_hostile && rng.usize(..4) == 0 {
            shape.push(rng.usize(2..5));
        }
        shape
    }

    fn broken_rules(&self, bindings: &Bindings) -> Option<Vec<usize>> {
        let (op, shapes) = (self.op, &bindings.shapes);
        let is_per_operand = op.nodes.iter().any(|node| matches!(node.0, Expr::Measure(_, None)));
        // Of a list of tensors, the smallest is the one that a rule on every operand is likeliest to refuse.
        let smallest = op
            .variadic()
            .and_then(|(_, _, run)| (0..bindings.members(op)).min_by_key(|&member| bindings.runs[run][member]));
        let smallest = smallest.map(|member| bindings.at_member(op, member));
        let mut broken = Vec::new();
        for (id, rule) in op.rules.iter().enumerate() {
            let holds = match rule.0 {
                RuleKind::Where(node) | RuleKind::Limit(node) => {
                    let operands =
                        op.operands().filter(|&id| bindings.has(id)).take(if is_per_operand { usize::MAX } else { 1 });
                    let values = operands
                        .flat_map(|operand| {
                            smallest.iter().chain([bindings]).map(move |member| number(op, member, node, operand))
                        })
                        .collect::<Option<Vec<_>>>();
                    // Once an earlier rule has caught a division by zero, the verifier passes over what follows from it.
                    values.or((!broken.is_empty()).then(Vec::new))?.iter().all(|&value| value != 0)
                }
                RuleKind::Derive(_, node) | RuleKind::DeriveRun(_, node)
                    if bindings.rule_value(op, node, 0).is_none() =>
                {
                    return (!broken.is_empty()).then_some(broken);
                }
                RuleKind::DeriveRun(_, node) => {
                    bindings.uniform_items(op, node).as_slice().iter().all(|size| size.int() >= 0)
                }
                RuleKind::Broadcast(output) => match op.tensors[output].shape {
                    Shape::Broadcast(inputs) => broadcast(inputs.iter().map(|&input| &shapes[input])).is_some(),
                    _ => true,
                },
                RuleKind::BroadcastsTo(input, output) => {
                    broadcast([&shapes[input], &shapes[output]]).as_ref() == Some(&shapes[output])
                }
                _ => true,
            };
            if !holds {
                broken.push(id);
                if matches!(rule.0, RuleKind::Broadcast(_)) {
                    break;
                }
            }
        }
        Some(broken)
    }
}

fn number(op: &Op, bindings: &Bindings, node: NodeId, operand: TensorId) -> Option<i128> {
    bindings.rule_value(op, node, operand)?.one().map(Scalar::int)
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
