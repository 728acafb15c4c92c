# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Autograd
doc: Gradients, the modes that control them, and differentiable functions of your own.
kind: core
includes:
  - c10/core/InferenceMode.h
  - autograd/function.h
  - autograd/graph.h
  - autograd/hooks.h
  - autograd/ownership.h
  - autograd/segment.h
  - ops/optimizers.h
effects: []
parameters:
  grad_outputs: &grad_outputs The gradient that flows into each output.
  retain_graph: Whether saved tensors are kept for another pass. It defaults to `create_graph`.
  create_graph: Whether the pass is itself recorded, so that its results can be differentiated.
  context: Any pointer, which is passed to the callback.
  deleter: What is called with `context` once that is needed no more.
entries:
  - signature: requires_grad(Tensor self) -> bool
    doc: Whether operations on the tensor are recorded for differentiation.
    python_note: Use Tensor.requires_grad.
    call: recording::touched(self).requires_grad()

  - signature: requires_grad_(Tensor(a!) self, bool requires_grad=True) -> Tensor(a!)
    doc: Starts or stops recording operations on a leaf tensor.
    call: native::set_requires_grad
    python: [method]
    effects: [state]

  - signature: is_leaf(Tensor self) -> bool
    doc: Whether the tensor has no recorded history.
    call: native::is_leaf
    python: [property]

  - signature: is_inference(Tensor self) -> bool
    doc: Whether the tensor was made in inference mode.
    call: self.is_inference
    python: [function, method]

  - signature: retain_grad(Tensor self) -> ()
    doc: Makes a tensor that is not a leaf keep its gradient.
    python: [method]
    effects: [state, exclusive]

  - signature: retains_grad(Tensor self) -> bool
    doc: Whether `retain_grad` was called on this tensor.
    python: [property]

  - signature: tensor_version(Tensor self) -> int
    doc: A count that grows with each write to the tensor's memory.
    call: self._version
    python: [property._version]

  - signature: get_grad(Tensor self) -> Tensor?
    doc: The accumulated gradient, if there is one.
    python_note: Use Tensor.grad.
    call: native::grad_of
    effects: [view, state]

  - signature: set_grad(Tensor(a!) self, Tensor? grad) -> ()
    doc: Replaces the accumulated gradient, or drops it.
    python_note: Use Tensor.grad.
    call: native::set_grad
    python: [private]
    effects: [state]

  - signature: zero_grad(Tensor(a!)[] parameters, bool set_to_none=True) -> ()
    doc: Drops each parameter's gradient, or fills it with zeros.
    parameters:
      set_to_none: Whether to drop the gradients. If not, they are filled with zeros.
    python_note: Use opsmith.nn.Module.zero_grad or opsmith.optim.Optimizer.zero_grad.
    call: native::zero_grad
    python: [private]
    effects: [state]

  - signature: >
      clip_grad_norm_(Tensor(a!)[] parameters, float max_norm, float norm_type=2.0,
      bool error_if_nonfinite=False) -> Tensor
    doc: >
      Scales the parameters' gradients so that their joint norm is at most `max_norm`, and returns
      the norm that they had.
    parameters:
      norm_type: The `p` of the `p`-norm, which may be infinity.
      error_if_nonfinite: Whether a norm that is NaN or infinite is an error.
    python_note: Use opsmith.nn.utils.clip_grad_norm_.
    call: native::clip_grad_norm_
    python: [private]
    effects: [reads, state, blocks]

  - signature: clip_grad_value_(Tensor(a!)[] parameters, float clip_value) -> ()
    doc: Clamps each element of the parameters' gradients to within `clip_value` of zero.
    python_note: Use opsmith.nn.utils.clip_grad_value_.
    call: native::clip_grad_value_
    python: [private]
    effects: [reads, state]

  - signature: get_data(Tensor self) -> Tensor
    doc: The same memory with no history, and with writes hidden from autograd's checks.
    python_note: Use Tensor.data.
    call: recording::touched(self).variable_data()
    python: [private]
    effects: [view, opaque, recorded]

  - signature: set_data(Tensor(a!) self, Tensor data) -> ()
    doc: >
      Points the tensor at the memory, shape and dtype of `data`. While its shape, dtype or device
      is not what it was, or once it has other integers, a backward pass that saved the tensor fails.
    python_note: Use Tensor.data.
    call: native::set_data
    python: [private]
    effects: [reshapes, state, opaque, recorded, exclusive]

  - signature: >
      backward(Tensor[] tensors, Tensor?[] grad_tensors=[], bool? retain_graph=None,
      bool create_graph=False, Tensor(a!)[] inputs=[]) -> ()
    doc: >
      Adds the gradients of `tensors` to the leaves that they depend on, or only to `inputs` if
      there are any. A tensor of one element needs no entry in `grad_tensors`.
    parameters:
      grad_tensors: *grad_outputs
    python_note: Use Tensor.backward or opsmith.autograd.backward.
    call: native::backward
    python: [private]
    effects: [reads, state, blocks, calls_back, differentiates]

  - signature: >
      grad(Tensor[] outputs, Tensor[] inputs, Tensor?[] grad_outputs=[], bool? retain_graph=None,
      bool create_graph=False, bool allow_unused=False) -> Tensor?[]
    doc: >
      The gradients of `outputs` with respect to each of `inputs`, without accumulating them. An
      unused input leaves a gap.
    parameters:
      allow_unused: >-
        Whether an input that the outputs do not depend on is allowed. If not, it is an error.
    python_note: Use opsmith.autograd.grad.
    call: native::grad
    python: [private]
    effects: [reads, state, blocks, calls_back, differentiates]

  - signature: >
      attach_backward(str name, Tensor[] inputs, Tensor(a!)[] outputs, Tensor?[] saved,
      Tensor(b!)[] dirty, Tensor(c!)[] non_differentiable, bool materialize_grads, Backward
      backward, Pointer? context, Deleter? deleter) -> Tensor[]
    doc: >
      Returns `outputs`, which the caller computed from `inputs` with gradients off, as results
      whose gradients `backward` computes. `saved` is passed back to it, and `dirty` lists the
      inputs that were changed in place. Unless an argument is NULL or malformed, the call owns
      `context` even if it fails.
    parameters:
      name: What `grad_fn_name` calls the step.
      non_differentiable: The outputs that have no gradient.
      materialize_grads: >-
        Whether `backward` is given zeros for an output that got no gradient. If not, it is given a
        gap.
    python_note: Use opsmith.autograd.Function.
    call: native::attach_backward
    effects: [view, state]
    callbacks:
      backward: {lifetime: until_deleter, context: context}
      deleter: {lifetime: once, context: context}

  - signature: register_hook(Tensor self, Backward hook, Pointer? context, Deleter? deleter) -> int
    doc: >
      Calls `hook` with each gradient of the tensor, which it may replace, and returns a number for
      `remove_hook`. Unless an argument is NULL, the call owns `context` even if it fails.
    python_note: Use Tensor.register_hook.
    call: native::add_hook(self, hook, context, deleter)->position()
    effects: [state]
    callbacks:
      hook: {lifetime: until_deleter, context: context}
      deleter: {lifetime: once, context: context}

  - signature: remove_hook(Tensor self, int position) -> ()
    doc: Removes a hook by the number that `register_hook` returned.
    python_note: &note Call remove() on what Tensor.register_hook returns.
    call: native::remove_hook
    python: [private]
    effects: [state, calls_back]

  - signature: hook_new(Tensor self, Backward hook, Pointer? context, Deleter? deleter) -> Hook
    doc: The same as `register_hook`, but the hook can be removed without the tensor.
    python_note: Use Tensor.register_hook.
    call: native::add_hook
    effects: [state]
    callbacks:
      hook: {lifetime: until_deleter, context: context}
      deleter: {lifetime: once, context: context}

  - signature: >
      accumulation_hook_new(Tensor self, Backward hook, Pointer? context, Deleter? deleter) -> Hook
    doc: >
      Calls `hook` each time that a pass has added to a leaf's gradient. It is given the leaf as its
      one saved tensor, and no gradients. It owns `context` as `register_hook` does.
    python_note: Use Tensor.register_post_accumulate_grad_hook.
    call: native::add_accumulation_hook
    unsafe: the hook must not change the leaf or its gradient while another thread's pass reaches it
    effects: [state]
    callbacks:
      hook: {lifetime: until_deleter, context: context}
      deleter: {lifetime: once, context: context}

  - signature: hook_remove(Hook(a!) hook) -> ()
    doc: Removes the hook and releases its context, unless that has already happened.
    python_note: *note
    call: hook->remove()
    python: [private]
    effects: [state, calls_back]

  - signature: >
      trace_contexts(Tensor[] handles, Deleter deleter, int limit, Tracer tracer, Pointer? state)
      -> ()
    doc: >
      For a garbage collector: finds the contexts, of those given with `deleter` to a hook, a
      backward or `from_blob`, that nothing but `handles` keeps alive, and tells `tracer` through
      which holders. Each item stands for one reference that the caller owns, and that no other
      thread is using. It looks into at most `limit` objects.
    parameters:
      deleter: It only tells the caller's contexts from others, and is never called.
      state: Any pointer, which is passed to `tracer`.
    python_note: Python's garbage collector calls this by itself.
    call: native::trace_contexts(handles, deleter, limit, tracer, state.value_or(nullptr))
    effects: [exclusive]
    callbacks: {deleter: {lifetime: never}, tracer: {lifetime: call, context: state}}

  - signature: graph_position() -> int
    doc: The present moment in this thread's recording, for `graph_sources`.
    python_note: Use opsmith.utils.checkpoint.
    call: native::graph_position
    python: [private]
    effects: [thread]

  - signature: graph_sources(Tensor[] outputs, int position) -> Tensor[]
    doc: >
      What the part of the outputs' graph that this thread recorded since `position` depends on: each
      leaf itself, and for each earlier result a stand-in with its history and shape, but no values.
    parameters:
      position: A number from `graph_position`.
    python_note: Use opsmith.utils.checkpoint.
    call: native::graph_sources
    python: [private]
    unsafe: no other thread may be using the graph
    effects: [view, thread]

  - signature: >
      grad_to_sources(Tensor[] outputs, Tensor[] sources, Tensor?[] grad_outputs,
      bool create_graph=False) -> Tensor?[]
    doc: >
      Like `grad`, but nothing behind a source is run, nor its hooks. The outputs must depend on
      nothing but the sources. With `attach_backward`, this makes an activation checkpoint.
    python_note: Use opsmith.utils.checkpoint.
    call: native::grad_to_sources
    python: [private]
    unsafe: no other thread, and no hook, may be using the graph between the outputs and the sources
    effects: [reads, state, blocks, calls_back, differentiates]

  - signature: grad_fn_name(Tensor self) -> str
    doc: The name of the graph node that made the tensor. A leaf gives empty text.
    python_note: Use Tensor.grad_fn.
    call: native::grad_fn_name
    python: [private]

  - signature: autograd_node_count(Tensor self) -> int
    doc: How many graph nodes a backward pass from the tensor would reach, accumulators included.
    python_note: Use opsmith.autograd.node_count.
    call: native::node_count
    python: [private]

  - signature: is_grad_enabled() -> bool
    doc: Whether this thread records operations for differentiation.
    call: c10::GradMode::is_enabled
    python: [function]

  - signature: set_grad_enabled(bool mode) -> ()
    doc: Turns recording on or off for this thread.
    python_note: Use opsmith.set_grad_enabled or opsmith.no_grad.
    call: c10::GradMode::set_enabled
    python: [private]
    effects: [state, thread]

  - signature: is_inference_mode_enabled() -> bool
    doc: Whether this thread is in inference mode.
    call: c10::InferenceMode::is_enabled
    python: [function]

  - signature: set_inference_mode(bool mode) -> ()
    doc: >
      Enters or leaves inference mode on this thread, in which new tensors carry no autograd state.
      Entering turns recording off, and leaving turns it on.
    python_note: Use opsmith.inference_mode.
    call: native::set_inference_mode
    python: [private]
    effects: [state, thread]

  - signature: is_anomaly_enabled() -> bool
    doc: Whether backward passes fail at the first NaN gradient.
    call: native::is_anomaly_enabled
    python: [function]

  - signature: set_anomaly_enabled(bool mode) -> ()
    doc: Makes backward passes in all threads fail at the first NaN gradient, or stops that.
    python_note: Use opsmith.autograd.set_detect_anomaly.
    call: native::set_anomaly_enabled
    python: [private]
    effects: [state, exclusive]
