// Generated from the registry. Do not edit.
use crate::call::*;
use crate::*;

impl Tensor {
    /// The matrix product. Leading dimensions are batches and broadcast, and a vector stands for
    /// one row or column.
    pub fn matmul(&self, other: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_matmul(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The product of two matrices.
    pub fn mm(&self, mat2: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_mm(self.raw(), mat2.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The products of two equal batches of matrices.
    pub fn bmm(&self, mat2: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_bmm(self.raw(), mat2.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The product of a matrix and a vector.
    pub fn mv(&self, vec: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_mv(self.raw(), vec.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The dot product of two vectors.
    pub fn dot(&self, tensor: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_dot(self.raw(), tensor.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The dot product of two vectors, with the first conjugated.
    pub fn vdot(&self, other: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_vdot(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The dot products over the last dimension of each tensor.
    pub fn inner(&self, other: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_inner(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The outer product of two vectors.
    pub fn outer(&self, vec2: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_outer(self.raw(), vec2.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The cross product of three-element vectors along `dim`.
    pub fn cross(&self, other: &Tensor, dim: Option<i64>) -> Result<Tensor> {
        let dim = dim.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_cross(self.raw(), other.raw(), address(&dim), out0.slot()))?;
            out0.take()
        }
    }

    /// The Kronecker product.
    pub fn kron(&self, other: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_kron(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `beta * input + alpha * (mat1 @ mat2)`.
    pub fn addmm(
        &self, mat1: &Tensor, mat2: &Tensor, beta: impl Into<Scalar>,
        alpha: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_addmm(
                self.raw(), mat1.raw(), mat2.raw(), beta.into().raw(), alpha.into().raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `addmm`. `beta * input + alpha * (mat1 @ mat2)`.
    pub fn addmm_(
        &self, mat1: &Tensor, mat2: &Tensor, beta: impl Into<Scalar>,
        alpha: impl Into<Scalar>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_addmm_(
                self.raw(), mat1.raw(), mat2.raw(), beta.into().raw(), alpha.into().raw()))
        }
    }

    /// `beta * input + alpha * (mat @ vec)`.
    pub fn addmv(
        &self, mat: &Tensor, vec: &Tensor, beta: impl Into<Scalar>,
        alpha: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_addmv(
                self.raw(), mat.raw(), vec.raw(), beta.into().raw(), alpha.into().raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `addmv`. `beta * input + alpha * (mat @ vec)`.
    pub fn addmv_(
        &self, mat: &Tensor, vec: &Tensor, beta: impl Into<Scalar>,
        alpha: impl Into<Scalar>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_addmv_(
                self.raw(), mat.raw(), vec.raw(), beta.into().raw(), alpha.into().raw()))
        }
    }

    /// `beta * input + alpha * outer(vec1, vec2)`.
    pub fn addr(
        &self, vec1: &Tensor, vec2: &Tensor, beta: impl Into<Scalar>,
        alpha: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_addr(
                self.raw(), vec1.raw(), vec2.raw(), beta.into().raw(), alpha.into().raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `addr`. `beta * input + alpha * outer(vec1, vec2)`.
    pub fn addr_(
        &self, vec1: &Tensor, vec2: &Tensor, beta: impl Into<Scalar>,
        alpha: impl Into<Scalar>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_addr_(
                self.raw(), vec1.raw(), vec2.raw(), beta.into().raw(), alpha.into().raw()))
        }
    }

    /// `beta * input` plus `alpha` times the sum of a batch of matrix products.
    pub fn addbmm(
        &self, batch1: &Tensor, batch2: &Tensor, beta: impl Into<Scalar>,
        alpha: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_addbmm(
                self.raw(), batch1.raw(), batch2.raw(), beta.into().raw(), alpha.into().raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `addbmm`. `beta * input` plus `alpha` times the sum of a batch of
    /// matrix products.
    pub fn addbmm_(
        &self, batch1: &Tensor, batch2: &Tensor, beta: impl Into<Scalar>,
        alpha: impl Into<Scalar>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_addbmm_(
                self.raw(), batch1.raw(), batch2.raw(), beta.into().raw(), alpha.into().raw()))
        }
    }

    /// `beta * input + alpha * bmm(batch1, batch2)`.
    pub fn baddbmm(
        &self, batch1: &Tensor, batch2: &Tensor, beta: impl Into<Scalar>,
        alpha: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_baddbmm(
                self.raw(), batch1.raw(), batch2.raw(), beta.into().raw(), alpha.into().raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `baddbmm`. `beta * input + alpha * bmm(batch1, batch2)`.
    pub fn baddbmm_(
        &self, batch1: &Tensor, batch2: &Tensor, beta: impl Into<Scalar>,
        alpha: impl Into<Scalar>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_baddbmm_(
                self.raw(), batch1.raw(), batch2.raw(), beta.into().raw(), alpha.into().raw()))
        }
    }

    /// Sums products over the indices that `equation` names, in Einstein's notation.
    pub fn einsum(equation: &str, operands: &[&Tensor]) -> Result<Tensor> {
        let equation = Text::new(Some(equation))?;
        let operands = Array::new(Some(operands));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_einsum(
                equation.as_ptr(), operands.as_ptr(), operands.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Sums products over the paired dimensions of two tensors.
    pub fn tensordot(
        &self, other: &Tensor, dims_self: &[i64], dims_other: &[i64]) -> Result<Tensor> {
        let dims_self = Array::new(Some(dims_self));
        let dims_other = Array::new(Some(dims_other));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_tensordot(
                self.raw(), other.raw(), dims_self.as_ptr(), dims_self.len(),
                dims_other.as_ptr(), dims_other.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// The sum of a matrix's diagonal.
    pub fn trace(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_trace(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Scales down each slice along `dim` whose `p`-norm exceeds `maxnorm`.
    pub fn renorm(
        &self, p: impl Into<Scalar>, dim: i64, maxnorm: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_renorm(
                self.raw(), p.into().raw(), dim.raw(), maxnorm.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `renorm`. Scales down each slice along `dim` whose `p`-norm exceeds
    /// `maxnorm`.
    pub fn renorm_(
        &self, p: impl Into<Scalar>, dim: i64, maxnorm: impl Into<Scalar>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_renorm_(
                self.raw(), p.into().raw(), dim.raw(), maxnorm.into().raw()))
        }
    }

    /// The `p`-norm distance from each row of `x1` to each row of `x2`.
    pub fn cdist(x1: &Tensor, x2: &Tensor, p: f64, compute_mode: DistanceMode) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_cdist(
                x1.raw(), x2.raw(), p.raw(), compute_mode.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The powers of a vector's elements, one element a row.
    pub fn vander(x: &Tensor, N: Option<i64>, increasing: bool) -> Result<Tensor> {
        let N = N.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_vander(x.raw(), address(&N), increasing.raw(), out0.slot()))?;
            out0.take()
        }
    }
}
