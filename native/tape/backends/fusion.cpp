#include "tape/backends/fusion.h"

#include <algorithm>

#include "tape/backends/lowering.h"

namespace opsmith::tape {
namespace {

// For each instruction, whether anything after its own stretch reads the result.
std::vector<bool> escapes_of(const BlockPlan& plan, bool is_hopeful) {
  std::vector<bool> escapes(plan.instructions.size());
  std::vector<int> last_read(plan.slots, -1);
  for (int i = std::ssize(escapes) - 1, end = i + 1; i >= 0; --i) {
    const Instruction& x = plan.instructions[i];
    const auto read = [&](int place) {
      if (place >= 0) last_read[place] = std::max(last_read[place], i);
    };
    if (!can_fuse(Op(x.opcode), is_hopeful)) end = i;
    if (x.opcode < kLoad) escapes[i] = std::exchange(last_read[x.to], -1) >= end;
    for (int k = 0; k < operand_count(Op(x.opcode)); ++k) read(k == 0 ? x.a : k == 1 ? x.b : x.c);
    for (int k = 0; x.opcode == kStore && k < x.c; ++k) read(plan.lists[x.to + k]);
    for (int k = 0; x.opcode == kLoad && k < x.c; ++k) last_read[plan.lists[x.to + k]] = -1;
  }
  return escapes;
}

}  // namespace

bool is_short_enough_to_fuse(const BlockPlan& plan) {
  return plan.instructions.size() + plan.lists.size() <= 1 << 22;
}

FusedPlan::FusedPlan(const BlockPlan& plan, bool is_avx512, bool is_double, bool is_hopeful)
    : slots(plan.slots) {
  if (!is_short_enough_to_fuse(plan)) return;
  const std::vector<bool> escapes = escapes_of(plan, is_hopeful);
  const int slot_bytes = plan.slot_bytes();
  Loops loops(is_avx512, is_double);
  for (size_t first = 0, end = 0; first < escapes.size(); first = end) {
    while (end < escapes.size() && can_fuse(Op(plan.instructions[end].opcode), is_hopeful)) ++end;
    if (end == first) {
      instructions.push_back(plan.instructions[end++]);
      continue;
    }
    const Steps steps = lowered(loops, is_hopeful, [&](auto& m) {
      Slots held(m, plan.constants, slot_bytes);
      for (size_t i = first; i < end; ++i) {
        const auto result = held.apply(plan.instructions[i]);
        if (escapes[i]) m.store(held.home(plan.instructions[i].to), m.settle(result));
      }
    });
    const int start = loops.add(interleaved(steps), {loops.vector_bytes()}, slots * slot_bytes);
    instructions.push_back({kLoop, start, 0, 0, 0});
  }
  slots = std::max(slots, (loops.frame_bytes() + slot_bytes - 1) / slot_bytes);
  code = loops.finish();
}

void FusedPlan::apply_to(BlockProgram& program) const {
  if (!code) return;
  program.instructions = instructions.data(), program.length = instructions.size();
  program.slots = slots, program.code = code.get();
}

}  // namespace opsmith::tape
