// Checks of an optimiser's tensors, and gradient clipping.
#pragma once

#include "abi/torch.h"

namespace opsmith::native {

// Each compares a parameter with its gradient or its state, which an error calls `<name>s[index]`.
using Comparison = void(const at::Tensor& parameter, const at::Tensor& other, const char* name,
                        size_t index);
Comparison check_same_shape, check_alike;
void check_each(at::TensorList parameters, at::TensorList others, const char* name,
                Comparison check);
void check_one_each(at::TensorList parameters, size_t count, const char* name);

bool is_laid_out_like(const at::Tensor& parameter, const at::Tensor& other);

// The fused CPU kernels walk raw memory, trust that each list matches the parameters, and do not
// tell autograd what they write. This checks the one and does the other.
void prepare_fused_adam(at::TensorList parameters, at::TensorList grads, at::TensorList exp_avgs,
                        at::TensorList exp_avg_sqs, at::TensorList max_exp_avg_sqs,
                        at::TensorList steps, bool amsgrad, bool unscales);

// For other kernels that write without telling autograd.
void note_writes(std::initializer_list<at::TensorList> lists);

// Scales the gradients so that their joint norm is at most `max_norm`, and gives the norm before.
at::Tensor clip_grad_norm_(at::TensorList parameters, double max_norm, double norm_type,
                           bool error_if_nonfinite);
void clip_grad_value_(at::TensorList parameters, double clip_value);

}  // namespace opsmith::native
