// Turns operations into the steps of a fused loop.
#pragma once

#include <optional>
#include <utility>

#include "tape/backends/elementary.h"
#include "tape/backends/loops.h"
#include "tape/backends/program.h"
#include "tape/opcodes.h"

namespace opsmith::tape {

// A hopeful loop takes more opcodes and has fewer steps, because it may fail. It takes the
// arguments of sines, cosines, exponentials and logarithms to be ordinary, and no product of the
// chain rule to be NaN. It requires both, so what it gives without failing is exact.
inline bool can_fuse(Op op, bool is_hopeful) {
  switch (op) {
      // clang-format off
    case Op::add_: case Op::sub_: case Op::mul_: case Op::div_: case Op::neg_: case Op::recip_:
    case Op::sqrt_: case Op::abs_: case Op::detach_: case Op::lt_: case Op::le_: case Op::gt_:
    case Op::ge_: case Op::eq_: case Op::ne_: case Op::max_: case Op::min_: case Op::where_:
    case Op::chain_:
      return true;
    case Op::sin_: case Op::cos_: case Op::exp_: case Op::log_:
      return is_hopeful;
    // clang-format on
    default:
      return false;
  }
}

template <class T>
class Lowering {
 public:
  using Real = T;
  using enum Assembler::Test;

  struct Value {
    Lowering* owner;
    int id;

    Value operator+(Value b) const { return owner->binary(Assembler::add, *this, b); }
    Value operator-(Value b) const { return owner->binary(Assembler::sub, *this, b); }
    Value operator*(Value b) const { return owner->binary(Assembler::mul, *this, b); }
    Value operator/(Value b) const { return owner->binary(Assembler::div, *this, b); }
    Value operator&(Value b) const { return owner->binary(Assembler::and_bits, *this, b); }
    Value operator^(Value b) const { return owner->binary(Assembler::xor_bits, *this, b); }
    Value operator<<(int count) const { return owner->put(Step::shift, count, {id, -1, -1}); }
    Value operator>>(int count) const { return *this << -count; }
  };

  Lowering(Loops& loops, bool is_hopeful) : loops_(loops), is_hopeful_(is_hopeful) {}

  Value bits(uint64_t word) {
    const auto [known, is_new] = numbers_.try_emplace(word, steps_.size());
    return is_new ? load(loops_.constant(word)) : Value{this, known->second};
  }
  Value number(T value) { return bits(std::bit_cast<typename Recipes::Word>(value)); }
  Value fma(Value a, Value b, Value c) { return put(Step::fma, 0, {a.id, b.id, c.id}); }
  Value add_bits(Value a, Value b) { return binary(Assembler::Binary::add_bits, a, b); }
  Value unless_zero(Value test, Value a, Value b) { return select(ne, test, number(0), a, b); }

  // `operand(k)` gives the value of operand k.
  template <class Find>
  Value apply(Op op, Find operand) {
    const int count = operand_count(op);
    const Value a = operand(0), b = count > 1 ? operand(1) : a, c = count > 2 ? operand(2) : a;
    const bool passes_nan = op == Op::add_ || op == Op::sub_ || op == Op::mul_ || op == Op::div_ ||
                            op == Op::neg_ || op == Op::chain_;
    for (const Value each : {a, b, c}) {
      if (!passes_nan) settle(each);
    }
    const Value result = compute(op, a, b, c);
    in_doubt_[result.id] = (op == Op::chain_ && is_hopeful_) || in_doubt_[a.id] || in_doubt_[b.id];
    return result;
  }

  Value load(Location from) { return put(Step::given, 0, kNothing, from); }
  void store(Location to, Value value, Step::Kind kind = Step::store) {
    put(kind, 0, {value.id, -1, -1}, to);
  }
  Value unzip(bool parts, bool odd, Value a, Value b) {
    return put(Step::unzip, 2 * parts + odd, {a.id, b.id, -1});
  }

  // A value is in doubt if it may be NaN where the chain rule would have given 0. It is settled
  // before it leaves the loop. One comparison settles two.
  Value settle(Value value) {
    if (!in_doubt_[value.id]) return value;
    in_doubt_[value.id] = false;
    if (unpaired_) require(are_numbers, *unpaired_, value);
    unpaired_ = unpaired_ ? std::nullopt : std::optional(value);
    return value;
  }

  Steps finish() {
    if (unpaired_) require(are_numbers, *unpaired_, *unpaired_);
    return std::move(steps_);
  }

 private:
  using Recipes = Elementary<Lowering>;
  static constexpr std::array kNothing{-1, -1, -1};

  Value put(Step::Kind kind, int detail, std::array<int, 3> operands, Location home = {}) {
    steps_.push_back({kind, int8_t(detail), operands, home}), in_doubt_.push_back(false);
    return {this, int(steps_.size() - 1)};
  }
  Value binary(Assembler::Binary operation, Value a, Value b) {
    return put(Step::binary, operation, {a.id, b.id, -1});
  }
  Value select(Assembler::Test test, Value a, Value b, Value yes, Value no) {
    const std::array wanted{int(test), a.id, b.id};
    if (std::exchange(tested_, wanted) != wanted || steps_.back().kind != Step::choose)
      put(Step::compare, test, {a.id, b.id, -1});
    return put(Step::choose, 0, {no.id, yes.id, -1});
  }
  void require(Assembler::Test test, Value a, Value b) {
    put(Step::require, test, {a.id, b.id, -1});
  }

  const typename Recipes::Waves& waves(Value angle) {
    if (angle.id != angle_) {
      const Value size = recipes_.magnitude(angle);
      require(le, size, number(Recipes::kLargestAngle));
      angle_ = angle.id, waves_ = recipes_.waves(angle, size);
    }
    return waves_;
  }

  Value compute(Op op, Value a, Value b, Value c) {
    const Value zero = number(0), one = number(1);
    const auto truth = [&](Assembler::Test test) { return select(test, a, b, one, zero); };
    const auto extreme = [&](Assembler::Test test) {
      return select(are_numbers, a, a, select(test, a, b, a, b), a);
    };
    switch (op) {
        // clang-format off
      case Op::add_: return a + b;
      case Op::sub_: return a - b;
      case Op::mul_: return a * b;
      case Op::div_: return a / b;
      case Op::neg_: return a ^ bits(Recipes::kSign);
      case Op::recip_: return one / a;
      case Op::sqrt_: return put(Step::root, 0, {a.id, -1, -1});
      case Op::abs_: return recipes_.magnitude(a);
      case Op::detach_: return a & a;
      case Op::lt_: return truth(lt);
      case Op::le_: return truth(le);
      case Op::gt_: return truth(gt);
      case Op::ge_: return truth(ge);
      case Op::eq_: return truth(eq);
      case Op::ne_: return truth(ne);
      case Op::max_: return extreme(ge);
      case Op::min_: return extreme(le);
      case Op::where_: return unless_zero(a, b, c);
      case Op::sin_: return waves(a).sine;
      case Op::cos_: return waves(a).cosine;
      // clang-format on
      case Op::chain_:  // Adding 0 takes the sign off a product of 0.
        return is_hopeful_ ? fma(a, b, zero) : unless_zero(a, unless_zero(b, a * b, zero), zero);
      case Op::exp_: {
        const Value size = recipes_.magnitude(a);
        require(le, size, number(Recipes::kLargestExponent));
        return recipes_.exp(a);
      }
      default:
        require(ge, a, number(Recipes::kSmallestOfLog));
        require(le, a, number(Recipes::kLargestOfLog));
        return recipes_.log(a);
    }
  }

  Loops& loops_;
  const bool is_hopeful_;
  const Recipes recipes_{*this};
  Steps steps_;
  std::vector<bool> in_doubt_;
  std::unordered_map<uint64_t, int> numbers_;
  std::array<int, 3> tested_ = kNothing;
  std::optional<Value> unpaired_;
  int angle_ = -1;
  typename Recipes::Waves waves_{};
};

// What each of a plan's slots holds by now. One that the loop has not written is read from base 0.
template <class T>
class Slots {
 public:
  using Value = typename Lowering<T>::Value;

  Slots(Lowering<T>& lowering, std::span<const double> constants, int slot_bytes)
      : m_(lowering), constants_(constants), slot_bytes_(slot_bytes) {}

  Location home(int slot) const { return {Location::based, slot * slot_bytes_}; }
  Value assign(int slot, Value value) { return values_.insert_or_assign(slot, value), value; }
  Value read(int place) {
    if (place < 0) return m_.number(constants_[~place]);
    const auto known = values_.find(place);
    return known != values_.end() ? known->second : assign(place, m_.load(home(place)));
  }
  Value apply(const Instruction& x) {
    const auto operand = [&](int k) { return read(k == 0 ? x.a : k == 1 ? x.b : x.c); };
    return assign(x.to, m_.apply(Op(x.opcode), operand));
  }

 private:
  Lowering<T>& m_;
  std::span<const double> constants_;
  int slot_bytes_;
  std::unordered_map<int, Value> values_;
};

// The steps that `write` makes with a Lowering of the loops' dtype.
template <class Write>
Steps lowered(Loops& loops, bool is_hopeful, Write write) {
  const auto as = [&]<class T>(T) {
    Lowering<T> lowering(loops, is_hopeful);
    write(lowering);
    return lowering.finish();
  };
  return loops.element_bytes() == 8 ? as(0.0) : as(0.0f);
}

}  // namespace opsmith::tape
