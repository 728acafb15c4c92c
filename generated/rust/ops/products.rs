// Generated from the registry. Do not edit.
use super::*;

impl Tensor {
    /// The matrix product. Leading dimensions are batches and broadcast, and a vector stands for
    /// one row or column.
    #[inline]
    pub fn matmul(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_matmul(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The product of two matrices.
    #[inline]
    pub fn mm(&self, mat2: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_mm(self.raw(), mat2.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The products of two equal batches of matrices.
    #[inline]
    pub fn bmm(&self, mat2: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_bmm(self.raw(), mat2.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The product of a matrix and a vector.
    #[inline]
    pub fn mv(&self, vec: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_mv(self.raw(), vec.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The dot product of two vectors.
    #[inline]
    pub fn dot(&self, tensor: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_dot(self.raw(), tensor.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The dot product of two vectors, with the first conjugated.
    #[inline]
    pub fn vdot(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_vdot(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The dot products over the last dimension of each tensor.
    #[inline]
    pub fn inner(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_inner(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The outer product of two vectors.
    #[inline]
    pub fn outer(&self, vec2: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_outer(self.raw(), vec2.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The cross product of three-element vectors along `dim`.
    #[inline]
    pub fn cross(&self, other: &Tensor, dim: Option<i64>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = dim.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_cross(
                self.raw(), other.raw(), crate::call::address(&dim), out0.slot()))?;
            out0.take()
        }
    }

    /// The Kronecker product.
    #[inline]
    pub fn kron(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_kron(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `beta * input + alpha * (mat1 @ mat2)`.
    #[inline]
    pub fn addmm(
        &self, mat1: &Tensor, mat2: &Tensor, beta: impl Into<Scalar>,
        alpha: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_addmm(
                self.raw(), mat1.raw(), mat2.raw(), beta.into().raw(), alpha.into().raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `addmm`. `beta * input + alpha * (mat1 @ mat2)`.
    #[inline]
    pub fn addmm_(
        &self, mat1: &Tensor, mat2: &Tensor, beta: impl Into<Scalar>,
        alpha: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_addmm_(
                self.raw(), mat1.raw(), mat2.raw(), beta.into().raw(), alpha.into().raw()))
        }
    }

    /// `beta * input + alpha * (mat @ vec)`.
    #[inline]
    pub fn addmv(
        &self, mat: &Tensor, vec: &Tensor, beta: impl Into<Scalar>,
        alpha: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_addmv(
                self.raw(), mat.raw(), vec.raw(), beta.into().raw(), alpha.into().raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `addmv`. `beta * input + alpha * (mat @ vec)`.
    #[inline]
    pub fn addmv_(
        &self, mat: &Tensor, vec: &Tensor, beta: impl Into<Scalar>,
        alpha: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_addmv_(
                self.raw(), mat.raw(), vec.raw(), beta.into().raw(), alpha.into().raw()))
        }
    }

    /// `beta * input + alpha * outer(vec1, vec2)`.
    #[inline]
    pub fn addr(
        &self, vec1: &Tensor, vec2: &Tensor, beta: impl Into<Scalar>,
        alpha: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_addr(
                self.raw(), vec1.raw(), vec2.raw(), beta.into().raw(), alpha.into().raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `addr`. `beta * input + alpha * outer(vec1, vec2)`.
    #[inline]
    pub fn addr_(
        &self, vec1: &Tensor, vec2: &Tensor, beta: impl Into<Scalar>,
        alpha: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_addr_(
                self.raw(), vec1.raw(), vec2.raw(), beta.into().raw(), alpha.into().raw()))
        }
    }

    /// `beta * input` plus `alpha` times the sum of a batch of matrix products.
    #[inline]
    pub fn addbmm(
        &self, batch1: &Tensor, batch2: &Tensor, beta: impl Into<Scalar>,
        alpha: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_addbmm(
                self.raw(), batch1.raw(), batch2.raw(), beta.into().raw(), alpha.into().raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `addbmm`. `beta * input` plus `alpha` times the sum of a batch of
    /// matrix products.
    #[inline]
    pub fn addbmm_(
        &self, batch1: &Tensor, batch2: &Tensor, beta: impl Into<Scalar>,
        alpha: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_addbmm_(
                self.raw(), batch1.raw(), batch2.raw(), beta.into().raw(), alpha.into().raw()))
        }
    }

    /// `beta * input + alpha * bmm(batch1, batch2)`.
    #[inline]
    pub fn baddbmm(
        &self, batch1: &Tensor, batch2: &Tensor, beta: impl Into<Scalar>,
        alpha: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_baddbmm(
                self.raw(), batch1.raw(), batch2.raw(), beta.into().raw(), alpha.into().raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `baddbmm`. `beta * input + alpha * bmm(batch1, batch2)`.
    #[inline]
    pub fn baddbmm_(
        &self, batch1: &Tensor, batch2: &Tensor, beta: impl Into<Scalar>,
        alpha: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_baddbmm_(
                self.raw(), batch1.raw(), batch2.raw(), beta.into().raw(), alpha.into().raw()))
        }
    }

    /// Sums products over the indices that `equation` names, in Einstein's notation.
    #[inline]
    pub fn einsum(equation: &str, operands: &[&Tensor]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let equation = Text::new(Some(equation))?;
        let operands = Array::new(Some(operands));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_einsum(
                equation.as_ptr(), operands.as_ptr(), operands.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Sums products over the paired dimensions of two tensors.
    #[inline]
    pub fn tensordot(
        &self, other: &Tensor, dims_self: &[i64], dims_other: &[i64]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dims_self = Numbers(Some(dims_self));
        let dims_other = Numbers(Some(dims_other));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensordot(
                self.raw(), other.raw(), dims_self.as_ptr(), dims_self.len(),
                dims_other.as_ptr(), dims_other.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// The sum of a matrix's diagonal.
    #[inline]
    pub fn trace(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_trace(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Scales down each slice along `dim` whose `p`-norm exceeds `maxnorm`.
    #[inline]
    pub fn renorm(
        &self, p: impl Into<Scalar>, dim: i64, maxnorm: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_renorm(
                self.raw(), p.into().raw(), dim.raw(), maxnorm.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `renorm`. Scales down each slice along `dim` whose `p`-norm exceeds
    /// `maxnorm`.
    #[inline]
    pub fn renorm_(
        &self, p: impl Into<Scalar>, dim: i64, maxnorm: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_renorm_(
                self.raw(), p.into().raw(), dim.raw(), maxnorm.into().raw()))
        }
    }

    /// The `p`-norm distance from each row of `x1` to each row of `x2`.
    #[inline]
    pub fn cdist(x1: &Tensor, x2: &Tensor, p: f64, compute_mode: DistanceMode) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_cdist(
                x1.raw(), x2.raw(), p.raw(), compute_mode.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The powers of a vector's elements, one element a row.
    #[inline]
    pub fn vander(x: &Tensor, N: Option<i64>, increasing: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let N = N.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_vander(
                x.raw(), crate::call::address(&N), increasing.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `cross` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn cross_with<'a>(&'a self, other: &'a Tensor) -> CrossCall<'a> {
        CrossCall::new(self, other, None)
    }

    /// `addmm` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn addmm_with<'a>(&'a self, mat1: &'a Tensor, mat2: &'a Tensor) -> AddmmCall<'a> {
        AddmmCall::new(self, mat1, mat2, Scalar::Int(1), Scalar::Int(1))
    }

    /// `addmm_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn addmm_with_<'a>(&'a self, mat1: &'a Tensor, mat2: &'a Tensor) -> AddmmInPlaceCall<'a> {
        AddmmInPlaceCall::new(self, mat1, mat2, Scalar::Int(1), Scalar::Int(1))
    }

    /// `addmv` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn addmv_with<'a>(&'a self, mat: &'a Tensor, vec: &'a Tensor) -> AddmvCall<'a> {
        AddmvCall::new(self, mat, vec, Scalar::Int(1), Scalar::Int(1))
    }

    /// `addmv_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn addmv_with_<'a>(&'a self, mat: &'a Tensor, vec: &'a Tensor) -> AddmvInPlaceCall<'a> {
        AddmvInPlaceCall::new(self, mat, vec, Scalar::Int(1), Scalar::Int(1))
    }

    /// `addr` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn addr_with<'a>(&'a self, vec1: &'a Tensor, vec2: &'a Tensor) -> AddrCall<'a> {
        AddrCall::new(self, vec1, vec2, Scalar::Int(1), Scalar::Int(1))
    }

    /// `addr_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn addr_with_<'a>(&'a self, vec1: &'a Tensor, vec2: &'a Tensor) -> AddrInPlaceCall<'a> {
        AddrInPlaceCall::new(self, vec1, vec2, Scalar::Int(1), Scalar::Int(1))
    }

    /// `addbmm` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn addbmm_with<'a>(&'a self, batch1: &'a Tensor, batch2: &'a Tensor) -> AddbmmCall<'a> {
        AddbmmCall::new(self, batch1, batch2, Scalar::Int(1), Scalar::Int(1))
    }

    /// `addbmm_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn addbmm_with_<'a>(
        &'a self, batch1: &'a Tensor, batch2: &'a Tensor) -> AddbmmInPlaceCall<'a> {
        AddbmmInPlaceCall::new(self, batch1, batch2, Scalar::Int(1), Scalar::Int(1))
    }

    /// `baddbmm` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn baddbmm_with<'a>(&'a self, batch1: &'a Tensor, batch2: &'a Tensor) -> BaddbmmCall<'a> {
        BaddbmmCall::new(self, batch1, batch2, Scalar::Int(1), Scalar::Int(1))
    }

    /// `baddbmm_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn baddbmm_with_<'a>(
        &'a self, batch1: &'a Tensor, batch2: &'a Tensor) -> BaddbmmInPlaceCall<'a> {
        BaddbmmInPlaceCall::new(self, batch1, batch2, Scalar::Int(1), Scalar::Int(1))
    }

    /// `cdist` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn cdist_with<'a>(x1: &'a Tensor, x2: &'a Tensor) -> CdistCall<'a> {
        CdistCall::new(x1, x2, 2.0, DistanceMode::UseMmForEuclidDistIfNecessary)
    }

    /// `vander` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn vander_with<'a>(x: &'a Tensor) -> VanderCall<'a> {
        VanderCall::new(x, None, false)
    }
}

pub mod calls {
    use super::*;

    crate::call::builder! {
        CrossCall = Tensor::cross, (
            self_: &'a Tensor, other: &'a Tensor, dim: Option<i64>) -> Tensor;
        dim(value: i64) { dim = Some(value) }
    }

    crate::call::builder! {
        AddmmCall = Tensor::addmm, (
            self_: &'a Tensor, mat1: &'a Tensor, mat2: &'a Tensor, beta: Scalar,
            alpha: Scalar) -> Tensor;
        beta(value: impl Into<Scalar>) { beta = value.into() }
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        AddmmInPlaceCall = Tensor::addmm_, (
            self_: &'a Tensor, mat1: &'a Tensor, mat2: &'a Tensor, beta: Scalar,
            alpha: Scalar) -> ();
        beta(value: impl Into<Scalar>) { beta = value.into() }
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        AddmvCall = Tensor::addmv, (
            self_: &'a Tensor, mat: &'a Tensor, vec: &'a Tensor, beta: Scalar,
            alpha: Scalar) -> Tensor;
        beta(value: impl Into<Scalar>) { beta = value.into() }
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        AddmvInPlaceCall = Tensor::addmv_, (
            self_: &'a Tensor, mat: &'a Tensor, vec: &'a Tensor, beta: Scalar, alpha: Scalar) -> ();
        beta(value: impl Into<Scalar>) { beta = value.into() }
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        AddrCall = Tensor::addr, (
            self_: &'a Tensor, vec1: &'a Tensor, vec2: &'a Tensor, beta: Scalar,
            alpha: Scalar) -> Tensor;
        beta(value: impl Into<Scalar>) { beta = value.into() }
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        AddrInPlaceCall = Tensor::addr_, (
            self_: &'a Tensor, vec1: &'a Tensor, vec2: &'a Tensor, beta: Scalar,
            alpha: Scalar) -> ();
        beta(value: impl Into<Scalar>) { beta = value.into() }
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        AddbmmCall = Tensor::addbmm, (
            self_: &'a Tensor, batch1: &'a Tensor, batch2: &'a Tensor, beta: Scalar,
            alpha: Scalar) -> Tensor;
        beta(value: impl Into<Scalar>) { beta = value.into() }
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        AddbmmInPlaceCall = Tensor::addbmm_, (
            self_: &'a Tensor, batch1: &'a Tensor, batch2: &'a Tensor, beta: Scalar,
            alpha: Scalar) -> ();
        beta(value: impl Into<Scalar>) { beta = value.into() }
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        BaddbmmCall = Tensor::baddbmm, (
            self_: &'a Tensor, batch1: &'a Tensor, batch2: &'a Tensor, beta: Scalar,
            alpha: Scalar) -> Tensor;
        beta(value: impl Into<Scalar>) { beta = value.into() }
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        BaddbmmInPlaceCall = Tensor::baddbmm_, (
            self_: &'a Tensor, batch1: &'a Tensor, batch2: &'a Tensor, beta: Scalar,
            alpha: Scalar) -> ();
        beta(value: impl Into<Scalar>) { beta = value.into() }
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        CdistCall = Tensor::cdist, (
            x1: &'a Tensor, x2: &'a Tensor, p: f64, compute_mode: DistanceMode) -> Tensor;
        p(value: f64) { p = value }
        compute_mode(value: DistanceMode) { compute_mode = value }
    }

    crate::call::builder! {
        VanderCall = Tensor::vander, (x: &'a Tensor, N: Option<i64>, increasing: bool) -> Tensor;
        N(value: i64) { N = Some(value) }
        increasing(value: bool) { increasing = value }
    }
}
