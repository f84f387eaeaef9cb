//! A folder to run the command in, and the devices to run graphs on.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use oploom::{Device, Tensor, npy};
use serde_json::Value;

pub struct Folder(pub tempfile::TempDir);

impl Folder {
    pub fn with(name: &str, text: impl AsRef<[u8]>) -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        folder.write(name, text);
        folder
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn save<T: oploom::Element>(&self, name: &str, elements: Vec<T>, shape: &[usize]) {
        npy::write(fs::File::create(self.path(name)).unwrap(), &Tensor::from_vec(elements, shape).unwrap()).unwrap();
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_oploom"));
        command.current_dir(&self.0).args(line.split(' '));
        command
    }

    /// The exit status, and all that was printed.
    pub fn run(&self, line: &str) -> (i32, String) {
        outcome(&mut self.command(line))
    }

    /// The same, as `"$0"` in a shell's script.
    pub fn shell(&self, script: &str) -> (i32, String) {
        outcome(Command::new("sh").current_dir(&self.0).args(["-c", script, env!("CARGO_BIN_EXE_oploom")]))
    }

    pub fn files(&self) -> Vec<String> {
        let mut names = Vec::from_iter(
            self.0.path().read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()),
        );
        names.sort();
        names
    }

    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.run(&format!("{line} --json")).1).unwrap()
    }
}

/// A signal is status -1.
pub fn outcome(command: &mut Command) -> (i32, String) {
    let output = command.output().unwrap();
    (output.status.code().unwrap_or(-1), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

/// The CPU, and the Vulkan device under each tuning.
pub fn devices() -> impl Iterator<Item = Device> {
    [Device::cpu()].into_iter().chain(oploom_testing::vulkan_devices().iter().cloned())
}
