//! Rewrites: functions from IR to IR. Each keeps what is stored, apart from the order in which floats are added.

mod epilogue;
mod inline;
mod narrow;
mod prologue;
mod scan;
mod split;
mod stream;

pub use epilogue::{fuse_checks, fuse_epilogue, separate_epilogue};
pub use inline::{inline, read_through};
pub use narrow::{FEWEST_NARROW_WEIGHTS, NarrowFactor, split_blocks};
pub use prologue::{MOST_BOUNDS, Prologues, StoredFactor, store_prologues};
pub use scan::split_scan;
pub use split::{Chunking, Splitting, split_evenly, split_reduction};
pub use stream::{Streaming, stream};
