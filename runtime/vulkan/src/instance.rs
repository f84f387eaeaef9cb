//! The loader, the instance and the validation layer.

use std::ffi::{CStr, c_void};
use std::sync::{Mutex, OnceLock, PoisonError};

use ash::ext::debug_utils;
use ash::khr::portability_enumeration;
use ash::vk;
use oploom_validator::{Error, Result};

use super::OrFail;

type Reports = Mutex<Vec<String>>;

pub(super) struct Instance {
    pub raw: ash::Instance,
    messenger: Option<(debug_utils::Instance, vk::DebugUtilsMessengerEXT)>,
    /// Boxed, because the layer holds its address.
    reports: Box<Reports>,
}

/// The loader stays open once found: drivers do not all survive being unloaded.
pub(super) fn loader() -> Result<&'static ash::Entry> {
    static LOADER: OnceLock<Result<ash::Entry, String>> = OnceLock::new();
    // SAFETY: this runs the initialisers of the system's Vulkan loader, which is what the caller asked for.
    let loader = LOADER.get_or_init(|| unsafe { ash::Entry::load() }.map_err(|error| error.to_string()));
    loader.as_ref().map_err(|why| Error::unsupported("no-device", format!("no Vulkan loader is installed: {why}")))
}

pub(super) fn has_extension(offered: &[vk::ExtensionProperties], name: &CStr) -> bool {
    offered.iter().any(|extension| extension.extension_name_as_c_str() == Ok(name))
}

unsafe extern "system" fn record(
    _: vk::DebugUtilsMessageSeverityFlagsEXT,
    _: vk::DebugUtilsMessageTypeFlagsEXT,
    data: *const vk::DebugUtilsMessengerCallbackDataEXT<'_>,
    reports: *mut c_void,
) -> vk::Bool32 {
    // SAFETY: the layer passes valid data, and the address of the reports, which outlive the messenger.
    let (message, reports) = unsafe { ((*data).message_as_c_str(), &*reports.cast::<Reports>()) };
    reports
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .extend(message.map(|text| text.to_string_lossy().into_owned()));
    vk::FALSE
}

impl Instance {
    pub fn new(validation: bool) -> Result<Instance> {
        let entry = loader()?;
        let application = vk::ApplicationInfo::default().engine_name(c"oploom").api_version(vk::API_VERSION_1_2);
        let mut info = vk::InstanceCreateInfo::default().application_info(&application);
        let layers = [c"VK_LAYER_KHRONOS_validation".as_ptr()];
        let mut extensions = Vec::new();
        let checks = [vk::ValidationFeatureEnableEXT::SYNCHRONIZATION_VALIDATION];
        let mut features = vk::ValidationFeaturesEXT::default().enabled_validation_features(&checks);
        if validation {
            extensions.extend([debug_utils::NAME.as_ptr(), ash::ext::validation_features::NAME.as_ptr()]);
            info = info.enabled_layer_names(&layers).push_next(&mut features);
        }
        // SAFETY: the loader is open.
        let offered = unsafe { entry.enumerate_instance_extension_properties(None) }.unwrap_or_default();
        // Unasked, the loader hides a driver that runs on another API, as MoltenVK does on Metal.
        if has_extension(&offered, portability_enumeration::NAME) {
            extensions.push(portability_enumeration::NAME.as_ptr());
            info = info.flags(vk::InstanceCreateFlags::ENUMERATE_PORTABILITY_KHR);
        }
        let info = info.enabled_extension_names(&extensions);
        let doing = if validation { "start with the Khronos validation layer" } else { "find a driver" };
        // SAFETY: `info` and all that it points at are alive.
        let raw = unsafe { entry.create_instance(&info, None) }.or_fail(doing)?;
        let mut instance = Instance { raw, messenger: None, reports: Box::default() };
        if validation {
            use vk::{DebugUtilsMessageSeverityFlagsEXT as Severity, DebugUtilsMessageTypeFlagsEXT as Topic};
            let info = vk::DebugUtilsMessengerCreateInfoEXT::default()
                .message_severity(Severity::WARNING | Severity::ERROR)
                .message_type(Topic::VALIDATION | Topic::PERFORMANCE)
                .pfn_user_callback(Some(record))
                .user_data((&raw const *instance.reports).cast_mut().cast());
            let utils = debug_utils::Instance::new(entry, &instance.raw);
            // SAFETY: the extension is enabled, and `drop` destroys the messenger before the reports.
            let messenger =
                unsafe { utils.create_debug_utils_messenger(&info, None) }.or_fail("listen to the layer")?;
            instance.messenger = Some((utils, messenger));
        }
        Ok(instance)
    }

    /// Fails if the validation layer has reported anything since the last call.
    pub fn check_reports(&self) -> Result<()> {
        let reports = std::mem::take(&mut *self.reports.lock().unwrap_or_else(PoisonError::into_inner));
        Error::gather(reports.into_iter().map(|report| Error::unsupported("vulkan-validation", report)))
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        // SAFETY: the device, which owns this, has been destroyed.
        unsafe {
            if let Some((utils, messenger)) = self.messenger.take() {
                utils.destroy_debug_utils_messenger(messenger, None);
            }
            self.raw.destroy_instance(None);
        }
    }
}
