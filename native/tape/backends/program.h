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

// On the CPU, this calls the machine code at `to`, which loops over the block. Its one base is the
// slots.
constexpr int kLoop = 202;
// It goes round `count` times, a vector of rows at a time, moving its bases on. A hopeful loop
// stops at rows on which it fails. It returns how many rounds are left, with that one.
using Loop = long(void* const* bases, const void* code, long count, void* frame);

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
  enum Access : int { adjacent, same, listed, alternate };

  int opcode, to, count;
  struct {
    Access access;
    int start;
  } operands[3];
  int output = -1;  // The array that `to` is in, if not among the values.
};

// These segments write exactly `count` elements, and only they write outputs. A copy has one
// operand, which may also be every other value. A patch has a list of pairs: where to, and from.
constexpr int kCopy = 200, kPatch = 201;
// A weave, which needs AVX-512, starts each vector as its first operand, and takes lanes into it
// from as many windows of the values as its third says. Its second lists, for each, where the
// window starts times `kMostPatterns`, plus the number of the pattern that permutes the two.
constexpr int kWeave = 203, kMostWindows = 4, kMostPatterns = 1024;
struct alignas(64) Pattern {
  int words[16];
};
// A segment may also be a `kLoop`, whose bases are both the values. The second does not move.
// The most operations in a segment, and the fewest elements in a copy that has no list.
constexpr int kLongestSegment = 256, kShortestRun = 16;

}  // namespace opsmith::tape
