# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Autograd and optimisers
doc: Gradients, each thread's modes, and updates of lists of tensors. An empty list succeeds.
kind: compatible
entries:
  - signature: set_requires_grad(Tensor t, int requires_grad) -> Tensor
    doc: Changes the tensor, and returns a second handle on it.
    call: (ops::requires_grad_(t, requires_grad), ops::tensor_retain(t))
    expect: result is t and t.requires_grad
    examples:
      - t=randn(3, 4), requires_grad=1

  - signature: requires_grad(Tensor t) -> int
    doc: Whether operations on the tensor are recorded for differentiation.
    call: ops::requires_grad(t)
    fallible: false
    sentinel: "-1"
    reference: int(t.requires_grad)
    examples:
      - t=randn(3, requires_grad=True) * 2

  - signature: is_leaf(Tensor t) -> int
    doc: Whether the tensor has no recorded history.
    call: ops::is_leaf(t)
    fallible: false
    sentinel: "-1"
    reference: int(t.is_leaf)
    examples:
      - t=randn(3, requires_grad=True) * 2

  - signature: backward(Tensor t) -> ()
    doc: Adds the gradients of a one-element tensor to its leaves.
    call: ops::backward({t})
    expect: equal(t.leaf.grad, 2 * t.leaf)
    examples:
      - "t=tracked(lambda x: x.square().sum())"

  - signature: grad(Tensor t) -> Tensor?
    doc: The live gradient, or NULL if there is none.
    call: ops::get_grad(t)
    expect: result is t.grad
    examples:
      - t=with_grad(randn(3))

  - signature: set_grad(Tensor t, Tensor grad) -> ()
    doc: Stores a gradient, which must match the tensor's shape, dtype and device.
    call: ops::set_grad(t, grad)
    expect: t.grad is grad
    examples:
      - t=randn(3, 4), grad=randn(3, 4)

  - signature: zero_grad(Tensor t) -> ()
    doc: Fills the gradient with zeros, if there is one.
    call: ops::zero_grad({t}, false)
    expect: t.grad.tolist() == [0, 0, 0]
    examples:
      - t=with_grad(randn(3))

  - signature: zero_grad_set_to_none(Tensor t) -> ()
    doc: Drops the gradient.
    call: ops::zero_grad({t}, true)
    fallible: false
    expect: t.grad is None
    examples:
      - t=with_grad(randn(3))

  - signature: detach(Tensor t) -> Tensor
    doc: The same memory without the autograd history.
    call: ops::detach(t)
    reference: t.detach()
    examples:
      - t=randn(3, requires_grad=True)

  - signature: detach_(Tensor t) -> ()
    doc: Drops the tensor's autograd history, which makes it a leaf.
    call: ops::detach_(t)
    reference: t.detach_()
    examples:
      - t=randn(3, requires_grad=True) * 2

  - signature: autograd_node_count(Tensor t) -> int64
    doc: How many graph nodes a backward pass from the tensor would reach, accumulators included.
    call: ops::autograd_node_count(t)
    fallible: false
    sentinel: "-1"
    reference: "3"
    examples:
      - t=(randn(3, requires_grad=True) * 2).sum()

  - signature: ensure_grad_accumulator(Tensor t) -> Accumulator? handle_out
    doc: Makes a leaf's accumulation node now, and keeps it alive. Any other tensor gives NULL.
    call: grad_accumulator(t)
    expect: t._use_count() > 1 and not flodl.grad_accumulator_delete(result)
    examples:
      - t=randn(3, requires_grad=True)

  - signature: grad_accumulator_delete(Accumulator? handle) -> ()
    doc: Lets an accumulation node go. NULL is allowed.
    call: dispose(handle)
    fallible: false
    expect: handle.original._use_count() == 1
    examples:
      - handle=accumulator(randn(3, requires_grad=True))

  - signature: is_grad_enabled() -> int
    doc: Whether this thread records operations for differentiation.
    call: ops::is_grad_enabled()
    fallible: false
    sentinel: "-1"
    reference: "1"
    examples:
      - ""

  - signature: no_grad_guard_new() -> GradGuard
    doc: Turns recording off on this thread until the guard is deleted.
    call: new GradGuard(false)
    fallible: false
    sentinel: nullptr
    expect: (is_grad_enabled(), flodl.no_grad_guard_delete(result))[0] is False
    examples:
      - ""

  - signature: no_grad_guard_delete(GradGuard? guard) -> ()
    doc: Restores the earlier mode. Delete guards in reverse order, on their own thread.
    call: delete guard
    fallible: false
    expect: is_grad_enabled()
    examples:
      - guard=flodl.no_grad_guard_new()

  - signature: is_autocast_enabled(int device_type) -> int
    doc: Whether this thread runs ops on that kind of device in mixed precision.
    call: ops::is_autocast_enabled(device(device_type, 0).kind())
    fallible: false
    sentinel: "-1"
    reference: "0"
    examples:
      - device_type=0

  - signature: autocast_guard_new(int device_type, DType dtype) -> AutocastGuard
    doc: Turns autocast on, for this thread and a kind of device, until the guard is deleted.
    call: new AutocastGuard(device(device_type, 0).kind(), dtype)
    fallible: false
    sentinel: nullptr
    expect: ((ones(1, 1) @ ones(1, 1)).dtype, flodl.autocast_guard_delete(result))[0] == float16
    examples:
      - device_type=0, dtype=5

  - signature: autocast_guard_delete(AutocastGuard? guard) -> ()
    doc: Restores the earlier setting. The outermost guard also clears the cache of casts.
    call: delete guard
    fallible: false
    expect: (is_autocast_enabled("cpu"), get_autocast_dtype("cpu")) == (False, bfloat16)
    examples:
      - guard=flodl.autocast_guard_new(0, 5)

  - signature: >-
      adam_step(Tensor param, Tensor grad, Tensor m, Tensor v, double lr, double beta1, double
      beta2, double eps, double weight_decay, int64 step) -> ()
    doc: One AdamW update. `step` counts from one, and a decay of zero gives Adam.
    call: >-
      ops::adam_step_(param, grad, m, v, lr, step, beta1, beta2, eps, std::max(weight_decay, 0.0),
      true)
    reference: >-
      adam([param], [grad], [m], [v], [lr], step, beta1=beta1, beta2=beta2, eps=eps,
      weight_decay=weight_decay, decoupled_weight_decay=True)
    examples:
      - >-
        param=randn(3, 4), grad=randn(3, 4), m=randn(3, 4), v=rand(3, 4), lr=0.1, beta1=0.8,
        beta2=0.9, eps=0.01, weight_decay=0.5, step=3

  - signature: >-
      adam_step_batched(Tensors params, Tensors grads, Tensors ms, Tensors vs, Rates lrs, int count,
      double beta1, double beta2, double eps, double weight_decay, int64 step) -> ()
    doc: One AdamW update of each parameter, with a learning rate each.
    call: >-
      ops::adam_step_batched_(span(params, count), span(grads, count), span(ms, count), span(vs,
      count), span(lrs, count), step, beta1, beta2, eps, std::max(weight_decay, 0.0), true)
    reference: >-
      adam(params, grads, ms, vs, lrs, step, beta1=beta1, beta2=beta2, eps=eps,
      weight_decay=weight_decay, decoupled_weight_decay=True)
    examples:
      - >-
        params=[randn(3, 4), randn(3, 4)], grads=[randn(3, 4), randn(3, 4)], ms=[randn(3, 4),
        randn(3, 4)], vs=[rand(3, 4), rand(3, 4)], lrs=[0.1, 0.2], count=2, beta1=0.8, beta2=0.9,
        eps=0.01, weight_decay=0.5, step=3

  - signature: >-
      fused_adam_(Tensors params, Tensors grads, Tensors exp_avgs, Tensors exp_avg_sqs, int count,
      double lr, double beta1, double beta2, double eps, double weight_decay, Steps steps, Tensor?
      grad_scale, Tensor? found_inf) -> ()
    doc: >-
      One Adam update of all the parameters, in one pass over memory. The steps count from one and
      are not advanced.
    call: >-
      count == 0 ? void() : ops::fused_adam_(span(params, count), span(grads, count), span(exp_avgs,
      count), span(exp_avg_sqs, count), {}, Steps(span(steps, count), params), lr, beta1, beta2,
      weight_decay, eps, false, false, grad_scale, found_inf)
    reference: >-
      adam(params, grads, exp_avgs, exp_avg_sqs, [lr, lr], 3, beta1=beta1, beta2=beta2, eps=eps,
      weight_decay=weight_decay, decoupled_weight_decay=False)
    examples:
      - >-
        params=[randn(3, 4), randn(3, 4)], grads=[randn(3, 4), randn(3, 4)], exp_avgs=[randn(3, 4),
        randn(3, 4)], exp_avg_sqs=[rand(3, 4), rand(3, 4)], count=2, lr=0.1, beta1=0.8, beta2=0.9,
        eps=0.01, weight_decay=0.5, steps=[3, 3], grad_scale=None, found_inf=None

  - signature: >-
      fused_adamw_(Tensors params, Tensors grads, Tensors exp_avgs, Tensors exp_avg_sqs, int count,
      double lr, double beta1, double beta2, double eps, double weight_decay, Steps steps, Tensor?
      grad_scale, Tensor? found_inf) -> ()
    doc: >-
      One AdamW update of all the parameters, in one pass over memory. The steps count from one and
      are not advanced.
    call: >-
      count == 0 ? void() : ops::fused_adamw_(span(params, count), span(grads, count),
      span(exp_avgs, count), span(exp_avg_sqs, count), {}, Steps(span(steps, count), params), lr,
      beta1, beta2, weight_decay, eps, false, false, grad_scale, found_inf)
    reference: >-
      adam(params, grads, exp_avgs, exp_avg_sqs, [lr, lr], 3, beta1=beta1, beta2=beta2, eps=eps,
      weight_decay=weight_decay, decoupled_weight_decay=True)
    examples:
      - >-
        params=[randn(3, 4), randn(3, 4)], grads=[randn(3, 4), randn(3, 4)], exp_avgs=[randn(3, 4),
        randn(3, 4)], exp_avg_sqs=[rand(3, 4), rand(3, 4)], count=2, lr=0.1, beta1=0.8, beta2=0.9,
        eps=0.01, weight_decay=0.5, steps=[3, 3], grad_scale=None, found_inf=None

  - signature: clip_grad_norm(Tensors params, int count, double max_norm) -> double total_norm_out
    doc: >-
      Scales the gradients only if their joint norm exceeds `max_norm`, and reports that norm. It
      waits for the device.
    call: clip_grad_norm(span(params, count), max_norm)
    reference: nn.utils.clip_grad_norm_(params, max_norm).item()
    examples:
      - params=[with_grad(randn(3)), ones(2)], count=2, max_norm=0.5

  - signature: foreach_add_scalar_(Tensors tensors, int count, double scalar) -> ()
    doc: Adds a number, or `alpha` times its partner, to each tensor. It works in place.
    call: "count == 0 ? void() : ops::foreach_add_(span(tensors, count), scalar)"
    reference: torch._foreach_add_(tensors, scalar)
    examples:
      - tensors=[randn(3, 4), randn(3, 4)], count=2, scalar=0.5

  - signature: foreach_mul_scalar_(Tensors tensors, int count, double scalar) -> ()
    doc: Multiplies each tensor by a number, or by its partner. It works in place.
    call: "count == 0 ? void() : ops::foreach_mul_(span(tensors, count), scalar)"
    reference: torch._foreach_mul_(tensors, scalar)
    examples:
      - tensors=[randn(3, 4), randn(3, 4)], count=2, scalar=0.5

  - signature: foreach_zero_(Tensors tensors, int count) -> ()
    doc: Sets each tensor to zero.
    call: "count == 0 ? void() : ops::foreach_zero_(span(tensors, count))"
    reference: torch._foreach_zero_(tensors)
    examples:
      - tensors=[rand(3, 4), rand(3, 4)], count=2

  - signature: foreach_sqrt_(Tensors tensors, int count) -> ()
    doc: The square root of each tensor. It works in place.
    call: "count == 0 ? void() : ops::foreach_sqrt_(span(tensors, count))"
    reference: torch._foreach_sqrt_(tensors)
    examples:
      - tensors=[rand(3, 4), rand(3, 4)], count=2

  - signature: foreach_add_list_(Tensors tensors1, Tensors tensors2, int count, double alpha) -> ()
    doc: Adds a number, or `alpha` times its partner, to each tensor. It works in place.
    call: >-
      count == 0 ? void() : ops::foreach_add_list_(span(tensors1, count), span(tensors2, count),
      alpha)
    reference: torch._foreach_add_(tensors1, tensors2, alpha=alpha)
    examples:
      - tensors1=[randn(3, 4), randn(3, 4)], tensors2=[randn(3, 4), randn(3, 4)], count=2, alpha=0.5

  - signature: >-
      foreach_lerp_scalar_(Tensors tensors1, Tensors tensors2, int count, double weight) -> ()
    doc: Moves each tensor towards its partner by the fraction `weight`. It works in place.
    call: >-
      count == 0 ? void() : ops::foreach_lerp_(span(tensors1, count), span(tensors2, count), weight)
    reference: torch._foreach_lerp_(tensors1, tensors2, weight)
    examples:
      - >-
        tensors1=[randn(3, 4), randn(3, 4)], tensors2=[randn(3, 4), randn(3, 4)], count=2,
        weight=0.25

  - signature: foreach_norm(Tensors tensors, int count, double ord, Slots results) -> ()
    doc: Stores a new handle on each tensor's norm in the caller's array.
    call: "count == 0 ? void() : store_each(ops::foreach_norm(span(tensors, count), ord), results)"
    expect: allclose(stack(results.take()), stack([t.norm(ord) for t in tensors]))
    examples:
      - tensors=[randn(3, 4), randn(3, 4)], count=2, ord=3.0, results=slots(2)
