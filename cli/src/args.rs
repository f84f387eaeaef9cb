//! The command line.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use oploom::{CpuOptions, Device, DeviceKind, Level, Limit, Settings, Tuning, VulkanOptions};

use crate::limits;

const AFTER_HELP: &str = "\
Graphs are TOSA FlatBuffers (.tosa), MLIR text (.mlir), VGF (.vgf), SPIR-V (.spv, .spvasm)
or WebNN JSON (.json).
Tensors are NumPy files (.npy).

Exit status:
  0  done
  1  the input is malformed or breaks a rule of its op; for diff and test, a result differs
  2  wrong use of the command
  3  the standard leaves the result undefined, such as for an index out of range
  4  the input may be valid, but cannot be handled here

Examples:
  oploom verify model.tosa --level 8k --profile pro-int --extension doubleround
  oploom run graph.json --input x=x.npy --output y=y.npy --device vulkan
  oploom convert model.mlir -o model.vgf --shape 0=1x96x96x3
  oploom diff model.tosa --input 0=x.npy --against vulkan
  oploom test my_ops";

/// Verifies, runs and times tensor graphs on the CPU and Vulkan.
#[derive(Parser)]
#[command(name = "oploom", version, after_help = AFTER_HELP)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// Print one JSON object for each file
    #[arg(long, global = true)]
    pub json: bool,
    /// Add the ops of the YAML specs in this folder and in those just below it, as OPLOOM_OPS also does
    #[arg(long, global = true, value_name = "DIR")]
    pub ops: Vec<PathBuf>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Check each graph or module without running it
    #[command(after_help = "Example:\n  oploom verify model.tosa --level 8k --profile pro-int --extension doubleround")]
    Verify {
        #[arg(required = true)]
        files: Vec<PathBuf>,
        #[command(flatten)]
        checks: Checks,
        #[command(flatten)]
        target: Target,
    },
    /// Run a graph, and write or preview its outputs
    #[command(after_help = "Example:\n  oploom run graph.json --input x=x.npy --output y=y.npy --device vulkan")]
    Run {
        #[command(flatten)]
        job: Job,
        /// Write the output with this name or position to a file
        #[arg(long, value_name = "ID=FILE")]
        output: Vec<String>,
        /// Write every output to NAME.npy in this folder
        #[arg(long, value_name = "DIR")]
        output_dir: Option<PathBuf>,
        /// Write the result of every op to NAME.npy in this folder
        #[arg(long, value_name = "DIR")]
        dump: Option<PathBuf>,
    },
    /// Name the first op whose result differs from another source's
    #[command(after_help = "Example:\n  oploom diff model.tosa --input 0=x.npy --against vulkan")]
    Diff {
        #[command(flatten)]
        job: Job,
        /// cpu, vulkan, vulkan:N, reference, or a folder from `run --dump`
        #[arg(long, value_name = "SOURCE")]
        against: PathBuf,
        /// The share of its magnitude by which a float may differ [default: 0.0001, or two steps of a narrower type]
        #[arg(long, value_name = "SHARE", value_parser = share)]
        tolerance: Option<f64>,
    },
    /// Plan a graph once, then time its executions
    #[command(after_help = "Example:\n  oploom bench model.tosa --threads 1 --profile")]
    Bench {
        #[command(flatten)]
        job: Job,
        /// Time for about this long
        #[arg(long, default_value = "1", value_parser = seconds, conflicts_with = "runs")]
        seconds: Duration,
        /// Time exactly this many executions
        #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
        runs: Option<u32>,
        /// Then do the same for each step, with its GFLOP/s and GB/s
        #[arg(long)]
        profile: bool,
    },
    /// Time a graph's candidate shaders on a Vulkan device, and keep the fastest for later runs
    #[command(after_help = "Example:\n  oploom tune model.tosa --input 0=x.npy")]
    Tune {
        #[command(flatten)]
        graph: GraphFile,
        /// vulkan for the preferred Vulkan device, or vulkan:N for one that `oploom devices` lists
        #[arg(long, default_value = "vulkan")]
        device: DeviceName,
    },
    /// Show the steps and the memory of a run
    #[command(after_help = "Example:\n  oploom plan model.tosa --dot | dot -Tsvg > plan.svg")]
    Plan {
        #[command(flatten)]
        job: Job,
        /// Draw the ops and their fused groups, for Graphviz
        #[arg(long)]
        dot: bool,
        /// Show each step's loops, and how they are scheduled
        #[arg(long, conflicts_with = "dot")]
        ir: bool,
    },
    /// Write each compute shader of a Vulkan run; needs no device
    #[command(after_help = "Example:\n  oploom shader model.tosa --tuning mobile --output-dir shaders")]
    Shader {
        #[command(flatten)]
        graph: GraphFile,
        /// Take SPV_ARM_tensors tensors in place of buffers
        #[arg(long)]
        tensors: bool,
        /// The kind of device to tune them for
        #[arg(long, default_value = "desktop", value_parser = tunings(), conflicts_with = "tensors")]
        tuning: Tuning,
        /// The folder for the .spv files
        #[arg(long, value_name = "DIR")]
        output_dir: PathBuf,
    },
    /// Write a graph or a module in the format of another extension
    #[command(after_help = "Example:\n  oploom convert model.mlir -o model.vgf --shape 0=1x96x96x3")]
    Convert {
        file: PathBuf,
        /// The file to write: .tosa, .vgf, .spv, .spvasm, .mlir (spirv.Tosa) or .tosa.mlir (the tosa dialect)
        #[arg(long, short, value_name = "OUT")]
        output: PathBuf,
        /// Fix the unknown sizes of the input with this name or position, as in 0=1x96x96x3
        #[arg(long, value_name = "ID=SIZES")]
        shape: Vec<String>,
        #[command(flatten)]
        checks: Checks,
    },
    /// Run the generated tests of the specs in a folder
    #[command(after_help = "Example:\n  oploom test my_ops --device cpu")]
    Test {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// Run only the tests whose names hold one of these
        #[arg(value_name = "FILTER")]
        filters: Vec<String>,
        /// Test on this device alone [default: the CPU, and Vulkan if it is there]
        #[arg(long, value_enum)]
        device: Option<TestedDevice>,
    },
    /// List every op
    Ops,
    /// Show an op's signature, rules and formula, its schedule, and why it gets no faster one
    #[command(after_help = "Example:\n  oploom explain tosa.gather")]
    Explain {
        /// DIALECT.NAME, as `oploom ops` lists them, with @VERSION for an earlier version
        op: String,
    },
    /// List the CPU and each Vulkan device, with what it lacks
    Devices,
}

#[derive(Args)]
pub struct Checks {
    /// TOSA's limits on sizes
    #[arg(long, value_enum, default_value = "none", ignore_case = true)]
    level: LevelName,
    /// Also run the costly checks on data, such as for overflow or a repeated index
    #[arg(long)]
    strict: bool,
    /// Raise or lower one of oploom's own limits, as in tensor-bytes=128G
    #[arg(long, value_name = "NAME=VALUE", value_parser = limits::parse, long_help = limits::help())]
    limit: Vec<(Limit, u64)>,
}

/// What an implementation offers.
#[derive(Args)]
pub struct Target {
    /// Refuse a graph that needs another profile, or an extension that is not named
    #[arg(long, value_name = "NAME", value_delimiter = ',', ignore_case = true, value_parser = feature_names(true))]
    pub profile: Vec<String>,
    /// Refuse a graph that needs another extension
    #[arg(long, value_name = "NAME", value_delimiter = ',', ignore_case = true, value_parser = feature_names(false))]
    pub extension: Vec<String>,
}

fn feature_names(of_profiles: bool) -> PossibleValuesParser {
    let registry = oploom::registry();
    PossibleValuesParser::new(if of_profiles {
        registry.profiles()
    } else {
        [registry.extensions(), vec!["none"]].concat()
    })
}

#[derive(Args)]
pub struct GraphFile {
    pub file: PathBuf,
    /// Read the input with this name or position from a file
    #[arg(long, value_name = "ID=FILE")]
    pub input: Vec<String>,
    #[command(flatten)]
    pub checks: Checks,
}

#[derive(Args)]
pub struct Job {
    #[command(flatten)]
    pub graph: GraphFile,
    /// cpu, vulkan for the preferred Vulkan device, or vulkan:N for one that `oploom devices` lists
    #[arg(long, default_value = "cpu")]
    pub device: DeviceName,
    /// The most CPU threads to use, up to one for each core [default: that many]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

#[derive(Clone, Copy, ValueEnum)]
enum LevelName {
    None,
    #[value(name = "8k")]
    EightK,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum TestedDevice {
    Cpu,
    Vulkan,
}

#[derive(Clone, Copy)]
pub enum DeviceName {
    Cpu,
    Vulkan(Option<usize>),
}

impl std::str::FromStr for DeviceName {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match (text, text.strip_prefix("vulkan:").map(str::parse)) {
            ("cpu", _) => Ok(DeviceName::Cpu),
            ("vulkan", _) => Ok(DeviceName::Vulkan(None)),
            (_, Some(Ok(index))) => Ok(DeviceName::Vulkan(Some(index))),
            _ => Err("expected cpu, vulkan or vulkan:N"),
        }
    }
}

impl DeviceName {
    pub fn kind(self) -> DeviceKind {
        if matches!(self, DeviceName::Cpu) { DeviceKind::Cpu } else { DeviceKind::Vulkan }
    }

    pub fn open(self, threads: Option<u16>) -> oploom::Result<Device> {
        match self {
            DeviceName::Cpu => {
                let mut options = CpuOptions::default();
                options.threads = threads.map_or(options.threads, usize::from);
                Device::cpu_with(options)
            }
            DeviceName::Vulkan(index) => {
                let mut options = VulkanOptions::default();
                options.index = index;
                Device::vulkan_with(options)
            }
        }
    }
}

fn tunings() -> impl TypedValueParser<Value = Tuning> {
    let named = |name: String| Tuning::ALL.iter().copied().find(|tuning| tuning.name() == name).ok_or("no such tuning");
    PossibleValuesParser::new(Tuning::ALL.iter().map(|tuning| tuning.name())).try_map(named)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected a number that is not negative")
}

fn share(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|share| (0.0..f64::INFINITY).contains(share))
        .ok_or("expected a number that is not negative")
}

impl Command {
    pub fn settings(&self) -> Settings {
        match self {
            Command::Verify { checks, .. } | Command::Convert { checks, .. } => checks.settings(),
            Command::Run { job, .. }
            | Command::Diff { job, .. }
            | Command::Bench { job, .. }
            | Command::Plan { job, .. } => job.graph.checks.settings(),
            Command::Shader { graph, .. } | Command::Tune { graph, .. } => graph.checks.settings(),
            Command::Ops | Command::Test { .. } | Command::Explain { .. } | Command::Devices => Settings::default(),
        }
    }
}

impl Checks {
    pub fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        settings.strict = self.strict;
        self.limit.iter().for_each(|&(limit, most)| settings.set_limit(limit, most));
        settings.level = match self.level {
            LevelName::None => Level::None,
            LevelName::EightK => Level::EightK,
        };
        settings
    }
}

impl Job {
    pub fn device(&self) -> oploom::Result<Device> {
        self.device.open(self.threads)
    }
}
