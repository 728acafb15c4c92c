/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_LAYERS_H
#define OPSMITH_LAYERS_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * `input @ weight.T + bias`.
 *
 * linear(Tensor self, Tensor weight, Tensor? bias=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linear(
    const opsmith_tensor* self, const opsmith_tensor* weight, const opsmith_tensor* bias,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linear_short(
    const opsmith_tensor* self, const opsmith_tensor* weight, opsmith_tensor** result) {
  return opsmith_linear(self, weight, NULL, result);
}

/**
 * `input1 @ weight[k] @ input2 + bias[k]` for each output feature `k`.
 *
 * bilinear(Tensor input1, Tensor input2, Tensor weight, Tensor? bias=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_bilinear(
    const opsmith_tensor* input1, const opsmith_tensor* input2, const opsmith_tensor* weight,
    const opsmith_tensor* bias, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_bilinear_short(
    const opsmith_tensor* input1, const opsmith_tensor* input2, const opsmith_tensor* weight,
    opsmith_tensor** result) {
  return opsmith_bilinear(input1, input2, weight, NULL, result);
}

/**
 * Slides each filter along one dimension. `padding` may be "valid" or "same".
 *
 * conv1d(Tensor self, Tensor weight, Tensor? bias=None, int[1] stride=1, int[1] padding=0, int[1]
 * dilation=1, int groups=1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_conv1d(
    const opsmith_tensor* self, const opsmith_tensor* weight, const opsmith_tensor* bias,
    const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len,
    const int64_t* dilation, int64_t dilation_len, int64_t groups, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_conv1d_short(
    const opsmith_tensor* self, const opsmith_tensor* weight, opsmith_tensor** result) {
  const int64_t stride[] = {1};
  const int64_t padding[] = {0};
  const int64_t dilation[] = {1};
  return opsmith_conv1d(self, weight, NULL, stride, 1, padding, 1, dilation, 1, 1, result);
}

/**
 * Slides each filter along one dimension. `padding` may be "valid" or "same".
 *
 * conv1d.padding(Tensor self, Tensor weight, Tensor? bias=None, int[1] stride=1, str
 * padding="valid", int[1] dilation=1, int groups=1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_conv1d_padding(
    const opsmith_tensor* self, const opsmith_tensor* weight, const opsmith_tensor* bias,
    const int64_t* stride, int64_t stride_len, const char* padding, const int64_t* dilation,
    int64_t dilation_len, int64_t groups, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_conv1d_padding_short(
    const opsmith_tensor* self, const opsmith_tensor* weight, opsmith_tensor** result) {
  const int64_t stride[] = {1};
  const int64_t dilation[] = {1};
  return opsmith_conv1d_padding(self, weight, NULL, stride, 1, "valid", dilation, 1, 1, result);
}

/**
 * Slides each filter over two dimensions. `padding` may be "valid" or "same".
 *
 * conv2d(Tensor self, Tensor weight, Tensor? bias=None, int[2] stride=1, int[2] padding=0, int[2]
 * dilation=1, int groups=1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_conv2d(
    const opsmith_tensor* self, const opsmith_tensor* weight, const opsmith_tensor* bias,
    const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len,
    const int64_t* dilation, int64_t dilation_len, int64_t groups, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_conv2d_short(
    const opsmith_tensor* self, const opsmith_tensor* weight, opsmith_tensor** result) {
  const int64_t stride[] = {1, 1};
  const int64_t padding[] = {0, 0};
  const int64_t dilation[] = {1, 1};
  return opsmith_conv2d(self, weight, NULL, stride, 2, padding, 2, dilation, 2, 1, result);
}

/**
 * Slides each filter over two dimensions. `padding` may be "valid" or "same".
 *
 * conv2d.padding(Tensor self, Tensor weight, Tensor? bias=None, int[2] stride=1, str
 * padding="valid", int[2] dilation=1, int groups=1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_conv2d_padding(
    const opsmith_tensor* self, const opsmith_tensor* weight, const opsmith_tensor* bias,
    const int64_t* stride, int64_t stride_len, const char* padding, const int64_t* dilation,
    int64_t dilation_len, int64_t groups, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_conv2d_padding_short(
    const opsmith_tensor* self, const opsmith_tensor* weight, opsmith_tensor** result) {
  const int64_t stride[] = {1, 1};
  const int64_t dilation[] = {1, 1};
  return opsmith_conv2d_padding(self, weight, NULL, stride, 2, "valid", dilation, 2, 1, result);
}

/**
 * Slides each filter over three dimensions. `padding` may be "valid" or "same".
 *
 * conv3d(Tensor self, Tensor weight, Tensor? bias=None, int[3] stride=1, int[3] padding=0, int[3]
 * dilation=1, int groups=1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_conv3d(
    const opsmith_tensor* self, const opsmith_tensor* weight, const opsmith_tensor* bias,
    const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len,
    const int64_t* dilation, int64_t dilation_len, int64_t groups, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_conv3d_short(
    const opsmith_tensor* self, const opsmith_tensor* weight, opsmith_tensor** result) {
  const int64_t stride[] = {1, 1, 1};
  const int64_t padding[] = {0, 0, 0};
  const int64_t dilation[] = {1, 1, 1};
  return opsmith_conv3d(self, weight, NULL, stride, 3, padding, 3, dilation, 3, 1, result);
}

/**
 * Slides each filter over three dimensions. `padding` may be "valid" or "same".
 *
 * conv3d.padding(Tensor self, Tensor weight, Tensor? bias=None, int[3] stride=1, str
 * padding="valid", int[3] dilation=1, int groups=1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_conv3d_padding(
    const opsmith_tensor* self, const opsmith_tensor* weight, const opsmith_tensor* bias,
    const int64_t* stride, int64_t stride_len, const char* padding, const int64_t* dilation,
    int64_t dilation_len, int64_t groups, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_conv3d_padding_short(
    const opsmith_tensor* self, const opsmith_tensor* weight, opsmith_tensor** result) {
  const int64_t stride[] = {1, 1, 1};
  const int64_t dilation[] = {1, 1, 1};
  return opsmith_conv3d_padding(self, weight, NULL, stride, 3, "valid", dilation, 3, 1, result);
}

/**
 * The adjoint of `conv1d`, which upsamples by `stride`.
 *
 * conv_transpose1d(Tensor self, Tensor weight, Tensor? bias=None, int[1] stride=1, int[1]
 * padding=0, int[1] output_padding=0, int groups=1, int[1] dilation=1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_conv_transpose1d(
    const opsmith_tensor* self, const opsmith_tensor* weight, const opsmith_tensor* bias,
    const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len,
    const int64_t* output_padding, int64_t output_padding_len, int64_t groups,
    const int64_t* dilation, int64_t dilation_len, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_conv_transpose1d_short(
    const opsmith_tensor* self, const opsmith_tensor* weight, opsmith_tensor** result) {
  const int64_t stride[] = {1};
  const int64_t padding[] = {0};
  const int64_t output_padding[] = {0};
  const int64_t dilation[] = {1};
  return opsmith_conv_transpose1d(
      self, weight, NULL, stride, 1, padding, 1, output_padding, 1, 1, dilation, 1, result);
}

/**
 * The adjoint of `conv2d`, which upsamples by `stride`.
 *
 * conv_transpose2d(Tensor self, Tensor weight, Tensor? bias=None, int[2] stride=1, int[2]
 * padding=0, int[2] output_padding=0, int groups=1, int[2] dilation=1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_conv_transpose2d(
    const opsmith_tensor* self, const opsmith_tensor* weight, const opsmith_tensor* bias,
    const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len,
    const int64_t* output_padding, int64_t output_padding_len, int64_t groups,
    const int64_t* dilation, int64_t dilation_len, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_conv_transpose2d_short(
    const opsmith_tensor* self, const opsmith_tensor* weight, opsmith_tensor** result) {
  const int64_t stride[] = {1, 1};
  const int64_t padding[] = {0, 0};
  const int64_t output_padding[] = {0, 0};
  const int64_t dilation[] = {1, 1};
  return opsmith_conv_transpose2d(
      self, weight, NULL, stride, 2, padding, 2, output_padding, 2, 1, dilation, 2, result);
}

/**
 * The adjoint of `conv3d`, which upsamples by `stride`.
 *
 * conv_transpose3d(Tensor self, Tensor weight, Tensor? bias=None, int[3] stride=1, int[3]
 * padding=0, int[3] output_padding=0, int groups=1, int[3] dilation=1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_conv_transpose3d(
    const opsmith_tensor* self, const opsmith_tensor* weight, const opsmith_tensor* bias,
    const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len,
    const int64_t* output_padding, int64_t output_padding_len, int64_t groups,
    const int64_t* dilation, int64_t dilation_len, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_conv_transpose3d_short(
    const opsmith_tensor* self, const opsmith_tensor* weight, opsmith_tensor** result) {
  const int64_t stride[] = {1, 1, 1};
  const int64_t padding[] = {0, 0, 0};
  const int64_t output_padding[] = {0, 0, 0};
  const int64_t dilation[] = {1, 1, 1};
  return opsmith_conv_transpose3d(
      self, weight, NULL, stride, 3, padding, 3, output_padding, 3, 1, dilation, 3, result);
}

/**
 * Copies each patch of a batch of images into a column.
 *
 * im2col(Tensor self, int[2] kernel_size, int[2] dilation=1, int[2] padding=0, int[2] stride=1) ->
 * Tensor
 */
OPSMITH_API opsmith_error* opsmith_im2col(
    const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
    const int64_t* dilation, int64_t dilation_len, const int64_t* padding, int64_t padding_len,
    const int64_t* stride, int64_t stride_len, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_im2col_short(
    const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
    opsmith_tensor** result) {
  const int64_t dilation[] = {1, 1};
  const int64_t padding[] = {0, 0};
  const int64_t stride[] = {1, 1};
  return opsmith_im2col(
      self, kernel_size, kernel_size_len, dilation, 2, padding, 2, stride, 2, result);
}

/**
 * Adds columns back into the patches of a batch of images.
 *
 * col2im(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation=1, int[2]
 * padding=0, int[2] stride=1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_col2im(
    const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
    const int64_t* kernel_size, int64_t kernel_size_len, const int64_t* dilation,
    int64_t dilation_len, const int64_t* padding, int64_t padding_len, const int64_t* stride,
    int64_t stride_len, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_col2im_short(
    const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
    const int64_t* kernel_size, int64_t kernel_size_len, opsmith_tensor** result) {
  const int64_t dilation[] = {1, 1};
  const int64_t padding[] = {0, 0};
  const int64_t stride[] = {1, 1};
  return opsmith_col2im(
      self, output_size, output_size_len, kernel_size, kernel_size_len, dilation, 2, padding, 2,
      stride, 2, result);
}

/**
 * Normalises each channel over the batch. In training it uses the batch's statistics, and updates
 * the running ones.
 *
 * batch_norm(Tensor self, Tensor(a!)? running_mean, Tensor(b!)? running_var, Tensor? weight=None,
 * Tensor? bias=None, bool training=False, float momentum=0.1, float eps=1e-05) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_batch_norm(
    const opsmith_tensor* self, opsmith_tensor* running_mean, opsmith_tensor* running_var,
    const opsmith_tensor* weight, const opsmith_tensor* bias, bool training, double momentum,
    double eps, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_batch_norm_short(
    const opsmith_tensor* self, opsmith_tensor* running_mean, opsmith_tensor* running_var,
    opsmith_tensor** result) {
  return opsmith_batch_norm(self, running_mean, running_var, NULL, NULL, false, 0.1, 1e-05, result);
}

/**
 * Normalises each channel of each sample.
 *
 * instance_norm(Tensor self, Tensor(a!)? running_mean=None, Tensor(b!)? running_var=None, Tensor?
 * weight=None, Tensor? bias=None, bool use_input_stats=True, float momentum=0.1, float eps=1e-05)
 * -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_instance_norm(
    const opsmith_tensor* self, opsmith_tensor* running_mean, opsmith_tensor* running_var,
    const opsmith_tensor* weight, const opsmith_tensor* bias, bool use_input_stats,
    double momentum, double eps, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_instance_norm_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_instance_norm(self, NULL, NULL, NULL, NULL, true, 0.1, 1e-05, result);
}

/**
 * Normalises each sample over its last dimensions.
 *
 * layer_norm(Tensor self, int[] normalized_shape, Tensor? weight=None, Tensor? bias=None, float
 * eps=1e-05) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_layer_norm(
    const opsmith_tensor* self, const int64_t* normalized_shape, int64_t normalized_shape_len,
    const opsmith_tensor* weight, const opsmith_tensor* bias, double eps, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_layer_norm_short(
    const opsmith_tensor* self, const int64_t* normalized_shape, int64_t normalized_shape_len,
    opsmith_tensor** result) {
  return opsmith_layer_norm(
      self, normalized_shape, normalized_shape_len, NULL, NULL, 1e-05, result);
}

/**
 * Divides each sample by its root mean square over the last dimensions.
 *
 * rms_norm(Tensor self, int[] normalized_shape, Tensor? weight=None, float? eps=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_rms_norm(
    const opsmith_tensor* self, const int64_t* normalized_shape, int64_t normalized_shape_len,
    const opsmith_tensor* weight, const double* eps, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_rms_norm_short(
    const opsmith_tensor* self, const int64_t* normalized_shape, int64_t normalized_shape_len,
    opsmith_tensor** result) {
  return opsmith_rms_norm(self, normalized_shape, normalized_shape_len, NULL, NULL, result);
}

/**
 * Normalises each group of channels in each sample.
 *
 * group_norm(Tensor self, int num_groups, Tensor? weight=None, Tensor? bias=None, float eps=1e-05)
 * -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_group_norm(
    const opsmith_tensor* self, int64_t num_groups, const opsmith_tensor* weight,
    const opsmith_tensor* bias, double eps, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_group_norm_short(
    const opsmith_tensor* self, int64_t num_groups, opsmith_tensor** result) {
  return opsmith_group_norm(self, num_groups, NULL, NULL, 1e-05, result);
}

/**
 * Layer normalisation, with each sample's mean and inverse standard deviation.
 *
 * native_layer_norm(Tensor self, int[] normalized_shape, Tensor? weight, Tensor? bias, float eps)
 * -> (Tensor, Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_native_layer_norm(
    const opsmith_tensor* self, const int64_t* normalized_shape, int64_t normalized_shape_len,
    const opsmith_tensor* weight, const opsmith_tensor* bias, double eps, opsmith_tensor** result0,
    opsmith_tensor** result1, opsmith_tensor** result2);

/**
 * Scales the slices along `dim` to a `p`-norm of one.
 *
 * normalize(Tensor self, float p=2.0, int[1]? dim=1, float eps=1e-12) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_normalize(
    const opsmith_tensor* self, double p, const int64_t* dim, int64_t dim_len, double eps,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_normalize_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  const int64_t dim[] = {1};
  return opsmith_normalize(self, 2.0, dim, 1, 1e-12, result);
}

/**
 * The rows of `weight` that `indices` lists. Row `padding_idx`, unless that is -1, gets no
 * gradient.
 *
 * embedding(Tensor weight, Tensor indices, int padding_idx=-1, bool scale_grad_by_freq=False, bool
 * sparse=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_embedding(
    const opsmith_tensor* weight, const opsmith_tensor* indices, int64_t padding_idx,
    bool scale_grad_by_freq, bool sparse, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_embedding_short(
    const opsmith_tensor* weight, const opsmith_tensor* indices, opsmith_tensor** result) {
  return opsmith_embedding(weight, indices, -1, false, false, result);
}

/**
 * Scales down each listed row whose norm exceeds `max_norm`.
 *
 * embedding_renorm_(Tensor(a!) self, Tensor indices, float max_norm, float norm_type) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_embedding_renorm_(
    opsmith_tensor* self, const opsmith_tensor* indices, double max_norm, double norm_type);

/**
 * Combines the rows of `weight` in each bag of `indices`. `offsets` says where each bag starts.
 *
 * embedding_bag(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False,
 * BagMode mode=sum, bool sparse=False, Tensor? per_sample_weights=None, bool
 * include_last_offset=False, int? padding_idx=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_embedding_bag(
    const opsmith_tensor* weight, const opsmith_tensor* indices, const opsmith_tensor* offsets,
    bool scale_grad_by_freq, opsmith_bag_mode mode, bool sparse,
    const opsmith_tensor* per_sample_weights, bool include_last_offset, const int64_t* padding_idx,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_embedding_bag_short(
    const opsmith_tensor* weight, const opsmith_tensor* indices, const opsmith_tensor* offsets,
    opsmith_tensor** result) {
  return opsmith_embedding_bag(
      weight, indices, offsets, false, OPSMITH_BAG_MODE_SUM, false, NULL, false, NULL, result);
}

/**
 * A new last dimension that is one at each element's class and zero elsewhere.
 *
 * one_hot(Tensor self, SymInt num_classes=-1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_one_hot(
    const opsmith_tensor* self, int64_t num_classes, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_one_hot_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_one_hot(self, -1, result);
}

/**
 * `softmax(query @ key.mT * scale + attn_mask) @ value`. `scale` defaults to one over the root of
 * the head size.
 *
 * scaled_dot_product_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None,
 * float dropout_p=0.0, bool is_causal=False, *, float? scale=None, bool enable_gqa=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_scaled_dot_product_attention(
    const opsmith_tensor* query, const opsmith_tensor* key, const opsmith_tensor* value,
    const opsmith_tensor* attn_mask, double dropout_p, bool is_causal, const double* scale,
    bool enable_gqa, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_scaled_dot_product_attention_short(
    const opsmith_tensor* query, const opsmith_tensor* key, const opsmith_tensor* value,
    opsmith_tensor** result) {
  return opsmith_scaled_dot_product_attention(
      query, key, value, NULL, 0.0, false, NULL, false, result);
}

/**
 * The cosine of the angle between the vectors along `dim`.
 *
 * cosine_similarity(Tensor x1, Tensor x2, int dim=1, float eps=1e-08) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_cosine_similarity(
    const opsmith_tensor* x1, const opsmith_tensor* x2, int64_t dim, double eps,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_cosine_similarity_short(
    const opsmith_tensor* x1, const opsmith_tensor* x2, opsmith_tensor** result) {
  return opsmith_cosine_similarity(x1, x2, 1, 1e-08, result);
}

/**
 * The `p`-norm distance between matching rows.
 *
 * pairwise_distance(Tensor x1, Tensor x2, float p=2, float eps=1e-06, bool keepdim=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_pairwise_distance(
    const opsmith_tensor* x1, const opsmith_tensor* x2, double p, double eps, bool keepdim,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_pairwise_distance_short(
    const opsmith_tensor* x1, const opsmith_tensor* x2, opsmith_tensor** result) {
  return opsmith_pairwise_distance(x1, x2, 2, 1e-06, false, result);
}

/**
 * The `p`-norm distance between each pair of rows.
 *
 * pdist(Tensor self, float p=2) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_pdist(
    const opsmith_tensor* self, double p, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_pdist_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_pdist(self, 2, result);
}

#ifdef __cplusplus
}
#endif

#endif
