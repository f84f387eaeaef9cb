//! Op definitions, and running one op at once.

use std::collections::BTreeMap;

use oploom_ir::{DType, Feature, Op, Settings};
use oploom_validator::spirv::InstructionRules;
use oploom_validator::{AttributeValue, Call, Error, OutputType, Result, Verified, Verifier};

use crate::kernel::Kernel;
use crate::{Device, Graph, Tensor, TensorView, TensorViewMut};

/// All that is generated for an op: its signature, its verifier and its kernels.
pub struct OpDef {
    op: &'static Op,
    rules: fn(&mut Verifier<'_>),
    pub(crate) kernels: &'static [Kernel],
}

impl OpDef {
    /// The op's name with its dialect, as in `dialect.name`.
    pub fn name(&self) -> &'static str {
        self.op.name
    }

    /// One sentence on what the op does.
    pub fn summary(&self) -> &'static str {
        self.op.summary
    }
}

#[doc(hidden)]
impl OpDef {
    pub const fn new(op: &'static Op, rules: fn(&mut Verifier<'_>), kernels: &'static [Kernel]) -> OpDef {
        OpDef { op, rules, kernels }
    }

    pub fn op(&self) -> &'static Op {
        self.op
    }

    pub fn verify(&self, call: Call<'_>) -> Result<Verified> {
        Verifier::verify(self.op, self.rules, call)
    }

    /// A graph of this one op, with an input for each of `inputs`.
    pub fn graph(
        &'static self,
        inputs: &[TensorView<'_>],
        attributes: &[(&str, AttributeValue)],
        outputs: &[OutputType],
        settings: Settings,
    ) -> Result<Graph> {
        let mut graph = Graph::with_settings(settings);
        let name = |tensors: std::ops::Range<usize>, at: usize| {
            self.op.tensors[(tensors.start + at).min(tensors.end.max(1) - 1)].name
        };
        let values = inputs
            .iter()
            .enumerate()
            .map(|(at, view)| graph.input(name(self.op.inputs(), at), view.ty()))
            .collect::<Result<Vec<_>>>()?;
        let results = graph.apply_typed(self, &values, attributes, outputs)?;
        results.into_iter().enumerate().try_for_each(|(at, value)| graph.output(name(self.op.outputs(), at), value))?;
        Ok(graph)
    }

    pub fn call<const N: usize>(
        &'static self,
        inputs: &[TensorView<'_>],
        attributes: &[(&str, AttributeValue)],
        dtypes: [Option<DType>; N],
    ) -> Result<[Tensor; N]> {
        let outputs = dtypes.map(|dtype| OutputType { dtype, ..OutputType::default() });
        let graph = self.graph(inputs, attributes, &outputs, Settings::default())?;
        let results = graph.into_plan(&Device::cpu(), inputs, None)?.run(inputs)?;
        results.try_into().map_err(|_| Error::usage("operand-count", "the op has another number of outputs"))
    }

    pub fn call_into(
        &'static self,
        inputs: &[TensorView<'_>],
        attributes: &[(&str, AttributeValue)],
        outputs: &mut [TensorViewMut<'_>],
    ) -> Result<()> {
        let types: Vec<_> = outputs.iter().map(|output| output.view().ty().into()).collect();
        let graph = self.graph(inputs, attributes, &types, Settings::default())?;
        graph.into_plan(&Device::cpu(), inputs, Some(outputs))?.run_into(inputs, outputs)
    }
}

impl std::fmt::Debug for OpDef {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name())
    }
}

/// The ops that a file may name.
#[derive(Clone, Debug, Default)]
pub struct Registry {
    ops: BTreeMap<&'static str, &'static OpDef>,
    rules: Vec<&'static InstructionRules>,
    reserved: Vec<(usize, &'static str)>,
}

impl Registry {
    /// Adds a dialect's `OPS`. An op replaces an earlier one of the same name.
    #[must_use]
    pub fn with(mut self, ops: &[&'static OpDef]) -> Registry {
        self.ops.extend(ops.iter().map(|&op| (op.name(), op)));
        self
    }

    #[doc(hidden)]
    #[must_use]
    pub fn with_rules(mut self, rules: &[&'static InstructionRules]) -> Registry {
        self.rules.extend(rules);
        self
    }

    /// Adds the opcodes and full names of ops that a later version of their standard has.
    #[doc(hidden)]
    #[must_use]
    pub fn with_reserved(mut self, ops: &[(usize, &'static str)]) -> Registry {
        self.reserved.extend(ops);
        self
    }

    #[doc(hidden)]
    pub fn reserved(&self, prefix: &str, opcode: usize) -> Option<&'static str> {
        self.reserved.iter().filter(|op| op.0 == opcode).find_map(|op| op.1.strip_prefix(prefix))
    }

    #[doc(hidden)]
    pub fn rules(&self) -> &[&'static InstructionRules] {
        &self.rules
    }

    /// The op called `dialect.name`.
    pub fn get(&self, name: &str) -> Option<&'static OpDef> {
        self.ops.get(name).copied()
    }

    fn features(&self, of_profiles: bool) -> Vec<&'static str> {
        let names = self.ops().flat_map(|def| def.op.needs).flat_map(|need| match &need.1 {
            Feature::Profile(names) if of_profiles => *names,
            Feature::Extension(name) | Feature::Varying(name) if !of_profiles => std::slice::from_ref(name),
            _ => &[],
        });
        Vec::from_iter(std::collections::BTreeSet::from_iter(names.copied()))
    }

    /// Every profile that some op may need.
    pub fn profiles(&self) -> Vec<&'static str> {
        self.features(true)
    }

    /// Every extension that some op may need.
    pub fn extensions(&self) -> Vec<&'static str> {
        self.features(false)
    }

    /// Every op, by name.
    pub fn ops(&self) -> impl Iterator<Item = &'static OpDef> + '_ {
        self.ops.values().copied()
    }
}
