// Generated from the registry. Do not edit.
use crate::call::*;
use crate::*;

impl Tensor {
    /// Registers every op that has its own kernels with libtorch's dispatcher, as `opsmith::<name>`
    /// and under any other name that its entry gives.
    pub fn register_torch_ops() -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_register_torch_ops())
        }
    }
}
