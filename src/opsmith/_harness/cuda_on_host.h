// Enough of CUDA for a kernel's source to compile with g++ and run on host threads. Blocks run one
// after another, so shared memory can be static.
#include <algorithm>
#include <atomic>
#include <barrier>
#include <bit>
#include <cstdint>
#include <thread>
#include <vector>

#include <math.h>

struct Index {
  unsigned x, y, z;
};
static thread_local Index threadIdx, blockIdx;
static Index blockDim, gridDim;
static std::barrier<>* block_barrier;

#define __global__
#define __device__
#define __host__
#define __forceinline__ inline
#define __launch_bounds__(...)
#define __shared__ static
#define __syncthreads() block_barrier->arrive_and_wait()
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
  std::vector<std::jthread> threads;
  for (unsigned thread = 0; thread < count; ++thread) {
    threads.emplace_back([=] {
      threadIdx = position(blockDim, thread);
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
