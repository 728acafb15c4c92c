#include "autograd/callbacks.h"

#include <torch/csrc/autograd/custom_function.h>

#include "abi/error.h"

namespace opsmith::native {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

struct Backward : torch::CustomClassHolder {
  virtual variable_list operator()(variable_list saved, variable_list grad_outputs,
                                   int64_t count) const = 0;
};

struct Callback : Backward {
  Callback(opsmith_backward_callback function, std::optional<void*> context,
           std::optional<opsmith_deleter> deleter)
      : function(function),
        context(context.value_or(nullptr)),
        deleter(deleter.value_or(nullptr)) {}

  ~Callback() override {
    if (deleter) deleter(context);
  }

  variable_list operator()(variable_list saved, variable_list grad_outputs,
                           int64_t count) const override {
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

// Autograd is given only the inputs that are defined, so this restores the gaps and removes them.
struct Native : Backward {
  variable_list operator()(variable_list saved, variable_list grad_outputs,
                           int64_t) const override {
    const at::TensorList all(saved);
    const variable_list every = function({all.slice(0, inputs), all.slice(inputs), grad_outputs});
    variable_list grads;
    for (size_t i = 0; i < inputs; ++i) {
      if (saved[i].defined()) grads.push_back(every[i]);
    }
    return grads;
  }

  NativeBackward function;
  size_t inputs;
};

struct CallbackFunction : torch::autograd::Function<CallbackFunction> {
  using Prepare = std::function<variable_list(AutogradContext&)>;

  static variable_list forward(AutogradContext* context, at::TensorList, const Prepare* prepare) {
    return (*prepare)(*context);
  }

  static variable_list backward(AutogradContext* context, variable_list grad_outputs) {
    const auto holder = context->saved_data.at("callback").toCapsule();
    const auto& callback = static_cast<const Backward&>(*holder);
    variable_list grads = callback(context->get_saved_variables(), std::move(grad_outputs),
                                   context->saved_data.at("inputs").toInt());
    grads.emplace_back();  // The gradient of `prepare`.
    return grads;
  }
};

void describe(AutogradContext& node, std::string_view name, c10::intrusive_ptr<Backward> backward,
              size_t inputs) {
  node.saved_data["callback"] = at::IValue::make_capsule(std::move(backward));
  node.saved_data["inputs"] = static_cast<int64_t>(inputs);
  node.saved_data["name"] = std::string(name);
}

}  // namespace

std::vector<at::Tensor> attach_native_backward(std::string_view name, at::TensorList inputs,
                                               at::TensorList outputs, bool keeps_outputs,
                                               NativeBackward function) {
  const auto backward = c10::make_intrusive<Native>();
  backward->function = std::move(function);
  backward->inputs = inputs.size();
  variable_list saved = inputs.vec(), defined = inputs.vec();
  std::erase_if(defined, [](const at::Tensor& input) { return !input.defined(); });
  if (keeps_outputs) saved.insert(saved.end(), outputs.begin(), outputs.end());
  const CallbackFunction::Prepare prepare = [&](AutogradContext& node) {
    describe(node, name, backward, defined.size());
    node.save_for_backward(saved);
    return outputs.vec();
  };
  return CallbackFunction::apply(at::TensorList(defined), &prepare);
}

std::vector<at::Tensor> attach_backward(std::string_view name, at::TensorList inputs,
                                        at::TensorList outputs, const OptionalTensors& saved,
                                        at::TensorList dirty, at::TensorList non_differentiable,
                                        bool materialize_grads, opsmith_backward_callback backward,
                                        std::optional<void*> context,
                                        std::optional<opsmith_deleter> deleter) {
  const auto callback = c10::make_intrusive<Callback>(backward, context, deleter);
  const CallbackFunction::Prepare prepare = [&](AutogradContext& node) {
    describe(node, name, callback, inputs.size());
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
