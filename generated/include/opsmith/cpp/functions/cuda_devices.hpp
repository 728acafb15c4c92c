// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/** The index of this thread's current device. */
inline std::int64_t cuda_current_device() {
  int64_t out0;
  detail::check(opsmith_cuda_current_device(&out0));
  return out0;
}

/** Makes a device current for this thread. */
inline void cuda_set_device(std::int64_t device) {
  detail::check(opsmith_cuda_set_device(device));
}

/**
 * The same, for going back to an earlier device. It makes no context on one that has none, until
 * something uses that device.
 */
inline void cuda_restore_device(std::int64_t device) {
  detail::check(opsmith_cuda_restore_device(device));
}

/** Waits for all the work on a device. */
inline void cuda_synchronize(std::int64_t device) {
  detail::check(opsmith_cuda_synchronize(device));
}

/** The device's product name. */
inline std::string cuda_device_name(std::int64_t device) {
  detail::String out0;
  detail::check(opsmith_cuda_device_name(device, out0.slot()));
  return out0.text();
}

/** The major and minor numbers of the device's compute capability. */
inline std::tuple<std::int64_t, std::int64_t> cuda_device_capability(std::int64_t device) {
  int64_t out0;
  int64_t out1;
  detail::check(opsmith_cuda_device_capability(device, &out0, &out1));
  return {out0, out1};
}

/** Whether this process has started to use the device. Asking does not start it. */
inline bool cuda_has_primary_context(std::int64_t device) {
  bool out0;
  detail::check(opsmith_cuda_has_primary_context(device, &out0));
  return out0;
}

/** The device's free and total bytes, over all processes. */
inline std::tuple<std::int64_t, std::int64_t> cuda_mem_get_info(std::int64_t device) {
  int64_t out0;
  int64_t out1;
  detail::check(opsmith_cuda_mem_get_info(device, &out0, &out1));
  return {out0, out1};
}

/** One of the allocator's counts of bytes. */
inline std::int64_t cuda_memory_figure(std::int64_t device, MemoryFigure figure) {
  int64_t out0;
  detail::check(opsmith_cuda_memory_figure(device, opsmith_memory_figure(figure), &out0));
  return out0;
}

/** Restarts the peaks from the present figures. */
inline void cuda_reset_peak_memory(std::int64_t device) {
  detail::check(opsmith_cuda_reset_peak_memory(device));
}

/** Returns the allocator's unused memory to the driver. */
inline void cuda_empty_cache() {
  detail::check(opsmith_cuda_empty_cache());
}

/** The physical index of a CUDA device, by which NVML knows it. */
inline std::int64_t nvml_index(std::int64_t device) {
  int64_t out0;
  detail::check(opsmith_nvml_index(device, &out0));
  return out0;
}

/** A GPU's used and total bytes, from NVML. It creates no CUDA context. */
inline std::tuple<std::int64_t, std::int64_t> nvml_memory(std::int64_t physical) {
  int64_t out0;
  int64_t out1;
  detail::check(opsmith_nvml_memory(physical, &out0, &out1));
  return {out0, out1};
}

/** The percentage of the last sample period in which a kernel ran on the GPU, from NVML. */
inline std::int64_t nvml_utilization(std::int64_t physical) {
  int64_t out0;
  detail::check(opsmith_nvml_utilization(physical, &out0));
  return out0;
}

}  // namespace cpp
}  // namespace opsmith
