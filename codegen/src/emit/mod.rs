//! From checked specs to Rust and pages.
//!
//! The Rust names everything through `::oploom::__private` and holds no `cfg(feature)`, so it is the
//! same inside the `oploom` crate and inside a user's.

mod api;
mod instructions;
mod kernels;
mod layout;
mod listings;
mod literal;
mod pages;
mod schema;
mod signature;
mod support;
mod tests;
mod text;
mod verifier;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use literal::Lit;
use oploom_spec::instructions::InstructionSet;
use oploom_spec::{Dialect, Spec, names};

/// A path with the same spelling on every system.
fn slashed(path: &Path) -> String {
    path.components().map(|part| part.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("/")
}

/// The definition of one version of an op, with all that it is made of but the kernels that are among `shared`.
fn definition(spec: &Spec, about: &str, shared: &[TokenStream]) -> TokenStream {
    let (verifier, tests, about) = (verifier::verifier(&spec.op), tests::tests(spec), api::doc(about));
    let (mut bodies, kernels) = kernels::kernels(spec);
    bodies.retain(|body| shared.iter().all(|other| other.to_string() != body.to_string()));
    let (definition, ir) = (names::definition(spec), spec.op.lit());
    let (signature, formula) = (spec.signature(), &spec.compute);
    let earlier = spec.earlier.iter().map(version_module);
    quote! {
        #about
        pub static #definition: rt::OpDef =
            rt::OpDef::new(&STUB_, verify_, KERNELS_, [#signature, #formula], &[#(&#earlier::#definition),*]);

        #verifier
        #(#bodies)*
        const KERNELS_: &[rt::Microkernel] = #kernels;

        /// The op with its shapes, types and attributes left open. The planner completes it, and lowers
        /// it to CPU steps around the kernels above or to a SPIR-V shader.
        static STUB_: Op = #ir;

        #tests
    }
}

fn version_module(version: &Spec) -> proc_macro2::Ident {
    format_ident!("version_{}", version.op.since)
}

fn op_module(spec: &Spec) -> TokenStream {
    let about = match spec.op.structure {
        Some(_) => pages::rustdoc(spec),
        None => format!("The definition of `{}`, for graphs and registries.", spec.op.name),
    };
    let (api, latest) = (api::api(spec), definition(spec, &about, &[]));
    let earlier = spec.earlier.iter().map(|version| {
        let about = format!("The definition of `{}`.", version.op.name);
        let (module, items) = (version_module(version), definition(version, &about, &kernels::kernels(spec).0));
        quote!(mod #module { use super::*; #items })
    });
    quote! {

        use ::oploom::__private::{self as rt, ir::*};

        #api
        #latest
        #(#earlier)*
    }
}

/// A dialect's items, around each op's module as `declare` gives it.
fn dialect_module(dialect: &Dialect, specs: &[Spec], declare: impl Fn(&Spec) -> TokenStream) -> TokenStream {
    let about = match dialect.summary.as_str() {
        "" => format!(" The ops of the `{}` dialect.", dialect.name),
        summary => format!(" {}", text::plain(summary)),
    };
    let modules = specs.iter().map(|spec| {
        let (module, declaration) = (names::snake_ident(&spec.name), declare(spec));
        let items = names::public_items(spec).into_iter().map(|item| names::ident(&item));
        quote!(#declaration pub use self::#module::{#(#items),*};)
    });
    let enums = dialect.enums.iter().map(|&(name, variants)| {
        signature::enum_item(&names::camel(name), api::doc("An attribute of several ops."), variants)
    });
    let builder = api::builder();
    let (list, definitions) = (format_ident!("{}", names::DIALECT_LIST), specs.iter().map(names::definition));
    quote! {
        #![doc = #about]
        // A spec's own shape decides these: its names, its number of operands, its constants.
        #![allow(clippy::style, clippy::complexity, clippy::approx_constant, non_camel_case_types, unused_doc_comments)]
        #(#modules)*
        #(#enums)*
        #builder
        /// Every op of this dialect.
        pub static #list: &[&::oploom::__private::OpDef] = &[#(&#definitions),*];
    }
}

fn inline_module(root: &Path, dialect: &Dialect, specs: &[Spec]) -> TokenStream {
    let name = names::snake_ident(&dialect.name);
    let items = dialect_module(dialect, specs, |spec| {
        let (name, items) = (names::snake_ident(&spec.name), op_module(spec));
        quote!(mod #name { #items })
    });
    // Including each spec tells cargo to rebuild when it changes.
    let files = dialect.files.iter().map(|file| root.join(file).to_string_lossy().into_owned());
    quote!(pub mod #name { #items #(const _: &[u8] = include_bytes!(#files);)* })
}

/// What the `ops!` macro expands to.
pub(crate) fn inline_modules(root: &Path, dialects: &[Dialect]) -> String {
    dialects.iter().map(|dialect| inline_module(root, dialect, &dialect.specs)).collect::<TokenStream>().to_string()
}

/// The items of a crate that holds one op and its tests.
pub(crate) fn alone(root: &Path, dialect: &Dialect, spec: &Spec) -> String {
    let private = text::render("private.rs", BTreeMap::from([("has_tests", "test")]));
    private + &layout::laid_out(inline_module(root, dialect, std::slice::from_ref(spec)))
}

/// `mod.rs` would be taken for the dialect's own module.
fn op_file(spec: &Spec) -> String {
    match names::file_name(&spec.name).as_str() {
        "mod" => "mod_.rs".to_owned(),
        name => format!("{name}.rs"),
    }
}

fn rust_file(source: &str, items: TokenStream) -> String {
    format!("// Generated from {source} by `cargo xtask regenerate`. Do not edit.\n\n{}", layout::laid_out(items))
}

pub(crate) fn crate_files(dialects: &[Dialect], sets: &[InstructionSet]) -> BTreeMap<PathBuf, String> {
    let mut files = BTreeMap::from([
        ("Cargo.toml".into(), listings::listing("Cargo.toml", dialects, sets)),
        ("src/lib.rs".into(), listings::listing("lib.rs", dialects, sets)),
        ("benches/ops.rs".into(), listings::listing("bench.rs", dialects, sets)),
        ("op.schema.json".into(), schema::file("An oploom op", oploom_spec::keys::OP)),
        (
            "shared.schema.json".into(),
            schema::file("What the ops of an oploom dialect share", oploom_spec::keys::SHARED),
        ),
        ("docs/support.md".into(), support::page(dialects)),
        ("docs/README.md".into(), listings::listing("index.md", dialects, sets)),
        (
            "rustfmt.toml".into(),
            "# Generated. prettyplease formats this crate.\ndisable_all_formatting = true\n".to_owned(),
        ),
    ]);
    for set in sets {
        let source = format!("spec/{}", set.name);
        files.insert(format!("src/{}_rules.rs", set.name).into(), rust_file(&source, instructions::set_module(set)));
        files.insert(format!("docs/{}.md", set.name).into(), instructions::reference_page(set));
    }
    for dialect in dialects {
        let package = Path::new("dialects").join(names::file_name(&dialect.name));
        files.insert(package.join("Cargo.toml"), listings::dialect_listing("dialect.toml", dialect));
        files.insert(package.join("src/lib.rs"), listings::dialect_listing("dialect.rs", dialect));
        let folder = package.join("src").join(names::file_name(&dialect.name));
        let items = dialect_module(dialect, &dialect.specs, |spec| {
            let name = names::snake_ident(&spec.name);
            let path = format!("{}/{}", names::file_name(&dialect.name), op_file(spec));
            if names::file_name(&spec.name) == "mod" { quote!(#[path = #path] mod #name;) } else { quote!(mod #name;) }
        });
        let source = dialect.files[0].parent().map(slashed).unwrap_or_default();
        files.insert(folder.with_extension("rs"), rust_file(&source, items));
        for spec in &dialect.specs {
            let path = folder.join(op_file(spec));
            files.insert(path, rust_file(&slashed(&spec.path), op_module(spec)));
            files.insert(format!("docs/{}/{}.md", dialect.name, spec.name).into(), pages::reference_page(spec));
        }
    }
    files
}
