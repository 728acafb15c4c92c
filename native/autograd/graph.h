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

// A view learns of its base's new history only when asked for it, which Tensor::is_leaf omits.
inline bool is_leaf(const at::Tensor& self) { return !self.grad_fn(); }
void set_requires_grad(at::Tensor& self, bool requires_grad);

// The name of the node that made `self`, or nothing for a leaf.
std::string grad_fn_name(const at::Tensor& self);

// The accumulated gradient, which may be undefined. It is never a ZeroTensor.
const at::Tensor& grad_of(const at::Tensor& self);
void set_grad(at::Tensor& self, const std::optional<at::Tensor>& grad);
void zero_grad(at::TensorList parameters, bool set_to_none);

// While that leaves the tensor with another shape, dtype or device, graphs that saved it refuse to
// run. So they do once it has been given other integers.
void set_data(at::Tensor& self, const at::Tensor& data);

// The distinct nodes that a backward pass from `self` would reach.
int64_t node_count(const at::Tensor& self);

void set_inference_mode(bool enabled);
bool is_anomaly_enabled();
void set_anomaly_enabled(bool enabled);

}  // namespace opsmith::native
