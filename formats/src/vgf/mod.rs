//! Arm's VGF container: a header, three FlatBuffers (modules, their sequence, and resources), and constants.

mod read;
mod write;

use oploom_ir::DType;

pub(crate) use read::read;
pub(crate) use write::write;

const MAGIC: &[u8; 4] = b"VGF1";
const HEADER_BYTES: usize = 128;
/// Where the header has the version, and where it has each section's offset and size.
const VERSION_AT: usize = 8;
const SECTIONS_AT: usize = 16;
/// The constants start with this and their number, and then a record for each.
const CONSTANTS_MAGIC: &[u8; 8] = b"CONST00\0";
const RECORD_BYTES: usize = 24;
/// The type of a module or a segment that is a graph, and the tag of SPIR-V code.
const GRAPH: u8 = 1;
const SPIRV: u8 = 1;

/// The `VkFormat` of each element type. SPIR-V's integers have no sign, so only this says that one is unsigned.
const FORMATS: [(DType, u32); 13] = [
    (DType::U8, 13),
    (DType::I8, 14),
    (DType::U16, 74),
    (DType::I16, 75),
    (DType::F16, 76),
    (DType::U32, 98),
    (DType::I32, 99),
    (DType::F32, 100),
    (DType::I48, 111),
    (DType::Bool, 1_000_460_000),
    (DType::BF16, 1_000_460_001),
    (DType::Fp8E4M3, 1_000_460_002),
    (DType::Fp8E5M2, 1_000_460_003),
];

/// The numbers of the schema's fields. The table of modules and that of resources each have one list.
mod field {
    pub const LIST: usize = 0;
    pub mod module {
        pub const TYPE: usize = 0;
        pub const NAME: usize = 1;
        pub const ENTRY_POINT: usize = 2;
        pub const CODE_TAG: usize = 3;
        pub const CODE: usize = 4;
    }
    pub mod sequence {
        pub const SEGMENTS: usize = 0;
        pub const INPUTS: usize = 1;
        pub const OUTPUTS: usize = 2;
        pub const INPUT_NAMES: usize = 3;
        pub const OUTPUT_NAMES: usize = 4;
    }
    pub mod segment {
        pub const TYPE: usize = 0;
        pub const NAME: usize = 1;
        pub const MODULE: usize = 2;
        pub const SETS: usize = 3;
        pub const INPUTS: usize = 4;
        pub const OUTPUTS: usize = 5;
        pub const CONSTANTS: usize = 6;
        pub const DISPATCH_SHAPE: usize = 7;
        pub const PUSH_CONSTANTS: usize = 8;
        pub const CONSTANT_BINDINGS: usize = 9;
    }
    pub mod constant_binding {
        pub const GRAPH_ID: usize = 0;
        pub const POSITION: usize = 1;
    }
    pub mod slot {
        pub const BINDING: usize = 0;
        pub const RESOURCE: usize = 1;
    }
    pub mod resource {
        pub const DESCRIPTOR_TYPE: usize = 0;
        pub const FORMAT: usize = 1;
        pub const CATEGORY: usize = 2;
        pub const DESCRIPTION: usize = 3;
    }
    pub mod description {
        pub const SHAPE: usize = 0;
        pub const STRIDES: usize = 1;
    }
}
