"""Which words can name an op or a parameter in every target language."""

import keyword

from .problems import Fault

C_AND_CPP = """
    alignas alignof and and_eq asm auto bitand bitor bool break case catch char class compl concept
    const const_cast consteval constexpr constinit continue decltype default delete do double
    dynamic_cast else enum errno explicit export extern false float for friend goto if inline int
    long mutable namespace new noexcept not not_eq NULL nullptr operator or or_eq private protected
    public register reinterpret_cast requires restrict return short signed sizeof static
    static_assert static_cast struct switch template this thread_local throw true try typedef
    typeid typename typeof union unsigned using virtual void volatile wchar_t while xor xor_eq
""".split()  # noqa: SIM905
_CYTHON = "cdef cimport cpdef ctypedef DEF ELIF ELSE IF include print exec"
_RESERVED = {
    **dict.fromkeys(C_AND_CPP, "C or C++"),
    **dict.fromkeys(_CYTHON.split(), "Cython"),
    **dict.fromkeys(keyword.kwlist, "Python"),
    **dict.fromkeys(["outcome", "formula"], "the generated shim"),
}


def check_identifier(name: str) -> None:
    """Refuses a parameter or result name that some target cannot spell."""
    if name in _RESERVED:
        raise Fault(f"the name '{name}' is reserved in {_RESERVED[name]}", f"use '{name}_'")
    if name[0].isdigit() or name.startswith("__"):
        fix = "start it with a letter"
        raise Fault(f"the name '{name}' cannot be used in generated C", fix)


def check_python_name(name: str) -> None:
    if keyword.iskeyword(name) or not (name.isidentifier() and name.isascii()):
        raise Fault(f"Python cannot name a function '{name}'", f"use another, such as '{name}_'")
