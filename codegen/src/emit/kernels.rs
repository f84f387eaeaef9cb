//! An op's CPU kernels: each region's arithmetic on one lane, generic over its element types.

use std::collections::{BTreeMap, BTreeSet};

use heck::ToUpperCamelCase;
use oploom_ir::{Action, DType, Expr, Func, Node, NodeId, Scalar, Ty};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

use super::literal::Lit;
use super::names;
use crate::regions::{Region, regions};
use oploom_spec::Spec;

/// The kernels' bodies, and the table that lists them.
pub(super) fn kernels(spec: &Spec) -> (Vec<TokenStream>, TokenStream) {
    let regions = regions(spec);
    let roots = Vec::from_iter(regions.iter().map(|region| region.root));
    let kernels = Vec::from_iter(
        regions.iter().map(|region| Kernel::new(spec, region, distinct_name(spec, region.root, &roots))),
    );
    let (bodies, entries) = (kernels.iter().map(Kernel::body), kernels.iter().map(Kernel::entry));
    (bodies.collect(), quote!(&[#(#entries),*]))
}

fn lane_type(dtype: DType) -> TokenStream {
    let name = format_ident!("{}", dtype.computed_as().name());
    match dtype {
        DType::I48 => quote!(rt::I48),
        DType::I4 => quote!(rt::I4),
        DType::U4 => quote!(rt::U4),
        _ => quote!(#name),
    }
}

fn method(func: Func) -> Ident {
    format_ident!("{}", names::snake(&format!("{func:?}")))
}

/// The spec's own name for a node: that of its `let`, or of what it reads or is stored in. Else, a word for what it does.
fn plain_name(spec: &Spec, node: NodeId) -> String {
    let op = &spec.op;
    let stored_in = op.statements.iter().find_map(|statement| match statement.action {
        Action::Store(access, value, _) if value == node => Some(op.tensors[access.tensor].name),
        _ => None,
    });
    let name = match (spec.node_names.get(&node), op.nodes[node].0, stored_in) {
        (Some(name), ..) if oploom_spec::is_name(name) => name,
        (_, Expr::Load(access, _), _) => op.tensors[access.tensor].name,
        (_, Expr::Size(size), _) if oploom_spec::is_name(op.sizes[size]) => op.sizes[size],
        (_, Expr::Attribute(id), _) => op.attributes[id].name,
        (_, Expr::Index(id), _) if oploom_spec::is_name(op.indices[id].0) => op.indices[id].0,
        (_, _, Some(tensor)) => tensor,
        (_, Expr::Apply(Func::Cast, args), _) => return plain_name(spec, args[0]),
        (_, Expr::Apply(Func::Add, _) | Expr::SumTo(..), _) => "sum",
        (_, Expr::Apply(Func::Sub, _), _) => "difference",
        (_, Expr::Apply(Func::Mul, _), _) => "product",
        (_, Expr::Apply(Func::Div | Func::DivFloor, _), _) => "quotient",
        (_, Expr::Apply(Func::Select, _), _) => "choice",
        (_, Expr::Apply(func, _), _) if op.nodes[node].1 != Ty::Fixed(DType::Bool) => &format!("{func:?}"),
        (_, Expr::Apply(..), _) => "condition",
        (_, Expr::Reduce(reduction, ..), _) => &format!("{reduction:?}"),
        (_, Expr::State(..), _) => "state",
        (_, Expr::Lowest, _) => "lowest",
        (_, Expr::Highest, _) => "highest",
        _ => "operand",
    };
    names::snake(name)
}

/// The same, with a count after it if an earlier one of `among` has that name.
fn distinct_name(spec: &Spec, node: NodeId, among: &[NodeId]) -> String {
    let mut taken = BTreeSet::new();
    for &other in among {
        let (plain, key) = (plain_name(spec, other), |name: &String| name.replace('_', ""));
        let counted = (2..).map(|count| format!("{plain}_{count}"));
        let name =
            [plain.clone()].into_iter().chain(counted).find(|name| !taken.contains(&key(name))).unwrap_or_default();
        if other == node {
            return name;
        }
        taken.insert(key(&name));
    }
    plain_name(spec, node)
}

/// The line that a node is on. A conversion that the spec does not spell out is on that of what it converts.
fn line_of(spec: &Spec, node: NodeId) -> Option<&String> {
    spec.node_lines
        .get(&node)
        .or_else(|| spec.op.nodes[node].0.operands().find_map(|operand| spec.node_lines.get(&operand)))
}

struct Kernel<'a> {
    spec: &'a Spec,
    /// What it computes.
    label: String,
    /// The name of each argument, and of each node that has a `let`.
    variables: BTreeMap<NodeId, Ident>,
    region: &'a Region<'a>,
    /// The types that differ between the kernel's instances.
    generics: Vec<Ty>,
    /// The first call of a function that the driver would rather make for several lanes together.
    long: Option<(NodeId, Func)>,
}

impl<'a> Kernel<'a> {
    fn new(spec: &'a Spec, region: &'a Region<'a>, label: String) -> Self {
        let long = region.interior.iter().find_map(|&node| match spec.op.nodes[node].0 {
            Expr::Apply(func @ (Func::Exp | Func::Log | Func::Tanh | Func::Erf | Func::Erfc | Func::NormalCdf), _) => {
                Some((node, func))
            }
            _ => None,
        });
        let mut kernel = Kernel { spec, label, variables: BTreeMap::new(), region, generics: Vec::new(), long };
        let bound = region.interior.iter().filter(|&&node| kernel.is_bound(node));
        let named = Vec::from_iter(region.args.iter().chain(bound).copied());
        kernel.variables = named.iter().map(|&node| (node, names::ident(&distinct_name(spec, node, &named)))).collect();
        for &node in region.args.iter().chain(&region.interior) {
            let ty = spec.op.nodes[node].1;
            let ty = if ty.is_wide() { Ty::Exact } else { ty };
            if (ty == Ty::Exact || kernel.lane_types(ty).len() > 1) && !kernel.generics.contains(&ty) {
                kernel.generics.push(ty);
            }
        }
        kernel
    }

    fn lane_types(&self, ty: Ty) -> BTreeSet<DType> {
        self.region.cases.iter().map(|case| ty.resolve(&case.types).computed_as()).collect()
    }

    fn rust_type(&self, ty: Ty) -> TokenStream {
        match ty {
            _ if ty.is_wide() => quote!(Wide_),
            Ty::Var(var) if self.generics.contains(&ty) => {
                let name = format_ident!("{}", self.spec.op.type_vars[var].name);
                quote!(#name)
            }
            _ => lane_type(ty.resolve(&self.region.cases[0].types)),
        }
    }

    fn bound(&self, ty: Ty) -> TokenStream {
        let types = self.lane_types(ty);
        match (types.contains(&DType::Bool), types.contains(&DType::F32)) {
            (false, false) => quote!(rt::Integer),
            (false, true) => quote!(rt::Number),
            (true, false) => quote!(rt::Bits),
            (true, true) => quote!(rt::Lane),
        }
    }

    fn name(&self) -> Ident {
        format_ident!("{}Kernel_", self.label.to_upper_camel_case())
    }

    fn variable(&self, node: NodeId) -> &Ident {
        &self.variables[&node]
    }

    /// Whether the node gets a `let` of its own, and is not written inside its one user.
    fn is_bound(&self, node: NodeId) -> bool {
        let operands = self.region.interior.iter().flat_map(|&user| self.spec.op.nodes[user].0.operands());
        node != self.region.root
            && (self.spec.node_names.contains_key(&node) || operands.filter(|&arg| arg == node).count() > 1)
    }

    fn operand(&self, node: NodeId) -> TokenStream {
        if self.region.args.contains(&node) || (self.region.interior.contains(&node) && self.is_bound(node)) {
            let name = self.variable(node);
            quote!(#name)
        } else {
            self.expression(node)
        }
    }

    fn expression(&self, node: NodeId) -> TokenStream {
        let Node(expr, ty) = self.spec.op.nodes[node];
        let ty = self.rust_type(ty);
        let (func, args) = match expr {
            Expr::Apply(func, args) => (func, args.iter().map(|&arg| self.operand(arg))),
            Expr::Literal(value) => {
                let value = match value {
                    Scalar::Int(value) if DType::I64.holds(value) => (quote!(from_i64), value.lit()),
                    Scalar::Int(value) => (quote!(from_u64), value.lit()),
                    Scalar::Float(value) => (quote!(from_f64), value.lit()),
                };
                let (constructor, value) = value;
                return quote!(<#ty as rt::Lane>::#constructor(#value));
            }
            _ => unreachable!("a region holds only functions and literals"),
        };
        if self.long.is_some_and(|long| long.0 == node) {
            return quote!({ argument_ = #(#args)*; result_ });
        }
        let method = method(func);
        let function = match func {
            Func::Cast => quote!(rt::Lane::cast::<#ty>),
            Func::Min | Func::Max | Func::Eq | Func::Ne | Func::Lt | Func::Le | Func::Select => {
                quote!(rt::Lane::#method)
            }
            Func::Neg | Func::Abs | Func::Add | Func::Sub | Func::Mul | Func::Div => quote!(rt::Number::#method),
            Func::Pow | Func::MulAdd => quote!(rt::Number::#method::<FMA_>),
            Func::Not | Func::And | Func::Or | Func::Xor => quote!(rt::Bits::#method),
            Func::LeadingZeros
            | Func::Rem
            | Func::DivFloor
            | Func::RemFloor
            | Func::Shl
            | Func::Shr
            | Func::ScaleRound
            | Func::ScaleDoubleRound => {
                quote!(rt::Integer::#method)
            }
            Func::Floor | Func::Ceil | Func::Trunc | Func::RoundEven | Func::Sqrt | Func::ToBits | Func::FromBits => {
                quote!(rt::float::#method)
            }
            Func::Exp | Func::Log | Func::Tanh | Func::Erf | Func::Erfc | Func::NormalCdf | Func::Sin | Func::Cos => {
                quote!(rt::float::#method::<FMA_>)
            }
        };
        quote!(#function(#(#args),*))
    }

    fn body(&self) -> TokenStream {
        let (name, region) = (self.name(), self.region);
        let type_of = |node: NodeId| self.rust_type(self.spec.op.nodes[node].1);
        let parameters: Vec<_> = self.generics.iter().map(|&ty| self.rust_type(ty)).collect();
        let bounds = self.generics.iter().map(|&ty| self.bound(ty));
        let (arg_types, args) =
            (region.args.iter().map(|&arg| type_of(arg)), region.args.iter().map(|&arg| self.variable(arg)));
        let bindings = region.interior.iter().filter(|&&node| self.is_bound(node)).map(|&node| {
            let (name, value) = (self.variable(node), self.expression(node));
            quote!(let #name = #value;)
        });
        let (output, result) = (type_of(region.root), self.expression(region.root));
        let declaration = match parameters.is_empty() {
            true => quote!(struct #name;),
            false => quote!(struct #name<#(#parameters),*>(#(::core::marker::PhantomData<#parameters>),*);),
        };
        let functions = match self.long {
            None => quote! {
                #[inline(always)]
                fn lane<const FMA_: bool>((#(#args,)*): Self::Args) -> #output {
                    #(#bindings)*
                    #result
                }
            },
            Some((_, func)) => {
                let (variant, method) = (format_ident!("{func:?}"), method(func));
                quote! {
                    const LONG: ::core::option::Option<rt::Long> = ::core::option::Option::Some(rt::Long::#variant);
                    #[inline(always)]
                    fn lane<const FMA_: bool>(args: Self::Args) -> #output {
                        Self::around::<FMA_>(args, rt::float::#method::<FMA_>(Self::around::<FMA_>(args, 0.0).0)).1
                    }
                    #[inline(always)]
                    fn around<const FMA_: bool>((#(#args,)*): Self::Args, result_: f32) -> (f32, #output) {
                        let argument_;
                        #(#bindings)*
                        let output_ = #result;
                        (argument_, output_)
                    }
                }
            }
        };
        let line = line_of(self.spec, region.root).map(|line| format!(" From {line}")).into_iter();
        quote! {
            #(#[doc = #line])*
            #declaration
            impl<#(#parameters: #bounds),*> rt::Body for #name<#(#parameters),*> {
                type Args = (#(#arg_types,)*);
                type Output = #output;
                #functions
            }
        }
    }

    fn entry(&self) -> TokenStream {
        let mut choices = BTreeSet::new();
        for case in self.region.cases.iter().filter(|case| !self.spec.is_rare(&case.types)) {
            // Coordinates need 64 bits only in a tensor of over 2^31 elements.
            for wide in
                [DType::I32, DType::I64].into_iter().filter(|&wide| wide == DType::I32 || self.region.reads_data)
            {
                let lane = |&ty: &Ty| if ty == Ty::Exact { wide } else { ty.resolve(&case.types).computed_as() };
                choices.insert(self.generics.iter().map(lane).collect::<Vec<_>>());
            }
        }
        let name = self.name();
        let listed = self.region.per_row_args.iter().map(|&mask| (quote!(for_rows), mask));
        let forms = Vec::from_iter([(quote!(of), self.region.uniform_args)].into_iter().chain(listed));
        let instances = choices.iter().flat_map(|choice| forms.iter().map(move |form| (choice, form)));
        let instances = instances.map(|(choice, (form, mask))| {
            let (types, key, mask) =
                (choice.iter().copied().map(lane_type), choice.lit(), Literal::u32_unsuffixed(*mask));
            quote!(rt::Instance::#form::<#name<#(#types),*>, #mask>(#key))
        });
        let (root, args, generics) = (self.region.root.lit(), self.region.args.lit(), self.generics.lit());
        let label = &self.label;
        quote!(rt::Microkernel { name: #label, root: #root, args: #args, generics: #generics, instances: &rt::Instances(&[#(#instances),*]) })
    }
}
