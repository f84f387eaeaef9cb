//! Formulas: `compute`, and the expressions of `where`, `limits`, `dims` and shapes.

mod access;
mod assignments;
mod calls;
mod checked;
mod expressions;
mod inlining;
mod lists;
mod op_calls;
mod ranges;
mod reductions;
mod scans;
mod statements;
mod syntax;
mod typing;

use std::rc::Rc;

use oploom_builtin_specs::LIB;
use oploom_ir::{DType, Index, NodeId, Range, TensorId, Ty};
use syn::spanned::Spanned;

use super::Checker;
use crate::error::{Place, Result, Source, SpecError};
use crate::yaml::{Kind, Yaml};
use syntax::Origin;

/// The functions that are defined by others.
const PRELUDE: &str = "
    let clamp = |x, low, high| min(max(x, low), high);
    let is_nan = |x| x != x;
    let rsqrt = |x| 1 / sqrt(x);
    let sigmoid = |x| 1 / (1 + exp(-x));
    let tan = |x| sin(x) / cos(x);
    let log2 = |x| log(x) * 1.4426950408889634;
    let exp2 = |x| pow(2, x);
    let sign = |x| if x > 0 { 1 } else if x < 0 { -1 } else { x * 0 };
    let round = |x| if abs(x - trunc(x)) >= 0.5 { trunc(x) + sign(x) } else { trunc(x) };
    let is_finite = |x| abs(x) as f32 <= f32::MAX;
    let is_inside = |at, sizes| all(0 <= at && at < sizes);
    let item = |list, at| sum(if axes(len(list)) == at { list } else { 0 });
    let before = |padding| padding[2 * axes(len(padding) / 2)];
    let after = |padding| padding[2 * axes(len(padding) / 2) + 1];
    let PI = 3.141592653589793;
";

const BOOL: Ty = Ty::Fixed(DType::Bool);

/// An index whose range may not be known yet.
pub(super) struct PendingIndex {
    name: &'static str,
    range: Option<Range>,
    /// Whether its range was written out, so that no tensor needs to agree with it.
    explicit: bool,
    /// Whether it is free, so that every mention of its name means it.
    free: bool,
    first_use: Place,
}

impl PendingIndex {
    pub fn settled(&self) -> Option<Index> {
        Some(Index(self.name, self.range?))
    }
}

/// What an expression, or a name bound by `let`, stands for.
#[derive(Clone)]
enum Value {
    Node(NodeId),
    Tuple(Vec<Value>),
    Helper(Rc<Helper>),
    /// A result of an op that is called.
    Tensor(TensorId),
    /// A `let` that failed. Using it repeats that error, which is then reported once.
    Failed(SpecError),
}

impl Value {
    /// How many values a tuple holds, at any depth.
    fn members(&self) -> usize {
        if let Value::Tuple(items) = self { items.iter().map(|item| 1 + item.members()).sum() } else { 0 }
    }
}

struct Helper {
    closure: syn::ExprClosure,
    scope: Scope,
    origin: Origin,
}

/// The names bound by `let` and by closures, innermost first.
#[derive(Clone, Default)]
pub(super) struct Scope(Option<Rc<(String, Value, Scope)>>);

impl Scope {
    fn bind(&mut self, name: String, value: Value) {
        self.0 = Some(Rc::new((name, value, self.clone())));
    }

    fn entries(&self) -> impl Iterator<Item = (&str, &Value)> {
        std::iter::successors(self.0.as_deref(), |entry| entry.2.0.as_deref()).map(|entry| (&*entry.0, &entry.1))
    }

    fn get(&self, name: &str) -> Option<&Value> {
        self.entries().find(|entry| entry.0 == name).map(|entry| entry.1)
    }
}

/// Where a formula stands, which decides what it may name.
#[derive(Clone, Copy, PartialEq)]
enum Section {
    Compute,
    Rule,
    EachOperand,
}

/// What holds at the point being lowered.
#[derive(Clone)]
struct Context {
    origin: Origin,
    scope: Scope,
    section: Section,
    /// The cases that can reach this point, by position.
    cases: Rc<[usize]>,
    /// The enclosing conditions that are known before any data is read.
    when: Option<NodeId>,
    /// The other enclosing conditions.
    guard: Option<NodeId>,
    /// The left side of the coming assignment, which a tensor without an index is read at.
    target: Option<Rc<(syn::Expr, Origin)>>,
}

impl Context {
    fn error(&self, at: &impl Spanned, message: impl Into<String>) -> SpecError {
        self.origin.place(at.span()).error(message)
    }
}

/// Helpers that are in no file of the user's, so that their mistakes are shown where they are called.
fn not_the_users(text: String) -> Yaml {
    let source = Rc::new(Source { path: Default::default(), text: String::new() });
    Yaml { place: Place { source, line: 1, column: 1 }, kind: Kind::Text(text) }
}

impl Checker {
    fn context(&self, origin: Origin, section: Section) -> Context {
        let cases = (0..self.cases.len()).collect();
        Context { origin, scope: self.helpers.clone(), section, cases, when: None, guard: None, target: None }
    }

    pub(super) fn read_helpers<'a>(&mut self, mut written: impl Iterator<Item = &'a Yaml>) -> Result<()> {
        self.bind_helpers(&not_the_users(PRELUDE.to_owned()))?;
        let prelude = self.helpers.clone();
        self.bind_helpers(&not_the_users(
            Yaml::parse(Source { path: Default::default(), text: LIB.to_owned() })?.text_of("helpers")?,
        ))?;
        self.lib_helpers = std::mem::replace(&mut self.helpers, prelude);
        written.try_for_each(|yaml| self.bind_helpers(yaml))
    }

    fn bind_helpers(&mut self, yaml: &Yaml) -> Result<()> {
        let (origin, statements) = syntax::parse(yaml, 0)?;
        let mut context = self.context(origin, Section::Rule);
        for statement in &statements {
            let syn::Stmt::Local(binding) = statement else {
                return Err(context.error(statement, "`helpers` holds only `let` statements"));
            };
            self.bind_let(binding, &mut context)?;
        }
        self.helpers = context.scope;
        Ok(())
    }

    /// Whether a formula uses a name that means nothing to the op's callers: a helper of its spec, or `open_sizes`.
    pub(super) fn has_inner_name(&self, formula: &str) -> bool {
        let is_inner = |word: &str| {
            let is_helper = self.helpers.get(word).is_some() && !PRELUDE.contains(&format!("let {word} ="));
            is_helper || word == "open_sizes"
        };
        formula.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').any(is_inner)
    }

    fn rule_formula(&mut self, yaml: &Yaml, start: usize, section: Section, ty: Ty, is_list: bool) -> Result<NodeId> {
        let (origin, statements) = syntax::parse(yaml, start)?;
        let context = self.context(origin, section);
        let Some((syn::Stmt::Expr(last, None), _)) = statements.split_last() else {
            return Err(yaml.error("expected an expression"));
        };
        let Value::Node(node) = self.block_value(&statements, last.span(), &context)? else {
            return Err(yaml.error("expected one value"));
        };
        let node = self.convert(node, ty, &context).map_err(|why| yaml.error(why))?;
        if self.nodes.reachable(node).any(|expr| !expr.bound_indices().is_empty()) {
            return Err(yaml.error("this is checked before the op runs, so it cannot hold a reduction"));
        } else if ty == Ty::Exact && self.nodes.dependence(node).data {
            return Err(yaml.error("a size cannot rest on an input's elements, unless that is a list of sizes"));
        }
        Ok(self.expect_list(node, is_list, yaml.place.clone()))
    }

    pub(super) fn size_formula(&mut self, yaml: &Yaml, start: usize, is_list: bool) -> Result<NodeId> {
        self.rule_formula(yaml, start, Section::Rule, Ty::Exact, is_list)
    }

    pub(super) fn condition_formula(&mut self, yaml: &Yaml, of_each_operand: bool) -> Result<NodeId> {
        self.rule_formula(yaml, 0, if of_each_operand { Section::EachOperand } else { Section::Rule }, BOOL, false)
    }
}
