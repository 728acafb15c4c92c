#pragma once

#include "simd/dispatch.h"

namespace samples {

template <opsmith::simd::Set>
float dot(const float* a, const float* b, long count);

}  // namespace samples
