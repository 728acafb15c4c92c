// CUDA devices and their memory. An index of -1 means the current device, and no function here but
// `set_device` and `restore_device` changes which that is.
#pragma once

#include <opsmith/types.h>

#include "abi/torch.h"

namespace opsmith::cuda {

// The index of a device that exists.
at::DeviceIndex resolve(int64_t device);

void set_device(int64_t device);
void restore_device(int64_t device);
void synchronize(int64_t device);
std::string device_name(int64_t device);
std::tuple<int64_t, int64_t> device_capability(int64_t device);
bool has_primary_context(int64_t device);

std::tuple<int64_t, int64_t> free_and_total_memory(int64_t device);
int64_t memory_figure(int64_t device, opsmith_memory_figure figure);
void reset_peak_memory(int64_t device);
void empty_cache();

}  // namespace opsmith::cuda
