// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/transcendental.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_exp {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_exp(uintptr_t a0) {
  struct go_opsmith_exp r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_exp((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_exp_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_exp_(uintptr_t a0) {
  struct go_opsmith_exp_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_exp_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_exp_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_exp_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_exp_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_exp_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_exp2 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_exp2(uintptr_t a0) {
  struct go_opsmith_exp2 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_exp2((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_exp2_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_exp2_(uintptr_t a0) {
  struct go_opsmith_exp2_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_exp2_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_exp2_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_exp2_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_exp2_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_exp2_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_expm1 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_expm1(uintptr_t a0) {
  struct go_opsmith_expm1 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_expm1((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_expm1_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_expm1_(uintptr_t a0) {
  struct go_opsmith_expm1_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_expm1_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_expm1_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_expm1_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_expm1_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_expm1_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_log {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_log(uintptr_t a0) {
  struct go_opsmith_log r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_log((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_log_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_log_(uintptr_t a0) {
  struct go_opsmith_log_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_log_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_log_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_log_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_log_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_log_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_log2 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_log2(uintptr_t a0) {
  struct go_opsmith_log2 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_log2((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_log2_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_log2_(uintptr_t a0) {
  struct go_opsmith_log2_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_log2_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_log2_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_log2_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_log2_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_log2_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_log10 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_log10(uintptr_t a0) {
  struct go_opsmith_log10 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_log10((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_log10_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_log10_(uintptr_t a0) {
  struct go_opsmith_log10_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_log10_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_log10_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_log10_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_log10_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_log10_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_log1p {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_log1p(uintptr_t a0) {
  struct go_opsmith_log1p r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_log1p((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_log1p_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_log1p_(uintptr_t a0) {
  struct go_opsmith_log1p_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_log1p_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_log1p_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_log1p_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_log1p_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_log1p_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_logaddexp {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_logaddexp(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_logaddexp r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_logaddexp((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_logaddexp_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_logaddexp_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_logaddexp_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_logaddexp_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_logaddexp2 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_logaddexp2(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_logaddexp2 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_logaddexp2((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_logaddexp2_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_logaddexp2_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_logaddexp2_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_logaddexp2_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_xlogy {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_xlogy(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_xlogy r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_xlogy((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_xlogy_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_xlogy_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_xlogy_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_xlogy_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_xlogy_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_xlogy_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_xlogy_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_xlogy_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_xlogy_scalar_self {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_xlogy_scalar_self(opsmith_scalar a0, uintptr_t a1) {
  struct go_opsmith_xlogy_scalar_self r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_xlogy_scalar_self(a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_xlogy_scalar_other {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_xlogy_scalar_other(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_xlogy_scalar_other r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_xlogy_scalar_other((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_xlogy_scalar_other_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_xlogy_scalar_other_(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_xlogy_scalar_other_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_xlogy_scalar_other_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_logit {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_logit(uintptr_t a0, double a1, bool a1_given) {
  struct go_opsmith_logit r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_logit((opsmith_tensor*)a0, a1_given ? (double[]){a1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_logit_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_logit_(uintptr_t a0, double a1, bool a1_given) {
  struct go_opsmith_logit_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_logit_((opsmith_tensor*)a0, a1_given ? (double[]){a1} : NULL);
  return r;
}

static struct go_opsmith_logit_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_logit_out(uintptr_t a0, double a1, bool a1_given, uintptr_t a2) {
  struct go_opsmith_logit_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_logit_out(
      (opsmith_tensor*)a0, a1_given ? (double[]){a1} : NULL, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_sin {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_sin(uintptr_t a0) {
  struct go_opsmith_sin r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_sin((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_sin_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_sin_(uintptr_t a0) {
  struct go_opsmith_sin_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_sin_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_sin_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_sin_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_sin_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_sin_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_cos {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_cos(uintptr_t a0) {
  struct go_opsmith_cos r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_cos((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_cos_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_cos_(uintptr_t a0) {
  struct go_opsmith_cos_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_cos_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_cos_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_cos_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_cos_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_cos_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_tan {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_tan(uintptr_t a0) {
  struct go_opsmith_tan r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_tan((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_tan_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_tan_(uintptr_t a0) {
  struct go_opsmith_tan_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_tan_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_tan_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_tan_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_tan_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_tan_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_asin {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_asin(uintptr_t a0) {
  struct go_opsmith_asin r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_asin((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_asin_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_asin_(uintptr_t a0) {
  struct go_opsmith_asin_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_asin_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_asin_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_asin_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_asin_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_asin_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_acos {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_acos(uintptr_t a0) {
  struct go_opsmith_acos r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_acos((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_acos_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_acos_(uintptr_t a0) {
  struct go_opsmith_acos_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_acos_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_acos_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_acos_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_acos_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_acos_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_atan {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_atan(uintptr_t a0) {
  struct go_opsmith_atan r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_atan((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_atan_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_atan_(uintptr_t a0) {
  struct go_opsmith_atan_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_atan_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_atan_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_atan_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_atan_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_atan_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_atan2 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_atan2(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_atan2 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_atan2((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_atan2_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_atan2_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_atan2_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_atan2_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_atan2_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_atan2_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_atan2_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_atan2_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_sinh {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_sinh(uintptr_t a0) {
  struct go_opsmith_sinh r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_sinh((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_sinh_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_sinh_(uintptr_t a0) {
  struct go_opsmith_sinh_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_sinh_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_sinh_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_sinh_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_sinh_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_sinh_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_cosh {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_cosh(uintptr_t a0) {
  struct go_opsmith_cosh r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_cosh((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_cosh_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_cosh_(uintptr_t a0) {
  struct go_opsmith_cosh_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_cosh_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_cosh_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_cosh_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_cosh_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_cosh_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_tanh {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_tanh(uintptr_t a0) {
  struct go_opsmith_tanh r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_tanh((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_tanh_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_tanh_(uintptr_t a0) {
  struct go_opsmith_tanh_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_tanh_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_tanh_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_tanh_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_tanh_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_tanh_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_asinh {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_asinh(uintptr_t a0) {
  struct go_opsmith_asinh r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_asinh((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_asinh_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_asinh_(uintptr_t a0) {
  struct go_opsmith_asinh_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_asinh_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_asinh_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_asinh_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_asinh_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_asinh_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_acosh {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_acosh(uintptr_t a0) {
  struct go_opsmith_acosh r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_acosh((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_acosh_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_acosh_(uintptr_t a0) {
  struct go_opsmith_acosh_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_acosh_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_acosh_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_acosh_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_acosh_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_acosh_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_atanh {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_atanh(uintptr_t a0) {
  struct go_opsmith_atanh r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_atanh((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_atanh_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_atanh_(uintptr_t a0) {
  struct go_opsmith_atanh_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_atanh_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_atanh_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_atanh_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_atanh_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_atanh_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_sinc {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_sinc(uintptr_t a0) {
  struct go_opsmith_sinc r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_sinc((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_sinc_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_sinc_(uintptr_t a0) {
  struct go_opsmith_sinc_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_sinc_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_sinc_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_sinc_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_sinc_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_sinc_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_deg2rad {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_deg2rad(uintptr_t a0) {
  struct go_opsmith_deg2rad r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_deg2rad((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_deg2rad_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_deg2rad_(uintptr_t a0) {
  struct go_opsmith_deg2rad_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_deg2rad_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_deg2rad_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_deg2rad_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_deg2rad_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_deg2rad_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_rad2deg {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_rad2deg(uintptr_t a0) {
  struct go_opsmith_rad2deg r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_rad2deg((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_rad2deg_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_rad2deg_(uintptr_t a0) {
  struct go_opsmith_rad2deg_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_rad2deg_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_rad2deg_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_rad2deg_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_rad2deg_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_rad2deg_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// Exp is opsmith_exp. e to the power of each element.
func (self *Tensor) Exp() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_exp(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Exp_ is opsmith_exp_. The in-place form of `exp`. e to the power of each element.
func (self *Tensor) Exp_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_exp_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ExpOut is opsmith_exp_out. Writes the result of `exp` into `out`, with no gradient.
func (self *Tensor) ExpOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_exp_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Exp2 is opsmith_exp2. Two to the power of each element.
func (self *Tensor) Exp2() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_exp2(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Exp2_ is opsmith_exp2_. The in-place form of `exp2`. Two to the power of each element.
func (self *Tensor) Exp2_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_exp2_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Exp2Out is opsmith_exp2_out. Writes the result of `exp2` into `out`, with no gradient.
func (self *Tensor) Exp2Out(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_exp2_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Expm1 is opsmith_expm1. `exp(x) - 1`, accurate near zero.
func (self *Tensor) Expm1() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_expm1(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Expm1_ is opsmith_expm1_. The in-place form of `expm1`. `exp(x) - 1`, accurate near zero.
func (self *Tensor) Expm1_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_expm1_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Expm1Out is opsmith_expm1_out. Writes the result of `expm1` into `out`, with no gradient.
func (self *Tensor) Expm1Out(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_expm1_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Log is opsmith_log. The natural logarithm.
func (self *Tensor) Log() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_log(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Log_ is opsmith_log_. The in-place form of `log`. The natural logarithm.
func (self *Tensor) Log_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_log_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// LogOut is opsmith_log_out. Writes the result of `log` into `out`, with no gradient.
func (self *Tensor) LogOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_log_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Log2 is opsmith_log2. The logarithm to base two.
func (self *Tensor) Log2() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_log2(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Log2_ is opsmith_log2_. The in-place form of `log2`. The logarithm to base two.
func (self *Tensor) Log2_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_log2_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Log2Out is opsmith_log2_out. Writes the result of `log2` into `out`, with no gradient.
func (self *Tensor) Log2Out(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_log2_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Log10 is opsmith_log10. The logarithm to base ten.
func (self *Tensor) Log10() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_log10(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Log10_ is opsmith_log10_. The in-place form of `log10`. The logarithm to base ten.
func (self *Tensor) Log10_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_log10_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Log10Out is opsmith_log10_out. Writes the result of `log10` into `out`, with no gradient.
func (self *Tensor) Log10Out(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_log10_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Log1p is opsmith_log1p. `log(1 + x)`, accurate near zero.
func (self *Tensor) Log1p() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_log1p(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Log1p_ is opsmith_log1p_. The in-place form of `log1p`. `log(1 + x)`, accurate near zero.
func (self *Tensor) Log1p_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_log1p_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Log1pOut is opsmith_log1p_out. Writes the result of `log1p` into `out`, with no gradient.
func (self *Tensor) Log1pOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_log1p_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Logaddexp is opsmith_logaddexp. `log(exp(x) + exp(y))`, without overflow.
func (self *Tensor) Logaddexp(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_logaddexp(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LogaddexpOut is opsmith_logaddexp_out. Writes the result of `logaddexp` into `out`, with no
// gradient.
func (self *Tensor) LogaddexpOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_logaddexp_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Logaddexp2 is opsmith_logaddexp2. `log2(2**x + 2**y)`, without overflow.
func (self *Tensor) Logaddexp2(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_logaddexp2(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Logaddexp2Out is opsmith_logaddexp2_out. Writes the result of `logaddexp2` into `out`, with no
// gradient.
func (self *Tensor) Logaddexp2Out(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_logaddexp2_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Xlogy is opsmith_xlogy. `x * log(y)`, which is zero wherever `x` is.
func (self *Tensor) Xlogy(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_xlogy(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Xlogy_ is opsmith_xlogy_. The in-place form of `xlogy`. `x * log(y)`, which is zero wherever `x`
// is.
func (self *Tensor) Xlogy_(other *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_xlogy_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// XlogyOut is opsmith_xlogy_out. Writes the result of `xlogy` into `out`, with no gradient.
func (self *Tensor) XlogyOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_xlogy_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// XlogyScalarSelf is opsmith_xlogy_scalar_self. `x * log(y)`, which is zero wherever `x` is.
func XlogyScalarSelf(self Scalar, other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Scalar(self, "self", false)
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_xlogy_scalar_self(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// XlogyScalarOther is opsmith_xlogy_scalar_other. `x * log(y)`, which is zero wherever `x` is.
func (self *Tensor) XlogyScalarOther(other Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_xlogy_scalar_other(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// XlogyScalarOther_ is opsmith_xlogy_scalar_other_. The in-place form of `xlogy`. `x * log(y)`,
// which is zero wherever `x` is.
func (self *Tensor) XlogyScalarOther_(other Scalar) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_xlogy_scalar_other_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// LogitOptions has the optional arguments of Logit. A zero field is its default.
type LogitOptions struct {
	// By default, None.
	Eps *float64
}

// Logit is opsmith_logit. The inverse of the sigmoid. With `eps`, the input is first clamped to
// [eps, 1 - eps].
func (self *Tensor) Logit(options ...LogitOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LogitOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1, a1Given := cabi.Given(o.Eps)
	if c.IsReady() {
		r := C.go_opsmith_logit(C.uintptr_t(a0), C.double(a1), C.bool(a1Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Logit_ is opsmith_logit_. The in-place form of `logit`. The inverse of the sigmoid. With `eps`,
// the input is first clamped to [eps, 1 - eps].
func (self *Tensor) Logit_(options ...LogitOptions) error {
	var c cabi.Call
	var o LogitOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1, a1Given := cabi.Given(o.Eps)
	if c.IsReady() {
		r := C.go_opsmith_logit_(C.uintptr_t(a0), C.double(a1), C.bool(a1Given))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// LogitOut is opsmith_logit_out. Writes the result of `logit` into `out`, with no gradient.
func (self *Tensor) LogitOut(out *Tensor, options ...LogitOptions) error {
	var c cabi.Call
	var o LogitOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1, a1Given := cabi.Given(o.Eps)
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_logit_out(C.uintptr_t(a0), C.double(a1), C.bool(a1Given), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Sin is opsmith_sin. The sine of an angle in radians.
func (self *Tensor) Sin() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_sin(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Sin_ is opsmith_sin_. The in-place form of `sin`. The sine of an angle in radians.
func (self *Tensor) Sin_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_sin_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SinOut is opsmith_sin_out. Writes the result of `sin` into `out`, with no gradient.
func (self *Tensor) SinOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_sin_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Cos is opsmith_cos. The cosine of an angle in radians.
func (self *Tensor) Cos() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_cos(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Cos_ is opsmith_cos_. The in-place form of `cos`. The cosine of an angle in radians.
func (self *Tensor) Cos_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_cos_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// CosOut is opsmith_cos_out. Writes the result of `cos` into `out`, with no gradient.
func (self *Tensor) CosOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_cos_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Tan is opsmith_tan. The tangent of an angle in radians.
func (self *Tensor) Tan() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_tan(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Tan_ is opsmith_tan_. The in-place form of `tan`. The tangent of an angle in radians.
func (self *Tensor) Tan_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_tan_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// TanOut is opsmith_tan_out. Writes the result of `tan` into `out`, with no gradient.
func (self *Tensor) TanOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_tan_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Asin is opsmith_asin. The inverse sine.
func (self *Tensor) Asin() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_asin(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Asin_ is opsmith_asin_. The in-place form of `asin`. The inverse sine.
func (self *Tensor) Asin_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_asin_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// AsinOut is opsmith_asin_out. Writes the result of `asin` into `out`, with no gradient.
func (self *Tensor) AsinOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_asin_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Acos is opsmith_acos. The inverse cosine.
func (self *Tensor) Acos() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_acos(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Acos_ is opsmith_acos_. The in-place form of `acos`. The inverse cosine.
func (self *Tensor) Acos_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_acos_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// AcosOut is opsmith_acos_out. Writes the result of `acos` into `out`, with no gradient.
func (self *Tensor) AcosOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_acos_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Atan is opsmith_atan. The inverse tangent.
func (self *Tensor) Atan() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_atan(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Atan_ is opsmith_atan_. The in-place form of `atan`. The inverse tangent.
func (self *Tensor) Atan_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_atan_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// AtanOut is opsmith_atan_out. Writes the result of `atan` into `out`, with no gradient.
func (self *Tensor) AtanOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_atan_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Atan2 is opsmith_atan2. The angle of the point with y from the input and x from `other`.
func (self *Tensor) Atan2(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_atan2(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Atan2_ is opsmith_atan2_. The in-place form of `atan2`. The angle of the point with y from the
// input and x from `other`.
func (self *Tensor) Atan2_(other *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_atan2_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Atan2Out is opsmith_atan2_out. Writes the result of `atan2` into `out`, with no gradient.
func (self *Tensor) Atan2Out(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_atan2_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Sinh is opsmith_sinh. The hyperbolic sine.
func (self *Tensor) Sinh() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_sinh(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Sinh_ is opsmith_sinh_. The in-place form of `sinh`. The hyperbolic sine.
func (self *Tensor) Sinh_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_sinh_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SinhOut is opsmith_sinh_out. Writes the result of `sinh` into `out`, with no gradient.
func (self *Tensor) SinhOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_sinh_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Cosh is opsmith_cosh. The hyperbolic cosine.
func (self *Tensor) Cosh() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_cosh(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Cosh_ is opsmith_cosh_. The in-place form of `cosh`. The hyperbolic cosine.
func (self *Tensor) Cosh_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_cosh_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// CoshOut is opsmith_cosh_out. Writes the result of `cosh` into `out`, with no gradient.
func (self *Tensor) CoshOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_cosh_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Tanh is opsmith_tanh. The hyperbolic tangent.
func (self *Tensor) Tanh() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_tanh(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Tanh_ is opsmith_tanh_. The in-place form of `tanh`. The hyperbolic tangent.
func (self *Tensor) Tanh_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_tanh_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// TanhOut is opsmith_tanh_out. Writes the result of `tanh` into `out`, with no gradient.
func (self *Tensor) TanhOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_tanh_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Asinh is opsmith_asinh. The inverse hyperbolic sine.
func (self *Tensor) Asinh() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_asinh(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Asinh_ is opsmith_asinh_. The in-place form of `asinh`. The inverse hyperbolic sine.
func (self *Tensor) Asinh_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_asinh_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// AsinhOut is opsmith_asinh_out. Writes the result of `asinh` into `out`, with no gradient.
func (self *Tensor) AsinhOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_asinh_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Acosh is opsmith_acosh. The inverse hyperbolic cosine.
func (self *Tensor) Acosh() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_acosh(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Acosh_ is opsmith_acosh_. The in-place form of `acosh`. The inverse hyperbolic cosine.
func (self *Tensor) Acosh_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_acosh_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// AcoshOut is opsmith_acosh_out. Writes the result of `acosh` into `out`, with no gradient.
func (self *Tensor) AcoshOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_acosh_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Atanh is opsmith_atanh. The inverse hyperbolic tangent.
func (self *Tensor) Atanh() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_atanh(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Atanh_ is opsmith_atanh_. The in-place form of `atanh`. The inverse hyperbolic tangent.
func (self *Tensor) Atanh_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_atanh_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// AtanhOut is opsmith_atanh_out. Writes the result of `atanh` into `out`, with no gradient.
func (self *Tensor) AtanhOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_atanh_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Sinc is opsmith_sinc. `sin(pi * x) / (pi * x)`, which is one at zero.
func (self *Tensor) Sinc() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_sinc(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Sinc_ is opsmith_sinc_. The in-place form of `sinc`. `sin(pi * x) / (pi * x)`, which is one at
// zero.
func (self *Tensor) Sinc_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_sinc_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SincOut is opsmith_sinc_out. Writes the result of `sinc` into `out`, with no gradient.
func (self *Tensor) SincOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_sinc_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Deg2rad is opsmith_deg2rad. Converts degrees to radians.
func (self *Tensor) Deg2rad() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_deg2rad(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Deg2rad_ is opsmith_deg2rad_. The in-place form of `deg2rad`. Converts degrees to radians.
func (self *Tensor) Deg2rad_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_deg2rad_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Deg2radOut is opsmith_deg2rad_out. Writes the result of `deg2rad` into `out`, with no gradient.
func (self *Tensor) Deg2radOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_deg2rad_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Rad2deg is opsmith_rad2deg. Converts radians to degrees.
func (self *Tensor) Rad2deg() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_rad2deg(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Rad2deg_ is opsmith_rad2deg_. The in-place form of `rad2deg`. Converts radians to degrees.
func (self *Tensor) Rad2deg_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_rad2deg_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Rad2degOut is opsmith_rad2deg_out. Writes the result of `rad2deg` into `out`, with no gradient.
func (self *Tensor) Rad2degOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_rad2deg_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}
