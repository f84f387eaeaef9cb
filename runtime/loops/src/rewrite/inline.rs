//! Has a stage compute for itself what a map would have stored for it.

use oploom_graph::Size;

use crate::{Access, BufferId, Import, Kind, Linear, Stage};

/// A load, and the coordinates of the point that stored what it reads.
type Source = (Access, Vec<Linear>);

/// `reader`, with its axes split to suit `writer`'s buffer, and the writer's coordinates for each of its loads of it.
fn line_up(writer: &Stage, reader: &Stage, length: Size) -> Option<(Stage, Vec<Source>)> {
    let (buffer, digits) = (writer.stored()?.buffer, writer.digits(writer.stored()?, length)?);
    let place = |reader: &Stage| {
        let loads = reader.loads().filter(|load| load.buffer == buffer);
        loads
            .map(|load| Some((load.clone(), reader.coordinates_of(load, writer, &digits)?)))
            .collect::<Option<Vec<_>>>()
    };
    let mut reader = reader.clone();
    let places = place(&reader).or_else(|| {
        reader.split_at(buffer, digits.iter().map(|digit| digit.stride));
        place(&reader)
    })?;
    Some((reader, places))
}

/// `reader`, with the formula of the map `writer` in place of each load from its buffer, which has this length.
///
/// If the writer has checks, `reader` makes them, so it must read every element.
pub fn inline(writer: &Stage, reader: &Stage, length: Size) -> Option<Stage> {
    let stored = writer.store.as_ref().filter(|_| writer.is_map())?;
    let (reader, places) = line_up(writer, reader, length)?;
    // A table of one axis would have to be computed for each point of two.
    let spreads_a_table = |coordinates: &[Linear]| {
        (0..writer.axes.len()).any(|axis| writer.reads_coordinate(axis) && coordinates[axis].axes().count() > 1)
    };
    let checked = places.iter().position(|(load, _)| reader.digits(load, length).is_some());
    if places.iter().any(|place| spreads_a_table(&place.1)) || (checked.is_none() && !writer.checks.is_empty()) {
        return None;
    }
    Some(reader.rewritten(|_, target, id| {
        let Kind::Load(load) = &reader.values[id].kind else { return None };
        let at = places.iter().position(|place| place.0 == *load)?;
        let mut import = Import::new(writer, places[at].1.clone());
        import.checks(target, |_| checked == Some(at));
        let value = import.value(target, stored.value);
        Some(target.round(value))
    }))
}

/// As [`inline`], for a map that reads only single numbers and the element at the place that it writes. It serves any reader, even one
/// whose subscripts are clamped at a border.
pub fn inline_in_place(writer: &Stage, reader: &Stage, length: Size) -> Option<Stage> {
    let stored = writer.store.as_ref().filter(|_| writer.is_map() && writer.checks.is_empty())?;
    writer.digits(&stored.access, length)?;
    let is_in_place = |load: &Access| *load == Access { buffer: load.buffer, ..stored.access.clone() };
    let is_single = |load: &Access| load.subscripts.is_empty() && load.linear().mask() == 0;
    let reads_position = (0..writer.axes.len()).any(|axis| writer.reads_coordinate(axis));
    if reads_position || !writer.loads().all(|load| is_in_place(load) || is_single(load)) {
        return None;
    }
    Some(reader.rewritten(|copy, target, id| {
        let Kind::Load(load) = &reader.values[id].kind else { return None };
        let place = copy.access(target, Some(load).filter(|load| load.buffer == stored.access.buffer)?);
        let origin = Linear::fixed(Size::ZERO, target.axes.len());
        let mut import = Import::new(writer, vec![origin; writer.axes.len()]);
        for (own, value) in writer.values.iter().enumerate() {
            if let Kind::Load(source) = &value.kind
                && is_in_place(source)
            {
                let moved = Kind::Load(Access { buffer: source.buffer, ..place.clone() });
                import.give(own, target.push(moved, value.dtype, value.range));
            }
        }
        let value = import.value(target, stored.value);
        Some(target.round(value))
    }))
}

/// `reader`, reading the source of the plain copy `copy` in place of its result, which has this length.
///
/// A copy that turns rows into columns is worth making, unless the reader `takes_columns` as well as rows.
pub fn read_through(copy: &Stage, reader: &Stage, length: Size, takes_columns: bool) -> Option<Stage> {
    let (source, buffer): (_, BufferId) = (copy.copied()?, copy.stored()?.buffer);
    let digits = copy.digits(copy.stored()?, length)?;
    let is_reshape = digits.iter().all(|digit| source.strides[digit.axis] == digit.stride);

    let keeps_rows = digits.first().is_some_and(|digit| [Size::ZERO, Size::ONE].contains(&source.strides[digit.axis]));
    let (mut reader, places) = match (is_reshape, keeps_rows || takes_columns) {
        (true, _) => (reader.clone(), Vec::new()),
        (false, true) => line_up(copy, reader, length)?,
        (false, false) => return None,
    };
    let (axes, mut places) = (reader.axes.len(), places.into_iter());
    for load in reader.accesses_mut().filter(|access| access.buffer == buffer) {
        load.buffer = source.buffer;
        match places.next() {
            Some((_, coordinates)) => *load = Access::at(source.buffer, source.linear().through(&coordinates, axes)),
            None => load.base.add(&source.base, 1),
        }
    }
    reader.refresh_dependences();
    Some(reader)
}
