//! The ExecuTorch runtime. A program that uses only this module never loads libtorch.

#[rustfmt::skip]
#[path = "generated/executorch/mod.rs"]
mod generated;

pub use generated::*;

use crate::arrays::zeroed;
use crate::call::{FromRaw, Raw};
use crate::{Element, Result};

fn element_of<T: Element>() -> Result<ElementType> {
    unsafe { ElementType::from_raw(T::DTYPE.raw()) }
}

impl Source {
    /// A file that is read, and not mapped.
    pub fn open(path: &str) -> Result<Self> {
        unsafe { Self::from_file(path, LoadMode::File) }
    }

    /// A copy of the bytes.
    pub fn from_slice(bytes: &[u8]) -> Result<Self> {
        unsafe { Self::from_bytes(bytes.as_ptr().cast_mut().cast(), bytes.len() as i64) }
    }
}

impl Program {
    /// Loads a .pte file, and checks its structure. A delegate's own data is not checked, so the
    /// file must be one that you trust.
    pub fn open(path: &str) -> Result<Self> {
        Self::load(&Source::open(path)?, Verification::Full)
    }
}

impl Value {
    /// A tensor with a copy of `data`, in row-major order.
    pub fn from_slice<T: Element>(data: &[T], sizes: &[i64]) -> Result<Self> {
        let (address, count) = (data.as_ptr().cast_mut().cast(), data.len() as i64);
        unsafe { Self::from_array(address, count, element_of::<T>()?, sizes) }
    }

    /// A tensor's elements in row-major order. They must be of type `T`.
    pub fn to_vec<T: Element>(&self) -> Result<Vec<T>> {
        let (count, _, _) = self.layout()?.size()?;
        let mut data = zeroed::<T>(count)?;
        unsafe { self.to_array(data.as_mut_ptr().cast(), count, element_of::<T>()?)? };
        Ok(data)
    }
}
