//! An op's signature in words.

use oploom_ir::{AttributeType, Form, Members, Role, Shape, Ty};
use oploom_validator::{AttributeValue, join};

use crate::Spec;

/// An operand or an attribute.
pub struct Row {
    /// Its name.
    pub name: &'static str,
    /// What it is to its op.
    pub role: &'static str,
    /// Its type.
    pub ty: String,
    /// Its shape, or its default.
    pub detail: String,
    /// Its `doc`.
    pub doc: String,
}

impl Spec {
    /// One for each input and output.
    pub fn operand_rows(&self) -> Vec<Row> {
        let op = &self.op;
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
                    format!(
                        "{}: {}",
                        self.shapes[id],
                        sizes.iter().map(|&s| op.sizes[s]).collect::<Vec<_>>().join(", ")
                    )
                }
                _ => self.shapes[id].clone(),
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
            Row { name: tensor.name, role, ty: ty.to_owned(), detail, doc: self.docs[tensor.name].clone() }
        };
        (0..op.outputs().end).map(row).collect()
    }

    /// One for each attribute.
    pub fn attribute_rows(&self) -> Vec<Row> {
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
                AttributeType::Element(var) => self.op.type_vars[var].name.to_owned(),
                AttributeType::Text => "text".to_owned(),
                AttributeType::Bytes => "bytes".to_owned(),
                AttributeType::Region => "graph".to_owned(),
                AttributeType::Enum(variants) => join(variants.iter().map(|variant| variant.0), "or"),
            },
            detail: attribute.default.map_or(
                if attribute.other_form == Some(Form::Absent) { "none" } else { "required" }.to_owned(),
                |value| AttributeValue::of(attribute.ty, value).spelled(),
            ),
            doc: self.docs[attribute.name].clone(),
        };
        self.op.attributes.iter().map(row).collect()
    }

    /// A line of plain text for each operand, attribute and type variable.
    pub fn signature(&self) -> String {
        let operands =
            self.operand_rows().into_iter().map(|row| format!("{} {}: {} {}", row.role, row.name, row.ty, row.detail));
        let attributes =
            self.attribute_rows().into_iter().map(|row| format!("attribute {}: {} ({})", row.name, row.ty, row.detail));
        let types = self.op.type_vars.iter().map(|var| format!("type {}: {}", var.name, join(var.allowed, "or")));
        Vec::from_iter(operands.chain(attributes).chain(types)).join("\n")
    }
}
