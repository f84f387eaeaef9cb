//! What a run is given, and which of those numbers a program leaves open.

use std::collections::HashMap;

use oploom_graph::{Class, Control, Detail, Graph, GraphInput, Size, Source, Term};
use oploom_ir::Scalar;
use oploom_tensor::Layout;

use crate::Strided;

/// The classes of an open size, after 0 and 1.
const CLASSES: [Class; 3] = [
    Class { least: 2, most: 32, typical: 16 },
    Class { least: 33, most: 4096, typical: 256 },
    Class { least: 4097, most: i32::MAX as i64, typical: 16 << 10 },
];
/// The room that a carried tensor has to grow into sets only its strides, so one class serves.
const ROOM: Class = Class { least: 1, most: i64::MAX >> 3, typical: 4096 };

/// A carried tensor, which is the first corner of a dense one.
#[derive(Clone, Debug)]
pub struct CarriedShape {
    /// Its shape.
    pub shape: Vec<usize>,
    /// That of the dense one.
    pub room: Vec<usize>,
}

/// What a run is given, as far as a program depends on it.
#[derive(Clone, Debug, Default)]
pub struct Signature {
    /// One for each input.
    pub inputs: Vec<Layout>,
    /// The values of each input that sizes depend on.
    pub size_lists: Vec<Option<Vec<Scalar>>>,
    /// `None` if all are dense.
    pub outputs: Option<Vec<Layout>>,
    /// One for each carried tensor.
    pub carried: Vec<CarriedShape>,
    /// Whether the program is for these sizes alone, even where the graph leaves them open.
    pub is_closed: bool,
}

/// A signature, with expressions for its open sizes.
#[derive(Default)]
pub(super) struct Opened {
    pub inputs: Vec<Strided>,
    pub size_lists: Vec<Option<Vec<Term>>>,
    /// The shape and the room of each.
    pub carried: Vec<[Vec<Size>; 2]>,
}

/// What one of a signature's numbers is to the program.
#[derive(Clone, Copy)]
enum Role<'a> {
    Fixed,
    /// A size, with its name if it has one.
    Open(Option<&'a str>),
    /// The room along this axis of a carried tensor.
    Room(usize),
}

impl Signature {
    /// Its numbers in a row. A program serves it if these pass the program's guards.
    pub fn arguments(&self, graph: &Graph) -> Vec<i64> {
        let mut arguments = Vec::new();
        self.visit(graph, &mut |number, _| {
            arguments.push(number);
            number.into()
        });
        arguments
    }

    /// The signature with a parameter for each open size, and the expression for each of its arguments.
    pub(super) fn opened(&self, graph: &Graph) -> (Opened, Vec<Size>) {
        let (mut arguments, mut named, mut rooms) = (Vec::new(), HashMap::new(), HashMap::new());
        let is_closed = self.is_closed || self.outputs.is_some();
        let opened = self.visit(graph, &mut |number, role| {
            let of_class = |class: &Class| Size::parameter(arguments.len(), number, *class).resolved();
            let open = || {
                CLASSES
                    .iter()
                    .find(|class| (class.least..=class.most).contains(&number))
                    .map_or(number.into(), of_class)
            };
            let size = match role {
                // Caches that grow together then have steps that are twins.
                Role::Room(axis) if !self.is_closed => *rooms.entry((axis, number)).or_insert_with(|| of_class(&ROOM)),
                Role::Open(Some(name)) if !is_closed => *named.entry((name, number)).or_insert_with(open),
                Role::Open(None) if !is_closed => open(),
                _ => number.into(),
            };
            arguments.push(size);
            size
        });
        (opened, arguments)
    }

    /// Puts what `each` gives in place of every number.
    fn visit<'g>(&self, graph: &'g Graph, each: &mut dyn FnMut(i64, Role<'g>) -> Size) -> Opened {
        let mut opened = Opened::default();
        for (at, (input, layout)) in graph.inputs.iter().zip(&self.inputs).enumerate() {
            // The host computes only with lists of a fixed length.
            let is_list = self.size_lists.get(at).is_some_and(Option::is_some);
            opened.inputs.push(match layout.is_dense() && !is_list {
                true => {
                    let shape = visit_shape(input, layout.shape(), each);
                    Strided::with_room(&shape, &shape)
                }
                false => visit_fixed(layout, each),
            });
        }
        // Where every input's shape is fixed, a list seldom changes.
        let item_role = if graph.settings.open_sizes { Role::Open(None) } else { Role::Fixed };
        for list in &self.size_lists {
            each(list.as_ref().map_or(-1, |items| items.len() as i64), Role::Fixed);
            let mut term = |&item: &Scalar| match (item, i64::try_from(item.int())) {
                (Scalar::Int(_), Ok(number)) => each(number, item_role).into(),
                (Scalar::Int(wide), _) => (each(wide as i64, Role::Fixed), Term::Literal(item)).1,
                (Scalar::Float(float), _) => (each(float.to_bits() as i64, Role::Fixed), Term::Literal(item)).1,
            };
            opened.size_lists.push(list.as_ref().map(|items| items.iter().map(&mut term).collect()));
        }
        for (carried, CarriedShape { shape, room }) in graph.carried.iter().zip(&self.carried) {
            let shape = visit_shape(&carried.input, shape, each);
            let role = |axis: usize| if carried.input.is_open_along(axis) { Role::Room(axis) } else { Role::Fixed };
            let room = room.iter().enumerate().map(|(axis, &size)| each(size as i64, role(axis))).collect();
            opened.carried.push([shape, room]);
        }
        self.outputs.iter().flatten().for_each(|layout| _ = visit_fixed(layout, each));
        opened
    }
}

fn visit_shape<'g>(input: &'g GraphInput, shape: &[usize], each: &mut dyn FnMut(i64, Role<'g>) -> Size) -> Vec<Size> {
    each(shape.len() as i64, Role::Fixed);
    let role = |axis: usize| if input.is_open_along(axis) { Role::Open(input.size_name(axis)) } else { Role::Fixed };
    shape.iter().enumerate().map(|(axis, &size)| each(size as i64, role(axis))).collect()
}

fn visit_fixed<'g>(layout: &Layout, each: &mut dyn FnMut(i64, Role<'g>) -> Size) -> Strided {
    let (shape, strides) =
        (layout.shape().iter().map(|&size| size as i64), layout.strides().iter().map(|&by| by as i64));
    // The negative rank tells it from a dense one.
    [-1 - shape.len() as i64].into_iter().chain(shape).chain(strides).for_each(|number| _ = each(number, Role::Fixed));
    layout.into()
}

/// Whether some size follows from the elements of each of a graph's values, given the same of its first outputs.
pub(super) fn sizing_values(graph: &Graph, outputs: &[bool]) -> Vec<bool> {
    let mut is_sizing = vec![false; graph.values.len()];
    graph.results().zip(outputs).for_each(|(value, &gives_sizes)| is_sizing[value.position()] |= gives_sizes);
    for node in graph.nodes.iter().rev() {
        if let Detail::Control(Control::Branch(sides)) = &node.detail {
            let results = Vec::from_iter(node.outputs.iter().map(|value| is_sizing[value.position()]));
            is_sizing[node.inputs[0].position()] = true;
            for passed in sides.iter().map(|side| inputs_among(side, sizing_values(side, &results))) {
                node.inputs[1..]
                    .iter()
                    .zip(passed)
                    .for_each(|(value, gives_sizes)| is_sizing[value.position()] |= gives_sizes);
            }
        }
        if !node.detail.has_formula() {
            continue;
        }
        if let (Detail::Counted, Some(counts)) = (&node.detail, node.inputs.last()) {
            is_sizing[counts.position()] = true;
        }
        let (op, gives_sizes) = (node.op.op(), node.outputs.iter().any(|value| is_sizing[value.position()]));
        for (value, tensor) in node.operands() {
            is_sizing[value.position()] |= op.tensors[tensor].is_list() || (gives_sizes && op.reads(tensor));
        }
    }
    is_sizing
}

/// The same for each of its inputs.
pub fn sizing_inputs(graph: &Graph) -> Vec<bool> {
    inputs_among(graph, sizing_values(graph, &[]))
}

fn inputs_among(graph: &Graph, values: Vec<bool>) -> Vec<bool> {
    let mut inputs = vec![false; graph.inputs.len()];
    for ((_, source), is_sizing) in graph.values.iter().zip(values) {
        if let Source::Input(at) = source {
            inputs[*at] = is_sizing;
        }
    }
    inputs
}
