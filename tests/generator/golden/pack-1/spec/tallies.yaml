format: 2
title: Tallies
doc: A handle of the pack's own.
kind: core
entries:
  - signature: tally_add(Tally(a!) tally, Tensor x) -> float total
    doc: Adds a tensor's elements.
    python: [function]
    call: tally.add(x)
    effects: [reads, opaque]
