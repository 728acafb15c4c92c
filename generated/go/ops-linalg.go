// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/linalg.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_linalg_cholesky {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linalg_cholesky(uintptr_t a0, bool a1) {
  struct go_opsmith_linalg_cholesky r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linalg_cholesky((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_linalg_cholesky_ex {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_linalg_cholesky_ex(uintptr_t a0, bool a1, bool a2) {
  struct go_opsmith_linalg_cholesky_ex r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_linalg_cholesky_ex((opsmith_tensor*)a0, a1, a2, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_cholesky {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_cholesky(uintptr_t a0, bool a1) {
  struct go_opsmith_cholesky r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_cholesky((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_cholesky_solve {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_cholesky_solve(uintptr_t a0, uintptr_t a1, bool a2) {
  struct go_opsmith_cholesky_solve r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_cholesky_solve((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_cholesky_inverse {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_cholesky_inverse(uintptr_t a0, bool a1) {
  struct go_opsmith_cholesky_inverse r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_cholesky_inverse((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_linalg_qr {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_linalg_qr(uintptr_t a0, const char* a1) {
  struct go_opsmith_linalg_qr r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_linalg_qr((opsmith_tensor*)a0, a1, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_qr {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_qr(uintptr_t a0, bool a1) {
  struct go_opsmith_qr r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_qr((opsmith_tensor*)a0, a1, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_geqrf {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_geqrf(uintptr_t a0) {
  struct go_opsmith_geqrf r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_geqrf((opsmith_tensor*)a0, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_linalg_householder_product {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linalg_householder_product(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_linalg_householder_product r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linalg_householder_product((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_orgqr {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_orgqr(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_orgqr r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_orgqr((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_ormqr {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_ormqr(uintptr_t a0, uintptr_t a1, uintptr_t a2, bool a3, bool a4) {
  struct go_opsmith_ormqr r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_ormqr(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3, a4, &r.out0);
  return r;
}

static struct go_opsmith_linalg_lu {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
  opsmith_tensor* out2;
  void* out2_free;
} go_opsmith_linalg_lu(uintptr_t a0, bool a1) {
  struct go_opsmith_linalg_lu r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free, .out2_free = opsmith_tensor_free};
  r.error = opsmith_linalg_lu((opsmith_tensor*)a0, a1, &r.out0, &r.out1, &r.out2);
  return r;
}

static struct go_opsmith_linalg_lu_factor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_linalg_lu_factor(uintptr_t a0, bool a1) {
  struct go_opsmith_linalg_lu_factor r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_linalg_lu_factor((opsmith_tensor*)a0, a1, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_linalg_lu_factor_ex {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
  opsmith_tensor* out2;
  void* out2_free;
} go_opsmith_linalg_lu_factor_ex(uintptr_t a0, bool a1, bool a2) {
  struct go_opsmith_linalg_lu_factor_ex r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free, .out2_free = opsmith_tensor_free};
  r.error = opsmith_linalg_lu_factor_ex((opsmith_tensor*)a0, a1, a2, &r.out0, &r.out1, &r.out2);
  return r;
}

static struct go_opsmith_linalg_lu_solve {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linalg_lu_solve(uintptr_t a0, uintptr_t a1, uintptr_t a2, bool a3, bool a4) {
  struct go_opsmith_linalg_lu_solve r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linalg_lu_solve(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3, a4, &r.out0);
  return r;
}

static struct go_opsmith_lu_solve {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_lu_solve(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_lu_solve r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_lu_solve(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, &r.out0);
  return r;
}

static struct go_opsmith_lu_unpack {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
  opsmith_tensor* out2;
  void* out2_free;
} go_opsmith_lu_unpack(uintptr_t a0, uintptr_t a1, bool a2, bool a3) {
  struct go_opsmith_lu_unpack r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free, .out2_free = opsmith_tensor_free};
  r.error = opsmith_lu_unpack(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, a3, &r.out0, &r.out1, &r.out2);
  return r;
}

static struct go_opsmith_linalg_ldl_factor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_linalg_ldl_factor(uintptr_t a0, bool a1) {
  struct go_opsmith_linalg_ldl_factor r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_linalg_ldl_factor((opsmith_tensor*)a0, a1, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_linalg_ldl_factor_ex {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
  opsmith_tensor* out2;
  void* out2_free;
} go_opsmith_linalg_ldl_factor_ex(uintptr_t a0, bool a1, bool a2) {
  struct go_opsmith_linalg_ldl_factor_ex r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free, .out2_free = opsmith_tensor_free};
  r.error = opsmith_linalg_ldl_factor_ex((opsmith_tensor*)a0, a1, a2, &r.out0, &r.out1, &r.out2);
  return r;
}

static struct go_opsmith_linalg_ldl_solve {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linalg_ldl_solve(uintptr_t a0, uintptr_t a1, uintptr_t a2, bool a3) {
  struct go_opsmith_linalg_ldl_solve r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linalg_ldl_solve(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_linalg_svd {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
  opsmith_tensor* out2;
  void* out2_free;
} go_opsmith_linalg_svd(uintptr_t a0, bool a1, const char* a2) {
  struct go_opsmith_linalg_svd r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free, .out2_free = opsmith_tensor_free};
  r.error = opsmith_linalg_svd((opsmith_tensor*)a0, a1, a2, &r.out0, &r.out1, &r.out2);
  return r;
}

static struct go_opsmith_linalg_svdvals {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linalg_svdvals(uintptr_t a0, const char* a1) {
  struct go_opsmith_linalg_svdvals r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linalg_svdvals((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_svd {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
  opsmith_tensor* out2;
  void* out2_free;
} go_opsmith_svd(uintptr_t a0, bool a1, bool a2) {
  struct go_opsmith_svd r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free, .out2_free = opsmith_tensor_free};
  r.error = opsmith_svd((opsmith_tensor*)a0, a1, a2, &r.out0, &r.out1, &r.out2);
  return r;
}

static struct go_opsmith_linalg_eig {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_linalg_eig(uintptr_t a0) {
  struct go_opsmith_linalg_eig r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_linalg_eig((opsmith_tensor*)a0, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_linalg_eigvals {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linalg_eigvals(uintptr_t a0) {
  struct go_opsmith_linalg_eigvals r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linalg_eigvals((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_linalg_eigh {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_linalg_eigh(uintptr_t a0, const char* a1) {
  struct go_opsmith_linalg_eigh r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_linalg_eigh((opsmith_tensor*)a0, a1, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_linalg_eigvalsh {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linalg_eigvalsh(uintptr_t a0, const char* a1) {
  struct go_opsmith_linalg_eigvalsh r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linalg_eigvalsh((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_linalg_solve {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linalg_solve(uintptr_t a0, uintptr_t a1, bool a2) {
  struct go_opsmith_linalg_solve r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linalg_solve((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_linalg_solve_ex {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_linalg_solve_ex(uintptr_t a0, uintptr_t a1, bool a2, bool a3) {
  struct go_opsmith_linalg_solve_ex r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_linalg_solve_ex(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, a3, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_linalg_solve_triangular {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linalg_solve_triangular(uintptr_t a0, uintptr_t a1, bool a2, bool a3, bool a4) {
  struct go_opsmith_linalg_solve_triangular r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linalg_solve_triangular(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, a3, a4, &r.out0);
  return r;
}

static struct go_opsmith_triangular_solve {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_triangular_solve(uintptr_t a0, uintptr_t a1, bool a2, bool a3, bool a4) {
  struct go_opsmith_triangular_solve r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_triangular_solve(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, a3, a4, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_linalg_lstsq {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
  opsmith_tensor* out2;
  void* out2_free;
  opsmith_tensor* out3;
  void* out3_free;
} go_opsmith_linalg_lstsq(uintptr_t a0, uintptr_t a1, double a2, bool a2_given, const char* a3) {
  struct go_opsmith_linalg_lstsq r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free, .out2_free = opsmith_tensor_free, .out3_free = opsmith_tensor_free};
  r.error = opsmith_linalg_lstsq(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, a2_given ? (double[]){a2} : NULL, a3, &r.out0,
      &r.out1, &r.out2, &r.out3);
  return r;
}

static struct go_opsmith_linalg_tensorsolve {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linalg_tensorsolve(uintptr_t a0, uintptr_t a1, const char* a2, int64_t a2_len) {
  struct go_opsmith_linalg_tensorsolve r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linalg_tensorsolve(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (const int64_t*)a2, a2_len, &r.out0);
  return r;
}

static struct go_opsmith_linalg_inv {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linalg_inv(uintptr_t a0) {
  struct go_opsmith_linalg_inv r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linalg_inv((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_inverse {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_inverse(uintptr_t a0) {
  struct go_opsmith_inverse r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_inverse((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_linalg_inv_ex {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_linalg_inv_ex(uintptr_t a0, bool a1) {
  struct go_opsmith_linalg_inv_ex r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_linalg_inv_ex((opsmith_tensor*)a0, a1, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_linalg_pinv {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linalg_pinv(
    uintptr_t a0, double a1, bool a1_given, double a2, bool a2_given, bool a3) {
  struct go_opsmith_linalg_pinv r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linalg_pinv(
      (opsmith_tensor*)a0, a1_given ? (double[]){a1} : NULL, a2_given ? (double[]){a2} : NULL, a3,
      &r.out0);
  return r;
}

static struct go_opsmith_linalg_pinv_tensor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linalg_pinv_tensor(uintptr_t a0, uintptr_t a1, uintptr_t a2, bool a3) {
  struct go_opsmith_linalg_pinv_tensor r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linalg_pinv_tensor(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_linalg_pinv_rcond {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linalg_pinv_rcond(uintptr_t a0, double a1, bool a2) {
  struct go_opsmith_linalg_pinv_rcond r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linalg_pinv_rcond((opsmith_tensor*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_linalg_pinv_rcond_tensor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linalg_pinv_rcond_tensor(uintptr_t a0, uintptr_t a1, bool a2) {
  struct go_opsmith_linalg_pinv_rcond_tensor r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linalg_pinv_rcond_tensor((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_pinverse {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_pinverse(uintptr_t a0, double a1) {
  struct go_opsmith_pinverse r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_pinverse((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_linalg_tensorinv {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linalg_tensorinv(uintptr_t a0, int64_t a1) {
  struct go_opsmith_linalg_tensorinv r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linalg_tensorinv((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_linalg_det {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linalg_det(uintptr_t a0) {
  struct go_opsmith_linalg_det r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linalg_det((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_det {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_det(uintptr_t a0) {
  struct go_opsmith_det r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_det((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_linalg_slogdet {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_linalg_slogdet(uintptr_t a0) {
  struct go_opsmith_linalg_slogdet r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_linalg_slogdet((opsmith_tensor*)a0, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_slogdet {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_slogdet(uintptr_t a0) {
  struct go_opsmith_slogdet r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_slogdet((opsmith_tensor*)a0, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_logdet {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_logdet(uintptr_t a0) {
  struct go_opsmith_logdet r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_logdet((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_linalg_matrix_rank {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linalg_matrix_rank(
    uintptr_t a0, double a1, bool a1_given, double a2, bool a2_given, bool a3) {
  struct go_opsmith_linalg_matrix_rank r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linalg_matrix_rank(
      (opsmith_tensor*)a0, a1_given ? (double[]){a1} : NULL, a2_given ? (double[]){a2} : NULL, a3,
      &r.out0);
  return r;
}

static struct go_opsmith_linalg_matrix_rank_tensor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linalg_matrix_rank_tensor(uintptr_t a0, uintptr_t a1, uintptr_t a2, bool a3) {
  struct go_opsmith_linalg_matrix_rank_tensor r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linalg_matrix_rank_tensor(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_linalg_matrix_rank_tol {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linalg_matrix_rank_tol(uintptr_t a0, double a1, bool a2) {
  struct go_opsmith_linalg_matrix_rank_tol r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linalg_matrix_rank_tol((opsmith_tensor*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_linalg_matrix_rank_tol_tensor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linalg_matrix_rank_tol_tensor(uintptr_t a0, uintptr_t a1, bool a2) {
  struct go_opsmith_linalg_matrix_rank_tol_tensor r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linalg_matrix_rank_tol_tensor(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_linalg_cond {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linalg_cond(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_linalg_cond r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linalg_cond(
      (opsmith_tensor*)a0, a1.kind >= 0 ? (opsmith_scalar[]){a1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_linalg_cond_named {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linalg_cond_named(uintptr_t a0, const char* a1) {
  struct go_opsmith_linalg_cond_named r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linalg_cond_named((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_linalg_norm {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linalg_norm(
    uintptr_t a0, opsmith_scalar a1, const char* a2, int64_t a2_len, bool a3, int32_t a4) {
  struct go_opsmith_linalg_norm r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linalg_norm(
      (opsmith_tensor*)a0, a1.kind >= 0 ? (opsmith_scalar[]){a1} : NULL, (const int64_t*)a2,
      a2_len, a3, a4 ? (opsmith_dtype[]){a4 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_linalg_norm_named {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linalg_norm_named(
    uintptr_t a0, const char* a1, const char* a2, int64_t a2_len, bool a3, int32_t a4) {
  struct go_opsmith_linalg_norm_named r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linalg_norm_named(
      (opsmith_tensor*)a0, a1, (const int64_t*)a2, a2_len, a3,
      a4 ? (opsmith_dtype[]){a4 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_linalg_vector_norm {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linalg_vector_norm(
    uintptr_t a0, opsmith_scalar a1, const char* a2, int64_t a2_len, bool a3, int32_t a4) {
  struct go_opsmith_linalg_vector_norm r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linalg_vector_norm(
      (opsmith_tensor*)a0, a1, (const int64_t*)a2, a2_len, a3,
      a4 ? (opsmith_dtype[]){a4 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_linalg_matrix_norm {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linalg_matrix_norm(
    uintptr_t a0, const char* a1, const char* a2, int64_t a2_len, bool a3, int32_t a4) {
  struct go_opsmith_linalg_matrix_norm r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linalg_matrix_norm(
      (opsmith_tensor*)a0, a1, (const int64_t*)a2, a2_len, a3,
      a4 ? (opsmith_dtype[]){a4 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_linalg_matrix_norm_order {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linalg_matrix_norm_order(
    uintptr_t a0, opsmith_scalar a1, const char* a2, int64_t a2_len, bool a3, int32_t a4) {
  struct go_opsmith_linalg_matrix_norm_order r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linalg_matrix_norm_order(
      (opsmith_tensor*)a0, a1, (const int64_t*)a2, a2_len, a3,
      a4 ? (opsmith_dtype[]){a4 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_matrix_power {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_matrix_power(uintptr_t a0, int64_t a1) {
  struct go_opsmith_matrix_power r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_matrix_power((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_matrix_exp {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_matrix_exp(uintptr_t a0) {
  struct go_opsmith_matrix_exp r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_matrix_exp((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_linalg_multi_dot {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linalg_multi_dot(const char* a0, int64_t a0_len) {
  struct go_opsmith_linalg_multi_dot r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linalg_multi_dot((opsmith_tensor* const*)a0, a0_len, &r.out0);
  return r;
}

static struct go_opsmith_linalg_vecdot {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linalg_vecdot(uintptr_t a0, uintptr_t a1, int64_t a2) {
  struct go_opsmith_linalg_vecdot r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linalg_vecdot((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_linalg_cross {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linalg_cross(uintptr_t a0, uintptr_t a1, int64_t a2) {
  struct go_opsmith_linalg_cross r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linalg_cross((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_linalg_diagonal {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linalg_diagonal(uintptr_t a0, int64_t a1, int64_t a2, int64_t a3) {
  struct go_opsmith_linalg_diagonal r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linalg_diagonal((opsmith_tensor*)a0, a1, a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_linalg_vander {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linalg_vander(uintptr_t a0, int64_t a1, bool a1_given) {
  struct go_opsmith_linalg_vander r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linalg_vander((opsmith_tensor*)a0, a1_given ? (int64_t[]){a1} : NULL, &r.out0);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// LinalgCholeskyOptions has the optional arguments of LinalgCholesky. A zero field is its default.
type LinalgCholeskyOptions struct {
	// By default, False.
	Upper bool
}

// LinalgCholesky is opsmith_linalg_cholesky. The triangular factor of a positive definite matrix.
func (self *Tensor) LinalgCholesky(options ...LinalgCholeskyOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LinalgCholeskyOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_linalg_cholesky(C.uintptr_t(a0), C.bool(o.Upper))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinalgCholeskyExOptions has the optional arguments of LinalgCholeskyEx. A zero field is its default.
type LinalgCholeskyExOptions struct {
	// By default, False.
	Upper bool
	// By default, False.
	CheckErrors bool
}

// LinalgCholeskyEx is opsmith_linalg_cholesky_ex. The Cholesky factor, with a status in place of an
// error.
func (self *Tensor) LinalgCholeskyEx(options ...LinalgCholeskyExOptions) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var o LinalgCholeskyExOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_linalg_cholesky_ex(C.uintptr_t(a0), C.bool(o.Upper), C.bool(o.CheckErrors))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// CholeskyOptions has the optional arguments of Cholesky. A zero field is its default.
type CholeskyOptions struct {
	// By default, False.
	Upper bool
}

// Cholesky is opsmith_cholesky. The triangular factor of a positive definite matrix. PyTorch
// prefers `linalg.cholesky`.
func (self *Tensor) Cholesky(options ...CholeskyOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o CholeskyOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_cholesky(C.uintptr_t(a0), C.bool(o.Upper))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// CholeskySolveOptions has the optional arguments of CholeskySolve. A zero field is its default.
type CholeskySolveOptions struct {
	// By default, False.
	Upper bool
}

// CholeskySolve is opsmith_cholesky_solve. Solves a system, given its matrix's Cholesky factor
// `input2`.
func (self *Tensor) CholeskySolve(input2 *Tensor, options ...CholeskySolveOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o CholeskySolveOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(input2), "input2")
	if c.IsReady() {
		r := C.go_opsmith_cholesky_solve(C.uintptr_t(a0), C.uintptr_t(a1), C.bool(o.Upper))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// CholeskyInverseOptions has the optional arguments of CholeskyInverse. A zero field is its default.
type CholeskyInverseOptions struct {
	// By default, False.
	Upper bool
}

// CholeskyInverse is opsmith_cholesky_inverse. Inverts a matrix, given its Cholesky factor.
func (self *Tensor) CholeskyInverse(options ...CholeskyInverseOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o CholeskyInverseOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_cholesky_inverse(C.uintptr_t(a0), C.bool(o.Upper))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinalgQrOptions has the optional arguments of LinalgQr. A zero field is its default.
type LinalgQrOptions struct {
	// By default, 'reduced'.
	Mode string
}

// LinalgQr is opsmith_linalg_qr. An orthogonal and an upper triangular factor.
func LinalgQr(A *Tensor, options ...LinalgQrOptions) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var o LinalgQrOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(A), "A")
	a1 := c.Text(cabi.Or(o.Mode, "reduced"), "mode")
	if c.IsReady() {
		r := C.go_opsmith_linalg_qr(C.uintptr_t(a0), (*C.char)(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// QrOptions has the optional arguments of Qr. A zero field is its default.
type QrOptions struct {
	// By default, True.
	Some *bool
}

// Qr is opsmith_qr. An orthogonal and an upper triangular factor. PyTorch prefers `linalg.qr`.
func (self *Tensor) Qr(options ...QrOptions) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var o QrOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_qr(C.uintptr_t(a0), C.bool(*cabi.OrPointer[bool](o.Some, true)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// Geqrf is opsmith_geqrf. The QR factorisation in LAPACK's packed form of Householder reflectors.
func (self *Tensor) Geqrf() (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_geqrf(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// LinalgHouseholderProduct is opsmith_linalg_householder_product. The orthogonal matrix that
// Householder reflectors multiply to.
func (self *Tensor) LinalgHouseholderProduct(tau *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(tau), "tau")
	if c.IsReady() {
		r := C.go_opsmith_linalg_householder_product(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Orgqr is opsmith_orgqr. The orthogonal matrix of a `geqrf` factorisation.
func (self *Tensor) Orgqr(input2 *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(input2), "input2")
	if c.IsReady() {
		r := C.go_opsmith_orgqr(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// OrmqrOptions has the optional arguments of Ormqr. A zero field is its default.
type OrmqrOptions struct {
	// By default, True.
	Left *bool
	// By default, False.
	Transpose bool
}

// Ormqr is opsmith_ormqr. Multiplies `input3` by the orthogonal matrix of a `geqrf` factorisation.
func (self *Tensor) Ormqr(input2 *Tensor, input3 *Tensor, options ...OrmqrOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o OrmqrOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(input2), "input2")
	a2 := c.Handle((*cabi.Handle)(input3), "input3")
	if c.IsReady() {
		r := C.go_opsmith_ormqr(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.bool(*cabi.OrPointer[bool](o.Left, true)), C.bool(o.Transpose))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinalgLuOptions has the optional arguments of LinalgLu. A zero field is its default.
type LinalgLuOptions struct {
	// By default, True.
	Pivot *bool
}

// LinalgLu is opsmith_linalg_lu. A permutation, a lower and an upper triangular factor.
func LinalgLu(A *Tensor, options ...LinalgLuOptions) (*Tensor, *Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var out2 *Tensor
	var o LinalgLuOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(A), "A")
	if c.IsReady() {
		r := C.go_opsmith_linalg_lu(C.uintptr_t(a0), C.bool(*cabi.OrPointer[bool](o.Pivot, true)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
			out2 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out2), r.out2_free, uintptr(r.scope)))
		}
	}
	return out0, out1, out2, c.End()
}

// LinalgLuFactorOptions has the optional arguments of LinalgLuFactor. A zero field is its default.
type LinalgLuFactorOptions struct {
	// By default, True.
	Pivot *bool
}

// LinalgLuFactor is opsmith_linalg_lu_factor. The LU factorisation in packed form, with its pivots.
func LinalgLuFactor(A *Tensor, options ...LinalgLuFactorOptions) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var o LinalgLuFactorOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(A), "A")
	if c.IsReady() {
		r := C.go_opsmith_linalg_lu_factor(C.uintptr_t(a0), C.bool(*cabi.OrPointer[bool](o.Pivot, true)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// LinalgLuFactorExOptions has the optional arguments of LinalgLuFactorEx. A zero field is its default.
type LinalgLuFactorExOptions struct {
	// By default, True.
	Pivot *bool
	// By default, False.
	CheckErrors bool
}

// LinalgLuFactorEx is opsmith_linalg_lu_factor_ex. The packed LU factorisation, with a status in
// place of an error.
func LinalgLuFactorEx(A *Tensor, options ...LinalgLuFactorExOptions) (*Tensor, *Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var out2 *Tensor
	var o LinalgLuFactorExOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(A), "A")
	if c.IsReady() {
		r := C.go_opsmith_linalg_lu_factor_ex(C.uintptr_t(a0), C.bool(*cabi.OrPointer[bool](o.Pivot, true)), C.bool(o.CheckErrors))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
			out2 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out2), r.out2_free, uintptr(r.scope)))
		}
	}
	return out0, out1, out2, c.End()
}

// LinalgLuSolveOptions has the optional arguments of LinalgLuSolve. A zero field is its default.
type LinalgLuSolveOptions struct {
	// By default, True.
	Left *bool
	// By default, False.
	Adjoint bool
}

// LinalgLuSolve is opsmith_linalg_lu_solve. Solves a system, given the result of `lu_factor`.
func LinalgLuSolve(LU *Tensor, pivots *Tensor, B *Tensor, options ...LinalgLuSolveOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LinalgLuSolveOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(LU), "LU")
	a1 := c.Handle((*cabi.Handle)(pivots), "pivots")
	a2 := c.Handle((*cabi.Handle)(B), "B")
	if c.IsReady() {
		r := C.go_opsmith_linalg_lu_solve(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.bool(*cabi.OrPointer[bool](o.Left, true)), C.bool(o.Adjoint))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LuSolve is opsmith_lu_solve. Solves a system, given its packed LU factorisation. PyTorch prefers
// `linalg.lu_solve`.
func (self *Tensor) LuSolve(LUData *Tensor, LUPivots *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(LUData), "LU_data")
	a2 := c.Handle((*cabi.Handle)(LUPivots), "LU_pivots")
	if c.IsReady() {
		r := C.go_opsmith_lu_solve(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LuUnpackOptions has the optional arguments of LuUnpack. A zero field is its default.
type LuUnpackOptions struct {
	// By default, True.
	UnpackData *bool
	// By default, True.
	UnpackPivots *bool
}

// LuUnpack is opsmith_lu_unpack. The three matrices of a packed LU factorisation.
func LuUnpack(LUData *Tensor, LUPivots *Tensor, options ...LuUnpackOptions) (*Tensor, *Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var out2 *Tensor
	var o LuUnpackOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(LUData), "LU_data")
	a1 := c.Handle((*cabi.Handle)(LUPivots), "LU_pivots")
	if c.IsReady() {
		r := C.go_opsmith_lu_unpack(C.uintptr_t(a0), C.uintptr_t(a1), C.bool(*cabi.OrPointer[bool](o.UnpackData, true)), C.bool(*cabi.OrPointer[bool](o.UnpackPivots, true)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
			out2 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out2), r.out2_free, uintptr(r.scope)))
		}
	}
	return out0, out1, out2, c.End()
}

// LinalgLdlFactorOptions has the optional arguments of LinalgLdlFactor. A zero field is its default.
type LinalgLdlFactorOptions struct {
	// By default, False.
	Hermitian bool
}

// LinalgLdlFactor is opsmith_linalg_ldl_factor. The packed LDL factorisation of a symmetric matrix,
// with its pivots.
func (self *Tensor) LinalgLdlFactor(options ...LinalgLdlFactorOptions) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var o LinalgLdlFactorOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_linalg_ldl_factor(C.uintptr_t(a0), C.bool(o.Hermitian))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// LinalgLdlFactorExOptions has the optional arguments of LinalgLdlFactorEx. A zero field is its default.
type LinalgLdlFactorExOptions struct {
	// By default, False.
	Hermitian bool
	// By default, False.
	CheckErrors bool
}

// LinalgLdlFactorEx is opsmith_linalg_ldl_factor_ex. The packed LDL factorisation, with a status in
// place of an error.
func (self *Tensor) LinalgLdlFactorEx(options ...LinalgLdlFactorExOptions) (*Tensor, *Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var out2 *Tensor
	var o LinalgLdlFactorExOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_linalg_ldl_factor_ex(C.uintptr_t(a0), C.bool(o.Hermitian), C.bool(o.CheckErrors))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
			out2 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out2), r.out2_free, uintptr(r.scope)))
		}
	}
	return out0, out1, out2, c.End()
}

// LinalgLdlSolveOptions has the optional arguments of LinalgLdlSolve. A zero field is its default.
type LinalgLdlSolveOptions struct {
	// By default, False.
	Hermitian bool
}

// LinalgLdlSolve is opsmith_linalg_ldl_solve. Solves a system, given the result of `ldl_factor`.
func LinalgLdlSolve(LD *Tensor, pivots *Tensor, B *Tensor, options ...LinalgLdlSolveOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LinalgLdlSolveOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(LD), "LD")
	a1 := c.Handle((*cabi.Handle)(pivots), "pivots")
	a2 := c.Handle((*cabi.Handle)(B), "B")
	if c.IsReady() {
		r := C.go_opsmith_linalg_ldl_solve(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.bool(o.Hermitian))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinalgSvdOptions has the optional arguments of LinalgSvd. A zero field is its default.
type LinalgSvdOptions struct {
	// By default, True.
	FullMatrices *bool
	// By default, None.
	Driver *string
}

// LinalgSvd is opsmith_linalg_svd. The singular value decomposition, with the right factor
// conjugated and transposed.
func LinalgSvd(A *Tensor, options ...LinalgSvdOptions) (*Tensor, *Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var out2 *Tensor
	var o LinalgSvdOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(A), "A")
	a2 := c.OptionalText(o.Driver, "driver")
	if c.IsReady() {
		r := C.go_opsmith_linalg_svd(C.uintptr_t(a0), C.bool(*cabi.OrPointer[bool](o.FullMatrices, true)), (*C.char)(a2))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
			out2 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out2), r.out2_free, uintptr(r.scope)))
		}
	}
	return out0, out1, out2, c.End()
}

// LinalgSvdvalsOptions has the optional arguments of LinalgSvdvals. A zero field is its default.
type LinalgSvdvalsOptions struct {
	// By default, None.
	Driver *string
}

// LinalgSvdvals is opsmith_linalg_svdvals. The singular values, largest first.
func LinalgSvdvals(A *Tensor, options ...LinalgSvdvalsOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LinalgSvdvalsOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(A), "A")
	a1 := c.OptionalText(o.Driver, "driver")
	if c.IsReady() {
		r := C.go_opsmith_linalg_svdvals(C.uintptr_t(a0), (*C.char)(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SvdOptions has the optional arguments of Svd. A zero field is its default.
type SvdOptions struct {
	// By default, True.
	Some *bool
	// By default, True.
	ComputeUv *bool
}

// Svd is opsmith_svd. The singular value decomposition, with the right factor not transposed.
// PyTorch prefers `linalg.svd`.
func (self *Tensor) Svd(options ...SvdOptions) (*Tensor, *Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var out2 *Tensor
	var o SvdOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_svd(C.uintptr_t(a0), C.bool(*cabi.OrPointer[bool](o.Some, true)), C.bool(*cabi.OrPointer[bool](o.ComputeUv, true)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
			out2 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out2), r.out2_free, uintptr(r.scope)))
		}
	}
	return out0, out1, out2, c.End()
}

// LinalgEig is opsmith_linalg_eig. The complex eigenvalues and eigenvectors of a square matrix.
func (self *Tensor) LinalgEig() (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_linalg_eig(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// LinalgEigvals is opsmith_linalg_eigvals. The complex eigenvalues of a square matrix.
func (self *Tensor) LinalgEigvals() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_linalg_eigvals(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinalgEighOptions has the optional arguments of LinalgEigh. A zero field is its default.
type LinalgEighOptions struct {
	// By default, "L".
	UPLO string
}

// LinalgEigh is opsmith_linalg_eigh. The ascending eigenvalues and the eigenvectors of a symmetric
// or Hermitian matrix.
func (self *Tensor) LinalgEigh(options ...LinalgEighOptions) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var o LinalgEighOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Text(cabi.Or(o.UPLO, "L"), "UPLO")
	if c.IsReady() {
		r := C.go_opsmith_linalg_eigh(C.uintptr_t(a0), (*C.char)(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// LinalgEigvalshOptions has the optional arguments of LinalgEigvalsh. A zero field is its default.
type LinalgEigvalshOptions struct {
	// By default, "L".
	UPLO string
}

// LinalgEigvalsh is opsmith_linalg_eigvalsh. The ascending eigenvalues of a symmetric or Hermitian
// matrix.
func (self *Tensor) LinalgEigvalsh(options ...LinalgEigvalshOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LinalgEigvalshOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Text(cabi.Or(o.UPLO, "L"), "UPLO")
	if c.IsReady() {
		r := C.go_opsmith_linalg_eigvalsh(C.uintptr_t(a0), (*C.char)(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinalgSolveOptions has the optional arguments of LinalgSolve. A zero field is its default.
type LinalgSolveOptions struct {
	// By default, True.
	Left *bool
}

// LinalgSolve is opsmith_linalg_solve. Solves `A @ X = B`, or `X @ A = B` if `left` is false.
func LinalgSolve(A *Tensor, B *Tensor, options ...LinalgSolveOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LinalgSolveOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(A), "A")
	a1 := c.Handle((*cabi.Handle)(B), "B")
	if c.IsReady() {
		r := C.go_opsmith_linalg_solve(C.uintptr_t(a0), C.uintptr_t(a1), C.bool(*cabi.OrPointer[bool](o.Left, true)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinalgSolveExOptions has the optional arguments of LinalgSolveEx. A zero field is its default.
type LinalgSolveExOptions struct {
	// By default, True.
	Left *bool
	// By default, False.
	CheckErrors bool
}

// LinalgSolveEx is opsmith_linalg_solve_ex. Solves a square system, with a status in place of an
// error.
func LinalgSolveEx(A *Tensor, B *Tensor, options ...LinalgSolveExOptions) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var o LinalgSolveExOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(A), "A")
	a1 := c.Handle((*cabi.Handle)(B), "B")
	if c.IsReady() {
		r := C.go_opsmith_linalg_solve_ex(C.uintptr_t(a0), C.uintptr_t(a1), C.bool(*cabi.OrPointer[bool](o.Left, true)), C.bool(o.CheckErrors))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// LinalgSolveTriangularOptions has the optional arguments of LinalgSolveTriangular. A zero field is its default.
type LinalgSolveTriangularOptions struct {
	// By default, True.
	Left *bool
	// By default, False.
	Unitriangular bool
}

// LinalgSolveTriangular is opsmith_linalg_solve_triangular. Solves a system whose matrix is
// triangular.
func (self *Tensor) LinalgSolveTriangular(B *Tensor, upper bool, options ...LinalgSolveTriangularOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LinalgSolveTriangularOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(B), "B")
	if c.IsReady() {
		r := C.go_opsmith_linalg_solve_triangular(C.uintptr_t(a0), C.uintptr_t(a1), C.bool(upper), C.bool(*cabi.OrPointer[bool](o.Left, true)), C.bool(o.Unitriangular))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// TriangularSolveOptions has the optional arguments of TriangularSolve. A zero field is its default.
type TriangularSolveOptions struct {
	// By default, True.
	Upper *bool
	// By default, False.
	Transpose bool
	// By default, False.
	Unitriangular bool
}

// TriangularSolve is opsmith_triangular_solve. Solves `A @ X = input` for a triangular `A`. PyTorch
// prefers `linalg.solve_triangular`.
func (self *Tensor) TriangularSolve(A *Tensor, options ...TriangularSolveOptions) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var o TriangularSolveOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(A), "A")
	if c.IsReady() {
		r := C.go_opsmith_triangular_solve(C.uintptr_t(a0), C.uintptr_t(a1), C.bool(*cabi.OrPointer[bool](o.Upper, true)), C.bool(o.Transpose), C.bool(o.Unitriangular))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// LinalgLstsqOptions has the optional arguments of LinalgLstsq. A zero field is its default.
type LinalgLstsqOptions struct {
	// By default, None.
	Rcond *float64
	// By default, None.
	Driver *string
}

// LinalgLstsq is opsmith_linalg_lstsq. The least-squares solution of a system.
func (self *Tensor) LinalgLstsq(b *Tensor, options ...LinalgLstsqOptions) (*Tensor, *Tensor, *Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var out2 *Tensor
	var out3 *Tensor
	var o LinalgLstsqOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(b), "b")
	a2, a2Given := cabi.Given(o.Rcond)
	a3 := c.OptionalText(o.Driver, "driver")
	if c.IsReady() {
		r := C.go_opsmith_linalg_lstsq(C.uintptr_t(a0), C.uintptr_t(a1), C.double(a2), C.bool(a2Given), (*C.char)(a3))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
			out2 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out2), r.out2_free, uintptr(r.scope)))
			out3 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out3), r.out3_free, uintptr(r.scope)))
		}
	}
	return out0, out1, out2, out3, c.End()
}

// LinalgTensorsolveOptions has the optional arguments of LinalgTensorsolve. A zero field is its default.
type LinalgTensorsolveOptions struct {
	// By default, None.
	Dims []int
}

// LinalgTensorsolve is opsmith_linalg_tensorsolve. Solves `tensordot(input, X, X.ndim) = other`.
func (self *Tensor) LinalgTensorsolve(other *Tensor, options ...LinalgTensorsolveOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LinalgTensorsolveOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := cabi.Numbers(o.Dims)
	if c.IsReady() {
		r := C.go_opsmith_linalg_tensorsolve(C.uintptr_t(a0), C.uintptr_t(a1), (*C.char)(a2.Data), C.int64_t(a2.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinalgInv is opsmith_linalg_inv. The inverse of a square matrix.
func LinalgInv(A *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(A), "A")
	if c.IsReady() {
		r := C.go_opsmith_linalg_inv(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Inverse is opsmith_inverse. The inverse of a square matrix, as `linalg.inv` gives it.
func (self *Tensor) Inverse() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_inverse(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinalgInvExOptions has the optional arguments of LinalgInvEx. A zero field is its default.
type LinalgInvExOptions struct {
	// By default, False.
	CheckErrors bool
}

// LinalgInvEx is opsmith_linalg_inv_ex. The inverse, with a status in place of an error.
func LinalgInvEx(A *Tensor, options ...LinalgInvExOptions) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var o LinalgInvExOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(A), "A")
	if c.IsReady() {
		r := C.go_opsmith_linalg_inv_ex(C.uintptr_t(a0), C.bool(o.CheckErrors))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// LinalgPinvOptions has the optional arguments of LinalgPinv. A zero field is its default.
type LinalgPinvOptions struct {
	// By default, None.
	Atol *float64
	// By default, None.
	Rtol *float64
	// By default, False.
	Hermitian bool
}

// LinalgPinv is opsmith_linalg_pinv. The pseudo-inverse. Singular values below the tolerance count
// as zero.
func (self *Tensor) LinalgPinv(options ...LinalgPinvOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LinalgPinvOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1, a1Given := cabi.Given(o.Atol)
	a2, a2Given := cabi.Given(o.Rtol)
	if c.IsReady() {
		r := C.go_opsmith_linalg_pinv(C.uintptr_t(a0), C.double(a1), C.bool(a1Given), C.double(a2), C.bool(a2Given), C.bool(o.Hermitian))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinalgPinvTensorOptions has the optional arguments of LinalgPinvTensor. A zero field is its default.
type LinalgPinvTensorOptions struct {
	// By default, None.
	Atol *Tensor
	// By default, None.
	Rtol *Tensor
	// By default, False.
	Hermitian bool
}

// LinalgPinvTensor is opsmith_linalg_pinv_tensor. The pseudo-inverse. Singular values below the
// tolerance count as zero.
func (self *Tensor) LinalgPinvTensor(options ...LinalgPinvTensorOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LinalgPinvTensorOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(o.Atol), "atol")
	a2 := c.Handle((*cabi.Handle)(o.Rtol), "rtol")
	if c.IsReady() {
		r := C.go_opsmith_linalg_pinv_tensor(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.bool(o.Hermitian))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinalgPinvRcondOptions has the optional arguments of LinalgPinvRcond. A zero field is its default.
type LinalgPinvRcondOptions struct {
	// By default, False.
	Hermitian bool
}

// LinalgPinvRcond is opsmith_linalg_pinv_rcond. The pseudo-inverse. Singular values below the
// tolerance count as zero.
func (self *Tensor) LinalgPinvRcond(rcond float64, options ...LinalgPinvRcondOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LinalgPinvRcondOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_linalg_pinv_rcond(C.uintptr_t(a0), C.double(rcond), C.bool(o.Hermitian))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinalgPinvRcondTensorOptions has the optional arguments of LinalgPinvRcondTensor. A zero field is its default.
type LinalgPinvRcondTensorOptions struct {
	// By default, False.
	Hermitian bool
}

// LinalgPinvRcondTensor is opsmith_linalg_pinv_rcond_tensor. The pseudo-inverse. Singular values
// below the tolerance count as zero.
func (self *Tensor) LinalgPinvRcondTensor(rcond *Tensor, options ...LinalgPinvRcondTensorOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LinalgPinvRcondTensorOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(rcond), "rcond")
	if c.IsReady() {
		r := C.go_opsmith_linalg_pinv_rcond_tensor(C.uintptr_t(a0), C.uintptr_t(a1), C.bool(o.Hermitian))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// PinverseOptions has the optional arguments of Pinverse. A zero field is its default.
type PinverseOptions struct {
	// By default, 1e-15.
	Rcond *float64
}

// Pinverse is opsmith_pinverse. The pseudo-inverse, as `linalg.pinv` gives it.
func (self *Tensor) Pinverse(options ...PinverseOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o PinverseOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_pinverse(C.uintptr_t(a0), C.double(*cabi.OrPointer[float64](o.Rcond, 1e-15)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinalgTensorinvOptions has the optional arguments of LinalgTensorinv. A zero field is its default.
type LinalgTensorinvOptions struct {
	// By default, 2.
	Ind *int
}

// LinalgTensorinv is opsmith_linalg_tensorinv. The inverse under `tensordot` over `ind` dimensions.
func (self *Tensor) LinalgTensorinv(options ...LinalgTensorinvOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LinalgTensorinvOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_linalg_tensorinv(C.uintptr_t(a0), C.int64_t(*cabi.OrPointer[int](o.Ind, 2)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinalgDet is opsmith_linalg_det. The determinant.
func LinalgDet(A *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(A), "A")
	if c.IsReady() {
		r := C.go_opsmith_linalg_det(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Det is opsmith_det. The determinant, as `linalg.det` gives it.
func (self *Tensor) Det() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_det(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinalgSlogdet is opsmith_linalg_slogdet. The determinant's sign, and the logarithm of its
// magnitude.
func LinalgSlogdet(A *Tensor) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	a0 := c.Handle((*cabi.Handle)(A), "A")
	if c.IsReady() {
		r := C.go_opsmith_linalg_slogdet(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// Slogdet is opsmith_slogdet. The determinant's sign and the logarithm of its magnitude, as
// `linalg.slogdet` gives them.
func (self *Tensor) Slogdet() (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_slogdet(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// Logdet is opsmith_logdet. The logarithm of the determinant.
func (self *Tensor) Logdet() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_logdet(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinalgMatrixRankOptions has the optional arguments of LinalgMatrixRank. A zero field is its default.
type LinalgMatrixRankOptions struct {
	// By default, None.
	Atol *float64
	// By default, None.
	Rtol *float64
	// By default, False.
	Hermitian bool
}

// LinalgMatrixRank is opsmith_linalg_matrix_rank. How many singular values exceed the tolerance.
func (self *Tensor) LinalgMatrixRank(options ...LinalgMatrixRankOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LinalgMatrixRankOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1, a1Given := cabi.Given(o.Atol)
	a2, a2Given := cabi.Given(o.Rtol)
	if c.IsReady() {
		r := C.go_opsmith_linalg_matrix_rank(C.uintptr_t(a0), C.double(a1), C.bool(a1Given), C.double(a2), C.bool(a2Given), C.bool(o.Hermitian))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinalgMatrixRankTensorOptions has the optional arguments of LinalgMatrixRankTensor. A zero field is its default.
type LinalgMatrixRankTensorOptions struct {
	// By default, None.
	Atol *Tensor
	// By default, None.
	Rtol *Tensor
	// By default, False.
	Hermitian bool
}

// LinalgMatrixRankTensor is opsmith_linalg_matrix_rank_tensor. How many singular values exceed the
// tolerance.
func (self *Tensor) LinalgMatrixRankTensor(options ...LinalgMatrixRankTensorOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LinalgMatrixRankTensorOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(o.Atol), "atol")
	a2 := c.Handle((*cabi.Handle)(o.Rtol), "rtol")
	if c.IsReady() {
		r := C.go_opsmith_linalg_matrix_rank_tensor(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.bool(o.Hermitian))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinalgMatrixRankTolOptions has the optional arguments of LinalgMatrixRankTol. A zero field is its default.
type LinalgMatrixRankTolOptions struct {
	// By default, False.
	Hermitian bool
}

// LinalgMatrixRankTol is opsmith_linalg_matrix_rank_tol. How many singular values exceed the
// tolerance.
func (self *Tensor) LinalgMatrixRankTol(tol float64, options ...LinalgMatrixRankTolOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LinalgMatrixRankTolOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_linalg_matrix_rank_tol(C.uintptr_t(a0), C.double(tol), C.bool(o.Hermitian))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinalgMatrixRankTolTensorOptions has the optional arguments of LinalgMatrixRankTolTensor. A zero field is its default.
type LinalgMatrixRankTolTensorOptions struct {
	// By default, False.
	Hermitian bool
}

// LinalgMatrixRankTolTensor is opsmith_linalg_matrix_rank_tol_tensor. How many singular values
// exceed the tolerance.
func (self *Tensor) LinalgMatrixRankTolTensor(tol *Tensor, options ...LinalgMatrixRankTolTensorOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LinalgMatrixRankTolTensorOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(tol), "tol")
	if c.IsReady() {
		r := C.go_opsmith_linalg_matrix_rank_tol_tensor(C.uintptr_t(a0), C.uintptr_t(a1), C.bool(o.Hermitian))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinalgCondOptions has the optional arguments of LinalgCond. A zero field is its default.
type LinalgCondOptions struct {
	// By default, None.
	P Scalar
}

// LinalgCond is opsmith_linalg_cond. The condition number under the norm `p`.
func (self *Tensor) LinalgCond(options ...LinalgCondOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LinalgCondOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(o.P, "p", true)
	if c.IsReady() {
		r := C.go_opsmith_linalg_cond(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinalgCondNamed is opsmith_linalg_cond_named. The condition number under the norm `p`.
func (self *Tensor) LinalgCondNamed(p string) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Text(p, "p")
	if c.IsReady() {
		r := C.go_opsmith_linalg_cond_named(C.uintptr_t(a0), (*C.char)(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinalgNormOptions has the optional arguments of LinalgNorm. A zero field is its default.
type LinalgNormOptions struct {
	// By default, None.
	Ord Scalar
	// By default, None.
	Dim []int
	// By default, False.
	Keepdim bool
	// By default, None.
	Dtype DType
}

// LinalgNorm is opsmith_linalg_norm. A vector or matrix norm, by how many dimensions `dim` names.
func (self *Tensor) LinalgNorm(options ...LinalgNormOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LinalgNormOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(o.Ord, "ord", true)
	a2 := cabi.Numbers(o.Dim)
	if c.IsReady() {
		r := C.go_opsmith_linalg_norm(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), (*C.char)(a2.Data), C.int64_t(a2.Length), C.bool(o.Keepdim), C.int32_t(o.Dtype))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinalgNormNamedOptions has the optional arguments of LinalgNormNamed. A zero field is its default.
type LinalgNormNamedOptions struct {
	// By default, None.
	Dim []int
	// By default, False.
	Keepdim bool
	// By default, None.
	Dtype DType
}

// LinalgNormNamed is opsmith_linalg_norm_named. A vector or matrix norm, by how many dimensions
// `dim` names.
func (self *Tensor) LinalgNormNamed(ord string, options ...LinalgNormNamedOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LinalgNormNamedOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Text(ord, "ord")
	a2 := cabi.Numbers(o.Dim)
	if c.IsReady() {
		r := C.go_opsmith_linalg_norm_named(C.uintptr_t(a0), (*C.char)(a1), (*C.char)(a2.Data), C.int64_t(a2.Length), C.bool(o.Keepdim), C.int32_t(o.Dtype))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinalgVectorNormOptions has the optional arguments of LinalgVectorNorm. A zero field is its default.
type LinalgVectorNormOptions struct {
	// By default, 2.
	Ord Scalar
	// By default, None.
	Dim []int
	// By default, False.
	Keepdim bool
	// By default, None.
	Dtype DType
}

// LinalgVectorNorm is opsmith_linalg_vector_norm. The `ord`-norm over `dim`, or over all elements.
func (self *Tensor) LinalgVectorNorm(options ...LinalgVectorNormOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LinalgVectorNormOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(cabi.OrScalar(o.Ord, 2), "ord", false)
	a2 := cabi.Numbers(o.Dim)
	if c.IsReady() {
		r := C.go_opsmith_linalg_vector_norm(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), (*C.char)(a2.Data), C.int64_t(a2.Length), C.bool(o.Keepdim), C.int32_t(o.Dtype))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinalgMatrixNormOptions has the optional arguments of LinalgMatrixNorm. A zero field is its default.
type LinalgMatrixNormOptions struct {
	// By default, 'fro'.
	Ord string
	// By default, [-2,-1].
	Dim []int
	// By default, False.
	Keepdim bool
	// By default, None.
	Dtype DType
}

// LinalgMatrixNorm is opsmith_linalg_matrix_norm. A matrix norm: "fro", "nuc", or the one that a
// vector norm induces.
func (self *Tensor) LinalgMatrixNorm(options ...LinalgMatrixNormOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LinalgMatrixNormOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Text(cabi.Or(o.Ord, "fro"), "ord")
	a2 := cabi.Numbers(cabi.OrList(o.Dim, []int{-2, -1}))
	if c.IsReady() {
		r := C.go_opsmith_linalg_matrix_norm(C.uintptr_t(a0), (*C.char)(a1), (*C.char)(a2.Data), C.int64_t(a2.Length), C.bool(o.Keepdim), C.int32_t(o.Dtype))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinalgMatrixNormOrderOptions has the optional arguments of LinalgMatrixNormOrder. A zero field is its default.
type LinalgMatrixNormOrderOptions struct {
	// By default, [-2,-1].
	Dim []int
	// By default, False.
	Keepdim bool
	// By default, None.
	Dtype DType
}

// LinalgMatrixNormOrder is opsmith_linalg_matrix_norm_order. A matrix norm: "fro", "nuc", or the
// one that a vector norm induces.
func (self *Tensor) LinalgMatrixNormOrder(ord Scalar, options ...LinalgMatrixNormOrderOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LinalgMatrixNormOrderOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(ord, "ord", false)
	a2 := cabi.Numbers(cabi.OrList(o.Dim, []int{-2, -1}))
	if c.IsReady() {
		r := C.go_opsmith_linalg_matrix_norm_order(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), (*C.char)(a2.Data), C.int64_t(a2.Length), C.bool(o.Keepdim), C.int32_t(o.Dtype))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// MatrixPower is opsmith_matrix_power. A square matrix multiplied by itself `n` times. A negative
// `n` inverts it first.
func (self *Tensor) MatrixPower(n int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_matrix_power(C.uintptr_t(a0), C.int64_t(n))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// MatrixExp is opsmith_matrix_exp. The matrix exponential.
func (self *Tensor) MatrixExp() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_matrix_exp(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinalgMultiDot is opsmith_linalg_multi_dot. The product of several matrices, in the cheapest
// order.
func LinalgMultiDot(tensors []*Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := cabi.Handles(&c, tensors, "tensors")
	if c.IsReady() {
		r := C.go_opsmith_linalg_multi_dot((*C.char)(a0.Data), C.int64_t(a0.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinalgVecdotOptions has the optional arguments of LinalgVecdot. A zero field is its default.
type LinalgVecdotOptions struct {
	// By default, -1.
	Dim *int
}

// LinalgVecdot is opsmith_linalg_vecdot. The dot products along `dim`, with the first operand
// conjugated.
func LinalgVecdot(x *Tensor, y *Tensor, options ...LinalgVecdotOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LinalgVecdotOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(x), "x")
	a1 := c.Handle((*cabi.Handle)(y), "y")
	if c.IsReady() {
		r := C.go_opsmith_linalg_vecdot(C.uintptr_t(a0), C.uintptr_t(a1), C.int64_t(*cabi.OrPointer[int](o.Dim, -1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinalgCrossOptions has the optional arguments of LinalgCross. A zero field is its default.
type LinalgCrossOptions struct {
	// By default, -1.
	Dim *int
}

// LinalgCross is opsmith_linalg_cross. The cross product of three-element vectors, by default in
// the last dimension.
func (self *Tensor) LinalgCross(other *Tensor, options ...LinalgCrossOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LinalgCrossOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_linalg_cross(C.uintptr_t(a0), C.uintptr_t(a1), C.int64_t(*cabi.OrPointer[int](o.Dim, -1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinalgDiagonalOptions has the optional arguments of LinalgDiagonal. A zero field is its default.
type LinalgDiagonalOptions struct {
	// By default, 0.
	Offset int
	// By default, -2.
	Dim1 *int
	// By default, -1.
	Dim2 *int
}

// LinalgDiagonal is opsmith_linalg_diagonal. The diagonal across two dimensions, by default the
// last two.
func LinalgDiagonal(A *Tensor, options ...LinalgDiagonalOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LinalgDiagonalOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(A), "A")
	if c.IsReady() {
		r := C.go_opsmith_linalg_diagonal(C.uintptr_t(a0), C.int64_t(o.Offset), C.int64_t(*cabi.OrPointer[int](o.Dim1, -2)), C.int64_t(*cabi.OrPointer[int](o.Dim2, -1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinalgVanderOptions has the optional arguments of LinalgVander. A zero field is its default.
type LinalgVanderOptions struct {
	// By default, None.
	N *int
}

// LinalgVander is opsmith_linalg_vander. The increasing powers of a vector's elements, one element
// a row.
func LinalgVander(x *Tensor, options ...LinalgVanderOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LinalgVanderOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(x), "x")
	a1, a1Given := cabi.Given(o.N)
	if c.IsReady() {
		r := C.go_opsmith_linalg_vander(C.uintptr_t(a0), C.int64_t(a1), C.bool(a1Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}
