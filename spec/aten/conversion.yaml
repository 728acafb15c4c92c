# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Copies and conversions
doc: Copying, filling, and changing dtype, device or memory order.
includes: [direct/copies.h, ops/fill.h, memory/resize.h]
effects: [reads]
parameters:
  non_blocking: Whether a copy to or from a GPU may return before it has ended.
entries:
  - signature: clone(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor
    doc: A copy with memory of its own, through which gradients flow.
    python: [function, method]
    call: direct::clone
    examples:
      - randn(3, 4)

  - signature: >-
      contiguous(Tensor(a) self, *, MemoryFormat memory_format=contiguous_format) -> Tensor(a)
    doc: The tensor itself if it is laid out as `memory_format` says, and otherwise a copy that is.
    python: [method]
    examples:
      - randn(3, 4).t()
      - randn(2, 3, 4, 5), memory_format=channels_last

  - signature: copy_(Tensor(a!) self, Operand other, bool non_blocking=False) -> Tensor(a!)
    doc: Overwrites the tensor with `other`, broadcast and converted to fit.
    python: [method]
    examples:
      - randn(3, 4), arange(4)

  - signature: detach(Tensor(a) self) -> Tensor(a)
    doc: The same memory without the autograd history.
    python: [function, method]
    examples:
      - randn(3, 4)

  - signature: detach_(Tensor(a!) self) -> Tensor(a!)
    doc: Drops the tensor's autograd history, which makes it a leaf.
    python: [function, method]
    effects: [reshapes]
    examples:
      - randn(3, 4)

  - signature: fill(Tensor self, Scalar value) -> Tensor
    doc: A tensor like the input in which every element is `value`.
    python: [function]
    checks:
      - native::check_fill(value, self.scalar_type())
    inplace: [method, function]
    examples:
      - randn(3, 4), 1.5

  - signature: fill.tensor(Tensor self, Tensor value) -> Tensor
    doc: A tensor like the input in which every element is `value`.
    python: [function]
    checks:
      - native::check_fill(value, self.scalar_type())
    inplace: [method, function]
    examples:
      - randn(3, 4), tensor(1.5)

  - signature: zero_(Tensor(a!) self) -> Tensor(a!)
    doc: Sets every element to zero.
    python: [function, method]
    examples:
      - randn(3, 4)

  - signature: fill_diagonal_(Tensor(a!) self, Scalar fill_value, bool wrap=False) -> Tensor(a!)
    doc: Sets the main diagonal. With `wrap`, it repeats down a tall matrix.
    python: [method]
    checks:
      - native::check_fill(fill_value, self.scalar_type())
    examples:
      - randn(7, 3), 1.5

  - signature: >-
      to.dtype(Tensor(a) self, ScalarType dtype, bool non_blocking=False, bool copy=False, *,
      MemoryFormat? memory_format=None) -> Tensor(a)
    doc: >-
      Converts to a dtype, a device, or those of `other`. With nothing to change it returns the
      tensor itself, unless `copy` is set.
    python: [method]
    examples:
      - randn(3, 4), float64
      - randn(3, 4), float32

  - signature: >-
      to(Tensor(a) self, Device? device=None, ScalarType? dtype=None, bool non_blocking=False, bool
      copy=False, *, MemoryFormat? memory_format=None) -> Tensor(a)
    doc: >-
      Converts to a dtype, a device, or those of `other`. With nothing to change it returns the
      tensor itself, unless `copy` is set.
    python: [method]
    call: self.to(dtype, std::nullopt, device, std::nullopt, non_blocking, copy, memory_format)
    examples:
      - randn(3, 4), "cpu", int32
      - randn(3, 4), "cpu", float32

  - signature: >-
      to.other(Tensor(a) self, Tensor other, bool non_blocking=False, bool copy=False, *,
      MemoryFormat? memory_format=None) -> Tensor(a)
    doc: >-
      Converts to a dtype, a device, or those of `other`. With nothing to change it returns the
      tensor itself, unless `copy` is set.
    python: [method]
    examples:
      - randn(3, 4), arange(2)
      - randn(3, 4), ones(2)

  - signature: to_cpu(Tensor(a) self, *, MemoryFormat? memory_format=None) -> Tensor(a)
    doc: The tensor in host memory.
    python: [Tensor.cpu]
    call: self.to(std::nullopt, std::nullopt, at::kCPU, std::nullopt, false, false, memory_format)
    examples:
      - randn(3, 4)

  - signature: is_pinned(Tensor self) -> bool
    doc: Whether the tensor is in page-locked host memory.
    python: [method]
    examples:
      - randn(3, 4)

  - signature: to_float32(Tensor(a) self, *, MemoryFormat? memory_format=None) -> Tensor(a)
    doc: Converts to `float32`.
    python: [Tensor.float]
    call: self.to(at::kFloat, false, false, memory_format)
    examples:
      - rand(3, 4) * 5

  - signature: to_float64(Tensor(a) self, *, MemoryFormat? memory_format=None) -> Tensor(a)
    doc: Converts to `float64`.
    python: [Tensor.double]
    call: self.to(at::kDouble, false, false, memory_format)
    examples:
      - rand(3, 4) * 5

  - signature: to_float16(Tensor(a) self, *, MemoryFormat? memory_format=None) -> Tensor(a)
    doc: Converts to `float16`.
    python: [Tensor.half]
    call: self.to(at::kHalf, false, false, memory_format)
    examples:
      - rand(3, 4) * 5

  - signature: to_bfloat16(Tensor(a) self, *, MemoryFormat? memory_format=None) -> Tensor(a)
    doc: Converts to `bfloat16`.
    python: [Tensor.bfloat16]
    call: self.to(at::kBFloat16, false, false, memory_format)
    examples:
      - rand(3, 4) * 5

  - signature: to_complex64(Tensor(a) self, *, MemoryFormat? memory_format=None) -> Tensor(a)
    doc: Converts to `complex64`.
    python: [Tensor.cfloat]
    call: self.to(at::kComplexFloat, false, false, memory_format)
    examples:
      - rand(3, 4) * 5

  - signature: to_complex128(Tensor(a) self, *, MemoryFormat? memory_format=None) -> Tensor(a)
    doc: Converts to `complex128`.
    python: [Tensor.cdouble]
    call: self.to(at::kComplexDouble, false, false, memory_format)
    examples:
      - rand(3, 4) * 5

  - signature: to_complex32(Tensor(a) self, *, MemoryFormat? memory_format=None) -> Tensor(a)
    doc: Converts to `complex32`.
    python: [Tensor.chalf]
    call: self.to(at::kComplexHalf, false, false, memory_format)
    examples:
      - rand(3, 4) * 5

  - signature: to_int64(Tensor(a) self, *, MemoryFormat? memory_format=None) -> Tensor(a)
    doc: Converts to `int64`.
    python: [Tensor.long]
    call: self.to(at::kLong, false, false, memory_format)
    examples:
      - rand(3, 4) * 5

  - signature: to_int32(Tensor(a) self, *, MemoryFormat? memory_format=None) -> Tensor(a)
    doc: Converts to `int32`.
    python: [Tensor.int]
    call: self.to(at::kInt, false, false, memory_format)
    examples:
      - rand(3, 4) * 5

  - signature: to_int16(Tensor(a) self, *, MemoryFormat? memory_format=None) -> Tensor(a)
    doc: Converts to `int16`.
    python: [Tensor.short]
    call: self.to(at::kShort, false, false, memory_format)
    examples:
      - rand(3, 4) * 5

  - signature: to_int8(Tensor(a) self, *, MemoryFormat? memory_format=None) -> Tensor(a)
    doc: Converts to `int8`.
    python: [Tensor.char]
    call: self.to(at::kChar, false, false, memory_format)
    examples:
      - rand(3, 4) * 5

  - signature: to_uint8(Tensor(a) self, *, MemoryFormat? memory_format=None) -> Tensor(a)
    doc: Converts to `uint8`.
    python: [Tensor.byte]
    call: self.to(at::kByte, false, false, memory_format)
    examples:
      - rand(3, 4) * 5

  - signature: to_bool(Tensor(a) self, *, MemoryFormat? memory_format=None) -> Tensor(a)
    doc: Converts to `bool`.
    python: [Tensor.bool]
    call: self.to(at::kBool, false, false, memory_format)
    examples:
      - rand(3, 4) * 5

  - signature: type_as(Tensor self, Tensor other) -> Tensor
    doc: Converts to the dtype and device of `other`.
    python: [method]
    effects: [view]
    examples:
      - randn(3, 4), arange(2)

  - signature: to_dense(Tensor self) -> Tensor
    doc: The dense form of a sparse tensor. A dense tensor is returned as it is.
    python: [method]
    effects: [view]
    examples:
      - randn(3, 4)

  - signature: >-
      resize_(Tensor(a!) self, SymInt[] size, *, MemoryFormat? memory_format=None) -> Tensor(a!)
    doc: >-
      Gives the tensor a new shape over its storage, which grows if need be. New elements are not
      initialised.
    python: [method]
    call: native::resize_
    variadic: true
    effects: [reshapes, uninitialised]
    examples:
      - randn(3, 4), (2, 3)

  - signature: >-
      resize_as_(Tensor(a!) self, Tensor the_template, *, MemoryFormat? memory_format=None) ->
      Tensor(a!)
    doc: Resizes the tensor to the shape of another.
    parameters:
      the_template: The tensor whose shape is taken.
    python: [function, method]
    call: native::resize_as_
    effects: [reshapes, uninitialised]
    examples:
      - randn(3, 4), randn(2, 3)

  - signature: is_floating_point(Tensor self) -> bool
    doc: Whether the dtype is a real floating-point one.
    python: [function, method]
    call: self.is_floating_point
    examples:
      - randn(3, 4)

  - signature: is_complex(Tensor self) -> bool
    doc: Whether the dtype is a complex one.
    python: [function, method]
    call: self.is_complex
    examples:
      - randn(3, 4)

  - signature: is_signed(Tensor self) -> bool
    doc: Whether the dtype has negative values.
    python: [function, method]
    call: self.is_signed
    examples:
      - randn(3, 4)

  - signature: is_same_size(Tensor self, Tensor other) -> bool
    doc: Whether two tensors have the same shape.
    python: [function, method]
    examples:
      - randn(3, 4), randn(3, 4)

  - signature: result_type(Tensor tensor, Tensor other) -> ScalarType
    doc: The dtype that arithmetic on the two operands gives.
    python: [function]
    examples:
      - arange(3), arange(3)

  - signature: result_type.scalar(Tensor tensor, Scalar other) -> ScalarType
    doc: The dtype that arithmetic on the two operands gives.
    python: [function]
    examples:
      - arange(3), 0.5

  - signature: result_type.scalar_tensor(Scalar scalar, Tensor tensor) -> ScalarType
    doc: The dtype that arithmetic on the two operands gives.
    python: [function]
    examples:
      - 0.5, arange(3)

  - signature: result_type.scalar_scalar(Scalar scalar1, Scalar scalar2) -> ScalarType
    doc: The dtype that arithmetic on the two operands gives.
    python: [function]
    examples:
      - 2, 2

  - signature: promote_types(ScalarType type1, ScalarType type2) -> ScalarType
    doc: The smallest dtype that holds values of both.
    python: [function]
    examples:
      - int32, float16

  - signature: can_cast(ScalarType from_, ScalarType to) -> bool
    doc: Whether type promotion allows a result of one dtype to be stored as another.
    python: [function]
    examples:
      - float32, int64
