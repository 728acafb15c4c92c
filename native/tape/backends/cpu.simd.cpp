#include "tape/backends/cpu.h"

#include "tape/backends/gathers.h"
#include "tape/backends/vector_math.h"
#include "tape/opcodes.h"
#include "tape/pages.h"

namespace opsmith::tape {
namespace {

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
[[gnu::noinline]] bool one_block(const BlockProgram& program, T* slots, long rows, Mover mover) {
  constexpr int L = kLanes<T>;
  const T* const constants = static_cast<const T*>(program.constants);
  const long lanes = program.slot_bytes / sizeof(T);
  alignas(64) T repeated[3][L];
  const Instruction* const end = program.instructions + program.length;
  for (const Instruction* next = program.instructions; next < end; ++next) {
    if (next->opcode == kLoop) {
      const auto loop = reinterpret_cast<Loop*>(program.code + next->to);
      void* const base = slots;
      if (loop(&base, program.code, (rows + L - 1) / L, slots) != 0) return false;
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
  return true;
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

  bool run(long long first_row, long rows) const {
    const auto move_tile = [&](const Instruction& tile) {
      tile.opcode == kLoad ? move<true>(tile, first_row, rows) : move<false>(tile, first_row, rows);
    };
    return one_block(program_, static_cast<T*>(scratch_.data()), rows, move_tile);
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
  Pages scratch_;
};

template <class T>
long long blocks(const BlockProgram& program, const Batch& batch, long long begin, long long end) {
  const Block<T> block(program, batch);
  for (long long row = begin; row < end; row += block.lanes()) {
    if (!block.run(row, end - row < block.lanes() ? end - row : block.lanes())) return row;
  }
  return end;
}

// An operation's last vector spills into room that nothing needs yet.
template <class T>
[[gnu::noinline]] void segments(const RowProgram& program, T* values, T* const* outputs) {
  const int* const lists = program.lists;
  alignas(64) T gathered[3][kShortestRun] = {};
  const Segment* next = program.segments;
  for (const Segment* const end = next + program.length; next < end; ++next) {
    if (next->opcode == kLoop) {
      void* const bases[] = {values, values};
      const auto loop = reinterpret_cast<Loop*>(program.code + next->to);
      loop(bases, program.code, next->count / kLanes<T>, values);
      continue;
    }
    if (next->opcode >= kCopy) {
      gather(*next, lists, program.patterns, values,
             (next->output < 0 ? values : outputs[next->output]) + next->to);
      continue;
    }
    compute(next->opcode, values + next->to, next->count,
            [&](int k) __attribute__((always_inline)) {
              const auto [access, start] = next->operands[k];
              if (access == Segment::adjacent) return Operand<T>{values + start, kLanes<T>};
              if (access == Segment::listed) {
                gather_listed(gathered[k], values, lists + start, next->count);
                return Operand<T>{gathered[k], kLanes<T>};
              }
              store(gathered[k], splat(values[start]));
              return Operand<T>{gathered[k], 0};
            });
  }
}

template <class T>
void one_row(const RowProgram& program, const Batch& batch, long long row) {
  const Pages scratch(program.values * sizeof(T));
  T *const values = static_cast<T*>(scratch.data()), *next = values, *starts[kMostArrays];
  for (int i = 0; i < kMostArrays; ++i)
    starts[i] = static_cast<T*>(batch.arrays[i].data) + row * batch.arrays[i].row_stride;
  for (int i = 0; i < program.inputs; next += program.widths[i++]) {
    const long stride = batch.arrays[i].column_stride, width = program.widths[i];
    for (long k = 0; stride != 1 && k < width; ++k) next[k] = starts[i][k * stride];
    if (stride == 1) std::memcpy(next, starts[i], width * sizeof(T));
  }
  for (long i = 0; i < program.constant_count; ++i) next[i] = program.constants[i];
  segments(program, values, starts + program.inputs);
}

template <class T>
double fold_as(int opcode, T a, T b, T c) {
  T values[3 + kLanes<T>] = {a, b, c};
  const Segment one{opcode, 3, 1, {{Segment::same, 0}, {Segment::same, 1}, {Segment::same, 2}}};
  RowProgram program{};
  program.segments = &one, program.length = 1;
  segments<T>(program, values, nullptr);
  return values[3];
}

}  // namespace

template <>
double fold<kSet>(int opcode, bool is_double, double a, double b, double c) {
  return is_double ? fold_as<double>(opcode, a, b, c) : fold_as<float>(opcode, a, b, c);
}

template <>
long long run_blocks<kSet>(const BlockProgram& program, bool is_double, const Batch& batch,
                           long long begin, long long end) {
  return (is_double ? blocks<double> : blocks<float>)(program, batch, begin, end);
}

template <>
void run_block<kSet>(const BlockProgram& program, bool is_double, void* slots, long rows,
                     Mover mover) {
  is_double ? one_block(program, static_cast<double*>(slots), rows, mover)
            : one_block(program, static_cast<float*>(slots), rows, mover);
}

template <>
void run_segments<kSet>(const RowProgram& program, bool is_double, const Batch& batch,
                        long long row) {
  (is_double ? one_row<double> : one_row<float>)(program, batch, row);
}

}  // namespace opsmith::tape
