#include "tape/backends/row_plan.h"

#include <algorithm>
#include <span>
#include <tuple>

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

std::vector<Key> sorted_operations(const Function& f) {
  std::vector<Key> keys;
  for (const Node& node : f.nodes) {
    const Id id = keys.size();
    Key key{0, node.op, uint32_t(node.op), node.op == Op::input_ ? id : kNone, id};
    for (int k = 0; k < node.count(); ++k) {
      const Key& operand = keys[node.operands[k]];
      key.depth = std::max(key.depth, operand.depth + 1);
      if (key.anchor == kNone) key.anchor = operand.anchor;
      const uint32_t shift = operand.anchor == kNone ? 0 : operand.anchor - key.anchor;
      key.stencil =
          std::rotl((key.stencil * 0x9E3779B1u + operand.stencil) * 0x85EBCA6Bu + shift, 13);
    }
    keys.push_back(key);
  }
  std::erase_if(keys, [](const Key& key) { return key.depth == 0; });
  std::sort(keys.begin(), keys.end());
  return keys;
}

class Segmenter {
 public:
  Segmenter(const Function& f, const std::vector<int>& places, RowPlan& plan)
      : f_(f), places_(places), plan_(plan) {}

  // The operations of one depth and opcode. Regular stretches become segments of their own.
  void add(std::span<const Key> group) {
    constexpr size_t worth_its_own = 16;
    size_t start = 0;
    for (size_t at = 0; at < group.size();) {
      const auto rest = group.subspan(at, std::min<size_t>(group.size() - at, kLongestSegment));
      size_t length = rest.size();
      for (int k = 0; k < operand_count(rest[0].op); ++k) length = regular(rest.first(length), k);
      if (length >= worth_its_own) {
        emit(group.subspan(start, at - start));
        emit(rest.first(length));
        start = at += length;
      } else if (++at - start == kLongestSegment) {
        emit(group.subspan(start, at - start));
        start = at;
      }
    }
    emit(group.subspan(start));
  }

 private:
  int place(const Key& key, int k) const { return places_[f_.nodes[key.id].operands[k]]; }

  // How many of the first operations have operand k all the same, or side by side.
  size_t regular(std::span<const Key> keys, int k) const {
    size_t length = 1;
    const int step = keys.size() > 1 && place(keys[1], k) != place(keys[0], k);
    while (length < keys.size() && place(keys[length], k) == place(keys[length - 1], k) + step)
      ++length;
    return length;
  }

  void emit(std::span<const Key> keys) {
    if (keys.empty()) return;
    Segment segment{int(keys[0].op), places_[keys[0].id], int(keys.size()), {}};
    for (int k = 0; k < 3; ++k) {
      auto& [access, start] = segment.operands[k];
      if (k >= operand_count(keys[0].op)) {
        start = kNone;
      } else if (regular(keys, k) == keys.size()) {
        start = place(keys[0], k);
        access = place(keys.back(), k) == start ? Segment::same : Segment::adjacent;
      } else {
        access = Segment::listed, start = plan_.lists.size();
        for (const Key& key : keys) plan_.lists.push_back(place(key, k));
      }
    }
    plan_.segments.push_back(segment);
  }

  const Function& f_;
  const std::vector<int>& places_;
  RowPlan& plan_;
};

}  // namespace

RowPlan::RowPlan(const Function& f) {
  std::vector<int> places(f.nodes.size());
  int next = 0;
  for (size_t id = 0; id < f.nodes.size(); ++id) {
    if (f.nodes[id].count() == 0) places[id] = next++;
    if (f.nodes[id].is_constant()) constants.push_back(f.nodes[id].value());
  }
  const std::vector<Key> keys = sorted_operations(f);
  for (const Key& key : keys) places[key.id] = next++;

  Segmenter segmenter(f, places, *this);
  for (auto start = keys.begin(), end = start; start != keys.end(); start = end) {
    end = std::find_if(start, keys.end(), [&](const Key& key) {
      return key.depth != start->depth || key.op != start->op;
    });
    segmenter.add({start, end});
  }
  for (const Ids& array : f.outputs) {
    outputs.emplace_back();
    for (const Id id : array) outputs.back().push_back(places[id]);
  }
}

}  // namespace opsmith::tape
