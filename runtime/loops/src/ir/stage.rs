//! A stage: one loop nest, with the values that it computes at each point.

use oploom_graph::{Microkernel, Size, Symbol};
use oploom_ir::{DType, Func, Order, Reduction, Scalar};

use super::{BufferId, Check, Interval, Linear, Offset, Parameter};

/// A position in [`Stage::values`].
pub type ValueId = usize;

/// At every point of its axes, a stage makes its checks and then its store.
///
/// It is a *map*, unless it has a [total](Stage::total) or a [scan](Stage::scan), of which it has at most one. What is
/// computed from that value is its *epilogue*.
#[derive(Clone, Default)]
pub struct Stage {
    /// Outermost first. There is at least one, and none is empty.
    pub axes: Vec<Axis>,
    /// Each refers only to earlier ones.
    pub values: Vec<Value>,
    /// In the order in which they are made.
    pub checks: Vec<Check>,
    /// A stage with none only checks.
    pub store: Option<Store>,
    /// How the store is combined with what is there, if it is. Points that share an element then go in order.
    pub combines: Option<Reduction>,
    /// The part of its first reduced axis that has terms, from one value up to another. Only a back end sets it.
    pub live: Option<[ValueId; 2]>,
    /// What its reduction has been recognised as.
    pub form: Form,
}

/// A kind of reduction that has schedules of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub enum Form {
    /// None of them.
    #[default]
    Plain,
    /// A sum of products, one factor of which has an axis of its own. See [`Stage::contraction`].
    Contraction,
    /// A subscript adds a reduced coordinate to a parallel one. The term is one factor, or the product of two.
    Window,
}

/// One loop of a stage.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Axis {
    /// Its number of points. An open one may be 1 in some runs.
    pub extent: Size,
    /// How they bear on one another.
    pub kind: AxisKind,
    /// Its number among the outer axes of the stage's kernel, if it is one.
    pub outer: Option<usize>,
}

/// How the points of an axis bear on one another.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum AxisKind {
    /// They write different elements.
    Parallel,
    /// They may write the same element.
    Scattered,
    /// They are combined into one element.
    Reduced,
    /// Each is combined with those before it.
    Scanned,
}

/// A number at each point.
#[derive(Clone)]
pub struct Value {
    /// How it is computed.
    pub kind: Kind,
    /// Its type.
    pub dtype: DType,
    /// What an integer or a truth value can be.
    pub range: Interval,
    /// One bit for each axis that it varies along.
    pub axes: u64,
    /// Whether only a run can know it.
    pub is_dynamic: bool,
    /// A faster way for the CPU to compute it.
    pub call: Option<Call>,
}

/// How a value is computed.
#[derive(Clone, PartialEq)]
pub enum Kind {
    /// The same number everywhere.
    Constant(Scalar),
    /// The point's place along an axis.
    Coordinate(usize),
    /// A number that follows from open sizes.
    Open(Symbol),
    /// The counter of a loop around the stage.
    Parameter(Parameter),
    /// An element of a buffer.
    Load(Access),
    /// A function of other values. One of a narrow float may keep more bits than its type has.
    Apply(Func, Vec<ValueId>),
    /// A narrow float, rounded to its type as a store would round it.
    Round(ValueId),
    /// A term, combined over the reduced axes.
    Total(Reduction, ValueId),
    /// The sum of a term, up to this point of the scanned axis.
    Scan(ValueId),
    /// A part of a recurrence's state, before this point of the scanned axis. It starts as the value.
    State(usize, ValueId),
    /// That part after this point. The values are each part's [`Kind::State`], and its next value.
    Recurrence(usize, Vec<[ValueId; 2]>),
    /// The point of the scanned axis that comes here, if they are put in order by the first value. It is known only
    /// below the second.
    Sorted(Order, [ValueId; 2]),
}

/// A use of a generated microkernel.
#[derive(Clone)]
pub struct Call {
    /// The microkernel.
    pub microkernel: &'static Microkernel,
    /// The types that pick its instance.
    pub key: Vec<DType>,
    /// Each argument, and the type that the instance takes it in.
    pub args: Vec<(ValueId, DType)>,
    /// The type that the instance gives.
    pub output: DType,
}

/// An element's position: `base`, plus a stride for each axis, plus the subscripts.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Access {
    /// The buffer.
    pub buffer: BufferId,
    /// The position where every coordinate and subscript is zero.
    pub base: Offset,
    /// One for each axis.
    pub strides: Vec<Size>,
    /// What strides cannot say.
    pub subscripts: Vec<Subscript>,
}

/// A subscript that is not linear in the axes, or may be out of range. Back ends clamp it below `size`,
/// so memory is safe whether or not a [`Check`] reports it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Subscript {
    /// The subscript.
    pub value: ValueId,
    /// What it is multiplied by.
    pub stride: Size,
    /// The size of the dimension that it picks along.
    pub size: Size,
}

/// What a stage writes.
#[derive(Clone, PartialEq, Hash)]
pub struct Store {
    /// Where.
    pub access: Access,
    /// What.
    pub value: ValueId,
}

impl Axis {
    /// An axis that is not yet one of a kernel's outer ones.
    pub fn new(extent: impl Into<Size>, kind: AxisKind) -> Axis {
        Axis { extent: extent.into(), kind, outer: None }
    }
}

impl Access {
    /// An access by strides alone.
    pub fn at(buffer: BufferId, position: Linear) -> Access {
        Access { buffer, base: position.base, strides: position.slopes, subscripts: Vec::new() }
    }

    /// Gives an access to a local buffer of this length the strides of one dense block, and returns that block's
    /// length. Each cut is an outer axis, its extent, and its extent in the block.
    pub fn shrink(&mut self, cuts: &[(usize, Size, usize)], length: Size) -> Size {
        let whole = self.strides.clone();
        let shrunk = |distance: Size| {
            let finer = cuts.iter().filter(|&&(axis, extent, _)| distance.exact_div(whole[axis] * extent).is_some());
            finer.fold(distance, |distance, &(_, extent, in_block)| distance.div_rem(extent).0 * in_block)
        };
        self.strides.iter_mut().for_each(|stride| *stride = shrunk(*stride));
        shrunk(length)
    }

    /// Its position, without the subscripts.
    pub fn linear(&self) -> Linear {
        Linear { base: self.base.clone(), slopes: self.strides.clone() }
    }
}

impl Value {
    /// Whether it is a constant, or could be listed for each point of one axis.
    pub fn is_table(&self) -> bool {
        !self.is_dynamic && self.axes.count_ones() <= 1
    }

    /// The values that either back end may read for this one.
    pub fn operands(&self) -> Vec<ValueId> {
        let mut operands = self.kind.operands();
        operands.extend(self.call.iter().flat_map(|call| &call.args).map(|arg| arg.0));
        operands
    }

    /// About how many simple instructions it takes.
    pub fn cost(&self) -> usize {
        use Func::*;
        match self.kind {
            Kind::Apply(Exp | Log | Tanh | Erf | Erfc | NormalCdf | Sin | Cos | Pow, _) => 60,
            Kind::Apply(Div | DivFloor | Rem | RemFloor | Sqrt | ScaleRound | ScaleDoubleRound, _) => 12,
            Kind::Apply(..) | Kind::Load(_) | Kind::Round(_) => 1,
            _ => 0,
        }
    }
}

impl Kind {
    /// The values that it reads.
    pub fn operands(&self) -> Vec<ValueId> {
        match self {
            Kind::Constant(_) | Kind::Coordinate(_) | Kind::Open(_) | Kind::Parameter(_) => Vec::new(),
            Kind::Load(access) => access.subscripts.iter().map(|subscript| subscript.value).collect(),
            Kind::Apply(_, args) => args.clone(),
            Kind::Round(operand) | Kind::Total(_, operand) | Kind::Scan(operand) | Kind::State(_, operand) => {
                vec![*operand]
            }
            Kind::Recurrence(_, steps) => steps.concat(),
            Kind::Sorted(_, args) => args.to_vec(),
        }
    }
}

impl Stage {
    /// A stage over these axes that does nothing yet.
    pub fn over(axes: Vec<Axis>) -> Stage {
        Stage { axes, ..Stage::default() }
    }

    /// Where it reads.
    pub fn loads(&self) -> impl Iterator<Item = &Access> + Clone {
        self.values.iter().filter_map(|value| if let Kind::Load(access) = &value.kind { Some(access) } else { None })
    }

    /// Where it writes.
    pub fn stored(&self) -> Option<&Access> {
        self.store.as_ref().map(|store| &store.access)
    }

    /// The loads, and then the store.
    pub fn accesses(&self) -> impl Iterator<Item = &Access> + Clone {
        self.loads().chain(self.stored())
    }

    /// The loads, and then the store.
    pub fn accesses_mut(&mut self) -> impl Iterator<Item = &mut Access> {
        let loads = self
            .values
            .iter_mut()
            .filter_map(|value| if let Kind::Load(access) = &mut value.kind { Some(access) } else { None });
        loads.chain(self.store.iter_mut().map(|store| &mut store.access))
    }

    /// Numbers its buffers by their places in `used`, and adds those that are not there.
    pub fn use_own_buffers(&mut self, used: &mut Vec<BufferId>) {
        for access in self.accesses_mut() {
            access.buffer = used.iter().rposition(|&buffer| buffer == access.buffer).unwrap_or_else(|| {
                used.push(access.buffer);
                used.len() - 1
            });
        }
    }

    /// One bit for each axis of this kind.
    pub fn axes_of(&self, kind: AxisKind) -> u64 {
        (0..self.axes.len()).filter(|&axis| self.axes[axis].kind == kind).map(|axis| 1 << axis).sum()
    }

    /// One bit for each reduced axis.
    pub fn reduced_axes(&self) -> u64 {
        self.axes_of(AxisKind::Reduced)
    }

    /// One bit for each axis that is not reduced.
    pub fn free_axes(&self) -> u64 {
        self.all_axes() & !self.reduced_axes()
    }

    /// One bit for each axis that is not one of its kernel's outer ones.
    pub fn inner_axes(&self) -> u64 {
        (0..self.axes.len()).filter(|&axis| self.axes[axis].outer.is_none()).map(|axis| 1 << axis).sum()
    }

    /// One bit for each axis.
    pub fn all_axes(&self) -> u64 {
        (0..self.axes.len()).map(|axis| 1 << axis).sum()
    }

    /// The axis that is the outer axis with this number.
    pub fn outer_axis(&self, outer: usize) -> Option<usize> {
        self.axes.iter().position(|axis| axis.outer == Some(outer))
    }

    /// The number of points along the axes of a mask.
    pub fn size_along(&self, mask: u64) -> Size {
        oploom_ir::bits(mask).map(|axis| self.axes[axis].extent).product()
    }

    /// The same, or an [estimate](Size::estimate) if it is open. So are the next three.
    pub fn points_along(&self, mask: u64) -> usize {
        oploom_ir::bits(mask).map(|axis| self.axes[axis].extent.estimate()).fold(1, usize::saturating_mul)
    }

    /// The number of all its points.
    pub fn points(&self) -> usize {
        self.points_along(self.all_axes())
    }

    /// The number of terms in each total.
    pub fn terms(&self) -> usize {
        self.points_along(self.reduced_axes())
    }

    /// The number of points at which it stores.
    pub fn results(&self) -> usize {
        self.points_along(self.free_axes())
    }

    /// Whether two of its points may store to one element.
    pub fn may_write_twice(&self) -> bool {
        self.axes_of(AxisKind::Scattered) != 0
    }

    /// Whether it reads the buffer that it writes. It then reads only the element that it is about to write.
    pub fn is_in_place(&self) -> bool {
        self.stored().is_some_and(|stored| self.loads().any(|load| load.buffer == stored.buffer))
    }

    /// Whether it has neither a total nor a scan, and writes each element once.
    pub fn is_map(&self) -> bool {
        self.axes.iter().all(|axis| axis.kind == AxisKind::Parallel)
            && self.total().is_none()
            && self.combines.is_none()
    }

    /// One bit for each axis whose points must go in order.
    pub fn serial_axes(&self) -> u64 {
        self.axes_of(AxisKind::Scanned) | if self.combines.is_some() { self.axes_of(AxisKind::Scattered) } else { 0 }
    }

    /// Whether an element that it stores is changed by a later point, so that no epilogue can follow the store.
    pub fn revises_results(&self) -> bool {
        let stays =
            |access: &Access| oploom_ir::bits(self.axes_of(AxisKind::Scanned)).any(|axis| access.strides[axis] == 0);
        self.combines.is_some() || self.stored().is_some_and(stays)
    }

    /// Its [`Kind::Total`].
    pub fn total(&self) -> Option<ValueId> {
        self.values.iter().position(|value| matches!(value.kind, Kind::Total(..)))
    }

    /// The value that goes along its scanned axis: a running sum, a recurrence or an order.
    pub fn scan(&self) -> Option<ValueId> {
        self.values
            .iter()
            .position(|value| matches!(value.kind, Kind::Scan(_) | Kind::Recurrence(..) | Kind::Sorted(..)))
    }

    /// Its scanned axis.
    pub fn scanned_axis(&self) -> Option<usize> {
        self.axes.iter().position(|axis| axis.kind == AxisKind::Scanned)
    }

    /// Each part of its recurrence's state, with its next value. There are none if it has no recurrence.
    pub fn recurrence(&self) -> &[[ValueId; 2]] {
        if let Some(Kind::Recurrence(_, steps)) = self.scan().map(|id| &self.values[id].kind) { steps } else { &[] }
    }

    /// How its terms are combined, and the term.
    pub fn reduction(&self) -> Option<(Reduction, ValueId)> {
        self.values.iter().find_map(|value| match value.kind {
            Kind::Total(reduction, term) => Some((reduction, term)),
            _ => None,
        })
    }

    /// Whether the check is made for each term, and not once for each result.
    pub fn is_made_in_loop(&self, check: &Check) -> bool {
        check.operands().any(|id| self.values[id].axes & self.reduced_axes() != 0)
    }

    /// The values that the checks and the store read.
    pub fn roots(&self) -> impl Iterator<Item = ValueId> {
        let subscripts = self.stored().into_iter().flat_map(|access| &access.subscripts).map(|each| each.value);
        let checked = self.checks.iter().flat_map(Check::operands);
        checked
            .chain(self.live.into_iter().flatten())
            .chain(subscripts)
            .chain(self.store.iter().map(|store| store.value))
    }

    /// The value's number, if it is a constant.
    pub fn constant_of(&self, id: ValueId) -> Option<Scalar> {
        if let Kind::Constant(value) = self.values[id].kind { Some(value) } else { None }
    }

    /// The value as a size, if it is an integer that the host knows.
    pub fn size_of(&self, id: ValueId) -> Option<Size> {
        match self.values[id].kind {
            _ if !self.values[id].dtype.is_integer() => None,
            Kind::Constant(value) => i64::try_from(value.int()).ok().map(Size::Literal),
            Kind::Open(symbol) => Some(Size::Open(symbol)).filter(|_| self.values[id].range.fits(DType::I64)),
            _ => None,
        }
    }

    /// Where the value is, if it is a load by strides alone.
    pub fn plain_load(&self, id: ValueId) -> Option<&Access> {
        match &self.values[id].kind {
            Kind::Load(access) if access.subscripts.is_empty() => Some(access),
            _ => None,
        }
    }

    /// The loads that a value is computed from.
    pub fn loads_for(&self, id: ValueId) -> impl Iterator<Item = (&Value, &Access)> {
        self.values.iter().zip(self.reachable([id])).filter_map(|(value, is_read)| match &value.kind {
            Kind::Load(access) if is_read => Some((value, access)),
            _ => None,
        })
    }

    /// The arguments, if it is `func` that gives the value.
    pub fn arguments_of<const N: usize>(&self, id: ValueId, func: Func) -> Option<[ValueId; N]> {
        match &self.values[id].kind {
            Kind::Apply(applied, args) if *applied == func => args[..].try_into().ok(),
            _ => None,
        }
    }

    /// What it reads, if it only copies that.
    pub fn copied(&self) -> Option<&Access> {
        let store = self.store.as_ref().filter(|store| store.access.subscripts.is_empty() && self.checks.is_empty())?;
        self.plain_load(store.value).filter(|_| self.combines.is_none())
    }

    /// Whether it depends on a parameter.
    pub fn has_parameters(&self) -> bool {
        self.accesses().any(|access| access.base.fixed().is_none())
            || self.values.iter().any(|value| matches!(value.kind, Kind::Parameter(_)))
    }
}
