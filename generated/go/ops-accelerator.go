// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/accelerator.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_cuda_is_built {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_cuda_is_built(void) {
  struct go_opsmith_cuda_is_built r = {.scope = opsmith_go_scope};
  r.error = opsmith_cuda_is_built(&r.out0);
  return r;
}

static struct go_opsmith_cuda_device_count {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_cuda_device_count(void) {
  struct go_opsmith_cuda_device_count r = {.scope = opsmith_go_scope};
  r.error = opsmith_cuda_device_count(&r.out0);
  return r;
}

static struct go_opsmith_cuda_init {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_cuda_init(void) {
  struct go_opsmith_cuda_init r = {.scope = opsmith_go_scope};
  r.error = opsmith_cuda_init();
  return r;
}

static struct go_opsmith_cuda_manual_seed {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_cuda_manual_seed(int64_t a0, bool a1) {
  struct go_opsmith_cuda_manual_seed r = {.scope = opsmith_go_scope};
  r.error = opsmith_cuda_manual_seed(a0, a1);
  return r;
}

static struct go_opsmith_get_cudnn_benchmark {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_get_cudnn_benchmark(void) {
  struct go_opsmith_get_cudnn_benchmark r = {.scope = opsmith_go_scope};
  r.error = opsmith_get_cudnn_benchmark(&r.out0);
  return r;
}

static struct go_opsmith_set_cudnn_benchmark {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_set_cudnn_benchmark(bool a0) {
  struct go_opsmith_set_cudnn_benchmark r = {.scope = opsmith_go_scope};
  r.error = opsmith_set_cudnn_benchmark(a0);
  return r;
}

static struct go_opsmith_to_cuda {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_to_cuda(uintptr_t a0, int32_t a1, int32_t a1_index, bool a2, int32_t a3) {
  struct go_opsmith_to_cuda r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_to_cuda(
      (opsmith_tensor*)a0, a1 ? (opsmith_device[]){(opsmith_device){a1 - 1, a1_index}} : NULL, a2,
      a3 ? (opsmith_memory_format[]){a3 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_pin_memory {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_pin_memory(uintptr_t a0) {
  struct go_opsmith_pin_memory r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_pin_memory((opsmith_tensor*)a0, &r.out0);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// CudaIsBuilt is opsmith_cuda_is_built. Whether this build has CUDA. A machine may still lack a
// driver or a device.
func CudaIsBuilt() (bool, error) {
	var c cabi.Call
	var out0 bool
	if c.IsReady() {
		r := C.go_opsmith_cuda_is_built()
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// CudaDeviceCount is opsmith_cuda_device_count. How many CUDA devices can be used, which is zero
// without the build or the driver.
func CudaDeviceCount() (int, error) {
	var c cabi.Call
	var out0 int
	if c.IsReady() {
		r := C.go_opsmith_cuda_device_count()
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// CudaInit is opsmith_cuda_init. Starts CUDA, or says what is missing. Other functions do this as
// they need to.
func CudaInit() error {
	var c cabi.Call
	if c.IsReady() {
		r := C.go_opsmith_cuda_init()
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// CudaManualSeed is opsmith_cuda_manual_seed. Seeds the current device's default generator, or
// every device's. Without one it does nothing. It does not start CUDA: the seed waits until
// something does.
func CudaManualSeed(seed int, allDevices bool) error {
	var c cabi.Call
	if c.IsReady() {
		r := C.go_opsmith_cuda_manual_seed(C.int64_t(seed), C.bool(allDevices))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// GetCudnnBenchmark is opsmith_get_cudnn_benchmark. Whether cuDNN times its algorithms on each new
// shape, and keeps the fastest.
func GetCudnnBenchmark() (bool, error) {
	var c cabi.Call
	var out0 bool
	if c.IsReady() {
		r := C.go_opsmith_get_cudnn_benchmark()
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// SetCudnnBenchmark is opsmith_set_cudnn_benchmark. Sets whether cuDNN times its algorithms on each
// new shape.
func SetCudnnBenchmark(enabled bool) error {
	var c cabi.Call
	if c.IsReady() {
		r := C.go_opsmith_set_cudnn_benchmark(C.bool(enabled))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ToCudaOptions has the optional arguments of ToCuda. A zero field is its default.
type ToCudaOptions struct {
	// By default, None.
	Device Device
	// By default, False.
	NonBlocking bool
	// By default, None.
	MemoryFormat MemoryFormat
}

// ToCuda is opsmith_to_cuda. The tensor on a CUDA device, by default the current one.
func (self *Tensor) ToCuda(options ...ToCudaOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ToCudaOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_to_cuda(C.uintptr_t(a0), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(o.NonBlocking), C.int32_t(o.MemoryFormat))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// PinMemory is opsmith_pin_memory. The tensor in page-locked host memory, from which a copy to a
// device need not block.
func (self *Tensor) PinMemory() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_pin_memory(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}
