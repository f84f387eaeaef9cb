//! From the walk's choices to a whole use, and the rules that it breaks.

use fastrand::Rng;
use oploom_ir::{
    Action, AttributeType, Bindings, DType, Dim, Expr, Form, Given, Measure, Members, NodeId, Op, RuleKind, Scalar,
    Shape, Statement, TensorId,
};

use super::walk::{Choices, Walk};

impl Walk<'_> {
    /// The use that the choices lead to, and the rules that it breaks. `None` if it cannot even be stated.
    pub fn complete(&self, choices: &Choices) -> Option<(Bindings, Vec<usize>)> {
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
            let runs_fit = self.fit_runs(&mut bindings);
            self.fit_lists(choices, &mut bindings);
            for dim in op.unbound_dims(bindings.absent) {
                match dim {
                    Dim::Size(size) => bindings.sizes[size] = 0,
                    Dim::Run(run, _) => bindings.runs[run].clear(),
                }
            }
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
                runs_fit.then_some(())?;
                break;
            }
            // Each op that is called may take a round of its own.
            (round < 5 + op.tensors.len() - op.outputs().end).then_some(())?;
        }
        (bindings.shapes.iter().all(|shape| Measure::Elements.of(DType::Bool, shape) < 1 << 56)).then_some(())?;
        (1..=10_000).contains(&bindings.members(op)).then_some(())?;
        let broken = self.broken_rules(&bindings)?;
        Some((bindings, broken))
    }

    /// Returns whether each run could be given its length, which may rest on shapes that are not there yet.
    fn fit_runs(&self, bindings: &mut Bindings) -> bool {
        let mut all_fit = true;
        for tensor in self.op.tensors {
            let Shape::Dims(dims) = tensor.shape else { continue };
            for dim in dims {
                if let Dim::Run(run, Some(length)) = *dim {
                    match number(self.op, bindings, length, 0) {
                        Some(length @ 0..=4) => bindings.runs[run].resize(length as usize, 2),
                        _ => all_fit = false,
                    }
                }
            }
        }
        all_fit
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
                super::lists::draw(seed, length, &runs, &self.numbers)
                    .into_iter()
                    .map(|item| if dtype.is_float() { Scalar::Float(item as f64 / 2.0) } else { Scalar::Int(item) })
                    .map(|item| item.saturate(dtype)),
            )
        };
        for (id, attribute) in op.attributes.iter().enumerate() {
            let (seed, mut form) = (choices.lists[id], Form::Plain);
            let mut items = match attribute.ty {
                ty if ty.is_list()
                    && !attribute.tested_with.is_empty()
                    && (ty == AttributeType::Text || seed & 7 > 0) =>
                {
                    attribute.tested_with[(seed >> 16) as usize % attribute.tested_with.len()].to_vec()
                }
                AttributeType::List(dtype) => draw(seed, attribute.length, dtype),
                AttributeType::Enums(variants) => draw(seed, attribute.length, DType::U32)
                    .iter()
                    .map(|item| Scalar::Int(variants[item.int() as usize % variants.len()].1))
                    .collect(),
                AttributeType::Text => attribute.default.unwrap_or_default().to_vec(),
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
                Shape::List(_) if !known.has(id) => None,
                Shape::List(length) => Some(draw(choices.departures[id], length, known.dtype(op, id))),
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
                Shape::Any | Shape::List(_) if !bindings.has(id) => Vec::new(),
                Shape::Values(_) | Shape::List(_) => vec![bindings.contents[id].as_ref()?.len()],
                Shape::Any if tensor.members == Members::Broadcast => {
                    let seeds = (0..1 + (choices.departures[id] >> 12) % 4)
                        .map(|member| choices.departures[id].wrapping_add(member));
                    bindings.broadcast_shapes = seeds.map(|seed| self.departure(choices, bindings, id, seed)).collect();
                    bindings.broadcast_shapes[0].clone()
                }
                Shape::Any => self.departure(choices, bindings, id, choices.departures[id]),
                Shape::Broadcast(inputs) => bindings.broadcast_of(self.op, inputs).unwrap_or_default(),
            };
        }
        Some(())
    }

    /// A shape for an input without a pattern: the one that it is broadcast to, with some axes dropped.
    fn departure(&self, choices: &Choices, bindings: &Bindings, tensor: TensorId, seed: u64) -> Vec<usize> {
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
        let mut rng = Rng::with_seed(seed);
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
        let is_too_many = |statement: &Statement| matches!(statement.action, Action::Count(size, _, most) if i128::from(bindings.sizes[size]) > bindings.uniform(op, most).int());
        if op.statements.iter().any(is_too_many) {
            return None;
        }
        let mut broken = Vec::new();
        for (id, rule) in op.rules.iter().enumerate() {
            let holds = match rule.0 {
                RuleKind::Where(node) | RuleKind::Limit(node) | RuleKind::Unsupported(node) => {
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
                    Shape::Broadcast(inputs) => bindings.broadcast_of(op, inputs).is_some(),
                    _ => true,
                },
                RuleKind::BroadcastsTo(input, output) => {
                    !bindings.has(output)
                        || bindings.broadcast_of(op, &[input, output]).as_ref() == Some(&shapes[output])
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
