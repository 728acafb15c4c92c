#include "tensor/subscript.h"

#include <ATen/TensorIndexing.h>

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

c10::SmallVector<TensorIndex, 4> to_indices(Subscripts items) {
  c10::SmallVector<TensorIndex, 4> indices;
  int ellipses = 0;
  for (const opsmith_subscript& item : items) {
    indices.push_back(to_index(item));
    ellipses += item.kind == OPSMITH_INDEX_KIND_ELLIPSIS;
  }
  TORCH_CHECK_INDEX(ellipses <= 1, "an index can only have a single ellipsis ('...')");
  if (indices.empty()) indices.push_back(at::indexing::Ellipsis);
  return indices;
}

}  // namespace

at::Tensor get_item(const at::Tensor& self, Subscripts items) {
  return self.index(to_indices(items));
}

void set_item(at::Tensor& self, Subscripts items, const at::Tensor& value) {
  self.index_put_(to_indices(items), value);
}

void set_item(at::Tensor& self, Subscripts items, const at::Scalar& value) {
  check_fill(value, self.scalar_type());
  self.index_put_(to_indices(items), value);
}

}  // namespace opsmith::native
