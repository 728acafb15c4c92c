// Generated from the registry. Do not edit.
use super::*;

impl Tensor {
    /// Sorts along `dim`, and gives each value's former index.
    #[inline]
    pub fn sort(
        &self, dim: i64, descending: bool, stable: Option<bool>) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let stable = stable.map(Raw::raw);
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_sort(
                self.raw(), dim.raw(), descending.raw(), crate::call::address(&stable),
                out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The indices that would sort along `dim`.
    #[inline]
    pub fn argsort(&self, dim: i64, descending: bool, stable: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_argsort(
                self.raw(), dim.raw(), descending.raw(), stable.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Sorts along the first dimension.
    #[inline]
    pub fn msort(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_msort(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The `k` largest, or smallest, values along `dim`, with their indices.
    #[inline]
    pub fn topk(&self, k: i64, dim: i64, largest: bool, sorted: bool) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_topk(
                self.raw(), k.raw(), dim.raw(), largest.raw(), sorted.raw(), out0.slot(),
                out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The `k`-th smallest value along `dim`, counting from one, with its index.
    #[inline]
    pub fn kthvalue(&self, k: i64, dim: i64, keepdim: bool) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_kthvalue(
                self.raw(), k.raw(), dim.raw(), keepdim.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Where each value would go in a sorted sequence to keep it sorted.
    #[inline]
    pub fn searchsorted(
        &self, sorted_sequence: &Tensor, out_int32: bool, right: bool,
        side: Option<&str>, sorter: Option<&Tensor>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let side = Text::new(side)?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_searchsorted(
                sorted_sequence.raw(), self.raw(), out_int32.raw(), right.raw(), side.as_ptr(),
                sorter.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Where each value would go in a sorted sequence to keep it sorted.
    #[inline]
    pub fn searchsorted_scalar(
        sorted_sequence: &Tensor, self_: impl Into<Scalar>, out_int32: bool,
        right: bool, side: Option<&str>, sorter: Option<&Tensor>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let side = Text::new(side)?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_searchsorted_scalar(
                sorted_sequence.raw(), self_.into().raw(), out_int32.raw(), right.raw(),
                side.as_ptr(), sorter.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The bucket between sorted `boundaries` in which each value falls.
    #[inline]
    pub fn bucketize(&self, boundaries: &Tensor, out_int32: bool, right: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_bucketize(
                self.raw(), boundaries.raw(), out_int32.raw(), right.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The bucket between sorted `boundaries` in which each value falls.
    #[inline]
    pub fn bucketize_scalar(
        self_: impl Into<Scalar>, boundaries: &Tensor, out_int32: bool,
        right: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_bucketize_scalar(
                self_.into().raw(), boundaries.raw(), out_int32.raw(), right.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The distinct values, each element's index among them, and their counts. A result that was
    /// not asked for is empty.
    #[inline]
    pub fn unique_flat(
        &self, sorted: bool, return_inverse: bool,
        return_counts: bool) -> Result<(Tensor, Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_unique_flat(
                self.raw(), sorted.raw(), return_inverse.raw(), return_counts.raw(), out0.slot(),
                out1.slot(), out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
        }
    }

    /// The distinct slices along `dim`, each slice's index among them, and their counts.
    #[inline]
    pub fn unique_dim(
        &self, dim: i64, sorted: bool, return_inverse: bool,
        return_counts: bool) -> Result<(Tensor, Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_unique_dim(
                self.raw(), dim.raw(), sorted.raw(), return_inverse.raw(), return_counts.raw(),
                out0.slot(), out1.slot(), out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
        }
    }

    /// One value from each run of equal neighbours, each element's run, and the runs' lengths.
    #[inline]
    pub fn unique_consecutive(
        &self, return_inverse: bool, return_counts: bool,
        dim: Option<i64>) -> Result<(Tensor, Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let dim = dim.map(Raw::raw);
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_unique_consecutive(
                self.raw(), return_inverse.raw(), return_counts.raw(),
                crate::call::address(&dim), out0.slot(), out1.slot(), out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
        }
    }

    /// How often each non-negative integer occurs, or the sum of its `weights`.
    #[inline]
    pub fn bincount(&self, weights: Option<&Tensor>, minlength: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_bincount(
                self.raw(), weights.raw(), minlength.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Counts the elements in `bins` equal bins from `min` to `max`.
    #[inline]
    pub fn histc(
        &self, bins: i64, min: impl Into<Scalar>, max: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_histc(
                self.raw(), bins.raw(), min.into().raw(), max.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Counts the elements in each bin, and gives the bins' edges.
    #[inline]
    pub fn histogram(
        &self, bins: &Tensor, weight: Option<&Tensor>, density: bool) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_histogram(
                self.raw(), bins.raw(), weight.raw(), density.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Counts the elements in each bin, and gives the bins' edges.
    #[inline]
    pub fn histogram_count(
        &self, bins: i64, range: Option<&[f64]>,
        weight: Option<&Tensor>, density: bool) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let range = Numbers(range);
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_histogram_count(
                self.raw(), bins.raw(), range.as_ptr(), range.len(), weight.raw(), density.raw(),
                out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Counts the points in a grid of bins, and gives each dimension's edges.
    #[inline]
    pub fn histogramdd(
        &self, bins: &[i64], range: Option<&[f64]>,
        weight: Option<&Tensor>, density: bool) -> Result<(Tensor, Vec<Tensor>)> {
        sys::LIBRARY.start()?;
        let bins = Numbers(Some(bins));
        let range = Numbers(range);
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_histogramdd(
                self.raw(), bins.as_ptr(), bins.len(), range.as_ptr(), range.len(), weight.raw(),
                density.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Counts the points in a grid of bins, and gives each dimension's edges.
    #[inline]
    pub fn histogramdd_count(
        &self, bins: i64, range: Option<&[f64]>,
        weight: Option<&Tensor>, density: bool) -> Result<(Tensor, Vec<Tensor>)> {
        sys::LIBRARY.start()?;
        let range = Numbers(range);
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_histogramdd_count(
                self.raw(), bins.raw(), range.as_ptr(), range.len(), weight.raw(), density.raw(),
                out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Counts the points in a grid of bins, and gives each dimension's edges.
    #[inline]
    pub fn histogramdd_edges(
        &self, bins: &[&Tensor], range: Option<&[f64]>,
        weight: Option<&Tensor>, density: bool) -> Result<(Tensor, Vec<Tensor>)> {
        sys::LIBRARY.start()?;
        let bins = Array::new(Some(bins));
        let range = Numbers(range);
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_histogramdd_edges(
                self.raw(), bins.as_ptr(), bins.len(), range.as_ptr(), range.len(), weight.raw(),
                density.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// `sort` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn sort_with<'a>(&'a self) -> SortCall<'a> {
        SortCall::new(self, -1, false, Some(false))
    }

    /// `argsort` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn argsort_with<'a>(&'a self) -> ArgsortCall<'a> {
        ArgsortCall::new(self, -1, false, false)
    }

    /// `topk` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn topk_with<'a>(&'a self, k: i64) -> TopkCall<'a> {
        TopkCall::new(self, k, -1, true, true)
    }

    /// `kthvalue` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn kthvalue_with<'a>(&'a self, k: i64) -> KthvalueCall<'a> {
        KthvalueCall::new(self, k, -1, false)
    }

    /// `searchsorted` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn searchsorted_with<'a>(&'a self, sorted_sequence: &'a Tensor) -> SearchsortedCall<'a> {
        SearchsortedCall::new(self, sorted_sequence, false, false, None, None)
    }

    /// `searchsorted_scalar` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn searchsorted_scalar_with<'a>(
        sorted_sequence: &'a Tensor, self_: impl Into<Scalar>) -> SearchsortedScalarCall<'a> {
        SearchsortedScalarCall::new(sorted_sequence, self_.into(), false, false, None, None)
    }

    /// `bucketize` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn bucketize_with<'a>(&'a self, boundaries: &'a Tensor) -> BucketizeCall<'a> {
        BucketizeCall::new(self, boundaries, false, false)
    }

    /// `bucketize_scalar` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn bucketize_scalar_with<'a>(
        self_: impl Into<Scalar>, boundaries: &'a Tensor) -> BucketizeScalarCall<'a> {
        BucketizeScalarCall::new(self_.into(), boundaries, false, false)
    }

    /// `unique_flat` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn unique_flat_with<'a>(&'a self) -> UniqueFlatCall<'a> {
        UniqueFlatCall::new(self, true, false, false)
    }

    /// `unique_dim` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn unique_dim_with<'a>(&'a self, dim: i64) -> UniqueDimCall<'a> {
        UniqueDimCall::new(self, dim, true, false, false)
    }

    /// `unique_consecutive` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn unique_consecutive_with<'a>(&'a self) -> UniqueConsecutiveCall<'a> {
        UniqueConsecutiveCall::new(self, false, false, None)
    }

    /// `bincount` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn bincount_with<'a>(&'a self) -> BincountCall<'a> {
        BincountCall::new(self, None, 0)
    }

    /// `histc` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn histc_with<'a>(&'a self) -> HistcCall<'a> {
        HistcCall::new(self, 100, Scalar::Int(0), Scalar::Int(0))
    }

    /// `histogram` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn histogram_with<'a>(&'a self, bins: &'a Tensor) -> HistogramCall<'a> {
        HistogramCall::new(self, bins, None, false)
    }

    /// `histogram_count` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn histogram_count_with<'a>(&'a self) -> HistogramCountCall<'a> {
        HistogramCountCall::new(self, 100, None, None, false)
    }

    /// `histogramdd` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn histogramdd_with<'a>(&'a self, bins: &'a [i64]) -> HistogramddCall<'a> {
        HistogramddCall::new(self, bins, None, None, false)
    }

    /// `histogramdd_count` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn histogramdd_count_with<'a>(&'a self, bins: i64) -> HistogramddCountCall<'a> {
        HistogramddCountCall::new(self, bins, None, None, false)
    }

    /// `histogramdd_edges` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn histogramdd_edges_with<'a>(
        &'a self, bins: &'a [&'a Tensor]) -> HistogramddEdgesCall<'a> {
        HistogramddEdgesCall::new(self, bins, None, None, false)
    }
}

pub mod calls {
    use super::*;

    crate::call::builder! {
        SortCall = Tensor::sort, (
            self_: &'a Tensor, dim: i64, descending: bool,
            stable: Option<bool>) -> (Tensor, Tensor);
        dim(value: i64) { dim = value }
        descending(value: bool) { descending = value }
        stable(value: bool) { stable = Some(value) }
    }

    crate::call::builder! {
        ArgsortCall = Tensor::argsort, (
            self_: &'a Tensor, dim: i64, descending: bool, stable: bool) -> Tensor;
        dim(value: i64) { dim = value }
        descending(value: bool) { descending = value }
        stable(value: bool) { stable = value }
    }

    crate::call::builder! {
        TopkCall = Tensor::topk, (
            self_: &'a Tensor, k: i64, dim: i64, largest: bool, sorted: bool) -> (Tensor, Tensor);
        dim(value: i64) { dim = value }
        largest(value: bool) { largest = value }
        sorted(value: bool) { sorted = value }
    }

    crate::call::builder! {
        KthvalueCall = Tensor::kthvalue, (
            self_: &'a Tensor, k: i64, dim: i64, keepdim: bool) -> (Tensor, Tensor);
        dim(value: i64) { dim = value }
        keepdim(value: bool) { keepdim = value }
    }

    crate::call::builder! {
        SearchsortedCall = Tensor::searchsorted, (
            self_: &'a Tensor, sorted_sequence: &'a Tensor, out_int32: bool, right: bool,
            side: Option<&'a str>, sorter: Option<&'a Tensor>) -> Tensor;
        out_int32(value: bool) { out_int32 = value }
        right(value: bool) { right = value }
        side(value: &'a str) { side = Some(value) }
        sorter(value: &'a Tensor) { sorter = Some(value) }
    }

    crate::call::builder! {
        SearchsortedScalarCall = Tensor::searchsorted_scalar, (
            sorted_sequence: &'a Tensor, self_: Scalar, out_int32: bool, right: bool,
            side: Option<&'a str>, sorter: Option<&'a Tensor>) -> Tensor;
        out_int32(value: bool) { out_int32 = value }
        right(value: bool) { right = value }
        side(value: &'a str) { side = Some(value) }
        sorter(value: &'a Tensor) { sorter = Some(value) }
    }

    crate::call::builder! {
        BucketizeCall = Tensor::bucketize, (
            self_: &'a Tensor, boundaries: &'a Tensor, out_int32: bool, right: bool) -> Tensor;
        out_int32(value: bool) { out_int32 = value }
        right(value: bool) { right = value }
    }

    crate::call::builder! {
        BucketizeScalarCall = Tensor::bucketize_scalar, (
            self_: Scalar, boundaries: &'a Tensor, out_int32: bool, right: bool) -> Tensor;
        out_int32(value: bool) { out_int32 = value }
        right(value: bool) { right = value }
    }

    crate::call::builder! {
        UniqueFlatCall = Tensor::unique_flat, (
            self_: &'a Tensor, sorted: bool, return_inverse: bool,
            return_counts: bool) -> (Tensor, Tensor, Tensor);
        sorted(value: bool) { sorted = value }
        return_inverse(value: bool) { return_inverse = value }
        return_counts(value: bool) { return_counts = value }
    }

    crate::call::builder! {
        UniqueDimCall = Tensor::unique_dim, (
            self_: &'a Tensor, dim: i64, sorted: bool,
            return_inverse: bool, return_counts: bool) -> (Tensor, Tensor, Tensor);
        sorted(value: bool) { sorted = value }
        return_inverse(value: bool) { return_inverse = value }
        return_counts(value: bool) { return_counts = value }
    }

    crate::call::builder! {
        UniqueConsecutiveCall = Tensor::unique_consecutive, (
            self_: &'a Tensor, return_inverse: bool,
            return_counts: bool, dim: Option<i64>) -> (Tensor, Tensor, Tensor);
        return_inverse(value: bool) { return_inverse = value }
        return_counts(value: bool) { return_counts = value }
        dim(value: i64) { dim = Some(value) }
    }

    crate::call::builder! {
        BincountCall = Tensor::bincount, (
            self_: &'a Tensor, weights: Option<&'a Tensor>, minlength: i64) -> Tensor;
        weights(value: &'a Tensor) { weights = Some(value) }
        minlength(value: i64) { minlength = value }
    }

    crate::call::builder! {
        HistcCall = Tensor::histc, (
            self_: &'a Tensor, bins: i64, min: Scalar, max: Scalar) -> Tensor;
        bins(value: i64) { bins = value }
        min(value: impl Into<Scalar>) { min = value.into() }
        max(value: impl Into<Scalar>) { max = value.into() }
    }

    crate::call::builder! {
        HistogramCall = Tensor::histogram, (
            self_: &'a Tensor, bins: &'a Tensor, weight: Option<&'a Tensor>,
            density: bool) -> (Tensor, Tensor);
        weight(value: &'a Tensor) { weight = Some(value) }
        density(value: bool) { density = value }
    }

    crate::call::builder! {
        HistogramCountCall = Tensor::histogram_count, (
            self_: &'a Tensor, bins: i64, range: Option<&'a [f64]>,
            weight: Option<&'a Tensor>, density: bool) -> (Tensor, Tensor);
        bins(value: i64) { bins = value }
        range(value: &'a [f64]) { range = Some(value) }
        weight(value: &'a Tensor) { weight = Some(value) }
        density(value: bool) { density = value }
    }

    crate::call::builder! {
        HistogramddCall = Tensor::histogramdd, (
            self_: &'a Tensor, bins: &'a [i64], range: Option<&'a [f64]>,
            weight: Option<&'a Tensor>, density: bool) -> (Tensor, Vec<Tensor>);
        range(value: &'a [f64]) { range = Some(value) }
        weight(value: &'a Tensor) { weight = Some(value) }
        density(value: bool) { density = value }
    }

    crate::call::builder! {
        HistogramddCountCall = Tensor::histogramdd_count, (
            self_: &'a Tensor, bins: i64, range: Option<&'a [f64]>,
            weight: Option<&'a Tensor>, density: bool) -> (Tensor, Vec<Tensor>);
        range(value: &'a [f64]) { range = Some(value) }
        weight(value: &'a Tensor) { weight = Some(value) }
        density(value: bool) { density = value }
    }

    crate::call::builder! {
        HistogramddEdgesCall = Tensor::histogramdd_edges, (
            self_: &'a Tensor, bins: &'a [&'a Tensor],
            range: Option<&'a [f64]>, weight: Option<&'a Tensor>,
            density: bool) -> (Tensor, Vec<Tensor>);
        range(value: &'a [f64]) { range = Some(value) }
        weight(value: &'a Tensor) { weight = Some(value) }
        density(value: bool) { density = value }
    }
}
