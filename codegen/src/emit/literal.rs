//! The IR as a Rust constant expression. `__private::ir` puts the names used here in scope.

use oploom_ir::Expr::{Apply, Highest, Level8k, List, Literal, Load, Lowest, Reduce, Size, Strict, TypeIs};
use oploom_ir::ListFunc::*;
use oploom_ir::RuleKind::{AllowedType, BroadcastsTo, Derive, DeriveRun, FixedType, Implies, SameType, Shapes, Where};
use oploom_ir::Scalar::{Float, Int};
use oploom_ir::Ty::{Exact, Fixed, Var};
use oploom_ir::*;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

pub(super) trait Lit {
    fn lit(&self) -> TokenStream;
}

impl Lit for usize {
    fn lit(&self) -> TokenStream {
        let number = proc_macro2::Literal::usize_unsuffixed(*self);
        quote!(#number)
    }
}

impl Lit for u32 {
    fn lit(&self) -> TokenStream {
        i128::from(*self).lit()
    }
}

impl Lit for u64 {
    fn lit(&self) -> TokenStream {
        i128::from(*self).lit()
    }
}

impl Lit for i128 {
    fn lit(&self) -> TokenStream {
        let magnitude = proc_macro2::Literal::u128_unsuffixed(self.unsigned_abs());
        if *self < 0 { quote!(-#magnitude) } else { quote!(#magnitude) }
    }
}

impl Lit for f64 {
    fn lit(&self) -> TokenStream {
        let magnitude = match self.abs() {
            value if value.is_nan() => return quote!(f64::NAN),
            f64::INFINITY => quote!(f64::INFINITY),
            value => format!("{value:?}").parse().unwrap_or_default(),
        };
        if self.is_sign_negative() { quote!(-#magnitude) } else { magnitude }
    }
}

impl Lit for bool {
    fn lit(&self) -> TokenStream {
        quote!(#self)
    }
}

impl Lit for &str {
    fn lit(&self) -> TokenStream {
        quote!(#self)
    }
}

impl<T: Lit> Lit for &[T] {
    fn lit(&self) -> TokenStream {
        let items = self.iter().map(Lit::lit);
        quote!(&[#(#items),*])
    }
}

impl<T: Lit> Lit for Vec<T> {
    fn lit(&self) -> TokenStream {
        self.as_slice().lit()
    }
}

impl<T: Lit> Lit for Option<T> {
    fn lit(&self) -> TokenStream {
        self.as_ref().map(Lit::lit).map_or(quote!(None), |value| quote!(Some(#value)))
    }
}

impl<A: Lit, B: Lit> Lit for (A, B) {
    fn lit(&self) -> TokenStream {
        let (a, b) = (self.0.lit(), self.1.lit());
        quote!((#a, #b))
    }
}

impl Lit for Node {
    fn lit(&self) -> TokenStream {
        let (expr, ty) = (self.0.lit(), self.1.lit());
        let call = |function: TokenStream, args: &[NodeId]| {
            let args = args.lit();
            quote!(#function.of(#args, #ty))
        };
        match self.0 {
            Apply(func, args) => call(func.lit(), args),
            List(func, args) => call(func.lit(), args),
            _ => quote!(Node(#expr, #ty)),
        }
    }
}

impl Lit for Given {
    fn lit(&self) -> TokenStream {
        (self.1, self.0.clone()).lit()
    }
}

/// Enums without fields, spelled as `Debug` spells them, after an optional path.
macro_rules! unit_enums {
    ($($ty:ident [$($path:tt)*]),*) => {$(
        impl Lit for $ty {
            fn lit(&self) -> TokenStream {
                let variant = format_ident!("{}", format!("{self:?}"));
                quote!($($path)* #variant)
            }
        }
    )*};
}
unit_enums!(DType[], Func[], Reduction[Reduction::], Order[Order::], Measure[Measure::], Role[], Form[], Structure[Structure::]);

macro_rules! structs {
    ($($ty:ident { $($field:ident)* })*) => {$(
        impl Lit for $ty {
            fn lit(&self) -> TokenStream {
                let $ty { $($field),* } = self;
                let fields = [$({ let value = $field.lit(); quote!($field: #value) }),*];
                quote!($ty { #(#fields),* })
            }
        }
    )*};
}
structs! {
    TypeVar { name allowed }
    Message { pieces values rule is_implied }
}

/// Structs that are spelled as a plain one, and the fields in which they differ from that.
macro_rules! differences {
    ($($ty:ident { $($field:ident)* } from |$own:ident| $plain:expr, $spelled:expr;)*) => {$(
        impl Lit for $ty {
            fn lit(&self) -> TokenStream {
                let ($ty { $($field),* }, $own) = (self, self);
                let (plain, spelled, mut fields) = ($plain, $spelled, Vec::new());
                $(
                    let value = $field.lit();
                    if value.to_string() != plain.$field.lit().to_string() {
                        fields.push(quote!($field: #value));
                    }
                )*
                if fields.is_empty() { spelled } else { quote!($ty { #(#fields,)* ..#spelled }) }
            }
        }
    )*};
}

fn new(ty: &str, args: &[TokenStream]) -> TokenStream {
    let ty = format_ident!("{ty}");
    quote!(#ty::new(#(#args),*))
}

differences! {
    Op {
        name since summary opcode mlir_name mlir_casts structure needs attributes tensors type_vars implications sizes runs rules
        inherited_rules indices nodes statements lines accuracy
    } from |_own| Op::EMPTY, quote!(Op::EMPTY);
    Attribute { name ty default length other_form older tested_with stored }
        from |own| Attribute::new(own.name, own.ty, own.stored.0), new("Attribute", &[own.name.lit(), own.ty.lit(), own.stored.0.lit()]);
    Tensor { name role ty shape is_constant may_be_scalar default_type members }
        from |own| Tensor::new(own.name, own.role, own.ty, own.shape), new("Tensor", &[own.name.lit(), own.role.lit(), own.ty.lit(), own.shape.lit()]);
    Statement { when repeat indices action }
        from |own| Statement::new(own.indices, own.action), new("Statement", &[own.indices.lit(), own.action.lit()]);
    Access { tensor subscripts broadcast singles }
        from |own| Access::new(own.tensor, own.subscripts, own.singles), new("Access", &[own.tensor.lit(), own.subscripts.lit(), own.singles.lit()]);
}

/// Enums and tuple structs, spelled as their patterns are here.
macro_rules! tuples {
    ($($ty:ident: $($($path:ident)::+ $(($($field:ident),*))?)|+;)*) => {$(
        impl Lit for $ty {
            fn lit(&self) -> TokenStream {
                match self {$(
                    $($path)::+ $(($($field),*))? => {
                        let fields: &[TokenStream] = &[$($($field.lit()),*)?];
                        if fields.is_empty() { quote!($($path)::+) } else { quote!($($path)::+(#(#fields),*)) }
                    }
                )+}
            }
        }
    )*};
}
tuples! {
    Scalar: Int(a) | Float(a);
    Ty: Exact | Fixed(a) | Var(a);
    Expr: Literal(a) | Lowest | Highest | Expr::Attribute(a) | Size(a) | Expr::Run(a) | Expr::Contents(a) | Expr::Member | Expr::Turn | Expr::OpenSizes | Expr::FormIs(a, b) | Expr::Has(a) | Expr::SumTo(a, b) | Expr::Nesting | Expr::Flat(a, b) | List(a, b) | Expr::Measure(a, b) | Strict | Level8k
        | Expr::Identity(a) | Expr::Shape(a) | Expr::State(a, b, c) | Expr::Scan(a, b, c, d) | Expr::Nth(a, b, c)
        | TypeIs(a, b) | Expr::Index(a) | Load(a, b) | Apply(a, b) | Reduce(a, b, c);
    Range: Range::Below(a) | Range::Each(a) | Range::Run(a) | Range::Whole(a);
    Action: Action::Store(a, b, c) | Action::Count(a, b, c) | Action::Require(a, b);
    AttributeType: AttributeType::Number(a) | AttributeType::Enum(a) | AttributeType::List(a) | AttributeType::Enums(a) | AttributeType::Element(a) | AttributeType::Text
        | AttributeType::Bytes | AttributeType::Region;
    Stored: Stored(a, b);
    Older: Older::Name(a) | Older::Implied(a, b);
    Members: Members::One | Members::Optional(a) | Members::If(a) | Members::Like(a, b) | Members::Broadcast | Members::Mixed;
    Need: Need(a, b);
    Feature: Feature::Profile(a) | Feature::Extension(a) | Feature::Unofficial(a) | Feature::Varying(a);
    ListFunc: Join | Axes | Length | Pick | Count | Find | Filter | Offset | Unravel | Fold(a);
    Shape: Shape::Any | Shape::Dims(a) | Shape::Broadcast(a) | Shape::Values(a) | Shape::List(a);
    Dim: Dim::Size(a) | Dim::Run(a, b);
    Index: Index(a, b);
    Implication: Implication(a, b, c);
    Condition: Condition::Type(a, b) | Condition::Attribute(a, b);
    Rule: Rule(a, b);
    RuleKind: FixedType(a) | AllowedType(a) | SameType(a) | Implies(a)
        | Shapes | RuleKind::Broadcast(a) | BroadcastsTo(a, b) | Derive(a, b)
        | DeriveRun(a, b) | Where(a) | RuleKind::Limit(a) | RuleKind::Unsupported(a);
    Accuracy: Accuracy::Derived | Accuracy::Ulp(a) | Accuracy::Absolute(a);
}
