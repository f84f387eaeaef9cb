//! The Rust names of what a spec defines.

use heck::{ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};
use oploom_ir::{Attribute, AttributeType, Form, Members, Op};
use proc_macro2::{Ident, Span};

use crate::spec::Spec;

/// The static that lists a dialect's ops.
pub const DIALECT_LIST: &str = "OPS";
/// The type that builds graphs of a dialect's ops.
pub const BUILDER: &str = "GraphBuilder";
/// The parameter that holds the attributes with defaults.
pub const OPTIONS: &str = "options";

/// `NaN` is one word, though its capitals say two.
fn worded(name: &str) -> String {
    name.replace("NaN", "Nan")
}

/// The name of a function, a module or a parameter.
pub fn snake(name: &str) -> String {
    worded(name).to_snake_case()
}

/// An identifier for `name`, even if that is a keyword.
pub fn ident(name: &str) -> Ident {
    let spellings = [name.to_owned(), format!("r#{name}"), format!("{name}_")];
    // `gen` is reserved only from the 2024 edition on, and `syn` takes it for a plain name.
    let usable = spellings.iter().skip(usize::from(name == "gen")).find_map(|text| syn::parse_str(text).ok());
    usable.unwrap_or_else(|| Ident::new("unnamed", Span::call_site()))
}

/// The same, as an identifier.
pub fn snake_ident(name: &str) -> Ident {
    ident(&snake(name))
}

/// The name of a type or a variant.
pub fn camel(name: &str) -> Ident {
    ident(&worded(name).to_upper_camel_case())
}

/// The static that defines the op.
pub fn definition(spec: &Spec) -> Ident {
    ident(&worded(&spec.name).to_shouty_snake_case())
}

/// The function that writes to its caller's buffers.
pub fn into_function(spec: &Spec) -> Ident {
    ident(&format!("{}_into", snake(&spec.name)))
}

/// The type that holds what a caller need not give.
pub fn options(spec: &Spec) -> Ident {
    camel(&format!("{}_options", spec.name))
}

/// The type of an attribute that is an enum.
pub fn enum_of(spec: &Spec, attribute: &Attribute) -> Ident {
    spec.shared_enums
        .get(attribute.name)
        .map_or_else(|| camel(&format!("{}_{}", spec.name, attribute.name)), |name| camel(name))
}

/// Whether a caller need not give the attribute.
pub fn is_option(attribute: &Attribute) -> bool {
    attribute.default.is_some() || attribute.other_form == Some(Form::Absent)
}

/// Whether a caller need not give some input.
pub fn has_optional_inputs(op: &Op) -> bool {
    op.tensors.iter().any(|tensor| matches!(tensor.members, Members::Optional(_)))
}

/// Whether the op has a type of [`options`].
pub fn has_options(op: &Op) -> bool {
    op.attributes.iter().any(is_option)
        || has_optional_inputs(op)
        || op.tensors.iter().any(|tensor| tensor.default_type.is_some())
}

/// What the op adds to its dialect's module.
pub fn public_items(spec: &Spec) -> Vec<String> {
    if spec.op.structure.is_some() {
        return vec![definition(spec).to_string()];
    }
    let attributes = spec.op.attributes.iter();
    let enums = attributes
        .clone()
        .filter(|a| matches!(a.ty, AttributeType::Enum(_)) && !spec.shared_enums.contains_key(a.name))
        .map(|a| enum_of(spec, a));
    let options = has_options(&spec.op).then(|| options(spec));
    let items =
        [snake_ident(&spec.name), into_function(spec), definition(spec)].into_iter().chain(enums).chain(options);
    items.map(|item| item.to_string()).collect()
}

/// The name of a module's file or folder.
pub fn file_name(name: &str) -> String {
    snake_ident(name).to_string().replace("r#", "")
}
