// Generated from the registry. Do not edit.
use super::*;

impl Tensor {
    /// A copy with memory of its own, through which gradients flow.
    #[inline]
    pub fn clone(&self, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_clone(
                self.raw(), crate::call::address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// The tensor itself if it is laid out as `memory_format` says, and otherwise a copy that is.
    #[inline]
    pub fn contiguous(&self, memory_format: MemoryFormat) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_contiguous(
                self.raw(), memory_format.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Overwrites the tensor with `other`, broadcast and converted to fit.
    #[inline]
    pub fn copy_(&self, other: &Tensor, non_blocking: bool) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_copy_(self.raw(), other.raw(), non_blocking.raw()))
        }
    }

    /// The same memory without the autograd history.
    #[inline]
    pub fn detach(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_detach(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Drops the tensor's autograd history, which makes it a leaf.
    #[inline]
    pub fn detach_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_detach_(self.raw()))
        }
    }

    /// A tensor like the input in which every element is `value`.
    #[inline]
    pub fn fill(&self, value: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_fill(self.raw(), value.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `fill`. A tensor like the input in which every element is `value`.
    #[inline]
    pub fn fill_(&self, value: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_fill_(self.raw(), value.into().raw()))
        }
    }

    /// A tensor like the input in which every element is `value`.
    #[inline]
    pub fn fill_tensor(&self, value: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_fill_tensor(self.raw(), value.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `fill`. A tensor like the input in which every element is `value`.
    #[inline]
    pub fn fill_tensor_(&self, value: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_fill_tensor_(self.raw(), value.raw()))
        }
    }

    /// Sets every element to zero.
    #[inline]
    pub fn zero_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_zero_(self.raw()))
        }
    }

    /// Sets the main diagonal. With `wrap`, it repeats down a tall matrix.
    #[inline]
    pub fn fill_diagonal_(&self, fill_value: impl Into<Scalar>, wrap: bool) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_fill_diagonal_(
                self.raw(), fill_value.into().raw(), wrap.raw()))
        }
    }

    /// Converts to a dtype, a device, or those of `other`. With nothing to change it returns the
    /// tensor itself, unless `copy` is set.
    #[inline]
    pub fn to_dtype(
        &self, dtype: DType, non_blocking: bool, copy: bool,
        memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_to_dtype(
                self.raw(), dtype.raw(), non_blocking.raw(), copy.raw(),
                crate::call::address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Converts to a dtype, a device, or those of `other`. With nothing to change it returns the
    /// tensor itself, unless `copy` is set.
    #[inline]
    pub fn to(
        &self, device: Option<Device>, dtype: Option<DType>, non_blocking: bool,
        copy: bool, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let device = device.map(Raw::raw);
        let dtype = dtype.map(Raw::raw);
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_to(
                self.raw(), crate::call::address(&device), crate::call::address(&dtype),
                non_blocking.raw(), copy.raw(), crate::call::address(&memory_format),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Converts to a dtype, a device, or those of `other`. With nothing to change it returns the
    /// tensor itself, unless `copy` is set.
    #[inline]
    pub fn to_other(
        &self, other: &Tensor, non_blocking: bool, copy: bool,
        memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_to_other(
                self.raw(), other.raw(), non_blocking.raw(), copy.raw(),
                crate::call::address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// The tensor in host memory.
    #[inline]
    pub fn to_cpu(&self, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_to_cpu(
                self.raw(), crate::call::address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether the tensor is in page-locked host memory.
    #[inline]
    pub fn is_pinned(&self) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_is_pinned(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Converts to `float32`.
    #[inline]
    pub fn to_float32(&self, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_to_float32(
                self.raw(), crate::call::address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Converts to `float64`.
    #[inline]
    pub fn to_float64(&self, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_to_float64(
                self.raw(), crate::call::address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Converts to `float16`.
    #[inline]
    pub fn to_float16(&self, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_to_float16(
                self.raw(), crate::call::address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Converts to `bfloat16`.
    #[inline]
    pub fn to_bfloat16(&self, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_to_bfloat16(
                self.raw(), crate::call::address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Converts to `complex64`.
    #[inline]
    pub fn to_complex64(&self, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_to_complex64(
                self.raw(), crate::call::address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Converts to `complex128`.
    #[inline]
    pub fn to_complex128(&self, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_to_complex128(
                self.raw(), crate::call::address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Converts to `complex32`.
    #[inline]
    pub fn to_complex32(&self, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_to_complex32(
                self.raw(), crate::call::address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Converts to `int64`.
    #[inline]
    pub fn to_int64(&self, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_to_int64(
                self.raw(), crate::call::address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Converts to `int32`.
    #[inline]
    pub fn to_int32(&self, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_to_int32(
                self.raw(), crate::call::address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Converts to `int16`.
    #[inline]
    pub fn to_int16(&self, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_to_int16(
                self.raw(), crate::call::address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Converts to `int8`.
    #[inline]
    pub fn to_int8(&self, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_to_int8(
                self.raw(), crate::call::address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Converts to `uint8`.
    #[inline]
    pub fn to_uint8(&self, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_to_uint8(
                self.raw(), crate::call::address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Converts to `bool`.
    #[inline]
    pub fn to_bool(&self, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_to_bool(
                self.raw(), crate::call::address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Converts to the dtype and device of `other`.
    #[inline]
    pub fn type_as(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_type_as(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The dense form of a sparse tensor. A dense tensor is returned as it is.
    #[inline]
    pub fn to_dense(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_to_dense(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Gives the tensor a new shape over its storage, which grows if need be. New elements are not
    /// initialised.
    #[inline]
    pub fn resize_(&self, size: &[i64], memory_format: Option<MemoryFormat>) -> Result<()> {
        sys::LIBRARY.start()?;
        let size = Numbers(Some(size));
        let memory_format = memory_format.map(Raw::raw);
        unsafe {
            crate::call::check(sys::opsmith_resize_(
                self.raw(), size.as_ptr(), size.len(), crate::call::address(&memory_format)))
        }
    }

    /// Resizes the tensor to the shape of another.
    #[inline]
    pub fn resize_as_(
        &self, the_template: &Tensor, memory_format: Option<MemoryFormat>) -> Result<()> {
        sys::LIBRARY.start()?;
        let memory_format = memory_format.map(Raw::raw);
        unsafe {
            crate::call::check(sys::opsmith_resize_as_(
                self.raw(), the_template.raw(), crate::call::address(&memory_format)))
        }
    }

    /// Whether the dtype is a real floating-point one.
    #[inline]
    pub fn is_floating_point(&self) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_is_floating_point(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether the dtype is a complex one.
    #[inline]
    pub fn is_complex(&self) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_is_complex(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether the dtype has negative values.
    #[inline]
    pub fn is_signed(&self) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_is_signed(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether two tensors have the same shape.
    #[inline]
    pub fn is_same_size(&self, other: &Tensor) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_is_same_size(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The dtype that arithmetic on the two operands gives.
    #[inline]
    pub fn result_type(tensor: &Tensor, other: &Tensor) -> Result<DType> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_result_type(tensor.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The dtype that arithmetic on the two operands gives.
    #[inline]
    pub fn result_type_scalar(tensor: &Tensor, other: impl Into<Scalar>) -> Result<DType> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_result_type_scalar(
                tensor.raw(), other.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The dtype that arithmetic on the two operands gives.
    #[inline]
    pub fn result_type_scalar_tensor(scalar: impl Into<Scalar>, tensor: &Tensor) -> Result<DType> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_result_type_scalar_tensor(
                scalar.into().raw(), tensor.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The dtype that arithmetic on the two operands gives.
    #[inline]
    pub fn result_type_scalar_scalar(
        scalar1: impl Into<Scalar>, scalar2: impl Into<Scalar>) -> Result<DType> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_result_type_scalar_scalar(
                scalar1.into().raw(), scalar2.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The smallest dtype that holds values of both.
    #[inline]
    pub fn promote_types(type1: DType, type2: DType) -> Result<DType> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_promote_types(type1.raw(), type2.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether type promotion allows a result of one dtype to be stored as another.
    #[inline]
    pub fn can_cast(from_: DType, to: DType) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_can_cast(from_.raw(), to.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `clone` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn clone_with<'a>(&'a self) -> CloneCall<'a> {
        CloneCall::new(self, None)
    }

    /// `contiguous` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn contiguous_with<'a>(&'a self) -> ContiguousCall<'a> {
        ContiguousCall::new(self, MemoryFormat::ContiguousFormat)
    }

    /// `copy_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn copy_with_<'a>(&'a self, other: &'a Tensor) -> CopyInPlaceCall<'a> {
        CopyInPlaceCall::new(self, other, false)
    }

    /// `fill_diagonal_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn fill_diagonal_with_<'a>(
        &'a self, fill_value: impl Into<Scalar>) -> FillDiagonalInPlaceCall<'a> {
        FillDiagonalInPlaceCall::new(self, fill_value.into(), false)
    }

    /// `to_dtype` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn to_dtype_with<'a>(&'a self, dtype: DType) -> ToDtypeCall<'a> {
        ToDtypeCall::new(self, dtype, false, false, None)
    }

    /// `to` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn to_with<'a>(&'a self) -> ToCall<'a> {
        ToCall::new(self, None, None, false, false, None)
    }

    /// `to_other` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn to_other_with<'a>(&'a self, other: &'a Tensor) -> ToOtherCall<'a> {
        ToOtherCall::new(self, other, false, false, None)
    }

    /// `to_cpu` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn to_cpu_with<'a>(&'a self) -> ToCpuCall<'a> {
        ToCpuCall::new(self, None)
    }

    /// `to_float32` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn to_float32_with<'a>(&'a self) -> ToFloat32Call<'a> {
        ToFloat32Call::new(self, None)
    }

    /// `to_float64` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn to_float64_with<'a>(&'a self) -> ToFloat64Call<'a> {
        ToFloat64Call::new(self, None)
    }

    /// `to_float16` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn to_float16_with<'a>(&'a self) -> ToFloat16Call<'a> {
        ToFloat16Call::new(self, None)
    }

    /// `to_bfloat16` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn to_bfloat16_with<'a>(&'a self) -> ToBfloat16Call<'a> {
        ToBfloat16Call::new(self, None)
    }

    /// `to_complex64` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn to_complex64_with<'a>(&'a self) -> ToComplex64Call<'a> {
        ToComplex64Call::new(self, None)
    }

    /// `to_complex128` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn to_complex128_with<'a>(&'a self) -> ToComplex128Call<'a> {
        ToComplex128Call::new(self, None)
    }

    /// `to_complex32` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn to_complex32_with<'a>(&'a self) -> ToComplex32Call<'a> {
        ToComplex32Call::new(self, None)
    }

    /// `to_int64` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn to_int64_with<'a>(&'a self) -> ToInt64Call<'a> {
        ToInt64Call::new(self, None)
    }

    /// `to_int32` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn to_int32_with<'a>(&'a self) -> ToInt32Call<'a> {
        ToInt32Call::new(self, None)
    }

    /// `to_int16` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn to_int16_with<'a>(&'a self) -> ToInt16Call<'a> {
        ToInt16Call::new(self, None)
    }

    /// `to_int8` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn to_int8_with<'a>(&'a self) -> ToInt8Call<'a> {
        ToInt8Call::new(self, None)
    }

    /// `to_uint8` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn to_uint8_with<'a>(&'a self) -> ToUint8Call<'a> {
        ToUint8Call::new(self, None)
    }

    /// `to_bool` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn to_bool_with<'a>(&'a self) -> ToBoolCall<'a> {
        ToBoolCall::new(self, None)
    }

    /// `resize_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn resize_with_<'a>(&'a self, size: &'a [i64]) -> ResizeInPlaceCall<'a> {
        ResizeInPlaceCall::new(self, size, None)
    }

    /// `resize_as_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn resize_as_with_<'a>(&'a self, the_template: &'a Tensor) -> ResizeAsInPlaceCall<'a> {
        ResizeAsInPlaceCall::new(self, the_template, None)
    }
}

pub mod calls {
    use super::*;

    crate::call::builder! {
        CloneCall = Tensor::clone, (
            self_: &'a Tensor, memory_format: Option<MemoryFormat>) -> Tensor;
        memory_format(value: MemoryFormat) { memory_format = Some(value) }
    }

    crate::call::builder! {
        ContiguousCall = Tensor::contiguous, (
            self_: &'a Tensor, memory_format: MemoryFormat) -> Tensor;
        memory_format(value: MemoryFormat) { memory_format = value }
    }

    crate::call::builder! {
        CopyInPlaceCall = Tensor::copy_, (
            self_: &'a Tensor, other: &'a Tensor, non_blocking: bool) -> ();
        non_blocking(value: bool) { non_blocking = value }
    }

    crate::call::builder! {
        FillDiagonalInPlaceCall = Tensor::fill_diagonal_, (
            self_: &'a Tensor, fill_value: Scalar, wrap: bool) -> ();
        wrap(value: bool) { wrap = value }
    }

    crate::call::builder! {
        ToDtypeCall = Tensor::to_dtype, (
            self_: &'a Tensor, dtype: DType, non_blocking: bool, copy: bool,
            memory_format: Option<MemoryFormat>) -> Tensor;
        non_blocking(value: bool) { non_blocking = value }
        copy(value: bool) { copy = value }
        memory_format(value: MemoryFormat) { memory_format = Some(value) }
    }

    crate::call::builder! {
        ToCall = Tensor::to, (
            self_: &'a Tensor, device: Option<Device>, dtype: Option<DType>,
            non_blocking: bool, copy: bool, memory_format: Option<MemoryFormat>) -> Tensor;
        device(value: Device) { device = Some(value) }
        dtype(value: DType) { dtype = Some(value) }
        non_blocking(value: bool) { non_blocking = value }
        copy(value: bool) { copy = value }
        memory_format(value: MemoryFormat) { memory_format = Some(value) }
    }

    crate::call::builder! {
        ToOtherCall = Tensor::to_other, (
            self_: &'a Tensor, other: &'a Tensor, non_blocking: bool, copy: bool,
            memory_format: Option<MemoryFormat>) -> Tensor;
        non_blocking(value: bool) { non_blocking = value }
        copy(value: bool) { copy = value }
        memory_format(value: MemoryFormat) { memory_format = Some(value) }
    }

    crate::call::builder! {
        ToCpuCall = Tensor::to_cpu, (
            self_: &'a Tensor, memory_format: Option<MemoryFormat>) -> Tensor;
        memory_format(value: MemoryFormat) { memory_format = Some(value) }
    }

    crate::call::builder! {
        ToFloat32Call = Tensor::to_float32, (
            self_: &'a Tensor, memory_format: Option<MemoryFormat>) -> Tensor;
        memory_format(value: MemoryFormat) { memory_format = Some(value) }
    }

    crate::call::builder! {
        ToFloat64Call = Tensor::to_float64, (
            self_: &'a Tensor, memory_format: Option<MemoryFormat>) -> Tensor;
        memory_format(value: MemoryFormat) { memory_format = Some(value) }
    }

    crate::call::builder! {
        ToFloat16Call = Tensor::to_float16, (
            self_: &'a Tensor, memory_format: Option<MemoryFormat>) -> Tensor;
        memory_format(value: MemoryFormat) { memory_format = Some(value) }
    }

    crate::call::builder! {
        ToBfloat16Call = Tensor::to_bfloat16, (
            self_: &'a Tensor, memory_format: Option<MemoryFormat>) -> Tensor;
        memory_format(value: MemoryFormat) { memory_format = Some(value) }
    }

    crate::call::builder! {
        ToComplex64Call = Tensor::to_complex64, (
            self_: &'a Tensor, memory_format: Option<MemoryFormat>) -> Tensor;
        memory_format(value: MemoryFormat) { memory_format = Some(value) }
    }

    crate::call::builder! {
        ToComplex128Call = Tensor::to_complex128, (
            self_: &'a Tensor, memory_format: Option<MemoryFormat>) -> Tensor;
        memory_format(value: MemoryFormat) { memory_format = Some(value) }
    }

    crate::call::builder! {
        ToComplex32Call = Tensor::to_complex32, (
            self_: &'a Tensor, memory_format: Option<MemoryFormat>) -> Tensor;
        memory_format(value: MemoryFormat) { memory_format = Some(value) }
    }

    crate::call::builder! {
        ToInt64Call = Tensor::to_int64, (
            self_: &'a Tensor, memory_format: Option<MemoryFormat>) -> Tensor;
        memory_format(value: MemoryFormat) { memory_format = Some(value) }
    }

    crate::call::builder! {
        ToInt32Call = Tensor::to_int32, (
            self_: &'a Tensor, memory_format: Option<MemoryFormat>) -> Tensor;
        memory_format(value: MemoryFormat) { memory_format = Some(value) }
    }

    crate::call::builder! {
        ToInt16Call = Tensor::to_int16, (
            self_: &'a Tensor, memory_format: Option<MemoryFormat>) -> Tensor;
        memory_format(value: MemoryFormat) { memory_format = Some(value) }
    }

    crate::call::builder! {
        ToInt8Call = Tensor::to_int8, (
            self_: &'a Tensor, memory_format: Option<MemoryFormat>) -> Tensor;
        memory_format(value: MemoryFormat) { memory_format = Some(value) }
    }

    crate::call::builder! {
        ToUint8Call = Tensor::to_uint8, (
            self_: &'a Tensor, memory_format: Option<MemoryFormat>) -> Tensor;
        memory_format(value: MemoryFormat) { memory_format = Some(value) }
    }

    crate::call::builder! {
        ToBoolCall = Tensor::to_bool, (
            self_: &'a Tensor, memory_format: Option<MemoryFormat>) -> Tensor;
        memory_format(value: MemoryFormat) { memory_format = Some(value) }
    }

    crate::call::builder! {
        ResizeInPlaceCall = Tensor::resize_, (
            self_: &'a Tensor, size: &'a [i64], memory_format: Option<MemoryFormat>) -> ();
        memory_format(value: MemoryFormat) { memory_format = Some(value) }
    }

    crate::call::builder! {
        ResizeAsInPlaceCall = Tensor::resize_as_, (
            self_: &'a Tensor, the_template: &'a Tensor, memory_format: Option<MemoryFormat>) -> ();
        memory_format(value: MemoryFormat) { memory_format = Some(value) }
    }
}
