// Turns each loop into a function of the tape's, which stores only what is read afterwards.
#include "abi/refusal.h"
#include "plan/optimise/schedule.h"
#include "tape/backends/fusion.h"

namespace opsmith::plan {
namespace {

// Below this, calling machine code saves less than writing it costs.
constexpr int64_t kFewestOperations = 3;

// A function laid out for the block evaluator. Equal loops, as of an unrolled recurrence, share
// one.
struct Program {
  Program(const tape::Function& function, opsmith_instruction_set set) : plan(function) {
    const auto is_arithmetic = [](const tape::Instruction& x) { return x.opcode < tape::kLoad; };
    operations = std::ranges::count_if(plan.instructions, is_arithmetic);
    if (operations >= kFewestOperations && set != OPSMITH_INSTRUCTION_SET_PORTABLE) {
      fused.emplace(plan, set == OPSMITH_INSTRUCTION_SET_AVX512, function.is_double);
    }
    const bool has_code = fused && fused->code;
    auto& instructions = has_code ? fused->instructions : plan.instructions;
    for (tape::Instruction& x : instructions) {
      if (function.is_double) break;
      if (x.opcode == int(tape::Op::exp_)) x.opcode = kQuickExp;
      if (x.opcode == int(tape::Op::tanh_)) x.opcode = kQuickTanh;
      if (x.opcode == int(tape::Op::erf_)) x.opcode = kQuickErf;
    }
    block = plan.program();
    if (fused) fused->apply_to(block);
  }

  tape::BlockPlan plan;
  std::optional<tape::FusedPlan> fused;
  int64_t operations;
  tape::BlockProgram block;
};

std::string key_of(const tape::Function& function) {
  std::string key(reinterpret_cast<const char*>(function.nodes.data()),
                  function.nodes.size() * sizeof(tape::Node));
  for (const tape::Id output : function.every_output()) key += text(',', output);
  return key + (function.is_double ? 'd' : 'f');
}

// Follows a loop's assignments, so that one which reads another's result takes its value.
class Tracer {
 public:
  explicit Tracer(const Step& loop) : graph_(loop.is_double, tape::kMostDerived) {
    for (const Assignment& assignment : loop.assignments) {
      tape::Ids ids;
      for (const auto& [op, operands, number] : assignment.terms) {
        const auto id = [&](int k) { return operands[k] < 0 ? tape::kNone : ids[operands[k]]; };
        ids.push_back(op == tape::Op::input_   ? read(assignment.from[operands[0]])
                      : op == tape::Op::const_ ? graph_.constant(number)
                                               : graph_.apply(op, id(0), id(1), id(2)));
      }
      Place& place = place_of(assignment.to);
      place.value = ids.back();
    }
  }

  // The function that gives the live stores. `walks` gets its loads, and then those.
  std::optional<tape::Function> finish(const std::vector<bool>& is_live, std::vector<Walk>& walks) {
    std::vector<tape::Ids> outputs;
    walks.resize(std::max(inputs_, 1));
    for (const Place& place : places_) {
      if (place.input != tape::kNone) walks[graph_[place.input].operands[0]] = place.walk;
      if (place.value == place.input || !is_live[place.walk.start.buffer]) continue;
      outputs.push_back({place.value}), walks.push_back(place.walk);
    }
    if (outputs.empty()) return std::nullopt;
    const tape::Function function(graph_, std::vector<int64_t>(std::max(inputs_, 1), 1), outputs);
    return function.without_grafts().value_or(function);
  }

 private:
  struct Place {
    Walk walk;
    tape::Id input = tape::kNone, value = tape::kNone;
  };

  Place& place_of(const Walk& walk) {
    for (auto [at, end] = index_.equal_range(walk.start.buffer); at != end; ++at) {
      if (places_[at->second].walk == walk) return places_[at->second];
    }
    index_.emplace(walk.start.buffer, places_.size());
    return places_.emplace_back(Place{walk});
  }

  tape::Id read(const Walk& walk) {
    Place& place = place_of(walk);
    if (place.value == tape::kNone) place.value = place.input = graph_.input(inputs_++);
    return place.value;
  }

  tape::Graph graph_;
  std::vector<Place> places_;
  std::unordered_multimap<int, int> index_;
  int inputs_ = 0;
};

}  // namespace

std::string compile_loops(Schedule& schedule) {
  const auto run =
      simd::dispatch([]<simd::Set set> { return &run_loop<set>; }, schedule.instruction_set);
  std::unordered_map<std::string, std::shared_ptr<const Program>> programs;
  std::vector<bool> is_live = schedule.lasting();
  int64_t results = 0, stores = 0;
  for (auto step = schedule.steps.rbegin(); step != schedule.steps.rend(); ++step) {
    if (step->kind == Step::loop) {
      std::vector<Walk> walks;
      const auto function = Tracer(*step).finish(is_live, walks);
      results += step->assignments.size();
      step->assignments = {}, step->reads = {}, step->writes = {};
      if (!function) continue;
      auto& program = programs[key_of(*function)];
      if (!program) program = std::make_shared<Program>(*function, schedule.instruction_set);
      for (const tape::Instruction& x : program->plan.instructions) {
        if (x.opcode == tape::kLoad) step->reads.push_back(walks[x.a].start.buffer);
        if (x.opcode == tape::kStore) step->writes.push_back(walks[x.a].start.buffer), ++stores;
      }
      step->title = text("loop of ", program->operations, " operations over ", step->count);
      step->scratch_bytes = program->block.slots * program->block.slot_bytes;
      step->run = [run, program, walks = std::move(walks), count = step->count,
                   is_double = step->is_double](const Memory& memory) {
        return run({program->block, walks.data(), count, is_double}, memory), true;
      };
    }
    for (const int buffer : step->reads) is_live[buffer] = true;
  }
  std::erase_if(schedule.steps, [](const Step& x) { return x.kind == Step::loop && !x.run; });
  return text("loops store ", stores, " of their ", results, " results");
}

}  // namespace opsmith::plan
