#include "plan/lower/builder.h"

namespace opsmith::plan {

View broadcast(View view, at::IntArrayRef sizes) {
  expect(view.sizes.size() <= sizes.size());
  while (view.sizes.size() < sizes.size()) view = unsqueezed(view, 0);
  for (size_t d = 0; d < sizes.size(); ++d) {
    expect(view.sizes[d] == sizes[d] || view.sizes[d] == 1);
    if (view.sizes[d] == 1) view.sizes[d] = sizes[d], view.strides[d] = 0;
  }
  return view;
}

View permuted(const View& view, at::IntArrayRef order) {
  expect(order.size() == view.sizes.size());
  View result = view;
  for (size_t d = 0; d < order.size(); ++d) {
    result.sizes[d] = view.sizes[order[d]], result.strides[d] = view.strides[order[d]];
  }
  return result;
}

View transposed(View view) {
  expect(view.dim() >= 2);
  std::swap(view.sizes.end()[-1], view.sizes.end()[-2]);
  std::swap(view.strides.end()[-1], view.strides.end()[-2]);
  return view;
}

View unsqueezed(View view, int64_t dim) {
  expect(dim >= 0 && dim <= view.dim());
  view.sizes.insert(view.sizes.begin() + dim, 1),
      view.strides.insert(view.strides.begin() + dim, 0);
  return view;
}

View narrowed(View view, int64_t dim, int64_t start, int64_t length, int64_t step) {
  expect(dim >= 0 && dim < view.dim() && start >= 0 && length > 0 && step > 0 &&
         step <= INT32_MAX && start + (length - 1) * step < view.sizes[dim]);
  view.offset += start * view.strides[dim] * view.item_bytes();
  view.sizes[dim] = length, view.strides[dim] *= step;
  return view;
}

View selected(const View& view, int64_t dim, int64_t index) {
  View result = narrowed(view, dim, index, 1);
  result.sizes.erase(result.sizes.begin() + dim),
      result.strides.erase(result.strides.begin() + dim);
  return result;
}

View reshaped(View view, at::IntArrayRef sizes) {
  expect(view.buffer != kNoBuffer && c10::multiply_integers(sizes) == view.count());
  const auto strides = at::detail::computeStride(view.sizes, view.strides, sizes);
  expect(strides.has_value());
  view.sizes = Sizes(sizes), view.strides = Sizes(*strides);
  return view;
}

Sizes reduced_sizes(const View& view, Dims dims) {
  expect(view.dim() < 64);
  Sizes sizes = view.sizes;
  for (size_t d = 0; d < sizes.size(); ++d) sizes[d] = dims >> d & 1 ? 1 : sizes[d];
  return sizes;
}

int64_t count_of(const View& view, Dims dims) {
  return view.count() / c10::multiply_integers(reduced_sizes(view, dims));
}

int64_t wrapped(int64_t dim, const View& view) {
  const int64_t rank = std::max<int64_t>(view.dim(), 1);
  expect(dim >= -rank && dim < rank && rank < 64);
  return dim < 0 ? dim + rank : dim;
}

}  // namespace opsmith::plan
