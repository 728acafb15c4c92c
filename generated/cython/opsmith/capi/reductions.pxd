# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/reductions.h" nogil:
    opsmith_error* opsmith_sum(
        const opsmith_tensor* self, const opsmith_dtype* dtype, opsmith_tensor** result)
    opsmith_error* opsmith_sum_dim(
        const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, c_bool keepdim,
        const opsmith_dtype* dtype, opsmith_tensor** result)
    opsmith_error* opsmith_nansum(
        const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, c_bool keepdim,
        const opsmith_dtype* dtype, opsmith_tensor** result)
    opsmith_error* opsmith_mean(
        const opsmith_tensor* self, const opsmith_dtype* dtype, opsmith_tensor** result)
    opsmith_error* opsmith_mean_dim(
        const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, c_bool keepdim,
        const opsmith_dtype* dtype, opsmith_tensor** result)
    opsmith_error* opsmith_nanmean(
        const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, c_bool keepdim,
        const opsmith_dtype* dtype, opsmith_tensor** result)
    opsmith_error* opsmith_prod(
        const opsmith_tensor* self, const opsmith_dtype* dtype, opsmith_tensor** result)
    opsmith_error* opsmith_prod_dim(
        const opsmith_tensor* self, int64_t dim, c_bool keepdim, const opsmith_dtype* dtype,
        opsmith_tensor** result)
    opsmith_error* opsmith_max(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_max_dim(
        const opsmith_tensor* self, int64_t dim, c_bool keepdim, opsmith_tensor** values,
        opsmith_tensor** indices)
    opsmith_error* opsmith_max_other(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_min(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_min_dim(
        const opsmith_tensor* self, int64_t dim, c_bool keepdim, opsmith_tensor** values,
        opsmith_tensor** indices)
    opsmith_error* opsmith_min_other(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_amax(
        const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, c_bool keepdim,
        opsmith_tensor** result)
    opsmith_error* opsmith_amin(
        const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, c_bool keepdim,
        opsmith_tensor** result)
    opsmith_error* opsmith_aminmax(
        const opsmith_tensor* self, const int64_t* dim, c_bool keepdim, opsmith_tensor** min,
        opsmith_tensor** max)
    opsmith_error* opsmith_argmax(
        const opsmith_tensor* self, const int64_t* dim, c_bool keepdim, opsmith_tensor** result)
    opsmith_error* opsmith_argmin(
        const opsmith_tensor* self, const int64_t* dim, c_bool keepdim, opsmith_tensor** result)
    opsmith_error* opsmith_all(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_all_dim(
        const opsmith_tensor* self, int64_t dim, c_bool keepdim, opsmith_tensor** result)
    opsmith_error* opsmith_all_dims(
        const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, c_bool keepdim,
        opsmith_tensor** result)
    opsmith_error* opsmith_any(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_any_dim(
        const opsmith_tensor* self, int64_t dim, c_bool keepdim, opsmith_tensor** result)
    opsmith_error* opsmith_any_dims(
        const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, c_bool keepdim,
        opsmith_tensor** result)
    opsmith_error* opsmith_count_nonzero(
        const opsmith_tensor* self, const int64_t* dim, opsmith_tensor** result)
    opsmith_error* opsmith_count_nonzero_dim(
        const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, opsmith_tensor** result)
    opsmith_error* opsmith_logsumexp(
        const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, c_bool keepdim,
        opsmith_tensor** result)
    opsmith_error* opsmith_var(
        const opsmith_tensor* self, const int64_t* dim, int64_t dim_len,
        const opsmith_scalar* correction, c_bool keepdim, opsmith_tensor** result)
    opsmith_error* opsmith_var_unbiased(
        const opsmith_tensor* self, c_bool unbiased, opsmith_tensor** result)
    opsmith_error* opsmith_var_dim(
        const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, c_bool unbiased,
        c_bool keepdim, opsmith_tensor** result)
    opsmith_error* opsmith_std(
        const opsmith_tensor* self, const int64_t* dim, int64_t dim_len,
        const opsmith_scalar* correction, c_bool keepdim, opsmith_tensor** result)
    opsmith_error* opsmith_std_unbiased(
        const opsmith_tensor* self, c_bool unbiased, opsmith_tensor** result)
    opsmith_error* opsmith_std_dim(
        const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, c_bool unbiased,
        c_bool keepdim, opsmith_tensor** result)
    opsmith_error* opsmith_var_mean(
        const opsmith_tensor* self, const int64_t* dim, int64_t dim_len,
        const opsmith_scalar* correction, c_bool keepdim, opsmith_tensor** result0,
        opsmith_tensor** result1)
    opsmith_error* opsmith_var_mean_unbiased(
        const opsmith_tensor* self, c_bool unbiased, opsmith_tensor** result0,
        opsmith_tensor** result1)
    opsmith_error* opsmith_var_mean_dim(
        const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, c_bool unbiased,
        c_bool keepdim, opsmith_tensor** result0, opsmith_tensor** result1)
    opsmith_error* opsmith_std_mean(
        const opsmith_tensor* self, const int64_t* dim, int64_t dim_len,
        const opsmith_scalar* correction, c_bool keepdim, opsmith_tensor** result0,
        opsmith_tensor** result1)
    opsmith_error* opsmith_std_mean_unbiased(
        const opsmith_tensor* self, c_bool unbiased, opsmith_tensor** result0,
        opsmith_tensor** result1)
    opsmith_error* opsmith_std_mean_dim(
        const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, c_bool unbiased,
        c_bool keepdim, opsmith_tensor** result0, opsmith_tensor** result1)
    opsmith_error* opsmith_median(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_median_dim(
        const opsmith_tensor* self, int64_t dim, c_bool keepdim, opsmith_tensor** values,
        opsmith_tensor** indices)
    opsmith_error* opsmith_nanmedian(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_nanmedian_dim(
        const opsmith_tensor* self, int64_t dim, c_bool keepdim, opsmith_tensor** values,
        opsmith_tensor** indices)
    opsmith_error* opsmith_mode(
        const opsmith_tensor* self, int64_t dim, c_bool keepdim, opsmith_tensor** values,
        opsmith_tensor** indices)
    opsmith_error* opsmith_quantile(
        const opsmith_tensor* self, const opsmith_tensor* q, const int64_t* dim, c_bool keepdim,
        const char* interpolation, opsmith_tensor** result)
    opsmith_error* opsmith_quantile_scalar(
        const opsmith_tensor* self, double q, const int64_t* dim, c_bool keepdim,
        const char* interpolation, opsmith_tensor** result)
    opsmith_error* opsmith_nanquantile(
        const opsmith_tensor* self, const opsmith_tensor* q, const int64_t* dim, c_bool keepdim,
        const char* interpolation, opsmith_tensor** result)
    opsmith_error* opsmith_nanquantile_scalar(
        const opsmith_tensor* self, double q, const int64_t* dim, c_bool keepdim,
        const char* interpolation, opsmith_tensor** result)
    opsmith_error* opsmith_dist(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_scalar p,
        opsmith_tensor** result)
    opsmith_error* opsmith_cumsum(
        const opsmith_tensor* self, int64_t dim, const opsmith_dtype* dtype,
        opsmith_tensor** result)
    opsmith_error* opsmith_cumsum_(opsmith_tensor* self, int64_t dim, const opsmith_dtype* dtype)
    opsmith_error* opsmith_cumprod(
        const opsmith_tensor* self, int64_t dim, const opsmith_dtype* dtype,
        opsmith_tensor** result)
    opsmith_error* opsmith_cumprod_(opsmith_tensor* self, int64_t dim, const opsmith_dtype* dtype)
    opsmith_error* opsmith_cummax(
        const opsmith_tensor* self, int64_t dim, opsmith_tensor** values, opsmith_tensor** indices)
    opsmith_error* opsmith_cummin(
        const opsmith_tensor* self, int64_t dim, opsmith_tensor** values, opsmith_tensor** indices)
    opsmith_error* opsmith_logcumsumexp(
        const opsmith_tensor* self, int64_t dim, opsmith_tensor** result)
    opsmith_error* opsmith_diff(
        const opsmith_tensor* self, int64_t n, int64_t dim, const opsmith_tensor* prepend,
        const opsmith_tensor* append, opsmith_tensor** result)
    opsmith_error* opsmith_gradient(
        const opsmith_tensor* self, const opsmith_scalar* spacing, const int64_t* dim,
        int64_t edge_order, opsmith_tensor_list** result)
    opsmith_error* opsmith_gradient_spacing_dims(
        const opsmith_tensor* self, opsmith_scalar spacing, const int64_t* dim, int64_t dim_len,
        int64_t edge_order, opsmith_tensor_list** result)
    opsmith_error* opsmith_gradient_dims(
        const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, int64_t edge_order,
        opsmith_tensor_list** result)
    opsmith_error* opsmith_gradient_spacings(
        const opsmith_tensor* self, const opsmith_scalar* spacing, int64_t spacing_len,
        const int64_t* dim, int64_t edge_order, opsmith_tensor_list** result)
    opsmith_error* opsmith_gradient_spacings_dims(
        const opsmith_tensor* self, const opsmith_scalar* spacing, int64_t spacing_len,
        const int64_t* dim, int64_t dim_len, int64_t edge_order, opsmith_tensor_list** result)
    opsmith_error* opsmith_gradient_coordinates(
        const opsmith_tensor* self, opsmith_tensor** spacing, int64_t spacing_len,
        const int64_t* dim, int64_t edge_order, opsmith_tensor_list** result)
    opsmith_error* opsmith_gradient_coordinates_dims(
        const opsmith_tensor* self, opsmith_tensor** spacing, int64_t spacing_len,
        const int64_t* dim, int64_t dim_len, int64_t edge_order, opsmith_tensor_list** result)
    opsmith_error* opsmith_trapezoid(
        const opsmith_tensor* y, const opsmith_tensor* x, int64_t dim, opsmith_tensor** result)
    opsmith_error* opsmith_trapezoid_dx(
        const opsmith_tensor* y, opsmith_scalar dx, int64_t dim, opsmith_tensor** result)
    opsmith_error* opsmith_cumulative_trapezoid(
        const opsmith_tensor* y, const opsmith_tensor* x, int64_t dim, opsmith_tensor** result)
    opsmith_error* opsmith_cumulative_trapezoid_dx(
        const opsmith_tensor* y, opsmith_scalar dx, int64_t dim, opsmith_tensor** result)
    opsmith_error* opsmith_cov(
        const opsmith_tensor* self, int64_t correction, const opsmith_tensor* fweights,
        const opsmith_tensor* aweights, opsmith_tensor** result)
    opsmith_error* opsmith_corrcoef(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_sum_to_size(
        const opsmith_tensor* self, const int64_t* size, int64_t size_len, opsmith_tensor** result)
    opsmith_error* opsmith_hash_tensor(
        const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, c_bool keepdim,
        int64_t mode, opsmith_tensor** result)
