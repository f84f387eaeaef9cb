//! Lowers kernels to SPIR-V. Attributes and fixed sizes are constants in each shader, and open sizes are parameters.
#![forbid(unsafe_code)]

mod addresses;
mod arithmetic;
mod builder;
mod control;
mod costs;
mod floats;
mod halves;
mod kernels;
mod longs;
mod lower;
mod machine;
mod matmul;
mod points;
mod position;
mod products;
mod reduce;
mod rows;
mod scaling;
mod schedule;
mod scope;
mod serial;
mod shared;
mod sizes;
mod target;
mod team;
mod tensors;
mod tiling;
mod transpose;

use std::collections::{BTreeMap, HashMap};

use oploom_graph::{Size, Values};
use oploom_ir::DType;
use oploom_loops::{BufferId, Check};
use oploom_validator::{Error, Result, TensorType};
use rspirv::binary::{Assemble, Disassemble};

pub use addresses::{ALIGNMENT, FAULT_HEADER_WORDS, FIRST_ADDRESS, progress_word};
use arithmetic::Held;
use builder::Id;
pub use kernels::{
    candidates, check_sizes, describe, export, is_held_in_pairs, lower_kernel, lower_step, shaders_of_op,
};
use position::Position;
pub use sizes::OpenValues;
pub use target::{HalfModes, Hardware, MatrixShape, Operands, Target, Tuning, VulkanLimits};

/// The instructions for one kind of [`Operands`].
trait Interface {
    /// The turn of the `for` that the kernel is in.
    fn turn(&self) -> Id;
    fn zero(&self, is_negative: bool) -> Id;
    fn load(&self, buffer: BufferId, at: Position) -> Held;
    /// Starts a load, whose result a later [`Interface::load`] of the same element uses.
    fn prefetch(&self, buffer: BufferId, at: Position);
    fn store(&self, buffer: BufferId, values: &[(Position, Held)]);
    /// The same, where other invocations may write the same elements. Each element ends as one of their values.
    fn scatter(&self, buffer: BufferId, values: &[(Position, Held)]);
    /// Tells the host that the kernel's check at this position has failed.
    fn report(&self, check: usize, shown: &[Held]);
}

/// The groups of a dispatch.
#[derive(Clone, Copy)]
pub struct Grid {
    /// Along the first axis.
    pub columns: Size,
    /// Along the second.
    pub rows: Size,
}

/// What a device needs to dispatch a shader, and to read its faults.
#[derive(Clone)]
pub struct Launch {
    /// The buffers whose addresses it takes, in order.
    pub buffers: Vec<BufferId>,
    /// How many bytes into each its address is.
    pub offsets: Vec<usize>,
    /// Its workgroups.
    pub grid: Grid,
    /// What it reads from its block, if it has open sizes.
    pub open_values: Option<OpenValues>,
    /// The size that its subgroups must have, if it relies on one. They must then be full.
    pub subgroup_size: Option<u32>,
    /// About how many simple instructions' time each point of its kernel takes.
    pub point_work: usize,
    /// How many times it is dispatched for each turn.
    pub steps: usize,
    /// Each check, by the number that it is reported with, and the types of the values that it shows.
    pub checks: Vec<(Check, Vec<DType>)>,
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
    #[doc(hidden)]
    pub launch: Launch,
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
        [self.launch.grid.columns.get() as u32, self.launch.grid.rows.get() as u32, 1]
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
    /// With at most `most` columns.
    fn of(groups: Size, most: u32) -> Grid {
        let rows = groups.div_ceil(i64::from(most));
        Grid { columns: groups.div_ceil(rows), rows }
    }

    /// Its columns and its rows in one run, unless a device that takes at most `most` of each cannot dispatch it.
    pub fn at(self, values: &Values, most: u32) -> Result<[u32; 2]> {
        let (columns, rows) = (self.columns.at(values), self.rows.at(values));
        if rows > most.into() {
            let message =
                format!("maxComputeWorkGroupCount is {most} by {most}, but this needs {} workgroups", columns * rows);
            return Err(Error::unsupported("too-large", message));
        }
        Ok([columns as u32, rows as u32])
    }
}
