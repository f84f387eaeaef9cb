//! Tables of the types that ops take, and of what each choice needs.

use oploom_ir::{Condition, DType, Feature, Given, Op, Role, Scalar, Structure, Ty};
use oploom_validator::join;
use serde::Serialize;

use super::text;
use oploom_spec::cases::type_choices;
use oploom_spec::{Dialect, Spec};

/// What these types need, whatever the attributes are.
fn needs(op: &Op, types: &[DType]) -> String {
    let on_types = op.needs.iter().filter(|need| need.0.iter().all(|test| matches!(test, Condition::Type(..))));
    let op = Op { needs: Vec::from_iter(on_types.copied()).leak(), ..*op };
    let spell = |feature: Feature| match feature {
        Feature::Profile(names) => join(names, "or"),
        Feature::Extension(name) | Feature::Unofficial(name) | Feature::Varying(name) => name.to_owned(),
    };
    Vec::from_iter(
        op.features(types, &vec![Given::from(Scalar::Int(0)); op.attributes.len()], false).into_iter().map(spell),
    )
    .join(", ")
}

/// The type variables that operands have, and a row for each choice of them. Rows that differ only in the
/// last variable are one.
fn rows(spec: &Spec) -> (Vec<usize>, Vec<(Vec<String>, String)>) {
    let op = &spec.op;
    let vars = Vec::from_iter(
        (0..op.type_vars.len()).filter(|&var| op.operands().any(|id| op.tensors[id].ty == Ty::Var(var))),
    );
    let mut groups: Vec<(Vec<DType>, Vec<DType>, String)> = Vec::new();
    for types in type_choices(&spec.cases) {
        let (mut shared, needs) = (Vec::from_iter(vars.iter().map(|&var| types[var])), needs(op, &types));
        let last = shared.pop();
        match groups.iter_mut().find(|group| group.0 == shared && group.2 == needs) {
            Some(group) => group.1.extend(last.filter(|last| !group.1.contains(last))),
            None => groups.push((shared, Vec::from_iter(last), needs)),
        }
    }
    let row = |(shared, last, needs): (Vec<DType>, Vec<DType>, String)| {
        (shared.iter().map(DType::to_string).chain((!last.is_empty()).then(|| join(last, "or"))).collect(), needs)
    };
    (vars, groups.into_iter().map(row).collect())
}

/// The headings and rows of the table on an op's own page.
pub(super) fn type_table(spec: &Spec) -> (Vec<&'static str>, Vec<Vec<String>>) {
    let ((vars, rows), has_needs) = (rows(spec), !spec.op.needs.is_empty());
    let headings = vars.iter().map(|&var| spec.op.type_vars[var].name).chain(has_needs.then_some("needs"));
    (
        headings.collect(),
        rows.into_iter().map(|(types, needs)| types.into_iter().chain(has_needs.then_some(needs)).collect()).collect(),
    )
}

#[derive(Serialize)]
struct Row<'a> {
    op: &'a str,
    types: String,
    needs: String,
    vulkan: &'static str,
}

#[derive(Serialize)]
struct Section<'a> {
    name: &'a str,
    rows: Vec<Row<'a>>,
}

fn rows_of(spec: &Spec) -> Vec<Row<'_>> {
    let (op, (vars, rows)) = (&spec.op, rows(spec));
    let row = |(types, needs): (Vec<String>, String)| {
        let side = |role: Role| {
            let mut all = Vec::new();
            for tensor in op.tensors.iter().filter(|tensor| tensor.role == role) {
                if tensor.ty != Ty::Exact && tensor.members != oploom_ir::Members::Mixed && !all.contains(&tensor.ty) {
                    all.push(tensor.ty);
                }
            }
            let spell = |ty: &Ty| match vars.iter().position(|&var| *ty == Ty::Var(var)) {
                Some(at) => types[at].clone(),
                None => ty.resolve(&[]).to_string(),
            };
            Vec::from_iter(all.iter().map(spell)).join("; ")
        };
        let types = match (side(Role::Input), side(Role::Output)) {
            (inputs, outputs) if inputs.is_empty() && outputs.is_empty() => "any".to_owned(),
            (inputs, outputs) if inputs == outputs || outputs.is_empty() => inputs,
            (inputs, outputs) if inputs.is_empty() => outputs,
            (inputs, outputs) => format!("{inputs} → {outputs}"),
        };
        let vulkan = if matches!(op.structure, Some(Structure::Branch | Structure::Loop)) { "host" } else { "shader" };
        Row { op: &spec.name, types, needs, vulkan }
    };
    rows.into_iter().map(row).collect()
}

pub(super) fn page(dialects: &[Dialect]) -> String {
    let sections = dialects
        .iter()
        .map(|dialect| Section { name: &dialect.name, rows: dialect.specs.iter().flat_map(rows_of).collect() });
    text::render("support.md", std::collections::BTreeMap::from([("dialects", Vec::from_iter(sections))]))
}
