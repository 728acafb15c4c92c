/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_SORTING_H
#define OPSMITH_SORTING_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Sorts along `dim`, and gives each value's former index.
 *
 * sort(Tensor self, int dim=-1, bool descending=False, *, bool? stable=False) -> (Tensor values,
 * Tensor indices)
 */
OPSMITH_API opsmith_error* opsmith_sort(
    const opsmith_tensor* self, int64_t dim, bool descending, const bool* stable,
    opsmith_tensor** values, opsmith_tensor** indices);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_sort_short(
    const opsmith_tensor* self, opsmith_tensor** values, opsmith_tensor** indices) {
  const bool stable = false;
  return opsmith_sort(self, -1, false, &stable, values, indices);
}

/**
 * The indices that would sort along `dim`.
 *
 * argsort(Tensor self, int dim=-1, bool descending=False, *, bool stable=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_argsort(
    const opsmith_tensor* self, int64_t dim, bool descending, bool stable, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_argsort_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_argsort(self, -1, false, false, result);
}

/**
 * Sorts along the first dimension.
 *
 * msort(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_msort(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The `k` largest, or smallest, values along `dim`, with their indices.
 *
 * topk(Tensor self, int k, int dim=-1, bool largest=True, bool sorted=True) -> (Tensor values,
 * Tensor indices)
 */
OPSMITH_API opsmith_error* opsmith_topk(
    const opsmith_tensor* self, int64_t k, int64_t dim, bool largest, bool sorted,
    opsmith_tensor** values, opsmith_tensor** indices);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_topk_short(
    const opsmith_tensor* self, int64_t k, opsmith_tensor** values, opsmith_tensor** indices) {
  return opsmith_topk(self, k, -1, true, true, values, indices);
}

/**
 * The `k`-th smallest value along `dim`, counting from one, with its index.
 *
 * kthvalue(Tensor self, int k, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)
 */
OPSMITH_API opsmith_error* opsmith_kthvalue(
    const opsmith_tensor* self, int64_t k, int64_t dim, bool keepdim, opsmith_tensor** values,
    opsmith_tensor** indices);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_kthvalue_short(
    const opsmith_tensor* self, int64_t k, opsmith_tensor** values, opsmith_tensor** indices) {
  return opsmith_kthvalue(self, k, -1, false, values, indices);
}

/**
 * Where each value would go in a sorted sequence to keep it sorted.
 *
 * searchsorted(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool right=False, str?
 * side=None, Tensor? sorter=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_searchsorted(
    const opsmith_tensor* sorted_sequence, const opsmith_tensor* self, bool out_int32, bool right,
    const char* side, const opsmith_tensor* sorter, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_searchsorted_short(
    const opsmith_tensor* sorted_sequence, const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_searchsorted(sorted_sequence, self, false, false, NULL, NULL, result);
}

/**
 * Where each value would go in a sorted sequence to keep it sorted.
 *
 * searchsorted.scalar(Tensor sorted_sequence, Scalar self, *, bool out_int32=False, bool
 * right=False, str? side=None, Tensor? sorter=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_searchsorted_scalar(
    const opsmith_tensor* sorted_sequence, opsmith_scalar self, bool out_int32, bool right,
    const char* side, const opsmith_tensor* sorter, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_searchsorted_scalar_short(
    const opsmith_tensor* sorted_sequence, opsmith_scalar self, opsmith_tensor** result) {
  return opsmith_searchsorted_scalar(sorted_sequence, self, false, false, NULL, NULL, result);
}

/**
 * The bucket between sorted `boundaries` in which each value falls.
 *
 * bucketize(Tensor self, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_bucketize(
    const opsmith_tensor* self, const opsmith_tensor* boundaries, bool out_int32, bool right,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_bucketize_short(
    const opsmith_tensor* self, const opsmith_tensor* boundaries, opsmith_tensor** result) {
  return opsmith_bucketize(self, boundaries, false, false, result);
}

/**
 * The bucket between sorted `boundaries` in which each value falls.
 *
 * bucketize.scalar(Scalar self, Tensor boundaries, *, bool out_int32=False, bool right=False) ->
 * Tensor
 */
OPSMITH_API opsmith_error* opsmith_bucketize_scalar(
    opsmith_scalar self, const opsmith_tensor* boundaries, bool out_int32, bool right,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_bucketize_scalar_short(
    opsmith_scalar self, const opsmith_tensor* boundaries, opsmith_tensor** result) {
  return opsmith_bucketize_scalar(self, boundaries, false, false, result);
}

/**
 * The distinct values, each element's index among them, and their counts. A result that was not
 * asked for is empty.
 *
 * unique_flat(Tensor self, bool sorted=True, bool return_inverse=False, bool return_counts=False)
 * -> (Tensor, Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_unique_flat(
    const opsmith_tensor* self, bool sorted, bool return_inverse, bool return_counts,
    opsmith_tensor** result0, opsmith_tensor** result1, opsmith_tensor** result2);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_unique_flat_short(
    const opsmith_tensor* self, opsmith_tensor** result0, opsmith_tensor** result1,
    opsmith_tensor** result2) {
  return opsmith_unique_flat(self, true, false, false, result0, result1, result2);
}

/**
 * The distinct slices along `dim`, each slice's index among them, and their counts.
 *
 * unique_dim(Tensor self, int dim, bool sorted=True, bool return_inverse=False, bool
 * return_counts=False) -> (Tensor, Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_unique_dim(
    const opsmith_tensor* self, int64_t dim, bool sorted, bool return_inverse, bool return_counts,
    opsmith_tensor** result0, opsmith_tensor** result1, opsmith_tensor** result2);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_unique_dim_short(
    const opsmith_tensor* self, int64_t dim, opsmith_tensor** result0, opsmith_tensor** result1,
    opsmith_tensor** result2) {
  return opsmith_unique_dim(self, dim, true, false, false, result0, result1, result2);
}

/**
 * One value from each run of equal neighbours, each element's run, and the runs' lengths.
 *
 * unique_consecutive(Tensor self, bool return_inverse=False, bool return_counts=False, int?
 * dim=None) -> (Tensor, Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_unique_consecutive(
    const opsmith_tensor* self, bool return_inverse, bool return_counts, const int64_t* dim,
    opsmith_tensor** result0, opsmith_tensor** result1, opsmith_tensor** result2);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_unique_consecutive_short(
    const opsmith_tensor* self, opsmith_tensor** result0, opsmith_tensor** result1,
    opsmith_tensor** result2) {
  return opsmith_unique_consecutive(self, false, false, NULL, result0, result1, result2);
}

/**
 * How often each non-negative integer occurs, or the sum of its `weights`.
 *
 * bincount(Tensor self, Tensor? weights=None, SymInt minlength=0) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_bincount(
    const opsmith_tensor* self, const opsmith_tensor* weights, int64_t minlength,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_bincount_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_bincount(self, NULL, 0, result);
}

/**
 * Counts the elements in `bins` equal bins from `min` to `max`.
 *
 * histc(Tensor self, SymInt bins=100, Scalar min=0, Scalar max=0) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_histc(
    const opsmith_tensor* self, int64_t bins, opsmith_scalar min, opsmith_scalar max,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_histc_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_histc(self, 100, opsmith_scalar_int(0), opsmith_scalar_int(0), result);
}

/**
 * Counts the elements in each bin, and gives the bins' edges.
 *
 * histogram(Tensor self, Tensor bins, *, Tensor? weight=None, bool density=False) -> (Tensor hist,
 * Tensor bin_edges)
 */
OPSMITH_API opsmith_error* opsmith_histogram(
    const opsmith_tensor* self, const opsmith_tensor* bins, const opsmith_tensor* weight,
    bool density, opsmith_tensor** hist, opsmith_tensor** bin_edges);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_histogram_short(
    const opsmith_tensor* self, const opsmith_tensor* bins, opsmith_tensor** hist,
    opsmith_tensor** bin_edges) {
  return opsmith_histogram(self, bins, NULL, false, hist, bin_edges);
}

/**
 * Counts the elements in each bin, and gives the bins' edges.
 *
 * histogram.count(Tensor self, SymInt bins=100, *, float[]? range=None, Tensor? weight=None, bool
 * density=False) -> (Tensor hist, Tensor bin_edges)
 */
OPSMITH_API opsmith_error* opsmith_histogram_count(
    const opsmith_tensor* self, int64_t bins, const double* range, int64_t range_len,
    const opsmith_tensor* weight, bool density, opsmith_tensor** hist, opsmith_tensor** bin_edges);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_histogram_count_short(
    const opsmith_tensor* self, opsmith_tensor** hist, opsmith_tensor** bin_edges) {
  return opsmith_histogram_count(self, 100, NULL, 0, NULL, false, hist, bin_edges);
}

/**
 * Counts the points in a grid of bins, and gives each dimension's edges.
 *
 * histogramdd(Tensor self, SymInt[] bins, float[]? range=None, Tensor? weight=None, bool
 * density=False) -> (Tensor hist, Tensor[] bin_edges)
 */
OPSMITH_API opsmith_error* opsmith_histogramdd(
    const opsmith_tensor* self, const int64_t* bins, int64_t bins_len, const double* range,
    int64_t range_len, const opsmith_tensor* weight, bool density, opsmith_tensor** hist,
    opsmith_tensor_list** bin_edges);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_histogramdd_short(
    const opsmith_tensor* self, const int64_t* bins, int64_t bins_len, opsmith_tensor** hist,
    opsmith_tensor_list** bin_edges) {
  return opsmith_histogramdd(self, bins, bins_len, NULL, 0, NULL, false, hist, bin_edges);
}

/**
 * Counts the points in a grid of bins, and gives each dimension's edges.
 *
 * histogramdd.count(Tensor self, SymInt bins, float[]? range=None, Tensor? weight=None, bool
 * density=False) -> (Tensor hist, Tensor[] bin_edges)
 */
OPSMITH_API opsmith_error* opsmith_histogramdd_count(
    const opsmith_tensor* self, int64_t bins, const double* range, int64_t range_len,
    const opsmith_tensor* weight, bool density, opsmith_tensor** hist,
    opsmith_tensor_list** bin_edges);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_histogramdd_count_short(
    const opsmith_tensor* self, int64_t bins, opsmith_tensor** hist,
    opsmith_tensor_list** bin_edges) {
  return opsmith_histogramdd_count(self, bins, NULL, 0, NULL, false, hist, bin_edges);
}

/**
 * Counts the points in a grid of bins, and gives each dimension's edges.
 *
 * histogramdd.edges(Tensor self, Tensor[] bins, float[]? range=None, Tensor? weight=None, bool
 * density=False) -> (Tensor hist, Tensor[] bin_edges)
 */
OPSMITH_API opsmith_error* opsmith_histogramdd_edges(
    const opsmith_tensor* self, opsmith_tensor* const* bins, int64_t bins_len, const double* range,
    int64_t range_len, const opsmith_tensor* weight, bool density, opsmith_tensor** hist,
    opsmith_tensor_list** bin_edges);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_histogramdd_edges_short(
    const opsmith_tensor* self, opsmith_tensor* const* bins, int64_t bins_len,
    opsmith_tensor** hist, opsmith_tensor_list** bin_edges) {
  return opsmith_histogramdd_edges(self, bins, bins_len, NULL, 0, NULL, false, hist, bin_edges);
}

#ifdef __cplusplus
}
#endif

#endif
