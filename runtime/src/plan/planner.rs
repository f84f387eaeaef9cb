//! From a graph to its steps. Regions are laid out in line, with jumps between them.

use std::sync::Arc;

use oploom_ir::{Bindings, DType, Expr, Op, Scalar, Structure};
use oploom_validator::{BroadcastStrategy, Call, Error, OutputType, Result, TensorType};

use super::arena::Arena;
use super::outline::{Home, Jump, Outline, Step};
use super::signature::Signature;
use crate::graph::{Detail, Node, Source, Variable};
use crate::nest::{self, Program};
use crate::{Graph, Layout};

/// Regions may share regions, so a small file can describe more steps than memory holds.
const MOST_STEPS: usize = 1 << 21;

/// A tensor during a run.
#[derive(Clone)]
struct Placed {
    dtype: DType,
    layout: Layout,
    home: Home,
    /// Its elements, if they are few and the plan is made for them.
    contents: Option<Vec<Scalar>>,
}

/// Gives a graph's output at this position, of this type and shape, its place.
type Targets<'t> = &'t mut dyn FnMut(&mut Planner, usize, DType, &[usize]) -> Result<Placed>;

struct Planner {
    outline: Outline,
    arena: Arena,
    /// Whether each variable may have a value by now.
    is_set: Vec<bool>,
}

/// One graph or region, as far as it is planned.
struct Scope<'a> {
    graph: &'a Graph,
    placed: Vec<Option<Placed>>,
    /// Whether each value's memory is this scope's to release.
    is_owned: Vec<bool>,
    /// How many steps to come read each value.
    readers: Vec<usize>,
    /// The first output that each value is.
    output_of: Vec<Option<usize>>,
}

pub(super) fn outline(graph: &Graph, signature: &Signature) -> Result<Outline> {
    let inputs = Vec::from_iter(graph.inputs.iter().map(|input| input.ty.dtype).zip(signature.inputs.iter().cloned()));
    let input = |(at, (dtype, layout)): (usize, (DType, Layout))| Placed {
        dtype,
        layout,
        home: Home::Input(at),
        contents: signature.size_lists[at].clone(),
    };
    let placed = Vec::from_iter(inputs.iter().cloned().enumerate().map(input));
    let outline = Outline {
        steps: Vec::new(),
        inputs,
        outputs: Vec::new(),
        constants: Vec::new(),
        variables: Vec::new(),
        arena_bytes: 0,
        loop_limit: graph.settings.loop_limit,
    };
    let mut planner = Planner { outline, arena: Arena::default(), is_set: Vec::new() };
    let outputs = planner.graph(graph, &placed, &mut |_, at, dtype, shape| {
        // A caller's layout of the wrong shape is refused before the plan runs.
        let given =
            signature.outputs.as_ref().and_then(|layouts| layouts.get(at)).filter(|layout| layout.shape() == shape);
        Ok(Placed {
            dtype,
            layout: given.cloned().map_or_else(|| Layout::dense(shape), Ok)?,
            home: Home::Output(at),
            contents: None,
        })
    })?;
    let outputs = outputs.into_iter().map(|output| (output.dtype, output.layout)).collect();
    Ok(Outline { arena_bytes: planner.arena.size, outputs, ..planner.outline })
}

impl Planner {
    fn allocate(&mut self, dtype: DType, shape: &[usize]) -> Result<Placed> {
        let layout = Layout::dense(shape)?;
        Ok(Placed { dtype, home: Home::Arena(self.arena.take(layout.span() * dtype.size())), layout, contents: None })
    }

    fn release(&mut self, home: Home) {
        if let Home::Arena(offset) = home {
            self.arena.release(offset);
        }
    }

    fn push(&mut self, node: Option<&Node>, program: Program, homes: Vec<Home>, jump: Option<Jump>) -> usize {
        let (op, place) = (node.map(|node| node.op.name()), node.map(|node| node.place).unwrap_or_default());
        self.outline.steps.push(Step { op, place, broadcast: None, program, homes, jump });
        self.outline.steps.len() - 1
    }

    fn copy(&mut self, node: Option<&Node>, from: &Placed, to: &Placed) -> Result<()> {
        if from.layout.shape() != to.layout.shape() {
            let (from, to) =
                (TensorType::new(from.dtype, from.layout.shape()), TensorType::new(to.dtype, to.layout.shape()));
            return Err(Error::invalid("region-mismatch", format!("a region gives {from} where {to} is needed")));
        } else if from.home != to.home {
            self.push(node, nest::copy(from.dtype, &from.layout, &to.layout)?, vec![from.home, to.home], None);
        }
        Ok(())
    }

    /// Adds a jump, which is taken unless `flag` is true. Returns its step.
    fn jump(&mut self, node: &Node, flag: Option<&Placed>, to: usize) -> Result<usize> {
        if flag.is_some_and(|flag| flag.layout.elements() != 1) {
            return Err(Error::invalid("shape-mismatch", "a condition must have one element"));
        }
        let jump = Jump { to, unless: flag.map(|flag| flag.home) };
        Ok(self.push(Some(node), Program { buffers: Vec::new(), passes: Vec::new() }, Vec::new(), Some(jump)))
    }

    /// Makes the jump at `step` lead to the next step to be added.
    fn land(&mut self, step: usize) {
        let next = self.outline.steps.len();
        self.outline.steps[step].jump.iter_mut().for_each(|jump| jump.to = next);
    }

    fn graph(&mut self, graph: &Graph, inputs: &[Placed], targets: Targets<'_>) -> Result<Vec<Placed>> {
        let count = graph.values.len();
        let mut scope = Scope {
            graph,
            placed: vec![None; count],
            is_owned: vec![false; count],
            readers: vec![0; count],
            output_of: vec![None; count],
        };
        for (at, (_, value)) in graph.outputs.iter().enumerate().rev() {
            scope.output_of[value.0] = Some(at);
            scope.readers[value.0] += 1;
        }
        let mut needed = Vec::new();
        for node in graph.nodes.iter().rev() {
            if node.has_effects() || node.outputs.iter().any(|value| scope.readers[value.0] > 0) {
                node.inputs.iter().for_each(|value| scope.readers[value.0] += 1);
                needed.push(node);
            }
        }
        for node in needed.into_iter().rev() {
            self.node(&mut scope, node, inputs, targets)
                .map_err(|error| node.place.blame(error.in_op(node.op.name())))?;
        }
        let mut outputs = Vec::new();
        for (at, (_, value)) in graph.outputs.iter().enumerate() {
            let from = self.place_of(&mut scope, value.0, inputs);
            let to = targets(self, at, from.dtype, from.layout.shape())?;
            self.copy(None, &from, &to)?;
            outputs.push(to);
        }
        let owned = scope.placed.iter().zip(scope.is_owned).filter(|pair| pair.1);
        owned.filter_map(|pair| pair.0.as_ref()).for_each(|placed| self.release(placed.home));
        Ok(outputs)
    }

    fn place_of(&mut self, scope: &mut Scope<'_>, value: usize, inputs: &[Placed]) -> Placed {
        let place = || match &scope.graph.values[value].1 {
            Source::Input(input) => inputs[*input].clone(),
            Source::Constant(tensor) => {
                self.outline.constants.push(Arc::clone(tensor));
                let (view, home) = (tensor.view(), Home::Constant(self.outline.constants.len() - 1));
                Placed { dtype: view.dtype(), layout: view.layout().clone(), home, contents: view.short_contents() }
            }
            Source::Result => unreachable!("an op comes after the ops whose results it reads"),
        };
        scope.placed[value].get_or_insert_with(place).clone()
    }

    fn node(&mut self, scope: &mut Scope<'_>, node: &Node, inputs: &[Placed], targets: Targets<'_>) -> Result<()> {
        if self.outline.steps.len() > MOST_STEPS {
            return Err(Error::unsupported("too-large", format!("a plan may have at most {MOST_STEPS} steps")));
        }
        let args = Vec::from_iter(node.inputs.iter().map(|value| self.place_of(scope, value.0, inputs)));
        let mut placed: Vec<Option<Placed>> = vec![None; node.outputs.len()];
        // A result that is an output of its graph is written straight to that output's place.
        let mut place = |planner: &mut Planner, at: usize, dtype: DType, shape: &[usize]| {
            let value = node.outputs[at].0;
            if let Some(known) = &placed[at] {
                return Ok(known.clone());
            }
            let target = scope.output_of[value].map(|output| targets(planner, output, dtype, shape)).transpose()?;
            let target = target.filter(|target| target.layout.shape() == shape);
            scope.is_owned[value] = target.is_none();
            Ok(placed[at].insert(target.map_or_else(|| planner.allocate(dtype, shape), Ok)?).clone())
        };
        match (&node.detail, node.op.op().structure) {
            (Detail::Formula | Detail::Lifted, _) => self.formula(scope.graph, node, &args, &mut place)?,
            (Detail::Regions([yes, no]), Some(Structure::Branch)) => {
                let test = self.jump(node, args.first(), 0)?;
                self.graph(yes, &args[1..], &mut place)?;
                let skip = self.jump(node, None, 0)?;
                self.land(test);
                self.graph(no, &args[1..], &mut place)?;
                self.land(skip);
            }
            (Detail::Regions([condition, body]), _) => self.repeat(node, &args, condition, body, &mut place)?,
            (Detail::Declares(variable), _) => self.declare(variable)?,
            (Detail::Uses(name), _) => self.use_variable(scope.graph, node, name, args.first(), &mut place)?,
        }
        node.outputs.iter().zip(placed).for_each(|(value, placed)| scope.placed[value.0] = placed);
        node.inputs.iter().for_each(|value| scope.readers[value.0] -= 1);
        for value in node.inputs.iter().chain(&node.outputs).map(|value| value.0) {
            if scope.readers[value] == 0 && std::mem::take(&mut scope.is_owned[value]) {
                scope.placed[value].iter().for_each(|placed| self.release(placed.home));
            }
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
            next.push(self.allocate(arg.dtype, arg.layout.shape())?);
            self.copy(None, arg, &carried[at])?;
        }
        let (start, mut flag) = (self.outline.steps.len(), None);
        self.graph(condition, &carried, &mut |planner, _, dtype, shape| match &flag {
            Some(flag) => Ok(Placed::clone(flag)),
            None => Ok(flag.insert(planner.allocate(dtype, shape)?).clone()),
        })?;
        let test = self.jump(node, flag.as_ref(), 0)?;
        // The body may still need one carried value after it has made another, so it writes beside them.
        self.graph(body, &carried, &mut |_, at, _, _| Ok(next[at].clone()))?;
        next.iter().zip(&carried).try_for_each(|(from, to)| self.copy(None, from, to))?;
        self.jump(node, None, start)?;
        self.land(test);
        next.iter().chain(&flag).for_each(|placed| self.release(placed.home));
        Ok(())
    }

    fn declare(&mut self, variable: &Variable) -> Result<()> {
        if self.outline.variables.iter().any(|other| other.name == variable.name) {
            return Err(Error::undefined("variable-repeated", format!("variable {} is declared twice", variable.name)));
        }
        self.outline.variables.push(variable.clone());
        self.is_set.push(variable.initial.is_some());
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
        let fault = |code, why: &str| Error::undefined(code, format!("variable {name} {why}"));
        let at = self.outline.variables.iter().position(|variable| variable.name == name);
        let at = at.ok_or_else(|| fault("unknown-variable", "is not declared before this use"))?;
        let variable = &self.outline.variables[at];
        let own = Placed {
            dtype: variable.dtype,
            layout: Layout::dense(&variable.shape)?,
            home: Home::Variable(at),
            contents: None,
        };
        if let Some(value) = written {
            variable.check(&TensorType::new(value.dtype, value.layout.shape()))?;
            self.is_set[at] = true;
            return self.copy(Some(node), value, &own);
        } else if !self.is_set[at] {
            return Err(fault("unset-variable", "is read before it is written"));
        }
        node.outputs.iter().try_for_each(|value| variable.check(&graph.values[value.0].0))?;
        let value = place(self, 0, own.dtype, own.layout.shape())?;
        self.copy(Some(node), &own, &value)
    }

    fn formula(&mut self, graph: &Graph, node: &Node, args: &[Placed], place: Targets<'_>) -> Result<()> {
        let (op, bindings) = (node.op.op(), bind(graph, node, args)?);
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
        let (layouts, mut homes): (Vec<_>, Vec<_>) =
            operands.into_iter().map(|operand| (operand.layout, operand.home)).unzip();
        let program = nest::specialise(op, node.op.kernels, &bindings, &layouts)?;
        let working = program.buffers[homes.len()..].iter();
        homes.extend(working.map(|buffer| Home::Arena(self.arena.take(buffer.length * buffer.dtype.size()))));
        homes[layouts.len()..].iter().for_each(|&home| self.release(home));
        let step = self.push(Some(node), program, homes, None);
        self.outline.steps[step].broadcast = broadcast_of(op, &bindings);
        Ok(())
    }
}

/// Verifies the op again, now that every size is known.
fn bind(graph: &Graph, node: &Node, args: &[Placed]) -> Result<Bindings> {
    let declared = |value: &crate::Value| match (&node.detail, &graph.values[value.0].0) {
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
