//! Weights in `.safetensors` files.

use std::path::Path;

use ::safetensors::tensor::Metadata;
use ::safetensors::{Dtype, SafeTensors};
use oploom_ir::{DType, Limit, Settings};
use oploom_tensor::Tensor;
use oploom_validator::{Error, Result, TensorType, check_tensor};

use crate::reading::Contents;

/// The bytes that give the header's length.
const LENGTH_BYTES: usize = 8;

/// An open file of named tensors. A large one stays in the file until a plan reads it, so the file must not be written
/// over while its tensors are in use. It may be replaced or deleted.
///
/// ```no_run
/// let weights = oploom::safetensors::File::open("model.safetensors")?;
/// let embeddings = oploom::Graph::new().constant(weights.tensor("embeddings.weight")?);
/// # Ok::<(), oploom::Error>(())
/// ```
pub struct File {
    contents: Contents,
    header: Metadata,
    /// Where the tensors' bytes start.
    start: usize,
    settings: Settings,
}

fn element_type(dtype: Dtype) -> Option<DType> {
    Some(match dtype {
        Dtype::BOOL => DType::Bool,
        Dtype::U8 => DType::U8,
        Dtype::I8 => DType::I8,
        Dtype::U16 => DType::U16,
        Dtype::I16 => DType::I16,
        Dtype::U32 => DType::U32,
        Dtype::I32 => DType::I32,
        Dtype::U64 => DType::U64,
        Dtype::I64 => DType::I64,
        Dtype::F8_E4M3 => DType::Fp8E4M3,
        Dtype::F8_E5M2 => DType::Fp8E5M2,
        Dtype::F16 => DType::F16,
        Dtype::BF16 => DType::BF16,
        Dtype::F32 => DType::F32,
        _ => return None,
    })
}

impl File {
    /// Opens a file, and checks its header.
    pub fn open(path: impl AsRef<Path>) -> Result<File> {
        File::open_with(path.as_ref(), Settings::default())
    }

    pub(crate) fn open_with(path: &Path, mut settings: Settings) -> Result<File> {
        // A file of weights may be as large as all that a run holds.
        settings.set_limit(Limit::FileBytes, settings.limit(Limit::TotalBytes));
        let contents = Contents::of(path, &settings, true)?;
        let (length, header) = SafeTensors::read_metadata(contents.bytes()).map_err(|why| {
            Error::invalid("invalid-safetensors", format!("this is not a whole and valid .safetensors file: {why}"))
        })?;
        Ok(File { contents, header, start: LENGTH_BYTES + length, settings })
    }

    /// The name of each tensor, in the order of their bytes.
    pub fn names(&self) -> Vec<String> {
        self.header.offset_keys()
    }

    /// The tensor with this name.
    pub fn tensor(&self, name: &str) -> Result<Tensor> {
        self.tensor_as(name, None)
    }

    /// The same. If four-bit values are `expected`, bytes hold one each.
    pub(crate) fn tensor_as(&self, name: &str, expected: Option<DType>) -> Result<Tensor> {
        let unknown = || Error::usage("unknown-tensor", format!("the file has no tensor called {name:?}"));
        let info = self.header.info(name).ok_or_else(unknown)?;
        let dtype = match (element_type(info.dtype), expected) {
            (Some(DType::I8), Some(DType::I4)) => DType::I4,
            (Some(DType::U8), Some(DType::U4)) => DType::U4,
            (Some(dtype), _) => dtype,
            (None, _) => {
                let why = format!("{name} has elements of type {}, which no op takes", info.dtype);
                return Err(Error::unsupported("unsupported-type", why));
            }
        };
        check_tensor(&self.settings, &TensorType::new(dtype, &info.shape))?;
        self.contents.mapping().into_iter().try_for_each(|mapping| mapping.check())?;
        let bytes = &self.contents.bytes()[self.start..][info.data_offsets.0..info.data_offsets.1];
        Tensor::from_file(self.contents.mapping(), dtype, &info.shape, bytes).map_err(|error| error.about(name))
    }
}

impl std::fmt::Debug for File {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.names()).finish()
    }
}
