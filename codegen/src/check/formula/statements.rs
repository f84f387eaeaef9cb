//! Statements: `let`, assignments, `require!`, and `if` around them.

use std::rc::Rc;

use oploom_ir::{Action, Expr, Func, IndexId, Message, NodeId, Role, Shape, Statement, TensorId, bits};
use proc_macro2::Span;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Stmt, Token};

use super::super::Checker;
use super::{BOOL, Context, Helper, Section, Value, syntax};
use crate::error::Result;
use crate::yaml::Yaml;
use crate::{leak, leak_text};

/// The left side of the first assignment among `statements`.
fn first_target(statements: &[Stmt]) -> Option<&syn::Expr> {
    fn within(expr: &syn::Expr) -> Option<&syn::Expr> {
        match expr {
            syn::Expr::Assign(assignment) => Some(&assignment.left),
            syn::Expr::Block(block) => first_target(&block.block.stmts),
            syn::Expr::If(choice) => {
                first_target(&choice.then_branch.stmts).or_else(|| within(&choice.else_branch.as_ref()?.1))
            }
            _ => None,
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
            for tensor in 0..self.tensors.len() {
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
            let inputs = (0..self.tensors.len()).filter(|&input| self.tensors[input].role == Role::Input);
            let inputs = leak(inputs.filter(is_source));
            if inputs.is_empty() {
                return Err(key.error(format!("{name} needs a `shape`, since no input is broadcast to it")));
            }
            self.tensors[tensor].shape = Shape::Broadcast(inputs);
        }
        Ok(())
    }

    pub(super) fn is_written(&self, tensor: TensorId) -> bool {
        self.statements.iter().any(|s| matches!(s.action, Action::Store(access, _) if access.tensor == tensor))
    }

    fn run_block(&mut self, statements: &[Stmt], context: &Context) {
        let mut context = context.clone();
        for (at, statement) in statements.iter().enumerate() {
            if let Some(target) = first_target(&statements[at..]) {
                context.target = Some(Rc::new((target.clone(), context.origin.clone())));
            }
            self.attempt(|checker| match statement {
                Stmt::Expr(syn::Expr::Assign(assignment), _) => checker.assign(assignment, &context),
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

    pub(super) fn bind_let(&mut self, binding: &syn::Local, context: &mut Context) -> Result<()> {
        let value = match binding.init.as_ref().filter(|init| init.diverge.is_none()).map(|init| &*init.expr) {
            Some(syn::Expr::Closure(closure)) => {
                let helper =
                    Helper { closure: closure.clone(), scope: context.scope.clone(), origin: context.origin.clone() };
                Ok(Value::Helper(Rc::new(helper)))
            }
            Some(expr) => self.value(expr, context),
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
        let (first, turns) = self.range_of_turns(range, context)?;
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

    /// Whether computing `roots` reads the tensor, other than through a reduction, which is finished first.
    fn reads(&self, roots: impl IntoIterator<Item = NodeId>, tensor: TensorId) -> bool {
        let cut = Vec::from_iter(
            self.nodes
                .all()
                .iter()
                .map(|&node| if let Expr::Reduce(..) = node.0 { oploom_ir::Node(Expr::Turn, node.1) } else { node }),
        );
        oploom_ir::reachable(&cut, roots).iter().any(|&node| matches!(cut[node].0, Expr::Load(oploom_ir::Access { tensor: read, .. }, _) | Expr::Flat(read, _) if read == tensor))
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

    fn assign(&mut self, assignment: &syn::ExprAssign, context: &Context) -> Result<()> {
        let syn::ExprAssign { left, right, .. } = assignment;
        let access = self.access(left, context)?;
        let tensor = self.tensors[access.tensor];
        let value = self.node_of_type(right, tensor.ty, context)?;
        self.expect_list_at(value, false, right, context);
        if let (Shape::Dims(dims), syn::Expr::Index(_)) = (tensor.shape, &**left) {
            let single = dims.iter().zip(access.subscripts).filter(|pair| matches!(pair.0, oploom_ir::Dim::Size(_)));
            single.for_each(|(_, &node)| _ = self.expect_list_at(node, false, left, context));
        }
        let indices = self.free_indices(access.subscripts.iter().copied());
        let is_read =
            self.nodes.all().iter().any(|node| matches!(node.0, Expr::Load(oploom_ir::Access { tensor, .. }, _) | Expr::Flat(tensor, _) if tensor == access.tensor));
        let why = if tensor.role == Role::Input {
            format!("{} is an input, so it cannot be written", tensor.name)
        } else if self.repeat.is_some() && self.reads(access.subscripts.iter().copied().chain([value]), access.tensor) {
            format!("this reads {} as it writes it; go through another local", tensor.name)
        } else if is_read && self.repeat.is_none() {
            format!("{} has been read, so it cannot be written again", tensor.name)
        } else if context.guard.is_some() {
            "this stands under an `if` that varies by element; move the `if` to the right of `=`".to_owned()
        } else {
            // An index with no range is more likely a misspelt name, and is reported as that.
            let is_stray = |index: &IndexId| !indices.contains(index) && self.indices[*index].range.is_some();
            let Some(stray) = self.free_indices([value]).into_iter().find(is_stray) else {
                let action = Action::Store(access, value);
                self.statements.push(Statement {
                    when: context.when,
                    repeat: self.repeat,
                    indices: leak(indices),
                    action,
                });
                return Ok(());
            };
            format!(
                "the right side varies with `{}`, which the left side lacks; reduce over it",
                self.indices[stray].name
            )
        };
        Err(context.error(left, why))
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
        let mut holds = self.node_of_type(condition, BOOL, context)?;
        self.expect_list_at(holds, false, condition, context);
        if let Some(guard) = context.guard {
            let skipped = self.apply_at(Func::Not, &[guard], call, context)?;
            holds = self.apply_at(Func::Or, &[skipped, holds], call, context)?;
        }
        let message = match text {
            Some(text) => self.message(text, context)?,
            None => {
                let written = condition.span().source_text().unwrap_or_default();
                Message { pieces: leak([leak_text(format!("`{written}` does not hold"))]), values: &[], rule: None }
            }
        };
        let indices = leak(self.free_indices([holds].into_iter().chain(message.values.iter().copied())));
        self.statements.push(Statement {
            when: context.when,
            repeat: self.repeat,
            indices,
            action: Action::Require(holds, message),
        });
        Ok(())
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
        Ok(Message { pieces: leak(pieces), values: leak(values), rule: None })
    }
}
