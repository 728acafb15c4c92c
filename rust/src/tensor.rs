//! The owning tensor, and its description.

use std::fmt;
use std::ptr::{self, NonNull};

use crate::call::{check, present, FromRaw, Output, Raw};
use crate::{sys, Result};

/// One counted reference to a tensor. [`Tensor::clone`] is the op, which copies the elements;
/// [`Tensor::retain`] gives a second reference.
pub struct Tensor(NonNull<sys::opsmith_tensor>);

// The count is atomic, and every other access holds the library's lock on the storage.
unsafe impl Send for Tensor {}
unsafe impl Sync for Tensor {}

impl Drop for Tensor {
    #[inline]
    fn drop(&mut self) {
        unsafe { sys::opsmith_tensor_free(self.0.as_ptr()) }
    }
}

impl Raw for &Tensor {
    type C = *mut sys::opsmith_tensor;
    #[inline]
    fn raw(self) -> Self::C {
        self.0.as_ptr()
    }
}

impl FromRaw<*mut sys::opsmith_tensor> for Tensor {
    #[inline]
    unsafe fn from_raw(raw: *mut sys::opsmith_tensor) -> Result<Self> {
        present(raw).map(Self)
    }
}

/// A new reference to each tensor of a list.
pub(crate) unsafe fn items<T>(list: *const sys::opsmith_tensor_list) -> Result<Vec<T>>
where
    T: FromRaw<*mut sys::opsmith_tensor>,
{
    let mut count = 0;
    check(sys::opsmith_tensor_list_size(list, &mut count))?;
    let item = |index| {
        let mut item = Output::new();
        check(sys::opsmith_tensor_list_get(list, index, item.slot()))?;
        item.take()
    };
    (0..count).map(item).collect()
}

impl<T: FromRaw<*mut sys::opsmith_tensor>> FromRaw<*mut sys::opsmith_tensor_list> for Vec<T> {
    unsafe fn from_raw(list: *mut sys::opsmith_tensor_list) -> Result<Self> {
        let tensors = items(list);
        sys::opsmith_tensor_list_free(list);
        tensors
    }
}

impl Tensor {
    /// C's own sizes are borrowed from the tensor, which another thread may reshape.
    fn extents(&self, wants_strides: bool) -> Result<Vec<i64>> {
        let mut extents = vec![0; 8];
        loop {
            let mut arrays = [ptr::null_mut(); 2];
            arrays[usize::from(wants_strides)] = extents.as_mut_ptr().cast();
            let room = extents.len() as i64;
            let rank = unsafe { self.copy_shape(arrays[0], arrays[1], room)? };
            extents.resize(rank as usize, 0);
            if rank <= room {
                return Ok(extents);
            }
        }
    }

    /// The size of each dimension.
    pub fn shape(&self) -> Result<Vec<i64>> {
        self.extents(false)
    }

    /// The distance between neighbours along each dimension, in elements.
    pub fn strides(&self) -> Result<Vec<i64>> {
        self.extents(true)
    }

    /// The same as [`Tensor::shape`].
    pub fn sizes(&self) -> Result<Vec<i64>> {
        self.shape()
    }

    #[doc(hidden)]
    pub fn tensor_sizes(&self) -> Result<Vec<i64>> {
        self.shape()
    }

    #[doc(hidden)]
    pub fn tensor_strides(&self) -> Result<Vec<i64>> {
        self.strides()
    }

    /// The handle, for use with [`sys`]. It is valid while this value lives.
    pub fn as_ptr(&self) -> *mut sys::opsmith_tensor {
        self.raw()
    }

    /// Takes over a handle from [`sys`].
    ///
    /// # Safety
    ///
    /// The caller must own the handle, unless it is null.
    pub unsafe fn from_ptr(handle: *mut sys::opsmith_tensor) -> Result<Self> {
        sys::LIBRARY.start()?;
        Self::from_raw(handle)
    }
}

impl fmt::Debug for Tensor {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (shape, dtype) = (self.shape().ok(), self.dtype().ok());
        formatter
            .debug_struct("Tensor")
            .field("shape", &shape)
            .field("dtype", &dtype)
            .finish()
    }
}

/// The text of Python's `repr`.
impl fmt::Display for Tensor {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.repr() {
            Ok(text) => formatter.write_str(&text),
            // `fmt::Error` would make `println!` panic.
            Err(error) => write!(formatter, "<a tensor that cannot be shown: {error}>"),
        }
    }
}
