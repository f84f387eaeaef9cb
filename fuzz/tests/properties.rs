//! The fuzzer's checks, on its seeds, on seeded damage to them, and on each input that it once found a fault with.
//!
//! `OPLOOM_TEST_SEED` picks other damage, and `OPLOOM_TEST_ROUNDS` multiplies how much is tried.

use std::path::Path;

use fastrand::Rng;
use oploom_fuzz::Target;

fn variable(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().expect("it is a number"))
}

/// Leaves an input that fails where it can be looked at.
fn check(name: &str, target: Target, bytes: &[u8]) -> bool {
    std::panic::catch_unwind(|| target.check(bytes)).unwrap_or_else(|_| {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("failed.{name}"));
        std::fs::write(&path, target.spelled(bytes)).unwrap();
        panic!("the input is in {}", path.display())
    })
}

fn damaged(seeds: &[Vec<u8>], rng: &mut Rng) -> Vec<u8> {
    let [mut bytes, other] = [(); 2].map(|()| rng.choice(seeds).unwrap().clone());
    for _ in 0..rng.usize(1..3) {
        let (at, from) = (rng.usize(..=bytes.len()), rng.usize(..other.len()));
        let (end, piece) =
            (bytes.len().min(at + rng.usize(..12)), &other[from..other.len().min(from + rng.usize(1..24))]);
        match (rng.usize(..8), bytes.get_mut(at)) {
            (0..3, Some(digit @ b'0'..=b'9')) => *digit = rng.u8(b'0'..=b'9'),
            (0..3, Some(byte)) => *byte = [0, 1, 0x7f, 0xff, byte.wrapping_add(1), rng.u8(..)][rng.usize(..6)],
            (3, _) => drop(bytes.drain(at..end)),
            (4, _) => drop(bytes.splice(at..at, piece.iter().copied())),
            (5, _) => drop(bytes.splice(at..end, piece.iter().copied())),
            (6, _) => bytes.truncate(at),
            _ => bytes.extend([rng.u8(..), rng.u8(..)]),
        }
    }
    bytes
}

fn holds(name: &str, rounds: u64) {
    let (target, rng) = (Target::named(name).unwrap(), &mut Rng::with_seed(variable("OPLOOM_TEST_SEED", 0)));
    let seeds = target.seeds();
    // Each spec is generated and tested anyway, and takes long here.
    for seed in seeds.iter().step_by(if name == "spec" { 12 } else { 1 }) {
        assert!(check(name, target, seed) || name == "npy", "a seed is refused: {}", String::from_utf8_lossy(seed));
    }
    let mut input = || match target {
        Target::Graphs => Vec::from_iter((0..2 * rng.usize(2..5)).map(|_| rng.u8(..))),
        _ => damaged(&seeds, rng),
    };
    let rounds = rounds * variable("OPLOOM_TEST_ROUNDS", 1) / if oploom_testing::is_quick() { 3 } else { 1 };
    let accepted = (0..rounds).filter(|_| check(name, target, &input())).count() as u64;
    assert!(0 < accepted && accepted < rounds, "{accepted} of {rounds} were accepted");
}

macro_rules! targets {
    ($($name:ident: $rounds:literal),*) => {$(
        #[test]
        fn $name() {
            holds(stringify!($name), $rounds);
        }
    )*};
}

targets!(spec: 150, mlir: 3000, spv: 3000, spvasm: 2000, tosa: 3000, vgf: 2000, json: 3000, onnx: 6000, npy: 3000, graphs: 6000);

/// Each file is named for its fault, and has its target's name for an extension.
#[test]
fn findings_stay_fixed() {
    let paths = Vec::from_iter(
        Path::new(env!("CARGO_MANIFEST_DIR")).join("findings").read_dir().unwrap().map(|entry| entry.unwrap().path()),
    );
    assert!(!paths.is_empty());
    for path in paths {
        let (name, bytes) = (path.extension().unwrap().to_str().unwrap(), std::fs::read(&path).unwrap());
        println!("{}", path.display());
        let rng = &mut Rng::with_seed(0);
        (0..if name == "spec" { 8 } else { 60 }).for_each(|_| _ = Target::named(name).unwrap().check_with(&bytes, rng));
    }
}
