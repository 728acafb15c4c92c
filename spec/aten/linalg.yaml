# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Linear algebra
doc: Factorisations, solvers and norms. Leading dimensions are batches.
includes: [ops/guards.h]
effects: [reads]
parameters:
  upper: Whether the triangular matrix is an upper one. If not, it is a lower one.
  check_errors: Whether a failure is an error after all. On a GPU that waits for the result.
  some: Whether the factors have their reduced sizes. If not, the orthogonal ones are square.
  left: Whether the system is `A @ X = B`. If not, it is `X @ A = B`.
  pivot: Whether rows may be exchanged. The CPU needs it to be true.
  LU_data: &LU_data The two triangular factors in one matrix, as `linalg_lu_factor` gives them.
  pivots: &pivots The exchanges that the factorisation gave, as int32 that counts from one.
  LU_pivots: *pivots
  B: &B The right-hand sides.
  hermitian: >-
    A promise that the matrix is Hermitian, or real and symmetric. Only its lower triangle is then
    read.
  driver: >-
    On CUDA only, cuSOLVER's method: "gesvd", "gesvdj" or "gesvda".
  UPLO: >-
    Which triangle is read: "L" for the lower, or "U" for the upper.
  unitriangular: Whether the diagonal is taken to be ones, and is not read.
  rcond: &rcond The tolerance for singular values, as a fraction of the largest.
  rtol: *rcond
  atol: &atol The absolute tolerance for singular values.
  tol: *atol
  keepdim: Whether each reduced dimension stays, with a size of one.
entries:
  - signature: linalg_cholesky(Tensor self, *, bool upper=False) -> Tensor
    doc: The triangular factor of a positive definite matrix.
    python: [linalg]
    examples:
      - randn(3, 8).cov()

  - signature: >-
      linalg_cholesky_ex(Tensor self, *, bool upper=False, bool check_errors=False) -> (Tensor L,
      Tensor info)
    doc: The Cholesky factor, with a status in place of an error.
    python: [linalg]
    examples:
      - randn(3, 8).cov()
      - -eye(3)

  - signature: cholesky(Tensor self, bool upper=False) -> Tensor
    doc: The triangular factor of a positive definite matrix. PyTorch prefers `linalg.cholesky`.
    python: [function, method]
    call: at::linalg_cholesky
    reference: torch.linalg.cholesky
    examples:
      - randn(3, 8).cov()

  - signature: cholesky_solve(Tensor self, Tensor input2, bool upper=False) -> Tensor
    doc: Solves a system, given its matrix's Cholesky factor `input2`.
    parameters:
      self: &self The right-hand sides, as columns.
    python: [function, method]
    examples:
      - randn(3, 4), linalg.cholesky(randn(3, 8).cov())

  - signature: cholesky_inverse(Tensor self, bool upper=False) -> Tensor
    doc: Inverts a matrix, given its Cholesky factor.
    python: [function, method]
    examples:
      - linalg.cholesky(randn(3, 8).cov())

  - signature: linalg_qr(Tensor A, str mode='reduced') -> (Tensor Q, Tensor R)
    doc: An orthogonal and an upper triangular factor.
    parameters:
      mode: >-
        "reduced", "complete" for a square orthogonal factor, or "r" for the triangular one alone.
    python: [linalg]
    examples:
      - randn(3, 4)

  - signature: qr(Tensor self, bool some=True) -> (Tensor Q, Tensor R)
    doc: An orthogonal and an upper triangular factor. PyTorch prefers `linalg.qr`.
    python: [function, method]
    call: 'at::linalg_qr(self, some ? "reduced" : "complete")'
    reference: 'lambda input, some=True: torch.linalg.qr(input, "reduced" if some else "complete")'
    examples:
      - randn(4, 3)

  - signature: geqrf(Tensor self) -> (Tensor a, Tensor tau)
    doc: The QR factorisation in LAPACK's packed form of Householder reflectors.
    python: [function, method]
    examples:
      - randn(3, 4)

  - signature: linalg_householder_product(Tensor self, Tensor tau) -> Tensor
    doc: The orthogonal matrix that Householder reflectors multiply to.
    parameters:
      tau: The reflectors' factors, as `geqrf` gives them.
    python: [linalg]
    examples:
      - randn(4, 3), rand(3)

  - signature: orgqr(Tensor self, Tensor input2) -> Tensor
    doc: The orthogonal matrix of a `geqrf` factorisation.
    parameters:
      input2: &input2 The reflectors' factors, which are the second result of `geqrf`.
    python: [function, method]
    examples:
      - randn(4, 3), rand(3)

  - signature: >-
      ormqr(Tensor self, Tensor input2, Tensor input3, bool left=True, bool transpose=False) ->
      Tensor
    doc: Multiplies `input3` by the orthogonal matrix of a `geqrf` factorisation.
    parameters:
      input2: *input2
      left: Whether the orthogonal matrix stands on the left of the product.
      transpose: Whether to use its conjugate transpose.
    python: [function, method]
    examples:
      - randn(4, 3), rand(3), randn(4, 2)

  - signature: linalg_lu(Tensor A, *, bool pivot=True) -> (Tensor P, Tensor L, Tensor U)
    doc: A permutation, a lower and an upper triangular factor.
    python: [linalg]
    examples:
      - randn(3, 3) + 3 * eye(3)

  - signature: linalg_lu_factor(Tensor A, *, bool pivot=True) -> (Tensor LU, Tensor pivots)
    doc: The LU factorisation in packed form, with its pivots.
    python: [linalg]
    examples:
      - randn(3, 3) + 3 * eye(3)

  - signature: >-
      linalg_lu_factor_ex(Tensor A, *, bool pivot=True, bool check_errors=False) -> (Tensor LU,
      Tensor pivots, Tensor info)
    doc: The packed LU factorisation, with a status in place of an error.
    python: [linalg]
    examples:
      - randn(3, 3) + 3 * eye(3)
      - ones(2, 2)

  - signature: >-
      linalg_lu_solve(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool adjoint=False) ->
      Tensor
    doc: Solves a system, given the result of `lu_factor`.
    parameters:
      LU: *LU_data
      adjoint: Whether to solve with the conjugate transpose of the factorised matrix.
    python: [linalg]
    examples:
      - randn(3, 3) + 3 * eye(3), tensor([1, 2, 3], dtype=int32), randn(3, 4)

  - signature: lu_solve(Tensor self, Tensor LU_data, Tensor LU_pivots) -> Tensor
    doc: Solves a system, given its packed LU factorisation. PyTorch prefers `linalg.lu_solve`.
    parameters:
      self: *self
    python: [function, method]
    examples:
      - randn(3, 4), randn(3, 3) + 3 * eye(3), tensor([1, 2, 3], dtype=int32)

  - signature: >-
      lu_unpack(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool unpack_pivots=True) ->
      (Tensor P, Tensor L, Tensor U)
    doc: The three matrices of a packed LU factorisation.
    parameters:
      unpack_data: Whether to make the triangular factors. If not, they are empty.
      unpack_pivots: Whether to make the permutation. If not, it is empty.
    python: [function]
    checks: ["guards::lu_pivots(LU_data, LU_pivots, unpack_pivots)"]
    examples:
      - randn(3, 3) + 3 * eye(3), tensor([1, 2, 3], dtype=int32)

  - signature: linalg_ldl_factor(Tensor self, *, bool hermitian=False) -> (Tensor LD, Tensor pivots)
    doc: The packed LDL factorisation of a symmetric matrix, with its pivots.
    parameters:
      hermitian: &hermitian >-
        Whether a complex matrix is Hermitian. If not, it is taken to be symmetric.
    python: [linalg]
    examples:
      - randn(3, 8).cov()
      - randn(3, 8, dtype=complex64).cov()

  - signature: >-
      linalg_ldl_factor_ex(Tensor self, *, bool hermitian=False, bool check_errors=False) -> (Tensor
      LD, Tensor pivots, Tensor info)
    doc: The packed LDL factorisation, with a status in place of an error.
    parameters:
      hermitian: *hermitian
    python: [linalg]
    examples:
      - randn(3, 8).cov()
      - randn(3, 8, dtype=complex64).cov()
      - zeros(2, 2)

  - signature: >-
      linalg_ldl_solve(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False) -> Tensor
    doc: Solves a system, given the result of `ldl_factor`.
    parameters:
      LD: The packed factors, as `linalg_ldl_factor` gives them.
      hermitian: *hermitian
    python: [linalg]
    checks: ["guards::ldl_pivots(pivots)"]
    examples:
      - randn(3, 3) + 3 * eye(3), tensor([1, 2, 3], dtype=int32), randn(3, 4)
      - >-
        randn(3, 3, dtype=complex64) + 3 * eye(3), tensor([1, 2, 3], dtype=int32), randn(3, 4,
        dtype=complex64)

  - signature: >-
      linalg_svd(Tensor A, bool full_matrices=True, *, str? driver=None) -> (Tensor U, Tensor S,
      Tensor Vh)
    doc: The singular value decomposition, with the right factor conjugated and transposed.
    parameters:
      full_matrices: >-
        Whether both orthogonal factors are square. If not, they have one vector for each singular
        value.
    python: [linalg]
    examples:
      - randn(3, 4), full_matrices=False

  - signature: linalg_svdvals(Tensor A, *, str? driver=None) -> Tensor
    doc: The singular values, largest first.
    python: [linalg]
    examples:
      - randn(3, 4)

  - signature: >-
      svd(Tensor self, bool some=True, bool compute_uv=True) -> (Tensor U, Tensor S, Tensor V)
    doc: >-
      The singular value decomposition, with the right factor not transposed. PyTorch prefers
      `linalg.svd`.
    parameters:
      compute_uv: Whether to compute the singular vectors. If not, they are zeros.
    python: [function, method]
    examples:
      - randn(3, 4)

  - signature: linalg_eig(Tensor self) -> (Tensor eigenvalues, Tensor eigenvectors)
    doc: The complex eigenvalues and eigenvectors of a square matrix.
    python: [linalg]
    examples:
      - randn(3, 3) + 3 * eye(3)

  - signature: linalg_eigvals(Tensor self) -> Tensor
    doc: The complex eigenvalues of a square matrix.
    python: [linalg]
    checks: ["guards::finite_for_lapack(self)"]
    examples:
      - randn(3, 3) + 3 * eye(3)

  - signature: linalg_eigh(Tensor self, str UPLO="L") -> (Tensor eigenvalues, Tensor eigenvectors)
    doc: The ascending eigenvalues and the eigenvectors of a symmetric or Hermitian matrix.
    python: [linalg]
    examples:
      - randn(3, 8).cov()

  - signature: linalg_eigvalsh(Tensor self, str UPLO="L") -> Tensor
    doc: The ascending eigenvalues of a symmetric or Hermitian matrix.
    python: [linalg]
    examples:
      - randn(3, 8).cov()

  - signature: linalg_solve(Tensor A, Tensor B, *, bool left=True) -> Tensor
    doc: Solves `A @ X = B`, or `X @ A = B` if `left` is false.
    python: [linalg]
    examples:
      - randn(3, 3) + 3 * eye(3), randn(3, 4)

  - signature: >-
      linalg_solve_ex(Tensor A, Tensor B, *, bool left=True, bool check_errors=False) -> (Tensor
      result, Tensor info)
    doc: Solves a square system, with a status in place of an error.
    python: [linalg]
    examples:
      - randn(3, 3) + 3 * eye(3), randn(3, 4)
      - zeros(1, 1), ones(1, 1)

  - signature: >-
      linalg_solve_triangular(Tensor self, Tensor B, *, bool upper, bool left=True, bool
      unitriangular=False) -> Tensor
    doc: Solves a system whose matrix is triangular.
    python: [linalg]
    examples:
      - randn(3, 3) + 3 * eye(3), randn(3, 4), upper=True

  - signature: >-
      triangular_solve(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool
      unitriangular=False) -> (Tensor solution, Tensor cloned_coefficient)
    doc: Solves `A @ X = input` for a triangular `A`. PyTorch prefers `linalg.solve_triangular`.
    parameters:
      transpose: Whether to solve with the transpose of `A`.
    python: [function, method]
    examples:
      - randn(3, 4), randn(3, 3) + 3 * eye(3)

  - signature: >-
      linalg_lstsq(Tensor self, Tensor b, float? rcond=None, *, str? driver=None) -> (Tensor
      solution, Tensor residuals, Tensor rank, Tensor singular_values)
    doc: The least-squares solution of a system.
    parameters:
      b: *B
      driver: >-
        LAPACK's method: "gels", "gelsy", "gelsd" or "gelss". The default is "gelsy", and CUDA has
        only "gels".
    python: [linalg]
    examples:
      - randn(4, 3), randn(4, 2), driver="gelsd"

  - signature: linalg_tensorsolve(Tensor self, Tensor other, int[]? dims=None) -> Tensor
    doc: Solves `tensordot(input, X, X.ndim) = other`.
    parameters:
      dims: Dimensions of the input that are first moved to its end.
    python: [linalg]
    examples:
      - randn(3, 3) + 3 * eye(3), randn(3)

  - signature: linalg_inv(Tensor A) -> Tensor
    doc: The inverse of a square matrix.
    python: [linalg]
    examples:
      - randn(3, 3) + 3 * eye(3)

  - signature: inverse(Tensor self) -> Tensor
    doc: The inverse of a square matrix, as `linalg.inv` gives it.
    python: [function, method]
    examples:
      - randn(3, 3) + 3 * eye(3)

  - signature: linalg_inv_ex(Tensor A, *, bool check_errors=False) -> (Tensor inverse, Tensor info)
    doc: The inverse, with a status in place of an error.
    python: [linalg]
    examples:
      - randn(3, 3) + 3 * eye(3)
      - zeros(2, 2)

  - signature: >-
      linalg_pinv(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False) ->
      Tensor
    doc: The pseudo-inverse. Singular values below the tolerance count as zero.
    python: [linalg]
    examples:
      - randn(3, 4), rtol=0.001

  - signature: >-
      linalg_pinv.tensor(Tensor self, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False)
      -> Tensor
    doc: The pseudo-inverse. Singular values below the tolerance count as zero.
    python: [linalg]
    examples:
      - randn(3, 4), rtol=tensor(0.001)

  - signature: linalg_pinv.rcond(Tensor self, float rcond, bool hermitian=False) -> Tensor
    doc: The pseudo-inverse. Singular values below the tolerance count as zero.
    python: [linalg]
    examples:
      - randn(3, 4), 0.001

  - signature: linalg_pinv.rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False) -> Tensor
    doc: The pseudo-inverse. Singular values below the tolerance count as zero.
    python: [linalg]
    examples:
      - randn(3, 4), tensor(0.001)

  - signature: pinverse(Tensor self, float rcond=1e-15) -> Tensor
    doc: The pseudo-inverse, as `linalg.pinv` gives it.
    python: [function, method]
    examples:
      - randn(3, 4)

  - signature: linalg_tensorinv(Tensor self, int ind=2) -> Tensor
    doc: The inverse under `tensordot` over `ind` dimensions.
    python: [linalg]
    examples:
      - randn(3, 3) + 3 * eye(3), ind=1

  - signature: linalg_det(Tensor A) -> Tensor
    doc: The determinant.
    python: [linalg]
    examples:
      - randn(3, 3) + 3 * eye(3)

  - signature: det(Tensor self) -> Tensor
    doc: The determinant, as `linalg.det` gives it.
    python: [function, method]
    examples:
      - randn(3, 3) + 3 * eye(3)

  - signature: linalg_slogdet(Tensor A) -> (Tensor sign, Tensor logabsdet)
    doc: The determinant's sign, and the logarithm of its magnitude.
    python: [linalg]
    examples:
      - randn(3, 3) + 3 * eye(3)

  - signature: slogdet(Tensor self) -> (Tensor sign, Tensor logabsdet)
    doc: The determinant's sign and the logarithm of its magnitude, as `linalg.slogdet` gives them.
    python: [function, method]
    examples:
      - randn(3, 3) + 3 * eye(3)

  - signature: logdet(Tensor self) -> Tensor
    doc: The logarithm of the determinant.
    python: [function, method]
    examples:
      - randn(3, 8).cov()

  - signature: >-
      linalg_matrix_rank(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False)
      -> Tensor
    doc: How many singular values exceed the tolerance.
    python: [linalg]
    examples:
      - randn(3, 4), rtol=0.001

  - signature: >-
      linalg_matrix_rank.tensor(Tensor self, *, Tensor? atol=None, Tensor? rtol=None, bool
      hermitian=False) -> Tensor
    doc: How many singular values exceed the tolerance.
    python: [linalg]
    examples:
      - randn(3, 4), rtol=tensor(0.001)

  - signature: linalg_matrix_rank.tol(Tensor self, float tol, bool hermitian=False) -> Tensor
    doc: How many singular values exceed the tolerance.
    python: [linalg]
    examples:
      - randn(3, 4), 0.001

  - signature: >-
      linalg_matrix_rank.tol_tensor(Tensor self, Tensor tol, bool hermitian=False) -> Tensor
    doc: How many singular values exceed the tolerance.
    python: [linalg]
    examples:
      - randn(3, 4), tensor(0.001)

  - signature: linalg_cond(Tensor self, Scalar? p=None) -> Tensor
    doc: The condition number under the norm `p`.
    parameters:
      p: &p An `ord` of `linalg_matrix_norm`, by default 2.
    python: [linalg]
    examples:
      - randn(3, 3) + 3 * eye(3)

  - signature: linalg_cond.named(Tensor self, str p) -> Tensor
    doc: The condition number under the norm `p`.
    parameters:
      p: *p
    python: [linalg]
    examples:
      - randn(3, 3) + 3 * eye(3), "fro"

  - signature: >-
      linalg_norm(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *,
      ScalarType? dtype=None) -> Tensor
    doc: A vector or matrix norm, by how many dimensions `dim` names.
    parameters:
      ord: &ord >-
        That of `linalg_vector_norm` or of `linalg_matrix_norm`. By default it is the root of the
        sum of squares.
    python: [linalg]
    examples:
      - randn(3, 4)

  - signature: >-
      linalg_norm.named(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *, ScalarType?
      dtype=None) -> Tensor
    doc: A vector or matrix norm, by how many dimensions `dim` names.
    parameters:
      ord: *ord
    python: [linalg]
    examples:
      - randn(3, 4), "fro"

  - signature: >-
      linalg_vector_norm(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *,
      ScalarType? dtype=None) -> Tensor
    doc: The `ord`-norm over `dim`, or over all elements.
    parameters:
      ord: Any power. Infinity gives the largest magnitude, and 0 counts what is not zero.
    python: [linalg]
    examples:
      - randn(3, 4), ord=3, dim=[1]

  - signature: >-
      linalg_matrix_norm(Tensor self, str ord='fro', int[] dim=[-2,-1], bool keepdim=False, *,
      ScalarType? dtype=None) -> Tensor
    doc: 'A matrix norm: "fro", "nuc", or the one that a vector norm induces.'
    parameters:
      ord: &ord_2 >-
        "fro", "nuc", or 1, 2 or infinity for the largest column sum, singular value or row sum.
        Their negatives give the smallest.
    python: [linalg]
    examples:
      - randn(3, 4)

  - signature: >-
      linalg_matrix_norm.order(Tensor self, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *,
      ScalarType? dtype=None) -> Tensor
    doc: 'A matrix norm: "fro", "nuc", or the one that a vector norm induces.'
    parameters:
      ord: *ord_2
    python: [linalg]
    examples:
      - randn(3, 4), 1

  - signature: matrix_power(Tensor self, int n) -> Tensor
    doc: A square matrix multiplied by itself `n` times. A negative `n` inverts it first.
    python: [function, method, linalg]
    checks: ["guards::negatable(n)"]
    examples:
      - randn(3, 3) + 3 * eye(3), 3

  - signature: matrix_exp(Tensor self) -> Tensor
    doc: The matrix exponential.
    python: [function, method, linalg]
    examples:
      - randn(3, 3) + 3 * eye(3)

  - signature: linalg_multi_dot(Tensor[] tensors) -> Tensor
    doc: The product of several matrices, in the cheapest order.
    python: [linalg]
    examples:
      - "[randn(2, 3), randn(3, 4), randn(4, 2)]"

  - signature: linalg_vecdot(Tensor x, Tensor y, *, int dim=-1) -> Tensor
    doc: The dot products along `dim`, with the first operand conjugated.
    python: [linalg]
    examples:
      - randn(3, 4), randn(3, 4)
      - randn(3, dtype=complex64), randn(3, dtype=complex64)

  - signature: linalg_cross(Tensor self, Tensor other, *, int dim=-1) -> Tensor
    doc: The cross product of three-element vectors, by default in the last dimension.
    python: [linalg]
    examples:
      - randn(2, 3), randn(2, 3)

  - signature: linalg_diagonal(Tensor(a) A, *, int offset=0, int dim1=-2, int dim2=-1) -> Tensor(a)
    doc: The diagonal across two dimensions, by default the last two.
    parameters:
      offset: Which diagonal. 0 is the main one, and positive ones lie above it.
      dim1: &dim1 The dimensions that are the matrices' rows and columns.
      dim2: *dim1
    python: [linalg]
    examples:
      - randn(3, 4)

  - signature: linalg_vander(Tensor x, *, int? N=None) -> Tensor
    doc: The increasing powers of a vector's elements, one element a row.
    parameters:
      N: How many powers, by default as many as there are elements.
    python: [linalg]
    examples:
      - randn(3)
