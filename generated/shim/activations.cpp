// Generated from the registry. Do not edit.
#include <opsmith/activations.h>

#include "abi/shim.h"
#include "ATen/ops/alpha_dropout.h"
#include "ATen/ops/celu.h"
#include "ATen/ops/dropout.h"
#include "ATen/ops/elu.h"
#include "ATen/ops/feature_alpha_dropout.h"
#include "ATen/ops/feature_dropout.h"
#include "ATen/ops/gelu.h"
#include "ATen/ops/glu.h"
#include "ATen/ops/hardshrink.h"
#include "ATen/ops/hardsigmoid.h"
#include "ATen/ops/hardswish.h"
#include "ATen/ops/hardtanh.h"
#include "ATen/ops/leaky_relu.h"
#include "ATen/ops/log_sigmoid.h"
#include "ATen/ops/mish.h"
#include "ATen/ops/prelu.h"
#include "ATen/ops/relu.h"
#include "ATen/ops/relu6.h"
#include "ATen/ops/rrelu.h"
#include "ATen/ops/selu.h"
#include "ATen/ops/sigmoid.h"
#include "ATen/ops/silu.h"
#include "ATen/ops/softmax.h"
#include "ATen/ops/softplus.h"
#include "ATen/ops/softshrink.h"
#include "ATen/ops/threshold.h"
#include "direct/elementwise.h"
#include "direct/numerics.h"
#include "ops/out.h"

using namespace opsmith;

opsmith_error* opsmith_relu(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  const auto formula = [](auto self) { return self < 0 ? 0 : self; };
  if (direct::map(c_result, formula, self)) return nullptr;
  route_warnings();
  deliver(Output{c_result, from_tensor(at::relu(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_relu_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  const auto formula = [](auto self) { return self < 0 ? 0 : self; };
  if (direct::update(formula, self)) return nullptr;
  route_warnings();
  self.relu_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_relu6(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::relu6(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_relu6_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  at::relu6_(self);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_leaky_relu(
    const opsmith_tensor* c_self, opsmith_scalar c_negative_slope, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto negative_slope = to_scalar(c_negative_slope, "negative_slope");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::leaky_relu(self, negative_slope))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_leaky_relu_(opsmith_tensor* c_self, opsmith_scalar c_negative_slope) try {
  auto self = to_tensor(c_self, "self");
  const auto negative_slope = to_scalar(c_negative_slope, "negative_slope");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  at::leaky_relu_(self, negative_slope);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_prelu(
    const opsmith_tensor* c_self, const opsmith_tensor* c_weight, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto weight = to_tensor(c_weight, "weight");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_weight),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::prelu(self, weight))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_rrelu(
    const opsmith_tensor* c_self, opsmith_scalar c_lower, opsmith_scalar c_upper,
    bool c_training, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto lower = to_scalar(c_lower, "lower");
  const auto upper = to_scalar(c_upper, "upper");
  const auto training = to_bool(c_training, "training");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::rrelu(self, lower, upper, training))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_rrelu_(
    opsmith_tensor* c_self, opsmith_scalar c_lower, opsmith_scalar c_upper, bool c_training) try {
  auto self = to_tensor(c_self, "self");
  const auto lower = to_scalar(c_lower, "lower");
  const auto upper = to_scalar(c_upper, "upper");
  const auto training = to_bool(c_training, "training");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  at::rrelu_(self, lower, upper, training);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_elu(
    const opsmith_tensor* c_self, opsmith_scalar c_alpha, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto alpha = to_scalar(c_alpha, "alpha");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::elu(self, alpha))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_elu_(opsmith_tensor* c_self, opsmith_scalar c_alpha) try {
  auto self = to_tensor(c_self, "self");
  const auto alpha = to_scalar(c_alpha, "alpha");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  at::elu_(self, alpha);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_celu(
    const opsmith_tensor* c_self, opsmith_scalar c_alpha, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto alpha = to_scalar(c_alpha, "alpha");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::celu(self, alpha))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_celu_(opsmith_tensor* c_self, opsmith_scalar c_alpha) try {
  auto self = to_tensor(c_self, "self");
  const auto alpha = to_scalar(c_alpha, "alpha");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  at::celu_(self, alpha);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_selu(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::selu(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_selu_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  at::selu_(self);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_gelu(
    const opsmith_tensor* c_self, const char* c_approximate, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto approximate = to_str(c_approximate, "approximate");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::gelu(self, approximate))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_silu(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::silu(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_silu_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  at::silu_(self);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_mish(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::mish(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_mish_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  at::mish_(self);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sigmoid(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::sigmoid(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sigmoid_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.sigmoid_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sigmoid_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::sigmoid_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_log_sigmoid(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::log_sigmoid(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_hardsigmoid(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::hardsigmoid(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_hardsigmoid_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  at::hardsigmoid_(self);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_hardswish(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::hardswish(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_hardswish_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  at::hardswish_(self);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_hardtanh(
    const opsmith_tensor* c_self, opsmith_scalar c_min_val, opsmith_scalar c_max_val,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto min_val = to_scalar(c_min_val, "min_val");
  const auto max_val = to_scalar(c_max_val, "max_val");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  TORCH_CHECK_VALUE(min_val.toDouble() <= max_val.toDouble(), "min_val exceeds max_val");
  deliver(Output{c_result, from_tensor(at::hardtanh(self, min_val, max_val))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_hardtanh_(
    opsmith_tensor* c_self, opsmith_scalar c_min_val, opsmith_scalar c_max_val) try {
  auto self = to_tensor(c_self, "self");
  const auto min_val = to_scalar(c_min_val, "min_val");
  const auto max_val = to_scalar(c_max_val, "max_val");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  TORCH_CHECK_VALUE(min_val.toDouble() <= max_val.toDouble(), "min_val exceeds max_val");
  at::hardtanh_(self, min_val, max_val);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_softplus(
    const opsmith_tensor* c_self, opsmith_scalar c_beta, opsmith_scalar c_threshold,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto beta = to_scalar(c_beta, "beta");
  const auto threshold = to_scalar(c_threshold, "threshold");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::softplus(self, beta, threshold))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_softsign(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.div(self.abs().add(1)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_hardshrink(
    const opsmith_tensor* c_self, opsmith_scalar c_lambd, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto lambd = to_scalar(c_lambd, "lambd");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::hardshrink(self, lambd))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_softshrink(
    const opsmith_tensor* c_self, opsmith_scalar c_lambd, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto lambd = to_scalar(c_lambd, "lambd");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::softshrink(self, lambd))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tanhshrink(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.sub(self.tanh()))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_threshold(
    const opsmith_tensor* c_self, opsmith_scalar c_threshold, opsmith_scalar c_value,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto threshold = to_scalar(c_threshold, "threshold");
  const auto value = to_scalar(c_value, "value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::threshold(self, threshold, value))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_threshold_(
    opsmith_tensor* c_self, opsmith_scalar c_threshold, opsmith_scalar c_value) try {
  auto self = to_tensor(c_self, "self");
  const auto threshold = to_scalar(c_threshold, "threshold");
  const auto value = to_scalar(c_value, "value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  at::threshold_(self, threshold, value);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_glu(
    const opsmith_tensor* c_self, int64_t c_dim, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::glu(self, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_softmax(
    const opsmith_tensor* c_self, int64_t c_dim, const opsmith_dtype* c_dtype,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(direct::softmax(self, dim, dtype))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_log_softmax(
    const opsmith_tensor* c_self, int64_t c_dim, const opsmith_dtype* c_dtype,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(direct::log_softmax(self, dim, dtype))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_softmin(
    const opsmith_tensor* c_self, int64_t c_dim, const opsmith_dtype* c_dtype,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::softmax(self.neg(), dim, dtype))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_dropout(
    const opsmith_tensor* c_self, double c_p, bool c_training, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto p = to_float(c_p, "p");
  const auto training = to_bool(c_training, "training");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  TORCH_CHECK_VALUE(p >= 0 && p <= 1, "p must be from 0 to 1, not ", p);
  deliver(Output{c_result, from_tensor(at::dropout(self, p, training))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_dropout_(opsmith_tensor* c_self, double c_p, bool c_training) try {
  auto self = to_tensor(c_self, "self");
  const auto p = to_float(c_p, "p");
  const auto training = to_bool(c_training, "training");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  TORCH_CHECK_VALUE(p >= 0 && p <= 1, "p must be from 0 to 1, not ", p);
  at::dropout_(self, p, training);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_feature_dropout(
    const opsmith_tensor* c_self, double c_p, bool c_training, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto p = to_float(c_p, "p");
  const auto training = to_bool(c_training, "training");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  TORCH_CHECK_VALUE(p >= 0 && p <= 1, "p must be from 0 to 1, not ", p);
  deliver(Output{c_result, from_tensor(at::feature_dropout(self, p, training))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_feature_dropout_(opsmith_tensor* c_self, double c_p, bool c_training) try {
  auto self = to_tensor(c_self, "self");
  const auto p = to_float(c_p, "p");
  const auto training = to_bool(c_training, "training");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  TORCH_CHECK_VALUE(p >= 0 && p <= 1, "p must be from 0 to 1, not ", p);
  at::feature_dropout_(self, p, training);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_alpha_dropout(
    const opsmith_tensor* c_self, double c_p, bool c_training, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto p = to_float(c_p, "p");
  const auto training = to_bool(c_training, "training");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  TORCH_CHECK_VALUE(p >= 0 && p <= 1, "p must be from 0 to 1, not ", p);
  deliver(Output{c_result, from_tensor(at::alpha_dropout(self, p, training))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_alpha_dropout_(opsmith_tensor* c_self, double c_p, bool c_training) try {
  auto self = to_tensor(c_self, "self");
  const auto p = to_float(c_p, "p");
  const auto training = to_bool(c_training, "training");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  TORCH_CHECK_VALUE(p >= 0 && p <= 1, "p must be from 0 to 1, not ", p);
  at::alpha_dropout_(self, p, training);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_feature_alpha_dropout(
    const opsmith_tensor* c_self, double c_p, bool c_training, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto p = to_float(c_p, "p");
  const auto training = to_bool(c_training, "training");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  TORCH_CHECK_VALUE(p >= 0 && p <= 1, "p must be from 0 to 1, not ", p);
  deliver(Output{c_result, from_tensor(at::feature_alpha_dropout(self, p, training))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_feature_alpha_dropout_(
    opsmith_tensor* c_self, double c_p, bool c_training) try {
  auto self = to_tensor(c_self, "self");
  const auto p = to_float(c_p, "p");
  const auto training = to_bool(c_training, "training");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  TORCH_CHECK_VALUE(p >= 0 && p <= 1, "p must be from 0 to 1, not ", p);
  at::feature_alpha_dropout_(self, p, training);
  return nullptr;
} catch (...) {
  return current_error();
}
