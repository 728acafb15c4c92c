// Gives a place in one arena to each intermediate that libtorch does not allocate.
#include <map>

#include "abi/refusal.h"
#include "plan/optimise/schedule.h"

namespace opsmith::plan {

std::string place_buffers(Schedule& schedule) {
  const Recording& recording = schedule.recording;
  std::vector<bool> is_elsewhere = schedule.lasting();
  std::vector<const Step*> last_use(recording.buffers.size());
  for (const Step& step : schedule.steps) {
    for (const int buffer : step.reads) last_use[buffer] = &step;
    for (const int buffer : step.writes) last_use[buffer] = &step;
    if (step.kind != Step::call) continue;
    for (const int buffer : recording.nodes[step.node].made) is_elsewhere[buffer] = true;
  }

  std::vector<int64_t>& places = schedule.places;
  places.assign(recording.buffers.size(), -1);
  std::vector<int64_t> room(places.size());
  // Of equal gaps, the latest is the likeliest to be in cache.
  std::multimap<int64_t, int64_t> gaps;
  int64_t placed = 0;
  for (const Step& step : schedule.steps) {
    std::vector<int> used = step.reads;
    used.insert(used.end(), step.writes.begin(), step.writes.end());
    for (const int buffer : used) {
      if (recording.buffers[buffer].kind != Buffer::made || is_elsewhere[buffer] ||
          places[buffer] >= 0) {
        continue;
      }
      // An odd number of cache lines keeps equal buffers out of each other's sets.
      const int64_t bytes = ((recording.buffers[buffer].bytes + 63) / 64 | 1) * 64;
      const auto gap = gaps.lower_bound(bytes);
      if (gap != gaps.end() && gap->first <= 4 * bytes) {
        room[buffer] = gap->first, places[buffer] = gap->second;
        gaps.erase(gap);
      } else {
        room[buffer] = bytes, places[buffer] = schedule.arena_bytes;
        schedule.arena_bytes += bytes;
      }
      ++placed;
    }
    for (const int buffer : used) {
      if (last_use[buffer] != &step || room[buffer] == 0) continue;
      gaps.emplace_hint(gaps.lower_bound(room[buffer]), room[buffer], places[buffer]);
      room[buffer] = 0;
    }
  }
  return text(placed, " intermediates share ", schedule.arena_bytes, " bytes");
}

}  // namespace opsmith::plan
