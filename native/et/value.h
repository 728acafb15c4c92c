// Inputs and outputs, apart from the runtime's own values, which live only as long as a method's
// turn.
#pragma once

#include <executorch/runtime/core/evalue.h>

#include <memory>
#include <variant>
#include <vector>

#include "et/layout.h"
#include "et/platform.h"

namespace opsmith::et {

using Tag = opsmith_executorch_tag;
class Value;
using SharedValue = std::shared_ptr<Value>;
using Values = std::vector<SharedValue>;

struct Tensor {
  // The layout is large, so it is made in place.
  Tensor(auto make_layout, const void* data) : layout(make_layout()), data(data) {}

  TensorLayout layout;
  const void* data;
  std::unique_ptr<char[]> owned;

  auto parts() const { return std::tuple(layout.element, layout.sizes(), layout.strides(), data); }
};

const char* name_of_tag(Tag tag);

class Value {
 public:
  Value() {}
  template <class T, class... Parts>
  explicit Value(std::in_place_type_t<T> which, Parts&&... parts)
      : held(which, std::forward<Parts>(parts)...) {
    tag = held.index();
  }

  template <class T>
  const T& as() const {
    const T* const found = std::get_if<T>(&held);
    if (!found)
      refuse<OPSMITH_ERROR_CODE_TYPE>("this reader is not for a value with the tag ",
                                      name_of_tag(tag));
    return *found;
  }

  Tag tag = OPSMITH_EXECUTORCH_TAG_NONE;
  // The first six are in the order of their tags.
  std::variant<std::monostate, Tensor, std::string, double, int64_t, bool, Values> held;
};

template <class T>
SharedValue scalar(T held) {
  return std::make_shared<Value>(std::in_place_type<T>, std::move(held));
}

SharedValue list(Tag tag, Values items);
// A list of anything.
SharedValue tuple(Values items);
SharedValue strings(const std::vector<std::string>& texts);
SharedValue tensor_view(Element element, Integers sizes, Integers strides, const void* data);
// A dense copy, with the dimensions in the same order.
SharedValue tensor_copy(const TensorLayout& layout, const void* data);
// Row-major copies from and to a caller's array of `count` elements.
SharedValue from_array(const void* data, int64_t count, Element element, Integers sizes);
void to_array(const Tensor& tensor, void* data, int64_t count, Element element);
SharedValue bytes_copy(const void* data, int64_t size);
SharedValue copy_of(const rt::EValue& value);
// The same value, with its own memory.
SharedValue copy_of(const Value& value);

template <class Item>
const Item& item(const std::vector<Item>& items, int64_t index, const char* what) {
  if (index < 0 || index >= std::ssize(items)) {
    refuse<OPSMITH_ERROR_CODE_INDEX>("there is no ", what, " ", index, ", since there are ",
                                     items.size());
  }
  return items[index];
}

}  // namespace opsmith::et
