// Random number generators. libtorch leaves locking them to its callers.
#pragma once

#include "abi/torch.h"

namespace opsmith::native {

at::Generator new_generator(at::Device device);
void seed_generator(at::Generator& generator, int64_t seed);
int64_t initial_seed(at::Generator generator);
at::Tensor generator_state(at::Generator generator);
void set_generator_state(at::Generator& generator, const at::Tensor& state);

}  // namespace opsmith::native
