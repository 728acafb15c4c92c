// Generated from the registry. Do not edit.
use super::*;

impl Tensor {
    /// The triangular factor of a positive definite matrix.
    #[inline]
    pub fn linalg_cholesky(&self, upper: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_cholesky(self.raw(), upper.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The Cholesky factor, with a status in place of an error.
    #[inline]
    pub fn linalg_cholesky_ex(&self, upper: bool, check_errors: bool) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_cholesky_ex(
                self.raw(), upper.raw(), check_errors.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The triangular factor of a positive definite matrix. PyTorch prefers `linalg.cholesky`.
    #[inline]
    pub fn cholesky(&self, upper: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_cholesky(self.raw(), upper.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Solves a system, given its matrix's Cholesky factor `input2`.
    #[inline]
    pub fn cholesky_solve(&self, input2: &Tensor, upper: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_cholesky_solve(
                self.raw(), input2.raw(), upper.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Inverts a matrix, given its Cholesky factor.
    #[inline]
    pub fn cholesky_inverse(&self, upper: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_cholesky_inverse(
                self.raw(), upper.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// An orthogonal and an upper triangular factor.
    #[inline]
    pub fn linalg_qr(A: &Tensor, mode: &str) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mode = Text::new(Some(mode))?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_qr(
                A.raw(), mode.as_ptr(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// An orthogonal and an upper triangular factor. PyTorch prefers `linalg.qr`.
    #[inline]
    pub fn qr(&self, some: bool) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_qr(self.raw(), some.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The QR factorisation in LAPACK's packed form of Householder reflectors.
    #[inline]
    pub fn geqrf(&self) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_geqrf(self.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The orthogonal matrix that Householder reflectors multiply to.
    #[inline]
    pub fn linalg_householder_product(&self, tau: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_householder_product(
                self.raw(), tau.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The orthogonal matrix of a `geqrf` factorisation.
    #[inline]
    pub fn orgqr(&self, input2: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_orgqr(self.raw(), input2.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Multiplies `input3` by the orthogonal matrix of a `geqrf` factorisation.
    #[inline]
    pub fn ormqr(
        &self, input2: &Tensor, input3: &Tensor, left: bool, transpose: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_ormqr(
                self.raw(), input2.raw(), input3.raw(), left.raw(), transpose.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A permutation, a lower and an upper triangular factor.
    #[inline]
    pub fn linalg_lu(A: &Tensor, pivot: bool) -> Result<(Tensor, Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_lu(
                A.raw(), pivot.raw(), out0.slot(), out1.slot(), out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
        }
    }

    /// The LU factorisation in packed form, with its pivots.
    #[inline]
    pub fn linalg_lu_factor(A: &Tensor, pivot: bool) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_lu_factor(
                A.raw(), pivot.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The packed LU factorisation, with a status in place of an error.
    #[inline]
    pub fn linalg_lu_factor_ex(
        A: &Tensor, pivot: bool, check_errors: bool) -> Result<(Tensor, Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_lu_factor_ex(
                A.raw(), pivot.raw(), check_errors.raw(), out0.slot(), out1.slot(), out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
        }
    }

    /// Solves a system, given the result of `lu_factor`.
    #[inline]
    pub fn linalg_lu_solve(
        LU: &Tensor, pivots: &Tensor, B: &Tensor, left: bool, adjoint: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_lu_solve(
                LU.raw(), pivots.raw(), B.raw(), left.raw(), adjoint.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Solves a system, given its packed LU factorisation. PyTorch prefers `linalg.lu_solve`.
    #[inline]
    pub fn lu_solve(&self, LU_data: &Tensor, LU_pivots: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_lu_solve(
                self.raw(), LU_data.raw(), LU_pivots.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The three matrices of a packed LU factorisation.
    #[inline]
    pub fn lu_unpack(
        LU_data: &Tensor, LU_pivots: &Tensor,
        unpack_data: bool, unpack_pivots: bool) -> Result<(Tensor, Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_lu_unpack(
                LU_data.raw(), LU_pivots.raw(), unpack_data.raw(), unpack_pivots.raw(),
                out0.slot(), out1.slot(), out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
        }
    }

    /// The packed LDL factorisation of a symmetric matrix, with its pivots.
    #[inline]
    pub fn linalg_ldl_factor(&self, hermitian: bool) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_ldl_factor(
                self.raw(), hermitian.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The packed LDL factorisation, with a status in place of an error.
    #[inline]
    pub fn linalg_ldl_factor_ex(
        &self, hermitian: bool, check_errors: bool) -> Result<(Tensor, Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_ldl_factor_ex(
                self.raw(), hermitian.raw(), check_errors.raw(), out0.slot(), out1.slot(),
                out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
        }
    }

    /// Solves a system, given the result of `ldl_factor`.
    #[inline]
    pub fn linalg_ldl_solve(
        LD: &Tensor, pivots: &Tensor, B: &Tensor, hermitian: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_ldl_solve(
                LD.raw(), pivots.raw(), B.raw(), hermitian.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The singular value decomposition, with the right factor conjugated and transposed.
    #[inline]
    pub fn linalg_svd(
        A: &Tensor, full_matrices: bool, driver: Option<&str>) -> Result<(Tensor, Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let driver = Text::new(driver)?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_svd(
                A.raw(), full_matrices.raw(), driver.as_ptr(), out0.slot(), out1.slot(),
                out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
        }
    }

    /// The singular values, largest first.
    #[inline]
    pub fn linalg_svdvals(A: &Tensor, driver: Option<&str>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let driver = Text::new(driver)?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_svdvals(A.raw(), driver.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// The singular value decomposition, with the right factor not transposed. PyTorch prefers
    /// `linalg.svd`.
    #[inline]
    pub fn svd(&self, some: bool, compute_uv: bool) -> Result<(Tensor, Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_svd(
                self.raw(), some.raw(), compute_uv.raw(), out0.slot(), out1.slot(), out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
        }
    }

    /// The complex eigenvalues and eigenvectors of a square matrix.
    #[inline]
    pub fn linalg_eig(&self) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_eig(self.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The complex eigenvalues of a square matrix.
    #[inline]
    pub fn linalg_eigvals(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_eigvals(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The ascending eigenvalues and the eigenvectors of a symmetric or Hermitian matrix.
    #[inline]
    pub fn linalg_eigh(&self, UPLO: &str) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let UPLO = Text::new(Some(UPLO))?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_eigh(
                self.raw(), UPLO.as_ptr(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The ascending eigenvalues of a symmetric or Hermitian matrix.
    #[inline]
    pub fn linalg_eigvalsh(&self, UPLO: &str) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let UPLO = Text::new(Some(UPLO))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_eigvalsh(
                self.raw(), UPLO.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// Solves `A @ X = B`, or `X @ A = B` if `left` is false.
    #[inline]
    pub fn linalg_solve(A: &Tensor, B: &Tensor, left: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_solve(
                A.raw(), B.raw(), left.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Solves a square system, with a status in place of an error.
    #[inline]
    pub fn linalg_solve_ex(
        A: &Tensor, B: &Tensor, left: bool, check_errors: bool) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_solve_ex(
                A.raw(), B.raw(), left.raw(), check_errors.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Solves a system whose matrix is triangular.
    #[inline]
    pub fn linalg_solve_triangular(
        &self, B: &Tensor, upper: bool, left: bool, unitriangular: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_solve_triangular(
                self.raw(), B.raw(), upper.raw(), left.raw(), unitriangular.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Solves `A @ X = input` for a triangular `A`. PyTorch prefers `linalg.solve_triangular`.
    #[inline]
    pub fn triangular_solve(
        &self, A: &Tensor, upper: bool, transpose: bool,
        unitriangular: bool) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_triangular_solve(
                self.raw(), A.raw(), upper.raw(), transpose.raw(), unitriangular.raw(),
                out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The least-squares solution of a system.
    #[inline]
    pub fn linalg_lstsq(
        &self, b: &Tensor, rcond: Option<f64>,
        driver: Option<&str>) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let rcond = rcond.map(Raw::raw);
        let driver = Text::new(driver)?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        let mut out3 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_lstsq(
                self.raw(), b.raw(), crate::call::address(&rcond), driver.as_ptr(), out0.slot(),
                out1.slot(), out2.slot(), out3.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?, out3.take()?))
        }
    }

    /// Solves `tensordot(input, X, X.ndim) = other`.
    #[inline]
    pub fn linalg_tensorsolve(&self, other: &Tensor, dims: Option<&[i64]>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dims = Numbers(dims);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_tensorsolve(
                self.raw(), other.raw(), dims.as_ptr(), dims.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// The inverse of a square matrix.
    #[inline]
    pub fn linalg_inv(A: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_inv(A.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The inverse of a square matrix, as `linalg.inv` gives it.
    #[inline]
    pub fn inverse(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_inverse(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The inverse, with a status in place of an error.
    #[inline]
    pub fn linalg_inv_ex(A: &Tensor, check_errors: bool) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_inv_ex(
                A.raw(), check_errors.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The pseudo-inverse. Singular values below the tolerance count as zero.
    #[inline]
    pub fn linalg_pinv(
        &self, atol: Option<f64>, rtol: Option<f64>, hermitian: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let atol = atol.map(Raw::raw);
        let rtol = rtol.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_pinv(
                self.raw(), crate::call::address(&atol), crate::call::address(&rtol),
                hermitian.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The pseudo-inverse. Singular values below the tolerance count as zero.
    #[inline]
    pub fn linalg_pinv_tensor(
        &self, atol: Option<&Tensor>, rtol: Option<&Tensor>, hermitian: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_pinv_tensor(
                self.raw(), atol.raw(), rtol.raw(), hermitian.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The pseudo-inverse. Singular values below the tolerance count as zero.
    #[inline]
    pub fn linalg_pinv_rcond(&self, rcond: f64, hermitian: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_pinv_rcond(
                self.raw(), rcond.raw(), hermitian.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The pseudo-inverse. Singular values below the tolerance count as zero.
    #[inline]
    pub fn linalg_pinv_rcond_tensor(&self, rcond: &Tensor, hermitian: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_pinv_rcond_tensor(
                self.raw(), rcond.raw(), hermitian.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The pseudo-inverse, as `linalg.pinv` gives it.
    #[inline]
    pub fn pinverse(&self, rcond: f64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_pinverse(self.raw(), rcond.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The inverse under `tensordot` over `ind` dimensions.
    #[inline]
    pub fn linalg_tensorinv(&self, ind: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_tensorinv(self.raw(), ind.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The determinant.
    #[inline]
    pub fn linalg_det(A: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_det(A.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The determinant, as `linalg.det` gives it.
    #[inline]
    pub fn det(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_det(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The determinant's sign, and the logarithm of its magnitude.
    #[inline]
    pub fn linalg_slogdet(A: &Tensor) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_slogdet(A.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The determinant's sign and the logarithm of its magnitude, as `linalg.slogdet` gives them.
    #[inline]
    pub fn slogdet(&self) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_slogdet(self.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The logarithm of the determinant.
    #[inline]
    pub fn logdet(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_logdet(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// How many singular values exceed the tolerance.
    #[inline]
    pub fn linalg_matrix_rank(
        &self, atol: Option<f64>, rtol: Option<f64>, hermitian: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let atol = atol.map(Raw::raw);
        let rtol = rtol.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_matrix_rank(
                self.raw(), crate::call::address(&atol), crate::call::address(&rtol),
                hermitian.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// How many singular values exceed the tolerance.
    #[inline]
    pub fn linalg_matrix_rank_tensor(
        &self, atol: Option<&Tensor>, rtol: Option<&Tensor>, hermitian: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_matrix_rank_tensor(
                self.raw(), atol.raw(), rtol.raw(), hermitian.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// How many singular values exceed the tolerance.
    #[inline]
    pub fn linalg_matrix_rank_tol(&self, tol: f64, hermitian: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_matrix_rank_tol(
                self.raw(), tol.raw(), hermitian.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// How many singular values exceed the tolerance.
    #[inline]
    pub fn linalg_matrix_rank_tol_tensor(&self, tol: &Tensor, hermitian: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_matrix_rank_tol_tensor(
                self.raw(), tol.raw(), hermitian.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The condition number under the norm `p`.
    #[inline]
    pub fn linalg_cond(&self, p: Option<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let p = p.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_cond(
                self.raw(), crate::call::address(&p), out0.slot()))?;
            out0.take()
        }
    }

    /// The condition number under the norm `p`.
    #[inline]
    pub fn linalg_cond_named(&self, p: &str) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let p = Text::new(Some(p))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_cond_named(
                self.raw(), p.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// A vector or matrix norm, by how many dimensions `dim` names.
    #[inline]
    pub fn linalg_norm(
        &self, ord: Option<Scalar>, dim: Option<&[i64]>, keepdim: bool,
        dtype: Option<DType>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let ord = ord.map(Raw::raw);
        let dim = Numbers(dim);
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_norm(
                self.raw(), crate::call::address(&ord), dim.as_ptr(), dim.len(), keepdim.raw(),
                crate::call::address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// A vector or matrix norm, by how many dimensions `dim` names.
    #[inline]
    pub fn linalg_norm_named(
        &self, ord: &str, dim: Option<&[i64]>, keepdim: bool,
        dtype: Option<DType>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let ord = Text::new(Some(ord))?;
        let dim = Numbers(dim);
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_norm_named(
                self.raw(), ord.as_ptr(), dim.as_ptr(), dim.len(), keepdim.raw(),
                crate::call::address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// The `ord`-norm over `dim`, or over all elements.
    #[inline]
    pub fn linalg_vector_norm(
        &self, ord: impl Into<Scalar>, dim: Option<&[i64]>, keepdim: bool,
        dtype: Option<DType>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = Numbers(dim);
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_vector_norm(
                self.raw(), ord.into().raw(), dim.as_ptr(), dim.len(), keepdim.raw(),
                crate::call::address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// A matrix norm: "fro", "nuc", or the one that a vector norm induces.
    #[inline]
    pub fn linalg_matrix_norm(
        &self, ord: &str, dim: &[i64], keepdim: bool, dtype: Option<DType>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let ord = Text::new(Some(ord))?;
        let dim = Numbers(Some(dim));
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_matrix_norm(
                self.raw(), ord.as_ptr(), dim.as_ptr(), dim.len(), keepdim.raw(),
                crate::call::address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// A matrix norm: "fro", "nuc", or the one that a vector norm induces.
    #[inline]
    pub fn linalg_matrix_norm_order(
        &self, ord: impl Into<Scalar>, dim: &[i64], keepdim: bool,
        dtype: Option<DType>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = Numbers(Some(dim));
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_matrix_norm_order(
                self.raw(), ord.into().raw(), dim.as_ptr(), dim.len(), keepdim.raw(),
                crate::call::address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// A square matrix multiplied by itself `n` times. A negative `n` inverts it first.
    #[inline]
    pub fn matrix_power(&self, n: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_matrix_power(self.raw(), n.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The matrix exponential.
    #[inline]
    pub fn matrix_exp(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_matrix_exp(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The product of several matrices, in the cheapest order.
    #[inline]
    pub fn linalg_multi_dot(tensors: &[&Tensor]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let tensors = Array::new(Some(tensors));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_multi_dot(
                tensors.as_ptr(), tensors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// The dot products along `dim`, with the first operand conjugated.
    #[inline]
    pub fn linalg_vecdot(x: &Tensor, y: &Tensor, dim: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_vecdot(
                x.raw(), y.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The cross product of three-element vectors, by default in the last dimension.
    #[inline]
    pub fn linalg_cross(&self, other: &Tensor, dim: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_cross(
                self.raw(), other.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The diagonal across two dimensions, by default the last two.
    #[inline]
    pub fn linalg_diagonal(A: &Tensor, offset: i64, dim1: i64, dim2: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_diagonal(
                A.raw(), offset.raw(), dim1.raw(), dim2.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The increasing powers of a vector's elements, one element a row.
    #[inline]
    pub fn linalg_vander(x: &Tensor, N: Option<i64>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let N = N.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linalg_vander(
                x.raw(), crate::call::address(&N), out0.slot()))?;
            out0.take()
        }
    }

    /// `linalg_cholesky` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_cholesky_with<'a>(&'a self) -> LinalgCholeskyCall<'a> {
        LinalgCholeskyCall::new(self, false)
    }

    /// `linalg_cholesky_ex` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_cholesky_ex_with<'a>(&'a self) -> LinalgCholeskyExCall<'a> {
        LinalgCholeskyExCall::new(self, false, false)
    }

    /// `cholesky` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn cholesky_with<'a>(&'a self) -> CholeskyCall<'a> {
        CholeskyCall::new(self, false)
    }

    /// `cholesky_solve` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn cholesky_solve_with<'a>(&'a self, input2: &'a Tensor) -> CholeskySolveCall<'a> {
        CholeskySolveCall::new(self, input2, false)
    }

    /// `cholesky_inverse` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn cholesky_inverse_with<'a>(&'a self) -> CholeskyInverseCall<'a> {
        CholeskyInverseCall::new(self, false)
    }

    /// `linalg_qr` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_qr_with<'a>(A: &'a Tensor) -> LinalgQrCall<'a> {
        LinalgQrCall::new(A, "reduced")
    }

    /// `qr` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn qr_with<'a>(&'a self) -> QrCall<'a> {
        QrCall::new(self, true)
    }

    /// `ormqr` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn ormqr_with<'a>(&'a self, input2: &'a Tensor, input3: &'a Tensor) -> OrmqrCall<'a> {
        OrmqrCall::new(self, input2, input3, true, false)
    }

    /// `linalg_lu` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_lu_with<'a>(A: &'a Tensor) -> LinalgLuCall<'a> {
        LinalgLuCall::new(A, true)
    }

    /// `linalg_lu_factor` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_lu_factor_with<'a>(A: &'a Tensor) -> LinalgLuFactorCall<'a> {
        LinalgLuFactorCall::new(A, true)
    }

    /// `linalg_lu_factor_ex` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_lu_factor_ex_with<'a>(A: &'a Tensor) -> LinalgLuFactorExCall<'a> {
        LinalgLuFactorExCall::new(A, true, false)
    }

    /// `linalg_lu_solve` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_lu_solve_with<'a>(
        LU: &'a Tensor, pivots: &'a Tensor, B: &'a Tensor) -> LinalgLuSolveCall<'a> {
        LinalgLuSolveCall::new(LU, pivots, B, true, false)
    }

    /// `lu_unpack` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn lu_unpack_with<'a>(LU_data: &'a Tensor, LU_pivots: &'a Tensor) -> LuUnpackCall<'a> {
        LuUnpackCall::new(LU_data, LU_pivots, true, true)
    }

    /// `linalg_ldl_factor` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_ldl_factor_with<'a>(&'a self) -> LinalgLdlFactorCall<'a> {
        LinalgLdlFactorCall::new(self, false)
    }

    /// `linalg_ldl_factor_ex` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_ldl_factor_ex_with<'a>(&'a self) -> LinalgLdlFactorExCall<'a> {
        LinalgLdlFactorExCall::new(self, false, false)
    }

    /// `linalg_ldl_solve` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_ldl_solve_with<'a>(
        LD: &'a Tensor, pivots: &'a Tensor, B: &'a Tensor) -> LinalgLdlSolveCall<'a> {
        LinalgLdlSolveCall::new(LD, pivots, B, false)
    }

    /// `linalg_svd` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_svd_with<'a>(A: &'a Tensor) -> LinalgSvdCall<'a> {
        LinalgSvdCall::new(A, true, None)
    }

    /// `linalg_svdvals` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_svdvals_with<'a>(A: &'a Tensor) -> LinalgSvdvalsCall<'a> {
        LinalgSvdvalsCall::new(A, None)
    }

    /// `svd` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn svd_with<'a>(&'a self) -> SvdCall<'a> {
        SvdCall::new(self, true, true)
    }

    /// `linalg_eigh` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_eigh_with<'a>(&'a self) -> LinalgEighCall<'a> {
        LinalgEighCall::new(self, "L")
    }

    /// `linalg_eigvalsh` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_eigvalsh_with<'a>(&'a self) -> LinalgEigvalshCall<'a> {
        LinalgEigvalshCall::new(self, "L")
    }

    /// `linalg_solve` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_solve_with<'a>(A: &'a Tensor, B: &'a Tensor) -> LinalgSolveCall<'a> {
        LinalgSolveCall::new(A, B, true)
    }

    /// `linalg_solve_ex` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_solve_ex_with<'a>(A: &'a Tensor, B: &'a Tensor) -> LinalgSolveExCall<'a> {
        LinalgSolveExCall::new(A, B, true, false)
    }

    /// `linalg_solve_triangular` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_solve_triangular_with<'a>(
        &'a self, B: &'a Tensor, upper: bool) -> LinalgSolveTriangularCall<'a> {
        LinalgSolveTriangularCall::new(self, B, upper, true, false)
    }

    /// `triangular_solve` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn triangular_solve_with<'a>(&'a self, A: &'a Tensor) -> TriangularSolveCall<'a> {
        TriangularSolveCall::new(self, A, true, false, false)
    }

    /// `linalg_lstsq` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_lstsq_with<'a>(&'a self, b: &'a Tensor) -> LinalgLstsqCall<'a> {
        LinalgLstsqCall::new(self, b, None, None)
    }

    /// `linalg_tensorsolve` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_tensorsolve_with<'a>(&'a self, other: &'a Tensor) -> LinalgTensorsolveCall<'a> {
        LinalgTensorsolveCall::new(self, other, None)
    }

    /// `linalg_inv_ex` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_inv_ex_with<'a>(A: &'a Tensor) -> LinalgInvExCall<'a> {
        LinalgInvExCall::new(A, false)
    }

    /// `linalg_pinv` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_pinv_with<'a>(&'a self) -> LinalgPinvCall<'a> {
        LinalgPinvCall::new(self, None, None, false)
    }

    /// `linalg_pinv_tensor` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_pinv_tensor_with<'a>(&'a self) -> LinalgPinvTensorCall<'a> {
        LinalgPinvTensorCall::new(self, None, None, false)
    }

    /// `linalg_pinv_rcond` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_pinv_rcond_with<'a>(&'a self, rcond: f64) -> LinalgPinvRcondCall<'a> {
        LinalgPinvRcondCall::new(self, rcond, false)
    }

    /// `linalg_pinv_rcond_tensor` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_pinv_rcond_tensor_with<'a>(
        &'a self, rcond: &'a Tensor) -> LinalgPinvRcondTensorCall<'a> {
        LinalgPinvRcondTensorCall::new(self, rcond, false)
    }

    /// `pinverse` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn pinverse_with<'a>(&'a self) -> PinverseCall<'a> {
        PinverseCall::new(self, 1e-15)
    }

    /// `linalg_tensorinv` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_tensorinv_with<'a>(&'a self) -> LinalgTensorinvCall<'a> {
        LinalgTensorinvCall::new(self, 2)
    }

    /// `linalg_matrix_rank` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_matrix_rank_with<'a>(&'a self) -> LinalgMatrixRankCall<'a> {
        LinalgMatrixRankCall::new(self, None, None, false)
    }

    /// `linalg_matrix_rank_tensor` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_matrix_rank_tensor_with<'a>(&'a self) -> LinalgMatrixRankTensorCall<'a> {
        LinalgMatrixRankTensorCall::new(self, None, None, false)
    }

    /// `linalg_matrix_rank_tol` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_matrix_rank_tol_with<'a>(&'a self, tol: f64) -> LinalgMatrixRankTolCall<'a> {
        LinalgMatrixRankTolCall::new(self, tol, false)
    }

    /// `linalg_matrix_rank_tol_tensor` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_matrix_rank_tol_tensor_with<'a>(
        &'a self, tol: &'a Tensor) -> LinalgMatrixRankTolTensorCall<'a> {
        LinalgMatrixRankTolTensorCall::new(self, tol, false)
    }

    /// `linalg_cond` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_cond_with<'a>(&'a self) -> LinalgCondCall<'a> {
        LinalgCondCall::new(self, None)
    }

    /// `linalg_norm` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_norm_with<'a>(&'a self) -> LinalgNormCall<'a> {
        LinalgNormCall::new(self, None, None, false, None)
    }

    /// `linalg_norm_named` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_norm_named_with<'a>(&'a self, ord: &'a str) -> LinalgNormNamedCall<'a> {
        LinalgNormNamedCall::new(self, ord, None, false, None)
    }

    /// `linalg_vector_norm` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_vector_norm_with<'a>(&'a self) -> LinalgVectorNormCall<'a> {
        LinalgVectorNormCall::new(self, Scalar::Int(2), None, false, None)
    }

    /// `linalg_matrix_norm` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_matrix_norm_with<'a>(&'a self) -> LinalgMatrixNormCall<'a> {
        LinalgMatrixNormCall::new(self, "fro", &[-2, -1], false, None)
    }

    /// `linalg_matrix_norm_order` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_matrix_norm_order_with<'a>(
        &'a self, ord: impl Into<Scalar>) -> LinalgMatrixNormOrderCall<'a> {
        LinalgMatrixNormOrderCall::new(self, ord.into(), &[-2, -1], false, None)
    }

    /// `linalg_vecdot` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_vecdot_with<'a>(x: &'a Tensor, y: &'a Tensor) -> LinalgVecdotCall<'a> {
        LinalgVecdotCall::new(x, y, -1)
    }

    /// `linalg_cross` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_cross_with<'a>(&'a self, other: &'a Tensor) -> LinalgCrossCall<'a> {
        LinalgCrossCall::new(self, other, -1)
    }

    /// `linalg_diagonal` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_diagonal_with<'a>(A: &'a Tensor) -> LinalgDiagonalCall<'a> {
        LinalgDiagonalCall::new(A, 0, -2, -1)
    }

    /// `linalg_vander` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linalg_vander_with<'a>(x: &'a Tensor) -> LinalgVanderCall<'a> {
        LinalgVanderCall::new(x, None)
    }
}

pub mod calls {
    use super::*;

    crate::call::builder! {
        LinalgCholeskyCall = Tensor::linalg_cholesky, (self_: &'a Tensor, upper: bool) -> Tensor;
        upper(value: bool) { upper = value }
    }

    crate::call::builder! {
        LinalgCholeskyExCall = Tensor::linalg_cholesky_ex, (
            self_: &'a Tensor, upper: bool, check_errors: bool) -> (Tensor, Tensor);
        upper(value: bool) { upper = value }
        check_errors(value: bool) { check_errors = value }
    }

    crate::call::builder! {
        CholeskyCall = Tensor::cholesky, (self_: &'a Tensor, upper: bool) -> Tensor;
        upper(value: bool) { upper = value }
    }

    crate::call::builder! {
        CholeskySolveCall = Tensor::cholesky_solve, (
            self_: &'a Tensor, input2: &'a Tensor, upper: bool) -> Tensor;
        upper(value: bool) { upper = value }
    }

    crate::call::builder! {
        CholeskyInverseCall = Tensor::cholesky_inverse, (self_: &'a Tensor, upper: bool) -> Tensor;
        upper(value: bool) { upper = value }
    }

    crate::call::builder! {
        LinalgQrCall = Tensor::linalg_qr, (A: &'a Tensor, mode: &'a str) -> (Tensor, Tensor);
        mode(value: &'a str) { mode = value }
    }

    crate::call::builder! {
        QrCall = Tensor::qr, (self_: &'a Tensor, some: bool) -> (Tensor, Tensor);
        some(value: bool) { some = value }
    }

    crate::call::builder! {
        OrmqrCall = Tensor::ormqr, (
            self_: &'a Tensor, input2: &'a Tensor, input3: &'a Tensor, left: bool,
            transpose: bool) -> Tensor;
        left(value: bool) { left = value }
        transpose(value: bool) { transpose = value }
    }

    crate::call::builder! {
        LinalgLuCall = Tensor::linalg_lu, (A: &'a Tensor, pivot: bool) -> (Tensor, Tensor, Tensor);
        pivot(value: bool) { pivot = value }
    }

    crate::call::builder! {
        LinalgLuFactorCall = Tensor::linalg_lu_factor, (
            A: &'a Tensor, pivot: bool) -> (Tensor, Tensor);
        pivot(value: bool) { pivot = value }
    }

    crate::call::builder! {
        LinalgLuFactorExCall = Tensor::linalg_lu_factor_ex, (
            A: &'a Tensor, pivot: bool, check_errors: bool) -> (Tensor, Tensor, Tensor);
        pivot(value: bool) { pivot = value }
        check_errors(value: bool) { check_errors = value }
    }

    crate::call::builder! {
        LinalgLuSolveCall = Tensor::linalg_lu_solve, (
            LU: &'a Tensor, pivots: &'a Tensor, B: &'a Tensor, left: bool, adjoint: bool) -> Tensor;
        left(value: bool) { left = value }
        adjoint(value: bool) { adjoint = value }
    }

    crate::call::builder! {
        LuUnpackCall = Tensor::lu_unpack, (
            LU_data: &'a Tensor, LU_pivots: &'a Tensor,
            unpack_data: bool, unpack_pivots: bool) -> (Tensor, Tensor, Tensor);
        unpack_data(value: bool) { unpack_data = value }
        unpack_pivots(value: bool) { unpack_pivots = value }
    }

    crate::call::builder! {
        LinalgLdlFactorCall = Tensor::linalg_ldl_factor, (
            self_: &'a Tensor, hermitian: bool) -> (Tensor, Tensor);
        hermitian(value: bool) { hermitian = value }
    }

    crate::call::builder! {
        LinalgLdlFactorExCall = Tensor::linalg_ldl_factor_ex, (
            self_: &'a Tensor, hermitian: bool, check_errors: bool) -> (Tensor, Tensor, Tensor);
        hermitian(value: bool) { hermitian = value }
        check_errors(value: bool) { check_errors = value }
    }

    crate::call::builder! {
        LinalgLdlSolveCall = Tensor::linalg_ldl_solve, (
            LD: &'a Tensor, pivots: &'a Tensor, B: &'a Tensor, hermitian: bool) -> Tensor;
        hermitian(value: bool) { hermitian = value }
    }

    crate::call::builder! {
        LinalgSvdCall = Tensor::linalg_svd, (
            A: &'a Tensor, full_matrices: bool,
            driver: Option<&'a str>) -> (Tensor, Tensor, Tensor);
        full_matrices(value: bool) { full_matrices = value }
        driver(value: &'a str) { driver = Some(value) }
    }

    crate::call::builder! {
        LinalgSvdvalsCall = Tensor::linalg_svdvals, (
            A: &'a Tensor, driver: Option<&'a str>) -> Tensor;
        driver(value: &'a str) { driver = Some(value) }
    }

    crate::call::builder! {
        SvdCall = Tensor::svd, (
            self_: &'a Tensor, some: bool, compute_uv: bool) -> (Tensor, Tensor, Tensor);
        some(value: bool) { some = value }
        compute_uv(value: bool) { compute_uv = value }
    }

    crate::call::builder! {
        LinalgEighCall = Tensor::linalg_eigh, (
            self_: &'a Tensor, UPLO: &'a str) -> (Tensor, Tensor);
        UPLO(value: &'a str) { UPLO = value }
    }

    crate::call::builder! {
        LinalgEigvalshCall = Tensor::linalg_eigvalsh, (self_: &'a Tensor, UPLO: &'a str) -> Tensor;
        UPLO(value: &'a str) { UPLO = value }
    }

    crate::call::builder! {
        LinalgSolveCall = Tensor::linalg_solve, (
            A: &'a Tensor, B: &'a Tensor, left: bool) -> Tensor;
        left(value: bool) { left = value }
    }

    crate::call::builder! {
        LinalgSolveExCall = Tensor::linalg_solve_ex, (
            A: &'a Tensor, B: &'a Tensor, left: bool, check_errors: bool) -> (Tensor, Tensor);
        left(value: bool) { left = value }
        check_errors(value: bool) { check_errors = value }
    }

    crate::call::builder! {
        LinalgSolveTriangularCall = Tensor::linalg_solve_triangular, (
            self_: &'a Tensor, B: &'a Tensor, upper: bool, left: bool,
            unitriangular: bool) -> Tensor;
        left(value: bool) { left = value }
        unitriangular(value: bool) { unitriangular = value }
    }

    crate::call::builder! {
        TriangularSolveCall = Tensor::triangular_solve, (
            self_: &'a Tensor, A: &'a Tensor, upper: bool, transpose: bool,
            unitriangular: bool) -> (Tensor, Tensor);
        upper(value: bool) { upper = value }
        transpose(value: bool) { transpose = value }
        unitriangular(value: bool) { unitriangular = value }
    }

    crate::call::builder! {
        LinalgLstsqCall = Tensor::linalg_lstsq, (
            self_: &'a Tensor, b: &'a Tensor,
            rcond: Option<f64>, driver: Option<&'a str>) -> (Tensor, Tensor, Tensor, Tensor);
        rcond(value: f64) { rcond = Some(value) }
        driver(value: &'a str) { driver = Some(value) }
    }

    crate::call::builder! {
        LinalgTensorsolveCall = Tensor::linalg_tensorsolve, (
            self_: &'a Tensor, other: &'a Tensor, dims: Option<&'a [i64]>) -> Tensor;
        dims(value: &'a [i64]) { dims = Some(value) }
    }

    crate::call::builder! {
        LinalgInvExCall = Tensor::linalg_inv_ex, (
            A: &'a Tensor, check_errors: bool) -> (Tensor, Tensor);
        check_errors(value: bool) { check_errors = value }
    }

    crate::call::builder! {
        LinalgPinvCall = Tensor::linalg_pinv, (
            self_: &'a Tensor, atol: Option<f64>, rtol: Option<f64>, hermitian: bool) -> Tensor;
        atol(value: f64) { atol = Some(value) }
        rtol(value: f64) { rtol = Some(value) }
        hermitian(value: bool) { hermitian = value }
    }

    crate::call::builder! {
        LinalgPinvTensorCall = Tensor::linalg_pinv_tensor, (
            self_: &'a Tensor, atol: Option<&'a Tensor>, rtol: Option<&'a Tensor>,
            hermitian: bool) -> Tensor;
        atol(value: &'a Tensor) { atol = Some(value) }
        rtol(value: &'a Tensor) { rtol = Some(value) }
        hermitian(value: bool) { hermitian = value }
    }

    crate::call::builder! {
        LinalgPinvRcondCall = Tensor::linalg_pinv_rcond, (
            self_: &'a Tensor, rcond: f64, hermitian: bool) -> Tensor;
        hermitian(value: bool) { hermitian = value }
    }

    crate::call::builder! {
        LinalgPinvRcondTensorCall = Tensor::linalg_pinv_rcond_tensor, (
            self_: &'a Tensor, rcond: &'a Tensor, hermitian: bool) -> Tensor;
        hermitian(value: bool) { hermitian = value }
    }

    crate::call::builder! {
        PinverseCall = Tensor::pinverse, (self_: &'a Tensor, rcond: f64) -> Tensor;
        rcond(value: f64) { rcond = value }
    }

    crate::call::builder! {
        LinalgTensorinvCall = Tensor::linalg_tensorinv, (self_: &'a Tensor, ind: i64) -> Tensor;
        ind(value: i64) { ind = value }
    }

    crate::call::builder! {
        LinalgMatrixRankCall = Tensor::linalg_matrix_rank, (
            self_: &'a Tensor, atol: Option<f64>, rtol: Option<f64>, hermitian: bool) -> Tensor;
        atol(value: f64) { atol = Some(value) }
        rtol(value: f64) { rtol = Some(value) }
        hermitian(value: bool) { hermitian = value }
    }

    crate::call::builder! {
        LinalgMatrixRankTensorCall = Tensor::linalg_matrix_rank_tensor, (
            self_: &'a Tensor, atol: Option<&'a Tensor>, rtol: Option<&'a Tensor>,
            hermitian: bool) -> Tensor;
        atol(value: &'a Tensor) { atol = Some(value) }
        rtol(value: &'a Tensor) { rtol = Some(value) }
        hermitian(value: bool) { hermitian = value }
    }

    crate::call::builder! {
        LinalgMatrixRankTolCall = Tensor::linalg_matrix_rank_tol, (
            self_: &'a Tensor, tol: f64, hermitian: bool) -> Tensor;
        hermitian(value: bool) { hermitian = value }
    }

    crate::call::builder! {
        LinalgMatrixRankTolTensorCall = Tensor::linalg_matrix_rank_tol_tensor, (
            self_: &'a Tensor, tol: &'a Tensor, hermitian: bool) -> Tensor;
        hermitian(value: bool) { hermitian = value }
    }

    crate::call::builder! {
        LinalgCondCall = Tensor::linalg_cond, (self_: &'a Tensor, p: Option<Scalar>) -> Tensor;
        p(value: impl Into<Scalar>) { p = Some(value.into()) }
    }

    crate::call::builder! {
        LinalgNormCall = Tensor::linalg_norm, (
            self_: &'a Tensor, ord: Option<Scalar>, dim: Option<&'a [i64]>,
            keepdim: bool, dtype: Option<DType>) -> Tensor;
        ord(value: impl Into<Scalar>) { ord = Some(value.into()) }
        dim(value: &'a [i64]) { dim = Some(value) }
        keepdim(value: bool) { keepdim = value }
        dtype(value: DType) { dtype = Some(value) }
    }

    crate::call::builder! {
        LinalgNormNamedCall = Tensor::linalg_norm_named, (
            self_: &'a Tensor, ord: &'a str, dim: Option<&'a [i64]>, keepdim: bool,
            dtype: Option<DType>) -> Tensor;
        dim(value: &'a [i64]) { dim = Some(value) }
        keepdim(value: bool) { keepdim = value }
        dtype(value: DType) { dtype = Some(value) }
    }

    crate::call::builder! {
        LinalgVectorNormCall = Tensor::linalg_vector_norm, (
            self_: &'a Tensor, ord: Scalar, dim: Option<&'a [i64]>, keepdim: bool,
            dtype: Option<DType>) -> Tensor;
        ord(value: impl Into<Scalar>) { ord = value.into() }
        dim(value: &'a [i64]) { dim = Some(value) }
        keepdim(value: bool) { keepdim = value }
        dtype(value: DType) { dtype = Some(value) }
    }

    crate::call::builder! {
        LinalgMatrixNormCall = Tensor::linalg_matrix_norm, (
            self_: &'a Tensor, ord: &'a str, dim: &'a [i64], keepdim: bool,
            dtype: Option<DType>) -> Tensor;
        ord(value: &'a str) { ord = value }
        dim(value: &'a [i64]) { dim = value }
        keepdim(value: bool) { keepdim = value }
        dtype(value: DType) { dtype = Some(value) }
    }

    crate::call::builder! {
        LinalgMatrixNormOrderCall = Tensor::linalg_matrix_norm_order, (
            self_: &'a Tensor, ord: Scalar, dim: &'a [i64], keepdim: bool,
            dtype: Option<DType>) -> Tensor;
        dim(value: &'a [i64]) { dim = value }
        keepdim(value: bool) { keepdim = value }
        dtype(value: DType) { dtype = Some(value) }
    }

    crate::call::builder! {
        LinalgVecdotCall = Tensor::linalg_vecdot, (
            x: &'a Tensor, y: &'a Tensor, dim: i64) -> Tensor;
        dim(value: i64) { dim = value }
    }

    crate::call::builder! {
        LinalgCrossCall = Tensor::linalg_cross, (
            self_: &'a Tensor, other: &'a Tensor, dim: i64) -> Tensor;
        dim(value: i64) { dim = value }
    }

    crate::call::builder! {
        LinalgDiagonalCall = Tensor::linalg_diagonal, (
            A: &'a Tensor, offset: i64, dim1: i64, dim2: i64) -> Tensor;
        offset(value: i64) { offset = value }
        dim1(value: i64) { dim1 = value }
        dim2(value: i64) { dim2 = value }
    }

    crate::call::builder! {
        LinalgVanderCall = Tensor::linalg_vander, (x: &'a Tensor, N: Option<i64>) -> Tensor;
        N(value: i64) { N = Some(value) }
    }
}
