// Generated from the registry. Do not edit.
use crate::call::*;
use crate::*;

impl Tensor {
    /// The triangular factor of a positive definite matrix.
    pub fn linalg_cholesky(&self, upper: bool) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_cholesky(self.raw(), upper.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The Cholesky factor, with a status in place of an error.
    pub fn linalg_cholesky_ex(&self, upper: bool, check_errors: bool) -> Result<(Tensor, Tensor)> {
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_cholesky_ex(
                self.raw(), upper.raw(), check_errors.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The triangular factor of a positive definite matrix. PyTorch prefers `linalg.cholesky`.
    pub fn cholesky(&self, upper: bool) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_cholesky(self.raw(), upper.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Solves a system, given its matrix's Cholesky factor `input2`.
    pub fn cholesky_solve(&self, input2: &Tensor, upper: bool) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_cholesky_solve(
                self.raw(), input2.raw(), upper.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Inverts a matrix, given its Cholesky factor.
    pub fn cholesky_inverse(&self, upper: bool) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_cholesky_inverse(self.raw(), upper.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// An orthogonal and an upper triangular factor.
    pub fn linalg_qr(A: &Tensor, mode: &str) -> Result<(Tensor, Tensor)> {
        let mode = Text::new(Some(mode))?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_qr(A.raw(), mode.as_ptr(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// An orthogonal and an upper triangular factor. PyTorch prefers `linalg.qr`.
    pub fn qr(&self, some: bool) -> Result<(Tensor, Tensor)> {
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_qr(self.raw(), some.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The QR factorisation in LAPACK's packed form of Householder reflectors.
    pub fn geqrf(&self) -> Result<(Tensor, Tensor)> {
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_geqrf(self.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The orthogonal matrix that Householder reflectors multiply to.
    pub fn linalg_householder_product(&self, tau: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_householder_product(
                self.raw(), tau.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The orthogonal matrix of a `geqrf` factorisation.
    pub fn orgqr(&self, input2: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_orgqr(self.raw(), input2.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Multiplies `input3` by the orthogonal matrix of a `geqrf` factorisation.
    pub fn ormqr(
        &self, input2: &Tensor, input3: &Tensor, left: bool, transpose: bool) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_ormqr(
                self.raw(), input2.raw(), input3.raw(), left.raw(), transpose.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A permutation, a lower and an upper triangular factor.
    pub fn linalg_lu(A: &Tensor, pivot: bool) -> Result<(Tensor, Tensor, Tensor)> {
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_lu(
                A.raw(), pivot.raw(), out0.slot(), out1.slot(), out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
        }
    }

    /// The LU factorisation in packed form, with its pivots.
    pub fn linalg_lu_factor(A: &Tensor, pivot: bool) -> Result<(Tensor, Tensor)> {
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_lu_factor(
                A.raw(), pivot.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The packed LU factorisation, with a status in place of an error.
    pub fn linalg_lu_factor_ex(
        A: &Tensor, pivot: bool, check_errors: bool) -> Result<(Tensor, Tensor, Tensor)> {
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_lu_factor_ex(
                A.raw(), pivot.raw(), check_errors.raw(), out0.slot(), out1.slot(), out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
        }
    }

    /// Solves a system, given the result of `lu_factor`.
    pub fn linalg_lu_solve(
        LU: &Tensor, pivots: &Tensor, B: &Tensor, left: bool, adjoint: bool) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_lu_solve(
                LU.raw(), pivots.raw(), B.raw(), left.raw(), adjoint.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Solves a system, given its packed LU factorisation. PyTorch prefers `linalg.lu_solve`.
    pub fn lu_solve(&self, LU_data: &Tensor, LU_pivots: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_lu_solve(
                self.raw(), LU_data.raw(), LU_pivots.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The three matrices of a packed LU factorisation.
    pub fn lu_unpack(
        LU_data: &Tensor, LU_pivots: &Tensor,
        unpack_data: bool, unpack_pivots: bool) -> Result<(Tensor, Tensor, Tensor)> {
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            reading(|| sys::opsmith_lu_unpack(
                LU_data.raw(), LU_pivots.raw(), unpack_data.raw(), unpack_pivots.raw(),
                out0.slot(), out1.slot(), out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
        }
    }

    /// The packed LDL factorisation of a symmetric matrix, with its pivots.
    pub fn linalg_ldl_factor(&self, hermitian: bool) -> Result<(Tensor, Tensor)> {
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_ldl_factor(
                self.raw(), hermitian.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The packed LDL factorisation, with a status in place of an error.
    pub fn linalg_ldl_factor_ex(
        &self, hermitian: bool, check_errors: bool) -> Result<(Tensor, Tensor, Tensor)> {
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_ldl_factor_ex(
                self.raw(), hermitian.raw(), check_errors.raw(), out0.slot(), out1.slot(),
                out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
        }
    }

    /// Solves a system, given the result of `ldl_factor`.
    pub fn linalg_ldl_solve(
        LD: &Tensor, pivots: &Tensor, B: &Tensor, hermitian: bool) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_ldl_solve(
                LD.raw(), pivots.raw(), B.raw(), hermitian.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The singular value decomposition, with the right factor conjugated and transposed.
    pub fn linalg_svd(
        A: &Tensor, full_matrices: bool, driver: Option<&str>) -> Result<(Tensor, Tensor, Tensor)> {
        let driver = Text::new(driver)?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_svd(
                A.raw(), full_matrices.raw(), driver.as_ptr(), out0.slot(), out1.slot(),
                out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
        }
    }

    /// The singular values, largest first.
    pub fn linalg_svdvals(A: &Tensor, driver: Option<&str>) -> Result<Tensor> {
        let driver = Text::new(driver)?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_svdvals(A.raw(), driver.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// The singular value decomposition, with the right factor not transposed. PyTorch prefers
    /// `linalg.svd`.
    pub fn svd(&self, some: bool, compute_uv: bool) -> Result<(Tensor, Tensor, Tensor)> {
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            reading(|| sys::opsmith_svd(
                self.raw(), some.raw(), compute_uv.raw(), out0.slot(), out1.slot(), out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
        }
    }

    /// The complex eigenvalues and eigenvectors of a square matrix.
    pub fn linalg_eig(&self) -> Result<(Tensor, Tensor)> {
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_eig(self.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The complex eigenvalues of a square matrix.
    pub fn linalg_eigvals(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_eigvals(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The ascending eigenvalues and the eigenvectors of a symmetric or Hermitian matrix.
    pub fn linalg_eigh(&self, UPLO: &str) -> Result<(Tensor, Tensor)> {
        let UPLO = Text::new(Some(UPLO))?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_eigh(
                self.raw(), UPLO.as_ptr(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The ascending eigenvalues of a symmetric or Hermitian matrix.
    pub fn linalg_eigvalsh(&self, UPLO: &str) -> Result<Tensor> {
        let UPLO = Text::new(Some(UPLO))?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_eigvalsh(self.raw(), UPLO.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// Solves `A @ X = B`, or `X @ A = B` if `left` is false.
    pub fn linalg_solve(A: &Tensor, B: &Tensor, left: bool) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_solve(A.raw(), B.raw(), left.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Solves a square system, with a status in place of an error.
    pub fn linalg_solve_ex(
        A: &Tensor, B: &Tensor, left: bool, check_errors: bool) -> Result<(Tensor, Tensor)> {
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_solve_ex(
                A.raw(), B.raw(), left.raw(), check_errors.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Solves a system whose matrix is triangular.
    pub fn linalg_solve_triangular(
        &self, B: &Tensor, upper: bool, left: bool, unitriangular: bool) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_solve_triangular(
                self.raw(), B.raw(), upper.raw(), left.raw(), unitriangular.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Solves `A @ X = input` for a triangular `A`. PyTorch prefers `linalg.solve_triangular`.
    pub fn triangular_solve(
        &self, A: &Tensor, upper: bool, transpose: bool,
        unitriangular: bool) -> Result<(Tensor, Tensor)> {
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_triangular_solve(
                self.raw(), A.raw(), upper.raw(), transpose.raw(), unitriangular.raw(),
                out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The least-squares solution of a system.
    pub fn linalg_lstsq(
        &self, b: &Tensor, rcond: Option<f64>,
        driver: Option<&str>) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
        let rcond = rcond.map(Raw::raw);
        let driver = Text::new(driver)?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        let mut out3 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_lstsq(
                self.raw(), b.raw(), address(&rcond), driver.as_ptr(), out0.slot(), out1.slot(),
                out2.slot(), out3.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?, out3.take()?))
        }
    }

    /// Solves `tensordot(input, X, X.ndim) = other`.
    pub fn linalg_tensorsolve(&self, other: &Tensor, dims: Option<&[i64]>) -> Result<Tensor> {
        let dims = Array::new(dims);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_tensorsolve(
                self.raw(), other.raw(), dims.as_ptr(), dims.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// The inverse of a square matrix.
    pub fn linalg_inv(A: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_inv(A.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The inverse of a square matrix, as `linalg.inv` gives it.
    pub fn inverse(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_inverse(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The inverse, with a status in place of an error.
    pub fn linalg_inv_ex(A: &Tensor, check_errors: bool) -> Result<(Tensor, Tensor)> {
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_inv_ex(
                A.raw(), check_errors.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The pseudo-inverse. Singular values below the tolerance count as zero.
    pub fn linalg_pinv(
        &self, atol: Option<f64>, rtol: Option<f64>, hermitian: bool) -> Result<Tensor> {
        let atol = atol.map(Raw::raw);
        let rtol = rtol.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_pinv(
                self.raw(), address(&atol), address(&rtol), hermitian.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The pseudo-inverse. Singular values below the tolerance count as zero.
    pub fn linalg_pinv_tensor(
        &self, atol: Option<&Tensor>, rtol: Option<&Tensor>, hermitian: bool) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_pinv_tensor(
                self.raw(), atol.raw(), rtol.raw(), hermitian.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The pseudo-inverse. Singular values below the tolerance count as zero.
    pub fn linalg_pinv_rcond(&self, rcond: f64, hermitian: bool) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_pinv_rcond(
                self.raw(), rcond.raw(), hermitian.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The pseudo-inverse. Singular values below the tolerance count as zero.
    pub fn linalg_pinv_rcond_tensor(&self, rcond: &Tensor, hermitian: bool) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_pinv_rcond_tensor(
                self.raw(), rcond.raw(), hermitian.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The pseudo-inverse, as `linalg.pinv` gives it.
    pub fn pinverse(&self, rcond: f64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_pinverse(self.raw(), rcond.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The inverse under `tensordot` over `ind` dimensions.
    pub fn linalg_tensorinv(&self, ind: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_tensorinv(self.raw(), ind.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The determinant.
    pub fn linalg_det(A: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_det(A.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The determinant, as `linalg.det` gives it.
    pub fn det(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_det(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The determinant's sign, and the logarithm of its magnitude.
    pub fn linalg_slogdet(A: &Tensor) -> Result<(Tensor, Tensor)> {
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_slogdet(A.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The determinant's sign and the logarithm of its magnitude, as `linalg.slogdet` gives them.
    pub fn slogdet(&self) -> Result<(Tensor, Tensor)> {
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_slogdet(self.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The logarithm of the determinant.
    pub fn logdet(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_logdet(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// How many singular values exceed the tolerance.
    pub fn linalg_matrix_rank(
        &self, atol: Option<f64>, rtol: Option<f64>, hermitian: bool) -> Result<Tensor> {
        let atol = atol.map(Raw::raw);
        let rtol = rtol.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_matrix_rank(
                self.raw(), address(&atol), address(&rtol), hermitian.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// How many singular values exceed the tolerance.
    pub fn linalg_matrix_rank_tensor(
        &self, atol: Option<&Tensor>, rtol: Option<&Tensor>, hermitian: bool) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_matrix_rank_tensor(
                self.raw(), atol.raw(), rtol.raw(), hermitian.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// How many singular values exceed the tolerance.
    pub fn linalg_matrix_rank_tol(&self, tol: f64, hermitian: bool) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_matrix_rank_tol(
                self.raw(), tol.raw(), hermitian.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// How many singular values exceed the tolerance.
    pub fn linalg_matrix_rank_tol_tensor(&self, tol: &Tensor, hermitian: bool) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_matrix_rank_tol_tensor(
                self.raw(), tol.raw(), hermitian.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The condition number under the norm `p`.
    pub fn linalg_cond(&self, p: Option<Scalar>) -> Result<Tensor> {
        let p = p.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_cond(self.raw(), address(&p), out0.slot()))?;
            out0.take()
        }
    }

    /// The condition number under the norm `p`.
    pub fn linalg_cond_named(&self, p: &str) -> Result<Tensor> {
        let p = Text::new(Some(p))?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_cond_named(self.raw(), p.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// A vector or matrix norm, by how many dimensions `dim` names.
    pub fn linalg_norm(
        &self, ord: Option<Scalar>, dim: Option<&[i64]>, keepdim: bool,
        dtype: Option<DType>) -> Result<Tensor> {
        let ord = ord.map(Raw::raw);
        let dim = Array::new(dim);
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_norm(
                self.raw(), address(&ord), dim.as_ptr(), dim.len(), keepdim.raw(),
                address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// A vector or matrix norm, by how many dimensions `dim` names.
    pub fn linalg_norm_named(
        &self, ord: &str, dim: Option<&[i64]>, keepdim: bool,
        dtype: Option<DType>) -> Result<Tensor> {
        let ord = Text::new(Some(ord))?;
        let dim = Array::new(dim);
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_norm_named(
                self.raw(), ord.as_ptr(), dim.as_ptr(), dim.len(), keepdim.raw(),
                address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// The `ord`-norm over `dim`, or over all elements.
    pub fn linalg_vector_norm(
        &self, ord: impl Into<Scalar>, dim: Option<&[i64]>, keepdim: bool,
        dtype: Option<DType>) -> Result<Tensor> {
        let dim = Array::new(dim);
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_vector_norm(
                self.raw(), ord.into().raw(), dim.as_ptr(), dim.len(), keepdim.raw(),
                address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// A matrix norm: "fro", "nuc", or the one that a vector norm induces.
    pub fn linalg_matrix_norm(
        &self, ord: &str, dim: &[i64], keepdim: bool, dtype: Option<DType>) -> Result<Tensor> {
        let ord = Text::new(Some(ord))?;
        let dim = Array::new(Some(dim));
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_matrix_norm(
                self.raw(), ord.as_ptr(), dim.as_ptr(), dim.len(), keepdim.raw(),
                address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// A matrix norm: "fro", "nuc", or the one that a vector norm induces.
    pub fn linalg_matrix_norm_order(
        &self, ord: impl Into<Scalar>, dim: &[i64], keepdim: bool,
        dtype: Option<DType>) -> Result<Tensor> {
        let dim = Array::new(Some(dim));
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_matrix_norm_order(
                self.raw(), ord.into().raw(), dim.as_ptr(), dim.len(), keepdim.raw(),
                address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// A square matrix multiplied by itself `n` times. A negative `n` inverts it first.
    pub fn matrix_power(&self, n: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_matrix_power(self.raw(), n.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The matrix exponential.
    pub fn matrix_exp(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_matrix_exp(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The product of several matrices, in the cheapest order.
    pub fn linalg_multi_dot(tensors: &[&Tensor]) -> Result<Tensor> {
        let tensors = Array::new(Some(tensors));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_multi_dot(
                tensors.as_ptr(), tensors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// The dot products along `dim`, with the first operand conjugated.
    pub fn linalg_vecdot(x: &Tensor, y: &Tensor, dim: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_vecdot(x.raw(), y.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The cross product of three-element vectors, by default in the last dimension.
    pub fn linalg_cross(&self, other: &Tensor, dim: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_cross(self.raw(), other.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The diagonal across two dimensions, by default the last two.
    pub fn linalg_diagonal(A: &Tensor, offset: i64, dim1: i64, dim2: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_diagonal(
                A.raw(), offset.raw(), dim1.raw(), dim2.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The increasing powers of a vector's elements, one element a row.
    pub fn linalg_vander(x: &Tensor, N: Option<i64>) -> Result<Tensor> {
        let N = N.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linalg_vander(x.raw(), address(&N), out0.slot()))?;
            out0.take()
        }
    }
}
