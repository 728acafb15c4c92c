// A recording as the steps that replay it, and the passes that improve those.
#pragma once

#include <functional>

#include "plan/recording.h"
#include "plan/run/kernels.h"
#include "tape/opcodes.h"

namespace opsmith::plan {

// One elementwise op. Its terms have their operands before them, and the last is its value.
struct Assignment {
  struct Term {
    tape::Op op;
    std::array<int, 3> operands;  // For an input, the first is its place in `from`.
    double number;
  };

  Walk to;
  std::vector<Walk> from;
  std::vector<Term> terms;
};

struct Step {
  enum Kind { call, loop, kernel };

  Kind kind;
  std::vector<int> reads = {}, writes = {};  // Buffers.
  // False means that the data needs libtorch, which will most likely raise an error.
  std::function<bool(const Memory&)> run = {};
  bool may_decline = false;
  bool is_pure = true;  // Whether it can go if nothing reads what it writes.
  int64_t scratch_bytes = 0;
  std::string title = {};

  int node = -1;  // A call's.

  std::vector<Assignment> assignments = {};  // A loop's, until it is compiled.
  int64_t count = 0;
  bool is_double = false;
};

struct Schedule {
  // The buffers that outlast a replay: outside memory, the results and the gradients.
  std::vector<bool> lasting() const;
  void add_call(int node);

  Recording recording;
  opsmith_instruction_set instruction_set;
  std::vector<Step> steps = {};
  std::vector<int64_t> places = {};  // Each buffer's offset in the arena, or -1.
  int64_t arena_bytes = 0;
  std::vector<std::string> log = {};  // What each pass did.
};

// Without `optimize`, each node is a call.
Schedule schedule_for(const Recording& recording, bool optimize, opsmith_instruction_set set);
std::string text_of(const Schedule& schedule);

// The passes, in their order. Each says what it did.
std::string fold_constants(Schedule& schedule);
std::string share_repeats(Schedule& schedule);
std::string lower(Schedule& schedule);
std::string drop_dead_steps(Schedule& schedule);
std::string fuse(Schedule& schedule);
std::string compile_loops(Schedule& schedule);
std::string place_buffers(Schedule& schedule);

// Whether no element is on both walks. It may say no where it cannot tell.
bool are_disjoint(const Walk& a, const Walk& b);

}  // namespace opsmith::plan
