//! An op's verifier, as straight-line Rust.

use std::collections::BTreeSet;

use oploom_ir::{Dim, Expr, Node, NodeId, Op, Rule, RuleKind, Shape, Ty, reachable};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::literal::Lit;

pub(super) fn verifier(op: &Op) -> TokenStream {
    let is_about_types = |rule: &Rule| {
        matches!(
            rule.0,
            RuleKind::FixedType(_) | RuleKind::AllowedType(_) | RuleKind::SameType(_) | RuleKind::Implies(_)
        )
    };
    let mut steps: Vec<_> = op.rules.iter().enumerate().map(|(id, rule)| step(op, id, rule.0)).collect();
    steps.insert(op.rules.partition_point(is_about_types), quote!(v.infer_types();));
    quote! {
        /// Each step's first argument is its position in the definition's `rules`.
        fn verify_(v: &mut rt::Verifier<'_>) {
            #(#steps)*
        }
    }
}

fn step(op: &Op, id: usize, kind: RuleKind) -> TokenStream {
    let rule = id.lit();
    let call = |method: &str, args: &[usize]| {
        let (method, args) = (format_ident!("{method}"), args.iter().map(Lit::lit));
        quote!(v.#method(#rule #(, #args)*);)
    };
    match kind {
        RuleKind::FixedType(tensor) => call("fixed_type", &[tensor]),
        RuleKind::AllowedType(var) => call("allowed_type", &[var]),
        RuleKind::SameType(var) => call("same_type", &[var]),
        RuleKind::Implies(implication) => call("implies", &[implication]),
        RuleKind::Broadcast(output) => call("broadcast", &[output]),
        RuleKind::BroadcastsTo(input, output) => call("broadcasts_to", &[input, output]),
        RuleKind::Shapes => {
            let dims =
                op.tensors.iter().flat_map(|tensor| if let Shape::Dims(dims) = tensor.shape { dims } else { &[] });
            let lengths =
                dims.filter_map(|dim| if let Dim::Run(run, Some(node)) = *dim { Some((run, node)) } else { None });
            let lengths =
                BTreeSet::from_iter(lengths).into_iter().map(|(run, node)| with_value(op, node, "run_length", run));
            quote!(#(#lengths)* v.shapes(#rule);)
        }
        RuleKind::DeriveRun(..) => call("derive_run", &[]),
        RuleKind::Derive(_, node) => with_value(op, node, "derive", id),
        RuleKind::Where(node) | RuleKind::Limit(node) => {
            let check = with_value(op, node, "check", id);
            let is_per_operand = |&node: &NodeId| matches!(op.nodes[node].0, Expr::Measure(_, None));
            if reachable(op.nodes, [node]).iter().any(is_per_operand) {
                quote!(v.for_each_operand(|v| { #check });)
            } else {
                check
            }
        }
    }
}

/// `v.method(first, value)`. A term that is used twice is bound first, so the code stays linear in size.
fn with_value(op: &Op, root: NodeId, method: &str, first: usize) -> TokenStream {
    // What is made from lists is one term, so nothing below it is bound.
    let plain = Vec::from_iter(
        op.nodes.iter().map(|&node| if let Expr::List(..) = node.0 { Node(Expr::Member, node.1) } else { node }),
    );
    let used = reachable(&plain, [root]);
    let uses = |node: NodeId| used.iter().flat_map(|&user| plain[user].0.operands()).filter(|&arg| arg == node).count();
    let is_shared = |&node: &NodeId| matches!(op.nodes[node].0, Expr::Apply(..)) && uses(node) > 1;
    let shared: Vec<NodeId> = used.iter().copied().filter(is_shared).collect();
    let bindings = shared.iter().map(|&node| {
        let (name, value) = (format_ident!("term{node}"), term(op, node, &shared));
        quote!(let #name = #value;)
    });
    let (method, first, value) = (format_ident!("{method}"), first.lit(), term(op, root, &shared));
    quote!(#(#bindings)* v.#method(#first, #value);)
}

fn term(op: &Op, node: NodeId, shared: &[NodeId]) -> TokenStream {
    let Node(expr, ty) = op.nodes[node];
    let dtype = match ty {
        Ty::Fixed(dtype) => dtype.lit(),
        _ => {
            let ty = ty.lit();
            quote!(v.dtype(#ty))
        }
    };
    let call = |method: &str, args: &[TokenStream]| {
        let method = format_ident!("{method}");
        quote!(v.#method(#(#args),*))
    };
    match expr {
        Expr::Literal(value) if ty == Ty::Exact => {
            let value = value.int().lit();
            quote!(rt::Known::int(#value))
        }
        Expr::Literal(value) => {
            let value = value.lit();
            quote!(rt::Known::Is(#value.cast(#dtype)))
        }
        Expr::Lowest => quote!(rt::Known::Is(Scalar::lowest(#dtype))),
        Expr::Highest => quote!(rt::Known::Is(Scalar::highest(#dtype))),
        Expr::Attribute(id) => call("attribute", &[id.lit()]),
        Expr::Size(id) => call("size", &[id.lit()]),
        Expr::List(..) => call("of_lists", &[node.lit()]),
        Expr::Load(access, _) => call("element", &[access.tensor.lit()]),
        Expr::Has(tensor) => call("has", &[tensor.lit()]),
        Expr::FormIs(id, form) => call("form_is", &[id.lit(), form.lit()]),
        Expr::Nesting => call("nesting", &[]),
        Expr::Measure(measure, tensor) => call("measure", &[measure.lit(), tensor.lit()]),
        Expr::Strict => call("strict", &[]),
        Expr::OpenSizes => call("open_sizes", &[]),
        Expr::Level8k => call("level_8k", &[]),
        Expr::TypeIs(var, set) => call("type_is", &[var.lit(), set.lit()]),
        Expr::Apply(func, args) => {
            let arg = |&arg: &NodeId| {
                let name = format_ident!("term{arg}");
                if shared.contains(&arg) { quote!(#name) } else { term(op, arg, shared) }
            };
            let (func, args) = (func.lit(), args.iter().map(arg));
            match ty {
                Ty::Exact => quote!(rt::Known::exact(#func, &[#(#args),*])),
                _ => quote!(rt::Known::typed(#func, &[#(#args),*], #dtype)),
            }
        }
        _ => quote!(rt::Known::Unknown),
    }
}
