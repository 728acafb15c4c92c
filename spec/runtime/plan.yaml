# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Plans
doc: Recording a whole function, replaying it, and keeping it in a file.
kind: core
includes: [plan/plan.h]
effects: []
types:
  Plan:
    holds: plan::Plan
    stem: plan
    c: opsmith_plan
    doc: >-
      A function with its constants and its state. Threads may run it at once, and take turns if it
      changes its state.
  Recorder:
    holds: plan::Session
    stem: recorder
    c: opsmith_recorder
    doc: A recording of one thread's calls. Freeing it on that thread abandons the recording.
python_note: Use opsmith.plan.Plan.
parameters:
  optimize: Whether the passes may rewrite it. If not, it replays op by op, with eager's bits.
entries:
  - signature: plan_load(str path, Device? device=None) -> Plan
    doc: >-
      Reads and checks a plan's file. It refuses an op that is not on the list of allowed ones, so
      that no file can crash the process.
    parameters:
      device: &device Where it is to run, in place of the device that it was saved for.
    python_note: Use opsmith.plan.load.
    call: plan::load(path, device, false)
    python: [internal]
    effects: [blocks]

  - signature: plan_load_trusted(str path, Device? device=None) -> Plan
    doc: The same with any op, and with no check of the ops' arguments.
    parameters:
      device: *device
    python_note: Use opsmith.plan.load.
    call: plan::load(path, device, true)
    python: [internal]
    effects: [blocks]
    unsafe: it lets the plan call any op with any arguments

  - signature: plan_from_graph(str graph, Tensor[] tensors) -> Plan
    doc: A trusted plan from a graph's JSON, which keeps one tensor for each that the graph lists.
    python_note: Use opsmith.plan.from_exported.
    call: plan::from_graph(graph, tensors, true)
    python: [internal]
    effects: [blocks]
    unsafe: it lets the plan call any op with any arguments

  - signature: plan_from_graph.checked(str graph, Tensor[] tensors) -> Plan
    doc: The same with only the allowed ops, and with the checks of `plan_load`.
    python_note: Use opsmith.plan.from_exported.
    call: plan::from_graph(graph, tensors, false)
    effects: [blocks]

  - signature: plan_run(Plan(a!) self, Tensor[] inputs) -> Tensor[]
    doc: >-
      Runs it on its tensor arguments, flattened in order, and gives its results in the same way. It
      fails if a guard does, or if a recorded plan's conditions do not hold.
    call: self->run(inputs)
    python: [internal]
    effects: [reads, random, state, blocks]

  - signature: plan_save(Plan self, str path, str[] names=[], Tensor[] tensors=[]) -> ()
    doc: >-
      Saves it with its state as that is now, as atomically as `weights_save` does. `names` and
      `tensors` name the state of a recorded plan.
    call: self->save(path, names, tensors, std::nullopt)
    python: [internal]
    effects: [reads, blocks, opaque]

  - signature: plan_save.calling(Plan self, str path, str[] names, Tensor[] tensors, str calling) -> ()
    doc: The same, with the JSON that says how a binding nests the arguments and the results.
    call: self->save(path, names, tensors, calling)
    python: [internal]
    effects: [reads, blocks, opaque]

  - signature: plan_state_count(Plan self) -> int
    doc: The number of names in its state.
    call: self->state_count()

  - signature: plan_state_name(Plan self, int index) -> str
    doc: One of those names.
    call: self->state_name(index)

  - signature: plan_state(Plan self, str name) -> Tensor
    doc: A tensor of its state. Runs read this very tensor, and may change it.
    call: self->state(name)
    python: [internal]
    effects: [view]

  - signature: plan_describe(Plan self) -> str
    doc: >-
      JSON with the `name`, `dtype` and `shape` of its `inputs`, the ranges of their `sizes`, the
      number of `outputs`, the names of its `state`, and any `calling`.
    call: self->describe()
    python: [internal]

  - signature: plan_text(Plan self) -> str
    doc: What each pass did, and the steps that are left, for people to read.
    call: self->text()
    python: [internal]
    effects: [blocks]

  - signature: plan_begin(Tensor[] inputs) -> Recorder
    doc: >-
      Starts to record this thread's calls, which still take effect. Every use of one of `inputs` is
      a use of the plan's argument, and any other tensor from outside is state.
    python_note: &note Use opsmith.plan.capture, which records and replays by itself.
    call: std::make_shared<plan::Session>(inputs, nullptr)
    effects: [state, thread]

  - signature: plan_end(Recorder(a!) recorder, Tensor[] outputs, bool optimize=True) -> Plan
    doc: >-
      Ends the recording, even if it fails. The plan holds for inputs and state of the same shapes,
      strides and dtypes, in the same grad mode.
    python_note: *note
    call: plan::end(*recorder, outputs, optimize)
    effects: [reads, state, thread, exclusive]

  - signature: plan_cancel(Recorder(a!) recorder) -> str
    doc: Ends the recording with no plan, and gives the reason why it was refused, if it was.
    python_note: *note
    call: (recorder->stop(), recorder->refusal())
    python: [internal]
    effects: [state, thread]

  - signature: plan_trial_begin(Tensor[] inputs, Recorder? earlier=None) -> Recorder
    doc: >-
      `plan_begin` for a binding that records until two recordings agree. `earlier` is its last
      recording of the same function.
    python_note: *note
    call: std::make_shared<plan::Session>(inputs, earlier.value_or(nullptr).get())
    python: [internal]
    effects: [state, thread]

  - signature: plan_trial_end(Recorder(a!) recorder, Tensor[] outputs, bool optimize) -> (Plan, Tensor[])
    doc: >-
      `plan_end` for a call that may be one of a kind, as an optimiser's first is. It also gives the
      outputs as a replay would, with copies in place of any that later calls would change.
    python_note: *note
    call: plan::end_trial(*recorder, outputs, optimize)
    python: [internal]
    effects: [reads, view, state, thread, exclusive]

  - signature: plan_compare(Plan earlier, Plan later) -> (int, str)
    doc: >-
      Compares two recordings, and names their first difference. The number is 0 if there is none, 1
      if a guard read another value, 3 if they use other state, and otherwise 2.
    python_note: *note
    call: plan::compare(*earlier, *later)
    python: [internal]

  - signature: plan_misfit(Plan self, Tensor[] inputs) -> str
    doc: Why a recorded plan's conditions do not hold for these inputs. It is empty if they do.
    python_note: *note
    call: plan::recorded(*self).misfit(inputs)
    python: [internal]

  - signature: plan_is_mutable(Plan self) -> bool
    doc: Whether a recorded plan changes its state.
    python_note: *note
    call: plan::recorded(*self).is_mutable()
    python: [internal]

  - signature: plan_replay(Plan(a!) self, Pointer? inputs, int count, Pointer? results, int room) -> bool
    doc: >-
      `plan_run` for a recorded plan, with two arrays of tensor handles and so no list to allocate.
      If a condition or a guard fails, or an op does before anything has changed for good, it gives
      false and leaves the state and the generators as they were.
    parameters:
      inputs: &inputs An array of tensor handles, and its length.
      count: *inputs
      results: &results >-
        An array that receives an owned handle for each result, and how many it can hold.
      room: *results
    python_note: *note
    call: plan::replay(*self, inputs.value_or(nullptr), count, results.value_or(nullptr), room)
    effects: [reads, random, state, blocks]

  - signature: plan_can_record() -> bool
    doc: False inside a recording, and under a dispatch mode or a function transform.
    python_note: *note
    call: plan::can_record()
    python: [internal]

  - signature: plan_is_recording() -> bool
    doc: Whether a recording sees this thread's calls.
    python_note: *note
    call: recording::watcher() != nullptr
    python: [internal]

  - signature: plan_touch(Tensor self) -> ()
    doc: Tells this thread's recording that another library is about to use the tensor's `grad` or flags.
    python_note: *note
    call: recording::touched
    python: [internal]

  - signature: plan_repoint(Tensor self) -> ()
    doc: Tells it that another library is about to point the tensor at other memory.
    python_note: *note
    call: recording::repointed
    python: [internal]

  - signature: plan_refuse(str reason) -> ()
    doc: Fails, and makes this thread's recording fail, if there is one.
    python_note: *note
    call: recording::forbid(reason.data())
    python: [internal]

  - signature: plan_pause(bool is_paused) -> bool
    doc: Hides this thread's calls from its recording, or stops that, and gives the earlier setting.
    python_note: *note
    call: recording::set_paused
    python: [internal]
    effects: [state, thread]
