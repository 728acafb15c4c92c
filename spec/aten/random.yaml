# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Random numbers
doc: Tensors of random numbers. Each op draws from `generator`, or from the device's default one.
includes: [direct/copies.h, ops/guards.h]
effects: [reads, random]
parameters:
  pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.
entries:
  - signature: >-
      rand(SymInt[] size, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None,
      Device? device=None, bool? pin_memory=None) -> Tensor
    doc: Uniform numbers in [0, 1).
    python: [function]
    call: direct::rand
    factory: true
    variadic: true
    examples:
      - (2, 3)

  - signature: >-
      randn(SymInt[] size, *, Generator? generator=None, ScalarType? dtype=None, Layout?
      layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
    doc: Standard normal numbers.
    python: [function]
    call: direct::randn
    factory: true
    variadic: true
    examples:
      - (2, 3)

  - signature: >-
      randint(int high, SymInt[] size, *, Generator? generator=None, ScalarType? dtype=None, Layout?
      layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
    doc: Uniform integers from `low`, or zero, up to but not including `high`.
    python: [function]
    call: at::randint(high, size, generator, dtype.value_or(at::kLong), layout, device, pin_memory)
    factory: true
    own_defaults:
      dtype: None stands for int64, as in PyTorch's Python.
    examples:
      - 10, (2, 3)

  - signature: >-
      randint.low(int low, int high, SymInt[] size, *, Generator? generator=None, ScalarType?
      dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
    doc: Uniform integers from `low`, or zero, up to but not including `high`.
    python: [function]
    call: >-
      at::randint(low, high, size, generator, dtype.value_or(at::kLong), layout, device, pin_memory)
    factory: true
    own_defaults:
      dtype: None stands for int64, as in PyTorch's Python.
    examples:
      - -5, 5, (2, 3)

  - signature: >-
      randperm(SymInt n, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None,
      Device? device=None, bool? pin_memory=None) -> Tensor
    doc: The integers below `n` in random order.
    python: [function]
    call: at::randperm(n, generator, dtype.value_or(at::kLong), layout, device, pin_memory)
    factory: true
    own_defaults:
      dtype: None stands for int64, as in PyTorch's Python.
    examples:
      - 6

  - signature: >-
      rand_like(Tensor self, *, Generator? generator=None, ScalarType? dtype=None, Layout?
      layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) ->
      Tensor
    doc: Uniform numbers in [0, 1), in the input's shape.
    python: [function]
    factory: true
    examples:
      - randn(3, 4)

  - signature: >-
      randn_like(Tensor self, *, Generator? generator=None, ScalarType? dtype=None, Layout?
      layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) ->
      Tensor
    doc: Standard normal numbers in the input's shape.
    python: [function]
    factory: true
    examples:
      - randn(3, 4)

  - signature: >-
      randint_like(Tensor self, int high, *, Generator? generator=None, ScalarType? dtype=None,
      Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat?
      memory_format=None) -> Tensor
    doc: Uniform integers from `low`, or zero, up to but not including `high`, in the input's shape.
    python: [function]
    factory: true
    examples:
      - randn(3, 4), 10

  - signature: >-
      randint_like.low(Tensor self, int low, int high, *, Generator? generator=None, ScalarType?
      dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat?
      memory_format=None) -> Tensor
    doc: Uniform integers from `low`, or zero, up to but not including `high`, in the input's shape.
    python: [function]
    factory: true
    examples:
      - randn(3, 4), -5, 5

  - signature: normal(Tensor mean, Tensor std, *, Generator? generator=None) -> Tensor
    doc: Normal numbers with the given means and standard deviations.
    python: [function]
    examples:
      - randn(3, 4), rand(3, 4)

  - signature: normal.tensor_float(Tensor mean, float std=1, *, Generator? generator=None) -> Tensor
    doc: Normal numbers with the given means and standard deviations.
    python: [function]
    examples:
      - randn(3, 4), std=0.5

  - signature: normal.float_tensor(float mean, Tensor std, *, Generator? generator=None) -> Tensor
    doc: Normal numbers with the given means and standard deviations.
    python: [function]
    examples:
      - 1.0, rand(3, 4)

  - signature: >-
      normal.float_float(float mean, float std, SymInt[] size, *, Generator? generator=None,
      ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) ->
      Tensor
    doc: Normal numbers with the given means and standard deviations.
    python: [function]
    factory: true
    examples:
      - 1.0, 0.5, (2, 3)

  - signature: bernoulli(Tensor self, *, Generator? generator=None) -> Tensor
    doc: Ones with the probabilities in the input, or with probability `p`, and zeros otherwise.
    python: [function, method]
    examples:
      - rand(3, 4)

  - signature: bernoulli.p(Tensor self, float p, *, Generator? generator=None) -> Tensor
    doc: Ones with the probabilities in the input, or with probability `p`, and zeros otherwise.
    python: [function, method]
    examples:
      - rand(3, 4), 0.3

  - signature: bernoulli_(Tensor(a!) self, float p=0.5, *, Generator? generator=None) -> Tensor(a!)
    doc: Fills the tensor with ones with probability `p`, and zeros otherwise.
    python: [method]
    examples:
      - randn(3, 4), 0.3

  - signature: >-
      bernoulli_.tensor(Tensor(a!) self, Tensor p, *, Generator? generator=None) -> Tensor(a!)
    doc: Fills the tensor with ones with probability `p`, and zeros otherwise.
    python: [method]
    examples:
      - randn(3, 4), rand(3, 4)

  - signature: >-
      multinomial(Tensor self, SymInt num_samples, bool replacement=False, *, Generator?
      generator=None) -> Tensor
    doc: Draws `num_samples` indices from each row of weights.
    parameters:
      replacement: Whether a row may give one index more than once.
    python: [function, method]
    examples:
      - rand(3, 4), 2

  - signature: poisson(Tensor self, Generator? generator=None) -> Tensor
    doc: Poisson counts with the rates in the input.
    python: [function]
    examples:
      - rand(3, 4) * 5

  - signature: binomial(Tensor count, Tensor prob, Generator? generator=None) -> Tensor
    doc: How many of `count` trials succeed, each with probability `prob`.
    python: [function]
    checks: ["guards::trials(count, prob)"]
    examples:
      - full((4,), 10.0), rand(4)

  - signature: >-
      normal_(Tensor(a!) self, float mean=0, float std=1, *, Generator? generator=None) ->
      Tensor(a!)
    doc: Fills the tensor with normal numbers.
    python: [method]
    examples:
      - randn(3, 4), mean=1.0, std=0.5

  - signature: >-
      uniform_(Tensor(a!) self, float from_=0, float to=1, *, Generator? generator=None) ->
      Tensor(a!)
    doc: Fills the tensor with uniform numbers from `from_` up to `to`.
    python: [method]
    examples:
      - randn(3, 4), -1, 1

  - signature: random_(Tensor(a!) self, *, Generator? generator=None) -> Tensor(a!)
    doc: >-
      Fills the tensor with uniform integers from `from_`, or zero, up to `to`, or the dtype's
      limit.
    python: [method]
    examples:
      - arange(4)

  - signature: random_.to(Tensor(a!) self, int to, *, Generator? generator=None) -> Tensor(a!)
    doc: >-
      Fills the tensor with uniform integers from `from_`, or zero, up to `to`, or the dtype's
      limit.
    python: [method]
    examples:
      - arange(4), 10

  - signature: >-
      random_.range(Tensor(a!) self, int from_, int? to, *, Generator? generator=None) -> Tensor(a!)
    doc: >-
      Fills the tensor with uniform integers from `from_`, or zero, up to `to`, or the dtype's
      limit.
    python: [method]
    examples:
      - arange(4), -5, 5

  - signature: >-
      exponential_(Tensor(a!) self, float lambd=1, *, Generator? generator=None) -> Tensor(a!)
    doc: Fills the tensor with exponential numbers of rate `lambd`.
    python: [method]
    examples:
      - randn(3, 4), lambd=2.0

  - signature: geometric_(Tensor(a!) self, float p, *, Generator? generator=None) -> Tensor(a!)
    doc: Fills the tensor with the number of trials to a first success of probability `p`.
    python: [method]
    examples:
      - randn(3, 4), 0.3

  - signature: >-
      cauchy_(Tensor(a!) self, float median=0, float sigma=1, *, Generator? generator=None) ->
      Tensor(a!)
    doc: Fills the tensor with Cauchy numbers.
    parameters:
      sigma: The scale, which is half the distance between the quartiles.
    python: [method]
    examples:
      - randn(3, 4), sigma=2.0

  - signature: >-
      log_normal_(Tensor(a!) self, float mean=1, float std=2, *, Generator? generator=None) ->
      Tensor(a!)
    doc: Fills the tensor with numbers whose logarithms are normal.
    parameters:
      mean: &mean Those of the logarithms.
      std: *mean
    python: [method]
    examples:
      - randn(3, 4), std=0.5

  - signature: standard_gamma(Tensor self, Generator? generator=None) -> Tensor
    doc: Gamma numbers of scale one with the shapes in the input, through which gradients flow.
    python: [opsmith._standard_gamma]
    call: at::_standard_gamma
    checks:
      - guards::concentrations(self)
    examples:
      - rand(3, 4) + 0.5

  - signature: sample_dirichlet(Tensor self, Generator? generator=None) -> Tensor
    doc: Dirichlet vectors, with the concentrations along the input's last dimension.
    python: [opsmith._sample_dirichlet]
    call: at::_sample_dirichlet
    checks:
      - guards::concentrations(self)
    examples:
      - rand(3, 4) + 0.5

  - signature: dirichlet_grad(Tensor x, Tensor alpha, Tensor total) -> Tensor
    doc: >-
      How each part `x` of a Dirichlet vector moves with its concentration `alpha`, over `1 - x`.
      `total` is the sum of the concentrations.
    python: [opsmith._dirichlet_grad]
    call: at::_dirichlet_grad
    examples:
      - rand(3, 4), rand(3, 4) + 0.5, rand(3, 4) + 2
