// Generated from the registry. Do not edit.
use super::*;

impl Tensor {
    /// Whether this build has CUDA. A machine may still lack a driver or a device.
    #[inline]
    pub fn cuda_is_built() -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_cuda_is_built(out0.slot()))?;
            out0.take()
        }
    }

    /// How many CUDA devices can be used, which is zero without the build or the driver.
    #[inline]
    pub fn cuda_device_count() -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_cuda_device_count(out0.slot()))?;
            out0.take()
        }
    }

    /// Starts CUDA, or says what is missing. Other functions do this as they need to.
    #[inline]
    pub fn cuda_init() -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_cuda_init())
        }
    }

    /// Seeds the current device's default generator, or every device's. Without one it does
    /// nothing. It does not start CUDA: the seed waits until something does.
    #[inline]
    pub fn cuda_manual_seed(seed: i64, all_devices: bool) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_cuda_manual_seed(seed.raw(), all_devices.raw()))
        }
    }

    /// Whether cuDNN times its algorithms on each new shape, and keeps the fastest.
    #[inline]
    pub fn get_cudnn_benchmark() -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_get_cudnn_benchmark(out0.slot()))?;
            out0.take()
        }
    }

    /// Sets whether cuDNN times its algorithms on each new shape.
    #[inline]
    pub fn set_cudnn_benchmark(enabled: bool) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_set_cudnn_benchmark(enabled.raw()))
        }
    }

    /// The tensor on a CUDA device, by default the current one.
    #[inline]
    pub fn to_cuda(
        &self, device: Option<Device>, non_blocking: bool,
        memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let device = device.map(Raw::raw);
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_to_cuda(
                self.raw(), crate::call::address(&device), non_blocking.raw(),
                crate::call::address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// The tensor in page-locked host memory, from which a copy to a device need not block.
    #[inline]
    pub fn pin_memory(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_pin_memory(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `to_cuda` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn to_cuda_with<'a>(&'a self) -> ToCudaCall<'a> {
        ToCudaCall::new(self, None, false, None)
    }
}

pub mod calls {
    use super::*;

    crate::call::builder! {
        ToCudaCall = Tensor::to_cuda, (
            self_: &'a Tensor, device: Option<Device>, non_blocking: bool,
            memory_format: Option<MemoryFormat>) -> Tensor;
        device(value: Device) { device = Some(value) }
        non_blocking(value: bool) { non_blocking = value }
        memory_format(value: MemoryFormat) { memory_format = Some(value) }
    }
}
