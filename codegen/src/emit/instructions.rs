//! The verifiers, tests and reference page of a set of SPIR-V instruction specs.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use serde::Serialize;

use super::literal::Lit;
use super::{names, text};
use oploom_spec::instructions::{InstructionRule, InstructionSet, InstructionSpec};

fn rule_step(number: usize, rule: &InstructionRule) -> TokenStream {
    let InstructionRule { code, check, says: (_, format, values), .. } = rule;
    let (number, class) = (number.lit(), format_ident!("{}", format!("{:?}", rule.class)));
    let step = quote! {
        if !(#check) {
            return Err(subject.refuse(#number, rt::Class::#class, #code, format!(#format #(, #values)*)));
        }
    };
    rule.loops
        .iter()
        .rev()
        .fold(step, |step, (name, list)| quote!(for (position, &#name) in (0u64..).zip(#list.iter()) { #step }))
}

fn spec_module(spec: &InstructionSpec) -> TokenStream {
    let operands =
        spec.operands.iter().enumerate().filter(|(_, (name, _))| name != "_").map(|(at, (name, is_rest))| {
            let (name, at) = (format_ident!("{name}"), at.lit());
            if *is_rest {
                quote!(let #name = subject.operands_from(#at);)
            } else {
                quote!(let #name = subject.instruction.operand(#at);)
            }
        });
    let applies = spec.applies.iter().map(|applies| quote!(if !(#applies) { return Ok(()); }));
    let lets = spec.lets.iter().map(|(name, value)| quote!(let #name = #value;));
    let steps = (1..).zip(&spec.rules).map(|(number, rule)| rule_step(number, rule));
    let opcodes = spec.instructions.iter().map(|name| format_ident!("{}", &name[2..]));

    let (name, accepts, frame, gap) =
        (names::ident(&spec.name), &spec.accepts, frame_name(&spec.frame.0), &spec.frame.1);
    let refusals = (1usize..).zip(&spec.rules).map(|(number, InstructionRule { refuses, code, .. })| {
        let name = format_ident!("refuses_rule_{number}");
        quote!(#[test] fn #name() { testing::spirv::refuses(&RULES, super::#frame, #gap, #refuses, #code); })
    });
    let about = format!(" From {}.", super::slashed(&spec.path));
    quote! {
        #[doc = #about]
        mod #name {
            use super::*;
            pub(super) static RULES: rt::InstructionRules = rt::InstructionRules { opcodes: &[#(rt::Op::#opcodes),*], verify };
            fn verify(subject: &rt::Subject<'_>) -> ::oploom::Result<()> {
                let (result, result_type) = (subject.instruction.result(), subject.instruction.result_type());
                #(#operands)*
                #(#applies)*
                #(#lets)*
                #(#steps)*
                Ok(())
            }
            #[test]
            fn accepts() { testing::spirv::accepts(super::RULES, super::#frame, #gap, #accepts); }
            #(#refusals)*
        }
    }
}

fn frame_name(name: &str) -> proc_macro2::Ident {
    names::ident(&format!("{}_FRAME", name.to_uppercase()))
}

pub(super) fn set_module(set: &InstructionSet) -> TokenStream {
    let (modules, names) = (set.specs.iter().map(spec_module), set.specs.iter().map(|spec| names::ident(&spec.name)));
    let frames = set.frames.iter().map(|(name, text)| {
        let name = frame_name(name);
        quote!(#[cfg(test)] const #name: &str = #text;)
    });
    quote! {
        // Each verifier names every operand, and negates each check as it is written.
        #![allow(unused_variables, clippy::style, clippy::complexity)]

        use ::oploom::__private::spirv as rt;
        #[cfg(test)]
        use ::oploom::__private::testing;

        pub(crate) static RULES: &[&rt::InstructionRules] = &[#(&#names::RULES),*];
        #(#modules)*
        #(#frames)*
    }
}

#[derive(Serialize)]
struct Section {
    heading: String,
    summary: String,
    source: String,
    accepts: String,
    /// Each rule's code, class and message.
    rules: Vec<[String; 3]>,
}

#[derive(Serialize)]
struct Page<'a> {
    name: &'a str,
    summary: String,
    specs: Vec<Section>,
}

pub(super) fn reference_page(set: &InstructionSet) -> String {
    let rule = |rule: &InstructionRule| {
        [rule.code.clone(), rule.class.name().to_owned(), text::plain(&rule.says.0.replace(['{', '}'], "`"))]
    };
    let section = |spec: &InstructionSpec| Section {
        heading: Vec::from_iter(spec.instructions.iter().map(|name| format!("`{name}`"))).join(", "),
        summary: text::plain(&spec.summary),
        source: super::slashed(&spec.path),
        accepts: spec.accepts.clone(),
        rules: spec.rules.iter().map(rule).collect(),
    };
    text::render(
        "instructions.md",
        Page { name: &set.name, summary: text::plain(&set.summary), specs: set.specs.iter().map(section).collect() },
    )
}
