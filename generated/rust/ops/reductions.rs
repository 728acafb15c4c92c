// Generated from the registry. Do not edit.
use super::*;

impl Tensor {
    /// The sum of all elements, or of those along `dim`.
    #[inline]
    pub fn sum(&self, dtype: Option<DType>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_sum(
                self.raw(), crate::call::address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// The sum of all elements, or of those along `dim`.
    #[inline]
    pub fn sum_dim(
        &self, dim: Option<&[i64]>, keepdim: bool, dtype: Option<DType>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = Numbers(dim);
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_sum_dim(
                self.raw(), dim.as_ptr(), dim.len(), keepdim.raw(), crate::call::address(&dtype),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The sum, with NaN counted as zero.
    #[inline]
    pub fn nansum(
        &self, dim: Option<&[i64]>, keepdim: bool, dtype: Option<DType>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = Numbers(dim);
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_nansum(
                self.raw(), dim.as_ptr(), dim.len(), keepdim.raw(), crate::call::address(&dtype),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The mean of all elements, or of those along `dim`.
    #[inline]
    pub fn mean(&self, dtype: Option<DType>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_mean(
                self.raw(), crate::call::address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// The mean of all elements, or of those along `dim`.
    #[inline]
    pub fn mean_dim(
        &self, dim: Option<&[i64]>, keepdim: bool, dtype: Option<DType>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = Numbers(dim);
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_mean_dim(
                self.raw(), dim.as_ptr(), dim.len(), keepdim.raw(), crate::call::address(&dtype),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The mean of the elements that are not NaN.
    #[inline]
    pub fn nanmean(
        &self, dim: Option<&[i64]>, keepdim: bool, dtype: Option<DType>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = Numbers(dim);
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_nanmean(
                self.raw(), dim.as_ptr(), dim.len(), keepdim.raw(), crate::call::address(&dtype),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The product of all elements, or of those along `dim`.
    #[inline]
    pub fn prod(&self, dtype: Option<DType>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_prod(
                self.raw(), crate::call::address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// The product of all elements, or of those along `dim`.
    #[inline]
    pub fn prod_dim(&self, dim: i64, keepdim: bool, dtype: Option<DType>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_prod_dim(
                self.raw(), dim.raw(), keepdim.raw(), crate::call::address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// The largest element; the largest along `dim` with their indices; or the larger of each pair
    /// with `other`.
    #[inline]
    pub fn max(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_max(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The largest element; the largest along `dim` with their indices; or the larger of each pair
    /// with `other`.
    #[inline]
    pub fn max_dim(&self, dim: i64, keepdim: bool) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_max_dim(
                self.raw(), dim.raw(), keepdim.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The largest element; the largest along `dim` with their indices; or the larger of each pair
    /// with `other`.
    #[inline]
    pub fn max_other(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_max_other(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The smallest element; the smallest along `dim` with their indices; or the smaller of each
    /// pair with `other`.
    #[inline]
    pub fn min(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_min(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The smallest element; the smallest along `dim` with their indices; or the smaller of each
    /// pair with `other`.
    #[inline]
    pub fn min_dim(&self, dim: i64, keepdim: bool) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_min_dim(
                self.raw(), dim.raw(), keepdim.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The smallest element; the smallest along `dim` with their indices; or the smaller of each
    /// pair with `other`.
    #[inline]
    pub fn min_other(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_min_other(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The largest values along `dim`, without indices. Ties share the gradient.
    #[inline]
    pub fn amax(&self, dim: Option<&[i64]>, keepdim: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = Numbers(dim);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_amax(
                self.raw(), dim.as_ptr(), dim.len(), keepdim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The smallest values along `dim`, without indices. Ties share the gradient.
    #[inline]
    pub fn amin(&self, dim: Option<&[i64]>, keepdim: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = Numbers(dim);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_amin(
                self.raw(), dim.as_ptr(), dim.len(), keepdim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The smallest and the largest values in one pass.
    #[inline]
    pub fn aminmax(&self, dim: Option<i64>, keepdim: bool) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let dim = dim.map(Raw::raw);
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_aminmax(
                self.raw(), crate::call::address(&dim), keepdim.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The index of the first largest element, in the flattened tensor or along `dim`.
    #[inline]
    pub fn argmax(&self, dim: Option<i64>, keepdim: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = dim.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_argmax(
                self.raw(), crate::call::address(&dim), keepdim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The index of the first smallest element, in the flattened tensor or along `dim`.
    #[inline]
    pub fn argmin(&self, dim: Option<i64>, keepdim: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = dim.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_argmin(
                self.raw(), crate::call::address(&dim), keepdim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether every element is non-zero, overall or along `dim`.
    #[inline]
    pub fn all(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_all(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether every element is non-zero, overall or along `dim`.
    #[inline]
    pub fn all_dim(&self, dim: i64, keepdim: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_all_dim(
                self.raw(), dim.raw(), keepdim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether every element is non-zero, overall or along `dim`.
    #[inline]
    pub fn all_dims(&self, dim: Option<&[i64]>, keepdim: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = Numbers(dim);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_all_dims(
                self.raw(), dim.as_ptr(), dim.len(), keepdim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether some element is non-zero, overall or along `dim`.
    #[inline]
    pub fn any(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_any(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether some element is non-zero, overall or along `dim`.
    #[inline]
    pub fn any_dim(&self, dim: i64, keepdim: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_any_dim(
                self.raw(), dim.raw(), keepdim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether some element is non-zero, overall or along `dim`.
    #[inline]
    pub fn any_dims(&self, dim: Option<&[i64]>, keepdim: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = Numbers(dim);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_any_dims(
                self.raw(), dim.as_ptr(), dim.len(), keepdim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// How many elements are not zero.
    #[inline]
    pub fn count_nonzero(&self, dim: Option<i64>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = dim.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_count_nonzero(
                self.raw(), crate::call::address(&dim), out0.slot()))?;
            out0.take()
        }
    }

    /// How many elements are not zero.
    #[inline]
    pub fn count_nonzero_dim(&self, dim: &[i64]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = Numbers(Some(dim));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_count_nonzero_dim(
                self.raw(), dim.as_ptr(), dim.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// `log(sum(exp(x)))` along `dim`, without overflow.
    #[inline]
    pub fn logsumexp(&self, dim: &[i64], keepdim: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = Numbers(Some(dim));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_logsumexp(
                self.raw(), dim.as_ptr(), dim.len(), keepdim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The variance. It divides by the count less `correction`, which is one by default.
    #[inline]
    pub fn var(
        &self, dim: Option<&[i64]>, correction: Option<Scalar>, keepdim: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = Numbers(dim);
        let correction = correction.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_var(
                self.raw(), dim.as_ptr(), dim.len(), crate::call::address(&correction),
                keepdim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The variance. It divides by the count less `correction`, which is one by default.
    #[inline]
    pub fn var_unbiased(&self, unbiased: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_var_unbiased(self.raw(), unbiased.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The variance. It divides by the count less `correction`, which is one by default.
    #[inline]
    pub fn var_dim(&self, dim: Option<&[i64]>, unbiased: bool, keepdim: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = Numbers(dim);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_var_dim(
                self.raw(), dim.as_ptr(), dim.len(), unbiased.raw(), keepdim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The standard deviation. It divides by the count less `correction`, which is one by default.
    #[inline]
    pub fn std(
        &self, dim: Option<&[i64]>, correction: Option<Scalar>, keepdim: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = Numbers(dim);
        let correction = correction.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_std(
                self.raw(), dim.as_ptr(), dim.len(), crate::call::address(&correction),
                keepdim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The standard deviation. It divides by the count less `correction`, which is one by default.
    #[inline]
    pub fn std_unbiased(&self, unbiased: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_std_unbiased(self.raw(), unbiased.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The standard deviation. It divides by the count less `correction`, which is one by default.
    #[inline]
    pub fn std_dim(&self, dim: Option<&[i64]>, unbiased: bool, keepdim: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = Numbers(dim);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_std_dim(
                self.raw(), dim.as_ptr(), dim.len(), unbiased.raw(), keepdim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The variance and the mean in one pass.
    #[inline]
    pub fn var_mean(
        &self, dim: Option<&[i64]>, correction: Option<Scalar>,
        keepdim: bool) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let dim = Numbers(dim);
        let correction = correction.map(Raw::raw);
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_var_mean(
                self.raw(), dim.as_ptr(), dim.len(), crate::call::address(&correction),
                keepdim.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The variance and the mean in one pass.
    #[inline]
    pub fn var_mean_unbiased(&self, unbiased: bool) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_var_mean_unbiased(
                self.raw(), unbiased.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The variance and the mean in one pass.
    #[inline]
    pub fn var_mean_dim(
        &self, dim: Option<&[i64]>, unbiased: bool, keepdim: bool) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let dim = Numbers(dim);
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_var_mean_dim(
                self.raw(), dim.as_ptr(), dim.len(), unbiased.raw(), keepdim.raw(), out0.slot(),
                out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The standard deviation and the mean in one pass.
    #[inline]
    pub fn std_mean(
        &self, dim: Option<&[i64]>, correction: Option<Scalar>,
        keepdim: bool) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let dim = Numbers(dim);
        let correction = correction.map(Raw::raw);
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_std_mean(
                self.raw(), dim.as_ptr(), dim.len(), crate::call::address(&correction),
                keepdim.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The standard deviation and the mean in one pass.
    #[inline]
    pub fn std_mean_unbiased(&self, unbiased: bool) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_std_mean_unbiased(
                self.raw(), unbiased.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The standard deviation and the mean in one pass.
    #[inline]
    pub fn std_mean_dim(
        &self, dim: Option<&[i64]>, unbiased: bool, keepdim: bool) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let dim = Numbers(dim);
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_std_mean_dim(
                self.raw(), dim.as_ptr(), dim.len(), unbiased.raw(), keepdim.raw(), out0.slot(),
                out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The lower median overall, or along `dim` with its indices.
    #[inline]
    pub fn median(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_median(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The lower median overall, or along `dim` with its indices.
    #[inline]
    pub fn median_dim(&self, dim: i64, keepdim: bool) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_median_dim(
                self.raw(), dim.raw(), keepdim.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The lower median of the elements that are not NaN.
    #[inline]
    pub fn nanmedian(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_nanmedian(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The lower median of the elements that are not NaN.
    #[inline]
    pub fn nanmedian_dim(&self, dim: i64, keepdim: bool) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_nanmedian_dim(
                self.raw(), dim.raw(), keepdim.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The most frequent value along `dim`, with an index of it.
    #[inline]
    pub fn mode(&self, dim: i64, keepdim: bool) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_mode(
                self.raw(), dim.raw(), keepdim.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The quantiles `q`, from 0 to 1, overall or along `dim`.
    #[inline]
    pub fn quantile(
        &self, q: &Tensor, dim: Option<i64>, keepdim: bool, interpolation: &str) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = dim.map(Raw::raw);
        let interpolation = Text::new(Some(interpolation))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_quantile(
                self.raw(), q.raw(), crate::call::address(&dim), keepdim.raw(),
                interpolation.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// The quantiles `q`, from 0 to 1, overall or along `dim`.
    #[inline]
    pub fn quantile_scalar(
        &self, q: f64, dim: Option<i64>, keepdim: bool, interpolation: &str) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = dim.map(Raw::raw);
        let interpolation = Text::new(Some(interpolation))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_quantile_scalar(
                self.raw(), q.raw(), crate::call::address(&dim), keepdim.raw(),
                interpolation.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// The quantiles `q` of the elements that are not NaN.
    #[inline]
    pub fn nanquantile(
        &self, q: &Tensor, dim: Option<i64>, keepdim: bool, interpolation: &str) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = dim.map(Raw::raw);
        let interpolation = Text::new(Some(interpolation))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_nanquantile(
                self.raw(), q.raw(), crate::call::address(&dim), keepdim.raw(),
                interpolation.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// The quantiles `q` of the elements that are not NaN.
    #[inline]
    pub fn nanquantile_scalar(
        &self, q: f64, dim: Option<i64>, keepdim: bool, interpolation: &str) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = dim.map(Raw::raw);
        let interpolation = Text::new(Some(interpolation))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_nanquantile_scalar(
                self.raw(), q.raw(), crate::call::address(&dim), keepdim.raw(),
                interpolation.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// The `p`-norm of the difference between two tensors.
    #[inline]
    pub fn dist(&self, other: &Tensor, p: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_dist(
                self.raw(), other.raw(), p.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The running sum along `dim`.
    #[inline]
    pub fn cumsum(&self, dim: i64, dtype: Option<DType>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_cumsum(
                self.raw(), dim.raw(), crate::call::address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `cumsum`. The running sum along `dim`.
    #[inline]
    pub fn cumsum_(&self, dim: i64, dtype: Option<DType>) -> Result<()> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        unsafe {
            crate::call::check(sys::opsmith_cumsum_(
                self.raw(), dim.raw(), crate::call::address(&dtype)))
        }
    }

    /// The running product along `dim`.
    #[inline]
    pub fn cumprod(&self, dim: i64, dtype: Option<DType>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_cumprod(
                self.raw(), dim.raw(), crate::call::address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `cumprod`. The running product along `dim`.
    #[inline]
    pub fn cumprod_(&self, dim: i64, dtype: Option<DType>) -> Result<()> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        unsafe {
            crate::call::check(sys::opsmith_cumprod_(
                self.raw(), dim.raw(), crate::call::address(&dtype)))
        }
    }

    /// The running maximum along `dim`, with its indices.
    #[inline]
    pub fn cummax(&self, dim: i64) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_cummax(
                self.raw(), dim.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The running minimum along `dim`, with its indices.
    #[inline]
    pub fn cummin(&self, dim: i64) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_cummin(
                self.raw(), dim.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// `log(cumsum(exp(x)))` along `dim`, without overflow.
    #[inline]
    pub fn logcumsumexp(&self, dim: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_logcumsumexp(self.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The `n`-th differences between neighbours along `dim`.
    #[inline]
    pub fn diff(
        &self, n: i64, dim: i64, prepend: Option<&Tensor>,
        append: Option<&Tensor>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_diff(
                self.raw(), n.raw(), dim.raw(), prepend.raw(), append.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Estimates the derivative of sampled values by central differences.
    #[inline]
    pub fn gradient(
        &self, spacing: Option<Scalar>, dim: Option<i64>, edge_order: i64) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let spacing = spacing.map(Raw::raw);
        let dim = dim.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_gradient(
                self.raw(), crate::call::address(&spacing), crate::call::address(&dim),
                edge_order.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Estimates the derivative of sampled values by central differences.
    #[inline]
    pub fn gradient_spacing_dims(
        &self, spacing: impl Into<Scalar>, dim: &[i64], edge_order: i64) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let dim = Numbers(Some(dim));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_gradient_spacing_dims(
                self.raw(), spacing.into().raw(), dim.as_ptr(), dim.len(), edge_order.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Estimates the derivative of sampled values by central differences.
    #[inline]
    pub fn gradient_dims(&self, dim: &[i64], edge_order: i64) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let dim = Numbers(Some(dim));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_gradient_dims(
                self.raw(), dim.as_ptr(), dim.len(), edge_order.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Estimates the derivative of sampled values by central differences.
    #[inline]
    pub fn gradient_spacings(
        &self, spacing: &[Scalar], dim: Option<i64>, edge_order: i64) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let spacing = Array::new(Some(spacing));
        let dim = dim.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_gradient_spacings(
                self.raw(), spacing.as_ptr(), spacing.len(), crate::call::address(&dim),
                edge_order.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Estimates the derivative of sampled values by central differences.
    #[inline]
    pub fn gradient_spacings_dims(
        &self, spacing: &[Scalar], dim: &[i64], edge_order: i64) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let spacing = Array::new(Some(spacing));
        let dim = Numbers(Some(dim));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_gradient_spacings_dims(
                self.raw(), spacing.as_ptr(), spacing.len(), dim.as_ptr(), dim.len(),
                edge_order.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Estimates the derivative of sampled values by central differences.
    #[inline]
    pub fn gradient_coordinates(
        &self, spacing: &[&Tensor], dim: Option<i64>, edge_order: i64) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let spacing = Array::new(Some(spacing));
        let dim = dim.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_gradient_coordinates(
                self.raw(), spacing.as_ptr(), spacing.len(), crate::call::address(&dim),
                edge_order.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Estimates the derivative of sampled values by central differences.
    #[inline]
    pub fn gradient_coordinates_dims(
        &self, spacing: &[&Tensor], dim: &[i64], edge_order: i64) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let spacing = Array::new(Some(spacing));
        let dim = Numbers(Some(dim));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_gradient_coordinates_dims(
                self.raw(), spacing.as_ptr(), spacing.len(), dim.as_ptr(), dim.len(),
                edge_order.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Integrates samples by the trapezoid rule, at the points `x` or with the spacing `dx`.
    #[inline]
    pub fn trapezoid(y: &Tensor, x: &Tensor, dim: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_trapezoid(y.raw(), x.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Integrates samples by the trapezoid rule, at the points `x` or with the spacing `dx`.
    #[inline]
    pub fn trapezoid_dx(y: &Tensor, dx: impl Into<Scalar>, dim: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_trapezoid_dx(
                y.raw(), dx.into().raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The running integral of samples by the trapezoid rule.
    #[inline]
    pub fn cumulative_trapezoid(y: &Tensor, x: &Tensor, dim: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_cumulative_trapezoid(
                y.raw(), x.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The running integral of samples by the trapezoid rule.
    #[inline]
    pub fn cumulative_trapezoid_dx(y: &Tensor, dx: impl Into<Scalar>, dim: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_cumulative_trapezoid_dx(
                y.raw(), dx.into().raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The covariance matrix of variables in rows and observations in columns.
    #[inline]
    pub fn cov(
        &self, correction: i64, fweights: Option<&Tensor>,
        aweights: Option<&Tensor>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_cov(
                self.raw(), correction.raw(), fweights.raw(), aweights.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The correlation matrix of variables in rows and observations in columns.
    #[inline]
    pub fn corrcoef(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_corrcoef(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Sums the dimensions that broadcasting from `size` would have expanded.
    #[inline]
    pub fn sum_to_size(&self, size: &[i64]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let size = Numbers(Some(size));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_sum_to_size(
                self.raw(), size.as_ptr(), size.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Combines the elements' bits into a hash.
    #[inline]
    pub fn hash_tensor(&self, dim: Option<&[i64]>, keepdim: bool, mode: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = Numbers(dim);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_hash_tensor(
                self.raw(), dim.as_ptr(), dim.len(), keepdim.raw(), mode.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `sum` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn sum_with<'a>(&'a self) -> SumCall<'a> {
        SumCall::new(self, None)
    }

    /// `sum_dim` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn sum_dim_with<'a>(&'a self) -> SumDimCall<'a> {
        SumDimCall::new(self, None, false, None)
    }

    /// `nansum` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn nansum_with<'a>(&'a self) -> NansumCall<'a> {
        NansumCall::new(self, None, false, None)
    }

    /// `mean` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn mean_with<'a>(&'a self) -> MeanCall<'a> {
        MeanCall::new(self, None)
    }

    /// `mean_dim` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn mean_dim_with<'a>(&'a self) -> MeanDimCall<'a> {
        MeanDimCall::new(self, None, false, None)
    }

    /// `nanmean` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn nanmean_with<'a>(&'a self) -> NanmeanCall<'a> {
        NanmeanCall::new(self, None, false, None)
    }

    /// `prod` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn prod_with<'a>(&'a self) -> ProdCall<'a> {
        ProdCall::new(self, None)
    }

    /// `prod_dim` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn prod_dim_with<'a>(&'a self, dim: i64) -> ProdDimCall<'a> {
        ProdDimCall::new(self, dim, false, None)
    }

    /// `max_dim` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn max_dim_with<'a>(&'a self, dim: i64) -> MaxDimCall<'a> {
        MaxDimCall::new(self, dim, false)
    }

    /// `min_dim` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn min_dim_with<'a>(&'a self, dim: i64) -> MinDimCall<'a> {
        MinDimCall::new(self, dim, false)
    }

    /// `amax` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn amax_with<'a>(&'a self) -> AmaxCall<'a> {
        AmaxCall::new(self, None, false)
    }

    /// `amin` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn amin_with<'a>(&'a self) -> AminCall<'a> {
        AminCall::new(self, None, false)
    }

    /// `aminmax` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn aminmax_with<'a>(&'a self) -> AminmaxCall<'a> {
        AminmaxCall::new(self, None, false)
    }

    /// `argmax` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn argmax_with<'a>(&'a self) -> ArgmaxCall<'a> {
        ArgmaxCall::new(self, None, false)
    }

    /// `argmin` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn argmin_with<'a>(&'a self) -> ArgminCall<'a> {
        ArgminCall::new(self, None, false)
    }

    /// `all_dim` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn all_dim_with<'a>(&'a self, dim: i64) -> AllDimCall<'a> {
        AllDimCall::new(self, dim, false)
    }

    /// `all_dims` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn all_dims_with<'a>(&'a self) -> AllDimsCall<'a> {
        AllDimsCall::new(self, None, false)
    }

    /// `any_dim` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn any_dim_with<'a>(&'a self, dim: i64) -> AnyDimCall<'a> {
        AnyDimCall::new(self, dim, false)
    }

    /// `any_dims` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn any_dims_with<'a>(&'a self) -> AnyDimsCall<'a> {
        AnyDimsCall::new(self, None, false)
    }

    /// `count_nonzero` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn count_nonzero_with<'a>(&'a self) -> CountNonzeroCall<'a> {
        CountNonzeroCall::new(self, None)
    }

    /// `logsumexp` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn logsumexp_with<'a>(&'a self, dim: &'a [i64]) -> LogsumexpCall<'a> {
        LogsumexpCall::new(self, dim, false)
    }

    /// `var` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn var_with<'a>(&'a self) -> VarCall<'a> {
        VarCall::new(self, None, None, false)
    }

    /// `var_unbiased` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn var_unbiased_with<'a>(&'a self) -> VarUnbiasedCall<'a> {
        VarUnbiasedCall::new(self, true)
    }

    /// `var_dim` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn var_dim_with<'a>(&'a self, dim: Option<&'a [i64]>) -> VarDimCall<'a> {
        VarDimCall::new(self, dim, true, false)
    }

    /// `std` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn std_with<'a>(&'a self) -> StdCall<'a> {
        StdCall::new(self, None, None, false)
    }

    /// `std_unbiased` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn std_unbiased_with<'a>(&'a self) -> StdUnbiasedCall<'a> {
        StdUnbiasedCall::new(self, true)
    }

    /// `std_dim` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn std_dim_with<'a>(&'a self, dim: Option<&'a [i64]>) -> StdDimCall<'a> {
        StdDimCall::new(self, dim, true, false)
    }

    /// `var_mean` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn var_mean_with<'a>(&'a self) -> VarMeanCall<'a> {
        VarMeanCall::new(self, None, None, false)
    }

    /// `var_mean_unbiased` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn var_mean_unbiased_with<'a>(&'a self) -> VarMeanUnbiasedCall<'a> {
        VarMeanUnbiasedCall::new(self, true)
    }

    /// `var_mean_dim` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn var_mean_dim_with<'a>(&'a self, dim: Option<&'a [i64]>) -> VarMeanDimCall<'a> {
        VarMeanDimCall::new(self, dim, true, false)
    }

    /// `std_mean` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn std_mean_with<'a>(&'a self) -> StdMeanCall<'a> {
        StdMeanCall::new(self, None, None, false)
    }

    /// `std_mean_unbiased` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn std_mean_unbiased_with<'a>(&'a self) -> StdMeanUnbiasedCall<'a> {
        StdMeanUnbiasedCall::new(self, true)
    }

    /// `std_mean_dim` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn std_mean_dim_with<'a>(&'a self, dim: Option<&'a [i64]>) -> StdMeanDimCall<'a> {
        StdMeanDimCall::new(self, dim, true, false)
    }

    /// `median_dim` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn median_dim_with<'a>(&'a self, dim: i64) -> MedianDimCall<'a> {
        MedianDimCall::new(self, dim, false)
    }

    /// `nanmedian_dim` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn nanmedian_dim_with<'a>(&'a self, dim: i64) -> NanmedianDimCall<'a> {
        NanmedianDimCall::new(self, dim, false)
    }

    /// `mode` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn mode_with<'a>(&'a self) -> ModeCall<'a> {
        ModeCall::new(self, -1, false)
    }

    /// `quantile` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn quantile_with<'a>(&'a self, q: &'a Tensor) -> QuantileCall<'a> {
        QuantileCall::new(self, q, None, false, "linear")
    }

    /// `quantile_scalar` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn quantile_scalar_with<'a>(&'a self, q: f64) -> QuantileScalarCall<'a> {
        QuantileScalarCall::new(self, q, None, false, "linear")
    }

    /// `nanquantile` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn nanquantile_with<'a>(&'a self, q: &'a Tensor) -> NanquantileCall<'a> {
        NanquantileCall::new(self, q, None, false, "linear")
    }

    /// `nanquantile_scalar` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn nanquantile_scalar_with<'a>(&'a self, q: f64) -> NanquantileScalarCall<'a> {
        NanquantileScalarCall::new(self, q, None, false, "linear")
    }

    /// `dist` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn dist_with<'a>(&'a self, other: &'a Tensor) -> DistCall<'a> {
        DistCall::new(self, other, Scalar::Int(2))
    }

    /// `cumsum` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn cumsum_with<'a>(&'a self, dim: i64) -> CumsumCall<'a> {
        CumsumCall::new(self, dim, None)
    }

    /// `cumsum_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn cumsum_with_<'a>(&'a self, dim: i64) -> CumsumInPlaceCall<'a> {
        CumsumInPlaceCall::new(self, dim, None)
    }

    /// `cumprod` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn cumprod_with<'a>(&'a self, dim: i64) -> CumprodCall<'a> {
        CumprodCall::new(self, dim, None)
    }

    /// `cumprod_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn cumprod_with_<'a>(&'a self, dim: i64) -> CumprodInPlaceCall<'a> {
        CumprodInPlaceCall::new(self, dim, None)
    }

    /// `diff` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn diff_with<'a>(&'a self) -> DiffCall<'a> {
        DiffCall::new(self, 1, -1, None, None)
    }

    /// `gradient` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn gradient_with<'a>(&'a self) -> GradientCall<'a> {
        GradientCall::new(self, None, None, 1)
    }

    /// `gradient_spacing_dims` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn gradient_spacing_dims_with<'a>(
        &'a self, spacing: impl Into<Scalar>, dim: &'a [i64]) -> GradientSpacingDimsCall<'a> {
        GradientSpacingDimsCall::new(self, spacing.into(), dim, 1)
    }

    /// `gradient_dims` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn gradient_dims_with<'a>(&'a self, dim: &'a [i64]) -> GradientDimsCall<'a> {
        GradientDimsCall::new(self, dim, 1)
    }

    /// `gradient_spacings` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn gradient_spacings_with<'a>(&'a self, spacing: &'a [Scalar]) -> GradientSpacingsCall<'a> {
        GradientSpacingsCall::new(self, spacing, None, 1)
    }

    /// `gradient_spacings_dims` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn gradient_spacings_dims_with<'a>(
        &'a self, spacing: &'a [Scalar], dim: &'a [i64]) -> GradientSpacingsDimsCall<'a> {
        GradientSpacingsDimsCall::new(self, spacing, dim, 1)
    }

    /// `gradient_coordinates` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn gradient_coordinates_with<'a>(
        &'a self, spacing: &'a [&'a Tensor]) -> GradientCoordinatesCall<'a> {
        GradientCoordinatesCall::new(self, spacing, None, 1)
    }

    /// `gradient_coordinates_dims` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn gradient_coordinates_dims_with<'a>(
        &'a self, spacing: &'a [&'a Tensor], dim: &'a [i64]) -> GradientCoordinatesDimsCall<'a> {
        GradientCoordinatesDimsCall::new(self, spacing, dim, 1)
    }

    /// `trapezoid` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn trapezoid_with<'a>(y: &'a Tensor, x: &'a Tensor) -> TrapezoidCall<'a> {
        TrapezoidCall::new(y, x, -1)
    }

    /// `trapezoid_dx` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn trapezoid_dx_with<'a>(y: &'a Tensor) -> TrapezoidDxCall<'a> {
        TrapezoidDxCall::new(y, Scalar::Int(1), -1)
    }

    /// `cumulative_trapezoid` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn cumulative_trapezoid_with<'a>(
        y: &'a Tensor, x: &'a Tensor) -> CumulativeTrapezoidCall<'a> {
        CumulativeTrapezoidCall::new(y, x, -1)
    }

    /// `cumulative_trapezoid_dx` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn cumulative_trapezoid_dx_with<'a>(y: &'a Tensor) -> CumulativeTrapezoidDxCall<'a> {
        CumulativeTrapezoidDxCall::new(y, Scalar::Int(1), -1)
    }

    /// `cov` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn cov_with<'a>(&'a self) -> CovCall<'a> {
        CovCall::new(self, 1, None, None)
    }

    /// `hash_tensor` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn hash_tensor_with<'a>(&'a self) -> HashTensorCall<'a> {
        HashTensorCall::new(self, None, false, 0)
    }
}

pub mod calls {
    use super::*;

    crate::call::builder! {
        SumCall = Tensor::sum, (self_: &'a Tensor, dtype: Option<DType>) -> Tensor;
        dtype(value: DType) { dtype = Some(value) }
    }

    crate::call::builder! {
        SumDimCall = Tensor::sum_dim, (
            self_: &'a Tensor, dim: Option<&'a [i64]>, keepdim: bool,
            dtype: Option<DType>) -> Tensor;
        dim(value: &'a [i64]) { dim = Some(value) }
        keepdim(value: bool) { keepdim = value }
        dtype(value: DType) { dtype = Some(value) }
    }

    crate::call::builder! {
        NansumCall = Tensor::nansum, (
            self_: &'a Tensor, dim: Option<&'a [i64]>, keepdim: bool,
            dtype: Option<DType>) -> Tensor;
        dim(value: &'a [i64]) { dim = Some(value) }
        keepdim(value: bool) { keepdim = value }
        dtype(value: DType) { dtype = Some(value) }
    }

    crate::call::builder! {
        MeanCall = Tensor::mean, (self_: &'a Tensor, dtype: Option<DType>) -> Tensor;
        dtype(value: DType) { dtype = Some(value) }
    }

    crate::call::builder! {
        MeanDimCall = Tensor::mean_dim, (
            self_: &'a Tensor, dim: Option<&'a [i64]>, keepdim: bool,
            dtype: Option<DType>) -> Tensor;
        dim(value: &'a [i64]) { dim = Some(value) }
        keepdim(value: bool) { keepdim = value }
        dtype(value: DType) { dtype = Some(value) }
    }

    crate::call::builder! {
        NanmeanCall = Tensor::nanmean, (
            self_: &'a Tensor, dim: Option<&'a [i64]>, keepdim: bool,
            dtype: Option<DType>) -> Tensor;
        dim(value: &'a [i64]) { dim = Some(value) }
        keepdim(value: bool) { keepdim = value }
        dtype(value: DType) { dtype = Some(value) }
    }

    crate::call::builder! {
        ProdCall = Tensor::prod, (self_: &'a Tensor, dtype: Option<DType>) -> Tensor;
        dtype(value: DType) { dtype = Some(value) }
    }

    crate::call::builder! {
        ProdDimCall = Tensor::prod_dim, (
            self_: &'a Tensor, dim: i64, keepdim: bool, dtype: Option<DType>) -> Tensor;
        keepdim(value: bool) { keepdim = value }
        dtype(value: DType) { dtype = Some(value) }
    }

    crate::call::builder! {
        MaxDimCall = Tensor::max_dim, (
            self_: &'a Tensor, dim: i64, keepdim: bool) -> (Tensor, Tensor);
        keepdim(value: bool) { keepdim = value }
    }

    crate::call::builder! {
        MinDimCall = Tensor::min_dim, (
            self_: &'a Tensor, dim: i64, keepdim: bool) -> (Tensor, Tensor);
        keepdim(value: bool) { keepdim = value }
    }

    crate::call::builder! {
        AmaxCall = Tensor::amax, (
            self_: &'a Tensor, dim: Option<&'a [i64]>, keepdim: bool) -> Tensor;
        dim(value: &'a [i64]) { dim = Some(value) }
        keepdim(value: bool) { keepdim = value }
    }

    crate::call::builder! {
        AminCall = Tensor::amin, (
            self_: &'a Tensor, dim: Option<&'a [i64]>, keepdim: bool) -> Tensor;
        dim(value: &'a [i64]) { dim = Some(value) }
        keepdim(value: bool) { keepdim = value }
    }

    crate::call::builder! {
        AminmaxCall = Tensor::aminmax, (
            self_: &'a Tensor, dim: Option<i64>, keepdim: bool) -> (Tensor, Tensor);
        dim(value: i64) { dim = Some(value) }
        keepdim(value: bool) { keepdim = value }
    }

    crate::call::builder! {
        ArgmaxCall = Tensor::argmax, (self_: &'a Tensor, dim: Option<i64>, keepdim: bool) -> Tensor;
        dim(value: i64) { dim = Some(value) }
        keepdim(value: bool) { keepdim = value }
    }

    crate::call::builder! {
        ArgminCall = Tensor::argmin, (self_: &'a Tensor, dim: Option<i64>, keepdim: bool) -> Tensor;
        dim(value: i64) { dim = Some(value) }
        keepdim(value: bool) { keepdim = value }
    }

    crate::call::builder! {
        AllDimCall = Tensor::all_dim, (self_: &'a Tensor, dim: i64, keepdim: bool) -> Tensor;
        keepdim(value: bool) { keepdim = value }
    }

    crate::call::builder! {
        AllDimsCall = Tensor::all_dims, (
            self_: &'a Tensor, dim: Option<&'a [i64]>, keepdim: bool) -> Tensor;
        dim(value: &'a [i64]) { dim = Some(value) }
        keepdim(value: bool) { keepdim = value }
    }

    crate::call::builder! {
        AnyDimCall = Tensor::any_dim, (self_: &'a Tensor, dim: i64, keepdim: bool) -> Tensor;
        keepdim(value: bool) { keepdim = value }
    }

    crate::call::builder! {
        AnyDimsCall = Tensor::any_dims, (
            self_: &'a Tensor, dim: Option<&'a [i64]>, keepdim: bool) -> Tensor;
        dim(value: &'a [i64]) { dim = Some(value) }
        keepdim(value: bool) { keepdim = value }
    }

    crate::call::builder! {
        CountNonzeroCall = Tensor::count_nonzero, (self_: &'a Tensor, dim: Option<i64>) -> Tensor;
        dim(value: i64) { dim = Some(value) }
    }

    crate::call::builder! {
        LogsumexpCall = Tensor::logsumexp, (
            self_: &'a Tensor, dim: &'a [i64], keepdim: bool) -> Tensor;
        keepdim(value: bool) { keepdim = value }
    }

    crate::call::builder! {
        VarCall = Tensor::var, (
            self_: &'a Tensor, dim: Option<&'a [i64]>, correction: Option<Scalar>,
            keepdim: bool) -> Tensor;
        dim(value: &'a [i64]) { dim = Some(value) }
        correction(value: impl Into<Scalar>) { correction = Some(value.into()) }
        keepdim(value: bool) { keepdim = value }
    }

    crate::call::builder! {
        VarUnbiasedCall = Tensor::var_unbiased, (self_: &'a Tensor, unbiased: bool) -> Tensor;
        unbiased(value: bool) { unbiased = value }
    }

    crate::call::builder! {
        VarDimCall = Tensor::var_dim, (
            self_: &'a Tensor, dim: Option<&'a [i64]>, unbiased: bool, keepdim: bool) -> Tensor;
        unbiased(value: bool) { unbiased = value }
        keepdim(value: bool) { keepdim = value }
    }

    crate::call::builder! {
        StdCall = Tensor::std, (
            self_: &'a Tensor, dim: Option<&'a [i64]>, correction: Option<Scalar>,
            keepdim: bool) -> Tensor;
        dim(value: &'a [i64]) { dim = Some(value) }
        correction(value: impl Into<Scalar>) { correction = Some(value.into()) }
        keepdim(value: bool) { keepdim = value }
    }

    crate::call::builder! {
        StdUnbiasedCall = Tensor::std_unbiased, (self_: &'a Tensor, unbiased: bool) -> Tensor;
        unbiased(value: bool) { unbiased = value }
    }

    crate::call::builder! {
        StdDimCall = Tensor::std_dim, (
            self_: &'a Tensor, dim: Option<&'a [i64]>, unbiased: bool, keepdim: bool) -> Tensor;
        unbiased(value: bool) { unbiased = value }
        keepdim(value: bool) { keepdim = value }
    }

    crate::call::builder! {
        VarMeanCall = Tensor::var_mean, (
            self_: &'a Tensor, dim: Option<&'a [i64]>,
            correction: Option<Scalar>, keepdim: bool) -> (Tensor, Tensor);
        dim(value: &'a [i64]) { dim = Some(value) }
        correction(value: impl Into<Scalar>) { correction = Some(value.into()) }
        keepdim(value: bool) { keepdim = value }
    }

    crate::call::builder! {
        VarMeanUnbiasedCall = Tensor::var_mean_unbiased, (
            self_: &'a Tensor, unbiased: bool) -> (Tensor, Tensor);
        unbiased(value: bool) { unbiased = value }
    }

    crate::call::builder! {
        VarMeanDimCall = Tensor::var_mean_dim, (
            self_: &'a Tensor, dim: Option<&'a [i64]>, unbiased: bool,
            keepdim: bool) -> (Tensor, Tensor);
        unbiased(value: bool) { unbiased = value }
        keepdim(value: bool) { keepdim = value }
    }

    crate::call::builder! {
        StdMeanCall = Tensor::std_mean, (
            self_: &'a Tensor, dim: Option<&'a [i64]>,
            correction: Option<Scalar>, keepdim: bool) -> (Tensor, Tensor);
        dim(value: &'a [i64]) { dim = Some(value) }
        correction(value: impl Into<Scalar>) { correction = Some(value.into()) }
        keepdim(value: bool) { keepdim = value }
    }

    crate::call::builder! {
        StdMeanUnbiasedCall = Tensor::std_mean_unbiased, (
            self_: &'a Tensor, unbiased: bool) -> (Tensor, Tensor);
        unbiased(value: bool) { unbiased = value }
    }

    crate::call::builder! {
        StdMeanDimCall = Tensor::std_mean_dim, (
            self_: &'a Tensor, dim: Option<&'a [i64]>, unbiased: bool,
            keepdim: bool) -> (Tensor, Tensor);
        unbiased(value: bool) { unbiased = value }
        keepdim(value: bool) { keepdim = value }
    }

    crate::call::builder! {
        MedianDimCall = Tensor::median_dim, (
            self_: &'a Tensor, dim: i64, keepdim: bool) -> (Tensor, Tensor);
        keepdim(value: bool) { keepdim = value }
    }

    crate::call::builder! {
        NanmedianDimCall = Tensor::nanmedian_dim, (
            self_: &'a Tensor, dim: i64, keepdim: bool) -> (Tensor, Tensor);
        keepdim(value: bool) { keepdim = value }
    }

    crate::call::builder! {
        ModeCall = Tensor::mode, (self_: &'a Tensor, dim: i64, keepdim: bool) -> (Tensor, Tensor);
        dim(value: i64) { dim = value }
        keepdim(value: bool) { keepdim = value }
    }

    crate::call::builder! {
        QuantileCall = Tensor::quantile, (
            self_: &'a Tensor, q: &'a Tensor, dim: Option<i64>, keepdim: bool,
            interpolation: &'a str) -> Tensor;
        dim(value: i64) { dim = Some(value) }
        keepdim(value: bool) { keepdim = value }
        interpolation(value: &'a str) { interpolation = value }
    }

    crate::call::builder! {
        QuantileScalarCall = Tensor::quantile_scalar, (
            self_: &'a Tensor, q: f64, dim: Option<i64>, keepdim: bool,
            interpolation: &'a str) -> Tensor;
        dim(value: i64) { dim = Some(value) }
        keepdim(value: bool) { keepdim = value }
        interpolation(value: &'a str) { interpolation = value }
    }

    crate::call::builder! {
        NanquantileCall = Tensor::nanquantile, (
            self_: &'a Tensor, q: &'a Tensor, dim: Option<i64>, keepdim: bool,
            interpolation: &'a str) -> Tensor;
        dim(value: i64) { dim = Some(value) }
        keepdim(value: bool) { keepdim = value }
        interpolation(value: &'a str) { interpolation = value }
    }

    crate::call::builder! {
        NanquantileScalarCall = Tensor::nanquantile_scalar, (
            self_: &'a Tensor, q: f64, dim: Option<i64>, keepdim: bool,
            interpolation: &'a str) -> Tensor;
        dim(value: i64) { dim = Some(value) }
        keepdim(value: bool) { keepdim = value }
        interpolation(value: &'a str) { interpolation = value }
    }

    crate::call::builder! {
        DistCall = Tensor::dist, (self_: &'a Tensor, other: &'a Tensor, p: Scalar) -> Tensor;
        p(value: impl Into<Scalar>) { p = value.into() }
    }

    crate::call::builder! {
        CumsumCall = Tensor::cumsum, (self_: &'a Tensor, dim: i64, dtype: Option<DType>) -> Tensor;
        dtype(value: DType) { dtype = Some(value) }
    }

    crate::call::builder! {
        CumsumInPlaceCall = Tensor::cumsum_, (
            self_: &'a Tensor, dim: i64, dtype: Option<DType>) -> ();
        dtype(value: DType) { dtype = Some(value) }
    }

    crate::call::builder! {
        CumprodCall = Tensor::cumprod, (
            self_: &'a Tensor, dim: i64, dtype: Option<DType>) -> Tensor;
        dtype(value: DType) { dtype = Some(value) }
    }

    crate::call::builder! {
        CumprodInPlaceCall = Tensor::cumprod_, (
            self_: &'a Tensor, dim: i64, dtype: Option<DType>) -> ();
        dtype(value: DType) { dtype = Some(value) }
    }

    crate::call::builder! {
        DiffCall = Tensor::diff, (
            self_: &'a Tensor, n: i64, dim: i64, prepend: Option<&'a Tensor>,
            append: Option<&'a Tensor>) -> Tensor;
        n(value: i64) { n = value }
        dim(value: i64) { dim = value }
        prepend(value: &'a Tensor) { prepend = Some(value) }
        append(value: &'a Tensor) { append = Some(value) }
    }

    crate::call::builder! {
        GradientCall = Tensor::gradient, (
            self_: &'a Tensor, spacing: Option<Scalar>, dim: Option<i64>,
            edge_order: i64) -> Vec<Tensor>;
        spacing(value: impl Into<Scalar>) { spacing = Some(value.into()) }
        dim(value: i64) { dim = Some(value) }
        edge_order(value: i64) { edge_order = value }
    }

    crate::call::builder! {
        GradientSpacingDimsCall = Tensor::gradient_spacing_dims, (
            self_: &'a Tensor, spacing: Scalar, dim: &'a [i64], edge_order: i64) -> Vec<Tensor>;
        edge_order(value: i64) { edge_order = value }
    }

    crate::call::builder! {
        GradientDimsCall = Tensor::gradient_dims, (
            self_: &'a Tensor, dim: &'a [i64], edge_order: i64) -> Vec<Tensor>;
        edge_order(value: i64) { edge_order = value }
    }

    crate::call::builder! {
        GradientSpacingsCall = Tensor::gradient_spacings, (
            self_: &'a Tensor, spacing: &'a [Scalar], dim: Option<i64>,
            edge_order: i64) -> Vec<Tensor>;
        dim(value: i64) { dim = Some(value) }
        edge_order(value: i64) { edge_order = value }
    }

    crate::call::builder! {
        GradientSpacingsDimsCall = Tensor::gradient_spacings_dims, (
            self_: &'a Tensor, spacing: &'a [Scalar], dim: &'a [i64],
            edge_order: i64) -> Vec<Tensor>;
        edge_order(value: i64) { edge_order = value }
    }

    crate::call::builder! {
        GradientCoordinatesCall = Tensor::gradient_coordinates, (
            self_: &'a Tensor, spacing: &'a [&'a Tensor], dim: Option<i64>,
            edge_order: i64) -> Vec<Tensor>;
        dim(value: i64) { dim = Some(value) }
        edge_order(value: i64) { edge_order = value }
    }

    crate::call::builder! {
        GradientCoordinatesDimsCall = Tensor::gradient_coordinates_dims, (
            self_: &'a Tensor, spacing: &'a [&'a Tensor], dim: &'a [i64],
            edge_order: i64) -> Vec<Tensor>;
        edge_order(value: i64) { edge_order = value }
    }

    crate::call::builder! {
        TrapezoidCall = Tensor::trapezoid, (y: &'a Tensor, x: &'a Tensor, dim: i64) -> Tensor;
        dim(value: i64) { dim = value }
    }

    crate::call::builder! {
        TrapezoidDxCall = Tensor::trapezoid_dx, (y: &'a Tensor, dx: Scalar, dim: i64) -> Tensor;
        dx(value: impl Into<Scalar>) { dx = value.into() }
        dim(value: i64) { dim = value }
    }

    crate::call::builder! {
        CumulativeTrapezoidCall = Tensor::cumulative_trapezoid, (
            y: &'a Tensor, x: &'a Tensor, dim: i64) -> Tensor;
        dim(value: i64) { dim = value }
    }

    crate::call::builder! {
        CumulativeTrapezoidDxCall = Tensor::cumulative_trapezoid_dx, (
            y: &'a Tensor, dx: Scalar, dim: i64) -> Tensor;
        dx(value: impl Into<Scalar>) { dx = value.into() }
        dim(value: i64) { dim = value }
    }

    crate::call::builder! {
        CovCall = Tensor::cov, (
            self_: &'a Tensor, correction: i64, fweights: Option<&'a Tensor>,
            aweights: Option<&'a Tensor>) -> Tensor;
        correction(value: i64) { correction = value }
        fweights(value: &'a Tensor) { fweights = Some(value) }
        aweights(value: &'a Tensor) { aweights = Some(value) }
    }

    crate::call::builder! {
        HashTensorCall = Tensor::hash_tensor, (
            self_: &'a Tensor, dim: Option<&'a [i64]>, keepdim: bool, mode: i64) -> Tensor;
        dim(value: &'a [i64]) { dim = Some(value) }
        keepdim(value: bool) { keepdim = value }
        mode(value: i64) { mode = value }
    }
}
