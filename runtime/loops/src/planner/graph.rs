//! From a graph to a draft of its stages. Regions are laid out in line, with jumps between them.

use std::collections::BTreeSet;

use oploom_graph::{Detail, Graph, Node, Source, Value, Variable};
use oploom_ir::{Bindings, DType, Expr, Limit, Op, Scalar, Settings, Structure};
use oploom_tensor::Layout;
use oploom_validator::{BroadcastStrategy, Call, Error, OutputType, Result, TensorType, check_limit, check_tensor};

use super::Signature;
use super::draft::{Draft, Exit};
use crate::specialise::{self, Instance};
use crate::{Blame, Buffer, BufferId, Home, Use};

/// A tensor during a run.
#[derive(Clone)]
struct Placed {
    dtype: DType,
    layout: Layout,
    buffer: BufferId,
    /// Whether it follows from constants alone.
    is_constant: bool,
    /// The use that makes it.
    maker: Option<usize>,
    /// Its elements, if they are few and the plan is made for them.
    contents: Option<Vec<Scalar>>,
}

/// Gives a graph's output at this position, of this type and shape, its place.
type Targets<'t> = &'t mut dyn FnMut(&mut Planner, usize, DType, &[usize]) -> Result<Placed>;

#[derive(Default)]
struct Planner {
    draft: Draft,
    settings: Settings,
    /// The statements that `for`s and lists of tensors have repeated.
    repeats: usize,
    /// All that outlives a run: the graph's variables, and their flags.
    state: Vec<Variable>,
    variables: Vec<Declared>,
    /// The positions of the variables that every path to this point has written.
    written: BTreeSet<usize>,
}

/// A variable, and where it is.
#[derive(Clone)]
struct Declared {
    variable: Variable,
    placed: Placed,
    /// If it has no first value, the flag that says whether any run has written it.
    flag: Option<BufferId>,
}

/// One graph or region, as far as it is planned.
struct Scope<'a> {
    graph: &'a Graph,
    placed: Vec<Option<Placed>>,
    /// The first output that each value is.
    output_of: Vec<Option<usize>>,
}

/// A graph's stages, and the tensors that it shares with its caller or keeps between runs.
pub(super) struct Drafted {
    pub draft: Draft,
    pub inputs: Vec<(DType, Layout)>,
    pub outputs: Vec<(DType, Layout)>,
    pub variables: Vec<Variable>,
}

pub(super) fn draft(graph: &Graph, signature: &Signature) -> Result<Drafted> {
    let inputs = Vec::from_iter(graph.inputs.iter().map(|input| input.ty.dtype).zip(signature.inputs.iter().cloned()));
    let mut planner = Planner { settings: graph.settings, ..Planner::default() };
    let mut placed = Vec::new();
    for (at, (dtype, layout)) in inputs.iter().cloned().enumerate() {
        let contents = signature.size_lists[at].clone();
        placed.push(Placed { contents, ..planner.place(dtype, layout, Some(Home::Input(at)))? });
    }
    let mut outputs = vec![None; graph.outputs.len()];
    let outputs = planner.graph(graph, &placed, &mut |planner, at, dtype, shape| {
        if let Some(known) = &outputs[at] {
            return Ok(Placed::clone(known));
        }
        // A caller's layout of the wrong shape is refused before the plan runs.
        let given =
            signature.outputs.as_ref().and_then(|layouts| layouts.get(at)).filter(|layout| layout.shape() == shape);
        let layout = given.cloned().map_or_else(|| Layout::dense(shape), Ok)?;
        Ok(outputs[at].insert(planner.place(dtype, layout, Some(Home::Output(at)))?).clone())
    })?;
    let outputs = outputs.into_iter().map(|output| (output.dtype, output.layout)).collect();
    Ok(Drafted { draft: planner.draft, inputs, outputs, variables: planner.state })
}

fn use_of(node: Option<&Node>) -> Use {
    let blame = node.map(|node| Blame { op: Some(node.op.name()), place: node.place });
    Use { blame: blame.unwrap_or_default(), ..Use::default() }
}

impl Planner {
    fn place(&mut self, dtype: DType, layout: Layout, home: Option<Home>) -> Result<Placed> {
        check_tensor(&self.settings, &TensorType::new(dtype, layout.shape()))?;
        let buffer = self.draft.memory.place(Buffer::new("", dtype, &layout), home);
        Ok(Placed {
            dtype,
            layout,
            buffer,
            is_constant: matches!(home, Some(Home::Constant(_))),
            maker: None,
            contents: None,
        })
    }

    fn allocate(&mut self, dtype: DType, shape: &[usize]) -> Result<Placed> {
        self.place(dtype, Layout::dense(shape)?, None)
    }

    fn copy(&mut self, node: Option<&Node>, from: &Placed, to: &Placed) -> Result<()> {
        if from.layout.shape() != to.layout.shape() {
            let (from, to) =
                (TensorType::new(from.dtype, from.layout.shape()), TensorType::new(to.dtype, to.layout.shape()));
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

    /// Ends the basic block with a jump, which is taken unless `flag` is true. Returns that block.
    fn jump(&mut self, node: &Node, flag: Option<&Placed>, to: usize) -> Result<usize> {
        if flag.is_some_and(|flag| flag.layout.elements() != 1) {
            return Err(Error::invalid("shape-mismatch", "a condition must have one element"));
        }
        self.draft.exits.push(Some(Exit { owner: self.draft.uses.len(), to, unless: flag.map(|flag| flag.buffer) }));
        self.draft.uses.push(use_of(Some(node)));
        Ok(self.draft.exits.len() - 1)
    }

    /// Starts a basic block that a jump can lead to.
    fn label(&mut self) -> usize {
        self.draft.exits.push(None);
        self.draft.exits.len()
    }

    /// Makes the jump at the end of `block` lead here.
    fn land(&mut self, block: usize) {
        let next = self.label();
        self.draft.exits[block].iter_mut().for_each(|exit| exit.to = next);
    }

    fn graph(&mut self, graph: &Graph, inputs: &[Placed], targets: Targets<'_>) -> Result<Vec<Placed>> {
        let count = graph.values.len();
        let mut scope = Scope { graph, placed: vec![None; count], output_of: vec![None; count] };
        let mut is_read = vec![false; count];
        for (at, (_, value)) in graph.outputs.iter().enumerate().rev() {
            scope.output_of[value.position()] = Some(at);
            is_read[value.position()] = true;
        }
        let mut needed = Vec::new();
        for node in graph.nodes.iter().rev() {
            if node.has_effects() || node.outputs.iter().any(|value| is_read[value.position()]) {
                node.inputs.iter().for_each(|value| is_read[value.position()] = true);
                needed.push(node);
            }
        }
        for node in needed.into_iter().rev() {
            self.node(&mut scope, node, inputs, targets)
                .map_err(|error| node.place.blame(error.in_op(node.op.name())))?;
        }
        let mut outputs = Vec::new();
        for (at, (_, value)) in graph.outputs.iter().enumerate() {
            let from = self.place_of(&mut scope, value.position(), inputs)?;
            let to = targets(self, at, from.dtype, from.layout.shape())?;
            self.copy(None, &from, &to)?;
            outputs.push(to);
        }
        Ok(outputs)
    }

    /// A region that a run may skip.
    fn conditional(&mut self, graph: &Graph, inputs: &[Placed], targets: Targets<'_>) -> Result<()> {
        let written = self.written.clone();
        self.graph(graph, inputs, targets)?;
        self.written = written;
        Ok(())
    }

    fn place_of(&mut self, scope: &mut Scope<'_>, value: usize, inputs: &[Placed]) -> Result<Placed> {
        let placed = match (&scope.placed[value], &scope.graph.values[value].1) {
            (Some(known), _) => return Ok(known.clone()),
            (_, Source::Input(input)) => inputs[*input].clone(),
            (_, Source::Constant(tensor)) => {
                self.draft.memory.constants.push(tensor.clone());
                let (view, home) = (tensor.view(), Home::Constant(self.draft.memory.constants.len() - 1));
                Placed {
                    contents: view.short_contents(),
                    ..self.place(view.dtype(), view.layout().clone(), Some(home))?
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
        let mut placed: Vec<Option<Placed>> = vec![None; node.outputs.len()];
        // A result that is an output of its graph is written straight to that output's place.
        let mut place = |planner: &mut Planner, at: usize, dtype: DType, shape: &[usize]| {
            let value = node.outputs[at].position();
            if let Some(known) = &placed[at] {
                return Ok(known.clone());
            }
            let target = scope.output_of[value].map(|output| targets(planner, output, dtype, shape)).transpose()?;
            let target = target.filter(|target| target.layout.shape() == shape);

            Ok(placed[at].insert(target.map_or_else(|| planner.allocate(dtype, shape), Ok)?).clone())
        };
        // An op that gives an output runs on the device, even if its result could be known now.
        let (is_formula, of_constants) =
            (matches!(node.detail, Detail::Formula | Detail::Lifted), args.iter().all(|arg| arg.is_constant));
        let may_fold = !of_constants || node.outputs.iter().all(|value| scope.output_of[value.position()].is_none());
        match (&node.detail, node.op.op().structure) {
            (Detail::Formula | Detail::Lifted, _) => self.formula(scope.graph, node, &args, may_fold, &mut place)?,
            (Detail::Regions([yes, no]), Some(Structure::Branch)) => {
                let test = self.jump(node, args.first(), 0)?;
                self.conditional(yes, &args[1..], &mut place)?;
                let skip = self.jump(node, None, 0)?;
                self.land(test);
                self.conditional(no, &args[1..], &mut place)?;
                self.land(skip);
            }
            (Detail::Regions([condition, body]), _) => self.repeat(node, &args, condition, body, &mut place)?,
            (Detail::Declares(variable), _) => self.declare(variable)?,
            (Detail::Uses(name), _) => self.use_variable(scope.graph, node, name, args.first(), &mut place)?,
        }
        let (is_constant, maker) = (is_formula && of_constants && may_fold, self.draft.uses.len().checked_sub(1));
        for (value, placed) in node.outputs.iter().zip(placed) {
            scope.placed[value.position()] = placed.map(|placed| Placed { is_constant, maker, ..placed });
        }
        Ok(())
    }

    fn repeat(
        &mut self,
        node: &Node,
        args: &[Placed],
        condition: &Graph,
        body: &Graph,
        place: Targets<'_>,
    ) -> Result<()> {
        let (mut carried, mut next) = (Vec::new(), Vec::new());
        for (at, arg) in args.iter().enumerate() {
            carried.push(place(self, at, arg.dtype, arg.layout.shape())?);
            let is_unchanged =
                matches!(body.values[body.outputs[at].1.position()].1, Source::Input(input) if input == at);
            next.push(if is_unchanged { carried[at].clone() } else { self.allocate(arg.dtype, arg.layout.shape())? });
            self.copy(None, arg, &carried[at])?;
        }
        let (start, mut flag) = (self.label(), None);
        self.graph(condition, &carried, &mut |planner, _, dtype, shape| match &flag {
            Some(flag) => Ok(Placed::clone(flag)),
            None => Ok(flag.insert(planner.allocate(dtype, shape)?).clone()),
        })?;
        let test = self.jump(node, flag.as_ref(), 0)?;
        // The body may still need one carried value after it has made another, so it writes beside them.
        self.conditional(body, &carried, &mut |_, at, _, _| Ok(next[at].clone()))?;
        next.iter().zip(&carried).try_for_each(|(from, to)| self.copy(None, from, to))?;
        self.jump(node, None, start)?;
        self.land(test);

        Ok(())
    }

    fn keep(&mut self, variable: Variable) -> Result<Placed> {
        let placed =
            self.place(variable.dtype, Layout::dense(&variable.shape)?, Some(Home::Variable(self.state.len())))?;
        self.state.push(variable);
        Ok(placed)
    }

    fn declare(&mut self, variable: &Variable) -> Result<()> {
        if self.variables.iter().any(|other| other.variable.name == variable.name) {
            return Err(Error::undefined("variable-repeated", format!("variable {} is declared twice", variable.name)));
        }
        let placed = self.keep(variable.clone())?;
        let flag = match variable.initial {
            Some(_) => None,
            None => Some(self.keep(Variable { dtype: DType::Bool, shape: Vec::new(), ..variable.clone() })?.buffer),
        };
        self.variables.push(Declared { variable: variable.clone(), placed, flag });
        Ok(())
    }

    fn use_variable(
        &mut self,
        graph: &Graph,
        node: &Node,
        name: &str,
        written: Option<&Placed>,
        place: Targets<'_>,
    ) -> Result<()> {
        let undeclared =
            || Error::undefined("unknown-variable", format!("variable {name} is not declared before this use"));
        let at = self.variables.iter().position(|declared| declared.variable.name == name).ok_or_else(undeclared)?;
        let Declared { variable, placed: own, flag } = self.variables[at].clone();
        // Which branches a run takes, and what earlier runs have written, is known only as it goes.
        let flag = flag.filter(|_| !self.written.contains(&at));
        if let Some(value) = written {
            variable.check(&TensorType::new(value.dtype, value.layout.shape()))?;
            self.copy(Some(node), value, &own)?;
            if let Some(flag) = flag {
                self.draft.add_expansion(use_of(Some(node)), specialise::mark_written()?, vec![flag]);
            }
            self.written.insert(at);
            return Ok(());
        }
        if let Some(flag) = flag {
            self.draft.add_expansion(use_of(Some(node)), specialise::require_written(name)?, vec![flag]);
        }
        node.outputs.iter().try_for_each(|value| variable.check(&graph.values[value.position()].0))?;
        let value = place(self, 0, own.dtype, own.layout.shape())?;
        self.copy(Some(node), &own, &value)
    }

    fn formula(
        &mut self,
        graph: &Graph,
        node: &Node,
        args: &[Placed],
        may_fold: bool,
        place: Targets<'_>,
    ) -> Result<()> {
        let (op, bindings) = (node.op.op(), bind(graph, node, args)?);
        self.repeats = self.repeats.saturating_add(bindings.statement_count(op).saturating_sub(op.statements.len()));
        let count = self.repeats;
        check_limit(&self.settings, Limit::Ops, count, || format!("the plan repeats {count} statements by here"))?;
        let mut operands = args.to_vec();
        for (at, (tensor, shape)) in bindings.spelled_out(op, op.outputs()).into_iter().enumerate() {
            let dtype = bindings.dtype(op, tensor);
            operands.push(match node.detail {
                Detail::Lifted if shape.is_empty() => {
                    Placed { layout: Layout::dense(&[])?, ..place(self, at, dtype, &[1])? }
                }
                _ => place(self, at, dtype, &shape)?,
            });
        }
        let outputs =
            operands[args.len()..].iter().map(|output| TensorType::new(output.dtype, output.layout.shape())).collect();
        let inputs = args.iter().filter_map(|arg| arg.maker).collect();
        let own = Use { broadcast: broadcast_of(op, &bindings), inputs, outputs, may_fold, ..use_of(Some(node)) };
        let (layouts, buffers): (Vec<_>, Vec<_>) =
            operands.into_iter().map(|operand| (operand.layout, operand.buffer)).unzip();
        let (microkernels, constants) =
            (node.op.microkernels(), Vec::from_iter(args.iter().map(|arg| arg.is_constant)));
        let instance = Instance { op, microkernels, bindings: &bindings, layouts: &layouts, constants: &constants };
        self.draft.add_expansion(own, instance.specialise()?, buffers);
        Ok(())
    }
}

/// Verifies the op again, now that every size is known.
fn bind(graph: &Graph, node: &Node, args: &[Placed]) -> Result<Bindings> {
    let declared = |value: &Value| match (&node.detail, &graph.values[value.position()].0) {
        (Detail::Lifted, ty) => OutputType::from(ty.dtype),
        (_, ty) => ty.clone().into(),
    };
    let verified = node.op.verify(Call {
        inputs: &Vec::from_iter(args.iter().map(|arg| TensorType::new(arg.dtype, arg.layout.shape()))),
        contents: &Vec::from_iter(args.iter().map(|arg| arg.contents.clone())),
        outputs: &Vec::from_iter(node.outputs.iter().map(declared)),
        absent: node.absent,
        attributes: &node.attributes,
        nesting: 0,
        settings: graph.settings,
    })?;
    let why = "a list of sizes must be a constant or a graph input, not another op's result";
    verified.bindings.ok_or_else(|| Error::unsupported("data-dependent-shape", why))
}

/// The strategy of a binary op: one that reads its first two inputs element by element.
fn broadcast_of(op: &Op, bindings: &Bindings) -> Option<BroadcastStrategy> {
    let is_broadcast =
        |input| op.nodes.iter().any(|node| matches!(node.0, Expr::Load(a, _) if a.broadcast && a.tensor == input));
    let is_binary =
        op.inputs().len() >= 2 && is_broadcast(0) && is_broadcast(1) && !op.inputs().skip(2).any(is_broadcast);
    is_binary.then(|| BroadcastStrategy::classify(&bindings.shapes[op.outputs().start], &bindings.shapes[1])).flatten()
}
