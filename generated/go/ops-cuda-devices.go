// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/cuda_devices.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_cuda_current_device {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_cuda_current_device(void) {
  struct go_opsmith_cuda_current_device r = {.scope = opsmith_go_scope};
  r.error = opsmith_cuda_current_device(&r.out0);
  return r;
}

static struct go_opsmith_cuda_set_device {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_cuda_set_device(int64_t a0) {
  struct go_opsmith_cuda_set_device r = {.scope = opsmith_go_scope};
  r.error = opsmith_cuda_set_device(a0);
  return r;
}

static struct go_opsmith_cuda_restore_device {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_cuda_restore_device(int64_t a0) {
  struct go_opsmith_cuda_restore_device r = {.scope = opsmith_go_scope};
  r.error = opsmith_cuda_restore_device(a0);
  return r;
}

static struct go_opsmith_cuda_synchronize {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_cuda_synchronize(int64_t a0) {
  struct go_opsmith_cuda_synchronize r = {.scope = opsmith_go_scope};
  r.error = opsmith_cuda_synchronize(a0);
  return r;
}

static struct go_opsmith_cuda_device_name {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_string* out0;
} go_opsmith_cuda_device_name(int64_t a0) {
  struct go_opsmith_cuda_device_name r = {.scope = opsmith_go_scope};
  r.error = opsmith_cuda_device_name(a0, &r.out0);
  return r;
}

static struct go_opsmith_cuda_device_capability {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
  int64_t out1;
} go_opsmith_cuda_device_capability(int64_t a0) {
  struct go_opsmith_cuda_device_capability r = {.scope = opsmith_go_scope};
  r.error = opsmith_cuda_device_capability(a0, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_cuda_has_primary_context {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_cuda_has_primary_context(int64_t a0) {
  struct go_opsmith_cuda_has_primary_context r = {.scope = opsmith_go_scope};
  r.error = opsmith_cuda_has_primary_context(a0, &r.out0);
  return r;
}

static struct go_opsmith_cuda_mem_get_info {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
  int64_t out1;
} go_opsmith_cuda_mem_get_info(int64_t a0) {
  struct go_opsmith_cuda_mem_get_info r = {.scope = opsmith_go_scope};
  r.error = opsmith_cuda_mem_get_info(a0, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_cuda_memory_figure {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_cuda_memory_figure(int64_t a0, int32_t a1) {
  struct go_opsmith_cuda_memory_figure r = {.scope = opsmith_go_scope};
  r.error = opsmith_cuda_memory_figure(a0, a1 - 1, &r.out0);
  return r;
}

static struct go_opsmith_cuda_reset_peak_memory {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_cuda_reset_peak_memory(int64_t a0) {
  struct go_opsmith_cuda_reset_peak_memory r = {.scope = opsmith_go_scope};
  r.error = opsmith_cuda_reset_peak_memory(a0);
  return r;
}

static struct go_opsmith_cuda_empty_cache {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_cuda_empty_cache(void) {
  struct go_opsmith_cuda_empty_cache r = {.scope = opsmith_go_scope};
  r.error = opsmith_cuda_empty_cache();
  return r;
}

static struct go_opsmith_nvml_index {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_nvml_index(int64_t a0) {
  struct go_opsmith_nvml_index r = {.scope = opsmith_go_scope};
  r.error = opsmith_nvml_index(a0, &r.out0);
  return r;
}

static struct go_opsmith_nvml_memory {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
  int64_t out1;
} go_opsmith_nvml_memory(int64_t a0) {
  struct go_opsmith_nvml_memory r = {.scope = opsmith_go_scope};
  r.error = opsmith_nvml_memory(a0, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_nvml_utilization {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_nvml_utilization(int64_t a0) {
  struct go_opsmith_nvml_utilization r = {.scope = opsmith_go_scope};
  r.error = opsmith_nvml_utilization(a0, &r.out0);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// CudaCurrentDevice is opsmith_cuda_current_device. The index of this thread's current device.
func CudaCurrentDevice() (int, error) {
	var c cabi.Call
	var out0 int
	if c.IsReady() {
		r := C.go_opsmith_cuda_current_device()
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// CudaSetDevice is opsmith_cuda_set_device. Makes a device current for this thread.
func CudaSetDevice(device int) error {
	var c cabi.Call
	c.RequireOwnThread("CudaSetDevice")
	if c.IsReady() {
		r := C.go_opsmith_cuda_set_device(C.int64_t(device))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// CudaRestoreDevice is opsmith_cuda_restore_device. The same, for going back to an earlier device.
// It makes no context on one that has none, until something uses that device.
func CudaRestoreDevice(device int) error {
	var c cabi.Call
	c.RequireOwnThread("CudaRestoreDevice")
	if c.IsReady() {
		r := C.go_opsmith_cuda_restore_device(C.int64_t(device))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// CudaSynchronize is opsmith_cuda_synchronize. Waits for all the work on a device.
func CudaSynchronize(device int) error {
	var c cabi.Call
	if c.IsReady() {
		r := C.go_opsmith_cuda_synchronize(C.int64_t(device))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// CudaDeviceName is opsmith_cuda_device_name. The device's product name.
func CudaDeviceName(device int) (string, error) {
	var c cabi.Call
	var out0 string
	if c.IsReady() {
		r := C.go_opsmith_cuda_device_name(C.int64_t(device))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.String(unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// CudaDeviceCapability is opsmith_cuda_device_capability. The major and minor numbers of the
// device's compute capability.
func CudaDeviceCapability(device int) (int, int, error) {
	var c cabi.Call
	var out0 int
	var out1 int
	if c.IsReady() {
		r := C.go_opsmith_cuda_device_capability(C.int64_t(device))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
			out1 = int(r.out1)
		}
	}
	return out0, out1, c.End()
}

// CudaHasPrimaryContext is opsmith_cuda_has_primary_context. Whether this process has started to
// use the device. Asking does not start it.
func CudaHasPrimaryContext(device int) (bool, error) {
	var c cabi.Call
	var out0 bool
	if c.IsReady() {
		r := C.go_opsmith_cuda_has_primary_context(C.int64_t(device))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// CudaMemGetInfo is opsmith_cuda_mem_get_info. The device's free and total bytes, over all
// processes.
func CudaMemGetInfo(device int) (int, int, error) {
	var c cabi.Call
	var out0 int
	var out1 int
	if c.IsReady() {
		r := C.go_opsmith_cuda_mem_get_info(C.int64_t(device))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
			out1 = int(r.out1)
		}
	}
	return out0, out1, c.End()
}

// CudaMemoryFigure is opsmith_cuda_memory_figure. One of the allocator's counts of bytes.
func CudaMemoryFigure(device int, figure MemoryFigure) (int, error) {
	var c cabi.Call
	var out0 int
	if c.IsReady() {
		r := C.go_opsmith_cuda_memory_figure(C.int64_t(device), C.int32_t(figure))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// CudaResetPeakMemory is opsmith_cuda_reset_peak_memory. Restarts the peaks from the present
// figures.
func CudaResetPeakMemory(device int) error {
	var c cabi.Call
	if c.IsReady() {
		r := C.go_opsmith_cuda_reset_peak_memory(C.int64_t(device))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// CudaEmptyCache is opsmith_cuda_empty_cache. Returns the allocator's unused memory to the driver.
func CudaEmptyCache() error {
	var c cabi.Call
	if c.IsReady() {
		r := C.go_opsmith_cuda_empty_cache()
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// NvmlIndex is opsmith_nvml_index. The physical index of a CUDA device, by which NVML knows it.
func NvmlIndex(device int) (int, error) {
	var c cabi.Call
	var out0 int
	if c.IsReady() {
		r := C.go_opsmith_nvml_index(C.int64_t(device))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// NvmlMemory is opsmith_nvml_memory. A GPU's used and total bytes, from NVML. It creates no CUDA
// context.
func NvmlMemory(physical int) (int, int, error) {
	var c cabi.Call
	var out0 int
	var out1 int
	if c.IsReady() {
		r := C.go_opsmith_nvml_memory(C.int64_t(physical))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
			out1 = int(r.out1)
		}
	}
	return out0, out1, c.End()
}

// NvmlUtilization is opsmith_nvml_utilization. The percentage of the last sample period in which a
// kernel ran on the GPU, from NVML.
func NvmlUtilization(physical int) (int, error) {
	var c cabi.Call
	var out0 int
	if c.IsReady() {
		r := C.go_opsmith_nvml_utilization(C.int64_t(physical))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}
