//! The Rust names of what a spec defines.

use heck::{ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};
use oploom_ir::{Attribute, AttributeType};
use proc_macro2::{Ident, Span};

use crate::spec::Spec;

/// The static that lists a dialect's ops.
pub(crate) const DIALECT_LIST: &str = "OPS";
/// The type that builds graphs of a dialect's ops.
pub(crate) const BUILDER: &str = "GraphBuilder";
/// The parameter that holds the attributes with defaults.
pub(crate) const OPTIONS: &str = "options";

/// `NaN` is one word, though its capitals say two.
fn worded(name: &str) -> String {
    name.replace("NaN", "Nan")
}

pub(crate) fn snake(name: &str) -> String {
    worded(name).to_snake_case()
}

/// An identifier for `name`, even if that is a keyword.
pub(super) fn ident(name: &str) -> Ident {
    let spellings = [name.to_owned(), format!("r#{name}"), format!("{name}_")];
    // `gen` is reserved only from the 2024 edition on, and `syn` takes it for a plain name.
    let usable = spellings.iter().skip(usize::from(name == "gen")).find_map(|text| syn::parse_str(text).ok());
    usable.unwrap_or_else(|| Ident::new("unnamed", Span::call_site()))
}

pub(crate) fn snake_ident(name: &str) -> Ident {
    ident(&snake(name))
}

pub(crate) fn camel(name: &str) -> Ident {
    ident(&worded(name).to_upper_camel_case())
}

pub(super) fn definition(spec: &Spec) -> Ident {
    ident(&worded(&spec.name).to_shouty_snake_case())
}

pub(super) fn into_function(spec: &Spec) -> Ident {
    ident(&format!("{}_into", snake(&spec.name)))
}

pub(super) fn options(spec: &Spec) -> Ident {
    camel(&format!("{}_options", spec.name))
}

pub(super) fn enum_of(spec: &Spec, attribute: &Attribute) -> Ident {
    spec.shared_enums
        .get(attribute.name)
        .map_or_else(|| camel(&format!("{}_{}", spec.name, attribute.name)), |name| camel(name))
}

/// What the op adds to its dialect's module.
pub(crate) fn public_items(spec: &Spec) -> Vec<String> {
    if spec.op.structure.is_some() {
        return vec![definition(spec).to_string()];
    }
    let attributes = spec.op.attributes.iter();
    let enums = attributes
        .clone()
        .filter(|a| matches!(a.ty, AttributeType::Enum(_)) && !spec.shared_enums.contains_key(a.name))
        .map(|a| enum_of(spec, a));
    let options = super::signature::has_options(&spec.op).then(|| options(spec));
    let items =
        [snake_ident(&spec.name), into_function(spec), definition(spec)].into_iter().chain(enums).chain(options);
    items.map(|item| item.to_string()).collect()
}

/// The name of a module's file or folder.
pub(crate) fn file_name(name: &str) -> String {
    snake_ident(name).to_string().replace("r#", "")
}
