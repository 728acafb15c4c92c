#include "tape/backends/row_plan.h"

#include <algorithm>
#include <climits>
#include <span>
#include <utility>

#include "tape/backends/row_copies.h"
#include "tape/backends/row_groups.h"

namespace opsmith::tape {
namespace {

class Planner {
 public:
  Planner(const Function& f, RowPlan& plan, int woven_lanes)
      : f_(f), plan_(plan), copies_(plan, woven_lanes), uses_(count_uses(f)), all_(f, uses_) {}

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
    alive_.resize(all_.groups.size()), writers_.resize(all_.groups.size());
    for (int now = 0; const Task& task : ordered_tasks()) {
      if (std::exchange(now, task.time) != task.time) vacate();
      task.output < 0 ? compute(task.at) : deliver(task);
    }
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

  // The stretches of the inputs arrive in the order in which the last output needs them, so that
  // several fields on one grid are gone through together. Other nodes have no time yet.
  std::vector<int> input_times() const {
    std::vector<int> needs(f_.nodes.size(), INT_MAX), times(f_.nodes.size());
    for (int i = std::ssize(f_.outputs.back()) - 1; i >= 0; --i) needs[f_.outputs.back()[i]] = i;
    for (Id id = std::ssize(f_.nodes) - 1; id >= 0; --id) {
      for (int k = 0; k < f_.nodes[id].count(); ++k) {
        int& need = needs[f_.nodes[id].operands[k]];
        need = std::min(need, needs[id]);
      }
    }
    const int inputs = f_.input_count();
    const auto end_of = [&](int first) { return std::min(first + kLongestSegment, inputs); };
    std::vector<std::pair<int, int>> stretches;
    for (int first = 0; first < inputs; first += kLongestSegment)
      stretches.emplace_back(needs[(first + end_of(first)) / 2], first);
    std::ranges::sort(stretches);
    for (int time = 0; const auto& [need, first] : stretches)
      std::fill(times.begin() + first, times.begin() + end_of(first), time++);
    return times;
  }

  std::vector<Task> ordered_tasks() const {
    std::vector<int> times = input_times();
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
    if (group == kNone || --uses_[id] > 0) return places_[id];
    if (--alive_[group] == 0) release(group);
    const size_t count = lanes(group).size();
    if (count >= kShortestRun && size_t(alive_[group]) == count / 8) thinned_.push_back(group);
    return places_[id];
  }

  void release(int group) {
    const Segment& writer = plan_.segments[writers_[group]];
    plan_.read_until[writers_[group]] = plan_.segments.size();
    if (writer.count >= kShortestRun) free_rooms(writer.count).push_back(writer.to);
  }

  // A few values, such as those at a grid's boundary, may wait for long. They move out of their
  // rooms, so that the rooms can be used again.
  void vacate() {
    from_.clear();
    for (const int group : std::exchange(thinned_, {})) {
      if (alive_[group] > 0) release(group);
      for (const Id id : lanes(group)) {
        if (id == kNone || uses_[id] == 0) continue;
        from_.push_back(places_[id]);
        places_[id] = plan_.values + kMargin + from_.size() - 1, owners_[id] = kNone;
      }
    }
    if (from_.empty()) return;
    copies_.gather(-1, plan_.values + kMargin, from_);
    plan_.values += whole_vectors(kMargin + from_.size());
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
    copies_.gather(-1, start, Places(from_).first(before));
    copies_.gather(-1, start + count - after, Places(from_).last(after));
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
        access = Segment::listed, start = copies_.list(from_);
      } else {
        const Id middle = ids[ids.size() / 2];
        const bool may_borrow = middle != kNone && k < 2;
        access = Segment::adjacent;
        start = may_borrow ? fill_margin(f_.nodes[middle].operands[k], borrowed) : kNone;
        if (start == kNone) copies_.gather(-1, start = gathered_ + k * kLongestSegment, from_);
      }
    }
    writers_[group] = plan_.segments.size();
    plan_.segments.push_back(segment), plan_.read_until.resize(plan_.segments.size());
    for (int lane = 0; lane < segment.count; ++lane) {
      const Id id = ids[lane];
      if (id == kNone) continue;
      places_[id] = segment.to + lane, owners_[id] = group, ++alive_[group];
    }
  }

  void deliver(const Task& task) {
    from_.clear();
    for (const Id id : part(task)) from_.push_back(read(id));
    copies_.gather(task.output, task.at, from_);
  }

  const Function& f_;
  RowPlan& plan_;
  Copies copies_;
  std::vector<int> uses_;  // That each value still awaits.
  const Groups all_;
  std::vector<int> places_, owners_, from_;
  // Of each group: its segment, and how many of its values are still to be read.
  std::vector<int> writers_, alive_;
  std::vector<int> thinned_;  // The groups that have few left.
  std::vector<int> free_[kLongestSegment / kShortestRun + 1];
  int next_short_ = 0, gathered_ = 0;
};

}  // namespace

RowPlan::RowPlan(const Function& f, bool is_avx512) {
  Planner(f, *this, !is_avx512 ? 0 : f.is_double ? 8 : 16).run();
}

}  // namespace opsmith::tape
