//! Breaks each rule and each `require!`, and expects to be told.

use fastrand::Rng;

use oploom_ir::{Action, Bindings, DType, Dim, Op, RuleKind, Shape, TensorId, Ty};
use oploom_runtime::{Guard, OpDef};
use oploom_validator::{Call, ErrorKind, Result, Shape as PartialShape, TensorType, Verified, Verifier};

use crate::data::{self, Spread};
use crate::sample::{self, Scale};
use crate::{Target, results};

/// The type of each input and output.
fn operand_types(op: &Op, bindings: &Bindings) -> Vec<TensorType> {
    bindings
        .spelled_out(op, 0..op.outputs().end)
        .iter()
        .map(|(id, shape)| TensorType::new(bindings.dtype(op, *id), shape))
        .collect()
}

fn verify(def: &OpDef, bindings: &Bindings, operands: &[TensorType]) -> Result<Verified> {
    let op = def.op();
    let (inputs, outputs) = operands.split_at(bindings.spelled_out(op, op.inputs()).len());
    let call = Call {
        inputs,
        contents: &Vec::from_iter(
            bindings.spelled_out(op, op.inputs()).iter().map(|input| bindings.contents[input.0].clone()),
        ),
        absent: bindings.absent,
        counts: &Vec::from_iter(op.counted_sizes().map(|size| bindings.sizes[size])),
        nesting: 0,
        outputs: &Vec::from_iter(outputs.iter().cloned().map(Into::into)),
        attributes: &bindings.attributes,
        settings: bindings.settings,
    };
    let (generated, interpreted) = (def.verify(call), Verifier::verify(op, |verifier| verifier.interpret(), call));
    assert_eq!(
        format!("{generated:?}"),
        format!("{interpreted:?}"),
        "the generated verifier and the interpreter disagree"
    );
    generated
}

/// Each change to one use's operands that breaks `rule`.
fn spoilt(op: &Op, bindings: &Bindings, rule: RuleKind) -> Vec<Vec<TensorType>> {
    let of_var =
        |var| Vec::from_iter(op.operands().filter(|&id| op.tensors[id].ty == Ty::Var(var) && bindings.has(id)));
    let changed = |tensors: &[TensorId], change: &dyn Fn(&mut TensorType)| {
        let mut operands = operand_types(op, bindings);
        tensors.iter().for_each(|&id| change(&mut operands[bindings.position(op, id)]));
        operands
    };
    let retyped = |tensors: &[TensorId], is_allowed: &dyn Fn(DType) -> bool| {
        let others = DType::ALL.iter().filter(|&&dtype| !is_allowed(dtype));
        Vec::from_iter(others.map(|&dtype| changed(tensors, &|ty| ty.dtype = dtype)))
    };
    let reshaped = |tensor: TensorId, shape: &[usize]| changed(&[tensor], &|ty| ty.shape = PartialShape::fixed(shape));
    let widened = |tensor: TensorId, axis: usize| {
        let mut shape = bindings.shapes[tensor].clone();
        shape[axis] += 1;
        reshaped(tensor, &shape)
    };
    // Each axis of each operand that has a pattern, with what names it.
    let axes = Vec::from_iter((0..op.outputs().end).filter(|&id| bindings.has(id)).flat_map(|tensor| {
        let dims = if let Shape::Dims(dims) = op.tensors[tensor].shape { dims } else { &[] };
        let each = dims.iter().flat_map(|&dim| match dim {
            Dim::Size(_) => vec![dim],
            Dim::Run(run, _) => vec![Dim::Run(run, None); bindings.runs[run].len()],
        });
        each.enumerate().map(move |(axis, dim)| (tensor, axis, dim))
    }));
    let is_derived =
        |run| op.rules.iter().any(|rule| matches!(rule.0, RuleKind::DeriveRun(derived, _) if derived == run));
    match rule {
        RuleKind::FixedType(id) if !bindings.has(id) => Vec::new(),
        RuleKind::FixedType(id) if op.tensors[id].ty == Ty::Exact => retyped(&[id], &DType::is_integer),
        RuleKind::FixedType(id) => retyped(&[id], &|dtype| dtype == bindings.dtype(op, id)),
        RuleKind::AllowedType(var) if of_var(var).is_empty() => Vec::new(),
        RuleKind::SameType(var) if of_var(var).len() < 2 => Vec::new(),
        RuleKind::Implies(id) if of_var(op.implications[id].1).is_empty() => Vec::new(),
        RuleKind::AllowedType(var) => retyped(&of_var(var), &|dtype| op.type_vars[var].allowed.contains(&dtype)),
        RuleKind::SameType(var) => {
            of_var(var).iter().flat_map(|&id| retyped(&[id], &|dtype| dtype == bindings.types[var])).collect()
        }
        RuleKind::Implies(id) => {
            let implication = op.implications[id];
            let applies = implication.applies(&bindings.types, &bindings.attributes);
            retyped(&of_var(implication.1), &|dtype| !applies || implication.2.contains(&dtype))
        }
        RuleKind::Shapes => {
            let is_shared = |&&(tensor, _, dim): &&(_, _, Dim)| {
                axes.iter().any(|other| other.0 != tensor && other.2 == dim)
                    || matches!(dim, Dim::Size(size) if op.literal_size(size).is_some())
            };
            let has_fixed_rank = |&tensor: &TensorId| match op.tensors[tensor].shape {
                Shape::Dims(dims) => dims.iter().all(|&dim| match dim {
                    Dim::Run(run, None) => tensor >= op.inputs().end && !is_derived(run),
                    _ => true,
                }),
                shape => matches!(shape, Shape::Values(_) | Shape::List(_)),
            };
            let deeper = (0..op.outputs().end)
                .filter(|&id| bindings.has(id))
                .filter(has_fixed_rank)
                .map(|id| reshaped(id, &[&bindings.shapes[id][..], &[2]].concat()));
            let scalars = axes.iter().filter(|axis| matches!(axis.2, Dim::Size(_))).map(|axis| reshaped(axis.0, &[]));
            axes.iter()
                .filter(is_shared)
                .map(|&(tensor, axis, _)| widened(tensor, axis))
                .chain(deeper)
                .chain(scalars)
                .collect()
        }
        RuleKind::Derive(id, _) | RuleKind::DeriveRun(id, _) => {
            let dim = if let RuleKind::Derive(..) = rule { Dim::Size(id) } else { Dim::Run(id, None) };
            let first = axes.iter().find(|entry| entry.2 == dim);
            Vec::from_iter(first.map(|&(tensor, axis, _)| widened(tensor, axis)))
        }
        RuleKind::Broadcast(output) if bindings.has(output) => {
            vec![reshaped(output, &[&[2], &bindings.shapes[output][..]].concat())]
        }
        _ => Vec::new(),
    }
}

/// Ends a test whose search could not succeed.
fn expect_a_use(op: &Op) {
    if let Err(why) = sample::check_has_any_use(op) {
        panic!("{}: {why}", op.name);
    }
}

/// Uses of the op that break `rule`: a valid one spoilt, or one searched for.
fn refusable(def: &OpDef, rule: usize, rng: &mut Rng) -> Vec<(Bindings, Vec<TensorType>)> {
    let (op, kind) = (def.op(), def.op().rules[rule].0);
    let mut uses = Vec::new();
    if matches!(
        kind,
        RuleKind::Where(_)
            | RuleKind::Limit(_)
            | RuleKind::Unsupported(_)
            | RuleKind::Broadcast(_)
            | RuleKind::BroadcastsTo(..)
    ) {
        uses.extend(sample::breaking(op, rule, rng).map(|bindings| (bindings.clone(), operand_types(op, &bindings))));
    }
    if matches!(kind, RuleKind::Where(_) | RuleKind::Limit(_) | RuleKind::Unsupported(_)) {
        return uses;
    }
    expect_a_use(op);
    let mut choices = sample::type_choices(op);
    if let RuleKind::Implies(id) = kind {
        let on_type = |c: &oploom_ir::Condition, types: &[DType]| !matches!(*c, oploom_ir::Condition::Type(var, set) if !set.contains(&types[var]));
        choices.retain(|types| op.implications[id].0.iter().all(|condition| on_type(condition, types)));
    }
    let spoil = |types: &Vec<DType>| {
        let bindings = sample::valid(op, types, Scale::READABLE, rng)?;
        // The verifier picks for itself a type that only absent inputs have.
        let is_seen = |var: usize| {
            let mut holders = op.operands().filter(|&id| op.tensors[id].ty == Ty::Var(var)).peekable();
            holders.peek().is_none() || holders.any(|id| bindings.has(id))
        };
        let inferred = verify(def, &bindings, &operand_types(op, &bindings)).map(|verified| verified.bindings);
        let mut wanted = bindings.clone();
        if let Ok(Some(found)) = &inferred {
            (0..types.len()).filter(|&var| !is_seen(var)).for_each(|var| wanted.types[var] = found.types[var]);
        }
        assert_eq!(inferred, Ok(Some(wanted)), "the verifier and the IR disagree on a valid use");
        let all = Vec::from_iter(spoilt(op, &bindings, kind).into_iter().map(|operands| (bindings.clone(), operands)));
        (!all.is_empty()).then_some(all)
    };
    uses.extend(choices.iter().cycle().take(200).find_map(spoil).unwrap_or_default());
    uses
}

/// Breaks the op's rule at this position, and expects its verifier to name that rule.
pub fn broken_rule(def: &'static OpDef, rule: usize) {
    let oploom_ir::Rule(kind, wording) = def.op().rules[rule];
    let uses = refusable(def, rule, &mut crate::rng((def.name(), rule)));
    assert!(!uses.is_empty(), "no use was found that breaks this rule, so it may be needless: {wording}");
    let wanted = ErrorKind::of_rule(kind);
    for (bindings, operands) in uses {
        let outcome = verify(def, &bindings, &operands).map(drop);
        let is_named = outcome
            .as_ref()
            .is_err_and(|error| error.diagnostics().iter().any(|d| (d.rule, d.kind) == (Some(rule + 1), wanted)));
        assert!(is_named, "{operands:?} with {bindings:?} breaks \"{wording}\", but the verifier says {outcome:?}");
    }
}

/// Finds data that breaks the `require!` at this position among the op's statements, and expects its message.
pub fn broken_require(def: &'static OpDef, target: Target, statement: usize) {
    let (op, rng) = (def.op(), &mut crate::rng((def.name(), statement)));
    let Action::Require(_, message) = op.statements[statement].action else { panic!("the statement is no `require!`") };
    expect_a_use(op);
    let choices = sample::type_choices(op);
    let mut find = |scale: Scale, tries: usize, spreads: &[Spread]| {
        choices.iter().cycle().take(tries).find_map(|types| {
            let mut bindings = sample::valid(op, types, scale, rng)?;
            bindings.settings.strict = true;
            op.statements[statement].when.is_none_or(|when| bindings.uniform(op, when).is_true()).then_some(())?;
            let spread = spreads[rng.usize(..spreads.len())];
            let (inputs, _) = data::inputs(op, &mut bindings, spread, Some(statement), rng)?;
            Some((results::dense(op, &bindings, &inputs), bindings))
        })
    };
    let any = &[Spread::Extreme, Spread::Edge, Spread::MILD];
    let found = match find(Scale::TAILS, 40, any).or_else(|| find(Scale::TINY, 300, any)) {
        Some(small) => vec![Some(small), find(Scale::LARGE, 4, any)],
        // A sum of small products overflows only if it is long, and soonest if its terms are all alike.
        None => vec![find(Scale::LONG, 60, &[Spread::Edge]).or_else(|| find(Scale::LONG, 200, any))],
    };
    assert!(found[0].is_some(), "no data was found that breaks {:?}", message.pieces);
    let kind = message.rule.map_or(ErrorKind::Undefined, |rule| ErrorKind::of_rule(op.rules[rule].0));
    for ((inputs, bindings), folds) in found.iter().flatten().flat_map(|found| [(found, false), (found, true)]) {
        for device in target.devices().concat() {
            let outcome = results::graph(def, bindings, inputs, folds, results::Sizes::Fixed)
                .and_then(|(graph, views)| Guard::After.during(|| graph.plan_for(&device, &views)?.run(&views)));
            let error = outcome.expect_err("the data breaks a `require!`");
            let is_named = message.pieces.iter().all(|piece| error.to_string().contains(piece));
            assert!(error.kind() == kind && is_named, "on {device}, the error is {error:?}");
        }
    }
}
