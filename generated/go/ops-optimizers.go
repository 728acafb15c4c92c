// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/optimizers.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_optimizer_sgd {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_optimizer* out0;
  void* out0_free;
} go_opsmith_optimizer_sgd(
    const char* a0, int64_t a0_len, double a1, double a2, double a3, double a4, bool a5, bool a6) {
  struct go_opsmith_optimizer_sgd r = {.scope = opsmith_go_scope, .out0_free = opsmith_optimizer_free};
  r.error = opsmith_optimizer_sgd(
      (opsmith_tensor* const*)a0, a0_len, a1, a2, a3, a4, a5, a6, &r.out0);
  return r;
}

static struct go_opsmith_optimizer_adam {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_optimizer* out0;
  void* out0_free;
} go_opsmith_optimizer_adam(
    const char* a0, int64_t a0_len, double a1, double a2, double a3, double a4, double a5,
    bool a6, bool a7) {
  struct go_opsmith_optimizer_adam r = {.scope = opsmith_go_scope, .out0_free = opsmith_optimizer_free};
  r.error = opsmith_optimizer_adam(
      (opsmith_tensor* const*)a0, a0_len, a1, a2, a3, a4, a5, a6, a7, &r.out0);
  return r;
}

static struct go_opsmith_optimizer_adamw {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_optimizer* out0;
  void* out0_free;
} go_opsmith_optimizer_adamw(
    const char* a0, int64_t a0_len, double a1, double a2, double a3, double a4, double a5,
    bool a6, bool a7) {
  struct go_opsmith_optimizer_adamw r = {.scope = opsmith_go_scope, .out0_free = opsmith_optimizer_free};
  r.error = opsmith_optimizer_adamw(
      (opsmith_tensor* const*)a0, a0_len, a1, a2, a3, a4, a5, a6, a7, &r.out0);
  return r;
}

static struct go_opsmith_optimizer_rmsprop {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_optimizer* out0;
  void* out0_free;
} go_opsmith_optimizer_rmsprop(
    const char* a0, int64_t a0_len, double a1, double a2, double a3, double a4, double a5,
    bool a6, bool a7) {
  struct go_opsmith_optimizer_rmsprop r = {.scope = opsmith_go_scope, .out0_free = opsmith_optimizer_free};
  r.error = opsmith_optimizer_rmsprop(
      (opsmith_tensor* const*)a0, a0_len, a1, a2, a3, a4, a5, a6, a7, &r.out0);
  return r;
}

static struct go_opsmith_optimizer_adadelta {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_optimizer* out0;
  void* out0_free;
} go_opsmith_optimizer_adadelta(
    const char* a0, int64_t a0_len, double a1, double a2, double a3, double a4, bool a5) {
  struct go_opsmith_optimizer_adadelta r = {.scope = opsmith_go_scope, .out0_free = opsmith_optimizer_free};
  r.error = opsmith_optimizer_adadelta(
      (opsmith_tensor* const*)a0, a0_len, a1, a2, a3, a4, a5, &r.out0);
  return r;
}

static struct go_opsmith_optimizer_adafactor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_optimizer* out0;
  void* out0_free;
} go_opsmith_optimizer_adafactor(
    const char* a0, int64_t a0_len, double a1, double a2, double a3, bool a3_given, double a4,
    double a5, double a6, bool a7) {
  struct go_opsmith_optimizer_adafactor r = {.scope = opsmith_go_scope, .out0_free = opsmith_optimizer_free};
  r.error = opsmith_optimizer_adafactor(
      (opsmith_tensor* const*)a0, a0_len, a1, a2, a3_given ? (double[]){a3} : NULL, a4, a5, a6, a7,
      &r.out0);
  return r;
}

static struct go_opsmith_optimizer_adagrad {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_optimizer* out0;
  void* out0_free;
} go_opsmith_optimizer_adagrad(
    const char* a0, int64_t a0_len, double a1, double a2, double a3, double a4, double a5,
    bool a6) {
  struct go_opsmith_optimizer_adagrad r = {.scope = opsmith_go_scope, .out0_free = opsmith_optimizer_free};
  r.error = opsmith_optimizer_adagrad(
      (opsmith_tensor* const*)a0, a0_len, a1, a2, a3, a4, a5, a6, &r.out0);
  return r;
}

static struct go_opsmith_optimizer_adamax {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_optimizer* out0;
  void* out0_free;
} go_opsmith_optimizer_adamax(
    const char* a0, int64_t a0_len, double a1, double a2, double a3, double a4, double a5,
    bool a6) {
  struct go_opsmith_optimizer_adamax r = {.scope = opsmith_go_scope, .out0_free = opsmith_optimizer_free};
  r.error = opsmith_optimizer_adamax(
      (opsmith_tensor* const*)a0, a0_len, a1, a2, a3, a4, a5, a6, &r.out0);
  return r;
}

static struct go_opsmith_optimizer_asgd {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_optimizer* out0;
  void* out0_free;
} go_opsmith_optimizer_asgd(
    const char* a0, int64_t a0_len, double a1, double a2, double a3, double a4, double a5,
    bool a6) {
  struct go_opsmith_optimizer_asgd r = {.scope = opsmith_go_scope, .out0_free = opsmith_optimizer_free};
  r.error = opsmith_optimizer_asgd(
      (opsmith_tensor* const*)a0, a0_len, a1, a2, a3, a4, a5, a6, &r.out0);
  return r;
}

static struct go_opsmith_optimizer_muon {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_optimizer* out0;
  void* out0_free;
} go_opsmith_optimizer_muon(
    const char* a0, int64_t a0_len, double a1, double a2, double a3, double a4, double a5,
    double a6, bool a7, double a8, int64_t a9, const char* a10) {
  struct go_opsmith_optimizer_muon r = {.scope = opsmith_go_scope, .out0_free = opsmith_optimizer_free};
  r.error = opsmith_optimizer_muon(
      (opsmith_tensor* const*)a0, a0_len, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, &r.out0);
  return r;
}

static struct go_opsmith_optimizer_nadam {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_optimizer* out0;
  void* out0_free;
} go_opsmith_optimizer_nadam(
    const char* a0, int64_t a0_len, double a1, double a2, double a3, double a4, double a5,
    double a6, bool a7, bool a8) {
  struct go_opsmith_optimizer_nadam r = {.scope = opsmith_go_scope, .out0_free = opsmith_optimizer_free};
  r.error = opsmith_optimizer_nadam(
      (opsmith_tensor* const*)a0, a0_len, a1, a2, a3, a4, a5, a6, a7, a8, &r.out0);
  return r;
}

static struct go_opsmith_optimizer_radam {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_optimizer* out0;
  void* out0_free;
} go_opsmith_optimizer_radam(
    const char* a0, int64_t a0_len, double a1, double a2, double a3, double a4, double a5,
    bool a6, bool a7) {
  struct go_opsmith_optimizer_radam r = {.scope = opsmith_go_scope, .out0_free = opsmith_optimizer_free};
  r.error = opsmith_optimizer_radam(
      (opsmith_tensor* const*)a0, a0_len, a1, a2, a3, a4, a5, a6, a7, &r.out0);
  return r;
}

static struct go_opsmith_optimizer_rprop {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_optimizer* out0;
  void* out0_free;
} go_opsmith_optimizer_rprop(
    const char* a0, int64_t a0_len, double a1, double a2, double a3, double a4, double a5,
    bool a6) {
  struct go_opsmith_optimizer_rprop r = {.scope = opsmith_go_scope, .out0_free = opsmith_optimizer_free};
  r.error = opsmith_optimizer_rprop(
      (opsmith_tensor* const*)a0, a0_len, a1, a2, a3, a4, a5, a6, &r.out0);
  return r;
}

static struct go_opsmith_optimizer_sparse_adam {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_optimizer* out0;
  void* out0_free;
} go_opsmith_optimizer_sparse_adam(
    const char* a0, int64_t a0_len, double a1, double a2, double a3, double a4, bool a5) {
  struct go_opsmith_optimizer_sparse_adam r = {.scope = opsmith_go_scope, .out0_free = opsmith_optimizer_free};
  r.error = opsmith_optimizer_sparse_adam(
      (opsmith_tensor* const*)a0, a0_len, a1, a2, a3, a4, a5, &r.out0);
  return r;
}

static struct go_opsmith_optimizer_step {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_optimizer_step(uintptr_t a0) {
  struct go_opsmith_optimizer_step r = {.scope = opsmith_go_scope};
  r.error = opsmith_optimizer_step((opsmith_optimizer*)a0);
  return r;
}

static struct go_opsmith_optimizer_zero_grad {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_optimizer_zero_grad(uintptr_t a0, bool a1) {
  struct go_opsmith_optimizer_zero_grad r = {.scope = opsmith_go_scope};
  r.error = opsmith_optimizer_zero_grad((opsmith_optimizer*)a0, a1);
  return r;
}

static struct go_opsmith_optimizer_set_lr {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_optimizer_set_lr(uintptr_t a0, double a1) {
  struct go_opsmith_optimizer_set_lr r = {.scope = opsmith_go_scope};
  r.error = opsmith_optimizer_set_lr((opsmith_optimizer*)a0, a1);
  return r;
}

static struct go_opsmith_optimizer_lr {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_optimizer_lr(uintptr_t a0) {
  struct go_opsmith_optimizer_lr r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_optimizer_lr((opsmith_optimizer*)a0, &r.out0);
  return r;
}

static struct go_opsmith_optimizer_state {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_optimizer_state(uintptr_t a0, int64_t a1, const char* a2) {
  struct go_opsmith_optimizer_state r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_optimizer_state((opsmith_optimizer*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_optimizer_save {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_optimizer_save(uintptr_t a0, const char* a1) {
  struct go_opsmith_optimizer_save r = {.scope = opsmith_go_scope};
  r.error = opsmith_optimizer_save((opsmith_optimizer*)a0, a1);
  return r;
}

static struct go_opsmith_optimizer_save_with_model {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_optimizer_save_with_model(
    uintptr_t a0, const char* a1, const char* a2, int64_t a2_len, const char* a3, int64_t a3_len) {
  struct go_opsmith_optimizer_save_with_model r = {.scope = opsmith_go_scope};
  r.error = opsmith_optimizer_save_with_model(
      (opsmith_optimizer*)a0, a1, (const char* const*)a2, a2_len, (opsmith_tensor* const*)a3,
      a3_len);
  return r;
}

static struct go_opsmith_optimizer_load {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_optimizer_load(uintptr_t a0, uintptr_t a1, const char* a2) {
  struct go_opsmith_optimizer_load r = {.scope = opsmith_go_scope};
  r.error = opsmith_optimizer_load((opsmith_optimizer*)a0, (opsmith_weights*)a1, a2);
  return r;
}

static struct go_opsmith_sgd_update_ {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_sgd_update_(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3,
    int64_t a3_len, double a4, double a5, double a6, bool a7, bool a8) {
  struct go_opsmith_sgd_update_ r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_sgd_update_(
      (opsmith_tensor*)a0, (opsmith_tensor* const*)a1, a1_len, (opsmith_tensor* const*)a2, a2_len,
      (opsmith_tensor* const*)a3, a3_len, a4, a5, a6, a7, a8, &r.out0);
  return r;
}

static struct go_opsmith_adam_update_ {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_adam_update_(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3,
    int64_t a3_len, double a4, double a5, double a6, double a7, bool a8, bool a9, bool a10,
    uintptr_t a11, uintptr_t a12) {
  struct go_opsmith_adam_update_ r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_adam_update_(
      (opsmith_tensor*)a0, (opsmith_tensor* const*)a1, a1_len, (opsmith_tensor* const*)a2, a2_len,
      (opsmith_tensor* const*)a3, a3_len, a4, a5, a6, a7, a8, a9, a10, (opsmith_tensor*)a11,
      (opsmith_tensor*)a12, &r.out0);
  return r;
}

static struct go_opsmith_rmsprop_update_ {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_rmsprop_update_(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3,
    int64_t a3_len, double a4, double a5, double a6, double a7, bool a8, bool a9) {
  struct go_opsmith_rmsprop_update_ r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_rmsprop_update_(
      (opsmith_tensor*)a0, (opsmith_tensor* const*)a1, a1_len, (opsmith_tensor* const*)a2, a2_len,
      (opsmith_tensor* const*)a3, a3_len, a4, a5, a6, a7, a8, a9, &r.out0);
  return r;
}

static struct go_opsmith_adadelta_update_ {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_adadelta_update_(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3,
    int64_t a3_len, double a4, double a5, double a6, bool a7) {
  struct go_opsmith_adadelta_update_ r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_adadelta_update_(
      (opsmith_tensor*)a0, (opsmith_tensor* const*)a1, a1_len, (opsmith_tensor* const*)a2, a2_len,
      (opsmith_tensor* const*)a3, a3_len, a4, a5, a6, a7, &r.out0);
  return r;
}

static struct go_opsmith_adafactor_update_ {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_adafactor_update_(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3,
    int64_t a3_len, double a4, double a5, bool a5_given, double a6, double a7, double a8, bool a9) {
  struct go_opsmith_adafactor_update_ r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_adafactor_update_(
      (opsmith_tensor*)a0, (opsmith_tensor* const*)a1, a1_len, (opsmith_tensor* const*)a2, a2_len,
      (opsmith_tensor* const*)a3, a3_len, a4, a5_given ? (double[]){a5} : NULL, a6, a7, a8, a9,
      &r.out0);
  return r;
}

static struct go_opsmith_adagrad_update_ {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_adagrad_update_(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3,
    int64_t a3_len, double a4, double a5, double a6, double a7, bool a8) {
  struct go_opsmith_adagrad_update_ r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_adagrad_update_(
      (opsmith_tensor*)a0, (opsmith_tensor* const*)a1, a1_len, (opsmith_tensor* const*)a2, a2_len,
      (opsmith_tensor* const*)a3, a3_len, a4, a5, a6, a7, a8, &r.out0);
  return r;
}

static struct go_opsmith_adamax_update_ {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_adamax_update_(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3,
    int64_t a3_len, double a4, double a5, double a6, double a7, bool a8) {
  struct go_opsmith_adamax_update_ r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_adamax_update_(
      (opsmith_tensor*)a0, (opsmith_tensor* const*)a1, a1_len, (opsmith_tensor* const*)a2, a2_len,
      (opsmith_tensor* const*)a3, a3_len, a4, a5, a6, a7, a8, &r.out0);
  return r;
}

static struct go_opsmith_asgd_update_ {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_asgd_update_(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3,
    int64_t a3_len, double a4, double a5, double a6, double a7, bool a8) {
  struct go_opsmith_asgd_update_ r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_asgd_update_(
      (opsmith_tensor*)a0, (opsmith_tensor* const*)a1, a1_len, (opsmith_tensor* const*)a2, a2_len,
      (opsmith_tensor* const*)a3, a3_len, a4, a5, a6, a7, a8, &r.out0);
  return r;
}

static struct go_opsmith_muon_update_ {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_muon_update_(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3,
    int64_t a3_len, double a4, double a5, double a6, double a7, double a8, bool a9, double a10,
    int64_t a11, const char* a12) {
  struct go_opsmith_muon_update_ r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_muon_update_(
      (opsmith_tensor*)a0, (opsmith_tensor* const*)a1, a1_len, (opsmith_tensor* const*)a2, a2_len,
      (opsmith_tensor* const*)a3, a3_len, a4, a5, a6, a7, a8, a9, a10, a11, a12, &r.out0);
  return r;
}

static struct go_opsmith_nadam_update_ {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_nadam_update_(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3,
    int64_t a3_len, double a4, double a5, double a6, double a7, double a8, bool a9, bool a10) {
  struct go_opsmith_nadam_update_ r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_nadam_update_(
      (opsmith_tensor*)a0, (opsmith_tensor* const*)a1, a1_len, (opsmith_tensor* const*)a2, a2_len,
      (opsmith_tensor* const*)a3, a3_len, a4, a5, a6, a7, a8, a9, a10, &r.out0);
  return r;
}

static struct go_opsmith_radam_update_ {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_radam_update_(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3,
    int64_t a3_len, double a4, double a5, double a6, double a7, bool a8, bool a9) {
  struct go_opsmith_radam_update_ r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_radam_update_(
      (opsmith_tensor*)a0, (opsmith_tensor* const*)a1, a1_len, (opsmith_tensor* const*)a2, a2_len,
      (opsmith_tensor* const*)a3, a3_len, a4, a5, a6, a7, a8, a9, &r.out0);
  return r;
}

static struct go_opsmith_rprop_update_ {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_rprop_update_(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3,
    int64_t a3_len, double a4, double a5, double a6, double a7, bool a8) {
  struct go_opsmith_rprop_update_ r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_rprop_update_(
      (opsmith_tensor*)a0, (opsmith_tensor* const*)a1, a1_len, (opsmith_tensor* const*)a2, a2_len,
      (opsmith_tensor* const*)a3, a3_len, a4, a5, a6, a7, a8, &r.out0);
  return r;
}

static struct go_opsmith_sparse_adam_update_ {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_sparse_adam_update_(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3,
    int64_t a3_len, double a4, double a5, double a6, bool a7) {
  struct go_opsmith_sparse_adam_update_ r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_sparse_adam_update_(
      (opsmith_tensor*)a0, (opsmith_tensor* const*)a1, a1_len, (opsmith_tensor* const*)a2, a2_len,
      (opsmith_tensor* const*)a3, a3_len, a4, a5, a6, a7, &r.out0);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// OptimizerSgdOptions has the optional arguments of OptimizerSgd. A zero field is its default.
type OptimizerSgdOptions struct {
	// By default, 0.001.
	Lr *float64
	// By default, 0.0.
	Momentum float64
	// By default, 0.0.
	Dampening float64
	// By default, 0.0.
	WeightDecay float64
	// By default, False.
	Nesterov bool
	// By default, False.
	Maximize bool
}

// OptimizerSgd is opsmith_optimizer_sgd. Stochastic gradient descent, with optional momentum. It
// also takes sparse gradients.
func OptimizerSgd(parameters []*Tensor, options ...OptimizerSgdOptions) (*Optimizer, error) {
	var c cabi.Call
	var out0 *Optimizer
	var o OptimizerSgdOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, parameters, "parameters")
	if c.IsReady() {
		r := C.go_opsmith_optimizer_sgd((*C.char)(a0.Data), C.int64_t(a0.Length), C.double(*cabi.OrPointer[float64](o.Lr, 0.001)), C.double(o.Momentum), C.double(o.Dampening), C.double(o.WeightDecay), C.bool(o.Nesterov), C.bool(o.Maximize))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Optimizer)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// OptimizerAdamOptions has the optional arguments of OptimizerAdam. A zero field is its default.
type OptimizerAdamOptions struct {
	// By default, 0.001.
	Lr *float64
	// By default, 0.9.
	Beta1 *float64
	// By default, 0.999.
	Beta2 *float64
	// By default, 1e-08.
	Eps *float64
	// By default, 0.0.
	WeightDecay float64
	// By default, False.
	Amsgrad bool
	// By default, False.
	Maximize bool
}

// OptimizerAdam is opsmith_optimizer_adam. Adam.
func OptimizerAdam(parameters []*Tensor, options ...OptimizerAdamOptions) (*Optimizer, error) {
	var c cabi.Call
	var out0 *Optimizer
	var o OptimizerAdamOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, parameters, "parameters")
	if c.IsReady() {
		r := C.go_opsmith_optimizer_adam((*C.char)(a0.Data), C.int64_t(a0.Length), C.double(*cabi.OrPointer[float64](o.Lr, 0.001)), C.double(*cabi.OrPointer[float64](o.Beta1, 0.9)), C.double(*cabi.OrPointer[float64](o.Beta2, 0.999)), C.double(*cabi.OrPointer[float64](o.Eps, 1e-08)), C.double(o.WeightDecay), C.bool(o.Amsgrad), C.bool(o.Maximize))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Optimizer)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// OptimizerAdamwOptions has the optional arguments of OptimizerAdamw. A zero field is its default.
type OptimizerAdamwOptions struct {
	// By default, 0.001.
	Lr *float64
	// By default, 0.9.
	Beta1 *float64
	// By default, 0.999.
	Beta2 *float64
	// By default, 1e-08.
	Eps *float64
	// By default, 0.01.
	WeightDecay *float64
	// By default, False.
	Amsgrad bool
	// By default, False.
	Maximize bool
}

// OptimizerAdamw is opsmith_optimizer_adamw. Adam whose weight decay shrinks the parameters
// directly, apart from the gradient.
func OptimizerAdamw(parameters []*Tensor, options ...OptimizerAdamwOptions) (*Optimizer, error) {
	var c cabi.Call
	var out0 *Optimizer
	var o OptimizerAdamwOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, parameters, "parameters")
	if c.IsReady() {
		r := C.go_opsmith_optimizer_adamw((*C.char)(a0.Data), C.int64_t(a0.Length), C.double(*cabi.OrPointer[float64](o.Lr, 0.001)), C.double(*cabi.OrPointer[float64](o.Beta1, 0.9)), C.double(*cabi.OrPointer[float64](o.Beta2, 0.999)), C.double(*cabi.OrPointer[float64](o.Eps, 1e-08)), C.double(*cabi.OrPointer[float64](o.WeightDecay, 0.01)), C.bool(o.Amsgrad), C.bool(o.Maximize))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Optimizer)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// OptimizerRmspropOptions has the optional arguments of OptimizerRmsprop. A zero field is its default.
type OptimizerRmspropOptions struct {
	// By default, 0.01.
	Lr *float64
	// By default, 0.99.
	Alpha *float64
	// By default, 1e-08.
	Eps *float64
	// By default, 0.0.
	WeightDecay float64
	// By default, 0.0.
	Momentum float64
	// By default, False.
	Centered bool
	// By default, False.
	Maximize bool
}

// OptimizerRmsprop is opsmith_optimizer_rmsprop. RMSprop, which divides each gradient by its recent
// root mean square.
func OptimizerRmsprop(parameters []*Tensor, options ...OptimizerRmspropOptions) (*Optimizer, error) {
	var c cabi.Call
	var out0 *Optimizer
	var o OptimizerRmspropOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, parameters, "parameters")
	if c.IsReady() {
		r := C.go_opsmith_optimizer_rmsprop((*C.char)(a0.Data), C.int64_t(a0.Length), C.double(*cabi.OrPointer[float64](o.Lr, 0.01)), C.double(*cabi.OrPointer[float64](o.Alpha, 0.99)), C.double(*cabi.OrPointer[float64](o.Eps, 1e-08)), C.double(o.WeightDecay), C.double(o.Momentum), C.bool(o.Centered), C.bool(o.Maximize))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Optimizer)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// OptimizerAdadeltaOptions has the optional arguments of OptimizerAdadelta. A zero field is its default.
type OptimizerAdadeltaOptions struct {
	// By default, 1.0.
	Lr *float64
	// By default, 0.9.
	Rho *float64
	// By default, 1e-06.
	Eps *float64
	// By default, 0.0.
	WeightDecay float64
	// By default, False.
	Maximize bool
}

// OptimizerAdadelta is opsmith_optimizer_adadelta. Adadelta, whose steps have the size of its
// recent ones.
func OptimizerAdadelta(parameters []*Tensor, options ...OptimizerAdadeltaOptions) (*Optimizer, error) {
	var c cabi.Call
	var out0 *Optimizer
	var o OptimizerAdadeltaOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, parameters, "parameters")
	if c.IsReady() {
		r := C.go_opsmith_optimizer_adadelta((*C.char)(a0.Data), C.int64_t(a0.Length), C.double(*cabi.OrPointer[float64](o.Lr, 1.0)), C.double(*cabi.OrPointer[float64](o.Rho, 0.9)), C.double(*cabi.OrPointer[float64](o.Eps, 1e-06)), C.double(o.WeightDecay), C.bool(o.Maximize))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Optimizer)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// OptimizerAdafactorOptions has the optional arguments of OptimizerAdafactor. A zero field is its default.
type OptimizerAdafactorOptions struct {
	// By default, 0.01.
	Lr *float64
	// By default, -0.8.
	Beta2Decay *float64
	// By default, None.
	Eps1 *float64
	// By default, 0.001.
	Eps2 *float64
	// By default, 1.0.
	D *float64
	// By default, 0.0.
	WeightDecay float64
	// By default, False.
	Maximize bool
}

// OptimizerAdafactor is opsmith_optimizer_adafactor. Adafactor, which keeps a matrix's mean squares
// by row and by column. `eps1` defaults to the dtype's epsilon.
func OptimizerAdafactor(parameters []*Tensor, options ...OptimizerAdafactorOptions) (*Optimizer, error) {
	var c cabi.Call
	var out0 *Optimizer
	var o OptimizerAdafactorOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, parameters, "parameters")
	a3, a3Given := cabi.Given(o.Eps1)
	if c.IsReady() {
		r := C.go_opsmith_optimizer_adafactor((*C.char)(a0.Data), C.int64_t(a0.Length), C.double(*cabi.OrPointer[float64](o.Lr, 0.01)), C.double(*cabi.OrPointer[float64](o.Beta2Decay, -0.8)), C.double(a3), C.bool(a3Given), C.double(*cabi.OrPointer[float64](o.Eps2, 0.001)), C.double(*cabi.OrPointer[float64](o.D, 1.0)), C.double(o.WeightDecay), C.bool(o.Maximize))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Optimizer)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// OptimizerAdagradOptions has the optional arguments of OptimizerAdagrad. A zero field is its default.
type OptimizerAdagradOptions struct {
	// By default, 0.01.
	Lr *float64
	// By default, 0.0.
	LrDecay float64
	// By default, 0.0.
	WeightDecay float64
	// By default, 0.0.
	InitialAccumulatorValue float64
	// By default, 1e-10.
	Eps *float64
	// By default, False.
	Maximize bool
}

// OptimizerAdagrad is opsmith_optimizer_adagrad. Adagrad, which divides by the root of the sum of
// all squared gradients. It also takes sparse ones.
func OptimizerAdagrad(parameters []*Tensor, options ...OptimizerAdagradOptions) (*Optimizer, error) {
	var c cabi.Call
	var out0 *Optimizer
	var o OptimizerAdagradOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, parameters, "parameters")
	if c.IsReady() {
		r := C.go_opsmith_optimizer_adagrad((*C.char)(a0.Data), C.int64_t(a0.Length), C.double(*cabi.OrPointer[float64](o.Lr, 0.01)), C.double(o.LrDecay), C.double(o.WeightDecay), C.double(o.InitialAccumulatorValue), C.double(*cabi.OrPointer[float64](o.Eps, 1e-10)), C.bool(o.Maximize))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Optimizer)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// OptimizerAdamaxOptions has the optional arguments of OptimizerAdamax. A zero field is its default.
type OptimizerAdamaxOptions struct {
	// By default, 0.002.
	Lr *float64
	// By default, 0.9.
	Beta1 *float64
	// By default, 0.999.
	Beta2 *float64
	// By default, 1e-08.
	Eps *float64
	// By default, 0.0.
	WeightDecay float64
	// By default, False.
	Maximize bool
}

// OptimizerAdamax is opsmith_optimizer_adamax. Adam with the largest recent gradient in place of
// the root mean square.
func OptimizerAdamax(parameters []*Tensor, options ...OptimizerAdamaxOptions) (*Optimizer, error) {
	var c cabi.Call
	var out0 *Optimizer
	var o OptimizerAdamaxOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, parameters, "parameters")
	if c.IsReady() {
		r := C.go_opsmith_optimizer_adamax((*C.char)(a0.Data), C.int64_t(a0.Length), C.double(*cabi.OrPointer[float64](o.Lr, 0.002)), C.double(*cabi.OrPointer[float64](o.Beta1, 0.9)), C.double(*cabi.OrPointer[float64](o.Beta2, 0.999)), C.double(*cabi.OrPointer[float64](o.Eps, 1e-08)), C.double(o.WeightDecay), C.bool(o.Maximize))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Optimizer)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// OptimizerAsgdOptions has the optional arguments of OptimizerAsgd. A zero field is its default.
type OptimizerAsgdOptions struct {
	// By default, 0.01.
	Lr *float64
	// By default, 0.0001.
	Lambd *float64
	// By default, 0.75.
	Alpha *float64
	// By default, 1000000.0.
	T0 *float64
	// By default, 0.0.
	WeightDecay float64
	// By default, False.
	Maximize bool
}

// OptimizerAsgd is opsmith_optimizer_asgd. Gradient descent that keeps the mean of the parameters
// from step `t0` on, as `ax`.
func OptimizerAsgd(parameters []*Tensor, options ...OptimizerAsgdOptions) (*Optimizer, error) {
	var c cabi.Call
	var out0 *Optimizer
	var o OptimizerAsgdOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, parameters, "parameters")
	if c.IsReady() {
		r := C.go_opsmith_optimizer_asgd((*C.char)(a0.Data), C.int64_t(a0.Length), C.double(*cabi.OrPointer[float64](o.Lr, 0.01)), C.double(*cabi.OrPointer[float64](o.Lambd, 0.0001)), C.double(*cabi.OrPointer[float64](o.Alpha, 0.75)), C.double(*cabi.OrPointer[float64](o.T0, 1000000.0)), C.double(o.WeightDecay), C.bool(o.Maximize))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Optimizer)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// OptimizerMuonOptions has the optional arguments of OptimizerMuon. A zero field is its default.
type OptimizerMuonOptions struct {
	// By default, 0.001.
	Lr *float64
	// By default, 3.4445.
	A *float64
	// By default, -4.775.
	B *float64
	// By default, 2.0315.
	C *float64
	// By default, 0.1.
	WeightDecay *float64
	// By default, 0.95.
	Momentum *float64
	// By default, True.
	Nesterov *bool
	// By default, 1e-07.
	Eps *float64
	// By default, 5.
	NsSteps *int
	// By default, None.
	AdjustLrFn *string
}

// OptimizerMuon is opsmith_optimizer_muon. Muon, which orthogonalises the momentum of each matrix.
// `adjust_lr_fn` is `original` or `match_rms_adamw`.
func OptimizerMuon(parameters []*Tensor, options ...OptimizerMuonOptions) (*Optimizer, error) {
	var c cabi.Call
	var out0 *Optimizer
	var o OptimizerMuonOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, parameters, "parameters")
	a10 := c.OptionalText(o.AdjustLrFn, "adjust_lr_fn")
	if c.IsReady() {
		r := C.go_opsmith_optimizer_muon((*C.char)(a0.Data), C.int64_t(a0.Length), C.double(*cabi.OrPointer[float64](o.Lr, 0.001)), C.double(*cabi.OrPointer[float64](o.A, 3.4445)), C.double(*cabi.OrPointer[float64](o.B, -4.775)), C.double(*cabi.OrPointer[float64](o.C, 2.0315)), C.double(*cabi.OrPointer[float64](o.WeightDecay, 0.1)), C.double(*cabi.OrPointer[float64](o.Momentum, 0.95)), C.bool(*cabi.OrPointer[bool](o.Nesterov, true)), C.double(*cabi.OrPointer[float64](o.Eps, 1e-07)), C.int64_t(*cabi.OrPointer[int](o.NsSteps, 5)), (*C.char)(a10))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Optimizer)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// OptimizerNadamOptions has the optional arguments of OptimizerNadam. A zero field is its default.
type OptimizerNadamOptions struct {
	// By default, 0.002.
	Lr *float64
	// By default, 0.004.
	MomentumDecay *float64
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
	// By default, False.
	Maximize bool
}

// OptimizerNadam is opsmith_optimizer_nadam. Adam with Nesterov's momentum.
func OptimizerNadam(parameters []*Tensor, options ...OptimizerNadamOptions) (*Optimizer, error) {
	var c cabi.Call
	var out0 *Optimizer
	var o OptimizerNadamOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, parameters, "parameters")
	if c.IsReady() {
		r := C.go_opsmith_optimizer_nadam((*C.char)(a0.Data), C.int64_t(a0.Length), C.double(*cabi.OrPointer[float64](o.Lr, 0.002)), C.double(*cabi.OrPointer[float64](o.MomentumDecay, 0.004)), C.double(*cabi.OrPointer[float64](o.Beta1, 0.9)), C.double(*cabi.OrPointer[float64](o.Beta2, 0.999)), C.double(*cabi.OrPointer[float64](o.Eps, 1e-08)), C.double(o.WeightDecay), C.bool(o.DecoupledWeightDecay), C.bool(o.Maximize))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Optimizer)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// OptimizerRadamOptions has the optional arguments of OptimizerRadam. A zero field is its default.
type OptimizerRadamOptions struct {
	// By default, 0.001.
	Lr *float64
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
	// By default, False.
	Maximize bool
}

// OptimizerRadam is opsmith_optimizer_radam. Adam that uses momentum alone until its variance can
// be trusted.
func OptimizerRadam(parameters []*Tensor, options ...OptimizerRadamOptions) (*Optimizer, error) {
	var c cabi.Call
	var out0 *Optimizer
	var o OptimizerRadamOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, parameters, "parameters")
	if c.IsReady() {
		r := C.go_opsmith_optimizer_radam((*C.char)(a0.Data), C.int64_t(a0.Length), C.double(*cabi.OrPointer[float64](o.Lr, 0.001)), C.double(*cabi.OrPointer[float64](o.Beta1, 0.9)), C.double(*cabi.OrPointer[float64](o.Beta2, 0.999)), C.double(*cabi.OrPointer[float64](o.Eps, 1e-08)), C.double(o.WeightDecay), C.bool(o.DecoupledWeightDecay), C.bool(o.Maximize))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Optimizer)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// OptimizerRpropOptions has the optional arguments of OptimizerRprop. A zero field is its default.
type OptimizerRpropOptions struct {
	// By default, 0.01.
	Lr *float64
	// By default, 0.5.
	EtaMinus *float64
	// By default, 1.2.
	EtaPlus *float64
	// By default, 1e-06.
	MinStep *float64
	// By default, 50.0.
	MaxStep *float64
	// By default, False.
	Maximize bool
}

// OptimizerRprop is opsmith_optimizer_rprop. Rprop, which grows each element's step while its
// gradient keeps its sign.
func OptimizerRprop(parameters []*Tensor, options ...OptimizerRpropOptions) (*Optimizer, error) {
	var c cabi.Call
	var out0 *Optimizer
	var o OptimizerRpropOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, parameters, "parameters")
	if c.IsReady() {
		r := C.go_opsmith_optimizer_rprop((*C.char)(a0.Data), C.int64_t(a0.Length), C.double(*cabi.OrPointer[float64](o.Lr, 0.01)), C.double(*cabi.OrPointer[float64](o.EtaMinus, 0.5)), C.double(*cabi.OrPointer[float64](o.EtaPlus, 1.2)), C.double(*cabi.OrPointer[float64](o.MinStep, 1e-06)), C.double(*cabi.OrPointer[float64](o.MaxStep, 50.0)), C.bool(o.Maximize))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Optimizer)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// OptimizerSparseAdamOptions has the optional arguments of OptimizerSparseAdam. A zero field is its default.
type OptimizerSparseAdamOptions struct {
	// By default, 0.001.
	Lr *float64
	// By default, 0.9.
	Beta1 *float64
	// By default, 0.999.
	Beta2 *float64
	// By default, 1e-08.
	Eps *float64
	// By default, False.
	Maximize bool
}

// OptimizerSparseAdam is opsmith_optimizer_sparse_adam. Adam for sparse gradients, which changes
// only the elements that each one has.
func OptimizerSparseAdam(parameters []*Tensor, options ...OptimizerSparseAdamOptions) (*Optimizer, error) {
	var c cabi.Call
	var out0 *Optimizer
	var o OptimizerSparseAdamOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, parameters, "parameters")
	if c.IsReady() {
		r := C.go_opsmith_optimizer_sparse_adam((*C.char)(a0.Data), C.int64_t(a0.Length), C.double(*cabi.OrPointer[float64](o.Lr, 0.001)), C.double(*cabi.OrPointer[float64](o.Beta1, 0.9)), C.double(*cabi.OrPointer[float64](o.Beta2, 0.999)), C.double(*cabi.OrPointer[float64](o.Eps, 1e-08)), C.bool(o.Maximize))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Optimizer)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Step is opsmith_optimizer_step. Updates each parameter that has a gradient.
func (self *Optimizer) Step() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_optimizer_step(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// OptimizerZeroGradOptions has the optional arguments of ZeroGrad. A zero field is its default.
type OptimizerZeroGradOptions struct {
	// By default, True.
	SetToNone *bool
}

// ZeroGrad is opsmith_optimizer_zero_grad. Drops each parameter's gradient, or fills it with zeros.
func (self *Optimizer) ZeroGrad(options ...OptimizerZeroGradOptions) error {
	var c cabi.Call
	var o OptimizerZeroGradOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_optimizer_zero_grad(C.uintptr_t(a0), C.bool(*cabi.OrPointer[bool](o.SetToNone, true)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SetLr is opsmith_optimizer_set_lr. Sets the learning rate.
func (self *Optimizer) SetLr(lr float64) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_optimizer_set_lr(C.uintptr_t(a0), C.double(lr))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Lr is opsmith_optimizer_lr. The learning rate, as the float64 tensor that every step reads. It is
// the same tensor for the optimiser's whole life.
func (self *Optimizer) Lr() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_optimizer_lr(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// State is opsmith_optimizer_state. A tensor of one parameter's state, such as `step` or `exp_avg`,
// or NULL until a step has made it. Later steps change it in place.
func (self *Optimizer) State(index int, name string) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Text(name, "name")
	if c.IsReady() {
		r := C.go_opsmith_optimizer_state(C.uintptr_t(a0), C.int64_t(index), (*C.char)(a2))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Save is opsmith_optimizer_save. Saves the settings and the state atomically, as the checkpoint
// that Python's `state_dict()` would make.
func (self *Optimizer) Save(path string) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Text(path, "path")
	if c.IsReady() {
		r := C.go_opsmith_optimizer_save(C.uintptr_t(a0), (*C.char)(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SaveWithModel is opsmith_optimizer_save_with_model. Saves a whole run as one file: a dict with
// the tensors under `model`, where each is called `model.<name>`, and the optimiser under
// `optimizer`.
func (self *Optimizer) SaveWithModel(path string, names []string, tensors []*Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Text(path, "path")
	a2 := c.Texts(names, "names")
	a3 := cabi.Handles(&c, tensors, "tensors")
	if c.IsReady() {
		r := C.go_opsmith_optimizer_save_with_model(C.uintptr_t(a0), (*C.char)(a1), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// OptimizerLoadOptions has the optional arguments of Load. A zero field is its default.
type OptimizerLoadOptions struct {
	// By default, None.
	Key *string
}

// Load is opsmith_optimizer_load. Verifies a checkpoint and takes the settings and the state from
// it, or from its item `key`. They must be of this kind of optimiser, with one group. On an error
// nothing is changed.
func (self *Optimizer) Load(checkpoint *Weights, options ...OptimizerLoadOptions) error {
	var c cabi.Call
	var o OptimizerLoadOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(checkpoint), "checkpoint")
	a2 := c.OptionalText(o.Key, "key")
	if c.IsReady() {
		r := C.go_opsmith_optimizer_load(C.uintptr_t(a0), C.uintptr_t(a1), (*C.char)(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SgdUpdate_ is opsmith_sgd_update_. One step for each parameter that has a gradient. `state` is
// each one's `momentum_buffer`. If the step makes one that was absent, it returns the whole new
// state, and otherwise an empty list.
func SgdUpdate_(lr *Tensor, parameters []*Tensor, grads []*Tensor, state []*Tensor, momentum float64, dampening float64, weightDecay float64, nesterov bool, maximize bool) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := c.Handle((*cabi.Handle)(lr), "lr")
	a1 := cabi.Handles(&c, parameters, "parameters")
	a2 := cabi.Handles(&c, grads, "grads")
	a3 := cabi.Handles(&c, state, "state")
	if c.IsReady() {
		r := C.go_opsmith_sgd_update_(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), C.double(momentum), C.double(dampening), C.double(weightDecay), C.bool(nesterov), C.bool(maximize))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// AdamUpdateInPlaceOptions has the optional arguments of AdamUpdate_. A zero field is its default.
type AdamUpdateInPlaceOptions struct {
	// By default, None.
	GradScale *Tensor
	// By default, None.
	FoundInf *Tensor
}

// AdamUpdate_ is opsmith_adam_update_. The same for Adam, with `step`, `exp_avg`, `exp_avg_sq` and
// `max_exp_avg_sq` for each parameter in turn. The gradients are first divided by `grad_scale`, and
// a `found_inf` of one skips the step.
func AdamUpdate_(lr *Tensor, parameters []*Tensor, grads []*Tensor, state []*Tensor, beta1 float64, beta2 float64, eps float64, weightDecay float64, amsgrad bool, maximize bool, decoupledWeightDecay bool, options ...AdamUpdateInPlaceOptions) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	var o AdamUpdateInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(lr), "lr")
	a1 := cabi.Handles(&c, parameters, "parameters")
	a2 := cabi.Handles(&c, grads, "grads")
	a3 := cabi.Handles(&c, state, "state")
	a11 := c.Handle((*cabi.Handle)(o.GradScale), "grad_scale")
	a12 := c.Handle((*cabi.Handle)(o.FoundInf), "found_inf")
	if c.IsReady() {
		r := C.go_opsmith_adam_update_(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), C.double(beta1), C.double(beta2), C.double(eps), C.double(weightDecay), C.bool(amsgrad), C.bool(maximize), C.bool(decoupledWeightDecay), C.uintptr_t(a11), C.uintptr_t(a12))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// RmspropUpdate_ is opsmith_rmsprop_update_. The same for RMSprop, with `step`, `square_avg`,
// `momentum_buffer` and `grad_avg`.
func RmspropUpdate_(lr *Tensor, parameters []*Tensor, grads []*Tensor, state []*Tensor, alpha float64, eps float64, weightDecay float64, momentum float64, centered bool, maximize bool) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := c.Handle((*cabi.Handle)(lr), "lr")
	a1 := cabi.Handles(&c, parameters, "parameters")
	a2 := cabi.Handles(&c, grads, "grads")
	a3 := cabi.Handles(&c, state, "state")
	if c.IsReady() {
		r := C.go_opsmith_rmsprop_update_(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), C.double(alpha), C.double(eps), C.double(weightDecay), C.double(momentum), C.bool(centered), C.bool(maximize))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// AdadeltaUpdate_ is opsmith_adadelta_update_. The same for `optimizer_adadelta`, with `step`,
// `square_avg` and `acc_delta`.
func AdadeltaUpdate_(lr *Tensor, parameters []*Tensor, grads []*Tensor, state []*Tensor, rho float64, eps float64, weightDecay float64, maximize bool) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := c.Handle((*cabi.Handle)(lr), "lr")
	a1 := cabi.Handles(&c, parameters, "parameters")
	a2 := cabi.Handles(&c, grads, "grads")
	a3 := cabi.Handles(&c, state, "state")
	if c.IsReady() {
		r := C.go_opsmith_adadelta_update_(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), C.double(rho), C.double(eps), C.double(weightDecay), C.bool(maximize))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// AdafactorUpdate_ is opsmith_adafactor_update_. The same for `optimizer_adafactor`, with `step`,
// `row_var`, `col_var` and `variance`.
func AdafactorUpdate_(lr *Tensor, parameters []*Tensor, grads []*Tensor, state []*Tensor, beta2Decay float64, eps1 *float64, eps2 float64, d float64, weightDecay float64, maximize bool) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := c.Handle((*cabi.Handle)(lr), "lr")
	a1 := cabi.Handles(&c, parameters, "parameters")
	a2 := cabi.Handles(&c, grads, "grads")
	a3 := cabi.Handles(&c, state, "state")
	a5, a5Given := cabi.Given(eps1)
	if c.IsReady() {
		r := C.go_opsmith_adafactor_update_(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), C.double(beta2Decay), C.double(a5), C.bool(a5Given), C.double(eps2), C.double(d), C.double(weightDecay), C.bool(maximize))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// AdagradUpdate_ is opsmith_adagrad_update_. The same for `optimizer_adagrad`, with `step` and
// `sum`.
func AdagradUpdate_(lr *Tensor, parameters []*Tensor, grads []*Tensor, state []*Tensor, lrDecay float64, weightDecay float64, initialAccumulatorValue float64, eps float64, maximize bool) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := c.Handle((*cabi.Handle)(lr), "lr")
	a1 := cabi.Handles(&c, parameters, "parameters")
	a2 := cabi.Handles(&c, grads, "grads")
	a3 := cabi.Handles(&c, state, "state")
	if c.IsReady() {
		r := C.go_opsmith_adagrad_update_(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), C.double(lrDecay), C.double(weightDecay), C.double(initialAccumulatorValue), C.double(eps), C.bool(maximize))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// AdamaxUpdate_ is opsmith_adamax_update_. The same for `optimizer_adamax`, with `step`, `exp_avg`
// and `exp_inf`.
func AdamaxUpdate_(lr *Tensor, parameters []*Tensor, grads []*Tensor, state []*Tensor, beta1 float64, beta2 float64, eps float64, weightDecay float64, maximize bool) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := c.Handle((*cabi.Handle)(lr), "lr")
	a1 := cabi.Handles(&c, parameters, "parameters")
	a2 := cabi.Handles(&c, grads, "grads")
	a3 := cabi.Handles(&c, state, "state")
	if c.IsReady() {
		r := C.go_opsmith_adamax_update_(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), C.double(beta1), C.double(beta2), C.double(eps), C.double(weightDecay), C.bool(maximize))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// AsgdUpdate_ is opsmith_asgd_update_. The same for `optimizer_asgd`, with `step`, `eta`, `mu` and
// `ax`.
func AsgdUpdate_(lr *Tensor, parameters []*Tensor, grads []*Tensor, state []*Tensor, lambd float64, alpha float64, t0 float64, weightDecay float64, maximize bool) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := c.Handle((*cabi.Handle)(lr), "lr")
	a1 := cabi.Handles(&c, parameters, "parameters")
	a2 := cabi.Handles(&c, grads, "grads")
	a3 := cabi.Handles(&c, state, "state")
	if c.IsReady() {
		r := C.go_opsmith_asgd_update_(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), C.double(lambd), C.double(alpha), C.double(t0), C.double(weightDecay), C.bool(maximize))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// MuonUpdate_ is opsmith_muon_update_. The same for `optimizer_muon`, with `momentum_buffer`.
func MuonUpdate_(lr *Tensor, parameters []*Tensor, grads []*Tensor, state []*Tensor, a float64, b float64, c_ float64, weightDecay float64, momentum float64, nesterov bool, eps float64, nsSteps int, adjustLrFn *string) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := c.Handle((*cabi.Handle)(lr), "lr")
	a1 := cabi.Handles(&c, parameters, "parameters")
	a2 := cabi.Handles(&c, grads, "grads")
	a3 := cabi.Handles(&c, state, "state")
	a12 := c.OptionalText(adjustLrFn, "adjust_lr_fn")
	if c.IsReady() {
		r := C.go_opsmith_muon_update_(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), C.double(a), C.double(b), C.double(c_), C.double(weightDecay), C.double(momentum), C.bool(nesterov), C.double(eps), C.int64_t(nsSteps), (*C.char)(a12))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// NadamUpdate_ is opsmith_nadam_update_. The same for `optimizer_nadam`, with `step`, `mu_product`,
// `exp_avg` and `exp_avg_sq`.
func NadamUpdate_(lr *Tensor, parameters []*Tensor, grads []*Tensor, state []*Tensor, momentumDecay float64, beta1 float64, beta2 float64, eps float64, weightDecay float64, decoupledWeightDecay bool, maximize bool) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := c.Handle((*cabi.Handle)(lr), "lr")
	a1 := cabi.Handles(&c, parameters, "parameters")
	a2 := cabi.Handles(&c, grads, "grads")
	a3 := cabi.Handles(&c, state, "state")
	if c.IsReady() {
		r := C.go_opsmith_nadam_update_(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), C.double(momentumDecay), C.double(beta1), C.double(beta2), C.double(eps), C.double(weightDecay), C.bool(decoupledWeightDecay), C.bool(maximize))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// RadamUpdate_ is opsmith_radam_update_. The same for `optimizer_radam`, with `step`, `exp_avg` and
// `exp_avg_sq`.
func RadamUpdate_(lr *Tensor, parameters []*Tensor, grads []*Tensor, state []*Tensor, beta1 float64, beta2 float64, eps float64, weightDecay float64, decoupledWeightDecay bool, maximize bool) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := c.Handle((*cabi.Handle)(lr), "lr")
	a1 := cabi.Handles(&c, parameters, "parameters")
	a2 := cabi.Handles(&c, grads, "grads")
	a3 := cabi.Handles(&c, state, "state")
	if c.IsReady() {
		r := C.go_opsmith_radam_update_(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), C.double(beta1), C.double(beta2), C.double(eps), C.double(weightDecay), C.bool(decoupledWeightDecay), C.bool(maximize))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// RpropUpdate_ is opsmith_rprop_update_. The same for `optimizer_rprop`, with `step`, `prev` and
// `step_size`.
func RpropUpdate_(lr *Tensor, parameters []*Tensor, grads []*Tensor, state []*Tensor, etaMinus float64, etaPlus float64, minStep float64, maxStep float64, maximize bool) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := c.Handle((*cabi.Handle)(lr), "lr")
	a1 := cabi.Handles(&c, parameters, "parameters")
	a2 := cabi.Handles(&c, grads, "grads")
	a3 := cabi.Handles(&c, state, "state")
	if c.IsReady() {
		r := C.go_opsmith_rprop_update_(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), C.double(etaMinus), C.double(etaPlus), C.double(minStep), C.double(maxStep), C.bool(maximize))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// SparseAdamUpdate_ is opsmith_sparse_adam_update_. The same for `optimizer_sparse_adam`, with
// `step`, `exp_avg` and `exp_avg_sq`.
func SparseAdamUpdate_(lr *Tensor, parameters []*Tensor, grads []*Tensor, state []*Tensor, beta1 float64, beta2 float64, eps float64, maximize bool) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := c.Handle((*cabi.Handle)(lr), "lr")
	a1 := cabi.Handles(&c, parameters, "parameters")
	a2 := cabi.Handles(&c, grads, "grads")
	a3 := cabi.Handles(&c, state, "state")
	if c.IsReady() {
		r := C.go_opsmith_sparse_adam_update_(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), C.double(beta1), C.double(beta2), C.double(eps), C.bool(maximize))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}
