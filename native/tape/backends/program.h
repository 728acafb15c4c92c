// What the evaluators run. NVRTC reads this too.
#pragma once

namespace opsmith::tape {

// A tensor of [batch, width] elements.
struct Array {
  void* data;
  long long row_stride, column_stride;
};

constexpr int kMostArrays = 24;

struct Batch {
  Array arrays[kMostArrays];  // The inputs, and then the outputs.
  long long rows;
};

// For many rows. Each value has a slot, which holds it for a block of rows and is then used again.
// An operand of ~i is the constant i.
struct Instruction {
  int opcode, to, a, b, c;
};

// These two move `c` columns of the array `a`, from column `b` on. Their slots are listed at `to`.
constexpr int kLoad = 200, kStore = 201;
constexpr int kTile = 8;  // The most columns that one of them moves.

// On the CPU, this calls the machine code at `to`, which loops over the block.
constexpr int kLoop = 202;
using Loop = void(void* slots, const void* constants, const void* end_of_first_slot);

struct BlockProgram {
  const Instruction* instructions;
  const int* lists;
  const void* constants;
  long long length, slots, slot_bytes;
  const char* code;
};

// Straight-line CUDA has this many threads to a block, and moves this much of each row at a time.
constexpr int kStraightThreads = 128, kWindowBytes = 128;

// For one row. A segment is `count` independent operations with one opcode, whose results lie side
// by side. Its operands do too, or are all the same value, or are found through a list.
struct Segment {
  enum Access : int { adjacent, same, listed };

  int opcode, to, count;
  struct {
    Access access;
    int start;
  } operands[3];
};

constexpr int kLongestSegment = 256;

}  // namespace opsmith::tape
