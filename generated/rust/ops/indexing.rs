// Generated from the registry. Do not edit.
use crate::call::*;
use crate::*;

impl Tensor {
    /// The slices along `dim` that `index` lists.
    pub fn index_select(&self, dim: i64, index: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_index_select(self.raw(), dim.raw(), index.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Reads, for each position of `index`, the element that it names along `dim`.
    pub fn gather(&self, dim: i64, index: &Tensor, sparse_grad: bool) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_gather(
                self.raw(), dim.raw(), index.raw(), sparse_grad.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Reads elements by their index in the flattened tensor.
    pub fn take(&self, index: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_take(self.raw(), index.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Like `gather`, but `indices` broadcasts.
    pub fn take_along_dim(&self, indices: &Tensor, dim: Option<i64>) -> Result<Tensor> {
        let dim = dim.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_take_along_dim(
                self.raw(), indices.raw(), address(&dim), out0.slot()))?;
            out0.take()
        }
    }

    /// The elements where `mask` is true, as a vector.
    pub fn masked_select(&self, mask: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_masked_select(self.raw(), mask.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The indices of the non-zero elements, one element a row.
    pub fn nonzero(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_nonzero(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The indices of the non-zero elements, one element a row.
    pub fn argwhere(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_argwhere(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The indices of the non-zero elements, cut or padded to `size` rows.
    pub fn nonzero_static(&self, size: i64, fill_value: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_nonzero_static(
                self.raw(), size.raw(), fill_value.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Puts `value` where `mask` is true.
    pub fn masked_fill(&self, mask: &Tensor, value: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_masked_fill(
                self.raw(), mask.raw(), value.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `masked_fill`. Puts `value` where `mask` is true.
    pub fn masked_fill_(&self, mask: &Tensor, value: impl Into<Scalar>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_masked_fill_(self.raw(), mask.raw(), value.into().raw()))
        }
    }

    /// Puts `value` where `mask` is true.
    pub fn masked_fill_tensor(&self, mask: &Tensor, value: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_masked_fill_tensor(
                self.raw(), mask.raw(), value.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `masked_fill`. Puts `value` where `mask` is true.
    pub fn masked_fill_tensor_(&self, mask: &Tensor, value: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_masked_fill_tensor_(self.raw(), mask.raw(), value.raw()))
        }
    }

    /// Puts successive elements of `source` where `mask` is true.
    pub fn masked_scatter(&self, mask: &Tensor, source: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_masked_scatter(
                self.raw(), mask.raw(), source.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `masked_scatter`. Puts successive elements of `source` where `mask` is
    /// true.
    pub fn masked_scatter_(&self, mask: &Tensor, source: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_masked_scatter_(self.raw(), mask.raw(), source.raw()))
        }
    }

    /// Puts `value` in the slices along `dim` that `index` lists.
    pub fn index_fill(&self, dim: i64, index: &Tensor, value: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_index_fill(
                self.raw(), dim.raw(), index.raw(), value.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `index_fill`. Puts `value` in the slices along `dim` that `index`
    /// lists.
    pub fn index_fill_(&self, dim: i64, index: &Tensor, value: impl Into<Scalar>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_index_fill_(
                self.raw(), dim.raw(), index.raw(), value.into().raw()))
        }
    }

    /// Puts `value` in the slices along `dim` that `index` lists.
    pub fn index_fill_tensor(&self, dim: i64, index: &Tensor, value: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_index_fill_tensor(
                self.raw(), dim.raw(), index.raw(), value.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `index_fill`. Puts `value` in the slices along `dim` that `index`
    /// lists.
    pub fn index_fill_tensor_(&self, dim: i64, index: &Tensor, value: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_index_fill_tensor_(
                self.raw(), dim.raw(), index.raw(), value.raw()))
        }
    }

    /// Puts the slices of `source` at the positions along `dim` that `index` lists.
    pub fn index_copy(&self, dim: i64, index: &Tensor, source: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_index_copy(
                self.raw(), dim.raw(), index.raw(), source.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `index_copy`. Puts the slices of `source` at the positions along `dim`
    /// that `index` lists.
    pub fn index_copy_(&self, dim: i64, index: &Tensor, source: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_index_copy_(self.raw(), dim.raw(), index.raw(), source.raw()))
        }
    }

    /// Adds `alpha` times the slices of `source` at the positions along `dim` that `index` lists.
    pub fn index_add(
        &self, dim: i64, index: &Tensor, source: &Tensor,
        alpha: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_index_add(
                self.raw(), dim.raw(), index.raw(), source.raw(), alpha.into().raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `index_add`. Adds `alpha` times the slices of `source` at the positions
    /// along `dim` that `index` lists.
    pub fn index_add_(
        &self, dim: i64, index: &Tensor, source: &Tensor, alpha: impl Into<Scalar>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_index_add_(
                self.raw(), dim.raw(), index.raw(), source.raw(), alpha.into().raw()))
        }
    }

    /// Combines the slices of `source` into the positions that `index` lists, by "prod", "mean",
    /// "amax" or "amin".
    pub fn index_reduce(
        &self, dim: i64, index: &Tensor, source: &Tensor, reduce: &str,
        include_self: bool) -> Result<Tensor> {
        let reduce = Text::new(Some(reduce))?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_index_reduce(
                self.raw(), dim.raw(), index.raw(), source.raw(), reduce.as_ptr(),
                include_self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `index_reduce`. Combines the slices of `source` into the positions that
    /// `index` lists, by "prod", "mean", "amax" or "amin".
    pub fn index_reduce_(
        &self, dim: i64, index: &Tensor, source: &Tensor, reduce: &str,
        include_self: bool) -> Result<()> {
        let reduce = Text::new(Some(reduce))?;
        unsafe {
            writing(|| sys::opsmith_index_reduce_(
                self.raw(), dim.raw(), index.raw(), source.raw(), reduce.as_ptr(),
                include_self.raw()))
        }
    }

    /// Puts `values` at the positions that one index tensor a dimension gives, or adds them.
    pub fn index_put(
        &self, indices: &[Option<&Tensor>], values: &Tensor, accumulate: bool) -> Result<Tensor> {
        let indices = Array::new(Some(indices));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_index_put(
                self.raw(), indices.as_ptr(), indices.len(), values.raw(), accumulate.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `index_put`. Puts `values` at the positions that one index tensor a
    /// dimension gives, or adds them.
    pub fn index_put_(
        &self, indices: &[Option<&Tensor>], values: &Tensor, accumulate: bool) -> Result<()> {
        let indices = Array::new(Some(indices));
        unsafe {
            writing(|| sys::opsmith_index_put_(
                self.raw(), indices.as_ptr(), indices.len(), values.raw(), accumulate.raw()))
        }
    }

    /// Puts `source` at indices of the flattened tensor, or adds it.
    pub fn put(&self, index: &Tensor, source: &Tensor, accumulate: bool) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_put(
                self.raw(), index.raw(), source.raw(), accumulate.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `put`. Puts `source` at indices of the flattened tensor, or adds it.
    pub fn put_(&self, index: &Tensor, source: &Tensor, accumulate: bool) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_put_(self.raw(), index.raw(), source.raw(), accumulate.raw()))
        }
    }

    /// Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse
    /// of `gather`.
    pub fn scatter(&self, dim: i64, index: &Tensor, src: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_scatter(
                self.raw(), dim.raw(), index.raw(), src.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `scatter`. Writes each element of `src`, or `value`, where `index`
    /// names along `dim`. It is the reverse of `gather`.
    pub fn scatter_(&self, dim: i64, index: &Tensor, src: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_scatter_(self.raw(), dim.raw(), index.raw(), src.raw()))
        }
    }

    /// Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse
    /// of `gather`.
    pub fn scatter_value(
        &self, dim: i64, index: &Tensor, value: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_scatter_value(
                self.raw(), dim.raw(), index.raw(), value.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `scatter`. Writes each element of `src`, or `value`, where `index`
    /// names along `dim`. It is the reverse of `gather`.
    pub fn scatter_value_(&self, dim: i64, index: &Tensor, value: impl Into<Scalar>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_scatter_value_(
                self.raw(), dim.raw(), index.raw(), value.into().raw()))
        }
    }

    /// Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse
    /// of `gather`.
    pub fn scatter_src_reduce(
        &self, dim: i64, index: &Tensor, src: &Tensor, reduce: &str) -> Result<Tensor> {
        let reduce = Text::new(Some(reduce))?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_scatter_src_reduce(
                self.raw(), dim.raw(), index.raw(), src.raw(), reduce.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `scatter`. Writes each element of `src`, or `value`, where `index`
    /// names along `dim`. It is the reverse of `gather`.
    pub fn scatter_src_reduce_(
        &self, dim: i64, index: &Tensor, src: &Tensor, reduce: &str) -> Result<()> {
        let reduce = Text::new(Some(reduce))?;
        unsafe {
            writing(|| sys::opsmith_scatter_src_reduce_(
                self.raw(), dim.raw(), index.raw(), src.raw(), reduce.as_ptr()))
        }
    }

    /// Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse
    /// of `gather`.
    pub fn scatter_value_reduce(
        &self, dim: i64, index: &Tensor, value: impl Into<Scalar>, reduce: &str) -> Result<Tensor> {
        let reduce = Text::new(Some(reduce))?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_scatter_value_reduce(
                self.raw(), dim.raw(), index.raw(), value.into().raw(), reduce.as_ptr(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `scatter`. Writes each element of `src`, or `value`, where `index`
    /// names along `dim`. It is the reverse of `gather`.
    pub fn scatter_value_reduce_(
        &self, dim: i64, index: &Tensor, value: impl Into<Scalar>, reduce: &str) -> Result<()> {
        let reduce = Text::new(Some(reduce))?;
        unsafe {
            writing(|| sys::opsmith_scatter_value_reduce_(
                self.raw(), dim.raw(), index.raw(), value.into().raw(), reduce.as_ptr()))
        }
    }

    /// Adds each element of `src` where `index` names along `dim`.
    pub fn scatter_add(&self, dim: i64, index: &Tensor, src: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_scatter_add(
                self.raw(), dim.raw(), index.raw(), src.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `scatter_add`. Adds each element of `src` where `index` names along
    /// `dim`.
    pub fn scatter_add_(&self, dim: i64, index: &Tensor, src: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_scatter_add_(self.raw(), dim.raw(), index.raw(), src.raw()))
        }
    }

    /// Combines each element of `src` into the place that `index` names, by "sum", "prod", "mean",
    /// "amax" or "amin".
    pub fn scatter_reduce(
        &self, dim: i64, index: &Tensor, src: &Tensor, reduce: &str,
        include_self: bool) -> Result<Tensor> {
        let reduce = Text::new(Some(reduce))?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_scatter_reduce(
                self.raw(), dim.raw(), index.raw(), src.raw(), reduce.as_ptr(),
                include_self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `scatter_reduce`. Combines each element of `src` into the place that
    /// `index` names, by "sum", "prod", "mean", "amax" or "amin".
    pub fn scatter_reduce_(
        &self, dim: i64, index: &Tensor, src: &Tensor, reduce: &str,
        include_self: bool) -> Result<()> {
        let reduce = Text::new(Some(reduce))?;
        unsafe {
            writing(|| sys::opsmith_scatter_reduce_(
                self.raw(), dim.raw(), index.raw(), src.raw(), reduce.as_ptr(), include_self.raw()))
        }
    }

    /// A copy of the input with `src` in the slice that `select` would give.
    pub fn select_scatter(&self, src: &Tensor, dim: i64, index: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_select_scatter(
                self.raw(), src.raw(), dim.raw(), index.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of the input with `src` in the slice `start:end:step` along `dim`.
    pub fn slice_scatter(
        &self, src: &Tensor, dim: i64, start: Option<i64>, end: Option<i64>,
        step: i64) -> Result<Tensor> {
        let start = start.map(Raw::raw);
        let end = end.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_slice_scatter(
                self.raw(), src.raw(), dim.raw(), address(&start), address(&end), step.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of the input with `src` on a diagonal.
    pub fn diagonal_scatter(
        &self, src: &Tensor, offset: i64, dim1: i64, dim2: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_diagonal_scatter(
                self.raw(), src.raw(), offset.raw(), dim1.raw(), dim2.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of the input with `src` in the view that `as_strided` would give.
    pub fn as_strided_scatter(
        &self, src: &Tensor, size: &[i64], stride: &[i64],
        storage_offset: Option<i64>) -> Result<Tensor> {
        let size = Array::new(Some(size));
        let stride = Array::new(Some(stride));
        let storage_offset = storage_offset.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_as_strided_scatter(
                self.raw(), src.raw(), size.as_ptr(), size.len(), stride.as_ptr(), stride.len(),
                address(&storage_offset), out0.slot()))?;
            out0.take()
        }
    }
}
