//! A kernel: stages that share their outer axes, so that what they hand on lives for one tile.

use std::collections::BTreeSet;
use std::ops::Range;

use oploom_graph::Size;

use super::{Access, AxisKind, BufferId, Form, Parameter, Stage};

/// At each point of its outer axes, a kernel runs its stages in order. No point reads what another has written.
#[derive(Clone, Hash)]
pub struct Kernel {
    /// The extent of each outer axis. Every stage has an axis for each.
    pub outer: Vec<Size>,
    /// In the order in which they run.
    pub stages: Vec<Stage>,
    /// The buffers that nothing outside it reaches. Each has a part of its own for each point of the outer axes.
    pub locals: Vec<BufferId>,
    /// The stages that run several times.
    pub chunks: Option<ChunkLoop>,
}

/// Stages that run, in order, once for each value of a parameter.
#[derive(Clone, Hash)]
pub struct ChunkLoop {
    /// Their positions.
    pub stages: Range<usize>,
    /// The parameter.
    pub counter: Parameter,
    /// A local with an `i32` for each row: how many of the turns change anything for it.
    pub needed: Option<BufferId>,
}

fn first_factor(stage: &Stage) -> Option<&Access> {
    let parts = stage.contraction().filter(|_| stage.form == Form::Contraction)?;
    Some(stage.stored_factor(parts.factors[0])?.access)
}

impl Kernel {
    /// A kernel of one stage, all of whose parallel axes are outer.
    pub fn of(mut stage: Stage) -> Kernel {
        let mut outer = Vec::new();
        for axis in stage.axes.iter_mut().filter(|axis| axis.kind == AxisKind::Parallel && axis.extent != 1) {
            axis.outer = Some(outer.len());
            outer.push(axis.extent);
        }
        Kernel { outer, stages: vec![stage], locals: Vec::new(), chunks: None }
    }

    /// The number of points of the outer axes.
    pub fn row_count(&self) -> Size {
        self.outer.iter().copied().product()
    }

    /// The same, or an [estimate](Size::estimate) if it is open.
    pub fn rows(&self) -> usize {
        self.outer.iter().map(|extent| extent.estimate()).fold(1, usize::saturating_mul)
    }

    /// The elements that a local buffer of this length has for each of them.
    pub fn in_each_row(&self, length: Size) -> Size {
        length.div_floor(self.row_count())
    }

    /// How often the stage at this position runs for each of them.
    pub fn repeats(&self, stage: usize) -> Size {
        self.chunks
            .as_ref()
            .filter(|chunks| chunks.stages.contains(&stage))
            .map_or(Size::ONE, |chunks| chunks.counter.end)
    }

    /// The points that all its stages go through.
    pub fn points(&self) -> usize {
        let of_stage = |(at, stage): (usize, &Stage)| stage.points().saturating_mul(self.repeats(at).estimate());
        self.stages.iter().enumerate().map(of_stage).fold(0, usize::saturating_add)
    }

    /// Every load and store.
    pub fn accesses(&self) -> impl Iterator<Item = &Access> + Clone {
        self.stages.iter().flat_map(Stage::accesses)
    }

    /// The buffers that a stage writes and a later one reads.
    pub fn handed_on(&self) -> BTreeSet<BufferId> {
        let written = BTreeSet::from_iter(self.stages.iter().filter_map(Stage::stored).map(|access| access.buffer));
        self.stages
            .iter()
            .flat_map(Stage::loads)
            .map(|load| load.buffer)
            .filter(|read| written.contains(read))
            .collect()
    }

    fn accesses_to(&self, buffer: BufferId) -> impl Iterator<Item = (&Stage, &Access)> {
        let all = self.stages.iter().flat_map(|stage| stage.accesses().map(move |access| (stage, access)));
        all.filter(move |(_, access)| access.buffer == buffer)
    }

    /// Gives each outer axis another number, or none.
    fn renumber_outer(&mut self, new: impl Fn(usize) -> Option<usize>) {
        for axis in self.stages.iter_mut().flat_map(|stage| &mut stage.axes) {
            axis.outer = axis.outer.and_then(&new);
        }
    }

    /// Splits an outer axis, if it can, so that one starts at `stride` in `buffer`.
    fn split_at(&mut self, buffer: BufferId, stride: Size) {
        let cut = self.accesses_to(buffer).next().and_then(|(stage, access)| {
            let (axis, inner) = stage.cut_for(access, stride)?;
            Some((stage.axes[axis].outer?, inner))
        });
        let Some((outer, inner)) = cut else { return };
        let axes = Vec::from_iter(self.stages.iter().filter_map(|stage| stage.outer_axis(outer)));
        if self.stages.iter().zip(&axes).any(|(stage, &axis)| stage.reads_coordinate(axis)) {
            return;
        }
        self.renumber_outer(|other| Some(other + usize::from(other > outer)));
        for (stage, axis) in self.stages.iter_mut().zip(axes) {
            stage.split_axis(axis, inner);
            stage.axes[axis + 1].outer = Some(outer + 1);
        }
        self.outer[outer] = self.outer[outer].div_rem(inner).0;
        self.outer.insert(outer + 1, inner);
    }

    /// The stride in `buffer` along an outer axis, if it is the same for every access, and is not zero.
    fn common_stride(&self, buffer: BufferId, outer: usize) -> Option<Size> {
        let stride = |(stage, access): (&Stage, &Access)| Some(access.strides[stage.outer_axis(outer)?]);
        let strides = self.accesses_to(buffer).map(stride).collect::<Option<Vec<_>>>()?;
        strides.first().copied().filter(|&stride| stride != 0 && strides.iter().all(|&other| other == stride))
    }

    /// The kernel with `sibling` before its maps, if all read one tensor and write to the same rows of another. Only the axes
    /// that count those rows stay outer.
    pub(crate) fn with_sibling(&self, sibling: &Stage) -> Option<Kernel> {
        let (own, mut grown) = (sibling.stored()?, self.clone());
        let is_alike = |stage: &Stage| {
            let writes_alike =
                |to: &Access| to.buffer == own.buffer && to.strides == own.strides && to.subscripts.is_empty();
            stage.is_map()
                && stage.axes.iter().map(|axis| axis.extent).eq(sibling.axes.iter().map(|axis| axis.extent))
                && stage.stored().is_some_and(writes_alike)
                && stage.loads().all(|load| load.buffer != own.buffer)
                && stage.loads().any(|load| sibling.loads().any(|other| other.buffer == load.buffer))
        };
        grown.stages.insert(0, sibling.clone());
        if !grown.stages.iter().all(is_alike) {
            return None;
        }
        let starts = grown.stages.iter().map(|stage| stage.stored()?.base.literal()).collect::<Option<Vec<_>>>()?;
        // How far the writes reach within one point of an axis, and the outermost axis whose points they would mix.
        let (mut reach, mut first_inner) = (starts.iter().max()? - starts.iter().min()?, sibling.axes.len());
        for axis in (0..sibling.axes.len()).rev() {
            let stride = own.strides[axis].literal()?.abs();
            if stride <= reach {
                first_inner = axis;
            }
            if axis > 0 {
                reach += stride * (sibling.axes[axis].extent.literal()? - 1);
            }
        }
        for stage in &mut grown.stages {
            stage.axes.iter_mut().enumerate().for_each(|(at, axis)| axis.outer = (at < first_inner).then_some(at));
        }
        grown.outer = sibling.axes[..first_inner].iter().map(|axis| axis.extent).collect();
        (first_inner > 0).then_some(grown)
    }

    /// What its first stage multiplies, if that is a contraction: the load of the factor that has its rows.
    pub(crate) fn multiplied(&self) -> Option<&Access> {
        first_factor(&self.stages[0])
    }

    /// The kernel with `product` before its stages, if that multiplies the same rows as its first, by as many columns.
    pub(crate) fn with_product(&self, product: &Stage) -> Option<Kernel> {
        let (first, result) = (&self.stages[0], product.stored()?.buffer);
        let outline = |stage: &Stage| Vec::from_iter(stage.axes.iter().map(|axis| (axis.extent, axis.kind)));
        let is_alike = self.multiplied()? == first_factor(product)? && outline(first) == outline(product);
        if !is_alike || self.accesses_to(result).next().is_some() {
            return None;
        }
        let mut grown = self.clone();
        grown.stages.insert(0, Stage { axes: first.axes.clone(), ..product.clone() });
        Some(grown)
    }

    /// The kernel with `writer` before its stages, and only the outer axes along which a point reads just what it has
    /// written. `length` is that of the writer's buffer.
    pub(crate) fn with_producer(&self, writer: &Stage, length: Size) -> Option<Kernel> {
        let (buffer, digits) = (writer.stored()?.buffer, writer.digits(writer.stored()?, length)?);
        if self.accesses_to(buffer).any(|(stage, access)| stage.digits(access, length).is_none()) {
            return None;
        }
        let (mut grown, mut writer) = (self.clone(), writer.clone());
        digits.iter().for_each(|digit| grown.split_at(buffer, digit.stride));
        let strides = Vec::from_iter((0..grown.outer.len()).map(|outer| grown.common_stride(buffer, outer)));
        let ends = strides.iter().zip(&grown.outer).filter_map(|(&stride, &extent)| Some([stride?, stride? * extent]));
        writer.split_at(buffer, ends.flatten());

        let mut kept = Vec::new();
        for digit in writer.digits(writer.stored()?, length)? {
            let is_alike = |&outer: &usize| (strides[outer], grown.outer[outer]) == (Some(digit.stride), digit.extent);
            let outer =
                (0..strides.len()).find(is_alike).filter(|_| writer.axes[digit.axis].kind == AxisKind::Parallel);
            writer.axes[digit.axis].outer = outer;
            kept.extend(outer);
        }
        kept.sort_unstable();
        grown.stages.insert(0, writer);
        grown.renumber_outer(|outer| kept.binary_search(&outer).ok());
        grown.outer = kept.iter().map(|&outer| grown.outer[outer]).collect();
        Some(grown)
    }
}
