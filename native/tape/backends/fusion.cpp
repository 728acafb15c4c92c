#include "tape/backends/fusion.h"

#include <sys/mman.h>

#include <algorithm>
#include <climits>
#include <cstring>
#include <optional>

#include "tape/backends/assembler.h"

namespace opsmith::tape {
namespace {

constexpr int kNever = INT_MAX;

struct Step {
  Assembler::Arithmetic operation;
  bool is_chain;
  int to, operands[2];
  // When each is next read in the same stretch, and whether anything after it reads the result.
  int result_use = kNever, operand_uses[2] = {kNever, kNever};
  bool escapes = false;
};

std::optional<Step> step_for(const Instruction& x) {
  const auto step = [&](Assembler::Arithmetic operation, int a, int b) {
    return Step{operation, Op(x.opcode) == Op::chain_, x.to, {a, b}};
  };
  switch (Op(x.opcode)) {
    case Op::add_:
      return step(Assembler::add, x.a, x.b);
    case Op::sub_:
      return step(Assembler::sub, x.a, x.b);
    case Op::mul_:
    case Op::chain_:
      return step(Assembler::mul, x.a, x.b);
    case Op::div_:
      return step(Assembler::div, x.a, x.b);
    case Op::neg_:
      return step(Assembler::sub, BlockPlan::kMinusZero, x.a);
    case Op::recip_:
      return step(Assembler::div, BlockPlan::kOne, x.a);
    default:
      return std::nullopt;
  }
}

// The steps, with gaps for the instructions that stay with the interpreter. It walks backwards.
std::vector<std::optional<Step>> steps_of(const BlockPlan& plan) {
  std::vector<std::optional<Step>> steps(plan.instructions.size());
  struct Reads {
    int first = kNever, last = -1;
  };
  std::vector<Reads> places(plan.constants.size() + plan.slots);
  Reads* const reads = places.data() + plan.constants.size();
  for (int i = std::ssize(steps) - 1, end = i + 1; i >= 0; --i) {
    const Instruction& x = plan.instructions[i];
    const auto read = [&](int place) { reads[place] = {i, std::max(reads[place].last, i)}; };
    const auto next_use = [&](int place) {
      return reads[place].first < end ? reads[place].first : kNever;
    };
    if (std::optional<Step>& step = steps[i] = step_for(x)) {
      step->result_use = next_use(x.to), step->escapes = reads[x.to].last >= end;
      reads[x.to] = {};
      for (int k = 0; k < 2; ++k) step->operand_uses[k] = next_use(step->operands[k]);
      std::ranges::for_each(step->operands, read);
      continue;
    }
    end = i;
    if (x.opcode < kLoad) reads[x.to] = {};
    for (int k = 0; k < operand_count(Op(x.opcode)); ++k) read(k == 0 ? x.a : k == 1 ? x.b : x.c);
    for (int k = 0; x.opcode == kStore && k < x.c; ++k) read(plan.lists[x.to + k]);
    for (int k = 0; x.opcode == kLoad && k < x.c; ++k) reads[plan.lists[x.to + k]] = {};
  }
  return steps;
}

// When it must, it gives up the register whose value is next needed last.
class Allocator {
 public:
  Allocator(Assembler& assembler, int slot_bytes, int element_bytes)
      : assembler_(assembler),
        slot_bytes_(slot_bytes),
        element_bytes_(element_bytes),
        registers_(assembler.registers()) {}

  void emit(const Step& step, int now) {
    int sources[2];
    for (int k = 0; k < 2; ++k) sources[k] = fetch(step.operands[k], now);
    for (int k = 0; k < 2; ++k) registers_[sources[k]].next_use = step.operand_uses[k];
    const int to = take({step.to, step.result_use, !step.escapes});
    step.is_chain ? assembler_.chain(to, sources[0], sources[1])
                  : assembler_.apply(step.operation, to, sources[0], sources[1]);
    if (step.escapes) assembler_.store(to, step.to * slot_bytes_);
  }

 private:
  // It is free if its value is never used again.
  struct Register {
    int place = 0, next_use = kNever;
    bool is_unsaved = false;
  };

  int take(Register wanted) {
    const auto chosen = std::ranges::max_element(registers_, {}, &Register::next_use);
    const int number = chosen - registers_.begin();
    if (chosen->next_use != kNever && chosen->is_unsaved)
      assembler_.store(number, chosen->place * slot_bytes_);
    *chosen = wanted;
    return number;
  }

  int fetch(int place, int now) {
    const auto held = std::ranges::find_if(
        registers_, [&](Register r) { return r.place == place && r.next_use == now; });
    if (held != registers_.end()) return held - registers_.begin();
    const int number = take({place, now, false});
    place < 0 ? assembler_.broadcast(number, ~place * element_bytes_)
              : assembler_.load(number, place * slot_bytes_);
    return number;
  }

  Assembler& assembler_;
  int slot_bytes_, element_bytes_;
  std::vector<Register> registers_;
};

// The pages are never writable and executable at once.
std::shared_ptr<const char> executable(const std::vector<uint8_t>& code) {
  const size_t size = code.size();
  void* const pages =
      mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED) return nullptr;
  const std::shared_ptr<const char> owner(static_cast<char*>(pages),
                                          [size](char* at) { munmap(at, size); });
  std::memcpy(pages, code.data(), size);
  return mprotect(pages, size, PROT_READ | PROT_EXEC) == 0 ? owner : nullptr;
}

}  // namespace

FusedPlan::FusedPlan(const BlockPlan& plan, bool is_avx512, bool is_double) {
  // Past this, offsets might not fit their 32 bits.
  if (plan.instructions.size() + plan.lists.size() > 1 << 23) return;
  const auto steps = steps_of(plan);
  Assembler assembler(is_avx512, is_double);
  Allocator allocator(assembler, plan.slot_bytes(), is_double ? 8 : 4);
  for (int i = 0; i < std::ssize(steps); ++i) {
    if (!steps[i]) {
      instructions.push_back(plan.instructions[i]);
      continue;
    }
    if (i == 0 || !steps[i - 1]) instructions.push_back({kLoop, assembler.begin_loop(), 0, 0, 0});
    allocator.emit(*steps[i], i);
    if (i + 1 == std::ssize(steps) || !steps[i + 1]) assembler.end_loop();
  }
  code = executable(assembler.code());
}

}  // namespace opsmith::tape
