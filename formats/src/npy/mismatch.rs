//! Says how to convert a file that holds another tensor than the one that is wanted.

use oploom_ir::DType;
use oploom_validator::{Error, Result, Shape};

fn mismatch(why: String, conversion: Option<String>) -> Error {
    let advice = conversion.map(|code| format!("; convert it with `np.save(FILE, np.load(FILE){code})`"));
    Error::invalid("input-mismatch", why + &advice.unwrap_or_default())
}

/// NumPy's name for a descriptor such as `<f8`.
fn numpy_name(spelled: &str) -> Option<String> {
    let (kind, bytes) = spelled.trim_start_matches(['<', '>', '|', '=']).split_at_checked(1)?;
    let kinds = [("f", "float"), ("i", "int"), ("u", "uint"), ("c", "complex")];
    let sized = || {
        Some(format!("{}{}", kinds.iter().find(|known| known.0 == kind)?.1, 8 * u32::from(bytes.parse::<u8>().ok()?)))
    };
    if kind == "b" { Some("bool".to_owned()) } else { sized() }
}

fn conversion_to(dtype: DType) -> String {
    match dtype {
        DType::Bool => ".astype(bool)".to_owned(),
        DType::BF16 => ".astype(ml_dtypes.bfloat16)".to_owned(),
        DType::Fp8E4M3 => ".astype(ml_dtypes.float8_e4m3fn)".to_owned(),
        DType::Fp8E5M2 => ".astype(ml_dtypes.float8_e5m2).view(np.uint8)".to_owned(),
        _ => format!(".astype(np.{})", numpy_name(&super::descriptor(dtype)).unwrap_or_default()),
    }
}

pub(super) fn of_elements(spelled: &str, wanted: Option<DType>) -> Error {
    let name = numpy_name(spelled);
    let found = name.as_ref().map_or(format!("{spelled:.40}"), |name| format!("{name} ({spelled})"));
    match wanted {
        Some(dtype) => mismatch(
            format!("the elements are {found}, but {} is needed", dtype.long_name()),
            name.map(|_| conversion_to(dtype)),
        ),
        None => mismatch(format!("the elements are {found}, which no tensor holds"), None),
    }
}

/// The order of the axes that gives the wanted sizes, if there is one.
fn permutation(found: &[usize], wanted: &[Option<usize>]) -> Option<Vec<usize>> {
    let (mut left, mut order) = (Vec::from_iter(0..found.len()), vec![None; wanted.len()]);
    (found.len() == wanted.len() && found.len() <= 8).then_some(())?;
    for (axis, size) in order.iter_mut().zip(wanted).filter(|pair| pair.1.is_some()) {
        *axis = Some(left.remove(left.iter().position(|&axis| Some(found[axis]) == *size)?));
    }
    Some(order.into_iter().map(|axis| axis.unwrap_or_else(|| left.remove(0))).collect())
}

pub(super) fn check_shape(found: &[usize], wanted: &Shape) -> Result<()> {
    let Some(dims) = wanted.dims().filter(|_| wanted.merge(&Shape::fixed(found)).is_none()) else { return Ok(()) };
    let [count, known] = [found.to_vec(), dims.iter().flatten().copied().collect()]
        .map(|sizes| sizes.into_iter().fold(1, usize::saturating_mul));
    let reshapes = match dims.iter().filter(|size| size.is_none()).count() {
        0 => count == known,
        1 => count.checked_rem(known) == Some(0),
        _ => false,
    };
    let sizes = Vec::from_iter(dims.iter().map(|size| size.map_or(-1, |size| size as i128)));
    let conversion = permutation(found, dims)
        .map(|order| format!(".transpose({order:?})"))
        .or(reshapes.then(|| format!(".reshape({sizes:?})")));
    let advice = if conversion.is_none() { "; crop, pad or resize it" } else { "" };
    Err(mismatch(format!("the shape is {}, but {wanted} is needed{advice}", Shape::fixed(found)), conversion))
}
