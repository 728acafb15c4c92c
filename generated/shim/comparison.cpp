// Generated from the registry. Do not edit.
#include <opsmith/comparison.h>

#include "abi/shim.h"
#include "ATen/ops/allclose.h"
#include "ATen/ops/bitwise_and.h"
#include "ATen/ops/bitwise_left_shift.h"
#include "ATen/ops/bitwise_not.h"
#include "ATen/ops/bitwise_or.h"
#include "ATen/ops/bitwise_right_shift.h"
#include "ATen/ops/bitwise_xor.h"
#include "ATen/ops/eq.h"
#include "ATen/ops/equal.h"
#include "ATen/ops/ge.h"
#include "ATen/ops/gt.h"
#include "ATen/ops/is_nonzero.h"
#include "ATen/ops/isclose.h"
#include "ATen/ops/isfinite.h"
#include "ATen/ops/isin.h"
#include "ATen/ops/isinf.h"
#include "ATen/ops/isnan.h"
#include "ATen/ops/isneginf.h"
#include "ATen/ops/isposinf.h"
#include "ATen/ops/isreal.h"
#include "ATen/ops/le.h"
#include "ATen/ops/logical_and.h"
#include "ATen/ops/logical_not.h"
#include "ATen/ops/logical_or.h"
#include "ATen/ops/logical_xor.h"
#include "ATen/ops/lt.h"
#include "ATen/ops/ne.h"
#include "ATen/ops/where.h"
#include "direct/elementwise.h"
#include "ops/out.h"

using namespace opsmith;

opsmith_error* opsmith_eq(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  const auto formula = [](auto self, auto other) { return self == other; };
  if (direct::map(c_result, formula, self, other)) return nullptr;
  route_warnings();
  deliver(Output{c_result, from_tensor(at::eq(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_eq_(opsmith_tensor* c_self, const opsmith_tensor* c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_other)});
  const auto formula = [](auto self, auto other) { return self == other; };
  if (direct::update(formula, self, other)) return nullptr;
  route_warnings();
  self.eq_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_eq_out(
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
  at::eq_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_eq_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  const auto formula = [](auto self, auto other) { return self == other; };
  if (direct::map(c_result, formula, self, other)) return nullptr;
  route_warnings();
  deliver(Output{c_result, from_tensor(at::eq(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_eq_scalar_(opsmith_tensor* c_self, opsmith_scalar c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  const auto formula = [](auto self, auto other) { return self == other; };
  if (direct::update(formula, self, other)) return nullptr;
  route_warnings();
  self.eq_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_ne(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  const auto formula = [](auto self, auto other) { return self != other; };
  if (direct::map(c_result, formula, self, other)) return nullptr;
  route_warnings();
  deliver(Output{c_result, from_tensor(at::ne(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_ne_(opsmith_tensor* c_self, const opsmith_tensor* c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_other)});
  const auto formula = [](auto self, auto other) { return self != other; };
  if (direct::update(formula, self, other)) return nullptr;
  route_warnings();
  self.ne_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_ne_out(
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
  at::ne_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_ne_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  const auto formula = [](auto self, auto other) { return self != other; };
  if (direct::map(c_result, formula, self, other)) return nullptr;
  route_warnings();
  deliver(Output{c_result, from_tensor(at::ne(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_ne_scalar_(opsmith_tensor* c_self, opsmith_scalar c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  const auto formula = [](auto self, auto other) { return self != other; };
  if (direct::update(formula, self, other)) return nullptr;
  route_warnings();
  self.ne_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_lt(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  const auto formula = [](auto self, auto other) { return self < other; };
  if (direct::map(c_result, formula, self, other)) return nullptr;
  route_warnings();
  deliver(Output{c_result, from_tensor(at::lt(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_lt_(opsmith_tensor* c_self, const opsmith_tensor* c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_other)});
  const auto formula = [](auto self, auto other) { return self < other; };
  if (direct::update(formula, self, other)) return nullptr;
  route_warnings();
  self.lt_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_lt_out(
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
  at::lt_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_lt_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  const auto formula = [](auto self, auto other) { return self < other; };
  if (direct::map(c_result, formula, self, other)) return nullptr;
  route_warnings();
  deliver(Output{c_result, from_tensor(at::lt(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_lt_scalar_(opsmith_tensor* c_self, opsmith_scalar c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  const auto formula = [](auto self, auto other) { return self < other; };
  if (direct::update(formula, self, other)) return nullptr;
  route_warnings();
  self.lt_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_le(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  const auto formula = [](auto self, auto other) { return self <= other; };
  if (direct::map(c_result, formula, self, other)) return nullptr;
  route_warnings();
  deliver(Output{c_result, from_tensor(at::le(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_le_(opsmith_tensor* c_self, const opsmith_tensor* c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_other)});
  const auto formula = [](auto self, auto other) { return self <= other; };
  if (direct::update(formula, self, other)) return nullptr;
  route_warnings();
  self.le_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_le_out(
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
  at::le_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_le_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  const auto formula = [](auto self, auto other) { return self <= other; };
  if (direct::map(c_result, formula, self, other)) return nullptr;
  route_warnings();
  deliver(Output{c_result, from_tensor(at::le(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_le_scalar_(opsmith_tensor* c_self, opsmith_scalar c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  const auto formula = [](auto self, auto other) { return self <= other; };
  if (direct::update(formula, self, other)) return nullptr;
  route_warnings();
  self.le_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_gt(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  const auto formula = [](auto self, auto other) { return self > other; };
  if (direct::map(c_result, formula, self, other)) return nullptr;
  route_warnings();
  deliver(Output{c_result, from_tensor(at::gt(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_gt_(opsmith_tensor* c_self, const opsmith_tensor* c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_other)});
  const auto formula = [](auto self, auto other) { return self > other; };
  if (direct::update(formula, self, other)) return nullptr;
  route_warnings();
  self.gt_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_gt_out(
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
  at::gt_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_gt_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  const auto formula = [](auto self, auto other) { return self > other; };
  if (direct::map(c_result, formula, self, other)) return nullptr;
  route_warnings();
  deliver(Output{c_result, from_tensor(at::gt(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_gt_scalar_(opsmith_tensor* c_self, opsmith_scalar c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  const auto formula = [](auto self, auto other) { return self > other; };
  if (direct::update(formula, self, other)) return nullptr;
  route_warnings();
  self.gt_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_ge(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  const auto formula = [](auto self, auto other) { return self >= other; };
  if (direct::map(c_result, formula, self, other)) return nullptr;
  route_warnings();
  deliver(Output{c_result, from_tensor(at::ge(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_ge_(opsmith_tensor* c_self, const opsmith_tensor* c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_other)});
  const auto formula = [](auto self, auto other) { return self >= other; };
  if (direct::update(formula, self, other)) return nullptr;
  route_warnings();
  self.ge_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_ge_out(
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
  at::ge_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_ge_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  const auto formula = [](auto self, auto other) { return self >= other; };
  if (direct::map(c_result, formula, self, other)) return nullptr;
  route_warnings();
  deliver(Output{c_result, from_tensor(at::ge(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_ge_scalar_(opsmith_tensor* c_self, opsmith_scalar c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  const auto formula = [](auto self, auto other) { return self >= other; };
  if (direct::update(formula, self, other)) return nullptr;
  route_warnings();
  self.ge_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_equal(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, bool* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other)});
  route_warnings();
  deliver(Output{c_result, from_bool(at::equal(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_isclose(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, double c_rtol, double c_atol,
    bool c_equal_nan, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  const auto rtol = to_float(c_rtol, "rtol");
  const auto atol = to_float(c_atol, "atol");
  const auto equal_nan = to_bool(c_equal_nan, "equal_nan");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::isclose(self, other, rtol, atol, equal_nan))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_allclose(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, double c_rtol, double c_atol,
    bool c_equal_nan, bool* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  const auto rtol = to_float(c_rtol, "rtol");
  const auto atol = to_float(c_atol, "atol");
  const auto equal_nan = to_bool(c_equal_nan, "equal_nan");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other)});
  route_warnings();
  deliver(Output{c_result, from_bool(at::allclose(self, other, rtol, atol, equal_nan))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_isnan(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::isnan(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_isinf(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::isinf(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_isposinf(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::isposinf(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_isposinf_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::isposinf_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_isneginf(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::isneginf(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_isneginf_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::isneginf_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_isfinite(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::isfinite(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_isreal(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::isreal(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_isin(
    const opsmith_tensor* c_elements, const opsmith_tensor* c_test_elements,
    bool c_assume_unique, bool c_invert, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto elements = to_tensor(c_elements, "elements");
  const auto test_elements = to_tensor(c_test_elements, "test_elements");
  const auto assume_unique = to_bool(c_assume_unique, "assume_unique");
  const auto invert = to_bool(c_invert, "invert");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_elements),
      safety::item(safety::Use::read, c_test_elements), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::isin(elements, test_elements, assume_unique, invert))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_isin_scalar(
    const opsmith_tensor* c_elements, opsmith_scalar c_test_element, bool c_assume_unique,
    bool c_invert, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto elements = to_tensor(c_elements, "elements");
  const auto test_element = to_scalar(c_test_element, "test_element");
  const auto assume_unique = to_bool(c_assume_unique, "assume_unique");
  const auto invert = to_bool(c_invert, "invert");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_elements), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::isin(elements, test_element, assume_unique, invert))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_isin_scalar_tensor(
    opsmith_scalar c_element, const opsmith_tensor* c_test_elements, bool c_assume_unique,
    bool c_invert, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto element = to_scalar(c_element, "element");
  const auto test_elements = to_tensor(c_test_elements, "test_elements");
  const auto assume_unique = to_bool(c_assume_unique, "assume_unique");
  const auto invert = to_bool(c_invert, "invert");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_test_elements), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::isin(element, test_elements, assume_unique, invert))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_is_nonzero(const opsmith_tensor* c_self, bool* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_bool(at::is_nonzero(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_logical_and(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::logical_and(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_logical_and_(opsmith_tensor* c_self, const opsmith_tensor* c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_other)});
  route_warnings();
  self.logical_and_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_logical_and_out(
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
  at::logical_and_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_logical_or(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::logical_or(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_logical_or_(opsmith_tensor* c_self, const opsmith_tensor* c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_other)});
  route_warnings();
  self.logical_or_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_logical_or_out(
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
  at::logical_or_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_logical_xor(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::logical_xor(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_logical_xor_(opsmith_tensor* c_self, const opsmith_tensor* c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_other)});
  route_warnings();
  self.logical_xor_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_logical_xor_out(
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
  at::logical_xor_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_logical_not(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::logical_not(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_logical_not_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.logical_not_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_logical_not_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::logical_not_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bitwise_and(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::bitwise_and(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bitwise_and_(opsmith_tensor* c_self, const opsmith_tensor* c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_other)});
  route_warnings();
  self.bitwise_and_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bitwise_and_out(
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
  at::bitwise_and_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bitwise_and_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::bitwise_and(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bitwise_and_scalar_(opsmith_tensor* c_self, opsmith_scalar c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.bitwise_and_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bitwise_and_scalar_tensor(
    opsmith_scalar c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_scalar(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_other), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::bitwise_and(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bitwise_or(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::bitwise_or(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bitwise_or_(opsmith_tensor* c_self, const opsmith_tensor* c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_other)});
  route_warnings();
  self.bitwise_or_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bitwise_or_out(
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
  at::bitwise_or_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bitwise_or_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::bitwise_or(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bitwise_or_scalar_(opsmith_tensor* c_self, opsmith_scalar c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.bitwise_or_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bitwise_or_scalar_tensor(
    opsmith_scalar c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_scalar(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_other), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::bitwise_or(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bitwise_xor(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::bitwise_xor(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bitwise_xor_(opsmith_tensor* c_self, const opsmith_tensor* c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_other)});
  route_warnings();
  self.bitwise_xor_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bitwise_xor_out(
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
  at::bitwise_xor_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bitwise_xor_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::bitwise_xor(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bitwise_xor_scalar_(opsmith_tensor* c_self, opsmith_scalar c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.bitwise_xor_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bitwise_xor_scalar_tensor(
    opsmith_scalar c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_scalar(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_other), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::bitwise_xor(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bitwise_not(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::bitwise_not(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bitwise_not_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.bitwise_not_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bitwise_not_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::bitwise_not_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bitwise_left_shift(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::bitwise_left_shift(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bitwise_left_shift_(
    opsmith_tensor* c_self, const opsmith_tensor* c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_other)});
  route_warnings();
  self.bitwise_left_shift_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bitwise_left_shift_out(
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
  at::bitwise_left_shift_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bitwise_left_shift_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::bitwise_left_shift(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bitwise_left_shift_scalar_(
    opsmith_tensor* c_self, opsmith_scalar c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.bitwise_left_shift_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bitwise_left_shift_scalar_tensor(
    opsmith_scalar c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_scalar(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_other), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::bitwise_left_shift(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bitwise_right_shift(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::bitwise_right_shift(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bitwise_right_shift_(
    opsmith_tensor* c_self, const opsmith_tensor* c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_other)});
  route_warnings();
  self.bitwise_right_shift_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bitwise_right_shift_out(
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
  at::bitwise_right_shift_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bitwise_right_shift_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::bitwise_right_shift(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bitwise_right_shift_scalar_(
    opsmith_tensor* c_self, opsmith_scalar c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.bitwise_right_shift_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bitwise_right_shift_scalar_tensor(
    opsmith_scalar c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_scalar(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_other), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::bitwise_right_shift(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_where(
    const opsmith_tensor* c_condition, const opsmith_tensor* c_self,
    const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto condition = to_tensor(c_condition, "condition");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_condition), safety::item(safety::Use::read, c_self),
      safety::item(safety::Use::read, c_other), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::where(condition, self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_where_out(
    const opsmith_tensor* c_condition, const opsmith_tensor* c_self,
    const opsmith_tensor* c_other, opsmith_tensor* c_out) try {
  const auto condition = to_tensor(c_condition, "condition");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_condition), safety::item(safety::Use::read, c_self),
      safety::item(safety::Use::read, c_other), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {condition, self, other});
  at::where_outf(condition, self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_where_scalar_self(
    const opsmith_tensor* c_condition, opsmith_scalar c_self, const opsmith_tensor* c_other,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto condition = to_tensor(c_condition, "condition");
  const auto self = to_scalar(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_condition), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::where(condition, self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_where_scalar_other(
    const opsmith_tensor* c_condition, const opsmith_tensor* c_self, opsmith_scalar c_other,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto condition = to_tensor(c_condition, "condition");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_condition), safety::item(safety::Use::read, c_self),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::where(condition, self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_where_scalar(
    const opsmith_tensor* c_condition, opsmith_scalar c_self, opsmith_scalar c_other,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto condition = to_tensor(c_condition, "condition");
  const auto self = to_scalar(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_condition), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::where(condition, self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_where_indices(
    const opsmith_tensor* c_condition, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto condition = to_tensor(c_condition, "condition");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_condition), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::where(condition))});
  return nullptr;
} catch (...) {
  return current_error();
}
