#include "plan/run/kernels.h"
#include "plan/run/quick_math.h"
#include "tape/backends/cpu.h"

namespace opsmith::plan {
namespace {

using namespace simd;

struct Flag {
  unsigned char byte;
};

template <class T, class Stored>
inline T read(const Stored* at) {
  if constexpr (std::is_same_v<Stored, Flag>) {
    return at->byte != 0;
  } else {
    return T(*at);
  }
}

// A slot has a vector's room to spare, and the memory of a tensor has none.
template <bool loads, class T, class Stored>
[[gnu::always_inline]] inline void move_run(T* __restrict slot, Stored* __restrict memory,
                                            long stride, long count) {
  constexpr int L = kLanes<T>;
  if constexpr (loads) {
    if (stride == 0) {
      const Vector<T> repeated = splat(read<T>(memory));
      for (long i = 0; i < count; i += L) store(slot + i, repeated);
      return;
    }
  }
  if constexpr (std::is_same_v<T, Stored>) {
    if (stride == 1 && count >= L) {
      T* const to = loads ? slot : memory;
      const T* const from = loads ? memory : slot;
#pragma GCC unroll 4
      for (long i = 0; i < count - L; i += L) store(to + i, load(from + i));
      return store(to + count - L, load(from + count - L));
    }
  }
  const auto each = [&](auto step) __attribute__((always_inline)) {
    for (long i = 0; i < count; ++i) {
      if constexpr (loads) {
        slot[i] = read<T>(memory + i * step);
      } else if constexpr (std::is_same_v<Stored, Flag>) {
        memory[i * step].byte = slot[i] != 0;
      } else {
        memory[i * step] = Stored(slot[i]);
      }
    }
  };
  !std::is_same_v<T, Stored>&& stride == 1 ? each(std::integral_constant<long, 1>()) : each(stride);
}

// Moves the elements from `first` on.
template <bool loads, class T, class Stored>
void move_as(T* slot, const Walk& walk, const Memory& memory, long first, long count) {
  Stored* at = walk.start.in<Stored>(memory);
  const int last = walk.rank - 1;
  const long width = walk.sizes[last], stride = walk.strides[last];
  if (last == 0) return move_run<loads>(slot, at + first * stride, stride, count);

  long index[Walk::kMostDims];
  unsigned rest = first;
  for (int d = last; d >= 0; --d) {
    index[d] = rest % unsigned(walk.sizes[d]), rest /= unsigned(walk.sizes[d]);
    if (d < last) at += index[d] * walk.strides[d];
  }
  for (long column = index[last]; count > 0; column = 0) {
    const long run = width - column < count ? width - column : count;
    move_run<loads>(slot, at + column * stride, stride, run);
    slot += run, count -= run;
    for (int d = last - 1; d >= 0; --d) {
      at += walk.strides[d];
      if (++index[d] < walk.sizes[d]) break;
      at -= walk.sizes[d] * walk.strides[d], index[d] = 0;
    }
  }
}

template <bool loads, class T>
void move(T* slot, const Walk& walk, const Memory& memory, long first, long count) {
  switch (walk.element) {
    case Walk::float32:
      return move_as<loads, T, float>(slot, walk, memory, first, count);
    case Walk::float64:
      return move_as<loads, T, double>(slot, walk, memory, first, count);
    case Walk::boolean:
      return move_as<loads, T, Flag>(slot, walk, memory, first, count);
    case Walk::int64:
      if constexpr (loads) move_as<loads, T, int64_t>(slot, walk, memory, first, count);
  }
}

template <Floats (*function)(Floats)>
[[gnu::noinline]] void apply(const float* from, float* to, long count) {
#pragma GCC unroll 2
  for (long i = 0; i < count; i += kLanes<float>) store(to + i, function(load(from + i)));
}

template <class T>
void run_as(const Loop& loop, const Memory& memory) {
  const long lanes = loop.program.slot_bytes / sizeof(T), most = lanes - 64 / sizeof(T);
  T* const slots = static_cast<T*>(memory.scratch);
  for (long first = 0; first < loop.count; first += most) {
    const long count = loop.count - first < most ? loop.count - first : most;
    const auto move_array = [&](const tape::Instruction& x) {
      if constexpr (std::is_same_v<T, float>) {
        if (x.opcode >= kQuickExp) {
          const auto run = x.opcode == kQuickExp    ? apply<quick_exp>
                           : x.opcode == kQuickTanh ? apply<quick_tanh>
                                                    : apply<quick_erf>;
          return run(slots + x.a * lanes, slots + x.to * lanes, count);
        }
      }
      T* const slot = slots + loop.program.lists[x.to] * lanes;
      if (x.opcode == tape::kStore) return move<false>(slot, loop.walks[x.a], memory, first, count);
      move<true>(slot, loop.walks[x.a], memory, first, count);
      // What the last vector's other lanes held might be slow to compute with.
      if (count % kLanes<T>) store(slot + count, splat(slot[0]));
    };
    tape::run_block<kSet>(loop.program, loop.is_double, slots, count, move_array);
  }
}

}  // namespace

template <>
void run_loop<kSet>(const Loop& loop, const Memory& memory) {
  (loop.is_double ? run_as<double> : run_as<float>)(loop, memory);
}

}  // namespace opsmith::plan
