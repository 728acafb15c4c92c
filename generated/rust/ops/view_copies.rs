// Generated from the registry. Do not edit.
use crate::call::*;
use crate::*;

impl Tensor {
    /// A copy of the whole tensor.
    pub fn alias_copy(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_alias_copy(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `view` gives.
    pub fn view_copy(&self, size: &[i64]) -> Result<Tensor> {
        let size = Array::new(Some(size));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_view_copy(self.raw(), size.as_ptr(), size.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `view` gives.
    pub fn view_copy_dtype(&self, dtype: DType) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_view_copy_dtype(self.raw(), dtype.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `expand` gives.
    pub fn expand_copy(&self, size: &[i64]) -> Result<Tensor> {
        let size = Array::new(Some(size));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_expand_copy(
                self.raw(), size.as_ptr(), size.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `squeeze` gives.
    pub fn squeeze_copy(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_squeeze_copy(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `squeeze` gives.
    pub fn squeeze_copy_dim(&self, dim: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_squeeze_copy_dim(self.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `squeeze` gives.
    pub fn squeeze_copy_dims(&self, dim: &[i64]) -> Result<Tensor> {
        let dim = Array::new(Some(dim));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_squeeze_copy_dims(
                self.raw(), dim.as_ptr(), dim.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `unsqueeze` gives.
    pub fn unsqueeze_copy(&self, dim: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_unsqueeze_copy(self.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `transpose` gives.
    pub fn transpose_copy(&self, dim0: i64, dim1: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_transpose_copy(
                self.raw(), dim0.raw(), dim1.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `t` gives.
    pub fn t_copy(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_t_copy(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `permute` gives.
    pub fn permute_copy(&self, dims: &[i64]) -> Result<Tensor> {
        let dims = Array::new(Some(dims));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_permute_copy(
                self.raw(), dims.as_ptr(), dims.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `select` gives.
    pub fn select_copy(&self, dim: i64, index: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_select_copy(self.raw(), dim.raw(), index.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `narrow` gives.
    pub fn narrow_copy(&self, dim: i64, start: i64, length: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_narrow_copy(
                self.raw(), dim.raw(), start.raw(), length.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of `start:end:step` along one dimension.
    pub fn slice_copy(
        &self, dim: i64, start: Option<i64>, end: Option<i64>, step: i64) -> Result<Tensor> {
        let start = start.map(Raw::raw);
        let end = end.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_slice_copy(
                self.raw(), dim.raw(), address(&start), address(&end), step.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `diagonal` gives.
    pub fn diagonal_copy(&self, offset: i64, dim1: i64, dim2: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_diagonal_copy(
                self.raw(), offset.raw(), dim1.raw(), dim2.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `Tensor.unfold` gives.
    pub fn unfold_copy(&self, dimension: i64, size: i64, step: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_unfold_copy(
                self.raw(), dimension.raw(), size.raw(), step.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `as_strided` gives.
    pub fn as_strided_copy(
        &self, size: &[i64], stride: &[i64], storage_offset: Option<i64>) -> Result<Tensor> {
        let size = Array::new(Some(size));
        let stride = Array::new(Some(stride));
        let storage_offset = storage_offset.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_as_strided_copy(
                self.raw(), size.as_ptr(), size.len(), stride.as_ptr(), stride.len(),
                address(&storage_offset), out0.slot()))?;
            out0.take()
        }
    }

    /// Copies of what `split` gives.
    pub fn split_copy(&self, split_size: i64, dim: i64) -> Result<Vec<Tensor>> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_split_copy(
                self.raw(), split_size.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Copies of what `split_with_sizes` gives.
    pub fn split_with_sizes_copy(&self, split_sizes: &[i64], dim: i64) -> Result<Vec<Tensor>> {
        let split_sizes = Array::new(Some(split_sizes));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_split_with_sizes_copy(
                self.raw(), split_sizes.as_ptr(), split_sizes.len(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Copies of what `unbind` gives.
    pub fn unbind_copy(&self, dim: i64) -> Result<Vec<Tensor>> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_unbind_copy(self.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy without the autograd history.
    pub fn detach_copy(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_detach_copy(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `view_as_real` gives.
    pub fn view_as_real_copy(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_view_as_real_copy(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `view_as_complex` gives.
    pub fn view_as_complex_copy(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_view_as_complex_copy(self.raw(), out0.slot()))?;
            out0.take()
        }
    }
}
