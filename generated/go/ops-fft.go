// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/fft.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_fft_fft {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_fft_fft(uintptr_t a0, int64_t a1, bool a1_given, int64_t a2, const char* a3) {
  struct go_opsmith_fft_fft r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_fft_fft(
      (opsmith_tensor*)a0, a1_given ? (int64_t[]){a1} : NULL, a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_fft_ifft {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_fft_ifft(uintptr_t a0, int64_t a1, bool a1_given, int64_t a2, const char* a3) {
  struct go_opsmith_fft_ifft r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_fft_ifft(
      (opsmith_tensor*)a0, a1_given ? (int64_t[]){a1} : NULL, a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_fft_rfft {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_fft_rfft(uintptr_t a0, int64_t a1, bool a1_given, int64_t a2, const char* a3) {
  struct go_opsmith_fft_rfft r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_fft_rfft(
      (opsmith_tensor*)a0, a1_given ? (int64_t[]){a1} : NULL, a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_fft_irfft {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_fft_irfft(uintptr_t a0, int64_t a1, bool a1_given, int64_t a2, const char* a3) {
  struct go_opsmith_fft_irfft r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_fft_irfft(
      (opsmith_tensor*)a0, a1_given ? (int64_t[]){a1} : NULL, a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_fft_hfft {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_fft_hfft(uintptr_t a0, int64_t a1, bool a1_given, int64_t a2, const char* a3) {
  struct go_opsmith_fft_hfft r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_fft_hfft(
      (opsmith_tensor*)a0, a1_given ? (int64_t[]){a1} : NULL, a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_fft_ihfft {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_fft_ihfft(uintptr_t a0, int64_t a1, bool a1_given, int64_t a2, const char* a3) {
  struct go_opsmith_fft_ihfft r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_fft_ihfft(
      (opsmith_tensor*)a0, a1_given ? (int64_t[]){a1} : NULL, a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_fft_fft2 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_fft_fft2(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3) {
  struct go_opsmith_fft_fft2 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_fft_fft2(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len, a3, &r.out0);
  return r;
}

static struct go_opsmith_fft_ifft2 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_fft_ifft2(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3) {
  struct go_opsmith_fft_ifft2 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_fft_ifft2(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len, a3, &r.out0);
  return r;
}

static struct go_opsmith_fft_rfft2 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_fft_rfft2(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3) {
  struct go_opsmith_fft_rfft2 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_fft_rfft2(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len, a3, &r.out0);
  return r;
}

static struct go_opsmith_fft_irfft2 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_fft_irfft2(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3) {
  struct go_opsmith_fft_irfft2 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_fft_irfft2(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len, a3, &r.out0);
  return r;
}

static struct go_opsmith_fft_hfft2 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_fft_hfft2(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3) {
  struct go_opsmith_fft_hfft2 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_fft_hfft2(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len, a3, &r.out0);
  return r;
}

static struct go_opsmith_fft_ihfft2 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_fft_ihfft2(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3) {
  struct go_opsmith_fft_ihfft2 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_fft_ihfft2(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len, a3, &r.out0);
  return r;
}

static struct go_opsmith_fft_fftn {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_fft_fftn(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3) {
  struct go_opsmith_fft_fftn r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_fft_fftn(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len, a3, &r.out0);
  return r;
}

static struct go_opsmith_fft_ifftn {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_fft_ifftn(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3) {
  struct go_opsmith_fft_ifftn r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_fft_ifftn(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len, a3, &r.out0);
  return r;
}

static struct go_opsmith_fft_rfftn {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_fft_rfftn(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3) {
  struct go_opsmith_fft_rfftn r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_fft_rfftn(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len, a3, &r.out0);
  return r;
}

static struct go_opsmith_fft_irfftn {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_fft_irfftn(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3) {
  struct go_opsmith_fft_irfftn r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_fft_irfftn(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len, a3, &r.out0);
  return r;
}

static struct go_opsmith_fft_hfftn {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_fft_hfftn(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3) {
  struct go_opsmith_fft_hfftn r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_fft_hfftn(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len, a3, &r.out0);
  return r;
}

static struct go_opsmith_fft_ihfftn {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_fft_ihfftn(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3) {
  struct go_opsmith_fft_ihfftn r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_fft_ihfftn(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len, a3, &r.out0);
  return r;
}

static struct go_opsmith_fft_fftfreq {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_fft_fftfreq(
    int64_t a0, double a1, int32_t a2, int32_t a3, int32_t a4, int32_t a4_index, bool a5,
    bool a5_given) {
  struct go_opsmith_fft_fftfreq r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_fft_fftfreq(
      a0, a1, a2 ? (opsmith_dtype[]){a2 - 1} : NULL, a3 ? (opsmith_layout[]){a3 - 1} : NULL,
      a4 ? (opsmith_device[]){(opsmith_device){a4 - 1, a4_index}} : NULL,
      a5_given ? (bool[]){a5} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_fft_rfftfreq {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_fft_rfftfreq(
    int64_t a0, double a1, int32_t a2, int32_t a3, int32_t a4, int32_t a4_index, bool a5,
    bool a5_given) {
  struct go_opsmith_fft_rfftfreq r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_fft_rfftfreq(
      a0, a1, a2 ? (opsmith_dtype[]){a2 - 1} : NULL, a3 ? (opsmith_layout[]){a3 - 1} : NULL,
      a4 ? (opsmith_device[]){(opsmith_device){a4 - 1, a4_index}} : NULL,
      a5_given ? (bool[]){a5} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_fft_fftshift {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_fft_fftshift(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_fft_fftshift r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_fft_fftshift((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_fft_ifftshift {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_fft_ifftshift(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_fft_ifftshift r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_fft_ifftshift((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_stft {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_stft(
    uintptr_t a0, int64_t a1, int64_t a2, bool a2_given, int64_t a3, bool a3_given, uintptr_t a4,
    bool a5, const char* a6, bool a7, bool a8, bool a8_given, bool a9, bool a9_given, bool a10,
    bool a10_given) {
  struct go_opsmith_stft r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_stft(
      (opsmith_tensor*)a0, a1, a2_given ? (int64_t[]){a2} : NULL,
      a3_given ? (int64_t[]){a3} : NULL, (opsmith_tensor*)a4, a5, a6, a7,
      a8_given ? (bool[]){a8} : NULL, a9_given ? (bool[]){a9} : NULL,
      a10_given ? (bool[]){a10} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_istft {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_istft(
    uintptr_t a0, int64_t a1, int64_t a2, bool a2_given, int64_t a3, bool a3_given, uintptr_t a4,
    bool a5, bool a6, bool a7, bool a7_given, int64_t a8, bool a8_given, bool a9) {
  struct go_opsmith_istft r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_istft(
      (opsmith_tensor*)a0, a1, a2_given ? (int64_t[]){a2} : NULL,
      a3_given ? (int64_t[]){a3} : NULL, (opsmith_tensor*)a4, a5, a6,
      a7_given ? (bool[]){a7} : NULL, a8_given ? (int64_t[]){a8} : NULL, a9, &r.out0);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// FftFftOptions has the optional arguments of FftFft. A zero field is its default.
type FftFftOptions struct {
	// By default, None.
	N *int
	// By default, -1.
	Dim *int
	// By default, None.
	Norm *string
}

// FftFft is opsmith_fft_fft. The Fourier transform along one dimension.
func (self *Tensor) FftFft(options ...FftFftOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o FftFftOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1, a1Given := cabi.Given(o.N)
	a3 := c.OptionalText(o.Norm, "norm")
	if c.IsReady() {
		r := C.go_opsmith_fft_fft(C.uintptr_t(a0), C.int64_t(a1), C.bool(a1Given), C.int64_t(*cabi.OrPointer[int](o.Dim, -1)), (*C.char)(a3))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FftIfftOptions has the optional arguments of FftIfft. A zero field is its default.
type FftIfftOptions struct {
	// By default, None.
	N *int
	// By default, -1.
	Dim *int
	// By default, None.
	Norm *string
}

// FftIfft is opsmith_fft_ifft. The inverse of `fft`.
func (self *Tensor) FftIfft(options ...FftIfftOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o FftIfftOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1, a1Given := cabi.Given(o.N)
	a3 := c.OptionalText(o.Norm, "norm")
	if c.IsReady() {
		r := C.go_opsmith_fft_ifft(C.uintptr_t(a0), C.int64_t(a1), C.bool(a1Given), C.int64_t(*cabi.OrPointer[int](o.Dim, -1)), (*C.char)(a3))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FftRfftOptions has the optional arguments of FftRfft. A zero field is its default.
type FftRfftOptions struct {
	// By default, None.
	N *int
	// By default, -1.
	Dim *int
	// By default, None.
	Norm *string
}

// FftRfft is opsmith_fft_rfft. The non-negative frequencies of a real signal's transform.
func (self *Tensor) FftRfft(options ...FftRfftOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o FftRfftOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1, a1Given := cabi.Given(o.N)
	a3 := c.OptionalText(o.Norm, "norm")
	if c.IsReady() {
		r := C.go_opsmith_fft_rfft(C.uintptr_t(a0), C.int64_t(a1), C.bool(a1Given), C.int64_t(*cabi.OrPointer[int](o.Dim, -1)), (*C.char)(a3))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FftIrfftOptions has the optional arguments of FftIrfft. A zero field is its default.
type FftIrfftOptions struct {
	// By default, None.
	N *int
	// By default, -1.
	Dim *int
	// By default, None.
	Norm *string
}

// FftIrfft is opsmith_fft_irfft. The inverse of `rfft`.
func (self *Tensor) FftIrfft(options ...FftIrfftOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o FftIrfftOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1, a1Given := cabi.Given(o.N)
	a3 := c.OptionalText(o.Norm, "norm")
	if c.IsReady() {
		r := C.go_opsmith_fft_irfft(C.uintptr_t(a0), C.int64_t(a1), C.bool(a1Given), C.int64_t(*cabi.OrPointer[int](o.Dim, -1)), (*C.char)(a3))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FftHfftOptions has the optional arguments of FftHfft. A zero field is its default.
type FftHfftOptions struct {
	// By default, None.
	N *int
	// By default, -1.
	Dim *int
	// By default, None.
	Norm *string
}

// FftHfft is opsmith_fft_hfft. The real transform of a signal with Hermitian symmetry, given its
// first half.
func (self *Tensor) FftHfft(options ...FftHfftOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o FftHfftOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1, a1Given := cabi.Given(o.N)
	a3 := c.OptionalText(o.Norm, "norm")
	if c.IsReady() {
		r := C.go_opsmith_fft_hfft(C.uintptr_t(a0), C.int64_t(a1), C.bool(a1Given), C.int64_t(*cabi.OrPointer[int](o.Dim, -1)), (*C.char)(a3))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FftIhfftOptions has the optional arguments of FftIhfft. A zero field is its default.
type FftIhfftOptions struct {
	// By default, None.
	N *int
	// By default, -1.
	Dim *int
	// By default, None.
	Norm *string
}

// FftIhfft is opsmith_fft_ihfft. The inverse of `hfft`.
func (self *Tensor) FftIhfft(options ...FftIhfftOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o FftIhfftOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1, a1Given := cabi.Given(o.N)
	a3 := c.OptionalText(o.Norm, "norm")
	if c.IsReady() {
		r := C.go_opsmith_fft_ihfft(C.uintptr_t(a0), C.int64_t(a1), C.bool(a1Given), C.int64_t(*cabi.OrPointer[int](o.Dim, -1)), (*C.char)(a3))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FftFft2Options has the optional arguments of FftFft2. A zero field is its default.
type FftFft2Options struct {
	// By default, None.
	S []int
	// By default, [-2,-1].
	Dim []int
	// By default, None.
	Norm *string
}

// FftFft2 is opsmith_fft_fft2. The Fourier transform along two dimensions.
func (self *Tensor) FftFft2(options ...FftFft2Options) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o FftFft2Options
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(o.S)
	a2 := cabi.Numbers(cabi.OrList(o.Dim, []int{-2, -1}))
	a3 := c.OptionalText(o.Norm, "norm")
	if c.IsReady() {
		r := C.go_opsmith_fft_fft2(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FftIfft2Options has the optional arguments of FftIfft2. A zero field is its default.
type FftIfft2Options struct {
	// By default, None.
	S []int
	// By default, [-2,-1].
	Dim []int
	// By default, None.
	Norm *string
}

// FftIfft2 is opsmith_fft_ifft2. The inverse of `fft2`.
func (self *Tensor) FftIfft2(options ...FftIfft2Options) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o FftIfft2Options
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(o.S)
	a2 := cabi.Numbers(cabi.OrList(o.Dim, []int{-2, -1}))
	a3 := c.OptionalText(o.Norm, "norm")
	if c.IsReady() {
		r := C.go_opsmith_fft_ifft2(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FftRfft2Options has the optional arguments of FftRfft2. A zero field is its default.
type FftRfft2Options struct {
	// By default, None.
	S []int
	// By default, [-2,-1].
	Dim []int
	// By default, None.
	Norm *string
}

// FftRfft2 is opsmith_fft_rfft2. The two-dimensional transform of a real signal, halved along the
// last dimension.
func (self *Tensor) FftRfft2(options ...FftRfft2Options) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o FftRfft2Options
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(o.S)
	a2 := cabi.Numbers(cabi.OrList(o.Dim, []int{-2, -1}))
	a3 := c.OptionalText(o.Norm, "norm")
	if c.IsReady() {
		r := C.go_opsmith_fft_rfft2(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FftIrfft2Options has the optional arguments of FftIrfft2. A zero field is its default.
type FftIrfft2Options struct {
	// By default, None.
	S []int
	// By default, [-2,-1].
	Dim []int
	// By default, None.
	Norm *string
}

// FftIrfft2 is opsmith_fft_irfft2. The inverse of `rfft2`.
func (self *Tensor) FftIrfft2(options ...FftIrfft2Options) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o FftIrfft2Options
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(o.S)
	a2 := cabi.Numbers(cabi.OrList(o.Dim, []int{-2, -1}))
	a3 := c.OptionalText(o.Norm, "norm")
	if c.IsReady() {
		r := C.go_opsmith_fft_irfft2(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FftHfft2Options has the optional arguments of FftHfft2. A zero field is its default.
type FftHfft2Options struct {
	// By default, None.
	S []int
	// By default, [-2,-1].
	Dim []int
	// By default, None.
	Norm *string
}

// FftHfft2 is opsmith_fft_hfft2. The real two-dimensional transform of a signal with Hermitian
// symmetry.
func (self *Tensor) FftHfft2(options ...FftHfft2Options) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o FftHfft2Options
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(o.S)
	a2 := cabi.Numbers(cabi.OrList(o.Dim, []int{-2, -1}))
	a3 := c.OptionalText(o.Norm, "norm")
	if c.IsReady() {
		r := C.go_opsmith_fft_hfft2(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FftIhfft2Options has the optional arguments of FftIhfft2. A zero field is its default.
type FftIhfft2Options struct {
	// By default, None.
	S []int
	// By default, [-2,-1].
	Dim []int
	// By default, None.
	Norm *string
}

// FftIhfft2 is opsmith_fft_ihfft2. The inverse of `hfft2`.
func (self *Tensor) FftIhfft2(options ...FftIhfft2Options) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o FftIhfft2Options
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(o.S)
	a2 := cabi.Numbers(cabi.OrList(o.Dim, []int{-2, -1}))
	a3 := c.OptionalText(o.Norm, "norm")
	if c.IsReady() {
		r := C.go_opsmith_fft_ihfft2(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FftFftnOptions has the optional arguments of FftFftn. A zero field is its default.
type FftFftnOptions struct {
	// By default, None.
	S []int
	// By default, None.
	Dim []int
	// By default, None.
	Norm *string
}

// FftFftn is opsmith_fft_fftn. The Fourier transform along any number of dimensions.
func (self *Tensor) FftFftn(options ...FftFftnOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o FftFftnOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(o.S)
	a2 := cabi.Numbers(o.Dim)
	a3 := c.OptionalText(o.Norm, "norm")
	if c.IsReady() {
		r := C.go_opsmith_fft_fftn(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FftIfftnOptions has the optional arguments of FftIfftn. A zero field is its default.
type FftIfftnOptions struct {
	// By default, None.
	S []int
	// By default, None.
	Dim []int
	// By default, None.
	Norm *string
}

// FftIfftn is opsmith_fft_ifftn. The inverse of `fftn`.
func (self *Tensor) FftIfftn(options ...FftIfftnOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o FftIfftnOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(o.S)
	a2 := cabi.Numbers(o.Dim)
	a3 := c.OptionalText(o.Norm, "norm")
	if c.IsReady() {
		r := C.go_opsmith_fft_ifftn(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FftRfftnOptions has the optional arguments of FftRfftn. A zero field is its default.
type FftRfftnOptions struct {
	// By default, None.
	S []int
	// By default, None.
	Dim []int
	// By default, None.
	Norm *string
}

// FftRfftn is opsmith_fft_rfftn. The n-dimensional transform of a real signal, halved along the
// last dimension.
func (self *Tensor) FftRfftn(options ...FftRfftnOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o FftRfftnOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(o.S)
	a2 := cabi.Numbers(o.Dim)
	a3 := c.OptionalText(o.Norm, "norm")
	if c.IsReady() {
		r := C.go_opsmith_fft_rfftn(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FftIrfftnOptions has the optional arguments of FftIrfftn. A zero field is its default.
type FftIrfftnOptions struct {
	// By default, None.
	S []int
	// By default, None.
	Dim []int
	// By default, None.
	Norm *string
}

// FftIrfftn is opsmith_fft_irfftn. The inverse of `rfftn`.
func (self *Tensor) FftIrfftn(options ...FftIrfftnOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o FftIrfftnOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(o.S)
	a2 := cabi.Numbers(o.Dim)
	a3 := c.OptionalText(o.Norm, "norm")
	if c.IsReady() {
		r := C.go_opsmith_fft_irfftn(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FftHfftnOptions has the optional arguments of FftHfftn. A zero field is its default.
type FftHfftnOptions struct {
	// By default, None.
	S []int
	// By default, None.
	Dim []int
	// By default, None.
	Norm *string
}

// FftHfftn is opsmith_fft_hfftn. The real n-dimensional transform of a signal with Hermitian
// symmetry.
func (self *Tensor) FftHfftn(options ...FftHfftnOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o FftHfftnOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(o.S)
	a2 := cabi.Numbers(o.Dim)
	a3 := c.OptionalText(o.Norm, "norm")
	if c.IsReady() {
		r := C.go_opsmith_fft_hfftn(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FftIhfftnOptions has the optional arguments of FftIhfftn. A zero field is its default.
type FftIhfftnOptions struct {
	// By default, None.
	S []int
	// By default, None.
	Dim []int
	// By default, None.
	Norm *string
}

// FftIhfftn is opsmith_fft_ihfftn. The inverse of `hfftn`.
func (self *Tensor) FftIhfftn(options ...FftIhfftnOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o FftIhfftnOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(o.S)
	a2 := cabi.Numbers(o.Dim)
	a3 := c.OptionalText(o.Norm, "norm")
	if c.IsReady() {
		r := C.go_opsmith_fft_ihfftn(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FftFftfreqOptions has the optional arguments of FftFftfreq. A zero field is its default.
type FftFftfreqOptions struct {
	// By default, 1.0.
	D *float64
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// FftFftfreq is opsmith_fft_fftfreq. The frequency of each term of `fft`, for `n` samples that are
// `d` apart.
func FftFftfreq(n int, options ...FftFftfreqOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o FftFftfreqOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a5, a5Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_fft_fftfreq(C.int64_t(n), C.double(*cabi.OrPointer[float64](o.D, 1.0)), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a5), C.bool(a5Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FftRfftfreqOptions has the optional arguments of FftRfftfreq. A zero field is its default.
type FftRfftfreqOptions struct {
	// By default, 1.0.
	D *float64
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// FftRfftfreq is opsmith_fft_rfftfreq. The frequency of each term of `rfft`, for `n` samples that
// are `d` apart.
func FftRfftfreq(n int, options ...FftRfftfreqOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o FftRfftfreqOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a5, a5Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_fft_rfftfreq(C.int64_t(n), C.double(*cabi.OrPointer[float64](o.D, 1.0)), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a5), C.bool(a5Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FftFftshiftOptions has the optional arguments of FftFftshift. A zero field is its default.
type FftFftshiftOptions struct {
	// By default, None.
	Dim []int
}

// FftFftshift is opsmith_fft_fftshift. Moves the zero frequency to the centre.
func (self *Tensor) FftFftshift(options ...FftFftshiftOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o FftFftshiftOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(o.Dim)
	if c.IsReady() {
		r := C.go_opsmith_fft_fftshift(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FftIfftshiftOptions has the optional arguments of FftIfftshift. A zero field is its default.
type FftIfftshiftOptions struct {
	// By default, None.
	Dim []int
}

// FftIfftshift is opsmith_fft_ifftshift. The inverse of `fftshift`.
func (self *Tensor) FftIfftshift(options ...FftIfftshiftOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o FftIfftshiftOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(o.Dim)
	if c.IsReady() {
		r := C.go_opsmith_fft_ifftshift(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// StftOptions has the optional arguments of Stft. A zero field is its default.
type StftOptions struct {
	// By default, None.
	HopLength *int
	// By default, None.
	WinLength *int
	// By default, None.
	Window *Tensor
	// By default, True.
	Center *bool
	// By default, "reflect".
	PadMode string
	// By default, False.
	Normalized bool
	// By default, None.
	Onesided *bool
	// By default, None.
	ReturnComplex *bool
	// By default, None.
	AlignToWindow *bool
}

// Stft is opsmith_stft. The transforms of overlapping windows of a signal.
func (self *Tensor) Stft(nFft int, options ...StftOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o StftOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2, a2Given := cabi.Given(o.HopLength)
	a3, a3Given := cabi.Given(o.WinLength)
	a4 := c.Handle((*cabi.Handle)(o.Window), "window")
	a6 := c.Text(cabi.Or(o.PadMode, "reflect"), "pad_mode")
	a8, a8Given := cabi.Given(o.Onesided)
	a9, a9Given := cabi.Given(o.ReturnComplex)
	a10, a10Given := cabi.Given(o.AlignToWindow)
	if c.IsReady() {
		r := C.go_opsmith_stft(C.uintptr_t(a0), C.int64_t(nFft), C.int64_t(a2), C.bool(a2Given), C.int64_t(a3), C.bool(a3Given), C.uintptr_t(a4), C.bool(*cabi.OrPointer[bool](o.Center, true)), (*C.char)(a6), C.bool(o.Normalized), C.bool(a8), C.bool(a8Given), C.bool(a9), C.bool(a9Given), C.bool(a10), C.bool(a10Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// IstftOptions has the optional arguments of Istft. A zero field is its default.
type IstftOptions struct {
	// By default, None.
	HopLength *int
	// By default, None.
	WinLength *int
	// By default, None.
	Window *Tensor
	// By default, True.
	Center *bool
	// By default, False.
	Normalized bool
	// By default, None.
	Onesided *bool
	// By default, None.
	Length *int
	// By default, False.
	ReturnComplex bool
}

// Istft is opsmith_istft. The signal whose `stft` is the input.
func (self *Tensor) Istft(nFft int, options ...IstftOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o IstftOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2, a2Given := cabi.Given(o.HopLength)
	a3, a3Given := cabi.Given(o.WinLength)
	a4 := c.Handle((*cabi.Handle)(o.Window), "window")
	a7, a7Given := cabi.Given(o.Onesided)
	a8, a8Given := cabi.Given(o.Length)
	if c.IsReady() {
		r := C.go_opsmith_istft(C.uintptr_t(a0), C.int64_t(nFft), C.int64_t(a2), C.bool(a2Given), C.int64_t(a3), C.bool(a3Given), C.uintptr_t(a4), C.bool(*cabi.OrPointer[bool](o.Center, true)), C.bool(o.Normalized), C.bool(a7), C.bool(a7Given), C.int64_t(a8), C.bool(a8Given), C.bool(o.ReturnComplex))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}
