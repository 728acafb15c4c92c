// Generated from the registry. Do not edit.
#include <opsmith/transcendental.h>

#include "abi/shim.h"
#include "ATen/ops/acos.h"
#include "ATen/ops/acosh.h"
#include "ATen/ops/asin.h"
#include "ATen/ops/asinh.h"
#include "ATen/ops/atan.h"
#include "ATen/ops/atan2.h"
#include "ATen/ops/atanh.h"
#include "ATen/ops/cos.h"
#include "ATen/ops/cosh.h"
#include "ATen/ops/deg2rad.h"
#include "ATen/ops/exp2.h"
#include "ATen/ops/expm1.h"
#include "ATen/ops/log10.h"
#include "ATen/ops/log1p.h"
#include "ATen/ops/log2.h"
#include "ATen/ops/logaddexp.h"
#include "ATen/ops/logaddexp2.h"
#include "ATen/ops/logit.h"
#include "ATen/ops/rad2deg.h"
#include "ATen/ops/sin.h"
#include "ATen/ops/sinc.h"
#include "ATen/ops/sinh.h"
#include "ATen/ops/tan.h"
#include "ATen/ops/xlogy.h"
#include "direct/numerics.h"
#include "ops/out.h"

using namespace opsmith;

opsmith_error* opsmith_exp(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(direct::exp(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_exp_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  direct::exp_(self);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_exp_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  direct::exp_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_exp2(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::exp2(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_exp2_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.exp2_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_exp2_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::exp2_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_expm1(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::expm1(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_expm1_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.expm1_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_expm1_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::expm1_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_log(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(direct::log(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_log_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  direct::log_(self);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_log_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  direct::log_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_log2(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::log2(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_log2_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.log2_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_log2_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::log2_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_log10(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::log10(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_log10_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.log10_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_log10_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::log10_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_log1p(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::log1p(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_log1p_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.log1p_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_log1p_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::log1p_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_logaddexp(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::logaddexp(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_logaddexp_out(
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
  at::logaddexp_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_logaddexp2(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::logaddexp2(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_logaddexp2_out(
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
  at::logaddexp2_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_xlogy(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::xlogy(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_xlogy_(opsmith_tensor* c_self, const opsmith_tensor* c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_other)});
  route_warnings();
  self.xlogy_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_xlogy_out(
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
  at::xlogy_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_xlogy_scalar_self(
    opsmith_scalar c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_scalar(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_other), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::xlogy(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_xlogy_scalar_other(
    const opsmith_tensor* c_self, opsmith_scalar c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::xlogy(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_xlogy_scalar_other_(opsmith_tensor* c_self, opsmith_scalar c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.xlogy_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_logit(
    const opsmith_tensor* c_self, const double* c_eps, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto eps = optional_value<double, to_float>(c_eps, "eps");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::logit(self, eps))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_logit_(opsmith_tensor* c_self, const double* c_eps) try {
  auto self = to_tensor(c_self, "self");
  const auto eps = optional_value<double, to_float>(c_eps, "eps");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.logit_(eps);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_logit_out(
    const opsmith_tensor* c_self, const double* c_eps, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto eps = optional_value<double, to_float>(c_eps, "eps");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::logit_outf(self, eps, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sin(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::sin(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sin_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.sin_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sin_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::sin_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cos(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::cos(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cos_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.cos_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cos_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::cos_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tan(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::tan(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tan_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.tan_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tan_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::tan_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_asin(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::asin(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_asin_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.asin_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_asin_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::asin_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_acos(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::acos(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_acos_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.acos_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_acos_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::acos_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_atan(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::atan(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_atan_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.atan_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_atan_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::atan_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_atan2(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::atan2(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_atan2_(opsmith_tensor* c_self, const opsmith_tensor* c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_other)});
  route_warnings();
  self.atan2_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_atan2_out(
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
  at::atan2_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sinh(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::sinh(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sinh_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.sinh_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sinh_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::sinh_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cosh(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::cosh(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cosh_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.cosh_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cosh_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::cosh_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tanh(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(direct::tanh(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tanh_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  direct::tanh_(self);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tanh_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  direct::tanh_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_asinh(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::asinh(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_asinh_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.asinh_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_asinh_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::asinh_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_acosh(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::acosh(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_acosh_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.acosh_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_acosh_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::acosh_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_atanh(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::atanh(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_atanh_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.atanh_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_atanh_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::atanh_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sinc(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::sinc(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sinc_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.sinc_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sinc_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::sinc_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_deg2rad(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::deg2rad(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_deg2rad_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.deg2rad_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_deg2rad_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::deg2rad_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_rad2deg(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::rad2deg(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_rad2deg_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.rad2deg_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_rad2deg_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::rad2deg_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}
