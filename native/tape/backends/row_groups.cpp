#include "tape/backends/row_groups.h"

#include <algorithm>
#include <span>

#include "tape/backends/program.h"

namespace opsmith::tape {
namespace {

// Nodes have one `stencil` if they are the same expression over inputs that differ by a shift.
// Sorted by `anchor`, one of those inputs, their operands then tend to lie side by side.
struct Key {
  int depth;
  Op op;
  uint32_t stencil;
  int anchor;
  Id id;

  auto operator<=>(const Key&) const = default;
};

using Keys = std::span<const Key>;

std::vector<Key> sorted_operations(const Function& f, const std::vector<int>& uses) {
  // A value with so many uses, such as a scalar parameter, is the same in every lane.
  constexpr int shared = 64;
  std::vector<Key> keys;
  keys.reserve(f.nodes.size());
  for (const Node& node : f.nodes) {
    const Id id = keys.size();
    Key key{0, node.op, uint32_t(node.op), node.op == Op::input_ ? id : kNone, id};
    for (int k = 0; k < node.count(); ++k) {
      const Key& operand = keys[node.operands[k]];
      const bool is_shared = uses[operand.id] >= shared;
      const int anchor = is_shared ? kNone : operand.anchor;
      key.depth = std::max(key.depth, operand.depth + 1);
      if (key.anchor == kNone) key.anchor = anchor;
      const uint32_t shift = is_shared ? operand.id : anchor == kNone ? 0 : anchor - key.anchor;
      key.stencil =
          std::rotl((key.stencil * 0x9E3779B1u + operand.stencil) * 0x85EBCA6Bu + shift, 13);
    }
    keys.push_back(key);
  }
  std::erase_if(keys, [](const Key& key) { return key.depth == 0; });
  std::sort(keys.begin(), keys.end());
  return keys;
}

// Calls `visit` on each run of keys that `are_alike`.
template <class Alike, class Visit>
void each_run(Keys keys, Alike are_alike, Visit visit) {
  for (size_t start = 0, end = 0; start < keys.size(); start = end) {
    while (end < keys.size() && are_alike(keys[start], keys[end])) ++end;
    visit(keys.subspan(start, end - start));
  }
}

// Groups end where anchors pass a multiple of their length, so that a group's operands tend to lie
// in one other. Holes keep the lanes in step with the anchors.
void cut(Keys keys, Groups& into) {
  constexpr int most_holes = 4;
  for (size_t i = 0, run = 0; i < keys.size(); ++i) {
    const Key& key = keys[i];
    const int previous = keys[i - (i > 0)].anchor, gap = key.anchor - previous - 1;
    const int holes = gap > 0 && gap <= most_holes && run >= 4u * gap ? gap : 0;
    const bool is_in_step = gap == holes;
    const bool passes = is_in_step && key.anchor / kLongestSegment != previous / kLongestSegment;
    if (i == 0 || passes || into.groups.back().count + holes >= kLongestSegment) {
      into.groups.push_back({key.op, int(into.lanes.size()), 0});
    } else {
      into.lanes.insert(into.lanes.end(), holes, kNone);
    }
    into.lanes.push_back(key.id);
    into.groups.back().count = into.lanes.size() - into.groups.back().first;
    run = gap == 0 ? run + 1 : 1;
  }
}

}  // namespace

Groups::Groups(const Function& f, const std::vector<int>& uses) {
  const auto are_peers = [](Key a, Key b) { return a.depth == b.depth && a.op == b.op; };
  const auto are_twins = [](Key a, Key b) { return a.stencil == b.stencil; };
  std::vector<Key> others;
  each_run(sorted_operations(f, uses), are_peers, [&](Keys peers) {
    others.clear();
    each_run(peers, are_twins, [&](Keys twins) {
      if (twins.size() >= kShortestRun) return cut(twins, *this);
      for (const Key& key : twins) others.push_back({0, key.op, 0, 0, key.id});
    });
    std::sort(others.begin(), others.end());
    cut(others, *this);
  });
}

}  // namespace opsmith::tape
