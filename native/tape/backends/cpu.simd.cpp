#include "tape/backends/cpu.h"

#include "simd/math.h"
#include "simd/scratch.h"
#include "tape/opcodes.h"

namespace opsmith::tape {
namespace {

using namespace simd;

#include "tape/formulas.h"

constexpr int kSin = int(Op::sin_), kCos = int(Op::cos_);

// `step` is a vector's length, or 0 to read one vector again and again.
template <class T>
struct Operand {
  const T* at;
  long step;
};

template <int code, int operands, class T>
[[gnu::always_inline]] inline void sweep(T* to, long count, Operand<T> a, Operand<T> b,
                                         Operand<T> c) {
#pragma GCC unroll 2
  for (const T* const end = to + count; to < end; to += kLanes<T>) {
    const Vector<T> first = load(a.at);
    store(to, formula<code>(first, operands > 1 ? load(b.at) : first,
                            operands > 2 ? load(c.at) : first));
    a.at += a.step, b.at += b.step, c.at += c.step;
  }
}

// Computes `count` elements, rounded up to whole vectors. `operand(k)` finds operand k.
template <class T, class Find>
[[gnu::always_inline]] inline void compute(int opcode, T* to, long count, Find operand) {
  switch (opcode) {
#define OPSMITH_CASE(name, code, operands)                                                        \
  case code:                                                                                      \
    return sweep<code, operands>(to, count, operand(0), operands > 1 ? operand(1) : Operand<T>{}, \
                                 operands > 2 ? operand(2) : Operand<T>{});
    OPSMITH_FOR_EACH_OPERATION(OPSMITH_CASE)
#undef OPSMITH_CASE
  }
}

template <class T>
[[gnu::noinline]] void waves(const T* angles, T* sines, T* cosines, long count) {
  for (long i = 0; i < count; i += kLanes<T>) {
    const auto [sine, cosine] = sincos(load(angles + i));
    store(sines + i, sine), store(cosines + i, cosine);
  }
}

template <class T>
[[gnu::noinline]] void one_block(const BlockProgram& program, T* slots, long rows, Mover mover) {
  constexpr int L = kLanes<T>;
  const T* const constants = static_cast<const T*>(program.constants);
  const long lanes = program.slot_bytes / sizeof(T);
  alignas(64) T repeated[3][L];
  const Instruction* const end = program.instructions + program.length;
  for (const Instruction* next = program.instructions; next < end; ++next) {
    if (next->opcode == kLoop) {
      reinterpret_cast<Loop*>(program.code + next->to)(slots, constants, slots + rows);
      continue;
    }
    const int twin = next->opcode == kSin ? kCos : next->opcode == kCos ? kSin : -1;
    if (twin >= 0 && next[1].opcode == twin && next[1].a == next->a && next->to != next->a) {
      waves(slots + next->a * lanes, slots + next[twin == kSin].to * lanes,
            slots + next[twin == kCos].to * lanes, rows);
      ++next;
      continue;
    }
    if (next->opcode >= kLoad) {
      mover.move(mover.context, *next);
      continue;
    }
    compute(next->opcode, slots + next->to * lanes, rows,
            [&](int k) __attribute__((always_inline)) {
              const int operand = k == 0 ? next->a : k == 1 ? next->b : next->c;
              if (operand >= 0) return Operand<T>{slots + operand * lanes, L};
              store(repeated[k], splat(constants[~operand]));
              return Operand<T>{repeated[k], 0};
            });
  }
}

template <class T>
class Block {
 public:
  static constexpr int L = kLanes<T>, kSide = L < kTile ? L : kTile;

  Block(const BlockProgram& program, const Batch& batch)
      : program_(program),
        batch_(batch),
        lanes_(program.slot_bytes / sizeof(T)),
        scratch_(sizeof(T) * lanes_ * program.slots) {}

  long lanes() const { return lanes_; }

  void run(long long first_row, long rows) const {
    const auto move_tile = [&](const Instruction& tile) {
      tile.opcode == kLoad ? move<true>(tile, first_row, rows) : move<false>(tile, first_row, rows);
    };
    one_block(program_, static_cast<T*>(scratch_.data()), rows, move_tile);
  }

 private:
  // Between columns of an array and slots.
  template <bool loads>
  [[gnu::noinline]] void move(const Instruction& tile, long long first_row, long rows) const {
    const auto [data, row_stride, column_stride] = batch_.arrays[tile.a];
    T* const corner = static_cast<T*>(data) + first_row * row_stride + tile.b * column_stride;
    T* slots[kTile];
    for (int k = 0; k < tile.c; ++k) {
      slots[k] = static_cast<T*>(scratch_.data()) + program_.lists[tile.to + k] * lanes_;
    }
    const int whole_columns = column_stride == 1 ? tile.c / kSide * kSide : 0;
    const long whole_rows = rows / kSide * kSide;
    // The next block is fetched in the order of its addresses, a tile's worth at a time.
    const T* ahead = corner + rows * row_stride + (rows - 1) * tile.b;
    for (long row = 0; row < whole_rows; row += kSide) {
      for (int column = 0; column < whole_columns; column += kSide, ahead += kSide * kSide) {
        for (int i = 0; i < kSide * kSide; i += 64 / sizeof(T))
          __builtin_prefetch(ahead + i, !loads, 2);
        Vector<T, kSide> square[kSide];
        const auto in_array = [&](int i) { return corner + (row + i) * row_stride + column; };
        const auto in_slot = [&](int i) { return slots[column + i] + row; };
        unrolled<kSide>(
            [&](int i) { square[i] = load<T, kSide>(loads ? in_array(i) : in_slot(i)); });
        transpose(square);
        unrolled<kSide>([&](int i) { store(loads ? in_slot(i) : in_array(i), square[i]); });
      }
    }
    for (int k = 0; k < tile.c; ++k) {
      T *const column = corner + k * column_stride, *const slot = slots[k];
      for (long row = k < whole_columns ? whole_rows : 0; row < rows; ++row) {
        loads ? slot[row] = column[row * row_stride] : column[row * row_stride] = slot[row];
      }
      for (long row = rows; loads && row % L; ++row) slot[row] = slot[0];
    }
  }

  const BlockProgram& program_;
  const Batch& batch_;
  long lanes_;
  Scratch scratch_;
};

template <class T>
void blocks(const BlockProgram& program, const Batch& batch, long long begin, long long end) {
  const Block<T> block(program, batch);
  for (long long row = begin; row < end; row += block.lanes()) {
    block.run(row, end - row < block.lanes() ? end - row : block.lanes());
  }
}

// A segment's last vector spills into the results of later ones, which overwrite it.
template <class T>
[[gnu::noinline]] void segments(const Segment* next, long long count, const int* lists, T* values) {
  alignas(64) T gathered[3][kLongestSegment];
  for (const Segment* const end = next + count; next < end; ++next) {
    Operand<T> operands[3];
    for (int k = 0; k < 3 && next->operands[k].start >= 0; ++k) {
      const auto [access, start] = next->operands[k];
      operands[k] = {access == Segment::adjacent ? values + start : gathered[k],
                     access == Segment::same ? 0 : kLanes<T>};
      if (access == Segment::same) store(gathered[k], splat(values[start]));
      if (access != Segment::listed) continue;
      store(gathered[k] + (next->count - 1) / kLanes<T> * kLanes<T>, Vector<T>{});
      for (int i = 0; i < next->count; ++i) gathered[k][i] = values[lists[start + i]];
    }
    compute(next->opcode, values + next->to, next->count, [&](int k) { return operands[k]; });
  }
}

template <class T>
double fold_as(int opcode, T a, T b, T c) {
  T values[3 + kLanes<T>] = {a, b, c};
  const Segment one{opcode, 3, 1, {{Segment::same, 0}, {Segment::same, 1}, {Segment::same, 2}}};
  segments(&one, 1, nullptr, values);
  return values[3];
}

}  // namespace

template <>
double fold<kSet>(int opcode, bool is_double, double a, double b, double c) {
  return is_double ? fold_as<double>(opcode, a, b, c) : fold_as<float>(opcode, a, b, c);
}

template <>
void run_blocks<kSet>(const BlockProgram& program, bool is_double, const Batch& batch,
                      long long begin, long long end) {
  (is_double ? blocks<double> : blocks<float>)(program, batch, begin, end);
}

template <>
void run_block<kSet>(const BlockProgram& program, bool is_double, void* slots, long rows,
                     Mover mover) {
  if (is_double) return one_block(program, static_cast<double*>(slots), rows, mover);
  one_block(program, static_cast<float*>(slots), rows, mover);
}

template <>
void run_segments<kSet>(const Segment* list, long long count, const int* lists, bool is_double,
                        void* values) {
  if (is_double) return segments(list, count, lists, static_cast<double*>(values));
  segments(list, count, lists, static_cast<float*>(values));
}

}  // namespace opsmith::tape
