#pragma once

#include "abi/torch.h"

namespace opsmith::native {

// What a backward pass assumes of a tensor that its forward pass saw.
struct Likeness {
  Likeness(const at::Tensor& tensor) {
    if (!tensor.defined()) return;
    sizes.assign(tensor.sym_sizes().begin(), tensor.sym_sizes().end());
    dtype = tensor.scalar_type(), device = tensor.device();
  }

  bool operator==(const Likeness&) const = default;

  friend std::ostream& operator<<(std::ostream& stream, const Likeness& likeness) {
    if (likeness.dtype == at::ScalarType::Undefined) return stream << "absent";
    return stream << c10::getDtypeNames(likeness.dtype).first << c10::SymIntArrayRef(likeness.sizes)
                  << " on " << likeness.device;
  }

  at::SymDimVector sizes;
  at::ScalarType dtype = at::ScalarType::Undefined;
  at::Device device = at::kCPU;
};

}  // namespace opsmith::native
