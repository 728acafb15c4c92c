# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/custom_kernels.h" nogil:

    ctypedef int32_t opsmith_instruction_set
    enum:
        OPSMITH_INSTRUCTION_SET_PORTABLE
        OPSMITH_INSTRUCTION_SET_AVX2
        OPSMITH_INSTRUCTION_SET_AVX512

    ctypedef opsmith_error* (*opsmith_kernel_launcher)(
        const char* source,
        const char* name,
        const int64_t* grid,
        const int64_t* block,
        int64_t shared_bytes,
        void** arguments,
    ) noexcept nogil

    opsmith_error* opsmith_best_instruction_set(opsmith_instruction_set* result)
    opsmith_error* opsmith_get_instruction_set(opsmith_instruction_set* result)
    opsmith_error* opsmith_set_instruction_set(opsmith_instruction_set instructions)
    opsmith_error* opsmith_set_kernel_launcher(opsmith_kernel_launcher launcher)
    opsmith_error* opsmith_register_torch_ops()
    opsmith_error* opsmith_support_table(
        const char* pack, int64_t version, const char* torch_version, void** result)
