//! A device's pipelines. Identical shaders share one, across plans too, and what the driver made of each is kept on disk.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ash::vk;
use oploom_shader::Shader;
use oploom_validator::Result;

use super::OrFail;
use super::cache::{Key, Shelf};
use super::context::Logical;

/// How many that no plan uses are kept for the next.
const MOST_IDLE: usize = 256;
/// A driver that keeps nothing in a cache gives just this much of one.
const CACHE_HEADER_BYTES: usize = 32;
/// What every device has.
const PUSH_CONSTANT_BYTES: u32 = 128;

pub(super) struct Pipeline {
    device: Arc<Logical>,
    pub handle: vk::Pipeline,
}

impl Drop for Pipeline {
    fn drop(&mut self) {
        // SAFETY: every submission is waited for, so none uses it.
        unsafe { self.device.raw.destroy_pipeline(self.handle, None) };
    }
}

/// A shader, as a driver takes it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Module {
    pub words: Vec<u32>,
    subgroup_size: Option<u32>,
}

impl From<&Shader> for Module {
    fn from(shader: &Shader) -> Module {
        Module { words: shader.words(), subgroup_size: shader.launch.subgroup_size }
    }
}

type Cache = HashMap<Module, Arc<Pipeline>>;

pub(super) struct Pipelines {
    device: Arc<Logical>,
    pub layout: vk::PipelineLayout,
    cache: Mutex<Cache>,
    on_disk: Option<Shelf>,
}

/// `work` of each item, on every core.
pub(super) fn in_parallel<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let (next, done) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    let take_turns = || {
        for at in std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&at| at < items.len()) {
            let result = work(&items[at]);
            done.lock().unwrap_or_else(PoisonError::into_inner).push((at, result));
        }
    };
    std::thread::scope(|scope| {
        let cores = if items.len() > 1 { std::thread::available_parallelism().map_or(1, usize::from) } else { 1 };
        // If a thread cannot start, the others do its share.
        (1..cores.min(items.len())).for_each(|_| _ = std::thread::Builder::new().spawn_scoped(scope, take_turns));
        take_turns();
    });
    let mut done = done.into_inner().unwrap_or_else(PoisonError::into_inner);
    done.sort_unstable_by_key(|result| result.0);
    done.into_iter().map(|result| result.1).collect()
}

impl Pipelines {
    pub fn new(device: &Arc<Logical>, on_disk: Option<Shelf>) -> Result<Pipelines> {
        let constants =
            [vk::PushConstantRange::default().stage_flags(vk::ShaderStageFlags::COMPUTE).size(PUSH_CONSTANT_BYTES)];
        let info = vk::PipelineLayoutCreateInfo::default().push_constant_ranges(&constants);
        // SAFETY: the description is alive, and within the limits that every device has.
        let layout = unsafe { device.raw.create_pipeline_layout(&info, None) }.or_fail("make a pipeline layout")?;
        Ok(Pipelines { device: Arc::clone(device), layout, cache: Mutex::default(), on_disk })
    }

    fn cache(&self) -> MutexGuard<'_, Cache> {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Each has a cache of its own, so a process reads only what it needs, and processes cannot lose each other's entries.
    fn compile_or_load(&self, module: &Module) -> Result<Arc<Pipeline>> {
        let Some(shelf) = &self.on_disk else { return self.compile(module, vk::PipelineCache::null()) };
        let (device, key) = (&self.device.raw, Key::of(&module.words));
        let known = shelf.read(key).unwrap_or_default();
        // SAFETY: the data is empty, or by its checksum is what this driver gave.
        let cache =
            unsafe { device.create_pipeline_cache(&vk::PipelineCacheCreateInfo::default().initial_data(&known), None) };
        let Ok(cache) = cache else { return self.compile(module, vk::PipelineCache::null()) };
        let pipeline = self.compile(module, cache);
        // SAFETY: only this thread has the cache, and a pipeline does not need the one that it was made with.
        let data = unsafe {
            let data = (known.is_empty() && pipeline.is_ok()).then(|| device.get_pipeline_cache_data(cache));
            device.destroy_pipeline_cache(cache, None);
            data
        };
        if let Some(data) = data.and_then(Result::ok).filter(|data| data.len() > CACHE_HEADER_BYTES) {
            shelf.offer(key, &data);
        }
        pipeline
    }

    fn compile(&self, Module { words, subgroup_size }: &Module, cache: vk::PipelineCache) -> Result<Arc<Pipeline>> {
        let device = &self.device.raw;
        let mut size = vk::PipelineShaderStageRequiredSubgroupSizeCreateInfo::default()
            .required_subgroup_size(subgroup_size.unwrap_or(0));
        // SAFETY: the module is valid SPIR-V, made for this device's features and limits.
        let made = unsafe {
            let module = device
                .create_shader_module(&vk::ShaderModuleCreateInfo::default().code(words), None)
                .or_fail("load a shader")?;
            let mut stage = vk::PipelineShaderStageCreateInfo::default()
                .stage(vk::ShaderStageFlags::COMPUTE)
                .module(module)
                .name(c"main");
            if subgroup_size.is_some() {
                stage = stage.flags(vk::PipelineShaderStageCreateFlags::REQUIRE_FULL_SUBGROUPS).push_next(&mut size);
            }
            let info = vk::ComputePipelineCreateInfo::default()
                .flags(vk::PipelineCreateFlags::DISPATCH_BASE)
                .stage(stage)
                .layout(self.layout);
            let made = device.create_compute_pipelines(cache, &[info], None);
            device.destroy_shader_module(module, None);
            made
        };
        let handle = made.map_err(|(_, status)| status).or_fail("compile a shader")?[0];
        Ok(Arc::new(Pipeline { device: Arc::clone(&self.device), handle }))
    }

    /// The pipeline of each module.
    pub fn of(&self, modules: &[&Module]) -> Result<Vec<Arc<Pipeline>>> {
        let (mut found, mut missing, mut cache) = (HashMap::new(), Vec::new(), self.cache());
        for module in HashSet::<&Module>::from_iter(modules.iter().copied()) {
            match cache.get(module) {
                Some(pipeline) => _ = found.insert(module, Arc::clone(pipeline)),
                None => missing.push(module),
            }
        }
        if cache.values().filter(|pipeline| Arc::strong_count(pipeline) == 1).count() > MOST_IDLE {
            cache.retain(|_, pipeline| Arc::strong_count(pipeline) > 1);
        }
        drop(cache);
        for (&module, made) in missing.iter().zip(in_parallel(&missing, |module| self.compile_or_load(module))) {
            found.insert(module, Arc::clone(self.cache().entry(module.clone()).or_insert(made?)));
        }
        Ok(modules.iter().map(|module| Arc::clone(&found[module])).collect())
    }
}

impl Drop for Pipelines {
    fn drop(&mut self) {
        // SAFETY: every plan holds the context, so no commands use the layout.
        unsafe { self.device.raw.destroy_pipeline_layout(self.layout, None) };
    }
}
