// C callbacks that see, and may replace, a tensor's gradient. libtorch's own list of hooks keeps a
// slot for each that was removed, and every later pass walks them.
#pragma once

#include <c10/util/FunctionRef.h>

#include "abi/convert.h"
#include "memory/loan.h"

namespace torch::autograd {
struct FunctionPreHook;
struct PostAccumulateGradHook;
}  // namespace torch::autograd

namespace opsmith::native {

class HookList;

// It keeps neither the tensor nor the callback alive.
class Hook {
 public:
  Hook(std::weak_ptr<HookList> list, int64_t position)
      : list_(std::move(list)), position_(position) {}

  int64_t position() const { return position_; }
  void remove() const;

 private:
  std::weak_ptr<HookList> list_;
  int64_t position_;
};

// It owns `context`, even if it fails.
std::shared_ptr<Hook> add_hook(const at::Tensor& self, opsmith_backward_callback hook,
                               std::optional<void*> context,
                               std::optional<opsmith_deleter> deleter);
// The same for a hook that is given a leaf, once a pass has added to its gradient.
std::shared_ptr<Hook> add_accumulation_hook(const at::Tensor& self, opsmith_backward_callback hook,
                                            std::optional<void*> context,
                                            std::optional<opsmith_deleter> deleter);
void remove_hook(const at::Tensor& self, int64_t position);

// Tells of the loan of each hook of ours among a leaf's or a node's.
void visit_hooks(const std::vector<std::unique_ptr<torch::autograd::FunctionPreHook>>& hooks,
                 c10::function_ref<void(const Loan&)> on_loan);
void visit_hooks(const torch::autograd::PostAccumulateGradHook* hooks,
                 c10::function_ref<void(const Loan&)> on_loan);

}  // namespace opsmith::native
