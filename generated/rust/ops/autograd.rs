// Generated from the registry. Do not edit.
use super::*;

impl Hook {
    /// Removes the hook and releases its context, unless that has already happened.
    #[inline]
    pub fn remove(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_hook_remove(self.raw()))
        }
    }
}

impl Tensor {
    /// Whether operations on the tensor are recorded for differentiation.
    #[inline]
    pub fn requires_grad(&self) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_requires_grad(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Starts or stops recording operations on a leaf tensor.
    #[inline]
    pub fn requires_grad_(&self, requires_grad: bool) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_requires_grad_(self.raw(), requires_grad.raw()))
        }
    }

    /// Whether the tensor has no recorded history.
    #[inline]
    pub fn is_leaf(&self) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_is_leaf(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether the tensor was made in inference mode.
    #[inline]
    pub fn is_inference(&self) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_is_inference(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Makes a tensor that is not a leaf keep its gradient.
    #[inline]
    pub fn retain_grad(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_retain_grad(self.raw()))
        }
    }

    /// Whether `retain_grad` was called on this tensor.
    #[inline]
    pub fn retains_grad(&self) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_retains_grad(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A count that grows with each write to the tensor's memory.
    #[inline]
    pub fn tensor_version(&self) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tensor_version(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The accumulated gradient, if there is one.
    #[inline]
    pub fn get_grad(&self) -> Result<Option<Tensor>> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_get_grad(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Replaces the accumulated gradient, or drops it.
    #[inline]
    pub fn set_grad(&self, grad: Option<&Tensor>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_set_grad(self.raw(), grad.raw()))
        }
    }

    /// Drops each parameter's gradient, or fills it with zeros.
    #[inline]
    pub fn zero_grad(parameters: &[&Tensor], set_to_none: bool) -> Result<()> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        unsafe {
            crate::call::check(sys::opsmith_zero_grad(
                parameters.as_ptr(), parameters.len(), set_to_none.raw()))
        }
    }

    /// Scales the parameters' gradients so that their joint norm is at most `max_norm`, and returns
    /// the norm that they had.
    #[inline]
    pub fn clip_grad_norm_(
        parameters: &[&Tensor], max_norm: f64, norm_type: f64,
        error_if_nonfinite: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_clip_grad_norm_(
                parameters.as_ptr(), parameters.len(), max_norm.raw(), norm_type.raw(),
                error_if_nonfinite.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Clamps each element of the parameters' gradients to within `clip_value` of zero.
    #[inline]
    pub fn clip_grad_value_(parameters: &[&Tensor], clip_value: f64) -> Result<()> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        unsafe {
            crate::call::check(sys::opsmith_clip_grad_value_(
                parameters.as_ptr(), parameters.len(), clip_value.raw()))
        }
    }

    /// The same memory with no history, and with writes hidden from autograd's checks.
    #[inline]
    pub fn get_data(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_get_data(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Points the tensor at the memory, shape and dtype of `data`. While its shape, dtype or device
    /// is not what it was, or once it has other integers, a backward pass that saved the tensor
    /// fails.
    #[inline]
    pub fn set_data(&self, data: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_set_data(self.raw(), data.raw()))
        }
    }

    /// Adds the gradients of `tensors` to the leaves that they depend on, or only to `inputs` if
    /// there are any. A tensor of one element needs no entry in `grad_tensors`.
    #[inline]
    pub fn backward(
        tensors: &[&Tensor], grad_tensors: &[Option<&Tensor>],
        retain_graph: Option<bool>, create_graph: bool, inputs: &[&Tensor]) -> Result<()> {
        sys::LIBRARY.start()?;
        let tensors = Array::new(Some(tensors));
        let grad_tensors = Array::new(Some(grad_tensors));
        let retain_graph = retain_graph.map(Raw::raw);
        let inputs = Array::new(Some(inputs));
        unsafe {
            crate::call::check(sys::opsmith_backward(
                tensors.as_ptr(), tensors.len(), grad_tensors.as_ptr(), grad_tensors.len(),
                crate::call::address(&retain_graph), create_graph.raw(), inputs.as_ptr(),
                inputs.len()))
        }
    }

    /// The gradients of `outputs` with respect to each of `inputs`, without accumulating them. An
    /// unused input leaves a gap.
    #[inline]
    pub fn grad_optional(
        outputs: &[&Tensor], inputs: &[&Tensor],
        grad_outputs: &[Option<&Tensor>],
        retain_graph: Option<bool>, create_graph: bool,
        allow_unused: bool) -> Result<Vec<Option<Tensor>>> {
        sys::LIBRARY.start()?;
        let outputs = Array::new(Some(outputs));
        let inputs = Array::new(Some(inputs));
        let grad_outputs = Array::new(Some(grad_outputs));
        let retain_graph = retain_graph.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_grad(
                outputs.as_ptr(), outputs.len(), inputs.as_ptr(), inputs.len(),
                grad_outputs.as_ptr(), grad_outputs.len(), crate::call::address(&retain_graph),
                create_graph.raw(), allow_unused.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Returns `outputs`, which the caller computed from `inputs` with gradients off, as results
    /// whose gradients `backward` computes. `saved` is passed back to it, and `dirty` lists the
    /// inputs that were changed in place. Unless an argument is NULL or malformed, the call owns
    /// `context` even if it fails.
    ///
    /// # Safety
    ///
    /// The C function's rules apply, and it takes a raw pointer.
    #[inline]
    pub unsafe fn attach_backward(
        name: &str, inputs: &[&Tensor], outputs: &[&Tensor],
        saved: &[Option<&Tensor>], dirty: &[&Tensor],
        non_differentiable: &[&Tensor], materialize_grads: bool,
        backward: sys::opsmith_backward_callback, context: *mut c_void,
        deleter: sys::opsmith_deleter) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let name = Text::new(Some(name))?;
        let inputs = Array::new(Some(inputs));
        let outputs = Array::new(Some(outputs));
        let saved = Array::new(Some(saved));
        let dirty = Array::new(Some(dirty));
        let non_differentiable = Array::new(Some(non_differentiable));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_attach_backward(
                name.as_ptr(), inputs.as_ptr(), inputs.len(), outputs.as_ptr(), outputs.len(),
                saved.as_ptr(), saved.len(), dirty.as_ptr(), dirty.len(),
                non_differentiable.as_ptr(), non_differentiable.len(), materialize_grads.raw(),
                backward, context, deleter, out0.slot()))?;
            out0.take()
        }
    }

    /// Calls `hook` with each gradient of the tensor, which it may replace, and returns a number
    /// for `remove_hook`. Unless an argument is NULL, the call owns `context` even if it fails.
    ///
    /// # Safety
    ///
    /// The C function's rules apply, and it takes a raw pointer.
    #[inline]
    pub unsafe fn register_hook(
        &self, hook: sys::opsmith_backward_callback, context: *mut c_void,
        deleter: sys::opsmith_deleter) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_register_hook(
                self.raw(), hook, context, deleter, out0.slot()))?;
            out0.take()
        }
    }

    /// Removes a hook by the number that `register_hook` returned.
    #[inline]
    pub fn remove_hook(&self, position: i64) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_remove_hook(self.raw(), position.raw()))
        }
    }

    /// The same as `register_hook`, but the hook can be removed without the tensor.
    ///
    /// # Safety
    ///
    /// The C function's rules apply, and it takes a raw pointer.
    #[inline]
    pub unsafe fn hook_new(
        &self, hook: sys::opsmith_backward_callback, context: *mut c_void,
        deleter: sys::opsmith_deleter) -> Result<Hook> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_hook_new(
                self.raw(), hook, context, deleter, out0.slot()))?;
            out0.take()
        }
    }

    /// Calls `hook` each time that a pass has added to a leaf's gradient. It is given the leaf as
    /// its one saved tensor, and no gradients. It owns `context` as `register_hook` does.
    ///
    /// # Safety
    ///
    /// The C function's rules apply, and the hook must not change the leaf or its gradient while
    /// another thread's pass reaches it.
    #[inline]
    pub unsafe fn accumulation_hook_new(
        &self, hook: sys::opsmith_backward_callback, context: *mut c_void,
        deleter: sys::opsmith_deleter) -> Result<Hook> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_accumulation_hook_new(
                self.raw(), hook, context, deleter, out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn hook_remove(hook: &Hook) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_hook_remove(hook.raw()))
        }
    }

    /// For a garbage collector: finds the contexts, of those given with `deleter` to a hook, a
    /// backward or `from_blob`, that nothing but `handles` keeps alive, and tells `tracer` through
    /// which holders. Each item stands for one reference that the caller owns, and that no other
    /// thread is using. It looks into at most `limit` objects.
    ///
    /// # Safety
    ///
    /// The C function's rules apply, and it takes a raw pointer.
    #[inline]
    pub unsafe fn trace_contexts(
        handles: &[&Tensor], deleter: sys::opsmith_deleter, limit: i64,
        tracer: sys::opsmith_tracer, state: *mut c_void) -> Result<()> {
        sys::LIBRARY.start()?;
        let handles = Array::new(Some(handles));
        unsafe {
            crate::call::check(sys::opsmith_trace_contexts(
                handles.as_ptr(), handles.len(), deleter, limit.raw(), tracer, state))
        }
    }

    /// The present moment in this thread's recording, for `graph_sources`.
    #[inline]
    pub fn graph_position() -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_graph_position(out0.slot()))?;
            out0.take()
        }
    }

    /// What the part of the outputs' graph that this thread recorded since `position` depends on:
    /// each leaf itself, and for each earlier result a stand-in with its history and shape, but no
    /// values.
    ///
    /// # Safety
    ///
    /// The C function's rules apply, and no other thread may be using the graph.
    #[inline]
    pub unsafe fn graph_sources(outputs: &[&Tensor], position: i64) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let outputs = Array::new(Some(outputs));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_graph_sources(
                outputs.as_ptr(), outputs.len(), position.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Like `grad`, but nothing behind a source is run, nor its hooks. The outputs must depend on
    /// nothing but the sources. With `attach_backward`, this makes an activation checkpoint.
    ///
    /// # Safety
    ///
    /// The C function's rules apply, and no other thread, and no hook, may be using the graph
    /// between the outputs and the sources.
    #[inline]
    pub unsafe fn grad_to_sources(
        outputs: &[&Tensor], sources: &[&Tensor],
        grad_outputs: &[Option<&Tensor>], create_graph: bool) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let outputs = Array::new(Some(outputs));
        let sources = Array::new(Some(sources));
        let grad_outputs = Array::new(Some(grad_outputs));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_grad_to_sources(
                outputs.as_ptr(), outputs.len(), sources.as_ptr(), sources.len(),
                grad_outputs.as_ptr(), grad_outputs.len(), create_graph.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Like `grad`, but nothing behind a source is run, nor its hooks. The outputs must depend on
    /// nothing but the sources. With `attach_backward`, this makes an activation checkpoint.
    ///
    /// # Safety
    ///
    /// The C function's rules apply, and no other thread, and no hook, may be using the graph
    /// between the outputs and the sources.
    #[inline]
    pub unsafe fn grad_to_sources_optional(
        outputs: &[&Tensor], sources: &[&Tensor],
        grad_outputs: &[Option<&Tensor>], create_graph: bool) -> Result<Vec<Option<Tensor>>> {
        sys::LIBRARY.start()?;
        let outputs = Array::new(Some(outputs));
        let sources = Array::new(Some(sources));
        let grad_outputs = Array::new(Some(grad_outputs));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_grad_to_sources(
                outputs.as_ptr(), outputs.len(), sources.as_ptr(), sources.len(),
                grad_outputs.as_ptr(), grad_outputs.len(), create_graph.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The name of the graph node that made the tensor. A leaf gives empty text.
    #[inline]
    pub fn grad_fn_name(&self) -> Result<String> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_grad_fn_name(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// How many graph nodes a backward pass from the tensor would reach, accumulators included.
    #[inline]
    pub fn autograd_node_count(&self) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_autograd_node_count(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether this thread records operations for differentiation.
    #[inline]
    pub fn is_grad_enabled() -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_is_grad_enabled(out0.slot()))?;
            out0.take()
        }
    }

    /// Turns recording on or off for this thread.
    #[inline]
    pub fn set_grad_enabled(mode: bool) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_set_grad_enabled(mode.raw()))
        }
    }

    /// Whether this thread is in inference mode.
    #[inline]
    pub fn is_inference_mode_enabled() -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_is_inference_mode_enabled(out0.slot()))?;
            out0.take()
        }
    }

    /// Enters or leaves inference mode on this thread, in which new tensors carry no autograd
    /// state. Entering turns recording off, and leaving turns it on.
    #[inline]
    pub fn set_inference_mode(mode: bool) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_set_inference_mode(mode.raw()))
        }
    }

    /// Whether backward passes fail at the first NaN gradient.
    #[inline]
    pub fn is_anomaly_enabled() -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_is_anomaly_enabled(out0.slot()))?;
            out0.take()
        }
    }

    /// Makes backward passes in all threads fail at the first NaN gradient, or stops that.
    #[inline]
    pub fn set_anomaly_enabled(mode: bool) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_set_anomaly_enabled(mode.raw()))
        }
    }

    /// `requires_grad_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn requires_grad_with_<'a>(&'a self) -> RequiresGradInPlaceCall<'a> {
        RequiresGradInPlaceCall::new(self, true)
    }

    /// `zero_grad` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn zero_grad_with<'a>(parameters: &'a [&'a Tensor]) -> ZeroGradCall<'a> {
        ZeroGradCall::new(parameters, true)
    }

    /// `clip_grad_norm_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn clip_grad_norm_with_<'a>(
        parameters: &'a [&'a Tensor], max_norm: f64) -> ClipGradNormInPlaceCall<'a> {
        ClipGradNormInPlaceCall::new(parameters, max_norm, 2.0, false)
    }

    /// `backward` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn backward_with<'a>(tensors: &'a [&'a Tensor]) -> BackwardCall<'a> {
        BackwardCall::new(tensors, &[], None, false, &[])
    }

    /// `grad` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn grad_with<'a>(outputs: &'a [&'a Tensor], inputs: &'a [&'a Tensor]) -> GradCall<'a> {
        GradCall::new(outputs, inputs, &[], None, false, false)
    }
}

pub mod calls {
    use super::*;

    crate::call::builder! {
        RequiresGradInPlaceCall = Tensor::requires_grad_, (
            self_: &'a Tensor, requires_grad: bool) -> ();
        requires_grad(value: bool) { requires_grad = value }
    }

    crate::call::builder! {
        ZeroGradCall = Tensor::zero_grad, (parameters: &'a [&'a Tensor], set_to_none: bool) -> ();
        set_to_none(value: bool) { set_to_none = value }
    }

    crate::call::builder! {
        ClipGradNormInPlaceCall = Tensor::clip_grad_norm_, (
            parameters: &'a [&'a Tensor], max_norm: f64, norm_type: f64,
            error_if_nonfinite: bool) -> Tensor;
        norm_type(value: f64) { norm_type = value }
        error_if_nonfinite(value: bool) { error_if_nonfinite = value }
    }

    crate::call::builder! {
        BackwardCall = Tensor::backward, (
            tensors: &'a [&'a Tensor], grad_tensors: &'a [Option<&'a Tensor>],
            retain_graph: Option<bool>, create_graph: bool, inputs: &'a [&'a Tensor]) -> ();
        grad_tensors(value: &'a [Option<&'a Tensor>]) { grad_tensors = value }
        retain_graph(value: bool) { retain_graph = Some(value) }
        create_graph(value: bool) { create_graph = value }
        inputs(value: &'a [&'a Tensor]) { inputs = value }
    }

    crate::call::builder! {
        GradCall = Tensor::grad, (
            outputs: &'a [&'a Tensor], inputs: &'a [&'a Tensor],
            grad_outputs: &'a [Option<&'a Tensor>], retain_graph: Option<bool>,
            create_graph: bool, allow_unused: bool) -> Vec<Tensor>;
        grad_outputs(value: &'a [Option<&'a Tensor>]) { grad_outputs = value }
        retain_graph(value: bool) { retain_graph = Some(value) }
        create_graph(value: bool) { create_graph = value }
        allow_unused(value: bool) { allow_unused = value }
    }
}
