// The part of the shim that knows nothing of libtorch, and that every library shares.
#pragma once

#include <opsmith/types.h>

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "abi/error.h"
#include "abi/refusal.h"

struct opsmith_string {
  std::string text;
};

namespace opsmith {

// The error handle for the exception that is being handled. Each library defines its own.
opsmith_error* current_error() noexcept;
// What that gives for an exception that it does not know.
opsmith_error* foreign_error() noexcept;

inline bool to_bool(bool value, const char*) { return value; }
inline bool from_bool(bool value) { return value; }
inline int64_t to_int(int64_t value, const char*) { return value; }
inline int64_t from_int(int64_t value) { return value; }
inline double to_float(double value, const char*) { return value; }
inline double from_float(double value) { return value; }

inline constexpr auto to_pointer = []<class Pointer>(Pointer pointer, const char* name) {
  if (!pointer) refuse_null(name);
  return pointer;
};
inline void* from_pointer(const void* pointer) { return const_cast<void*>(pointer); }

inline std::string_view to_str(const char* text, const char* name) {
  return to_pointer(text, name);
}
inline std::unique_ptr<opsmith_string> from_string(std::string text) {
  return std::make_unique<opsmith_string>(opsmith_string{std::move(text)});
}
inline void free_string(opsmith_string* string) { delete string; }

template <class Integers>
opsmith_extents from_extents(const Integers& values) {
  return {values.data(), static_cast<int64_t>(values.size())};
}

template <class Handle>
void free_held(Handle* handle) {
  delete handle;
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

// Numbers are used where they lie, through a `View`. Anything else is converted into a vector.
template <class Cpp, auto convert, class View = std::span<const Cpp>, class C>
auto items_of(const C* items, int64_t length, const char* name) {
  check_array(items, length, name);
  if constexpr (std::is_same_v<Cpp, C>) {
    for (int64_t i = 0; i < length; ++i) convert(items[i], name);
    return View(items, length);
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
