"""In place of the generated one."""

from sampler import nn as nn
from sampler._generated.top import *  # noqa: F403
from sampler.totals import total as total
