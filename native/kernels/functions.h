// Offers a pack's other ops, those that are C++ functions or ATen's, to libtorch's dispatcher.
#pragma once

#include <ATen/core/stack.h>

#include "abi/torch.h"

namespace opsmith::registration {

// Replaces the arguments on the stack with the results.
using Boxed = void (*)(torch::jit::Stack&);

// Gradients and tracers follow the ops that `run` calls. An opaque one does work that they cannot
// follow, so it never meets a tracer's tensors: torch.compile calls it between two graphs.
void define_function(const char* name, const char* schema, bool is_opaque, Boxed run);

// The same once, however often it is reached.
template <class Run>
void register_function(const char* name, const char* schema, bool is_opaque, Run run) {
  [[maybe_unused]] static const bool is_defined =
      (define_function(name, schema, is_opaque, run), true);
}

// An op with a defaulted list takes it as the shim passes it.
template <class T>
std::optional<at::ArrayRef<T>> viewed(const std::optional<std::vector<T>>& items) {
  return items ? std::optional<at::ArrayRef<T>>(*items) : std::nullopt;
}
template <class T>
at::ArrayRef<T> viewed(const std::vector<T>& items) {
  return items;
}

template <size_t count, class Results>
void give(torch::jit::Stack& stack, size_t arguments, Results&& results) {
  torch::jit::Stack given;
  if constexpr (count == 1) {
    given.emplace_back(std::forward<Results>(results));
  } else {
    std::apply([&](auto&... each) { (given.emplace_back(each), ...); }, results);
  }
  torch::jit::drop(stack, arguments);
  stack.insert(stack.end(), given.begin(), given.end());
}

}  // namespace opsmith::registration
