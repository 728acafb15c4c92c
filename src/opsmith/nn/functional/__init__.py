"""Layers and losses as functions. Most are registry ops; the rest choose among several."""

from opsmith._generated.nn_functional import *
from opsmith.nn.functional._attention import *
from opsmith.nn.functional._channels import *
from opsmith.nn.functional._embedding import *
from opsmith.nn.functional._interpolate import *
from opsmith.nn.functional._losses import *
from opsmith.nn.functional._pooling import *
