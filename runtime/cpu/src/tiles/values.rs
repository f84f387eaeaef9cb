//! Computes a value for a tile: by a chain, by the microkernel that was generated for it, or by shared ones.

use oploom_ir::{DType, Func};
use oploom_loops::{Call, Kind, ValueId};
use oploom_simd::{Instance, Instances};
use oploom_validator::Result;

use super::lower::Lowering;
use super::steps::View;
use crate::chain::{self, Ending, RowChain, Spine};
use crate::no_microkernel;
use crate::routines::functions;

/// The generated instances that a call can use.
fn instances(call: &Call) -> Vec<Instance> {
    let all = call.microkernel.instances.downcast_ref::<Instances>().map_or(&[][..], |all| all.0);
    all.iter().filter(|instance| instance.key == call.key).copied().collect()
}

impl Lowering<'_, '_> {
    /// The value, held as `dtype`: its own type, `f32` for a narrower float, or a wider or narrower integer that holds it.
    pub fn value(&mut self, id: ValueId, dtype: DType, target: Option<View>) -> Result<View> {
        if let Some(&view) = self.views.get(&(id, Some(dtype))) {
            return Ok(view);
        }
        let view = match self.stage.constant_of(id) {
            Some(constant) => self.out.constant(constant, dtype)?,
            None => {
                let computed = self.computed(id, target.filter(|_| dtype == self.stage.values[id].dtype))?;
                self.out.convert(computed, dtype, target)?
            }
        };
        self.views.insert((id, Some(dtype)), view);
        Ok(view)
    }

    /// The value, in whatever type it comes out in.
    fn computed(&mut self, id: ValueId, target: Option<View>) -> Result<View> {
        if let Some(&view) = self.views.get(&(id, None)) {
            return Ok(view);
        }
        let value = &self.stage.values[id];
        let view = match &value.kind {
            Kind::Constant(constant) => self.out.constant(*constant, value.dtype)?,
            Kind::Load(access) => self.load(access, target)?,
            Kind::Round(operand) => self.value(*operand, value.dtype, target)?,
            Kind::Scan(term) => self.running_sum(*term, target)?,
            Kind::State(_, first) => self.state(*first, value.dtype)?,
            Kind::Recurrence(part, steps) => self.recurrence(*part, steps)?,
            Kind::Sorted(order, args) => self.sorted(*order, *args, target)?,
            Kind::Apply(func, args) => self.function(id, *func, args, target)?,
            Kind::Coordinate(_) | Kind::Open(_) | Kind::Parameter(_) | Kind::Total(..) => return Err(no_microkernel()),
        };
        self.views.insert((id, None), view);
        Ok(view)
    }

    fn function(&mut self, id: ValueId, func: Func, args: &[ValueId], target: Option<View>) -> Result<View> {
        let value = &self.stage.values[id];
        if let Some((instances, factors)) = functions::of_two_products(func).zip(self.factors_of_two_products(id, args))
        {
            let factors = factors.into_iter().map(|id| self.value(id, DType::F32, None)).collect::<Result<Vec<_>>>()?;
            return self.out.call(("shared products", &instances), &factors, DType::F32, target);
        }
        if let Some(spine) = self.spine(id).filter(Spine::beats_microkernels) {
            let dtype = if value.dtype.size() == 8 { DType::I32 } else { value.dtype.computed_as() };
            let (chain, views) = self.chain(spine, Ending::Store(dtype.size()))?;
            return self.out.chain(chain, &views, dtype, target);
        }
        // An `i32` that is made a size stays as it is.
        let is_free =
            |call: &&Call| func == Func::Cast && value.dtype == DType::I64 && call.args == [(args[0], DType::I32)];
        let call = value.call.as_ref().filter(|call| !is_free(call) && self.can_call(call));
        let view = match (call, func) {
            (Some(call), _) => {
                let args =
                    call.args.iter().map(|&(arg, dtype)| self.value(arg, dtype, None)).collect::<Result<Vec<_>>>()?;
                self.out.call((call.microkernel.name, &instances(call)), &args, call.output, target)?
            }
            (None, Func::Cast) => self.computed(args[0], None)?,
            (None, _) => self.shared(id, func, args, target)?,
        };
        // A cast to a narrow float must round, but other arithmetic may keep the bits that `f32` gave it.
        let stays = match value.dtype {
            DType::I64 => view.dtype == DType::I32,
            dtype => dtype.is_float() && func != Func::Cast,
        };
        if stays { Ok(view) } else { self.out.convert(view, value.dtype, target) }
    }

    /// The factors of a value's arguments, if no generated microkernel computes it, and they are products that are new at each point.
    fn factors_of_two_products(&self, id: ValueId, args: &[ValueId]) -> Option<Vec<ValueId>> {
        let value = Some(&self.stage.values[id]).filter(|value| value.dtype == DType::F32 && value.call.is_none())?;
        let is_new = |arg: ValueId| self.stage.values[arg].axes == value.axes && !self.views.contains_key(&(arg, None));
        let factors = |&arg: &ValueId| self.stage.arguments_of::<2>(arg, Func::Mul).filter(|_| is_new(arg));
        Some(args.iter().map(factors).collect::<Option<Vec<_>>>()?.concat())
    }

    /// Whether a call has an instance whose scalars do not vary. In a `for`, or after a split, they may.
    fn can_call(&self, call: &Call) -> bool {
        let is_steady = |at: usize| self.stage.values[call.args[at].0].axes == 0;
        instances(call)
            .iter()
            .any(|instance| !instance.is_for_rows && oploom_ir::bits(instance.scalars.into()).all(is_steady))
    }

    /// One function, by the shared microkernel for its lanes.
    fn shared(&mut self, id: ValueId, func: Func, args: &[ValueId], target: Option<View>) -> Result<View> {
        let values = &self.stage.values;
        let operands = &args[usize::from(func == Func::Select)..];
        let is_short = operands.iter().chain([&id]).all(|&each| values[each].range.fits(DType::I32));
        let (lanes, instance) =
            functions::shared(func, values[operands[0]].dtype, is_short).ok_or_else(no_microkernel)?;
        let mut views = Vec::new();
        for (at, &arg) in args.iter().enumerate() {
            views.push(self.value(arg, if func == Func::Select && at == 0 { DType::Bool } else { lanes }, None)?);
        }
        self.out.call((&format!("shared {func:?}").to_lowercase(), &[instance]), &views, instance.output, target)
    }

    /// The functions that lead up to a value, and could be applied in registers.
    fn spine(&self, id: ValueId) -> Option<Spine> {
        let is_along_rows =
            self.out.tiling.width > 1 && self.stage.values[id].axes >> self.out.tiling.column_axis & 1 == 1;
        chain::spine_to(self.stage, id, |other| self.views.contains_key(&(other, None))).filter(|_| is_along_rows)
    }

    /// The chain, with the views of its source and its operands.
    fn chain(&mut self, spine: Spine, ending: Ending) -> Result<(RowChain, Vec<View>)> {
        let lanes = |id: ValueId| if self.stage.values[id].dtype.is_float() { DType::F32 } else { DType::I32 };
        let source = self.computed(spine.source, None)?;
        let is_readable = matches!(source.dtype, DType::I8 | DType::U8 | DType::I16);
        let mut views = vec![if is_readable { source } else { self.value(spine.source, lanes(spine.source), None)? }];
        for &operand in &spine.operands {
            views.push(self.value(operand, lanes(operand), None)?);
        }
        Ok((RowChain { chain: spine.chain, source: views[0].dtype, ending }, views))
    }

    /// Adds each row's terms to its total as a chain computes them, if one can. Returns whether it did.
    pub fn sum_in_chain(&mut self, term: ValueId, totals: View) -> Result<bool> {
        let is_long = self.out.tiling.width >= RowChain::LONG_ROW && !self.out.tiling.width_varies;
        let Some(spine) = self.spine(term).filter(|spine| is_long && spine.chain.is_float) else { return Ok(false) };
        let (chain, views) = self.chain(spine, Ending::Sum)?;
        self.out.summed_chain(chain, &views, totals);
        Ok(true)
    }
}
