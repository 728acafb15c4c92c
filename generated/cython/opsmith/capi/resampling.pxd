# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/resampling.h" nogil:
    opsmith_error* opsmith_avg_pool1d(
        const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
        const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len,
        c_bool ceil_mode, c_bool count_include_pad, opsmith_tensor** result)
    opsmith_error* opsmith_avg_pool2d(
        const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
        const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len,
        c_bool ceil_mode, c_bool count_include_pad, const int64_t* divisor_override,
        opsmith_tensor** result)
    opsmith_error* opsmith_avg_pool3d(
        const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
        const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len,
        c_bool ceil_mode, c_bool count_include_pad, const int64_t* divisor_override,
        opsmith_tensor** result)
    opsmith_error* opsmith_max_pool1d(
        const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
        const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len,
        const int64_t* dilation, int64_t dilation_len, c_bool ceil_mode, opsmith_tensor** result)
    opsmith_error* opsmith_max_pool2d(
        const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
        const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len,
        const int64_t* dilation, int64_t dilation_len, c_bool ceil_mode, opsmith_tensor** result)
    opsmith_error* opsmith_max_pool3d(
        const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
        const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len,
        const int64_t* dilation, int64_t dilation_len, c_bool ceil_mode, opsmith_tensor** result)
    opsmith_error* opsmith_max_pool1d_with_indices(
        const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
        const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len,
        const int64_t* dilation, int64_t dilation_len, c_bool ceil_mode, opsmith_tensor** result0,
        opsmith_tensor** result1)
    opsmith_error* opsmith_max_pool2d_with_indices(
        const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
        const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len,
        const int64_t* dilation, int64_t dilation_len, c_bool ceil_mode, opsmith_tensor** result0,
        opsmith_tensor** result1)
    opsmith_error* opsmith_max_pool3d_with_indices(
        const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
        const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len,
        const int64_t* dilation, int64_t dilation_len, c_bool ceil_mode, opsmith_tensor** result0,
        opsmith_tensor** result1)
    opsmith_error* opsmith_adaptive_avg_pool1d(
        const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
        opsmith_tensor** result)
    opsmith_error* opsmith_adaptive_avg_pool2d(
        const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
        opsmith_tensor** result)
    opsmith_error* opsmith_adaptive_avg_pool3d(
        const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
        opsmith_tensor** result)
    opsmith_error* opsmith_adaptive_max_pool1d(
        const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
        opsmith_tensor** result0, opsmith_tensor** result1)
    opsmith_error* opsmith_adaptive_max_pool2d(
        const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
        opsmith_tensor** result0, opsmith_tensor** result1)
    opsmith_error* opsmith_adaptive_max_pool3d(
        const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
        opsmith_tensor** result0, opsmith_tensor** result1)
    opsmith_error* opsmith_max_unpool2d(
        const opsmith_tensor* self, const opsmith_tensor* indices, const int64_t* output_size,
        int64_t output_size_len, opsmith_tensor** result)
    opsmith_error* opsmith_max_unpool3d(
        const opsmith_tensor* self, const opsmith_tensor* indices, const int64_t* output_size,
        int64_t output_size_len, const int64_t* stride, int64_t stride_len, const int64_t* padding,
        int64_t padding_len, opsmith_tensor** result)
    opsmith_error* opsmith_pad(
        const opsmith_tensor* self, const int64_t* pad, int64_t pad_len, const char* mode,
        const double* value, opsmith_tensor** result)
    opsmith_error* opsmith_upsample_nearest1d(
        const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
        const double* scale_factors, int64_t scale_factors_len, opsmith_tensor** result)
    opsmith_error* opsmith_upsample_nearest2d(
        const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
        const double* scale_factors, int64_t scale_factors_len, opsmith_tensor** result)
    opsmith_error* opsmith_upsample_nearest3d(
        const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
        const double* scale_factors, int64_t scale_factors_len, opsmith_tensor** result)
    opsmith_error* opsmith_upsample_nearest_exact1d(
        const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
        const double* scale_factors, int64_t scale_factors_len, opsmith_tensor** result)
    opsmith_error* opsmith_upsample_nearest_exact2d(
        const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
        const double* scale_factors, int64_t scale_factors_len, opsmith_tensor** result)
    opsmith_error* opsmith_upsample_nearest_exact3d(
        const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
        const double* scale_factors, int64_t scale_factors_len, opsmith_tensor** result)
    opsmith_error* opsmith_upsample_linear1d(
        const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
        c_bool align_corners, const double* scale_factors, int64_t scale_factors_len,
        opsmith_tensor** result)
    opsmith_error* opsmith_upsample_bilinear2d(
        const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
        c_bool align_corners, const double* scale_factors, int64_t scale_factors_len,
        opsmith_tensor** result)
    opsmith_error* opsmith_upsample_trilinear3d(
        const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
        c_bool align_corners, const double* scale_factors, int64_t scale_factors_len,
        opsmith_tensor** result)
    opsmith_error* opsmith_upsample_bicubic2d(
        const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
        c_bool align_corners, const double* scale_factors, int64_t scale_factors_len,
        opsmith_tensor** result)
    opsmith_error* opsmith_upsample_bilinear2d_aa(
        const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
        c_bool align_corners, const double* scale_factors, int64_t scale_factors_len,
        opsmith_tensor** result)
    opsmith_error* opsmith_upsample_bicubic2d_aa(
        const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
        c_bool align_corners, const double* scale_factors, int64_t scale_factors_len,
        opsmith_tensor** result)
    opsmith_error* opsmith_grid_sample(
        const opsmith_tensor* self, const opsmith_tensor* grid, opsmith_grid_mode mode,
        opsmith_grid_padding padding_mode, const c_bool* align_corners, opsmith_tensor** result)
    opsmith_error* opsmith_affine_grid(
        const opsmith_tensor* theta, const int64_t* size, int64_t size_len,
        const c_bool* align_corners, opsmith_tensor** result)
    opsmith_error* opsmith_pixel_shuffle(
        const opsmith_tensor* self, int64_t upscale_factor, opsmith_tensor** result)
    opsmith_error* opsmith_pixel_unshuffle(
        const opsmith_tensor* self, int64_t downscale_factor, opsmith_tensor** result)
    opsmith_error* opsmith_channel_shuffle(
        const opsmith_tensor* self, int64_t groups, opsmith_tensor** result)
    opsmith_error* opsmith_fractional_max_pool2d(
        const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
        const int64_t* output_size, int64_t output_size_len, const opsmith_tensor* random_samples,
        opsmith_tensor** result0, opsmith_tensor** result1)
    opsmith_error* opsmith_grid_sampler_2d(
        const opsmith_tensor* self, const opsmith_tensor* grid, int64_t interpolation_mode,
        int64_t padding_mode, c_bool align_corners, opsmith_tensor** result)
    opsmith_error* opsmith_fractional_max_pool3d(
        const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
        const int64_t* output_size, int64_t output_size_len, const opsmith_tensor* random_samples,
        opsmith_tensor** result0, opsmith_tensor** result1)
    opsmith_error* opsmith_grid_sampler_3d(
        const opsmith_tensor* self, const opsmith_tensor* grid, int64_t interpolation_mode,
        int64_t padding_mode, c_bool align_corners, opsmith_tensor** result)
