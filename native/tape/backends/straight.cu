// What a tape's straight-line CUDA stands on. A thread has one row, in registers. The launcher
// defines REAL, and DENSE, which has a bit for each array whose rows lie end to end.
#include "kernels/elements.cuh"
#include "tape/backends/program.h"

#define OPSMITH_FORMULA __device__ __forceinline__
#include "tape/formulas.h"

using namespace opsmith::tape;

#define EACH(i, count) _Pragma("unroll") for (int i = 0; i < (count); ++i)

__device__ __forceinline__ REAL number(unsigned long long bits) {
  double value;
  memcpy(&value, &bits, sizeof value);
  return value;
}

// A warp's rows. Their columns pass through shared memory a window at a time, so that neighbouring
// threads reach neighbouring addresses.
class Rows {
 public:
  __device__ explicit Rows(const Batch& batch) : batch_(batch) {}
  __device__ bool are_none() const { return count_ <= 0; }

  template <int array, int width, int first, int count>
  __device__ __forceinline__ void load(REAL (&values)[count]) const {
    if constexpr (is_staged(array, width)) {
      const REAL* const from = (const REAL*)batch_.arrays[array].data + top_ * width + first;
      REAL* const window = own_window();
      EACH(k, count) values[k] = has<count>(k) ? from[far<width, count>(k)] : 0;
      __syncwarp();
      EACH(k, count) window[near<count>(k)] = values[k];
      __syncwarp();
      EACH(c, count) values[c] = window[lane_ * (count | 1) + c];
    } else {
      EACH(c, count) values[c] = lane_ < count_ ? element(array, first + c) : 0;
    }
  }

  template <int array, int width, int first, int count>
  __device__ __forceinline__ void store(const REAL (&values)[count]) const {
    if constexpr (is_staged(array, width)) {
      REAL* const to = (REAL*)batch_.arrays[array].data + top_ * width + first;
      REAL* const window = own_window();
      __syncwarp();
      EACH(c, count) window[lane_ * (count | 1) + c] = values[c];
      __syncwarp();
      EACH(k, count) {
        if (has<count>(k)) to[far<width, count>(k)] = window[near<count>(k)];
      }
    } else if (lane_ < count_) {
      EACH(c, count) element(array, first + c) = values[c];
    }
  }

 private:
  __device__ static constexpr bool is_staged(int array, int width) {
    return width > 1 && (DENSE >> array & 1);
  }

  __device__ static REAL* own_window() {
    __shared__ REAL windows[kStraightThreads / 32][32 * (kWindowBytes / sizeof(REAL) + 1)];
    return windows[threadIdx.x / 32];
  }

  // Of the k-th element that this thread moves of a window: whether the batch has its row, and its
  // place in the array and in shared memory, where an odd pitch keeps the banks apart.
  template <unsigned count>
  __device__ bool has(unsigned k) const {
    return k * 32 + lane_ < unsigned(count_) * count;
  }
  template <unsigned pitch, unsigned count>
  __device__ unsigned far(unsigned k) const {
    if (pitch == count) return k * 32 + lane_;
    if (32 % count == 0) return k * (32 / count) * pitch + (lane_ / count * pitch + lane_ % count);
    return (k * 32 + lane_) / count * pitch + (k * 32 + lane_) % count;
  }
  template <unsigned count>
  __device__ unsigned near(unsigned k) const {
    return far<count | 1, count>(k);
  }

  __device__ REAL& element(int array, int column) const {
    const Array& whole = batch_.arrays[array];
    return ((REAL*)whole.data)[(top_ + lane_) * whole.row_stride + column * whole.column_stride];
  }

  const Batch& batch_;
  const int lane_ = threadIdx.x % 32;
  const long long top_ = blockIdx.x * (long long)kStraightThreads + (threadIdx.x - lane_);
  const int count_ = batch_.rows - top_ < 32 ? batch_.rows - top_ : 32;
};
