//! The loop over a stage's tiles, and over each tile's steps.

use std::ops::Range;

use oploom_ir::{DType, Scalar};
use oploom_loops::{Arguments, Check, Test};
use oploom_simd::{LANES, MOST_STREAMS, Span, SpanMut, Stream, Token};
use oploom_validator::Result;

use super::Tiled;
use super::steps::{Action, Extent, Locate, Rows, Step, View};
use crate::operands::Memory;
use crate::routines::gathers;

/// Where one thread's slots point, and which of them changed for this tile.
#[derive(Default)]
pub(crate) struct Slots {
    slots: Vec<(isize, bool)>,
    /// The size of the tile that the scratch memory holds.
    kept: (usize, usize),
    /// The count of each of the tiling's counters.
    position: Vec<usize>,
}

/// What a tile cannot take over from the one before.
#[derive(Clone, Copy)]
struct News {
    /// Anything.
    is_fresh: bool,
    /// What is in local buffers.
    is_new_block: bool,
    /// The totals.
    starts_totals: bool,
}

impl Slots {
    /// Makes room, so that running allocates nothing.
    pub fn fit(&mut self, tiled: &Tiled) {
        self.slots.resize(self.slots.len().max(tiled.origins.len()), (0, false));
        self.position.resize(self.position.len().max(tiled.tiling.counters.len()), 0);
    }

    /// Forgets what was made for any other stage or run.
    pub fn start(&mut self, tiled: &Tiled) {
        for (slot, origin) in self.slots.iter_mut().zip(&tiled.origins) {
            *slot = (origin.start(), false);
        }
        self.kept = (0, 0);
    }
}

/// One thread's run of one stage.
struct Run<'r, 'a> {
    tiled: &'r Tiled,
    memory: &'r Memory<'a>,
    arguments: &'r Arguments,
    slots: &'r mut [(isize, bool)],
    streams: &'r mut [Stream<'a>],
}

impl Tiled {
    /// `slots` have been started for this stage.
    pub fn run<'a>(
        &self,
        memory: &Memory<'a>,
        arguments: &Arguments,
        slots: &mut Slots,
        streams: &mut [Stream<'a>],
        tasks: Range<usize>,
    ) -> Result<()> {
        let (counters, parallel) = (&self.tiling.counters, self.tiling.parallel_counters);
        let (position, mut rest) = (&mut slots.position[..counters.len()], tasks.start);
        // Not `fill`: on an empty list, the C library's masked store takes hundreds of cycles.
        for (at, (count, counter)) in position.iter_mut().zip(counters).enumerate().rev() {
            (*count, rest) = match at {
                _ if at >= parallel || rest == 0 => (0, rest),
                0 => (rest, 0),
                _ => (rest % counter.count, rest / counter.count),
            };
        }
        let mut run = Run { tiled: self, memory, arguments, slots: &mut slots.slots, streams };
        let for_each_task: usize = counters[parallel..].iter().map(|counter| counter.count).product();
        for number in 0..tasks.len() * for_each_task {
            // A failure leaves nothing that can be kept.
            let (tile, kept) = (self.tiling.tile_size(position), std::mem::take(&mut slots.kept));
            let starts_totals = position[parallel..].iter().all(|&count| count == 0);
            let news = News { is_fresh: tile.0 > kept.0 || tile.1 > kept.1, is_new_block: number == 0, starts_totals };
            match self.live {
                Some((head, ends)) => run.live_part(head, ends, position, tile, starts_totals)?,
                None => run.tile(&self.steps, position, tile, news)?,
            }
            slots.kept = tile;
            for (count, counter) in position.iter_mut().zip(counters).rev() {
                *count += 1;
                if *count < counter.count {
                    break;
                }
                *count = 0;
            }
        }
        Ok(())
    }
}

impl Tiled {
    #[inline(always)]
    fn point<'a>(&self, stream: &mut Stream<'a>, view: &View, memory: &Memory<'a>, slots: &[(isize, bool)]) {
        (stream.offsets, stream.row_stride) = match view.rows {
            Rows::Stride(stride) => (Span::EMPTY, stride),
            Rows::Listed(slot) => {
                let list = memory.region(self.origins[slot]).span();
                (list.part(slots[slot].0, size_of::<isize>() * self.tiling.rows), 0)
            }
        };
        (stream.start, stream.step) = (slots[view.slot].0, view.step);
        stream.region = memory.region(self.origins[view.slot]);
    }
}

impl<'a> Run<'_, 'a> {
    fn stream(&self, view: &View) -> Stream<'a> {
        let mut stream = Stream::EMPTY;
        self.tiled.point(&mut stream, view, self.memory, self.slots);
        stream
    }

    #[inline(always)]
    fn locate(&self, locate: &Locate, subscripts: &[View], position: &[usize]) -> isize {
        let along_counters = position.iter().zip(&locate.per_count).map(|(&count, by)| count as isize * by);
        let mut offset = locate.base.at(self.arguments) as isize + along_counters.sum::<isize>();
        for (view, scale) in subscripts.iter().zip(&locate.scales) {
            let (span, at) = (self.memory.region(self.tiled.origins[view.slot]).span(), self.slots[view.slot].0);
            let subscript: i64 = if view.dtype == DType::I32 { span.read::<i32>(at).into() } else { span.read(at) };
            offset += (subscript as u64).min(scale.last) as isize * scale.stride;
        }
        offset
    }

    /// Runs the first steps, and then the rest for each tile between the ends. The last counter counts its points.
    #[inline(never)]
    fn live_part(
        &mut self,
        head: usize,
        ends: [View; 2],
        position: &mut [usize],
        tile: (usize, usize),
        starts_totals: bool,
    ) -> Result<()> {
        let ((head, body), last) = (self.tiled.steps.split_at(head), position.len() - 1);
        let (news, counter) =
            (News { is_fresh: true, is_new_block: true, starts_totals }, self.tiled.tiling.counters[last]);
        self.tile(head, position, tile, news)?;
        let [start, end] = ends.map(|end| (self.stream(&end).row(0, 8).get::<i64>(0) as usize).min(counter.extent));
        let is_along_rows = counter.axis == self.tiled.tiling.column_axis;
        let most = if is_along_rows { tile.1 } else { tile.0 };
        for first in (start..end).step_by(most) {
            let count = most.min(end - first);
            position[last] = first;
            self.tile(body, position, if is_along_rows { (tile.0, count) } else { (count, tile.1) }, news)?;
        }
        position[last] = 0;
        Ok(())
    }

    #[inline(always)]
    fn tile(&mut self, steps: &[Step], position: &[usize], tile: (usize, usize), news: News) -> Result<()> {
        for step in steps {
            if let (Action::Locate(locate), Some(slot)) = (&step.action, step.writes) {
                let start = self.locate(locate, &step.views, position);
                self.slots[slot] = (start, start != self.slots[slot].0 || (locate.is_volatile && news.is_new_block));
                continue;
            }
            if let Some(slot) = step.writes {
                self.slots[slot].1 = news.is_fresh || step.reads.iter().any(|&read| self.slots[read].1);
                if !self.slots[slot].1 {
                    continue;
                }
            }
            if !step.starts_totals || news.starts_totals {
                self.step(step, tile)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn step(&mut self, step: &Step, tile: (usize, usize)) -> Result<()> {
        let (rows, width) = step.extent.size(tile);
        if let Action::Check(check, token) = &step.action {
            return self.check(check, *token, &step.views, rows, width);
        }
        let streams = &mut self.streams[..step.views.len()];
        for (stream, view) in streams.iter_mut().zip(&step.views) {
            self.tiled.point(stream, view, self.memory, self.slots);
        }
        if rows > 0 {
            act(step, streams, rows, width);
        }
        if let Extent::Joined(run) = step.extent
            && tile.0 > rows * run
        {
            streams.iter_mut().for_each(|stream| stream.start = stream.row_start(rows));
            act(step, streams, 1, (tile.0 - rows * run) * tile.1);
        }
        Ok(())
    }

    fn scalar(&self, view: &View, row: usize, column: usize) -> Scalar {
        let stream = self.stream(view);
        let element = stream.region.span().part(stream.row_start(row) + column as isize * view.step, view.dtype.size());
        let mut bytes = [0; 8];
        bytes.iter_mut().zip(element.values()).for_each(|(byte, value)| *byte = value);
        Scalar::read(view.dtype, &bytes)
    }

    fn check(&self, check: &Check, token: Token, views: &[View], rows: usize, width: usize) -> Result<()> {
        let [subject, guard, shown @ ..] = views else { return Ok(()) };
        let size = if let Test::IsWithin { size, .. } = check.test { Some(size.get() as u64) } else { None };
        let is_contiguous = width == 1 || subject.rows == Rows::Stride(width as isize * subject.step);
        let (runs, length) = if is_contiguous { (1, rows * width) } else { (rows, width) };
        let (stream, element) = (self.stream(subject), subject.dtype.size());
        if !(0..runs).any(|run| gathers::any_fails(token, stream.row(run, length * element), element, size)) {
            return Ok(());
        }
        for (row, column) in (0..rows).flat_map(|row| (0..width).map(move |column| (row, column))) {
            let value = self.scalar(subject, row, column).int();
            let holds = size.map_or(value != 0, |size| (0..size.into()).contains(&value));
            if !holds && self.scalar(guard, row, column).is_true() {
                return Err(check.error(&Vec::from_iter(shown.iter().map(|view| self.scalar(view, row, column)))));
            }
        }
        Ok(())
    }
}

#[inline(always)]
fn act(step: &Step, streams: &[Stream<'_>], rows: usize, width: usize) {
    match step.action {
        Action::Call(code, token, _) if width < LANES => {
            run_padded(&step.views, streams, rows, width, &|padded| code(token, padded, 1, LANES));
        }
        Action::Chain(ref chain, token) if width < LANES => {
            run_padded(&step.views, streams, rows, width, &|padded| chain.run(token, padded, 1, LANES));
        }
        Action::Call(code, token, _) | Action::Loop(code, token) => code(token, streams, rows, width),
        Action::Chain(ref chain, token) => chain.run(token, streams, rows, width),
        Action::Indexed(code, scale, token) => code(token, streams, rows, width, scale),
        Action::Locate(_) | Action::Check(..) => {}
    }
}

/// Runs a microkernel or a chain on rows that are narrower than it can take, through padded copies.
#[inline(never)]
fn run_padded(views: &[View], streams: &[Stream<'_>], rows: usize, width: usize, run: &dyn Fn(&[Stream<'_>])) {
    let mut memory = [[0u64; LANES]; MOST_STREAMS];
    let (blocks, output) = (SpanMut::of(&mut memory), streams.len() - 1);
    let block = |at: usize| blocks.part((at * size_of::<[u64; LANES]>()) as isize, size_of::<[u64; LANES]>());
    let mut padded = [Stream::EMPTY; MOST_STREAMS];
    for row in 0..rows {
        for (at, stream) in streams.iter().enumerate() {
            padded[at] = Stream { start: stream.row_start(row), offsets: Span::EMPTY, ..*stream };
            if stream.step != 0 {
                padded[at] = Stream { region: block(at).into(), step: stream.step, ..Stream::EMPTY };
            }
            if stream.step != 0 && at != output {
                block(at).copy_from(stream.row(row, width * views[at].dtype.size()));
            }
        }
        run(&padded[..streams.len()]);
        let bytes = width * views[output].dtype.size();
        streams[output].row_mut(row, bytes).copy_from(block(output).span().part(0, bytes));
    }
}
