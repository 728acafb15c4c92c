// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/** A tensor whose memory is not initialised. */
inline Tensor empty(
    const Ints<1>& size, std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {},
    std::optional<MemoryFormat> memory_format = {}) {
  Tensor out0;
  detail::check(opsmith_empty(
      size.data(), size.size(), detail::code(dtype), detail::code(layout),
      detail::address(device), detail::address(pin_memory), detail::code(memory_format),
      out0.slot()));
  return out0;
}

/** An uninitialised tensor with the input's shape and, by default, its dtype and device. */
inline Tensor empty_like(
    const Tensor& self, std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {},
    std::optional<MemoryFormat> memory_format = {}) {
  Tensor out0;
  detail::check(opsmith_empty_like(
      self.handle(), detail::code(dtype), detail::code(layout), detail::address(device),
      detail::address(pin_memory), detail::code(memory_format), out0.slot()));
  return out0;
}
inline Tensor Tensor::empty_like(
    std::optional<DType> dtype, std::optional<Layout> layout, std::optional<Device> device,
    std::optional<bool> pin_memory, std::optional<MemoryFormat> memory_format) const {
  return ::opsmith::empty_like(*this, dtype, layout, device, pin_memory, memory_format);
}

/** An uninitialised tensor with the given strides. */
inline Tensor empty_strided(
    const Ints<1>& size, const Ints<1>& stride, std::optional<DType> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_empty_strided(
      size.data(), size.size(), stride.data(), stride.size(), detail::code(dtype),
      detail::code(layout), detail::address(device), detail::address(pin_memory), out0.slot()));
  return out0;
}

/** An uninitialised tensor whose dimensions lie in memory in the order `physical_layout`. */
inline Tensor empty_permuted(
    const Ints<1>& size, const Ints<1>& physical_layout, std::optional<DType> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_empty_permuted(
      size.data(), size.size(), physical_layout.data(), physical_layout.size(),
      detail::code(dtype), detail::code(layout), detail::address(device),
      detail::address(pin_memory), out0.slot()));
  return out0;
}

/** A tensor of zeros. */
inline Tensor zeros(
    const Ints<1>& size, std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_zeros(
      size.data(), size.size(), detail::code(dtype), detail::code(layout),
      detail::address(device), detail::address(pin_memory), out0.slot()));
  return out0;
}

/** Zeros with the input's shape and, by default, its dtype and device. */
inline Tensor zeros_like(
    const Tensor& self, std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {},
    std::optional<MemoryFormat> memory_format = {}) {
  Tensor out0;
  detail::check(opsmith_zeros_like(
      self.handle(), detail::code(dtype), detail::code(layout), detail::address(device),
      detail::address(pin_memory), detail::code(memory_format), out0.slot()));
  return out0;
}
inline Tensor Tensor::zeros_like(
    std::optional<DType> dtype, std::optional<Layout> layout, std::optional<Device> device,
    std::optional<bool> pin_memory, std::optional<MemoryFormat> memory_format) const {
  return ::opsmith::zeros_like(*this, dtype, layout, device, pin_memory, memory_format);
}

/** A tensor of ones. */
inline Tensor ones(
    const Ints<1>& size, std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_ones(
      size.data(), size.size(), detail::code(dtype), detail::code(layout),
      detail::address(device), detail::address(pin_memory), out0.slot()));
  return out0;
}

/** Ones with the input's shape and, by default, its dtype and device. */
inline Tensor ones_like(
    const Tensor& self, std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {},
    std::optional<MemoryFormat> memory_format = {}) {
  Tensor out0;
  detail::check(opsmith_ones_like(
      self.handle(), detail::code(dtype), detail::code(layout), detail::address(device),
      detail::address(pin_memory), detail::code(memory_format), out0.slot()));
  return out0;
}
inline Tensor Tensor::ones_like(
    std::optional<DType> dtype, std::optional<Layout> layout, std::optional<Device> device,
    std::optional<bool> pin_memory, std::optional<MemoryFormat> memory_format) const {
  return ::opsmith::ones_like(*this, dtype, layout, device, pin_memory, memory_format);
}

/** A tensor of one value, which the dtype must be able to hold. */
inline Tensor full(
    const Ints<1>& size, const Scalar& fill_value, std::optional<DType> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_full(
      size.data(), size.size(), fill_value, detail::code(dtype), detail::code(layout),
      detail::address(device), detail::address(pin_memory), out0.slot()));
  return out0;
}

/** One value in the input's shape and, by default, its dtype and device. */
inline Tensor full_like(
    const Tensor& self, const Scalar& fill_value, std::optional<DType> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}, std::optional<MemoryFormat> memory_format = {}) {
  Tensor out0;
  detail::check(opsmith_full_like(
      self.handle(), fill_value, detail::code(dtype), detail::code(layout),
      detail::address(device), detail::address(pin_memory), detail::code(memory_format),
      out0.slot()));
  return out0;
}
inline Tensor Tensor::full_like(
    const Scalar& fill_value, std::optional<DType> dtype, std::optional<Layout> layout,
    std::optional<Device> device, std::optional<bool> pin_memory,
    std::optional<MemoryFormat> memory_format) const {
  return ::opsmith::full_like(*this, fill_value, dtype, layout, device, pin_memory, memory_format);
}

/** A zero-dimensional tensor, of the default dtype unless one is given. */
inline Tensor scalar_tensor(
    const Scalar& s, std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_scalar_tensor(
      s, detail::code(dtype), detail::code(layout), detail::address(device),
      detail::address(pin_memory), out0.slot()));
  return out0;
}

/** An uninitialised tensor with, by default, this tensor's dtype and device. */
inline Tensor new_empty(
    const Tensor& self, const Ints<1>& size, std::optional<DType> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_new_empty(
      self.handle(), size.data(), size.size(), detail::code(dtype), detail::code(layout),
      detail::address(device), detail::address(pin_memory), out0.slot()));
  return out0;
}
inline Tensor Tensor::new_empty(
    const Ints<1>& size, std::optional<DType> dtype, std::optional<Layout> layout,
    std::optional<Device> device, std::optional<bool> pin_memory) const {
  return ::opsmith::new_empty(*this, size, dtype, layout, device, pin_memory);
}

/**
 * An uninitialised tensor with the given strides and, by default, this tensor's dtype and device.
 */
inline Tensor new_empty_strided(
    const Tensor& self, const Ints<1>& size, const Ints<1>& stride,
    std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_new_empty_strided(
      self.handle(), size.data(), size.size(), stride.data(), stride.size(), detail::code(dtype),
      detail::code(layout), detail::address(device), detail::address(pin_memory), out0.slot()));
  return out0;
}
inline Tensor Tensor::new_empty_strided(
    const Ints<1>& size, const Ints<1>& stride, std::optional<DType> dtype,
    std::optional<Layout> layout, std::optional<Device> device,
    std::optional<bool> pin_memory) const {
  return ::opsmith::new_empty_strided(*this, size, stride, dtype, layout, device, pin_memory);
}

/** Zeros with, by default, this tensor's dtype and device. */
inline Tensor new_zeros(
    const Tensor& self, const Ints<1>& size, std::optional<DType> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_new_zeros(
      self.handle(), size.data(), size.size(), detail::code(dtype), detail::code(layout),
      detail::address(device), detail::address(pin_memory), out0.slot()));
  return out0;
}
inline Tensor Tensor::new_zeros(
    const Ints<1>& size, std::optional<DType> dtype, std::optional<Layout> layout,
    std::optional<Device> device, std::optional<bool> pin_memory) const {
  return ::opsmith::new_zeros(*this, size, dtype, layout, device, pin_memory);
}

/** Ones with, by default, this tensor's dtype and device. */
inline Tensor new_ones(
    const Tensor& self, const Ints<1>& size, std::optional<DType> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_new_ones(
      self.handle(), size.data(), size.size(), detail::code(dtype), detail::code(layout),
      detail::address(device), detail::address(pin_memory), out0.slot()));
  return out0;
}
inline Tensor Tensor::new_ones(
    const Ints<1>& size, std::optional<DType> dtype, std::optional<Layout> layout,
    std::optional<Device> device, std::optional<bool> pin_memory) const {
  return ::opsmith::new_ones(*this, size, dtype, layout, device, pin_memory);
}

/** One value with, by default, this tensor's dtype and device. */
inline Tensor new_full(
    const Tensor& self, const Ints<1>& size, const Scalar& fill_value,
    std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_new_full(
      self.handle(), size.data(), size.size(), fill_value, detail::code(dtype),
      detail::code(layout), detail::address(device), detail::address(pin_memory), out0.slot()));
  return out0;
}
inline Tensor Tensor::new_full(
    const Ints<1>& size, const Scalar& fill_value, std::optional<DType> dtype,
    std::optional<Layout> layout, std::optional<Device> device,
    std::optional<bool> pin_memory) const {
  return ::opsmith::new_full(*this, size, fill_value, dtype, layout, device, pin_memory);
}

/** The values from `start`, or zero, up to but not including `end`, in steps of `step`. */
inline Tensor arange(
    const Scalar& end, std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_arange(
      end, detail::code(dtype), detail::code(layout), detail::address(device),
      detail::address(pin_memory), out0.slot()));
  return out0;
}

/** The values from `start`, or zero, up to but not including `end`, in steps of `step`. */
inline Tensor arange_start(
    const Scalar& start, const Scalar& end, const Scalar& step = 1,
    std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_arange_start(
      start, end, step, detail::code(dtype), detail::code(layout), detail::address(device),
      detail::address(pin_memory), out0.slot()));
  return out0;
}
inline Tensor arange(
    const Scalar& start, const Scalar& end, const Scalar& step = 1,
    std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  return ::opsmith::arange_start(start, end, step, dtype, layout, device, pin_memory);
}

/** `steps` evenly spaced values from `start` to `end`, both included. */
inline Tensor linspace(
    const Scalar& start, const Scalar& end, std::int64_t steps, std::optional<DType> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_linspace(
      start, end, steps, detail::code(dtype), detail::code(layout), detail::address(device),
      detail::address(pin_memory), out0.slot()));
  return out0;
}

/** `steps` evenly spaced values from `start` to `end`, both included. */
inline Tensor linspace_tensors(
    const Tensor& start, const Tensor& end, std::int64_t steps, std::optional<DType> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_linspace_tensors(
      start.handle(), end.handle(), steps, detail::code(dtype), detail::code(layout),
      detail::address(device), detail::address(pin_memory), out0.slot()));
  return out0;
}
inline Tensor linspace(
    const Tensor& start, const Tensor& end, std::int64_t steps, std::optional<DType> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  return ::opsmith::linspace_tensors(start, end, steps, dtype, layout, device, pin_memory);
}

/** `steps` evenly spaced values from `start` to `end`, both included. */
inline Tensor linspace_tensor_scalar(
    const Tensor& start, const Scalar& end, std::int64_t steps, std::optional<DType> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_linspace_tensor_scalar(
      start.handle(), end, steps, detail::code(dtype), detail::code(layout),
      detail::address(device), detail::address(pin_memory), out0.slot()));
  return out0;
}
inline Tensor linspace(
    const Tensor& start, const Scalar& end, std::int64_t steps, std::optional<DType> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  return ::opsmith::linspace_tensor_scalar(start, end, steps, dtype, layout, device, pin_memory);
}

/** `steps` evenly spaced values from `start` to `end`, both included. */
inline Tensor linspace_scalar_tensor(
    const Scalar& start, const Tensor& end, std::int64_t steps, std::optional<DType> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_linspace_scalar_tensor(
      start, end.handle(), steps, detail::code(dtype), detail::code(layout),
      detail::address(device), detail::address(pin_memory), out0.slot()));
  return out0;
}
inline Tensor linspace(
    const Scalar& start, const Tensor& end, std::int64_t steps, std::optional<DType> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  return ::opsmith::linspace_scalar_tensor(start, end, steps, dtype, layout, device, pin_memory);
}

/** `base` raised to `steps` evenly spaced powers from `start` to `end`. */
inline Tensor logspace(
    const Scalar& start, const Scalar& end, std::int64_t steps, double base = 10.0,
    std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_logspace(
      start, end, steps, base, detail::code(dtype), detail::code(layout), detail::address(device),
      detail::address(pin_memory), out0.slot()));
  return out0;
}

/** `base` raised to `steps` evenly spaced powers from `start` to `end`. */
inline Tensor logspace_tensors(
    const Tensor& start, const Tensor& end, std::int64_t steps, double base = 10.0,
    std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_logspace_tensors(
      start.handle(), end.handle(), steps, base, detail::code(dtype), detail::code(layout),
      detail::address(device), detail::address(pin_memory), out0.slot()));
  return out0;
}
inline Tensor logspace(
    const Tensor& start, const Tensor& end, std::int64_t steps, double base = 10.0,
    std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  return ::opsmith::logspace_tensors(start, end, steps, base, dtype, layout, device, pin_memory);
}

/** `base` raised to `steps` evenly spaced powers from `start` to `end`. */
inline Tensor logspace_tensor_scalar(
    const Tensor& start, const Scalar& end, std::int64_t steps, double base = 10.0,
    std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_logspace_tensor_scalar(
      start.handle(), end, steps, base, detail::code(dtype), detail::code(layout),
      detail::address(device), detail::address(pin_memory), out0.slot()));
  return out0;
}
inline Tensor logspace(
    const Tensor& start, const Scalar& end, std::int64_t steps, double base = 10.0,
    std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  return ::opsmith::logspace_tensor_scalar(
      start, end, steps, base, dtype, layout, device, pin_memory);
}

/** `base` raised to `steps` evenly spaced powers from `start` to `end`. */
inline Tensor logspace_scalar_tensor(
    const Scalar& start, const Tensor& end, std::int64_t steps, double base = 10.0,
    std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_logspace_scalar_tensor(
      start, end.handle(), steps, base, detail::code(dtype), detail::code(layout),
      detail::address(device), detail::address(pin_memory), out0.slot()));
  return out0;
}
inline Tensor logspace(
    const Scalar& start, const Tensor& end, std::int64_t steps, double base = 10.0,
    std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  return ::opsmith::logspace_scalar_tensor(
      start, end, steps, base, dtype, layout, device, pin_memory);
}

/** Ones on the diagonal and zeros elsewhere, with `n` rows and `m` columns. */
inline Tensor eye(
    std::int64_t n, std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_eye(
      n, detail::code(dtype), detail::code(layout), detail::address(device),
      detail::address(pin_memory), out0.slot()));
  return out0;
}

/** Ones on the diagonal and zeros elsewhere, with `n` rows and `m` columns. */
inline Tensor eye_m(
    std::int64_t n, std::int64_t m, std::optional<DType> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_eye_m(
      n, m, detail::code(dtype), detail::code(layout), detail::address(device),
      detail::address(pin_memory), out0.slot()));
  return out0;
}
inline Tensor eye(
    std::int64_t n, std::int64_t m, std::optional<DType> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  return ::opsmith::eye_m(n, m, dtype, layout, device, pin_memory);
}

/** The rows and columns of a matrix's lower triangle. */
inline Tensor tril_indices(
    std::int64_t row, std::int64_t col, std::int64_t offset = 0, std::optional<DType> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_tril_indices(
      row, col, offset, detail::code(dtype), detail::code(layout), detail::address(device),
      detail::address(pin_memory), out0.slot()));
  return out0;
}

/** The rows and columns of a matrix's upper triangle. */
inline Tensor triu_indices(
    std::int64_t row, std::int64_t col, std::int64_t offset = 0, std::optional<DType> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_triu_indices(
      row, col, offset, detail::code(dtype), detail::code(layout), detail::address(device),
      detail::address(pin_memory), out0.slot()));
  return out0;
}

/** A triangular window. */
inline Tensor bartlett_window(
    std::int64_t window_length, bool periodic = true, std::optional<DType> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_bartlett_window(
      window_length, periodic, detail::code(dtype), detail::code(layout), detail::address(device),
      detail::address(pin_memory), out0.slot()));
  return out0;
}

/** A Blackman window. */
inline Tensor blackman_window(
    std::int64_t window_length, bool periodic = true, std::optional<DType> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_blackman_window(
      window_length, periodic, detail::code(dtype), detail::code(layout), detail::address(device),
      detail::address(pin_memory), out0.slot()));
  return out0;
}

/** A raised-cosine window that reaches zero. */
inline Tensor hann_window(
    std::int64_t window_length, bool periodic = true, std::optional<DType> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_hann_window(
      window_length, periodic, detail::code(dtype), detail::code(layout), detail::address(device),
      detail::address(pin_memory), out0.slot()));
  return out0;
}

/** The window `alpha - beta * cos(angle)`. */
inline Tensor hamming_window(
    std::int64_t window_length, bool periodic = true, double alpha = 0.54, double beta = 0.46,
    std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_hamming_window(
      window_length, periodic, alpha, beta, detail::code(dtype), detail::code(layout),
      detail::address(device), detail::address(pin_memory), out0.slot()));
  return out0;
}

/** A Kaiser window, which `beta` narrows. */
inline Tensor kaiser_window(
    std::int64_t window_length, bool periodic = true, double beta = 12.0,
    std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_kaiser_window(
      window_length, periodic, beta, detail::code(dtype), detail::code(layout),
      detail::address(device), detail::address(pin_memory), out0.slot()));
  return out0;
}

}  // namespace cpp
}  // namespace opsmith
