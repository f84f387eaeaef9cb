//! How much is checked, and how large a graph may be.

/// A set of TOSA's limits on sizes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// TOSA's "no level": the widest limits.
    #[default]
    None,
    /// TOSA's level 8K.
    EightK,
}

/// A bound on what a graph may ask for. Past one, the error's kind is `Unsupported`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Limit {
    /// The bytes of a graph's file.
    FileBytes,
    /// How deeply regions, modules and attributes are nested. Each level takes some of the caller's stack.
    Nesting,
    /// The axes of a tensor. Each takes some of the caller's stack when a constant is converted.
    Rank,
    /// The ops of a graph, with its regions laid out in line. A plan also counts each statement that it plans again.
    Ops,
    /// The bytes of a tensor that is run on, however few of them are stored.
    TensorBytes,
    /// The bytes of all the tensors that a run needs at once.
    TotalBytes,
    /// The elements and terms that one run goes through, loops included.
    Work,
    /// The turns that a graph's loops take in one run, all together; and those of any one `for` in an op.
    LoopTurns,
}

impl Limit {
    /// Every limit.
    pub const ALL: &[Limit] = {
        use Limit::*;
        &[FileBytes, Nesting, Rank, Ops, TensorBytes, TotalBytes, Work, LoopTurns]
    };

    const fn name_and_default(self) -> (&'static str, u64) {
        match self {
            Limit::FileBytes => ("file-bytes", 4 << 30),
            // Just past what TOSA allows, so that its own rule is the one that reports a deeper graph.
            Limit::Nesting => ("nesting", 260),
            Limit::Rank => ("rank", 64),
            Limit::Ops => ("ops", 200_000),
            Limit::TensorBytes => ("tensor-bytes", 64 << 30),
            Limit::TotalBytes => ("total-bytes", 256 << 30),
            Limit::Work => ("work", 1 << 48),
            Limit::LoopTurns => ("loop-turns", 250_000),
        }
    }

    /// Its name in messages and for `--limit`, such as `tensor-bytes`.
    pub const fn name(self) -> &'static str {
        self.name_and_default().0
    }
}

/// How much is checked, and how large a graph may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Settings {
    /// Whether to run the checks on data that are too costly to run always. Those on constants always run.
    pub strict: bool,
    /// The standard's limits that apply.
    pub level: Level,
    /// Whether -1 in a list of sizes stands for the size that fits, as it does in MLIR.
    pub open_sizes: bool,
    limits: [u64; Limit::ALL.len()],
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            strict: false,
            level: Level::None,
            open_sizes: false,
            limits: std::array::from_fn(|at| Limit::ALL[at].name_and_default().1),
        }
    }
}

impl Settings {
    /// The most that `limit` allows.
    pub fn limit(&self, limit: Limit) -> u64 {
        self.limits[limit as usize]
    }

    /// Raises or lowers a limit.
    pub fn set_limit(&mut self, limit: Limit, most: u64) {
        self.limits[limit as usize] = most;
    }
}
