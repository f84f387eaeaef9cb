//! Valid ONNX models: one for each op, and some with functions, branches, loops and scans.

use oploom::{AttributeValue, DType, Scalar, Tensor};
use oploom_validator::passed_attributes;

use crate::seeds::{CASES, Case};

/// A protobuf message, as far as it is written.
#[derive(Clone, Default)]
struct Message(Vec<u8>);

impl Message {
    fn varint(mut self, mut value: u64) -> Message {
        while value >= 0x80 {
            self.0.push(value as u8 | 0x80);
            value >>= 7;
        }
        self.0.push(value as u8);
        self
    }

    fn int(self, field: u64, value: i64) -> Message {
        self.varint(field << 3).varint(value as u64)
    }

    fn float(self, field: u64, value: f64) -> Message {
        Message([&self.varint(field << 3 | 5).0[..], &(value as f32).to_le_bytes()].concat())
    }

    fn bytes(self, field: u64, bytes: impl AsRef<[u8]>) -> Message {
        Message([&self.varint(field << 3 | 2).varint(bytes.as_ref().len() as u64).0, bytes.as_ref()].concat())
    }

    fn each(self, field: u64, items: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Message {
        items.into_iter().fold(self, |message, item| message.bytes(field, item))
    }
}

impl AsRef<[u8]> for Message {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

fn message() -> Message {
    Message::default()
}

fn type_number(dtype: DType) -> i64 {
    use DType::*;
    let numbers = [(F32, 1), (U8, 2), (I8, 3), (U16, 4), (I16, 5), (I32, 6), (I64, 7), (Bool, 9), (F16, 10), (U32, 12)];
    let more = [(U64, 13), (BF16, 16), (Fp8E4M3, 17), (Fp8E5M2, 19), (U4, 21), (I4, 22)];
    numbers.iter().chain(&more).find(|pair| pair.0 == dtype).expect("ONNX has the type").1
}

fn tensor(name: &str, dtype: DType, shape: &[usize], elements: &[Scalar]) -> Message {
    let whole = Tensor::from_scalars(dtype, shape, elements).expect("a seed's tensors are small");
    let mut raw = whole.view().spanned_bytes().to_vec();
    if dtype.bits() == 4 {
        raw = raw.chunks(2).map(|pair| pair[0] & 15 | pair.get(1).unwrap_or(&0) << 4).collect();
    }
    let sized = shape.iter().fold(message(), |tensor, &size| tensor.int(1, size as i64));
    sized.int(2, type_number(dtype)).bytes(8, name).bytes(9, raw)
}

fn typed(name: &str, dtype: DType, shape: &[usize]) -> Message {
    let dims = message().each(1, shape.iter().map(|&size| message().int(1, size as i64)));
    message().bytes(1, name).bytes(2, message().bytes(1, message().int(1, type_number(dtype)).bytes(2, dims)))
}

fn attribute(name: &str, value: &AttributeValue) -> Message {
    let add = |message: Message, value: &AttributeValue, [float, int, text]: [u64; 3]| match value {
        AttributeValue::Float(number) => message.float(float, *number),
        AttributeValue::Int(number) => message.int(int, *number as i64),
        AttributeValue::Bool(truth) => message.int(int, (*truth).into()),
        other => message.bytes(text, other.spelled()),
    };
    match value {
        AttributeValue::List(items) => {
            items.iter().fold(message().bytes(1, name), |list, item| add(list, item, [7, 8, 9]))
        }
        one => add(message().bytes(1, name), one, [2, 3, 4]),
    }
}

fn node(op: &str, inputs: &[&str], outputs: &[&str]) -> Message {
    message().each(1, inputs).each(2, outputs).bytes(4, op)
}

fn graph(nodes: &[Message], inputs: &[Message], outputs: &[&str]) -> Message {
    message().each(1, nodes).each(11, inputs).each(12, outputs.iter().map(|name| message().bytes(1, name)))
}

fn model(graph: Message) -> Message {
    message().int(1, 10).bytes(7, graph).bytes(8, message().int(2, 26))
}

fn of_one_op(case: &Case) -> Option<Message> {
    let op = case.def.op();
    let (dialect, name) = op.name.split_once('.').filter(|(dialect, _)| ["onnx", "com_microsoft"].contains(dialect))?;
    let (mut names, mut inputs, mut constants) = (Vec::new(), Vec::new(), Vec::new());
    for (at, (id, dtype, shape, elements)) in case.inputs().enumerate() {
        let name = format!("in{at}");
        match elements {
            Some(elements) => constants.push(tensor(&name, dtype, &shape, elements)),
            None => inputs.push(typed(&name, dtype, &shape)),
        }
        names.resize(names.len().max(id), String::new());
        names.push(name);
    }
    let outputs = Vec::from_iter((0..case.bindings.spelled_out(op, op.outputs()).len()).map(|at| format!("out{at}")));
    let outputs = Vec::from_iter(outputs.iter().map(String::as_str));
    let attributes = passed_attributes(op, &case.bindings.attributes);
    let node = node(name, &Vec::from_iter(names.iter().map(String::as_str)), &outputs)
        .bytes(7, if dialect == "onnx" { "" } else { "com.microsoft" })
        .each(5, attributes.iter().map(|(name, value)| attribute(name, value)));
    Some(model(graph(&[node], &inputs, &outputs).each(5, constants)))
}

fn with_structure() -> Vec<Message> {
    let subgraph = |name: &str, graph: Message| message().bytes(1, name).bytes(6, graph);
    let untyped = |names: &[&str]| Vec::from_iter(names.iter().map(|name| message().bytes(1, name)));
    let (x, flag) = (typed("x", DType::I32, &[3, 2]), typed("flag", DType::Bool, &[]));

    let branch = node("If", &["flag"], &["y"])
        .bytes(5, subgraph("then_branch", graph(&[node("NonZero", &["x"], &["a"])], &[], &["a"])))
        .bytes(5, subgraph("else_branch", graph(&[node("Shape", &["x"], &["b"])], &[], &["b"])));
    let chosen = node("If", &["flag"], &["y"])
        .bytes(5, subgraph("then_branch", graph(&[node("Neg", &["x"], &["a"])], &[], &["a"])))
        .bytes(5, subgraph("else_branch", graph(&[], &[], &["x"])));

    let grow = node("Concat", &["all", "x"], &["more"]).bytes(5, attribute("axis", &0.into()));
    let body = graph(&[grow], &untyped(&["turn", "on", "all"]), &["on", "more", "turn"]);
    let repeat = node("Loop", &["count", "flag", "x"], &["y", "turns"]).bytes(5, subgraph("body", body));
    let count = tensor("count", DType::I64, &[], &[Scalar::Int(3)]);

    let body = graph(&[node("Add", &["total", "row"], &["next"])], &untyped(&["total", "row"]), &["next", "next"]);
    let scan = node("Scan", &["x", "x"], &["y", "totals"])
        .bytes(5, subgraph("body", body))
        .bytes(5, attribute("num_scan_inputs", &1.into()));

    let joined = node("Concat", &["a", "a"], &["b"]).bytes(5, message().bytes(1, "axis").bytes(21, "along"));
    let function = message().bytes(1, "Twice").bytes(4, "a").bytes(5, "b").bytes(7, joined).bytes(10, "own");
    let call = node("Twice", &["x"], &["y"]).bytes(7, "own").bytes(5, attribute("along", &1.into()));

    let (values, indices) =
        (tensor("w", DType::I32, &[1], &[Scalar::Int(7)]), tensor("", DType::I64, &[1], &[Scalar::Int(1)]));
    let sparse = message().bytes(1, values).bytes(2, indices).int(3, 2);

    let inputs = &[x, flag];
    vec![
        model(graph(&[branch], inputs, &["y"])),
        model(graph(&[chosen], inputs, &["y"])),
        model(graph(&[repeat], inputs, &["y", "turns"]).bytes(5, count)),
        model(graph(&[scan], inputs, &["y", "totals"])),
        model(graph(&[call], inputs, &["y"])).bytes(25, function),
        model(graph(&[node("Add", &["x", "w"], &["y"])], inputs, &["y"]).bytes(15, sparse)),
    ]
}

pub fn files() -> Vec<Vec<u8>> {
    // The few with structure are repeated, so that they are a fair share of what is drawn.
    let structured = with_structure().into_iter().cycle().take(120);
    CASES.iter().filter_map(of_one_op).chain(structured).map(|model| model.0).collect()
}
