// Graph nodes whose backward is ours, or a C callback.
#pragma once

#include <c10/util/FunctionRef.h>

#include "abi/convert.h"
#include "autograd/graph.h"
#include "memory/loan.h"

namespace opsmith::native {

// Makes `outputs`, which were computed without gradients, differentiable results of `inputs`. It
// owns `context`, even if it fails.
std::vector<at::Tensor> attach_backward(std::string_view name, at::TensorList inputs,
                                        at::TensorList outputs, const OptionalTensors& saved,
                                        at::TensorList dirty, at::TensorList non_differentiable,
                                        bool materialize_grads, opsmith_backward_callback backward,
                                        std::optional<void*> context,
                                        std::optional<opsmith_deleter> deleter);

// Each of these has the shape, dtype and device that it had in the forward pass, and is dense.
struct Pass {
  at::TensorList inputs, outputs, grads;
};
// Gives a gradient, or an undefined tensor, for each input.
using NativeBackward = std::function<std::vector<at::Tensor>(const Pass&)>;

// The same for a backward in C++. An input may be undefined.
std::vector<at::Tensor> attach_native_backward(std::string_view name, at::TensorList inputs,
                                               at::TensorList outputs, bool keeps_outputs,
                                               NativeBackward function);

// If one of these functions made the node, tells of each tensor and loan that it holds.
void visit_function(const torch::autograd::Node& node,
                    c10::function_ref<void(const at::Tensor&)> on_copy_of_saved,
                    c10::function_ref<void(const Loan&)> on_loan);

}  // namespace opsmith::native
