//! An op's tests. Each is one call on the harness in `oploom-testing`.

use oploom_ir::{Action, DType, Dim, Op, RuleKind, Shape};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::literal::Lit;
use super::names;
use crate::cases::type_choices;
use crate::spec::Spec;

/// A derived size that no operand has is only a definition, and so is the shape of a local.
fn can_be_broken(op: &Op, rule: usize) -> bool {
    let operands = &op.tensors[..op.outputs().end];
    let mut patterns =
        operands.iter().filter_map(|tensor| if let Shape::Dims(dims) = tensor.shape { Some(dims) } else { None });
    match op.rules[rule].0 {
        RuleKind::Derive(size, _) => patterns.any(|dims| dims.contains(&Dim::Size(size))),
        RuleKind::DeriveRun(run, _) => {
            patterns.any(|dims| dims.iter().any(|dim| matches!(*dim, Dim::Run(other, _) if other == run)))
        }
        // A rule that reads data is tested as the `require!` that it also is.
        RuleKind::Where(node) | RuleKind::Limit(node) => !op.dependences()[node].data,
        // A run that is one operand's whole shape, and is in no other, takes any shape.
        RuleKind::Shapes => operands.iter().any(|tensor| match tensor.shape {
            Shape::Dims([run @ Dim::Run(_, None)]) => patterns.clone().filter(|dims| dims.contains(run)).count() > 1,
            shape => !matches!(shape, Shape::Any | Shape::Broadcast(_)),
        }),
        RuleKind::Broadcast(tensor) => tensor < operands.len(),
        _ => true,
    }
}

pub(super) fn tests(spec: &Spec) -> TokenStream {
    if spec.op.structure.is_some() {
        return TokenStream::new();
    }
    let definition = names::definition(spec);
    let mut tests = Vec::new();
    let mut test = |name: String, check: &str, args: TokenStream| {
        let (name, check) = (format_ident!("{name}"), format_ident!("{check}"));
        tests.push(quote!(#[test] fn #name() { testing::#check(&#definition, #args); }));
    };
    let requires = spec.op.statements.iter().enumerate().filter(|(_, s)| matches!(s.action, Action::Require(..)));
    for (device, target) in [("cpu", quote!(Cpu)), ("vulkan", quote!(Vulkan))] {
        if !spec.examples.is_empty() {
            test(format!("{device}_examples"), "examples", quote!(#target, EXAMPLES_));
        }
        for types in type_choices(&spec.cases) {
            let name: String = types.iter().map(|dtype: &DType| format!("_{dtype}")).collect();
            let types = types.lit();
            test(format!("{device}_random{name}"), "random", quote!(#target, #types));
        }
        for (number, (statement, _)) in (1..).zip(requires.clone()) {
            let statement = statement.lit();
            test(format!("{device}_refuses_require_{number}"), "broken_require", quote!(#target, #statement));
        }
    }
    for rule in (0..spec.op.rules.len()).filter(|&rule| can_be_broken(&spec.op, rule)) {
        test(format!("refuses_rule_{}", rule + 1), "broken_rule", rule.lit());
    }
    let examples = spec.examples.iter().map(|example| {
        let tensors = Vec::from_iter(
            example.tensors.iter().map(|(id, shape, elements)| (*id, (shape.clone(), elements.clone()))),
        );
        let (attributes, types, tensors) = (example.attributes.lit(), example.types.lit(), tensors.lit());
        quote!(testing::Example { attributes: #attributes, types: #types, tensors: #tensors })
    });
    let examples =
        (!spec.examples.is_empty()).then(|| quote!(const EXAMPLES_: &[testing::Example] = &[#(#examples),*];));
    quote! {
        #[cfg(test)]
        mod tests {
            use ::oploom::__private::testing::{self, Target::{Cpu, Vulkan}};
            use super::*;
            #examples
            #(#tests)*
        }
    }
}
