#include "tape/backends/row_plan.h"

#include <algorithm>
#include <span>

#include "tape/backends/row_groups.h"

namespace opsmith::tape {
namespace {

// Where each lane's value is. A hole is kNone, and any value serves for it.
using Places = std::span<const int>;

// How many of the first places are `step` apart, up to the last that is no hole.
size_t run_of(Places from, int step) {
  size_t length = 0;
  for (size_t i = 0; i < from.size() && from[0] != kNone; ++i) {
    if (from[i] == kNone) continue;
    if (from[i] != from[0] + step * int(i)) break;
    length = i + 1;
  }
  return length;
}

// The place that more than half of them are, or kNone.
int majority_of(Places from) {
  int leader = kNone, lead = 0;
  for (const int place : from) {
    if (lead == 0) leader = place;
    lead += place == leader ? 1 : -1;
  }
  return 2 * std::ranges::count(from, leader) > std::ssize(from) ? leader : kNone;
}

class Planner {
 public:
  Planner(const Function& f, RowPlan& plan)
      : f_(f), plan_(plan), uses_(count_uses(f)), all_(f, uses_) {}

  void run() {
    places_.resize(f_.nodes.size()), owners_.resize(f_.nodes.size(), kNone);
    int next = 0;
    for (size_t id = 0; id < f_.nodes.size(); ++id) {
      if (f_.nodes[id].count() == 0) places_[id] = next++;
      if (f_.nodes[id].is_constant()) plan_.constants.push_back(f_.nodes[id].value());
    }
    // Short segments lie end to end as they run, each spilling into those that are still to come.
    next_short_ = next;
    for (const Group& group : all_.groups) next += group.count < kShortestRun ? group.count : 0;
    gathered_ = whole_vectors(next + kShortestRun);
    plan_.values = gathered_ + 3 * kLongestSegment;
    reads_.resize(all_.groups.size()), writers_.resize(all_.groups.size());
    for (const Task& task : ordered_tasks()) task.output < 0 ? compute(task.at) : deliver(task);
    plan_.values += 2 * kShortestRun;  // A shifted operand's last vector may reach this far.
  }

 private:
  // The group `at`, or a part of an output array from `at` on. Its time is the last stretch of the
  // inputs that it depends on.
  struct Task {
    int time, output, at;
  };
  static constexpr int kLongestPart = 4 * kLongestSegment;
  static constexpr int kMargin = kShortestRun / 2;  // On each side of a room.

  static std::vector<int> count_uses(const Function& f) {
    std::vector<int> uses(f.nodes.size());
    for (const Node& node : f.nodes) {
      for (int k = 0; k < node.count(); ++k) ++uses[node.operands[k]];
    }
    for (const Id id : f.every_output()) ++uses[id];
    return uses;
  }

  std::span<const Id> lanes(int group) const {
    return std::span(all_.lanes).subspan(all_.groups[group].first, all_.groups[group].count);
  }
  std::span<const Id> part(const Task& task) const {
    const auto rest = std::span(f_.outputs[task.output]).subspan(task.at);
    return rest.first(std::min<size_t>(rest.size(), kLongestPart));
  }

  std::vector<Task> ordered_tasks() const {
    std::vector<int> times(f_.nodes.size());
    for (int id = 0; id < f_.widths[0]; ++id) times[id] = id / kLongestSegment;
    std::vector<Task> tasks;
    for (int group = 0; group < std::ssize(all_.groups); ++group) {
      int time = 0;
      for (const Id id : lanes(group)) {
        for (int k = 0; id != kNone && k < f_.nodes[id].count(); ++k)
          time = std::max(time, times[f_.nodes[id].operands[k]]);
      }
      for (const Id id : lanes(group)) {
        if (id != kNone) times[id] = time;
      }
      tasks.push_back({time, -1, group});
    }
    for (int output = 0; output < std::ssize(f_.outputs); ++output) {
      for (int at = 0; at < std::ssize(f_.outputs[output]); at += kLongestPart) {
        Task& task = tasks.emplace_back(Task{0, output, at});
        for (const Id id : part(task)) task.time = std::max(task.time, times[id]);
      }
    }
    std::ranges::stable_sort(tasks, {}, &Task::time);
    return tasks;
  }

  std::vector<int>& free_rooms(int count) { return free_[whole_vectors(count) / kShortestRun]; }

  int take_room(int count) {
    if (count < kShortestRun) return (next_short_ += count) - count;
    std::vector<int>& rooms = free_rooms(count);
    if (rooms.empty()) {
      rooms.push_back(plan_.values + 2 * kMargin);
      plan_.values = rooms.back() + whole_vectors(count);
    }
    const int room = rooms.back();
    rooms.pop_back();
    return room;
  }

  // The place of a value, for one of its uses.
  int read(Id id) {
    const int group = owners_[id];
    if (group == kNone || --reads_[group] > 0) return places_[id];
    const Segment& writer = plan_.segments[writers_[group]];
    plan_.read_until[writers_[group]] = plan_.segments.size();
    if (writer.count >= kShortestRun) free_rooms(writer.count).push_back(writer.to);
    return places_[id];
  }

  int list(Places from) {
    for (const int place : from) plan_.lists.push_back(std::max(place, 0));
    return plan_.lists.size() - from.size();
  }

  void copy(int output, int to, size_t count, Segment::Access access, int start) {
    plan_.segments.push_back({kCopy, to, int(count), {{access, start}}, output});
  }

  // Places with no order to them. Often most are one constant.
  void gather_scattered(int output, int to, Places from) {
    if (from.empty()) return;
    const int common = from.size() < kShortestRun ? kNone : majority_of(from);
    if (common == kNone) return copy(output, to, from.size(), Segment::listed, list(from));
    copy(output, to, from.size(), Segment::same, common);
    Segment patch{kPatch, to, 0, {{Segment::listed, int(plan_.lists.size())}}, output};
    for (int i = 0; i < std::ssize(from); ++i) {
      if (from[i] == common || from[i] == kNone) continue;
      plan_.lists.insert(plan_.lists.end(), {i, from[i]}), ++patch.count;
    }
    plan_.segments.push_back(patch);
  }

  void gather(int output, int to, Places from) {
    constexpr Segment::Access by_step[] = {Segment::same, Segment::adjacent, Segment::alternate};
    size_t start = 0;
    for (size_t at = 0; at + kShortestRun <= from.size();) {
      int step = 0;
      size_t length = 0;
      while (step < 3 && (length = run_of(from.subspan(at), step)) < kShortestRun) ++step;
      if (step == 3) {
        ++at;
        continue;
      }
      gather_scattered(output, to + start, from.subspan(start, at - start));
      copy(output, to + at, length, by_step[step], from[at]);
      start = at += length;
    }
    gather_scattered(output, to + start, from.subspan(start));
  }

  // A shifted operand lies in one room, but for a few lanes at one end. Copying those into the
  // room's margin saves copying it all. Returns where the operand then starts, or kNone.
  int fill_margin(Id middle, int& borrowed) {
    const int owner = owners_[middle], count = from_.size();
    if (owner == kNone || owner == borrowed || lanes(owner).size() < kShortestRun) return kNone;
    const int room = places_[lanes(owner)[0]], start = places_[middle] - count / 2;
    const int before = std::max(room - start, 0);
    const int after = std::max<int>(start + count - room - lanes(owner).size(), 0);
    if (before > kMargin || after > kMargin) return kNone;
    for (int lane = before; lane < count - after; ++lane) {
      if (from_[lane] != kNone && from_[lane] != start + lane) return kNone;
    }
    gather_scattered(-1, start, Places(from_).first(before));
    gather_scattered(-1, start + count - after, Places(from_).last(after));
    borrowed = owner;
    return start;
  }

  void compute(int group) {
    const auto ids = lanes(group);
    Segment segment{int(all_.groups[group].op), take_room(ids.size()), int(ids.size()), {}};
    for (int k = 0, borrowed = kNone; k < 3; ++k) {
      auto& [access, start] = segment.operands[k];
      start = kNone;
      if (k >= operand_count(all_.groups[group].op)) continue;
      from_.clear();
      for (const Id id : ids) from_.push_back(id == kNone ? kNone : read(f_.nodes[id].operands[k]));
      start = from_[0];
      if (run_of(from_, 0) == ids.size()) {
        access = Segment::same;
      } else if (run_of(from_, 1) == ids.size()) {
        access = Segment::adjacent;
      } else if (ids.size() < kShortestRun) {
        access = Segment::listed, start = list(from_);
      } else {
        const Id middle = ids[ids.size() / 2];
        const bool may_borrow = middle != kNone && k < 2;
        access = Segment::adjacent;
        start = may_borrow ? fill_margin(f_.nodes[middle].operands[k], borrowed) : kNone;
        if (start == kNone) gather(-1, start = gathered_ + k * kLongestSegment, from_);
      }
    }
    writers_[group] = plan_.segments.size();
    plan_.segments.push_back(segment), plan_.read_until.resize(plan_.segments.size());
    for (int lane = 0; lane < segment.count; ++lane) {
      const Id id = ids[lane];
      if (id == kNone) continue;
      places_[id] = segment.to + lane, owners_[id] = group, reads_[group] += uses_[id];
    }
  }

  void deliver(const Task& task) {
    from_.clear();
    for (const Id id : part(task)) from_.push_back(read(id));
    gather(task.output, task.at, from_);
  }

  const Function& f_;
  RowPlan& plan_;
  const std::vector<int> uses_;
  const Groups all_;
  std::vector<int> places_, owners_, from_;
  std::vector<int> writers_;    // The segment of each group.
  std::vector<int64_t> reads_;  // That each group still awaits.
  std::vector<int> free_[kLongestSegment / kShortestRun + 1];
  int next_short_ = 0, gathered_ = 0;
};

}  // namespace

RowPlan::RowPlan(const Function& f) { Planner(f, *this).run(); }

}  // namespace opsmith::tape
