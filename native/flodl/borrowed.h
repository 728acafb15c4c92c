// flodl's arguments as those of <opsmith.hpp>. Its clients go on owning their handles.
#pragma once

#include <opsmith.hpp>

namespace flodl {

namespace ops = opsmith;
using opsmith::DType;
using opsmith::Span;
using opsmith::Tensor;

template <class Owner>
struct Borrowed : Owner {
  using Pointer = decltype(std::declval<Owner>().handle());

  explicit Borrowed(const void* handle) : Owner(static_cast<Pointer>(const_cast<void*>(handle))) {}
  Borrowed(const Borrowed&) = delete;
  ~Borrowed() { this->release(); }
};

// Frees a handle that a client gives back.
template <class Owner>
void dispose(const Borrowed<Owner>& handle) {
  Owner{handle.handle()};
}

}  // namespace flodl
