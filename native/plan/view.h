// How a recording speaks of a tensor: as a stretch of a numbered buffer. Ops that only make views
// then leave no trace, and neither does an alias that the dispatcher never saw.
#pragma once

#include <c10/util/strides.h>

#include <span>

#include "abi/torch.h"

namespace opsmith::plan {

using Sizes = at::DimVector;
using c10::contiguous_strides;

// An undefined tensor, one without elements, a meta tensor and a ZeroTensor have no buffer.
inline constexpr int kNoBuffer = -1;

struct View {
  int buffer = kNoBuffer;
  int64_t offset = 0;  // In bytes.
  Sizes sizes = {}, strides = {};
  at::ScalarType dtype = at::ScalarType::Undefined;
  at::Device device = at::kCPU;
  bool is_conj = false, is_neg = false, is_zero = false;
  bool is_number = false;  // Whether it promotes types as a Python number does.
  bool is_opaque = false;  // Sparse, and so all of its buffer.

  bool operator==(const View&) const = default;
  bool is_defined() const { return dtype != at::ScalarType::Undefined; }
  bool is_plain() const {
    return buffer != kNoBuffer && device.is_cpu() && !is_conj && !is_neg && !is_opaque;
  }
  int64_t dim() const { return sizes.size(); }
  int64_t count() const { return c10::multiply_integers(sizes); }
  int64_t item_bytes() const { return c10::elementSize(dtype); }
  // The offset just past its last element.
  int64_t end() const;
  // The dimensions, from the one with the longest stride.
  Sizes order_in_memory() const;
  // Whether the strides alone show that no element stands in it twice.
  bool has_distinct_elements() const;
};

// Everything but the buffer and the offset.
View shape_of(const at::Tensor& tensor);
bool has_shape(const at::Tensor& tensor, const View& view);

// The view as a tensor with no history, where the buffer starts at byte `start` of the storage.
at::Tensor tensor_for(const View& view, c10::Storage storage, int64_t start);
// The same for a view with no buffer.
at::Tensor tensor_for(const View& view);

// As in `float32[3, 4]`, with whatever is unusual about it.
std::string type_text(const View& view);
std::ostream& operator<<(std::ostream& stream, const View& view);

}  // namespace opsmith::plan
