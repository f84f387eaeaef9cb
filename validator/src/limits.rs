//! Holds what a graph asks for to the limits of its settings.

use oploom_ir::{Limit, Settings};

use crate::{Error, Result, Shape, TensorType};

/// Fails if `found` is past the limit. `subject` says what it counts, as in "the file has 9 bytes".
pub fn check_limit(
    settings: &Settings,
    limit: Limit,
    found: impl TryInto<u64>,
    subject: impl FnOnce() -> String,
) -> Result<()> {
    let most = settings.limit(limit);
    if found.try_into().unwrap_or(u64::MAX) <= most {
        return Ok(());
    }
    let (code, name) = (if limit == Limit::LoopTurns { "loop-limit" } else { "too-large" }, limit.name());
    let message =
        format!("{}; the limit is {name}={most}, which `--limit` or `Settings::set_limit` changes", subject());
    Err(Error::unsupported(code, message))
}

/// Fails if a tensor has too many axes.
pub fn check_rank(settings: &Settings, shape: &Shape) -> Result<()> {
    let rank = shape.dims().map_or(0, <[_]>::len);
    check_limit(settings, Limit::Rank, rank, || format!("a tensor has {rank} axes"))
}

/// Fails if a tensor has too many axes, or too many bytes to be run on. Returns its bytes: none, if a size is unknown.
pub fn check_tensor(settings: &Settings, ty: &TensorType) -> Result<u64> {
    check_rank(settings, &ty.shape)?;
    let sizes = ty.shape.dims().unwrap_or(&[None]).iter().map(|size| size.unwrap_or(0) as u64);
    let bytes = sizes.fold(ty.dtype.size() as u64, u64::saturating_mul);
    let more = if bytes == u64::MAX { " or more" } else { "" };
    check_limit(settings, Limit::TensorBytes, bytes, || format!("{ty} takes {bytes} bytes{more}")).map(|()| bytes)
}
