//! Makes one pass of two, where the second alone reads what the first writes.

use super::{Access, BufferId, Kind, Order, Pass, Value, ValueId};

impl Kind {
    /// Changes each value that this one reads.
    pub fn renumber(&mut self, new: &[ValueId]) {
        match self {
            Kind::Constant(_) | Kind::Coordinate(_) => {}
            Kind::Load(access) => access.renumber(new),
            Kind::Apply(_, args) => args.iter_mut().for_each(|arg| *arg = new[*arg]),
            Kind::Total(_, term) => *term = new[*term],
            Kind::Kernel { result, call } => {
                call.args.iter_mut().map(|arg| &mut arg.0).chain([result]).for_each(|id| *id = new[*id]);
            }
        }
    }
}

impl Access {
    fn renumber(&mut self, new: &[ValueId]) {
        self.terms.iter_mut().for_each(|term| term.value = new[term.value]);
    }

    fn moves_along(&self, axes: u64) -> bool {
        oploom_ir::bits(axes).any(|axis| self.strides[axis] != 0)
    }

    /// The same among `count` axes, given the place there of each of its own that has one.
    fn moved(&self, places: &[Option<usize>], count: usize) -> Access {
        let mut strides = vec![0; count];
        places
            .iter()
            .zip(&self.strides)
            .for_each(|(&place, &stride)| place.into_iter().for_each(|at| strides[at] = stride));
        Access { strides, ..self.clone() }
    }
}

impl Pass {
    /// What the pass reads, if it only copies that.
    pub fn copied(&self) -> Option<&Access> {
        let store = self.store.as_ref().filter(|store| store.combine.is_none() && store.access.terms.is_empty())?;
        match &self.values[self.plain(store.value)].kind {
            Kind::Load(access) if access.terms.is_empty() && self.checks.is_empty() => Some(access),
            _ => None,
        }
    }

    /// Puts each value that is used through `place`, which adds it or a stand-in to the new list and says where.
    pub fn rebuild(
        &mut self,
        mut values: Vec<Value>,
        mut place: impl FnMut(ValueId, Value, &mut Vec<Value>, &[ValueId]) -> ValueId,
    ) {
        let (is_used, mut new) = (self.used_values(), Vec::new());
        for (id, mut value) in std::mem::take(&mut self.values).into_iter().enumerate() {
            new.push(if is_used[id] {
                value.kind.renumber(&new);
                place(id, value, &mut values, &new)
            } else {
                0
            });
        }
        self.values = values;
        for store in self.store.iter_mut() {
            store.value = new[store.value];
            store.access.renumber(&new);
        }
        for check in &mut self.checks {
            check.shown.iter_mut().chain(&mut check.guard).chain([&mut check.subject]).for_each(|id| *id = new[*id]);
        }
    }
}

/// Adds a value to the end of a list, and says where.
pub(crate) fn appended(value: Value, values: &mut Vec<Value>) -> ValueId {
    values.push(value);
    values.len() - 1
}

/// Splits the axes of both until they are the same, and gives the reader's axis for each of the writer's.
fn line_up(writer: &mut Pass, reader: &mut Pass, buffer: BufferId, length: usize) -> Option<Vec<Option<usize>>> {
    let read = |pass: &Pass| pass.loads().find(|load| load.buffer == buffer).cloned();
    let digits = |writer: &Pass, reader: &Pass| {
        writer.digits(&writer.store.as_ref()?.access, length).zip(reader.digits(&read(reader)?, length))
    };
    let first = read(reader)?;
    // A total is computed once for each point of the other axes, and so is what reads it.
    let is_read_at =
        |order| order != Order::Reduced || reader.total().is_none() || first.moves_along(reader.reduced_axes());
    (reader.loads().all(|load| load.buffer != buffer || *load == first) && reader.points(is_read_at) == length)
        .then_some(())?;
    let (written, wanted) = digits(writer, reader)?;
    writer.split_at(|pass| pass.store.as_ref().map(|store| &store.access), wanted.iter().map(|digit| digit.stride));
    reader.split_at(|pass| pass.loads().find(|load| load.buffer == buffer), written.iter().map(|digit| digit.stride));
    let ((written, wanted), mut places) = (digits(writer, reader)?, vec![None; writer.axes.len()]);
    written.iter().map(|digit| digit.stride).eq(wanted.iter().map(|digit| digit.stride)).then_some(())?;
    written.iter().zip(&wanted).for_each(|(own, theirs)| places[own.axis] = Some(theirs.axis));
    Some(places)
}

impl Pass {
    fn is_map(&self) -> bool {
        self.axes.iter().all(|axis| axis.order == Order::Parallel) && self.store.is_some() && self.reduction().is_none()
    }
}

/// `reader`, computing for itself what the map `writer` would have put in `buffer`.
pub(crate) fn inlined(writer: &Pass, reader: &Pass, buffer: BufferId, length: usize) -> Option<Pass> {
    let is_after_the_loop = reader.total().is_some()
        && reader.loads().all(|load| load.buffer != buffer || !load.moves_along(reader.reduced_axes()));
    (writer.is_map() && (reader.strided.is_none() || is_after_the_loop)).then_some(())?;
    let (mut writer, mut reader) = (writer.clone(), reader.clone());
    let places = line_up(&mut writer, &mut reader, buffer, length)?;
    substituted(writer, reader, &places, buffer)
}

/// The map `reader`, computing for itself the total that `writer` would have put in `buffer`.
pub(crate) fn finished(writer: &Pass, reader: &Pass, buffer: BufferId, length: usize) -> Option<Pass> {
    (writer.total().is_some() && reader.is_map()).then_some(())?;
    let (mut writer, mut reader) = (writer.clone(), reader.clone());
    let mut places = line_up(&mut writer, &mut reader, buffer, length)?;
    for axis in oploom_ir::bits(writer.reduced_axes()) {
        places[axis] = Some(reader.axes.len());
        reader.axes.push(writer.axes[axis]);
        reader.accesses_mut().for_each(|access| access.strides.push(0));
    }
    reader.strided = writer.strided;
    substituted(writer, reader, &places, buffer)
}

/// `reader`, with what `writer` stores in place of each load from `buffer`.
fn substituted(mut writer: Pass, mut reader: Pass, places: &[Option<usize>], buffer: BufferId) -> Option<Pass> {
    writer.rebuild(Vec::new(), |_, mut value, values, _| {
        match &mut value.kind {
            Kind::Load(access) => *access = access.moved(places, reader.axes.len()),
            Kind::Coordinate(axis) => *axis = places[*axis].unwrap_or_default(),
            _ => {}
        }
        appended(value, values)
    });
    let result = writer.store?.value;
    reader.rebuild(writer.values, |_, value, values, _| match &value.kind {
        Kind::Load(access) if access.buffer == buffer => result,
        _ => appended(value, values),
    });
    reader.settle_axes();
    Some(reader)
}

/// The contraction or window `writer`, putting its results where `reader` would copy them from `buffer`.
pub(crate) fn redirected(writer: &Pass, reader: &Pass, buffer: BufferId, length: usize) -> Option<Pass> {
    writer.strided.and(reader.copied())?;
    let (mut writer, mut reader) = (writer.clone(), reader.clone());
    let places = line_up(&mut writer, &mut reader, buffer, length)?;
    let (store, target) = (writer.store.as_mut()?, reader.store?.access);
    let strides = Vec::from_iter(places.iter().map(|place| place.map_or(0, |axis| target.strides[axis])));
    let keeps_rows = store.access.strides.iter().zip(&strides).all(|(&old, &new)| old != 1 || new == 1);
    store.access = Access { strides, ..target };
    keeps_rows.then_some(writer)
}
