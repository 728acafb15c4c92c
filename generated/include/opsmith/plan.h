/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_PLAN_H
#define OPSMITH_PLAN_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * A function with its constants and its state. Threads may run it at once, and take turns if it
 * changes its state.
 */
typedef struct opsmith_plan opsmith_plan;
/** Releases the handle. NULL is allowed. */
OPSMITH_API void opsmith_plan_free(opsmith_plan* handle);

/** A recording of one thread's calls. Freeing it on that thread abandons the recording. */
typedef struct opsmith_recorder opsmith_recorder;
/** Releases the handle. NULL is allowed. */
OPSMITH_API void opsmith_recorder_free(opsmith_recorder* handle);

/**
 * Reads and checks a plan's file. It refuses an op that is not on the list of allowed ones, so that
 * no file can crash the process.
 *
 * plan_load(str path, Device? device=None) -> Plan
 */
OPSMITH_API opsmith_error* opsmith_plan_load(
    const char* path, const opsmith_device* device, opsmith_plan** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_plan_load_short(const char* path, opsmith_plan** result) {
  return opsmith_plan_load(path, NULL, result);
}

/**
 * The same with any op, and with no check of the ops' arguments.
 *
 * plan_load_trusted(str path, Device? device=None) -> Plan
 */
OPSMITH_API opsmith_error* opsmith_plan_load_trusted(
    const char* path, const opsmith_device* device, opsmith_plan** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_plan_load_trusted_short(
    const char* path, opsmith_plan** result) {
  return opsmith_plan_load_trusted(path, NULL, result);
}

/**
 * A trusted plan from a graph's JSON, which keeps one tensor for each that the graph lists.
 *
 * plan_from_graph(str graph, Tensor[] tensors) -> Plan
 */
OPSMITH_API opsmith_error* opsmith_plan_from_graph(
    const char* graph, opsmith_tensor* const* tensors, int64_t tensors_len, opsmith_plan** result);

/**
 * The same with only the allowed ops, and with the checks of `plan_load`.
 *
 * plan_from_graph.checked(str graph, Tensor[] tensors) -> Plan
 */
OPSMITH_API opsmith_error* opsmith_plan_from_graph_checked(
    const char* graph, opsmith_tensor* const* tensors, int64_t tensors_len, opsmith_plan** result);

/**
 * Runs it on its tensor arguments, flattened in order, and gives its results in the same way. It
 * fails if a guard does, or if a recorded plan's conditions do not hold.
 *
 * plan_run(Plan(a!) self, Tensor[] inputs) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_plan_run(
    opsmith_plan* self, opsmith_tensor* const* inputs, int64_t inputs_len,
    opsmith_tensor_list** result);

/**
 * Saves it with its state as that is now, as atomically as `weights_save` does. `names` and
 * `tensors` name the state of a recorded plan.
 *
 * plan_save(Plan self, str path, str[] names=[], Tensor[] tensors=[]) -> ()
 */
OPSMITH_API opsmith_error* opsmith_plan_save(
    const opsmith_plan* self, const char* path, const char* const* names, int64_t names_len,
    opsmith_tensor* const* tensors, int64_t tensors_len);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_plan_save_short(const opsmith_plan* self, const char* path) {
  return opsmith_plan_save(self, path, NULL, 0, NULL, 0);
}

/**
 * The same, with the JSON that says how a binding nests the arguments and the results.
 *
 * plan_save.calling(Plan self, str path, str[] names, Tensor[] tensors, str calling) -> ()
 */
OPSMITH_API opsmith_error* opsmith_plan_save_calling(
    const opsmith_plan* self, const char* path, const char* const* names, int64_t names_len,
    opsmith_tensor* const* tensors, int64_t tensors_len, const char* calling);

/**
 * The number of names in its state.
 *
 * plan_state_count(Plan self) -> int
 */
OPSMITH_API opsmith_error* opsmith_plan_state_count(const opsmith_plan* self, int64_t* result);

/**
 * One of those names.
 *
 * plan_state_name(Plan self, int index) -> str
 */
OPSMITH_API opsmith_error* opsmith_plan_state_name(
    const opsmith_plan* self, int64_t index, opsmith_string** result);

/**
 * A tensor of its state. Runs read this very tensor, and may change it.
 *
 * plan_state(Plan self, str name) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_plan_state(
    const opsmith_plan* self, const char* name, opsmith_tensor** result);

/**
 * JSON with the `name`, `dtype` and `shape` of its `inputs`, the ranges of their `sizes`, the
 * number of `outputs`, the names of its `state`, and any `calling`.
 *
 * plan_describe(Plan self) -> str
 */
OPSMITH_API opsmith_error* opsmith_plan_describe(const opsmith_plan* self, opsmith_string** result);

/**
 * What each pass did, and the steps that are left, for people to read.
 *
 * plan_text(Plan self) -> str
 */
OPSMITH_API opsmith_error* opsmith_plan_text(const opsmith_plan* self, opsmith_string** result);

/**
 * Starts to record this thread's calls, which still take effect. Every use of one of `inputs` is a
 * use of the plan's argument, and any other tensor from outside is state.
 *
 * plan_begin(Tensor[] inputs) -> Recorder
 */
OPSMITH_API opsmith_error* opsmith_plan_begin(
    opsmith_tensor* const* inputs, int64_t inputs_len, opsmith_recorder** result);

/**
 * Ends the recording, even if it fails. The plan holds for inputs and state of the same shapes,
 * strides and dtypes, in the same grad mode.
 *
 * plan_end(Recorder(a!) recorder, Tensor[] outputs, bool optimize=True) -> Plan
 */
OPSMITH_API opsmith_error* opsmith_plan_end(
    opsmith_recorder* recorder, opsmith_tensor* const* outputs, int64_t outputs_len, bool optimize,
    opsmith_plan** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_plan_end_short(
    opsmith_recorder* recorder, opsmith_tensor* const* outputs, int64_t outputs_len,
    opsmith_plan** result) {
  return opsmith_plan_end(recorder, outputs, outputs_len, true, result);
}

/**
 * Ends the recording with no plan, and gives the reason why it was refused, if it was.
 *
 * plan_cancel(Recorder(a!) recorder) -> str
 */
OPSMITH_API opsmith_error* opsmith_plan_cancel(opsmith_recorder* recorder, opsmith_string** result);

/**
 * `plan_begin` for a binding that records until two recordings agree. `earlier` is its last
 * recording of the same function.
 *
 * plan_trial_begin(Tensor[] inputs, Recorder? earlier=None) -> Recorder
 */
OPSMITH_API opsmith_error* opsmith_plan_trial_begin(
    opsmith_tensor* const* inputs, int64_t inputs_len, const opsmith_recorder* earlier,
    opsmith_recorder** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_plan_trial_begin_short(
    opsmith_tensor* const* inputs, int64_t inputs_len, opsmith_recorder** result) {
  return opsmith_plan_trial_begin(inputs, inputs_len, NULL, result);
}

/**
 * `plan_end` for a call that may be one of a kind, as an optimiser's first is. It also gives the
 * outputs as a replay would, with copies in place of any that later calls would change.
 *
 * plan_trial_end(Recorder(a!) recorder, Tensor[] outputs, bool optimize) -> (Plan, Tensor[])
 */
OPSMITH_API opsmith_error* opsmith_plan_trial_end(
    opsmith_recorder* recorder, opsmith_tensor* const* outputs, int64_t outputs_len, bool optimize,
    opsmith_plan** result0, opsmith_tensor_list** result1);

/**
 * Compares two recordings, and names their first difference. The number is 0 if there is none, 1 if
 * a guard read another value, 3 if they use other state, and otherwise 2.
 *
 * plan_compare(Plan earlier, Plan later) -> (int, str)
 */
OPSMITH_API opsmith_error* opsmith_plan_compare(
    const opsmith_plan* earlier, const opsmith_plan* later, int64_t* result0,
    opsmith_string** result1);

/**
 * Why a recorded plan's conditions do not hold for these inputs. It is empty if they do.
 *
 * plan_misfit(Plan self, Tensor[] inputs) -> str
 */
OPSMITH_API opsmith_error* opsmith_plan_misfit(
    const opsmith_plan* self, opsmith_tensor* const* inputs, int64_t inputs_len,
    opsmith_string** result);

/**
 * Whether a recorded plan changes its state.
 *
 * plan_is_mutable(Plan self) -> bool
 */
OPSMITH_API opsmith_error* opsmith_plan_is_mutable(const opsmith_plan* self, bool* result);

/**
 * `plan_run` for a recorded plan, with two arrays of tensor handles and so no list to allocate. If
 * a condition or a guard fails, or an op does before anything has changed for good, it gives false
 * and leaves the state and the generators as they were.
 *
 * plan_replay(Plan(a!) self, Pointer? inputs, int count, Pointer? results, int room) -> bool
 */
OPSMITH_API opsmith_error* opsmith_plan_replay(
    opsmith_plan* self, void* inputs, int64_t count, void* results, int64_t room, bool* result);

/**
 * False inside a recording, and under a dispatch mode or a function transform.
 *
 * plan_can_record() -> bool
 */
OPSMITH_API opsmith_error* opsmith_plan_can_record(bool* result);

/**
 * Whether a recording sees this thread's calls.
 *
 * plan_is_recording() -> bool
 */
OPSMITH_API opsmith_error* opsmith_plan_is_recording(bool* result);

/**
 * Tells this thread's recording that another library is about to use the tensor's `grad` or flags.
 *
 * plan_touch(Tensor self) -> ()
 */
OPSMITH_API opsmith_error* opsmith_plan_touch(const opsmith_tensor* self);

/**
 * Tells it that another library is about to point the tensor at other memory.
 *
 * plan_repoint(Tensor self) -> ()
 */
OPSMITH_API opsmith_error* opsmith_plan_repoint(const opsmith_tensor* self);

/**
 * Fails, and makes this thread's recording fail, if there is one.
 *
 * plan_refuse(str reason) -> ()
 */
OPSMITH_API opsmith_error* opsmith_plan_refuse(const char* reason);

/**
 * Hides this thread's calls from its recording, or stops that, and gives the earlier setting.
 *
 * plan_pause(bool is_paused) -> bool
 */
OPSMITH_API opsmith_error* opsmith_plan_pause(bool is_paused, bool* result);

#ifdef __cplusplus
}
#endif

#endif
