// Generated from the registry. Do not edit.
use super::*;

impl Tensor {
    /// The index of this thread's current device.
    #[inline]
    pub fn cuda_current_device() -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_cuda_current_device(out0.slot()))?;
            out0.take()
        }
    }

    /// Makes a device current for this thread.
    #[inline]
    pub fn cuda_set_device(device: i64) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_cuda_set_device(device.raw()))
        }
    }

    /// The same, for going back to an earlier device. It makes no context on one that has none,
    /// until something uses that device.
    #[inline]
    pub fn cuda_restore_device(device: i64) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_cuda_restore_device(device.raw()))
        }
    }

    /// Waits for all the work on a device.
    #[inline]
    pub fn cuda_synchronize(device: i64) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_cuda_synchronize(device.raw()))
        }
    }

    /// The device's product name.
    #[inline]
    pub fn cuda_device_name(device: i64) -> Result<String> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_cuda_device_name(device.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The major and minor numbers of the device's compute capability.
    #[inline]
    pub fn cuda_device_capability(device: i64) -> Result<(i64, i64)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_cuda_device_capability(
                device.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Whether this process has started to use the device. Asking does not start it.
    #[inline]
    pub fn cuda_has_primary_context(device: i64) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_cuda_has_primary_context(device.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The device's free and total bytes, over all processes.
    #[inline]
    pub fn cuda_mem_get_info(device: i64) -> Result<(i64, i64)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_cuda_mem_get_info(
                device.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// One of the allocator's counts of bytes.
    #[inline]
    pub fn cuda_memory_figure(device: i64, figure: MemoryFigure) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_cuda_memory_figure(
                device.raw(), figure.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Restarts the peaks from the present figures.
    #[inline]
    pub fn cuda_reset_peak_memory(device: i64) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_cuda_reset_peak_memory(device.raw()))
        }
    }

    /// Returns the allocator's unused memory to the driver.
    #[inline]
    pub fn cuda_empty_cache() -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_cuda_empty_cache())
        }
    }

    /// The physical index of a CUDA device, by which NVML knows it.
    #[inline]
    pub fn nvml_index(device: i64) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_nvml_index(device.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A GPU's used and total bytes, from NVML. It creates no CUDA context.
    #[inline]
    pub fn nvml_memory(physical: i64) -> Result<(i64, i64)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_nvml_memory(physical.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The percentage of the last sample period in which a kernel ran on the GPU, from NVML.
    #[inline]
    pub fn nvml_utilization(physical: i64) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_nvml_utilization(physical.raw(), out0.slot()))?;
            out0.take()
        }
    }
}

pub mod calls {
    use super::*;
}
