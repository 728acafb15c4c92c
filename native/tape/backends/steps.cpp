#include "tape/backends/steps.h"

#include <algorithm>

namespace opsmith::tape {
namespace {

// Adds a step whose operands have new numbers, and returns its own.
int append(Steps& steps, Step step, const std::vector<int>& renumbered) {
  for (int& operand : step.operands) {
    if (operand >= 0) operand = renumbered[operand];
  }
  steps.push_back(step);
  return steps.size() - 1;
}

// A comparison and its choices move as one. So do neighbouring stores, which may overlap.
int end_of_unit(const Steps& steps, int first) {
  const Step::Kind follower = steps[first].kind == Step::store ? Step::store : Step::choose;
  int end = first + 1;
  while (end < std::ssize(steps) && steps[end].kind == follower) ++end;
  return end;
}

// In turns, of which a cycle has about four.
int latency_of(const Step& step) {
  const bool divides =
      step.kind == Step::root || (step.kind == Step::binary && step.detail == Assembler::div);
  return step.kind == Step::given ? 0 : divides ? 48 : step.kind == Step::fma ? 12 : 8;
}

}  // namespace

Steps interleaved(const Steps& steps) {
  // No step moves further forward than this, which bounds the values that are alive at once.
  constexpr int window = 256;
  constexpr int64_t never = INT64_MAX;
  struct Unit {
    int first, end;
  };
  std::vector<Unit> waiting;
  std::vector<int64_t> done_at(steps.size(), never);
  std::vector<int> renumbered(steps.size());
  Steps result;
  int64_t now = 0;

  const auto ready_at = [&](Unit unit) {
    // A store may overwrite what any earlier step reads.
    if (steps[unit.first].kind >= Step::store && unit.first != waiting[0].first) return never;
    int64_t time = now;
    for (int i = unit.first; i < unit.end; ++i) {
      for (const int operand : steps[i].operands) {
        if (operand >= 0 && operand < unit.first) time = std::max(time, done_at[operand]);
      }
    }
    return time;
  };
  const auto issue = [&](Unit unit) {
    for (int i = unit.first; i < unit.end; ++i)
      renumbered[i] = append(result, steps[i], renumbered), done_at[i] = now + latency_of(steps[i]);
  };

  for (int next = 0; next < std::ssize(steps) || !waiting.empty();) {
    if (next < std::ssize(steps) && (waiting.empty() || next < waiting[0].first + window)) {
      const Unit unit{next, end_of_unit(steps, next)};
      steps[next].kind == Step::given ? issue(unit) : waiting.push_back(unit);
      next = unit.end;
      continue;
    }
    auto best = waiting.begin();
    int64_t soonest = never;
    for (auto at = best; at != waiting.end() && soonest > now; ++at) {
      if (const int64_t time = ready_at(*at); time < soonest) best = at, soonest = time;
    }
    now = soonest, issue(*best), ++now;
    waiting.erase(best);
  }
  return result;
}

Steps doubled(const Steps& steps, std::span<const int32_t> strides) {
  Steps result;
  std::vector<int> firsts(steps.size()), seconds(steps.size());
  for (int first = 0, end = 0; first < std::ssize(steps); first = end) {
    end = end_of_unit(steps, first);
    for (int i = first; i < end; ++i) firsts[i] = append(result, steps[i], firsts);
    for (int i = first; i < end; ++i) {
      Step step = steps[i];
      if (step.home.kind == Location::based) step.home.at += strides[step.home.base];
      seconds[i] = step.home.is_scalar ? firsts[i] : append(result, step, seconds);
    }
  }
  return result;
}

Steps with_prefetches(const Steps& steps, std::span<const Location> lines) {
  Steps result;
  std::vector<int> renumbered(steps.size());
  for (size_t i = 0, fetched = 0; i < steps.size(); ++i) {
    renumbered[i] = append(result, steps[i], renumbered);
    while (fetched < (i + 1) * lines.size() / steps.size())
      result.push_back({.kind = Step::prefetch, .home = lines[fetched++]});
  }
  return result;
}

}  // namespace opsmith::tape
