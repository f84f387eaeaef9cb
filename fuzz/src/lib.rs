//! What must hold of any input. Each check panics on a fault; the fuzzer and the seeded tests share them.

mod graphs;
mod numbers;
mod onnx_seeds;
mod seeds;
mod specs;

use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};

use fastrand::Rng;
use oploom::{Format, npy};

/// A kind of input.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    /// An op's YAML.
    Spec,
    /// A graph's file.
    File(Format),
    /// A tensor's file.
    Npy,
    /// Changes to the numbers of a valid graph. Many more of these verify, and so run.
    Graphs,
}

impl Target {
    /// Each, with its name.
    pub const ALL: [(&str, Target); 10] = [
        ("spec", Target::Spec),
        ("mlir", Target::File(Format::Mlir)),
        ("spv", Target::File(Format::Spirv)),
        ("spvasm", Target::File(Format::SpirvAssembly)),
        ("tosa", Target::File(Format::Tosa)),
        ("vgf", Target::File(Format::Vgf)),
        ("json", Target::File(Format::WebnnJson)),
        ("onnx", Target::File(Format::Onnx)),
        ("npy", Target::Npy),
        ("graphs", Target::Graphs),
    ];

    /// The one with this name.
    pub fn named(name: &str) -> Option<Target> {
        Target::ALL.iter().find(|target| target.0 == name).map(|target| target.1)
    }

    /// Valid inputs, made from the project's own specs and examples.
    pub fn seeds(self) -> Vec<Vec<u8>> {
        match self {
            Target::Spec => specs::seeds(),
            Target::File(Format::Onnx) => onnx_seeds::files(),
            Target::File(format) => seeds::files(format),
            Target::Npy => seeds::tensors(),
            Target::Graphs => numbers::seeds(),
        }
    }

    /// Returns whether the input was accepted.
    pub fn check(self, bytes: &[u8]) -> bool {
        // The same input always gets the same choices.
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes);
        self.check_with(bytes, &mut Rng::with_seed(hasher.finish()))
    }

    /// The same, with `rng` to choose the data, the instruction set, the format to convert to, and so on.
    pub fn check_with(self, bytes: &[u8], rng: &mut Rng) -> bool {
        match self {
            Target::Spec => specs::check(bytes, rng),
            Target::File(format) => graphs::check(format, bytes, rng),
            Target::Npy => check_tensor(bytes, rng),
            Target::Graphs => {
                let (format, text) = numbers::edited(bytes);
                graphs::check(format, text.as_bytes(), rng)
            }
        }
    }

    /// What the input stands for, to be read by a person or by the command.
    pub fn spelled(self, bytes: &[u8]) -> Vec<u8> {
        if let Target::Graphs = self { numbers::edited(bytes).1.into_bytes() } else { bytes.to_vec() }
    }
}

/// What loads is written, and loads again as the same.
fn check_tensor(bytes: &[u8], rng: &mut Rng) -> bool {
    let Ok(tensor) = npy::read(bytes, rng.choice(oploom::DType::ALL).copied()) else { return false };
    let mut written = Vec::new();
    npy::write(&mut written, &tensor).expect("what was read can be written");
    let again = npy::read(&written, Some(tensor.dtype())).expect("what was written can be read");
    assert_eq!((again.ty(), again.view().as_bytes()), (tensor.ty(), tensor.view().as_bytes()));
    true
}

/// The files with this extension in one of the workspace's folders, in order.
fn files_in(folder: &str, extension: &str) -> Vec<PathBuf> {
    let entries =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder).read_dir().expect("the folder is there");
    let mut paths = Vec::from_iter(entries.flatten().map(|entry| entry.path()));
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    paths.sort();
    paths
}

fn text_of(path: &Path) -> String {
    std::fs::read_to_string(path).expect("the project's own files are text")
}
