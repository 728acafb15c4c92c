// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/** Whether this build has CUDA. A machine may still lack a driver or a device. */
inline bool cuda_is_built() {
  bool out0;
  detail::check(opsmith_cuda_is_built(&out0));
  return out0;
}

/** How many CUDA devices can be used, which is zero without the build or the driver. */
inline std::int64_t cuda_device_count() {
  int64_t out0;
  detail::check(opsmith_cuda_device_count(&out0));
  return out0;
}

/** Starts CUDA, or says what is missing. Other functions do this as they need to. */
inline void cuda_init() {
  detail::check(opsmith_cuda_init());
}

/**
 * Seeds the current device's default generator, or every device's. Without one it does nothing. It
 * does not start CUDA: the seed waits until something does.
 */
inline void cuda_manual_seed(std::int64_t seed, bool all_devices) {
  detail::check(opsmith_cuda_manual_seed(seed, all_devices));
}

/** Whether cuDNN times its algorithms on each new shape, and keeps the fastest. */
inline bool get_cudnn_benchmark() {
  bool out0;
  detail::check(opsmith_get_cudnn_benchmark(&out0));
  return out0;
}

/** Sets whether cuDNN times its algorithms on each new shape. */
inline void set_cudnn_benchmark(bool enabled) {
  detail::check(opsmith_set_cudnn_benchmark(enabled));
}

/** The tensor on a CUDA device, by default the current one. */
inline Tensor to_cuda(
    const Tensor& self, std::optional<Device> device = {}, bool non_blocking = false,
    std::optional<MemoryFormat> memory_format = {}) {
  Tensor out0;
  detail::check(opsmith_to_cuda(
      self.handle(), detail::address(device), non_blocking, detail::code(memory_format),
      out0.slot()));
  return out0;
}
inline Tensor Tensor::to_cuda(
    std::optional<Device> device, bool non_blocking,
    std::optional<MemoryFormat> memory_format) const {
  return ::opsmith::to_cuda(*this, device, non_blocking, memory_format);
}

/** The tensor in page-locked host memory, from which a copy to a device need not block. */
inline Tensor pin_memory(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_pin_memory(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::pin_memory() const {
  return ::opsmith::pin_memory(*this);
}

}  // namespace cpp
}  // namespace opsmith
