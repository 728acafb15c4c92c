// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/creation.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_empty {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_empty(
    const char* a0, int64_t a0_len, int32_t a1, int32_t a2, int32_t a3, int32_t a3_index, bool a4,
    bool a4_given, int32_t a5) {
  struct go_opsmith_empty r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_empty(
      (const int64_t*)a0, a0_len, a1 ? (opsmith_dtype[]){a1 - 1} : NULL,
      a2 ? (opsmith_layout[]){a2 - 1} : NULL,
      a3 ? (opsmith_device[]){(opsmith_device){a3 - 1, a3_index}} : NULL,
      a4_given ? (bool[]){a4} : NULL, a5 ? (opsmith_memory_format[]){a5 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_empty_like {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_empty_like(
    uintptr_t a0, int32_t a1, int32_t a2, int32_t a3, int32_t a3_index, bool a4, bool a4_given,
    int32_t a5) {
  struct go_opsmith_empty_like r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_empty_like(
      (opsmith_tensor*)a0, a1 ? (opsmith_dtype[]){a1 - 1} : NULL,
      a2 ? (opsmith_layout[]){a2 - 1} : NULL,
      a3 ? (opsmith_device[]){(opsmith_device){a3 - 1, a3_index}} : NULL,
      a4_given ? (bool[]){a4} : NULL, a5 ? (opsmith_memory_format[]){a5 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_empty_strided {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_empty_strided(
    const char* a0, int64_t a0_len, const char* a1, int64_t a1_len, int32_t a2, int32_t a3,
    int32_t a4, int32_t a4_index, bool a5, bool a5_given) {
  struct go_opsmith_empty_strided r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_empty_strided(
      (const int64_t*)a0, a0_len, (const int64_t*)a1, a1_len,
      a2 ? (opsmith_dtype[]){a2 - 1} : NULL, a3 ? (opsmith_layout[]){a3 - 1} : NULL,
      a4 ? (opsmith_device[]){(opsmith_device){a4 - 1, a4_index}} : NULL,
      a5_given ? (bool[]){a5} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_empty_permuted {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_empty_permuted(
    const char* a0, int64_t a0_len, const char* a1, int64_t a1_len, int32_t a2, int32_t a3,
    int32_t a4, int32_t a4_index, bool a5, bool a5_given) {
  struct go_opsmith_empty_permuted r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_empty_permuted(
      (const int64_t*)a0, a0_len, (const int64_t*)a1, a1_len,
      a2 ? (opsmith_dtype[]){a2 - 1} : NULL, a3 ? (opsmith_layout[]){a3 - 1} : NULL,
      a4 ? (opsmith_device[]){(opsmith_device){a4 - 1, a4_index}} : NULL,
      a5_given ? (bool[]){a5} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_zeros {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_zeros(
    const char* a0, int64_t a0_len, int32_t a1, int32_t a2, int32_t a3, int32_t a3_index, bool a4,
    bool a4_given) {
  struct go_opsmith_zeros r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_zeros(
      (const int64_t*)a0, a0_len, a1 ? (opsmith_dtype[]){a1 - 1} : NULL,
      a2 ? (opsmith_layout[]){a2 - 1} : NULL,
      a3 ? (opsmith_device[]){(opsmith_device){a3 - 1, a3_index}} : NULL,
      a4_given ? (bool[]){a4} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_zeros_like {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_zeros_like(
    uintptr_t a0, int32_t a1, int32_t a2, int32_t a3, int32_t a3_index, bool a4, bool a4_given,
    int32_t a5) {
  struct go_opsmith_zeros_like r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_zeros_like(
      (opsmith_tensor*)a0, a1 ? (opsmith_dtype[]){a1 - 1} : NULL,
      a2 ? (opsmith_layout[]){a2 - 1} : NULL,
      a3 ? (opsmith_device[]){(opsmith_device){a3 - 1, a3_index}} : NULL,
      a4_given ? (bool[]){a4} : NULL, a5 ? (opsmith_memory_format[]){a5 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_ones {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_ones(
    const char* a0, int64_t a0_len, int32_t a1, int32_t a2, int32_t a3, int32_t a3_index, bool a4,
    bool a4_given) {
  struct go_opsmith_ones r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_ones(
      (const int64_t*)a0, a0_len, a1 ? (opsmith_dtype[]){a1 - 1} : NULL,
      a2 ? (opsmith_layout[]){a2 - 1} : NULL,
      a3 ? (opsmith_device[]){(opsmith_device){a3 - 1, a3_index}} : NULL,
      a4_given ? (bool[]){a4} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_ones_like {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_ones_like(
    uintptr_t a0, int32_t a1, int32_t a2, int32_t a3, int32_t a3_index, bool a4, bool a4_given,
    int32_t a5) {
  struct go_opsmith_ones_like r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_ones_like(
      (opsmith_tensor*)a0, a1 ? (opsmith_dtype[]){a1 - 1} : NULL,
      a2 ? (opsmith_layout[]){a2 - 1} : NULL,
      a3 ? (opsmith_device[]){(opsmith_device){a3 - 1, a3_index}} : NULL,
      a4_given ? (bool[]){a4} : NULL, a5 ? (opsmith_memory_format[]){a5 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_full {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_full(
    const char* a0, int64_t a0_len, opsmith_scalar a1, int32_t a2, int32_t a3, int32_t a4,
    int32_t a4_index, bool a5, bool a5_given) {
  struct go_opsmith_full r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_full(
      (const int64_t*)a0, a0_len, a1, a2 ? (opsmith_dtype[]){a2 - 1} : NULL,
      a3 ? (opsmith_layout[]){a3 - 1} : NULL,
      a4 ? (opsmith_device[]){(opsmith_device){a4 - 1, a4_index}} : NULL,
      a5_given ? (bool[]){a5} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_full_like {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_full_like(
    uintptr_t a0, opsmith_scalar a1, int32_t a2, int32_t a3, int32_t a4, int32_t a4_index,
    bool a5, bool a5_given, int32_t a6) {
  struct go_opsmith_full_like r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_full_like(
      (opsmith_tensor*)a0, a1, a2 ? (opsmith_dtype[]){a2 - 1} : NULL,
      a3 ? (opsmith_layout[]){a3 - 1} : NULL,
      a4 ? (opsmith_device[]){(opsmith_device){a4 - 1, a4_index}} : NULL,
      a5_given ? (bool[]){a5} : NULL, a6 ? (opsmith_memory_format[]){a6 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_scalar_tensor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_scalar_tensor(
    opsmith_scalar a0, int32_t a1, int32_t a2, int32_t a3, int32_t a3_index, bool a4,
    bool a4_given) {
  struct go_opsmith_scalar_tensor r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_scalar_tensor(
      a0, a1 ? (opsmith_dtype[]){a1 - 1} : NULL, a2 ? (opsmith_layout[]){a2 - 1} : NULL,
      a3 ? (opsmith_device[]){(opsmith_device){a3 - 1, a3_index}} : NULL,
      a4_given ? (bool[]){a4} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_new_empty {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_new_empty(
    uintptr_t a0, const char* a1, int64_t a1_len, int32_t a2, int32_t a3, int32_t a4,
    int32_t a4_index, bool a5, bool a5_given) {
  struct go_opsmith_new_empty r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_new_empty(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, a2 ? (opsmith_dtype[]){a2 - 1} : NULL,
      a3 ? (opsmith_layout[]){a3 - 1} : NULL,
      a4 ? (opsmith_device[]){(opsmith_device){a4 - 1, a4_index}} : NULL,
      a5_given ? (bool[]){a5} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_new_empty_strided {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_new_empty_strided(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, int32_t a3,
    int32_t a4, int32_t a5, int32_t a5_index, bool a6, bool a6_given) {
  struct go_opsmith_new_empty_strided r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_new_empty_strided(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len,
      a3 ? (opsmith_dtype[]){a3 - 1} : NULL, a4 ? (opsmith_layout[]){a4 - 1} : NULL,
      a5 ? (opsmith_device[]){(opsmith_device){a5 - 1, a5_index}} : NULL,
      a6_given ? (bool[]){a6} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_new_zeros {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_new_zeros(
    uintptr_t a0, const char* a1, int64_t a1_len, int32_t a2, int32_t a3, int32_t a4,
    int32_t a4_index, bool a5, bool a5_given) {
  struct go_opsmith_new_zeros r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_new_zeros(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, a2 ? (opsmith_dtype[]){a2 - 1} : NULL,
      a3 ? (opsmith_layout[]){a3 - 1} : NULL,
      a4 ? (opsmith_device[]){(opsmith_device){a4 - 1, a4_index}} : NULL,
      a5_given ? (bool[]){a5} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_new_ones {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_new_ones(
    uintptr_t a0, const char* a1, int64_t a1_len, int32_t a2, int32_t a3, int32_t a4,
    int32_t a4_index, bool a5, bool a5_given) {
  struct go_opsmith_new_ones r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_new_ones(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, a2 ? (opsmith_dtype[]){a2 - 1} : NULL,
      a3 ? (opsmith_layout[]){a3 - 1} : NULL,
      a4 ? (opsmith_device[]){(opsmith_device){a4 - 1, a4_index}} : NULL,
      a5_given ? (bool[]){a5} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_new_full {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_new_full(
    uintptr_t a0, const char* a1, int64_t a1_len, opsmith_scalar a2, int32_t a3, int32_t a4,
    int32_t a5, int32_t a5_index, bool a6, bool a6_given) {
  struct go_opsmith_new_full r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_new_full(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, a2, a3 ? (opsmith_dtype[]){a3 - 1} : NULL,
      a4 ? (opsmith_layout[]){a4 - 1} : NULL,
      a5 ? (opsmith_device[]){(opsmith_device){a5 - 1, a5_index}} : NULL,
      a6_given ? (bool[]){a6} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_arange {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_arange(
    opsmith_scalar a0, int32_t a1, int32_t a2, int32_t a3, int32_t a3_index, bool a4,
    bool a4_given) {
  struct go_opsmith_arange r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_arange(
      a0, a1 ? (opsmith_dtype[]){a1 - 1} : NULL, a2 ? (opsmith_layout[]){a2 - 1} : NULL,
      a3 ? (opsmith_device[]){(opsmith_device){a3 - 1, a3_index}} : NULL,
      a4_given ? (bool[]){a4} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_arange_start {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_arange_start(
    opsmith_scalar a0, opsmith_scalar a1, opsmith_scalar a2, int32_t a3, int32_t a4, int32_t a5,
    int32_t a5_index, bool a6, bool a6_given) {
  struct go_opsmith_arange_start r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_arange_start(
      a0, a1, a2, a3 ? (opsmith_dtype[]){a3 - 1} : NULL, a4 ? (opsmith_layout[]){a4 - 1} : NULL,
      a5 ? (opsmith_device[]){(opsmith_device){a5 - 1, a5_index}} : NULL,
      a6_given ? (bool[]){a6} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_linspace {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linspace(
    opsmith_scalar a0, opsmith_scalar a1, int64_t a2, int32_t a3, int32_t a4, int32_t a5,
    int32_t a5_index, bool a6, bool a6_given) {
  struct go_opsmith_linspace r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linspace(
      a0, a1, a2, a3 ? (opsmith_dtype[]){a3 - 1} : NULL, a4 ? (opsmith_layout[]){a4 - 1} : NULL,
      a5 ? (opsmith_device[]){(opsmith_device){a5 - 1, a5_index}} : NULL,
      a6_given ? (bool[]){a6} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_linspace_tensors {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linspace_tensors(
    uintptr_t a0, uintptr_t a1, int64_t a2, int32_t a3, int32_t a4, int32_t a5, int32_t a5_index,
    bool a6, bool a6_given) {
  struct go_opsmith_linspace_tensors r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linspace_tensors(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, a3 ? (opsmith_dtype[]){a3 - 1} : NULL,
      a4 ? (opsmith_layout[]){a4 - 1} : NULL,
      a5 ? (opsmith_device[]){(opsmith_device){a5 - 1, a5_index}} : NULL,
      a6_given ? (bool[]){a6} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_linspace_tensor_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linspace_tensor_scalar(
    uintptr_t a0, opsmith_scalar a1, int64_t a2, int32_t a3, int32_t a4, int32_t a5,
    int32_t a5_index, bool a6, bool a6_given) {
  struct go_opsmith_linspace_tensor_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linspace_tensor_scalar(
      (opsmith_tensor*)a0, a1, a2, a3 ? (opsmith_dtype[]){a3 - 1} : NULL,
      a4 ? (opsmith_layout[]){a4 - 1} : NULL,
      a5 ? (opsmith_device[]){(opsmith_device){a5 - 1, a5_index}} : NULL,
      a6_given ? (bool[]){a6} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_linspace_scalar_tensor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linspace_scalar_tensor(
    opsmith_scalar a0, uintptr_t a1, int64_t a2, int32_t a3, int32_t a4, int32_t a5,
    int32_t a5_index, bool a6, bool a6_given) {
  struct go_opsmith_linspace_scalar_tensor r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linspace_scalar_tensor(
      a0, (opsmith_tensor*)a1, a2, a3 ? (opsmith_dtype[]){a3 - 1} : NULL,
      a4 ? (opsmith_layout[]){a4 - 1} : NULL,
      a5 ? (opsmith_device[]){(opsmith_device){a5 - 1, a5_index}} : NULL,
      a6_given ? (bool[]){a6} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_logspace {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_logspace(
    opsmith_scalar a0, opsmith_scalar a1, int64_t a2, double a3, int32_t a4, int32_t a5,
    int32_t a6, int32_t a6_index, bool a7, bool a7_given) {
  struct go_opsmith_logspace r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_logspace(
      a0, a1, a2, a3, a4 ? (opsmith_dtype[]){a4 - 1} : NULL,
      a5 ? (opsmith_layout[]){a5 - 1} : NULL,
      a6 ? (opsmith_device[]){(opsmith_device){a6 - 1, a6_index}} : NULL,
      a7_given ? (bool[]){a7} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_logspace_tensors {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_logspace_tensors(
    uintptr_t a0, uintptr_t a1, int64_t a2, double a3, int32_t a4, int32_t a5, int32_t a6,
    int32_t a6_index, bool a7, bool a7_given) {
  struct go_opsmith_logspace_tensors r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_logspace_tensors(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, a3, a4 ? (opsmith_dtype[]){a4 - 1} : NULL,
      a5 ? (opsmith_layout[]){a5 - 1} : NULL,
      a6 ? (opsmith_device[]){(opsmith_device){a6 - 1, a6_index}} : NULL,
      a7_given ? (bool[]){a7} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_logspace_tensor_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_logspace_tensor_scalar(
    uintptr_t a0, opsmith_scalar a1, int64_t a2, double a3, int32_t a4, int32_t a5, int32_t a6,
    int32_t a6_index, bool a7, bool a7_given) {
  struct go_opsmith_logspace_tensor_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_logspace_tensor_scalar(
      (opsmith_tensor*)a0, a1, a2, a3, a4 ? (opsmith_dtype[]){a4 - 1} : NULL,
      a5 ? (opsmith_layout[]){a5 - 1} : NULL,
      a6 ? (opsmith_device[]){(opsmith_device){a6 - 1, a6_index}} : NULL,
      a7_given ? (bool[]){a7} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_logspace_scalar_tensor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_logspace_scalar_tensor(
    opsmith_scalar a0, uintptr_t a1, int64_t a2, double a3, int32_t a4, int32_t a5, int32_t a6,
    int32_t a6_index, bool a7, bool a7_given) {
  struct go_opsmith_logspace_scalar_tensor r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_logspace_scalar_tensor(
      a0, (opsmith_tensor*)a1, a2, a3, a4 ? (opsmith_dtype[]){a4 - 1} : NULL,
      a5 ? (opsmith_layout[]){a5 - 1} : NULL,
      a6 ? (opsmith_device[]){(opsmith_device){a6 - 1, a6_index}} : NULL,
      a7_given ? (bool[]){a7} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_eye {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_eye(
    int64_t a0, int32_t a1, int32_t a2, int32_t a3, int32_t a3_index, bool a4, bool a4_given) {
  struct go_opsmith_eye r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_eye(
      a0, a1 ? (opsmith_dtype[]){a1 - 1} : NULL, a2 ? (opsmith_layout[]){a2 - 1} : NULL,
      a3 ? (opsmith_device[]){(opsmith_device){a3 - 1, a3_index}} : NULL,
      a4_given ? (bool[]){a4} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_eye_m {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_eye_m(
    int64_t a0, int64_t a1, int32_t a2, int32_t a3, int32_t a4, int32_t a4_index, bool a5,
    bool a5_given) {
  struct go_opsmith_eye_m r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_eye_m(
      a0, a1, a2 ? (opsmith_dtype[]){a2 - 1} : NULL, a3 ? (opsmith_layout[]){a3 - 1} : NULL,
      a4 ? (opsmith_device[]){(opsmith_device){a4 - 1, a4_index}} : NULL,
      a5_given ? (bool[]){a5} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_tril_indices {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_tril_indices(
    int64_t a0, int64_t a1, int64_t a2, int32_t a3, int32_t a4, int32_t a5, int32_t a5_index,
    bool a6, bool a6_given) {
  struct go_opsmith_tril_indices r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_tril_indices(
      a0, a1, a2, a3 ? (opsmith_dtype[]){a3 - 1} : NULL, a4 ? (opsmith_layout[]){a4 - 1} : NULL,
      a5 ? (opsmith_device[]){(opsmith_device){a5 - 1, a5_index}} : NULL,
      a6_given ? (bool[]){a6} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_triu_indices {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_triu_indices(
    int64_t a0, int64_t a1, int64_t a2, int32_t a3, int32_t a4, int32_t a5, int32_t a5_index,
    bool a6, bool a6_given) {
  struct go_opsmith_triu_indices r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_triu_indices(
      a0, a1, a2, a3 ? (opsmith_dtype[]){a3 - 1} : NULL, a4 ? (opsmith_layout[]){a4 - 1} : NULL,
      a5 ? (opsmith_device[]){(opsmith_device){a5 - 1, a5_index}} : NULL,
      a6_given ? (bool[]){a6} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_bartlett_window {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_bartlett_window(
    int64_t a0, bool a1, int32_t a2, int32_t a3, int32_t a4, int32_t a4_index, bool a5,
    bool a5_given) {
  struct go_opsmith_bartlett_window r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_bartlett_window(
      a0, a1, a2 ? (opsmith_dtype[]){a2 - 1} : NULL, a3 ? (opsmith_layout[]){a3 - 1} : NULL,
      a4 ? (opsmith_device[]){(opsmith_device){a4 - 1, a4_index}} : NULL,
      a5_given ? (bool[]){a5} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_blackman_window {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_blackman_window(
    int64_t a0, bool a1, int32_t a2, int32_t a3, int32_t a4, int32_t a4_index, bool a5,
    bool a5_given) {
  struct go_opsmith_blackman_window r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_blackman_window(
      a0, a1, a2 ? (opsmith_dtype[]){a2 - 1} : NULL, a3 ? (opsmith_layout[]){a3 - 1} : NULL,
      a4 ? (opsmith_device[]){(opsmith_device){a4 - 1, a4_index}} : NULL,
      a5_given ? (bool[]){a5} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_hann_window {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_hann_window(
    int64_t a0, bool a1, int32_t a2, int32_t a3, int32_t a4, int32_t a4_index, bool a5,
    bool a5_given) {
  struct go_opsmith_hann_window r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_hann_window(
      a0, a1, a2 ? (opsmith_dtype[]){a2 - 1} : NULL, a3 ? (opsmith_layout[]){a3 - 1} : NULL,
      a4 ? (opsmith_device[]){(opsmith_device){a4 - 1, a4_index}} : NULL,
      a5_given ? (bool[]){a5} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_hamming_window {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_hamming_window(
    int64_t a0, bool a1, double a2, double a3, int32_t a4, int32_t a5, int32_t a6,
    int32_t a6_index, bool a7, bool a7_given) {
  struct go_opsmith_hamming_window r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_hamming_window(
      a0, a1, a2, a3, a4 ? (opsmith_dtype[]){a4 - 1} : NULL,
      a5 ? (opsmith_layout[]){a5 - 1} : NULL,
      a6 ? (opsmith_device[]){(opsmith_device){a6 - 1, a6_index}} : NULL,
      a7_given ? (bool[]){a7} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_kaiser_window {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_kaiser_window(
    int64_t a0, bool a1, double a2, int32_t a3, int32_t a4, int32_t a5, int32_t a5_index, bool a6,
    bool a6_given) {
  struct go_opsmith_kaiser_window r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_kaiser_window(
      a0, a1, a2, a3 ? (opsmith_dtype[]){a3 - 1} : NULL, a4 ? (opsmith_layout[]){a4 - 1} : NULL,
      a5 ? (opsmith_device[]){(opsmith_device){a5 - 1, a5_index}} : NULL,
      a6_given ? (bool[]){a6} : NULL, &r.out0);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// EmptyOptions has the optional arguments of Empty. A zero field is its default.
type EmptyOptions struct {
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

// Empty is opsmith_empty. A tensor whose memory is not initialised.
func Empty(size []int, options ...EmptyOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o EmptyOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Numbers(size)
	a4, a4Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_empty((*C.char)(a0.Data), C.int64_t(a0.Length), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a4), C.bool(a4Given), C.int32_t(o.MemoryFormat))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// EmptyLikeOptions has the optional arguments of EmptyLike. A zero field is its default.
type EmptyLikeOptions struct {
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

// EmptyLike is opsmith_empty_like. An uninitialised tensor with the input's shape and, by default,
// its dtype and device.
func (self *Tensor) EmptyLike(options ...EmptyLikeOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o EmptyLikeOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a4, a4Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_empty_like(C.uintptr_t(a0), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a4), C.bool(a4Given), C.int32_t(o.MemoryFormat))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// EmptyStridedOptions has the optional arguments of EmptyStrided. A zero field is its default.
type EmptyStridedOptions struct {
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// EmptyStrided is opsmith_empty_strided. An uninitialised tensor with the given strides.
func EmptyStrided(size []int, stride []int, options ...EmptyStridedOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o EmptyStridedOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Numbers(size)
	a1 := cabi.Numbers(stride)
	a5, a5Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_empty_strided((*C.char)(a0.Data), C.int64_t(a0.Length), (*C.char)(a1.Data), C.int64_t(a1.Length), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a5), C.bool(a5Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// EmptyPermutedOptions has the optional arguments of EmptyPermuted. A zero field is its default.
type EmptyPermutedOptions struct {
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// EmptyPermuted is opsmith_empty_permuted. An uninitialised tensor whose dimensions lie in memory
// in the order `physical_layout`.
func EmptyPermuted(size []int, physicalLayout []int, options ...EmptyPermutedOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o EmptyPermutedOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Numbers(size)
	a1 := cabi.Numbers(physicalLayout)
	a5, a5Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_empty_permuted((*C.char)(a0.Data), C.int64_t(a0.Length), (*C.char)(a1.Data), C.int64_t(a1.Length), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a5), C.bool(a5Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ZerosOptions has the optional arguments of Zeros. A zero field is its default.
type ZerosOptions struct {
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// Zeros is opsmith_zeros. A tensor of zeros.
func Zeros(size []int, options ...ZerosOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ZerosOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Numbers(size)
	a4, a4Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_zeros((*C.char)(a0.Data), C.int64_t(a0.Length), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a4), C.bool(a4Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ZerosLikeOptions has the optional arguments of ZerosLike. A zero field is its default.
type ZerosLikeOptions struct {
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

// ZerosLike is opsmith_zeros_like. Zeros with the input's shape and, by default, its dtype and
// device.
func (self *Tensor) ZerosLike(options ...ZerosLikeOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ZerosLikeOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a4, a4Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_zeros_like(C.uintptr_t(a0), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a4), C.bool(a4Given), C.int32_t(o.MemoryFormat))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// OnesOptions has the optional arguments of Ones. A zero field is its default.
type OnesOptions struct {
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// Ones is opsmith_ones. A tensor of ones.
func Ones(size []int, options ...OnesOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o OnesOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Numbers(size)
	a4, a4Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_ones((*C.char)(a0.Data), C.int64_t(a0.Length), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a4), C.bool(a4Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// OnesLikeOptions has the optional arguments of OnesLike. A zero field is its default.
type OnesLikeOptions struct {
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

// OnesLike is opsmith_ones_like. Ones with the input's shape and, by default, its dtype and device.
func (self *Tensor) OnesLike(options ...OnesLikeOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o OnesLikeOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a4, a4Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_ones_like(C.uintptr_t(a0), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a4), C.bool(a4Given), C.int32_t(o.MemoryFormat))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FullOptions has the optional arguments of Full. A zero field is its default.
type FullOptions struct {
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// Full is opsmith_full. A tensor of one value, which the dtype must be able to hold.
func Full(size []int, fillValue Scalar, options ...FullOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o FullOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Numbers(size)
	a1 := c.Scalar(fillValue, "fill_value", false)
	a5, a5Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_full((*C.char)(a0.Data), C.int64_t(a0.Length), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a5), C.bool(a5Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FullLikeOptions has the optional arguments of FullLike. A zero field is its default.
type FullLikeOptions struct {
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

// FullLike is opsmith_full_like. One value in the input's shape and, by default, its dtype and
// device.
func (self *Tensor) FullLike(fillValue Scalar, options ...FullLikeOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o FullLikeOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(fillValue, "fill_value", false)
	a5, a5Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_full_like(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a5), C.bool(a5Given), C.int32_t(o.MemoryFormat))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ScalarTensorOptions has the optional arguments of ScalarTensor. A zero field is its default.
type ScalarTensorOptions struct {
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// ScalarTensor is opsmith_scalar_tensor. A zero-dimensional tensor, of the default dtype unless one
// is given.
func ScalarTensor(s Scalar, options ...ScalarTensorOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ScalarTensorOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Scalar(s, "s", false)
	a4, a4Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_scalar_tensor(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a4), C.bool(a4Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// NewEmptyOptions has the optional arguments of NewEmpty. A zero field is its default.
type NewEmptyOptions struct {
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// NewEmpty is opsmith_new_empty. An uninitialised tensor with, by default, this tensor's dtype and
// device.
func (self *Tensor) NewEmpty(size []int, options ...NewEmptyOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o NewEmptyOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(size)
	a5, a5Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_new_empty(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a5), C.bool(a5Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// NewEmptyStridedOptions has the optional arguments of NewEmptyStrided. A zero field is its default.
type NewEmptyStridedOptions struct {
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// NewEmptyStrided is opsmith_new_empty_strided. An uninitialised tensor with the given strides and,
// by default, this tensor's dtype and device.
func (self *Tensor) NewEmptyStrided(size []int, stride []int, options ...NewEmptyStridedOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o NewEmptyStridedOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(size)
	a2 := cabi.Numbers(stride)
	a6, a6Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_new_empty_strided(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a6), C.bool(a6Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// NewZerosOptions has the optional arguments of NewZeros. A zero field is its default.
type NewZerosOptions struct {
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// NewZeros is opsmith_new_zeros. Zeros with, by default, this tensor's dtype and device.
func (self *Tensor) NewZeros(size []int, options ...NewZerosOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o NewZerosOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(size)
	a5, a5Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_new_zeros(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a5), C.bool(a5Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// NewOnesOptions has the optional arguments of NewOnes. A zero field is its default.
type NewOnesOptions struct {
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// NewOnes is opsmith_new_ones. Ones with, by default, this tensor's dtype and device.
func (self *Tensor) NewOnes(size []int, options ...NewOnesOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o NewOnesOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(size)
	a5, a5Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_new_ones(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a5), C.bool(a5Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// NewFullOptions has the optional arguments of NewFull. A zero field is its default.
type NewFullOptions struct {
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// NewFull is opsmith_new_full. One value with, by default, this tensor's dtype and device.
func (self *Tensor) NewFull(size []int, fillValue Scalar, options ...NewFullOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o NewFullOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(size)
	a2 := c.Scalar(fillValue, "fill_value", false)
	a6, a6Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_new_full(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a6), C.bool(a6Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ArangeOptions has the optional arguments of Arange. A zero field is its default.
type ArangeOptions struct {
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// Arange is opsmith_arange. The values from `start`, or zero, up to but not including `end`, in
// steps of `step`.
func Arange(end Scalar, options ...ArangeOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ArangeOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Scalar(end, "end", false)
	a4, a4Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_arange(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a4), C.bool(a4Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ArangeStartOptions has the optional arguments of ArangeStart. A zero field is its default.
type ArangeStartOptions struct {
	// By default, 1.
	Step Scalar
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// ArangeStart is opsmith_arange_start. The values from `start`, or zero, up to but not including
// `end`, in steps of `step`.
func ArangeStart(start Scalar, end Scalar, options ...ArangeStartOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ArangeStartOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Scalar(start, "start", false)
	a1 := c.Scalar(end, "end", false)
	a2 := c.Scalar(cabi.OrScalar(o.Step, 1), "step", false)
	a6, a6Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_arange_start(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a6), C.bool(a6Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinspaceOptions has the optional arguments of Linspace. A zero field is its default.
type LinspaceOptions struct {
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// Linspace is opsmith_linspace. `steps` evenly spaced values from `start` to `end`, both included.
func Linspace(start Scalar, end Scalar, steps int, options ...LinspaceOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LinspaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Scalar(start, "start", false)
	a1 := c.Scalar(end, "end", false)
	a6, a6Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_linspace(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), C.int64_t(steps), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a6), C.bool(a6Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinspaceTensorsOptions has the optional arguments of LinspaceTensors. A zero field is its default.
type LinspaceTensorsOptions struct {
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// LinspaceTensors is opsmith_linspace_tensors. `steps` evenly spaced values from `start` to `end`,
// both included.
func LinspaceTensors(start *Tensor, end *Tensor, steps int, options ...LinspaceTensorsOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LinspaceTensorsOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(start), "start")
	a1 := c.Handle((*cabi.Handle)(end), "end")
	a6, a6Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_linspace_tensors(C.uintptr_t(a0), C.uintptr_t(a1), C.int64_t(steps), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a6), C.bool(a6Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinspaceTensorScalarOptions has the optional arguments of LinspaceTensorScalar. A zero field is its default.
type LinspaceTensorScalarOptions struct {
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// LinspaceTensorScalar is opsmith_linspace_tensor_scalar. `steps` evenly spaced values from `start`
// to `end`, both included.
func LinspaceTensorScalar(start *Tensor, end Scalar, steps int, options ...LinspaceTensorScalarOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LinspaceTensorScalarOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(start), "start")
	a1 := c.Scalar(end, "end", false)
	a6, a6Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_linspace_tensor_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), C.int64_t(steps), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a6), C.bool(a6Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LinspaceScalarTensorOptions has the optional arguments of LinspaceScalarTensor. A zero field is its default.
type LinspaceScalarTensorOptions struct {
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// LinspaceScalarTensor is opsmith_linspace_scalar_tensor. `steps` evenly spaced values from `start`
// to `end`, both included.
func LinspaceScalarTensor(start Scalar, end *Tensor, steps int, options ...LinspaceScalarTensorOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LinspaceScalarTensorOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Scalar(start, "start", false)
	a1 := c.Handle((*cabi.Handle)(end), "end")
	a6, a6Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_linspace_scalar_tensor(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), C.uintptr_t(a1), C.int64_t(steps), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a6), C.bool(a6Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LogspaceOptions has the optional arguments of Logspace. A zero field is its default.
type LogspaceOptions struct {
	// By default, 10.0.
	Base *float64
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// Logspace is opsmith_logspace. `base` raised to `steps` evenly spaced powers from `start` to
// `end`.
func Logspace(start Scalar, end Scalar, steps int, options ...LogspaceOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LogspaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Scalar(start, "start", false)
	a1 := c.Scalar(end, "end", false)
	a7, a7Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_logspace(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), C.int64_t(steps), C.double(*cabi.OrPointer[float64](o.Base, 10.0)), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a7), C.bool(a7Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LogspaceTensorsOptions has the optional arguments of LogspaceTensors. A zero field is its default.
type LogspaceTensorsOptions struct {
	// By default, 10.0.
	Base *float64
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// LogspaceTensors is opsmith_logspace_tensors. `base` raised to `steps` evenly spaced powers from
// `start` to `end`.
func LogspaceTensors(start *Tensor, end *Tensor, steps int, options ...LogspaceTensorsOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LogspaceTensorsOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(start), "start")
	a1 := c.Handle((*cabi.Handle)(end), "end")
	a7, a7Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_logspace_tensors(C.uintptr_t(a0), C.uintptr_t(a1), C.int64_t(steps), C.double(*cabi.OrPointer[float64](o.Base, 10.0)), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a7), C.bool(a7Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LogspaceTensorScalarOptions has the optional arguments of LogspaceTensorScalar. A zero field is its default.
type LogspaceTensorScalarOptions struct {
	// By default, 10.0.
	Base *float64
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// LogspaceTensorScalar is opsmith_logspace_tensor_scalar. `base` raised to `steps` evenly spaced
// powers from `start` to `end`.
func LogspaceTensorScalar(start *Tensor, end Scalar, steps int, options ...LogspaceTensorScalarOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LogspaceTensorScalarOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(start), "start")
	a1 := c.Scalar(end, "end", false)
	a7, a7Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_logspace_tensor_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), C.int64_t(steps), C.double(*cabi.OrPointer[float64](o.Base, 10.0)), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a7), C.bool(a7Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LogspaceScalarTensorOptions has the optional arguments of LogspaceScalarTensor. A zero field is its default.
type LogspaceScalarTensorOptions struct {
	// By default, 10.0.
	Base *float64
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// LogspaceScalarTensor is opsmith_logspace_scalar_tensor. `base` raised to `steps` evenly spaced
// powers from `start` to `end`.
func LogspaceScalarTensor(start Scalar, end *Tensor, steps int, options ...LogspaceScalarTensorOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LogspaceScalarTensorOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Scalar(start, "start", false)
	a1 := c.Handle((*cabi.Handle)(end), "end")
	a7, a7Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_logspace_scalar_tensor(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), C.uintptr_t(a1), C.int64_t(steps), C.double(*cabi.OrPointer[float64](o.Base, 10.0)), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a7), C.bool(a7Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// EyeOptions has the optional arguments of Eye. A zero field is its default.
type EyeOptions struct {
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// Eye is opsmith_eye. Ones on the diagonal and zeros elsewhere, with `n` rows and `m` columns.
func Eye(n int, options ...EyeOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o EyeOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a4, a4Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_eye(C.int64_t(n), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a4), C.bool(a4Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// EyeMOptions has the optional arguments of EyeM. A zero field is its default.
type EyeMOptions struct {
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// EyeM is opsmith_eye_m. Ones on the diagonal and zeros elsewhere, with `n` rows and `m` columns.
func EyeM(n int, m int, options ...EyeMOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o EyeMOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a5, a5Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_eye_m(C.int64_t(n), C.int64_t(m), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a5), C.bool(a5Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// TrilIndicesOptions has the optional arguments of TrilIndices. A zero field is its default.
type TrilIndicesOptions struct {
	// By default, 0.
	Offset int
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// TrilIndices is opsmith_tril_indices. The rows and columns of a matrix's lower triangle.
func TrilIndices(row int, col int, options ...TrilIndicesOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o TrilIndicesOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a6, a6Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_tril_indices(C.int64_t(row), C.int64_t(col), C.int64_t(o.Offset), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a6), C.bool(a6Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// TriuIndicesOptions has the optional arguments of TriuIndices. A zero field is its default.
type TriuIndicesOptions struct {
	// By default, 0.
	Offset int
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// TriuIndices is opsmith_triu_indices. The rows and columns of a matrix's upper triangle.
func TriuIndices(row int, col int, options ...TriuIndicesOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o TriuIndicesOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a6, a6Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_triu_indices(C.int64_t(row), C.int64_t(col), C.int64_t(o.Offset), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a6), C.bool(a6Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// BartlettWindowOptions has the optional arguments of BartlettWindow. A zero field is its default.
type BartlettWindowOptions struct {
	// By default, True.
	Periodic *bool
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// BartlettWindow is opsmith_bartlett_window. A triangular window.
func BartlettWindow(windowLength int, options ...BartlettWindowOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o BartlettWindowOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a5, a5Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_bartlett_window(C.int64_t(windowLength), C.bool(*cabi.OrPointer[bool](o.Periodic, true)), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a5), C.bool(a5Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// BlackmanWindowOptions has the optional arguments of BlackmanWindow. A zero field is its default.
type BlackmanWindowOptions struct {
	// By default, True.
	Periodic *bool
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// BlackmanWindow is opsmith_blackman_window. A Blackman window.
func BlackmanWindow(windowLength int, options ...BlackmanWindowOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o BlackmanWindowOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a5, a5Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_blackman_window(C.int64_t(windowLength), C.bool(*cabi.OrPointer[bool](o.Periodic, true)), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a5), C.bool(a5Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// HannWindowOptions has the optional arguments of HannWindow. A zero field is its default.
type HannWindowOptions struct {
	// By default, True.
	Periodic *bool
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// HannWindow is opsmith_hann_window. A raised-cosine window that reaches zero.
func HannWindow(windowLength int, options ...HannWindowOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o HannWindowOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a5, a5Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_hann_window(C.int64_t(windowLength), C.bool(*cabi.OrPointer[bool](o.Periodic, true)), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a5), C.bool(a5Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// HammingWindowOptions has the optional arguments of HammingWindow. A zero field is its default.
type HammingWindowOptions struct {
	// By default, True.
	Periodic *bool
	// By default, 0.54.
	Alpha *float64
	// By default, 0.46.
	Beta *float64
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// HammingWindow is opsmith_hamming_window. The window `alpha - beta * cos(angle)`.
func HammingWindow(windowLength int, options ...HammingWindowOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o HammingWindowOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a7, a7Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_hamming_window(C.int64_t(windowLength), C.bool(*cabi.OrPointer[bool](o.Periodic, true)), C.double(*cabi.OrPointer[float64](o.Alpha, 0.54)), C.double(*cabi.OrPointer[float64](o.Beta, 0.46)), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a7), C.bool(a7Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// KaiserWindowOptions has the optional arguments of KaiserWindow. A zero field is its default.
type KaiserWindowOptions struct {
	// By default, True.
	Periodic *bool
	// By default, 12.0.
	Beta *float64
	// By default, None.
	Dtype DType
	// By default, None.
	Layout Layout
	// By default, None.
	Device Device
	// By default, None.
	PinMemory *bool
}

// KaiserWindow is opsmith_kaiser_window. A Kaiser window, which `beta` narrows.
func KaiserWindow(windowLength int, options ...KaiserWindowOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o KaiserWindowOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a6, a6Given := cabi.Given(o.PinMemory)
	if c.IsReady() {
		r := C.go_opsmith_kaiser_window(C.int64_t(windowLength), C.bool(*cabi.OrPointer[bool](o.Periodic, true)), C.double(*cabi.OrPointer[float64](o.Beta, 12.0)), C.int32_t(o.Dtype), C.int32_t(o.Layout), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.bool(a6), C.bool(a6Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}
