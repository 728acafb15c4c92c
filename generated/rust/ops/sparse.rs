// Generated from the registry. Do not edit.
use super::*;

impl Tensor {
    /// A COO tensor with a value at each column of `indices`. Values at one place add up. `size`
    /// defaults to the least that holds them.
    #[inline]
    pub fn sparse_coo(
        indices: &Tensor, values: &Tensor, size: Option<&[i64]>,
        is_coalesced: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let size = Numbers(size);
        let is_coalesced = is_coalesced.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_sparse_coo(
                indices.raw(), values.raw(), size.as_ptr(), size.len(),
                crate::call::address(&is_coalesced), out0.slot()))?;
            out0.take()
        }
    }

    /// A CSR tensor, whose row `i` has the values from `crow_indices[i]` to `crow_indices[i + 1]`,
    /// in rising columns.
    #[inline]
    pub fn sparse_csr(
        crow_indices: &Tensor, col_indices: &Tensor, values: &Tensor,
        size: Option<&[i64]>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let size = Numbers(size);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_sparse_csr(
                crow_indices.raw(), col_indices.raw(), values.raw(), size.as_ptr(), size.len(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The non-zero elements as a sparse tensor, by default a COO one.
    #[inline]
    pub fn to_sparse(&self, layout: Option<Layout>, dense_dim: Option<i64>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let layout = layout.map(Raw::raw);
        let dense_dim = dense_dim.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_to_sparse(
                self.raw(), crate::call::address(&layout), crate::call::address(&dense_dim),
                out0.slot()))?;
            out0.take()
        }
    }

    /// A COO tensor whose values are the non-zero slices at the first `sparse_dim` dimensions.
    #[inline]
    pub fn to_sparse_dims(&self, sparse_dim: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_to_sparse_dims(
                self.raw(), sparse_dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The non-zero elements as a CSR tensor.
    #[inline]
    pub fn to_sparse_csr(&self, dense_dim: Option<i64>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dense_dim = dense_dim.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_to_sparse_csr(
                self.raw(), crate::call::address(&dense_dim), out0.slot()))?;
            out0.take()
        }
    }

    /// A COO tensor with its indices in order, and each of them once.
    #[inline]
    pub fn coalesce(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_coalesce(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether a COO tensor is known to be as `coalesce` leaves it.
    #[inline]
    pub fn is_coalesced(&self) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_is_coalesced(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether the tensor has the CSR layout.
    #[inline]
    pub fn is_sparse_csr(&self) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_is_sparse_csr(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// How many dimensions the indices span.
    #[inline]
    pub fn sparse_dim(&self) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_sparse_dim(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// How many dimensions each value spans.
    #[inline]
    pub fn dense_dim(&self) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_dense_dim(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// How many values are stored.
    #[inline]
    pub fn sparse_nnz(&self) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_sparse_nnz(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of a coalesced COO tensor's indices, one column for each value.
    #[inline]
    pub fn sparse_indices(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_sparse_indices(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of any COO tensor's indices, which may repeat.
    #[inline]
    pub fn sparse_stored_indices(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_sparse_stored_indices(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of where each row of a CSR tensor starts among its values.
    #[inline]
    pub fn crow_indices(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_crow_indices(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of the column of each of a CSR tensor's values.
    #[inline]
    pub fn col_indices(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_col_indices(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The values of a CSR or a coalesced COO tensor, through which gradients flow.
    #[inline]
    pub fn sparse_values(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_sparse_values(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The values of any COO tensor, with no history.
    #[inline]
    pub fn sparse_stored_values(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_sparse_stored_values(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The elements at the places that the sparse `mask` has, in its layout.
    #[inline]
    pub fn sparse_mask(&self, mask: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_sparse_mask(self.raw(), mask.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The product of a sparse matrix and another, with a sparse gradient. For CSR on the CPU,
    /// `reduce` may be `sum`, `mean`, `amax` or `amin`.
    #[inline]
    pub fn sparse_mm(mat1: &Tensor, mat2: &Tensor, reduce: Option<&str>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let reduce = Text::new(reduce)?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_sparse_mm(
                mat1.raw(), mat2.raw(), reduce.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// `addmm` for a sparse `mat1`, with a sparse gradient.
    #[inline]
    pub fn sparse_addmm(
        mat: &Tensor, mat1: &Tensor, mat2: &Tensor, beta: impl Into<Scalar>,
        alpha: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_sparse_addmm(
                mat.raw(), mat1.raw(), mat2.raw(), beta.into().raw(), alpha.into().raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// `beta * input + alpha * (mat1 @ mat2)`, at only the places that the CSR input has.
    #[inline]
    pub fn sparse_sampled_addmm(
        &self, mat1: &Tensor, mat2: &Tensor, beta: impl Into<Scalar>,
        alpha: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_sparse_sampled_addmm(
                self.raw(), mat1.raw(), mat2.raw(), beta.into().raw(), alpha.into().raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The sum of a COO tensor, or its sums along `dim`. It is dense if no sparse dimension is
    /// left.
    #[inline]
    pub fn sparse_sum(&self, dim: Option<&[i64]>, dtype: Option<DType>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = Numbers(dim);
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_sparse_sum(
                self.raw(), dim.as_ptr(), dim.len(), crate::call::address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// `softmax` of a COO tensor, whose absent elements count as minus infinity.
    #[inline]
    pub fn sparse_softmax(&self, dim: i64, dtype: Option<DType>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_sparse_softmax(
                self.raw(), dim.raw(), crate::call::address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// The logarithm of `sparse.softmax`.
    #[inline]
    pub fn sparse_log_softmax(&self, dim: i64, dtype: Option<DType>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_sparse_log_softmax(
                self.raw(), dim.raw(), crate::call::address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// `sparse_coo` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn sparse_coo_with<'a>(indices: &'a Tensor, values: &'a Tensor) -> SparseCooCall<'a> {
        SparseCooCall::new(indices, values, None, None)
    }

    /// `sparse_csr` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn sparse_csr_with<'a>(
        crow_indices: &'a Tensor, col_indices: &'a Tensor,
        values: &'a Tensor) -> SparseCsrCall<'a> {
        SparseCsrCall::new(crow_indices, col_indices, values, None)
    }

    /// `to_sparse` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn to_sparse_with<'a>(&'a self) -> ToSparseCall<'a> {
        ToSparseCall::new(self, None, None)
    }

    /// `to_sparse_csr` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn to_sparse_csr_with<'a>(&'a self) -> ToSparseCsrCall<'a> {
        ToSparseCsrCall::new(self, None)
    }

    /// `sparse_mm` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn sparse_mm_with<'a>(mat1: &'a Tensor, mat2: &'a Tensor) -> SparseMmCall<'a> {
        SparseMmCall::new(mat1, mat2, None)
    }

    /// `sparse_addmm` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn sparse_addmm_with<'a>(
        mat: &'a Tensor, mat1: &'a Tensor, mat2: &'a Tensor) -> SparseAddmmCall<'a> {
        SparseAddmmCall::new(mat, mat1, mat2, Scalar::Int(1), Scalar::Int(1))
    }

    /// `sparse_sampled_addmm` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn sparse_sampled_addmm_with<'a>(
        &'a self, mat1: &'a Tensor, mat2: &'a Tensor) -> SparseSampledAddmmCall<'a> {
        SparseSampledAddmmCall::new(self, mat1, mat2, Scalar::Int(1), Scalar::Int(1))
    }

    /// `sparse_sum` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn sparse_sum_with<'a>(&'a self) -> SparseSumCall<'a> {
        SparseSumCall::new(self, None, None)
    }

    /// `sparse_softmax` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn sparse_softmax_with<'a>(&'a self, dim: i64) -> SparseSoftmaxCall<'a> {
        SparseSoftmaxCall::new(self, dim, None)
    }

    /// `sparse_log_softmax` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn sparse_log_softmax_with<'a>(&'a self, dim: i64) -> SparseLogSoftmaxCall<'a> {
        SparseLogSoftmaxCall::new(self, dim, None)
    }
}

pub mod calls {
    use super::*;

    crate::call::builder! {
        SparseCooCall = Tensor::sparse_coo, (
            indices: &'a Tensor, values: &'a Tensor, size: Option<&'a [i64]>,
            is_coalesced: Option<bool>) -> Tensor;
        size(value: &'a [i64]) { size = Some(value) }
        is_coalesced(value: bool) { is_coalesced = Some(value) }
    }

    crate::call::builder! {
        SparseCsrCall = Tensor::sparse_csr, (
            crow_indices: &'a Tensor, col_indices: &'a Tensor, values: &'a Tensor,
            size: Option<&'a [i64]>) -> Tensor;
        size(value: &'a [i64]) { size = Some(value) }
    }

    crate::call::builder! {
        ToSparseCall = Tensor::to_sparse, (
            self_: &'a Tensor, layout: Option<Layout>, dense_dim: Option<i64>) -> Tensor;
        layout(value: Layout) { layout = Some(value) }
        dense_dim(value: i64) { dense_dim = Some(value) }
    }

    crate::call::builder! {
        ToSparseCsrCall = Tensor::to_sparse_csr, (
            self_: &'a Tensor, dense_dim: Option<i64>) -> Tensor;
        dense_dim(value: i64) { dense_dim = Some(value) }
    }

    crate::call::builder! {
        SparseMmCall = Tensor::sparse_mm, (
            mat1: &'a Tensor, mat2: &'a Tensor, reduce: Option<&'a str>) -> Tensor;
        reduce(value: &'a str) { reduce = Some(value) }
    }

    crate::call::builder! {
        SparseAddmmCall = Tensor::sparse_addmm, (
            mat: &'a Tensor, mat1: &'a Tensor, mat2: &'a Tensor, beta: Scalar,
            alpha: Scalar) -> Tensor;
        beta(value: impl Into<Scalar>) { beta = value.into() }
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        SparseSampledAddmmCall = Tensor::sparse_sampled_addmm, (
            self_: &'a Tensor, mat1: &'a Tensor, mat2: &'a Tensor, beta: Scalar,
            alpha: Scalar) -> Tensor;
        beta(value: impl Into<Scalar>) { beta = value.into() }
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        SparseSumCall = Tensor::sparse_sum, (
            self_: &'a Tensor, dim: Option<&'a [i64]>, dtype: Option<DType>) -> Tensor;
        dim(value: &'a [i64]) { dim = Some(value) }
        dtype(value: DType) { dtype = Some(value) }
    }

    crate::call::builder! {
        SparseSoftmaxCall = Tensor::sparse_softmax, (
            self_: &'a Tensor, dim: i64, dtype: Option<DType>) -> Tensor;
        dtype(value: DType) { dtype = Some(value) }
    }

    crate::call::builder! {
        SparseLogSoftmaxCall = Tensor::sparse_log_softmax, (
            self_: &'a Tensor, dim: i64, dtype: Option<DType>) -> Tensor;
        dtype(value: DType) { dtype = Some(value) }
    }
}
