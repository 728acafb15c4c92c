#include "et/layout.h"

#include <executorch/runtime/core/exec_aten/util/scalar_type_util.h>

#include <algorithm>
#include <cstring>
#include <numeric>

#include "abi/refusal.h"

namespace opsmith::et {
namespace {

constexpr const char* kNames[] = {"uint8",           "int8",
                                  "int16",           "int32",
                                  "int64",           "float16",
                                  "float32",         "float64",
                                  "complex32",       "complex64",
                                  "complex128",      "bool",
                                  "qint8",           "quint8",
                                  "qint32",          "bfloat16",
                                  "quint4x2",        "quint2x4",
                                  "bits1x8",         "bits2x4",
                                  "bits4x2",         "bits8",
                                  "bits16",          "float8_e5m2",
                                  "float8_e4m3fn",   "float8_e5m2fnuz",
                                  "float8_e4m3fnuz", "uint16",
                                  "uint32",          "uint64"};

}  // namespace

const char* name_of(Element element) { return kNames[element]; }

std::string shape_text(Integers sizes) {
  std::string joined;
  for (const int64_t size : sizes) joined += text(joined.empty() ? "" : ", ", size);
  return text("(", joined, sizes.size() == 1 ? ",)" : ")");
}

void TensorLayout::check_rank(size_t rank) {
  if (rank > kMostDimensions)
    refuse("a tensor can have ", kMostDimensions, " dimensions, not ", rank);
}

TensorLayout::TensorLayout(Element element, Integers sizes)
    : element(element), rank_(sizes.size()) {
  check_rank(rank_);
  if (element < 0 || element >= std::ssize(kNames)) refuse(element, " is not an element type");
  // Empty dimensions count as 1 here, as they do in strides.
  constexpr int64_t most_elements = int64_t{1} << 56;
  int64_t room = 1;
  for (size_t d = 0; d < rank_; ++d) {
    if (sizes[d] < 0 || sizes[d] > INT32_MAX || sizes[d] > most_elements / room) {
      refuse("a tensor cannot have the shape ", shape_text(sizes));
    }
    room *= std::max<int64_t>(sizes[d], 1), count *= sizes_[d] = sizes[d], order_[d] = d;
  }
}

TensorLayout TensorLayout::dense(Element element, Integers sizes, Integers dim_order) {
  TensorLayout layout(element, sizes);
  if (!dim_order.empty() && !std::ranges::is_permutation(dim_order, layout.dim_order())) {
    refuse(shape_text(dim_order), " is not an order of ", sizes.size(), " dimensions");
  }
  std::ranges::copy(dim_order, layout.order_.begin());
  int64_t stride = 1;
  for (size_t i = sizes.size(); i-- > 0;) {
    layout.strides_[layout.order_[i]] = stride;
    stride *= std::max<int64_t>(sizes[layout.order_[i]], 1);
  }
  return layout;
}

TensorLayout TensorLayout::strided(Element element, Integers sizes, Integers strides) {
  if (strides.empty()) return dense(element, sizes, {});
  TensorLayout layout(element, sizes);
  if (strides.size() != sizes.size())
    refuse(sizes.size(), " sizes cannot have ", strides.size(), " strides");
  for (size_t d = 0; d < sizes.size(); ++d) {
    const int64_t most = (int64_t{1} << 54) / std::max<int64_t>(sizes[d], 1);
    if (sizes[d] > 1 && (strides[d] > most || strides[d] < -most))
      refuse("the stride ", strides[d], " is too large");
    layout.strides_[d] = strides[d];
  }
  std::sort(layout.order_.begin(), layout.order_.begin() + sizes.size(), [&](int64_t a, int64_t b) {
    return std::pair(strides[b], a) < std::pair(strides[a], b);
  });
  return layout;
}

int64_t TensorLayout::element_bytes() const {
  return executorch::runtime::elementSize(executorch::aten::ScalarType(element));
}

bool TensorLayout::is_dense_in(Integers order) const {
  int64_t stride = 1;
  for (size_t i = rank_; count > 0 && i-- > 0; stride *= sizes_[order[i]]) {
    if (sizes_[order[i]] > 1 && strides_[order[i]] != stride) return false;
  }
  return true;
}

int64_t TensorLayout::offset(Integers coordinate) const {
  const auto is_inside = [](int64_t at, int64_t size) { return at >= 0 && at < size; };
  if (!std::ranges::equal(coordinate, sizes(), is_inside)) {
    refuse<OPSMITH_ERROR_CODE_INDEX>(shape_text(coordinate), " is not a coordinate in the shape ",
                                     shape_text(sizes()));
  }
  return std::inner_product(coordinate.begin(), coordinate.end(), strides_.begin(), int64_t{0});
}

void copy_dense(const TensorLayout& layout, const void* from, Integers order, void* to) {
  if (layout.count == 0) return;
  if (layout.is_dense_in(order)) return void(std::memcpy(to, from, layout.bytes()));
  const Integers sizes = layout.sizes(), strides = layout.strides();
  const int64_t bytes = layout.element_bytes(), length = sizes[order.back()];
  const int64_t step = length > 1 ? strides[order.back()] * bytes : 0;
  auto* next = static_cast<char*>(to);
  for (int64_t line = 0; line < layout.count / length; ++line) {
    const auto* start = static_cast<const char*>(from);
    for (int64_t i = std::ssize(order) - 2, rest = line; i >= 0; rest /= sizes[order[i--]]) {
      start += rest % sizes[order[i]] * strides[order[i]] * bytes;
    }
    for (int64_t i = 0; i < length; ++i, next += bytes) {
      // The usual size is a constant here, so that its copy needs no call.
      bytes == 4 ? std::memcpy(next, start + i * step, 4)
                 : std::memcpy(next, start + i * step, bytes);
    }
  }
}

}  // namespace opsmith::et
