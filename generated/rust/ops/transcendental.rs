// Generated from the registry. Do not edit.
use super::*;

impl Tensor {
    /// e to the power of each element.
    #[inline]
    pub fn exp(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_exp(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `exp`. e to the power of each element.
    #[inline]
    pub fn exp_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_exp_(self.raw()))
        }
    }

    /// Writes the result of `exp` into `out`, with no gradient.
    #[inline]
    pub fn exp_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_exp_out(self.raw(), out.raw()))
        }
    }

    /// Two to the power of each element.
    #[inline]
    pub fn exp2(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_exp2(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `exp2`. Two to the power of each element.
    #[inline]
    pub fn exp2_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_exp2_(self.raw()))
        }
    }

    /// Writes the result of `exp2` into `out`, with no gradient.
    #[inline]
    pub fn exp2_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_exp2_out(self.raw(), out.raw()))
        }
    }

    /// `exp(x) - 1`, accurate near zero.
    #[inline]
    pub fn expm1(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_expm1(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `expm1`. `exp(x) - 1`, accurate near zero.
    #[inline]
    pub fn expm1_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_expm1_(self.raw()))
        }
    }

    /// Writes the result of `expm1` into `out`, with no gradient.
    #[inline]
    pub fn expm1_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_expm1_out(self.raw(), out.raw()))
        }
    }

    /// The natural logarithm.
    #[inline]
    pub fn log(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_log(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `log`. The natural logarithm.
    #[inline]
    pub fn log_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_log_(self.raw()))
        }
    }

    /// Writes the result of `log` into `out`, with no gradient.
    #[inline]
    pub fn log_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_log_out(self.raw(), out.raw()))
        }
    }

    /// The logarithm to base two.
    #[inline]
    pub fn log2(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_log2(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `log2`. The logarithm to base two.
    #[inline]
    pub fn log2_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_log2_(self.raw()))
        }
    }

    /// Writes the result of `log2` into `out`, with no gradient.
    #[inline]
    pub fn log2_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_log2_out(self.raw(), out.raw()))
        }
    }

    /// The logarithm to base ten.
    #[inline]
    pub fn log10(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_log10(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `log10`. The logarithm to base ten.
    #[inline]
    pub fn log10_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_log10_(self.raw()))
        }
    }

    /// Writes the result of `log10` into `out`, with no gradient.
    #[inline]
    pub fn log10_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_log10_out(self.raw(), out.raw()))
        }
    }

    /// `log(1 + x)`, accurate near zero.
    #[inline]
    pub fn log1p(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_log1p(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `log1p`. `log(1 + x)`, accurate near zero.
    #[inline]
    pub fn log1p_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_log1p_(self.raw()))
        }
    }

    /// Writes the result of `log1p` into `out`, with no gradient.
    #[inline]
    pub fn log1p_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_log1p_out(self.raw(), out.raw()))
        }
    }

    /// `log(exp(x) + exp(y))`, without overflow.
    #[inline]
    pub fn logaddexp(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_logaddexp(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `logaddexp` into `out`, with no gradient.
    #[inline]
    pub fn logaddexp_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_logaddexp_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// `log2(2**x + 2**y)`, without overflow.
    #[inline]
    pub fn logaddexp2(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_logaddexp2(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `logaddexp2` into `out`, with no gradient.
    #[inline]
    pub fn logaddexp2_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_logaddexp2_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// `x * log(y)`, which is zero wherever `x` is.
    #[inline]
    pub fn xlogy(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_xlogy(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `xlogy`. `x * log(y)`, which is zero wherever `x` is.
    #[inline]
    pub fn xlogy_(&self, other: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_xlogy_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `xlogy` into `out`, with no gradient.
    #[inline]
    pub fn xlogy_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_xlogy_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// `x * log(y)`, which is zero wherever `x` is.
    #[inline]
    pub fn xlogy_scalar_self(self_: impl Into<Scalar>, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_xlogy_scalar_self(
                self_.into().raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `x * log(y)`, which is zero wherever `x` is.
    #[inline]
    pub fn xlogy_scalar_other(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_xlogy_scalar_other(
                self.raw(), other.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `xlogy`. `x * log(y)`, which is zero wherever `x` is.
    #[inline]
    pub fn xlogy_scalar_other_(&self, other: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_xlogy_scalar_other_(self.raw(), other.into().raw()))
        }
    }

    /// The inverse of the sigmoid. With `eps`, the input is first clamped to [eps, 1 - eps].
    #[inline]
    pub fn logit(&self, eps: Option<f64>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let eps = eps.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_logit(
                self.raw(), crate::call::address(&eps), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `logit`. The inverse of the sigmoid. With `eps`, the input is first
    /// clamped to [eps, 1 - eps].
    #[inline]
    pub fn logit_(&self, eps: Option<f64>) -> Result<()> {
        sys::LIBRARY.start()?;
        let eps = eps.map(Raw::raw);
        unsafe {
            crate::call::check(sys::opsmith_logit_(self.raw(), crate::call::address(&eps)))
        }
    }

    /// Writes the result of `logit` into `out`, with no gradient.
    #[inline]
    pub fn logit_out(&self, eps: Option<f64>, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        let eps = eps.map(Raw::raw);
        unsafe {
            crate::call::check(sys::opsmith_logit_out(
                self.raw(), crate::call::address(&eps), out.raw()))
        }
    }

    /// The sine of an angle in radians.
    #[inline]
    pub fn sin(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_sin(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `sin`. The sine of an angle in radians.
    #[inline]
    pub fn sin_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_sin_(self.raw()))
        }
    }

    /// Writes the result of `sin` into `out`, with no gradient.
    #[inline]
    pub fn sin_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_sin_out(self.raw(), out.raw()))
        }
    }

    /// The cosine of an angle in radians.
    #[inline]
    pub fn cos(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_cos(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `cos`. The cosine of an angle in radians.
    #[inline]
    pub fn cos_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_cos_(self.raw()))
        }
    }

    /// Writes the result of `cos` into `out`, with no gradient.
    #[inline]
    pub fn cos_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_cos_out(self.raw(), out.raw()))
        }
    }

    /// The tangent of an angle in radians.
    #[inline]
    pub fn tan(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tan(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `tan`. The tangent of an angle in radians.
    #[inline]
    pub fn tan_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_tan_(self.raw()))
        }
    }

    /// Writes the result of `tan` into `out`, with no gradient.
    #[inline]
    pub fn tan_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_tan_out(self.raw(), out.raw()))
        }
    }

    /// The inverse sine.
    #[inline]
    pub fn asin(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_asin(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `asin`. The inverse sine.
    #[inline]
    pub fn asin_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_asin_(self.raw()))
        }
    }

    /// Writes the result of `asin` into `out`, with no gradient.
    #[inline]
    pub fn asin_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_asin_out(self.raw(), out.raw()))
        }
    }

    /// The inverse cosine.
    #[inline]
    pub fn acos(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_acos(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `acos`. The inverse cosine.
    #[inline]
    pub fn acos_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_acos_(self.raw()))
        }
    }

    /// Writes the result of `acos` into `out`, with no gradient.
    #[inline]
    pub fn acos_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_acos_out(self.raw(), out.raw()))
        }
    }

    /// The inverse tangent.
    #[inline]
    pub fn atan(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_atan(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `atan`. The inverse tangent.
    #[inline]
    pub fn atan_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_atan_(self.raw()))
        }
    }

    /// Writes the result of `atan` into `out`, with no gradient.
    #[inline]
    pub fn atan_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_atan_out(self.raw(), out.raw()))
        }
    }

    /// The angle of the point with y from the input and x from `other`.
    #[inline]
    pub fn atan2(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_atan2(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `atan2`. The angle of the point with y from the input and x from
    /// `other`.
    #[inline]
    pub fn atan2_(&self, other: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_atan2_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `atan2` into `out`, with no gradient.
    #[inline]
    pub fn atan2_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_atan2_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// The hyperbolic sine.
    #[inline]
    pub fn sinh(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_sinh(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `sinh`. The hyperbolic sine.
    #[inline]
    pub fn sinh_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_sinh_(self.raw()))
        }
    }

    /// Writes the result of `sinh` into `out`, with no gradient.
    #[inline]
    pub fn sinh_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_sinh_out(self.raw(), out.raw()))
        }
    }

    /// The hyperbolic cosine.
    #[inline]
    pub fn cosh(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_cosh(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `cosh`. The hyperbolic cosine.
    #[inline]
    pub fn cosh_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_cosh_(self.raw()))
        }
    }

    /// Writes the result of `cosh` into `out`, with no gradient.
    #[inline]
    pub fn cosh_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_cosh_out(self.raw(), out.raw()))
        }
    }

    /// The hyperbolic tangent.
    #[inline]
    pub fn tanh(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tanh(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `tanh`. The hyperbolic tangent.
    #[inline]
    pub fn tanh_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_tanh_(self.raw()))
        }
    }

    /// Writes the result of `tanh` into `out`, with no gradient.
    #[inline]
    pub fn tanh_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_tanh_out(self.raw(), out.raw()))
        }
    }

    /// The inverse hyperbolic sine.
    #[inline]
    pub fn asinh(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_asinh(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `asinh`. The inverse hyperbolic sine.
    #[inline]
    pub fn asinh_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_asinh_(self.raw()))
        }
    }

    /// Writes the result of `asinh` into `out`, with no gradient.
    #[inline]
    pub fn asinh_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_asinh_out(self.raw(), out.raw()))
        }
    }

    /// The inverse hyperbolic cosine.
    #[inline]
    pub fn acosh(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_acosh(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `acosh`. The inverse hyperbolic cosine.
    #[inline]
    pub fn acosh_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_acosh_(self.raw()))
        }
    }

    /// Writes the result of `acosh` into `out`, with no gradient.
    #[inline]
    pub fn acosh_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_acosh_out(self.raw(), out.raw()))
        }
    }

    /// The inverse hyperbolic tangent.
    #[inline]
    pub fn atanh(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_atanh(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `atanh`. The inverse hyperbolic tangent.
    #[inline]
    pub fn atanh_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_atanh_(self.raw()))
        }
    }

    /// Writes the result of `atanh` into `out`, with no gradient.
    #[inline]
    pub fn atanh_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_atanh_out(self.raw(), out.raw()))
        }
    }

    /// `sin(pi * x) / (pi * x)`, which is one at zero.
    #[inline]
    pub fn sinc(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_sinc(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `sinc`. `sin(pi * x) / (pi * x)`, which is one at zero.
    #[inline]
    pub fn sinc_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_sinc_(self.raw()))
        }
    }

    /// Writes the result of `sinc` into `out`, with no gradient.
    #[inline]
    pub fn sinc_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_sinc_out(self.raw(), out.raw()))
        }
    }

    /// Converts degrees to radians.
    #[inline]
    pub fn deg2rad(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_deg2rad(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `deg2rad`. Converts degrees to radians.
    #[inline]
    pub fn deg2rad_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_deg2rad_(self.raw()))
        }
    }

    /// Writes the result of `deg2rad` into `out`, with no gradient.
    #[inline]
    pub fn deg2rad_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_deg2rad_out(self.raw(), out.raw()))
        }
    }

    /// Converts radians to degrees.
    #[inline]
    pub fn rad2deg(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_rad2deg(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `rad2deg`. Converts radians to degrees.
    #[inline]
    pub fn rad2deg_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_rad2deg_(self.raw()))
        }
    }

    /// Writes the result of `rad2deg` into `out`, with no gradient.
    #[inline]
    pub fn rad2deg_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_rad2deg_out(self.raw(), out.raw()))
        }
    }

    /// `logit` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn logit_with<'a>(&'a self) -> LogitCall<'a> {
        LogitCall::new(self, None)
    }

    /// `logit_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn logit_with_<'a>(&'a self) -> LogitInPlaceCall<'a> {
        LogitInPlaceCall::new(self, None)
    }

    /// `logit_out` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn logit_out_with<'a>(&'a self, out: &'a Tensor) -> LogitOutCall<'a> {
        LogitOutCall::new(self, None, out)
    }
}

pub mod calls {
    use super::*;

    crate::call::builder! {
        LogitCall = Tensor::logit, (self_: &'a Tensor, eps: Option<f64>) -> Tensor;
        eps(value: f64) { eps = Some(value) }
    }

    crate::call::builder! {
        LogitInPlaceCall = Tensor::logit_, (self_: &'a Tensor, eps: Option<f64>) -> ();
        eps(value: f64) { eps = Some(value) }
    }

    crate::call::builder! {
        LogitOutCall = Tensor::logit_out, (
            self_: &'a Tensor, eps: Option<f64>, out: &'a Tensor) -> ();
        eps(value: f64) { eps = Some(value) }
    }
}
