#include "simd/dispatch.h"

#include <atomic>

#include "abi/refusal.h"

namespace opsmith::simd {
namespace {

std::atomic<opsmith_instruction_set> chosen{best_supported()};

}  // namespace

opsmith_instruction_set best_supported() {
#ifdef __x86_64__
  __builtin_cpu_init();
  if (__builtin_cpu_supports("x86-64-v4")) return OPSMITH_INSTRUCTION_SET_AVX512;
  if (__builtin_cpu_supports("x86-64-v3")) return OPSMITH_INSTRUCTION_SET_AVX2;
#endif
  return OPSMITH_INSTRUCTION_SET_PORTABLE;
}

opsmith_instruction_set in_use() { return chosen.load(std::memory_order_relaxed); }

void use(opsmith_instruction_set set) {
  if (set > best_supported()) refuse("this processor lacks that instruction set");
  chosen = set;
}

}  // namespace opsmith::simd
