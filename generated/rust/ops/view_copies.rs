// Generated from the registry. Do not edit.
use super::*;

impl Tensor {
    /// A copy of the whole tensor.
    #[inline]
    pub fn alias_copy(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_alias_copy(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `view` gives.
    #[inline]
    pub fn view_copy(&self, size: &[i64]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let size = Numbers(Some(size));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_view_copy(
                self.raw(), size.as_ptr(), size.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `view` gives.
    #[inline]
    pub fn view_copy_dtype(&self, dtype: DType) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_view_copy_dtype(self.raw(), dtype.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `expand` gives.
    #[inline]
    pub fn expand_copy(&self, size: &[i64]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let size = Numbers(Some(size));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_expand_copy(
                self.raw(), size.as_ptr(), size.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `squeeze` gives.
    #[inline]
    pub fn squeeze_copy(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_squeeze_copy(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `squeeze` gives.
    #[inline]
    pub fn squeeze_copy_dim(&self, dim: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_squeeze_copy_dim(self.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `squeeze` gives.
    #[inline]
    pub fn squeeze_copy_dims(&self, dim: &[i64]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = Numbers(Some(dim));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_squeeze_copy_dims(
                self.raw(), dim.as_ptr(), dim.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `unsqueeze` gives.
    #[inline]
    pub fn unsqueeze_copy(&self, dim: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_unsqueeze_copy(self.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `transpose` gives.
    #[inline]
    pub fn transpose_copy(&self, dim0: i64, dim1: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_transpose_copy(
                self.raw(), dim0.raw(), dim1.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `t` gives.
    #[inline]
    pub fn t_copy(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_t_copy(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `permute` gives.
    #[inline]
    pub fn permute_copy(&self, dims: &[i64]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dims = Numbers(Some(dims));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_permute_copy(
                self.raw(), dims.as_ptr(), dims.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `select` gives.
    #[inline]
    pub fn select_copy(&self, dim: i64, index: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_select_copy(
                self.raw(), dim.raw(), index.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `narrow` gives.
    #[inline]
    pub fn narrow_copy(&self, dim: i64, start: i64, length: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_narrow_copy(
                self.raw(), dim.raw(), start.raw(), length.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of `start:end:step` along one dimension.
    #[inline]
    pub fn slice_copy(
        &self, dim: i64, start: Option<i64>, end: Option<i64>, step: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let start = start.map(Raw::raw);
        let end = end.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_slice_copy(
                self.raw(), dim.raw(), crate::call::address(&start), crate::call::address(&end),
                step.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `diagonal` gives.
    #[inline]
    pub fn diagonal_copy(&self, offset: i64, dim1: i64, dim2: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_diagonal_copy(
                self.raw(), offset.raw(), dim1.raw(), dim2.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `Tensor.unfold` gives.
    #[inline]
    pub fn unfold_copy(&self, dimension: i64, size: i64, step: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_unfold_copy(
                self.raw(), dimension.raw(), size.raw(), step.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `as_strided` gives.
    #[inline]
    pub fn as_strided_copy(
        &self, size: &[i64], stride: &[i64], storage_offset: Option<i64>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let size = Numbers(Some(size));
        let stride = Numbers(Some(stride));
        let storage_offset = storage_offset.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_as_strided_copy(
                self.raw(), size.as_ptr(), size.len(), stride.as_ptr(), stride.len(),
                crate::call::address(&storage_offset), out0.slot()))?;
            out0.take()
        }
    }

    /// Copies of what `split` gives.
    #[inline]
    pub fn split_copy(&self, split_size: i64, dim: i64) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_split_copy(
                self.raw(), split_size.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Copies of what `split_with_sizes` gives.
    #[inline]
    pub fn split_with_sizes_copy(&self, split_sizes: &[i64], dim: i64) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let split_sizes = Numbers(Some(split_sizes));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_split_with_sizes_copy(
                self.raw(), split_sizes.as_ptr(), split_sizes.len(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Copies of what `unbind` gives.
    #[inline]
    pub fn unbind_copy(&self, dim: i64) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_unbind_copy(self.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy without the autograd history.
    #[inline]
    pub fn detach_copy(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_detach_copy(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `view_as_real` gives.
    #[inline]
    pub fn view_as_real_copy(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_view_as_real_copy(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of what `view_as_complex` gives.
    #[inline]
    pub fn view_as_complex_copy(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_view_as_complex_copy(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `slice_copy` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn slice_copy_with<'a>(&'a self) -> SliceCopyCall<'a> {
        SliceCopyCall::new(self, 0, None, None, 1)
    }

    /// `diagonal_copy` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn diagonal_copy_with<'a>(&'a self) -> DiagonalCopyCall<'a> {
        DiagonalCopyCall::new(self, 0, 0, 1)
    }

    /// `as_strided_copy` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn as_strided_copy_with<'a>(
        &'a self, size: &'a [i64], stride: &'a [i64]) -> AsStridedCopyCall<'a> {
        AsStridedCopyCall::new(self, size, stride, None)
    }

    /// `split_copy` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn split_copy_with<'a>(&'a self, split_size: i64) -> SplitCopyCall<'a> {
        SplitCopyCall::new(self, split_size, 0)
    }

    /// `split_with_sizes_copy` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn split_with_sizes_copy_with<'a>(
        &'a self, split_sizes: &'a [i64]) -> SplitWithSizesCopyCall<'a> {
        SplitWithSizesCopyCall::new(self, split_sizes, 0)
    }

    /// `unbind_copy` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn unbind_copy_with<'a>(&'a self) -> UnbindCopyCall<'a> {
        UnbindCopyCall::new(self, 0)
    }
}

pub mod calls {
    use super::*;

    crate::call::builder! {
        SliceCopyCall = Tensor::slice_copy, (
            self_: &'a Tensor, dim: i64, start: Option<i64>, end: Option<i64>, step: i64) -> Tensor;
        dim(value: i64) { dim = value }
        start(value: i64) { start = Some(value) }
        end(value: i64) { end = Some(value) }
        step(value: i64) { step = value }
    }

    crate::call::builder! {
        DiagonalCopyCall = Tensor::diagonal_copy, (
            self_: &'a Tensor, offset: i64, dim1: i64, dim2: i64) -> Tensor;
        offset(value: i64) { offset = value }
        dim1(value: i64) { dim1 = value }
        dim2(value: i64) { dim2 = value }
    }

    crate::call::builder! {
        AsStridedCopyCall = Tensor::as_strided_copy, (
            self_: &'a Tensor, size: &'a [i64], stride: &'a [i64],
            storage_offset: Option<i64>) -> Tensor;
        storage_offset(value: i64) { storage_offset = Some(value) }
    }

    crate::call::builder! {
        SplitCopyCall = Tensor::split_copy, (
            self_: &'a Tensor, split_size: i64, dim: i64) -> Vec<Tensor>;
        dim(value: i64) { dim = value }
    }

    crate::call::builder! {
        SplitWithSizesCopyCall = Tensor::split_with_sizes_copy, (
            self_: &'a Tensor, split_sizes: &'a [i64], dim: i64) -> Vec<Tensor>;
        dim(value: i64) { dim = value }
    }

    crate::call::builder! {
        UnbindCopyCall = Tensor::unbind_copy, (self_: &'a Tensor, dim: i64) -> Vec<Tensor>;
        dim(value: i64) { dim = value }
    }
}
