//! An op's reference page, which is also the documentation of its function.

use oploom_ir::{Accuracy, Action, Expr, Role, RuleKind, Scalar};
use serde::Serialize;

use super::names;

use super::text::{plain, render};
use oploom_spec::{Example, Spec};

#[derive(Serialize)]
struct Row {
    name: &'static str,
    role: &'static str,
    ty: String,
    detail: String,
    doc: String,
}

#[derive(Serialize)]
struct Page {
    in_rustdoc: bool,
    name: &'static str,
    source: String,
    function: String,
    shader: String,
    summary: String,
    description: String,
    operands: Vec<Row>,
    attributes: Vec<Row>,
    is_structure: bool,
    type_columns: Vec<&'static str>,
    type_rows: Vec<Vec<String>>,
    rules: Vec<String>,
    requires: Vec<String>,
    fence: String,
    compute: String,
    accuracy: String,
    examples: Vec<String>,
    since: u32,
    /// The number of each earlier version, with its signature.
    earlier: Vec<(u32, String)>,
}

fn nested(shape: &[usize], elements: &[Scalar]) -> String {
    let Some((&rows, inner)) = shape.split_first() else { return elements[0].to_string() };
    let row = |at: usize| nested(inner, &elements[at * inner.iter().product::<usize>()..]);
    format!("[{}]", (0..rows).map(row).collect::<Vec<_>>().join(", "))
}

fn spell_example(spec: &Spec, example: &Example) -> String {
    let attributes = oploom_validator::spelled_attributes(&spec.op, &example.attributes);
    let tensors = example.tensors.iter().map(|(id, shape, elements)| {
        let tensor = spec.op.tensors[*id];
        let arrow = if tensor.role == Role::Output { "-> " } else { "" };
        format!("{arrow}{} = {}", tensor.name, nested(shape, elements))
    });
    attributes.chain(tensors).collect::<Vec<_>>().join("\n")
}

fn in_table(rows: Vec<oploom_spec::Row>) -> Vec<Row> {
    let escaped = |oploom_spec::Row { name, role, ty, detail, doc }| Row {
        name,
        role,
        ty,
        detail: detail.replace('|', "\\|"),
        doc: plain(&doc).replace('\n', " "),
    };
    rows.into_iter().map(escaped).collect()
}

fn requires(spec: &Spec) -> Vec<String> {
    let op = &spec.op;
    let name = |&node: &usize| match (spec.node_names.get(&node), op.nodes[node].0) {
        (Some(name), _) => name.as_str(),
        (_, Expr::Size(size)) => op.sizes[size],
        (_, Expr::Index(index)) => op.indices[index].0,
        (_, Expr::Attribute(id)) => op.attributes[id].name,
        _ => "value",
    };
    let spell = |statement: &oploom_ir::Statement| {
        let Action::Require(_, message @ oploom_ir::Message { rule: None, .. }) = statement.action else { return None };
        let value = |at: usize| message.values.get(at).map(|node| format!("`{}`", name(node))).unwrap_or_default();
        let text: String =
            message.pieces.iter().enumerate().map(|(at, piece)| format!("{piece}{}", value(at))).collect();
        let is_strict = oploom_ir::reachable(op.nodes, statement.when).iter().any(|&n| op.nodes[n].0 == Expr::Strict);
        Some(format!("{}{}", plain(&text), if is_strict { " (strict runs only)" } else { "" }))
    };
    op.statements.iter().filter_map(spell).collect()
}

fn page(spec: &Spec, in_rustdoc: bool) -> String {
    let op = &spec.op;
    let dialect = op.name.split('.').next().unwrap_or_default();
    let rule = |rule: &oploom_ir::Rule| {
        let note = match rule.0 {
            RuleKind::Limit(_) => " (a limit)",
            RuleKind::Unsupported(_) => " (the rest is not implemented)",
            _ => "",
        };
        format!("{}{note}", plain(rule.1))
    };
    let longest_ticks = spec.compute.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let (type_columns, type_rows) = super::support::type_table(spec);
    let page = Page {
        in_rustdoc,
        name: op.name,
        source: super::slashed(&spec.path),
        function: format!("{}::{}", names::snake_ident(dialect), names::snake_ident(&spec.name)),
        shader: if spec.is_compact { String::new() } else { format!("{dialect}/{}.spvasm", spec.name) },
        summary: plain(op.summary),
        description: plain(&spec.description),
        operands: in_table(spec.operand_rows()),
        attributes: in_table(spec.attribute_rows()),
        is_structure: op.structure.is_some(),
        type_columns,
        type_rows,
        rules: op.rules.iter().map(rule).filter(|_| !(in_rustdoc && spec.is_compact)).collect(),
        requires: requires(spec),
        fence: "`".repeat(3.max(longest_ticks + 1)),
        compute: spec.compute.clone(),
        accuracy: match op.accuracy {
            Accuracy::Derived => String::new(),
            Accuracy::Ulp(bound) => format!("{bound} ULP"),
            Accuracy::Absolute(bound) => bound.to_string(),
        },
        examples: spec.examples.iter().map(|example| spell_example(spec, example)).collect(),
        since: op.since,
        earlier: spec.earlier.iter().map(|version| (version.op.since, version.signature())).collect(),
    };
    render("op.md", page)
}

pub(super) fn reference_page(spec: &Spec) -> String {
    page(spec, false)
}

pub(super) fn rustdoc(spec: &Spec) -> String {
    page(spec, true)
}
