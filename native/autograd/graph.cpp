#include "autograd/graph.h"

#include <c10/core/InferenceMode.h>
#include <torch/csrc/autograd/anomaly_mode.h>
#include <torch/csrc/autograd/autograd.h>
#include <torch/csrc/autograd/function.h>

#include <unordered_set>

#include "abi/callbacks.h"
#include "abi/convert.h"
#include "abi/watcher.h"
#include "autograd/likeness.h"
#include "memory/bytes.h"
#include "runtime/python_lock.h"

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
    grads[i] = safety::isolated(std::move(grads[i]));
  }
  return grads;
}

// What a tensor was before `set_data` made it something else, and how often that has happened.
struct Original : c10::BackendMeta {
  Original(Likeness likeness) : likeness(std::move(likeness)) {}
  c10::intrusive_ptr<BackendMeta> clone(const c10::intrusive_ptr<BackendMeta>&) const override {
    return {};
  }

  Likeness likeness;
  uint32_t changes = 0;
};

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
  without_python_lock([&] {
    torch::autograd::backward(tensors.vec(), seeds(tensors, grad_tensors), retain_graph,
                              create_graph, inputs.vec());
  });
}

std::vector<at::Tensor> grad(at::TensorList outputs, at::TensorList inputs,
                             const OptionalTensors& grad_outputs, std::optional<bool> retain_graph,
                             bool create_graph, bool allow_unused) {
  TORCH_CHECK_VALUE(!outputs.empty() && !inputs.empty(),
                    "grad requires non-empty outputs and inputs");
  std::vector<at::Tensor> grads;
  without_python_lock([&] {
    grads = torch::autograd::grad(outputs.vec(), inputs.vec(), seeds(outputs, grad_outputs),
                                  retain_graph, create_graph, /*allow_unused=*/true);
  });
  const c10::AutoGradMode keeps_history(create_graph);
  for (size_t i = 0; i < grads.size(); ++i) {
    TORCH_CHECK(allow_unused || grads[i].defined(), "element ", i,
                " of the input tensors appears to not have been used in the graph. Set "
                "allow_unused=True if that is intended.");
    grads[i] = materialized(std::move(grads[i]));
    // Its indices may be the memory of an embedding's argument.
    if (grads[i].defined() && grads[i].is_sparse()) grads[i] = safety::isolated(grads[i]);
  }
  return grads;
}

void set_requires_grad(at::Tensor& self, bool requires_grad) {
  TORCH_CHECK(requires_grad || is_leaf(self),
              "you can only change requires_grad flags of leaf variables. Use detach() instead.");
  recording::touched(self).requires_grad_(requires_grad);
}

std::string grad_fn_name(const at::Tensor& self) {
  const auto node = self.grad_fn();
  return node ? node->name() : "";
}

const at::Tensor& grad_of(const at::Tensor& self) {
  const at::Tensor& grad = recording::touched(self).grad();
  if (grad.defined() && grad._is_zerotensor()) {
    const c10::InferenceMode outlives_the_callers_mode(false);
    self.mutable_grad() = grad.clone();
  }
  return grad;
}

void set_data(at::Tensor& self, const at::Tensor& data) {
  at::TensorImpl& tensor = *recording::repointed(self).unsafeGetTensorImpl();
  auto original =
      c10::dynamic_intrusive_pointer_cast<Original>(tensor.get_backend_meta_intrusive_ptr());
  const Likeness before(self), after(data);
  // Backward kernels do not check indices again, so other integers are a change for good.
  const bool swaps_indices =
      at::isIntegralType(data.scalar_type(), /*includeBool=*/false) &&
      !(self.has_storage() && data.has_storage() && self.is_alias_of(data) &&
        self.storage_offset() == data.storage_offset() && self.strides() == data.strides());
  self.set_data(data);
  // A tensor that nothing else holds has not been saved.
  if (self.is_inference() || self.use_count() == 1) return;
  // Views of the old memory keep the old counter, since they are as they were.
  const auto advance = [&](uint32_t by) {
    tensor.set_version_counter(c10::VariableVersion(self._version() + by));
  };
  if (swaps_indices) return advance(1);
  if (!original && before == after) return;
  if (!original) original = c10::make_intrusive<Original>(before);
  if (after == original->likeness) return advance(-original->changes);
  if (before != after) advance(1), ++original->changes;
  tensor.set_backend_meta(original);
}

void set_grad(at::Tensor& self, const std::optional<at::Tensor>& grad) {
  if (grad) {
    TORCH_CHECK(!grad->is_same(self), "can't assign a tensor as its own grad");
    TORCH_CHECK(grad->dtype() == self.dtype() && grad->device() == self.device() &&
                    grad->sizes() == self.sizes(),
                "can't assign a gradient of ", grad->toString(), grad->sizes(), " to a tensor of ",
                self.toString(), self.sizes());
    gradients_were_assigned = true;
  }
  drop(std::exchange(recording::touched(self).mutable_grad(), grad.value_or(at::Tensor())));
}

void zero_grad(at::TensorList parameters, bool set_to_none) {
  for (const at::Tensor& parameter : parameters) {
    if (!recording::touched(parameter).unsafeGetTensorImpl()->autograd_meta()) continue;
    at::Tensor& grad = parameter.mutable_grad();
    if (set_to_none) {
      drop(std::move(grad));
    } else if (grad.defined()) {
      if (grad.requires_grad()) grad = grad.detach();
      grad_of(parameter).zero_();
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
