//! Cuts a formula into the regions that become CPU kernels.
//!
//! A region is arithmetic that runs at one rate, between memory accesses. What varies with at most
//! one index and reads no data needs no kernel: the planner makes it a constant or a table. Nor do lists,
//! which the planner spells out item by item.

use std::collections::BTreeSet;

use oploom_ir::{Action, DType, Dependence, Expr, Func, NodeId, Op, Ty, reachable};

use oploom_spec::Spec;
use oploom_spec::cases::{Case, may_be};

/// The runtime takes a kernel's arguments as a tuple of at most this many.
const MOST_ARGS: usize = 16;
/// An op of a compact dialect has at most this many kernels.
const MOST_COMPACT_REGIONS: usize = 3;

pub(crate) struct Region<'a> {
    pub root: NodeId,
    /// The nodes that the kernel computes, in order; the root is last.
    pub interior: Vec<NodeId>,
    pub args: Vec<NodeId>,
    /// Whether it computes with elements, and not just with coordinates.
    pub reads_data: bool,
    /// The cases in which the kernel is needed.
    pub cases: Vec<&'a Case>,
    /// One bit for each argument that varies with no index.
    pub uniform_args: u32,
    /// The same for each further set that the last index of a store, or of its own reduction, does not move. Each gets a form of the
    /// kernel that reads it once for a row.
    pub per_row_args: BTreeSet<u32>,
}

struct Analysis<'a> {
    spec: &'a Spec,
    dependences: Vec<Dependence>,
    is_list: Vec<bool>,
    /// One bit for each index that may run over several axes.
    run_indices: u64,
}

pub(crate) fn regions(spec: &Spec) -> Vec<Region<'_>> {
    let runs = spec.op.indices.iter().enumerate().filter(|(_, index)| !matches!(index.1, oploom_ir::Range::Below(_)));
    let analysis = Analysis {
        spec,
        dependences: spec.op.dependences(),
        is_list: spec.op.lists(),
        run_indices: runs.map(|(at, _)| 1 << at).sum(),
    };
    let mut forced = analysis.factors();
    loop {
        let regions = analysis.cut(&forced);
        let Some(crowded) = regions.iter().find(|region| region.args.len() > MOST_ARGS) else {
            return if spec.is_compact { longest(spec, regions) } else { regions };
        };
        forced.insert(crowded.interior[(crowded.interior.len() - 1) / 2]);
    }
}

/// The few regions whose kernels save the most passes over a tile. The shared kernels compute the rest.
fn longest<'a>(spec: &Spec, mut regions: Vec<Region<'a>>) -> Vec<Region<'a>> {
    // One function alone gains only where it is the whole op, and has narrow lanes.
    let is_whole = regions.len() == 1;
    let is_cast = |region: &Region<'_>| matches!(spec.op.nodes[region.root].0, Expr::Apply(Func::Cast, _));
    regions.retain(|region| region.interior.len() > 1 || (is_whole && !is_cast(region)));
    regions.sort_by_key(|region| {
        (!region.reads_data || spec.op.nodes[region.root].1.is_wide(), std::cmp::Reverse(region.interior.len()))
    });
    regions.truncate(MOST_COMPACT_REGIONS);
    regions.sort_by_key(|region| region.root);
    regions
}

impl<'a> Analysis<'a> {
    fn op(&self) -> &Op {
        &self.spec.op
    }

    /// The factors of each sum of products, which the planner may compute apart.
    fn factors(&self) -> BTreeSet<NodeId> {
        let nodes = self.op().nodes;
        let mut pending = Vec::from_iter(nodes.iter().filter_map(|node| {
            if let Expr::Reduce(oploom_ir::Reduction::Sum, _, body) = node.0 { Some(body) } else { None }
        }));
        let (mut factors, mut seen) = (BTreeSet::new(), BTreeSet::new());
        while let Some(term) = pending.pop() {
            match nodes[term].0 {
                _ if !seen.insert(term) => {}
                Expr::Apply(Func::Select, &[_, yes, no]) => pending.extend([yes, no]),
                Expr::Apply(Func::Mul, &[a, b]) if a != b => factors.extend([a, b]),
                _ => {}
            }
        }
        factors
    }

    /// The parts of an `if` that the planner decides.
    fn planned_choice(&self, node: NodeId) -> Option<[NodeId; 3]> {
        match self.op().nodes[node].0 {
            Expr::Apply(Func::Select, &[test, yes, no])
                if self.dependences[test].is_uniform() && !self.is_list[test] =>
            {
                Some([test, yes, no])
            }
            _ => None,
        }
    }

    fn needs_kernel(&self, node: NodeId) -> bool {
        let Dependence { indices, data } = self.dependences[node];
        let is_arithmetic = matches!(self.op().nodes[node].0, Expr::Apply(..)) && self.planned_choice(node).is_none();
        is_arithmetic && !self.is_list[node] && (data || indices.count_ones() > 1 || indices & self.run_indices != 0)
    }

    /// Such as a weight made of one factor for each axis. It is cheaper to redo than to store.
    fn is_product_of_tables(&self, node: NodeId) -> bool {
        let is_table = |&arg: &NodeId| !self.dependences[arg].data && self.dependences[arg].indices.count_ones() <= 1;
        matches!(self.op().nodes[node].0, Expr::Apply(Func::Mul, args) if args.iter().all(is_table))
    }

    /// The float types narrower than `f32` that `ty` can be.
    fn narrow_floats(&self, ty: Ty) -> impl Iterator<Item = DType> {
        self.spec.cases.iter().map(move |case| ty.resolve(&case.types)).filter(|dtype| dtype.computed_as() != *dtype)
    }

    /// Kernels compute in `f32`, and only their results are rounded to a narrower float.
    fn must_round(&self, node: NodeId) -> bool {
        let node = self.op().nodes[node];
        matches!(node.0, Expr::Apply(Func::Cast, _)) && self.narrow_floats(node.1).next().is_some()
    }

    fn is_inlined_literal(&self, node: NodeId) -> bool {
        let node = self.op().nodes[node];
        let Expr::Literal(value) = node.0 else { return false };
        self.narrow_floats(node.1).all(|dtype| value.cast(dtype).float() == value.float())
    }

    /// The nodes that are computed in `case`.
    fn live(&self, case: &Case) -> BTreeSet<NodeId> {
        let values = case.values(self.op().nodes);
        // The checks of a strict run are slow anyway, so the shared kernels serve them.
        let is_strict =
            |when| reachable(self.op().nodes, [when]).iter().any(|&node| self.op().nodes[node].0 == Expr::Strict);
        let runs = self.op().statements.iter().filter(|s| {
            s.when.is_none_or(|when| may_be(values[when], true) && (s.stored().is_some() || !is_strict(when)))
        });
        let (mut live, mut pending) = (BTreeSet::new(), Vec::from_iter(runs.flat_map(|s| s.operands())));
        while let Some(node) = pending.pop() {
            match self.planned_choice(node) {
                _ if !live.insert(node) => {}
                Some([test, yes, no]) => {
                    pending
                        .extend([(true, yes), (false, no)].iter().filter(|b| may_be(values[test], b.0)).map(|b| b.1));
                }
                None => pending.extend(self.op().nodes[node].0.operands()),
            }
        }
        live
    }

    fn cut(&self, forced: &BTreeSet<NodeId>) -> Vec<Region<'a>> {
        let nodes = self.op().nodes;
        // Each node's region, by its root. Users come later in the list, so they are seen first.
        let mut owner: Vec<Option<NodeId>> = vec![None; nodes.len()];
        for node in self.op().statements.iter().flat_map(|s| s.operands()).chain(forced.iter().copied()) {
            owner[node] = Some(node);
        }
        for user in (0..nodes.len()).rev() {
            let Some(region) = owner[user] else { continue };
            for node in nodes[user].0.operands() {
                let same_rate = self.dependences[node].indices == self.dependences[user].indices;
                let is_worth_joining = same_rate || self.is_product_of_tables(node);
                let joins =
                    self.needs_kernel(user) && self.needs_kernel(node) && is_worth_joining && !self.must_round(node);
                owner[node] =
                    Some(if joins && owner[node].is_none_or(|other| other == region) { region } else { node });
            }
        }
        let live: Vec<_> = self.spec.cases.iter().map(|case| self.live(case)).collect();
        let region = |root: NodeId| {
            let interior: Vec<_> = (0..=root).filter(|&node| owner[node] == Some(root)).collect();
            let mut args = BTreeSet::from_iter(interior.iter().flat_map(|&node| nodes[node].0.operands()));
            args.retain(|&node| owner[node] != Some(root) && !self.is_inlined_literal(node));
            let args = Vec::from_iter(args);
            let needs_it =
                |case: &Case, live: &BTreeSet<NodeId>| live.contains(&root) && !self.does_nothing(&interior, case);
            let cases =
                self.spec.cases.iter().zip(&live).filter(|(case, live)| needs_it(case, live)).map(|pair| pair.0);
            let (uniform_args, per_row_args) = self.scalar_args(root, &args);
            Region {
                root,
                reads_data: self.dependences[root].data,
                cases: cases.collect(),
                uniform_args,
                per_row_args,
                interior,
                args,
            }
        };
        let roots = (0..nodes.len()).filter(|&node| owner[node] == Some(node) && self.needs_kernel(node));
        roots.map(region).filter(|region| region.cases.iter().any(|case| !self.spec.is_rare(&case.types))).collect()
    }

    /// Whether the region only casts a value to the type that it has, which the planner drops.
    fn does_nothing(&self, interior: &[NodeId], case: &Case) -> bool {
        let dtype = |node: NodeId| self.op().nodes[node].1.resolve(&case.types);
        interior.iter().all(
            |&node| matches!(self.op().nodes[node].0, Expr::Apply(Func::Cast, &[from]) if dtype(from) == dtype(node)),
        )
    }

    fn scalar_args(&self, root: NodeId, args: &[NodeId]) -> (u32, BTreeSet<u32>) {
        let unmoved_by = |indices: u64| {
            let args = args.iter().take(MOST_ARGS).enumerate();
            args.filter(|&(_, &arg)| self.dependences[arg].indices & indices == 0).map(|(at, _)| 1 << at).sum()
        };
        let stores = self.op().statements.iter().filter(|statement| matches!(statement.action, Action::Store(..)));
        let last_indices = stores.filter_map(|statement| Some(1 << statement.indices.last()?));
        let reduced = self.op().nodes.iter().filter_map(|node| match node.0 {
            Expr::Reduce(_, &[.., last], body) if body == root => Some(1 << last),
            _ => None,
        });
        let rows = last_indices.chain(reduced).filter(|index| self.dependences[root].indices & index != 0);
        let uniform = unmoved_by(u64::MAX);
        (uniform, rows.map(unmoved_by).filter(|&mask| mask != uniform).collect())
    }
}
