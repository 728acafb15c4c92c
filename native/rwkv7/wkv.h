// The kernels that spec/kernels/rwkv7.yaml names. Tensors arrive checked and contiguous.
#pragma once

#include "abi/torch.h"
#include "rwkv7/job.h"

namespace opsmith::rwkv7 {

using In = const at::Tensor&;
using Maybe = const std::optional<at::Tensor>&;

void check_precision(In r, In state, Maybe elapsed_t);

using Forward = void(In r, In w, In k, In v, In a, In b, In state, Maybe w0, Maybe elapsed_t, In y);
Forward forward_cpu, forward_cuda;

template <Forward run>
void out_of_place(In r, In w, In k, In v, In a, In b, In state, Maybe w0, Maybe elapsed_t, In y,
                  In new_state) {
  run(r, w, k, v, a, b, new_state.copy_(state), w0, elapsed_t, y);
}

// Albatross's signatures. Their sizes have been checked against the tensors'.
template <Forward run>
void seq(int64_t, int64_t, int64_t, int64_t, In state, In r, In w, In k, In v, In a, In b, In y,
         In elapsed_t) {
  run(r, w, k, v, a, b, state, std::nullopt, elapsed_t, y);
}

template <Forward run>
void seq_w0(int64_t, int64_t, int64_t, int64_t, In state, In r, In w, In w0, In k, In v, In a, In b,
            In y, In elapsed_t) {
  run(r, w, k, v, a, b, state, w0, elapsed_t, y);
}

template <Forward run>
void one(int64_t, int64_t, int64_t, In state, In r, In w, In k, In v, In a, In b, In y,
         In elapsed_t) {
  run(r, w, k, v, a, b, state, std::nullopt, elapsed_t, y);
}

template <Forward run>
void one_w0(int64_t, int64_t, int64_t, In state, In r, In w, In w0, In k, In v, In a, In b, In y,
            In elapsed_t) {
  run(r, w, k, v, a, b, state, w0, elapsed_t, y);
}

using Backward = void(const Job& job, const Gradients& grads, In like_r);
Backward backward_cpu, backward_cuda;

// `inputs` and `grads` are in the order r, w, k, v, a, b, state. `grads` then has w0's.
void backward_with(Backward run, In grad_y, In grad_new_state, at::TensorList inputs, Maybe w0,
                   Maybe elapsed_t, at::TensorList grads);

template <Backward run>
void backward(In grad_y, In grad_new_state, In r, In w, In k, In v, In a, In b, In state, Maybe w0,
              Maybe elapsed_t, In grad_r, In grad_w, In grad_k, In grad_v, In grad_a, In grad_b,
              In grad_state, In grad_w0) {
  backward_with(run, grad_y, grad_new_state, {r, w, k, v, a, b, state}, w0, elapsed_t,
                {grad_r, grad_w, grad_k, grad_v, grad_a, grad_b, grad_state, grad_w0});
}

}  // namespace opsmith::rwkv7
