// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/special.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_erf {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_erf(uintptr_t a0) {
  struct go_opsmith_erf r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_erf((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_erf_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_erf_(uintptr_t a0) {
  struct go_opsmith_erf_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_erf_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_erf_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_erf_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_erf_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_erf_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_erfc {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_erfc(uintptr_t a0) {
  struct go_opsmith_erfc r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_erfc((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_erfc_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_erfc_(uintptr_t a0) {
  struct go_opsmith_erfc_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_erfc_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_erfc_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_erfc_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_erfc_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_erfc_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_erfinv {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_erfinv(uintptr_t a0) {
  struct go_opsmith_erfinv r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_erfinv((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_erfinv_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_erfinv_(uintptr_t a0) {
  struct go_opsmith_erfinv_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_erfinv_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_erfinv_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_erfinv_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_erfinv_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_erfinv_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_special_erfcx {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_erfcx(uintptr_t a0) {
  struct go_opsmith_special_erfcx r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_erfcx((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_special_erfcx_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_special_erfcx_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_special_erfcx_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_special_erfcx_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_lgamma {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_lgamma(uintptr_t a0) {
  struct go_opsmith_lgamma r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_lgamma((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_lgamma_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_lgamma_(uintptr_t a0) {
  struct go_opsmith_lgamma_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_lgamma_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_lgamma_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_lgamma_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_lgamma_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_lgamma_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_digamma {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_digamma(uintptr_t a0) {
  struct go_opsmith_digamma r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_digamma((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_digamma_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_digamma_(uintptr_t a0) {
  struct go_opsmith_digamma_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_digamma_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_digamma_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_digamma_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_digamma_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_digamma_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_polygamma {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_polygamma(int64_t a0, uintptr_t a1) {
  struct go_opsmith_polygamma r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_polygamma(a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_polygamma_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_polygamma_(int64_t a0, uintptr_t a1) {
  struct go_opsmith_polygamma_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_polygamma_(a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_polygamma_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_polygamma_out(int64_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_polygamma_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_polygamma_out(a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_mvlgamma {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_mvlgamma(uintptr_t a0, int64_t a1) {
  struct go_opsmith_mvlgamma r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_mvlgamma((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_mvlgamma_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_mvlgamma_(uintptr_t a0, int64_t a1) {
  struct go_opsmith_mvlgamma_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_mvlgamma_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_mvlgamma_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_mvlgamma_out(uintptr_t a0, int64_t a1, uintptr_t a2) {
  struct go_opsmith_mvlgamma_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_mvlgamma_out((opsmith_tensor*)a0, a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_igamma {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_igamma(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_igamma r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_igamma((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_igamma_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_igamma_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_igamma_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_igamma_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_igamma_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_igamma_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_igamma_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_igamma_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_igammac {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_igammac(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_igammac r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_igammac((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_igammac_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_igammac_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_igammac_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_igammac_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_igammac_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_igammac_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_igammac_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_igammac_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_special_zeta {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_zeta(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_special_zeta r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_zeta((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_special_zeta_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_special_zeta_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_special_zeta_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_special_zeta_out((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_special_zeta_self_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_zeta_self_scalar(opsmith_scalar a0, uintptr_t a1) {
  struct go_opsmith_special_zeta_self_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_zeta_self_scalar(a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_special_zeta_other_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_zeta_other_scalar(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_special_zeta_other_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_zeta_other_scalar((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_special_entr {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_entr(uintptr_t a0) {
  struct go_opsmith_special_entr r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_entr((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_special_entr_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_special_entr_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_special_entr_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_special_entr_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_special_xlog1py {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_xlog1py(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_special_xlog1py r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_xlog1py((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_special_xlog1py_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_special_xlog1py_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_special_xlog1py_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_special_xlog1py_out(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_special_xlog1py_self_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_xlog1py_self_scalar(opsmith_scalar a0, uintptr_t a1) {
  struct go_opsmith_special_xlog1py_self_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_xlog1py_self_scalar(a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_special_xlog1py_other_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_xlog1py_other_scalar(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_special_xlog1py_other_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_xlog1py_other_scalar((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_special_ndtr {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_ndtr(uintptr_t a0) {
  struct go_opsmith_special_ndtr r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_ndtr((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_special_log_ndtr {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_log_ndtr(uintptr_t a0) {
  struct go_opsmith_special_log_ndtr r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_log_ndtr((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_special_log_ndtr_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_special_log_ndtr_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_special_log_ndtr_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_special_log_ndtr_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_special_ndtri {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_ndtri(uintptr_t a0) {
  struct go_opsmith_special_ndtri r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_ndtri((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_special_ndtri_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_special_ndtri_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_special_ndtri_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_special_ndtri_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_i0 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_i0(uintptr_t a0) {
  struct go_opsmith_i0 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_i0((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_i0_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_i0_(uintptr_t a0) {
  struct go_opsmith_i0_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_i0_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_i0_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_i0_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_i0_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_i0_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_special_i0e {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_i0e(uintptr_t a0) {
  struct go_opsmith_special_i0e r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_i0e((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_special_i0e_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_special_i0e_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_special_i0e_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_special_i0e_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_special_i1 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_i1(uintptr_t a0) {
  struct go_opsmith_special_i1 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_i1((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_special_i1_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_special_i1_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_special_i1_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_special_i1_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_special_i1e {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_i1e(uintptr_t a0) {
  struct go_opsmith_special_i1e r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_i1e((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_special_i1e_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_special_i1e_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_special_i1e_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_special_i1e_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_special_airy_ai {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_airy_ai(uintptr_t a0) {
  struct go_opsmith_special_airy_ai r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_airy_ai((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_special_airy_ai_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_special_airy_ai_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_special_airy_ai_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_special_airy_ai_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_special_bessel_j0 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_bessel_j0(uintptr_t a0) {
  struct go_opsmith_special_bessel_j0 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_bessel_j0((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_special_bessel_j0_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_special_bessel_j0_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_special_bessel_j0_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_special_bessel_j0_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_special_bessel_j1 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_bessel_j1(uintptr_t a0) {
  struct go_opsmith_special_bessel_j1 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_bessel_j1((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_special_bessel_j1_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_special_bessel_j1_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_special_bessel_j1_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_special_bessel_j1_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_special_bessel_y0 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_bessel_y0(uintptr_t a0) {
  struct go_opsmith_special_bessel_y0 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_bessel_y0((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_special_bessel_y0_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_special_bessel_y0_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_special_bessel_y0_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_special_bessel_y0_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_special_bessel_y1 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_bessel_y1(uintptr_t a0) {
  struct go_opsmith_special_bessel_y1 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_bessel_y1((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_special_bessel_y1_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_special_bessel_y1_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_special_bessel_y1_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_special_bessel_y1_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_special_modified_bessel_i0 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_modified_bessel_i0(uintptr_t a0) {
  struct go_opsmith_special_modified_bessel_i0 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_modified_bessel_i0((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_special_modified_bessel_i0_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_special_modified_bessel_i0_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_special_modified_bessel_i0_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_special_modified_bessel_i0_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_special_modified_bessel_i1 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_modified_bessel_i1(uintptr_t a0) {
  struct go_opsmith_special_modified_bessel_i1 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_modified_bessel_i1((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_special_modified_bessel_i1_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_special_modified_bessel_i1_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_special_modified_bessel_i1_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_special_modified_bessel_i1_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_special_modified_bessel_k0 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_modified_bessel_k0(uintptr_t a0) {
  struct go_opsmith_special_modified_bessel_k0 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_modified_bessel_k0((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_special_modified_bessel_k0_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_special_modified_bessel_k0_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_special_modified_bessel_k0_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_special_modified_bessel_k0_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_special_modified_bessel_k1 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_modified_bessel_k1(uintptr_t a0) {
  struct go_opsmith_special_modified_bessel_k1 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_modified_bessel_k1((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_special_modified_bessel_k1_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_special_modified_bessel_k1_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_special_modified_bessel_k1_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_special_modified_bessel_k1_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_special_scaled_modified_bessel_k0 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_scaled_modified_bessel_k0(uintptr_t a0) {
  struct go_opsmith_special_scaled_modified_bessel_k0 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_scaled_modified_bessel_k0((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_special_scaled_modified_bessel_k0_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_special_scaled_modified_bessel_k0_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_special_scaled_modified_bessel_k0_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_special_scaled_modified_bessel_k0_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_special_scaled_modified_bessel_k1 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_scaled_modified_bessel_k1(uintptr_t a0) {
  struct go_opsmith_special_scaled_modified_bessel_k1 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_scaled_modified_bessel_k1((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_special_scaled_modified_bessel_k1_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_special_scaled_modified_bessel_k1_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_special_scaled_modified_bessel_k1_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_special_scaled_modified_bessel_k1_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_special_spherical_bessel_j0 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_spherical_bessel_j0(uintptr_t a0) {
  struct go_opsmith_special_spherical_bessel_j0 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_spherical_bessel_j0((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_special_spherical_bessel_j0_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_special_spherical_bessel_j0_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_special_spherical_bessel_j0_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_special_spherical_bessel_j0_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_special_chebyshev_polynomial_t {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_chebyshev_polynomial_t(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_special_chebyshev_polynomial_t r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_chebyshev_polynomial_t(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_special_chebyshev_polynomial_t_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_special_chebyshev_polynomial_t_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_special_chebyshev_polynomial_t_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_special_chebyshev_polynomial_t_out(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_special_chebyshev_polynomial_t_x_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_chebyshev_polynomial_t_x_scalar(opsmith_scalar a0, uintptr_t a1) {
  struct go_opsmith_special_chebyshev_polynomial_t_x_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_chebyshev_polynomial_t_x_scalar(a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_special_chebyshev_polynomial_t_n_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_chebyshev_polynomial_t_n_scalar(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_special_chebyshev_polynomial_t_n_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_chebyshev_polynomial_t_n_scalar((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_special_chebyshev_polynomial_u {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_chebyshev_polynomial_u(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_special_chebyshev_polynomial_u r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_chebyshev_polynomial_u(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_special_chebyshev_polynomial_u_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_special_chebyshev_polynomial_u_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_special_chebyshev_polynomial_u_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_special_chebyshev_polynomial_u_out(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_special_chebyshev_polynomial_u_x_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_chebyshev_polynomial_u_x_scalar(opsmith_scalar a0, uintptr_t a1) {
  struct go_opsmith_special_chebyshev_polynomial_u_x_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_chebyshev_polynomial_u_x_scalar(a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_special_chebyshev_polynomial_u_n_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_chebyshev_polynomial_u_n_scalar(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_special_chebyshev_polynomial_u_n_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_chebyshev_polynomial_u_n_scalar((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_special_chebyshev_polynomial_v {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_chebyshev_polynomial_v(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_special_chebyshev_polynomial_v r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_chebyshev_polynomial_v(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_special_chebyshev_polynomial_v_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_special_chebyshev_polynomial_v_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_special_chebyshev_polynomial_v_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_special_chebyshev_polynomial_v_out(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_special_chebyshev_polynomial_v_x_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_chebyshev_polynomial_v_x_scalar(opsmith_scalar a0, uintptr_t a1) {
  struct go_opsmith_special_chebyshev_polynomial_v_x_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_chebyshev_polynomial_v_x_scalar(a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_special_chebyshev_polynomial_v_n_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_chebyshev_polynomial_v_n_scalar(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_special_chebyshev_polynomial_v_n_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_chebyshev_polynomial_v_n_scalar((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_special_chebyshev_polynomial_w {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_chebyshev_polynomial_w(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_special_chebyshev_polynomial_w r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_chebyshev_polynomial_w(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_special_chebyshev_polynomial_w_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_special_chebyshev_polynomial_w_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_special_chebyshev_polynomial_w_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_special_chebyshev_polynomial_w_out(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_special_chebyshev_polynomial_w_x_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_chebyshev_polynomial_w_x_scalar(opsmith_scalar a0, uintptr_t a1) {
  struct go_opsmith_special_chebyshev_polynomial_w_x_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_chebyshev_polynomial_w_x_scalar(a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_special_chebyshev_polynomial_w_n_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_chebyshev_polynomial_w_n_scalar(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_special_chebyshev_polynomial_w_n_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_chebyshev_polynomial_w_n_scalar((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_special_shifted_chebyshev_polynomial_t {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_shifted_chebyshev_polynomial_t(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_special_shifted_chebyshev_polynomial_t r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_shifted_chebyshev_polynomial_t(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_special_shifted_chebyshev_polynomial_t_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_special_shifted_chebyshev_polynomial_t_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_special_shifted_chebyshev_polynomial_t_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_special_shifted_chebyshev_polynomial_t_out(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_special_shifted_chebyshev_polynomial_t_x_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_shifted_chebyshev_polynomial_t_x_scalar(opsmith_scalar a0, uintptr_t a1) {
  struct go_opsmith_special_shifted_chebyshev_polynomial_t_x_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_shifted_chebyshev_polynomial_t_x_scalar(
      a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_special_shifted_chebyshev_polynomial_t_n_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_shifted_chebyshev_polynomial_t_n_scalar(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_special_shifted_chebyshev_polynomial_t_n_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_shifted_chebyshev_polynomial_t_n_scalar(
      (opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_special_shifted_chebyshev_polynomial_u {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_shifted_chebyshev_polynomial_u(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_special_shifted_chebyshev_polynomial_u r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_shifted_chebyshev_polynomial_u(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_special_shifted_chebyshev_polynomial_u_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_special_shifted_chebyshev_polynomial_u_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_special_shifted_chebyshev_polynomial_u_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_special_shifted_chebyshev_polynomial_u_out(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_special_shifted_chebyshev_polynomial_u_x_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_shifted_chebyshev_polynomial_u_x_scalar(opsmith_scalar a0, uintptr_t a1) {
  struct go_opsmith_special_shifted_chebyshev_polynomial_u_x_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_shifted_chebyshev_polynomial_u_x_scalar(
      a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_special_shifted_chebyshev_polynomial_u_n_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_shifted_chebyshev_polynomial_u_n_scalar(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_special_shifted_chebyshev_polynomial_u_n_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_shifted_chebyshev_polynomial_u_n_scalar(
      (opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_special_shifted_chebyshev_polynomial_v {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_shifted_chebyshev_polynomial_v(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_special_shifted_chebyshev_polynomial_v r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_shifted_chebyshev_polynomial_v(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_special_shifted_chebyshev_polynomial_v_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_special_shifted_chebyshev_polynomial_v_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_special_shifted_chebyshev_polynomial_v_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_special_shifted_chebyshev_polynomial_v_out(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_special_shifted_chebyshev_polynomial_v_x_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_shifted_chebyshev_polynomial_v_x_scalar(opsmith_scalar a0, uintptr_t a1) {
  struct go_opsmith_special_shifted_chebyshev_polynomial_v_x_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_shifted_chebyshev_polynomial_v_x_scalar(
      a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_special_shifted_chebyshev_polynomial_v_n_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_shifted_chebyshev_polynomial_v_n_scalar(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_special_shifted_chebyshev_polynomial_v_n_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_shifted_chebyshev_polynomial_v_n_scalar(
      (opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_special_shifted_chebyshev_polynomial_w {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_shifted_chebyshev_polynomial_w(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_special_shifted_chebyshev_polynomial_w r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_shifted_chebyshev_polynomial_w(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_special_shifted_chebyshev_polynomial_w_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_special_shifted_chebyshev_polynomial_w_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_special_shifted_chebyshev_polynomial_w_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_special_shifted_chebyshev_polynomial_w_out(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_special_shifted_chebyshev_polynomial_w_x_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_shifted_chebyshev_polynomial_w_x_scalar(opsmith_scalar a0, uintptr_t a1) {
  struct go_opsmith_special_shifted_chebyshev_polynomial_w_x_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_shifted_chebyshev_polynomial_w_x_scalar(
      a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_special_shifted_chebyshev_polynomial_w_n_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_shifted_chebyshev_polynomial_w_n_scalar(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_special_shifted_chebyshev_polynomial_w_n_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_shifted_chebyshev_polynomial_w_n_scalar(
      (opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_special_hermite_polynomial_h {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_hermite_polynomial_h(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_special_hermite_polynomial_h r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_hermite_polynomial_h((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_special_hermite_polynomial_h_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_special_hermite_polynomial_h_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_special_hermite_polynomial_h_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_special_hermite_polynomial_h_out(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_special_hermite_polynomial_h_x_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_hermite_polynomial_h_x_scalar(opsmith_scalar a0, uintptr_t a1) {
  struct go_opsmith_special_hermite_polynomial_h_x_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_hermite_polynomial_h_x_scalar(a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_special_hermite_polynomial_h_n_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_hermite_polynomial_h_n_scalar(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_special_hermite_polynomial_h_n_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_hermite_polynomial_h_n_scalar((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_special_hermite_polynomial_he {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_hermite_polynomial_he(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_special_hermite_polynomial_he r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_hermite_polynomial_he(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_special_hermite_polynomial_he_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_special_hermite_polynomial_he_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_special_hermite_polynomial_he_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_special_hermite_polynomial_he_out(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_special_hermite_polynomial_he_x_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_hermite_polynomial_he_x_scalar(opsmith_scalar a0, uintptr_t a1) {
  struct go_opsmith_special_hermite_polynomial_he_x_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_hermite_polynomial_he_x_scalar(a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_special_hermite_polynomial_he_n_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_hermite_polynomial_he_n_scalar(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_special_hermite_polynomial_he_n_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_hermite_polynomial_he_n_scalar((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_special_laguerre_polynomial_l {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_laguerre_polynomial_l(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_special_laguerre_polynomial_l r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_laguerre_polynomial_l(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_special_laguerre_polynomial_l_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_special_laguerre_polynomial_l_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_special_laguerre_polynomial_l_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_special_laguerre_polynomial_l_out(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_special_laguerre_polynomial_l_x_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_laguerre_polynomial_l_x_scalar(opsmith_scalar a0, uintptr_t a1) {
  struct go_opsmith_special_laguerre_polynomial_l_x_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_laguerre_polynomial_l_x_scalar(a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_special_laguerre_polynomial_l_n_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_laguerre_polynomial_l_n_scalar(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_special_laguerre_polynomial_l_n_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_laguerre_polynomial_l_n_scalar((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_special_legendre_polynomial_p {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_legendre_polynomial_p(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_special_legendre_polynomial_p r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_legendre_polynomial_p(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_special_legendre_polynomial_p_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_special_legendre_polynomial_p_out(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_special_legendre_polynomial_p_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_special_legendre_polynomial_p_out(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_special_legendre_polynomial_p_x_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_legendre_polynomial_p_x_scalar(opsmith_scalar a0, uintptr_t a1) {
  struct go_opsmith_special_legendre_polynomial_p_x_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_legendre_polynomial_p_x_scalar(a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_special_legendre_polynomial_p_n_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_special_legendre_polynomial_p_n_scalar(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_special_legendre_polynomial_p_n_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_special_legendre_polynomial_p_n_scalar((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// Erf is opsmith_erf. The error function.
func (self *Tensor) Erf() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_erf(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Erf_ is opsmith_erf_. The in-place form of `erf`. The error function.
func (self *Tensor) Erf_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_erf_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ErfOut is opsmith_erf_out. Writes the result of `erf` into `out`, with no gradient.
func (self *Tensor) ErfOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_erf_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Erfc is opsmith_erfc. One minus the error function, accurate for large inputs.
func (self *Tensor) Erfc() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_erfc(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Erfc_ is opsmith_erfc_. The in-place form of `erfc`. One minus the error function, accurate for
// large inputs.
func (self *Tensor) Erfc_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_erfc_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ErfcOut is opsmith_erfc_out. Writes the result of `erfc` into `out`, with no gradient.
func (self *Tensor) ErfcOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_erfc_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Erfinv is opsmith_erfinv. The inverse of the error function.
func (self *Tensor) Erfinv() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_erfinv(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Erfinv_ is opsmith_erfinv_. The in-place form of `erfinv`. The inverse of the error function.
func (self *Tensor) Erfinv_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_erfinv_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ErfinvOut is opsmith_erfinv_out. Writes the result of `erfinv` into `out`, with no gradient.
func (self *Tensor) ErfinvOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_erfinv_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialErfcx is opsmith_special_erfcx. `exp(x**2) * erfc(x)`, without overflow.
func (self *Tensor) SpecialErfcx() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_special_erfcx(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialErfcxOut is opsmith_special_erfcx_out. Writes the result of `special_erfcx` into `out`,
// with no gradient.
func (self *Tensor) SpecialErfcxOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_special_erfcx_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Lgamma is opsmith_lgamma. The logarithm of the gamma function's magnitude.
func (self *Tensor) Lgamma() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_lgamma(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Lgamma_ is opsmith_lgamma_. The in-place form of `lgamma`. The logarithm of the gamma function's
// magnitude.
func (self *Tensor) Lgamma_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_lgamma_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// LgammaOut is opsmith_lgamma_out. Writes the result of `lgamma` into `out`, with no gradient.
func (self *Tensor) LgammaOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_lgamma_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Digamma is opsmith_digamma. The derivative of the gamma function's logarithm.
func (self *Tensor) Digamma() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_digamma(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Digamma_ is opsmith_digamma_. The in-place form of `digamma`. The derivative of the gamma
// function's logarithm.
func (self *Tensor) Digamma_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_digamma_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// DigammaOut is opsmith_digamma_out. Writes the result of `digamma` into `out`, with no gradient.
func (self *Tensor) DigammaOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_digamma_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Polygamma is opsmith_polygamma. The `n`-th derivative of the digamma function.
func (self *Tensor) Polygamma(n int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a1 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_polygamma(C.int64_t(n), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Polygamma_ is opsmith_polygamma_. The in-place form of `polygamma`. The `n`-th derivative of the
// digamma function.
func (self *Tensor) Polygamma_(n int) error {
	var c cabi.Call
	a1 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_polygamma_(C.int64_t(n), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// PolygammaOut is opsmith_polygamma_out. Writes the result of `polygamma` into `out`, with no
// gradient.
func (self *Tensor) PolygammaOut(n int, out *Tensor) error {
	var c cabi.Call
	a1 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_polygamma_out(C.int64_t(n), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Mvlgamma is opsmith_mvlgamma. The logarithm of the multivariate gamma function of dimension `p`.
func (self *Tensor) Mvlgamma(p int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_mvlgamma(C.uintptr_t(a0), C.int64_t(p))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Mvlgamma_ is opsmith_mvlgamma_. The in-place form of `mvlgamma`. The logarithm of the
// multivariate gamma function of dimension `p`.
func (self *Tensor) Mvlgamma_(p int) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_mvlgamma_(C.uintptr_t(a0), C.int64_t(p))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// MvlgammaOut is opsmith_mvlgamma_out. Writes the result of `mvlgamma` into `out`, with no
// gradient.
func (self *Tensor) MvlgammaOut(p int, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_mvlgamma_out(C.uintptr_t(a0), C.int64_t(p), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Igamma is opsmith_igamma. The regularised lower incomplete gamma function.
func (self *Tensor) Igamma(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_igamma(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Igamma_ is opsmith_igamma_. The in-place form of `igamma`. The regularised lower incomplete gamma
// function.
func (self *Tensor) Igamma_(other *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_igamma_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// IgammaOut is opsmith_igamma_out. Writes the result of `igamma` into `out`, with no gradient.
func (self *Tensor) IgammaOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_igamma_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Igammac is opsmith_igammac. The regularised upper incomplete gamma function.
func (self *Tensor) Igammac(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_igammac(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Igammac_ is opsmith_igammac_. The in-place form of `igammac`. The regularised upper incomplete
// gamma function.
func (self *Tensor) Igammac_(other *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_igammac_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// IgammacOut is opsmith_igammac_out. Writes the result of `igammac` into `out`, with no gradient.
func (self *Tensor) IgammacOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_igammac_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialZeta is opsmith_special_zeta. The Hurwitz zeta function.
func (self *Tensor) SpecialZeta(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_special_zeta(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialZetaOut is opsmith_special_zeta_out. Writes the result of `special_zeta` into `out`, with
// no gradient.
func (self *Tensor) SpecialZetaOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_special_zeta_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialZetaSelfScalar is opsmith_special_zeta_self_scalar. The Hurwitz zeta function.
func SpecialZetaSelfScalar(self Scalar, other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Scalar(self, "self", false)
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_special_zeta_self_scalar(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialZetaOtherScalar is opsmith_special_zeta_other_scalar. The Hurwitz zeta function.
func (self *Tensor) SpecialZetaOtherScalar(other Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_special_zeta_other_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialEntr is opsmith_special_entr. `-x * log(x)`, which is zero at zero and minus infinity
// below it.
func (self *Tensor) SpecialEntr() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_special_entr(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialEntrOut is opsmith_special_entr_out. Writes the result of `special_entr` into `out`, with
// no gradient.
func (self *Tensor) SpecialEntrOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_special_entr_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialXlog1py is opsmith_special_xlog1py. `x * log(1 + y)`, which is zero wherever `x` is.
func (self *Tensor) SpecialXlog1py(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_special_xlog1py(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialXlog1pyOut is opsmith_special_xlog1py_out. Writes the result of `special_xlog1py` into
// `out`, with no gradient.
func (self *Tensor) SpecialXlog1pyOut(other *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_special_xlog1py_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialXlog1pySelfScalar is opsmith_special_xlog1py_self_scalar. `x * log(1 + y)`, which is zero
// wherever `x` is.
func SpecialXlog1pySelfScalar(self Scalar, other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Scalar(self, "self", false)
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_special_xlog1py_self_scalar(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialXlog1pyOtherScalar is opsmith_special_xlog1py_other_scalar. `x * log(1 + y)`, which is
// zero wherever `x` is.
func (self *Tensor) SpecialXlog1pyOtherScalar(other Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_special_xlog1py_other_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialNdtr is opsmith_special_ndtr. The standard normal distribution function.
func (self *Tensor) SpecialNdtr() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_special_ndtr(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialLogNdtr is opsmith_special_log_ndtr. The logarithm of the standard normal distribution
// function.
func (self *Tensor) SpecialLogNdtr() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_special_log_ndtr(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialLogNdtrOut is opsmith_special_log_ndtr_out. Writes the result of `special_log_ndtr` into
// `out`, with no gradient.
func (self *Tensor) SpecialLogNdtrOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_special_log_ndtr_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialNdtri is opsmith_special_ndtri. The standard normal quantile function.
func (self *Tensor) SpecialNdtri() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_special_ndtri(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialNdtriOut is opsmith_special_ndtri_out. Writes the result of `special_ndtri` into `out`,
// with no gradient.
func (self *Tensor) SpecialNdtriOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_special_ndtri_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// I0 is opsmith_i0. The modified Bessel function of the first kind and order 0.
func (self *Tensor) I0() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_i0(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// I0_ is opsmith_i0_. The in-place form of `i0`. The modified Bessel function of the first kind and
// order 0.
func (self *Tensor) I0_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_i0_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// I0Out is opsmith_i0_out. Writes the result of `i0` into `out`, with no gradient.
func (self *Tensor) I0Out(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_i0_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialI0e is opsmith_special_i0e. `i0(x) * exp(-abs(x))`, without overflow.
func (self *Tensor) SpecialI0e() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_special_i0e(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialI0eOut is opsmith_special_i0e_out. Writes the result of `special_i0e` into `out`, with no
// gradient.
func (self *Tensor) SpecialI0eOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_special_i0e_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialI1 is opsmith_special_i1. The modified Bessel function of the first kind and order 1.
func (self *Tensor) SpecialI1() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_special_i1(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialI1Out is opsmith_special_i1_out. Writes the result of `special_i1` into `out`, with no
// gradient.
func (self *Tensor) SpecialI1Out(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_special_i1_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialI1e is opsmith_special_i1e. `i1(x) * exp(-abs(x))`, without overflow.
func (self *Tensor) SpecialI1e() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_special_i1e(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialI1eOut is opsmith_special_i1e_out. Writes the result of `special_i1e` into `out`, with no
// gradient.
func (self *Tensor) SpecialI1eOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_special_i1e_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialAiryAi is opsmith_special_airy_ai. The Airy function Ai.
func (self *Tensor) SpecialAiryAi() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_special_airy_ai(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialAiryAiOut is opsmith_special_airy_ai_out. Writes the result of `special_airy_ai` into
// `out`, with no gradient.
func (self *Tensor) SpecialAiryAiOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_special_airy_ai_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialBesselJ0 is opsmith_special_bessel_j0. The Bessel function of the first kind and order 0.
func (self *Tensor) SpecialBesselJ0() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_special_bessel_j0(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialBesselJ0Out is opsmith_special_bessel_j0_out. Writes the result of `special_bessel_j0`
// into `out`, with no gradient.
func (self *Tensor) SpecialBesselJ0Out(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_special_bessel_j0_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialBesselJ1 is opsmith_special_bessel_j1. The Bessel function of the first kind and order 1.
func (self *Tensor) SpecialBesselJ1() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_special_bessel_j1(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialBesselJ1Out is opsmith_special_bessel_j1_out. Writes the result of `special_bessel_j1`
// into `out`, with no gradient.
func (self *Tensor) SpecialBesselJ1Out(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_special_bessel_j1_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialBesselY0 is opsmith_special_bessel_y0. The Bessel function of the second kind and order 0.
func (self *Tensor) SpecialBesselY0() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_special_bessel_y0(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialBesselY0Out is opsmith_special_bessel_y0_out. Writes the result of `special_bessel_y0`
// into `out`, with no gradient.
func (self *Tensor) SpecialBesselY0Out(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_special_bessel_y0_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialBesselY1 is opsmith_special_bessel_y1. The Bessel function of the second kind and order 1.
func (self *Tensor) SpecialBesselY1() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_special_bessel_y1(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialBesselY1Out is opsmith_special_bessel_y1_out. Writes the result of `special_bessel_y1`
// into `out`, with no gradient.
func (self *Tensor) SpecialBesselY1Out(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_special_bessel_y1_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialModifiedBesselI0 is opsmith_special_modified_bessel_i0. The modified Bessel function of
// the first kind and order 0, with no gradient.
func (self *Tensor) SpecialModifiedBesselI0() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_special_modified_bessel_i0(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialModifiedBesselI0Out is opsmith_special_modified_bessel_i0_out. Writes the result of
// `special_modified_bessel_i0` into `out`, with no gradient.
func (self *Tensor) SpecialModifiedBesselI0Out(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_special_modified_bessel_i0_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialModifiedBesselI1 is opsmith_special_modified_bessel_i1. The modified Bessel function of
// the first kind and order 1, with no gradient.
func (self *Tensor) SpecialModifiedBesselI1() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_special_modified_bessel_i1(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialModifiedBesselI1Out is opsmith_special_modified_bessel_i1_out. Writes the result of
// `special_modified_bessel_i1` into `out`, with no gradient.
func (self *Tensor) SpecialModifiedBesselI1Out(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_special_modified_bessel_i1_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialModifiedBesselK0 is opsmith_special_modified_bessel_k0. The modified Bessel function of
// the second kind and order 0.
func (self *Tensor) SpecialModifiedBesselK0() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_special_modified_bessel_k0(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialModifiedBesselK0Out is opsmith_special_modified_bessel_k0_out. Writes the result of
// `special_modified_bessel_k0` into `out`, with no gradient.
func (self *Tensor) SpecialModifiedBesselK0Out(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_special_modified_bessel_k0_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialModifiedBesselK1 is opsmith_special_modified_bessel_k1. The modified Bessel function of
// the second kind and order 1.
func (self *Tensor) SpecialModifiedBesselK1() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_special_modified_bessel_k1(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialModifiedBesselK1Out is opsmith_special_modified_bessel_k1_out. Writes the result of
// `special_modified_bessel_k1` into `out`, with no gradient.
func (self *Tensor) SpecialModifiedBesselK1Out(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_special_modified_bessel_k1_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialScaledModifiedBesselK0 is opsmith_special_scaled_modified_bessel_k0.
// `modified_bessel_k0(x) * exp(x)`, without underflow.
func (self *Tensor) SpecialScaledModifiedBesselK0() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_special_scaled_modified_bessel_k0(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialScaledModifiedBesselK0Out is opsmith_special_scaled_modified_bessel_k0_out. Writes the
// result of `special_scaled_modified_bessel_k0` into `out`, with no gradient.
func (self *Tensor) SpecialScaledModifiedBesselK0Out(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_special_scaled_modified_bessel_k0_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialScaledModifiedBesselK1 is opsmith_special_scaled_modified_bessel_k1.
// `modified_bessel_k1(x) * exp(x)`, without underflow.
func (self *Tensor) SpecialScaledModifiedBesselK1() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_special_scaled_modified_bessel_k1(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialScaledModifiedBesselK1Out is opsmith_special_scaled_modified_bessel_k1_out. Writes the
// result of `special_scaled_modified_bessel_k1` into `out`, with no gradient.
func (self *Tensor) SpecialScaledModifiedBesselK1Out(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_special_scaled_modified_bessel_k1_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialSphericalBesselJ0 is opsmith_special_spherical_bessel_j0. The spherical Bessel function of
// the first kind and order 0.
func (self *Tensor) SpecialSphericalBesselJ0() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_special_spherical_bessel_j0(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialSphericalBesselJ0Out is opsmith_special_spherical_bessel_j0_out. Writes the result of
// `special_spherical_bessel_j0` into `out`, with no gradient.
func (self *Tensor) SpecialSphericalBesselJ0Out(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_special_spherical_bessel_j0_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialChebyshevPolynomialT is opsmith_special_chebyshev_polynomial_t. The Chebyshev polynomial
// of the first kind and degree `n`.
func (self *Tensor) SpecialChebyshevPolynomialT(n *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(n), "n")
	if c.IsReady() {
		r := C.go_opsmith_special_chebyshev_polynomial_t(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialChebyshevPolynomialTOut is opsmith_special_chebyshev_polynomial_t_out. Writes the result
// of `special_chebyshev_polynomial_t` into `out`, with no gradient.
func (self *Tensor) SpecialChebyshevPolynomialTOut(n *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(n), "n")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_special_chebyshev_polynomial_t_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialChebyshevPolynomialTXScalar is opsmith_special_chebyshev_polynomial_t_x_scalar. The
// Chebyshev polynomial of the first kind and degree `n`.
func SpecialChebyshevPolynomialTXScalar(self Scalar, n *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Scalar(self, "self", false)
	a1 := c.Handle((*cabi.Handle)(n), "n")
	if c.IsReady() {
		r := C.go_opsmith_special_chebyshev_polynomial_t_x_scalar(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialChebyshevPolynomialTNScalar is opsmith_special_chebyshev_polynomial_t_n_scalar. The
// Chebyshev polynomial of the first kind and degree `n`.
func (self *Tensor) SpecialChebyshevPolynomialTNScalar(n Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(n, "n", false)
	if c.IsReady() {
		r := C.go_opsmith_special_chebyshev_polynomial_t_n_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialChebyshevPolynomialU is opsmith_special_chebyshev_polynomial_u. The Chebyshev polynomial
// of the second kind and degree `n`.
func (self *Tensor) SpecialChebyshevPolynomialU(n *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(n), "n")
	if c.IsReady() {
		r := C.go_opsmith_special_chebyshev_polynomial_u(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialChebyshevPolynomialUOut is opsmith_special_chebyshev_polynomial_u_out. Writes the result
// of `special_chebyshev_polynomial_u` into `out`, with no gradient.
func (self *Tensor) SpecialChebyshevPolynomialUOut(n *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(n), "n")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_special_chebyshev_polynomial_u_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialChebyshevPolynomialUXScalar is opsmith_special_chebyshev_polynomial_u_x_scalar. The
// Chebyshev polynomial of the second kind and degree `n`.
func SpecialChebyshevPolynomialUXScalar(self Scalar, n *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Scalar(self, "self", false)
	a1 := c.Handle((*cabi.Handle)(n), "n")
	if c.IsReady() {
		r := C.go_opsmith_special_chebyshev_polynomial_u_x_scalar(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialChebyshevPolynomialUNScalar is opsmith_special_chebyshev_polynomial_u_n_scalar. The
// Chebyshev polynomial of the second kind and degree `n`.
func (self *Tensor) SpecialChebyshevPolynomialUNScalar(n Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(n, "n", false)
	if c.IsReady() {
		r := C.go_opsmith_special_chebyshev_polynomial_u_n_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialChebyshevPolynomialV is opsmith_special_chebyshev_polynomial_v. The Chebyshev polynomial
// of the third kind and degree `n`.
func (self *Tensor) SpecialChebyshevPolynomialV(n *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(n), "n")
	if c.IsReady() {
		r := C.go_opsmith_special_chebyshev_polynomial_v(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialChebyshevPolynomialVOut is opsmith_special_chebyshev_polynomial_v_out. Writes the result
// of `special_chebyshev_polynomial_v` into `out`, with no gradient.
func (self *Tensor) SpecialChebyshevPolynomialVOut(n *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(n), "n")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_special_chebyshev_polynomial_v_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialChebyshevPolynomialVXScalar is opsmith_special_chebyshev_polynomial_v_x_scalar. The
// Chebyshev polynomial of the third kind and degree `n`.
func SpecialChebyshevPolynomialVXScalar(self Scalar, n *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Scalar(self, "self", false)
	a1 := c.Handle((*cabi.Handle)(n), "n")
	if c.IsReady() {
		r := C.go_opsmith_special_chebyshev_polynomial_v_x_scalar(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialChebyshevPolynomialVNScalar is opsmith_special_chebyshev_polynomial_v_n_scalar. The
// Chebyshev polynomial of the third kind and degree `n`.
func (self *Tensor) SpecialChebyshevPolynomialVNScalar(n Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(n, "n", false)
	if c.IsReady() {
		r := C.go_opsmith_special_chebyshev_polynomial_v_n_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialChebyshevPolynomialW is opsmith_special_chebyshev_polynomial_w. The Chebyshev polynomial
// of the fourth kind and degree `n`.
func (self *Tensor) SpecialChebyshevPolynomialW(n *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(n), "n")
	if c.IsReady() {
		r := C.go_opsmith_special_chebyshev_polynomial_w(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialChebyshevPolynomialWOut is opsmith_special_chebyshev_polynomial_w_out. Writes the result
// of `special_chebyshev_polynomial_w` into `out`, with no gradient.
func (self *Tensor) SpecialChebyshevPolynomialWOut(n *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(n), "n")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_special_chebyshev_polynomial_w_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialChebyshevPolynomialWXScalar is opsmith_special_chebyshev_polynomial_w_x_scalar. The
// Chebyshev polynomial of the fourth kind and degree `n`.
func SpecialChebyshevPolynomialWXScalar(self Scalar, n *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Scalar(self, "self", false)
	a1 := c.Handle((*cabi.Handle)(n), "n")
	if c.IsReady() {
		r := C.go_opsmith_special_chebyshev_polynomial_w_x_scalar(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialChebyshevPolynomialWNScalar is opsmith_special_chebyshev_polynomial_w_n_scalar. The
// Chebyshev polynomial of the fourth kind and degree `n`.
func (self *Tensor) SpecialChebyshevPolynomialWNScalar(n Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(n, "n", false)
	if c.IsReady() {
		r := C.go_opsmith_special_chebyshev_polynomial_w_n_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialShiftedChebyshevPolynomialT is opsmith_special_shifted_chebyshev_polynomial_t. The
// Chebyshev polynomial of the first kind, moved to [0, 1].
func (self *Tensor) SpecialShiftedChebyshevPolynomialT(n *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(n), "n")
	if c.IsReady() {
		r := C.go_opsmith_special_shifted_chebyshev_polynomial_t(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialShiftedChebyshevPolynomialTOut is opsmith_special_shifted_chebyshev_polynomial_t_out.
// Writes the result of `special_shifted_chebyshev_polynomial_t` into `out`, with no gradient.
func (self *Tensor) SpecialShiftedChebyshevPolynomialTOut(n *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(n), "n")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_special_shifted_chebyshev_polynomial_t_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialShiftedChebyshevPolynomialTXScalar is
// opsmith_special_shifted_chebyshev_polynomial_t_x_scalar. The Chebyshev polynomial of the first
// kind, moved to [0, 1].
func SpecialShiftedChebyshevPolynomialTXScalar(self Scalar, n *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Scalar(self, "self", false)
	a1 := c.Handle((*cabi.Handle)(n), "n")
	if c.IsReady() {
		r := C.go_opsmith_special_shifted_chebyshev_polynomial_t_x_scalar(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialShiftedChebyshevPolynomialTNScalar is
// opsmith_special_shifted_chebyshev_polynomial_t_n_scalar. The Chebyshev polynomial of the first
// kind, moved to [0, 1].
func (self *Tensor) SpecialShiftedChebyshevPolynomialTNScalar(n Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(n, "n", false)
	if c.IsReady() {
		r := C.go_opsmith_special_shifted_chebyshev_polynomial_t_n_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialShiftedChebyshevPolynomialU is opsmith_special_shifted_chebyshev_polynomial_u. The
// Chebyshev polynomial of the second kind, moved to [0, 1].
func (self *Tensor) SpecialShiftedChebyshevPolynomialU(n *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(n), "n")
	if c.IsReady() {
		r := C.go_opsmith_special_shifted_chebyshev_polynomial_u(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialShiftedChebyshevPolynomialUOut is opsmith_special_shifted_chebyshev_polynomial_u_out.
// Writes the result of `special_shifted_chebyshev_polynomial_u` into `out`, with no gradient.
func (self *Tensor) SpecialShiftedChebyshevPolynomialUOut(n *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(n), "n")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_special_shifted_chebyshev_polynomial_u_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialShiftedChebyshevPolynomialUXScalar is
// opsmith_special_shifted_chebyshev_polynomial_u_x_scalar. The Chebyshev polynomial of the second
// kind, moved to [0, 1].
func SpecialShiftedChebyshevPolynomialUXScalar(self Scalar, n *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Scalar(self, "self", false)
	a1 := c.Handle((*cabi.Handle)(n), "n")
	if c.IsReady() {
		r := C.go_opsmith_special_shifted_chebyshev_polynomial_u_x_scalar(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialShiftedChebyshevPolynomialUNScalar is
// opsmith_special_shifted_chebyshev_polynomial_u_n_scalar. The Chebyshev polynomial of the second
// kind, moved to [0, 1].
func (self *Tensor) SpecialShiftedChebyshevPolynomialUNScalar(n Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(n, "n", false)
	if c.IsReady() {
		r := C.go_opsmith_special_shifted_chebyshev_polynomial_u_n_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialShiftedChebyshevPolynomialV is opsmith_special_shifted_chebyshev_polynomial_v. The
// Chebyshev polynomial of the third kind, moved to [0, 1].
func (self *Tensor) SpecialShiftedChebyshevPolynomialV(n *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(n), "n")
	if c.IsReady() {
		r := C.go_opsmith_special_shifted_chebyshev_polynomial_v(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialShiftedChebyshevPolynomialVOut is opsmith_special_shifted_chebyshev_polynomial_v_out.
// Writes the result of `special_shifted_chebyshev_polynomial_v` into `out`, with no gradient.
func (self *Tensor) SpecialShiftedChebyshevPolynomialVOut(n *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(n), "n")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_special_shifted_chebyshev_polynomial_v_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialShiftedChebyshevPolynomialVXScalar is
// opsmith_special_shifted_chebyshev_polynomial_v_x_scalar. The Chebyshev polynomial of the third
// kind, moved to [0, 1].
func SpecialShiftedChebyshevPolynomialVXScalar(self Scalar, n *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Scalar(self, "self", false)
	a1 := c.Handle((*cabi.Handle)(n), "n")
	if c.IsReady() {
		r := C.go_opsmith_special_shifted_chebyshev_polynomial_v_x_scalar(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialShiftedChebyshevPolynomialVNScalar is
// opsmith_special_shifted_chebyshev_polynomial_v_n_scalar. The Chebyshev polynomial of the third
// kind, moved to [0, 1].
func (self *Tensor) SpecialShiftedChebyshevPolynomialVNScalar(n Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(n, "n", false)
	if c.IsReady() {
		r := C.go_opsmith_special_shifted_chebyshev_polynomial_v_n_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialShiftedChebyshevPolynomialW is opsmith_special_shifted_chebyshev_polynomial_w. The
// Chebyshev polynomial of the fourth kind, moved to [0, 1].
func (self *Tensor) SpecialShiftedChebyshevPolynomialW(n *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(n), "n")
	if c.IsReady() {
		r := C.go_opsmith_special_shifted_chebyshev_polynomial_w(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialShiftedChebyshevPolynomialWOut is opsmith_special_shifted_chebyshev_polynomial_w_out.
// Writes the result of `special_shifted_chebyshev_polynomial_w` into `out`, with no gradient.
func (self *Tensor) SpecialShiftedChebyshevPolynomialWOut(n *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(n), "n")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_special_shifted_chebyshev_polynomial_w_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialShiftedChebyshevPolynomialWXScalar is
// opsmith_special_shifted_chebyshev_polynomial_w_x_scalar. The Chebyshev polynomial of the fourth
// kind, moved to [0, 1].
func SpecialShiftedChebyshevPolynomialWXScalar(self Scalar, n *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Scalar(self, "self", false)
	a1 := c.Handle((*cabi.Handle)(n), "n")
	if c.IsReady() {
		r := C.go_opsmith_special_shifted_chebyshev_polynomial_w_x_scalar(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialShiftedChebyshevPolynomialWNScalar is
// opsmith_special_shifted_chebyshev_polynomial_w_n_scalar. The Chebyshev polynomial of the fourth
// kind, moved to [0, 1].
func (self *Tensor) SpecialShiftedChebyshevPolynomialWNScalar(n Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(n, "n", false)
	if c.IsReady() {
		r := C.go_opsmith_special_shifted_chebyshev_polynomial_w_n_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialHermitePolynomialH is opsmith_special_hermite_polynomial_h. The physicists' Hermite
// polynomial of degree `n`.
func (self *Tensor) SpecialHermitePolynomialH(n *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(n), "n")
	if c.IsReady() {
		r := C.go_opsmith_special_hermite_polynomial_h(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialHermitePolynomialHOut is opsmith_special_hermite_polynomial_h_out. Writes the result of
// `special_hermite_polynomial_h` into `out`, with no gradient.
func (self *Tensor) SpecialHermitePolynomialHOut(n *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(n), "n")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_special_hermite_polynomial_h_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialHermitePolynomialHXScalar is opsmith_special_hermite_polynomial_h_x_scalar. The
// physicists' Hermite polynomial of degree `n`.
func SpecialHermitePolynomialHXScalar(self Scalar, n *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Scalar(self, "self", false)
	a1 := c.Handle((*cabi.Handle)(n), "n")
	if c.IsReady() {
		r := C.go_opsmith_special_hermite_polynomial_h_x_scalar(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialHermitePolynomialHNScalar is opsmith_special_hermite_polynomial_h_n_scalar. The
// physicists' Hermite polynomial of degree `n`.
func (self *Tensor) SpecialHermitePolynomialHNScalar(n Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(n, "n", false)
	if c.IsReady() {
		r := C.go_opsmith_special_hermite_polynomial_h_n_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialHermitePolynomialHe is opsmith_special_hermite_polynomial_he. The probabilists' Hermite
// polynomial of degree `n`.
func (self *Tensor) SpecialHermitePolynomialHe(n *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(n), "n")
	if c.IsReady() {
		r := C.go_opsmith_special_hermite_polynomial_he(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialHermitePolynomialHeOut is opsmith_special_hermite_polynomial_he_out. Writes the result of
// `special_hermite_polynomial_he` into `out`, with no gradient.
func (self *Tensor) SpecialHermitePolynomialHeOut(n *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(n), "n")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_special_hermite_polynomial_he_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialHermitePolynomialHeXScalar is opsmith_special_hermite_polynomial_he_x_scalar. The
// probabilists' Hermite polynomial of degree `n`.
func SpecialHermitePolynomialHeXScalar(self Scalar, n *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Scalar(self, "self", false)
	a1 := c.Handle((*cabi.Handle)(n), "n")
	if c.IsReady() {
		r := C.go_opsmith_special_hermite_polynomial_he_x_scalar(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialHermitePolynomialHeNScalar is opsmith_special_hermite_polynomial_he_n_scalar. The
// probabilists' Hermite polynomial of degree `n`.
func (self *Tensor) SpecialHermitePolynomialHeNScalar(n Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(n, "n", false)
	if c.IsReady() {
		r := C.go_opsmith_special_hermite_polynomial_he_n_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialLaguerrePolynomialL is opsmith_special_laguerre_polynomial_l. The Laguerre polynomial of
// degree `n`.
func (self *Tensor) SpecialLaguerrePolynomialL(n *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(n), "n")
	if c.IsReady() {
		r := C.go_opsmith_special_laguerre_polynomial_l(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialLaguerrePolynomialLOut is opsmith_special_laguerre_polynomial_l_out. Writes the result of
// `special_laguerre_polynomial_l` into `out`, with no gradient.
func (self *Tensor) SpecialLaguerrePolynomialLOut(n *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(n), "n")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_special_laguerre_polynomial_l_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialLaguerrePolynomialLXScalar is opsmith_special_laguerre_polynomial_l_x_scalar. The Laguerre
// polynomial of degree `n`.
func SpecialLaguerrePolynomialLXScalar(self Scalar, n *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Scalar(self, "self", false)
	a1 := c.Handle((*cabi.Handle)(n), "n")
	if c.IsReady() {
		r := C.go_opsmith_special_laguerre_polynomial_l_x_scalar(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialLaguerrePolynomialLNScalar is opsmith_special_laguerre_polynomial_l_n_scalar. The Laguerre
// polynomial of degree `n`.
func (self *Tensor) SpecialLaguerrePolynomialLNScalar(n Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(n, "n", false)
	if c.IsReady() {
		r := C.go_opsmith_special_laguerre_polynomial_l_n_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialLegendrePolynomialP is opsmith_special_legendre_polynomial_p. The Legendre polynomial of
// degree `n`.
func (self *Tensor) SpecialLegendrePolynomialP(n *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(n), "n")
	if c.IsReady() {
		r := C.go_opsmith_special_legendre_polynomial_p(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialLegendrePolynomialPOut is opsmith_special_legendre_polynomial_p_out. Writes the result of
// `special_legendre_polynomial_p` into `out`, with no gradient.
func (self *Tensor) SpecialLegendrePolynomialPOut(n *Tensor, out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(n), "n")
	a2 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_special_legendre_polynomial_p_out(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SpecialLegendrePolynomialPXScalar is opsmith_special_legendre_polynomial_p_x_scalar. The Legendre
// polynomial of degree `n`.
func SpecialLegendrePolynomialPXScalar(self Scalar, n *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Scalar(self, "self", false)
	a1 := c.Handle((*cabi.Handle)(n), "n")
	if c.IsReady() {
		r := C.go_opsmith_special_legendre_polynomial_p_x_scalar(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SpecialLegendrePolynomialPNScalar is opsmith_special_legendre_polynomial_p_n_scalar. The Legendre
// polynomial of degree `n`.
func (self *Tensor) SpecialLegendrePolynomialPNScalar(n Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(n, "n", false)
	if c.IsReady() {
		r := C.go_opsmith_special_legendre_polynomial_p_n_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}
