// Generated from the registry. Do not edit.
use super::*;

impl Tensor {
    /// The square of each element's positive part.
    #[inline]
    pub fn squared_relu(x: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_squared_relu(x.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The gradient of `squared_relu`.
    #[inline]
    pub fn squared_relu_backward(x: &Tensor, grad_result: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_squared_relu_backward(
                x.raw(), grad_result.raw(), out0.slot()))?;
            out0.take()
        }
    }
}

pub mod calls {
    use super::*;
}
