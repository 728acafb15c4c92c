# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.plan cimport *

cdef void free_plan(void* pointer) noexcept nogil:
    opsmith_plan_free(<opsmith_plan*>pointer)


cdef int read_plan(Call* call, object value, void* into) except -1:
    return read_handle(value, "Plan", <void**>into)


cdef object wrap_plan(Call* call, opsmith_plan* value):
    return wrap_handle(value, "Plan", free_plan)


cdef void free_recorder(void* pointer) noexcept nogil:
    opsmith_recorder_free(<opsmith_recorder*>pointer)


cdef int read_recorder(Call* call, object value, void* into) except -1:
    return read_handle(value, "Recorder", <void**>into)


cdef object wrap_recorder(Call* call, opsmith_recorder* value):
    return wrap_handle(value, "Recorder", free_recorder)



cdef object call_plan_load(Call* call):
    cdef char* c_path
    cdef opsmith_device* c_device
    cdef opsmith_plan* c_result
    if not one(call, 0, read_str, &c_path): return None
    if not maybe(call, 1, read_device, sizeof(opsmith_device), &c_device): return None
    release_gil(call)
    finish(call, opsmith_plan_load(c_path, c_device, &c_result))
    return wrap_plan(call, c_result)


cdef object call_plan_load_trusted(Call* call):
    cdef char* c_path
    cdef opsmith_device* c_device
    cdef opsmith_plan* c_result
    if not one(call, 0, read_str, &c_path): return None
    if not maybe(call, 1, read_device, sizeof(opsmith_device), &c_device): return None
    release_gil(call)
    finish(call, opsmith_plan_load_trusted(c_path, c_device, &c_result))
    return wrap_plan(call, c_result)


cdef object call_plan_from_graph(Call* call):
    cdef char* c_graph
    cdef opsmith_tensor** c_tensors
    cdef int64_t c_tensors_len
    cdef opsmith_plan* c_result
    if not one(call, 0, read_str, &c_graph): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensors, &c_tensors_len): return None
    release_gil(call)
    finish(call, opsmith_plan_from_graph(c_graph, c_tensors, c_tensors_len, &c_result))
    return wrap_plan(call, c_result)


cdef object call_plan_run(Call* call):
    cdef opsmith_plan* c_self
    cdef opsmith_tensor** c_inputs
    cdef int64_t c_inputs_len
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_plan, &c_self): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_inputs, &c_inputs_len): return None
    release_gil(call)
    finish(call, opsmith_plan_run(c_self, c_inputs, c_inputs_len, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_plan_save(Call* call):
    cdef opsmith_plan* c_self
    cdef char* c_path
    cdef const char** c_names
    cdef int64_t c_names_len
    cdef opsmith_tensor** c_tensors
    cdef int64_t c_tensors_len
    if not one(call, 0, read_plan, &c_self): return None
    if not one(call, 1, read_str, &c_path): return None
    if not many(call, 2, read_str, sizeof(const char*), 0, 0, &c_names, &c_names_len): return None
    if not many(call, 3, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensors, &c_tensors_len): return None
    release_gil(call)
    finish(call, opsmith_plan_save(c_self, c_path, c_names, c_names_len, c_tensors, c_tensors_len))


cdef object call_plan_save_calling(Call* call):
    cdef opsmith_plan* c_self
    cdef char* c_path
    cdef const char** c_names
    cdef int64_t c_names_len
    cdef opsmith_tensor** c_tensors
    cdef int64_t c_tensors_len
    cdef char* c_calling
    if not one(call, 0, read_plan, &c_self): return None
    if not one(call, 1, read_str, &c_path): return None
    if not many(call, 2, read_str, sizeof(const char*), 0, 0, &c_names, &c_names_len): return None
    if not many(call, 3, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensors, &c_tensors_len): return None
    if not one(call, 4, read_str, &c_calling): return None
    release_gil(call)
    finish(call, opsmith_plan_save_calling(
        c_self, c_path, c_names, c_names_len, c_tensors, c_tensors_len, c_calling))


cdef object call_plan_state(Call* call):
    cdef opsmith_plan* c_self
    cdef char* c_name
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_plan, &c_self): return None
    if not one(call, 1, read_str, &c_name): return None
    finish(call, opsmith_plan_state(c_self, c_name, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_plan_describe(Call* call):
    cdef opsmith_plan* c_self
    cdef opsmith_string* c_result
    if not one(call, 0, read_plan, &c_self): return None
    finish(call, opsmith_plan_describe(c_self, &c_result))
    return wrap_string(call, c_result)


cdef object call_plan_text(Call* call):
    cdef opsmith_plan* c_self
    cdef opsmith_string* c_result
    if not one(call, 0, read_plan, &c_self): return None
    release_gil(call)
    finish(call, opsmith_plan_text(c_self, &c_result))
    return wrap_string(call, c_result)


cdef object call_plan_cancel(Call* call):
    cdef opsmith_recorder* c_recorder
    cdef opsmith_string* c_result
    if not one(call, 0, read_recorder, &c_recorder): return None
    finish(call, opsmith_plan_cancel(c_recorder, &c_result))
    return wrap_string(call, c_result)


cdef object call_plan_trial_begin(Call* call):
    cdef opsmith_tensor** c_inputs
    cdef int64_t c_inputs_len
    cdef opsmith_recorder* c_earlier
    cdef opsmith_recorder* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_inputs, &c_inputs_len): return None
    if not nullable(call, 1, read_recorder, &c_earlier): return None
    finish(call, opsmith_plan_trial_begin(c_inputs, c_inputs_len, c_earlier, &c_result))
    return wrap_recorder(call, c_result)


cdef object call_plan_trial_end(Call* call):
    cdef opsmith_recorder* c_recorder
    cdef opsmith_tensor** c_outputs
    cdef int64_t c_outputs_len
    cdef c_bool c_optimize
    cdef opsmith_plan* c_result0
    cdef opsmith_tensor_list* c_result1
    if not one(call, 0, read_recorder, &c_recorder): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_outputs, &c_outputs_len): return None
    if not one(call, 2, read_bool, &c_optimize): return None
    finish(call, opsmith_plan_trial_end(
        c_recorder, c_outputs, c_outputs_len, c_optimize, &c_result0, &c_result1))
    return (wrap_plan(call, c_result0), wrap_tensor_list(call, c_result1))


cdef object call_plan_compare(Call* call):
    cdef opsmith_plan* c_earlier
    cdef opsmith_plan* c_later
    cdef int64_t c_result0
    cdef opsmith_string* c_result1
    if not one(call, 0, read_plan, &c_earlier): return None
    if not one(call, 1, read_plan, &c_later): return None
    finish(call, opsmith_plan_compare(c_earlier, c_later, &c_result0, &c_result1))
    return (wrap_int(call, c_result0), wrap_string(call, c_result1))


cdef object call_plan_misfit(Call* call):
    cdef opsmith_plan* c_self
    cdef opsmith_tensor** c_inputs
    cdef int64_t c_inputs_len
    cdef opsmith_string* c_result
    if not one(call, 0, read_plan, &c_self): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_inputs, &c_inputs_len): return None
    finish(call, opsmith_plan_misfit(c_self, c_inputs, c_inputs_len, &c_result))
    return wrap_string(call, c_result)


cdef object call_plan_is_mutable(Call* call):
    cdef opsmith_plan* c_self
    cdef c_bool c_result
    if not one(call, 0, read_plan, &c_self): return None
    finish(call, opsmith_plan_is_mutable(c_self, &c_result))
    return wrap_bool(call, c_result)


cdef object call_plan_can_record(Call* call):
    cdef c_bool c_result
    finish(call, opsmith_plan_can_record(&c_result))
    return wrap_bool(call, c_result)


cdef object call_plan_is_recording(Call* call):
    cdef c_bool c_result
    finish(call, opsmith_plan_is_recording(&c_result))
    return wrap_bool(call, c_result)


cdef object call_plan_touch(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    finish(call, opsmith_plan_touch(c_self))


cdef object call_plan_repoint(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    finish(call, opsmith_plan_repoint(c_self))


cdef object call_plan_refuse(Call* call):
    cdef char* c_reason
    if not one(call, 0, read_str, &c_reason): return None
    finish(call, opsmith_plan_refuse(c_reason))


cdef object call_plan_pause(Call* call):
    cdef c_bool c_is_paused
    cdef c_bool c_result
    if not one(call, 0, read_bool, &c_is_paused): return None
    finish(call, opsmith_plan_pause(c_is_paused, &c_result))
    return wrap_bool(call, c_result)


offer(
    "private_plan.load", "plan_load", call_plan_load, NULL, 0, None,
    "(path: str, device: device | str | int | None = None) -> Handle",
    "Reads and checks a plan's file. It refuses an op that is not on the list of allowed ones, so that no file can crash the process.\n    device: Where it is to run, in place of the device that it was saved for.")
offer(
    "private_plan.load_trusted", "plan_load_trusted", call_plan_load_trusted, NULL, 0, None,
    "(path: str, device: device | str | int | None = None) -> Handle",
    "The same with any op, and with no check of the ops' arguments.\n    device: Where it is to run, in place of the device that it was saved for.")
offer(
    "private_plan.from_graph", "plan_from_graph", call_plan_from_graph, NULL, 0, None,
    "(graph: str, tensors: Sequence[Tensor]) -> Handle",
    "A trusted plan from a graph's JSON, which keeps one tensor for each that the graph lists.")
offer(
    "private_plan.run", "plan_run", call_plan_run, NULL, 0, None,
    "(input: Handle, inputs: Sequence[Tensor]) -> tuple[Tensor, ...]",
    "Runs it on its tensor arguments, flattened in order, and gives its results in the same way. It fails if a guard does, or if a recorded plan's conditions do not hold.")
offer(
    "private_plan.save", "plan_save", call_plan_save, NULL, 0, None,
    "(input: Handle, path: str, names: Sequence[str] = (), tensors: Sequence[Tensor] = ()) -> None",
    "Saves it with its state as that is now, as atomically as `weights_save` does. `names` and `tensors` name the state of a recorded plan.")
offer(
    "private_plan.save", "plan_save_calling", call_plan_save_calling, NULL, 0, None,
    "(input: Handle, path: str, names: Sequence[str], tensors: Sequence[Tensor], calling: str) -> None",
    "The same, with the JSON that says how a binding nests the arguments and the results.")
offer(
    "private_plan.state", "plan_state", call_plan_state, NULL, 0, None,
    "(input: Handle, name: str) -> Tensor",
    "A tensor of its state. Runs read this very tensor, and may change it.")
offer(
    "private_plan.describe", "plan_describe", call_plan_describe, NULL, 0, None,
    "(input: Handle) -> str",
    "JSON with the `name`, `dtype` and `shape` of its `inputs`, the ranges of their `sizes`, the number of `outputs`, the names of its `state`, and any `calling`.")
offer(
    "private_plan.text", "plan_text", call_plan_text, NULL, 0, None, "(input: Handle) -> str",
    "What each pass did, and the steps that are left, for people to read.")
offer(
    "private_plan.cancel", "plan_cancel", call_plan_cancel, NULL, 0, None,
    "(recorder: Handle) -> str",
    "Ends the recording with no plan, and gives the reason why it was refused, if it was.")
offer(
    "private_plan.trial_begin", "plan_trial_begin", call_plan_trial_begin, NULL, 0, None,
    "(inputs: Sequence[Tensor], earlier: Handle | None = None) -> Handle",
    "`plan_begin` for a binding that records until two recordings agree. `earlier` is its last recording of the same function.")
offer(
    "private_plan.trial_end", "plan_trial_end", call_plan_trial_end, NULL, 0, None,
    "(recorder: Handle, outputs: Sequence[Tensor], optimize: bool) -> tuple[Handle, tuple[Tensor, ...]]",
    "`plan_end` for a call that may be one of a kind, as an optimiser's first is. It also gives the outputs as a replay would, with copies in place of any that later calls would change.\n    optimize: Whether the passes may rewrite it. If not, it replays op by op, with eager's bits.")
offer(
    "private_plan.compare", "plan_compare", call_plan_compare, NULL, 0, None,
    "(earlier: Handle, later: Handle) -> tuple[int, str]",
    "Compares two recordings, and names their first difference. The number is 0 if there is none, 1 if a guard read another value, 3 if they use other state, and otherwise 2.")
offer(
    "private_plan.misfit", "plan_misfit", call_plan_misfit, NULL, 0, None,
    "(input: Handle, inputs: Sequence[Tensor]) -> str",
    "Why a recorded plan's conditions do not hold for these inputs. It is empty if they do.")
offer(
    "private_plan.is_mutable", "plan_is_mutable", call_plan_is_mutable, NULL, 0, None,
    "(input: Handle) -> bool", "Whether a recorded plan changes its state.")
offer(
    "private_plan.can_record", "plan_can_record", call_plan_can_record, NULL, 0, None, "() -> bool",
    "False inside a recording, and under a dispatch mode or a function transform.")
offer(
    "private_plan.is_recording", "plan_is_recording", call_plan_is_recording, NULL, 0, None,
    "() -> bool", "Whether a recording sees this thread's calls.")
offer(
    "private_plan.touch", "plan_touch", call_plan_touch, NULL, 0, None, "(input: Tensor) -> None",
    "Tells this thread's recording that another library is about to use the tensor's `grad` or flags.")
offer(
    "private_plan.repoint", "plan_repoint", call_plan_repoint, NULL, 0, None,
    "(input: Tensor) -> None",
    "Tells it that another library is about to point the tensor at other memory.")
offer(
    "private_plan.refuse", "plan_refuse", call_plan_refuse, NULL, 0, None, "(reason: str) -> None",
    "Fails, and makes this thread's recording fail, if there is one.")
offer(
    "private_plan.pause", "plan_pause", call_plan_pause, NULL, 0, None, "(is_paused: bool) -> bool",
    "Hides this thread's calls from its recording, or stops that, and gives the earlier setting.")
