// The vector kernels that a plan calls on raw pointers. They check nothing.
#pragma once

#include <cstdint>

#include "simd/dispatch.h"
#include "tape/backends/program.h"

namespace opsmith::plan {

struct Memory {
  char* const* bases;  // Where each buffer starts.
  void* scratch;
};

struct Address {
  int buffer;
  int64_t offset;

  bool operator==(const Address&) const = default;
  template <class T>
  [[gnu::always_inline]] T* in(const Memory& memory) const {
    return reinterpret_cast<T*>(memory.bases[buffer] + offset);
  }
};

// The order in which a loop meets an operand's elements: the last dimension moves fastest.
struct Walk {
  enum Element { float32, float64, boolean, int64 };
  static constexpr int kMostDims = 6;

  Address start;
  Element element;
  int rank;
  int64_t sizes[kMostDims], strides[kMostDims];

  bool operator==(const Walk&) const = default;
};

// Instructions for float32 that a loop carries out itself, in place of the tape's.
inline constexpr int kQuickExp = 210, kQuickTanh = 211, kQuickErf = 212;

// A stretch of elementwise ops, as a program of the tape's. It has a walk for each of its arrays.
struct Loop {
  tape::BlockProgram program;
  const Walk* walks;
  int64_t count;
  bool is_double;
};

// c = a b, for each item of two batch dimensions. The rows of `c` have no gaps.
struct Product {
  struct Operand {
    Address start;
    int64_t batch[2], row, column;
  };

  Operand a, b, c;
  int64_t batch[2], m, n, k;
  bool is_double;
};
// For each step along k, two of the widest vectors.
inline constexpr int64_t kProductScratch = 128;

// From dense [outer, length, inner] to dense [outer, inner].
struct Reduction {
  enum Kind { sum, max, min };

  Address from, to;
  Kind kind;
  int64_t outer, length, inner;
  bool is_double;
};

template <simd::Set>
void run_loop(const Loop& loop, const Memory& memory);
template <simd::Set>
void run_product(const Product& product, const Memory& memory);
template <simd::Set>
void run_reduction(const Reduction& reduction, const Memory& memory);

}  // namespace opsmith::plan
