// Generated from the registry. Do not edit.
use crate::call::*;
use crate::*;

impl Tensor {
    /// Stochastic gradient descent, with optional momentum. It also takes sparse gradients.
    pub fn optimizer_sgd(
        parameters: &[&Tensor], lr: f64, momentum: f64, dampening: f64,
        weight_decay: f64, nesterov: bool, maximize: bool) -> Result<Optimizer> {
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_optimizer_sgd(
                parameters.as_ptr(), parameters.len(), lr.raw(), momentum.raw(), dampening.raw(),
                weight_decay.raw(), nesterov.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Adam.
    pub fn optimizer_adam(
        parameters: &[&Tensor], lr: f64, beta1: f64, beta2: f64, eps: f64,
        weight_decay: f64, amsgrad: bool, maximize: bool) -> Result<Optimizer> {
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_optimizer_adam(
                parameters.as_ptr(), parameters.len(), lr.raw(), beta1.raw(), beta2.raw(),
                eps.raw(), weight_decay.raw(), amsgrad.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Adam whose weight decay shrinks the parameters directly, apart from the gradient.
    pub fn optimizer_adamw(
        parameters: &[&Tensor], lr: f64, beta1: f64, beta2: f64, eps: f64,
        weight_decay: f64, amsgrad: bool, maximize: bool) -> Result<Optimizer> {
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_optimizer_adamw(
                parameters.as_ptr(), parameters.len(), lr.raw(), beta1.raw(), beta2.raw(),
                eps.raw(), weight_decay.raw(), amsgrad.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// RMSprop, which divides each gradient by its recent root mean square.
    pub fn optimizer_rmsprop(
        parameters: &[&Tensor], lr: f64, alpha: f64, eps: f64,
        weight_decay: f64, momentum: f64, centered: bool, maximize: bool) -> Result<Optimizer> {
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_optimizer_rmsprop(
                parameters.as_ptr(), parameters.len(), lr.raw(), alpha.raw(), eps.raw(),
                weight_decay.raw(), momentum.raw(), centered.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Updates each parameter that has a gradient.
    pub fn optimizer_step(self_: &Optimizer) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_optimizer_step(self_.raw()))
        }
    }

    /// Drops each parameter's gradient, or fills it with zeros.
    pub fn optimizer_zero_grad(self_: &Optimizer, set_to_none: bool) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_optimizer_zero_grad(self_.raw(), set_to_none.raw()))
        }
    }

    /// Sets the learning rate.
    pub fn optimizer_set_lr(self_: &Optimizer, lr: f64) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_optimizer_set_lr(self_.raw(), lr.raw()))
        }
    }

    /// The learning rate, as the float64 tensor that every step reads. It is the same tensor for
    /// the optimiser's whole life.
    pub fn optimizer_lr(self_: &Optimizer) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_optimizer_lr(self_.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A tensor of one parameter's state, such as `step` or `exp_avg`, or NULL until a step has
    /// made it. Later steps change it in place.
    pub fn optimizer_state(self_: &Optimizer, index: i64, name: &str) -> Result<Option<Tensor>> {
        let name = Text::new(Some(name))?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_optimizer_state(
                self_.raw(), index.raw(), name.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// Saves the settings and the state atomically, as the checkpoint that Python's `state_dict()`
    /// would make.
    pub fn optimizer_save(self_: &Optimizer, path: &str) -> Result<()> {
        let path = Text::new(Some(path))?;
        unsafe {
            reading(|| sys::opsmith_optimizer_save(self_.raw(), path.as_ptr()))
        }
    }

    /// Saves a whole run as one file: a dict with the tensors under `model`, where each is called
    /// `model.<name>`, and the optimiser under `optimizer`.
    pub fn optimizer_save_with_model(
        self_: &Optimizer, path: &str, names: &[&str], tensors: &[&Tensor]) -> Result<()> {
        let path = Text::new(Some(path))?;
        let names = Texts::new(Some(names))?;
        let tensors = Array::new(Some(tensors));
        unsafe {
            reading(|| sys::opsmith_optimizer_save_with_model(
                self_.raw(), path.as_ptr(), names.as_ptr(), names.len(), tensors.as_ptr(),
                tensors.len()))
        }
    }

    /// Verifies a checkpoint and takes the settings and the state from it, or from its item `key`.
    /// They must be of this kind of optimiser, with one group. On an error nothing is changed.
    pub fn optimizer_load(
        self_: &Optimizer, checkpoint: &Weights, key: Option<&str>) -> Result<()> {
        let key = Text::new(key)?;
        unsafe {
            writing(|| sys::opsmith_optimizer_load(self_.raw(), checkpoint.raw(), key.as_ptr()))
        }
    }

    /// One step for each parameter that has a gradient. `state` is each one's `momentum_buffer`. If
    /// the step makes one that was absent, it returns the whole new state, and otherwise an empty
    /// list.
    pub fn sgd_update_(
        lr: &Tensor, parameters: &[&Tensor], grads: &[Option<&Tensor>],
        state: &[Option<&Tensor>], momentum: f64, dampening: f64,
        weight_decay: f64, nesterov: bool, maximize: bool) -> Result<Vec<Tensor>> {
        let parameters = Array::new(Some(parameters));
        let grads = Array::new(Some(grads));
        let state = Array::new(Some(state));
        let mut out0 = Output::new();
        unsafe {
            writing(|| sys::opsmith_sgd_update_(
                lr.raw(), parameters.as_ptr(), parameters.len(), grads.as_ptr(), grads.len(),
                state.as_ptr(), state.len(), momentum.raw(), dampening.raw(), weight_decay.raw(),
                nesterov.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The same for Adam, with `step`, `exp_avg`, `exp_avg_sq` and `max_exp_avg_sq` for each
    /// parameter in turn. The gradients are first divided by `grad_scale`, and a `found_inf` of one
    /// skips the step.
    pub fn adam_update_(
        lr: &Tensor, parameters: &[&Tensor], grads: &[Option<&Tensor>],
        state: &[Option<&Tensor>], beta1: f64, beta2: f64, eps: f64,
        weight_decay: f64, amsgrad: bool, maximize: bool,
        decoupled_weight_decay: bool, grad_scale: Option<&Tensor>,
        found_inf: Option<&Tensor>) -> Result<Vec<Tensor>> {
        let parameters = Array::new(Some(parameters));
        let grads = Array::new(Some(grads));
        let state = Array::new(Some(state));
        let mut out0 = Output::new();
        unsafe {
            writing(|| sys::opsmith_adam_update_(
                lr.raw(), parameters.as_ptr(), parameters.len(), grads.as_ptr(), grads.len(),
                state.as_ptr(), state.len(), beta1.raw(), beta2.raw(), eps.raw(),
                weight_decay.raw(), amsgrad.raw(), maximize.raw(), decoupled_weight_decay.raw(),
                grad_scale.raw(), found_inf.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The same for RMSprop, with `step`, `square_avg`, `momentum_buffer` and `grad_avg`.
    pub fn rmsprop_update_(
        lr: &Tensor, parameters: &[&Tensor], grads: &[Option<&Tensor>],
        state: &[Option<&Tensor>], alpha: f64, eps: f64, weight_decay: f64,
        momentum: f64, centered: bool, maximize: bool) -> Result<Vec<Tensor>> {
        let parameters = Array::new(Some(parameters));
        let grads = Array::new(Some(grads));
        let state = Array::new(Some(state));
        let mut out0 = Output::new();
        unsafe {
            writing(|| sys::opsmith_rmsprop_update_(
                lr.raw(), parameters.as_ptr(), parameters.len(), grads.as_ptr(), grads.len(),
                state.as_ptr(), state.len(), alpha.raw(), eps.raw(), weight_decay.raw(),
                momentum.raw(), centered.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }
}
