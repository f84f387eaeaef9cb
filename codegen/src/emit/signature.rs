//! The Rust types of an op's attributes, and its options.

use oploom_ir::{Attribute, AttributeType, DType, Expr, Members, Scalar, Ty};
use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, format_ident, quote};

use super::api::doc;
use super::literal::Lit;
use super::names::{self, has_optional_inputs, has_options, is_option};
use super::text;
use oploom_spec::Spec;

fn attribute_doc(spec: &Spec, attribute: &Attribute) -> TokenStream {
    let written = text::plain(&spec.docs[attribute.name]);
    doc(&if written.is_empty() { format!("The attribute `{}`.", attribute.name) } else { written })
}

/// A list's length, if it is always the same.
fn fixed_length(spec: &Spec, attribute: &Attribute) -> Option<TokenStream> {
    if let Expr::Literal(length) = spec.op.nodes[attribute.length?].0 { Some(length.int().lit()) } else { None }
}

pub(super) fn attribute_type(spec: &Spec, attribute: &Attribute) -> TokenStream {
    let number = |dtype: DType| format_ident!("{}", dtype.name());
    let item = match attribute.ty {
        AttributeType::Number(dtype) | AttributeType::List(dtype) => number(dtype).into_token_stream(),
        AttributeType::Enum(_) | AttributeType::Enums(_) => {
            let (path, name) = (
                spec.shared_enums.contains_key(attribute.name).then(|| quote!(super::)),
                names::enum_of(spec, attribute),
            );
            quote!(#path #name)
        }
        AttributeType::Text => return if is_option(attribute) { quote!(&'static str) } else { quote!(&str) },
        _ => quote!(rt::Scalar),
    };
    match fixed_length(spec, attribute) {
        _ if !attribute.ty.is_list() => item,
        Some(length) => quote!([#item; #length]),
        None if is_option(attribute) => quote!(Vec<#item>),
        None => quote!(&[#item]),
    }
}

fn attribute_literal(spec: &Spec, attribute: &Attribute, values: &[Scalar]) -> TokenStream {
    let (ty, value) = (attribute_type(spec, attribute), values.first().copied().unwrap_or(Scalar::Int(0)));
    match attribute.ty {
        AttributeType::Enum(variants) => {
            let variant =
                variants.iter().find(|variant| variant.1 == value.int()).map(|variant| names::camel(variant.0));
            quote!(#ty::#variant)
        }
        AttributeType::Number(DType::Bool) => value.is_true().lit(),
        AttributeType::Number(DType::F32) => {
            let value = value.float().lit();
            quote!(#value as f32)
        }
        AttributeType::Number(_) => value.int().lit(),
        AttributeType::List(_) | AttributeType::Enums(_) => {
            let ty = match attribute.ty {
                AttributeType::Enums(variants) => AttributeType::Enum(variants),
                AttributeType::List(dtype) => AttributeType::Number(dtype),
                other => other,
            };
            let items = values.chunks(1).map(|item| attribute_literal(spec, &Attribute { ty, ..*attribute }, item));
            if fixed_length(spec, attribute).is_some() { quote!([#(#items),*]) } else { quote!(vec![#(#items),*]) }
        }
        AttributeType::Text => oploom_validator::AttributeValue::of(attribute.ty, values).spelled().as_str().lit(),
        _ => value.lit(),
    }
}

pub(super) fn enum_item(name: &Ident, about: TokenStream, variants: &[(&str, i128)]) -> TokenStream {
    let variants = variants.iter().map(|&(name, number)| {
        let (about, name, number) = (doc(&format!("`{name}`")), names::camel(name), number.lit());
        quote!(#about #name = #number)
    });
    quote! {
        #about
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum #name { #(#variants),* }

        impl From<#name> for ::oploom::__private::AttributeValue {
            fn from(value: #name) -> Self { Self::Int(value as i128) }
        }
    }
}

pub(super) fn own_enum(spec: &Spec, attribute: &Attribute) -> Option<TokenStream> {
    let AttributeType::Enum(variants) = attribute.ty else { return None };
    (!spec.shared_enums.contains_key(attribute.name))
        .then(|| enum_item(&names::enum_of(spec, attribute), attribute_doc(spec, attribute), variants))
}

/// The option that gives an output its type.
pub(super) fn type_field(output: &str) -> Ident {
    format_ident!("{}_data_type", names::snake(output))
}

pub(super) fn options_item(spec: &Spec) -> Option<TokenStream> {
    // Each field's documentation, name, type and default.
    let mut fields = Vec::new();
    for tensor in spec.op.tensors {
        if let Members::Optional(default) = tensor.members {
            let without = if tensor.ty == Ty::Exact {
                "It is a list of `i64`.".to_owned()
            } else if tensor.is_list() {
                "It is a list.".to_owned()
            } else {
                format!("Without it, every element is {default}.")
            };
            let about = format!("{} {without}", text::plain(&spec.docs[tensor.name]));
            fields.push((doc(about.trim_start()), names::snake_ident(tensor.name), quote!(Option<T>), quote!(None)));
        }
        fields.extend(tensor.default_type.map(|dtype| {
            (doc(&format!("The type of `{}`.", tensor.name)), type_field(tensor.name), quote!(rt::DType), dtype.lit())
        }));
    }
    for attribute in spec.op.attributes.iter().filter(|attribute| is_option(attribute)) {
        let ty = attribute_type(spec, attribute);
        let (ty, default) = attribute
            .default
            .map_or((quote!(Option<#ty>), quote!(None)), |default| (ty, attribute_literal(spec, attribute, default)));
        fields.push((attribute_doc(spec, attribute), names::snake_ident(attribute.name), ty, default));
    }
    let (declared, defaults): (Vec<_>, Vec<_>) = fields
        .iter()
        .map(|(about, name, ty, default)| (quote!(#about pub #name: #ty), quote!(#name: #default)))
        .unzip();
    let (name, mut about) = (names::options(spec), format!("What `{}` need not be given.", spec.op.name));
    let (parameter, argument) = has_optional_inputs(&spec.op).then(|| (quote!(<T = rt::Value>), quote!(<T>))).unzip();
    about += if parameter.is_some() { " `T` is a graph's value, or a view for an op that runs at once." } else { "" };
    let about = doc(&about);
    has_options(&spec.op).then(|| {
        quote! {
            #about
            #[derive(Clone, Debug, PartialEq)]
            pub struct #name #parameter { #(#declared),* }

            impl #argument Default for #name #argument {
                fn default() -> Self { Self { #(#defaults),* } }
            }
        }
    })
}
