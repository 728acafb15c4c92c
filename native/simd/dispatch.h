// Chooses vector instructions at run time. The build compiles each *.simd.cpp once for each set.
#pragma once

#include <opsmith/custom_kernels.h>

namespace opsmith::simd {

enum class Set {
  portable = OPSMITH_INSTRUCTION_SET_PORTABLE,
  avx2 = OPSMITH_INSTRUCTION_SET_AVX2,
  avx512 = OPSMITH_INSTRUCTION_SET_AVX512,
};

opsmith_instruction_set best_supported();
opsmith_instruction_set in_use();
void use(opsmith_instruction_set set);

// Calls `function<Set>()` for the set in use.
template <class Function>
auto dispatch(Function function, [[maybe_unused]] opsmith_instruction_set chosen = in_use()) {
#ifdef __x86_64__
  const Set set{chosen};
  if (set == Set::avx512) return function.template operator()<Set::avx512>();
  if (set == Set::avx2) return function.template operator()<Set::avx2>();
#endif
  return function.template operator()<Set::portable>();
}

}  // namespace opsmith::simd
