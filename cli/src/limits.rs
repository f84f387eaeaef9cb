//! `--limit NAME=VALUE`.

use oploom::{Limit, Settings};

const UNITS: [char; 4] = ['K', 'M', 'G', 'T'];
/// These limit recursion, so raising one takes stack.
const DEPTHS: [Limit; 2] = [Limit::Nesting, Limit::Rank];
const GREATEST_DEPTH: u64 = 10_000;
const STACK_PER_LEVEL: usize = 32 << 10;

fn spelled(limit: &Limit) -> String {
    let most = Settings::default().limit(*limit);
    let unit = (1..).zip(UNITS).take_while(|(power, _)| most.trailing_zeros() >= 10 * power).last();
    format!(
        "{}={}",
        limit.name(),
        unit.map_or(most.to_string(), |(power, unit)| format!("{}{unit}", most >> (10 * power)))
    )
}

fn defaults() -> String {
    Vec::from_iter(Limit::ALL.iter().map(spelled)).join(", ")
}

pub fn help() -> String {
    format!(
        "Raise or lower one of oploom's own limits. K, M, G and T are powers of 1024.\n\nThe defaults are {}",
        defaults()
    )
}

pub fn parse(text: &str) -> Result<(Limit, u64), String> {
    let (name, value) = text.split_once('=').unwrap_or((text, ""));
    let limit =
        Limit::ALL.iter().find(|limit| limit.name() == name).ok_or_else(|| format!("the limits are {}", defaults()))?;
    let value = value.to_uppercase();
    let unit = (1..).zip(UNITS).find_map(|(power, unit)| Some((value.strip_suffix(unit)?, 10 * power)));
    let (digits, shift) = unit.unwrap_or((&value, 0));
    match digits.parse::<u64>().ok().and_then(|number| number.checked_mul(1 << shift)) {
        Some(most) if most > GREATEST_DEPTH && DEPTHS.contains(limit) => {
            Err(format!("{name} may be at most {GREATEST_DEPTH}"))
        }
        Some(most) => Ok((*limit, most)),
        None => Err(format!("expected a whole number, as in {}", spelled(limit))),
    }
}

/// The stack that these settings need, if a main thread's may not do.
pub fn stack_bytes(settings: &Settings) -> Option<usize> {
    let is_raised = DEPTHS.iter().any(|&limit| settings.limit(limit) > Settings::default().limit(limit));
    is_raised.then(|| {
        (1 << 20) + DEPTHS.iter().map(|&limit| settings.limit(limit) as usize * STACK_PER_LEVEL).sum::<usize>()
    })
}
