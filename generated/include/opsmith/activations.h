/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_ACTIVATIONS_H
#define OPSMITH_ACTIVATIONS_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Zeroes the negative elements.
 *
 * relu(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_relu(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `relu`. Zeroes the negative elements.
 *
 * relu_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_relu_(opsmith_tensor* self);

/**
 * Clamps to the range from 0 to 6.
 *
 * relu6(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_relu6(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `relu6`. Clamps to the range from 0 to 6.
 *
 * relu6_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_relu6_(opsmith_tensor* self);

/**
 * Scales the negative elements by `negative_slope`.
 *
 * leaky_relu(Tensor self, Scalar negative_slope=0.01) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_leaky_relu(
    const opsmith_tensor* self, opsmith_scalar negative_slope, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_leaky_relu_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_leaky_relu(self, opsmith_scalar_float(0.01), result);
}

/**
 * The in-place form of `leaky_relu`. Scales the negative elements by `negative_slope`.
 *
 * leaky_relu_(Tensor(a!) self, Scalar negative_slope=0.01) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_leaky_relu_(opsmith_tensor* self, opsmith_scalar negative_slope);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_leaky_relu_short_(opsmith_tensor* self) {
  return opsmith_leaky_relu_(self, opsmith_scalar_float(0.01));
}

/**
 * Scales the negative elements by a learnt `weight`, one in all or one a channel.
 *
 * prelu(Tensor self, Tensor weight) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_prelu(
    const opsmith_tensor* self, const opsmith_tensor* weight, opsmith_tensor** result);

/**
 * Scales the negative elements by random slopes in training, and otherwise by their mean.
 *
 * rrelu(Tensor self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False) ->
 * Tensor
 */
OPSMITH_API opsmith_error* opsmith_rrelu(
    const opsmith_tensor* self, opsmith_scalar lower, opsmith_scalar upper, bool training,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_rrelu_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_rrelu(
      self, opsmith_scalar_float(0.125), opsmith_scalar_float(0.3333333333333333), false, result);
}

/**
 * The in-place form of `rrelu`. Scales the negative elements by random slopes in training, and
 * otherwise by their mean.
 *
 * rrelu_(Tensor(a!) self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False)
 * -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_rrelu_(
    opsmith_tensor* self, opsmith_scalar lower, opsmith_scalar upper, bool training);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_rrelu_short_(opsmith_tensor* self) {
  return opsmith_rrelu_(
      self, opsmith_scalar_float(0.125), opsmith_scalar_float(0.3333333333333333), false);
}

/**
 * `alpha * (exp(x) - 1)` below zero, and `x` above it.
 *
 * elu(Tensor self, Scalar alpha=1.0) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_elu(
    const opsmith_tensor* self, opsmith_scalar alpha, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_elu_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_elu(self, opsmith_scalar_float(1.0), result);
}

/**
 * The in-place form of `elu`. `alpha * (exp(x) - 1)` below zero, and `x` above it.
 *
 * elu_(Tensor(a!) self, Scalar alpha=1.0) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_elu_(opsmith_tensor* self, opsmith_scalar alpha);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_elu_short_(opsmith_tensor* self) {
  return opsmith_elu_(self, opsmith_scalar_float(1.0));
}

/**
 * `alpha * (exp(x / alpha) - 1)` below zero, and `x` above it.
 *
 * celu(Tensor self, Scalar alpha=1.0) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_celu(
    const opsmith_tensor* self, opsmith_scalar alpha, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_celu_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_celu(self, opsmith_scalar_float(1.0), result);
}

/**
 * The in-place form of `celu`. `alpha * (exp(x / alpha) - 1)` below zero, and `x` above it.
 *
 * celu_(Tensor(a!) self, Scalar alpha=1.0) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_celu_(opsmith_tensor* self, opsmith_scalar alpha);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_celu_short_(opsmith_tensor* self) {
  return opsmith_celu_(self, opsmith_scalar_float(1.0));
}

/**
 * The ELU with the constants that keep activations normalised.
 *
 * selu(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_selu(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `selu`. The ELU with the constants that keep activations normalised.
 *
 * selu_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_selu_(opsmith_tensor* self);

/**
 * `x` times the normal distribution function of `x`, exactly or by the "tanh" approximation.
 *
 * gelu(Tensor self, *, str approximate='none') -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_gelu(
    const opsmith_tensor* self, const char* approximate, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_gelu_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_gelu(self, "none", result);
}

/**
 * `x * sigmoid(x)`.
 *
 * silu(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_silu(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `silu`. `x * sigmoid(x)`.
 *
 * silu_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_silu_(opsmith_tensor* self);

/**
 * `x * tanh(softplus(x))`.
 *
 * mish(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_mish(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `mish`. `x * tanh(softplus(x))`.
 *
 * mish_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_mish_(opsmith_tensor* self);

/**
 * The logistic function, `1 / (1 + exp(-x))`.
 *
 * sigmoid(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_sigmoid(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `sigmoid`. The logistic function, `1 / (1 + exp(-x))`.
 *
 * sigmoid_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_sigmoid_(opsmith_tensor* self);

/**
 * Writes the result of `sigmoid` into `out`, with no gradient.
 *
 * sigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_sigmoid_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The logarithm of the logistic function, without underflow.
 *
 * log_sigmoid(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_log_sigmoid(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * `x / 6 + 1 / 2`, clamped to the range from 0 to 1.
 *
 * hardsigmoid(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_hardsigmoid(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `hardsigmoid`. `x / 6 + 1 / 2`, clamped to the range from 0 to 1.
 *
 * hardsigmoid_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_hardsigmoid_(opsmith_tensor* self);

/**
 * `x * hardsigmoid(x)`.
 *
 * hardswish(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_hardswish(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `hardswish`. `x * hardsigmoid(x)`.
 *
 * hardswish_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_hardswish_(opsmith_tensor* self);

/**
 * Clamps to the range from `min_val` to `max_val`.
 *
 * hardtanh(Tensor self, Scalar min_val=-1, Scalar max_val=1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_hardtanh(
    const opsmith_tensor* self, opsmith_scalar min_val, opsmith_scalar max_val,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_hardtanh_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_hardtanh(self, opsmith_scalar_int(-1), opsmith_scalar_int(1), result);
}

/**
 * The in-place form of `hardtanh`. Clamps to the range from `min_val` to `max_val`.
 *
 * hardtanh_(Tensor(a!) self, Scalar min_val=-1, Scalar max_val=1) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_hardtanh_(
    opsmith_tensor* self, opsmith_scalar min_val, opsmith_scalar max_val);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_hardtanh_short_(opsmith_tensor* self) {
  return opsmith_hardtanh_(self, opsmith_scalar_int(-1), opsmith_scalar_int(1));
}

/**
 * `log(1 + exp(beta * x)) / beta`, and `x` itself past `threshold`.
 *
 * softplus(Tensor self, Scalar beta=1, Scalar threshold=20) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_softplus(
    const opsmith_tensor* self, opsmith_scalar beta, opsmith_scalar threshold,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_softplus_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_softplus(self, opsmith_scalar_int(1), opsmith_scalar_int(20), result);
}

/**
 * `x / (1 + abs(x))`.
 *
 * softsign(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_softsign(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Zeroes the elements within `lambd` of zero.
 *
 * hardshrink(Tensor self, Scalar lambd=0.5) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_hardshrink(
    const opsmith_tensor* self, opsmith_scalar lambd, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_hardshrink_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_hardshrink(self, opsmith_scalar_float(0.5), result);
}

/**
 * Moves each element towards zero by `lambd`, and no further.
 *
 * softshrink(Tensor self, Scalar lambd=0.5) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_softshrink(
    const opsmith_tensor* self, opsmith_scalar lambd, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_softshrink_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_softshrink(self, opsmith_scalar_float(0.5), result);
}

/**
 * `x - tanh(x)`.
 *
 * tanhshrink(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_tanhshrink(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Replaces the elements that are at most `threshold` with `value`.
 *
 * threshold(Tensor self, Scalar threshold, Scalar value) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_threshold(
    const opsmith_tensor* self, opsmith_scalar threshold, opsmith_scalar value,
    opsmith_tensor** result);

/**
 * The in-place form of `threshold`. Replaces the elements that are at most `threshold` with
 * `value`.
 *
 * threshold_(Tensor(a!) self, Scalar threshold, Scalar value) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_threshold_(
    opsmith_tensor* self, opsmith_scalar threshold, opsmith_scalar value);

/**
 * The first half along `dim`, times the sigmoid of the second half.
 *
 * glu(Tensor self, int dim=-1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_glu(
    const opsmith_tensor* self, int64_t dim, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_glu_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_glu(self, -1, result);
}

/**
 * Rescales the slices along `dim` so that each sums to one.
 *
 * softmax(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_softmax(
    const opsmith_tensor* self, int64_t dim, const opsmith_dtype* dtype, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_softmax_short(
    const opsmith_tensor* self, int64_t dim, opsmith_tensor** result) {
  return opsmith_softmax(self, dim, NULL, result);
}

/**
 * The logarithm of `softmax`, without underflow.
 *
 * log_softmax(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_log_softmax(
    const opsmith_tensor* self, int64_t dim, const opsmith_dtype* dtype, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_log_softmax_short(
    const opsmith_tensor* self, int64_t dim, opsmith_tensor** result) {
  return opsmith_log_softmax(self, dim, NULL, result);
}

/**
 * The softmax of the negated input.
 *
 * softmin(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_softmin(
    const opsmith_tensor* self, int64_t dim, const opsmith_dtype* dtype, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_softmin_short(
    const opsmith_tensor* self, int64_t dim, opsmith_tensor** result) {
  return opsmith_softmin(self, dim, NULL, result);
}

/**
 * In training, zeroes each element with probability `p` and scales up the rest.
 *
 * dropout(Tensor self, float p=0.5, bool training=True) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_dropout(
    const opsmith_tensor* self, double p, bool training, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_dropout_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_dropout(self, 0.5, true, result);
}

/**
 * The in-place form of `dropout`. In training, zeroes each element with probability `p` and scales
 * up the rest.
 *
 * dropout_(Tensor(a!) self, float p=0.5, bool training=True) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_dropout_(opsmith_tensor* self, double p, bool training);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_dropout_short_(opsmith_tensor* self) {
  return opsmith_dropout_(self, 0.5, true);
}

/**
 * In training, zeroes each channel of each sample with probability `p` and scales up the rest.
 *
 * feature_dropout(Tensor self, float p=0.5, bool training=True) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_feature_dropout(
    const opsmith_tensor* self, double p, bool training, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_feature_dropout_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_feature_dropout(self, 0.5, true, result);
}

/**
 * The in-place form of `feature_dropout`. In training, zeroes each channel of each sample with
 * probability `p` and scales up the rest.
 *
 * feature_dropout_(Tensor(a!) self, float p=0.5, bool training=True) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_feature_dropout_(opsmith_tensor* self, double p, bool training);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_feature_dropout_short_(opsmith_tensor* self) {
  return opsmith_feature_dropout_(self, 0.5, true);
}

/**
 * Dropout that keeps the mean and variance of SELU activations.
 *
 * alpha_dropout(Tensor self, float p=0.5, bool training=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_alpha_dropout(
    const opsmith_tensor* self, double p, bool training, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_alpha_dropout_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_alpha_dropout(self, 0.5, false, result);
}

/**
 * The in-place form of `alpha_dropout`. Dropout that keeps the mean and variance of SELU
 * activations.
 *
 * alpha_dropout_(Tensor(a!) self, float p=0.5, bool training=False) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_alpha_dropout_(opsmith_tensor* self, double p, bool training);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_alpha_dropout_short_(opsmith_tensor* self) {
  return opsmith_alpha_dropout_(self, 0.5, false);
}

/**
 * Alpha dropout of whole channels.
 *
 * feature_alpha_dropout(Tensor self, float p=0.5, bool training=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_feature_alpha_dropout(
    const opsmith_tensor* self, double p, bool training, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_feature_alpha_dropout_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_feature_alpha_dropout(self, 0.5, false, result);
}

/**
 * The in-place form of `feature_alpha_dropout`. Alpha dropout of whole channels.
 *
 * feature_alpha_dropout_(Tensor(a!) self, float p=0.5, bool training=False) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_feature_alpha_dropout_(
    opsmith_tensor* self, double p, bool training);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_feature_alpha_dropout_short_(opsmith_tensor* self) {
  return opsmith_feature_alpha_dropout_(self, 0.5, false);
}

#ifdef __cplusplus
}
#endif

#endif
