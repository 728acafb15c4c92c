"""Discrete Fourier transforms."""

from opsmith._generated.fft import *
