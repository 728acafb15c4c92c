#pragma once

#include <opsmith/executorch.h>

#include <array>
#include <span>
#include <string>

namespace opsmith::et {

using Integers = std::span<const int64_t>;
using Element = opsmith_executorch_element;

inline constexpr size_t kMostDimensions = 16;

class TensorLayout {
 public:
  // With no dim order, or no strides, the layout is row-major.
  static TensorLayout dense(Element element, Integers sizes, Integers dim_order);
  static TensorLayout strided(Element element, Integers sizes, Integers strides);

  // From the runtime's narrower integers.
  template <class Sizes, class Order>
  static TensorLayout of(auto element, const Sizes& sizes, const Order& order) {
    check_rank(sizes.size()), check_rank(order.size());
    Dimensions wide_sizes, wide_order;
    for (size_t d = 0; d < sizes.size(); ++d) wide_sizes[d] = sizes[d];
    for (size_t d = 0; d < order.size(); ++d) wide_order[d] = order[d];
    return dense(Element(element), {wide_sizes.data(), sizes.size()},
                 {wide_order.data(), order.size()});
  }

  Integers sizes() const { return {sizes_.data(), rank_}; }
  Integers strides() const { return {strides_.data(), rank_}; }
  Integers dim_order() const { return {order_.data(), rank_}; }
  int64_t element_bytes() const;
  int64_t bytes() const { return count * element_bytes(); }
  bool is_dense() const { return is_dense_in(dim_order()); }
  bool is_dense_in(Integers order) const;
  int64_t offset(Integers coordinate) const;

  Element element;
  int64_t count = 1;
  bool is_planned = false, is_dynamic = false;
  std::string name;

 private:
  using Dimensions = std::array<int64_t, kMostDimensions>;

  TensorLayout(Element element, Integers sizes);
  static void check_rank(size_t rank);

  size_t rank_;
  Dimensions sizes_, strides_, order_;
};

// As NumPy spells them.
const char* name_of(Element element);
std::string shape_text(Integers sizes);

// Writes the elements densely, with the dimensions in `order`.
void copy_dense(const TensorLayout& layout, const void* from, Integers order, void* to);

}  // namespace opsmith::et
