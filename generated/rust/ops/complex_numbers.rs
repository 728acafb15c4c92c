// Generated from the registry. Do not edit.
use crate::call::*;
use crate::*;

impl Tensor {
    /// Complex numbers from their real and imaginary parts.
    pub fn complex(real: &Tensor, imag: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_complex(real.raw(), imag.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Complex numbers from their magnitudes and angles.
    pub fn polar(abs: &Tensor, angle: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_polar(abs.raw(), angle.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A view of the real parts.
    pub fn real(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_real(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A view of the imaginary parts.
    pub fn imag(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_imag(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Each number's angle in radians.
    pub fn angle(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_angle(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `angle` into `out`, with no gradient.
    pub fn angle_out(&self, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_angle_out(self.raw(), out.raw()))
        }
    }

    /// The complex conjugate, as a view that is flagged and not yet computed.
    pub fn conj(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_conj(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The complex conjugate, computed at once.
    pub fn conj_physical(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_conj_physical(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `conj_physical`. The complex conjugate, computed at once.
    pub fn conj_physical_(&self) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_conj_physical_(self.raw()))
        }
    }

    /// Writes the result of `conj_physical` into `out`, with no gradient.
    pub fn conj_physical_out(&self, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_conj_physical_out(self.raw(), out.raw()))
        }
    }

    /// Computes a flagged conjugate. Any other tensor is returned as it is.
    pub fn resolve_conj(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_resolve_conj(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Computes a flagged negation. Any other tensor is returned as it is.
    pub fn resolve_neg(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_resolve_neg(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether the tensor is a conjugate that has not been computed.
    pub fn is_conj(&self) -> Result<bool> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_is_conj(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether the tensor is a negation that has not been computed.
    pub fn is_neg(&self) -> Result<bool> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_is_neg(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Views each complex number as a pair, in a new last dimension.
    pub fn view_as_real(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_view_as_real(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Views the pairs in the last dimension as complex numbers.
    pub fn view_as_complex(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_view_as_complex(self.raw(), out0.slot()))?;
            out0.take()
        }
    }
}
