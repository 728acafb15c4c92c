// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/layers.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_linear {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_linear(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_linear r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_linear((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, &r.out0);
  return r;
}

static struct go_opsmith_bilinear {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_bilinear(uintptr_t a0, uintptr_t a1, uintptr_t a2, uintptr_t a3) {
  struct go_opsmith_bilinear r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_bilinear(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3, &r.out0);
  return r;
}

static struct go_opsmith_conv1d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_conv1d(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, const char* a3, int64_t a3_len, const char* a4,
    int64_t a4_len, const char* a5, int64_t a5_len, int64_t a6) {
  struct go_opsmith_conv1d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_conv1d(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, (const int64_t*)a3, a3_len,
      (const int64_t*)a4, a4_len, (const int64_t*)a5, a5_len, a6, &r.out0);
  return r;
}

static struct go_opsmith_conv1d_padding {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_conv1d_padding(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, const char* a3, int64_t a3_len, const char* a4,
    const char* a5, int64_t a5_len, int64_t a6) {
  struct go_opsmith_conv1d_padding r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_conv1d_padding(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, (const int64_t*)a3, a3_len,
      a4, (const int64_t*)a5, a5_len, a6, &r.out0);
  return r;
}

static struct go_opsmith_conv2d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_conv2d(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, const char* a3, int64_t a3_len, const char* a4,
    int64_t a4_len, const char* a5, int64_t a5_len, int64_t a6) {
  struct go_opsmith_conv2d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_conv2d(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, (const int64_t*)a3, a3_len,
      (const int64_t*)a4, a4_len, (const int64_t*)a5, a5_len, a6, &r.out0);
  return r;
}

static struct go_opsmith_conv2d_padding {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_conv2d_padding(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, const char* a3, int64_t a3_len, const char* a4,
    const char* a5, int64_t a5_len, int64_t a6) {
  struct go_opsmith_conv2d_padding r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_conv2d_padding(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, (const int64_t*)a3, a3_len,
      a4, (const int64_t*)a5, a5_len, a6, &r.out0);
  return r;
}

static struct go_opsmith_conv3d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_conv3d(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, const char* a3, int64_t a3_len, const char* a4,
    int64_t a4_len, const char* a5, int64_t a5_len, int64_t a6) {
  struct go_opsmith_conv3d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_conv3d(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, (const int64_t*)a3, a3_len,
      (const int64_t*)a4, a4_len, (const int64_t*)a5, a5_len, a6, &r.out0);
  return r;
}

static struct go_opsmith_conv3d_padding {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_conv3d_padding(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, const char* a3, int64_t a3_len, const char* a4,
    const char* a5, int64_t a5_len, int64_t a6) {
  struct go_opsmith_conv3d_padding r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_conv3d_padding(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, (const int64_t*)a3, a3_len,
      a4, (const int64_t*)a5, a5_len, a6, &r.out0);
  return r;
}

static struct go_opsmith_conv_transpose1d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_conv_transpose1d(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, const char* a3, int64_t a3_len, const char* a4,
    int64_t a4_len, const char* a5, int64_t a5_len, int64_t a6, const char* a7, int64_t a7_len) {
  struct go_opsmith_conv_transpose1d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_conv_transpose1d(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, (const int64_t*)a3, a3_len,
      (const int64_t*)a4, a4_len, (const int64_t*)a5, a5_len, a6, (const int64_t*)a7, a7_len,
      &r.out0);
  return r;
}

static struct go_opsmith_conv_transpose2d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_conv_transpose2d(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, const char* a3, int64_t a3_len, const char* a4,
    int64_t a4_len, const char* a5, int64_t a5_len, int64_t a6, const char* a7, int64_t a7_len) {
  struct go_opsmith_conv_transpose2d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_conv_transpose2d(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, (const int64_t*)a3, a3_len,
      (const int64_t*)a4, a4_len, (const int64_t*)a5, a5_len, a6, (const int64_t*)a7, a7_len,
      &r.out0);
  return r;
}

static struct go_opsmith_conv_transpose3d {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_conv_transpose3d(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, const char* a3, int64_t a3_len, const char* a4,
    int64_t a4_len, const char* a5, int64_t a5_len, int64_t a6, const char* a7, int64_t a7_len) {
  struct go_opsmith_conv_transpose3d r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_conv_transpose3d(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, (const int64_t*)a3, a3_len,
      (const int64_t*)a4, a4_len, (const int64_t*)a5, a5_len, a6, (const int64_t*)a7, a7_len,
      &r.out0);
  return r;
}

static struct go_opsmith_im2col {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_im2col(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3,
    int64_t a3_len, const char* a4, int64_t a4_len) {
  struct go_opsmith_im2col r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_im2col(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len,
      (const int64_t*)a3, a3_len, (const int64_t*)a4, a4_len, &r.out0);
  return r;
}

static struct go_opsmith_col2im {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_col2im(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, const char* a3,
    int64_t a3_len, const char* a4, int64_t a4_len, const char* a5, int64_t a5_len) {
  struct go_opsmith_col2im r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_col2im(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len,
      (const int64_t*)a3, a3_len, (const int64_t*)a4, a4_len, (const int64_t*)a5, a5_len, &r.out0);
  return r;
}

static struct go_opsmith_batch_norm {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_batch_norm(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, uintptr_t a3, uintptr_t a4, bool a5, double a6,
    double a7) {
  struct go_opsmith_batch_norm r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_batch_norm(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3,
      (opsmith_tensor*)a4, a5, a6, a7, &r.out0);
  return r;
}

static struct go_opsmith_instance_norm {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_instance_norm(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, uintptr_t a3, uintptr_t a4, bool a5, double a6,
    double a7) {
  struct go_opsmith_instance_norm r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_instance_norm(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3,
      (opsmith_tensor*)a4, a5, a6, a7, &r.out0);
  return r;
}

static struct go_opsmith_layer_norm {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_layer_norm(
    uintptr_t a0, const char* a1, int64_t a1_len, uintptr_t a2, uintptr_t a3, double a4) {
  struct go_opsmith_layer_norm r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_layer_norm(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (opsmith_tensor*)a2, (opsmith_tensor*)a3,
      a4, &r.out0);
  return r;
}

static struct go_opsmith_rms_norm {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_rms_norm(
    uintptr_t a0, const char* a1, int64_t a1_len, uintptr_t a2, double a3, bool a3_given) {
  struct go_opsmith_rms_norm r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_rms_norm(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (opsmith_tensor*)a2,
      a3_given ? (double[]){a3} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_group_norm {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_group_norm(uintptr_t a0, int64_t a1, uintptr_t a2, uintptr_t a3, double a4) {
  struct go_opsmith_group_norm r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_group_norm(
      (opsmith_tensor*)a0, a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3, a4, &r.out0);
  return r;
}

static struct go_opsmith_native_layer_norm {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
  opsmith_tensor* out2;
  void* out2_free;
} go_opsmith_native_layer_norm(
    uintptr_t a0, const char* a1, int64_t a1_len, uintptr_t a2, uintptr_t a3, double a4) {
  struct go_opsmith_native_layer_norm r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free, .out2_free = opsmith_tensor_free};
  r.error = opsmith_native_layer_norm(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (opsmith_tensor*)a2, (opsmith_tensor*)a3,
      a4, &r.out0, &r.out1, &r.out2);
  return r;
}

static struct go_opsmith_normalize {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_normalize(uintptr_t a0, double a1, const char* a2, int64_t a2_len, double a3) {
  struct go_opsmith_normalize r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_normalize((opsmith_tensor*)a0, a1, (const int64_t*)a2, a2_len, a3, &r.out0);
  return r;
}

static struct go_opsmith_embedding {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_embedding(uintptr_t a0, uintptr_t a1, int64_t a2, bool a3, bool a4) {
  struct go_opsmith_embedding r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_embedding((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, a3, a4, &r.out0);
  return r;
}

static struct go_opsmith_embedding_renorm_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_embedding_renorm_(uintptr_t a0, uintptr_t a1, double a2, double a3) {
  struct go_opsmith_embedding_renorm_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_embedding_renorm_((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, a3);
  return r;
}

static struct go_opsmith_embedding_bag {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_embedding_bag(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, bool a3, int32_t a4, bool a5, uintptr_t a6, bool a7,
    int64_t a8, bool a8_given) {
  struct go_opsmith_embedding_bag r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_embedding_bag(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3, a4 - 1, a5,
      (opsmith_tensor*)a6, a7, a8_given ? (int64_t[]){a8} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_one_hot {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_one_hot(uintptr_t a0, int64_t a1) {
  struct go_opsmith_one_hot r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_one_hot((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_scaled_dot_product_attention {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_scaled_dot_product_attention(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, uintptr_t a3, double a4, bool a5, double a6,
    bool a6_given, bool a7) {
  struct go_opsmith_scaled_dot_product_attention r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_scaled_dot_product_attention(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3, a4, a5,
      a6_given ? (double[]){a6} : NULL, a7, &r.out0);
  return r;
}

static struct go_opsmith_cosine_similarity {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_cosine_similarity(uintptr_t a0, uintptr_t a1, int64_t a2, double a3) {
  struct go_opsmith_cosine_similarity r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_cosine_similarity((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_pairwise_distance {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_pairwise_distance(uintptr_t a0, uintptr_t a1, double a2, double a3, bool a4) {
  struct go_opsmith_pairwise_distance r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_pairwise_distance(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, a3, a4, &r.out0);
  return r;
}

static struct go_opsmith_pdist {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_pdist(uintptr_t a0, double a1) {
  struct go_opsmith_pdist r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_pdist((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// LinearOptions has the optional arguments of Linear. A zero field is its default.
type LinearOptions struct {
	// By default, None.
	Bias *Tensor
}

// Linear is opsmith_linear. `input @ weight.T + bias`.
func (self *Tensor) Linear(weight *Tensor, options ...LinearOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LinearOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(weight), "weight")
	a2 := c.Handle((*cabi.Handle)(o.Bias), "bias")
	if c.IsReady() {
		r := C.go_opsmith_linear(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// BilinearOptions has the optional arguments of Bilinear. A zero field is its default.
type BilinearOptions struct {
	// By default, None.
	Bias *Tensor
}

// Bilinear is opsmith_bilinear. `input1 @ weight[k] @ input2 + bias[k]` for each output feature
// `k`.
func Bilinear(input1 *Tensor, input2 *Tensor, weight *Tensor, options ...BilinearOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o BilinearOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(input1), "input1")
	a1 := c.Handle((*cabi.Handle)(input2), "input2")
	a2 := c.Handle((*cabi.Handle)(weight), "weight")
	a3 := c.Handle((*cabi.Handle)(o.Bias), "bias")
	if c.IsReady() {
		r := C.go_opsmith_bilinear(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.uintptr_t(a3))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Conv1dOptions has the optional arguments of Conv1d. A zero field is its default.
type Conv1dOptions struct {
	// By default, None.
	Bias *Tensor
	// By default, 1.
	Stride []int
	// By default, 0.
	Padding []int
	// By default, 1.
	Dilation []int
	// By default, 1.
	Groups *int
}

// Conv1d is opsmith_conv1d. Slides each filter along one dimension. `padding` may be "valid" or
// "same".
func (self *Tensor) Conv1d(weight *Tensor, options ...Conv1dOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o Conv1dOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(weight), "weight")
	a2 := c.Handle((*cabi.Handle)(o.Bias), "bias")
	a3 := cabi.Numbers(cabi.OrList(o.Stride, []int{1}))
	a4 := cabi.Numbers(cabi.OrList(o.Padding, []int{0}))
	a5 := cabi.Numbers(cabi.OrList(o.Dilation, []int{1}))
	if c.IsReady() {
		r := C.go_opsmith_conv1d(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), (*C.char)(a3.Data), C.int64_t(a3.Length), (*C.char)(a4.Data), C.int64_t(a4.Length), (*C.char)(a5.Data), C.int64_t(a5.Length), C.int64_t(*cabi.OrPointer[int](o.Groups, 1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Conv1dPaddingOptions has the optional arguments of Conv1dPadding. A zero field is its default.
type Conv1dPaddingOptions struct {
	// By default, None.
	Bias *Tensor
	// By default, 1.
	Stride []int
	// By default, "valid".
	Padding string
	// By default, 1.
	Dilation []int
	// By default, 1.
	Groups *int
}

// Conv1dPadding is opsmith_conv1d_padding. Slides each filter along one dimension. `padding` may be
// "valid" or "same".
func (self *Tensor) Conv1dPadding(weight *Tensor, options ...Conv1dPaddingOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o Conv1dPaddingOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(weight), "weight")
	a2 := c.Handle((*cabi.Handle)(o.Bias), "bias")
	a3 := cabi.Numbers(cabi.OrList(o.Stride, []int{1}))
	a4 := c.Text(cabi.Or(o.Padding, "valid"), "padding")
	a5 := cabi.Numbers(cabi.OrList(o.Dilation, []int{1}))
	if c.IsReady() {
		r := C.go_opsmith_conv1d_padding(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), (*C.char)(a3.Data), C.int64_t(a3.Length), (*C.char)(a4), (*C.char)(a5.Data), C.int64_t(a5.Length), C.int64_t(*cabi.OrPointer[int](o.Groups, 1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Conv2dOptions has the optional arguments of Conv2d. A zero field is its default.
type Conv2dOptions struct {
	// By default, None.
	Bias *Tensor
	// By default, 1.
	Stride []int
	// By default, 0.
	Padding []int
	// By default, 1.
	Dilation []int
	// By default, 1.
	Groups *int
}

// Conv2d is opsmith_conv2d. Slides each filter over two dimensions. `padding` may be "valid" or
// "same".
func (self *Tensor) Conv2d(weight *Tensor, options ...Conv2dOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o Conv2dOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(weight), "weight")
	a2 := c.Handle((*cabi.Handle)(o.Bias), "bias")
	a3 := cabi.Numbers(cabi.OrList(o.Stride, []int{1, 1}))
	a4 := cabi.Numbers(cabi.OrList(o.Padding, []int{0, 0}))
	a5 := cabi.Numbers(cabi.OrList(o.Dilation, []int{1, 1}))
	if c.IsReady() {
		r := C.go_opsmith_conv2d(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), (*C.char)(a3.Data), C.int64_t(a3.Length), (*C.char)(a4.Data), C.int64_t(a4.Length), (*C.char)(a5.Data), C.int64_t(a5.Length), C.int64_t(*cabi.OrPointer[int](o.Groups, 1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Conv2dPaddingOptions has the optional arguments of Conv2dPadding. A zero field is its default.
type Conv2dPaddingOptions struct {
	// By default, None.
	Bias *Tensor
	// By default, 1.
	Stride []int
	// By default, "valid".
	Padding string
	// By default, 1.
	Dilation []int
	// By default, 1.
	Groups *int
}

// Conv2dPadding is opsmith_conv2d_padding. Slides each filter over two dimensions. `padding` may be
// "valid" or "same".
func (self *Tensor) Conv2dPadding(weight *Tensor, options ...Conv2dPaddingOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o Conv2dPaddingOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(weight), "weight")
	a2 := c.Handle((*cabi.Handle)(o.Bias), "bias")
	a3 := cabi.Numbers(cabi.OrList(o.Stride, []int{1, 1}))
	a4 := c.Text(cabi.Or(o.Padding, "valid"), "padding")
	a5 := cabi.Numbers(cabi.OrList(o.Dilation, []int{1, 1}))
	if c.IsReady() {
		r := C.go_opsmith_conv2d_padding(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), (*C.char)(a3.Data), C.int64_t(a3.Length), (*C.char)(a4), (*C.char)(a5.Data), C.int64_t(a5.Length), C.int64_t(*cabi.OrPointer[int](o.Groups, 1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Conv3dOptions has the optional arguments of Conv3d. A zero field is its default.
type Conv3dOptions struct {
	// By default, None.
	Bias *Tensor
	// By default, 1.
	Stride []int
	// By default, 0.
	Padding []int
	// By default, 1.
	Dilation []int
	// By default, 1.
	Groups *int
}

// Conv3d is opsmith_conv3d. Slides each filter over three dimensions. `padding` may be "valid" or
// "same".
func (self *Tensor) Conv3d(weight *Tensor, options ...Conv3dOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o Conv3dOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(weight), "weight")
	a2 := c.Handle((*cabi.Handle)(o.Bias), "bias")
	a3 := cabi.Numbers(cabi.OrList(o.Stride, []int{1, 1, 1}))
	a4 := cabi.Numbers(cabi.OrList(o.Padding, []int{0, 0, 0}))
	a5 := cabi.Numbers(cabi.OrList(o.Dilation, []int{1, 1, 1}))
	if c.IsReady() {
		r := C.go_opsmith_conv3d(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), (*C.char)(a3.Data), C.int64_t(a3.Length), (*C.char)(a4.Data), C.int64_t(a4.Length), (*C.char)(a5.Data), C.int64_t(a5.Length), C.int64_t(*cabi.OrPointer[int](o.Groups, 1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Conv3dPaddingOptions has the optional arguments of Conv3dPadding. A zero field is its default.
type Conv3dPaddingOptions struct {
	// By default, None.
	Bias *Tensor
	// By default, 1.
	Stride []int
	// By default, "valid".
	Padding string
	// By default, 1.
	Dilation []int
	// By default, 1.
	Groups *int
}

// Conv3dPadding is opsmith_conv3d_padding. Slides each filter over three dimensions. `padding` may
// be "valid" or "same".
func (self *Tensor) Conv3dPadding(weight *Tensor, options ...Conv3dPaddingOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o Conv3dPaddingOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(weight), "weight")
	a2 := c.Handle((*cabi.Handle)(o.Bias), "bias")
	a3 := cabi.Numbers(cabi.OrList(o.Stride, []int{1, 1, 1}))
	a4 := c.Text(cabi.Or(o.Padding, "valid"), "padding")
	a5 := cabi.Numbers(cabi.OrList(o.Dilation, []int{1, 1, 1}))
	if c.IsReady() {
		r := C.go_opsmith_conv3d_padding(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), (*C.char)(a3.Data), C.int64_t(a3.Length), (*C.char)(a4), (*C.char)(a5.Data), C.int64_t(a5.Length), C.int64_t(*cabi.OrPointer[int](o.Groups, 1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ConvTranspose1dOptions has the optional arguments of ConvTranspose1d. A zero field is its default.
type ConvTranspose1dOptions struct {
	// By default, None.
	Bias *Tensor
	// By default, 1.
	Stride []int
	// By default, 0.
	Padding []int
	// By default, 0.
	OutputPadding []int
	// By default, 1.
	Groups *int
	// By default, 1.
	Dilation []int
}

// ConvTranspose1d is opsmith_conv_transpose1d. The adjoint of `conv1d`, which upsamples by
// `stride`.
func (self *Tensor) ConvTranspose1d(weight *Tensor, options ...ConvTranspose1dOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ConvTranspose1dOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(weight), "weight")
	a2 := c.Handle((*cabi.Handle)(o.Bias), "bias")
	a3 := cabi.Numbers(cabi.OrList(o.Stride, []int{1}))
	a4 := cabi.Numbers(cabi.OrList(o.Padding, []int{0}))
	a5 := cabi.Numbers(cabi.OrList(o.OutputPadding, []int{0}))
	a7 := cabi.Numbers(cabi.OrList(o.Dilation, []int{1}))
	if c.IsReady() {
		r := C.go_opsmith_conv_transpose1d(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), (*C.char)(a3.Data), C.int64_t(a3.Length), (*C.char)(a4.Data), C.int64_t(a4.Length), (*C.char)(a5.Data), C.int64_t(a5.Length), C.int64_t(*cabi.OrPointer[int](o.Groups, 1)), (*C.char)(a7.Data), C.int64_t(a7.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ConvTranspose2dOptions has the optional arguments of ConvTranspose2d. A zero field is its default.
type ConvTranspose2dOptions struct {
	// By default, None.
	Bias *Tensor
	// By default, 1.
	Stride []int
	// By default, 0.
	Padding []int
	// By default, 0.
	OutputPadding []int
	// By default, 1.
	Groups *int
	// By default, 1.
	Dilation []int
}

// ConvTranspose2d is opsmith_conv_transpose2d. The adjoint of `conv2d`, which upsamples by
// `stride`.
func (self *Tensor) ConvTranspose2d(weight *Tensor, options ...ConvTranspose2dOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ConvTranspose2dOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(weight), "weight")
	a2 := c.Handle((*cabi.Handle)(o.Bias), "bias")
	a3 := cabi.Numbers(cabi.OrList(o.Stride, []int{1, 1}))
	a4 := cabi.Numbers(cabi.OrList(o.Padding, []int{0, 0}))
	a5 := cabi.Numbers(cabi.OrList(o.OutputPadding, []int{0, 0}))
	a7 := cabi.Numbers(cabi.OrList(o.Dilation, []int{1, 1}))
	if c.IsReady() {
		r := C.go_opsmith_conv_transpose2d(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), (*C.char)(a3.Data), C.int64_t(a3.Length), (*C.char)(a4.Data), C.int64_t(a4.Length), (*C.char)(a5.Data), C.int64_t(a5.Length), C.int64_t(*cabi.OrPointer[int](o.Groups, 1)), (*C.char)(a7.Data), C.int64_t(a7.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ConvTranspose3dOptions has the optional arguments of ConvTranspose3d. A zero field is its default.
type ConvTranspose3dOptions struct {
	// By default, None.
	Bias *Tensor
	// By default, 1.
	Stride []int
	// By default, 0.
	Padding []int
	// By default, 0.
	OutputPadding []int
	// By default, 1.
	Groups *int
	// By default, 1.
	Dilation []int
}

// ConvTranspose3d is opsmith_conv_transpose3d. The adjoint of `conv3d`, which upsamples by
// `stride`.
func (self *Tensor) ConvTranspose3d(weight *Tensor, options ...ConvTranspose3dOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ConvTranspose3dOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(weight), "weight")
	a2 := c.Handle((*cabi.Handle)(o.Bias), "bias")
	a3 := cabi.Numbers(cabi.OrList(o.Stride, []int{1, 1, 1}))
	a4 := cabi.Numbers(cabi.OrList(o.Padding, []int{0, 0, 0}))
	a5 := cabi.Numbers(cabi.OrList(o.OutputPadding, []int{0, 0, 0}))
	a7 := cabi.Numbers(cabi.OrList(o.Dilation, []int{1, 1, 1}))
	if c.IsReady() {
		r := C.go_opsmith_conv_transpose3d(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), (*C.char)(a3.Data), C.int64_t(a3.Length), (*C.char)(a4.Data), C.int64_t(a4.Length), (*C.char)(a5.Data), C.int64_t(a5.Length), C.int64_t(*cabi.OrPointer[int](o.Groups, 1)), (*C.char)(a7.Data), C.int64_t(a7.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Im2colOptions has the optional arguments of Im2col. A zero field is its default.
type Im2colOptions struct {
	// By default, 1.
	Dilation []int
	// By default, 0.
	Padding []int
	// By default, 1.
	Stride []int
}

// Im2col is opsmith_im2col. Copies each patch of a batch of images into a column.
func (self *Tensor) Im2col(kernelSize []int, options ...Im2colOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o Im2colOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(kernelSize)
	a2 := cabi.Numbers(cabi.OrList(o.Dilation, []int{1, 1}))
	a3 := cabi.Numbers(cabi.OrList(o.Padding, []int{0, 0}))
	a4 := cabi.Numbers(cabi.OrList(o.Stride, []int{1, 1}))
	if c.IsReady() {
		r := C.go_opsmith_im2col(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), (*C.char)(a4.Data), C.int64_t(a4.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Col2imOptions has the optional arguments of Col2im. A zero field is its default.
type Col2imOptions struct {
	// By default, 1.
	Dilation []int
	// By default, 0.
	Padding []int
	// By default, 1.
	Stride []int
}

// Col2im is opsmith_col2im. Adds columns back into the patches of a batch of images.
func (self *Tensor) Col2im(outputSize []int, kernelSize []int, options ...Col2imOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o Col2imOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(outputSize)
	a2 := cabi.Numbers(kernelSize)
	a3 := cabi.Numbers(cabi.OrList(o.Dilation, []int{1, 1}))
	a4 := cabi.Numbers(cabi.OrList(o.Padding, []int{0, 0}))
	a5 := cabi.Numbers(cabi.OrList(o.Stride, []int{1, 1}))
	if c.IsReady() {
		r := C.go_opsmith_col2im(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), (*C.char)(a4.Data), C.int64_t(a4.Length), (*C.char)(a5.Data), C.int64_t(a5.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// BatchNormOptions has the optional arguments of BatchNorm. A zero field is its default.
type BatchNormOptions struct {
	// By default, None.
	Weight *Tensor
	// By default, None.
	Bias *Tensor
	// By default, False.
	Training bool
	// By default, 0.1.
	Momentum *float64
	// By default, 1e-05.
	Eps *float64
}

// BatchNorm is opsmith_batch_norm. Normalises each channel over the batch. In training it uses the
// batch's statistics, and updates the running ones.
func (self *Tensor) BatchNorm(runningMean *Tensor, runningVar *Tensor, options ...BatchNormOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o BatchNormOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(runningMean), "running_mean")
	a2 := c.Handle((*cabi.Handle)(runningVar), "running_var")
	a3 := c.Handle((*cabi.Handle)(o.Weight), "weight")
	a4 := c.Handle((*cabi.Handle)(o.Bias), "bias")
	if c.IsReady() {
		r := C.go_opsmith_batch_norm(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.uintptr_t(a3), C.uintptr_t(a4), C.bool(o.Training), C.double(*cabi.OrPointer[float64](o.Momentum, 0.1)), C.double(*cabi.OrPointer[float64](o.Eps, 1e-05)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// InstanceNormOptions has the optional arguments of InstanceNorm. A zero field is its default.
type InstanceNormOptions struct {
	// By default, None.
	RunningMean *Tensor
	// By default, None.
	RunningVar *Tensor
	// By default, None.
	Weight *Tensor
	// By default, None.
	Bias *Tensor
	// By default, True.
	UseInputStats *bool
	// By default, 0.1.
	Momentum *float64
	// By default, 1e-05.
	Eps *float64
}

// InstanceNorm is opsmith_instance_norm. Normalises each channel of each sample.
func (self *Tensor) InstanceNorm(options ...InstanceNormOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o InstanceNormOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(o.RunningMean), "running_mean")
	a2 := c.Handle((*cabi.Handle)(o.RunningVar), "running_var")
	a3 := c.Handle((*cabi.Handle)(o.Weight), "weight")
	a4 := c.Handle((*cabi.Handle)(o.Bias), "bias")
	if c.IsReady() {
		r := C.go_opsmith_instance_norm(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.uintptr_t(a3), C.uintptr_t(a4), C.bool(*cabi.OrPointer[bool](o.UseInputStats, true)), C.double(*cabi.OrPointer[float64](o.Momentum, 0.1)), C.double(*cabi.OrPointer[float64](o.Eps, 1e-05)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LayerNormOptions has the optional arguments of LayerNorm. A zero field is its default.
type LayerNormOptions struct {
	// By default, None.
	Weight *Tensor
	// By default, None.
	Bias *Tensor
	// By default, 1e-05.
	Eps *float64
}

// LayerNorm is opsmith_layer_norm. Normalises each sample over its last dimensions.
func (self *Tensor) LayerNorm(normalizedShape []int, options ...LayerNormOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LayerNormOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(normalizedShape)
	a2 := c.Handle((*cabi.Handle)(o.Weight), "weight")
	a3 := c.Handle((*cabi.Handle)(o.Bias), "bias")
	if c.IsReady() {
		r := C.go_opsmith_layer_norm(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.uintptr_t(a2), C.uintptr_t(a3), C.double(*cabi.OrPointer[float64](o.Eps, 1e-05)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// RmsNormOptions has the optional arguments of RmsNorm. A zero field is its default.
type RmsNormOptions struct {
	// By default, None.
	Weight *Tensor
	// By default, None.
	Eps *float64
}

// RmsNorm is opsmith_rms_norm. Divides each sample by its root mean square over the last
// dimensions.
func (self *Tensor) RmsNorm(normalizedShape []int, options ...RmsNormOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o RmsNormOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(normalizedShape)
	a2 := c.Handle((*cabi.Handle)(o.Weight), "weight")
	a3, a3Given := cabi.Given(o.Eps)
	if c.IsReady() {
		r := C.go_opsmith_rms_norm(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.uintptr_t(a2), C.double(a3), C.bool(a3Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// GroupNormOptions has the optional arguments of GroupNorm. A zero field is its default.
type GroupNormOptions struct {
	// By default, None.
	Weight *Tensor
	// By default, None.
	Bias *Tensor
	// By default, 1e-05.
	Eps *float64
}

// GroupNorm is opsmith_group_norm. Normalises each group of channels in each sample.
func (self *Tensor) GroupNorm(numGroups int, options ...GroupNormOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o GroupNormOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(o.Weight), "weight")
	a3 := c.Handle((*cabi.Handle)(o.Bias), "bias")
	if c.IsReady() {
		r := C.go_opsmith_group_norm(C.uintptr_t(a0), C.int64_t(numGroups), C.uintptr_t(a2), C.uintptr_t(a3), C.double(*cabi.OrPointer[float64](o.Eps, 1e-05)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// NativeLayerNorm is opsmith_native_layer_norm. Layer normalisation, with each sample's mean and
// inverse standard deviation.
func (self *Tensor) NativeLayerNorm(normalizedShape []int, weight *Tensor, bias *Tensor, eps float64) (*Tensor, *Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var out2 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(normalizedShape)
	a2 := c.Handle((*cabi.Handle)(weight), "weight")
	a3 := c.Handle((*cabi.Handle)(bias), "bias")
	if c.IsReady() {
		r := C.go_opsmith_native_layer_norm(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.uintptr_t(a2), C.uintptr_t(a3), C.double(eps))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
			out2 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out2), r.out2_free, uintptr(r.scope)))
		}
	}
	return out0, out1, out2, c.End()
}

// NormalizeOptions has the optional arguments of Normalize. A zero field is its default.
type NormalizeOptions struct {
	// By default, 2.0.
	P *float64
	// By default, 1.
	Dim []int
	// By default, 1e-12.
	Eps *float64
}

// Normalize is opsmith_normalize. Scales the slices along `dim` to a `p`-norm of one.
func (self *Tensor) Normalize(options ...NormalizeOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o NormalizeOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := cabi.Numbers(cabi.OrList(o.Dim, []int{1}))
	if c.IsReady() {
		r := C.go_opsmith_normalize(C.uintptr_t(a0), C.double(*cabi.OrPointer[float64](o.P, 2.0)), (*C.char)(a2.Data), C.int64_t(a2.Length), C.double(*cabi.OrPointer[float64](o.Eps, 1e-12)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// EmbeddingOptions has the optional arguments of Embedding. A zero field is its default.
type EmbeddingOptions struct {
	// By default, -1.
	PaddingIdx *int
	// By default, False.
	ScaleGradByFreq bool
	// By default, False.
	Sparse bool
}

// Embedding is opsmith_embedding. The rows of `weight` that `indices` lists. Row `padding_idx`,
// unless that is -1, gets no gradient.
func Embedding(weight *Tensor, indices *Tensor, options ...EmbeddingOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o EmbeddingOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(weight), "weight")
	a1 := c.Handle((*cabi.Handle)(indices), "indices")
	if c.IsReady() {
		r := C.go_opsmith_embedding(C.uintptr_t(a0), C.uintptr_t(a1), C.int64_t(*cabi.OrPointer[int](o.PaddingIdx, -1)), C.bool(o.ScaleGradByFreq), C.bool(o.Sparse))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// EmbeddingRenorm_ is opsmith_embedding_renorm_. Scales down each listed row whose norm exceeds
// `max_norm`.
func (self *Tensor) EmbeddingRenorm_(indices *Tensor, maxNorm float64, normType float64) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(indices), "indices")
	if c.IsReady() {
		r := C.go_opsmith_embedding_renorm_(C.uintptr_t(a0), C.uintptr_t(a1), C.double(maxNorm), C.double(normType))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// EmbeddingBagOptions has the optional arguments of EmbeddingBag. A zero field is its default.
type EmbeddingBagOptions struct {
	// By default, False.
	ScaleGradByFreq bool
	// By default, sum.
	Mode BagMode
	// By default, False.
	Sparse bool
	// By default, None.
	PerSampleWeights *Tensor
	// By default, False.
	IncludeLastOffset bool
	// By default, None.
	PaddingIdx *int
}

// EmbeddingBag is opsmith_embedding_bag. Combines the rows of `weight` in each bag of `indices`.
// `offsets` says where each bag starts.
func EmbeddingBag(weight *Tensor, indices *Tensor, offsets *Tensor, options ...EmbeddingBagOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o EmbeddingBagOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(weight), "weight")
	a1 := c.Handle((*cabi.Handle)(indices), "indices")
	a2 := c.Handle((*cabi.Handle)(offsets), "offsets")
	a6 := c.Handle((*cabi.Handle)(o.PerSampleWeights), "per_sample_weights")
	a8, a8Given := cabi.Given(o.PaddingIdx)
	if c.IsReady() {
		r := C.go_opsmith_embedding_bag(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.bool(o.ScaleGradByFreq), C.int32_t(cabi.Or(o.Mode, BagModeSum)), C.bool(o.Sparse), C.uintptr_t(a6), C.bool(o.IncludeLastOffset), C.int64_t(a8), C.bool(a8Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// OneHotOptions has the optional arguments of OneHot. A zero field is its default.
type OneHotOptions struct {
	// By default, -1.
	NumClasses *int
}

// OneHot is opsmith_one_hot. A new last dimension that is one at each element's class and zero
// elsewhere.
func (self *Tensor) OneHot(options ...OneHotOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o OneHotOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_one_hot(C.uintptr_t(a0), C.int64_t(*cabi.OrPointer[int](o.NumClasses, -1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ScaledDotProductAttentionOptions has the optional arguments of ScaledDotProductAttention. A zero field is its default.
type ScaledDotProductAttentionOptions struct {
	// By default, None.
	AttnMask *Tensor
	// By default, 0.0.
	DropoutP float64
	// By default, False.
	IsCausal bool
	// By default, None.
	Scale *float64
	// By default, False.
	EnableGqa bool
}

// ScaledDotProductAttention is opsmith_scaled_dot_product_attention. `softmax(query @ key.mT *
// scale + attn_mask) @ value`. `scale` defaults to one over the root of the head size.
func ScaledDotProductAttention(query *Tensor, key *Tensor, value *Tensor, options ...ScaledDotProductAttentionOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ScaledDotProductAttentionOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(query), "query")
	a1 := c.Handle((*cabi.Handle)(key), "key")
	a2 := c.Handle((*cabi.Handle)(value), "value")
	a3 := c.Handle((*cabi.Handle)(o.AttnMask), "attn_mask")
	a6, a6Given := cabi.Given(o.Scale)
	if c.IsReady() {
		r := C.go_opsmith_scaled_dot_product_attention(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.uintptr_t(a3), C.double(o.DropoutP), C.bool(o.IsCausal), C.double(a6), C.bool(a6Given), C.bool(o.EnableGqa))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// CosineSimilarityOptions has the optional arguments of CosineSimilarity. A zero field is its default.
type CosineSimilarityOptions struct {
	// By default, 1.
	Dim *int
	// By default, 1e-08.
	Eps *float64
}

// CosineSimilarity is opsmith_cosine_similarity. The cosine of the angle between the vectors along
// `dim`.
func CosineSimilarity(x1 *Tensor, x2 *Tensor, options ...CosineSimilarityOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o CosineSimilarityOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(x1), "x1")
	a1 := c.Handle((*cabi.Handle)(x2), "x2")
	if c.IsReady() {
		r := C.go_opsmith_cosine_similarity(C.uintptr_t(a0), C.uintptr_t(a1), C.int64_t(*cabi.OrPointer[int](o.Dim, 1)), C.double(*cabi.OrPointer[float64](o.Eps, 1e-08)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// PairwiseDistanceOptions has the optional arguments of PairwiseDistance. A zero field is its default.
type PairwiseDistanceOptions struct {
	// By default, 2.
	P *float64
	// By default, 1e-06.
	Eps *float64
	// By default, False.
	Keepdim bool
}

// PairwiseDistance is opsmith_pairwise_distance. The `p`-norm distance between matching rows.
func PairwiseDistance(x1 *Tensor, x2 *Tensor, options ...PairwiseDistanceOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o PairwiseDistanceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(x1), "x1")
	a1 := c.Handle((*cabi.Handle)(x2), "x2")
	if c.IsReady() {
		r := C.go_opsmith_pairwise_distance(C.uintptr_t(a0), C.uintptr_t(a1), C.double(*cabi.OrPointer[float64](o.P, 2)), C.double(*cabi.OrPointer[float64](o.Eps, 1e-06)), C.bool(o.Keepdim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// PdistOptions has the optional arguments of Pdist. A zero field is its default.
type PdistOptions struct {
	// By default, 2.
	P *float64
}

// Pdist is opsmith_pdist. The `p`-norm distance between each pair of rows.
func (self *Tensor) Pdist(options ...PdistOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o PdistOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_pdist(C.uintptr_t(a0), C.double(*cabi.OrPointer[float64](o.P, 2)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}
