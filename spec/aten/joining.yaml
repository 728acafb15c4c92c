# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Joining and rearranging
doc: Ops that build a new tensor from the elements of others.
includes: [direct/copies.h]
effects: [reads]
parameters:
  diagonal: &diagonal Which diagonal. 0 is the main one, and positive ones lie above it.
  offset: *diagonal
  output_size: >-
    The result's length along the repeated dimension, if it is known. A GPU then need not be waited
    for.
entries:
  - signature: cat(Tensor[] tensors, int dim=0) -> Tensor
    doc: Joins tensors along an existing dimension.
    python: [function, opsmith.concat, opsmith.concatenate]
    call: direct::cat
    examples:
      - "[randn(3, 4), randn(3, 4)], dim=1"

  - signature: stack(Tensor[] tensors, int dim=0) -> Tensor
    doc: Joins tensors of one shape along a new dimension.
    python: [function]
    call: direct::stack
    examples:
      - "[randn(3, 4), randn(3, 4)], dim=1"

  - signature: hstack(Tensor[] tensors) -> Tensor
    doc: Joins tensors side by side.
    python: [function]
    examples:
      - "[randn(3, 4), randn(3, 4)]"

  - signature: vstack(Tensor[] tensors) -> Tensor
    doc: Joins tensors one below another.
    python: [function, opsmith.row_stack]
    examples:
      - "[randn(3, 4), randn(3, 4)]"

  - signature: dstack(Tensor[] tensors) -> Tensor
    doc: Joins tensors along the third dimension.
    python: [function]
    examples:
      - "[randn(3, 4), randn(3, 4)]"

  - signature: column_stack(Tensor[] tensors) -> Tensor
    doc: Joins tensors side by side, with each vector as a column.
    python: [function]
    examples:
      - "[randn(3), randn(3, 2)]"

  - signature: block_diag(Tensor[] tensors) -> Tensor
    doc: A matrix with the given matrices along its diagonal.
    python: [function]
    variadic: true
    reference: "lambda tensors: torch.block_diag(*tensors)"
    examples:
      - "[randn(3, 4), randn(3, 4)]"

  - signature: cartesian_prod(Tensor[] tensors) -> Tensor
    doc: Every choice of one element from each vector, one choice a row.
    python: [function]
    variadic: true
    effects: [view]
    reference: "lambda tensors: torch.cartesian_prod(*tensors)"
    examples:
      - "[randn(2), randn(3)]"

  - signature: combinations(Tensor self, int r=2, bool with_replacement=False) -> Tensor
    doc: Every choice of `r` elements from a vector, one choice a row.
    parameters:
      with_replacement: Whether a choice may have an element more than once.
    python: [function]
    examples:
      - randn(4)

  - signature: repeat(Tensor self, SymInt[] repeats) -> Tensor
    doc: Copies the whole tensor `repeats` times along each dimension.
    python: [method]
    variadic: true
    examples:
      - randn(3, 4), (2, 3)

  - signature: tile(Tensor self, SymInt[] dims) -> Tensor
    doc: Like `repeat`, but `dims` may be shorter than the tensor's rank.
    parameters:
      dims: How many copies to make along each dimension.
    python: [function, method]
    variadic: true
    examples:
      - randn(3, 4), (2,)

  - signature: >-
      repeat_interleave(Tensor self, Tensor repeats, int? dim=None, *, SymInt? output_size=None) ->
      Tensor
    doc: Repeats each element `repeats` times. Given only `repeats`, it repeats their indices.
    python: [function, method]
    examples:
      - randn(3, 4), tensor([1, 0, 2]), dim=0

  - signature: repeat_interleave.indices(Tensor repeats, *, SymInt? output_size=None) -> Tensor
    doc: Repeats each element `repeats` times. Given only `repeats`, it repeats their indices.
    python: [function]
    examples:
      - tensor([1, 0, 2])

  - signature: >-
      repeat_interleave.int(Tensor self, SymInt repeats, int? dim=None, *, SymInt? output_size=None)
      -> Tensor
    doc: Repeats each element `repeats` times. Given only `repeats`, it repeats their indices.
    python: [function, method]
    examples:
      - randn(3, 4), 2, dim=0

  - signature: flip(Tensor self, int[] dims) -> Tensor
    doc: Reverses the order along `dims`.
    python: [function, method]
    variadic: true
    examples:
      - randn(3, 4), (0, 1)

  - signature: fliplr(Tensor self) -> Tensor
    doc: Reverses the order of the columns.
    python: [function, method]
    examples:
      - randn(3, 4)

  - signature: flipud(Tensor self) -> Tensor
    doc: Reverses the order of the rows.
    python: [function, method]
    examples:
      - randn(3, 4)

  - signature: roll(Tensor self, int[1] shifts, int[1]? dims=None) -> Tensor
    doc: >-
      Shifts the elements along `dims`, wrapping around. Without `dims` it shifts the flattened
      tensor.
    python: [function, method]
    call: at::roll(self, shifts, dims.value_or(at::IntArrayRef()))
    examples:
      - randn(3, 4), 1, dims=1

  - signature: rot90(Tensor self, int k=1, int[] dims=[0,1]) -> Tensor
    doc: Turns the plane of `dims` by `k` quarter turns.
    python: [function, method]
    examples:
      - randn(3, 4)

  - signature: tril(Tensor self, int diagonal=0) -> Tensor
    doc: Zeroes everything above the given diagonal.
    python: [function, method]
    inplace: true
    examples:
      - randn(3, 4), diagonal=1

  - signature: triu(Tensor self, int diagonal=0) -> Tensor
    doc: Zeroes everything below the given diagonal.
    python: [function, method]
    inplace: true
    examples:
      - randn(3, 4), diagonal=1

  - signature: diag(Tensor self, int diagonal=0) -> Tensor
    doc: A matrix's diagonal, or the diagonal matrix of a vector.
    python: [function, method]
    examples:
      - randn(3, 4)

  - signature: diag_embed(Tensor self, int offset=0, int dim1=-2, int dim2=-1) -> Tensor
    doc: Diagonal matrices from the vectors in the last dimension.
    parameters:
      dim1: &dim1 The dimensions of the result that are the matrices' rows and columns.
      dim2: *dim1
    python: [function, method]
    examples:
      - randn(3, 4)

  - signature: diagflat(Tensor self, int offset=0) -> Tensor
    doc: The diagonal matrix of the flattened input.
    python: [function, method]
    examples:
      - randn(3, 4)

  - signature: constant_pad_nd(Tensor self, int[] pad, Scalar value=0) -> Tensor
    doc: >-
      Pads with `value`. `pad` gives the amounts before and after, from the last dimension
      backwards.
    python: [function]
    examples:
      - randn(3, 4), (1, 2)
