# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Creation
doc: New tensors of constants, ranges and windows.
includes: [direct/copies.h, ops/fill.h]
effects: [reads]
parameters:
  pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.
  periodic: >-
    Whether it is one period of a repeating window, as `stft` wants. If not, it is symmetric.
  offset: The diagonal that bounds the triangle. 0 is the main one, and positive ones lie above it.
  row: &row The matrix's numbers of rows and of columns.
  col: *row
  stride: For each dimension, how many elements apart its neighbours lie.
entries:
  - signature: >-
      empty(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
      bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
    doc: A tensor whose memory is not initialised.
    python: [function]
    call: safety::cleared(direct::empty(size, dtype, layout, device, pin_memory, memory_format))
    factory: true
    variadic: true
    effects: [uninitialised]
    compare: shape
    examples:
      - (2, 3)

  - signature: >-
      empty_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
      bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
    doc: An uninitialised tensor with the input's shape and, by default, its dtype and device.
    python: [function]
    factory: true
    effects: [uninitialised]
    compare: shape
    examples:
      - randn(3, 4)

  - signature: >-
      empty_strided(SymInt[] size, int[] stride, *, ScalarType? dtype=None, Layout? layout=None,
      Device? device=None, bool? pin_memory=None) -> Tensor
    doc: An uninitialised tensor with the given strides.
    python: [function]
    factory: true
    effects: [uninitialised]
    compare: shape
    examples:
      - (2, 3), (1, 2)

  - signature: >-
      empty_permuted(SymInt[] size, int[] physical_layout, *, ScalarType? dtype=None, Layout?
      layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
    doc: An uninitialised tensor whose dimensions lie in memory in the order `physical_layout`.
    parameters:
      physical_layout: The dimensions, from the outermost to the innermost.
    python: [function]
    factory: true
    effects: [uninitialised]
    compare: shape
    examples:
      - (2, 3), (1, 0)

  - signature: >-
      zeros(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
      bool? pin_memory=None) -> Tensor
    doc: A tensor of zeros.
    python: [function]
    call: direct::zeros
    factory: true
    variadic: true
    examples:
      - (2, 3)

  - signature: >-
      zeros_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
      bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
    doc: Zeros with the input's shape and, by default, its dtype and device.
    python: [function]
    factory: true
    examples:
      - randn(3, 4)

  - signature: >-
      ones(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
      pin_memory=None) -> Tensor
    doc: A tensor of ones.
    python: [function]
    call: direct::ones
    factory: true
    variadic: true
    examples:
      - (2, 3), dtype=int64

  - signature: >-
      ones_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
      bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
    doc: Ones with the input's shape and, by default, its dtype and device.
    python: [function]
    factory: true
    examples:
      - randn(3, 4)

  - signature: >-
      full(SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device?
      device=None, bool? pin_memory=None) -> Tensor
    doc: A tensor of one value, which the dtype must be able to hold.
    python: [function]
    checks:
      - native::check_fill(fill_value, dtype)
    factory: true
    examples:
      - (2, 3), 1.5

  - signature: >-
      full_like(Tensor self, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None,
      Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
    doc: One value in the input's shape and, by default, its dtype and device.
    python: [function]
    checks:
      - native::check_fill(fill_value, dtype.value_or(self.scalar_type()))
    factory: true
    examples:
      - randn(3, 4), 1.5

  - signature: >-
      scalar_tensor(Scalar s, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
      bool? pin_memory=None) -> Tensor
    doc: A zero-dimensional tensor, of the default dtype unless one is given.
    parameters:
      s: The value.
    python: [function]
    checks:
      - native::check_fill(s, c10::dtype_or_default(dtype))
    factory: true
    examples:
      - "1.5"

  - signature: >-
      new_empty(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device?
      device=None, bool? pin_memory=None) -> Tensor
    doc: An uninitialised tensor with, by default, this tensor's dtype and device.
    python: [method]
    factory: true
    variadic: true
    effects: [uninitialised]
    compare: shape
    examples:
      - randn(3, 4), (2, 3)

  - signature: >-
      new_empty_strided(Tensor self, SymInt[] size, int[] stride, *, ScalarType? dtype=None, Layout?
      layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
    doc: >-
      An uninitialised tensor with the given strides and, by default, this tensor's dtype and
      device.
    python: [method]
    factory: true
    effects: [uninitialised]
    compare: shape
    examples:
      - randn(3, 4), (2, 3), (1, 2)

  - signature: >-
      new_zeros(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device?
      device=None, bool? pin_memory=None) -> Tensor
    doc: Zeros with, by default, this tensor's dtype and device.
    python: [method]
    factory: true
    variadic: true
    examples:
      - randn(3, 4), (2, 3)

  - signature: >-
      new_ones(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device?
      device=None, bool? pin_memory=None) -> Tensor
    doc: Ones with, by default, this tensor's dtype and device.
    python: [method]
    factory: true
    variadic: true
    examples:
      - randn(3, 4), (2, 3)

  - signature: >-
      new_full(Tensor self, SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout?
      layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
    doc: One value with, by default, this tensor's dtype and device.
    python: [method]
    checks:
      - native::check_fill(fill_value, dtype.value_or(self.scalar_type()))
    factory: true
    examples:
      - randn(3, 4), (2, 3), 1.5

  - signature: >-
      arange(Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
      pin_memory=None) -> Tensor
    doc: The values from `start`, or zero, up to but not including `end`, in steps of `step`.
    python: [function]
    factory: true
    effects: [blocks]
    examples:
      - 5

  - signature: >-
      arange.start(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout?
      layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
    doc: The values from `start`, or zero, up to but not including `end`, in steps of `step`.
    python: [function]
    factory: true
    effects: [blocks]
    examples:
      - 1, 2.5, 0.5

  - signature: >-
      linspace(Scalar start, Scalar end, SymInt steps, *, ScalarType? dtype=None, Layout?
      layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
    doc: "`steps` evenly spaced values from `start` to `end`, both included."
    python: [function]
    factory: true
    examples:
      - 0, 1, 5

  - signature: >-
      linspace.tensors(Tensor start, Tensor end, SymInt steps, *, ScalarType? dtype=None, Layout?
      layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
    doc: "`steps` evenly spaced values from `start` to `end`, both included."
    python: [function]
    factory: true
    examples:
      - tensor(0.0), tensor(1.0), 5

  - signature: >-
      linspace.tensor_scalar(Tensor start, Scalar end, SymInt steps, *, ScalarType? dtype=None,
      Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
    doc: "`steps` evenly spaced values from `start` to `end`, both included."
    python: [function]
    factory: true
    examples:
      - tensor(0.0), 1, 5

  - signature: >-
      linspace.scalar_tensor(Scalar start, Tensor end, SymInt steps, *, ScalarType? dtype=None,
      Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
    doc: "`steps` evenly spaced values from `start` to `end`, both included."
    python: [function]
    factory: true
    examples:
      - 0, tensor(1.0), 5

  - signature: >-
      logspace(Scalar start, Scalar end, SymInt steps, float base=10.0, *, ScalarType? dtype=None,
      Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
    doc: "`base` raised to `steps` evenly spaced powers from `start` to `end`."
    python: [function]
    factory: true
    examples:
      - 0, 1, 5

  - signature: >-
      logspace.tensors(Tensor start, Tensor end, SymInt steps, float base=10.0, *, ScalarType?
      dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
    doc: "`base` raised to `steps` evenly spaced powers from `start` to `end`."
    python: [function]
    factory: true
    examples:
      - tensor(0.0), tensor(1.0), 5

  - signature: >-
      logspace.tensor_scalar(Tensor start, Scalar end, SymInt steps, float base=10.0, *, ScalarType?
      dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
    doc: "`base` raised to `steps` evenly spaced powers from `start` to `end`."
    python: [function]
    factory: true
    examples:
      - tensor(0.0), 1, 5

  - signature: >-
      logspace.scalar_tensor(Scalar start, Tensor end, SymInt steps, float base=10.0, *, ScalarType?
      dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
    doc: "`base` raised to `steps` evenly spaced powers from `start` to `end`."
    python: [function]
    factory: true
    examples:
      - 0, tensor(1.0), 5

  - signature: >-
      eye(SymInt n, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
      pin_memory=None) -> Tensor
    doc: Ones on the diagonal and zeros elsewhere, with `n` rows and `m` columns.
    python: [function]
    factory: true
    examples:
      - 3

  - signature: >-
      eye.m(SymInt n, SymInt m, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
      bool? pin_memory=None) -> Tensor
    doc: Ones on the diagonal and zeros elsewhere, with `n` rows and `m` columns.
    python: [function]
    factory: true
    examples:
      - 3, 4

  - signature: >-
      tril_indices(SymInt row, SymInt col, int offset=0, *, ScalarType? dtype=None, Layout?
      layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
    doc: The rows and columns of a matrix's lower triangle.
    python: [function]
    call: at::tril_indices(row, col, offset, dtype.value_or(at::kLong), layout, device, pin_memory)
    factory: true
    own_defaults:
      dtype: None stands for int64, as in PyTorch's Python.
    examples:
      - 3, 4, offset=1

  - signature: >-
      triu_indices(SymInt row, SymInt col, int offset=0, *, ScalarType? dtype=None, Layout?
      layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
    doc: The rows and columns of a matrix's upper triangle.
    python: [function]
    call: at::triu_indices(row, col, offset, dtype.value_or(at::kLong), layout, device, pin_memory)
    factory: true
    own_defaults:
      dtype: None stands for int64, as in PyTorch's Python.
    examples:
      - 3, 4, offset=1

  - signature: >-
      bartlett_window(SymInt window_length, bool periodic=True, *, ScalarType? dtype=None, Layout?
      layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
    doc: A triangular window.
    python: [function]
    factory: true
    examples:
      - 8

  - signature: >-
      blackman_window(SymInt window_length, bool periodic=True, *, ScalarType? dtype=None, Layout?
      layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
    doc: A Blackman window.
    python: [function]
    factory: true
    examples:
      - 8

  - signature: >-
      hann_window(SymInt window_length, bool periodic=True, *, ScalarType? dtype=None, Layout?
      layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
    doc: A raised-cosine window that reaches zero.
    python: [function]
    factory: true
    examples:
      - 8, periodic=False

  - signature: >-
      hamming_window(SymInt window_length, bool periodic=True, float alpha=0.54, float beta=0.46, *,
      ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) ->
      Tensor
    doc: The window `alpha - beta * cos(angle)`.
    python: [function]
    factory: true
    examples:
      - 8
      - 8, False, 0.6, 0.3

  - signature: >-
      kaiser_window(SymInt window_length, bool periodic=True, float beta=12.0, *, ScalarType?
      dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
    doc: A Kaiser window, which `beta` narrows.
    python: [function]
    factory: true
    examples:
      - 8
      - 8, False, 5.0
