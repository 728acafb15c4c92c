#include "autograd/hooks.h"

#include <torch/csrc/autograd/function.h>
#include <torch/csrc/autograd/variable.h>

#include <map>

#include "autograd/callback.h"
#include "autograd/likeness.h"

namespace opsmith::native {

namespace autograd = torch::autograd;

class HookList {
 public:
  using Callbacks = std::map<int64_t, std::shared_ptr<Callback>>;

  int64_t add(std::shared_ptr<Callback> callback) {
    const std::scoped_lock lock(mutex_);
    callbacks_.emplace(added_, std::move(callback));
    return added_++;
  }

  // Tells whether there ever was such a hook.
  bool remove(int64_t position) {
    Callbacks::node_type removed;  // It is released after the lock, since that runs other code.
    const std::scoped_lock lock(mutex_);
    removed = callbacks_.extract(position);
    return position >= 0 && position < added_;
  }

  // A copy, since a hook may add and remove others.
  Callbacks current() const {
    const std::scoped_lock lock(mutex_);
    return callbacks_;
  }

 private:
  mutable std::mutex mutex_;
  Callbacks callbacks_;
  int64_t added_ = 0;
};

namespace {

// The hooks of one of a node's gradients.
struct Hooks final : autograd::FunctionPreHook {
  explicit Hooks(size_t index) : index(index) {}

  autograd::variable_list operator()(const autograd::variable_list& given) override {
    autograd::variable_list grads = given;
    at::Tensor& grad = grads[index];
    for (const auto& [position, callback] : list->current()) {
      const Likeness before(grad);
      grad = safety::handed_out(std::move(grad));
      if (at::Tensor other = (*callback)({}, {grad}, 1)[0]; other.defined()) grad = other;
      grad = safety::taken_back(std::move(grad));
      // This also catches a hook that resizes or converts the gradient where it lies.
      TORCH_CHECK(Likeness(grad) == before, "a hook was given a gradient that is ", before,
                  ", but left one that is ", Likeness(grad));
    }
    return grads;
  }

  size_t index;
  std::shared_ptr<HookList> list = std::make_shared<HookList>();
};

struct AccumulationHooks final : autograd::PostAccumulateGradHook {
  void operator()(const at::Tensor& leaf) override {
    for (const auto& [position, callback] : list->current()) (*callback)({leaf}, {}, 0);
  }

  std::shared_ptr<HookList> list = std::make_shared<HookList>();
};

const std::shared_ptr<HookList>& list_of(const at::Tensor& self) {
  const auto node = self.grad_fn();
  auto& hooks = node ? node->tensor_pre_hooks() : autograd::impl::hooks(self);
  const size_t index = node ? self.output_nr() : 0;
  for (const auto& hook : hooks) {
    const auto* ours = dynamic_cast<const Hooks*>(hook.get());
    if (ours && ours->index == index) return ours->list;
  }
  // A hook may add one to another output of the node, while the engine is going through these.
  if (node && hooks.empty()) hooks.reserve(node->num_inputs());
  return static_cast<Hooks&>(*hooks.emplace_back(std::make_unique<Hooks>(index))).list;
}

}  // namespace

void Hook::remove() const {
  if (const auto list = list_.lock()) list->remove(position_);
}

std::shared_ptr<Hook> add_hook(const at::Tensor& self, opsmith_backward_callback hook,
                               std::optional<void*> context,
                               std::optional<opsmith_deleter> deleter) {
  auto callback = std::make_shared<Callback>(hook, context, deleter);
  TORCH_CHECK(self.requires_grad(),
              "cannot register a hook on a tensor that doesn't require gradient");
  const std::shared_ptr<HookList>& list = list_of(self);
  return std::make_shared<Hook>(list, list->add(std::move(callback)));
}

std::shared_ptr<Hook> add_accumulation_hook(const at::Tensor& self, opsmith_backward_callback hook,
                                            std::optional<void*> context,
                                            std::optional<opsmith_deleter> deleter) {
  auto callback = std::make_shared<Callback>(hook, context, deleter);
  TORCH_CHECK(self.requires_grad() && !self.grad_fn(),
              "only a leaf that requires a gradient accumulates one, and can have this hook");
  if (!autograd::impl::post_acc_grad_hooks(self))
    autograd::impl::set_post_acc_grad_hooks(self, std::make_unique<AccumulationHooks>());
  auto* const ours =
      dynamic_cast<AccumulationHooks*>(autograd::impl::post_acc_grad_hooks(self).get());
  TORCH_CHECK(ours, "the tensor has such a hook from PyTorch, and libtorch has room for only one");
  return std::make_shared<Hook>(ours->list, ours->list->add(std::move(callback)));
}

void remove_hook(const at::Tensor& self, int64_t position) {
  TORCH_CHECK(autograd::impl::get_autograd_meta(self) && list_of(self)->remove(position),
              "the tensor has no hook at position ", position);
}

void visit_hooks(const std::vector<std::unique_ptr<autograd::FunctionPreHook>>& hooks,
                 c10::function_ref<void(const Loan&)> on_loan) {
  for (const auto& hook : hooks) {
    if (const auto* ours = dynamic_cast<const Hooks*>(hook.get())) {
      for (const auto& [position, callback] : ours->list->current()) on_loan(callback->loan);
    }
  }
}

void visit_hooks(const autograd::PostAccumulateGradHook* hooks,
                 c10::function_ref<void(const Loan&)> on_loan) {
  if (const auto* ours = dynamic_cast<const AccumulationHooks*>(hooks)) {
    for (const auto& [position, callback] : ours->list->current()) on_loan(callback->loan);
  }
}

}  // namespace opsmith::native
