format: 2
title: Awkward names
doc: What some language reserves, and text that would end a comment or a literal.
kind: core
effects: []
entries:
  - signature: >-
      match(Tensor type, int func=1, str range='"*/\\é', float[] len=[0.5, 1], bool c=True, int? out0=3,
      Scalar go=-1.5, Side[] map=[last], int[]? o=[], Side? call=last) -> (str, Side, Device, Scalar)
    doc: "Gives back its arguments. */ \\"
    call: >-
      std::tuple(c10::str(func, range, len, c, *out0, map, o->size()), *call, type.device(), go)

  - signature: tally_close(Tally tally, Pointer? unsafe=None) -> bool
    doc: Whether it was given an address.
    call: unsafe.has_value()
