// Generated from the registry. Do not edit.
#include <opsmith/cuda_devices.h>

#include "abi/shim.h"

#ifdef OPSMITH_WITH_CUDA

#include "cuda/device.h"
#include "cuda/nvml.h"

using namespace opsmith;

opsmith_error* opsmith_cuda_current_device(int64_t* c_result) try {
  require(c_result, "result");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_int(cuda::resolve(-1))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cuda_set_device(int64_t c_device) try {
  const auto device = to_int(c_device, "device");
  route_warnings();
  cuda::set_device(device);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cuda_restore_device(int64_t c_device) try {
  const auto device = to_int(c_device, "device");
  route_warnings();
  cuda::restore_device(device);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cuda_synchronize(int64_t c_device) try {
  const auto device = to_int(c_device, "device");
  route_warnings();
  cuda::synchronize(device);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cuda_device_name(int64_t c_device, opsmith_string** c_result) try {
  require(c_result, "result");
  const auto device = to_int(c_device, "device");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_string(cuda::device_name(device))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cuda_device_capability(
    int64_t c_device, int64_t* c_result0, int64_t* c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto device = to_int(c_device, "device");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  auto outcome = cuda::device_capability(device);
  deliver(
      Output{c_result0, from_int(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_int(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cuda_has_primary_context(int64_t c_device, bool* c_result) try {
  require(c_result, "result");
  const auto device = to_int(c_device, "device");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_bool(cuda::has_primary_context(device))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cuda_mem_get_info(
    int64_t c_device, int64_t* c_result0, int64_t* c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto device = to_int(c_device, "device");
  route_warnings();
  auto outcome = cuda::free_and_total_memory(device);
  deliver(
      Output{c_result0, from_int(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_int(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cuda_memory_figure(
    int64_t c_device, opsmith_memory_figure c_figure, int64_t* c_result) try {
  require(c_result, "result");
  const auto device = to_int(c_device, "device");
  const auto figure = to_memory_figure(c_figure, "figure");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_int(cuda::memory_figure(device, figure))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cuda_reset_peak_memory(int64_t c_device) try {
  const auto device = to_int(c_device, "device");
  route_warnings();
  cuda::reset_peak_memory(device);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cuda_empty_cache() try {
  route_warnings();
  cuda::empty_cache();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nvml_index(int64_t c_device, int64_t* c_result) try {
  require(c_result, "result");
  const auto device = to_int(c_device, "device");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_int(cuda::physical_index(device))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nvml_memory(int64_t c_physical, int64_t* c_result0, int64_t* c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto physical = to_int(c_physical, "physical");
  route_warnings();
  auto outcome = cuda::used_and_total_memory(physical);
  deliver(
      Output{c_result0, from_int(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_int(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nvml_utilization(int64_t c_physical, int64_t* c_result) try {
  require(c_result, "result");
  const auto physical = to_int(c_physical, "physical");
  route_warnings();
  deliver(Output{c_result, from_int(cuda::utilization(physical))});
  return nullptr;
} catch (...) {
  return current_error();
}

#else

opsmith_error* opsmith_cuda_current_device(int64_t*) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_cuda_set_device(int64_t) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_cuda_restore_device(int64_t) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_cuda_synchronize(int64_t) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_cuda_device_name(int64_t, opsmith_string**) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_cuda_device_capability(int64_t, int64_t*, int64_t*) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_cuda_has_primary_context(int64_t, bool*) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_cuda_mem_get_info(int64_t, int64_t*, int64_t*) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_cuda_memory_figure(int64_t, opsmith_memory_figure, int64_t*) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_cuda_reset_peak_memory(int64_t) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_cuda_empty_cache() {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_nvml_index(int64_t, int64_t*) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_nvml_memory(int64_t, int64_t*, int64_t*) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_nvml_utilization(int64_t, int64_t*) {
  return opsmith::built_without_cuda();
}

#endif
