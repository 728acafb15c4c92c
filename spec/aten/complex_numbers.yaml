# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Complex numbers
doc: Making complex tensors and taking them apart.
effects: [reads]
entries:
  - signature: complex(Tensor real, Tensor imag) -> Tensor
    doc: Complex numbers from their real and imaginary parts.
    python: [function]
    examples:
      - randn(3, 4), randn(3, 4)

  - signature: polar(Tensor abs, Tensor angle) -> Tensor
    doc: Complex numbers from their magnitudes and angles.
    python: [function]
    examples:
      - rand(3, 4), randn(3, 4)

  - signature: real(Tensor(a) self) -> Tensor(a)
    doc: A view of the real parts.
    python: [function, property]
    examples:
      - randn(3, dtype=complex64)

  - signature: imag(Tensor(a) self) -> Tensor(a)
    doc: A view of the imaginary parts.
    python: [function, property]
    examples:
      - randn(3, dtype=complex64)

  - signature: angle(Tensor self) -> Tensor
    doc: Each number's angle in radians.
    python: [function, method]
    elementwise: true
    examples:
      - randn(3, dtype=complex64)

  - signature: conj(Tensor(a) self) -> Tensor(a)
    doc: The complex conjugate, as a view that is flagged and not yet computed.
    python: [function, method]
    call: self.conj
    examples:
      - randn(3, dtype=complex64)

  - signature: conj_physical(Tensor self) -> Tensor
    doc: The complex conjugate, computed at once.
    python: [function, method]
    inplace: [function, method]
    elementwise: true
    effects: [view]
    examples:
      - randn(3, dtype=complex64)

  - signature: resolve_conj(Tensor(a) self) -> Tensor(a)
    doc: Computes a flagged conjugate. Any other tensor is returned as it is.
    python: [function, method]
    examples:
      - randn(3, dtype=complex64).conj()

  - signature: resolve_neg(Tensor(a) self) -> Tensor(a)
    doc: Computes a flagged negation. Any other tensor is returned as it is.
    python: [function, method]
    examples:
      - randn(3, dtype=complex64).conj().imag

  - signature: is_conj(Tensor self) -> bool
    doc: Whether the tensor is a conjugate that has not been computed.
    python: [function, method]
    call: self.is_conj
    examples:
      - randn(3, dtype=complex64).conj()

  - signature: is_neg(Tensor self) -> bool
    doc: Whether the tensor is a negation that has not been computed.
    python: [function, method]
    call: self.is_neg
    examples:
      - randn(3, dtype=complex64).conj().imag

  - signature: view_as_real(Tensor(a) self) -> Tensor(a)
    doc: Views each complex number as a pair, in a new last dimension.
    python: [function]
    examples:
      - randn(3, dtype=complex64)

  - signature: view_as_complex(Tensor(a) self) -> Tensor(a)
    doc: Views the pairs in the last dimension as complex numbers.
    python: [function]
    examples:
      - randn(3, 2)
