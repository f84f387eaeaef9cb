//! MLIR as converters write it: unsigned and 64-bit types, other dialects' plumbing, and regions that capture values.

use oploom::{DType, Device, Document, ErrorKind, Format, Result, Settings, Tensor, npy};

use crate::common::{Folder, devices};

fn read(format: Format, bytes: &[u8]) -> Result<Document> {
    Document::read(format, bytes, &oploom::registry(), Settings::default())
}

fn mlir(text: &str) -> Result<Document> {
    read(Format::Mlir, text.as_bytes())
}

fn tensor<T: oploom::Element>(elements: &[T], shape: &[usize]) -> Tensor {
    Tensor::from_vec(elements.to_vec(), shape).unwrap()
}

/// Each output's type and first elements.
fn run(document: &Document, device: &Device, inputs: &[Tensor]) -> Result<String> {
    let views = Vec::from_iter(inputs.iter().map(Tensor::view));
    let outputs = document.graph()?.plan_for(device, &views)?.run(&views)?;
    Ok(Vec::from_iter(outputs.iter().map(|output| format!("{output:?}"))).join("; "))
}

/// The text gives these outputs on every device, and again after a round trip through each format.
#[track_caller]
fn assert_gives(text: &str, formats: &[Format], inputs: &[Tensor], outputs: &str) {
    let document = mlir(text).unwrap();
    for device in devices() {
        assert_eq!(run(&document, &device, inputs).unwrap(), outputs, "on {device}");
    }
    for &format in formats.iter().chain(&[Format::TosaMlir]) {
        let again = read(format, &document.write(format).unwrap()).unwrap();
        assert_eq!(run(&again, &Device::cpu(), inputs).unwrap(), outputs, "through {format:?}");
    }
}

fn unary(from: &str, op: &str, to: &str) -> String {
    format!("func.func @main(%x: {from}) -> {to} {{\n  %y = {op} : ({from}) -> {to}\n  return %y : {to}\n}}\n")
}

/// A uint8 model's ends: data that is unsigned, between zero points whose type has no sign.
const UINT8_MODEL: &str = r#"func.func @main(%x: tensor<3xui8>) -> tensor<1x3xui8> {
  %m = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %s = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %middle = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %zero = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %row = tosa.const_shape {values = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %x, %row : (tensor<3xui8>, !tosa.shape<2>) -> tensor<1x3xui8>
  %1 = tosa.rescale %0, %m, %s, %middle, %zero {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = true, output_unsigned = false} : (tensor<1x3xui8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3xi8>
  %2 = tosa.clamp %1 {min_val = -100 : i8, max_val = 100 : i8} : (tensor<1x3xi8>) -> tensor<1x3xi8>
  %y = tosa.rescale %2, %m, %s, %zero, %middle {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = true} : (tensor<1x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3xui8>
  return %y : tensor<1x3xui8>
}"#;

#[test]
fn unsigned_data_keeps_its_sign() {
    let bytes = [tensor(&[200u8, 10, 255], &[3])];
    assert_gives(UINT8_MODEL, &[Format::Vgf], &bytes, "u8[1,3] [200, 28, 228]");
    for ty in ["tensor<3xui8>", "tensor<3x!quant.uniform<u8:f32, 0.5:128>>"] {
        assert_gives(&unary(ty, "tosa.cast %x", "tensor<3xf32>"), &[], &bytes, "f32[3] [200.0, 10.0, 255.0]");
    }
    let to_words = unary("tensor<3xf32>", "tosa.cast %x", "tensor<3xui16>");
    assert_gives(&to_words, &[], &[tensor(&[-1f32, 4e4, 7e4], &[3])], "u16[3] [0, 40000, 65535]");

    let folder = Folder::with("g.mlir", UINT8_MODEL);
    folder.save("x.npy", vec![200u8, 10, 255], &[3]);
    assert_eq!(folder.run("run g.mlir --input x=x.npy --output y=y.npy").0, 0);
    assert_eq!(npy::load(folder.path("y.npy"), None).unwrap().dtype(), DType::U8);
}

#[test]
fn a_sign_is_never_dropped() {
    let cast = unary("tensor<3xui8>", "tosa.cast %x", "tensor<3xf32>");
    let signless = [Format::Tosa, Format::Mlir, Format::Spirv, Format::SpirvAssembly];
    for (text, format) in signless.map(|format| (UINT8_MODEL, format)).into_iter().chain([(&*cast, Format::Vgf)]) {
        assert_eq!(mlir(text).unwrap().write(format).unwrap_err().kind(), ErrorKind::Unsupported, "{format:?}");
    }
    let as_if_signed = UINT8_MODEL.replace("input_unsigned = true", "input_unsigned = false");
    for text in [as_if_signed, unary("tensor<3xui32>", "tosa.abs %x", "tensor<3xui32>")] {
        assert_eq!(mlir(&text).err().unwrap().kind(), ErrorKind::Unsupported, "{text}");
    }
}

#[test]
fn indices_and_results_may_have_64_bits() {
    let lookup =
        "func.func @main(%table: tensor<1x3x1xi64>, %ids: tensor<1x2xi64>) -> (tensor<1x2x1xi64>, tensor<1x1xi64>) {
      %y = tosa.gather %table, %ids : (tensor<1x3x1xi64>, tensor<1x2xi64>) -> tensor<1x2x1xi64>
      %best = tosa.argmax %y {axis = 1 : i32} : (tensor<1x2x1xi64>) -> tensor<1x1xi64>
      return %y, %best : tensor<1x2x1xi64>, tensor<1x1xi64>
    }";
    let inputs = [tensor(&[1i64 << 60, 5, -7], &[1, 3, 1]), tensor(&[2i64, 0], &[1, 2])];
    assert_gives(lookup, &[], &inputs, "i64[1,2,1] [-7, 1152921504606846976]; i64[1,1] [1]");
    let document = mlir(lookup).unwrap();
    assert!(document.graph().unwrap().requirements().iter().any(|need| need.any_of() == ["int64"]));
    assert_eq!(document.write(Format::Tosa).unwrap_err().kind(), ErrorKind::Unsupported);
    // Unasked, a result has the type that the standard gives it.
    assert_eq!(oploom::tosa::argmax(&[1i64, 9][..], 0, Default::default()).unwrap().dtype(), DType::I32);
}

#[test]
fn masks_cast_to_and_from_floats_but_not_in_the_standards_own_formats() {
    let mask = tensor(&[true, false], &[2]);
    assert_gives(&unary("tensor<2xi1>", "tosa.cast %x", "tensor<2xf16>"), &[], &[mask], "f16[2] [1.0, 0.0]");
    let floats = tensor(&[0.25f32, 0.0], &[2]);
    assert_gives(&unary("tensor<2xf32>", "tosa.cast %x", "tensor<2xi1>"), &[], &[floats], "bool[2] [1, 0]");
    let graph = "spirv.ARM.Graph @g(%x: !spirv.arm.tensor<2xi1>) -> !spirv.arm.tensor<2xf32> {
      %y = spirv.Tosa.Cast %x : !spirv.arm.tensor<2xi1> -> !spirv.arm.tensor<2xf32>
      spirv.ARM.GraphOutputs %y : !spirv.arm.tensor<2xf32>
    }";
    assert_eq!(mlir(graph).err().unwrap().kind(), ErrorKind::Invalid);
}

#[test]
fn casts_of_shapes_constants_and_aliases_are_read() {
    let text = r#"!row = tensor<2xf32>
    #halves = dense<0.5> : !row
    #map = affine_map<(d0) -> (d0)>
    func.func @main(%x: tensor<?xf32>) -> tensor<*xf32> attributes {other.set = affine_set<(d0) : (d0 == 0)>, other.k = dense<1.0> : tensor<f64>} {
      %a = arith.constant #halves
      %b = "arith.constant"() <{value = dense<[1.0, 2.0]> : !row}> : () -> !row
      %0 = "tensor.cast"(%x) : (tensor<?xf32>) -> !row
      %1 = tosa.add %0, %a : (!row, !row) -> !row
      %2 = tosa.add %1, %b : (!row, !row) -> !row
      %y = tensor.cast %2 : !row to tensor<*xf32>
      return %y : tensor<*xf32>
    }"#;
    assert_gives(text, &[Format::Tosa, Format::Spirv], &[tensor(&[10f32, 20.0], &[2])], "f32[2] [11.5, 22.5]");
    let document = mlir(text).unwrap();
    assert_eq!(document.graph().unwrap().outputs().next().unwrap().0, "y");
    assert!(run(&document, &Device::cpu(), &[tensor(&[10f32], &[1])]).is_err());
    let impossible = text.replace("!row to tensor<*xf32>", "!row to tensor<3xf32>");
    assert_eq!(mlir(&impossible).err().unwrap().kind(), ErrorKind::Invalid);
}

#[test]
fn integers_may_be_widened_and_narrowed_by_arith() {
    let text = r#"func.func @main(%x: tensor<2xi32>) -> tensor<2xi64> {
      %0 = "arith.trunci"(%x) : (tensor<2xi32>) -> tensor<2xi8>
      %y = arith.extsi %0 : tensor<2xi8> to tensor<2xi64>
      return %y : tensor<2xi64>
    }"#;
    assert_gives(text, &[], &[tensor(&[255i32, 258], &[2])], "i64[2] [-1, 2]");
    assert_eq!(mlir(&text.replace("xi8", "xi1")).err().unwrap().kind(), ErrorKind::Unsupported);
}

#[test]
fn a_list_of_sizes_may_be_empty() {
    for empty in ["dense<[]>", "dense<>"] {
        let text = format!(
            "func.func @main(%x: tensor<1xf32>) -> tensor<f32> {{
              %s = tosa.const_shape {{values = {empty} : tensor<0xindex>}} : () -> !tosa.shape<0>
              %y = tosa.reshape %x, %s : (tensor<1xf32>, !tosa.shape<0>) -> tensor<f32>
              return %y : tensor<f32>
            }}"
        );
        assert_gives(&text, &[Format::Tosa], &[tensor(&[2f32], &[1])], "f32[] [2.0]");
    }
}

#[test]
fn regions_read_values_from_any_depth() {
    // While the total is below `limit`, it grows by `step` or else doubles.
    let text = "!n = tensor<i32>
    func.func @main(%start: !n, %limit: !n, %step: !n, %adds: tensor<i1>) -> !n {
      %y = tosa.while_loop (%total = %start) : (!n) -> !n {
        %more = tosa.greater %limit, %total : (!n, !n) -> tensor<i1>
        tosa.yield %more : tensor<i1>
      } do {
      ^bb0(%total: !n):
        %next = tosa.cond_if %adds : tensor<i1> -> !n {
          %sum = tosa.add %total, %step : (!n, !n) -> !n
          tosa.yield %sum : !n
        } else {
          %twice = tosa.add %total, %total : (!n, !n) -> !n
          tosa.yield %twice : !n
        }
        tosa.yield %next : !n
      }
      return %y : !n
    }";
    for (adds, total) in [(true, "i32[] [22]"), (false, "i32[] [32]")] {
        let inputs = [tensor(&[1], &[]), tensor(&[20], &[]), tensor(&[7], &[]), tensor(&[adds], &[])];
        assert_gives(text, &[Format::Tosa], &inputs, total);
    }
}

#[test]
fn valid_mlir_that_is_not_implemented_is_named() {
    let typed = |ty: &str| unary(ty, "tosa.identity %x", ty);
    let with_op = |op: &str| format!("func.func @main() {{\n  {op}\n  return\n}}");
    for (text, name) in [
        (typed("tensor<3x!quant.any<i8>>"), "!quant.any"),
        (typed("tensor<3xcomplex<f32>>"), "complex"),
        (typed("tensor<3xf8E8M0FNU>"), "f8E8M0FNU"),
        (typed("tensor<3xi2>"), "i2"),
        (typed("tensor<3xf32, #sparse_tensor.encoding<{}>>"), "encoding"),
        (typed("memref<3xf32>"), "memref"),
        (typed("!torch.vtensor<[2],f32>"), "!torch.vtensor"),
        (typed("index"), "index"),
        (with_op("%c = arith.constant 1 : i32"), "not a tensor"),
        (with_op("%c = arith.constant sparse<[[0]], [1.0]> : tensor<2xf32>"), "sparse"),
        (with_op("%c = arith.constant dense<(1.0, 2.0)> : tensor<complex<f32>>"), "complex"),
        (with_op("call @other() : () -> ()"), "func.call"),
        (with_op("cf.br ^next"), "cf.br"),
        ("func.func private @f(tensor<2xf32>) -> tensor<2xf32>".to_owned(), "no body"),
        ("module { func.func private @f() }".to_owned(), "no body"),
        ("module { ml_program.global @g : tensor<2xf32> }".to_owned(), "ml_program.global"),
        (
            "%0 = tosa.const_shape {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>".to_owned(),
            "const_shape",
        ),
        ("spirv.module Logical GLSL450 { spirv.func @f() \"None\" { spirv.Return } }".to_owned(), "spirv.func"),
        ("module {}".to_owned(), "no function"),
    ] {
        let error = mlir(&text).err().unwrap();
        assert!(error.kind() == ErrorKind::Unsupported && error.to_string().contains(name), "{text}: {error:?}");
        assert!(error.diagnostics()[0].location.is_some(), "{text}");
    }
    for text in [typed("tensor<3xf33>"), typed("tensr<3xf32>"), with_op("%c = nonsense"), String::new()] {
        assert_eq!(mlir(&text).err().unwrap().kind(), ErrorKind::Invalid, "{text}");
    }
}
