//! TOSA FlatBuffers, and what the command does with them.

use crate::common::Folder;
use flatbuffers::{FlatBufferBuilder, UnionWIPOffset, WIPOffset};
use oploom::{Device, DeviceKind, Document, Format, Settings, tosa};
use serde_json::json;

/// A FlatBuffer value, spelled from the schema and not from the product's writer.
#[derive(Clone)]
enum Item {
    Absent,
    Byte(u8),
    Word(i32),
    Text(&'static str),
    Bytes(Vec<u8>),
    Words(Vec<i32>),
    List(Vec<Item>),
    Table(Vec<Item>),
}
use Item::*;

impl Item {
    fn write(&self, builder: &mut FlatBufferBuilder<'_>) -> Option<WIPOffset<UnionWIPOffset>> {
        let mut parts = |items: &[Item]| Vec::from_iter(items.iter().map(|item| item.write(builder)));
        Some(match self {
            Absent | Byte(_) | Word(_) => return None,
            Text(text) => builder.create_string(text).as_union_value(),
            Bytes(bytes) => builder.create_vector(bytes).as_union_value(),
            Words(words) => builder.create_vector(words).as_union_value(),
            List(items) => {
                let items = Vec::from_iter(parts(items).into_iter().flatten());
                builder.create_vector(&items).as_union_value()
            }
            Table(fields) => {
                let (offsets, table) = (parts(fields), builder.start_table());
                for (slot, (field, offset)) in (4..).step_by(2).zip(fields.iter().zip(offsets)) {
                    match (field, offset) {
                        (&Byte(value), _) => builder.push_slot_always(slot, value),
                        (&Word(value), _) => builder.push_slot_always(slot, value),
                        (_, offset) => offset.into_iter().for_each(|offset| builder.push_slot_always(slot, offset)),
                    }
                }
                builder.end_table(table).as_union_value()
            }
        })
    }
}

const BOOL: i32 = 1;
const I4: i32 = 2;
const I8: i32 = 3;
const I32: i32 = 5;
const I48: i32 = 6;
const F32: i32 = 7;

fn names(list: &'static str) -> Item {
    List(list.split_whitespace().map(Text).collect())
}

fn tensor(name: &'static str, ty: i32, shape: &[i32], data: &[u8]) -> Item {
    Table(vec![Text(name), Words(shape.to_vec()), Word(ty), Bytes(data.to_vec())])
}

fn op(number: u8, attributes: Vec<Item>, inputs: &'static str, outputs: &'static str) -> Item {
    Table(vec![Word(number.into()), Byte(number), Table(attributes), names(inputs), names(outputs)])
}

fn region(name: &'static str, ops: Vec<Item>, tensors: Vec<Item>, inputs: &'static str, outputs: &'static str) -> Item {
    Table(vec![
        Text(name),
        List(vec![Table(vec![Text(name), List(ops), List(tensors), names(inputs), names(outputs)])]),
    ])
}

fn file(minor: i32, regions: Vec<Item>) -> Vec<u8> {
    let mut builder = FlatBufferBuilder::new();
    let root = Table(vec![Table(vec![Word(1), Word(minor), Word(0)]), List(regions)]).write(&mut builder).unwrap();
    builder.finish(root, Some("TOSA"));
    builder.finished_data().to_vec()
}

/// One op from the constants `a` and `b` to `y`.
fn binary(minor: i32, ty: i32, number: u8, attributes: Vec<Item>) -> Vec<u8> {
    let tensors = vec![
        tensor("a", ty, &[1], &i32::MAX.to_le_bytes()),
        tensor("b", ty, &[1], &[1, 0, 0, 0]),
        tensor("y", ty, &[1], &[]),
    ];
    file(minor, vec![region("main", vec![op(number, attributes, "a b", "y")], tensors, "", "y")])
}

/// A convolution with packed four-bit weights, whose ops are out of order.
fn convolution() -> Vec<u8> {
    let attributes = vec![Words(vec![0; 4]), Words(vec![1, 1]), Words(vec![1, 1]), Byte(0), Word(I32)];
    let ops = vec![
        op(11, vec![Bytes(vec![0xfb]), Bytes(vec![100]), Word(1)], "x", "z"),
        op(3, attributes, "z w bias zp wzp", "y"),
        op(67, vec![], "", "x"),
    ];
    let tensors = vec![
        tensor("x", I8, &[1, 1, 1, 3], &[0x80, 2, 3]),
        tensor("z", I8, &[1, 1, 1, 3], &[]),
        tensor("w", I4, &[1, 1, 1, 3], &[0x8f, 0x07]),
        tensor("bias", I32, &[1], &[10, 0, 0, 0]),
        tensor("zp", I8, &[1], &[0]),
        tensor("wzp", I4, &[1], &[0]),
        tensor("y", I32, &[1, 1, 1, 1], &[]),
        tensor("wide", I48, &[1], &[0xfe, 0xff, 0xff, 0xff, 0xff, 0xff]),
    ];
    file(0, vec![region("main", ops, tensors, "", "y wide")])
}

/// Each run doubles a variable in one branch. The other returns its own input.
fn stateful() -> Vec<u8> {
    let (int, state) = (
        |name| tensor(name, I32, &[1], &[]),
        Table(vec![Text("v"), Words(vec![1]), Word(I32), Bytes(vec![3, 0, 0, 0]), Byte(1)]),
    );
    let ops =
        vec![op(68, vec![], "v", "x"), op(70, vec![Text("then"), Text("else")], "go x", "y"), op(68, vec![], "y", "v")];
    file(
        0,
        vec![
            region("main", ops, vec![tensor("go", BOOL, &[], &[1]), int("x"), int("y"), state], "", "y"),
            region(
                "then",
                vec![op(15, vec![], "x x", "y")],
                vec![tensor("x", I32, &[1], &[9, 9, 9, 9]), int("y")],
                "x",
                "y",
            ),
            region("else", vec![], vec![int("y")], "y", "y"),
        ],
    )
}

fn read(bytes: &[u8]) -> oploom::Result<Document> {
    Document::read(Format::Tosa, bytes, &oploom::registry(), Settings::default())
}

#[test]
fn packed_constants_and_attributes_are_read_and_written() {
    let (folder, preview) =
        (Folder::with("g.tosa", convolution()), "y: i32[1,1,1,1] [20]\nwide: i48[1] [-2]\n".to_owned());
    assert_eq!(folder.run("convert g.tosa -o again.tosa").0, 0);
    assert_eq!([folder.run("run g.tosa"), folder.run("run again.tosa")], [(0, preview.clone()), (0, preview)]);
}

#[test]
fn regions_and_variables_are_read_and_written() {
    for bytes in [stateful(), read(&stateful()).unwrap().write(Format::Tosa).unwrap()] {
        let mut plan = read(&bytes).unwrap().into_graph().unwrap().plan(&Device::cpu()).unwrap();
        assert_eq!([(); 3].map(|()| plan.run(&[]).unwrap()[0].as_slice::<i32>().unwrap()[0]), [6, 12, 24]);
    }
    let (status, text) = Folder::with("g.tosa", stateful()).run("convert g.tosa -o g.spv");
    assert!(status == 4 && text.contains("no way to write a variable"), "{text}");
}

#[test]
fn verify_says_what_a_graph_needs_and_refuses_a_target_without_it() {
    let folder = Folder::with("g.tosa", convolution());
    let report = folder.json("verify g.tosa");
    assert_eq!((&report["profiles"], &report["extensions"]), (&json!(["pro-int"]), &json!(["int4"])));
    assert_eq!(folder.run("verify g.tosa --profile PRO-INT --extension int4,int16").0, 0);
    for (flags, status, why) in [
        ("--profile pro-int", 1, "tosa.conv2d: this needs the extension int4"),
        ("--profile pro-fp --extension int4", 1, "this needs the profile pro-int"),
        ("--extension none", 1, "the extension int4"),
        ("--extension int5", 2, "int4"),
    ] {
        let found = folder.run(&format!("verify g.tosa {flags}"));
        assert!(found.0 == status && found.1.contains(why), "{found:?}");
    }
}

#[test]
fn a_zero_point_that_is_not_a_constant_needs_the_dynamic_extension() {
    let tensors = ["x", "zp", "y"].map(|name| tensor(name, I8, &[1], &[])).to_vec();
    let folder = Folder::with(
        "g.tosa",
        file(0, vec![region("main", vec![op(41, vec![], "x zp zp", "y")], tensors, "x zp", "y")]),
    );
    assert_eq!(folder.json("verify g.tosa")["extensions"], json!(["dynamic"]));
}

#[test]
fn overflow_of_inputs_is_reported_only_in_a_strict_run() {
    let tensors = vec![tensor("a", I32, &[1], &[]), tensor("b", I32, &[1], &[1, 0, 0, 0]), tensor("y", I32, &[1], &[])];
    let folder =
        Folder::with("g.tosa", file(0, vec![region("main", vec![op(15, vec![], "a b", "y")], tensors, "a", "y")]));
    folder.save("a.npy", vec![i32::MAX], &[1]);
    assert_eq!(folder.run("run g.tosa --input a=a.npy"), (0, "y: i32[1] [-2147483648]\n".to_owned()));
    let (status, text) = folder.run("run g.tosa --input a=a.npy --strict");
    assert!(status == 3 && text.contains("the result 2147483648 overflows"), "{text}");
}

#[test]
fn overflow_of_constants_is_always_reported() {
    let (status, text) = Folder::with("g.tosa", binary(0, I32, 15, vec![])).run("run g.tosa");
    assert!(status == 3 && text.contains("the result 2147483648 overflows"), "{text}");
}

#[test]
fn a_custom_op_calls_a_registered_one() {
    let call = |name, attributes: &str| binary(0, I32, 69, vec![Text(name), Text("tosa"), Bytes(attributes.into())]);
    let shifted = Folder::with("g.tosa", call("arithmetic_right_shift", r#"{"round": true}"#)).run("run g.tosa");
    assert_eq!(shifted, (0, "y: i32[1] [1073741824]\n".to_owned()));
    let (status, text) = Folder::with("g.tosa", call("elsewhere", "")).run("run g.tosa");
    assert!(status == 4 && text.contains("tosa.elsewhere"), "{text}");
}

#[test]
fn what_only_a_later_version_has_is_named() {
    assert_eq!(Folder::with("g.tosa", binary(1, I32, 15, vec![])).run("verify g.tosa").0, 0);
    for (bytes, status, why) in [
        (binary(1, I32, 100, vec![]), 4, "the op MATMUL_T is from TOSA 1.1"),
        (binary(1, 13, 15, vec![]), 4, "the type FP6E2M3 is from TOSA 1.1"),
        (binary(1, I32, 15, vec![Absent, Byte(1)]), 4, "field 1 of its attributes"),
        (binary(1, F32, 17, vec![]), 4, "TOSA 1.1 may allow this"),
        (binary(0, F32, 17, vec![]), 1, "must be i8, i16, i32 or i64"),
        (binary(2, I32, 15, vec![]), 4, "TOSA 1.2"),
        (binary(0, I32, 200, vec![]), 1, "no op has the number 200"),
    ] {
        let found = Folder::with("g.tosa", bytes).run("verify g.tosa");
        assert!(found.0 == status && found.1.contains(why), "{found:?}");
    }
}

#[test]
fn a_graph_that_goes_round_in_circles_is_refused() {
    let tensors = || vec![tensor("x", BOOL, &[1], &[]), tensor("y", BOOL, &[1], &[])];
    let cycle = region("main", vec![op(68, vec![], "x", "y"), op(68, vec![], "y", "x")], tensors(), "", "y");
    let recursion = region("main", vec![op(70, vec![Text("main"), Text("main")], "x x", "y")], tensors(), "x", "y");
    for (main, why) in [(cycle, "waits on a cycle"), (recursion, "region main holds itself")] {
        assert!(read(&file(0, vec![main])).err().unwrap().to_string().contains(why));
    }
}

/// Each is read before the one that holds it, so the reader itself never goes deep.
#[test]
fn a_chain_of_regions_is_as_deep_as_it_is_long() {
    let names = Vec::from_iter((0..300).map(|at| &*format!("r{at}").leak()));
    let branch = |name: &&'static str| op(70, vec![Text(name), Text("r0")], "x x", "");
    let holding = |name, ops| region(name, ops, vec![tensor("x", BOOL, &[1], &[])], "x", "");
    let chain = names.windows(2).map(|pair| holding(pair[1], vec![branch(&pair[0])]));
    let regions = [holding("main", names.iter().map(branch).collect()), holding("r0", vec![])].into_iter().chain(chain);
    assert!(read(&file(0, regions.collect())).err().unwrap().to_string().contains("the limit is nesting=260"));
}

#[test]
fn a_damaged_file_is_refused_or_runs() {
    for whole in [convolution(), stateful()] {
        assert!(read(&whole[..whole.len() / 2]).is_err());
        let mut refused = 0;
        for (at, byte) in (0..whole.len()).flat_map(|at| [0, 1, 0x7f, 0xff].map(|byte| (at, byte))) {
            let mut bytes = whole.clone();
            bytes[at] = byte;
            refused +=
                usize::from(read(&bytes).and_then(|document| document.into_graph()?.outline(DeviceKind::Cpu)).is_err());
        }
        assert!(refused > whole.len());
    }
}

#[test]
fn lists_and_structs_survive_every_format() {
    let ty = |spelled: &str| format!("!spirv.arm.tensor<{spelled}xf32>");
    let (x, y, both) = (ty("1x1x2"), ty("1x2x1"), format!("!spirv.struct<({0}, {0})>", ty("1x2x1")));
    let text = format!(
        "spirv.ARM.Graph @g() -> ({y}, !spirv.arm.tensor<1xi32>) {{
      %x = spirv.Constant dense<[[[1.0, 3.0]]]> : {x}
      %t = spirv.Tosa.Transpose perms = [0, 2, 1], %x : {x} -> {y}
      %c = spirv.Tosa.Clamp min_val = 2.0 : f32, max_val = 0x7F800000 : f32, nan_mode = <Ignore>, %t : {y} -> {y}
      %f = spirv.Tosa.FFT2D inverse = false, local_bound = false, %t, %c : {y}, {y} -> {both}
      %imag = spirv.CompositeExtract %f[1 : i32] : {both}
      %shape = spirv.Constant dense<2> : !spirv.arm.tensor<1xi32>
      %flat = spirv.Tosa.Reshape %t, %shape : {y}, !spirv.arm.tensor<1xi32> -> {0}
      %best = spirv.Tosa.ArgMax axis = 0, nan_mode = <Propagate>, %flat : {0} -> !spirv.arm.tensor<1xi32>
      spirv.ARM.GraphOutputs %imag, %best : {y}, !spirv.arm.tensor<1xi32>
    }}",
        ty("2")
    );
    let folder = Folder::with("a.mlir", text);
    for (from, to) in [("a.mlir", "b.spv"), ("b.spv", "c.mlir"), ("c.mlir", "d.spvasm")] {
        assert_eq!(folder.run(&format!("convert {from} -o {to}")), (0, String::new()));
        assert_eq!(folder.run(&format!("run {to}")).1, "imag: f32[1,2,1] [5.0, -1.0]\nbest: i32[1] [1]\n");
    }
}

#[test]
fn schedules_follow_from_the_formulas() {
    use oploom::{DType, Graph, Tensor, TensorType};
    let schedule = |op, shapes: &[&[usize]], attributes: &[(&str, oploom::AttributeValue)]| {
        let mut graph = Graph::new();
        let mut inputs =
            Vec::from_iter(shapes.iter().map(|shape| graph.input("x", TensorType::new(DType::I8, shape)).unwrap()));
        if shapes.len() == 2 && !attributes.is_empty() {
            inputs.push(graph.constant(Tensor::zeros(DType::I32, &[1]).unwrap()));
        }
        if shapes.len() == 2 {
            inputs.extend([graph.constant(Tensor::from_vec(vec![3i8], &[1]).unwrap()); 2]);
        }
        let y = graph.apply(op, &inputs, attributes).unwrap()[0];
        graph.output("y", y).unwrap();
        graph.outline(DeviceKind::Cpu).unwrap().steps()[0].schedule().name()
    };
    let (image, pad, stride) = (&[1, 9, 9, 4][..], ("pad", [1; 4].into()), ("stride", [2, 2].into()));
    let filter = [pad.clone(), stride.clone(), ("dilation", [1, 1].into()), ("acc_type", tosa::AccType::Int32.into())];
    assert_eq!(schedule(&tosa::CONV2D, &[image, &[8, 3, 3, 4]], &filter), "contraction");
    assert_eq!(schedule(&tosa::MATMUL, &[&[2, 3, 4], &[2, 4, 5]], &[]), "contraction");
    assert_eq!(schedule(&tosa::DEPTHWISE_CONV2D, &[image, &[3, 3, 4, 1]], &filter), "window");
    assert_eq!(schedule(&tosa::MAX_POOL2D, &[image], &[pad, stride, ("kernel", [3, 3].into())]), "window");
    assert_eq!(schedule(&tosa::REDUCE_MAX, &[image], &[("axis", 1.into())]), "reduce");
    assert_eq!(schedule(&tosa::TRANSPOSE, &[image], &[("perms", [0, 3, 1, 2].into())]), "move");
}
