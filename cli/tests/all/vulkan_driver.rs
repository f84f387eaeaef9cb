//! What plans ask of a Vulkan driver, and what they do when it fails.

mod gpu;
mod spy;

use oploom::ash::vk;
use oploom::{DType, Device, ErrorKind, Graph, Result, Tensor, TensorView, VulkanOptions, VulkanTensor, webnn};
use spy::{Spy, log};

use crate::counting::HELD;
use crate::drawn::{Drawn, assert_agree, seeds};

fn spy() -> Option<Spy> {
    oploom_testing::vulkan_device().map(Spy::on)
}

/// The sum of `x * [1, 2, 3]`, for each row of `x`.
fn weighted_sums() -> Graph {
    let mut builder = webnn::GraphBuilder::new();
    let (x, w) =
        (builder.input("x", DType::F32, &[2, 3]).unwrap(), builder.constant([1f32, 2.0, 3.0], &[3, 1]).unwrap());
    let y = builder.matmul(x, w).unwrap();
    builder.build(&[("y", y)]).unwrap()
}

fn rows(first: f32) -> Tensor {
    Tensor::from_vec(vec![first, 0.0, 0.0, 1.0, 1.0, 1.0], &[2, 3]).unwrap()
}

fn check(plan: &mut oploom::Plan, first: f32) -> Result<()> {
    assert_eq!(plan.run(&[rows(first).view()])?[0].as_slice::<f32>()?, [first, 6.0]);
    Ok(())
}

fn calls(name: &str) -> usize {
    log().calls.remove(name).unwrap_or(0)
}

#[test]
fn any_vulkan_call_may_run_out_of_memory() {
    let (Some(spy), graph) = (spy(), weighted_sums()) else { return };
    let mut refusals = 0;
    for count in 0.. {
        log().failure = Some((count, vk::Result::ERROR_OUT_OF_DEVICE_MEMORY));
        let outcome = spy.device(true).and_then(|device| {
            let mut plan = graph.plan(&device)?;
            // The plan is still good afterwards.
            check(&mut plan, 1.0).inspect_err(|_| check(&mut plan, 2.0).unwrap())
        });
        let codes = Vec::from_iter(
            outcome.iter().map(|()| "").chain(outcome.as_ref().err().map(|error| error.diagnostics()[0].code)),
        );
        assert!(matches!(codes[..], ["" | "out-of-memory"]), "call {count}: {outcome:?}");
        assert_eq!(log().live, 0, "call {count}");
        refusals += usize::from(outcome.is_err());
        if log().failure.take().is_some() {
            break;
        }
    }
    assert!(refusals > 30);
}

#[test]
fn a_lost_vulkan_device_gives_no_stale_output() -> Result<()> {
    let (Some(spy), graph) = (spy(), weighted_sums()) else { return Ok(()) };
    let lost = vk::Result::ERROR_DEVICE_LOST;
    // A run resets its fence, submits and waits. The last way, the driver says nothing.
    for failure in [Some((1, lost)), Some((2, lost)), None] {
        let device = spy.device(false)?;
        let mut plan = graph.plan(&device)?;
        check(&mut plan, 1.0)?;
        log().failure = failure;
        log().is_deaf = failure.is_none();
        let first = check(&mut plan, 2.0);
        log().is_deaf = false;
        for outcome in [first, check(&mut plan, 3.0), graph.plan(&device).map(drop)] {
            let error = outcome.unwrap_err();
            assert_eq!((error.kind(), error.diagnostics()[0].code), (ErrorKind::Unsupported, "device-lost"));
        }
    }
    assert_eq!(log().live, 0);
    Ok(())
}

#[test]
fn ten_thousand_vulkan_plans_leak_nothing() -> Result<()> {
    // The validation layer would take most of the time.
    let mut options = VulkanOptions::default();
    options.validation = false;
    let Some(_) = oploom_testing::vulkan_device() else { return Ok(()) };
    let (spy, graph) = (Spy::on(Device::vulkan_with(options)?), weighted_sums());
    let device = spy.device(true)?;
    let held_after = |cycles: u16| {
        (0..cycles).for_each(|cycle| check(&mut graph.plan(&device).unwrap(), cycle.into()).unwrap());
        (log().live, HELD.get())
    };
    let (early, late) = (held_after(100), held_after(10_000));
    // The allocator's tables may settle at another size.
    assert!(late.0 == early.0 && late.1 < early.1 + 5000, "{early:?} grew to {late:?}");
    assert_eq!(calls("vkCreateComputePipelines"), 1);
    Ok(())
}

#[test]
fn a_vulkan_plan_is_recorded_once_with_only_the_barriers_that_it_needs() -> Result<()> {
    let Some(spy) = spy() else { return Ok(()) };
    let (device, x) = (spy.device(false)?, rows(1.0));
    let barriers = |is_chain: bool| {
        let mut builder = webnn::GraphBuilder::new();
        let mut results = vec![builder.input("x", DType::F32, &[2, 3])?];
        for at in 0..5 {
            results.push(builder.neg(results[if is_chain { at } else { 0 }])?);
        }
        let outputs = Vec::from_iter(["a", "b", "c", "d", "e"].into_iter().zip(results[1..].iter().copied()));
        let mut plan = builder.build(&outputs)?.plan(&device)?;
        plan.run(&[x.view()])?;
        log().calls.retain(|name, _| name.contains("Pipeline"));
        (0..3).try_for_each(|_| plan.run(&[x.view()]).map(drop))?;
        assert_eq!(calls("vkBeginCommandBuffer"), 0);
        Result::Ok(calls("vkCmdPipelineBarrier"))
    };
    assert_eq!(barriers(true)?, barriers(false)? + 4);
    assert_eq!(calls("vkCreateComputePipelines"), 1);
    Ok(())
}

#[test]
fn vulkan_stages_only_memory_that_the_host_cannot_see() -> Result<()> {
    let (Some(spy), graph) = (spy(), weighted_sums()) else { return Ok(()) };
    let all = oploom::VulkanInfo::list()?;
    let is_unified = all[oploom::VulkanInfo::preferred(&all).unwrap()].limits.unified_memory;
    for is_staged in [false, true] {
        check(&mut graph.plan(&spy.device(is_staged)?)?, 4.0)?;
        assert_eq!(calls("vkCmdCopyBuffer"), if is_staged || !is_unified { 3 } else { 0 });
    }
    Ok(())
}

#[test]
fn tensors_stay_on_a_vulkan_device_in_its_own_buffers_or_the_callers() -> Result<()> {
    let [device, other, ..] = oploom_testing::vulkan_devices() else { return Ok(()) };
    let mut builder = webnn::GraphBuilder::new();
    let x = builder.input("x", DType::I8, &[3])?;
    let y = builder.add(x, x)?;
    let mut plan = builder.build(&[("y", y)])?.plan(device)?;
    let a = VulkanTensor::upload(device, &TensorView::strided(&[1i8, 0, 2, 0, 3], &[3], &[2])?)?;
    let (mut b, whole) = (VulkanTensor::zeros(device, DType::I8, &[3])?, VulkanTensor::zeros(device, DType::I8, &[5])?);
    // SAFETY: `whole` outlives the part, and is read only afterwards.
    let mut part = unsafe { VulkanTensor::from_buffer(device, whole.buffer().0, 1, DType::I8, &[3]) }?;
    plan.run_resident(&[&a], &mut [&mut b])?;
    plan.run_resident(&[&b], &mut [&mut part])?;
    assert_eq!(whole.download()?.as_slice::<i8>()?, [0, 4, 8, 12, 0]);

    let mut code = |input: &VulkanTensor| plan.run_resident(&[input], &mut [&mut b]).unwrap_err().diagnostics()[0].code;
    assert_eq!(code(&whole), "input-mismatch");
    assert_eq!(code(&VulkanTensor::zeros(other, DType::I8, &[3])?), "wrong-device");
    Ok(())
}

#[test]
fn threads_share_a_vulkan_device() {
    let (Some(device), graph) = (oploom_testing::vulkan_device_with(VulkanOptions::default()), weighted_sums()) else {
        return;
    };
    std::thread::scope(|scope| {
        for thread in 0..6u16 {
            let (device, graph) = (&device, &graph);
            scope.spawn(move || {
                (0..30).for_each(|turn| check(&mut graph.plan(device).unwrap(), (100 * thread + turn).into()).unwrap())
            });
        }
    });
}

#[test]
fn a_new_length_on_vulkan_uploads_and_compiles_nothing() -> Result<()> {
    let (Some(spy), model) = (spy(), crate::open_sizes::ENCODER) else { return Ok(()) };
    let (device, graph) = (spy.device(true)?, model.graph()?);
    let mut plan = graph.plan(&device)?;
    plan.run(&[model.ids(0..32)?.view()])?;
    assert!(calls("vkCreateComputePipelines") > 0 && calls("vkCmdCopyBuffer") > 10 && calls("vkCreateBuffer") > 10);
    for length in [2, 31, 7, 16, 17] {
        assert_eq!(plan.run(&[model.ids(0..length)?.view()])?[0].shape(), [1, length, model.width]);
        // The two copies are of the input and of the output.
        assert_eq!(["vkCreateComputePipelines", "vkCreateBuffer", "vkCmdCopyBuffer"].map(calls), [0, 0, 2]);
    }
    // Another class of sizes, and another plan, share the weights too.
    graph.plan(&device)?.run(&[model.ids(0..99)?.view()])?;
    assert_eq!(calls("vkCmdCopyBuffer"), 2);
    Ok(())
}

#[test]
fn tensors_that_stay_on_a_vulkan_device_are_not_copied() -> Result<()> {
    let (Some(spy), graph) = (spy(), weighted_sums()) else { return Ok(()) };
    let device = spy.device(true)?;
    let (mut plan, mut sums) = (graph.plan(&device)?, VulkanTensor::zeros(&device, DType::F32, &[2, 1])?);
    for first in [1.0, 2.0] {
        let input = VulkanTensor::upload(&device, &rows(first).view())?;
        calls("vkCmdCopyBuffer");
        plan.run_resident(&[&input], &mut [&mut sums])?;
        assert_eq!(calls("vkCmdCopyBuffer"), 0);
        assert_eq!(sums.download()?.as_slice::<f32>()?, [first, 6.0]);
    }
    Ok(())
}

/// Ops that each read earlier results, many of which are independent and reuse each other's memory.
fn branching(seed: u64) -> Drawn {
    let mut drawn = Drawn::new(seed);
    let mut values = vec![drawn.input(DType::I32, &[8, 8])];
    for _ in 0..24 {
        let recent = &values[values.len().saturating_sub(5)..];
        let (a, b) = (drawn.pick(recent), drawn.pick(recent));
        let running = drawn.webnn().cumulative_sum(a, 1, Default::default()).unwrap();
        values.push(drawn.op(&webnn::SUB, &[running, b]));
    }
    let y = drawn.webnn().concat(&values[20..], 0).unwrap();
    drawn.giving(y)
}

/// The validation layer cannot see hazards through device addresses.
#[test]
fn vulkan_dispatches_between_two_barriers_may_run_in_any_order() -> Result<()> {
    let Some(spy) = spy() else { return Ok(()) };
    let device = spy.device_with(gpu::reordering(), |_| ())?;
    for (seed, ignores_barriers) in seeds(40).map(|seed| (seed, false)).chain([(0, true)]) {
        gpu::IGNORES_BARRIERS.set(ignores_barriers);
        let drawn = branching(seed);
        let found = drawn.graph.plan(&device)?.run(&drawn.views())?.remove(0);
        assert_eq!(found.as_slice::<i32>()? == drawn.reference().as_slice::<i32>()?, !ignores_barriers, "seed {seed}");
    }
    Ok(())
}

#[test]
fn long_work_on_vulkan_is_cut_into_short_submissions() -> Result<()> {
    let (Some(spy), mut drawn) = (spy(), Drawn::new(0)) else { return Ok(()) };
    let x = drawn.input(DType::F32, &[128, 128]);
    let square = drawn.op(&webnn::MATMUL, &[x, x]);
    let y = drawn.op(&webnn::MATMUL, &[square, x]);
    let drawn = drawn.giving(y);
    let wanted = drawn.graph.plan(&Device::cpu())?.run(&drawn.views())?.remove(0);
    for (work, groups, submissions) in [(u64::MAX, u32::MAX, 3..4), (1 << 19, u32::MAX, 20..60), (1 << 19, 5, 20..60)] {
        let device = spy.device_with(Vec::new(), |options| {
            options.tuning = Some(oploom::Tuning::Desktop);
            (options.limits.submission_work, options.limits.groups, options.limits.unified_memory) =
                (work, groups, false);
        })?;
        assert_agree(&drawn.graph.plan(&device)?.run(&drawn.views())?[0], &wanted, "the product");
        let [submitted, waits] = ["vkQueueSubmit", "vkWaitForFences"].map(calls);
        // The host waits only for the upload, the run and the download.
        assert!(submissions.contains(&submitted) && waits == 3, "{submitted} submissions and {waits} waits");
    }
    Ok(())
}

#[test]
fn staging_takes_no_video_memory_and_a_full_heap_falls_back_to_the_hosts() -> Result<()> {
    const BYTES: u64 = 48 << 20;
    let (Some(spy), data) = (spy(), Tensor::zeros(DType::U8, &[BYTES as usize])?) else { return Ok(()) };
    for (is_full, wanted) in [(false, [1, 0, 1]), (true, [0, 0, 2])] {
        gpu::IS_FULL.set(is_full);
        let device = spy.device_with(gpu::three_heaps(), |options| options.limits.unified_memory = false)?;
        check(&mut weighted_sums().plan(&device)?, 2.0)?;
        gpu::ALLOCATED.take();
        VulkanTensor::upload(&device, &data.view())?;
        assert_eq!(gpu::ALLOCATED.take().map(|bytes| bytes / BYTES), wanted);
    }
    Ok(())
}

#[test]
fn a_pipeline_is_kept_on_disk_and_a_damaged_one_is_not_given_to_the_driver() -> Result<()> {
    let (Some(spy), folder) = (spy(), tempfile::tempdir().unwrap()) else { return Ok(()) };
    let path: &'static std::path::Path = folder.path().to_owned().leak();
    let given_to_driver = || {
        let device = spy.device_with(gpu::caching(), |options| options.cache_folder = Some(path))?;
        check(&mut weighted_sums().plan(&device)?, 1.0).map(|()| gpu::CACHES.take().concat())
    };
    assert_eq!([given_to_driver()?, given_to_driver()?], [Vec::new(), gpu::COMPILED.to_vec()]);
    let file = path.join("pipelines").read_dir().unwrap().next().unwrap().unwrap().path();
    std::fs::write(&file, &std::fs::read(&file).unwrap()[..80]).unwrap();
    assert_eq!([given_to_driver()?, given_to_driver()?], [Vec::new(), gpu::COMPILED.to_vec()]);
    Ok(())
}
