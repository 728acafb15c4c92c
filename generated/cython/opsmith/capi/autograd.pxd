# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/autograd.h" nogil:
    opsmith_error* opsmith_requires_grad(const opsmith_tensor* self, c_bool* result)
    opsmith_error* opsmith_requires_grad_(opsmith_tensor* self, c_bool requires_grad)
    opsmith_error* opsmith_is_leaf(const opsmith_tensor* self, c_bool* result)
    opsmith_error* opsmith_is_inference(const opsmith_tensor* self, c_bool* result)
    opsmith_error* opsmith_retain_grad(const opsmith_tensor* self)
    opsmith_error* opsmith_retains_grad(const opsmith_tensor* self, c_bool* result)
    opsmith_error* opsmith_tensor_version(const opsmith_tensor* self, int64_t* result)
    opsmith_error* opsmith_get_grad(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_set_grad(opsmith_tensor* self, const opsmith_tensor* grad)
    opsmith_error* opsmith_zero_grad(
        opsmith_tensor** parameters, int64_t parameters_len, c_bool set_to_none)
    opsmith_error* opsmith_clip_grad_norm_(
        opsmith_tensor** parameters, int64_t parameters_len, double max_norm, double norm_type,
        c_bool error_if_nonfinite, opsmith_tensor** result)
    opsmith_error* opsmith_clip_grad_value_(
        opsmith_tensor** parameters, int64_t parameters_len, double clip_value)
    opsmith_error* opsmith_get_data(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_set_data(opsmith_tensor* self, const opsmith_tensor* data)
    opsmith_error* opsmith_backward(
        opsmith_tensor** tensors, int64_t tensors_len, opsmith_tensor** grad_tensors,
        int64_t grad_tensors_len, const c_bool* retain_graph, c_bool create_graph,
        opsmith_tensor** inputs, int64_t inputs_len)
    opsmith_error* opsmith_grad(
        opsmith_tensor** outputs, int64_t outputs_len, opsmith_tensor** inputs, int64_t inputs_len,
        opsmith_tensor** grad_outputs, int64_t grad_outputs_len, const c_bool* retain_graph,
        c_bool create_graph, c_bool allow_unused, opsmith_tensor_list** result)
    opsmith_error* opsmith_attach_backward(
        const char* name, opsmith_tensor** inputs, int64_t inputs_len, opsmith_tensor** outputs,
        int64_t outputs_len, opsmith_tensor** saved, int64_t saved_len, opsmith_tensor** dirty,
        int64_t dirty_len, opsmith_tensor** non_differentiable, int64_t non_differentiable_len,
        c_bool materialize_grads, opsmith_backward_callback backward, void* context,
        opsmith_deleter deleter, opsmith_tensor_list** result)
    opsmith_error* opsmith_register_hook(
        const opsmith_tensor* self, opsmith_backward_callback hook, void* context,
        opsmith_deleter deleter, int64_t* result)
    opsmith_error* opsmith_remove_hook(const opsmith_tensor* self, int64_t position)
    opsmith_error* opsmith_hook_new(
        const opsmith_tensor* self, opsmith_backward_callback hook, void* context,
        opsmith_deleter deleter, opsmith_hook** result)
    opsmith_error* opsmith_accumulation_hook_new(
        const opsmith_tensor* self, opsmith_backward_callback hook, void* context,
        opsmith_deleter deleter, opsmith_hook** result)
    opsmith_error* opsmith_hook_remove(opsmith_hook* hook)
    opsmith_error* opsmith_trace_contexts(
        opsmith_tensor** handles, int64_t handles_len, opsmith_deleter deleter, int64_t limit,
        opsmith_tracer tracer, void* state)
    opsmith_error* opsmith_graph_position(int64_t* result)
    opsmith_error* opsmith_graph_sources(
        opsmith_tensor** outputs, int64_t outputs_len, int64_t position,
        opsmith_tensor_list** result)
    opsmith_error* opsmith_grad_to_sources(
        opsmith_tensor** outputs, int64_t outputs_len, opsmith_tensor** sources,
        int64_t sources_len, opsmith_tensor** grad_outputs, int64_t grad_outputs_len,
        c_bool create_graph, opsmith_tensor_list** result)
    opsmith_error* opsmith_grad_fn_name(const opsmith_tensor* self, opsmith_string** result)
    opsmith_error* opsmith_autograd_node_count(const opsmith_tensor* self, int64_t* result)
    opsmith_error* opsmith_is_grad_enabled(c_bool* result)
    opsmith_error* opsmith_set_grad_enabled(c_bool mode)
    opsmith_error* opsmith_is_inference_mode_enabled(c_bool* result)
    opsmith_error* opsmith_set_inference_mode(c_bool mode)
    opsmith_error* opsmith_is_anomaly_enabled(c_bool* result)
    opsmith_error* opsmith_set_anomaly_enabled(c_bool mode)
