// Generated from the registry. Do not edit.
#include <opsmith/resampling.h>

#include "abi/shim.h"
#include "ATen/ops/_upsample_bicubic2d_aa.h"
#include "ATen/ops/_upsample_bilinear2d_aa.h"
#include "ATen/ops/_upsample_nearest_exact1d.h"
#include "ATen/ops/_upsample_nearest_exact2d.h"
#include "ATen/ops/_upsample_nearest_exact3d.h"
#include "ATen/ops/adaptive_avg_pool1d.h"
#include "ATen/ops/adaptive_avg_pool2d.h"
#include "ATen/ops/adaptive_avg_pool3d.h"
#include "ATen/ops/adaptive_max_pool1d.h"
#include "ATen/ops/adaptive_max_pool2d.h"
#include "ATen/ops/adaptive_max_pool3d.h"
#include "ATen/ops/affine_grid_generator.h"
#include "ATen/ops/avg_pool1d.h"
#include "ATen/ops/avg_pool2d.h"
#include "ATen/ops/avg_pool3d.h"
#include "ATen/ops/channel_shuffle.h"
#include "ATen/ops/fractional_max_pool2d.h"
#include "ATen/ops/fractional_max_pool3d.h"
#include "ATen/ops/grid_sampler.h"
#include "ATen/ops/grid_sampler_2d.h"
#include "ATen/ops/grid_sampler_3d.h"
#include "ATen/ops/max_pool1d.h"
#include "ATen/ops/max_pool1d_with_indices.h"
#include "ATen/ops/max_pool2d.h"
#include "ATen/ops/max_pool2d_with_indices.h"
#include "ATen/ops/max_pool3d.h"
#include "ATen/ops/max_pool3d_with_indices.h"
#include "ATen/ops/max_unpool2d.h"
#include "ATen/ops/max_unpool3d.h"
#include "ATen/ops/pad.h"
#include "ATen/ops/pixel_shuffle.h"
#include "ATen/ops/pixel_unshuffle.h"
#include "ATen/ops/upsample_bicubic2d.h"
#include "ATen/ops/upsample_bilinear2d.h"
#include "ATen/ops/upsample_linear1d.h"
#include "ATen/ops/upsample_nearest1d.h"
#include "ATen/ops/upsample_nearest2d.h"
#include "ATen/ops/upsample_nearest3d.h"
#include "ATen/ops/upsample_trilinear3d.h"
#include "ops/guards.h"

using namespace opsmith;

opsmith_error* opsmith_avg_pool1d(
    const opsmith_tensor* c_self, const int64_t* c_kernel_size, int64_t c_kernel_size_len,
    const int64_t* c_stride, int64_t c_stride_len, const int64_t* c_padding,
    int64_t c_padding_len, bool c_ceil_mode, bool c_count_include_pad,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto kernel_size = list_of<int64_t, to_int>(c_kernel_size, c_kernel_size_len, "kernel_size");
  const auto stride = optional_list_of<int64_t, to_int>(c_stride, c_stride_len, "stride");
  const auto padding = list_of<int64_t, to_int>(c_padding, c_padding_len, "padding");
  const auto ceil_mode = to_bool(c_ceil_mode, "ceil_mode");
  const auto count_include_pad = to_bool(c_count_include_pad, "count_include_pad");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::avg_pool1d(self, kernel_size, stride.value_or(at::IntArrayRef()), padding, ceil_mode, count_include_pad))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_avg_pool2d(
    const opsmith_tensor* c_self, const int64_t* c_kernel_size, int64_t c_kernel_size_len,
    const int64_t* c_stride, int64_t c_stride_len, const int64_t* c_padding,
    int64_t c_padding_len, bool c_ceil_mode, bool c_count_include_pad,
    const int64_t* c_divisor_override, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto kernel_size = list_of<int64_t, to_int>(c_kernel_size, c_kernel_size_len, "kernel_size");
  const auto stride = optional_list_of<int64_t, to_int>(c_stride, c_stride_len, "stride");
  const auto padding = list_of<int64_t, to_int>(c_padding, c_padding_len, "padding");
  const auto ceil_mode = to_bool(c_ceil_mode, "ceil_mode");
  const auto count_include_pad = to_bool(c_count_include_pad, "count_include_pad");
  const auto divisor_override = optional_value<int64_t, to_int>(c_divisor_override, "divisor_override");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::avg_pool2d(self, kernel_size, stride.value_or(at::IntArrayRef()), padding, ceil_mode, count_include_pad, divisor_override))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_avg_pool3d(
    const opsmith_tensor* c_self, const int64_t* c_kernel_size, int64_t c_kernel_size_len,
    const int64_t* c_stride, int64_t c_stride_len, const int64_t* c_padding,
    int64_t c_padding_len, bool c_ceil_mode, bool c_count_include_pad,
    const int64_t* c_divisor_override, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto kernel_size = list_of<int64_t, to_int>(c_kernel_size, c_kernel_size_len, "kernel_size");
  const auto stride = optional_list_of<int64_t, to_int>(c_stride, c_stride_len, "stride");
  const auto padding = list_of<int64_t, to_int>(c_padding, c_padding_len, "padding");
  const auto ceil_mode = to_bool(c_ceil_mode, "ceil_mode");
  const auto count_include_pad = to_bool(c_count_include_pad, "count_include_pad");
  const auto divisor_override = optional_value<int64_t, to_int>(c_divisor_override, "divisor_override");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::avg_pool3d(self, kernel_size, stride.value_or(at::IntArrayRef()), padding, ceil_mode, count_include_pad, divisor_override))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_max_pool1d(
    const opsmith_tensor* c_self, const int64_t* c_kernel_size, int64_t c_kernel_size_len,
    const int64_t* c_stride, int64_t c_stride_len, const int64_t* c_padding,
    int64_t c_padding_len, const int64_t* c_dilation, int64_t c_dilation_len,
    bool c_ceil_mode, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto kernel_size = list_of<int64_t, to_int>(c_kernel_size, c_kernel_size_len, "kernel_size");
  const auto stride = optional_list_of<int64_t, to_int>(c_stride, c_stride_len, "stride");
  const auto padding = list_of<int64_t, to_int>(c_padding, c_padding_len, "padding");
  const auto dilation = list_of<int64_t, to_int>(c_dilation, c_dilation_len, "dilation");
  const auto ceil_mode = to_bool(c_ceil_mode, "ceil_mode");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  guards::window(kernel_size, stride, dilation);
  deliver(Output{c_result, from_tensor(at::max_pool1d(self, kernel_size, stride.value_or(at::IntArrayRef()), padding, dilation, ceil_mode))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_max_pool2d(
    const opsmith_tensor* c_self, const int64_t* c_kernel_size, int64_t c_kernel_size_len,
    const int64_t* c_stride, int64_t c_stride_len, const int64_t* c_padding,
    int64_t c_padding_len, const int64_t* c_dilation, int64_t c_dilation_len,
    bool c_ceil_mode, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto kernel_size = list_of<int64_t, to_int>(c_kernel_size, c_kernel_size_len, "kernel_size");
  const auto stride = optional_list_of<int64_t, to_int>(c_stride, c_stride_len, "stride");
  const auto padding = list_of<int64_t, to_int>(c_padding, c_padding_len, "padding");
  const auto dilation = list_of<int64_t, to_int>(c_dilation, c_dilation_len, "dilation");
  const auto ceil_mode = to_bool(c_ceil_mode, "ceil_mode");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::max_pool2d(self, kernel_size, stride.value_or(at::IntArrayRef()), padding, dilation, ceil_mode))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_max_pool3d(
    const opsmith_tensor* c_self, const int64_t* c_kernel_size, int64_t c_kernel_size_len,
    const int64_t* c_stride, int64_t c_stride_len, const int64_t* c_padding,
    int64_t c_padding_len, const int64_t* c_dilation, int64_t c_dilation_len,
    bool c_ceil_mode, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto kernel_size = list_of<int64_t, to_int>(c_kernel_size, c_kernel_size_len, "kernel_size");
  const auto stride = optional_list_of<int64_t, to_int>(c_stride, c_stride_len, "stride");
  const auto padding = list_of<int64_t, to_int>(c_padding, c_padding_len, "padding");
  const auto dilation = list_of<int64_t, to_int>(c_dilation, c_dilation_len, "dilation");
  const auto ceil_mode = to_bool(c_ceil_mode, "ceil_mode");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::max_pool3d(self, kernel_size, stride.value_or(at::IntArrayRef()), padding, dilation, ceil_mode))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_max_pool1d_with_indices(
    const opsmith_tensor* c_self, const int64_t* c_kernel_size, int64_t c_kernel_size_len,
    const int64_t* c_stride, int64_t c_stride_len, const int64_t* c_padding,
    int64_t c_padding_len, const int64_t* c_dilation, int64_t c_dilation_len,
    bool c_ceil_mode, opsmith_tensor** c_result0, opsmith_tensor** c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto self = to_tensor(c_self, "self");
  const auto kernel_size = list_of<int64_t, to_int>(c_kernel_size, c_kernel_size_len, "kernel_size");
  const auto stride = optional_list_of<int64_t, to_int>(c_stride, c_stride_len, "stride");
  const auto padding = list_of<int64_t, to_int>(c_padding, c_padding_len, "padding");
  const auto dilation = list_of<int64_t, to_int>(c_dilation, c_dilation_len, "dilation");
  const auto ceil_mode = to_bool(c_ceil_mode, "ceil_mode");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result0),
      safety::result(c_result1)});
  route_warnings();
  auto outcome = at::max_pool1d_with_indices(self, kernel_size, stride.value_or(at::IntArrayRef()), padding, dilation, ceil_mode);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_max_pool2d_with_indices(
    const opsmith_tensor* c_self, const int64_t* c_kernel_size, int64_t c_kernel_size_len,
    const int64_t* c_stride, int64_t c_stride_len, const int64_t* c_padding,
    int64_t c_padding_len, const int64_t* c_dilation, int64_t c_dilation_len,
    bool c_ceil_mode, opsmith_tensor** c_result0, opsmith_tensor** c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto self = to_tensor(c_self, "self");
  const auto kernel_size = list_of<int64_t, to_int>(c_kernel_size, c_kernel_size_len, "kernel_size");
  const auto stride = optional_list_of<int64_t, to_int>(c_stride, c_stride_len, "stride");
  const auto padding = list_of<int64_t, to_int>(c_padding, c_padding_len, "padding");
  const auto dilation = list_of<int64_t, to_int>(c_dilation, c_dilation_len, "dilation");
  const auto ceil_mode = to_bool(c_ceil_mode, "ceil_mode");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result0),
      safety::result(c_result1)});
  route_warnings();
  auto outcome = at::max_pool2d_with_indices(self, kernel_size, stride.value_or(at::IntArrayRef()), padding, dilation, ceil_mode);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_max_pool3d_with_indices(
    const opsmith_tensor* c_self, const int64_t* c_kernel_size, int64_t c_kernel_size_len,
    const int64_t* c_stride, int64_t c_stride_len, const int64_t* c_padding,
    int64_t c_padding_len, const int64_t* c_dilation, int64_t c_dilation_len,
    bool c_ceil_mode, opsmith_tensor** c_result0, opsmith_tensor** c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto self = to_tensor(c_self, "self");
  const auto kernel_size = list_of<int64_t, to_int>(c_kernel_size, c_kernel_size_len, "kernel_size");
  const auto stride = optional_list_of<int64_t, to_int>(c_stride, c_stride_len, "stride");
  const auto padding = list_of<int64_t, to_int>(c_padding, c_padding_len, "padding");
  const auto dilation = list_of<int64_t, to_int>(c_dilation, c_dilation_len, "dilation");
  const auto ceil_mode = to_bool(c_ceil_mode, "ceil_mode");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result0),
      safety::result(c_result1)});
  route_warnings();
  auto outcome = at::max_pool3d_with_indices(self, kernel_size, stride.value_or(at::IntArrayRef()), padding, dilation, ceil_mode);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_adaptive_avg_pool1d(
    const opsmith_tensor* c_self, const int64_t* c_output_size, int64_t c_output_size_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto output_size = list_of<int64_t, to_int>(c_output_size, c_output_size_len, "output_size");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::adaptive_avg_pool1d(self, output_size))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_adaptive_avg_pool2d(
    const opsmith_tensor* c_self, const int64_t* c_output_size, int64_t c_output_size_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto output_size = list_of<int64_t, to_int>(c_output_size, c_output_size_len, "output_size");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::adaptive_avg_pool2d(self, output_size))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_adaptive_avg_pool3d(
    const opsmith_tensor* c_self, const int64_t* c_output_size, int64_t c_output_size_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto output_size = list_of<int64_t, to_int>(c_output_size, c_output_size_len, "output_size");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::adaptive_avg_pool3d(self, output_size))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_adaptive_max_pool1d(
    const opsmith_tensor* c_self, const int64_t* c_output_size, int64_t c_output_size_len,
    opsmith_tensor** c_result0, opsmith_tensor** c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto self = to_tensor(c_self, "self");
  const auto output_size = list_of<int64_t, to_int>(c_output_size, c_output_size_len, "output_size");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result0),
      safety::result(c_result1)});
  route_warnings();
  auto outcome = at::adaptive_max_pool1d(self, output_size);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_adaptive_max_pool2d(
    const opsmith_tensor* c_self, const int64_t* c_output_size, int64_t c_output_size_len,
    opsmith_tensor** c_result0, opsmith_tensor** c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto self = to_tensor(c_self, "self");
  const auto output_size = list_of<int64_t, to_int>(c_output_size, c_output_size_len, "output_size");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result0),
      safety::result(c_result1)});
  route_warnings();
  auto outcome = at::adaptive_max_pool2d(self, output_size);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_adaptive_max_pool3d(
    const opsmith_tensor* c_self, const int64_t* c_output_size, int64_t c_output_size_len,
    opsmith_tensor** c_result0, opsmith_tensor** c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto self = to_tensor(c_self, "self");
  const auto output_size = list_of<int64_t, to_int>(c_output_size, c_output_size_len, "output_size");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result0),
      safety::result(c_result1)});
  route_warnings();
  auto outcome = at::adaptive_max_pool3d(self, output_size);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_max_unpool2d(
    const opsmith_tensor* c_self, const opsmith_tensor* c_indices,
    const int64_t* c_output_size, int64_t c_output_size_len, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto indices = to_tensor(c_indices, "indices");
  const auto output_size = list_of<int64_t, to_int>(c_output_size, c_output_size_len, "output_size");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_indices),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::max_unpool2d(self, indices, output_size))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_max_unpool3d(
    const opsmith_tensor* c_self, const opsmith_tensor* c_indices,
    const int64_t* c_output_size, int64_t c_output_size_len, const int64_t* c_stride,
    int64_t c_stride_len, const int64_t* c_padding, int64_t c_padding_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto indices = to_tensor(c_indices, "indices");
  const auto output_size = list_of<int64_t, to_int>(c_output_size, c_output_size_len, "output_size");
  const auto stride = list_of<int64_t, to_int>(c_stride, c_stride_len, "stride");
  const auto padding = list_of<int64_t, to_int>(c_padding, c_padding_len, "padding");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_indices),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::max_unpool3d(self, indices, output_size, stride, padding))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_pad(
    const opsmith_tensor* c_self, const int64_t* c_pad, int64_t c_pad_len, const char* c_mode,
    const double* c_value, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto pad = list_of<int64_t, to_int>(c_pad, c_pad_len, "pad");
  const auto mode = to_str(c_mode, "mode");
  const auto value = optional_value<double, to_float>(c_value, "value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::pad(self, pad, mode, value))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_upsample_nearest1d(
    const opsmith_tensor* c_self, const int64_t* c_output_size, int64_t c_output_size_len,
    const double* c_scale_factors, int64_t c_scale_factors_len, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto output_size = optional_list_of<int64_t, to_int>(c_output_size, c_output_size_len, "output_size");
  const auto scale_factors = optional_list_of<double, to_float>(c_scale_factors, c_scale_factors_len, "scale_factors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::upsample_nearest1d(self, output_size, scale_factors))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_upsample_nearest2d(
    const opsmith_tensor* c_self, const int64_t* c_output_size, int64_t c_output_size_len,
    const double* c_scale_factors, int64_t c_scale_factors_len, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto output_size = optional_list_of<int64_t, to_int>(c_output_size, c_output_size_len, "output_size");
  const auto scale_factors = optional_list_of<double, to_float>(c_scale_factors, c_scale_factors_len, "scale_factors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::upsample_nearest2d(self, output_size, scale_factors))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_upsample_nearest3d(
    const opsmith_tensor* c_self, const int64_t* c_output_size, int64_t c_output_size_len,
    const double* c_scale_factors, int64_t c_scale_factors_len, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto output_size = optional_list_of<int64_t, to_int>(c_output_size, c_output_size_len, "output_size");
  const auto scale_factors = optional_list_of<double, to_float>(c_scale_factors, c_scale_factors_len, "scale_factors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::upsample_nearest3d(self, output_size, scale_factors))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_upsample_nearest_exact1d(
    const opsmith_tensor* c_self, const int64_t* c_output_size, int64_t c_output_size_len,
    const double* c_scale_factors, int64_t c_scale_factors_len, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto output_size = optional_list_of<int64_t, to_int>(c_output_size, c_output_size_len, "output_size");
  const auto scale_factors = optional_list_of<double, to_float>(c_scale_factors, c_scale_factors_len, "scale_factors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::_upsample_nearest_exact1d(self, output_size, scale_factors))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_upsample_nearest_exact2d(
    const opsmith_tensor* c_self, const int64_t* c_output_size, int64_t c_output_size_len,
    const double* c_scale_factors, int64_t c_scale_factors_len, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto output_size = optional_list_of<int64_t, to_int>(c_output_size, c_output_size_len, "output_size");
  const auto scale_factors = optional_list_of<double, to_float>(c_scale_factors, c_scale_factors_len, "scale_factors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::_upsample_nearest_exact2d(self, output_size, scale_factors))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_upsample_nearest_exact3d(
    const opsmith_tensor* c_self, const int64_t* c_output_size, int64_t c_output_size_len,
    const double* c_scale_factors, int64_t c_scale_factors_len, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto output_size = optional_list_of<int64_t, to_int>(c_output_size, c_output_size_len, "output_size");
  const auto scale_factors = optional_list_of<double, to_float>(c_scale_factors, c_scale_factors_len, "scale_factors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::_upsample_nearest_exact3d(self, output_size, scale_factors))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_upsample_linear1d(
    const opsmith_tensor* c_self, const int64_t* c_output_size, int64_t c_output_size_len,
    bool c_align_corners, const double* c_scale_factors, int64_t c_scale_factors_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto output_size = optional_list_of<int64_t, to_int>(c_output_size, c_output_size_len, "output_size");
  const auto align_corners = to_bool(c_align_corners, "align_corners");
  const auto scale_factors = optional_list_of<double, to_float>(c_scale_factors, c_scale_factors_len, "scale_factors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::upsample_linear1d(self, output_size, align_corners, scale_factors))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_upsample_bilinear2d(
    const opsmith_tensor* c_self, const int64_t* c_output_size, int64_t c_output_size_len,
    bool c_align_corners, const double* c_scale_factors, int64_t c_scale_factors_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto output_size = optional_list_of<int64_t, to_int>(c_output_size, c_output_size_len, "output_size");
  const auto align_corners = to_bool(c_align_corners, "align_corners");
  const auto scale_factors = optional_list_of<double, to_float>(c_scale_factors, c_scale_factors_len, "scale_factors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::upsample_bilinear2d(self, output_size, align_corners, scale_factors))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_upsample_trilinear3d(
    const opsmith_tensor* c_self, const int64_t* c_output_size, int64_t c_output_size_len,
    bool c_align_corners, const double* c_scale_factors, int64_t c_scale_factors_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto output_size = optional_list_of<int64_t, to_int>(c_output_size, c_output_size_len, "output_size");
  const auto align_corners = to_bool(c_align_corners, "align_corners");
  const auto scale_factors = optional_list_of<double, to_float>(c_scale_factors, c_scale_factors_len, "scale_factors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::upsample_trilinear3d(self, output_size, align_corners, scale_factors))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_upsample_bicubic2d(
    const opsmith_tensor* c_self, const int64_t* c_output_size, int64_t c_output_size_len,
    bool c_align_corners, const double* c_scale_factors, int64_t c_scale_factors_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto output_size = optional_list_of<int64_t, to_int>(c_output_size, c_output_size_len, "output_size");
  const auto align_corners = to_bool(c_align_corners, "align_corners");
  const auto scale_factors = optional_list_of<double, to_float>(c_scale_factors, c_scale_factors_len, "scale_factors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::upsample_bicubic2d(self, output_size, align_corners, scale_factors))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_upsample_bilinear2d_aa(
    const opsmith_tensor* c_self, const int64_t* c_output_size, int64_t c_output_size_len,
    bool c_align_corners, const double* c_scale_factors, int64_t c_scale_factors_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto output_size = optional_list_of<int64_t, to_int>(c_output_size, c_output_size_len, "output_size");
  const auto align_corners = to_bool(c_align_corners, "align_corners");
  const auto scale_factors = optional_list_of<double, to_float>(c_scale_factors, c_scale_factors_len, "scale_factors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::_upsample_bilinear2d_aa(self, output_size, align_corners, scale_factors))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_upsample_bicubic2d_aa(
    const opsmith_tensor* c_self, const int64_t* c_output_size, int64_t c_output_size_len,
    bool c_align_corners, const double* c_scale_factors, int64_t c_scale_factors_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto output_size = optional_list_of<int64_t, to_int>(c_output_size, c_output_size_len, "output_size");
  const auto align_corners = to_bool(c_align_corners, "align_corners");
  const auto scale_factors = optional_list_of<double, to_float>(c_scale_factors, c_scale_factors_len, "scale_factors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::_upsample_bicubic2d_aa(self, output_size, align_corners, scale_factors))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_grid_sample(
    const opsmith_tensor* c_self, const opsmith_tensor* c_grid, opsmith_grid_mode c_mode,
    opsmith_grid_padding c_padding_mode, const bool* c_align_corners,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto grid = to_tensor(c_grid, "grid");
  const auto mode = to_grid_mode(c_mode, "mode");
  const auto padding_mode = to_grid_padding(c_padding_mode, "padding_mode");
  const auto align_corners = optional_value<bool, to_bool>(c_align_corners, "align_corners");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_grid),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::grid_sampler(self, guards::sampling_grid(self, grid, mode, padding_mode), mode, padding_mode, align_corners.value_or(false)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_affine_grid(
    const opsmith_tensor* c_theta, const int64_t* c_size, int64_t c_size_len,
    const bool* c_align_corners, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto theta = to_tensor(c_theta, "theta");
  const auto size = list_of<int64_t, to_int>(c_size, c_size_len, "size");
  const auto align_corners = optional_value<bool, to_bool>(c_align_corners, "align_corners");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_theta), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::affine_grid_generator(theta, size, align_corners.value_or(false)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_pixel_shuffle(
    const opsmith_tensor* c_self, int64_t c_upscale_factor, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto upscale_factor = to_int(c_upscale_factor, "upscale_factor");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::pixel_shuffle(self, upscale_factor))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_pixel_unshuffle(
    const opsmith_tensor* c_self, int64_t c_downscale_factor, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto downscale_factor = to_int(c_downscale_factor, "downscale_factor");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::pixel_unshuffle(self, downscale_factor))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_channel_shuffle(
    const opsmith_tensor* c_self, int64_t c_groups, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto groups = to_int(c_groups, "groups");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::channel_shuffle(self, groups))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fractional_max_pool2d(
    const opsmith_tensor* c_self, const int64_t* c_kernel_size, int64_t c_kernel_size_len,
    const int64_t* c_output_size, int64_t c_output_size_len,
    const opsmith_tensor* c_random_samples, opsmith_tensor** c_result0,
    opsmith_tensor** c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto self = to_tensor(c_self, "self");
  const auto kernel_size = list_of<int64_t, to_int>(c_kernel_size, c_kernel_size_len, "kernel_size");
  const auto output_size = list_of<int64_t, to_int>(c_output_size, c_output_size_len, "output_size");
  const auto random_samples = to_tensor(c_random_samples, "random_samples");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_random_samples),
      safety::result(c_result0), safety::result(c_result1)});
  route_warnings();
  guards::fractions(self, random_samples, kernel_size, output_size);
  auto outcome = at::fractional_max_pool2d(self, kernel_size, output_size, random_samples);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_grid_sampler_2d(
    const opsmith_tensor* c_self, const opsmith_tensor* c_grid, int64_t c_interpolation_mode,
    int64_t c_padding_mode, bool c_align_corners, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto grid = to_tensor(c_grid, "grid");
  const auto interpolation_mode = to_int(c_interpolation_mode, "interpolation_mode");
  const auto padding_mode = to_int(c_padding_mode, "padding_mode");
  const auto align_corners = to_bool(c_align_corners, "align_corners");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_grid),
      safety::result(c_result)});
  route_warnings();
  guards::grid_modes(interpolation_mode, padding_mode);
  deliver(Output{c_result, from_tensor(at::grid_sampler_2d(self, guards::sampling_grid(self, grid, interpolation_mode, padding_mode), interpolation_mode, padding_mode, align_corners))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fractional_max_pool3d(
    const opsmith_tensor* c_self, const int64_t* c_kernel_size, int64_t c_kernel_size_len,
    const int64_t* c_output_size, int64_t c_output_size_len,
    const opsmith_tensor* c_random_samples, opsmith_tensor** c_result0,
    opsmith_tensor** c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto self = to_tensor(c_self, "self");
  const auto kernel_size = list_of<int64_t, to_int>(c_kernel_size, c_kernel_size_len, "kernel_size");
  const auto output_size = list_of<int64_t, to_int>(c_output_size, c_output_size_len, "output_size");
  const auto random_samples = to_tensor(c_random_samples, "random_samples");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_random_samples),
      safety::result(c_result0), safety::result(c_result1)});
  route_warnings();
  guards::fractions(self, random_samples, kernel_size, output_size);
  auto outcome = at::fractional_max_pool3d(self, kernel_size, output_size, random_samples);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_grid_sampler_3d(
    const opsmith_tensor* c_self, const opsmith_tensor* c_grid, int64_t c_interpolation_mode,
    int64_t c_padding_mode, bool c_align_corners, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto grid = to_tensor(c_grid, "grid");
  const auto interpolation_mode = to_int(c_interpolation_mode, "interpolation_mode");
  const auto padding_mode = to_int(c_padding_mode, "padding_mode");
  const auto align_corners = to_bool(c_align_corners, "align_corners");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_grid),
      safety::result(c_result)});
  route_warnings();
  guards::grid_modes(interpolation_mode, padding_mode);
  deliver(Output{c_result, from_tensor(at::grid_sampler_3d(self, grid, interpolation_mode, padding_mode, align_corners))});
  return nullptr;
} catch (...) {
  return current_error();
}
