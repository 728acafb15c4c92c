"""CUDA devices, memory, streams, events and graphs, under `torch.cuda`'s names."""

from opsmith._errors import OutOfMemoryError as OutOfMemoryError
from opsmith.cuda import amp as amp
from opsmith.cuda import nccl as nccl
from opsmith.cuda._devices import *
from opsmith.cuda._graphs import *
from opsmith.cuda._memory import *
from opsmith.cuda._streams import *
