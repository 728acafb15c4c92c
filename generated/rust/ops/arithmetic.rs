// Generated from the registry. Do not edit.
use crate::call::*;
use crate::*;

impl Tensor {
    /// Adds `alpha` times `other` to the input.
    pub fn add(&self, other: &Tensor, alpha: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_add(self.raw(), other.raw(), alpha.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `add`. Adds `alpha` times `other` to the input.
    pub fn add_(&self, other: &Tensor, alpha: impl Into<Scalar>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_add_(self.raw(), other.raw(), alpha.into().raw()))
        }
    }

    /// Writes the result of `add` into `out`, with no gradient.
    pub fn add_out(&self, other: &Tensor, alpha: impl Into<Scalar>, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_add_out(self.raw(), other.raw(), alpha.into().raw(), out.raw()))
        }
    }

    /// Adds `alpha` times `other` to the input.
    pub fn add_scalar(&self, other: impl Into<Scalar>, alpha: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_add_scalar(
                self.raw(), other.into().raw(), alpha.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `add`. Adds `alpha` times `other` to the input.
    pub fn add_scalar_(&self, other: impl Into<Scalar>, alpha: impl Into<Scalar>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_add_scalar_(self.raw(), other.into().raw(), alpha.into().raw()))
        }
    }

    /// Subtracts `alpha` times `other` from the input.
    pub fn sub(&self, other: &Tensor, alpha: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_sub(self.raw(), other.raw(), alpha.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `sub`. Subtracts `alpha` times `other` from the input.
    pub fn sub_(&self, other: &Tensor, alpha: impl Into<Scalar>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_sub_(self.raw(), other.raw(), alpha.into().raw()))
        }
    }

    /// Writes the result of `sub` into `out`, with no gradient.
    pub fn sub_out(&self, other: &Tensor, alpha: impl Into<Scalar>, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_sub_out(self.raw(), other.raw(), alpha.into().raw(), out.raw()))
        }
    }

    /// Subtracts `alpha` times `other` from the input.
    pub fn sub_scalar(&self, other: impl Into<Scalar>, alpha: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_sub_scalar(
                self.raw(), other.into().raw(), alpha.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `sub`. Subtracts `alpha` times `other` from the input.
    pub fn sub_scalar_(&self, other: impl Into<Scalar>, alpha: impl Into<Scalar>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_sub_scalar_(self.raw(), other.into().raw(), alpha.into().raw()))
        }
    }

    /// Subtracts `alpha` times the input from `other`.
    pub fn rsub(&self, other: &Tensor, alpha: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_rsub(
                self.raw(), other.raw(), alpha.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Subtracts `alpha` times the input from `other`.
    pub fn rsub_scalar(
        &self, other: impl Into<Scalar>, alpha: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_rsub_scalar(
                self.raw(), other.into().raw(), alpha.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Multiplies the input by `other`.
    pub fn mul(&self, other: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_mul(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `mul`. Multiplies the input by `other`.
    pub fn mul_(&self, other: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_mul_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `mul` into `out`, with no gradient.
    pub fn mul_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_mul_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// Multiplies the input by `other`.
    pub fn mul_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_mul_scalar(self.raw(), other.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `mul`. Multiplies the input by `other`.
    pub fn mul_scalar_(&self, other: impl Into<Scalar>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_mul_scalar_(self.raw(), other.into().raw()))
        }
    }

    /// Divides the input by `other`. Integers give a floating-point result.
    pub fn div(&self, other: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_div(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `div`. Divides the input by `other`. Integers give a floating-point
    /// result.
    pub fn div_(&self, other: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_div_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `div` into `out`, with no gradient.
    pub fn div_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_div_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// Divides the input by `other`. Integers give a floating-point result.
    pub fn div_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_div_scalar(self.raw(), other.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `div`. Divides the input by `other`. Integers give a floating-point
    /// result.
    pub fn div_scalar_(&self, other: impl Into<Scalar>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_div_scalar_(self.raw(), other.into().raw()))
        }
    }

    /// With `rounding_mode`, the quotient is rounded towards zero ("trunc") or downwards ("floor").
    pub fn div_mode(&self, other: &Tensor, rounding_mode: Option<&str>) -> Result<Tensor> {
        let rounding_mode = Text::new(rounding_mode)?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_div_mode(
                self.raw(), other.raw(), rounding_mode.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `div`. With `rounding_mode`, the quotient is rounded towards zero
    /// ("trunc") or downwards ("floor").
    pub fn div_mode_(&self, other: &Tensor, rounding_mode: Option<&str>) -> Result<()> {
        let rounding_mode = Text::new(rounding_mode)?;
        unsafe {
            writing(|| sys::opsmith_div_mode_(self.raw(), other.raw(), rounding_mode.as_ptr()))
        }
    }

    /// Writes the result of `div` into `out`, with no gradient.
    pub fn div_mode_out(
        &self, other: &Tensor, rounding_mode: Option<&str>, out: &Tensor) -> Result<()> {
        let rounding_mode = Text::new(rounding_mode)?;
        unsafe {
            writing(|| sys::opsmith_div_mode_out(
                self.raw(), other.raw(), rounding_mode.as_ptr(), out.raw()))
        }
    }

    /// Divides `other` by the input, as the reciprocal times `other`. It is Python's `other /
    /// input`.
    pub fn rdiv(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_rdiv(self.raw(), other.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Divides `other` by the input, as the reciprocal times `other`. It is Python's `other /
    /// input`.
    pub fn rdiv_tensor(&self, other: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_rdiv_tensor(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Divides, and rounds the quotient down.
    pub fn floor_divide(&self, other: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_floor_divide(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `floor_divide`. Divides, and rounds the quotient down.
    pub fn floor_divide_(&self, other: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_floor_divide_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `floor_divide` into `out`, with no gradient.
    pub fn floor_divide_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_floor_divide_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// The remainder of a division that rounds towards zero, so it has the sign of the input.
    pub fn fmod(&self, other: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_fmod(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `fmod`. The remainder of a division that rounds towards zero, so it has
    /// the sign of the input.
    pub fn fmod_(&self, other: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_fmod_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `fmod` into `out`, with no gradient.
    pub fn fmod_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_fmod_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// The remainder of a division that rounds towards zero, so it has the sign of the input.
    pub fn fmod_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_fmod_scalar(self.raw(), other.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `fmod`. The remainder of a division that rounds towards zero, so it has
    /// the sign of the input.
    pub fn fmod_scalar_(&self, other: impl Into<Scalar>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_fmod_scalar_(self.raw(), other.into().raw()))
        }
    }

    /// The remainder of a division that rounds down, so it has the sign of `other`.
    pub fn remainder(&self, other: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_remainder(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `remainder`. The remainder of a division that rounds down, so it has
    /// the sign of `other`.
    pub fn remainder_(&self, other: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_remainder_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `remainder` into `out`, with no gradient.
    pub fn remainder_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_remainder_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// The remainder of a division that rounds down, so it has the sign of `other`.
    pub fn remainder_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_remainder_scalar(self.raw(), other.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `remainder`. The remainder of a division that rounds down, so it has
    /// the sign of `other`.
    pub fn remainder_scalar_(&self, other: impl Into<Scalar>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_remainder_scalar_(self.raw(), other.into().raw()))
        }
    }

    /// The remainder of a division that rounds down, so it has the sign of `other`.
    pub fn remainder_scalar_tensor(self_: impl Into<Scalar>, other: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_remainder_scalar_tensor(
                self_.into().raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Flips the sign.
    pub fn neg(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_neg(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `neg`. Flips the sign.
    pub fn neg_(&self) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_neg_(self.raw()))
        }
    }

    /// Writes the result of `neg` into `out`, with no gradient.
    pub fn neg_out(&self, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_neg_out(self.raw(), out.raw()))
        }
    }

    /// Returns the input, and refuses booleans.
    pub fn positive(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_positive(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The absolute value, or a complex number's magnitude.
    pub fn abs(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_abs(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `abs`. The absolute value, or a complex number's magnitude.
    pub fn abs_(&self) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_abs_(self.raw()))
        }
    }

    /// Writes the result of `abs` into `out`, with no gradient.
    pub fn abs_out(&self, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_abs_out(self.raw(), out.raw()))
        }
    }

    /// -1, 0 or 1, by the sign of each element.
    pub fn sign(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_sign(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `sign`. -1, 0 or 1, by the sign of each element.
    pub fn sign_(&self) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_sign_(self.raw()))
        }
    }

    /// Writes the result of `sign` into `out`, with no gradient.
    pub fn sign_out(&self, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_sign_out(self.raw(), out.raw()))
        }
    }

    /// The sign, which for a complex number is that number scaled to unit length.
    pub fn sgn(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_sgn(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `sgn`. The sign, which for a complex number is that number scaled to
    /// unit length.
    pub fn sgn_(&self) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_sgn_(self.raw()))
        }
    }

    /// Writes the result of `sgn` into `out`, with no gradient.
    pub fn sgn_out(&self, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_sgn_out(self.raw(), out.raw()))
        }
    }

    /// Whether the sign bit is set, as it is for -0.0.
    pub fn signbit(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_signbit(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `signbit` into `out`, with no gradient.
    pub fn signbit_out(&self, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_signbit_out(self.raw(), out.raw()))
        }
    }

    /// The input's magnitude with the sign of `other`.
    pub fn copysign(&self, other: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_copysign(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `copysign`. The input's magnitude with the sign of `other`.
    pub fn copysign_(&self, other: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_copysign_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `copysign` into `out`, with no gradient.
    pub fn copysign_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_copysign_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// The input's magnitude with the sign of `other`.
    pub fn copysign_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_copysign_scalar(self.raw(), other.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `copysign`. The input's magnitude with the sign of `other`.
    pub fn copysign_scalar_(&self, other: impl Into<Scalar>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_copysign_scalar_(self.raw(), other.into().raw()))
        }
    }

    /// One divided by each element.
    pub fn reciprocal(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_reciprocal(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `reciprocal`. One divided by each element.
    pub fn reciprocal_(&self) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_reciprocal_(self.raw()))
        }
    }

    /// Writes the result of `reciprocal` into `out`, with no gradient.
    pub fn reciprocal_out(&self, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_reciprocal_out(self.raw(), out.raw()))
        }
    }

    /// Each element times itself.
    pub fn square(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_square(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `square`. Each element times itself.
    pub fn square_(&self) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_square_(self.raw()))
        }
    }

    /// Writes the result of `square` into `out`, with no gradient.
    pub fn square_out(&self, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_square_out(self.raw(), out.raw()))
        }
    }

    /// The square root.
    pub fn sqrt(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_sqrt(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `sqrt`. The square root.
    pub fn sqrt_(&self) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_sqrt_(self.raw()))
        }
    }

    /// Writes the result of `sqrt` into `out`, with no gradient.
    pub fn sqrt_out(&self, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_sqrt_out(self.raw(), out.raw()))
        }
    }

    /// One divided by the square root.
    pub fn rsqrt(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_rsqrt(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `rsqrt`. One divided by the square root.
    pub fn rsqrt_(&self) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_rsqrt_(self.raw()))
        }
    }

    /// Writes the result of `rsqrt` into `out`, with no gradient.
    pub fn rsqrt_out(&self, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_rsqrt_out(self.raw(), out.raw()))
        }
    }

    /// Raises the input to the power `exponent`.
    pub fn pow(&self, exponent: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_pow(self.raw(), exponent.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `pow`. Raises the input to the power `exponent`.
    pub fn pow_(&self, exponent: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_pow_(self.raw(), exponent.raw()))
        }
    }

    /// Writes the result of `pow` into `out`, with no gradient.
    pub fn pow_out(&self, exponent: &Tensor, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_pow_out(self.raw(), exponent.raw(), out.raw()))
        }
    }

    /// Raises the input to the power `exponent`.
    pub fn pow_scalar_base(self_: impl Into<Scalar>, exponent: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_pow_scalar_base(
                self_.into().raw(), exponent.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Raises the input to the power `exponent`.
    pub fn pow_scalar(&self, exponent: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_pow_scalar(self.raw(), exponent.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `pow`. Raises the input to the power `exponent`.
    pub fn pow_scalar_(&self, exponent: impl Into<Scalar>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_pow_scalar_(self.raw(), exponent.into().raw()))
        }
    }

    /// Raises the input to the power `exponent` in double precision.
    pub fn float_power(&self, exponent: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_float_power(self.raw(), exponent.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `float_power`. Raises the input to the power `exponent` in double
    /// precision.
    pub fn float_power_(&self, exponent: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_float_power_(self.raw(), exponent.raw()))
        }
    }

    /// Writes the result of `float_power` into `out`, with no gradient.
    pub fn float_power_out(&self, exponent: &Tensor, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_float_power_out(self.raw(), exponent.raw(), out.raw()))
        }
    }

    /// Raises the input to the power `exponent` in double precision.
    pub fn float_power_scalar_base(self_: impl Into<Scalar>, exponent: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_float_power_scalar_base(
                self_.into().raw(), exponent.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Raises the input to the power `exponent` in double precision.
    pub fn float_power_scalar(&self, exponent: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_float_power_scalar(
                self.raw(), exponent.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `float_power`. Raises the input to the power `exponent` in double
    /// precision.
    pub fn float_power_scalar_(&self, exponent: impl Into<Scalar>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_float_power_scalar_(self.raw(), exponent.into().raw()))
        }
    }

    /// Adds `value * tensor1 * tensor2` to the input.
    pub fn addcmul(
        &self, tensor1: &Tensor, tensor2: &Tensor, value: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_addcmul(
                self.raw(), tensor1.raw(), tensor2.raw(), value.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `addcmul`. Adds `value * tensor1 * tensor2` to the input.
    pub fn addcmul_(
        &self, tensor1: &Tensor, tensor2: &Tensor, value: impl Into<Scalar>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_addcmul_(
                self.raw(), tensor1.raw(), tensor2.raw(), value.into().raw()))
        }
    }

    /// Writes the result of `addcmul` into `out`, with no gradient.
    pub fn addcmul_out(
        &self, tensor1: &Tensor, tensor2: &Tensor, value: impl Into<Scalar>,
        out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_addcmul_out(
                self.raw(), tensor1.raw(), tensor2.raw(), value.into().raw(), out.raw()))
        }
    }

    /// Adds `value * tensor1 / tensor2` to the input.
    pub fn addcdiv(
        &self, tensor1: &Tensor, tensor2: &Tensor, value: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_addcdiv(
                self.raw(), tensor1.raw(), tensor2.raw(), value.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `addcdiv`. Adds `value * tensor1 / tensor2` to the input.
    pub fn addcdiv_(
        &self, tensor1: &Tensor, tensor2: &Tensor, value: impl Into<Scalar>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_addcdiv_(
                self.raw(), tensor1.raw(), tensor2.raw(), value.into().raw()))
        }
    }

    /// Writes the result of `addcdiv` into `out`, with no gradient.
    pub fn addcdiv_out(
        &self, tensor1: &Tensor, tensor2: &Tensor, value: impl Into<Scalar>,
        out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_addcdiv_out(
                self.raw(), tensor1.raw(), tensor2.raw(), value.into().raw(), out.raw()))
        }
    }

    /// Moves from the input towards `end` by the fraction `weight`.
    pub fn lerp(&self, end: &Tensor, weight: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_lerp(self.raw(), end.raw(), weight.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `lerp`. Moves from the input towards `end` by the fraction `weight`.
    pub fn lerp_(&self, end: &Tensor, weight: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_lerp_(self.raw(), end.raw(), weight.raw()))
        }
    }

    /// Writes the result of `lerp` into `out`, with no gradient.
    pub fn lerp_out(&self, end: &Tensor, weight: &Tensor, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_lerp_out(self.raw(), end.raw(), weight.raw(), out.raw()))
        }
    }

    /// Moves from the input towards `end` by the fraction `weight`.
    pub fn lerp_scalar(&self, end: &Tensor, weight: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_lerp_scalar(
                self.raw(), end.raw(), weight.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `lerp`. Moves from the input towards `end` by the fraction `weight`.
    pub fn lerp_scalar_(&self, end: &Tensor, weight: impl Into<Scalar>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_lerp_scalar_(self.raw(), end.raw(), weight.into().raw()))
        }
    }

    /// Rounds up to an integer.
    pub fn ceil(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_ceil(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `ceil`. Rounds up to an integer.
    pub fn ceil_(&self) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_ceil_(self.raw()))
        }
    }

    /// Writes the result of `ceil` into `out`, with no gradient.
    pub fn ceil_out(&self, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_ceil_out(self.raw(), out.raw()))
        }
    }

    /// Rounds down to an integer.
    pub fn floor(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_floor(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `floor`. Rounds down to an integer.
    pub fn floor_(&self) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_floor_(self.raw()))
        }
    }

    /// Writes the result of `floor` into `out`, with no gradient.
    pub fn floor_out(&self, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_floor_out(self.raw(), out.raw()))
        }
    }

    /// Rounds to the nearest integer, or to `decimals` places. Ties go to the even neighbour.
    pub fn round(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_round(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `round`. Rounds to the nearest integer, or to `decimals` places. Ties
    /// go to the even neighbour.
    pub fn round_(&self) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_round_(self.raw()))
        }
    }

    /// Writes the result of `round` into `out`, with no gradient.
    pub fn round_out(&self, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_round_out(self.raw(), out.raw()))
        }
    }

    /// Rounds to the nearest integer, or to `decimals` places. Ties go to the even neighbour.
    pub fn round_decimals(&self, decimals: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_round_decimals(self.raw(), decimals.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `round`. Rounds to the nearest integer, or to `decimals` places. Ties
    /// go to the even neighbour.
    pub fn round_decimals_(&self, decimals: i64) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_round_decimals_(self.raw(), decimals.raw()))
        }
    }

    /// Writes the result of `round` into `out`, with no gradient.
    pub fn round_decimals_out(&self, decimals: i64, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_round_decimals_out(self.raw(), decimals.raw(), out.raw()))
        }
    }

    /// Rounds towards zero.
    pub fn trunc(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_trunc(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `trunc`. Rounds towards zero.
    pub fn trunc_(&self) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_trunc_(self.raw()))
        }
    }

    /// Writes the result of `trunc` into `out`, with no gradient.
    pub fn trunc_out(&self, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_trunc_out(self.raw(), out.raw()))
        }
    }

    /// What is left after rounding towards zero.
    pub fn frac(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_frac(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `frac`. What is left after rounding towards zero.
    pub fn frac_(&self) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_frac_(self.raw()))
        }
    }

    /// Writes the result of `frac` into `out`, with no gradient.
    pub fn frac_out(&self, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_frac_out(self.raw(), out.raw()))
        }
    }

    /// Limits each element to the range from `min` to `max`.
    pub fn clamp(&self, min: Option<Scalar>, max: Option<Scalar>) -> Result<Tensor> {
        let min = min.map(Raw::raw);
        let max = max.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_clamp(self.raw(), address(&min), address(&max), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `clamp`. Limits each element to the range from `min` to `max`.
    pub fn clamp_(&self, min: Option<Scalar>, max: Option<Scalar>) -> Result<()> {
        let min = min.map(Raw::raw);
        let max = max.map(Raw::raw);
        unsafe {
            writing(|| sys::opsmith_clamp_(self.raw(), address(&min), address(&max)))
        }
    }

    /// Writes the result of `clamp` into `out`, with no gradient.
    pub fn clamp_out(&self, min: Option<Scalar>, max: Option<Scalar>, out: &Tensor) -> Result<()> {
        let min = min.map(Raw::raw);
        let max = max.map(Raw::raw);
        unsafe {
            writing(|| sys::opsmith_clamp_out(self.raw(), address(&min), address(&max), out.raw()))
        }
    }

    /// Limits each element to the range from `min` to `max`.
    pub fn clamp_tensor(&self, min: Option<&Tensor>, max: Option<&Tensor>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_clamp_tensor(self.raw(), min.raw(), max.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `clamp`. Limits each element to the range from `min` to `max`.
    pub fn clamp_tensor_(&self, min: Option<&Tensor>, max: Option<&Tensor>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_clamp_tensor_(self.raw(), min.raw(), max.raw()))
        }
    }

    /// Raises each element to at least `min`.
    pub fn clamp_min(&self, min: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_clamp_min(self.raw(), min.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `clamp_min`. Raises each element to at least `min`.
    pub fn clamp_min_(&self, min: impl Into<Scalar>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_clamp_min_(self.raw(), min.into().raw()))
        }
    }

    /// Raises each element to at least `min`.
    pub fn clamp_min_tensor(&self, min: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_clamp_min_tensor(self.raw(), min.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `clamp_min`. Raises each element to at least `min`.
    pub fn clamp_min_tensor_(&self, min: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_clamp_min_tensor_(self.raw(), min.raw()))
        }
    }

    /// Writes the result of `clamp_min` into `out`, with no gradient.
    pub fn clamp_min_tensor_out(&self, min: &Tensor, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_clamp_min_tensor_out(self.raw(), min.raw(), out.raw()))
        }
    }

    /// Lowers each element to at most `max`.
    pub fn clamp_max(&self, max: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_clamp_max(self.raw(), max.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `clamp_max`. Lowers each element to at most `max`.
    pub fn clamp_max_(&self, max: impl Into<Scalar>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_clamp_max_(self.raw(), max.into().raw()))
        }
    }

    /// Lowers each element to at most `max`.
    pub fn clamp_max_tensor(&self, max: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_clamp_max_tensor(self.raw(), max.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `clamp_max`. Lowers each element to at most `max`.
    pub fn clamp_max_tensor_(&self, max: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_clamp_max_tensor_(self.raw(), max.raw()))
        }
    }

    /// Writes the result of `clamp_max` into `out`, with no gradient.
    pub fn clamp_max_tensor_out(&self, max: &Tensor, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_clamp_max_tensor_out(self.raw(), max.raw(), out.raw()))
        }
    }

    /// The larger of each pair. NaN wins.
    pub fn maximum(&self, other: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_maximum(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `maximum` into `out`, with no gradient.
    pub fn maximum_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_maximum_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// The smaller of each pair. NaN wins.
    pub fn minimum(&self, other: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_minimum(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `minimum` into `out`, with no gradient.
    pub fn minimum_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_minimum_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// The larger of each pair. NaN loses to a number.
    pub fn fmax(&self, other: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_fmax(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `fmax` into `out`, with no gradient.
    pub fn fmax_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_fmax_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// The smaller of each pair. NaN loses to a number.
    pub fn fmin(&self, other: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_fmin(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `fmin` into `out`, with no gradient.
    pub fn fmin_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_fmin_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// Replaces NaN and the infinities with finite values.
    pub fn nan_to_num(
        &self, nan: Option<f64>, posinf: Option<f64>, neginf: Option<f64>) -> Result<Tensor> {
        let nan = nan.map(Raw::raw);
        let posinf = posinf.map(Raw::raw);
        let neginf = neginf.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_nan_to_num(
                self.raw(), address(&nan), address(&posinf), address(&neginf), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `nan_to_num`. Replaces NaN and the infinities with finite values.
    pub fn nan_to_num_(
        &self, nan: Option<f64>, posinf: Option<f64>, neginf: Option<f64>) -> Result<()> {
        let nan = nan.map(Raw::raw);
        let posinf = posinf.map(Raw::raw);
        let neginf = neginf.map(Raw::raw);
        unsafe {
            writing(|| sys::opsmith_nan_to_num_(
                self.raw(), address(&nan), address(&posinf), address(&neginf)))
        }
    }

    /// Writes the result of `nan_to_num` into `out`, with no gradient.
    pub fn nan_to_num_out(
        &self, nan: Option<f64>, posinf: Option<f64>, neginf: Option<f64>,
        out: &Tensor) -> Result<()> {
        let nan = nan.map(Raw::raw);
        let posinf = posinf.map(Raw::raw);
        let neginf = neginf.map(Raw::raw);
        unsafe {
            writing(|| sys::opsmith_nan_to_num_out(
                self.raw(), address(&nan), address(&posinf), address(&neginf), out.raw()))
        }
    }

    /// The next floating-point value in the direction of `other`.
    pub fn nextafter(&self, other: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_nextafter(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `nextafter`. The next floating-point value in the direction of `other`.
    pub fn nextafter_(&self, other: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_nextafter_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `nextafter` into `out`, with no gradient.
    pub fn nextafter_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_nextafter_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// 0 below zero, 1 above it, and `values` at it.
    pub fn heaviside(&self, values: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_heaviside(self.raw(), values.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `heaviside`. 0 below zero, 1 above it, and `values` at it.
    pub fn heaviside_(&self, values: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_heaviside_(self.raw(), values.raw()))
        }
    }

    /// Writes the result of `heaviside` into `out`, with no gradient.
    pub fn heaviside_out(&self, values: &Tensor, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_heaviside_out(self.raw(), values.raw(), out.raw()))
        }
    }

    /// The input times two to the power `other`.
    pub fn ldexp(&self, other: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_ldexp(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `ldexp`. The input times two to the power `other`.
    pub fn ldexp_(&self, other: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_ldexp_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `ldexp` into `out`, with no gradient.
    pub fn ldexp_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_ldexp_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// Splits each element into a mantissa in [0.5, 1) and a power of two.
    pub fn frexp(&self) -> Result<(Tensor, Tensor)> {
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_frexp(self.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The length of the hypotenuse for the two legs.
    pub fn hypot(&self, other: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_hypot(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `hypot`. The length of the hypotenuse for the two legs.
    pub fn hypot_(&self, other: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_hypot_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `hypot` into `out`, with no gradient.
    pub fn hypot_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_hypot_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// The greatest common divisor.
    pub fn gcd(&self, other: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_gcd(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `gcd`. The greatest common divisor.
    pub fn gcd_(&self, other: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_gcd_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `gcd` into `out`, with no gradient.
    pub fn gcd_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_gcd_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// The least common multiple.
    pub fn lcm(&self, other: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_lcm(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `lcm`. The least common multiple.
    pub fn lcm_(&self, other: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_lcm_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `lcm` into `out`, with no gradient.
    pub fn lcm_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_lcm_out(self.raw(), other.raw(), out.raw()))
        }
    }
}
