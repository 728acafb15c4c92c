//! Copies between tensors and Rust's own arrays.

use crate::{DType, Error, ErrorKind, Result, Tensor};

mod sealed {
    pub trait Sealed {}
}

/// A number type that a dtype matches, or `bool`.
pub trait Element: Copy + Default + sealed::Sealed {
    /// That dtype.
    const DTYPE: DType;
}

macro_rules! elements {
    ($($type:ty => $dtype:ident),*) => {$(
        impl sealed::Sealed for $type {}
        impl Element for $type {
            const DTYPE: DType = DType::$dtype;
        }

        /// The value of a tensor that has one element.
        impl TryFrom<&Tensor> for $type {
            type Error = Error;
            fn try_from(tensor: &Tensor) -> Result<Self> {
                let mut value = [Self::default()];
                tensor.copy_to_slice(&mut value).map(|()| value[0])
            }
        }
    )*};
}
elements!(f32 => Float32, f64 => Float64, i8 => Int8, i16 => Int16, i32 => Int32, i64 => Int64);
elements!(u8 => Uint8, u16 => Uint16, u32 => Uint32, u64 => Uint64, bool => Bool);

/// A broadcast tensor can have more elements than any memory, and `vec!` would end the process.
pub(crate) fn zeroed<T: Element>(count: i64) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(count as usize).map_err(|_| Error {
        kind: ErrorKind::OutOfMemory,
        message: format!("there is no memory for {count} elements"),
    })?;
    items.resize(count as usize, T::default());
    Ok(items)
}

impl Tensor {
    /// A copy of `data`, in row-major order. One size may be -1.
    pub fn from_slice<T: Element>(data: &[T], shape: &[i64]) -> Result<Self> {
        let (address, count) = (data.as_ptr().cast_mut().cast(), data.len() as i64);
        unsafe { Self::from_array(address, count, T::DTYPE, shape) }
    }

    /// Fills a slice of just that length with the elements in row-major order, converted to `T`.
    pub fn copy_to_slice<T: Element>(&self, data: &mut [T]) -> Result<()> {
        unsafe { self.to_array(data.as_mut_ptr().cast(), data.len() as i64, T::DTYPE) }
    }

    /// The elements in row-major order, converted to `T`.
    pub fn to_vec<T: Element>(&self) -> Result<Vec<T>> {
        let mut data = zeroed(self.numel()?)?;
        self.copy_to_slice(&mut data).map(|()| data)
    }
}

impl<T: Element> TryFrom<&[T]> for Tensor {
    type Error = Error;
    fn try_from(data: &[T]) -> Result<Self> {
        Self::from_slice(data, &[data.len() as i64])
    }
}

impl<T: Element> TryFrom<Vec<T>> for Tensor {
    type Error = Error;
    fn try_from(data: Vec<T>) -> Result<Self> {
        data.as_slice().try_into()
    }
}

impl<T: Element, const N: usize> TryFrom<[T; N]> for Tensor {
    type Error = Error;
    fn try_from(data: [T; N]) -> Result<Self> {
        data.as_slice().try_into()
    }
}

impl<T: Element, const ROWS: usize, const N: usize> TryFrom<[[T; N]; ROWS]> for Tensor {
    type Error = Error;
    fn try_from(rows: [[T; N]; ROWS]) -> Result<Self> {
        Self::from_slice(&rows.concat(), &[ROWS as i64, N as i64])
    }
}

impl<T: Element> TryFrom<&Tensor> for Vec<T> {
    type Error = Error;
    fn try_from(tensor: &Tensor) -> Result<Self> {
        tensor.to_vec()
    }
}
