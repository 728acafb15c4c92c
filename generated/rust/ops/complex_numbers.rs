// Generated from the registry. Do not edit.
use super::*;

impl Tensor {
    /// Complex numbers from their real and imaginary parts.
    #[inline]
    pub fn complex(real: &Tensor, imag: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_complex(real.raw(), imag.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Complex numbers from their magnitudes and angles.
    #[inline]
    pub fn polar(abs: &Tensor, angle: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_polar(abs.raw(), angle.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A view of the real parts.
    #[inline]
    pub fn real(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_real(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A view of the imaginary parts.
    #[inline]
    pub fn imag(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_imag(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Each number's angle in radians.
    #[inline]
    pub fn angle(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_angle(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `angle` into `out`, with no gradient.
    #[inline]
    pub fn angle_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_angle_out(self.raw(), out.raw()))
        }
    }

    /// The complex conjugate, as a view that is flagged and not yet computed.
    #[inline]
    pub fn conj(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_conj(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The complex conjugate, computed at once.
    #[inline]
    pub fn conj_physical(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_conj_physical(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `conj_physical`. The complex conjugate, computed at once.
    #[inline]
    pub fn conj_physical_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_conj_physical_(self.raw()))
        }
    }

    /// Writes the result of `conj_physical` into `out`, with no gradient.
    #[inline]
    pub fn conj_physical_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_conj_physical_out(self.raw(), out.raw()))
        }
    }

    /// Computes a flagged conjugate. Any other tensor is returned as it is.
    #[inline]
    pub fn resolve_conj(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_resolve_conj(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Computes a flagged negation. Any other tensor is returned as it is.
    #[inline]
    pub fn resolve_neg(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_resolve_neg(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether the tensor is a conjugate that has not been computed.
    #[inline]
    pub fn is_conj(&self) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_is_conj(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether the tensor is a negation that has not been computed.
    #[inline]
    pub fn is_neg(&self) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_is_neg(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Views each complex number as a pair, in a new last dimension.
    #[inline]
    pub fn view_as_real(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_view_as_real(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Views the pairs in the last dimension as complex numbers.
    #[inline]
    pub fn view_as_complex(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_view_as_complex(self.raw(), out0.slot()))?;
            out0.take()
        }
    }
}

pub mod calls {
    use super::*;
}
