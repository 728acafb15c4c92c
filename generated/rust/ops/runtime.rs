// Generated from the registry. Do not edit.
use crate::call::*;
use crate::*;

impl Tensor {
    /// How many threads one CPU op may use.
    pub fn get_num_threads() -> Result<i64> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_get_num_threads(out0.slot()))?;
            out0.take()
        }
    }

    /// Sets how many threads one CPU op may use, from 1 to 1024.
    pub fn set_num_threads(num: i64) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_set_num_threads(num.raw()))
        }
    }

    /// The dtype of floating-point tensors that are made without one.
    pub fn get_default_dtype() -> Result<DType> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_get_default_dtype(out0.slot()))?;
            out0.take()
        }
    }

    /// Sets the dtype of floating-point tensors that are made without one.
    pub fn set_default_dtype(d: DType) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_set_default_dtype(d.raw()))
        }
    }

    /// Returns the heap's free pages to the system, and tells whether there were any.
    pub fn malloc_trim() -> Result<bool> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_malloc_trim(out0.slot()))?;
            out0.take()
        }
    }

    /// Whether this thread runs ops on that kind of device in mixed precision.
    pub fn is_autocast_enabled(device_type: DeviceType) -> Result<bool> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_is_autocast_enabled(device_type.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Turns mixed precision on or off for this thread and one kind of device.
    pub fn set_autocast_enabled(device_type: DeviceType, enabled: bool) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_set_autocast_enabled(device_type.raw(), enabled.raw()))
        }
    }

    /// The lower precision that autocast uses on that kind of device.
    pub fn get_autocast_dtype(device_type: DeviceType) -> Result<DType> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_get_autocast_dtype(device_type.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Sets the lower precision that autocast uses on this thread and one kind of device.
    pub fn set_autocast_dtype(device_type: DeviceType, dtype: DType) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_set_autocast_dtype(device_type.raw(), dtype.raw()))
        }
    }

    /// Whether autocast keeps its casts of parameters.
    pub fn is_autocast_cache_enabled() -> Result<bool> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_is_autocast_cache_enabled(out0.slot()))?;
            out0.take()
        }
    }

    /// Sets whether autocast keeps its casts of parameters on this thread.
    pub fn set_autocast_cache_enabled(enabled: bool) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_set_autocast_cache_enabled(enabled.raw()))
        }
    }

    /// Drops the kept casts. Call it on leaving the outermost autocast region.
    pub fn clear_autocast_cache() -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_clear_autocast_cache())
        }
    }

    /// Notes that this thread entered an autocast region, and gives the new depth.
    pub fn autocast_increment_nesting() -> Result<i64> {
        let mut out0 = Output::new();
        unsafe {
            writing(|| sys::opsmith_autocast_increment_nesting(out0.slot()))?;
            out0.take()
        }
    }

    /// Notes that this thread left an autocast region, and gives the new depth.
    pub fn autocast_decrement_nesting() -> Result<i64> {
        let mut out0 = Output::new();
        unsafe {
            writing(|| sys::opsmith_autocast_decrement_nesting(out0.slot()))?;
            out0.take()
        }
    }

    /// Seeds every device's default generator. The seed's bits are read as unsigned.
    pub fn manual_seed(seed: i64) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_manual_seed(seed.raw()))
        }
    }

    /// The generator that random ops on the device use when given none.
    pub fn default_generator(device: Device) -> Result<Generator> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_default_generator(device.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A new generator, with libtorch's fixed first seed.
    pub fn generator_new(device: Device) -> Result<Generator> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_generator_new(device.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The device that the generator serves.
    pub fn generator_device(generator: &Generator) -> Result<Device> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_generator_device(generator.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Restarts the generator from a seed, whose bits are read as unsigned.
    pub fn generator_manual_seed(generator: &Generator, seed: i64) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_generator_manual_seed(generator.raw(), seed.raw()))
        }
    }

    /// The bits of the seed from which the generator last started.
    pub fn generator_initial_seed(generator: &Generator) -> Result<i64> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_generator_initial_seed(generator.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The generator's whole state, as bytes.
    pub fn generator_get_state(generator: &Generator) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_generator_get_state(generator.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Restores a state that `generator_get_state` gave.
    pub fn generator_set_state(generator: &Generator, state: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_generator_set_state(generator.raw(), state.raw()))
        }
    }
}
