#include "plan/run/call.h"

#include <ATen/ops/empty.h>

namespace opsmith::plan {
namespace {

// Later views count on the layout, which libtorch may choose anew with, say, another thread count.
at::Tensor as_recorded(const at::Tensor& result, const View& view, int64_t bytes) {
  if (view.is_opaque ||
      (has_shape(result, view) && result.storage_offset() * view.item_bytes() == view.offset &&
       result.storage().nbytes() >= size_t(bytes))) {
    return result;
  }
  const at::Tensor memory = at::empty({bytes}, at::dtype(at::kByte).device(view.device));
  return tensor_for(view, memory.storage(), 0).copy_(result);
}

}  // namespace

bool call(const Node& node, const Recording& recording, torch::jit::Stack& stack,
          c10::function_ref<at::Tensor(const View&)> tensor_of,
          c10::function_ref<void(int, at::Tensor)> take) {
  const auto any_tensor = [&](const View& view) {
    return view.buffer == kNoBuffer ? tensor_for(view) : tensor_of(view);
  };
  stack.clear();
  for (const Value& argument : node.arguments) stack.push_back(rebuilt(argument, any_tensor));
  {
    // Some kernels keep more for their backward when it is on.
    const c10::AutoGradMode mode(node.is_grad_enabled);
    node.op->handle.callBoxed(stack);
  }

  bool is_as_recorded = true;
  auto next = node.made.begin();
  for (size_t i = 0; i < node.results.size(); ++i) {
    const Value& expected = node.results[i];
    if (expected.kind == Value::literal) {
      is_as_recorded &= is_same_literal(expected.constant, stack[i]);
      continue;
    }
    size_t count = 0;
    for_each_tensor(stack[i], [&](const at::Tensor& result) {
      if (count++ >= expected.views.size() || !expected.views[count - 1].is_defined()) return;
      const View& view = expected.views[count - 1];
      is_as_recorded &= result.defined() && result.sizes() == at::IntArrayRef(view.sizes) &&
                        result.scalar_type() == view.dtype;
      if (!is_as_recorded || next == node.made.end() || *next != view.buffer) return;
      take(*next++, as_recorded(result, view, recording.buffers[view.buffer].bytes));
    });
    is_as_recorded &= count == expected.views.size();
  }
  stack.clear();
  return is_as_recorded;
}

}  // namespace opsmith::plan
