// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/** Whether operations on the tensor are recorded for differentiation. */
inline bool requires_grad(const Tensor& self) {
  bool out0;
  detail::check(opsmith_requires_grad(self.handle(), &out0));
  return out0;
}
inline bool Tensor::requires_grad() const {
  return ::opsmith::requires_grad(*this);
}

/** Starts or stops recording operations on a leaf tensor. */
inline const Tensor& requires_grad_(const Tensor& self, bool requires_grad = true) {
  detail::check(opsmith_requires_grad_(self.handle(), requires_grad));
  return self;
}
inline const Tensor& Tensor::requires_grad_(bool requires_grad) const {
  return ::opsmith::requires_grad_(*this, requires_grad);
}

/** Whether the tensor has no recorded history. */
inline bool is_leaf(const Tensor& self) {
  bool out0;
  detail::check(opsmith_is_leaf(self.handle(), &out0));
  return out0;
}
inline bool Tensor::is_leaf() const {
  return ::opsmith::is_leaf(*this);
}

/** Whether the tensor was made in inference mode. */
inline bool is_inference(const Tensor& self) {
  bool out0;
  detail::check(opsmith_is_inference(self.handle(), &out0));
  return out0;
}
inline bool Tensor::is_inference() const {
  return ::opsmith::is_inference(*this);
}

/** Makes a tensor that is not a leaf keep its gradient. */
inline void retain_grad(const Tensor& self) {
  detail::check(opsmith_retain_grad(self.handle()));
}
inline void Tensor::retain_grad() const {
  return ::opsmith::retain_grad(*this);
}

/** Whether `retain_grad` was called on this tensor. */
inline bool retains_grad(const Tensor& self) {
  bool out0;
  detail::check(opsmith_retains_grad(self.handle(), &out0));
  return out0;
}
inline bool Tensor::retains_grad() const {
  return ::opsmith::retains_grad(*this);
}

/** A count that grows with each write to the tensor's memory. */
inline std::int64_t tensor_version(const Tensor& self) {
  int64_t out0;
  detail::check(opsmith_tensor_version(self.handle(), &out0));
  return out0;
}
inline std::int64_t Tensor::tensor_version() const {
  return ::opsmith::tensor_version(*this);
}

/** The accumulated gradient, if there is one. */
inline Tensor get_grad(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_get_grad(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::get_grad() const {
  return ::opsmith::get_grad(*this);
}

/** Replaces the accumulated gradient, or drops it. */
inline void set_grad(const Tensor& self, const Tensor& grad) {
  detail::check(opsmith_set_grad(self.handle(), grad.handle()));
}
inline void Tensor::set_grad(const Tensor& grad) const {
  return ::opsmith::set_grad(*this, grad);
}

/** Drops each parameter's gradient, or fills it with zeros. */
inline void zero_grad(const Span<Tensor>& parameters, bool set_to_none = true) {
  detail::check(opsmith_zero_grad(
      reinterpret_cast<opsmith_tensor* const*>(parameters.data()), parameters.size(), set_to_none));
}

/**
 * Scales the parameters' gradients so that their joint norm is at most `max_norm`, and returns the
 * norm that they had.
 */
inline Tensor clip_grad_norm_(
    const Span<Tensor>& parameters, double max_norm, double norm_type = 2.0,
    bool error_if_nonfinite = false) {
  Tensor out0;
  detail::check(opsmith_clip_grad_norm_(
      reinterpret_cast<opsmith_tensor* const*>(parameters.data()), parameters.size(), max_norm,
      norm_type, error_if_nonfinite, out0.slot()));
  return out0;
}

/** Clamps each element of the parameters' gradients to within `clip_value` of zero. */
inline void clip_grad_value_(const Span<Tensor>& parameters, double clip_value) {
  detail::check(opsmith_clip_grad_value_(
      reinterpret_cast<opsmith_tensor* const*>(parameters.data()), parameters.size(), clip_value));
}

/** The same memory with no history, and with writes hidden from autograd's checks. */
inline Tensor get_data(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_get_data(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::get_data() const {
  return ::opsmith::get_data(*this);
}

/**
 * Points the tensor at the memory, shape and dtype of `data`. While its shape, dtype or device is
 * not what it was, or once it has other integers, a backward pass that saved the tensor fails.
 */
inline void set_data(const Tensor& self, const Tensor& data) {
  detail::check(opsmith_set_data(self.handle(), data.handle()));
}
inline void Tensor::set_data(const Tensor& data) const {
  return ::opsmith::set_data(*this, data);
}

/**
 * Adds the gradients of `tensors` to the leaves that they depend on, or only to `inputs` if there
 * are any. A tensor of one element needs no entry in `grad_tensors`.
 */
inline void backward(
    const Span<Tensor>& tensors, const Span<Tensor>& grad_tensors = {},
    std::optional<bool> retain_graph = {}, bool create_graph = false,
    const Span<Tensor>& inputs = {}) {
  detail::check(opsmith_backward(
      reinterpret_cast<opsmith_tensor* const*>(tensors.data()), tensors.size(),
      reinterpret_cast<opsmith_tensor* const*>(grad_tensors.data()), grad_tensors.size(),
      detail::address(retain_graph), create_graph,
      reinterpret_cast<opsmith_tensor* const*>(inputs.data()), inputs.size()));
}

/**
 * The gradients of `outputs` with respect to each of `inputs`, without accumulating them. An unused
 * input leaves a gap.
 */
inline std::vector<Tensor> grad(
    const Span<Tensor>& outputs, const Span<Tensor>& inputs,
    const Span<Tensor>& grad_outputs = {}, std::optional<bool> retain_graph = {},
    bool create_graph = false, bool allow_unused = false) {
  TensorList out0;
  detail::check(opsmith_grad(
      reinterpret_cast<opsmith_tensor* const*>(outputs.data()), outputs.size(),
      reinterpret_cast<opsmith_tensor* const*>(inputs.data()), inputs.size(),
      reinterpret_cast<opsmith_tensor* const*>(grad_outputs.data()), grad_outputs.size(),
      detail::address(retain_graph), create_graph, allow_unused, out0.slot()));
  return detail::items(out0);
}

/**
 * Returns `outputs`, which the caller computed from `inputs` with gradients off, as results whose
 * gradients `backward` computes. `saved` is passed back to it, and `dirty` lists the inputs that
 * were changed in place. Unless an argument is NULL or malformed, the call owns `context` even if
 * it fails.
 */
inline std::vector<Tensor> attach_backward(
    Text name, const Span<Tensor>& inputs, const Span<Tensor>& outputs, const Span<Tensor>& saved,
    const Span<Tensor>& dirty, const Span<Tensor>& non_differentiable, bool materialize_grads,
    opsmith_backward_callback backward, void* context, opsmith_deleter deleter) {
  TensorList out0;
  detail::check(opsmith_attach_backward(
      name.c_str(), reinterpret_cast<opsmith_tensor* const*>(inputs.data()), inputs.size(),
      reinterpret_cast<opsmith_tensor* const*>(outputs.data()), outputs.size(),
      reinterpret_cast<opsmith_tensor* const*>(saved.data()), saved.size(),
      reinterpret_cast<opsmith_tensor* const*>(dirty.data()), dirty.size(),
      reinterpret_cast<opsmith_tensor* const*>(non_differentiable.data()),
      non_differentiable.size(), materialize_grads, backward, context, deleter, out0.slot()));
  return detail::items(out0);
}

/**
 * Calls `hook` with each gradient of the tensor, which it may replace, and returns a number for
 * `remove_hook`. Unless an argument is NULL, the call owns `context` even if it fails.
 */
inline std::int64_t register_hook(
    const Tensor& self, opsmith_backward_callback hook, void* context, opsmith_deleter deleter) {
  int64_t out0;
  detail::check(opsmith_register_hook(self.handle(), hook, context, deleter, &out0));
  return out0;
}
inline std::int64_t Tensor::register_hook(
    opsmith_backward_callback hook, void* context, opsmith_deleter deleter) const {
  return ::opsmith::register_hook(*this, hook, context, deleter);
}

/** Removes a hook by the number that `register_hook` returned. */
inline void remove_hook(const Tensor& self, std::int64_t position) {
  detail::check(opsmith_remove_hook(self.handle(), position));
}
inline void Tensor::remove_hook(std::int64_t position) const {
  return ::opsmith::remove_hook(*this, position);
}

/** The same as `register_hook`, but the hook can be removed without the tensor. */
inline Hook hook_new(
    const Tensor& self, opsmith_backward_callback hook, void* context, opsmith_deleter deleter) {
  Hook out0;
  detail::check(opsmith_hook_new(self.handle(), hook, context, deleter, out0.slot()));
  return out0;
}
inline Hook Tensor::hook_new(
    opsmith_backward_callback hook, void* context, opsmith_deleter deleter) const {
  return ::opsmith::hook_new(*this, hook, context, deleter);
}

/**
 * Calls `hook` each time that a pass has added to a leaf's gradient. It is given the leaf as its
 * one saved tensor, and no gradients. It owns `context` as `register_hook` does.
 */
inline Hook accumulation_hook_new(
    const Tensor& self, opsmith_backward_callback hook, void* context, opsmith_deleter deleter) {
  Hook out0;
  detail::check(opsmith_accumulation_hook_new(self.handle(), hook, context, deleter, out0.slot()));
  return out0;
}
inline Hook Tensor::accumulation_hook_new(
    opsmith_backward_callback hook, void* context, opsmith_deleter deleter) const {
  return ::opsmith::accumulation_hook_new(*this, hook, context, deleter);
}

/** Removes the hook and releases its context, unless that has already happened. */
inline void hook_remove(const Hook& hook) {
  detail::check(opsmith_hook_remove(hook.handle()));
}
inline void Hook::remove() const {
  return ::opsmith::hook_remove(*this);
}

/**
 * For a garbage collector: finds the contexts, of those given with `deleter` to a hook, a backward
 * or `from_blob`, that nothing but `handles` keeps alive, and tells `tracer` through which holders.
 * Each item stands for one reference that the caller owns, and that no other thread is using. It
 * looks into at most `limit` objects.
 */
inline void trace_contexts(
    const Span<Tensor>& handles, opsmith_deleter deleter, std::int64_t limit,
    opsmith_tracer tracer, void* state) {
  detail::check(opsmith_trace_contexts(
      reinterpret_cast<opsmith_tensor* const*>(handles.data()), handles.size(), deleter, limit,
      tracer, state));
}

/** The present moment in this thread's recording, for `graph_sources`. */
inline std::int64_t graph_position() {
  int64_t out0;
  detail::check(opsmith_graph_position(&out0));
  return out0;
}

/**
 * What the part of the outputs' graph that this thread recorded since `position` depends on: each
 * leaf itself, and for each earlier result a stand-in with its history and shape, but no values.
 */
inline std::vector<Tensor> graph_sources(const Span<Tensor>& outputs, std::int64_t position) {
  TensorList out0;
  detail::check(opsmith_graph_sources(
      reinterpret_cast<opsmith_tensor* const*>(outputs.data()), outputs.size(), position,
      out0.slot()));
  return detail::items(out0);
}

/**
 * Like `grad`, but nothing behind a source is run, nor its hooks. The outputs must depend on
 * nothing but the sources. With `attach_backward`, this makes an activation checkpoint.
 */
inline std::vector<Tensor> grad_to_sources(
    const Span<Tensor>& outputs, const Span<Tensor>& sources, const Span<Tensor>& grad_outputs,
    bool create_graph = false) {
  TensorList out0;
  detail::check(opsmith_grad_to_sources(
      reinterpret_cast<opsmith_tensor* const*>(outputs.data()), outputs.size(),
      reinterpret_cast<opsmith_tensor* const*>(sources.data()), sources.size(),
      reinterpret_cast<opsmith_tensor* const*>(grad_outputs.data()), grad_outputs.size(),
      create_graph, out0.slot()));
  return detail::items(out0);
}

/** The name of the graph node that made the tensor. A leaf gives empty text. */
inline std::string grad_fn_name(const Tensor& self) {
  detail::String out0;
  detail::check(opsmith_grad_fn_name(self.handle(), out0.slot()));
  return out0.text();
}
inline std::string Tensor::grad_fn_name() const {
  return ::opsmith::grad_fn_name(*this);
}

/** How many graph nodes a backward pass from the tensor would reach, accumulators included. */
inline std::int64_t autograd_node_count(const Tensor& self) {
  int64_t out0;
  detail::check(opsmith_autograd_node_count(self.handle(), &out0));
  return out0;
}
inline std::int64_t Tensor::autograd_node_count() const {
  return ::opsmith::autograd_node_count(*this);
}

/** Whether this thread records operations for differentiation. */
inline bool is_grad_enabled() {
  bool out0;
  detail::check(opsmith_is_grad_enabled(&out0));
  return out0;
}

/** Turns recording on or off for this thread. */
inline void set_grad_enabled(bool mode) {
  detail::check(opsmith_set_grad_enabled(mode));
}

/** Whether this thread is in inference mode. */
inline bool is_inference_mode_enabled() {
  bool out0;
  detail::check(opsmith_is_inference_mode_enabled(&out0));
  return out0;
}

/**
 * Enters or leaves inference mode on this thread, in which new tensors carry no autograd state.
 * Entering turns recording off, and leaving turns it on.
 */
inline void set_inference_mode(bool mode) {
  detail::check(opsmith_set_inference_mode(mode));
}

/** Whether backward passes fail at the first NaN gradient. */
inline bool is_anomaly_enabled() {
  bool out0;
  detail::check(opsmith_is_anomaly_enabled(&out0));
  return out0;
}

/** Makes backward passes in all threads fail at the first NaN gradient, or stops that. */
inline void set_anomaly_enabled(bool mode) {
  detail::check(opsmith_set_anomaly_enabled(mode));
}

}  // namespace cpp
}  // namespace opsmith
