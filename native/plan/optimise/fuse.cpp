// Moves each elementwise op up into the latest loop of its length, where nothing is in the way.
#include <map>

#include "abi/refusal.h"
#include "plan/optimise/schedule.h"

namespace opsmith::plan {
namespace {

// Past these, a loop's values leave the cache, and joining it would not take a fixed time.
constexpr size_t kMostAssignments = 192, kMostWalks = 32;

int64_t element_bytes(const Walk& walk) {
  return walk.element == Walk::boolean ? 1 : walk.element == Walk::float32 ? 4 : 8;
}

// The bytes that the dimensions with strides under `period` span, or -1 if another is no multiple.
int64_t span_within(const Walk& walk, int64_t period) {
  int64_t span = element_bytes(walk);
  for (int d = 0; d < walk.rank; ++d) {
    const int64_t stride = walk.strides[d] * element_bytes(walk);
    if (stride >= period && stride % period) return -1;
    if (stride < period) span += (walk.sizes[d] - 1) * stride;
  }
  return span;
}

// What a loop reads and writes so far.
class Footprint {
 public:
  // Each element must depend only on the same element of what came before.
  bool admits(const Assignment& next, bool is_double) const {
    for (const Walk& from : next.from) {
      for (const Use& use : uses_of(from)) {
        // A value that is passed on in a register would miss its rounding.
        const bool is_exact = from.element != Walk::float32 || !is_double;
        if (use.is_written && !(use.walk == from ? is_exact : are_disjoint(use.walk, from))) {
          return false;
        }
      }
    }
    return loads_ < kMostWalks && std::ranges::all_of(
                                      uses_of(next.to),
                                      [&](const Use& use) {
                                        return use.walk == next.to ||
                                               are_disjoint(use.walk, next.to);
                                      });
  }

  void add(const Assignment& next) {
    for (const Walk& from : next.from) loads_ += note(from, false);
    note(next.to, true);
  }

 private:
  struct Use {
    Walk walk;
    bool is_written;
  };

  std::span<const Use> uses_of(const Walk& walk) const {
    const auto found = uses_.find(walk.start.buffer);
    return found == uses_.end() ? std::span<const Use>() : found->second;
  }

  bool note(const Walk& walk, bool is_written) {
    std::vector<Use>& uses = uses_[walk.start.buffer];
    const auto found = std::ranges::find(uses, walk, &Use::walk);
    if (found != uses.end()) return found->is_written |= is_written, false;
    return uses.push_back({walk, is_written}), true;
  }

  std::unordered_map<int, std::vector<Use>> uses_;
  size_t loads_ = 0;
};

}  // namespace

bool are_disjoint(const Walk& a, const Walk& b) {
  if (a.start.buffer != b.start.buffer) return true;
  // Columns of one matrix interleave, and are apart within each row.
  const auto are_apart_within = [&](int64_t period) {
    const int64_t first = span_within(a, period), second = span_within(b, period);
    const int64_t gap = ((b.start.offset - a.start.offset) % period + period) % period;
    return first > 0 && second > 0 && gap >= first && gap + second <= period;
  };
  for (int d = 0; d < a.rank; ++d) {
    if (a.strides[d] > 0 && are_apart_within(a.strides[d] * element_bytes(a))) return true;
  }
  return are_apart_within(int64_t(1) << 60);
}

std::string fuse(Schedule& schedule) {
  struct Open {
    int position = -1;
    Footprint footprint;
  };
  const std::vector<Buffer>& buffers = schedule.recording.buffers;
  std::map<std::pair<int64_t, bool>, Open> open;
  std::vector<int> last_read(buffers.size(), -1), last_write = last_read;
  std::vector<Step> fused;
  // State changes after a step that may fail, if it did in the function.
  int last_fallible = -1, assignments = 0, loops = 0;

  for (Step& step : schedule.steps) {
    int position = fused.size();
    if (step.kind == Step::loop) {
      const int to = step.writes[0];
      int earliest = std::max(last_read[to], last_write[to]);
      for (const int buffer : step.reads) earliest = std::max(earliest, last_write[buffer]);
      if (buffers[to].kind == Buffer::outside) earliest = std::max(earliest, last_fallible);
      Open& loop = open[{step.count, step.is_double}];
      if (loop.position < std::max(earliest, 0) ||
          fused[loop.position].assignments.size() >= kMostAssignments ||
          !loop.footprint.admits(step.assignments[0], step.is_double)) {
        loop = {position, {}}, ++loops;
      }
      loop.footprint.add(step.assignments[0]);
      position = loop.position, ++assignments;
    } else if (step.kind == Step::call || step.may_decline) {
      last_fallible = position;
    }
    for (const int buffer : step.reads) last_read[buffer] = std::max(last_read[buffer], position);
    for (const int buffer : step.writes) last_write[buffer] = position;
    if (position == std::ssize(fused)) {
      fused.push_back(std::move(step));
    } else {
      fused[position].assignments.push_back(std::move(step.assignments[0]));
    }
  }
  schedule.steps = std::move(fused);
  return text(assignments, " elementwise steps become ", loops, " loops");
}

}  // namespace opsmith::plan
