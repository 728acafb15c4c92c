# The one family that every pack has without declaring it.
format: 2
title: PyTorch's dispatcher
doc: Offers the pack's ops to PyTorch programs.
kind: core
includes: [kernels/every_op.h]
entries:
  - signature: register_torch_ops() -> ()
    doc: Registers the pack's ops with libtorch's dispatcher, in a namespace of the pack's name.
    call: kernels::register_every_op
    python: [internal]
    effects: [state]
