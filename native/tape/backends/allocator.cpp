// Gives the steps of a fused loop their registers.
#include <algorithm>
#include <climits>
#include <utility>

#include "tape/backends/steps.h"

namespace opsmith::tape {
namespace {

constexpr int kNever = INT_MAX;

// When it must, it gives up the register whose value is next needed last.
class Allocator {
 public:
  Allocator(Assembler& assembler, Steps steps, int frame)
      : assembler_(assembler),
        steps_(std::move(steps)),
        frame_end_(frame),
        values_(steps_.size()),
        next_uses_(steps_.size()),
        held_(assembler.registers(), -1) {}

  int write() {
    for (int i = std::ssize(steps_) - 1; i >= 0; --i) {
      for (int k = 0; is_needed(i) && k < count(i); ++k) next_uses_[i][k] = operand(i, k).next_use;
      for (int k = 0; is_needed(i) && k < count(i); ++k) operand(i, k).next_use = i;
    }
    for (now_ = 0; now_ < std::ssize(steps_); ++now_) {
      if (steps_[now_].kind != Step::given && is_needed(now_)) emit();
    }
    return frame_end_;
  }

 private:
  struct Value {
    int next_use = kNever, in = -1;
  };

  int count(int i) const { return 3 - std::ranges::count(steps_[i].operands, -1); }
  Value& operand(int i, int k) { return values_[steps_[i].operands[k]]; }
  bool has_result(int i) const { return steps_[i].kind < Step::compare; }
  bool is_needed(int i) const { return !has_result(i) || values_[i].next_use != kNever; }

  Location where(int id) const {
    return values_[id].in >= 0 ? Location{Location::in_register, values_[id].in} : steps_[id].home;
  }

  // Whether operand k is best read from memory, since it is not wanted again soon.
  bool stays_in_memory(int k) const {
    constexpr int soon = 24;
    const int id = steps_[now_].operands[k];
    return values_[id].in < 0 && assembler_.can_read(steps_[id].home) &&
           next_uses_[now_][k] - now_ > soon;
  }

  int give(int number, int id) {
    if (held_[number] >= 0) values_[held_[number]].in = -1;
    held_[number] = id;
    return values_[id].in = number;
  }

  int take_register(int id) {
    const auto next_use = [&](int held) { return held < 0 ? kNever : values_[held].next_use; };
    const auto chosen = std::ranges::max_element(held_, {}, next_use);
    const int number = chosen - held_.begin();
    if (next_use(*chosen) != kNever && steps_[*chosen].home.kind == Location::none) {
      if (free_.empty()) free_.push_back(frame_end_), frame_end_ += assembler_.vector_bytes();
      steps_[*chosen].home = {Location::frame, free_.back()}, free_.pop_back();
      assembler_.store(steps_[*chosen].home, number);
    }
    return give(number, id);
  }

  int fetch(int id) {
    if (values_[id].in < 0) assembler_.copy(take_register(id), steps_[id].home);
    return values_[id].in;
  }

  // The operands are then due at their next uses, so the result may take the register of one.
  void move_on() {
    for (int k = 0; k < count(now_); ++k) operand(now_, k).next_use = next_uses_[now_][k];
  }

  void free_frame() {
    for (int k = 0; k < count(now_); ++k) {
      Location& home = steps_[steps_[now_].operands[k]].home;
      if (home.kind != Location::frame || operand(now_, k).next_use != kNever) continue;
      free_.push_back(std::exchange(home, {}).at);
    }
  }

  void swap_operands(int j, int k) {
    std::swap(steps_[now_].operands[j], steps_[now_].operands[k]);
    std::swap(next_uses_[now_][j], next_uses_[now_][k]);
  }

  // The result overwrites an operand: one that is not needed again or is still at home, or a copy.
  void emit_fma() {
    const auto& ids = steps_[now_].operands;
    const auto is_spare = [&](int k) {
      return next_uses_[now_][k] == kNever || values_[ids[k]].in < 0;
    };
    if (!is_spare(0) || (stays_in_memory(0) && next_uses_[now_][1] == kNever)) swap_operands(0, 1);
    const bool frees_the_sum = next_uses_[now_][2] == kNever && values_[ids[2]].in >= 0;
    const int target = frees_the_sum || !is_spare(0) ? 2 : 0;
    if (target == 2 && stays_in_memory(0)) swap_operands(0, 1);
    const int last = target == 0 && !stays_in_memory(1) ? 2 : 1, middle = 3 - target - last;

    const int second = fetch(ids[middle]);
    if (!stays_in_memory(last)) fetch(ids[last]);
    const Location third = where(ids[last]), first = where(ids[target]);
    const bool is_in_place = first.kind == Location::in_register && is_spare(target);
    const int to = is_in_place ? give(first.at, now_) : take_register(now_);
    if (!is_in_place) assembler_.copy(to, first);
    move_on();
    target == 2 ? assembler_.accumulate(to, second, third)
    : last == 2 ? assembler_.scale_and_add(to, second, third)
                : assembler_.scale_by_last(to, second, third);
  }

  void emit_plain() {
    const Step& step = steps_[now_];
    const auto operation = Assembler::Binary(step.detail);
    const bool commutes =
        step.kind == Step::binary && operation != Assembler::sub && operation != Assembler::div;
    if (commutes && stays_in_memory(0) && !stays_in_memory(1)) swap_operands(0, 1);
    const int a = fetch(step.operands[0]);
    if (count(now_) > 1 && !stays_in_memory(1)) fetch(step.operands[1]);
    const Location b = where(step.operands[count(now_) - 1]);
    move_on();
    const int to = has_result(now_) ? take_register(now_) : -1;
    switch (step.kind) {
      case Step::binary:
        return assembler_.apply(operation, to, a, b);
      case Step::root:
        return assembler_.root(to, b);
      case Step::shift:
        return assembler_.shift(to, a, step.detail);
      case Step::compare:
        return assembler_.compare(Assembler::Test(step.detail), a, b);
      case Step::choose:
        return assembler_.choose(to, a, b);
      case Step::require:
        return assembler_.require(Assembler::Test(step.detail), a, b);
      case Step::unzip:
        return assembler_.unzip(step.detail / 2, step.detail % 2, to, a, b);
      case Step::stream:
        return assembler_.stream(step.home, a);
      default:
        return assembler_.store(step.home, a);
    }
  }

  void emit() {
    if (steps_[now_].kind == Step::prefetch) return assembler_.prefetch(steps_[now_].home);
    steps_[now_].kind == Step::fma ? emit_fma() : emit_plain();
    free_frame();
  }

  Assembler& assembler_;
  Steps steps_;
  int frame_end_, now_ = 0;
  std::vector<Value> values_;
  std::vector<std::array<int, 3>> next_uses_;  // Of each step's operands, after that step.
  std::vector<int> held_, free_;
};

}  // namespace

int write_steps(Assembler& assembler, Steps steps, int frame) {
  return Allocator(assembler, std::move(steps), frame).write();
}

}  // namespace opsmith::tape
