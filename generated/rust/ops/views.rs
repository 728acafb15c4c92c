// Generated from the registry. Do not edit.
use super::*;

impl Tensor {
    /// The same memory in a new shape, or read as another dtype. It never copies.
    #[inline]
    pub fn view(&self, size: &[i64]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let size = Numbers(Some(size));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_view(
                self.raw(), size.as_ptr(), size.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// The same memory in a new shape, or read as another dtype. It never copies.
    #[inline]
    pub fn view_dtype(&self, dtype: DType) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_view_dtype(self.raw(), dtype.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A view in the shape of `other`.
    #[inline]
    pub fn view_as(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_view_as(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The elements in a new shape: a view if the strides allow it, and otherwise a copy. One size
    /// may be -1.
    #[inline]
    pub fn reshape(&self, shape: &[i64]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let shape = Numbers(Some(shape));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_reshape(
                self.raw(), shape.as_ptr(), shape.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Reshapes to the shape of `other`.
    #[inline]
    pub fn reshape_as(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_reshape_as(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Merges the dimensions from `start_dim` to `end_dim`.
    #[inline]
    pub fn flatten(&self, start_dim: i64, end_dim: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_flatten(
                self.raw(), start_dim.raw(), end_dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Splits one dimension into several.
    #[inline]
    pub fn unflatten(&self, dim: i64, sizes: &[i64]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let sizes = Numbers(Some(sizes));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_unflatten(
                self.raw(), dim.raw(), sizes.as_ptr(), sizes.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// The elements in one contiguous dimension.
    #[inline]
    pub fn ravel(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_ravel(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Removes the dimensions of size one, or only those among `dim`.
    #[inline]
    pub fn squeeze(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_squeeze(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `squeeze`. Removes the dimensions of size one, or only those among
    /// `dim`.
    #[inline]
    pub fn squeeze_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_squeeze_(self.raw()))
        }
    }

    /// Removes the dimensions of size one, or only those among `dim`.
    #[inline]
    pub fn squeeze_dim(&self, dim: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_squeeze_dim(self.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `squeeze`. Removes the dimensions of size one, or only those among
    /// `dim`.
    #[inline]
    pub fn squeeze_dim_(&self, dim: i64) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_squeeze_dim_(self.raw(), dim.raw()))
        }
    }

    /// Removes the dimensions of size one, or only those among `dim`.
    #[inline]
    pub fn squeeze_dims(&self, dim: &[i64]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = Numbers(Some(dim));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_squeeze_dims(
                self.raw(), dim.as_ptr(), dim.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `squeeze`. Removes the dimensions of size one, or only those among
    /// `dim`.
    #[inline]
    pub fn squeeze_dims_(&self, dim: &[i64]) -> Result<()> {
        sys::LIBRARY.start()?;
        let dim = Numbers(Some(dim));
        unsafe {
            crate::call::check(sys::opsmith_squeeze_dims_(self.raw(), dim.as_ptr(), dim.len()))
        }
    }

    /// Inserts a dimension of size one.
    #[inline]
    pub fn unsqueeze(&self, dim: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_unsqueeze(self.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `unsqueeze`. Inserts a dimension of size one.
    #[inline]
    pub fn unsqueeze_(&self, dim: i64) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_unsqueeze_(self.raw(), dim.raw()))
        }
    }

    /// Repeats dimensions of size one without copying. A size of -1 stays as it is.
    #[inline]
    pub fn expand(&self, size: &[i64]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let size = Numbers(Some(size));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_expand(
                self.raw(), size.as_ptr(), size.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Expands to the shape of `other`.
    #[inline]
    pub fn expand_as(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_expand_as(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Expands to `size` by the rules of broadcasting.
    #[inline]
    pub fn broadcast_to(&self, size: &[i64]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let size = Numbers(Some(size));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_broadcast_to(
                self.raw(), size.as_ptr(), size.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Expands all the tensors to their common shape.
    #[inline]
    pub fn broadcast_tensors(tensors: &[&Tensor]) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let tensors = Array::new(Some(tensors));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_broadcast_tensors(
                tensors.as_ptr(), tensors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Swaps two dimensions.
    #[inline]
    pub fn transpose(&self, dim0: i64, dim1: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_transpose(
                self.raw(), dim0.raw(), dim1.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `transpose`. Swaps two dimensions.
    #[inline]
    pub fn transpose_(&self, dim0: i64, dim1: i64) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_transpose_(self.raw(), dim0.raw(), dim1.raw()))
        }
    }

    /// Swaps two dimensions, under NumPy's argument names.
    #[inline]
    pub fn swapaxes(&self, axis0: i64, axis1: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_swapaxes(
                self.raw(), axis0.raw(), axis1.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `swapaxes`. Swaps two dimensions, under NumPy's argument names.
    #[inline]
    pub fn swapaxes_(&self, axis0: i64, axis1: i64) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_swapaxes_(self.raw(), axis0.raw(), axis1.raw()))
        }
    }

    /// Transposes a tensor of at most two dimensions.
    #[inline]
    pub fn t(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_t(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `t`. Transposes a tensor of at most two dimensions.
    #[inline]
    pub fn t_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_t_(self.raw()))
        }
    }

    /// The dimensions in reverse order.
    #[inline]
    pub fn reverse_dims(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_reverse_dims(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The conjugate transpose of a matrix.
    #[inline]
    pub fn matrix_H(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_matrix_H(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Swaps the last two dimensions.
    #[inline]
    pub fn mT(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_mT(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Swaps the last two dimensions and conjugates.
    #[inline]
    pub fn adjoint(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_adjoint(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Puts the dimensions in the order `dims`.
    #[inline]
    pub fn permute(&self, dims: &[i64]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dims = Numbers(Some(dims));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_permute(
                self.raw(), dims.as_ptr(), dims.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Moves dimensions to new positions, and keeps the others in order.
    #[inline]
    pub fn movedim(&self, source: &[i64], destination: &[i64]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let source = Numbers(Some(source));
        let destination = Numbers(Some(destination));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_movedim(
                self.raw(), source.as_ptr(), source.len(), destination.as_ptr(),
                destination.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Moves dimensions to new positions, and keeps the others in order.
    #[inline]
    pub fn movedim_int(&self, source: i64, destination: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_movedim_int(
                self.raw(), source.raw(), destination.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The slice at `index` along `dim`, without that dimension.
    #[inline]
    pub fn select(&self, dim: i64, index: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_select(
                self.raw(), dim.raw(), index.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The `length` slices along `dim` that begin at `start`.
    #[inline]
    pub fn narrow(&self, dim: i64, start: i64, length: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_narrow(
                self.raw(), dim.raw(), start.raw(), length.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The `length` slices along `dim` that begin at `start`.
    #[inline]
    pub fn narrow_tensor(&self, dim: i64, start: &Tensor, length: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_narrow_tensor(
                self.raw(), dim.raw(), start.raw(), length.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Python's `start:end:step` along one dimension.
    #[inline]
    pub fn slice(
        &self, dim: i64, start: Option<i64>, end: Option<i64>, step: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let start = start.map(Raw::raw);
        let end = end.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_slice(
                self.raw(), dim.raw(), crate::call::address(&start), crate::call::address(&end),
                step.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The diagonal across two dimensions, as a new last dimension.
    #[inline]
    pub fn diagonal(&self, offset: i64, dim1: i64, dim2: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_diagonal(
                self.raw(), offset.raw(), dim1.raw(), dim2.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Every window of `size` along `dimension`, `step` apart, as a new last dimension.
    #[inline]
    pub fn unfold(&self, dimension: i64, size: i64, step: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_unfold(
                self.raw(), dimension.raw(), size.raw(), step.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Any view of the storage, by its sizes, strides and offset.
    #[inline]
    pub fn as_strided(
        &self, size: &[i64], stride: &[i64], storage_offset: Option<i64>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let size = Numbers(Some(size));
        let stride = Numbers(Some(stride));
        let storage_offset = storage_offset.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_as_strided(
                self.raw(), size.as_ptr(), size.len(), stride.as_ptr(), stride.len(),
                crate::call::address(&storage_offset), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `as_strided`. Any view of the storage, by its sizes, strides and
    /// offset.
    #[inline]
    pub fn as_strided_(
        &self, size: &[i64], stride: &[i64], storage_offset: Option<i64>) -> Result<()> {
        sys::LIBRARY.start()?;
        let size = Numbers(Some(size));
        let stride = Numbers(Some(stride));
        let storage_offset = storage_offset.map(Raw::raw);
        unsafe {
            crate::call::check(sys::opsmith_as_strided_(
                self.raw(), size.as_ptr(), size.len(), stride.as_ptr(), stride.len(),
                crate::call::address(&storage_offset)))
        }
    }

    /// Gives each tensor at least one dimension.
    #[inline]
    pub fn atleast_1d(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_atleast_1d(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Gives each tensor at least one dimension.
    #[inline]
    pub fn atleast_1d_list(tensors: &[&Tensor]) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let tensors = Array::new(Some(tensors));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_atleast_1d_list(
                tensors.as_ptr(), tensors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Gives each tensor at least two dimensions.
    #[inline]
    pub fn atleast_2d(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_atleast_2d(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Gives each tensor at least two dimensions.
    #[inline]
    pub fn atleast_2d_list(tensors: &[&Tensor]) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let tensors = Array::new(Some(tensors));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_atleast_2d_list(
                tensors.as_ptr(), tensors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Gives each tensor at least three dimensions.
    #[inline]
    pub fn atleast_3d(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_atleast_3d(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Gives each tensor at least three dimensions.
    #[inline]
    pub fn atleast_3d_list(tensors: &[&Tensor]) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let tensors = Array::new(Some(tensors));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_atleast_3d_list(
                tensors.as_ptr(), tensors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Cuts along `dim` into pieces of one size, of which the last may be smaller, or of the listed
    /// sizes.
    #[inline]
    pub fn split(&self, split_size: i64, dim: i64) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_split(
                self.raw(), split_size.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Cuts along `dim` into pieces of one size, of which the last may be smaller, or of the listed
    /// sizes.
    #[inline]
    pub fn split_sizes(&self, split_size: &[i64], dim: i64) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let split_size = Numbers(Some(split_size));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_split_sizes(
                self.raw(), split_size.as_ptr(), split_size.len(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Cuts along `dim` into pieces of the listed sizes.
    #[inline]
    pub fn split_with_sizes(&self, split_sizes: &[i64], dim: i64) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let split_sizes = Numbers(Some(split_sizes));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_split_with_sizes(
                self.raw(), split_sizes.as_ptr(), split_sizes.len(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Cuts along `dim` into at most `chunks` pieces of equal size, but for the last.
    #[inline]
    pub fn chunk(&self, chunks: i64, dim: i64) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_chunk(
                self.raw(), chunks.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Cuts along `dim` into `sections` nearly equal pieces, or at `indices`.
    #[inline]
    pub fn tensor_split(&self, sections: i64, dim: i64) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_split(
                self.raw(), sections.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Cuts along `dim` into `sections` nearly equal pieces, or at `indices`.
    #[inline]
    pub fn tensor_split_indices(&self, indices: &[i64], dim: i64) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let indices = Numbers(Some(indices));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_split_indices(
                self.raw(), indices.as_ptr(), indices.len(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Cuts along `dim` into `sections` nearly equal pieces, or at `indices`.
    #[inline]
    pub fn tensor_split_tensor(
        &self, tensor_indices_or_sections: &Tensor, dim: i64) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_split_tensor(
                self.raw(), tensor_indices_or_sections.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Cuts between columns, into equal `sections` or at `indices`.
    #[inline]
    pub fn hsplit(&self, sections: i64) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_hsplit(self.raw(), sections.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Cuts between columns, into equal `sections` or at `indices`.
    #[inline]
    pub fn hsplit_indices(&self, indices: &[i64]) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let indices = Numbers(Some(indices));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_hsplit_indices(
                self.raw(), indices.as_ptr(), indices.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Cuts between rows, into equal `sections` or at `indices`.
    #[inline]
    pub fn vsplit(&self, sections: i64) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_vsplit(self.raw(), sections.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Cuts between rows, into equal `sections` or at `indices`.
    #[inline]
    pub fn vsplit_indices(&self, indices: &[i64]) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let indices = Numbers(Some(indices));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_vsplit_indices(
                self.raw(), indices.as_ptr(), indices.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Cuts along the third dimension, into equal `sections` or at `indices`.
    #[inline]
    pub fn dsplit(&self, sections: i64) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_dsplit(self.raw(), sections.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Cuts along the third dimension, into equal `sections` or at `indices`.
    #[inline]
    pub fn dsplit_indices(&self, indices: &[i64]) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let indices = Numbers(Some(indices));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_dsplit_indices(
                self.raw(), indices.as_ptr(), indices.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Every slice along `dim`, without that dimension.
    #[inline]
    pub fn unbind(&self, dim: i64) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_unbind(self.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Like `chunk`, but autograd does not track the pieces as views.
    #[inline]
    pub fn unsafe_chunk(&self, chunks: i64, dim: i64) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_unsafe_chunk(
                self.raw(), chunks.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Like `split`, but autograd does not track the pieces as views.
    #[inline]
    pub fn unsafe_split(&self, split_size: i64, dim: i64) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_unsafe_split(
                self.raw(), split_size.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Coordinate grids from vectors, with "ij" indexing by default, or "xy".
    #[inline]
    pub fn meshgrid(tensors: &[&Tensor], indexing: Option<&str>) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let tensors = Array::new(Some(tensors));
        let indexing = Text::new(indexing)?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_meshgrid(
                tensors.as_ptr(), tensors.len(), indexing.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// `flatten` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn flatten_with<'a>(&'a self) -> FlattenCall<'a> {
        FlattenCall::new(self, 0, -1)
    }

    /// `slice` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn slice_with<'a>(&'a self) -> SliceCall<'a> {
        SliceCall::new(self, 0, None, None, 1)
    }

    /// `diagonal` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn diagonal_with<'a>(&'a self) -> DiagonalCall<'a> {
        DiagonalCall::new(self, 0, 0, 1)
    }

    /// `as_strided` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn as_strided_with<'a>(&'a self, size: &'a [i64], stride: &'a [i64]) -> AsStridedCall<'a> {
        AsStridedCall::new(self, size, stride, None)
    }

    /// `as_strided_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn as_strided_with_<'a>(
        &'a self, size: &'a [i64], stride: &'a [i64]) -> AsStridedInPlaceCall<'a> {
        AsStridedInPlaceCall::new(self, size, stride, None)
    }

    /// `split` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn split_with<'a>(&'a self, split_size: i64) -> SplitCall<'a> {
        SplitCall::new(self, split_size, 0)
    }

    /// `split_sizes` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn split_sizes_with<'a>(&'a self, split_size: &'a [i64]) -> SplitSizesCall<'a> {
        SplitSizesCall::new(self, split_size, 0)
    }

    /// `split_with_sizes` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn split_with_sizes_with<'a>(&'a self, split_sizes: &'a [i64]) -> SplitWithSizesCall<'a> {
        SplitWithSizesCall::new(self, split_sizes, 0)
    }

    /// `chunk` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn chunk_with<'a>(&'a self, chunks: i64) -> ChunkCall<'a> {
        ChunkCall::new(self, chunks, 0)
    }

    /// `tensor_split` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn tensor_split_with<'a>(&'a self, sections: i64) -> TensorSplitCall<'a> {
        TensorSplitCall::new(self, sections, 0)
    }

    /// `tensor_split_indices` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn tensor_split_indices_with<'a>(
        &'a self, indices: &'a [i64]) -> TensorSplitIndicesCall<'a> {
        TensorSplitIndicesCall::new(self, indices, 0)
    }

    /// `tensor_split_tensor` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn tensor_split_tensor_with<'a>(
        &'a self, tensor_indices_or_sections: &'a Tensor) -> TensorSplitTensorCall<'a> {
        TensorSplitTensorCall::new(self, tensor_indices_or_sections, 0)
    }

    /// `unbind` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn unbind_with<'a>(&'a self) -> UnbindCall<'a> {
        UnbindCall::new(self, 0)
    }

    /// `unsafe_chunk` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn unsafe_chunk_with<'a>(&'a self, chunks: i64) -> UnsafeChunkCall<'a> {
        UnsafeChunkCall::new(self, chunks, 0)
    }

    /// `unsafe_split` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn unsafe_split_with<'a>(&'a self, split_size: i64) -> UnsafeSplitCall<'a> {
        UnsafeSplitCall::new(self, split_size, 0)
    }

    /// `meshgrid` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn meshgrid_with<'a>(tensors: &'a [&'a Tensor]) -> MeshgridCall<'a> {
        MeshgridCall::new(tensors, None)
    }
}

pub mod calls {
    use super::*;

    crate::call::builder! {
        FlattenCall = Tensor::flatten, (self_: &'a Tensor, start_dim: i64, end_dim: i64) -> Tensor;
        start_dim(value: i64) { start_dim = value }
        end_dim(value: i64) { end_dim = value }
    }

    crate::call::builder! {
        SliceCall = Tensor::slice, (
            self_: &'a Tensor, dim: i64, start: Option<i64>, end: Option<i64>, step: i64) -> Tensor;
        dim(value: i64) { dim = value }
        start(value: i64) { start = Some(value) }
        end(value: i64) { end = Some(value) }
        step(value: i64) { step = value }
    }

    crate::call::builder! {
        DiagonalCall = Tensor::diagonal, (
            self_: &'a Tensor, offset: i64, dim1: i64, dim2: i64) -> Tensor;
        offset(value: i64) { offset = value }
        dim1(value: i64) { dim1 = value }
        dim2(value: i64) { dim2 = value }
    }

    crate::call::builder! {
        AsStridedCall = Tensor::as_strided, (
            self_: &'a Tensor, size: &'a [i64], stride: &'a [i64],
            storage_offset: Option<i64>) -> Tensor;
        storage_offset(value: i64) { storage_offset = Some(value) }
    }

    crate::call::builder! {
        AsStridedInPlaceCall = Tensor::as_strided_, (
            self_: &'a Tensor, size: &'a [i64], stride: &'a [i64],
            storage_offset: Option<i64>) -> ();
        storage_offset(value: i64) { storage_offset = Some(value) }
    }

    crate::call::builder! {
        SplitCall = Tensor::split, (self_: &'a Tensor, split_size: i64, dim: i64) -> Vec<Tensor>;
        dim(value: i64) { dim = value }
    }

    crate::call::builder! {
        SplitSizesCall = Tensor::split_sizes, (
            self_: &'a Tensor, split_size: &'a [i64], dim: i64) -> Vec<Tensor>;
        dim(value: i64) { dim = value }
    }

    crate::call::builder! {
        SplitWithSizesCall = Tensor::split_with_sizes, (
            self_: &'a Tensor, split_sizes: &'a [i64], dim: i64) -> Vec<Tensor>;
        dim(value: i64) { dim = value }
    }

    crate::call::builder! {
        ChunkCall = Tensor::chunk, (self_: &'a Tensor, chunks: i64, dim: i64) -> Vec<Tensor>;
        dim(value: i64) { dim = value }
    }

    crate::call::builder! {
        TensorSplitCall = Tensor::tensor_split, (
            self_: &'a Tensor, sections: i64, dim: i64) -> Vec<Tensor>;
        dim(value: i64) { dim = value }
    }

    crate::call::builder! {
        TensorSplitIndicesCall = Tensor::tensor_split_indices, (
            self_: &'a Tensor, indices: &'a [i64], dim: i64) -> Vec<Tensor>;
        dim(value: i64) { dim = value }
    }

    crate::call::builder! {
        TensorSplitTensorCall = Tensor::tensor_split_tensor, (
            self_: &'a Tensor, tensor_indices_or_sections: &'a Tensor, dim: i64) -> Vec<Tensor>;
        dim(value: i64) { dim = value }
    }

    crate::call::builder! {
        UnbindCall = Tensor::unbind, (self_: &'a Tensor, dim: i64) -> Vec<Tensor>;
        dim(value: i64) { dim = value }
    }

    crate::call::builder! {
        UnsafeChunkCall = Tensor::unsafe_chunk, (
            self_: &'a Tensor, chunks: i64, dim: i64) -> Vec<Tensor>;
        dim(value: i64) { dim = value }
    }

    crate::call::builder! {
        UnsafeSplitCall = Tensor::unsafe_split, (
            self_: &'a Tensor, split_size: i64, dim: i64) -> Vec<Tensor>;
        dim(value: i64) { dim = value }
    }

    crate::call::builder! {
        MeshgridCall = Tensor::meshgrid, (
            tensors: &'a [&'a Tensor], indexing: Option<&'a str>) -> Vec<Tensor>;
        indexing(value: &'a str) { indexing = Some(value) }
    }
}
