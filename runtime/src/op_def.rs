//! Op definitions, and running one op at once.

use oploom_ir::{DType, Dim, Expr, Members, Op, Role, Shape, Ty};
use oploom_validator::{AttributeValue, Call, Error, OutputType, Result, Verified, Verifier};

use crate::kernel::Kernel;
use crate::{Device, Graph, Tensor, TensorView, TensorViewMut, Value};

/// All that is generated for an op: its signature, its verifier and its kernels.
///
/// ```
/// let indices = &oploom::tosa::GATHER.limits()[1];
/// assert_eq!((indices.name, indices.max_rank), ("indices", Some(2)));
/// ```
pub struct OpDef {
    op: &'static Op,
    rules: fn(&mut Verifier<'_>),
    pub(crate) kernels: &'static [Kernel],
    text: [&'static str; 2],
}

/// What an operand may be, taken alone. An op's rules also tie its operands to one another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OperandLimits {
    /// Its name in the op.
    pub name: &'static str,
    /// Whether it is an output.
    pub is_output: bool,
    /// Its element types.
    pub data_types: Vec<DType>,
    /// The fewest axes that its shape's pattern allows.
    pub min_rank: usize,
    /// The most, if the pattern has a bound.
    pub max_rank: Option<usize>,
}

/// The results of an op that always has `N`.
#[doc(hidden)]
pub fn fixed<T, const N: usize>(results: Vec<T>) -> Result<[T; N]> {
    results.try_into().map_err(|_| Error::usage("operand-count", "the op has another number of outputs"))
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

    /// What each input and output may be, like WebNN's `opSupportLimits`. It is the same on every device.
    pub fn limits(&self) -> Vec<OperandLimits> {
        let op = self.op;
        let axes = |dim: &Dim| match *dim {
            Dim::Size(_) => Some(1),
            Dim::Run(_, length) => {
                if let Expr::Literal(length) = op.nodes[length?].0 {
                    usize::try_from(length.int()).ok()
                } else {
                    None
                }
            }
        };
        let limits = |tensor: &oploom_ir::Tensor| {
            let (min_rank, max_rank) = match tensor.shape {
                Shape::Dims(dims) => (dims.iter().filter_map(axes).sum(), dims.iter().map(axes).sum()),
                Shape::Values(_) | Shape::List(_) => (1, Some(1)),
                Shape::Any | Shape::Broadcast(_) => (0, None),
            };
            let data_types = match tensor.ty {
                _ if tensor.members == Members::Mixed => DType::ALL.to_vec(),
                Ty::Var(var) => op.type_vars[var].allowed.to_vec(),
                Ty::Fixed(dtype) => vec![dtype],
                Ty::Exact => DType::ALL.iter().copied().filter(|dtype| dtype.is_integer()).collect(),
            };
            OperandLimits { name: tensor.name, is_output: tensor.role == Role::Output, data_types, min_rank, max_rank }
        };
        op.tensors[..op.outputs().end].iter().map(limits).collect()
    }
}

#[doc(hidden)]
impl OpDef {
    pub const fn new(
        op: &'static Op,
        rules: fn(&mut Verifier<'_>),
        kernels: &'static [Kernel],
        text: [&'static str; 2],
    ) -> OpDef {
        OpDef { op, rules, kernels, text }
    }

    /// Its signature and its formula.
    pub fn text(&self) -> [&'static str; 2] {
        self.text
    }

    pub fn op(&self) -> &'static Op {
        self.op
    }

    pub fn verify(&self, call: Call<'_>) -> Result<Verified> {
        Verifier::verify(self.op, self.rules, call)
    }

    /// Adds the op to `graph`. There is an entry for each input but a list, each attribute and each output.
    pub fn add(
        &'static self,
        inputs: &[Option<Value>],
        list: &[Value],
        attributes: &[Option<AttributeValue>],
        dtypes: &[Option<DType>],
        graph: &mut Graph,
    ) -> Result<Vec<Value>> {
        let inputs = Vec::from_iter(inputs.iter().copied().chain(list.iter().copied().map(Some)));
        graph.apply_optional(self, &inputs, &self.named(attributes), &typed_outputs(dtypes))
    }

    fn named(&self, values: &[Option<AttributeValue>]) -> Vec<(&'static str, AttributeValue)> {
        self.op
            .attributes
            .iter()
            .zip(values)
            .filter_map(|(attribute, value)| Some((attribute.name, value.clone()?)))
            .collect()
    }

    /// A graph of this one op, and its inputs.
    fn graph<'a>(
        &'static self,
        inputs: &[Option<TensorView<'a>>],
        list: &[TensorView<'a>],
        attributes: &[Option<AttributeValue>],
        outputs: &[OutputType],
    ) -> Result<(Graph, Vec<TensorView<'a>>)> {
        let (mut graph, views) =
            (Graph::new(), Vec::from_iter(inputs.iter().cloned().chain(list.iter().cloned().map(Some))));
        let name = |tensors: std::ops::Range<usize>, at: usize| {
            self.op.tensors[(tensors.start + at).min(tensors.end - 1)].name
        };
        let input = |(at, view): (usize, &Option<TensorView<'_>>)| {
            view.as_ref().map(|view| graph.input(name(self.op.inputs(), at), view.ty())).transpose()
        };
        let values = views.iter().enumerate().map(input).collect::<Result<Vec<_>>>()?;
        let results = graph.apply_optional(self, &values, &self.named(attributes), outputs)?;
        results.into_iter().enumerate().try_for_each(|(at, value)| graph.output(name(self.op.outputs(), at), value))?;
        Ok((graph, views.into_iter().flatten().collect()))
    }

    pub fn call<'a>(
        &'static self,
        inputs: &[Option<TensorView<'a>>],
        list: &[TensorView<'a>],
        attributes: &[Option<AttributeValue>],
        dtypes: &[Option<DType>],
    ) -> Result<Vec<Tensor>> {
        let (graph, views) = self.graph(inputs, list, attributes, &typed_outputs(dtypes))?;
        graph.into_plan(&Device::cpu(), &views, None)?.run(&views)
    }

    pub fn call_into<'a>(
        &'static self,
        inputs: &[Option<TensorView<'a>>],
        list: &[TensorView<'a>],
        attributes: &[Option<AttributeValue>],
        outputs: &mut [TensorViewMut<'_>],
    ) -> Result<()> {
        let (graph, views) = self.graph(
            inputs,
            list,
            attributes,
            &Vec::from_iter(outputs.iter().map(|output| output.view().ty().into())),
        )?;
        graph.into_plan(&Device::cpu(), &views, Some(outputs))?.run_into(&views, outputs)
    }
}

/// What is said of the outputs: nothing, unless one has a type.
fn typed_outputs(dtypes: &[Option<DType>]) -> Vec<OutputType> {
    let said = dtypes.iter().filter(|_| dtypes.iter().any(Option::is_some));
    said.map(|&dtype| dtype.map_or_else(OutputType::default, OutputType::from)).collect()
}

impl std::fmt::Debug for OpDef {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name())
    }
}
