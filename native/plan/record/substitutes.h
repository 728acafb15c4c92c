// The few ops that a recording takes in another form, before libtorch has taken them apart.
#pragma once

#include <torch/library.h>

namespace opsmith::plan {

// Another unused key, above autograd, where ops are still whole.
inline constexpr c10::DispatchKey kWholeKey = c10::DispatchKey::DeferredInit;

inline c10::DispatchKeySet below(c10::DispatchKey key, c10::DispatchKeySet keys) {
  return keys & c10::DispatchKeySet(c10::DispatchKeySet::FULL_AFTER, key);
}

// The library is ATen's, for that key.
void register_substitutes(torch::Library& whole);

}  // namespace opsmith::plan
