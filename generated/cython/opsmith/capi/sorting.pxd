# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/sorting.h" nogil:
    opsmith_error* opsmith_sort(
        const opsmith_tensor* self, int64_t dim, c_bool descending, const c_bool* stable,
        opsmith_tensor** values, opsmith_tensor** indices)
    opsmith_error* opsmith_argsort(
        const opsmith_tensor* self, int64_t dim, c_bool descending, c_bool stable,
        opsmith_tensor** result)
    opsmith_error* opsmith_msort(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_topk(
        const opsmith_tensor* self, int64_t k, int64_t dim, c_bool largest, c_bool sorted,
        opsmith_tensor** values, opsmith_tensor** indices)
    opsmith_error* opsmith_kthvalue(
        const opsmith_tensor* self, int64_t k, int64_t dim, c_bool keepdim, opsmith_tensor** values,
        opsmith_tensor** indices)
    opsmith_error* opsmith_searchsorted(
        const opsmith_tensor* sorted_sequence, const opsmith_tensor* self, c_bool out_int32,
        c_bool right, const char* side, const opsmith_tensor* sorter, opsmith_tensor** result)
    opsmith_error* opsmith_searchsorted_scalar(
        const opsmith_tensor* sorted_sequence, opsmith_scalar self, c_bool out_int32, c_bool right,
        const char* side, const opsmith_tensor* sorter, opsmith_tensor** result)
    opsmith_error* opsmith_bucketize(
        const opsmith_tensor* self, const opsmith_tensor* boundaries, c_bool out_int32,
        c_bool right, opsmith_tensor** result)
    opsmith_error* opsmith_bucketize_scalar(
        opsmith_scalar self, const opsmith_tensor* boundaries, c_bool out_int32, c_bool right,
        opsmith_tensor** result)
    opsmith_error* opsmith_unique_flat(
        const opsmith_tensor* self, c_bool sorted, c_bool return_inverse, c_bool return_counts,
        opsmith_tensor** result0, opsmith_tensor** result1, opsmith_tensor** result2)
    opsmith_error* opsmith_unique_dim(
        const opsmith_tensor* self, int64_t dim, c_bool sorted, c_bool return_inverse,
        c_bool return_counts, opsmith_tensor** result0, opsmith_tensor** result1,
        opsmith_tensor** result2)
    opsmith_error* opsmith_unique_consecutive(
        const opsmith_tensor* self, c_bool return_inverse, c_bool return_counts, const int64_t* dim,
        opsmith_tensor** result0, opsmith_tensor** result1, opsmith_tensor** result2)
    opsmith_error* opsmith_bincount(
        const opsmith_tensor* self, const opsmith_tensor* weights, int64_t minlength,
        opsmith_tensor** result)
    opsmith_error* opsmith_histc(
        const opsmith_tensor* self, int64_t bins, opsmith_scalar min, opsmith_scalar max,
        opsmith_tensor** result)
    opsmith_error* opsmith_histogram(
        const opsmith_tensor* self, const opsmith_tensor* bins, const opsmith_tensor* weight,
        c_bool density, opsmith_tensor** hist, opsmith_tensor** bin_edges)
    opsmith_error* opsmith_histogram_count(
        const opsmith_tensor* self, int64_t bins, const double* range, int64_t range_len,
        const opsmith_tensor* weight, c_bool density, opsmith_tensor** hist,
        opsmith_tensor** bin_edges)
    opsmith_error* opsmith_histogramdd(
        const opsmith_tensor* self, const int64_t* bins, int64_t bins_len, const double* range,
        int64_t range_len, const opsmith_tensor* weight, c_bool density, opsmith_tensor** hist,
        opsmith_tensor_list** bin_edges)
    opsmith_error* opsmith_histogramdd_count(
        const opsmith_tensor* self, int64_t bins, const double* range, int64_t range_len,
        const opsmith_tensor* weight, c_bool density, opsmith_tensor** hist,
        opsmith_tensor_list** bin_edges)
    opsmith_error* opsmith_histogramdd_edges(
        const opsmith_tensor* self, opsmith_tensor** bins, int64_t bins_len, const double* range,
        int64_t range_len, const opsmith_tensor* weight, c_bool density, opsmith_tensor** hist,
        opsmith_tensor_list** bin_edges)
