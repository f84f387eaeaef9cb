//! From a spec's YAML to its IR: names, types, index ranges and shapes are resolved here, once.

mod attributes;
mod counts;
mod examples;
mod formula;
mod needs;
mod nodes;
mod rules;
mod shapes;
mod shared;
mod signature;
mod types;
mod versions;

use std::collections::BTreeMap;
use std::rc::Rc;

use oploom_ir::{
    Accuracy, Attribute, Implication, Need, NodeId, Op, Rule, RuleKind, SizeId, Statement, Structure, Tensor, TensorId,
    TypeVar,
};

use crate::cases::Case;
use crate::error::{Place, Result, SpecError, SpecErrors, unknown};
use crate::keys;
use crate::library::Library;
use crate::spec::Spec;
use crate::yaml::{Kind, Yaml};
use crate::{leak, leak_text};
use formula::{PendingIndex, Scope};
use nodes::Nodes;
pub(crate) use shared::Shared;
pub use shared::SharedEnum;
pub(crate) use versions::check;

const BUILDER_METHODS: &[&str] = &["new", "on", "input", "constant", "build"];

/// In the order of their names in [`keys::STRUCTURES`].
const STRUCTURES: [Structure; keys::STRUCTURES.len()] = [
    Structure::Constant,
    Structure::Branch,
    Structure::Loop,
    Structure::Call,
    Structure::Declare,
    Structure::Read,
    Structure::Write,
];

/// What a name declared outside `compute` stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Declared {
    Attribute(usize),
    Tensor(usize),
    TypeVar(usize),
    Size(usize),
    Run(usize),
}

/// The op as far as it has been read.
#[derive(Default)]
struct Checker {
    names: BTreeMap<String, Declared>,
    docs: BTreeMap<&'static str, String>,
    attributes: Vec<Attribute>,
    tensors: Vec<Tensor>,
    /// Each tensor's key and definition.
    tensor_entries: Vec<(Yaml, Yaml)>,
    type_vars: Vec<TypeVar>,
    implications: Vec<Implication>,
    cases: Vec<Case>,
    sizes: Vec<&'static str>,
    runs: Vec<&'static str>,
    structure: Option<Structure>,
    needs: Vec<Need>,
    /// The `for` that is being read, as its statements have it.
    repeat: Option<(usize, NodeId)>,
    /// The enums of the dialect.
    enums: Vec<SharedEnum>,
    /// The dialect's enum of each attribute that has one.
    shared_enums: BTreeMap<&'static str, &'static str>,
    /// The nodes that must be lists, or must not.
    expected_lists: Vec<(NodeId, bool, Place)>,
    /// The sizes and runs that formulas give: each one's node, its wording if the formula can be quoted, and its place.
    derived: BTreeMap<Declared, (NodeId, Option<String>, Place)>,
    /// The sizes that rest on data: each one's bound, and its place.
    counted: BTreeMap<SizeId, (NodeId, Place)>,
    rules: Vec<Rule>,
    /// The rules of the ops that it calls, each with its wording, until they take their places in `rules`.
    callee_rules: Vec<(RuleKind, String)>,
    inherited_rules: Vec<usize>,
    /// The ops that it may call.
    library: Option<Rc<Library>>,
    /// The first of the locals that calls have added.
    declared_tensors: usize,
    nodes: Nodes,
    node_names: BTreeMap<NodeId, String>,
    /// Where each node is first written.
    node_places: BTreeMap<NodeId, Place>,
    indices: Vec<PendingIndex>,
    statements: Vec<Statement>,
    /// Each tensor that is read without an index, with the tensor that it is broadcast to.
    broadcasts: Vec<(TensorId, TensorId)>,
    /// The prelude's, the dialect's and the op's helpers.
    helpers: Scope,
    /// The prelude's and those of `spec/lib`.
    lib_helpers: Scope,
    /// How many expressions have been lowered; helpers can multiply them without limit.
    work: usize,
    /// How many of them are open.
    depth: usize,
    errors: Vec<SpecError>,
}

/// Whether an op, a dialect or an operand can be called this.
pub fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic()) && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

fn name_of(yaml: &Yaml) -> Result<&'static str> {
    let name = yaml.text()?;
    if !is_name(&name) {
        return Err(yaml.error(format!("`{name}` is not a name: use a letter and then letters, digits or `_`")));
    }
    Ok(leak_text(name))
}

/// A checker that knows the op's operands. Each stage relies on the one before, so the first to fail is the last.
fn declared(shared: &Shared, yaml: &Yaml, library: &Rc<Library>) -> Result<Checker, SpecErrors> {
    let structure = yaml.get("structure").map(structure).transpose()?;
    let mut checker =
        Checker { enums: shared.enums()?, structure, library: Some(Rc::clone(library)), ..Checker::default() };
    checker.stage(|checker| checker.declare_all(yaml, shared))?;
    checker.declared_tensors = checker.tensors.len();
    checker.stage(|checker| checker.read_implications(yaml, shared))?;
    checker.stage(|checker| checker.read_shapes(yaml, shared))?;
    Ok(checker)
}

/// One version of an op, with its families written out.
fn check_whole(dialect: &str, shared: &Shared, yaml: &Yaml, library: &Rc<Library>) -> Result<Spec, SpecErrors> {
    let name = name_of(yaml.require("op")?)?;
    if BUILDER_METHODS.contains(&&*crate::names::snake(name)) {
        return Err(yaml.require("op")?.error(format!("the graph builder already has a method `{name}`")).into());
    }
    let summary = yaml.require("summary")?.text()?;
    let mut checker = declared(shared, yaml, library)?;
    let formula = checker.stage(|checker| match (checker.structure, yaml.get("compute")) {
        (Some(_), Some(compute)) => Err(compute.error("an op has either `structure` or `compute`")),
        (Some(_), None) => Ok(()),
        (None, _) => checker.read_compute(yaml.require("compute")?),
    });
    if let Err(mut errors) = formula {
        // Rules do not rest on the formula, but a checker that has met a bad one is of no more use.
        let rules = declared(shared, yaml, library)?.stage(|checker| checker.read_rules(yaml, shared));
        errors.0.extend(rules.err().into_iter().flat_map(|more| more.0));
        return Err(errors);
    }
    checker.stage(|checker| checker.read_rules(yaml, shared))?;
    checker.stage(|checker| {
        checker.check_lists();
        checker.check_counts();
        checker.read_needs(yaml, shared)
    })?;

    let shapes = checker.tensors.iter().map(|tensor| checker.spell_shape(tensor, ", ")).collect();
    let op = Op {
        name: leak_text(format!("{dialect}.{name}")),
        since: yaml.get("since").map_or(Ok(0), versions::number)?,
        summary: leak_text(summary.split_whitespace().collect::<Vec<_>>().join(" ")),
        opcode: yaml
            .get("opcode")
            .map(|number| {
                number
                    .text()?
                    .parse::<u16>()
                    .map(usize::from)
                    .map_err(|_| number.error("expected an instruction's number"))
            })
            .transpose()?,
        mlir_name: yaml.get("mlir").map(name_of).transpose()?,
        mlir_casts: leak(
            yaml.items_of("mlir_casts").iter().map(|name| name.text().map(leak_text)).collect::<Result<Vec<_>>>()?,
        ),
        accuracy: yaml.get("accuracy").map_or(Ok(Accuracy::Derived), accuracy)?,
        ..checker.op()
    };
    let (op, kept) = nodes::without_unused(op);
    let (node_names, node_places) =
        (nodes::of_kept(&checker.node_names, &kept), nodes::of_kept(&checker.node_places, &kept));
    let op = Op { lines: nodes::lines(&op, &node_places), ..op };
    let mut errors = Vec::new();
    let example = |example| examples::read(example, &op, &checker, shared).map_err(|error| errors.push(error)).ok();
    let examples = yaml.items_of("examples").iter().filter_map(example).collect();
    SpecErrors::check(errors)?;
    Ok(Spec {
        examples,
        op,
        name: name.to_owned(),
        earlier: Vec::new(),
        at_name: yaml.require("op")?.error(""),
        path: yaml.place.source.path.clone(),
        description: yaml.text_of("description")?,
        docs: checker.docs,
        shared_enums: checker.shared_enums,
        shapes,
        compute: yaml.text_of("compute")?,
        cases: checker.cases,
        is_compact: shared.flag("compact")?,
        rare_types: shared.get("rare_types").map_or(Ok(&[][..]), |set| types::type_set(set, shared))?,
        node_names,
        node_lines: node_places.iter().map(|(&node, place)| (node, place.quoted())).collect(),
    })
}

fn structure(yaml: &Yaml) -> Result<Structure> {
    let (name, found) = (yaml.text()?, keys::STRUCTURES.iter().position(|name| yaml.is(name)));
    found
        .map(|at| STRUCTURES[at])
        .ok_or_else(|| yaml.error(unknown("structure", &name, keys::STRUCTURES.iter().copied())))
}

fn accuracy(yaml: &Yaml) -> Result<Accuracy> {
    yaml.only_keys(&keys::names(keys::ACCURACY))?;
    match yaml.entries()? {
        [(key, Yaml { kind: Kind::Number(bound), .. })] if bound.float() >= 0.0 => {
            Ok(if key.is("ulp") { Accuracy::Ulp(bound.float()) } else { Accuracy::Absolute(bound.float()) })
        }
        _ => Err(yaml.error("expected one bound, such as `{ ulp: 2 }` or `{ absolute: 0.001 }`")),
    }
}

impl Checker {
    fn stage(&mut self, read: impl FnOnce(&mut Checker) -> Result<()>) -> Result<(), SpecErrors> {
        self.attempt(read);
        SpecErrors::check(std::mem::take(&mut self.errors))
    }

    /// Records a mistake and goes on.
    fn attempt<T>(&mut self, read: impl FnOnce(&mut Checker) -> Result<T>) -> Option<T> {
        read(self).map_err(|error| self.errors.push(error)).ok()
    }

    fn declare(&mut self, key: &Yaml, name: &str, meaning: Declared) -> Result<()> {
        if syn::parse_str::<syn::Ident>(name).is_err() && !matches!(meaning, Declared::Attribute(_)) {
            return Err(key.error(format!("`{name}` is a Rust keyword, so a formula could not name it")));
        }
        match self.names.insert(name.to_owned(), meaning) {
            Some(_) => Err(key.error(format!("`{name}` already names something else in this op"))),
            None => Ok(()),
        }
    }

    fn op(&self) -> Op {
        Op {
            structure: self.structure,
            needs: leak(self.needs.clone()),
            attributes: leak(self.attributes.clone()),
            tensors: leak(self.tensors.clone()),
            type_vars: leak(self.type_vars.clone()),
            implications: leak(self.implications.clone()),
            sizes: leak(self.sizes.clone()),
            runs: leak(self.runs.clone()),
            rules: leak(self.rules.clone()),
            inherited_rules: leak(self.inherited_rules.clone()),
            indices: leak(self.indices.iter().filter_map(PendingIndex::settled)),
            nodes: leak(self.nodes.all().to_vec()),
            statements: leak(self.statements.clone()),
            ..Op::EMPTY
        }
    }
}
