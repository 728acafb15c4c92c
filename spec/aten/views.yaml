# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Views and shapes
doc: Ops that show the same memory in another shape.
includes: [ops/guards.h, direct/views.h]
effects: [reads]
parameters:
  dim1: &dim1 The dimensions that are the matrices' rows and columns.
entries:
  - signature: view(Tensor(a) self, SymInt[] size) -> Tensor(a)
    doc: The same memory in a new shape, or read as another dtype. It never copies.
    python: [method]
    call: direct::view
    variadic: true
    examples:
      - randn(3, 4), (4, 3)

  - signature: view.dtype(Tensor(a) self, ScalarType dtype) -> Tensor(a)
    doc: The same memory in a new shape, or read as another dtype. It never copies.
    python: [method]
    examples:
      - randn(3, 4), int32

  - signature: view_as(Tensor(a) self, Tensor other) -> Tensor(a)
    doc: A view in the shape of `other`.
    python: [method]
    examples:
      - randn(3, 4), randn(4, 3)

  - signature: reshape(Tensor(a) self, SymInt[] shape) -> Tensor(a)
    doc: >-
      The elements in a new shape: a view if the strides allow it, and otherwise a copy. One size
      may be -1.
    python: [function, method]
    call: direct::reshape
    variadic: true
    examples:
      - randn(3, 4), (2, -1)

  - signature: reshape_as(Tensor(a) self, Tensor other) -> Tensor(a)
    doc: Reshapes to the shape of `other`.
    python: [method]
    examples:
      - randn(3, 4), randn(4, 3)

  - signature: flatten(Tensor(a) self, int start_dim=0, int end_dim=-1) -> Tensor(a)
    doc: Merges the dimensions from `start_dim` to `end_dim`.
    python: [function, method]
    examples:
      - randn(2, 3, 4), start_dim=1

  - signature: unflatten(Tensor(a) self, int dim, int[] sizes) -> Tensor(a)
    doc: Splits one dimension into several.
    python: [function, method]
    examples:
      - randn(3, 4), 1, (2, 2)

  - signature: ravel(Tensor(a) self) -> Tensor(a)
    doc: The elements in one contiguous dimension.
    python: [function, method]
    examples:
      - randn(3, 4)

  - signature: squeeze(Tensor(a) self) -> Tensor(a)
    doc: Removes the dimensions of size one, or only those among `dim`.
    python: [function, method]
    inplace: true
    examples:
      - randn(3, 1, 4)

  - signature: squeeze.dim(Tensor(a) self, int dim) -> Tensor(a)
    doc: Removes the dimensions of size one, or only those among `dim`.
    python: [function, method]
    inplace: true
    examples:
      - randn(3, 1, 4), 1

  - signature: squeeze.dims(Tensor(a) self, int[] dim) -> Tensor(a)
    doc: Removes the dimensions of size one, or only those among `dim`.
    python: [function, method]
    inplace: true
    variadic: true
    examples:
      - randn(3, 1, 4), [1]

  - signature: unsqueeze(Tensor(a) self, int dim) -> Tensor(a)
    doc: Inserts a dimension of size one.
    python: [function, method]
    inplace: true
    examples:
      - randn(3, 4), 1

  - signature: expand(Tensor(a) self, SymInt[] size) -> Tensor(a)
    doc: Repeats dimensions of size one without copying. A size of -1 stays as it is.
    parameters:
      size: The new sizes, in which -1 keeps a dimension as it is.
    python: [method]
    variadic: true
    examples:
      - randn(3, 1), (3, 4)

  - signature: expand_as(Tensor(a) self, Tensor other) -> Tensor(a)
    doc: Expands to the shape of `other`.
    python: [method]
    examples:
      - randn(3, 1), randn(3, 4)

  - signature: broadcast_to(Tensor(a) self, SymInt[] size) -> Tensor(a)
    doc: Expands to `size` by the rules of broadcasting.
    python: [function, method]
    examples:
      - randn(3, 1), (2, 3, 4)

  - signature: broadcast_tensors(Tensor[] tensors) -> Tensor[]
    doc: Expands all the tensors to their common shape.
    python: [function]
    variadic: true
    effects: [view]
    reference: "lambda tensors: torch.broadcast_tensors(*tensors)"
    examples:
      - "[randn(3, 1), randn(4)]"

  - signature: transpose(Tensor(a) self, int dim0, int dim1) -> Tensor(a)
    doc: Swaps two dimensions.
    python: [function, method, opsmith.swapdims, Tensor.swapdims]
    call: direct::transpose
    inplace: true
    examples:
      - randn(3, 4), 0, 1

  - signature: swapaxes(Tensor(a) self, int axis0, int axis1) -> Tensor(a)
    doc: Swaps two dimensions, under NumPy's argument names.
    python: [function, method]
    inplace: true
    examples:
      - randn(3, 4), 0, 1

  - signature: t(Tensor(a) self) -> Tensor(a)
    doc: Transposes a tensor of at most two dimensions.
    python: [function, method]
    inplace: true
    examples:
      - randn(3, 4)

  - signature: reverse_dims(Tensor(a) self) -> Tensor(a)
    doc: The dimensions in reverse order.
    python: [property.T]
    call: self.numpy_T
    examples:
      - randn(3, 4)

  - signature: matrix_H(Tensor(a) self) -> Tensor(a)
    doc: The conjugate transpose of a matrix.
    python: [property.H]
    examples:
      - randn(3, 4, dtype=complex64)

  - signature: mT(Tensor(a) self) -> Tensor(a)
    doc: Swaps the last two dimensions.
    python: [property]
    examples:
      - randn(2, 3, 4)

  - signature: adjoint(Tensor(a) self) -> Tensor(a)
    doc: Swaps the last two dimensions and conjugates.
    python: [function, method, property.mH]
    examples:
      - randn(3, 4, dtype=complex64)

  - signature: permute(Tensor(a) self, int[] dims) -> Tensor(a)
    doc: Puts the dimensions in the order `dims`.
    python: [function, method]
    variadic: true
    examples:
      - randn(2, 3, 4), (2, 0, 1)

  - signature: movedim(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)
    doc: Moves dimensions to new positions, and keeps the others in order.
    python: [function, method, opsmith.moveaxis, Tensor.moveaxis]
    examples:
      - randn(2, 3, 4), (0, 1), (2, 0)

  - signature: movedim.int(Tensor(a) self, int source, int destination) -> Tensor(a)
    doc: Moves dimensions to new positions, and keeps the others in order.
    python: [function, method, opsmith.moveaxis, Tensor.moveaxis]
    examples:
      - randn(2, 3, 4), 0, 2

  - signature: select(Tensor(a) self, int dim, int index) -> Tensor(a)
    doc: The slice at `index` along `dim`, without that dimension.
    python: [function, method]
    examples:
      - randn(3, 4), 1, 2

  - signature: narrow(Tensor(a) self, int dim, int start, int length) -> Tensor(a)
    doc: The `length` slices along `dim` that begin at `start`.
    python: [function, method]
    examples:
      - randn(3, 5), 1, 2, 3

  - signature: narrow.tensor(Tensor(a) self, int dim, Tensor start, int length) -> Tensor(a)
    doc: The `length` slices along `dim` that begin at `start`.
    python: [function, method]
    examples:
      - randn(3, 4), 1, tensor(1), 2

  - signature: >-
      slice(Tensor(a) self, int dim=0, int? start=None, int? end=None, int step=1) -> Tensor(a)
    doc: Python's `start:end:step` along one dimension.
    python_note: Write tensor[start:end:step].
    python: [private]
    examples:
      - randn(3, 4), 1, 0, 4, 2

  - signature: diagonal(Tensor(a) self, int offset=0, int dim1=0, int dim2=1) -> Tensor(a)
    doc: The diagonal across two dimensions, as a new last dimension.
    parameters:
      offset: Which diagonal. 0 is the main one, and positive ones lie above it.
      dim2: *dim1
    python: [function, method]
    examples:
      - randn(3, 4), offset=1

  - signature: unfold(Tensor(a) self, int dimension, int size, int step) -> Tensor(a)
    doc: Every window of `size` along `dimension`, `step` apart, as a new last dimension.
    python: [method]
    examples:
      - randn(3, 8), 1, 3, 2

  - signature: >-
      as_strided(Tensor(a) self, SymInt[] size, int[] stride, int? storage_offset=None) -> Tensor(a)
    doc: Any view of the storage, by its sizes, strides and offset.
    parameters:
      stride: For each dimension, how many elements apart its neighbours lie in the storage.
      storage_offset: >-
        Where the first element lies in the storage, by default where the input's does.
    python: [function, method]
    inplace: [function, method]
    checks: ["guards::view_extent(size, stride, storage_offset)"]
    examples:
      - randn(3, 4), (2, 2), (1, 2)

  - signature: atleast_1d(Tensor self) -> Tensor
    doc: Gives each tensor at least one dimension.
    python: [function]
    effects: [view]
    examples:
      - tensor(1.0)

  - signature: atleast_1d.list(Tensor[] tensors) -> Tensor[]
    doc: Gives each tensor at least one dimension.
    python: [function]
    variadic: true
    effects: [view]
    examples:
      - "[tensor(1.0), randn(2)]"

  - signature: atleast_2d(Tensor self) -> Tensor
    doc: Gives each tensor at least two dimensions.
    python: [function]
    effects: [view]
    examples:
      - randn(3)

  - signature: atleast_2d.list(Tensor[] tensors) -> Tensor[]
    doc: Gives each tensor at least two dimensions.
    python: [function]
    variadic: true
    effects: [view]
    examples:
      - "[tensor(1.0), randn(2)]"

  - signature: atleast_3d(Tensor self) -> Tensor
    doc: Gives each tensor at least three dimensions.
    python: [function]
    effects: [view]
    examples:
      - randn(3)

  - signature: atleast_3d.list(Tensor[] tensors) -> Tensor[]
    doc: Gives each tensor at least three dimensions.
    python: [function]
    variadic: true
    effects: [view]
    examples:
      - "[tensor(1.0), randn(2)]"

  - signature: split(Tensor(a) self, int split_size, int dim=0) -> Tensor(a)[]
    doc: >-
      Cuts along `dim` into pieces of one size, of which the last may be smaller, or of the listed
      sizes.
    python: [function, method]
    examples:
      - randn(5, 2), 2

  - signature: split.sizes(Tensor(a) self, int[] split_size, int dim=0) -> Tensor(a)[]
    doc: >-
      Cuts along `dim` into pieces of one size, of which the last may be smaller, or of the listed
      sizes.
    python: [function, method]
    examples:
      - randn(5, 2), [1, 4]

  - signature: split_with_sizes(Tensor(a) self, int[] split_sizes, int dim=0) -> Tensor(a)[]
    doc: Cuts along `dim` into pieces of the listed sizes.
    python: [function, method]
    examples:
      - randn(3, 4), [1, 2]

  - signature: chunk(Tensor(a) self, int chunks, int dim=0) -> Tensor(a)[]
    doc: Cuts along `dim` into at most `chunks` pieces of equal size, but for the last.
    python: [function, method]
    examples:
      - randn(3, 4), 2

  - signature: tensor_split(Tensor(a) self, int sections, int dim=0) -> Tensor(a)[]
    doc: Cuts along `dim` into `sections` nearly equal pieces, or at `indices`.
    python: [function, method]
    examples:
      - randn(3, 4), 2

  - signature: tensor_split.indices(Tensor(a) self, int[] indices, int dim=0) -> Tensor(a)[]
    doc: Cuts along `dim` into `sections` nearly equal pieces, or at `indices`.
    python: [function, method]
    examples:
      - randn(3, 4), [1, 2]

  - signature: >-
      tensor_split.tensor(Tensor(a) self, Tensor tensor_indices_or_sections, int dim=0) ->
      Tensor(a)[]
    doc: Cuts along `dim` into `sections` nearly equal pieces, or at `indices`.
    parameters:
      tensor_indices_or_sections: >-
        A CPU tensor that holds either: one number for `sections`, or a vector for `indices`.
    python: [function, method]
    examples:
      - randn(3, 4), tensor([1, 2])

  - signature: hsplit(Tensor(a) self, int sections) -> Tensor(a)[]
    doc: Cuts between columns, into equal `sections` or at `indices`.
    python: [function, method]
    examples:
      - randn(3, 4), 2

  - signature: hsplit.indices(Tensor(a) self, int[] indices) -> Tensor(a)[]
    doc: Cuts between columns, into equal `sections` or at `indices`.
    python: [function, method]
    examples:
      - randn(3, 4), [1, 3]

  - signature: vsplit(Tensor(a) self, int sections) -> Tensor(a)[]
    doc: Cuts between rows, into equal `sections` or at `indices`.
    python: [function, method]
    examples:
      - randn(3, 4), 3

  - signature: vsplit.indices(Tensor(a) self, int[] indices) -> Tensor(a)[]
    doc: Cuts between rows, into equal `sections` or at `indices`.
    python: [function, method]
    examples:
      - randn(3, 4), [1]

  - signature: dsplit(Tensor(a) self, int sections) -> Tensor(a)[]
    doc: Cuts along the third dimension, into equal `sections` or at `indices`.
    python: [function, method]
    examples:
      - randn(2, 3, 4), 2

  - signature: dsplit.indices(Tensor(a) self, int[] indices) -> Tensor(a)[]
    doc: Cuts along the third dimension, into equal `sections` or at `indices`.
    python: [function, method]
    examples:
      - randn(2, 3, 4), [1, 3]

  - signature: unbind(Tensor(a) self, int dim=0) -> Tensor(a)[]
    doc: Every slice along `dim`, without that dimension.
    python: [function, method]
    examples:
      - randn(3, 4)

  - signature: unsafe_chunk(Tensor self, int chunks, int dim=0) -> Tensor[]
    doc: Like `chunk`, but autograd does not track the pieces as views.
    python: [function, method]
    effects: [view]
    examples:
      - randn(3, 4), 2

  - signature: unsafe_split(Tensor self, int split_size, int dim=0) -> Tensor[]
    doc: Like `split`, but autograd does not track the pieces as views.
    python: [function, method]
    effects: [view]
    examples:
      - randn(3, 4), 2

  - signature: meshgrid(Tensor[] tensors, *, str? indexing=None) -> Tensor[]
    doc: Coordinate grids from vectors, with "ij" indexing by default, or "xy".
    python: [function]
    call: at::meshgrid(tensors, indexing.value_or("ij"))
    variadic: true
    effects: [view]
    examples:
      - '[arange(2), arange(3)], indexing="xy"'
