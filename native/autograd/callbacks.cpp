#include "autograd/callbacks.h"

#include <torch/csrc/autograd/custom_function.h>

#include "abi/error.h"

namespace opsmith::native {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

struct Callback : torch::CustomClassHolder {
  Callback(opsmith_backward_callback function, std::optional<void*> context,
           std::optional<opsmith_deleter> deleter)
      : function(function),
        context(context.value_or(nullptr)),
        deleter(deleter.value_or(nullptr)) {}

  ~Callback() override {
    if (deleter) deleter(context);
  }

  variable_list operator()(variable_list saved, variable_list grad_outputs, int64_t count) const {
    const opsmith_tensor_list saved_list{std::move(saved)}, grad_list{std::move(grad_outputs)};
    std::vector<opsmith_tensor*> handles(count);
    variable_list grads(count);
    opsmith_error* error = function(context, &saved_list, &grad_list, handles.data(), count);
    for (int64_t i = 0; i < count; ++i) {
      if (handles[i]) grads[i] = at::Tensor(reclaim(handles[i]));
    }
    if (error) throw CallbackFailure(error);
    return grads;
  }

  opsmith_backward_callback function;
  void* context;
  opsmith_deleter deleter;
};

struct CallbackFunction : torch::autograd::Function<CallbackFunction> {
  using Prepare = std::function<variable_list(AutogradContext&)>;

  static variable_list forward(AutogradContext* context, at::TensorList, const Prepare* prepare) {
    return (*prepare)(*context);
  }

  static variable_list backward(AutogradContext* context, variable_list grad_outputs) {
    const auto holder = context->saved_data.at("callback").toCapsule();
    const auto& callback = static_cast<const Callback&>(*holder);
    variable_list grads = callback(context->get_saved_variables(), std::move(grad_outputs),
                                   context->saved_data.at("inputs").toInt());
    grads.emplace_back();  // The gradient of `prepare`.
    return grads;
  }
};

}  // namespace

std::vector<at::Tensor> attach_backward(std::string_view name, at::TensorList inputs,
                                        at::TensorList outputs, const OptionalTensors& saved,
                                        at::TensorList dirty, at::TensorList non_differentiable,
                                        bool materialize_grads, opsmith_backward_callback backward,
                                        std::optional<void*> context,
                                        std::optional<opsmith_deleter> deleter) {
  const auto callback = c10::make_intrusive<Callback>(backward, context, deleter);
  const CallbackFunction::Prepare prepare = [&](AutogradContext& node) {
    node.saved_data["callback"] = at::IValue::make_capsule(callback);
    node.saved_data["inputs"] = static_cast<int64_t>(inputs.size());
    node.saved_data["name"] = std::string(name);
    node.save_for_backward(with_undefined(saved));
    node.mark_dirty(dirty.vec());
    node.mark_non_differentiable(non_differentiable.vec());
    node.set_materialize_grads(materialize_grads);
    return outputs.vec();
  };
  return CallbackFunction::apply(inputs, &prepare);
}

int64_t register_hook(const at::Tensor& self, opsmith_backward_callback hook,
                      std::optional<void*> context, std::optional<opsmith_deleter> deleter) {
  const auto callback = c10::make_intrusive<Callback>(hook, context, deleter);
  return self.register_hook(
      [callback](const at::Tensor& grad) { return (*callback)({}, {grad}, 1)[0]; });
}

std::string grad_fn_name(const at::Tensor& self) {
  const auto node = self.grad_fn();
  if (const auto* ours =
          dynamic_cast<const torch::autograd::CppNode<CallbackFunction>*>(node.get())) {
    return ours->ctx_.saved_data.at("name").toStringRef();
  }
  return node ? node->name() : "";
}

}  // namespace opsmith::native
