//! What Vulkan's specification asks for, and lavapipe would forgive.

use oploom::{
    DType, Device, DeviceKind, Graph, Result, Scalar, Tensor, TensorView, Tuning, VulkanLimits, VulkanOptions, webnn,
};

use crate::common::{Folder, outcome};

fn device_with(change: impl FnOnce(&mut VulkanOptions)) -> Option<Device> {
    let mut options = VulkanOptions::default();
    change(&mut options);
    oploom_testing::vulkan_device_with(options)
}

fn assembly(graph: &Graph) -> Result<String> {
    Ok(graph.outline(DeviceKind::Vulkan)?.shaders(Tuning::Desktop)?.iter().map(|shader| shader.assembly()).collect())
}

fn gather(dtype: DType, rows: usize, columns: usize) -> Result<Graph> {
    let mut builder = webnn::GraphBuilder::new();
    let (table, indices) = (builder.input("table", dtype, &[rows, columns])?, builder.input("i", DType::I32, &[2])?);
    let y = builder.gather(table, indices, Default::default())?;
    builder.build(&[("y", y)])
}

#[test]
fn only_a_huge_tensor_takes_64_bit_offsets() -> Result<()> {
    assert!(assembly(&gather(DType::F32, 262_144, 6144)?)?.contains("OpIAddCarry"));
    assert!(!assembly(&gather(DType::F32, 262_144, 2048)?)?.contains("OpIAddCarry"));
    Ok(())
}

#[test]
fn vulkan_finds_elements_of_each_size_by_64_bit_offsets() -> Result<()> {
    let Some(device) = device_with(|options| options.limits.indexed_bytes = 0) else { return Ok(()) };
    for (dtype, columns) in [(DType::U8, 7), (DType::F16, 9), (DType::F32, 64), (DType::I64, 3)] {
        let elements = Vec::from_iter((0..5 * columns).map(|at| Scalar::Int(at as i128)));
        let table = Tensor::from_scalars(dtype, &[5, columns], &elements)?;
        let found = gather(dtype, 5, columns)?.plan(&device)?.run(&[table.view(), [4, 1][..].into()])?;
        let wanted = (4 * columns..5 * columns).chain(columns..2 * columns).map(|at| at as i128);
        assert!(found[0].view().scalars().map(Scalar::int).eq(wanted), "{dtype}: {found:?}");
    }
    Ok(())
}

fn scatter(dtype: DType, updates: usize) -> Result<Graph> {
    let mut builder = webnn::GraphBuilder::new();
    let (x, indices) = (builder.input("x", dtype, &[3])?, builder.input("i", DType::I32, &[updates])?);
    let updates = builder.input("updates", dtype, &[updates])?;
    let y = builder.scatter_elements(x, indices, updates, Default::default())?;
    builder.build(&[("y", y)])
}

#[test]
fn a_scatter_writes_only_by_atomics() -> Result<()> {
    for dtype in [DType::U8, DType::F32, DType::I64] {
        let shaders = scatter(dtype, 100)?.outline(DeviceKind::Vulkan)?.shaders(Tuning::Desktop)?;
        let text = shaders.last().unwrap().assembly();
        assert!(text.contains("OpAtomic") && !text.contains("OpStore"), "{text}");
    }
    Ok(())
}

#[test]
fn on_vulkan_repeated_updates_of_64_bits_do_not_mix() -> Result<()> {
    // Each high word comes with several low words, and each low word says which high word it belongs with.
    let updates = Vec::from_iter((0..30_000i64).map(|at| (at % 1000) << 32 | at));
    let indices = Vec::from_iter((0..30_000).map(|at| at % 2));
    for device in oploom_testing::vulkan_devices() {
        let inputs = [TensorView::from(&[-1i64; 3][..]), indices[..].into(), updates[..].into()];
        let found = scatter(DType::I64, updates.len())?.plan(device)?.run(&inputs)?[0].view().to_vec::<i64>()?;
        let is_an_update = |at: usize| updates.iter().skip(at).step_by(2).any(|&update| update == found[at]);
        assert!(is_an_update(0) && is_an_update(1) && found[2] == -1, "{found:x?}");
    }
    Ok(())
}

/// The validation layer reports an atomic of the wrong scope.
#[test]
fn a_vulkan_device_may_have_the_memory_model_without_its_device_scope() -> Result<()> {
    let open = |options: &mut VulkanOptions| {
        (options.memory_model, options.tuning, options.limits) = (true, Some(Tuning::Desktop), VulkanLimits::LEAST);
    };
    let Some(device) = device_with(open) else { return Ok(()) };
    let inputs = [TensorView::from(&[1u8, 2, 3][..]), [2][..].into(), [9u8][..].into()];
    assert_eq!(scatter(DType::U8, 1)?.plan(&device)?.run(&inputs)?[0].as_slice::<u8>()?, [1, 2, 9]);

    // This one goes through shared memory.
    let mut builder = webnn::GraphBuilder::new();
    let x = builder.input("x", DType::I32, &[5000])?;
    let y = builder.reduce_sum(x, Default::default())?;
    assert_eq!(
        builder.build(&[("y", y)])?.plan(&device)?.run(&[[2; 5000][..].into()])?[0].as_slice::<i32>()?,
        [10_000]
    );
    Ok(())
}

#[test]
fn a_vulkan_buffer_that_is_too_large_names_its_limit() -> Result<()> {
    let Some(device) = device_with(|options| options.limits.buffer_bytes = 1024) else { return Ok(()) };
    let error = gather(DType::F32, 100, 100)?.plan(&device).err().unwrap();
    assert!(error.to_string().contains("maxBufferSize is 1024 bytes"), "{error}");
    Ok(())
}

#[test]
fn without_float_controls_a_shader_uses_only_what_keeps_nan() -> Result<()> {
    let mut builder = webnn::GraphBuilder::new();
    let x = builder.input("x", DType::F32, &[128, 128])?;
    let (product, size) = (builder.matmul(x, x)?, builder.abs(x)?);
    let total = builder.reduce_sum(size, Default::default())?;
    let text = assembly(&builder.build(&[("product", product), ("total", total)])?)?;
    assert!(text.contains("RoundingModeRTE 32") && text.contains("SignedZeroInfNanPreserve 32"));
    for instruction in ["Fma", "FAbs", "OpGroupNonUniformFAdd"] {
        assert!(!text.contains(instruction), "{instruction}");
    }
    Ok(())
}

/// The loader hides a driver whose manifest has MoltenVK's mark, unless it is asked for such drivers.
#[test]
fn a_vulkan_portability_driver_is_found() {
    let Some(_) = oploom_testing::vulkan_device() else { return };
    let installed = format!("/usr/share/vulkan/icd.d/lvp_icd.{}.json", std::env::consts::ARCH);
    let path = std::path::PathBuf::from(std::env::var_os("VK_DRIVER_FILES").unwrap_or(installed.into()));
    let Ok(text) = std::fs::read_to_string(&path) else {
        return eprintln!("this test DID NOT RUN: VK_DRIVER_FILES does not name a driver's manifest");
    };
    let mut manifest: serde_json::Value = serde_json::from_str(&text).unwrap();
    let library = manifest["ICD"]["library_path"].as_str().unwrap().to_owned();
    if library.starts_with('.') {
        manifest["ICD"]["library_path"] = path.with_file_name(library).to_str().into();
    }
    (manifest["file_format_version"], manifest["ICD"]["is_portability_driver"]) = ("1.0.1".into(), true.into());
    let folder = Folder::with("driver.json", manifest.to_string());
    std::fs::write(folder.path("g.json"), include_str!("../../../examples/broadcast.json")).unwrap();
    let (status, printed) =
        outcome(folder.command("run g.json --device vulkan").env("VK_DRIVER_FILES", folder.path("driver.json")));
    assert_eq!(status, 0, "{printed}");
}

/// A driver is trusted with these only if it rounds to nearest and keeps subnormals.
#[test]
fn vulkan_converts_every_f16_and_every_tie_as_the_cpu_does() -> Result<()> {
    let halves =
        Tensor::from_bytes(DType::F16, &[1 << 16], &Vec::from_iter((0..=u16::MAX).flat_map(u16::to_le_bytes)))?;
    let near_ties =
        (0..=u32::MAX).step_by(1 << 12).flat_map(|tie| [tie.wrapping_sub(1), tie, tie + 1]).map(f32::from_bits);
    let floats = Tensor::from_vec(Vec::from_iter(near_ties), &[3 << 20])?;
    for (input, casts) in [(&halves, &[DType::F32][..]), (&floats, &[DType::F16]), (&floats, &[DType::F16, DType::F32])]
    {
        let mut builder = webnn::GraphBuilder::new();
        let x = builder.input("x", input.dtype(), input.shape())?;
        let y = casts.iter().try_fold(x, |value, &dtype| builder.cast(value, dtype))?;
        let graph = builder.build(&[("y", y)])?;
        assert!(assembly(&graph)?.contains("OpFConvert") && assembly(&graph)?.contains("DenormPreserve 16"));
        let run = |device: &Device| graph.plan(device)?.run(&[input.view()]).map(|mut outputs| outputs.remove(0));
        let wanted = run(&Device::cpu())?;
        for device in oploom_testing::vulkan_devices() {
            let (found, size) = (run(device)?, wanted.dtype().size());
            let is_nan = |bytes: &[u8]| Scalar::read(wanted.dtype(), bytes).float().is_nan();
            let mut pairs = found.view().as_bytes()?.chunks(size).zip(wanted.view().as_bytes()?.chunks(size));
            assert_eq!(pairs.find(|(a, b)| a != b && !(is_nan(a) && is_nan(b))), None, "{casts:?} on {device}");
        }
    }
    Ok(())
}

#[test]
fn vulkan_extremes_of_several_floats_keep_nan_and_the_sign_of_zero() -> Result<()> {
    let special = [0.0, -0.0, 1.0, -1.0, 1e-40, -1e-40, f32::INFINITY, f32::NEG_INFINITY, f32::NAN, -f32::NAN];
    let rows =
        Vec::from_iter((0..1000).flat_map(|row| [row % 10, row / 10 % 10, row / 100, row % 10].map(|at| special[at])));
    for op in [&webnn::REDUCE_MAX, &webnn::REDUCE_MIN] {
        let mut graph = Graph::new();
        let x = graph.input("x", oploom::TensorType::new(DType::F32, &[1000, 4]))?;
        let y = graph.apply(op, &[x], &[("axes", [1u32].into())])?[0];
        graph.output("y", y)?;
        let run = |device: &Device| -> Result<Vec<_>> {
            let found = graph.plan(device)?.run(&[TensorView::new(&rows, &[1000, 4])?])?[0].view().to_vec::<f32>()?;
            Ok(found.into_iter().map(|value| (!value.is_nan()).then(|| value.to_bits())).collect())
        };
        for device in oploom_testing::vulkan_devices() {
            assert_eq!(run(device)?, run(&Device::cpu())?, "{device}");
        }
    }
    Ok(())
}
