// Generated from the registry. Do not edit.
use crate::call::*;
use crate::*;

impl Tensor {
    /// Whether this build has CUDA. A machine may still lack a driver or a device.
    pub fn cuda_is_built() -> Result<bool> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_cuda_is_built(out0.slot()))?;
            out0.take()
        }
    }

    /// How many CUDA devices can be used, which is zero without the build or the driver.
    pub fn cuda_device_count() -> Result<i64> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_cuda_device_count(out0.slot()))?;
            out0.take()
        }
    }

    /// Starts CUDA, or says what is missing. Other functions do this as they need to.
    pub fn cuda_init() -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_cuda_init())
        }
    }

    /// Seeds the current device's default generator, or every device's. Without one it does
    /// nothing.
    pub fn cuda_manual_seed(seed: i64, all_devices: bool) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_cuda_manual_seed(seed.raw(), all_devices.raw()))
        }
    }

    /// Whether cuDNN times its algorithms on each new shape, and keeps the fastest.
    pub fn get_cudnn_benchmark() -> Result<bool> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_get_cudnn_benchmark(out0.slot()))?;
            out0.take()
        }
    }

    /// Sets whether cuDNN times its algorithms on each new shape.
    pub fn set_cudnn_benchmark(enabled: bool) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_set_cudnn_benchmark(enabled.raw()))
        }
    }

    /// The tensor on a CUDA device, by default the current one.
    pub fn to_cuda(
        &self, device: Option<Device>, non_blocking: bool,
        memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        let device = device.map(Raw::raw);
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_to_cuda(
                self.raw(), address(&device), non_blocking.raw(), address(&memory_format),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The tensor in page-locked host memory, from which a copy to a device need not block.
    pub fn pin_memory(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_pin_memory(self.raw(), out0.slot()))?;
            out0.take()
        }
    }
}
