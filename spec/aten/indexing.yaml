# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Indexing and scattering
doc: Reading and writing elements by index or mask.
includes: [ops/guards.h, ops/fill.h, tensor/subscript.h]
effects: [reads]
parameters:
  include_self: Whether the value that a place already has takes part in its reduction.
  accumulate: Whether to add to what is there. Repeated indices then all count.
entries:
  - signature: index_select(Tensor self, int dim, Tensor index) -> Tensor
    doc: The slices along `dim` that `index` lists.
    python: [function, method]
    examples:
      - randn(3, 4), 1, tensor([2, 0])

  - signature: gather(Tensor self, int dim, Tensor index, *, bool sparse_grad=False) -> Tensor
    doc: Reads, for each position of `index`, the element that it names along `dim`.
    parameters:
      sparse_grad: Whether the input's gradient is a sparse tensor.
    python: [function, method]
    examples:
      - randn(3, 4), 1, randint(4, (3, 2))
      - randn(3, 4), 1, randint(4, (3, 2)), sparse_grad=True

  - signature: take(Tensor self, Tensor index) -> Tensor
    doc: Reads elements by their index in the flattened tensor.
    python: [function, method]
    examples:
      - randn(3, 4), tensor([0, 7])

  - signature: take_along_dim(Tensor self, Tensor indices, int? dim=None) -> Tensor
    doc: Like `gather`, but `indices` broadcasts.
    python: [function, method]
    examples:
      - randn(3, 4), randint(4, (3, 2)), dim=1

  - signature: masked_select(Tensor self, Tensor mask) -> Tensor
    doc: The elements where `mask` is true, as a vector.
    python: [function, method]
    examples:
      - randn(3, 4), randn(3, 4) > 0

  - signature: nonzero(Tensor self) -> Tensor
    doc: The indices of the non-zero elements, one element a row.
    python_note: Use opsmith.nonzero, which also takes as_tuple.
    python: [private]
    examples:
      - randint(2, (3, 4))

  - signature: argwhere(Tensor self) -> Tensor
    doc: The indices of the non-zero elements, one element a row.
    python: [function, method]
    examples:
      - randint(2, (3, 4))

  - signature: nonzero_static(Tensor self, *, SymInt size, int fill_value=-1) -> Tensor
    doc: The indices of the non-zero elements, cut or padded to `size` rows.
    parameters:
      fill_value: What the rows of padding hold.
    python: [function, method]
    examples:
      - randint(2, (3, 4)), size=5
      - eye(2), size=5

  - signature: masked_fill(Tensor self, Tensor mask, Scalar value) -> Tensor
    doc: Puts `value` where `mask` is true.
    python: [function, method]
    checks:
      - native::check_fill(value, self.scalar_type())
    inplace: true
    examples:
      - randn(3, 4), randn(3, 4) > 0, 1.5

  - signature: masked_fill.tensor(Tensor self, Tensor mask, Tensor value) -> Tensor
    doc: Puts `value` where `mask` is true.
    python: [function, method]
    checks:
      - native::check_fill(value, self.scalar_type())
    inplace: true
    examples:
      - randn(3, 4), randn(3, 4) > 0, tensor(1.5)

  - signature: masked_scatter(Tensor self, Tensor mask, Tensor source) -> Tensor
    doc: Puts successive elements of `source` where `mask` is true.
    python: [function, method]
    inplace: true
    examples:
      - randn(3, 4), randn(3, 4) > 0, randn(3, 4)

  - signature: index_fill(Tensor self, int dim, Tensor index, Scalar value) -> Tensor
    doc: Puts `value` in the slices along `dim` that `index` lists.
    python: [function, method]
    checks:
      - native::check_fill(value, self.scalar_type())
    inplace: true
    examples:
      - randn(3, 4), 1, tensor([2, 0]), 1.5

  - signature: index_fill.tensor(Tensor self, int dim, Tensor index, Tensor value) -> Tensor
    doc: Puts `value` in the slices along `dim` that `index` lists.
    python: [function, method]
    checks:
      - native::check_fill(value, self.scalar_type())
    inplace: true
    examples:
      - randn(3, 4), 1, tensor([2, 0]), tensor(1.5)

  - signature: index_copy(Tensor self, int dim, Tensor index, Tensor source) -> Tensor
    doc: Puts the slices of `source` at the positions along `dim` that `index` lists.
    python: [function, method]
    inplace: true
    examples:
      - randn(3, 4), 1, tensor([2, 0]), randn(3, 2)

  - signature: >-
      index_add(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor
    doc: Adds `alpha` times the slices of `source` at the positions along `dim` that `index` lists.
    python: [function, method]
    inplace: true
    examples:
      - randn(3, 4), 1, tensor([2, 2]), randn(3, 2)

  - signature: >-
      index_reduce(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool
      include_self=True) -> Tensor
    doc: >-
      Combines the slices of `source` into the positions that `index` lists, by "prod", "mean",
      "amax" or "amin".
    python: [function, method]
    inplace: true
    examples:
      - randn(3, 4), 1, tensor([2, 2]), randn(3, 2), "mean"

  - signature: >-
      index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor
    doc: Puts `values` at the positions that one index tensor a dimension gives, or adds them.
    python: [function, method]
    call: native::index_put
    inplace: [function, method]
    examples:
      - randn(3, 4), (tensor([0, 2]), tensor([1, 3])), randn(2)

  - signature: put(Tensor self, Tensor index, Tensor source, bool accumulate=False) -> Tensor
    doc: Puts `source` at indices of the flattened tensor, or adds it.
    python: [function, method]
    inplace: true
    examples:
      - randn(3, 4), tensor([0, 7]), randn(2)

  - signature: scatter(Tensor self, int dim, Tensor index, Tensor src) -> Tensor
    doc: >-
      Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse
      of `gather`.
    python: [function, method]
    inplace: true
    examples:
      - randn(3, 4), 1, tensor([[0], [3], [1]]), randn(3, 4)

  - signature: scatter.value(Tensor self, int dim, Tensor index, Scalar value) -> Tensor
    doc: >-
      Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse
      of `gather`.
    python: [function, method]
    inplace: true
    examples:
      - randn(3, 4), 1, tensor([[0], [3], [1]]), 2

  - signature: >-
      scatter.src_reduce(Tensor self, int dim, Tensor index, Tensor src, *, str reduce) -> Tensor
    doc: >-
      Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse
      of `gather`.
    parameters:
      reduce: &reduce >-
        "add" or "multiply", to combine with what is there.
    python: [function, method]
    inplace: true
    examples:
      - randn(3, 4), 1, tensor([[0], [3], [1]]), randn(3, 4), reduce="add"

  - signature: >-
      scatter.value_reduce(Tensor self, int dim, Tensor index, Scalar value, *, str reduce) ->
      Tensor
    doc: >-
      Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse
      of `gather`.
    parameters:
      reduce: *reduce
    python: [function, method]
    inplace: true
    examples:
      - randn(3, 4), 1, tensor([[0], [3], [1]]), 2, reduce="add"

  - signature: scatter_add(Tensor self, int dim, Tensor index, Tensor src) -> Tensor
    doc: Adds each element of `src` where `index` names along `dim`.
    python: [function, method]
    inplace: true
    examples:
      - randn(3, 4), 1, randint(4, (3, 2)), randn(3, 4)

  - signature: >-
      scatter_reduce(Tensor self, int dim, Tensor index, Tensor src, str reduce, *, bool
      include_self=True) -> Tensor
    doc: >-
      Combines each element of `src` into the place that `index` names, by "sum", "prod", "mean",
      "amax" or "amin".
    python: [function, method]
    inplace: true
    examples:
      - randn(3, 4), 1, randint(4, (3, 2)), randn(3, 4), "amax"

  - signature: select_scatter(Tensor self, Tensor src, int dim, int index) -> Tensor
    doc: A copy of the input with `src` in the slice that `select` would give.
    python: [function, method]
    examples:
      - randn(3, 4), randn(3), 1, 2

  - signature: >-
      slice_scatter(Tensor self, Tensor src, int dim=0, int? start=None, int? end=None, int step=1)
      -> Tensor
    doc: A copy of the input with `src` in the slice `start:end:step` along `dim`.
    python: [function, method]
    examples:
      - randn(3, 4), randn(2, 4), start=1

  - signature: >-
      diagonal_scatter(Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1) -> Tensor
    doc: A copy of the input with `src` on a diagonal.
    parameters:
      offset: Which diagonal. 0 is the main one, and positive ones lie above it.
      dim1: &dim1 The dimensions that are the matrices' rows and columns.
      dim2: *dim1
    python: [function, method]
    examples:
      - randn(3, 4), randn(3)

  - signature: >-
      as_strided_scatter(Tensor self, Tensor src, SymInt[] size, int[] stride, int?
      storage_offset=None) -> Tensor
    doc: A copy of the input with `src` in the view that `as_strided` would give.
    parameters:
      stride: For each dimension, how many elements apart its neighbours lie in the storage.
      storage_offset: >-
        Where the first element lies in the storage, by default where the input's does.
    python: [function, method]
    checks: ["guards::view_extent(size, stride, storage_offset)"]
    examples:
      - randn(3, 4), randn(2, 2), (2, 2), (1, 2)
