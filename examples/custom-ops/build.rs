//! The macro watches the specs that it read. This makes cargo notice a new one too.

fn main() {
    println!("cargo::rerun-if-changed=ops");
}
