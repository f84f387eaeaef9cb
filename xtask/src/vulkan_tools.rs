//! Finds or installs what the Vulkan tests need: a driver, the validation layer and SPIRV-Tools.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::{root, run};

const DEBIAN: &[&str] = &["mesa-vulkan-drivers", "libvulkan1", "vulkan-validationlayers", "spirv-tools"];
const CONDA_FORGE: &[&str] = &["mesa-lavapipe", "libvulkan-loader", "vulkan-validation-layers", "spirv-tools"];

/// Variables to set for the tests.
pub type Environment = Vec<(&'static str, OsString)>;

/// Checks the tools from inside a process, since the loader reads its environment only once.
pub fn probe_here() -> Result<()> {
    let mut options = oploom_runtime::VulkanOptions::default();
    options.validation = true;
    let device = oploom_runtime::Device::vulkan_with(options)?;
    let validator = Command::new("spirv-val").arg("--version").stdout(Stdio::null()).status();
    ensure!(validator.is_ok_and(|status| status.success()), "spirv-val is not installed");
    println!("the Vulkan tests run on {device}, with the validation layer");
    Ok(())
}

fn probe(environment: Environment) -> Result<Environment> {
    let output = Command::new(std::env::current_exe()?).arg("probe-vulkan").envs(environment.clone()).output()?;
    let said = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{}", said.lines().last().unwrap_or_default().trim_start_matches("error: "));
    print!("{}", String::from_utf8_lossy(&output.stdout));
    Ok(environment)
}

fn conda_prefix() -> PathBuf {
    root().join("target/vulkan")
}

fn conda_environment() -> Result<Environment> {
    let prefix = conda_prefix();
    let before = |name: &'static str, folder: &str| -> Result<_> {
        let old = std::env::var_os(name).into_iter().flat_map(|old| Vec::from_iter(std::env::split_paths(&old)));
        Ok((name, std::env::join_paths([prefix.join(folder)].into_iter().chain(old))?))
    };
    let driver = prefix.join(format!("share/vulkan/icd.d/lvp_icd.{}.json", std::env::consts::ARCH));
    ensure!(driver.exists(), "{} is missing", driver.display());
    let layers = before("VK_ADD_LAYER_PATH", "loader")?;
    Ok(vec![("VK_DRIVER_FILES", driver.into()), layers, before("PATH", "bin")?, before("LD_LIBRARY_PATH", "loader")?])
}

fn install_from_conda_forge() -> Result<Environment> {
    let prefix = conda_prefix();
    run(Command::new("micromamba")
        .args(["create", "--quiet", "--yes", "--channel", "conda-forge", "--prefix"])
        .arg(&prefix)
        .args(CONDA_FORGE))?;
    // The loader gets a folder of its own, so that conda's other libraries do not shadow the system's.
    std::fs::create_dir_all(prefix.join("loader"))?;
    let loader = Path::new("libvulkan.so.1");
    std::fs::copy(prefix.join("lib").join(loader), prefix.join("loader").join(loader))
        .context("cannot copy the loader")?;
    // From there it would not find the layer, whose manifest names its library without a path.
    let manifest = "VkLayer_khronos_validation.json";
    let text = std::fs::read_to_string(prefix.join("share/vulkan/explicit_layer.d").join(manifest))?;
    std::fs::write(prefix.join("loader").join(manifest), text.replace("\"libVkLayer", "\"../lib/libVkLayer"))?;
    probe(conda_environment()?)
}

fn install_from_debian() -> Result<Environment> {
    // Only where no password is needed: as root, or with sudo set up for it.
    let apt = |args: &[&str]| {
        let as_user = run(Command::new("apt-get").args(args).env("DEBIAN_FRONTEND", "noninteractive"));
        as_user.or_else(|_| run(Command::new("sudo").args(["--non-interactive", "apt-get"]).args(args)))
    };
    apt(&["update", "-qq"])?;
    apt(&[&["install", "-qq", "--yes", "--no-install-recommends"], DEBIAN].concat())?;
    probe(Vec::new())
}

/// The environment in which the Vulkan tests can run, or why there is none.
pub fn prepare() -> Result<Environment> {
    let missing = match probe(Vec::new()).or_else(|missing| conda_environment().and_then(probe).map_err(|_| missing)) {
        Ok(environment) => return Ok(environment),
        Err(missing) => missing,
    };
    println!("installing what the Vulkan tests need, since {missing}");
    install_from_conda_forge().or_else(|conda| {
        install_from_debian().map_err(|debian| {
            anyhow::anyhow!(
                "{missing}; {conda:#}; {debian:#}. Install your system's equivalents of {}",
                DEBIAN.join(", ")
            )
        })
    })
}
