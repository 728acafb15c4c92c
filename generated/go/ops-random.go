// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/random.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_rand {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_rand(
    const char* a0, int64_t a0_len, uintptr_t a1, int32_t a2, int32_t a3, int32_t a4,
    int32_t a4_index, bool a5, bool a5_given) {
  struct go_opsmith_rand r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_rand(
      (const int64_t*)a0, a0_len, (opsmith_generator*)a1, a2 ? (opsmith_dtype[]){a2 - 1} : NULL,
      a3 ? (opsmith_layout[]){a3 - 1} : NULL,
      a4 ? (opsmith_device[]){(opsmith_device){a4 - 1, a4_index}} : NULL,
      a5_given ? (bool[]){a5} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_randn {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_randn(
    const char* a0, int64_t a0_len, uintptr_t a1, int32_t a2, int32_t a3, int32_t a4,
    int32_t a4_index, bool a5, bool a5_given) {
  struct go_opsmith_randn r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_randn(
      (const int64_t*)a0, a0_len, (opsmith_generator*)a1, a2 ? (opsmith_dtype[]){a2 - 1} : NULL,
      a3 ? (opsmith_layout[]){a3 - 1} : NULL,
      a4 ? (opsmith_device[]){(opsmith_device){a4 - 1, a4_index}} : NULL,
      a5_given ? (bool[]){a5} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_randint {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_randint(
    int64_t a0, const char* a1, int64_t a1_len, uintptr_t a2, int32_t a3, int32_t a4, int32_t a5,
    int32_t a5_index, bool a6, bool a6_given) {
  struct go_opsmith_randint r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_randint(
      a0, (const int64_t*)a1, a1_len, (opsmith_generator*)a2,
      a3 ? (opsmith_dtype[]){a3 - 1} : NULL, a4 ? (opsmith_layout[]){a4 - 1} : NULL,
      a5 ? (opsmith_device[]){(opsmith_device){a5 - 1, a5_index}} : NULL,
      a6_given ? (bool[]){a6} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_randint_low {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_randint_low(
    int64_t a0, int64_t a1, const char* a2, int64_t a2_len, uintptr_t a3, int32_t a4, int32_t a5,
    int32_t a6, int32_t a6_index, bool a7, bool a7_given) {
  struct go_opsmith_randint_low r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_randint_low(
      a0, a1, (const int64_t*)a2, a2_len, (opsmith_generator*)a3,
      a4 ? (opsmith_dtype[]){a4 - 1} : NULL, a5 ? (opsmith_layout[]){a5 - 1} : NULL,
      a6 ? (opsmith_device[]){(opsmith_device){a6 - 1, a6_index}} : NULL,
      a7_given ? (bool[]){a7} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_randperm {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_randperm(
    int64_t a0, uintptr_t a1, int32_t a2, int32_t a3, int32_t a4, int32_t a4_index, bool a5,
    bool a5_given) {
  struct go_opsmith_randperm r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_randperm(
      a0, (opsmith_generator*)a1, a2 ? (opsmith_dtype[]){a2 - 1} : NULL,
      a3 ? (opsmith_layout[]){a3 - 1} : NULL,
      a4 ? (opsmith_device[]){(opsmith_device){a4 - 1, a4_index}} : NULL,
      a5_given ? (bool[]){a5} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_rand_like {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_rand_like(
    uintptr_t a0, uintptr_t a1, int32_t a2, int32_t a3, int32_t a4, int32_t a4_index, bool a5,
    bool a5_given, int32_t a6) {
  struct go_opsmith_rand_like r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_rand_like(
      (opsmith_tensor*)a0, (opsmith_generator*)a1, a2 ? (opsmith_dtype[]){a2 - 1} : NULL,
      a3 ? (opsmith_layout[]){a3 - 1} : NULL,
      a4 ? (opsmith_device[]){(opsmith_device){a4 - 1, a4_index}} : NULL,
      a5_given ? (bool[]){a5} : NULL, a6 ? (opsmith_memory_format[]){a6 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_randn_like {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_randn_like(
    uintptr_t a0, uintptr_t a1, int32_t a2, int32_t a3, int32_t a4, int32_t a4_index, bool a5,
    bool a5_given, int32_t a6) {
  struct go_opsmith_randn_like r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_randn_like(
      (opsmith_tensor*)a0, (opsmith_generator*)a1, a2 ? (opsmith_dtype[]){a2 - 1} : NULL,
      a3 ? (opsmith_layout[]){a3 - 1} : NULL,
      a4 ? (opsmith_device[]){(opsmith_device){a4 - 1, a4_index}} : NULL,
      a5_given ? (bool[]){a5} : NULL, a6 ? (opsmith_memory_format[]){a6 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_randint_like {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_randint_like(
    uintptr_t a0, int64_t a1, uintptr_t a2, int32_t a3, int32_t a4, int32_t a5, int32_t a5_index,
    bool a6, bool a6_given, int32_t a7) {
  struct go_opsmith_randint_like r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_randint_like(
      (opsmith_tensor*)a0, a1, (opsmith_generator*)a2, a3 ? (opsmith_dtype[]){a3 - 1} : NULL,
      a4 ? (opsmith_layout[]){a4 - 1} : NULL,
      a5 ? (opsmith_device[]){(opsmith_device){a5 - 1, a5_index}} : NULL,
      a6_given ? (bool[]){a6} : NULL, a7 ? (opsmith_memory_format[]){a7 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_randint_like_low {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_randint_like_low(
    uintptr_t a0, int64_t a1, int64_t a2, uintptr_t a3, int32_t a4, int32_t a5, int32_t a6,
    int32_t a6_index, bool a7, bool a7_given, int32_t a8) {
  struct go_opsmith_randint_like_low r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_randint_like_low(
      (opsmith_tensor*)a0, a1, a2, (opsmith_generator*)a3, a4 ? (opsmith_dtype[]){a4 - 1} : NULL,
      a5 ? (opsmith_layout[]){a5 - 1} : NULL,
      a6 ? (opsmith_device[]){(opsmith_device){a6 - 1, a6_index}} : NULL,
      a7_given ? (bool[]){a7} : NULL, a8 ? (opsmith_memory_format[]){a8 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_normal {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_normal(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_normal r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_normal(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_generator*)a2, &r.out0);
  return r;
}

static struct go_opsmith_normal_tensor_float {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_normal_tensor_float(uintptr_t a0, double a1, uintptr_t a2) {
  struct go_opsmith_normal_tensor_float r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_normal_tensor_float((opsmith_tensor*)a0, a1, (opsmith_generator*)a2, &r.out0);
  return r;
}

static struct go_opsmith_normal_float_tensor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_normal_float_tensor(double a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_normal_float_tensor r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_normal_float_tensor(a0, (opsmith_tensor*)a1, (opsmith_generator*)a2, &r.out0);
  return r;
}

static struct go_opsmith_normal_float_float {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_normal_float_float(
    double a0, double a1, const char* a2, int64_t a2_len, uintptr_t a3, int32_t a4, int32_t a5,
    int32_t a6, int32_t a6_index, bool a7, bool a7_given) {
  struct go_opsmith_normal_float_float r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_normal_float_float(
      a0, a1, (const int64_t*)a2, a2_len, (opsmith_generator*)a3,
      a4 ? (opsmith_dtype[]){a4 - 1} : NULL, a5 ? (opsmith_layout[]){a5 - 1} : NULL,
      a6 ? (opsmith_device[]){(opsmith_device){a6 - 1, a6_index}} : NULL,
      a7_given ? (bool[]){a7} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_bernoulli {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_bernoulli(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_bernoulli r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_bernoulli((opsmith_tensor*)a0, (opsmith_generator*)a1, &r.out0);
  return r;
}

static struct go_opsmith_bernoulli_p {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_bernoulli_p(uintptr_t a0, double a1, uintptr_t a2) {
  struct go_opsmith_bernoulli_p r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_bernoulli_p((opsmith_tensor*)a0, a1, (opsmith_generator*)a2, &r.out0);
  return r;
}

static struct go_opsmith_bernoulli_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_bernoulli_(uintptr_t a0, double a1, uintptr_t a2) {
  struct go_opsmith_bernoulli_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_bernoulli_((opsmith_tensor*)a0, a1, (opsmith_generator*)a2);
  return r;
}

static struct go_opsmith_bernoulli_tensor_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_bernoulli_tensor_(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_bernoulli_tensor_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_bernoulli_tensor_(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_generator*)a2);
  return r;
}

static struct go_opsmith_multinomial {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_multinomial(uintptr_t a0, int64_t a1, bool a2, uintptr_t a3) {
  struct go_opsmith_multinomial r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_multinomial((opsmith_tensor*)a0, a1, a2, (opsmith_generator*)a3, &r.out0);
  return r;
}

static struct go_opsmith_poisson {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_poisson(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_poisson r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_poisson((opsmith_tensor*)a0, (opsmith_generator*)a1, &r.out0);
  return r;
}

static struct go_opsmith_binomial {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_binomial(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_binomial r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_binomial(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_generator*)a2, &r.out0);
  return r;
}

static struct go_opsmith_normal_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_normal_(uintptr_t a0, double a1, double a2, uintptr_t a3) {
  struct go_opsmith_normal_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_normal_((opsmith_tensor*)a0, a1, a2, (opsmith_generator*)a3);
  return r;
}

static struct go_opsmith_uniform_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_uniform_(uintptr_t a0, double a1, double a2, uintptr_t a3) {
  struct go_opsmith_uniform_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_uniform_((opsmith_tensor*)a0, a1, a2, (opsmith_generator*)a3);
  return r;
}

static struct go_opsmith_random_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_random_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_random_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_random_((opsmith_tensor*)a0, (opsmith_generator*)a1);
  return r;
}

static struct go_opsmith_random_to_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_random_to_(uintptr_t a0, int64_t a1, uintptr_t a2) {
  struct go_opsmith_random_to_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_random_to_((opsmith_tensor*)a0, a1, (opsmith_generator*)a2);
  return r;
}

static struct go_opsmith_random_range_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_random_range_(uintptr_t a0, int64_t a1, int64_t a2, bool a2_given, uintptr_t a3) {
  struct go_opsmith_random_range_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_random_range_(
      (opsmith_tensor*)a0, a1, a2_given ? (int64_t[]){a2} : NULL, (opsmith_generator*)a3);
  return r;
}

static struct go_opsmith_exponential_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_exponential_(uintptr_t a0, double a1, uintptr_t a2) {
  struct go_opsmith_exponential_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_exponential_((opsmith_tensor*)a0, a1, (opsmith_generator*)a2);
  return r;
}

static struct go_opsmith_geometric_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_geometric_(uintptr_t a0, double a1, uintptr_t a2) {
  struct go_opsmith_geometric_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_geometric_((opsmith_tensor*)a0, a1, (opsmith_generator*)a2);
  return r;
}

static struct go_opsmith_cauchy_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_cauchy_(uintptr_t a0, double a1, double a2, uintptr_t a3) {
  struct go_opsmith_cauchy_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_cauchy_((opsmith_tensor*)a0, a1, a2, (opsmith_generator*)a3);
  return r;
}

static struct go_opsmith_log_normal_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_log_normal_(uintptr_t a0, double a1, double a2, uintptr_t a3) {
  struct go_opsmith_log_normal_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_log_normal_((opsmith_tensor*)a0, a1, a2, (opsmith_generator*)a3);
  return r;
}

static struct go_opsmith_standard_gamma {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_standard_gamma(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_standard_gamma r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_standard_gamma((opsmith_tensor*)a0, (opsmith_generator*)a1, &r.out0);
  return r;
}

static struct go_opsmith_sample_dirichlet {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_sample_dirichlet(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_sample_dirichlet r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_sample_dirichlet((opsmith_tensor*)a0, (opsmith_generator*)a1, &r.out0);
  return r;
}

static struct go_opsmith_dirichlet_grad {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_dirichlet_grad(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_dirichlet_grad r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_dirichlet_grad(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, &r.out0);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// RandOptions has the optional arguments of Rand. A zero field is its default.
type RandOptions struct {
	// By default, None.
	Generator *Generator
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// Rand is opsmith_rand. Uniform numbers in [0, 1).
func Rand(size []int, options ...RandOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o RandOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Numbers(size)
	a1 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	a5, a5Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_rand((*C.char)(a0.Data), C.int64_t(a0.Length), C.uintptr_t(a1), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a5), C.bool(a5Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// RandnOptions has the optional arguments of Randn. A zero field is its default.
type RandnOptions struct {
	// By default, None.
	Generator *Generator
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// Randn is opsmith_randn. Standard normal numbers.
func Randn(size []int, options ...RandnOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o RandnOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Numbers(size)
	a1 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	a5, a5Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_randn((*C.char)(a0.Data), C.int64_t(a0.Length), C.uintptr_t(a1), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a5), C.bool(a5Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// RandintOptions has the optional arguments of Randint. A zero field is its default.
type RandintOptions struct {
	// By default, None.
	Generator *Generator
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// Randint is opsmith_randint. Uniform integers from `low`, or zero, up to but not including `high`.
func Randint(high int, size []int, options ...RandintOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o RandintOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a1 := cabi.Numbers(size)
	a2 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	a6, a6Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_randint(C.int64_t(high), (*C.char)(a1.Data), C.int64_t(a1.Length), C.uintptr_t(a2), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a6), C.bool(a6Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// RandintLowOptions has the optional arguments of RandintLow. A zero field is its default.
type RandintLowOptions struct {
	// By default, None.
	Generator *Generator
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// RandintLow is opsmith_randint_low. Uniform integers from `low`, or zero, up to but not including
// `high`.
func RandintLow(low int, high int, size []int, options ...RandintLowOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o RandintLowOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a2 := cabi.Numbers(size)
	a3 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	a7, a7Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_randint_low(C.int64_t(low), C.int64_t(high), (*C.char)(a2.Data), C.int64_t(a2.Length), C.uintptr_t(a3), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a7), C.bool(a7Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// RandpermOptions has the optional arguments of Randperm. A zero field is its default.
type RandpermOptions struct {
	// By default, None.
	Generator *Generator
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// Randperm is opsmith_randperm. The integers below `n` in random order.
func Randperm(n int, options ...RandpermOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o RandpermOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a1 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	a5, a5Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_randperm(C.int64_t(n), C.uintptr_t(a1), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a5), C.bool(a5Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// RandLikeOptions has the optional arguments of RandLike. A zero field is its default.
type RandLikeOptions struct {
	// By default, None.
	Generator *Generator
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
	// By default, None.
	MemoryFormat MemoryFormat
}

// RandLike is opsmith_rand_like. Uniform numbers in [0, 1), in the input's shape.
func (self *Tensor) RandLike(options ...RandLikeOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o RandLikeOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	a5, a5Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_rand_like(C.uintptr_t(a0), C.uintptr_t(a1), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a5), C.bool(a5Given), C.int32_t(o.MemoryFormat))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// RandnLikeOptions has the optional arguments of RandnLike. A zero field is its default.
type RandnLikeOptions struct {
	// By default, None.
	Generator *Generator
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
	// By default, None.
	MemoryFormat MemoryFormat
}

// RandnLike is opsmith_randn_like. Standard normal numbers in the input's shape.
func (self *Tensor) RandnLike(options ...RandnLikeOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o RandnLikeOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	a5, a5Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_randn_like(C.uintptr_t(a0), C.uintptr_t(a1), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a5), C.bool(a5Given), C.int32_t(o.MemoryFormat))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// RandintLikeOptions has the optional arguments of RandintLike. A zero field is its default.
type RandintLikeOptions struct {
	// By default, None.
	Generator *Generator
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
	// By default, None.
	MemoryFormat MemoryFormat
}

// RandintLike is opsmith_randint_like. Uniform integers from `low`, or zero, up to but not
// including `high`, in the input's shape.
func (self *Tensor) RandintLike(high int, options ...RandintLikeOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o RandintLikeOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	a6, a6Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_randint_like(C.uintptr_t(a0), C.int64_t(high), C.uintptr_t(a2), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a6), C.bool(a6Given), C.int32_t(o.MemoryFormat))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// RandintLikeLowOptions has the optional arguments of RandintLikeLow. A zero field is its default.
type RandintLikeLowOptions struct {
	// By default, None.
	Generator *Generator
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
	// By default, None.
	MemoryFormat MemoryFormat
}

// RandintLikeLow is opsmith_randint_like_low. Uniform integers from `low`, or zero, up to but not
// including `high`, in the input's shape.
func (self *Tensor) RandintLikeLow(low int, high int, options ...RandintLikeLowOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o RandintLikeLowOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a3 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	a7, a7Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_randint_like_low(C.uintptr_t(a0), C.int64_t(low), C.int64_t(high), C.uintptr_t(a3), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a7), C.bool(a7Given), C.int32_t(o.MemoryFormat))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// NormalOptions has the optional arguments of Normal. A zero field is its default.
type NormalOptions struct {
	// By default, None.
	Generator *Generator
}

// Normal is opsmith_normal. Normal numbers with the given means and standard deviations.
func Normal(mean *Tensor, std *Tensor, options ...NormalOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o NormalOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(mean), "mean")
	a1 := c.Handle((*cabi.Handle)(std), "std")
	a2 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_normal(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// NormalTensorFloatOptions has the optional arguments of NormalTensorFloat. A zero field is its default.
type NormalTensorFloatOptions struct {
	// By default, 1.
	Std *float64
	// By default, None.
	Generator *Generator
}

// NormalTensorFloat is opsmith_normal_tensor_float. Normal numbers with the given means and
// standard deviations.
func NormalTensorFloat(mean *Tensor, options ...NormalTensorFloatOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o NormalTensorFloatOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(mean), "mean")
	a2 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_normal_tensor_float(C.uintptr_t(a0), C.double(*cabi.OrPointer[float64](o.Std, 1)), C.uintptr_t(a2))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// NormalFloatTensorOptions has the optional arguments of NormalFloatTensor. A zero field is its default.
type NormalFloatTensorOptions struct {
	// By default, None.
	Generator *Generator
}

// NormalFloatTensor is opsmith_normal_float_tensor. Normal numbers with the given means and
// standard deviations.
func NormalFloatTensor(mean float64, std *Tensor, options ...NormalFloatTensorOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o NormalFloatTensorOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a1 := c.Handle((*cabi.Handle)(std), "std")
	a2 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_normal_float_tensor(C.double(mean), C.uintptr_t(a1), C.uintptr_t(a2))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// NormalFloatFloatOptions has the optional arguments of NormalFloatFloat. A zero field is its default.
type NormalFloatFloatOptions struct {
	// By default, None.
	Generator *Generator
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// NormalFloatFloat is opsmith_normal_float_float. Normal numbers with the given means and standard
// deviations.
func NormalFloatFloat(mean float64, std float64, size []int, options ...NormalFloatFloatOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o NormalFloatFloatOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a2 := cabi.Numbers(size)
	a3 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	a7, a7Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_normal_float_float(C.double(mean), C.double(std), (*C.char)(a2.Data), C.int64_t(a2.Length), C.uintptr_t(a3), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a7), C.bool(a7Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// BernoulliOptions has the optional arguments of Bernoulli. A zero field is its default.
type BernoulliOptions struct {
	// By default, None.
	Generator *Generator
}

// Bernoulli is opsmith_bernoulli. Ones with the probabilities in the input, or with probability
// `p`, and zeros otherwise.
func (self *Tensor) Bernoulli(options ...BernoulliOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o BernoulliOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_bernoulli(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// BernoulliPOptions has the optional arguments of BernoulliP. A zero field is its default.
type BernoulliPOptions struct {
	// By default, None.
	Generator *Generator
}

// BernoulliP is opsmith_bernoulli_p. Ones with the probabilities in the input, or with probability
// `p`, and zeros otherwise.
func (self *Tensor) BernoulliP(p float64, options ...BernoulliPOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o BernoulliPOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_bernoulli_p(C.uintptr_t(a0), C.double(p), C.uintptr_t(a2))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// BernoulliInPlaceOptions has the optional arguments of Bernoulli_. A zero field is its default.
type BernoulliInPlaceOptions struct {
	// By default, 0.5.
	P *float64
	// By default, None.
	Generator *Generator
}

// Bernoulli_ is opsmith_bernoulli_. Fills the tensor with ones with probability `p`, and zeros
// otherwise.
func (self *Tensor) Bernoulli_(options ...BernoulliInPlaceOptions) error {
	var c cabi.Call
	var o BernoulliInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_bernoulli_(C.uintptr_t(a0), C.double(*cabi.OrPointer[float64](o.P, 0.5)), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// BernoulliTensorInPlaceOptions has the optional arguments of BernoulliTensor_. A zero field is its default.
type BernoulliTensorInPlaceOptions struct {
	// By default, None.
	Generator *Generator
}

// BernoulliTensor_ is opsmith_bernoulli_tensor_. Fills the tensor with ones with probability `p`,
// and zeros otherwise.
func (self *Tensor) BernoulliTensor_(p *Tensor, options ...BernoulliTensorInPlaceOptions) error {
	var c cabi.Call
	var o BernoulliTensorInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(p), "p")
	a2 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_bernoulli_tensor_(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// MultinomialOptions has the optional arguments of Multinomial. A zero field is its default.
type MultinomialOptions struct {
	// By default, False.
	Replacement bool
	// By default, None.
	Generator *Generator
}

// Multinomial is opsmith_multinomial. Draws `num_samples` indices from each row of weights.
func (self *Tensor) Multinomial(numSamples int, options ...MultinomialOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o MultinomialOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a3 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_multinomial(C.uintptr_t(a0), C.int64_t(numSamples), C.bool(o.Replacement), C.uintptr_t(a3))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// PoissonOptions has the optional arguments of Poisson. A zero field is its default.
type PoissonOptions struct {
	// By default, None.
	Generator *Generator
}

// Poisson is opsmith_poisson. Poisson counts with the rates in the input.
func (self *Tensor) Poisson(options ...PoissonOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o PoissonOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_poisson(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// BinomialOptions has the optional arguments of Binomial. A zero field is its default.
type BinomialOptions struct {
	// By default, None.
	Generator *Generator
}

// Binomial is opsmith_binomial. How many of `count` trials succeed, each with probability `prob`.
func Binomial(count *Tensor, prob *Tensor, options ...BinomialOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o BinomialOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(count), "count")
	a1 := c.Handle((*cabi.Handle)(prob), "prob")
	a2 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_binomial(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// NormalInPlaceOptions has the optional arguments of Normal_. A zero field is its default.
type NormalInPlaceOptions struct {
	// By default, 0.
	Mean float64
	// By default, 1.
	Std *float64
	// By default, None.
	Generator *Generator
}

// Normal_ is opsmith_normal_. Fills the tensor with normal numbers.
func (self *Tensor) Normal_(options ...NormalInPlaceOptions) error {
	var c cabi.Call
	var o NormalInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a3 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_normal_(C.uintptr_t(a0), C.double(o.Mean), C.double(*cabi.OrPointer[float64](o.Std, 1)), C.uintptr_t(a3))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// UniformInPlaceOptions has the optional arguments of Uniform_. A zero field is its default.
type UniformInPlaceOptions struct {
	// By default, 0.
	From_ float64
	// By default, 1.
	To *float64
	// By default, None.
	Generator *Generator
}

// Uniform_ is opsmith_uniform_. Fills the tensor with uniform numbers from `from_` up to `to`.
func (self *Tensor) Uniform_(options ...UniformInPlaceOptions) error {
	var c cabi.Call
	var o UniformInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a3 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_uniform_(C.uintptr_t(a0), C.double(o.From_), C.double(*cabi.OrPointer[float64](o.To, 1)), C.uintptr_t(a3))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// RandomInPlaceOptions has the optional arguments of Random_. A zero field is its default.
type RandomInPlaceOptions struct {
	// By default, None.
	Generator *Generator
}

// Random_ is opsmith_random_. Fills the tensor with uniform integers from `from_`, or zero, up to
// `to`, or the dtype's limit.
func (self *Tensor) Random_(options ...RandomInPlaceOptions) error {
	var c cabi.Call
	var o RandomInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_random_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// RandomToInPlaceOptions has the optional arguments of RandomTo_. A zero field is its default.
type RandomToInPlaceOptions struct {
	// By default, None.
	Generator *Generator
}

// RandomTo_ is opsmith_random_to_. Fills the tensor with uniform integers from `from_`, or zero, up
// to `to`, or the dtype's limit.
func (self *Tensor) RandomTo_(to int, options ...RandomToInPlaceOptions) error {
	var c cabi.Call
	var o RandomToInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_random_to_(C.uintptr_t(a0), C.int64_t(to), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// RandomRangeInPlaceOptions has the optional arguments of RandomRange_. A zero field is its default.
type RandomRangeInPlaceOptions struct {
	// By default, None.
	Generator *Generator
}

// RandomRange_ is opsmith_random_range_. Fills the tensor with uniform integers from `from_`, or
// zero, up to `to`, or the dtype's limit.
func (self *Tensor) RandomRange_(from_ int, to *int, options ...RandomRangeInPlaceOptions) error {
	var c cabi.Call
	var o RandomRangeInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2, a2Given := cabi.Given(to)
	a3 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_random_range_(C.uintptr_t(a0), C.int64_t(from_), C.int64_t(a2), C.bool(a2Given), C.uintptr_t(a3))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ExponentialInPlaceOptions has the optional arguments of Exponential_. A zero field is its default.
type ExponentialInPlaceOptions struct {
	// By default, 1.
	Lambd *float64
	// By default, None.
	Generator *Generator
}

// Exponential_ is opsmith_exponential_. Fills the tensor with exponential numbers of rate `lambd`.
func (self *Tensor) Exponential_(options ...ExponentialInPlaceOptions) error {
	var c cabi.Call
	var o ExponentialInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_exponential_(C.uintptr_t(a0), C.double(*cabi.OrPointer[float64](o.Lambd, 1)), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// GeometricInPlaceOptions has the optional arguments of Geometric_. A zero field is its default.
type GeometricInPlaceOptions struct {
	// By default, None.
	Generator *Generator
}

// Geometric_ is opsmith_geometric_. Fills the tensor with the number of trials to a first success
// of probability `p`.
func (self *Tensor) Geometric_(p float64, options ...GeometricInPlaceOptions) error {
	var c cabi.Call
	var o GeometricInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_geometric_(C.uintptr_t(a0), C.double(p), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// CauchyInPlaceOptions has the optional arguments of Cauchy_. A zero field is its default.
type CauchyInPlaceOptions struct {
	// By default, 0.
	Median float64
	// By default, 1.
	Sigma *float64
	// By default, None.
	Generator *Generator
}

// Cauchy_ is opsmith_cauchy_. Fills the tensor with Cauchy numbers.
func (self *Tensor) Cauchy_(options ...CauchyInPlaceOptions) error {
	var c cabi.Call
	var o CauchyInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a3 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_cauchy_(C.uintptr_t(a0), C.double(o.Median), C.double(*cabi.OrPointer[float64](o.Sigma, 1)), C.uintptr_t(a3))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// LogNormalInPlaceOptions has the optional arguments of LogNormal_. A zero field is its default.
type LogNormalInPlaceOptions struct {
	// By default, 1.
	Mean *float64
	// By default, 2.
	Std *float64
	// By default, None.
	Generator *Generator
}

// LogNormal_ is opsmith_log_normal_. Fills the tensor with numbers whose logarithms are normal.
func (self *Tensor) LogNormal_(options ...LogNormalInPlaceOptions) error {
	var c cabi.Call
	var o LogNormalInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a3 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_log_normal_(C.uintptr_t(a0), C.double(*cabi.OrPointer[float64](o.Mean, 1)), C.double(*cabi.OrPointer[float64](o.Std, 2)), C.uintptr_t(a3))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// StandardGammaOptions has the optional arguments of StandardGamma. A zero field is its default.
type StandardGammaOptions struct {
	// By default, None.
	Generator *Generator
}

// StandardGamma is opsmith_standard_gamma. Gamma numbers of scale one with the shapes in the input,
// through which gradients flow.
func (self *Tensor) StandardGamma(options ...StandardGammaOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o StandardGammaOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_standard_gamma(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SampleDirichletOptions has the optional arguments of SampleDirichlet. A zero field is its default.
type SampleDirichletOptions struct {
	// By default, None.
	Generator *Generator
}

// SampleDirichlet is opsmith_sample_dirichlet. Dirichlet vectors, with the concentrations along the
// input's last dimension.
func (self *Tensor) SampleDirichlet(options ...SampleDirichletOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o SampleDirichletOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_sample_dirichlet(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// DirichletGrad is opsmith_dirichlet_grad. How each part `x` of a Dirichlet vector moves with its
// concentration `alpha`, over `1 - x`. `total` is the sum of the concentrations.
func DirichletGrad(x *Tensor, alpha *Tensor, total *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(x), "x")
	a1 := c.Handle((*cabi.Handle)(alpha), "alpha")
	a2 := c.Handle((*cabi.Handle)(total), "total")
	if c.IsReady() {
		r := C.go_opsmith_dirichlet_grad(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}
