#include "rwkv7/head.h"
#include "simd/scratch.h"

namespace opsmith::rwkv7 {
namespace {

template <class T, int fixed>
void by_rows(const Job& job, Head<T, fixed>& head, T* state) {
  for (long long t = 0, steps = head.steps(); t < steps; ++t) {
    t + 1 < steps ? head.template advance<true>(state, state, t)
                  : head.template advance<false>(state, state, t);
    head.write(job.y, head.offset(t), head.y);
  }
}

constexpr int kTuned = 64, L = kLanes<float>;
// A sequence of this many steps repays transposing the state, which leaves no sums across lanes.
constexpr int kLongEnough = 8;

// Longer than a row, since loads and stores that lie 4 KiB apart would wait for each other.
constexpr int kKeyStride = kTuned + 16;

void transpose_state(const float* from, int from_stride, float* to, int to_stride) {
  for (int i = 0; i < kTuned; i += L) {
    for (int j = 0; j < kTuned; j += L) {
      Floats square[L];
      unrolled<L>([&](int row) { square[row] = load(from + (i + row) * from_stride + j); });
      transpose(square);
      unrolled<L>([&](int row) { store(to + (j + row) * to_stride + i, square[row]); });
    }
  }
}

// A later step's place in the tensors. Steps lie too far apart for the processor to foresee, and
// fetching one all at once would stall it.
struct Ahead {
  static constexpr int kCount = 7;
  const void* const* tensors;
  long long offset;
  const int* bytes;
};

constexpr int kWidth = kBytes == 64 ? 4 : 2;  // Vectors of rows, as many as the registers allow.

// Takes a step for the rows from `i` on, with the sums in the order of `Head::advance`.
[[gnu::noinline]] void advance_rows(Head<float, kTuned>& head, float* keys, int i,
                                    const Ahead& ahead) {
  Floats u[kWidth], v[kWidth];
  for (int n = 0; n < kWidth; ++n) u[n] = load(head.u + i + n * L), v[n] = load(head.v + i + n * L);
  Pair<float> lanes[L][kWidth];
#pragma GCC unroll 1
  for (int lane = 0; lane < L; ++lane) {
    for (int n = 0; n < kWidth * L && lane < Ahead::kCount; n += 16) {
      __builtin_prefetch(static_cast<const char*>(ahead.tensors[lane]) +
                         (ahead.offset + i + n) * ahead.bytes[lane]);
    }
    Pair<float> sums[kWidth];
#pragma GCC unroll 16
    for (int c = 0; c < kTuned / L; ++c) {
      const int j = c * L + lane;
      const Floats d = splat(head.d[j]), k = splat(head.k[j]), b = splat(head.b[j]);
      const Floats r = splat(head.r[j]), a = splat(head.a[j]);
#pragma GCC unroll 4
      for (int n = 0; n < kWidth; ++n) {
        float* const at = keys + j * kKeyStride + i + n * L;
        const Floats s = multiply_add(u[n], b, multiply_add(v[n], k, load(at) * d));
        store(at, s);
        sums[n].first = c ? multiply_add(s, r, sums[n].first) : s * r;
        sums[n].second = c ? multiply_add(s, a, sums[n].second) : s * a;
      }
    }
    // The tree's additions are made as soon as they can be, beside the next lane's multiplications.
    for (int span = 1; lane & span; span *= 2) {
      for (int n = 0; n < kWidth; ++n) {
        sums[n].first += lanes[lane - span][n].first,
            sums[n].second += lanes[lane - span][n].second;
      }
    }
    for (int n = 0; n < kWidth; ++n)
      lanes[lane][n].first = sums[n].first, lanes[lane][n].second = sums[n].second;
  }
  for (int n = 0; n < kWidth; ++n) {
    store(head.y + i + n * L, lanes[L - 1][n].first),
        store(head.u + i + n * L, lanes[L - 1][n].second);
  }
}

void by_keys(const Job& job, Head<float, kTuned>& head, float* state) {
  alignas(64) float keys[kTuned * kKeyStride];
  transpose_state(state, kTuned, keys, kKeyStride);
  const auto size_of = [](Element type) { return type == Element::float32 ? 4 : 2; };
  const int input = size_of(job.input_type);
  const int bytes[] = {input, size_of(job.logit_type), input, input, input, input, input};
  const void* const tensors[] = {job.r, job.w, job.k, job.v, job.a, job.b, job.y};
  for (long long t = 0, steps = head.steps(); t < steps; ++t) {
    head.read_step(t);
    if (t + 1 < steps) head.read(head.a, job.a, head.offset(t + 1));
    const Ahead ahead{tensors, head.offset(t + 3 < steps ? t + 3 : t), bytes};
    for (int i = 0; i < kTuned; i += kWidth * L) advance_rows(head, keys, i, ahead);
    head.write(job.y, head.offset(t), head.y);
  }
  transpose_state(keys, kKeyStride, state, kTuned);
}

template <class T, int fixed>
void run(const Job& job, long long begin, long long end) {
  const int padded = Head<T, fixed>(job, begin).padded();
  const bool is_in_place = job.state_type != Element::float16 && padded == job.N;
  const Scratch scratch(is_in_place ? 0 : sizeof(T) * padded * padded);
  for (long long index = begin; index < end; ++index) {
    Head<T, fixed> head(job, index);
    head.clear_dropped(job.y);
    if (head.steps() == 0) continue;
    T* const state = is_in_place ? static_cast<T*>(job.state) + index * padded * padded
                                 : static_cast<T*>(scratch.data());
    if (!is_in_place) head.read_state(state, job.state, index);
    head.begin(state, 0);
    if constexpr (fixed == kTuned) {
      head.steps() >= kLongEnough ? by_keys(job, head, state) : by_rows(job, head, state);
    } else {
      by_rows(job, head, state);
    }
    if (!is_in_place) head.write_state(job.state, index, state);
  }
}

}  // namespace

template <>
void forward_heads<kSet>(const Job& job, long long begin, long long end) {
  specialise(job, [&]<class T, int fixed> { run<T, fixed>(job, begin, end); });
}

}  // namespace opsmith::rwkv7
