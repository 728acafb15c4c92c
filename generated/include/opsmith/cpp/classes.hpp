// Generated from the registry. Do not edit.
#pragma once

#include <opsmith/cpp/tensor_base.hpp>

#include "enums.hpp"

namespace opsmith {
inline namespace cpp {

class Tensor;
class TensorList;
class Generator;
class Stream;
class Event;
class Graph;
class Communicator;
class CommunicatorGroup;
class ProcessGroup;
class Work;
class Hook;
class Weights;
class Reducer;
class Optimizer;
class Plan;
class Recorder;
class ThreadSettings;
class Tape;
class TapeBuilder;
class File;

/** A counted reference to a tensor. */
class Tensor : public TensorBase {
 public:
  using TensorBase::TensorBase;

  /** The tensor on a CUDA device, by default the current one. */
  Tensor to_cuda(
      std::optional<Device> device = {}, bool non_blocking = false,
      std::optional<MemoryFormat> memory_format = {}) const;

  /** The tensor in page-locked host memory, from which a copy to a device need not block. */
  Tensor pin_memory() const;

  /** Zeroes the negative elements. */
  Tensor relu() const;

  /** The in-place form of `relu`. Zeroes the negative elements. */
  const Tensor& relu_() const;

  /** Clamps to the range from 0 to 6. */
  Tensor relu6() const;

  /** The in-place form of `relu6`. Clamps to the range from 0 to 6. */
  const Tensor& relu6_() const;

  /** Scales the negative elements by `negative_slope`. */
  Tensor leaky_relu(const Scalar& negative_slope = 0.01) const;

  /** The in-place form of `leaky_relu`. Scales the negative elements by `negative_slope`. */
  const Tensor& leaky_relu_(const Scalar& negative_slope = 0.01) const;

  /** Scales the negative elements by a learnt `weight`, one in all or one a channel. */
  Tensor prelu(const Tensor& weight) const;

  /** Scales the negative elements by random slopes in training, and otherwise by their mean. */
  Tensor rrelu(
      const Scalar& lower = 0.125, const Scalar& upper = 0.3333333333333333,
      bool training = false) const;

  /**
   * The in-place form of `rrelu`. Scales the negative elements by random slopes in training, and
   * otherwise by their mean.
   */
  const Tensor& rrelu_(
      const Scalar& lower = 0.125, const Scalar& upper = 0.3333333333333333,
      bool training = false) const;

  /** `alpha * (exp(x) - 1)` below zero, and `x` above it. */
  Tensor elu(const Scalar& alpha = 1.0) const;

  /** The in-place form of `elu`. `alpha * (exp(x) - 1)` below zero, and `x` above it. */
  const Tensor& elu_(const Scalar& alpha = 1.0) const;

  /** `alpha * (exp(x / alpha) - 1)` below zero, and `x` above it. */
  Tensor celu(const Scalar& alpha = 1.0) const;

  /** The in-place form of `celu`. `alpha * (exp(x / alpha) - 1)` below zero, and `x` above it. */
  const Tensor& celu_(const Scalar& alpha = 1.0) const;

  /** The ELU with the constants that keep activations normalised. */
  Tensor selu() const;

  /** The in-place form of `selu`. The ELU with the constants that keep activations normalised. */
  const Tensor& selu_() const;

  /** `x` times the normal distribution function of `x`, exactly or by the "tanh" approximation. */
  Tensor gelu(Text approximate = "none") const;

  /** `x * sigmoid(x)`. */
  Tensor silu() const;

  /** The in-place form of `silu`. `x * sigmoid(x)`. */
  const Tensor& silu_() const;

  /** `x * tanh(softplus(x))`. */
  Tensor mish() const;

  /** The in-place form of `mish`. `x * tanh(softplus(x))`. */
  const Tensor& mish_() const;

  /** The logistic function, `1 / (1 + exp(-x))`. */
  Tensor sigmoid() const;

  /** The in-place form of `sigmoid`. The logistic function, `1 / (1 + exp(-x))`. */
  const Tensor& sigmoid_() const;

  /** The logarithm of the logistic function, without underflow. */
  Tensor log_sigmoid() const;

  /** `x / 6 + 1 / 2`, clamped to the range from 0 to 1. */
  Tensor hardsigmoid() const;

  /** The in-place form of `hardsigmoid`. `x / 6 + 1 / 2`, clamped to the range from 0 to 1. */
  const Tensor& hardsigmoid_() const;

  /** `x * hardsigmoid(x)`. */
  Tensor hardswish() const;

  /** The in-place form of `hardswish`. `x * hardsigmoid(x)`. */
  const Tensor& hardswish_() const;

  /** Clamps to the range from `min_val` to `max_val`. */
  Tensor hardtanh(const Scalar& min_val = -1, const Scalar& max_val = 1) const;

  /** The in-place form of `hardtanh`. Clamps to the range from `min_val` to `max_val`. */
  const Tensor& hardtanh_(const Scalar& min_val = -1, const Scalar& max_val = 1) const;

  /** `log(1 + exp(beta * x)) / beta`, and `x` itself past `threshold`. */
  Tensor softplus(const Scalar& beta = 1, const Scalar& threshold = 20) const;

  /** `x / (1 + abs(x))`. */
  Tensor softsign() const;

  /** Zeroes the elements within `lambd` of zero. */
  Tensor hardshrink(const Scalar& lambd = 0.5) const;

  /** Moves each element towards zero by `lambd`, and no further. */
  Tensor softshrink(const Scalar& lambd = 0.5) const;

  /** `x - tanh(x)`. */
  Tensor tanhshrink() const;

  /** Replaces the elements that are at most `threshold` with `value`. */
  Tensor threshold(const Scalar& threshold, const Scalar& value) const;

  /**
   * The in-place form of `threshold`. Replaces the elements that are at most `threshold` with
   * `value`.
   */
  const Tensor& threshold_(const Scalar& threshold, const Scalar& value) const;

  /** The first half along `dim`, times the sigmoid of the second half. */
  Tensor glu(std::int64_t dim = -1) const;

  /** Rescales the slices along `dim` so that each sums to one. */
  Tensor softmax(std::int64_t dim, std::optional<DType> dtype = {}) const;

  /** The logarithm of `softmax`, without underflow. */
  Tensor log_softmax(std::int64_t dim, std::optional<DType> dtype = {}) const;

  /** The softmax of the negated input. */
  Tensor softmin(std::int64_t dim, std::optional<DType> dtype = {}) const;

  /** In training, zeroes each element with probability `p` and scales up the rest. */
  Tensor dropout(double p = 0.5, bool training = true) const;

  /**
   * The in-place form of `dropout`. In training, zeroes each element with probability `p` and
   * scales up the rest.
   */
  const Tensor& dropout_(double p = 0.5, bool training = true) const;

  /**
   * In training, zeroes each channel of each sample with probability `p` and scales up the rest.
   */
  Tensor feature_dropout(double p = 0.5, bool training = true) const;

  /**
   * The in-place form of `feature_dropout`. In training, zeroes each channel of each sample with
   * probability `p` and scales up the rest.
   */
  const Tensor& feature_dropout_(double p = 0.5, bool training = true) const;

  /** Dropout that keeps the mean and variance of SELU activations. */
  Tensor alpha_dropout(double p = 0.5, bool training = false) const;

  /**
   * The in-place form of `alpha_dropout`. Dropout that keeps the mean and variance of SELU
   * activations.
   */
  const Tensor& alpha_dropout_(double p = 0.5, bool training = false) const;

  /** Alpha dropout of whole channels. */
  Tensor feature_alpha_dropout(double p = 0.5, bool training = false) const;

  /** The in-place form of `feature_alpha_dropout`. Alpha dropout of whole channels. */
  const Tensor& feature_alpha_dropout_(double p = 0.5, bool training = false) const;

  /** Adds `alpha` times `other` to the input. */
  Tensor add(const Tensor& other, const Scalar& alpha = 1) const;

  /** The in-place form of `add`. Adds `alpha` times `other` to the input. */
  const Tensor& add_(const Tensor& other, const Scalar& alpha = 1) const;

  /** Adds `alpha` times `other` to the input. */
  Tensor add(const Scalar& other, const Scalar& alpha = 1) const;

  /** The in-place form of `add`. Adds `alpha` times `other` to the input. */
  const Tensor& add_(const Scalar& other, const Scalar& alpha = 1) const;

  /** Subtracts `alpha` times `other` from the input. */
  Tensor sub(const Tensor& other, const Scalar& alpha = 1) const;

  /** The in-place form of `sub`. Subtracts `alpha` times `other` from the input. */
  const Tensor& sub_(const Tensor& other, const Scalar& alpha = 1) const;

  /** Subtracts `alpha` times `other` from the input. */
  Tensor sub(const Scalar& other, const Scalar& alpha = 1) const;

  /** The in-place form of `sub`. Subtracts `alpha` times `other` from the input. */
  const Tensor& sub_(const Scalar& other, const Scalar& alpha = 1) const;

  /** Subtracts `alpha` times the input from `other`. */
  Tensor rsub(const Tensor& other, const Scalar& alpha = 1) const;

  /** Subtracts `alpha` times the input from `other`. */
  Tensor rsub(const Scalar& other, const Scalar& alpha = 1) const;

  /** Multiplies the input by `other`. */
  Tensor mul(const Tensor& other) const;

  /** The in-place form of `mul`. Multiplies the input by `other`. */
  const Tensor& mul_(const Tensor& other) const;

  /** Multiplies the input by `other`. */
  Tensor mul(const Scalar& other) const;

  /** The in-place form of `mul`. Multiplies the input by `other`. */
  const Tensor& mul_(const Scalar& other) const;

  /** Divides the input by `other`. Integers give a floating-point result. */
  Tensor div(const Tensor& other) const;

  /**
   * The in-place form of `div`. Divides the input by `other`. Integers give a floating-point
   * result.
   */
  const Tensor& div_(const Tensor& other) const;

  /** Divides the input by `other`. Integers give a floating-point result. */
  Tensor div(const Scalar& other) const;

  /**
   * The in-place form of `div`. Divides the input by `other`. Integers give a floating-point
   * result.
   */
  const Tensor& div_(const Scalar& other) const;

  /**
   * With `rounding_mode`, the quotient is rounded towards zero ("trunc") or downwards ("floor").
   */
  Tensor div(const Tensor& other, Text rounding_mode) const;

  /**
   * The in-place form of `div`. With `rounding_mode`, the quotient is rounded towards zero
   * ("trunc") or downwards ("floor").
   */
  const Tensor& div_(const Tensor& other, Text rounding_mode) const;

  /**
   * Divides `other` by the input, as the reciprocal times `other`. It is Python's `other / input`.
   */
  Tensor rdiv(const Scalar& other) const;

  /**
   * Divides `other` by the input, as the reciprocal times `other`. It is Python's `other / input`.
   */
  Tensor rdiv(const Tensor& other) const;

  /** Divides, and rounds the quotient down. */
  Tensor floor_divide(const Tensor& other) const;

  /** The in-place form of `floor_divide`. Divides, and rounds the quotient down. */
  const Tensor& floor_divide_(const Tensor& other) const;

  /** The remainder of a division that rounds towards zero, so it has the sign of the input. */
  Tensor fmod(const Tensor& other) const;

  /**
   * The in-place form of `fmod`. The remainder of a division that rounds towards zero, so it has
   * the sign of the input.
   */
  const Tensor& fmod_(const Tensor& other) const;

  /** The remainder of a division that rounds towards zero, so it has the sign of the input. */
  Tensor fmod(const Scalar& other) const;

  /**
   * The in-place form of `fmod`. The remainder of a division that rounds towards zero, so it has
   * the sign of the input.
   */
  const Tensor& fmod_(const Scalar& other) const;

  /** The remainder of a division that rounds down, so it has the sign of `other`. */
  Tensor remainder(const Tensor& other) const;

  /**
   * The in-place form of `remainder`. The remainder of a division that rounds down, so it has the
   * sign of `other`.
   */
  const Tensor& remainder_(const Tensor& other) const;

  /** The remainder of a division that rounds down, so it has the sign of `other`. */
  Tensor remainder(const Scalar& other) const;

  /**
   * The in-place form of `remainder`. The remainder of a division that rounds down, so it has the
   * sign of `other`.
   */
  const Tensor& remainder_(const Scalar& other) const;

  /** Flips the sign. */
  Tensor neg() const;

  /** The in-place form of `neg`. Flips the sign. */
  const Tensor& neg_() const;

  /** Returns the input, and refuses booleans. */
  Tensor positive() const;

  /** The absolute value, or a complex number's magnitude. */
  Tensor abs() const;

  /** The in-place form of `abs`. The absolute value, or a complex number's magnitude. */
  const Tensor& abs_() const;

  /** -1, 0 or 1, by the sign of each element. */
  Tensor sign() const;

  /** The in-place form of `sign`. -1, 0 or 1, by the sign of each element. */
  const Tensor& sign_() const;

  /** The sign, which for a complex number is that number scaled to unit length. */
  Tensor sgn() const;

  /**
   * The in-place form of `sgn`. The sign, which for a complex number is that number scaled to unit
   * length.
   */
  const Tensor& sgn_() const;

  /** Whether the sign bit is set, as it is for -0.0. */
  Tensor signbit() const;

  /** The input's magnitude with the sign of `other`. */
  Tensor copysign(const Tensor& other) const;

  /** The in-place form of `copysign`. The input's magnitude with the sign of `other`. */
  const Tensor& copysign_(const Tensor& other) const;

  /** The input's magnitude with the sign of `other`. */
  Tensor copysign(const Scalar& other) const;

  /** The in-place form of `copysign`. The input's magnitude with the sign of `other`. */
  const Tensor& copysign_(const Scalar& other) const;

  /** One divided by each element. */
  Tensor reciprocal() const;

  /** The in-place form of `reciprocal`. One divided by each element. */
  const Tensor& reciprocal_() const;

  /** Each element times itself. */
  Tensor square() const;

  /** The in-place form of `square`. Each element times itself. */
  const Tensor& square_() const;

  /** The square root. */
  Tensor sqrt() const;

  /** The in-place form of `sqrt`. The square root. */
  const Tensor& sqrt_() const;

  /** One divided by the square root. */
  Tensor rsqrt() const;

  /** The in-place form of `rsqrt`. One divided by the square root. */
  const Tensor& rsqrt_() const;

  /** Raises the input to the power `exponent`. */
  Tensor pow(const Tensor& exponent) const;

  /** The in-place form of `pow`. Raises the input to the power `exponent`. */
  const Tensor& pow_(const Tensor& exponent) const;

  /** Raises the input to the power `exponent`. */
  Tensor pow(const Scalar& exponent) const;

  /** The in-place form of `pow`. Raises the input to the power `exponent`. */
  const Tensor& pow_(const Scalar& exponent) const;

  /** Raises the input to the power `exponent` in double precision. */
  Tensor float_power(const Tensor& exponent) const;

  /**
   * The in-place form of `float_power`. Raises the input to the power `exponent` in double
   * precision.
   */
  const Tensor& float_power_(const Tensor& exponent) const;

  /** Raises the input to the power `exponent` in double precision. */
  Tensor float_power(const Scalar& exponent) const;

  /**
   * The in-place form of `float_power`. Raises the input to the power `exponent` in double
   * precision.
   */
  const Tensor& float_power_(const Scalar& exponent) const;

  /** Adds `value * tensor1 * tensor2` to the input. */
  Tensor addcmul(const Tensor& tensor1, const Tensor& tensor2, const Scalar& value = 1) const;

  /** The in-place form of `addcmul`. Adds `value * tensor1 * tensor2` to the input. */
  const Tensor& addcmul_(
      const Tensor& tensor1, const Tensor& tensor2, const Scalar& value = 1) const;

  /** Adds `value * tensor1 / tensor2` to the input. */
  Tensor addcdiv(const Tensor& tensor1, const Tensor& tensor2, const Scalar& value = 1) const;

  /** The in-place form of `addcdiv`. Adds `value * tensor1 / tensor2` to the input. */
  const Tensor& addcdiv_(
      const Tensor& tensor1, const Tensor& tensor2, const Scalar& value = 1) const;

  /** Moves from the input towards `end` by the fraction `weight`. */
  Tensor lerp(const Tensor& end, const Tensor& weight) const;

  /** The in-place form of `lerp`. Moves from the input towards `end` by the fraction `weight`. */
  const Tensor& lerp_(const Tensor& end, const Tensor& weight) const;

  /** Moves from the input towards `end` by the fraction `weight`. */
  Tensor lerp(const Tensor& end, const Scalar& weight) const;

  /** The in-place form of `lerp`. Moves from the input towards `end` by the fraction `weight`. */
  const Tensor& lerp_(const Tensor& end, const Scalar& weight) const;

  /** Rounds up to an integer. */
  Tensor ceil() const;

  /** The in-place form of `ceil`. Rounds up to an integer. */
  const Tensor& ceil_() const;

  /** Rounds down to an integer. */
  Tensor floor() const;

  /** The in-place form of `floor`. Rounds down to an integer. */
  const Tensor& floor_() const;

  /** Rounds to the nearest integer, or to `decimals` places. Ties go to the even neighbour. */
  Tensor round() const;

  /**
   * The in-place form of `round`. Rounds to the nearest integer, or to `decimals` places. Ties go
   * to the even neighbour.
   */
  const Tensor& round_() const;

  /** Rounds to the nearest integer, or to `decimals` places. Ties go to the even neighbour. */
  Tensor round(std::int64_t decimals) const;

  /**
   * The in-place form of `round`. Rounds to the nearest integer, or to `decimals` places. Ties go
   * to the even neighbour.
   */
  const Tensor& round_(std::int64_t decimals) const;

  /** Rounds towards zero. */
  Tensor trunc() const;

  /** The in-place form of `trunc`. Rounds towards zero. */
  const Tensor& trunc_() const;

  /** What is left after rounding towards zero. */
  Tensor frac() const;

  /** The in-place form of `frac`. What is left after rounding towards zero. */
  const Tensor& frac_() const;

  /** Limits each element to the range from `min` to `max`. */
  Tensor clamp(const std::optional<Scalar>& min = {}, const std::optional<Scalar>& max = {}) const;

  /** The in-place form of `clamp`. Limits each element to the range from `min` to `max`. */
  const Tensor& clamp_(
      const std::optional<Scalar>& min = {}, const std::optional<Scalar>& max = {}) const;

  /** Limits each element to the range from `min` to `max`. */
  Tensor clamp(const Tensor& min, const Tensor& max = absent<Tensor>()) const;

  /** The in-place form of `clamp`. Limits each element to the range from `min` to `max`. */
  const Tensor& clamp_(const Tensor& min, const Tensor& max = absent<Tensor>()) const;

  /** Raises each element to at least `min`. */
  Tensor clamp_min(const Scalar& min) const;

  /** The in-place form of `clamp_min`. Raises each element to at least `min`. */
  const Tensor& clamp_min_(const Scalar& min) const;

  /** Raises each element to at least `min`. */
  Tensor clamp_min(const Tensor& min) const;

  /** The in-place form of `clamp_min`. Raises each element to at least `min`. */
  const Tensor& clamp_min_(const Tensor& min) const;

  /** Lowers each element to at most `max`. */
  Tensor clamp_max(const Scalar& max) const;

  /** The in-place form of `clamp_max`. Lowers each element to at most `max`. */
  const Tensor& clamp_max_(const Scalar& max) const;

  /** Lowers each element to at most `max`. */
  Tensor clamp_max(const Tensor& max) const;

  /** The in-place form of `clamp_max`. Lowers each element to at most `max`. */
  const Tensor& clamp_max_(const Tensor& max) const;

  /** The larger of each pair. NaN wins. */
  Tensor maximum(const Tensor& other) const;

  /** The smaller of each pair. NaN wins. */
  Tensor minimum(const Tensor& other) const;

  /** The larger of each pair. NaN loses to a number. */
  Tensor fmax(const Tensor& other) const;

  /** The smaller of each pair. NaN loses to a number. */
  Tensor fmin(const Tensor& other) const;

  /** Replaces NaN and the infinities with finite values. */
  Tensor nan_to_num(
      std::optional<double> nan = {}, std::optional<double> posinf = {},
      std::optional<double> neginf = {}) const;

  /** The in-place form of `nan_to_num`. Replaces NaN and the infinities with finite values. */
  const Tensor& nan_to_num_(
      std::optional<double> nan = {}, std::optional<double> posinf = {},
      std::optional<double> neginf = {}) const;

  /** The next floating-point value in the direction of `other`. */
  Tensor nextafter(const Tensor& other) const;

  /**
   * The in-place form of `nextafter`. The next floating-point value in the direction of `other`.
   */
  const Tensor& nextafter_(const Tensor& other) const;

  /** 0 below zero, 1 above it, and `values` at it. */
  Tensor heaviside(const Tensor& values) const;

  /** The in-place form of `heaviside`. 0 below zero, 1 above it, and `values` at it. */
  const Tensor& heaviside_(const Tensor& values) const;

  /** The input times two to the power `other`. */
  Tensor ldexp(const Tensor& other) const;

  /** The in-place form of `ldexp`. The input times two to the power `other`. */
  const Tensor& ldexp_(const Tensor& other) const;

  /** Splits each element into a mantissa in [0.5, 1) and a power of two. */
  std::tuple<Tensor, Tensor> frexp() const;

  /** The length of the hypotenuse for the two legs. */
  Tensor hypot(const Tensor& other) const;

  /** The in-place form of `hypot`. The length of the hypotenuse for the two legs. */
  const Tensor& hypot_(const Tensor& other) const;

  /** The greatest common divisor. */
  Tensor gcd(const Tensor& other) const;

  /** The in-place form of `gcd`. The greatest common divisor. */
  const Tensor& gcd_(const Tensor& other) const;

  /** The least common multiple. */
  Tensor lcm(const Tensor& other) const;

  /** The in-place form of `lcm`. The least common multiple. */
  const Tensor& lcm_(const Tensor& other) const;

  /** Whether operations on the tensor are recorded for differentiation. */
  bool requires_grad() const;

  /** Starts or stops recording operations on a leaf tensor. */
  const Tensor& requires_grad_(bool requires_grad = true) const;

  /** Whether the tensor has no recorded history. */
  bool is_leaf() const;

  /** Whether the tensor was made in inference mode. */
  bool is_inference() const;

  /** Makes a tensor that is not a leaf keep its gradient. */
  void retain_grad() const;

  /** Whether `retain_grad` was called on this tensor. */
  bool retains_grad() const;

  /** A count that grows with each write to the tensor's memory. */
  std::int64_t tensor_version() const;

  /** The accumulated gradient, if there is one. */
  Tensor get_grad() const;

  /** Replaces the accumulated gradient, or drops it. */
  void set_grad(const Tensor& grad) const;

  /** The same memory with no history, and with writes hidden from autograd's checks. */
  Tensor get_data() const;

  /**
   * Points the tensor at the memory, shape and dtype of `data`. While its shape, dtype or device is
   * not what it was, or once it has other integers, a backward pass that saved the tensor fails.
   */
  void set_data(const Tensor& data) const;

  /**
   * Calls `hook` with each gradient of the tensor, which it may replace, and returns a number for
   * `remove_hook`. Unless an argument is NULL, the call owns `context` even if it fails.
   */
  std::int64_t register_hook(
      opsmith_backward_callback hook, void* context, opsmith_deleter deleter) const;

  /** Removes a hook by the number that `register_hook` returned. */
  void remove_hook(std::int64_t position) const;

  /** The same as `register_hook`, but the hook can be removed without the tensor. */
  Hook hook_new(opsmith_backward_callback hook, void* context, opsmith_deleter deleter) const;

  /**
   * Calls `hook` each time that a pass has added to a leaf's gradient. It is given the leaf as its
   * one saved tensor, and no gradients. It owns `context` as `register_hook` does.
   */
  Hook accumulation_hook_new(
      opsmith_backward_callback hook, void* context, opsmith_deleter deleter) const;

  /** The name of the graph node that made the tensor. A leaf gives empty text. */
  std::string grad_fn_name() const;

  /** How many graph nodes a backward pass from the tensor would reach, accumulators included. */
  std::int64_t autograd_node_count() const;

  /** Runs a GRU over a sequence, and gives the outputs and the last state. */
  std::tuple<Tensor, Tensor> gru(
      const Tensor& hx, const TensorList& params, bool has_biases, std::int64_t num_layers,
      double dropout, bool train, bool bidirectional, bool batch_first) const;

  /** Runs an LSTM over a sequence, and gives the outputs and the last hidden and cell states. */
  std::tuple<Tensor, Tensor, Tensor> lstm(
      const Span<Tensor>& hx, const TensorList& params, bool has_biases,
      std::int64_t num_layers, double dropout, bool train, bool bidirectional,
      bool batch_first) const;

  /** Whether the input equals `other`. */
  Tensor eq(const Tensor& other) const;

  /** The in-place form of `eq`. Whether the input equals `other`. */
  const Tensor& eq_(const Tensor& other) const;

  /** Whether the input equals `other`. */
  Tensor eq(const Scalar& other) const;

  /** The in-place form of `eq`. Whether the input equals `other`. */
  const Tensor& eq_(const Scalar& other) const;

  /** Whether the input differs from `other`. */
  Tensor ne(const Tensor& other) const;

  /** The in-place form of `ne`. Whether the input differs from `other`. */
  const Tensor& ne_(const Tensor& other) const;

  /** Whether the input differs from `other`. */
  Tensor ne(const Scalar& other) const;

  /** The in-place form of `ne`. Whether the input differs from `other`. */
  const Tensor& ne_(const Scalar& other) const;

  /** Whether the input is less than `other`. */
  Tensor lt(const Tensor& other) const;

  /** The in-place form of `lt`. Whether the input is less than `other`. */
  const Tensor& lt_(const Tensor& other) const;

  /** Whether the input is less than `other`. */
  Tensor lt(const Scalar& other) const;

  /** The in-place form of `lt`. Whether the input is less than `other`. */
  const Tensor& lt_(const Scalar& other) const;

  /** Whether the input is at most `other`. */
  Tensor le(const Tensor& other) const;

  /** The in-place form of `le`. Whether the input is at most `other`. */
  const Tensor& le_(const Tensor& other) const;

  /** Whether the input is at most `other`. */
  Tensor le(const Scalar& other) const;

  /** The in-place form of `le`. Whether the input is at most `other`. */
  const Tensor& le_(const Scalar& other) const;

  /** Whether the input is greater than `other`. */
  Tensor gt(const Tensor& other) const;

  /** The in-place form of `gt`. Whether the input is greater than `other`. */
  const Tensor& gt_(const Tensor& other) const;

  /** Whether the input is greater than `other`. */
  Tensor gt(const Scalar& other) const;

  /** The in-place form of `gt`. Whether the input is greater than `other`. */
  const Tensor& gt_(const Scalar& other) const;

  /** Whether the input is at least `other`. */
  Tensor ge(const Tensor& other) const;

  /** The in-place form of `ge`. Whether the input is at least `other`. */
  const Tensor& ge_(const Tensor& other) const;

  /** Whether the input is at least `other`. */
  Tensor ge(const Scalar& other) const;

  /** The in-place form of `ge`. Whether the input is at least `other`. */
  const Tensor& ge_(const Scalar& other) const;

  /** Whether two tensors have the same shape and elements. */
  bool equal(const Tensor& other) const;

  /** Whether each element is within `atol + rtol * abs(other)` of `other`. */
  Tensor isclose(
      const Tensor& other, double rtol = 1e-05, double atol = 1e-08, bool equal_nan = false) const;

  /** Whether every element is within `atol + rtol * abs(other)` of `other`. */
  bool allclose(
      const Tensor& other, double rtol = 1e-05, double atol = 1e-08, bool equal_nan = false) const;

  /** Whether each element is NaN. */
  Tensor isnan() const;

  /** Whether each element is infinite. */
  Tensor isinf() const;

  /** Whether each element is positive infinity. */
  Tensor isposinf() const;

  /** Whether each element is negative infinity. */
  Tensor isneginf() const;

  /** Whether each element is neither infinite nor NaN. */
  Tensor isfinite() const;

  /** Whether each element has no imaginary part. */
  Tensor isreal() const;

  /** Whether the only element is not zero. */
  bool is_nonzero() const;

  /** Whether both elements are non-zero. */
  Tensor logical_and(const Tensor& other) const;

  /** The in-place form of `logical_and`. Whether both elements are non-zero. */
  const Tensor& logical_and_(const Tensor& other) const;

  /** Whether either element is non-zero. */
  Tensor logical_or(const Tensor& other) const;

  /** The in-place form of `logical_or`. Whether either element is non-zero. */
  const Tensor& logical_or_(const Tensor& other) const;

  /** Whether exactly one of the two elements is non-zero. */
  Tensor logical_xor(const Tensor& other) const;

  /** The in-place form of `logical_xor`. Whether exactly one of the two elements is non-zero. */
  const Tensor& logical_xor_(const Tensor& other) const;

  /** Whether each element is zero. */
  Tensor logical_not() const;

  /** The in-place form of `logical_not`. Whether each element is zero. */
  const Tensor& logical_not_() const;

  /** The bits that are set in both operands. */
  Tensor bitwise_and(const Tensor& other) const;

  /** The in-place form of `bitwise_and`. The bits that are set in both operands. */
  const Tensor& bitwise_and_(const Tensor& other) const;

  /** The bits that are set in both operands. */
  Tensor bitwise_and(const Scalar& other) const;

  /** The in-place form of `bitwise_and`. The bits that are set in both operands. */
  const Tensor& bitwise_and_(const Scalar& other) const;

  /** The bits that are set in either operand. */
  Tensor bitwise_or(const Tensor& other) const;

  /** The in-place form of `bitwise_or`. The bits that are set in either operand. */
  const Tensor& bitwise_or_(const Tensor& other) const;

  /** The bits that are set in either operand. */
  Tensor bitwise_or(const Scalar& other) const;

  /** The in-place form of `bitwise_or`. The bits that are set in either operand. */
  const Tensor& bitwise_or_(const Scalar& other) const;

  /** The bits that are set in exactly one operand. */
  Tensor bitwise_xor(const Tensor& other) const;

  /** The in-place form of `bitwise_xor`. The bits that are set in exactly one operand. */
  const Tensor& bitwise_xor_(const Tensor& other) const;

  /** The bits that are set in exactly one operand. */
  Tensor bitwise_xor(const Scalar& other) const;

  /** The in-place form of `bitwise_xor`. The bits that are set in exactly one operand. */
  const Tensor& bitwise_xor_(const Scalar& other) const;

  /** Flips every bit, or negates a boolean. */
  Tensor bitwise_not() const;

  /** The in-place form of `bitwise_not`. Flips every bit, or negates a boolean. */
  const Tensor& bitwise_not_() const;

  /** Shifts the bits left by `other` places. */
  Tensor bitwise_left_shift(const Tensor& other) const;

  /** The in-place form of `bitwise_left_shift`. Shifts the bits left by `other` places. */
  const Tensor& bitwise_left_shift_(const Tensor& other) const;

  /** Shifts the bits left by `other` places. */
  Tensor bitwise_left_shift(const Scalar& other) const;

  /** The in-place form of `bitwise_left_shift`. Shifts the bits left by `other` places. */
  const Tensor& bitwise_left_shift_(const Scalar& other) const;

  /** Shifts the bits right by `other` places, keeping the sign. */
  Tensor bitwise_right_shift(const Tensor& other) const;

  /**
   * The in-place form of `bitwise_right_shift`. Shifts the bits right by `other` places, keeping
   * the sign.
   */
  const Tensor& bitwise_right_shift_(const Tensor& other) const;

  /** Shifts the bits right by `other` places, keeping the sign. */
  Tensor bitwise_right_shift(const Scalar& other) const;

  /**
   * The in-place form of `bitwise_right_shift`. Shifts the bits right by `other` places, keeping
   * the sign.
   */
  const Tensor& bitwise_right_shift_(const Scalar& other) const;

  /**
   * Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it
   * lists the true positions, one tensor a dimension.
   */
  Tensor where(const Tensor& condition, const Tensor& other) const;

  /**
   * Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it
   * lists the true positions, one tensor a dimension.
   */
  Tensor where(const Tensor& condition, const Scalar& other) const;

  /** A view of the real parts. */
  Tensor real() const;

  /** A view of the imaginary parts. */
  Tensor imag() const;

  /** Each number's angle in radians. */
  Tensor angle() const;

  /** The complex conjugate, as a view that is flagged and not yet computed. */
  Tensor conj() const;

  /** The complex conjugate, computed at once. */
  Tensor conj_physical() const;

  /** The in-place form of `conj_physical`. The complex conjugate, computed at once. */
  const Tensor& conj_physical_() const;

  /** Computes a flagged conjugate. Any other tensor is returned as it is. */
  Tensor resolve_conj() const;

  /** Computes a flagged negation. Any other tensor is returned as it is. */
  Tensor resolve_neg() const;

  /** Whether the tensor is a conjugate that has not been computed. */
  bool is_conj() const;

  /** Whether the tensor is a negation that has not been computed. */
  bool is_neg() const;

  /** Views each complex number as a pair, in a new last dimension. */
  Tensor view_as_real() const;

  /** Views the pairs in the last dimension as complex numbers. */
  Tensor view_as_complex() const;

  /** A copy with memory of its own, through which gradients flow. */
  Tensor clone(std::optional<MemoryFormat> memory_format = {}) const;

  /** The tensor itself if it is laid out as `memory_format` says, and otherwise a copy that is. */
  Tensor contiguous(MemoryFormat memory_format = MemoryFormat::ContiguousFormat) const;

  /** Overwrites the tensor with `other`, broadcast and converted to fit. */
  const Tensor& copy_(const Tensor& other, bool non_blocking = false) const;

  /** The same memory without the autograd history. */
  Tensor detach() const;

  /** Drops the tensor's autograd history, which makes it a leaf. */
  const Tensor& detach_() const;

  /** A tensor like the input in which every element is `value`. */
  Tensor fill(const Scalar& value) const;

  /** The in-place form of `fill`. A tensor like the input in which every element is `value`. */
  const Tensor& fill_(const Scalar& value) const;

  /** A tensor like the input in which every element is `value`. */
  Tensor fill(const Tensor& value) const;

  /** The in-place form of `fill`. A tensor like the input in which every element is `value`. */
  const Tensor& fill_(const Tensor& value) const;

  /** Sets every element to zero. */
  const Tensor& zero_() const;

  /** Sets the main diagonal. With `wrap`, it repeats down a tall matrix. */
  const Tensor& fill_diagonal_(const Scalar& fill_value, bool wrap = false) const;

  /**
   * Converts to a dtype, a device, or those of `other`. With nothing to change it returns the
   * tensor itself, unless `copy` is set.
   */
  Tensor to(
      DType dtype, bool non_blocking = false, bool copy = false,
      std::optional<MemoryFormat> memory_format = {}) const;

  /**
   * Converts to a dtype, a device, or those of `other`. With nothing to change it returns the
   * tensor itself, unless `copy` is set.
   */
  Tensor to(
      std::optional<Device> device = {}, std::optional<DType> dtype = {},
      bool non_blocking = false, bool copy = false,
      std::optional<MemoryFormat> memory_format = {}) const;

  /**
   * Converts to a dtype, a device, or those of `other`. With nothing to change it returns the
   * tensor itself, unless `copy` is set.
   */
  Tensor to(
      const Tensor& other, bool non_blocking = false, bool copy = false,
      std::optional<MemoryFormat> memory_format = {}) const;

  /** The tensor in host memory. */
  Tensor to_cpu(std::optional<MemoryFormat> memory_format = {}) const;

  /** Whether the tensor is in page-locked host memory. */
  bool is_pinned() const;

  /** Converts to `float32`. */
  Tensor to_float32(std::optional<MemoryFormat> memory_format = {}) const;

  /** Converts to `float64`. */
  Tensor to_float64(std::optional<MemoryFormat> memory_format = {}) const;

  /** Converts to `float16`. */
  Tensor to_float16(std::optional<MemoryFormat> memory_format = {}) const;

  /** Converts to `bfloat16`. */
  Tensor to_bfloat16(std::optional<MemoryFormat> memory_format = {}) const;

  /** Converts to `complex64`. */
  Tensor to_complex64(std::optional<MemoryFormat> memory_format = {}) const;

  /** Converts to `complex128`. */
  Tensor to_complex128(std::optional<MemoryFormat> memory_format = {}) const;

  /** Converts to `complex32`. */
  Tensor to_complex32(std::optional<MemoryFormat> memory_format = {}) const;

  /** Converts to `int64`. */
  Tensor to_int64(std::optional<MemoryFormat> memory_format = {}) const;

  /** Converts to `int32`. */
  Tensor to_int32(std::optional<MemoryFormat> memory_format = {}) const;

  /** Converts to `int16`. */
  Tensor to_int16(std::optional<MemoryFormat> memory_format = {}) const;

  /** Converts to `int8`. */
  Tensor to_int8(std::optional<MemoryFormat> memory_format = {}) const;

  /** Converts to `uint8`. */
  Tensor to_uint8(std::optional<MemoryFormat> memory_format = {}) const;

  /** Converts to `bool`. */
  Tensor to_bool(std::optional<MemoryFormat> memory_format = {}) const;

  /** Converts to the dtype and device of `other`. */
  Tensor type_as(const Tensor& other) const;

  /** The dense form of a sparse tensor. A dense tensor is returned as it is. */
  Tensor to_dense() const;

  /**
   * Gives the tensor a new shape over its storage, which grows if need be. New elements are not
   * initialised.
   */
  const Tensor& resize_(const Ints<1>& size, std::optional<MemoryFormat> memory_format = {}) const;

  /** Resizes the tensor to the shape of another. */
  const Tensor& resize_as_(
      const Tensor& the_template, std::optional<MemoryFormat> memory_format = {}) const;

  /** Whether the dtype is a real floating-point one. */
  bool is_floating_point() const;

  /** Whether the dtype is a complex one. */
  bool is_complex() const;

  /** Whether the dtype has negative values. */
  bool is_signed() const;

  /** Whether two tensors have the same shape. */
  bool is_same_size(const Tensor& other) const;

  /** An uninitialised tensor with the input's shape and, by default, its dtype and device. */
  Tensor empty_like(
      std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
      std::optional<Device> device = {}, std::optional<bool> pin_memory = {},
      std::optional<MemoryFormat> memory_format = {}) const;

  /** Zeros with the input's shape and, by default, its dtype and device. */
  Tensor zeros_like(
      std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
      std::optional<Device> device = {}, std::optional<bool> pin_memory = {},
      std::optional<MemoryFormat> memory_format = {}) const;

  /** Ones with the input's shape and, by default, its dtype and device. */
  Tensor ones_like(
      std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
      std::optional<Device> device = {}, std::optional<bool> pin_memory = {},
      std::optional<MemoryFormat> memory_format = {}) const;

  /** One value in the input's shape and, by default, its dtype and device. */
  Tensor full_like(
      const Scalar& fill_value, std::optional<DType> dtype = {},
      std::optional<Layout> layout = {}, std::optional<Device> device = {},
      std::optional<bool> pin_memory = {}, std::optional<MemoryFormat> memory_format = {}) const;

  /** An uninitialised tensor with, by default, this tensor's dtype and device. */
  Tensor new_empty(
      const Ints<1>& size, std::optional<DType> dtype = {},
      std::optional<Layout> layout = {}, std::optional<Device> device = {},
      std::optional<bool> pin_memory = {}) const;

  /**
   * An uninitialised tensor with the given strides and, by default, this tensor's dtype and device.
   */
  Tensor new_empty_strided(
      const Ints<1>& size, const Ints<1>& stride, std::optional<DType> dtype = {},
      std::optional<Layout> layout = {}, std::optional<Device> device = {},
      std::optional<bool> pin_memory = {}) const;

  /** Zeros with, by default, this tensor's dtype and device. */
  Tensor new_zeros(
      const Ints<1>& size, std::optional<DType> dtype = {},
      std::optional<Layout> layout = {}, std::optional<Device> device = {},
      std::optional<bool> pin_memory = {}) const;

  /** Ones with, by default, this tensor's dtype and device. */
  Tensor new_ones(
      const Ints<1>& size, std::optional<DType> dtype = {},
      std::optional<Layout> layout = {}, std::optional<Device> device = {},
      std::optional<bool> pin_memory = {}) const;

  /** One value with, by default, this tensor's dtype and device. */
  Tensor new_full(
      const Ints<1>& size, const Scalar& fill_value, std::optional<DType> dtype = {},
      std::optional<Layout> layout = {}, std::optional<Device> device = {},
      std::optional<bool> pin_memory = {}) const;

  /**
   * Keeps the tensor's memory, once freed, from being reused until the stream has finished with it.
   */
  void record_stream(const Stream& stream) const;

  /** The Fourier transform along one dimension. */
  Tensor fft_fft(std::optional<std::int64_t> n = {}, std::int64_t dim = -1, Text norm = {}) const;

  /** The inverse of `fft`. */
  Tensor fft_ifft(std::optional<std::int64_t> n = {}, std::int64_t dim = -1, Text norm = {}) const;

  /** The non-negative frequencies of a real signal's transform. */
  Tensor fft_rfft(std::optional<std::int64_t> n = {}, std::int64_t dim = -1, Text norm = {}) const;

  /** The inverse of `rfft`. */
  Tensor fft_irfft(std::optional<std::int64_t> n = {}, std::int64_t dim = -1, Text norm = {}) const;

  /** The real transform of a signal with Hermitian symmetry, given its first half. */
  Tensor fft_hfft(std::optional<std::int64_t> n = {}, std::int64_t dim = -1, Text norm = {}) const;

  /** The inverse of `hfft`. */
  Tensor fft_ihfft(std::optional<std::int64_t> n = {}, std::int64_t dim = -1, Text norm = {}) const;

  /** The Fourier transform along two dimensions. */
  Tensor fft_fft2(
      const Optional<Ints<1>>& s = {}, const Ints<1>& dim = {-2, -1}, Text norm = {}) const;

  /** The inverse of `fft2`. */
  Tensor fft_ifft2(
      const Optional<Ints<1>>& s = {}, const Ints<1>& dim = {-2, -1}, Text norm = {}) const;

  /** The two-dimensional transform of a real signal, halved along the last dimension. */
  Tensor fft_rfft2(
      const Optional<Ints<1>>& s = {}, const Ints<1>& dim = {-2, -1}, Text norm = {}) const;

  /** The inverse of `rfft2`. */
  Tensor fft_irfft2(
      const Optional<Ints<1>>& s = {}, const Ints<1>& dim = {-2, -1}, Text norm = {}) const;

  /** The real two-dimensional transform of a signal with Hermitian symmetry. */
  Tensor fft_hfft2(
      const Optional<Ints<1>>& s = {}, const Ints<1>& dim = {-2, -1}, Text norm = {}) const;

  /** The inverse of `hfft2`. */
  Tensor fft_ihfft2(
      const Optional<Ints<1>>& s = {}, const Ints<1>& dim = {-2, -1}, Text norm = {}) const;

  /** The Fourier transform along any number of dimensions. */
  Tensor fft_fftn(
      const Optional<Ints<1>>& s = {}, const Optional<Ints<1>>& dim = {}, Text norm = {}) const;

  /** The inverse of `fftn`. */
  Tensor fft_ifftn(
      const Optional<Ints<1>>& s = {}, const Optional<Ints<1>>& dim = {}, Text norm = {}) const;

  /** The n-dimensional transform of a real signal, halved along the last dimension. */
  Tensor fft_rfftn(
      const Optional<Ints<1>>& s = {}, const Optional<Ints<1>>& dim = {}, Text norm = {}) const;

  /** The inverse of `rfftn`. */
  Tensor fft_irfftn(
      const Optional<Ints<1>>& s = {}, const Optional<Ints<1>>& dim = {}, Text norm = {}) const;

  /** The real n-dimensional transform of a signal with Hermitian symmetry. */
  Tensor fft_hfftn(
      const Optional<Ints<1>>& s = {}, const Optional<Ints<1>>& dim = {}, Text norm = {}) const;

  /** The inverse of `hfftn`. */
  Tensor fft_ihfftn(
      const Optional<Ints<1>>& s = {}, const Optional<Ints<1>>& dim = {}, Text norm = {}) const;

  /** Moves the zero frequency to the centre. */
  Tensor fft_fftshift(const Optional<Ints<1>>& dim = {}) const;

  /** The inverse of `fftshift`. */
  Tensor fft_ifftshift(const Optional<Ints<1>>& dim = {}) const;

  /** The transforms of overlapping windows of a signal. */
  Tensor stft(
      std::int64_t n_fft, std::optional<std::int64_t> hop_length = {},
      std::optional<std::int64_t> win_length = {}, const Tensor& window = absent<Tensor>(),
      bool center = true, Text pad_mode = "reflect", bool normalized = false,
      std::optional<bool> onesided = {}, std::optional<bool> return_complex = {},
      std::optional<bool> align_to_window = {}) const;

  /** The signal whose `stft` is the input. */
  Tensor istft(
      std::int64_t n_fft, std::optional<std::int64_t> hop_length = {},
      std::optional<std::int64_t> win_length = {}, const Tensor& window = absent<Tensor>(),
      bool center = true, bool normalized = false, std::optional<bool> onesided = {},
      std::optional<std::int64_t> length = {}, bool return_complex = false) const;

  /**
   * One Adam update of one parameter, or AdamW with `decoupled_weight_decay`. `step` counts from
   * one.
   */
  void adam_step_(
      const Tensor& grad, const Tensor& exp_avg, const Tensor& exp_avg_sq, double lr,
      std::int64_t step, double beta1 = 0.9, double beta2 = 0.999, double eps = 1e-08,
      double weight_decay = 0.0, bool decoupled_weight_decay = false) const;

  /** Shrinks a loss scale after an overflow, or grows it after `growth_interval` clean steps. */
  const Tensor& update_loss_scale_(
      const Tensor& growth_tracker, const Tensor& found_inf, double growth_factor,
      double backoff_factor, std::int64_t growth_interval) const;

  /** The slices along `dim` that `index` lists. */
  Tensor index_select(std::int64_t dim, const Tensor& index) const;

  /** Reads, for each position of `index`, the element that it names along `dim`. */
  Tensor gather(std::int64_t dim, const Tensor& index, bool sparse_grad = false) const;

  /** Reads elements by their index in the flattened tensor. */
  Tensor take(const Tensor& index) const;

  /** Like `gather`, but `indices` broadcasts. */
  Tensor take_along_dim(const Tensor& indices, std::optional<std::int64_t> dim = {}) const;

  /** The elements where `mask` is true, as a vector. */
  Tensor masked_select(const Tensor& mask) const;

  /** The indices of the non-zero elements, one element a row. */
  Tensor nonzero() const;

  /** The indices of the non-zero elements, one element a row. */
  Tensor argwhere() const;

  /** The indices of the non-zero elements, cut or padded to `size` rows. */
  Tensor nonzero_static(std::int64_t size, std::int64_t fill_value = -1) const;

  /** Puts `value` where `mask` is true. */
  Tensor masked_fill(const Tensor& mask, const Scalar& value) const;

  /** The in-place form of `masked_fill`. Puts `value` where `mask` is true. */
  const Tensor& masked_fill_(const Tensor& mask, const Scalar& value) const;

  /** Puts `value` where `mask` is true. */
  Tensor masked_fill(const Tensor& mask, const Tensor& value) const;

  /** The in-place form of `masked_fill`. Puts `value` where `mask` is true. */
  const Tensor& masked_fill_(const Tensor& mask, const Tensor& value) const;

  /** Puts successive elements of `source` where `mask` is true. */
  Tensor masked_scatter(const Tensor& mask, const Tensor& source) const;

  /**
   * The in-place form of `masked_scatter`. Puts successive elements of `source` where `mask` is
   * true.
   */
  const Tensor& masked_scatter_(const Tensor& mask, const Tensor& source) const;

  /** Puts `value` in the slices along `dim` that `index` lists. */
  Tensor index_fill(std::int64_t dim, const Tensor& index, const Scalar& value) const;

  /**
   * The in-place form of `index_fill`. Puts `value` in the slices along `dim` that `index` lists.
   */
  const Tensor& index_fill_(std::int64_t dim, const Tensor& index, const Scalar& value) const;

  /** Puts `value` in the slices along `dim` that `index` lists. */
  Tensor index_fill(std::int64_t dim, const Tensor& index, const Tensor& value) const;

  /**
   * The in-place form of `index_fill`. Puts `value` in the slices along `dim` that `index` lists.
   */
  const Tensor& index_fill_(std::int64_t dim, const Tensor& index, const Tensor& value) const;

  /** Puts the slices of `source` at the positions along `dim` that `index` lists. */
  Tensor index_copy(std::int64_t dim, const Tensor& index, const Tensor& source) const;

  /**
   * The in-place form of `index_copy`. Puts the slices of `source` at the positions along `dim`
   * that `index` lists.
   */
  const Tensor& index_copy_(std::int64_t dim, const Tensor& index, const Tensor& source) const;

  /** Adds `alpha` times the slices of `source` at the positions along `dim` that `index` lists. */
  Tensor index_add(
      std::int64_t dim, const Tensor& index, const Tensor& source, const Scalar& alpha = 1) const;

  /**
   * The in-place form of `index_add`. Adds `alpha` times the slices of `source` at the positions
   * along `dim` that `index` lists.
   */
  const Tensor& index_add_(
      std::int64_t dim, const Tensor& index, const Tensor& source, const Scalar& alpha = 1) const;

  /**
   * Combines the slices of `source` into the positions that `index` lists, by "prod", "mean",
   * "amax" or "amin".
   */
  Tensor index_reduce(
      std::int64_t dim, const Tensor& index, const Tensor& source, Text reduce,
      bool include_self = true) const;

  /**
   * The in-place form of `index_reduce`. Combines the slices of `source` into the positions that
   * `index` lists, by "prod", "mean", "amax" or "amin".
   */
  const Tensor& index_reduce_(
      std::int64_t dim, const Tensor& index, const Tensor& source, Text reduce,
      bool include_self = true) const;

  /** Puts `values` at the positions that one index tensor a dimension gives, or adds them. */
  Tensor index_put(
      const Span<Tensor>& indices, const Tensor& values, bool accumulate = false) const;

  /**
   * The in-place form of `index_put`. Puts `values` at the positions that one index tensor a
   * dimension gives, or adds them.
   */
  const Tensor& index_put_(
      const Span<Tensor>& indices, const Tensor& values, bool accumulate = false) const;

  /** Puts `source` at indices of the flattened tensor, or adds it. */
  Tensor put(const Tensor& index, const Tensor& source, bool accumulate = false) const;

  /** The in-place form of `put`. Puts `source` at indices of the flattened tensor, or adds it. */
  const Tensor& put_(const Tensor& index, const Tensor& source, bool accumulate = false) const;

  /**
   * Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of
   * `gather`.
   */
  Tensor scatter(std::int64_t dim, const Tensor& index, const Tensor& src) const;

  /**
   * The in-place form of `scatter`. Writes each element of `src`, or `value`, where `index` names
   * along `dim`. It is the reverse of `gather`.
   */
  const Tensor& scatter_(std::int64_t dim, const Tensor& index, const Tensor& src) const;

  /**
   * Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of
   * `gather`.
   */
  Tensor scatter(std::int64_t dim, const Tensor& index, const Scalar& value) const;

  /**
   * The in-place form of `scatter`. Writes each element of `src`, or `value`, where `index` names
   * along `dim`. It is the reverse of `gather`.
   */
  const Tensor& scatter_(std::int64_t dim, const Tensor& index, const Scalar& value) const;

  /**
   * Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of
   * `gather`.
   */
  Tensor scatter(std::int64_t dim, const Tensor& index, const Tensor& src, Text reduce) const;

  /**
   * The in-place form of `scatter`. Writes each element of `src`, or `value`, where `index` names
   * along `dim`. It is the reverse of `gather`.
   */
  const Tensor& scatter_(
      std::int64_t dim, const Tensor& index, const Tensor& src, Text reduce) const;

  /**
   * Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of
   * `gather`.
   */
  Tensor scatter(std::int64_t dim, const Tensor& index, const Scalar& value, Text reduce) const;

  /**
   * The in-place form of `scatter`. Writes each element of `src`, or `value`, where `index` names
   * along `dim`. It is the reverse of `gather`.
   */
  const Tensor& scatter_(
      std::int64_t dim, const Tensor& index, const Scalar& value, Text reduce) const;

  /** Adds each element of `src` where `index` names along `dim`. */
  Tensor scatter_add(std::int64_t dim, const Tensor& index, const Tensor& src) const;

  /**
   * The in-place form of `scatter_add`. Adds each element of `src` where `index` names along `dim`.
   */
  const Tensor& scatter_add_(std::int64_t dim, const Tensor& index, const Tensor& src) const;

  /**
   * Combines each element of `src` into the place that `index` names, by "sum", "prod", "mean",
   * "amax" or "amin".
   */
  Tensor scatter_reduce(
      std::int64_t dim, const Tensor& index, const Tensor& src, Text reduce,
      bool include_self = true) const;

  /**
   * The in-place form of `scatter_reduce`. Combines each element of `src` into the place that
   * `index` names, by "sum", "prod", "mean", "amax" or "amin".
   */
  const Tensor& scatter_reduce_(
      std::int64_t dim, const Tensor& index, const Tensor& src, Text reduce,
      bool include_self = true) const;

  /** A copy of the input with `src` in the slice that `select` would give. */
  Tensor select_scatter(const Tensor& src, std::int64_t dim, std::int64_t index) const;

  /** A copy of the input with `src` in the slice `start:end:step` along `dim`. */
  Tensor slice_scatter(
      const Tensor& src, std::int64_t dim = 0, std::optional<std::int64_t> start = {},
      std::optional<std::int64_t> end = {}, std::int64_t step = 1) const;

  /** A copy of the input with `src` on a diagonal. */
  Tensor diagonal_scatter(
      const Tensor& src, std::int64_t offset = 0, std::int64_t dim1 = 0,
      std::int64_t dim2 = 1) const;

  /** A copy of the input with `src` in the view that `as_strided` would give. */
  Tensor as_strided_scatter(
      const Tensor& src, const Ints<1>& size, const Ints<1>& stride,
      std::optional<std::int64_t> storage_offset = {}) const;

  /** One value everywhere. */
  const Tensor& init_constant_(const Scalar& value) const;

  /** The identity matrix. */
  const Tensor& init_eye_() const;

  /** Uniform values from `a` to `b`. */
  const Tensor& init_uniform_(
      double a = 0.0, double b = 1.0, const Generator& generator = absent<Generator>()) const;

  /** Normal values. */
  const Tensor& init_normal_(
      double mean = 0.0, double std = 1.0, const Generator& generator = absent<Generator>()) const;

  /** Normal values that lie from `a` to `b`. */
  const Tensor& init_trunc_normal_(
      double mean = 0.0, double std = 1.0, double a = -2.0, double b = 2.0,
      const Generator& generator = absent<Generator>()) const;

  /** Uniform values whose variance is set by the fan-in and the fan-out. */
  const Tensor& init_xavier_uniform_(
      double gain = 1.0, const Generator& generator = absent<Generator>()) const;

  /** Normal values whose variance is set by the fan-in and the fan-out. */
  const Tensor& init_xavier_normal_(
      double gain = 1.0, const Generator& generator = absent<Generator>()) const;

  /**
   * Uniform values whose variance is set by `fan_in` or `fan_out`, and the rectifier's slope `a`.
   */
  const Tensor& init_kaiming_uniform_(
      double a = 0.0, Text mode = "fan_in", Text nonlinearity = "leaky_relu",
      const Generator& generator = absent<Generator>()) const;

  /**
   * Normal values whose variance is set by `fan_in` or `fan_out`, and the rectifier's slope `a`.
   */
  const Tensor& init_kaiming_normal_(
      double a = 0.0, Text mode = "fan_in", Text nonlinearity = "leaky_relu",
      const Generator& generator = absent<Generator>()) const;

  /** A random matrix with orthonormal rows or columns. Later dimensions count as columns. */
  const Tensor& init_orthogonal_(
      double gain = 1.0, const Generator& generator = absent<Generator>()) const;

  /** A convolution's weight that passes on as many channels of each group as it can. */
  const Tensor& init_dirac_(std::int64_t groups = 1) const;

  /**
   * A matrix of normal values, with that share of each column set to zero. The default generator
   * chooses which.
   */
  const Tensor& init_sparse_(
      double sparsity, double std = 0.01, const Generator& generator = absent<Generator>()) const;

  /** Every choice of `r` elements from a vector, one choice a row. */
  Tensor combinations(std::int64_t r = 2, bool with_replacement = false) const;

  /** Copies the whole tensor `repeats` times along each dimension. */
  Tensor repeat(const Ints<1>& repeats) const;

  /** Like `repeat`, but `dims` may be shorter than the tensor's rank. */
  Tensor tile(const Ints<1>& dims) const;

  /** Repeats each element `repeats` times. Given only `repeats`, it repeats their indices. */
  Tensor repeat_interleave(
      const Tensor& repeats, std::optional<std::int64_t> dim = {},
      std::optional<std::int64_t> output_size = {}) const;

  /** Repeats each element `repeats` times. Given only `repeats`, it repeats their indices. */
  Tensor repeat_interleave(
      std::int64_t repeats, std::optional<std::int64_t> dim = {},
      std::optional<std::int64_t> output_size = {}) const;

  /** Reverses the order along `dims`. */
  Tensor flip(const Ints<1>& dims) const;

  /** Reverses the order of the columns. */
  Tensor fliplr() const;

  /** Reverses the order of the rows. */
  Tensor flipud() const;

  /**
   * Shifts the elements along `dims`, wrapping around. Without `dims` it shifts the flattened
   * tensor.
   */
  Tensor roll(const Ints<1>& shifts, const Optional<Ints<1>>& dims = {}) const;

  /** Turns the plane of `dims` by `k` quarter turns. */
  Tensor rot90(std::int64_t k = 1, const Ints<1>& dims = {0, 1}) const;

  /** Zeroes everything above the given diagonal. */
  Tensor tril(std::int64_t diagonal = 0) const;

  /** The in-place form of `tril`. Zeroes everything above the given diagonal. */
  const Tensor& tril_(std::int64_t diagonal = 0) const;

  /** Zeroes everything below the given diagonal. */
  Tensor triu(std::int64_t diagonal = 0) const;

  /** The in-place form of `triu`. Zeroes everything below the given diagonal. */
  const Tensor& triu_(std::int64_t diagonal = 0) const;

  /** A matrix's diagonal, or the diagonal matrix of a vector. */
  Tensor diag(std::int64_t diagonal = 0) const;

  /** Diagonal matrices from the vectors in the last dimension. */
  Tensor diag_embed(std::int64_t offset = 0, std::int64_t dim1 = -2, std::int64_t dim2 = -1) const;

  /** The diagonal matrix of the flattened input. */
  Tensor diagflat(std::int64_t offset = 0) const;

  /**
   * Pads with `value`. `pad` gives the amounts before and after, from the last dimension backwards.
   */
  Tensor constant_pad_nd(const Ints<1>& pad, const Scalar& value = 0) const;

  /** `input @ weight.T + bias`. */
  Tensor linear(const Tensor& weight, const Tensor& bias = absent<Tensor>()) const;

  /** Slides each filter along one dimension. `padding` may be "valid" or "same". */
  Tensor conv1d(
      const Tensor& weight, const Tensor& bias = absent<Tensor>(),
      const Ints<1>& stride = {1}, const Ints<1>& padding = {0},
      const Ints<1>& dilation = {1}, std::int64_t groups = 1) const;

  /** Slides each filter along one dimension. `padding` may be "valid" or "same". */
  Tensor conv1d(
      const Tensor& weight, const Tensor& bias, const Ints<1>& stride, Text padding,
      const Ints<1>& dilation = {1}, std::int64_t groups = 1) const;

  /** Slides each filter over two dimensions. `padding` may be "valid" or "same". */
  Tensor conv2d(
      const Tensor& weight, const Tensor& bias = absent<Tensor>(),
      const Ints<2>& stride = {1, 1}, const Ints<2>& padding = {0, 0},
      const Ints<2>& dilation = {1, 1}, std::int64_t groups = 1) const;

  /** Slides each filter over two dimensions. `padding` may be "valid" or "same". */
  Tensor conv2d(
      const Tensor& weight, const Tensor& bias, const Ints<2>& stride, Text padding,
      const Ints<2>& dilation = {1, 1}, std::int64_t groups = 1) const;

  /** Slides each filter over three dimensions. `padding` may be "valid" or "same". */
  Tensor conv3d(
      const Tensor& weight, const Tensor& bias = absent<Tensor>(),
      const Ints<3>& stride = {1, 1, 1}, const Ints<3>& padding = {0, 0, 0},
      const Ints<3>& dilation = {1, 1, 1}, std::int64_t groups = 1) const;

  /** Slides each filter over three dimensions. `padding` may be "valid" or "same". */
  Tensor conv3d(
      const Tensor& weight, const Tensor& bias, const Ints<3>& stride, Text padding,
      const Ints<3>& dilation = {1, 1, 1}, std::int64_t groups = 1) const;

  /** The adjoint of `conv1d`, which upsamples by `stride`. */
  Tensor conv_transpose1d(
      const Tensor& weight, const Tensor& bias = absent<Tensor>(),
      const Ints<1>& stride = {1}, const Ints<1>& padding = {0},
      const Ints<1>& output_padding = {0}, std::int64_t groups = 1,
      const Ints<1>& dilation = {1}) const;

  /** The adjoint of `conv2d`, which upsamples by `stride`. */
  Tensor conv_transpose2d(
      const Tensor& weight, const Tensor& bias = absent<Tensor>(),
      const Ints<2>& stride = {1, 1}, const Ints<2>& padding = {0, 0},
      const Ints<2>& output_padding = {0, 0}, std::int64_t groups = 1,
      const Ints<2>& dilation = {1, 1}) const;

  /** The adjoint of `conv3d`, which upsamples by `stride`. */
  Tensor conv_transpose3d(
      const Tensor& weight, const Tensor& bias = absent<Tensor>(),
      const Ints<3>& stride = {1, 1, 1}, const Ints<3>& padding = {0, 0, 0},
      const Ints<3>& output_padding = {0, 0, 0}, std::int64_t groups = 1,
      const Ints<3>& dilation = {1, 1, 1}) const;

  /** Copies each patch of a batch of images into a column. */
  Tensor im2col(
      const Ints<2>& kernel_size, const Ints<2>& dilation = {1, 1},
      const Ints<2>& padding = {0, 0}, const Ints<2>& stride = {1, 1}) const;

  /** Adds columns back into the patches of a batch of images. */
  Tensor col2im(
      const Ints<2>& output_size, const Ints<2>& kernel_size,
      const Ints<2>& dilation = {1, 1}, const Ints<2>& padding = {0, 0},
      const Ints<2>& stride = {1, 1}) const;

  /**
   * Normalises each channel over the batch. In training it uses the batch's statistics, and updates
   * the running ones.
   */
  Tensor batch_norm(
      const Tensor& running_mean, const Tensor& running_var,
      const Tensor& weight = absent<Tensor>(), const Tensor& bias = absent<Tensor>(),
      bool training = false, double momentum = 0.1, double eps = 1e-05) const;

  /** Normalises each channel of each sample. */
  Tensor instance_norm(
      const Tensor& running_mean = absent<Tensor>(),
      const Tensor& running_var = absent<Tensor>(), const Tensor& weight = absent<Tensor>(),
      const Tensor& bias = absent<Tensor>(), bool use_input_stats = true,
      double momentum = 0.1, double eps = 1e-05) const;

  /** Normalises each sample over its last dimensions. */
  Tensor layer_norm(
      const Ints<1>& normalized_shape, const Tensor& weight = absent<Tensor>(),
      const Tensor& bias = absent<Tensor>(), double eps = 1e-05) const;

  /** Divides each sample by its root mean square over the last dimensions. */
  Tensor rms_norm(
      const Ints<1>& normalized_shape, const Tensor& weight = absent<Tensor>(),
      std::optional<double> eps = {}) const;

  /** Normalises each group of channels in each sample. */
  Tensor group_norm(
      std::int64_t num_groups, const Tensor& weight = absent<Tensor>(),
      const Tensor& bias = absent<Tensor>(), double eps = 1e-05) const;

  /** Layer normalisation, with each sample's mean and inverse standard deviation. */
  std::tuple<Tensor, Tensor, Tensor> native_layer_norm(
      const Ints<1>& normalized_shape, const Tensor& weight, const Tensor& bias, double eps) const;

  /** Scales the slices along `dim` to a `p`-norm of one. */
  Tensor normalize(double p = 2.0, const Optional<Ints<1>>& dim = {1}, double eps = 1e-12) const;

  /** Scales down each listed row whose norm exceeds `max_norm`. */
  const Tensor& embedding_renorm_(const Tensor& indices, double max_norm, double norm_type) const;

  /** A new last dimension that is one at each element's class and zero elsewhere. */
  Tensor one_hot(std::int64_t num_classes = -1) const;

  /** The `p`-norm distance between each pair of rows. */
  Tensor pdist(double p = 2) const;

  /** The triangular factor of a positive definite matrix. */
  Tensor linalg_cholesky(bool upper = false) const;

  /** The Cholesky factor, with a status in place of an error. */
  std::tuple<Tensor, Tensor> linalg_cholesky_ex(
      bool upper = false, bool check_errors = false) const;

  /** The triangular factor of a positive definite matrix. PyTorch prefers `linalg.cholesky`. */
  Tensor cholesky(bool upper = false) const;

  /** Solves a system, given its matrix's Cholesky factor `input2`. */
  Tensor cholesky_solve(const Tensor& input2, bool upper = false) const;

  /** Inverts a matrix, given its Cholesky factor. */
  Tensor cholesky_inverse(bool upper = false) const;

  /** An orthogonal and an upper triangular factor. PyTorch prefers `linalg.qr`. */
  std::tuple<Tensor, Tensor> qr(bool some = true) const;

  /** The QR factorisation in LAPACK's packed form of Householder reflectors. */
  std::tuple<Tensor, Tensor> geqrf() const;

  /** The orthogonal matrix that Householder reflectors multiply to. */
  Tensor linalg_householder_product(const Tensor& tau) const;

  /** The orthogonal matrix of a `geqrf` factorisation. */
  Tensor orgqr(const Tensor& input2) const;

  /** Multiplies `input3` by the orthogonal matrix of a `geqrf` factorisation. */
  Tensor ormqr(
      const Tensor& input2, const Tensor& input3, bool left = true, bool transpose = false) const;

  /** Solves a system, given its packed LU factorisation. PyTorch prefers `linalg.lu_solve`. */
  Tensor lu_solve(const Tensor& LU_data, const Tensor& LU_pivots) const;

  /** The packed LDL factorisation of a symmetric matrix, with its pivots. */
  std::tuple<Tensor, Tensor> linalg_ldl_factor(bool hermitian = false) const;

  /** The packed LDL factorisation, with a status in place of an error. */
  std::tuple<Tensor, Tensor, Tensor> linalg_ldl_factor_ex(
      bool hermitian = false, bool check_errors = false) const;

  /**
   * The singular value decomposition, with the right factor not transposed. PyTorch prefers
   * `linalg.svd`.
   */
  std::tuple<Tensor, Tensor, Tensor> svd(bool some = true, bool compute_uv = true) const;

  /** The complex eigenvalues and eigenvectors of a square matrix. */
  std::tuple<Tensor, Tensor> linalg_eig() const;

  /** The complex eigenvalues of a square matrix. */
  Tensor linalg_eigvals() const;

  /** The ascending eigenvalues and the eigenvectors of a symmetric or Hermitian matrix. */
  std::tuple<Tensor, Tensor> linalg_eigh(Text UPLO = "L") const;

  /** The ascending eigenvalues of a symmetric or Hermitian matrix. */
  Tensor linalg_eigvalsh(Text UPLO = "L") const;

  /** Solves a system whose matrix is triangular. */
  Tensor linalg_solve_triangular(
      const Tensor& B, bool upper, bool left = true, bool unitriangular = false) const;

  /** Solves `A @ X = input` for a triangular `A`. PyTorch prefers `linalg.solve_triangular`. */
  std::tuple<Tensor, Tensor> triangular_solve(
      const Tensor& A, bool upper = true, bool transpose = false, bool unitriangular = false) const;

  /** The least-squares solution of a system. */
  std::tuple<Tensor, Tensor, Tensor, Tensor> linalg_lstsq(
      const Tensor& b, std::optional<double> rcond = {}, Text driver = {}) const;

  /** Solves `tensordot(input, X, X.ndim) = other`. */
  Tensor linalg_tensorsolve(const Tensor& other, const Optional<Ints<1>>& dims = {}) const;

  /** The inverse of a square matrix, as `linalg.inv` gives it. */
  Tensor inverse() const;

  /** The pseudo-inverse. Singular values below the tolerance count as zero. */
  Tensor linalg_pinv(
      std::optional<double> atol = {}, std::optional<double> rtol = {},
      bool hermitian = false) const;

  /** The pseudo-inverse. Singular values below the tolerance count as zero. */
  Tensor linalg_pinv(
      const Tensor& atol, const Tensor& rtol = absent<Tensor>(), bool hermitian = false) const;

  /** The pseudo-inverse. Singular values below the tolerance count as zero. */
  Tensor linalg_pinv(double rcond, bool hermitian = false) const;

  /** The pseudo-inverse. Singular values below the tolerance count as zero. */
  Tensor linalg_pinv(const Tensor& rcond, bool hermitian) const;

  /** The pseudo-inverse, as `linalg.pinv` gives it. */
  Tensor pinverse(double rcond = 1e-15) const;

  /** The inverse under `tensordot` over `ind` dimensions. */
  Tensor linalg_tensorinv(std::int64_t ind = 2) const;

  /** The determinant, as `linalg.det` gives it. */
  Tensor det() const;

  /** The determinant's sign and the logarithm of its magnitude, as `linalg.slogdet` gives them. */
  std::tuple<Tensor, Tensor> slogdet() const;

  /** The logarithm of the determinant. */
  Tensor logdet() const;

  /** How many singular values exceed the tolerance. */
  Tensor linalg_matrix_rank(
      std::optional<double> atol = {}, std::optional<double> rtol = {},
      bool hermitian = false) const;

  /** How many singular values exceed the tolerance. */
  Tensor linalg_matrix_rank(
      const Tensor& atol, const Tensor& rtol = absent<Tensor>(), bool hermitian = false) const;

  /** How many singular values exceed the tolerance. */
  Tensor linalg_matrix_rank(double tol, bool hermitian = false) const;

  /** How many singular values exceed the tolerance. */
  Tensor linalg_matrix_rank(const Tensor& tol, bool hermitian) const;

  /** The condition number under the norm `p`. */
  Tensor linalg_cond(const std::optional<Scalar>& p = {}) const;

  /** The condition number under the norm `p`. */
  Tensor linalg_cond(Text p) const;

  /** A vector or matrix norm, by how many dimensions `dim` names. */
  Tensor linalg_norm(
      const std::optional<Scalar>& ord = {}, const Optional<Ints<1>>& dim = {},
      bool keepdim = false, std::optional<DType> dtype = {}) const;

  /** A vector or matrix norm, by how many dimensions `dim` names. */
  Tensor linalg_norm(
      Text ord, const Optional<Ints<1>>& dim = {}, bool keepdim = false,
      std::optional<DType> dtype = {}) const;

  /** The `ord`-norm over `dim`, or over all elements. */
  Tensor linalg_vector_norm(
      const Scalar& ord = 2, const Optional<Ints<1>>& dim = {}, bool keepdim = false,
      std::optional<DType> dtype = {}) const;

  /** A matrix norm: "fro", "nuc", or the one that a vector norm induces. */
  Tensor linalg_matrix_norm(
      Text ord = "fro", const Ints<1>& dim = {-2, -1}, bool keepdim = false,
      std::optional<DType> dtype = {}) const;

  /** A matrix norm: "fro", "nuc", or the one that a vector norm induces. */
  Tensor linalg_matrix_norm(
      const Scalar& ord, const Ints<1>& dim = {-2, -1}, bool keepdim = false,
      std::optional<DType> dtype = {}) const;

  /** A square matrix multiplied by itself `n` times. A negative `n` inverts it first. */
  Tensor matrix_power(std::int64_t n) const;

  /** The matrix exponential. */
  Tensor matrix_exp() const;

  /** The cross product of three-element vectors, by default in the last dimension. */
  Tensor linalg_cross(const Tensor& other, std::int64_t dim = -1) const;

  /** The cross entropy between logits and class indices or class probabilities. */
  Tensor cross_entropy(
      const Tensor& target, const Tensor& weight = absent<Tensor>(),
      std::int64_t ignore_index = -100, Reduction reduction = Reduction::Mean,
      double label_smoothing = 0.0) const;

  /** The negative of each target class's log-probability. */
  Tensor nll_loss(
      const Tensor& target, const Tensor& weight = absent<Tensor>(),
      std::int64_t ignore_index = -100, Reduction reduction = Reduction::Mean) const;

  /** The squared difference. */
  Tensor mse_loss(
      const Tensor& target, Reduction reduction = Reduction::Mean,
      const Tensor& weight = absent<Tensor>()) const;

  /** The absolute difference. */
  Tensor l1_loss(
      const Tensor& target, Reduction reduction = Reduction::Mean,
      const Tensor& weight = absent<Tensor>()) const;

  /** The absolute difference, rounded into a parabola within `beta` of zero. */
  Tensor smooth_l1_loss(
      const Tensor& target, Reduction reduction = Reduction::Mean, double beta = 1.0) const;

  /** Half the squared difference within `delta` of zero, and linear beyond it. */
  Tensor huber_loss(
      const Tensor& target, Reduction reduction = Reduction::Mean, double delta = 1.0,
      const Tensor& weight = absent<Tensor>()) const;

  /** The cross entropy between probabilities and binary targets. */
  Tensor binary_cross_entropy(
      const Tensor& target, const Tensor& weight = absent<Tensor>(),
      Reduction reduction = Reduction::Mean) const;

  /** The cross entropy between logits and binary targets. */
  Tensor binary_cross_entropy_with_logits(
      const Tensor& target, const Tensor& weight = absent<Tensor>(),
      Reduction reduction = Reduction::Mean, const Tensor& pos_weight = absent<Tensor>()) const;

  /**
   * The Kullback-Leibler divergence of log-probabilities from `target`. "batchmean" gives its mean
   * over samples, and "mean" over elements.
   */
  Tensor kl_div(const Tensor& target, Text reduction = "mean", bool log_target = false) const;

  /** The negative log-likelihood of counts under Poisson rates. */
  Tensor poisson_nll_loss(
      const Tensor& target, bool log_input = true, bool full = false, double eps = 1e-08,
      Reduction reduction = Reduction::Mean) const;

  /** The logistic loss for targets of -1 and 1. */
  Tensor soft_margin_loss(const Tensor& target, Reduction reduction = Reduction::Mean) const;

  /** The distance where the target is 1, and its shortfall from `margin` where it is -1. */
  Tensor hinge_embedding_loss(
      const Tensor& target, double margin = 1.0, Reduction reduction = Reduction::Mean) const;

  /** The hinge loss of the target class against each other class. */
  Tensor multi_margin_loss(
      const Tensor& target, std::int64_t p = 1, double margin = 1.0,
      const Tensor& weight = absent<Tensor>(), Reduction reduction = Reduction::Mean) const;

  /** The hinge loss of several target classes, listed up to the first -1, against the others. */
  Tensor multilabel_margin_loss(const Tensor& target, Reduction reduction = Reduction::Mean) const;

  /**
   * Tells this thread's recording that another library is about to use the tensor's `grad` or
   * flags.
   */
  void plan_touch() const;

  /** Tells it that another library is about to point the tensor at other memory. */
  void plan_repoint() const;

  /**
   * The matrix product. Leading dimensions are batches and broadcast, and a vector stands for one
   * row or column.
   */
  Tensor matmul(const Tensor& other) const;

  /** The product of two matrices. */
  Tensor mm(const Tensor& mat2) const;

  /** The products of two equal batches of matrices. */
  Tensor bmm(const Tensor& mat2) const;

  /** The product of a matrix and a vector. */
  Tensor mv(const Tensor& vec) const;

  /** The dot product of two vectors. */
  Tensor dot(const Tensor& tensor) const;

  /** The dot product of two vectors, with the first conjugated. */
  Tensor vdot(const Tensor& other) const;

  /** The dot products over the last dimension of each tensor. */
  Tensor inner(const Tensor& other) const;

  /** The outer product of two vectors. */
  Tensor outer(const Tensor& vec2) const;

  /** The cross product of three-element vectors along `dim`. */
  Tensor cross(const Tensor& other, std::optional<std::int64_t> dim = {}) const;

  /** The Kronecker product. */
  Tensor kron(const Tensor& other) const;

  /** `beta * input + alpha * (mat1 @ mat2)`. */
  Tensor addmm(
      const Tensor& mat1, const Tensor& mat2, const Scalar& beta = 1,
      const Scalar& alpha = 1) const;

  /** The in-place form of `addmm`. `beta * input + alpha * (mat1 @ mat2)`. */
  const Tensor& addmm_(
      const Tensor& mat1, const Tensor& mat2, const Scalar& beta = 1,
      const Scalar& alpha = 1) const;

  /** `beta * input + alpha * (mat @ vec)`. */
  Tensor addmv(
      const Tensor& mat, const Tensor& vec, const Scalar& beta = 1, const Scalar& alpha = 1) const;

  /** The in-place form of `addmv`. `beta * input + alpha * (mat @ vec)`. */
  const Tensor& addmv_(
      const Tensor& mat, const Tensor& vec, const Scalar& beta = 1, const Scalar& alpha = 1) const;

  /** `beta * input + alpha * outer(vec1, vec2)`. */
  Tensor addr(
      const Tensor& vec1, const Tensor& vec2, const Scalar& beta = 1,
      const Scalar& alpha = 1) const;

  /** The in-place form of `addr`. `beta * input + alpha * outer(vec1, vec2)`. */
  const Tensor& addr_(
      const Tensor& vec1, const Tensor& vec2, const Scalar& beta = 1,
      const Scalar& alpha = 1) const;

  /** `beta * input` plus `alpha` times the sum of a batch of matrix products. */
  Tensor addbmm(
      const Tensor& batch1, const Tensor& batch2, const Scalar& beta = 1,
      const Scalar& alpha = 1) const;

  /**
   * The in-place form of `addbmm`. `beta * input` plus `alpha` times the sum of a batch of matrix
   * products.
   */
  const Tensor& addbmm_(
      const Tensor& batch1, const Tensor& batch2, const Scalar& beta = 1,
      const Scalar& alpha = 1) const;

  /** `beta * input + alpha * bmm(batch1, batch2)`. */
  Tensor baddbmm(
      const Tensor& batch1, const Tensor& batch2, const Scalar& beta = 1,
      const Scalar& alpha = 1) const;

  /** The in-place form of `baddbmm`. `beta * input + alpha * bmm(batch1, batch2)`. */
  const Tensor& baddbmm_(
      const Tensor& batch1, const Tensor& batch2, const Scalar& beta = 1,
      const Scalar& alpha = 1) const;

  /** Sums products over the paired dimensions of two tensors. */
  Tensor tensordot(const Tensor& other, const Ints<1>& dims_self, const Ints<1>& dims_other) const;

  /** The sum of a matrix's diagonal. */
  Tensor trace() const;

  /** Scales down each slice along `dim` whose `p`-norm exceeds `maxnorm`. */
  Tensor renorm(const Scalar& p, std::int64_t dim, const Scalar& maxnorm) const;

  /**
   * The in-place form of `renorm`. Scales down each slice along `dim` whose `p`-norm exceeds
   * `maxnorm`.
   */
  const Tensor& renorm_(const Scalar& p, std::int64_t dim, const Scalar& maxnorm) const;

  /** Uniform numbers in [0, 1), in the input's shape. */
  Tensor rand_like(
      const Generator& generator = absent<Generator>(), std::optional<DType> dtype = {},
      std::optional<Layout> layout = {}, std::optional<Device> device = {},
      std::optional<bool> pin_memory = {}, std::optional<MemoryFormat> memory_format = {}) const;

  /** Standard normal numbers in the input's shape. */
  Tensor randn_like(
      const Generator& generator = absent<Generator>(), std::optional<DType> dtype = {},
      std::optional<Layout> layout = {}, std::optional<Device> device = {},
      std::optional<bool> pin_memory = {}, std::optional<MemoryFormat> memory_format = {}) const;

  /**
   * Uniform integers from `low`, or zero, up to but not including `high`, in the input's shape.
   */
  Tensor randint_like(
      std::int64_t high, const Generator& generator = absent<Generator>(),
      std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
      std::optional<Device> device = {}, std::optional<bool> pin_memory = {},
      std::optional<MemoryFormat> memory_format = {}) const;

  /**
   * Uniform integers from `low`, or zero, up to but not including `high`, in the input's shape.
   */
  Tensor randint_like(
      std::int64_t low, std::int64_t high, const Generator& generator = absent<Generator>(),
      std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
      std::optional<Device> device = {}, std::optional<bool> pin_memory = {},
      std::optional<MemoryFormat> memory_format = {}) const;

  /** Ones with the probabilities in the input, or with probability `p`, and zeros otherwise. */
  Tensor bernoulli(const Generator& generator = absent<Generator>()) const;

  /** Ones with the probabilities in the input, or with probability `p`, and zeros otherwise. */
  Tensor bernoulli(double p, const Generator& generator = absent<Generator>()) const;

  /** Fills the tensor with ones with probability `p`, and zeros otherwise. */
  const Tensor& bernoulli_(double p = 0.5, const Generator& generator = absent<Generator>()) const;

  /** Fills the tensor with ones with probability `p`, and zeros otherwise. */
  const Tensor& bernoulli_(const Tensor& p, const Generator& generator = absent<Generator>()) const;

  /** Draws `num_samples` indices from each row of weights. */
  Tensor multinomial(
      std::int64_t num_samples, bool replacement = false,
      const Generator& generator = absent<Generator>()) const;

  /** Poisson counts with the rates in the input. */
  Tensor poisson(const Generator& generator = absent<Generator>()) const;

  /** Fills the tensor with normal numbers. */
  const Tensor& normal_(
      double mean = 0, double std = 1, const Generator& generator = absent<Generator>()) const;

  /** Fills the tensor with uniform numbers from `from_` up to `to`. */
  const Tensor& uniform_(
      double from_ = 0, double to = 1, const Generator& generator = absent<Generator>()) const;

  /**
   * Fills the tensor with uniform integers from `from_`, or zero, up to `to`, or the dtype's limit.
   */
  const Tensor& random_(const Generator& generator = absent<Generator>()) const;

  /**
   * Fills the tensor with uniform integers from `from_`, or zero, up to `to`, or the dtype's limit.
   */
  const Tensor& random_(std::int64_t to, const Generator& generator = absent<Generator>()) const;

  /**
   * Fills the tensor with uniform integers from `from_`, or zero, up to `to`, or the dtype's limit.
   */
  const Tensor& random_(
      std::int64_t from_, std::optional<std::int64_t> to,
      const Generator& generator = absent<Generator>()) const;

  /** Fills the tensor with exponential numbers of rate `lambd`. */
  const Tensor& exponential_(
      double lambd = 1, const Generator& generator = absent<Generator>()) const;

  /** Fills the tensor with the number of trials to a first success of probability `p`. */
  const Tensor& geometric_(double p, const Generator& generator = absent<Generator>()) const;

  /** Fills the tensor with Cauchy numbers. */
  const Tensor& cauchy_(
      double median = 0, double sigma = 1, const Generator& generator = absent<Generator>()) const;

  /** Fills the tensor with numbers whose logarithms are normal. */
  const Tensor& log_normal_(
      double mean = 1, double std = 2, const Generator& generator = absent<Generator>()) const;

  /** Gamma numbers of scale one with the shapes in the input, through which gradients flow. */
  Tensor standard_gamma(const Generator& generator = absent<Generator>()) const;

  /** Dirichlet vectors, with the concentrations along the input's last dimension. */
  Tensor sample_dirichlet(const Generator& generator = absent<Generator>()) const;

  /** One step of an RNN with tanh. */
  Tensor rnn_tanh_cell(
      const Tensor& hx, const Tensor& w_ih, const Tensor& w_hh,
      const Tensor& b_ih = absent<Tensor>(), const Tensor& b_hh = absent<Tensor>()) const;

  /** One step of an RNN with ReLU. */
  Tensor rnn_relu_cell(
      const Tensor& hx, const Tensor& w_ih, const Tensor& w_hh,
      const Tensor& b_ih = absent<Tensor>(), const Tensor& b_hh = absent<Tensor>()) const;

  /** One step of a GRU. */
  Tensor gru_cell(
      const Tensor& hx, const Tensor& w_ih, const Tensor& w_hh,
      const Tensor& b_ih = absent<Tensor>(), const Tensor& b_hh = absent<Tensor>()) const;

  /**
   * One step of an LSTM. `hx` holds the hidden state and the cell state, and so does the result.
   */
  std::tuple<Tensor, Tensor> lstm_cell(
      const Span<Tensor>& hx, const Tensor& w_ih, const Tensor& w_hh,
      const Tensor& b_ih = absent<Tensor>(), const Tensor& b_hh = absent<Tensor>()) const;

  /** Runs an RNN with tanh over a sequence, and gives the outputs and the last state. */
  std::tuple<Tensor, Tensor> rnn_tanh(
      const Tensor& hx, const Span<Tensor>& params, bool has_biases, std::int64_t num_layers,
      double dropout, bool train, bool bidirectional, bool batch_first) const;

  /** Runs an RNN with ReLU over a sequence, and gives the outputs and the last state. */
  std::tuple<Tensor, Tensor> rnn_relu(
      const Tensor& hx, const Span<Tensor>& params, bool has_biases, std::int64_t num_layers,
      double dropout, bool train, bool bidirectional, bool batch_first) const;

  /** Runs a GRU over a sequence, and gives the outputs and the last state. */
  std::tuple<Tensor, Tensor> gru(
      const Tensor& hx, const Span<Tensor>& params, bool has_biases, std::int64_t num_layers,
      double dropout, bool train, bool bidirectional, bool batch_first) const;

  /** Runs an LSTM over a sequence, and gives the outputs and the last hidden and cell states. */
  std::tuple<Tensor, Tensor, Tensor> lstm(
      const Span<Tensor>& hx, const Span<Tensor>& params, bool has_biases,
      std::int64_t num_layers, double dropout, bool train, bool bidirectional,
      bool batch_first) const;

  /** The sum of all elements, or of those along `dim`. */
  Tensor sum(std::optional<DType> dtype = {}) const;

  /** The sum of all elements, or of those along `dim`. */
  Tensor sum(
      const Optional<Ints<1>>& dim, bool keepdim = false, std::optional<DType> dtype = {}) const;

  /** The sum, with NaN counted as zero. */
  Tensor nansum(
      const Optional<Ints<1>>& dim = {}, bool keepdim = false,
      std::optional<DType> dtype = {}) const;

  /** The mean of all elements, or of those along `dim`. */
  Tensor mean(std::optional<DType> dtype = {}) const;

  /** The mean of all elements, or of those along `dim`. */
  Tensor mean(
      const Optional<Ints<1>>& dim, bool keepdim = false, std::optional<DType> dtype = {}) const;

  /** The mean of the elements that are not NaN. */
  Tensor nanmean(
      const Optional<Ints<1>>& dim = {}, bool keepdim = false,
      std::optional<DType> dtype = {}) const;

  /** The product of all elements, or of those along `dim`. */
  Tensor prod(std::optional<DType> dtype = {}) const;

  /** The product of all elements, or of those along `dim`. */
  Tensor prod(std::int64_t dim, bool keepdim = false, std::optional<DType> dtype = {}) const;

  /**
   * The largest element; the largest along `dim` with their indices; or the larger of each pair
   * with `other`.
   */
  Tensor max() const;

  /**
   * The largest element; the largest along `dim` with their indices; or the larger of each pair
   * with `other`.
   */
  std::tuple<Tensor, Tensor> max(std::int64_t dim, bool keepdim = false) const;

  /**
   * The largest element; the largest along `dim` with their indices; or the larger of each pair
   * with `other`.
   */
  Tensor max(const Tensor& other) const;

  /**
   * The smallest element; the smallest along `dim` with their indices; or the smaller of each pair
   * with `other`.
   */
  Tensor min() const;

  /**
   * The smallest element; the smallest along `dim` with their indices; or the smaller of each pair
   * with `other`.
   */
  std::tuple<Tensor, Tensor> min(std::int64_t dim, bool keepdim = false) const;

  /**
   * The smallest element; the smallest along `dim` with their indices; or the smaller of each pair
   * with `other`.
   */
  Tensor min(const Tensor& other) const;

  /** The largest values along `dim`, without indices. Ties share the gradient. */
  Tensor amax(const Optional<Ints<1>>& dim = {}, bool keepdim = false) const;

  /** The smallest values along `dim`, without indices. Ties share the gradient. */
  Tensor amin(const Optional<Ints<1>>& dim = {}, bool keepdim = false) const;

  /** The smallest and the largest values in one pass. */
  std::tuple<Tensor, Tensor> aminmax(
      std::optional<std::int64_t> dim = {}, bool keepdim = false) const;

  /** The index of the first largest element, in the flattened tensor or along `dim`. */
  Tensor argmax(std::optional<std::int64_t> dim = {}, bool keepdim = false) const;

  /** The index of the first smallest element, in the flattened tensor or along `dim`. */
  Tensor argmin(std::optional<std::int64_t> dim = {}, bool keepdim = false) const;

  /** Whether every element is non-zero, overall or along `dim`. */
  Tensor all() const;

  /** Whether every element is non-zero, overall or along `dim`. */
  Tensor all(std::int64_t dim, bool keepdim = false) const;

  /** Whether every element is non-zero, overall or along `dim`. */
  Tensor all(const Optional<Ints<1>>& dim, bool keepdim = false) const;

  /** Whether some element is non-zero, overall or along `dim`. */
  Tensor any() const;

  /** Whether some element is non-zero, overall or along `dim`. */
  Tensor any(std::int64_t dim, bool keepdim = false) const;

  /** Whether some element is non-zero, overall or along `dim`. */
  Tensor any(const Optional<Ints<1>>& dim, bool keepdim = false) const;

  /** How many elements are not zero. */
  Tensor count_nonzero(std::optional<std::int64_t> dim = {}) const;

  /** How many elements are not zero. */
  Tensor count_nonzero(const Ints<0>& dim) const;

  /** `log(sum(exp(x)))` along `dim`, without overflow. */
  Tensor logsumexp(const Ints<1>& dim, bool keepdim = false) const;

  /** The variance. It divides by the count less `correction`, which is one by default. */
  Tensor var(
      const Optional<Ints<1>>& dim = {}, const std::optional<Scalar>& correction = {},
      bool keepdim = false) const;

  /** The variance. It divides by the count less `correction`, which is one by default. */
  Tensor var(Flag unbiased) const;

  /** The variance. It divides by the count less `correction`, which is one by default. */
  Tensor var_dim(const Optional<Ints<1>>& dim, bool unbiased = true, bool keepdim = false) const;

  /**
   * The standard deviation. It divides by the count less `correction`, which is one by default.
   */
  Tensor std(
      const Optional<Ints<1>>& dim = {}, const std::optional<Scalar>& correction = {},
      bool keepdim = false) const;

  /**
   * The standard deviation. It divides by the count less `correction`, which is one by default.
   */
  Tensor std(Flag unbiased) const;

  /**
   * The standard deviation. It divides by the count less `correction`, which is one by default.
   */
  Tensor std_dim(const Optional<Ints<1>>& dim, bool unbiased = true, bool keepdim = false) const;

  /** The variance and the mean in one pass. */
  std::tuple<Tensor, Tensor> var_mean(
      const Optional<Ints<1>>& dim = {}, const std::optional<Scalar>& correction = {},
      bool keepdim = false) const;

  /** The variance and the mean in one pass. */
  std::tuple<Tensor, Tensor> var_mean(Flag unbiased) const;

  /** The variance and the mean in one pass. */
  std::tuple<Tensor, Tensor> var_mean_dim(
      const Optional<Ints<1>>& dim, bool unbiased = true, bool keepdim = false) const;

  /** The standard deviation and the mean in one pass. */
  std::tuple<Tensor, Tensor> std_mean(
      const Optional<Ints<1>>& dim = {}, const std::optional<Scalar>& correction = {},
      bool keepdim = false) const;

  /** The standard deviation and the mean in one pass. */
  std::tuple<Tensor, Tensor> std_mean(Flag unbiased) const;

  /** The standard deviation and the mean in one pass. */
  std::tuple<Tensor, Tensor> std_mean_dim(
      const Optional<Ints<1>>& dim, bool unbiased = true, bool keepdim = false) const;

  /** The lower median overall, or along `dim` with its indices. */
  Tensor median() const;

  /** The lower median overall, or along `dim` with its indices. */
  std::tuple<Tensor, Tensor> median(std::int64_t dim, bool keepdim = false) const;

  /** The lower median of the elements that are not NaN. */
  Tensor nanmedian() const;

  /** The lower median of the elements that are not NaN. */
  std::tuple<Tensor, Tensor> nanmedian(std::int64_t dim, bool keepdim = false) const;

  /** The most frequent value along `dim`, with an index of it. */
  std::tuple<Tensor, Tensor> mode(std::int64_t dim = -1, bool keepdim = false) const;

  /** The quantiles `q`, from 0 to 1, overall or along `dim`. */
  Tensor quantile(
      const Tensor& q, std::optional<std::int64_t> dim = {}, bool keepdim = false,
      Text interpolation = "linear") const;

  /** The quantiles `q`, from 0 to 1, overall or along `dim`. */
  Tensor quantile(
      double q, std::optional<std::int64_t> dim = {}, bool keepdim = false,
      Text interpolation = "linear") const;

  /** The quantiles `q` of the elements that are not NaN. */
  Tensor nanquantile(
      const Tensor& q, std::optional<std::int64_t> dim = {}, bool keepdim = false,
      Text interpolation = "linear") const;

  /** The quantiles `q` of the elements that are not NaN. */
  Tensor nanquantile(
      double q, std::optional<std::int64_t> dim = {}, bool keepdim = false,
      Text interpolation = "linear") const;

  /** The `p`-norm of the difference between two tensors. */
  Tensor dist(const Tensor& other, const Scalar& p = 2) const;

  /** The running sum along `dim`. */
  Tensor cumsum(std::int64_t dim, std::optional<DType> dtype = {}) const;

  /** The in-place form of `cumsum`. The running sum along `dim`. */
  const Tensor& cumsum_(std::int64_t dim, std::optional<DType> dtype = {}) const;

  /** The running product along `dim`. */
  Tensor cumprod(std::int64_t dim, std::optional<DType> dtype = {}) const;

  /** The in-place form of `cumprod`. The running product along `dim`. */
  const Tensor& cumprod_(std::int64_t dim, std::optional<DType> dtype = {}) const;

  /** The running maximum along `dim`, with its indices. */
  std::tuple<Tensor, Tensor> cummax(std::int64_t dim) const;

  /** The running minimum along `dim`, with its indices. */
  std::tuple<Tensor, Tensor> cummin(std::int64_t dim) const;

  /** `log(cumsum(exp(x)))` along `dim`, without overflow. */
  Tensor logcumsumexp(std::int64_t dim) const;

  /** The `n`-th differences between neighbours along `dim`. */
  Tensor diff(
      std::int64_t n = 1, std::int64_t dim = -1, const Tensor& prepend = absent<Tensor>(),
      const Tensor& append = absent<Tensor>()) const;

  /** Estimates the derivative of sampled values by central differences. */
  std::vector<Tensor> gradient(
      const std::optional<Scalar>& spacing = {}, std::optional<std::int64_t> dim = {},
      std::int64_t edge_order = 1) const;

  /** Estimates the derivative of sampled values by central differences. */
  std::vector<Tensor> gradient(
      const Scalar& spacing, const Ints<0>& dim, std::int64_t edge_order = 1) const;

  /** Estimates the derivative of sampled values by central differences. */
  std::vector<Tensor> gradient(const Ints<1>& dim, std::int64_t edge_order = 1) const;

  /** Estimates the derivative of sampled values by central differences. */
  std::vector<Tensor> gradient(
      const Span<Scalar>& spacing, std::optional<std::int64_t> dim = {},
      std::int64_t edge_order = 1) const;

  /** Estimates the derivative of sampled values by central differences. */
  std::vector<Tensor> gradient(
      const Span<Scalar>& spacing, const Ints<0>& dim, std::int64_t edge_order = 1) const;

  /** Estimates the derivative of sampled values by central differences. */
  std::vector<Tensor> gradient(
      const Span<Tensor>& spacing, std::optional<std::int64_t> dim = {},
      std::int64_t edge_order = 1) const;

  /** Estimates the derivative of sampled values by central differences. */
  std::vector<Tensor> gradient(
      const Span<Tensor>& spacing, const Ints<0>& dim, std::int64_t edge_order = 1) const;

  /** The covariance matrix of variables in rows and observations in columns. */
  Tensor cov(
      std::int64_t correction = 1, const Tensor& fweights = absent<Tensor>(),
      const Tensor& aweights = absent<Tensor>()) const;

  /** The correlation matrix of variables in rows and observations in columns. */
  Tensor corrcoef() const;

  /** Sums the dimensions that broadcasting from `size` would have expanded. */
  Tensor sum_to_size(const Ints<1>& size) const;

  /** Combines the elements' bits into a hash. */
  Tensor hash_tensor(
      const Optional<Ints<1>>& dim = {}, bool keepdim = false, std::int64_t mode = 0) const;

  /** The mean of each window along one dimension. */
  Tensor avg_pool1d(
      const Ints<1>& kernel_size, const Optional<Ints<1>>& stride = {},
      const Ints<1>& padding = {0}, bool ceil_mode = false, bool count_include_pad = true) const;

  /** The mean of each window over two dimensions. */
  Tensor avg_pool2d(
      const Ints<2>& kernel_size, const Optional<Ints<2>>& stride = {},
      const Ints<2>& padding = {0, 0}, bool ceil_mode = false, bool count_include_pad = true,
      std::optional<std::int64_t> divisor_override = {}) const;

  /** The mean of each window over three dimensions. */
  Tensor avg_pool3d(
      const Ints<3>& kernel_size, const Optional<Ints<3>>& stride = {},
      const Ints<3>& padding = {0, 0, 0}, bool ceil_mode = false,
      bool count_include_pad = true, std::optional<std::int64_t> divisor_override = {}) const;

  /** The largest value in each window along one dimension. */
  Tensor max_pool1d(
      const Ints<1>& kernel_size, const Optional<Ints<1>>& stride = {},
      const Ints<1>& padding = {0}, const Ints<1>& dilation = {1}, bool ceil_mode = false) const;

  /** The largest value in each window over two dimensions. */
  Tensor max_pool2d(
      const Ints<2>& kernel_size, const Optional<Ints<2>>& stride = {},
      const Ints<2>& padding = {0, 0}, const Ints<2>& dilation = {1, 1},
      bool ceil_mode = false) const;

  /** The largest value in each window over three dimensions. */
  Tensor max_pool3d(
      const Ints<3>& kernel_size, const Optional<Ints<3>>& stride = {},
      const Ints<3>& padding = {0, 0, 0}, const Ints<3>& dilation = {1, 1, 1},
      bool ceil_mode = false) const;

  /** The largest value in each window along one dimension, and where it was. */
  std::tuple<Tensor, Tensor> max_pool1d_with_indices(
      const Ints<1>& kernel_size, const Optional<Ints<1>>& stride = {},
      const Ints<1>& padding = {0}, const Ints<1>& dilation = {1}, bool ceil_mode = false) const;

  /** The largest value in each window over two dimensions, and where it was. */
  std::tuple<Tensor, Tensor> max_pool2d_with_indices(
      const Ints<2>& kernel_size, const Optional<Ints<2>>& stride = {},
      const Ints<2>& padding = {0, 0}, const Ints<2>& dilation = {1, 1},
      bool ceil_mode = false) const;

  /** The largest value in each window over three dimensions, and where it was. */
  std::tuple<Tensor, Tensor> max_pool3d_with_indices(
      const Ints<3>& kernel_size, const Optional<Ints<3>>& stride = {},
      const Ints<3>& padding = {0, 0, 0}, const Ints<3>& dilation = {1, 1, 1},
      bool ceil_mode = false) const;

  /** Averages one dimension down to `output_size`. */
  Tensor adaptive_avg_pool1d(const Ints<1>& output_size) const;

  /** Averages two dimensions down to `output_size`. */
  Tensor adaptive_avg_pool2d(const Ints<2>& output_size) const;

  /** Averages three dimensions down to `output_size`. */
  Tensor adaptive_avg_pool3d(const Ints<3>& output_size) const;

  /** Max-pools one dimension down to `output_size`, and gives where each value was. */
  std::tuple<Tensor, Tensor> adaptive_max_pool1d(const Ints<1>& output_size) const;

  /** Max-pools two dimensions down to `output_size`, and gives where each value was. */
  std::tuple<Tensor, Tensor> adaptive_max_pool2d(const Ints<2>& output_size) const;

  /** Max-pools three dimensions down to `output_size`, and gives where each value was. */
  std::tuple<Tensor, Tensor> adaptive_max_pool3d(const Ints<3>& output_size) const;

  /** Puts pooled values back where they were in two dimensions, among zeros. */
  Tensor max_unpool2d(const Tensor& indices, const Ints<2>& output_size) const;

  /** Puts pooled values back where they were in three dimensions, among zeros. */
  Tensor max_unpool3d(
      const Tensor& indices, const Ints<3>& output_size, const Ints<3>& stride,
      const Ints<3>& padding) const;

  /**
   * Pads by "constant", "reflect", "replicate" or "circular". `pad` gives the amounts before and
   * after, from the last dimension backwards.
   */
  Tensor pad(const Ints<1>& pad, Text mode = "constant", std::optional<double> value = {}) const;

  /** Resizes one dimension by repeating the sample at or before each position. */
  Tensor upsample_nearest1d(
      const Optional<Ints<1>>& output_size, const Optional<Span<double>>& scale_factors) const;

  /** Resizes two dimensions by repeating the sample at or before each position. */
  Tensor upsample_nearest2d(
      const Optional<Ints<1>>& output_size, const Optional<Span<double>>& scale_factors) const;

  /** Resizes three dimensions by repeating the sample at or before each position. */
  Tensor upsample_nearest3d(
      const Optional<Ints<1>>& output_size, const Optional<Span<double>>& scale_factors) const;

  /** Resizes one dimension by repeating the sample whose centre is nearest. */
  Tensor upsample_nearest_exact1d(
      const Optional<Ints<1>>& output_size, const Optional<Span<double>>& scale_factors) const;

  /** Resizes two dimensions by repeating the sample whose centre is nearest. */
  Tensor upsample_nearest_exact2d(
      const Optional<Ints<1>>& output_size, const Optional<Span<double>>& scale_factors) const;

  /** Resizes three dimensions by repeating the sample whose centre is nearest. */
  Tensor upsample_nearest_exact3d(
      const Optional<Ints<1>>& output_size, const Optional<Span<double>>& scale_factors) const;

  /** Resizes one dimension by linear interpolation. */
  Tensor upsample_linear1d(
      const Optional<Ints<1>>& output_size, bool align_corners,
      const Optional<Span<double>>& scale_factors) const;

  /** Resizes two dimensions by linear interpolation. */
  Tensor upsample_bilinear2d(
      const Optional<Ints<1>>& output_size, bool align_corners,
      const Optional<Span<double>>& scale_factors) const;

  /** Resizes three dimensions by linear interpolation. */
  Tensor upsample_trilinear3d(
      const Optional<Ints<1>>& output_size, bool align_corners,
      const Optional<Span<double>>& scale_factors) const;

  /** Resizes two dimensions by cubic interpolation. */
  Tensor upsample_bicubic2d(
      const Optional<Ints<1>>& output_size, bool align_corners,
      const Optional<Span<double>>& scale_factors) const;

  /** Resizes two dimensions by linear interpolation, with a filter against aliasing. */
  Tensor upsample_bilinear2d_aa(
      const Optional<Ints<1>>& output_size, bool align_corners,
      const Optional<Span<double>>& scale_factors) const;

  /** Resizes two dimensions by cubic interpolation, with a filter against aliasing. */
  Tensor upsample_bicubic2d_aa(
      const Optional<Ints<1>>& output_size, bool align_corners,
      const Optional<Span<double>>& scale_factors) const;

  /** Samples images or volumes at the coordinates in `grid`, which run from -1 to 1. */
  Tensor grid_sample(
      const Tensor& grid, GridMode mode = GridMode::Bilinear,
      GridPadding padding_mode = GridPadding::Zeros, std::optional<bool> align_corners = {}) const;

  /** Trades channels for height and width. */
  Tensor pixel_shuffle(std::int64_t upscale_factor) const;

  /** Trades height and width for channels. */
  Tensor pixel_unshuffle(std::int64_t downscale_factor) const;

  /** Interleaves the channels of `groups` groups. */
  Tensor channel_shuffle(std::int64_t groups) const;

  /**
   * The largest value in each window over two dimensions, and where it was. `random_samples` has a
   * number in [0, 1) for each sample, channel and dimension, which spaces the windows unevenly.
   */
  std::tuple<Tensor, Tensor> fractional_max_pool2d(
      const Ints<2>& kernel_size, const Ints<2>& output_size, const Tensor& random_samples) const;

  /** `grid_sample` of images, with its two modes as numbers. */
  Tensor grid_sampler_2d(
      const Tensor& grid, std::int64_t interpolation_mode, std::int64_t padding_mode,
      bool align_corners) const;

  /**
   * The largest value in each window over three dimensions, and where it was. `random_samples` has
   * a number in [0, 1) for each sample, channel and dimension, which spaces the windows unevenly.
   */
  std::tuple<Tensor, Tensor> fractional_max_pool3d(
      const Ints<3>& kernel_size, const Ints<3>& output_size, const Tensor& random_samples) const;

  /** `grid_sample` of volumes, with its two modes as numbers. */
  Tensor grid_sampler_3d(
      const Tensor& grid, std::int64_t interpolation_mode, std::int64_t padding_mode,
      bool align_corners) const;

  /** Sorts along `dim`, and gives each value's former index. */
  std::tuple<Tensor, Tensor> sort(
      std::int64_t dim = -1, bool descending = false, std::optional<bool> stable = false) const;

  /** The indices that would sort along `dim`. */
  Tensor argsort(std::int64_t dim = -1, bool descending = false, bool stable = false) const;

  /** Sorts along the first dimension. */
  Tensor msort() const;

  /** The `k` largest, or smallest, values along `dim`, with their indices. */
  std::tuple<Tensor, Tensor> topk(
      std::int64_t k, std::int64_t dim = -1, bool largest = true, bool sorted = true) const;

  /** The `k`-th smallest value along `dim`, counting from one, with its index. */
  std::tuple<Tensor, Tensor> kthvalue(
      std::int64_t k, std::int64_t dim = -1, bool keepdim = false) const;

  /** Where each value would go in a sorted sequence to keep it sorted. */
  Tensor searchsorted(
      const Tensor& sorted_sequence, bool out_int32 = false, bool right = false,
      Text side = {}, const Tensor& sorter = absent<Tensor>()) const;

  /** The bucket between sorted `boundaries` in which each value falls. */
  Tensor bucketize(const Tensor& boundaries, bool out_int32 = false, bool right = false) const;

  /**
   * The distinct values, each element's index among them, and their counts. A result that was not
   * asked for is empty.
   */
  std::tuple<Tensor, Tensor, Tensor> unique_flat(
      bool sorted = true, bool return_inverse = false, bool return_counts = false) const;

  /** The distinct slices along `dim`, each slice's index among them, and their counts. */
  std::tuple<Tensor, Tensor, Tensor> unique_dim(
      std::int64_t dim, bool sorted = true, bool return_inverse = false,
      bool return_counts = false) const;

  /** One value from each run of equal neighbours, each element's run, and the runs' lengths. */
  std::tuple<Tensor, Tensor, Tensor> unique_consecutive(
      bool return_inverse = false, bool return_counts = false,
      std::optional<std::int64_t> dim = {}) const;

  /** How often each non-negative integer occurs, or the sum of its `weights`. */
  Tensor bincount(const Tensor& weights = absent<Tensor>(), std::int64_t minlength = 0) const;

  /** Counts the elements in `bins` equal bins from `min` to `max`. */
  Tensor histc(std::int64_t bins = 100, const Scalar& min = 0, const Scalar& max = 0) const;

  /** Counts the elements in each bin, and gives the bins' edges. */
  std::tuple<Tensor, Tensor> histogram(
      const Tensor& bins, const Tensor& weight = absent<Tensor>(), bool density = false) const;

  /** Counts the elements in each bin, and gives the bins' edges. */
  std::tuple<Tensor, Tensor> histogram(
      std::int64_t bins = 100, const Optional<Span<double>>& range = {},
      const Tensor& weight = absent<Tensor>(), bool density = false) const;

  /** Counts the points in a grid of bins, and gives each dimension's edges. */
  std::tuple<Tensor, std::vector<Tensor>> histogramdd(
      const Ints<1>& bins, const Optional<Span<double>>& range = {},
      const Tensor& weight = absent<Tensor>(), bool density = false) const;

  /** Counts the points in a grid of bins, and gives each dimension's edges. */
  std::tuple<Tensor, std::vector<Tensor>> histogramdd(
      std::int64_t bins, const Optional<Span<double>>& range = {},
      const Tensor& weight = absent<Tensor>(), bool density = false) const;

  /** Counts the points in a grid of bins, and gives each dimension's edges. */
  std::tuple<Tensor, std::vector<Tensor>> histogramdd(
      const Span<Tensor>& bins, const Optional<Span<double>>& range = {},
      const Tensor& weight = absent<Tensor>(), bool density = false) const;

  /** The non-zero elements as a sparse tensor, by default a COO one. */
  Tensor to_sparse(
      std::optional<Layout> layout = {}, std::optional<std::int64_t> dense_dim = {}) const;

  /** A COO tensor whose values are the non-zero slices at the first `sparse_dim` dimensions. */
  Tensor to_sparse(std::int64_t sparse_dim) const;

  /** The non-zero elements as a CSR tensor. */
  Tensor to_sparse_csr(std::optional<std::int64_t> dense_dim = {}) const;

  /** A COO tensor with its indices in order, and each of them once. */
  Tensor coalesce() const;

  /** Whether a COO tensor is known to be as `coalesce` leaves it. */
  bool is_coalesced() const;

  /** Whether the tensor has the CSR layout. */
  bool is_sparse_csr() const;

  /** How many dimensions the indices span. */
  std::int64_t sparse_dim() const;

  /** How many dimensions each value spans. */
  std::int64_t dense_dim() const;

  /** How many values are stored. */
  std::int64_t sparse_nnz() const;

  /** A copy of a coalesced COO tensor's indices, one column for each value. */
  Tensor sparse_indices() const;

  /** A copy of any COO tensor's indices, which may repeat. */
  Tensor sparse_stored_indices() const;

  /** A copy of where each row of a CSR tensor starts among its values. */
  Tensor crow_indices() const;

  /** A copy of the column of each of a CSR tensor's values. */
  Tensor col_indices() const;

  /** The values of a CSR or a coalesced COO tensor, through which gradients flow. */
  Tensor sparse_values() const;

  /** The values of any COO tensor, with no history. */
  Tensor sparse_stored_values() const;

  /** The elements at the places that the sparse `mask` has, in its layout. */
  Tensor sparse_mask(const Tensor& mask) const;

  /** `beta * input + alpha * (mat1 @ mat2)`, at only the places that the CSR input has. */
  Tensor sparse_sampled_addmm(
      const Tensor& mat1, const Tensor& mat2, const Scalar& beta = 1,
      const Scalar& alpha = 1) const;

  /**
   * The sum of a COO tensor, or its sums along `dim`. It is dense if no sparse dimension is left.
   */
  Tensor sparse_sum(const Optional<Ints<1>>& dim = {}, std::optional<DType> dtype = {}) const;

  /** `softmax` of a COO tensor, whose absent elements count as minus infinity. */
  Tensor sparse_softmax(std::int64_t dim, std::optional<DType> dtype = {}) const;

  /** The logarithm of `sparse.softmax`. */
  Tensor sparse_log_softmax(std::int64_t dim, std::optional<DType> dtype = {}) const;

  /** The error function. */
  Tensor erf() const;

  /** The in-place form of `erf`. The error function. */
  const Tensor& erf_() const;

  /** One minus the error function, accurate for large inputs. */
  Tensor erfc() const;

  /** The in-place form of `erfc`. One minus the error function, accurate for large inputs. */
  const Tensor& erfc_() const;

  /** The inverse of the error function. */
  Tensor erfinv() const;

  /** The in-place form of `erfinv`. The inverse of the error function. */
  const Tensor& erfinv_() const;

  /** `exp(x**2) * erfc(x)`, without overflow. */
  Tensor special_erfcx() const;

  /** The logarithm of the gamma function's magnitude. */
  Tensor lgamma() const;

  /** The in-place form of `lgamma`. The logarithm of the gamma function's magnitude. */
  const Tensor& lgamma_() const;

  /** The derivative of the gamma function's logarithm. */
  Tensor digamma() const;

  /** The in-place form of `digamma`. The derivative of the gamma function's logarithm. */
  const Tensor& digamma_() const;

  /** The `n`-th derivative of the digamma function. */
  Tensor polygamma(std::int64_t n) const;

  /** The in-place form of `polygamma`. The `n`-th derivative of the digamma function. */
  const Tensor& polygamma_(std::int64_t n) const;

  /** The logarithm of the multivariate gamma function of dimension `p`. */
  Tensor mvlgamma(std::int64_t p) const;

  /**
   * The in-place form of `mvlgamma`. The logarithm of the multivariate gamma function of dimension
   * `p`.
   */
  const Tensor& mvlgamma_(std::int64_t p) const;

  /** The regularised lower incomplete gamma function. */
  Tensor igamma(const Tensor& other) const;

  /** The in-place form of `igamma`. The regularised lower incomplete gamma function. */
  const Tensor& igamma_(const Tensor& other) const;

  /** The regularised upper incomplete gamma function. */
  Tensor igammac(const Tensor& other) const;

  /** The in-place form of `igammac`. The regularised upper incomplete gamma function. */
  const Tensor& igammac_(const Tensor& other) const;

  /** The Hurwitz zeta function. */
  Tensor special_zeta(const Tensor& other) const;

  /** The Hurwitz zeta function. */
  Tensor special_zeta(const Scalar& other) const;

  /** `-x * log(x)`, which is zero at zero and minus infinity below it. */
  Tensor special_entr() const;

  /** `x * log(1 + y)`, which is zero wherever `x` is. */
  Tensor special_xlog1py(const Tensor& other) const;

  /** `x * log(1 + y)`, which is zero wherever `x` is. */
  Tensor special_xlog1py(const Scalar& other) const;

  /** The standard normal distribution function. */
  Tensor special_ndtr() const;

  /** The logarithm of the standard normal distribution function. */
  Tensor special_log_ndtr() const;

  /** The standard normal quantile function. */
  Tensor special_ndtri() const;

  /** The modified Bessel function of the first kind and order 0. */
  Tensor i0() const;

  /** The in-place form of `i0`. The modified Bessel function of the first kind and order 0. */
  const Tensor& i0_() const;

  /** `i0(x) * exp(-abs(x))`, without overflow. */
  Tensor special_i0e() const;

  /** The modified Bessel function of the first kind and order 1. */
  Tensor special_i1() const;

  /** `i1(x) * exp(-abs(x))`, without overflow. */
  Tensor special_i1e() const;

  /** The Airy function Ai. */
  Tensor special_airy_ai() const;

  /** The Bessel function of the first kind and order 0. */
  Tensor special_bessel_j0() const;

  /** The Bessel function of the first kind and order 1. */
  Tensor special_bessel_j1() const;

  /** The Bessel function of the second kind and order 0. */
  Tensor special_bessel_y0() const;

  /** The Bessel function of the second kind and order 1. */
  Tensor special_bessel_y1() const;

  /** The modified Bessel function of the first kind and order 0, with no gradient. */
  Tensor special_modified_bessel_i0() const;

  /** The modified Bessel function of the first kind and order 1, with no gradient. */
  Tensor special_modified_bessel_i1() const;

  /** The modified Bessel function of the second kind and order 0. */
  Tensor special_modified_bessel_k0() const;

  /** The modified Bessel function of the second kind and order 1. */
  Tensor special_modified_bessel_k1() const;

  /** `modified_bessel_k0(x) * exp(x)`, without underflow. */
  Tensor special_scaled_modified_bessel_k0() const;

  /** `modified_bessel_k1(x) * exp(x)`, without underflow. */
  Tensor special_scaled_modified_bessel_k1() const;

  /** The spherical Bessel function of the first kind and order 0. */
  Tensor special_spherical_bessel_j0() const;

  /** The Chebyshev polynomial of the first kind and degree `n`. */
  Tensor special_chebyshev_polynomial_t(const Tensor& n) const;

  /** The Chebyshev polynomial of the first kind and degree `n`. */
  Tensor special_chebyshev_polynomial_t(const Scalar& n) const;

  /** The Chebyshev polynomial of the second kind and degree `n`. */
  Tensor special_chebyshev_polynomial_u(const Tensor& n) const;

  /** The Chebyshev polynomial of the second kind and degree `n`. */
  Tensor special_chebyshev_polynomial_u(const Scalar& n) const;

  /** The Chebyshev polynomial of the third kind and degree `n`. */
  Tensor special_chebyshev_polynomial_v(const Tensor& n) const;

  /** The Chebyshev polynomial of the third kind and degree `n`. */
  Tensor special_chebyshev_polynomial_v(const Scalar& n) const;

  /** The Chebyshev polynomial of the fourth kind and degree `n`. */
  Tensor special_chebyshev_polynomial_w(const Tensor& n) const;

  /** The Chebyshev polynomial of the fourth kind and degree `n`. */
  Tensor special_chebyshev_polynomial_w(const Scalar& n) const;

  /** The Chebyshev polynomial of the first kind, moved to [0, 1]. */
  Tensor special_shifted_chebyshev_polynomial_t(const Tensor& n) const;

  /** The Chebyshev polynomial of the first kind, moved to [0, 1]. */
  Tensor special_shifted_chebyshev_polynomial_t(const Scalar& n) const;

  /** The Chebyshev polynomial of the second kind, moved to [0, 1]. */
  Tensor special_shifted_chebyshev_polynomial_u(const Tensor& n) const;

  /** The Chebyshev polynomial of the second kind, moved to [0, 1]. */
  Tensor special_shifted_chebyshev_polynomial_u(const Scalar& n) const;

  /** The Chebyshev polynomial of the third kind, moved to [0, 1]. */
  Tensor special_shifted_chebyshev_polynomial_v(const Tensor& n) const;

  /** The Chebyshev polynomial of the third kind, moved to [0, 1]. */
  Tensor special_shifted_chebyshev_polynomial_v(const Scalar& n) const;

  /** The Chebyshev polynomial of the fourth kind, moved to [0, 1]. */
  Tensor special_shifted_chebyshev_polynomial_w(const Tensor& n) const;

  /** The Chebyshev polynomial of the fourth kind, moved to [0, 1]. */
  Tensor special_shifted_chebyshev_polynomial_w(const Scalar& n) const;

  /** The physicists' Hermite polynomial of degree `n`. */
  Tensor special_hermite_polynomial_h(const Tensor& n) const;

  /** The physicists' Hermite polynomial of degree `n`. */
  Tensor special_hermite_polynomial_h(const Scalar& n) const;

  /** The probabilists' Hermite polynomial of degree `n`. */
  Tensor special_hermite_polynomial_he(const Tensor& n) const;

  /** The probabilists' Hermite polynomial of degree `n`. */
  Tensor special_hermite_polynomial_he(const Scalar& n) const;

  /** The Laguerre polynomial of degree `n`. */
  Tensor special_laguerre_polynomial_l(const Tensor& n) const;

  /** The Laguerre polynomial of degree `n`. */
  Tensor special_laguerre_polynomial_l(const Scalar& n) const;

  /** The Legendre polynomial of degree `n`. */
  Tensor special_legendre_polynomial_p(const Tensor& n) const;

  /** The Legendre polynomial of degree `n`. */
  Tensor special_legendre_polynomial_p(const Scalar& n) const;

  /** A second handle on the very same tensor. */
  Tensor retain() const;

  /** The size of each dimension. */
  std::vector<std::int64_t> sizes() const;

  /** The distance between neighbours along each dimension, in elements. */
  std::vector<std::int64_t> strides() const;

  /**
   * The number of dimensions. If that is at most `room`, it also copies the sizes and the strides
   * into those arrays of `int64_t` that are given, where no other thread's call can change them.
   */
  std::int64_t copy_shape(void* sizes, void* strides, std::int64_t room) const;

  /** The distance between neighbours along `dim`, in elements. */
  std::int64_t stride(std::int64_t dim) const;

  /** The size of one dimension. */
  std::int64_t size(std::int64_t dim) const;

  /** The number of dimensions. */
  std::int64_t dim() const;

  /** The number of elements. */
  std::int64_t numel() const;

  /** The type of the elements. */
  DType dtype() const;

  /** Where the tensor lives. */
  Device device() const;

  /** Whether the tensor is dense or sparse. */
  Layout layout() const;

  /** Whether the tensor is in host memory. */
  bool is_cpu() const;

  /** Whether the tensor is on a CUDA device. */
  bool is_cuda() const;

  /** Whether the tensor has only a shape, and no data. */
  bool is_meta() const;

  /** Whether the tensor has the COO layout, as the gradient of a sparse embedding has. */
  bool is_sparse() const;

  /** The bytes in one element. */
  std::int64_t element_size() const;

  /** The number of elements times the bytes in each. */
  std::int64_t nbytes() const;

  /** How many elements into its storage the tensor starts. */
  std::int64_t storage_offset() const;

  /** The size of the whole storage, of which the tensor may view only a part. */
  std::int64_t storage_nbytes() const;

  /** Whether the elements lie without gaps in the order that `memory_format` names. */
  bool is_contiguous(MemoryFormat memory_format = MemoryFormat::ContiguousFormat) const;

  /**
   * The address of the first element, on the tensor's device. An empty tensor may have none. To use
   * the bytes there, take the address of what `tensor_resolve` gives.
   */
  void* data_ptr() const;

  /**
   * A tensor whose memory holds its values as they read: this one, or a copy of a lazy conjugate, a
   * lazy negation or one of libtorch's ZeroTensors. It refuses a sparse or meta tensor.
   */
  Tensor resolve() const;

  /**
   * The address of a CPU tensor's first element, for reading. It refuses a tensor whose memory does
   * not hold its values as they read, such as a lazy conjugate.
   */
  void* readable_data() const;

  /**
   * The address of a CPU tensor's first element, for reading and writing. The storage refuses to be
   * reallocated from then on, so the address is good while any tensor shares that storage.
   */
  void* export_data() const;

  /** The value of a tensor that has one element. */
  Scalar item() const;

  /** The tensor as text. Python's `repr` is this function. */
  std::string repr() const;

  /**
   * Copies the elements, from any device and in row-major order, into an array of just that many,
   * and converts them to its dtype.
   */
  void to_array(void* data, std::int64_t count, DType dtype) const;

  /**
   * Shares the tensor as a `DLManagedTensorVersioned`, or as a `DLManagedTensor` if `versioned` is
   * false. The receiver calls its deleter.
   */
  void* to_dlpack(bool versioned) const;

  /** `self[items]`: a view for integers and slices, and a copy for index tensors and masks. */
  Tensor get_item(const Span<Index>& items) const;

  /** `self[items] = value`, with `value` broadcast to fit. */
  void set_item(const Span<Index>& items, const Tensor& value) const;

  /** `self[items] = value`, for a number that the tensor's dtype can hold. */
  void set_item(const Span<Index>& items, const Scalar& value) const;

  /**
   * Fails wherever `copy_` would with gradients off, and changes nothing. Checking every tensor
   * first lets a model be loaded wholly or not at all.
   */
  void check_copy(const Tensor& source) const;

  /** e to the power of each element. */
  Tensor exp() const;

  /** The in-place form of `exp`. e to the power of each element. */
  const Tensor& exp_() const;

  /** Two to the power of each element. */
  Tensor exp2() const;

  /** The in-place form of `exp2`. Two to the power of each element. */
  const Tensor& exp2_() const;

  /** `exp(x) - 1`, accurate near zero. */
  Tensor expm1() const;

  /** The in-place form of `expm1`. `exp(x) - 1`, accurate near zero. */
  const Tensor& expm1_() const;

  /** The natural logarithm. */
  Tensor log() const;

  /** The in-place form of `log`. The natural logarithm. */
  const Tensor& log_() const;

  /** The logarithm to base two. */
  Tensor log2() const;

  /** The in-place form of `log2`. The logarithm to base two. */
  const Tensor& log2_() const;

  /** The logarithm to base ten. */
  Tensor log10() const;

  /** The in-place form of `log10`. The logarithm to base ten. */
  const Tensor& log10_() const;

  /** `log(1 + x)`, accurate near zero. */
  Tensor log1p() const;

  /** The in-place form of `log1p`. `log(1 + x)`, accurate near zero. */
  const Tensor& log1p_() const;

  /** `log(exp(x) + exp(y))`, without overflow. */
  Tensor logaddexp(const Tensor& other) const;

  /** `log2(2**x + 2**y)`, without overflow. */
  Tensor logaddexp2(const Tensor& other) const;

  /** `x * log(y)`, which is zero wherever `x` is. */
  Tensor xlogy(const Tensor& other) const;

  /** The in-place form of `xlogy`. `x * log(y)`, which is zero wherever `x` is. */
  const Tensor& xlogy_(const Tensor& other) const;

  /** `x * log(y)`, which is zero wherever `x` is. */
  Tensor xlogy(const Scalar& other) const;

  /** The in-place form of `xlogy`. `x * log(y)`, which is zero wherever `x` is. */
  const Tensor& xlogy_(const Scalar& other) const;

  /** The inverse of the sigmoid. With `eps`, the input is first clamped to [eps, 1 - eps]. */
  Tensor logit(std::optional<double> eps = {}) const;

  /**
   * The in-place form of `logit`. The inverse of the sigmoid. With `eps`, the input is first
   * clamped to [eps, 1 - eps].
   */
  const Tensor& logit_(std::optional<double> eps = {}) const;

  /** The sine of an angle in radians. */
  Tensor sin() const;

  /** The in-place form of `sin`. The sine of an angle in radians. */
  const Tensor& sin_() const;

  /** The cosine of an angle in radians. */
  Tensor cos() const;

  /** The in-place form of `cos`. The cosine of an angle in radians. */
  const Tensor& cos_() const;

  /** The tangent of an angle in radians. */
  Tensor tan() const;

  /** The in-place form of `tan`. The tangent of an angle in radians. */
  const Tensor& tan_() const;

  /** The inverse sine. */
  Tensor asin() const;

  /** The in-place form of `asin`. The inverse sine. */
  const Tensor& asin_() const;

  /** The inverse cosine. */
  Tensor acos() const;

  /** The in-place form of `acos`. The inverse cosine. */
  const Tensor& acos_() const;

  /** The inverse tangent. */
  Tensor atan() const;

  /** The in-place form of `atan`. The inverse tangent. */
  const Tensor& atan_() const;

  /** The angle of the point with y from the input and x from `other`. */
  Tensor atan2(const Tensor& other) const;

  /**
   * The in-place form of `atan2`. The angle of the point with y from the input and x from `other`.
   */
  const Tensor& atan2_(const Tensor& other) const;

  /** The hyperbolic sine. */
  Tensor sinh() const;

  /** The in-place form of `sinh`. The hyperbolic sine. */
  const Tensor& sinh_() const;

  /** The hyperbolic cosine. */
  Tensor cosh() const;

  /** The in-place form of `cosh`. The hyperbolic cosine. */
  const Tensor& cosh_() const;

  /** The hyperbolic tangent. */
  Tensor tanh() const;

  /** The in-place form of `tanh`. The hyperbolic tangent. */
  const Tensor& tanh_() const;

  /** The inverse hyperbolic sine. */
  Tensor asinh() const;

  /** The in-place form of `asinh`. The inverse hyperbolic sine. */
  const Tensor& asinh_() const;

  /** The inverse hyperbolic cosine. */
  Tensor acosh() const;

  /** The in-place form of `acosh`. The inverse hyperbolic cosine. */
  const Tensor& acosh_() const;

  /** The inverse hyperbolic tangent. */
  Tensor atanh() const;

  /** The in-place form of `atanh`. The inverse hyperbolic tangent. */
  const Tensor& atanh_() const;

  /** `sin(pi * x) / (pi * x)`, which is one at zero. */
  Tensor sinc() const;

  /** The in-place form of `sinc`. `sin(pi * x) / (pi * x)`, which is one at zero. */
  const Tensor& sinc_() const;

  /** Converts degrees to radians. */
  Tensor deg2rad() const;

  /** The in-place form of `deg2rad`. Converts degrees to radians. */
  const Tensor& deg2rad_() const;

  /** Converts radians to degrees. */
  Tensor rad2deg() const;

  /** The in-place form of `rad2deg`. Converts radians to degrees. */
  const Tensor& rad2deg_() const;

  /** A copy of the whole tensor. */
  Tensor alias_copy() const;

  /** A copy of what `view` gives. */
  Tensor view_copy(const Ints<1>& size) const;

  /** A copy of what `view` gives. */
  Tensor view_copy(DType dtype) const;

  /** A copy of what `expand` gives. */
  Tensor expand_copy(const Ints<1>& size) const;

  /** A copy of what `squeeze` gives. */
  Tensor squeeze_copy() const;

  /** A copy of what `squeeze` gives. */
  Tensor squeeze_copy(std::int64_t dim) const;

  /** A copy of what `squeeze` gives. */
  Tensor squeeze_copy(const Ints<1>& dim) const;

  /** A copy of what `unsqueeze` gives. */
  Tensor unsqueeze_copy(std::int64_t dim) const;

  /** A copy of what `transpose` gives. */
  Tensor transpose_copy(std::int64_t dim0, std::int64_t dim1) const;

  /** A copy of what `t` gives. */
  Tensor t_copy() const;

  /** A copy of what `permute` gives. */
  Tensor permute_copy(const Ints<1>& dims) const;

  /** A copy of what `select` gives. */
  Tensor select_copy(std::int64_t dim, std::int64_t index) const;

  /** A copy of what `narrow` gives. */
  Tensor narrow_copy(std::int64_t dim, std::int64_t start, std::int64_t length) const;

  /** A copy of `start:end:step` along one dimension. */
  Tensor slice_copy(
      std::int64_t dim = 0, std::optional<std::int64_t> start = {},
      std::optional<std::int64_t> end = {}, std::int64_t step = 1) const;

  /** A copy of what `diagonal` gives. */
  Tensor diagonal_copy(std::int64_t offset = 0, std::int64_t dim1 = 0, std::int64_t dim2 = 1) const;

  /** A copy of what `Tensor.unfold` gives. */
  Tensor unfold_copy(std::int64_t dimension, std::int64_t size, std::int64_t step) const;

  /** A copy of what `as_strided` gives. */
  Tensor as_strided_copy(
      const Ints<1>& size, const Ints<1>& stride,
      std::optional<std::int64_t> storage_offset = {}) const;

  /** Copies of what `split` gives. */
  std::vector<Tensor> split_copy(std::int64_t split_size, std::int64_t dim = 0) const;

  /** Copies of what `split_with_sizes` gives. */
  std::vector<Tensor> split_with_sizes_copy(const Ints<1>& split_sizes, std::int64_t dim = 0) const;

  /** Copies of what `unbind` gives. */
  std::vector<Tensor> unbind_copy(std::int64_t dim = 0) const;

  /** A copy without the autograd history. */
  Tensor detach_copy() const;

  /** A copy of what `view_as_real` gives. */
  Tensor view_as_real_copy() const;

  /** A copy of what `view_as_complex` gives. */
  Tensor view_as_complex_copy() const;

  /** The same memory in a new shape, or read as another dtype. It never copies. */
  Tensor view(const Ints<1>& size) const;

  /** The same memory in a new shape, or read as another dtype. It never copies. */
  Tensor view(DType dtype) const;

  /** A view in the shape of `other`. */
  Tensor view_as(const Tensor& other) const;

  /**
   * The elements in a new shape: a view if the strides allow it, and otherwise a copy. One size may
   * be -1.
   */
  Tensor reshape(const Ints<1>& shape) const;

  /** Reshapes to the shape of `other`. */
  Tensor reshape_as(const Tensor& other) const;

  /** Merges the dimensions from `start_dim` to `end_dim`. */
  Tensor flatten(std::int64_t start_dim = 0, std::int64_t end_dim = -1) const;

  /** Splits one dimension into several. */
  Tensor unflatten(std::int64_t dim, const Ints<1>& sizes) const;

  /** The elements in one contiguous dimension. */
  Tensor ravel() const;

  /** Removes the dimensions of size one, or only those among `dim`. */
  Tensor squeeze() const;

  /**
   * The in-place form of `squeeze`. Removes the dimensions of size one, or only those among `dim`.
   */
  const Tensor& squeeze_() const;

  /** Removes the dimensions of size one, or only those among `dim`. */
  Tensor squeeze(std::int64_t dim) const;

  /**
   * The in-place form of `squeeze`. Removes the dimensions of size one, or only those among `dim`.
   */
  const Tensor& squeeze_(std::int64_t dim) const;

  /** Removes the dimensions of size one, or only those among `dim`. */
  Tensor squeeze(const Ints<1>& dim) const;

  /**
   * The in-place form of `squeeze`. Removes the dimensions of size one, or only those among `dim`.
   */
  const Tensor& squeeze_(const Ints<1>& dim) const;

  /** Inserts a dimension of size one. */
  Tensor unsqueeze(std::int64_t dim) const;

  /** The in-place form of `unsqueeze`. Inserts a dimension of size one. */
  const Tensor& unsqueeze_(std::int64_t dim) const;

  /** Repeats dimensions of size one without copying. A size of -1 stays as it is. */
  Tensor expand(const Ints<1>& size) const;

  /** Expands to the shape of `other`. */
  Tensor expand_as(const Tensor& other) const;

  /** Expands to `size` by the rules of broadcasting. */
  Tensor broadcast_to(const Ints<1>& size) const;

  /** Swaps two dimensions. */
  Tensor transpose(std::int64_t dim0, std::int64_t dim1) const;

  /** The in-place form of `transpose`. Swaps two dimensions. */
  const Tensor& transpose_(std::int64_t dim0, std::int64_t dim1) const;

  /** Swaps two dimensions, under NumPy's argument names. */
  Tensor swapaxes(std::int64_t axis0, std::int64_t axis1) const;

  /** The in-place form of `swapaxes`. Swaps two dimensions, under NumPy's argument names. */
  const Tensor& swapaxes_(std::int64_t axis0, std::int64_t axis1) const;

  /** Transposes a tensor of at most two dimensions. */
  Tensor t() const;

  /** The in-place form of `t`. Transposes a tensor of at most two dimensions. */
  const Tensor& t_() const;

  /** The dimensions in reverse order. */
  Tensor reverse_dims() const;

  /** The conjugate transpose of a matrix. */
  Tensor matrix_H() const;

  /** Swaps the last two dimensions. */
  Tensor mT() const;

  /** Swaps the last two dimensions and conjugates. */
  Tensor adjoint() const;

  /** Puts the dimensions in the order `dims`. */
  Tensor permute(const Ints<1>& dims) const;

  /** Moves dimensions to new positions, and keeps the others in order. */
  Tensor movedim(const Ints<1>& source, const Ints<1>& destination) const;

  /** Moves dimensions to new positions, and keeps the others in order. */
  Tensor movedim(std::int64_t source, std::int64_t destination) const;

  /** The slice at `index` along `dim`, without that dimension. */
  Tensor select(std::int64_t dim, std::int64_t index) const;

  /** The `length` slices along `dim` that begin at `start`. */
  Tensor narrow(std::int64_t dim, std::int64_t start, std::int64_t length) const;

  /** The `length` slices along `dim` that begin at `start`. */
  Tensor narrow(std::int64_t dim, const Tensor& start, std::int64_t length) const;

  /** Python's `start:end:step` along one dimension. */
  Tensor slice(
      std::int64_t dim = 0, std::optional<std::int64_t> start = {},
      std::optional<std::int64_t> end = {}, std::int64_t step = 1) const;

  /** The diagonal across two dimensions, as a new last dimension. */
  Tensor diagonal(std::int64_t offset = 0, std::int64_t dim1 = 0, std::int64_t dim2 = 1) const;

  /** Every window of `size` along `dimension`, `step` apart, as a new last dimension. */
  Tensor unfold(std::int64_t dimension, std::int64_t size, std::int64_t step) const;

  /** Any view of the storage, by its sizes, strides and offset. */
  Tensor as_strided(
      const Ints<1>& size, const Ints<1>& stride,
      std::optional<std::int64_t> storage_offset = {}) const;

  /**
   * The in-place form of `as_strided`. Any view of the storage, by its sizes, strides and offset.
   */
  const Tensor& as_strided_(
      const Ints<1>& size, const Ints<1>& stride,
      std::optional<std::int64_t> storage_offset = {}) const;

  /** Gives each tensor at least one dimension. */
  Tensor atleast_1d() const;

  /** Gives each tensor at least two dimensions. */
  Tensor atleast_2d() const;

  /** Gives each tensor at least three dimensions. */
  Tensor atleast_3d() const;

  /**
   * Cuts along `dim` into pieces of one size, of which the last may be smaller, or of the listed
   * sizes.
   */
  std::vector<Tensor> split(std::int64_t split_size, std::int64_t dim = 0) const;

  /**
   * Cuts along `dim` into pieces of one size, of which the last may be smaller, or of the listed
   * sizes.
   */
  std::vector<Tensor> split(const Ints<1>& split_size, std::int64_t dim = 0) const;

  /** Cuts along `dim` into pieces of the listed sizes. */
  std::vector<Tensor> split_with_sizes(const Ints<1>& split_sizes, std::int64_t dim = 0) const;

  /** Cuts along `dim` into at most `chunks` pieces of equal size, but for the last. */
  std::vector<Tensor> chunk(std::int64_t chunks, std::int64_t dim = 0) const;

  /** Cuts along `dim` into `sections` nearly equal pieces, or at `indices`. */
  std::vector<Tensor> tensor_split(std::int64_t sections, std::int64_t dim = 0) const;

  /** Cuts along `dim` into `sections` nearly equal pieces, or at `indices`. */
  std::vector<Tensor> tensor_split(const Ints<1>& indices, std::int64_t dim = 0) const;

  /** Cuts along `dim` into `sections` nearly equal pieces, or at `indices`. */
  std::vector<Tensor> tensor_split(
      const Tensor& tensor_indices_or_sections, std::int64_t dim = 0) const;

  /** Cuts between columns, into equal `sections` or at `indices`. */
  std::vector<Tensor> hsplit(std::int64_t sections) const;

  /** Cuts between columns, into equal `sections` or at `indices`. */
  std::vector<Tensor> hsplit(const Ints<1>& indices) const;

  /** Cuts between rows, into equal `sections` or at `indices`. */
  std::vector<Tensor> vsplit(std::int64_t sections) const;

  /** Cuts between rows, into equal `sections` or at `indices`. */
  std::vector<Tensor> vsplit(const Ints<1>& indices) const;

  /** Cuts along the third dimension, into equal `sections` or at `indices`. */
  std::vector<Tensor> dsplit(std::int64_t sections) const;

  /** Cuts along the third dimension, into equal `sections` or at `indices`. */
  std::vector<Tensor> dsplit(const Ints<1>& indices) const;

  /** Every slice along `dim`, without that dimension. */
  std::vector<Tensor> unbind(std::int64_t dim = 0) const;

  /** Like `chunk`, but autograd does not track the pieces as views. */
  std::vector<Tensor> unsafe_chunk(std::int64_t chunks, std::int64_t dim = 0) const;

  /** Like `split`, but autograd does not track the pieces as views. */
  std::vector<Tensor> unsafe_split(std::int64_t split_size, std::int64_t dim = 0) const;
};

/** The tensors that one call returned. */
class TensorList : public Handle<opsmith_tensor_list, opsmith_tensor_list_free> {
 public:
  using Handle::Handle;

  /** A list that holds its own reference to each tensor. */
  static TensorList create(const Span<Tensor>& tensors);

  /** How many items the list has. */
  std::int64_t size() const;

  /** A new handle on one item, or NULL where the list has a gap, such as an unused gradient. */
  Tensor get(std::int64_t index) const;
};

/** A counted reference to a random number generator. */
class Generator : public Handle<opsmith_generator, opsmith_generator_free> {
 public:
  using Handle::Handle;

  /** A new generator, with libtorch's fixed first seed. */
  static Generator create(Device device);

  /** The device that the generator serves. */
  Device device() const;

  /** Restarts the generator from a seed, whose bits are read as unsigned. */
  void manual_seed(std::int64_t seed) const;

  /** The bits of the seed from which the generator last started. */
  std::int64_t initial_seed() const;

  /** The generator's whole state, as bytes. */
  Tensor get_state() const;

  /** Restores a state that `generator_get_state` gave. */
  void set_state(const Tensor& state) const;
};

/** One of libtorch's pooled CUDA streams. Freeing the handle leaves the stream running. */
class Stream : public Handle<opsmith_stream, opsmith_stream_free> {
 public:
  using Handle::Handle;

  /** A stream from libtorch's pool. A lower priority runs sooner, and 0 is the usual one. */
  static Stream create(std::int64_t device, std::int64_t priority);

  /** A handle on a `cudaStream_t` that somebody else owns. 0 and 1 are the default stream. */
  static Stream external(std::int64_t address, std::int64_t device);

  /** The stream on which this thread's ops run. */
  static Stream current(std::int64_t device);

  /** The device's default stream. */
  static Stream default_(std::int64_t device);

  /**
   * Makes this thread's ops on the stream's device run on it. The current device stays as it is.
   */
  void set_current() const;

  /** The stream's device. */
  Device device() const;

  /** The stream's priority. */
  std::int64_t priority() const;

  /** The stream as a `cudaStream_t`. The default stream is NULL. */
  void* address() const;

  /** Whether all the stream's work is done. */
  bool query() const;

  /** Waits for all the stream's work. */
  void synchronize() const;

  /** Makes the stream's later work wait for the event. */
  void wait_event(const Event& event) const;

  /** Makes the stream's later work wait for the work that `other` has now. */
  void wait_stream(const Stream& other) const;
};

/** A point in a CUDA stream's work. */
class Event : public Handle<opsmith_event, opsmith_event_free> {
 public:
  using Handle::Handle;

  /** A new event. Waiting for a `blocking` one sleeps, where it would otherwise spin. */
  static Event create(bool enable_timing, bool blocking);

  /** Places the event after the stream's present work. */
  void record(const Stream& stream) const;

  /** Whether the event has been reached. One that was never recorded has. */
  bool query() const;

  /** Waits until the event is reached. */
  void synchronize() const;

  /** The milliseconds between two completed events that have timing. */
  double elapsed_time(const Event& end) const;
};

/** Captured CUDA work that can be replayed. Freeing it abandons a capture in progress. */
class Graph : public Handle<opsmith_graph, opsmith_graph_free> {
 public:
  using Handle::Handle;

  /** An empty graph. */
  static Graph create();

  /**
   * Starts to capture this thread's work on `stream`, which becomes current. Without one it uses
   * the current stream, or a pooled one in place of the default stream. A pool of two zeros is
   * private.
   */
  void capture_begin(
      std::int64_t pool_first, std::int64_t pool_second, CaptureMode mode,
      const Stream& stream) const;

  /** Ends the capture. The earlier stream is current again, even if the capture failed. */
  void capture_end() const;

  /** Runs the captured work on the current stream, with the same memory. */
  void replay() const;

  /** Drops the captured work. */
  void reset() const;

  /** The id of a captured graph's memory pool. */
  std::tuple<std::int64_t, std::int64_t> pool() const;
};

/** One rank's NCCL communicator. */
class Communicator : public Handle<opsmith_communicator, opsmith_communicator_free> {
 public:
  using Handle::Handle;

  /** The communicator's rank, its number of ranks and its device. */
  std::tuple<std::int64_t, std::int64_t, std::int64_t> nccl_describe() const;

  /** Combines each tensor over the ranks, all in one launch. */
  void nccl_all_reduce(const Span<Tensor>& tensors, ReduceOp op, const Stream& stream) const;

  /** The same, where `op` may also be a reduction from `nccl_premul_sum_new`. */
  void nccl_all_reduce_premul(
      const Span<Tensor>& tensors, std::int64_t op, const Stream& stream) const;

  /** Overwrites each tensor with that of rank `root`, all in one launch. */
  void nccl_broadcast(const Span<Tensor>& tensors, std::int64_t root, const Stream& stream) const;

  /** A sum in which this rank's values are first multiplied by `factor`. It needs NCCL 2.11. */
  std::int64_t nccl_premul_sum_new(double factor, DType dtype) const;

  /** Releases a reduction from `nccl_premul_sum_new`. */
  void nccl_premul_sum_free(std::int64_t op) const;

  /** Stops the communicator's collectives for good. Any thread may call it, more than once. */
  void nccl_abort() const;
};

/** The NCCL communicators of several devices in one process. */
class CommunicatorGroup : public Handle<opsmith_communicator_group, opsmith_communicator_group_free> {
 public:
  using Handle::Handle;

  /** How many devices the group has. */
  std::int64_t nccl_group_size() const;

  /** Combines the tensors, of which each device has one. */
  void nccl_group_all_reduce(
      const Span<Tensor>& tensors, ReduceOp op, const Optional<Span<Stream>>& streams) const;

  /** Overwrites each device's tensor with that of rank `root`. */
  void nccl_group_broadcast(
      const Span<Tensor>& tensors, std::int64_t root, const Optional<Span<Stream>>& streams) const;

  /**
   * Takes one rank out of the group, for a thread of its own. The group runs no collective after
   * that.
   */
  Communicator nccl_group_split(std::int64_t rank) const;
};

/** This process's connection to the others of a job. */
class ProcessGroup : public Handle<opsmith_process_group, opsmith_process_group_free> {
 public:
  using Handle::Handle;

  /**
   * Joins a job, and returns when every rank has. Rank 0 serves the job's store at `address`,
   * unless `store_exists` says that a launcher does.
   */
  static ProcessGroup create(
      Backend backend, Text address, std::int64_t port, std::int64_t rank, std::int64_t size,
      double timeout_seconds, bool store_exists);

  /** This process's rank. */
  std::int64_t rank() const;

  /** How many ranks the job has. */
  std::int64_t size() const;

  /**
   * Tells whether the collectives that were started end in that time. If not, the group gives them
   * up and takes no more, and freeing it does not wait. It is for a process that is about to exit.
   */
  bool drain(double patience_seconds) const;

  /** Starts to combine the tensor over the ranks, in place. */
  Work all_reduce(const Tensor& tensor, ReduceOp op) const;

  /** Starts to overwrite the tensor with that of rank `source`. */
  Work broadcast(const Tensor& tensor, std::int64_t source) const;

  /** Starts to copy each rank's tensor into its place in `outputs`. */
  Work all_gather(const Span<Tensor>& outputs, const Tensor& tensor) const;

  /** Starts a collective that ends when every rank has started it. */
  Work barrier() const;

  /**
   * Replaces each parameter's gradient with its mean over the ranks, sending many in each message.
   * A rank that lacks a gradient counts as zero, and one that no rank has stays absent.
   */
  void average_gradients(const Span<Tensor>& parameters, std::int64_t bucket_bytes) const;
};

/** A collective that has been started. */
class Work : public Handle<opsmith_work, opsmith_work_free> {
 public:
  using Handle::Handle;

  /**
   * Waits for the collective and all before it, or for the group's timeout. Their tensors then hold
   * their results. It also reports the failure of an earlier one that nobody waited for.
   */
  void wait() const;

  /** Whether the collective has ended. If it has, this does what `work_wait` does. */
  bool is_completed() const;
};

/**
 * A hook on a tensor's gradient. It keeps nothing alive, and freeing it leaves the hook in place.
 */
class Hook : public Handle<opsmith_hook, opsmith_hook_free> {
 public:
  using Handle::Handle;

  /** Removes the hook and releases its context, unless that has already happened. */
  void remove() const;
};

/** An open weights file, or the shards of one model. Any number of threads may read it at once. */
class Weights : public Handle<opsmith_weights, opsmith_weights_free> {
 public:
  using Handle::Handle;

  /**
   * Opens a safetensors file, a `*.safetensors.index.json`, or a folder that holds either. It reads
   * and checks only the headers. Replacing the files afterwards changes nothing.
   */
  static Weights open(Text path);

  /** The same, with the choice of mapping. Two mapped tensors of one name share their memory. */
  static Weights open_mode(Text path, ReadMode mode);

  /** The same for one safetensors file that is already open. */
  static Weights open_file(const File& file);

  /** The number of tensors. */
  std::int64_t count() const;

  /** The name of one tensor. They are in the order of their names' bytes. */
  std::string name(std::int64_t index) const;

  /** Whether a tensor has this name. */
  bool contains(Text name) const;

  /** A tensor's sizes, without reading it. They are valid until `self` is freed. */
  std::vector<std::int64_t> shape(Text name) const;

  /** A tensor's dtype, without reading it. It is an error if libtorch has no such dtype. */
  DType dtype(Text name) const;

  /** The number of keys in the metadata. */
  std::int64_t metadata_count() const;

  /** One key of the metadata. */
  std::string metadata_key(std::int64_t index) const;

  /** The value of a key. If the metadata lacks it, that is `fallback`, or else an error. */
  std::string metadata(Text key, Text fallback = {}) const;

  /**
   * All of that as JSON: `metadata`, and `tensors` with the `name`, `dtype`, `shape` and `bytes` of
   * each. A dtype that libtorch lacks has the file's own name.
   */
  std::string describe() const;

  /** Reads one tensor to the CPU. It does not verify a checksum. */
  Tensor get(Text name) const;

  /** Reads one tensor straight to a device, through a small buffer. */
  Tensor get_device(Text name, Device device) const;

  /**
   * Reads every tensor, in the order of their names, and verifies any checksum on the way. The list
   * has a gap for a dtype that libtorch lacks.
   */
  std::vector<Tensor> get_all(std::optional<Device> device = {}) const;

  /**
   * Reads a checkpoint through, and fails if its checksum is wrong. A file from another writer has
   * no checksum, and passes.
   */
  void verify() const;
};

/** Averages some parameters' gradients during each backward pass, until it is freed. */
class Reducer : public Handle<opsmith_reducer, opsmith_reducer_free> {
 public:
  using Handle::Handle;

  /**
   * Makes each backward pass that reaches one of the parameters end as `average_gradients` would
   * leave it. Buckets travel while the pass goes on. It does not keep the group alive.
   */
  static Reducer create(
      const ProcessGroup& group, const Span<Tensor>& parameters, std::int64_t bucket_bytes);

  /**
   * Says whether the passes from now on are averaged, or only add to this rank's gradients. It also
   * forgets a pass that failed.
   */
  void prepare(bool averages) const;
};

/** One group of parameters, which it keeps alive, with their settings and their state. */
class Optimizer : public Handle<opsmith_optimizer, opsmith_optimizer_free> {
 public:
  using Handle::Handle;

  /** Stochastic gradient descent, with optional momentum. It also takes sparse gradients. */
  static Optimizer sgd(
      const Span<Tensor>& parameters, double lr = 0.001, double momentum = 0.0,
      double dampening = 0.0, double weight_decay = 0.0, bool nesterov = false,
      bool maximize = false);

  /** Adam. */
  static Optimizer adam(
      const Span<Tensor>& parameters, double lr = 0.001, double beta1 = 0.9, double beta2 = 0.999,
      double eps = 1e-08, double weight_decay = 0.0, bool amsgrad = false, bool maximize = false);

  /** Adam whose weight decay shrinks the parameters directly, apart from the gradient. */
  static Optimizer adamw(
      const Span<Tensor>& parameters, double lr = 0.001, double beta1 = 0.9, double beta2 = 0.999,
      double eps = 1e-08, double weight_decay = 0.01, bool amsgrad = false, bool maximize = false);

  /** RMSprop, which divides each gradient by its recent root mean square. */
  static Optimizer rmsprop(
      const Span<Tensor>& parameters, double lr = 0.01, double alpha = 0.99, double eps = 1e-08,
      double weight_decay = 0.0, double momentum = 0.0, bool centered = false,
      bool maximize = false);

  /** Adadelta, whose steps have the size of its recent ones. */
  static Optimizer adadelta(
      const Span<Tensor>& parameters, double lr = 1.0, double rho = 0.9, double eps = 1e-06,
      double weight_decay = 0.0, bool maximize = false);

  /**
   * Adafactor, which keeps a matrix's mean squares by row and by column. `eps1` defaults to the
   * dtype's epsilon.
   */
  static Optimizer adafactor(
      const Span<Tensor>& parameters, double lr = 0.01, double beta2_decay = -0.8,
      std::optional<double> eps1 = {}, double eps2 = 0.001, double d = 1.0,
      double weight_decay = 0.0, bool maximize = false);

  /**
   * Adagrad, which divides by the root of the sum of all squared gradients. It also takes sparse
   * ones.
   */
  static Optimizer adagrad(
      const Span<Tensor>& parameters, double lr = 0.01, double lr_decay = 0.0,
      double weight_decay = 0.0, double initial_accumulator_value = 0.0, double eps = 1e-10,
      bool maximize = false);

  /** Adam with the largest recent gradient in place of the root mean square. */
  static Optimizer adamax(
      const Span<Tensor>& parameters, double lr = 0.002, double beta1 = 0.9, double beta2 = 0.999,
      double eps = 1e-08, double weight_decay = 0.0, bool maximize = false);

  /** Gradient descent that keeps the mean of the parameters from step `t0` on, as `ax`. */
  static Optimizer asgd(
      const Span<Tensor>& parameters, double lr = 0.01, double lambd = 0.0001, double alpha = 0.75,
      double t0 = 1000000.0, double weight_decay = 0.0, bool maximize = false);

  /**
   * Muon, which orthogonalises the momentum of each matrix. `adjust_lr_fn` is `original` or
   * `match_rms_adamw`.
   */
  static Optimizer muon(
      const Span<Tensor>& parameters, double lr = 0.001, double a = 3.4445, double b = -4.775,
      double c = 2.0315, double weight_decay = 0.1, double momentum = 0.95, bool nesterov = true,
      double eps = 1e-07, std::int64_t ns_steps = 5, Text adjust_lr_fn = {});

  /** Adam with Nesterov's momentum. */
  static Optimizer nadam(
      const Span<Tensor>& parameters, double lr = 0.002, double momentum_decay = 0.004,
      double beta1 = 0.9, double beta2 = 0.999, double eps = 1e-08, double weight_decay = 0.0,
      bool decoupled_weight_decay = false, bool maximize = false);

  /** Adam that uses momentum alone until its variance can be trusted. */
  static Optimizer radam(
      const Span<Tensor>& parameters, double lr = 0.001, double beta1 = 0.9, double beta2 = 0.999,
      double eps = 1e-08, double weight_decay = 0.0, bool decoupled_weight_decay = false,
      bool maximize = false);

  /** Rprop, which grows each element's step while its gradient keeps its sign. */
  static Optimizer rprop(
      const Span<Tensor>& parameters, double lr = 0.01, double eta_minus = 0.5,
      double eta_plus = 1.2, double min_step = 1e-06, double max_step = 50.0,
      bool maximize = false);

  /** Adam for sparse gradients, which changes only the elements that each one has. */
  static Optimizer sparse_adam(
      const Span<Tensor>& parameters, double lr = 0.001, double beta1 = 0.9, double beta2 = 0.999,
      double eps = 1e-08, bool maximize = false);

  /** Updates each parameter that has a gradient. */
  void step() const;

  /** Drops each parameter's gradient, or fills it with zeros. */
  void zero_grad(bool set_to_none = true) const;

  /** Sets the learning rate. */
  void set_lr(double lr) const;

  /**
   * The learning rate, as the float64 tensor that every step reads. It is the same tensor for the
   * optimiser's whole life.
   */
  Tensor lr() const;

  /**
   * A tensor of one parameter's state, such as `step` or `exp_avg`, or NULL until a step has made
   * it. Later steps change it in place.
   */
  Tensor state(std::int64_t index, Text name) const;

  /**
   * Saves the settings and the state atomically, as the checkpoint that Python's `state_dict()`
   * would make.
   */
  void save(Text path) const;

  /**
   * Saves a whole run as one file: a dict with the tensors under `model`, where each is called
   * `model.<name>`, and the optimiser under `optimizer`.
   */
  void save_with_model(Text path, const Texts& names, const Span<Tensor>& tensors) const;

  /**
   * Verifies a checkpoint and takes the settings and the state from it, or from its item `key`.
   * They must be of this kind of optimiser, with one group. On an error nothing is changed.
   */
  void load(const Weights& checkpoint, Text key = {}) const;
};

/**
 * A function with its constants and its state. Threads may run it at once, and take turns if it
 * changes its state.
 */
class Plan : public Handle<opsmith_plan, opsmith_plan_free> {
 public:
  using Handle::Handle;

  /**
   * Reads and checks a plan's file. It refuses an op that is not on the list of allowed ones, so
   * that no file can crash the process.
   */
  static Plan load(Text path, std::optional<Device> device = {});

  /** The same with any op, and with no check of the ops' arguments. */
  static Plan load_trusted(Text path, std::optional<Device> device = {});

  /** A trusted plan from a graph's JSON, which keeps one tensor for each that the graph lists. */
  static Plan from_graph(Text graph, const Span<Tensor>& tensors);

  /** The same with only the allowed ops, and with the checks of `plan_load`. */
  static Plan from_graph_checked(Text graph, const Span<Tensor>& tensors);

  /**
   * Runs it on its tensor arguments, flattened in order, and gives its results in the same way. It
   * fails if a guard does, or if a recorded plan's conditions do not hold.
   */
  std::vector<Tensor> run(const Span<Tensor>& inputs) const;

  /**
   * Saves it with its state as that is now, as atomically as `weights_save` does. `names` and
   * `tensors` name the state of a recorded plan.
   */
  void save(Text path, const Texts& names = {}, const Span<Tensor>& tensors = {}) const;

  /** The same, with the JSON that says how a binding nests the arguments and the results. */
  void save_calling(Text path, const Texts& names, const Span<Tensor>& tensors, Text calling) const;

  /** The number of names in its state. */
  std::int64_t state_count() const;

  /** One of those names. */
  std::string state_name(std::int64_t index) const;

  /** A tensor of its state. Runs read this very tensor, and may change it. */
  Tensor state(Text name) const;

  /**
   * JSON with the `name`, `dtype` and `shape` of its `inputs`, the ranges of their `sizes`, the
   * number of `outputs`, the names of its `state`, and any `calling`.
   */
  std::string describe() const;

  /** What each pass did, and the steps that are left, for people to read. */
  std::string text() const;

  /**
   * Ends the recording, even if it fails. The plan holds for inputs and state of the same shapes,
   * strides and dtypes, in the same grad mode.
   */
  static Plan end(const Recorder& recorder, const Span<Tensor>& outputs, bool optimize = true);

  /**
   * `plan_end` for a call that may be one of a kind, as an optimiser's first is. It also gives the
   * outputs as a replay would, with copies in place of any that later calls would change.
   */
  static std::tuple<Plan, std::vector<Tensor>> trial_end(
      const Recorder& recorder, const Span<Tensor>& outputs, bool optimize);

  /**
   * Compares two recordings, and names their first difference. The number is 0 if there is none, 1
   * if a guard read another value, 3 if they use other state, and otherwise 2.
   */
  std::tuple<std::int64_t, std::string> compare(const Plan& later) const;

  /** Why a recorded plan's conditions do not hold for these inputs. It is empty if they do. */
  std::string misfit(const Span<Tensor>& inputs) const;

  /** Whether a recorded plan changes its state. */
  bool is_mutable() const;

  /**
   * `plan_run` for a recorded plan, with two arrays of tensor handles and so no list to allocate.
   * If a condition or a guard fails, or an op does before anything has changed for good, it gives
   * false and leaves the state and the generators as they were.
   */
  bool replay(void* inputs, std::int64_t count, void* results, std::int64_t room) const;
};

/** A recording of one thread's calls. Freeing it on that thread abandons the recording. */
class Recorder : public Handle<opsmith_recorder, opsmith_recorder_free> {
 public:
  using Handle::Handle;

  /** Ends the recording with no plan, and gives the reason why it was refused, if it was. */
  std::string plan_cancel() const;
};

/** One thread's grad, inference and autocast modes, and its CUDA device and streams. */
class ThreadSettings : public Handle<opsmith_thread_settings, opsmith_thread_settings_free> {
 public:
  using Handle::Handle;

  /** This thread's settings as they are now. */
  static ThreadSettings save();

  /**
   * Puts them back, on the thread that saved them. It fails if a plan's recording has begun or
   * ended since.
   */
  void restore() const;
};

/** A function of n scalars, with whatever has been derived from it so far. */
class Tape : public Handle<opsmith_tape, opsmith_tape_free> {
 public:
  using Handle::Handle;

  /**
   * Its dtype, its numbers of differentiated inputs and of outputs, and how many values it
   * computes.
   */
  std::tuple<DType, std::int64_t, std::int64_t, std::int64_t> describe() const;

  /** How many arguments the recorded function has, the first included. */
  std::int64_t argument_count() const;

  /** The shape of one, which is valid until `recording` is freed. */
  std::vector<std::int64_t> argument_shape(std::int64_t argument) const;

  /** The numbers of the differentiated arguments, which are valid until `recording` is freed. */
  std::vector<std::int64_t> wrt() const;

  /**
   * The same function, differentiated in these arguments instead of the first. Several count as one
   * vector, in the order given. Nothing is recorded or derived a second time.
   */
  Tape with_respect_to(const Ints<1>& arguments) const;

  /**
   * The same tape with a value, or a batch of them, for each argument after the first. It keeps the
   * tensors and reads them at each call, so it sees what is written to them in between.
   */
  Tape bind(const Span<Tensor>& parameters) const;

  /** The outputs. Autograd flows through this, and through every derivative. */
  Tensor forward(const Tensor& x) const;

  /** The values and the gradients of a tape with one output. */
  std::tuple<Tensor, Tensor> gradient(const Tensor& x) const;

  /** The outputs, and the Jacobian times each direction `v`. */
  std::tuple<Tensor, Tensor> jvp(const Tensor& x, const Tensor& v) const;

  /** The outputs, and each row of weights `w` times the Jacobian. */
  std::tuple<Tensor, Tensor> vjp(const Tensor& x, const Tensor& w) const;

  /** The gradients of a tape with one output, and the Hessian times each direction `v`. */
  std::tuple<Tensor, Tensor> hvp(const Tensor& x, const Tensor& v) const;

  /** The first 1 to 16 coefficients of f(x + t v) in t, as [terms, batch, outputs]. */
  Tensor taylor(const Tensor& x, const Tensor& v, std::int64_t terms) const;

  /** The outputs, and the dense Jacobians, as [batch, outputs, n]. */
  std::tuple<Tensor, Tensor> jacobian(const Tensor& x) const;

  /**
   * The values, the gradients and the dense, exactly symmetric Hessians, as [batch, n, n]. They are
   * those of the only output, or of the sum of the outputs times their `weights`.
   */
  std::tuple<Tensor, Tensor, Tensor> hessian(
      const Tensor& x, const Tensor& weights = absent<Tensor>()) const;

  /** At one point, the outputs, and the Jacobian's entries in the order of its pattern. */
  std::tuple<Tensor, Tensor> sparse_jacobian(const Tensor& x) const;

  /**
   * At one point, the value, the gradient, and the Hessian's entries in the order of its pattern.
   */
  std::tuple<Tensor, Tensor, Tensor> sparse_hessian(const Tensor& x) const;

  /** The same for the sum of the outputs times their `weights`. One pattern serves all weights. */
  std::tuple<Tensor, Tensor, Tensor> sparse_weighted_hessian(
      const Tensor& x, const Tensor& weights) const;

  /**
   * The rows and the columns of the entries that can be other than zero, sorted by row and then by
   * column, and a colour for each column. Columns of one colour share no row.
   */
  std::tuple<Tensor, Tensor, Tensor> jacobian_pattern() const;

  /** The same for the whole symmetric Hessian, of any weighted sum of the outputs. */
  std::tuple<Tensor, Tensor, Tensor> hessian_pattern() const;

  /** The tape in its saved format, as uint8. One with bound values is refused. */
  Tensor to_bytes() const;

  /** The tape that `tape_to_bytes` saved. Anything else is refused. */
  static Tape from_bytes(const Tensor& data);

  /** The same, from a file. */
  static Tape load(Text path);
};

/** A tape that is being recorded, by one thread at a time. */
class TapeBuilder : public Handle<opsmith_tape_builder, opsmith_tape_builder_free> {
 public:
  using Handle::Handle;

  /**
   * Starts a float32 or float64 tape whose points have this shape. Its values are numbered, and the
   * first n are the inputs.
   */
  static TapeBuilder create(DType dtype, const Ints<1>& shape);

  /** Adds an argument of this shape. Its elements are the values from this number on. */
  std::int64_t argument(const Ints<1>& shape) const;

  /** The number of a value that is this constant, rounded to the tape's dtype. */
  std::int64_t constant(double value) const;

  /** The number of the operation's result. Equal expressions share one. */
  std::int64_t apply(Opcode opcode, const Ints<1>& operands) const;

  /**
   * Records what a call of another tape computes, in the builder's dtype. The tensors have the
   * shapes of that call, but hold the numbers of values, as int64. `along` is the direction or the
   * weights, and only `taylor` reads `terms`. Values that are bound to the tape are not used.
   */
  std::vector<Tensor> call(
      const Tape& recording, TapeMode mode, const Tensor& x,
      const Tensor& along = absent<Tensor>(), const Span<Tensor>& parameters = {},
      std::int64_t terms = 1) const;

  /**
   * The tape that gives these values. A scalar one has one output, and its results no axis for it.
   */
  Tape finish(const Ints<1>& outputs, bool is_scalar = false) const;
};

/** A file that is open for reading tensors. */
class File : public Handle<opsmith_file, opsmith_file_free> {
 public:
  using Handle::Handle;

  /**
   * A regular file that the caller has open, and may then close. `name` is what errors call it.
   */
  static File from_descriptor(std::int64_t descriptor, Text name, ReadMode mode);

  /**
   * The vector of `count` little-endian elements that starts at byte `offset`. With `crc32`, it is
   * an error if its bytes have another CRC-32.
   */
  Tensor read(
      std::int64_t offset, std::int64_t count, DType dtype,
      std::optional<Device> device = {}, std::optional<std::int64_t> crc32 = {}) const;
};

}  // namespace cpp
}  // namespace opsmith

namespace opsmith {
inline namespace cpp {
namespace executorch {

class Source;
class Program;
class NamedData;
class Metadata;
class Method;
class Arena;
class Profiler;
class Value;
class TensorLayout;

/** Where the bytes of a program or of named data come from. */
class Source : public Handle<opsmith_executorch_source, opsmith_executorch_source_free> {
 public:
  using Handle::Handle;

  /** A copy of the bytes. */
  static Source from_bytes(void* data, std::int64_t size);

  /**
   * The caller's bytes, aligned to 16, with no copy. They must not change until `deleter` is
   * called, which a failed call does not do.
   */
  static Source from_memory(
      void* data, std::int64_t size, opsmith_deleter deleter = {}, void* context = {});

  /** A file, which stays open and must not change. */
  static Source from_file(Text path, LoadMode mode = LoadMode::File);

  /** Whether it starts as a program of a version that this runtime reads. */
  HeaderStatus header() const;
};

/** A loaded .pte file. It keeps its source alive. */
class Program : public Handle<opsmith_executorch_program, opsmith_executorch_program_free> {
 public:
  using Handle::Handle;

  /** Loads a program. Every index in it is checked at both levels. */
  static Program load(const Source& source, Verification verification = Verification::Full);

  /** The methods' names, as a tuple of strings. */
  Value method_names() const;

  /** Describes a method. */
  Metadata metadata(Text name) const;

  /** The named data inside the program, if it has any. */
  NamedData named_data() const;
};

/** Tensors and blobs by key, from a .ptd file or from inside a program. */
class NamedData : public Handle<opsmith_executorch_named_data, opsmith_executorch_named_data_free> {
 public:
  using Handle::Handle;

  /** Loads a .ptd file. */
  static NamedData load(const Source& source);

  /** The keys, as a tuple of strings. */
  Value keys() const;

  /** The layout of the tensor at a key, or nothing for a blob. */
  TensorLayout layout(Text key) const;

  /** A copy of the tensor at a key. A blob comes as uint8. */
  Value get(Text key) const;
};

/** What a method takes, gives and needs. It is known without loading the method. */
class Metadata : public Handle<opsmith_executorch_metadata, opsmith_executorch_metadata_free> {
 public:
  using Handle::Handle;

  /** How many inputs, outputs or attributes the method has. */
  std::int64_t count(Role role) const;

  /** One of them. A dynamic tensor's layout gives its largest sizes. */
  std::tuple<Tag, TensorLayout> value(Role role, std::int64_t index) const;

  /**
   * How the inputs or the outputs nest, as the exporter wrote it: PyTorch's JSON for a pytree, or
   * empty text.
   */
  std::string structure(Role role) const;

  /** The bytes of each planned buffer. They live as long as the metadata. */
  std::vector<std::int64_t> planned_sizes() const;

  /** The back ends that the method delegates to, as a tuple of strings. */
  Value backends() const;

  /** Whether the method has tensors that are kept in a .ptd file. */
  bool needs_data() const;
};

/**
 * A loaded method, with its state. It keeps alive all that it was loaded with. Calls from several
 * threads take turns.
 */
class Method : public Handle<opsmith_executorch_method, opsmith_executorch_method_free> {
 public:
  using Handle::Handle;

  /**
   * Loads a method. Memory that is not given is sized and allocated for this method alone, but for
   * buffers that were exported as shared, which are the program's. Methods that share those, an
   * arena or a profiler take turns, and those that share planned memory share their state.
   */
  static Method load(
      const Program& program, Text name, const NamedData& data = absent<NamedData>(),
      const Profiler& profiler = absent<Profiler>(), const Arena& method_memory = absent<Arena>(),
      const Span<Arena>& planned_memory = {}, const Arena& temporary_memory = absent<Arena>());

  /** Runs the method on these inputs, in one turn. It gives a tuple of copies of the outputs. */
  Value run(const Span<Value>& inputs) const;

  /** Checks an input, and keeps a copy of it for every later `method_execute`. */
  void set_input(std::int64_t index, const Value& value) const;

  /** Runs the method on the inputs that were set. */
  void execute() const;

  /** An output of the last `method_execute`. Later calls do not change it. */
  Value output(std::int64_t index) const;

  /** A copy of a named buffer or parameter, as it is now. */
  Value attribute(Text name) const;

  /** Overwrites a named, mutable buffer with a tensor of its element type and shape. */
  void set_attribute(Text name, const Value& value) const;
};

/** A buffer that serves methods as their method, planned or temporary memory. */
class Arena : public Handle<opsmith_executorch_arena, opsmith_executorch_arena_free> {
 public:
  using Handle::Handle;

  /** An arena of its own memory. */
  static Arena create(std::int64_t size);

  /**
   * An arena over the caller's buffer, aligned to 16, which it fills with zeros. Arenas that
   * overlap cannot be in use at once. A failed call does not call `deleter`.
   */
  static Arena from_memory(
      void* data, std::int64_t size, opsmith_deleter deleter = {}, void* context = {});

  /**
   * Takes bytes from an arena, as a method does from its method memory. They last as long as the
   * arena.
   */
  void* allocate(std::int64_t size, std::int64_t alignment = 16) const;

  /** The bytes that have been taken from the arena, and its size. */
  std::tuple<std::int64_t, std::int64_t> usage() const;
};

/** Collects the events of the methods that are loaded with it. */
class Profiler : public Handle<opsmith_executorch_profiler, opsmith_executorch_profiler_free> {
 public:
  using Handle::Handle;

  /** A profiler that grows as it must, or that keeps to an arena of over 131,520 bytes. */
  static Profiler create(const Arena& memory = absent<Arena>());

  /**
   * The events so far as an ETDump in a uint8 tensor, which is empty if there were none. It then
   * starts again.
   */
  Value take() const;
};

/** An input or an output. It never changes. */
class Value : public Handle<opsmith_executorch_value, opsmith_executorch_value_free> {
 public:
  using Handle::Handle;

  /** The value that holds nothing. */
  static Value none();

  /** A boolean. */
  static Value from_bool(bool value);

  /** An integer. */
  static Value from_int(std::int64_t value);

  /** A double. */
  static Value from_double(double value);

  /** A copy of the text. */
  static Value from_string(Text value);

  /** A list, whose items must suit its tag. */
  static Value from_list(Tag tag, const Span<Value>& items);

  /**
   * A tensor over the caller's memory, which must outlive the value. Strides count elements and may
   * be negative or 0. With none, it is row-major.
   */
  static Value from_tensor(
      ElementType element, const Ints<1>& sizes, const Ints<1>& strides, void* data);

  /** A tensor with a copy of `count` elements in row-major order. */
  static Value from_array(
      void* data, std::int64_t count, ElementType element, const Ints<1>& sizes);

  /**
   * Copies a tensor's elements, in row-major order, into an array of just that many and that type.
   */
  void to_array(void* data, std::int64_t count, ElementType element) const;

  /** The same value with memory of its own, which the caller may write to. */
  Value copy() const;

  /** What the value holds. */
  Tag tag() const;

  /** The boolean. Like the other readers, it fails for a value of another tag. */
  bool bool_() const;

  /** The integer. */
  std::int64_t int_() const;

  /** The double. */
  double double_() const;

  /** The text. */
  std::string string() const;

  /** How many items a list has. */
  std::int64_t length() const;

  /** One item of a list. */
  Value item(std::int64_t index) const;

  /** A tensor's parts, which live as long as the value. */
  std::tuple<ElementType, std::vector<std::int64_t>, std::vector<std::int64_t>, void*> tensor() const;

  /** A tensor's layout. */
  TensorLayout layout() const;
};

/** A tensor's element type, sizes and order in memory. */
class TensorLayout : public Handle<opsmith_executorch_layout, opsmith_executorch_layout_free> {
 public:
  using Handle::Handle;

  /** The dense layout whose dimensions lie in that order, the outermost first. */
  static TensorLayout from_dim_order(
      ElementType element, const Ints<1>& sizes, const Ints<1>& dim_order);

  /** The layout with those strides. Its dim order sorts them, the largest first. */
  static TensorLayout from_strides(
      ElementType element, const Ints<1>& sizes, const Ints<1>& strides);

  /** The element type, sizes, strides and dim order. They live as long as the layout. */
  std::tuple<ElementType, std::vector<std::int64_t>, std::vector<std::int64_t>, std::vector<std::int64_t>> shape() const;

  /** The number of elements, the bytes of one, and the bytes of all. */
  std::tuple<std::int64_t, std::int64_t, std::int64_t> size() const;

  /**
   * Whether the strides are dense in the dim order, whether the memory is planned, whether the
   * shape is dynamic, and an attribute's name.
   */
  std::tuple<bool, bool, bool, std::string> traits() const;

  /** How many elements from the start the element at a coordinate lies. */
  std::int64_t offset(const Ints<1>& coordinate) const;
};

}  // namespace executorch
}  // namespace cpp
}  // namespace opsmith
