/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_CUSTOM_KERNELS_H
#define OPSMITH_CUSTOM_KERNELS_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The vector instructions that a CPU kernel uses. Each implies the ones before it. */
typedef int32_t opsmith_instruction_set;
enum {
  OPSMITH_INSTRUCTION_SET_PORTABLE = 0,
  OPSMITH_INSTRUCTION_SET_AVX2 = 1,
  OPSMITH_INSTRUCTION_SET_AVX512 = 2,
};

/**
 * Runs the CUDA kernel `name` of `source` on the host. `grid` and `block` have three sizes each,
 * and each argument is the address of a parameter's value. It returns NULL or an error.
 */
typedef opsmith_error* (*opsmith_kernel_launcher)(
    const char* source, const char* name, const int64_t* grid, const int64_t* block,
    int64_t shared_bytes, void** arguments);

/**
 * The widest vector instructions that this processor has.
 *
 * best_instruction_set() -> InstructionSet
 */
OPSMITH_API opsmith_error* opsmith_best_instruction_set(opsmith_instruction_set* result);

/**
 * The vector instructions that opsmith's own CPU kernels use. They start as the best.
 *
 * get_instruction_set() -> InstructionSet
 */
OPSMITH_API opsmith_error* opsmith_get_instruction_set(opsmith_instruction_set* result);

/**
 * Chooses them for every thread. libtorch's kernels are not affected.
 *
 * set_instruction_set(InstructionSet instructions) -> ()
 */
OPSMITH_API opsmith_error* opsmith_set_instruction_set(opsmith_instruction_set instructions);

/**
 * While a launcher is set, CPU tensors take opsmith's CUDA kernels, and the launcher runs them.
 * This tests a kernel, and the code that launches it, where there is no GPU.
 *
 * set_kernel_launcher(KernelLauncher? launcher) -> ()
 */
OPSMITH_API opsmith_error* opsmith_set_kernel_launcher(opsmith_kernel_launcher launcher);

/**
 * Registers every op that has its own kernels with libtorch's dispatcher, as `opsmith::<name>` and
 * under any other name that its entry gives.
 *
 * register_torch_ops() -> ()
 */
OPSMITH_API opsmith_error* opsmith_register_torch_ops(void);

/**
 * What a pack's library calls first, for the functions that it shares with opsmith. It refuses a
 * pack that was built for another version of those, or of torch.
 *
 * support_table(str pack, int version, str torch_version) -> Pointer
 */
OPSMITH_API opsmith_error* opsmith_support_table(
    const char* pack, int64_t version, const char* torch_version, void** result);

#ifdef __cplusplus
}
#endif

#endif
