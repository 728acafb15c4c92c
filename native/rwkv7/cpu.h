#pragma once

#include "rwkv7/job.h"
#include "simd/dispatch.h"

namespace opsmith::rwkv7 {

// The CPU kernels, over a range of the B * H heads.
template <simd::Set>
void forward_heads(const Job& job, long long begin, long long end);
template <simd::Set>
void backward_heads(const Job& job, const Gradients& grads, long long begin, long long end);

}  // namespace opsmith::rwkv7
