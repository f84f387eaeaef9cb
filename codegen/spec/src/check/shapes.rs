//! `shape`, `values` and `dims`.

use oploom_ir::{Dim, Expr, Measure, Members, NodeId, Role, Shape, SizeId, Tensor, TensorId};

use super::{Checker, Declared, Shared, is_name, name_of};
use crate::error::{Result, unknown};
use crate::yaml::{Kind, Yaml};
use crate::{leak, leak_text};

/// An entry of a shape pattern, as written.
enum Piece {
    Name(String),
    /// `..A`, and where in the text its length starts, if it has one.
    Run(String, Option<usize>),
    Formula,
}

fn piece(entry: &Yaml) -> Result<Piece> {
    let text = entry.text()?;
    if text.matches('(').count() > text.matches(')').count() {
        return Err(entry.error("YAML splits this entry at its comma; put it in quotes"));
    }
    let Some(run) = text.strip_prefix("..") else {
        return Ok(if is_name(&text) { Piece::Name(text) } else { Piece::Formula });
    };
    let name = run.split('(').next().unwrap_or_default();
    if !is_name(name) {
        return Err(entry.error("a run of dimensions is written `..A` or `..A(length)`"));
    }
    Ok(Piece::Run(name.to_owned(), text.find('(')))
}

impl Checker {
    pub(super) fn read_shapes(&mut self, spec: &Yaml, shared: &Shared) -> Result<()> {
        // A formula may name a size that a later entry binds, so every name is declared first.
        for (_, definition) in self.tensor_entries.clone() {
            self.attempt(|checker| checker.declare_sizes(&definition));
        }
        for (key, _) in spec.entries_of("dims")? {
            self.attempt(|checker| checker.derived_name(key));
        }
        self.read_helpers(shared.get("helpers").into_iter().chain(spec.items_of("helpers")))?;
        if !self.errors.is_empty() {
            return Ok(());
        }
        for (key, formula) in spec.entries_of("dims")? {
            self.attempt(|checker| {
                let name = checker.derived_name(key)?;
                if let Kind::Map(_) = formula.kind {
                    return checker.declare_count(name, key, formula);
                }
                let text = formula.text()?;
                let wording = format!("{} must be {}", key.text()?, text.trim());
                checker.derive(name, formula, (!checker.has_inner_name(&text)).then_some(wording))
            });
        }
        for tensor in 0..self.tensors.len() {
            self.attempt(|checker| checker.read_shape(tensor));
        }
        if self.errors.is_empty() { self.check_sources() } else { Ok(()) }
    }

    /// A key of `dims`: a size, or a run if it is written `..A`.
    fn derived_name(&mut self, key: &Yaml) -> Result<Declared> {
        match piece(key)? {
            Piece::Run(name, None) => self.run_named(key, &name).map(Declared::Run),
            _ => self.size_named(key, name_of(key)?).map(Declared::Size),
        }
    }

    fn run_named(&mut self, key: &Yaml, name: &str) -> Result<usize> {
        if let Some(&Declared::Run(run)) = self.names.get(name) {
            return Ok(run);
        }
        self.declare(key, name, Declared::Run(self.runs.len()))?;
        self.runs.push(leak_text(name));
        Ok(self.runs.len() - 1)
    }

    /// `many: { K: Parts }` or `many: true`
    fn members(&mut self, many: &Yaml) -> Result<Members> {
        if let Kind::Bool(true) = many.kind {
            return Ok(Members::Broadcast);
        }
        let [(size, run)] = many.entries()? else {
            return Err(many.error("expected the size that differs and the name of their list, as in `{ K: Parts }`"));
        };
        Ok(Members::Like(self.size_named(size, name_of(size)?)?, self.run_named(run, name_of(run)?)?))
    }

    fn declare_sizes(&mut self, definition: &Yaml) -> Result<()> {
        definition.get("many").map(|many| self.members(many)).transpose()?;
        for entry in definition.items_of("values") {
            self.size_named(entry, name_of(entry)?)?;
        }
        let Some(Yaml { kind: Kind::List(entries), .. }) = definition.get("shape") else { return Ok(()) };
        for entry in entries {
            match piece(entry)? {
                Piece::Name(name) if !self.is_attribute(&name) => _ = self.size_named(entry, &name)?,
                Piece::Run(name, _) => _ = self.run_named(entry, &name)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn is_attribute(&self, name: &str) -> bool {
        matches!(self.names.get(name), Some(Declared::Attribute(_)))
    }

    fn size_named(&mut self, key: &Yaml, name: &str) -> Result<SizeId> {
        if let Some(&Declared::Size(size)) = self.names.get(name) {
            return Ok(size);
        }
        self.declare(key, name, Declared::Size(self.sizes.len()))?;
        self.sizes.push(leak_text(name));
        Ok(self.sizes.len() - 1)
    }

    fn derive(&mut self, name: Declared, formula: &Yaml, wording: Option<String>) -> Result<()> {
        let node = self.size_formula(formula, 0, matches!(name, Declared::Run(_)))?;
        self.derived.insert(name, (node, wording, formula.place.clone()));
        Ok(())
    }

    fn read_shape(&mut self, tensor: TensorId) -> Result<()> {
        let (key, definition) = self.tensor_entries[tensor].clone();
        let role = self.tensors[tensor].role;
        self.tensors[tensor].shape = match (definition.get("values"), definition.get("shape")) {
            (Some(values), _) => {
                let sizes = values.items().iter().map(|entry| self.size_named(entry, &entry.text()?));
                Shape::Values(leak(sizes.collect::<Result<Vec<_>>>()?))
            }
            _ if self.tensors[tensor].is_list() => Shape::List(None),
            (_, Some(Yaml { kind: Kind::List(entries), .. })) => {
                Shape::Dims(leak(entries.iter().map(|entry| self.dim(entry)).collect::<Result<Vec<_>>>()?))
            }
            (_, Some(shape @ Yaml { kind: Kind::Map(_), .. })) if role != Role::Input => {
                shape.only_keys(&["broadcast"])?;
                let inputs = shape.require("broadcast")?.items().iter().map(|input| self.input_at(input));
                Shape::Broadcast(leak(inputs.collect::<Result<Vec<_>>>()?))
            }
            (_, Some(shape)) => return Err(shape.error("expected a list of sizes, such as `[N, C]`")),
            (_, None) if role == Role::Local => return Err(key.error("a local needs a `shape`")),
            (_, None) => Shape::Any,
        };
        if let Some(many) = definition.get("many") {
            let members = self.members(many)?;
            let has_size =
                |size| matches!(self.tensors[tensor].shape, Shape::Dims(dims) if dims.contains(&Dim::Size(size)));
            if members == Members::Broadcast && (role != Role::Input || self.tensors[tensor].shape != Shape::Any) {
                return Err(many.error("a list that is broadcast is an input with no `shape`"));
            } else if role == Role::Local || matches!(members, Members::Like(size, _) if !has_size(size)) {
                return Err(many.error("a list is an input or an output, and its `shape` has the size that differs"));
            }
            self.tensors[tensor].members = members;
        }
        Ok(())
    }

    fn input_at(&self, key: &Yaml) -> Result<TensorId> {
        let (name, inputs) = (key.text()?, self.tensors.iter().filter(|tensor| tensor.role == Role::Input));
        let found = inputs.clone().position(|tensor| tensor.name == name);
        found.ok_or_else(|| key.error(unknown("input", &name, inputs.map(|tensor| tensor.name))))
    }

    fn dim(&mut self, entry: &Yaml) -> Result<Dim> {
        match piece(entry)? {
            Piece::Run(name, length) => {
                let run = self.runs.iter().position(|run| *run == name).unwrap_or_default();
                let length = length.map(|start| self.size_formula(entry, start, false)).transpose()?;
                if length.is_some_and(|length| self.reads_a_size(length)) {
                    return Err(entry.error("a run's length may rest only on attributes and `rank(input)`"));
                }
                Ok(Dim::Run(run, length))
            }
            Piece::Name(name) if !self.is_attribute(&name) => self.size_named(entry, &name).map(Dim::Size),
            _ => {
                // A formula is a derived size that has its own text for a name.
                let name: String = entry.text()?.split_whitespace().collect();
                let size = self.sizes.iter().position(|size| *size == name).unwrap_or(self.sizes.len());
                if size == self.sizes.len() {
                    self.sizes.push(leak_text(&name));
                    if name.parse::<u32>().is_err() {
                        self.derive(
                            Declared::Size(size),
                            entry,
                            Some(format!("the size written `{name}` must have that value")),
                        )?;
                    }
                }
                Ok(Dim::Size(size))
            }
        }
    }

    fn reads_a_size(&self, node: NodeId) -> bool {
        self.nodes.reachable(node).any(|expr| match expr {
            Expr::Measure(Measure::Rank, Some(tensor)) => self.tensors[tensor].role != Role::Input,
            Expr::Size(_) | Expr::Run(_) | Expr::Shape(_) | Expr::Contents(_) | Expr::Measure(..) => true,
            _ => false,
        })
    }

    /// The subscripts of a tensor's one element, if its shape is `[]` or `[1]`.
    pub(super) fn single_element(&mut self, tensor: TensorId) -> Option<&'static [NodeId]> {
        match self.tensors[tensor].shape {
            Shape::Dims([]) => Some(&[]),
            Shape::Dims(&[Dim::Size(size)]) if self.sizes[size] == "1" => {
                Some(leak([self.nodes.typed(Expr::Literal(0.into()), oploom_ir::Ty::Exact)]))
            }
            _ => None,
        }
    }

    /// Every size and run must follow from the inputs, read in order.
    fn check_sources(&self) -> Result<()> {
        let mut has_size: Vec<bool> = (0..self.sizes.len())
            .map(|size| {
                self.derived.contains_key(&Declared::Size(size))
                    || self.counted.contains_key(&size)
                    || self.sizes[size].parse::<u32>().is_ok()
            })
            .collect();
        let mut has_run = vec![false; self.runs.len()];
        let mut lengths = vec![None; self.runs.len()];
        for (tensor, (key, _)) in self.tensors.iter().zip(&self.tensor_entries) {
            let dims = match tensor.shape {
                Shape::Dims(dims) => dims.to_vec(),
                Shape::Values(sizes) => sizes.iter().copied().map(Dim::Size).collect(),
                _ => continue,
            };
            let is_open = |dim: &&Dim| matches!(**dim, Dim::Run(run, None) if !has_run[run]);
            if tensor.role == Role::Input && dims.iter().filter(is_open).count() > 1 {
                return Err(
                    key.error("only one run here may have an unknown length; give the others one, as in `..A(axis)`")
                );
            }
            if let Members::Like(size, run) = tensor.members {
                if tensor.role == Role::Output && !self.derived.contains_key(&Declared::Run(run)) {
                    return Err(key.error(format!("nothing gives `{0}`: add `..{0}` to `dims`", self.runs[run])));
                }
                (has_size[size], has_run[run]) = (true, true);
            }
            for dim in dims {
                let (known, name) = match dim {
                    Dim::Size(size) => (&mut has_size[size], self.sizes[size]),
                    Dim::Run(run, Some(length)) if *lengths[run].get_or_insert(length) != length => {
                        return Err(key.error(format!("..{} already has another length", self.runs[run])));
                    }
                    Dim::Run(run, _) => (&mut has_run[run], self.runs[run]),
                };
                let is_derived = matches!(dim, Dim::Run(run, _) if self.derived.contains_key(&Declared::Run(run)));
                if tensor.role != Role::Input && !*known && !is_derived {
                    return Err(key.error(format!("nothing gives `{name}`: no input has it, and it is not in `dims`")));
                }
                *known = true;
            }
        }
        Ok(())
    }

    /// A tensor's shape as messages and pages show it.
    pub(super) fn spell_shape(&self, tensor: &Tensor, comma: &str) -> String {
        let id = self.tensors.iter().position(|other| other.name == tensor.name).unwrap_or_default();
        let written = self.tensor_entries[id].1.items_of("shape").iter().filter_map(|entry| entry.text().ok());
        match tensor.shape {
            Shape::Any => "any".to_owned(),
            Shape::List(_) => format!(
                "[{}]",
                self.tensor_entries[id]
                    .1
                    .get("length")
                    .and_then(|length| length.text().ok())
                    .unwrap_or("any".to_owned())
            ),
            Shape::Dims(_) => format!("[{}]", written.collect::<Vec<_>>().join(comma)),
            Shape::Values(sizes) => format!("[{}]", sizes.len()),
            Shape::Broadcast(inputs) => {
                let names = inputs.iter().map(|&input| self.tensors[input].name);
                format!("broadcast({})", names.collect::<Vec<_>>().join(comma))
            }
        }
    }
}
