//! Rules on shapes, and their inference.

use oploom_ir::{self as ir, Dim, Members, RuleKind, RunId, SizeId, TensorId};

use super::{Found, Verifier};
use crate::{Known, Shape, join};

fn dimension(size: Known) -> Option<usize> {
    if let Known::Is(value) = size { usize::try_from(value.int()).ok() } else { None }
}

impl Verifier<'_> {
    /// Gives the length of a run, before [`Verifier::shapes`].
    pub fn run_length(&mut self, run: RunId, length: Known) {
        self.run_lengths[run] = length;
    }

    /// Every operand matches its pattern. This binds the sizes that the patterns name.
    pub fn shapes(&mut self, rule: usize) {
        for tensor in 0..self.op.outputs().end {
            // Each member of a list gives its own value to one size.
            let mut own_sizes = Vec::new();
            self.for_each_member(tensor, |verifier| {
                let matched = match verifier.op.tensors[tensor].shape {
                    ir::Shape::Dims(pattern) => verifier.match_pattern(tensor, pattern),
                    ir::Shape::Values(sizes) => verifier.match_values(tensor, sizes),
                    ir::Shape::List(_) if !verifier.can_be_list(tensor) => {
                        Err(format!("{} has shape {}", verifier.name(tensor), verifier.declared[tensor].shape))
                    }
                    ir::Shape::Any | ir::Shape::Broadcast(_) | ir::Shape::List(_) => Ok(()),
                };
                if let Err(found) = matched {
                    verifier.refuse(rule, "shape-mismatch", &found);
                }
                if let Members::Like(size, _) = verifier.op.tensors[tensor].members {
                    own_sizes.push(dimension(verifier.sizes[size].value));
                }
            });
            if let (Members::Like(_, run), [_, ..]) = (self.op.tensors[tensor].members, &own_sizes[..]) {
                self.runs[run] = Found { value: Shape::ranked(own_sizes), source: Some(tensor) };
                self.for_each_member(tensor, |_| {});
            }
        }
    }

    /// An output whose pattern has several derived runs can be compared with its declared shape only once they are all known.
    pub(super) fn check_declared_outputs(&mut self) {
        let Some(rule) = self.op.rules.iter().position(|rule| rule.0 == RuleKind::Shapes) else { return };
        for tensor in self.op.outputs() {
            let (ir::Shape::Dims(pattern), declared) = (self.op.tensors[tensor].shape, &self.declared[tensor].shape)
            else {
                continue;
            };
            if let Some(inferred) = self.instantiate(pattern).filter(|inferred| inferred.merge(declared).is_none())
                && self.errors.is_empty()
            {
                self.refuse(rule, "shape-mismatch", &format!("{} is {declared}, not {inferred}", self.name(tensor)));
            }
        }
    }

    /// Derives a run from a list, and checks it against an operand that has it.
    pub fn derive_run(&mut self, rule: usize) {
        let RuleKind::DeriveRun(run, node) = self.op.rules[rule].0 else { return };
        let items = match self.items(node) {
            items if items.as_slice().contains(&Known::Undefined) => return self.report_undefined(rule, node),
            ir::Items::Many(items) => items,
            ir::Items::One(_) => return,
        };
        let is_size =
            |item: &Known| *item == Known::Unknown || dimension(*item).is_some_and(|size| i64::try_from(size).is_ok());
        let (spelled, Found { value: found, source }) = (super::lists::spell(&items), self.runs[run].clone());
        match found.merge(&Shape::ranked(items.iter().copied().map(dimension))) {
            _ if !items.iter().all(is_size) => self.refuse(
                rule,
                "size-mismatch",
                &format!("that is {spelled}, which no shape can be{}", self.given(node)),
            ),
            Some(value) => {
                self.runs[run].value = value;
                self.op
                    .variadic()
                    .filter(|list| list.2 == run)
                    .into_iter()
                    .for_each(|(list, ..)| self.for_each_member(list, |_| {}));
            }
            None => {
                let source = source.map_or("an operand", |source| self.name(source));
                self.refuse(
                    rule,
                    "size-mismatch",
                    &format!("that is {spelled}, but {source} has {found}{}", self.given(node)),
                );
            }
        }
    }

    fn can_be_list(&self, tensor: TensorId) -> bool {
        let rank = self.declared[tensor].shape.dims().map_or(1, <[_]>::len);
        rank == 1 || (rank == 0 && self.op.tensors[tensor].may_be_scalar)
    }

    fn match_values(&mut self, tensor: TensorId, sizes: &[SizeId]) -> Result<(), String> {
        let shape = &self.declared[tensor].shape;
        if shape.merge(&Shape::fixed(&[sizes.len()])).is_none() {
            return Err(format!("{} has shape {shape}", self.name(tensor)));
        }
        let values = self.contents(tensor).unwrap_or_default();
        sizes.iter().zip(values).try_for_each(|(&size, &value)| self.bind_size(size, value.int(), tensor))
    }

    fn match_pattern(&mut self, tensor: TensorId, pattern: &[Dim]) -> Result<(), String> {
        let shape = self.declared[tensor].shape.clone();
        let Some(mut rest) = shape.dims() else { return Ok(()) };
        let wrong_rank = |needs: String| format!("{} is {shape}, of rank {}, {needs}", self.name(tensor), rest.len());
        let length = |dim: &Dim| match *dim {
            Dim::Size(_) => Some(1),
            Dim::Run(run, _) => match self.run_lengths[run] {
                Known::Is(length) => Some(length.int().min(i64::MAX.into())),
                Known::Undefined => Some(-1),
                Known::Unknown => self.runs[run].value.dims().map(|dims| dims.len() as i128),
            },
        };
        let lengths: Vec<_> = pattern.iter().map(length).collect();
        let open = lengths.iter().filter(|length| length.is_none()).count();
        let needed: i128 = lengths.iter().flatten().sum();
        let spare = rest.len() as i128 - needed;
        if lengths.iter().flatten().any(|&length| length < 0) {
            return Err(wrong_rank("and the length of a run is negative".to_owned()));
        } else if spare < 0 || (spare > 0 && open == 0) {
            return Err(wrong_rank(format!("not {needed}{}", if open > 0 { " or more" } else { "" })));
        } else if open > 1 {
            // An earlier operand of unknown rank would have told the runs apart.
            return Ok(());
        }
        let mut first_fault = Ok(());
        for (dim, length) in pattern.iter().zip(lengths) {
            let dims;
            (dims, rest) = rest.split_at(length.unwrap_or(spare) as usize);
            first_fault = first_fault.and(match (*dim, dims) {
                (Dim::Size(size), &[Some(value)]) => self.bind_size(size, value as i128, tensor),
                (Dim::Size(_), _) => Ok(()),
                (Dim::Run(run, _), _) => self.bind_run(run, Shape::ranked(dims.iter().copied()), tensor),
            });
        }
        first_fault
    }

    fn bind_size(&mut self, size: SizeId, value: i128, tensor: TensorId) -> Result<(), String> {
        match self.sizes[size] {
            Found { value: Known::Is(earlier), source: Some(source) } if earlier.int() != value => {
                let (name, source, here) = (self.op.sizes[size], self.name(source), self.name(tensor));
                return Err(format!("{name} is {earlier} in {source} but {value} in {here}"));
            }
            Found { value: Known::Is(written), .. } if written.int() != value => {
                return Err(format!("{} has {value} in place of {written}", self.name(tensor)));
            }
            Found { value: Known::Is(_), .. } => {}
            _ => self.sizes[size] = Found { value: Known::int(value), source: Some(tensor) },
        }
        Ok(())
    }

    fn bind_run(&mut self, run: RunId, dims: Shape, tensor: TensorId) -> Result<(), String> {
        let earlier = &self.runs[run];
        let source = earlier.source.unwrap_or(tensor);
        let value = earlier.value.merge(&dims).ok_or_else(|| {
            let (name, source, here) = (self.op.runs[run], self.name(source), self.name(tensor));
            format!("..{name} is {} in {source} but {dims} in {here}", earlier.value)
        })?;
        self.runs[run] = Found { value, source: Some(source) };
        Ok(())
    }

    /// Each of the tensors with its shape, and a list that is broadcast member by member.
    fn spelled_out(&self, tensors: impl IntoIterator<Item = TensorId>) -> Vec<(TensorId, Shape)> {
        let members = |tensor: TensorId| match self.op.tensors[tensor].members {
            Members::Broadcast => self.broadcast_members().map(|shape| (tensor, shape.clone())).collect(),
            _ => vec![(tensor, self.shape_of(tensor))],
        };
        tensors.into_iter().flat_map(members).collect()
    }

    fn broadcast_of(&self, inputs: &[TensorId]) -> Option<Shape> {
        let inputs = self.spelled_out(inputs.iter().copied());
        inputs.iter().try_fold(Shape::fixed(&[]), |all, (_, shape)| all.broadcast(shape))
    }

    fn describe_shapes(&self, tensors: impl IntoIterator<Item = TensorId>) -> String {
        join(
            self.spelled_out(tensors).iter().map(|(tensor, shape)| format!("{} is {shape}", self.name(*tensor))),
            "and",
        )
    }

    /// `output` has the shape of its inputs, broadcast together.
    pub fn broadcast(&mut self, rule: usize, output: TensorId) {
        let ir::Shape::Broadcast(inputs) = self.op.tensors[output].shape else { return };
        let (all, declared) = (self.broadcast_of(inputs), &self.declared[output].shape);
        // Beside an input of unknown rank, each of the others must still fit.
        let fits = |&input: &TensorId| {
            self.shape_of(input).broadcast(declared).and_then(|both| both.merge(declared)).is_some()
        };
        if all.as_ref().and_then(|all| all.merge(declared)).is_none() || !inputs.iter().all(fits) {
            let at_fault = inputs.iter().copied().chain(all.map(|_| output));
            self.refuse(rule, "shape-mismatch", &self.describe_shapes(at_fault));
        }
    }

    /// `input` can be broadcast to `output`.
    pub fn broadcasts_to(&mut self, rule: usize, input: TensorId, output: TensorId) {
        let target = self.shape_of(output);
        if self.has(input) == Known::int(1)
            && self.broadcast_of(&[input]).and_then(|all| all.broadcast(&target)?.merge(&target)).is_none()
        {
            self.refuse(rule, "shape-mismatch", &self.describe_shapes([input, output]));
        }
    }

    /// All that is known of a tensor's shape so far.
    pub(super) fn shape_of(&self, tensor: TensorId) -> Shape {
        let inferred = match self.op.tensors[tensor].shape {
            ir::Shape::Any => (self.has(tensor) == Known::int(0)).then(|| Shape::fixed(&[])),
            ir::Shape::List(_) => Some(Shape::ranked([self.contents(tensor).map(<[_]>::len)])),
            ir::Shape::Dims(pattern) => self.instantiate(pattern),
            ir::Shape::Broadcast(inputs) => self.broadcast_of(inputs),
            ir::Shape::Values(sizes) => Some(Shape::fixed(&[sizes.len()])),
        };
        let declared = &self.declared[tensor].shape;
        inferred.and_then(|inferred| inferred.merge(declared)).unwrap_or_else(|| declared.clone())
    }

    fn instantiate(&self, pattern: &[Dim]) -> Option<Shape> {
        let mut dims = Vec::new();
        for dim in pattern {
            match *dim {
                Dim::Size(size) => dims.push(dimension(self.sizes[size].value)),
                Dim::Run(run, _) => dims.extend(self.runs[run].value.dims()?),
            }
        }
        Some(Shape::ranked(dims))
    }
}
