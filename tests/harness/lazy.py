"""Tensors whose bytes are not their values. Each is made from one of opsmith's."""

import torch

import opsmith


def zero(like):
    """libtorch's ZeroTensor, which has no memory."""
    dtype = opsmith.to_torch(like.new_empty(0)).dtype
    return opsmith.from_torch(torch._efficientzerotensor(tuple(like.shape), dtype=dtype))


def negated(tensor):
    """The same values, over memory that holds their negatives."""
    return opsmith.from_torch(torch._neg_view(opsmith.to_torch(-tensor)))


def conjugated(tensor):
    """The same values, over memory that holds their conjugates."""
    return tensor.conj_physical().conj()


def shrunk(tensor):
    """One whose storage has lost half of its bytes."""
    theirs = opsmith.to_torch(tensor.clone())
    theirs.untyped_storage().resize_(theirs.nbytes // 2)
    return opsmith.from_torch(theirs)
