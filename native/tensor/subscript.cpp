#include "tensor/subscript.h"

#include <ATen/TensorIndexing.h>

#include <ATen/ops/scalar_tensor.h>

#include "abi/watcher.h"
#include "direct/copies.h"
#include "direct/views.h"
#include "memory/bytes.h"
#include "ops/fill.h"

namespace opsmith::native {
namespace {

using at::indexing::TensorIndex;

Indices eager_each(const Indices& indices) {
  Indices list;
  for (const std::optional<at::Tensor> index : indices)
    list.push_back(index ? std::optional(eager(*index)) : std::nullopt);
  return list;
}

// How many elements a slice takes, of which there are `length` from its start to its stop.
int64_t count_taken(int64_t length, int64_t step) {
  return length > 0 ? (length - 1) / step + 1 : 0;
}

int64_t within(int64_t index, int64_t size) {
  return std::clamp<int64_t>(index < 0 ? index + size : index, 0, size);
}

// libtorch keeps the most negative integers for symbolic sizes, and lets a step overflow. It is
// given an equal slice that meets neither fault.
at::indexing::Slice to_slice(const opsmith_subscript& item, int64_t size, int64_t stride) {
  TORCH_CHECK_VALUE(item.step > 0, "step must be greater than zero");
  const int64_t start = within(item.start, size), stop = within(item.stop, size);
  const int64_t count = count_taken(stop - start, item.step);
  if (count <= 1 && double(item.step) * double(stride + 1) > 0x1p56)
    return {start, start + count, 1};
  const int64_t length = count > 1 ? (count - 1) * item.step + 1 : count;
  TORCH_CHECK_INDEX(length - 1 <= INT64_MAX - item.step, "a step of ", item.step,
                    " in a dimension of ", size, " overflows 64 bits");
  return {start, item.step == 1 ? stop : start + length, item.step};
}

TensorIndex to_index(const opsmith_subscript& item, const at::Tensor& self, int64_t dim) {
  switch (item.kind) {
    case OPSMITH_INDEX_KIND_INTEGER:
      TORCH_CHECK_INDEX(item.start >= -self.size(dim) && item.start < self.size(dim), "index ",
                        item.start, " is out of bounds for dimension ", dim, " with size ",
                        self.size(dim));
      return within(item.start, self.size(dim));
    case OPSMITH_INDEX_KIND_SLICE:
      return to_slice(item, self.size(dim), self.layout() == at::kStrided ? self.stride(dim) : 0);
    case OPSMITH_INDEX_KIND_NEW_AXIS:
      return at::indexing::None;
    case OPSMITH_INDEX_KIND_ELLIPSIS:
      return at::indexing::Ellipsis;
    case OPSMITH_INDEX_KIND_BOOL:
      return item.start != 0;
    default:
      const BorrowedTensor tensor(item.tensor);
      return eager(tensor);
  }
}

// How many of the tensor's dimensions an item stands for, if it is not an ellipsis.
int64_t rank_of(const opsmith_subscript& item) {
  if (item.kind != OPSMITH_INDEX_KIND_TENSOR)
    return item.kind == OPSMITH_INDEX_KIND_INTEGER || item.kind == OPSMITH_INDEX_KIND_SLICE;
  const BorrowedTensor tensor(item.tensor);
  return tensor.scalar_type() == at::kBool || tensor.scalar_type() == at::kByte ? tensor.dim() : 1;
}

c10::SmallVector<TensorIndex, 4> to_indices(const at::Tensor& self, Subscripts items) {
  int64_t ellipses = 0, spare = self.dim(), dim = 0;
  for (const opsmith_subscript& item : items) {
    ellipses += item.kind == OPSMITH_INDEX_KIND_ELLIPSIS;
    spare -= rank_of(item);
  }
  TORCH_CHECK_INDEX(ellipses <= 1, "an index can only have a single ellipsis ('...')");
  TORCH_CHECK_INDEX(spare >= 0, "too many indices for tensor of dimension ", self.dim());
  c10::SmallVector<TensorIndex, 4> indices;
  for (const opsmith_subscript& item : items) {
    indices.push_back(to_index(item, self, dim));
    dim += item.kind == OPSMITH_INDEX_KIND_ELLIPSIS ? spare : rank_of(item);
  }
  if (indices.empty()) indices.push_back(at::indexing::Ellipsis);
  return indices;
}

// Integers and non-empty slices as one view, where ATen makes one for each. Anything else gives an
// undefined tensor.
at::Tensor simple_view(const at::Tensor& self, Subscripts items) {
  if (std::ssize(items) > self.dim() || !direct::can_view(self)) return {};
  const at::IntArrayRef old_sizes = self.sizes(), old_strides = self.strides();
  at::DimVector sizes, strides;
  int64_t offset = self.storage_offset();
  for (size_t dim = 0; dim < items.size(); ++dim) {
    const opsmith_subscript& item = items[dim];
    const int64_t size = old_sizes[dim];
    int64_t first;
    if (item.kind == OPSMITH_INDEX_KIND_INTEGER) {
      if (item.start < -size || item.start >= size) return {};
      first = within(item.start, size);
    } else if (item.kind == OPSMITH_INDEX_KIND_SLICE && item.step > 0 && item.step <= size) {
      first = within(item.start, size);
      const int64_t count = count_taken(within(item.stop, size) - first, item.step);
      if (count == 0) return {};
      sizes.push_back(count);
      strides.push_back(old_strides[dim] * item.step);
    } else {
      return {};
    }
    offset += first * old_strides[dim];
  }
  sizes.append(old_sizes.begin() + items.size(), old_sizes.end());
  strides.append(old_strides.begin() + items.size(), old_strides.end());
  return direct::make_view(self, sizes, strides, offset);
}

}  // namespace

at::Tensor get_item(const at::Tensor& self, Subscripts items) {
  const bool is_one_tensor = items.size() == 1 && items[0].kind == OPSMITH_INDEX_KIND_TENSOR;
  at::Tensor result = is_one_tensor ? direct::rows(self, BorrowedTensor(items[0].tensor))
                                    : simple_view(self, items);
  return result.defined() ? result : self.index(to_indices(self, items));
}

void set_item(at::Tensor& self, Subscripts items, const at::Tensor& value) {
  self.index_put_(to_indices(self, items), value);
}

void set_item(at::Tensor& self, Subscripts items, const at::Scalar& value) {
  check_fill(value, self.scalar_type());
  // libtorch would make the number's tensor where a recording cannot see it.
  if (recording::watcher()) {
    self.index_put_(to_indices(self, items), at::scalar_tensor(value, self.dtype()));
  } else {
    self.index_put_(to_indices(self, items), value);
  }
}

at::Tensor index_put(const at::Tensor& self, const Indices& indices, const at::Tensor& values,
                     bool accumulate) {
  return self.index_put(eager_each(indices), values, accumulate);
}

void index_put_(at::Tensor& self, const Indices& indices, const at::Tensor& values,
                bool accumulate) {
  self.index_put_(eager_each(indices), values, accumulate);
}

}  // namespace opsmith::native
