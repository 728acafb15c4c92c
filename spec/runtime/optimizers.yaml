# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Optimisers
doc: >-
  PyTorch's optimisers, with its settings and results: as a handle that keeps its state, and as
  updates for a binding that keeps the state itself. Both run the same code.
kind: core
includes: [optim/optimizer.h, optim/state_file.h, optim/updates.h]
effects: []
types:
  Optimizer:
    holds: optim::Optimizer
    stem: optimizer
    c: opsmith_optimizer
    doc: One group of parameters, which it keeps alive, with their settings and their state.
python_note: Use the classes of opsmith.optim.
parameters:
  beta1: The share of the gradient's running mean that each step keeps.
  beta2: &beta2 The share of the running mean square that each step keeps.
  eps: A small number that keeps the divisor from being zero.
  amsgrad: Whether to use the largest mean square so far.
  maximize: Whether to climb the gradient.
  decoupled_weight_decay: >-
    Whether weight decay shrinks the parameters directly, apart from the gradient.
  momentum: The share of the last step's velocity that is kept.
  dampening: The share of each gradient that is left out of the velocity.
  nesterov: Whether each step looks ahead along the velocity, by Nesterov's method.
  centered: >-
    Whether to divide by the gradient's recent deviation from its mean, in place of its root mean
    square.
  rho: The share of the running mean squares that each step keeps.
  beta2_decay: Step `t` has the share `t ** beta2_decay` in the running mean squares.
  eps1: The least that a gradient's root mean square counts as.
  eps2: The least that a parameter's root mean square counts as, where it scales the step.
  d: The root mean square above which an update is scaled down.
  lr_decay: Step `t` divides the learning rate by `1 + (t - 1) * lr_decay`.
  initial_accumulator_value: What the sum of squares starts at.
  lambd: The decay, of the parameters and of the learning rate.
  a: &a Each Newton-Schulz step takes a singular value `s` to `a * s + b * s ** 3 + c * s ** 5`.
  b: *a
  c: *a
  ns_steps: How many Newton-Schulz steps orthogonalise each update.
  adjust_lr_fn: How a matrix's shape scales its learning rate.
  momentum_decay: How fast the momentum rises from half of `beta1` towards it.
  eta_minus: &eta_minus >-
    What a step is multiplied by when its gradient changes sign, and when it keeps it.
  eta_plus: *eta_minus
entries:
  - signature: >-
      optimizer_sgd(Tensor[] parameters, float lr=0.001, float momentum=0.0, float dampening=0.0,
      float weight_decay=0.0, bool nesterov=False, bool maximize=False) -> Optimizer
    doc: Stochastic gradient descent, with optional momentum. It also takes sparse gradients.
    call: >-
      std::make_shared<optim::Optimizer>(parameters, lr, optim::Sgd{momentum, dampening,
      weight_decay, nesterov, maximize})

  - signature: >-
      optimizer_adam(Tensor[] parameters, float lr=0.001, float beta1=0.9, float beta2=0.999, float
      eps=1e-08, float weight_decay=0.0, bool amsgrad=False, bool maximize=False) -> Optimizer
    doc: Adam.
    call: >-
      std::make_shared<optim::Optimizer>(parameters, lr, optim::Adam{{beta1, beta2}, eps,
      weight_decay, amsgrad, maximize, false})

  - signature: >-
      optimizer_adamw(Tensor[] parameters, float lr=0.001, float beta1=0.9, float beta2=0.999, float
      eps=1e-08, float weight_decay=0.01, bool amsgrad=False, bool maximize=False) -> Optimizer
    doc: Adam whose weight decay shrinks the parameters directly, apart from the gradient.
    parameters:
      weight_decay: &weight_decay Each step shrinks the parameters by `lr` times this share.
    call: >-
      std::make_shared<optim::Optimizer>(parameters, lr, optim::Adam{{beta1, beta2}, eps,
      weight_decay, amsgrad, maximize, true})

  - signature: >-
      optimizer_rmsprop(Tensor[] parameters, float lr=0.01, float alpha=0.99, float eps=1e-08, float
      weight_decay=0.0, float momentum=0.0, bool centered=False, bool maximize=False) -> Optimizer
    doc: RMSprop, which divides each gradient by its recent root mean square.
    parameters:
      alpha: *beta2
    call: >-
      std::make_shared<optim::Optimizer>(parameters, lr, optim::RmsProp{alpha, eps, weight_decay,
      momentum, centered, maximize})

  - signature: >-
      optimizer_adadelta(Tensor[] parameters, float lr=1.0, float rho=0.9, float eps=1e-06, float
      weight_decay=0.0, bool maximize=False) -> Optimizer
    doc: Adadelta, whose steps have the size of its recent ones.
    call: >-
      std::make_shared<optim::Optimizer>(parameters, lr, optim::Adadelta{rho, eps, weight_decay,
      maximize})

  - signature: >-
      optimizer_adafactor(Tensor[] parameters, float lr=0.01, float beta2_decay=-0.8, float?
      eps1=None, float eps2=0.001, float d=1.0, float weight_decay=0.0, bool maximize=False) ->
      Optimizer
    doc: >-
      Adafactor, which keeps a matrix's mean squares by row and by column. `eps1` defaults to the
      dtype's epsilon.
    parameters:
      weight_decay: *weight_decay
    call: >-
      std::make_shared<optim::Optimizer>(parameters, lr, optim::Adafactor{beta2_decay, {eps1, eps2},
      d, weight_decay, maximize})

  - signature: >-
      optimizer_adagrad(Tensor[] parameters, float lr=0.01, float lr_decay=0.0, float
      weight_decay=0.0, float initial_accumulator_value=0.0, float eps=1e-10, bool maximize=False)
      -> Optimizer
    doc: >-
      Adagrad, which divides by the root of the sum of all squared gradients. It also takes sparse
      ones.
    call: >-
      std::make_shared<optim::Optimizer>(parameters, lr, optim::Adagrad{lr_decay, weight_decay,
      initial_accumulator_value, eps, maximize})

  - signature: >-
      optimizer_adamax(Tensor[] parameters, float lr=0.002, float beta1=0.9, float beta2=0.999,
      float eps=1e-08, float weight_decay=0.0, bool maximize=False) -> Optimizer
    doc: Adam with the largest recent gradient in place of the root mean square.
    parameters:
      beta2: &beta2_2 The share of the largest recent gradient that each step keeps.
    call: >-
      std::make_shared<optim::Optimizer>(parameters, lr, optim::Adamax{{beta1, beta2}, eps,
      weight_decay, maximize})

  - signature: >-
      optimizer_asgd(Tensor[] parameters, float lr=0.01, float lambd=0.0001, float alpha=0.75, float
      t0=1000000.0, float weight_decay=0.0, bool maximize=False) -> Optimizer
    doc: Gradient descent that keeps the mean of the parameters from step `t0` on, as `ax`.
    parameters:
      alpha: &alpha >-
        After `t` steps, the learning rate is divided by `(1 + lambd * lr * t) ** alpha`.
    call: >-
      std::make_shared<optim::Optimizer>(parameters, lr, optim::Asgd{lambd, alpha, t0, weight_decay,
      maximize})

  - signature: >-
      optimizer_muon(Tensor[] parameters, float lr=0.001, float a=3.4445, float b=-4.775, float
      c=2.0315, float weight_decay=0.1, float momentum=0.95, bool nesterov=True, float eps=1e-07,
      int ns_steps=5, str? adjust_lr_fn=None) -> Optimizer
    doc: >-
      Muon, which orthogonalises the momentum of each matrix. `adjust_lr_fn` is `original` or
      `match_rms_adamw`.
    parameters:
      weight_decay: *weight_decay
      eps: &eps The least that a matrix's norm counts as, where it divides.
    call: >-
      std::make_shared<optim::Optimizer>(parameters, lr, optim::Muon{{a, b, c}, weight_decay,
      momentum, nesterov, eps, ns_steps, std::optional<std::string>(adjust_lr_fn)})

  - signature: >-
      optimizer_nadam(Tensor[] parameters, float lr=0.002, float momentum_decay=0.004, float
      beta1=0.9, float beta2=0.999, float eps=1e-08, float weight_decay=0.0, bool
      decoupled_weight_decay=False, bool maximize=False) -> Optimizer
    doc: Adam with Nesterov's momentum.
    call: >-
      std::make_shared<optim::Optimizer>(parameters, lr, optim::NAdam{momentum_decay, {beta1,
      beta2}, eps, weight_decay, decoupled_weight_decay, maximize})

  - signature: >-
      optimizer_radam(Tensor[] parameters, float lr=0.001, float beta1=0.9, float beta2=0.999, float
      eps=1e-08, float weight_decay=0.0, bool decoupled_weight_decay=False, bool maximize=False) ->
      Optimizer
    doc: Adam that uses momentum alone until its variance can be trusted.
    call: >-
      std::make_shared<optim::Optimizer>(parameters, lr, optim::RAdam{{beta1, beta2}, eps,
      weight_decay, decoupled_weight_decay, maximize})

  - signature: >-
      optimizer_rprop(Tensor[] parameters, float lr=0.01, float eta_minus=0.5, float eta_plus=1.2,
      float min_step=1e-06, float max_step=50.0, bool maximize=False) -> Optimizer
    doc: Rprop, which grows each element's step while its gradient keeps its sign.
    call: >-
      std::make_shared<optim::Optimizer>(parameters, lr, optim::Rprop{{eta_minus, eta_plus},
      {min_step, max_step}, maximize})

  - signature: >-
      optimizer_sparse_adam(Tensor[] parameters, float lr=0.001, float beta1=0.9, float beta2=0.999,
      float eps=1e-08, bool maximize=False) -> Optimizer
    doc: Adam for sparse gradients, which changes only the elements that each one has.
    call: >-
      std::make_shared<optim::Optimizer>(parameters, lr, optim::SparseAdam{{beta1, beta2}, eps,
      maximize})

  - signature: optimizer_step(Optimizer(a!) self) -> ()
    doc: Updates each parameter that has a gradient.
    call: self->step()
    effects: [reads]

  - signature: optimizer_zero_grad(Optimizer(a!) self, bool set_to_none=True) -> ()
    doc: Drops each parameter's gradient, or fills it with zeros.
    parameters:
      set_to_none: Whether to drop the gradients. If not, they are filled with zeros.
    call: self->zero_grad(set_to_none)
    effects: [state]

  - signature: optimizer_set_lr(Optimizer(a!) self, float lr) -> ()
    doc: Sets the learning rate.
    call: self->set_lr(lr)

  - signature: optimizer_lr(Optimizer self) -> Tensor
    doc: >-
      The learning rate, as the float64 tensor that every step reads. It is the same tensor for the
      optimiser's whole life.
    call: self->lr()
    effects: [view]

  - signature: optimizer_state(Optimizer self, int index, str name) -> Tensor?
    doc: >-
      A tensor of one parameter's state, such as `step` or `exp_avg`, or NULL until a step has made
      it. Later steps change it in place.
    parameters:
      index: The parameter's position among those that the optimiser was made with.
    call: self->state(index, name)
    effects: [view]

  - signature: optimizer_save(Optimizer self, str path) -> ()
    doc: >-
      Saves the settings and the state atomically, as the checkpoint that Python's `state_dict()`
      would make.
    call: optim::save(*self, path)
    effects: [reads, blocks, opaque]

  - signature: optimizer_save.with_model(Optimizer self, str path, str[] names, Tensor[] tensors) -> ()
    doc: >-
      Saves a whole run as one file: a dict with the tensors under `model`, where each is called
      `model.<name>`, and the optimiser under `optimizer`.
    call: optim::save_with_model(*self, path, names, tensors)
    effects: [reads, blocks, opaque]

  - signature: optimizer_load(Optimizer(a!) self, Weights checkpoint, str? key=None) -> ()
    doc: >-
      Verifies a checkpoint and takes the settings and the state from it, or from its item `key`. They
      must be of this kind of optimiser, with one group. On an error nothing is changed.
    call: optim::load(*self, *checkpoint, key)
    effects: [reads, blocks, opaque]

  - signature: >-
      sgd_update_(Operand lr, Tensor(a!)[] parameters, Tensor?[] grads, Tensor(b!)?[] state, float
      momentum, float dampening, float weight_decay, bool nesterov, bool maximize) -> Tensor?[]
    doc: >-
      One step for each parameter that has a gradient. `state` is each one's `momentum_buffer`. If the
      step makes one that was absent, it returns the whole new state, and otherwise an empty list.
    call: >-
      optim::updated(optim::Sgd{momentum, dampening, weight_decay, nesterov, maximize}, lr,
      parameters, grads, state)
    python: [internal]
    effects: [reads, view]

  - signature: >-
      adam_update_(Operand lr, Tensor(a!)[] parameters, Tensor(b!)?[] grads, Tensor(c!)?[] state,
      float beta1, float beta2, float eps, float weight_decay, bool amsgrad, bool maximize, bool
      decoupled_weight_decay, Tensor? grad_scale=None, Tensor? found_inf=None) -> Tensor?[]
    doc: >-
      The same for Adam, with `step`, `exp_avg`, `exp_avg_sq` and `max_exp_avg_sq` for each parameter
      in turn. The gradients are first divided by `grad_scale`, and a `found_inf` of one skips the step.
    call: >-
      optim::updated(optim::Adam{{beta1, beta2}, eps, weight_decay, amsgrad, maximize,
      decoupled_weight_decay, grad_scale, found_inf}, lr, parameters, grads, state)
    python: [internal]
    effects: [reads, view]

  - signature: >-
      rmsprop_update_(Operand lr, Tensor(a!)[] parameters, Tensor?[] grads, Tensor(b!)?[] state, float
      alpha, float eps, float weight_decay, float momentum, bool centered, bool maximize) -> Tensor?[]
    doc: The same for RMSprop, with `step`, `square_avg`, `momentum_buffer` and `grad_avg`.
    parameters:
      alpha: *beta2
    call: >-
      optim::updated(optim::RmsProp{alpha, eps, weight_decay, momentum, centered, maximize}, lr,
      parameters, grads, state)
    python: [internal]
    effects: [reads, view]

  - signature: >-
      adadelta_update_(Operand lr, Tensor(a!)[] parameters, Tensor?[] grads, Tensor(b!)?[] state,
      float rho, float eps, float weight_decay, bool maximize) -> Tensor?[]
    doc: The same for `optimizer_adadelta`, with `step`, `square_avg` and `acc_delta`.
    call: >-
      optim::updated(optim::Adadelta{rho, eps, weight_decay, maximize}, lr, parameters, grads,
      state)
    python: [internal]
    effects: [reads, view]

  - signature: >-
      adafactor_update_(Operand lr, Tensor(a!)[] parameters, Tensor?[] grads, Tensor(b!)?[] state,
      float beta2_decay, float? eps1, float eps2, float d, float weight_decay, bool maximize) ->
      Tensor?[]
    doc: The same for `optimizer_adafactor`, with `step`, `row_var`, `col_var` and `variance`.
    parameters:
      weight_decay: *weight_decay
    call: >-
      optim::updated(optim::Adafactor{beta2_decay, {eps1, eps2}, d, weight_decay, maximize}, lr,
      parameters, grads, state)
    python: [internal]
    effects: [reads, view]

  - signature: >-
      adagrad_update_(Operand lr, Tensor(a!)[] parameters, Tensor?[] grads, Tensor(b!)?[] state,
      float lr_decay, float weight_decay, float initial_accumulator_value, float eps, bool maximize)
      -> Tensor?[]
    doc: The same for `optimizer_adagrad`, with `step` and `sum`.
    call: >-
      optim::updated(optim::Adagrad{lr_decay, weight_decay, initial_accumulator_value, eps,
      maximize}, lr, parameters, grads, state)
    python: [internal]
    effects: [reads, view]

  - signature: >-
      adamax_update_(Operand lr, Tensor(a!)[] parameters, Tensor?[] grads, Tensor(b!)?[] state,
      float beta1, float beta2, float eps, float weight_decay, bool maximize) -> Tensor?[]
    doc: The same for `optimizer_adamax`, with `step`, `exp_avg` and `exp_inf`.
    parameters:
      beta2: *beta2_2
    call: >-
      optim::updated(optim::Adamax{{beta1, beta2}, eps, weight_decay, maximize}, lr, parameters,
      grads, state)
    python: [internal]
    effects: [reads, view]

  - signature: >-
      asgd_update_(Operand lr, Tensor(a!)[] parameters, Tensor?[] grads, Tensor(b!)?[] state, float
      lambd, float alpha, float t0, float weight_decay, bool maximize) -> Tensor?[]
    doc: The same for `optimizer_asgd`, with `step`, `eta`, `mu` and `ax`.
    parameters:
      alpha: *alpha
    call: >-
      optim::updated(optim::Asgd{lambd, alpha, t0, weight_decay, maximize}, lr, parameters, grads,
      state)
    python: [internal]
    effects: [reads, view]

  - signature: >-
      muon_update_(Operand lr, Tensor(a!)[] parameters, Tensor?[] grads, Tensor(b!)?[] state, float
      a, float b, float c, float weight_decay, float momentum, bool nesterov, float eps, int
      ns_steps, str? adjust_lr_fn) -> Tensor?[]
    doc: The same for `optimizer_muon`, with `momentum_buffer`.
    parameters:
      weight_decay: *weight_decay
      eps: *eps
    call: >-
      optim::updated(optim::Muon{{a, b, c}, weight_decay, momentum, nesterov, eps, ns_steps,
      std::optional<std::string>(adjust_lr_fn)}, lr, parameters, grads, state)
    python: [internal]
    effects: [reads, view]

  - signature: >-
      nadam_update_(Operand lr, Tensor(a!)[] parameters, Tensor?[] grads, Tensor(b!)?[] state, float
      momentum_decay, float beta1, float beta2, float eps, float weight_decay, bool
      decoupled_weight_decay, bool maximize) -> Tensor?[]
    doc: The same for `optimizer_nadam`, with `step`, `mu_product`, `exp_avg` and `exp_avg_sq`.
    call: >-
      optim::updated(optim::NAdam{momentum_decay, {beta1, beta2}, eps, weight_decay,
      decoupled_weight_decay, maximize}, lr, parameters, grads, state)
    python: [internal]
    effects: [reads, view]

  - signature: >-
      radam_update_(Operand lr, Tensor(a!)[] parameters, Tensor?[] grads, Tensor(b!)?[] state, float
      beta1, float beta2, float eps, float weight_decay, bool decoupled_weight_decay, bool maximize)
      -> Tensor?[]
    doc: The same for `optimizer_radam`, with `step`, `exp_avg` and `exp_avg_sq`.
    call: >-
      optim::updated(optim::RAdam{{beta1, beta2}, eps, weight_decay, decoupled_weight_decay,
      maximize}, lr, parameters, grads, state)
    python: [internal]
    effects: [reads, view]

  - signature: >-
      rprop_update_(Operand lr, Tensor(a!)[] parameters, Tensor?[] grads, Tensor(b!)?[] state, float
      eta_minus, float eta_plus, float min_step, float max_step, bool maximize) -> Tensor?[]
    doc: The same for `optimizer_rprop`, with `step`, `prev` and `step_size`.
    call: >-
      optim::updated(optim::Rprop{{eta_minus, eta_plus}, {min_step, max_step}, maximize}, lr,
      parameters, grads, state)
    python: [internal]
    effects: [reads, view]

  - signature: >-
      sparse_adam_update_(Operand lr, Tensor(a!)[] parameters, Tensor?[] grads, Tensor(b!)?[] state,
      float beta1, float beta2, float eps, bool maximize) -> Tensor?[]
    doc: The same for `optimizer_sparse_adam`, with `step`, `exp_avg` and `exp_avg_sq`.
    call: >-
      optim::updated(optim::SparseAdam{{beta1, beta2}, eps, maximize}, lr, parameters, grads, state)
    python: [internal]
    effects: [reads, view]
