//! An op's public functions, and its method on the graph builder.

use oploom_ir::{AttributeType, Form, Members, Role, Shape, Tensor, Ty};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::literal::Lit;
use super::names::{has_optional_inputs, has_options, is_option};
use super::signature::{attribute_type, options_item, own_enum, type_field};
use super::{names, pages, text};
use oploom_spec::Spec;
use oploom_spec::cases::{Case, is_settled_by};

pub(super) fn doc(text: &str) -> TokenStream {
    let lines = text.trim_end().lines().map(|line| if line.is_empty() { String::new() } else { format!(" {line}") });
    quote!(#(#[doc = #lines])*)
}

/// A parameter, and the expression that passes it on.
type Passed = (Option<TokenStream>, TokenStream);

/// An input of a function that runs at once. Its expression is an iterator of optional views.
fn view(tensor: &Tensor) -> Passed {
    let (name, options) = (names::snake_ident(tensor.name), format_ident!("{}", names::OPTIONS));
    match (tensor.shape, tensor.members) {
        (Shape::Values(sizes), _) => {
            let length = sizes.len().lit();
            (Some(quote!(#name: [i64; #length])), quote!(Some(#name.as_slice().into())))
        }
        (_, Members::Optional(_)) => (None, quote!(#options.#name)),
        (Shape::List(_), _) if tensor.ty == Ty::Exact => (Some(quote!(#name: &[i64])), quote!(Some(#name.into()))),
        (_, Members::One) => (Some(quote!(#name: impl Into<rt::TensorView<'a>>)), quote!(Some(#name.into()))),
        _ => (Some(quote!(#name: &[rt::TensorView<'a>])), quote!(#name)),
    }
}

/// The same for the builder.
fn value(tensor: &Tensor) -> Passed {
    let (name, (parameter, passed)) = (names::snake_ident(tensor.name), view(tensor));
    match (tensor.ty, tensor.members) {
        (_, Members::Optional(_)) => (parameter, passed),
        (Ty::Exact, _) => (parameter, quote!(Some(self.sizes_(&#name[..])?))),
        (_, Members::One) => (Some(quote!(#name: rt::Value)), quote!(Some(#name))),
        _ => (Some(quote!(#name: &[rt::Value])), passed),
    }
}

/// The parameters and the one expression for all the inputs.
fn inputs(spec: &Spec, each: fn(&Tensor) -> Passed) -> (Vec<TokenStream>, TokenStream) {
    let tensors = &spec.op.tensors[spec.op.inputs()];
    let (parameters, mut passed): (Vec<_>, Vec<_>) = tensors.iter().map(each).unzip();
    let list = passed
        .pop_if(|_| matches!(tensors.last().map(|last| last.members), Some(Members::Like(..) | Members::Broadcast)))
        .unwrap_or(quote!(&[]));
    (parameters.into_iter().flatten().collect(), quote!(&[#(#passed),*], #list))
}

/// The parameters and the one expression for all the attributes.
fn attributes(spec: &Spec) -> (Vec<TokenStream>, TokenStream) {
    let options = format_ident!("{}", names::OPTIONS);
    let each = spec.op.attributes.iter().map(|attribute| {
        let (name, ty) = (names::snake_ident(attribute.name), attribute_type(spec, attribute));
        match (attribute.other_form, attribute.ty) {
            (Some(Form::Absent), _) => (None, quote!(#options.#name.map(Into::into))),
            _ if is_option(attribute) => (None, quote!(Some(#options.#name.into()))),
            (Some(_), _) => (Some(quote!(#name: impl Into<rt::AttributeValue>)), quote!(Some(#name.into()))),
            (_, AttributeType::Element(_)) => {
                (Some(quote!(#name: impl Into<rt::Scalar>)), quote!(Some(#name.into().into())))
            }
            _ => (Some(quote!(#name: #ty)), quote!(Some(#name.into()))),
        }
    });
    let (parameters, passed): (Vec<_>, Vec<_>) = each.unzip();
    (parameters.into_iter().flatten().collect(), quote!(&[#(#passed),*]))
}

/// An output whose type does not follow from the inputs takes it as a parameter, or as an option.
fn output_types(spec: &Spec) -> (Vec<TokenStream>, TokenStream) {
    let (op, options) = (&spec.op, format_ident!("{}", names::OPTIONS));
    let each = op.tensors[op.outputs()].iter().map(|tensor| match (tensor.ty, type_field(tensor.name)) {
        (_, field) if tensor.default_type.is_some() => (None, quote!(Some(#options.#field))),
        (Ty::Var(var), name) if !is_settled_by(&official_cases(spec), op.tensors, var, &[Role::Input]) => {
            (Some(quote!(#name: rt::DType)), quote!(Some(#name)))
        }
        _ => (None, quote!(None)),
    });
    let (parameters, passed): (Vec<_>, Vec<_>) = each.unzip();
    (parameters.into_iter().flatten().collect(), quote!(&[#(#passed),*]))
}

/// An output's type is inferred among these.
fn official_cases(spec: &Spec) -> Vec<Case> {
    spec.cases.iter().filter(|case| spec.op.unofficial_needs(&case.types) == 0).cloned().collect()
}

pub(super) fn api(spec: &Spec) -> TokenStream {
    let op = &spec.op;
    if op.structure.is_some() {
        return TokenStream::new();
    }
    let ((view_parameters, views), (value_parameters, values)) = (inputs(spec, view), inputs(spec, value));
    let ((attribute_parameters, attributes), (type_parameters, types)) = (attributes(spec), output_types(spec));
    let options = |operand: TokenStream| {
        let (name, ty, argument) =
            (format_ident!("{}", names::OPTIONS), names::options(spec), has_optional_inputs(op).then_some(operand));
        has_options(op).then(|| quote!(#name: #ty #argument,))
    };
    let (view_options, value_options) = (options(quote!(<rt::TensorView<'a>>)), options(TokenStream::new()));

    let outputs = &op.tensors[op.outputs()];
    let (names, is_list) = (
        Vec::from_iter(outputs.iter().map(|tensor| names::snake_ident(tensor.name))),
        outputs.iter().any(|tensor| tensor.members != Members::One),
    );
    let result = |item: TokenStream| {
        let items = names.iter().map(|_| &item);
        if is_list {
            quote!(Vec<#item>)
        } else if names.len() == 1 {
            item
        } else {
            quote!((#(#items),*))
        }
    };
    let (tensors, results) = (result(quote!(rt::Tensor)), result(quote!(rt::Value)));
    let unpack = match &names[..] {
        _ if is_list => quote!(),
        [only] => quote!(.and_then(rt::fixed).map(|[#only]| #only)),
        _ => quote!(.and_then(rt::fixed).map(|[#(#names),*]| (#(#names),*))),
    };
    let (buffer_parameters, buffers) = match is_list {
        true => (quote!(outputs_: &mut [rt::TensorViewMut<'a>]), quote!(outputs_)),
        false => (quote!(#(#names: impl Into<rt::TensorViewMut<'a>>),*), quote!(&mut [#(#names.into()),*])),
    };

    let (function, into_function, definition) =
        (names::snake_ident(&spec.name), names::into_function(spec), names::definition(spec));
    let (about, plain_name, builder) =
        (doc(&pages::rustdoc(spec)), names::snake(&spec.name), format_ident!("{}", names::BUILDER));
    let about_into = doc(&format!(
        "As [`{plain_name}()`], but writes to the caller's buffers, which may be strided.\n\nAfter an error, what they hold is unspecified."
    ));
    let about_method = doc(&format!("{} See [`{plain_name}()`].", text::plain(op.summary)));
    let (enums, options_item) =
        (op.attributes.iter().filter_map(|attribute| own_enum(spec, attribute)), options_item(spec));
    quote! {
        #about
        pub fn #function<'a>(#(#view_parameters,)* #(#attribute_parameters,)* #(#type_parameters,)* #view_options) -> rt::Result<#tensors> {
            rt::call(&#definition, #views, #attributes, #types) #unpack
        }

        #about_into
        pub fn #into_function<'a>(#(#view_parameters,)* #(#attribute_parameters,)* #view_options #buffer_parameters) -> rt::Result<()> {
            rt::call_into(&#definition, #views, #attributes, #buffers)
        }

        impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::#builder<G> {
            #about_method
            pub fn #function(&mut self, #(#value_parameters,)* #(#attribute_parameters,)* #(#type_parameters,)* #value_options) -> rt::Result<#results> {
                rt::add(&#definition, #values, #attributes, #types, self) #unpack
            }
        }

        #(#enums)*
        #options_item
    }
}

/// A dialect's graph builder, without the methods of its ops.
pub(super) fn builder() -> TokenStream {
    let (name, rt) = (format_ident!("{}", names::BUILDER), quote!(::oploom::__private));
    quote! {
        /// Builds a graph, with a method for each op. Each verifies its op at once, and one that fails adds nothing.
        ///
        /// It derefs to its graph, so another dialect's builder can work [`on`](Self::on) the same one.
        #[derive(Clone, Debug, Default)]
        pub struct #name<G = #rt::Graph>(G);

        impl #name {
            /// A builder of an empty graph.
            pub fn new() -> Self { Self::default() }

            /// The graph, with these named outputs.
            pub fn build(mut self, outputs: &[(&str, #rt::Value)]) -> #rt::Result<#rt::Graph> { self.0.name_outputs(outputs).map(|()| self.0) }
        }

        impl<G: ::core::borrow::BorrowMut<#rt::Graph>> #name<G> {
            /// A builder that adds to `graph`, which it owns or borrows.
            pub fn on(graph: G) -> Self { Self(graph) }

            /// Adds an input, whose name must be its own.
            pub fn input(&mut self, name: &str, dtype: #rt::DType, shape: &[usize]) -> #rt::Result<#rt::Value> {
                self.open_input(name, dtype, &Vec::from_iter(shape.iter().map(|&size| size.into())))
            }

            /// The same, with sizes that each run may choose.
            pub fn open_input(&mut self, name: &str, dtype: #rt::DType, shape: &[#rt::Dim]) -> #rt::Result<#rt::Value> {
                self.0.borrow_mut().named_input(#rt::GraphInput::with_dims(name, dtype, shape))
            }

            /// Adds a constant, whose elements are in row-major order.
            pub fn constant<T: #rt::Element>(&mut self, elements: impl Into<Vec<T>>, shape: &[usize]) -> #rt::Result<#rt::Value> {
                Ok(self.0.borrow_mut().constant(#rt::Tensor::from_vec(elements.into(), shape)?))
            }

            #[allow(dead_code)]
            fn sizes_(&mut self, sizes: &[i64]) -> #rt::Result<#rt::Value> { self.constant(sizes, &[sizes.len()]) }
        }

        impl<G: ::core::borrow::Borrow<#rt::Graph>> ::core::ops::Deref for #name<G> {
            type Target = #rt::Graph;
            fn deref(&self) -> &#rt::Graph { self.0.borrow() }
        }

        impl<G: ::core::borrow::BorrowMut<#rt::Graph>> ::core::ops::DerefMut for #name<G> {
            fn deref_mut(&mut self) -> &mut #rt::Graph { self.0.borrow_mut() }
        }
    }
}
