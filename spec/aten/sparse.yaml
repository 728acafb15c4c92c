# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Sparse tensors
doc: >-
  COO and CSR tensors. `matmul`, `mm`, `addmm`, arithmetic and `to_dense` take them too. Their indices
  are checked when a tensor is made, and go in and come out as copies.
kind: core
includes:
  - ATen/ops/_sparse_addmm.h
  - ATen/ops/_sparse_log_softmax.h
  - ATen/ops/_sparse_mm.h
  - ATen/ops/_sparse_softmax.h
  - ATen/ops/_sparse_sum.h
  - ATen/ops/sparse_sampled_addmm.h
  - ops/sparse.h
effects: [reads, opaque]
parameters:
  dense_dim: How many of the last dimensions stay dense.
entries:
  - signature: >-
      sparse_coo(Tensor indices, Tensor values, int[]? size=None, bool? is_coalesced=None) -> Tensor
    doc: >-
      A COO tensor with a value at each column of `indices`. Values at one place add up. `size`
      defaults to the least that holds them.
    parameters:
      is_coalesced: A promise that the indices are sorted and distinct.
    python_note: Use opsmith.sparse_coo_tensor.
    call: native::sparse_coo
    python: [private]
    effects: [view]

  - signature: >-
      sparse_csr(Tensor crow_indices, Tensor col_indices, Tensor values, int[]? size=None) -> Tensor
    doc: >-
      A CSR tensor, whose row `i` has the values from `crow_indices[i]` to `crow_indices[i + 1]`, in
      rising columns.
    python_note: Use opsmith.sparse_csr_tensor.
    call: native::sparse_csr
    python: [private]
    effects: [view]

  - signature: to_sparse(Tensor self, *, Layout? layout=None, int? dense_dim=None) -> Tensor
    doc: The non-zero elements as a sparse tensor, by default a COO one.
    call: self.to_sparse(layout, std::nullopt, dense_dim)
    python: [method, Tensor.to_sparse_coo]
    effects: [view]

  - signature: to_sparse.dims(Tensor self, int sparse_dim) -> Tensor
    doc: A COO tensor whose values are the non-zero slices at the first `sparse_dim` dimensions.
    call: self.to_sparse(sparse_dim)
    python: [method]
    effects: [view]

  - signature: to_sparse_csr(Tensor self, int? dense_dim=None) -> Tensor
    doc: The non-zero elements as a CSR tensor.
    python: [method]
    effects: [view]

  - signature: coalesce(Tensor(a) self) -> Tensor(a)
    doc: A COO tensor with its indices in order, and each of them once.
    python: [method]

  - signature: is_coalesced(Tensor self) -> bool
    doc: Whether a COO tensor is known to be as `coalesce` leaves it.
    python: [method]

  - signature: is_sparse_csr(Tensor self) -> bool
    doc: Whether the tensor has the CSR layout.
    call: self.layout() == at::kSparseCsr
    python: [property]

  - signature: sparse_dim(Tensor self) -> int
    doc: How many dimensions the indices span.
    python: [method]

  - signature: dense_dim(Tensor self) -> int
    doc: How many dimensions each value spans.
    python: [method]

  - signature: sparse_nnz(Tensor self) -> int
    doc: How many values are stored.
    call: self._nnz()
    python: [Tensor._nnz]

  - signature: sparse_indices(Tensor self) -> Tensor
    doc: A copy of a coalesced COO tensor's indices, one column for each value.
    call: self.indices().clone()
    python: [Tensor.indices]

  - signature: sparse_stored_indices(Tensor self) -> Tensor
    doc: A copy of any COO tensor's indices, which may repeat.
    call: self._indices().clone()
    python: [Tensor._indices]

  - signature: crow_indices(Tensor self) -> Tensor
    doc: A copy of where each row of a CSR tensor starts among its values.
    call: self.crow_indices().clone()
    python: [method]

  - signature: col_indices(Tensor self) -> Tensor
    doc: A copy of the column of each of a CSR tensor's values.
    call: self.col_indices().clone()
    python: [method]

  - signature: sparse_values(Tensor self) -> Tensor
    doc: The values of a CSR or a coalesced COO tensor, through which gradients flow.
    call: native::sparse_values(self.values())
    python: [Tensor.values]
    effects: [view]

  - signature: sparse_stored_values(Tensor self) -> Tensor
    doc: The values of any COO tensor, with no history.
    call: native::sparse_values(self._values().detach())
    python: [Tensor._values]
    effects: [view]

  - signature: sparse_mask(Tensor self, Tensor mask) -> Tensor
    doc: The elements at the places that the sparse `mask` has, in its layout.
    python: [method]

  - signature: sparse_mm(Tensor mat1, Tensor mat2, str? reduce=None) -> Tensor
    doc: >-
      The product of a sparse matrix and another, with a sparse gradient. For CSR on the CPU, `reduce`
      may be `sum`, `mean`, `amax` or `amin`.
    call: "reduce ? at::_sparse_mm(mat1, mat2, *reduce) : at::_sparse_mm(mat1, mat2)"
    python: [sparse]

  - signature: >-
      sparse_addmm(Tensor mat, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
    doc: "`addmm` for a sparse `mat1`, with a sparse gradient."
    parameters:
      beta: &beta The factors of `mat` and of the product.
      alpha: *beta
    call: at::_sparse_addmm(mat, mat1, mat2, beta, alpha)
    python: [sparse]

  - signature: >-
      sparse_sampled_addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1)
      -> Tensor
    doc: "`beta * input + alpha * (mat1 @ mat2)`, at only the places that the CSR input has."
    python: [sparse]

  - signature: sparse_sum(Tensor self, int[1]? dim=None, ScalarType? dtype=None) -> Tensor
    doc: The sum of a COO tensor, or its sums along `dim`. It is dense if no sparse dimension is left.
    call: "dim ? at::_sparse_sum(self.to(dtype.value_or(self.scalar_type())), *dim) : at::_sparse_sum(self.to(dtype.value_or(self.scalar_type())))"
    python: [sparse]

  - signature: sparse_softmax(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
    doc: "`softmax` of a COO tensor, whose absent elements count as minus infinity."
    call: at::_sparse_softmax(self, dim, dtype)
    python: [sparse]

  - signature: sparse_log_softmax(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
    doc: The logarithm of `sparse.softmax`.
    call: at::_sparse_log_softmax(self, dim, dtype)
    python: [sparse]
