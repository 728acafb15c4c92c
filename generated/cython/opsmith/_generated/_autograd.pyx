# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.autograd cimport *


cdef object call_requires_grad_(Call* call):
    cdef opsmith_tensor* c_self
    cdef c_bool c_requires_grad
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_bool, &c_requires_grad): return None
    finish(call, opsmith_requires_grad_(c_self, c_requires_grad))
    return <object>call.values[0]


cdef object call_is_leaf(Call* call):
    cdef opsmith_tensor* c_self
    cdef c_bool c_result
    if not one(call, 0, read_tensor, &c_self): return None
    finish(call, opsmith_is_leaf(c_self, &c_result))
    return wrap_bool(call, c_result)


cdef object call_is_inference(Call* call):
    cdef opsmith_tensor* c_self
    cdef c_bool c_result
    if not one(call, 0, read_tensor, &c_self): return None
    finish(call, opsmith_is_inference(c_self, &c_result))
    return wrap_bool(call, c_result)


cdef object call_retain_grad(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    finish(call, opsmith_retain_grad(c_self))


cdef object call_retains_grad(Call* call):
    cdef opsmith_tensor* c_self
    cdef c_bool c_result
    if not one(call, 0, read_tensor, &c_self): return None
    finish(call, opsmith_retains_grad(c_self, &c_result))
    return wrap_bool(call, c_result)


cdef object call_tensor_version(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_result
    if not one(call, 0, read_tensor, &c_self): return None
    finish(call, opsmith_tensor_version(c_self, &c_result))
    return wrap_int(call, c_result)


cdef object call_set_grad(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_grad
    if not one(call, 0, read_tensor, &c_self): return None
    if not nullable(call, 1, read_tensor, &c_grad): return None
    finish(call, opsmith_set_grad(c_self, c_grad))


cdef object call_zero_grad(Call* call):
    cdef opsmith_tensor** c_parameters
    cdef int64_t c_parameters_len
    cdef c_bool c_set_to_none
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_parameters, &c_parameters_len): return None
    if not one(call, 1, read_bool, &c_set_to_none): return None
    finish(call, opsmith_zero_grad(c_parameters, c_parameters_len, c_set_to_none))


cdef object call_clip_grad_norm_(Call* call):
    cdef opsmith_tensor** c_parameters
    cdef int64_t c_parameters_len
    cdef double c_max_norm
    cdef double c_norm_type
    cdef c_bool c_error_if_nonfinite
    cdef opsmith_tensor* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_parameters, &c_parameters_len): return None
    if not one(call, 1, read_float, &c_max_norm): return None
    if not one(call, 2, read_float, &c_norm_type): return None
    if not one(call, 3, read_bool, &c_error_if_nonfinite): return None
    release_gil(call)
    finish(call, opsmith_clip_grad_norm_(
        c_parameters, c_parameters_len, c_max_norm, c_norm_type, c_error_if_nonfinite, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_clip_grad_value_(Call* call):
    cdef opsmith_tensor** c_parameters
    cdef int64_t c_parameters_len
    cdef double c_clip_value
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_parameters, &c_parameters_len): return None
    if not one(call, 1, read_float, &c_clip_value): return None
    finish(call, opsmith_clip_grad_value_(c_parameters, c_parameters_len, c_clip_value))


cdef object call_get_data(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    finish(call, opsmith_get_data(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_set_data(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_data
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_data): return None
    finish(call, opsmith_set_data(c_self, c_data))


cdef object call_backward(Call* call):
    cdef opsmith_tensor** c_tensors
    cdef int64_t c_tensors_len
    cdef opsmith_tensor** c_grad_tensors
    cdef int64_t c_grad_tensors_len
    cdef c_bool* c_retain_graph
    cdef c_bool c_create_graph
    cdef opsmith_tensor** c_inputs
    cdef int64_t c_inputs_len
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensors, &c_tensors_len): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, OPTIONAL_ITEMS, &c_grad_tensors, &c_grad_tensors_len): return None
    if not maybe(call, 2, read_bool, sizeof(c_bool), &c_retain_graph): return None
    if not one(call, 3, read_bool, &c_create_graph): return None
    if not many(call, 4, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_inputs, &c_inputs_len): return None
    release_gil(call)
    finish(call, opsmith_backward(
        c_tensors, c_tensors_len, c_grad_tensors, c_grad_tensors_len, c_retain_graph,
        c_create_graph, c_inputs, c_inputs_len))


cdef object call_grad(Call* call):
    cdef opsmith_tensor** c_outputs
    cdef int64_t c_outputs_len
    cdef opsmith_tensor** c_inputs
    cdef int64_t c_inputs_len
    cdef opsmith_tensor** c_grad_outputs
    cdef int64_t c_grad_outputs_len
    cdef c_bool* c_retain_graph
    cdef c_bool c_create_graph
    cdef c_bool c_allow_unused
    cdef opsmith_tensor_list* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_outputs, &c_outputs_len): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_inputs, &c_inputs_len): return None
    if not many(call, 2, read_tensor, sizeof(opsmith_tensor*), 0, OPTIONAL_ITEMS, &c_grad_outputs, &c_grad_outputs_len): return None
    if not maybe(call, 3, read_bool, sizeof(c_bool), &c_retain_graph): return None
    if not one(call, 4, read_bool, &c_create_graph): return None
    if not one(call, 5, read_bool, &c_allow_unused): return None
    release_gil(call)
    finish(call, opsmith_grad(
        c_outputs, c_outputs_len, c_inputs, c_inputs_len, c_grad_outputs, c_grad_outputs_len,
        c_retain_graph, c_create_graph, c_allow_unused, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_remove_hook(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_position
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_position): return None
    finish(call, opsmith_remove_hook(c_self, c_position))


cdef object call_hook_remove(Call* call):
    cdef opsmith_hook* c_hook
    if not one(call, 0, read_hook, &c_hook): return None
    finish(call, opsmith_hook_remove(c_hook))


cdef object call_graph_position(Call* call):
    cdef int64_t c_result
    finish(call, opsmith_graph_position(&c_result))
    return wrap_int(call, c_result)


cdef object call_graph_sources(Call* call):
    cdef opsmith_tensor** c_outputs
    cdef int64_t c_outputs_len
    cdef int64_t c_position
    cdef opsmith_tensor_list* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_outputs, &c_outputs_len): return None
    if not one(call, 1, read_int, &c_position): return None
    finish(call, opsmith_graph_sources(c_outputs, c_outputs_len, c_position, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_grad_to_sources(Call* call):
    cdef opsmith_tensor** c_outputs
    cdef int64_t c_outputs_len
    cdef opsmith_tensor** c_sources
    cdef int64_t c_sources_len
    cdef opsmith_tensor** c_grad_outputs
    cdef int64_t c_grad_outputs_len
    cdef c_bool c_create_graph
    cdef opsmith_tensor_list* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_outputs, &c_outputs_len): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_sources, &c_sources_len): return None
    if not many(call, 2, read_tensor, sizeof(opsmith_tensor*), 0, OPTIONAL_ITEMS, &c_grad_outputs, &c_grad_outputs_len): return None
    if not one(call, 3, read_bool, &c_create_graph): return None
    release_gil(call)
    finish(call, opsmith_grad_to_sources(
        c_outputs, c_outputs_len, c_sources, c_sources_len, c_grad_outputs, c_grad_outputs_len,
        c_create_graph, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_grad_fn_name(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_string* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    finish(call, opsmith_grad_fn_name(c_self, &c_result))
    return wrap_string(call, c_result)


cdef object call_autograd_node_count(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_result
    if not one(call, 0, read_tensor, &c_self): return None
    finish(call, opsmith_autograd_node_count(c_self, &c_result))
    return wrap_int(call, c_result)


cdef object call_is_grad_enabled(Call* call):
    cdef c_bool c_result
    finish(call, opsmith_is_grad_enabled(&c_result))
    return wrap_bool(call, c_result)


cdef object call_set_grad_enabled(Call* call):
    cdef c_bool c_mode
    if not one(call, 0, read_bool, &c_mode): return None
    finish(call, opsmith_set_grad_enabled(c_mode))


cdef object call_is_inference_mode_enabled(Call* call):
    cdef c_bool c_result
    finish(call, opsmith_is_inference_mode_enabled(&c_result))
    return wrap_bool(call, c_result)


cdef object call_set_inference_mode(Call* call):
    cdef c_bool c_mode
    if not one(call, 0, read_bool, &c_mode): return None
    finish(call, opsmith_set_inference_mode(c_mode))


cdef object call_is_anomaly_enabled(Call* call):
    cdef c_bool c_result
    finish(call, opsmith_is_anomaly_enabled(&c_result))
    return wrap_bool(call, c_result)


cdef object call_set_anomaly_enabled(Call* call):
    cdef c_bool c_mode
    if not one(call, 0, read_bool, &c_mode): return None
    finish(call, opsmith_set_anomaly_enabled(c_mode))


offer(
    "Tensor.requires_grad_", "requires_grad_", call_requires_grad_, NULL, 0, None,
    "(input: Tensor, requires_grad: bool = True) -> Tensor",
    "Starts or stops recording operations on a leaf tensor.")
offer(
    "property.is_leaf", "is_leaf", call_is_leaf, NULL, 0, None, "(input: Tensor) -> bool",
    "Whether the tensor has no recorded history.")
offer(
    "opsmith.is_inference Tensor.is_inference", "is_inference", call_is_inference, NULL, 0, None,
    "(input: Tensor) -> bool", "Whether the tensor was made in inference mode.")
offer(
    "Tensor.retain_grad", "retain_grad", call_retain_grad, NULL, 0, None, "(input: Tensor) -> None",
    "Makes a tensor that is not a leaf keep its gradient.")
offer(
    "property.retains_grad", "retains_grad", call_retains_grad, NULL, 0, None,
    "(input: Tensor) -> bool", "Whether `retain_grad` was called on this tensor.")
offer(
    "property._version", "tensor_version", call_tensor_version, NULL, 0, None,
    "(input: Tensor) -> int", "A count that grows with each write to the tensor's memory.")
offer(
    "private.set_grad", "set_grad", call_set_grad, NULL, 0, None,
    "(input: Tensor, grad: Tensor | None) -> None",
    "Replaces the accumulated gradient, or drops it.")
offer(
    "private.zero_grad", "zero_grad", call_zero_grad, NULL, 0, None,
    "(parameters: Sequence[Tensor], set_to_none: bool = True) -> None",
    "Drops each parameter's gradient, or fills it with zeros.\n    set_to_none: Whether to drop the gradients. If not, they are filled with zeros.")
offer(
    "private.clip_grad_norm_", "clip_grad_norm_", call_clip_grad_norm_, NULL, 0, None,
    "(parameters: Sequence[Tensor], max_norm: float, norm_type: float = 2.0, error_if_nonfinite: bool = False) -> Tensor",
    "Scales the parameters' gradients so that their joint norm is at most `max_norm`, and returns the norm that they had.\n    norm_type: The `p` of the `p`-norm, which may be infinity.\n    error_if_nonfinite: Whether a norm that is NaN or infinite is an error.")
offer(
    "private.clip_grad_value_", "clip_grad_value_", call_clip_grad_value_, NULL, 0, None,
    "(parameters: Sequence[Tensor], clip_value: float) -> None",
    "Clamps each element of the parameters' gradients to within `clip_value` of zero.")
offer(
    "private.get_data", "get_data", call_get_data, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The same memory with no history, and with writes hidden from autograd's checks.")
offer(
    "private.set_data", "set_data", call_set_data, NULL, 0, None,
    "(input: Tensor, data: Tensor) -> None",
    "Points the tensor at the memory, shape and dtype of `data`. While its shape, dtype or device is not what it was, or once it has other integers, a backward pass that saved the tensor fails.")
offer(
    "private.backward", "backward", call_backward, NULL, 0, None,
    "(tensors: Sequence[Tensor], grad_tensors: Sequence[Tensor | None] = (), retain_graph: bool | None = None, create_graph: bool = False, inputs: Sequence[Tensor] = ()) -> None",
    "Adds the gradients of `tensors` to the leaves that they depend on, or only to `inputs` if there are any. A tensor of one element needs no entry in `grad_tensors`.\n    grad_tensors: The gradient that flows into each output.\n    retain_graph: Whether saved tensors are kept for another pass. It defaults to `create_graph`.\n    create_graph: Whether the pass is itself recorded, so that its results can be differentiated.")
offer(
    "private.grad", "grad", call_grad, NULL, 0, None,
    "(outputs: Sequence[Tensor], inputs: Sequence[Tensor], grad_outputs: Sequence[Tensor | None] = (), retain_graph: bool | None = None, create_graph: bool = False, allow_unused: bool = False) -> tuple[Tensor, ...]",
    "The gradients of `outputs` with respect to each of `inputs`, without accumulating them. An unused input leaves a gap.\n    grad_outputs: The gradient that flows into each output.\n    retain_graph: Whether saved tensors are kept for another pass. It defaults to `create_graph`.\n    create_graph: Whether the pass is itself recorded, so that its results can be differentiated.\n    allow_unused: Whether an input that the outputs do not depend on is allowed. If not, it is an error.")
offer(
    "private.remove_hook", "remove_hook", call_remove_hook, NULL, 0, None,
    "(input: Tensor, position: int) -> None",
    "Removes a hook by the number that `register_hook` returned.")
offer(
    "private.hook_remove", "hook_remove", call_hook_remove, NULL, 0, None, "(hook: Handle) -> None",
    "Removes the hook and releases its context, unless that has already happened.")
offer(
    "private.graph_position", "graph_position", call_graph_position, NULL, 0, None, "() -> int",
    "The present moment in this thread's recording, for `graph_sources`.")
offer(
    "private.graph_sources", "graph_sources", call_graph_sources, NULL, 0, None,
    "(outputs: Sequence[Tensor], position: int) -> tuple[Tensor, ...]",
    "What the part of the outputs' graph that this thread recorded since `position` depends on: each leaf itself, and for each earlier result a stand-in with its history and shape, but no values.\n    position: A number from `graph_position`.")
offer(
    "private.grad_to_sources", "grad_to_sources", call_grad_to_sources, NULL, 0, None,
    "(outputs: Sequence[Tensor], sources: Sequence[Tensor], grad_outputs: Sequence[Tensor | None], create_graph: bool = False) -> tuple[Tensor, ...]",
    "Like `grad`, but nothing behind a source is run, nor its hooks. The outputs must depend on nothing but the sources. With `attach_backward`, this makes an activation checkpoint.\n    grad_outputs: The gradient that flows into each output.\n    create_graph: Whether the pass is itself recorded, so that its results can be differentiated.")
offer(
    "private.grad_fn_name", "grad_fn_name", call_grad_fn_name, NULL, 0, None,
    "(input: Tensor) -> str",
    "The name of the graph node that made the tensor. A leaf gives empty text.")
offer(
    "private.autograd_node_count", "autograd_node_count", call_autograd_node_count, NULL, 0, None,
    "(input: Tensor) -> int",
    "How many graph nodes a backward pass from the tensor would reach, accumulators included.")
offer(
    "opsmith.is_grad_enabled", "is_grad_enabled", call_is_grad_enabled, NULL, 0, None, "() -> bool",
    "Whether this thread records operations for differentiation.")
offer(
    "private.set_grad_enabled", "set_grad_enabled", call_set_grad_enabled, NULL, 0, None,
    "(mode: bool) -> None", "Turns recording on or off for this thread.")
offer(
    "opsmith.is_inference_mode_enabled", "is_inference_mode_enabled",
    call_is_inference_mode_enabled, NULL, 0, None, "() -> bool",
    "Whether this thread is in inference mode.")
offer(
    "private.set_inference_mode", "set_inference_mode", call_set_inference_mode, NULL, 0, None,
    "(mode: bool) -> None",
    "Enters or leaves inference mode on this thread, in which new tensors carry no autograd state. Entering turns recording off, and leaving turns it on.")
offer(
    "opsmith.is_anomaly_enabled", "is_anomaly_enabled", call_is_anomaly_enabled, NULL, 0, None,
    "() -> bool", "Whether backward passes fail at the first NaN gradient.")
offer(
    "private.set_anomaly_enabled", "set_anomaly_enabled", call_set_anomaly_enabled, NULL, 0, None,
    "(mode: bool) -> None",
    "Makes backward passes in all threads fail at the first NaN gradient, or stops that.")
