#include "tape/backends/row_copies.h"

#include <algorithm>
#include <climits>
#include <utility>

namespace opsmith::tape {
namespace {

// The place that more than half of them are, or kNone.
int majority_of(Places from) {
  int leader = kNone, lead = 0;
  for (const int place : from) {
    if (lead == 0) leader = place;
    lead += place == leader ? 1 : -1;
  }
  return 2 * std::ranges::count(from, leader) > std::ssize(from) ? leader : kNone;
}

// Takes, out of one vector's places, the most that lie within a vector's length of each other, and
// calls `take(lane, offset)` for each. Returns where that window starts.
template <class Take>
int take_window(std::span<int> from, Take take) {
  const auto is_within = [&](int place, int start) {
    return place >= start && place < start + std::ssize(from);
  };
  int best = 0, most = 0;
  for (const int start : from) {
    if (start == kNone) continue;
    // An aligned window is quicker to read.
    for (const int each : {start & -int(from.size()), start}) {
      const int count = std::ranges::count_if(from, [&](int at) { return is_within(at, each); });
      if (count > most) best = each, most = count;
    }
  }
  for (int lane = 0; lane < std::ssize(from); ++lane) {
    if (is_within(from[lane], best)) take(lane, std::exchange(from[lane], kNone) - best);
  }
  return best;
}

// How many windows are worth their cost, which is a little under that of patching one value.
int windows_for(std::vector<int> from, int lanes) {
  const int vectors = from.size() / lanes;
  for (int windows = 0; windows < kMostWindows; ++windows) {
    int taken = 0;
    for (int i = 0; i < vectors; ++i)
      take_window(std::span(from).subspan(i * lanes, lanes), [&](int, int) { ++taken; });
    if (4 * taken <= 3 * vectors) return windows;
  }
  return kMostWindows;
}

}  // namespace

size_t run_of(Places from, int step) {
  size_t length = 0;
  for (size_t i = 0; i < from.size() && from[0] != kNone; ++i) {
    if (from[i] == kNone) continue;
    if (from[i] != from[0] + step * int(i)) break;
    length = i + 1;
  }
  return length;
}

int Copies::list(Places from) {
  for (const int place : from) plan_.lists.push_back(std::max(place, 0));
  return plan_.lists.size() - from.size();
}

void Copies::copy(int output, int to, size_t count, Segment::Access access, int start) {
  plan_.segments.push_back({kCopy, to, int(count), {{access, start}}, output});
}

// Only a regular matrix has few patterns, and a list's entry has room only for a near place.
bool Copies::can_weave(Places from) const {
  return lanes_ > 0 && patterns_.size() + from.size() / lanes_ * kMostWindows <= kMostPatterns &&
         std::ranges::max(from) < INT_MAX / kMostPatterns;
}

// The places that it takes become holes.
void Copies::weave(int output, int to, std::vector<int>& from, int common, int windows) {
  const int count = from.size() / lanes_ * lanes_, words = 16 / lanes_;
  plan_.segments.push_back(
      {kWeave,
       to,
       count,
       {{Segment::same, common}, {Segment::listed, int(plan_.lists.size())}, {{}, windows}},
       output});
  for (int at = 0; at < count; at += lanes_) {
    for (int k = 0; k < windows; ++k) {
      Pattern pattern{};
      for (int lane = 0; lane < lanes_; ++lane) pattern.words[lane * words] = lane;
      const int start = take_window(std::span(from).subspan(at, lanes_), [&](int lane, int offset) {
        pattern.words[lane * words] = lanes_ + offset;
      });
      const auto [known, is_new] =
          patterns_.try_emplace(std::to_array(pattern.words), plan_.patterns.size());
      if (is_new) plan_.patterns.push_back(pattern);
      plan_.lists.push_back(start * kMostPatterns + known->second);
    }
  }
}

// Places with no long runs. Often most are one constant, or a few runs are interleaved.
void Copies::gather_scattered(int output, int to, Places from) {
  if (from.empty()) return;
  const auto one_by_one = [&] { copy(output, to, from.size(), Segment::listed, list(from)); };
  if (from.size() < kShortestRun) return one_by_one();
  const int common = majority_of(from);
  std::vector<int> rest(from.begin(), from.end());
  std::ranges::replace(rest, common, kNone);
  const int windows = can_weave(from) ? windows_for(rest, lanes_) : 0;
  if (windows == 0 && common == kNone) return one_by_one();
  if (windows == 0) {
    copy(output, to, from.size(), Segment::same, common);
  } else {
    weave(output, to, rest, std::max(common, 0), windows);
    const size_t woven = plan_.segments.back().count;
    std::ranges::copy(from.subspan(woven), rest.begin() + woven);
  }
  Segment patch{kPatch, to, 0, {{Segment::listed, int(plan_.lists.size())}}, output};
  for (int i = 0; i < std::ssize(rest); ++i) {
    if (rest[i] != kNone) plan_.lists.insert(plan_.lists.end(), {i, rest[i]}), ++patch.count;
  }
  if (patch.count > 0) plan_.segments.push_back(patch);
}

void Copies::gather(int output, int to, Places from) {
  constexpr Segment::Access by_step[] = {Segment::same, Segment::adjacent, Segment::alternate};
  // Weaving takes short runs with less ado.
  const size_t shortest = lanes_ ? 6 * kShortestRun : kShortestRun;
  size_t start = 0;
  for (size_t at = 0; at + shortest <= from.size();) {
    int step = 0;
    size_t length = 0;
    while (step < 3 && (length = run_of(from.subspan(at), step)) < shortest) ++step;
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

}  // namespace opsmith::tape
