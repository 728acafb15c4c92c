// One head's step of the recurrence, for the CPU's forward and backward kernels.
//
// A dot product is always summed in one order: a chain over each lane's elements, then a pairwise
// tree over the lanes. That is what makes any split of a sequence into calls give the same bits.
#pragma once

#include "rwkv7/cpu.h"
#include "simd/halves.h"
#include "simd/math.h"

namespace opsmith::rwkv7 {
namespace {

using namespace simd;

constexpr int kLargestHead = 256;

template <class T>
struct Pair {
  Vector<T> first, second;
};

// Adds neighbours, so that two vectors which each hold partial sums of `rows` rows become one.
// The first merges stay inside 128 bits and the later ones move whole such blocks: both are cheap.
template <class T, int rows>
inline Vector<T> merge(Vector<T> a, Vector<T> b) {
  static constexpr int block = 16 / sizeof(T);
  static constexpr int unit = rows < block ? 1 : block, span = rows < block ? block : kLanes<T>;
  static constexpr auto even = [](int lane) {
    const int at = lane % span, half = span / 2;
    return at / half * kLanes<T> + lane - at + at % half / unit * 2 * unit + lane % unit;
  };
  return shuffle<even>(a, b) + shuffle<[](int lane) { return even(lane) + unit; }>(a, b);
}

// Lane i of each result is the sum of the lanes of that half of `row(first + i)`.
template <class T, int rows = kLanes<T>, class Row>
[[gnu::always_inline]] inline Pair<T> sum_rows(int first, const Row& row) {
  if constexpr (rows == 1) {
    return row(first);
  } else {
    const Pair<T> a = sum_rows<T, rows / 2>(first, row);
    const Pair<T> b = sum_rows<T, rows / 2>(first + rows / 2, row);
    return {merge<T, rows / 2>(a.first, b.first), merge<T, rows / 2>(a.second, b.second)};
  }
}

// The decay's two exponentials. Calling Sleef for them would take a seventh of a float step.
template <int degree>
inline Floats exp_series(Floats x) {
  Floats sum{};
  unrolled<degree + 1>([&](auto i) {
    const float coefficient = 1 / __builtin_tgamma(degree - i + 1);
    sum = i == 0 ? splat(coefficient) : multiply_add(sum, x, splat(coefficient));
  });
  return sum;
}

inline Floats exp_of_logit(Floats x) {
  x = x > 80 ? splat(80.f) : x < -80 ? splat(-80.f) : x;
  // Adding 1.5 * 2^23 rounds to an integer, and leaves that in the low bits.
  const Floats shifted = multiply_add(x, splat(float(M_LOG2E)), splat(0x1.8p23f));
  const Floats rest = multiply_add(shifted - 0x1.8p23f, splat(float(-M_LN2)), x);
  return exp_series<6>(rest) * Floats((Words(shifted) + 127) << 23);
}
inline Floats exp_of_small(Floats x) { return exp_series<8>(x); }
inline Doubles exp_of_logit(Doubles x) { return exp(x); }
inline Doubles exp_of_small(Doubles x) { return exp(x); }

// `fixed` is the head size if it is known when compiling, and otherwise 0. Rows are padded with
// zeros to whole vectors, and so is the number of rows. Its steps are those that the mask keeps,
// numbered from 0.
template <class T, int fixed>
class Head {
 public:
  static constexpr int L = kLanes<T>, kRoom = fixed ? fixed : kLargestHead;
  using V = Vector<T>;

  Head(const Job& job, long long index)
      : job_(job), sequence_(index / job.H), channel_(index % job.H * job.N) {
    if (job.w0) read(w0_, job.w0, channel_, job.bias_type);
    for (long long t = 0; job.mask && t < job.T; ++t) {
      if (job.mask[sequence_ * job.T + t]) kept_[steps_++] = t;
    }
  }
  Head(const Head&) = delete;
  ~Head() { delete[] kept_; }

  int size() const { return fixed ? fixed : job_.N; }
  int padded() const { return (size() + L - 1) / L * L; }
  long long steps() const { return steps_; }
  long long offset(long long t) const { return unmasked_offset(job_.mask ? kept_[t] : t); }

  // Gives a result its zeros, at the steps that the mask drops.
  void clear_dropped(void* result) const {
    if (!job_.mask) return;
    alignas(64) const T zeros[kRoom] = {};
    for (long long t = 0; t < job_.T; ++t) {
      if (!job_.mask[sequence_ * job_.T + t]) write(result, unmasked_offset(t), zeros);
    }
  }

  // Converts one row of a tensor.
  void read(T* to, const void* from, long long at) const { read(to, from, at, job_.input_type); }
  void read(T* to, const void* from, long long at, Element type) const {
    if (type >= Element::float32) return read_with(to, static_cast<const T*>(from) + at, same);
    if constexpr (std::is_same_v<T, float>) {
      const auto* halves = static_cast<const uint16_t*>(from) + at;
      if (type == Element::float16)
        return read_with(to, halves, [](auto x) { return from_float16(x); });
      read_with(to, halves, [](auto x) { return from_bfloat16(x); });
    }
  }

  void write(void* to, long long at, const T* from) const { write(to, at, from, job_.input_type); }
  void write(void* to, long long at, const T* from, Element type) const {
    if (type >= Element::float32) return write_with(static_cast<T*>(to) + at, from, same);
    if constexpr (std::is_same_v<T, float>) {
      auto* const halves = static_cast<uint16_t*>(to) + at;
      if (type == Element::float16)
        return write_with(halves, from, [](V x) { return to_float16(x); });
      write_with(halves, from, [](V x) { return to_bfloat16(x); });
    }
  }

  void read_state(T* to, const void* from, long long index) const {
    for (int i = 0; i < size(); ++i) {
      read(to + i * padded(), from, (index * size() + i) * size(), job_.state_type);
    }
    std::memset(to + size() * padded(), 0, sizeof(T) * (padded() - size()) * padded());
  }

  void write_state(void* to, long long index, const T* from) const {
    for (int i = 0; i < size(); ++i) {
      write(to, (index * size() + i) * size(), from + i * padded(), job_.state_type);
    }
  }

  // Reads all but `a` of step t. `slope` is the decay's derivative in its logit.
  template <bool with_slope = false>
  void read_step(long long t) {
    const long long at = offset(t);
    read(r, job_.r, at), read(k, job_.k, at), read(v, job_.v, at), read(b, job_.b, at);
    read(d, job_.w, at, job_.logit_type);
    for (int j = 0; j < padded(); j += L) {
      const V logit = job_.w0 ? load(d + j) + load(w0_ + j) : load(d + j);
      const V gate = 1 / (1 + exp_of_logit(-logit)), decay = exp_of_small(T(-kDecayScale) * gate);
      store(d + j, decay);
      if (with_slope) store(slope + j, T(-kDecayScale) * decay * gate * (1 - gate));
    }
    if (!job_.elapsed) return;
    const unsigned position = unsigned(job_.elapsed[sequence_]) + t + channel_;
    for (int j = 0; j < padded(); ++j) d[j] += int((position + j) * kDitherStep) * T(kDitherScale);
  }

  // Sets u = S a for step t.
  void begin(const T* state, long long t) {
    read(a, job_.a, offset(t));
    const auto row = [&](int i) __attribute__((always_inline)) {
      const T* const values = state + i * padded();
      V sum = load(values) * load(a);
      for (int j = L; j < padded(); j += L) sum = multiply_add(load(values + j), load(a + j), sum);
      return Pair<T>{sum, sum};
    };
    for (int i = 0; i < padded(); i += L) store(u + i, sum_rows<T>(i, row).first);
  }

  // Takes step t from `before` to `after`, which may be the same, and sets y. With `goes_on`, the
  // same pass over the state begins step t + 1.
  template <bool goes_on>
  void advance(const T* before, T* after, long long t) {
    read_step(t);
    if (goes_on) read(a, job_.a, offset(t + 1));
    // Stores to the state cannot alias these copies, so they can stay in registers.
    V d_[kRoom / L], k_[kRoom / L], b_[kRoom / L], r_[kRoom / L], a_[kRoom / L];
    const int width = padded(), vectors = width / L;
    for (int c = 0; c < vectors; ++c) {
      d_[c] = load(d + c * L), k_[c] = load(k + c * L), b_[c] = load(b + c * L);
      r_[c] = load(r + c * L), a_[c] = load(a + c * L);
    }
    const auto row = [&](int i) __attribute__((always_inline)) {
      const V ui = splat(u[i]), vi = splat(v[i]);
      Pair<T> sums{};
      for (int c = 0; c < vectors; ++c) {
        V s = load(before + i * width + c * L) * d_[c];
        s = multiply_add(ui, b_[c], multiply_add(vi, k_[c], s));
        store(after + i * width + c * L, s);
        sums.first = c ? multiply_add(s, r_[c], sums.first) : s * r_[c];
        if (goes_on) sums.second = c ? multiply_add(s, a_[c], sums.second) : s * a_[c];
      }
      return sums;
    };
#pragma GCC unroll 1
    for (int i = 0; i < width; i += L) {
      const Pair<T> sums = sum_rows<T>(i, row);
      store(y + i, sums.first);
      if (goes_on) store(u + i, sums.second);
    }
  }

  alignas(64) T r[kRoom], k[kRoom], v[kRoom], a[kRoom], b[kRoom];
  alignas(64) T d[kRoom], slope[kRoom], u[kRoom], y[kRoom];

 private:
  static constexpr auto same = [](V values) { return values; };

  long long unmasked_offset(long long t) const {
    return (sequence_ * job_.T + t) * job_.H * job_.N + channel_;
  }

  template <class Stored, class Convert>
  void read_with(T* to, const Stored* from, Convert convert) const {
    int j = 0;
    for (; j + L <= size(); j += L) store(to + j, convert(load<Stored, L>(from + j)));
    if (fixed || j == size()) return;
    Stored rest[L]{};
    std::memcpy(rest, from + j, sizeof(Stored) * (size() - j));
    store(to + j, convert(load<Stored, L>(rest)));
  }

  template <class Stored, class Convert>
  void write_with(Stored* to, const T* from, Convert convert) const {
    int j = 0;
    for (; j + L <= size(); j += L) store(to + j, convert(load(from + j)));
    if (fixed || j == size()) return;
    const auto rest = convert(load(from + j));
    std::memcpy(to + j, &rest, sizeof(Stored) * (size() - j));
  }

  const Job& job_;
  long long sequence_, channel_;
  // Not a std::vector, whose code the linker would share among the instruction sets.
  long long* const kept_ = job_.mask ? new long long[job_.T] : nullptr;
  long long steps_ = job_.mask ? 0 : job_.T;
  alignas(64) T w0_[kRoom];
};

// Calls `function<T, fixed>()` for the job's type and head size.
template <class Function>
void specialise(const Job& job, Function function) {
  if (job.state_type == Element::float64) return function.template operator()<double, 0>();
  if (job.N == 64) return function.template operator()<float, 64>();
  function.template operator()<float, 0>();
}

}  // namespace
}  // namespace opsmith::rwkv7
