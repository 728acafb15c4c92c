// Generated from the registry. Do not edit.
use crate::call::*;
use crate::*;

impl Tensor {
    /// The sum of all elements, or of those along `dim`.
    pub fn sum(&self, dtype: Option<DType>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_sum(self.raw(), address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// The sum of all elements, or of those along `dim`.
    pub fn sum_dim(
        &self, dim: Option<&[i64]>, keepdim: bool, dtype: Option<DType>) -> Result<Tensor> {
        let dim = Array::new(dim);
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_sum_dim(
                self.raw(), dim.as_ptr(), dim.len(), keepdim.raw(), address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// The sum, with NaN counted as zero.
    pub fn nansum(
        &self, dim: Option<&[i64]>, keepdim: bool, dtype: Option<DType>) -> Result<Tensor> {
        let dim = Array::new(dim);
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_nansum(
                self.raw(), dim.as_ptr(), dim.len(), keepdim.raw(), address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// The mean of all elements, or of those along `dim`.
    pub fn mean(&self, dtype: Option<DType>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_mean(self.raw(), address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// The mean of all elements, or of those along `dim`.
    pub fn mean_dim(
        &self, dim: Option<&[i64]>, keepdim: bool, dtype: Option<DType>) -> Result<Tensor> {
        let dim = Array::new(dim);
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_mean_dim(
                self.raw(), dim.as_ptr(), dim.len(), keepdim.raw(), address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// The mean of the elements that are not NaN.
    pub fn nanmean(
        &self, dim: Option<&[i64]>, keepdim: bool, dtype: Option<DType>) -> Result<Tensor> {
        let dim = Array::new(dim);
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_nanmean(
                self.raw(), dim.as_ptr(), dim.len(), keepdim.raw(), address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// The product of all elements, or of those along `dim`.
    pub fn prod(&self, dtype: Option<DType>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_prod(self.raw(), address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// The product of all elements, or of those along `dim`.
    pub fn prod_dim(&self, dim: i64, keepdim: bool, dtype: Option<DType>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_prod_dim(
                self.raw(), dim.raw(), keepdim.raw(), address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// The largest element; the largest along `dim` with their indices; or the larger of each pair
    /// with `other`.
    pub fn max(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_max(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The largest element; the largest along `dim` with their indices; or the larger of each pair
    /// with `other`.
    pub fn max_dim(&self, dim: i64, keepdim: bool) -> Result<(Tensor, Tensor)> {
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_max_dim(
                self.raw(), dim.raw(), keepdim.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The largest element; the largest along `dim` with their indices; or the larger of each pair
    /// with `other`.
    pub fn max_other(&self, other: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_max_other(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The smallest element; the smallest along `dim` with their indices; or the smaller of each
    /// pair with `other`.
    pub fn min(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_min(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The smallest element; the smallest along `dim` with their indices; or the smaller of each
    /// pair with `other`.
    pub fn min_dim(&self, dim: i64, keepdim: bool) -> Result<(Tensor, Tensor)> {
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_min_dim(
                self.raw(), dim.raw(), keepdim.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The smallest element; the smallest along `dim` with their indices; or the smaller of each
    /// pair with `other`.
    pub fn min_other(&self, other: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_min_other(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The largest values along `dim`, without indices. Ties share the gradient.
    pub fn amax(&self, dim: Option<&[i64]>, keepdim: bool) -> Result<Tensor> {
        let dim = Array::new(dim);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_amax(
                self.raw(), dim.as_ptr(), dim.len(), keepdim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The smallest values along `dim`, without indices. Ties share the gradient.
    pub fn amin(&self, dim: Option<&[i64]>, keepdim: bool) -> Result<Tensor> {
        let dim = Array::new(dim);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_amin(
                self.raw(), dim.as_ptr(), dim.len(), keepdim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The smallest and the largest values in one pass.
    pub fn aminmax(&self, dim: Option<i64>, keepdim: bool) -> Result<(Tensor, Tensor)> {
        let dim = dim.map(Raw::raw);
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_aminmax(
                self.raw(), address(&dim), keepdim.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The index of the first largest element, in the flattened tensor or along `dim`.
    pub fn argmax(&self, dim: Option<i64>, keepdim: bool) -> Result<Tensor> {
        let dim = dim.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_argmax(self.raw(), address(&dim), keepdim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The index of the first smallest element, in the flattened tensor or along `dim`.
    pub fn argmin(&self, dim: Option<i64>, keepdim: bool) -> Result<Tensor> {
        let dim = dim.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_argmin(self.raw(), address(&dim), keepdim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether every element is non-zero, overall or along `dim`.
    pub fn all(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_all(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether every element is non-zero, overall or along `dim`.
    pub fn all_dim(&self, dim: i64, keepdim: bool) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_all_dim(self.raw(), dim.raw(), keepdim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether every element is non-zero, overall or along `dim`.
    pub fn all_dims(&self, dim: Option<&[i64]>, keepdim: bool) -> Result<Tensor> {
        let dim = Array::new(dim);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_all_dims(
                self.raw(), dim.as_ptr(), dim.len(), keepdim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether some element is non-zero, overall or along `dim`.
    pub fn any(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_any(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether some element is non-zero, overall or along `dim`.
    pub fn any_dim(&self, dim: i64, keepdim: bool) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_any_dim(self.raw(), dim.raw(), keepdim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether some element is non-zero, overall or along `dim`.
    pub fn any_dims(&self, dim: Option<&[i64]>, keepdim: bool) -> Result<Tensor> {
        let dim = Array::new(dim);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_any_dims(
                self.raw(), dim.as_ptr(), dim.len(), keepdim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// How many elements are not zero.
    pub fn count_nonzero(&self, dim: Option<i64>) -> Result<Tensor> {
        let dim = dim.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_count_nonzero(self.raw(), address(&dim), out0.slot()))?;
            out0.take()
        }
    }

    /// How many elements are not zero.
    pub fn count_nonzero_dim(&self, dim: &[i64]) -> Result<Tensor> {
        let dim = Array::new(Some(dim));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_count_nonzero_dim(
                self.raw(), dim.as_ptr(), dim.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// `log(sum(exp(x)))` along `dim`, without overflow.
    pub fn logsumexp(&self, dim: &[i64], keepdim: bool) -> Result<Tensor> {
        let dim = Array::new(Some(dim));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_logsumexp(
                self.raw(), dim.as_ptr(), dim.len(), keepdim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The variance. It divides by the count less `correction`, which is one by default.
    pub fn var(
        &self, dim: Option<&[i64]>, correction: Option<Scalar>, keepdim: bool) -> Result<Tensor> {
        let dim = Array::new(dim);
        let correction = correction.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_var(
                self.raw(), dim.as_ptr(), dim.len(), address(&correction), keepdim.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The variance. It divides by the count less `correction`, which is one by default.
    pub fn var_unbiased(&self, unbiased: bool) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_var_unbiased(self.raw(), unbiased.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The variance. It divides by the count less `correction`, which is one by default.
    pub fn var_dim(&self, dim: Option<&[i64]>, unbiased: bool, keepdim: bool) -> Result<Tensor> {
        let dim = Array::new(dim);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_var_dim(
                self.raw(), dim.as_ptr(), dim.len(), unbiased.raw(), keepdim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The standard deviation. It divides by the count less `correction`, which is one by default.
    pub fn std(
        &self, dim: Option<&[i64]>, correction: Option<Scalar>, keepdim: bool) -> Result<Tensor> {
        let dim = Array::new(dim);
        let correction = correction.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_std(
                self.raw(), dim.as_ptr(), dim.len(), address(&correction), keepdim.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The standard deviation. It divides by the count less `correction`, which is one by default.
    pub fn std_unbiased(&self, unbiased: bool) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_std_unbiased(self.raw(), unbiased.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The standard deviation. It divides by the count less `correction`, which is one by default.
    pub fn std_dim(&self, dim: Option<&[i64]>, unbiased: bool, keepdim: bool) -> Result<Tensor> {
        let dim = Array::new(dim);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_std_dim(
                self.raw(), dim.as_ptr(), dim.len(), unbiased.raw(), keepdim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The variance and the mean in one pass.
    pub fn var_mean(
        &self, dim: Option<&[i64]>, correction: Option<Scalar>,
        keepdim: bool) -> Result<(Tensor, Tensor)> {
        let dim = Array::new(dim);
        let correction = correction.map(Raw::raw);
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_var_mean(
                self.raw(), dim.as_ptr(), dim.len(), address(&correction), keepdim.raw(),
                out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The variance and the mean in one pass.
    pub fn var_mean_unbiased(&self, unbiased: bool) -> Result<(Tensor, Tensor)> {
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_var_mean_unbiased(
                self.raw(), unbiased.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The variance and the mean in one pass.
    pub fn var_mean_dim(
        &self, dim: Option<&[i64]>, unbiased: bool, keepdim: bool) -> Result<(Tensor, Tensor)> {
        let dim = Array::new(dim);
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_var_mean_dim(
                self.raw(), dim.as_ptr(), dim.len(), unbiased.raw(), keepdim.raw(), out0.slot(),
                out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The standard deviation and the mean in one pass.
    pub fn std_mean(
        &self, dim: Option<&[i64]>, correction: Option<Scalar>,
        keepdim: bool) -> Result<(Tensor, Tensor)> {
        let dim = Array::new(dim);
        let correction = correction.map(Raw::raw);
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_std_mean(
                self.raw(), dim.as_ptr(), dim.len(), address(&correction), keepdim.raw(),
                out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The standard deviation and the mean in one pass.
    pub fn std_mean_unbiased(&self, unbiased: bool) -> Result<(Tensor, Tensor)> {
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_std_mean_unbiased(
                self.raw(), unbiased.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The standard deviation and the mean in one pass.
    pub fn std_mean_dim(
        &self, dim: Option<&[i64]>, unbiased: bool, keepdim: bool) -> Result<(Tensor, Tensor)> {
        let dim = Array::new(dim);
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_std_mean_dim(
                self.raw(), dim.as_ptr(), dim.len(), unbiased.raw(), keepdim.raw(), out0.slot(),
                out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The lower median overall, or along `dim` with its indices.
    pub fn median(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_median(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The lower median overall, or along `dim` with its indices.
    pub fn median_dim(&self, dim: i64, keepdim: bool) -> Result<(Tensor, Tensor)> {
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_median_dim(
                self.raw(), dim.raw(), keepdim.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The lower median of the elements that are not NaN.
    pub fn nanmedian(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_nanmedian(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The lower median of the elements that are not NaN.
    pub fn nanmedian_dim(&self, dim: i64, keepdim: bool) -> Result<(Tensor, Tensor)> {
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_nanmedian_dim(
                self.raw(), dim.raw(), keepdim.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The most frequent value along `dim`, with an index of it.
    pub fn mode(&self, dim: i64, keepdim: bool) -> Result<(Tensor, Tensor)> {
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_mode(
                self.raw(), dim.raw(), keepdim.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The quantiles `q`, from 0 to 1, overall or along `dim`.
    pub fn quantile(
        &self, q: &Tensor, dim: Option<i64>, keepdim: bool, interpolation: &str) -> Result<Tensor> {
        let dim = dim.map(Raw::raw);
        let interpolation = Text::new(Some(interpolation))?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_quantile(
                self.raw(), q.raw(), address(&dim), keepdim.raw(), interpolation.as_ptr(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The quantiles `q`, from 0 to 1, overall or along `dim`.
    pub fn quantile_scalar(
        &self, q: f64, dim: Option<i64>, keepdim: bool, interpolation: &str) -> Result<Tensor> {
        let dim = dim.map(Raw::raw);
        let interpolation = Text::new(Some(interpolation))?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_quantile_scalar(
                self.raw(), q.raw(), address(&dim), keepdim.raw(), interpolation.as_ptr(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The quantiles `q` of the elements that are not NaN.
    pub fn nanquantile(
        &self, q: &Tensor, dim: Option<i64>, keepdim: bool, interpolation: &str) -> Result<Tensor> {
        let dim = dim.map(Raw::raw);
        let interpolation = Text::new(Some(interpolation))?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_nanquantile(
                self.raw(), q.raw(), address(&dim), keepdim.raw(), interpolation.as_ptr(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The quantiles `q` of the elements that are not NaN.
    pub fn nanquantile_scalar(
        &self, q: f64, dim: Option<i64>, keepdim: bool, interpolation: &str) -> Result<Tensor> {
        let dim = dim.map(Raw::raw);
        let interpolation = Text::new(Some(interpolation))?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_nanquantile_scalar(
                self.raw(), q.raw(), address(&dim), keepdim.raw(), interpolation.as_ptr(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The `p`-norm of the difference between two tensors.
    pub fn dist(&self, other: &Tensor, p: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_dist(self.raw(), other.raw(), p.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The running sum along `dim`.
    pub fn cumsum(&self, dim: i64, dtype: Option<DType>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_cumsum(self.raw(), dim.raw(), address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `cumsum`. The running sum along `dim`.
    pub fn cumsum_(&self, dim: i64, dtype: Option<DType>) -> Result<()> {
        let dtype = dtype.map(Raw::raw);
        unsafe {
            writing(|| sys::opsmith_cumsum_(self.raw(), dim.raw(), address(&dtype)))
        }
    }

    /// The running product along `dim`.
    pub fn cumprod(&self, dim: i64, dtype: Option<DType>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_cumprod(self.raw(), dim.raw(), address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `cumprod`. The running product along `dim`.
    pub fn cumprod_(&self, dim: i64, dtype: Option<DType>) -> Result<()> {
        let dtype = dtype.map(Raw::raw);
        unsafe {
            writing(|| sys::opsmith_cumprod_(self.raw(), dim.raw(), address(&dtype)))
        }
    }

    /// The running maximum along `dim`, with its indices.
    pub fn cummax(&self, dim: i64) -> Result<(Tensor, Tensor)> {
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_cummax(self.raw(), dim.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The running minimum along `dim`, with its indices.
    pub fn cummin(&self, dim: i64) -> Result<(Tensor, Tensor)> {
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_cummin(self.raw(), dim.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// `log(cumsum(exp(x)))` along `dim`, without overflow.
    pub fn logcumsumexp(&self, dim: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_logcumsumexp(self.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The `n`-th differences between neighbours along `dim`.
    pub fn diff(
        &self, n: i64, dim: i64, prepend: Option<&Tensor>,
        append: Option<&Tensor>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_diff(
                self.raw(), n.raw(), dim.raw(), prepend.raw(), append.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Estimates the derivative of sampled values by central differences.
    pub fn gradient(
        &self, spacing: Option<Scalar>, dim: Option<i64>, edge_order: i64) -> Result<Vec<Tensor>> {
        let spacing = spacing.map(Raw::raw);
        let dim = dim.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_gradient(
                self.raw(), address(&spacing), address(&dim), edge_order.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Estimates the derivative of sampled values by central differences.
    pub fn gradient_spacing_dims(
        &self, spacing: impl Into<Scalar>, dim: &[i64], edge_order: i64) -> Result<Vec<Tensor>> {
        let dim = Array::new(Some(dim));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_gradient_spacing_dims(
                self.raw(), spacing.into().raw(), dim.as_ptr(), dim.len(), edge_order.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Estimates the derivative of sampled values by central differences.
    pub fn gradient_dims(&self, dim: &[i64], edge_order: i64) -> Result<Vec<Tensor>> {
        let dim = Array::new(Some(dim));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_gradient_dims(
                self.raw(), dim.as_ptr(), dim.len(), edge_order.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Estimates the derivative of sampled values by central differences.
    pub fn gradient_spacings(
        &self, spacing: &[Scalar], dim: Option<i64>, edge_order: i64) -> Result<Vec<Tensor>> {
        let spacing = Array::new(Some(spacing));
        let dim = dim.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_gradient_spacings(
                self.raw(), spacing.as_ptr(), spacing.len(), address(&dim), edge_order.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Estimates the derivative of sampled values by central differences.
    pub fn gradient_spacings_dims(
        &self, spacing: &[Scalar], dim: &[i64], edge_order: i64) -> Result<Vec<Tensor>> {
        let spacing = Array::new(Some(spacing));
        let dim = Array::new(Some(dim));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_gradient_spacings_dims(
                self.raw(), spacing.as_ptr(), spacing.len(), dim.as_ptr(), dim.len(),
                edge_order.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Estimates the derivative of sampled values by central differences.
    pub fn gradient_coordinates(
        &self, spacing: &[&Tensor], dim: Option<i64>, edge_order: i64) -> Result<Vec<Tensor>> {
        let spacing = Array::new(Some(spacing));
        let dim = dim.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_gradient_coordinates(
                self.raw(), spacing.as_ptr(), spacing.len(), address(&dim), edge_order.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Estimates the derivative of sampled values by central differences.
    pub fn gradient_coordinates_dims(
        &self, spacing: &[&Tensor], dim: &[i64], edge_order: i64) -> Result<Vec<Tensor>> {
        let spacing = Array::new(Some(spacing));
        let dim = Array::new(Some(dim));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_gradient_coordinates_dims(
                self.raw(), spacing.as_ptr(), spacing.len(), dim.as_ptr(), dim.len(),
                edge_order.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Integrates samples by the trapezoid rule, at the points `x` or with the spacing `dx`.
    pub fn trapezoid(y: &Tensor, x: &Tensor, dim: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_trapezoid(y.raw(), x.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Integrates samples by the trapezoid rule, at the points `x` or with the spacing `dx`.
    pub fn trapezoid_dx(y: &Tensor, dx: impl Into<Scalar>, dim: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_trapezoid_dx(
                y.raw(), dx.into().raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The running integral of samples by the trapezoid rule.
    pub fn cumulative_trapezoid(y: &Tensor, x: &Tensor, dim: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_cumulative_trapezoid(
                y.raw(), x.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The running integral of samples by the trapezoid rule.
    pub fn cumulative_trapezoid_dx(y: &Tensor, dx: impl Into<Scalar>, dim: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_cumulative_trapezoid_dx(
                y.raw(), dx.into().raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The covariance matrix of variables in rows and observations in columns.
    pub fn cov(
        &self, correction: i64, fweights: Option<&Tensor>,
        aweights: Option<&Tensor>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_cov(
                self.raw(), correction.raw(), fweights.raw(), aweights.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The correlation matrix of variables in rows and observations in columns.
    pub fn corrcoef(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_corrcoef(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Sums the dimensions that broadcasting from `size` would have expanded.
    pub fn sum_to_size(&self, size: &[i64]) -> Result<Tensor> {
        let size = Array::new(Some(size));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_sum_to_size(
                self.raw(), size.as_ptr(), size.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Combines the elements' bits into a hash.
    pub fn hash_tensor(&self, dim: Option<&[i64]>, keepdim: bool, mode: i64) -> Result<Tensor> {
        let dim = Array::new(dim);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_hash_tensor(
                self.raw(), dim.as_ptr(), dim.len(), keepdim.raw(), mode.raw(), out0.slot()))?;
            out0.take()
        }
    }
}
