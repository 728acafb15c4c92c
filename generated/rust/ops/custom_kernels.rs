// Generated from the registry. Do not edit.
use super::*;

impl Tensor {
    /// The widest vector instructions that this processor has.
    #[inline]
    pub fn best_instruction_set() -> Result<InstructionSet> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_best_instruction_set(out0.slot()))?;
            out0.take()
        }
    }

    /// The vector instructions that opsmith's own CPU kernels use. They start as the best.
    #[inline]
    pub fn get_instruction_set() -> Result<InstructionSet> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_get_instruction_set(out0.slot()))?;
            out0.take()
        }
    }

    /// Chooses them for every thread. libtorch's kernels are not affected.
    #[inline]
    pub fn set_instruction_set(instructions: InstructionSet) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_set_instruction_set(instructions.raw()))
        }
    }

    /// While a launcher is set, CPU tensors take opsmith's CUDA kernels, and the launcher runs
    /// them. This tests a kernel, and the code that launches it, where there is no GPU.
    ///
    /// # Safety
    ///
    /// The C function's rules apply, and it takes a raw pointer.
    #[inline]
    pub unsafe fn set_kernel_launcher(launcher: sys::opsmith_kernel_launcher) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_set_kernel_launcher(launcher))
        }
    }

    /// Registers every op that has its own kernels with libtorch's dispatcher, as `opsmith::<name>`
    /// and under any other name that its entry gives.
    #[inline]
    pub fn register_torch_ops() -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_register_torch_ops())
        }
    }

    /// What a pack's library calls first, for the functions that it shares with opsmith. It refuses
    /// a pack that was built for another version of those, or of torch.
    #[inline]
    pub fn support_table(pack: &str, version: i64, torch_version: &str) -> Result<*mut c_void> {
        sys::LIBRARY.start()?;
        let pack = Text::new(Some(pack))?;
        let torch_version = Text::new(Some(torch_version))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_support_table(
                pack.as_ptr(), version.raw(), torch_version.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }
}

pub mod calls {
    use super::*;
}
