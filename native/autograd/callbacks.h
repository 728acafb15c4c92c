// Graph nodes and hooks whose backward is a C callback. Once the arguments have been converted,
// each of these functions owns `context`, even if it then fails.
#pragma once

#include "abi/convert.h"
#include "autograd/graph.h"

namespace opsmith::native {

// Makes `outputs`, which were computed without gradients, differentiable results of `inputs`.
std::vector<at::Tensor> attach_backward(std::string_view name, at::TensorList inputs,
                                        at::TensorList outputs, const OptionalTensors& saved,
                                        at::TensorList dirty, at::TensorList non_differentiable,
                                        bool materialize_grads, opsmith_backward_callback backward,
                                        std::optional<void*> context,
                                        std::optional<opsmith_deleter> deleter);

struct Pass {
  at::TensorList inputs, outputs, grads;
};
// Gives a gradient, or an undefined tensor, for each input.
using NativeBackward = std::function<std::vector<at::Tensor>(const Pass&)>;

// The same for a backward in C++. An input may be undefined.
std::vector<at::Tensor> attach_native_backward(std::string_view name, at::TensorList inputs,
                                               at::TensorList outputs, bool keeps_outputs,
                                               NativeBackward function);

int64_t register_hook(const at::Tensor& self, opsmith_backward_callback hook,
                      std::optional<void*> context, std::optional<opsmith_deleter> deleter);

// The name of the node that made `self`, or nothing for a leaf.
std::string grad_fn_name(const at::Tensor& self);

}  // namespace opsmith::native
