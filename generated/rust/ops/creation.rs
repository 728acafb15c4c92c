// Generated from the registry. Do not edit.
use super::*;

impl Tensor {
    /// A tensor whose memory is not initialised.
    #[inline]
    pub fn empty(
        size: &[i64], dtype: Option<DType>, layout: Option<Layout>,
        device: Option<Device>, pin_memory: Option<bool>,
        memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let size = Numbers(Some(size));
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_empty(
                size.as_ptr(), size.len(), crate::call::address(&dtype),
                crate::call::address(&layout), crate::call::address(&device),
                crate::call::address(&pin_memory), crate::call::address(&memory_format),
                out0.slot()))?;
            out0.take()
        }
    }

    /// An uninitialised tensor with the input's shape and, by default, its dtype and device.
    #[inline]
    pub fn empty_like(
        &self, dtype: Option<DType>, layout: Option<Layout>,
        device: Option<Device>, pin_memory: Option<bool>,
        memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_empty_like(
                self.raw(), crate::call::address(&dtype), crate::call::address(&layout),
                crate::call::address(&device), crate::call::address(&pin_memory),
                crate::call::address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// An uninitialised tensor with the given strides.
    #[inline]
    pub fn empty_strided(
        size: &[i64], stride: &[i64], dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let size = Numbers(Some(size));
        let stride = Numbers(Some(stride));
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_empty_strided(
                size.as_ptr(), size.len(), stride.as_ptr(), stride.len(),
                crate::call::address(&dtype), crate::call::address(&layout),
                crate::call::address(&device), crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// An uninitialised tensor whose dimensions lie in memory in the order `physical_layout`.
    #[inline]
    pub fn empty_permuted(
        size: &[i64], physical_layout: &[i64], dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let size = Numbers(Some(size));
        let physical_layout = Numbers(Some(physical_layout));
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_empty_permuted(
                size.as_ptr(), size.len(), physical_layout.as_ptr(), physical_layout.len(),
                crate::call::address(&dtype), crate::call::address(&layout),
                crate::call::address(&device), crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// A tensor of zeros.
    #[inline]
    pub fn zeros(
        size: &[i64], dtype: Option<DType>, layout: Option<Layout>,
        device: Option<Device>, pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let size = Numbers(Some(size));
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_zeros(
                size.as_ptr(), size.len(), crate::call::address(&dtype),
                crate::call::address(&layout), crate::call::address(&device),
                crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// Zeros with the input's shape and, by default, its dtype and device.
    #[inline]
    pub fn zeros_like(
        &self, dtype: Option<DType>, layout: Option<Layout>,
        device: Option<Device>, pin_memory: Option<bool>,
        memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_zeros_like(
                self.raw(), crate::call::address(&dtype), crate::call::address(&layout),
                crate::call::address(&device), crate::call::address(&pin_memory),
                crate::call::address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// A tensor of ones.
    #[inline]
    pub fn ones(
        size: &[i64], dtype: Option<DType>, layout: Option<Layout>,
        device: Option<Device>, pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let size = Numbers(Some(size));
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_ones(
                size.as_ptr(), size.len(), crate::call::address(&dtype),
                crate::call::address(&layout), crate::call::address(&device),
                crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// Ones with the input's shape and, by default, its dtype and device.
    #[inline]
    pub fn ones_like(
        &self, dtype: Option<DType>, layout: Option<Layout>,
        device: Option<Device>, pin_memory: Option<bool>,
        memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_ones_like(
                self.raw(), crate::call::address(&dtype), crate::call::address(&layout),
                crate::call::address(&device), crate::call::address(&pin_memory),
                crate::call::address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// A tensor of one value, which the dtype must be able to hold.
    #[inline]
    pub fn full(
        size: &[i64], fill_value: impl Into<Scalar>, dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let size = Numbers(Some(size));
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_full(
                size.as_ptr(), size.len(), fill_value.into().raw(), crate::call::address(&dtype),
                crate::call::address(&layout), crate::call::address(&device),
                crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// One value in the input's shape and, by default, its dtype and device.
    #[inline]
    pub fn full_like(
        &self, fill_value: impl Into<Scalar>, dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_full_like(
                self.raw(), fill_value.into().raw(), crate::call::address(&dtype),
                crate::call::address(&layout), crate::call::address(&device),
                crate::call::address(&pin_memory), crate::call::address(&memory_format),
                out0.slot()))?;
            out0.take()
        }
    }

    /// A zero-dimensional tensor, of the default dtype unless one is given.
    #[inline]
    pub fn scalar_tensor(
        s: impl Into<Scalar>, dtype: Option<DType>, layout: Option<Layout>,
        device: Option<Device>, pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_scalar_tensor(
                s.into().raw(), crate::call::address(&dtype), crate::call::address(&layout),
                crate::call::address(&device), crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// An uninitialised tensor with, by default, this tensor's dtype and device.
    #[inline]
    pub fn new_empty(
        &self, size: &[i64], dtype: Option<DType>, layout: Option<Layout>,
        device: Option<Device>, pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let size = Numbers(Some(size));
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_new_empty(
                self.raw(), size.as_ptr(), size.len(), crate::call::address(&dtype),
                crate::call::address(&layout), crate::call::address(&device),
                crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// An uninitialised tensor with the given strides and, by default, this tensor's dtype and
    /// device.
    #[inline]
    pub fn new_empty_strided(
        &self, size: &[i64], stride: &[i64], dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let size = Numbers(Some(size));
        let stride = Numbers(Some(stride));
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_new_empty_strided(
                self.raw(), size.as_ptr(), size.len(), stride.as_ptr(), stride.len(),
                crate::call::address(&dtype), crate::call::address(&layout),
                crate::call::address(&device), crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// Zeros with, by default, this tensor's dtype and device.
    #[inline]
    pub fn new_zeros(
        &self, size: &[i64], dtype: Option<DType>, layout: Option<Layout>,
        device: Option<Device>, pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let size = Numbers(Some(size));
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_new_zeros(
                self.raw(), size.as_ptr(), size.len(), crate::call::address(&dtype),
                crate::call::address(&layout), crate::call::address(&device),
                crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// Ones with, by default, this tensor's dtype and device.
    #[inline]
    pub fn new_ones(
        &self, size: &[i64], dtype: Option<DType>, layout: Option<Layout>,
        device: Option<Device>, pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let size = Numbers(Some(size));
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_new_ones(
                self.raw(), size.as_ptr(), size.len(), crate::call::address(&dtype),
                crate::call::address(&layout), crate::call::address(&device),
                crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// One value with, by default, this tensor's dtype and device.
    #[inline]
    pub fn new_full(
        &self, size: &[i64], fill_value: impl Into<Scalar>,
        dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let size = Numbers(Some(size));
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_new_full(
                self.raw(), size.as_ptr(), size.len(), fill_value.into().raw(),
                crate::call::address(&dtype), crate::call::address(&layout),
                crate::call::address(&device), crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// The values from `start`, or zero, up to but not including `end`, in steps of `step`.
    #[inline]
    pub fn arange(
        end: impl Into<Scalar>, dtype: Option<DType>, layout: Option<Layout>,
        device: Option<Device>, pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_arange(
                end.into().raw(), crate::call::address(&dtype), crate::call::address(&layout),
                crate::call::address(&device), crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// The values from `start`, or zero, up to but not including `end`, in steps of `step`.
    #[inline]
    pub fn arange_start(
        start: impl Into<Scalar>, end: impl Into<Scalar>,
        step: impl Into<Scalar>, dtype: Option<DType>, layout: Option<Layout>,
        device: Option<Device>, pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_arange_start(
                start.into().raw(), end.into().raw(), step.into().raw(),
                crate::call::address(&dtype), crate::call::address(&layout),
                crate::call::address(&device), crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// `steps` evenly spaced values from `start` to `end`, both included.
    #[inline]
    pub fn linspace(
        start: impl Into<Scalar>, end: impl Into<Scalar>, steps: i64,
        dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linspace(
                start.into().raw(), end.into().raw(), steps.raw(), crate::call::address(&dtype),
                crate::call::address(&layout), crate::call::address(&device),
                crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// `steps` evenly spaced values from `start` to `end`, both included.
    #[inline]
    pub fn linspace_tensors(
        start: &Tensor, end: &Tensor, steps: i64, dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linspace_tensors(
                start.raw(), end.raw(), steps.raw(), crate::call::address(&dtype),
                crate::call::address(&layout), crate::call::address(&device),
                crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// `steps` evenly spaced values from `start` to `end`, both included.
    #[inline]
    pub fn linspace_tensor_scalar(
        start: &Tensor, end: impl Into<Scalar>, steps: i64,
        dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linspace_tensor_scalar(
                start.raw(), end.into().raw(), steps.raw(), crate::call::address(&dtype),
                crate::call::address(&layout), crate::call::address(&device),
                crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// `steps` evenly spaced values from `start` to `end`, both included.
    #[inline]
    pub fn linspace_scalar_tensor(
        start: impl Into<Scalar>, end: &Tensor, steps: i64,
        dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_linspace_scalar_tensor(
                start.into().raw(), end.raw(), steps.raw(), crate::call::address(&dtype),
                crate::call::address(&layout), crate::call::address(&device),
                crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// `base` raised to `steps` evenly spaced powers from `start` to `end`.
    #[inline]
    pub fn logspace(
        start: impl Into<Scalar>, end: impl Into<Scalar>, steps: i64, base: f64,
        dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_logspace(
                start.into().raw(), end.into().raw(), steps.raw(), base.raw(),
                crate::call::address(&dtype), crate::call::address(&layout),
                crate::call::address(&device), crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// `base` raised to `steps` evenly spaced powers from `start` to `end`.
    #[inline]
    pub fn logspace_tensors(
        start: &Tensor, end: &Tensor, steps: i64, base: f64,
        dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_logspace_tensors(
                start.raw(), end.raw(), steps.raw(), base.raw(), crate::call::address(&dtype),
                crate::call::address(&layout), crate::call::address(&device),
                crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// `base` raised to `steps` evenly spaced powers from `start` to `end`.
    #[inline]
    pub fn logspace_tensor_scalar(
        start: &Tensor, end: impl Into<Scalar>, steps: i64, base: f64,
        dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_logspace_tensor_scalar(
                start.raw(), end.into().raw(), steps.raw(), base.raw(),
                crate::call::address(&dtype), crate::call::address(&layout),
                crate::call::address(&device), crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// `base` raised to `steps` evenly spaced powers from `start` to `end`.
    #[inline]
    pub fn logspace_scalar_tensor(
        start: impl Into<Scalar>, end: &Tensor, steps: i64, base: f64,
        dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_logspace_scalar_tensor(
                start.into().raw(), end.raw(), steps.raw(), base.raw(),
                crate::call::address(&dtype), crate::call::address(&layout),
                crate::call::address(&device), crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// Ones on the diagonal and zeros elsewhere, with `n` rows and `m` columns.
    #[inline]
    pub fn eye(
        n: i64, dtype: Option<DType>, layout: Option<Layout>,
        device: Option<Device>, pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_eye(
                n.raw(), crate::call::address(&dtype), crate::call::address(&layout),
                crate::call::address(&device), crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// Ones on the diagonal and zeros elsewhere, with `n` rows and `m` columns.
    #[inline]
    pub fn eye_m(
        n: i64, m: i64, dtype: Option<DType>, layout: Option<Layout>,
        device: Option<Device>, pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_eye_m(
                n.raw(), m.raw(), crate::call::address(&dtype), crate::call::address(&layout),
                crate::call::address(&device), crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// The rows and columns of a matrix's lower triangle.
    #[inline]
    pub fn tril_indices(
        row: i64, col: i64, offset: i64, dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tril_indices(
                row.raw(), col.raw(), offset.raw(), crate::call::address(&dtype),
                crate::call::address(&layout), crate::call::address(&device),
                crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// The rows and columns of a matrix's upper triangle.
    #[inline]
    pub fn triu_indices(
        row: i64, col: i64, offset: i64, dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_triu_indices(
                row.raw(), col.raw(), offset.raw(), crate::call::address(&dtype),
                crate::call::address(&layout), crate::call::address(&device),
                crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// A triangular window.
    #[inline]
    pub fn bartlett_window(
        window_length: i64, periodic: bool, dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_bartlett_window(
                window_length.raw(), periodic.raw(), crate::call::address(&dtype),
                crate::call::address(&layout), crate::call::address(&device),
                crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// A Blackman window.
    #[inline]
    pub fn blackman_window(
        window_length: i64, periodic: bool, dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_blackman_window(
                window_length.raw(), periodic.raw(), crate::call::address(&dtype),
                crate::call::address(&layout), crate::call::address(&device),
                crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// A raised-cosine window that reaches zero.
    #[inline]
    pub fn hann_window(
        window_length: i64, periodic: bool, dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_hann_window(
                window_length.raw(), periodic.raw(), crate::call::address(&dtype),
                crate::call::address(&layout), crate::call::address(&device),
                crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// The window `alpha - beta * cos(angle)`.
    #[inline]
    pub fn hamming_window(
        window_length: i64, periodic: bool, alpha: f64, beta: f64,
        dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_hamming_window(
                window_length.raw(), periodic.raw(), alpha.raw(), beta.raw(),
                crate::call::address(&dtype), crate::call::address(&layout),
                crate::call::address(&device), crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// A Kaiser window, which `beta` narrows.
    #[inline]
    pub fn kaiser_window(
        window_length: i64, periodic: bool, beta: f64, dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_kaiser_window(
                window_length.raw(), periodic.raw(), beta.raw(), crate::call::address(&dtype),
                crate::call::address(&layout), crate::call::address(&device),
                crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// `empty` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn empty_with<'a>(size: &'a [i64]) -> EmptyCall<'a> {
        EmptyCall::new(size, None, None, None, None, None)
    }

    /// `empty_like` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn empty_like_with<'a>(&'a self) -> EmptyLikeCall<'a> {
        EmptyLikeCall::new(self, None, None, None, None, None)
    }

    /// `empty_strided` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn empty_strided_with<'a>(size: &'a [i64], stride: &'a [i64]) -> EmptyStridedCall<'a> {
        EmptyStridedCall::new(size, stride, None, None, None, None)
    }

    /// `empty_permuted` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn empty_permuted_with<'a>(
        size: &'a [i64], physical_layout: &'a [i64]) -> EmptyPermutedCall<'a> {
        EmptyPermutedCall::new(size, physical_layout, None, None, None, None)
    }

    /// `zeros` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn zeros_with<'a>(size: &'a [i64]) -> ZerosCall<'a> {
        ZerosCall::new(size, None, None, None, None)
    }

    /// `zeros_like` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn zeros_like_with<'a>(&'a self) -> ZerosLikeCall<'a> {
        ZerosLikeCall::new(self, None, None, None, None, None)
    }

    /// `ones` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn ones_with<'a>(size: &'a [i64]) -> OnesCall<'a> {
        OnesCall::new(size, None, None, None, None)
    }

    /// `ones_like` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn ones_like_with<'a>(&'a self) -> OnesLikeCall<'a> {
        OnesLikeCall::new(self, None, None, None, None, None)
    }

    /// `full` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn full_with<'a>(size: &'a [i64], fill_value: impl Into<Scalar>) -> FullCall<'a> {
        FullCall::new(size, fill_value.into(), None, None, None, None)
    }

    /// `full_like` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn full_like_with<'a>(&'a self, fill_value: impl Into<Scalar>) -> FullLikeCall<'a> {
        FullLikeCall::new(self, fill_value.into(), None, None, None, None, None)
    }

    /// `scalar_tensor` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn scalar_tensor_with<'a>(s: impl Into<Scalar>) -> ScalarTensorCall<'a> {
        ScalarTensorCall::new(s.into(), None, None, None, None)
    }

    /// `new_empty` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn new_empty_with<'a>(&'a self, size: &'a [i64]) -> NewEmptyCall<'a> {
        NewEmptyCall::new(self, size, None, None, None, None)
    }

    /// `new_empty_strided` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn new_empty_strided_with<'a>(
        &'a self, size: &'a [i64], stride: &'a [i64]) -> NewEmptyStridedCall<'a> {
        NewEmptyStridedCall::new(self, size, stride, None, None, None, None)
    }

    /// `new_zeros` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn new_zeros_with<'a>(&'a self, size: &'a [i64]) -> NewZerosCall<'a> {
        NewZerosCall::new(self, size, None, None, None, None)
    }

    /// `new_ones` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn new_ones_with<'a>(&'a self, size: &'a [i64]) -> NewOnesCall<'a> {
        NewOnesCall::new(self, size, None, None, None, None)
    }

    /// `new_full` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn new_full_with<'a>(
        &'a self, size: &'a [i64], fill_value: impl Into<Scalar>) -> NewFullCall<'a> {
        NewFullCall::new(self, size, fill_value.into(), None, None, None, None)
    }

    /// `arange` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn arange_with<'a>(end: impl Into<Scalar>) -> ArangeCall<'a> {
        ArangeCall::new(end.into(), None, None, None, None)
    }

    /// `arange_start` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn arange_start_with<'a>(
        start: impl Into<Scalar>, end: impl Into<Scalar>) -> ArangeStartCall<'a> {
        ArangeStartCall::new(start.into(), end.into(), Scalar::Int(1), None, None, None, None)
    }

    /// `linspace` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linspace_with<'a>(
        start: impl Into<Scalar>, end: impl Into<Scalar>, steps: i64) -> LinspaceCall<'a> {
        LinspaceCall::new(start.into(), end.into(), steps, None, None, None, None)
    }

    /// `linspace_tensors` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linspace_tensors_with<'a>(
        start: &'a Tensor, end: &'a Tensor, steps: i64) -> LinspaceTensorsCall<'a> {
        LinspaceTensorsCall::new(start, end, steps, None, None, None, None)
    }

    /// `linspace_tensor_scalar` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linspace_tensor_scalar_with<'a>(
        start: &'a Tensor, end: impl Into<Scalar>, steps: i64) -> LinspaceTensorScalarCall<'a> {
        LinspaceTensorScalarCall::new(start, end.into(), steps, None, None, None, None)
    }

    /// `linspace_scalar_tensor` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn linspace_scalar_tensor_with<'a>(
        start: impl Into<Scalar>, end: &'a Tensor, steps: i64) -> LinspaceScalarTensorCall<'a> {
        LinspaceScalarTensorCall::new(start.into(), end, steps, None, None, None, None)
    }

    /// `logspace` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn logspace_with<'a>(
        start: impl Into<Scalar>, end: impl Into<Scalar>, steps: i64) -> LogspaceCall<'a> {
        LogspaceCall::new(start.into(), end.into(), steps, 10.0, None, None, None, None)
    }

    /// `logspace_tensors` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn logspace_tensors_with<'a>(
        start: &'a Tensor, end: &'a Tensor, steps: i64) -> LogspaceTensorsCall<'a> {
        LogspaceTensorsCall::new(start, end, steps, 10.0, None, None, None, None)
    }

    /// `logspace_tensor_scalar` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn logspace_tensor_scalar_with<'a>(
        start: &'a Tensor, end: impl Into<Scalar>, steps: i64) -> LogspaceTensorScalarCall<'a> {
        LogspaceTensorScalarCall::new(start, end.into(), steps, 10.0, None, None, None, None)
    }

    /// `logspace_scalar_tensor` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn logspace_scalar_tensor_with<'a>(
        start: impl Into<Scalar>, end: &'a Tensor, steps: i64) -> LogspaceScalarTensorCall<'a> {
        LogspaceScalarTensorCall::new(start.into(), end, steps, 10.0, None, None, None, None)
    }

    /// `eye` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn eye_with<'a>(n: i64) -> EyeCall<'a> {
        EyeCall::new(n, None, None, None, None)
    }

    /// `eye_m` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn eye_m_with<'a>(n: i64, m: i64) -> EyeMCall<'a> {
        EyeMCall::new(n, m, None, None, None, None)
    }

    /// `tril_indices` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn tril_indices_with<'a>(row: i64, col: i64) -> TrilIndicesCall<'a> {
        TrilIndicesCall::new(row, col, 0, None, None, None, None)
    }

    /// `triu_indices` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn triu_indices_with<'a>(row: i64, col: i64) -> TriuIndicesCall<'a> {
        TriuIndicesCall::new(row, col, 0, None, None, None, None)
    }

    /// `bartlett_window` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn bartlett_window_with<'a>(window_length: i64) -> BartlettWindowCall<'a> {
        BartlettWindowCall::new(window_length, true, None, None, None, None)
    }

    /// `blackman_window` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn blackman_window_with<'a>(window_length: i64) -> BlackmanWindowCall<'a> {
        BlackmanWindowCall::new(window_length, true, None, None, None, None)
    }

    /// `hann_window` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn hann_window_with<'a>(window_length: i64) -> HannWindowCall<'a> {
        HannWindowCall::new(window_length, true, None, None, None, None)
    }

    /// `hamming_window` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn hamming_window_with<'a>(window_length: i64) -> HammingWindowCall<'a> {
        HammingWindowCall::new(window_length, true, 0.54, 0.46, None, None, None, None)
    }

    /// `kaiser_window` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn kaiser_window_with<'a>(window_length: i64) -> KaiserWindowCall<'a> {
        KaiserWindowCall::new(window_length, true, 12.0, None, None, None, None)
    }
}

pub mod calls {
    use super::*;

    crate::call::builder! {
        EmptyCall = Tensor::empty, (
            size: &'a [i64], dtype: Option<DType>, layout: Option<Layout>,
            device: Option<Device>, pin_memory: Option<bool>,
            memory_format: Option<MemoryFormat>) -> Tensor;
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
        memory_format(value: MemoryFormat) { memory_format = Some(value) }
    }

    crate::call::builder! {
        EmptyLikeCall = Tensor::empty_like, (
            self_: &'a Tensor, dtype: Option<DType>, layout: Option<Layout>,
            device: Option<Device>, pin_memory: Option<bool>,
            memory_format: Option<MemoryFormat>) -> Tensor;
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
        memory_format(value: MemoryFormat) { memory_format = Some(value) }
    }

    crate::call::builder! {
        EmptyStridedCall = Tensor::empty_strided, (
            size: &'a [i64], stride: &'a [i64], dtype: Option<DType>,
            layout: Option<Layout>, device: Option<Device>, pin_memory: Option<bool>) -> Tensor;
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        EmptyPermutedCall = Tensor::empty_permuted, (
            size: &'a [i64], physical_layout: &'a [i64], dtype: Option<DType>,
            layout: Option<Layout>, device: Option<Device>, pin_memory: Option<bool>) -> Tensor;
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        ZerosCall = Tensor::zeros, (
            size: &'a [i64], dtype: Option<DType>, layout: Option<Layout>,
            device: Option<Device>, pin_memory: Option<bool>) -> Tensor;
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        ZerosLikeCall = Tensor::zeros_like, (
            self_: &'a Tensor, dtype: Option<DType>, layout: Option<Layout>,
            device: Option<Device>, pin_memory: Option<bool>,
            memory_format: Option<MemoryFormat>) -> Tensor;
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
        memory_format(value: MemoryFormat) { memory_format = Some(value) }
    }

    crate::call::builder! {
        OnesCall = Tensor::ones, (
            size: &'a [i64], dtype: Option<DType>, layout: Option<Layout>,
            device: Option<Device>, pin_memory: Option<bool>) -> Tensor;
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        OnesLikeCall = Tensor::ones_like, (
            self_: &'a Tensor, dtype: Option<DType>, layout: Option<Layout>,
            device: Option<Device>, pin_memory: Option<bool>,
            memory_format: Option<MemoryFormat>) -> Tensor;
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
        memory_format(value: MemoryFormat) { memory_format = Some(value) }
    }

    crate::call::builder! {
        FullCall = Tensor::full, (
            size: &'a [i64], fill_value: Scalar, dtype: Option<DType>,
            layout: Option<Layout>, device: Option<Device>, pin_memory: Option<bool>) -> Tensor;
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        FullLikeCall = Tensor::full_like, (
            self_: &'a Tensor, fill_value: Scalar, dtype: Option<DType>,
            layout: Option<Layout>, device: Option<Device>, pin_memory: Option<bool>,
            memory_format: Option<MemoryFormat>) -> Tensor;
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
        memory_format(value: MemoryFormat) { memory_format = Some(value) }
    }

    crate::call::builder! {
        ScalarTensorCall = Tensor::scalar_tensor, (
            s: Scalar, dtype: Option<DType>, layout: Option<Layout>,
            device: Option<Device>, pin_memory: Option<bool>) -> Tensor;
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        NewEmptyCall = Tensor::new_empty, (
            self_: &'a Tensor, size: &'a [i64], dtype: Option<DType>,
            layout: Option<Layout>, device: Option<Device>, pin_memory: Option<bool>) -> Tensor;
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        NewEmptyStridedCall = Tensor::new_empty_strided, (
            self_: &'a Tensor, size: &'a [i64], stride: &'a [i64], dtype: Option<DType>,
            layout: Option<Layout>, device: Option<Device>, pin_memory: Option<bool>) -> Tensor;
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        NewZerosCall = Tensor::new_zeros, (
            self_: &'a Tensor, size: &'a [i64], dtype: Option<DType>,
            layout: Option<Layout>, device: Option<Device>, pin_memory: Option<bool>) -> Tensor;
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        NewOnesCall = Tensor::new_ones, (
            self_: &'a Tensor, size: &'a [i64], dtype: Option<DType>,
            layout: Option<Layout>, device: Option<Device>, pin_memory: Option<bool>) -> Tensor;
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        NewFullCall = Tensor::new_full, (
            self_: &'a Tensor, size: &'a [i64], fill_value: Scalar, dtype: Option<DType>,
            layout: Option<Layout>, device: Option<Device>, pin_memory: Option<bool>) -> Tensor;
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        ArangeCall = Tensor::arange, (
            end: Scalar, dtype: Option<DType>, layout: Option<Layout>,
            device: Option<Device>, pin_memory: Option<bool>) -> Tensor;
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        ArangeStartCall = Tensor::arange_start, (
            start: Scalar, end: Scalar, step: Scalar, dtype: Option<DType>,
            layout: Option<Layout>, device: Option<Device>, pin_memory: Option<bool>) -> Tensor;
        step(value: impl Into<Scalar>) { step = value.into() }
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        LinspaceCall = Tensor::linspace, (
            start: Scalar, end: Scalar, steps: i64, dtype: Option<DType>,
            layout: Option<Layout>, device: Option<Device>, pin_memory: Option<bool>) -> Tensor;
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        LinspaceTensorsCall = Tensor::linspace_tensors, (
            start: &'a Tensor, end: &'a Tensor, steps: i64, dtype: Option<DType>,
            layout: Option<Layout>, device: Option<Device>, pin_memory: Option<bool>) -> Tensor;
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        LinspaceTensorScalarCall = Tensor::linspace_tensor_scalar, (
            start: &'a Tensor, end: Scalar, steps: i64, dtype: Option<DType>,
            layout: Option<Layout>, device: Option<Device>, pin_memory: Option<bool>) -> Tensor;
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        LinspaceScalarTensorCall = Tensor::linspace_scalar_tensor, (
            start: Scalar, end: &'a Tensor, steps: i64, dtype: Option<DType>,
            layout: Option<Layout>, device: Option<Device>, pin_memory: Option<bool>) -> Tensor;
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        LogspaceCall = Tensor::logspace, (
            start: Scalar, end: Scalar, steps: i64, base: f64, dtype: Option<DType>,
            layout: Option<Layout>, device: Option<Device>, pin_memory: Option<bool>) -> Tensor;
        base(value: f64) { base = value }
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        LogspaceTensorsCall = Tensor::logspace_tensors, (
            start: &'a Tensor, end: &'a Tensor, steps: i64, base: f64,
            dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
            pin_memory: Option<bool>) -> Tensor;
        base(value: f64) { base = value }
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        LogspaceTensorScalarCall = Tensor::logspace_tensor_scalar, (
            start: &'a Tensor, end: Scalar, steps: i64, base: f64, dtype: Option<DType>,
            layout: Option<Layout>, device: Option<Device>, pin_memory: Option<bool>) -> Tensor;
        base(value: f64) { base = value }
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        LogspaceScalarTensorCall = Tensor::logspace_scalar_tensor, (
            start: Scalar, end: &'a Tensor, steps: i64, base: f64, dtype: Option<DType>,
            layout: Option<Layout>, device: Option<Device>, pin_memory: Option<bool>) -> Tensor;
        base(value: f64) { base = value }
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        EyeCall = Tensor::eye, (
            n: i64, dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
            pin_memory: Option<bool>) -> Tensor;
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        EyeMCall = Tensor::eye_m, (
            n: i64, m: i64, dtype: Option<DType>, layout: Option<Layout>,
            device: Option<Device>, pin_memory: Option<bool>) -> Tensor;
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        TrilIndicesCall = Tensor::tril_indices, (
            row: i64, col: i64, offset: i64, dtype: Option<DType>,
            layout: Option<Layout>, device: Option<Device>, pin_memory: Option<bool>) -> Tensor;
        offset(value: i64) { offset = value }
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        TriuIndicesCall = Tensor::triu_indices, (
            row: i64, col: i64, offset: i64, dtype: Option<DType>,
            layout: Option<Layout>, device: Option<Device>, pin_memory: Option<bool>) -> Tensor;
        offset(value: i64) { offset = value }
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        BartlettWindowCall = Tensor::bartlett_window, (
            window_length: i64, periodic: bool, dtype: Option<DType>,
            layout: Option<Layout>, device: Option<Device>, pin_memory: Option<bool>) -> Tensor;
        periodic(value: bool) { periodic = value }
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        BlackmanWindowCall = Tensor::blackman_window, (
            window_length: i64, periodic: bool, dtype: Option<DType>,
            layout: Option<Layout>, device: Option<Device>, pin_memory: Option<bool>) -> Tensor;
        periodic(value: bool) { periodic = value }
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        HannWindowCall = Tensor::hann_window, (
            window_length: i64, periodic: bool, dtype: Option<DType>,
            layout: Option<Layout>, device: Option<Device>, pin_memory: Option<bool>) -> Tensor;
        periodic(value: bool) { periodic = value }
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        HammingWindowCall = Tensor::hamming_window, (
            window_length: i64, periodic: bool, alpha: f64, beta: f64,
            dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
            pin_memory: Option<bool>) -> Tensor;
        periodic(value: bool) { periodic = value }
        alpha(value: f64) { alpha = value }
        beta(value: f64) { beta = value }
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        KaiserWindowCall = Tensor::kaiser_window, (
            window_length: i64, periodic: bool, beta: f64, dtype: Option<DType>,
            layout: Option<Layout>, device: Option<Device>, pin_memory: Option<bool>) -> Tensor;
        periodic(value: bool) { periodic = value }
        beta(value: f64) { beta = value }
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }
}
