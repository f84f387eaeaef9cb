//! An op that has a formula: its stages or, if it only computes sizes, its results.

use std::rc::Rc;

use oploom_graph::{Detail, Graph, MOST_HOST_ELEMENTS, Node, Term, Value};
use oploom_ir::{Bindings, DType, Expr, Limit, Op};
use oploom_validator::{BroadcastStrategy, Call, Error, OutputType, Result, check_limit};

use super::known::key_of;
use super::{Placed, Planner, Targets, hold_to, use_of};
use crate::planner::host;
use crate::specialise::{self, Instance, Operand, Phase, Shapes};
use crate::{Strided, Use};

/// What the graph wants of an op's results.
#[derive(Clone, Copy)]
pub(super) struct Demand {
    /// Whether they may be computed at plan time.
    pub may_fold: bool,
    /// Whether some size follows from them.
    pub gives_sizes: bool,
}

impl Planner {
    /// Returns the elements of each result, if the host has computed them.
    pub(super) fn formula(
        &mut self,
        graph: &Graph,
        node: &Node,
        args: &[Placed],
        demand: Demand,
        place: Targets<'_>,
    ) -> Result<Option<Vec<Vec<Term>>>> {
        let outputs = Vec::from_iter(node.outputs.iter().map(|output| declared(graph, node, output)));
        let key = (key_of(node, args, &outputs), graph.settings);
        let (args, counts) = match (&node.detail, args.split_last()) {
            (Detail::Counted, Some((counts, own))) => (own, counts.contents.as_deref().unwrap_or_default()),
            _ => (args, &[][..]),
        };
        let shapes = &*self.known.shapes.get_or(&key, || inferred(graph, node, args, counts, &outputs).map(Rc::new))?;
        self.repeats = self.repeats.saturating_add(shapes.repeated_statements());
        let count = self.repeats;
        check_limit(&self.settings, Limit::Ops, count, || format!("the plan repeats {count} statements by here"))?;

        let results = self.place_results(graph, node, shapes, place)?;
        let own = Use {
            broadcast: broadcast_of(shapes.op, &shapes.bindings),
            inputs: args.iter().filter_map(|arg| arg.maker).collect(),
            outputs: results.iter().map(|result| (result.dtype, result.layout.shape.clone())).collect(),
            may_fold: demand.may_fold,
            ..use_of(Some(node))
        };
        let reads_shape =
            node.operands().zip(args).any(|((_, tensor), arg)| arg.is_on_host || !shapes.op.reads(tensor));
        let contents = match demand.gives_sizes || reads_shape {
            true => self.known.contents.get_or(&key, || on_host(node, shapes, args, &results))?,
            false => None,
        };
        match contents.as_ref().filter(|_| demand.may_fold || reads_shape) {
            Some(contents) => self.list_results(own, &results, contents)?,
            None => {
                let (layouts, buffers): (Vec<_>, Vec<_>) =
                    args.iter().chain(&results).map(|each| (each.layout.clone(), each.buffer)).unzip();
                let constants = &Vec::from_iter(args.iter().map(|arg| arg.is_constant));
                let instance = Instance {
                    microkernels: node.op.microkernels(),
                    shapes,
                    layouts: &layouts,
                    constants,
                    phase: Phase::Results,
                };
                let expansion = self.known.expansions.get_or(&(key, &layouts), || instance.specialise())?;
                self.draft.add_expansion(own, expansion, buffers);
            }
        }
        Ok(contents)
    }

    /// Adds the start of an op whose sizes rest on data, and places the list of those sizes.
    pub(super) fn counts(
        &mut self,
        graph: &Graph,
        node: &Node,
        args: &[Placed],
        result_types: &[DType],
        place: Targets<'_>,
    ) -> Result<()> {
        // Nothing in that start rests on them.
        let none = vec![Term::Literal(0.into()); node.op.op().counted_sizes().count()];
        let shapes =
            &inferred(graph, node, args, &none, &Vec::from_iter(result_types.iter().copied().map(OutputType::from)))?;
        let (layouts, buffers): (Vec<_>, Vec<_>) = args.iter().map(|arg| (arg.layout.clone(), arg.buffer)).unzip();
        let constants = &Vec::from_iter(args.iter().map(|arg| arg.is_constant));
        let expansion = Instance {
            microkernels: node.op.microkernels(),
            shapes,
            layouts: &layouts,
            constants,
            phase: Phase::Counts,
        }
        .specialise()?;
        let (list, counted) = (place(self, 0, DType::I64, &[none.len().into()])?, expansion.counts);
        let own = Use { inputs: args.iter().filter_map(|arg| arg.maker).collect(), ..use_of(Some(node)) };
        let buffers = self.draft.add_expansion(own, expansion, buffers);
        self.copy(None, &Placed { buffer: buffers[counted], ..list.clone() }, &list)
    }

    fn place_results(
        &mut self,
        graph: &Graph,
        node: &Node,
        shapes: &Shapes<'_>,
        place: Targets<'_>,
    ) -> Result<Vec<Placed>> {
        let mut results = Vec::new();
        for (at, (tensor, shape)) in shapes.spelled_out(shapes.op.outputs()).into_iter().enumerate() {
            let dtype = shapes.bindings.dtype(shapes.op, tensor);
            hold_to(&declared(graph, node, &node.outputs[at]).shape, &shape);
            results.push(match node.detail {
                Detail::Lifted if shape.is_empty() => {
                    Placed { layout: Strided::dense(&[])?, ..place(self, at, dtype, &[1.into()])? }
                }
                _ => place(self, at, dtype, &shape)?,
            });
        }
        Ok(results)
    }

    /// Adds stages that write what the host has computed. They are dropped unless a device reads it.
    fn list_results(&mut self, own: Use, results: &[Placed], contents: &[Vec<Term>]) -> Result<()> {
        for (result, contents) in results.iter().zip(contents) {
            let element = |stage: &mut _, position| host::picked(stage, contents, position, result.dtype);
            self.draft.add_expansion(
                own.clone(),
                specialise::listed(result.dtype, &result.layout, element)?,
                vec![result.buffer],
            );
        }
        Ok(())
    }
}

/// The elements of each result, if they are few and follow from what the host knows.
fn on_host(node: &Node, shapes: &Shapes<'_>, args: &[Placed], results: &[Placed]) -> Result<Option<Vec<Vec<Term>>>> {
    let is_small =
        |result: &Placed| result.layout.elements().literal().is_some_and(|count| count <= MOST_HOST_ELEMENTS as i64);
    let is_known =
        node.operands().zip(args).all(|((_, tensor), arg)| arg.contents.is_some() || !shapes.op.reads(tensor));
    if !is_known || !results.iter().all(is_small) {
        return Ok(None);
    }
    let expansion =
        Instance { microkernels: &[], shapes, layouts: &[], constants: &vec![true; args.len()], phase: Phase::Results }
            .specialise()?;
    let memory = host::evaluate(&expansion, args.iter().map(|arg| arg.contents.clone()).collect());
    Ok(memory.and_then(|memory| memory.into_iter().skip(args.len()).take(results.len()).collect()))
}

fn declared(graph: &Graph, node: &Node, output: &Value) -> OutputType {
    match (&node.detail, &graph.values[output.position()].0) {
        (Detail::Lifted, ty) => ty.dtype.into(),
        (_, ty) => ty.clone().into(),
    }
}

/// Verifies the op again at the sizes of the run that is being planned for, and follows its rules on expressions.
fn inferred(
    graph: &Graph,
    node: &Node,
    args: &[Placed],
    counts: &[Term],
    outputs: &[OutputType],
) -> Result<Shapes<'static>> {
    let hints = |contents: &Vec<Term>| contents.iter().map(|term| term.hint()).collect();
    let verified = node.op.verify(Call {
        inputs: &Vec::from_iter(args.iter().map(Placed::ty)),
        contents: &Vec::from_iter(args.iter().map(|arg| arg.contents.as_ref().map(hints))),
        outputs,
        counts: &Vec::from_iter(counts.iter().map(|count| count.hint().int() as i64)),
        absent: node.absent,
        attributes: &node.attributes,
        nesting: 0,
        settings: graph.settings,
    })?;
    let why = match node.op.op().counted_sizes().next() {
        Some(_) => "a size cannot rest on data inside a branch or a loop",
        None => {
            "a list of sizes is too long, or follows from shapes by way of a large tensor, or is computed in a branch or a loop"
        }
    };
    let bindings = verified.bindings.filter(|_| counts.len() == node.op.op().counted_sizes().count());
    let bindings = bindings.ok_or_else(|| Error::unsupported("data-dependent-shape", why))?;
    let inputs = args.iter().map(|arg| Operand {
        shape: &arg.layout.shape,
        contents: arg.contents.as_deref(),
        is_on_host: arg.is_on_host,
    });
    Ok(Shapes::infer(node.op.op(), bindings, &Vec::from_iter(inputs), counts))
}

/// The strategy of a binary op: one that reads its first two inputs element by element.
fn broadcast_of(op: &Op, bindings: &Bindings) -> Option<BroadcastStrategy> {
    let is_broadcast =
        |input| op.nodes.iter().any(|node| matches!(node.0, Expr::Load(a, _) if a.broadcast && a.tensor == input));
    let is_binary =
        op.inputs().len() >= 2 && is_broadcast(0) && is_broadcast(1) && !op.inputs().skip(2).any(is_broadcast);
    is_binary.then(|| BroadcastStrategy::classify(&bindings.shapes[op.outputs().start], &bindings.shapes[1])).flatten()
}
