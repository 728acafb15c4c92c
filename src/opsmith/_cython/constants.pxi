# The Python forms of the type table's enums.

@cython.auto_pickle(False)
cdef class Constant:
    """One of a fixed set of values, compared by identity."""

    cdef int32_t code
    cdef str name

    def __init__(self, *arguments):
        raise TypeError(f"cannot create 'opsmith.{type(self).__name__}' instances")

    def __repr__(self):
        return f"opsmith.{self.name}"

    def __reduce__(self):
        return above["constant"], (self.name,)

    @staticmethod
    def _named(str name):
        return constants[name]


@cython.auto_pickle(False)
cdef class layout(Constant):
    """How a tensor is stored."""


@cython.auto_pickle(False)
cdef class memory_format(Constant):
    """The order of a tensor's dimensions in memory."""


@cython.auto_pickle(False)
cdef class dtype(Constant):
    """The type of a tensor's elements."""

    @property
    def is_floating_point(self):
        return "float" in self.name

    @property
    def is_complex(self):
        return "complex" in self.name

    @property
    def is_signed(self):
        return not self.name.startswith(("uint", "bool", "float8_e8m0"))

    @property
    def itemsize(self):
        bits = int("".join(filter(str.isdigit, self.name.partition("_")[0])) or 8)
        return max(bits // 8, 1)  # Narrower numbers are packed.


cdef dict constants = {}


@cython.final
@cython.auto_pickle(False)
cdef class Enum:
    """An enum's members, which Python spells as strings or as instances of a Constant class."""

    def __cinit__(self, type spelling not None, dict codes not None):
        cdef Constant constant
        self.spelling, self.codes, self.members = spelling, codes, {}
        for name, code in codes.items():
            if spelling is str:
                self.members[code] = name
            else:
                constant = spelling.__new__(spelling)
                constant.name, constant.code = name, code
                self.members[code] = constants[name] = constant

    cdef int read(self, object value, int32_t* into) except -1:
        if self.spelling is str and isinstance(value, str):
            if value not in self.codes:
                choices = ", ".join(map(repr, self.codes))
                raise ValueError(f"{value!r} is not a valid value; use one of {choices}")
            into[0] = self.codes[value]
        elif type(value) is self.spelling and (<Constant>value).name is not None:
            into[0] = (<Constant>value).code
        elif self.spelling is dtype and type(value) is type and value in BUILTIN_DTYPES:
            into[0] = BUILTIN_DTYPES[value]
        else:
            return 0
        return 1


cdef dict BUILTIN_DTYPES = {
    bool: OPSMITH_DTYPE_BOOL,
    int: OPSMITH_DTYPE_INT64,
    float: OPSMITH_DTYPE_FLOAT64,
    complex: OPSMITH_DTYPE_COMPLEX128,
}
