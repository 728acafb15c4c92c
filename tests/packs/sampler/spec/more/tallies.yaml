format: 1
title: Tallies
doc: Plain functions over a handle.
kind: core
types:
  Label: {holds: std::string, stem: label, c: sampler_label, doc: Some text.}
entries:
  - signature: tally_new(float start=0) -> Tally
    doc: A new total.
    python: [function]
    call: std::make_shared<samples::Tally>(start)

  - signature: tally_add(Tally(a!) tally, Tensor x) -> float
    doc: Adds the sum of a tensor, and gives the total.
    python: [function]
    call: tally->add(x)

  - signature: label_new(str text) -> Label
    doc: A handle of another type.
    python: [function]
    call: std::make_shared<std::string>(text)

  - signature: instruction_set() -> int
    doc: The vector instructions that the pack sees in use.
    python: [private]
    call: samples::instruction_set

  - signature: warn() -> ()
    doc: Issues one of libtorch's warnings.
    python: [private]
    call: TORCH_WARN("from a pack")
