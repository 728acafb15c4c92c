# Generated from the registry. Do not edit.
# What `cimport opsmith` gives: the whole C ABI, and the bridge to Python's tensors.
from opsmith._bridge cimport borrow, check, wrap
from opsmith.capi cimport *
