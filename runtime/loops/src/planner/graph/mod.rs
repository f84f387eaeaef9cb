//! From a graph to a draft of its stages.

mod control;
mod formula;
mod known;
mod variables;

use std::collections::BTreeSet;
use std::sync::Arc;

use oploom_graph::{Constant, Control, Detail, Graph, Node, Size, Source, Term, Variable};
use oploom_ir::{DType, Limit, Settings, Structure};
use oploom_tensor::Layout;
use oploom_validator::{Error, Result, Shape, TensorType, check_tensor};

use super::draft::Draft;
use super::in_place::Slots;
use super::signature::{Opened, sizing_values};
use crate::{Blame, Buffer, BufferId, Carry, Home, Program, Strided, Use, hints, specialise};
use formula::Demand;
use known::Known;
use variables::Declared;

/// A tensor during a run.
#[derive(Clone)]
struct Placed {
    dtype: DType,
    layout: Strided,
    buffer: BufferId,
    /// Whether it follows from constants alone.
    is_constant: bool,
    /// The use that makes it.
    maker: Option<usize>,
    /// Its elements, if they are few and the host knows them.
    contents: Option<Vec<Term>>,
    /// Whether those were computed on the host.
    is_on_host: bool,
}

impl Placed {
    /// Its type in the run that is being planned for.
    fn ty(&self) -> TensorType {
        TensorType::new(self.dtype, &hints(&self.layout.shape))
    }
}

/// Gives a graph's output at this position, of this type and shape, its place.
type Targets<'t> = &'t mut dyn FnMut(&mut Planner, usize, DType, &[Size]) -> Result<Placed>;

#[derive(Default)]
struct Planner {
    draft: Draft,
    settings: Settings,
    known: Known,
    /// The statements that `for`s and lists of tensors have repeated.
    repeats: usize,
    /// All that outlives a run: the graph's variables, and their flags.
    state: Vec<Variable>,
    variables: Vec<Declared>,
    /// The positions of the variables that every path to this point has written.
    written: BTreeSet<usize>,
}

/// One graph or region, as far as it is planned.
struct Scope<'a> {
    graph: &'a Graph,
    placed: Vec<Option<Placed>>,
    /// The first output that each value is.
    output_of: Vec<Option<usize>>,
    /// Whether some size follows from each value's elements.
    is_sizing: Vec<bool>,
}

impl<'a> Scope<'a> {
    /// For each of the graph's results, `outputs` says which output it is written to, and `gives_sizes` whether a size follows from it.
    fn new(graph: &'a Graph, outputs: &[Option<usize>], gives_sizes: &[bool]) -> Scope<'a> {
        let mut output_of = vec![None; graph.values.len()];
        for (value, &output) in graph.results().zip(outputs) {
            output_of[value.position()] = output_of[value.position()].or(output);
        }
        Scope { graph, placed: vec![None; graph.values.len()], output_of, is_sizing: sizing_values(graph, gives_sizes) }
    }
}

/// A graph's stages, and the tensors that it shares with its caller or keeps between runs.
pub(super) struct Drafted {
    pub draft: Draft,
    /// It has no steps yet.
    pub program: Program,
    pub slots: Vec<Slots>,
}

/// `given` are the layouts of the caller's outputs, unless all are dense.
pub(super) fn draft(graph: &Graph, opened: Opened, given: Option<&[Layout]>) -> Result<Drafted> {
    let (mut planner, mut inputs) = (Planner { settings: graph.settings, ..Planner::default() }, Vec::new());
    for (at, (layout, contents)) in opened.inputs.into_iter().zip(opened.size_lists).enumerate() {
        inputs.push(Placed { contents, ..planner.place(graph.inputs[at].ty.dtype, layout, Some(Home::Input(at)))? });
    }
    for (at, [shape, room]) in opened.carried.iter().enumerate() {
        let dtype = graph.carried[at].input.ty.dtype;
        inputs.push(planner.place(dtype, Strided::with_room(shape, room), Some(Home::Carried(2 * at)))?);
    }
    let mut placed = vec![None; graph.outputs.len() + graph.carried.len()];
    let outputs = planner.graph(graph, &inputs, &mut |planner, at, dtype, shape| {
        if let Some(known) = &placed[at] {
            return Ok(Placed::clone(known));
        }
        let (layout, home) = match at.checked_sub(graph.outputs.len()) {
            Some(at) => (next_layout(&graph.carried[at], shape, &opened.carried[at][1])?, Home::Carried(2 * at + 1)),
            None => (output_layout(given.and_then(|layouts| layouts.get(at)), shape)?, Home::Output(at)),
        };
        Ok(placed[at].insert(planner.place(dtype, layout, Some(home))?).clone())
    })?;

    let ((inputs, present), (outputs, next)) =
        (inputs.split_at(graph.inputs.len()), outputs.split_at(graph.outputs.len()));
    let laid_out = |placed: &Placed| (placed.dtype, placed.layout.clone());
    let slots = |(present, next): (&Placed, &Placed)| Slots {
        present: present.buffer,
        next: next.buffer,
        layout: present.layout.clone(),
    };
    let program = Program {
        inputs: inputs.iter().map(laid_out).collect(),
        outputs: outputs.iter().map(laid_out).collect(),
        carried: next
            .iter()
            .map(|next| Carry { next: laid_out(next), is_in_place: false, is_kept_whole: true })
            .collect(),
        variables: planner.state,
        ..Program::default()
    };
    Ok(Drafted { draft: planner.draft, program, slots: present.iter().zip(next).map(slots).collect() })
}

/// A caller's layout of the wrong shape is refused before the plan runs.
fn output_layout(given: Option<&Layout>, shape: &[Size]) -> Result<Strided> {
    given.map(Strided::from).filter(|layout| are_equal(&layout.shape, shape)).map_or_else(|| Strided::dense(shape), Ok)
}

/// Where a carried tensor's next value goes, which must be one that its input can take.
fn next_layout(carried: &oploom_graph::Carried, shape: &[Size], room: &[Size]) -> Result<Strided> {
    let (wanted, found) = (&carried.input.ty.shape, Shape::fixed(&hints(shape)));
    if wanted.merge(&found).is_none() || shape.len() != room.len() {
        let (input, output) = (&carried.input.name, &carried.output.0);
        let why = format!("output {output} is carried to input {input}, which is {wanted}, but its shape is {found}");
        return Err(Error::invalid("input-mismatch", why));
    }
    hold_to(wanted, shape);
    Ok(Strided::with_room(shape, room))
}

fn are_equal(a: &[Size], b: &[Size]) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(a, &b)| a.decide_equal(b))
}

/// Guards the sizes that a graph has declared, which the hints are known to have.
fn hold_to(declared: &Shape, shape: &[Size]) {
    for (declared, size) in declared.dims().unwrap_or_default().iter().zip(shape) {
        declared.iter().for_each(|&declared| _ = size.decide_equal(declared));
    }
}

fn use_of(node: Option<&Node>) -> Use {
    let blame = node.map(|node| Blame { op: Some(node.op.name()), place: node.place });
    Use { blame: blame.unwrap_or_default(), ..Use::default() }
}

impl Planner {
    fn place(&mut self, dtype: DType, layout: Strided, home: Option<Home>) -> Result<Placed> {
        check_tensor(&self.settings, &TensorType::new(dtype, &hints(&layout.shape)))?;
        let most_elements = self.settings.limit(Limit::TensorBytes) / dtype.size() as u64;
        layout.elements().decide_at_most(most_elements.min(Layout::MOST_ELEMENTS as u64) as i64);
        let buffer = self.draft.memory.place(Buffer::new("", dtype, &layout), home);
        let is_constant = home.is_some_and(Home::is_constant);
        Ok(Placed { dtype, layout, buffer, is_constant, maker: None, contents: None, is_on_host: false })
    }

    fn allocate(&mut self, dtype: DType, shape: &[Size]) -> Result<Placed> {
        self.place(dtype, Strided::dense(shape)?, None)
    }

    fn copy(&mut self, node: Option<&Node>, from: &Placed, to: &Placed) -> Result<()> {
        if !are_equal(&from.layout.shape, &to.layout.shape) {
            let (from, to) = (from.ty(), to.ty());
            return Err(Error::invalid("region-mismatch", format!("a region gives {from} where {to} is needed")));
        } else if from.buffer != to.buffer {
            self.draft.add_expansion(
                use_of(node),
                specialise::copy(from.dtype, &from.layout, &to.layout)?,
                vec![from.buffer, to.buffer],
            );
        }
        Ok(())
    }

    fn graph(&mut self, graph: &Graph, inputs: &[Placed], targets: Targets<'_>) -> Result<Vec<Placed>> {
        let mut scope = Scope::new(graph, &Vec::from_iter((0..graph.results().count()).map(Some)), &[]);
        self.nodes(&mut scope, inputs, targets)?;
        let mut outputs = Vec::new();
        for (at, value) in graph.results().enumerate() {
            let from = self.place_of(&mut scope, value.position(), inputs)?;
            let to = targets(self, at, from.dtype, &from.layout.shape)?;
            self.copy(None, &from, &to)?;
            outputs.push(to);
        }
        Ok(outputs)
    }

    fn nodes(&mut self, scope: &mut Scope<'_>, inputs: &[Placed], targets: Targets<'_>) -> Result<()> {
        let graph = scope.graph;
        for node in graph.live_nodes() {
            self.node(scope, node, inputs, targets).map_err(|error| {
                // A number alone would not lead a reader of the model to the node.
                let name =
                    node.place.node.and(node.outputs.first()).and_then(|value| graph.names.get(&value.position()));
                let error = name.into_iter().fold(error, |error, name| error.about(format_args!("for {name}")));
                node.place.blame(error.in_op(node.op.name()))
            })?;
        }
        Ok(())
    }

    fn place_of(&mut self, scope: &mut Scope<'_>, value: usize, inputs: &[Placed]) -> Result<Placed> {
        let placed = match (&scope.placed[value], &scope.graph.values[value].1) {
            (Some(known), _) => return Ok(known.clone()),
            (_, Source::Input(input)) => inputs[*input].clone(),
            (_, Source::Carried(at)) => inputs[scope.graph.inputs.len() + at].clone(),
            (_, Source::Constant(tensor)) => {
                self.draft.memory.constants.push(Constant::new(Arc::clone(tensor)));
                let (view, home) = (tensor.view(), Home::Constant(self.draft.memory.constants.len() - 1));
                Placed {
                    contents: view.short_contents().map(|items| items.into_iter().map(Term::Literal).collect()),
                    ..self.place(view.dtype(), view.layout().into(), Some(home))?
                }
            }
            (_, Source::Result) => unreachable!("an op comes after the ops whose results it reads"),
        };
        Ok(scope.placed[value].insert(placed).clone())
    }

    fn node(&mut self, scope: &mut Scope<'_>, node: &Node, inputs: &[Placed], targets: Targets<'_>) -> Result<()> {
        let args = node
            .inputs
            .iter()
            .map(|value| self.place_of(scope, value.position(), inputs))
            .collect::<Result<Vec<_>>>()?;
        if let Detail::Control(Control::Branch(sides)) = &node.detail {
            return self.chosen_side(scope, node, &args, sides, targets);
        }
        let mut placed: Vec<Option<Placed>> = vec![None; node.outputs.len()];
        // A result that is an output of its graph is written straight to that output's place.
        let mut place = |planner: &mut Planner, at: usize, dtype: DType, shape: &[Size]| {
            let value = node.outputs[at].position();
            if let Some(known) = &placed[at] {
                return Ok(known.clone());
            }
            let target = scope.output_of[value].map(|output| targets(planner, output, dtype, shape)).transpose()?;
            let target = target.filter(|target| are_equal(&target.layout.shape, shape));
            Ok(placed[at].insert(target.map_or_else(|| planner.allocate(dtype, shape), Ok)?).clone())
        };
        // An op that gives an output runs on the device, even if its result could be known now.
        let of_constants = args.iter().all(|arg| arg.is_constant);
        let may_fold = !of_constants || node.outputs.iter().all(|value| scope.output_of[value.position()].is_none());
        let (mut is_constant, mut contents) = (false, None);
        match (&node.detail, node.op.op().structure) {
            (Detail::Counting(result_types), _) => self.counts(scope.graph, node, &args, result_types, &mut place)?,
            (Detail::Formula | Detail::Lifted | Detail::Counted, _) => {
                let gives_sizes = node.outputs.iter().any(|value| scope.is_sizing[value.position()]);
                contents = self.formula(scope.graph, node, &args, Demand { may_fold, gives_sizes }, &mut place)?;
                is_constant = of_constants && may_fold;
            }
            (Detail::Regions([yes, no]), Some(Structure::Branch)) => self.branch(node, &args, [yes, no], &mut place)?,
            (Detail::Regions([condition, body]), _) => self.repeat(node, &args, condition, body, &mut place)?,
            (Detail::Control(_), _) => {
                return Err(Error::unsupported("not-implemented", "this loop cannot be in a region"));
            }
            (Detail::Declares(variable), _) => self.declare(variable)?,
            (Detail::Uses(name), _) => self.use_variable(scope.graph, node, name, args.first(), &mut place)?,
        }
        let (maker, mut contents) = (self.draft.uses.len().checked_sub(1), contents.into_iter().flatten());
        for (value, placed) in node.outputs.iter().zip(placed) {
            let contents = contents.next();
            let is_on_host = contents.is_some();
            scope.placed[value.position()] =
                placed.map(|placed| Placed { is_constant, maker, contents, is_on_host, ..placed });
        }
        Ok(())
    }
}
