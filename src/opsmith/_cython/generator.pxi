@cython.final
@cython.auto_pickle(False)
cdef class Generator:
    """A source of random numbers, which random ops take as `generator`."""

    cdef opsmith_generator* handle

    def __cinit__(self, device="cpu"):
        cdef opsmith_device where
        if not read_device(NULL, device, &where):
            raise TypeError(f"Generator(): 'device' must be a device, not {type_name(device)}")
        check(opsmith_generator_new(where, &self.handle))

    def __dealloc__(self):
        opsmith_generator_free(self.handle)

    @property
    def device(self):
        return private("generator_device")(self)

    def manual_seed(self, seed):
        """Restarts the generator from `seed`, and returns the generator."""
        private("generator_manual_seed")(self, seed_bits(seed))
        return self

    def seed(self):
        """Restarts the generator from an unpredictable seed, and returns that seed."""
        from os import urandom
        return self.manual_seed(int.from_bytes(urandom(8), "little")).initial_seed()

    def initial_seed(self):
        """The seed from which the generator last started."""
        return private("generator_initial_seed")(self) % (<object>1 << 64)

    def get_state(self):
        """The generator's whole state, as a tensor of bytes."""
        return private("generator_get_state")(self)

    def set_state(self, new_state):
        """Restores a state from `get_state`, and returns the generator."""
        private("generator_set_state")(self, new_state)
        return self

    def __reduce__(self):
        return above["generator"], (str(self.device), self.get_state())


def seed_bits(seed):
    """A signed or unsigned 64-bit seed as the signed integer with the same bits."""
    if not PyIndex_Check(seed):
        raise TypeError(f"a seed must be an int, not {type_name(seed)}")
    seed = seed.__index__()
    if not -(<object>1 << 63) <= seed < (<object>1 << 64):
        raise ValueError("Overflow when unpacking a seed: it must fit in 64 bits")
    return <int64_t>PyLong_AsUnsignedLongLongMask(seed)


cdef int read_generator(Call* call, object value, void* into) except -1:
    if type(value) is not Generator:
        return 0
    (<opsmith_generator**>into)[0] = (<Generator>value).handle
    return 1


cdef object wrap_generator(Call* call, opsmith_generator* value):
    cdef Generator result = allocate(Generator)
    result.handle = value
    return result
