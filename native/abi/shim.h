// What the shim functions over libtorch are made of, besides each type's own conversion.
#pragma once

#include "abi/convert.h"
#include "abi/warnings.h"
#include "abi/watcher.h"

namespace opsmith {

inline opsmith_error* built_without_cuda() noexcept {
  return make_error(OPSMITH_ERROR_CODE_RUNTIME, native::kBuiltWithoutCuda);
}

template <class Cpp, auto convert, class C>
auto list_of(const C* items, int64_t length, const char* name) {
  return items_of<Cpp, convert, at::ArrayRef<Cpp>>(items, length, name);
}

template <class Cpp, auto convert, class C>
auto optional_list_of(const C* items, int64_t length, const char* name) {
  check_array(items, length, name);
  return items ? std::optional(list_of<Cpp, convert>(items, length, name)) : std::nullopt;
}

template <class Cpp, auto convert, class C>
c10::List<std::optional<Cpp>> list_of_optionals(const C* items, int64_t length, const char* name) {
  check_array(items, length, name);
  c10::List<std::optional<Cpp>> list;
  for (int64_t i = 0; i < length; ++i) list.push_back(nullable<Cpp, convert>(items[i], name));
  return list;
}

}  // namespace opsmith
