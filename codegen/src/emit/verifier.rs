//! An op's verifier, as straight-line Rust.

use std::collections::BTreeSet;

use oploom_ir::{Dim, Expr, Node, NodeId, Op, Rule, RuleKind, Ty, reachable};
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::literal::Lit;
use super::names;

/// A kind of thing that the verifier knows by its position.
#[derive(Clone, Copy)]
enum List {
    Tensors,
    Types,
    Attributes,
    Sizes,
    Runs,
}

impl List {
    const ALL: [List; 5] = [List::Tensors, List::Types, List::Attributes, List::Sizes, List::Runs];

    fn module(self) -> Ident {
        format_ident!("{}", ["tensors", "types", "attributes", "sizes", "runs"][self as usize])
    }

    fn names(self, op: &Op) -> Vec<&'static str> {
        match self {
            List::Tensors => op.tensors.iter().map(|tensor| tensor.name).collect(),
            List::Types => op.type_vars.iter().map(|var| var.name).collect(),
            List::Attributes => op.attributes.iter().map(|attribute| attribute.name).collect(),
            List::Sizes => op.sizes.to_vec(),
            List::Runs => op.runs.to_vec(),
        }
    }

    /// The spec's name for the item at this position, if it has one of its own.
    fn name(self, op: &Op, at: usize) -> Option<Ident> {
        let all = self.names(op);
        let is_own = all.iter().filter(|&&other| names::ident(other) == names::ident(all[at])).count() == 1;
        (oploom_spec::is_name(all[at]) && is_own).then(|| names::ident(all[at]))
    }

    fn item(self, op: &Op, at: usize) -> TokenStream {
        let module = self.module();
        self.name(op, at).map_or_else(|| at.lit(), |name| quote!(#module::#name))
    }

    /// The module that names each position, if `code` uses it.
    fn declaration(self, op: &Op, code: &str) -> Option<TokenStream> {
        let (module, count) = (self.module(), self.names(op).len());
        let constant = |at: usize| {
            let (name, at) = (self.name(op, at)?, at.lit());
            Some(quote!(pub const #name: usize = #at;))
        };
        let constants = (0..count).filter_map(constant);
        code.contains(&format!("{module} ::")).then(|| quote!(mod #module { #(#constants)* }))
    }
}

pub(super) fn verifier(op: &Op) -> TokenStream {
    let mut steps: Vec<_> = op.rules.iter().enumerate().map(|(id, rule)| worded_step(op, id, rule)).collect();
    steps.insert(op.rules.partition_point(|rule| rule.0.is_about_types()), quote!(v.infer_types();));
    let body = quote!(#(#steps)*);
    let code = body.to_string();
    let modules = List::ALL.iter().filter_map(|list| list.declaration(op, &code));
    quote! {
        #[allow(dead_code, non_upper_case_globals)]
        fn verify_(v: &mut rt::Verifier<'_>) {
            #(#modules)*
            #body
        }
    }
}

fn worded_step(op: &Op, id: usize, &Rule(kind, wording): &Rule) -> TokenStream {
    let (comment, step) = (format!(" Rule {}: {}", id + 1, super::text::plain(wording)), step(op, id, kind));
    // The call of a rule on types says as much as its wording would.
    if kind.is_about_types() { step } else { quote!(#[doc = #comment] #step) }
}

fn step(op: &Op, id: usize, kind: RuleKind) -> TokenStream {
    let number = (id + 1).lit();
    let (rule, tensor, var) =
        (quote!(rt::rule(#number)), |at| List::Tensors.item(op, at), |at| List::Types.item(op, at));
    let call = |method: &str, args: &[TokenStream]| {
        let method = format_ident!("{method}");
        quote!(v.#method(#rule #(, #args)*);)
    };
    match kind {
        RuleKind::FixedType(fixed) => call("fixed_type", &[tensor(fixed)]),
        RuleKind::AllowedType(at) => call("allowed_type", &[var(at)]),
        RuleKind::SameType(at) => call("same_type", &[var(at)]),
        RuleKind::Implies(implication) => call("implies", &[implication.lit()]),
        RuleKind::Broadcast(output) => call("broadcast", &[tensor(output)]),
        RuleKind::BroadcastsTo(input, output) => call("broadcasts_to", &[tensor(input), tensor(output)]),
        RuleKind::Shapes => {
            let dims = op.tensors.iter().flat_map(|tensor| tensor.shape.dims());
            let lengths =
                dims.filter_map(|dim| if let Dim::Run(run, Some(node)) = *dim { Some((run, node)) } else { None });
            let lengths = BTreeSet::from_iter(lengths)
                .into_iter()
                .map(|(run, node)| with_value(op, node, "run_length", &List::Runs.item(op, run)));
            quote!(#(#lengths)* v.shapes(#rule);)
        }
        RuleKind::DeriveRun(..) => call("derive_run", &[]),
        RuleKind::Derive(_, node) => with_value(op, node, "derive", &rule),
        RuleKind::Where(node) | RuleKind::Limit(node) | RuleKind::Unsupported(node) => {
            let check = with_value(op, node, "check", &rule);
            if op.is_for_each_operand(node) { quote!(v.for_each_operand(|v| { #check });) } else { check }
        }
    }
}

/// `v.method(first, value)`. A term that is used twice is bound first, so the code stays linear in size.
fn with_value(op: &Op, root: NodeId, method: &str, first: &TokenStream) -> TokenStream {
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
    let (method, value) = (format_ident!("{method}"), term(op, root, &shared));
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
            quote!(Known::int(#value))
        }
        Expr::Literal(value) => {
            let value = value.lit();
            quote!(Known::Is(#value.cast(#dtype)))
        }
        Expr::Lowest => quote!(Known::Is(Scalar::lowest(#dtype))),
        Expr::Highest => quote!(Known::Is(Scalar::highest(#dtype))),
        Expr::Attribute(id) => call("attribute", &[List::Attributes.item(op, id)]),
        Expr::Size(id) => call("size", &[List::Sizes.item(op, id)]),
        Expr::List(..) => call("of_lists", &[node.lit()]),
        Expr::Load(access, _) => call("element", &[List::Tensors.item(op, access.tensor)]),
        Expr::Has(tensor) => call("has", &[List::Tensors.item(op, tensor)]),
        Expr::FormIs(id, form) => call("form_is", &[List::Attributes.item(op, id), form.lit()]),
        Expr::Nesting => call("nesting", &[]),
        Expr::Measure(measure, tensor) => {
            let tensor = tensor.map(|at| List::Tensors.item(op, at)).map_or(tensor.lit(), |named| quote!(Some(#named)));
            call("measure", &[measure.lit(), tensor])
        }
        Expr::Strict => call("strict", &[]),
        Expr::OpenSizes => call("open_sizes", &[]),
        Expr::Level8k => call("level_8k", &[]),
        Expr::TypeIs(var, set) => call("type_is", &[List::Types.item(op, var), set.lit()]),
        Expr::Apply(func, args) => {
            let arg = |&arg: &NodeId| {
                let name = format_ident!("term{arg}");
                if shared.contains(&arg) { quote!(#name) } else { term(op, arg, shared) }
            };
            let (func, args) = (func.lit(), args.iter().map(arg));
            match ty {
                Ty::Exact => quote!(Known::exact(#func, &[#(#args),*])),
                _ => quote!(Known::typed(#func, &[#(#args),*], #dtype)),
            }
        }
        _ => quote!(Known::Unknown),
    }
}
