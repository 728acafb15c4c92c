// Generated from the registry. Do not edit.
use super::*;

impl Tensor {
    /// A second handle on the very same tensor.
    #[inline]
    pub fn retain(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_retain(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tensor_retain(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_retain(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The number of dimensions. If that is at most `room`, it also copies the sizes and the
    /// strides into those arrays of `int64_t` that are given, where no other thread's call can
    /// change them.
    ///
    /// # Safety
    ///
    /// The C function's rules apply, and it takes a raw pointer.
    #[inline]
    pub unsafe fn copy_shape(
        &self, sizes: *mut c_void, strides: *mut c_void, room: i64) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_copy_shape(
                self.raw(), sizes, strides, room.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub unsafe fn tensor_copy_shape(
        &self, sizes: *mut c_void, strides: *mut c_void, room: i64) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_copy_shape(
                self.raw(), sizes, strides, room.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The distance between neighbours along `dim`, in elements.
    #[inline]
    pub fn stride(&self, dim: i64) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_stride(self.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tensor_stride(&self, dim: i64) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_stride(self.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The size of one dimension.
    #[inline]
    pub fn size(&self, dim: i64) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_size(self.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tensor_size(&self, dim: i64) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_size(self.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The number of dimensions.
    #[inline]
    pub fn dim(&self) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_dim(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tensor_dim(&self) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_dim(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The number of elements.
    #[inline]
    pub fn numel(&self) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_numel(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tensor_numel(&self) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_numel(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The type of the elements.
    #[inline]
    pub fn dtype(&self) -> Result<DType> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_dtype(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tensor_dtype(&self) -> Result<DType> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_dtype(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Where the tensor lives.
    #[inline]
    pub fn device(&self) -> Result<Device> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_device(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tensor_device(&self) -> Result<Device> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_device(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether the tensor is dense or sparse.
    #[inline]
    pub fn layout(&self) -> Result<Layout> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_layout(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tensor_layout(&self) -> Result<Layout> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_layout(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether the tensor is in host memory.
    #[inline]
    pub fn is_cpu(&self) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_is_cpu(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tensor_is_cpu(&self) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_is_cpu(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether the tensor is on a CUDA device.
    #[inline]
    pub fn is_cuda(&self) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_is_cuda(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tensor_is_cuda(&self) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_is_cuda(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether the tensor has only a shape, and no data.
    #[inline]
    pub fn is_meta(&self) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_is_meta(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tensor_is_meta(&self) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_is_meta(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether the tensor has the COO layout, as the gradient of a sparse embedding has.
    #[inline]
    pub fn is_sparse(&self) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_is_sparse(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tensor_is_sparse(&self) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_is_sparse(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The bytes in one element.
    #[inline]
    pub fn element_size(&self) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_element_size(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tensor_element_size(&self) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_element_size(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The number of elements times the bytes in each.
    #[inline]
    pub fn nbytes(&self) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_nbytes(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tensor_nbytes(&self) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_nbytes(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// How many elements into its storage the tensor starts.
    #[inline]
    pub fn storage_offset(&self) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_storage_offset(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tensor_storage_offset(&self) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_storage_offset(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The size of the whole storage, of which the tensor may view only a part.
    #[inline]
    pub fn storage_nbytes(&self) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_storage_nbytes(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tensor_storage_nbytes(&self) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_storage_nbytes(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether the elements lie without gaps in the order that `memory_format` names.
    #[inline]
    pub fn is_contiguous(&self, memory_format: MemoryFormat) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_is_contiguous(
                self.raw(), memory_format.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tensor_is_contiguous(&self, memory_format: MemoryFormat) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_is_contiguous(
                self.raw(), memory_format.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The address of the first element, on the tensor's device. An empty tensor may have none. To
    /// use the bytes there, take the address of what `tensor_resolve` gives.
    #[inline]
    pub fn data_ptr(&self) -> Result<*mut c_void> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_data_ptr(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tensor_data_ptr(&self) -> Result<*mut c_void> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_data_ptr(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A tensor whose memory holds its values as they read: this one, or a copy of a lazy
    /// conjugate, a lazy negation or one of libtorch's ZeroTensors. It refuses a sparse or meta
    /// tensor.
    #[inline]
    pub fn resolve(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_resolve(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tensor_resolve(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_resolve(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The address of a CPU tensor's first element, for reading. It refuses a tensor whose memory
    /// does not hold its values as they read, such as a lazy conjugate.
    #[inline]
    pub fn readable_data(&self) -> Result<*mut c_void> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_readable_data(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tensor_readable_data(&self) -> Result<*mut c_void> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_readable_data(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The address of a CPU tensor's first element, for reading and writing. The storage refuses to
    /// be reallocated from then on, so the address is good while any tensor shares that storage.
    #[inline]
    pub fn export_data(&self) -> Result<*mut c_void> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_export_data(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tensor_export_data(&self) -> Result<*mut c_void> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_export_data(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The value of a tensor that has one element.
    #[inline]
    pub fn item(&self) -> Result<Scalar> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_item(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tensor_item(&self) -> Result<Scalar> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_item(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The tensor as text. Python's `repr` is this function.
    #[inline]
    pub fn repr(&self) -> Result<String> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_repr(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tensor_repr(&self) -> Result<String> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_repr(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Sets how every thread's tensors print. `profile` is `default`, `short` or `full`, and the
    /// numbers then override it. Without `sci_mode`, the values choose the notation.
    #[inline]
    pub fn set_print_options(
        precision: Option<i64>, threshold: Option<f64>, edgeitems: Option<i64>,
        linewidth: Option<i64>, profile: Option<&str>, sci_mode: Option<bool>) -> Result<()> {
        sys::LIBRARY.start()?;
        let precision = precision.map(Raw::raw);
        let threshold = threshold.map(Raw::raw);
        let edgeitems = edgeitems.map(Raw::raw);
        let linewidth = linewidth.map(Raw::raw);
        let profile = Text::new(profile)?;
        let sci_mode = sci_mode.map(Raw::raw);
        unsafe {
            crate::call::check(sys::opsmith_set_print_options(
                crate::call::address(&precision), crate::call::address(&threshold),
                crate::call::address(&edgeitems), crate::call::address(&linewidth),
                profile.as_ptr(), crate::call::address(&sci_mode)))
        }
    }

    /// A zero-dimensional tensor that takes part in type promotion as a plain number does.
    #[inline]
    pub fn wrap_number(value: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_wrap_number(value.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A CPU tensor with a copy of `count` elements in row-major order. One size may be -1.
    ///
    /// # Safety
    ///
    /// The C function's rules apply, and it takes a raw pointer.
    #[inline]
    pub unsafe fn from_array(
        data: *mut c_void, count: i64, dtype: DType, size: &[i64]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let size = Numbers(Some(size));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_from_array(
                data, count.raw(), dtype.raw(), size.as_ptr(), size.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Copies the elements, from any device and in row-major order, into an array of just that
    /// many, and converts them to its dtype.
    ///
    /// # Safety
    ///
    /// The C function's rules apply, and it takes a raw pointer.
    #[inline]
    pub unsafe fn to_array(&self, data: *mut c_void, count: i64, dtype: DType) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_to_array(self.raw(), data, count.raw(), dtype.raw()))
        }
    }

    /// A tensor over the caller's memory, with no copy. `deleter` is called with `context` when the
    /// last tensor that shares the memory is gone, and is not called if this function fails. A CUDA
    /// device with the index -1 is the one that `data` is on.
    ///
    /// # Safety
    ///
    /// The C function's rules apply, and it takes a raw pointer.
    #[inline]
    pub unsafe fn from_blob(
        data: *mut c_void, size: &[i64], stride: Option<&[i64]>, dtype: DType,
        device: Option<Device>, deleter: sys::opsmith_deleter,
        context: *mut c_void) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let size = Numbers(Some(size));
        let stride = Numbers(stride);
        let device = device.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_from_blob(
                data, size.as_ptr(), size.len(), stride.as_ptr(), stride.len(), dtype.raw(),
                crate::call::address(&device), deleter, context, out0.slot()))?;
            out0.take()
        }
    }

    /// Shares the tensor as a `DLManagedTensorVersioned`, or as a `DLManagedTensor` if `versioned`
    /// is false. The receiver calls its deleter.
    #[inline]
    pub fn to_dlpack(&self, versioned: bool) -> Result<*mut c_void> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_to_dlpack(self.raw(), versioned.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Takes over a DLPack tensor, with no copy. On failure the caller still owns it.
    ///
    /// # Safety
    ///
    /// The C function's rules apply, and it takes a raw pointer.
    #[inline]
    pub unsafe fn from_dlpack(managed: *mut c_void, versioned: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_from_dlpack(managed, versioned.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `self[items]`: a view for integers and slices, and a copy for index tensors and masks.
    #[inline]
    pub fn get_item(&self, items: &[Index<'_>]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let items = Array::new(Some(items));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_get_item(
                self.raw(), items.as_ptr(), items.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// `self[items] = value`, with `value` broadcast to fit.
    #[inline]
    pub fn set_item(&self, items: &[Index<'_>], value: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        let items = Array::new(Some(items));
        unsafe {
            crate::call::check(sys::opsmith_set_item(
                self.raw(), items.as_ptr(), items.len(), value.raw()))
        }
    }

    /// `self[items] = value`, for a number that the tensor's dtype can hold.
    #[inline]
    pub fn set_item_scalar(&self, items: &[Index<'_>], value: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        let items = Array::new(Some(items));
        unsafe {
            crate::call::check(sys::opsmith_set_item_scalar(
                self.raw(), items.as_ptr(), items.len(), value.into().raw()))
        }
    }

    /// Refuses an `out` that cannot take `value`, which was computed from `inputs`: one of the
    /// wrong shape that is not empty, one whose dtype cannot hold it, or one that partly overlaps
    /// an input.
    #[inline]
    pub fn check_out(out: &Tensor, value: &Tensor, inputs: &[&Tensor]) -> Result<()> {
        sys::LIBRARY.start()?;
        let inputs = Array::new(Some(inputs));
        unsafe {
            crate::call::check(sys::opsmith_check_out(
                out.raw(), value.raw(), inputs.as_ptr(), inputs.len()))
        }
    }

    /// Fails wherever `copy_` would with gradients off, and changes nothing. Checking every tensor
    /// first lets a model be loaded wholly or not at all.
    #[inline]
    pub fn check_copy(&self, source: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_check_copy(self.raw(), source.raw()))
        }
    }

    /// Copies a result into `out`, which drops its old history and takes on that of `value`.
    #[inline]
    pub fn assign_out(out: &Tensor, value: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_assign_out(out.raw(), value.raw()))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tensor_list_new(tensors: &[&Tensor]) -> Result<TensorList> {
        sys::LIBRARY.start()?;
        let tensors = Array::new(Some(tensors));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_list_new(
                tensors.as_ptr(), tensors.len(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tensor_list_size(list: &TensorList) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_list_size(list.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tensor_list_get(list: &TensorList, index: i64) -> Result<Option<Tensor>> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_list_get(list.raw(), index.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `is_contiguous` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn is_contiguous_with<'a>(&'a self) -> TensorIsContiguousCall<'a> {
        TensorIsContiguousCall::new(self, MemoryFormat::ContiguousFormat)
    }

    /// `set_print_options` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn set_print_options_with<'a>() -> SetPrintOptionsCall<'a> {
        SetPrintOptionsCall::new(None, None, None, None, None, None)
    }
}

impl TensorList {
    /// A list that holds its own reference to each tensor.
    #[inline]
    pub fn new(tensors: &[&Tensor]) -> Result<TensorList> {
        sys::LIBRARY.start()?;
        let tensors = Array::new(Some(tensors));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_list_new(
                tensors.as_ptr(), tensors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// How many items the list has.
    #[inline]
    pub fn size(&self) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_list_size(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A new handle on one item, or NULL where the list has a gap, such as an unused gradient.
    #[inline]
    pub fn get(&self, index: i64) -> Result<Option<Tensor>> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_list_get(self.raw(), index.raw(), out0.slot()))?;
            out0.take()
        }
    }
}

pub mod calls {
    use super::*;

    crate::call::builder! {
        TensorIsContiguousCall = Tensor::is_contiguous, (
            self_: &'a Tensor, memory_format: MemoryFormat) -> bool;
        memory_format(value: MemoryFormat) { memory_format = value }
    }

    crate::call::builder! {
        SetPrintOptionsCall = Tensor::set_print_options, (
            precision: Option<i64>, threshold: Option<f64>, edgeitems: Option<i64>,
            linewidth: Option<i64>, profile: Option<&'a str>, sci_mode: Option<bool>) -> ();
        precision(value: i64) { precision = Some(value) }
        threshold(value: f64) { threshold = Some(value) }
        edgeitems(value: i64) { edgeitems = Some(value) }
        linewidth(value: i64) { linewidth = Some(value) }
        profile(value: &'a str) { profile = Some(value) }
        sci_mode(value: bool) { sci_mode = Some(value) }
    }
}
