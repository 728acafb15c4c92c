#include "tensor/subscript.h"

#include <ATen/TensorIndexing.h>

#include "direct/views.h"
#include "ops/fill.h"

namespace opsmith::native {
namespace {

using at::indexing::TensorIndex;

// libtorch keeps the most negative integers for symbolic sizes. No tensor is that long.
int64_t bounded(int64_t index) { return std::max(index, c10::SymInt::min_representable_int()); }

TensorIndex to_index(const opsmith_subscript& item) {
  switch (item.kind) {
    case OPSMITH_INDEX_KIND_INTEGER:
      return bounded(item.start);
    case OPSMITH_INDEX_KIND_SLICE:
      // A step is multiplied by a stride, and any step past the end takes one element.
      return at::indexing::Slice(bounded(item.start), bounded(item.stop),
                                 std::clamp<int64_t>(item.step, -1, int64_t{1} << 40));
    case OPSMITH_INDEX_KIND_NEW_AXIS:
      return at::indexing::None;
    case OPSMITH_INDEX_KIND_ELLIPSIS:
      return at::indexing::Ellipsis;
    case OPSMITH_INDEX_KIND_BOOL:
      return item.start != 0;
    default:
      const BorrowedTensor tensor(item.tensor);
      return at::Tensor(tensor);
  }
}

c10::SmallVector<TensorIndex, 4> to_indices(const at::Tensor& self, Subscripts items) {
  c10::SmallVector<TensorIndex, 4> indices;
  int ellipses = 0;
  for (const opsmith_subscript& item : items) {
    indices.push_back(to_index(item));
    ellipses += item.kind == OPSMITH_INDEX_KIND_ELLIPSIS;
  }
  TORCH_CHECK_INDEX(ellipses <= 1, "an index can only have a single ellipsis ('...')");
  TORCH_CHECK_INDEX(at::indexing::impl::count_specified_dimensions(indices) <= self.dim(),
                    "too many indices for tensor of dimension ", self.dim());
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
    const auto from_start = [size](int64_t index) { return index < 0 ? index + size : index; };
    int64_t first;
    if (item.kind == OPSMITH_INDEX_KIND_INTEGER) {
      first = from_start(item.start);
      if (first < 0 || first >= size) return {};
    } else if (item.kind == OPSMITH_INDEX_KIND_SLICE && item.step > 0 && item.step <= size) {
      first = std::max<int64_t>(from_start(item.start), 0);
      const int64_t end = std::min(from_start(item.stop), size);
      if (end <= first) return {};
      sizes.push_back((end - first + item.step - 1) / item.step);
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
  at::Tensor view = simple_view(self, items);
  return view.defined() ? view : self.index(to_indices(self, items));
}

void set_item(at::Tensor& self, Subscripts items, const at::Tensor& value) {
  self.index_put_(to_indices(self, items), value);
}

void set_item(at::Tensor& self, Subscripts items, const at::Scalar& value) {
  check_fill(value, self.scalar_type());
  self.index_put_(to_indices(self, items), value);
}

}  // namespace opsmith::native
