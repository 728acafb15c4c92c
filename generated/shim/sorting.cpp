// Generated from the registry. Do not edit.
#include <opsmith/sorting.h>

#include "abi/shim.h"
#include "ATen/ops/_unique2.h"
#include "ATen/ops/argsort.h"
#include "ATen/ops/bincount.h"
#include "ATen/ops/bucketize.h"
#include "ATen/ops/histc.h"
#include "ATen/ops/histogram.h"
#include "ATen/ops/histogramdd.h"
#include "ATen/ops/kthvalue.h"
#include "ATen/ops/msort.h"
#include "ATen/ops/searchsorted.h"
#include "ATen/ops/sort.h"
#include "ATen/ops/topk.h"
#include "ATen/ops/unique_consecutive.h"
#include "ATen/ops/unique_dim.h"

using namespace opsmith;

opsmith_error* opsmith_sort(
    const opsmith_tensor* c_self, int64_t c_dim, bool c_descending, const bool* c_stable,
    opsmith_tensor** c_values, opsmith_tensor** c_indices) try {
  require(c_values, "values");
  require(c_indices, "indices");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto descending = to_bool(c_descending, "descending");
  const auto stable = optional_value<bool, to_bool>(c_stable, "stable");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_values),
      safety::result(c_indices)});
  route_warnings();
  auto outcome = at::sort(self, std::optional(stable.value_or(false)), dim, descending);
  deliver(
      Output{c_values, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_indices, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_argsort(
    const opsmith_tensor* c_self, int64_t c_dim, bool c_descending, bool c_stable,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto descending = to_bool(c_descending, "descending");
  const auto stable = to_bool(c_stable, "stable");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::argsort(self, stable, dim, descending))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_msort(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::msort(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_topk(
    const opsmith_tensor* c_self, int64_t c_k, int64_t c_dim, bool c_largest, bool c_sorted,
    opsmith_tensor** c_values, opsmith_tensor** c_indices) try {
  require(c_values, "values");
  require(c_indices, "indices");
  const auto self = to_tensor(c_self, "self");
  const auto k = to_int(c_k, "k");
  const auto dim = to_int(c_dim, "dim");
  const auto largest = to_bool(c_largest, "largest");
  const auto sorted = to_bool(c_sorted, "sorted");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_values),
      safety::result(c_indices)});
  route_warnings();
  auto outcome = at::topk(self, k, dim, largest, sorted);
  deliver(
      Output{c_values, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_indices, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_kthvalue(
    const opsmith_tensor* c_self, int64_t c_k, int64_t c_dim, bool c_keepdim,
    opsmith_tensor** c_values, opsmith_tensor** c_indices) try {
  require(c_values, "values");
  require(c_indices, "indices");
  const auto self = to_tensor(c_self, "self");
  const auto k = to_int(c_k, "k");
  const auto dim = to_int(c_dim, "dim");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_values),
      safety::result(c_indices)});
  route_warnings();
  auto outcome = at::kthvalue(self, k, dim, keepdim);
  deliver(
      Output{c_values, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_indices, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_searchsorted(
    const opsmith_tensor* c_sorted_sequence, const opsmith_tensor* c_self, bool c_out_int32,
    bool c_right, const char* c_side, const opsmith_tensor* c_sorter,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto sorted_sequence = to_tensor(c_sorted_sequence, "sorted_sequence");
  const auto self = to_tensor(c_self, "self");
  const auto out_int32 = to_bool(c_out_int32, "out_int32");
  const auto right = to_bool(c_right, "right");
  const auto side = nullable<std::string_view, to_str>(c_side, "side");
  const auto sorter = nullable<at::Tensor, to_tensor>(c_sorter, "sorter");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_sorted_sequence), safety::item(safety::Use::read, c_self),
      safety::item(safety::Use::read, c_sorter), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::searchsorted(sorted_sequence, self, out_int32, right, side, sorter))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_searchsorted_scalar(
    const opsmith_tensor* c_sorted_sequence, opsmith_scalar c_self, bool c_out_int32,
    bool c_right, const char* c_side, const opsmith_tensor* c_sorter,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto sorted_sequence = to_tensor(c_sorted_sequence, "sorted_sequence");
  const auto self = to_scalar(c_self, "self");
  const auto out_int32 = to_bool(c_out_int32, "out_int32");
  const auto right = to_bool(c_right, "right");
  const auto side = nullable<std::string_view, to_str>(c_side, "side");
  const auto sorter = nullable<at::Tensor, to_tensor>(c_sorter, "sorter");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_sorted_sequence),
      safety::item(safety::Use::read, c_sorter), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::searchsorted(sorted_sequence, self, out_int32, right, side, sorter))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bucketize(
    const opsmith_tensor* c_self, const opsmith_tensor* c_boundaries, bool c_out_int32,
    bool c_right, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto boundaries = to_tensor(c_boundaries, "boundaries");
  const auto out_int32 = to_bool(c_out_int32, "out_int32");
  const auto right = to_bool(c_right, "right");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_boundaries),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::bucketize(self, boundaries, out_int32, right))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bucketize_scalar(
    opsmith_scalar c_self, const opsmith_tensor* c_boundaries, bool c_out_int32, bool c_right,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_scalar(c_self, "self");
  const auto boundaries = to_tensor(c_boundaries, "boundaries");
  const auto out_int32 = to_bool(c_out_int32, "out_int32");
  const auto right = to_bool(c_right, "right");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_boundaries), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::bucketize(self, boundaries, out_int32, right))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_unique_flat(
    const opsmith_tensor* c_self, bool c_sorted, bool c_return_inverse, bool c_return_counts,
    opsmith_tensor** c_result0, opsmith_tensor** c_result1, opsmith_tensor** c_result2) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  require(c_result2, "result2");
  const auto self = to_tensor(c_self, "self");
  const auto sorted = to_bool(c_sorted, "sorted");
  const auto return_inverse = to_bool(c_return_inverse, "return_inverse");
  const auto return_counts = to_bool(c_return_counts, "return_counts");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result0),
      safety::result(c_result1), safety::result(c_result2)});
  route_warnings();
  auto outcome = at::_unique2(self, sorted, return_inverse, return_counts);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))},
      Output{c_result2, from_tensor(std::move(std::get<2>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_unique_dim(
    const opsmith_tensor* c_self, int64_t c_dim, bool c_sorted, bool c_return_inverse,
    bool c_return_counts, opsmith_tensor** c_result0, opsmith_tensor** c_result1,
    opsmith_tensor** c_result2) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  require(c_result2, "result2");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto sorted = to_bool(c_sorted, "sorted");
  const auto return_inverse = to_bool(c_return_inverse, "return_inverse");
  const auto return_counts = to_bool(c_return_counts, "return_counts");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result0),
      safety::result(c_result1), safety::result(c_result2)});
  route_warnings();
  auto outcome = at::unique_dim(self, dim, sorted, return_inverse, return_counts);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))},
      Output{c_result2, from_tensor(std::move(std::get<2>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_unique_consecutive(
    const opsmith_tensor* c_self, bool c_return_inverse, bool c_return_counts,
    const int64_t* c_dim, opsmith_tensor** c_result0, opsmith_tensor** c_result1,
    opsmith_tensor** c_result2) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  require(c_result2, "result2");
  const auto self = to_tensor(c_self, "self");
  const auto return_inverse = to_bool(c_return_inverse, "return_inverse");
  const auto return_counts = to_bool(c_return_counts, "return_counts");
  const auto dim = optional_value<int64_t, to_int>(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result0),
      safety::result(c_result1), safety::result(c_result2)});
  route_warnings();
  auto outcome = at::unique_consecutive(self, return_inverse, return_counts, dim);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))},
      Output{c_result2, from_tensor(std::move(std::get<2>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bincount(
    const opsmith_tensor* c_self, const opsmith_tensor* c_weights, int64_t c_minlength,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto weights = nullable<at::Tensor, to_tensor>(c_weights, "weights");
  const auto minlength = to_int(c_minlength, "minlength");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_weights),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::bincount(self, weights, minlength))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_histc(
    const opsmith_tensor* c_self, int64_t c_bins, opsmith_scalar c_min, opsmith_scalar c_max,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto bins = to_int(c_bins, "bins");
  const auto min = to_scalar(c_min, "min");
  const auto max = to_scalar(c_max, "max");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::histc(self, bins, min, max))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_histogram(
    const opsmith_tensor* c_self, const opsmith_tensor* c_bins,
    const opsmith_tensor* c_weight, bool c_density, opsmith_tensor** c_hist,
    opsmith_tensor** c_bin_edges) try {
  require(c_hist, "hist");
  require(c_bin_edges, "bin_edges");
  const auto self = to_tensor(c_self, "self");
  const auto bins = to_tensor(c_bins, "bins");
  const auto weight = nullable<at::Tensor, to_tensor>(c_weight, "weight");
  const auto density = to_bool(c_density, "density");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_bins),
      safety::item(safety::Use::read, c_weight), safety::result(c_hist),
      safety::result(c_bin_edges)});
  route_warnings();
  auto outcome = at::histogram(self, bins, weight, density);
  deliver(
      Output{c_hist, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_bin_edges, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_histogram_count(
    const opsmith_tensor* c_self, int64_t c_bins, const double* c_range, int64_t c_range_len,
    const opsmith_tensor* c_weight, bool c_density, opsmith_tensor** c_hist,
    opsmith_tensor** c_bin_edges) try {
  require(c_hist, "hist");
  require(c_bin_edges, "bin_edges");
  const auto self = to_tensor(c_self, "self");
  const auto bins = to_int(c_bins, "bins");
  const auto range = optional_list_of<double, to_float>(c_range, c_range_len, "range");
  const auto weight = nullable<at::Tensor, to_tensor>(c_weight, "weight");
  const auto density = to_bool(c_density, "density");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_weight),
      safety::result(c_hist), safety::result(c_bin_edges)});
  route_warnings();
  auto outcome = at::histogram(self, bins, range, weight, density);
  deliver(
      Output{c_hist, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_bin_edges, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_histogramdd(
    const opsmith_tensor* c_self, const int64_t* c_bins, int64_t c_bins_len,
    const double* c_range, int64_t c_range_len, const opsmith_tensor* c_weight,
    bool c_density, opsmith_tensor** c_hist, opsmith_tensor_list** c_bin_edges) try {
  require(c_hist, "hist");
  require(c_bin_edges, "bin_edges");
  const auto self = to_tensor(c_self, "self");
  const auto bins = list_of<int64_t, to_int>(c_bins, c_bins_len, "bins");
  const auto range = optional_list_of<double, to_float>(c_range, c_range_len, "range");
  const auto weight = nullable<at::Tensor, to_tensor>(c_weight, "weight");
  const auto density = to_bool(c_density, "density");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_weight),
      safety::result(c_hist), safety::result(c_bin_edges)});
  route_warnings();
  auto outcome = at::histogramdd(self, bins, range, weight, density);
  deliver(
      Output{c_hist, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_bin_edges, from_tensor_list(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_histogramdd_count(
    const opsmith_tensor* c_self, int64_t c_bins, const double* c_range, int64_t c_range_len,
    const opsmith_tensor* c_weight, bool c_density, opsmith_tensor** c_hist,
    opsmith_tensor_list** c_bin_edges) try {
  require(c_hist, "hist");
  require(c_bin_edges, "bin_edges");
  const auto self = to_tensor(c_self, "self");
  const auto bins = to_int(c_bins, "bins");
  const auto range = optional_list_of<double, to_float>(c_range, c_range_len, "range");
  const auto weight = nullable<at::Tensor, to_tensor>(c_weight, "weight");
  const auto density = to_bool(c_density, "density");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_weight),
      safety::result(c_hist), safety::result(c_bin_edges)});
  route_warnings();
  auto outcome = at::histogramdd(self, bins, range, weight, density);
  deliver(
      Output{c_hist, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_bin_edges, from_tensor_list(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_histogramdd_edges(
    const opsmith_tensor* c_self, opsmith_tensor* const* c_bins, int64_t c_bins_len,
    const double* c_range, int64_t c_range_len, const opsmith_tensor* c_weight,
    bool c_density, opsmith_tensor** c_hist, opsmith_tensor_list** c_bin_edges) try {
  require(c_hist, "hist");
  require(c_bin_edges, "bin_edges");
  const auto self = to_tensor(c_self, "self");
  const auto bins = list_of<at::Tensor, to_tensor>(c_bins, c_bins_len, "bins");
  const auto range = optional_list_of<double, to_float>(c_range, c_range_len, "range");
  const auto weight = nullable<at::Tensor, to_tensor>(c_weight, "weight");
  const auto density = to_bool(c_density, "density");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self),
      safety::item(safety::Use::read, c_bins, c_bins_len),
      safety::item(safety::Use::read, c_weight), safety::result(c_hist),
      safety::result(c_bin_edges)});
  route_warnings();
  auto outcome = at::histogramdd(self, bins, range, weight, density);
  deliver(
      Output{c_hist, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_bin_edges, from_tensor_list(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}
