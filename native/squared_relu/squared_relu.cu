#include "kernels/elements.cuh"

extern "C" __global__ void scaled_relu(double factor, const REAL* a, const REAL* b, REAL* result,
                                       long long count) {
  const long long i = blockIdx.x * (long long)blockDim.x + threadIdx.x;
  if (i < count) result[i] = a[i] <= 0 ? 0 : REAL(factor) * a[i] * b[i];
}
