//! The IR as text, for `oploom plan --ir` and for snapshots.

use std::fmt::{self, Display, Write};

use oploom_graph::Size;
use oploom_ir::Func;

use super::{Access, AxisKind, Buffer, Form, Kernel, Kind, Stage, Test, ValueId};

/// A kernel, with the buffers that it names.
pub struct Listing<'a>(pub &'a Kernel, pub &'a [Buffer]);

/// `LeadingZeros` as `leading_zeros`.
fn lower_case(name: impl fmt::Debug) -> String {
    let mut text = String::new();
    for letter in format!("{name:?}").chars() {
        text.extend((letter.is_uppercase() && !text.is_empty()).then_some('_'));
        text.push(letter.to_ascii_lowercase());
    }
    text
}

fn joined(items: impl IntoIterator<Item = String>, between: &str) -> String {
    Vec::from_iter(items).join(between)
}

impl Stage {
    /// What the text calls an axis: `o` and its number if it is outer, and else `i` and its position.
    pub fn axis_name(&self, axis: usize) -> String {
        self.axes[axis].outer.map_or(format!("i{axis}"), |outer| format!("o{outer}"))
    }

    /// What the text calls the stage.
    pub fn kind_name(&self) -> &'static str {
        match self.form {
            Form::Contraction => "contraction",
            Form::Window => "window",
            Form::Plain if self.total().is_some() => "reduction",
            Form::Plain if self.scan().is_some() => "scan",
            Form::Plain => "map",
        }
    }
}

struct StageText<'a> {
    stage: &'a Stage,
    buffers: &'a [Buffer],
    /// The values that are read more than once, or are totals, get lines of their own.
    is_named: Vec<bool>,
}

impl<'a> StageText<'a> {
    fn new(stage: &'a Stage, buffers: &'a [Buffer]) -> Self {
        let mut reads = vec![0; stage.values.len()];
        let operands = stage.values.iter().flat_map(|value| value.kind.operands());
        operands.chain(stage.roots()).for_each(|id| reads[id] += 1);
        let is_named = stage.values.iter().zip(reads).map(|(value, reads)| match value.kind {
            Kind::Constant(_) | Kind::Coordinate(_) | Kind::Open(_) | Kind::Parameter(_) => false,
            Kind::Total(..) | Kind::Scan(_) | Kind::Recurrence(..) | Kind::Sorted(..) => true,
            _ => reads > 1,
        });
        StageText { stage, buffers, is_named: is_named.collect() }
    }

    fn axes(&self, mask: u64) -> String {
        let bounded = |axis: usize| format!("{} < {}", self.stage.axis_name(axis), self.stage.axes[axis].extent);
        joined(oploom_ir::bits(mask).map(bounded), ", ")
    }

    fn access(&self, access: &Access) -> String {
        let times = |factor: Size, name: String| if factor == 1 { name } else { format!("{factor} * {name}") };
        let mut terms =
            Vec::from_iter(access.linear().axes().map(|axis| times(access.strides[axis], self.stage.axis_name(axis))));
        terms.extend(access.base.multiples().iter().map(|(parameter, factor)| times(*factor, parameter.to_string())));
        terms.extend(access.subscripts.iter().map(|each| times(each.stride, self.operand(each.value))));
        terms.extend((access.base.constant != 0 || terms.is_empty()).then(|| access.base.constant.to_string()));
        format!("{}#{}[{}]", self.buffers[access.buffer].name, access.buffer, terms.join(" + "))
    }

    fn operand(&self, id: ValueId) -> String {
        if !self.is_named[id] {
            return self.expression(id);
        }
        format!("v{}", self.is_named[..id].iter().filter(|is_named| **is_named).count())
    }

    fn expression(&self, id: ValueId) -> String {
        let (stage, value) = (self.stage, &self.stage.values[id]);
        let scanned = || self.axes(stage.axes_of(AxisKind::Scanned));
        match &value.kind {
            Kind::Constant(constant) => constant.to_string(),
            Kind::Coordinate(axis) => stage.axis_name(*axis),
            Kind::Open(symbol) => symbol.to_string(),
            Kind::Parameter(parameter) => parameter.to_string(),
            Kind::Load(access) => self.access(access),
            Kind::Apply(Func::Cast, args) => format!("{}({})", value.dtype, self.operand(args[0])),
            Kind::Apply(func, args) => {
                format!("{}({})", lower_case(func), joined(args.iter().map(|&arg| self.operand(arg)), ", "))
            }
            Kind::Round(operand) => format!("round_{}({})", value.dtype, self.operand(*operand)),
            Kind::Total(reduction, term) => {
                format!("{} over {} of {}", lower_case(reduction), self.axes(stage.reduced_axes()), self.operand(*term))
            }
            Kind::Scan(term) => format!("running sum along {} of {}", scanned(), self.operand(*term)),
            Kind::State(part, first) => format!("state{part}(from {})", self.operand(*first)),
            Kind::Recurrence(part, steps) => {
                format!(
                    "state{part} along {} of {}",
                    scanned(),
                    joined(steps.iter().map(|step| self.operand(step[1])), ", ")
                )
            }
            Kind::Sorted(order, [key, count]) => {
                format!(
                    "first {} along {} by {} {}",
                    self.operand(*count),
                    scanned(),
                    lower_case(order),
                    self.operand(*key)
                )
            }
        }
    }

    fn write(&self, text: &mut impl Write, indent: &str) -> fmt::Result {
        let stage = self.stage;
        write!(text, "{indent}{}", stage.kind_name())?;
        let inner = stage.inner_axes() & stage.free_axes();
        if stage.points_along(inner) > 1 {
            write!(text, " over {}", self.axes(inner))?;
        }
        if let Some(parts) = stage.contraction() {
            let named =
                [("batch", parts.batch), ("rows", parts.rows), ("columns", parts.columns), ("depth", parts.depth)];
            let part =
                |(name, mask)| format!("{name} {}", joined(oploom_ir::bits(mask).map(|at| stage.axis_name(at)), " "));
            write!(text, " ({})", joined(named.into_iter().filter(|part| part.1 != 0).map(part), ", "))?;
        }
        writeln!(text)?;
        for id in (0..stage.values.len()).filter(|&id| self.is_named[id]) {
            writeln!(text, "{indent}  {} = {}", self.operand(id), self.expression(id))?;
        }
        for check in &stage.checks {
            write!(text, "{indent}  check {}", self.operand(check.subject))?;
            if let Test::IsWithin { size, .. } = check.test {
                write!(text, " in 0..{size}")?;
            }
            writeln!(text, "{}", check.guard.map(|guard| format!(" if {}", self.operand(guard))).unwrap_or_default())?;
        }
        if let Some(store) = &stage.store {
            let combined = stage.combines.map(lower_case).unwrap_or_default();
            writeln!(text, "{indent}  {} {combined}= {}", self.access(&store.access), self.operand(store.value))?;
        }
        Ok(())
    }
}

impl Display for Listing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let &Listing(kernel, buffers) = self;
        let outer = joined(kernel.outer.iter().enumerate().map(|(at, extent)| format!("o{at} < {extent}")), ", ");
        writeln!(f, "kernel{}{outer}", if outer.is_empty() { "" } else { " over " })?;
        if !kernel.locals.is_empty() {
            let local = |&id: &usize| {
                format!("{}#{id}: {}[{}]", buffers[id].name, buffers[id].dtype, kernel.in_each_row(buffers[id].length))
            };
            writeln!(f, "  local {}", joined(kernel.locals.iter().map(local), ", "))?;
        }
        for (at, stage) in kernel.stages.iter().enumerate() {
            let chunks = kernel.chunks.as_ref().filter(|chunks| chunks.stages.contains(&at));
            if let Some(chunks) = chunks.filter(|chunks| chunks.stages.start == at) {
                writeln!(f, "  for {} < {}", chunks.counter, chunks.counter.end)?;
            }
            StageText::new(stage, buffers).write(f, if chunks.is_some() { "    " } else { "  " })?;
        }
        Ok(())
    }
}
