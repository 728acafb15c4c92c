// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/reductions.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_sum {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_sum(uintptr_t a0, int32_t a1) {
  struct go_opsmith_sum r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_sum((opsmith_tensor*)a0, a1 ? (opsmith_dtype[]){a1 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_sum_dim {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_sum_dim(uintptr_t a0, const char* a1, int64_t a1_len, bool a2, int32_t a3) {
  struct go_opsmith_sum_dim r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_sum_dim(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, a2, a3 ? (opsmith_dtype[]){a3 - 1} : NULL,
      &r.out0);
  return r;
}

static struct go_opsmith_nansum {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_nansum(uintptr_t a0, const char* a1, int64_t a1_len, bool a2, int32_t a3) {
  struct go_opsmith_nansum r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_nansum(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, a2, a3 ? (opsmith_dtype[]){a3 - 1} : NULL,
      &r.out0);
  return r;
}

static struct go_opsmith_mean {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_mean(uintptr_t a0, int32_t a1) {
  struct go_opsmith_mean r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_mean((opsmith_tensor*)a0, a1 ? (opsmith_dtype[]){a1 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_mean_dim {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_mean_dim(uintptr_t a0, const char* a1, int64_t a1_len, bool a2, int32_t a3) {
  struct go_opsmith_mean_dim r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_mean_dim(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, a2, a3 ? (opsmith_dtype[]){a3 - 1} : NULL,
      &r.out0);
  return r;
}

static struct go_opsmith_nanmean {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_nanmean(uintptr_t a0, const char* a1, int64_t a1_len, bool a2, int32_t a3) {
  struct go_opsmith_nanmean r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_nanmean(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, a2, a3 ? (opsmith_dtype[]){a3 - 1} : NULL,
      &r.out0);
  return r;
}

static struct go_opsmith_prod {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_prod(uintptr_t a0, int32_t a1) {
  struct go_opsmith_prod r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_prod((opsmith_tensor*)a0, a1 ? (opsmith_dtype[]){a1 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_prod_dim {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_prod_dim(uintptr_t a0, int64_t a1, bool a2, int32_t a3) {
  struct go_opsmith_prod_dim r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_prod_dim(
      (opsmith_tensor*)a0, a1, a2, a3 ? (opsmith_dtype[]){a3 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_max {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_max(uintptr_t a0) {
  struct go_opsmith_max r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_max((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_max_dim {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_max_dim(uintptr_t a0, int64_t a1, bool a2) {
  struct go_opsmith_max_dim r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_max_dim((opsmith_tensor*)a0, a1, a2, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_max_other {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_max_other(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_max_other r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_max_other((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_min {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_min(uintptr_t a0) {
  struct go_opsmith_min r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_min((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_min_dim {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_min_dim(uintptr_t a0, int64_t a1, bool a2) {
  struct go_opsmith_min_dim r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_min_dim((opsmith_tensor*)a0, a1, a2, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_min_other {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_min_other(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_min_other r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_min_other((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_amax {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_amax(uintptr_t a0, const char* a1, int64_t a1_len, bool a2) {
  struct go_opsmith_amax r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_amax((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, a2, &r.out0);
  return r;
}

static struct go_opsmith_amin {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_amin(uintptr_t a0, const char* a1, int64_t a1_len, bool a2) {
  struct go_opsmith_amin r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_amin((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, a2, &r.out0);
  return r;
}

static struct go_opsmith_aminmax {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_aminmax(uintptr_t a0, int64_t a1, bool a1_given, bool a2) {
  struct go_opsmith_aminmax r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_aminmax(
      (opsmith_tensor*)a0, a1_given ? (int64_t[]){a1} : NULL, a2, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_argmax {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_argmax(uintptr_t a0, int64_t a1, bool a1_given, bool a2) {
  struct go_opsmith_argmax r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_argmax((opsmith_tensor*)a0, a1_given ? (int64_t[]){a1} : NULL, a2, &r.out0);
  return r;
}

static struct go_opsmith_argmin {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_argmin(uintptr_t a0, int64_t a1, bool a1_given, bool a2) {
  struct go_opsmith_argmin r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_argmin((opsmith_tensor*)a0, a1_given ? (int64_t[]){a1} : NULL, a2, &r.out0);
  return r;
}

static struct go_opsmith_all {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_all(uintptr_t a0) {
  struct go_opsmith_all r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_all((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_all_dim {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_all_dim(uintptr_t a0, int64_t a1, bool a2) {
  struct go_opsmith_all_dim r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_all_dim((opsmith_tensor*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_all_dims {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_all_dims(uintptr_t a0, const char* a1, int64_t a1_len, bool a2) {
  struct go_opsmith_all_dims r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_all_dims((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, a2, &r.out0);
  return r;
}

static struct go_opsmith_any {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_any(uintptr_t a0) {
  struct go_opsmith_any r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_any((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_any_dim {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_any_dim(uintptr_t a0, int64_t a1, bool a2) {
  struct go_opsmith_any_dim r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_any_dim((opsmith_tensor*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_any_dims {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_any_dims(uintptr_t a0, const char* a1, int64_t a1_len, bool a2) {
  struct go_opsmith_any_dims r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_any_dims((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, a2, &r.out0);
  return r;
}

static struct go_opsmith_count_nonzero {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_count_nonzero(uintptr_t a0, int64_t a1, bool a1_given) {
  struct go_opsmith_count_nonzero r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_count_nonzero((opsmith_tensor*)a0, a1_given ? (int64_t[]){a1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_count_nonzero_dim {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_count_nonzero_dim(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_count_nonzero_dim r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_count_nonzero_dim((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_logsumexp {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_logsumexp(uintptr_t a0, const char* a1, int64_t a1_len, bool a2) {
  struct go_opsmith_logsumexp r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_logsumexp((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, a2, &r.out0);
  return r;
}

static struct go_opsmith_var {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_var(uintptr_t a0, const char* a1, int64_t a1_len, opsmith_scalar a2, bool a3) {
  struct go_opsmith_var r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_var(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len,
      a2.kind >= 0 ? (opsmith_scalar[]){a2} : NULL, a3, &r.out0);
  return r;
}

static struct go_opsmith_var_unbiased {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_var_unbiased(uintptr_t a0, bool a1) {
  struct go_opsmith_var_unbiased r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_var_unbiased((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_var_dim {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_var_dim(uintptr_t a0, const char* a1, int64_t a1_len, bool a2, bool a3) {
  struct go_opsmith_var_dim r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_var_dim((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_std {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_std(uintptr_t a0, const char* a1, int64_t a1_len, opsmith_scalar a2, bool a3) {
  struct go_opsmith_std r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_std(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len,
      a2.kind >= 0 ? (opsmith_scalar[]){a2} : NULL, a3, &r.out0);
  return r;
}

static struct go_opsmith_std_unbiased {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_std_unbiased(uintptr_t a0, bool a1) {
  struct go_opsmith_std_unbiased r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_std_unbiased((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_std_dim {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_std_dim(uintptr_t a0, const char* a1, int64_t a1_len, bool a2, bool a3) {
  struct go_opsmith_std_dim r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_std_dim((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_var_mean {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_var_mean(uintptr_t a0, const char* a1, int64_t a1_len, opsmith_scalar a2, bool a3) {
  struct go_opsmith_var_mean r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_var_mean(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len,
      a2.kind >= 0 ? (opsmith_scalar[]){a2} : NULL, a3, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_var_mean_unbiased {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_var_mean_unbiased(uintptr_t a0, bool a1) {
  struct go_opsmith_var_mean_unbiased r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_var_mean_unbiased((opsmith_tensor*)a0, a1, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_var_mean_dim {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_var_mean_dim(uintptr_t a0, const char* a1, int64_t a1_len, bool a2, bool a3) {
  struct go_opsmith_var_mean_dim r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_var_mean_dim(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, a2, a3, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_std_mean {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_std_mean(uintptr_t a0, const char* a1, int64_t a1_len, opsmith_scalar a2, bool a3) {
  struct go_opsmith_std_mean r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_std_mean(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len,
      a2.kind >= 0 ? (opsmith_scalar[]){a2} : NULL, a3, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_std_mean_unbiased {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_std_mean_unbiased(uintptr_t a0, bool a1) {
  struct go_opsmith_std_mean_unbiased r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_std_mean_unbiased((opsmith_tensor*)a0, a1, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_std_mean_dim {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_std_mean_dim(uintptr_t a0, const char* a1, int64_t a1_len, bool a2, bool a3) {
  struct go_opsmith_std_mean_dim r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_std_mean_dim(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, a2, a3, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_median {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_median(uintptr_t a0) {
  struct go_opsmith_median r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_median((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_median_dim {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_median_dim(uintptr_t a0, int64_t a1, bool a2) {
  struct go_opsmith_median_dim r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_median_dim((opsmith_tensor*)a0, a1, a2, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_nanmedian {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_nanmedian(uintptr_t a0) {
  struct go_opsmith_nanmedian r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_nanmedian((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_nanmedian_dim {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_nanmedian_dim(uintptr_t a0, int64_t a1, bool a2) {
  struct go_opsmith_nanmedian_dim r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_nanmedian_dim((opsmith_tensor*)a0, a1, a2, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_mode {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_mode(uintptr_t a0, int64_t a1, bool a2) {
  struct go_opsmith_mode r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_mode((opsmith_tensor*)a0, a1, a2, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_quantile {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_quantile(
    uintptr_t a0, uintptr_t a1, int64_t a2, bool a2_given, bool a3, const char* a4) {
  struct go_opsmith_quantile r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_quantile(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, a2_given ? (int64_t[]){a2} : NULL, a3, a4, &r.out0);
  return r;
}

static struct go_opsmith_quantile_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_quantile_scalar(
    uintptr_t a0, double a1, int64_t a2, bool a2_given, bool a3, const char* a4) {
  struct go_opsmith_quantile_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_quantile_scalar(
      (opsmith_tensor*)a0, a1, a2_given ? (int64_t[]){a2} : NULL, a3, a4, &r.out0);
  return r;
}

static struct go_opsmith_nanquantile {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_nanquantile(
    uintptr_t a0, uintptr_t a1, int64_t a2, bool a2_given, bool a3, const char* a4) {
  struct go_opsmith_nanquantile r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_nanquantile(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, a2_given ? (int64_t[]){a2} : NULL, a3, a4, &r.out0);
  return r;
}

static struct go_opsmith_nanquantile_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_nanquantile_scalar(
    uintptr_t a0, double a1, int64_t a2, bool a2_given, bool a3, const char* a4) {
  struct go_opsmith_nanquantile_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_nanquantile_scalar(
      (opsmith_tensor*)a0, a1, a2_given ? (int64_t[]){a2} : NULL, a3, a4, &r.out0);
  return r;
}

static struct go_opsmith_dist {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_dist(uintptr_t a0, uintptr_t a1, opsmith_scalar a2) {
  struct go_opsmith_dist r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_dist((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_cumsum {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_cumsum(uintptr_t a0, int64_t a1, int32_t a2) {
  struct go_opsmith_cumsum r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_cumsum((opsmith_tensor*)a0, a1, a2 ? (opsmith_dtype[]){a2 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_cumsum_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_cumsum_(uintptr_t a0, int64_t a1, int32_t a2) {
  struct go_opsmith_cumsum_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_cumsum_((opsmith_tensor*)a0, a1, a2 ? (opsmith_dtype[]){a2 - 1} : NULL);
  return r;
}

static struct go_opsmith_cumprod {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_cumprod(uintptr_t a0, int64_t a1, int32_t a2) {
  struct go_opsmith_cumprod r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_cumprod(
      (opsmith_tensor*)a0, a1, a2 ? (opsmith_dtype[]){a2 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_cumprod_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_cumprod_(uintptr_t a0, int64_t a1, int32_t a2) {
  struct go_opsmith_cumprod_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_cumprod_((opsmith_tensor*)a0, a1, a2 ? (opsmith_dtype[]){a2 - 1} : NULL);
  return r;
}

static struct go_opsmith_cummax {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_cummax(uintptr_t a0, int64_t a1) {
  struct go_opsmith_cummax r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_cummax((opsmith_tensor*)a0, a1, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_cummin {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_cummin(uintptr_t a0, int64_t a1) {
  struct go_opsmith_cummin r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_cummin((opsmith_tensor*)a0, a1, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_logcumsumexp {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_logcumsumexp(uintptr_t a0, int64_t a1) {
  struct go_opsmith_logcumsumexp r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_logcumsumexp((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_diff {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_diff(uintptr_t a0, int64_t a1, int64_t a2, uintptr_t a3, uintptr_t a4) {
  struct go_opsmith_diff r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_diff(
      (opsmith_tensor*)a0, a1, a2, (opsmith_tensor*)a3, (opsmith_tensor*)a4, &r.out0);
  return r;
}

static struct go_opsmith_gradient {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_gradient(uintptr_t a0, opsmith_scalar a1, int64_t a2, bool a2_given, int64_t a3) {
  struct go_opsmith_gradient r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_gradient(
      (opsmith_tensor*)a0, a1.kind >= 0 ? (opsmith_scalar[]){a1} : NULL,
      a2_given ? (int64_t[]){a2} : NULL, a3, &r.out0);
  return r;
}

static struct go_opsmith_gradient_spacing_dims {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_gradient_spacing_dims(
    uintptr_t a0, opsmith_scalar a1, const char* a2, int64_t a2_len, int64_t a3) {
  struct go_opsmith_gradient_spacing_dims r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_gradient_spacing_dims(
      (opsmith_tensor*)a0, a1, (const int64_t*)a2, a2_len, a3, &r.out0);
  return r;
}

static struct go_opsmith_gradient_dims {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_gradient_dims(uintptr_t a0, const char* a1, int64_t a1_len, int64_t a2) {
  struct go_opsmith_gradient_dims r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_gradient_dims((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, a2, &r.out0);
  return r;
}

static struct go_opsmith_gradient_spacings {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_gradient_spacings(
    uintptr_t a0, const char* a1, int64_t a1_len, int64_t a2, bool a2_given, int64_t a3) {
  struct go_opsmith_gradient_spacings r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_gradient_spacings(
      (opsmith_tensor*)a0, (const opsmith_scalar*)a1, a1_len, a2_given ? (int64_t[]){a2} : NULL,
      a3, &r.out0);
  return r;
}

static struct go_opsmith_gradient_spacings_dims {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_gradient_spacings_dims(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, int64_t a3) {
  struct go_opsmith_gradient_spacings_dims r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_gradient_spacings_dims(
      (opsmith_tensor*)a0, (const opsmith_scalar*)a1, a1_len, (const int64_t*)a2, a2_len, a3,
      &r.out0);
  return r;
}

static struct go_opsmith_gradient_coordinates {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_gradient_coordinates(
    uintptr_t a0, const char* a1, int64_t a1_len, int64_t a2, bool a2_given, int64_t a3) {
  struct go_opsmith_gradient_coordinates r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_gradient_coordinates(
      (opsmith_tensor*)a0, (opsmith_tensor* const*)a1, a1_len, a2_given ? (int64_t[]){a2} : NULL,
      a3, &r.out0);
  return r;
}

static struct go_opsmith_gradient_coordinates_dims {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_gradient_coordinates_dims(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, int64_t a3) {
  struct go_opsmith_gradient_coordinates_dims r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_gradient_coordinates_dims(
      (opsmith_tensor*)a0, (opsmith_tensor* const*)a1, a1_len, (const int64_t*)a2, a2_len, a3,
      &r.out0);
  return r;
}

static struct go_opsmith_trapezoid {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_trapezoid(uintptr_t a0, uintptr_t a1, int64_t a2) {
  struct go_opsmith_trapezoid r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_trapezoid((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_trapezoid_dx {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_trapezoid_dx(uintptr_t a0, opsmith_scalar a1, int64_t a2) {
  struct go_opsmith_trapezoid_dx r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_trapezoid_dx((opsmith_tensor*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_cumulative_trapezoid {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_cumulative_trapezoid(uintptr_t a0, uintptr_t a1, int64_t a2) {
  struct go_opsmith_cumulative_trapezoid r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_cumulative_trapezoid((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_cumulative_trapezoid_dx {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_cumulative_trapezoid_dx(uintptr_t a0, opsmith_scalar a1, int64_t a2) {
  struct go_opsmith_cumulative_trapezoid_dx r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_cumulative_trapezoid_dx((opsmith_tensor*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_cov {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_cov(uintptr_t a0, int64_t a1, uintptr_t a2, uintptr_t a3) {
  struct go_opsmith_cov r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_cov((opsmith_tensor*)a0, a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3, &r.out0);
  return r;
}

static struct go_opsmith_corrcoef {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_corrcoef(uintptr_t a0) {
  struct go_opsmith_corrcoef r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_corrcoef((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_sum_to_size {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_sum_to_size(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_sum_to_size r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_sum_to_size((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_hash_tensor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_hash_tensor(uintptr_t a0, const char* a1, int64_t a1_len, bool a2, int64_t a3) {
  struct go_opsmith_hash_tensor r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_hash_tensor((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, a2, a3, &r.out0);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// SumOptions has the optional arguments of Sum. A zero field is its default.
type SumOptions struct {
	// By default, None.
	Dtype DType
}

// Sum is opsmith_sum. The sum of all elements, or of those along `dim`.
func (self *Tensor) Sum(options ...SumOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o SumOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_sum(C.uintptr_t(a0), C.int32_t(o.Dtype))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SumDimOptions has the optional arguments of SumDim. A zero field is its default.
type SumDimOptions struct {
	// By default, None.
	Dim []int
	// By default, False.
	Keepdim bool
	// By default, None.
	Dtype DType
}

// SumDim is opsmith_sum_dim. The sum of all elements, or of those along `dim`.
func (self *Tensor) SumDim(options ...SumDimOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o SumDimOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(o.Dim)
	if c.IsReady() {
		r := C.go_opsmith_sum_dim(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.bool(o.Keepdim), C.int32_t(o.Dtype))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// NansumOptions has the optional arguments of Nansum. A zero field is its default.
type NansumOptions struct {
	// By default, None.
	Dim []int
	// By default, False.
	Keepdim bool
	// By default, None.
	Dtype DType
}

// Nansum is opsmith_nansum. The sum, with NaN counted as zero.
func (self *Tensor) Nansum(options ...NansumOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o NansumOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(o.Dim)
	if c.IsReady() {
		r := C.go_opsmith_nansum(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.bool(o.Keepdim), C.int32_t(o.Dtype))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// MeanOptions has the optional arguments of Mean. A zero field is its default.
type MeanOptions struct {
	// By default, None.
	Dtype DType
}

// Mean is opsmith_mean. The mean of all elements, or of those along `dim`.
func (self *Tensor) Mean(options ...MeanOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o MeanOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_mean(C.uintptr_t(a0), C.int32_t(o.Dtype))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// MeanDimOptions has the optional arguments of MeanDim. A zero field is its default.
type MeanDimOptions struct {
	// By default, None.
	Dim []int
	// By default, False.
	Keepdim bool
	// By default, None.
	Dtype DType
}

// MeanDim is opsmith_mean_dim. The mean of all elements, or of those along `dim`.
func (self *Tensor) MeanDim(options ...MeanDimOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o MeanDimOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(o.Dim)
	if c.IsReady() {
		r := C.go_opsmith_mean_dim(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.bool(o.Keepdim), C.int32_t(o.Dtype))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// NanmeanOptions has the optional arguments of Nanmean. A zero field is its default.
type NanmeanOptions struct {
	// By default, None.
	Dim []int
	// By default, False.
	Keepdim bool
	// By default, None.
	Dtype DType
}

// Nanmean is opsmith_nanmean. The mean of the elements that are not NaN.
func (self *Tensor) Nanmean(options ...NanmeanOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o NanmeanOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(o.Dim)
	if c.IsReady() {
		r := C.go_opsmith_nanmean(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.bool(o.Keepdim), C.int32_t(o.Dtype))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ProdOptions has the optional arguments of Prod. A zero field is its default.
type ProdOptions struct {
	// By default, None.
	Dtype DType
}

// Prod is opsmith_prod. The product of all elements, or of those along `dim`.
func (self *Tensor) Prod(options ...ProdOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ProdOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_prod(C.uintptr_t(a0), C.int32_t(o.Dtype))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ProdDimOptions has the optional arguments of ProdDim. A zero field is its default.
type ProdDimOptions struct {
	// By default, False.
	Keepdim bool
	// By default, None.
	Dtype DType
}

// ProdDim is opsmith_prod_dim. The product of all elements, or of those along `dim`.
func (self *Tensor) ProdDim(dim int, options ...ProdDimOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ProdDimOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_prod_dim(C.uintptr_t(a0), C.int64_t(dim), C.bool(o.Keepdim), C.int32_t(o.Dtype))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Max is opsmith_max. The largest element; the largest along `dim` with their indices; or the
// larger of each pair with `other`.
func (self *Tensor) Max() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_max(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// MaxDimOptions has the optional arguments of MaxDim. A zero field is its default.
type MaxDimOptions struct {
	// By default, False.
	Keepdim bool
}

// MaxDim is opsmith_max_dim. The largest element; the largest along `dim` with their indices; or
// the larger of each pair with `other`.
func (self *Tensor) MaxDim(dim int, options ...MaxDimOptions) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var o MaxDimOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_max_dim(C.uintptr_t(a0), C.int64_t(dim), C.bool(o.Keepdim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// MaxOther is opsmith_max_other. The largest element; the largest along `dim` with their indices;
// or the larger of each pair with `other`.
func (self *Tensor) MaxOther(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_max_other(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Min is opsmith_min. The smallest element; the smallest along `dim` with their indices; or the
// smaller of each pair with `other`.
func (self *Tensor) Min() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_min(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// MinDimOptions has the optional arguments of MinDim. A zero field is its default.
type MinDimOptions struct {
	// By default, False.
	Keepdim bool
}

// MinDim is opsmith_min_dim. The smallest element; the smallest along `dim` with their indices; or
// the smaller of each pair with `other`.
func (self *Tensor) MinDim(dim int, options ...MinDimOptions) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var o MinDimOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_min_dim(C.uintptr_t(a0), C.int64_t(dim), C.bool(o.Keepdim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// MinOther is opsmith_min_other. The smallest element; the smallest along `dim` with their indices;
// or the smaller of each pair with `other`.
func (self *Tensor) MinOther(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_min_other(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// AmaxOptions has the optional arguments of Amax. A zero field is its default.
type AmaxOptions struct {
	// By default, None.
	Dim []int
	// By default, False.
	Keepdim bool
}

// Amax is opsmith_amax. The largest values along `dim`, without indices. Ties share the gradient.
func (self *Tensor) Amax(options ...AmaxOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o AmaxOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(o.Dim)
	if c.IsReady() {
		r := C.go_opsmith_amax(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.bool(o.Keepdim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// AminOptions has the optional arguments of Amin. A zero field is its default.
type AminOptions struct {
	// By default, None.
	Dim []int
	// By default, False.
	Keepdim bool
}

// Amin is opsmith_amin. The smallest values along `dim`, without indices. Ties share the gradient.
func (self *Tensor) Amin(options ...AminOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o AminOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(o.Dim)
	if c.IsReady() {
		r := C.go_opsmith_amin(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.bool(o.Keepdim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// AminmaxOptions has the optional arguments of Aminmax. A zero field is its default.
type AminmaxOptions struct {
	// By default, None.
	Dim *int
	// By default, False.
	Keepdim bool
}

// Aminmax is opsmith_aminmax. The smallest and the largest values in one pass.
func (self *Tensor) Aminmax(options ...AminmaxOptions) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var o AminmaxOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1, a1Given := cabi.Given(o.Dim)
	if c.IsReady() {
		r := C.go_opsmith_aminmax(C.uintptr_t(a0), C.int64_t(a1), C.bool(a1Given), C.bool(o.Keepdim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// ArgmaxOptions has the optional arguments of Argmax. A zero field is its default.
type ArgmaxOptions struct {
	// By default, None.
	Dim *int
	// By default, False.
	Keepdim bool
}

// Argmax is opsmith_argmax. The index of the first largest element, in the flattened tensor or
// along `dim`.
func (self *Tensor) Argmax(options ...ArgmaxOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ArgmaxOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1, a1Given := cabi.Given(o.Dim)
	if c.IsReady() {
		r := C.go_opsmith_argmax(C.uintptr_t(a0), C.int64_t(a1), C.bool(a1Given), C.bool(o.Keepdim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ArgminOptions has the optional arguments of Argmin. A zero field is its default.
type ArgminOptions struct {
	// By default, None.
	Dim *int
	// By default, False.
	Keepdim bool
}

// Argmin is opsmith_argmin. The index of the first smallest element, in the flattened tensor or
// along `dim`.
func (self *Tensor) Argmin(options ...ArgminOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ArgminOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1, a1Given := cabi.Given(o.Dim)
	if c.IsReady() {
		r := C.go_opsmith_argmin(C.uintptr_t(a0), C.int64_t(a1), C.bool(a1Given), C.bool(o.Keepdim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// All is opsmith_all. Whether every element is non-zero, overall or along `dim`.
func (self *Tensor) All() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_all(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// AllDimOptions has the optional arguments of AllDim. A zero field is its default.
type AllDimOptions struct {
	// By default, False.
	Keepdim bool
}

// AllDim is opsmith_all_dim. Whether every element is non-zero, overall or along `dim`.
func (self *Tensor) AllDim(dim int, options ...AllDimOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o AllDimOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_all_dim(C.uintptr_t(a0), C.int64_t(dim), C.bool(o.Keepdim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// AllDimsOptions has the optional arguments of AllDims. A zero field is its default.
type AllDimsOptions struct {
	// By default, None.
	Dim []int
	// By default, False.
	Keepdim bool
}

// AllDims is opsmith_all_dims. Whether every element is non-zero, overall or along `dim`.
func (self *Tensor) AllDims(options ...AllDimsOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o AllDimsOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(o.Dim)
	if c.IsReady() {
		r := C.go_opsmith_all_dims(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.bool(o.Keepdim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Any is opsmith_any. Whether some element is non-zero, overall or along `dim`.
func (self *Tensor) Any() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_any(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// AnyDimOptions has the optional arguments of AnyDim. A zero field is its default.
type AnyDimOptions struct {
	// By default, False.
	Keepdim bool
}

// AnyDim is opsmith_any_dim. Whether some element is non-zero, overall or along `dim`.
func (self *Tensor) AnyDim(dim int, options ...AnyDimOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o AnyDimOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_any_dim(C.uintptr_t(a0), C.int64_t(dim), C.bool(o.Keepdim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// AnyDimsOptions has the optional arguments of AnyDims. A zero field is its default.
type AnyDimsOptions struct {
	// By default, None.
	Dim []int
	// By default, False.
	Keepdim bool
}

// AnyDims is opsmith_any_dims. Whether some element is non-zero, overall or along `dim`.
func (self *Tensor) AnyDims(options ...AnyDimsOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o AnyDimsOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(o.Dim)
	if c.IsReady() {
		r := C.go_opsmith_any_dims(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.bool(o.Keepdim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// CountNonzeroOptions has the optional arguments of CountNonzero. A zero field is its default.
type CountNonzeroOptions struct {
	// By default, None.
	Dim *int
}

// CountNonzero is opsmith_count_nonzero. How many elements are not zero.
func (self *Tensor) CountNonzero(options ...CountNonzeroOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o CountNonzeroOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1, a1Given := cabi.Given(o.Dim)
	if c.IsReady() {
		r := C.go_opsmith_count_nonzero(C.uintptr_t(a0), C.int64_t(a1), C.bool(a1Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// CountNonzeroDim is opsmith_count_nonzero_dim. How many elements are not zero.
func (self *Tensor) CountNonzeroDim(dim []int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(dim)
	if c.IsReady() {
		r := C.go_opsmith_count_nonzero_dim(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LogsumexpOptions has the optional arguments of Logsumexp. A zero field is its default.
type LogsumexpOptions struct {
	// By default, False.
	Keepdim bool
}

// Logsumexp is opsmith_logsumexp. `log(sum(exp(x)))` along `dim`, without overflow.
func (self *Tensor) Logsumexp(dim []int, options ...LogsumexpOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LogsumexpOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(dim)
	if c.IsReady() {
		r := C.go_opsmith_logsumexp(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.bool(o.Keepdim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// VarOptions has the optional arguments of Var. A zero field is its default.
type VarOptions struct {
	// By default, None.
	Dim []int
	// By default, None.
	Correction Scalar
	// By default, False.
	Keepdim bool
}

// Var is opsmith_var. The variance. It divides by the count less `correction`, which is one by
// default.
func (self *Tensor) Var(options ...VarOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o VarOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(o.Dim)
	a2 := c.Scalar(o.Correction, "correction", true)
	if c.IsReady() {
		r := C.go_opsmith_var(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)), C.bool(o.Keepdim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// VarUnbiasedOptions has the optional arguments of VarUnbiased. A zero field is its default.
type VarUnbiasedOptions struct {
	// By default, True.
	Unbiased *bool
}

// VarUnbiased is opsmith_var_unbiased. The variance. It divides by the count less `correction`,
// which is one by default.
func (self *Tensor) VarUnbiased(options ...VarUnbiasedOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o VarUnbiasedOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_var_unbiased(C.uintptr_t(a0), C.bool(*cabi.OrPointer[bool](o.Unbiased, true)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// VarDimOptions has the optional arguments of VarDim. A zero field is its default.
type VarDimOptions struct {
	// By default, True.
	Unbiased *bool
	// By default, False.
	Keepdim bool
}

// VarDim is opsmith_var_dim. The variance. It divides by the count less `correction`, which is one
// by default.
func (self *Tensor) VarDim(dim []int, options ...VarDimOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o VarDimOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(dim)
	if c.IsReady() {
		r := C.go_opsmith_var_dim(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.bool(*cabi.OrPointer[bool](o.Unbiased, true)), C.bool(o.Keepdim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// StdOptions has the optional arguments of Std. A zero field is its default.
type StdOptions struct {
	// By default, None.
	Dim []int
	// By default, None.
	Correction Scalar
	// By default, False.
	Keepdim bool
}

// Std is opsmith_std. The standard deviation. It divides by the count less `correction`, which is
// one by default.
func (self *Tensor) Std(options ...StdOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o StdOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(o.Dim)
	a2 := c.Scalar(o.Correction, "correction", true)
	if c.IsReady() {
		r := C.go_opsmith_std(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)), C.bool(o.Keepdim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// StdUnbiasedOptions has the optional arguments of StdUnbiased. A zero field is its default.
type StdUnbiasedOptions struct {
	// By default, True.
	Unbiased *bool
}

// StdUnbiased is opsmith_std_unbiased. The standard deviation. It divides by the count less
// `correction`, which is one by default.
func (self *Tensor) StdUnbiased(options ...StdUnbiasedOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o StdUnbiasedOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_std_unbiased(C.uintptr_t(a0), C.bool(*cabi.OrPointer[bool](o.Unbiased, true)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// StdDimOptions has the optional arguments of StdDim. A zero field is its default.
type StdDimOptions struct {
	// By default, True.
	Unbiased *bool
	// By default, False.
	Keepdim bool
}

// StdDim is opsmith_std_dim. The standard deviation. It divides by the count less `correction`,
// which is one by default.
func (self *Tensor) StdDim(dim []int, options ...StdDimOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o StdDimOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(dim)
	if c.IsReady() {
		r := C.go_opsmith_std_dim(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.bool(*cabi.OrPointer[bool](o.Unbiased, true)), C.bool(o.Keepdim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// VarMeanOptions has the optional arguments of VarMean. A zero field is its default.
type VarMeanOptions struct {
	// By default, None.
	Dim []int
	// By default, None.
	Correction Scalar
	// By default, False.
	Keepdim bool
}

// VarMean is opsmith_var_mean. The variance and the mean in one pass.
func (self *Tensor) VarMean(options ...VarMeanOptions) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var o VarMeanOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(o.Dim)
	a2 := c.Scalar(o.Correction, "correction", true)
	if c.IsReady() {
		r := C.go_opsmith_var_mean(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)), C.bool(o.Keepdim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// VarMeanUnbiasedOptions has the optional arguments of VarMeanUnbiased. A zero field is its default.
type VarMeanUnbiasedOptions struct {
	// By default, True.
	Unbiased *bool
}

// VarMeanUnbiased is opsmith_var_mean_unbiased. The variance and the mean in one pass.
func (self *Tensor) VarMeanUnbiased(options ...VarMeanUnbiasedOptions) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var o VarMeanUnbiasedOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_var_mean_unbiased(C.uintptr_t(a0), C.bool(*cabi.OrPointer[bool](o.Unbiased, true)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// VarMeanDimOptions has the optional arguments of VarMeanDim. A zero field is its default.
type VarMeanDimOptions struct {
	// By default, True.
	Unbiased *bool
	// By default, False.
	Keepdim bool
}

// VarMeanDim is opsmith_var_mean_dim. The variance and the mean in one pass.
func (self *Tensor) VarMeanDim(dim []int, options ...VarMeanDimOptions) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var o VarMeanDimOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(dim)
	if c.IsReady() {
		r := C.go_opsmith_var_mean_dim(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.bool(*cabi.OrPointer[bool](o.Unbiased, true)), C.bool(o.Keepdim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// StdMeanOptions has the optional arguments of StdMean. A zero field is its default.
type StdMeanOptions struct {
	// By default, None.
	Dim []int
	// By default, None.
	Correction Scalar
	// By default, False.
	Keepdim bool
}

// StdMean is opsmith_std_mean. The standard deviation and the mean in one pass.
func (self *Tensor) StdMean(options ...StdMeanOptions) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var o StdMeanOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(o.Dim)
	a2 := c.Scalar(o.Correction, "correction", true)
	if c.IsReady() {
		r := C.go_opsmith_std_mean(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)), C.bool(o.Keepdim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// StdMeanUnbiasedOptions has the optional arguments of StdMeanUnbiased. A zero field is its default.
type StdMeanUnbiasedOptions struct {
	// By default, True.
	Unbiased *bool
}

// StdMeanUnbiased is opsmith_std_mean_unbiased. The standard deviation and the mean in one pass.
func (self *Tensor) StdMeanUnbiased(options ...StdMeanUnbiasedOptions) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var o StdMeanUnbiasedOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_std_mean_unbiased(C.uintptr_t(a0), C.bool(*cabi.OrPointer[bool](o.Unbiased, true)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// StdMeanDimOptions has the optional arguments of StdMeanDim. A zero field is its default.
type StdMeanDimOptions struct {
	// By default, True.
	Unbiased *bool
	// By default, False.
	Keepdim bool
}

// StdMeanDim is opsmith_std_mean_dim. The standard deviation and the mean in one pass.
func (self *Tensor) StdMeanDim(dim []int, options ...StdMeanDimOptions) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var o StdMeanDimOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(dim)
	if c.IsReady() {
		r := C.go_opsmith_std_mean_dim(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.bool(*cabi.OrPointer[bool](o.Unbiased, true)), C.bool(o.Keepdim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// Median is opsmith_median. The lower median overall, or along `dim` with its indices.
func (self *Tensor) Median() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_median(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// MedianDimOptions has the optional arguments of MedianDim. A zero field is its default.
type MedianDimOptions struct {
	// By default, False.
	Keepdim bool
}

// MedianDim is opsmith_median_dim. The lower median overall, or along `dim` with its indices.
func (self *Tensor) MedianDim(dim int, options ...MedianDimOptions) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var o MedianDimOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_median_dim(C.uintptr_t(a0), C.int64_t(dim), C.bool(o.Keepdim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// Nanmedian is opsmith_nanmedian. The lower median of the elements that are not NaN.
func (self *Tensor) Nanmedian() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_nanmedian(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// NanmedianDimOptions has the optional arguments of NanmedianDim. A zero field is its default.
type NanmedianDimOptions struct {
	// By default, False.
	Keepdim bool
}

// NanmedianDim is opsmith_nanmedian_dim. The lower median of the elements that are not NaN.
func (self *Tensor) NanmedianDim(dim int, options ...NanmedianDimOptions) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var o NanmedianDimOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_nanmedian_dim(C.uintptr_t(a0), C.int64_t(dim), C.bool(o.Keepdim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// ModeOptions has the optional arguments of Mode. A zero field is its default.
type ModeOptions struct {
	// By default, -1.
	Dim *int
	// By default, False.
	Keepdim bool
}

// Mode is opsmith_mode. The most frequent value along `dim`, with an index of it.
func (self *Tensor) Mode(options ...ModeOptions) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var o ModeOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_mode(C.uintptr_t(a0), C.int64_t(*cabi.OrPointer[int](o.Dim, -1)), C.bool(o.Keepdim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// QuantileOptions has the optional arguments of Quantile. A zero field is its default.
type QuantileOptions struct {
	// By default, None.
	Dim *int
	// By default, False.
	Keepdim bool
	// By default, 'linear'.
	Interpolation string
}

// Quantile is opsmith_quantile. The quantiles `q`, from 0 to 1, overall or along `dim`.
func (self *Tensor) Quantile(q *Tensor, options ...QuantileOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o QuantileOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(q), "q")
	a2, a2Given := cabi.Given(o.Dim)
	a4 := c.Text(cabi.Or(o.Interpolation, "linear"), "interpolation")
	if c.IsReady() {
		r := C.go_opsmith_quantile(C.uintptr_t(a0), C.uintptr_t(a1), C.int64_t(a2), C.bool(a2Given), C.bool(o.Keepdim), (*C.char)(a4))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// QuantileScalarOptions has the optional arguments of QuantileScalar. A zero field is its default.
type QuantileScalarOptions struct {
	// By default, None.
	Dim *int
	// By default, False.
	Keepdim bool
	// By default, 'linear'.
	Interpolation string
}

// QuantileScalar is opsmith_quantile_scalar. The quantiles `q`, from 0 to 1, overall or along
// `dim`.
func (self *Tensor) QuantileScalar(q float64, options ...QuantileScalarOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o QuantileScalarOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2, a2Given := cabi.Given(o.Dim)
	a4 := c.Text(cabi.Or(o.Interpolation, "linear"), "interpolation")
	if c.IsReady() {
		r := C.go_opsmith_quantile_scalar(C.uintptr_t(a0), C.double(q), C.int64_t(a2), C.bool(a2Given), C.bool(o.Keepdim), (*C.char)(a4))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// NanquantileOptions has the optional arguments of Nanquantile. A zero field is its default.
type NanquantileOptions struct {
	// By default, None.
	Dim *int
	// By default, False.
	Keepdim bool
	// By default, 'linear'.
	Interpolation string
}

// Nanquantile is opsmith_nanquantile. The quantiles `q` of the elements that are not NaN.
func (self *Tensor) Nanquantile(q *Tensor, options ...NanquantileOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o NanquantileOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(q), "q")
	a2, a2Given := cabi.Given(o.Dim)
	a4 := c.Text(cabi.Or(o.Interpolation, "linear"), "interpolation")
	if c.IsReady() {
		r := C.go_opsmith_nanquantile(C.uintptr_t(a0), C.uintptr_t(a1), C.int64_t(a2), C.bool(a2Given), C.bool(o.Keepdim), (*C.char)(a4))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// NanquantileScalarOptions has the optional arguments of NanquantileScalar. A zero field is its default.
type NanquantileScalarOptions struct {
	// By default, None.
	Dim *int
	// By default, False.
	Keepdim bool
	// By default, 'linear'.
	Interpolation string
}

// NanquantileScalar is opsmith_nanquantile_scalar. The quantiles `q` of the elements that are not
// NaN.
func (self *Tensor) NanquantileScalar(q float64, options ...NanquantileScalarOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o NanquantileScalarOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2, a2Given := cabi.Given(o.Dim)
	a4 := c.Text(cabi.Or(o.Interpolation, "linear"), "interpolation")
	if c.IsReady() {
		r := C.go_opsmith_nanquantile_scalar(C.uintptr_t(a0), C.double(q), C.int64_t(a2), C.bool(a2Given), C.bool(o.Keepdim), (*C.char)(a4))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// DistOptions has the optional arguments of Dist. A zero field is its default.
type DistOptions struct {
	// By default, 2.
	P Scalar
}

// Dist is opsmith_dist. The `p`-norm of the difference between two tensors.
func (self *Tensor) Dist(other *Tensor, options ...DistOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o DistOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := c.Scalar(cabi.OrScalar(o.P, 2), "p", false)
	if c.IsReady() {
		r := C.go_opsmith_dist(C.uintptr_t(a0), C.uintptr_t(a1), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// CumsumOptions has the optional arguments of Cumsum. A zero field is its default.
type CumsumOptions struct {
	// By default, None.
	Dtype DType
}

// Cumsum is opsmith_cumsum. The running sum along `dim`.
func (self *Tensor) Cumsum(dim int, options ...CumsumOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o CumsumOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_cumsum(C.uintptr_t(a0), C.int64_t(dim), C.int32_t(o.Dtype))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Cumsum_ is opsmith_cumsum_. The in-place form of `cumsum`. The running sum along `dim`.
func (self *Tensor) Cumsum_(dim int, options ...CumsumOptions) error {
	var c cabi.Call
	var o CumsumOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_cumsum_(C.uintptr_t(a0), C.int64_t(dim), C.int32_t(o.Dtype))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// CumprodOptions has the optional arguments of Cumprod. A zero field is its default.
type CumprodOptions struct {
	// By default, None.
	Dtype DType
}

// Cumprod is opsmith_cumprod. The running product along `dim`.
func (self *Tensor) Cumprod(dim int, options ...CumprodOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o CumprodOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_cumprod(C.uintptr_t(a0), C.int64_t(dim), C.int32_t(o.Dtype))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Cumprod_ is opsmith_cumprod_. The in-place form of `cumprod`. The running product along `dim`.
func (self *Tensor) Cumprod_(dim int, options ...CumprodOptions) error {
	var c cabi.Call
	var o CumprodOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_cumprod_(C.uintptr_t(a0), C.int64_t(dim), C.int32_t(o.Dtype))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Cummax is opsmith_cummax. The running maximum along `dim`, with its indices.
func (self *Tensor) Cummax(dim int) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_cummax(C.uintptr_t(a0), C.int64_t(dim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// Cummin is opsmith_cummin. The running minimum along `dim`, with its indices.
func (self *Tensor) Cummin(dim int) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_cummin(C.uintptr_t(a0), C.int64_t(dim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// Logcumsumexp is opsmith_logcumsumexp. `log(cumsum(exp(x)))` along `dim`, without overflow.
func (self *Tensor) Logcumsumexp(dim int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_logcumsumexp(C.uintptr_t(a0), C.int64_t(dim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// DiffOptions has the optional arguments of Diff. A zero field is its default.
type DiffOptions struct {
	// By default, 1.
	N *int
	// By default, -1.
	Dim *int
	// By default, None.
	Prepend *Tensor
	// By default, None.
	Append *Tensor
}

// Diff is opsmith_diff. The `n`-th differences between neighbours along `dim`.
func (self *Tensor) Diff(options ...DiffOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o DiffOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a3 := c.Handle((*cabi.Handle)(o.Prepend), "prepend")
	a4 := c.Handle((*cabi.Handle)(o.Append), "append")
	if c.IsReady() {
		r := C.go_opsmith_diff(C.uintptr_t(a0), C.int64_t(*cabi.OrPointer[int](o.N, 1)), C.int64_t(*cabi.OrPointer[int](o.Dim, -1)), C.uintptr_t(a3), C.uintptr_t(a4))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// GradientOptions has the optional arguments of Gradient. A zero field is its default.
type GradientOptions struct {
	// By default, None.
	Spacing Scalar
	// By default, None.
	Dim *int
	// By default, 1.
	EdgeOrder *int
}

// Gradient is opsmith_gradient. Estimates the derivative of sampled values by central differences.
func (self *Tensor) Gradient(options ...GradientOptions) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	var o GradientOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(o.Spacing, "spacing", true)
	a2, a2Given := cabi.Given(o.Dim)
	if c.IsReady() {
		r := C.go_opsmith_gradient(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), C.int64_t(a2), C.bool(a2Given), C.int64_t(*cabi.OrPointer[int](o.EdgeOrder, 1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// GradientSpacingDimsOptions has the optional arguments of GradientSpacingDims. A zero field is its default.
type GradientSpacingDimsOptions struct {
	// By default, 1.
	EdgeOrder *int
}

// GradientSpacingDims is opsmith_gradient_spacing_dims. Estimates the derivative of sampled values
// by central differences.
func (self *Tensor) GradientSpacingDims(spacing Scalar, dim []int, options ...GradientSpacingDimsOptions) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	var o GradientSpacingDimsOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(spacing, "spacing", false)
	a2 := cabi.Numbers(dim)
	if c.IsReady() {
		r := C.go_opsmith_gradient_spacing_dims(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), (*C.char)(a2.Data), C.int64_t(a2.Length), C.int64_t(*cabi.OrPointer[int](o.EdgeOrder, 1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// GradientDimsOptions has the optional arguments of GradientDims. A zero field is its default.
type GradientDimsOptions struct {
	// By default, 1.
	EdgeOrder *int
}

// GradientDims is opsmith_gradient_dims. Estimates the derivative of sampled values by central
// differences.
func (self *Tensor) GradientDims(dim []int, options ...GradientDimsOptions) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	var o GradientDimsOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(dim)
	if c.IsReady() {
		r := C.go_opsmith_gradient_dims(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.int64_t(*cabi.OrPointer[int](o.EdgeOrder, 1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// GradientSpacingsOptions has the optional arguments of GradientSpacings. A zero field is its default.
type GradientSpacingsOptions struct {
	// By default, None.
	Dim *int
	// By default, 1.
	EdgeOrder *int
}

// GradientSpacings is opsmith_gradient_spacings. Estimates the derivative of sampled values by
// central differences.
func (self *Tensor) GradientSpacings(spacing []Scalar, options ...GradientSpacingsOptions) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	var o GradientSpacingsOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalars(spacing, "spacing")
	a2, a2Given := cabi.Given(o.Dim)
	if c.IsReady() {
		r := C.go_opsmith_gradient_spacings(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.int64_t(a2), C.bool(a2Given), C.int64_t(*cabi.OrPointer[int](o.EdgeOrder, 1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// GradientSpacingsDimsOptions has the optional arguments of GradientSpacingsDims. A zero field is its default.
type GradientSpacingsDimsOptions struct {
	// By default, 1.
	EdgeOrder *int
}

// GradientSpacingsDims is opsmith_gradient_spacings_dims. Estimates the derivative of sampled
// values by central differences.
func (self *Tensor) GradientSpacingsDims(spacing []Scalar, dim []int, options ...GradientSpacingsDimsOptions) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	var o GradientSpacingsDimsOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalars(spacing, "spacing")
	a2 := cabi.Numbers(dim)
	if c.IsReady() {
		r := C.go_opsmith_gradient_spacings_dims(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), C.int64_t(*cabi.OrPointer[int](o.EdgeOrder, 1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// GradientCoordinatesOptions has the optional arguments of GradientCoordinates. A zero field is its default.
type GradientCoordinatesOptions struct {
	// By default, None.
	Dim *int
	// By default, 1.
	EdgeOrder *int
}

// GradientCoordinates is opsmith_gradient_coordinates. Estimates the derivative of sampled values
// by central differences.
func (self *Tensor) GradientCoordinates(spacing []*Tensor, options ...GradientCoordinatesOptions) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	var o GradientCoordinatesOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Handles(&c, spacing, "spacing")
	a2, a2Given := cabi.Given(o.Dim)
	if c.IsReady() {
		r := C.go_opsmith_gradient_coordinates(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.int64_t(a2), C.bool(a2Given), C.int64_t(*cabi.OrPointer[int](o.EdgeOrder, 1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// GradientCoordinatesDimsOptions has the optional arguments of GradientCoordinatesDims. A zero field is its default.
type GradientCoordinatesDimsOptions struct {
	// By default, 1.
	EdgeOrder *int
}

// GradientCoordinatesDims is opsmith_gradient_coordinates_dims. Estimates the derivative of sampled
// values by central differences.
func (self *Tensor) GradientCoordinatesDims(spacing []*Tensor, dim []int, options ...GradientCoordinatesDimsOptions) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	var o GradientCoordinatesDimsOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Handles(&c, spacing, "spacing")
	a2 := cabi.Numbers(dim)
	if c.IsReady() {
		r := C.go_opsmith_gradient_coordinates_dims(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), C.int64_t(*cabi.OrPointer[int](o.EdgeOrder, 1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// TrapezoidOptions has the optional arguments of Trapezoid. A zero field is its default.
type TrapezoidOptions struct {
	// By default, -1.
	Dim *int
}

// Trapezoid is opsmith_trapezoid. Integrates samples by the trapezoid rule, at the points `x` or
// with the spacing `dx`.
func Trapezoid(y *Tensor, x *Tensor, options ...TrapezoidOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o TrapezoidOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(y), "y")
	a1 := c.Handle((*cabi.Handle)(x), "x")
	if c.IsReady() {
		r := C.go_opsmith_trapezoid(C.uintptr_t(a0), C.uintptr_t(a1), C.int64_t(*cabi.OrPointer[int](o.Dim, -1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// TrapezoidDxOptions has the optional arguments of TrapezoidDx. A zero field is its default.
type TrapezoidDxOptions struct {
	// By default, 1.
	Dx Scalar
	// By default, -1.
	Dim *int
}

// TrapezoidDx is opsmith_trapezoid_dx. Integrates samples by the trapezoid rule, at the points `x`
// or with the spacing `dx`.
func TrapezoidDx(y *Tensor, options ...TrapezoidDxOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o TrapezoidDxOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(y), "y")
	a1 := c.Scalar(cabi.OrScalar(o.Dx, 1), "dx", false)
	if c.IsReady() {
		r := C.go_opsmith_trapezoid_dx(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), C.int64_t(*cabi.OrPointer[int](o.Dim, -1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// CumulativeTrapezoidOptions has the optional arguments of CumulativeTrapezoid. A zero field is its default.
type CumulativeTrapezoidOptions struct {
	// By default, -1.
	Dim *int
}

// CumulativeTrapezoid is opsmith_cumulative_trapezoid. The running integral of samples by the
// trapezoid rule.
func CumulativeTrapezoid(y *Tensor, x *Tensor, options ...CumulativeTrapezoidOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o CumulativeTrapezoidOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(y), "y")
	a1 := c.Handle((*cabi.Handle)(x), "x")
	if c.IsReady() {
		r := C.go_opsmith_cumulative_trapezoid(C.uintptr_t(a0), C.uintptr_t(a1), C.int64_t(*cabi.OrPointer[int](o.Dim, -1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// CumulativeTrapezoidDxOptions has the optional arguments of CumulativeTrapezoidDx. A zero field is its default.
type CumulativeTrapezoidDxOptions struct {
	// By default, 1.
	Dx Scalar
	// By default, -1.
	Dim *int
}

// CumulativeTrapezoidDx is opsmith_cumulative_trapezoid_dx. The running integral of samples by the
// trapezoid rule.
func CumulativeTrapezoidDx(y *Tensor, options ...CumulativeTrapezoidDxOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o CumulativeTrapezoidDxOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(y), "y")
	a1 := c.Scalar(cabi.OrScalar(o.Dx, 1), "dx", false)
	if c.IsReady() {
		r := C.go_opsmith_cumulative_trapezoid_dx(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), C.int64_t(*cabi.OrPointer[int](o.Dim, -1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// CovOptions has the optional arguments of Cov. A zero field is its default.
type CovOptions struct {
	// By default, 1.
	Correction *int
	// By default, None.
	Fweights *Tensor
	// By default, None.
	Aweights *Tensor
}

// Cov is opsmith_cov. The covariance matrix of variables in rows and observations in columns.
func (self *Tensor) Cov(options ...CovOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o CovOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(o.Fweights), "fweights")
	a3 := c.Handle((*cabi.Handle)(o.Aweights), "aweights")
	if c.IsReady() {
		r := C.go_opsmith_cov(C.uintptr_t(a0), C.int64_t(*cabi.OrPointer[int](o.Correction, 1)), C.uintptr_t(a2), C.uintptr_t(a3))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Corrcoef is opsmith_corrcoef. The correlation matrix of variables in rows and observations in
// columns.
func (self *Tensor) Corrcoef() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_corrcoef(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SumToSize is opsmith_sum_to_size. Sums the dimensions that broadcasting from `size` would have
// expanded.
func (self *Tensor) SumToSize(size []int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(size)
	if c.IsReady() {
		r := C.go_opsmith_sum_to_size(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// HashTensorOptions has the optional arguments of HashTensor. A zero field is its default.
type HashTensorOptions struct {
	// By default, None.
	Dim []int
	// By default, False.
	Keepdim bool
	// By default, 0.
	Mode int
}

// HashTensor is opsmith_hash_tensor. Combines the elements' bits into a hash.
func (self *Tensor) HashTensor(options ...HashTensorOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o HashTensorOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(o.Dim)
	if c.IsReady() {
		r := C.go_opsmith_hash_tensor(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.bool(o.Keepdim), C.int64_t(o.Mode))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}
