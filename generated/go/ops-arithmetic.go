// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/arithmetic.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_add {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_add(uintptr_t a0, uintptr_t a1, opsmith_scalar a2) {
  struct go_opsmith_add r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_add((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_add_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_add_(uintptr_t a0, uintptr_t a1, opsmith_scalar a2) {
  struct go_opsmith_add_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_add_((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2);
  return r;
}

static struct go_opsmith_add_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_add_out(uintptr_t a0, uintptr_t a1, opsmith_scalar a2, uintptr_t a3) {
  struct go_opsmith_add_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_add_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, (opsmith_tensor*)a3);
  return r;
}

static struct go_opsmith_add_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_add_scalar(uintptr_t a0, opsmith_scalar a1, opsmith_scalar a2) {
  struct go_opsmith_add_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_add_scalar((opsmith_tensor*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_add_scalar_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_add_scalar_(uintptr_t a0, opsmith_scalar a1, opsmith_scalar a2) {
  struct go_opsmith_add_scalar_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_add_scalar_((opsmith_tensor*)a0, a1, a2);
  return r;
}

static struct go_opsmith_sub {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_sub(uintptr_t a0, uintptr_t a1, opsmith_scalar a2) {
  struct go_opsmith_sub r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_sub((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_sub_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_sub_(uintptr_t a0, uintptr_t a1, opsmith_scalar a2) {
  struct go_opsmith_sub_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_sub_((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2);
  return r;
}

static struct go_opsmith_sub_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_sub_out(uintptr_t a0, uintptr_t a1, opsmith_scalar a2, uintptr_t a3) {
  struct go_opsmith_sub_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_sub_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, (opsmith_tensor*)a3);
  return r;
}

static struct go_opsmith_sub_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_sub_scalar(uintptr_t a0, opsmith_scalar a1, opsmith_scalar a2) {
  struct go_opsmith_sub_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_sub_scalar((opsmith_tensor*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_sub_scalar_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_sub_scalar_(uintptr_t a0, opsmith_scalar a1, opsmith_scalar a2) {
  struct go_opsmith_sub_scalar_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_sub_scalar_((opsmith_tensor*)a0, a1, a2);
  return r;
}

static struct go_opsmith_rsub {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_rsub(uintptr_t a0, uintptr_t a1, opsmith_scalar a2) {
  struct go_opsmith_rsub r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_rsub((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_rsub_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_rsub_scalar(uintptr_t a0, opsmith_scalar a1, opsmith_scalar a2) {
  struct go_opsmith_rsub_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_rsub_scalar((opsmith_tensor*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_mul {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_mul(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_mul r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_mul((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_mul_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_mul_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_mul_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_mul_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_mul_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_mul_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_mul_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_mul_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_mul_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_mul_scalar(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_mul_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_mul_scalar((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_mul_scalar_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_mul_scalar_(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_mul_scalar_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_mul_scalar_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_div {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_div(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_div r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_div((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_div_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_div_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_div_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_div_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_div_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_div_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_div_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_div_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_div_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_div_scalar(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_div_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_div_scalar((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_div_scalar_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_div_scalar_(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_div_scalar_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_div_scalar_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_div_mode {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_div_mode(uintptr_t a0, uintptr_t a1, const char* a2) {
  struct go_opsmith_div_mode r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_div_mode((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_div_mode_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_div_mode_(uintptr_t a0, uintptr_t a1, const char* a2) {
  struct go_opsmith_div_mode_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_div_mode_((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2);
  return r;
}

static struct go_opsmith_div_mode_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_div_mode_out(uintptr_t a0, uintptr_t a1, const char* a2, uintptr_t a3) {
  struct go_opsmith_div_mode_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_div_mode_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, (opsmith_tensor*)a3);
  return r;
}

static struct go_opsmith_rdiv {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_rdiv(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_rdiv r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_rdiv((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_rdiv_tensor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_rdiv_tensor(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_rdiv_tensor r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_rdiv_tensor((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_floor_divide {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_floor_divide(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_floor_divide r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_floor_divide((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_floor_divide_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_floor_divide_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_floor_divide_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_floor_divide_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_floor_divide_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_floor_divide_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_floor_divide_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_floor_divide_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_fmod {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_fmod(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_fmod r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_fmod((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_fmod_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_fmod_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_fmod_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_fmod_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_fmod_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_fmod_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_fmod_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_fmod_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_fmod_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_fmod_scalar(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_fmod_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_fmod_scalar((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_fmod_scalar_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_fmod_scalar_(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_fmod_scalar_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_fmod_scalar_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_remainder {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_remainder(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_remainder r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_remainder((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_remainder_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_remainder_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_remainder_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_remainder_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_remainder_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_remainder_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_remainder_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_remainder_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_remainder_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_remainder_scalar(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_remainder_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_remainder_scalar((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_remainder_scalar_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_remainder_scalar_(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_remainder_scalar_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_remainder_scalar_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_remainder_scalar_tensor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_remainder_scalar_tensor(opsmith_scalar a0, uintptr_t a1) {
  struct go_opsmith_remainder_scalar_tensor r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_remainder_scalar_tensor(a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_neg {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_neg(uintptr_t a0) {
  struct go_opsmith_neg r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_neg((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_neg_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_neg_(uintptr_t a0) {
  struct go_opsmith_neg_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_neg_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_neg_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_neg_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_neg_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_neg_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_positive {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_positive(uintptr_t a0) {
  struct go_opsmith_positive r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_positive((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_abs {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_abs(uintptr_t a0) {
  struct go_opsmith_abs r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_abs((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_abs_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_abs_(uintptr_t a0) {
  struct go_opsmith_abs_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_abs_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_abs_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_abs_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_abs_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_abs_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_sign {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_sign(uintptr_t a0) {
  struct go_opsmith_sign r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_sign((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_sign_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_sign_(uintptr_t a0) {
  struct go_opsmith_sign_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_sign_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_sign_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_sign_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_sign_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_sign_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_sgn {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_sgn(uintptr_t a0) {
  struct go_opsmith_sgn r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_sgn((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_sgn_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_sgn_(uintptr_t a0) {
  struct go_opsmith_sgn_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_sgn_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_sgn_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_sgn_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_sgn_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_sgn_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_signbit {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_signbit(uintptr_t a0) {
  struct go_opsmith_signbit r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_signbit((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_signbit_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_signbit_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_signbit_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_signbit_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_copysign {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_copysign(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_copysign r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_copysign((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_copysign_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_copysign_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_copysign_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_copysign_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_copysign_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_copysign_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_copysign_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_copysign_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_copysign_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_copysign_scalar(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_copysign_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_copysign_scalar((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_copysign_scalar_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_copysign_scalar_(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_copysign_scalar_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_copysign_scalar_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_reciprocal {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_reciprocal(uintptr_t a0) {
  struct go_opsmith_reciprocal r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_reciprocal((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_reciprocal_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_reciprocal_(uintptr_t a0) {
  struct go_opsmith_reciprocal_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_reciprocal_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_reciprocal_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_reciprocal_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_reciprocal_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_reciprocal_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_square {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_square(uintptr_t a0) {
  struct go_opsmith_square r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_square((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_square_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_square_(uintptr_t a0) {
  struct go_opsmith_square_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_square_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_square_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_square_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_square_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_square_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_sqrt {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_sqrt(uintptr_t a0) {
  struct go_opsmith_sqrt r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_sqrt((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_sqrt_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_sqrt_(uintptr_t a0) {
  struct go_opsmith_sqrt_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_sqrt_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_sqrt_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_sqrt_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_sqrt_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_sqrt_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_rsqrt {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_rsqrt(uintptr_t a0) {
  struct go_opsmith_rsqrt r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_rsqrt((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_rsqrt_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_rsqrt_(uintptr_t a0) {
  struct go_opsmith_rsqrt_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_rsqrt_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_rsqrt_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_rsqrt_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_rsqrt_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_rsqrt_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_pow {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_pow(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_pow r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_pow((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_pow_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_pow_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_pow_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_pow_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_pow_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_pow_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_pow_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_pow_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_pow_scalar_base {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_pow_scalar_base(opsmith_scalar a0, uintptr_t a1) {
  struct go_opsmith_pow_scalar_base r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_pow_scalar_base(a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_pow_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_pow_scalar(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_pow_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_pow_scalar((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_pow_scalar_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_pow_scalar_(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_pow_scalar_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_pow_scalar_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_float_power {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_float_power(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_float_power r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_float_power((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_float_power_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_float_power_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_float_power_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_float_power_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_float_power_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_float_power_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_float_power_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_float_power_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_float_power_scalar_base {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_float_power_scalar_base(opsmith_scalar a0, uintptr_t a1) {
  struct go_opsmith_float_power_scalar_base r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_float_power_scalar_base(a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_float_power_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_float_power_scalar(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_float_power_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_float_power_scalar((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_float_power_scalar_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_float_power_scalar_(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_float_power_scalar_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_float_power_scalar_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_addcmul {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_addcmul(uintptr_t a0, uintptr_t a1, uintptr_t a2, opsmith_scalar a3) {
  struct go_opsmith_addcmul r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_addcmul(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_addcmul_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_addcmul_(uintptr_t a0, uintptr_t a1, uintptr_t a2, opsmith_scalar a3) {
  struct go_opsmith_addcmul_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_addcmul_((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3);
  return r;
}

static struct go_opsmith_addcmul_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_addcmul_out(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, opsmith_scalar a3, uintptr_t a4) {
  struct go_opsmith_addcmul_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_addcmul_out(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3, (opsmith_tensor*)a4);
  return r;
}

static struct go_opsmith_addcdiv {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_addcdiv(uintptr_t a0, uintptr_t a1, uintptr_t a2, opsmith_scalar a3) {
  struct go_opsmith_addcdiv r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_addcdiv(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_addcdiv_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_addcdiv_(uintptr_t a0, uintptr_t a1, uintptr_t a2, opsmith_scalar a3) {
  struct go_opsmith_addcdiv_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_addcdiv_((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3);
  return r;
}

static struct go_opsmith_addcdiv_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_addcdiv_out(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, opsmith_scalar a3, uintptr_t a4) {
  struct go_opsmith_addcdiv_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_addcdiv_out(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3, (opsmith_tensor*)a4);
  return r;
}

static struct go_opsmith_lerp {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_lerp(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_lerp r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_lerp((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, &r.out0);
  return r;
}

static struct go_opsmith_lerp_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_lerp_(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_lerp_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_lerp_((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_lerp_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_lerp_out(uintptr_t a0, uintptr_t a1, uintptr_t a2, uintptr_t a3) {
  struct go_opsmith_lerp_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_lerp_out(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3);
  return r;
}

static struct go_opsmith_lerp_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_lerp_scalar(uintptr_t a0, uintptr_t a1, opsmith_scalar a2) {
  struct go_opsmith_lerp_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_lerp_scalar((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_lerp_scalar_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_lerp_scalar_(uintptr_t a0, uintptr_t a1, opsmith_scalar a2) {
  struct go_opsmith_lerp_scalar_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_lerp_scalar_((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2);
  return r;
}

static struct go_opsmith_ceil {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_ceil(uintptr_t a0) {
  struct go_opsmith_ceil r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_ceil((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_ceil_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_ceil_(uintptr_t a0) {
  struct go_opsmith_ceil_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_ceil_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_ceil_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_ceil_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_ceil_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_ceil_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_floor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_floor(uintptr_t a0) {
  struct go_opsmith_floor r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_floor((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_floor_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_floor_(uintptr_t a0) {
  struct go_opsmith_floor_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_floor_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_floor_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_floor_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_floor_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_floor_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_round {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_round(uintptr_t a0) {
  struct go_opsmith_round r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_round((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_round_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_round_(uintptr_t a0) {
  struct go_opsmith_round_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_round_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_round_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_round_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_round_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_round_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_round_decimals {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_round_decimals(uintptr_t a0, int64_t a1) {
  struct go_opsmith_round_decimals r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_round_decimals((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_round_decimals_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_round_decimals_(uintptr_t a0, int64_t a1) {
  struct go_opsmith_round_decimals_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_round_decimals_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_round_decimals_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_round_decimals_out(uintptr_t a0, int64_t a1, uintptr_t a2) {
  struct go_opsmith_round_decimals_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_round_decimals_out((opsmith_tensor*)a0, a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_trunc {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_trunc(uintptr_t a0) {
  struct go_opsmith_trunc r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_trunc((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_trunc_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_trunc_(uintptr_t a0) {
  struct go_opsmith_trunc_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_trunc_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_trunc_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_trunc_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_trunc_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_trunc_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_frac {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_frac(uintptr_t a0) {
  struct go_opsmith_frac r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_frac((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_frac_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_frac_(uintptr_t a0) {
  struct go_opsmith_frac_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_frac_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_frac_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_frac_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_frac_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_frac_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_clamp {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_clamp(uintptr_t a0, opsmith_scalar a1, opsmith_scalar a2) {
  struct go_opsmith_clamp r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_clamp(
      (opsmith_tensor*)a0, a1.kind >= 0 ? (opsmith_scalar[]){a1} : NULL,
      a2.kind >= 0 ? (opsmith_scalar[]){a2} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_clamp_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_clamp_(uintptr_t a0, opsmith_scalar a1, opsmith_scalar a2) {
  struct go_opsmith_clamp_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_clamp_(
      (opsmith_tensor*)a0, a1.kind >= 0 ? (opsmith_scalar[]){a1} : NULL,
      a2.kind >= 0 ? (opsmith_scalar[]){a2} : NULL);
  return r;
}

static struct go_opsmith_clamp_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_clamp_out(uintptr_t a0, opsmith_scalar a1, opsmith_scalar a2, uintptr_t a3) {
  struct go_opsmith_clamp_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_clamp_out(
      (opsmith_tensor*)a0, a1.kind >= 0 ? (opsmith_scalar[]){a1} : NULL,
      a2.kind >= 0 ? (opsmith_scalar[]){a2} : NULL, (opsmith_tensor*)a3);
  return r;
}

static struct go_opsmith_clamp_tensor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_clamp_tensor(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_clamp_tensor r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_clamp_tensor(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, &r.out0);
  return r;
}

static struct go_opsmith_clamp_tensor_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_clamp_tensor_(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_clamp_tensor_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_clamp_tensor_((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_clamp_min {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_clamp_min(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_clamp_min r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_clamp_min((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_clamp_min_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_clamp_min_(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_clamp_min_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_clamp_min_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_clamp_min_tensor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_clamp_min_tensor(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_clamp_min_tensor r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_clamp_min_tensor((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_clamp_min_tensor_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_clamp_min_tensor_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_clamp_min_tensor_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_clamp_min_tensor_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_clamp_min_tensor_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_clamp_min_tensor_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_clamp_min_tensor_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_clamp_min_tensor_out(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_clamp_max {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_clamp_max(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_clamp_max r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_clamp_max((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_clamp_max_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_clamp_max_(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_clamp_max_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_clamp_max_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_clamp_max_tensor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_clamp_max_tensor(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_clamp_max_tensor r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_clamp_max_tensor((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_clamp_max_tensor_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_clamp_max_tensor_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_clamp_max_tensor_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_clamp_max_tensor_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_clamp_max_tensor_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_clamp_max_tensor_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_clamp_max_tensor_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_clamp_max_tensor_out(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_maximum {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_maximum(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_maximum r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_maximum((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_maximum_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_maximum_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_maximum_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_maximum_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_minimum {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_minimum(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_minimum r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_minimum((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_minimum_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_minimum_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_minimum_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_minimum_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_fmax {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_fmax(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_fmax r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_fmax((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_fmax_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_fmax_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_fmax_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_fmax_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_fmin {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_fmin(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_fmin r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_fmin((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_fmin_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_fmin_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_fmin_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_fmin_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_nan_to_num {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_nan_to_num(
    uintptr_t a0, double a1, bool a1_given, double a2, bool a2_given, double a3, bool a3_given) {
  struct go_opsmith_nan_to_num r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_nan_to_num(
      (opsmith_tensor*)a0, a1_given ? (double[]){a1} : NULL, a2_given ? (double[]){a2} : NULL,
      a3_given ? (double[]){a3} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_nan_to_num_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_nan_to_num_(
    uintptr_t a0, double a1, bool a1_given, double a2, bool a2_given, double a3, bool a3_given) {
  struct go_opsmith_nan_to_num_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_nan_to_num_(
      (opsmith_tensor*)a0, a1_given ? (double[]){a1} : NULL, a2_given ? (double[]){a2} : NULL,
      a3_given ? (double[]){a3} : NULL);
  return r;
}

static struct go_opsmith_nan_to_num_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_nan_to_num_out(
    uintptr_t a0, double a1, bool a1_given, double a2, bool a2_given, double a3, bool a3_given,
    uintptr_t a4) {
  struct go_opsmith_nan_to_num_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_nan_to_num_out(
      (opsmith_tensor*)a0, a1_given ? (double[]){a1} : NULL, a2_given ? (double[]){a2} : NULL,
      a3_given ? (double[]){a3} : NULL, (opsmith_tensor*)a4);
  return r;
}

static struct go_opsmith_nextafter {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_nextafter(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_nextafter r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_nextafter((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_nextafter_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_nextafter_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_nextafter_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_nextafter_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_nextafter_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_nextafter_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_nextafter_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_nextafter_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_heaviside {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_heaviside(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_heaviside r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_heaviside((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_heaviside_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_heaviside_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_heaviside_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_heaviside_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_heaviside_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_heaviside_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_heaviside_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_heaviside_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_ldexp {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_ldexp(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_ldexp r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_ldexp((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_ldexp_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_ldexp_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_ldexp_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_ldexp_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_ldexp_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_ldexp_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_ldexp_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_ldexp_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_frexp {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_frexp(uintptr_t a0) {
  struct go_opsmith_frexp r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_frexp((opsmith_tensor*)a0, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_hypot {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_hypot(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_hypot r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_hypot((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_hypot_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_hypot_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_hypot_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_hypot_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_hypot_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_hypot_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_hypot_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_hypot_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_gcd {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_gcd(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_gcd r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_gcd((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_gcd_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_gcd_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_gcd_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_gcd_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_gcd_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_gcd_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_gcd_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_gcd_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_lcm {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_lcm(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_lcm r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_lcm((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_lcm_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_lcm_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_lcm_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_lcm_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_lcm_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_lcm_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_lcm_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_lcm_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// AddOptions has the optional arguments of Add. A zero field is its default.
type AddOptions struct {
	// By default, 1.
	Alpha Scalar
}

// Add is opsmith_add. Adds `alpha` times `other` to the input.
func (self *Tensor) Add(other *Tensor, options ...AddOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o AddOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Scalar(cabi.OrScalar(o.Alpha, 1), "alpha", false)
	if c.IsReady() {
		r := C.go_opsmith_add(C.uintptr_t(a0), C.uintptr_t(a1), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Add_ is opsmith_add_. The in-place form of `add`. Adds `alpha` times `other` to the input.
func (self *Tensor) Add_(other *Tensor, options ...AddOptions) error {
	var c cabi.Call
	var o AddOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Scalar(cabi.OrScalar(o.Alpha, 1), "alpha", false)
	if c.IsReady() {
		r := C.go_opsmith_add_(C.uintptr_t(a0), C.uintptr_t(a1), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// AddOut is opsmith_add_out. Writes the result of `add` into `out`, with no gradient.
func (self *Tensor) AddOut(other *Tensor, out *Tensor, options ...AddOptions) error {
	var c cabi.Call
	var o AddOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Scalar(cabi.OrScalar(o.Alpha, 1), "alpha", false)
	a3 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_add_out(C.uintptr_t(a0), C.uintptr_t(a1), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)), C.uintptr_t(a3))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// AddScalarOptions has the optional arguments of AddScalar. A zero field is its default.
type AddScalarOptions struct {
	// By default, 1.
	Alpha Scalar
}

// AddScalar is opsmith_add_scalar. Adds `alpha` times `other` to the input.
func (self *Tensor) AddScalar(other Scalar, options ...AddScalarOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o AddScalarOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	a2 := c.Scalar(cabi.OrScalar(o.Alpha, 1), "alpha", false)
	if c.IsReady() {
		r := C.go_opsmith_add_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// AddScalar_ is opsmith_add_scalar_. The in-place form of `add`. Adds `alpha` times `other` to the
// input.
func (self *Tensor) AddScalar_(other Scalar, options ...AddScalarOptions) error {
	var c cabi.Call
	var o AddScalarOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	a2 := c.Scalar(cabi.OrScalar(o.Alpha, 1), "alpha", false)
	if c.IsReady() {
		r := C.go_opsmith_add_scalar_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SubOptions has the optional arguments of Sub. A zero field is its default.
type SubOptions struct {
	// By default, 1.
	Alpha Scalar
}

// Sub is opsmith_sub. Subtracts `alpha` times `other` from the input.
func (self *Tensor) Sub(other *Tensor, options ...SubOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o SubOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Scalar(cabi.OrScalar(o.Alpha, 1), "alpha", false)
	if c.IsReady() {
		r := C.go_opsmith_sub(C.uintptr_t(a0), C.uintptr_t(a1), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Sub_ is opsmith_sub_. The in-place form of `sub`. Subtracts `alpha` times `other` from the input.
func (self *Tensor) Sub_(other *Tensor, options ...SubOptions) error {
	var c cabi.Call
	var o SubOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Scalar(cabi.OrScalar(o.Alpha, 1), "alpha", false)
	if c.IsReady() {
		r := C.go_opsmith_sub_(C.uintptr_t(a0), C.uintptr_t(a1), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SubOut is opsmith_sub_out. Writes the result of `sub` into `out`, with no gradient.
func (self *Tensor) SubOut(other *Tensor, out *Tensor, options ...SubOptions) error {
	var c cabi.Call
	var o SubOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Scalar(cabi.OrScalar(o.Alpha, 1), "alpha", false)
	a3 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_sub_out(C.uintptr_t(a0), C.uintptr_t(a1), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)), C.uintptr_t(a3))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SubScalarOptions has the optional arguments of SubScalar. A zero field is its default.
type SubScalarOptions struct {
	// By default, 1.
	Alpha Scalar
}

// SubScalar is opsmith_sub_scalar. Subtracts `alpha` times `other` from the input.
func (self *Tensor) SubScalar(other Scalar, options ...SubScalarOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o SubScalarOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	a2 := c.Scalar(cabi.OrScalar(o.Alpha, 1), "alpha", false)
	if c.IsReady() {
		r := C.go_opsmith_sub_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SubScalar_ is opsmith_sub_scalar_. The in-place form of `sub`. Subtracts `alpha` times `other`
// from the input.
func (self *Tensor) SubScalar_(other Scalar, options ...SubScalarOptions) error {
	var c cabi.Call
	var o SubScalarOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	a2 := c.Scalar(cabi.OrScalar(o.Alpha, 1), "alpha", false)
	if c.IsReady() {
		r := C.go_opsmith_sub_scalar_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// RsubOptions has the optional arguments of Rsub. A zero field is its default.
type RsubOptions struct {
	// By default, 1.
	Alpha Scalar
}

// Rsub is opsmith_rsub. Subtracts `alpha` times the input from `other`.
func (self *Tensor) Rsub(other *Tensor, options ...RsubOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o RsubOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Scalar(cabi.OrScalar(o.Alpha, 1), "alpha", false)
	if c.IsReady() {
		r := C.go_opsmith_rsub(C.uintptr_t(a0), C.uintptr_t(a1), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// RsubScalarOptions has the optional arguments of RsubScalar. A zero field is its default.
type RsubScalarOptions struct {
	// By default, 1.
	Alpha Scalar
}

// RsubScalar is opsmith_rsub_scalar. Subtracts `alpha` times the input from `other`.
func (self *Tensor) RsubScalar(other Scalar, options ...RsubScalarOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o RsubScalarOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	a2 := c.Scalar(cabi.OrScalar(o.Alpha, 1), "alpha", false)
	if c.IsReady() {
		r := C.go_opsmith_rsub_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Mul is opsmith_mul. Multiplies the input by `other`.
func (self *Tensor) Mul(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_mul(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Mul_ is opsmith_mul_. The in-place form of `mul`. Multiplies the input by `other`.
func (self *Tensor) Mul_(other *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_mul_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// MulOut is opsmith_mul_out. Writes the result of `mul` into `out`, with no gradient.
func (self *Tensor) MulOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_mul_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// MulScalar is opsmith_mul_scalar. Multiplies the input by `other`.
func (self *Tensor) MulScalar(other Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_mul_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// MulScalar_ is opsmith_mul_scalar_. The in-place form of `mul`. Multiplies the input by `other`.
func (self *Tensor) MulScalar_(other Scalar) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_mul_scalar_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Div is opsmith_div. Divides the input by `other`. Integers give a floating-point result.
func (self *Tensor) Div(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_div(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Div_ is opsmith_div_. The in-place form of `div`. Divides the input by `other`. Integers give a
// floating-point result.
func (self *Tensor) Div_(other *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_div_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// DivOut is opsmith_div_out. Writes the result of `div` into `out`, with no gradient.
func (self *Tensor) DivOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_div_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// DivScalar is opsmith_div_scalar. Divides the input by `other`. Integers give a floating-point
// result.
func (self *Tensor) DivScalar(other Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_div_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// DivScalar_ is opsmith_div_scalar_. The in-place form of `div`. Divides the input by `other`.
// Integers give a floating-point result.
func (self *Tensor) DivScalar_(other Scalar) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_div_scalar_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// DivMode is opsmith_div_mode. With `rounding_mode`, the quotient is rounded towards zero ("trunc")
// or downwards ("floor").
func (self *Tensor) DivMode(other *Tensor, roundingMode *string) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.OptionalText(roundingMode, "rounding_mode")
	if c.IsReady() {
		r := C.go_opsmith_div_mode(C.uintptr_t(a0), C.uintptr_t(a1), (*C.char)(a2))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// DivMode_ is opsmith_div_mode_. The in-place form of `div`. With `rounding_mode`, the quotient is
// rounded towards zero ("trunc") or downwards ("floor").
func (self *Tensor) DivMode_(other *Tensor, roundingMode *string) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.OptionalText(roundingMode, "rounding_mode")
	if c.IsReady() {
		r := C.go_opsmith_div_mode_(C.uintptr_t(a0), C.uintptr_t(a1), (*C.char)(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// DivModeOut is opsmith_div_mode_out. Writes the result of `div` into `out`, with no gradient.
func (self *Tensor) DivModeOut(other *Tensor, roundingMode *string, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.OptionalText(roundingMode, "rounding_mode")
	a3 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_div_mode_out(C.uintptr_t(a0), C.uintptr_t(a1), (*C.char)(a2), C.uintptr_t(a3))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Rdiv is opsmith_rdiv. Divides `other` by the input, as the reciprocal times `other`. It is
// Python's `other / input`.
func (self *Tensor) Rdiv(other Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_rdiv(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// RdivTensor is opsmith_rdiv_tensor. Divides `other` by the input, as the reciprocal times `other`.
// It is Python's `other / input`.
func (self *Tensor) RdivTensor(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_rdiv_tensor(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FloorDivide is opsmith_floor_divide. Divides, and rounds the quotient down.
func (self *Tensor) FloorDivide(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_floor_divide(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FloorDivide_ is opsmith_floor_divide_. The in-place form of `floor_divide`. Divides, and rounds
// the quotient down.
func (self *Tensor) FloorDivide_(other *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_floor_divide_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// FloorDivideOut is opsmith_floor_divide_out. Writes the result of `floor_divide` into `out`, with
// no gradient.
func (self *Tensor) FloorDivideOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_floor_divide_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Fmod is opsmith_fmod. The remainder of a division that rounds towards zero, so it has the sign of
// the input.
func (self *Tensor) Fmod(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_fmod(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Fmod_ is opsmith_fmod_. The in-place form of `fmod`. The remainder of a division that rounds
// towards zero, so it has the sign of the input.
func (self *Tensor) Fmod_(other *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_fmod_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// FmodOut is opsmith_fmod_out. Writes the result of `fmod` into `out`, with no gradient.
func (self *Tensor) FmodOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_fmod_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// FmodScalar is opsmith_fmod_scalar. The remainder of a division that rounds towards zero, so it
// has the sign of the input.
func (self *Tensor) FmodScalar(other Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_fmod_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FmodScalar_ is opsmith_fmod_scalar_. The in-place form of `fmod`. The remainder of a division
// that rounds towards zero, so it has the sign of the input.
func (self *Tensor) FmodScalar_(other Scalar) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_fmod_scalar_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Remainder is opsmith_remainder. The remainder of a division that rounds down, so it has the sign
// of `other`.
func (self *Tensor) Remainder(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_remainder(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Remainder_ is opsmith_remainder_. The in-place form of `remainder`. The remainder of a division
// that rounds down, so it has the sign of `other`.
func (self *Tensor) Remainder_(other *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_remainder_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// RemainderOut is opsmith_remainder_out. Writes the result of `remainder` into `out`, with no
// gradient.
func (self *Tensor) RemainderOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_remainder_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// RemainderScalar is opsmith_remainder_scalar. The remainder of a division that rounds down, so it
// has the sign of `other`.
func (self *Tensor) RemainderScalar(other Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_remainder_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// RemainderScalar_ is opsmith_remainder_scalar_. The in-place form of `remainder`. The remainder of
// a division that rounds down, so it has the sign of `other`.
func (self *Tensor) RemainderScalar_(other Scalar) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_remainder_scalar_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// RemainderScalarTensor is opsmith_remainder_scalar_tensor. The remainder of a division that rounds
// down, so it has the sign of `other`.
func RemainderScalarTensor(self Scalar, other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Scalar(self, "self", false)
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_remainder_scalar_tensor(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Neg is opsmith_neg. Flips the sign.
func (self *Tensor) Neg() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_neg(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Neg_ is opsmith_neg_. The in-place form of `neg`. Flips the sign.
func (self *Tensor) Neg_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_neg_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// NegOut is opsmith_neg_out. Writes the result of `neg` into `out`, with no gradient.
func (self *Tensor) NegOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_neg_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Positive is opsmith_positive. Returns the input, and refuses booleans.
func (self *Tensor) Positive() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_positive(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Abs is opsmith_abs. The absolute value, or a complex number's magnitude.
func (self *Tensor) Abs() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_abs(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Abs_ is opsmith_abs_. The in-place form of `abs`. The absolute value, or a complex number's
// magnitude.
func (self *Tensor) Abs_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_abs_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// AbsOut is opsmith_abs_out. Writes the result of `abs` into `out`, with no gradient.
func (self *Tensor) AbsOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_abs_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Sign is opsmith_sign. -1, 0 or 1, by the sign of each element.
func (self *Tensor) Sign() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_sign(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Sign_ is opsmith_sign_. The in-place form of `sign`. -1, 0 or 1, by the sign of each element.
func (self *Tensor) Sign_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_sign_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SignOut is opsmith_sign_out. Writes the result of `sign` into `out`, with no gradient.
func (self *Tensor) SignOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_sign_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Sgn is opsmith_sgn. The sign, which for a complex number is that number scaled to unit length.
func (self *Tensor) Sgn() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_sgn(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Sgn_ is opsmith_sgn_. The in-place form of `sgn`. The sign, which for a complex number is that
// number scaled to unit length.
func (self *Tensor) Sgn_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_sgn_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SgnOut is opsmith_sgn_out. Writes the result of `sgn` into `out`, with no gradient.
func (self *Tensor) SgnOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_sgn_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Signbit is opsmith_signbit. Whether the sign bit is set, as it is for -0.0.
func (self *Tensor) Signbit() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_signbit(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SignbitOut is opsmith_signbit_out. Writes the result of `signbit` into `out`, with no gradient.
func (self *Tensor) SignbitOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_signbit_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Copysign is opsmith_copysign. The input's magnitude with the sign of `other`.
func (self *Tensor) Copysign(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_copysign(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Copysign_ is opsmith_copysign_. The in-place form of `copysign`. The input's magnitude with the
// sign of `other`.
func (self *Tensor) Copysign_(other *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_copysign_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// CopysignOut is opsmith_copysign_out. Writes the result of `copysign` into `out`, with no
// gradient.
func (self *Tensor) CopysignOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_copysign_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// CopysignScalar is opsmith_copysign_scalar. The input's magnitude with the sign of `other`.
func (self *Tensor) CopysignScalar(other Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_copysign_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// CopysignScalar_ is opsmith_copysign_scalar_. The in-place form of `copysign`. The input's
// magnitude with the sign of `other`.
func (self *Tensor) CopysignScalar_(other Scalar) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_copysign_scalar_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Reciprocal is opsmith_reciprocal. One divided by each element.
func (self *Tensor) Reciprocal() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_reciprocal(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Reciprocal_ is opsmith_reciprocal_. The in-place form of `reciprocal`. One divided by each
// element.
func (self *Tensor) Reciprocal_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_reciprocal_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ReciprocalOut is opsmith_reciprocal_out. Writes the result of `reciprocal` into `out`, with no
// gradient.
func (self *Tensor) ReciprocalOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_reciprocal_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Square is opsmith_square. Each element times itself.
func (self *Tensor) Square() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_square(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Square_ is opsmith_square_. The in-place form of `square`. Each element times itself.
func (self *Tensor) Square_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_square_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SquareOut is opsmith_square_out. Writes the result of `square` into `out`, with no gradient.
func (self *Tensor) SquareOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_square_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Sqrt is opsmith_sqrt. The square root.
func (self *Tensor) Sqrt() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_sqrt(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Sqrt_ is opsmith_sqrt_. The in-place form of `sqrt`. The square root.
func (self *Tensor) Sqrt_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_sqrt_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SqrtOut is opsmith_sqrt_out. Writes the result of `sqrt` into `out`, with no gradient.
func (self *Tensor) SqrtOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_sqrt_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Rsqrt is opsmith_rsqrt. One divided by the square root.
func (self *Tensor) Rsqrt() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_rsqrt(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Rsqrt_ is opsmith_rsqrt_. The in-place form of `rsqrt`. One divided by the square root.
func (self *Tensor) Rsqrt_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_rsqrt_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// RsqrtOut is opsmith_rsqrt_out. Writes the result of `rsqrt` into `out`, with no gradient.
func (self *Tensor) RsqrtOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_rsqrt_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Pow is opsmith_pow. Raises the input to the power `exponent`.
func (self *Tensor) Pow(exponent *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(exponent), "exponent")
	if c.IsReady() {
		r := C.go_opsmith_pow(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Pow_ is opsmith_pow_. The in-place form of `pow`. Raises the input to the power `exponent`.
func (self *Tensor) Pow_(exponent *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(exponent), "exponent")
	if c.IsReady() {
		r := C.go_opsmith_pow_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// PowOut is opsmith_pow_out. Writes the result of `pow` into `out`, with no gradient.
func (self *Tensor) PowOut(exponent *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(exponent), "exponent")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_pow_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// PowScalarBase is opsmith_pow_scalar_base. Raises the input to the power `exponent`.
func PowScalarBase(self Scalar, exponent *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Scalar(self, "self", false)
	a1 := c.Handle((*cabi.Handle)(exponent), "exponent")
	if c.IsReady() {
		r := C.go_opsmith_pow_scalar_base(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// PowScalar is opsmith_pow_scalar. Raises the input to the power `exponent`.
func (self *Tensor) PowScalar(exponent Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(exponent, "exponent", false)
	if c.IsReady() {
		r := C.go_opsmith_pow_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// PowScalar_ is opsmith_pow_scalar_. The in-place form of `pow`. Raises the input to the power
// `exponent`.
func (self *Tensor) PowScalar_(exponent Scalar) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(exponent, "exponent", false)
	if c.IsReady() {
		r := C.go_opsmith_pow_scalar_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// FloatPower is opsmith_float_power. Raises the input to the power `exponent` in double precision.
func (self *Tensor) FloatPower(exponent *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(exponent), "exponent")
	if c.IsReady() {
		r := C.go_opsmith_float_power(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FloatPower_ is opsmith_float_power_. The in-place form of `float_power`. Raises the input to the
// power `exponent` in double precision.
func (self *Tensor) FloatPower_(exponent *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(exponent), "exponent")
	if c.IsReady() {
		r := C.go_opsmith_float_power_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// FloatPowerOut is opsmith_float_power_out. Writes the result of `float_power` into `out`, with no
// gradient.
func (self *Tensor) FloatPowerOut(exponent *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(exponent), "exponent")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_float_power_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// FloatPowerScalarBase is opsmith_float_power_scalar_base. Raises the input to the power `exponent`
// in double precision.
func FloatPowerScalarBase(self Scalar, exponent *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Scalar(self, "self", false)
	a1 := c.Handle((*cabi.Handle)(exponent), "exponent")
	if c.IsReady() {
		r := C.go_opsmith_float_power_scalar_base(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FloatPowerScalar is opsmith_float_power_scalar. Raises the input to the power `exponent` in
// double precision.
func (self *Tensor) FloatPowerScalar(exponent Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(exponent, "exponent", false)
	if c.IsReady() {
		r := C.go_opsmith_float_power_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FloatPowerScalar_ is opsmith_float_power_scalar_. The in-place form of `float_power`. Raises the
// input to the power `exponent` in double precision.
func (self *Tensor) FloatPowerScalar_(exponent Scalar) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(exponent, "exponent", false)
	if c.IsReady() {
		r := C.go_opsmith_float_power_scalar_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// AddcmulOptions has the optional arguments of Addcmul. A zero field is its default.
type AddcmulOptions struct {
	// By default, 1.
	Value Scalar
}

// Addcmul is opsmith_addcmul. Adds `value * tensor1 * tensor2` to the input.
func (self *Tensor) Addcmul(tensor1 *Tensor, tensor2 *Tensor, options ...AddcmulOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o AddcmulOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(tensor1), "tensor1")
	a2 := c.Handle((*cabi.Handle)(tensor2), "tensor2")
	a3 := c.Scalar(cabi.OrScalar(o.Value, 1), "value", false)
	if c.IsReady() {
		r := C.go_opsmith_addcmul(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), *(*C.opsmith_scalar)(unsafe.Pointer(&a3)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Addcmul_ is opsmith_addcmul_. The in-place form of `addcmul`. Adds `value * tensor1 * tensor2` to
// the input.
func (self *Tensor) Addcmul_(tensor1 *Tensor, tensor2 *Tensor, options ...AddcmulOptions) error {
	var c cabi.Call
	var o AddcmulOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(tensor1), "tensor1")
	a2 := c.Handle((*cabi.Handle)(tensor2), "tensor2")
	a3 := c.Scalar(cabi.OrScalar(o.Value, 1), "value", false)
	if c.IsReady() {
		r := C.go_opsmith_addcmul_(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), *(*C.opsmith_scalar)(unsafe.Pointer(&a3)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// AddcmulOut is opsmith_addcmul_out. Writes the result of `addcmul` into `out`, with no gradient.
func (self *Tensor) AddcmulOut(tensor1 *Tensor, tensor2 *Tensor, out *Tensor, options ...AddcmulOptions) error {
	var c cabi.Call
	var o AddcmulOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(tensor1), "tensor1")
	a2 := c.Handle((*cabi.Handle)(tensor2), "tensor2")
	a3 := c.Scalar(cabi.OrScalar(o.Value, 1), "value", false)
	a4 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_addcmul_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), *(*C.opsmith_scalar)(unsafe.Pointer(&a3)), C.uintptr_t(a4))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// AddcdivOptions has the optional arguments of Addcdiv. A zero field is its default.
type AddcdivOptions struct {
	// By default, 1.
	Value Scalar
}

// Addcdiv is opsmith_addcdiv. Adds `value * tensor1 / tensor2` to the input.
func (self *Tensor) Addcdiv(tensor1 *Tensor, tensor2 *Tensor, options ...AddcdivOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o AddcdivOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(tensor1), "tensor1")
	a2 := c.Handle((*cabi.Handle)(tensor2), "tensor2")
	a3 := c.Scalar(cabi.OrScalar(o.Value, 1), "value", false)
	if c.IsReady() {
		r := C.go_opsmith_addcdiv(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), *(*C.opsmith_scalar)(unsafe.Pointer(&a3)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Addcdiv_ is opsmith_addcdiv_. The in-place form of `addcdiv`. Adds `value * tensor1 / tensor2` to
// the input.
func (self *Tensor) Addcdiv_(tensor1 *Tensor, tensor2 *Tensor, options ...AddcdivOptions) error {
	var c cabi.Call
	var o AddcdivOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(tensor1), "tensor1")
	a2 := c.Handle((*cabi.Handle)(tensor2), "tensor2")
	a3 := c.Scalar(cabi.OrScalar(o.Value, 1), "value", false)
	if c.IsReady() {
		r := C.go_opsmith_addcdiv_(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), *(*C.opsmith_scalar)(unsafe.Pointer(&a3)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// AddcdivOut is opsmith_addcdiv_out. Writes the result of `addcdiv` into `out`, with no gradient.
func (self *Tensor) AddcdivOut(tensor1 *Tensor, tensor2 *Tensor, out *Tensor, options ...AddcdivOptions) error {
	var c cabi.Call
	var o AddcdivOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(tensor1), "tensor1")
	a2 := c.Handle((*cabi.Handle)(tensor2), "tensor2")
	a3 := c.Scalar(cabi.OrScalar(o.Value, 1), "value", false)
	a4 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_addcdiv_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), *(*C.opsmith_scalar)(unsafe.Pointer(&a3)), C.uintptr_t(a4))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Lerp is opsmith_lerp. Moves from the input towards `end` by the fraction `weight`.
func (self *Tensor) Lerp(end *Tensor, weight *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(end), "end")
	a2 := c.Handle((*cabi.Handle)(weight), "weight")
	if c.IsReady() {
		r := C.go_opsmith_lerp(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Lerp_ is opsmith_lerp_. The in-place form of `lerp`. Moves from the input towards `end` by the
// fraction `weight`.
func (self *Tensor) Lerp_(end *Tensor, weight *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(end), "end")
	a2 := c.Handle((*cabi.Handle)(weight), "weight")
	if c.IsReady() {
		r := C.go_opsmith_lerp_(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// LerpOut is opsmith_lerp_out. Writes the result of `lerp` into `out`, with no gradient.
func (self *Tensor) LerpOut(end *Tensor, weight *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(end), "end")
	a2 := c.Handle((*cabi.Handle)(weight), "weight")
	a3 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_lerp_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.uintptr_t(a3))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// LerpScalar is opsmith_lerp_scalar. Moves from the input towards `end` by the fraction `weight`.
func (self *Tensor) LerpScalar(end *Tensor, weight Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(end), "end")
	a2 := c.Scalar(weight, "weight", false)
	if c.IsReady() {
		r := C.go_opsmith_lerp_scalar(C.uintptr_t(a0), C.uintptr_t(a1), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LerpScalar_ is opsmith_lerp_scalar_. The in-place form of `lerp`. Moves from the input towards
// `end` by the fraction `weight`.
func (self *Tensor) LerpScalar_(end *Tensor, weight Scalar) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(end), "end")
	a2 := c.Scalar(weight, "weight", false)
	if c.IsReady() {
		r := C.go_opsmith_lerp_scalar_(C.uintptr_t(a0), C.uintptr_t(a1), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Ceil is opsmith_ceil. Rounds up to an integer.
func (self *Tensor) Ceil() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_ceil(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Ceil_ is opsmith_ceil_. The in-place form of `ceil`. Rounds up to an integer.
func (self *Tensor) Ceil_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_ceil_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// CeilOut is opsmith_ceil_out. Writes the result of `ceil` into `out`, with no gradient.
func (self *Tensor) CeilOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_ceil_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Floor is opsmith_floor. Rounds down to an integer.
func (self *Tensor) Floor() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_floor(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Floor_ is opsmith_floor_. The in-place form of `floor`. Rounds down to an integer.
func (self *Tensor) Floor_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_floor_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// FloorOut is opsmith_floor_out. Writes the result of `floor` into `out`, with no gradient.
func (self *Tensor) FloorOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_floor_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Round is opsmith_round. Rounds to the nearest integer, or to `decimals` places. Ties go to the
// even neighbour.
func (self *Tensor) Round() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_round(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Round_ is opsmith_round_. The in-place form of `round`. Rounds to the nearest integer, or to
// `decimals` places. Ties go to the even neighbour.
func (self *Tensor) Round_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_round_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// RoundOut is opsmith_round_out. Writes the result of `round` into `out`, with no gradient.
func (self *Tensor) RoundOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_round_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// RoundDecimals is opsmith_round_decimals. Rounds to the nearest integer, or to `decimals` places.
// Ties go to the even neighbour.
func (self *Tensor) RoundDecimals(decimals int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_round_decimals(C.uintptr_t(a0), C.int64_t(decimals))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// RoundDecimals_ is opsmith_round_decimals_. The in-place form of `round`. Rounds to the nearest
// integer, or to `decimals` places. Ties go to the even neighbour.
func (self *Tensor) RoundDecimals_(decimals int) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_round_decimals_(C.uintptr_t(a0), C.int64_t(decimals))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// RoundDecimalsOut is opsmith_round_decimals_out. Writes the result of `round` into `out`, with no
// gradient.
func (self *Tensor) RoundDecimalsOut(decimals int, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_round_decimals_out(C.uintptr_t(a0), C.int64_t(decimals), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Trunc is opsmith_trunc. Rounds towards zero.
func (self *Tensor) Trunc() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_trunc(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Trunc_ is opsmith_trunc_. The in-place form of `trunc`. Rounds towards zero.
func (self *Tensor) Trunc_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_trunc_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// TruncOut is opsmith_trunc_out. Writes the result of `trunc` into `out`, with no gradient.
func (self *Tensor) TruncOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_trunc_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Frac is opsmith_frac. What is left after rounding towards zero.
func (self *Tensor) Frac() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_frac(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Frac_ is opsmith_frac_. The in-place form of `frac`. What is left after rounding towards zero.
func (self *Tensor) Frac_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_frac_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// FracOut is opsmith_frac_out. Writes the result of `frac` into `out`, with no gradient.
func (self *Tensor) FracOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_frac_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ClampOptions has the optional arguments of Clamp. A zero field is its default.
type ClampOptions struct {
	// By default, None.
	Min Scalar
	// By default, None.
	Max Scalar
}

// Clamp is opsmith_clamp. Limits each element to the range from `min` to `max`.
func (self *Tensor) Clamp(options ...ClampOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ClampOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(o.Min, "min", true)
	a2 := c.Scalar(o.Max, "max", true)
	if c.IsReady() {
		r := C.go_opsmith_clamp(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Clamp_ is opsmith_clamp_. The in-place form of `clamp`. Limits each element to the range from
// `min` to `max`.
func (self *Tensor) Clamp_(options ...ClampOptions) error {
	var c cabi.Call
	var o ClampOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(o.Min, "min", true)
	a2 := c.Scalar(o.Max, "max", true)
	if c.IsReady() {
		r := C.go_opsmith_clamp_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ClampOut is opsmith_clamp_out. Writes the result of `clamp` into `out`, with no gradient.
func (self *Tensor) ClampOut(out *Tensor, options ...ClampOptions) error {
	var c cabi.Call
	var o ClampOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(o.Min, "min", true)
	a2 := c.Scalar(o.Max, "max", true)
	a3 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_clamp_out(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)), C.uintptr_t(a3))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ClampTensorOptions has the optional arguments of ClampTensor. A zero field is its default.
type ClampTensorOptions struct {
	// By default, None.
	Min *Tensor
	// By default, None.
	Max *Tensor
}

// ClampTensor is opsmith_clamp_tensor. Limits each element to the range from `min` to `max`.
func (self *Tensor) ClampTensor(options ...ClampTensorOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ClampTensorOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(o.Min), "min")
	a2 := c.Handle((*cabi.Handle)(o.Max), "max")
	if c.IsReady() {
		r := C.go_opsmith_clamp_tensor(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ClampTensor_ is opsmith_clamp_tensor_. The in-place form of `clamp`. Limits each element to the
// range from `min` to `max`.
func (self *Tensor) ClampTensor_(options ...ClampTensorOptions) error {
	var c cabi.Call
	var o ClampTensorOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(o.Min), "min")
	a2 := c.Handle((*cabi.Handle)(o.Max), "max")
	if c.IsReady() {
		r := C.go_opsmith_clamp_tensor_(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ClampMin is opsmith_clamp_min. Raises each element to at least `min`.
func (self *Tensor) ClampMin(min Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(min, "min", false)
	if c.IsReady() {
		r := C.go_opsmith_clamp_min(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ClampMin_ is opsmith_clamp_min_. The in-place form of `clamp_min`. Raises each element to at
// least `min`.
func (self *Tensor) ClampMin_(min Scalar) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(min, "min", false)
	if c.IsReady() {
		r := C.go_opsmith_clamp_min_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ClampMinTensor is opsmith_clamp_min_tensor. Raises each element to at least `min`.
func (self *Tensor) ClampMinTensor(min *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(min), "min")
	if c.IsReady() {
		r := C.go_opsmith_clamp_min_tensor(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ClampMinTensor_ is opsmith_clamp_min_tensor_. The in-place form of `clamp_min`. Raises each
// element to at least `min`.
func (self *Tensor) ClampMinTensor_(min *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(min), "min")
	if c.IsReady() {
		r := C.go_opsmith_clamp_min_tensor_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ClampMinTensorOut is opsmith_clamp_min_tensor_out. Writes the result of `clamp_min` into `out`,
// with no gradient.
func (self *Tensor) ClampMinTensorOut(min *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(min), "min")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_clamp_min_tensor_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ClampMax is opsmith_clamp_max. Lowers each element to at most `max`.
func (self *Tensor) ClampMax(max Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(max, "max", false)
	if c.IsReady() {
		r := C.go_opsmith_clamp_max(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ClampMax_ is opsmith_clamp_max_. The in-place form of `clamp_max`. Lowers each element to at most
// `max`.
func (self *Tensor) ClampMax_(max Scalar) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(max, "max", false)
	if c.IsReady() {
		r := C.go_opsmith_clamp_max_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ClampMaxTensor is opsmith_clamp_max_tensor. Lowers each element to at most `max`.
func (self *Tensor) ClampMaxTensor(max *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(max), "max")
	if c.IsReady() {
		r := C.go_opsmith_clamp_max_tensor(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ClampMaxTensor_ is opsmith_clamp_max_tensor_. The in-place form of `clamp_max`. Lowers each
// element to at most `max`.
func (self *Tensor) ClampMaxTensor_(max *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(max), "max")
	if c.IsReady() {
		r := C.go_opsmith_clamp_max_tensor_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ClampMaxTensorOut is opsmith_clamp_max_tensor_out. Writes the result of `clamp_max` into `out`,
// with no gradient.
func (self *Tensor) ClampMaxTensorOut(max *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(max), "max")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_clamp_max_tensor_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Maximum is opsmith_maximum. The larger of each pair. NaN wins.
func (self *Tensor) Maximum(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_maximum(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// MaximumOut is opsmith_maximum_out. Writes the result of `maximum` into `out`, with no gradient.
func (self *Tensor) MaximumOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_maximum_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Minimum is opsmith_minimum. The smaller of each pair. NaN wins.
func (self *Tensor) Minimum(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_minimum(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// MinimumOut is opsmith_minimum_out. Writes the result of `minimum` into `out`, with no gradient.
func (self *Tensor) MinimumOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_minimum_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Fmax is opsmith_fmax. The larger of each pair. NaN loses to a number.
func (self *Tensor) Fmax(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_fmax(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FmaxOut is opsmith_fmax_out. Writes the result of `fmax` into `out`, with no gradient.
func (self *Tensor) FmaxOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_fmax_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Fmin is opsmith_fmin. The smaller of each pair. NaN loses to a number.
func (self *Tensor) Fmin(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_fmin(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FminOut is opsmith_fmin_out. Writes the result of `fmin` into `out`, with no gradient.
func (self *Tensor) FminOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_fmin_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// NanToNumOptions has the optional arguments of NanToNum. A zero field is its default.
type NanToNumOptions struct {
	// By default, None.
	Nan *float64
	// By default, None.
	Posinf *float64
	// By default, None.
	Neginf *float64
}

// NanToNum is opsmith_nan_to_num. Replaces NaN and the infinities with finite values.
func (self *Tensor) NanToNum(options ...NanToNumOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o NanToNumOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1, a1Given := cabi.Given(o.Nan)
	a2, a2Given := cabi.Given(o.Posinf)
	a3, a3Given := cabi.Given(o.Neginf)
	if c.IsReady() {
		r := C.go_opsmith_nan_to_num(C.uintptr_t(a0), C.double(a1), C.bool(a1Given), C.double(a2), C.bool(a2Given), C.double(a3), C.bool(a3Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// NanToNum_ is opsmith_nan_to_num_. The in-place form of `nan_to_num`. Replaces NaN and the
// infinities with finite values.
func (self *Tensor) NanToNum_(options ...NanToNumOptions) error {
	var c cabi.Call
	var o NanToNumOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1, a1Given := cabi.Given(o.Nan)
	a2, a2Given := cabi.Given(o.Posinf)
	a3, a3Given := cabi.Given(o.Neginf)
	if c.IsReady() {
		r := C.go_opsmith_nan_to_num_(C.uintptr_t(a0), C.double(a1), C.bool(a1Given), C.double(a2), C.bool(a2Given), C.double(a3), C.bool(a3Given))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// NanToNumOut is opsmith_nan_to_num_out. Writes the result of `nan_to_num` into `out`, with no
// gradient.
func (self *Tensor) NanToNumOut(out *Tensor, options ...NanToNumOptions) error {
	var c cabi.Call
	var o NanToNumOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1, a1Given := cabi.Given(o.Nan)
	a2, a2Given := cabi.Given(o.Posinf)
	a3, a3Given := cabi.Given(o.Neginf)
	a4 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_nan_to_num_out(C.uintptr_t(a0), C.double(a1), C.bool(a1Given), C.double(a2), C.bool(a2Given), C.double(a3), C.bool(a3Given), C.uintptr_t(a4))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Nextafter is opsmith_nextafter. The next floating-point value in the direction of `other`.
func (self *Tensor) Nextafter(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_nextafter(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Nextafter_ is opsmith_nextafter_. The in-place form of `nextafter`. The next floating-point value
// in the direction of `other`.
func (self *Tensor) Nextafter_(other *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_nextafter_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// NextafterOut is opsmith_nextafter_out. Writes the result of `nextafter` into `out`, with no
// gradient.
func (self *Tensor) NextafterOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_nextafter_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Heaviside is opsmith_heaviside. 0 below zero, 1 above it, and `values` at it.
func (self *Tensor) Heaviside(values *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(values), "values")
	if c.IsReady() {
		r := C.go_opsmith_heaviside(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Heaviside_ is opsmith_heaviside_. The in-place form of `heaviside`. 0 below zero, 1 above it, and
// `values` at it.
func (self *Tensor) Heaviside_(values *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(values), "values")
	if c.IsReady() {
		r := C.go_opsmith_heaviside_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// HeavisideOut is opsmith_heaviside_out. Writes the result of `heaviside` into `out`, with no
// gradient.
func (self *Tensor) HeavisideOut(values *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(values), "values")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_heaviside_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Ldexp is opsmith_ldexp. The input times two to the power `other`.
func (self *Tensor) Ldexp(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_ldexp(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Ldexp_ is opsmith_ldexp_. The in-place form of `ldexp`. The input times two to the power `other`.
func (self *Tensor) Ldexp_(other *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_ldexp_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// LdexpOut is opsmith_ldexp_out. Writes the result of `ldexp` into `out`, with no gradient.
func (self *Tensor) LdexpOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_ldexp_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Frexp is opsmith_frexp. Splits each element into a mantissa in [0.5, 1) and a power of two.
func (self *Tensor) Frexp() (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_frexp(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// Hypot is opsmith_hypot. The length of the hypotenuse for the two legs.
func (self *Tensor) Hypot(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_hypot(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Hypot_ is opsmith_hypot_. The in-place form of `hypot`. The length of the hypotenuse for the two
// legs.
func (self *Tensor) Hypot_(other *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_hypot_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// HypotOut is opsmith_hypot_out. Writes the result of `hypot` into `out`, with no gradient.
func (self *Tensor) HypotOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_hypot_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Gcd is opsmith_gcd. The greatest common divisor.
func (self *Tensor) Gcd(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_gcd(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Gcd_ is opsmith_gcd_. The in-place form of `gcd`. The greatest common divisor.
func (self *Tensor) Gcd_(other *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_gcd_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// GcdOut is opsmith_gcd_out. Writes the result of `gcd` into `out`, with no gradient.
func (self *Tensor) GcdOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_gcd_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Lcm is opsmith_lcm. The least common multiple.
func (self *Tensor) Lcm(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_lcm(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Lcm_ is opsmith_lcm_. The in-place form of `lcm`. The least common multiple.
func (self *Tensor) Lcm_(other *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_lcm_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// LcmOut is opsmith_lcm_out. Writes the result of `lcm` into `out`, with no gradient.
func (self *Tensor) LcmOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_lcm_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}
