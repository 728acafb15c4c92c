// Generated from the registry. Do not edit.
use super::*;

impl Optimizer {
    /// Stochastic gradient descent, with optional momentum. It also takes sparse gradients.
    #[inline]
    pub fn sgd(
        parameters: &[&Tensor], lr: f64, momentum: f64, dampening: f64,
        weight_decay: f64, nesterov: bool, maximize: bool) -> Result<Optimizer> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_optimizer_sgd(
                parameters.as_ptr(), parameters.len(), lr.raw(), momentum.raw(), dampening.raw(),
                weight_decay.raw(), nesterov.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Adam.
    #[inline]
    pub fn adam(
        parameters: &[&Tensor], lr: f64, beta1: f64, beta2: f64, eps: f64,
        weight_decay: f64, amsgrad: bool, maximize: bool) -> Result<Optimizer> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_optimizer_adam(
                parameters.as_ptr(), parameters.len(), lr.raw(), beta1.raw(), beta2.raw(),
                eps.raw(), weight_decay.raw(), amsgrad.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Adam whose weight decay shrinks the parameters directly, apart from the gradient.
    #[inline]
    pub fn adamw(
        parameters: &[&Tensor], lr: f64, beta1: f64, beta2: f64, eps: f64,
        weight_decay: f64, amsgrad: bool, maximize: bool) -> Result<Optimizer> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_optimizer_adamw(
                parameters.as_ptr(), parameters.len(), lr.raw(), beta1.raw(), beta2.raw(),
                eps.raw(), weight_decay.raw(), amsgrad.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// RMSprop, which divides each gradient by its recent root mean square.
    #[inline]
    pub fn rmsprop(
        parameters: &[&Tensor], lr: f64, alpha: f64, eps: f64,
        weight_decay: f64, momentum: f64, centered: bool, maximize: bool) -> Result<Optimizer> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_optimizer_rmsprop(
                parameters.as_ptr(), parameters.len(), lr.raw(), alpha.raw(), eps.raw(),
                weight_decay.raw(), momentum.raw(), centered.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Updates each parameter that has a gradient.
    #[inline]
    pub fn step(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_optimizer_step(self.raw()))
        }
    }

    /// Drops each parameter's gradient, or fills it with zeros.
    #[inline]
    pub fn zero_grad(&self, set_to_none: bool) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_optimizer_zero_grad(self.raw(), set_to_none.raw()))
        }
    }

    /// Sets the learning rate.
    #[inline]
    pub fn set_lr(&self, lr: f64) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_optimizer_set_lr(self.raw(), lr.raw()))
        }
    }

    /// The learning rate, as the float64 tensor that every step reads. It is the same tensor for
    /// the optimiser's whole life.
    #[inline]
    pub fn lr(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_optimizer_lr(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A tensor of one parameter's state, such as `step` or `exp_avg`, or NULL until a step has
    /// made it. Later steps change it in place.
    #[inline]
    pub fn state(&self, index: i64, name: &str) -> Result<Option<Tensor>> {
        sys::LIBRARY.start()?;
        let name = Text::new(Some(name))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_optimizer_state(
                self.raw(), index.raw(), name.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// Saves the settings and the state atomically, as the checkpoint that Python's `state_dict()`
    /// would make.
    #[inline]
    pub fn save(&self, path: &str) -> Result<()> {
        sys::LIBRARY.start()?;
        let path = Text::new(Some(path))?;
        unsafe {
            crate::call::check(sys::opsmith_optimizer_save(self.raw(), path.as_ptr()))
        }
    }

    /// Saves a whole run as one file: a dict with the tensors under `model`, where each is called
    /// `model.<name>`, and the optimiser under `optimizer`.
    #[inline]
    pub fn save_with_model(&self, path: &str, names: &[&str], tensors: &[&Tensor]) -> Result<()> {
        sys::LIBRARY.start()?;
        let path = Text::new(Some(path))?;
        let names = Texts::new(Some(names))?;
        let tensors = Array::new(Some(tensors));
        unsafe {
            crate::call::check(sys::opsmith_optimizer_save_with_model(
                self.raw(), path.as_ptr(), names.as_ptr(), names.len(), tensors.as_ptr(),
                tensors.len()))
        }
    }

    /// Verifies a checkpoint and takes the settings and the state from it, or from its item `key`.
    /// They must be of this kind of optimiser, with one group. On an error nothing is changed.
    #[inline]
    pub fn load(&self, checkpoint: &Weights, key: Option<&str>) -> Result<()> {
        sys::LIBRARY.start()?;
        let key = Text::new(key)?;
        unsafe {
            crate::call::check(sys::opsmith_optimizer_load(
                self.raw(), checkpoint.raw(), key.as_ptr()))
        }
    }

    /// `sgd` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn sgd_with<'a>(parameters: &'a [&'a Tensor]) -> OptimizerSgdCall<'a> {
        OptimizerSgdCall::new(parameters, 0.001, 0.0, 0.0, 0.0, false, false)
    }

    /// `adam` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn adam_with<'a>(parameters: &'a [&'a Tensor]) -> OptimizerAdamCall<'a> {
        OptimizerAdamCall::new(parameters, 0.001, 0.9, 0.999, 1e-08, 0.0, false, false)
    }

    /// `adamw` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn adamw_with<'a>(parameters: &'a [&'a Tensor]) -> OptimizerAdamwCall<'a> {
        OptimizerAdamwCall::new(parameters, 0.001, 0.9, 0.999, 1e-08, 0.01, false, false)
    }

    /// `rmsprop` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn rmsprop_with<'a>(parameters: &'a [&'a Tensor]) -> OptimizerRmspropCall<'a> {
        OptimizerRmspropCall::new(parameters, 0.01, 0.99, 1e-08, 0.0, 0.0, false, false)
    }

    /// `zero_grad` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn zero_grad_with<'a>(&'a self) -> OptimizerZeroGradCall<'a> {
        OptimizerZeroGradCall::new(self, true)
    }

    /// `load` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn load_with<'a>(&'a self, checkpoint: &'a Weights) -> OptimizerLoadCall<'a> {
        OptimizerLoadCall::new(self, checkpoint, None)
    }
}

impl Tensor {
    #[doc(hidden)]
    #[inline]
    pub fn optimizer_sgd(
        parameters: &[&Tensor], lr: f64, momentum: f64, dampening: f64,
        weight_decay: f64, nesterov: bool, maximize: bool) -> Result<Optimizer> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_optimizer_sgd(
                parameters.as_ptr(), parameters.len(), lr.raw(), momentum.raw(), dampening.raw(),
                weight_decay.raw(), nesterov.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn optimizer_adam(
        parameters: &[&Tensor], lr: f64, beta1: f64, beta2: f64, eps: f64,
        weight_decay: f64, amsgrad: bool, maximize: bool) -> Result<Optimizer> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_optimizer_adam(
                parameters.as_ptr(), parameters.len(), lr.raw(), beta1.raw(), beta2.raw(),
                eps.raw(), weight_decay.raw(), amsgrad.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn optimizer_adamw(
        parameters: &[&Tensor], lr: f64, beta1: f64, beta2: f64, eps: f64,
        weight_decay: f64, amsgrad: bool, maximize: bool) -> Result<Optimizer> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_optimizer_adamw(
                parameters.as_ptr(), parameters.len(), lr.raw(), beta1.raw(), beta2.raw(),
                eps.raw(), weight_decay.raw(), amsgrad.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn optimizer_rmsprop(
        parameters: &[&Tensor], lr: f64, alpha: f64, eps: f64,
        weight_decay: f64, momentum: f64, centered: bool, maximize: bool) -> Result<Optimizer> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_optimizer_rmsprop(
                parameters.as_ptr(), parameters.len(), lr.raw(), alpha.raw(), eps.raw(),
                weight_decay.raw(), momentum.raw(), centered.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn optimizer_step(self_: &Optimizer) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_optimizer_step(self_.raw()))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn optimizer_zero_grad(self_: &Optimizer, set_to_none: bool) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_optimizer_zero_grad(self_.raw(), set_to_none.raw()))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn optimizer_set_lr(self_: &Optimizer, lr: f64) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_optimizer_set_lr(self_.raw(), lr.raw()))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn optimizer_lr(self_: &Optimizer) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_optimizer_lr(self_.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn optimizer_state(self_: &Optimizer, index: i64, name: &str) -> Result<Option<Tensor>> {
        sys::LIBRARY.start()?;
        let name = Text::new(Some(name))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_optimizer_state(
                self_.raw(), index.raw(), name.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn optimizer_save(self_: &Optimizer, path: &str) -> Result<()> {
        sys::LIBRARY.start()?;
        let path = Text::new(Some(path))?;
        unsafe {
            crate::call::check(sys::opsmith_optimizer_save(self_.raw(), path.as_ptr()))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn optimizer_save_with_model(
        self_: &Optimizer, path: &str, names: &[&str], tensors: &[&Tensor]) -> Result<()> {
        sys::LIBRARY.start()?;
        let path = Text::new(Some(path))?;
        let names = Texts::new(Some(names))?;
        let tensors = Array::new(Some(tensors));
        unsafe {
            crate::call::check(sys::opsmith_optimizer_save_with_model(
                self_.raw(), path.as_ptr(), names.as_ptr(), names.len(), tensors.as_ptr(),
                tensors.len()))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn optimizer_load(
        self_: &Optimizer, checkpoint: &Weights, key: Option<&str>) -> Result<()> {
        sys::LIBRARY.start()?;
        let key = Text::new(key)?;
        unsafe {
            crate::call::check(sys::opsmith_optimizer_load(
                self_.raw(), checkpoint.raw(), key.as_ptr()))
        }
    }

    /// One step for each parameter that has a gradient. `state` is each one's `momentum_buffer`. If
    /// the step makes one that was absent, it returns the whole new state, and otherwise an empty
    /// list.
    #[inline]
    pub fn sgd_update_(
        lr: &Tensor, parameters: &[&Tensor], grads: &[Option<&Tensor>],
        state: &[Option<&Tensor>], momentum: f64, dampening: f64,
        weight_decay: f64, nesterov: bool, maximize: bool) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let grads = Array::new(Some(grads));
        let state = Array::new(Some(state));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_sgd_update_(
                lr.raw(), parameters.as_ptr(), parameters.len(), grads.as_ptr(), grads.len(),
                state.as_ptr(), state.len(), momentum.raw(), dampening.raw(), weight_decay.raw(),
                nesterov.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// One step for each parameter that has a gradient. `state` is each one's `momentum_buffer`. If
    /// the step makes one that was absent, it returns the whole new state, and otherwise an empty
    /// list.
    #[inline]
    pub fn sgd_update_optional_(
        lr: &Tensor, parameters: &[&Tensor],
        grads: &[Option<&Tensor>], state: &[Option<&Tensor>],
        momentum: f64, dampening: f64, weight_decay: f64,
        nesterov: bool, maximize: bool) -> Result<Vec<Option<Tensor>>> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let grads = Array::new(Some(grads));
        let state = Array::new(Some(state));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_sgd_update_(
                lr.raw(), parameters.as_ptr(), parameters.len(), grads.as_ptr(), grads.len(),
                state.as_ptr(), state.len(), momentum.raw(), dampening.raw(), weight_decay.raw(),
                nesterov.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The same for Adam, with `step`, `exp_avg`, `exp_avg_sq` and `max_exp_avg_sq` for each
    /// parameter in turn. The gradients are first divided by `grad_scale`, and a `found_inf` of one
    /// skips the step.
    #[inline]
    pub fn adam_update_(
        lr: &Tensor, parameters: &[&Tensor], grads: &[Option<&Tensor>],
        state: &[Option<&Tensor>], beta1: f64, beta2: f64, eps: f64,
        weight_decay: f64, amsgrad: bool, maximize: bool,
        decoupled_weight_decay: bool, grad_scale: Option<&Tensor>,
        found_inf: Option<&Tensor>) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let grads = Array::new(Some(grads));
        let state = Array::new(Some(state));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_adam_update_(
                lr.raw(), parameters.as_ptr(), parameters.len(), grads.as_ptr(), grads.len(),
                state.as_ptr(), state.len(), beta1.raw(), beta2.raw(), eps.raw(),
                weight_decay.raw(), amsgrad.raw(), maximize.raw(), decoupled_weight_decay.raw(),
                grad_scale.raw(), found_inf.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The same for Adam, with `step`, `exp_avg`, `exp_avg_sq` and `max_exp_avg_sq` for each
    /// parameter in turn. The gradients are first divided by `grad_scale`, and a `found_inf` of one
    /// skips the step.
    #[inline]
    pub fn adam_update_optional_(
        lr: &Tensor, parameters: &[&Tensor],
        grads: &[Option<&Tensor>], state: &[Option<&Tensor>],
        beta1: f64, beta2: f64, eps: f64, weight_decay: f64,
        amsgrad: bool, maximize: bool,
        decoupled_weight_decay: bool, grad_scale: Option<&Tensor>,
        found_inf: Option<&Tensor>) -> Result<Vec<Option<Tensor>>> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let grads = Array::new(Some(grads));
        let state = Array::new(Some(state));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_adam_update_(
                lr.raw(), parameters.as_ptr(), parameters.len(), grads.as_ptr(), grads.len(),
                state.as_ptr(), state.len(), beta1.raw(), beta2.raw(), eps.raw(),
                weight_decay.raw(), amsgrad.raw(), maximize.raw(), decoupled_weight_decay.raw(),
                grad_scale.raw(), found_inf.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The same for RMSprop, with `step`, `square_avg`, `momentum_buffer` and `grad_avg`.
    #[inline]
    pub fn rmsprop_update_(
        lr: &Tensor, parameters: &[&Tensor], grads: &[Option<&Tensor>],
        state: &[Option<&Tensor>], alpha: f64, eps: f64, weight_decay: f64,
        momentum: f64, centered: bool, maximize: bool) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let grads = Array::new(Some(grads));
        let state = Array::new(Some(state));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_rmsprop_update_(
                lr.raw(), parameters.as_ptr(), parameters.len(), grads.as_ptr(), grads.len(),
                state.as_ptr(), state.len(), alpha.raw(), eps.raw(), weight_decay.raw(),
                momentum.raw(), centered.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The same for RMSprop, with `step`, `square_avg`, `momentum_buffer` and `grad_avg`.
    #[inline]
    pub fn rmsprop_update_optional_(
        lr: &Tensor, parameters: &[&Tensor],
        grads: &[Option<&Tensor>], state: &[Option<&Tensor>],
        alpha: f64, eps: f64, weight_decay: f64, momentum: f64,
        centered: bool, maximize: bool) -> Result<Vec<Option<Tensor>>> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let grads = Array::new(Some(grads));
        let state = Array::new(Some(state));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_rmsprop_update_(
                lr.raw(), parameters.as_ptr(), parameters.len(), grads.as_ptr(), grads.len(),
                state.as_ptr(), state.len(), alpha.raw(), eps.raw(), weight_decay.raw(),
                momentum.raw(), centered.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `adam_update_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn adam_update_with_<'a>(
        lr: &'a Tensor, parameters: &'a [&'a Tensor],
        grads: &'a [Option<&'a Tensor>],
        state: &'a [Option<&'a Tensor>], beta1: f64, beta2: f64,
        eps: f64, weight_decay: f64, amsgrad: bool, maximize: bool,
        decoupled_weight_decay: bool) -> AdamUpdateInPlaceCall<'a> {
        AdamUpdateInPlaceCall::new(
            lr, parameters, grads, state, beta1, beta2, eps, weight_decay, amsgrad, maximize,
            decoupled_weight_decay, None, None)
    }
}

pub mod calls {
    use super::*;

    crate::call::builder! {
        OptimizerSgdCall = Optimizer::sgd, (
            parameters: &'a [&'a Tensor], lr: f64, momentum: f64, dampening: f64,
            weight_decay: f64, nesterov: bool, maximize: bool) -> Optimizer;
        lr(value: f64) { lr = value }
        momentum(value: f64) { momentum = value }
        dampening(value: f64) { dampening = value }
        weight_decay(value: f64) { weight_decay = value }
        nesterov(value: bool) { nesterov = value }
        maximize(value: bool) { maximize = value }
    }

    crate::call::builder! {
        OptimizerAdamCall = Optimizer::adam, (
            parameters: &'a [&'a Tensor], lr: f64, beta1: f64, beta2: f64, eps: f64,
            weight_decay: f64, amsgrad: bool, maximize: bool) -> Optimizer;
        lr(value: f64) { lr = value }
        beta1(value: f64) { beta1 = value }
        beta2(value: f64) { beta2 = value }
        eps(value: f64) { eps = value }
        weight_decay(value: f64) { weight_decay = value }
        amsgrad(value: bool) { amsgrad = value }
        maximize(value: bool) { maximize = value }
    }

    crate::call::builder! {
        OptimizerAdamwCall = Optimizer::adamw, (
            parameters: &'a [&'a Tensor], lr: f64, beta1: f64, beta2: f64, eps: f64,
            weight_decay: f64, amsgrad: bool, maximize: bool) -> Optimizer;
        lr(value: f64) { lr = value }
        beta1(value: f64) { beta1 = value }
        beta2(value: f64) { beta2 = value }
        eps(value: f64) { eps = value }
        weight_decay(value: f64) { weight_decay = value }
        amsgrad(value: bool) { amsgrad = value }
        maximize(value: bool) { maximize = value }
    }

    crate::call::builder! {
        OptimizerRmspropCall = Optimizer::rmsprop, (
            parameters: &'a [&'a Tensor], lr: f64, alpha: f64, eps: f64,
            weight_decay: f64, momentum: f64, centered: bool, maximize: bool) -> Optimizer;
        lr(value: f64) { lr = value }
        alpha(value: f64) { alpha = value }
        eps(value: f64) { eps = value }
        weight_decay(value: f64) { weight_decay = value }
        momentum(value: f64) { momentum = value }
        centered(value: bool) { centered = value }
        maximize(value: bool) { maximize = value }
    }

    crate::call::builder! {
        OptimizerZeroGradCall = Optimizer::zero_grad, (
            self_: &'a Optimizer, set_to_none: bool) -> ();
        set_to_none(value: bool) { set_to_none = value }
    }

    crate::call::builder! {
        OptimizerLoadCall = Optimizer::load, (
            self_: &'a Optimizer, checkpoint: &'a Weights, key: Option<&'a str>) -> ();
        key(value: &'a str) { key = Some(value) }
    }

    crate::call::builder! {
        AdamUpdateInPlaceCall = Tensor::adam_update_, (
            lr: &'a Tensor, parameters: &'a [&'a Tensor],
            grads: &'a [Option<&'a Tensor>], state: &'a [Option<&'a Tensor>],
            beta1: f64, beta2: f64, eps: f64, weight_decay: f64, amsgrad: bool,
            maximize: bool, decoupled_weight_decay: bool,
            grad_scale: Option<&'a Tensor>, found_inf: Option<&'a Tensor>) -> Vec<Tensor>;
        grad_scale(value: &'a Tensor) { grad_scale = Some(value) }
        found_inf(value: &'a Tensor) { found_inf = Some(value) }
    }
}
