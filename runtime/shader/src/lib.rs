//! Lowers kernels to SPIR-V. Sizes, strides and attributes are constants in each shader.
#![forbid(unsafe_code)]

mod addresses;
mod arithmetic;
mod builder;
mod control;
mod costs;
mod floats;
mod kernels;
mod longs;
mod lower;
mod machine;
mod position;
mod products;
mod reduce;
mod rows;
mod scaling;
mod scope;
mod target;
mod tensors;
mod tiling;
mod tuner;

use std::collections::{BTreeMap, HashMap};

use oploom_ir::DType;
use oploom_loops::{BufferId, Check};
use oploom_validator::{Error, Result, TensorType};
use rspirv::binary::{Assemble, Disassemble};

pub use addresses::{ALIGNMENT, FAULT_HEADER_WORDS, FIRST_ADDRESS, progress_word};
use arithmetic::Held;
use builder::Id;
pub use kernels::{describe, export, lower_kernel, shaders_of_op};
use position::Position;
pub use target::{Operands, Target, Tuning, VulkanLimits};

/// The instructions for one kind of [`Operands`].
trait Interface {
    /// The turn of the `for` that the kernel is in.
    fn turn(&self) -> Id;
    fn zero(&self, is_negative: bool) -> Id;
    fn load(&self, buffer: BufferId, at: Position) -> Held;
    /// Four one-byte elements, if one load can have them.
    fn word(&self, buffer: BufferId, at: Position) -> Option<Id>;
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
    pub columns: u32,
    /// Along the second.
    pub rows: u32,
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
        [self.launch.grid.columns, self.launch.grid.rows, 1]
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
