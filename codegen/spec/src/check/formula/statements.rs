//! Statements: `let`, assignments, `require!`, and `if` around them.

use std::rc::Rc;

use oploom_ir::{Action, Expr, Func, IndexId, Message, NodeId, Role, Shape, Statement, TensorId, bits};
use proc_macro2::Span;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Stmt, Token};

use super::super::Checker;
use super::assignments::Assignment;
use super::ranges::Ends;
use super::{BOOL, Context, Helper, Section, Value, syntax};
use crate::error::Result;
use crate::yaml::Yaml;
use crate::{leak, leak_text};

/// The left side of the first assignment among `statements`.
fn first_target(statements: &[Stmt]) -> Option<&syn::Expr> {
    fn within(expr: &syn::Expr) -> Option<&syn::Expr> {
        match expr {
            syn::Expr::Block(block) => first_target(&block.block.stmts),
            syn::Expr::If(choice) => {
                first_target(&choice.then_branch.stmts).or_else(|| within(&choice.else_branch.as_ref()?.1))
            }
            _ => Some(Assignment::of(expr)?.left),
        }
    }
    statements.iter().find_map(|statement| if let Stmt::Expr(expr, _) = statement { within(expr) } else { None })
}

impl Checker {
    pub(in super::super) fn read_compute(&mut self, yaml: &Yaml) -> Result<()> {
        let (origin, statements) = syntax::parse(yaml, 0)?;
        self.run_block(&statements, &self.context(origin, Section::Compute));
        if !self.errors.is_empty() {
            self.blame_misspellings(&yaml.text()?);
        } else {
            self.check_indices();
            for tensor in 0..self.declared_tensors {
                self.attempt(|checker| checker.settle_result(tensor));
            }
        }
        Ok(())
    }

    /// An output must be written. One without a `shape` has that of the tensors broadcast to it.
    fn settle_result(&mut self, tensor: TensorId) -> Result<()> {
        let (key, name) = (&self.tensor_entries[tensor].0, self.tensors[tensor].name);
        if self.tensors[tensor].role == Role::Input {
            return Ok(());
        } else if !self.is_written(tensor) {
            return Err(key.error(format!("`compute` never writes {name}")));
        } else if self.tensors[tensor].shape == Shape::Any {
            let has_no_shape = |other: TensorId| self.tensor_entries[other].1.get("shape").is_none();
            let is_source =
                |input: &TensorId| self.broadcasts.iter().any(|&(from, to)| from == *input && has_no_shape(to));
            let is_given =
                |&source: &TensorId| self.tensors[source].role == Role::Input || source >= self.declared_tensors;
            let inputs = (0..self.tensors.len()).filter(is_given);
            let inputs = leak(inputs.filter(is_source));
            if inputs.is_empty() {
                return Err(key.error(format!("{name} needs a `shape`, since no input is broadcast to it")));
            }
            self.tensors[tensor].shape = Shape::Broadcast(inputs);
        }
        Ok(())
    }

    pub(super) fn is_written(&self, tensor: TensorId) -> bool {
        self.statements.iter().any(|statement| statement.stored().is_some_and(|access| access.tensor == tensor))
    }

    fn run_block(&mut self, statements: &[Stmt], context: &Context) {
        let mut context = context.clone();
        for (at, statement) in statements.iter().enumerate() {
            if let Some(target) = first_target(&statements[at..]) {
                context.target = Some(Rc::new((target.clone(), context.origin.clone())));
            }
            if let Stmt::Expr(expr, _) = statement
                && let Some(assignment) = Assignment::of(expr)
            {
                self.attempt(|checker| checker.assign(assignment, &context));
                continue;
            }
            self.attempt(|checker| match statement {
                Stmt::Expr(syn::Expr::If(choice), _) => checker.branch(choice, &context),
                Stmt::Expr(syn::Expr::ForLoop(turns), _) => checker.repeat(turns, &context),
                _ => checker.binding_or_check(statement, &mut context),
            });
        }
    }

    /// The value of a block inside an expression.
    pub(super) fn block_value(&mut self, statements: &[Stmt], start: Span, context: &Context) -> Result<Value> {
        let Some((Stmt::Expr(last, None), others)) = statements.split_last() else {
            return Err(context.error(&start, "this block must end with its value"));
        };
        let mut context = context.clone();
        others.iter().try_for_each(|statement| self.binding_or_check(statement, &mut context))?;
        self.value(last, &context)
    }

    fn binding_or_check(&mut self, statement: &Stmt, context: &mut Context) -> Result<()> {
        match statement {
            Stmt::Local(binding) => self.bind_let(binding, context),
            Stmt::Macro(syn::StmtMacro { mac, .. }) | Stmt::Expr(syn::Expr::Macro(syn::ExprMacro { mac, .. }), _) => {
                self.require(mac, context)
            }
            Stmt::Expr(syn::Expr::If(choice), _)
                if choice.else_branch.is_none() && first_target(std::slice::from_ref(statement)).is_none() =>
            {
                self.branch(choice, context)
            }
            Stmt::Expr(expr, _) => {
                self.value(expr, context)?;
                Err(context.error(expr, "this value is not used; assign it to an output"))
            }
            Stmt::Item(item) => Err(context.error(item, "write a helper as `let name = |x| ...;`")),
        }
    }

    pub(super) fn value_or_helper(&mut self, expr: &syn::Expr, context: &Context) -> Result<Value> {
        let syn::Expr::Closure(closure) = expr else { return self.value(expr, context) };
        let helper = Helper { closure: closure.clone(), scope: context.scope.clone(), origin: context.origin.clone() };
        Ok(Value::Helper(Rc::new(helper)))
    }

    pub(super) fn bind_let(&mut self, binding: &syn::Local, context: &mut Context) -> Result<()> {
        let value = match binding.init.as_ref().filter(|init| init.diverge.is_none()).map(|init| &*init.expr) {
            Some(expr) => self.value_or_helper(expr, context),
            None => Err(context.error(binding, "expected `let name = value;`")),
        };
        self.bind_pattern(&binding.pat, value.clone().unwrap_or_else(Value::Failed), true, context)?;
        value.map(drop)
    }

    pub(super) fn bind_pattern(
        &mut self,
        pattern: &syn::Pat,
        value: Value,
        names_it: bool,
        context: &mut Context,
    ) -> Result<()> {
        match (pattern, value) {
            (syn::Pat::Wild(_), _) => {}
            (syn::Pat::Ident(syn::PatIdent { ident, mutability: None, by_ref: None, subpat: None, .. }), value) => {
                let name = syn::ext::IdentExt::unraw(ident).to_string();
                if let (Value::Node(node), true) = (&value, names_it) {
                    self.node_names.entry(*node).or_insert_with(|| name.clone());
                }
                context.scope.bind(name, value);
            }
            (syn::Pat::Type(typed), Value::Node(node)) => {
                let ty = self.type_named(&quote::ToTokens::to_token_stream(&typed.ty).to_string());
                let node =
                    ty.and_then(|ty| self.convert(node, ty, context)).map_err(|why| context.error(&typed.ty, why))?;
                self.bind_pattern(&typed.pat, Value::Node(node), names_it, context)?;
            }
            (syn::Pat::Type(typed), failed @ Value::Failed(_)) => {
                self.bind_pattern(&typed.pat, failed, false, context)?
            }
            (syn::Pat::Tuple(tuple), failed @ Value::Failed(_)) => {
                tuple.elems.iter().try_for_each(|item| self.bind_pattern(item, failed.clone(), false, context))?;
            }
            (syn::Pat::Tuple(tuple), Value::Tuple(values)) if tuple.elems.len() == values.len() => {
                tuple
                    .elems
                    .iter()
                    .zip(values)
                    .try_for_each(|(item, value)| self.bind_pattern(item, value, names_it, context))?;
            }
            _ => return Err(context.error(pattern, "expected a name, or a tuple with a name for each value")),
        }
        Ok(())
    }

    /// `for step in 0..turns { ... }`
    fn repeat(&mut self, written: &syn::ExprForLoop, context: &Context) -> Result<()> {
        let (syn::Expr::Range(range), None) = (&*written.expr, self.repeat) else {
            return Err(context.error(&written.for_token, "expected `for name in 0..turns`, outside any other `for`"));
        };
        let Ends { start: first, length: turns, .. } = self.ends(range, context)?;
        if !self.nodes.dependence(turns).is_uniform() {
            return Err(context.error(range, "the turns of a `for` may rest only on sizes and attributes"));
        }
        let (mut turn, mut inner) = (self.nodes.typed(Expr::Turn, oploom_ir::Ty::Exact), context.clone());
        if let Some(first) = first {
            turn = self.apply_at(Func::Add, &[turn, first], range, context)?;
        }
        self.bind_pattern(&written.pat, Value::Node(turn), true, &mut inner)?;
        self.repeat = Some((self.statements.len(), turns));
        self.run_block(&written.body.stmts, &inner);
        self.repeat = None;
        Ok(())
    }

    fn branch(&mut self, choice: &syn::ExprIf, context: &Context) -> Result<()> {
        let condition = self.node_of_type(&choice.cond, BOOL, context)?;
        self.expect_list_at(condition, false, &choice.cond, context);
        let then = self.assuming(condition, true, context);
        self.run_block(&choice.then_branch.stmts, &then);
        let other = self.assuming(condition, false, context);
        match choice.else_branch.as_ref().map(|(_, branch)| &**branch) {
            Some(syn::Expr::If(next)) => self.branch(next, &other)?,
            Some(syn::Expr::Block(block)) => self.run_block(&block.block.stmts, &other),
            _ => {}
        }
        Ok(())
    }

    /// The free indices of `nodes`, in order of first mention.
    pub(super) fn free_indices(&self, nodes: impl IntoIterator<Item = NodeId>) -> Vec<IndexId> {
        let mut indices = Vec::new();
        for index in nodes.into_iter().flat_map(|node| bits(self.nodes.dependence(node).indices)) {
            if !indices.contains(&index) {
                indices.push(index);
            }
        }
        indices
    }

    fn require(&mut self, call: &syn::Macro, context: &Context) -> Result<()> {
        let usage = || context.error(call, "expected `require!(condition, \"message\")`");
        let args = call.parse_body_with(Punctuated::<syn::Expr, Token![,]>::parse_terminated).map_err(|_| usage())?;
        let (condition, text) = match args.iter().collect::<Vec<_>>()[..] {
            _ if !call.path.is_ident("require") || context.section != Section::Compute => return Err(usage()),
            [condition] => (condition, None),
            [condition, syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(text), .. })] => (condition, Some(text)),
            _ => return Err(usage()),
        };
        let holds = self.node_of_type(condition, BOOL, context)?;
        self.expect_list_at(holds, false, condition, context);
        let message = match text {
            Some(text) => self.message(text, context)?,
            None => {
                let written = condition.span().source_text().unwrap_or_default();
                Message {
                    pieces: leak([leak_text(format!("`{written}` does not hold"))]),
                    values: &[],
                    rule: None,
                    is_implied: false,
                }
            }
        };
        self.add_check(holds, message, condition.span(), context);
        Ok(())
    }

    /// Adds a statement that fails where it is reached and `holds` is false.
    pub(super) fn add_check(&mut self, mut holds: NodeId, message: Message, at: Span, context: &Context) {
        if let Some(guard) = context.guard {
            let skipped = self.function(Func::Not, [guard], BOOL);
            holds = self.function(Func::Or, [skipped, holds], BOOL);
        }
        self.node_places.entry(holds).or_insert_with(|| context.origin.place(at));
        let indices = leak(self.free_indices([holds].into_iter().chain(message.values.iter().copied())));
        let action = Action::Require(holds, message);
        self.statements.push(Statement { when: context.when, repeat: self.repeat, indices, action });
    }

    /// Splits text at each `{name}`.
    fn message(&mut self, text: &syn::LitStr, context: &Context) -> Result<Message> {
        let (mut pieces, mut values) = (Vec::new(), Vec::new());
        let whole = text.value();
        let mut rest = whole.as_str();
        while let Some((before, after)) = rest.split_once('{') {
            let (name, after) = after.split_once('}').unwrap_or_default();
            let mut name: syn::Ident =
                syn::parse_str(name).map_err(|_| context.error(text, "expected a name between `{` and `}`"))?;
            name.set_span(text.span());
            let node = self.node(&syn::ExprPath { attrs: vec![], qself: None, path: name.into() }.into(), context)?;
            self.expect_list_at(node, false, text, context);
            values.push(self.settle(node, context).map_err(|why| context.error(text, why))?);
            pieces.push(leak_text(before));
            rest = after;
        }
        pieces.push(leak_text(rest));
        Ok(Message { pieces: leak(pieces), values: leak(values), rule: None, is_implied: false })
    }
}
