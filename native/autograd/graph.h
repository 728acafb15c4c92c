// Running and inspecting the autograd graph.
#pragma once

#include "abi/torch.h"

namespace opsmith::native {

using OptionalTensors = c10::List<std::optional<at::Tensor>>;

// An absent item becomes an undefined tensor, which is how autograd spells it.
std::vector<at::Tensor> with_undefined(const OptionalTensors& tensors);

void backward(at::TensorList tensors, const OptionalTensors& grad_tensors,
              std::optional<bool> retain_graph, bool create_graph, at::TensorList inputs);
std::vector<at::Tensor> grad(at::TensorList outputs, at::TensorList inputs,
                             const OptionalTensors& grad_outputs, std::optional<bool> retain_graph,
                             bool create_graph, bool allow_unused);

void set_grad(at::Tensor& self, const std::optional<at::Tensor>& grad);
void zero_grad(at::TensorList parameters, bool set_to_none);

// The distinct nodes that a backward pass from `self` would reach.
int64_t node_count(const at::Tensor& self);

void set_inference_mode(bool enabled);
bool is_anomaly_enabled();
void set_anomaly_enabled(bool enabled);

}  // namespace opsmith::native
