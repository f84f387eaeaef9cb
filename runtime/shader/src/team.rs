//! Combines the totals of a team of invocations, so that every member has the whole.

use oploom_ir::{DType, Reduction};
use rspirv::dr::Operand;
use spirv::{BuiltIn, Capability, GroupOperation, Op};

use crate::arithmetic::Held;
use crate::builder::{Builder, Id, LONG, Type, WORD};
use crate::position::Position;
use crate::tiling::Team;

/// A team combines this many totals between one barrier and the next.
const RADIX: usize = 8;
/// The most words of shared memory that each invocation takes for that.
pub(crate) const MOST_WORDS: usize = 4;

/// The team's total at each point, from the invocation's own. `lane` is its number in the workgroup.
pub(crate) fn totals(
    builder: &Builder,
    reduction: Reduction,
    mut own: Vec<Held>,
    mut team: Team,
    lane: Id,
) -> Vec<Held> {
    if let Some(subgroup) = builder.subgroup_size.get().filter(|_| own[0].carrier != LONG) {
        while team.size > 1 && team.stride < subgroup {
            own.iter_mut().for_each(|own| *own = with_neighbour(builder, reduction, *own, team.stride));
            (team.size, team.stride) = (team.size / 2, 2 * team.stride);
        }
    }
    let has_subgroups = builder.target.limits.subgroup_arithmetic && team.size == team.group && own.len() == 1;
    match across_subgroup(builder, reduction, own[0].dtype).filter(|_| has_subgroups) {
        _ if team.size == 1 => own,
        Some(op) => vec![Held { id: by_subgroups(builder, reduction, op, own[0], team.size), ..own[0] }],
        None => by_digits(builder, reduction, &own, team, lane),
    }
}

/// A total that has been through an instruction or through memory as the bits that it would be stored with.
fn restored(builder: &Builder, bits: Id, like: Held) -> Held {
    Held { id: builder.carry(builder.loaded(bits, like.dtype), like.carrier), ..like }
}

/// The total with that of the member of the subgroup whose number differs in this bit. Floats go as their bits, so NaN is kept.
fn with_neighbour(builder: &Builder, reduction: Reduction, own: Held, bit: usize) -> Held {
    builder.require(Capability::GroupNonUniformShuffle);
    let operands =
        [builder.scope(spirv::Scope::Subgroup), Operand::IdRef(builder.stored(own)), Operand::IdRef(builder.size(bit))];
    let other = builder.emit(Op::GroupNonUniformShuffleXor, Some(builder.ty(WORD)), operands);
    builder.combine(reduction, own, restored(builder, other, own))
}

/// The instructions for the least and the greatest float drop a NaN, so they are of no use. That for a sum may too,
/// unless the device's float controls reach it.
fn across_subgroup(builder: &Builder, reduction: Reduction, dtype: DType) -> Option<Op> {
    match (reduction, dtype) {
        (Reduction::Sum, DType::F32) if builder.target.limits.float_controls2 => Some(Op::GroupNonUniformFAdd),
        (Reduction::Sum, DType::I32 | DType::U32) => Some(Op::GroupNonUniformIAdd),
        (Reduction::Min, DType::I8 | DType::I16 | DType::I32) => Some(Op::GroupNonUniformSMin),
        (Reduction::Max, DType::I8 | DType::I16 | DType::I32) => Some(Op::GroupNonUniformSMax),
        _ => None,
    }
}

/// Combines a workgroup's totals, whatever the size of its subgroups and however full they are.
fn by_subgroups(builder: &Builder, reduction: Reduction, op: Op, own: Held, team: usize) -> Id {
    builder.require(Capability::GroupNonUniform);
    builder.require(Capability::GroupNonUniformArithmetic);
    let (shared, subgroup) = (builder.shared(own.carrier, team), builder.scope(spirv::Scope::Subgroup));
    let operands = [subgroup.clone(), Operand::GroupOperation(GroupOperation::Reduce), Operand::IdRef(own.id)];
    let part = builder.emit(op, Some(builder.ty(own.carrier)), operands);
    builder.when(Some(builder.emit(Op::GroupNonUniformElect, Some(builder.ty(Type::Bool)), [subgroup])), || {
        shared.write(builder, builder.built_in(BuiltIn::SubgroupId, WORD, "subgroup"), part);
    });
    builder.barrier();
    let others = [builder.word(1), builder.built_in(BuiltIn::NumSubgroups, WORD, "subgroups")];
    let total = builder.count(others, 1, &[(own.carrier, shared.read(builder, builder.word(0)))], |at, total| {
        let part = shared.read(builder, builder.at_most(at, team - 1));
        vec![builder.combine(reduction, Held { id: total[0], ..own }, Held { id: part, ..own }).id]
    });
    // In a loop, the next turn writes the same memory.
    builder.barrier();
    total[0]
}

/// Combines a team's totals through shared memory, a few bits of a member's number and a few points at a time.
fn by_digits(builder: &Builder, reduction: Reduction, own: &[Held], team: Team, lane: Id) -> Vec<Held> {
    let (element, words) = if own[0].dtype.size() == 8 { (LONG, 2) } else { (WORD, 1) };
    let room = (builder.target.limits.shared_bytes as usize / (4 * team.group)).min(MOST_WORDS);
    let (at_once, mut totals) = ((room / words).clamp(1, own.len()), own.to_vec());
    let shared = builder.shared(element, at_once * team.group);
    let index = |member: Id, point: usize, further: usize| {
        Position::any(member).shifted((point * team.group + further) as i64).id(builder)
    };
    for totals in totals.chunks_mut(at_once) {
        let (mut stride, end) = (team.stride, team.stride * team.size);
        while stride < end {
            let count = RADIX.min(end / stride);
            totals
                .iter()
                .enumerate()
                .for_each(|(point, &own)| shared.write(builder, index(lane, point, 0), builder.stored(own)));
            builder.barrier();
            let first = builder.op(Op::BitwiseAnd, WORD, &[lane, builder.word(!((count - 1) * stride) as u32)]);
            for (point, total) in totals.iter_mut().enumerate() {
                let like = *total;
                let part = |at: usize| restored(builder, shared.read(builder, index(first, point, at * stride)), like);
                *total = builder.combine_all(reduction, part(0), &Vec::from_iter((1..count).map(part)));
            }
            builder.barrier();
            stride *= count;
        }
    }
    totals
}
