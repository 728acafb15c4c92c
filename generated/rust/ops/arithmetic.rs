// Generated from the registry. Do not edit.
use super::*;

impl Tensor {
    /// Adds `alpha` times `other` to the input.
    #[inline]
    pub fn add(&self, other: &Tensor, alpha: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_add(
                self.raw(), other.raw(), alpha.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `add`. Adds `alpha` times `other` to the input.
    #[inline]
    pub fn add_(&self, other: &Tensor, alpha: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_add_(self.raw(), other.raw(), alpha.into().raw()))
        }
    }

    /// Writes the result of `add` into `out`, with no gradient.
    #[inline]
    pub fn add_out(&self, other: &Tensor, alpha: impl Into<Scalar>, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_add_out(
                self.raw(), other.raw(), alpha.into().raw(), out.raw()))
        }
    }

    /// Adds `alpha` times `other` to the input.
    #[inline]
    pub fn add_scalar(&self, other: impl Into<Scalar>, alpha: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_add_scalar(
                self.raw(), other.into().raw(), alpha.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `add`. Adds `alpha` times `other` to the input.
    #[inline]
    pub fn add_scalar_(&self, other: impl Into<Scalar>, alpha: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_add_scalar_(
                self.raw(), other.into().raw(), alpha.into().raw()))
        }
    }

    /// Subtracts `alpha` times `other` from the input.
    #[inline]
    pub fn sub(&self, other: &Tensor, alpha: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_sub(
                self.raw(), other.raw(), alpha.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `sub`. Subtracts `alpha` times `other` from the input.
    #[inline]
    pub fn sub_(&self, other: &Tensor, alpha: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_sub_(self.raw(), other.raw(), alpha.into().raw()))
        }
    }

    /// Writes the result of `sub` into `out`, with no gradient.
    #[inline]
    pub fn sub_out(&self, other: &Tensor, alpha: impl Into<Scalar>, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_sub_out(
                self.raw(), other.raw(), alpha.into().raw(), out.raw()))
        }
    }

    /// Subtracts `alpha` times `other` from the input.
    #[inline]
    pub fn sub_scalar(&self, other: impl Into<Scalar>, alpha: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_sub_scalar(
                self.raw(), other.into().raw(), alpha.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `sub`. Subtracts `alpha` times `other` from the input.
    #[inline]
    pub fn sub_scalar_(&self, other: impl Into<Scalar>, alpha: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_sub_scalar_(
                self.raw(), other.into().raw(), alpha.into().raw()))
        }
    }

    /// Subtracts `alpha` times the input from `other`.
    #[inline]
    pub fn rsub(&self, other: &Tensor, alpha: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_rsub(
                self.raw(), other.raw(), alpha.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Subtracts `alpha` times the input from `other`.
    #[inline]
    pub fn rsub_scalar(
        &self, other: impl Into<Scalar>, alpha: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_rsub_scalar(
                self.raw(), other.into().raw(), alpha.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Multiplies the input by `other`.
    #[inline]
    pub fn mul(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_mul(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `mul`. Multiplies the input by `other`.
    #[inline]
    pub fn mul_(&self, other: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_mul_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `mul` into `out`, with no gradient.
    #[inline]
    pub fn mul_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_mul_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// Multiplies the input by `other`.
    #[inline]
    pub fn mul_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_mul_scalar(
                self.raw(), other.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `mul`. Multiplies the input by `other`.
    #[inline]
    pub fn mul_scalar_(&self, other: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_mul_scalar_(self.raw(), other.into().raw()))
        }
    }

    /// Divides the input by `other`. Integers give a floating-point result.
    #[inline]
    pub fn div(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_div(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `div`. Divides the input by `other`. Integers give a floating-point
    /// result.
    #[inline]
    pub fn div_(&self, other: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_div_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `div` into `out`, with no gradient.
    #[inline]
    pub fn div_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_div_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// Divides the input by `other`. Integers give a floating-point result.
    #[inline]
    pub fn div_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_div_scalar(
                self.raw(), other.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `div`. Divides the input by `other`. Integers give a floating-point
    /// result.
    #[inline]
    pub fn div_scalar_(&self, other: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_div_scalar_(self.raw(), other.into().raw()))
        }
    }

    /// With `rounding_mode`, the quotient is rounded towards zero ("trunc") or downwards ("floor").
    #[inline]
    pub fn div_mode(&self, other: &Tensor, rounding_mode: Option<&str>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let rounding_mode = Text::new(rounding_mode)?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_div_mode(
                self.raw(), other.raw(), rounding_mode.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `div`. With `rounding_mode`, the quotient is rounded towards zero
    /// ("trunc") or downwards ("floor").
    #[inline]
    pub fn div_mode_(&self, other: &Tensor, rounding_mode: Option<&str>) -> Result<()> {
        sys::LIBRARY.start()?;
        let rounding_mode = Text::new(rounding_mode)?;
        unsafe {
            crate::call::check(sys::opsmith_div_mode_(
                self.raw(), other.raw(), rounding_mode.as_ptr()))
        }
    }

    /// Writes the result of `div` into `out`, with no gradient.
    #[inline]
    pub fn div_mode_out(
        &self, other: &Tensor, rounding_mode: Option<&str>, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        let rounding_mode = Text::new(rounding_mode)?;
        unsafe {
            crate::call::check(sys::opsmith_div_mode_out(
                self.raw(), other.raw(), rounding_mode.as_ptr(), out.raw()))
        }
    }

    /// Divides `other` by the input, as the reciprocal times `other`. It is Python's `other /
    /// input`.
    #[inline]
    pub fn rdiv(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_rdiv(self.raw(), other.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Divides `other` by the input, as the reciprocal times `other`. It is Python's `other /
    /// input`.
    #[inline]
    pub fn rdiv_tensor(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_rdiv_tensor(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Divides, and rounds the quotient down.
    #[inline]
    pub fn floor_divide(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_floor_divide(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `floor_divide`. Divides, and rounds the quotient down.
    #[inline]
    pub fn floor_divide_(&self, other: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_floor_divide_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `floor_divide` into `out`, with no gradient.
    #[inline]
    pub fn floor_divide_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_floor_divide_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// The remainder of a division that rounds towards zero, so it has the sign of the input.
    #[inline]
    pub fn fmod(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_fmod(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `fmod`. The remainder of a division that rounds towards zero, so it has
    /// the sign of the input.
    #[inline]
    pub fn fmod_(&self, other: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_fmod_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `fmod` into `out`, with no gradient.
    #[inline]
    pub fn fmod_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_fmod_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// The remainder of a division that rounds towards zero, so it has the sign of the input.
    #[inline]
    pub fn fmod_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_fmod_scalar(
                self.raw(), other.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `fmod`. The remainder of a division that rounds towards zero, so it has
    /// the sign of the input.
    #[inline]
    pub fn fmod_scalar_(&self, other: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_fmod_scalar_(self.raw(), other.into().raw()))
        }
    }

    /// The remainder of a division that rounds down, so it has the sign of `other`.
    #[inline]
    pub fn remainder(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_remainder(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `remainder`. The remainder of a division that rounds down, so it has
    /// the sign of `other`.
    #[inline]
    pub fn remainder_(&self, other: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_remainder_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `remainder` into `out`, with no gradient.
    #[inline]
    pub fn remainder_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_remainder_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// The remainder of a division that rounds down, so it has the sign of `other`.
    #[inline]
    pub fn remainder_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_remainder_scalar(
                self.raw(), other.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `remainder`. The remainder of a division that rounds down, so it has
    /// the sign of `other`.
    #[inline]
    pub fn remainder_scalar_(&self, other: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_remainder_scalar_(self.raw(), other.into().raw()))
        }
    }

    /// The remainder of a division that rounds down, so it has the sign of `other`.
    #[inline]
    pub fn remainder_scalar_tensor(self_: impl Into<Scalar>, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_remainder_scalar_tensor(
                self_.into().raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Flips the sign.
    #[inline]
    pub fn neg(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_neg(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `neg`. Flips the sign.
    #[inline]
    pub fn neg_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_neg_(self.raw()))
        }
    }

    /// Writes the result of `neg` into `out`, with no gradient.
    #[inline]
    pub fn neg_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_neg_out(self.raw(), out.raw()))
        }
    }

    /// Returns the input, and refuses booleans.
    #[inline]
    pub fn positive(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_positive(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The absolute value, or a complex number's magnitude.
    #[inline]
    pub fn abs(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_abs(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `abs`. The absolute value, or a complex number's magnitude.
    #[inline]
    pub fn abs_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_abs_(self.raw()))
        }
    }

    /// Writes the result of `abs` into `out`, with no gradient.
    #[inline]
    pub fn abs_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_abs_out(self.raw(), out.raw()))
        }
    }

    /// -1, 0 or 1, by the sign of each element.
    #[inline]
    pub fn sign(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_sign(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `sign`. -1, 0 or 1, by the sign of each element.
    #[inline]
    pub fn sign_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_sign_(self.raw()))
        }
    }

    /// Writes the result of `sign` into `out`, with no gradient.
    #[inline]
    pub fn sign_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_sign_out(self.raw(), out.raw()))
        }
    }

    /// The sign, which for a complex number is that number scaled to unit length.
    #[inline]
    pub fn sgn(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_sgn(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `sgn`. The sign, which for a complex number is that number scaled to
    /// unit length.
    #[inline]
    pub fn sgn_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_sgn_(self.raw()))
        }
    }

    /// Writes the result of `sgn` into `out`, with no gradient.
    #[inline]
    pub fn sgn_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_sgn_out(self.raw(), out.raw()))
        }
    }

    /// Whether the sign bit is set, as it is for -0.0.
    #[inline]
    pub fn signbit(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_signbit(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `signbit` into `out`, with no gradient.
    #[inline]
    pub fn signbit_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_signbit_out(self.raw(), out.raw()))
        }
    }

    /// The input's magnitude with the sign of `other`.
    #[inline]
    pub fn copysign(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_copysign(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `copysign`. The input's magnitude with the sign of `other`.
    #[inline]
    pub fn copysign_(&self, other: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_copysign_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `copysign` into `out`, with no gradient.
    #[inline]
    pub fn copysign_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_copysign_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// The input's magnitude with the sign of `other`.
    #[inline]
    pub fn copysign_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_copysign_scalar(
                self.raw(), other.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `copysign`. The input's magnitude with the sign of `other`.
    #[inline]
    pub fn copysign_scalar_(&self, other: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_copysign_scalar_(self.raw(), other.into().raw()))
        }
    }

    /// One divided by each element.
    #[inline]
    pub fn reciprocal(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_reciprocal(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `reciprocal`. One divided by each element.
    #[inline]
    pub fn reciprocal_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_reciprocal_(self.raw()))
        }
    }

    /// Writes the result of `reciprocal` into `out`, with no gradient.
    #[inline]
    pub fn reciprocal_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_reciprocal_out(self.raw(), out.raw()))
        }
    }

    /// Each element times itself.
    #[inline]
    pub fn square(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_square(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `square`. Each element times itself.
    #[inline]
    pub fn square_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_square_(self.raw()))
        }
    }

    /// Writes the result of `square` into `out`, with no gradient.
    #[inline]
    pub fn square_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_square_out(self.raw(), out.raw()))
        }
    }

    /// The square root.
    #[inline]
    pub fn sqrt(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_sqrt(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `sqrt`. The square root.
    #[inline]
    pub fn sqrt_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_sqrt_(self.raw()))
        }
    }

    /// Writes the result of `sqrt` into `out`, with no gradient.
    #[inline]
    pub fn sqrt_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_sqrt_out(self.raw(), out.raw()))
        }
    }

    /// One divided by the square root.
    #[inline]
    pub fn rsqrt(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_rsqrt(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `rsqrt`. One divided by the square root.
    #[inline]
    pub fn rsqrt_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_rsqrt_(self.raw()))
        }
    }

    /// Writes the result of `rsqrt` into `out`, with no gradient.
    #[inline]
    pub fn rsqrt_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_rsqrt_out(self.raw(), out.raw()))
        }
    }

    /// Raises the input to the power `exponent`.
    #[inline]
    pub fn pow(&self, exponent: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_pow(self.raw(), exponent.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `pow`. Raises the input to the power `exponent`.
    #[inline]
    pub fn pow_(&self, exponent: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_pow_(self.raw(), exponent.raw()))
        }
    }

    /// Writes the result of `pow` into `out`, with no gradient.
    #[inline]
    pub fn pow_out(&self, exponent: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_pow_out(self.raw(), exponent.raw(), out.raw()))
        }
    }

    /// Raises the input to the power `exponent`.
    #[inline]
    pub fn pow_scalar_base(self_: impl Into<Scalar>, exponent: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_pow_scalar_base(
                self_.into().raw(), exponent.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Raises the input to the power `exponent`.
    #[inline]
    pub fn pow_scalar(&self, exponent: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_pow_scalar(
                self.raw(), exponent.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `pow`. Raises the input to the power `exponent`.
    #[inline]
    pub fn pow_scalar_(&self, exponent: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_pow_scalar_(self.raw(), exponent.into().raw()))
        }
    }

    /// Raises the input to the power `exponent` in double precision.
    #[inline]
    pub fn float_power(&self, exponent: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_float_power(self.raw(), exponent.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `float_power`. Raises the input to the power `exponent` in double
    /// precision.
    #[inline]
    pub fn float_power_(&self, exponent: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_float_power_(self.raw(), exponent.raw()))
        }
    }

    /// Writes the result of `float_power` into `out`, with no gradient.
    #[inline]
    pub fn float_power_out(&self, exponent: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_float_power_out(self.raw(), exponent.raw(), out.raw()))
        }
    }

    /// Raises the input to the power `exponent` in double precision.
    #[inline]
    pub fn float_power_scalar_base(self_: impl Into<Scalar>, exponent: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_float_power_scalar_base(
                self_.into().raw(), exponent.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Raises the input to the power `exponent` in double precision.
    #[inline]
    pub fn float_power_scalar(&self, exponent: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_float_power_scalar(
                self.raw(), exponent.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `float_power`. Raises the input to the power `exponent` in double
    /// precision.
    #[inline]
    pub fn float_power_scalar_(&self, exponent: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_float_power_scalar_(self.raw(), exponent.into().raw()))
        }
    }

    /// Adds `value * tensor1 * tensor2` to the input.
    #[inline]
    pub fn addcmul(
        &self, tensor1: &Tensor, tensor2: &Tensor, value: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_addcmul(
                self.raw(), tensor1.raw(), tensor2.raw(), value.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `addcmul`. Adds `value * tensor1 * tensor2` to the input.
    #[inline]
    pub fn addcmul_(
        &self, tensor1: &Tensor, tensor2: &Tensor, value: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_addcmul_(
                self.raw(), tensor1.raw(), tensor2.raw(), value.into().raw()))
        }
    }

    /// Writes the result of `addcmul` into `out`, with no gradient.
    #[inline]
    pub fn addcmul_out(
        &self, tensor1: &Tensor, tensor2: &Tensor, value: impl Into<Scalar>,
        out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_addcmul_out(
                self.raw(), tensor1.raw(), tensor2.raw(), value.into().raw(), out.raw()))
        }
    }

    /// Adds `value * tensor1 / tensor2` to the input.
    #[inline]
    pub fn addcdiv(
        &self, tensor1: &Tensor, tensor2: &Tensor, value: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_addcdiv(
                self.raw(), tensor1.raw(), tensor2.raw(), value.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `addcdiv`. Adds `value * tensor1 / tensor2` to the input.
    #[inline]
    pub fn addcdiv_(
        &self, tensor1: &Tensor, tensor2: &Tensor, value: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_addcdiv_(
                self.raw(), tensor1.raw(), tensor2.raw(), value.into().raw()))
        }
    }

    /// Writes the result of `addcdiv` into `out`, with no gradient.
    #[inline]
    pub fn addcdiv_out(
        &self, tensor1: &Tensor, tensor2: &Tensor, value: impl Into<Scalar>,
        out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_addcdiv_out(
                self.raw(), tensor1.raw(), tensor2.raw(), value.into().raw(), out.raw()))
        }
    }

    /// Moves from the input towards `end` by the fraction `weight`.
    #[inline]
    pub fn lerp(&self, end: &Tensor, weight: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_lerp(
                self.raw(), end.raw(), weight.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `lerp`. Moves from the input towards `end` by the fraction `weight`.
    #[inline]
    pub fn lerp_(&self, end: &Tensor, weight: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_lerp_(self.raw(), end.raw(), weight.raw()))
        }
    }

    /// Writes the result of `lerp` into `out`, with no gradient.
    #[inline]
    pub fn lerp_out(&self, end: &Tensor, weight: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_lerp_out(
                self.raw(), end.raw(), weight.raw(), out.raw()))
        }
    }

    /// Moves from the input towards `end` by the fraction `weight`.
    #[inline]
    pub fn lerp_scalar(&self, end: &Tensor, weight: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_lerp_scalar(
                self.raw(), end.raw(), weight.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `lerp`. Moves from the input towards `end` by the fraction `weight`.
    #[inline]
    pub fn lerp_scalar_(&self, end: &Tensor, weight: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_lerp_scalar_(
                self.raw(), end.raw(), weight.into().raw()))
        }
    }

    /// Rounds up to an integer.
    #[inline]
    pub fn ceil(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_ceil(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `ceil`. Rounds up to an integer.
    #[inline]
    pub fn ceil_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_ceil_(self.raw()))
        }
    }

    /// Writes the result of `ceil` into `out`, with no gradient.
    #[inline]
    pub fn ceil_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_ceil_out(self.raw(), out.raw()))
        }
    }

    /// Rounds down to an integer.
    #[inline]
    pub fn floor(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_floor(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `floor`. Rounds down to an integer.
    #[inline]
    pub fn floor_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_floor_(self.raw()))
        }
    }

    /// Writes the result of `floor` into `out`, with no gradient.
    #[inline]
    pub fn floor_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_floor_out(self.raw(), out.raw()))
        }
    }

    /// Rounds to the nearest integer, or to `decimals` places. Ties go to the even neighbour.
    #[inline]
    pub fn round(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_round(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `round`. Rounds to the nearest integer, or to `decimals` places. Ties
    /// go to the even neighbour.
    #[inline]
    pub fn round_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_round_(self.raw()))
        }
    }

    /// Writes the result of `round` into `out`, with no gradient.
    #[inline]
    pub fn round_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_round_out(self.raw(), out.raw()))
        }
    }

    /// Rounds to the nearest integer, or to `decimals` places. Ties go to the even neighbour.
    #[inline]
    pub fn round_decimals(&self, decimals: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_round_decimals(
                self.raw(), decimals.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `round`. Rounds to the nearest integer, or to `decimals` places. Ties
    /// go to the even neighbour.
    #[inline]
    pub fn round_decimals_(&self, decimals: i64) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_round_decimals_(self.raw(), decimals.raw()))
        }
    }

    /// Writes the result of `round` into `out`, with no gradient.
    #[inline]
    pub fn round_decimals_out(&self, decimals: i64, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_round_decimals_out(
                self.raw(), decimals.raw(), out.raw()))
        }
    }

    /// Rounds towards zero.
    #[inline]
    pub fn trunc(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_trunc(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `trunc`. Rounds towards zero.
    #[inline]
    pub fn trunc_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_trunc_(self.raw()))
        }
    }

    /// Writes the result of `trunc` into `out`, with no gradient.
    #[inline]
    pub fn trunc_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_trunc_out(self.raw(), out.raw()))
        }
    }

    /// What is left after rounding towards zero.
    #[inline]
    pub fn frac(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_frac(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `frac`. What is left after rounding towards zero.
    #[inline]
    pub fn frac_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_frac_(self.raw()))
        }
    }

    /// Writes the result of `frac` into `out`, with no gradient.
    #[inline]
    pub fn frac_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_frac_out(self.raw(), out.raw()))
        }
    }

    /// Limits each element to the range from `min` to `max`.
    #[inline]
    pub fn clamp(&self, min: Option<Scalar>, max: Option<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let min = min.map(Raw::raw);
        let max = max.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_clamp(
                self.raw(), crate::call::address(&min), crate::call::address(&max), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `clamp`. Limits each element to the range from `min` to `max`.
    #[inline]
    pub fn clamp_(&self, min: Option<Scalar>, max: Option<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        let min = min.map(Raw::raw);
        let max = max.map(Raw::raw);
        unsafe {
            crate::call::check(sys::opsmith_clamp_(
                self.raw(), crate::call::address(&min), crate::call::address(&max)))
        }
    }

    /// Writes the result of `clamp` into `out`, with no gradient.
    #[inline]
    pub fn clamp_out(&self, min: Option<Scalar>, max: Option<Scalar>, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        let min = min.map(Raw::raw);
        let max = max.map(Raw::raw);
        unsafe {
            crate::call::check(sys::opsmith_clamp_out(
                self.raw(), crate::call::address(&min), crate::call::address(&max), out.raw()))
        }
    }

    /// Limits each element to the range from `min` to `max`.
    #[inline]
    pub fn clamp_tensor(&self, min: Option<&Tensor>, max: Option<&Tensor>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_clamp_tensor(
                self.raw(), min.raw(), max.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `clamp`. Limits each element to the range from `min` to `max`.
    #[inline]
    pub fn clamp_tensor_(&self, min: Option<&Tensor>, max: Option<&Tensor>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_clamp_tensor_(self.raw(), min.raw(), max.raw()))
        }
    }

    /// Raises each element to at least `min`.
    #[inline]
    pub fn clamp_min(&self, min: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_clamp_min(self.raw(), min.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `clamp_min`. Raises each element to at least `min`.
    #[inline]
    pub fn clamp_min_(&self, min: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_clamp_min_(self.raw(), min.into().raw()))
        }
    }

    /// Raises each element to at least `min`.
    #[inline]
    pub fn clamp_min_tensor(&self, min: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_clamp_min_tensor(self.raw(), min.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `clamp_min`. Raises each element to at least `min`.
    #[inline]
    pub fn clamp_min_tensor_(&self, min: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_clamp_min_tensor_(self.raw(), min.raw()))
        }
    }

    /// Writes the result of `clamp_min` into `out`, with no gradient.
    #[inline]
    pub fn clamp_min_tensor_out(&self, min: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_clamp_min_tensor_out(self.raw(), min.raw(), out.raw()))
        }
    }

    /// Lowers each element to at most `max`.
    #[inline]
    pub fn clamp_max(&self, max: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_clamp_max(self.raw(), max.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `clamp_max`. Lowers each element to at most `max`.
    #[inline]
    pub fn clamp_max_(&self, max: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_clamp_max_(self.raw(), max.into().raw()))
        }
    }

    /// Lowers each element to at most `max`.
    #[inline]
    pub fn clamp_max_tensor(&self, max: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_clamp_max_tensor(self.raw(), max.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `clamp_max`. Lowers each element to at most `max`.
    #[inline]
    pub fn clamp_max_tensor_(&self, max: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_clamp_max_tensor_(self.raw(), max.raw()))
        }
    }

    /// Writes the result of `clamp_max` into `out`, with no gradient.
    #[inline]
    pub fn clamp_max_tensor_out(&self, max: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_clamp_max_tensor_out(self.raw(), max.raw(), out.raw()))
        }
    }

    /// The larger of each pair. NaN wins.
    #[inline]
    pub fn maximum(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_maximum(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `maximum` into `out`, with no gradient.
    #[inline]
    pub fn maximum_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_maximum_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// The smaller of each pair. NaN wins.
    #[inline]
    pub fn minimum(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_minimum(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `minimum` into `out`, with no gradient.
    #[inline]
    pub fn minimum_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_minimum_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// The larger of each pair. NaN loses to a number.
    #[inline]
    pub fn fmax(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_fmax(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `fmax` into `out`, with no gradient.
    #[inline]
    pub fn fmax_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_fmax_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// The smaller of each pair. NaN loses to a number.
    #[inline]
    pub fn fmin(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_fmin(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `fmin` into `out`, with no gradient.
    #[inline]
    pub fn fmin_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_fmin_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// Replaces NaN and the infinities with finite values.
    #[inline]
    pub fn nan_to_num(
        &self, nan: Option<f64>, posinf: Option<f64>, neginf: Option<f64>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let nan = nan.map(Raw::raw);
        let posinf = posinf.map(Raw::raw);
        let neginf = neginf.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_nan_to_num(
                self.raw(), crate::call::address(&nan), crate::call::address(&posinf),
                crate::call::address(&neginf), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `nan_to_num`. Replaces NaN and the infinities with finite values.
    #[inline]
    pub fn nan_to_num_(
        &self, nan: Option<f64>, posinf: Option<f64>, neginf: Option<f64>) -> Result<()> {
        sys::LIBRARY.start()?;
        let nan = nan.map(Raw::raw);
        let posinf = posinf.map(Raw::raw);
        let neginf = neginf.map(Raw::raw);
        unsafe {
            crate::call::check(sys::opsmith_nan_to_num_(
                self.raw(), crate::call::address(&nan), crate::call::address(&posinf),
                crate::call::address(&neginf)))
        }
    }

    /// Writes the result of `nan_to_num` into `out`, with no gradient.
    #[inline]
    pub fn nan_to_num_out(
        &self, nan: Option<f64>, posinf: Option<f64>, neginf: Option<f64>,
        out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        let nan = nan.map(Raw::raw);
        let posinf = posinf.map(Raw::raw);
        let neginf = neginf.map(Raw::raw);
        unsafe {
            crate::call::check(sys::opsmith_nan_to_num_out(
                self.raw(), crate::call::address(&nan), crate::call::address(&posinf),
                crate::call::address(&neginf), out.raw()))
        }
    }

    /// The next floating-point value in the direction of `other`.
    #[inline]
    pub fn nextafter(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_nextafter(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `nextafter`. The next floating-point value in the direction of `other`.
    #[inline]
    pub fn nextafter_(&self, other: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_nextafter_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `nextafter` into `out`, with no gradient.
    #[inline]
    pub fn nextafter_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_nextafter_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// 0 below zero, 1 above it, and `values` at it.
    #[inline]
    pub fn heaviside(&self, values: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_heaviside(self.raw(), values.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `heaviside`. 0 below zero, 1 above it, and `values` at it.
    #[inline]
    pub fn heaviside_(&self, values: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_heaviside_(self.raw(), values.raw()))
        }
    }

    /// Writes the result of `heaviside` into `out`, with no gradient.
    #[inline]
    pub fn heaviside_out(&self, values: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_heaviside_out(self.raw(), values.raw(), out.raw()))
        }
    }

    /// The input times two to the power `other`.
    #[inline]
    pub fn ldexp(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_ldexp(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `ldexp`. The input times two to the power `other`.
    #[inline]
    pub fn ldexp_(&self, other: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_ldexp_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `ldexp` into `out`, with no gradient.
    #[inline]
    pub fn ldexp_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_ldexp_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// Splits each element into a mantissa in [0.5, 1) and a power of two.
    #[inline]
    pub fn frexp(&self) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_frexp(self.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The length of the hypotenuse for the two legs.
    #[inline]
    pub fn hypot(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_hypot(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `hypot`. The length of the hypotenuse for the two legs.
    #[inline]
    pub fn hypot_(&self, other: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_hypot_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `hypot` into `out`, with no gradient.
    #[inline]
    pub fn hypot_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_hypot_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// The greatest common divisor.
    #[inline]
    pub fn gcd(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_gcd(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `gcd`. The greatest common divisor.
    #[inline]
    pub fn gcd_(&self, other: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_gcd_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `gcd` into `out`, with no gradient.
    #[inline]
    pub fn gcd_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_gcd_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// The least common multiple.
    #[inline]
    pub fn lcm(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_lcm(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `lcm`. The least common multiple.
    #[inline]
    pub fn lcm_(&self, other: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_lcm_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `lcm` into `out`, with no gradient.
    #[inline]
    pub fn lcm_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_lcm_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// `add` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn add_with<'a>(&'a self, other: &'a Tensor) -> AddCall<'a> {
        AddCall::new(self, other, Scalar::Int(1))
    }

    /// `add_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn add_with_<'a>(&'a self, other: &'a Tensor) -> AddInPlaceCall<'a> {
        AddInPlaceCall::new(self, other, Scalar::Int(1))
    }

    /// `add_out` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn add_out_with<'a>(&'a self, other: &'a Tensor, out: &'a Tensor) -> AddOutCall<'a> {
        AddOutCall::new(self, other, Scalar::Int(1), out)
    }

    /// `add_scalar` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn add_scalar_with<'a>(&'a self, other: impl Into<Scalar>) -> AddScalarCall<'a> {
        AddScalarCall::new(self, other.into(), Scalar::Int(1))
    }

    /// `add_scalar_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn add_scalar_with_<'a>(&'a self, other: impl Into<Scalar>) -> AddScalarInPlaceCall<'a> {
        AddScalarInPlaceCall::new(self, other.into(), Scalar::Int(1))
    }

    /// `sub` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn sub_with<'a>(&'a self, other: &'a Tensor) -> SubCall<'a> {
        SubCall::new(self, other, Scalar::Int(1))
    }

    /// `sub_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn sub_with_<'a>(&'a self, other: &'a Tensor) -> SubInPlaceCall<'a> {
        SubInPlaceCall::new(self, other, Scalar::Int(1))
    }

    /// `sub_out` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn sub_out_with<'a>(&'a self, other: &'a Tensor, out: &'a Tensor) -> SubOutCall<'a> {
        SubOutCall::new(self, other, Scalar::Int(1), out)
    }

    /// `sub_scalar` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn sub_scalar_with<'a>(&'a self, other: impl Into<Scalar>) -> SubScalarCall<'a> {
        SubScalarCall::new(self, other.into(), Scalar::Int(1))
    }

    /// `sub_scalar_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn sub_scalar_with_<'a>(&'a self, other: impl Into<Scalar>) -> SubScalarInPlaceCall<'a> {
        SubScalarInPlaceCall::new(self, other.into(), Scalar::Int(1))
    }

    /// `rsub` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn rsub_with<'a>(&'a self, other: &'a Tensor) -> RsubCall<'a> {
        RsubCall::new(self, other, Scalar::Int(1))
    }

    /// `rsub_scalar` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn rsub_scalar_with<'a>(&'a self, other: impl Into<Scalar>) -> RsubScalarCall<'a> {
        RsubScalarCall::new(self, other.into(), Scalar::Int(1))
    }

    /// `addcmul` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn addcmul_with<'a>(&'a self, tensor1: &'a Tensor, tensor2: &'a Tensor) -> AddcmulCall<'a> {
        AddcmulCall::new(self, tensor1, tensor2, Scalar::Int(1))
    }

    /// `addcmul_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn addcmul_with_<'a>(
        &'a self, tensor1: &'a Tensor, tensor2: &'a Tensor) -> AddcmulInPlaceCall<'a> {
        AddcmulInPlaceCall::new(self, tensor1, tensor2, Scalar::Int(1))
    }

    /// `addcmul_out` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn addcmul_out_with<'a>(
        &'a self, tensor1: &'a Tensor, tensor2: &'a Tensor, out: &'a Tensor) -> AddcmulOutCall<'a> {
        AddcmulOutCall::new(self, tensor1, tensor2, Scalar::Int(1), out)
    }

    /// `addcdiv` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn addcdiv_with<'a>(&'a self, tensor1: &'a Tensor, tensor2: &'a Tensor) -> AddcdivCall<'a> {
        AddcdivCall::new(self, tensor1, tensor2, Scalar::Int(1))
    }

    /// `addcdiv_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn addcdiv_with_<'a>(
        &'a self, tensor1: &'a Tensor, tensor2: &'a Tensor) -> AddcdivInPlaceCall<'a> {
        AddcdivInPlaceCall::new(self, tensor1, tensor2, Scalar::Int(1))
    }

    /// `addcdiv_out` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn addcdiv_out_with<'a>(
        &'a self, tensor1: &'a Tensor, tensor2: &'a Tensor, out: &'a Tensor) -> AddcdivOutCall<'a> {
        AddcdivOutCall::new(self, tensor1, tensor2, Scalar::Int(1), out)
    }

    /// `clamp` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn clamp_with<'a>(&'a self) -> ClampCall<'a> {
        ClampCall::new(self, None, None)
    }

    /// `clamp_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn clamp_with_<'a>(&'a self) -> ClampInPlaceCall<'a> {
        ClampInPlaceCall::new(self, None, None)
    }

    /// `clamp_out` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn clamp_out_with<'a>(&'a self, out: &'a Tensor) -> ClampOutCall<'a> {
        ClampOutCall::new(self, None, None, out)
    }

    /// `clamp_tensor` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn clamp_tensor_with<'a>(&'a self) -> ClampTensorCall<'a> {
        ClampTensorCall::new(self, None, None)
    }

    /// `clamp_tensor_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn clamp_tensor_with_<'a>(&'a self) -> ClampTensorInPlaceCall<'a> {
        ClampTensorInPlaceCall::new(self, None, None)
    }

    /// `nan_to_num` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn nan_to_num_with<'a>(&'a self) -> NanToNumCall<'a> {
        NanToNumCall::new(self, None, None, None)
    }

    /// `nan_to_num_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn nan_to_num_with_<'a>(&'a self) -> NanToNumInPlaceCall<'a> {
        NanToNumInPlaceCall::new(self, None, None, None)
    }

    /// `nan_to_num_out` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn nan_to_num_out_with<'a>(&'a self, out: &'a Tensor) -> NanToNumOutCall<'a> {
        NanToNumOutCall::new(self, None, None, None, out)
    }
}

pub mod calls {
    use super::*;

    crate::call::builder! {
        AddCall = Tensor::add, (self_: &'a Tensor, other: &'a Tensor, alpha: Scalar) -> Tensor;
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        AddInPlaceCall = Tensor::add_, (self_: &'a Tensor, other: &'a Tensor, alpha: Scalar) -> ();
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        AddOutCall = Tensor::add_out, (
            self_: &'a Tensor, other: &'a Tensor, alpha: Scalar, out: &'a Tensor) -> ();
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        AddScalarCall = Tensor::add_scalar, (
            self_: &'a Tensor, other: Scalar, alpha: Scalar) -> Tensor;
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        AddScalarInPlaceCall = Tensor::add_scalar_, (
            self_: &'a Tensor, other: Scalar, alpha: Scalar) -> ();
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        SubCall = Tensor::sub, (self_: &'a Tensor, other: &'a Tensor, alpha: Scalar) -> Tensor;
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        SubInPlaceCall = Tensor::sub_, (self_: &'a Tensor, other: &'a Tensor, alpha: Scalar) -> ();
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        SubOutCall = Tensor::sub_out, (
            self_: &'a Tensor, other: &'a Tensor, alpha: Scalar, out: &'a Tensor) -> ();
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        SubScalarCall = Tensor::sub_scalar, (
            self_: &'a Tensor, other: Scalar, alpha: Scalar) -> Tensor;
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        SubScalarInPlaceCall = Tensor::sub_scalar_, (
            self_: &'a Tensor, other: Scalar, alpha: Scalar) -> ();
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        RsubCall = Tensor::rsub, (self_: &'a Tensor, other: &'a Tensor, alpha: Scalar) -> Tensor;
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        RsubScalarCall = Tensor::rsub_scalar, (
            self_: &'a Tensor, other: Scalar, alpha: Scalar) -> Tensor;
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        AddcmulCall = Tensor::addcmul, (
            self_: &'a Tensor, tensor1: &'a Tensor, tensor2: &'a Tensor, value: Scalar) -> Tensor;
        value(value: impl Into<Scalar>) { value = value.into() }
    }

    crate::call::builder! {
        AddcmulInPlaceCall = Tensor::addcmul_, (
            self_: &'a Tensor, tensor1: &'a Tensor, tensor2: &'a Tensor, value: Scalar) -> ();
        value(value: impl Into<Scalar>) { value = value.into() }
    }

    crate::call::builder! {
        AddcmulOutCall = Tensor::addcmul_out, (
            self_: &'a Tensor, tensor1: &'a Tensor, tensor2: &'a Tensor, value: Scalar,
            out: &'a Tensor) -> ();
        value(value: impl Into<Scalar>) { value = value.into() }
    }

    crate::call::builder! {
        AddcdivCall = Tensor::addcdiv, (
            self_: &'a Tensor, tensor1: &'a Tensor, tensor2: &'a Tensor, value: Scalar) -> Tensor;
        value(value: impl Into<Scalar>) { value = value.into() }
    }

    crate::call::builder! {
        AddcdivInPlaceCall = Tensor::addcdiv_, (
            self_: &'a Tensor, tensor1: &'a Tensor, tensor2: &'a Tensor, value: Scalar) -> ();
        value(value: impl Into<Scalar>) { value = value.into() }
    }

    crate::call::builder! {
        AddcdivOutCall = Tensor::addcdiv_out, (
            self_: &'a Tensor, tensor1: &'a Tensor, tensor2: &'a Tensor, value: Scalar,
            out: &'a Tensor) -> ();
        value(value: impl Into<Scalar>) { value = value.into() }
    }

    crate::call::builder! {
        ClampCall = Tensor::clamp, (
            self_: &'a Tensor, min: Option<Scalar>, max: Option<Scalar>) -> Tensor;
        min(value: impl Into<Scalar>) { min = Some(value.into()) }
        max(value: impl Into<Scalar>) { max = Some(value.into()) }
    }

    crate::call::builder! {
        ClampInPlaceCall = Tensor::clamp_, (
            self_: &'a Tensor, min: Option<Scalar>, max: Option<Scalar>) -> ();
        min(value: impl Into<Scalar>) { min = Some(value.into()) }
        max(value: impl Into<Scalar>) { max = Some(value.into()) }
    }

    crate::call::builder! {
        ClampOutCall = Tensor::clamp_out, (
            self_: &'a Tensor, min: Option<Scalar>, max: Option<Scalar>, out: &'a Tensor) -> ();
        min(value: impl Into<Scalar>) { min = Some(value.into()) }
        max(value: impl Into<Scalar>) { max = Some(value.into()) }
    }

    crate::call::builder! {
        ClampTensorCall = Tensor::clamp_tensor, (
            self_: &'a Tensor, min: Option<&'a Tensor>, max: Option<&'a Tensor>) -> Tensor;
        min(value: &'a Tensor) { min = Some(value) }
        max(value: &'a Tensor) { max = Some(value) }
    }

    crate::call::builder! {
        ClampTensorInPlaceCall = Tensor::clamp_tensor_, (
            self_: &'a Tensor, min: Option<&'a Tensor>, max: Option<&'a Tensor>) -> ();
        min(value: &'a Tensor) { min = Some(value) }
        max(value: &'a Tensor) { max = Some(value) }
    }

    crate::call::builder! {
        NanToNumCall = Tensor::nan_to_num, (
            self_: &'a Tensor, nan: Option<f64>, posinf: Option<f64>,
            neginf: Option<f64>) -> Tensor;
        nan(value: f64) { nan = Some(value) }
        posinf(value: f64) { posinf = Some(value) }
        neginf(value: f64) { neginf = Some(value) }
    }

    crate::call::builder! {
        NanToNumInPlaceCall = Tensor::nan_to_num_, (
            self_: &'a Tensor, nan: Option<f64>, posinf: Option<f64>, neginf: Option<f64>) -> ();
        nan(value: f64) { nan = Some(value) }
        posinf(value: f64) { posinf = Some(value) }
        neginf(value: f64) { neginf = Some(value) }
    }

    crate::call::builder! {
        NanToNumOutCall = Tensor::nan_to_num_out, (
            self_: &'a Tensor, nan: Option<f64>, posinf: Option<f64>, neginf: Option<f64>,
            out: &'a Tensor) -> ();
        nan(value: f64) { nan = Some(value) }
        posinf(value: f64) { posinf = Some(value) }
        neginf(value: f64) { neginf = Some(value) }
    }
}
