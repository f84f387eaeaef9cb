//! The steps of a run and the memory that they use, before any device is involved.

use std::sync::Arc;

use oploom_ir::{Bindings, DType, Expr, Op, Ty};
use oploom_validator::{BroadcastStrategy, Call, Error, OutputType, Result, TensorType};

use super::arena::Arena;
use super::signature::Signature;
use crate::graph::{Node, Place, Source};
use crate::nest::{self, Program};
use crate::shader::Operands;
use crate::{Graph, Layout, Schedule, Shader, Tensor, shader};

/// Where a buffer's bytes are during a run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Home {
    Input(usize),
    Output(usize),
    Constant(usize),
    /// An offset into the arena.
    Arena(usize),
}

/// One step of a run.
pub struct Step {
    op: Option<&'static str>,
    place: Place,
    broadcast: Option<BroadcastStrategy>,
    pub(crate) program: Program,
    /// The home of each of the program's buffers.
    pub(crate) homes: Vec<Home>,
}

impl Step {
    /// The ops that the step runs. None, if it copies an input or a constant to an output.
    pub fn ops(&self) -> &[&'static str] {
        self.op.as_slice()
    }

    /// How it runs them.
    pub fn schedule(&self) -> Schedule {
        self.program.schedule()
    }

    /// For a binary op, how its second operand is broadcast to its output.
    pub fn broadcast(&self) -> Option<BroadcastStrategy> {
        self.broadcast
    }

    /// One shader for each pass.
    pub(crate) fn shaders(&self, kind: Operands) -> Result<Vec<Shader>> {
        shader::lower_all(self.op.unwrap_or("copy"), &self.program, kind).map_err(|error| self.blame(error))
    }

    /// Says that `error` comes from this step.
    pub(crate) fn blame(&self, error: Error) -> Error {
        self.place.blame(self.op.into_iter().fold(error, Error::in_op))
    }
}

/// What a run of a graph would do. Making one needs no device and allocates no tensor.
pub struct Outline {
    pub(crate) steps: Vec<Step>,
    pub(crate) inputs: Vec<(DType, Layout)>,
    pub(crate) outputs: Vec<(DType, Layout)>,
    pub(crate) constants: Vec<Arc<Tensor>>,
    pub(crate) arena_bytes: usize,
}

impl Outline {
    /// The steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The bytes of tensors that a run needs at once: inputs, outputs, constants and the arena.
    pub fn peak_bytes(&self) -> usize {
        let operands = self.inputs.iter().chain(&self.outputs).map(|(dtype, layout)| layout.span() * dtype.size());
        let constants = self.constants.iter().map(|tensor| tensor.view().spanned_bytes().len());
        operands.chain(constants).fold(self.arena_bytes, usize::saturating_add)
    }

    /// The compute shaders that a Vulkan run would dispatch, in order.
    pub fn shaders(&self) -> Result<Vec<Shader>> {
        self.shaders_over(Operands::Addresses)
    }

    /// The same for export, with an `SPV_ARM_tensors` tensor for each operand. These clamp an index that is
    /// out of range, since they have no way to report it.
    pub fn tensor_shaders(&self) -> Result<Vec<Shader>> {
        self.shaders_over(Operands::Tensors)
    }

    fn shaders_over(&self, kind: Operands) -> Result<Vec<Shader>> {
        Ok(self
            .steps
            .iter()
            .map(|step| step.shaders(kind))
            .collect::<Result<Vec<_>>>()?
            .into_iter()
            .flatten()
            .collect())
    }

    pub(super) fn new(graph: &Graph, signature: &Signature) -> Result<Outline> {
        let dtypes = graph.inputs.iter().map(|input| input.ty.dtype);
        let outline = Outline {
            steps: Vec::new(),
            inputs: dtypes.zip(signature.inputs.iter().cloned()).collect(),
            outputs: Vec::new(),
            constants: Vec::new(),
            arena_bytes: 0,
        };
        let mut planner = Planner {
            graph,
            signature,
            outline,
            placed: vec![None; graph.values.len()],
            readers: vec![0; graph.values.len()],
            output_of: vec![None; graph.values.len()],
            arena: Arena::default(),
        };
        planner.plan()?;
        Ok(Outline { arena_bytes: planner.arena.size, ..planner.outline })
    }
}

struct Planner<'a> {
    graph: &'a Graph,
    signature: &'a Signature,
    outline: Outline,
    placed: Vec<Option<(Layout, Home)>>,
    /// How many steps to come read each value.
    readers: Vec<usize>,
    /// The first output that each value is.
    output_of: Vec<Option<usize>>,
    arena: Arena,
}

impl Planner<'_> {
    fn plan(&mut self) -> Result<()> {
        let graph = self.graph;
        for (at, (_, value)) in graph.outputs.iter().enumerate().rev() {
            self.output_of[value.0] = Some(at);
            self.readers[value.0] += 1;
        }
        let mut needed = Vec::new();
        for node in graph.nodes.iter().rev() {
            if node.outputs.iter().any(|value| self.readers[value.0] > 0) {
                node.inputs.iter().for_each(|value| self.readers[value.0] += 1);
                needed.push(node);
            }
        }
        for node in needed.into_iter().rev() {
            self.add_step(node).map_err(|error| node.place.blame(error.in_op(node.op.name())))?;
        }
        for (at, (_, value)) in graph.outputs.iter().enumerate() {
            let (dtype, (from, home)) = (graph.values[value.0].0.dtype, self.place_of(value.0));
            let to = self.output_layout(at, from.shape())?;
            if home != Home::Output(at) {
                let (program, homes) = (nest::copy(dtype, &from, &to)?, vec![home, Home::Output(at)]);
                self.outline.steps.push(Step { op: None, place: Place::default(), broadcast: None, program, homes });
            }
            self.outline.outputs.push((dtype, to));
        }
        Ok(())
    }

    fn place_of(&mut self, value: usize) -> (Layout, Home) {
        let place = || match &self.graph.values[value].1 {
            Source::Input(input) => (self.signature.inputs[*input].clone(), Home::Input(*input)),
            Source::Constant(tensor) => {
                self.outline.constants.push(Arc::clone(tensor));
                (tensor.view().layout().clone(), Home::Constant(self.outline.constants.len() - 1))
            }
            Source::Result => unreachable!("an op comes after the ops whose results it reads"),
        };
        self.placed[value].get_or_insert_with(place).clone()
    }

    /// The caller's layout for an output. One of the wrong shape is refused before the plan runs.
    fn output_layout(&self, output: usize, shape: &[usize]) -> Result<Layout> {
        let given = self.signature.outputs.as_ref().and_then(|layouts| layouts.get(output));
        given.filter(|layout| layout.shape() == shape).cloned().map_or_else(|| Layout::dense(shape), Ok)
    }

    /// Verifies the op again, now that every size is known.
    fn bind(&self, node: &Node, layouts: &[Layout]) -> Result<Bindings> {
        let values = &self.graph.values;
        let types =
            node.inputs.iter().zip(layouts).map(|(v, layout)| TensorType::new(values[v.0].0.dtype, layout.shape()));
        let size_list = |(value, tensor): (&crate::Value, &oploom_ir::Tensor)| match &values[value.0].1 {
            Source::Constant(constant) if tensor.ty == Ty::Exact => constant.view().size_list(),
            Source::Input(input) => self.signature.size_lists[*input].clone(),
            _ => None,
        };
        let verified = node.op.verify(Call {
            inputs: &Vec::from_iter(types),
            size_lists: &Vec::from_iter(node.inputs.iter().zip(node.op.op().tensors).map(size_list)),
            outputs: &Vec::from_iter(node.outputs.iter().map(|value| OutputType::from(values[value.0].0.clone()))),
            attributes: &node.attributes,
            settings: self.graph.settings,
        })?;
        let why = "a list of sizes must be a constant or a graph input, not another op's result";
        verified.bindings.ok_or_else(|| Error::unsupported("data-dependent-shape", why))
    }

    fn add_step(&mut self, node: &Node) -> Result<()> {
        let op = node.op.op();
        let (mut layouts, mut homes): (Vec<_>, Vec<_>) = node.inputs.iter().map(|value| self.place_of(value.0)).unzip();
        let bindings = self.bind(node, &layouts)?;
        for (tensor, value) in op.outputs().zip(&node.outputs) {
            let shape = &bindings.shapes[tensor];
            let layout =
                self.output_of[value.0].map_or_else(|| Layout::dense(shape), |at| self.output_layout(at, shape))?;
            let bytes = layout.span() * bindings.dtype(op, tensor).size();
            let home = self.output_of[value.0].map_or_else(|| Home::Arena(self.arena.take(bytes)), Home::Output);
            self.placed[value.0] = Some((layout.clone(), home));
            layouts.push(layout);
            homes.push(home);
        }
        let program = nest::specialise(op, node.op.kernels, &bindings, &layouts)?;
        let working = program.buffers[homes.len()..].iter();
        homes.extend(working.map(|buffer| Home::Arena(self.arena.take(buffer.length * buffer.dtype.size()))));

        node.inputs.iter().for_each(|value| self.readers[value.0] -= 1);
        let values = node.inputs.iter().chain(&node.outputs).map(Some).chain(std::iter::repeat(None));
        for (home, value) in homes.iter().zip(values) {
            if let (Home::Arena(offset), 0) = (*home, value.map_or(0, |value| self.readers[value.0])) {
                self.arena.release(offset);
            }
        }
        let broadcast = broadcast_of(op, &bindings);
        self.outline.steps.push(Step { op: Some(op.name), place: node.place, broadcast, program, homes });
        Ok(())
    }
}

/// The strategy of a binary op: one that reads its first two inputs element by element.
fn broadcast_of(op: &Op, bindings: &Bindings) -> Option<BroadcastStrategy> {
    let is_broadcast =
        |input| op.nodes.iter().any(|node| matches!(node.0, Expr::Load(a, _) if a.broadcast && a.tensor == input));
    let is_binary =
        op.inputs().len() >= 2 && is_broadcast(0) && is_broadcast(1) && !op.inputs().skip(2).any(is_broadcast);
    is_binary.then(|| BroadcastStrategy::classify(&bindings.shapes[op.outputs().start], &bindings.shapes[1])).flatten()
}
