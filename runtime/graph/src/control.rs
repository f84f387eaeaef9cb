//! What the host does between the parts of a run: branches and loops whose shapes may change, and drawing keys for random ops.

use std::sync::Arc;

use oploom_ir::DType;
use oploom_validator::{Error, Result, Shape, TensorType, join};

use crate::{Detail, Graph, OpDef, Value};

/// An axis that a scan goes along.
#[derive(Clone, Copy, Debug)]
pub struct Along {
    /// A negative one counts from the end.
    pub axis: i64,
    /// Whether it starts at the far end.
    pub is_reversed: bool,
}

/// How regions are run. Any inputs of the node after those named here go to the region each time, after its own.
#[derive(Clone, Debug)]
pub enum Control {
    /// Gives two `u32` that differ from run to run. It has no input and no region.
    Draw,
    /// Runs the first region if the node's first input is true, and else the second.
    Branch([Arc<Graph>; 2]),
    /// The node takes a count of turns, a condition, and the tensors that it carries. It gives those, and then each further
    /// output of the body, stacked along a new first axis.
    Loop {
        /// It takes the turn's number, the condition and the carried tensors, and gives the last two first.
        body: Arc<Graph>,
        /// Whether there is a count.
        has_count: bool,
        /// Whether there is a condition.
        has_condition: bool,
        /// How many tensors are carried.
        carried: usize,
    },
    /// The node takes the tensors that it carries, and those that it scans. It gives the carried ones and the stacked ones.
    Scan {
        /// It takes the carried tensors and a slice of each scanned one, and gives the carried ones first.
        body: Arc<Graph>,
        /// How many tensors are carried.
        carried: usize,
        /// One for each scanned input.
        scanned: Vec<Along>,
        /// One for each further output of the body.
        stacked: Vec<Along>,
    },
}

fn element_types(graph: &Graph) -> Vec<DType> {
    graph.outputs().map(|(_, ty)| ty.dtype).collect()
}

fn mismatch(what: &str, wanted: &[DType], found: &[DType]) -> Error {
    let spell = |types: &[DType]| if types.is_empty() { "none".to_owned() } else { join(types, "and") };
    Error::invalid("region-mismatch", format!("{what} must be {}, but they are {}", spell(wanted), spell(found)))
}

/// What holds of both shapes.
fn either(a: &Shape, b: &Shape) -> Shape {
    match (a.dims(), b.dims()) {
        (Some(a), Some(b)) if a.len() == b.len() => Shape::ranked(a.iter().zip(b).map(|(a, b)| a.filter(|_| a == b))),
        _ => Shape::UNRANKED,
    }
}

impl Control {
    /// Its regions.
    pub fn regions(&self) -> &[Arc<Graph>] {
        match self {
            Control::Draw => &[],
            Control::Branch(sides) => sides,
            Control::Loop { body, .. } | Control::Scan { body, .. } => std::slice::from_ref(body),
        }
    }

    /// The types of the inputs that steer it, which come first.
    fn steering_types(&self) -> Vec<DType> {
        match *self {
            Control::Branch(_) => vec![DType::Bool],
            Control::Loop { has_count, has_condition, .. } => {
                has_count.then_some(DType::I64).into_iter().chain(has_condition.then_some(DType::Bool)).collect()
            }
            Control::Scan { .. } | Control::Draw => Vec::new(),
        }
    }

    /// The types of its results, given those of the inputs that follow the ones that steer it.
    fn result_types(&self, passed: &[DType]) -> Result<Vec<TensorType>> {
        let (body, first, carried) = match self {
            Control::Draw => return Ok(vec![TensorType::new(DType::U32, &[2])]),
            Control::Branch([yes, no]) if element_types(yes) != element_types(no) => {
                return Err(mismatch("the outputs of the second branch", &element_types(yes), &element_types(no)));
            }
            Control::Branch([yes, no]) => {
                let merged = |(a, b): (&(String, Value), &(String, Value))| {
                    let (a, b) = (yes.type_of(a.1)?, no.type_of(b.1)?);
                    Ok(TensorType { dtype: a.dtype, shape: either(&a.shape, &b.shape) })
                };
                return yes.outputs.iter().zip(&no.outputs).map(merged).collect();
            }
            Control::Loop { body, carried, .. } => (body, &[DType::Bool][..], *carried),
            Control::Scan { body, carried, .. } => (body, &[][..], *carried),
        };
        let (wanted, found) = ([first, &passed[..carried]].concat(), element_types(body));
        if !found.starts_with(&wanted) {
            return Err(mismatch("the first outputs of the body", &wanted, &found));
        }
        Ok(found[first.len()..].iter().map(|&dtype| TensorType { dtype, shape: Shape::UNRANKED }).collect())
    }
}

impl Graph {
    /// Adds a branch or a loop. The caller has given its regions the inputs that `control` describes.
    #[doc(hidden)]
    pub fn apply_control(&mut self, op: &'static OpDef, inputs: &[Value], control: Control) -> Result<Vec<Value>> {
        let types = Vec::from_iter(self.types_of(inputs)?.iter().map(|ty| ty.dtype));
        let steering = control.steering_types();
        let Some(passed) = types.strip_prefix(&steering[..]) else {
            return Err(mismatch("the op's first inputs", &steering, &types[..steering.len().min(types.len())]));
        };
        let results = control.result_types(passed)?;
        self.add_node(op, inputs, Vec::new(), results, Detail::Control(control))
    }
}
