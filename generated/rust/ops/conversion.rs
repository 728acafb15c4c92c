// Generated from the registry. Do not edit.
use crate::call::*;
use crate::*;

impl Tensor {
    /// A copy with memory of its own, through which gradients flow.
    pub fn clone(&self, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_clone(self.raw(), address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// The tensor itself if it is laid out as `memory_format` says, and otherwise a copy that is.
    pub fn contiguous(&self, memory_format: MemoryFormat) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_contiguous(self.raw(), memory_format.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Overwrites the tensor with `other`, broadcast and converted to fit.
    pub fn copy_(&self, other: &Tensor, non_blocking: bool) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_copy_(self.raw(), other.raw(), non_blocking.raw()))
        }
    }

    /// The same memory without the autograd history.
    pub fn detach(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_detach(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Drops the tensor's autograd history, which makes it a leaf.
    pub fn detach_(&self) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_detach_(self.raw()))
        }
    }

    /// A tensor like the input in which every element is `value`.
    pub fn fill(&self, value: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_fill(self.raw(), value.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `fill`. A tensor like the input in which every element is `value`.
    pub fn fill_(&self, value: impl Into<Scalar>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_fill_(self.raw(), value.into().raw()))
        }
    }

    /// A tensor like the input in which every element is `value`.
    pub fn fill_tensor(&self, value: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_fill_tensor(self.raw(), value.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `fill`. A tensor like the input in which every element is `value`.
    pub fn fill_tensor_(&self, value: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_fill_tensor_(self.raw(), value.raw()))
        }
    }

    /// Sets every element to zero.
    pub fn zero_(&self) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_zero_(self.raw()))
        }
    }

    /// Sets the main diagonal. With `wrap`, it repeats down a tall matrix.
    pub fn fill_diagonal_(&self, fill_value: impl Into<Scalar>, wrap: bool) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_fill_diagonal_(self.raw(), fill_value.into().raw(), wrap.raw()))
        }
    }

    /// Converts to a dtype, a device, or those of `other`. With nothing to change it returns the
    /// tensor itself, unless `copy` is set.
    pub fn to_dtype(
        &self, dtype: DType, non_blocking: bool, copy: bool,
        memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_to_dtype(
                self.raw(), dtype.raw(), non_blocking.raw(), copy.raw(), address(&memory_format),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Converts to a dtype, a device, or those of `other`. With nothing to change it returns the
    /// tensor itself, unless `copy` is set.
    pub fn to(
        &self, device: Option<Device>, dtype: Option<DType>, non_blocking: bool,
        copy: bool, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        let device = device.map(Raw::raw);
        let dtype = dtype.map(Raw::raw);
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_to(
                self.raw(), address(&device), address(&dtype), non_blocking.raw(), copy.raw(),
                address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Converts to a dtype, a device, or those of `other`. With nothing to change it returns the
    /// tensor itself, unless `copy` is set.
    pub fn to_other(
        &self, other: &Tensor, non_blocking: bool, copy: bool,
        memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_to_other(
                self.raw(), other.raw(), non_blocking.raw(), copy.raw(), address(&memory_format),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The tensor in host memory.
    pub fn to_cpu(&self, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_to_cpu(self.raw(), address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether the tensor is in page-locked host memory.
    pub fn is_pinned(&self) -> Result<bool> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_is_pinned(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Converts to `float32`.
    pub fn to_float32(&self, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_to_float32(self.raw(), address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Converts to `float64`.
    pub fn to_float64(&self, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_to_float64(self.raw(), address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Converts to `float16`.
    pub fn to_float16(&self, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_to_float16(self.raw(), address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Converts to `bfloat16`.
    pub fn to_bfloat16(&self, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_to_bfloat16(self.raw(), address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Converts to `complex64`.
    pub fn to_complex64(&self, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_to_complex64(
                self.raw(), address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Converts to `complex128`.
    pub fn to_complex128(&self, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_to_complex128(
                self.raw(), address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Converts to `complex32`.
    pub fn to_complex32(&self, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_to_complex32(
                self.raw(), address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Converts to `int64`.
    pub fn to_int64(&self, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_to_int64(self.raw(), address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Converts to `int32`.
    pub fn to_int32(&self, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_to_int32(self.raw(), address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Converts to `int16`.
    pub fn to_int16(&self, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_to_int16(self.raw(), address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Converts to `int8`.
    pub fn to_int8(&self, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_to_int8(self.raw(), address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Converts to `uint8`.
    pub fn to_uint8(&self, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_to_uint8(self.raw(), address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Converts to `bool`.
    pub fn to_bool(&self, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_to_bool(self.raw(), address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Converts to the dtype and device of `other`.
    pub fn type_as(&self, other: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_type_as(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The dense form of a sparse gradient. A dense tensor is returned as it is.
    pub fn to_dense(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_to_dense(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Gives the tensor a new shape over its storage, which grows if need be. New elements are not
    /// initialised.
    pub fn resize_(&self, size: &[i64], memory_format: Option<MemoryFormat>) -> Result<()> {
        let size = Array::new(Some(size));
        let memory_format = memory_format.map(Raw::raw);
        unsafe {
            writing(|| sys::opsmith_resize_(
                self.raw(), size.as_ptr(), size.len(), address(&memory_format)))
        }
    }

    /// Resizes the tensor to the shape of another.
    pub fn resize_as_(
        &self, the_template: &Tensor, memory_format: Option<MemoryFormat>) -> Result<()> {
        let memory_format = memory_format.map(Raw::raw);
        unsafe {
            writing(|| sys::opsmith_resize_as_(
                self.raw(), the_template.raw(), address(&memory_format)))
        }
    }

    /// Whether the dtype is a real floating-point one.
    pub fn is_floating_point(&self) -> Result<bool> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_is_floating_point(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether the dtype is a complex one.
    pub fn is_complex(&self) -> Result<bool> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_is_complex(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether the dtype has negative values.
    pub fn is_signed(&self) -> Result<bool> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_is_signed(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether two tensors have the same shape.
    pub fn is_same_size(&self, other: &Tensor) -> Result<bool> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_is_same_size(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The dtype that arithmetic on the two operands gives.
    pub fn result_type(tensor: &Tensor, other: &Tensor) -> Result<DType> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_result_type(tensor.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The dtype that arithmetic on the two operands gives.
    pub fn result_type_scalar(tensor: &Tensor, other: impl Into<Scalar>) -> Result<DType> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_result_type_scalar(
                tensor.raw(), other.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The dtype that arithmetic on the two operands gives.
    pub fn result_type_scalar_tensor(scalar: impl Into<Scalar>, tensor: &Tensor) -> Result<DType> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_result_type_scalar_tensor(
                scalar.into().raw(), tensor.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The dtype that arithmetic on the two operands gives.
    pub fn result_type_scalar_scalar(
        scalar1: impl Into<Scalar>, scalar2: impl Into<Scalar>) -> Result<DType> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_result_type_scalar_scalar(
                scalar1.into().raw(), scalar2.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The smallest dtype that holds values of both.
    pub fn promote_types(type1: DType, type2: DType) -> Result<DType> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_promote_types(type1.raw(), type2.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether type promotion allows a result of one dtype to be stored as another.
    pub fn can_cast(from_: DType, to: DType) -> Result<bool> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_can_cast(from_.raw(), to.raw(), out0.slot()))?;
            out0.take()
        }
    }
}
