@cython.final
@cython.auto_pickle(False)
cdef class device:
    """Where a tensor lives: `device("cpu")`, `device("cuda:1")` or `device("cuda", 1)`."""

    cdef opsmith_device value

    def __cinit__(self, type="cpu", index=None):
        if not read_device(NULL, type, &self.value):
            raise TypeError(f"a device is a str, an int or a device, not {type_name(type)}")
        if index is not None:
            if self.value.index >= 0:
                raise RuntimeError(f"the device {type!r} already has an index")
            self.value.index = device_index(index)

    @property
    def type(self):
        return DEVICE_TYPE.members[self.value.type]

    @property
    def index(self):
        return None if self.value.index < 0 else self.value.index

    def __eq__(self, other):
        if not isinstance(other, device):
            return NotImplemented
        return (self.type, self.index) == (other.type, other.index)

    def __hash__(self):
        return hash((self.type, self.index))

    def __str__(self):
        return self.type if self.index is None else f"{self.type}:{self.index}"

    def __repr__(self):
        index = "" if self.index is None else f", index={self.index}"
        return f"device(type={self.type!r}{index})"

    def __reduce__(self):
        return above["device_named"], (str(self),)


cdef int32_t device_index(object index) except -1:
    if not 0 <= index <= 127:
        raise RuntimeError(f"a device index must be from 0 to 127, not {index}")
    return index.__index__()


cdef int read_device(Call* call, object value, void* into) except -1:
    cdef opsmith_device* result = <opsmith_device*>into
    if type(value) is device:
        result[0] = (<device>value).value
    elif isinstance(value, str):
        name, colon, index = value.partition(":")
        if name not in DEVICE_TYPE.codes or (colon and not index.isdecimal()):
            known = ", ".join(DEVICE_TYPE.codes)
            raise RuntimeError(f"invalid device {value!r}: use one of {known}, or such as cuda:0")
        result.type = DEVICE_TYPE.codes[name]
        result.index = device_index(int(index)) if colon else -1
    elif type(value) is int:
        result.type = OPSMITH_DEVICE_TYPE_CUDA
        result.index = device_index(value)
    else:
        return 0
    if call != NULL and result.type != OPSMITH_DEVICE_TYPE_CPU:
        call.elements += LARGE + 1
    return 1


cdef object wrap_device(Call* call, opsmith_device value):
    cdef device result = allocate(device)
    result.value = value
    return result
