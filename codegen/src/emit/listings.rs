//! The files that list every dialect and op.

use serde::Serialize;

use super::names;
use super::text::{plain, render};
use crate::instructions::InstructionSet;
use crate::spec::{Dialect, Spec};

#[derive(Serialize)]
struct Listing {
    name: String,
    module: String,
    is_optional: bool,
    summary: String,
    ops: Vec<Listing>,
    reserved: Vec<(i64, &'static str)>,
}

/// One of the templates that list every dialect and op.
pub(super) fn listing(template: &str, dialects: &[Dialect], sets: &[InstructionSet]) -> String {
    let op = |spec: &Spec| Listing {
        name: spec.name.clone(),
        module: names::definition(spec).to_string(),
        is_optional: false,
        summary: plain(spec.op.summary),
        ops: Vec::new(),
        reserved: Vec::new(),
    };
    let dialect = |dialect: &Dialect| Listing {
        name: dialect.name.clone(),
        module: names::snake_ident(&dialect.name).to_string(),
        is_optional: dialect.is_optional,
        summary: plain(&dialect.summary),
        ops: dialect.specs.iter().map(op).collect(),
        reserved: dialect.reserved.iter().map(|&(opcode, name)| (opcode as i64, name)).collect(),
    };
    let set = |set: &InstructionSet| Listing {
        name: set.name.clone(),
        module: format!("{}_rules", set.name),
        is_optional: false,
        summary: plain(&set.summary),
        ops: Vec::new(),
        reserved: Vec::new(),
    };
    let lists = [("dialects", Vec::from_iter(dialects.iter().map(dialect))), ("sets", sets.iter().map(set).collect())];
    render(template, std::collections::BTreeMap::from(lists))
}
