# yaml-language-server: $schema=../../generator/schema.json
#
# The C types of flodl-sys 0.6.0. Each entry in this folder spells out flodl's parameters one for
# one, lengths included. A stem names a converter in native/flodl/conventions.h.
format: 2
types:
  bool: {kind: value, stem: plain, c: bool, doc: True or false.}
  int: {kind: value, stem: plain, c: int, doc: An integer. As a flag it is true unless it is zero.}
  int64: {kind: value, stem: plain, c: int64_t, doc: A signed 64-bit integer.}
  uint64: {kind: value, stem: plain, c: uint64_t, doc: An unsigned 64-bit integer.}
  float: {kind: value, stem: plain, c: float, doc: A single-precision number.}
  double: {kind: value, stem: plain, c: double, doc: A double-precision number.}
  Reduction: {kind: value, stem: choice_of_three, c: int64_t, cpp: opsmith::Reduction, doc: A loss's reduction.}
  BagMode: {like: Reduction, cpp: opsmith::BagMode, doc: How an embedding bag combines its rows.}
  DType:
    kind: enum
    stem: dtype
    c: int
    cpp: DType
    doc: The dtypes. Any other code is an error.
    members: {float16: [5], bfloat16: [15], float32: [6], float64: [7], int32: [3], int64: [4]}
  DeviceType:
    kind: enum
    stem: plain
    c: int
    doc: The kinds of device. Any other code is the CPU.
    members: {cpu: [0], cuda: [1]}
  Size:
    kind: enum
    stem: plain
    c: int
    doc: The size of an NCCL unique id.
    members: {nccl_unique_id_bytes: [128]}

  Error: {kind: pointer, stem: required, c: char*, doc: A message for `flodl_free_string`.}
  Tensor: {kind: pointer, stem: required, c: FlodlTensor, cpp: Borrowed<Tensor>, doc: A tensor.}
  RawTensor: {like: Tensor, c: void*, doc: A tensor.}
  Accumulator: {like: Tensor, c: void*, doc: Keeps a leaf's accumulation node alive.}
  RnnParams: {like: Error, c: void*, cpp: Borrowed<opsmith::TensorList>, doc: Weights.}
  GradGuard: {like: Error, c: void*, cpp: GradGuard*, doc: Holds gradient recording off.}
  AutocastGuard: {like: Error, c: void*, cpp: AutocastGuard*, doc: Holds autocast on.}
  Graph: {like: Error, c: void*, cpp: Borrowed<opsmith::Graph>, doc: A CUDA graph.}
  Event: {like: Error, c: void*, cpp: Borrowed<opsmith::Event>, doc: A CUDA event.}
  Stream: {like: Error, c: void*, cpp: Borrowed<opsmith::Stream>, doc: A CUDA stream.}
  Group: {like: Error, c: void*, cpp: Borrowed<opsmith::CommunicatorGroup>, doc: Several NCCL ranks.}
  Rank: {like: Error, c: void*, cpp: Borrowed<opsmith::Communicator>, doc: One NCCL rank.}
  Text: {like: Error, doc: Characters.}
  Counter: {like: Error, c: uint64_t*, doc: Where a number is written.}
  Bytes: {like: Error, c: const void*, doc: Memory to read.}

  # An array may be NULL when it is empty, so it is checked where its length is known.
  Buffer: {kind: pointer, stem: plain, c: void*, doc: Host memory.}
  Sizes: {like: Buffer, c: int64_t*, doc: Sizes or dimensions.}
  Steps: {like: Buffer, c: const int64_t*, doc: A step count for each parameter.}
  Rates: {like: Buffer, c: double*, doc: A learning rate for each parameter.}
  Devices: {like: Buffer, c: const int*, doc: Device indices.}
  Tensors: {like: Buffer, c: FlodlTensor*, doc: Tensors.}
  Parameters: {like: Buffer, c: const FlodlTensor*, doc: A recurrent layer's weights.}
  Slots: {like: Buffer, c: FlodlTensor*, doc: The caller's array for new tensors.}
  Pieces: {like: Buffer, c: FlodlTensor*, doc: An array of new tensors that the caller frees.}
  Streams: {like: Buffer, c: void**, doc: A stream for each device.}
