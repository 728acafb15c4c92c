# yaml-language-server: $schema=../generator/schema.json
#
# The type table. `T?`, `T[]` and `T?[]` follow from a type's row. A type that only one family uses
# can be a row of that family's `types`, and then changing it rebuilds nothing else.
#
#   kind     how C passes it: a value, struct or enum by value; a handle as a pointer to an opaque
#            struct; a pointer or callback as it is spelt; an absent parameter not at all
#   stem     names the converters: to_<stem> and from_<stem> in native/abi/convert.h, and
#            read_<stem> and wrap_<stem> in src/opsmith/_cython/convert.pxi. Enums generate theirs.
#   c, cpp   the C spelling, and the C++ type that a call receives
#   stub     the Python annotation. Without one, Python cannot pass the type.
#   title    what C++, Rust and Go call an enum or a handle, if that is not the row's name
#   free     what releases a handle. Arguments are borrowed, and results are owned.
#   holds    a C++ class. The row is then a handle on a shared_ptr, and needs no hand-written code.
#   library  `both`, if the library over ExecuTorch exports the handle's free function too
format: 2
# The other spellings of a keyword that PyTorch accepts, in any op that lacks that spelling itself.
keywords:
  axis: dim
  keepdims: keepdim
  x: input
  a: input
  x1: input
  x2: other
  A: input
  input: A
  from: from_
  train: training
  split_size_or_sections: split_size
types:
  bool: {kind: value, stem: bool, c: bool, stub: bool, literal: bool, doc: True or false.}
  int: {kind: value, stem: int, c: int64_t, stub: int, literal: int, doc: A 64-bit integer.}
  SymInt:
    like: int
    read: read_size
    doc: An integer that gives a size, so that a call's work grows with it.
  float: {kind: value, stem: float, c: double, stub: float, literal: float, doc: A double.}
  str:
    kind: pointer
    stem: str
    c: const char*
    cpp: std::string_view
    stub: str
    literal: str
    result: String
    doc: Zero-terminated UTF-8 text.
  Removed:
    kind: absent
    stem: removed
    c: void
    stub: None
    doc: >
      An argument that PyTorch has deprecated. It keeps the later arguments in their positions and
      takes only `None`.

  Error:
    kind: handle
    stem: error
    c: opsmith_error
    free: free_error
    library: both
    doc: Why a call failed.
  Tensor:
    kind: handle
    stem: tensor
    c: opsmith_tensor
    cpp: at::Tensor
    stub: Tensor
    list_result: TensorList
    free: free_tensor
    doc: A counted reference to a tensor.
  Operand:
    like: Tensor
    read: read_operand
    stub: Tensor | complex
    doc: A tensor, for which Python also takes a number.
  TensorList:
    kind: handle
    stem: tensor_list
    c: opsmith_tensor_list
    cpp: at::TensorList
    result_stub: tuple[Tensor, ...]
    free: free_tensor_list
    doc: The tensors that one call returned.
  Generator:
    kind: handle
    stem: generator
    c: opsmith_generator
    cpp: at::Generator
    stub: Generator
    free: free_generator
    doc: A counted reference to a random number generator.
  String:
    kind: handle
    stem: string
    c: opsmith_string
    result_stub: str
    free: free_string
    library: both
    doc: Text that a call returned.
  Stream:
    holds: cuda::Stream
    stem: stream
    c: opsmith_stream
    doc: One of libtorch's pooled CUDA streams. Freeing the handle leaves the stream running.
  Event:
    holds: cuda::Event
    stem: event
    c: opsmith_event
    doc: A point in a CUDA stream's work.
  Graph:
    holds: cuda::Graph
    stem: graph
    c: opsmith_graph
    doc: Captured CUDA work that can be replayed. Freeing it abandons a capture in progress.
  Communicator:
    holds: cuda::Communicator
    stem: communicator
    c: opsmith_communicator
    doc: One rank's NCCL communicator.
  CommunicatorGroup:
    holds: cuda::CommunicatorGroup
    stem: communicator_group
    c: opsmith_communicator_group
    doc: The NCCL communicators of several devices in one process.
  ProcessGroup:
    holds: distributed::ProcessGroup
    stem: process_group
    c: opsmith_process_group
    doc: This process's connection to the others of a job.
  Work:
    holds: distributed::Work
    stem: work
    c: opsmith_work
    doc: A collective that has been started.
  Hook:
    holds: native::Hook
    stem: hook
    c: opsmith_hook
    doc: A hook on a tensor's gradient. It keeps nothing alive, and freeing it leaves the hook in place.
  Weights:
    holds: weights::Weights
    stem: weights
    c: opsmith_weights
    doc: An open weights file, or the shards of one model. Any number of threads may read it at once.

  ErrorKind:
    kind: enum
    stem: error_code
    c: opsmith_error_code
    doc: >
      The class of an error. Later releases may add members. The message of an `os` error is its
      cause, a colon and the path.
    members:
      runtime: [1]
      value: [2]
      type: [3]
      index: [4]
      not_implemented: [5]
      out_of_memory: [6]
      linalg: [7]
      buffer: [8]
      callback: [9]
      executorch: [10]
      os: [11]
  ScalarType:
    kind: enum
    stem: dtype
    c: opsmith_dtype
    cpp: at::ScalarType
    stub: dtype
    title: DType
    doc: The type of a tensor's elements.
    members:
      uint8: [0, at::kByte]
      int8: [1, at::kChar]
      int16: [2, at::kShort]
      int32: [3, at::kInt]
      int64: [4, at::kLong]
      float16: [5, at::kHalf]
      float32: [6, at::kFloat]
      float64: [7, at::kDouble]
      complex32: [8, at::kComplexHalf]
      complex64: [9, at::kComplexFloat]
      complex128: [10, at::kComplexDouble]
      bool: [11, at::kBool]
      bfloat16: [15, at::kBFloat16]
      float8_e5m2: [23, at::kFloat8_e5m2]
      float8_e4m3fn: [24, at::kFloat8_e4m3fn]
      float8_e5m2fnuz: [25, at::kFloat8_e5m2fnuz]
      float8_e4m3fnuz: [26, at::kFloat8_e4m3fnuz]
      uint16: [27, at::kUInt16]
      uint32: [28, at::kUInt32]
      uint64: [29, at::kUInt64]
      float8_e8m0fnu: [44, at::kFloat8_e8m0fnu]
      float4_e2m1fn_x2: [45, at::kFloat4_e2m1fn_x2]
  Layout:
    kind: enum
    stem: layout
    c: opsmith_layout
    cpp: at::Layout
    stub: layout
    doc: How a tensor is stored.
    members:
      strided: [0, at::kStrided]
      sparse_coo: [1, at::kSparse]
      sparse_csr: [2, at::kSparseCsr]
  MemoryFormat:
    kind: enum
    stem: memory_format
    c: opsmith_memory_format
    cpp: at::MemoryFormat
    stub: memory_format
    doc: The order of a tensor's dimensions in memory.
    members:
      contiguous_format: [0, at::MemoryFormat::Contiguous]
      preserve_format: [1, at::MemoryFormat::Preserve]
      channels_last: [2, at::MemoryFormat::ChannelsLast]
      channels_last_3d: [3, at::MemoryFormat::ChannelsLast3d]
  DeviceType:
    kind: enum
    stem: device_type
    c: opsmith_device_type
    cpp: at::DeviceType
    stub: str
    doc: A kind of device. A `meta` tensor has a shape and no data.
    members:
      cpu: [0, at::kCPU]
      cuda: [1, at::kCUDA]
      meta: [9, at::kMeta]
  Reduction:
    kind: enum
    stem: reduction
    c: opsmith_reduction
    cpp: int64_t
    stub: str
    doc: How a loss combines its elements.
    members:
      none: [0, at::Reduction::None]
      mean: [1, at::Reduction::Mean]
      sum: [2, at::Reduction::Sum]
  BagMode:
    kind: enum
    stem: bag_mode
    c: opsmith_bag_mode
    stub: str
    doc: How an embedding bag combines its rows.
    members: {sum: [0], mean: [1], max: [2]}
  GridMode:
    kind: enum
    stem: grid_mode
    c: opsmith_grid_mode
    stub: str
    doc: How grid sampling interpolates.
    members: {bilinear: [0], nearest: [1], bicubic: [2]}
  GridPadding:
    kind: enum
    stem: grid_padding
    c: opsmith_grid_padding
    stub: str
    doc: What grid sampling reads outside the input.
    members: {zeros: [0], border: [1], reflection: [2]}
  DistanceMode:
    kind: enum
    stem: distance_mode
    c: opsmith_distance_mode
    stub: str
    doc: When Euclidean distances use a matrix product, which is faster and less exact.
    members:
      use_mm_for_euclid_dist_if_necessary: [0]
      use_mm_for_euclid_dist: [1]
      donot_use_mm_for_euclid_dist: [2]
  MemoryFigure:
    kind: enum
    stem: memory_figure
    c: opsmith_memory_figure
    stub: str
    doc: >
      A count of bytes that the CUDA allocator keeps. Tensors occupy what is allocated, out of what
      is reserved from the driver.
    members: {allocated: [0], peak_allocated: [1], reserved: [2], peak_reserved: [3]}
  CaptureMode:
    kind: enum
    stem: capture_mode
    c: opsmith_capture_mode
    stub: str
    doc: Whose unsafe CUDA calls fail during a capture. Those of any thread, this thread, or none.
    members: {global: [0], thread_local: [1], relaxed: [2]}
  ReduceOp:
    kind: enum
    stem: reduce_op
    c: opsmith_reduce_op
    stub: str
    doc: How a collective combines the ranks' values.
    members: {sum: [0], product: [1], max: [2], min: [3], avg: [4]}
  Backend:
    kind: enum
    stem: backend
    c: opsmith_backend
    stub: str
    doc: What carries collectives. `both` is Gloo for CPU tensors and NCCL for CUDA ones.
    members: {gloo: [0], nccl: [1], both: [2]}
  ScalarKind:
    kind: enum
    stem: scalar_kind
    c: opsmith_scalar_kind
    doc: Which fields of a scalar hold its value.
    members: {bool: [0], int: [1], uint: [2], float: [3], complex: [4]}
  IndexKind:
    kind: enum
    stem: index_kind
    c: opsmith_index_kind
    doc: What one item of a subscript is.
    members: {integer: [0], slice: [1], new_axis: [2], ellipsis: [3], bool: [4], tensor: [5]}

  Scalar:
    kind: struct
    stem: scalar
    c: opsmith_scalar
    cpp: at::Scalar
    stub: complex | Tensor
    result_stub: Any
    literal: number
    doc: >
      A number that keeps its kind. Booleans and integers are in `integer`, an unsigned one as its
      bit pattern; the others are in `real` and `imag`.
    fields: {kind: opsmith_scalar_kind, integer: int64_t, real: double, imag: double}
  Device:
    kind: struct
    stem: device
    c: opsmith_device
    cpp: at::Device
    stub: device | str | int
    result_stub: device
    doc: Where a tensor lives. An `index` of -1 means the current device of that type.
    fields: {type: opsmith_device_type, index: int32_t}
  Extents:
    kind: struct
    stem: extents
    c: opsmith_extents
    cpp: at::IntArrayRef
    result_stub: tuple[int, ...]
    doc: Sizes or strides, valid until what they came from is reshaped in place or freed.
    fields: {data: const int64_t*, length: int64_t}
  Subscript:
    kind: struct
    stem: subscript
    c: opsmith_subscript
    doc: >
      One item between square brackets. An integer or a boolean is in `start`; a slice is `start`,
      `stop` and `step`, with INT64_MAX for an open end; an index tensor or mask is in `tensor`.
    fields:
      kind: opsmith_index_kind
      start: int64_t
      stop: int64_t
      step: int64_t
      tensor: const opsmith_tensor*

  Pointer:
    kind: pointer
    stem: pointer
    c: void*
    result_stub: int
    doc: An address whose meaning the function states.
  Deleter:
    kind: callback
    stem: pointer
    c: opsmith_deleter
    returns: void
    fields: {context: void*}
    doc: Called once, from any thread, when the library has finished with `context`.
  WarningHandler:
    kind: callback
    stem: pointer
    c: opsmith_warning_handler
    returns: void
    fields: {message: const char*}
    doc: Receives a warning on the thread whose call caused it.
  Tracer:
    kind: callback
    stem: pointer
    c: opsmith_tracer
    returns: void
    fields: {state: void*, holder: int64_t, held: int64_t, context: void*}
    doc: >
      Is told that `holder` keeps the holder `held` alive or, if that is -1, `context`. The first
      holders are the traced handles, by position. It must not call the library.
  Backward:
    kind: callback
    stem: pointer
    c: opsmith_backward_callback
    returns: opsmith_error*
    fields:
      context: void*
      saved: const opsmith_tensor_list*
      grad_outputs: const opsmith_tensor_list*
      grad_inputs: opsmith_tensor**
      grad_inputs_len: int64_t
    doc: >
      Computes gradients. It stores an owned handle in each slot of `grad_inputs` that has one, and
      returns NULL, or an error that the backward call then returns to its own caller.
