//! The owning tensor, and moving data in and out of it.

use std::ptr::{self, NonNull};
use std::{fmt, slice};

use crate::call::{reading, FromRaw, Output, Raw};
use crate::{sys, DType, Error, Result};

/// One counted reference to a tensor. [`Tensor::clone`] is the op, which copies the elements;
/// [`Tensor::tensor_retain`] gives a second reference.
pub struct Tensor(NonNull<sys::opsmith_tensor>);

// The count is atomic, and every other access holds the lock in `call`.
unsafe impl Send for Tensor {}
unsafe impl Sync for Tensor {}

impl Drop for Tensor {
    fn drop(&mut self) {
        unsafe { sys::opsmith_tensor_free(self.0.as_ptr()) }
    }
}

impl Raw for &Tensor {
    type C = *mut sys::opsmith_tensor;
    fn raw(self) -> Self::C {
        self.0.as_ptr()
    }
}

impl FromRaw<*mut sys::opsmith_tensor> for Tensor {
    unsafe fn from_raw(raw: *mut sys::opsmith_tensor) -> Result<Self> {
        NonNull::new(raw)
            .map(Self)
            .ok_or_else(|| Error::value("a result is absent".into()))
    }
}

impl FromRaw<*mut sys::opsmith_tensor_list> for Vec<Tensor> {
    unsafe fn from_raw(list: *mut sys::opsmith_tensor_list) -> Result<Self> {
        let mut count = 0;
        let tensors =
            Error::check(sys::opsmith_tensor_list_size(list, &mut count)).and_then(|()| {
                let item = |index| {
                    let mut item = Output::new();
                    Error::check(sys::opsmith_tensor_list_get(list, index, item.slot()))?;
                    item.take()
                };
                (0..count).map(item).collect()
            });
        sys::opsmith_tensor_list_free(list);
        tensors
    }
}

mod sealed {
    pub trait Sealed {}
}

/// A number type for which every bit pattern is a value, and which a dtype matches.
pub trait Element: Copy + Default + sealed::Sealed {
    const DTYPE: DType;
}

macro_rules! elements {
    ($($type:ty => $dtype:ident),*) => {$(
        impl sealed::Sealed for $type {}
        impl Element for $type {
            const DTYPE: DType = DType::$dtype;
        }
    )*};
}
elements!(f32 => Float32, f64 => Float64, i8 => Int8, i16 => Int16, i32 => Int32, i64 => Int64);
elements!(u8 => Uint8, u16 => Uint16, u32 => Uint32, u64 => Uint64);

impl Tensor {
    /// A tensor over `data`, which must not outlive it.
    unsafe fn over<T: Element>(data: *mut T, length: usize) -> Result<Self> {
        let (size, dtype, mut tensor) = (length as i64, T::DTYPE.raw(), Output::new());
        let (stride, device, context) = (ptr::null(), ptr::null(), ptr::null_mut());
        Error::check(sys::opsmith_from_blob(
            data.cast(),
            &size,
            1,
            stride,
            0,
            dtype,
            device,
            None,
            context,
            tensor.slot(),
        ))?;
        tensor.take()
    }

    /// A copy of `data`, in row-major order.
    pub fn from_slice<T: Element>(data: &[T], shape: &[i64]) -> Result<Self> {
        let borrowed = unsafe { Self::over(data.as_ptr().cast_mut(), data.len())? };
        borrowed.view(shape)?.clone(None)
    }

    /// The elements in row-major order, converted to `T`.
    pub fn to_vec<T: Element>(&self) -> Result<Vec<T>> {
        let flat = self.detach()?.reshape(&[-1])?;
        let mut data = vec![T::default(); flat.tensor_numel()? as usize];
        unsafe { Self::over(data.as_mut_ptr(), data.len())? }.copy_(&flat, false)?;
        Ok(data)
    }

    /// The size of each dimension.
    pub fn shape(&self) -> Result<Vec<i64>> {
        let mut shape = Vec::new();
        let mut sizes = sys::opsmith_extents {
            data: NonNull::dangling().as_ptr(),
            length: 0,
        };
        // The sizes are borrowed from the tensor, so they are copied before the lock is let go.
        unsafe {
            reading(|| {
                let error = sys::opsmith_tensor_sizes(self.raw(), &mut sizes);
                shape.extend_from_slice(slice::from_raw_parts(sizes.data, sizes.length as usize));
                error
            })?;
        }
        Ok(shape)
    }

    /// The handle, for use with [`sys`]. It is valid while this value lives.
    pub fn as_ptr(&self) -> *mut sys::opsmith_tensor {
        self.raw()
    }
}

impl fmt::Debug for Tensor {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (shape, dtype) = (self.shape().ok(), self.tensor_dtype().ok());
        formatter
            .debug_struct("Tensor")
            .field("shape", &shape)
            .field("dtype", &dtype)
            .finish()
    }
}

/// Runs `body` without recording operations for differentiation on this thread.
pub fn no_grad<T>(body: impl FnOnce() -> Result<T>) -> Result<T> {
    struct Restore(bool);
    impl Drop for Restore {
        fn drop(&mut self) {
            Tensor::set_grad_enabled(self.0).expect("setting a flag cannot fail");
        }
    }
    let _restore = Restore(Tensor::is_grad_enabled()?);
    Tensor::set_grad_enabled(false)?;
    body()
}
