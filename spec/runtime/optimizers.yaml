# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Optimisers
doc: >-
  SGD, Adam, AdamW and RMSprop, with PyTorch's settings and results: as a handle that keeps its state,
  and as updates for a binding that keeps the state itself. Both run the same code.
kind: core
includes: [optim/optimizer.h, optim/state_file.h, optim/updates.h]
effects: []
types:
  Optimizer:
    holds: optim::Optimizer
    stem: optimizer
    c: opsmith_optimizer
    doc: One group of parameters, which it keeps alive, with their settings and their state.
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
    call: >-
      std::make_shared<optim::Optimizer>(parameters, lr, optim::Adam{{beta1, beta2}, eps,
      weight_decay, amsgrad, maximize, true})

  - signature: >-
      optimizer_rmsprop(Tensor[] parameters, float lr=0.01, float alpha=0.99, float eps=1e-08, float
      weight_decay=0.0, float momentum=0.0, bool centered=False, bool maximize=False) -> Optimizer
    doc: RMSprop, which divides each gradient by its recent root mean square.
    call: >-
      std::make_shared<optim::Optimizer>(parameters, lr, optim::RmsProp{alpha, eps, weight_decay,
      momentum, centered, maximize})

  - signature: optimizer_step(Optimizer(a!) self) -> ()
    doc: Updates each parameter that has a gradient.
    call: self->step()
    effects: [reads]

  - signature: optimizer_zero_grad(Optimizer(a!) self, bool set_to_none=True) -> ()
    doc: Drops each parameter's gradient, or fills it with zeros.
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
    call: >-
      optim::updated(optim::RmsProp{alpha, eps, weight_decay, momentum, centered, maximize}, lr,
      parameters, grads, state)
    python: [internal]
    effects: [reads, view]
