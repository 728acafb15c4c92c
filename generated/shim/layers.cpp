// Generated from the registry. Do not edit.
#include <opsmith/layers.h>

#include "abi/shim.h"
#include "ATen/ops/batch_norm.h"
#include "ATen/ops/bilinear.h"
#include "ATen/ops/col2im.h"
#include "ATen/ops/conv1d.h"
#include "ATen/ops/conv2d.h"
#include "ATen/ops/conv3d.h"
#include "ATen/ops/conv_transpose1d.h"
#include "ATen/ops/conv_transpose2d.h"
#include "ATen/ops/conv_transpose3d.h"
#include "ATen/ops/cosine_similarity.h"
#include "ATen/ops/embedding.h"
#include "ATen/ops/embedding_bag.h"
#include "ATen/ops/embedding_renorm.h"
#include "ATen/ops/group_norm.h"
#include "ATen/ops/im2col.h"
#include "ATen/ops/instance_norm.h"
#include "ATen/ops/layer_norm.h"
#include "ATen/ops/linalg_vector_norm.h"
#include "ATen/ops/native_layer_norm.h"
#include "ATen/ops/one_hot.h"
#include "ATen/ops/pairwise_distance.h"
#include "ATen/ops/rms_norm.h"
#include "ATen/ops/scaled_dot_product_attention.h"
#include "direct/numerics.h"
#include "ops/guards.h"
#include "ops/layers.h"

using namespace opsmith;

opsmith_error* opsmith_linear(
    const opsmith_tensor* c_self, const opsmith_tensor* c_weight,
    const opsmith_tensor* c_bias, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto weight = to_tensor(c_weight, "weight");
  const auto bias = nullable<at::Tensor, to_tensor>(c_bias, "bias");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_weight),
      safety::item(safety::Use::read, c_bias), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(direct::linear(self, weight, bias))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bilinear(
    const opsmith_tensor* c_input1, const opsmith_tensor* c_input2,
    const opsmith_tensor* c_weight, const opsmith_tensor* c_bias, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto input1 = to_tensor(c_input1, "input1");
  const auto input2 = to_tensor(c_input2, "input2");
  const auto weight = to_tensor(c_weight, "weight");
  const auto bias = nullable<at::Tensor, to_tensor>(c_bias, "bias");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_input1), safety::item(safety::Use::read, c_input2),
      safety::item(safety::Use::read, c_weight), safety::item(safety::Use::read, c_bias),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::bilinear(input1, input2, weight, bias))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_conv1d(
    const opsmith_tensor* c_self, const opsmith_tensor* c_weight,
    const opsmith_tensor* c_bias, const int64_t* c_stride, int64_t c_stride_len,
    const int64_t* c_padding, int64_t c_padding_len, const int64_t* c_dilation,
    int64_t c_dilation_len, int64_t c_groups, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto weight = to_tensor(c_weight, "weight");
  const auto bias = nullable<at::Tensor, to_tensor>(c_bias, "bias");
  const auto stride = list_of<int64_t, to_int>(c_stride, c_stride_len, "stride");
  const auto padding = list_of<int64_t, to_int>(c_padding, c_padding_len, "padding");
  const auto dilation = list_of<int64_t, to_int>(c_dilation, c_dilation_len, "dilation");
  const auto groups = to_int(c_groups, "groups");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_weight),
      safety::item(safety::Use::read, c_bias), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::conv1d(self, weight, bias, stride, padding, dilation, groups))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_conv1d_padding(
    const opsmith_tensor* c_self, const opsmith_tensor* c_weight,
    const opsmith_tensor* c_bias, const int64_t* c_stride, int64_t c_stride_len,
    const char* c_padding, const int64_t* c_dilation, int64_t c_dilation_len,
    int64_t c_groups, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto weight = to_tensor(c_weight, "weight");
  const auto bias = nullable<at::Tensor, to_tensor>(c_bias, "bias");
  const auto stride = list_of<int64_t, to_int>(c_stride, c_stride_len, "stride");
  const auto padding = to_str(c_padding, "padding");
  const auto dilation = list_of<int64_t, to_int>(c_dilation, c_dilation_len, "dilation");
  const auto groups = to_int(c_groups, "groups");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_weight),
      safety::item(safety::Use::read, c_bias), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::conv1d(self, weight, bias, stride, padding, dilation, groups))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_conv2d(
    const opsmith_tensor* c_self, const opsmith_tensor* c_weight,
    const opsmith_tensor* c_bias, const int64_t* c_stride, int64_t c_stride_len,
    const int64_t* c_padding, int64_t c_padding_len, const int64_t* c_dilation,
    int64_t c_dilation_len, int64_t c_groups, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto weight = to_tensor(c_weight, "weight");
  const auto bias = nullable<at::Tensor, to_tensor>(c_bias, "bias");
  const auto stride = list_of<int64_t, to_int>(c_stride, c_stride_len, "stride");
  const auto padding = list_of<int64_t, to_int>(c_padding, c_padding_len, "padding");
  const auto dilation = list_of<int64_t, to_int>(c_dilation, c_dilation_len, "dilation");
  const auto groups = to_int(c_groups, "groups");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_weight),
      safety::item(safety::Use::read, c_bias), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::conv2d(self, weight, bias, stride, padding, dilation, groups))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_conv2d_padding(
    const opsmith_tensor* c_self, const opsmith_tensor* c_weight,
    const opsmith_tensor* c_bias, const int64_t* c_stride, int64_t c_stride_len,
    const char* c_padding, const int64_t* c_dilation, int64_t c_dilation_len,
    int64_t c_groups, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto weight = to_tensor(c_weight, "weight");
  const auto bias = nullable<at::Tensor, to_tensor>(c_bias, "bias");
  const auto stride = list_of<int64_t, to_int>(c_stride, c_stride_len, "stride");
  const auto padding = to_str(c_padding, "padding");
  const auto dilation = list_of<int64_t, to_int>(c_dilation, c_dilation_len, "dilation");
  const auto groups = to_int(c_groups, "groups");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_weight),
      safety::item(safety::Use::read, c_bias), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::conv2d(self, weight, bias, stride, padding, dilation, groups))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_conv3d(
    const opsmith_tensor* c_self, const opsmith_tensor* c_weight,
    const opsmith_tensor* c_bias, const int64_t* c_stride, int64_t c_stride_len,
    const int64_t* c_padding, int64_t c_padding_len, const int64_t* c_dilation,
    int64_t c_dilation_len, int64_t c_groups, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto weight = to_tensor(c_weight, "weight");
  const auto bias = nullable<at::Tensor, to_tensor>(c_bias, "bias");
  const auto stride = list_of<int64_t, to_int>(c_stride, c_stride_len, "stride");
  const auto padding = list_of<int64_t, to_int>(c_padding, c_padding_len, "padding");
  const auto dilation = list_of<int64_t, to_int>(c_dilation, c_dilation_len, "dilation");
  const auto groups = to_int(c_groups, "groups");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_weight),
      safety::item(safety::Use::read, c_bias), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::conv3d(self, weight, bias, stride, padding, dilation, groups))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_conv3d_padding(
    const opsmith_tensor* c_self, const opsmith_tensor* c_weight,
    const opsmith_tensor* c_bias, const int64_t* c_stride, int64_t c_stride_len,
    const char* c_padding, const int64_t* c_dilation, int64_t c_dilation_len,
    int64_t c_groups, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto weight = to_tensor(c_weight, "weight");
  const auto bias = nullable<at::Tensor, to_tensor>(c_bias, "bias");
  const auto stride = list_of<int64_t, to_int>(c_stride, c_stride_len, "stride");
  const auto padding = to_str(c_padding, "padding");
  const auto dilation = list_of<int64_t, to_int>(c_dilation, c_dilation_len, "dilation");
  const auto groups = to_int(c_groups, "groups");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_weight),
      safety::item(safety::Use::read, c_bias), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::conv3d(self, weight, bias, stride, padding, dilation, groups))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_conv_transpose1d(
    const opsmith_tensor* c_self, const opsmith_tensor* c_weight,
    const opsmith_tensor* c_bias, const int64_t* c_stride, int64_t c_stride_len,
    const int64_t* c_padding, int64_t c_padding_len, const int64_t* c_output_padding,
    int64_t c_output_padding_len, int64_t c_groups, const int64_t* c_dilation,
    int64_t c_dilation_len, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto weight = to_tensor(c_weight, "weight");
  const auto bias = nullable<at::Tensor, to_tensor>(c_bias, "bias");
  const auto stride = list_of<int64_t, to_int>(c_stride, c_stride_len, "stride");
  const auto padding = list_of<int64_t, to_int>(c_padding, c_padding_len, "padding");
  const auto output_padding = list_of<int64_t, to_int>(c_output_padding, c_output_padding_len, "output_padding");
  const auto groups = to_int(c_groups, "groups");
  const auto dilation = list_of<int64_t, to_int>(c_dilation, c_dilation_len, "dilation");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_weight),
      safety::item(safety::Use::read, c_bias), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::conv_transpose1d(self, weight, bias, stride, padding, output_padding, groups, dilation))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_conv_transpose2d(
    const opsmith_tensor* c_self, const opsmith_tensor* c_weight,
    const opsmith_tensor* c_bias, const int64_t* c_stride, int64_t c_stride_len,
    const int64_t* c_padding, int64_t c_padding_len, const int64_t* c_output_padding,
    int64_t c_output_padding_len, int64_t c_groups, const int64_t* c_dilation,
    int64_t c_dilation_len, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto weight = to_tensor(c_weight, "weight");
  const auto bias = nullable<at::Tensor, to_tensor>(c_bias, "bias");
  const auto stride = list_of<int64_t, to_int>(c_stride, c_stride_len, "stride");
  const auto padding = list_of<int64_t, to_int>(c_padding, c_padding_len, "padding");
  const auto output_padding = list_of<int64_t, to_int>(c_output_padding, c_output_padding_len, "output_padding");
  const auto groups = to_int(c_groups, "groups");
  const auto dilation = list_of<int64_t, to_int>(c_dilation, c_dilation_len, "dilation");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_weight),
      safety::item(safety::Use::read, c_bias), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::conv_transpose2d(self, weight, bias, stride, padding, output_padding, groups, dilation))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_conv_transpose3d(
    const opsmith_tensor* c_self, const opsmith_tensor* c_weight,
    const opsmith_tensor* c_bias, const int64_t* c_stride, int64_t c_stride_len,
    const int64_t* c_padding, int64_t c_padding_len, const int64_t* c_output_padding,
    int64_t c_output_padding_len, int64_t c_groups, const int64_t* c_dilation,
    int64_t c_dilation_len, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto weight = to_tensor(c_weight, "weight");
  const auto bias = nullable<at::Tensor, to_tensor>(c_bias, "bias");
  const auto stride = list_of<int64_t, to_int>(c_stride, c_stride_len, "stride");
  const auto padding = list_of<int64_t, to_int>(c_padding, c_padding_len, "padding");
  const auto output_padding = list_of<int64_t, to_int>(c_output_padding, c_output_padding_len, "output_padding");
  const auto groups = to_int(c_groups, "groups");
  const auto dilation = list_of<int64_t, to_int>(c_dilation, c_dilation_len, "dilation");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_weight),
      safety::item(safety::Use::read, c_bias), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::conv_transpose3d(self, weight, bias, stride, padding, output_padding, groups, dilation))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_im2col(
    const opsmith_tensor* c_self, const int64_t* c_kernel_size, int64_t c_kernel_size_len,
    const int64_t* c_dilation, int64_t c_dilation_len, const int64_t* c_padding,
    int64_t c_padding_len, const int64_t* c_stride, int64_t c_stride_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto kernel_size = list_of<int64_t, to_int>(c_kernel_size, c_kernel_size_len, "kernel_size");
  const auto dilation = list_of<int64_t, to_int>(c_dilation, c_dilation_len, "dilation");
  const auto padding = list_of<int64_t, to_int>(c_padding, c_padding_len, "padding");
  const auto stride = list_of<int64_t, to_int>(c_stride, c_stride_len, "stride");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::im2col(self, kernel_size, dilation, padding, stride))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_col2im(
    const opsmith_tensor* c_self, const int64_t* c_output_size, int64_t c_output_size_len,
    const int64_t* c_kernel_size, int64_t c_kernel_size_len, const int64_t* c_dilation,
    int64_t c_dilation_len, const int64_t* c_padding, int64_t c_padding_len,
    const int64_t* c_stride, int64_t c_stride_len, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto output_size = list_of<int64_t, to_int>(c_output_size, c_output_size_len, "output_size");
  const auto kernel_size = list_of<int64_t, to_int>(c_kernel_size, c_kernel_size_len, "kernel_size");
  const auto dilation = list_of<int64_t, to_int>(c_dilation, c_dilation_len, "dilation");
  const auto padding = list_of<int64_t, to_int>(c_padding, c_padding_len, "padding");
  const auto stride = list_of<int64_t, to_int>(c_stride, c_stride_len, "stride");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::col2im(self, output_size, kernel_size, dilation, padding, stride))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_batch_norm(
    const opsmith_tensor* c_self, opsmith_tensor* c_running_mean,
    opsmith_tensor* c_running_var, const opsmith_tensor* c_weight,
    const opsmith_tensor* c_bias, bool c_training, double c_momentum, double c_eps,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  auto running_mean = nullable<at::Tensor, to_tensor>(c_running_mean, "running_mean");
  auto running_var = nullable<at::Tensor, to_tensor>(c_running_var, "running_var");
  const auto weight = nullable<at::Tensor, to_tensor>(c_weight, "weight");
  const auto bias = nullable<at::Tensor, to_tensor>(c_bias, "bias");
  const auto training = to_bool(c_training, "training");
  const auto momentum = to_float(c_momentum, "momentum");
  const auto eps = to_float(c_eps, "eps");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_running_mean),
      safety::item(safety::Use::write, c_running_var), safety::item(safety::Use::read, c_weight),
      safety::item(safety::Use::read, c_bias), safety::result(c_result)});
  route_warnings();
  native::check_batch_statistics(self, training, eps);
  deliver(Output{c_result, from_tensor(at::batch_norm(self, weight, bias, running_mean, running_var, training, momentum, eps, native::cudnn_enabled()))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_instance_norm(
    const opsmith_tensor* c_self, opsmith_tensor* c_running_mean,
    opsmith_tensor* c_running_var, const opsmith_tensor* c_weight,
    const opsmith_tensor* c_bias, bool c_use_input_stats, double c_momentum, double c_eps,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  auto running_mean = nullable<at::Tensor, to_tensor>(c_running_mean, "running_mean");
  auto running_var = nullable<at::Tensor, to_tensor>(c_running_var, "running_var");
  const auto weight = nullable<at::Tensor, to_tensor>(c_weight, "weight");
  const auto bias = nullable<at::Tensor, to_tensor>(c_bias, "bias");
  const auto use_input_stats = to_bool(c_use_input_stats, "use_input_stats");
  const auto momentum = to_float(c_momentum, "momentum");
  const auto eps = to_float(c_eps, "eps");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::write, c_running_mean),
      safety::item(safety::Use::write, c_running_var), safety::item(safety::Use::read, c_weight),
      safety::item(safety::Use::read, c_bias), safety::result(c_result)});
  route_warnings();
  native::check_instance_statistics(self, use_input_stats);
  deliver(Output{c_result, from_tensor(at::instance_norm(self, weight, bias, running_mean, running_var, use_input_stats, momentum, eps, native::cudnn_enabled()))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_layer_norm(
    const opsmith_tensor* c_self, const int64_t* c_normalized_shape,
    int64_t c_normalized_shape_len, const opsmith_tensor* c_weight,
    const opsmith_tensor* c_bias, double c_eps, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto normalized_shape = list_of<int64_t, to_int>(c_normalized_shape, c_normalized_shape_len, "normalized_shape");
  const auto weight = nullable<at::Tensor, to_tensor>(c_weight, "weight");
  const auto bias = nullable<at::Tensor, to_tensor>(c_bias, "bias");
  const auto eps = to_float(c_eps, "eps");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_weight),
      safety::item(safety::Use::read, c_bias), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::layer_norm(self, normalized_shape, weight, bias, eps))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_rms_norm(
    const opsmith_tensor* c_self, const int64_t* c_normalized_shape,
    int64_t c_normalized_shape_len, const opsmith_tensor* c_weight, const double* c_eps,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto normalized_shape = list_of<int64_t, to_int>(c_normalized_shape, c_normalized_shape_len, "normalized_shape");
  const auto weight = nullable<at::Tensor, to_tensor>(c_weight, "weight");
  const auto eps = optional_value<double, to_float>(c_eps, "eps");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_weight),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::rms_norm(self, normalized_shape, weight, eps))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_group_norm(
    const opsmith_tensor* c_self, int64_t c_num_groups, const opsmith_tensor* c_weight,
    const opsmith_tensor* c_bias, double c_eps, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto num_groups = to_int(c_num_groups, "num_groups");
  const auto weight = nullable<at::Tensor, to_tensor>(c_weight, "weight");
  const auto bias = nullable<at::Tensor, to_tensor>(c_bias, "bias");
  const auto eps = to_float(c_eps, "eps");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_weight),
      safety::item(safety::Use::read, c_bias), safety::result(c_result)});
  route_warnings();
  TORCH_CHECK(num_groups > 0, "num_groups must be positive, not ", num_groups);
  deliver(Output{c_result, from_tensor(at::group_norm(self, num_groups, weight, bias, eps))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_native_layer_norm(
    const opsmith_tensor* c_self, const int64_t* c_normalized_shape,
    int64_t c_normalized_shape_len, const opsmith_tensor* c_weight,
    const opsmith_tensor* c_bias, double c_eps, opsmith_tensor** c_result0,
    opsmith_tensor** c_result1, opsmith_tensor** c_result2) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  require(c_result2, "result2");
  const auto self = to_tensor(c_self, "self");
  const auto normalized_shape = list_of<int64_t, to_int>(c_normalized_shape, c_normalized_shape_len, "normalized_shape");
  const auto weight = nullable<at::Tensor, to_tensor>(c_weight, "weight");
  const auto bias = nullable<at::Tensor, to_tensor>(c_bias, "bias");
  const auto eps = to_float(c_eps, "eps");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_weight),
      safety::item(safety::Use::read, c_bias), safety::result(c_result0),
      safety::result(c_result1), safety::result(c_result2)});
  route_warnings();
  auto outcome = at::native_layer_norm(self, normalized_shape, weight, bias, eps);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))},
      Output{c_result2, from_tensor(std::move(std::get<2>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_normalize(
    const opsmith_tensor* c_self, double c_p, const int64_t* c_dim, int64_t c_dim_len,
    double c_eps, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto p = to_float(c_p, "p");
  const auto dim = optional_list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto eps = to_float(c_eps, "eps");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.div(at::linalg_vector_norm(self, p, dim, true).clamp_min(eps)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_embedding(
    const opsmith_tensor* c_weight, const opsmith_tensor* c_indices, int64_t c_padding_idx,
    bool c_scale_grad_by_freq, bool c_sparse, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto weight = to_tensor(c_weight, "weight");
  const auto indices = to_tensor(c_indices, "indices");
  const auto padding_idx = to_int(c_padding_idx, "padding_idx");
  const auto scale_grad_by_freq = to_bool(c_scale_grad_by_freq, "scale_grad_by_freq");
  const auto sparse = to_bool(c_sparse, "sparse");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_weight), safety::item(safety::Use::read, c_indices),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::embedding(weight, indices, padding_idx, scale_grad_by_freq, sparse))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_embedding_renorm_(
    opsmith_tensor* c_self, const opsmith_tensor* c_indices, double c_max_norm,
    double c_norm_type) try {
  auto self = to_tensor(c_self, "self");
  const auto indices = to_tensor(c_indices, "indices");
  const auto max_norm = to_float(c_max_norm, "max_norm");
  const auto norm_type = to_float(c_norm_type, "norm_type");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_indices)});
  route_warnings();
  at::embedding_renorm_(self, indices, max_norm, norm_type);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_embedding_bag(
    const opsmith_tensor* c_weight, const opsmith_tensor* c_indices,
    const opsmith_tensor* c_offsets, bool c_scale_grad_by_freq, opsmith_bag_mode c_mode,
    bool c_sparse, const opsmith_tensor* c_per_sample_weights, bool c_include_last_offset,
    const int64_t* c_padding_idx, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto weight = to_tensor(c_weight, "weight");
  const auto indices = to_tensor(c_indices, "indices");
  const auto offsets = to_tensor(c_offsets, "offsets");
  const auto scale_grad_by_freq = to_bool(c_scale_grad_by_freq, "scale_grad_by_freq");
  const auto mode = to_bag_mode(c_mode, "mode");
  const auto sparse = to_bool(c_sparse, "sparse");
  const auto per_sample_weights = nullable<at::Tensor, to_tensor>(c_per_sample_weights, "per_sample_weights");
  const auto include_last_offset = to_bool(c_include_last_offset, "include_last_offset");
  const auto padding_idx = optional_value<int64_t, to_int>(c_padding_idx, "padding_idx");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_weight), safety::item(safety::Use::read, c_indices),
      safety::item(safety::Use::read, c_offsets),
      safety::item(safety::Use::read, c_per_sample_weights), safety::result(c_result)});
  route_warnings();
  guards::bags(indices, offsets);
  deliver(Output{c_result, from_tensor(std::get<0>(at::embedding_bag(weight, indices, offsets, scale_grad_by_freq, mode, sparse, per_sample_weights, include_last_offset, padding_idx)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_one_hot(
    const opsmith_tensor* c_self, int64_t c_num_classes, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto num_classes = to_int(c_num_classes, "num_classes");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::one_hot(self, num_classes))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_scaled_dot_product_attention(
    const opsmith_tensor* c_query, const opsmith_tensor* c_key, const opsmith_tensor* c_value,
    const opsmith_tensor* c_attn_mask, double c_dropout_p, bool c_is_causal,
    const double* c_scale, bool c_enable_gqa, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto query = to_tensor(c_query, "query");
  const auto key = to_tensor(c_key, "key");
  const auto value = to_tensor(c_value, "value");
  const auto attn_mask = nullable<at::Tensor, to_tensor>(c_attn_mask, "attn_mask");
  const auto dropout_p = to_float(c_dropout_p, "dropout_p");
  const auto is_causal = to_bool(c_is_causal, "is_causal");
  const auto scale = optional_value<double, to_float>(c_scale, "scale");
  const auto enable_gqa = to_bool(c_enable_gqa, "enable_gqa");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_query), safety::item(safety::Use::read, c_key),
      safety::item(safety::Use::read, c_value), safety::item(safety::Use::read, c_attn_mask),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::scaled_dot_product_attention(query, key, value, attn_mask, dropout_p, is_causal, scale, enable_gqa))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cosine_similarity(
    const opsmith_tensor* c_x1, const opsmith_tensor* c_x2, int64_t c_dim, double c_eps,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto x1 = to_tensor(c_x1, "x1");
  const auto x2 = to_tensor(c_x2, "x2");
  const auto dim = to_int(c_dim, "dim");
  const auto eps = to_float(c_eps, "eps");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_x1), safety::item(safety::Use::read, c_x2),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::cosine_similarity(x1, x2, dim, eps))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_pairwise_distance(
    const opsmith_tensor* c_x1, const opsmith_tensor* c_x2, double c_p, double c_eps,
    bool c_keepdim, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto x1 = to_tensor(c_x1, "x1");
  const auto x2 = to_tensor(c_x2, "x2");
  const auto p = to_float(c_p, "p");
  const auto eps = to_float(c_eps, "eps");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_x1), safety::item(safety::Use::read, c_x2),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::pairwise_distance(x1, x2, p, eps, keepdim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_pdist(
    const opsmith_tensor* c_self, double c_p, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto p = to_float(c_p, "p");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(native::pdist(self, p))});
  return nullptr;
} catch (...) {
  return current_error();
}
