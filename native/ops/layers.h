// Checks that PyTorch makes in Python before it calls a layer's kernel, and cases that it omits.
#pragma once

#include <ATen/ops/pdist.h>

#include "abi/torch.h"

namespace opsmith::native {

inline bool cudnn_enabled() { return at::globalContext().userEnabledCuDNN(); }

inline int64_t spatial_count(const at::Tensor& input) {
  return input.dim() < 2 ? 0 : c10::multiply_integers(input.sizes().slice(2));
}

inline void check_batch_statistics(const at::Tensor& input, bool training, double eps) {
  TORCH_CHECK_VALUE(training ? eps > 0 : eps >= 0, "eps must be positive, not ", eps);
  TORCH_CHECK_VALUE(!training || input.size(0) * spatial_count(input) != 1,
                    "Expected more than 1 value per channel when training, got input size ",
                    input.sizes());
}

inline void check_instance_statistics(const at::Tensor& input, bool use_input_stats) {
  TORCH_CHECK_VALUE(!use_input_stats || spatial_count(input) != 1,
                    "Expected more than 1 spatial element when training, got input size ",
                    input.sizes());
}

// With no rows, libtorch's backward crashes.
inline at::Tensor pdist(const at::Tensor& self, double p) {
  at::Tensor distances = at::pdist(self, p);
  return self.size(0) == 0 && distances.requires_grad() ? self.sum(1) : distances;
}

}  // namespace opsmith::native
