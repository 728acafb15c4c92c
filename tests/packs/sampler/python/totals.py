"""Hand-written Python that is installed beside the generated modules."""

from sampler._generated.top import tally_add, tally_new


def total(*tensors):
    tally = tally_new()
    return [tally_add(tally, tensor) for tensor in tensors][-1]
