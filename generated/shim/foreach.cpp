// Generated from the registry. Do not edit.
#include <opsmith/foreach.h>

#include "abi/shim.h"
#include "ATen/ops/_amp_foreach_non_finite_check_and_unscale.h"
#include "ATen/ops/_amp_update_scale.h"
#include "ATen/ops/_foreach_add.h"
#include "ATen/ops/_foreach_addcdiv.h"
#include "ATen/ops/_foreach_addcmul.h"
#include "ATen/ops/_foreach_copy.h"
#include "ATen/ops/_foreach_div.h"
#include "ATen/ops/_foreach_lerp.h"
#include "ATen/ops/_foreach_maximum.h"
#include "ATen/ops/_foreach_mul.h"
#include "ATen/ops/_foreach_neg.h"
#include "ATen/ops/_foreach_norm.h"
#include "ATen/ops/_foreach_sqrt.h"
#include "ATen/ops/_foreach_sub.h"
#include "ATen/ops/_foreach_zero.h"
#include "ATen/ops/_fused_adam.h"
#include "ATen/ops/_fused_adamw.h"
#include "ops/optimizers.h"
#include "optim/updates.h"

using namespace opsmith;

opsmith_error* opsmith_foreach_add(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_scalar c_scalar,
    opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  const auto scalar = to_scalar(c_scalar, "scalar");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self, c_self_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::_foreach_add(self, scalar))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_foreach_add_list(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_tensor* const* c_other,
    int64_t c_other_len, opsmith_scalar c_alpha, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  const auto other = list_of<at::Tensor, to_tensor>(c_other, c_other_len, "other");
  const auto alpha = to_scalar(c_alpha, "alpha");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self, c_self_len),
      safety::item(safety::Use::read, c_other, c_other_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::_foreach_add(self, other, alpha))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_foreach_add_(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_scalar c_scalar) try {
  auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  const auto scalar = to_scalar(c_scalar, "scalar");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self, c_self_len)});
  route_warnings();
  at::_foreach_add_(self, scalar);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_foreach_add_list_(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_tensor* const* c_other,
    int64_t c_other_len, opsmith_scalar c_alpha) try {
  auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  const auto other = list_of<at::Tensor, to_tensor>(c_other, c_other_len, "other");
  const auto alpha = to_scalar(c_alpha, "alpha");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self, c_self_len),
      safety::item(safety::Use::read, c_other, c_other_len)});
  route_warnings();
  at::_foreach_add_(self, other, alpha);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_foreach_sub(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_scalar c_scalar,
    opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  const auto scalar = to_scalar(c_scalar, "scalar");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self, c_self_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::_foreach_sub(self, scalar))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_foreach_sub_list(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_tensor* const* c_other,
    int64_t c_other_len, opsmith_scalar c_alpha, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  const auto other = list_of<at::Tensor, to_tensor>(c_other, c_other_len, "other");
  const auto alpha = to_scalar(c_alpha, "alpha");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self, c_self_len),
      safety::item(safety::Use::read, c_other, c_other_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::_foreach_sub(self, other, alpha))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_foreach_sub_(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_scalar c_scalar) try {
  auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  const auto scalar = to_scalar(c_scalar, "scalar");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self, c_self_len)});
  route_warnings();
  at::_foreach_sub_(self, scalar);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_foreach_sub_list_(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_tensor* const* c_other,
    int64_t c_other_len, opsmith_scalar c_alpha) try {
  auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  const auto other = list_of<at::Tensor, to_tensor>(c_other, c_other_len, "other");
  const auto alpha = to_scalar(c_alpha, "alpha");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self, c_self_len),
      safety::item(safety::Use::read, c_other, c_other_len)});
  route_warnings();
  at::_foreach_sub_(self, other, alpha);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_foreach_mul(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_scalar c_scalar,
    opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  const auto scalar = to_scalar(c_scalar, "scalar");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self, c_self_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::_foreach_mul(self, scalar))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_foreach_mul_list(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_tensor* const* c_other,
    int64_t c_other_len, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  const auto other = list_of<at::Tensor, to_tensor>(c_other, c_other_len, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self, c_self_len),
      safety::item(safety::Use::read, c_other, c_other_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::_foreach_mul(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_foreach_mul_(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_scalar c_scalar) try {
  auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  const auto scalar = to_scalar(c_scalar, "scalar");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self, c_self_len)});
  route_warnings();
  at::_foreach_mul_(self, scalar);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_foreach_mul_list_(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_tensor* const* c_other,
    int64_t c_other_len) try {
  auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  const auto other = list_of<at::Tensor, to_tensor>(c_other, c_other_len, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self, c_self_len),
      safety::item(safety::Use::read, c_other, c_other_len)});
  route_warnings();
  at::_foreach_mul_(self, other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_foreach_div(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_scalar c_scalar,
    opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  const auto scalar = to_scalar(c_scalar, "scalar");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self, c_self_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::_foreach_div(self, scalar))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_foreach_div_list(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_tensor* const* c_other,
    int64_t c_other_len, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  const auto other = list_of<at::Tensor, to_tensor>(c_other, c_other_len, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self, c_self_len),
      safety::item(safety::Use::read, c_other, c_other_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::_foreach_div(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_foreach_div_(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_scalar c_scalar) try {
  auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  const auto scalar = to_scalar(c_scalar, "scalar");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self, c_self_len)});
  route_warnings();
  at::_foreach_div_(self, scalar);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_foreach_div_list_(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_tensor* const* c_other,
    int64_t c_other_len) try {
  auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  const auto other = list_of<at::Tensor, to_tensor>(c_other, c_other_len, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self, c_self_len),
      safety::item(safety::Use::read, c_other, c_other_len)});
  route_warnings();
  at::_foreach_div_(self, other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_foreach_maximum(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_scalar c_scalar,
    opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  const auto scalar = to_scalar(c_scalar, "scalar");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self, c_self_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::_foreach_maximum(self, scalar))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_foreach_maximum_list(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_tensor* const* c_other,
    int64_t c_other_len, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  const auto other = list_of<at::Tensor, to_tensor>(c_other, c_other_len, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self, c_self_len),
      safety::item(safety::Use::read, c_other, c_other_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::_foreach_maximum(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_foreach_maximum_(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_scalar c_scalar) try {
  auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  const auto scalar = to_scalar(c_scalar, "scalar");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self, c_self_len)});
  route_warnings();
  at::_foreach_maximum_(self, scalar);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_foreach_maximum_list_(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_tensor* const* c_other,
    int64_t c_other_len) try {
  auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  const auto other = list_of<at::Tensor, to_tensor>(c_other, c_other_len, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self, c_self_len),
      safety::item(safety::Use::read, c_other, c_other_len)});
  route_warnings();
  at::_foreach_maximum_(self, other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_foreach_addcmul(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_tensor* const* c_tensor1,
    int64_t c_tensor1_len, opsmith_tensor* const* c_tensor2, int64_t c_tensor2_len,
    opsmith_scalar c_value, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  const auto tensor1 = list_of<at::Tensor, to_tensor>(c_tensor1, c_tensor1_len, "tensor1");
  const auto tensor2 = list_of<at::Tensor, to_tensor>(c_tensor2, c_tensor2_len, "tensor2");
  const auto value = to_scalar(c_value, "value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self, c_self_len),
      safety::item(safety::Use::read, c_tensor1, c_tensor1_len),
      safety::item(safety::Use::read, c_tensor2, c_tensor2_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::_foreach_addcmul(self, tensor1, tensor2, value))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_foreach_addcmul_(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_tensor* const* c_tensor1,
    int64_t c_tensor1_len, opsmith_tensor* const* c_tensor2, int64_t c_tensor2_len,
    opsmith_scalar c_value) try {
  auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  const auto tensor1 = list_of<at::Tensor, to_tensor>(c_tensor1, c_tensor1_len, "tensor1");
  const auto tensor2 = list_of<at::Tensor, to_tensor>(c_tensor2, c_tensor2_len, "tensor2");
  const auto value = to_scalar(c_value, "value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self, c_self_len),
      safety::item(safety::Use::read, c_tensor1, c_tensor1_len),
      safety::item(safety::Use::read, c_tensor2, c_tensor2_len)});
  route_warnings();
  at::_foreach_addcmul_(self, tensor1, tensor2, value);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_foreach_addcdiv(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_tensor* const* c_tensor1,
    int64_t c_tensor1_len, opsmith_tensor* const* c_tensor2, int64_t c_tensor2_len,
    opsmith_scalar c_value, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  const auto tensor1 = list_of<at::Tensor, to_tensor>(c_tensor1, c_tensor1_len, "tensor1");
  const auto tensor2 = list_of<at::Tensor, to_tensor>(c_tensor2, c_tensor2_len, "tensor2");
  const auto value = to_scalar(c_value, "value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self, c_self_len),
      safety::item(safety::Use::read, c_tensor1, c_tensor1_len),
      safety::item(safety::Use::read, c_tensor2, c_tensor2_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::_foreach_addcdiv(self, tensor1, tensor2, value))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_foreach_addcdiv_(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_tensor* const* c_tensor1,
    int64_t c_tensor1_len, opsmith_tensor* const* c_tensor2, int64_t c_tensor2_len,
    opsmith_scalar c_value) try {
  auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  const auto tensor1 = list_of<at::Tensor, to_tensor>(c_tensor1, c_tensor1_len, "tensor1");
  const auto tensor2 = list_of<at::Tensor, to_tensor>(c_tensor2, c_tensor2_len, "tensor2");
  const auto value = to_scalar(c_value, "value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self, c_self_len),
      safety::item(safety::Use::read, c_tensor1, c_tensor1_len),
      safety::item(safety::Use::read, c_tensor2, c_tensor2_len)});
  route_warnings();
  at::_foreach_addcdiv_(self, tensor1, tensor2, value);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_foreach_lerp(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_tensor* const* c_tensors1,
    int64_t c_tensors1_len, opsmith_scalar c_weight, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  const auto tensors1 = list_of<at::Tensor, to_tensor>(c_tensors1, c_tensors1_len, "tensors1");
  const auto weight = to_scalar(c_weight, "weight");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self, c_self_len),
      safety::item(safety::Use::read, c_tensors1, c_tensors1_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::_foreach_lerp(self, tensors1, weight))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_foreach_lerp_(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_tensor* const* c_tensors1,
    int64_t c_tensors1_len, opsmith_scalar c_weight) try {
  auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  const auto tensors1 = list_of<at::Tensor, to_tensor>(c_tensors1, c_tensors1_len, "tensors1");
  const auto weight = to_scalar(c_weight, "weight");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self, c_self_len),
      safety::item(safety::Use::read, c_tensors1, c_tensors1_len)});
  route_warnings();
  at::_foreach_lerp_(self, tensors1, weight);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_foreach_neg(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self, c_self_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::_foreach_neg(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_foreach_neg_(opsmith_tensor* const* c_self, int64_t c_self_len) try {
  auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self, c_self_len)});
  route_warnings();
  at::_foreach_neg_(self);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_foreach_sqrt(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self, c_self_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::_foreach_sqrt(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_foreach_sqrt_(opsmith_tensor* const* c_self, int64_t c_self_len) try {
  auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self, c_self_len)});
  route_warnings();
  at::_foreach_sqrt_(self);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_foreach_norm(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_scalar c_ord,
    const opsmith_dtype* c_dtype, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  const auto ord = to_scalar(c_ord, "ord");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self, c_self_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::_foreach_norm(self, ord, dtype))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_foreach_zero_(opsmith_tensor* const* c_self, int64_t c_self_len) try {
  auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self, c_self_len)});
  route_warnings();
  at::_foreach_zero_(self);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_foreach_copy_(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_tensor* const* c_src,
    int64_t c_src_len, bool c_non_blocking) try {
  auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  const auto src = list_of<at::Tensor, to_tensor>(c_src, c_src_len, "src");
  const auto non_blocking = to_bool(c_non_blocking, "non_blocking");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self, c_self_len),
      safety::item(safety::Use::read, c_src, c_src_len)});
  route_warnings();
  at::_foreach_copy_(self, src, non_blocking);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fused_adam_(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_tensor* const* c_grads,
    int64_t c_grads_len, opsmith_tensor* const* c_exp_avgs, int64_t c_exp_avgs_len,
    opsmith_tensor* const* c_exp_avg_sqs, int64_t c_exp_avg_sqs_len,
    opsmith_tensor* const* c_max_exp_avg_sqs, int64_t c_max_exp_avg_sqs_len,
    opsmith_tensor* const* c_state_steps, int64_t c_state_steps_len, double c_lr,
    double c_beta1, double c_beta2, double c_weight_decay, double c_eps, bool c_amsgrad,
    bool c_maximize, const opsmith_tensor* c_grad_scale, const opsmith_tensor* c_found_inf) try {
  auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  auto grads = list_of<at::Tensor, to_tensor>(c_grads, c_grads_len, "grads");
  auto exp_avgs = list_of<at::Tensor, to_tensor>(c_exp_avgs, c_exp_avgs_len, "exp_avgs");
  auto exp_avg_sqs = list_of<at::Tensor, to_tensor>(c_exp_avg_sqs, c_exp_avg_sqs_len, "exp_avg_sqs");
  auto max_exp_avg_sqs = list_of<at::Tensor, to_tensor>(c_max_exp_avg_sqs, c_max_exp_avg_sqs_len, "max_exp_avg_sqs");
  const auto state_steps = list_of<at::Tensor, to_tensor>(c_state_steps, c_state_steps_len, "state_steps");
  const auto lr = to_float(c_lr, "lr");
  const auto beta1 = to_float(c_beta1, "beta1");
  const auto beta2 = to_float(c_beta2, "beta2");
  const auto weight_decay = to_float(c_weight_decay, "weight_decay");
  const auto eps = to_float(c_eps, "eps");
  const auto amsgrad = to_bool(c_amsgrad, "amsgrad");
  const auto maximize = to_bool(c_maximize, "maximize");
  const auto grad_scale = nullable<at::Tensor, to_tensor>(c_grad_scale, "grad_scale");
  const auto found_inf = nullable<at::Tensor, to_tensor>(c_found_inf, "found_inf");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self, c_self_len),
      safety::item(safety::Use::write, c_grads, c_grads_len),
      safety::item(safety::Use::write, c_exp_avgs, c_exp_avgs_len),
      safety::item(safety::Use::write, c_exp_avg_sqs, c_exp_avg_sqs_len),
      safety::item(safety::Use::write, c_max_exp_avg_sqs, c_max_exp_avg_sqs_len),
      safety::item(safety::Use::read, c_state_steps, c_state_steps_len),
      safety::item(safety::Use::read, c_grad_scale), safety::item(safety::Use::read, c_found_inf)});
  route_warnings();
  native::prepare_fused_adam(self, grads, exp_avgs, exp_avg_sqs, max_exp_avg_sqs, state_steps, amsgrad, grad_scale.has_value());
  at::_fused_adam_(self, grads, exp_avgs, exp_avg_sqs, max_exp_avg_sqs, state_steps, lr, beta1, beta2, weight_decay, eps, amsgrad, maximize, grad_scale, found_inf);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fused_adamw_(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_tensor* const* c_grads,
    int64_t c_grads_len, opsmith_tensor* const* c_exp_avgs, int64_t c_exp_avgs_len,
    opsmith_tensor* const* c_exp_avg_sqs, int64_t c_exp_avg_sqs_len,
    opsmith_tensor* const* c_max_exp_avg_sqs, int64_t c_max_exp_avg_sqs_len,
    opsmith_tensor* const* c_state_steps, int64_t c_state_steps_len, double c_lr,
    double c_beta1, double c_beta2, double c_weight_decay, double c_eps, bool c_amsgrad,
    bool c_maximize, const opsmith_tensor* c_grad_scale, const opsmith_tensor* c_found_inf) try {
  auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  auto grads = list_of<at::Tensor, to_tensor>(c_grads, c_grads_len, "grads");
  auto exp_avgs = list_of<at::Tensor, to_tensor>(c_exp_avgs, c_exp_avgs_len, "exp_avgs");
  auto exp_avg_sqs = list_of<at::Tensor, to_tensor>(c_exp_avg_sqs, c_exp_avg_sqs_len, "exp_avg_sqs");
  auto max_exp_avg_sqs = list_of<at::Tensor, to_tensor>(c_max_exp_avg_sqs, c_max_exp_avg_sqs_len, "max_exp_avg_sqs");
  const auto state_steps = list_of<at::Tensor, to_tensor>(c_state_steps, c_state_steps_len, "state_steps");
  const auto lr = to_float(c_lr, "lr");
  const auto beta1 = to_float(c_beta1, "beta1");
  const auto beta2 = to_float(c_beta2, "beta2");
  const auto weight_decay = to_float(c_weight_decay, "weight_decay");
  const auto eps = to_float(c_eps, "eps");
  const auto amsgrad = to_bool(c_amsgrad, "amsgrad");
  const auto maximize = to_bool(c_maximize, "maximize");
  const auto grad_scale = nullable<at::Tensor, to_tensor>(c_grad_scale, "grad_scale");
  const auto found_inf = nullable<at::Tensor, to_tensor>(c_found_inf, "found_inf");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self, c_self_len),
      safety::item(safety::Use::write, c_grads, c_grads_len),
      safety::item(safety::Use::write, c_exp_avgs, c_exp_avgs_len),
      safety::item(safety::Use::write, c_exp_avg_sqs, c_exp_avg_sqs_len),
      safety::item(safety::Use::write, c_max_exp_avg_sqs, c_max_exp_avg_sqs_len),
      safety::item(safety::Use::read, c_state_steps, c_state_steps_len),
      safety::item(safety::Use::read, c_grad_scale), safety::item(safety::Use::read, c_found_inf)});
  route_warnings();
  native::prepare_fused_adam(self, grads, exp_avgs, exp_avg_sqs, max_exp_avg_sqs, state_steps, amsgrad, grad_scale.has_value());
  at::_fused_adamw_(self, grads, exp_avgs, exp_avg_sqs, max_exp_avg_sqs, state_steps, lr, beta1, beta2, weight_decay, eps, amsgrad, maximize, grad_scale, found_inf);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_adam_step_(
    opsmith_tensor* c_self, const opsmith_tensor* c_grad, opsmith_tensor* c_exp_avg,
    opsmith_tensor* c_exp_avg_sq, double c_lr, int64_t c_step, double c_beta1, double c_beta2,
    double c_eps, double c_weight_decay, bool c_decoupled_weight_decay) try {
  auto self = to_tensor(c_self, "self");
  const auto grad = to_tensor(c_grad, "grad");
  auto exp_avg = to_tensor(c_exp_avg, "exp_avg");
  auto exp_avg_sq = to_tensor(c_exp_avg_sq, "exp_avg_sq");
  const auto lr = to_float(c_lr, "lr");
  const auto step = to_int(c_step, "step");
  const auto beta1 = to_float(c_beta1, "beta1");
  const auto beta2 = to_float(c_beta2, "beta2");
  const auto eps = to_float(c_eps, "eps");
  const auto weight_decay = to_float(c_weight_decay, "weight_decay");
  const auto decoupled_weight_decay = to_bool(c_decoupled_weight_decay, "decoupled_weight_decay");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_grad),
      safety::item(safety::Use::write, c_exp_avg), safety::item(safety::Use::write, c_exp_avg_sq)});
  route_warnings();
  optim::adam_steps(self, grad, exp_avg, exp_avg_sq, lr, step, beta1, beta2, eps, weight_decay, decoupled_weight_decay);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_adam_step_batched_(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_tensor* const* c_grads,
    int64_t c_grads_len, opsmith_tensor* const* c_exp_avgs, int64_t c_exp_avgs_len,
    opsmith_tensor* const* c_exp_avg_sqs, int64_t c_exp_avg_sqs_len, const double* c_lrs,
    int64_t c_lrs_len, int64_t c_step, double c_beta1, double c_beta2, double c_eps,
    double c_weight_decay, bool c_decoupled_weight_decay) try {
  auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  const auto grads = list_of<at::Tensor, to_tensor>(c_grads, c_grads_len, "grads");
  auto exp_avgs = list_of<at::Tensor, to_tensor>(c_exp_avgs, c_exp_avgs_len, "exp_avgs");
  auto exp_avg_sqs = list_of<at::Tensor, to_tensor>(c_exp_avg_sqs, c_exp_avg_sqs_len, "exp_avg_sqs");
  const auto lrs = list_of<double, to_float>(c_lrs, c_lrs_len, "lrs");
  const auto step = to_int(c_step, "step");
  const auto beta1 = to_float(c_beta1, "beta1");
  const auto beta2 = to_float(c_beta2, "beta2");
  const auto eps = to_float(c_eps, "eps");
  const auto weight_decay = to_float(c_weight_decay, "weight_decay");
  const auto decoupled_weight_decay = to_bool(c_decoupled_weight_decay, "decoupled_weight_decay");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self, c_self_len),
      safety::item(safety::Use::read, c_grads, c_grads_len),
      safety::item(safety::Use::write, c_exp_avgs, c_exp_avgs_len),
      safety::item(safety::Use::write, c_exp_avg_sqs, c_exp_avg_sqs_len)});
  route_warnings();
  optim::adam_steps(self, grads, exp_avgs, exp_avg_sqs, lrs, step, beta1, beta2, eps, weight_decay, decoupled_weight_decay);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_unscale_and_check_(
    opsmith_tensor* const* c_self, int64_t c_self_len, opsmith_tensor* c_found_inf,
    const opsmith_tensor* c_inv_scale) try {
  auto self = list_of<at::Tensor, to_tensor>(c_self, c_self_len, "self");
  auto found_inf = to_tensor(c_found_inf, "found_inf");
  const auto inv_scale = to_tensor(c_inv_scale, "inv_scale");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self, c_self_len),
      safety::item(safety::Use::write, c_found_inf), safety::item(safety::Use::read, c_inv_scale)});
  route_warnings();
  native::note_writes({self, found_inf});
  at::_amp_foreach_non_finite_check_and_unscale_(self, found_inf, inv_scale);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_update_loss_scale_(
    opsmith_tensor* c_self, opsmith_tensor* c_growth_tracker,
    const opsmith_tensor* c_found_inf, double c_growth_factor, double c_backoff_factor,
    int64_t c_growth_interval) try {
  auto self = to_tensor(c_self, "self");
  auto growth_tracker = to_tensor(c_growth_tracker, "growth_tracker");
  const auto found_inf = to_tensor(c_found_inf, "found_inf");
  const auto growth_factor = to_float(c_growth_factor, "growth_factor");
  const auto backoff_factor = to_float(c_backoff_factor, "backoff_factor");
  const auto growth_interval = to_int(c_growth_interval, "growth_interval");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self),
      safety::item(safety::Use::write, c_growth_tracker),
      safety::item(safety::Use::read, c_found_inf)});
  route_warnings();
  native::note_writes({growth_tracker});
  at::_amp_update_scale_(self, growth_tracker, found_inf, growth_factor, backoff_factor, growth_interval);
  return nullptr;
} catch (...) {
  return current_error();
}
