// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/views.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_view {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_view(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_view r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_view((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_view_dtype {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_view_dtype(uintptr_t a0, int32_t a1) {
  struct go_opsmith_view_dtype r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_view_dtype((opsmith_tensor*)a0, a1 - 1, &r.out0);
  return r;
}

static struct go_opsmith_view_as {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_view_as(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_view_as r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_view_as((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_reshape {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_reshape(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_reshape r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_reshape((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_reshape_as {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_reshape_as(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_reshape_as r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_reshape_as((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_flatten {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_flatten(uintptr_t a0, int64_t a1, int64_t a2) {
  struct go_opsmith_flatten r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_flatten((opsmith_tensor*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_unflatten {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_unflatten(uintptr_t a0, int64_t a1, const char* a2, int64_t a2_len) {
  struct go_opsmith_unflatten r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_unflatten((opsmith_tensor*)a0, a1, (const int64_t*)a2, a2_len, &r.out0);
  return r;
}

static struct go_opsmith_ravel {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_ravel(uintptr_t a0) {
  struct go_opsmith_ravel r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_ravel((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_squeeze {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_squeeze(uintptr_t a0) {
  struct go_opsmith_squeeze r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_squeeze((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_squeeze_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_squeeze_(uintptr_t a0) {
  struct go_opsmith_squeeze_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_squeeze_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_squeeze_dim {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_squeeze_dim(uintptr_t a0, int64_t a1) {
  struct go_opsmith_squeeze_dim r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_squeeze_dim((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_squeeze_dim_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_squeeze_dim_(uintptr_t a0, int64_t a1) {
  struct go_opsmith_squeeze_dim_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_squeeze_dim_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_squeeze_dims {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_squeeze_dims(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_squeeze_dims r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_squeeze_dims((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_squeeze_dims_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_squeeze_dims_(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_squeeze_dims_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_squeeze_dims_((opsmith_tensor*)a0, (const int64_t*)a1, a1_len);
  return r;
}

static struct go_opsmith_unsqueeze {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_unsqueeze(uintptr_t a0, int64_t a1) {
  struct go_opsmith_unsqueeze r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_unsqueeze((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_unsqueeze_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_unsqueeze_(uintptr_t a0, int64_t a1) {
  struct go_opsmith_unsqueeze_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_unsqueeze_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_expand {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_expand(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_expand r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_expand((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_expand_as {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_expand_as(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_expand_as r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_expand_as((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_broadcast_to {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_broadcast_to(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_broadcast_to r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_broadcast_to((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_broadcast_tensors {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_broadcast_tensors(const char* a0, int64_t a0_len) {
  struct go_opsmith_broadcast_tensors r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_broadcast_tensors((opsmith_tensor* const*)a0, a0_len, &r.out0);
  return r;
}

static struct go_opsmith_transpose {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_transpose(uintptr_t a0, int64_t a1, int64_t a2) {
  struct go_opsmith_transpose r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_transpose((opsmith_tensor*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_transpose_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_transpose_(uintptr_t a0, int64_t a1, int64_t a2) {
  struct go_opsmith_transpose_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_transpose_((opsmith_tensor*)a0, a1, a2);
  return r;
}

static struct go_opsmith_swapaxes {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_swapaxes(uintptr_t a0, int64_t a1, int64_t a2) {
  struct go_opsmith_swapaxes r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_swapaxes((opsmith_tensor*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_swapaxes_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_swapaxes_(uintptr_t a0, int64_t a1, int64_t a2) {
  struct go_opsmith_swapaxes_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_swapaxes_((opsmith_tensor*)a0, a1, a2);
  return r;
}

static struct go_opsmith_t {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_t(uintptr_t a0) {
  struct go_opsmith_t r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_t((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_t_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_t_(uintptr_t a0) {
  struct go_opsmith_t_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_t_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_reverse_dims {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_reverse_dims(uintptr_t a0) {
  struct go_opsmith_reverse_dims r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_reverse_dims((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_matrix_H {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_matrix_H(uintptr_t a0) {
  struct go_opsmith_matrix_H r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_matrix_H((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_mT {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_mT(uintptr_t a0) {
  struct go_opsmith_mT r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_mT((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_adjoint {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_adjoint(uintptr_t a0) {
  struct go_opsmith_adjoint r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_adjoint((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_permute {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_permute(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_permute r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_permute((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_movedim {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_movedim(uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len) {
  struct go_opsmith_movedim r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_movedim(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len, &r.out0);
  return r;
}

static struct go_opsmith_movedim_int {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_movedim_int(uintptr_t a0, int64_t a1, int64_t a2) {
  struct go_opsmith_movedim_int r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_movedim_int((opsmith_tensor*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_select {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_select(uintptr_t a0, int64_t a1, int64_t a2) {
  struct go_opsmith_select r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_select((opsmith_tensor*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_narrow {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_narrow(uintptr_t a0, int64_t a1, int64_t a2, int64_t a3) {
  struct go_opsmith_narrow r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_narrow((opsmith_tensor*)a0, a1, a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_narrow_tensor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_narrow_tensor(uintptr_t a0, int64_t a1, uintptr_t a2, int64_t a3) {
  struct go_opsmith_narrow_tensor r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_narrow_tensor((opsmith_tensor*)a0, a1, (opsmith_tensor*)a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_slice {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_slice(
    uintptr_t a0, int64_t a1, int64_t a2, bool a2_given, int64_t a3, bool a3_given, int64_t a4) {
  struct go_opsmith_slice r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_slice(
      (opsmith_tensor*)a0, a1, a2_given ? (int64_t[]){a2} : NULL,
      a3_given ? (int64_t[]){a3} : NULL, a4, &r.out0);
  return r;
}

static struct go_opsmith_diagonal {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_diagonal(uintptr_t a0, int64_t a1, int64_t a2, int64_t a3) {
  struct go_opsmith_diagonal r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_diagonal((opsmith_tensor*)a0, a1, a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_unfold {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_unfold(uintptr_t a0, int64_t a1, int64_t a2, int64_t a3) {
  struct go_opsmith_unfold r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_unfold((opsmith_tensor*)a0, a1, a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_as_strided {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_as_strided(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, int64_t a3,
    bool a3_given) {
  struct go_opsmith_as_strided r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_as_strided(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len,
      a3_given ? (int64_t[]){a3} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_as_strided_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_as_strided_(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, int64_t a3,
    bool a3_given) {
  struct go_opsmith_as_strided_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_as_strided_(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len,
      a3_given ? (int64_t[]){a3} : NULL);
  return r;
}

static struct go_opsmith_atleast_1d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_atleast_1d(uintptr_t a0) {
  struct go_opsmith_atleast_1d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_atleast_1d((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_atleast_1d_list {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_atleast_1d_list(const char* a0, int64_t a0_len) {
  struct go_opsmith_atleast_1d_list r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_atleast_1d_list((opsmith_tensor* const*)a0, a0_len, &r.out0);
  return r;
}

static struct go_opsmith_atleast_2d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_atleast_2d(uintptr_t a0) {
  struct go_opsmith_atleast_2d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_atleast_2d((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_atleast_2d_list {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_atleast_2d_list(const char* a0, int64_t a0_len) {
  struct go_opsmith_atleast_2d_list r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_atleast_2d_list((opsmith_tensor* const*)a0, a0_len, &r.out0);
  return r;
}

static struct go_opsmith_atleast_3d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_atleast_3d(uintptr_t a0) {
  struct go_opsmith_atleast_3d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_atleast_3d((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_atleast_3d_list {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_atleast_3d_list(const char* a0, int64_t a0_len) {
  struct go_opsmith_atleast_3d_list r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_atleast_3d_list((opsmith_tensor* const*)a0, a0_len, &r.out0);
  return r;
}

static struct go_opsmith_split {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_split(uintptr_t a0, int64_t a1, int64_t a2) {
  struct go_opsmith_split r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_split((opsmith_tensor*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_split_sizes {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_split_sizes(uintptr_t a0, const char* a1, int64_t a1_len, int64_t a2) {
  struct go_opsmith_split_sizes r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_split_sizes((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, a2, &r.out0);
  return r;
}

static struct go_opsmith_split_with_sizes {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_split_with_sizes(uintptr_t a0, const char* a1, int64_t a1_len, int64_t a2) {
  struct go_opsmith_split_with_sizes r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_split_with_sizes((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, a2, &r.out0);
  return r;
}

static struct go_opsmith_chunk {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_chunk(uintptr_t a0, int64_t a1, int64_t a2) {
  struct go_opsmith_chunk r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_chunk((opsmith_tensor*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_tensor_split {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_tensor_split(uintptr_t a0, int64_t a1, int64_t a2) {
  struct go_opsmith_tensor_split r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_tensor_split((opsmith_tensor*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_tensor_split_indices {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_tensor_split_indices(uintptr_t a0, const char* a1, int64_t a1_len, int64_t a2) {
  struct go_opsmith_tensor_split_indices r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_tensor_split_indices(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, a2, &r.out0);
  return r;
}

static struct go_opsmith_tensor_split_tensor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_tensor_split_tensor(uintptr_t a0, uintptr_t a1, int64_t a2) {
  struct go_opsmith_tensor_split_tensor r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_tensor_split_tensor((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_hsplit {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_hsplit(uintptr_t a0, int64_t a1) {
  struct go_opsmith_hsplit r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_hsplit((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_hsplit_indices {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_hsplit_indices(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_hsplit_indices r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_hsplit_indices((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_vsplit {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_vsplit(uintptr_t a0, int64_t a1) {
  struct go_opsmith_vsplit r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_vsplit((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_vsplit_indices {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_vsplit_indices(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_vsplit_indices r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_vsplit_indices((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_dsplit {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_dsplit(uintptr_t a0, int64_t a1) {
  struct go_opsmith_dsplit r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_dsplit((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_dsplit_indices {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_dsplit_indices(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_dsplit_indices r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_dsplit_indices((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_unbind {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_unbind(uintptr_t a0, int64_t a1) {
  struct go_opsmith_unbind r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_unbind((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_unsafe_chunk {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_unsafe_chunk(uintptr_t a0, int64_t a1, int64_t a2) {
  struct go_opsmith_unsafe_chunk r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_unsafe_chunk((opsmith_tensor*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_unsafe_split {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_unsafe_split(uintptr_t a0, int64_t a1, int64_t a2) {
  struct go_opsmith_unsafe_split r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_unsafe_split((opsmith_tensor*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_meshgrid {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_meshgrid(const char* a0, int64_t a0_len, const char* a1) {
  struct go_opsmith_meshgrid r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_meshgrid((opsmith_tensor* const*)a0, a0_len, a1, &r.out0);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// View is opsmith_view. The same memory in a new shape, or read as another dtype. It never copies.
func (self *Tensor) View(size []int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(size)
	if c.IsReady() {
		r := C.go_opsmith_view(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ViewDtype is opsmith_view_dtype. The same memory in a new shape, or read as another dtype. It
// never copies.
func (self *Tensor) ViewDtype(dtype DType) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_view_dtype(C.uintptr_t(a0), C.int32_t(dtype))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ViewAs is opsmith_view_as. A view in the shape of `other`.
func (self *Tensor) ViewAs(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_view_as(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Reshape is opsmith_reshape. The elements in a new shape: a view if the strides allow it, and
// otherwise a copy. One size may be -1.
func (self *Tensor) Reshape(shape []int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(shape)
	if c.IsReady() {
		r := C.go_opsmith_reshape(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ReshapeAs is opsmith_reshape_as. Reshapes to the shape of `other`.
func (self *Tensor) ReshapeAs(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_reshape_as(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FlattenOptions has the optional arguments of Flatten. A zero field is its default.
type FlattenOptions struct {
	// By default, 0.
	StartDim int
	// By default, -1.
	EndDim *int
}

// Flatten is opsmith_flatten. Merges the dimensions from `start_dim` to `end_dim`.
func (self *Tensor) Flatten(options ...FlattenOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o FlattenOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_flatten(C.uintptr_t(a0), C.int64_t(o.StartDim), C.int64_t(*cabi.OrPointer[int](o.EndDim, -1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Unflatten is opsmith_unflatten. Splits one dimension into several.
func (self *Tensor) Unflatten(dim int, sizes []int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := cabi.Numbers(sizes)
	if c.IsReady() {
		r := C.go_opsmith_unflatten(C.uintptr_t(a0), C.int64_t(dim), (*C.char)(a2.Data), C.int64_t(a2.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Ravel is opsmith_ravel. The elements in one contiguous dimension.
func (self *Tensor) Ravel() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_ravel(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Squeeze is opsmith_squeeze. Removes the dimensions of size one, or only those among `dim`.
func (self *Tensor) Squeeze() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_squeeze(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Squeeze_ is opsmith_squeeze_. The in-place form of `squeeze`. Removes the dimensions of size one,
// or only those among `dim`.
func (self *Tensor) Squeeze_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_squeeze_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SqueezeDim is opsmith_squeeze_dim. Removes the dimensions of size one, or only those among `dim`.
func (self *Tensor) SqueezeDim(dim int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_squeeze_dim(C.uintptr_t(a0), C.int64_t(dim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SqueezeDim_ is opsmith_squeeze_dim_. The in-place form of `squeeze`. Removes the dimensions of
// size one, or only those among `dim`.
func (self *Tensor) SqueezeDim_(dim int) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_squeeze_dim_(C.uintptr_t(a0), C.int64_t(dim))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SqueezeDims is opsmith_squeeze_dims. Removes the dimensions of size one, or only those among
// `dim`.
func (self *Tensor) SqueezeDims(dim []int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(dim)
	if c.IsReady() {
		r := C.go_opsmith_squeeze_dims(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SqueezeDims_ is opsmith_squeeze_dims_. The in-place form of `squeeze`. Removes the dimensions of
// size one, or only those among `dim`.
func (self *Tensor) SqueezeDims_(dim []int) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(dim)
	if c.IsReady() {
		r := C.go_opsmith_squeeze_dims_(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Unsqueeze is opsmith_unsqueeze. Inserts a dimension of size one.
func (self *Tensor) Unsqueeze(dim int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_unsqueeze(C.uintptr_t(a0), C.int64_t(dim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Unsqueeze_ is opsmith_unsqueeze_. The in-place form of `unsqueeze`. Inserts a dimension of size
// one.
func (self *Tensor) Unsqueeze_(dim int) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_unsqueeze_(C.uintptr_t(a0), C.int64_t(dim))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Expand is opsmith_expand. Repeats dimensions of size one without copying. A size of -1 stays as
// it is.
func (self *Tensor) Expand(size []int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(size)
	if c.IsReady() {
		r := C.go_opsmith_expand(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ExpandAs is opsmith_expand_as. Expands to the shape of `other`.
func (self *Tensor) ExpandAs(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_expand_as(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// BroadcastTo is opsmith_broadcast_to. Expands to `size` by the rules of broadcasting.
func (self *Tensor) BroadcastTo(size []int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(size)
	if c.IsReady() {
		r := C.go_opsmith_broadcast_to(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// BroadcastTensors is opsmith_broadcast_tensors. Expands all the tensors to their common shape.
func BroadcastTensors(tensors []*Tensor) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := cabi.Handles(&c, tensors, "tensors")
	if c.IsReady() {
		r := C.go_opsmith_broadcast_tensors((*C.char)(a0.Data), C.int64_t(a0.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// Transpose is opsmith_transpose. Swaps two dimensions.
func (self *Tensor) Transpose(dim0 int, dim1 int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_transpose(C.uintptr_t(a0), C.int64_t(dim0), C.int64_t(dim1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Transpose_ is opsmith_transpose_. The in-place form of `transpose`. Swaps two dimensions.
func (self *Tensor) Transpose_(dim0 int, dim1 int) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_transpose_(C.uintptr_t(a0), C.int64_t(dim0), C.int64_t(dim1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Swapaxes is opsmith_swapaxes. Swaps two dimensions, under NumPy's argument names.
func (self *Tensor) Swapaxes(axis0 int, axis1 int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_swapaxes(C.uintptr_t(a0), C.int64_t(axis0), C.int64_t(axis1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Swapaxes_ is opsmith_swapaxes_. The in-place form of `swapaxes`. Swaps two dimensions, under
// NumPy's argument names.
func (self *Tensor) Swapaxes_(axis0 int, axis1 int) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_swapaxes_(C.uintptr_t(a0), C.int64_t(axis0), C.int64_t(axis1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// T is opsmith_t. Transposes a tensor of at most two dimensions.
func (self *Tensor) T() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_t(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// T_ is opsmith_t_. The in-place form of `t`. Transposes a tensor of at most two dimensions.
func (self *Tensor) T_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_t_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ReverseDims is opsmith_reverse_dims. The dimensions in reverse order.
func (self *Tensor) ReverseDims() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_reverse_dims(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// MatrixH is opsmith_matrix_H. The conjugate transpose of a matrix.
func (self *Tensor) MatrixH() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_matrix_H(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// MT is opsmith_mT. Swaps the last two dimensions.
func (self *Tensor) MT() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_mT(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Adjoint is opsmith_adjoint. Swaps the last two dimensions and conjugates.
func (self *Tensor) Adjoint() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_adjoint(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Permute is opsmith_permute. Puts the dimensions in the order `dims`.
func (self *Tensor) Permute(dims []int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(dims)
	if c.IsReady() {
		r := C.go_opsmith_permute(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Movedim is opsmith_movedim. Moves dimensions to new positions, and keeps the others in order.
func (self *Tensor) Movedim(source []int, destination []int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(source)
	a2 := cabi.Numbers(destination)
	if c.IsReady() {
		r := C.go_opsmith_movedim(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// MovedimInt is opsmith_movedim_int. Moves dimensions to new positions, and keeps the others in
// order.
func (self *Tensor) MovedimInt(source int, destination int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_movedim_int(C.uintptr_t(a0), C.int64_t(source), C.int64_t(destination))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Select is opsmith_select. The slice at `index` along `dim`, without that dimension.
func (self *Tensor) Select(dim int, index int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_select(C.uintptr_t(a0), C.int64_t(dim), C.int64_t(index))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Narrow is opsmith_narrow. The `length` slices along `dim` that begin at `start`.
func (self *Tensor) Narrow(dim int, start int, length int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_narrow(C.uintptr_t(a0), C.int64_t(dim), C.int64_t(start), C.int64_t(length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// NarrowTensor is opsmith_narrow_tensor. The `length` slices along `dim` that begin at `start`.
func (self *Tensor) NarrowTensor(dim int, start *Tensor, length int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(start), "start")
	if c.IsReady() {
		r := C.go_opsmith_narrow_tensor(C.uintptr_t(a0), C.int64_t(dim), C.uintptr_t(a2), C.int64_t(length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SliceOptions has the optional arguments of Slice. A zero field is its default.
type SliceOptions struct {
	// By default, 0.
	Dim int
	// By default, None.
	Start *int
	// By default, None.
	End *int
	// By default, 1.
	Step *int
}

// Slice is opsmith_slice. Python's `start:end:step` along one dimension.
func (self *Tensor) Slice(options ...SliceOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o SliceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2, a2Given := cabi.Given(o.Start)
	a3, a3Given := cabi.Given(o.End)
	if c.IsReady() {
		r := C.go_opsmith_slice(C.uintptr_t(a0), C.int64_t(o.Dim), C.int64_t(a2), C.bool(a2Given), C.int64_t(a3), C.bool(a3Given), C.int64_t(*cabi.OrPointer[int](o.Step, 1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// DiagonalOptions has the optional arguments of Diagonal. A zero field is its default.
type DiagonalOptions struct {
	// By default, 0.
	Offset int
	// By default, 0.
	Dim1 int
	// By default, 1.
	Dim2 *int
}

// Diagonal is opsmith_diagonal. The diagonal across two dimensions, as a new last dimension.
func (self *Tensor) Diagonal(options ...DiagonalOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o DiagonalOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_diagonal(C.uintptr_t(a0), C.int64_t(o.Offset), C.int64_t(o.Dim1), C.int64_t(*cabi.OrPointer[int](o.Dim2, 1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Unfold is opsmith_unfold. Every window of `size` along `dimension`, `step` apart, as a new last
// dimension.
func (self *Tensor) Unfold(dimension int, size int, step int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_unfold(C.uintptr_t(a0), C.int64_t(dimension), C.int64_t(size), C.int64_t(step))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// AsStridedOptions has the optional arguments of AsStrided. A zero field is its default.
type AsStridedOptions struct {
	// By default, None.
	StorageOffset *int
}

// AsStrided is opsmith_as_strided. Any view of the storage, by its sizes, strides and offset.
func (self *Tensor) AsStrided(size []int, stride []int, options ...AsStridedOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o AsStridedOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(size)
	a2 := cabi.Numbers(stride)
	a3, a3Given := cabi.Given(o.StorageOffset)
	if c.IsReady() {
		r := C.go_opsmith_as_strided(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), C.int64_t(a3), C.bool(a3Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// AsStrided_ is opsmith_as_strided_. The in-place form of `as_strided`. Any view of the storage, by
// its sizes, strides and offset.
func (self *Tensor) AsStrided_(size []int, stride []int, options ...AsStridedOptions) error {
	var c cabi.Call
	var o AsStridedOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(size)
	a2 := cabi.Numbers(stride)
	a3, a3Given := cabi.Given(o.StorageOffset)
	if c.IsReady() {
		r := C.go_opsmith_as_strided_(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), C.int64_t(a3), C.bool(a3Given))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Atleast1d is opsmith_atleast_1d. Gives each tensor at least one dimension.
func (self *Tensor) Atleast1d() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_atleast_1d(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Atleast1dList is opsmith_atleast_1d_list. Gives each tensor at least one dimension.
func Atleast1dList(tensors []*Tensor) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := cabi.Handles(&c, tensors, "tensors")
	if c.IsReady() {
		r := C.go_opsmith_atleast_1d_list((*C.char)(a0.Data), C.int64_t(a0.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// Atleast2d is opsmith_atleast_2d. Gives each tensor at least two dimensions.
func (self *Tensor) Atleast2d() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_atleast_2d(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Atleast2dList is opsmith_atleast_2d_list. Gives each tensor at least two dimensions.
func Atleast2dList(tensors []*Tensor) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := cabi.Handles(&c, tensors, "tensors")
	if c.IsReady() {
		r := C.go_opsmith_atleast_2d_list((*C.char)(a0.Data), C.int64_t(a0.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// Atleast3d is opsmith_atleast_3d. Gives each tensor at least three dimensions.
func (self *Tensor) Atleast3d() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_atleast_3d(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Atleast3dList is opsmith_atleast_3d_list. Gives each tensor at least three dimensions.
func Atleast3dList(tensors []*Tensor) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := cabi.Handles(&c, tensors, "tensors")
	if c.IsReady() {
		r := C.go_opsmith_atleast_3d_list((*C.char)(a0.Data), C.int64_t(a0.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// SplitOptions has the optional arguments of Split. A zero field is its default.
type SplitOptions struct {
	// By default, 0.
	Dim int
}

// Split is opsmith_split. Cuts along `dim` into pieces of one size, of which the last may be
// smaller, or of the listed sizes.
func (self *Tensor) Split(splitSize int, options ...SplitOptions) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	var o SplitOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_split(C.uintptr_t(a0), C.int64_t(splitSize), C.int64_t(o.Dim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// SplitSizesOptions has the optional arguments of SplitSizes. A zero field is its default.
type SplitSizesOptions struct {
	// By default, 0.
	Dim int
}

// SplitSizes is opsmith_split_sizes. Cuts along `dim` into pieces of one size, of which the last
// may be smaller, or of the listed sizes.
func (self *Tensor) SplitSizes(splitSize []int, options ...SplitSizesOptions) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	var o SplitSizesOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(splitSize)
	if c.IsReady() {
		r := C.go_opsmith_split_sizes(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.int64_t(o.Dim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// SplitWithSizesOptions has the optional arguments of SplitWithSizes. A zero field is its default.
type SplitWithSizesOptions struct {
	// By default, 0.
	Dim int
}

// SplitWithSizes is opsmith_split_with_sizes. Cuts along `dim` into pieces of the listed sizes.
func (self *Tensor) SplitWithSizes(splitSizes []int, options ...SplitWithSizesOptions) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	var o SplitWithSizesOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(splitSizes)
	if c.IsReady() {
		r := C.go_opsmith_split_with_sizes(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.int64_t(o.Dim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// ChunkOptions has the optional arguments of Chunk. A zero field is its default.
type ChunkOptions struct {
	// By default, 0.
	Dim int
}

// Chunk is opsmith_chunk. Cuts along `dim` into at most `chunks` pieces of equal size, but for the
// last.
func (self *Tensor) Chunk(chunks int, options ...ChunkOptions) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	var o ChunkOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_chunk(C.uintptr_t(a0), C.int64_t(chunks), C.int64_t(o.Dim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// TensorSplitOptions has the optional arguments of TensorSplit. A zero field is its default.
type TensorSplitOptions struct {
	// By default, 0.
	Dim int
}

// TensorSplit is opsmith_tensor_split. Cuts along `dim` into `sections` nearly equal pieces, or at
// `indices`.
func (self *Tensor) TensorSplit(sections int, options ...TensorSplitOptions) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	var o TensorSplitOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_tensor_split(C.uintptr_t(a0), C.int64_t(sections), C.int64_t(o.Dim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// TensorSplitIndicesOptions has the optional arguments of TensorSplitIndices. A zero field is its default.
type TensorSplitIndicesOptions struct {
	// By default, 0.
	Dim int
}

// TensorSplitIndices is opsmith_tensor_split_indices. Cuts along `dim` into `sections` nearly equal
// pieces, or at `indices`.
func (self *Tensor) TensorSplitIndices(indices []int, options ...TensorSplitIndicesOptions) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	var o TensorSplitIndicesOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(indices)
	if c.IsReady() {
		r := C.go_opsmith_tensor_split_indices(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.int64_t(o.Dim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// TensorSplitTensorOptions has the optional arguments of TensorSplitTensor. A zero field is its default.
type TensorSplitTensorOptions struct {
	// By default, 0.
	Dim int
}

// TensorSplitTensor is opsmith_tensor_split_tensor. Cuts along `dim` into `sections` nearly equal
// pieces, or at `indices`.
func (self *Tensor) TensorSplitTensor(tensorIndicesOrSections *Tensor, options ...TensorSplitTensorOptions) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	var o TensorSplitTensorOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(tensorIndicesOrSections), "tensor_indices_or_sections")
	if c.IsReady() {
		r := C.go_opsmith_tensor_split_tensor(C.uintptr_t(a0), C.uintptr_t(a1), C.int64_t(o.Dim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// Hsplit is opsmith_hsplit. Cuts between columns, into equal `sections` or at `indices`.
func (self *Tensor) Hsplit(sections int) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_hsplit(C.uintptr_t(a0), C.int64_t(sections))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// HsplitIndices is opsmith_hsplit_indices. Cuts between columns, into equal `sections` or at
// `indices`.
func (self *Tensor) HsplitIndices(indices []int) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(indices)
	if c.IsReady() {
		r := C.go_opsmith_hsplit_indices(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// Vsplit is opsmith_vsplit. Cuts between rows, into equal `sections` or at `indices`.
func (self *Tensor) Vsplit(sections int) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_vsplit(C.uintptr_t(a0), C.int64_t(sections))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// VsplitIndices is opsmith_vsplit_indices. Cuts between rows, into equal `sections` or at
// `indices`.
func (self *Tensor) VsplitIndices(indices []int) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(indices)
	if c.IsReady() {
		r := C.go_opsmith_vsplit_indices(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// Dsplit is opsmith_dsplit. Cuts along the third dimension, into equal `sections` or at `indices`.
func (self *Tensor) Dsplit(sections int) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_dsplit(C.uintptr_t(a0), C.int64_t(sections))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// DsplitIndices is opsmith_dsplit_indices. Cuts along the third dimension, into equal `sections` or
// at `indices`.
func (self *Tensor) DsplitIndices(indices []int) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(indices)
	if c.IsReady() {
		r := C.go_opsmith_dsplit_indices(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// UnbindOptions has the optional arguments of Unbind. A zero field is its default.
type UnbindOptions struct {
	// By default, 0.
	Dim int
}

// Unbind is opsmith_unbind. Every slice along `dim`, without that dimension.
func (self *Tensor) Unbind(options ...UnbindOptions) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	var o UnbindOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_unbind(C.uintptr_t(a0), C.int64_t(o.Dim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// UnsafeChunkOptions has the optional arguments of UnsafeChunk. A zero field is its default.
type UnsafeChunkOptions struct {
	// By default, 0.
	Dim int
}

// UnsafeChunk is opsmith_unsafe_chunk. Like `chunk`, but autograd does not track the pieces as
// views.
func (self *Tensor) UnsafeChunk(chunks int, options ...UnsafeChunkOptions) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	var o UnsafeChunkOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_unsafe_chunk(C.uintptr_t(a0), C.int64_t(chunks), C.int64_t(o.Dim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// UnsafeSplitOptions has the optional arguments of UnsafeSplit. A zero field is its default.
type UnsafeSplitOptions struct {
	// By default, 0.
	Dim int
}

// UnsafeSplit is opsmith_unsafe_split. Like `split`, but autograd does not track the pieces as
// views.
func (self *Tensor) UnsafeSplit(splitSize int, options ...UnsafeSplitOptions) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	var o UnsafeSplitOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_unsafe_split(C.uintptr_t(a0), C.int64_t(splitSize), C.int64_t(o.Dim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// MeshgridOptions has the optional arguments of Meshgrid. A zero field is its default.
type MeshgridOptions struct {
	// By default, None.
	Indexing *string
}

// Meshgrid is opsmith_meshgrid. Coordinate grids from vectors, with "ij" indexing by default, or
// "xy".
func Meshgrid(tensors []*Tensor, options ...MeshgridOptions) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	var o MeshgridOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, tensors, "tensors")
	a1 := c.OptionalText(o.Indexing, "indexing")
	if c.IsReady() {
		r := C.go_opsmith_meshgrid((*C.char)(a0.Data), C.int64_t(a0.Length), (*C.char)(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}
