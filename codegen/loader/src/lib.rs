//! Makes ops of YAML specs at run time. They have no generated code: their rules are interpreted, and the CPU computes
//! their formulas with the kernels that all ops share.
#![forbid(unsafe_code)]

use std::collections::HashMap;
use std::path::Path;
use std::sync::{LazyLock, Mutex, PoisonError};

use oploom_graph::{OpDef, Registry};
use oploom_spec::{Callees, Cause, Spec, SpecError, Tree};
use oploom_validator::{Error, ErrorKind, Location, Result};

/// An op that has been loaded, or one version of it.
pub struct Loaded {
    /// What a registry holds.
    pub def: &'static OpDef,
    /// What its tests are made from.
    pub spec: &'static Spec,
}

/// The specs, and the addresses of the ops outside them that they could call.
type Key = (Tree, Vec<usize>);
type Outcome = Result<&'static [Loaded]>;

/// An op is static data, as a graph holds it for as long as it likes. So specs are checked only once.
static KNOWN: LazyLock<Mutex<HashMap<Key, Outcome>>> = LazyLock::new(Mutex::default);

/// Adds to `registry` the ops of the specs in `folder` and in the folders just below it. Each folder is a dialect.
///
/// A mistake in a spec, and a name that the registry already has, is an error that shows its line. The ops last until the
/// program ends, and loading the same specs again takes no more memory.
pub fn load_ops(registry: Registry, folder: impl AsRef<Path>) -> Result<Registry> {
    let loaded = load(&registry, folder.as_ref())?;
    Ok(registry.with(&Vec::from_iter(loaded.iter().map(|op| op.def))))
}

/// The ops of a folder, which may call those of `registry`.
pub fn load(registry: &Registry, folder: &Path) -> Result<&'static [Loaded]> {
    let tree = Tree::read(Path::new(""), folder).or_else(|errors| fail(errors.0))?;
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    // The registry may hold these very ops, from an earlier call.
    let earlier =
        known.iter().filter(|(key, _)| key.0 == tree).flat_map(|(_, outcome)| outcome.iter().copied().flatten());
    let is_own = |def: &OpDef| earlier.clone().any(|op| std::ptr::eq(op.def, def));
    let outside = Vec::from_iter(registry.ops().filter(|op| tree.may_call(op.name()) && !is_own(op)));
    let key = (tree, outside.iter().map(|&op| std::ptr::from_ref(op).addr()).collect());
    let loaded = known.entry(key).or_insert_with_key(|(tree, _)| check(tree, &outside)).clone()?;
    let clashes =
        loaded.iter().filter(|op| registry.get(op.def.name()).is_some_and(|other| !std::ptr::eq(other, op.def)));
    let clash =
        |op: &Loaded| op.spec.error(format!("there is already an op {}; rename this one or its folder", op.def.name()));
    Error::gather(clashes.map(clash).map(converted)).map(|()| loaded)
}

fn check(tree: &Tree, outside: &[&OpDef]) -> Outcome {
    let callees = Callees::Ops(outside.iter().map(|def| *def.op()).collect());
    let dialects = oploom_spec::with_own_tokens(|| tree.check(callees)?.only_ops()).or_else(|errors| fail(errors.0))?;
    let specs: &'static [Spec] = Vec::from_iter(dialects.into_iter().flat_map(|dialect| dialect.specs)).leak();
    Ok(Vec::from_iter(specs.iter().map(|spec| Loaded { def: definition(spec), spec })).leak())
}

fn definition(spec: &'static Spec) -> &'static OpDef {
    let text = [spec.signature().leak(), spec.compute.as_str()];
    let earlier = Vec::from_iter(spec.earlier.iter().map(definition)).leak();
    Box::leak(Box::new(OpDef::new(&spec.op, |verifier| verifier.interpret(), &[], text, earlier)))
}

fn converted(error: SpecError) -> Error {
    let (kind, code) = match error.cause {
        Cause::Mistake => (ErrorKind::Invalid, "invalid-spec"),
        Cause::Limit => (ErrorKind::Unsupported, "spec-too-large"),
        Cause::Unreadable => (ErrorKind::Usage, "io"),
    };
    Error::new(kind, code, error.to_string()).at(error.position.map(|(line, column)| Location { line, column }))
}

fn fail<T>(errors: Vec<SpecError>) -> Result<T> {
    Err(Error::gather(errors.into_iter().map(converted)).expect_err("a failure has a cause"))
}
