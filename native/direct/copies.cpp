#include "direct/copies.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/clone.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/normal_cpu_dispatch.h>
#include <ATen/ops/ones.h>
#include <ATen/ops/rand.h>
#include <ATen/ops/randn.h>
#include <ATen/ops/stack.h>
#include <ATen/ops/uniform_cpu_dispatch.h>
#include <ATen/ops/zeros.h>

#include <algorithm>
#include <cstring>

#include "direct/plain.h"

namespace opsmith::direct {
namespace {

// Up to this many elements, ATen too would copy on one thread.
constexpr int64_t kMaxCopied = 32768;

// The number of elements, or 0 unless every size is positive and the whole is small.
int64_t small_count(at::IntArrayRef sizes) {
  int64_t count = 1;
  for (const int64_t size : sizes) {
    if (size <= 0 || size > kMaxElements || (count *= size) > kMaxElements) return 0;
  }
  return count;
}

bool is_plain_request(std::optional<at::Layout> layout, std::optional<at::Device> device,
                      std::optional<bool> pin_memory) {
  return layout.value_or(at::kStrided) == at::kStrided && (!device || device->is_cpu()) &&
         !pin_memory.value_or(false) && thread_is_plain();
}

template <auto fallback, auto draw>
at::Tensor drawn(at::IntArrayRef size, std::optional<at::Generator> generator,
                 std::optional<at::ScalarType> dtype, std::optional<at::Layout> layout,
                 std::optional<at::Device> device, std::optional<bool> pin_memory) {
  const int64_t count = small_count(size);
  const at::ScalarType type = c10::dtype_or_default(dtype);
  if (!count || (type != at::kFloat && type != at::kDouble) ||
      !is_plain_request(layout, device, pin_memory)) {
    return fallback(c10::fromIntArrayRefSlow(size), generator, dtype, layout, device, pin_memory);
  }
  at::Tensor result = allocate(size, count, c10::scalarTypeToTypeMeta(type));
  draw(result, 0, 1, std::move(generator));
  return result;
}

template <class T>
at::Tensor filled_with(T value, at::IntArrayRef size, int64_t count) {
  at::Tensor result = allocate(size, count, caffe2::TypeMeta::Make<T>());
  std::fill_n(static_cast<T*>(result.mutable_data_ptr()), count, value);
  return result;
}

template <auto fallback>
at::Tensor filled(int value, at::IntArrayRef size, std::optional<at::ScalarType> dtype,
                  std::optional<at::Layout> layout, std::optional<at::Device> device,
                  std::optional<bool> pin_memory) {
  const int64_t count = small_count(size);
  if (count && is_plain_request(layout, device, pin_memory)) {
    const at::ScalarType type = c10::dtype_or_default(dtype);
    if (type == at::kFloat) return filled_with<float>(value, size, count);
    if (type == at::kDouble) return filled_with<double>(value, size, count);
    if (type == at::kLong) return filled_with<int64_t>(value, size, count);
  }
  return fallback(c10::fromIntArrayRefSlow(size), dtype, layout, device, pin_memory);
}

// Whether the tensors differ only in their size along `dim`. From four dimensions on, ATen may
// choose a channels-last result, so those are left to it.
bool can_join(at::TensorList tensors, int64_t dim) {
  const at::Tensor& first = tensors[0];
  return first.dim() < 4 &&
         std::all_of(
             tensors.begin(), tensors.end(),
             [&](const at::Tensor& next) {
               if (!is_small_and_contiguous(next) || next.dtype() != first.dtype()) return false;
               if (next.dim() != first.dim()) return false;
               for (int64_t d = 0; d < first.dim(); ++d) {
                 if (d != dim && next.size(d) != first.size(d)) return false;
               }
               return true;
             });
}

}  // namespace

at::Tensor empty(at::IntArrayRef size, std::optional<at::ScalarType> dtype,
                 std::optional<at::Layout> layout, std::optional<at::Device> device,
                 std::optional<bool> pin_memory, std::optional<at::MemoryFormat> memory_format) {
  const int64_t count = small_count(size);
  const at::ScalarType type = c10::dtype_or_default(dtype);
  // With deterministic algorithms, ATen fills the memory.
  if (!count || memory_format || (type != at::kFloat && type != at::kDouble && type != at::kLong) ||
      !is_plain_request(layout, device, pin_memory) ||
      at::globalContext().deterministicAlgorithms()) {
    return at::empty(size, dtype, layout, device, pin_memory, memory_format);
  }
  return allocate(size, count, c10::scalarTypeToTypeMeta(type));
}

at::Tensor zeros(at::IntArrayRef size, std::optional<at::ScalarType> dtype,
                 std::optional<at::Layout> layout, std::optional<at::Device> device,
                 std::optional<bool> pin_memory) {
  return filled<at::_ops::zeros::call>(0, size, dtype, layout, device, pin_memory);
}

at::Tensor ones(at::IntArrayRef size, std::optional<at::ScalarType> dtype,
                std::optional<at::Layout> layout, std::optional<at::Device> device,
                std::optional<bool> pin_memory) {
  return filled<at::_ops::ones::call>(1, size, dtype, layout, device, pin_memory);
}

at::Tensor rand(at::IntArrayRef size, std::optional<at::Generator> generator,
                std::optional<at::ScalarType> dtype, std::optional<at::Layout> layout,
                std::optional<at::Device> device, std::optional<bool> pin_memory) {
  return drawn<at::_ops::rand_generator::call, at::cpu::uniform_>(size, generator, dtype, layout,
                                                                  device, pin_memory);
}

at::Tensor randn(at::IntArrayRef size, std::optional<at::Generator> generator,
                 std::optional<at::ScalarType> dtype, std::optional<at::Layout> layout,
                 std::optional<at::Device> device, std::optional<bool> pin_memory) {
  return drawn<at::_ops::randn_generator::call, at::cpu::normal_>(size, generator, dtype, layout,
                                                                  device, pin_memory);
}

at::Scalar item(const at::Tensor& self) {
  if (self.numel() == 1 && is_plain(self) && thread_is_plain()) {
    const void* const data = self.const_data_ptr();
    if (self.dtype() == at::kFloat) return *static_cast<const float*>(data);
    if (self.dtype() == at::kDouble) return *static_cast<const double*>(data);
    if (self.dtype() == at::kLong) return *static_cast<const int64_t*>(data);
  }
  return self.item();
}

at::Tensor clone(const at::Tensor& self, std::optional<at::MemoryFormat> memory_format) {
  if (memory_format || !is_small_and_contiguous(self) || !thread_is_plain()) {
    return at::clone(self, memory_format);
  }
  at::Tensor result = allocate(self.sizes(), self.numel(), self.dtype());
  // A clone keeps even the arbitrary stride of a dimension of size one.
  if (result.strides() != self.strides()) return at::clone(self);
  std::memcpy(result.mutable_data_ptr(), self.const_data_ptr(), self.nbytes());
  return result;
}

at::Tensor cat(at::TensorList tensors, int64_t dim) {
  const int64_t rank = tensors.empty() ? 0 : tensors[0].dim();
  const int64_t axis = dim < 0 ? dim + rank : dim;
  if (axis < 0 || axis >= rank || !can_join(tensors, axis) || !thread_is_plain()) {
    return at::cat(tensors, dim);
  }
  at::DimVector sizes(tensors[0].sizes());
  for (const at::Tensor& next : tensors.slice(1)) sizes[axis] += next.size(axis);
  const int64_t count = small_count(sizes);
  if (!count) return at::cat(tensors, dim);

  at::Tensor result = allocate(sizes, count, tensors[0].dtype());
  auto* target = static_cast<char*>(result.mutable_data_ptr());
  const int64_t rows = c10::multiply_integers(sizes.begin(), sizes.begin() + axis);
  for (int64_t row = 0; row < rows; ++row) {
    for (const at::Tensor& next : tensors) {
      const size_t bytes = next.nbytes() / rows;
      target =
          std::copy_n(static_cast<const char*>(next.const_data_ptr()) + row * bytes, bytes, target);
    }
  }
  return result;
}

at::Tensor stack(at::TensorList tensors, int64_t dim) {
  const auto is_like_first = [&](const at::Tensor& next) {
    return is_small_and_contiguous(next) && next.dtype() == tensors[0].dtype() &&
           next.sizes() == tensors[0].sizes();
  };
  if (dim != 0 || tensors.empty() || tensors[0].dim() > 2 ||
      !std::ranges::all_of(tensors, is_like_first) ||
      std::ssize(tensors) * tensors[0].numel() > kMaxCopied || !thread_is_plain()) {
    return at::stack(tensors, dim);
  }
  at::DimVector sizes{std::ssize(tensors)};
  sizes.append(tensors[0].sizes().begin(), tensors[0].sizes().end());
  at::Tensor result = allocate(sizes, sizes[0] * tensors[0].numel(), tensors[0].dtype());
  auto* target = static_cast<char*>(result.mutable_data_ptr());
  for (const at::Tensor& next : tensors)
    target = std::copy_n(static_cast<const char*>(next.const_data_ptr()), next.nbytes(), target);
  return result;
}

at::Tensor rows(const at::Tensor& self, const at::Tensor& indices) {
  if (indices.dim() != 1 || indices.dtype() != at::kLong || !is_small_and_contiguous(indices) ||
      self.dim() == 0 || self.numel() == 0 || !is_plain(self) || !self.is_contiguous() ||
      !thread_is_plain()) {
    return {};
  }
  const int64_t length = self.size(0), width = self.numel() / length, count = indices.numel();
  at::DimVector sizes(self.sizes());
  sizes[0] = count;
  // ATen may give a dimension of size one another stride.
  if (width > kMaxCopied / count || std::ranges::count(sizes, 1)) return {};
  at::Tensor result = allocate(sizes, count * width, self.dtype());
  const size_t bytes = width * self.itemsize();
  auto* target = static_cast<char*>(result.mutable_data_ptr());
  const auto* const source = static_cast<const char*>(self.const_data_ptr());
  for (const int64_t index : at::IntArrayRef(indices.const_data_ptr<int64_t>(), count)) {
    if (index < -length || index >= length) return {};
    target = std::copy_n(source + (index < 0 ? index + length : index) * bytes, bytes, target);
  }
  return result;
}

}  // namespace opsmith::direct
