//! A device's pipelines. Identical shaders share one, across plans too.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ash::vk;
use oploom_validator::Result;

use super::OrFail;
use super::context::Logical;

/// How many that no plan uses are kept for the next.
const MOST_IDLE: usize = 256;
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

type Cache = HashMap<Vec<u32>, Arc<Pipeline>>;

pub(super) struct Pipelines {
    device: Arc<Logical>,
    pub layout: vk::PipelineLayout,
    cache: Mutex<Cache>,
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
    pub fn new(device: &Arc<Logical>) -> Result<Pipelines> {
        let constants =
            [vk::PushConstantRange::default().stage_flags(vk::ShaderStageFlags::COMPUTE).size(PUSH_CONSTANT_BYTES)];
        let info = vk::PipelineLayoutCreateInfo::default().push_constant_ranges(&constants);
        // SAFETY: the description is alive, and within the limits that every device has.
        let layout = unsafe { device.raw.create_pipeline_layout(&info, None) }.or_fail("make a pipeline layout")?;
        Ok(Pipelines { device: Arc::clone(device), layout, cache: Mutex::default() })
    }

    fn cache(&self) -> MutexGuard<'_, Cache> {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn compile(&self, words: &[u32]) -> Result<Arc<Pipeline>> {
        let device = &self.device.raw;
        // SAFETY: the module is valid SPIR-V, made for this device's features and limits.
        let made = unsafe {
            let module = device
                .create_shader_module(&vk::ShaderModuleCreateInfo::default().code(words), None)
                .or_fail("load a shader")?;
            let stage = vk::PipelineShaderStageCreateInfo::default()
                .stage(vk::ShaderStageFlags::COMPUTE)
                .module(module)
                .name(c"main");
            let info = vk::ComputePipelineCreateInfo::default().stage(stage).layout(self.layout);
            let made = device.create_compute_pipelines(vk::PipelineCache::null(), &[info], None);
            device.destroy_shader_module(module, None);
            made
        };
        let handle = made.map_err(|(_, status)| status).or_fail("compile a shader")?[0];
        Ok(Arc::new(Pipeline { device: Arc::clone(&self.device), handle }))
    }

    /// The pipeline of each module.
    pub fn of(&self, modules: &[&[u32]]) -> Result<Vec<Arc<Pipeline>>> {
        let (mut found, mut missing, mut cache) = (HashMap::new(), Vec::new(), self.cache());
        for words in HashSet::<&[u32]>::from_iter(modules.iter().copied()) {
            match cache.get(words) {
                Some(pipeline) => _ = found.insert(words, Arc::clone(pipeline)),
                None => missing.push(words),
            }
        }
        if cache.values().filter(|pipeline| Arc::strong_count(pipeline) == 1).count() > MOST_IDLE {
            cache.retain(|_, pipeline| Arc::strong_count(pipeline) > 1);
        }
        drop(cache);
        for (&words, made) in missing.iter().zip(in_parallel(&missing, |words| self.compile(words))) {
            found.insert(words, Arc::clone(self.cache().entry(words.to_vec()).or_insert(made?)));
        }
        Ok(modules.iter().map(|words| Arc::clone(&found[words])).collect())
    }
}

impl Drop for Pipelines {
    fn drop(&mut self) {
        // SAFETY: every plan holds the context, so no commands use the layout.
        unsafe { self.device.raw.destroy_pipeline_layout(self.layout, None) };
    }
}
