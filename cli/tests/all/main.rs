//! The tests of the crate and the command, as one program, since each program would be linked with every op.

mod allocations;
mod api;
mod attention;
mod broadcasts;
mod command;
mod common;
mod converters;
mod counting;
mod cpu_products;
mod diff;
mod drawn;
mod edges;
mod files;
mod fusion;
mod layers;
mod limits;
mod loaded;
mod long_forms;
mod long_sums;
mod models;
mod open_sizes;
mod quantised;
mod rewrites;
mod rows;
mod shapes;
mod shortcuts;
mod snapshots;
mod spirv;
mod state;
mod structure;
mod tails;
mod threads;
mod tosa;
#[path = "../../benches/sizes/transformer.rs"]
mod transformer;
mod tune;
mod undefined;
mod unknown_ranks;
mod vulkan_driver;
mod vulkan_products;
mod vulkan_rules;
mod vulkan_schedules;
mod webnn;
mod weights;

// Ops as a user would write them.
oploom_macros::ops!("tests/ops");
