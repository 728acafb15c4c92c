// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/** Zeroes the negative elements. */
inline Tensor relu(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_relu(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::relu() const {
  return ::opsmith::relu(*this);
}

/** The in-place form of `relu`. Zeroes the negative elements. */
inline const Tensor& relu_(const Tensor& self) {
  detail::check(opsmith_relu_(self.handle()));
  return self;
}
inline const Tensor& Tensor::relu_() const {
  return ::opsmith::relu_(*this);
}

/** Clamps to the range from 0 to 6. */
inline Tensor relu6(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_relu6(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::relu6() const {
  return ::opsmith::relu6(*this);
}

/** The in-place form of `relu6`. Clamps to the range from 0 to 6. */
inline const Tensor& relu6_(const Tensor& self) {
  detail::check(opsmith_relu6_(self.handle()));
  return self;
}
inline const Tensor& Tensor::relu6_() const {
  return ::opsmith::relu6_(*this);
}

/** Scales the negative elements by `negative_slope`. */
inline Tensor leaky_relu(const Tensor& self, const Scalar& negative_slope = 0.01) {
  Tensor out0;
  detail::check(opsmith_leaky_relu(self.handle(), negative_slope, out0.slot()));
  return out0;
}
inline Tensor Tensor::leaky_relu(const Scalar& negative_slope) const {
  return ::opsmith::leaky_relu(*this, negative_slope);
}

/** The in-place form of `leaky_relu`. Scales the negative elements by `negative_slope`. */
inline const Tensor& leaky_relu_(const Tensor& self, const Scalar& negative_slope = 0.01) {
  detail::check(opsmith_leaky_relu_(self.handle(), negative_slope));
  return self;
}
inline const Tensor& Tensor::leaky_relu_(const Scalar& negative_slope) const {
  return ::opsmith::leaky_relu_(*this, negative_slope);
}

/** Scales the negative elements by a learnt `weight`, one in all or one a channel. */
inline Tensor prelu(const Tensor& self, const Tensor& weight) {
  Tensor out0;
  detail::check(opsmith_prelu(self.handle(), weight.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::prelu(const Tensor& weight) const {
  return ::opsmith::prelu(*this, weight);
}

/** Scales the negative elements by random slopes in training, and otherwise by their mean. */
inline Tensor rrelu(
    const Tensor& self, const Scalar& lower = 0.125, const Scalar& upper = 0.3333333333333333,
    bool training = false) {
  Tensor out0;
  detail::check(opsmith_rrelu(self.handle(), lower, upper, training, out0.slot()));
  return out0;
}
inline Tensor Tensor::rrelu(const Scalar& lower, const Scalar& upper, bool training) const {
  return ::opsmith::rrelu(*this, lower, upper, training);
}

/**
 * The in-place form of `rrelu`. Scales the negative elements by random slopes in training, and
 * otherwise by their mean.
 */
inline const Tensor& rrelu_(
    const Tensor& self, const Scalar& lower = 0.125, const Scalar& upper = 0.3333333333333333,
    bool training = false) {
  detail::check(opsmith_rrelu_(self.handle(), lower, upper, training));
  return self;
}
inline const Tensor& Tensor::rrelu_(const Scalar& lower, const Scalar& upper, bool training) const {
  return ::opsmith::rrelu_(*this, lower, upper, training);
}

/** `alpha * (exp(x) - 1)` below zero, and `x` above it. */
inline Tensor elu(const Tensor& self, const Scalar& alpha = 1.0) {
  Tensor out0;
  detail::check(opsmith_elu(self.handle(), alpha, out0.slot()));
  return out0;
}
inline Tensor Tensor::elu(const Scalar& alpha) const {
  return ::opsmith::elu(*this, alpha);
}

/** The in-place form of `elu`. `alpha * (exp(x) - 1)` below zero, and `x` above it. */
inline const Tensor& elu_(const Tensor& self, const Scalar& alpha = 1.0) {
  detail::check(opsmith_elu_(self.handle(), alpha));
  return self;
}
inline const Tensor& Tensor::elu_(const Scalar& alpha) const {
  return ::opsmith::elu_(*this, alpha);
}

/** `alpha * (exp(x / alpha) - 1)` below zero, and `x` above it. */
inline Tensor celu(const Tensor& self, const Scalar& alpha = 1.0) {
  Tensor out0;
  detail::check(opsmith_celu(self.handle(), alpha, out0.slot()));
  return out0;
}
inline Tensor Tensor::celu(const Scalar& alpha) const {
  return ::opsmith::celu(*this, alpha);
}

/** The in-place form of `celu`. `alpha * (exp(x / alpha) - 1)` below zero, and `x` above it. */
inline const Tensor& celu_(const Tensor& self, const Scalar& alpha = 1.0) {
  detail::check(opsmith_celu_(self.handle(), alpha));
  return self;
}
inline const Tensor& Tensor::celu_(const Scalar& alpha) const {
  return ::opsmith::celu_(*this, alpha);
}

/** The ELU with the constants that keep activations normalised. */
inline Tensor selu(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_selu(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::selu() const {
  return ::opsmith::selu(*this);
}

/** The in-place form of `selu`. The ELU with the constants that keep activations normalised. */
inline const Tensor& selu_(const Tensor& self) {
  detail::check(opsmith_selu_(self.handle()));
  return self;
}
inline const Tensor& Tensor::selu_() const {
  return ::opsmith::selu_(*this);
}

/** `x` times the normal distribution function of `x`, exactly or by the "tanh" approximation. */
inline Tensor gelu(const Tensor& self, Text approximate = "none") {
  Tensor out0;
  detail::check(opsmith_gelu(self.handle(), approximate.c_str(), out0.slot()));
  return out0;
}
inline Tensor Tensor::gelu(Text approximate) const {
  return ::opsmith::gelu(*this, approximate);
}

/** `x * sigmoid(x)`. */
inline Tensor silu(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_silu(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::silu() const {
  return ::opsmith::silu(*this);
}

/** The in-place form of `silu`. `x * sigmoid(x)`. */
inline const Tensor& silu_(const Tensor& self) {
  detail::check(opsmith_silu_(self.handle()));
  return self;
}
inline const Tensor& Tensor::silu_() const {
  return ::opsmith::silu_(*this);
}

/** `x * tanh(softplus(x))`. */
inline Tensor mish(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_mish(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::mish() const {
  return ::opsmith::mish(*this);
}

/** The in-place form of `mish`. `x * tanh(softplus(x))`. */
inline const Tensor& mish_(const Tensor& self) {
  detail::check(opsmith_mish_(self.handle()));
  return self;
}
inline const Tensor& Tensor::mish_() const {
  return ::opsmith::mish_(*this);
}

/** The logistic function, `1 / (1 + exp(-x))`. */
inline Tensor sigmoid(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_sigmoid(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::sigmoid() const {
  return ::opsmith::sigmoid(*this);
}

/** The in-place form of `sigmoid`. The logistic function, `1 / (1 + exp(-x))`. */
inline const Tensor& sigmoid_(const Tensor& self) {
  detail::check(opsmith_sigmoid_(self.handle()));
  return self;
}
inline const Tensor& Tensor::sigmoid_() const {
  return ::opsmith::sigmoid_(*this);
}

/** Writes the result of `sigmoid` into `out`, with no gradient. */
inline const Tensor& sigmoid_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_sigmoid_out(self.handle(), out.handle()));
  return out;
}

/** The logarithm of the logistic function, without underflow. */
inline Tensor log_sigmoid(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_log_sigmoid(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::log_sigmoid() const {
  return ::opsmith::log_sigmoid(*this);
}

/** `x / 6 + 1 / 2`, clamped to the range from 0 to 1. */
inline Tensor hardsigmoid(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_hardsigmoid(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::hardsigmoid() const {
  return ::opsmith::hardsigmoid(*this);
}

/** The in-place form of `hardsigmoid`. `x / 6 + 1 / 2`, clamped to the range from 0 to 1. */
inline const Tensor& hardsigmoid_(const Tensor& self) {
  detail::check(opsmith_hardsigmoid_(self.handle()));
  return self;
}
inline const Tensor& Tensor::hardsigmoid_() const {
  return ::opsmith::hardsigmoid_(*this);
}

/** `x * hardsigmoid(x)`. */
inline Tensor hardswish(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_hardswish(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::hardswish() const {
  return ::opsmith::hardswish(*this);
}

/** The in-place form of `hardswish`. `x * hardsigmoid(x)`. */
inline const Tensor& hardswish_(const Tensor& self) {
  detail::check(opsmith_hardswish_(self.handle()));
  return self;
}
inline const Tensor& Tensor::hardswish_() const {
  return ::opsmith::hardswish_(*this);
}

/** Clamps to the range from `min_val` to `max_val`. */
inline Tensor hardtanh(const Tensor& self, const Scalar& min_val = -1, const Scalar& max_val = 1) {
  Tensor out0;
  detail::check(opsmith_hardtanh(self.handle(), min_val, max_val, out0.slot()));
  return out0;
}
inline Tensor Tensor::hardtanh(const Scalar& min_val, const Scalar& max_val) const {
  return ::opsmith::hardtanh(*this, min_val, max_val);
}

/** The in-place form of `hardtanh`. Clamps to the range from `min_val` to `max_val`. */
inline const Tensor& hardtanh_(
    const Tensor& self, const Scalar& min_val = -1, const Scalar& max_val = 1) {
  detail::check(opsmith_hardtanh_(self.handle(), min_val, max_val));
  return self;
}
inline const Tensor& Tensor::hardtanh_(const Scalar& min_val, const Scalar& max_val) const {
  return ::opsmith::hardtanh_(*this, min_val, max_val);
}

/** `log(1 + exp(beta * x)) / beta`, and `x` itself past `threshold`. */
inline Tensor softplus(const Tensor& self, const Scalar& beta = 1, const Scalar& threshold = 20) {
  Tensor out0;
  detail::check(opsmith_softplus(self.handle(), beta, threshold, out0.slot()));
  return out0;
}
inline Tensor Tensor::softplus(const Scalar& beta, const Scalar& threshold) const {
  return ::opsmith::softplus(*this, beta, threshold);
}

/** `x / (1 + abs(x))`. */
inline Tensor softsign(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_softsign(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::softsign() const {
  return ::opsmith::softsign(*this);
}

/** Zeroes the elements within `lambd` of zero. */
inline Tensor hardshrink(const Tensor& self, const Scalar& lambd = 0.5) {
  Tensor out0;
  detail::check(opsmith_hardshrink(self.handle(), lambd, out0.slot()));
  return out0;
}
inline Tensor Tensor::hardshrink(const Scalar& lambd) const {
  return ::opsmith::hardshrink(*this, lambd);
}

/** Moves each element towards zero by `lambd`, and no further. */
inline Tensor softshrink(const Tensor& self, const Scalar& lambd = 0.5) {
  Tensor out0;
  detail::check(opsmith_softshrink(self.handle(), lambd, out0.slot()));
  return out0;
}
inline Tensor Tensor::softshrink(const Scalar& lambd) const {
  return ::opsmith::softshrink(*this, lambd);
}

/** `x - tanh(x)`. */
inline Tensor tanhshrink(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_tanhshrink(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::tanhshrink() const {
  return ::opsmith::tanhshrink(*this);
}

/** Replaces the elements that are at most `threshold` with `value`. */
inline Tensor threshold(const Tensor& self, const Scalar& threshold, const Scalar& value) {
  Tensor out0;
  detail::check(opsmith_threshold(self.handle(), threshold, value, out0.slot()));
  return out0;
}
inline Tensor Tensor::threshold(const Scalar& threshold, const Scalar& value) const {
  return ::opsmith::threshold(*this, threshold, value);
}

/**
 * The in-place form of `threshold`. Replaces the elements that are at most `threshold` with
 * `value`.
 */
inline const Tensor& threshold_(const Tensor& self, const Scalar& threshold, const Scalar& value) {
  detail::check(opsmith_threshold_(self.handle(), threshold, value));
  return self;
}
inline const Tensor& Tensor::threshold_(const Scalar& threshold, const Scalar& value) const {
  return ::opsmith::threshold_(*this, threshold, value);
}

/** The first half along `dim`, times the sigmoid of the second half. */
inline Tensor glu(const Tensor& self, std::int64_t dim = -1) {
  Tensor out0;
  detail::check(opsmith_glu(self.handle(), dim, out0.slot()));
  return out0;
}
inline Tensor Tensor::glu(std::int64_t dim) const {
  return ::opsmith::glu(*this, dim);
}

/** Rescales the slices along `dim` so that each sums to one. */
inline Tensor softmax(const Tensor& self, std::int64_t dim, std::optional<DType> dtype = {}) {
  Tensor out0;
  detail::check(opsmith_softmax(self.handle(), dim, detail::code(dtype), out0.slot()));
  return out0;
}
inline Tensor Tensor::softmax(std::int64_t dim, std::optional<DType> dtype) const {
  return ::opsmith::softmax(*this, dim, dtype);
}

/** The logarithm of `softmax`, without underflow. */
inline Tensor log_softmax(const Tensor& self, std::int64_t dim, std::optional<DType> dtype = {}) {
  Tensor out0;
  detail::check(opsmith_log_softmax(self.handle(), dim, detail::code(dtype), out0.slot()));
  return out0;
}
inline Tensor Tensor::log_softmax(std::int64_t dim, std::optional<DType> dtype) const {
  return ::opsmith::log_softmax(*this, dim, dtype);
}

/** The softmax of the negated input. */
inline Tensor softmin(const Tensor& self, std::int64_t dim, std::optional<DType> dtype = {}) {
  Tensor out0;
  detail::check(opsmith_softmin(self.handle(), dim, detail::code(dtype), out0.slot()));
  return out0;
}
inline Tensor Tensor::softmin(std::int64_t dim, std::optional<DType> dtype) const {
  return ::opsmith::softmin(*this, dim, dtype);
}

/** In training, zeroes each element with probability `p` and scales up the rest. */
inline Tensor dropout(const Tensor& self, double p = 0.5, bool training = true) {
  Tensor out0;
  detail::check(opsmith_dropout(self.handle(), p, training, out0.slot()));
  return out0;
}
inline Tensor Tensor::dropout(double p, bool training) const {
  return ::opsmith::dropout(*this, p, training);
}

/**
 * The in-place form of `dropout`. In training, zeroes each element with probability `p` and scales
 * up the rest.
 */
inline const Tensor& dropout_(const Tensor& self, double p = 0.5, bool training = true) {
  detail::check(opsmith_dropout_(self.handle(), p, training));
  return self;
}
inline const Tensor& Tensor::dropout_(double p, bool training) const {
  return ::opsmith::dropout_(*this, p, training);
}

/** In training, zeroes each channel of each sample with probability `p` and scales up the rest. */
inline Tensor feature_dropout(const Tensor& self, double p = 0.5, bool training = true) {
  Tensor out0;
  detail::check(opsmith_feature_dropout(self.handle(), p, training, out0.slot()));
  return out0;
}
inline Tensor Tensor::feature_dropout(double p, bool training) const {
  return ::opsmith::feature_dropout(*this, p, training);
}

/**
 * The in-place form of `feature_dropout`. In training, zeroes each channel of each sample with
 * probability `p` and scales up the rest.
 */
inline const Tensor& feature_dropout_(const Tensor& self, double p = 0.5, bool training = true) {
  detail::check(opsmith_feature_dropout_(self.handle(), p, training));
  return self;
}
inline const Tensor& Tensor::feature_dropout_(double p, bool training) const {
  return ::opsmith::feature_dropout_(*this, p, training);
}

/** Dropout that keeps the mean and variance of SELU activations. */
inline Tensor alpha_dropout(const Tensor& self, double p = 0.5, bool training = false) {
  Tensor out0;
  detail::check(opsmith_alpha_dropout(self.handle(), p, training, out0.slot()));
  return out0;
}
inline Tensor Tensor::alpha_dropout(double p, bool training) const {
  return ::opsmith::alpha_dropout(*this, p, training);
}

/**
 * The in-place form of `alpha_dropout`. Dropout that keeps the mean and variance of SELU
 * activations.
 */
inline const Tensor& alpha_dropout_(const Tensor& self, double p = 0.5, bool training = false) {
  detail::check(opsmith_alpha_dropout_(self.handle(), p, training));
  return self;
}
inline const Tensor& Tensor::alpha_dropout_(double p, bool training) const {
  return ::opsmith::alpha_dropout_(*this, p, training);
}

/** Alpha dropout of whole channels. */
inline Tensor feature_alpha_dropout(const Tensor& self, double p = 0.5, bool training = false) {
  Tensor out0;
  detail::check(opsmith_feature_alpha_dropout(self.handle(), p, training, out0.slot()));
  return out0;
}
inline Tensor Tensor::feature_alpha_dropout(double p, bool training) const {
  return ::opsmith::feature_alpha_dropout(*this, p, training);
}

/** The in-place form of `feature_alpha_dropout`. Alpha dropout of whole channels. */
inline const Tensor& feature_alpha_dropout_(
    const Tensor& self, double p = 0.5, bool training = false) {
  detail::check(opsmith_feature_alpha_dropout_(self.handle(), p, training));
  return self;
}
inline const Tensor& Tensor::feature_alpha_dropout_(double p, bool training) const {
  return ::opsmith::feature_alpha_dropout_(*this, p, training);
}

}  // namespace cpp
}  // namespace opsmith
