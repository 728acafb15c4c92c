// Generated from the registry. Do not edit.
use super::*;

impl Generator {
    /// A new generator, with libtorch's fixed first seed.
    #[inline]
    pub fn new(device: Device) -> Result<Generator> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_generator_new(device.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The device that the generator serves.
    #[inline]
    pub fn device(&self) -> Result<Device> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_generator_device(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Restarts the generator from a seed, whose bits are read as unsigned.
    #[inline]
    pub fn manual_seed(&self, seed: i64) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_generator_manual_seed(self.raw(), seed.raw()))
        }
    }

    /// The bits of the seed from which the generator last started.
    #[inline]
    pub fn initial_seed(&self) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_generator_initial_seed(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The generator's whole state, as bytes.
    #[inline]
    pub fn get_state(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_generator_get_state(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Restores a state that `generator_get_state` gave.
    #[inline]
    pub fn set_state(&self, state: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_generator_set_state(self.raw(), state.raw()))
        }
    }
}

impl Tensor {
    /// From now on, and in the whole process, each call locks the memory and the graphs that it can
    /// reach, leaves no memory unfilled, and notices every write to saved indices.
    #[inline]
    pub fn enable_safety() -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_enable_safety())
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn thread_settings_save() -> Result<ThreadSettings> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_thread_settings_save(out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn thread_settings_restore(settings: &ThreadSettings) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_thread_settings_restore(settings.raw()))
        }
    }

    /// How many threads one CPU op may use.
    #[inline]
    pub fn get_num_threads() -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_get_num_threads(out0.slot()))?;
            out0.take()
        }
    }

    /// Sets how many threads one CPU op may use, from 1 to 1024.
    #[inline]
    pub fn set_num_threads(num: i64) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_set_num_threads(num.raw()))
        }
    }

    /// The dtype of floating-point tensors that are made without one.
    #[inline]
    pub fn get_default_dtype() -> Result<DType> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_get_default_dtype(out0.slot()))?;
            out0.take()
        }
    }

    /// Sets the dtype of floating-point tensors that are made without one.
    #[inline]
    pub fn set_default_dtype(d: DType) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_set_default_dtype(d.raw()))
        }
    }

    /// One of libtorch's switches, by its name under `torch.backends`, such as
    /// `cudnn.deterministic`. `deterministic.enabled` and `deterministic.warn_only` are those of
    /// its algorithms.
    #[inline]
    pub fn get_switch(name: &str) -> Result<bool> {
        sys::LIBRARY.start()?;
        let name = Text::new(Some(name))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_get_switch(name.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// Sets one of those switches, for all threads.
    #[inline]
    pub fn set_switch(name: &str, enabled: bool) -> Result<()> {
        sys::LIBRARY.start()?;
        let name = Text::new(Some(name))?;
        unsafe {
            crate::call::check(sys::opsmith_set_switch(name.as_ptr(), enabled.raw()))
        }
    }

    /// What `set_float32_matmul_precision` last set.
    #[inline]
    pub fn get_float32_matmul_precision() -> Result<String> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_get_float32_matmul_precision(out0.slot()))?;
            out0.take()
        }
    }

    /// With `high` or `medium` in place of `highest`, float32 matrix products may be computed with
    /// fewer digits.
    #[inline]
    pub fn set_float32_matmul_precision(precision: &str) -> Result<()> {
        sys::LIBRARY.start()?;
        let precision = Text::new(Some(precision))?;
        unsafe {
            crate::call::check(sys::opsmith_set_float32_matmul_precision(precision.as_ptr()))
        }
    }

    /// Makes this thread treat denormal numbers as zero, or stops that. It tells whether it could.
    #[inline]
    pub fn set_flush_denormal(mode: bool) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_set_flush_denormal(mode.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Returns the heap's free pages to the system, and tells whether there were any.
    #[inline]
    pub fn malloc_trim() -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_malloc_trim(out0.slot()))?;
            out0.take()
        }
    }

    /// Whether this thread runs ops on that kind of device in mixed precision.
    #[inline]
    pub fn is_autocast_enabled(device_type: DeviceType) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_is_autocast_enabled(device_type.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Turns mixed precision on or off for this thread and one kind of device.
    #[inline]
    pub fn set_autocast_enabled(device_type: DeviceType, enabled: bool) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_set_autocast_enabled(device_type.raw(), enabled.raw()))
        }
    }

    /// The lower precision that autocast uses on that kind of device.
    #[inline]
    pub fn get_autocast_dtype(device_type: DeviceType) -> Result<DType> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_get_autocast_dtype(device_type.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Sets the lower precision that autocast uses on this thread and one kind of device.
    #[inline]
    pub fn set_autocast_dtype(device_type: DeviceType, dtype: DType) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_set_autocast_dtype(device_type.raw(), dtype.raw()))
        }
    }

    /// Whether autocast keeps its casts of parameters.
    #[inline]
    pub fn is_autocast_cache_enabled() -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_is_autocast_cache_enabled(out0.slot()))?;
            out0.take()
        }
    }

    /// Sets whether autocast keeps its casts of parameters on this thread.
    #[inline]
    pub fn set_autocast_cache_enabled(enabled: bool) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_set_autocast_cache_enabled(enabled.raw()))
        }
    }

    /// Drops the kept casts. Call it on leaving the outermost autocast region.
    #[inline]
    pub fn clear_autocast_cache() -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_clear_autocast_cache())
        }
    }

    /// Notes that this thread entered an autocast region, and gives the new depth.
    #[inline]
    pub fn autocast_increment_nesting() -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_autocast_increment_nesting(out0.slot()))?;
            out0.take()
        }
    }

    /// Notes that this thread left an autocast region, and gives the new depth.
    #[inline]
    pub fn autocast_decrement_nesting() -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_autocast_decrement_nesting(out0.slot()))?;
            out0.take()
        }
    }

    /// Seeds every device's default generator. The seed's bits are read as unsigned.
    #[inline]
    pub fn manual_seed(seed: i64) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_manual_seed(seed.raw()))
        }
    }

    /// The generator that random ops on the device use when given none.
    #[inline]
    pub fn default_generator(device: Device) -> Result<Generator> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_default_generator(device.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn generator_new(device: Device) -> Result<Generator> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_generator_new(device.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn generator_device(generator: &Generator) -> Result<Device> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_generator_device(generator.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn generator_manual_seed(generator: &Generator, seed: i64) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_generator_manual_seed(generator.raw(), seed.raw()))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn generator_initial_seed(generator: &Generator) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_generator_initial_seed(generator.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn generator_get_state(generator: &Generator) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_generator_get_state(generator.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn generator_set_state(generator: &Generator, state: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_generator_set_state(generator.raw(), state.raw()))
        }
    }

    /// Sends libtorch's warnings to `handler`, or to standard error if it is NULL.
    ///
    /// # Safety
    ///
    /// The C function's rules apply, and it takes a raw pointer.
    #[inline]
    pub unsafe fn set_warning_handler(handler: sys::opsmith_warning_handler) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_set_warning_handler(handler))
        }
    }

    /// `is_autocast_enabled` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn is_autocast_enabled_with<'a>() -> IsAutocastEnabledCall<'a> {
        IsAutocastEnabledCall::new(DeviceType::Cuda)
    }
}

impl ThreadSettings {
    /// This thread's settings as they are now.
    #[inline]
    pub fn save() -> Result<ThreadSettings> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_thread_settings_save(out0.slot()))?;
            out0.take()
        }
    }

    /// Puts them back, on the thread that saved them. It fails if a plan's recording has begun or
    /// ended since.
    #[inline]
    pub fn restore(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_thread_settings_restore(self.raw()))
        }
    }
}

pub mod calls {
    use super::*;

    crate::call::builder! {
        IsAutocastEnabledCall = Tensor::is_autocast_enabled, (device_type: DeviceType) -> bool;
        device_type(value: DeviceType) { device_type = value }
    }
}
