// Generated from the registry. Do not edit.
use super::*;

impl Tensor {
    /// The bytes of the source's cubin for an architecture, such as 90 for sm_90. It needs no GPU.
    /// For an architecture that NVRTC does not know, they are PTX, which the driver finishes.
    #[inline]
    pub fn cuda_compile(source: &str, architecture: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let source = Text::new(Some(source))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_cuda_compile(
                source.as_ptr(), architecture.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// How many times this process has run NVRTC for opsmith.
    #[inline]
    pub fn cuda_compilation_count() -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_cuda_compilation_count(out0.slot()))?;
            out0.take()
        }
    }

    /// Runs an `extern "C"` kernel on the current stream. Its parameters must be a pointer for each
    /// tensor, then a `long long` for each integer, then a `double` for each real. Nothing can
    /// check that.
    ///
    /// # Safety
    ///
    /// The C function's rules apply, and the kernel may do anything.
    #[inline]
    pub unsafe fn cuda_launch(
        source: &str, name: &str, grid: &[i64], block: &[i64], tensors: &[&Tensor],
        integers: &[i64], reals: &[f64], shared_bytes: i64) -> Result<()> {
        sys::LIBRARY.start()?;
        let source = Text::new(Some(source))?;
        let name = Text::new(Some(name))?;
        let grid = Numbers(Some(grid));
        let block = Numbers(Some(block));
        let tensors = Array::new(Some(tensors));
        let integers = Numbers(Some(integers));
        let reals = Numbers(Some(reals));
        unsafe {
            crate::call::check(sys::opsmith_cuda_launch(
                source.as_ptr(), name.as_ptr(), grid.as_ptr(), grid.len(), block.as_ptr(),
                block.len(), tensors.as_ptr(), tensors.len(), integers.as_ptr(), integers.len(),
                reals.as_ptr(), reals.len(), shared_bytes.raw()))
        }
    }
}

pub mod calls {
    use super::*;
}
