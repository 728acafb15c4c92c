// Optimiser updates and gradient clipping.
#pragma once

#include "abi/torch.h"

namespace opsmith::native {

// The fused CPU kernels walk raw memory, trust that each list matches the parameters, and do not
// tell autograd what they write. This checks the one and does the other.
void prepare_fused_adam(at::TensorList parameters, at::TensorList grads, at::TensorList exp_avgs,
                        at::TensorList exp_avg_sqs, at::TensorList max_exp_avg_sqs,
                        at::TensorList steps, bool amsgrad, bool unscales);

// For other kernels that write without telling autograd.
void note_writes(std::initializer_list<at::TensorList> lists);

// One unfused update of each parameter, with a learning rate each. `step` counts from 1.
void adam_steps(at::TensorList parameters, at::TensorList grads, at::TensorList exp_avgs,
                at::TensorList exp_avg_sqs, at::ArrayRef<double> lrs, int64_t step, double beta1,
                double beta2, double eps, double weight_decay, bool decoupled_weight_decay);

// Scales the gradients so that their joint norm is at most `max_norm`, and gives the norm before.
at::Tensor clip_grad_norm_(at::TensorList parameters, double max_norm, double norm_type,
                           bool error_if_nonfinite);

}  // namespace opsmith::native
