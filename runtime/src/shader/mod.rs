//! Lowers passes to SPIR-V. Sizes, strides and attributes are constants in each shader.

mod addresses;
mod arithmetic;
mod builder;
mod control;
mod floats;
mod longs;
mod lower;
mod machine;
mod position;
mod products;
mod reduce;
mod scope;
mod target;
mod tensors;
mod tiling;
mod tuner;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::iter::StepBy;
use std::ops::Range;

use oploom_ir::{Bindings, Op};
use oploom_validator::{Error, Result, TensorType};
use rspirv::binary::{Assemble, Disassemble};

pub(crate) use addresses::{ALIGNMENT, FAULT_HEADER_WORDS, FIRST_ADDRESS};
pub(crate) use target::{Operands, Target};
pub use target::{Tuning, VulkanLimits};

use crate::DeviceKind;
use crate::nest::{self, Buffer, BufferId, Order, Pass, Program};
use arithmetic::Held;
use builder::Id;
use position::Position;

/// A longer reduction is spread over several dispatches. lavapipe, for one, ends a loop after 65,535 turns.
pub(crate) const TERMS_PER_DISPATCH: usize = 16 << 10;
/// Shaders count in 32 bits.
const MOST_ELEMENTS: usize = i32::MAX as usize;

/// The instructions for one kind of [`Operands`].
trait Interface {
    /// Where this dispatch starts, if a long reduction can be spread over several.
    fn first_step(&self) -> Option<Id>;
    fn zero(&self, is_negative: bool) -> Id;
    fn load(&self, buffer: BufferId, at: Position) -> Held;
    /// Four one-byte elements, if one load can have them.
    fn word(&self, buffer: BufferId, at: Position) -> Option<Id>;
    fn store(&self, buffer: BufferId, values: &[(Position, Held)]);
    /// The same, where other invocations may write the same elements. Each element ends as one of their values.
    fn scatter(&self, buffer: BufferId, values: &[(Position, Held)]);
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
///
/// ```
/// # use oploom::{DType, webnn};
/// # let mut builder = webnn::GraphBuilder::new();
/// # let x = builder.input("x", DType::I32, &[2])?;
/// # let y = builder.neg(x)?;
/// # let negation = builder.build(&[("y", y)])?;
/// let shaders = negation.outline(oploom::DeviceKind::Vulkan)?.shaders(oploom::Tuning::Plain)?;
/// assert!(shaders[0].assembly().contains("OpSNegate"));
/// # Ok::<(), oploom::Error>(())
/// ```
pub struct Shader {
    name: &'static str,
    module: rspirv::dr::Module,
    names: BTreeMap<spirv::Word, String>,
    operands: Vec<(&'static str, TensorType)>,
    /// The buffers whose addresses it takes, in order.
    pub(crate) buffers: Vec<BufferId>,
    /// How many bytes into each its address is.
    pub(crate) offsets: Vec<usize>,
    pub(crate) grid: Grid,
    /// Where each of its dispatches starts its reduction, or which step of a scatter it is.
    pub(crate) first_steps: StepBy<Range<usize>>,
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

impl Grid {
    fn of(groups: usize, most: u32) -> Result<Grid> {
        let rows = (groups as u32).div_ceil(most);
        if rows > most {
            let message = format!("maxComputeWorkGroupCount is {most} by {most}, but this needs {groups} workgroups");
            return Err(Error::unsupported("too-large", message));
        }
        Ok(Grid { columns: (groups as u32).div_ceil(rows), rows })
    }
}

pub(crate) fn lower_pass(name: &'static str, pass: &Pass, buffers: &[Buffer], target: &Target) -> Result<Shader> {
    let kind = target.operands;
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
    // Passes that differ only in where they start, as the turns of a `for` do, then share a shader.
    let start = |&buffer: &BufferId| match kind {
        Operands::Addresses => pass.lowest_element(buffer) & -((ALIGNMENT / buffers[buffer].dtype.size()) as i64),
        Operands::Tensors => 0,
    };
    let starts = Vec::from_iter(used.iter().map(start));
    let pass = &pass.rebased(|buffer| starts[used.partition_point(|&other| other < buffer)]);
    let offsets =
        used.iter().zip(&starts).map(|(&buffer, &start)| start as usize * buffers[buffer].dtype.size()).collect();
    let (builder, tiling) = (builder::Builder::new(*target), &tuner::tiling(pass, target));
    let grid = Grid::of(tiling.groups(pass), target.limits.groups)?;
    let build =
        |interface: &dyn Interface| lower::build(scope::Lowering { builder: &builder, pass, tiling, interface }, grid);
    match kind {
        Operands::Addresses => build(&addresses::Addresses::new(&builder, &used, buffers)),
        Operands::Tensors => build(&tensors::Tensors::new(&builder, &used, buffers)),
    }
    let steps = tiling.tiles(pass, &Vec::from_iter(oploom_ir::bits(pass.reduced_axes())));
    let stores_longs = pass.store.as_ref().is_some_and(|store| buffers[store.access.buffer].dtype.size() == 8);
    let first_steps = match pass.may_write_twice() && stores_longs {
        true => (0..addresses::LONG_SCATTER_STEPS).step_by(1),
        false => (0..steps).step_by(tiling.steps_per_dispatch()),
    };
    let operands =
        used.iter().map(|&id| (buffers[id].name, TensorType::new(buffers[id].dtype, &buffers[id].shape))).collect();
    let (module, names) = builder.finish();
    Ok(Shader { name, module, names, operands, buffers: used, offsets, grid, first_steps })
}

/// One shader for each pass. With tensors there is no way to report a fault, so the checks are left out.
pub(crate) fn lower_all(name: &'static str, program: &Program, target: &Target) -> Result<Vec<Shader>> {
    let lower = |pass: &Pass| match target.operands {
        Operands::Addresses => Some(lower_pass(name, pass, &program.buffers, target)),
        Operands::Tensors => pass
            .store
            .is_some()
            .then(|| lower_pass(name, &Pass { checks: Vec::new(), ..pass.clone() }, &program.buffers, target)),
    };
    program.passes.iter().filter_map(lower).collect()
}

/// The shaders of an op that has no generated code yet, on dense tensors.
#[doc(hidden)]
pub fn shaders_of_op(op: &Op, bindings: &Bindings) -> Result<Vec<Shader>> {
    let program = nest::specialise(op, &[], bindings, &[], &[], DeviceKind::Vulkan, false)?;
    lower_all(op.name, &program, &Target::general(Operands::Addresses, Tuning::Plain))
}
