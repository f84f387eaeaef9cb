//! Runs a group of passes block by block. What only the group reads is held for one block, in a thread's own memory.

mod shape;

use oploom_validator::Result;

use super::emit::Origin;
use super::lower;
use super::steps::{Action, Slot, Slots};
use super::strided::{Finish, Loops, Strided};
use super::tiled::Tiled;
use super::{CpuOptions, Isa, Operands};
use crate::nest::{Buffer, BufferId, Kind, Pass, Schedule};

use shape::{Cut, Shaper};

/// A thread is worth its hand-off from about this many cycles of work.
const CYCLES_PER_THREAD: usize = 3000;
/// More blocks than threads let those that are ahead help the others.
const BLOCKS_PER_THREAD: usize = 4;

/// Where one access of one pass starts, for each block.
struct Link {
    origin: Origin,
    /// In bytes, for each cut.
    per_block: Vec<isize>,
}

enum Member {
    Tiled {
        tiled: Tiled,
        scratch: usize,
        /// The slots that point into a block's own buffers, whose contents change under them.
        volatile: Vec<Slot>,
    },
    /// With its first link.
    Strided(Strided, usize),
}

pub(super) struct Blocks {
    cuts: Vec<Cut>,
    links: Vec<Link>,
    /// The passes of a block, for each set of ragged cuts that it is the last along.
    variants: Vec<Vec<Member>>,
    /// Where contractions pack their panels.
    panels: usize,
    pub scratch_bytes: usize,
    pub threads: usize,
}

/// What a thread keeps from one block to the next.
#[derive(Default)]
pub(super) struct Progress {
    pub variant: Option<usize>,
    links: Slots,
    members: Vec<Slots>,
}

fn cycles(pass: &Pass) -> usize {
    let kernels = pass.values.iter().filter(|value| matches!(value.kind, Kind::Kernel { .. })).count();
    match pass.strided {
        Some(Schedule::Contraction) => pass.points(|_| true) / 16,
        Some(_) => pass.points(|_| true) / 8,
        None => (pass.points(|_| true) / 8).saturating_mul(1 + kernels),
    }
}

/// Gives each private buffer the strides of one dense block, and returns its length then.
fn shrink(pass: &mut Pass, cuts: &[(usize, Cut)], is_private: &[bool], buffers: &[Buffer], lengths: &mut [usize]) {
    for access in pass.accesses_mut().filter(|access| is_private[access.buffer]) {
        let whole = access.strides.clone();
        let shrunk = |distance: i64| {
            let finer = cuts.iter().filter(|(axis, _)| whole[*axis] < distance);
            finer.fold(distance, |distance, (_, cut)| distance / cut.extent as i64 * cut.step as i64)
        };
        access.strides.iter_mut().for_each(|stride| *stride = shrunk(*stride));
        lengths[access.buffer] = shrunk(buffers[access.buffer].length as i64) as usize;
    }
}

/// Takes out each pass that the one before it can do as a finish. Returns the finish of each that is left.
fn fuse_finishes(
    passes: &mut Vec<Pass>,
    axes: &mut [Vec<usize>],
    operands: &Operands<'_>,
    isa: Isa,
) -> Vec<Option<Finish>> {
    let mut finishes = Vec::new();
    while let [maker, rest @ ..] = &passes[finishes.len()..] {
        let uses =
            |buffer: BufferId| passes.iter().flat_map(Pass::accesses).filter(|access| access.buffer == buffer).count();
        let is_handed_on =
            maker.store.iter().all(|store| operands.is_private[store.access.buffer] && uses(store.access.buffer) == 2);
        let fused = rest.first().filter(|_| is_handed_on).and_then(|reader| Finish::fuse(maker, reader, operands, isa));
        let at = finishes.len();
        finishes.push(fused.map(|(pass, finish)| {
            passes.splice(at..at + 2, [pass]);
            axes.iter_mut().for_each(|axis| _ = axis.remove(at + 1));
            finish
        }));
    }
    finishes
}

impl Blocks {
    pub fn new(
        passes: Vec<Pass>,
        axes: &[Vec<usize>],
        operands: &mut Operands<'_>,
        options: CpuOptions,
    ) -> Result<Blocks> {
        let (buffers, is_private) = (operands.buffers.clone(), operands.is_private.clone());
        let worth = passes.iter().map(cycles).fold(0, usize::saturating_add) / CYCLES_PER_THREAD;
        let (mut passes, mut axes) = (passes, axes.to_vec());
        let finishes = fuse_finishes(&mut passes, &mut axes, operands, options.isa);
        let (passes, axes) = (&passes[..], &axes[..]);
        // Tiles decide the order of a sum, so the blocks around one must not rest on the number of threads.
        let sums_in_tiles =
            passes.iter().any(|pass| pass.strided.is_none() && pass.store.iter().any(|store| store.combine.is_some()));
        let threads = if sums_in_tiles { 4 } else { options.threads };
        let wanted =
            [threads, if threads > 1 { threads * BLOCKS_PER_THREAD } else { 1 }].map(|blocks| blocks.min(worth));
        let shaper = Shaper { passes, axes, buffers: &buffers, is_private: &is_private };
        let cuts = shaper.cuts(wanted, (worth * CYCLES_PER_THREAD) as f64);
        let own_cuts = |member: usize| Vec::from_iter(cuts.iter().map(|&cut| (axes[cut.axis][member], cut)));

        let (mut passes, mut lengths) = (passes.to_vec(), vec![0; buffers.len()]);
        passes
            .iter_mut()
            .enumerate()
            .for_each(|(member, pass)| shrink(pass, &own_cuts(member), &is_private, &buffers, &mut lengths));
        let mut blocks = Blocks {
            cuts: cuts.clone(),
            links: Vec::new(),
            variants: Vec::new(),
            panels: 0,
            scratch_bytes: 0,
            threads: 1,
        };
        let offsets = Vec::from_iter(
            lengths.iter().zip(&buffers).map(|(length, buffer)| blocks.reserve(length * buffer.dtype.size())),
        );
        let link = |buffer: Option<BufferId>, member: usize, stride: &dyn Fn(usize) -> isize| match buffer {
            Some(buffer) if is_private.get(buffer) == Some(&true) => {
                Link { origin: Origin::Scratch(offsets[buffer]), per_block: Vec::new() }
            }
            _ => Link {
                origin: buffer.map_or(Origin::Unset, Origin::Buffer),
                per_block: own_cuts(member).iter().map(|(axis, cut)| stride(*axis) * cut.step as isize).collect(),
            },
        };
        // From here on, a pass's buffers are the links.
        let (mut linked, mut loops) = (Vec::new(), Vec::new());
        for (member, (pass, finish)) in passes.iter_mut().zip(finishes).enumerate() {
            let strided = Loops::new(pass, finish, operands, options.isa)?;
            if let Some(strided) = &strided {
                let links = strided
                    .buffers
                    .iter()
                    .enumerate()
                    .map(|(at, &buffer)| link(buffer, member, &|axis| strided.axes[axis].1[at]));
                blocks.links.extend(links);
                linked.resize(blocks.links.len(), buffers[0].clone());
            } else {
                for access in pass.accesses_mut() {
                    let size = buffers[access.buffer].dtype.size() as isize;
                    blocks.links.push(link(Some(access.buffer), member, &|axis| access.strides[axis] as isize * size));
                    linked.push(buffers[std::mem::replace(&mut access.buffer, linked.len())].clone());
                }
            }
            loops.push(strided.map(|strided| (blocks.links.len() - strided.buffers.len(), strided)));
        }
        blocks.panels =
            blocks.reserve(loops.iter().flatten().map(|(_, loops)| loops.scratch_bytes()).max().unwrap_or(0));

        let (ragged, shared) =
            (Vec::from_iter((0..cuts.len()).filter(|&at| cuts[at].is_ragged())), blocks.scratch_bytes);
        for variant in 0..1u64 << ragged.len() {
            let (mut cuts, most) = (cuts.clone(), std::mem::replace(&mut blocks.scratch_bytes, shared));
            oploom_ir::bits(variant)
                .for_each(|bit| cuts[ragged[bit]].step = cuts[ragged[bit]].extent % cuts[ragged[bit]].step);
            let member = |(at, pass): (usize, &Pass)| match (&loops[at], shaper.extents(at, &cuts)) {
                (Some((first, loops)), extents) => Ok(Member::Strided(loops.over(&extents), *first)),
                (None, extents) => Ok(blocks.tiled(lower::lower(&pass.over(&extents), &linked, options.isa)?)),
            };
            let members = passes.iter().enumerate().map(member).collect::<Result<_>>()?;
            blocks.variants.push(members);
            blocks.scratch_bytes = blocks.scratch_bytes.max(most);
        }
        blocks.threads = worth.min(blocks.count()).clamp(1, options.threads);
        Ok(blocks)
    }

    fn reserve(&mut self, bytes: usize) -> usize {
        let offset = self.scratch_bytes;
        self.scratch_bytes += bytes.next_multiple_of(64);
        offset
    }

    fn tiled(&mut self, tiled: Tiled) -> Member {
        let is_volatile = |slot: Slot| matches!(tiled.origins[slot], Origin::Buffer(link) if matches!(self.links[link].origin, Origin::Scratch(_)));
        let located = tiled
            .steps
            .iter()
            .filter(|step| matches!(step.action, Action::Locate { buffer, .. } if is_volatile(buffer)));
        let volatile = located.filter_map(|step| step.writes).collect();
        Member::Tiled { scratch: self.reserve(tiled.scratch_bytes), tiled, volatile }
    }

    pub fn count(&self) -> usize {
        self.cuts.iter().map(Cut::count).product()
    }

    /// Makes room, so that running allocates nothing.
    pub fn fit(&self, progress: &mut Progress) {
        progress.links.fit(self.links.len());
        for (at, member) in self.variants.iter().flat_map(|members| members.iter().enumerate()) {
            progress.members.resize_with(progress.members.len().max(at + 1), Slots::default);
            if let Member::Tiled { tiled, .. } = member {
                progress.members[at].fit(tiled.origins.len());
            }
        }
    }

    /// # Safety
    /// `buffers` are those that the group was planned for, `scratch` and `progress` are this thread's and are large
    /// enough, `progress.variant` was cleared when the group began, and no other thread runs this block.
    pub unsafe fn run(
        &self,
        mut block: usize,
        buffers: &[*mut u8],
        scratch: *mut u8,
        progress: &mut Progress,
    ) -> Result<()> {
        let links = &mut progress.links.pointers[..self.links.len()];
        for (pointer, link) in links.iter_mut().zip(&self.links) {
            *pointer = link.origin.address(buffers, &[], scratch);
        }
        let mut variant = 0;
        for (at, cut) in self.cuts.iter().enumerate().rev() {
            let (count, position) = (cut.count(), block % cut.count());
            block /= count;
            variant = if cut.is_ragged() { 2 * variant + usize::from(position + 1 == count) } else { variant };
            for (pointer, link) in links.iter_mut().zip(&self.links) {
                *pointer = pointer.wrapping_offset(link.per_block.get(at).unwrap_or(&0) * position as isize);
            }
        }
        let is_fresh = progress.variant.replace(variant) != Some(variant);
        for (member, slots) in self.variants[variant].iter().zip(&mut progress.members) {
            // SAFETY: the caller's promise; the links point at this block's part of each buffer.
            unsafe {
                match member {
                    Member::Strided(strided, first) => strided.run(&links[*first..], scratch.add(self.panels)),
                    Member::Tiled { tiled, scratch: offset, volatile } => {
                        tiled.start(links, scratch.add(*offset), slots, is_fresh);
                        volatile.iter().for_each(|&slot| slots.pointers[slot] = std::ptr::null_mut());
                        tiled.run_tasks(slots, 0..tiled.tasks())?;
                    }
                }
            }
        }
        Ok(())
    }
}
