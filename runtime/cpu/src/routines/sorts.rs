//! Puts the positions of each row in order by their keys.
//!
//! The streams are the keys, how many positions are wanted, room for a row's [entries](entry_bytes), and the positions.

use oploom_ir::{DType, Order};
use oploom_simd::{Code, LANES, Plain, Span, SpanMut, Stream, Token, with_simd};

/// Candidates for the first few places are gathered until there are this many more than are wanted.
const SPARE_CANDIDATES: usize = 64;

/// A key, as an unsigned number that is in the same order.
trait Key: Plain {
    type Rank: Copy + Ord + std::ops::Not<Output = Self::Rank>;
    /// A rank and a position, which sort as that pair.
    type Entry: Plain + Ord;

    fn rank(self) -> Self::Rank;
    fn entry(rank: Self::Rank, position: usize) -> Self::Entry;
    fn parts(entry: Self::Entry) -> (Self::Rank, u32);
}

macro_rules! keys {
    (words: $($ty:ty => |$key:ident| $rank:expr;)*) => {$(
        impl Key for $ty {
            type Rank = u32;
            type Entry = u64;

            #[inline(always)]
            fn rank(self) -> u32 {
                let $key = self;
                $rank
            }

            #[inline(always)]
            fn entry(rank: u32, position: usize) -> u64 {
                u64::from(rank) << 32 | position as u64
            }

            #[inline(always)]
            fn parts(entry: u64) -> (u32, u32) {
                ((entry >> 32) as u32, entry as u32)
            }
        }
    )*};
    (longs: $($ty:ty => |$key:ident| $rank:expr;)*) => {$(
        impl Key for $ty {
            type Rank = u64;
            type Entry = [u64; 2];

            #[inline(always)]
            fn rank(self) -> u64 {
                let $key = self;
                $rank
            }

            #[inline(always)]
            fn entry(rank: u64, position: usize) -> [u64; 2] {
                [rank, position as u64]
            }

            #[inline(always)]
            fn parts([rank, position]: [u64; 2]) -> (u64, u32) {
                (rank, position as u32)
            }
        }
    )*};
}

keys! {
    words:
    i32 => |key| key as u32 ^ 1 << 31;
    f32 => |key| {
        // Adding zero makes the two zeros one.
        let bits = (key + 0.0).to_bits();
        // NaN comes last. An `if` for that would keep the search from being vectorised.
        (bits ^ ((bits as i32 >> 31) as u32 | 1 << 31)) | u32::from(key.is_nan()).wrapping_neg()
    };
}
keys! {
    longs:
    i64 => |key| key as u64 ^ 1 << 63;
    u64 => |key| key;
}

/// The type that keys of this one are given in.
pub(crate) fn key_type(dtype: DType) -> DType {
    match dtype {
        DType::Bool | DType::U64 => dtype,
        DType::U32 | DType::I48 | DType::I64 => DType::I64,
        _ if dtype.is_float() => DType::F32,
        _ => DType::I32,
    }
}

/// The room that each key of that type needs.
pub(crate) fn entry_bytes(keys: DType) -> usize {
    if keys == DType::Bool { 0 } else { 2 * keys.size() }
}

pub(crate) fn sorter(keys: DType, order: Order) -> Code {
    fn of<const DESCENDS: bool>(keys: DType) -> Code {
        match keys {
            DType::Bool => partition::<DESCENDS>,
            DType::F32 => sort::<f32, DESCENDS>,
            DType::I32 => sort::<i32, DESCENDS>,
            DType::I64 => sort::<i64, DESCENDS>,
            _ => sort::<u64, DESCENDS>,
        }
    }
    if order == Order::Descending { of::<true>(keys) } else { of::<false>(keys) }
}

fn wanted(streams: &[Stream<'_>], width: usize) -> usize {
    (streams[1].row(0, 4).get::<i32>(0) as usize).clamp(1, width)
}

fn sort<K: Key, const DESCENDS: bool>(token: Token, streams: &[Stream<'_>], rows: usize, width: usize) {
    let (wanted, entries) = (wanted(streams, width), streams[2].row_mut(0, width * size_of::<K::Entry>()));
    for row in 0..rows {
        let (keys, positions) = (streams[0].row(row, width * size_of::<K>()), streams[3].row_mut(row, 4 * wanted));
        let count = with_simd!(token, |simd| candidates::<K, DESCENDS>(keys, width, wanted, entries));
        entries.part(0, count * size_of::<K::Entry>()).select_least::<K::Entry>(wanted, true);
        positions.assign(entries.span().values().map(|entry| K::parts(entry).1));
    }
}

/// Makes entries of the keys that may be among the first `wanted`, and returns their number. Once there are enough, a key that
/// is no better than the last of those is passed over, as nearly all are.
#[inline(always)]
fn candidates<K: Key, const DESCENDS: bool>(
    keys: Span<'_>,
    width: usize,
    wanted: usize,
    entries: SpanMut<'_>,
) -> usize {
    let rank = |key: K| if DESCENDS { !key.rank() } else { key.rank() };
    let most = 2 * wanted + SPARE_CANDIDATES;
    let (mut count, mut done) = (most.min(width), most.min(width));
    (0..count).for_each(|at| entries.set(at, K::entry(rank(keys.get(at)), at)));
    while done < width {
        entries.part(0, count * size_of::<K::Entry>()).select_least::<K::Entry>(wanted, false);
        let (last, _) = K::parts(entries.span().get(wanted - 1));
        count = wanted;
        while done < width && count < most {
            let end = width.min(done + LANES);
            let is_beaten = |group: [K; LANES]| group.iter().fold(last, |best, &key| best.min(rank(key))) == last;
            if end - done < LANES || !is_beaten(keys.read((done * size_of::<K>()) as isize)) {
                for at in done..end {
                    let rank = rank(keys.get(at));
                    entries.set(count, K::entry(rank, at));
                    count += usize::from(rank < last);
                }
            }
            done = end;
        }
    }
    count
}

/// Truth values need only two passes, and often one.
fn partition<const FIRST: bool>(_: Token, streams: &[Stream<'_>], rows: usize, width: usize) {
    let wanted = wanted(streams, width);
    for row in 0..rows {
        let (keys, positions) = (streams[0].row(row, width), streams[3].row_mut(row, 4 * wanted));
        let mut count = 0;
        for side in [FIRST, !FIRST] {
            for (at, key) in keys.values::<u8>().enumerate() {
                if count == wanted {
                    break;
                }
                // Every position is written, so that no branch waits for the key.
                positions.set(count, at as u32);
                count += usize::from((key != 0) == side);
            }
        }
    }
}
