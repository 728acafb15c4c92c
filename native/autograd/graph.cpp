#include "autograd/graph.h"

#include <c10/core/InferenceMode.h>
#include <torch/csrc/autograd/anomaly_mode.h>
#include <torch/csrc/autograd/autograd.h>
#include <torch/csrc/autograd/function.h>

#include <unordered_set>

namespace opsmith::native {
namespace {

// The engine would sum a gradient of a larger shape down to fit, and hide the mistake.
std::vector<at::Tensor> seeds(at::TensorList outputs, const OptionalTensors& given) {
  std::vector<at::Tensor> grads = with_undefined(given);
  TORCH_CHECK(grads.empty() || grads.size() == outputs.size(), "got ", outputs.size(),
              " tensors and ", grads.size(), " gradients");
  for (size_t i = 0; i < grads.size(); ++i) {
    TORCH_CHECK(!grads[i].defined() || grads[i].sizes() == outputs[i].sizes(),
                "Mismatch in shape: gradient ", i, " has shape ", grads[i].sizes(),
                ", but its tensor has shape ", outputs[i].sizes());
  }
  return grads;
}

}  // namespace

std::vector<at::Tensor> with_undefined(const OptionalTensors& tensors) {
  std::vector<at::Tensor> result;
  for (const std::optional<at::Tensor> tensor : tensors)
    result.push_back(tensor.value_or(at::Tensor()));
  return result;
}

void backward(at::TensorList tensors, const OptionalTensors& grad_tensors,
              std::optional<bool> retain_graph, bool create_graph, at::TensorList inputs) {
  if (tensors.empty()) return;
  torch::autograd::backward(tensors.vec(), seeds(tensors, grad_tensors), retain_graph, create_graph,
                            inputs.vec());
}

std::vector<at::Tensor> grad(at::TensorList outputs, at::TensorList inputs,
                             const OptionalTensors& grad_outputs, std::optional<bool> retain_graph,
                             bool create_graph, bool allow_unused) {
  TORCH_CHECK_VALUE(!outputs.empty() && !inputs.empty(),
                    "grad requires non-empty outputs and inputs");
  return torch::autograd::grad(outputs.vec(), inputs.vec(), seeds(outputs, grad_outputs),
                               retain_graph, create_graph, allow_unused);
}

void set_grad(at::Tensor& self, const std::optional<at::Tensor>& grad) {
  if (grad) {
    TORCH_CHECK(!grad->is_same(self), "can't assign a tensor as its own grad");
    TORCH_CHECK(grad->dtype() == self.dtype() && grad->device() == self.device() &&
                    grad->sizes() == self.sizes(),
                "can't assign a gradient of ", grad->toString(), grad->sizes(), " to a tensor of ",
                self.toString(), self.sizes());
  }
  self.mutable_grad() = grad.value_or(at::Tensor());
}

void zero_grad(at::TensorList parameters, bool set_to_none) {
  for (const at::Tensor& parameter : parameters) {
    if (!parameter.unsafeGetTensorImpl()->autograd_meta()) continue;
    at::Tensor& grad = parameter.mutable_grad();
    if (set_to_none) {
      grad.reset();
    } else if (grad.defined()) {
      if (grad.requires_grad()) grad = grad.detach();
      grad.zero_();
    }
  }
}

int64_t node_count(const at::Tensor& self) {
  const auto root = self.grad_fn();
  if (!root) return 0;
  std::vector<const torch::autograd::Node*> pending{root.get()};
  std::unordered_set<const torch::autograd::Node*> seen{root.get()};
  while (!pending.empty()) {
    const torch::autograd::Node* node = pending.back();
    pending.pop_back();
    for (const torch::autograd::Edge& edge : node->next_edges()) {
      if (edge.function && seen.insert(edge.function.get()).second)
        pending.push_back(edge.function.get());
    }
  }
  return static_cast<int64_t>(seen.size());
}

void set_inference_mode(bool enabled) {
  // libtorch offers only a guard. One that is never destroyed switches the thread for good.
  alignas(c10::InferenceMode) std::byte space[sizeof(c10::InferenceMode)];
  new (space) c10::InferenceMode(enabled);
}

bool is_anomaly_enabled() { return torch::autograd::AnomalyMode::is_enabled(); }
void set_anomaly_enabled(bool enabled) { torch::autograd::AnomalyMode::set_enabled(enabled); }

}  // namespace opsmith::native
