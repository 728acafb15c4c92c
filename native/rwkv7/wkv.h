// The kernels that spec/kernels/rwkv7.yaml names. Tensors arrive checked and contiguous.
#pragma once

#include "abi/torch.h"
#include "rwkv7/job.h"

namespace opsmith::rwkv7 {

using In = const at::Tensor&;
using Maybe = const std::optional<at::Tensor>&;

void check_precision(In r, In state, Maybe elapsed_t);
void check(In r, In w, In state, Maybe w0, Maybe elapsed_t, Maybe mask);

struct Arguments {
  Job job() const;

  In r, w, k, v, a, b, state;
  Maybe w0, elapsed_t, mask;
  bool is_dithered = state.scalar_type() == at::kHalf;
};

// `grads` has room for the gradients of r, w, k, v, a, b, the state and w0. The state's place comes
// filled with the new state's gradient. Neither function is called without elements.
struct Cpu {
  static void forward(const Arguments& x, In y);
  static void backward(const Arguments& x, In grad_y, at::TensorList grads);
};
struct Cuda {
  static void forward(const Arguments& x, In y);
  static void backward(const Arguments& x, In grad_y, at::TensorList grads);
};

Gradients gradients_in(at::TensorList grads, In grad_y);
at::ScalarType arithmetic_type(In state);

// For a backward kernel with checkpoints, which takes everything in the type of its arithmetic.
void backward_widened(const Arguments& x, In grad_y, at::TensorList grads,
                      c10::function_ref<void(const Arguments&, const Gradients&)> run);

template <class On>
struct Entries {
  static void in_place_masked(In r, In w, In k, In v, In a, In b, In state, Maybe mask, Maybe w0,
                              Maybe elapsed_t, In y) {
    if (r.numel() > 0) On::forward({r, w, k, v, a, b, state, w0, elapsed_t, mask}, y);
  }

  static void in_place(In r, In w, In k, In v, In a, In b, In state, Maybe w0, Maybe elapsed_t,
                       In y) {
    in_place_masked(r, w, k, v, a, b, state, std::nullopt, w0, elapsed_t, y);
  }

  static void out_of_place_masked(In r, In w, In k, In v, In a, In b, In state, Maybe mask,
                                  Maybe w0, Maybe elapsed_t, In y, In new_state) {
    in_place_masked(r, w, k, v, a, b, new_state.copy_(state), mask, w0, elapsed_t, y);
  }

  static void out_of_place(In r, In w, In k, In v, In a, In b, In state, Maybe w0, Maybe elapsed_t,
                           In y, In new_state) {
    in_place(r, w, k, v, a, b, new_state.copy_(state), w0, elapsed_t, y);
  }

  static void backward_masked(In dy, In d_new_state, In r, In w, In k, In v, In a, In b, In state,
                              Maybe w0, Maybe elapsed_t, Maybe mask, In dr, In dw, In dk, In dv,
                              In da, In db, In d_state, In dw0) {
    d_state.copy_(d_new_state);
    if (r.numel() == 0) return void(dw0.zero_());
    On::backward({r, w, k, v, a, b, state, w0, elapsed_t, mask}, dy,
                 {dr, dw, dk, dv, da, db, d_state, dw0});
  }

  static void backward(In dy, In d_new_state, In r, In w, In k, In v, In a, In b, In state,
                       Maybe w0, Maybe elapsed_t, In dr, In dw, In dk, In dv, In da, In db,
                       In d_state, In dw0) {
    backward_masked(dy, d_new_state, r, w, k, v, a, b, state, w0, elapsed_t, std::nullopt, dr, dw,
                    dk, dv, da, db, d_state, dw0);
  }

  // Albatross's signatures. Their sizes have been checked against the tensors'.
  static void seq(int64_t, int64_t, int64_t, int64_t, In state, In r, In w, In k, In v, In a, In b,
                  In y, In elapsed_t) {
    in_place(r, w, k, v, a, b, state, std::nullopt, elapsed_t, y);
  }

  static void seq_w0(int64_t, int64_t, int64_t, int64_t, In state, In r, In w, In w0, In k, In v,
                     In a, In b, In y, In elapsed_t) {
    in_place(r, w, k, v, a, b, state, w0, elapsed_t, y);
  }

  static void one(int64_t, int64_t, int64_t, In state, In r, In w, In k, In v, In a, In b, In y,
                  In elapsed_t) {
    in_place(r, w, k, v, a, b, state, std::nullopt, elapsed_t, y);
  }

  static void one_w0(int64_t, int64_t, int64_t, In state, In r, In w, In w0, In k, In v, In a, In b,
                     In y, In elapsed_t) {
    in_place(r, w, k, v, a, b, state, w0, elapsed_t, y);
  }
};

}  // namespace opsmith::rwkv7
