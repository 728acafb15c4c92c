# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Tensor handles
doc: A tensor's description, its elements and its memory.
kind: core
includes: [direct/copies.h, memory/bytes.h, memory/pins.h, ops/arithmetic.h, ops/out.h, tensor/arrays.h,
  tensor/memory.h, tensor/subscript.h, tensor/text.h]
effects: []
entries:
  - signature: tensor_retain(Tensor self) -> Tensor
    doc: A second handle on the very same tensor.
    python_note: Python counts references itself.
    call: at::Tensor(self)
    effects: [view]

  - signature: tensor_sizes(Tensor self) -> Extents
    doc: The size of each dimension.
    python_note: &note Use Tensor.shape, Tensor.size or Tensor.stride.
    call: self.sizes

  - signature: tensor_strides(Tensor self) -> Extents
    doc: The distance between neighbours along each dimension, in elements.
    call: self.strides
    python: [Tensor.stride]

  - signature: tensor_copy_shape(Tensor self, Pointer? sizes, Pointer? strides, int room) -> int
    doc: >
      The number of dimensions. If that is at most `room`, it also copies the sizes and the strides
      into those arrays of `int64_t` that are given, where no other thread's call can change them.
    python_note: *note
    call: native::copy_shape

  - signature: tensor_stride(Tensor self, int dim) -> int
    doc: The distance between neighbours along `dim`, in elements.
    call: self.stride
    python: [Tensor.stride]

  - signature: tensor_size(Tensor self, int dim) -> int
    doc: The size of one dimension.
    python_note: *note
    call: self.size

  - signature: tensor_dim(Tensor self) -> int
    doc: The number of dimensions.
    call: self.dim
    python: [Tensor.dim, Tensor.ndimension, property.ndim]

  - signature: tensor_numel(Tensor self) -> int
    doc: The number of elements.
    call: self.numel
    python: [opsmith.numel, Tensor.numel, Tensor.nelement]

  - signature: tensor_dtype(Tensor self) -> ScalarType
    doc: The type of the elements.
    python_note: Use Tensor.dtype.
    call: self.scalar_type

  - signature: tensor_device(Tensor self) -> Device
    doc: Where the tensor lives.
    call: self.device
    python: [property.device]

  - signature: tensor_layout(Tensor self) -> Layout
    doc: Whether the tensor is dense or sparse.
    call: self.layout
    python: [property.layout]

  - signature: tensor_is_cpu(Tensor self) -> bool
    doc: Whether the tensor is in host memory.
    call: self.is_cpu
    python: [property.is_cpu]

  - signature: tensor_is_cuda(Tensor self) -> bool
    doc: Whether the tensor is on a CUDA device.
    call: self.is_cuda
    python: [property.is_cuda]

  - signature: tensor_is_meta(Tensor self) -> bool
    doc: Whether the tensor has only a shape, and no data.
    call: self.is_meta
    python: [property.is_meta]

  - signature: tensor_is_sparse(Tensor self) -> bool
    doc: Whether the tensor has the COO layout, as the gradient of a sparse embedding has.
    call: self.is_sparse
    python: [property.is_sparse]

  - signature: tensor_element_size(Tensor self) -> int
    doc: The bytes in one element.
    call: self.element_size
    python: [Tensor.element_size, property.itemsize]

  - signature: tensor_nbytes(Tensor self) -> int
    doc: The number of elements times the bytes in each.
    call: self.nbytes
    python: [property.nbytes]

  - signature: tensor_storage_offset(Tensor self) -> int
    doc: How many elements into its storage the tensor starts.
    call: self.storage_offset
    python: [Tensor.storage_offset]

  - signature: tensor_storage_nbytes(Tensor self) -> int
    doc: The size of the whole storage, of which the tensor may view only a part.
    python_note: Use Tensor.untyped_storage.
    call: self.storage().nbytes()

  - signature: tensor_is_contiguous(Tensor self, *, MemoryFormat memory_format=contiguous_format) -> bool
    doc: Whether the elements lie without gaps in the order that `memory_format` names.
    call: self.is_contiguous
    python: [Tensor.is_contiguous]

  - signature: tensor_data_ptr(Tensor self) -> Pointer?
    doc: >
      The address of the first element, on the tensor's device. An empty tensor may have none. To
      use the bytes there, take the address of what `tensor_resolve` gives.
    python_note: Use Tensor.data_ptr.
    call: native::address_of(recording::exposed(self))
    python: [private]
    effects: [view, opaque, recorded]

  - signature: tensor_resolve(Tensor self) -> Tensor
    doc: >
      A tensor whose memory holds its values as they read: this one, or a copy of a lazy conjugate,
      a lazy negation or one of libtorch's ZeroTensors. It refuses a sparse or meta tensor.
    python_note: Use Tensor.resolve_conj and Tensor.resolve_neg.
    call: native::resolved
    python: [private]
    effects: [reads, view]

  - signature: tensor_readable_data(Tensor self) -> Pointer?
    doc: >
      The address of a CPU tensor's first element, for reading. It refuses a tensor whose memory
      does not hold its values as they read, such as a lazy conjugate.
    python_note: Use Tensor.numpy or Tensor.tolist.
    call: native::readable_data
    effects: [view, opaque]

  - signature: tensor_export_data(Tensor self) -> Pointer?
    doc: >
      The address of a CPU tensor's first element, for reading and writing. The storage refuses to
      be reallocated from then on, so the address is good while any tensor shares that storage.
    python_note: Use Tensor.numpy or Tensor.tolist.
    call: native::export_data
    effects: [view, state, opaque]

  - signature: tensor_item(Tensor self) -> Scalar
    doc: The value of a tensor that has one element.
    checks: [recording::forbid_number(self)]
    call: direct::item
    python: [Tensor.item]
    effects: [reads]

  - signature: tensor_repr(Tensor self) -> str
    doc: The tensor as text. Python's `repr` is this function.
    python_note: Write repr(tensor).
    call: native::repr
    python: [private]
    effects: [reads]

  - signature: >
      set_print_options(int? precision=None, float? threshold=None, int? edgeitems=None, int?
      linewidth=None, str? profile=None, bool? sci_mode=None) -> ()
    doc: >
      Sets how every thread's tensors print. `profile` is `default`, `short` or `full`, and the
      numbers then override it. Without `sci_mode`, the values choose the notation.
    parameters:
      precision: How many digits follow the point.
      threshold: The number of elements above which a tensor is abridged.
      edgeitems: How many items an abridged dimension shows at each end.
      sci_mode: Whether to use scientific notation.
    python_note: Use opsmith.set_printoptions.
    call: native::set_print_options
    python: [private]
    effects: [state]

  - signature: wrap_number(Scalar value) -> Tensor
    doc: A zero-dimensional tensor that takes part in type promotion as a plain number does.
    python_note: Pass the number itself.
    call: native::wrap_number
    python: [private]
    effects: [opaque, recorded]

  - signature: from_array(Pointer? data, int count, ScalarType dtype, int[] size) -> Tensor
    doc: A CPU tensor with a copy of `count` elements in row-major order. One size may be -1.
    python_note: Use opsmith.tensor.
    call: native::from_array
    effects: [reads, opaque, recorded]

  - signature: to_array(Tensor self, Pointer? data, int count, ScalarType dtype) -> ()
    doc: >
      Copies the elements, from any device and in row-major order, into an array of just that many,
      and converts them to its dtype.
    python_note: Use Tensor.numpy or Tensor.tolist.
    call: native::to_array
    effects: [reads, opaque]

  - signature: >
      from_blob(Pointer? data, int[] size, int[]? stride, ScalarType dtype, Device? device,
      Deleter? deleter, Pointer? context) -> Tensor
    doc: >
      A tensor over the caller's memory, with no copy. `deleter` is called with `context` when the
      last tensor that shares the memory is gone, and is not called if this function fails. A CUDA
      device with the index -1 is the one that `data` is on.
    parameters:
      stride: In elements. Without it, the tensor is row-major.
    python_note: Use opsmith.from_numpy or opsmith.frombuffer.
    call: native::from_blob
    effects: [view, opaque, recorded]
    callbacks: {deleter: {lifetime: once_after_success, context: context}}

  - signature: to_dlpack(Tensor self, bool versioned) -> Pointer
    doc: >
      Shares the tensor as a `DLManagedTensorVersioned`, or as a `DLManagedTensor` if `versioned` is
      false. The receiver calls its deleter.
    python_note: Use opsmith.utils.dlpack.to_dlpack.
    call: native::to_dlpack
    effects: [view, state, opaque]

  - signature: from_dlpack(Pointer managed, bool versioned) -> Tensor
    doc: Takes over a DLPack tensor, with no copy. On failure the caller still owns it.
    parameters:
      managed: A `DLManagedTensorVersioned`, or a `DLManagedTensor` if `versioned` is false.
    python_note: Use opsmith.utils.dlpack.from_dlpack.
    call: native::from_dlpack
    effects: [view, opaque, recorded]

  - signature: get_item(Tensor self, Subscript[] items) -> Tensor
    doc: "`self[items]`: a view for integers and slices, and a copy for index tensors and masks."
    python_note: Write tensor[items].
    call: native::get_item
    effects: [reads, view]

  - signature: set_item(Tensor(a!) self, Subscript[] items, Tensor value) -> ()
    doc: "`self[items] = value`, with `value` broadcast to fit."
    python_note: Write tensor[items] = value.
    call: native::set_item
    effects: [reads]

  - signature: set_item.scalar(Tensor(a!) self, Subscript[] items, Scalar value) -> ()
    doc: "`self[items] = value`, for a number that the tensor's dtype can hold."
    python_note: Write tensor[items] = value.
    call: native::set_item
    effects: [reads]

  - signature: check_out(Tensor out, Tensor value, Tensor[] inputs) -> ()
    doc: >
      Refuses an `out` that cannot take `value`, which was computed from `inputs`: one of the wrong
      shape that is not empty, one whose dtype cannot hold it, or one that partly overlaps an input.
    python_note: Pass out to the op.
    call: native::check_out
    python: [private]

  - signature: check_copy(Tensor self, Tensor source) -> ()
    doc: >
      Fails wherever `copy_` would with gradients off, and changes nothing. Checking every tensor
      first lets a model be loaded wholly or not at all.
    python_note: opsmith.nn.Module.load_state_dict makes this check itself.
    call: native::check_copy
    python: [private]
    effects: [reads]

  - signature: assign_out(Tensor(a!) out, Tensor value) -> ()
    doc: Copies a result into `out`, which drops its old history and takes on that of `value`.
    python_note: Pass out to the op.
    checks: ["native::check_out(out, value, {})"]
    call: native::assign_out
    python: [private]
    effects: [reads, reshapes, blocks]

  - signature: tensor_list_new(Tensor[] tensors) -> TensorList
    doc: A list that holds its own reference to each tensor.
    python_note: Lists of tensors are Python's own sequences.
    call: tensors
    effects: [view]

  - signature: tensor_list_size(TensorList list) -> int
    doc: How many items the list has.
    python_note: Lists of tensors are Python's own sequences.
    call: list.size()

  - signature: tensor_list_get(TensorList list, int index) -> Tensor?
    doc: A new handle on one item, or NULL where the list has a gap, such as an unused gradient.
    python_note: Lists of tensors are Python's own sequences.
    call: list.at(index)
    effects: [view]
