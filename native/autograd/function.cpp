#include "autograd/function.h"

#include <ATen/FuncTorchTLS.h>
#include <torch/csrc/autograd/custom_function.h>
#include <torch/version.h>

#include "autograd/callback.h"
#include "autograd/likeness.h"

namespace opsmith::native {
namespace {

namespace autograd = torch::autograd;
using autograd::variable_list;
using Identities = std::unordered_set<at::TensorImpl*>;

Identities identities(at::TensorList tensors) {
  Identities found;
  for (const at::Tensor& tensor : tensors) found.insert(tensor.unsafeGetTensorImpl());
  return found;
}

// libtorch's own CppNode would serve, but it leaks a view that was changed in place and then saved,
// and hides what it holds.
class FunctionNode : public autograd::Node {
 public:
  using Backward = std::function<variable_list(variable_list saved, variable_list grads)>;

  ~FunctionNode() override {
    // A saved tensor can own another such node.
    if (saved.empty()) return;
    using Saved = decltype(saved);
    release([](void* last) { delete static_cast<Saved*>(last); }, new Saved(std::move(saved)));
  }

  std::string name() const override { return title; }

  void release_variables() override {
    const std::scoped_lock lock(mutex_);
    for (autograd::SavedVariable& variable : saved) variable.reset_data();
  }

  variable_list apply(variable_list&& grads) override {
    std::unique_lock lock(mutex_);
    at::OptionalDeviceGuard on_device;
    for (size_t i = 0; i < grads.size(); ++i) {
      if (!grads[i].defined() && materializes_grads) grads[i] = outputs[i].zeros(on_device);
    }
    variable_list tensors;
    for (const autograd::SavedVariable& variable : saved)
      tensors.push_back(variable.unpack(getptr()));
    if (!callback) return backward(std::move(tensors), std::move(grads));
    lock.unlock();  // The callback may wait for a thread that runs this node too.
    for (at::Tensor& grad : grads) grad = safety::handed_out(std::move(grad));
    variable_list results = (*callback)(std::move(tensors), std::move(grads), num_outputs());
    for (at::Tensor& result : results) result = safety::taken_back(std::move(result));
    return results;
  }

  std::string title;
  std::unique_ptr<Callback> callback;
  Backward backward;  // If there is no callback.
  bool materializes_grads = true;
  std::vector<autograd::SavedVariable> saved;
  std::vector<autograd::VariableInfo> outputs;
};

template <class Made = FunctionNode>
auto make_node(std::string_view name) {
  auto node = [] {
    if constexpr (std::is_base_of_v<c10::intrusive_ptr_target, Made>) {
      return c10::make_intrusive<Made>();
    } else {
      return std::shared_ptr<Made>(new Made, [](Made* last) { deleteNode(last); });
    }
  }();
  node->title = name;
  return node;
}

variable_list attach(const decltype(make_node(""))& node, const variable_list& inputs,
                     at::TensorList outputs, at::TensorList saved, at::TensorList dirty = {},
                     at::TensorList non_differentiable = {}) {
  if (const auto& transforms = at::functorch::functorchTLSAccessor())
    transforms->checkSupportsCppAutogradFunction();
  const bool records = c10::GradMode::is_enabled() && autograd::any_variable_requires_grad(inputs);
  if (records) node->set_next_edges(autograd::collect_next_edges(inputs));
  const Identities changed = identities(dirty);
  for (at::TensorImpl* tensor : changed) tensor->bump_version();

  const auto no_jvp = [&](const variable_list&, const variable_list&) -> variable_list {
    TORCH_CHECK(false, node->title, " has no rule for forward derivatives");
  };
  const auto wrap = [&](auto&... more) {
    return autograd::_wrap_outputs(
        inputs, identities(non_differentiable), changed,
        autograd::optional_variable_list(outputs.begin(), outputs.end()), records ? node : nullptr,
        no_jvp, {}, [](const at::Tensor& x) { return x.view_as(x); }, false, more...);
  };
#if TORCH_VERSION_MINOR >= 14
  c10::intrusive_ptr<autograd::Node> attached;
  const auto wrapped = wrap(attached);
#else
  const auto wrapped = wrap();
#endif
  variable_list results;
  for (const std::optional<at::Tensor>& result : wrapped) results.push_back(*result);
  if (!records) return results;

  for (const at::Tensor& result : results) node->outputs.emplace_back(result);
  for (const at::Tensor& tensor : saved) {
    // An output is saved without its history, which would hold this node. A changed view's history
    // only leads here.
    const bool is_changed_view =
        changed.contains(tensor.unsafeGetTensorImpl()) && tensor.is_view() && tensor.grad_fn();
    const bool is_output = tensor.defined() && tensor.grad_fn().get() == node.get();
    node->saved.emplace_back(tensor, is_output || is_changed_view, is_changed_view);
  }
#if TORCH_VERSION_MINOR >= 14
  if (attached) autograd::fire_node_creation_hooks(attached);
#endif
  return results;
}

}  // namespace

std::vector<at::Tensor> attach_native_backward(std::string_view name, at::TensorList inputs,
                                               at::TensorList outputs, bool keeps_outputs,
                                               NativeBackward function) {
  variable_list saved = inputs.vec(), defined = inputs.vec();
  std::erase_if(defined, [](const at::Tensor& input) { return !input.defined(); });
  if (keeps_outputs) saved.insert(saved.end(), outputs.begin(), outputs.end());
  std::vector<Likeness> seen(saved.begin(), saved.end());
  seen.insert(seen.end(), outputs.begin(), outputs.end());

  const auto node = make_node(name);
  node->backward = [&title = node->title, function = std::move(function), seen = std::move(seen),
                    count = inputs.size()](variable_list tensors, variable_list grads) {
    const size_t first_grad = tensors.size();
    for (const at::Tensor& grad : grads) tensors.push_back(grad.to_dense());
    for (size_t i = 0; i < tensors.size(); ++i) {
      TORCH_CHECK(Likeness(tensors[i]) == seen[i], title, " needs a tensor that was ", seen[i],
                  " in the forward pass, but it has become ", Likeness(tensors[i]));
    }
    const at::TensorList all(tensors);
    const variable_list every = function(
        {all.slice(0, count), all.slice(count, first_grad - count), all.slice(first_grad)});
    // Autograd was given only the inputs that are defined.
    variable_list results;
    for (size_t i = 0; i < count; ++i) {
      if (all[i].defined()) results.push_back(every[i]);
    }
    return results;
  };
  return attach(node, defined, outputs, saved);
}

std::vector<at::Tensor> attach_backward(std::string_view name, at::TensorList inputs,
                                        at::TensorList outputs, const OptionalTensors& saved,
                                        at::TensorList dirty, at::TensorList non_differentiable,
                                        bool materialize_grads, opsmith_backward_callback backward,
                                        std::optional<void*> context,
                                        std::optional<opsmith_deleter> deleter) {
  auto callback = std::make_unique<Callback>(backward, context, deleter);
  const auto node = make_node(name);
  node->callback = std::move(callback);
  node->materializes_grads = materialize_grads;
  return attach(node, inputs.vec(), outputs, with_undefined(saved), dirty, non_differentiable);
}

void visit_function(const autograd::Node& node,
                    c10::function_ref<void(const at::Tensor&)> on_copy_of_saved,
                    c10::function_ref<void(const Loan&)> on_loan) {
  if (typeid(node) != typeid(FunctionNode)) return;
  const auto& function = static_cast<const FunctionNode&>(node);
  for (const autograd::SavedVariable& variable : function.saved) {
    if (const auto tensor = variable.get_raw_data()) on_copy_of_saved(*tensor);
  }
  if (function.callback) on_loan(function.callback->loan);
}

}  // namespace opsmith::native
