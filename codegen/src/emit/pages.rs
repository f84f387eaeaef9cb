//! An op's reference page, which is also the documentation of its function.

use oploom_ir::{Accuracy, Action, AttributeType, Expr, Form, Members, Role, RuleKind, Scalar, Shape, Ty};
use oploom_validator::{AttributeValue, join};
use serde::Serialize;

use super::names;

use super::text::{plain, render};
use crate::spec::{Example, Spec};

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
}

fn spell_attribute(ty: AttributeType, value: &[Scalar]) -> String {
    AttributeValue::of(ty, value).spelled()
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

fn operand_rows(spec: &Spec) -> Vec<Row> {
    let op = &spec.op;
    let row = |id: usize| {
        let tensor = op.tensors[id];
        let ty = match tensor.ty {
            _ if tensor.members == Members::Mixed => "any",
            Ty::Exact => "sizes",
            Ty::Fixed(dtype) => dtype.name(),
            Ty::Var(var) => op.type_vars[var].name,
        };
        let detail = match tensor.shape {
            Shape::Values(sizes) => {
                format!("{}: {}", spec.shapes[id], sizes.iter().map(|&s| op.sizes[s]).collect::<Vec<_>>().join(", "))
            }
            _ => spec.shapes[id].replace('|', "\\|"),
        };
        let role = match (tensor.role, tensor.members) {
            (Role::Input, Members::One) if tensor.is_constant => "constant input",
            (Role::Input, Members::One) => "input",
            (_, Members::Optional(_)) => "optional input",
            (_, Members::If(_)) => "optional output",
            (Role::Input, _) => "list of inputs",
            (_, Members::One) => "output",
            _ => "list of outputs",
        };
        Row {
            name: tensor.name,
            role,
            ty: ty.to_owned(),
            detail,
            doc: plain(&spec.docs[tensor.name]).replace('\n', " "),
        }
    };
    (0..op.outputs().end).map(row).collect()
}

fn attribute_rows(spec: &Spec) -> Vec<Row> {
    let row = |attribute: &oploom_ir::Attribute| Row {
        name: attribute.name,
        role: "attribute",
        ty: match attribute.ty {
            AttributeType::Number(dtype) => dtype.to_string(),
            AttributeType::Enums(variants) => {
                format!("list of {}", join(variants.iter().map(|variant| variant.0), "or"))
            }
            AttributeType::List(dtype) if attribute.other_form == Some(Form::Single) => {
                format!("{dtype}, or a list of them")
            }
            AttributeType::List(dtype) => format!("list of {dtype}"),
            AttributeType::Element(var) => spec.op.type_vars[var].name.to_owned(),
            AttributeType::Text => "text".to_owned(),
            AttributeType::Bytes => "bytes".to_owned(),
            AttributeType::Region => "graph".to_owned(),
            AttributeType::Enum(variants) => join(variants.iter().map(|variant| variant.0), "or"),
        },
        detail: attribute
            .default
            .map_or(if attribute.other_form == Some(Form::Absent) { "none" } else { "required" }.to_owned(), |value| {
                spell_attribute(attribute.ty, value)
            }),
        doc: plain(&spec.docs[attribute.name]).replace('\n', " "),
    };
    spec.op.attributes.iter().map(row).collect()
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
        format!("{}{}", plain(rule.1), if matches!(rule.0, RuleKind::Limit(_)) { " (a limit)" } else { "" })
    };
    let longest_ticks = spec.compute.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let (type_columns, type_rows) = super::support::type_table(spec);
    let page = Page {
        in_rustdoc,
        name: op.name,
        source: super::slashed(&spec.path),
        function: format!("{}::{}", names::snake_ident(dialect), names::snake_ident(&spec.name)),
        shader: format!("{dialect}/{}.spvasm", spec.name),
        summary: plain(op.summary),
        description: plain(&spec.description),
        operands: operand_rows(spec),
        attributes: attribute_rows(spec),
        is_structure: op.structure.is_some(),
        type_columns,
        type_rows,
        rules: op.rules.iter().map(rule).collect(),
        requires: requires(spec),
        fence: "`".repeat(3.max(longest_ticks + 1)),
        compute: spec.compute.clone(),
        accuracy: match op.accuracy {
            Accuracy::Derived => String::new(),
            Accuracy::Ulp(bound) => format!("{bound} ULP"),
            Accuracy::Absolute(bound) => bound.to_string(),
        },
        examples: spec.examples.iter().map(|example| spell_example(spec, example)).collect(),
    };
    render("op.md", page)
}

/// A line of plain text for each operand, attribute and type variable.
pub(super) fn signature(spec: &Spec) -> String {
    let operands =
        operand_rows(spec).into_iter().map(|row| format!("{} {}: {} {}", row.role, row.name, row.ty, row.detail));
    let attributes =
        attribute_rows(spec).into_iter().map(|row| format!("attribute {}: {} ({})", row.name, row.ty, row.detail));
    let types = spec
        .op
        .type_vars
        .iter()
        .map(|var| format!("type {}: {}", var.name, join(var.allowed.iter().map(|dtype| dtype.name()), "or")));
    Vec::from_iter(operands.chain(attributes).chain(types)).join("\n")
}

pub(super) fn reference_page(spec: &Spec) -> String {
    page(spec, false)
}

pub(super) fn rustdoc(spec: &Spec) -> String {
    page(spec, true)
}
