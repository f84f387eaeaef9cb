//! Joins a map to the stage whose result it reads, and parts them again.

use oploom_graph::Size;
use oploom_ir::bits;

use crate::{Access, Buffer, BufferId, Buffers, Form, Import, Kind, Linear, Stage, Store, ValueId};

/// `writer`, going on to make the checks of the map `reader`, and the import that has copied them.
fn continued<'a>(writer: &Stage, reader: &'a Stage, length: Size) -> Option<(Stage, Import<'a>)> {
    let buffer = writer.stored()?.buffer;
    let mut loads = reader.loads().filter(|load| load.buffer == buffer);
    let read = loads.next()?;
    if writer.revises_results()
        || !reader.is_map()
        || reader.size_along(reader.all_axes()) != length
        || loads.any(|load| load != read)
    {
        return None;
    }
    writer.digits(writer.stored()?, length)?;
    let (digits, mut joined) = (reader.digits(read, length)?, writer.clone());
    joined.split_at(buffer, digits.iter().map(|digit| digit.stride));
    let Store { access, value } = joined.store.clone()?;
    let mut import = Import::new(reader, joined.coordinates_of(&access, reader, &digits)?);
    let result = joined.round(value);
    for id in (0..reader.values.len()).filter(|&id| reader.plain_load(id) == Some(read)) {
        import.give(id, result);
    }
    import.checks(&mut joined, |_| true);
    Some((joined, import))
}

/// `writer`, with the map `reader` as more of its epilogue. The buffer between them has this length.
pub fn fuse_epilogue(writer: &Stage, reader: &Stage, length: Size) -> Option<Stage> {
    let (mut joined, mut import) = continued(writer, reader, length)?;
    reader.store.as_ref()?;
    import.store(&mut joined);
    joined.tidy();
    Some(joined)
}

/// `writer`, making the checks of a stage that only checks its result, which has this length.
pub fn fuse_checks(writer: &Stage, checker: &Stage, length: Size) -> Option<Stage> {
    let (mut joined, _) = continued(writer, checker, length).filter(|_| checker.store.is_none())?;
    joined.tidy();
    Some(joined)
}

/// The stage as two: one that stores the value `last` in a new buffer, and a map that does the rest. Nothing after
/// `last` may read the total but through it.
pub fn separate_epilogue(stage: &Stage, last: ValueId, buffers: &mut impl Buffers) -> (Stage, BufferId, Stage) {
    let mut order = Vec::from_iter(bits(stage.free_axes()));
    if stage.form != Form::Plain {
        order.sort_by_key(|&axis| Some(axis) == stage.lane_axis());
    }
    let (dtype, position) = (stage.values[last].dtype, Linear::dense(&stage.axes, &order));
    let buffer = buffers.add(Buffer::flat("totals", dtype, stage.size_along(stage.free_axes())));

    let mut first = stage.clone();
    first.checks.retain(|check| stage.is_made_in_loop(check));
    first.store = Some(Store { access: Access::at(buffer, position.clone()), value: last });
    first.tidy();

    let (mut axes, mut coordinates) = stage.without_axes(stage.reduced_axes());
    if axes.is_empty() {
        axes.push(crate::Axis::new(1, crate::AxisKind::Parallel));
        coordinates.fill(Linear::fixed(0, 1));
    }
    let read = Access::at(buffer, position.through(&coordinates, axes.len()));
    let (mut rest, mut import) = (Stage::over(axes), Import::new(stage, coordinates));
    import.give(last, rest.push(Kind::Load(read), dtype, stage.values[last].range));
    import.checks(&mut rest, |check| !stage.is_made_in_loop(check));
    import.store(&mut rest);
    rest.tidy();
    (first, buffer, rest)
}
