# Generated from the registry by `make generate`. Do not edit.
from opsmith._core cimport *
from opsmith.capi.custom_kernels cimport *

cdef Enum INSTRUCTION_SET = Enum(str, {
    "portable": OPSMITH_INSTRUCTION_SET_PORTABLE,
    "avx2": OPSMITH_INSTRUCTION_SET_AVX2,
    "avx512": OPSMITH_INSTRUCTION_SET_AVX512,
})


cdef int read_instruction_set(Call* call, object value, void* into) except -1:
    return INSTRUCTION_SET.read(value, <int32_t*>into)


cdef object wrap_instruction_set(Call* call, opsmith_instruction_set value):
    return INSTRUCTION_SET.members[value]



cdef object call_best_instruction_set(Call* call):
    cdef opsmith_instruction_set c_result
    finish(call, opsmith_best_instruction_set(&c_result))
    return wrap_instruction_set(call, c_result)


cdef object call_get_instruction_set(Call* call):
    cdef opsmith_instruction_set c_result
    finish(call, opsmith_get_instruction_set(&c_result))
    return wrap_instruction_set(call, c_result)


cdef object call_set_instruction_set(Call* call):
    cdef opsmith_instruction_set c_instructions
    if not one(call, 0, read_instruction_set, &c_instructions): return None
    finish(call, opsmith_set_instruction_set(c_instructions))


cdef object call_register_torch_ops(Call* call):
    finish(call, opsmith_register_torch_ops())


offer(
    "private_custom_kernels.best_instruction_set", call_best_instruction_set, NULL, 0, None,
    "() -> str", "The widest vector instructions that this processor has.")
offer(
    "private_custom_kernels.get_instruction_set", call_get_instruction_set, NULL, 0, None,
    "() -> str",
    "The vector instructions that opsmith's own CPU kernels use. They start as the best.")
offer(
    "private_custom_kernels.set_instruction_set", call_set_instruction_set, NULL, 0, None,
    "(instructions: str) -> None",
    "Chooses them for every thread. libtorch's kernels are not affected.")
offer(
    "private_custom_kernels.register_torch_ops", call_register_torch_ops, NULL, 0, None,
    "() -> None",
    "Registers every op that has its own kernels with libtorch's dispatcher, as `opsmith::<name>` and under any other name that its entry gives.")
