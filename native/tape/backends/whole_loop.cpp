#include "tape/backends/whole_loop.h"

#include <algorithm>

#include "tape/backends/fusion.h"
#include "tape/backends/lowering.h"
#include "tape/pages.h"

namespace opsmith::tape {
namespace {

// A plan's loads and stores as transposes of squares, each a vector's length on a side. The last
// square of an array overlaps the one before it. That of an array narrower than a vector reaches
// into the next rows.
template <class T>
class Squares {
 public:
  using Value = typename Lowering<T>::Value;

  Squares(Lowering<T>& lowering, std::span<const Rows> arrays, int vector_bytes)
      : m_(lowering), arrays_(arrays), side_(vector_bytes / sizeof(T)) {
    for (const Rows& rows : arrays) {
      columns_.emplace_back(rows.width), missing_.push_back(rows.width);
      staged_at_.push_back(staged_);
      if (rows.way == Rows::streamed) staged_ += (rows.width + 1) * side_;
    }
  }

  int staged_bytes() const { return staged_ * sizeof(T); }

  Value load(int array, int column) {
    const auto [way, width] = arrays_[array];
    if (way == Rows::repeated) return m_.load(element(array, column, true));
    if (width == 1) return m_.load(element(array, 0));
    if (!columns_[array][column]) {
      const int first = start_of(array, column);
      Square square;
      for (int row = 0; row < side_; ++row)
        square.push_back(m_.load(element(array, row * width + first)));
      transpose(square);
      std::copy_n(square.begin(), std::min(side_, width), columns_[array].begin() + first);
    }
    return *columns_[array][column];
  }

  void store(int array, int column, Value value) {
    const auto [way, width] = arrays_[array];
    columns_[array][column] = m_.settle(value);
    const int own = start_of(array, column), last = start_of(array, width - 1);
    store_if_whole(array, own);
    if (own != last && column >= last) store_if_whole(array, last);
    if (--missing_[array] > 0 || way != Rows::streamed) return;
    for (int at = 0; at < width * side_; at += side_)
      m_.store(element(array, at), m_.load(staged(array, at)), Step::stream);
  }

 private:
  using Square = std::vector<Value>;

  static Location element(int base, int index, bool is_scalar = false) {
    return {Location::based, int32_t(index * sizeof(T)), uint8_t(base), is_scalar};
  }
  Location staged(int array, int index) const {
    return element(arrays_.size(), staged_at_[array] + index);
  }
  int start_of(int array, int column) const {
    return std::max(0, std::min(column / side_ * side_, arrays_[array].width - side_));
  }

  void store_if_whole(int array, int first) {
    const auto [way, width] = arrays_[array];
    Square square;
    for (int column = first; column < first + side_; ++column) {
      const std::optional<Value>& value = columns_[array][std::min(column, width - 1)];
      if (!value) return;
      square.push_back(*value);
    }
    if (width > 1) transpose(square);
    for (int row = 0; row < (width > 1 ? side_ : 1); ++row) {
      const int index = row * width + first;
      m_.store(way == Rows::streamed ? staged(array, index) : element(array, index), square[row]);
    }
  }

  // Parting the even from the odd, once for each bit of `count`, transposes that many vectors.
  void unzip(Square& square, bool parts, int first, int stride, int count) {
    for (int size = count; size > 1; size /= 2) {
      const Square before = square;
      for (int i = 0; i < count; ++i) {
        const int pair = first + i / 2 * 2 * stride;
        square[first + (i / 2 + i % 2 * count / 2) * stride] =
            m_.unzip(parts, i % 2, before[pair], before[pair + stride]);
      }
    }
  }

  void transpose(Square& square) {
    constexpr int in_part = 16 / sizeof(T);
    for (int first = 0; first < side_; first += in_part) unzip(square, false, first, 1, in_part);
    for (int first = 0; first < in_part; ++first)
      unzip(square, true, first, in_part, side_ / in_part);
  }

  Lowering<T>& m_;
  std::span<const Rows> arrays_;
  int side_, staged_ = 0;
  std::vector<std::vector<std::optional<Value>>> columns_;
  std::vector<int> missing_, staged_at_;
};

bool is_one_loop(const BlockPlan& plan, std::span<const Rows> arrays) {
  // With more columns, a vector's worth of rows no longer stays in cache.
  constexpr int64_t most_columns = 2048;
  int64_t columns = 0;
  for (const auto [way, width] : arrays) columns += way == Rows::repeated ? 0 : width;
  const auto fuses = [](const Instruction& x) {
    return x.opcode >= kLoad || can_fuse(Op(x.opcode), true);
  };
  return columns <= most_columns && is_short_enough_to_fuse(plan) &&
         std::ranges::all_of(plan.instructions, fuses);
}

// The cache lines of a later round.
std::vector<Location> lines_ahead(std::span<const Rows> arrays, std::span<const int32_t> strides) {
  constexpr int least_lead = 4096;
  std::vector<Location> lines;
  for (size_t i = 0; i < arrays.size(); ++i) {
    for (int at = 0; arrays[i].way == Rows::dense && at < strides[i]; at += 64)
      lines.push_back({Location::based, std::max(strides[i], least_lead) + at, uint8_t(i)});
  }
  return lines;
}

}  // namespace

WholeLoop::WholeLoop(const BlockPlan& plan, std::span<const Rows> arrays, bool is_avx512,
                     bool is_double) {
  if (!is_one_loop(plan, arrays)) return;
  Loops loops(is_avx512, is_double);
  rows_ = loops.vector_bytes() / loops.element_bytes();
  for (const auto [way, width] : arrays) {
    strides_.push_back(way == Rows::repeated ? 0 : width * loops.vector_bytes());
    if (way != Rows::repeated && width > 1 && width < rows_) spare_rows_ = rows_;
  }
  Steps steps = lowered(loops, true, [&](auto& m) {
    Slots held(m, plan.constants, 0);
    Squares squares(m, arrays, loops.vector_bytes());
    for (const Instruction& x : plan.instructions) {
      if (x.opcode < kLoad) held.apply(x);
      for (int k = 0; x.opcode >= kLoad && k < x.c; ++k) {
        const int slot = plan.lists[x.to + k];
        if (x.opcode == kLoad) held.assign(slot, squares.load(x.a, x.b + k));
        if (x.opcode == kStore) squares.store(x.a, x.b + k, held.read(slot));
      }
    }
    strides_.push_back(squares.staged_bytes());
  });
  // A short loop spends its time waiting for results, unless it has another vector to work on.
  constexpr size_t short_loop = 1000;
  if (steps.size() <= short_loop) {
    steps = doubled(steps, strides_), rows_ *= 2;
    for (int32_t& stride : strides_) stride *= 2;
  }
  // The streamed outputs are put together at the start of the frame, which does not move.
  const int staged = std::exchange(strides_.back(), 0);
  loops.add(with_prefetches(interleaved(steps), lines_ahead(arrays, strides_)), strides_, staged);
  frame_bytes_ = loops.frame_bytes(), code_ = loops.finish();
}

int64_t WholeLoop::run(const Batch& batch, int64_t begin, int64_t end) const {
  const int64_t count = (end - begin - spare_rows_) / rows_;
  if (count <= 0) return begin;
  const Pages frame(frame_bytes_);
  void* bases[Assembler::kMostBases];
  for (size_t i = 0; i + 1 < strides_.size(); ++i)
    bases[i] = static_cast<char*>(batch.arrays[i].data) + begin * (strides_[i] / rows_);
  bases[strides_.size() - 1] = frame.data();
  const auto loop = reinterpret_cast<Loop*>(code_.get());
  return begin + (count - loop(bases, code_.get(), count, frame.data())) * rows_;
}

}  // namespace opsmith::tape
