// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/** The widest vector instructions that this processor has. */
inline InstructionSet best_instruction_set() {
  opsmith_instruction_set out0;
  detail::check(opsmith_best_instruction_set(&out0));
  return InstructionSet(out0);
}

/** The vector instructions that opsmith's own CPU kernels use. They start as the best. */
inline InstructionSet get_instruction_set() {
  opsmith_instruction_set out0;
  detail::check(opsmith_get_instruction_set(&out0));
  return InstructionSet(out0);
}

/** Chooses them for every thread. libtorch's kernels are not affected. */
inline void set_instruction_set(InstructionSet instructions) {
  detail::check(opsmith_set_instruction_set(opsmith_instruction_set(instructions)));
}

/**
 * While a launcher is set, CPU tensors take opsmith's CUDA kernels, and the launcher runs them.
 * This tests a kernel, and the code that launches it, where there is no GPU.
 */
inline void set_kernel_launcher(opsmith_kernel_launcher launcher) {
  detail::check(opsmith_set_kernel_launcher(launcher));
}

/**
 * Registers every op that has its own kernels with libtorch's dispatcher, as `opsmith::<name>` and
 * under any other name that its entry gives.
 */
inline void register_torch_ops() {
  detail::check(opsmith_register_torch_ops());
}

/**
 * What a pack's library calls first, for the functions that it shares with opsmith. It refuses a
 * pack that was built for another version of those, or of torch.
 */
inline void* support_table(Text pack, std::int64_t version, Text torch_version) {
  void* out0;
  detail::check(opsmith_support_table(pack.c_str(), version, torch_version.c_str(), &out0));
  return out0;
}

}  // namespace cpp
}  // namespace opsmith
