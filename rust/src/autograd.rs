//! Backward passes, hooks, and functions with a backward of their own.

use std::ffi::c_void;
use std::mem::{self, ManuallyDrop};
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::ptr;

use crate::tensor::items;
use crate::{no_grad, sys, Error, ErrorKind, Hook, Result, Tensor};

type Gradients = Vec<Option<Tensor>>;
type Backward = Box<dyn Fn(Vec<Tensor>, Gradients) -> Result<Gradients> + Send + Sync>;

/// A panic must not unwind into libtorch, so it becomes the backward pass's error.
fn caught<T>(code: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(code)).unwrap_or_else(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let text = text.or(payload.downcast_ref::<&str>().copied());
        let message = format!("a callback panicked: {}", text.unwrap_or("no message"));
        // Dropping the payload can panic too.
        mem::forget(catch_unwind(AssertUnwindSafe(|| drop(payload))));
        let kind = ErrorKind::Callback;
        Err(Error { kind, message })
    })
}

unsafe extern "C" fn run(
    context: *mut c_void,
    saved: *const sys::opsmith_tensor_list,
    grads: *const sys::opsmith_tensor_list,
    results: *mut *mut sys::opsmith_tensor,
    count: i64,
) -> *mut sys::opsmith_error {
    let outcome = caught(|| {
        let made = (*context.cast::<Backward>())(items(saved)?, items(grads)?)?;
        if made.len() as i64 != count {
            let given = made.len();
            let text = format!("the backward function gave {given} gradients for {count} inputs");
            return Err(Error::value(text));
        }
        for (index, each) in made.into_iter().enumerate() {
            *results.add(index) = each.map_or(ptr::null_mut(), |t| ManuallyDrop::new(t).as_ptr());
        }
        Ok(())
    });
    outcome.map_or_else(|error| error.to_raw(), |()| ptr::null_mut())
}

unsafe extern "C" fn release(context: *mut c_void) {
    let _ = caught(|| {
        drop(Box::from_raw(context.cast::<Backward>()));
        Ok(())
    });
}

fn context_of(backward: Backward) -> *mut c_void {
    Box::into_raw(Box::new(backward)).cast()
}

/// What the forward half of a function tells autograd.
#[derive(Debug, Default)]
pub struct Context {
    saved: Vec<Tensor>,
    dirty: Vec<Tensor>,
    non_differentiable: Vec<Tensor>,
}

impl Context {
    /// The backward half gets this tensor, after those that were saved before it.
    pub fn save(&mut self, tensor: &Tensor) -> Result<()> {
        tensor.retain().map(|kept| self.saved.push(kept))
    }

    /// This input was changed in place, and is one of the outputs.
    pub fn mark_dirty(&mut self, input: &Tensor) -> Result<()> {
        input.retain().map(|kept| self.dirty.push(kept))
    }

    /// This output has no gradient.
    pub fn mark_non_differentiable(&mut self, output: &Tensor) -> Result<()> {
        output
            .retain()
            .map(|kept| self.non_differentiable.push(kept))
    }
}

/// The results of `forward`, which runs with gradients off, as a differentiable function of `inputs`.
///
/// `backward` gets the saved tensors and a gradient for each result. It gives one, or `None`, for
/// each input.
pub fn differentiable(
    name: &str,
    inputs: &[&Tensor],
    forward: impl FnOnce(&mut Context) -> Result<Vec<Tensor>>,
    backward: impl Fn(&[Tensor], &[Tensor]) -> Result<Vec<Option<Tensor>>> + Send + Sync + 'static,
) -> Result<Vec<Tensor>> {
    let mut context = Context::default();
    let outputs = no_grad(|| forward(&mut context))?;
    // The library fills in absent gradients with zeros.
    let adapted = move |saved: Vec<Tensor>, grads: Gradients| {
        backward(&saved, &Vec::from_iter(grads.into_iter().flatten()))
    };
    unsafe {
        Tensor::attach_backward(
            &name.replace('\0', "\\0"),
            inputs,
            &Vec::from_iter(&outputs),
            &Vec::from_iter(context.saved.iter().map(Some)),
            &Vec::from_iter(&context.dirty),
            &Vec::from_iter(&context.non_differentiable),
            true,
            Some(run),
            context_of(Box::new(adapted)),
            Some(release),
        )
    }
}

impl Tensor {
    /// Adds the gradients of a tensor with one element to the leaves that it depends on.
    pub fn backprop(&self) -> Result<()> {
        Self::backward_with(&[self]).call()
    }

    /// The gradients of `outputs` with respect to each of `inputs`, without accumulating them.
    ///
    /// With `allow_unused`, an unused input's is zeros. [`Tensor::grad_optional`] gives `None`.
    pub fn grad(
        outputs: &[&Tensor],
        inputs: &[&Tensor],
        grad_outputs: &[Option<&Tensor>],
        retain_graph: Option<bool>,
        create_graph: bool,
        allow_unused: bool,
    ) -> Result<Vec<Tensor>> {
        let grads = Self::grad_optional(
            outputs,
            inputs,
            grad_outputs,
            retain_graph,
            create_graph,
            allow_unused,
        )?;
        let filled = |(grad, input): (Option<Tensor>, &&Tensor)| {
            grad.map_or_else(|| input.zeros_like_with().call(), Ok)
        };
        grads.into_iter().zip(inputs).map(filled).collect()
    }

    /// Calls `hook` with each gradient of the tensor. If it gives a tensor, that replaces it.
    pub fn add_hook(
        &self,
        hook: impl Fn(&Tensor) -> Result<Option<Tensor>> + Send + Sync + 'static,
    ) -> Result<Hook> {
        let adapted =
            move |_, grads: Gradients| Ok(vec![grads[0].as_ref().map_or(Ok(None), &hook)?]);
        unsafe { self.hook_new(Some(run), context_of(Box::new(adapted)), Some(release)) }
    }
}
