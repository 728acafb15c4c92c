// What the CUDA kernels for head size 64 are made of. The launcher defines the types INPUT, LOGIT
// (of w), BIAS (of w0) and STATE; TILE, the rows that a thread holds; and MASKED. Arithmetic is in
// float32.
//
// Each kernel is a sweep: it holds a 64 x 64 matrix in registers and takes it over the steps. Four
// lanes share a row, with 16 columns each. Rows do not depend on each other, so with a smaller TILE
// a head is spread over more blocks. The order of every sum is the same for each TILE, and for one
// step as for many, which is why any split of a sequence gives the same bits.
#pragma once

#include "kernels/elements.cuh"
#include "rwkv7/job.h"

using namespace opsmith::rwkv7;

#define EACH(i, count) _Pragma("unroll") for (int i = 0; i < (count); ++i)

constexpr int N = Tuned::kSize, kLanes = 4, kColumns = N / kLanes, kRows = N / kLanes * TILE;
// A block brings a chunk of steps at once: each thread, eight channels of one step.
constexpr int kChunkSteps = Tuned::kChunkSteps, kOwn = N / kChunkSteps;
// Neighbouring threads in the same lane, whose reads shared memory serves as one.
constexpr int kPair = 2;

// The hardware's approximations, which are within two bits.
#ifdef __CUDA_ARCH__
__device__ float quick_exp2(float x) {
  asm("ex2.approx.ftz.f32 %0, %0;" : "+f"(x));
  return x;
}
__device__ float quick_inverse(float x) {
  asm("rcp.approx.ftz.f32 %0, %0;" : "+f"(x));
  return x;
}
#else
float quick_exp2(float x) { return exp2f(x); }
float quick_inverse(float x) { return 1 / x; }
#endif

template <int bytes>
struct alignas(bytes < 16 ? bytes : 16) Bits {
  unsigned words[bytes / 4];
};
template <>
struct Bits<2> {
  unsigned short word;
};

// A vector in shared memory. The gaps keep the threads' 16-byte accesses in different banks.
struct alignas(16) Vector {
  __device__ float* operator+(int channel) { return values + channel + channel / 32 * 4; }
  float values[N + 8];
};

// Neighbouring elements as they are stored, which move in accesses of up to 16 bytes.
template <class Element, int count>
struct Run {
  static constexpr int kBytes = sizeof(Element) * count;
  Bits<kBytes> bits;

  __device__ static Run at(const void* tensor, long long index) {
    return {*(const Bits<kBytes>*)((const Element*)tensor + index)};
  }
  __device__ void widen(float* to) const {
    Element elements[count];
    memcpy(elements, &bits, kBytes);
    EACH(e, count) to[e] = elements[e];
  }
  __device__ static void store(void* tensor, long long index, const float* from) {
    Element elements[count];
    EACH(e, count) elements[e] = from[e];
    Bits<kBytes> narrow;
    memcpy(&narrow, elements, kBytes);
    Element* const to = (Element*)tensor + index;
#ifdef __CUDA_ARCH__
    // The compiler would at times store these a word at a time. They are never in shared memory.
    if constexpr (sizeof(Element) == 2 && kBytes == 16) {
      const auto& [first, second, third, fourth] = narrow.words;
      __stwb((uint4*)to, {first, second, third, fourth});
      return;
    }
#endif
    *(Bits<kBytes>*)to = narrow;
  }
};

template <int count>
__device__ void load(float* to, const float* from) {
  Run<float, count>::at(from, 0).widen(to);
}

template <int count>
__device__ void store(float* to, const float* from) {
  Run<float, count>::store(to, 0, from);
}

// Where a thread stands: in the matrix, and in each chunk that it helps to bring.
struct Place {
  __device__ explicit Place(const Job& job)
      : head(blockIdx.x / (N / kRows)),
        sequence(head / unsigned(job.H)),
        first_channel(head % unsigned(job.H) * N),
        top(blockIdx.x % (N / kRows) * kRows) {}

  __device__ long long offset(const Job& job, long long t) const {
    return (sequence * job.T + t) * job.H * N + first_channel + channel;
  }
  const int lane = threadIdx.x / kPair % kLanes;
  const int step = threadIdx.x / kChunkSteps, channel = threadIdx.x % kChunkSteps * kOwn;
  const unsigned head, sequence, first_channel;
  const int top, row = top + (threadIdx.x / (kPair * kLanes) * kPair + threadIdx.x % kPair) * TILE;
  // Whether the eight channels are among the block's rows, so that it has their results.
  const bool is_in_rows = kRows == N || unsigned(channel - top) < kRows;
};

// A thread's part of the matrix. Its columns come in runs of 16 bytes of the state.
struct Tile {
  static constexpr int kRun = 16 / sizeof(STATE);
  __device__ int column(int c) const { return (c / kRun * kLanes + place.lane) * kRun + c % kRun; }
  __device__ long long cell(int i, int j) const { return (place.head * (long long)N + i) * N + j; }

  template <bool transposed>
  __device__ void read(const void* state) {
    if constexpr (transposed) {
      EACH(c, kColumns) {
        float values[TILE];
        Run<STATE, TILE>::at(state, cell(column(c), place.row)).widen(values);
        EACH(i, TILE) m[i][c] = values[i];
      }
    } else {
      EACH(i, TILE) EACH(n, kColumns / kRun) {
        Run<STATE, kRun>::at(state, cell(place.row + i, column(n * kRun))).widen(m[i] + n * kRun);
      }
    }
  }

  template <bool transposed>
  __device__ void write(void* state) const {
    if constexpr (transposed) {
      EACH(c, kColumns) {
        float values[TILE];
        EACH(i, TILE) values[i] = m[i][c];
        Run<STATE, TILE>::store(state, cell(column(c), place.row), values);
      }
    } else {
      EACH(i, TILE) EACH(n, kColumns / kRun) {
        Run<STATE, kRun>::store(state, cell(place.row + i, column(n * kRun)), m[i] + n * kRun);
      }
    }
  }

  // Calls `use` with each value, its row, and what each vector holds for its column.
  template <class Use, class... Vectors>
  __device__ void each(Use use, Vectors&... vectors) {
    EACH(n, kColumns / 4) each_of_four(use, 4 * n, four(vectors + column(4 * n))...);
  }
  struct Four {
    float of[4];
  };
  __device__ static Four four(const float* from) {
    Four values;
    load<4>(values.of, from);
    return values;
  }
  template <class Use, class... Fours>
  __device__ void each_of_four(Use use, int first, Fours... fours) {
    EACH(e, 4) EACH(i, TILE) use(m[i][first + e], i, fours.of[e]...);
  }

  struct Rows {
    float of[TILE];
  };
  __device__ Rows rows(Vector& x) const {
    Rows rows;
    load<TILE>(rows.of, x + place.row);
    return rows;
  }
  // This lane's share of M x.
  __device__ Rows times(Vector& x) {
    Rows sums{};
    each([&](float value, int i, float by) { sums.of[i] = fmaf(value, by, sums.of[i]); }, x);
    return sums;
  }
  __device__ void add_outer(const Rows& left, Vector& right) {
    each([&](float& value, int i, float by) { value = fmaf(left.of[i], by, value); }, right);
  }
  __device__ void scale_columns(Vector& x) {
    each([](float& value, int, float by) { value *= by; }, x);
  }
  __device__ static Rows total(Rows share) {
    EACH(i, TILE) share.of[i] += __shfl_xor_sync(~0u, share.of[i], kPair);
    EACH(i, TILE) share.of[i] += __shfl_xor_sync(~0u, share.of[i], 2 * kPair);
    return share;
  }

  const Place& place;
  float m[TILE][kColumns];
};

// A result that no later step needs. Its lanes' shares are added once the chunk is over.
struct Shares {
  __device__ void put(const Place& place, const Tile::Rows& share) {
    store<TILE>(lanes[place.lane] + place.row, share.of);
  }
  __device__ void total(const Place& place, bool is_live, float* sums) {
    float share[kLanes][kOwn];
    EACH(n, kLanes) load<kOwn>(share[n], lanes[n] + place.channel);
    EACH(e, kOwn) sums[e] = is_live ? (share[0][e] + share[1][e]) + (share[2][e] + share[3][e]) : 0;
  }
  Vector lanes[kLanes];
};

constexpr bool kIsDithered = sizeof(STATE) == 2;

// The decays of a thread's eight channels, after `earlier` steps of this call. `slope` is the
// derivative of log d in the logit.
__device__ void find_decays(const Job& job, const Place& place, const Run<LOGIT, kOwn>& w,
                            unsigned earlier, float* d, float* slope) {
  constexpr float log2_e = 1.4426950408889634;
  const unsigned channel = place.first_channel + place.channel;
  float bias[kOwn] = {};
  if (job.w0) Run<BIAS, kOwn>::at(job.w0, channel).widen(bias);
  const unsigned position = kIsDithered ? job.elapsed[place.sequence] + earlier + channel : 0;
  w.widen(d);
  EACH(e, kOwn) {
    const float gate = quick_inverse(1 + quick_exp2((d[e] + bias[e]) * -log2_e));
    const float decay = d[e] = quick_exp2(gate * float(-kDecayScale * log2_e));
    slope[e] = float(-kDecayScale) * gate * (1 - gate);
    if (!kIsDithered) continue;
    d[e] += int((position + e) * kDitherStep) * float(kDitherScale);
    slope[e] *= decay * quick_inverse(d[e]);
  }
}

// Takes a chunk of steps at a time, while the next is on its way from memory. Besides w, it reads
// `narrow` tensors of the type INPUT and `wide` ones of float.
template <bool backwards, int narrow, int wide = 0, int steps = kChunkSteps>
class Sweep {
 public:
  struct Sources {
    const void* tensors[narrow + wide];
  };
  __device__ Sweep(const Job& job, const Place& place, const Sources& sources)
      : job_(job), place_(place), sources_(sources) {
    first = (backwards ? (chunks_left_ - 1ll) * steps : 0) - kStride;
    fetch_next();
  }

  __device__ bool has_next() const { return chunks_left_ > 0; }

  __device__ void advance() {
    first += kStride, --chunks_left_;
    const long long t = first + place_.step;
    is_live = t < T_ && (!MASKED || comes_);
    at = place_.offset(job_, t), finishes = t < T_ && place_.is_in_rows;
    if (brings()) {
      float values[kOwn];
      const auto share = [&](int n) {
        store<kOwn>(chunk().vectors[place_.step][n] + place_.channel, values);
      };
      EACH(n, narrow) inputs_[n].widen(values), share(n);
      EACH(n, wide) floats_[n].widen(values), share(narrow + n);
      find_decays(job_, place_, w_, taken_ - 1, values, slope), share(narrow + wide);
    }
    if (MASKED && place_.channel == 0) chunk().live[place_.step] = is_live;
    __syncthreads();
    if (has_next()) fetch_next();
  }

  // `step` gets each live step's vectors, which are the sources and then d, and its number.
  template <class Step>
  __device__ void take_steps(Step step) {
    const bool is_last = backwards ? first + steps >= T_ : !has_next();
    const int count = is_last ? int((T_ - 1) % steps) + 1 : steps;
#pragma unroll 1
    for (int n = 0; n < count; ++n) {
      const int s = backwards ? count - 1 - n : n;
      if (!MASKED || chunk().live[s]) step(chunk().vectors[s], s);
    }
    __syncthreads();
  }

  long long first;  // The chunk's earliest step.
  // Of this thread's eight channels: their offset, and whether it writes their results.
  long long at;
  bool finishes, is_live;
  float slope[kOwn];

 private:
  static constexpr int kStride = backwards ? -steps : steps;
  struct Chunk {
    Vector vectors[steps][narrow + wide + 1];
    unsigned char live[kChunkSteps];
  };
  __device__ static Chunk& chunk() {
    __shared__ Chunk shared;
    return shared;
  }

  __device__ bool brings() const { return steps == kChunkSteps || place_.step < steps; }

  __device__ void fetch_next() {
    if (!brings()) return;
    const long long t = min(first + kStride + place_.step, T_ - 1), from = place_.offset(job_, t);
    if (MASKED) comes_ = job_.mask[place_.sequence * T_ + t];
    if (kIsDithered) taken_ = job_.taken ? job_.taken[place_.sequence * T_ + t] : t + 1;
    w_ = w_.at(job_.w, from);
    EACH(n, narrow) inputs_[n] = inputs_[n].at(sources_.tensors[n], from);
    EACH(n, wide) floats_[n] = floats_[n].at(sources_.tensors[narrow + n], from);
  }

  const Job& job_;
  const Place& place_;
  const Sources sources_;
  const long long T_ = steps == 1 ? 1 : job_.T;
  int chunks_left_ = (T_ - 1) / steps + 1;
  Run<LOGIT, kOwn> w_{};
  Run<INPUT, kOwn> inputs_[narrow]{};
  Run<float, kOwn> floats_[wide + 1]{};
  unsigned char comes_ = 0;
  unsigned taken_ = 0;
};
