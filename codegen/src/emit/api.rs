//! An op's public functions and the types of its attributes.

use oploom_ir::{Attribute, AttributeType, DType, Expr, Members, Role, Scalar, Shape, Tensor, Ty};
use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, format_ident, quote};

use super::literal::Lit;
use super::{names, pages};
use crate::cases::is_settled_by;
use crate::spec::Spec;

pub(super) fn doc(text: &str) -> TokenStream {
    let lines = text.trim_end().lines().map(|line| if line.is_empty() { String::new() } else { format!(" {line}") });
    quote!(#(#[doc = #lines])*)
}

fn attribute_doc(spec: &Spec, attribute: &Attribute) -> TokenStream {
    let written = pages::plain(&spec.docs[attribute.name]);
    doc(&if written.is_empty() { format!("The attribute `{}`.", attribute.name) } else { written })
}

/// A list's length, if it is always the same.
fn fixed_length(spec: &Spec, attribute: &Attribute) -> Option<TokenStream> {
    if let Expr::Literal(length) = spec.op.nodes[attribute.length?].0 { Some(length.int().lit()) } else { None }
}

fn attribute_type(spec: &Spec, attribute: &Attribute) -> TokenStream {
    let number = |dtype: DType| format_ident!("{}", dtype.name());
    match attribute.ty {
        AttributeType::Number(dtype) => number(dtype).into_token_stream(),
        AttributeType::List(dtype) => match (number(dtype), fixed_length(spec, attribute)) {
            (item, Some(length)) => quote!([#item; #length]),
            (item, None) if attribute.default.is_some() => quote!(Vec<#item>),
            (item, None) => quote!(&[#item]),
        },
        AttributeType::Enum(_) => {
            let (path, name) = (
                spec.shared_enums.contains_key(attribute.name).then(|| quote!(super::)),
                names::enum_of(spec, attribute),
            );
            quote!(#path #name)
        }
        _ => quote!(rt::Scalar),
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
        AttributeType::List(_) => {
            let items = values.iter().map(|value| value.int().lit());
            if fixed_length(spec, attribute).is_some() { quote!([#(#items),*]) } else { quote!(vec![#(#items),*]) }
        }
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

fn own_enum(spec: &Spec, attribute: &Attribute) -> Option<TokenStream> {
    let AttributeType::Enum(variants) = attribute.ty else { return None };
    (!spec.shared_enums.contains_key(attribute.name))
        .then(|| enum_item(&names::enum_of(spec, attribute), attribute_doc(spec, attribute), variants))
}

fn options_item(spec: &Spec) -> Option<TokenStream> {
    let optional: Vec<_> = spec.op.attributes.iter().filter_map(|a| Some((a, a.default?))).collect();
    let fields = optional.iter().map(|(attribute, _)| {
        let (about, name) = (attribute_doc(spec, attribute), names::snake_ident(attribute.name));
        let ty = attribute_type(spec, attribute);
        quote!(#about pub #name: #ty)
    });
    let defaults = optional.iter().map(|&(attribute, value)| {
        let (name, value) = (names::snake_ident(attribute.name), attribute_literal(spec, attribute, value));
        quote!(#name: #value)
    });
    let (name, about) =
        (names::options(spec), doc(&format!("The attributes of `{}` that have defaults.", spec.op.name)));
    (!optional.is_empty()).then(|| {
        quote! {
            #about
            #[derive(Clone, Debug, PartialEq)]
            pub struct #name { #(#fields),* }
            impl Default for #name {
                fn default() -> Self {
                    Self { #(#defaults),* }
                }
            }
        }
    })
}

/// An input's parameter, and the view that is made of it.
fn input(tensor: &Tensor) -> (TokenStream, TokenStream) {
    let name = names::snake_ident(tensor.name);
    match tensor.shape {
        Shape::Values(sizes) => {
            let length = sizes.len().lit();
            (quote!(#name: [i64; #length]), quote!(#name.as_slice().into()))
        }
        Shape::List(_) => (quote!(#name: &[i64]), quote!(#name.into())),
        _ if tensor.members != Members::One => (quote!(#name: &[rt::TensorView<'a>]), quote!(#name)),
        _ => (quote!(#name: impl Into<rt::TensorView<'a>>), quote!(#name.into())),
    }
}

pub(super) fn api(spec: &Spec) -> TokenStream {
    let op = &spec.op;
    if op.structure.is_some() {
        return TokenStream::new();
    }
    let options = format_ident!("{}", names::OPTIONS);
    let (mut parameters, views): (Vec<_>, Vec<_>) = op.tensors[op.inputs()].iter().map(input).unzip();
    let views = match views.split_last() {
        Some((list, others)) if op.tensors[others.len()].members != Members::One => {
            quote!(&[&[#(#others),*][..], #list].concat())
        }
        _ => quote!(&[#(#views),*]),
    };
    let mut attributes = Vec::new();
    for attribute in op.attributes {
        let (key, name, ty) = (attribute.name, names::snake_ident(attribute.name), attribute_type(spec, attribute));
        if attribute.default.is_some() {
            attributes.push(quote!((#key, #options.#name.into())));
        } else if let AttributeType::Element(_) = attribute.ty {
            parameters.push(quote!(#name: impl Into<rt::Scalar>));
            attributes.push(quote!((#key, #name.into().into())));
        } else {
            parameters.push(quote!(#name: #ty));
            attributes.push(quote!((#key, #name.into())));
        }
    }
    let options_item = options_item(spec);
    if options_item.is_some() {
        let ty = names::options(spec);
        parameters.push(quote!(#options: #ty));
    }

    let outputs = &op.tensors[op.outputs()];
    let results: Vec<_> = outputs.iter().map(|tensor| names::snake_ident(tensor.name)).collect();
    // An output whose type does not follow from the inputs takes it as a parameter of the same name.
    let is_open = |tensor: &Tensor| matches!(tensor.ty, Ty::Var(var) if !is_settled_by(&spec.cases, op.tensors, var, &[Role::Input]));
    let open = outputs.iter().zip(&results).filter(|(tensor, _)| is_open(tensor)).map(|(_, name)| name);
    let types = outputs
        .iter()
        .zip(&results)
        .map(|(tensor, name)| if is_open(tensor) { quote!(Some(#name)) } else { quote!(None) });
    let tensors = results.iter().map(|_| quote!(rt::Tensor));
    let (result_type, result) = match &results[..] {
        [only] => (quote!(rt::Tensor), quote!(#only)),
        _ => (quote!((#(#tensors),*)), quote!((#(#results),*))),
    };

    let (function, into_function, definition) =
        (names::snake_ident(&spec.name), names::into_function(spec), names::definition(spec));
    let about = doc(&pages::rustdoc(spec));
    let about_into = doc(&format!(
        "As [`{}()`], but writes to the caller's buffers, which may be strided.\n\nAfter an error, what they hold is unspecified.",
        names::snake(&spec.name)
    ));
    let enums = op.attributes.iter().filter_map(|attribute| own_enum(spec, attribute));
    quote! {
        #about
        pub fn #function<'a>(#(#parameters,)* #(#open: rt::DType),*) -> rt::Result<#result_type> {
            let [#(#results),*] = #definition.call(#views, &[#(#attributes),*], [#(#types),*])?;
            Ok(#result)
        }
        #about_into
        pub fn #into_function<'a>(#(#parameters,)* #(#results: impl Into<rt::TensorViewMut<'a>>),*) -> rt::Result<()> {
            #definition.call_into(#views, &[#(#attributes),*], &mut [#(#results.into()),*])
        }
        #(#enums)*
        #options_item
    }
}
