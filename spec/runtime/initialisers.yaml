# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Initialisers
doc: >-
  Ways to fill a parameter with its first values. None is recorded for gradients, so each works on a
  tensor that needs them.
kind: core
includes: [optim/init.h]
effects: [reads]
parameters:
  gain: A factor for the values, such as `init_gain` gives.
  mode: >-
    "fan_in" keeps the variance of activations steady, and "fan_out" that of gradients.
entries:
  - signature: init_gain(str nonlinearity, float? slope=None) -> float
    doc: >-
      The factor that keeps activations' variance steady through `linear`, `sigmoid`, `tanh`,
      `relu`, `leaky_relu`, `selu` or a convolution such as `conv2d`.
    parameters:
      slope: The negative slope of `leaky_relu`, by default 0.01.
    python_note: Use opsmith.nn.init.calculate_gain.
    call: init::gain
    python: [internal]

  - signature: init_constant_(Tensor(a!) self, Scalar value) -> Tensor(a!)
    doc: One value everywhere.
    python_note: Use opsmith.nn.init.constant_.
    call: init::constant
    python: [internal]

  - signature: init_eye_(Tensor(a!) self) -> Tensor(a!)
    doc: The identity matrix.
    python_note: Use opsmith.nn.init.eye_.
    call: init::eye
    python: [internal]

  - signature: init_uniform_(Tensor(a!) self, float a=0.0, float b=1.0, Generator? generator=None) -> Tensor(a!)
    doc: Uniform values from `a` to `b`.
    python_note: Use opsmith.nn.init.uniform_.
    call: init::uniform
    python: [internal]
    effects: [random]

  - signature: >-
      init_normal_(Tensor(a!) self, float mean=0.0, float std=1.0, Generator? generator=None) -> Tensor(a!)
    doc: Normal values.
    python_note: Use opsmith.nn.init.normal_.
    call: init::normal
    python: [internal]
    effects: [random]

  - signature: >-
      init_trunc_normal_(Tensor(a!) self, float mean=0.0, float std=1.0, float a=-2.0, float b=2.0,
      Generator? generator=None) -> Tensor(a!)
    doc: Normal values that lie from `a` to `b`.
    python_note: Use opsmith.nn.init.trunc_normal_.
    call: init::trunc_normal
    python: [internal]
    effects: [random]

  - signature: init_xavier_uniform_(Tensor(a!) self, float gain=1.0, Generator? generator=None) -> Tensor(a!)
    doc: Uniform values whose variance is set by the fan-in and the fan-out.
    python_note: Use opsmith.nn.init.xavier_uniform_.
    call: init::uniform_with_std(self, init::xavier_std(self, gain), generator)
    python: [internal]
    effects: [random]

  - signature: init_xavier_normal_(Tensor(a!) self, float gain=1.0, Generator? generator=None) -> Tensor(a!)
    doc: Normal values whose variance is set by the fan-in and the fan-out.
    python_note: Use opsmith.nn.init.xavier_normal_.
    call: init::normal(self, 0, init::xavier_std(self, gain), generator)
    python: [internal]
    effects: [random]

  - signature: >-
      init_kaiming_uniform_(Tensor(a!) self, float a=0.0, str mode='fan_in', str
      nonlinearity='leaky_relu', Generator? generator=None) -> Tensor(a!)
    doc: Uniform values whose variance is set by `fan_in` or `fan_out`, and the rectifier's slope `a`.
    parameters:
      nonlinearity: &nonlinearity The activation that follows, as `init_gain` names it.
    python_note: Use opsmith.nn.init.kaiming_uniform_.
    call: init::uniform_with_std(self, init::kaiming_std(self, a, mode, nonlinearity), generator)
    python: [internal]
    effects: [random]

  - signature: >-
      init_kaiming_normal_(Tensor(a!) self, float a=0.0, str mode='fan_in', str
      nonlinearity='leaky_relu', Generator? generator=None) -> Tensor(a!)
    doc: Normal values whose variance is set by `fan_in` or `fan_out`, and the rectifier's slope `a`.
    parameters:
      nonlinearity: *nonlinearity
    python_note: Use opsmith.nn.init.kaiming_normal_.
    call: init::normal(self, 0, init::kaiming_std(self, a, mode, nonlinearity), generator)
    python: [internal]
    effects: [random]

  - signature: init_orthogonal_(Tensor(a!) self, float gain=1.0, Generator? generator=None) -> Tensor(a!)
    doc: A random matrix with orthonormal rows or columns. Later dimensions count as columns.
    python_note: Use opsmith.nn.init.orthogonal_.
    call: init::orthogonal
    python: [internal]
    effects: [random]

  - signature: init_dirac_(Tensor(a!) self, int groups=1) -> Tensor(a!)
    doc: A convolution's weight that passes on as many channels of each group as it can.
    parameters:
      groups: That of the convolution.
    python_note: Use opsmith.nn.init.dirac_.
    call: init::dirac
    python: [internal]

  - signature: >-
      init_sparse_(Tensor(a!) self, float sparsity, float std=0.01, Generator? generator=None) ->
      Tensor(a!)
    doc: >-
      A matrix of normal values, with that share of each column set to zero. The default generator
      chooses which.
    python_note: Use opsmith.nn.init.sparse_.
    call: init::sparse
    python: [internal]
    effects: [random]
