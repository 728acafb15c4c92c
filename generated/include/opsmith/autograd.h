/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_AUTOGRAD_H
#define OPSMITH_AUTOGRAD_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Whether operations on the tensor are recorded for differentiation.
 *
 * requires_grad(Tensor self) -> bool
 */
OPSMITH_API opsmith_error* opsmith_requires_grad(const opsmith_tensor* self, bool* result);

/**
 * Starts or stops recording operations on a leaf tensor.
 *
 * requires_grad_(Tensor(a!) self, bool requires_grad=True) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_requires_grad_(opsmith_tensor* self, bool requires_grad);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_requires_grad_short_(opsmith_tensor* self) {
  return opsmith_requires_grad_(self, true);
}

/**
 * Whether the tensor has no recorded history.
 *
 * is_leaf(Tensor self) -> bool
 */
OPSMITH_API opsmith_error* opsmith_is_leaf(const opsmith_tensor* self, bool* result);

/**
 * Whether the tensor was made in inference mode.
 *
 * is_inference(Tensor self) -> bool
 */
OPSMITH_API opsmith_error* opsmith_is_inference(const opsmith_tensor* self, bool* result);

/**
 * Makes a tensor that is not a leaf keep its gradient.
 *
 * retain_grad(Tensor self) -> ()
 */
OPSMITH_API opsmith_error* opsmith_retain_grad(const opsmith_tensor* self);

/**
 * Whether `retain_grad` was called on this tensor.
 *
 * retains_grad(Tensor self) -> bool
 */
OPSMITH_API opsmith_error* opsmith_retains_grad(const opsmith_tensor* self, bool* result);

/**
 * A count that grows with each write to the tensor's memory.
 *
 * tensor_version(Tensor self) -> int
 */
OPSMITH_API opsmith_error* opsmith_tensor_version(const opsmith_tensor* self, int64_t* result);

/**
 * The accumulated gradient, if there is one.
 *
 * get_grad(Tensor self) -> Tensor?
 */
OPSMITH_API opsmith_error* opsmith_get_grad(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Replaces the accumulated gradient, or drops it.
 *
 * set_grad(Tensor(a!) self, Tensor? grad) -> ()
 */
OPSMITH_API opsmith_error* opsmith_set_grad(opsmith_tensor* self, const opsmith_tensor* grad);

/**
 * Drops each parameter's gradient, or fills it with zeros.
 *
 * zero_grad(Tensor(a!)[] parameters, bool set_to_none=True) -> ()
 */
OPSMITH_API opsmith_error* opsmith_zero_grad(
    opsmith_tensor* const* parameters, int64_t parameters_len, bool set_to_none);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_zero_grad_short(
    opsmith_tensor* const* parameters, int64_t parameters_len) {
  return opsmith_zero_grad(parameters, parameters_len, true);
}

/**
 * Scales the parameters' gradients so that their joint norm is at most `max_norm`, and returns the
 * norm that they had.
 *
 * clip_grad_norm_(Tensor(a!)[] parameters, float max_norm, float norm_type=2.0, bool
 * error_if_nonfinite=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_clip_grad_norm_(
    opsmith_tensor* const* parameters, int64_t parameters_len, double max_norm, double norm_type,
    bool error_if_nonfinite, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_clip_grad_norm_short_(
    opsmith_tensor* const* parameters, int64_t parameters_len, double max_norm,
    opsmith_tensor** result) {
  return opsmith_clip_grad_norm_(parameters, parameters_len, max_norm, 2.0, false, result);
}

/**
 * Clamps each element of the parameters' gradients to within `clip_value` of zero.
 *
 * clip_grad_value_(Tensor(a!)[] parameters, float clip_value) -> ()
 */
OPSMITH_API opsmith_error* opsmith_clip_grad_value_(
    opsmith_tensor* const* parameters, int64_t parameters_len, double clip_value);

/**
 * The same memory with no history, and with writes hidden from autograd's checks.
 *
 * get_data(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_get_data(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Points the tensor at the memory, shape and dtype of `data`. While its shape, dtype or device is
 * not what it was, or once it has other integers, a backward pass that saved the tensor fails.
 *
 * set_data(Tensor(a!) self, Tensor data) -> ()
 */
OPSMITH_API opsmith_error* opsmith_set_data(opsmith_tensor* self, const opsmith_tensor* data);

/**
 * Adds the gradients of `tensors` to the leaves that they depend on, or only to `inputs` if there
 * are any. A tensor of one element needs no entry in `grad_tensors`.
 *
 * backward(Tensor[] tensors, Tensor?[] grad_tensors=[], bool? retain_graph=None, bool
 * create_graph=False, Tensor(a!)[] inputs=[]) -> ()
 */
OPSMITH_API opsmith_error* opsmith_backward(
    opsmith_tensor* const* tensors, int64_t tensors_len, opsmith_tensor* const* grad_tensors,
    int64_t grad_tensors_len, const bool* retain_graph, bool create_graph,
    opsmith_tensor* const* inputs, int64_t inputs_len);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_backward_short(
    opsmith_tensor* const* tensors, int64_t tensors_len) {
  return opsmith_backward(tensors, tensors_len, NULL, 0, NULL, false, NULL, 0);
}

/**
 * The gradients of `outputs` with respect to each of `inputs`, without accumulating them. An unused
 * input leaves a gap.
 *
 * grad(Tensor[] outputs, Tensor[] inputs, Tensor?[] grad_outputs=[], bool? retain_graph=None, bool
 * create_graph=False, bool allow_unused=False) -> Tensor?[]
 */
OPSMITH_API opsmith_error* opsmith_grad(
    opsmith_tensor* const* outputs, int64_t outputs_len, opsmith_tensor* const* inputs,
    int64_t inputs_len, opsmith_tensor* const* grad_outputs, int64_t grad_outputs_len,
    const bool* retain_graph, bool create_graph, bool allow_unused, opsmith_tensor_list** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_grad_short(
    opsmith_tensor* const* outputs, int64_t outputs_len, opsmith_tensor* const* inputs,
    int64_t inputs_len, opsmith_tensor_list** result) {
  return opsmith_grad(
      outputs, outputs_len, inputs, inputs_len, NULL, 0, NULL, false, false, result);
}

/**
 * Returns `outputs`, which the caller computed from `inputs` with gradients off, as results whose
 * gradients `backward` computes. `saved` is passed back to it, and `dirty` lists the inputs that
 * were changed in place. Unless an argument is NULL or malformed, the call owns `context` even if
 * it fails.
 *
 * attach_backward(str name, Tensor[] inputs, Tensor(a!)[] outputs, Tensor?[] saved, Tensor(b!)[]
 * dirty, Tensor(c!)[] non_differentiable, bool materialize_grads, Backward backward, Pointer?
 * context, Deleter? deleter) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_attach_backward(
    const char* name, opsmith_tensor* const* inputs, int64_t inputs_len,
    opsmith_tensor* const* outputs, int64_t outputs_len, opsmith_tensor* const* saved,
    int64_t saved_len, opsmith_tensor* const* dirty, int64_t dirty_len,
    opsmith_tensor* const* non_differentiable, int64_t non_differentiable_len,
    bool materialize_grads, opsmith_backward_callback backward, void* context,
    opsmith_deleter deleter, opsmith_tensor_list** result);

/**
 * Calls `hook` with each gradient of the tensor, which it may replace, and returns a number for
 * `remove_hook`. Unless an argument is NULL, the call owns `context` even if it fails.
 *
 * register_hook(Tensor self, Backward hook, Pointer? context, Deleter? deleter) -> int
 */
OPSMITH_API opsmith_error* opsmith_register_hook(
    const opsmith_tensor* self, opsmith_backward_callback hook, void* context,
    opsmith_deleter deleter, int64_t* result);

/**
 * Removes a hook by the number that `register_hook` returned.
 *
 * remove_hook(Tensor self, int position) -> ()
 */
OPSMITH_API opsmith_error* opsmith_remove_hook(const opsmith_tensor* self, int64_t position);

/**
 * The same as `register_hook`, but the hook can be removed without the tensor.
 *
 * hook_new(Tensor self, Backward hook, Pointer? context, Deleter? deleter) -> Hook
 */
OPSMITH_API opsmith_error* opsmith_hook_new(
    const opsmith_tensor* self, opsmith_backward_callback hook, void* context,
    opsmith_deleter deleter, opsmith_hook** result);

/**
 * Calls `hook` each time that a pass has added to a leaf's gradient. It is given the leaf as its
 * one saved tensor, and no gradients. It owns `context` as `register_hook` does.
 *
 * accumulation_hook_new(Tensor self, Backward hook, Pointer? context, Deleter? deleter) -> Hook
 */
OPSMITH_API opsmith_error* opsmith_accumulation_hook_new(
    const opsmith_tensor* self, opsmith_backward_callback hook, void* context,
    opsmith_deleter deleter, opsmith_hook** result);

/**
 * Removes the hook and releases its context, unless that has already happened.
 *
 * hook_remove(Hook(a!) hook) -> ()
 */
OPSMITH_API opsmith_error* opsmith_hook_remove(opsmith_hook* hook);

/**
 * For a garbage collector: finds the contexts, of those given with `deleter` to a hook, a backward
 * or `from_blob`, that nothing but `handles` keeps alive, and tells `tracer` through which holders.
 * Each item stands for one reference that the caller owns, and that no other thread is using. It
 * looks into at most `limit` objects.
 *
 * trace_contexts(Tensor[] handles, Deleter deleter, int limit, Tracer tracer, Pointer? state) -> ()
 */
OPSMITH_API opsmith_error* opsmith_trace_contexts(
    opsmith_tensor* const* handles, int64_t handles_len, opsmith_deleter deleter, int64_t limit,
    opsmith_tracer tracer, void* state);

/**
 * The present moment in this thread's recording, for `graph_sources`.
 *
 * graph_position() -> int
 */
OPSMITH_API opsmith_error* opsmith_graph_position(int64_t* result);

/**
 * What the part of the outputs' graph that this thread recorded since `position` depends on: each
 * leaf itself, and for each earlier result a stand-in with its history and shape, but no values.
 *
 * graph_sources(Tensor[] outputs, int position) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_graph_sources(
    opsmith_tensor* const* outputs, int64_t outputs_len, int64_t position,
    opsmith_tensor_list** result);

/**
 * Like `grad`, but nothing behind a source is run, nor its hooks. The outputs must depend on
 * nothing but the sources. With `attach_backward`, this makes an activation checkpoint.
 *
 * grad_to_sources(Tensor[] outputs, Tensor[] sources, Tensor?[] grad_outputs, bool
 * create_graph=False) -> Tensor?[]
 */
OPSMITH_API opsmith_error* opsmith_grad_to_sources(
    opsmith_tensor* const* outputs, int64_t outputs_len, opsmith_tensor* const* sources,
    int64_t sources_len, opsmith_tensor* const* grad_outputs, int64_t grad_outputs_len,
    bool create_graph, opsmith_tensor_list** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_grad_to_sources_short(
    opsmith_tensor* const* outputs, int64_t outputs_len, opsmith_tensor* const* sources,
    int64_t sources_len, opsmith_tensor* const* grad_outputs, int64_t grad_outputs_len,
    opsmith_tensor_list** result) {
  return opsmith_grad_to_sources(
      outputs, outputs_len, sources, sources_len, grad_outputs, grad_outputs_len, false, result);
}

/**
 * The name of the graph node that made the tensor. A leaf gives empty text.
 *
 * grad_fn_name(Tensor self) -> str
 */
OPSMITH_API opsmith_error* opsmith_grad_fn_name(
    const opsmith_tensor* self, opsmith_string** result);

/**
 * How many graph nodes a backward pass from the tensor would reach, accumulators included.
 *
 * autograd_node_count(Tensor self) -> int
 */
OPSMITH_API opsmith_error* opsmith_autograd_node_count(const opsmith_tensor* self, int64_t* result);

/**
 * Whether this thread records operations for differentiation.
 *
 * is_grad_enabled() -> bool
 */
OPSMITH_API opsmith_error* opsmith_is_grad_enabled(bool* result);

/**
 * Turns recording on or off for this thread.
 *
 * set_grad_enabled(bool mode) -> ()
 */
OPSMITH_API opsmith_error* opsmith_set_grad_enabled(bool mode);

/**
 * Whether this thread is in inference mode.
 *
 * is_inference_mode_enabled() -> bool
 */
OPSMITH_API opsmith_error* opsmith_is_inference_mode_enabled(bool* result);

/**
 * Enters or leaves inference mode on this thread, in which new tensors carry no autograd state.
 * Entering turns recording off, and leaving turns it on.
 *
 * set_inference_mode(bool mode) -> ()
 */
OPSMITH_API opsmith_error* opsmith_set_inference_mode(bool mode);

/**
 * Whether backward passes fail at the first NaN gradient.
 *
 * is_anomaly_enabled() -> bool
 */
OPSMITH_API opsmith_error* opsmith_is_anomaly_enabled(bool* result);

/**
 * Makes backward passes in all threads fail at the first NaN gradient, or stops that.
 *
 * set_anomaly_enabled(bool mode) -> ()
 */
OPSMITH_API opsmith_error* opsmith_set_anomaly_enabled(bool mode);

#ifdef __cplusplus
}
#endif

#endif
