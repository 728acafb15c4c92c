# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Copied views
doc: Each view op again, with a result that has memory of its own.
includes: [ops/guards.h]
effects: [reads]
parameters:
  dim1: &dim1 The dimensions that are the matrices' rows and columns.
entries:
  - signature: alias_copy(Tensor self) -> Tensor
    doc: A copy of the whole tensor.
    python: [function]
    examples:
      - randn(3, 4)

  - signature: view_copy(Tensor self, SymInt[] size) -> Tensor
    doc: A copy of what `view` gives.
    python: [function]
    examples:
      - randn(3, 4), (4, 3)

  - signature: view_copy.dtype(Tensor self, ScalarType dtype) -> Tensor
    doc: A copy of what `view` gives.
    python: [function]
    examples:
      - randn(3, 4), int32

  - signature: expand_copy(Tensor self, SymInt[] size) -> Tensor
    doc: A copy of what `expand` gives.
    python: [function]
    examples:
      - randn(3, 1), (3, 4)

  - signature: squeeze_copy(Tensor self) -> Tensor
    doc: A copy of what `squeeze` gives.
    python: [function]
    examples:
      - randn(3, 1, 4)

  - signature: squeeze_copy.dim(Tensor self, int dim) -> Tensor
    doc: A copy of what `squeeze` gives.
    python: [function]
    examples:
      - randn(3, 1, 4), 1

  - signature: squeeze_copy.dims(Tensor self, int[] dim) -> Tensor
    doc: A copy of what `squeeze` gives.
    python: [function]
    examples:
      - randn(3, 1, 4), [1]

  - signature: unsqueeze_copy(Tensor self, int dim) -> Tensor
    doc: A copy of what `unsqueeze` gives.
    python: [function]
    examples:
      - randn(3, 4), 1

  - signature: transpose_copy(Tensor self, int dim0, int dim1) -> Tensor
    doc: A copy of what `transpose` gives.
    python: [function]
    examples:
      - randn(3, 4), 0, 1

  - signature: t_copy(Tensor self) -> Tensor
    doc: A copy of what `t` gives.
    python: [function]
    examples:
      - randn(3, 4)

  - signature: permute_copy(Tensor self, int[] dims) -> Tensor
    doc: A copy of what `permute` gives.
    python: [function]
    examples:
      - randn(3, 4), (1, 0)

  - signature: select_copy(Tensor self, int dim, int index) -> Tensor
    doc: A copy of what `select` gives.
    python: [function]
    examples:
      - randn(3, 4), 1, 2

  - signature: narrow_copy(Tensor self, int dim, int start, int length) -> Tensor
    doc: A copy of what `narrow` gives.
    python: [function, method]
    examples:
      - randn(3, 5), 1, 2, 3

  - signature: >-
      slice_copy(Tensor self, int dim=0, int? start=None, int? end=None, int step=1) -> Tensor
    doc: A copy of `start:end:step` along one dimension.
    python: [function]
    examples:
      - randn(3, 4), start=1

  - signature: diagonal_copy(Tensor self, int offset=0, int dim1=0, int dim2=1) -> Tensor
    doc: A copy of what `diagonal` gives.
    parameters:
      offset: Which diagonal. 0 is the main one, and positive ones lie above it.
      dim2: *dim1
    python: [function]
    examples:
      - randn(3, 4)

  - signature: unfold_copy(Tensor self, int dimension, int size, int step) -> Tensor
    doc: A copy of what `Tensor.unfold` gives.
    python: [function]
    examples:
      - randn(3, 8), 1, 3, 2

  - signature: >-
      as_strided_copy(Tensor self, SymInt[] size, int[] stride, int? storage_offset=None) -> Tensor
    doc: A copy of what `as_strided` gives.
    parameters:
      stride: For each dimension, how many elements apart its neighbours lie in the storage.
      storage_offset: >-
        Where the first element lies in the storage, by default where the input's does.
    python: [function]
    checks: ["guards::view_extent(size, stride, storage_offset)"]
    examples:
      - randn(3, 4), (2, 2), (1, 2)

  - signature: split_copy(Tensor self, int split_size, int dim=0) -> Tensor[]
    doc: Copies of what `split` gives.
    python: [function]
    examples:
      - randn(3, 4), 2

  - signature: split_with_sizes_copy(Tensor self, int[] split_sizes, int dim=0) -> Tensor[]
    doc: Copies of what `split_with_sizes` gives.
    python: [function]
    examples:
      - randn(3, 4), [1, 2]

  - signature: unbind_copy(Tensor self, int dim=0) -> Tensor[]
    doc: Copies of what `unbind` gives.
    python: [function]
    examples:
      - randn(3, 4)

  - signature: detach_copy(Tensor self) -> Tensor
    doc: A copy without the autograd history.
    python: [function]
    examples:
      - randn(3, 4)

  - signature: view_as_real_copy(Tensor self) -> Tensor
    doc: A copy of what `view_as_real` gives.
    python: [function]
    examples:
      - randn(3, dtype=complex64)

  - signature: view_as_complex_copy(Tensor self) -> Tensor
    doc: A copy of what `view_as_complex` gives.
    python: [function]
    examples:
      - randn(3, 2)
