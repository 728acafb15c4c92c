// The CPU evaluators. They share one loop for each opcode, so a row's results are the same bits
// whichever of them, and whichever lane, computes it.
#pragma once

#include "simd/dispatch.h"
#include "tape/backends/program.h"

namespace opsmith::tape {

template <simd::Set>
double fold(int opcode, bool is_double, double a, double b, double c);

// Evaluates the rows from `begin` to `end`.
template <simd::Set>
void run_blocks(const BlockProgram& program, bool is_double, const Batch& batch, long long begin,
                long long end);

// Carries out a program's loads and stores, and any opcode of the caller's own above those.
struct Mover {
  template <class Move>
  Mover(const Move& callable)
      : move([](const void* held, const Instruction& x) { (*static_cast<const Move*>(held))(x); }),
        context(&callable) {}

  void (*move)(const void*, const Instruction&);
  const void* context;
};

// Evaluates one block in `slots`, for a caller whose arrays are not rows and columns.
template <simd::Set>
void run_block(const BlockProgram& program, bool is_double, void* slots, long rows, Mover mover);

// `values` has its inputs and constants in place, and a vector's room to spare at its end.
template <simd::Set>
void run_segments(const Segment* segments, long long count, const int* lists, bool is_double,
                  void* values);

}  // namespace opsmith::tape
