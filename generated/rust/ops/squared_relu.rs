// Generated from the registry. Do not edit.
use crate::call::*;
use crate::*;

impl Tensor {
    /// The square of each element's positive part.
    pub fn squared_relu(x: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_squared_relu(x.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The gradient of `squared_relu`.
    pub fn squared_relu_backward(x: &Tensor, grad_result: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_squared_relu_backward(
                x.raw(), grad_result.raw(), out0.slot()))?;
            out0.take()
        }
    }
}
