# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Matrix products
doc: Products of vectors, matrices and batches of them.
includes: [direct/numerics.h]
effects: [reads]
entries:
  - signature: matmul(Tensor self, Tensor other) -> Tensor
    doc: >-
      The matrix product. Leading dimensions are batches and broadcast, and a vector stands for one
      row or column.
    python: [function, method, linalg]
    call: direct::matmul
    operators: [self @ other]
    examples:
      - randn(3, 4), randn(4, 2)

  - signature: mm(Tensor self, Tensor mat2) -> Tensor
    doc: The product of two matrices.
    python: [function, method, opsmith.spmm]
    examples:
      - randn(3, 4), randn(4, 2)

  - signature: bmm(Tensor self, Tensor mat2) -> Tensor
    doc: The products of two equal batches of matrices.
    python: [function, method]
    examples:
      - randn(2, 3, 4), randn(2, 4, 2)

  - signature: mv(Tensor self, Tensor vec) -> Tensor
    doc: The product of a matrix and a vector.
    python: [function, method]
    examples:
      - randn(3, 4), randn(4)

  - signature: dot(Tensor self, Tensor tensor) -> Tensor
    doc: The dot product of two vectors.
    python: [function, method]
    examples:
      - randn(4), randn(4)

  - signature: vdot(Tensor self, Tensor other) -> Tensor
    doc: The dot product of two vectors, with the first conjugated.
    python: [function, method]
    examples:
      - randn(4, dtype=complex64), randn(4, dtype=complex64)

  - signature: inner(Tensor self, Tensor other) -> Tensor
    doc: The dot products over the last dimension of each tensor.
    python: [function, method]
    examples:
      - randn(3, 4), randn(3, 4)

  - signature: outer(Tensor self, Tensor vec2) -> Tensor
    doc: The outer product of two vectors.
    python: [function, method, opsmith.ger, Tensor.ger]
    examples:
      - randn(3), randn(3)

  - signature: cross(Tensor self, Tensor other, int? dim=None) -> Tensor
    doc: The cross product of three-element vectors along `dim`.
    python: [function, method]
    examples:
      - randn(3, 4), randn(3, 4), dim=0

  - signature: kron(Tensor self, Tensor other) -> Tensor
    doc: The Kronecker product.
    python: [function, method]
    examples:
      - randn(3, 4), randn(3, 4)

  - signature: >-
      addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
    doc: "`beta * input + alpha * (mat1 @ mat2)`."
    python: [function, method]
    inplace: true
    examples:
      - randn(3, 4), randn(3, 2), randn(2, 4), beta=0.5

  - signature: >-
      addmv(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor
    doc: "`beta * input + alpha * (mat @ vec)`."
    python: [function, method]
    inplace: [function, method]
    examples:
      - randn(3), randn(3, 4), randn(4), alpha=2

  - signature: >-
      addr(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
    doc: "`beta * input + alpha * outer(vec1, vec2)`."
    python: [function, method]
    inplace: true
    examples:
      - randn(3, 4), randn(3), randn(4)

  - signature: >-
      addbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
    doc: "`beta * input` plus `alpha` times the sum of a batch of matrix products."
    python: [function, method]
    inplace: true
    examples:
      - randn(3, 4), randn(2, 3, 5), randn(2, 5, 4)

  - signature: >-
      baddbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
    doc: "`beta * input + alpha * bmm(batch1, batch2)`."
    python: [function, method]
    inplace: true
    examples:
      - randn(2, 3, 4), randn(2, 3, 5), randn(2, 5, 4)

  - signature: einsum(str equation, Tensor[] operands) -> Tensor
    doc: Sums products over the indices that `equation` names, in Einstein's notation.
    python: [function]
    variadic: true
    effects: [view]
    examples:
      - '"ij,jk->ik", [randn(3, 4), randn(4, 2)]'

  - signature: tensordot(Tensor self, Tensor other, int[] dims_self, int[] dims_other) -> Tensor
    doc: Sums products over the paired dimensions of two tensors.
    parameters:
      dims_self: &dims_self The dimensions of each tensor that are summed over, paired in order.
      dims_other: *dims_self
    python_note: Use opsmith.tensordot, which takes dims.
    python: [private]
    examples:
      - randn(3, 4), randn(4, 2), [1], [0]

  - signature: trace(Tensor self) -> Tensor
    doc: The sum of a matrix's diagonal.
    python: [function, method]
    examples:
      - randn(3, 4)

  - signature: renorm(Tensor self, Scalar p, int dim, Scalar maxnorm) -> Tensor
    doc: Scales down each slice along `dim` whose `p`-norm exceeds `maxnorm`.
    python: [function, method]
    inplace: true
    examples:
      - randn(3, 4), 2, 1, 1

  - signature: >-
      cdist(Tensor x1, Tensor x2, float p=2.0, DistanceMode
      compute_mode=use_mm_for_euclid_dist_if_necessary) -> Tensor
    doc: The `p`-norm distance from each row of `x1` to each row of `x2`.
    parameters:
      compute_mode: >-
        Whether Euclidean distances come from a matrix product, which is faster and less exact.
    python: [function]
    own_defaults:
      compute_mode: It names the mode that ATen's None chooses.
    examples:
      - randn(3, 4), randn(2, 4)

  - signature: vander(Tensor x, int? N=None, bool increasing=False) -> Tensor
    doc: The powers of a vector's elements, one element a row.
    parameters:
      N: How many powers, by default as many as there are elements.
      increasing: Whether the powers rise from left to right. If not, they fall.
    python: [function]
    examples:
      - randn(3)
