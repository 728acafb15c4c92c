"""Products, sums and softmax of sparse tensors, whose gradients stay sparse."""

from opsmith._generated.sparse import *
from opsmith._sparse import sparse_coo_tensor as _coo

FloatTensor = _coo
