# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Tensors
doc: Making, describing, copying and freeing tensors.
kind: compatible
entries:
  - signature: >-
      zeros(Sizes shape, int ndim, DType dtype, int device_type, int device_index) -> Tensor
    doc: A tensor of zeros.
    call: ops::zeros(span(shape, ndim), dtype, {}, device(device_type, device_index))
    reference: torch.zeros(shape, dtype=float64)
    examples:
      - shape=[2, 3], ndim=2, dtype=7, device_type=0, device_index=0

  - signature: ones(Sizes shape, int ndim, DType dtype, int device_type, int device_index) -> Tensor
    doc: A tensor of ones.
    call: ops::ones(span(shape, ndim), dtype, {}, device(device_type, device_index))
    reference: torch.ones(shape, dtype=float64)
    examples:
      - shape=[2, 3], ndim=2, dtype=7, device_type=0, device_index=0

  - signature: >-
      empty(Sizes shape, int ndim, DType dtype, int device_type, int device_index) -> Tensor
    doc: A tensor whose memory is not initialised.
    call: ops::empty(span(shape, ndim), dtype, {}, device(device_type, device_index))
    compare: shape
    reference: torch.empty(shape, dtype=float64)
    examples:
      - shape=[2, 3], ndim=2, dtype=7, device_type=0, device_index=0

  - signature: rand(Sizes shape, int ndim, DType dtype, int device_type, int device_index) -> Tensor
    doc: Uniform numbers in [0, 1).
    call: ops::rand(span(shape, ndim), {}, dtype, {}, device(device_type, device_index))
    reference: torch.rand(shape)
    examples:
      - shape=[2, 3], ndim=2, dtype=6, device_type=0, device_index=0

  - signature: >-
      randn(Sizes shape, int ndim, DType dtype, int device_type, int device_index) -> Tensor
    doc: Standard normal numbers.
    call: ops::randn(span(shape, ndim), {}, dtype, {}, device(device_type, device_index))
    reference: torch.randn(shape)
    examples:
      - shape=[2, 3], ndim=2, dtype=6, device_type=0, device_index=0

  - signature: >-
      full(Sizes shape, int ndim, double value, DType dtype, int device_type, int device_index) ->
      Tensor
    doc: A tensor of one value, which the dtype must be able to hold.
    call: ops::full(span(shape, ndim), value, dtype, {}, device(device_type, device_index))
    reference: full(shape, value)
    examples:
      - shape=[2, 3], ndim=2, value=0.5, dtype=6, device_type=0, device_index=0

  - signature: >-
      randint(int64 low, int64 high, Sizes shape, int ndim, DType dtype, int device_type, int
      device_index) -> Tensor
    doc: Uniform integers from `low`, or zero, up to but not including `high`.
    call: >-
      ops::randint_low(low, high, span(shape, ndim), {}, dtype, {}, device(device_type,
      device_index))
    reference: randint(low, high, shape)
    examples:
      - low=2, high=9, shape=[2, 3], ndim=2, dtype=4, device_type=0, device_index=0

  - signature: eye(int64 n, DType dtype, int device_type, int device_index) -> Tensor
    doc: Ones on the diagonal and zeros elsewhere, with `n` rows and `m` columns.
    call: ops::eye(n, dtype, {}, device(device_type, device_index))
    reference: eye(n, dtype=bfloat16)
    examples:
      - n=3, dtype=15, device_type=0, device_index=0

  - signature: randperm(int64 n, DType dtype, int device_type, int device_index) -> Tensor
    doc: The integers below `n` in random order.
    call: ops::randperm(n, {}, dtype, {}, device(device_type, device_index))
    reference: randperm(n, dtype=int32)
    examples:
      - n=5, dtype=3, device_type=0, device_index=0

  - signature: >-
      arange(double start, double end, double step, DType dtype, int device_type, int device_index)
      -> Tensor
    doc: The values from `start`, or zero, up to but not including `end`, in steps of `step`.
    call: ops::arange_start(start, end, step, dtype, {}, device(device_type, device_index))
    reference: arange(start, end, step, dtype=float16)
    examples:
      - start=0, end=2, step=0.5, dtype=5, device_type=0, device_index=0

  - signature: >-
      linspace(double start, double end, int64 steps, DType dtype, int device_type, int
      device_index) -> Tensor
    doc: Evenly spaced values, computed on the CPU and then moved.
    call: ops::to(ops::linspace(start, end, steps, dtype), device(device_type, device_index))
    reference: linspace(start, end, steps)
    examples:
      - start=0, end=2, steps=5, dtype=6, device_type=0, device_index=0

  - signature: >-
      from_blob(Buffer data, Sizes shape, int ndim, DType dtype, int device_type, int device_index)
      -> Tensor
    doc: A copy of dense, row-major host memory.
    call: ops::to(copy_in(data, span(shape, ndim), dtype), device(device_type, device_index))
    reference: arange(6.0).view(shape)
    examples:
      - data=memory(arange(6.0)), shape=[2, 3], ndim=2, dtype=6, device_type=0, device_index=0

  - signature: copy_data(Tensor t, Buffer buffer, int64 buffer_bytes) -> ()
    doc: Copies the elements' bytes out in row-major order. A short buffer is an error.
    call: copy_out(t, buffer, buffer_bytes)
    expect: buffer.tolist() == [0, 2, 1, 3, 1]
    examples:
      - t=arange(4.0).view(2, 2).T, buffer=memory(ones(5)), buffer_bytes=20

  - signature: zeros_like(Tensor t) -> Tensor
    doc: Zeros with the input's shape and, by default, its dtype and device.
    call: ops::zeros_like(t)
    reference: torch.zeros_like(t)
    examples:
      - t=rand(3, 4)

  - signature: ones_like(Tensor t) -> Tensor
    doc: Ones with the input's shape and, by default, its dtype and device.
    call: ops::ones_like(t)
    reference: torch.ones_like(t)
    examples:
      - t=rand(3, 4)

  - signature: rand_like(Tensor t) -> Tensor
    doc: Uniform numbers in [0, 1), in the input's shape.
    call: ops::rand_like(t)
    reference: torch.rand_like(t)
    examples:
      - t=rand(3, 4)

  - signature: randn_like(Tensor t) -> Tensor
    doc: Standard normal numbers in the input's shape.
    call: ops::randn_like(t)
    reference: torch.randn_like(t)
    examples:
      - t=rand(3, 4)

  - signature: bernoulli(Tensor t) -> Tensor
    doc: Ones with the probabilities in the input, or with probability `p`, and zeros otherwise.
    call: ops::bernoulli(t)
    reference: torch.bernoulli(t)
    examples:
      - t=rand(3, 4)

  - signature: full_like(Tensor t, double value) -> Tensor
    doc: One value in the input's shape and, by default, its dtype and device.
    call: ops::full_like(t, value)
    reference: full_like(t, value)
    examples:
      - t=randn(3, 4), value=0.5

  - signature: multinomial(Tensor probs, int64 num_samples, int replacement) -> Tensor
    doc: Draws `num_samples` indices from each row of weights.
    call: ops::multinomial(probs, num_samples, replacement)
    reference: multinomial(probs, num_samples, True)
    examples:
      - probs=rand(3, 4), num_samples=6, replacement=1

  - signature: one_hot(Tensor t, int64 num_classes) -> Tensor
    doc: One at each element's class and zero elsewhere, as float32.
    call: ops::to_float32(ops::one_hot(t, num_classes))
    reference: F.one_hot(t, num_classes).float()
    examples:
      - t=tensor([2, 0]), num_classes=4

  - signature: free_tensor(Tensor? t) -> ()
    doc: Releases a handle. NULL is allowed.
    call: dispose(t)
    fallible: false
    expect: t.original._use_count() == 1
    examples:
      - t=owned(ones(2))

  - signature: free_string(Text? s) -> ()
    doc: Releases an error message, or the array of a list of tensors.
    call: free_text(s)
    fallible: false
    expect: s.is_freed()
    examples:
      - s=allocated()

  - signature: shallow_clone(Tensor t) -> Tensor
    doc: A second handle on the very same tensor.
    call: ops::tensor_retain(t)
    expect: result is t
    examples:
      - t=randn(3, 4)

  - signature: deep_clone(Tensor t) -> Tensor
    doc: A copy with memory of its own, through which gradients flow.
    call: ops::clone(t)
    expect: equal(result, t) and result.data_ptr() != t.data_ptr()
    examples:
      - t=randn(3, 4)

  - signature: ndim(Tensor t) -> int
    doc: The number of dimensions.
    call: ops::tensor_dim(t)
    fallible: false
    sentinel: "-1"
    reference: t.ndim
    examples:
      - t=randn(3, 4)

  - signature: shape(Tensor t, int dim) -> int64
    doc: The size of one dimension.
    call: ops::tensor_size(t, dim)
    fallible: false
    sentinel: "-1"
    reference: t.size(dim)
    examples:
      - t=randn(3, 4), dim=1

  - signature: dtype(Tensor t) -> int
    doc: The dtype's code.
    call: dtype_code(int(ops::tensor_dtype(t)))
    fallible: false
    sentinel: "-1"
    reference: "15"
    examples:
      - t=ones(1, dtype=bfloat16)

  - signature: device_type(Tensor t) -> int
    doc: FLODL_CUDA or FLODL_CPU.
    call: ops::tensor_is_cuda(t)
    fallible: false
    sentinel: "-1"
    reference: "0"
    examples:
      - t=randn(3, 4)

  - signature: device_index(Tensor t) -> int
    doc: The device's index, which is 0 for the CPU.
    call: std::max(ops::tensor_device(t).index, 0)
    fallible: false
    sentinel: "-1"
    reference: "0"
    examples:
      - t=randn(3, 4)

  - signature: numel(Tensor t) -> int64
    doc: The number of elements.
    call: ops::tensor_numel(t)
    fallible: false
    sentinel: "-1"
    reference: t.numel()
    examples:
      - t=randn(3, 4)

  - signature: storage_nbytes(Tensor t) -> int64
    doc: The size of the whole storage, of which the tensor may view only a part.
    call: ops::tensor_storage_nbytes(t)
    fallible: false
    sentinel: "-1"
    reference: "48"
    examples:
      - t=randn(3, 4)[1]

  - signature: is_contiguous(Tensor t) -> int
    doc: Whether the elements lie without gaps in the order that `memory_format` names.
    call: ops::tensor_is_contiguous(t)
    fallible: false
    sentinel: "-1"
    reference: "0"
    examples:
      - t=randn(3, 4).T

  - signature: is_channels_last(Tensor t) -> int
    doc: Whether the tensor is contiguous with its channels last.
    call: ops::tensor_is_contiguous(t, opsmith::MemoryFormat::ChannelsLast)
    fallible: false
    sentinel: "-1"
    reference: "1"
    examples:
      - t=randn(1, 3, 3, 2).permute(0, 3, 1, 2)

  - signature: contiguous(Tensor t) -> Tensor
    doc: The tensor itself if it is laid out as `memory_format` says, and otherwise a copy that is.
    call: ops::contiguous(t)
    reference: t.contiguous()
    examples:
      - t=randn(3, 4).T

  - signature: to_channels_last(Tensor t) -> Tensor
    doc: The tensor itself if it is laid out as `memory_format` says, and otherwise a copy that is.
    call: ops::contiguous(t, opsmith::MemoryFormat::ChannelsLast)
    reference: t.contiguous(memory_format=channels_last)
    examples:
      - t=randn(1, 2, 3, 3)

  - signature: to_dtype(Tensor t, DType dtype) -> Tensor
    doc: >-
      Converts to a dtype, a device, or those of `other`. With nothing to change it returns the
      tensor itself, unless `copy` is set.
    call: ops::to_dtype(t, dtype)
    reference: t.double()
    examples:
      - t=randn(3, 4), dtype=7

  - signature: to_device(Tensor t, int device_type, int device_index) -> Tensor
    doc: >-
      Converts to a dtype, a device, or those of `other`. With nothing to change it returns the
      tensor itself, unless `copy` is set.
    call: ops::to(t, device(device_type, device_index))
    expect: result is t
    examples:
      - t=randn(3, 4), device_type=0, device_index=0

  - signature: to_device_async(Tensor t, int device_type, int device_index) -> Tensor
    doc: Moves to a device without waiting for the copy.
    call: ops::to(t, device(device_type, device_index), {}, true)
    expect: result is t
    examples:
      - t=randn(3, 4), device_type=0, device_index=0

  - signature: copy_(Tensor dst, Tensor src, int non_blocking) -> ()
    doc: Overwrites the tensor with `other`, broadcast and converted to fit.
    call: ops::copy_(dst, src, non_blocking)
    reference: dst.copy_(src)
    examples:
      - dst=randn(3, 4), src=randn(3, 4), non_blocking=1

  - signature: is_pinned(Tensor t) -> int
    doc: Whether the tensor is in page-locked host memory.
    call: ops::is_pinned(t)
    fallible: false
    sentinel: "-1"
    reference: "0"
    examples:
      - t=randn(3, 4)

  - signature: manual_seed(uint64 seed) -> ()
    doc: Seeds every device's default generator. The seed's bits are read as unsigned.
    call: ops::manual_seed(seed)
    fallible: false
    expect: initial_seed() == seed
    examples:
      - seed=2**63 + 5

  - signature: malloc_trim() -> int
    doc: Returns the heap's free pages to the system, and tells whether there were any.
    call: ops::malloc_trim()
    fallible: false
    sentinel: "-1"
    expect: trims_freed_memory(flodl.malloc_trim)
    examples:
      - ""
