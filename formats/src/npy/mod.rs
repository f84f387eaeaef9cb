//! NumPy's `.npy` files.
//!
//! NumPy lacks some element types, so they are stored as Arm's TOSA tools store them: bf16 as `<V2`,
//! fp8e4m3 as `<V1`, fp8e5m2 as `|u1` and i48 as `<i8`. A four-bit value takes a byte.

mod mismatch;

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::Arc;

use oploom_ir::{DType, Settings};
use oploom_tensor::{Layout, Mapping, Tensor, TensorView};
use oploom_validator::{Error, Result, TensorType, check_tensor};

use crate::unreadable;

const MAGIC: &[u8] = b"\x93NUMPY";
const LONGEST_HEADER: usize = 1 << 20;

fn descriptor(dtype: DType) -> String {
    let kind = match dtype {
        DType::Bool => 'b',
        DType::BF16 | DType::Fp8E4M3 => 'V',
        DType::Fp8E5M2 => 'u',
        _ if dtype.is_float() => 'f',
        _ if dtype.is_signed() => 'i',
        _ => 'u',
    };
    format!("{}{kind}{}", if dtype.size() == 1 && kind != 'V' { '|' } else { '<' }, dtype.size())
}

fn malformed(why: impl std::fmt::Display) -> Error {
    Error::invalid("invalid-npy", format!("this is not a valid .npy file: {why}"))
}

fn read_exactly(reader: &mut impl Read, bytes: &mut [u8]) -> Result<()> {
    reader.read_exact(bytes).map_err(|error| match error.kind() {
        io::ErrorKind::UnexpectedEof => malformed("it ends too soon"),
        _ => unreadable(error),
    })
}

struct Header {
    dtype: DType,
    /// The element type as the file spells it.
    spelled: String,
    is_big_endian: bool,
    is_column_major: bool,
    shape: Vec<usize>,
}

impl Header {
    /// Reads the three entries of a Python dictionary such as `{'descr': '<f4', 'fortran_order': False, 'shape': (2,)}`.
    fn parse(text: &str, expected: Option<DType>) -> Result<Header> {
        let text: String =
            text.chars().filter(|c| !c.is_whitespace()).map(|c| if c == '"' { '\'' } else { c }).collect();
        let after = |key: &str| {
            text.split_once(&format!("'{key}':"))
                .map(|(_, rest)| rest)
                .ok_or_else(|| malformed(format!("its header has no {key}")))
        };
        let between = |rest: &str, open, close| Some(rest.strip_prefix(open)?.split_once(close)?.0.to_owned());

        let spelled = between(after("descr")?, '\'', '\'').unwrap_or_else(|| "a record".to_owned());
        let is_spelled = |dtype: &DType| descriptor(*dtype)[1..] == *spelled.trim_start_matches(['<', '>', '|', '=']);
        let plain = DType::ALL
            .iter()
            .copied()
            .filter(|dtype| ![DType::I4, DType::U4, DType::I48, DType::Fp8E5M2].contains(dtype));
        let dtype = expected
            .into_iter()
            .chain(plain)
            .find(is_spelled)
            .ok_or_else(|| mismatch::of_elements(&spelled, expected))?;

        let sizes = between(after("shape")?, '(', ')').ok_or_else(|| malformed("its shape is not a tuple"))?;
        let shape =
            sizes.split_terminator(',').map(|size| size.trim_end_matches('L').parse()).collect::<Result<_, _>>();
        let order = after("fortran_order")?;
        if !order.starts_with("True") && !order.starts_with("False") {
            return Err(malformed("its fortran_order is neither True nor False"));
        }
        Ok(Header {
            dtype,
            is_big_endian: spelled.starts_with('>'),
            is_column_major: order.starts_with("True"),
            shape: shape.map_err(|_| malformed(format!("its shape is ({sizes:.80})")))?,
            spelled,
        })
    }
}

/// Reads a tensor. `expected` only chooses between the types that share a spelling.
pub fn load(path: impl AsRef<Path>, expected: Option<DType>) -> Result<Tensor> {
    let (file, length) = open(path.as_ref())?;
    read_at_most(file, length, None, expected, &Settings::default(), |_| Ok(()))
}

/// Reads a tensor that must have this type, and says how to convert one that has another. With a `view`, the file
/// holds the flat buffer under that.
pub fn load_as(
    path: impl AsRef<Path>,
    wanted: &TensorType,
    view: Option<&Layout>,
    settings: &Settings,
) -> Result<Tensor> {
    load_checked(path.as_ref(), wanted, view, settings, false)
}

/// As [`load_as`]. If it `may_map`, the elements stay in the file where they can.
pub(crate) fn load_checked(
    path: &Path,
    wanted: &TensorType,
    view: Option<&Layout>,
    settings: &Settings,
    may_map: bool,
) -> Result<Tensor> {
    let ((file, length), dtype) = (open(path)?, wanted.dtype);
    let mapping = may_map.then(|| crate::reading::map(&file, path)).flatten();
    let check = |header: &Header| {
        if header.dtype != dtype {
            return Err(mismatch::of_elements(&header.spelled, Some(dtype)));
        }
        if view.is_none() { mismatch::check_shape(&header.shape, &wanted.shape) } else { Ok(()) }
    };
    let tensor = read_at_most(file, length, mapping.as_ref(), Some(dtype), settings, check)?;
    view.into_iter().try_fold(tensor, |tensor, view| tensor.with_layout(view.clone()))
}

/// As [`load`], from a file's bytes.
pub fn read(bytes: &[u8], expected: Option<DType>) -> Result<Tensor> {
    read_at_most(bytes, bytes.len() as u64, None, expected, &Settings::default(), |_| Ok(()))
}

/// The file, and the most bytes that it can have.
fn open(path: &Path) -> Result<(File, u64)> {
    let file = File::open(path).map_err(unreadable)?;
    let length = file.metadata().ok().filter(std::fs::Metadata::is_file).map_or(u64::MAX, |metadata| metadata.len());
    Ok((file, length))
}

fn read_at_most(
    mut reader: impl Read,
    available: u64,
    mapping: Option<&Arc<Mapping>>,
    expected: Option<DType>,
    settings: &Settings,
    check: impl FnOnce(&Header) -> Result<()>,
) -> Result<Tensor> {
    let (mut start, mut length) = ([0; 8], [0; 4]);
    read_exactly(&mut reader, &mut start)?;
    let length_bytes = match start.strip_prefix(MAGIC) {
        Some([1, _]) => 2,
        Some([2 | 3, _]) => 4,
        _ if start.starts_with(b"PK") => return Err(malformed("it does not start as one; unzip an .npz file first")),
        _ => return Err(malformed("it does not start as one")),
    };
    read_exactly(&mut reader, &mut length[..length_bytes])?;
    let length = u32::from_le_bytes(length) as usize;
    if length > LONGEST_HEADER {
        return Err(malformed(format!("its header has {length} bytes")));
    }
    let mut text = vec![0; length];
    read_exactly(&mut reader, &mut text)?;
    let header = Header::parse(&String::from_utf8_lossy(&text), expected)?;
    check(&header)?;
    let Header { dtype, is_big_endian, is_column_major, mut shape, .. } = header;

    let bytes = shape.iter().fold(dtype.size() as u64, |bytes, &size| bytes.saturating_mul(size as u64));
    if bytes > available {
        return Err(malformed(format!("its shape needs {bytes} bytes, but the file has {available}")));
    }
    check_tensor(settings, &TensorType::new(dtype, &shape))?;
    if let Some(mapping) = mapping.filter(|_| !is_big_endian && !is_column_major) {
        let first = start.len() + length_bytes + length;
        let elements =
            mapping.bytes().get(first..first + bytes as usize).ok_or_else(|| malformed("it ends too soon"))?;
        return Tensor::from_file(Some(mapping), dtype, &shape, elements);
    }
    let tensor = Tensor::from_bytes_with(dtype, &shape, |bytes| {
        read_exactly(&mut reader, bytes)?;
        if is_big_endian {
            bytes.chunks_exact_mut(dtype.size()).for_each(<[u8]>::reverse);
        }
        Ok(())
    })?;
    if !is_column_major {
        return Ok(tensor);
    }
    shape.reverse();
    let strides = Vec::from_iter(Layout::dense(&shape)?.strides().iter().rev().copied());
    shape.reverse();
    tensor.with_layout(Layout::strided(&shape, &strides)?)?.view().to_tensor()
}

/// Writes a tensor, with its header spaced as NumPy spaces it.
pub fn write<'a>(mut writer: impl Write, tensor: impl Into<TensorView<'a>>) -> io::Result<()> {
    let view = tensor.into();
    let sizes = Vec::from_iter(view.shape().iter().map(usize::to_string)).join(", ");
    let comma = if view.shape().len() == 1 { "," } else { "" };
    let header =
        format!("{{'descr': '{}', 'fortran_order': False, 'shape': ({sizes}{comma}), }}", descriptor(view.dtype()));
    // The data starts at a multiple of 64 bytes, after the magic, the version, the length and a newline.
    let length = (header.len() + 11).next_multiple_of(64) - 10;
    let stated = u16::try_from(length).map_err(|_| io::Error::other("the tensor has too many axes for a .npy file"))?;
    writer.write_all(
        &[MAGIC, &[1, 0], &stated.to_le_bytes(), format!("{header:0$}\n", length - 1).as_bytes()].concat(),
    )?;
    match view.as_bytes() {
        Ok(bytes) => writer.write_all(bytes),
        Err(_) => {
            writer.write_all(view.to_tensor().map_err(io::Error::other)?.view().as_bytes().map_err(io::Error::other)?)
        }
    }
}

#[cfg(test)]
mod tests {
    use oploom_ir::Scalar;

    use super::*;

    fn file(header: &str, data: &[u8]) -> Vec<u8> {
        [MAGIC, &[1, 0], &(header.len() as u16).to_le_bytes(), header.as_bytes(), data].concat()
    }

    #[test]
    fn every_type_survives_a_round_trip() {
        for &dtype in DType::ALL {
            let tensor = Tensor::from_scalars(dtype, &[1, 3], &[0, 1, 1].map(Scalar::Int)).unwrap();
            let mut bytes = Vec::new();
            write(&mut bytes, &tensor).unwrap();
            assert_eq!(format!("{:?}", read(&bytes, Some(dtype)).unwrap()), format!("{tensor:?}"));
        }
    }

    #[test]
    fn the_header_is_spaced_as_numpy_spaces_it() {
        let mut bytes = Vec::new();
        write(&mut bytes, TensorView::strided(&[7u8], &[2], &[0]).unwrap()).unwrap();
        let header = format!("{:117}\n", "{'descr': '|u1', 'fortran_order': False, 'shape': (2,), }");
        assert_eq!(bytes, file(&header, &[7, 7]));
    }

    #[test]
    fn column_major_and_big_endian_files_load() {
        let bytes =
            file("{'descr': '>i2', 'fortran_order': True, 'shape': (2, 3)}", &[0, 1, 0, 4, 0, 2, 0, 5, 0, 3, 1, 0]);
        assert_eq!(read(&bytes, None).unwrap().as_slice::<i16>().unwrap(), [1, 2, 3, 4, 5, 256]);
    }

    #[test]
    fn bad_files_are_refused() {
        let header = |descr, shape| format!("{{'descr': '{descr}', 'fortran_order': False, 'shape': {shape}}}");
        for (bytes, why) in [
            (b"PK\x03\x04 a zip".to_vec(), "does not start"),
            (file(&header("<f4", "(2,)"), &[0; 7]), "ends too soon"),
            (file(&header("<f4", "(1099511627776,)"), &[]), "needs 4398046511104 bytes"),
            (file(&header("<f4", "(-1,)"), &[]), "its shape is"),
            (file(&header("<f8", "()"), &[0; 8]), "<f8"),
            (file(&header("|b1", "()"), &[2]), "2 is not a value of type bool"),
        ] {
            let error = read(&bytes, None).unwrap_err().to_string();
            assert!(error.contains(why), "{error}");
        }
    }
}
