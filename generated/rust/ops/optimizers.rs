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

    /// Adadelta, whose steps have the size of its recent ones.
    #[inline]
    pub fn adadelta(
        parameters: &[&Tensor], lr: f64, rho: f64, eps: f64,
        weight_decay: f64, maximize: bool) -> Result<Optimizer> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_optimizer_adadelta(
                parameters.as_ptr(), parameters.len(), lr.raw(), rho.raw(), eps.raw(),
                weight_decay.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Adafactor, which keeps a matrix's mean squares by row and by column. `eps1` defaults to the
    /// dtype's epsilon.
    #[inline]
    pub fn adafactor(
        parameters: &[&Tensor], lr: f64, beta2_decay: f64, eps1: Option<f64>,
        eps2: f64, d: f64, weight_decay: f64, maximize: bool) -> Result<Optimizer> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let eps1 = eps1.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_optimizer_adafactor(
                parameters.as_ptr(), parameters.len(), lr.raw(), beta2_decay.raw(),
                crate::call::address(&eps1), eps2.raw(), d.raw(), weight_decay.raw(),
                maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Adagrad, which divides by the root of the sum of all squared gradients. It also takes sparse
    /// ones.
    #[inline]
    pub fn adagrad(
        parameters: &[&Tensor], lr: f64, lr_decay: f64, weight_decay: f64,
        initial_accumulator_value: f64, eps: f64, maximize: bool) -> Result<Optimizer> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_optimizer_adagrad(
                parameters.as_ptr(), parameters.len(), lr.raw(), lr_decay.raw(),
                weight_decay.raw(), initial_accumulator_value.raw(), eps.raw(), maximize.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Adam with the largest recent gradient in place of the root mean square.
    #[inline]
    pub fn adamax(
        parameters: &[&Tensor], lr: f64, beta1: f64, beta2: f64, eps: f64,
        weight_decay: f64, maximize: bool) -> Result<Optimizer> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_optimizer_adamax(
                parameters.as_ptr(), parameters.len(), lr.raw(), beta1.raw(), beta2.raw(),
                eps.raw(), weight_decay.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Gradient descent that keeps the mean of the parameters from step `t0` on, as `ax`.
    #[inline]
    pub fn asgd(
        parameters: &[&Tensor], lr: f64, lambd: f64, alpha: f64, t0: f64,
        weight_decay: f64, maximize: bool) -> Result<Optimizer> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_optimizer_asgd(
                parameters.as_ptr(), parameters.len(), lr.raw(), lambd.raw(), alpha.raw(),
                t0.raw(), weight_decay.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Muon, which orthogonalises the momentum of each matrix. `adjust_lr_fn` is `original` or
    /// `match_rms_adamw`.
    #[inline]
    pub fn muon(
        parameters: &[&Tensor], lr: f64, a: f64, b: f64, c: f64,
        weight_decay: f64, momentum: f64, nesterov: bool, eps: f64,
        ns_steps: i64, adjust_lr_fn: Option<&str>) -> Result<Optimizer> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let adjust_lr_fn = Text::new(adjust_lr_fn)?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_optimizer_muon(
                parameters.as_ptr(), parameters.len(), lr.raw(), a.raw(), b.raw(), c.raw(),
                weight_decay.raw(), momentum.raw(), nesterov.raw(), eps.raw(), ns_steps.raw(),
                adjust_lr_fn.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// Adam with Nesterov's momentum.
    #[inline]
    pub fn nadam(
        parameters: &[&Tensor], lr: f64, momentum_decay: f64, beta1: f64,
        beta2: f64, eps: f64, weight_decay: f64,
        decoupled_weight_decay: bool, maximize: bool) -> Result<Optimizer> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_optimizer_nadam(
                parameters.as_ptr(), parameters.len(), lr.raw(), momentum_decay.raw(),
                beta1.raw(), beta2.raw(), eps.raw(), weight_decay.raw(),
                decoupled_weight_decay.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Adam that uses momentum alone until its variance can be trusted.
    #[inline]
    pub fn radam(
        parameters: &[&Tensor], lr: f64, beta1: f64, beta2: f64, eps: f64,
        weight_decay: f64, decoupled_weight_decay: bool, maximize: bool) -> Result<Optimizer> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_optimizer_radam(
                parameters.as_ptr(), parameters.len(), lr.raw(), beta1.raw(), beta2.raw(),
                eps.raw(), weight_decay.raw(), decoupled_weight_decay.raw(), maximize.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Rprop, which grows each element's step while its gradient keeps its sign.
    #[inline]
    pub fn rprop(
        parameters: &[&Tensor], lr: f64, eta_minus: f64, eta_plus: f64,
        min_step: f64, max_step: f64, maximize: bool) -> Result<Optimizer> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_optimizer_rprop(
                parameters.as_ptr(), parameters.len(), lr.raw(), eta_minus.raw(), eta_plus.raw(),
                min_step.raw(), max_step.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Adam for sparse gradients, which changes only the elements that each one has.
    #[inline]
    pub fn sparse_adam(
        parameters: &[&Tensor], lr: f64, beta1: f64, beta2: f64, eps: f64,
        maximize: bool) -> Result<Optimizer> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_optimizer_sparse_adam(
                parameters.as_ptr(), parameters.len(), lr.raw(), beta1.raw(), beta2.raw(),
                eps.raw(), maximize.raw(), out0.slot()))?;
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

    /// `adadelta` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn adadelta_with<'a>(parameters: &'a [&'a Tensor]) -> OptimizerAdadeltaCall<'a> {
        OptimizerAdadeltaCall::new(parameters, 1.0, 0.9, 1e-06, 0.0, false)
    }

    /// `adafactor` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn adafactor_with<'a>(parameters: &'a [&'a Tensor]) -> OptimizerAdafactorCall<'a> {
        OptimizerAdafactorCall::new(parameters, 0.01, -0.8, None, 0.001, 1.0, 0.0, false)
    }

    /// `adagrad` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn adagrad_with<'a>(parameters: &'a [&'a Tensor]) -> OptimizerAdagradCall<'a> {
        OptimizerAdagradCall::new(parameters, 0.01, 0.0, 0.0, 0.0, 1e-10, false)
    }

    /// `adamax` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn adamax_with<'a>(parameters: &'a [&'a Tensor]) -> OptimizerAdamaxCall<'a> {
        OptimizerAdamaxCall::new(parameters, 0.002, 0.9, 0.999, 1e-08, 0.0, false)
    }

    /// `asgd` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn asgd_with<'a>(parameters: &'a [&'a Tensor]) -> OptimizerAsgdCall<'a> {
        OptimizerAsgdCall::new(parameters, 0.01, 0.0001, 0.75, 1000000.0, 0.0, false)
    }

    /// `muon` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn muon_with<'a>(parameters: &'a [&'a Tensor]) -> OptimizerMuonCall<'a> {
        OptimizerMuonCall::new(
            parameters, 0.001, 3.4445, -4.775, 2.0315, 0.1, 0.95, true, 1e-07, 5, None)
    }

    /// `nadam` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn nadam_with<'a>(parameters: &'a [&'a Tensor]) -> OptimizerNadamCall<'a> {
        OptimizerNadamCall::new(parameters, 0.002, 0.004, 0.9, 0.999, 1e-08, 0.0, false, false)
    }

    /// `radam` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn radam_with<'a>(parameters: &'a [&'a Tensor]) -> OptimizerRadamCall<'a> {
        OptimizerRadamCall::new(parameters, 0.001, 0.9, 0.999, 1e-08, 0.0, false, false)
    }

    /// `rprop` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn rprop_with<'a>(parameters: &'a [&'a Tensor]) -> OptimizerRpropCall<'a> {
        OptimizerRpropCall::new(parameters, 0.01, 0.5, 1.2, 1e-06, 50.0, false)
    }

    /// `sparse_adam` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn sparse_adam_with<'a>(parameters: &'a [&'a Tensor]) -> OptimizerSparseAdamCall<'a> {
        OptimizerSparseAdamCall::new(parameters, 0.001, 0.9, 0.999, 1e-08, false)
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
    pub fn optimizer_adadelta(
        parameters: &[&Tensor], lr: f64, rho: f64, eps: f64,
        weight_decay: f64, maximize: bool) -> Result<Optimizer> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_optimizer_adadelta(
                parameters.as_ptr(), parameters.len(), lr.raw(), rho.raw(), eps.raw(),
                weight_decay.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn optimizer_adafactor(
        parameters: &[&Tensor], lr: f64, beta2_decay: f64, eps1: Option<f64>,
        eps2: f64, d: f64, weight_decay: f64, maximize: bool) -> Result<Optimizer> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let eps1 = eps1.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_optimizer_adafactor(
                parameters.as_ptr(), parameters.len(), lr.raw(), beta2_decay.raw(),
                crate::call::address(&eps1), eps2.raw(), d.raw(), weight_decay.raw(),
                maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn optimizer_adagrad(
        parameters: &[&Tensor], lr: f64, lr_decay: f64, weight_decay: f64,
        initial_accumulator_value: f64, eps: f64, maximize: bool) -> Result<Optimizer> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_optimizer_adagrad(
                parameters.as_ptr(), parameters.len(), lr.raw(), lr_decay.raw(),
                weight_decay.raw(), initial_accumulator_value.raw(), eps.raw(), maximize.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn optimizer_adamax(
        parameters: &[&Tensor], lr: f64, beta1: f64, beta2: f64, eps: f64,
        weight_decay: f64, maximize: bool) -> Result<Optimizer> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_optimizer_adamax(
                parameters.as_ptr(), parameters.len(), lr.raw(), beta1.raw(), beta2.raw(),
                eps.raw(), weight_decay.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn optimizer_asgd(
        parameters: &[&Tensor], lr: f64, lambd: f64, alpha: f64, t0: f64,
        weight_decay: f64, maximize: bool) -> Result<Optimizer> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_optimizer_asgd(
                parameters.as_ptr(), parameters.len(), lr.raw(), lambd.raw(), alpha.raw(),
                t0.raw(), weight_decay.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn optimizer_muon(
        parameters: &[&Tensor], lr: f64, a: f64, b: f64, c: f64,
        weight_decay: f64, momentum: f64, nesterov: bool, eps: f64,
        ns_steps: i64, adjust_lr_fn: Option<&str>) -> Result<Optimizer> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let adjust_lr_fn = Text::new(adjust_lr_fn)?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_optimizer_muon(
                parameters.as_ptr(), parameters.len(), lr.raw(), a.raw(), b.raw(), c.raw(),
                weight_decay.raw(), momentum.raw(), nesterov.raw(), eps.raw(), ns_steps.raw(),
                adjust_lr_fn.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn optimizer_nadam(
        parameters: &[&Tensor], lr: f64, momentum_decay: f64, beta1: f64,
        beta2: f64, eps: f64, weight_decay: f64,
        decoupled_weight_decay: bool, maximize: bool) -> Result<Optimizer> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_optimizer_nadam(
                parameters.as_ptr(), parameters.len(), lr.raw(), momentum_decay.raw(),
                beta1.raw(), beta2.raw(), eps.raw(), weight_decay.raw(),
                decoupled_weight_decay.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn optimizer_radam(
        parameters: &[&Tensor], lr: f64, beta1: f64, beta2: f64, eps: f64,
        weight_decay: f64, decoupled_weight_decay: bool, maximize: bool) -> Result<Optimizer> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_optimizer_radam(
                parameters.as_ptr(), parameters.len(), lr.raw(), beta1.raw(), beta2.raw(),
                eps.raw(), weight_decay.raw(), decoupled_weight_decay.raw(), maximize.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn optimizer_rprop(
        parameters: &[&Tensor], lr: f64, eta_minus: f64, eta_plus: f64,
        min_step: f64, max_step: f64, maximize: bool) -> Result<Optimizer> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_optimizer_rprop(
                parameters.as_ptr(), parameters.len(), lr.raw(), eta_minus.raw(), eta_plus.raw(),
                min_step.raw(), max_step.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn optimizer_sparse_adam(
        parameters: &[&Tensor], lr: f64, beta1: f64, beta2: f64, eps: f64,
        maximize: bool) -> Result<Optimizer> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_optimizer_sparse_adam(
                parameters.as_ptr(), parameters.len(), lr.raw(), beta1.raw(), beta2.raw(),
                eps.raw(), maximize.raw(), out0.slot()))?;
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

    /// The same for `optimizer_adadelta`, with `step`, `square_avg` and `acc_delta`.
    #[inline]
    pub fn adadelta_update_(
        lr: &Tensor, parameters: &[&Tensor], grads: &[Option<&Tensor>],
        state: &[Option<&Tensor>], rho: f64, eps: f64, weight_decay: f64,
        maximize: bool) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let grads = Array::new(Some(grads));
        let state = Array::new(Some(state));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_adadelta_update_(
                lr.raw(), parameters.as_ptr(), parameters.len(), grads.as_ptr(), grads.len(),
                state.as_ptr(), state.len(), rho.raw(), eps.raw(), weight_decay.raw(),
                maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The same for `optimizer_adadelta`, with `step`, `square_avg` and `acc_delta`.
    #[inline]
    pub fn adadelta_update_optional_(
        lr: &Tensor, parameters: &[&Tensor],
        grads: &[Option<&Tensor>], state: &[Option<&Tensor>],
        rho: f64, eps: f64, weight_decay: f64, maximize: bool) -> Result<Vec<Option<Tensor>>> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let grads = Array::new(Some(grads));
        let state = Array::new(Some(state));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_adadelta_update_(
                lr.raw(), parameters.as_ptr(), parameters.len(), grads.as_ptr(), grads.len(),
                state.as_ptr(), state.len(), rho.raw(), eps.raw(), weight_decay.raw(),
                maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The same for `optimizer_adafactor`, with `step`, `row_var`, `col_var` and `variance`.
    #[inline]
    pub fn adafactor_update_(
        lr: &Tensor, parameters: &[&Tensor], grads: &[Option<&Tensor>],
        state: &[Option<&Tensor>], beta2_decay: f64, eps1: Option<f64>,
        eps2: f64, d: f64, weight_decay: f64, maximize: bool) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let grads = Array::new(Some(grads));
        let state = Array::new(Some(state));
        let eps1 = eps1.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_adafactor_update_(
                lr.raw(), parameters.as_ptr(), parameters.len(), grads.as_ptr(), grads.len(),
                state.as_ptr(), state.len(), beta2_decay.raw(), crate::call::address(&eps1),
                eps2.raw(), d.raw(), weight_decay.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The same for `optimizer_adafactor`, with `step`, `row_var`, `col_var` and `variance`.
    #[inline]
    pub fn adafactor_update_optional_(
        lr: &Tensor, parameters: &[&Tensor],
        grads: &[Option<&Tensor>], state: &[Option<&Tensor>],
        beta2_decay: f64, eps1: Option<f64>, eps2: f64, d: f64,
        weight_decay: f64, maximize: bool) -> Result<Vec<Option<Tensor>>> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let grads = Array::new(Some(grads));
        let state = Array::new(Some(state));
        let eps1 = eps1.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_adafactor_update_(
                lr.raw(), parameters.as_ptr(), parameters.len(), grads.as_ptr(), grads.len(),
                state.as_ptr(), state.len(), beta2_decay.raw(), crate::call::address(&eps1),
                eps2.raw(), d.raw(), weight_decay.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The same for `optimizer_adagrad`, with `step` and `sum`.
    #[inline]
    pub fn adagrad_update_(
        lr: &Tensor, parameters: &[&Tensor], grads: &[Option<&Tensor>],
        state: &[Option<&Tensor>], lr_decay: f64, weight_decay: f64,
        initial_accumulator_value: f64, eps: f64, maximize: bool) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let grads = Array::new(Some(grads));
        let state = Array::new(Some(state));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_adagrad_update_(
                lr.raw(), parameters.as_ptr(), parameters.len(), grads.as_ptr(), grads.len(),
                state.as_ptr(), state.len(), lr_decay.raw(), weight_decay.raw(),
                initial_accumulator_value.raw(), eps.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The same for `optimizer_adagrad`, with `step` and `sum`.
    #[inline]
    pub fn adagrad_update_optional_(
        lr: &Tensor, parameters: &[&Tensor],
        grads: &[Option<&Tensor>], state: &[Option<&Tensor>],
        lr_decay: f64, weight_decay: f64,
        initial_accumulator_value: f64, eps: f64, maximize: bool) -> Result<Vec<Option<Tensor>>> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let grads = Array::new(Some(grads));
        let state = Array::new(Some(state));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_adagrad_update_(
                lr.raw(), parameters.as_ptr(), parameters.len(), grads.as_ptr(), grads.len(),
                state.as_ptr(), state.len(), lr_decay.raw(), weight_decay.raw(),
                initial_accumulator_value.raw(), eps.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The same for `optimizer_adamax`, with `step`, `exp_avg` and `exp_inf`.
    #[inline]
    pub fn adamax_update_(
        lr: &Tensor, parameters: &[&Tensor], grads: &[Option<&Tensor>],
        state: &[Option<&Tensor>], beta1: f64, beta2: f64, eps: f64,
        weight_decay: f64, maximize: bool) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let grads = Array::new(Some(grads));
        let state = Array::new(Some(state));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_adamax_update_(
                lr.raw(), parameters.as_ptr(), parameters.len(), grads.as_ptr(), grads.len(),
                state.as_ptr(), state.len(), beta1.raw(), beta2.raw(), eps.raw(),
                weight_decay.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The same for `optimizer_adamax`, with `step`, `exp_avg` and `exp_inf`.
    #[inline]
    pub fn adamax_update_optional_(
        lr: &Tensor, parameters: &[&Tensor],
        grads: &[Option<&Tensor>], state: &[Option<&Tensor>],
        beta1: f64, beta2: f64, eps: f64, weight_decay: f64,
        maximize: bool) -> Result<Vec<Option<Tensor>>> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let grads = Array::new(Some(grads));
        let state = Array::new(Some(state));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_adamax_update_(
                lr.raw(), parameters.as_ptr(), parameters.len(), grads.as_ptr(), grads.len(),
                state.as_ptr(), state.len(), beta1.raw(), beta2.raw(), eps.raw(),
                weight_decay.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The same for `optimizer_asgd`, with `step`, `eta`, `mu` and `ax`.
    #[inline]
    pub fn asgd_update_(
        lr: &Tensor, parameters: &[&Tensor], grads: &[Option<&Tensor>],
        state: &[Option<&Tensor>], lambd: f64, alpha: f64, t0: f64,
        weight_decay: f64, maximize: bool) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let grads = Array::new(Some(grads));
        let state = Array::new(Some(state));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_asgd_update_(
                lr.raw(), parameters.as_ptr(), parameters.len(), grads.as_ptr(), grads.len(),
                state.as_ptr(), state.len(), lambd.raw(), alpha.raw(), t0.raw(),
                weight_decay.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The same for `optimizer_asgd`, with `step`, `eta`, `mu` and `ax`.
    #[inline]
    pub fn asgd_update_optional_(
        lr: &Tensor, parameters: &[&Tensor],
        grads: &[Option<&Tensor>], state: &[Option<&Tensor>],
        lambd: f64, alpha: f64, t0: f64, weight_decay: f64,
        maximize: bool) -> Result<Vec<Option<Tensor>>> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let grads = Array::new(Some(grads));
        let state = Array::new(Some(state));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_asgd_update_(
                lr.raw(), parameters.as_ptr(), parameters.len(), grads.as_ptr(), grads.len(),
                state.as_ptr(), state.len(), lambd.raw(), alpha.raw(), t0.raw(),
                weight_decay.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The same for `optimizer_muon`, with `momentum_buffer`.
    #[inline]
    pub fn muon_update_(
        lr: &Tensor, parameters: &[&Tensor], grads: &[Option<&Tensor>],
        state: &[Option<&Tensor>], a: f64, b: f64, c: f64,
        weight_decay: f64, momentum: f64, nesterov: bool, eps: f64,
        ns_steps: i64, adjust_lr_fn: Option<&str>) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let grads = Array::new(Some(grads));
        let state = Array::new(Some(state));
        let adjust_lr_fn = Text::new(adjust_lr_fn)?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_muon_update_(
                lr.raw(), parameters.as_ptr(), parameters.len(), grads.as_ptr(), grads.len(),
                state.as_ptr(), state.len(), a.raw(), b.raw(), c.raw(), weight_decay.raw(),
                momentum.raw(), nesterov.raw(), eps.raw(), ns_steps.raw(), adjust_lr_fn.as_ptr(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The same for `optimizer_muon`, with `momentum_buffer`.
    #[inline]
    pub fn muon_update_optional_(
        lr: &Tensor, parameters: &[&Tensor],
        grads: &[Option<&Tensor>], state: &[Option<&Tensor>],
        a: f64, b: f64, c: f64, weight_decay: f64, momentum: f64,
        nesterov: bool, eps: f64, ns_steps: i64,
        adjust_lr_fn: Option<&str>) -> Result<Vec<Option<Tensor>>> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let grads = Array::new(Some(grads));
        let state = Array::new(Some(state));
        let adjust_lr_fn = Text::new(adjust_lr_fn)?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_muon_update_(
                lr.raw(), parameters.as_ptr(), parameters.len(), grads.as_ptr(), grads.len(),
                state.as_ptr(), state.len(), a.raw(), b.raw(), c.raw(), weight_decay.raw(),
                momentum.raw(), nesterov.raw(), eps.raw(), ns_steps.raw(), adjust_lr_fn.as_ptr(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The same for `optimizer_nadam`, with `step`, `mu_product`, `exp_avg` and `exp_avg_sq`.
    #[inline]
    pub fn nadam_update_(
        lr: &Tensor, parameters: &[&Tensor], grads: &[Option<&Tensor>],
        state: &[Option<&Tensor>], momentum_decay: f64, beta1: f64,
        beta2: f64, eps: f64, weight_decay: f64,
        decoupled_weight_decay: bool, maximize: bool) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let grads = Array::new(Some(grads));
        let state = Array::new(Some(state));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_nadam_update_(
                lr.raw(), parameters.as_ptr(), parameters.len(), grads.as_ptr(), grads.len(),
                state.as_ptr(), state.len(), momentum_decay.raw(), beta1.raw(), beta2.raw(),
                eps.raw(), weight_decay.raw(), decoupled_weight_decay.raw(), maximize.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The same for `optimizer_nadam`, with `step`, `mu_product`, `exp_avg` and `exp_avg_sq`.
    #[inline]
    pub fn nadam_update_optional_(
        lr: &Tensor, parameters: &[&Tensor],
        grads: &[Option<&Tensor>], state: &[Option<&Tensor>],
        momentum_decay: f64, beta1: f64, beta2: f64, eps: f64,
        weight_decay: f64, decoupled_weight_decay: bool,
        maximize: bool) -> Result<Vec<Option<Tensor>>> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let grads = Array::new(Some(grads));
        let state = Array::new(Some(state));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_nadam_update_(
                lr.raw(), parameters.as_ptr(), parameters.len(), grads.as_ptr(), grads.len(),
                state.as_ptr(), state.len(), momentum_decay.raw(), beta1.raw(), beta2.raw(),
                eps.raw(), weight_decay.raw(), decoupled_weight_decay.raw(), maximize.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The same for `optimizer_radam`, with `step`, `exp_avg` and `exp_avg_sq`.
    #[inline]
    pub fn radam_update_(
        lr: &Tensor, parameters: &[&Tensor], grads: &[Option<&Tensor>],
        state: &[Option<&Tensor>], beta1: f64, beta2: f64, eps: f64,
        weight_decay: f64, decoupled_weight_decay: bool, maximize: bool) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let grads = Array::new(Some(grads));
        let state = Array::new(Some(state));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_radam_update_(
                lr.raw(), parameters.as_ptr(), parameters.len(), grads.as_ptr(), grads.len(),
                state.as_ptr(), state.len(), beta1.raw(), beta2.raw(), eps.raw(),
                weight_decay.raw(), decoupled_weight_decay.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The same for `optimizer_radam`, with `step`, `exp_avg` and `exp_avg_sq`.
    #[inline]
    pub fn radam_update_optional_(
        lr: &Tensor, parameters: &[&Tensor],
        grads: &[Option<&Tensor>], state: &[Option<&Tensor>],
        beta1: f64, beta2: f64, eps: f64, weight_decay: f64,
        decoupled_weight_decay: bool, maximize: bool) -> Result<Vec<Option<Tensor>>> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let grads = Array::new(Some(grads));
        let state = Array::new(Some(state));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_radam_update_(
                lr.raw(), parameters.as_ptr(), parameters.len(), grads.as_ptr(), grads.len(),
                state.as_ptr(), state.len(), beta1.raw(), beta2.raw(), eps.raw(),
                weight_decay.raw(), decoupled_weight_decay.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The same for `optimizer_rprop`, with `step`, `prev` and `step_size`.
    #[inline]
    pub fn rprop_update_(
        lr: &Tensor, parameters: &[&Tensor], grads: &[Option<&Tensor>],
        state: &[Option<&Tensor>], eta_minus: f64, eta_plus: f64,
        min_step: f64, max_step: f64, maximize: bool) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let grads = Array::new(Some(grads));
        let state = Array::new(Some(state));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_rprop_update_(
                lr.raw(), parameters.as_ptr(), parameters.len(), grads.as_ptr(), grads.len(),
                state.as_ptr(), state.len(), eta_minus.raw(), eta_plus.raw(), min_step.raw(),
                max_step.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The same for `optimizer_rprop`, with `step`, `prev` and `step_size`.
    #[inline]
    pub fn rprop_update_optional_(
        lr: &Tensor, parameters: &[&Tensor],
        grads: &[Option<&Tensor>], state: &[Option<&Tensor>],
        eta_minus: f64, eta_plus: f64, min_step: f64,
        max_step: f64, maximize: bool) -> Result<Vec<Option<Tensor>>> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let grads = Array::new(Some(grads));
        let state = Array::new(Some(state));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_rprop_update_(
                lr.raw(), parameters.as_ptr(), parameters.len(), grads.as_ptr(), grads.len(),
                state.as_ptr(), state.len(), eta_minus.raw(), eta_plus.raw(), min_step.raw(),
                max_step.raw(), maximize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The same for `optimizer_sparse_adam`, with `step`, `exp_avg` and `exp_avg_sq`.
    #[inline]
    pub fn sparse_adam_update_(
        lr: &Tensor, parameters: &[&Tensor], grads: &[Option<&Tensor>],
        state: &[Option<&Tensor>], beta1: f64, beta2: f64, eps: f64,
        maximize: bool) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let grads = Array::new(Some(grads));
        let state = Array::new(Some(state));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_sparse_adam_update_(
                lr.raw(), parameters.as_ptr(), parameters.len(), grads.as_ptr(), grads.len(),
                state.as_ptr(), state.len(), beta1.raw(), beta2.raw(), eps.raw(), maximize.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The same for `optimizer_sparse_adam`, with `step`, `exp_avg` and `exp_avg_sq`.
    #[inline]
    pub fn sparse_adam_update_optional_(
        lr: &Tensor, parameters: &[&Tensor],
        grads: &[Option<&Tensor>], state: &[Option<&Tensor>],
        beta1: f64, beta2: f64, eps: f64, maximize: bool) -> Result<Vec<Option<Tensor>>> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let grads = Array::new(Some(grads));
        let state = Array::new(Some(state));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_sparse_adam_update_(
                lr.raw(), parameters.as_ptr(), parameters.len(), grads.as_ptr(), grads.len(),
                state.as_ptr(), state.len(), beta1.raw(), beta2.raw(), eps.raw(), maximize.raw(),
                out0.slot()))?;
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
        OptimizerAdadeltaCall = Optimizer::adadelta, (
            parameters: &'a [&'a Tensor], lr: f64, rho: f64, eps: f64,
            weight_decay: f64, maximize: bool) -> Optimizer;
        lr(value: f64) { lr = value }
        rho(value: f64) { rho = value }
        eps(value: f64) { eps = value }
        weight_decay(value: f64) { weight_decay = value }
        maximize(value: bool) { maximize = value }
    }

    crate::call::builder! {
        OptimizerAdafactorCall = Optimizer::adafactor, (
            parameters: &'a [&'a Tensor], lr: f64, beta2_decay: f64,
            eps1: Option<f64>, eps2: f64, d: f64, weight_decay: f64, maximize: bool) -> Optimizer;
        lr(value: f64) { lr = value }
        beta2_decay(value: f64) { beta2_decay = value }
        eps1(value: f64) { eps1 = Some(value) }
        eps2(value: f64) { eps2 = value }
        d(value: f64) { d = value }
        weight_decay(value: f64) { weight_decay = value }
        maximize(value: bool) { maximize = value }
    }

    crate::call::builder! {
        OptimizerAdagradCall = Optimizer::adagrad, (
            parameters: &'a [&'a Tensor], lr: f64, lr_decay: f64, weight_decay: f64,
            initial_accumulator_value: f64, eps: f64, maximize: bool) -> Optimizer;
        lr(value: f64) { lr = value }
        lr_decay(value: f64) { lr_decay = value }
        weight_decay(value: f64) { weight_decay = value }
        initial_accumulator_value(value: f64) { initial_accumulator_value = value }
        eps(value: f64) { eps = value }
        maximize(value: bool) { maximize = value }
    }

    crate::call::builder! {
        OptimizerAdamaxCall = Optimizer::adamax, (
            parameters: &'a [&'a Tensor], lr: f64, beta1: f64, beta2: f64, eps: f64,
            weight_decay: f64, maximize: bool) -> Optimizer;
        lr(value: f64) { lr = value }
        beta1(value: f64) { beta1 = value }
        beta2(value: f64) { beta2 = value }
        eps(value: f64) { eps = value }
        weight_decay(value: f64) { weight_decay = value }
        maximize(value: bool) { maximize = value }
    }

    crate::call::builder! {
        OptimizerAsgdCall = Optimizer::asgd, (
            parameters: &'a [&'a Tensor], lr: f64, lambd: f64, alpha: f64, t0: f64,
            weight_decay: f64, maximize: bool) -> Optimizer;
        lr(value: f64) { lr = value }
        lambd(value: f64) { lambd = value }
        alpha(value: f64) { alpha = value }
        t0(value: f64) { t0 = value }
        weight_decay(value: f64) { weight_decay = value }
        maximize(value: bool) { maximize = value }
    }

    crate::call::builder! {
        OptimizerMuonCall = Optimizer::muon, (
            parameters: &'a [&'a Tensor], lr: f64, a: f64, b: f64, c: f64,
            weight_decay: f64, momentum: f64, nesterov: bool, eps: f64, ns_steps: i64,
            adjust_lr_fn: Option<&'a str>) -> Optimizer;
        lr(value: f64) { lr = value }
        a(value: f64) { a = value }
        b(value: f64) { b = value }
        c(value: f64) { c = value }
        weight_decay(value: f64) { weight_decay = value }
        momentum(value: f64) { momentum = value }
        nesterov(value: bool) { nesterov = value }
        eps(value: f64) { eps = value }
        ns_steps(value: i64) { ns_steps = value }
        adjust_lr_fn(value: &'a str) { adjust_lr_fn = Some(value) }
    }

    crate::call::builder! {
        OptimizerNadamCall = Optimizer::nadam, (
            parameters: &'a [&'a Tensor], lr: f64, momentum_decay: f64, beta1: f64,
            beta2: f64, eps: f64, weight_decay: f64, decoupled_weight_decay: bool,
            maximize: bool) -> Optimizer;
        lr(value: f64) { lr = value }
        momentum_decay(value: f64) { momentum_decay = value }
        beta1(value: f64) { beta1 = value }
        beta2(value: f64) { beta2 = value }
        eps(value: f64) { eps = value }
        weight_decay(value: f64) { weight_decay = value }
        decoupled_weight_decay(value: bool) { decoupled_weight_decay = value }
        maximize(value: bool) { maximize = value }
    }

    crate::call::builder! {
        OptimizerRadamCall = Optimizer::radam, (
            parameters: &'a [&'a Tensor], lr: f64, beta1: f64, beta2: f64, eps: f64,
            weight_decay: f64, decoupled_weight_decay: bool, maximize: bool) -> Optimizer;
        lr(value: f64) { lr = value }
        beta1(value: f64) { beta1 = value }
        beta2(value: f64) { beta2 = value }
        eps(value: f64) { eps = value }
        weight_decay(value: f64) { weight_decay = value }
        decoupled_weight_decay(value: bool) { decoupled_weight_decay = value }
        maximize(value: bool) { maximize = value }
    }

    crate::call::builder! {
        OptimizerRpropCall = Optimizer::rprop, (
            parameters: &'a [&'a Tensor], lr: f64, eta_minus: f64, eta_plus: f64,
            min_step: f64, max_step: f64, maximize: bool) -> Optimizer;
        lr(value: f64) { lr = value }
        eta_minus(value: f64) { eta_minus = value }
        eta_plus(value: f64) { eta_plus = value }
        min_step(value: f64) { min_step = value }
        max_step(value: f64) { max_step = value }
        maximize(value: bool) { maximize = value }
    }

    crate::call::builder! {
        OptimizerSparseAdamCall = Optimizer::sparse_adam, (
            parameters: &'a [&'a Tensor], lr: f64, beta1: f64, beta2: f64, eps: f64,
            maximize: bool) -> Optimizer;
        lr(value: f64) { lr = value }
        beta1(value: f64) { beta1 = value }
        beta2(value: f64) { beta2 = value }
        eps(value: f64) { eps = value }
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
