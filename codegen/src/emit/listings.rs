//! The files that list every dialect and op.

use serde::Serialize;

use super::names;
use super::text::{plain, render};
use oploom_spec::instructions::InstructionSet;
use oploom_spec::{Dialect, Spec};

/// A dialect, an op or a set of instructions.
#[derive(Default, Serialize)]
struct Listing {
    name: String,
    module: String,
    /// A dialect's crate, and that crate's folder.
    package: String,
    folder: String,
    is_optional: bool,
    summary: String,
    ops: Vec<Listing>,
    reserved: Vec<(i64, &'static str)>,
}

#[derive(Serialize)]
struct Workspace {
    dialects: Vec<Listing>,
    sets: Vec<Listing>,
    version: &'static str,
}

fn of_op(spec: &Spec) -> Listing {
    let module = names::definition(spec).to_string();
    Listing { name: spec.name.clone(), module, summary: plain(spec.op.summary), ..Listing::default() }
}

fn of_dialect(dialect: &Dialect) -> Listing {
    Listing {
        name: dialect.name.clone(),
        module: names::snake_ident(&dialect.name).to_string(),
        package: dialect.package(),
        folder: names::file_name(&dialect.name),
        is_optional: dialect.is_optional,
        summary: plain(&dialect.summary),
        ops: dialect.specs.iter().map(of_op).collect(),
        reserved: dialect.reserved.iter().map(|&(opcode, name)| (opcode as i64, name)).collect(),
    }
}

fn of_set(set: &InstructionSet) -> Listing {
    let module = format!("{}_rules", set.name);
    Listing { name: set.name.clone(), module, summary: plain(&set.summary), ..Listing::default() }
}

/// One of the templates that list every dialect and op.
pub(super) fn listing(template: &str, dialects: &[Dialect], sets: &[InstructionSet]) -> String {
    let (dialects, sets) = (dialects.iter().map(of_dialect).collect(), sets.iter().map(of_set).collect());
    render(template, Workspace { dialects, sets, version: env!("CARGO_PKG_VERSION") })
}

/// One of the templates of a dialect's own crate.
pub(super) fn dialect_listing(template: &str, dialect: &Dialect) -> String {
    render(template, of_dialect(dialect))
}
