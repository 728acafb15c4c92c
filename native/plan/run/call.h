// Hands one node to libtorch.
#pragma once

#include "plan/recording.h"

namespace opsmith::plan {

// Autocast and autograd did their part while the function was recorded.
struct BelowAutograd {
  c10::impl::ExcludeDispatchKeyGuard keys{c10::autograd_dispatch_keyset_with_ADInplaceOrView |
                                          c10::autocast_dispatch_keyset};
};

// Gives each buffer that the node makes to `take`, as a tensor that is laid out as recorded. It
// returns false if a guard fails, or if a result has another size.
bool call(const Node& node, const Recording& recording, torch::jit::Stack& stack,
          c10::function_ref<at::Tensor(const View&)> tensor_of,
          c10::function_ref<void(int buffer, at::Tensor)> take);

}  // namespace opsmith::plan
