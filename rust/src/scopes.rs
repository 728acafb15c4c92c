//! This thread's modes, for the length of a closure.

use crate::{DType, DeviceType, Result, Tensor, ThreadSettings};

struct Finally<F: FnMut()>(F);

impl<F: FnMut()> Drop for Finally<F> {
    fn drop(&mut self) {
        self.0()
    }
}

/// Runs `body` without recording operations for differentiation on this thread.
pub fn no_grad<T>(body: impl FnOnce() -> Result<T>) -> Result<T> {
    let was_enabled = Tensor::is_grad_enabled()?;
    let _restore = Finally(|| drop(Tensor::set_grad_enabled(was_enabled)));
    Tensor::set_grad_enabled(false)?;
    body()
}

/// Runs `body`, and then puts back this thread's modes, CUDA device and streams.
pub fn with_settings<T>(body: impl FnOnce() -> Result<T>) -> Result<T> {
    let saved = ThreadSettings::save()?;
    let _even_after_a_panic = Finally(|| drop(saved.restore()));
    let value = body()?;
    saved.restore().map(|()| value)
}

/// Runs `body` in inference mode, in which new tensors carry no autograd state.
pub fn inference_mode<T>(body: impl FnOnce() -> Result<T>) -> Result<T> {
    with_settings(|| Tensor::set_inference_mode(true).and_then(|()| body()))
}

/// Runs `body` with the ops on that kind of device in mixed precision.
pub fn autocast<T>(
    device: DeviceType,
    dtype: DType,
    body: impl FnOnce() -> Result<T>,
) -> Result<T> {
    with_settings(|| {
        Tensor::set_autocast_dtype(device, dtype)?;
        Tensor::set_autocast_enabled(device, true)?;
        Tensor::autocast_increment_nesting()?;
        body()
    })
}
