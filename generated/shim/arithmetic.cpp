// Generated from the registry. Do not edit.
#include <opsmith/arithmetic.h>

#include "abi/shim.h"
#include "ATen/ops/abs.h"
#include "ATen/ops/addcdiv.h"
#include "ATen/ops/addcmul.h"
#include "ATen/ops/ceil.h"
#include "ATen/ops/clamp.h"
#include "ATen/ops/clamp_max.h"
#include "ATen/ops/clamp_min.h"
#include "ATen/ops/copysign.h"
#include "ATen/ops/div.h"
#include "ATen/ops/float_power.h"
#include "ATen/ops/floor.h"
#include "ATen/ops/floor_divide.h"
#include "ATen/ops/fmax.h"
#include "ATen/ops/fmin.h"
#include "ATen/ops/fmod.h"
#include "ATen/ops/frac.h"
#include "ATen/ops/frexp.h"
#include "ATen/ops/gcd.h"
#include "ATen/ops/heaviside.h"
#include "ATen/ops/hypot.h"
#include "ATen/ops/lcm.h"
#include "ATen/ops/ldexp.h"
#include "ATen/ops/lerp.h"
#include "ATen/ops/maximum.h"
#include "ATen/ops/minimum.h"
#include "ATen/ops/mul.h"
#include "ATen/ops/nan_to_num.h"
#include "ATen/ops/neg.h"
#include "ATen/ops/nextafter.h"
#include "ATen/ops/positive.h"
#include "ATen/ops/pow.h"
#include "ATen/ops/reciprocal.h"
#include "ATen/ops/remainder.h"
#include "ATen/ops/round.h"
#include "ATen/ops/rsqrt.h"
#include "ATen/ops/sgn.h"
#include "ATen/ops/sign.h"
#include "ATen/ops/signbit.h"
#include "ATen/ops/square.h"
#include "ATen/ops/trunc.h"
#include "direct/elementwise.h"
#include "direct/numerics.h"
#include "ops/arithmetic.h"
#include "ops/guards.h"
#include "ops/out.h"

using namespace opsmith;

opsmith_error* opsmith_add(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_scalar c_alpha,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  const auto alpha = to_scalar(c_alpha, "alpha");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  const auto formula = [](auto self, auto other) { return self + other; };
  if (direct::is(alpha, 1) && direct::map(c_result, formula, self, other)) return nullptr;
  route_warnings();
  deliver(Output{c_result, from_tensor(native::add(self, other, alpha))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_add_(
    opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_scalar c_alpha) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  const auto alpha = to_scalar(c_alpha, "alpha");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_other)});
  const auto formula = [](auto self, auto other) { return self + other; };
  if (direct::is(alpha, 1) && direct::update(formula, self, other)) return nullptr;
  route_warnings();
  native::add_(self, other, alpha);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_add_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_scalar c_alpha,
    opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  const auto alpha = to_scalar(c_alpha, "alpha");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, other});
  native::add_outf(self, other, alpha, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_add_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_other, opsmith_scalar c_alpha,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  const auto alpha = to_scalar(c_alpha, "alpha");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  const auto formula = [](auto self, auto other) { return self + other; };
  if (direct::is(alpha, 1) && direct::map(c_result, formula, self, other)) return nullptr;
  route_warnings();
  deliver(Output{c_result, from_tensor(native::add(self, other, alpha))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_add_scalar_(
    opsmith_tensor* c_self, opsmith_scalar c_other, opsmith_scalar c_alpha) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  const auto alpha = to_scalar(c_alpha, "alpha");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  const auto formula = [](auto self, auto other) { return self + other; };
  if (direct::is(alpha, 1) && direct::update(formula, self, other)) return nullptr;
  route_warnings();
  native::add_(self, other, alpha);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sub(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_scalar c_alpha,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  const auto alpha = to_scalar(c_alpha, "alpha");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  const auto formula = [](auto self, auto other) { return self - other; };
  if (direct::is(alpha, 1) && direct::map(c_result, formula, self, other)) return nullptr;
  route_warnings();
  deliver(Output{c_result, from_tensor(native::sub(self, other, alpha))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sub_(
    opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_scalar c_alpha) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  const auto alpha = to_scalar(c_alpha, "alpha");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_other)});
  const auto formula = [](auto self, auto other) { return self - other; };
  if (direct::is(alpha, 1) && direct::update(formula, self, other)) return nullptr;
  route_warnings();
  native::sub_(self, other, alpha);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sub_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_scalar c_alpha,
    opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  const auto alpha = to_scalar(c_alpha, "alpha");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, other});
  native::sub_outf(self, other, alpha, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sub_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_other, opsmith_scalar c_alpha,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  const auto alpha = to_scalar(c_alpha, "alpha");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  const auto formula = [](auto self, auto other) { return self - other; };
  if (direct::is(alpha, 1) && direct::map(c_result, formula, self, other)) return nullptr;
  route_warnings();
  deliver(Output{c_result, from_tensor(native::sub(self, other, alpha))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sub_scalar_(
    opsmith_tensor* c_self, opsmith_scalar c_other, opsmith_scalar c_alpha) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  const auto alpha = to_scalar(c_alpha, "alpha");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  const auto formula = [](auto self, auto other) { return self - other; };
  if (direct::is(alpha, 1) && direct::update(formula, self, other)) return nullptr;
  route_warnings();
  native::sub_(self, other, alpha);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_rsub(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_scalar c_alpha,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  const auto alpha = to_scalar(c_alpha, "alpha");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(native::rsub(self, other, alpha))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_rsub_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_other, opsmith_scalar c_alpha,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  const auto alpha = to_scalar(c_alpha, "alpha");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  const auto formula = [](auto self, auto other) { return other - self; };
  if (direct::is(alpha, 1) && direct::map(c_result, formula, self, other)) return nullptr;
  route_warnings();
  deliver(Output{c_result, from_tensor(native::rsub(self, other, alpha))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_mul(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  const auto formula = [](auto self, auto other) { return self * other; };
  if (direct::map(c_result, formula, self, other)) return nullptr;
  route_warnings();
  deliver(Output{c_result, from_tensor(at::mul(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_mul_(opsmith_tensor* c_self, const opsmith_tensor* c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_other)});
  const auto formula = [](auto self, auto other) { return self * other; };
  if (direct::update(formula, self, other)) return nullptr;
  route_warnings();
  self.mul_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_mul_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, other});
  at::mul_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_mul_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  const auto formula = [](auto self, auto other) { return self * other; };
  if (direct::map(c_result, formula, self, other)) return nullptr;
  route_warnings();
  deliver(Output{c_result, from_tensor(native::mul(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_mul_scalar_(opsmith_tensor* c_self, opsmith_scalar c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  const auto formula = [](auto self, auto other) { return self * other; };
  if (direct::update(formula, self, other)) return nullptr;
  route_warnings();
  native::mul_(self, other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_div(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  const auto formula = [](auto self, auto other) { return self / other; };
  if (direct::map(c_result, formula, self, other)) return nullptr;
  route_warnings();
  deliver(Output{c_result, from_tensor(at::div(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_div_(opsmith_tensor* c_self, const opsmith_tensor* c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_other)});
  const auto formula = [](auto self, auto other) { return self / other; };
  if (direct::update(formula, self, other)) return nullptr;
  route_warnings();
  self.div_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_div_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, other});
  at::div_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_div_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  const auto formula = [](auto self, auto other) { return self / other; };
  if (direct::map(c_result, formula, self, other)) return nullptr;
  route_warnings();
  deliver(Output{c_result, from_tensor(native::div(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_div_scalar_(opsmith_tensor* c_self, opsmith_scalar c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  const auto formula = [](auto self, auto other) { return self / other; };
  if (direct::update(formula, self, other)) return nullptr;
  route_warnings();
  native::div_(self, other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_div_mode(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, const char* c_rounding_mode,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  const auto rounding_mode = nullable<std::string_view, to_str>(c_rounding_mode, "rounding_mode");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  native::check_division(self, other, rounding_mode);
  deliver(Output{c_result, from_tensor(at::div(self, other, rounding_mode))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_div_mode_(
    opsmith_tensor* c_self, const opsmith_tensor* c_other, const char* c_rounding_mode) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  const auto rounding_mode = nullable<std::string_view, to_str>(c_rounding_mode, "rounding_mode");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_other)});
  route_warnings();
  native::check_division(self, other, rounding_mode);
  self.div_(other, rounding_mode);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_div_mode_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, const char* c_rounding_mode,
    opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  const auto rounding_mode = nullable<std::string_view, to_str>(c_rounding_mode, "rounding_mode");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::check_division(self, other, rounding_mode);
  native::prepare_elementwise_out(out, {self, other});
  at::div_outf(self, other, rounding_mode, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_rdiv(
    const opsmith_tensor* c_self, opsmith_scalar c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  const auto formula = [](auto self, auto other) { return 1 / self * other; };
  if (direct::map(c_result, formula, self, other)) return nullptr;
  route_warnings();
  deliver(Output{c_result, from_tensor(native::mul(self.reciprocal(), other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_rdiv_tensor(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.reciprocal().mul(other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_floor_divide(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::floor_divide(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_floor_divide_(opsmith_tensor* c_self, const opsmith_tensor* c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_other)});
  route_warnings();
  self.floor_divide_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_floor_divide_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, other});
  at::floor_divide_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fmod(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::fmod(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fmod_(opsmith_tensor* c_self, const opsmith_tensor* c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_other)});
  route_warnings();
  self.fmod_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fmod_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, other});
  at::fmod_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fmod_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::fmod(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fmod_scalar_(opsmith_tensor* c_self, opsmith_scalar c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.fmod_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_remainder(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::remainder(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_remainder_(opsmith_tensor* c_self, const opsmith_tensor* c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_other)});
  route_warnings();
  self.remainder_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_remainder_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, other});
  at::remainder_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_remainder_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::remainder(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_remainder_scalar_(opsmith_tensor* c_self, opsmith_scalar c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.remainder_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_remainder_scalar_tensor(
    opsmith_scalar c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_scalar(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_other), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::remainder(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_neg(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  const auto formula = [](auto self) { return -self; };
  if (direct::map(c_result, formula, self)) return nullptr;
  route_warnings();
  deliver(Output{c_result, from_tensor(at::neg(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_neg_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  const auto formula = [](auto self) { return -self; };
  if (direct::update(formula, self)) return nullptr;
  route_warnings();
  self.neg_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_neg_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::neg_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_positive(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::positive(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_abs(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  const auto formula = [](auto self) { return std::abs(self); };
  if (direct::map(c_result, formula, self)) return nullptr;
  route_warnings();
  deliver(Output{c_result, from_tensor(at::abs(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_abs_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  const auto formula = [](auto self) { return std::abs(self); };
  if (direct::update(formula, self)) return nullptr;
  route_warnings();
  self.abs_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_abs_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::abs_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sign(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::sign(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sign_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.sign_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sign_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::sign_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sgn(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::sgn(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sgn_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.sgn_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sgn_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::sgn_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_signbit(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::signbit(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_signbit_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::signbit_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_copysign(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::copysign(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_copysign_(opsmith_tensor* c_self, const opsmith_tensor* c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_other)});
  route_warnings();
  self.copysign_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_copysign_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, other});
  at::copysign_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_copysign_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::copysign(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_copysign_scalar_(opsmith_tensor* c_self, opsmith_scalar c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.copysign_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_reciprocal(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::reciprocal(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_reciprocal_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.reciprocal_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_reciprocal_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::reciprocal_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_square(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::square(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_square_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.square_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_square_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::square_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sqrt(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(direct::sqrt(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sqrt_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  direct::sqrt_(self);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sqrt_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  direct::sqrt_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_rsqrt(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::rsqrt(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_rsqrt_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.rsqrt_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_rsqrt_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::rsqrt_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_pow(
    const opsmith_tensor* c_self, const opsmith_tensor* c_exponent, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto exponent = to_tensor(c_exponent, "exponent");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_exponent),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::pow(self, exponent))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_pow_(opsmith_tensor* c_self, const opsmith_tensor* c_exponent) try {
  auto self = to_tensor(c_self, "self");
  const auto exponent = to_tensor(c_exponent, "exponent");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_exponent)});
  route_warnings();
  self.pow_(exponent);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_pow_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_exponent, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto exponent = to_tensor(c_exponent, "exponent");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_exponent),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, exponent});
  at::pow_outf(self, exponent, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_pow_scalar_base(
    opsmith_scalar c_self, const opsmith_tensor* c_exponent, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_scalar(c_self, "self");
  const auto exponent = to_tensor(c_exponent, "exponent");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_exponent), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::pow(self, exponent))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_pow_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_exponent, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto exponent = to_scalar(c_exponent, "exponent");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::pow(self, exponent))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_pow_scalar_(opsmith_tensor* c_self, opsmith_scalar c_exponent) try {
  auto self = to_tensor(c_self, "self");
  const auto exponent = to_scalar(c_exponent, "exponent");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.pow_(exponent);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_float_power(
    const opsmith_tensor* c_self, const opsmith_tensor* c_exponent, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto exponent = to_tensor(c_exponent, "exponent");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_exponent),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::float_power(self, exponent))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_float_power_(opsmith_tensor* c_self, const opsmith_tensor* c_exponent) try {
  auto self = to_tensor(c_self, "self");
  const auto exponent = to_tensor(c_exponent, "exponent");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_exponent)});
  route_warnings();
  self.float_power_(exponent);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_float_power_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_exponent, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto exponent = to_tensor(c_exponent, "exponent");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_exponent),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, exponent});
  at::float_power_outf(self, exponent, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_float_power_scalar_base(
    opsmith_scalar c_self, const opsmith_tensor* c_exponent, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_scalar(c_self, "self");
  const auto exponent = to_tensor(c_exponent, "exponent");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_exponent), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::float_power(self, exponent))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_float_power_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_exponent, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto exponent = to_scalar(c_exponent, "exponent");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::float_power(self, exponent))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_float_power_scalar_(opsmith_tensor* c_self, opsmith_scalar c_exponent) try {
  auto self = to_tensor(c_self, "self");
  const auto exponent = to_scalar(c_exponent, "exponent");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.float_power_(exponent);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_addcmul(
    const opsmith_tensor* c_self, const opsmith_tensor* c_tensor1,
    const opsmith_tensor* c_tensor2, opsmith_scalar c_value, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto tensor1 = to_tensor(c_tensor1, "tensor1");
  const auto tensor2 = to_tensor(c_tensor2, "tensor2");
  const auto value = to_scalar(c_value, "value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_tensor1),
      safety::item(safety::Use::read, c_tensor2), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::addcmul(self, tensor1, tensor2, value))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_addcmul_(
    opsmith_tensor* c_self, const opsmith_tensor* c_tensor1, const opsmith_tensor* c_tensor2,
    opsmith_scalar c_value) try {
  auto self = to_tensor(c_self, "self");
  const auto tensor1 = to_tensor(c_tensor1, "tensor1");
  const auto tensor2 = to_tensor(c_tensor2, "tensor2");
  const auto value = to_scalar(c_value, "value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_tensor1),
      safety::item(safety::Use::read, c_tensor2)});
  route_warnings();
  self.addcmul_(tensor1, tensor2, value);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_addcmul_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_tensor1,
    const opsmith_tensor* c_tensor2, opsmith_scalar c_value, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto tensor1 = to_tensor(c_tensor1, "tensor1");
  const auto tensor2 = to_tensor(c_tensor2, "tensor2");
  const auto value = to_scalar(c_value, "value");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_tensor1),
      safety::item(safety::Use::read, c_tensor2), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, tensor1, tensor2});
  at::addcmul_outf(self, tensor1, tensor2, value, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_addcdiv(
    const opsmith_tensor* c_self, const opsmith_tensor* c_tensor1,
    const opsmith_tensor* c_tensor2, opsmith_scalar c_value, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto tensor1 = to_tensor(c_tensor1, "tensor1");
  const auto tensor2 = to_tensor(c_tensor2, "tensor2");
  const auto value = to_scalar(c_value, "value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_tensor1),
      safety::item(safety::Use::read, c_tensor2), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::addcdiv(self, tensor1, tensor2, value))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_addcdiv_(
    opsmith_tensor* c_self, const opsmith_tensor* c_tensor1, const opsmith_tensor* c_tensor2,
    opsmith_scalar c_value) try {
  auto self = to_tensor(c_self, "self");
  const auto tensor1 = to_tensor(c_tensor1, "tensor1");
  const auto tensor2 = to_tensor(c_tensor2, "tensor2");
  const auto value = to_scalar(c_value, "value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_tensor1),
      safety::item(safety::Use::read, c_tensor2)});
  route_warnings();
  self.addcdiv_(tensor1, tensor2, value);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_addcdiv_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_tensor1,
    const opsmith_tensor* c_tensor2, opsmith_scalar c_value, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto tensor1 = to_tensor(c_tensor1, "tensor1");
  const auto tensor2 = to_tensor(c_tensor2, "tensor2");
  const auto value = to_scalar(c_value, "value");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_tensor1),
      safety::item(safety::Use::read, c_tensor2), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, tensor1, tensor2});
  at::addcdiv_outf(self, tensor1, tensor2, value, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_lerp(
    const opsmith_tensor* c_self, const opsmith_tensor* c_end, const opsmith_tensor* c_weight,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto end = to_tensor(c_end, "end");
  const auto weight = to_tensor(c_weight, "weight");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_end),
      safety::item(safety::Use::read, c_weight), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::lerp(self, end, weight))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_lerp_(
    opsmith_tensor* c_self, const opsmith_tensor* c_end, const opsmith_tensor* c_weight) try {
  auto self = to_tensor(c_self, "self");
  const auto end = to_tensor(c_end, "end");
  const auto weight = to_tensor(c_weight, "weight");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_end),
      safety::item(safety::Use::read, c_weight)});
  route_warnings();
  self.lerp_(end, weight);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_lerp_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_end, const opsmith_tensor* c_weight,
    opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto end = to_tensor(c_end, "end");
  const auto weight = to_tensor(c_weight, "weight");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_end),
      safety::item(safety::Use::read, c_weight), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, end, weight});
  at::lerp_outf(self, end, weight, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_lerp_scalar(
    const opsmith_tensor* c_self, const opsmith_tensor* c_end, opsmith_scalar c_weight,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto end = to_tensor(c_end, "end");
  const auto weight = to_scalar(c_weight, "weight");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_end),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::lerp(self, end, weight))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_lerp_scalar_(
    opsmith_tensor* c_self, const opsmith_tensor* c_end, opsmith_scalar c_weight) try {
  auto self = to_tensor(c_self, "self");
  const auto end = to_tensor(c_end, "end");
  const auto weight = to_scalar(c_weight, "weight");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_end)});
  route_warnings();
  self.lerp_(end, weight);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_ceil(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::ceil(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_ceil_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.ceil_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_ceil_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::ceil_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_floor(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::floor(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_floor_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.floor_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_floor_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::floor_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_round(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::round(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_round_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.round_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_round_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::round_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_round_decimals(
    const opsmith_tensor* c_self, int64_t c_decimals, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto decimals = to_int(c_decimals, "decimals");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::round(self, decimals))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_round_decimals_(opsmith_tensor* c_self, int64_t c_decimals) try {
  auto self = to_tensor(c_self, "self");
  const auto decimals = to_int(c_decimals, "decimals");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.round_(decimals);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_round_decimals_out(
    const opsmith_tensor* c_self, int64_t c_decimals, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto decimals = to_int(c_decimals, "decimals");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::round_outf(self, decimals, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_trunc(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::trunc(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_trunc_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.trunc_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_trunc_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::trunc_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_frac(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::frac(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_frac_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.frac_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_frac_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::frac_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_clamp(
    const opsmith_tensor* c_self, const opsmith_scalar* c_min, const opsmith_scalar* c_max,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto min = optional_value<at::Scalar, to_scalar>(c_min, "min");
  const auto max = optional_value<at::Scalar, to_scalar>(c_max, "max");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::clamp(self, min, max))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_clamp_(
    opsmith_tensor* c_self, const opsmith_scalar* c_min, const opsmith_scalar* c_max) try {
  auto self = to_tensor(c_self, "self");
  const auto min = optional_value<at::Scalar, to_scalar>(c_min, "min");
  const auto max = optional_value<at::Scalar, to_scalar>(c_max, "max");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.clamp_(min, max);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_clamp_out(
    const opsmith_tensor* c_self, const opsmith_scalar* c_min, const opsmith_scalar* c_max,
    opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto min = optional_value<at::Scalar, to_scalar>(c_min, "min");
  const auto max = optional_value<at::Scalar, to_scalar>(c_max, "max");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::clamp_outf(self, min, max, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_clamp_tensor(
    const opsmith_tensor* c_self, const opsmith_tensor* c_min, const opsmith_tensor* c_max,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto min = nullable<at::Tensor, to_tensor>(c_min, "min");
  const auto max = nullable<at::Tensor, to_tensor>(c_max, "max");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_min),
      safety::item(safety::Use::read, c_max), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::clamp(self, min, max))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_clamp_tensor_(
    opsmith_tensor* c_self, const opsmith_tensor* c_min, const opsmith_tensor* c_max) try {
  auto self = to_tensor(c_self, "self");
  const auto min = nullable<at::Tensor, to_tensor>(c_min, "min");
  const auto max = nullable<at::Tensor, to_tensor>(c_max, "max");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_min),
      safety::item(safety::Use::read, c_max)});
  route_warnings();
  self.clamp_(min, max);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_clamp_min(
    const opsmith_tensor* c_self, opsmith_scalar c_min, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto min = to_scalar(c_min, "min");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::clamp_min(self, min))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_clamp_min_(opsmith_tensor* c_self, opsmith_scalar c_min) try {
  auto self = to_tensor(c_self, "self");
  const auto min = to_scalar(c_min, "min");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.clamp_min_(min);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_clamp_min_tensor(
    const opsmith_tensor* c_self, const opsmith_tensor* c_min, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto min = to_tensor(c_min, "min");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_min),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::clamp_min(self, min))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_clamp_min_tensor_(opsmith_tensor* c_self, const opsmith_tensor* c_min) try {
  auto self = to_tensor(c_self, "self");
  const auto min = to_tensor(c_min, "min");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_min)});
  route_warnings();
  self.clamp_min_(min);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_clamp_min_tensor_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_min, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto min = to_tensor(c_min, "min");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_min),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, min});
  at::clamp_min_outf(self, min, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_clamp_max(
    const opsmith_tensor* c_self, opsmith_scalar c_max, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto max = to_scalar(c_max, "max");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::clamp_max(self, max))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_clamp_max_(opsmith_tensor* c_self, opsmith_scalar c_max) try {
  auto self = to_tensor(c_self, "self");
  const auto max = to_scalar(c_max, "max");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.clamp_max_(max);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_clamp_max_tensor(
    const opsmith_tensor* c_self, const opsmith_tensor* c_max, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto max = to_tensor(c_max, "max");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_max),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::clamp_max(self, max))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_clamp_max_tensor_(opsmith_tensor* c_self, const opsmith_tensor* c_max) try {
  auto self = to_tensor(c_self, "self");
  const auto max = to_tensor(c_max, "max");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_max)});
  route_warnings();
  self.clamp_max_(max);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_clamp_max_tensor_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_max, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto max = to_tensor(c_max, "max");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_max),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, max});
  at::clamp_max_outf(self, max, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_maximum(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::maximum(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_maximum_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, other});
  at::maximum_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_minimum(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::minimum(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_minimum_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, other});
  at::minimum_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fmax(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::fmax(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fmax_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, other});
  at::fmax_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fmin(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::fmin(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fmin_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, other});
  at::fmin_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nan_to_num(
    const opsmith_tensor* c_self, const double* c_nan, const double* c_posinf,
    const double* c_neginf, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto nan = optional_value<double, to_float>(c_nan, "nan");
  const auto posinf = optional_value<double, to_float>(c_posinf, "posinf");
  const auto neginf = optional_value<double, to_float>(c_neginf, "neginf");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::nan_to_num(self, nan, posinf, neginf))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nan_to_num_(
    opsmith_tensor* c_self, const double* c_nan, const double* c_posinf,
    const double* c_neginf) try {
  auto self = to_tensor(c_self, "self");
  const auto nan = optional_value<double, to_float>(c_nan, "nan");
  const auto posinf = optional_value<double, to_float>(c_posinf, "posinf");
  const auto neginf = optional_value<double, to_float>(c_neginf, "neginf");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.nan_to_num_(nan, posinf, neginf);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nan_to_num_out(
    const opsmith_tensor* c_self, const double* c_nan, const double* c_posinf,
    const double* c_neginf, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto nan = optional_value<double, to_float>(c_nan, "nan");
  const auto posinf = optional_value<double, to_float>(c_posinf, "posinf");
  const auto neginf = optional_value<double, to_float>(c_neginf, "neginf");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::nan_to_num_outf(self, nan, posinf, neginf, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nextafter(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::nextafter(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nextafter_(opsmith_tensor* c_self, const opsmith_tensor* c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_other)});
  route_warnings();
  self.nextafter_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nextafter_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, other});
  at::nextafter_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_heaviside(
    const opsmith_tensor* c_self, const opsmith_tensor* c_values, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto values = to_tensor(c_values, "values");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_values),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::heaviside(self, values))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_heaviside_(opsmith_tensor* c_self, const opsmith_tensor* c_values) try {
  auto self = to_tensor(c_self, "self");
  const auto values = to_tensor(c_values, "values");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_values)});
  route_warnings();
  self.heaviside_(values);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_heaviside_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_values, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto values = to_tensor(c_values, "values");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_values),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, values});
  at::heaviside_outf(self, values, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_ldexp(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::ldexp(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_ldexp_(opsmith_tensor* c_self, const opsmith_tensor* c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_other)});
  route_warnings();
  self.ldexp_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_ldexp_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, other});
  at::ldexp_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_frexp(
    const opsmith_tensor* c_self, opsmith_tensor** c_mantissa, opsmith_tensor** c_exponent) try {
  require(c_mantissa, "mantissa");
  require(c_exponent, "exponent");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_mantissa),
      safety::result(c_exponent)});
  route_warnings();
  auto outcome = at::frexp(self);
  deliver(
      Output{c_mantissa, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_exponent, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_hypot(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::hypot(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_hypot_(opsmith_tensor* c_self, const opsmith_tensor* c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_other)});
  route_warnings();
  self.hypot_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_hypot_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, other});
  at::hypot_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_gcd(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  guards::has_magnitudes(self, other);
  deliver(Output{c_result, from_tensor(at::gcd(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_gcd_(opsmith_tensor* c_self, const opsmith_tensor* c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_other)});
  route_warnings();
  guards::has_magnitudes(self, other);
  self.gcd_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_gcd_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  guards::has_magnitudes(self, other);
  native::prepare_elementwise_out(out, {self, other});
  at::gcd_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_lcm(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  guards::has_magnitudes(self, other);
  deliver(Output{c_result, from_tensor(at::lcm(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_lcm_(opsmith_tensor* c_self, const opsmith_tensor* c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_other)});
  route_warnings();
  guards::has_magnitudes(self, other);
  self.lcm_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_lcm_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  guards::has_magnitudes(self, other);
  native::prepare_elementwise_out(out, {self, other});
  at::lcm_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}
