#include "tape/backends/row_fusion.h"

#include "tape/backends/lowering.h"

namespace opsmith::tape {
namespace {

bool fuses(const Segment& segment) {
  return segment.count >= kShortestRun && can_fuse(Op(segment.opcode), false);
}

// A loop does a vector of each segment in turn. So whatever one writes and another reads or writes
// must be in the same lane for both.
bool may_follow(const Segment& earlier, const Segment& later) {
  const int length = whole_vectors(later.count);
  const auto clash = [&](const Segment& writer, Segment::Access access, int start) {
    if (access == Segment::same) return start >= writer.to && start < writer.to + length;
    return start >= 0 && start != writer.to && std::abs(start - writer.to) < length;
  };
  for (int k = 0; k < 3; ++k) {
    if (clash(earlier, later.operands[k].access, later.operands[k].start) ||
        clash(later, earlier.operands[k].access, earlier.operands[k].start)) {
      return false;
    }
  }
  return whole_vectors(earlier.count) == length;
}

size_t end_of_stretch(const std::vector<Segment>& segments, size_t first) {
  constexpr size_t longest = 64;
  size_t end = first;
  for (; end < segments.size() && end < first + longest && fuses(segments[end]); ++end) {
    for (size_t i = first; i < end; ++i) {
      if (!may_follow(segments[i], segments[end])) return end;
    }
  }
  return end;
}

}  // namespace

FusedRow::FusedRow(const RowPlan& plan, bool is_avx512, bool is_double) : values(plan.values) {
  // Past this, offsets might not fit their 32 bits.
  if (plan.values > 1 << 27) return;
  Loops loops(is_avx512, is_double);
  const int bytes = loops.element_bytes();
  for (size_t first = 0, end = 0; first < plan.segments.size(); first = end) {
    end = end_of_stretch(plan.segments, first);
    if (end < first + 2) {
      segments.push_back(plan.segments[first]), end = first + 1;
      continue;
    }
    Steps steps = lowered(loops, false, [&](auto& m) {
      Slots held(m, {}, bytes);
      for (size_t i = first; i < end; ++i) {
        const Segment& segment = plan.segments[i];
        const auto result = m.apply(Op(segment.opcode), [&](int k) {
          const auto [access, start] = segment.operands[k];
          return access == Segment::same ? m.load({Location::based, start * bytes, 1, true})
                                         : held.read(start);
        });
        held.assign(segment.to, result);
        if (plan.read_until[i] >= int(end)) m.store(held.home(segment.to), result);
      }
    });
    const int start = loops.add(std::move(steps), {loops.vector_bytes(), 0}, plan.values * bytes);
    segments.push_back({kLoop, start, whole_vectors(plan.segments[first].count), {}});
  }
  values = std::max<int64_t>(values, loops.frame_bytes() / bytes), code = loops.finish();
}

}  // namespace opsmith::tape
