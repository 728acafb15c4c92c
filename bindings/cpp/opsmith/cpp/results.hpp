// A part of <opsmith.hpp>: C's results as the standard library's types.
#pragma once

#include <opsmith/cpp/classes.hpp>

namespace opsmith {
inline namespace cpp {
namespace detail {

struct String : Handle<opsmith_string, opsmith_string_free> {
  std::string text() const { return opsmith_string_data(handle()); }
};

inline std::vector<std::int64_t> items(opsmith_extents extents) {
  return {extents.data, extents.data + extents.length};
}

// A gap becomes an undefined tensor.
inline std::vector<Tensor> items(const opsmith_tensor_list* list) {
  std::int64_t count, next = 0;
  check(opsmith_tensor_list_size(list, &count));
  std::vector<Tensor> tensors(static_cast<std::size_t>(count));
  for (Tensor& each : tensors) check(opsmith_tensor_list_get(list, next++, each.slot()));
  return tensors;
}

inline std::vector<Tensor> items(const TensorList& list) { return items(list.handle()); }

}  // namespace detail
}  // namespace cpp
}  // namespace opsmith
