//! Lowers passes to SPIR-V. Sizes, strides and attributes are constants in each shader.

mod arithmetic;
mod builder;
mod interface;
mod lower;
mod machine;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use oploom_ir::{Bindings, Op};
use oploom_validator::{Error, Result};
use rspirv::binary::{Assemble, Disassemble};

pub(crate) use interface::{FAULT_HEADER_WORDS, FIRST_ADDRESS};

use crate::nest::{self, Buffer, BufferId, Order, Pass, Program};

const GROUP_SIZE: u32 = 64;
/// Every device can dispatch this many groups along an axis.
const MOST_GROUPS: u32 = 65_535;
/// A longer reduction is spread over several dispatches. lavapipe, for one, ends a loop after 65,535 turns.
pub(crate) const TERMS_PER_DISPATCH: usize = 16 << 10;
/// Shaders count in 32 bits.
const MOST_ELEMENTS: usize = i32::MAX as usize;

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
    pub(crate) capabilities: Vec<spirv::Capability>,
    /// The buffers whose addresses it takes, in order.
    pub(crate) buffers: Vec<BufferId>,
    pub(crate) grid: Grid,
    /// How many terms it reduces to each element.
    pub(crate) terms: usize,
}

impl Shader {
    /// The op that it belongs to, or `copy`.
    pub fn op(&self) -> &'static str {
        self.name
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

fn lower_pass(name: &'static str, pass: &Pass, buffers: &[Buffer]) -> Result<Shader> {
    let used = Vec::from_iter(BTreeSet::from_iter(pass.accesses().map(|access| access.buffer)));
    let (points, terms) = (pass.points(|order| order != Order::Reduced), pass.points(|order| order == Order::Reduced));
    let largest = used.iter().map(|&buffer| buffers[buffer].length).chain([points, terms]).max().unwrap_or(0);
    if largest > MOST_ELEMENTS {
        return Err(Error::unsupported(
            "too-large",
            format!("a shader can count to {MOST_ELEMENTS}, but this needs {largest}"),
        ));
    } else if used.len() > interface::MOST_BUFFERS {
        let message = format!("a shader can take {} tensors, but this needs {}", interface::MOST_BUFFERS, used.len());
        return Err(Error::unsupported("too-many-tensors", message));
    }
    let groups = (points as u32).div_ceil(GROUP_SIZE);
    let rows = groups.div_ceil(MOST_GROUPS);
    let grid = Grid { columns: groups.div_ceil(rows), rows };
    let builder = builder::Builder::new();
    lower::build(&builder, pass, &used, buffers, grid);
    let (module, names, capabilities) = builder.finish();
    Ok(Shader { name, module, names, capabilities, buffers: used, grid, terms })
}

/// One shader for each pass.
pub(crate) fn lower_all(name: &'static str, program: &Program) -> Result<Vec<Shader>> {
    program.passes.iter().map(|pass| lower_pass(name, pass, &program.buffers)).collect()
}

/// The shaders of an op that has no generated code yet, on dense tensors.
#[doc(hidden)]
pub fn shaders_of_op(op: &Op, bindings: &Bindings) -> Result<Vec<Shader>> {
    lower_all(op.name, &nest::specialise(op, &[], bindings, &[])?)
}
