// Generated from the registry. Do not edit.
use crate::call::*;
use crate::*;

impl Tensor {
    /// The same memory in a new shape, or read as another dtype. It never copies.
    pub fn view(&self, size: &[i64]) -> Result<Tensor> {
        let size = Array::new(Some(size));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_view(self.raw(), size.as_ptr(), size.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// The same memory in a new shape, or read as another dtype. It never copies.
    pub fn view_dtype(&self, dtype: DType) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_view_dtype(self.raw(), dtype.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A view in the shape of `other`.
    pub fn view_as(&self, other: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_view_as(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The elements in a new shape: a view if the strides allow it, and otherwise a copy. One size
    /// may be -1.
    pub fn reshape(&self, shape: &[i64]) -> Result<Tensor> {
        let shape = Array::new(Some(shape));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_reshape(self.raw(), shape.as_ptr(), shape.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Reshapes to the shape of `other`.
    pub fn reshape_as(&self, other: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_reshape_as(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Merges the dimensions from `start_dim` to `end_dim`.
    pub fn flatten(&self, start_dim: i64, end_dim: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_flatten(
                self.raw(), start_dim.raw(), end_dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Splits one dimension into several.
    pub fn unflatten(&self, dim: i64, sizes: &[i64]) -> Result<Tensor> {
        let sizes = Array::new(Some(sizes));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_unflatten(
                self.raw(), dim.raw(), sizes.as_ptr(), sizes.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// The elements in one contiguous dimension.
    pub fn ravel(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_ravel(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Removes the dimensions of size one, or only those among `dim`.
    pub fn squeeze(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_squeeze(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `squeeze`. Removes the dimensions of size one, or only those among
    /// `dim`.
    pub fn squeeze_(&self) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_squeeze_(self.raw()))
        }
    }

    /// Removes the dimensions of size one, or only those among `dim`.
    pub fn squeeze_dim(&self, dim: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_squeeze_dim(self.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `squeeze`. Removes the dimensions of size one, or only those among
    /// `dim`.
    pub fn squeeze_dim_(&self, dim: i64) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_squeeze_dim_(self.raw(), dim.raw()))
        }
    }

    /// Removes the dimensions of size one, or only those among `dim`.
    pub fn squeeze_dims(&self, dim: &[i64]) -> Result<Tensor> {
        let dim = Array::new(Some(dim));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_squeeze_dims(
                self.raw(), dim.as_ptr(), dim.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `squeeze`. Removes the dimensions of size one, or only those among
    /// `dim`.
    pub fn squeeze_dims_(&self, dim: &[i64]) -> Result<()> {
        let dim = Array::new(Some(dim));
        unsafe {
            writing(|| sys::opsmith_squeeze_dims_(self.raw(), dim.as_ptr(), dim.len()))
        }
    }

    /// Inserts a dimension of size one.
    pub fn unsqueeze(&self, dim: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_unsqueeze(self.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `unsqueeze`. Inserts a dimension of size one.
    pub fn unsqueeze_(&self, dim: i64) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_unsqueeze_(self.raw(), dim.raw()))
        }
    }

    /// Repeats dimensions of size one without copying. A size of -1 stays as it is.
    pub fn expand(&self, size: &[i64]) -> Result<Tensor> {
        let size = Array::new(Some(size));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_expand(self.raw(), size.as_ptr(), size.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Expands to the shape of `other`.
    pub fn expand_as(&self, other: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_expand_as(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Expands to `size` by the rules of broadcasting.
    pub fn broadcast_to(&self, size: &[i64]) -> Result<Tensor> {
        let size = Array::new(Some(size));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_broadcast_to(
                self.raw(), size.as_ptr(), size.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Expands all the tensors to their common shape.
    pub fn broadcast_tensors(tensors: &[&Tensor]) -> Result<Vec<Tensor>> {
        let tensors = Array::new(Some(tensors));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_broadcast_tensors(
                tensors.as_ptr(), tensors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Swaps two dimensions.
    pub fn transpose(&self, dim0: i64, dim1: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_transpose(self.raw(), dim0.raw(), dim1.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `transpose`. Swaps two dimensions.
    pub fn transpose_(&self, dim0: i64, dim1: i64) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_transpose_(self.raw(), dim0.raw(), dim1.raw()))
        }
    }

    /// Swaps two dimensions, under NumPy's argument names.
    pub fn swapaxes(&self, axis0: i64, axis1: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_swapaxes(self.raw(), axis0.raw(), axis1.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `swapaxes`. Swaps two dimensions, under NumPy's argument names.
    pub fn swapaxes_(&self, axis0: i64, axis1: i64) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_swapaxes_(self.raw(), axis0.raw(), axis1.raw()))
        }
    }

    /// Transposes a tensor of at most two dimensions.
    pub fn t(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_t(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `t`. Transposes a tensor of at most two dimensions.
    pub fn t_(&self) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_t_(self.raw()))
        }
    }

    /// The dimensions in reverse order.
    pub fn reverse_dims(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_reverse_dims(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The conjugate transpose of a matrix.
    pub fn matrix_H(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_matrix_H(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Swaps the last two dimensions.
    pub fn mT(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_mT(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Swaps the last two dimensions and conjugates.
    pub fn adjoint(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_adjoint(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Puts the dimensions in the order `dims`.
    pub fn permute(&self, dims: &[i64]) -> Result<Tensor> {
        let dims = Array::new(Some(dims));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_permute(self.raw(), dims.as_ptr(), dims.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Moves dimensions to new positions, and keeps the others in order.
    pub fn movedim(&self, source: &[i64], destination: &[i64]) -> Result<Tensor> {
        let source = Array::new(Some(source));
        let destination = Array::new(Some(destination));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_movedim(
                self.raw(), source.as_ptr(), source.len(), destination.as_ptr(),
                destination.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Moves dimensions to new positions, and keeps the others in order.
    pub fn movedim_int(&self, source: i64, destination: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_movedim_int(
                self.raw(), source.raw(), destination.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The slice at `index` along `dim`, without that dimension.
    pub fn select(&self, dim: i64, index: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_select(self.raw(), dim.raw(), index.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The `length` slices along `dim` that begin at `start`.
    pub fn narrow(&self, dim: i64, start: i64, length: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_narrow(
                self.raw(), dim.raw(), start.raw(), length.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The `length` slices along `dim` that begin at `start`.
    pub fn narrow_tensor(&self, dim: i64, start: &Tensor, length: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_narrow_tensor(
                self.raw(), dim.raw(), start.raw(), length.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Python's `start:end:step` along one dimension.
    pub fn slice(
        &self, dim: i64, start: Option<i64>, end: Option<i64>, step: i64) -> Result<Tensor> {
        let start = start.map(Raw::raw);
        let end = end.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_slice(
                self.raw(), dim.raw(), address(&start), address(&end), step.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The diagonal across two dimensions, as a new last dimension.
    pub fn diagonal(&self, offset: i64, dim1: i64, dim2: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_diagonal(
                self.raw(), offset.raw(), dim1.raw(), dim2.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Every window of `size` along `dimension`, `step` apart, as a new last dimension.
    pub fn unfold(&self, dimension: i64, size: i64, step: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_unfold(
                self.raw(), dimension.raw(), size.raw(), step.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Any view of the storage, by its sizes, strides and offset.
    pub fn as_strided(
        &self, size: &[i64], stride: &[i64], storage_offset: Option<i64>) -> Result<Tensor> {
        let size = Array::new(Some(size));
        let stride = Array::new(Some(stride));
        let storage_offset = storage_offset.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_as_strided(
                self.raw(), size.as_ptr(), size.len(), stride.as_ptr(), stride.len(),
                address(&storage_offset), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `as_strided`. Any view of the storage, by its sizes, strides and
    /// offset.
    pub fn as_strided_(
        &self, size: &[i64], stride: &[i64], storage_offset: Option<i64>) -> Result<()> {
        let size = Array::new(Some(size));
        let stride = Array::new(Some(stride));
        let storage_offset = storage_offset.map(Raw::raw);
        unsafe {
            writing(|| sys::opsmith_as_strided_(
                self.raw(), size.as_ptr(), size.len(), stride.as_ptr(), stride.len(),
                address(&storage_offset)))
        }
    }

    /// Gives each tensor at least one dimension.
    pub fn atleast_1d(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_atleast_1d(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Gives each tensor at least one dimension.
    pub fn atleast_1d_list(tensors: &[&Tensor]) -> Result<Vec<Tensor>> {
        let tensors = Array::new(Some(tensors));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_atleast_1d_list(tensors.as_ptr(), tensors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Gives each tensor at least two dimensions.
    pub fn atleast_2d(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_atleast_2d(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Gives each tensor at least two dimensions.
    pub fn atleast_2d_list(tensors: &[&Tensor]) -> Result<Vec<Tensor>> {
        let tensors = Array::new(Some(tensors));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_atleast_2d_list(tensors.as_ptr(), tensors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Gives each tensor at least three dimensions.
    pub fn atleast_3d(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_atleast_3d(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Gives each tensor at least three dimensions.
    pub fn atleast_3d_list(tensors: &[&Tensor]) -> Result<Vec<Tensor>> {
        let tensors = Array::new(Some(tensors));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_atleast_3d_list(tensors.as_ptr(), tensors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Cuts along `dim` into pieces of one size, of which the last may be smaller, or of the listed
    /// sizes.
    pub fn split(&self, split_size: i64, dim: i64) -> Result<Vec<Tensor>> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_split(self.raw(), split_size.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Cuts along `dim` into pieces of one size, of which the last may be smaller, or of the listed
    /// sizes.
    pub fn split_sizes(&self, split_size: &[i64], dim: i64) -> Result<Vec<Tensor>> {
        let split_size = Array::new(Some(split_size));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_split_sizes(
                self.raw(), split_size.as_ptr(), split_size.len(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Cuts along `dim` into pieces of the listed sizes.
    pub fn split_with_sizes(&self, split_sizes: &[i64], dim: i64) -> Result<Vec<Tensor>> {
        let split_sizes = Array::new(Some(split_sizes));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_split_with_sizes(
                self.raw(), split_sizes.as_ptr(), split_sizes.len(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Cuts along `dim` into at most `chunks` pieces of equal size, but for the last.
    pub fn chunk(&self, chunks: i64, dim: i64) -> Result<Vec<Tensor>> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_chunk(self.raw(), chunks.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Cuts along `dim` into `sections` nearly equal pieces, or at `indices`.
    pub fn tensor_split(&self, sections: i64, dim: i64) -> Result<Vec<Tensor>> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_tensor_split(
                self.raw(), sections.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Cuts along `dim` into `sections` nearly equal pieces, or at `indices`.
    pub fn tensor_split_indices(&self, indices: &[i64], dim: i64) -> Result<Vec<Tensor>> {
        let indices = Array::new(Some(indices));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_tensor_split_indices(
                self.raw(), indices.as_ptr(), indices.len(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Cuts along `dim` into `sections` nearly equal pieces, or at `indices`.
    pub fn tensor_split_tensor(
        &self, tensor_indices_or_sections: &Tensor, dim: i64) -> Result<Vec<Tensor>> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_tensor_split_tensor(
                self.raw(), tensor_indices_or_sections.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Cuts between columns, into equal `sections` or at `indices`.
    pub fn hsplit(&self, sections: i64) -> Result<Vec<Tensor>> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_hsplit(self.raw(), sections.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Cuts between columns, into equal `sections` or at `indices`.
    pub fn hsplit_indices(&self, indices: &[i64]) -> Result<Vec<Tensor>> {
        let indices = Array::new(Some(indices));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_hsplit_indices(
                self.raw(), indices.as_ptr(), indices.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Cuts between rows, into equal `sections` or at `indices`.
    pub fn vsplit(&self, sections: i64) -> Result<Vec<Tensor>> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_vsplit(self.raw(), sections.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Cuts between rows, into equal `sections` or at `indices`.
    pub fn vsplit_indices(&self, indices: &[i64]) -> Result<Vec<Tensor>> {
        let indices = Array::new(Some(indices));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_vsplit_indices(
                self.raw(), indices.as_ptr(), indices.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Cuts along the third dimension, into equal `sections` or at `indices`.
    pub fn dsplit(&self, sections: i64) -> Result<Vec<Tensor>> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_dsplit(self.raw(), sections.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Cuts along the third dimension, into equal `sections` or at `indices`.
    pub fn dsplit_indices(&self, indices: &[i64]) -> Result<Vec<Tensor>> {
        let indices = Array::new(Some(indices));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_dsplit_indices(
                self.raw(), indices.as_ptr(), indices.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Every slice along `dim`, without that dimension.
    pub fn unbind(&self, dim: i64) -> Result<Vec<Tensor>> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_unbind(self.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Like `chunk`, but autograd does not track the pieces as views.
    pub fn unsafe_chunk(&self, chunks: i64, dim: i64) -> Result<Vec<Tensor>> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_unsafe_chunk(
                self.raw(), chunks.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Like `split`, but autograd does not track the pieces as views.
    pub fn unsafe_split(&self, split_size: i64, dim: i64) -> Result<Vec<Tensor>> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_unsafe_split(
                self.raw(), split_size.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Coordinate grids from vectors, with "ij" indexing by default, or "xy".
    pub fn meshgrid(tensors: &[&Tensor], indexing: Option<&str>) -> Result<Vec<Tensor>> {
        let tensors = Array::new(Some(tensors));
        let indexing = Text::new(indexing)?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_meshgrid(
                tensors.as_ptr(), tensors.len(), indexing.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }
}
