#include "deep/down/dot.h"

#include "simd/vector.h"

namespace samples {

using namespace opsmith::simd;

template <>
float dot<kSet>(const float* a, const float* b, long count) {
  Floats sums{};
  long i = 0;
  for (; i + kLanes<float> <= count; i += kLanes<float>) {
    sums = multiply_add(load(a + i), load(b + i), sums);
  }
  float sum = 0;
  for (int lane = 0; lane < kLanes<float>; ++lane) sum += sums[lane];
  for (; i < count; ++i) sum += a[i] * b[i];
  return sum;
}

}  // namespace samples
