# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/plan.h" nogil:

    ctypedef struct opsmith_plan
    void opsmith_plan_free(opsmith_plan* handle)

    ctypedef struct opsmith_recorder
    void opsmith_recorder_free(opsmith_recorder* handle)

    opsmith_error* opsmith_plan_load(
        const char* path, const opsmith_device* device, opsmith_plan** result)
    opsmith_error* opsmith_plan_load_trusted(
        const char* path, const opsmith_device* device, opsmith_plan** result)
    opsmith_error* opsmith_plan_from_graph(
        const char* graph, opsmith_tensor** tensors, int64_t tensors_len, opsmith_plan** result)
    opsmith_error* opsmith_plan_from_graph_checked(
        const char* graph, opsmith_tensor** tensors, int64_t tensors_len, opsmith_plan** result)
    opsmith_error* opsmith_plan_run(
        opsmith_plan* self, opsmith_tensor** inputs, int64_t inputs_len,
        opsmith_tensor_list** result)
    opsmith_error* opsmith_plan_save(
        const opsmith_plan* self, const char* path, const char** names, int64_t names_len,
        opsmith_tensor** tensors, int64_t tensors_len)
    opsmith_error* opsmith_plan_save_calling(
        const opsmith_plan* self, const char* path, const char** names, int64_t names_len,
        opsmith_tensor** tensors, int64_t tensors_len, const char* calling)
    opsmith_error* opsmith_plan_state_count(const opsmith_plan* self, int64_t* result)
    opsmith_error* opsmith_plan_state_name(
        const opsmith_plan* self, int64_t index, opsmith_string** result)
    opsmith_error* opsmith_plan_state(
        const opsmith_plan* self, const char* name, opsmith_tensor** result)
    opsmith_error* opsmith_plan_describe(const opsmith_plan* self, opsmith_string** result)
    opsmith_error* opsmith_plan_text(const opsmith_plan* self, opsmith_string** result)
    opsmith_error* opsmith_plan_begin(
        opsmith_tensor** inputs, int64_t inputs_len, opsmith_recorder** result)
    opsmith_error* opsmith_plan_end(
        opsmith_recorder* recorder, opsmith_tensor** outputs, int64_t outputs_len, c_bool optimize,
        opsmith_plan** result)
    opsmith_error* opsmith_plan_cancel(opsmith_recorder* recorder, opsmith_string** result)
    opsmith_error* opsmith_plan_trial_begin(
        opsmith_tensor** inputs, int64_t inputs_len, const opsmith_recorder* earlier,
        opsmith_recorder** result)
    opsmith_error* opsmith_plan_trial_end(
        opsmith_recorder* recorder, opsmith_tensor** outputs, int64_t outputs_len, c_bool optimize,
        opsmith_plan** result0, opsmith_tensor_list** result1)
    opsmith_error* opsmith_plan_compare(
        const opsmith_plan* earlier, const opsmith_plan* later, int64_t* result0,
        opsmith_string** result1)
    opsmith_error* opsmith_plan_misfit(
        const opsmith_plan* self, opsmith_tensor** inputs, int64_t inputs_len,
        opsmith_string** result)
    opsmith_error* opsmith_plan_is_mutable(const opsmith_plan* self, c_bool* result)
    opsmith_error* opsmith_plan_replay(
        opsmith_plan* self, void* inputs, int64_t count, void* results, int64_t room,
        c_bool* result)
    opsmith_error* opsmith_plan_can_record(c_bool* result)
    opsmith_error* opsmith_plan_is_recording(c_bool* result)
    opsmith_error* opsmith_plan_touch(const opsmith_tensor* self)
    opsmith_error* opsmith_plan_repoint(const opsmith_tensor* self)
    opsmith_error* opsmith_plan_refuse(const char* reason)
    opsmith_error* opsmith_plan_pause(c_bool is_paused, c_bool* result)
