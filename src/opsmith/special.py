"""Special functions."""

from opsmith._generated.special import *
