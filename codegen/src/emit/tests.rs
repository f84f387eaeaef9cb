//! An op's tests. Each is one call on the harness in `oploom-testing`.

use oploom_spec::{Device, Spec, Test};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::literal::Lit;
use super::names;

/// The function of the harness that makes a test, and its arguments after the op.
fn call(test: &Test) -> (&'static str, TokenStream) {
    let on = |device: &Device, last: TokenStream| {
        let target = format_ident!("{device:?}");
        quote!(#target, #last)
    };
    match test {
        Test::Examples(device) => ("examples", on(device, quote!(EXAMPLES_))),
        Test::Random(device, types) => ("random", on(device, types.lit())),
        Test::RandomRare(device, _) => ("random_each", on(device, quote!(RARE_TYPES_))),
        Test::BrokenRequire(device, statement) => ("broken_require", on(device, statement.lit())),
        Test::BrokenRule(rule) => ("broken_rule", rule.lit()),
    }
}

pub(super) fn tests(spec: &Spec) -> TokenStream {
    let definition = names::definition(spec);
    let tests = Vec::from_iter(spec.tests().iter().map(|(name, test)| {
        let (check, args) = call(test);
        let (name, check) = (format_ident!("{name}"), format_ident!("{check}"));
        quote!(case!(#name = #check(#args));)
    }));
    if tests.is_empty() {
        return TokenStream::new();
    }
    let examples = spec.examples.iter().map(|example| {
        let tensors = Vec::from_iter(
            example.tensors.iter().map(|(id, shape, elements)| (*id, (shape.clone(), elements.clone()))),
        );
        let (attributes, types, tensors) = (example.attributes.lit(), example.types.lit(), tensors.lit());
        quote!(rt::testing::Example { attributes: #attributes, types: #types, tensors: #tensors })
    });
    let examples =
        (!spec.examples.is_empty()).then(|| quote!(const EXAMPLES_: &[rt::testing::Example] = &[#(#examples),*];));
    let rare = spec.tests().into_iter().find_map(|(_, test)| match test {
        Test::RandomRare(_, choices) => Some(choices.lit()),
        _ => None,
    });
    let rare = rare.map(|choices| quote!(const RARE_TYPES_: &[&[DType]] = #choices;));
    quote! {
        #[cfg(test)]
        mod tests {
            use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
            use super::{*, #definition as OP_};
            #examples
            #rare
            #(#tests)*
        }
    }
}
