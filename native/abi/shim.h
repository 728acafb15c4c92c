// What generated shim functions are made of, besides each type's own conversion.
#pragma once

#include "abi/convert.h"
#include "abi/error.h"
#include "abi/warnings.h"

namespace opsmith {

// The error handle for the exception that is being handled.
opsmith_error* current_error() noexcept;

inline opsmith_error* built_without_cuda() noexcept {
  return make_error(OPSMITH_ERROR_CODE_RUNTIME, native::kBuiltWithoutCuda);
}

template <class Cpp, auto convert, class C>
std::optional<Cpp> optional_value(const C* value, const char* name) {
  if (!value) return std::nullopt;
  return convert(*value, name);
}

template <class Cpp, auto convert, class C>
std::optional<Cpp> nullable(C pointer, const char* name) {
  if (!pointer) return std::nullopt;
  const auto& converted = convert(pointer, name);
  return Cpp(converted);
}

inline void check_array(const void* items, int64_t length, const char* name) {
  if (length < 0) refuse_length(name, length);
  if (length > 0) require(items, name);
}

// Numbers are used where they lie; anything else is converted into a vector.
template <class Cpp, auto convert, class C>
auto list_of(const C* items, int64_t length, const char* name) {
  check_array(items, length, name);
  if constexpr (std::is_same_v<Cpp, C>) {
    for (int64_t i = 0; i < length; ++i) convert(items[i], name);
    return at::ArrayRef<Cpp>(items, length);
  } else {
    std::vector<Cpp> list;
    list.reserve(length);
    for (int64_t i = 0; i < length; ++i) {
      if constexpr (std::is_pointer_v<C>) {
        if (!items[i]) refuse_null_item(name, i);
      }
      const auto& converted = convert(items[i], name);
      list.push_back(converted);
    }
    return list;
  }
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

template <class C, class Value>
struct Output {
  C* target;
  Value value;

  void store() noexcept {
    if constexpr (requires { value.release(); }) {
      *target = value.release();
    } else {
      *target = value;
    }
  }
};

// Every result is converted before any is stored, so a failure leaves all outputs untouched.
template <class... Outputs>
void deliver(Outputs&&... outputs) noexcept {
  (outputs.store(), ...);
}

}  // namespace opsmith
