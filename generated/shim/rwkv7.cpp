// Generated from the registry. Do not edit.
#include <opsmith/rwkv7.h>

#include "abi/shim.h"
#include "kernels/rwkv7_ops.h"

using namespace opsmith;

opsmith_error* opsmith_rwkv7_wkv(
    const opsmith_tensor* c_r, const opsmith_tensor* c_w, const opsmith_tensor* c_k,
    const opsmith_tensor* c_v, const opsmith_tensor* c_a, const opsmith_tensor* c_b,
    opsmith_tensor* c_state, const opsmith_tensor* c_w0, const opsmith_tensor* c_elapsed_t,
    opsmith_tensor** c_y) try {
  require(c_y, "y");
  const auto r = to_tensor(c_r, "r");
  const auto w = to_tensor(c_w, "w");
  const auto k = to_tensor(c_k, "k");
  const auto v = to_tensor(c_v, "v");
  const auto a = to_tensor(c_a, "a");
  const auto b = to_tensor(c_b, "b");
  auto state = to_tensor(c_state, "state");
  const auto w0 = nullable<at::Tensor, to_tensor>(c_w0, "w0");
  const auto elapsed_t = nullable<at::Tensor, to_tensor>(c_elapsed_t, "elapsed_t");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_r), safety::item(safety::Use::read, c_w),
      safety::item(safety::Use::read, c_k), safety::item(safety::Use::read, c_v),
      safety::item(safety::Use::read, c_a), safety::item(safety::Use::read, c_b),
      safety::item(safety::Use::write, c_state), safety::item(safety::Use::read, c_w0),
      safety::item(safety::Use::read, c_elapsed_t), safety::result(c_y)});
  route_warnings();
  deliver(Output{c_y, from_tensor(kernels::rwkv7_wkv(r, w, k, v, a, b, state, w0, elapsed_t))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_rwkv7_wkv_masked(
    const opsmith_tensor* c_r, const opsmith_tensor* c_w, const opsmith_tensor* c_k,
    const opsmith_tensor* c_v, const opsmith_tensor* c_a, const opsmith_tensor* c_b,
    opsmith_tensor* c_state, const opsmith_tensor* c_mask, const opsmith_tensor* c_w0,
    const opsmith_tensor* c_elapsed_t, opsmith_tensor** c_y) try {
  require(c_y, "y");
  const auto r = to_tensor(c_r, "r");
  const auto w = to_tensor(c_w, "w");
  const auto k = to_tensor(c_k, "k");
  const auto v = to_tensor(c_v, "v");
  const auto a = to_tensor(c_a, "a");
  const auto b = to_tensor(c_b, "b");
  auto state = to_tensor(c_state, "state");
  const auto mask = nullable<at::Tensor, to_tensor>(c_mask, "mask");
  const auto w0 = nullable<at::Tensor, to_tensor>(c_w0, "w0");
  const auto elapsed_t = nullable<at::Tensor, to_tensor>(c_elapsed_t, "elapsed_t");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_r), safety::item(safety::Use::read, c_w),
      safety::item(safety::Use::read, c_k), safety::item(safety::Use::read, c_v),
      safety::item(safety::Use::read, c_a), safety::item(safety::Use::read, c_b),
      safety::item(safety::Use::write, c_state), safety::item(safety::Use::read, c_mask),
      safety::item(safety::Use::read, c_w0), safety::item(safety::Use::read, c_elapsed_t),
      safety::result(c_y)});
  route_warnings();
  deliver(Output{c_y, from_tensor(kernels::rwkv7_wkv_masked(r, w, k, v, a, b, state, mask, w0, elapsed_t))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_rwkv7_wkv_differentiable(
    const opsmith_tensor* c_r, const opsmith_tensor* c_w, const opsmith_tensor* c_k,
    const opsmith_tensor* c_v, const opsmith_tensor* c_a, const opsmith_tensor* c_b,
    const opsmith_tensor* c_state, const opsmith_tensor* c_w0,
    const opsmith_tensor* c_elapsed_t, opsmith_tensor** c_y, opsmith_tensor** c_new_state) try {
  require(c_y, "y");
  require(c_new_state, "new_state");
  const auto r = to_tensor(c_r, "r");
  const auto w = to_tensor(c_w, "w");
  const auto k = to_tensor(c_k, "k");
  const auto v = to_tensor(c_v, "v");
  const auto a = to_tensor(c_a, "a");
  const auto b = to_tensor(c_b, "b");
  const auto state = to_tensor(c_state, "state");
  const auto w0 = nullable<at::Tensor, to_tensor>(c_w0, "w0");
  const auto elapsed_t = nullable<at::Tensor, to_tensor>(c_elapsed_t, "elapsed_t");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_r), safety::item(safety::Use::read, c_w),
      safety::item(safety::Use::read, c_k), safety::item(safety::Use::read, c_v),
      safety::item(safety::Use::read, c_a), safety::item(safety::Use::read, c_b),
      safety::item(safety::Use::read, c_state), safety::item(safety::Use::read, c_w0),
      safety::item(safety::Use::read, c_elapsed_t), safety::result(c_y),
      safety::result(c_new_state)});
  route_warnings();
  auto outcome = kernels::rwkv7_wkv_differentiable(r, w, k, v, a, b, state, w0, elapsed_t);
  deliver(
      Output{c_y, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_new_state, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_rwkv7_wkv_differentiable_masked(
    const opsmith_tensor* c_r, const opsmith_tensor* c_w, const opsmith_tensor* c_k,
    const opsmith_tensor* c_v, const opsmith_tensor* c_a, const opsmith_tensor* c_b,
    const opsmith_tensor* c_state, const opsmith_tensor* c_mask, const opsmith_tensor* c_w0,
    const opsmith_tensor* c_elapsed_t, opsmith_tensor** c_y, opsmith_tensor** c_new_state) try {
  require(c_y, "y");
  require(c_new_state, "new_state");
  const auto r = to_tensor(c_r, "r");
  const auto w = to_tensor(c_w, "w");
  const auto k = to_tensor(c_k, "k");
  const auto v = to_tensor(c_v, "v");
  const auto a = to_tensor(c_a, "a");
  const auto b = to_tensor(c_b, "b");
  const auto state = to_tensor(c_state, "state");
  const auto mask = nullable<at::Tensor, to_tensor>(c_mask, "mask");
  const auto w0 = nullable<at::Tensor, to_tensor>(c_w0, "w0");
  const auto elapsed_t = nullable<at::Tensor, to_tensor>(c_elapsed_t, "elapsed_t");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_r), safety::item(safety::Use::read, c_w),
      safety::item(safety::Use::read, c_k), safety::item(safety::Use::read, c_v),
      safety::item(safety::Use::read, c_a), safety::item(safety::Use::read, c_b),
      safety::item(safety::Use::read, c_state), safety::item(safety::Use::read, c_mask),
      safety::item(safety::Use::read, c_w0), safety::item(safety::Use::read, c_elapsed_t),
      safety::result(c_y), safety::result(c_new_state)});
  route_warnings();
  auto outcome = kernels::rwkv7_wkv_differentiable_masked(r, w, k, v, a, b, state, mask, w0, elapsed_t);
  deliver(
      Output{c_y, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_new_state, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_rwkv7_wkv_backward(
    const opsmith_tensor* c_grad_y, const opsmith_tensor* c_grad_new_state,
    const opsmith_tensor* c_r, const opsmith_tensor* c_w, const opsmith_tensor* c_k,
    const opsmith_tensor* c_v, const opsmith_tensor* c_a, const opsmith_tensor* c_b,
    const opsmith_tensor* c_state, const opsmith_tensor* c_w0,
    const opsmith_tensor* c_elapsed_t, opsmith_tensor** c_grad_r, opsmith_tensor** c_grad_w,
    opsmith_tensor** c_grad_k, opsmith_tensor** c_grad_v, opsmith_tensor** c_grad_a,
    opsmith_tensor** c_grad_b, opsmith_tensor** c_grad_state, opsmith_tensor** c_grad_w0) try {
  require(c_grad_r, "grad_r");
  require(c_grad_w, "grad_w");
  require(c_grad_k, "grad_k");
  require(c_grad_v, "grad_v");
  require(c_grad_a, "grad_a");
  require(c_grad_b, "grad_b");
  require(c_grad_state, "grad_state");
  require(c_grad_w0, "grad_w0");
  const auto grad_y = to_tensor(c_grad_y, "grad_y");
  const auto grad_new_state = to_tensor(c_grad_new_state, "grad_new_state");
  const auto r = to_tensor(c_r, "r");
  const auto w = to_tensor(c_w, "w");
  const auto k = to_tensor(c_k, "k");
  const auto v = to_tensor(c_v, "v");
  const auto a = to_tensor(c_a, "a");
  const auto b = to_tensor(c_b, "b");
  const auto state = to_tensor(c_state, "state");
  const auto w0 = nullable<at::Tensor, to_tensor>(c_w0, "w0");
  const auto elapsed_t = nullable<at::Tensor, to_tensor>(c_elapsed_t, "elapsed_t");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_grad_y),
      safety::item(safety::Use::read, c_grad_new_state), safety::item(safety::Use::read, c_r),
      safety::item(safety::Use::read, c_w), safety::item(safety::Use::read, c_k),
      safety::item(safety::Use::read, c_v), safety::item(safety::Use::read, c_a),
      safety::item(safety::Use::read, c_b), safety::item(safety::Use::read, c_state),
      safety::item(safety::Use::read, c_w0), safety::item(safety::Use::read, c_elapsed_t),
      safety::result(c_grad_r), safety::result(c_grad_w), safety::result(c_grad_k),
      safety::result(c_grad_v), safety::result(c_grad_a), safety::result(c_grad_b),
      safety::result(c_grad_state), safety::result(c_grad_w0)});
  route_warnings();
  auto outcome = kernels::rwkv7_wkv_backward(grad_y, grad_new_state, r, w, k, v, a, b, state, w0, elapsed_t);
  deliver(
      Output{c_grad_r, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_grad_w, from_tensor(std::move(std::get<1>(outcome)))},
      Output{c_grad_k, from_tensor(std::move(std::get<2>(outcome)))},
      Output{c_grad_v, from_tensor(std::move(std::get<3>(outcome)))},
      Output{c_grad_a, from_tensor(std::move(std::get<4>(outcome)))},
      Output{c_grad_b, from_tensor(std::move(std::get<5>(outcome)))},
      Output{c_grad_state, from_tensor(std::move(std::get<6>(outcome)))},
      Output{c_grad_w0, from_tensor(std::move(std::get<7>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_rwkv7_wkv_backward_masked(
    const opsmith_tensor* c_grad_y, const opsmith_tensor* c_grad_new_state,
    const opsmith_tensor* c_r, const opsmith_tensor* c_w, const opsmith_tensor* c_k,
    const opsmith_tensor* c_v, const opsmith_tensor* c_a, const opsmith_tensor* c_b,
    const opsmith_tensor* c_state, const opsmith_tensor* c_w0,
    const opsmith_tensor* c_elapsed_t, const opsmith_tensor* c_mask,
    opsmith_tensor** c_grad_r, opsmith_tensor** c_grad_w, opsmith_tensor** c_grad_k,
    opsmith_tensor** c_grad_v, opsmith_tensor** c_grad_a, opsmith_tensor** c_grad_b,
    opsmith_tensor** c_grad_state, opsmith_tensor** c_grad_w0) try {
  require(c_grad_r, "grad_r");
  require(c_grad_w, "grad_w");
  require(c_grad_k, "grad_k");
  require(c_grad_v, "grad_v");
  require(c_grad_a, "grad_a");
  require(c_grad_b, "grad_b");
  require(c_grad_state, "grad_state");
  require(c_grad_w0, "grad_w0");
  const auto grad_y = to_tensor(c_grad_y, "grad_y");
  const auto grad_new_state = to_tensor(c_grad_new_state, "grad_new_state");
  const auto r = to_tensor(c_r, "r");
  const auto w = to_tensor(c_w, "w");
  const auto k = to_tensor(c_k, "k");
  const auto v = to_tensor(c_v, "v");
  const auto a = to_tensor(c_a, "a");
  const auto b = to_tensor(c_b, "b");
  const auto state = to_tensor(c_state, "state");
  const auto w0 = nullable<at::Tensor, to_tensor>(c_w0, "w0");
  const auto elapsed_t = nullable<at::Tensor, to_tensor>(c_elapsed_t, "elapsed_t");
  const auto mask = nullable<at::Tensor, to_tensor>(c_mask, "mask");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_grad_y),
      safety::item(safety::Use::read, c_grad_new_state), safety::item(safety::Use::read, c_r),
      safety::item(safety::Use::read, c_w), safety::item(safety::Use::read, c_k),
      safety::item(safety::Use::read, c_v), safety::item(safety::Use::read, c_a),
      safety::item(safety::Use::read, c_b), safety::item(safety::Use::read, c_state),
      safety::item(safety::Use::read, c_w0), safety::item(safety::Use::read, c_elapsed_t),
      safety::item(safety::Use::read, c_mask), safety::result(c_grad_r), safety::result(c_grad_w),
      safety::result(c_grad_k), safety::result(c_grad_v), safety::result(c_grad_a),
      safety::result(c_grad_b), safety::result(c_grad_state), safety::result(c_grad_w0)});
  route_warnings();
  auto outcome = kernels::rwkv7_wkv_backward_masked(grad_y, grad_new_state, r, w, k, v, a, b, state, w0, elapsed_t, mask);
  deliver(
      Output{c_grad_r, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_grad_w, from_tensor(std::move(std::get<1>(outcome)))},
      Output{c_grad_k, from_tensor(std::move(std::get<2>(outcome)))},
      Output{c_grad_v, from_tensor(std::move(std::get<3>(outcome)))},
      Output{c_grad_a, from_tensor(std::move(std::get<4>(outcome)))},
      Output{c_grad_b, from_tensor(std::move(std::get<5>(outcome)))},
      Output{c_grad_state, from_tensor(std::move(std::get<6>(outcome)))},
      Output{c_grad_w0, from_tensor(std::move(std::get<7>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_rwkv7_wkv_seq(
    int64_t c_B, int64_t c_T, int64_t c_C, int64_t c_H, opsmith_tensor* c_state,
    const opsmith_tensor* c_r, const opsmith_tensor* c_w, const opsmith_tensor* c_k,
    const opsmith_tensor* c_v, const opsmith_tensor* c_a, const opsmith_tensor* c_b,
    opsmith_tensor* c_y, const opsmith_tensor* c_elapsed_t) try {
  const auto B = to_int(c_B, "B");
  const auto T = to_int(c_T, "T");
  const auto C = to_int(c_C, "C");
  const auto H = to_int(c_H, "H");
  auto state = to_tensor(c_state, "state");
  const auto r = to_tensor(c_r, "r");
  const auto w = to_tensor(c_w, "w");
  const auto k = to_tensor(c_k, "k");
  const auto v = to_tensor(c_v, "v");
  const auto a = to_tensor(c_a, "a");
  const auto b = to_tensor(c_b, "b");
  auto y = to_tensor(c_y, "y");
  const auto elapsed_t = to_tensor(c_elapsed_t, "elapsed_t");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_state), safety::item(safety::Use::read, c_r),
      safety::item(safety::Use::read, c_w), safety::item(safety::Use::read, c_k),
      safety::item(safety::Use::read, c_v), safety::item(safety::Use::read, c_a),
      safety::item(safety::Use::read, c_b), safety::item(safety::Use::write, c_y),
      safety::item(safety::Use::read, c_elapsed_t)});
  route_warnings();
  kernels::rwkv7_wkv_seq(B, T, C, H, state, r, w, k, v, a, b, y, elapsed_t);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_rwkv7_wkv_seq_w0(
    int64_t c_B, int64_t c_T, int64_t c_C, int64_t c_H, opsmith_tensor* c_state,
    const opsmith_tensor* c_r, const opsmith_tensor* c_w, const opsmith_tensor* c_w0,
    const opsmith_tensor* c_k, const opsmith_tensor* c_v, const opsmith_tensor* c_a,
    const opsmith_tensor* c_b, opsmith_tensor* c_y, const opsmith_tensor* c_elapsed_t) try {
  const auto B = to_int(c_B, "B");
  const auto T = to_int(c_T, "T");
  const auto C = to_int(c_C, "C");
  const auto H = to_int(c_H, "H");
  auto state = to_tensor(c_state, "state");
  const auto r = to_tensor(c_r, "r");
  const auto w = to_tensor(c_w, "w");
  const auto w0 = to_tensor(c_w0, "w0");
  const auto k = to_tensor(c_k, "k");
  const auto v = to_tensor(c_v, "v");
  const auto a = to_tensor(c_a, "a");
  const auto b = to_tensor(c_b, "b");
  auto y = to_tensor(c_y, "y");
  const auto elapsed_t = to_tensor(c_elapsed_t, "elapsed_t");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_state), safety::item(safety::Use::read, c_r),
      safety::item(safety::Use::read, c_w), safety::item(safety::Use::read, c_w0),
      safety::item(safety::Use::read, c_k), safety::item(safety::Use::read, c_v),
      safety::item(safety::Use::read, c_a), safety::item(safety::Use::read, c_b),
      safety::item(safety::Use::write, c_y), safety::item(safety::Use::read, c_elapsed_t)});
  route_warnings();
  kernels::rwkv7_wkv_seq_w0(B, T, C, H, state, r, w, w0, k, v, a, b, y, elapsed_t);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_rwkv7_wkv_one(
    int64_t c_B, int64_t c_C, int64_t c_H, opsmith_tensor* c_state, const opsmith_tensor* c_r,
    const opsmith_tensor* c_w, const opsmith_tensor* c_k, const opsmith_tensor* c_v,
    const opsmith_tensor* c_a, const opsmith_tensor* c_b, opsmith_tensor* c_y,
    const opsmith_tensor* c_elapsed_t) try {
  const auto B = to_int(c_B, "B");
  const auto C = to_int(c_C, "C");
  const auto H = to_int(c_H, "H");
  auto state = to_tensor(c_state, "state");
  const auto r = to_tensor(c_r, "r");
  const auto w = to_tensor(c_w, "w");
  const auto k = to_tensor(c_k, "k");
  const auto v = to_tensor(c_v, "v");
  const auto a = to_tensor(c_a, "a");
  const auto b = to_tensor(c_b, "b");
  auto y = to_tensor(c_y, "y");
  const auto elapsed_t = to_tensor(c_elapsed_t, "elapsed_t");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_state), safety::item(safety::Use::read, c_r),
      safety::item(safety::Use::read, c_w), safety::item(safety::Use::read, c_k),
      safety::item(safety::Use::read, c_v), safety::item(safety::Use::read, c_a),
      safety::item(safety::Use::read, c_b), safety::item(safety::Use::write, c_y),
      safety::item(safety::Use::read, c_elapsed_t)});
  route_warnings();
  kernels::rwkv7_wkv_one(B, C, H, state, r, w, k, v, a, b, y, elapsed_t);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_rwkv7_wkv_one_w0(
    int64_t c_B, int64_t c_C, int64_t c_H, opsmith_tensor* c_state, const opsmith_tensor* c_r,
    const opsmith_tensor* c_w, const opsmith_tensor* c_w0, const opsmith_tensor* c_k,
    const opsmith_tensor* c_v, const opsmith_tensor* c_a, const opsmith_tensor* c_b,
    opsmith_tensor* c_y, const opsmith_tensor* c_elapsed_t) try {
  const auto B = to_int(c_B, "B");
  const auto C = to_int(c_C, "C");
  const auto H = to_int(c_H, "H");
  auto state = to_tensor(c_state, "state");
  const auto r = to_tensor(c_r, "r");
  const auto w = to_tensor(c_w, "w");
  const auto w0 = to_tensor(c_w0, "w0");
  const auto k = to_tensor(c_k, "k");
  const auto v = to_tensor(c_v, "v");
  const auto a = to_tensor(c_a, "a");
  const auto b = to_tensor(c_b, "b");
  auto y = to_tensor(c_y, "y");
  const auto elapsed_t = to_tensor(c_elapsed_t, "elapsed_t");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_state), safety::item(safety::Use::read, c_r),
      safety::item(safety::Use::read, c_w), safety::item(safety::Use::read, c_w0),
      safety::item(safety::Use::read, c_k), safety::item(safety::Use::read, c_v),
      safety::item(safety::Use::read, c_a), safety::item(safety::Use::read, c_b),
      safety::item(safety::Use::write, c_y), safety::item(safety::Use::read, c_elapsed_t)});
  route_warnings();
  kernels::rwkv7_wkv_one_w0(B, C, H, state, r, w, w0, k, v, a, b, y, elapsed_t);
  return nullptr;
} catch (...) {
  return current_error();
}
