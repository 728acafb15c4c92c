// Generated from the registry. Do not edit.
use crate::call::*;
use crate::*;

impl Tensor {
    /// Whether operations on the tensor are recorded for differentiation.
    pub fn requires_grad(&self) -> Result<bool> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_requires_grad(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Starts or stops recording operations on a leaf tensor.
    pub fn requires_grad_(&self, requires_grad: bool) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_requires_grad_(self.raw(), requires_grad.raw()))
        }
    }

    /// Whether the tensor has no recorded history.
    pub fn is_leaf(&self) -> Result<bool> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_is_leaf(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether the tensor was made in inference mode.
    pub fn is_inference(&self) -> Result<bool> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_is_inference(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Makes a tensor that is not a leaf keep its gradient.
    pub fn retain_grad(&self) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_retain_grad(self.raw()))
        }
    }

    /// Whether `retain_grad` was called on this tensor.
    pub fn retains_grad(&self) -> Result<bool> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_retains_grad(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A count that grows with each write to the tensor's memory.
    pub fn tensor_version(&self) -> Result<i64> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_tensor_version(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The accumulated gradient, if there is one.
    pub fn get_grad(&self) -> Result<Option<Tensor>> {
        let mut out0 = Output::new();
        unsafe {
            writing(|| sys::opsmith_get_grad(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Replaces the accumulated gradient, or drops it.
    pub fn set_grad(&self, grad: Option<&Tensor>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_set_grad(self.raw(), grad.raw()))
        }
    }

    /// Drops each parameter's gradient, or fills it with zeros.
    pub fn zero_grad(parameters: &[&Tensor], set_to_none: bool) -> Result<()> {
        let parameters = Array::new(Some(parameters));
        unsafe {
            writing(|| sys::opsmith_zero_grad(
                parameters.as_ptr(), parameters.len(), set_to_none.raw()))
        }
    }

    /// Scales the parameters' gradients so that their joint norm is at most `max_norm`, and returns
    /// the norm that they had.
    pub fn clip_grad_norm_(
        parameters: &[&Tensor], max_norm: f64, norm_type: f64,
        error_if_nonfinite: bool) -> Result<Tensor> {
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            writing(|| sys::opsmith_clip_grad_norm_(
                parameters.as_ptr(), parameters.len(), max_norm.raw(), norm_type.raw(),
                error_if_nonfinite.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Clamps each element of the parameters' gradients to within `clip_value` of zero.
    pub fn clip_grad_value_(parameters: &[&Tensor], clip_value: f64) -> Result<()> {
        let parameters = Array::new(Some(parameters));
        unsafe {
            writing(|| sys::opsmith_clip_grad_value_(
                parameters.as_ptr(), parameters.len(), clip_value.raw()))
        }
    }

    /// The same memory with no history, and with writes hidden from autograd's checks.
    pub fn get_data(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_get_data(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Points the tensor at the memory, shape and dtype of `data`. While its shape, dtype or device
    /// is not what it was, or once it has other integers, a backward pass that saved the tensor
    /// fails.
    pub fn set_data(&self, data: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_set_data(self.raw(), data.raw()))
        }
    }

    /// Adds the gradients of `tensors` to the leaves that they depend on, or only to `inputs` if
    /// there are any. A tensor of one element needs no entry in `grad_tensors`.
    pub fn backward(
        tensors: &[&Tensor], grad_tensors: &[Option<&Tensor>],
        retain_graph: Option<bool>, create_graph: bool, inputs: &[&Tensor]) -> Result<()> {
        let tensors = Array::new(Some(tensors));
        let grad_tensors = Array::new(Some(grad_tensors));
        let retain_graph = retain_graph.map(Raw::raw);
        let inputs = Array::new(Some(inputs));
        unsafe {
            writing(|| sys::opsmith_backward(
                tensors.as_ptr(), tensors.len(), grad_tensors.as_ptr(), grad_tensors.len(),
                address(&retain_graph), create_graph.raw(), inputs.as_ptr(), inputs.len()))
        }
    }

    /// The gradients of `outputs` with respect to each of `inputs`, without accumulating them.
    pub fn grad(
        outputs: &[&Tensor], inputs: &[&Tensor],
        grad_outputs: &[Option<&Tensor>], retain_graph: Option<bool>,
        create_graph: bool, allow_unused: bool) -> Result<Vec<Tensor>> {
        let outputs = Array::new(Some(outputs));
        let inputs = Array::new(Some(inputs));
        let grad_outputs = Array::new(Some(grad_outputs));
        let retain_graph = retain_graph.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            writing(|| sys::opsmith_grad(
                outputs.as_ptr(), outputs.len(), inputs.as_ptr(), inputs.len(),
                grad_outputs.as_ptr(), grad_outputs.len(), address(&retain_graph),
                create_graph.raw(), allow_unused.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Removes a hook by the number that `register_hook` returned.
    pub fn remove_hook(&self, position: i64) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_remove_hook(self.raw(), position.raw()))
        }
    }

    /// The name of the graph node that made the tensor. A leaf gives empty text.
    pub fn grad_fn_name(&self) -> Result<String> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_grad_fn_name(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// How many graph nodes a backward pass from the tensor would reach, accumulators included.
    pub fn autograd_node_count(&self) -> Result<i64> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_autograd_node_count(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether this thread records operations for differentiation.
    pub fn is_grad_enabled() -> Result<bool> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_is_grad_enabled(out0.slot()))?;
            out0.take()
        }
    }

    /// Turns recording on or off for this thread.
    pub fn set_grad_enabled(mode: bool) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_set_grad_enabled(mode.raw()))
        }
    }

    /// Whether this thread is in inference mode.
    pub fn is_inference_mode_enabled() -> Result<bool> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_is_inference_mode_enabled(out0.slot()))?;
            out0.take()
        }
    }

    /// Enters or leaves inference mode on this thread, in which new tensors carry no autograd
    /// state. Entering turns recording off, and leaving turns it on.
    pub fn set_inference_mode(mode: bool) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_set_inference_mode(mode.raw()))
        }
    }

    /// Whether backward passes fail at the first NaN gradient.
    pub fn is_anomaly_enabled() -> Result<bool> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_is_anomaly_enabled(out0.slot()))?;
            out0.take()
        }
    }

    /// Makes backward passes in all threads fail at the first NaN gradient, or stops that.
    pub fn set_anomaly_enabled(mode: bool) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_set_anomaly_enabled(mode.raw()))
        }
    }
}
