//! SPIR-V modules: validation, conversion and running.

use oploom::{Device, DeviceKind, Document, ErrorKind, Format, Result};

const UPSCALE: &str = include_str!("../../../examples/upscale.mlir");

/// Gathers rows 1 and 0 of a constant whose slices are written in three ways.
const GATHER: &str = r#"OpCapability Shader
OpCapability VulkanMemoryModel
OpCapability TensorsARM
OpCapability GraphARM
OpCapability ReplicatedCompositesEXT
OpExtension "SPV_ARM_tensors"
OpExtension "SPV_ARM_graph"
OpExtension "SPV_EXT_replicated_composites"
%tosa = OpExtInstImport "TOSA.001000.1"
OpMemoryModel Logical Vulkan
OpName %rows "rows"
OpDecorate %out DescriptorSet 3
OpDecorate %out Binding 9
%int = OpTypeInt 32 0
%0 = OpConstant %int 0
%one = OpConstant %int 1
%two = OpConstant %int 2
%three = OpConstant %int 3
%seven = OpConstant %int 7
%sizes1 = OpTypeArray %int %one
%sizes2 = OpTypeArray %int %two
%sizes3 = OpTypeArray %int %three
%s2 = OpConstantComposite %sizes1 %two
%s12 = OpConstantComposite %sizes2 %one %two
%s32 = OpConstantComposite %sizes2 %three %two
%s132 = OpConstantComposite %sizes3 %one %three %two
%s122 = OpConstantComposite %sizes3 %one %two %two
%t2 = OpTypeTensorARM %int %one %s2
%t12 = OpTypeTensorARM %int %two %s12
%t32 = OpTypeTensorARM %int %two %s32
%t132 = OpTypeTensorARM %int %three %s132
%t122 = OpTypeTensorARM %int %three %s122
%zeros = OpConstantNull %t2
%sevens = OpConstantCompositeReplicateEXT %t2 %seven
%pair = OpConstantComposite %t2 %one %0
%batch = OpConstantComposite %t32 %zeros %sevens %pair
%values = OpConstantComposite %t132 %batch
%indices = OpConstantComposite %t12 %pair
%pointer = OpTypePointer UniformConstant %t122
%out = OpVariable %pointer UniformConstant
%signature = OpTypeGraphARM 0 %t122
OpGraphEntryPointARM %graph "pick \"two\"" %out
%graph = OpGraphARM %signature
%rows = OpExtInst %t122 %tosa GATHER %values %indices
OpGraphSetOutputARM %rows %0
OpGraphEndARM
"#;

fn read(format: Format, bytes: impl AsRef<[u8]>) -> Result<Document> {
    Document::read(format, bytes.as_ref(), &oploom::registry(), Default::default())
}

fn convert(from: Format, bytes: impl AsRef<[u8]>, to: Format) -> Vec<u8> {
    read(from, bytes).unwrap().write(to).unwrap()
}

/// Assembles without verifying.
fn binary(text: &str) -> Vec<u8> {
    oploom::__private::spirv::Module::assemble(text).unwrap().to_bytes()
}

fn result(format: Format, bytes: impl AsRef<[u8]>) -> String {
    let graph = read(format, bytes).unwrap().into_graph().unwrap();
    format!("{:?}", graph.plan(&Device::cpu()).unwrap().run(&[]).unwrap()[0])
}

#[test]
fn constants_of_every_encoding_run_in_every_format() {
    for format in [Format::SpirvAssembly, Format::Spirv, Format::Mlir] {
        assert_eq!(result(format, convert(Format::SpirvAssembly, GATHER, format)), "i32[1,2,2] [7, 7, 0, 0]");
    }
    let filled = GATHER.replace("OpConstantComposite %t132 %batch", "OpConstantCompositeReplicateEXT %t132 %seven");
    assert_eq!(result(Format::SpirvAssembly, filled), "i32[1,2,2] [7, 7, 7, 7]");
}

#[test]
fn round_trips_keep_words_names_and_bindings() {
    let words = binary(GATHER);
    assert_eq!(
        convert(Format::SpirvAssembly, convert(Format::Spirv, &words, Format::SpirvAssembly), Format::Spirv),
        words
    );

    let text = String::from_utf8(convert(Format::Spirv, &words, Format::Mlir)).unwrap();
    for kept in ["bind(3, 9)", r#"@"pick \22two\22""#, "%rows = spirv.Tosa.Gather", "dense<[[[0, 0], [7, 7], [1, 0]]]>"]
    {
        assert!(text.contains(kept), "{text}");
    }
    assert_eq!(convert(Format::Spirv, convert(Format::Mlir, &text, Format::Spirv), Format::Mlir), text.as_bytes());
}

#[test]
fn floats_keep_their_bits_through_text() {
    for (ty, [a, b, c, d]) in [
        ("f32", ["1e-45", "0x7FC00001", "-0.0", "0xFF800000"]),
        ("bf16", ["0.1", "3e38", "0x7FC1", "1.0"]),
        ("f16", ["6e-8", "0x7C00", "0.3", "1.0"]),
    ] {
        let data = format!("[[[[{a}], [{b}]], [[{c}], [{d}]]]]");
        let source = UPSCALE.replace("[[[[0.0], [4.0]], [[8.0], [12.0]]]]", &data).replace("f32", ty);
        let first = convert(Format::Mlir, source, Format::Spirv);
        assert!(ty != "f32" || first.chunks(4).any(|word| word == 0x7fc0_0001u32.to_le_bytes()));
        for text in [Format::Mlir, Format::SpirvAssembly] {
            assert_eq!(convert(text, convert(Format::Spirv, &first, text), Format::Spirv), first, "{ty} {text:?}");
        }
    }
}

#[test]
fn the_spellings_of_arms_converter_are_read() {
    let abi = "-> (!spirv.arm.tensor<1x4x4x1xf32> {spirv.interface_var_abi = #spirv.interface_var_abi<(2, 5)>}) attributes {entry_point = true}";
    let source = UPSCALE
        .replace("-> (!spirv.arm.tensor<1x4x4x1xf32>)", abi)
        .replace("Constant dense<1>", "EXT.ConstantCompositeReplicate [1 : i32]");
    assert_eq!(result(Format::Mlir, &source), result(Format::Mlir, UPSCALE));
    assert!(String::from_utf8(convert(Format::Mlir, source, Format::Mlir)).unwrap().contains("bind(2, 5)"));
}

#[test]
fn tosa_rules_are_checked_in_binary_form() {
    let resize = |source: &str| String::from_utf8(convert(Format::Mlir, source, Format::SpirvAssembly)).unwrap();
    let constant = |text: &str, value: &str| {
        text.lines()
            .find(|line| line.contains("OpConstant %") && line.ends_with(value))
            .unwrap()
            .split_whitespace()
            .next()
            .unwrap()
            .to_owned()
    };

    let wide = UPSCALE.replace("1x4x4x1", "1x4x5x1").replace("dense<-1>", "dense<[-1, -3]>");
    let one_too_wide = resize(&wide).replace(" 4294967293\n", " 4294967295\n");
    let bytes = UPSCALE.replace(".0", "").replace("f32", "i8").replace("Bilinear", "NearestNeighbor");
    let nearest = resize(&bytes);
    let bilinear = nearest
        .replace(&format!("RESIZE {} ", constant(&nearest, " 1")), &format!("RESIZE {} ", constant(&nearest, " 2")));
    for (text, op, says) in [
        (
            GATHER.replace(
                "%s122 = OpConstantComposite %sizes3 %one %two",
                "%s122 = OpConstantComposite %sizes3 %one %seven",
            ),
            "tosa.gather",
            "%rows: values, indices and output must be [N,K,C], [N,W], [N,W,C]: W is 2",
        ),
        (one_too_wide, "tosa.resize", "that is 4, but output has 5"),
        (bilinear, "tosa.resize", "mode is BILINEAR, output must be i32 or i48: output is i8"),
    ] {
        let error = read(Format::Spirv, binary(&text)).err().unwrap();
        let found = &error.diagnostics()[0];
        assert_eq!(
            (error.kind(), found.op.as_deref(), found.class),
            (ErrorKind::Invalid, Some(op), Some("invalid-data"))
        );
        assert!(found.message.contains(says) && found.word.is_some() && found.rule.is_some(), "{found:?}");
    }
}

#[test]
fn structural_faults_have_their_codes_and_lines() {
    for (old, new, code, line) in [
        ("%sizes1 = OpTypeArray %int", "%sizes1 = OpTypeArray %sizes1", "id-used-early", Some(20)),
        ("%seven = OpConstant", "%one = OpConstant", "id-redefined", Some(19)),
        ("%values %indices", "%values %missing", "id-undefined", Some(44)),
        ("%sizes1 =", "%again = OpTypeInt 32 0\n%sizes1 =", "duplicate-type", Some(20)),
        ("OpGraphEndARM", "OpGraphSetOutputARM %rows %0\nOpGraphEndARM", "duplicate-index", Some(46)),
        ("OpGraphEndARM", "OpGraphEndARM\nOpCapability Int8", "misplaced", Some(47)),
        ("OpGraphEndARM", "", "missing-instruction", None),
        ("OpCapability TensorsARM", "", "missing-capability", Some(28)),
        ("%values %indices", "%values", "syntax", Some(44)),
        ("%values %indices", "%values %one", "not-a-tensor", Some(44)),
    ] {
        let error = read(Format::SpirvAssembly, GATHER.replace(old, new)).err().unwrap();
        let found = &error.diagnostics()[0];
        assert_eq!((found.code, found.location.map(|at| at.line)), (code, line), "{error}");
    }
}

#[test]
fn an_unbound_resource_is_only_a_warning() {
    assert!(read(Format::SpirvAssembly, GATHER).unwrap().warnings().is_empty());
    let document = read(Format::SpirvAssembly, GATHER.replace("OpDecorate %out Binding 9", "")).unwrap();
    assert!(document.warnings()[0].message.starts_with("%out (OpVariable) needs a DescriptorSet and a Binding"));
}

#[test]
fn a_constant_from_outside_converts_but_does_not_run() {
    let external = GATHER.replace("OpConstantComposite %t132 %batch", "OpGraphConstantARM %t132 41");
    let again = convert(Format::Mlir, convert(Format::SpirvAssembly, external, Format::Mlir), Format::Spirv);
    let error = read(Format::Spirv, again).unwrap().into_graph().unwrap_err();
    assert_eq!((error.kind(), error.to_string().contains("graph constant 41")), (ErrorKind::Unsupported, true));
}

#[test]
fn damaged_modules_get_an_answer() {
    let words = binary(GATHER);
    let swapped: Vec<u8> = words.chunks(4).flat_map(|word| word.iter().rev().copied()).collect();
    assert_eq!(convert(Format::Spirv, swapped, Format::Spirv), words);
    assert!((0..words.len()).all(|length| read(Format::Spirv, &words[..length]).is_err()));

    let unbounded = [&words[..12], &[0xff; 4], &words[16..]].concat();
    assert!(read(Format::Spirv, unbounded).err().unwrap().to_string().contains("the id bound is 4294967295"));

    // What is still valid must convert, and keep its words where the format can.
    let mut valid = 0;
    for (at, byte) in (0..words.len()).flat_map(|at| [0, 1, 2, 7, 19, 0x80, 0xff].map(|byte| (at, byte))) {
        let mut garbled = words.clone();
        garbled[at] = byte;
        let Ok(document) = read(Format::Spirv, &garbled) else { continue };
        if let Ok(text) = document.write(Format::SpirvAssembly) {
            assert_eq!(convert(Format::SpirvAssembly, text, Format::Spirv), garbled, "byte {at} as {byte}");
        }
        _ = (document.write(Format::Mlir), document.into_graph().and_then(|graph| graph.outline(DeviceKind::Cpu)));
        valid += 1;
    }
    assert!(valid > 0);
}

#[test]
fn tensor_shaders_pass_validation() {
    for (format, source) in [(Format::Mlir, UPSCALE), (Format::SpirvAssembly, GATHER)] {
        let shaders = read(format, source)
            .unwrap()
            .into_graph()
            .unwrap()
            .outline(DeviceKind::Vulkan)
            .unwrap()
            .tensor_shaders()
            .unwrap();
        let [shader] = &shaders[..] else { panic!("{} shaders", shaders.len()) };
        assert!(shader.assembly().contains("OpTensorWriteARM"));
        assert!(read(Format::SpirvAssembly, shader.assembly()).unwrap().warnings().is_empty());
    }
}
