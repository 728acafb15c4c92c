// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/resampling.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_avg_pool1d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_avg_pool1d(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3,
    int64_t a3_len, bool a4, bool a5) {
  struct go_opsmith_avg_pool1d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_avg_pool1d(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len,
      (const int64_t*)a3, a3_len, a4, a5, &r.out0);
  return r;
}

static struct go_opsmith_avg_pool2d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_avg_pool2d(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3,
    int64_t a3_len, bool a4, bool a5, int64_t a6, bool a6_given) {
  struct go_opsmith_avg_pool2d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_avg_pool2d(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len,
      (const int64_t*)a3, a3_len, a4, a5, a6_given ? (int64_t[]){a6} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_avg_pool3d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_avg_pool3d(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3,
    int64_t a3_len, bool a4, bool a5, int64_t a6, bool a6_given) {
  struct go_opsmith_avg_pool3d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_avg_pool3d(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len,
      (const int64_t*)a3, a3_len, a4, a5, a6_given ? (int64_t[]){a6} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_max_pool1d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_max_pool1d(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3,
    int64_t a3_len, const char* a4, int64_t a4_len, bool a5) {
  struct go_opsmith_max_pool1d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_max_pool1d(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len,
      (const int64_t*)a3, a3_len, (const int64_t*)a4, a4_len, a5, &r.out0);
  return r;
}

static struct go_opsmith_max_pool2d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_max_pool2d(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3,
    int64_t a3_len, const char* a4, int64_t a4_len, bool a5) {
  struct go_opsmith_max_pool2d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_max_pool2d(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len,
      (const int64_t*)a3, a3_len, (const int64_t*)a4, a4_len, a5, &r.out0);
  return r;
}

static struct go_opsmith_max_pool3d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_max_pool3d(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3,
    int64_t a3_len, const char* a4, int64_t a4_len, bool a5) {
  struct go_opsmith_max_pool3d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_max_pool3d(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len,
      (const int64_t*)a3, a3_len, (const int64_t*)a4, a4_len, a5, &r.out0);
  return r;
}

static struct go_opsmith_max_pool1d_with_indices {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_max_pool1d_with_indices(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3,
    int64_t a3_len, const char* a4, int64_t a4_len, bool a5) {
  struct go_opsmith_max_pool1d_with_indices r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_max_pool1d_with_indices(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len,
      (const int64_t*)a3, a3_len, (const int64_t*)a4, a4_len, a5, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_max_pool2d_with_indices {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_max_pool2d_with_indices(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3,
    int64_t a3_len, const char* a4, int64_t a4_len, bool a5) {
  struct go_opsmith_max_pool2d_with_indices r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_max_pool2d_with_indices(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len,
      (const int64_t*)a3, a3_len, (const int64_t*)a4, a4_len, a5, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_max_pool3d_with_indices {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_max_pool3d_with_indices(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3,
    int64_t a3_len, const char* a4, int64_t a4_len, bool a5) {
  struct go_opsmith_max_pool3d_with_indices r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_max_pool3d_with_indices(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len,
      (const int64_t*)a3, a3_len, (const int64_t*)a4, a4_len, a5, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_adaptive_avg_pool1d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_adaptive_avg_pool1d(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_adaptive_avg_pool1d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_adaptive_avg_pool1d((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_adaptive_avg_pool2d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_adaptive_avg_pool2d(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_adaptive_avg_pool2d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_adaptive_avg_pool2d((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_adaptive_avg_pool3d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_adaptive_avg_pool3d(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_adaptive_avg_pool3d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_adaptive_avg_pool3d((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_adaptive_max_pool1d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_adaptive_max_pool1d(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_adaptive_max_pool1d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_adaptive_max_pool1d(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_adaptive_max_pool2d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_adaptive_max_pool2d(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_adaptive_max_pool2d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_adaptive_max_pool2d(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_adaptive_max_pool3d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_adaptive_max_pool3d(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_adaptive_max_pool3d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_adaptive_max_pool3d(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_max_unpool2d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_max_unpool2d(uintptr_t a0, uintptr_t a1, const char* a2, int64_t a2_len) {
  struct go_opsmith_max_unpool2d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_max_unpool2d(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (const int64_t*)a2, a2_len, &r.out0);
  return r;
}

static struct go_opsmith_max_unpool3d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_max_unpool3d(
    uintptr_t a0, uintptr_t a1, const char* a2, int64_t a2_len, const char* a3, int64_t a3_len,
    const char* a4, int64_t a4_len) {
  struct go_opsmith_max_unpool3d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_max_unpool3d(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (const int64_t*)a2, a2_len, (const int64_t*)a3,
      a3_len, (const int64_t*)a4, a4_len, &r.out0);
  return r;
}

static struct go_opsmith_pad {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_pad(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, double a3, bool a3_given) {
  struct go_opsmith_pad r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_pad(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, a2, a3_given ? (double[]){a3} : NULL,
      &r.out0);
  return r;
}

static struct go_opsmith_upsample_nearest1d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_upsample_nearest1d(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len) {
  struct go_opsmith_upsample_nearest1d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_upsample_nearest1d(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const double*)a2, a2_len, &r.out0);
  return r;
}

static struct go_opsmith_upsample_nearest2d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_upsample_nearest2d(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len) {
  struct go_opsmith_upsample_nearest2d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_upsample_nearest2d(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const double*)a2, a2_len, &r.out0);
  return r;
}

static struct go_opsmith_upsample_nearest3d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_upsample_nearest3d(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len) {
  struct go_opsmith_upsample_nearest3d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_upsample_nearest3d(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const double*)a2, a2_len, &r.out0);
  return r;
}

static struct go_opsmith_upsample_nearest_exact1d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_upsample_nearest_exact1d(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len) {
  struct go_opsmith_upsample_nearest_exact1d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_upsample_nearest_exact1d(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const double*)a2, a2_len, &r.out0);
  return r;
}

static struct go_opsmith_upsample_nearest_exact2d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_upsample_nearest_exact2d(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len) {
  struct go_opsmith_upsample_nearest_exact2d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_upsample_nearest_exact2d(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const double*)a2, a2_len, &r.out0);
  return r;
}

static struct go_opsmith_upsample_nearest_exact3d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_upsample_nearest_exact3d(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len) {
  struct go_opsmith_upsample_nearest_exact3d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_upsample_nearest_exact3d(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const double*)a2, a2_len, &r.out0);
  return r;
}

static struct go_opsmith_upsample_linear1d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_upsample_linear1d(
    uintptr_t a0, const char* a1, int64_t a1_len, bool a2, const char* a3, int64_t a3_len) {
  struct go_opsmith_upsample_linear1d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_upsample_linear1d(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, a2, (const double*)a3, a3_len, &r.out0);
  return r;
}

static struct go_opsmith_upsample_bilinear2d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_upsample_bilinear2d(
    uintptr_t a0, const char* a1, int64_t a1_len, bool a2, const char* a3, int64_t a3_len) {
  struct go_opsmith_upsample_bilinear2d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_upsample_bilinear2d(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, a2, (const double*)a3, a3_len, &r.out0);
  return r;
}

static struct go_opsmith_upsample_trilinear3d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_upsample_trilinear3d(
    uintptr_t a0, const char* a1, int64_t a1_len, bool a2, const char* a3, int64_t a3_len) {
  struct go_opsmith_upsample_trilinear3d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_upsample_trilinear3d(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, a2, (const double*)a3, a3_len, &r.out0);
  return r;
}

static struct go_opsmith_upsample_bicubic2d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_upsample_bicubic2d(
    uintptr_t a0, const char* a1, int64_t a1_len, bool a2, const char* a3, int64_t a3_len) {
  struct go_opsmith_upsample_bicubic2d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_upsample_bicubic2d(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, a2, (const double*)a3, a3_len, &r.out0);
  return r;
}

static struct go_opsmith_upsample_bilinear2d_aa {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_upsample_bilinear2d_aa(
    uintptr_t a0, const char* a1, int64_t a1_len, bool a2, const char* a3, int64_t a3_len) {
  struct go_opsmith_upsample_bilinear2d_aa r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_upsample_bilinear2d_aa(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, a2, (const double*)a3, a3_len, &r.out0);
  return r;
}

static struct go_opsmith_upsample_bicubic2d_aa {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_upsample_bicubic2d_aa(
    uintptr_t a0, const char* a1, int64_t a1_len, bool a2, const char* a3, int64_t a3_len) {
  struct go_opsmith_upsample_bicubic2d_aa r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_upsample_bicubic2d_aa(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, a2, (const double*)a3, a3_len, &r.out0);
  return r;
}

static struct go_opsmith_grid_sample {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_grid_sample(
    uintptr_t a0, uintptr_t a1, int32_t a2, int32_t a3, bool a4, bool a4_given) {
  struct go_opsmith_grid_sample r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_grid_sample(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, a2 - 1, a3 - 1, a4_given ? (bool[]){a4} : NULL,
      &r.out0);
  return r;
}

static struct go_opsmith_affine_grid {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_affine_grid(uintptr_t a0, const char* a1, int64_t a1_len, bool a2, bool a2_given) {
  struct go_opsmith_affine_grid r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_affine_grid(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, a2_given ? (bool[]){a2} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_pixel_shuffle {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_pixel_shuffle(uintptr_t a0, int64_t a1) {
  struct go_opsmith_pixel_shuffle r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_pixel_shuffle((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_pixel_unshuffle {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_pixel_unshuffle(uintptr_t a0, int64_t a1) {
  struct go_opsmith_pixel_unshuffle r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_pixel_unshuffle((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_channel_shuffle {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_channel_shuffle(uintptr_t a0, int64_t a1) {
  struct go_opsmith_channel_shuffle r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_channel_shuffle((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_fractional_max_pool2d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_fractional_max_pool2d(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, uintptr_t a3) {
  struct go_opsmith_fractional_max_pool2d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_fractional_max_pool2d(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len,
      (opsmith_tensor*)a3, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_grid_sampler_2d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_grid_sampler_2d(uintptr_t a0, uintptr_t a1, int64_t a2, int64_t a3, bool a4) {
  struct go_opsmith_grid_sampler_2d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_grid_sampler_2d((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, a3, a4, &r.out0);
  return r;
}

static struct go_opsmith_fractional_max_pool3d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_fractional_max_pool3d(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, uintptr_t a3) {
  struct go_opsmith_fractional_max_pool3d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_fractional_max_pool3d(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len,
      (opsmith_tensor*)a3, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_grid_sampler_3d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_grid_sampler_3d(uintptr_t a0, uintptr_t a1, int64_t a2, int64_t a3, bool a4) {
  struct go_opsmith_grid_sampler_3d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_grid_sampler_3d((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, a3, a4, &r.out0);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// AvgPool1dOptions has the optional arguments of AvgPool1d. A zero field is its default.
type AvgPool1dOptions struct {
	// By default, None.
	Stride []int
	// By default, 0.
	Padding []int
	// By default, False.
	CeilMode bool
	// By default, True.
	CountIncludePad *bool
}

// AvgPool1d is opsmith_avg_pool1d. The mean of each window along one dimension.
func (self *Tensor) AvgPool1d(kernelSize []int, options ...AvgPool1dOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o AvgPool1dOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(kernelSize)
	a2 := cabi.Numbers(o.Stride)
	a3 := cabi.Numbers(cabi.OrList(o.Padding, []int{0}))
	if c.IsReady() {
		r := C.go_opsmith_avg_pool1d(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), C.bool(o.CeilMode), C.bool(*cabi.OrPointer[bool](o.CountIncludePad, true)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// AvgPool2dOptions has the optional arguments of AvgPool2d. A zero field is its default.
type AvgPool2dOptions struct {
	// By default, None.
	Stride []int
	// By default, 0.
	Padding []int
	// By default, False.
	CeilMode bool
	// By default, True.
	CountIncludePad *bool
	// By default, None.
	DivisorOverride *int
}

// AvgPool2d is opsmith_avg_pool2d. The mean of each window over two dimensions.
func (self *Tensor) AvgPool2d(kernelSize []int, options ...AvgPool2dOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o AvgPool2dOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(kernelSize)
	a2 := cabi.Numbers(o.Stride)
	a3 := cabi.Numbers(cabi.OrList(o.Padding, []int{0, 0}))
	a6, a6Given := cabi.Given(o.DivisorOverride)
	if c.IsReady() {
		r := C.go_opsmith_avg_pool2d(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), C.bool(o.CeilMode), C.bool(*cabi.OrPointer[bool](o.CountIncludePad, true)), C.int64_t(a6), C.bool(a6Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// AvgPool3dOptions has the optional arguments of AvgPool3d. A zero field is its default.
type AvgPool3dOptions struct {
	// By default, None.
	Stride []int
	// By default, 0.
	Padding []int
	// By default, False.
	CeilMode bool
	// By default, True.
	CountIncludePad *bool
	// By default, None.
	DivisorOverride *int
}

// AvgPool3d is opsmith_avg_pool3d. The mean of each window over three dimensions.
func (self *Tensor) AvgPool3d(kernelSize []int, options ...AvgPool3dOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o AvgPool3dOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(kernelSize)
	a2 := cabi.Numbers(o.Stride)
	a3 := cabi.Numbers(cabi.OrList(o.Padding, []int{0, 0, 0}))
	a6, a6Given := cabi.Given(o.DivisorOverride)
	if c.IsReady() {
		r := C.go_opsmith_avg_pool3d(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), C.bool(o.CeilMode), C.bool(*cabi.OrPointer[bool](o.CountIncludePad, true)), C.int64_t(a6), C.bool(a6Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// MaxPool1dOptions has the optional arguments of MaxPool1d. A zero field is its default.
type MaxPool1dOptions struct {
	// By default, None.
	Stride []int
	// By default, 0.
	Padding []int
	// By default, 1.
	Dilation []int
	// By default, False.
	CeilMode bool
}

// MaxPool1d is opsmith_max_pool1d. The largest value in each window along one dimension.
func (self *Tensor) MaxPool1d(kernelSize []int, options ...MaxPool1dOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o MaxPool1dOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(kernelSize)
	a2 := cabi.Numbers(o.Stride)
	a3 := cabi.Numbers(cabi.OrList(o.Padding, []int{0}))
	a4 := cabi.Numbers(cabi.OrList(o.Dilation, []int{1}))
	if c.IsReady() {
		r := C.go_opsmith_max_pool1d(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), (*C.char)(a4.Data), C.int64_t(a4.Length), C.bool(o.CeilMode))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// MaxPool2dOptions has the optional arguments of MaxPool2d. A zero field is its default.
type MaxPool2dOptions struct {
	// By default, None.
	Stride []int
	// By default, 0.
	Padding []int
	// By default, 1.
	Dilation []int
	// By default, False.
	CeilMode bool
}

// MaxPool2d is opsmith_max_pool2d. The largest value in each window over two dimensions.
func (self *Tensor) MaxPool2d(kernelSize []int, options ...MaxPool2dOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o MaxPool2dOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(kernelSize)
	a2 := cabi.Numbers(o.Stride)
	a3 := cabi.Numbers(cabi.OrList(o.Padding, []int{0, 0}))
	a4 := cabi.Numbers(cabi.OrList(o.Dilation, []int{1, 1}))
	if c.IsReady() {
		r := C.go_opsmith_max_pool2d(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), (*C.char)(a4.Data), C.int64_t(a4.Length), C.bool(o.CeilMode))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// MaxPool3dOptions has the optional arguments of MaxPool3d. A zero field is its default.
type MaxPool3dOptions struct {
	// By default, None.
	Stride []int
	// By default, 0.
	Padding []int
	// By default, 1.
	Dilation []int
	// By default, False.
	CeilMode bool
}

// MaxPool3d is opsmith_max_pool3d. The largest value in each window over three dimensions.
func (self *Tensor) MaxPool3d(kernelSize []int, options ...MaxPool3dOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o MaxPool3dOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(kernelSize)
	a2 := cabi.Numbers(o.Stride)
	a3 := cabi.Numbers(cabi.OrList(o.Padding, []int{0, 0, 0}))
	a4 := cabi.Numbers(cabi.OrList(o.Dilation, []int{1, 1, 1}))
	if c.IsReady() {
		r := C.go_opsmith_max_pool3d(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), (*C.char)(a4.Data), C.int64_t(a4.Length), C.bool(o.CeilMode))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// MaxPool1dWithIndicesOptions has the optional arguments of MaxPool1dWithIndices. A zero field is its default.
type MaxPool1dWithIndicesOptions struct {
	// By default, None.
	Stride []int
	// By default, 0.
	Padding []int
	// By default, 1.
	Dilation []int
	// By default, False.
	CeilMode bool
}

// MaxPool1dWithIndices is opsmith_max_pool1d_with_indices. The largest value in each window along
// one dimension, and where it was.
func (self *Tensor) MaxPool1dWithIndices(kernelSize []int, options ...MaxPool1dWithIndicesOptions) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var o MaxPool1dWithIndicesOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(kernelSize)
	a2 := cabi.Numbers(o.Stride)
	a3 := cabi.Numbers(cabi.OrList(o.Padding, []int{0}))
	a4 := cabi.Numbers(cabi.OrList(o.Dilation, []int{1}))
	if c.IsReady() {
		r := C.go_opsmith_max_pool1d_with_indices(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), (*C.char)(a4.Data), C.int64_t(a4.Length), C.bool(o.CeilMode))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// MaxPool2dWithIndicesOptions has the optional arguments of MaxPool2dWithIndices. A zero field is its default.
type MaxPool2dWithIndicesOptions struct {
	// By default, None.
	Stride []int
	// By default, 0.
	Padding []int
	// By default, 1.
	Dilation []int
	// By default, False.
	CeilMode bool
}

// MaxPool2dWithIndices is opsmith_max_pool2d_with_indices. The largest value in each window over
// two dimensions, and where it was.
func (self *Tensor) MaxPool2dWithIndices(kernelSize []int, options ...MaxPool2dWithIndicesOptions) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var o MaxPool2dWithIndicesOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(kernelSize)
	a2 := cabi.Numbers(o.Stride)
	a3 := cabi.Numbers(cabi.OrList(o.Padding, []int{0, 0}))
	a4 := cabi.Numbers(cabi.OrList(o.Dilation, []int{1, 1}))
	if c.IsReady() {
		r := C.go_opsmith_max_pool2d_with_indices(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), (*C.char)(a4.Data), C.int64_t(a4.Length), C.bool(o.CeilMode))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// MaxPool3dWithIndicesOptions has the optional arguments of MaxPool3dWithIndices. A zero field is its default.
type MaxPool3dWithIndicesOptions struct {
	// By default, None.
	Stride []int
	// By default, 0.
	Padding []int
	// By default, 1.
	Dilation []int
	// By default, False.
	CeilMode bool
}

// MaxPool3dWithIndices is opsmith_max_pool3d_with_indices. The largest value in each window over
// three dimensions, and where it was.
func (self *Tensor) MaxPool3dWithIndices(kernelSize []int, options ...MaxPool3dWithIndicesOptions) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var o MaxPool3dWithIndicesOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(kernelSize)
	a2 := cabi.Numbers(o.Stride)
	a3 := cabi.Numbers(cabi.OrList(o.Padding, []int{0, 0, 0}))
	a4 := cabi.Numbers(cabi.OrList(o.Dilation, []int{1, 1, 1}))
	if c.IsReady() {
		r := C.go_opsmith_max_pool3d_with_indices(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), (*C.char)(a4.Data), C.int64_t(a4.Length), C.bool(o.CeilMode))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// AdaptiveAvgPool1d is opsmith_adaptive_avg_pool1d. Averages one dimension down to `output_size`.
func (self *Tensor) AdaptiveAvgPool1d(outputSize []int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(outputSize)
	if c.IsReady() {
		r := C.go_opsmith_adaptive_avg_pool1d(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// AdaptiveAvgPool2d is opsmith_adaptive_avg_pool2d. Averages two dimensions down to `output_size`.
func (self *Tensor) AdaptiveAvgPool2d(outputSize []int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(outputSize)
	if c.IsReady() {
		r := C.go_opsmith_adaptive_avg_pool2d(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// AdaptiveAvgPool3d is opsmith_adaptive_avg_pool3d. Averages three dimensions down to
// `output_size`.
func (self *Tensor) AdaptiveAvgPool3d(outputSize []int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(outputSize)
	if c.IsReady() {
		r := C.go_opsmith_adaptive_avg_pool3d(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// AdaptiveMaxPool1d is opsmith_adaptive_max_pool1d. Max-pools one dimension down to `output_size`,
// and gives where each value was.
func (self *Tensor) AdaptiveMaxPool1d(outputSize []int) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(outputSize)
	if c.IsReady() {
		r := C.go_opsmith_adaptive_max_pool1d(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// AdaptiveMaxPool2d is opsmith_adaptive_max_pool2d. Max-pools two dimensions down to `output_size`,
// and gives where each value was.
func (self *Tensor) AdaptiveMaxPool2d(outputSize []int) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(outputSize)
	if c.IsReady() {
		r := C.go_opsmith_adaptive_max_pool2d(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// AdaptiveMaxPool3d is opsmith_adaptive_max_pool3d. Max-pools three dimensions down to
// `output_size`, and gives where each value was.
func (self *Tensor) AdaptiveMaxPool3d(outputSize []int) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(outputSize)
	if c.IsReady() {
		r := C.go_opsmith_adaptive_max_pool3d(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// MaxUnpool2d is opsmith_max_unpool2d. Puts pooled values back where they were in two dimensions,
// among zeros.
func (self *Tensor) MaxUnpool2d(indices *Tensor, outputSize []int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(indices), "indices")
	a2 := cabi.Numbers(outputSize)
	if c.IsReady() {
		r := C.go_opsmith_max_unpool2d(C.uintptr_t(a0), C.uintptr_t(a1), (*C.char)(a2.Data), C.int64_t(a2.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// MaxUnpool3d is opsmith_max_unpool3d. Puts pooled values back where they were in three dimensions,
// among zeros.
func (self *Tensor) MaxUnpool3d(indices *Tensor, outputSize []int, stride []int, padding []int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(indices), "indices")
	a2 := cabi.Numbers(outputSize)
	a3 := cabi.Numbers(stride)
	a4 := cabi.Numbers(padding)
	if c.IsReady() {
		r := C.go_opsmith_max_unpool3d(C.uintptr_t(a0), C.uintptr_t(a1), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), (*C.char)(a4.Data), C.int64_t(a4.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// PadOptions has the optional arguments of Pad. A zero field is its default.
type PadOptions struct {
	// By default, "constant".
	Mode string
	// By default, None.
	Value *float64
}

// Pad is opsmith_pad. Pads by "constant", "reflect", "replicate" or "circular". `pad` gives the
// amounts before and after, from the last dimension backwards.
func (self *Tensor) Pad(pad []int, options ...PadOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o PadOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(pad)
	a2 := c.Text(cabi.Or(o.Mode, "constant"), "mode")
	a3, a3Given := cabi.Given(o.Value)
	if c.IsReady() {
		r := C.go_opsmith_pad(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2), C.double(a3), C.bool(a3Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// UpsampleNearest1d is opsmith_upsample_nearest1d. Resizes one dimension by repeating the sample at
// or before each position.
func (self *Tensor) UpsampleNearest1d(outputSize []int, scaleFactors []float64) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(outputSize)
	a2 := cabi.Numbers(scaleFactors)
	if c.IsReady() {
		r := C.go_opsmith_upsample_nearest1d(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// UpsampleNearest2d is opsmith_upsample_nearest2d. Resizes two dimensions by repeating the sample
// at or before each position.
func (self *Tensor) UpsampleNearest2d(outputSize []int, scaleFactors []float64) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(outputSize)
	a2 := cabi.Numbers(scaleFactors)
	if c.IsReady() {
		r := C.go_opsmith_upsample_nearest2d(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// UpsampleNearest3d is opsmith_upsample_nearest3d. Resizes three dimensions by repeating the sample
// at or before each position.
func (self *Tensor) UpsampleNearest3d(outputSize []int, scaleFactors []float64) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(outputSize)
	a2 := cabi.Numbers(scaleFactors)
	if c.IsReady() {
		r := C.go_opsmith_upsample_nearest3d(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// UpsampleNearestExact1d is opsmith_upsample_nearest_exact1d. Resizes one dimension by repeating
// the sample whose centre is nearest.
func (self *Tensor) UpsampleNearestExact1d(outputSize []int, scaleFactors []float64) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(outputSize)
	a2 := cabi.Numbers(scaleFactors)
	if c.IsReady() {
		r := C.go_opsmith_upsample_nearest_exact1d(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// UpsampleNearestExact2d is opsmith_upsample_nearest_exact2d. Resizes two dimensions by repeating
// the sample whose centre is nearest.
func (self *Tensor) UpsampleNearestExact2d(outputSize []int, scaleFactors []float64) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(outputSize)
	a2 := cabi.Numbers(scaleFactors)
	if c.IsReady() {
		r := C.go_opsmith_upsample_nearest_exact2d(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// UpsampleNearestExact3d is opsmith_upsample_nearest_exact3d. Resizes three dimensions by repeating
// the sample whose centre is nearest.
func (self *Tensor) UpsampleNearestExact3d(outputSize []int, scaleFactors []float64) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(outputSize)
	a2 := cabi.Numbers(scaleFactors)
	if c.IsReady() {
		r := C.go_opsmith_upsample_nearest_exact3d(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// UpsampleLinear1d is opsmith_upsample_linear1d. Resizes one dimension by linear interpolation.
func (self *Tensor) UpsampleLinear1d(outputSize []int, alignCorners bool, scaleFactors []float64) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(outputSize)
	a3 := cabi.Numbers(scaleFactors)
	if c.IsReady() {
		r := C.go_opsmith_upsample_linear1d(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.bool(alignCorners), (*C.char)(a3.Data), C.int64_t(a3.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// UpsampleBilinear2d is opsmith_upsample_bilinear2d. Resizes two dimensions by linear
// interpolation.
func (self *Tensor) UpsampleBilinear2d(outputSize []int, alignCorners bool, scaleFactors []float64) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(outputSize)
	a3 := cabi.Numbers(scaleFactors)
	if c.IsReady() {
		r := C.go_opsmith_upsample_bilinear2d(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.bool(alignCorners), (*C.char)(a3.Data), C.int64_t(a3.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// UpsampleTrilinear3d is opsmith_upsample_trilinear3d. Resizes three dimensions by linear
// interpolation.
func (self *Tensor) UpsampleTrilinear3d(outputSize []int, alignCorners bool, scaleFactors []float64) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(outputSize)
	a3 := cabi.Numbers(scaleFactors)
	if c.IsReady() {
		r := C.go_opsmith_upsample_trilinear3d(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.bool(alignCorners), (*C.char)(a3.Data), C.int64_t(a3.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// UpsampleBicubic2d is opsmith_upsample_bicubic2d. Resizes two dimensions by cubic interpolation.
func (self *Tensor) UpsampleBicubic2d(outputSize []int, alignCorners bool, scaleFactors []float64) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(outputSize)
	a3 := cabi.Numbers(scaleFactors)
	if c.IsReady() {
		r := C.go_opsmith_upsample_bicubic2d(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.bool(alignCorners), (*C.char)(a3.Data), C.int64_t(a3.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// UpsampleBilinear2dAa is opsmith_upsample_bilinear2d_aa. Resizes two dimensions by linear
// interpolation, with a filter against aliasing.
func (self *Tensor) UpsampleBilinear2dAa(outputSize []int, alignCorners bool, scaleFactors []float64) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(outputSize)
	a3 := cabi.Numbers(scaleFactors)
	if c.IsReady() {
		r := C.go_opsmith_upsample_bilinear2d_aa(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.bool(alignCorners), (*C.char)(a3.Data), C.int64_t(a3.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// UpsampleBicubic2dAa is opsmith_upsample_bicubic2d_aa. Resizes two dimensions by cubic
// interpolation, with a filter against aliasing.
func (self *Tensor) UpsampleBicubic2dAa(outputSize []int, alignCorners bool, scaleFactors []float64) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(outputSize)
	a3 := cabi.Numbers(scaleFactors)
	if c.IsReady() {
		r := C.go_opsmith_upsample_bicubic2d_aa(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.bool(alignCorners), (*C.char)(a3.Data), C.int64_t(a3.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// GridSampleOptions has the optional arguments of GridSample. A zero field is its default.
type GridSampleOptions struct {
	// By default, bilinear.
	Mode GridMode
	// By default, zeros.
	PaddingMode GridPadding
	// By default, None.
	AlignCorners *bool
}

// GridSample is opsmith_grid_sample. Samples images or volumes at the coordinates in `grid`, which
// run from -1 to 1.
func (self *Tensor) GridSample(grid *Tensor, options ...GridSampleOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o GridSampleOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(grid), "grid")
	a4, a4Given := cabi.Given(o.AlignCorners)
	if c.IsReady() {
		r := C.go_opsmith_grid_sample(C.uintptr_t(a0), C.uintptr_t(a1), C.int32_t(cabi.Or(o.Mode, GridModeBilinear)), C.int32_t(cabi.Or(o.PaddingMode, GridPaddingZeros)), C.bool(a4), C.bool(a4Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// AffineGridOptions has the optional arguments of AffineGrid. A zero field is its default.
type AffineGridOptions struct {
	// By default, None.
	AlignCorners *bool
}

// AffineGrid is opsmith_affine_grid. The sampling grid of a batch of affine maps.
func AffineGrid(theta *Tensor, size []int, options ...AffineGridOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o AffineGridOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(theta), "theta")
	a1 := cabi.Numbers(size)
	a2, a2Given := cabi.Given(o.AlignCorners)
	if c.IsReady() {
		r := C.go_opsmith_affine_grid(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.bool(a2), C.bool(a2Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// PixelShuffle is opsmith_pixel_shuffle. Trades channels for height and width.
func (self *Tensor) PixelShuffle(upscaleFactor int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_pixel_shuffle(C.uintptr_t(a0), C.int64_t(upscaleFactor))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// PixelUnshuffle is opsmith_pixel_unshuffle. Trades height and width for channels.
func (self *Tensor) PixelUnshuffle(downscaleFactor int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_pixel_unshuffle(C.uintptr_t(a0), C.int64_t(downscaleFactor))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ChannelShuffle is opsmith_channel_shuffle. Interleaves the channels of `groups` groups.
func (self *Tensor) ChannelShuffle(groups int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_channel_shuffle(C.uintptr_t(a0), C.int64_t(groups))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FractionalMaxPool2d is opsmith_fractional_max_pool2d. The largest value in each window over two
// dimensions, and where it was. `random_samples` has a number in [0, 1) for each sample, channel
// and dimension, which spaces the windows unevenly.
func (self *Tensor) FractionalMaxPool2d(kernelSize []int, outputSize []int, randomSamples *Tensor) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(kernelSize)
	a2 := cabi.Numbers(outputSize)
	a3 := c.Handle((*cabi.Handle)(randomSamples), "random_samples")
	if c.IsReady() {
		r := C.go_opsmith_fractional_max_pool2d(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), C.uintptr_t(a3))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// GridSampler2d is opsmith_grid_sampler_2d. `grid_sample` of images, with its two modes as numbers.
func (self *Tensor) GridSampler2d(grid *Tensor, interpolationMode int, paddingMode int, alignCorners bool) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(grid), "grid")
	if c.IsReady() {
		r := C.go_opsmith_grid_sampler_2d(C.uintptr_t(a0), C.uintptr_t(a1), C.int64_t(interpolationMode), C.int64_t(paddingMode), C.bool(alignCorners))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FractionalMaxPool3d is opsmith_fractional_max_pool3d. The largest value in each window over three
// dimensions, and where it was. `random_samples` has a number in [0, 1) for each sample, channel
// and dimension, which spaces the windows unevenly.
func (self *Tensor) FractionalMaxPool3d(kernelSize []int, outputSize []int, randomSamples *Tensor) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(kernelSize)
	a2 := cabi.Numbers(outputSize)
	a3 := c.Handle((*cabi.Handle)(randomSamples), "random_samples")
	if c.IsReady() {
		r := C.go_opsmith_fractional_max_pool3d(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), C.uintptr_t(a3))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// GridSampler3d is opsmith_grid_sampler_3d. `grid_sample` of volumes, with its two modes as
// numbers.
func (self *Tensor) GridSampler3d(grid *Tensor, interpolationMode int, paddingMode int, alignCorners bool) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(grid), "grid")
	if c.IsReady() {
		r := C.go_opsmith_grid_sampler_3d(C.uintptr_t(a0), C.uintptr_t(a1), C.int64_t(interpolationMode), C.int64_t(paddingMode), C.bool(alignCorners))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}
