// How flodl passes arguments, results and errors.
#pragma once

#include <flodl.h>

#include <cstdlib>
#include <cstring>
#include <string>

#include "flodl/borrowed.h"

namespace flodl {

inline void ensure(bool condition, const std::string& complaint) {
  if (!condition) throw std::invalid_argument(complaint);
}

[[noreturn, gnu::noinline]] inline void refuse_null(const char* name) {
  throw std::invalid_argument("argument '" + std::string(name) + "' is NULL");
}

inline void require(const void* pointer, const char* name) {
  if (!pointer) refuse_null(name);
}

// NULL would read as success, so this stands in when a message cannot be allocated.
inline char out_of_memory[] = "out of memory";

inline char* current_message() noexcept {
  char* copy = nullptr;
  try {
    throw;
  } catch (const std::exception& error) {
    copy = strdup(error.what());
  } catch (...) {
    copy = strdup("unknown C++ exception");
  }
  return copy ? copy : out_of_memory;
}

inline void free_text(char* text) {
  if (text != out_of_memory) std::free(text);
}

template <class Cpp, class C>
Cpp to_plain(C value, const char*) {
  return static_cast<Cpp>(value);
}

template <class Cpp, class C>
Cpp to_required(C pointer, const char* name) {
  require(pointer, name);
  return static_cast<Cpp>(pointer);
}

template <class Cpp>
Cpp to_choice_of_three(int64_t code, const char* name) {
  if (code < 0 || code > 2)
    throw std::invalid_argument(name + (" " + std::to_string(code)) + " is unknown");
  return static_cast<Cpp>(code);
}

// flodl's six codes are opsmith's.
inline int dtype_code(int code) {
  for (const int known :
       {FLODL_FLOAT16, FLODL_BFLOAT16, FLODL_FLOAT32, FLODL_FLOAT64, FLODL_INT32, FLODL_INT64}) {
    if (code == known) return code;
  }
  throw std::invalid_argument("dtype " + std::to_string(code) + " is unknown");
}

template <class Cpp>
Cpp to_dtype(int code, const char*) {
  return Cpp(dtype_code(code));
}

inline opsmith::Device device(int type, int index) {
  return type == FLODL_CUDA ? opsmith::Device(opsmith::DeviceType::Cuda, index)
                            : opsmith::DeviceType::Cpu;
}

// An array of flodl's untyped handles is one of tensors, unless `Owner` says otherwise.
template <class Owner = Tensor, class C>
auto span(const C* items, int64_t length) {
  if (length < 0) throw std::invalid_argument("an array's length is negative");
  if (length > 0 && !items) throw std::invalid_argument("an array is NULL");
  using Item = std::conditional_t<std::is_pointer_v<C>, Owner, C>;
  static_assert(sizeof(Item) == sizeof(C));
  return Span<Item>(reinterpret_cast<const Item*>(items), length);
}

template <class Value, class C>
void deliver(Value&& value, C* target) noexcept {
  if constexpr (requires { value.release(); }) {
    *target = value.release();
  } else {
    *target = static_cast<C>(value);
  }
}

template <class... Values, class... Cs>
  requires(sizeof...(Cs) > 1)
void deliver(std::tuple<Values...>&& values, Cs*... targets) noexcept {
  std::apply([&](auto&... value) { (deliver(value, targets), ...); }, values);
}

template <class Number>
void store_pair(std::tuple<int64_t, int64_t> pair, Number* first, Number* second) {
  deliver(std::move(pair), first, second);
}

}  // namespace flodl
