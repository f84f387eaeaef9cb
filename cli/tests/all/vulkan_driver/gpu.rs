//! Shims that make a driver behave as a GPU's may, where lavapipe never does.

use std::cell::{Cell, RefCell};
use std::ffi::c_void;

use oploom::ash::vk;

use super::spy::{Pointer, log};

/// A dispatch that has not been handed to the driver yet.
#[derive(Clone, Default)]
struct Held {
    pipeline: vk::Pipeline,
    layout: vk::PipelineLayout,
    constants: Vec<u8>,
    grid: [u32; 6],
}

thread_local! {
    static NEXT: RefCell<Held> = RefCell::default();
    static HELD: RefCell<Vec<Held>> = RefCell::default();
    /// Whether barriers between dispatches count for nothing.
    pub static IGNORES_BARRIERS: Cell<bool> = const { Cell::new(false) };
    /// Whether video memory is full.
    pub static IS_FULL: Cell<bool> = const { Cell::new(false) };
    /// The bytes that have been allocated of each type of memory.
    pub static ALLOCATED: Cell<[u64; 3]> = const { Cell::new([0; 3]) };
    /// What each pipeline cache was made from.
    pub static CACHES: RefCell<Vec<Vec<u8>>> = RefCell::default();
}

/// The driver's own function.
///
/// # Safety
/// `F` is its type.
unsafe fn real<F: Copy>(name: &str) -> F {
    // SAFETY: the caller's promise.
    unsafe { std::mem::transmute_copy(&log().real[name]) }
}

/// Has the dispatches between two barriers run last to first, since a GPU may run them in any order.
pub fn reordering() -> Vec<(&'static str, Pointer)> {
    unsafe extern "system" fn bind(_: vk::CommandBuffer, _: vk::PipelineBindPoint, pipeline: vk::Pipeline) {
        NEXT.with_borrow_mut(|next| next.pipeline = pipeline);
    }
    unsafe extern "system" fn push(
        _: vk::CommandBuffer,
        layout: vk::PipelineLayout,
        _: u32,
        _: u32,
        size: u32,
        bytes: *const u8,
    ) {
        // SAFETY: the caller gives that many bytes.
        let constants = unsafe { std::slice::from_raw_parts(bytes, size as usize) }.to_vec();
        NEXT.with_borrow_mut(|next| (next.layout, next.constants) = (layout, constants));
    }
    unsafe extern "system" fn dispatch(
        _: vk::CommandBuffer,
        x: u32,
        y: u32,
        z: u32,
        width: u32,
        height: u32,
        depth: u32,
    ) {
        HELD.with_borrow_mut(|held| {
            held.push(Held { grid: [x, y, z, width, height, depth], ..NEXT.with_borrow(Held::clone) })
        });
    }
    unsafe extern "system" fn barrier(
        buffer: vk::CommandBuffer,
        earlier: u32,
        later: u32,
        flags: u32,
        count: u32,
        barriers: Pointer,
    ) {
        type Barrier =
            unsafe extern "system" fn(vk::CommandBuffer, u32, u32, u32, u32, Pointer, u32, Pointer, u32, Pointer);
        if IGNORES_BARRIERS.get() && later == vk::PipelineStageFlags::COMPUTE_SHADER.as_raw() {
            return;
        }
        // SAFETY: these are the functions' types, and the arguments are the caller's.
        unsafe {
            for Held { pipeline, layout, constants, grid: [x, y, z, width, height, depth] } in
                HELD.take().into_iter().rev()
            {
                real::<vk::PFN_vkCmdBindPipeline>("vkCmdBindPipeline")(
                    buffer,
                    vk::PipelineBindPoint::COMPUTE,
                    pipeline,
                );
                let (stage, size) = (vk::ShaderStageFlags::COMPUTE, constants.len() as u32);
                real::<vk::PFN_vkCmdPushConstants>("vkCmdPushConstants")(
                    buffer,
                    layout,
                    stage,
                    0,
                    size,
                    constants.as_ptr().cast(),
                );
                real::<vk::PFN_vkCmdDispatchBase>("vkCmdDispatchBase")(buffer, x, y, z, width, height, depth);
            }
            real::<Barrier>("vkCmdPipelineBarrier")(
                buffer,
                earlier,
                later,
                flags,
                count,
                barriers,
                0,
                std::ptr::null(),
                0,
                std::ptr::null(),
            );
        }
    }
    vec![
        ("vkCmdBindPipeline", bind as Pointer),
        ("vkCmdPushConstants", push as Pointer),
        ("vkCmdDispatchBase", dispatch as Pointer),
        ("vkCmdPipelineBarrier", barrier as Pointer),
    ]
}

/// Shows a discrete GPU's types of memory: video memory, the part of it that the host can see, and the host's own. All are
/// really the driver's first.
pub fn three_heaps() -> Vec<(&'static str, Pointer)> {
    unsafe extern "system" fn properties(_: vk::PhysicalDevice, answer: &mut vk::PhysicalDeviceMemoryProperties) {
        use vk::MemoryPropertyFlags as Is;
        let visible = Is::HOST_VISIBLE | Is::HOST_COHERENT;
        (answer.memory_type_count, answer.memory_heap_count) = (3, 3);
        for (at, property_flags) in
            [Is::DEVICE_LOCAL, Is::DEVICE_LOCAL | visible, visible | Is::HOST_CACHED].into_iter().enumerate()
        {
            (answer.memory_types[at], answer.memory_heaps[at].size) =
                (vk::MemoryType { property_flags, heap_index: at as u32 }, 1 << 30);
        }
    }
    unsafe extern "system" fn requirements(
        device: vk::Device,
        buffer: vk::Buffer,
        answer: &mut vk::MemoryRequirements,
    ) {
        // SAFETY: as above.
        unsafe {
            real::<vk::PFN_vkGetBufferMemoryRequirements>("vkGetBufferMemoryRequirements")(device, buffer, answer)
        };
        answer.memory_type_bits = 0b111;
    }
    unsafe extern "system" fn allocate(
        device: vk::Device,
        info: &vk::MemoryAllocateInfo<'_>,
        _: Pointer,
        made: *mut vk::DeviceMemory,
    ) -> vk::Result {
        let (kind, mut allocated) = (info.memory_type_index as usize, ALLOCATED.get());
        if IS_FULL.get() && kind < 2 {
            return vk::Result::ERROR_OUT_OF_DEVICE_MEMORY;
        }
        allocated[kind] += info.allocation_size;
        ALLOCATED.set(allocated);
        // SAFETY: as above.
        unsafe {
            real::<vk::PFN_vkAllocateMemory>("vkAllocateMemory")(
                device,
                &info.memory_type_index(0),
                std::ptr::null(),
                made,
            )
        }
    }
    vec![
        ("vkGetPhysicalDeviceMemoryProperties", properties as Pointer),
        ("vkGetBufferMemoryRequirements", requirements as Pointer),
        ("vkAllocateMemory", allocate as Pointer),
    ]
}

/// What the driver says that it has compiled.
pub const COMPILED: [u8; 100] = [7; 100];

/// Has pipeline caches hold something, which lavapipe's do not.
pub fn caching() -> Vec<(&'static str, Pointer)> {
    unsafe extern "system" fn create(
        device: vk::Device,
        info: &vk::PipelineCacheCreateInfo<'_>,
        _: Pointer,
        made: *mut vk::PipelineCache,
    ) -> vk::Result {
        // SAFETY: as above; and the caller gives that many bytes.
        unsafe {
            let data = std::slice::from_raw_parts(info.p_initial_data.cast::<u8>(), info.initial_data_size);
            CACHES.with_borrow_mut(|caches| caches.push(data.to_vec()));
            real::<vk::PFN_vkCreatePipelineCache>("vkCreatePipelineCache")(
                device,
                &Default::default(),
                std::ptr::null(),
                made,
            )
        }
    }
    unsafe extern "system" fn data(
        _: vk::Device,
        _: vk::PipelineCache,
        size: &mut usize,
        bytes: *mut c_void,
    ) -> vk::Result {
        *size = COMPILED.len();
        if !bytes.is_null() {
            // SAFETY: the caller has asked for the size before.
            unsafe { bytes.cast::<[u8; 100]>().write(COMPILED) };
        }
        vk::Result::SUCCESS
    }
    vec![("vkCreatePipelineCache", create as Pointer), ("vkGetPipelineCacheData", data as Pointer)]
}
