// Generated from the registry. Do not edit.
use crate::call::*;
use crate::*;

impl Tensor {
    /// A tensor whose memory is not initialised.
    pub fn empty(
        size: &[i64], dtype: Option<DType>, layout: Option<Layout>,
        device: Option<Device>, pin_memory: Option<bool>,
        memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        let size = Array::new(Some(size));
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_empty(
                size.as_ptr(), size.len(), address(&dtype), address(&layout), address(&device),
                address(&pin_memory), address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// An uninitialised tensor with the input's shape and, by default, its dtype and device.
    pub fn empty_like(
        &self, dtype: Option<DType>, layout: Option<Layout>,
        device: Option<Device>, pin_memory: Option<bool>,
        memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_empty_like(
                self.raw(), address(&dtype), address(&layout), address(&device),
                address(&pin_memory), address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// An uninitialised tensor with the given strides.
    pub fn empty_strided(
        size: &[i64], stride: &[i64], dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        let size = Array::new(Some(size));
        let stride = Array::new(Some(stride));
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_empty_strided(
                size.as_ptr(), size.len(), stride.as_ptr(), stride.len(), address(&dtype),
                address(&layout), address(&device), address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// An uninitialised tensor whose dimensions lie in memory in the order `physical_layout`.
    pub fn empty_permuted(
        size: &[i64], physical_layout: &[i64], dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        let size = Array::new(Some(size));
        let physical_layout = Array::new(Some(physical_layout));
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_empty_permuted(
                size.as_ptr(), size.len(), physical_layout.as_ptr(), physical_layout.len(),
                address(&dtype), address(&layout), address(&device), address(&pin_memory),
                out0.slot()))?;
            out0.take()
        }
    }

    /// A tensor of zeros.
    pub fn zeros(
        size: &[i64], dtype: Option<DType>, layout: Option<Layout>,
        device: Option<Device>, pin_memory: Option<bool>) -> Result<Tensor> {
        let size = Array::new(Some(size));
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_zeros(
                size.as_ptr(), size.len(), address(&dtype), address(&layout), address(&device),
                address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// Zeros with the input's shape and, by default, its dtype and device.
    pub fn zeros_like(
        &self, dtype: Option<DType>, layout: Option<Layout>,
        device: Option<Device>, pin_memory: Option<bool>,
        memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_zeros_like(
                self.raw(), address(&dtype), address(&layout), address(&device),
                address(&pin_memory), address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// A tensor of ones.
    pub fn ones(
        size: &[i64], dtype: Option<DType>, layout: Option<Layout>,
        device: Option<Device>, pin_memory: Option<bool>) -> Result<Tensor> {
        let size = Array::new(Some(size));
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_ones(
                size.as_ptr(), size.len(), address(&dtype), address(&layout), address(&device),
                address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// Ones with the input's shape and, by default, its dtype and device.
    pub fn ones_like(
        &self, dtype: Option<DType>, layout: Option<Layout>,
        device: Option<Device>, pin_memory: Option<bool>,
        memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_ones_like(
                self.raw(), address(&dtype), address(&layout), address(&device),
                address(&pin_memory), address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// A tensor of one value, which the dtype must be able to hold.
    pub fn full(
        size: &[i64], fill_value: impl Into<Scalar>, dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        let size = Array::new(Some(size));
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_full(
                size.as_ptr(), size.len(), fill_value.into().raw(), address(&dtype),
                address(&layout), address(&device), address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// One value in the input's shape and, by default, its dtype and device.
    pub fn full_like(
        &self, fill_value: impl Into<Scalar>, dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_full_like(
                self.raw(), fill_value.into().raw(), address(&dtype), address(&layout),
                address(&device), address(&pin_memory), address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// A zero-dimensional tensor, of the default dtype unless one is given.
    pub fn scalar_tensor(
        s: impl Into<Scalar>, dtype: Option<DType>, layout: Option<Layout>,
        device: Option<Device>, pin_memory: Option<bool>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_scalar_tensor(
                s.into().raw(), address(&dtype), address(&layout), address(&device),
                address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// An uninitialised tensor with, by default, this tensor's dtype and device.
    pub fn new_empty(
        &self, size: &[i64], dtype: Option<DType>, layout: Option<Layout>,
        device: Option<Device>, pin_memory: Option<bool>) -> Result<Tensor> {
        let size = Array::new(Some(size));
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_new_empty(
                self.raw(), size.as_ptr(), size.len(), address(&dtype), address(&layout),
                address(&device), address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// An uninitialised tensor with the given strides and, by default, this tensor's dtype and
    /// device.
    pub fn new_empty_strided(
        &self, size: &[i64], stride: &[i64], dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        let size = Array::new(Some(size));
        let stride = Array::new(Some(stride));
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_new_empty_strided(
                self.raw(), size.as_ptr(), size.len(), stride.as_ptr(), stride.len(),
                address(&dtype), address(&layout), address(&device), address(&pin_memory),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Zeros with, by default, this tensor's dtype and device.
    pub fn new_zeros(
        &self, size: &[i64], dtype: Option<DType>, layout: Option<Layout>,
        device: Option<Device>, pin_memory: Option<bool>) -> Result<Tensor> {
        let size = Array::new(Some(size));
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_new_zeros(
                self.raw(), size.as_ptr(), size.len(), address(&dtype), address(&layout),
                address(&device), address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// Ones with, by default, this tensor's dtype and device.
    pub fn new_ones(
        &self, size: &[i64], dtype: Option<DType>, layout: Option<Layout>,
        device: Option<Device>, pin_memory: Option<bool>) -> Result<Tensor> {
        let size = Array::new(Some(size));
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_new_ones(
                self.raw(), size.as_ptr(), size.len(), address(&dtype), address(&layout),
                address(&device), address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// One value with, by default, this tensor's dtype and device.
    pub fn new_full(
        &self, size: &[i64], fill_value: impl Into<Scalar>,
        dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        let size = Array::new(Some(size));
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_new_full(
                self.raw(), size.as_ptr(), size.len(), fill_value.into().raw(), address(&dtype),
                address(&layout), address(&device), address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// The values from `start`, or zero, up to but not including `end`, in steps of `step`.
    pub fn arange(
        end: impl Into<Scalar>, dtype: Option<DType>, layout: Option<Layout>,
        device: Option<Device>, pin_memory: Option<bool>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_arange(
                end.into().raw(), address(&dtype), address(&layout), address(&device),
                address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// The values from `start`, or zero, up to but not including `end`, in steps of `step`.
    pub fn arange_start(
        start: impl Into<Scalar>, end: impl Into<Scalar>,
        step: impl Into<Scalar>, dtype: Option<DType>, layout: Option<Layout>,
        device: Option<Device>, pin_memory: Option<bool>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_arange_start(
                start.into().raw(), end.into().raw(), step.into().raw(), address(&dtype),
                address(&layout), address(&device), address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// `steps` evenly spaced values from `start` to `end`, both included.
    pub fn linspace(
        start: impl Into<Scalar>, end: impl Into<Scalar>, steps: i64,
        dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linspace(
                start.into().raw(), end.into().raw(), steps.raw(), address(&dtype),
                address(&layout), address(&device), address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// `steps` evenly spaced values from `start` to `end`, both included.
    pub fn linspace_tensors(
        start: &Tensor, end: &Tensor, steps: i64, dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linspace_tensors(
                start.raw(), end.raw(), steps.raw(), address(&dtype), address(&layout),
                address(&device), address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// `steps` evenly spaced values from `start` to `end`, both included.
    pub fn linspace_tensor_scalar(
        start: &Tensor, end: impl Into<Scalar>, steps: i64,
        dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linspace_tensor_scalar(
                start.raw(), end.into().raw(), steps.raw(), address(&dtype), address(&layout),
                address(&device), address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// `steps` evenly spaced values from `start` to `end`, both included.
    pub fn linspace_scalar_tensor(
        start: impl Into<Scalar>, end: &Tensor, steps: i64,
        dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linspace_scalar_tensor(
                start.into().raw(), end.raw(), steps.raw(), address(&dtype), address(&layout),
                address(&device), address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// `base` raised to `steps` evenly spaced powers from `start` to `end`.
    pub fn logspace(
        start: impl Into<Scalar>, end: impl Into<Scalar>, steps: i64, base: f64,
        dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_logspace(
                start.into().raw(), end.into().raw(), steps.raw(), base.raw(), address(&dtype),
                address(&layout), address(&device), address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// `base` raised to `steps` evenly spaced powers from `start` to `end`.
    pub fn logspace_tensors(
        start: &Tensor, end: &Tensor, steps: i64, base: f64,
        dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_logspace_tensors(
                start.raw(), end.raw(), steps.raw(), base.raw(), address(&dtype),
                address(&layout), address(&device), address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// `base` raised to `steps` evenly spaced powers from `start` to `end`.
    pub fn logspace_tensor_scalar(
        start: &Tensor, end: impl Into<Scalar>, steps: i64, base: f64,
        dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_logspace_tensor_scalar(
                start.raw(), end.into().raw(), steps.raw(), base.raw(), address(&dtype),
                address(&layout), address(&device), address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// `base` raised to `steps` evenly spaced powers from `start` to `end`.
    pub fn logspace_scalar_tensor(
        start: impl Into<Scalar>, end: &Tensor, steps: i64, base: f64,
        dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_logspace_scalar_tensor(
                start.into().raw(), end.raw(), steps.raw(), base.raw(), address(&dtype),
                address(&layout), address(&device), address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// Ones on the diagonal and zeros elsewhere, with `n` rows and `m` columns.
    pub fn eye(
        n: i64, dtype: Option<DType>, layout: Option<Layout>,
        device: Option<Device>, pin_memory: Option<bool>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_eye(
                n.raw(), address(&dtype), address(&layout), address(&device),
                address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// Ones on the diagonal and zeros elsewhere, with `n` rows and `m` columns.
    pub fn eye_m(
        n: i64, m: i64, dtype: Option<DType>, layout: Option<Layout>,
        device: Option<Device>, pin_memory: Option<bool>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_eye_m(
                n.raw(), m.raw(), address(&dtype), address(&layout), address(&device),
                address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// The rows and columns of a matrix's lower triangle.
    pub fn tril_indices(
        row: i64, col: i64, offset: i64, dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_tril_indices(
                row.raw(), col.raw(), offset.raw(), address(&dtype), address(&layout),
                address(&device), address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// The rows and columns of a matrix's upper triangle.
    pub fn triu_indices(
        row: i64, col: i64, offset: i64, dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_triu_indices(
                row.raw(), col.raw(), offset.raw(), address(&dtype), address(&layout),
                address(&device), address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// A triangular window.
    pub fn bartlett_window(
        window_length: i64, periodic: bool, dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_bartlett_window(
                window_length.raw(), periodic.raw(), address(&dtype), address(&layout),
                address(&device), address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// A Blackman window.
    pub fn blackman_window(
        window_length: i64, periodic: bool, dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_blackman_window(
                window_length.raw(), periodic.raw(), address(&dtype), address(&layout),
                address(&device), address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// A raised-cosine window that reaches zero.
    pub fn hann_window(
        window_length: i64, periodic: bool, dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_hann_window(
                window_length.raw(), periodic.raw(), address(&dtype), address(&layout),
                address(&device), address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// The window `alpha - beta * cos(angle)`.
    pub fn hamming_window(
        window_length: i64, periodic: bool, alpha: f64, beta: f64,
        dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_hamming_window(
                window_length.raw(), periodic.raw(), alpha.raw(), beta.raw(), address(&dtype),
                address(&layout), address(&device), address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// A Kaiser window, which `beta` narrows.
    pub fn kaiser_window(
        window_length: i64, periodic: bool, beta: f64, dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_kaiser_window(
                window_length.raw(), periodic.raw(), beta.raw(), address(&dtype),
                address(&layout), address(&device), address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }
}
