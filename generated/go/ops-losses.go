// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/losses.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_cross_entropy {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_cross_entropy(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, int64_t a3, int32_t a4, double a5) {
  struct go_opsmith_cross_entropy r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_cross_entropy(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3, a4 - 1, a5, &r.out0);
  return r;
}

static struct go_opsmith_nll_loss {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_nll_loss(uintptr_t a0, uintptr_t a1, uintptr_t a2, int64_t a3, int32_t a4) {
  struct go_opsmith_nll_loss r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_nll_loss(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3, a4 - 1, &r.out0);
  return r;
}

static struct go_opsmith_mse_loss {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_mse_loss(uintptr_t a0, uintptr_t a1, int32_t a2, uintptr_t a3) {
  struct go_opsmith_mse_loss r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_mse_loss(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, a2 - 1, (opsmith_tensor*)a3, &r.out0);
  return r;
}

static struct go_opsmith_l1_loss {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_l1_loss(uintptr_t a0, uintptr_t a1, int32_t a2, uintptr_t a3) {
  struct go_opsmith_l1_loss r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_l1_loss(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, a2 - 1, (opsmith_tensor*)a3, &r.out0);
  return r;
}

static struct go_opsmith_smooth_l1_loss {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_smooth_l1_loss(uintptr_t a0, uintptr_t a1, int32_t a2, double a3) {
  struct go_opsmith_smooth_l1_loss r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_smooth_l1_loss((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2 - 1, a3, &r.out0);
  return r;
}

static struct go_opsmith_huber_loss {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_huber_loss(uintptr_t a0, uintptr_t a1, int32_t a2, double a3, uintptr_t a4) {
  struct go_opsmith_huber_loss r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_huber_loss(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, a2 - 1, a3, (opsmith_tensor*)a4, &r.out0);
  return r;
}

static struct go_opsmith_binary_cross_entropy {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_binary_cross_entropy(uintptr_t a0, uintptr_t a1, uintptr_t a2, int32_t a3) {
  struct go_opsmith_binary_cross_entropy r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_binary_cross_entropy(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3 - 1, &r.out0);
  return r;
}

static struct go_opsmith_binary_cross_entropy_with_logits {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_binary_cross_entropy_with_logits(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, int32_t a3, uintptr_t a4) {
  struct go_opsmith_binary_cross_entropy_with_logits r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_binary_cross_entropy_with_logits(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3 - 1, (opsmith_tensor*)a4,
      &r.out0);
  return r;
}

static struct go_opsmith_kl_div {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_kl_div(uintptr_t a0, uintptr_t a1, const char* a2, bool a3) {
  struct go_opsmith_kl_div r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_kl_div((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_ctc_loss {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_ctc_loss(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, uintptr_t a3, int64_t a4, int32_t a5, bool a6) {
  struct go_opsmith_ctc_loss r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_ctc_loss(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3, a4,
      a5 - 1, a6, &r.out0);
  return r;
}

static struct go_opsmith_ctc_loss_lists {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_ctc_loss_lists(
    uintptr_t a0, uintptr_t a1, const char* a2, int64_t a2_len, const char* a3, int64_t a3_len,
    int64_t a4, int32_t a5, bool a6) {
  struct go_opsmith_ctc_loss_lists r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_ctc_loss_lists(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (const int64_t*)a2, a2_len, (const int64_t*)a3,
      a3_len, a4, a5 - 1, a6, &r.out0);
  return r;
}

static struct go_opsmith_poisson_nll_loss {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_poisson_nll_loss(uintptr_t a0, uintptr_t a1, bool a2, bool a3, double a4, int32_t a5) {
  struct go_opsmith_poisson_nll_loss r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_poisson_nll_loss(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, a3, a4, a5 - 1, &r.out0);
  return r;
}

static struct go_opsmith_soft_margin_loss {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_soft_margin_loss(uintptr_t a0, uintptr_t a1, int32_t a2) {
  struct go_opsmith_soft_margin_loss r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_soft_margin_loss((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2 - 1, &r.out0);
  return r;
}

static struct go_opsmith_hinge_embedding_loss {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_hinge_embedding_loss(uintptr_t a0, uintptr_t a1, double a2, int32_t a3) {
  struct go_opsmith_hinge_embedding_loss r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_hinge_embedding_loss(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, a3 - 1, &r.out0);
  return r;
}

static struct go_opsmith_cosine_embedding_loss {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_cosine_embedding_loss(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, double a3, int32_t a4) {
  struct go_opsmith_cosine_embedding_loss r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_cosine_embedding_loss(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3, a4 - 1, &r.out0);
  return r;
}

static struct go_opsmith_margin_ranking_loss {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_margin_ranking_loss(uintptr_t a0, uintptr_t a1, uintptr_t a2, double a3, int32_t a4) {
  struct go_opsmith_margin_ranking_loss r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_margin_ranking_loss(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3, a4 - 1, &r.out0);
  return r;
}

static struct go_opsmith_multi_margin_loss {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_multi_margin_loss(
    uintptr_t a0, uintptr_t a1, int64_t a2, double a3, uintptr_t a4, int32_t a5) {
  struct go_opsmith_multi_margin_loss r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_multi_margin_loss(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, a3, (opsmith_tensor*)a4, a5 - 1, &r.out0);
  return r;
}

static struct go_opsmith_multilabel_margin_loss {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_multilabel_margin_loss(uintptr_t a0, uintptr_t a1, int32_t a2) {
  struct go_opsmith_multilabel_margin_loss r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_multilabel_margin_loss(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, a2 - 1, &r.out0);
  return r;
}

static struct go_opsmith_triplet_margin_loss {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_triplet_margin_loss(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, double a3, double a4, double a5, bool a6,
    int32_t a7) {
  struct go_opsmith_triplet_margin_loss r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_triplet_margin_loss(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3, a4, a5, a6, a7 - 1,
      &r.out0);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// CrossEntropyOptions has the optional arguments of CrossEntropy. A zero field is its default.
type CrossEntropyOptions struct {
	// By default, None.
	Weight *Tensor
	// By default, -100.
	IgnoreIndex *int
	// By default, mean.
	Reduction Reduction
	// By default, 0.0.
	LabelSmoothing float64
}

// CrossEntropy is opsmith_cross_entropy. The cross entropy between logits and class indices or
// class probabilities.
func (self *Tensor) CrossEntropy(target *Tensor, options ...CrossEntropyOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o CrossEntropyOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(target), "target")
	a2 := c.Handle((*cabi.Handle)(o.Weight), "weight")
	if c.IsReady() {
		r := C.go_opsmith_cross_entropy(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.int64_t(*cabi.OrPointer[int](o.IgnoreIndex, -100)), C.int32_t(cabi.Or(o.Reduction, ReductionMean)), C.double(o.LabelSmoothing))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// NllLossOptions has the optional arguments of NllLoss. A zero field is its default.
type NllLossOptions struct {
	// By default, None.
	Weight *Tensor
	// By default, -100.
	IgnoreIndex *int
	// By default, mean.
	Reduction Reduction
}

// NllLoss is opsmith_nll_loss. The negative of each target class's log-probability.
func (self *Tensor) NllLoss(target *Tensor, options ...NllLossOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o NllLossOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(target), "target")
	a2 := c.Handle((*cabi.Handle)(o.Weight), "weight")
	if c.IsReady() {
		r := C.go_opsmith_nll_loss(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.int64_t(*cabi.OrPointer[int](o.IgnoreIndex, -100)), C.int32_t(cabi.Or(o.Reduction, ReductionMean)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// MseLossOptions has the optional arguments of MseLoss. A zero field is its default.
type MseLossOptions struct {
	// By default, mean.
	Reduction Reduction
	// By default, None.
	Weight *Tensor
}

// MseLoss is opsmith_mse_loss. The squared difference.
func (self *Tensor) MseLoss(target *Tensor, options ...MseLossOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o MseLossOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(target), "target")
	a3 := c.Handle((*cabi.Handle)(o.Weight), "weight")
	if c.IsReady() {
		r := C.go_opsmith_mse_loss(C.uintptr_t(a0), C.uintptr_t(a1), C.int32_t(cabi.Or(o.Reduction, ReductionMean)), C.uintptr_t(a3))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// L1LossOptions has the optional arguments of L1Loss. A zero field is its default.
type L1LossOptions struct {
	// By default, mean.
	Reduction Reduction
	// By default, None.
	Weight *Tensor
}

// L1Loss is opsmith_l1_loss. The absolute difference.
func (self *Tensor) L1Loss(target *Tensor, options ...L1LossOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o L1LossOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(target), "target")
	a3 := c.Handle((*cabi.Handle)(o.Weight), "weight")
	if c.IsReady() {
		r := C.go_opsmith_l1_loss(C.uintptr_t(a0), C.uintptr_t(a1), C.int32_t(cabi.Or(o.Reduction, ReductionMean)), C.uintptr_t(a3))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SmoothL1LossOptions has the optional arguments of SmoothL1Loss. A zero field is its default.
type SmoothL1LossOptions struct {
	// By default, mean.
	Reduction Reduction
	// By default, 1.0.
	Beta *float64
}

// SmoothL1Loss is opsmith_smooth_l1_loss. The absolute difference, rounded into a parabola within
// `beta` of zero.
func (self *Tensor) SmoothL1Loss(target *Tensor, options ...SmoothL1LossOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o SmoothL1LossOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(target), "target")
	if c.IsReady() {
		r := C.go_opsmith_smooth_l1_loss(C.uintptr_t(a0), C.uintptr_t(a1), C.int32_t(cabi.Or(o.Reduction, ReductionMean)), C.double(*cabi.OrPointer[float64](o.Beta, 1.0)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// HuberLossOptions has the optional arguments of HuberLoss. A zero field is its default.
type HuberLossOptions struct {
	// By default, mean.
	Reduction Reduction
	// By default, 1.0.
	Delta *float64
	// By default, None.
	Weight *Tensor
}

// HuberLoss is opsmith_huber_loss. Half the squared difference within `delta` of zero, and linear
// beyond it.
func (self *Tensor) HuberLoss(target *Tensor, options ...HuberLossOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o HuberLossOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(target), "target")
	a4 := c.Handle((*cabi.Handle)(o.Weight), "weight")
	if c.IsReady() {
		r := C.go_opsmith_huber_loss(C.uintptr_t(a0), C.uintptr_t(a1), C.int32_t(cabi.Or(o.Reduction, ReductionMean)), C.double(*cabi.OrPointer[float64](o.Delta, 1.0)), C.uintptr_t(a4))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// BinaryCrossEntropyOptions has the optional arguments of BinaryCrossEntropy. A zero field is its default.
type BinaryCrossEntropyOptions struct {
	// By default, None.
	Weight *Tensor
	// By default, mean.
	Reduction Reduction
}

// BinaryCrossEntropy is opsmith_binary_cross_entropy. The cross entropy between probabilities and
// binary targets.
func (self *Tensor) BinaryCrossEntropy(target *Tensor, options ...BinaryCrossEntropyOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o BinaryCrossEntropyOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(target), "target")
	a2 := c.Handle((*cabi.Handle)(o.Weight), "weight")
	if c.IsReady() {
		r := C.go_opsmith_binary_cross_entropy(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.int32_t(cabi.Or(o.Reduction, ReductionMean)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// BinaryCrossEntropyWithLogitsOptions has the optional arguments of BinaryCrossEntropyWithLogits. A zero field is its default.
type BinaryCrossEntropyWithLogitsOptions struct {
	// By default, None.
	Weight *Tensor
	// By default, mean.
	Reduction Reduction
	// By default, None.
	PosWeight *Tensor
}

// BinaryCrossEntropyWithLogits is opsmith_binary_cross_entropy_with_logits. The cross entropy
// between logits and binary targets.
func (self *Tensor) BinaryCrossEntropyWithLogits(target *Tensor, options ...BinaryCrossEntropyWithLogitsOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o BinaryCrossEntropyWithLogitsOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(target), "target")
	a2 := c.Handle((*cabi.Handle)(o.Weight), "weight")
	a4 := c.Handle((*cabi.Handle)(o.PosWeight), "pos_weight")
	if c.IsReady() {
		r := C.go_opsmith_binary_cross_entropy_with_logits(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.int32_t(cabi.Or(o.Reduction, ReductionMean)), C.uintptr_t(a4))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// KlDivOptions has the optional arguments of KlDiv. A zero field is its default.
type KlDivOptions struct {
	// By default, "mean".
	Reduction string
	// By default, False.
	LogTarget bool
}

// KlDiv is opsmith_kl_div. The Kullback-Leibler divergence of log-probabilities from `target`.
// "batchmean" gives its mean over samples, and "mean" over elements.
func (self *Tensor) KlDiv(target *Tensor, options ...KlDivOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o KlDivOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(target), "target")
	a2 := c.Text(cabi.Or(o.Reduction, "mean"), "reduction")
	if c.IsReady() {
		r := C.go_opsmith_kl_div(C.uintptr_t(a0), C.uintptr_t(a1), (*C.char)(a2), C.bool(o.LogTarget))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// CtcLossOptions has the optional arguments of CtcLoss. A zero field is its default.
type CtcLossOptions struct {
	// By default, 0.
	Blank int
	// By default, mean.
	Reduction Reduction
	// By default, False.
	ZeroInfinity bool
}

// CtcLoss is opsmith_ctc_loss. The connectionist temporal classification loss, which sums over all
// alignments.
func CtcLoss(logProbs *Tensor, targets *Tensor, inputLengths *Tensor, targetLengths *Tensor, options ...CtcLossOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o CtcLossOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(logProbs), "log_probs")
	a1 := c.Handle((*cabi.Handle)(targets), "targets")
	a2 := c.Handle((*cabi.Handle)(inputLengths), "input_lengths")
	a3 := c.Handle((*cabi.Handle)(targetLengths), "target_lengths")
	if c.IsReady() {
		r := C.go_opsmith_ctc_loss(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.uintptr_t(a3), C.int64_t(o.Blank), C.int32_t(cabi.Or(o.Reduction, ReductionMean)), C.bool(o.ZeroInfinity))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// CtcLossListsOptions has the optional arguments of CtcLossLists. A zero field is its default.
type CtcLossListsOptions struct {
	// By default, 0.
	Blank int
	// By default, mean.
	Reduction Reduction
	// By default, False.
	ZeroInfinity bool
}

// CtcLossLists is opsmith_ctc_loss_lists. The connectionist temporal classification loss, which
// sums over all alignments.
func CtcLossLists(logProbs *Tensor, targets *Tensor, inputLengths []int, targetLengths []int, options ...CtcLossListsOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o CtcLossListsOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(logProbs), "log_probs")
	a1 := c.Handle((*cabi.Handle)(targets), "targets")
	a2 := cabi.Numbers(inputLengths)
	a3 := cabi.Numbers(targetLengths)
	if c.IsReady() {
		r := C.go_opsmith_ctc_loss_lists(C.uintptr_t(a0), C.uintptr_t(a1), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), C.int64_t(o.Blank), C.int32_t(cabi.Or(o.Reduction, ReductionMean)), C.bool(o.ZeroInfinity))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// PoissonNllLossOptions has the optional arguments of PoissonNllLoss. A zero field is its default.
type PoissonNllLossOptions struct {
	// By default, True.
	LogInput *bool
	// By default, False.
	Full bool
	// By default, 1e-08.
	Eps *float64
	// By default, mean.
	Reduction Reduction
}

// PoissonNllLoss is opsmith_poisson_nll_loss. The negative log-likelihood of counts under Poisson
// rates.
func (self *Tensor) PoissonNllLoss(target *Tensor, options ...PoissonNllLossOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o PoissonNllLossOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(target), "target")
	if c.IsReady() {
		r := C.go_opsmith_poisson_nll_loss(C.uintptr_t(a0), C.uintptr_t(a1), C.bool(*cabi.OrPointer[bool](o.LogInput, true)), C.bool(o.Full), C.double(*cabi.OrPointer[float64](o.Eps, 1e-08)), C.int32_t(cabi.Or(o.Reduction, ReductionMean)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SoftMarginLossOptions has the optional arguments of SoftMarginLoss. A zero field is its default.
type SoftMarginLossOptions struct {
	// By default, mean.
	Reduction Reduction
}

// SoftMarginLoss is opsmith_soft_margin_loss. The logistic loss for targets of -1 and 1.
func (self *Tensor) SoftMarginLoss(target *Tensor, options ...SoftMarginLossOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o SoftMarginLossOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(target), "target")
	if c.IsReady() {
		r := C.go_opsmith_soft_margin_loss(C.uintptr_t(a0), C.uintptr_t(a1), C.int32_t(cabi.Or(o.Reduction, ReductionMean)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// HingeEmbeddingLossOptions has the optional arguments of HingeEmbeddingLoss. A zero field is its default.
type HingeEmbeddingLossOptions struct {
	// By default, 1.0.
	Margin *float64
	// By default, mean.
	Reduction Reduction
}

// HingeEmbeddingLoss is opsmith_hinge_embedding_loss. The distance where the target is 1, and its
// shortfall from `margin` where it is -1.
func (self *Tensor) HingeEmbeddingLoss(target *Tensor, options ...HingeEmbeddingLossOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o HingeEmbeddingLossOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(target), "target")
	if c.IsReady() {
		r := C.go_opsmith_hinge_embedding_loss(C.uintptr_t(a0), C.uintptr_t(a1), C.double(*cabi.OrPointer[float64](o.Margin, 1.0)), C.int32_t(cabi.Or(o.Reduction, ReductionMean)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// CosineEmbeddingLossOptions has the optional arguments of CosineEmbeddingLoss. A zero field is its default.
type CosineEmbeddingLossOptions struct {
	// By default, 0.0.
	Margin float64
	// By default, mean.
	Reduction Reduction
}

// CosineEmbeddingLoss is opsmith_cosine_embedding_loss. Draws pairs together by cosine where the
// target is 1, and apart where it is -1.
func CosineEmbeddingLoss(input1 *Tensor, input2 *Tensor, target *Tensor, options ...CosineEmbeddingLossOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o CosineEmbeddingLossOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(input1), "input1")
	a1 := c.Handle((*cabi.Handle)(input2), "input2")
	a2 := c.Handle((*cabi.Handle)(target), "target")
	if c.IsReady() {
		r := C.go_opsmith_cosine_embedding_loss(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.double(o.Margin), C.int32_t(cabi.Or(o.Reduction, ReductionMean)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// MarginRankingLossOptions has the optional arguments of MarginRankingLoss. A zero field is its default.
type MarginRankingLossOptions struct {
	// By default, 0.0.
	Margin float64
	// By default, mean.
	Reduction Reduction
}

// MarginRankingLoss is opsmith_margin_ranking_loss. Penalises pairs that are not ordered as the
// target's sign says, by at least `margin`.
func MarginRankingLoss(input1 *Tensor, input2 *Tensor, target *Tensor, options ...MarginRankingLossOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o MarginRankingLossOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(input1), "input1")
	a1 := c.Handle((*cabi.Handle)(input2), "input2")
	a2 := c.Handle((*cabi.Handle)(target), "target")
	if c.IsReady() {
		r := C.go_opsmith_margin_ranking_loss(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.double(o.Margin), C.int32_t(cabi.Or(o.Reduction, ReductionMean)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// MultiMarginLossOptions has the optional arguments of MultiMarginLoss. A zero field is its default.
type MultiMarginLossOptions struct {
	// By default, 1.
	P *int
	// By default, 1.0.
	Margin *float64
	// By default, None.
	Weight *Tensor
	// By default, mean.
	Reduction Reduction
}

// MultiMarginLoss is opsmith_multi_margin_loss. The hinge loss of the target class against each
// other class.
func (self *Tensor) MultiMarginLoss(target *Tensor, options ...MultiMarginLossOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o MultiMarginLossOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(target), "target")
	a4 := c.Handle((*cabi.Handle)(o.Weight), "weight")
	if c.IsReady() {
		r := C.go_opsmith_multi_margin_loss(C.uintptr_t(a0), C.uintptr_t(a1), C.int64_t(*cabi.OrPointer[int](o.P, 1)), C.double(*cabi.OrPointer[float64](o.Margin, 1.0)), C.uintptr_t(a4), C.int32_t(cabi.Or(o.Reduction, ReductionMean)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// MultilabelMarginLossOptions has the optional arguments of MultilabelMarginLoss. A zero field is its default.
type MultilabelMarginLossOptions struct {
	// By default, mean.
	Reduction Reduction
}

// MultilabelMarginLoss is opsmith_multilabel_margin_loss. The hinge loss of several target classes,
// listed up to the first -1, against the others.
func (self *Tensor) MultilabelMarginLoss(target *Tensor, options ...MultilabelMarginLossOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o MultilabelMarginLossOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(target), "target")
	if c.IsReady() {
		r := C.go_opsmith_multilabel_margin_loss(C.uintptr_t(a0), C.uintptr_t(a1), C.int32_t(cabi.Or(o.Reduction, ReductionMean)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// TripletMarginLossOptions has the optional arguments of TripletMarginLoss. A zero field is its default.
type TripletMarginLossOptions struct {
	// By default, 1.0.
	Margin *float64
	// By default, 2.0.
	P *float64
	// By default, 1e-06.
	Eps *float64
	// By default, False.
	Swap bool
	// By default, mean.
	Reduction Reduction
}

// TripletMarginLoss is opsmith_triplet_margin_loss. Penalises an anchor that is not nearer to
// `positive` than to `negative` by `margin`.
func TripletMarginLoss(anchor *Tensor, positive *Tensor, negative *Tensor, options ...TripletMarginLossOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o TripletMarginLossOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(anchor), "anchor")
	a1 := c.Handle((*cabi.Handle)(positive), "positive")
	a2 := c.Handle((*cabi.Handle)(negative), "negative")
	if c.IsReady() {
		r := C.go_opsmith_triplet_margin_loss(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.double(*cabi.OrPointer[float64](o.Margin, 1.0)), C.double(*cabi.OrPointer[float64](o.P, 2.0)), C.double(*cabi.OrPointer[float64](o.Eps, 1e-06)), C.bool(o.Swap), C.int32_t(cabi.Or(o.Reduction, ReductionMean)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}
