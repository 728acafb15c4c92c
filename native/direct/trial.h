// What the paths of numerics.h share. How libtorch computes an op differs between builds and
// processors, so each path is tried against it once, and is used only if every bit agreed.
#pragma once

#include <cstring>

#include "direct/plain.h"

namespace opsmith::direct {

// What `run(T())` gives for a small float32 or float64 tensor. Undefined stands for "not direct".
template <class Run>
at::Tensor with_real_type(const at::Tensor& self, Run run) {
  if (!is_small_and_contiguous(self) || !thread_is_plain()) return {};
  const at::ScalarType dtype = self.scalar_type();
  return dtype == at::kFloat ? run(float()) : dtype == at::kDouble ? run(double()) : at::Tensor();
}

template <class T>
const T* elements(const at::Tensor& tensor) {
  return static_cast<const T*>(tensor.const_data_ptr());
}

template <class T>
std::pair<at::Tensor, T*> allocate(at::IntArrayRef sizes) {
  at::Tensor made = allocate(sizes, c10::multiply_integers(sizes), caffe2::TypeMeta::Make<T>());
  T* const data = static_cast<T*>(made.mutable_data_ptr());
  return {std::move(made), data};
}

// Positive numbers with every digit in use, so that another rounding or order would show.
template <class T>
at::Tensor trial_input(at::IntArrayRef sizes) {
  auto [tensor, data] = allocate<T>(sizes);
  for (int64_t i = 0; i < tensor.numel(); ++i) data[i] = T(1 + i * 7919 % 1009) / T(331);
  return tensor;
}

inline bool same_bits(const at::Tensor& ours, const at::Tensor& theirs) {
  return ours.defined() &&
         std::memcmp(ours.const_data_ptr(), theirs.const_data_ptr(), ours.nbytes()) == 0;
}

}  // namespace opsmith::direct
