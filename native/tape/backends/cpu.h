// The CPU evaluators. They share one loop for each opcode, so a row's results are the same bits
// whichever of them, and whichever lane, computes it.
#pragma once

#include <cstdint>

#include "simd/dispatch.h"
#include "tape/backends/program.h"

namespace opsmith::tape {

template <simd::Set>
double fold(int opcode, bool is_double, double a, double b, double c);

// Evaluates the rows from `begin` to `end`. Returns `end`, or the first row of a block on which a
// hopeful loop failed.
template <simd::Set>
long long run_blocks(const BlockProgram& program, bool is_double, const Batch& batch,
                     long long begin, long long end);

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

// A row plan, and the widths of its function's inputs.
struct RowProgram {
  const Segment* segments;
  int64_t length;
  const int* lists;
  const double* constants;
  int64_t constant_count, values;
  const int64_t* widths;
  int64_t inputs;
  const Pattern* patterns;
  const char* code;
};

template <simd::Set>
void run_segments(const RowProgram& program, bool is_double, const Batch& batch, long long row);

}  // namespace opsmith::tape
