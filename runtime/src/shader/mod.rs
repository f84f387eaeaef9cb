//! Lowers passes to SPIR-V. Sizes, strides and attributes are constants in each shader.

mod addresses;
mod arithmetic;
mod builder;

mod lower;
mod machine;
mod tensors;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use oploom_ir::{Bindings, Op};
use oploom_validator::{Error, Result, TensorType};
use rspirv::binary::{Assemble, Disassemble};

pub(crate) use addresses::{FAULT_HEADER_WORDS, FIRST_ADDRESS};

use crate::nest::{self, Buffer, BufferId, Order, Pass, Program};
use arithmetic::Held;
use builder::Id;

const GROUP_SIZE: u32 = 64;
/// Every device can dispatch this many groups along an axis.
const MOST_GROUPS: u32 = 65_535;
/// A longer reduction is spread over several dispatches. lavapipe, for one, ends a loop after 65,535 turns.
pub(crate) const TERMS_PER_DISPATCH: usize = 16 << 10;
/// Shaders count in 32 bits.
const MOST_ELEMENTS: usize = i32::MAX as usize;

/// How a shader reaches its operands.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Operands {
    Addresses,
    Tensors,
}

/// The instructions for one kind of [`Operands`]. An index is an element's position in its buffer.
trait Interface {
    /// The entry point's global variables.
    fn variables(&self) -> Vec<Id>;
    /// Where this dispatch starts, if a long reduction is spread over several.
    fn first_term(&self) -> Option<Id>;
    fn zero(&self, is_negative: bool) -> Id;
    fn load(&self, buffer: BufferId, index: Id) -> Held;
    fn store(&self, buffer: BufferId, index: Id, value: Held);
    /// Tells the host that the pass's check at this position has failed.
    fn report(&self, check: usize, shown: &[Held]);
}

/// The groups of a dispatch.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    pub columns: u32,
    pub rows: u32,
}

/// A compute shader.
pub struct Shader {
    name: &'static str,
    module: rspirv::dr::Module,
    names: BTreeMap<spirv::Word, String>,
    operands: Vec<(&'static str, TensorType)>,
    pub(crate) capabilities: Vec<spirv::Capability>,
    /// The buffers whose addresses it takes, in order.
    pub(crate) buffers: Vec<BufferId>,
    /// How many bytes into each its address is.
    pub(crate) offsets: Vec<usize>,
    pub(crate) grid: Grid,
    /// How many terms it reduces to each element.
    pub(crate) terms: usize,
}

impl Shader {
    /// The op that it belongs to, or `copy`.
    pub fn op(&self) -> &'static str {
        self.name
    }

    /// The name and type of each operand, in the order of their addresses or bindings.
    pub fn operands(&self) -> &[(&'static str, TensorType)] {
        &self.operands
    }

    /// The workgroups to dispatch along each axis.
    pub fn groups(&self) -> [u32; 3] {
        [self.grid.columns, self.grid.rows, 1]
    }

    /// The SPIR-V module.
    pub fn words(&self) -> Vec<u32> {
        self.module.assemble()
    }

    /// The module as assembly text, with names for its types, constants and buffers.
    pub fn assembly(&self) -> String {
        let mut uses = HashMap::new();
        let mut unique = |name: &str| match *uses.entry(name.to_owned()).and_modify(|count| *count += 1).or_insert(1) {
            1 => format!("%{name}"),
            count => format!("%{name}__{count}"),
        };
        let names: HashMap<_, _> = self.names.iter().map(|(id, name)| (format!("%{id}"), unique(name))).collect();
        let line = |line: &str| {
            let words = line.split_whitespace().map(|word| names.get(word).map_or(word, String::as_str));
            words.collect::<Vec<_>>().join(" ") + "\n"
        };
        self.module.disassemble().lines().filter(|line| !line.starts_with(';')).map(line).collect()
    }
}

fn lower_pass(name: &'static str, pass: &Pass, buffers: &[Buffer], kind: Operands) -> Result<Shader> {
    let used = Vec::from_iter(BTreeSet::from_iter(pass.accesses().map(|access| access.buffer)));
    let (points, terms) = (pass.points(|order| order != Order::Reduced), pass.points(|order| order == Order::Reduced));
    let largest = used.iter().map(|&buffer| buffers[buffer].length).chain([points, terms]).max().unwrap_or(0);
    if largest > MOST_ELEMENTS {
        return Err(Error::unsupported(
            "too-large",
            format!("a shader can count to {MOST_ELEMENTS}, but this needs {largest}"),
        ));
    } else if kind == Operands::Addresses && used.len() > addresses::MOST_BUFFERS {
        let message = format!("a shader can take {} tensors, but this needs {}", addresses::MOST_BUFFERS, used.len());
        return Err(Error::unsupported("too-many-tensors", message));
    }
    let groups = (points as u32).div_ceil(GROUP_SIZE);
    let rows = groups.div_ceil(MOST_GROUPS);
    let grid = Grid { columns: groups.div_ceil(rows), rows };
    // Passes that differ only in where they start, as the turns of a `for` do, then share a shader.
    let starts = Vec::from_iter(
        used.iter().map(|&buffer| if kind == Operands::Addresses { pass.lowest_element(buffer) } else { 0 }),
    );
    let pass = &pass.rebased(|buffer| starts[used.partition_point(|&other| other < buffer)]);
    let offsets =
        used.iter().zip(&starts).map(|(&buffer, &start)| start as usize * buffers[buffer].dtype.size()).collect();
    let builder = builder::Builder::new();
    match kind {
        Operands::Addresses => lower::build(&builder, pass, &addresses::Addresses::new(&builder, &used, buffers), grid),
        Operands::Tensors => lower::build(&builder, pass, &tensors::Tensors::new(&builder, &used, buffers), grid),
    }
    let operands =
        used.iter().map(|&id| (buffers[id].name, TensorType::new(buffers[id].dtype, &buffers[id].shape))).collect();
    let (module, names, capabilities) = builder.finish();
    Ok(Shader { name, module, names, operands, capabilities, buffers: used, offsets, grid, terms })
}

/// One shader for each pass. With tensors there is no way to report a fault, so the checks are left out.
pub(crate) fn lower_all(name: &'static str, program: &Program, kind: Operands) -> Result<Vec<Shader>> {
    let lower = |pass: &Pass| match kind {
        Operands::Addresses => Some(lower_pass(name, pass, &program.buffers, kind)),
        Operands::Tensors => pass
            .store
            .is_some()
            .then(|| lower_pass(name, &Pass { checks: Vec::new(), ..pass.clone() }, &program.buffers, kind)),
    };
    program.passes.iter().filter_map(lower).collect()
}

/// The shaders of an op that has no generated code yet, on dense tensors.
#[doc(hidden)]
pub fn shaders_of_op(op: &Op, bindings: &Bindings) -> Result<Vec<Shader>> {
    lower_all(op.name, &nest::specialise(op, &[], bindings, &[], &[])?, Operands::Addresses)
}
