// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/cuda_kernels.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_cuda_compile {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_cuda_compile(const char* a0, int64_t a1) {
  struct go_opsmith_cuda_compile r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_cuda_compile(a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_cuda_compilation_count {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_cuda_compilation_count(void) {
  struct go_opsmith_cuda_compilation_count r = {.scope = opsmith_go_scope};
  r.error = opsmith_cuda_compilation_count(&r.out0);
  return r;
}

static struct go_opsmith_cuda_launch {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_cuda_launch(
    const char* a0, const char* a1, const char* a2, int64_t a2_len, const char* a3,
    int64_t a3_len, const char* a4, int64_t a4_len, const char* a5, int64_t a5_len,
    const char* a6, int64_t a6_len, int64_t a7) {
  struct go_opsmith_cuda_launch r = {.scope = opsmith_go_scope};
  r.error = opsmith_cuda_launch(
      a0, a1, (const int64_t*)a2, a2_len, (const int64_t*)a3, a3_len, (opsmith_tensor* const*)a4,
      a4_len, (const int64_t*)a5, a5_len, (const double*)a6, a6_len, a7);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// CudaCompile is opsmith_cuda_compile. The bytes of the source's cubin for an architecture, such as
// 90 for sm_90. It needs no GPU. For an architecture that NVRTC does not know, they are PTX, which
// the driver finishes.
func CudaCompile(source string, architecture int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Text(source, "source")
	if c.IsReady() {
		r := C.go_opsmith_cuda_compile((*C.char)(a0), C.int64_t(architecture))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// CudaCompilationCount is opsmith_cuda_compilation_count. How many times this process has run NVRTC
// for opsmith.
func CudaCompilationCount() (int, error) {
	var c cabi.Call
	var out0 int
	if c.IsReady() {
		r := C.go_opsmith_cuda_compilation_count()
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// CudaLaunchOptions has the optional arguments of CudaLaunch. A zero field is its default.
type CudaLaunchOptions struct {
	// By default, [].
	Integers []int
	// By default, [].
	Reals []float64
	// By default, 0.
	SharedBytes int
}

// CudaLaunch is opsmith_cuda_launch. Runs an `extern "C"` kernel on the current stream. Its
// parameters must be a pointer for each tensor, then a `long long` for each integer, then a
// `double` for each real. Nothing can check that.
//
// Nothing checks this: the kernel may do anything.
func CudaLaunch(source string, name string, grid []int, block []int, tensors []*Tensor, options ...CudaLaunchOptions) error {
	var c cabi.Call
	var o CudaLaunchOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Text(source, "source")
	a1 := c.Text(name, "name")
	a2 := cabi.Numbers(grid)
	a3 := cabi.Numbers(block)
	a4 := cabi.Handles(&c, tensors, "tensors")
	a5 := cabi.Numbers(o.Integers)
	a6 := cabi.Numbers(o.Reals)
	if c.IsReady() {
		r := C.go_opsmith_cuda_launch((*C.char)(a0), (*C.char)(a1), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), (*C.char)(a4.Data), C.int64_t(a4.Length), (*C.char)(a5.Data), C.int64_t(a5.Length), (*C.char)(a6.Data), C.int64_t(a6.Length), C.int64_t(o.SharedBytes))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}
