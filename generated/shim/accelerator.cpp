// Generated from the registry. Do not edit.
#include <opsmith/accelerator.h>

#include "abi/shim.h"
#include "runtime/accelerator.h"

using namespace opsmith;

opsmith_error* opsmith_cuda_is_built(bool* c_result) try {
  require(c_result, "result");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_bool(bool(native::kHasCuda))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cuda_device_count(int64_t* c_result) try {
  require(c_result, "result");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_int(native::cuda_device_count())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cuda_init() try {
  route_warnings();
  native::require_cuda();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cuda_manual_seed(int64_t c_seed, bool c_all_devices) try {
  const auto seed = to_int(c_seed, "seed");
  const auto all_devices = to_bool(c_all_devices, "all_devices");
  route_warnings();
  native::seed_cuda(seed, all_devices);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_get_cudnn_benchmark(bool* c_result) try {
  require(c_result, "result");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_bool(at::globalContext().benchmarkCuDNN())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_set_cudnn_benchmark(bool c_enabled) try {
  const auto enabled = to_bool(c_enabled, "enabled");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kExclusive, {});
  route_warnings();
  at::globalContext().setBenchmarkCuDNN(enabled);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_to_cuda(
    const opsmith_tensor* c_self, const opsmith_device* c_device, bool c_non_blocking,
    const opsmith_memory_format* c_memory_format, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto non_blocking = to_bool(c_non_blocking, "non_blocking");
  const auto memory_format = optional_value<at::MemoryFormat, to_memory_format>(c_memory_format, "memory_format");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(native::to_cuda(self, device, non_blocking, memory_format))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_pin_memory(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  native::require_cuda();
  deliver(Output{c_result, from_tensor(self.pin_memory())});
  return nullptr;
} catch (...) {
  return current_error();
}
