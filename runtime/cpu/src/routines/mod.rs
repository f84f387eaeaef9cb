//! The loops that every op shares. Each takes streams that hold a tile's rows.

pub(crate) mod casts;
pub(crate) mod folds;
pub(crate) mod functions;
pub(crate) mod gathers;
pub(crate) mod moves;
pub(crate) mod scans;
pub(crate) mod sorts;
pub(crate) mod sums;
pub(crate) mod transposes;

/// `$function::<T, ...>`, with `T` an unsigned integer of `$size` bytes.
macro_rules! by_size {
    ($size:expr, $function:ident $(, $more:tt)*) => {
        match $size {
            1 => $function::<u8 $(, $more)*>,
            2 => $function::<u16 $(, $more)*>,
            4 => $function::<u32 $(, $more)*>,
            _ => $function::<u64 $(, $more)*>,
        }
    };
}
use by_size;

/// `$function::<T>(...)`, with `T` the lanes of a type. Truth values go as bytes.
macro_rules! by_type {
    ($dtype:expr, $function:ident($($arg:expr),*)) => {{
        use oploom_ir::DType;
        match $dtype {
            DType::Bool | DType::U8 => $function::<u8>($($arg),*),
            DType::I4 => $function::<oploom_tensor::I4>($($arg),*),
            DType::U4 => $function::<oploom_tensor::U4>($($arg),*),
            DType::I8 => $function::<i8>($($arg),*),
            DType::I16 => $function::<i16>($($arg),*),
            DType::U16 => $function::<u16>($($arg),*),
            DType::I32 => $function::<i32>($($arg),*),
            DType::U32 => $function::<u32>($($arg),*),
            DType::I48 => $function::<oploom_tensor::I48>($($arg),*),
            DType::I64 => $function::<i64>($($arg),*),
            DType::U64 => $function::<u64>($($arg),*),
            _ => $function::<f32>($($arg),*),
        }
    }};
}
use by_type;
