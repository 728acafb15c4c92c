# Generated from the registry. Do not edit.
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


cdef object call_support_table(Call* call):
    cdef char* c_pack
    cdef int64_t c_version
    cdef char* c_torch_version
    cdef void* c_result
    if not one(call, 0, read_str, &c_pack): return None
    if not one(call, 1, read_int, &c_version): return None
    if not one(call, 2, read_str, &c_torch_version): return None
    finish(call, opsmith_support_table(c_pack, c_version, c_torch_version, &c_result))
    return wrap_pointer(call, c_result)


offer(
    "private_custom_kernels.best_instruction_set", "best_instruction_set",
    call_best_instruction_set, NULL, 0, None, "() -> str",
    "The widest vector instructions that this processor has.")
offer(
    "private_custom_kernels.get_instruction_set", "get_instruction_set", call_get_instruction_set,
    NULL, 0, None, "() -> str",
    "The vector instructions that opsmith's own CPU kernels use. They start as the best.")
offer(
    "private_custom_kernels.set_instruction_set", "set_instruction_set", call_set_instruction_set,
    NULL, 0, None, "(instructions: str) -> None",
    "Chooses them for every thread. libtorch's kernels are not affected.")
offer(
    "private_custom_kernels.register_torch_ops", "register_torch_ops", call_register_torch_ops,
    NULL, 0, None, "() -> None",
    "Registers every op that has its own kernels with libtorch's dispatcher, as `opsmith::<name>` and under any other name that its entry gives.")
offer(
    "private_custom_kernels.support_table", "support_table", call_support_table, NULL, 0, None,
    "(pack: str, version: int, torch_version: str) -> int",
    "What a pack's library calls first, for the functions that it shares with opsmith. It refuses a pack that was built for another version of those, or of torch.\n    pack: The pack's name, for the error.\n    version, torch_version: The versions of the table and of torch that the pack was built for.")
