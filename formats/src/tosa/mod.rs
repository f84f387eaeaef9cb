//! TOSA FlatBuffers.
//!
//! An op's number there is its `opcode` plus one, and so is the tag of its table of attributes.

mod attributes;
mod data;
mod read;

mod write;

pub(crate) use read::read;
pub(crate) use write::write;

const IDENTIFIER: &str = "TOSA";

/// The numbers of the schema's fields.
mod field {
    pub mod graph {
        pub const VERSION: usize = 0;
        pub const REGIONS: usize = 1;
        pub const COMPATIBILITY: usize = 3;
    }
    pub mod compatibility {
        pub const FEATURES: usize = 1;
    }
    pub mod region {
        pub const NAME: usize = 0;
        pub const BLOCKS: usize = 1;
    }
    pub mod block {
        pub const NAME: usize = 0;
        pub const OPERATORS: usize = 1;
        pub const TENSORS: usize = 2;
        pub const INPUTS: usize = 3;
        pub const OUTPUTS: usize = 4;
        pub const SHAPES: usize = 5;
    }
    pub mod operator {
        pub const OP: usize = 0;
        pub const ATTRIBUTE_TAG: usize = 1;
        pub const ATTRIBUTES: usize = 2;
        pub const INPUTS: usize = 3;
        pub const OUTPUTS: usize = 4;
    }
    pub mod tensor {
        pub const NAME: usize = 0;
        pub const SHAPE: usize = 1;
        pub const TYPE: usize = 2;
        pub const DATA: usize = 3;
        pub const IS_VARIABLE: usize = 4;
        pub const IS_UNRANKED: usize = 5;
        pub const VARIABLE_NAME: usize = 6;
        pub const OFFSET: usize = 7;
        pub const SIZE: usize = 8;
        pub const SCALE_TYPE: usize = 9;
    }
    pub mod shape {
        pub const NAME: usize = 0;
        pub const LENGTH: usize = 1;
        pub const DATA: usize = 2;
    }
}
