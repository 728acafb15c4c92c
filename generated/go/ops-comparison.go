// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/comparison.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_eq {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_eq(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_eq r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_eq((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_eq_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_eq_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_eq_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_eq_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_eq_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_eq_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_eq_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_eq_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_eq_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_eq_scalar(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_eq_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_eq_scalar((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_eq_scalar_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_eq_scalar_(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_eq_scalar_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_eq_scalar_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_ne {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_ne(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_ne r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_ne((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_ne_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_ne_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_ne_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_ne_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_ne_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_ne_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_ne_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_ne_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_ne_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_ne_scalar(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_ne_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_ne_scalar((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_ne_scalar_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_ne_scalar_(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_ne_scalar_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_ne_scalar_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_lt {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_lt(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_lt r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_lt((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_lt_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_lt_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_lt_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_lt_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_lt_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_lt_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_lt_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_lt_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_lt_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_lt_scalar(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_lt_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_lt_scalar((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_lt_scalar_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_lt_scalar_(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_lt_scalar_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_lt_scalar_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_le {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_le(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_le r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_le((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_le_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_le_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_le_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_le_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_le_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_le_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_le_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_le_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_le_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_le_scalar(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_le_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_le_scalar((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_le_scalar_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_le_scalar_(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_le_scalar_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_le_scalar_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_gt {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_gt(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_gt r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_gt((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_gt_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_gt_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_gt_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_gt_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_gt_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_gt_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_gt_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_gt_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_gt_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_gt_scalar(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_gt_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_gt_scalar((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_gt_scalar_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_gt_scalar_(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_gt_scalar_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_gt_scalar_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_ge {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_ge(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_ge r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_ge((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_ge_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_ge_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_ge_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_ge_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_ge_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_ge_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_ge_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_ge_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_ge_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_ge_scalar(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_ge_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_ge_scalar((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_ge_scalar_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_ge_scalar_(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_ge_scalar_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_ge_scalar_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_equal {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_equal(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_equal r = {.scope = opsmith_go_scope};
  r.error = opsmith_equal((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_isclose {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_isclose(uintptr_t a0, uintptr_t a1, double a2, double a3, bool a4) {
  struct go_opsmith_isclose r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_isclose((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, a3, a4, &r.out0);
  return r;
}

static struct go_opsmith_allclose {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_allclose(uintptr_t a0, uintptr_t a1, double a2, double a3, bool a4) {
  struct go_opsmith_allclose r = {.scope = opsmith_go_scope};
  r.error = opsmith_allclose((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, a3, a4, &r.out0);
  return r;
}

static struct go_opsmith_isnan {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_isnan(uintptr_t a0) {
  struct go_opsmith_isnan r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_isnan((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_isinf {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_isinf(uintptr_t a0) {
  struct go_opsmith_isinf r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_isinf((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_isposinf {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_isposinf(uintptr_t a0) {
  struct go_opsmith_isposinf r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_isposinf((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_isposinf_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_isposinf_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_isposinf_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_isposinf_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_isneginf {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_isneginf(uintptr_t a0) {
  struct go_opsmith_isneginf r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_isneginf((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_isneginf_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_isneginf_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_isneginf_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_isneginf_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_isfinite {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_isfinite(uintptr_t a0) {
  struct go_opsmith_isfinite r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_isfinite((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_isreal {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_isreal(uintptr_t a0) {
  struct go_opsmith_isreal r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_isreal((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_isin {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_isin(uintptr_t a0, uintptr_t a1, bool a2, bool a3) {
  struct go_opsmith_isin r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_isin((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_isin_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_isin_scalar(uintptr_t a0, opsmith_scalar a1, bool a2, bool a3) {
  struct go_opsmith_isin_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_isin_scalar((opsmith_tensor*)a0, a1, a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_isin_scalar_tensor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_isin_scalar_tensor(opsmith_scalar a0, uintptr_t a1, bool a2, bool a3) {
  struct go_opsmith_isin_scalar_tensor r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_isin_scalar_tensor(a0, (opsmith_tensor*)a1, a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_is_nonzero {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_is_nonzero(uintptr_t a0) {
  struct go_opsmith_is_nonzero r = {.scope = opsmith_go_scope};
  r.error = opsmith_is_nonzero((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_logical_and {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_logical_and(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_logical_and r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_logical_and((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_logical_and_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_logical_and_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_logical_and_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_logical_and_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_logical_and_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_logical_and_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_logical_and_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_logical_and_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_logical_or {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_logical_or(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_logical_or r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_logical_or((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_logical_or_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_logical_or_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_logical_or_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_logical_or_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_logical_or_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_logical_or_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_logical_or_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_logical_or_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_logical_xor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_logical_xor(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_logical_xor r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_logical_xor((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_logical_xor_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_logical_xor_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_logical_xor_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_logical_xor_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_logical_xor_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_logical_xor_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_logical_xor_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_logical_xor_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_logical_not {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_logical_not(uintptr_t a0) {
  struct go_opsmith_logical_not r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_logical_not((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_logical_not_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_logical_not_(uintptr_t a0) {
  struct go_opsmith_logical_not_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_logical_not_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_logical_not_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_logical_not_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_logical_not_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_logical_not_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_bitwise_and {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_bitwise_and(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_bitwise_and r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_bitwise_and((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_bitwise_and_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_bitwise_and_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_bitwise_and_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_bitwise_and_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_bitwise_and_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_bitwise_and_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_bitwise_and_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_bitwise_and_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_bitwise_and_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_bitwise_and_scalar(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_bitwise_and_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_bitwise_and_scalar((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_bitwise_and_scalar_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_bitwise_and_scalar_(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_bitwise_and_scalar_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_bitwise_and_scalar_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_bitwise_and_scalar_tensor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_bitwise_and_scalar_tensor(opsmith_scalar a0, uintptr_t a1) {
  struct go_opsmith_bitwise_and_scalar_tensor r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_bitwise_and_scalar_tensor(a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_bitwise_or {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_bitwise_or(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_bitwise_or r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_bitwise_or((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_bitwise_or_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_bitwise_or_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_bitwise_or_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_bitwise_or_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_bitwise_or_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_bitwise_or_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_bitwise_or_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_bitwise_or_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_bitwise_or_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_bitwise_or_scalar(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_bitwise_or_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_bitwise_or_scalar((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_bitwise_or_scalar_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_bitwise_or_scalar_(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_bitwise_or_scalar_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_bitwise_or_scalar_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_bitwise_or_scalar_tensor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_bitwise_or_scalar_tensor(opsmith_scalar a0, uintptr_t a1) {
  struct go_opsmith_bitwise_or_scalar_tensor r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_bitwise_or_scalar_tensor(a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_bitwise_xor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_bitwise_xor(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_bitwise_xor r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_bitwise_xor((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_bitwise_xor_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_bitwise_xor_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_bitwise_xor_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_bitwise_xor_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_bitwise_xor_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_bitwise_xor_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_bitwise_xor_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_bitwise_xor_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_bitwise_xor_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_bitwise_xor_scalar(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_bitwise_xor_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_bitwise_xor_scalar((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_bitwise_xor_scalar_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_bitwise_xor_scalar_(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_bitwise_xor_scalar_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_bitwise_xor_scalar_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_bitwise_xor_scalar_tensor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_bitwise_xor_scalar_tensor(opsmith_scalar a0, uintptr_t a1) {
  struct go_opsmith_bitwise_xor_scalar_tensor r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_bitwise_xor_scalar_tensor(a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_bitwise_not {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_bitwise_not(uintptr_t a0) {
  struct go_opsmith_bitwise_not r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_bitwise_not((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_bitwise_not_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_bitwise_not_(uintptr_t a0) {
  struct go_opsmith_bitwise_not_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_bitwise_not_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_bitwise_not_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_bitwise_not_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_bitwise_not_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_bitwise_not_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_bitwise_left_shift {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_bitwise_left_shift(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_bitwise_left_shift r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_bitwise_left_shift((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_bitwise_left_shift_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_bitwise_left_shift_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_bitwise_left_shift_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_bitwise_left_shift_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_bitwise_left_shift_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_bitwise_left_shift_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_bitwise_left_shift_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_bitwise_left_shift_out(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_bitwise_left_shift_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_bitwise_left_shift_scalar(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_bitwise_left_shift_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_bitwise_left_shift_scalar((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_bitwise_left_shift_scalar_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_bitwise_left_shift_scalar_(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_bitwise_left_shift_scalar_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_bitwise_left_shift_scalar_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_bitwise_left_shift_scalar_tensor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_bitwise_left_shift_scalar_tensor(opsmith_scalar a0, uintptr_t a1) {
  struct go_opsmith_bitwise_left_shift_scalar_tensor r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_bitwise_left_shift_scalar_tensor(a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_bitwise_right_shift {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_bitwise_right_shift(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_bitwise_right_shift r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_bitwise_right_shift((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_bitwise_right_shift_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_bitwise_right_shift_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_bitwise_right_shift_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_bitwise_right_shift_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_bitwise_right_shift_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_bitwise_right_shift_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_bitwise_right_shift_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_bitwise_right_shift_out(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_bitwise_right_shift_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_bitwise_right_shift_scalar(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_bitwise_right_shift_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_bitwise_right_shift_scalar((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_bitwise_right_shift_scalar_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_bitwise_right_shift_scalar_(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_bitwise_right_shift_scalar_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_bitwise_right_shift_scalar_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_bitwise_right_shift_scalar_tensor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_bitwise_right_shift_scalar_tensor(opsmith_scalar a0, uintptr_t a1) {
  struct go_opsmith_bitwise_right_shift_scalar_tensor r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_bitwise_right_shift_scalar_tensor(a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_where {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_where(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_where r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_where((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, &r.out0);
  return r;
}

static struct go_opsmith_where_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_where_out(uintptr_t a0, uintptr_t a1, uintptr_t a2, uintptr_t a3) {
  struct go_opsmith_where_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_where_out(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3);
  return r;
}

static struct go_opsmith_where_scalar_self {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_where_scalar_self(uintptr_t a0, opsmith_scalar a1, uintptr_t a2) {
  struct go_opsmith_where_scalar_self r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_where_scalar_self((opsmith_tensor*)a0, a1, (opsmith_tensor*)a2, &r.out0);
  return r;
}

static struct go_opsmith_where_scalar_other {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_where_scalar_other(uintptr_t a0, uintptr_t a1, opsmith_scalar a2) {
  struct go_opsmith_where_scalar_other r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_where_scalar_other((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_where_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_where_scalar(uintptr_t a0, opsmith_scalar a1, opsmith_scalar a2) {
  struct go_opsmith_where_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_where_scalar((opsmith_tensor*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_where_indices {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_where_indices(uintptr_t a0) {
  struct go_opsmith_where_indices r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_where_indices((opsmith_tensor*)a0, &r.out0);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// Eq is opsmith_eq. Whether the input equals `other`.
func (self *Tensor) Eq(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_eq(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Eq_ is opsmith_eq_. The in-place form of `eq`. Whether the input equals `other`.
func (self *Tensor) Eq_(other *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_eq_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// EqOut is opsmith_eq_out. Writes the result of `eq` into `out`, with no gradient.
func (self *Tensor) EqOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_eq_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// EqScalar is opsmith_eq_scalar. Whether the input equals `other`.
func (self *Tensor) EqScalar(other Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_eq_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// EqScalar_ is opsmith_eq_scalar_. The in-place form of `eq`. Whether the input equals `other`.
func (self *Tensor) EqScalar_(other Scalar) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_eq_scalar_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Ne is opsmith_ne. Whether the input differs from `other`.
func (self *Tensor) Ne(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_ne(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Ne_ is opsmith_ne_. The in-place form of `ne`. Whether the input differs from `other`.
func (self *Tensor) Ne_(other *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_ne_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// NeOut is opsmith_ne_out. Writes the result of `ne` into `out`, with no gradient.
func (self *Tensor) NeOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_ne_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// NeScalar is opsmith_ne_scalar. Whether the input differs from `other`.
func (self *Tensor) NeScalar(other Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_ne_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// NeScalar_ is opsmith_ne_scalar_. The in-place form of `ne`. Whether the input differs from
// `other`.
func (self *Tensor) NeScalar_(other Scalar) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_ne_scalar_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Lt is opsmith_lt. Whether the input is less than `other`.
func (self *Tensor) Lt(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_lt(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Lt_ is opsmith_lt_. The in-place form of `lt`. Whether the input is less than `other`.
func (self *Tensor) Lt_(other *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_lt_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// LtOut is opsmith_lt_out. Writes the result of `lt` into `out`, with no gradient.
func (self *Tensor) LtOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_lt_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// LtScalar is opsmith_lt_scalar. Whether the input is less than `other`.
func (self *Tensor) LtScalar(other Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_lt_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LtScalar_ is opsmith_lt_scalar_. The in-place form of `lt`. Whether the input is less than
// `other`.
func (self *Tensor) LtScalar_(other Scalar) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_lt_scalar_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Le is opsmith_le. Whether the input is at most `other`.
func (self *Tensor) Le(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_le(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Le_ is opsmith_le_. The in-place form of `le`. Whether the input is at most `other`.
func (self *Tensor) Le_(other *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_le_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// LeOut is opsmith_le_out. Writes the result of `le` into `out`, with no gradient.
func (self *Tensor) LeOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_le_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// LeScalar is opsmith_le_scalar. Whether the input is at most `other`.
func (self *Tensor) LeScalar(other Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_le_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LeScalar_ is opsmith_le_scalar_. The in-place form of `le`. Whether the input is at most `other`.
func (self *Tensor) LeScalar_(other Scalar) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_le_scalar_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Gt is opsmith_gt. Whether the input is greater than `other`.
func (self *Tensor) Gt(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_gt(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Gt_ is opsmith_gt_. The in-place form of `gt`. Whether the input is greater than `other`.
func (self *Tensor) Gt_(other *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_gt_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// GtOut is opsmith_gt_out. Writes the result of `gt` into `out`, with no gradient.
func (self *Tensor) GtOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_gt_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// GtScalar is opsmith_gt_scalar. Whether the input is greater than `other`.
func (self *Tensor) GtScalar(other Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_gt_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// GtScalar_ is opsmith_gt_scalar_. The in-place form of `gt`. Whether the input is greater than
// `other`.
func (self *Tensor) GtScalar_(other Scalar) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_gt_scalar_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Ge is opsmith_ge. Whether the input is at least `other`.
func (self *Tensor) Ge(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_ge(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Ge_ is opsmith_ge_. The in-place form of `ge`. Whether the input is at least `other`.
func (self *Tensor) Ge_(other *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_ge_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// GeOut is opsmith_ge_out. Writes the result of `ge` into `out`, with no gradient.
func (self *Tensor) GeOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_ge_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// GeScalar is opsmith_ge_scalar. Whether the input is at least `other`.
func (self *Tensor) GeScalar(other Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_ge_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// GeScalar_ is opsmith_ge_scalar_. The in-place form of `ge`. Whether the input is at least
// `other`.
func (self *Tensor) GeScalar_(other Scalar) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_ge_scalar_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Equal is opsmith_equal. Whether two tensors have the same shape and elements.
func (self *Tensor) Equal(other *Tensor) (bool, error) {
	var c cabi.Call
	var out0 bool
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_equal(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// IscloseOptions has the optional arguments of Isclose. A zero field is its default.
type IscloseOptions struct {
	// By default, 1e-05.
	Rtol *float64
	// By default, 1e-08.
	Atol *float64
	// By default, False.
	EqualNan bool
}

// Isclose is opsmith_isclose. Whether each element is within `atol + rtol * abs(other)` of `other`.
func (self *Tensor) Isclose(other *Tensor, options ...IscloseOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o IscloseOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_isclose(C.uintptr_t(a0), C.uintptr_t(a1), C.double(*cabi.OrPointer[float64](o.Rtol, 1e-05)), C.double(*cabi.OrPointer[float64](o.Atol, 1e-08)), C.bool(o.EqualNan))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// AllcloseOptions has the optional arguments of Allclose. A zero field is its default.
type AllcloseOptions struct {
	// By default, 1e-05.
	Rtol *float64
	// By default, 1e-08.
	Atol *float64
	// By default, False.
	EqualNan bool
}

// Allclose is opsmith_allclose. Whether every element is within `atol + rtol * abs(other)` of
// `other`.
func (self *Tensor) Allclose(other *Tensor, options ...AllcloseOptions) (bool, error) {
	var c cabi.Call
	var out0 bool
	var o AllcloseOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_allclose(C.uintptr_t(a0), C.uintptr_t(a1), C.double(*cabi.OrPointer[float64](o.Rtol, 1e-05)), C.double(*cabi.OrPointer[float64](o.Atol, 1e-08)), C.bool(o.EqualNan))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// Isnan is opsmith_isnan. Whether each element is NaN.
func (self *Tensor) Isnan() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_isnan(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Isinf is opsmith_isinf. Whether each element is infinite.
func (self *Tensor) Isinf() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_isinf(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Isposinf is opsmith_isposinf. Whether each element is positive infinity.
func (self *Tensor) Isposinf() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_isposinf(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// IsposinfOut is opsmith_isposinf_out. Writes the result of `isposinf` into `out`, with no
// gradient.
func (self *Tensor) IsposinfOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_isposinf_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Isneginf is opsmith_isneginf. Whether each element is negative infinity.
func (self *Tensor) Isneginf() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_isneginf(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// IsneginfOut is opsmith_isneginf_out. Writes the result of `isneginf` into `out`, with no
// gradient.
func (self *Tensor) IsneginfOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_isneginf_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Isfinite is opsmith_isfinite. Whether each element is neither infinite nor NaN.
func (self *Tensor) Isfinite() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_isfinite(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Isreal is opsmith_isreal. Whether each element has no imaginary part.
func (self *Tensor) Isreal() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_isreal(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// IsinOptions has the optional arguments of Isin. A zero field is its default.
type IsinOptions struct {
	// By default, False.
	AssumeUnique bool
	// By default, False.
	Invert bool
}

// Isin is opsmith_isin. Whether each element occurs among the test elements.
func Isin(elements *Tensor, testElements *Tensor, options ...IsinOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o IsinOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(elements), "elements")
	a1 := c.Handle((*cabi.Handle)(testElements), "test_elements")
	if c.IsReady() {
		r := C.go_opsmith_isin(C.uintptr_t(a0), C.uintptr_t(a1), C.bool(o.AssumeUnique), C.bool(o.Invert))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// IsinScalarOptions has the optional arguments of IsinScalar. A zero field is its default.
type IsinScalarOptions struct {
	// By default, False.
	AssumeUnique bool
	// By default, False.
	Invert bool
}

// IsinScalar is opsmith_isin_scalar. Whether each element occurs among the test elements.
func IsinScalar(elements *Tensor, testElement Scalar, options ...IsinScalarOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o IsinScalarOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(elements), "elements")
	a1 := c.Scalar(testElement, "test_element", false)
	if c.IsReady() {
		r := C.go_opsmith_isin_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), C.bool(o.AssumeUnique), C.bool(o.Invert))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// IsinScalarTensorOptions has the optional arguments of IsinScalarTensor. A zero field is its default.
type IsinScalarTensorOptions struct {
	// By default, False.
	AssumeUnique bool
	// By default, False.
	Invert bool
}

// IsinScalarTensor is opsmith_isin_scalar_tensor. Whether each element occurs among the test
// elements.
func IsinScalarTensor(element Scalar, testElements *Tensor, options ...IsinScalarTensorOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o IsinScalarTensorOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Scalar(element, "element", false)
	a1 := c.Handle((*cabi.Handle)(testElements), "test_elements")
	if c.IsReady() {
		r := C.go_opsmith_isin_scalar_tensor(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), C.uintptr_t(a1), C.bool(o.AssumeUnique), C.bool(o.Invert))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// IsNonzero is opsmith_is_nonzero. Whether the only element is not zero.
func (self *Tensor) IsNonzero() (bool, error) {
	var c cabi.Call
	var out0 bool
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_is_nonzero(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// LogicalAnd is opsmith_logical_and. Whether both elements are non-zero.
func (self *Tensor) LogicalAnd(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_logical_and(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LogicalAnd_ is opsmith_logical_and_. The in-place form of `logical_and`. Whether both elements
// are non-zero.
func (self *Tensor) LogicalAnd_(other *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_logical_and_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// LogicalAndOut is opsmith_logical_and_out. Writes the result of `logical_and` into `out`, with no
// gradient.
func (self *Tensor) LogicalAndOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_logical_and_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// LogicalOr is opsmith_logical_or. Whether either element is non-zero.
func (self *Tensor) LogicalOr(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_logical_or(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LogicalOr_ is opsmith_logical_or_. The in-place form of `logical_or`. Whether either element is
// non-zero.
func (self *Tensor) LogicalOr_(other *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_logical_or_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// LogicalOrOut is opsmith_logical_or_out. Writes the result of `logical_or` into `out`, with no
// gradient.
func (self *Tensor) LogicalOrOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_logical_or_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// LogicalXor is opsmith_logical_xor. Whether exactly one of the two elements is non-zero.
func (self *Tensor) LogicalXor(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_logical_xor(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LogicalXor_ is opsmith_logical_xor_. The in-place form of `logical_xor`. Whether exactly one of
// the two elements is non-zero.
func (self *Tensor) LogicalXor_(other *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_logical_xor_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// LogicalXorOut is opsmith_logical_xor_out. Writes the result of `logical_xor` into `out`, with no
// gradient.
func (self *Tensor) LogicalXorOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_logical_xor_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// LogicalNot is opsmith_logical_not. Whether each element is zero.
func (self *Tensor) LogicalNot() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_logical_not(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LogicalNot_ is opsmith_logical_not_. The in-place form of `logical_not`. Whether each element is
// zero.
func (self *Tensor) LogicalNot_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_logical_not_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// LogicalNotOut is opsmith_logical_not_out. Writes the result of `logical_not` into `out`, with no
// gradient.
func (self *Tensor) LogicalNotOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_logical_not_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// BitwiseAnd is opsmith_bitwise_and. The bits that are set in both operands.
func (self *Tensor) BitwiseAnd(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_bitwise_and(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// BitwiseAnd_ is opsmith_bitwise_and_. The in-place form of `bitwise_and`. The bits that are set in
// both operands.
func (self *Tensor) BitwiseAnd_(other *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_bitwise_and_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// BitwiseAndOut is opsmith_bitwise_and_out. Writes the result of `bitwise_and` into `out`, with no
// gradient.
func (self *Tensor) BitwiseAndOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_bitwise_and_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// BitwiseAndScalar is opsmith_bitwise_and_scalar. The bits that are set in both operands.
func (self *Tensor) BitwiseAndScalar(other Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_bitwise_and_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// BitwiseAndScalar_ is opsmith_bitwise_and_scalar_. The in-place form of `bitwise_and`. The bits
// that are set in both operands.
func (self *Tensor) BitwiseAndScalar_(other Scalar) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_bitwise_and_scalar_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// BitwiseAndScalarTensor is opsmith_bitwise_and_scalar_tensor. The bits that are set in both
// operands.
func BitwiseAndScalarTensor(self Scalar, other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Scalar(self, "self", false)
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_bitwise_and_scalar_tensor(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// BitwiseOr is opsmith_bitwise_or. The bits that are set in either operand.
func (self *Tensor) BitwiseOr(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_bitwise_or(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// BitwiseOr_ is opsmith_bitwise_or_. The in-place form of `bitwise_or`. The bits that are set in
// either operand.
func (self *Tensor) BitwiseOr_(other *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_bitwise_or_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// BitwiseOrOut is opsmith_bitwise_or_out. Writes the result of `bitwise_or` into `out`, with no
// gradient.
func (self *Tensor) BitwiseOrOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_bitwise_or_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// BitwiseOrScalar is opsmith_bitwise_or_scalar. The bits that are set in either operand.
func (self *Tensor) BitwiseOrScalar(other Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_bitwise_or_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// BitwiseOrScalar_ is opsmith_bitwise_or_scalar_. The in-place form of `bitwise_or`. The bits that
// are set in either operand.
func (self *Tensor) BitwiseOrScalar_(other Scalar) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_bitwise_or_scalar_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// BitwiseOrScalarTensor is opsmith_bitwise_or_scalar_tensor. The bits that are set in either
// operand.
func BitwiseOrScalarTensor(self Scalar, other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Scalar(self, "self", false)
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_bitwise_or_scalar_tensor(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// BitwiseXor is opsmith_bitwise_xor. The bits that are set in exactly one operand.
func (self *Tensor) BitwiseXor(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_bitwise_xor(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// BitwiseXor_ is opsmith_bitwise_xor_. The in-place form of `bitwise_xor`. The bits that are set in
// exactly one operand.
func (self *Tensor) BitwiseXor_(other *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_bitwise_xor_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// BitwiseXorOut is opsmith_bitwise_xor_out. Writes the result of `bitwise_xor` into `out`, with no
// gradient.
func (self *Tensor) BitwiseXorOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_bitwise_xor_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// BitwiseXorScalar is opsmith_bitwise_xor_scalar. The bits that are set in exactly one operand.
func (self *Tensor) BitwiseXorScalar(other Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_bitwise_xor_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// BitwiseXorScalar_ is opsmith_bitwise_xor_scalar_. The in-place form of `bitwise_xor`. The bits
// that are set in exactly one operand.
func (self *Tensor) BitwiseXorScalar_(other Scalar) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_bitwise_xor_scalar_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// BitwiseXorScalarTensor is opsmith_bitwise_xor_scalar_tensor. The bits that are set in exactly one
// operand.
func BitwiseXorScalarTensor(self Scalar, other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Scalar(self, "self", false)
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_bitwise_xor_scalar_tensor(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// BitwiseNot is opsmith_bitwise_not. Flips every bit, or negates a boolean.
func (self *Tensor) BitwiseNot() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_bitwise_not(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// BitwiseNot_ is opsmith_bitwise_not_. The in-place form of `bitwise_not`. Flips every bit, or
// negates a boolean.
func (self *Tensor) BitwiseNot_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_bitwise_not_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// BitwiseNotOut is opsmith_bitwise_not_out. Writes the result of `bitwise_not` into `out`, with no
// gradient.
func (self *Tensor) BitwiseNotOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_bitwise_not_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// BitwiseLeftShift is opsmith_bitwise_left_shift. Shifts the bits left by `other` places.
func (self *Tensor) BitwiseLeftShift(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_bitwise_left_shift(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// BitwiseLeftShift_ is opsmith_bitwise_left_shift_. The in-place form of `bitwise_left_shift`.
// Shifts the bits left by `other` places.
func (self *Tensor) BitwiseLeftShift_(other *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_bitwise_left_shift_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// BitwiseLeftShiftOut is opsmith_bitwise_left_shift_out. Writes the result of `bitwise_left_shift`
// into `out`, with no gradient.
func (self *Tensor) BitwiseLeftShiftOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_bitwise_left_shift_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// BitwiseLeftShiftScalar is opsmith_bitwise_left_shift_scalar. Shifts the bits left by `other`
// places.
func (self *Tensor) BitwiseLeftShiftScalar(other Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_bitwise_left_shift_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// BitwiseLeftShiftScalar_ is opsmith_bitwise_left_shift_scalar_. The in-place form of
// `bitwise_left_shift`. Shifts the bits left by `other` places.
func (self *Tensor) BitwiseLeftShiftScalar_(other Scalar) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_bitwise_left_shift_scalar_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// BitwiseLeftShiftScalarTensor is opsmith_bitwise_left_shift_scalar_tensor. Shifts the bits left by
// `other` places.
func BitwiseLeftShiftScalarTensor(self Scalar, other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Scalar(self, "self", false)
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_bitwise_left_shift_scalar_tensor(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// BitwiseRightShift is opsmith_bitwise_right_shift. Shifts the bits right by `other` places,
// keeping the sign.
func (self *Tensor) BitwiseRightShift(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_bitwise_right_shift(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// BitwiseRightShift_ is opsmith_bitwise_right_shift_. The in-place form of `bitwise_right_shift`.
// Shifts the bits right by `other` places, keeping the sign.
func (self *Tensor) BitwiseRightShift_(other *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_bitwise_right_shift_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// BitwiseRightShiftOut is opsmith_bitwise_right_shift_out. Writes the result of
// `bitwise_right_shift` into `out`, with no gradient.
func (self *Tensor) BitwiseRightShiftOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_bitwise_right_shift_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// BitwiseRightShiftScalar is opsmith_bitwise_right_shift_scalar. Shifts the bits right by `other`
// places, keeping the sign.
func (self *Tensor) BitwiseRightShiftScalar(other Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_bitwise_right_shift_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// BitwiseRightShiftScalar_ is opsmith_bitwise_right_shift_scalar_. The in-place form of
// `bitwise_right_shift`. Shifts the bits right by `other` places, keeping the sign.
func (self *Tensor) BitwiseRightShiftScalar_(other Scalar) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_bitwise_right_shift_scalar_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// BitwiseRightShiftScalarTensor is opsmith_bitwise_right_shift_scalar_tensor. Shifts the bits right
// by `other` places, keeping the sign.
func BitwiseRightShiftScalarTensor(self Scalar, other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Scalar(self, "self", false)
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_bitwise_right_shift_scalar_tensor(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Where is opsmith_where. Takes the input where `condition` is true and `other` elsewhere. Given
// only `condition`, it lists the true positions, one tensor a dimension.
func (self *Tensor) Where(condition *Tensor, other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(condition), "condition")
	a1 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_where(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// WhereOut is opsmith_where_out. Writes the result of `where` into `out`, with no gradient.
func (self *Tensor) WhereOut(condition *Tensor, other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(condition), "condition")
	a1 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(other), "other")
	a3 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_where_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.uintptr_t(a3))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// WhereScalarSelf is opsmith_where_scalar_self. Takes the input where `condition` is true and
// `other` elsewhere. Given only `condition`, it lists the true positions, one tensor a dimension.
func WhereScalarSelf(condition *Tensor, self Scalar, other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(condition), "condition")
	a1 := c.Scalar(self, "self", false)
	a2 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_where_scalar_self(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), C.uintptr_t(a2))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// WhereScalarOther is opsmith_where_scalar_other. Takes the input where `condition` is true and
// `other` elsewhere. Given only `condition`, it lists the true positions, one tensor a dimension.
func (self *Tensor) WhereScalarOther(condition *Tensor, other Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(condition), "condition")
	a1 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_where_scalar_other(C.uintptr_t(a0), C.uintptr_t(a1), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// WhereScalar is opsmith_where_scalar. Takes the input where `condition` is true and `other`
// elsewhere. Given only `condition`, it lists the true positions, one tensor a dimension.
func WhereScalar(condition *Tensor, self Scalar, other Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(condition), "condition")
	a1 := c.Scalar(self, "self", false)
	a2 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_where_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// WhereIndices is opsmith_where_indices. Takes the input where `condition` is true and `other`
// elsewhere. Given only `condition`, it lists the true positions, one tensor a dimension.
func WhereIndices(condition *Tensor) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := c.Handle((*cabi.Handle)(condition), "condition")
	if c.IsReady() {
		r := C.go_opsmith_where_indices(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}
