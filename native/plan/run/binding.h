// Decides whether a recording holds for some inputs, and for the state as it is now.
#pragma once

#include "plan/recording.h"

namespace opsmith::plan {

class Binding {
 public:
  explicit Binding(const Recording& recording);

  // Finds each slot's tensor, and where each outside buffer starts. `why` may be null.
  bool bind(at::TensorList inputs, std::string* why);
  const at::Tensor& tensor(int slot) const { return *tensors_[slot]; }
  // A tensor for a view of an outside buffer.
  at::Tensor tensor_for(const View& view) const;

  std::vector<char*> bases;  // One for every buffer, outside or not.

 private:
  const char* fault_of(size_t slot);
  bool overlaps();

  const Recording& recording_;
  std::vector<const at::Tensor*> tensors_;
  std::vector<int> anchors_;  // Each buffer's first slot.
  std::vector<int> apart_;    // The buffers that must not overlap, by address when last bound.
};

}  // namespace opsmith::plan
