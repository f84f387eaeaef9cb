//! Runs a kernel block by block. What only the kernel reads is held for one block, in a thread's own memory.

use std::fmt;
use std::ops::Range;

use oploom_loops::{Form, Parameter, Stage};
use oploom_simd::{Stream, Token};
use oploom_validator::Result;

use crate::operands::{Memory, Operands};
use crate::products::{self, Loops};
use crate::schedule::{Cut, Looped, MOST_CUTS, Member, extents};
use crate::tiles::{self, Slots, Tiled};

/// The value of each parameter.
pub(crate) type Arguments = [usize; Parameter::FIRST_FREE + MOST_CUTS];

/// A member, for blocks of one size.
enum Lowered {
    Tiled(Box<Tiled>),
    Products(Box<products::Block>),
}

pub(crate) struct Blocks {
    cuts: Vec<Cut>,
    /// The members of a block, for each set of ragged cuts that it is the last along.
    variants: Vec<Vec<Lowered>>,
    looped: Looped,
    /// Where the chunks that each row needs are counted, in the scratch memory.
    needed: Option<Range<usize>>,
    pub scratch_end: usize,
}

/// What a thread keeps from one block to the next.
#[derive(Default)]
pub(crate) struct Progress {
    /// `None` at the start of a kernel.
    pub variant: Option<usize>,
    members: Vec<Slots>,
}

/// Shrinks each local buffer to one block. Returns the bytes that each has in the scratch memory.
fn place_locals(members: &mut [Member], cuts: &[Cut], operands: &Operands<'_>) -> Vec<Option<Range<usize>>> {
    let (mut locals, mut end) = (vec![None; operands.buffers.len()], 0);
    for Member { stage, epilogue, .. } in members {
        let own = Vec::from_iter(
            cuts.iter().filter_map(|&cut| Some((stage.outer_axis(cut.axis)?, cut.extent.into(), cut.step))),
        );
        for access in stage.accesses_mut().filter(|access| operands.is_local(access.buffer)) {
            let buffer = &operands.buffers[access.buffer];
            let bytes = access.shrink(&own, buffer.length).count() * buffer.dtype.size();
            if locals[access.buffer].is_none() {
                locals[access.buffer] = Some(end..end + bytes);
                end += bytes.next_multiple_of(64);
            }
        }
        if epilogue.is_some() {
            *epilogue = products::Epilogue::of(stage);
        }
    }
    locals
}

/// The stage over one block with these extents. Parameters say which.
fn over_block(stage: &Stage, extents: &[usize], cuts: &[Cut], operands: &Operands<'_>) -> Stage {
    let mut block = stage.clone();
    for access in block.accesses_mut().filter(|access| !operands.is_local(access.buffer)) {
        let start = Cut::block_start(cuts, stage, |axis| access.strides[axis].get());
        access.base.add(&start, 1);
    }
    for (axis, &extent) in block.axes.iter_mut().zip(extents) {
        (axis.extent, axis.outer) = (extent.into(), None);
    }
    block.settle();
    block
}

/// The cuts of the blocks that are the last along each ragged cut whose bit is set.
fn cuts_of_variant(cuts: &[Cut], variant: usize) -> Vec<Cut> {
    let mut cuts = cuts.to_vec();
    for (bit, cut) in cuts.iter_mut().filter(|cut| cut.is_ragged()).enumerate() {
        if variant >> bit & 1 == 1 {
            cut.step = cut.extent % cut.step;
        }
    }
    cuts
}

impl Blocks {
    pub fn new(
        mut members: Vec<Member>,
        cuts: Vec<Cut>,
        looped: Looped,
        operands: &mut Operands<'_>,
        token: Token,
    ) -> Result<Blocks> {
        let places = place_locals(&mut members, &cuts, operands);
        let locals = Vec::from_iter(places.iter().map(|place| place.as_ref().map(|place| place.start)));
        let locals_end = places.iter().flatten().map(|place| place.end.next_multiple_of(64)).max().unwrap_or(0);
        let mut loops = Vec::new();
        for member in &members {
            let has_loops = member.stage.form != Form::Plain;
            loops.push(has_loops.then(|| Loops::new(member, &cuts, operands, &locals, token)).transpose()?);
        }
        let (mut variants, mut scratch_end) = (Vec::new(), 0);
        for variant in 0..1 << cuts.iter().filter(|cut| cut.is_ragged()).count() {
            let extents_of = |member: &Member| extents(&member.stage, &cuts_of_variant(&cuts, variant));
            // Contractions keep nothing from block to block, so they share their scratch memory.
            let block =
                |(member, loops): (_, &Option<Loops>)| Some(loops.as_ref()?.over(&extents_of(member), locals_end));
            let blocks = Vec::from_iter(members.iter().zip(&loops).map(block));
            let mut end = blocks.iter().flatten().map(products::Block::scratch_end).fold(locals_end, usize::max);
            let mut lowered = Vec::new();
            for (member, block) in members.iter().zip(blocks) {
                lowered.push(match block {
                    Some(block) => Lowered::Products(Box::new(block)),
                    None => {
                        let stage = over_block(&member.stage, &extents_of(member), &cuts, operands);
                        let tiled = tiles::lower(&stage, tiles::USUAL_TILE, operands, &locals, end, token)?;
                        end = tiled.scratch_end;
                        Lowered::Tiled(Box::new(tiled))
                    }
                });
            }
            variants.push(lowered);
            scratch_end = end.max(scratch_end);
        }
        Ok(Blocks {
            cuts,
            variants,
            needed: looped.needed.and_then(|needed| places[needed].clone()),
            looped,
            scratch_end,
        })
    }

    pub fn count(&self) -> usize {
        self.cuts.iter().map(Cut::count).product()
    }

    /// The most streams that one of its members has at a time.
    pub fn streams(&self) -> usize {
        let of_member = |member: &Lowered| match member {
            Lowered::Tiled(tiled) => tiled.streams(),
            Lowered::Products(block) => block.streams(),
        };
        self.variants.iter().flatten().map(of_member).max().unwrap_or(0)
    }

    /// Makes room, so that running allocates nothing.
    pub fn fit(&self, progress: &mut Progress) {
        for (at, member) in self.variants.iter().flat_map(|members| members.iter().enumerate()) {
            progress.members.resize_with(progress.members.len().max(at + 1), Slots::default);
            if let Lowered::Tiled(tiled) = member {
                progress.members[at].fit(tiled);
            }
        }
    }

    /// Sets the parameters of a block, and returns its variant.
    fn locate(&self, mut block: usize, arguments: &mut Arguments) -> usize {
        let mut variant = 0;
        for (at, cut) in self.cuts.iter().enumerate().rev() {
            let (count, position) = (cut.count(), block % cut.count());
            (block, arguments[Parameter::FIRST_FREE + at]) = (block / count, position);
            if cut.is_ragged() {
                variant = 2 * variant + usize::from(position + 1 == count);
            }
        }
        variant
    }

    pub fn run<'a>(
        &'a self,
        block: usize,
        memory: &Memory<'a>,
        arguments: &mut Arguments,
        progress: &mut Progress,
        streams: &mut [Stream<'a>],
    ) -> Result<()> {
        let variant = self.locate(block, arguments);
        let members = &self.variants[variant];
        if progress.variant.replace(variant) != Some(variant) {
            for (member, slots) in members.iter().zip(&mut progress.members) {
                if let Lowered::Tiled(tiled) = member {
                    slots.start(tiled);
                }
            }
        }
        let Looped { members: ref looped, chunks, .. } = self.looped;
        let needed =
            self.needed.as_ref().map(|place| memory.scratch.span_mut().part(place.start as isize, place.len()));
        // A ragged block counts for only some of these.
        needed.iter().for_each(|counts| counts.assign(std::iter::repeat(0i32)));
        let mut run = |mut range: Range<usize>, chunk: usize| {
            arguments[Parameter::CHUNK] = chunk;
            range.try_for_each(|at| match &members[at] {
                Lowered::Tiled(tiled) => {
                    tiled.run(memory, arguments, &mut progress.members[at], streams, 0..tiled.tasks())
                }
                Lowered::Products(block) => {
                    block.run(memory, arguments, streams);
                    Ok(())
                }
            })
        };
        run(0..looped.start, 0)?;
        // A row that is wholly masked takes one chunk, which gives it the NaN that its formula does.
        let most = needed.and_then(|counts| counts.span().values::<i32>().max());
        (0..most.map_or(chunks, |most| (most.max(1) as usize).min(chunks)))
            .try_for_each(|chunk| run(looped.clone(), chunk))?;
        run(looped.end..members.len(), 0)
    }
}

impl fmt::Display for Blocks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cuts = Vec::from_iter(self.cuts.iter().map(|cut| format!("{} of o{}", cut.step, cut.axis)));
        match cuts.is_empty() {
            true => writeln!(f, "one block")?,
            false => writeln!(f, "{} blocks, each {}", self.count(), cuts.join(" by "))?,
        }
        for (at, member) in self.variants[0].iter().enumerate() {
            f.write_str(if self.looped.members.contains(&at) { "  for each chunk: " } else { "  " })?;
            match member {
                Lowered::Tiled(tiled) => writeln!(f, "{tiled}")?,
                Lowered::Products(block) => writeln!(f, "{block}")?,
            }
        }
        Ok(())
    }
}
