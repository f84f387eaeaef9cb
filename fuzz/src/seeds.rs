//! Valid files: the project's examples, and a graph of each op in each format that can hold it.

use std::sync::LazyLock;

use oploom::{AttributeValue, DType, DeviceKind, Document, Format, OpDef, Scalar, Settings, Tensor, npy};
use oploom_ir::{Bindings, Ty};
use oploom_validator::{passed_attributes, spelled_attributes};

use crate::graphs::REGISTRY;
use crate::{files_in, text_of};

/// One use of an op, with the elements of its inputs.
pub struct Case {
    pub def: &'static OpDef,
    pub bindings: Bindings,
    inputs: Vec<Vec<Scalar>>,
    /// Whether the last input is a constant too, as weights are.
    has_weights: bool,
}

/// Its tensor in the op, its type and shape, and its elements if it is a constant.
type Input<'a> = (usize, DType, Vec<usize>, Option<&'a [Scalar]>);

pub static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let of_op = |def: &'static OpDef| {
        let found = (0..40).filter_map(move |seed| oploom_testing::sample::small_case(def.op(), seed));
        found.zip([false, true]).map(move |((bindings, inputs), has_weights)| Case {
            def,
            bindings,
            inputs,
            has_weights,
        })
    };
    REGISTRY.ops().filter(|def| def.op().structure.is_none()).flat_map(of_op).collect()
});

fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(", ")
}

fn nested(shape: &[usize], elements: &[Scalar], dtype: DType) -> String {
    match shape.split_first() {
        _ if elements.is_empty() => String::new(),
        Some((rows, inner)) => {
            format!("[{}]", list(elements.chunks(elements.len() / rows).map(|row| nested(inner, row, dtype))))
        }
        None if dtype == DType::Bool => elements[0].is_true().to_string(),
        None => elements[0].to_string(),
    }
}

fn mlir_type(dtype: DType, shape: &[usize]) -> String {
    let element = match dtype {
        DType::Bool => "i1",
        DType::I64 => "index",
        DType::Fp8E4M3 => "f8E4M3FN",
        DType::Fp8E5M2 => "f8E5M2",
        other => other.name(),
    };
    format!("tensor<{}{element}>", String::from_iter(shape.iter().map(|size| format!("{size}x"))))
}

impl Case {
    pub fn inputs(&self) -> impl Iterator<Item = Input<'_>> {
        let (op, count) = (self.def.op(), self.inputs.len());
        self.bindings.spelled_out(op, op.inputs()).into_iter().zip(&self.inputs).enumerate().map(
            move |(at, ((id, shape), elements))| {
                let is_weights = self.has_weights && at == 1 && count > 1 && elements.len() < 100;
                (
                    id,
                    self.bindings.dtype(op, id),
                    shape,
                    (op.tensors[id].is_constant || is_weights).then_some(&elements[..]),
                )
            },
        )
    }

    fn json(&self, names_the_type: bool) -> String {
        let (op, mut options) = (self.def.op(), Vec::new());
        let input = |(at, (_, dtype, shape, elements)): (usize, Input<'_>)| {
            let data = elements.map(|elements| format!(r#", "constant": true, "data": [{}]"#, list(elements)));
            format!(
                r#""in{at}": {{"descriptor": {{"dataType": "{}", "shape": {shape:?}}}{}}}"#,
                dtype.long_name(),
                data.unwrap_or_default()
            )
        };
        for id in op.inputs().filter(|&id| self.bindings.has(id)) {
            let names = list(
                self.inputs().enumerate().filter(|(_, input)| input.0 == id).map(|(at, _)| format!(r#""in{at}""#)),
            );
            let is_list = op.variadic().is_some_and(|list| list.0 == id);
            options.push(format!(
                r#""{}": {}"#,
                op.tensors[id].name,
                if is_list { format!("[{names}]") } else { names }
            ));
        }
        options.extend(passed_attributes(op, &self.bindings.attributes).iter().map(|(name, value)| match value {
            AttributeValue::Float(number) if number.is_infinite() => format!(r#""{name}": {}e999"#, number.signum()),
            _ => format!(r#""{name}": {value}"#),
        }));
        options
            .extend(names_the_type.then(|| {
                format!(r#""outputDataType": "{}""#, self.bindings.dtype(op, op.outputs().start).long_name())
            }));
        let outputs = list((0..self.bindings.spelled_out(op, op.outputs()).len()).map(|at| format!(r#""out{at}""#)));
        let operator = format!(
            r#"{{"name": "{}", "arguments": [{{"options": {{{}}}}}], "outputs": [{outputs}]}}"#,
            op.name,
            list(options)
        );
        format!("{{\"inputs\": {{{}}},\n\"operators\": [{operator}]}}", list(self.inputs().enumerate().map(input)))
    }

    fn mlir(&self) -> String {
        let op = self.def.op();
        let (mut arguments, mut body, mut types) = (Vec::new(), String::new(), Vec::new());
        for (at, (id, dtype, shape, elements)) in self.inputs().enumerate() {
            let (ty, maker) =
                (mlir_type(dtype, &shape), if op.tensors[id].ty == Ty::Exact { "const_shape" } else { "const" });
            match elements.map(|elements| nested(&shape, elements, dtype)) {
                Some(values) => {
                    body += &format!("  %in{at} = tosa.{maker} {{values = dense<{values}> : {ty}}} : () -> {ty}\n")
                }
                None => arguments.push(format!("%in{at}: {ty}")),
            }
            types.push(ty);
        }
        let outputs = self.bindings.spelled_out(op, op.outputs());
        let results = list(outputs.iter().map(|(id, shape)| mlir_type(self.bindings.dtype(op, *id), shape)));
        let [operands, names] = [("in", types.len()), ("out", outputs.len())]
            .map(|(stem, count)| list((0..count).map(|at| format!("%{stem}{at}"))));
        let attributes = list(spelled_attributes(op, &self.bindings.attributes));
        body += &format!("  {names} = {} {operands} {{{attributes}}} : ({}) -> ({results})\n", op.name, list(types));
        format!("func.func @main({}) -> ({results}) {{\n{body}  return {names} : {results}\n}}\n", list(arguments))
    }
}

fn read(format: Format, bytes: &[u8]) -> Option<Document> {
    Document::read(format, bytes, &REGISTRY, Settings::default()).ok()
}

/// Graphs as JSON and as MLIR.
pub fn texts() -> Vec<(Format, String)> {
    let examples = [("json", Format::WebnnJson), ("mlir", Format::Mlir)].into_iter();
    let mut texts = Vec::from_iter(examples.flat_map(|(extension, format)| {
        files_in("examples", extension).into_iter().map(move |path| (format, text_of(&path)))
    }));
    // ONNX's ops are the seeds of their own format.
    for case in
        CASES.iter().filter(|case| ["tosa.", "webnn."].iter().any(|dialect| case.def.name().starts_with(dialect)))
    {
        let json = [false, true]
            .into_iter()
            .map(|names_the_type| case.json(names_the_type))
            .find(|text| read(Format::WebnnJson, text.as_bytes()).is_some());
        texts.push((Format::WebnnJson, json.unwrap_or_else(|| panic!("a seed is refused: {}", case.json(false)))));
        texts.extend(case.def.op().opcode.map(|_| (Format::Mlir, case.mlir())));
    }
    texts
}

pub fn files(format: Format) -> Vec<Vec<u8>> {
    let mut files = Vec::new();
    for (number, (own, text)) in texts().into_iter().enumerate() {
        let document = read(own, text.as_bytes()).unwrap_or_else(|| panic!("a seed is refused: {text}"));
        files.extend((own == format).then(|| text.into_bytes()));
        files.extend(document.write(format).ok());
        files.extend(document.write(Format::TosaMlir).ok().filter(|_| format == Format::Mlir));
        if matches!(format, Format::Spirv | Format::SpirvAssembly) && number % 40 == 0 {
            let shaders = document.graph().and_then(|graph| graph.outline(DeviceKind::Vulkan)?.tensor_shaders());
            let bytes = |shader: &oploom::Shader| Vec::from_iter(shader.words().into_iter().flat_map(u32::to_le_bytes));
            files.extend(
                shaders
                    .iter()
                    .flatten()
                    .take(1)
                    .filter_map(|shader| read(Format::Spirv, &bytes(shader))?.write(format).ok()),
            );
        }
    }
    files
}

pub fn tensors() -> Vec<Vec<u8>> {
    let file = |(&dtype, shape): (&DType, &[usize])| {
        let mut bytes = Vec::new();
        npy::write(&mut bytes, &Tensor::zeros(dtype, shape).expect("it is small")).expect("memory can be written");
        bytes
    };
    let plain = DType::ALL.iter().zip([&[][..], &[5], &[2, 3], &[2, 0, 3]].into_iter().cycle()).map(file);
    let turned = |bytes: Vec<u8>| {
        [&bytes[..10], String::from_utf8_lossy(&bytes[10..]).replace("False", "True ").replace('<', ">").as_bytes()]
            .concat()
    };
    plain.clone().chain(plain.map(turned)).collect()
}
