//! libFuzzer, on the target that `OPLOOM_FUZZ` names. It starts from that target's seeds, which it puts in `corpus`.
#![no_main]

use std::sync::LazyLock;

use oploom_fuzz::Target;

static TARGET: LazyLock<Target> = LazyLock::new(|| {
    let name = std::env::var("OPLOOM_FUZZ").unwrap_or_default();
    Target::named(&name).unwrap_or_else(|| {
        eprintln!("the targets are {}", Target::ALL.map(|target| target.0).join(", "));
        std::process::exit(2)
    })
});

fn plant_seeds() {
    let (target, corpus) = (*TARGET, std::path::Path::new("corpus"));
    if corpus.read_dir().is_ok_and(|mut entries| entries.next().is_none()) {
        for (number, seed) in target.seeds().iter().enumerate() {
            std::fs::write(corpus.join(format!("seed-{number}")), seed).expect("the corpus can be written");
        }
    }
}

libfuzzer_sys::fuzz_target!(init: plant_seeds(), |bytes: &[u8]| {
    TARGET.check(bytes);
});
