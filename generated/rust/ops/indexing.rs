// Generated from the registry. Do not edit.
use super::*;

impl Tensor {
    /// The slices along `dim` that `index` lists.
    #[inline]
    pub fn index_select(&self, dim: i64, index: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_index_select(
                self.raw(), dim.raw(), index.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Reads, for each position of `index`, the element that it names along `dim`.
    #[inline]
    pub fn gather(&self, dim: i64, index: &Tensor, sparse_grad: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_gather(
                self.raw(), dim.raw(), index.raw(), sparse_grad.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Reads elements by their index in the flattened tensor.
    #[inline]
    pub fn take(&self, index: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_take(self.raw(), index.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Like `gather`, but `indices` broadcasts.
    #[inline]
    pub fn take_along_dim(&self, indices: &Tensor, dim: Option<i64>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = dim.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_take_along_dim(
                self.raw(), indices.raw(), crate::call::address(&dim), out0.slot()))?;
            out0.take()
        }
    }

    /// The elements where `mask` is true, as a vector.
    #[inline]
    pub fn masked_select(&self, mask: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_masked_select(self.raw(), mask.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The indices of the non-zero elements, one element a row.
    #[inline]
    pub fn nonzero(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_nonzero(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The indices of the non-zero elements, one element a row.
    #[inline]
    pub fn argwhere(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_argwhere(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The indices of the non-zero elements, cut or padded to `size` rows.
    #[inline]
    pub fn nonzero_static(&self, size: i64, fill_value: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_nonzero_static(
                self.raw(), size.raw(), fill_value.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Puts `value` where `mask` is true.
    #[inline]
    pub fn masked_fill(&self, mask: &Tensor, value: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_masked_fill(
                self.raw(), mask.raw(), value.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `masked_fill`. Puts `value` where `mask` is true.
    #[inline]
    pub fn masked_fill_(&self, mask: &Tensor, value: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_masked_fill_(
                self.raw(), mask.raw(), value.into().raw()))
        }
    }

    /// Puts `value` where `mask` is true.
    #[inline]
    pub fn masked_fill_tensor(&self, mask: &Tensor, value: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_masked_fill_tensor(
                self.raw(), mask.raw(), value.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `masked_fill`. Puts `value` where `mask` is true.
    #[inline]
    pub fn masked_fill_tensor_(&self, mask: &Tensor, value: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_masked_fill_tensor_(
                self.raw(), mask.raw(), value.raw()))
        }
    }

    /// Puts successive elements of `source` where `mask` is true.
    #[inline]
    pub fn masked_scatter(&self, mask: &Tensor, source: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_masked_scatter(
                self.raw(), mask.raw(), source.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `masked_scatter`. Puts successive elements of `source` where `mask` is
    /// true.
    #[inline]
    pub fn masked_scatter_(&self, mask: &Tensor, source: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_masked_scatter_(self.raw(), mask.raw(), source.raw()))
        }
    }

    /// Puts `value` in the slices along `dim` that `index` lists.
    #[inline]
    pub fn index_fill(&self, dim: i64, index: &Tensor, value: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_index_fill(
                self.raw(), dim.raw(), index.raw(), value.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `index_fill`. Puts `value` in the slices along `dim` that `index`
    /// lists.
    #[inline]
    pub fn index_fill_(&self, dim: i64, index: &Tensor, value: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_index_fill_(
                self.raw(), dim.raw(), index.raw(), value.into().raw()))
        }
    }

    /// Puts `value` in the slices along `dim` that `index` lists.
    #[inline]
    pub fn index_fill_tensor(&self, dim: i64, index: &Tensor, value: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_index_fill_tensor(
                self.raw(), dim.raw(), index.raw(), value.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `index_fill`. Puts `value` in the slices along `dim` that `index`
    /// lists.
    #[inline]
    pub fn index_fill_tensor_(&self, dim: i64, index: &Tensor, value: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_index_fill_tensor_(
                self.raw(), dim.raw(), index.raw(), value.raw()))
        }
    }

    /// Puts the slices of `source` at the positions along `dim` that `index` lists.
    #[inline]
    pub fn index_copy(&self, dim: i64, index: &Tensor, source: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_index_copy(
                self.raw(), dim.raw(), index.raw(), source.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `index_copy`. Puts the slices of `source` at the positions along `dim`
    /// that `index` lists.
    #[inline]
    pub fn index_copy_(&self, dim: i64, index: &Tensor, source: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_index_copy_(
                self.raw(), dim.raw(), index.raw(), source.raw()))
        }
    }

    /// Adds `alpha` times the slices of `source` at the positions along `dim` that `index` lists.
    #[inline]
    pub fn index_add(
        &self, dim: i64, index: &Tensor, source: &Tensor,
        alpha: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_index_add(
                self.raw(), dim.raw(), index.raw(), source.raw(), alpha.into().raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `index_add`. Adds `alpha` times the slices of `source` at the positions
    /// along `dim` that `index` lists.
    #[inline]
    pub fn index_add_(
        &self, dim: i64, index: &Tensor, source: &Tensor, alpha: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_index_add_(
                self.raw(), dim.raw(), index.raw(), source.raw(), alpha.into().raw()))
        }
    }

    /// Combines the slices of `source` into the positions that `index` lists, by "prod", "mean",
    /// "amax" or "amin".
    #[inline]
    pub fn index_reduce(
        &self, dim: i64, index: &Tensor, source: &Tensor, reduce: &str,
        include_self: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let reduce = Text::new(Some(reduce))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_index_reduce(
                self.raw(), dim.raw(), index.raw(), source.raw(), reduce.as_ptr(),
                include_self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `index_reduce`. Combines the slices of `source` into the positions that
    /// `index` lists, by "prod", "mean", "amax" or "amin".
    #[inline]
    pub fn index_reduce_(
        &self, dim: i64, index: &Tensor, source: &Tensor, reduce: &str,
        include_self: bool) -> Result<()> {
        sys::LIBRARY.start()?;
        let reduce = Text::new(Some(reduce))?;
        unsafe {
            crate::call::check(sys::opsmith_index_reduce_(
                self.raw(), dim.raw(), index.raw(), source.raw(), reduce.as_ptr(),
                include_self.raw()))
        }
    }

    /// Puts `values` at the positions that one index tensor a dimension gives, or adds them.
    #[inline]
    pub fn index_put(
        &self, indices: &[Option<&Tensor>], values: &Tensor, accumulate: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let indices = Array::new(Some(indices));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_index_put(
                self.raw(), indices.as_ptr(), indices.len(), values.raw(), accumulate.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `index_put`. Puts `values` at the positions that one index tensor a
    /// dimension gives, or adds them.
    #[inline]
    pub fn index_put_(
        &self, indices: &[Option<&Tensor>], values: &Tensor, accumulate: bool) -> Result<()> {
        sys::LIBRARY.start()?;
        let indices = Array::new(Some(indices));
        unsafe {
            crate::call::check(sys::opsmith_index_put_(
                self.raw(), indices.as_ptr(), indices.len(), values.raw(), accumulate.raw()))
        }
    }

    /// Puts `source` at indices of the flattened tensor, or adds it.
    #[inline]
    pub fn put(&self, index: &Tensor, source: &Tensor, accumulate: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_put(
                self.raw(), index.raw(), source.raw(), accumulate.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `put`. Puts `source` at indices of the flattened tensor, or adds it.
    #[inline]
    pub fn put_(&self, index: &Tensor, source: &Tensor, accumulate: bool) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_put_(
                self.raw(), index.raw(), source.raw(), accumulate.raw()))
        }
    }

    /// Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse
    /// of `gather`.
    #[inline]
    pub fn scatter(&self, dim: i64, index: &Tensor, src: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_scatter(
                self.raw(), dim.raw(), index.raw(), src.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `scatter`. Writes each element of `src`, or `value`, where `index`
    /// names along `dim`. It is the reverse of `gather`.
    #[inline]
    pub fn scatter_(&self, dim: i64, index: &Tensor, src: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_scatter_(self.raw(), dim.raw(), index.raw(), src.raw()))
        }
    }

    /// Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse
    /// of `gather`.
    #[inline]
    pub fn scatter_value(
        &self, dim: i64, index: &Tensor, value: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_scatter_value(
                self.raw(), dim.raw(), index.raw(), value.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `scatter`. Writes each element of `src`, or `value`, where `index`
    /// names along `dim`. It is the reverse of `gather`.
    #[inline]
    pub fn scatter_value_(&self, dim: i64, index: &Tensor, value: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_scatter_value_(
                self.raw(), dim.raw(), index.raw(), value.into().raw()))
        }
    }

    /// Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse
    /// of `gather`.
    #[inline]
    pub fn scatter_src_reduce(
        &self, dim: i64, index: &Tensor, src: &Tensor, reduce: &str) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let reduce = Text::new(Some(reduce))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_scatter_src_reduce(
                self.raw(), dim.raw(), index.raw(), src.raw(), reduce.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `scatter`. Writes each element of `src`, or `value`, where `index`
    /// names along `dim`. It is the reverse of `gather`.
    #[inline]
    pub fn scatter_src_reduce_(
        &self, dim: i64, index: &Tensor, src: &Tensor, reduce: &str) -> Result<()> {
        sys::LIBRARY.start()?;
        let reduce = Text::new(Some(reduce))?;
        unsafe {
            crate::call::check(sys::opsmith_scatter_src_reduce_(
                self.raw(), dim.raw(), index.raw(), src.raw(), reduce.as_ptr()))
        }
    }

    /// Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse
    /// of `gather`.
    #[inline]
    pub fn scatter_value_reduce(
        &self, dim: i64, index: &Tensor, value: impl Into<Scalar>, reduce: &str) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let reduce = Text::new(Some(reduce))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_scatter_value_reduce(
                self.raw(), dim.raw(), index.raw(), value.into().raw(), reduce.as_ptr(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `scatter`. Writes each element of `src`, or `value`, where `index`
    /// names along `dim`. It is the reverse of `gather`.
    #[inline]
    pub fn scatter_value_reduce_(
        &self, dim: i64, index: &Tensor, value: impl Into<Scalar>, reduce: &str) -> Result<()> {
        sys::LIBRARY.start()?;
        let reduce = Text::new(Some(reduce))?;
        unsafe {
            crate::call::check(sys::opsmith_scatter_value_reduce_(
                self.raw(), dim.raw(), index.raw(), value.into().raw(), reduce.as_ptr()))
        }
    }

    /// Adds each element of `src` where `index` names along `dim`.
    #[inline]
    pub fn scatter_add(&self, dim: i64, index: &Tensor, src: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_scatter_add(
                self.raw(), dim.raw(), index.raw(), src.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `scatter_add`. Adds each element of `src` where `index` names along
    /// `dim`.
    #[inline]
    pub fn scatter_add_(&self, dim: i64, index: &Tensor, src: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_scatter_add_(
                self.raw(), dim.raw(), index.raw(), src.raw()))
        }
    }

    /// Combines each element of `src` into the place that `index` names, by "sum", "prod", "mean",
    /// "amax" or "amin".
    #[inline]
    pub fn scatter_reduce(
        &self, dim: i64, index: &Tensor, src: &Tensor, reduce: &str,
        include_self: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let reduce = Text::new(Some(reduce))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_scatter_reduce(
                self.raw(), dim.raw(), index.raw(), src.raw(), reduce.as_ptr(),
                include_self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `scatter_reduce`. Combines each element of `src` into the place that
    /// `index` names, by "sum", "prod", "mean", "amax" or "amin".
    #[inline]
    pub fn scatter_reduce_(
        &self, dim: i64, index: &Tensor, src: &Tensor, reduce: &str,
        include_self: bool) -> Result<()> {
        sys::LIBRARY.start()?;
        let reduce = Text::new(Some(reduce))?;
        unsafe {
            crate::call::check(sys::opsmith_scatter_reduce_(
                self.raw(), dim.raw(), index.raw(), src.raw(), reduce.as_ptr(), include_self.raw()))
        }
    }

    /// A copy of the input with `src` in the slice that `select` would give.
    #[inline]
    pub fn select_scatter(&self, src: &Tensor, dim: i64, index: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_select_scatter(
                self.raw(), src.raw(), dim.raw(), index.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of the input with `src` in the slice `start:end:step` along `dim`.
    #[inline]
    pub fn slice_scatter(
        &self, src: &Tensor, dim: i64, start: Option<i64>, end: Option<i64>,
        step: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let start = start.map(Raw::raw);
        let end = end.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_slice_scatter(
                self.raw(), src.raw(), dim.raw(), crate::call::address(&start),
                crate::call::address(&end), step.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of the input with `src` on a diagonal.
    #[inline]
    pub fn diagonal_scatter(
        &self, src: &Tensor, offset: i64, dim1: i64, dim2: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_diagonal_scatter(
                self.raw(), src.raw(), offset.raw(), dim1.raw(), dim2.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of the input with `src` in the view that `as_strided` would give.
    #[inline]
    pub fn as_strided_scatter(
        &self, src: &Tensor, size: &[i64], stride: &[i64],
        storage_offset: Option<i64>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let size = Numbers(Some(size));
        let stride = Numbers(Some(stride));
        let storage_offset = storage_offset.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_as_strided_scatter(
                self.raw(), src.raw(), size.as_ptr(), size.len(), stride.as_ptr(), stride.len(),
                crate::call::address(&storage_offset), out0.slot()))?;
            out0.take()
        }
    }

    /// `gather` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn gather_with<'a>(&'a self, dim: i64, index: &'a Tensor) -> GatherCall<'a> {
        GatherCall::new(self, dim, index, false)
    }

    /// `take_along_dim` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn take_along_dim_with<'a>(&'a self, indices: &'a Tensor) -> TakeAlongDimCall<'a> {
        TakeAlongDimCall::new(self, indices, None)
    }

    /// `nonzero_static` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn nonzero_static_with<'a>(&'a self, size: i64) -> NonzeroStaticCall<'a> {
        NonzeroStaticCall::new(self, size, -1)
    }

    /// `index_add` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn index_add_with<'a>(
        &'a self, dim: i64, index: &'a Tensor, source: &'a Tensor) -> IndexAddCall<'a> {
        IndexAddCall::new(self, dim, index, source, Scalar::Int(1))
    }

    /// `index_add_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn index_add_with_<'a>(
        &'a self, dim: i64, index: &'a Tensor, source: &'a Tensor) -> IndexAddInPlaceCall<'a> {
        IndexAddInPlaceCall::new(self, dim, index, source, Scalar::Int(1))
    }

    /// `index_reduce` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn index_reduce_with<'a>(
        &'a self, dim: i64, index: &'a Tensor, source: &'a Tensor,
        reduce: &'a str) -> IndexReduceCall<'a> {
        IndexReduceCall::new(self, dim, index, source, reduce, true)
    }

    /// `index_reduce_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn index_reduce_with_<'a>(
        &'a self, dim: i64, index: &'a Tensor, source: &'a Tensor,
        reduce: &'a str) -> IndexReduceInPlaceCall<'a> {
        IndexReduceInPlaceCall::new(self, dim, index, source, reduce, true)
    }

    /// `index_put` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn index_put_with<'a>(
        &'a self, indices: &'a [Option<&'a Tensor>], values: &'a Tensor) -> IndexPutCall<'a> {
        IndexPutCall::new(self, indices, values, false)
    }

    /// `index_put_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn index_put_with_<'a>(
        &'a self, indices: &'a [Option<&'a Tensor>],
        values: &'a Tensor) -> IndexPutInPlaceCall<'a> {
        IndexPutInPlaceCall::new(self, indices, values, false)
    }

    /// `put` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn put_with<'a>(&'a self, index: &'a Tensor, source: &'a Tensor) -> PutCall<'a> {
        PutCall::new(self, index, source, false)
    }

    /// `put_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn put_with_<'a>(&'a self, index: &'a Tensor, source: &'a Tensor) -> PutInPlaceCall<'a> {
        PutInPlaceCall::new(self, index, source, false)
    }

    /// `scatter_reduce` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn scatter_reduce_with<'a>(
        &'a self, dim: i64, index: &'a Tensor, src: &'a Tensor,
        reduce: &'a str) -> ScatterReduceCall<'a> {
        ScatterReduceCall::new(self, dim, index, src, reduce, true)
    }

    /// `scatter_reduce_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn scatter_reduce_with_<'a>(
        &'a self, dim: i64, index: &'a Tensor, src: &'a Tensor,
        reduce: &'a str) -> ScatterReduceInPlaceCall<'a> {
        ScatterReduceInPlaceCall::new(self, dim, index, src, reduce, true)
    }

    /// `slice_scatter` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn slice_scatter_with<'a>(&'a self, src: &'a Tensor) -> SliceScatterCall<'a> {
        SliceScatterCall::new(self, src, 0, None, None, 1)
    }

    /// `diagonal_scatter` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn diagonal_scatter_with<'a>(&'a self, src: &'a Tensor) -> DiagonalScatterCall<'a> {
        DiagonalScatterCall::new(self, src, 0, 0, 1)
    }

    /// `as_strided_scatter` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn as_strided_scatter_with<'a>(
        &'a self, src: &'a Tensor, size: &'a [i64], stride: &'a [i64]) -> AsStridedScatterCall<'a> {
        AsStridedScatterCall::new(self, src, size, stride, None)
    }
}

pub mod calls {
    use super::*;

    crate::call::builder! {
        GatherCall = Tensor::gather, (
            self_: &'a Tensor, dim: i64, index: &'a Tensor, sparse_grad: bool) -> Tensor;
        sparse_grad(value: bool) { sparse_grad = value }
    }

    crate::call::builder! {
        TakeAlongDimCall = Tensor::take_along_dim, (
            self_: &'a Tensor, indices: &'a Tensor, dim: Option<i64>) -> Tensor;
        dim(value: i64) { dim = Some(value) }
    }

    crate::call::builder! {
        NonzeroStaticCall = Tensor::nonzero_static, (
            self_: &'a Tensor, size: i64, fill_value: i64) -> Tensor;
        fill_value(value: i64) { fill_value = value }
    }

    crate::call::builder! {
        IndexAddCall = Tensor::index_add, (
            self_: &'a Tensor, dim: i64, index: &'a Tensor, source: &'a Tensor,
            alpha: Scalar) -> Tensor;
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        IndexAddInPlaceCall = Tensor::index_add_, (
            self_: &'a Tensor, dim: i64, index: &'a Tensor, source: &'a Tensor,
            alpha: Scalar) -> ();
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        IndexReduceCall = Tensor::index_reduce, (
            self_: &'a Tensor, dim: i64, index: &'a Tensor, source: &'a Tensor,
            reduce: &'a str, include_self: bool) -> Tensor;
        include_self(value: bool) { include_self = value }
    }

    crate::call::builder! {
        IndexReduceInPlaceCall = Tensor::index_reduce_, (
            self_: &'a Tensor, dim: i64, index: &'a Tensor, source: &'a Tensor,
            reduce: &'a str, include_self: bool) -> ();
        include_self(value: bool) { include_self = value }
    }

    crate::call::builder! {
        IndexPutCall = Tensor::index_put, (
            self_: &'a Tensor, indices: &'a [Option<&'a Tensor>], values: &'a Tensor,
            accumulate: bool) -> Tensor;
        accumulate(value: bool) { accumulate = value }
    }

    crate::call::builder! {
        IndexPutInPlaceCall = Tensor::index_put_, (
            self_: &'a Tensor, indices: &'a [Option<&'a Tensor>], values: &'a Tensor,
            accumulate: bool) -> ();
        accumulate(value: bool) { accumulate = value }
    }

    crate::call::builder! {
        PutCall = Tensor::put, (
            self_: &'a Tensor, index: &'a Tensor, source: &'a Tensor, accumulate: bool) -> Tensor;
        accumulate(value: bool) { accumulate = value }
    }

    crate::call::builder! {
        PutInPlaceCall = Tensor::put_, (
            self_: &'a Tensor, index: &'a Tensor, source: &'a Tensor, accumulate: bool) -> ();
        accumulate(value: bool) { accumulate = value }
    }

    crate::call::builder! {
        ScatterReduceCall = Tensor::scatter_reduce, (
            self_: &'a Tensor, dim: i64, index: &'a Tensor, src: &'a Tensor,
            reduce: &'a str, include_self: bool) -> Tensor;
        include_self(value: bool) { include_self = value }
    }

    crate::call::builder! {
        ScatterReduceInPlaceCall = Tensor::scatter_reduce_, (
            self_: &'a Tensor, dim: i64, index: &'a Tensor, src: &'a Tensor, reduce: &'a str,
            include_self: bool) -> ();
        include_self(value: bool) { include_self = value }
    }

    crate::call::builder! {
        SliceScatterCall = Tensor::slice_scatter, (
            self_: &'a Tensor, src: &'a Tensor, dim: i64, start: Option<i64>,
            end: Option<i64>, step: i64) -> Tensor;
        dim(value: i64) { dim = value }
        start(value: i64) { start = Some(value) }
        end(value: i64) { end = Some(value) }
        step(value: i64) { step = value }
    }

    crate::call::builder! {
        DiagonalScatterCall = Tensor::diagonal_scatter, (
            self_: &'a Tensor, src: &'a Tensor, offset: i64, dim1: i64, dim2: i64) -> Tensor;
        offset(value: i64) { offset = value }
        dim1(value: i64) { dim1 = value }
        dim2(value: i64) { dim2 = value }
    }

    crate::call::builder! {
        AsStridedScatterCall = Tensor::as_strided_scatter, (
            self_: &'a Tensor, src: &'a Tensor, size: &'a [i64], stride: &'a [i64],
            storage_offset: Option<i64>) -> Tensor;
        storage_offset(value: i64) { storage_offset = Some(value) }
    }
}
