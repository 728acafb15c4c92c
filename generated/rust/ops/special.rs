// Generated from the registry. Do not edit.
use super::*;

impl Tensor {
    /// The error function.
    #[inline]
    pub fn erf(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_erf(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `erf`. The error function.
    #[inline]
    pub fn erf_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_erf_(self.raw()))
        }
    }

    /// Writes the result of `erf` into `out`, with no gradient.
    #[inline]
    pub fn erf_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_erf_out(self.raw(), out.raw()))
        }
    }

    /// One minus the error function, accurate for large inputs.
    #[inline]
    pub fn erfc(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_erfc(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `erfc`. One minus the error function, accurate for large inputs.
    #[inline]
    pub fn erfc_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_erfc_(self.raw()))
        }
    }

    /// Writes the result of `erfc` into `out`, with no gradient.
    #[inline]
    pub fn erfc_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_erfc_out(self.raw(), out.raw()))
        }
    }

    /// The inverse of the error function.
    #[inline]
    pub fn erfinv(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_erfinv(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `erfinv`. The inverse of the error function.
    #[inline]
    pub fn erfinv_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_erfinv_(self.raw()))
        }
    }

    /// Writes the result of `erfinv` into `out`, with no gradient.
    #[inline]
    pub fn erfinv_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_erfinv_out(self.raw(), out.raw()))
        }
    }

    /// `exp(x**2) * erfc(x)`, without overflow.
    #[inline]
    pub fn special_erfcx(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_erfcx(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `special_erfcx` into `out`, with no gradient.
    #[inline]
    pub fn special_erfcx_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_special_erfcx_out(self.raw(), out.raw()))
        }
    }

    /// The logarithm of the gamma function's magnitude.
    #[inline]
    pub fn lgamma(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_lgamma(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `lgamma`. The logarithm of the gamma function's magnitude.
    #[inline]
    pub fn lgamma_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_lgamma_(self.raw()))
        }
    }

    /// Writes the result of `lgamma` into `out`, with no gradient.
    #[inline]
    pub fn lgamma_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_lgamma_out(self.raw(), out.raw()))
        }
    }

    /// The derivative of the gamma function's logarithm.
    #[inline]
    pub fn digamma(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_digamma(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `digamma`. The derivative of the gamma function's logarithm.
    #[inline]
    pub fn digamma_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_digamma_(self.raw()))
        }
    }

    /// Writes the result of `digamma` into `out`, with no gradient.
    #[inline]
    pub fn digamma_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_digamma_out(self.raw(), out.raw()))
        }
    }

    /// The `n`-th derivative of the digamma function.
    #[inline]
    pub fn polygamma(&self, n: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_polygamma(n.raw(), self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `polygamma`. The `n`-th derivative of the digamma function.
    #[inline]
    pub fn polygamma_(&self, n: i64) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_polygamma_(n.raw(), self.raw()))
        }
    }

    /// Writes the result of `polygamma` into `out`, with no gradient.
    #[inline]
    pub fn polygamma_out(&self, n: i64, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_polygamma_out(n.raw(), self.raw(), out.raw()))
        }
    }

    /// The logarithm of the multivariate gamma function of dimension `p`.
    #[inline]
    pub fn mvlgamma(&self, p: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_mvlgamma(self.raw(), p.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `mvlgamma`. The logarithm of the multivariate gamma function of
    /// dimension `p`.
    #[inline]
    pub fn mvlgamma_(&self, p: i64) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_mvlgamma_(self.raw(), p.raw()))
        }
    }

    /// Writes the result of `mvlgamma` into `out`, with no gradient.
    #[inline]
    pub fn mvlgamma_out(&self, p: i64, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_mvlgamma_out(self.raw(), p.raw(), out.raw()))
        }
    }

    /// The regularised lower incomplete gamma function.
    #[inline]
    pub fn igamma(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_igamma(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `igamma`. The regularised lower incomplete gamma function.
    #[inline]
    pub fn igamma_(&self, other: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_igamma_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `igamma` into `out`, with no gradient.
    #[inline]
    pub fn igamma_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_igamma_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// The regularised upper incomplete gamma function.
    #[inline]
    pub fn igammac(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_igammac(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `igammac`. The regularised upper incomplete gamma function.
    #[inline]
    pub fn igammac_(&self, other: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_igammac_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `igammac` into `out`, with no gradient.
    #[inline]
    pub fn igammac_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_igammac_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// The Hurwitz zeta function.
    #[inline]
    pub fn special_zeta(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_zeta(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `special_zeta` into `out`, with no gradient.
    #[inline]
    pub fn special_zeta_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_special_zeta_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// The Hurwitz zeta function.
    #[inline]
    pub fn special_zeta_self_scalar(self_: impl Into<Scalar>, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_zeta_self_scalar(
                self_.into().raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The Hurwitz zeta function.
    #[inline]
    pub fn special_zeta_other_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_zeta_other_scalar(
                self.raw(), other.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `-x * log(x)`, which is zero at zero and minus infinity below it.
    #[inline]
    pub fn special_entr(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_entr(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `special_entr` into `out`, with no gradient.
    #[inline]
    pub fn special_entr_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_special_entr_out(self.raw(), out.raw()))
        }
    }

    /// `x * log(1 + y)`, which is zero wherever `x` is.
    #[inline]
    pub fn special_xlog1py(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_xlog1py(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `special_xlog1py` into `out`, with no gradient.
    #[inline]
    pub fn special_xlog1py_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_special_xlog1py_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// `x * log(1 + y)`, which is zero wherever `x` is.
    #[inline]
    pub fn special_xlog1py_self_scalar(self_: impl Into<Scalar>, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_xlog1py_self_scalar(
                self_.into().raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `x * log(1 + y)`, which is zero wherever `x` is.
    #[inline]
    pub fn special_xlog1py_other_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_xlog1py_other_scalar(
                self.raw(), other.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The standard normal distribution function.
    #[inline]
    pub fn special_ndtr(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_ndtr(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The logarithm of the standard normal distribution function.
    #[inline]
    pub fn special_log_ndtr(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_log_ndtr(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `special_log_ndtr` into `out`, with no gradient.
    #[inline]
    pub fn special_log_ndtr_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_special_log_ndtr_out(self.raw(), out.raw()))
        }
    }

    /// The standard normal quantile function.
    #[inline]
    pub fn special_ndtri(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_ndtri(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `special_ndtri` into `out`, with no gradient.
    #[inline]
    pub fn special_ndtri_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_special_ndtri_out(self.raw(), out.raw()))
        }
    }

    /// The modified Bessel function of the first kind and order 0.
    #[inline]
    pub fn i0(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_i0(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `i0`. The modified Bessel function of the first kind and order 0.
    #[inline]
    pub fn i0_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_i0_(self.raw()))
        }
    }

    /// Writes the result of `i0` into `out`, with no gradient.
    #[inline]
    pub fn i0_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_i0_out(self.raw(), out.raw()))
        }
    }

    /// `i0(x) * exp(-abs(x))`, without overflow.
    #[inline]
    pub fn special_i0e(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_i0e(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `special_i0e` into `out`, with no gradient.
    #[inline]
    pub fn special_i0e_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_special_i0e_out(self.raw(), out.raw()))
        }
    }

    /// The modified Bessel function of the first kind and order 1.
    #[inline]
    pub fn special_i1(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_i1(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `special_i1` into `out`, with no gradient.
    #[inline]
    pub fn special_i1_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_special_i1_out(self.raw(), out.raw()))
        }
    }

    /// `i1(x) * exp(-abs(x))`, without overflow.
    #[inline]
    pub fn special_i1e(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_i1e(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `special_i1e` into `out`, with no gradient.
    #[inline]
    pub fn special_i1e_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_special_i1e_out(self.raw(), out.raw()))
        }
    }

    /// The Airy function Ai.
    #[inline]
    pub fn special_airy_ai(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_airy_ai(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `special_airy_ai` into `out`, with no gradient.
    #[inline]
    pub fn special_airy_ai_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_special_airy_ai_out(self.raw(), out.raw()))
        }
    }

    /// The Bessel function of the first kind and order 0.
    #[inline]
    pub fn special_bessel_j0(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_bessel_j0(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `special_bessel_j0` into `out`, with no gradient.
    #[inline]
    pub fn special_bessel_j0_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_special_bessel_j0_out(self.raw(), out.raw()))
        }
    }

    /// The Bessel function of the first kind and order 1.
    #[inline]
    pub fn special_bessel_j1(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_bessel_j1(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `special_bessel_j1` into `out`, with no gradient.
    #[inline]
    pub fn special_bessel_j1_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_special_bessel_j1_out(self.raw(), out.raw()))
        }
    }

    /// The Bessel function of the second kind and order 0.
    #[inline]
    pub fn special_bessel_y0(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_bessel_y0(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `special_bessel_y0` into `out`, with no gradient.
    #[inline]
    pub fn special_bessel_y0_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_special_bessel_y0_out(self.raw(), out.raw()))
        }
    }

    /// The Bessel function of the second kind and order 1.
    #[inline]
    pub fn special_bessel_y1(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_bessel_y1(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `special_bessel_y1` into `out`, with no gradient.
    #[inline]
    pub fn special_bessel_y1_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_special_bessel_y1_out(self.raw(), out.raw()))
        }
    }

    /// The modified Bessel function of the first kind and order 0, with no gradient.
    #[inline]
    pub fn special_modified_bessel_i0(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_modified_bessel_i0(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `special_modified_bessel_i0` into `out`, with no gradient.
    #[inline]
    pub fn special_modified_bessel_i0_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_special_modified_bessel_i0_out(self.raw(), out.raw()))
        }
    }

    /// The modified Bessel function of the first kind and order 1, with no gradient.
    #[inline]
    pub fn special_modified_bessel_i1(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_modified_bessel_i1(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `special_modified_bessel_i1` into `out`, with no gradient.
    #[inline]
    pub fn special_modified_bessel_i1_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_special_modified_bessel_i1_out(self.raw(), out.raw()))
        }
    }

    /// The modified Bessel function of the second kind and order 0.
    #[inline]
    pub fn special_modified_bessel_k0(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_modified_bessel_k0(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `special_modified_bessel_k0` into `out`, with no gradient.
    #[inline]
    pub fn special_modified_bessel_k0_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_special_modified_bessel_k0_out(self.raw(), out.raw()))
        }
    }

    /// The modified Bessel function of the second kind and order 1.
    #[inline]
    pub fn special_modified_bessel_k1(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_modified_bessel_k1(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `special_modified_bessel_k1` into `out`, with no gradient.
    #[inline]
    pub fn special_modified_bessel_k1_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_special_modified_bessel_k1_out(self.raw(), out.raw()))
        }
    }

    /// `modified_bessel_k0(x) * exp(x)`, without underflow.
    #[inline]
    pub fn special_scaled_modified_bessel_k0(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_scaled_modified_bessel_k0(
                self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `special_scaled_modified_bessel_k0` into `out`, with no gradient.
    #[inline]
    pub fn special_scaled_modified_bessel_k0_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_special_scaled_modified_bessel_k0_out(
                self.raw(), out.raw()))
        }
    }

    /// `modified_bessel_k1(x) * exp(x)`, without underflow.
    #[inline]
    pub fn special_scaled_modified_bessel_k1(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_scaled_modified_bessel_k1(
                self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `special_scaled_modified_bessel_k1` into `out`, with no gradient.
    #[inline]
    pub fn special_scaled_modified_bessel_k1_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_special_scaled_modified_bessel_k1_out(
                self.raw(), out.raw()))
        }
    }

    /// The spherical Bessel function of the first kind and order 0.
    #[inline]
    pub fn special_spherical_bessel_j0(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_spherical_bessel_j0(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `special_spherical_bessel_j0` into `out`, with no gradient.
    #[inline]
    pub fn special_spherical_bessel_j0_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_special_spherical_bessel_j0_out(self.raw(), out.raw()))
        }
    }

    /// The Chebyshev polynomial of the first kind and degree `n`.
    #[inline]
    pub fn special_chebyshev_polynomial_t(&self, n: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_chebyshev_polynomial_t(
                self.raw(), n.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `special_chebyshev_polynomial_t` into `out`, with no gradient.
    #[inline]
    pub fn special_chebyshev_polynomial_t_out(&self, n: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_special_chebyshev_polynomial_t_out(
                self.raw(), n.raw(), out.raw()))
        }
    }

    /// The Chebyshev polynomial of the first kind and degree `n`.
    #[inline]
    pub fn special_chebyshev_polynomial_t_x_scalar(
        self_: impl Into<Scalar>, n: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_chebyshev_polynomial_t_x_scalar(
                self_.into().raw(), n.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The Chebyshev polynomial of the first kind and degree `n`.
    #[inline]
    pub fn special_chebyshev_polynomial_t_n_scalar(&self, n: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_chebyshev_polynomial_t_n_scalar(
                self.raw(), n.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The Chebyshev polynomial of the second kind and degree `n`.
    #[inline]
    pub fn special_chebyshev_polynomial_u(&self, n: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_chebyshev_polynomial_u(
                self.raw(), n.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `special_chebyshev_polynomial_u` into `out`, with no gradient.
    #[inline]
    pub fn special_chebyshev_polynomial_u_out(&self, n: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_special_chebyshev_polynomial_u_out(
                self.raw(), n.raw(), out.raw()))
        }
    }

    /// The Chebyshev polynomial of the second kind and degree `n`.
    #[inline]
    pub fn special_chebyshev_polynomial_u_x_scalar(
        self_: impl Into<Scalar>, n: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_chebyshev_polynomial_u_x_scalar(
                self_.into().raw(), n.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The Chebyshev polynomial of the second kind and degree `n`.
    #[inline]
    pub fn special_chebyshev_polynomial_u_n_scalar(&self, n: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_chebyshev_polynomial_u_n_scalar(
                self.raw(), n.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The Chebyshev polynomial of the third kind and degree `n`.
    #[inline]
    pub fn special_chebyshev_polynomial_v(&self, n: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_chebyshev_polynomial_v(
                self.raw(), n.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `special_chebyshev_polynomial_v` into `out`, with no gradient.
    #[inline]
    pub fn special_chebyshev_polynomial_v_out(&self, n: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_special_chebyshev_polynomial_v_out(
                self.raw(), n.raw(), out.raw()))
        }
    }

    /// The Chebyshev polynomial of the third kind and degree `n`.
    #[inline]
    pub fn special_chebyshev_polynomial_v_x_scalar(
        self_: impl Into<Scalar>, n: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_chebyshev_polynomial_v_x_scalar(
                self_.into().raw(), n.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The Chebyshev polynomial of the third kind and degree `n`.
    #[inline]
    pub fn special_chebyshev_polynomial_v_n_scalar(&self, n: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_chebyshev_polynomial_v_n_scalar(
                self.raw(), n.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The Chebyshev polynomial of the fourth kind and degree `n`.
    #[inline]
    pub fn special_chebyshev_polynomial_w(&self, n: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_chebyshev_polynomial_w(
                self.raw(), n.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `special_chebyshev_polynomial_w` into `out`, with no gradient.
    #[inline]
    pub fn special_chebyshev_polynomial_w_out(&self, n: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_special_chebyshev_polynomial_w_out(
                self.raw(), n.raw(), out.raw()))
        }
    }

    /// The Chebyshev polynomial of the fourth kind and degree `n`.
    #[inline]
    pub fn special_chebyshev_polynomial_w_x_scalar(
        self_: impl Into<Scalar>, n: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_chebyshev_polynomial_w_x_scalar(
                self_.into().raw(), n.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The Chebyshev polynomial of the fourth kind and degree `n`.
    #[inline]
    pub fn special_chebyshev_polynomial_w_n_scalar(&self, n: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_chebyshev_polynomial_w_n_scalar(
                self.raw(), n.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The Chebyshev polynomial of the first kind, moved to [0, 1].
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_t(&self, n: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_shifted_chebyshev_polynomial_t(
                self.raw(), n.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `special_shifted_chebyshev_polynomial_t` into `out`, with no gradient.
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_t_out(
        &self, n: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_special_shifted_chebyshev_polynomial_t_out(
                self.raw(), n.raw(), out.raw()))
        }
    }

    /// The Chebyshev polynomial of the first kind, moved to [0, 1].
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_t_x_scalar(
        self_: impl Into<Scalar>, n: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_shifted_chebyshev_polynomial_t_x_scalar(
                self_.into().raw(), n.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The Chebyshev polynomial of the first kind, moved to [0, 1].
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_t_n_scalar(
        &self, n: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_shifted_chebyshev_polynomial_t_n_scalar(
                self.raw(), n.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The Chebyshev polynomial of the second kind, moved to [0, 1].
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_u(&self, n: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_shifted_chebyshev_polynomial_u(
                self.raw(), n.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `special_shifted_chebyshev_polynomial_u` into `out`, with no gradient.
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_u_out(
        &self, n: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_special_shifted_chebyshev_polynomial_u_out(
                self.raw(), n.raw(), out.raw()))
        }
    }

    /// The Chebyshev polynomial of the second kind, moved to [0, 1].
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_u_x_scalar(
        self_: impl Into<Scalar>, n: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_shifted_chebyshev_polynomial_u_x_scalar(
                self_.into().raw(), n.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The Chebyshev polynomial of the second kind, moved to [0, 1].
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_u_n_scalar(
        &self, n: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_shifted_chebyshev_polynomial_u_n_scalar(
                self.raw(), n.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The Chebyshev polynomial of the third kind, moved to [0, 1].
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_v(&self, n: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_shifted_chebyshev_polynomial_v(
                self.raw(), n.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `special_shifted_chebyshev_polynomial_v` into `out`, with no gradient.
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_v_out(
        &self, n: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_special_shifted_chebyshev_polynomial_v_out(
                self.raw(), n.raw(), out.raw()))
        }
    }

    /// The Chebyshev polynomial of the third kind, moved to [0, 1].
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_v_x_scalar(
        self_: impl Into<Scalar>, n: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_shifted_chebyshev_polynomial_v_x_scalar(
                self_.into().raw(), n.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The Chebyshev polynomial of the third kind, moved to [0, 1].
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_v_n_scalar(
        &self, n: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_shifted_chebyshev_polynomial_v_n_scalar(
                self.raw(), n.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The Chebyshev polynomial of the fourth kind, moved to [0, 1].
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_w(&self, n: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_shifted_chebyshev_polynomial_w(
                self.raw(), n.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `special_shifted_chebyshev_polynomial_w` into `out`, with no gradient.
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_w_out(
        &self, n: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_special_shifted_chebyshev_polynomial_w_out(
                self.raw(), n.raw(), out.raw()))
        }
    }

    /// The Chebyshev polynomial of the fourth kind, moved to [0, 1].
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_w_x_scalar(
        self_: impl Into<Scalar>, n: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_shifted_chebyshev_polynomial_w_x_scalar(
                self_.into().raw(), n.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The Chebyshev polynomial of the fourth kind, moved to [0, 1].
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_w_n_scalar(
        &self, n: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_shifted_chebyshev_polynomial_w_n_scalar(
                self.raw(), n.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The physicists' Hermite polynomial of degree `n`.
    #[inline]
    pub fn special_hermite_polynomial_h(&self, n: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_hermite_polynomial_h(
                self.raw(), n.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `special_hermite_polynomial_h` into `out`, with no gradient.
    #[inline]
    pub fn special_hermite_polynomial_h_out(&self, n: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_special_hermite_polynomial_h_out(
                self.raw(), n.raw(), out.raw()))
        }
    }

    /// The physicists' Hermite polynomial of degree `n`.
    #[inline]
    pub fn special_hermite_polynomial_h_x_scalar(
        self_: impl Into<Scalar>, n: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_hermite_polynomial_h_x_scalar(
                self_.into().raw(), n.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The physicists' Hermite polynomial of degree `n`.
    #[inline]
    pub fn special_hermite_polynomial_h_n_scalar(&self, n: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_hermite_polynomial_h_n_scalar(
                self.raw(), n.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The probabilists' Hermite polynomial of degree `n`.
    #[inline]
    pub fn special_hermite_polynomial_he(&self, n: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_hermite_polynomial_he(
                self.raw(), n.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `special_hermite_polynomial_he` into `out`, with no gradient.
    #[inline]
    pub fn special_hermite_polynomial_he_out(&self, n: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_special_hermite_polynomial_he_out(
                self.raw(), n.raw(), out.raw()))
        }
    }

    /// The probabilists' Hermite polynomial of degree `n`.
    #[inline]
    pub fn special_hermite_polynomial_he_x_scalar(
        self_: impl Into<Scalar>, n: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_hermite_polynomial_he_x_scalar(
                self_.into().raw(), n.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The probabilists' Hermite polynomial of degree `n`.
    #[inline]
    pub fn special_hermite_polynomial_he_n_scalar(&self, n: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_hermite_polynomial_he_n_scalar(
                self.raw(), n.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The Laguerre polynomial of degree `n`.
    #[inline]
    pub fn special_laguerre_polynomial_l(&self, n: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_laguerre_polynomial_l(
                self.raw(), n.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `special_laguerre_polynomial_l` into `out`, with no gradient.
    #[inline]
    pub fn special_laguerre_polynomial_l_out(&self, n: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_special_laguerre_polynomial_l_out(
                self.raw(), n.raw(), out.raw()))
        }
    }

    /// The Laguerre polynomial of degree `n`.
    #[inline]
    pub fn special_laguerre_polynomial_l_x_scalar(
        self_: impl Into<Scalar>, n: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_laguerre_polynomial_l_x_scalar(
                self_.into().raw(), n.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The Laguerre polynomial of degree `n`.
    #[inline]
    pub fn special_laguerre_polynomial_l_n_scalar(&self, n: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_laguerre_polynomial_l_n_scalar(
                self.raw(), n.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The Legendre polynomial of degree `n`.
    #[inline]
    pub fn special_legendre_polynomial_p(&self, n: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_legendre_polynomial_p(
                self.raw(), n.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `special_legendre_polynomial_p` into `out`, with no gradient.
    #[inline]
    pub fn special_legendre_polynomial_p_out(&self, n: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_special_legendre_polynomial_p_out(
                self.raw(), n.raw(), out.raw()))
        }
    }

    /// The Legendre polynomial of degree `n`.
    #[inline]
    pub fn special_legendre_polynomial_p_x_scalar(
        self_: impl Into<Scalar>, n: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_legendre_polynomial_p_x_scalar(
                self_.into().raw(), n.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The Legendre polynomial of degree `n`.
    #[inline]
    pub fn special_legendre_polynomial_p_n_scalar(&self, n: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_special_legendre_polynomial_p_n_scalar(
                self.raw(), n.into().raw(), out0.slot()))?;
            out0.take()
        }
    }
}

pub mod calls {
    use super::*;
}
