// Generated from the registry. Do not edit.
#include <opsmith/special.h>

#include "abi/shim.h"
#include "ATen/ops/digamma.h"
#include "ATen/ops/erf.h"
#include "ATen/ops/erfc.h"
#include "ATen/ops/erfinv.h"
#include "ATen/ops/i0.h"
#include "ATen/ops/igamma.h"
#include "ATen/ops/igammac.h"
#include "ATen/ops/lgamma.h"
#include "ATen/ops/mvlgamma.h"
#include "ATen/ops/polygamma.h"
#include "ATen/ops/special_airy_ai.h"
#include "ATen/ops/special_bessel_j0.h"
#include "ATen/ops/special_bessel_j1.h"
#include "ATen/ops/special_bessel_y0.h"
#include "ATen/ops/special_bessel_y1.h"
#include "ATen/ops/special_chebyshev_polynomial_t.h"
#include "ATen/ops/special_chebyshev_polynomial_u.h"
#include "ATen/ops/special_chebyshev_polynomial_v.h"
#include "ATen/ops/special_chebyshev_polynomial_w.h"
#include "ATen/ops/special_entr.h"
#include "ATen/ops/special_erfcx.h"
#include "ATen/ops/special_hermite_polynomial_h.h"
#include "ATen/ops/special_hermite_polynomial_he.h"
#include "ATen/ops/special_i0e.h"
#include "ATen/ops/special_i1.h"
#include "ATen/ops/special_i1e.h"
#include "ATen/ops/special_laguerre_polynomial_l.h"
#include "ATen/ops/special_legendre_polynomial_p.h"
#include "ATen/ops/special_log_ndtr.h"
#include "ATen/ops/special_modified_bessel_i0.h"
#include "ATen/ops/special_modified_bessel_i1.h"
#include "ATen/ops/special_modified_bessel_k0.h"
#include "ATen/ops/special_modified_bessel_k1.h"
#include "ATen/ops/special_ndtr.h"
#include "ATen/ops/special_ndtri.h"
#include "ATen/ops/special_scaled_modified_bessel_k0.h"
#include "ATen/ops/special_scaled_modified_bessel_k1.h"
#include "ATen/ops/special_shifted_chebyshev_polynomial_t.h"
#include "ATen/ops/special_shifted_chebyshev_polynomial_u.h"
#include "ATen/ops/special_shifted_chebyshev_polynomial_v.h"
#include "ATen/ops/special_shifted_chebyshev_polynomial_w.h"
#include "ATen/ops/special_spherical_bessel_j0.h"
#include "ATen/ops/special_xlog1py.h"
#include "ATen/ops/special_zeta.h"
#include "ops/out.h"

using namespace opsmith;

opsmith_error* opsmith_erf(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::erf(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_erf_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.erf_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_erf_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::erf_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_erfc(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::erfc(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_erfc_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.erfc_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_erfc_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::erfc_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_erfinv(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::erfinv(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_erfinv_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.erfinv_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_erfinv_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::erfinv_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_erfcx(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_erfcx(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_erfcx_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::special_erfcx_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_lgamma(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::lgamma(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_lgamma_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.lgamma_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_lgamma_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::lgamma_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_digamma(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::digamma(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_digamma_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.digamma_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_digamma_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::digamma_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_polygamma(
    int64_t c_n, const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto n = to_int(c_n, "n");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::polygamma(n, self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_polygamma_(int64_t c_n, opsmith_tensor* c_self) try {
  const auto n = to_int(c_n, "n");
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.polygamma_(n);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_polygamma_out(
    int64_t c_n, const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto n = to_int(c_n, "n");
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::polygamma_outf(n, self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_mvlgamma(
    const opsmith_tensor* c_self, int64_t c_p, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto p = to_int(c_p, "p");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::mvlgamma(self, p))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_mvlgamma_(opsmith_tensor* c_self, int64_t c_p) try {
  auto self = to_tensor(c_self, "self");
  const auto p = to_int(c_p, "p");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.mvlgamma_(p);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_mvlgamma_out(
    const opsmith_tensor* c_self, int64_t c_p, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto p = to_int(c_p, "p");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::mvlgamma_outf(self, p, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_igamma(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::igamma(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_igamma_(opsmith_tensor* c_self, const opsmith_tensor* c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_other)});
  route_warnings();
  self.igamma_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_igamma_out(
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
  at::igamma_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_igammac(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::igammac(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_igammac_(opsmith_tensor* c_self, const opsmith_tensor* c_other) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_other)});
  route_warnings();
  self.igammac_(other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_igammac_out(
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
  at::igammac_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_zeta(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_zeta(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_zeta_out(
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
  at::special_zeta_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_zeta_self_scalar(
    opsmith_scalar c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_scalar(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_other), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_zeta(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_zeta_other_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_zeta(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_entr(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_entr(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_entr_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::special_entr_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_xlog1py(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_xlog1py(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_xlog1py_out(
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
  at::special_xlog1py_outf(self, other, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_xlog1py_self_scalar(
    opsmith_scalar c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_scalar(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_other), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_xlog1py(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_xlog1py_other_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_xlog1py(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_ndtr(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_ndtr(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_log_ndtr(
    const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_log_ndtr(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_log_ndtr_out(
    const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::special_log_ndtr_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_ndtri(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_ndtri(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_ndtri_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::special_ndtri_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_i0(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::i0(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_i0_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.i0_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_i0_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::i0_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_i0e(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_i0e(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_i0e_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::special_i0e_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_i1(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_i1(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_i1_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::special_i1_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_i1e(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_i1e(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_i1e_out(const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::special_i1e_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_airy_ai(
    const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_airy_ai(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_airy_ai_out(
    const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::special_airy_ai_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_bessel_j0(
    const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_bessel_j0(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_bessel_j0_out(
    const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::special_bessel_j0_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_bessel_j1(
    const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_bessel_j1(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_bessel_j1_out(
    const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::special_bessel_j1_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_bessel_y0(
    const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_bessel_y0(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_bessel_y0_out(
    const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::special_bessel_y0_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_bessel_y1(
    const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_bessel_y1(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_bessel_y1_out(
    const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::special_bessel_y1_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_modified_bessel_i0(
    const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_modified_bessel_i0(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_modified_bessel_i0_out(
    const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::special_modified_bessel_i0_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_modified_bessel_i1(
    const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_modified_bessel_i1(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_modified_bessel_i1_out(
    const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::special_modified_bessel_i1_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_modified_bessel_k0(
    const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_modified_bessel_k0(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_modified_bessel_k0_out(
    const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::special_modified_bessel_k0_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_modified_bessel_k1(
    const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_modified_bessel_k1(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_modified_bessel_k1_out(
    const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::special_modified_bessel_k1_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_scaled_modified_bessel_k0(
    const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_scaled_modified_bessel_k0(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_scaled_modified_bessel_k0_out(
    const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::special_scaled_modified_bessel_k0_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_scaled_modified_bessel_k1(
    const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_scaled_modified_bessel_k1(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_scaled_modified_bessel_k1_out(
    const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::special_scaled_modified_bessel_k1_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_spherical_bessel_j0(
    const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_spherical_bessel_j0(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_spherical_bessel_j0_out(
    const opsmith_tensor* c_self, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self});
  at::special_spherical_bessel_j0_outf(self, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_chebyshev_polynomial_t(
    const opsmith_tensor* c_self, const opsmith_tensor* c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_n),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_chebyshev_polynomial_t(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_chebyshev_polynomial_t_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_n, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_n),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, n});
  at::special_chebyshev_polynomial_t_outf(self, n, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_chebyshev_polynomial_t_x_scalar(
    opsmith_scalar c_self, const opsmith_tensor* c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_scalar(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_n), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_chebyshev_polynomial_t(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_chebyshev_polynomial_t_n_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n = to_scalar(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_chebyshev_polynomial_t(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_chebyshev_polynomial_u(
    const opsmith_tensor* c_self, const opsmith_tensor* c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_n),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_chebyshev_polynomial_u(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_chebyshev_polynomial_u_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_n, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_n),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, n});
  at::special_chebyshev_polynomial_u_outf(self, n, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_chebyshev_polynomial_u_x_scalar(
    opsmith_scalar c_self, const opsmith_tensor* c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_scalar(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_n), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_chebyshev_polynomial_u(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_chebyshev_polynomial_u_n_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n = to_scalar(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_chebyshev_polynomial_u(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_chebyshev_polynomial_v(
    const opsmith_tensor* c_self, const opsmith_tensor* c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_n),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_chebyshev_polynomial_v(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_chebyshev_polynomial_v_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_n, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_n),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, n});
  at::special_chebyshev_polynomial_v_outf(self, n, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_chebyshev_polynomial_v_x_scalar(
    opsmith_scalar c_self, const opsmith_tensor* c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_scalar(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_n), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_chebyshev_polynomial_v(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_chebyshev_polynomial_v_n_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n = to_scalar(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_chebyshev_polynomial_v(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_chebyshev_polynomial_w(
    const opsmith_tensor* c_self, const opsmith_tensor* c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_n),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_chebyshev_polynomial_w(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_chebyshev_polynomial_w_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_n, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_n),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, n});
  at::special_chebyshev_polynomial_w_outf(self, n, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_chebyshev_polynomial_w_x_scalar(
    opsmith_scalar c_self, const opsmith_tensor* c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_scalar(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_n), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_chebyshev_polynomial_w(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_chebyshev_polynomial_w_n_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n = to_scalar(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_chebyshev_polynomial_w(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_shifted_chebyshev_polynomial_t(
    const opsmith_tensor* c_self, const opsmith_tensor* c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_n),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_shifted_chebyshev_polynomial_t(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_shifted_chebyshev_polynomial_t_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_n, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_n),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, n});
  at::special_shifted_chebyshev_polynomial_t_outf(self, n, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_shifted_chebyshev_polynomial_t_x_scalar(
    opsmith_scalar c_self, const opsmith_tensor* c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_scalar(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_n), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_shifted_chebyshev_polynomial_t(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_shifted_chebyshev_polynomial_t_n_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n = to_scalar(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_shifted_chebyshev_polynomial_t(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_shifted_chebyshev_polynomial_u(
    const opsmith_tensor* c_self, const opsmith_tensor* c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_n),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_shifted_chebyshev_polynomial_u(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_shifted_chebyshev_polynomial_u_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_n, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_n),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, n});
  at::special_shifted_chebyshev_polynomial_u_outf(self, n, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_shifted_chebyshev_polynomial_u_x_scalar(
    opsmith_scalar c_self, const opsmith_tensor* c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_scalar(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_n), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_shifted_chebyshev_polynomial_u(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_shifted_chebyshev_polynomial_u_n_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n = to_scalar(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_shifted_chebyshev_polynomial_u(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_shifted_chebyshev_polynomial_v(
    const opsmith_tensor* c_self, const opsmith_tensor* c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_n),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_shifted_chebyshev_polynomial_v(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_shifted_chebyshev_polynomial_v_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_n, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_n),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, n});
  at::special_shifted_chebyshev_polynomial_v_outf(self, n, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_shifted_chebyshev_polynomial_v_x_scalar(
    opsmith_scalar c_self, const opsmith_tensor* c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_scalar(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_n), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_shifted_chebyshev_polynomial_v(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_shifted_chebyshev_polynomial_v_n_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n = to_scalar(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_shifted_chebyshev_polynomial_v(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_shifted_chebyshev_polynomial_w(
    const opsmith_tensor* c_self, const opsmith_tensor* c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_n),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_shifted_chebyshev_polynomial_w(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_shifted_chebyshev_polynomial_w_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_n, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_n),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, n});
  at::special_shifted_chebyshev_polynomial_w_outf(self, n, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_shifted_chebyshev_polynomial_w_x_scalar(
    opsmith_scalar c_self, const opsmith_tensor* c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_scalar(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_n), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_shifted_chebyshev_polynomial_w(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_shifted_chebyshev_polynomial_w_n_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n = to_scalar(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_shifted_chebyshev_polynomial_w(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_hermite_polynomial_h(
    const opsmith_tensor* c_self, const opsmith_tensor* c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_n),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_hermite_polynomial_h(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_hermite_polynomial_h_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_n, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_n),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, n});
  at::special_hermite_polynomial_h_outf(self, n, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_hermite_polynomial_h_x_scalar(
    opsmith_scalar c_self, const opsmith_tensor* c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_scalar(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_n), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_hermite_polynomial_h(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_hermite_polynomial_h_n_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n = to_scalar(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_hermite_polynomial_h(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_hermite_polynomial_he(
    const opsmith_tensor* c_self, const opsmith_tensor* c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_n),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_hermite_polynomial_he(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_hermite_polynomial_he_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_n, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_n),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, n});
  at::special_hermite_polynomial_he_outf(self, n, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_hermite_polynomial_he_x_scalar(
    opsmith_scalar c_self, const opsmith_tensor* c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_scalar(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_n), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_hermite_polynomial_he(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_hermite_polynomial_he_n_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n = to_scalar(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_hermite_polynomial_he(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_laguerre_polynomial_l(
    const opsmith_tensor* c_self, const opsmith_tensor* c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_n),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_laguerre_polynomial_l(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_laguerre_polynomial_l_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_n, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_n),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, n});
  at::special_laguerre_polynomial_l_outf(self, n, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_laguerre_polynomial_l_x_scalar(
    opsmith_scalar c_self, const opsmith_tensor* c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_scalar(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_n), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_laguerre_polynomial_l(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_laguerre_polynomial_l_n_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n = to_scalar(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_laguerre_polynomial_l(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_legendre_polynomial_p(
    const opsmith_tensor* c_self, const opsmith_tensor* c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_n),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_legendre_polynomial_p(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_legendre_polynomial_p_out(
    const opsmith_tensor* c_self, const opsmith_tensor* c_n, opsmith_tensor* c_out) try {
  const auto self = to_tensor(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  auto out = to_tensor(c_out, "out");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_n),
      safety::item(safety::Use::write, c_out)});
  route_warnings();
  native::prepare_elementwise_out(out, {self, n});
  at::special_legendre_polynomial_p_outf(self, n, out);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_legendre_polynomial_p_x_scalar(
    opsmith_scalar c_self, const opsmith_tensor* c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_scalar(c_self, "self");
  const auto n = to_tensor(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_n), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_legendre_polynomial_p(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_special_legendre_polynomial_p_n_scalar(
    const opsmith_tensor* c_self, opsmith_scalar c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n = to_scalar(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::special_legendre_polynomial_p(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}
