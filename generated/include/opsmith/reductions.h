/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_REDUCTIONS_H
#define OPSMITH_REDUCTIONS_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * The sum of all elements, or of those along `dim`.
 *
 * sum(Tensor self, *, ScalarType? dtype=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_sum(
    const opsmith_tensor* self, const opsmith_dtype* dtype, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_sum_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_sum(self, NULL, result);
}

/**
 * The sum of all elements, or of those along `dim`.
 *
 * sum.dim(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_sum_dim(
    const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, bool keepdim,
    const opsmith_dtype* dtype, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_sum_dim_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_sum_dim(self, NULL, 0, false, NULL, result);
}

/**
 * The sum, with NaN counted as zero.
 *
 * nansum(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_nansum(
    const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, bool keepdim,
    const opsmith_dtype* dtype, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_nansum_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_nansum(self, NULL, 0, false, NULL, result);
}

/**
 * The mean of all elements, or of those along `dim`.
 *
 * mean(Tensor self, *, ScalarType? dtype=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_mean(
    const opsmith_tensor* self, const opsmith_dtype* dtype, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_mean_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_mean(self, NULL, result);
}

/**
 * The mean of all elements, or of those along `dim`.
 *
 * mean.dim(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_mean_dim(
    const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, bool keepdim,
    const opsmith_dtype* dtype, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_mean_dim_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_mean_dim(self, NULL, 0, false, NULL, result);
}

/**
 * The mean of the elements that are not NaN.
 *
 * nanmean(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_nanmean(
    const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, bool keepdim,
    const opsmith_dtype* dtype, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_nanmean_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_nanmean(self, NULL, 0, false, NULL, result);
}

/**
 * The product of all elements, or of those along `dim`.
 *
 * prod(Tensor self, *, ScalarType? dtype=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_prod(
    const opsmith_tensor* self, const opsmith_dtype* dtype, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_prod_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_prod(self, NULL, result);
}

/**
 * The product of all elements, or of those along `dim`.
 *
 * prod.dim(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_prod_dim(
    const opsmith_tensor* self, int64_t dim, bool keepdim, const opsmith_dtype* dtype,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_prod_dim_short(
    const opsmith_tensor* self, int64_t dim, opsmith_tensor** result) {
  return opsmith_prod_dim(self, dim, false, NULL, result);
}

/**
 * The largest element; the largest along `dim` with their indices; or the larger of each pair with
 * `other`.
 *
 * max(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_max(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The largest element; the largest along `dim` with their indices; or the larger of each pair with
 * `other`.
 *
 * max.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
 */
OPSMITH_API opsmith_error* opsmith_max_dim(
    const opsmith_tensor* self, int64_t dim, bool keepdim, opsmith_tensor** values,
    opsmith_tensor** indices);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_max_dim_short(
    const opsmith_tensor* self, int64_t dim, opsmith_tensor** values, opsmith_tensor** indices) {
  return opsmith_max_dim(self, dim, false, values, indices);
}

/**
 * The largest element; the largest along `dim` with their indices; or the larger of each pair with
 * `other`.
 *
 * max.other(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_max_other(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The smallest element; the smallest along `dim` with their indices; or the smaller of each pair
 * with `other`.
 *
 * min(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_min(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The smallest element; the smallest along `dim` with their indices; or the smaller of each pair
 * with `other`.
 *
 * min.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
 */
OPSMITH_API opsmith_error* opsmith_min_dim(
    const opsmith_tensor* self, int64_t dim, bool keepdim, opsmith_tensor** values,
    opsmith_tensor** indices);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_min_dim_short(
    const opsmith_tensor* self, int64_t dim, opsmith_tensor** values, opsmith_tensor** indices) {
  return opsmith_min_dim(self, dim, false, values, indices);
}

/**
 * The smallest element; the smallest along `dim` with their indices; or the smaller of each pair
 * with `other`.
 *
 * min.other(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_min_other(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The largest values along `dim`, without indices. Ties share the gradient.
 *
 * amax(Tensor self, int[1]? dim=None, bool keepdim=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_amax(
    const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, bool keepdim,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_amax_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_amax(self, NULL, 0, false, result);
}

/**
 * The smallest values along `dim`, without indices. Ties share the gradient.
 *
 * amin(Tensor self, int[1]? dim=None, bool keepdim=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_amin(
    const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, bool keepdim,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_amin_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_amin(self, NULL, 0, false, result);
}

/**
 * The smallest and the largest values in one pass.
 *
 * aminmax(Tensor self, *, int? dim=None, bool keepdim=False) -> (Tensor min, Tensor max)
 */
OPSMITH_API opsmith_error* opsmith_aminmax(
    const opsmith_tensor* self, const int64_t* dim, bool keepdim, opsmith_tensor** min,
    opsmith_tensor** max);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_aminmax_short(
    const opsmith_tensor* self, opsmith_tensor** min, opsmith_tensor** max) {
  return opsmith_aminmax(self, NULL, false, min, max);
}

/**
 * The index of the first largest element, in the flattened tensor or along `dim`.
 *
 * argmax(Tensor self, int? dim=None, bool keepdim=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_argmax(
    const opsmith_tensor* self, const int64_t* dim, bool keepdim, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_argmax_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_argmax(self, NULL, false, result);
}

/**
 * The index of the first smallest element, in the flattened tensor or along `dim`.
 *
 * argmin(Tensor self, int? dim=None, bool keepdim=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_argmin(
    const opsmith_tensor* self, const int64_t* dim, bool keepdim, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_argmin_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_argmin(self, NULL, false, result);
}

/**
 * Whether every element is non-zero, overall or along `dim`.
 *
 * all(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_all(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Whether every element is non-zero, overall or along `dim`.
 *
 * all.dim(Tensor self, int dim, bool keepdim=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_all_dim(
    const opsmith_tensor* self, int64_t dim, bool keepdim, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_all_dim_short(
    const opsmith_tensor* self, int64_t dim, opsmith_tensor** result) {
  return opsmith_all_dim(self, dim, false, result);
}

/**
 * Whether every element is non-zero, overall or along `dim`.
 *
 * all.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_all_dims(
    const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, bool keepdim,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_all_dims_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_all_dims(self, NULL, 0, false, result);
}

/**
 * Whether some element is non-zero, overall or along `dim`.
 *
 * any(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_any(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Whether some element is non-zero, overall or along `dim`.
 *
 * any.dim(Tensor self, int dim, bool keepdim=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_any_dim(
    const opsmith_tensor* self, int64_t dim, bool keepdim, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_any_dim_short(
    const opsmith_tensor* self, int64_t dim, opsmith_tensor** result) {
  return opsmith_any_dim(self, dim, false, result);
}

/**
 * Whether some element is non-zero, overall or along `dim`.
 *
 * any.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_any_dims(
    const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, bool keepdim,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_any_dims_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_any_dims(self, NULL, 0, false, result);
}

/**
 * How many elements are not zero.
 *
 * count_nonzero(Tensor self, int? dim=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_count_nonzero(
    const opsmith_tensor* self, const int64_t* dim, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_count_nonzero_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_count_nonzero(self, NULL, result);
}

/**
 * How many elements are not zero.
 *
 * count_nonzero.dim(Tensor self, int[] dim) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_count_nonzero_dim(
    const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, opsmith_tensor** result);

/**
 * `log(sum(exp(x)))` along `dim`, without overflow.
 *
 * logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_logsumexp(
    const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, bool keepdim,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_logsumexp_short(
    const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, opsmith_tensor** result) {
  return opsmith_logsumexp(self, dim, dim_len, false, result);
}

/**
 * The variance. It divides by the count less `correction`, which is one by default.
 *
 * var(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_var(
    const opsmith_tensor* self, const int64_t* dim, int64_t dim_len,
    const opsmith_scalar* correction, bool keepdim, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_var_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_var(self, NULL, 0, NULL, false, result);
}

/**
 * The variance. It divides by the count less `correction`, which is one by default.
 *
 * var.unbiased(Tensor self, bool unbiased=True) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_var_unbiased(
    const opsmith_tensor* self, bool unbiased, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_var_unbiased_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_var_unbiased(self, true, result);
}

/**
 * The variance. It divides by the count less `correction`, which is one by default.
 *
 * var.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_var_dim(
    const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, bool unbiased, bool keepdim,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_var_dim_short(
    const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, opsmith_tensor** result) {
  return opsmith_var_dim(self, dim, dim_len, true, false, result);
}

/**
 * The standard deviation. It divides by the count less `correction`, which is one by default.
 *
 * std(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_std(
    const opsmith_tensor* self, const int64_t* dim, int64_t dim_len,
    const opsmith_scalar* correction, bool keepdim, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_std_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_std(self, NULL, 0, NULL, false, result);
}

/**
 * The standard deviation. It divides by the count less `correction`, which is one by default.
 *
 * std.unbiased(Tensor self, bool unbiased=True) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_std_unbiased(
    const opsmith_tensor* self, bool unbiased, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_std_unbiased_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_std_unbiased(self, true, result);
}

/**
 * The standard deviation. It divides by the count less `correction`, which is one by default.
 *
 * std.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_std_dim(
    const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, bool unbiased, bool keepdim,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_std_dim_short(
    const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, opsmith_tensor** result) {
  return opsmith_std_dim(self, dim, dim_len, true, false, result);
}

/**
 * The variance and the mean in one pass.
 *
 * var_mean(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) ->
 * (Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_var_mean(
    const opsmith_tensor* self, const int64_t* dim, int64_t dim_len,
    const opsmith_scalar* correction, bool keepdim, opsmith_tensor** result0,
    opsmith_tensor** result1);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_var_mean_short(
    const opsmith_tensor* self, opsmith_tensor** result0, opsmith_tensor** result1) {
  return opsmith_var_mean(self, NULL, 0, NULL, false, result0, result1);
}

/**
 * The variance and the mean in one pass.
 *
 * var_mean.unbiased(Tensor self, bool unbiased=True) -> (Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_var_mean_unbiased(
    const opsmith_tensor* self, bool unbiased, opsmith_tensor** result0, opsmith_tensor** result1);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_var_mean_unbiased_short(
    const opsmith_tensor* self, opsmith_tensor** result0, opsmith_tensor** result1) {
  return opsmith_var_mean_unbiased(self, true, result0, result1);
}

/**
 * The variance and the mean in one pass.
 *
 * var_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> (Tensor,
 * Tensor)
 */
OPSMITH_API opsmith_error* opsmith_var_mean_dim(
    const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, bool unbiased, bool keepdim,
    opsmith_tensor** result0, opsmith_tensor** result1);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_var_mean_dim_short(
    const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, opsmith_tensor** result0,
    opsmith_tensor** result1) {
  return opsmith_var_mean_dim(self, dim, dim_len, true, false, result0, result1);
}

/**
 * The standard deviation and the mean in one pass.
 *
 * std_mean(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) ->
 * (Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_std_mean(
    const opsmith_tensor* self, const int64_t* dim, int64_t dim_len,
    const opsmith_scalar* correction, bool keepdim, opsmith_tensor** result0,
    opsmith_tensor** result1);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_std_mean_short(
    const opsmith_tensor* self, opsmith_tensor** result0, opsmith_tensor** result1) {
  return opsmith_std_mean(self, NULL, 0, NULL, false, result0, result1);
}

/**
 * The standard deviation and the mean in one pass.
 *
 * std_mean.unbiased(Tensor self, bool unbiased=True) -> (Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_std_mean_unbiased(
    const opsmith_tensor* self, bool unbiased, opsmith_tensor** result0, opsmith_tensor** result1);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_std_mean_unbiased_short(
    const opsmith_tensor* self, opsmith_tensor** result0, opsmith_tensor** result1) {
  return opsmith_std_mean_unbiased(self, true, result0, result1);
}

/**
 * The standard deviation and the mean in one pass.
 *
 * std_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> (Tensor,
 * Tensor)
 */
OPSMITH_API opsmith_error* opsmith_std_mean_dim(
    const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, bool unbiased, bool keepdim,
    opsmith_tensor** result0, opsmith_tensor** result1);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_std_mean_dim_short(
    const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, opsmith_tensor** result0,
    opsmith_tensor** result1) {
  return opsmith_std_mean_dim(self, dim, dim_len, true, false, result0, result1);
}

/**
 * The lower median overall, or along `dim` with its indices.
 *
 * median(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_median(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The lower median overall, or along `dim` with its indices.
 *
 * median.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
 */
OPSMITH_API opsmith_error* opsmith_median_dim(
    const opsmith_tensor* self, int64_t dim, bool keepdim, opsmith_tensor** values,
    opsmith_tensor** indices);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_median_dim_short(
    const opsmith_tensor* self, int64_t dim, opsmith_tensor** values, opsmith_tensor** indices) {
  return opsmith_median_dim(self, dim, false, values, indices);
}

/**
 * The lower median of the elements that are not NaN.
 *
 * nanmedian(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_nanmedian(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The lower median of the elements that are not NaN.
 *
 * nanmedian.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
 */
OPSMITH_API opsmith_error* opsmith_nanmedian_dim(
    const opsmith_tensor* self, int64_t dim, bool keepdim, opsmith_tensor** values,
    opsmith_tensor** indices);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_nanmedian_dim_short(
    const opsmith_tensor* self, int64_t dim, opsmith_tensor** values, opsmith_tensor** indices) {
  return opsmith_nanmedian_dim(self, dim, false, values, indices);
}

/**
 * The most frequent value along `dim`, with an index of it.
 *
 * mode(Tensor self, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)
 */
OPSMITH_API opsmith_error* opsmith_mode(
    const opsmith_tensor* self, int64_t dim, bool keepdim, opsmith_tensor** values,
    opsmith_tensor** indices);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_mode_short(
    const opsmith_tensor* self, opsmith_tensor** values, opsmith_tensor** indices) {
  return opsmith_mode(self, -1, false, values, indices);
}

/**
 * The quantiles `q`, from 0 to 1, overall or along `dim`.
 *
 * quantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear')
 * -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_quantile(
    const opsmith_tensor* self, const opsmith_tensor* q, const int64_t* dim, bool keepdim,
    const char* interpolation, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_quantile_short(
    const opsmith_tensor* self, const opsmith_tensor* q, opsmith_tensor** result) {
  return opsmith_quantile(self, q, NULL, false, "linear", result);
}

/**
 * The quantiles `q`, from 0 to 1, overall or along `dim`.
 *
 * quantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str
 * interpolation='linear') -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_quantile_scalar(
    const opsmith_tensor* self, double q, const int64_t* dim, bool keepdim,
    const char* interpolation, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_quantile_scalar_short(
    const opsmith_tensor* self, double q, opsmith_tensor** result) {
  return opsmith_quantile_scalar(self, q, NULL, false, "linear", result);
}

/**
 * The quantiles `q` of the elements that are not NaN.
 *
 * nanquantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str
 * interpolation='linear') -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_nanquantile(
    const opsmith_tensor* self, const opsmith_tensor* q, const int64_t* dim, bool keepdim,
    const char* interpolation, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_nanquantile_short(
    const opsmith_tensor* self, const opsmith_tensor* q, opsmith_tensor** result) {
  return opsmith_nanquantile(self, q, NULL, false, "linear", result);
}

/**
 * The quantiles `q` of the elements that are not NaN.
 *
 * nanquantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str
 * interpolation='linear') -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_nanquantile_scalar(
    const opsmith_tensor* self, double q, const int64_t* dim, bool keepdim,
    const char* interpolation, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_nanquantile_scalar_short(
    const opsmith_tensor* self, double q, opsmith_tensor** result) {
  return opsmith_nanquantile_scalar(self, q, NULL, false, "linear", result);
}

/**
 * The `p`-norm of the difference between two tensors.
 *
 * dist(Tensor self, Tensor other, Scalar p=2) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_dist(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_scalar p,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_dist_short(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result) {
  return opsmith_dist(self, other, opsmith_scalar_int(2), result);
}

/**
 * The running sum along `dim`.
 *
 * cumsum(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_cumsum(
    const opsmith_tensor* self, int64_t dim, const opsmith_dtype* dtype, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_cumsum_short(
    const opsmith_tensor* self, int64_t dim, opsmith_tensor** result) {
  return opsmith_cumsum(self, dim, NULL, result);
}

/**
 * The in-place form of `cumsum`. The running sum along `dim`.
 *
 * cumsum_(Tensor(a!) self, int dim, *, ScalarType? dtype=None) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_cumsum_(
    opsmith_tensor* self, int64_t dim, const opsmith_dtype* dtype);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_cumsum_short_(opsmith_tensor* self, int64_t dim) {
  return opsmith_cumsum_(self, dim, NULL);
}

/**
 * The running product along `dim`.
 *
 * cumprod(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_cumprod(
    const opsmith_tensor* self, int64_t dim, const opsmith_dtype* dtype, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_cumprod_short(
    const opsmith_tensor* self, int64_t dim, opsmith_tensor** result) {
  return opsmith_cumprod(self, dim, NULL, result);
}

/**
 * The in-place form of `cumprod`. The running product along `dim`.
 *
 * cumprod_(Tensor(a!) self, int dim, *, ScalarType? dtype=None) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_cumprod_(
    opsmith_tensor* self, int64_t dim, const opsmith_dtype* dtype);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_cumprod_short_(opsmith_tensor* self, int64_t dim) {
  return opsmith_cumprod_(self, dim, NULL);
}

/**
 * The running maximum along `dim`, with its indices.
 *
 * cummax(Tensor self, int dim) -> (Tensor values, Tensor indices)
 */
OPSMITH_API opsmith_error* opsmith_cummax(
    const opsmith_tensor* self, int64_t dim, opsmith_tensor** values, opsmith_tensor** indices);

/**
 * The running minimum along `dim`, with its indices.
 *
 * cummin(Tensor self, int dim) -> (Tensor values, Tensor indices)
 */
OPSMITH_API opsmith_error* opsmith_cummin(
    const opsmith_tensor* self, int64_t dim, opsmith_tensor** values, opsmith_tensor** indices);

/**
 * `log(cumsum(exp(x)))` along `dim`, without overflow.
 *
 * logcumsumexp(Tensor self, int dim) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_logcumsumexp(
    const opsmith_tensor* self, int64_t dim, opsmith_tensor** result);

/**
 * The `n`-th differences between neighbours along `dim`.
 *
 * diff(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_diff(
    const opsmith_tensor* self, int64_t n, int64_t dim, const opsmith_tensor* prepend,
    const opsmith_tensor* append, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_diff_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_diff(self, 1, -1, NULL, NULL, result);
}

/**
 * Estimates the derivative of sampled values by central differences.
 *
 * gradient(Tensor self, *, Scalar? spacing=None, int? dim=None, int edge_order=1) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_gradient(
    const opsmith_tensor* self, const opsmith_scalar* spacing, const int64_t* dim,
    int64_t edge_order, opsmith_tensor_list** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_gradient_short(
    const opsmith_tensor* self, opsmith_tensor_list** result) {
  return opsmith_gradient(self, NULL, NULL, 1, result);
}

/**
 * Estimates the derivative of sampled values by central differences.
 *
 * gradient.spacing_dims(Tensor self, *, Scalar spacing, int[] dim, int edge_order=1) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_gradient_spacing_dims(
    const opsmith_tensor* self, opsmith_scalar spacing, const int64_t* dim, int64_t dim_len,
    int64_t edge_order, opsmith_tensor_list** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_gradient_spacing_dims_short(
    const opsmith_tensor* self, opsmith_scalar spacing, const int64_t* dim, int64_t dim_len,
    opsmith_tensor_list** result) {
  return opsmith_gradient_spacing_dims(self, spacing, dim, dim_len, 1, result);
}

/**
 * Estimates the derivative of sampled values by central differences.
 *
 * gradient.dims(Tensor self, *, int[] dim, int edge_order=1) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_gradient_dims(
    const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, int64_t edge_order,
    opsmith_tensor_list** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_gradient_dims_short(
    const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, opsmith_tensor_list** result) {
  return opsmith_gradient_dims(self, dim, dim_len, 1, result);
}

/**
 * Estimates the derivative of sampled values by central differences.
 *
 * gradient.spacings(Tensor self, *, Scalar[] spacing, int? dim=None, int edge_order=1) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_gradient_spacings(
    const opsmith_tensor* self, const opsmith_scalar* spacing, int64_t spacing_len,
    const int64_t* dim, int64_t edge_order, opsmith_tensor_list** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_gradient_spacings_short(
    const opsmith_tensor* self, const opsmith_scalar* spacing, int64_t spacing_len,
    opsmith_tensor_list** result) {
  return opsmith_gradient_spacings(self, spacing, spacing_len, NULL, 1, result);
}

/**
 * Estimates the derivative of sampled values by central differences.
 *
 * gradient.spacings_dims(Tensor self, *, Scalar[] spacing, int[] dim, int edge_order=1) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_gradient_spacings_dims(
    const opsmith_tensor* self, const opsmith_scalar* spacing, int64_t spacing_len,
    const int64_t* dim, int64_t dim_len, int64_t edge_order, opsmith_tensor_list** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_gradient_spacings_dims_short(
    const opsmith_tensor* self, const opsmith_scalar* spacing, int64_t spacing_len,
    const int64_t* dim, int64_t dim_len, opsmith_tensor_list** result) {
  return opsmith_gradient_spacings_dims(self, spacing, spacing_len, dim, dim_len, 1, result);
}

/**
 * Estimates the derivative of sampled values by central differences.
 *
 * gradient.coordinates(Tensor self, *, Tensor[] spacing, int? dim=None, int edge_order=1) ->
 * Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_gradient_coordinates(
    const opsmith_tensor* self, opsmith_tensor* const* spacing, int64_t spacing_len,
    const int64_t* dim, int64_t edge_order, opsmith_tensor_list** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_gradient_coordinates_short(
    const opsmith_tensor* self, opsmith_tensor* const* spacing, int64_t spacing_len,
    opsmith_tensor_list** result) {
  return opsmith_gradient_coordinates(self, spacing, spacing_len, NULL, 1, result);
}

/**
 * Estimates the derivative of sampled values by central differences.
 *
 * gradient.coordinates_dims(Tensor self, *, Tensor[] spacing, int[] dim, int edge_order=1) ->
 * Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_gradient_coordinates_dims(
    const opsmith_tensor* self, opsmith_tensor* const* spacing, int64_t spacing_len,
    const int64_t* dim, int64_t dim_len, int64_t edge_order, opsmith_tensor_list** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_gradient_coordinates_dims_short(
    const opsmith_tensor* self, opsmith_tensor* const* spacing, int64_t spacing_len,
    const int64_t* dim, int64_t dim_len, opsmith_tensor_list** result) {
  return opsmith_gradient_coordinates_dims(self, spacing, spacing_len, dim, dim_len, 1, result);
}

/**
 * Integrates samples by the trapezoid rule, at the points `x` or with the spacing `dx`.
 *
 * trapezoid(Tensor y, Tensor x, *, int dim=-1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_trapezoid(
    const opsmith_tensor* y, const opsmith_tensor* x, int64_t dim, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_trapezoid_short(
    const opsmith_tensor* y, const opsmith_tensor* x, opsmith_tensor** result) {
  return opsmith_trapezoid(y, x, -1, result);
}

/**
 * Integrates samples by the trapezoid rule, at the points `x` or with the spacing `dx`.
 *
 * trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_trapezoid_dx(
    const opsmith_tensor* y, opsmith_scalar dx, int64_t dim, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_trapezoid_dx_short(
    const opsmith_tensor* y, opsmith_tensor** result) {
  return opsmith_trapezoid_dx(y, opsmith_scalar_int(1), -1, result);
}

/**
 * The running integral of samples by the trapezoid rule.
 *
 * cumulative_trapezoid(Tensor y, Tensor x, *, int dim=-1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_cumulative_trapezoid(
    const opsmith_tensor* y, const opsmith_tensor* x, int64_t dim, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_cumulative_trapezoid_short(
    const opsmith_tensor* y, const opsmith_tensor* x, opsmith_tensor** result) {
  return opsmith_cumulative_trapezoid(y, x, -1, result);
}

/**
 * The running integral of samples by the trapezoid rule.
 *
 * cumulative_trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_cumulative_trapezoid_dx(
    const opsmith_tensor* y, opsmith_scalar dx, int64_t dim, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_cumulative_trapezoid_dx_short(
    const opsmith_tensor* y, opsmith_tensor** result) {
  return opsmith_cumulative_trapezoid_dx(y, opsmith_scalar_int(1), -1, result);
}

/**
 * The covariance matrix of variables in rows and observations in columns.
 *
 * cov(Tensor self, *, int correction=1, Tensor? fweights=None, Tensor? aweights=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_cov(
    const opsmith_tensor* self, int64_t correction, const opsmith_tensor* fweights,
    const opsmith_tensor* aweights, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_cov_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_cov(self, 1, NULL, NULL, result);
}

/**
 * The correlation matrix of variables in rows and observations in columns.
 *
 * corrcoef(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_corrcoef(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Sums the dimensions that broadcasting from `size` would have expanded.
 *
 * sum_to_size(Tensor self, SymInt[] size) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_sum_to_size(
    const opsmith_tensor* self, const int64_t* size, int64_t size_len, opsmith_tensor** result);

/**
 * Combines the elements' bits into a hash.
 *
 * hash_tensor(Tensor self, int[1]? dim=None, *, bool keepdim=False, int mode=0) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_hash_tensor(
    const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, bool keepdim, int64_t mode,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_hash_tensor_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_hash_tensor(self, NULL, 0, false, 0, result);
}

#ifdef __cplusplus
}
#endif

#endif
