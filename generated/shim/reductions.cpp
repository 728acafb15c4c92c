// Generated from the registry. Do not edit.
#include <opsmith/reductions.h>

#include "abi/shim.h"
#include "ATen/ops/all.h"
#include "ATen/ops/amax.h"
#include "ATen/ops/amin.h"
#include "ATen/ops/aminmax.h"
#include "ATen/ops/any.h"
#include "ATen/ops/corrcoef.h"
#include "ATen/ops/count_nonzero.h"
#include "ATen/ops/cov.h"
#include "ATen/ops/cummax.h"
#include "ATen/ops/cummin.h"
#include "ATen/ops/cumprod.h"
#include "ATen/ops/cumsum.h"
#include "ATen/ops/cumulative_trapezoid.h"
#include "ATen/ops/diff.h"
#include "ATen/ops/dist.h"
#include "ATen/ops/gradient.h"
#include "ATen/ops/hash_tensor.h"
#include "ATen/ops/logcumsumexp.h"
#include "ATen/ops/logsumexp.h"
#include "ATen/ops/max.h"
#include "ATen/ops/median.h"
#include "ATen/ops/min.h"
#include "ATen/ops/mode.h"
#include "ATen/ops/nanmean.h"
#include "ATen/ops/nanmedian.h"
#include "ATen/ops/nanquantile.h"
#include "ATen/ops/nansum.h"
#include "ATen/ops/prod.h"
#include "ATen/ops/quantile.h"
#include "ATen/ops/std.h"
#include "ATen/ops/std_mean.h"
#include "ATen/ops/trapezoid.h"
#include "ATen/ops/var.h"
#include "ATen/ops/var_mean.h"
#include "direct/numerics.h"

using namespace opsmith;

opsmith_error* opsmith_sum(
    const opsmith_tensor* c_self, const opsmith_dtype* c_dtype, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(direct::sum(self, dtype))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sum_dim(
    const opsmith_tensor* c_self, const int64_t* c_dim, int64_t c_dim_len, bool c_keepdim,
    const opsmith_dtype* c_dtype, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = optional_list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(direct::sum(self, dim, keepdim, dtype))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nansum(
    const opsmith_tensor* c_self, const int64_t* c_dim, int64_t c_dim_len, bool c_keepdim,
    const opsmith_dtype* c_dtype, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = optional_list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::nansum(self, dim, keepdim, dtype))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_mean(
    const opsmith_tensor* c_self, const opsmith_dtype* c_dtype, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(direct::mean(self, dtype))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_mean_dim(
    const opsmith_tensor* c_self, const int64_t* c_dim, int64_t c_dim_len, bool c_keepdim,
    const opsmith_dtype* c_dtype, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = optional_list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(direct::mean(self, dim, keepdim, dtype))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nanmean(
    const opsmith_tensor* c_self, const int64_t* c_dim, int64_t c_dim_len, bool c_keepdim,
    const opsmith_dtype* c_dtype, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = optional_list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::nanmean(self, dim, keepdim, dtype))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_prod(
    const opsmith_tensor* c_self, const opsmith_dtype* c_dtype, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::prod(self, dtype))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_prod_dim(
    const opsmith_tensor* c_self, int64_t c_dim, bool c_keepdim, const opsmith_dtype* c_dtype,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::prod(self, dim, keepdim, dtype))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_max(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::max(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_max_dim(
    const opsmith_tensor* c_self, int64_t c_dim, bool c_keepdim, opsmith_tensor** c_values,
    opsmith_tensor** c_indices) try {
  require(c_values, "values");
  require(c_indices, "indices");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_values),
      safety::result(c_indices)});
  route_warnings();
  auto outcome = at::max(self, dim, keepdim);
  deliver(
      Output{c_values, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_indices, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_max_other(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::max(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_min(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::min(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_min_dim(
    const opsmith_tensor* c_self, int64_t c_dim, bool c_keepdim, opsmith_tensor** c_values,
    opsmith_tensor** c_indices) try {
  require(c_values, "values");
  require(c_indices, "indices");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_values),
      safety::result(c_indices)});
  route_warnings();
  auto outcome = at::min(self, dim, keepdim);
  deliver(
      Output{c_values, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_indices, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_min_other(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::min(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_amax(
    const opsmith_tensor* c_self, const int64_t* c_dim, int64_t c_dim_len, bool c_keepdim,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = optional_list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::amax(self, dim.value_or(at::IntArrayRef()), keepdim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_amin(
    const opsmith_tensor* c_self, const int64_t* c_dim, int64_t c_dim_len, bool c_keepdim,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = optional_list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::amin(self, dim.value_or(at::IntArrayRef()), keepdim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_aminmax(
    const opsmith_tensor* c_self, const int64_t* c_dim, bool c_keepdim,
    opsmith_tensor** c_min, opsmith_tensor** c_max) try {
  require(c_min, "min");
  require(c_max, "max");
  const auto self = to_tensor(c_self, "self");
  const auto dim = optional_value<int64_t, to_int>(c_dim, "dim");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_min), safety::result(c_max)});
  route_warnings();
  auto outcome = at::aminmax(self, dim, keepdim);
  deliver(
      Output{c_min, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_max, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_argmax(
    const opsmith_tensor* c_self, const int64_t* c_dim, bool c_keepdim,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = optional_value<int64_t, to_int>(c_dim, "dim");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(direct::argmax(self, dim, keepdim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_argmin(
    const opsmith_tensor* c_self, const int64_t* c_dim, bool c_keepdim,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = optional_value<int64_t, to_int>(c_dim, "dim");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(direct::argmin(self, dim, keepdim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_all(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::all(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_all_dim(
    const opsmith_tensor* c_self, int64_t c_dim, bool c_keepdim, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::all(self, dim, keepdim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_all_dims(
    const opsmith_tensor* c_self, const int64_t* c_dim, int64_t c_dim_len, bool c_keepdim,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = optional_list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::all(self, dim, keepdim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_any(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::any(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_any_dim(
    const opsmith_tensor* c_self, int64_t c_dim, bool c_keepdim, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::any(self, dim, keepdim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_any_dims(
    const opsmith_tensor* c_self, const int64_t* c_dim, int64_t c_dim_len, bool c_keepdim,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = optional_list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::any(self, dim, keepdim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_count_nonzero(
    const opsmith_tensor* c_self, const int64_t* c_dim, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = optional_value<int64_t, to_int>(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::count_nonzero(self, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_count_nonzero_dim(
    const opsmith_tensor* c_self, const int64_t* c_dim, int64_t c_dim_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::count_nonzero(self, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_logsumexp(
    const opsmith_tensor* c_self, const int64_t* c_dim, int64_t c_dim_len, bool c_keepdim,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::logsumexp(self, dim, keepdim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_var(
    const opsmith_tensor* c_self, const int64_t* c_dim, int64_t c_dim_len,
    const opsmith_scalar* c_correction, bool c_keepdim, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = optional_list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto correction = optional_value<at::Scalar, to_scalar>(c_correction, "correction");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::var(self, dim, correction, keepdim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_var_unbiased(
    const opsmith_tensor* c_self, bool c_unbiased, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto unbiased = to_bool(c_unbiased, "unbiased");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::var(self, unbiased))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_var_dim(
    const opsmith_tensor* c_self, const int64_t* c_dim, int64_t c_dim_len, bool c_unbiased,
    bool c_keepdim, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = optional_list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto unbiased = to_bool(c_unbiased, "unbiased");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::var(self, dim, unbiased, keepdim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_std(
    const opsmith_tensor* c_self, const int64_t* c_dim, int64_t c_dim_len,
    const opsmith_scalar* c_correction, bool c_keepdim, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = optional_list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto correction = optional_value<at::Scalar, to_scalar>(c_correction, "correction");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::std(self, dim, correction, keepdim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_std_unbiased(
    const opsmith_tensor* c_self, bool c_unbiased, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto unbiased = to_bool(c_unbiased, "unbiased");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::std(self, unbiased))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_std_dim(
    const opsmith_tensor* c_self, const int64_t* c_dim, int64_t c_dim_len, bool c_unbiased,
    bool c_keepdim, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = optional_list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto unbiased = to_bool(c_unbiased, "unbiased");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::std(self, dim, unbiased, keepdim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_var_mean(
    const opsmith_tensor* c_self, const int64_t* c_dim, int64_t c_dim_len,
    const opsmith_scalar* c_correction, bool c_keepdim, opsmith_tensor** c_result0,
    opsmith_tensor** c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto self = to_tensor(c_self, "self");
  const auto dim = optional_list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto correction = optional_value<at::Scalar, to_scalar>(c_correction, "correction");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result0),
      safety::result(c_result1)});
  route_warnings();
  auto outcome = at::var_mean(self, dim, correction, keepdim);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_var_mean_unbiased(
    const opsmith_tensor* c_self, bool c_unbiased, opsmith_tensor** c_result0,
    opsmith_tensor** c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto self = to_tensor(c_self, "self");
  const auto unbiased = to_bool(c_unbiased, "unbiased");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result0),
      safety::result(c_result1)});
  route_warnings();
  auto outcome = at::var_mean(self, unbiased);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_var_mean_dim(
    const opsmith_tensor* c_self, const int64_t* c_dim, int64_t c_dim_len, bool c_unbiased,
    bool c_keepdim, opsmith_tensor** c_result0, opsmith_tensor** c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto self = to_tensor(c_self, "self");
  const auto dim = optional_list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto unbiased = to_bool(c_unbiased, "unbiased");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result0),
      safety::result(c_result1)});
  route_warnings();
  auto outcome = at::var_mean(self, dim, unbiased, keepdim);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_std_mean(
    const opsmith_tensor* c_self, const int64_t* c_dim, int64_t c_dim_len,
    const opsmith_scalar* c_correction, bool c_keepdim, opsmith_tensor** c_result0,
    opsmith_tensor** c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto self = to_tensor(c_self, "self");
  const auto dim = optional_list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto correction = optional_value<at::Scalar, to_scalar>(c_correction, "correction");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result0),
      safety::result(c_result1)});
  route_warnings();
  auto outcome = at::std_mean(self, dim, correction, keepdim);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_std_mean_unbiased(
    const opsmith_tensor* c_self, bool c_unbiased, opsmith_tensor** c_result0,
    opsmith_tensor** c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto self = to_tensor(c_self, "self");
  const auto unbiased = to_bool(c_unbiased, "unbiased");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result0),
      safety::result(c_result1)});
  route_warnings();
  auto outcome = at::std_mean(self, unbiased);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_std_mean_dim(
    const opsmith_tensor* c_self, const int64_t* c_dim, int64_t c_dim_len, bool c_unbiased,
    bool c_keepdim, opsmith_tensor** c_result0, opsmith_tensor** c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto self = to_tensor(c_self, "self");
  const auto dim = optional_list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto unbiased = to_bool(c_unbiased, "unbiased");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result0),
      safety::result(c_result1)});
  route_warnings();
  auto outcome = at::std_mean(self, dim, unbiased, keepdim);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_median(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::median(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_median_dim(
    const opsmith_tensor* c_self, int64_t c_dim, bool c_keepdim, opsmith_tensor** c_values,
    opsmith_tensor** c_indices) try {
  require(c_values, "values");
  require(c_indices, "indices");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_values),
      safety::result(c_indices)});
  route_warnings();
  auto outcome = at::median(self.contiguous(), dim, keepdim);
  deliver(
      Output{c_values, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_indices, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nanmedian(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::nanmedian(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nanmedian_dim(
    const opsmith_tensor* c_self, int64_t c_dim, bool c_keepdim, opsmith_tensor** c_values,
    opsmith_tensor** c_indices) try {
  require(c_values, "values");
  require(c_indices, "indices");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_values),
      safety::result(c_indices)});
  route_warnings();
  auto outcome = at::nanmedian(self.contiguous(), dim, keepdim);
  deliver(
      Output{c_values, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_indices, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_mode(
    const opsmith_tensor* c_self, int64_t c_dim, bool c_keepdim, opsmith_tensor** c_values,
    opsmith_tensor** c_indices) try {
  require(c_values, "values");
  require(c_indices, "indices");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_values),
      safety::result(c_indices)});
  route_warnings();
  auto outcome = at::mode(self, dim, keepdim);
  deliver(
      Output{c_values, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_indices, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_quantile(
    const opsmith_tensor* c_self, const opsmith_tensor* c_q, const int64_t* c_dim,
    bool c_keepdim, const char* c_interpolation, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto q = to_tensor(c_q, "q");
  const auto dim = optional_value<int64_t, to_int>(c_dim, "dim");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  const auto interpolation = to_str(c_interpolation, "interpolation");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_q),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::quantile(self, q, dim, keepdim, interpolation))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_quantile_scalar(
    const opsmith_tensor* c_self, double c_q, const int64_t* c_dim, bool c_keepdim,
    const char* c_interpolation, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto q = to_float(c_q, "q");
  const auto dim = optional_value<int64_t, to_int>(c_dim, "dim");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  const auto interpolation = to_str(c_interpolation, "interpolation");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::quantile(self, q, dim, keepdim, interpolation))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nanquantile(
    const opsmith_tensor* c_self, const opsmith_tensor* c_q, const int64_t* c_dim,
    bool c_keepdim, const char* c_interpolation, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto q = to_tensor(c_q, "q");
  const auto dim = optional_value<int64_t, to_int>(c_dim, "dim");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  const auto interpolation = to_str(c_interpolation, "interpolation");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_q),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::nanquantile(self, q, dim, keepdim, interpolation))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nanquantile_scalar(
    const opsmith_tensor* c_self, double c_q, const int64_t* c_dim, bool c_keepdim,
    const char* c_interpolation, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto q = to_float(c_q, "q");
  const auto dim = optional_value<int64_t, to_int>(c_dim, "dim");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  const auto interpolation = to_str(c_interpolation, "interpolation");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::nanquantile(self, q, dim, keepdim, interpolation))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_dist(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_scalar c_p,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  const auto p = to_scalar(c_p, "p");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::dist(self, other, p))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cumsum(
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
  deliver(Output{c_result, from_tensor(at::cumsum(self, dim, dtype))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cumsum_(
    opsmith_tensor* c_self, int64_t c_dim, const opsmith_dtype* c_dtype) try {
  auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.cumsum_(dim, dtype);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cumprod(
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
  deliver(Output{c_result, from_tensor(at::cumprod(self, dim, dtype))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cumprod_(
    opsmith_tensor* c_self, int64_t c_dim, const opsmith_dtype* c_dtype) try {
  auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.cumprod_(dim, dtype);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cummax(
    const opsmith_tensor* c_self, int64_t c_dim, opsmith_tensor** c_values,
    opsmith_tensor** c_indices) try {
  require(c_values, "values");
  require(c_indices, "indices");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_values),
      safety::result(c_indices)});
  route_warnings();
  auto outcome = at::cummax(self, dim);
  deliver(
      Output{c_values, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_indices, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cummin(
    const opsmith_tensor* c_self, int64_t c_dim, opsmith_tensor** c_values,
    opsmith_tensor** c_indices) try {
  require(c_values, "values");
  require(c_indices, "indices");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_values),
      safety::result(c_indices)});
  route_warnings();
  auto outcome = at::cummin(self, dim);
  deliver(
      Output{c_values, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_indices, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_logcumsumexp(
    const opsmith_tensor* c_self, int64_t c_dim, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::logcumsumexp(self, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_diff(
    const opsmith_tensor* c_self, int64_t c_n, int64_t c_dim, const opsmith_tensor* c_prepend,
    const opsmith_tensor* c_append, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n = to_int(c_n, "n");
  const auto dim = to_int(c_dim, "dim");
  const auto prepend = nullable<at::Tensor, to_tensor>(c_prepend, "prepend");
  const auto append = nullable<at::Tensor, to_tensor>(c_append, "append");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_prepend),
      safety::item(safety::Use::read, c_append), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::diff(self, n, dim, prepend, append))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_gradient(
    const opsmith_tensor* c_self, const opsmith_scalar* c_spacing, const int64_t* c_dim,
    int64_t c_edge_order, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto spacing = optional_value<at::Scalar, to_scalar>(c_spacing, "spacing");
  const auto dim = optional_value<int64_t, to_int>(c_dim, "dim");
  const auto edge_order = to_int(c_edge_order, "edge_order");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::gradient(self, spacing, dim, edge_order))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_gradient_spacing_dims(
    const opsmith_tensor* c_self, opsmith_scalar c_spacing, const int64_t* c_dim,
    int64_t c_dim_len, int64_t c_edge_order, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto spacing = to_scalar(c_spacing, "spacing");
  const auto dim = list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto edge_order = to_int(c_edge_order, "edge_order");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::gradient(self, spacing, dim, edge_order))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_gradient_dims(
    const opsmith_tensor* c_self, const int64_t* c_dim, int64_t c_dim_len,
    int64_t c_edge_order, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto edge_order = to_int(c_edge_order, "edge_order");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::gradient(self, dim, edge_order))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_gradient_spacings(
    const opsmith_tensor* c_self, const opsmith_scalar* c_spacing, int64_t c_spacing_len,
    const int64_t* c_dim, int64_t c_edge_order, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto spacing = list_of<at::Scalar, to_scalar>(c_spacing, c_spacing_len, "spacing");
  const auto dim = optional_value<int64_t, to_int>(c_dim, "dim");
  const auto edge_order = to_int(c_edge_order, "edge_order");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::gradient(self, spacing, dim, edge_order))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_gradient_spacings_dims(
    const opsmith_tensor* c_self, const opsmith_scalar* c_spacing, int64_t c_spacing_len,
    const int64_t* c_dim, int64_t c_dim_len, int64_t c_edge_order,
    opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto spacing = list_of<at::Scalar, to_scalar>(c_spacing, c_spacing_len, "spacing");
  const auto dim = list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto edge_order = to_int(c_edge_order, "edge_order");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::gradient(self, spacing, dim, edge_order))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_gradient_coordinates(
    const opsmith_tensor* c_self, opsmith_tensor* const* c_spacing, int64_t c_spacing_len,
    const int64_t* c_dim, int64_t c_edge_order, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto spacing = list_of<at::Tensor, to_tensor>(c_spacing, c_spacing_len, "spacing");
  const auto dim = optional_value<int64_t, to_int>(c_dim, "dim");
  const auto edge_order = to_int(c_edge_order, "edge_order");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self),
      safety::item(safety::Use::read, c_spacing, c_spacing_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::gradient(self, spacing, dim, edge_order))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_gradient_coordinates_dims(
    const opsmith_tensor* c_self, opsmith_tensor* const* c_spacing, int64_t c_spacing_len,
    const int64_t* c_dim, int64_t c_dim_len, int64_t c_edge_order,
    opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto spacing = list_of<at::Tensor, to_tensor>(c_spacing, c_spacing_len, "spacing");
  const auto dim = list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto edge_order = to_int(c_edge_order, "edge_order");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self),
      safety::item(safety::Use::read, c_spacing, c_spacing_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::gradient(self, spacing, dim, edge_order))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_trapezoid(
    const opsmith_tensor* c_y, const opsmith_tensor* c_x, int64_t c_dim,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto y = to_tensor(c_y, "y");
  const auto x = to_tensor(c_x, "x");
  const auto dim = to_int(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_y), safety::item(safety::Use::read, c_x),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::trapezoid(y, x, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_trapezoid_dx(
    const opsmith_tensor* c_y, opsmith_scalar c_dx, int64_t c_dim, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto y = to_tensor(c_y, "y");
  const auto dx = to_scalar(c_dx, "dx");
  const auto dim = to_int(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_y), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::trapezoid(y, dx, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cumulative_trapezoid(
    const opsmith_tensor* c_y, const opsmith_tensor* c_x, int64_t c_dim,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto y = to_tensor(c_y, "y");
  const auto x = to_tensor(c_x, "x");
  const auto dim = to_int(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_y), safety::item(safety::Use::read, c_x),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::cumulative_trapezoid(y, x, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cumulative_trapezoid_dx(
    const opsmith_tensor* c_y, opsmith_scalar c_dx, int64_t c_dim, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto y = to_tensor(c_y, "y");
  const auto dx = to_scalar(c_dx, "dx");
  const auto dim = to_int(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_y), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::cumulative_trapezoid(y, dx, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cov(
    const opsmith_tensor* c_self, int64_t c_correction, const opsmith_tensor* c_fweights,
    const opsmith_tensor* c_aweights, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto correction = to_int(c_correction, "correction");
  const auto fweights = nullable<at::Tensor, to_tensor>(c_fweights, "fweights");
  const auto aweights = nullable<at::Tensor, to_tensor>(c_aweights, "aweights");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_fweights),
      safety::item(safety::Use::read, c_aweights), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::cov(self, correction, fweights, aweights))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_corrcoef(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::corrcoef(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sum_to_size(
    const opsmith_tensor* c_self, const int64_t* c_size, int64_t c_size_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto size = list_of<int64_t, to_int>(c_size, c_size_len, "size");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.sum_to_size(size))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_hash_tensor(
    const opsmith_tensor* c_self, const int64_t* c_dim, int64_t c_dim_len, bool c_keepdim,
    int64_t c_mode, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = optional_list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  const auto mode = to_int(c_mode, "mode");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::hash_tensor(self, dim.value_or(at::IntArrayRef()), keepdim, mode))});
  return nullptr;
} catch (...) {
  return current_error();
}
