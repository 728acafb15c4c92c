// Generated from the registry. Do not edit.
#include <opsmith/complex_numbers.h>

#include "abi/shim.h"
#include "ATen/ops/angle.h"
#include "ATen/ops/complex.h"
#include "ATen/ops/conj_physical.h"
#include "ATen/ops/imag.h"
#include "ATen/ops/polar.h"
#include "ATen/ops/real.h"
#include "ATen/ops/resolve_conj.h"
#include "ATen/ops/resolve_neg.h"
#include "ATen/ops/view_as_complex.h"
#include "ATen/ops/view_as_real.h"
#include "ops/out.h"

using namespace opsmith;

opsmith_error* opsmith_complex(
    const opsmith_tensor* c_real, const opsmith_tensor* c_imag, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto real = to_tensor(c_real, "real");
  const auto imag = to_tensor(c_imag, "imag");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_real), safety::item(safety::Use::read, c_imag),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::complex(real, imag))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_polar(
    const opsmith_tensor* c_abs, const opsmith_tensor* c_angle, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto abs = to_tensor(c_abs, "abs");
  const auto angle = to_tensor(c_angle, "angle");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_abs), safety::item(safety::Use::read, c_angle),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::polar(abs, angle))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_real(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::real(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_imag(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::imag(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_angle(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::angle(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_angle_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::angle_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_conj(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.conj())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_conj_physical(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::conj_physical(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_conj_physical_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.conj_physical_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_conj_physical_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::conj_physical_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_resolve_conj(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::resolve_conj(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_resolve_neg(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::resolve_neg(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_is_conj(const opsmith_tensor* c_self, bool* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_bool(self.is_conj())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_is_neg(const opsmith_tensor* c_self, bool* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_bool(self.is_neg())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_view_as_real(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::view_as_real(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_view_as_complex(
    const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::view_as_complex(self))});
  return nullptr;
} catch (...) {
  return current_error();
}
