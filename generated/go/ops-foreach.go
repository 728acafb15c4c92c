// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/foreach.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_foreach_add {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_foreach_add(const char* a0, int64_t a0_len, opsmith_scalar a1) {
  struct go_opsmith_foreach_add r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_foreach_add((opsmith_tensor* const*)a0, a0_len, a1, &r.out0);
  return r;
}

static struct go_opsmith_foreach_add_list {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_foreach_add_list(
    const char* a0, int64_t a0_len, const char* a1, int64_t a1_len, opsmith_scalar a2) {
  struct go_opsmith_foreach_add_list r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_foreach_add_list(
      (opsmith_tensor* const*)a0, a0_len, (opsmith_tensor* const*)a1, a1_len, a2, &r.out0);
  return r;
}

static struct go_opsmith_foreach_add_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_foreach_add_(const char* a0, int64_t a0_len, opsmith_scalar a1) {
  struct go_opsmith_foreach_add_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_foreach_add_((opsmith_tensor* const*)a0, a0_len, a1);
  return r;
}

static struct go_opsmith_foreach_add_list_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_foreach_add_list_(
    const char* a0, int64_t a0_len, const char* a1, int64_t a1_len, opsmith_scalar a2) {
  struct go_opsmith_foreach_add_list_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_foreach_add_list_(
      (opsmith_tensor* const*)a0, a0_len, (opsmith_tensor* const*)a1, a1_len, a2);
  return r;
}

static struct go_opsmith_foreach_sub {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_foreach_sub(const char* a0, int64_t a0_len, opsmith_scalar a1) {
  struct go_opsmith_foreach_sub r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_foreach_sub((opsmith_tensor* const*)a0, a0_len, a1, &r.out0);
  return r;
}

static struct go_opsmith_foreach_sub_list {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_foreach_sub_list(
    const char* a0, int64_t a0_len, const char* a1, int64_t a1_len, opsmith_scalar a2) {
  struct go_opsmith_foreach_sub_list r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_foreach_sub_list(
      (opsmith_tensor* const*)a0, a0_len, (opsmith_tensor* const*)a1, a1_len, a2, &r.out0);
  return r;
}

static struct go_opsmith_foreach_sub_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_foreach_sub_(const char* a0, int64_t a0_len, opsmith_scalar a1) {
  struct go_opsmith_foreach_sub_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_foreach_sub_((opsmith_tensor* const*)a0, a0_len, a1);
  return r;
}

static struct go_opsmith_foreach_sub_list_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_foreach_sub_list_(
    const char* a0, int64_t a0_len, const char* a1, int64_t a1_len, opsmith_scalar a2) {
  struct go_opsmith_foreach_sub_list_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_foreach_sub_list_(
      (opsmith_tensor* const*)a0, a0_len, (opsmith_tensor* const*)a1, a1_len, a2);
  return r;
}

static struct go_opsmith_foreach_mul {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_foreach_mul(const char* a0, int64_t a0_len, opsmith_scalar a1) {
  struct go_opsmith_foreach_mul r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_foreach_mul((opsmith_tensor* const*)a0, a0_len, a1, &r.out0);
  return r;
}

static struct go_opsmith_foreach_mul_list {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_foreach_mul_list(const char* a0, int64_t a0_len, const char* a1, int64_t a1_len) {
  struct go_opsmith_foreach_mul_list r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_foreach_mul_list(
      (opsmith_tensor* const*)a0, a0_len, (opsmith_tensor* const*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_foreach_mul_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_foreach_mul_(const char* a0, int64_t a0_len, opsmith_scalar a1) {
  struct go_opsmith_foreach_mul_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_foreach_mul_((opsmith_tensor* const*)a0, a0_len, a1);
  return r;
}

static struct go_opsmith_foreach_mul_list_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_foreach_mul_list_(const char* a0, int64_t a0_len, const char* a1, int64_t a1_len) {
  struct go_opsmith_foreach_mul_list_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_foreach_mul_list_(
      (opsmith_tensor* const*)a0, a0_len, (opsmith_tensor* const*)a1, a1_len);
  return r;
}

static struct go_opsmith_foreach_div {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_foreach_div(const char* a0, int64_t a0_len, opsmith_scalar a1) {
  struct go_opsmith_foreach_div r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_foreach_div((opsmith_tensor* const*)a0, a0_len, a1, &r.out0);
  return r;
}

static struct go_opsmith_foreach_div_list {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_foreach_div_list(const char* a0, int64_t a0_len, const char* a1, int64_t a1_len) {
  struct go_opsmith_foreach_div_list r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_foreach_div_list(
      (opsmith_tensor* const*)a0, a0_len, (opsmith_tensor* const*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_foreach_div_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_foreach_div_(const char* a0, int64_t a0_len, opsmith_scalar a1) {
  struct go_opsmith_foreach_div_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_foreach_div_((opsmith_tensor* const*)a0, a0_len, a1);
  return r;
}

static struct go_opsmith_foreach_div_list_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_foreach_div_list_(const char* a0, int64_t a0_len, const char* a1, int64_t a1_len) {
  struct go_opsmith_foreach_div_list_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_foreach_div_list_(
      (opsmith_tensor* const*)a0, a0_len, (opsmith_tensor* const*)a1, a1_len);
  return r;
}

static struct go_opsmith_foreach_maximum {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_foreach_maximum(const char* a0, int64_t a0_len, opsmith_scalar a1) {
  struct go_opsmith_foreach_maximum r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_foreach_maximum((opsmith_tensor* const*)a0, a0_len, a1, &r.out0);
  return r;
}

static struct go_opsmith_foreach_maximum_list {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_foreach_maximum_list(const char* a0, int64_t a0_len, const char* a1, int64_t a1_len) {
  struct go_opsmith_foreach_maximum_list r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_foreach_maximum_list(
      (opsmith_tensor* const*)a0, a0_len, (opsmith_tensor* const*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_foreach_maximum_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_foreach_maximum_(const char* a0, int64_t a0_len, opsmith_scalar a1) {
  struct go_opsmith_foreach_maximum_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_foreach_maximum_((opsmith_tensor* const*)a0, a0_len, a1);
  return r;
}

static struct go_opsmith_foreach_maximum_list_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_foreach_maximum_list_(const char* a0, int64_t a0_len, const char* a1, int64_t a1_len) {
  struct go_opsmith_foreach_maximum_list_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_foreach_maximum_list_(
      (opsmith_tensor* const*)a0, a0_len, (opsmith_tensor* const*)a1, a1_len);
  return r;
}

static struct go_opsmith_foreach_addcmul {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_foreach_addcmul(
    const char* a0, int64_t a0_len, const char* a1, int64_t a1_len, const char* a2,
    int64_t a2_len, opsmith_scalar a3) {
  struct go_opsmith_foreach_addcmul r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_foreach_addcmul(
      (opsmith_tensor* const*)a0, a0_len, (opsmith_tensor* const*)a1, a1_len,
      (opsmith_tensor* const*)a2, a2_len, a3, &r.out0);
  return r;
}

static struct go_opsmith_foreach_addcmul_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_foreach_addcmul_(
    const char* a0, int64_t a0_len, const char* a1, int64_t a1_len, const char* a2,
    int64_t a2_len, opsmith_scalar a3) {
  struct go_opsmith_foreach_addcmul_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_foreach_addcmul_(
      (opsmith_tensor* const*)a0, a0_len, (opsmith_tensor* const*)a1, a1_len,
      (opsmith_tensor* const*)a2, a2_len, a3);
  return r;
}

static struct go_opsmith_foreach_addcdiv {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_foreach_addcdiv(
    const char* a0, int64_t a0_len, const char* a1, int64_t a1_len, const char* a2,
    int64_t a2_len, opsmith_scalar a3) {
  struct go_opsmith_foreach_addcdiv r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_foreach_addcdiv(
      (opsmith_tensor* const*)a0, a0_len, (opsmith_tensor* const*)a1, a1_len,
      (opsmith_tensor* const*)a2, a2_len, a3, &r.out0);
  return r;
}

static struct go_opsmith_foreach_addcdiv_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_foreach_addcdiv_(
    const char* a0, int64_t a0_len, const char* a1, int64_t a1_len, const char* a2,
    int64_t a2_len, opsmith_scalar a3) {
  struct go_opsmith_foreach_addcdiv_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_foreach_addcdiv_(
      (opsmith_tensor* const*)a0, a0_len, (opsmith_tensor* const*)a1, a1_len,
      (opsmith_tensor* const*)a2, a2_len, a3);
  return r;
}

static struct go_opsmith_foreach_lerp {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_foreach_lerp(
    const char* a0, int64_t a0_len, const char* a1, int64_t a1_len, opsmith_scalar a2) {
  struct go_opsmith_foreach_lerp r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_foreach_lerp(
      (opsmith_tensor* const*)a0, a0_len, (opsmith_tensor* const*)a1, a1_len, a2, &r.out0);
  return r;
}

static struct go_opsmith_foreach_lerp_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_foreach_lerp_(
    const char* a0, int64_t a0_len, const char* a1, int64_t a1_len, opsmith_scalar a2) {
  struct go_opsmith_foreach_lerp_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_foreach_lerp_(
      (opsmith_tensor* const*)a0, a0_len, (opsmith_tensor* const*)a1, a1_len, a2);
  return r;
}

static struct go_opsmith_foreach_neg {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_foreach_neg(const char* a0, int64_t a0_len) {
  struct go_opsmith_foreach_neg r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_foreach_neg((opsmith_tensor* const*)a0, a0_len, &r.out0);
  return r;
}

static struct go_opsmith_foreach_neg_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_foreach_neg_(const char* a0, int64_t a0_len) {
  struct go_opsmith_foreach_neg_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_foreach_neg_((opsmith_tensor* const*)a0, a0_len);
  return r;
}

static struct go_opsmith_foreach_sqrt {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_foreach_sqrt(const char* a0, int64_t a0_len) {
  struct go_opsmith_foreach_sqrt r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_foreach_sqrt((opsmith_tensor* const*)a0, a0_len, &r.out0);
  return r;
}

static struct go_opsmith_foreach_sqrt_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_foreach_sqrt_(const char* a0, int64_t a0_len) {
  struct go_opsmith_foreach_sqrt_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_foreach_sqrt_((opsmith_tensor* const*)a0, a0_len);
  return r;
}

static struct go_opsmith_foreach_norm {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_foreach_norm(const char* a0, int64_t a0_len, opsmith_scalar a1, int32_t a2) {
  struct go_opsmith_foreach_norm r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_foreach_norm(
      (opsmith_tensor* const*)a0, a0_len, a1, a2 ? (opsmith_dtype[]){a2 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_foreach_zero_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_foreach_zero_(const char* a0, int64_t a0_len) {
  struct go_opsmith_foreach_zero_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_foreach_zero_((opsmith_tensor* const*)a0, a0_len);
  return r;
}

static struct go_opsmith_foreach_copy_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_foreach_copy_(
    const char* a0, int64_t a0_len, const char* a1, int64_t a1_len, bool a2) {
  struct go_opsmith_foreach_copy_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_foreach_copy_(
      (opsmith_tensor* const*)a0, a0_len, (opsmith_tensor* const*)a1, a1_len, a2);
  return r;
}

static struct go_opsmith_fused_adam_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_fused_adam_(
    const char* a0, int64_t a0_len, const char* a1, int64_t a1_len, const char* a2,
    int64_t a2_len, const char* a3, int64_t a3_len, const char* a4, int64_t a4_len,
    const char* a5, int64_t a5_len, double a6, double a7, double a8, double a9, double a10,
    bool a11, bool a12, uintptr_t a13, uintptr_t a14) {
  struct go_opsmith_fused_adam_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_fused_adam_(
      (opsmith_tensor* const*)a0, a0_len, (opsmith_tensor* const*)a1, a1_len,
      (opsmith_tensor* const*)a2, a2_len, (opsmith_tensor* const*)a3, a3_len,
      (opsmith_tensor* const*)a4, a4_len, (opsmith_tensor* const*)a5, a5_len, a6, a7, a8, a9, a10,
      a11, a12, (opsmith_tensor*)a13, (opsmith_tensor*)a14);
  return r;
}

static struct go_opsmith_fused_adamw_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_fused_adamw_(
    const char* a0, int64_t a0_len, const char* a1, int64_t a1_len, const char* a2,
    int64_t a2_len, const char* a3, int64_t a3_len, const char* a4, int64_t a4_len,
    const char* a5, int64_t a5_len, double a6, double a7, double a8, double a9, double a10,
    bool a11, bool a12, uintptr_t a13, uintptr_t a14) {
  struct go_opsmith_fused_adamw_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_fused_adamw_(
      (opsmith_tensor* const*)a0, a0_len, (opsmith_tensor* const*)a1, a1_len,
      (opsmith_tensor* const*)a2, a2_len, (opsmith_tensor* const*)a3, a3_len,
      (opsmith_tensor* const*)a4, a4_len, (opsmith_tensor* const*)a5, a5_len, a6, a7, a8, a9, a10,
      a11, a12, (opsmith_tensor*)a13, (opsmith_tensor*)a14);
  return r;
}

static struct go_opsmith_adam_step_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_adam_step_(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, uintptr_t a3, double a4, int64_t a5, double a6,
    double a7, double a8, double a9, bool a10) {
  struct go_opsmith_adam_step_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_adam_step_(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3, a4, a5,
      a6, a7, a8, a9, a10);
  return r;
}

static struct go_opsmith_adam_step_batched_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_adam_step_batched_(
    const char* a0, int64_t a0_len, const char* a1, int64_t a1_len, const char* a2,
    int64_t a2_len, const char* a3, int64_t a3_len, const char* a4, int64_t a4_len, int64_t a5,
    double a6, double a7, double a8, double a9, bool a10) {
  struct go_opsmith_adam_step_batched_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_adam_step_batched_(
      (opsmith_tensor* const*)a0, a0_len, (opsmith_tensor* const*)a1, a1_len,
      (opsmith_tensor* const*)a2, a2_len, (opsmith_tensor* const*)a3, a3_len, (const double*)a4,
      a4_len, a5, a6, a7, a8, a9, a10);
  return r;
}

static struct go_opsmith_unscale_and_check_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_unscale_and_check_(const char* a0, int64_t a0_len, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_unscale_and_check_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_unscale_and_check_(
      (opsmith_tensor* const*)a0, a0_len, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_update_loss_scale_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_update_loss_scale_(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, double a3, double a4, int64_t a5) {
  struct go_opsmith_update_loss_scale_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_update_loss_scale_(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3, a4, a5);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// ForeachAdd is opsmith_foreach_add. Adds a number, or `alpha` times its partner, to each tensor.
func ForeachAdd(self []*Tensor, scalar Scalar) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := cabi.Handles(&c, self, "self")
	a1 := c.Scalar(scalar, "scalar", false)
	if c.IsReady() {
		r := C.go_opsmith_foreach_add((*C.char)(a0.Data), C.int64_t(a0.Length), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// ForeachAddListOptions has the optional arguments of ForeachAddList. A zero field is its default.
type ForeachAddListOptions struct {
	// By default, 1.
	Alpha Scalar
}

// ForeachAddList is opsmith_foreach_add_list. Adds a number, or `alpha` times its partner, to each
// tensor.
func ForeachAddList(self []*Tensor, other []*Tensor, options ...ForeachAddListOptions) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	var o ForeachAddListOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, self, "self")
	a1 := cabi.Handles(&c, other, "other")
	a2 := c.Scalar(cabi.OrScalar(o.Alpha, 1), "alpha", false)
	if c.IsReady() {
		r := C.go_opsmith_foreach_add_list((*C.char)(a0.Data), C.int64_t(a0.Length), (*C.char)(a1.Data), C.int64_t(a1.Length), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// ForeachAdd_ is opsmith_foreach_add_. Adds a number, or `alpha` times its partner, to each tensor.
// It works in place.
func ForeachAdd_(self []*Tensor, scalar Scalar) error {
	var c cabi.Call
	a0 := cabi.Handles(&c, self, "self")
	a1 := c.Scalar(scalar, "scalar", false)
	if c.IsReady() {
		r := C.go_opsmith_foreach_add_((*C.char)(a0.Data), C.int64_t(a0.Length), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ForeachAddListInPlaceOptions has the optional arguments of ForeachAddList_. A zero field is its default.
type ForeachAddListInPlaceOptions struct {
	// By default, 1.
	Alpha Scalar
}

// ForeachAddList_ is opsmith_foreach_add_list_. Adds a number, or `alpha` times its partner, to
// each tensor. It works in place.
func ForeachAddList_(self []*Tensor, other []*Tensor, options ...ForeachAddListInPlaceOptions) error {
	var c cabi.Call
	var o ForeachAddListInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, self, "self")
	a1 := cabi.Handles(&c, other, "other")
	a2 := c.Scalar(cabi.OrScalar(o.Alpha, 1), "alpha", false)
	if c.IsReady() {
		r := C.go_opsmith_foreach_add_list_((*C.char)(a0.Data), C.int64_t(a0.Length), (*C.char)(a1.Data), C.int64_t(a1.Length), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ForeachSub is opsmith_foreach_sub. Subtracts a number, or `alpha` times its partner, from each
// tensor.
func ForeachSub(self []*Tensor, scalar Scalar) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := cabi.Handles(&c, self, "self")
	a1 := c.Scalar(scalar, "scalar", false)
	if c.IsReady() {
		r := C.go_opsmith_foreach_sub((*C.char)(a0.Data), C.int64_t(a0.Length), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// ForeachSubListOptions has the optional arguments of ForeachSubList. A zero field is its default.
type ForeachSubListOptions struct {
	// By default, 1.
	Alpha Scalar
}

// ForeachSubList is opsmith_foreach_sub_list. Subtracts a number, or `alpha` times its partner,
// from each tensor.
func ForeachSubList(self []*Tensor, other []*Tensor, options ...ForeachSubListOptions) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	var o ForeachSubListOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, self, "self")
	a1 := cabi.Handles(&c, other, "other")
	a2 := c.Scalar(cabi.OrScalar(o.Alpha, 1), "alpha", false)
	if c.IsReady() {
		r := C.go_opsmith_foreach_sub_list((*C.char)(a0.Data), C.int64_t(a0.Length), (*C.char)(a1.Data), C.int64_t(a1.Length), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// ForeachSub_ is opsmith_foreach_sub_. Subtracts a number, or `alpha` times its partner, from each
// tensor. It works in place.
func ForeachSub_(self []*Tensor, scalar Scalar) error {
	var c cabi.Call
	a0 := cabi.Handles(&c, self, "self")
	a1 := c.Scalar(scalar, "scalar", false)
	if c.IsReady() {
		r := C.go_opsmith_foreach_sub_((*C.char)(a0.Data), C.int64_t(a0.Length), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ForeachSubListInPlaceOptions has the optional arguments of ForeachSubList_. A zero field is its default.
type ForeachSubListInPlaceOptions struct {
	// By default, 1.
	Alpha Scalar
}

// ForeachSubList_ is opsmith_foreach_sub_list_. Subtracts a number, or `alpha` times its partner,
// from each tensor. It works in place.
func ForeachSubList_(self []*Tensor, other []*Tensor, options ...ForeachSubListInPlaceOptions) error {
	var c cabi.Call
	var o ForeachSubListInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, self, "self")
	a1 := cabi.Handles(&c, other, "other")
	a2 := c.Scalar(cabi.OrScalar(o.Alpha, 1), "alpha", false)
	if c.IsReady() {
		r := C.go_opsmith_foreach_sub_list_((*C.char)(a0.Data), C.int64_t(a0.Length), (*C.char)(a1.Data), C.int64_t(a1.Length), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ForeachMul is opsmith_foreach_mul. Multiplies each tensor by a number, or by its partner.
func ForeachMul(self []*Tensor, scalar Scalar) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := cabi.Handles(&c, self, "self")
	a1 := c.Scalar(scalar, "scalar", false)
	if c.IsReady() {
		r := C.go_opsmith_foreach_mul((*C.char)(a0.Data), C.int64_t(a0.Length), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// ForeachMulList is opsmith_foreach_mul_list. Multiplies each tensor by a number, or by its
// partner.
func ForeachMulList(self []*Tensor, other []*Tensor) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := cabi.Handles(&c, self, "self")
	a1 := cabi.Handles(&c, other, "other")
	if c.IsReady() {
		r := C.go_opsmith_foreach_mul_list((*C.char)(a0.Data), C.int64_t(a0.Length), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// ForeachMul_ is opsmith_foreach_mul_. Multiplies each tensor by a number, or by its partner. It
// works in place.
func ForeachMul_(self []*Tensor, scalar Scalar) error {
	var c cabi.Call
	a0 := cabi.Handles(&c, self, "self")
	a1 := c.Scalar(scalar, "scalar", false)
	if c.IsReady() {
		r := C.go_opsmith_foreach_mul_((*C.char)(a0.Data), C.int64_t(a0.Length), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ForeachMulList_ is opsmith_foreach_mul_list_. Multiplies each tensor by a number, or by its
// partner. It works in place.
func ForeachMulList_(self []*Tensor, other []*Tensor) error {
	var c cabi.Call
	a0 := cabi.Handles(&c, self, "self")
	a1 := cabi.Handles(&c, other, "other")
	if c.IsReady() {
		r := C.go_opsmith_foreach_mul_list_((*C.char)(a0.Data), C.int64_t(a0.Length), (*C.char)(a1.Data), C.int64_t(a1.Length))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ForeachDiv is opsmith_foreach_div. Divides each tensor by a number, or by its partner.
func ForeachDiv(self []*Tensor, scalar Scalar) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := cabi.Handles(&c, self, "self")
	a1 := c.Scalar(scalar, "scalar", false)
	if c.IsReady() {
		r := C.go_opsmith_foreach_div((*C.char)(a0.Data), C.int64_t(a0.Length), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// ForeachDivList is opsmith_foreach_div_list. Divides each tensor by a number, or by its partner.
func ForeachDivList(self []*Tensor, other []*Tensor) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := cabi.Handles(&c, self, "self")
	a1 := cabi.Handles(&c, other, "other")
	if c.IsReady() {
		r := C.go_opsmith_foreach_div_list((*C.char)(a0.Data), C.int64_t(a0.Length), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// ForeachDiv_ is opsmith_foreach_div_. Divides each tensor by a number, or by its partner. It works
// in place.
func ForeachDiv_(self []*Tensor, scalar Scalar) error {
	var c cabi.Call
	a0 := cabi.Handles(&c, self, "self")
	a1 := c.Scalar(scalar, "scalar", false)
	if c.IsReady() {
		r := C.go_opsmith_foreach_div_((*C.char)(a0.Data), C.int64_t(a0.Length), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ForeachDivList_ is opsmith_foreach_div_list_. Divides each tensor by a number, or by its partner.
// It works in place.
func ForeachDivList_(self []*Tensor, other []*Tensor) error {
	var c cabi.Call
	a0 := cabi.Handles(&c, self, "self")
	a1 := cabi.Handles(&c, other, "other")
	if c.IsReady() {
		r := C.go_opsmith_foreach_div_list_((*C.char)(a0.Data), C.int64_t(a0.Length), (*C.char)(a1.Data), C.int64_t(a1.Length))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ForeachMaximum is opsmith_foreach_maximum. Raises each tensor to at least a number, or its
// partner.
func ForeachMaximum(self []*Tensor, scalar Scalar) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := cabi.Handles(&c, self, "self")
	a1 := c.Scalar(scalar, "scalar", false)
	if c.IsReady() {
		r := C.go_opsmith_foreach_maximum((*C.char)(a0.Data), C.int64_t(a0.Length), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// ForeachMaximumList is opsmith_foreach_maximum_list. Raises each tensor to at least a number, or
// its partner.
func ForeachMaximumList(self []*Tensor, other []*Tensor) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := cabi.Handles(&c, self, "self")
	a1 := cabi.Handles(&c, other, "other")
	if c.IsReady() {
		r := C.go_opsmith_foreach_maximum_list((*C.char)(a0.Data), C.int64_t(a0.Length), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// ForeachMaximum_ is opsmith_foreach_maximum_. Raises each tensor to at least a number, or its
// partner. It works in place.
func ForeachMaximum_(self []*Tensor, scalar Scalar) error {
	var c cabi.Call
	a0 := cabi.Handles(&c, self, "self")
	a1 := c.Scalar(scalar, "scalar", false)
	if c.IsReady() {
		r := C.go_opsmith_foreach_maximum_((*C.char)(a0.Data), C.int64_t(a0.Length), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ForeachMaximumList_ is opsmith_foreach_maximum_list_. Raises each tensor to at least a number, or
// its partner. It works in place.
func ForeachMaximumList_(self []*Tensor, other []*Tensor) error {
	var c cabi.Call
	a0 := cabi.Handles(&c, self, "self")
	a1 := cabi.Handles(&c, other, "other")
	if c.IsReady() {
		r := C.go_opsmith_foreach_maximum_list_((*C.char)(a0.Data), C.int64_t(a0.Length), (*C.char)(a1.Data), C.int64_t(a1.Length))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ForeachAddcmulOptions has the optional arguments of ForeachAddcmul. A zero field is its default.
type ForeachAddcmulOptions struct {
	// By default, 1.
	Value Scalar
}

// ForeachAddcmul is opsmith_foreach_addcmul. Adds `value * tensor1 * tensor2` to each tensor.
func ForeachAddcmul(self []*Tensor, tensor1 []*Tensor, tensor2 []*Tensor, options ...ForeachAddcmulOptions) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	var o ForeachAddcmulOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, self, "self")
	a1 := cabi.Handles(&c, tensor1, "tensor1")
	a2 := cabi.Handles(&c, tensor2, "tensor2")
	a3 := c.Scalar(cabi.OrScalar(o.Value, 1), "value", false)
	if c.IsReady() {
		r := C.go_opsmith_foreach_addcmul((*C.char)(a0.Data), C.int64_t(a0.Length), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), *(*C.opsmith_scalar)(unsafe.Pointer(&a3)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// ForeachAddcmulInPlaceOptions has the optional arguments of ForeachAddcmul_. A zero field is its default.
type ForeachAddcmulInPlaceOptions struct {
	// By default, 1.
	Value Scalar
}

// ForeachAddcmul_ is opsmith_foreach_addcmul_. Adds `value * tensor1 * tensor2` to each tensor. It
// works in place.
func ForeachAddcmul_(self []*Tensor, tensor1 []*Tensor, tensor2 []*Tensor, options ...ForeachAddcmulInPlaceOptions) error {
	var c cabi.Call
	var o ForeachAddcmulInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, self, "self")
	a1 := cabi.Handles(&c, tensor1, "tensor1")
	a2 := cabi.Handles(&c, tensor2, "tensor2")
	a3 := c.Scalar(cabi.OrScalar(o.Value, 1), "value", false)
	if c.IsReady() {
		r := C.go_opsmith_foreach_addcmul_((*C.char)(a0.Data), C.int64_t(a0.Length), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), *(*C.opsmith_scalar)(unsafe.Pointer(&a3)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ForeachAddcdivOptions has the optional arguments of ForeachAddcdiv. A zero field is its default.
type ForeachAddcdivOptions struct {
	// By default, 1.
	Value Scalar
}

// ForeachAddcdiv is opsmith_foreach_addcdiv. Adds `value * tensor1 / tensor2` to each tensor.
func ForeachAddcdiv(self []*Tensor, tensor1 []*Tensor, tensor2 []*Tensor, options ...ForeachAddcdivOptions) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	var o ForeachAddcdivOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, self, "self")
	a1 := cabi.Handles(&c, tensor1, "tensor1")
	a2 := cabi.Handles(&c, tensor2, "tensor2")
	a3 := c.Scalar(cabi.OrScalar(o.Value, 1), "value", false)
	if c.IsReady() {
		r := C.go_opsmith_foreach_addcdiv((*C.char)(a0.Data), C.int64_t(a0.Length), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), *(*C.opsmith_scalar)(unsafe.Pointer(&a3)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// ForeachAddcdivInPlaceOptions has the optional arguments of ForeachAddcdiv_. A zero field is its default.
type ForeachAddcdivInPlaceOptions struct {
	// By default, 1.
	Value Scalar
}

// ForeachAddcdiv_ is opsmith_foreach_addcdiv_. Adds `value * tensor1 / tensor2` to each tensor. It
// works in place.
func ForeachAddcdiv_(self []*Tensor, tensor1 []*Tensor, tensor2 []*Tensor, options ...ForeachAddcdivInPlaceOptions) error {
	var c cabi.Call
	var o ForeachAddcdivInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, self, "self")
	a1 := cabi.Handles(&c, tensor1, "tensor1")
	a2 := cabi.Handles(&c, tensor2, "tensor2")
	a3 := c.Scalar(cabi.OrScalar(o.Value, 1), "value", false)
	if c.IsReady() {
		r := C.go_opsmith_foreach_addcdiv_((*C.char)(a0.Data), C.int64_t(a0.Length), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), *(*C.opsmith_scalar)(unsafe.Pointer(&a3)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ForeachLerp is opsmith_foreach_lerp. Moves each tensor towards its partner by the fraction
// `weight`.
func ForeachLerp(self []*Tensor, tensors1 []*Tensor, weight Scalar) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := cabi.Handles(&c, self, "self")
	a1 := cabi.Handles(&c, tensors1, "tensors1")
	a2 := c.Scalar(weight, "weight", false)
	if c.IsReady() {
		r := C.go_opsmith_foreach_lerp((*C.char)(a0.Data), C.int64_t(a0.Length), (*C.char)(a1.Data), C.int64_t(a1.Length), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// ForeachLerp_ is opsmith_foreach_lerp_. Moves each tensor towards its partner by the fraction
// `weight`. It works in place.
func ForeachLerp_(self []*Tensor, tensors1 []*Tensor, weight Scalar) error {
	var c cabi.Call
	a0 := cabi.Handles(&c, self, "self")
	a1 := cabi.Handles(&c, tensors1, "tensors1")
	a2 := c.Scalar(weight, "weight", false)
	if c.IsReady() {
		r := C.go_opsmith_foreach_lerp_((*C.char)(a0.Data), C.int64_t(a0.Length), (*C.char)(a1.Data), C.int64_t(a1.Length), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ForeachNeg is opsmith_foreach_neg. Flips the sign of each tensor.
func ForeachNeg(self []*Tensor) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := cabi.Handles(&c, self, "self")
	if c.IsReady() {
		r := C.go_opsmith_foreach_neg((*C.char)(a0.Data), C.int64_t(a0.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// ForeachNeg_ is opsmith_foreach_neg_. Flips the sign of each tensor. It works in place.
func ForeachNeg_(self []*Tensor) error {
	var c cabi.Call
	a0 := cabi.Handles(&c, self, "self")
	if c.IsReady() {
		r := C.go_opsmith_foreach_neg_((*C.char)(a0.Data), C.int64_t(a0.Length))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ForeachSqrt is opsmith_foreach_sqrt. The square root of each tensor.
func ForeachSqrt(self []*Tensor) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := cabi.Handles(&c, self, "self")
	if c.IsReady() {
		r := C.go_opsmith_foreach_sqrt((*C.char)(a0.Data), C.int64_t(a0.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// ForeachSqrt_ is opsmith_foreach_sqrt_. The square root of each tensor. It works in place.
func ForeachSqrt_(self []*Tensor) error {
	var c cabi.Call
	a0 := cabi.Handles(&c, self, "self")
	if c.IsReady() {
		r := C.go_opsmith_foreach_sqrt_((*C.char)(a0.Data), C.int64_t(a0.Length))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ForeachNormOptions has the optional arguments of ForeachNorm. A zero field is its default.
type ForeachNormOptions struct {
	// By default, 2.
	Ord Scalar
	// By default, None.
	Dtype DType
}

// ForeachNorm is opsmith_foreach_norm. The `ord`-norm of each tensor.
func ForeachNorm(self []*Tensor, options ...ForeachNormOptions) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	var o ForeachNormOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, self, "self")
	a1 := c.Scalar(cabi.OrScalar(o.Ord, 2), "ord", false)
	if c.IsReady() {
		r := C.go_opsmith_foreach_norm((*C.char)(a0.Data), C.int64_t(a0.Length), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), C.int32_t(o.Dtype))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// ForeachZero_ is opsmith_foreach_zero_. Sets each tensor to zero.
func ForeachZero_(self []*Tensor) error {
	var c cabi.Call
	a0 := cabi.Handles(&c, self, "self")
	if c.IsReady() {
		r := C.go_opsmith_foreach_zero_((*C.char)(a0.Data), C.int64_t(a0.Length))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ForeachCopyInPlaceOptions has the optional arguments of ForeachCopy_. A zero field is its default.
type ForeachCopyInPlaceOptions struct {
	// By default, False.
	NonBlocking bool
}

// ForeachCopy_ is opsmith_foreach_copy_. Overwrites each tensor with its partner.
func ForeachCopy_(self []*Tensor, src []*Tensor, options ...ForeachCopyInPlaceOptions) error {
	var c cabi.Call
	var o ForeachCopyInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, self, "self")
	a1 := cabi.Handles(&c, src, "src")
	if c.IsReady() {
		r := C.go_opsmith_foreach_copy_((*C.char)(a0.Data), C.int64_t(a0.Length), (*C.char)(a1.Data), C.int64_t(a1.Length), C.bool(o.NonBlocking))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// FusedAdamInPlaceOptions has the optional arguments of FusedAdam_. A zero field is its default.
type FusedAdamInPlaceOptions struct {
	// By default, None.
	GradScale *Tensor
	// By default, None.
	FoundInf *Tensor
}

// FusedAdam_ is opsmith_fused_adam_. One Adam update of all the parameters, in one pass over
// memory. The steps count from one and are not advanced.
func FusedAdam_(self []*Tensor, grads []*Tensor, expAvgs []*Tensor, expAvgSqs []*Tensor, maxExpAvgSqs []*Tensor, stateSteps []*Tensor, lr float64, beta1 float64, beta2 float64, weightDecay float64, eps float64, amsgrad bool, maximize bool, options ...FusedAdamInPlaceOptions) error {
	var c cabi.Call
	var o FusedAdamInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, self, "self")
	a1 := cabi.Handles(&c, grads, "grads")
	a2 := cabi.Handles(&c, expAvgs, "exp_avgs")
	a3 := cabi.Handles(&c, expAvgSqs, "exp_avg_sqs")
	a4 := cabi.Handles(&c, maxExpAvgSqs, "max_exp_avg_sqs")
	a5 := cabi.Handles(&c, stateSteps, "state_steps")
	a13 := c.Handle((*cabi.Handle)(o.GradScale), "grad_scale")
	a14 := c.Handle((*cabi.Handle)(o.FoundInf), "found_inf")
	if c.IsReady() {
		r := C.go_opsmith_fused_adam_((*C.char)(a0.Data), C.int64_t(a0.Length), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), (*C.char)(a4.Data), C.int64_t(a4.Length), (*C.char)(a5.Data), C.int64_t(a5.Length), C.double(lr), C.double(beta1), C.double(beta2), C.double(weightDecay), C.double(eps), C.bool(amsgrad), C.bool(maximize), C.uintptr_t(a13), C.uintptr_t(a14))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// FusedAdamwInPlaceOptions has the optional arguments of FusedAdamw_. A zero field is its default.
type FusedAdamwInPlaceOptions struct {
	// By default, None.
	GradScale *Tensor
	// By default, None.
	FoundInf *Tensor
}

// FusedAdamw_ is opsmith_fused_adamw_. One AdamW update of all the parameters, in one pass over
// memory. The steps count from one and are not advanced.
func FusedAdamw_(self []*Tensor, grads []*Tensor, expAvgs []*Tensor, expAvgSqs []*Tensor, maxExpAvgSqs []*Tensor, stateSteps []*Tensor, lr float64, beta1 float64, beta2 float64, weightDecay float64, eps float64, amsgrad bool, maximize bool, options ...FusedAdamwInPlaceOptions) error {
	var c cabi.Call
	var o FusedAdamwInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, self, "self")
	a1 := cabi.Handles(&c, grads, "grads")
	a2 := cabi.Handles(&c, expAvgs, "exp_avgs")
	a3 := cabi.Handles(&c, expAvgSqs, "exp_avg_sqs")
	a4 := cabi.Handles(&c, maxExpAvgSqs, "max_exp_avg_sqs")
	a5 := cabi.Handles(&c, stateSteps, "state_steps")
	a13 := c.Handle((*cabi.Handle)(o.GradScale), "grad_scale")
	a14 := c.Handle((*cabi.Handle)(o.FoundInf), "found_inf")
	if c.IsReady() {
		r := C.go_opsmith_fused_adamw_((*C.char)(a0.Data), C.int64_t(a0.Length), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), (*C.char)(a4.Data), C.int64_t(a4.Length), (*C.char)(a5.Data), C.int64_t(a5.Length), C.double(lr), C.double(beta1), C.double(beta2), C.double(weightDecay), C.double(eps), C.bool(amsgrad), C.bool(maximize), C.uintptr_t(a13), C.uintptr_t(a14))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// AdamStepInPlaceOptions has the optional arguments of AdamStep_. A zero field is its default.
type AdamStepInPlaceOptions struct {
	// By default, 0.9.
	Beta1 *float64
	// By default, 0.999.
	Beta2 *float64
	// By default, 1e-08.
	Eps *float64
	// By default, 0.0.
	WeightDecay float64
	// By default, False.
	DecoupledWeightDecay bool
}

// AdamStep_ is opsmith_adam_step_. One Adam update of one parameter, or AdamW with
// `decoupled_weight_decay`. `step` counts from one.
func (self *Tensor) AdamStep_(grad *Tensor, expAvg *Tensor, expAvgSq *Tensor, lr float64, step int, options ...AdamStepInPlaceOptions) error {
	var c cabi.Call
	var o AdamStepInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(grad), "grad")
	a2 := c.Handle((*cabi.Handle)(expAvg), "exp_avg")
	a3 := c.Handle((*cabi.Handle)(expAvgSq), "exp_avg_sq")
	if c.IsReady() {
		r := C.go_opsmith_adam_step_(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.uintptr_t(a3), C.double(lr), C.int64_t(step), C.double(*cabi.OrPointer[float64](o.Beta1, 0.9)), C.double(*cabi.OrPointer[float64](o.Beta2, 0.999)), C.double(*cabi.OrPointer[float64](o.Eps, 1e-08)), C.double(o.WeightDecay), C.bool(o.DecoupledWeightDecay))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// AdamStepBatchedInPlaceOptions has the optional arguments of AdamStepBatched_. A zero field is its default.
type AdamStepBatchedInPlaceOptions struct {
	// By default, 0.9.
	Beta1 *float64
	// By default, 0.999.
	Beta2 *float64
	// By default, 1e-08.
	Eps *float64
	// By default, 0.0.
	WeightDecay float64
	// By default, False.
	DecoupledWeightDecay bool
}

// AdamStepBatched_ is opsmith_adam_step_batched_. Given lists, it updates each parameter with a
// learning rate of its own.
func AdamStepBatched_(self []*Tensor, grads []*Tensor, expAvgs []*Tensor, expAvgSqs []*Tensor, lrs []float64, step int, options ...AdamStepBatchedInPlaceOptions) error {
	var c cabi.Call
	var o AdamStepBatchedInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, self, "self")
	a1 := cabi.Handles(&c, grads, "grads")
	a2 := cabi.Handles(&c, expAvgs, "exp_avgs")
	a3 := cabi.Handles(&c, expAvgSqs, "exp_avg_sqs")
	a4 := cabi.Numbers(lrs)
	if c.IsReady() {
		r := C.go_opsmith_adam_step_batched_((*C.char)(a0.Data), C.int64_t(a0.Length), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), (*C.char)(a4.Data), C.int64_t(a4.Length), C.int64_t(step), C.double(*cabi.OrPointer[float64](o.Beta1, 0.9)), C.double(*cabi.OrPointer[float64](o.Beta2, 0.999)), C.double(*cabi.OrPointer[float64](o.Eps, 1e-08)), C.double(o.WeightDecay), C.bool(o.DecoupledWeightDecay))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// UnscaleAndCheck_ is opsmith_unscale_and_check_. Multiplies each tensor by `inv_scale`, and sets
// `found_inf` to one if any is not finite.
func UnscaleAndCheck_(self []*Tensor, foundInf *Tensor, invScale *Tensor) error {
	var c cabi.Call
	a0 := cabi.Handles(&c, self, "self")
	a1 := c.Handle((*cabi.Handle)(foundInf), "found_inf")
	a2 := c.Handle((*cabi.Handle)(invScale), "inv_scale")
	if c.IsReady() {
		r := C.go_opsmith_unscale_and_check_((*C.char)(a0.Data), C.int64_t(a0.Length), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// UpdateLossScale_ is opsmith_update_loss_scale_. Shrinks a loss scale after an overflow, or grows
// it after `growth_interval` clean steps.
func (self *Tensor) UpdateLossScale_(growthTracker *Tensor, foundInf *Tensor, growthFactor float64, backoffFactor float64, growthInterval int) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(growthTracker), "growth_tracker")
	a2 := c.Handle((*cabi.Handle)(foundInf), "found_inf")
	if c.IsReady() {
		r := C.go_opsmith_update_loss_scale_(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.double(growthFactor), C.double(backoffFactor), C.int64_t(growthInterval))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}
