//! `oploom ops` and `oploom explain`: the commands about ops themselves.

use oploom::{Error, Result};
use serde_json::json;

use crate::registry::registry;
use crate::report::Report;

pub fn ops() -> Report {
    let registry = registry();
    let operand = |limits: &oploom::OperandLimits| {
        let types = Vec::from_iter(limits.data_types.iter().map(|dtype| dtype.long_name()));
        json!({ "name": limits.name, "isOutput": limits.is_output, "dataTypes": types, "rankRange": { "min": limits.min_rank, "max": limits.max_rank } })
    };
    let fields = |op: &'static oploom::OpDef| {
        let operands = Vec::from_iter(op.limits().iter().map(operand));
        let versions = Vec::from_iter(op.versions().map(oploom::OpDef::since));
        json!({ "name": op.name(), "summary": op.summary(), "versions": versions, "devices": ["cpu", "vulkan"], "operands": operands })
    };
    Report {
        text: registry.ops().map(|op| format!("{}\n", op.name())).collect(),
        json: json!({ "ops": Vec::from_iter(registry.ops().map(fields)) }),
    }
}

pub fn explain(name: &str) -> Result<Report> {
    let registry = registry();
    let op = registry.get(name).ok_or_else(|| {
        let is_near = |full: &&str| {
            let short = full.split_once('.').map_or(*full, |(_, short)| short);
            short.eq_ignore_ascii_case(name) || strsim::osa_distance(&full.to_lowercase(), &name.to_lowercase()) <= 1
        };
        let hint = match Vec::from_iter(registry.ops().map(|op| op.name()).filter(is_near)).join(" or ") {
            near if near.is_empty() => "`oploom ops` lists them".to_owned(),
            near => format!("did you mean {near}?"),
        };
        Error::usage("unknown-op", format!("there is no such op; {hint}"))
    })?;
    let found = oploom::explain(op)?;
    let json = json!({
        "name": found.name, "summary": found.summary, "signature": Vec::from_iter(found.signature.lines()), "rules": found.rules,
        "formula": found.formula, "sample": found.sample, "schedule": found.schedule.name(), "obstacles": found.obstacles,
    });
    Ok(Report { text: format!("{found}\n"), json })
}
