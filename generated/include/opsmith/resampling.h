/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_RESAMPLING_H
#define OPSMITH_RESAMPLING_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * The mean of each window along one dimension.
 *
 * avg_pool1d(Tensor self, int[1] kernel_size, int[1]? stride=None, int[1] padding=0, bool
 * ceil_mode=False, bool count_include_pad=True) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_avg_pool1d(
    const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
    const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len,
    bool ceil_mode, bool count_include_pad, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_avg_pool1d_short(
    const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
    opsmith_tensor** result) {
  const int64_t padding[] = {0};
  return opsmith_avg_pool1d(
      self, kernel_size, kernel_size_len, NULL, 0, padding, 1, false, true, result);
}

/**
 * The mean of each window over two dimensions.
 *
 * avg_pool2d(Tensor self, int[2] kernel_size, int[2]? stride=None, int[2] padding=0, bool
 * ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_avg_pool2d(
    const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
    const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len,
    bool ceil_mode, bool count_include_pad, const int64_t* divisor_override,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_avg_pool2d_short(
    const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
    opsmith_tensor** result) {
  const int64_t padding[] = {0, 0};
  return opsmith_avg_pool2d(
      self, kernel_size, kernel_size_len, NULL, 0, padding, 2, false, true, NULL, result);
}

/**
 * The mean of each window over three dimensions.
 *
 * avg_pool3d(Tensor self, int[3] kernel_size, int[3]? stride=None, int[3] padding=0, bool
 * ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_avg_pool3d(
    const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
    const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len,
    bool ceil_mode, bool count_include_pad, const int64_t* divisor_override,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_avg_pool3d_short(
    const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
    opsmith_tensor** result) {
  const int64_t padding[] = {0, 0, 0};
  return opsmith_avg_pool3d(
      self, kernel_size, kernel_size_len, NULL, 0, padding, 3, false, true, NULL, result);
}

/**
 * The largest value in each window along one dimension.
 *
 * max_pool1d(Tensor self, int[1] kernel_size, int[1]? stride=None, int[1] padding=0, int[1]
 * dilation=1, bool ceil_mode=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_max_pool1d(
    const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
    const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len,
    const int64_t* dilation, int64_t dilation_len, bool ceil_mode, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_max_pool1d_short(
    const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
    opsmith_tensor** result) {
  const int64_t padding[] = {0};
  const int64_t dilation[] = {1};
  return opsmith_max_pool1d(
      self, kernel_size, kernel_size_len, NULL, 0, padding, 1, dilation, 1, false, result);
}

/**
 * The largest value in each window over two dimensions.
 *
 * max_pool2d(Tensor self, int[2] kernel_size, int[2]? stride=None, int[2] padding=0, int[2]
 * dilation=1, bool ceil_mode=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_max_pool2d(
    const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
    const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len,
    const int64_t* dilation, int64_t dilation_len, bool ceil_mode, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_max_pool2d_short(
    const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
    opsmith_tensor** result) {
  const int64_t padding[] = {0, 0};
  const int64_t dilation[] = {1, 1};
  return opsmith_max_pool2d(
      self, kernel_size, kernel_size_len, NULL, 0, padding, 2, dilation, 2, false, result);
}

/**
 * The largest value in each window over three dimensions.
 *
 * max_pool3d(Tensor self, int[3] kernel_size, int[3]? stride=None, int[3] padding=0, int[3]
 * dilation=1, bool ceil_mode=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_max_pool3d(
    const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
    const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len,
    const int64_t* dilation, int64_t dilation_len, bool ceil_mode, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_max_pool3d_short(
    const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
    opsmith_tensor** result) {
  const int64_t padding[] = {0, 0, 0};
  const int64_t dilation[] = {1, 1, 1};
  return opsmith_max_pool3d(
      self, kernel_size, kernel_size_len, NULL, 0, padding, 3, dilation, 3, false, result);
}

/**
 * The largest value in each window along one dimension, and where it was.
 *
 * max_pool1d_with_indices(Tensor self, int[1] kernel_size, int[1]? stride=None, int[1] padding=0,
 * int[1] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_max_pool1d_with_indices(
    const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
    const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len,
    const int64_t* dilation, int64_t dilation_len, bool ceil_mode, opsmith_tensor** result0,
    opsmith_tensor** result1);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_max_pool1d_with_indices_short(
    const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
    opsmith_tensor** result0, opsmith_tensor** result1) {
  const int64_t padding[] = {0};
  const int64_t dilation[] = {1};
  return opsmith_max_pool1d_with_indices(
      self, kernel_size, kernel_size_len, NULL, 0, padding, 1, dilation, 1, false, result0,
      result1);
}

/**
 * The largest value in each window over two dimensions, and where it was.
 *
 * max_pool2d_with_indices(Tensor self, int[2] kernel_size, int[2]? stride=None, int[2] padding=0,
 * int[2] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_max_pool2d_with_indices(
    const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
    const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len,
    const int64_t* dilation, int64_t dilation_len, bool ceil_mode, opsmith_tensor** result0,
    opsmith_tensor** result1);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_max_pool2d_with_indices_short(
    const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
    opsmith_tensor** result0, opsmith_tensor** result1) {
  const int64_t padding[] = {0, 0};
  const int64_t dilation[] = {1, 1};
  return opsmith_max_pool2d_with_indices(
      self, kernel_size, kernel_size_len, NULL, 0, padding, 2, dilation, 2, false, result0,
      result1);
}

/**
 * The largest value in each window over three dimensions, and where it was.
 *
 * max_pool3d_with_indices(Tensor self, int[3] kernel_size, int[3]? stride=None, int[3] padding=0,
 * int[3] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_max_pool3d_with_indices(
    const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
    const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len,
    const int64_t* dilation, int64_t dilation_len, bool ceil_mode, opsmith_tensor** result0,
    opsmith_tensor** result1);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_max_pool3d_with_indices_short(
    const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
    opsmith_tensor** result0, opsmith_tensor** result1) {
  const int64_t padding[] = {0, 0, 0};
  const int64_t dilation[] = {1, 1, 1};
  return opsmith_max_pool3d_with_indices(
      self, kernel_size, kernel_size_len, NULL, 0, padding, 3, dilation, 3, false, result0,
      result1);
}

/**
 * Averages one dimension down to `output_size`.
 *
 * adaptive_avg_pool1d(Tensor self, SymInt[1] output_size) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_adaptive_avg_pool1d(
    const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
    opsmith_tensor** result);

/**
 * Averages two dimensions down to `output_size`.
 *
 * adaptive_avg_pool2d(Tensor self, SymInt[2] output_size) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_adaptive_avg_pool2d(
    const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
    opsmith_tensor** result);

/**
 * Averages three dimensions down to `output_size`.
 *
 * adaptive_avg_pool3d(Tensor self, SymInt[3] output_size) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_adaptive_avg_pool3d(
    const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
    opsmith_tensor** result);

/**
 * Max-pools one dimension down to `output_size`, and gives where each value was.
 *
 * adaptive_max_pool1d(Tensor self, SymInt[1] output_size) -> (Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_adaptive_max_pool1d(
    const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
    opsmith_tensor** result0, opsmith_tensor** result1);

/**
 * Max-pools two dimensions down to `output_size`, and gives where each value was.
 *
 * adaptive_max_pool2d(Tensor self, SymInt[2] output_size) -> (Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_adaptive_max_pool2d(
    const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
    opsmith_tensor** result0, opsmith_tensor** result1);

/**
 * Max-pools three dimensions down to `output_size`, and gives where each value was.
 *
 * adaptive_max_pool3d(Tensor self, SymInt[3] output_size) -> (Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_adaptive_max_pool3d(
    const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
    opsmith_tensor** result0, opsmith_tensor** result1);

/**
 * Puts pooled values back where they were in two dimensions, among zeros.
 *
 * max_unpool2d(Tensor self, Tensor indices, SymInt[2] output_size) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_max_unpool2d(
    const opsmith_tensor* self, const opsmith_tensor* indices, const int64_t* output_size,
    int64_t output_size_len, opsmith_tensor** result);

/**
 * Puts pooled values back where they were in three dimensions, among zeros.
 *
 * max_unpool3d(Tensor self, Tensor indices, SymInt[3] output_size, int[3] stride, int[3] padding)
 * -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_max_unpool3d(
    const opsmith_tensor* self, const opsmith_tensor* indices, const int64_t* output_size,
    int64_t output_size_len, const int64_t* stride, int64_t stride_len, const int64_t* padding,
    int64_t padding_len, opsmith_tensor** result);

/**
 * Pads by "constant", "reflect", "replicate" or "circular". `pad` gives the amounts before and
 * after, from the last dimension backwards.
 *
 * pad(Tensor self, int[] pad, str mode="constant", float? value=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_pad(
    const opsmith_tensor* self, const int64_t* pad, int64_t pad_len, const char* mode,
    const double* value, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_pad_short(
    const opsmith_tensor* self, const int64_t* pad, int64_t pad_len, opsmith_tensor** result) {
  return opsmith_pad(self, pad, pad_len, "constant", NULL, result);
}

/**
 * Resizes one dimension by repeating the sample at or before each position.
 *
 * upsample_nearest1d(Tensor self, SymInt[]? output_size, float[]? scale_factors) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_upsample_nearest1d(
    const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
    const double* scale_factors, int64_t scale_factors_len, opsmith_tensor** result);

/**
 * Resizes two dimensions by repeating the sample at or before each position.
 *
 * upsample_nearest2d(Tensor self, SymInt[]? output_size, float[]? scale_factors) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_upsample_nearest2d(
    const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
    const double* scale_factors, int64_t scale_factors_len, opsmith_tensor** result);

/**
 * Resizes three dimensions by repeating the sample at or before each position.
 *
 * upsample_nearest3d(Tensor self, SymInt[]? output_size, float[]? scale_factors) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_upsample_nearest3d(
    const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
    const double* scale_factors, int64_t scale_factors_len, opsmith_tensor** result);

/**
 * Resizes one dimension by repeating the sample whose centre is nearest.
 *
 * upsample_nearest_exact1d(Tensor self, SymInt[]? output_size, float[]? scale_factors) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_upsample_nearest_exact1d(
    const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
    const double* scale_factors, int64_t scale_factors_len, opsmith_tensor** result);

/**
 * Resizes two dimensions by repeating the sample whose centre is nearest.
 *
 * upsample_nearest_exact2d(Tensor self, SymInt[]? output_size, float[]? scale_factors) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_upsample_nearest_exact2d(
    const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
    const double* scale_factors, int64_t scale_factors_len, opsmith_tensor** result);

/**
 * Resizes three dimensions by repeating the sample whose centre is nearest.
 *
 * upsample_nearest_exact3d(Tensor self, SymInt[]? output_size, float[]? scale_factors) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_upsample_nearest_exact3d(
    const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
    const double* scale_factors, int64_t scale_factors_len, opsmith_tensor** result);

/**
 * Resizes one dimension by linear interpolation.
 *
 * upsample_linear1d(Tensor self, SymInt[]? output_size, bool align_corners, float[]? scale_factors)
 * -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_upsample_linear1d(
    const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
    bool align_corners, const double* scale_factors, int64_t scale_factors_len,
    opsmith_tensor** result);

/**
 * Resizes two dimensions by linear interpolation.
 *
 * upsample_bilinear2d(Tensor self, SymInt[]? output_size, bool align_corners, float[]?
 * scale_factors) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_upsample_bilinear2d(
    const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
    bool align_corners, const double* scale_factors, int64_t scale_factors_len,
    opsmith_tensor** result);

/**
 * Resizes three dimensions by linear interpolation.
 *
 * upsample_trilinear3d(Tensor self, SymInt[]? output_size, bool align_corners, float[]?
 * scale_factors) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_upsample_trilinear3d(
    const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
    bool align_corners, const double* scale_factors, int64_t scale_factors_len,
    opsmith_tensor** result);

/**
 * Resizes two dimensions by cubic interpolation.
 *
 * upsample_bicubic2d(Tensor self, SymInt[]? output_size, bool align_corners, float[]?
 * scale_factors) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_upsample_bicubic2d(
    const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
    bool align_corners, const double* scale_factors, int64_t scale_factors_len,
    opsmith_tensor** result);

/**
 * Resizes two dimensions by linear interpolation, with a filter against aliasing.
 *
 * upsample_bilinear2d_aa(Tensor self, SymInt[]? output_size, bool align_corners, float[]?
 * scale_factors) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_upsample_bilinear2d_aa(
    const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
    bool align_corners, const double* scale_factors, int64_t scale_factors_len,
    opsmith_tensor** result);

/**
 * Resizes two dimensions by cubic interpolation, with a filter against aliasing.
 *
 * upsample_bicubic2d_aa(Tensor self, SymInt[]? output_size, bool align_corners, float[]?
 * scale_factors) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_upsample_bicubic2d_aa(
    const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
    bool align_corners, const double* scale_factors, int64_t scale_factors_len,
    opsmith_tensor** result);

/**
 * Samples images or volumes at the coordinates in `grid`, which run from -1 to 1.
 *
 * grid_sample(Tensor self, Tensor grid, GridMode mode=bilinear, GridPadding padding_mode=zeros,
 * bool? align_corners=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_grid_sample(
    const opsmith_tensor* self, const opsmith_tensor* grid, opsmith_grid_mode mode,
    opsmith_grid_padding padding_mode, const bool* align_corners, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_grid_sample_short(
    const opsmith_tensor* self, const opsmith_tensor* grid, opsmith_tensor** result) {
  return opsmith_grid_sample(
      self, grid, OPSMITH_GRID_MODE_BILINEAR, OPSMITH_GRID_PADDING_ZEROS, NULL, result);
}

/**
 * The sampling grid of a batch of affine maps.
 *
 * affine_grid(Tensor theta, SymInt[] size, bool? align_corners=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_affine_grid(
    const opsmith_tensor* theta, const int64_t* size, int64_t size_len, const bool* align_corners,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_affine_grid_short(
    const opsmith_tensor* theta, const int64_t* size, int64_t size_len, opsmith_tensor** result) {
  return opsmith_affine_grid(theta, size, size_len, NULL, result);
}

/**
 * Trades channels for height and width.
 *
 * pixel_shuffle(Tensor self, int upscale_factor) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_pixel_shuffle(
    const opsmith_tensor* self, int64_t upscale_factor, opsmith_tensor** result);

/**
 * Trades height and width for channels.
 *
 * pixel_unshuffle(Tensor self, int downscale_factor) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_pixel_unshuffle(
    const opsmith_tensor* self, int64_t downscale_factor, opsmith_tensor** result);

/**
 * Interleaves the channels of `groups` groups.
 *
 * channel_shuffle(Tensor self, int groups) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_channel_shuffle(
    const opsmith_tensor* self, int64_t groups, opsmith_tensor** result);

/**
 * The largest value in each window over two dimensions, and where it was. `random_samples` has a
 * number in [0, 1) for each sample, channel and dimension, which spaces the windows unevenly.
 *
 * fractional_max_pool2d(Tensor self, int[2] kernel_size, int[2] output_size, Tensor random_samples)
 * -> (Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_fractional_max_pool2d(
    const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
    const int64_t* output_size, int64_t output_size_len, const opsmith_tensor* random_samples,
    opsmith_tensor** result0, opsmith_tensor** result1);

/**
 * `grid_sample` of images, with its two modes as numbers.
 *
 * grid_sampler_2d(Tensor self, Tensor grid, int interpolation_mode, int padding_mode, bool
 * align_corners) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_grid_sampler_2d(
    const opsmith_tensor* self, const opsmith_tensor* grid, int64_t interpolation_mode,
    int64_t padding_mode, bool align_corners, opsmith_tensor** result);

/**
 * The largest value in each window over three dimensions, and where it was. `random_samples` has a
 * number in [0, 1) for each sample, channel and dimension, which spaces the windows unevenly.
 *
 * fractional_max_pool3d(Tensor self, int[3] kernel_size, int[3] output_size, Tensor random_samples)
 * -> (Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_fractional_max_pool3d(
    const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
    const int64_t* output_size, int64_t output_size_len, const opsmith_tensor* random_samples,
    opsmith_tensor** result0, opsmith_tensor** result1);

/**
 * `grid_sample` of volumes, with its two modes as numbers.
 *
 * grid_sampler_3d(Tensor self, Tensor grid, int interpolation_mode, int padding_mode, bool
 * align_corners) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_grid_sampler_3d(
    const opsmith_tensor* self, const opsmith_tensor* grid, int64_t interpolation_mode,
    int64_t padding_mode, bool align_corners, opsmith_tensor** result);

#ifdef __cplusplus
}
#endif

#endif
