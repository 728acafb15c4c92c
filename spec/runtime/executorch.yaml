# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: ExecuTorch
doc: >-
  Loading and running ExecuTorch programs. These functions are in a library of their own, which needs
  neither libtorch nor Python.
kind: core
library: executorch
includes: [et/method.h, et/platform.h]
effects: [opaque]
types:
  Source:
    holds: et::Source
    stem: source
    c: opsmith_executorch_source
    doc: Where the bytes of a program or of named data come from.
  Program:
    holds: et::Program
    stem: program
    c: opsmith_executorch_program
    doc: A loaded .pte file. It keeps its source alive.
  NamedData:
    holds: et::NamedData
    stem: named_data
    c: opsmith_executorch_named_data
    doc: Tensors and blobs by key, from a .ptd file or from inside a program.
  Metadata:
    holds: et::Metadata
    stem: metadata
    c: opsmith_executorch_metadata
    doc: What a method takes, gives and needs. It is known without loading the method.
  Method:
    holds: et::Method
    stem: method
    c: opsmith_executorch_method
    doc: >-
      A loaded method, with its state. It keeps alive all that it was loaded with. Calls from
      several threads take turns.
  Arena:
    holds: et::Arena
    stem: arena
    c: opsmith_executorch_arena
    doc: A buffer that serves methods as their method, planned or temporary memory.
  Profiler:
    holds: et::Profiler
    stem: profiler
    c: opsmith_executorch_profiler
    doc: Collects the events of the methods that are loaded with it.
  Value:
    holds: et::Value
    stem: value
    c: opsmith_executorch_value
    doc: An input or an output. It never changes.
  TensorLayout:
    holds: et::TensorLayout
    stem: tensor_layout
    c: opsmith_executorch_layout
    doc: A tensor's element type, sizes and order in memory.
  Status:
    kind: enum
    stem: status
    c: opsmith_executorch_status
    stub: str
    doc: The runtime's error codes, which `error_detail` gives.
    members: {
      ok: [0], internal: [1], invalid_state: [2], end_of_method: [3], already_loaded: [4],
      not_supported: [16], not_implemented: [17], invalid_argument: [18], invalid_type: [19],
      operator_missing: [20], registration_exceeding_max_kernels: [21],
      registration_already_registered: [22], not_found: [32], memory_allocation_failed: [33],
      access_failed: [34], invalid_program: [35], invalid_external_data: [36],
      out_of_resources: [37], delegate_invalid_compatibility: [48],
      delegate_memory_allocation_failed: [49], delegate_invalid_handle: [50]}
  HeaderStatus:
    kind: enum
    stem: header
    c: opsmith_executorch_header
    stub: str
    doc: What the start of a file shows.
    members: {compatible: [0], incompatible: [1], not_present: [2], short_data: [3]}
  Verification:
    kind: enum
    stem: verification
    c: opsmith_executorch_verification
    stub: str
    doc: How much of a program is checked as it loads. `minimal` is only for trusted files.
    members: {minimal: [0], full: [1]}
  LoadMode:
    kind: enum
    stem: load_mode
    c: opsmith_executorch_load_mode
    stub: str
    doc: Whether a file is read or mapped, and whether mapped pages are locked in memory.
    members: {file: [0], mmap: [1], mmap_mlock: [2], mmap_mlock_ignore_errors: [3]}
  Tag:
    kind: enum
    stem: tag
    c: opsmith_executorch_tag
    stub: str
    doc: What a value holds. A `tuple` is a list of anything, and is not a tag of the runtime.
    members: {
      none: [0], tensor: [1], string: [2], double: [3], int: [4], bool: [5], list_bool: [6],
      list_double: [7], list_int: [8], list_tensor: [9], list_scalar: [10],
      list_optional_tensor: [11], tuple: [100]}
  Role:
    kind: enum
    stem: role
    c: opsmith_executorch_role
    stub: str
    doc: Which of a method's values is meant.
    members: {input: [0], output: [1], attribute: [2]}
  ElementType:
    kind: enum
    stem: element
    c: opsmith_executorch_element
    stub: str
    doc: The type of a tensor's elements. The codes are those of `ScalarType`.
    members: {
      uint8: [0], int8: [1], int16: [2], int32: [3], int64: [4], float16: [5], float32: [6],
      float64: [7], complex32: [8], complex64: [9], complex128: [10], bool: [11], qint8: [12],
      quint8: [13], qint32: [14], bfloat16: [15], quint4x2: [16], quint2x4: [17], bits1x8: [18],
      bits2x4: [19], bits4x2: [20], bits8: [21], bits16: [22], float8_e5m2: [23],
      float8_e4m3fn: [24], float8_e5m2fnuz: [25], float8_e4m3fnuz: [26], uint16: [27], uint32: [28],
      uint64: [29]}
  LogLevel:
    kind: enum
    stem: log_level
    c: opsmith_executorch_log_level
    stub: str
    doc: How serious a message is.
    members: {debug: [68], info: [73], error: [69], fatal: [70], unknown: [63]}
  LogHook:
    kind: callback
    stem: pointer
    c: opsmith_executorch_log_hook
    returns: void
    fields: {level: opsmith_executorch_log_level, file: const char*, line: int64_t, message: const char*}
    doc: Receives a message of the runtime.
  ClockHook:
    kind: callback
    stem: pointer
    c: opsmith_executorch_clock_hook
    returns: int64_t
    fields: {context: void*}
    doc: Gives nanoseconds that never decrease. Profiles are timed by it.
  AllocateHook:
    kind: callback
    stem: pointer
    c: opsmith_executorch_allocate_hook
    returns: void*
    fields: {size: int64_t}
    doc: Gives memory as malloc does, or NULL.
  AbortHook:
    kind: callback
    stem: pointer
    c: opsmith_executorch_abort_hook
    returns: void
    fields: {message: const char*}
    doc: >-
      Is told of a failed assertion in the runtime. If it returns, the call fails with an error.
python_note: Use opsmith.executorch, whose classes take and give Python's own values.
parameters:
  deleter: What is called with `context` once the memory is needed no more.
  role: Whether the inputs, the outputs or the attributes are meant.
entries:
  - signature: executorch_version() -> str
    doc: The ExecuTorch release that this library was built for, and needs.
    call: OPSMITH_EXECUTORCH_VERSION
    python: [internal]

  - signature: executorch_describe_status(Status status) -> str
    doc: The error code's name, a colon and a sentence.
    call: et::describe_status
    python: [internal]

  - signature: executorch_backends() -> Value
    doc: The names of the back ends that the runtime has, as a tuple of strings.
    call: et::backends
    python: [internal]

  - signature: executorch_source_from_bytes(Pointer? data, int size) -> Source
    doc: A copy of the bytes.
    parameters:
      size: &size A number of bytes.
    call: et::Source::copy_of(data.value_or(nullptr), size)

  - signature: >-
      executorch_source_from_memory(Pointer data, int size, Deleter? deleter=None, Pointer?
      context=None) -> Source
    doc: >-
      The caller's bytes, aligned to 16, with no copy. They must not change until `deleter` is
      called, which a failed call does not do.
    parameters:
      size: *size
    call: et::Source::borrowing
    effects: [view]
    callbacks: {deleter: {lifetime: once_after_success, context: context}}

  - signature: executorch_source_from_file(str path, LoadMode mode=file) -> Source
    doc: A file, which stays open and must not change.
    call: et::Source::open
    python: [internal]
    effects: [blocks]
    unsafe: a mapped file must not change

  - signature: executorch_source_header(Source source) -> HeaderStatus
    doc: Whether it starts as a program of a version that this runtime reads.
    call: source->header()
    python: [internal]

  - signature: executorch_program_load(Source source, Verification verification=full) -> Program
    doc: Loads a program. Every index in it is checked at both levels.
    call: std::make_shared<et::Program>(source, verification)
    python: [internal]
    effects: [blocks, calls_back]

  - signature: executorch_program_method_names(Program program) -> Value
    doc: The methods' names, as a tuple of strings.
    call: et::strings(program->method_names())
    python: [internal]

  - signature: executorch_program_metadata(Program program, str name) -> Metadata
    doc: Describes a method.
    parameters:
      name: &name The method's name, such as `forward`.
    call: program->metadata(name)
    python: [internal]

  - signature: executorch_program_named_data(Program program) -> NamedData?
    doc: The named data inside the program, if it has any.
    call: et::NamedData::inside(program)
    python: [internal]

  - signature: executorch_named_data_load(Source source) -> NamedData
    doc: Loads a .ptd file.
    call: et::NamedData::load
    python: [internal]
    effects: [blocks, calls_back]

  - signature: executorch_named_data_keys(NamedData data) -> Value
    doc: The keys, as a tuple of strings.
    call: data->keys()
    python: [internal]

  - signature: executorch_named_data_layout(NamedData data, str key) -> TensorLayout?
    doc: The layout of the tensor at a key, or nothing for a blob.
    call: data->layout(key)
    python: [internal]

  - signature: executorch_named_data_get(NamedData data, str key) -> Value
    doc: A copy of the tensor at a key. A blob comes as uint8.
    call: data->get(key)
    python: [internal]
    effects: [blocks]

  - signature: executorch_metadata_count(Metadata metadata, Role role) -> int
    doc: How many inputs, outputs or attributes the method has.
    call: metadata->slots(role).size()
    python: [internal]

  - signature: >-
      executorch_metadata_value(Metadata metadata, Role role, int index) -> (Tag, TensorLayout?)
    doc: One of them. A dynamic tensor's layout gives its largest sizes.
    call: metadata->describe(role, index)
    python: [internal]

  - signature: executorch_metadata_structure(Metadata metadata, Role role) -> str
    doc: >-
      How the inputs or the outputs nest, as the exporter wrote it: PyTorch's JSON for a pytree, or
      empty text.
    call: metadata->structure(role)
    python: [internal]

  - signature: executorch_metadata_planned_sizes(Metadata metadata) -> Extents
    doc: The bytes of each planned buffer. They live as long as the metadata.
    call: metadata->planned_sizes
    python: [internal]

  - signature: executorch_metadata_backends(Metadata metadata) -> Value
    doc: The back ends that the method delegates to, as a tuple of strings.
    call: et::strings(metadata->backends)
    python: [internal]

  - signature: executorch_metadata_needs_data(Metadata metadata) -> bool
    doc: Whether the method has tensors that are kept in a .ptd file.
    call: "!metadata->external_keys.empty()"
    python: [internal]

  - signature: executorch_arena_new(int size) -> Arena
    doc: An arena of its own memory.
    parameters:
      size: *size
    call: std::make_shared<et::Arena>(size)
    python: [internal]

  - signature: >-
      executorch_arena_from_memory(Pointer data, int size, Deleter? deleter=None, Pointer?
      context=None) -> Arena
    doc: >-
      An arena over the caller's buffer, aligned to 16, which it fills with zeros. Arenas that
      overlap cannot be in use at once. A failed call does not call `deleter`.
    parameters:
      size: *size
    call: std::make_shared<et::Arena>(data, size, deleter, context)
    effects: [view]
    callbacks: {deleter: {lifetime: once_after_success, context: context}}

  - signature: executorch_arena_allocate(Arena(a!) arena, int size, int alignment=16) -> Pointer
    doc: >-
      Takes bytes from an arena, as a method does from its method memory. They last as long as the
      arena.
    parameters:
      size: *size
    call: arena->allocate(size, alignment)
    python: [internal]
    effects: [uninitialised, blocks]

  - signature: executorch_arena_usage(Arena arena) -> (int, int)
    doc: The bytes that have been taken from the arena, and its size.
    call: arena->usage()
    python: [internal]
    effects: [blocks]

  - signature: executorch_profiler_new(Arena? memory=None) -> Profiler
    doc: A profiler that grows as it must, or that keeps to an arena of over 131,520 bytes.
    call: std::make_shared<et::Profiler>(memory.value_or(nullptr))
    python: [internal]
    effects: [blocks]

  - signature: executorch_profiler_take(Profiler(a!) profiler) -> Value
    doc: >-
      The events so far as an ETDump in a uint8 tensor, which is empty if there were none. It then
      starts again.
    call: profiler->take()
    python: [internal]
    effects: [blocks]

  - signature: >-
      executorch_method_load(Program program, str name, NamedData? data=None, Profiler?
      profiler=None, Arena? method_memory=None, Arena[] planned_memory=[], Arena?
      temporary_memory=None) -> Method
    doc: >-
      Loads a method. Memory that is not given is sized and allocated for this method alone, but for
      buffers that were exported as shared, which are the program's. Methods that share those, an
      arena or a profiler take turns, and those that share planned memory share their state.
    parameters:
      name: *name
      data: The tensors that the program keeps in a .ptd file.
      method_memory: Where the method's own structures are kept.
      planned_memory: One arena for each size that `metadata_planned_sizes` gives.
      temporary_memory: The scratch memory of kernels and back ends.
    call: et::Method::load
    python: [internal]
    effects: [state, blocks, calls_back]

  - signature: executorch_method_run(Method(a!) method, Value[] inputs) -> Value
    doc: >-
      Runs the method on these inputs, in one turn. It gives a tuple of copies of the outputs.
    call: method->run(inputs)
    python: [internal]
    effects: [reads, random, blocks, calls_back]

  - signature: executorch_method_set_input(Method(a!) method, int index, Value value) -> ()
    doc: Checks an input, and keeps a copy of it for every later `method_execute`.
    call: method->set_input(index, *value)
    python: [internal]
    effects: [reads, blocks]

  - signature: executorch_method_execute(Method(a!) method) -> ()
    doc: Runs the method on the inputs that were set.
    call: method->execute()
    python: [internal]
    effects: [reads, random, blocks, calls_back]

  - signature: executorch_method_output(Method method, int index) -> Value
    doc: An output of the last `method_execute`. Later calls do not change it.
    call: method->output(index)
    python: [internal]
    effects: [blocks]

  - signature: executorch_method_attribute(Method method, str name) -> Value
    doc: A copy of a named buffer or parameter, as it is now.
    call: method->attribute(name)
    python: [internal]
    effects: [blocks]

  - signature: executorch_method_set_attribute(Method(a!) method, str name, Value value) -> ()
    doc: Overwrites a named, mutable buffer with a tensor of its element type and shape.
    call: method->set_attribute(name, *value)
    effects: [reads, blocks]

  - signature: executorch_value_none() -> Value
    doc: The value that holds nothing.
    call: std::make_shared<et::Value>()
    python: [internal]

  - signature: executorch_value_from_bool(bool value) -> Value
    doc: A boolean.
    call: et::scalar<bool>(value)
    python: [internal]

  - signature: executorch_value_from_int(int value) -> Value
    doc: An integer.
    call: et::scalar<int64_t>(value)
    python: [internal]

  - signature: executorch_value_from_double(float value) -> Value
    doc: A double.
    call: et::scalar<double>(value)
    python: [internal]

  - signature: executorch_value_from_string(str value) -> Value
    doc: A copy of the text.
    call: et::scalar<std::string>(std::string(value))
    python: [internal]

  - signature: executorch_value_from_list(Tag tag, Value[] items) -> Value
    doc: A list, whose items must suit its tag.
    call: et::list
    python: [internal]

  - signature: >-
      executorch_value_from_tensor(ElementType element, int[] sizes, int[] strides, Pointer? data)
      -> Value
    doc: >-
      A tensor over the caller's memory, which must outlive the value. Strides count elements and
      may be negative or 0. With none, it is row-major.
    call: et::tensor_view(element, sizes, strides, data.value_or(nullptr))
    effects: [view]

  - signature: >-
      executorch_value_from_array(Pointer? data, int count, ElementType element, int[] sizes) -> Value
    doc: A tensor with a copy of `count` elements in row-major order.
    call: et::from_array(data.value_or(nullptr), count, element, sizes)
    effects: [reads]

  - signature: executorch_value_to_array(Value value, Pointer? data, int count, ElementType element) -> ()
    doc: Copies a tensor's elements, in row-major order, into an array of just that many and that type.
    call: et::to_array(value->as<et::Tensor>(), data.value_or(nullptr), count, element)
    effects: [reads]

  - signature: executorch_value_copy(Value value) -> Value
    doc: The same value with memory of its own, which the caller may write to.
    call: et::copy_of(*value)
    effects: [reads]

  - signature: executorch_value_tag(Value value) -> Tag
    doc: What the value holds.
    call: value->tag
    python: [internal]

  - signature: executorch_value_bool(Value value) -> bool
    doc: The boolean. Like the other readers, it fails for a value of another tag.
    call: value->as<bool>()

  - signature: executorch_value_int(Value value) -> int
    doc: The integer.
    call: value->as<int64_t>()

  - signature: executorch_value_double(Value value) -> float
    doc: The double.
    call: value->as<double>()

  - signature: executorch_value_string(Value value) -> str
    doc: The text.
    call: value->as<std::string>()

  - signature: executorch_value_length(Value value) -> int
    doc: How many items a list has.
    call: value->as<et::Values>().size()

  - signature: executorch_value_item(Value value, int index) -> Value
    doc: One item of a list.
    call: et::item(value->as<et::Values>(), index, "item")

  - signature: >-
      executorch_value_tensor(Value value) -> (ElementType element, Extents sizes, Extents strides,
      Pointer? data)
    doc: A tensor's parts, which live as long as the value.
    call: value->as<et::Tensor>().parts()
    effects: [view]

  - signature: executorch_value_layout(Value value) -> TensorLayout
    doc: A tensor's layout.
    call: std::make_shared<et::TensorLayout>(value->as<et::Tensor>().layout)

  - signature: >-
      executorch_layout_from_dim_order(ElementType element, int[] sizes, int[] dim_order) ->
      TensorLayout
    doc: The dense layout whose dimensions lie in that order, the outermost first.
    call: std::make_shared<et::TensorLayout>(et::TensorLayout::dense(element, sizes, dim_order))
    python: [internal]

  - signature: >-
      executorch_layout_from_strides(ElementType element, int[] sizes, int[] strides) ->
      TensorLayout
    doc: The layout with those strides. Its dim order sorts them, the largest first.
    call: std::make_shared<et::TensorLayout>(et::TensorLayout::strided(element, sizes, strides))
    python: [internal]

  - signature: >-
      executorch_layout_shape(TensorLayout layout) -> (ElementType, Extents, Extents, Extents)
    doc: The element type, sizes, strides and dim order. They live as long as the layout.
    call: std::tuple(layout->element, layout->sizes(), layout->strides(), layout->dim_order())
    python: [internal]

  - signature: executorch_layout_size(TensorLayout layout) -> (int, int, int)
    doc: The number of elements, the bytes of one, and the bytes of all.
    call: std::tuple(layout->count, layout->element_bytes(), layout->bytes())
    python: [internal]

  - signature: executorch_layout_traits(TensorLayout layout) -> (bool, bool, bool, str)
    doc: >-
      Whether the strides are dense in the dim order, whether the memory is planned, whether the
      shape is dynamic, and an attribute's name.
    call: std::tuple(layout->is_dense(), layout->is_planned, layout->is_dynamic, layout->name)
    python: [internal]

  - signature: executorch_layout_offset(TensorLayout layout, int[] coordinate) -> int
    doc: How many elements from the start the element at a coordinate lies.
    call: layout->offset(coordinate)
    python: [internal]

  - signature: executorch_set_log_hook(LogHook? hook) -> ()
    doc: >-
      Sends the runtime's messages to `hook`. With NULL, as at the start, they are dropped. Hooks
      apply to this library's calls alone.
    python_note: Use opsmith.executorch.set_hooks.
    call: et::hooks::set_log(hook.value_or(nullptr))
    effects: [state]
    callbacks: {hook: {lifetime: until_replaced}}

  - signature: executorch_set_clock_hook(ClockHook? hook, Pointer? context=None) -> ()
    doc: Replaces the runtime's clock. NULL restores it.
    python_note: Use opsmith.executorch.set_hooks.
    call: et::hooks::set_clock(hook.value_or(nullptr), context.value_or(nullptr))
    effects: [state]
    callbacks: {hook: {lifetime: until_replaced, context: context}}

  - signature: executorch_set_memory_hooks(AllocateHook? allocate, Deleter? release) -> ()
    doc: >-
      Replaces what the runtime takes temporary memory from. Give both or neither, while no method
      runs.
    python_note: Use opsmith.executorch.set_hooks.
    call: et::hooks::set_memory(allocate.value_or(nullptr), release.value_or(nullptr))
    effects: [state]
    callbacks: {allocate: {lifetime: until_replaced}, release: {lifetime: until_replaced}}

  - signature: executorch_set_abort_hook(AbortHook? hook) -> ()
    doc: Tells `hook` of failed assertions.
    python_note: Use opsmith.executorch.set_hooks.
    call: et::hooks::set_abort(hook.value_or(nullptr))
    effects: [state]
    callbacks: {hook: {lifetime: until_replaced}}

  - signature: executorch_log(LogLevel level, str message) -> ()
    doc: Sends a message the way that the runtime sends its own.
    call: et::hooks::log
    python: [internal]
    effects: [calls_back]

  - signature: executorch_clock() -> int
    doc: The runtime's time, in nanoseconds.
    call: et::hooks::now
    python: [internal]
    effects: [calls_back]
