//! `shape`, `values` and `dims`.

use oploom_ir::{Dim, Expr, Measure, NodeId, Role, Shape, SizeId, Tensor, TensorId};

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
            self.attempt(|checker| checker.size_named(key, name_of(key)?));
        }
        self.read_helpers(shared.get("helpers"))?;
        if !self.errors.is_empty() {
            return Ok(());
        }
        for (key, formula) in spec.entries_of("dims")? {
            self.attempt(|checker| {
                let size = checker.size_named(key, &key.text()?)?;
                let wording = format!("{} must be {}", key.text()?, formula.text()?.trim());
                checker.derive(size, formula, wording)
            });
        }
        for tensor in 0..self.tensors.len() {
            self.attempt(|checker| checker.read_shape(tensor));
        }
        if self.errors.is_empty() { self.check_sources() } else { Ok(()) }
    }

    fn declare_sizes(&mut self, definition: &Yaml) -> Result<()> {
        for entry in definition.items_of("values") {
            self.size_named(entry, name_of(entry)?)?;
        }
        let Some(Yaml { kind: Kind::List(entries), .. }) = definition.get("shape") else { return Ok(()) };
        for entry in entries {
            match piece(entry)? {
                Piece::Name(name) if !self.is_attribute(&name) => _ = self.size_named(entry, &name)?,
                Piece::Run(name, _) if !matches!(self.names.get(&name), Some(Declared::Run(_))) => {
                    self.declare(entry, &name, Declared::Run(self.runs.len()))?;
                    self.runs.push(leak_text(name));
                }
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

    fn derive(&mut self, size: SizeId, formula: &Yaml, wording: String) -> Result<()> {
        let node = self.size_formula(formula, 0)?;
        self.derived.insert(size, (node, wording, formula.place.clone()));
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
                let length = length.map(|start| self.size_formula(entry, start)).transpose()?;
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
                    self.derive(size, entry, format!("the size written `{name}` must have that value"))?;
                }
                Ok(Dim::Size(size))
            }
        }
    }

    fn reads_a_size(&self, node: NodeId) -> bool {
        self.nodes.reachable(node).any(|expr| match expr {
            Expr::Measure(Measure::Rank, Some(tensor)) => self.tensors[tensor].role != Role::Input,
            Expr::Size(_) | Expr::Count(_) | Expr::Measure(..) => true,
            _ => false,
        })
    }

    /// Every size and run must follow from the inputs, read in order.
    fn check_sources(&self) -> Result<()> {
        let mut has_size: Vec<bool> = (0..self.sizes.len()).map(|size| self.derived.contains_key(&size)).collect();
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
            for dim in dims {
                let (known, name) = match dim {
                    Dim::Size(size) => (&mut has_size[size], self.sizes[size]),
                    Dim::Run(run, Some(length)) if *lengths[run].get_or_insert(length) != length => {
                        return Err(key.error(format!("..{} already has another length", self.runs[run])));
                    }
                    Dim::Run(run, _) => (&mut has_run[run], self.runs[run]),
                };
                if tensor.role != Role::Input && !*known {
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
            Shape::Dims(_) => format!("[{}]", written.collect::<Vec<_>>().join(comma)),
            Shape::Values(sizes) => format!("[{}]", sizes.len()),
            Shape::Broadcast(inputs) => {
                let names = inputs.iter().map(|&input| self.tensors[input].name);
                format!("broadcast({})", names.collect::<Vec<_>>().join(comma))
            }
        }
    }
}
