//! Runs the loop IR one point at a time, with no schedule, so that only the rewrites are under test.

use oploom::{Scalar, Tensor};

use oploom_loops::{Access, AxisKind, Buffer, Home, Kernel, Kind, Parameter, Sizing, Stage, Step, Test};

/// What memory holds before it is written: NaN, as a float.
const UNWRITTEN: u8 = 0xff;

/// The bytes of some buffers, and the value of each parameter.
pub struct Machine<'a> {
    pub buffers: &'a [Buffer],
    pub memory: Vec<Vec<u8>>,
    pub arguments: [usize; 2],
}

/// Each point of the axes that `is_free` picks, with the others as in `start`.
fn points(stage: &Stage, start: &[usize], is_free: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
    (0..stage.axes.len()).filter(|&axis| is_free(axis)).fold(vec![start.to_vec()], |points, axis| {
        let along = |point: Vec<usize>| {
            (0..stage.axes[axis].extent.count()).map(move |at| [&point[..axis], &[at], &point[axis + 1..]].concat())
        };
        points.into_iter().flat_map(along).collect()
    })
}

impl Machine<'_> {
    fn byte_of(&self, access: &Access, point: &[usize], values: &[Scalar]) -> usize {
        let strided: i64 = access.strides.iter().zip(point).map(|(stride, &at)| stride.get() * at as i64).sum();
        let picked = access
            .subscripts
            .iter()
            .map(|each| each.stride.get() * values[each.value].int().clamp(0, each.size.get() as i128 - 1) as i64);
        (access.base.at(&self.arguments) + strided + picked.sum::<i64>()) as usize
            * self.buffers[access.buffer].dtype.size()
    }

    /// Every value at a point, given the stage's total or running sum there.
    fn values(&self, stage: &Stage, point: &[usize], total: Scalar) -> Vec<Scalar> {
        let mut values = Vec::new();
        for value in &stage.values {
            values.push(match &value.kind {
                Kind::Constant(constant) => *constant,
                Kind::Coordinate(axis) => point[*axis].into(),
                Kind::Open(_) => unreachable!("the step is sized"),
                Kind::Parameter(parameter) => self.arguments[parameter.slot].into(),
                Kind::Load(access) => {
                    let bytes = &self.memory[access.buffer][self.byte_of(access, point, &values)..];
                    Scalar::read(self.buffers[access.buffer].dtype, bytes)
                }
                Kind::Apply(func, args) => {
                    func.apply(&Vec::from_iter(args.iter().map(|&arg| values[arg])), value.dtype)
                }
                Kind::Round(operand) => values[*operand],
                Kind::Total(..) | Kind::Scan(_) => total.cast(value.dtype),
                Kind::State(..) | Kind::Recurrence(..) | Kind::Sorted(..) => unreachable!("no graph here has one"),
            });
        }
        values
    }

    fn check(&self, stage: &Stage, values: &[Scalar], is_in_loop: bool) -> oploom::Result<()> {
        for check in stage.checks.iter().filter(|check| stage.is_made_in_loop(check) == is_in_loop) {
            let holds = match check.test {
                Test::IsWithin { size, .. } => (0..size.get().into()).contains(&values[check.subject].int()),
                _ => values[check.subject].is_true(),
            };
            if !holds && check.guard.is_none_or(|guard| values[guard].is_true()) {
                return Err(check.error(&Vec::from_iter(check.shown.iter().map(|&id| values[id]))));
            }
        }
        Ok(())
    }

    /// The total at a point, or the running sum.
    fn total(&self, stage: &Stage, point: &[usize]) -> oploom::Result<Scalar> {
        let scan = stage.scan().map(|scan| (oploom_ir::Reduction::Sum, stage.values[scan].kind.operands()[0]));
        let Some((reduction, term)) = stage.reduction().or(scan) else { return Ok(Scalar::Int(0)) };
        let (dtype, kind) =
            (stage.values[term].dtype, if scan.is_some() { AxisKind::Scanned } else { AxisKind::Reduced });
        let mut total = reduction.identity(dtype);
        for other in points(stage, point, |axis| stage.axes[axis].kind == kind) {
            if scan.is_none() || other[..] <= *point {
                let values = self.values(stage, &other, total);
                self.check(stage, &values, true)?;
                total = reduction.func().apply(&[total, values[term]], dtype);
            }
        }
        Ok(total)
    }

    /// Runs a stage at one point of its kernel's outer axes, or whole if there is none.
    pub fn stage(&mut self, stage: &Stage, row: Option<&[usize]>) -> oploom::Result<()> {
        let fixed = |axis: usize| Some(row?[stage.axes[axis].outer?]);
        let start = Vec::from_iter((0..stage.axes.len()).map(|axis| fixed(axis).unwrap_or(0)));
        for point in points(stage, &start, |axis| fixed(axis).is_none() && stage.axes[axis].kind != AxisKind::Reduced) {
            let values = self.values(stage, &point, self.total(stage, &point)?);
            self.check(stage, &values, false)?;
            if let Some(store) = &stage.store {
                let (at, buffer) = (self.byte_of(&store.access, &point, &values), store.access.buffer);
                values[store.value].write(self.buffers[buffer].dtype, &mut self.memory[buffer][at..]);
            }
        }
        Ok(())
    }

    /// The rows go last first, and each finds the locals spoiled, since none may rely on another.
    fn kernel(&mut self, kernel: &Kernel) -> oploom::Result<()> {
        for mut number in (0..kernel.rows()).rev() {
            let mut row = vec![0; kernel.outer.len()];
            for (at, extent) in row.iter_mut().zip(&kernel.outer) {
                (*at, number) = (number % extent.count(), number / extent.count());
            }
            kernel.locals.iter().for_each(|&local| self.memory[local].fill(UNWRITTEN));
            let (looped, chunks) =
                kernel.chunks.as_ref().map_or((0..0, 0), |each| (each.stages.clone(), each.counter.end.count()));
            let turns = (0..chunks).flat_map(|chunk| looped.clone().map(move |at| (at, chunk)));
            for (at, chunk) in (0..looped.start)
                .map(|at| (at, 0))
                .chain(turns)
                .chain((looped.end..kernel.stages.len()).map(|at| (at, 0)))
            {
                self.arguments[Parameter::CHUNK] = chunk;
                self.stage(&kernel.stages[at], Some(&row))?;
            }
        }
        Ok(())
    }
}

/// The bytes that last from step to step.
struct Homes {
    inputs: Vec<Vec<u8>>,
    outputs: Vec<Vec<u8>>,
    constants: Vec<Vec<u8>>,
    arena: Vec<u8>,
    offsets: Vec<usize>,
}

impl Homes {
    fn bytes(&mut self, home: Home, length: usize) -> Option<&mut [u8]> {
        Some(match home {
            Home::Input(at) => &mut self.inputs[at],
            Home::Output(at) => &mut self.outputs[at],
            Home::Constant(at) => &mut self.constants[at],
            Home::Arena(at) => &mut self.arena[self.offsets[at]..][..length],
            Home::Variable(_) | Home::Carried(_) | Home::Local => return None,
        })
    }

    fn run(&mut self, step: &Step, kernel: &Kernel, turn: usize) -> oploom::Result<()> {
        let held = |(home, buffer): (&Home, &Buffer)| {
            self.bytes(*home, buffer.bytes()).map_or(vec![UNWRITTEN; buffer.bytes()], |bytes| bytes.to_vec())
        };
        let memory = step.homes.iter().zip(&step.buffers).map(held).collect();
        let mut machine = Machine { buffers: &step.buffers, memory, arguments: [turn, 0] };
        machine.kernel(kernel)?;
        for written in kernel.stages.iter().filter_map(Stage::stored).map(|access| access.buffer) {
            let bytes = &machine.memory[written];
            self.bytes(step.homes[written], bytes.len()).into_iter().for_each(|home| home.copy_from_slice(bytes));
        }
        Ok(())
    }
}

/// The outputs of a program that has no branches or variables.
pub fn run(sizing: &Sizing, inputs: &[Tensor]) -> oploom::Result<Vec<Tensor>> {
    let mut homes = Homes {
        inputs: inputs.iter().map(|input| input.view().spanned_bytes().to_vec()).collect(),
        outputs: (0..sizing.outputs.len()).map(|at| vec![UNWRITTEN; sizing.bytes_at(Home::Output(at))]).collect(),
        constants: sizing.program.constants.iter().map(|constant| constant.read().unwrap().to_vec()).collect(),
        arena: vec![UNWRITTEN; sizing.arena_bytes],
        offsets: sizing.offsets.clone(),
    };
    for step in &sizing.steps() {
        for turn in 0..step.turns.count() {
            step.kernels.iter().try_for_each(|kernel| homes.run(step, kernel, turn))?;
        }
    }
    sizing
        .outputs
        .iter()
        .zip(&homes.outputs)
        .map(|((dtype, layout), bytes)| Tensor::from_bytes(*dtype, layout.shape(), bytes))
        .collect()
}
