#include "kernels/elements.cuh"
#include "roi_align/bins.cuh"

extern "C" __global__ void gather(Job job, const REAL* rois, const REAL* features, REAL* result) {
  const long long i = blockIdx.x * (long long)blockDim.x + threadIdx.x;
  if (i >= job.count) return;
  double sum = 0;
  for_each_tap(job, rois, i, [&](long long at, double weight) { sum += weight * features[at]; });
  result[i] = sum;
}

extern "C" __global__ void scatter(Job job, const REAL* rois, const REAL* grads, REAL* result) {
  const long long i = blockIdx.x * (long long)blockDim.x + threadIdx.x;
  if (i >= job.count) return;
  for_each_tap(job, rois, i, [&](long long at, double weight) {
    atomicAdd(result + at, REAL(weight * grads[i]));
  });
}
