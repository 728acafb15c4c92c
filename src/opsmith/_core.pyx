"""The Tensor type, and the machinery that the generated op bindings share."""

cimport cython
from cpython.buffer cimport (
    PyBUF_ANY_CONTIGUOUS, PyBUF_C_CONTIGUOUS, PyBUF_F_CONTIGUOUS, PyBUF_FORMAT, PyBUF_ND,
    PyBUF_STRIDES, PyBuffer_IsContiguous,
)
from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from cpython.complex cimport PyComplex_ImagAsDouble, PyComplex_RealAsDouble
from cpython.exc cimport PyErr_Occurred
from cpython.float cimport PyFloat_AS_DOUBLE
from cpython.list cimport PyList_GET_ITEM, PyList_GET_SIZE
from cpython.long cimport PyLong_AsLongLongAndOverflow, PyLong_AsUnsignedLongLongMask
from cpython.memoryview cimport PyMemoryView_GET_BUFFER
from cpython.number cimport PyIndex_Check, PyNumber_Index
from cpython.object cimport PyObject_TypeCheck, PyTypeObject, traverseproc, visitproc
from cpython.pycapsule cimport (
    PyCapsule_GetPointer, PyCapsule_IsValid, PyCapsule_New, PyCapsule_SetName,
)
from cpython.pythread cimport (
    WAIT_LOCK, PyThread_acquire_lock, PyThread_allocate_lock, PyThread_release_lock,
    PyThread_type_lock,
)
from cpython.ref cimport Py_INCREF, Py_XDECREF
from cpython.sequence cimport PySequence_Fast_ITEMS
from cpython.slice cimport PySlice_AdjustIndices, PySlice_Unpack
from cpython.tuple cimport PyTuple_GET_ITEM, PyTuple_GET_SIZE, PyTuple_New, PyTuple_SET_ITEM
from cpython.unicode cimport PyUnicode_AsUTF8AndSize
from cpython.weakref cimport PyWeakref_NewRef
from libc.stdint cimport INT64_MAX, uint32_t, uint64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcmp, memcpy, strdup, strlen

from opsmith.capi.accelerator cimport opsmith_cuda_is_built
from opsmith.capi.autograd cimport *
from opsmith.capi.creation cimport opsmith_empty
from opsmith.capi.errors cimport *
from opsmith.capi.runtime cimport *
from opsmith.capi.tensor cimport *

import sys

from opsmith._errors import ExecuTorchError, LinAlgError, OutOfMemoryError

# The functions that the layer above provides, so that nothing here imports it.
cdef dict above = {}


def provide(**functions):
    above.update(functions)


include "_cython/interpreter.pxi"
include "_cython/deferred.pxi"
include "_cython/call.pxi"
include "_cython/constants.pxi"
include "_cython/handle.pxi"
include "_cython/size.pxi"
include "opsmith/types.pxi"
include "_cython/device.pxi"
include "_cython/generator.pxi"
include "_cython/convert.pxi"
include "opsmith/keywords.pxi"
include "_cython/overload.pxi"
include "_cython/op.pxi"
include "_cython/torch_arguments.pxi"
include "_cython/operators.pxi"
include "opsmith/operators.pxi"
include "_cython/tensor.pxi"
include "_cython/subscript.pxi"
include "_cython/lists.pxi"
include "_cython/sharing.pxi"
include "_cython/numpy.pxi"
include "_cython/callbacks.pxi"
include "_cython/cycles.pxi"
