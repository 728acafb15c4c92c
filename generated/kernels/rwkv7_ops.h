// Generated from the registry. Do not edit.
#pragma once

#include "abi/torch.h"

namespace opsmith::kernels {

at::Tensor rwkv7_wkv(
    const at::Tensor& r, const at::Tensor& w, const at::Tensor& k, const at::Tensor& v,
    const at::Tensor& a, const at::Tensor& b, const at::Tensor& state,
    const std::optional<at::Tensor>& w0, const std::optional<at::Tensor>& elapsed_t);

at::Tensor rwkv7_wkv_masked(
    const at::Tensor& r, const at::Tensor& w, const at::Tensor& k, const at::Tensor& v,
    const at::Tensor& a, const at::Tensor& b, const at::Tensor& state,
    const std::optional<at::Tensor>& mask, const std::optional<at::Tensor>& w0,
    const std::optional<at::Tensor>& elapsed_t);

std::tuple<at::Tensor, at::Tensor> rwkv7_wkv_differentiable(
    const at::Tensor& r, const at::Tensor& w, const at::Tensor& k, const at::Tensor& v,
    const at::Tensor& a, const at::Tensor& b, const at::Tensor& state,
    const std::optional<at::Tensor>& w0, const std::optional<at::Tensor>& elapsed_t);

std::tuple<at::Tensor, at::Tensor> rwkv7_wkv_differentiable_masked(
    const at::Tensor& r, const at::Tensor& w, const at::Tensor& k, const at::Tensor& v,
    const at::Tensor& a, const at::Tensor& b, const at::Tensor& state,
    const std::optional<at::Tensor>& mask, const std::optional<at::Tensor>& w0,
    const std::optional<at::Tensor>& elapsed_t);

std::tuple<at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor> rwkv7_wkv_backward(
    const at::Tensor& grad_y, const at::Tensor& grad_new_state, const at::Tensor& r,
    const at::Tensor& w, const at::Tensor& k, const at::Tensor& v, const at::Tensor& a,
    const at::Tensor& b, const at::Tensor& state, const std::optional<at::Tensor>& w0,
    const std::optional<at::Tensor>& elapsed_t);

std::tuple<at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor> rwkv7_wkv_backward_masked(
    const at::Tensor& grad_y, const at::Tensor& grad_new_state, const at::Tensor& r,
    const at::Tensor& w, const at::Tensor& k, const at::Tensor& v, const at::Tensor& a,
    const at::Tensor& b, const at::Tensor& state, const std::optional<at::Tensor>& w0,
    const std::optional<at::Tensor>& elapsed_t, const std::optional<at::Tensor>& mask);

void rwkv7_wkv_seq(
    c10::SymInt B, c10::SymInt T, c10::SymInt C, c10::SymInt H, const at::Tensor& state,
    const at::Tensor& r, const at::Tensor& w, const at::Tensor& k, const at::Tensor& v,
    const at::Tensor& a, const at::Tensor& b, const at::Tensor& y, const at::Tensor& elapsed_t);

void rwkv7_wkv_seq_w0(
    c10::SymInt B, c10::SymInt T, c10::SymInt C, c10::SymInt H, const at::Tensor& state,
    const at::Tensor& r, const at::Tensor& w, const at::Tensor& w0, const at::Tensor& k,
    const at::Tensor& v, const at::Tensor& a, const at::Tensor& b, const at::Tensor& y,
    const at::Tensor& elapsed_t);

void rwkv7_wkv_one(
    c10::SymInt B, c10::SymInt C, c10::SymInt H, const at::Tensor& state, const at::Tensor& r,
    const at::Tensor& w, const at::Tensor& k, const at::Tensor& v, const at::Tensor& a,
    const at::Tensor& b, const at::Tensor& y, const at::Tensor& elapsed_t);

void rwkv7_wkv_one_w0(
    c10::SymInt B, c10::SymInt C, c10::SymInt H, const at::Tensor& state, const at::Tensor& r,
    const at::Tensor& w, const at::Tensor& w0, const at::Tensor& k, const at::Tensor& v,
    const at::Tensor& a, const at::Tensor& b, const at::Tensor& y, const at::Tensor& elapsed_t);

// Registers the ops as opsmith::<name>, and under the other names that their entries give.
void register_rwkv7_aliases();

}  // namespace opsmith::kernels
