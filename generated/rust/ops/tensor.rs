// Generated from the registry. Do not edit.
use crate::call::*;
use crate::*;

impl Tensor {
    /// A second handle on the very same tensor.
    pub fn tensor_retain(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_tensor_retain(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The distance between neighbours along `dim`, in elements.
    pub fn tensor_stride(&self, dim: i64) -> Result<i64> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_tensor_stride(self.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The size of one dimension.
    pub fn tensor_size(&self, dim: i64) -> Result<i64> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_tensor_size(self.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The number of dimensions.
    pub fn tensor_dim(&self) -> Result<i64> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_tensor_dim(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The number of elements.
    pub fn tensor_numel(&self) -> Result<i64> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_tensor_numel(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The type of the elements.
    pub fn tensor_dtype(&self) -> Result<DType> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_tensor_dtype(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Where the tensor lives.
    pub fn tensor_device(&self) -> Result<Device> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_tensor_device(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether the tensor is dense or sparse.
    pub fn tensor_layout(&self) -> Result<Layout> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_tensor_layout(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether the tensor is in host memory.
    pub fn tensor_is_cpu(&self) -> Result<bool> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_tensor_is_cpu(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether the tensor is on a CUDA device.
    pub fn tensor_is_cuda(&self) -> Result<bool> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_tensor_is_cuda(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether the tensor has only a shape, and no data.
    pub fn tensor_is_meta(&self) -> Result<bool> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_tensor_is_meta(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether the tensor is sparse, as the gradient of a sparse embedding is.
    pub fn tensor_is_sparse(&self) -> Result<bool> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_tensor_is_sparse(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The bytes in one element.
    pub fn tensor_element_size(&self) -> Result<i64> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_tensor_element_size(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The number of elements times the bytes in each.
    pub fn tensor_nbytes(&self) -> Result<i64> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_tensor_nbytes(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// How many elements into its storage the tensor starts.
    pub fn tensor_storage_offset(&self) -> Result<i64> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_tensor_storage_offset(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The size of the whole storage, of which the tensor may view only a part.
    pub fn tensor_storage_nbytes(&self) -> Result<i64> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_tensor_storage_nbytes(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether the elements lie without gaps in the order that `memory_format` names.
    pub fn tensor_is_contiguous(&self, memory_format: MemoryFormat) -> Result<bool> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_tensor_is_contiguous(
                self.raw(), memory_format.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A tensor whose memory holds its values as they read: this one, or a copy of a lazy
    /// conjugate, a lazy negation or one of libtorch's ZeroTensors. It refuses a sparse or meta
    /// tensor.
    pub fn tensor_resolve(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_tensor_resolve(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The value of a tensor that has one element.
    pub fn tensor_item(&self) -> Result<Scalar> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_tensor_item(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The tensor as text. Python's `repr` is this function.
    pub fn tensor_repr(&self) -> Result<String> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_tensor_repr(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Sets how every thread's tensors print. `profile` is `default`, `short` or `full`, and the
    /// numbers then override it. Without `sci_mode`, the values choose the notation.
    pub fn set_print_options(
        precision: Option<i64>, threshold: Option<f64>, edgeitems: Option<i64>,
        linewidth: Option<i64>, profile: Option<&str>, sci_mode: Option<bool>) -> Result<()> {
        let precision = precision.map(Raw::raw);
        let threshold = threshold.map(Raw::raw);
        let edgeitems = edgeitems.map(Raw::raw);
        let linewidth = linewidth.map(Raw::raw);
        let profile = Text::new(profile)?;
        let sci_mode = sci_mode.map(Raw::raw);
        unsafe {
            writing(|| sys::opsmith_set_print_options(
                address(&precision), address(&threshold), address(&edgeitems), address(&linewidth),
                profile.as_ptr(), address(&sci_mode)))
        }
    }

    /// A zero-dimensional tensor that takes part in type promotion as a plain number does.
    pub fn wrap_number(value: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_wrap_number(value.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Refuses an `out` that cannot take `value`, which was computed from `inputs`: one of the
    /// wrong shape that is not empty, one whose dtype cannot hold it, or one that partly overlaps
    /// an input.
    pub fn check_out(out: &Tensor, value: &Tensor, inputs: &[&Tensor]) -> Result<()> {
        let inputs = Array::new(Some(inputs));
        unsafe {
            reading(|| sys::opsmith_check_out(
                out.raw(), value.raw(), inputs.as_ptr(), inputs.len()))
        }
    }

    /// Fails wherever `copy_` would with gradients off, and changes nothing. Checking every tensor
    /// first lets a model be loaded wholly or not at all.
    pub fn check_copy(&self, source: &Tensor) -> Result<()> {
        unsafe {
            reading(|| sys::opsmith_check_copy(self.raw(), source.raw()))
        }
    }

    /// Copies a result into `out`, which drops its old history and takes on that of `value`.
    pub fn assign_out(out: &Tensor, value: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_assign_out(out.raw(), value.raw()))
        }
    }
}
