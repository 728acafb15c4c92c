// Generated from the registry. Do not edit.
#include <opsmith/custom_kernels.h>

#include "abi/shim.h"
#include "kernels/every_op.h"
#include "kernels/launch.h"
#include "simd/dispatch.h"
#include "support/table.h"

namespace opsmith {

inline opsmith_instruction_set to_instruction_set(opsmith_instruction_set code, const char* name) {
  switch (code) {
    case OPSMITH_INSTRUCTION_SET_PORTABLE: return code;
    case OPSMITH_INSTRUCTION_SET_AVX2: return code;
    case OPSMITH_INSTRUCTION_SET_AVX512: return code;
  }
  refuse_code(name, "opsmith_instruction_set", code);
}

inline opsmith_instruction_set from_instruction_set(opsmith_instruction_set value) {
  return value;
}

}  // namespace opsmith

using namespace opsmith;

opsmith_error* opsmith_best_instruction_set(opsmith_instruction_set* c_result) try {
  require(c_result, "result");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_instruction_set(simd::best_supported())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_get_instruction_set(opsmith_instruction_set* c_result) try {
  require(c_result, "result");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_instruction_set(simd::in_use())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_set_instruction_set(opsmith_instruction_set c_instructions) try {
  const auto instructions = to_instruction_set(c_instructions, "instructions");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kExclusive, {});
  route_warnings();
  simd::use(instructions);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_set_kernel_launcher(opsmith_kernel_launcher c_launcher) try {
  const auto launcher = nullable<opsmith_kernel_launcher, to_pointer>(c_launcher, "launcher");
  route_warnings();
  kernels::set_launcher(launcher.value_or(nullptr));
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_register_torch_ops() try {
  route_warnings();
  kernels::register_every_op();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_support_table(
    const char* c_pack, int64_t c_version, const char* c_torch_version, void** c_result) try {
  require(c_result, "result");
  const auto pack = to_str(c_pack, "pack");
  const auto version = to_int(c_version, "version");
  const auto torch_version = to_str(c_torch_version, "torch_version");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_pointer(support::table_for(pack, version, torch_version))});
  return nullptr;
} catch (...) {
  return current_error();
}
