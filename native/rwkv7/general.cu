// The recurrence on CUDA, for any head size. A block of SIZE threads serves one head of one
// sequence. The launcher defines SIZE, and the types INPUT, LOGIT (of w), BIAS (of w0) and STATE,
// and REAL, in which the arithmetic is done. In the backward pass they are all the same.
#include "kernels/elements.cuh"
#include "rwkv7/job.h"

using namespace opsmith::rwkv7;

// What the threads share of one step. Each thread brings its own channel.
struct Step {
  REAL r[SIZE], d[SIZE], k[SIZE], v[SIZE], a[SIZE], b[SIZE];
};

struct Channel {
  REAL r, d, k, v, a, b;
  REAL slope;  // The decay's derivative in its logit.

  __device__ void share(Step& step) const {
    const int j = threadIdx.x;
    step.r[j] = r, step.d[j] = d, step.k[j] = k, step.v[j] = v, step.a[j] = a, step.b[j] = b;
  }
};

__device__ long long offset_of(const Job& job, long long t) {
  return ((blockIdx.x / job.H * job.T + t) * job.H + blockIdx.x % job.H) * SIZE + threadIdx.x;
}

__device__ REAL read(const void* tensor, long long at) { return ((const INPUT*)tensor)[at]; }

__device__ bool is_kept(const Job& job, long long t) {
  return !job.mask || job.mask[blockIdx.x / job.H * job.T + t];
}

__device__ Channel read_channel(const Job& job, long long t) {
  if (!is_kept(job, t)) return {0, 1, 0, 0, 0, 0, 0};
  const long long at = offset_of(job, t), channel = blockIdx.x % job.H * SIZE + threadIdx.x;
  REAL logit = ((const LOGIT*)job.w)[at];
  if (job.w0) logit += ((const BIAS*)job.w0)[channel];
  const REAL gate = 1 / (1 + exp(-logit)), decay = exp(REAL(-kDecayScale) * gate);
  REAL dither = 0;
  if (job.elapsed) {
    const long long sequence = blockIdx.x / job.H;
    const long long earlier = job.taken ? job.taken[sequence * job.T + t] - 1 : t;
    const unsigned position = unsigned(job.elapsed[sequence]) + earlier + channel;
    dither = int(position * kDitherStep) * REAL(kDitherScale);
  }
  return {read(job.r, at),
          decay + dither,
          read(job.k, at),
          read(job.v, at),
          read(job.a, at),
          read(job.b, at),
          REAL(-kDecayScale) * decay * gate * (1 - gate)};
}

// Four sums run side by side, since each addition must wait for the one before it.
__device__ __forceinline__ REAL dot(const REAL (&row)[SIZE], const REAL* other) {
  REAL sums[4] = {};
#pragma unroll
  for (int j = 0; j < SIZE; ++j) sums[j % 4] = fma(row[j], other[j], sums[j % 4]);
  return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

// Takes this thread's row of the state over a step, and returns its element of S a.
__device__ __forceinline__ REAL advance(REAL (&row)[SIZE], const Step& step) {
  const REAL u = dot(row, step.a), v = step.v[threadIdx.x];
#pragma unroll
  for (int j = 0; j < SIZE; ++j) row[j] = fma(u, step.b[j], fma(v, step.k[j], row[j] * step.d[j]));
  return u;
}

extern "C" __global__ void __launch_bounds__(SIZE) wkv_forward(Job job) {
  // With two buffers, a step can be shared while slower threads still read the one before.
  __shared__ Step steps[2];
  STATE* const state = (STATE*)job.state + (blockIdx.x * (long long)SIZE + threadIdx.x) * SIZE;
  REAL row[SIZE];
#pragma unroll
  for (int j = 0; j < SIZE; ++j) row[j] = state[j];
  Channel next = read_channel(job, 0);
  for (long long t = 0; t < job.T; ++t) {
    Step& step = steps[t % 2];
    next.share(step);
    __syncthreads();
    if (t + 1 < job.T) next = read_channel(job, t + 1);
    REAL y = 0;
    if (is_kept(job, t)) advance(row, step), y = dot(row, step.r);
    ((INPUT*)job.y)[offset_of(job, t)] = y;
  }
#pragma unroll
  for (int j = 0; j < SIZE; ++j) state[j] = row[j];
}

// Each thread keeps both its row and its column of G, the state's gradient, so that no sum crosses
// threads. `scratch` has `checkpoints + interval` states for each block, and `us` is shaped like r.
extern "C" __global__ void __launch_bounds__(SIZE)
    wkv_backward(Job job, Gradients grads, REAL* scratch, REAL* us) {
  __shared__ Step step;
  __shared__ REAL u[SIZE], dy[SIZE], du[SIZE];
  const int me = threadIdx.x;
  const long long area = SIZE * SIZE;
  REAL* const checkpoints = scratch + blockIdx.x * (grads.checkpoints + grads.interval) * area;
  REAL* const recent = checkpoints + grads.checkpoints * area;

  REAL row[SIZE];
#pragma unroll
  for (int j = 0; j < SIZE; ++j)
    row[j] = ((const REAL*)job.state)[blockIdx.x * area + me * SIZE + j];
  for (long long t = 0; t < job.T; ++t) {
    if (t % grads.interval == 0) {
#pragma unroll
      for (int j = 0; j < SIZE; ++j)
        checkpoints[t / grads.interval * area + me * SIZE + j] = row[j];
    }
    read_channel(job, t).share(step);
    __syncthreads();
    us[offset_of(job, t)] = advance(row, step);
    __syncthreads();
  }

  REAL* const G = (REAL*)grads.state + blockIdx.x * area;
  REAL column[SIZE];
#pragma unroll
  for (int j = 0; j < SIZE; ++j) row[j] = G[me * SIZE + j], column[j] = G[j * SIZE + me];
  for (long long part = grads.checkpoints - 1; part >= 0; --part) {
    const long long first = part * grads.interval;
    const long long end = first + grads.interval < job.T ? first + grads.interval : job.T;
    const auto before = [&](long long t) {
      return (t == first ? checkpoints + part * area : recent + (t - first - 1) * area) + me;
    };
    // Given u, a column of the state depends on no other.
    for (long long t = first; t < end; ++t) {
      const Channel mine = read_channel(job, t);
      step.v[me] = mine.v, u[me] = us[offset_of(job, t)];
      __syncthreads();
      const REAL* const from = before(t);
      REAL* const to = before(t + 1);
      for (int i = 0; i < SIZE; ++i) {
        to[i * SIZE] = fma(u[i], mine.b, fma(step.v[i], mine.k, from[i * SIZE] * mine.d));
      }
      __syncthreads();
    }
    for (long long t = end - 1; t >= first; --t) {
      const long long at = offset_of(job, t);
      const Channel mine = read_channel(job, t);
      mine.share(step);
      u[me] = us[at], dy[me] = is_kept(job, t) ? read(grads.y, at) : 0;
      __syncthreads();
#pragma unroll
      for (int j = 0; j < SIZE; ++j) row[j] = fma(dy[me], step.r[j], row[j]);
      ((REAL*)grads.v)[at] = dot(row, step.k);
      du[me] = dot(row, step.b);
#pragma unroll
      for (int j = 0; j < SIZE; ++j) row[j] = fma(du[me], step.a[j], row[j] * step.d[j]);
      __syncthreads();
      const REAL *const old_state = before(t), *const new_state = before(t + 1);
      REAL dr = 0, dk = 0, db = 0, dd = 0, da = 0;
#pragma unroll
      for (int i = 0; i < SIZE; ++i) {
        const REAL g = fma(dy[i], mine.r, column[i]), s = old_state[i * SIZE];
        dr = fma(new_state[i * SIZE], dy[i], dr);
        dk = fma(g, step.v[i], dk), db = fma(g, u[i], db), dd = fma(g, s, dd),
        da = fma(s, du[i], da);
        column[i] = fma(du[i], mine.a, g * mine.d);
      }
      ((REAL*)grads.r)[at] = dr, ((REAL*)grads.k)[at] = dk, ((REAL*)grads.b)[at] = db;
      ((REAL*)grads.a)[at] = da, ((REAL*)grads.w)[at] = dd * mine.slope;
      __syncthreads();
    }
  }
#pragma unroll
  for (int i = 0; i < SIZE; ++i) G[i * SIZE + me] = column[i];
}
