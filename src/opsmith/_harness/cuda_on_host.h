// Enough of CUDA for a kernel's source to compile with g++ and run on host threads. Blocks run one
// after another, so shared memory can be static.
#include <algorithm>
#include <atomic>
#include <barrier>
#include <bit>
#include <cstdint>
#include <cstring>
#include <deque>
#include <thread>
#include <vector>

#include <math.h>

struct Index {
  unsigned x, y, z;
};
static thread_local Index threadIdx, blockIdx;
static Index blockDim, gridDim;
static std::barrier<>* block_barrier;

// Every thread of a warp must take part in a shuffle.
struct Warp {
  explicit Warp(unsigned threads) : barrier(threads) {}
  std::barrier<> barrier;
  uint64_t offered[2][32] = {};  // With two, a thread can offer while others take the last.
};
static thread_local Warp* own_warp;
static thread_local unsigned own_lane, shuffles;

template <class T>
static T __shfl_xor_sync(unsigned, T value, int lanes) {
  uint64_t* const offered = own_warp->offered[shuffles++ % 2];
  memcpy(offered + own_lane, &value, sizeof value);
  own_warp->barrier.arrive_and_wait();
  memcpy(&value, offered + (own_lane ^ lanes), sizeof value);
  return value;
}

#define __global__
#define __device__
#define __host__
#define __forceinline__ inline
#define __launch_bounds__(...)
#define __shared__ static
#define __syncthreads() block_barrier->arrive_and_wait()
#define __syncwarp() own_warp->barrier.arrive_and_wait()
#define __float_as_uint std::bit_cast<unsigned>
#define __uint_as_float std::bit_cast<float>

template <class T>
static T atomicAdd(T* address, T value) {
  return std::atomic_ref(*address).fetch_add(value);
}

using std::max;
using std::min;

static Index position(const Index& sizes, unsigned flat) {
  return {flat % sizes.x, flat / sizes.x % sizes.y, flat / sizes.x / sizes.y};
}

template <class... Parameters>
static void run_grid(void (*kernel)(Parameters...), const int64_t* grid, const int64_t* block,
                     void** arguments) {
  gridDim = {unsigned(grid[0]), unsigned(grid[1]), unsigned(grid[2])};
  blockDim = {unsigned(block[0]), unsigned(block[1]), unsigned(block[2])};
  const unsigned count = blockDim.x * blockDim.y * blockDim.z;
  std::barrier<> barrier(count);
  block_barrier = &barrier;
  std::deque<Warp> warps;
  for (unsigned first = 0; first < count; first += 32) warps.emplace_back(min(32u, count - first));
  std::vector<std::jthread> threads;
  for (unsigned thread = 0; thread < count; ++thread) {
    threads.emplace_back([=, &warps] {
      threadIdx = position(blockDim, thread);
      own_warp = &warps[thread / 32], own_lane = thread % 32;
      for (unsigned flat = 0; flat < gridDim.x * gridDim.y * gridDim.z; ++flat) {
        blockIdx = position(gridDim, flat);
        [&]<size_t... i>(std::index_sequence<i...>) {
          kernel(*static_cast<Parameters*>(arguments[i])...);
        }(std::index_sequence_for<Parameters...>());
        __syncthreads();
      }
    });
  }
}
